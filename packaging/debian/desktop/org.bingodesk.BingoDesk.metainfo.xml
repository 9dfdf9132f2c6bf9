<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.bingodesk.BingoDesk</id>
  <name>Bingo Desk</name>
  <summary>Run a bingo night and check cards for equivalence</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Bingo Desk contributors</developer_name>
  <description>
    <p>
      Bingo Desk draws every player's card, takes the calls, checks claims and shows a flashboard for the room.
      Every call is saved before it is shown, so a game survives a crash.
    </p>
    <p>It finds the cards that would always win together, and makes and prints decks that have none.</p>
  </description>
  <launchable type="desktop-id">org.bingodesk.BingoDesk.desktop</launchable>
  <provides>
    <binary>bingodesk</binary>
    <binary>bingodesk-cli</binary>
    <mediatype>application/x-bingodesk-match</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
