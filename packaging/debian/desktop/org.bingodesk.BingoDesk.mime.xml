<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-bingodesk-match">
    <comment>Bingo Desk match</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.bingodesk.BingoDesk"/>
    <glob pattern="*.bingo"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="BNGO"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
