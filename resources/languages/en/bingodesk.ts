<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Core</name>
    <message numerus="yes">
        <source>%1 is part of no card and labels none, and was passed over, like %Ln later text</source>
        <comment>%1 is part of no card and labels none, and was passed over, like %Ln later texts</comment>
        <translation>
            <numerusform>%1 is part of no card and labels none, and was passed over, like %Ln later text</numerusform>
            <numerusform>%1 is part of no card and labels none, and was passed over, like %Ln later texts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the list has %Ln item, and these cards need at least %1</source>
        <comment>the list has %Ln items, and these cards need at least %1</comment>
        <translation>
            <numerusform>the list has %Ln item, and these cards need at least %1</numerusform>
            <numerusform>the list has %Ln items, and these cards need at least %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln book</source>
        <comment>%Ln books</comment>
        <translation>
            <numerusform>%Ln book</numerusform>
            <numerusform>%Ln books</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card</source>
        <comment>%Ln cards</comment>
        <translation>
            <numerusform>%Ln card</numerusform>
            <numerusform>%Ln cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell</source>
        <comment>%Ln cells</comment>
        <translation>
            <numerusform>%Ln cell</numerusform>
            <numerusform>%Ln cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column</source>
        <comment>%Ln columns</comment>
        <translation>
            <numerusform>%Ln column</numerusform>
            <numerusform>%Ln columns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln number</source>
        <comment>%Ln numbers</comment>
        <translation>
            <numerusform>%Ln number</numerusform>
            <numerusform>%Ln numbers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row</source>
        <comment>%Ln rows</comment>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, or %Ln other set</source>
        <comment>%1, or %Ln other sets</comment>
        <translation>
            <numerusform>%1, or %Ln other set</numerusform>
            <numerusform>%1, or %Ln other sets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card is equivalent to an earlier card, in %1.</source>
        <comment>%Ln cards are equivalent to an earlier card, in %1.</comment>
        <translation>
            <numerusform>%Ln card is equivalent to an earlier card, in %1.</numerusform>
            <numerusform>%Ln cards are equivalent to an earlier card, in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln group</source>
        <comment>%Ln groups</comment>
        <translation>
            <numerusform>%Ln group</numerusform>
            <numerusform>%Ln groups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card can win on the same numbers as an earlier one.</source>
        <comment>%Ln cards can win on the same numbers as an earlier one.</comment>
        <translation>
            <numerusform>%Ln card can win on the same numbers as an earlier one.</numerusform>
            <numerusform>%Ln cards can win on the same numbers as an earlier one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 with %Ln point</source>
        <comment>%1 with %Ln points</comment>
        <translation>
            <numerusform>%1 with %Ln point</numerusform>
            <numerusform>%1 with %Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Snowball within %Ln call</source>
        <comment>Snowball within %Ln calls</comment>
        <translation>
            <numerusform>Snowball within %Ln call</numerusform>
            <numerusform>Snowball within %Ln calls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bonus within %Ln call</source>
        <comment>Bonus within %Ln calls</comment>
        <translation>
            <numerusform>Bonus within %Ln call</numerusform>
            <numerusform>Bonus within %Ln calls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point</source>
        <comment>%Ln points</comment>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln call left</source>
        <comment>%1: %Ln calls left</comment>
        <translation>
            <numerusform>%1: %Ln call left</numerusform>
            <numerusform>%1: %Ln calls left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln call</source>
        <comment>%Ln calls</comment>
        <translation>
            <numerusform>%Ln call</numerusform>
            <numerusform>%Ln calls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card has changed since it was printed</source>
        <comment>%Ln cards have changed since they were printed</comment>
        <translation>
            <numerusform>%Ln card has changed since it was printed</numerusform>
            <numerusform>%Ln cards have changed since they were printed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExhibitWords</name>
    <message numerus="yes">
        <source>%1 always win together, on these %Ln word(s)</source>
        <translation>
            <numerusform>%1 always win together, on %Ln word</numerusform>
            <numerusform>%1 always win together, on these %Ln words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 always win together, on these %Ln number(s)</source>
        <translation>
            <numerusform>%1 always win together, on %Ln number</numerusform>
            <numerusform>%1 always win together, on these %Ln numbers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FindingWords</name>
    <message numerus="yes">
        <source>%Ln of %1 cards are equivalent to an earlier card</source>
        <translation>
            <numerusform>%Ln of %1 cards is equivalent to an earlier card</numerusform>
            <numerusform>%Ln of %1 cards are equivalent to an earlier card</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Guard</name>
    <message numerus="yes">
        <source>Game %1 is running, and %Ln card(s) would leave it.</source>
        <translation>
            <numerusform>Game %1 is running, and %Ln card would leave it.</numerusform>
            <numerusform>Game %1 is running, and %Ln cards would leave it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In all, %Ln game(s) would change.</source>
        <translation>
            <numerusform>In all, %Ln game would change.</numerusform>
            <numerusform>In all, %Ln games would change.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message numerus="yes">
        <source>Bingo Desk has kept a copy with %Ln change(s) that the file lacks.</source>
        <translation>
            <numerusform>Bingo Desk has kept a copy with %Ln change that the file lacks.</numerusform>
            <numerusform>Bingo Desk has kept a copy with %Ln changes that the file lacks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But the file has %Ln other change(s), which the copy lacks.</source>
        <translation>
            <numerusform>But the file has %Ln other change, which the copy lacks.</numerusform>
            <numerusform>But the file has %Ln other changes, which the copy lacks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>%Ln card</numerusform>
            <numerusform>%Ln cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln call(s)</source>
        <translation>
            <numerusform>%Ln call</numerusform>
            <numerusform>%Ln calls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s)</source>
        <translation>
            <numerusform>%Ln group</numerusform>
            <numerusform>%Ln groups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln line</numerusform>
            <numerusform>%Ln lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln diagonal(s)</source>
        <translation>
            <numerusform>%Ln diagonal</numerusform>
            <numerusform>%Ln diagonals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s)</source>
        <translation>
            <numerusform>%Ln square</numerusform>
            <numerusform>%Ln squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln picture(s) were left out</source>
        <translation>
            <numerusform>%Ln picture was left out</numerusform>
            <numerusform>%Ln pictures were left out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln item</numerusform>
            <numerusform>%Ln items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Save %Ln file(s), one for each player</source>
        <translation>
            <numerusform>Save %Ln file for the player</numerusform>
            <numerusform>Save %Ln files, one for each player</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) saved</source>
        <translation>
            <numerusform>%Ln file saved</numerusform>
            <numerusform>%Ln files saved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) would be cut short, such as “%1”. Shorten them, or print fewer cards on a page.</source>
        <translation>
            <numerusform>%Ln text would be cut short: “%1”. Shorten it, or print fewer cards on a page.</numerusform>
            <numerusform>%Ln texts would be cut short, such as “%1”. Shorten them, or print fewer cards on a page.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::AdvanceDialog</name>
    <message numerus="yes">
        <source>&amp;Add %Ln sale(s)</source>
        <translation>
            <numerusform>&amp;Add %Ln sale</numerusform>
            <numerusform>&amp;Add %Ln sales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) of sales</source>
        <translation>
            <numerusform>%Ln line of sales</numerusform>
            <numerusform>%Ln lines of sales</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::BookChoices</name>
    <message numerus="yes">
        <source>It takes %Ln sheet(s).</source>
        <translation>
            <numerusform>It takes %Ln sheet.</numerusform>
            <numerusform>It takes %Ln sheets.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::BooksDialog</name>
    <message numerus="yes">
        <source>%Ln ticket(s)</source>
        <translation>
            <numerusform>%Ln ticket</numerusform>
            <numerusform>%Ln tickets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln page</numerusform>
            <numerusform>%Ln pages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::CardActions</name>
    <message numerus="yes">
        <source>Add %Ln player(s)</source>
        <translation>
            <numerusform>Add %Ln player</numerusform>
            <numerusform>Add %Ln players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::CardChoices</name>
    <message numerus="yes">
        <source>O&amp;nly the %Ln new or changed card(s)</source>
        <translation>
            <numerusform>O&amp;nly the %Ln new or changed card</numerusform>
            <numerusform>O&amp;nly the %Ln new or changed cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::CardEditor</name>
    <message numerus="yes">
        <source>%Ln cell(s) still to type.</source>
        <translation>
            <numerusform>%Ln cell still to type.</numerusform>
            <numerusform>%Ln cells still to type.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::CardPanel</name>
    <message numerus="yes">
        <source>Print %Ln card(s)…</source>
        <translation>
            <numerusform>Print %Ln card…</numerusform>
            <numerusform>Print %Ln cards…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) to print.</source>
        <translation>
            <numerusform>%Ln card to print.</numerusform>
            <numerusform>%Ln cards to print.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::ClassListDialog</name>
    <message numerus="yes">
        <source>&amp;Add %Ln player(s)</source>
        <translation>
            <numerusform>&amp;Add %Ln player</numerusform>
            <numerusform>&amp;Add %Ln players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::DoorActions</name>
    <message numerus="yes">
        <source>Add %Ln advance sale(s)</source>
        <translation>
            <numerusform>Add %Ln advance sale</numerusform>
            <numerusform>Add %Ln advance sales</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::ImportDialog</name>
    <message numerus="yes">
        <source>%Ln more have problems, and would be left out.</source>
        <translation>
            <numerusform>%Ln more has a problem, and would be left out.</numerusform>
            <numerusform>%Ln more have problems, and would be left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::JoiningPanel</name>
    <message numerus="yes">
        <source>There is room for %Ln more player(s).</source>
        <translation>
            <numerusform>There is room for %Ln more player.</numerusform>
            <numerusform>There is room for %Ln more players.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln paper card(s) are in play too.</source>
        <translation>
            <numerusform>%Ln paper card is in play too.</numerusform>
            <numerusform>%Ln paper cards are in play too.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::ListPanel</name>
    <message numerus="yes">
        <source>Paste %Ln row(s)</source>
        <translation>
            <numerusform>Paste %Ln row</numerusform>
            <numerusform>Paste %Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln picture(s)</source>
        <translation>
            <numerusform>Add %Ln picture</numerusform>
            <numerusform>Add %Ln pictures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln song(s)</source>
        <translation>
            <numerusform>%Ln song</numerusform>
            <numerusform>%Ln songs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) or picture(s)</source>
        <translation>
            <numerusform>%Ln word or picture</numerusform>
            <numerusform>%Ln words or pictures</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::OddsPage</name>
    <message numerus="yes">
        <source>Expect about %Ln more call(s).</source>
        <translation>
            <numerusform>Expect about %Ln more call.</numerusform>
            <numerusform>Expect about %Ln more calls.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::OutputDialog</name>
    <message numerus="yes">
        <source>%Ln line(s) belong to no game.</source>
        <translation>
            <numerusform>%Ln line belongs to no game.</numerusform>
            <numerusform>%Ln lines belong to no game.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::PatternEditorDialog</name>
    <message numerus="yes">
        <source>%Ln winning shape(s)</source>
        <translation>
            <numerusform>%Ln winning shape</numerusform>
            <numerusform>%Ln winning shapes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::PatternGallery</name>
    <message numerus="yes">
        <source>%Ln winning shape(s)</source>
        <translation>
            <numerusform>%Ln winning shape</numerusform>
            <numerusform>%Ln winning shapes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::PhoneControl</name>
    <message numerus="yes">
        <source>%Ln phone(s) connected</source>
        <translation>
            <numerusform>%Ln phone connected</numerusform>
            <numerusform>%Ln phones connected</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::PlayersPanel</name>
    <message numerus="yes">
        <source>%Ln name(s)</source>
        <translation>
            <numerusform>%Ln name</numerusform>
            <numerusform>%Ln names</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln minute</numerusform>
            <numerusform>%Ln minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::PrintDialog</name>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln page</numerusform>
            <numerusform>%Ln pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) were sent to %1</source>
        <translation>
            <numerusform>%Ln page was sent to %1</numerusform>
            <numerusform>%Ln pages were sent to %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::PullPanel</name>
    <message numerus="yes">
        <source>The other %Ln can stay. This is the shortest list.</source>
        <translation>
            <numerusform>%Ln card stays. This is the shortest list.</numerusform>
            <numerusform>The other %Ln can stay. This is the shortest list.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take out %Ln card(s)</source>
        <translation>
            <numerusform>Take out %Ln card</numerusform>
            <numerusform>Take out %Ln cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::ReprintDialog</name>
    <message numerus="yes">
        <source>%Ln card(s) have new numbers, so the printed one(s) are out of date:</source>
        <translation>
            <numerusform>%Ln card has new numbers, so the printed one is out of date:</numerusform>
            <numerusform>%Ln cards have new numbers, so the printed ones are out of date:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::ResultsPage</name>
    <message numerus="yes">
        <source>%Ln prize(s)</source>
        <translation>
            <numerusform>%Ln prize</numerusform>
            <numerusform>%Ln prizes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished game(s)</source>
        <translation>
            <numerusform>%Ln finished game</numerusform>
            <numerusform>%Ln finished games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::ShoutQueue</name>
    <message numerus="yes">
        <source>%Ln more after these</source>
        <translation>
            <numerusform>%Ln more is waiting</numerusform>
            <numerusform>%Ln more are waiting</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::StatusDisplay</name>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln player</numerusform>
            <numerusform>%Ln players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::WordTable</name>
    <message numerus="yes">
        <source>Remove %Ln row(s)</source>
        <translation>
            <numerusform>Remove %Ln row</numerusform>
            <numerusform>Remove %Ln rows</numerusform>
        </translation>
    </message>
</context>
</TS>
