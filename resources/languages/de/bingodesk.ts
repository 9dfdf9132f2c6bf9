<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Card</name>
    <message>
        <source>FREE</source>
        <translation>FREI</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>%1 is on %2 of %3, where about %4 would be usual</source>
        <translation>die %1 steht auf %2 von %3, üblich wären etwa %4</translation>
    </message>
    <message>
        <source>no card has %1</source>
        <translation>keine Karte hat %1</translation>
    </message>
    <message>
        <source>card %1 has the same face as card %2</source>
        <translation>Karte %1 gleicht Karte %2</translation>
    </message>
    <message>
        <source>%1 cards in all repeat an earlier face</source>
        <translation>insgesamt gleichen %1 Karten einer früheren</translation>
    </message>
    <message>
        <source>cards times winning shapes is past the limit of 10,000,000; choose fewer cards or patterns</source>
        <translation>Karten mal Gewinnformen übersteigt die Grenze von 10.000.000; wählen Sie weniger Karten oder Muster</translation>
    </message>
    <message>
        <source>cards with so many free cells do not have enough different faces</source>
        <translation>mit so vielen freien Feldern gibt es nicht genug verschiedene Karten</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tisch %1</translation>
    </message>
    <message>
        <source>Friday night bingo</source>
        <translation>Bingo am Freitagabend</translation>
    </message>
    <message>
        <source>Early bird</source>
        <translation>Auftakt</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>Chocolates</source>
        <translation>Pralinen</translation>
    </message>
    <message>
        <source>A plant</source>
        <translation>Eine Pflanze</translation>
    </message>
    <message>
        <source>Biscuits</source>
        <translation>Kekse</translation>
    </message>
    <message>
        <source>A jigsaw</source>
        <translation>Ein Puzzle</translation>
    </message>
    <message>
        <source>Tea towels</source>
        <translation>Geschirrtücher</translation>
    </message>
    <message>
        <source>A cake</source>
        <translation>Ein Kuchen</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Kerzen</translation>
    </message>
    <message>
        <source>A book</source>
        <translation>Ein Buch</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Blumen</translation>
    </message>
    <message>
        <source>The hamper</source>
        <translation>Der Präsentkorb</translation>
    </message>
    <message>
        <source>cards times ways is past the limit of 10,000,000; choose fewer cards or patterns</source>
        <translation>Karten mal Gewinnformen übersteigt die Grenze von 10.000.000; wählen Sie weniger Karten oder Muster</translation>
    </message>
    <message>
        <source>the search gave up after %1 of %2; more may exist, but it found none</source>
        <translation>die Suche hat nach %1 von %2 aufgegeben; es mag mehr geben, sie fand aber keine</translation>
    </message>
    <message>
        <source>tickets come in strips of six, so make %1 and not %2</source>
        <translation>Scheine gibt es in Sechserstreifen, also %1 statt %2</translation>
    </message>
    <message>
        <source>that pattern</source>
        <translation>dieses Muster</translation>
    </message>
    <message>
        <source>%1 allows at most %2 before two must win on the same numbers</source>
        <translation>%1 erlaubt höchstens %2, bevor zwei mit denselben Zahlen gewinnen müssen</translation>
    </message>
    <message>
        <source>a pattern does not fit %1</source>
        <translation>ein Muster passt nicht auf %1</translation>
    </message>
    <message>
        <source>at most 2,000 decks can be mended at once</source>
        <translation>höchstens 2.000 Sätze lassen sich auf einmal ausbessern</translation>
    </message>
    <message>
        <source>a deck of word cards cannot be added to past 20,000 cards</source>
        <translation>ein Satz Wortkarten lässt sich nicht über 20.000 Karten erweitern</translation>
    </message>
    <message>
        <source>spreading needs a pattern</source>
        <translation>zum Streuen braucht es ein Muster</translation>
    </message>
    <message>
        <source>spreading is limited to 20,000 cards</source>
        <translation>das Streuen ist auf 20.000 Karten begrenzt</translation>
    </message>
    <message>
        <source>%1 and %2 are the same picture; delete one of them</source>
        <translation>%1 und %2 sind dasselbe Bild; löschen Sie eines</translation>
    </message>
    <message>
        <source>%1 and %2 could mean the same; put headings such as Name, Books, Numbers and Paid in the first line</source>
        <translation>%1 und %2 könnten dasselbe bedeuten; schreiben Sie Überschriften wie Name, Hefte, Nummern und Bezahlt in die erste Zeile</translation>
    </message>
    <message>
        <source>this stands above the headings, and is not taken as a sale</source>
        <translation>dies steht über den Überschriften und gilt nicht als Verkauf</translation>
    </message>
    <message>
        <source>the list has more lines than a night can have books</source>
        <translation>die Liste hat mehr Zeilen, als ein Abend Hefte haben kann</translation>
    </message>
    <message>
        <source>the count is %1, but the numbers name %2</source>
        <translation>die Anzahl ist %1, aber die Nummern nennen %2</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>ein Name</translation>
    </message>
    <message>
        <source>%1 is not an amount</source>
        <translation>%1 ist kein Betrag</translation>
    </message>
    <message>
        <source>%1 is no way of payment; write cash, card or other</source>
        <translation>%1 ist keine Zahlart; schreiben Sie bar, Karte oder anders</translation>
    </message>
    <message>
        <source>there is no book %1</source>
        <translation>es gibt kein Heft %1</translation>
    </message>
    <message>
        <source>a refund cannot be more than was paid</source>
        <translation>es lässt sich nicht mehr erstatten, als bezahlt wurde</translation>
    </message>
    <message>
        <source>this night has no books</source>
        <translation>dieser Abend hat keine Hefte</translation>
    </message>
    <message>
        <source>books are made before the first game and the first sale, for games on one kind of number card</source>
        <translation>Hefte entstehen vor dem ersten Spiel und dem ersten Verkauf, für Spiele auf einer Art von Zahlenkarten</translation>
    </message>
    <message>
        <source>%1 has been called already, on call %2</source>
        <translation>die %1 wurde schon gezogen, bei Ziehung %2</translation>
    </message>
    <message>
        <source>%1 has not been called</source>
        <translation>die %1 wurde nicht gezogen</translation>
    </message>
    <message>
        <source>the file holds no calls</source>
        <translation>die Datei enthält keine Ziehungen</translation>
    </message>
    <message>
        <source>this card&apos;s claim has been accepted already</source>
        <translation>die Meldung dieser Karte ist schon anerkannt</translation>
    </message>
    <message>
        <source>the game has no such claim</source>
        <translation>das Spiel hat diese Meldung nicht</translation>
    </message>
    <message>
        <source>game %1 has begun, and would lose or gain the calls of another game</source>
        <translation>Spiel %1 hat begonnen und würde Ziehungen eines anderen Spiels verlieren oder erhalten</translation>
    </message>
    <message>
        <source>game %1 is finished; reopen it first</source>
        <translation>Spiel %1 ist beendet; öffnen Sie es erst wieder</translation>
    </message>
    <message>
        <source>game %1 has not begun</source>
        <translation>Spiel %1 hat nicht begonnen</translation>
    </message>
    <message>
        <source>every game with these cards is finished; add a new game first</source>
        <translation>alle Spiele mit diesen Karten sind beendet; fügen Sie erst ein neues hinzu</translation>
    </message>
    <message>
        <source>a scored game has no claims</source>
        <translation>ein Punktespiel hat keine Meldungen</translation>
    </message>
    <message>
        <source>that claim is not a win, so it cannot be accepted</source>
        <translation>diese Meldung ist kein Gewinn und lässt sich nicht anerkennen</translation>
    </message>
    <message>
        <source>a game that has calls of its own cannot be made to continue another</source>
        <translation>ein Spiel mit eigenen Ziehungen kann kein anderes fortsetzen</translation>
    </message>
    <message>
        <source>this night&apos;s cards are in books; sell or add books on the Door page</source>
        <translation>die Karten dieses Abends sind in Heften; verkaufen oder ergänzen Sie Hefte auf der Seite Kasse</translation>
    </message>
    <message>
        <source>found %1 of a card, expected %2</source>
        <translation>%1 einer Karte gefunden, erwartet: %2</translation>
    </message>
    <message>
        <source>found a row of %1, expected %2</source>
        <translation>eine Reihe hat %1, erwartet: %2</translation>
    </message>
    <message>
        <source>found %1 beside all rows but one, so a row has moved</source>
        <translation>%1 steht neben allen Reihen bis auf eine, also ist eine Reihe verrutscht</translation>
    </message>
    <message>
        <source>found %1 lines together with no card in them</source>
        <translation>%1 Zeilen hintereinander enthalten keine Karte</translation>
    </message>
    <message>
        <source>it has %1, and this deck&apos;s balls stop at %2</source>
        <translation>sie hat die %1, und die Kugeln dieses Satzes enden bei %2</translation>
    </message>
    <message>
        <source>this very card is there already</source>
        <translation>genau diese Karte ist schon da</translation>
    </message>
    <message>
        <source>this very card is there already, as %1</source>
        <translation>genau diese Karte ist schon da, als %1</translation>
    </message>
    <message>
        <source>a card with other numbers has this label already</source>
        <translation>eine Karte mit anderen Zahlen hat diese Kennung schon</translation>
    </message>
    <message>
        <source>%1 cards in all have a face that the deck has already</source>
        <translation>insgesamt gleichen %1 Karten einer aus dem Satz</translation>
    </message>
    <message>
        <source>card %1 has the same face as the deck&apos;s card %2</source>
        <translation>Karte %1 gleicht Karte %2 des Satzes</translation>
    </message>
    <message>
        <source>these are %1, and cannot join a deck of %2</source>
        <translation>dies sind %1; sie passen nicht in einen Satz %2</translation>
    </message>
    <message>
        <source>this PDF is a scan: its pages are pictures, with no text to read. Ask the cards&apos; maker for the original file, or type the cards in</source>
        <translation>dieses PDF ist ein Scan: Seine Seiten sind Bilder ohne lesbaren Text. Bitten Sie den Hersteller der Karten um die Originaldatei, oder tippen Sie die Karten ein</translation>
    </message>
    <message>
        <source>this is a zip archive or an office document, but no workbook. Unpack it, or copy its table and paste it in</source>
        <translation>dies ist ein Zip-Archiv oder Office-Dokument, aber keine Arbeitsmappe. Entpacken Sie es, oder kopieren Sie die Tabelle und fügen Sie sie ein</translation>
    </message>
    <message>
        <source>the workbook&apos;s cells are all empty</source>
        <translation>alle Zellen der Arbeitsmappe sind leer</translation>
    </message>
    <message>
        <source>card %1: %2</source>
        <translation>Karte %1: %2</translation>
    </message>
    <message>
        <source>further warnings are not listed</source>
        <translation>weitere Warnungen sind nicht aufgeführt</translation>
    </message>
    <message>
        <source>by rows</source>
        <translation>nach Reihen</translation>
    </message>
    <message>
        <source>by columns</source>
        <translation>nach Spalten</translation>
    </message>
    <message>
        <source>a row is missing or surplus near here, and nothing marks where each card starts</source>
        <translation>hier in der Nähe fehlt eine Reihe oder ist zu viel, und nichts zeigt, wo jede Karte beginnt</translation>
    </message>
    <message>
        <source>%1 is on the card twice</source>
        <translation>%1 steht zweimal auf der Karte</translation>
    </message>
    <message>
        <source>found %1 twice, expected different numbers</source>
        <translation>die %1 kommt zweimal vor, erwartet: verschiedene Zahlen</translation>
    </message>
    <message>
        <source>found a short card or an empty cell, expected a number in every cell but the centre</source>
        <translation>eine Karte ist zu kurz oder ein Feld leer, erwartet: eine Zahl in jedem Feld außer der Mitte</translation>
    </message>
    <message>
        <source>found %1, expected a number from 1 to %2</source>
        <translation>gefunden: %1, erwartet: eine Zahl von 1 bis %2</translation>
    </message>
    <message>
        <source>an empty cell</source>
        <translation>ein leeres Feld</translation>
    </message>
    <message>
        <source>found %1, expected an item</source>
        <translation>gefunden: %1, erwartet: ein Begriff</translation>
    </message>
    <message>
        <source>an item</source>
        <translation>ein Begriff</translation>
    </message>
    <message>
        <source>%1 is not in the list of words</source>
        <translation>%1 steht nicht in der Wortliste</translation>
    </message>
    <message>
        <source>%1 would be item 101, and a deck has at most 100</source>
        <translation>%1 wäre Begriff 101, und ein Satz hat höchstens 100</translation>
    </message>
    <message>
        <source>%1 in row %2</source>
        <translation>%1 in Reihe %2</translation>
    </message>
    <message>
        <source>found no label, though the other cards have one</source>
        <translation>keine Kennung gefunden, obwohl die anderen Karten eine haben</translation>
    </message>
    <message>
        <source>found the same label as on line %1, expected each card to have its own</source>
        <translation>dieselbe Kennung wie in Zeile %1; jede Karte braucht ihre eigene</translation>
    </message>
    <message>
        <source>an empty centre</source>
        <translation>eine leere Mitte</translation>
    </message>
    <message>
        <source>%1 in the centre</source>
        <translation>%1 in der Mitte</translation>
    </message>
    <message>
        <source>found %1, though the other cards have no free centre; write FREE if this one has</source>
        <translation>gefunden: %1, obwohl die anderen Karten keine freie Mitte haben; schreiben Sie FREI, wenn diese eine hat</translation>
    </message>
    <message>
        <source>found more than %1 in one line; start a new line for each card</source>
        <translation>eine Zeile hat mehr als %1; beginnen Sie für jede Karte eine neue</translation>
    </message>
    <message>
        <source>each line is one card</source>
        <translation>jede Zeile ist eine Karte</translation>
    </message>
    <message>
        <source>the cards stand side by side</source>
        <translation>die Karten stehen nebeneinander</translation>
    </message>
    <message>
        <source>these are %1</source>
        <translation>dies sind %1</translation>
    </message>
    <message>
        <source>each label stands after its card</source>
        <translation>jede Kennung steht nach ihrer Karte</translation>
    </message>
    <message>
        <source>each label stands before its card</source>
        <translation>jede Kennung steht vor ihrer Karte</translation>
    </message>
    <message>
        <source>the heading has no column r%1c%2</source>
        <translation>die Kopfzeile hat keine Spalte r%1c%2</translation>
    </message>
    <message>
        <source>the JSON is nested deeper than the limit of 32 levels</source>
        <translation>das JSON ist tiefer verschachtelt als die erlaubten 32 Ebenen</translation>
    </message>
    <message>
        <source>the JSON is broken: found %1, expected %2</source>
        <translation>das JSON ist fehlerhaft; gefunden: %1, erwartet: %2</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>das Ende der Datei</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>ein Wert</translation>
    </message>
    <message>
        <source>the cards do not have the columns that the chosen options call for</source>
        <translation>die Karten haben nicht die Spalten, die die gewählten Optionen verlangen</translation>
    </message>
    <message numerus="yes">
        <source>%1 is part of no card and labels none, and was passed over, like %Ln later text</source>
        <comment>%1 is part of no card and labels none, and was passed over, like %Ln later texts</comment>
        <translation>
            <numerusform>%1 gehört zu keiner Karte und wurde übergangen, wie %Ln späterer Text</numerusform>
            <numerusform>%1 gehört zu keiner Karte und wurde übergangen, wie %Ln spätere Texte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is part of no card and labels none, and was passed over</source>
        <translation>%1 gehört zu keiner Karte und wurde übergangen</translation>
    </message>
    <message>
        <source>found one row of a card alone: %1</source>
        <translation>eine Kartenreihe steht allein: %1</translation>
    </message>
    <message>
        <source>found more cells than the other cards have</source>
        <translation>mehr Felder gefunden, als die anderen Karten haben</translation>
    </message>
    <message>
        <source>each label stands above its card</source>
        <translation>jede Kennung steht über ihrer Karte</translation>
    </message>
    <message>
        <source>each label stands below its card</source>
        <translation>jede Kennung steht unter ihrer Karte</translation>
    </message>
    <message>
        <source>it was taken that %1, though the other side would fit too (%2 says otherwise)</source>
        <translation>angenommen wurde: %1; die andere Seite würde aber auch passen (%2 ändert das)</translation>
    </message>
    <message>
        <source>this card was labelled %1, though most have a number; check the lines around it</source>
        <translation>diese Karte bekam die Kennung %1, obwohl die meisten eine Nummer haben; prüfen Sie die Zeilen ringsum</translation>
    </message>
    <message>
        <source>these look like 90-ball tickets, but nothing shows which five numbers make each row; expected three rows a ticket, or 27 cells with the blanks left empty</source>
        <translation>das sieht nach Scheinen für 90 Kugeln aus, aber nichts zeigt, welche fünf Zahlen eine Reihe bilden; erwartet: drei Reihen je Schein oder 27 Felder mit leeren Lücken</translation>
    </message>
    <message>
        <source>the list %1 is no card, and was passed over</source>
        <translation>die Liste %1 ist keine Karte und wurde übergangen</translation>
    </message>
    <message>
        <source>more than one column could be the serial; compare a printed card with what was read (--first-column says where the numbers start)</source>
        <translation>mehr als eine Spalte könnte die Kartennummer sein; vergleichen Sie eine gedruckte Karte mit dem Gelesenen (--first-column sagt, wo die Zahlen beginnen)</translation>
    </message>
    <message>
        <source>column %1 was passed over (--label-column %2 makes it the label)</source>
        <translation>Spalte %1 wurde übergangen (--label-column %2 macht sie zur Kennung)</translation>
    </message>
    <message>
        <source>%1 of numbers, from column %2 on, would be part of no card (--first-column says where the card starts)</source>
        <translation>zu keiner Karte gehörig: %1 mit Zahlen, ab Spalte %2 (--first-column sagt, wo die Karte beginnt)</translation>
    </message>
    <message>
        <source>the centres hold numbers; if this set is played with a free centre, choose that option</source>
        <translation>in den Mitten stehen Zahlen; wird dieser Satz mit freier Mitte gespielt, wählen Sie diese Option</translation>
    </message>
    <message>
        <source>card %1: %2 stands under %3, and no 75-ball game calls it</source>
        <translation>Karte %1: Die %2 steht unter %3 und wird mit 75 Kugeln nie gezogen</translation>
    </message>
    <message>
        <source>card %1: %2 stands under %3, which is not its column</source>
        <translation>Karte %1: Die %2 steht unter %3, das ist nicht ihre Spalte</translation>
    </message>
    <message>
        <source>card %1: %2 does not fit its column in row %3</source>
        <translation>Karte %1: Die %2 passt in Reihe %3 nicht in ihre Spalte</translation>
    </message>
    <message>
        <source>card %1: its centre is not free, though the other cards&apos; are</source>
        <translation>Karte %1: Ihre Mitte ist nicht frei, die der anderen aber schon</translation>
    </message>
    <message>
        <source>card %1 stands between %2 and %3; check its number</source>
        <translation>Karte %1 steht zwischen %2 und %3; prüfen Sie ihre Nummer</translation>
    </message>
    <message>
        <source>nothing shows whether the numbers run by rows or by columns, so they were read by rows (--by columns turns them)</source>
        <translation>nichts zeigt, ob die Zahlen nach Reihen oder Spalten laufen, daher wurden sie nach Reihen gelesen (--by columns dreht sie)</translation>
    </message>
    <message>
        <source>the header says %1, but the numbers fit the B-I-N-G-O ranges only %2, so they were read %2</source>
        <translation>die Kopfzeile sagt %1, aber die Zahlen passen nur %2 zu B-I-N-G-O, daher wurden sie %2 gelesen</translation>
    </message>
    <message>
        <source>%1 was taken for a heading</source>
        <translation>%1 wurde als Kopfzeile gelesen</translation>
    </message>
    <message>
        <source>a clue</source>
        <translation>ein Hinweis</translation>
    </message>
    <message>
        <source>found a clue with no answer</source>
        <translation>ein Hinweis hat keine Antwort</translation>
    </message>
    <message>
        <source>%1 is in the list again, and counts once</source>
        <translation>%1 steht noch einmal in der Liste und zählt einmal</translation>
    </message>
    <message>
        <source>row %1 has %2, expected %3</source>
        <translation>Reihe %1 hat %2, erwartet: %3</translation>
    </message>
    <message>
        <source>%1 is not a book&apos;s number, or a range such as 1-5</source>
        <translation>%1 ist weder eine Heftnummer noch ein Bereich wie 1-5</translation>
    </message>
    <message>
        <source>%1 runs backwards</source>
        <translation>%1 läuft rückwärts</translation>
    </message>
    <message>
        <source>there is no book %1; they are numbered 1 to %2</source>
        <translation>es gibt kein Heft %1; die Nummern gehen von 1 bis %2</translation>
    </message>
    <message>
        <source>%1 is on no card, and only counts as a call</source>
        <translation>%1 steht auf keiner Karte und zählt nur als Ziehung</translation>
    </message>
    <message>
        <source>found %1, expected one of the deck&apos;s %2 items</source>
        <translation>gefunden: %1, erwartet: einer der %2 Begriffe des Satzes</translation>
    </message>
    <message>
        <source>%1 is called again in the same game, and counts once</source>
        <translation>%1 kommt im selben Spiel noch einmal vor und zählt einmal</translation>
    </message>
    <message>
        <source>found %1, expected a call with its number, like the others</source>
        <translation>gefunden: %1, erwartet: eine Ziehung mit ihrer Nummer, wie die anderen</translation>
    </message>
    <message>
        <source>found call %1, expected call %2: one is missing, or out of order</source>
        <translation>Ziehung %1 statt Ziehung %2 gefunden: Eine fehlt oder steht falsch</translation>
    </message>
    <message>
        <source>the JSON is broken here</source>
        <translation>das JSON ist hier fehlerhaft</translation>
    </message>
    <message>
        <source>the JSON holds a number that is too large</source>
        <translation>das JSON enthält eine zu große Zahl</translation>
    </message>
    <message>
        <source>found JSON with no list of calls, expected one such as [8, 12, 47]</source>
        <translation>das JSON hat keine Liste von Ziehungen wie [8, 12, 47]</translation>
    </message>
    <message>
        <source>entry %1 of the list is no call, expected a number or a word</source>
        <translation>Eintrag %1 der Liste ist keine Ziehung, erwartet: eine Zahl oder ein Wort</translation>
    </message>
    <message>
        <source>found %1, expected %2: the letter contradicts the number</source>
        <translation>gefunden: %1, erwartet: %2; der Buchstabe widerspricht der Zahl</translation>
    </message>
    <message>
        <source>found %1, expected a range from the lower number to the higher</source>
        <translation>gefunden: %1, erwartet: ein Bereich von der kleineren zur größeren Zahl</translation>
    </message>
    <message>
        <source>there are more errors from here on; mend those above first</source>
        <translation>ab hier gibt es weitere Fehler; beheben Sie erst die obigen</translation>
    </message>
    <message>
        <source>this is an older workbook or office document, or one with a password. Save the sheet as xlsx or CSV, or copy its cells and paste them in</source>
        <translation>dies ist eine ältere Arbeitsmappe oder Office-Datei, oder eine mit Passwort. Speichern Sie das Blatt als xlsx oder CSV, oder kopieren Sie die Zellen und fügen Sie sie ein</translation>
    </message>
    <message>
        <source>this is a picture, and numbers cannot be read from it. Ask the cards&apos; maker for a CSV file, or type the cards in</source>
        <translation>dies ist ein Bild, aus dem sich keine Zahlen lesen lassen. Bitten Sie den Hersteller der Karten um eine CSV-Datei, oder tippen Sie die Karten ein</translation>
    </message>
    <message>
        <source>this is a compressed file. Unpack it, and open what is inside</source>
        <translation>dies ist eine gepackte Datei. Entpacken Sie sie und öffnen Sie den Inhalt</translation>
    </message>
    <message>
        <source>this is a workbook or a zip archive, not a text file. Save the sheet as CSV, or copy its cells and paste them in; unpack an archive first</source>
        <translation>dies ist eine Arbeitsmappe oder ein Zip-Archiv, keine Textdatei. Speichern Sie das Blatt als CSV, oder kopieren Sie die Zellen und fügen Sie sie ein; ein Archiv entpacken Sie zuerst</translation>
    </message>
    <message>
        <source>this is a rich text document. Save it as plain text</source>
        <translation>dies ist ein RTF-Dokument. Speichern Sie es als reinen Text</translation>
    </message>
    <message>
        <source>this is a PDF, from which only cards are read. Copy its text and paste it in</source>
        <translation>dies ist ein PDF, aus dem nur Karten gelesen werden. Kopieren Sie den Text und fügen Sie ihn ein</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>found %1, expected a script (&quot;B Linda 5&quot;), a stack (&quot;X___X&quot;), cards or calls</source>
        <translation>gefunden: %1, erwartet: ein Skript („B Linda 5“), ein Stapel („X___X“), Karten oder Ziehungen</translation>
    </message>
    <message>
        <source>no card has the label %1</source>
        <translation>keine Karte heißt %1</translation>
    </message>
    <message>
        <source>found %1, expected turn, mirror, slide or a small number</source>
        <translation>gefunden: %1, erwartet: turn, mirror, slide oder eine kleine Zahl</translation>
    </message>
    <message>
        <source>a pattern in a library needs a title</source>
        <translation>ein Muster der Sammlung braucht einen Titel</translation>
    </message>
    <message>
        <source>found %1, expected five rows of five characters, each X or _, joined by /</source>
        <translation>gefunden: %1, erwartet: fünf Reihen zu fünf Zeichen, X oder _, verbunden durch /</translation>
    </message>
    <message>
        <source>found a pattern with no X, expected at least one</source>
        <translation>ein Muster hat kein X, erwartet: mindestens eines</translation>
    </message>
    <message>
        <source>found %1, expected the name of a library pattern, or a grid such as X___X/_____/_____/_____/X___X</source>
        <translation>gefunden: %1, erwartet: der Name eines Musters der Sammlung oder ein Raster wie X___X/_____/_____/_____/X___X</translation>
    </message>
    <message>
        <source>found %1, expected %2 rows of %3 characters, each X or _, joined by /, with at least one X</source>
        <translation>gefunden: %1, erwartet: %2 Reihen zu %3 Zeichen, X oder _, verbunden durch /, mit mindestens einem X</translation>
    </message>
    <message>
        <source>%1 is a pattern for %2 cards, and these are %3</source>
        <translation>%1 ist ein Muster für %2-Karten, und diese sind %3</translation>
    </message>
    <message>
        <source>%1 cannot be joined to the pattern before it</source>
        <translation>%1 lässt sich nicht mit dem Muster davor verbinden</translation>
    </message>
    <message>
        <source>found %1, expected B, M or D for a player, or G for a game</source>
        <translation>gefunden: %1, erwartet: B, M oder D für einen Spieler oder G für ein Spiel</translation>
    </message>
    <message>
        <source>found a game before any player, expected a line such as &quot;B Linda 5&quot; first</source>
        <translation>ein Spiel steht vor dem ersten Spieler, erwartet: zuerst eine Zeile wie „B Linda 5“</translation>
    </message>
    <message>
        <source>P names no rule, so this player has the Basic one</source>
        <translation>P nennt keine Regel, daher gilt für diesen Spieler Einfach</translation>
    </message>
    <message>
        <source>found nothing after %1, expected a name and then a seed</source>
        <translation>nach %1 steht nichts, erwartet: ein Name und ein Startwert</translation>
    </message>
    <message>
        <source>found only %1 after %2, expected a name and then a seed</source>
        <translation>nach %2 steht nur %1, erwartet: ein Name und ein Startwert</translation>
    </message>
    <message>
        <source>found %1, expected a seed: a whole number from -2147483648 to 4294967295</source>
        <translation>gefunden: %1, erwartet: ein Startwert, also eine ganze Zahl von -2147483648 bis 4294967295</translation>
    </message>
    <message>
        <source>(a name has no spaces)</source>
        <translation>(ein Name hat keine Leerzeichen)</translation>
    </message>
    <message>
        <source>found %1 after the seed, expected the end of the line</source>
        <translation>nach dem Startwert steht %1, erwartet: das Ende der Zeile</translation>
    </message>
    <message>
        <source>a script cannot hold the card of %1, which has no seed</source>
        <translation>ein Skript kann die Karte von %1 nicht aufnehmen, da sie keinen Startwert hat</translation>
    </message>
    <message>
        <source>a script cannot hold the name %1: a name there has no spaces, and does not start with a comma, semicolon or quotation mark</source>
        <translation>ein Skript kann den Namen %1 nicht aufnehmen: Dort hat ein Name keine Leerzeichen und beginnt nicht mit Komma, Semikolon oder Anführungszeichen</translation>
    </message>
    <message>
        <source>a script cannot hold game %1, in which %2 has left, moved, or changed card or rule</source>
        <translation>ein Skript kann Spiel %1 nicht aufnehmen, in dem %2 fehlt, verschoben ist oder Karte oder Regel gewechselt hat</translation>
    </message>
    <message>
        <source>a script holds only scored games, and game %1 is played to a pattern</source>
        <translation>ein Skript enthält nur Punktespiele, und Spiel %1 wird auf ein Muster gespielt</translation>
    </message>
    <message>
        <source>a script cannot hold game %1, which has no players</source>
        <translation>ein Skript kann Spiel %1 nicht aufnehmen, da es keine Spieler hat</translation>
    </message>
    <message>
        <source>a script cannot hold game %1, which has calls past 25</source>
        <translation>ein Skript kann Spiel %1 nicht aufnehmen, da es Zahlen über 25 hat</translation>
    </message>
    <message>
        <source>the text from here on follows the end mark, and was not read</source>
        <translation>der Text ab hier folgt auf die Endmarke und wurde nicht gelesen</translation>
    </message>
    <message>
        <source>found %1, expected the %2 that this line announces</source>
        <translation>%1 gefunden, erwartet: die %2, die diese Zeile ankündigt</translation>
    </message>
    <message>
        <source>found %1 of card %2, expected five</source>
        <translation>%1 von Karte %2 gefunden, erwartet: fünf</translation>
    </message>
    <message>
        <source>found the end of the file, expected five rows of a pattern</source>
        <translation>die Datei endet, erwartet: fünf Reihen eines Musters</translation>
    </message>
    <message>
        <source>found %1, expected row %2 of a pattern: five characters, each X or _</source>
        <translation>gefunden: %1, erwartet: Reihe %2 eines Musters mit fünf Zeichen, X oder _</translation>
    </message>
    <message>
        <source>(is the count of cards above too low?)</source>
        <translation>(ist die Kartenanzahl oben zu klein?)</translation>
    </message>
    <message>
        <source>found the end of the file, expected the number of cards</source>
        <translation>die Datei endet, erwartet: die Anzahl der Karten</translation>
    </message>
    <message>
        <source>found %1, expected the number of cards</source>
        <translation>gefunden: %1, erwartet: die Anzahl der Karten</translation>
    </message>
    <message>
        <source>found %1 on card %2, expected a number from 1 to 75</source>
        <translation>auf Karte %2 steht %1, erwartet: eine Zahl von 1 bis 75</translation>
    </message>
    <message>
        <source>found %1 twice on card %2, expected 25 different numbers</source>
        <translation>die %1 steht zweimal auf Karte %2, erwartet: 25 verschiedene Zahlen</translation>
    </message>
    <message>
        <source>found %1 in a row of card %2, expected five</source>
        <translation>eine Reihe von Karte %2 hat %1, erwartet: fünf</translation>
    </message>
    <message>
        <source>a stack cannot hold card %1, which has a free cell or a number past 75</source>
        <translation>ein Stapel kann Karte %1 nicht aufnehmen, da sie ein freies Feld oder eine Zahl über 75 hat</translation>
    </message>
    <message>
        <source>a stack holds only 5×5 cards of numbers, and game %1 has %2</source>
        <translation>ein Stapel enthält nur 5×5-Zahlenkarten, und Spiel %1 hat %2</translation>
    </message>
    <message>
        <source>a stack holds only games with a pattern of one way, and game %1 is scored; a card table can hold its cards</source>
        <translation>ein Stapel enthält nur Spiele mit einer einzigen Gewinnform, und Spiel %1 ist ein Punktespiel; eine Kartentabelle kann seine Karten aufnehmen</translation>
    </message>
    <message>
        <source>a stack holds only games with a pattern of one way, and game %1 has several ways to win; a card table can hold its cards</source>
        <translation>ein Stapel enthält nur Spiele mit einer einzigen Gewinnform, und Spiel %1 hat mehrere; eine Kartentabelle kann seine Karten aufnehmen</translation>
    </message>
    <message>
        <source>a stack cannot hold game %1, which has no cards</source>
        <translation>ein Stapel kann Spiel %1 nicht aufnehmen, da es keine Karten hat</translation>
    </message>
    <message>
        <source>found a zero byte, expected text; the file is damaged, or is not a text file</source>
        <translation>ein Nullbyte statt Text gefunden; die Datei ist beschädigt oder keine Textdatei</translation>
    </message>
    <message>
        <source>an amount is out of range</source>
        <translation>ein Betrag liegt außerhalb der Grenzen</translation>
    </message>
    <message>
        <source>a night can have at most 5,000 sales, and as many other amounts</source>
        <translation>ein Abend kann höchstens 5.000 Verkäufe haben und ebenso viele andere Beträge</translation>
    </message>
    <message>
        <source>a currency</source>
        <translation>eine Währung</translation>
    </message>
    <message>
        <source>that is no way to write money</source>
        <translation>so schreibt man kein Geld</translation>
    </message>
    <message>
        <source>a bundle has at least two books</source>
        <translation>ein Paket hat mindestens zwei Hefte</translation>
    </message>
    <message>
        <source>a description</source>
        <translation>eine Beschreibung</translation>
    </message>
    <message>
        <source>a ball is a number from 1 to 100</source>
        <translation>eine Kugel ist eine Zahl von 1 bis 100</translation>
    </message>
    <message>
        <source>a book has 1 to %1 pages, one for each game</source>
        <translation>ein Heft hat 1 bis %1 Seiten, eine je Spiel</translation>
    </message>
    <message>
        <source>a page has 1 to %1 cards</source>
        <translation>eine Seite hat 1 bis %1 Karten</translation>
    </message>
    <message>
        <source>a night can have at most %1 books</source>
        <translation>ein Abend kann höchstens %1 Hefte haben</translation>
    </message>
    <message>
        <source>found %1 on a card, expected a number from 1 to 100</source>
        <translation>auf einer Karte steht %1, erwartet: eine Zahl von 1 bis 100</translation>
    </message>
    <message>
        <source>a card is 3×3, 4×4, 5×5 or a 3×9 ticket</source>
        <translation>eine Karte ist 3×3, 4×4, 5×5 oder ein 3×9-Schein</translation>
    </message>
    <message>
        <source>word cards are square</source>
        <translation>Wortkarten sind quadratisch</translation>
    </message>
    <message>
        <source>an item needs a text</source>
        <translation>ein Begriff braucht einen Text</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in the list twice</source>
        <translation>„%1“ steht zweimal in der Liste</translation>
    </message>
    <message>
        <source>%1 word cards</source>
        <translation>%1-Wortkarten</translation>
    </message>
    <message>
        <source>%1 cards</source>
        <translation>%1-Karten</translation>
    </message>
    <message>
        <source>%1-ball tickets</source>
        <translation>%1er-Scheine</translation>
    </message>
    <message>
        <source>%1-ball cards</source>
        <translation>%1er-Karten</translation>
    </message>
    <message numerus="yes">
        <source>the list has %Ln item, and these cards need at least %1</source>
        <comment>the list has %Ln items, and these cards need at least %1</comment>
        <translation>
            <numerusform>die Liste hat %Ln Begriff, und diese Karten brauchen mindestens %1</numerusform>
            <numerusform>die Liste hat %Ln Begriffe, und diese Karten brauchen mindestens %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the list has %1 items, and these cards need from %2 to 100</source>
        <translation>die Liste hat %1 Begriffe, und diese Karten brauchen %2 bis 100</translation>
    </message>
    <message numerus="yes">
        <source>%Ln book</source>
        <comment>%Ln books</comment>
        <translation>
            <numerusform>%Ln Heft</numerusform>
            <numerusform>%Ln Hefte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card</source>
        <comment>%Ln cards</comment>
        <translation>
            <numerusform>%Ln Karte</numerusform>
            <numerusform>%Ln Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell</source>
        <comment>%Ln cells</comment>
        <translation>
            <numerusform>%Ln Feld</numerusform>
            <numerusform>%Ln Felder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column</source>
        <comment>%Ln columns</comment>
        <translation>
            <numerusform>%Ln Spalte</numerusform>
            <numerusform>%Ln Spalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln number</source>
        <comment>%Ln numbers</comment>
        <translation>
            <numerusform>%Ln Zahl</numerusform>
            <numerusform>%Ln Zahlen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row</source>
        <comment>%Ln rows</comment>
        <translation>
            <numerusform>%Ln Reihe</numerusform>
            <numerusform>%Ln Reihen</numerusform>
        </translation>
    </message>
    <message>
        <source>a card holds %1, but the balls stop at %2</source>
        <translation>eine Karte hat die %1, aber die Kugeln enden bei %2</translation>
    </message>
    <message>
        <source>a card does not fill this deck&apos;s %1 grid</source>
        <translation>eine Karte füllt das %1-Raster dieses Satzes nicht</translation>
    </message>
    <message>
        <source>these cards are in books, which come only whole</source>
        <translation>diese Karten sind in Heften, die es nur im Ganzen gibt</translation>
    </message>
    <message>
        <source>Book %1</source>
        <translation>Heft %1</translation>
    </message>
    <message>
        <source>Book %1 %2</source>
        <translation>Heft %1 %2</translation>
    </message>
    <message>
        <source>a deck has one ball for each item</source>
        <translation>ein Satz hat eine Kugel je Begriff</translation>
    </message>
    <message>
        <source>found %1 as the highest ball, expected a number from 25 to 100</source>
        <translation>die höchste Kugel ist %1, erwartet: eine Zahl von 25 bis 100</translation>
    </message>
    <message>
        <source>a deck&apos;s grid and its number of items cannot change; make a new deck</source>
        <translation>Raster und Anzahl der Begriffe eines Satzes lassen sich nicht ändern; erstellen Sie einen neuen Satz</translation>
    </message>
    <message>
        <source>the deck does not have that many cards</source>
        <translation>der Satz hat nicht so viele Karten</translation>
    </message>
    <message>
        <source>the deck does not have that many replacements</source>
        <translation>der Satz hat nicht so viele Ersatzkarten</translation>
    </message>
    <message>
        <source>the deck has no such card</source>
        <translation>der Satz hat diese Karte nicht</translation>
    </message>
    <message>
        <source>a card can have only one holder, who needs a name</source>
        <translation>eine Karte kann nur einen Inhaber haben, und der braucht einen Namen</translation>
    </message>
    <message>
        <source>a label or name</source>
        <translation>eine Kennung oder ein Name</translation>
    </message>
    <message>
        <source>%1 is not valid text</source>
        <translation>%1 ist kein gültiger Text</translation>
    </message>
    <message>
        <source>%1 is longer than the limit of 200 characters</source>
        <translation>%1 ist länger als die erlaubten 200 Zeichen</translation>
    </message>
    <message>
        <source>%1 holds a line break or another control character</source>
        <translation>%1 enthält einen Zeilenumbruch oder ein anderes Steuerzeichen</translation>
    </message>
    <message>
        <source>a label cannot be empty</source>
        <translation>eine Kennung darf nicht leer sein</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 256 MiB</source>
        <translation>die Datei ist größer als die erlaubten 256 MiB</translation>
    </message>
    <message>
        <source>a deck holds more than the limit of 1,000,000 cards</source>
        <translation>ein Satz hat mehr als die erlaubten 1.000.000 Karten</translation>
    </message>
    <message>
        <source>the match holds more than the limit of 100,000 games</source>
        <translation>die Datei hat mehr als die erlaubten 100.000 Spiele</translation>
    </message>
    <message>
        <source>the pattern has more than the limit of 2,000 ways</source>
        <translation>das Muster hat mehr als die erlaubten 2.000 Formen</translation>
    </message>
    <message>
        <source>%1 cannot be called: the balls stop at %2</source>
        <translation>die %1 lässt sich nicht ziehen: Die Kugeln enden bei %2</translation>
    </message>
    <message>
        <source>%1 is called twice in one game</source>
        <translation>die %1 wird in einem Spiel zweimal gezogen</translation>
    </message>
    <message>
        <source>a game uses a card that its deck does not have</source>
        <translation>ein Spiel nutzt eine Karte, die sein Satz nicht hat</translation>
    </message>
    <message>
        <source>a game uses a page that its books do not have</source>
        <translation>ein Spiel nutzt eine Seite, die seine Hefte nicht haben</translation>
    </message>
    <message>
        <source>a scored game does not fit %1</source>
        <translation>ein Punktespiel passt nicht auf %1</translation>
    </message>
    <message>
        <source>that pattern does not fit %1</source>
        <translation>dieses Muster passt nicht auf %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not fit %2</source>
        <translation>„%1“ passt nicht auf %2</translation>
    </message>
    <message>
        <source>a claim names a call that no game can have</source>
        <translation>eine Meldung nennt eine Ziehung, die kein Spiel haben kann</translation>
    </message>
    <message>
        <source>the match has no such deck</source>
        <translation>die Datei hat diesen Satz nicht</translation>
    </message>
    <message>
        <source>the match has no game %1</source>
        <translation>die Datei hat kein Spiel %1</translation>
    </message>
    <message>
        <source>a deck is missing</source>
        <translation>ein Satz fehlt</translation>
    </message>
    <message>
        <source>a deck that a game uses cannot be removed</source>
        <translation>ein Satz, den ein Spiel nutzt, lässt sich nicht entfernen</translation>
    </message>
    <message>
        <source>a game cannot be put past the end of the match</source>
        <translation>ein Spiel kann nicht hinter dem Ende stehen</translation>
    </message>
    <message>
        <source>a pattern needs at least one cell in each of its ways</source>
        <translation>ein Muster braucht in jeder Form mindestens ein Feld</translation>
    </message>
    <message>
        <source>a pattern asks for cells that its grid does not have</source>
        <translation>ein Muster verlangt Felder, die sein Raster nicht hat</translation>
    </message>
    <message>
        <source>a pattern for tickets cannot be turned</source>
        <translation>ein Muster für Scheine lässt sich nicht drehen</translation>
    </message>
    <message>
        <source>the pattern asks for more ways at once than it has</source>
        <translation>das Muster verlangt mehr Formen auf einmal, als es hat</translation>
    </message>
    <message>
        <source>word cards have no wild numbers</source>
        <translation>Wortkarten haben keine Jokerzahlen</translation>
    </message>
    <message>
        <source>wild numbers come before the first call</source>
        <translation>Jokerzahlen kommen vor der ersten Ziehung</translation>
    </message>
    <message>
        <source>stage %1 has been won since; a late claim for an earlier stage is checked with F8 and then Page Up</source>
        <translation>Stufe %1 wurde inzwischen gewonnen; eine späte Meldung für eine frühere Stufe prüfen Sie mit F8 und dann Bild auf</translation>
    </message>
    <message>
        <source>this game has no prize to draw for</source>
        <translation>dieses Spiel hat keinen Preis zu verlosen</translation>
    </message>
    <message>
        <source>game %1 has been played, and would lose or gain the calls of another game</source>
        <translation>Spiel %1 wurde gespielt und würde Ziehungen eines anderen Spiels verlieren oder erhalten</translation>
    </message>
    <message>
        <source>a night needs at least one game</source>
        <translation>ein Abend braucht mindestens ein Spiel</translation>
    </message>
    <message>
        <source>a simulation needs at least one game</source>
        <translation>eine Simulation braucht mindestens ein Spiel</translation>
    </message>
    <message>
        <source>a simulation needs at least one card in play</source>
        <translation>eine Simulation braucht mindestens eine Karte im Spiel</translation>
    </message>
    <message>
        <source>the highest ball must be from %1 to 100</source>
        <translation>die höchste Kugel muss zwischen %1 und 100 liegen</translation>
    </message>
    <message>
        <source>the workbook is damaged or cut short: %1</source>
        <translation>die Arbeitsmappe ist beschädigt oder unvollständig: %1</translation>
    </message>
    <message>
        <source>the workbook unpacks to more than the limit of %1 MiB; save its sheet as CSV</source>
        <translation>die Arbeitsmappe ist entpackt größer als die erlaubten %1 MiB; speichern Sie das Blatt als CSV</translation>
    </message>
    <message>
        <source>its list of parts cannot be read</source>
        <translation>die Liste ihrer Teile ist unlesbar</translation>
    </message>
    <message>
        <source>a part is longer than it says</source>
        <translation>ein Teil ist länger als angegeben</translation>
    </message>
    <message>
        <source>a page has more than %1 words</source>
        <translation>eine Seite hat mehr als %1 Wörter</translation>
    </message>
    <message>
        <source>the PDF is damaged, or is locked with a password</source>
        <translation>das PDF ist beschädigt oder mit einem Passwort geschützt</translation>
    </message>
    <message>
        <source>a sheet claims %1, past the limit of %2</source>
        <translation>ein Blatt gibt %1 an, mehr als die erlaubten %2</translation>
    </message>
    <message>
        <source>the workbook is damaged: a cell of this row is out of place</source>
        <translation>die Arbeitsmappe ist beschädigt: Eine Zelle dieser Zeile steht falsch</translation>
    </message>
    <message>
        <source>the cells hold more than the limit of %1 MiB</source>
        <translation>die Zellen enthalten mehr als die erlaubten %1 MiB</translation>
    </message>
    <message>
        <source>the workbook has more than the limit of %1 sheets</source>
        <translation>die Arbeitsmappe hat mehr als die erlaubten %1 Blätter</translation>
    </message>
    <message>
        <source>the workbook is damaged: a cell names a text that it lacks</source>
        <translation>die Arbeitsmappe ist beschädigt: Eine Zelle nennt einen Text, der fehlt</translation>
    </message>
    <message>
        <source>the file is damaged, or is locked with a password: %1</source>
        <translation>die Datei ist beschädigt oder mit einem Passwort geschützt: %1</translation>
    </message>
    <message>
        <source>its elements are nested too deeply</source>
        <translation>ihre Elemente sind zu tief verschachtelt</translation>
    </message>
    <message>
        <source>it has megabytes with no cell in them</source>
        <translation>sie hat Megabytes ohne eine einzige Zelle</translation>
    </message>
    <message>
        <source>cannot open the file: %1</source>
        <translation>die Datei lässt sich nicht öffnen: %1</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>die Datei lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>cannot write: %1</source>
        <translation>Schreiben nicht möglich: %1</translation>
    </message>
    <message>
        <source>cannot replace the file: %1</source>
        <translation>die Datei lässt sich nicht ersetzen: %1</translation>
    </message>
    <message>
        <source>cannot lock the file: %1</source>
        <translation>die Datei lässt sich nicht sperren: %1</translation>
    </message>
    <message>
        <source>cannot write in that folder: %1</source>
        <translation>in diesen Ordner lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>cannot make a temporary folder: %1</source>
        <translation>ein temporärer Ordner lässt sich nicht anlegen: %1</translation>
    </message>
    <message>
        <source>cannot run a program: %1</source>
        <translation>ein Programm lässt sich nicht ausführen: %1</translation>
    </message>
    <message>
        <source>cannot write: it is not an ordinary file</source>
        <translation>Schreiben nicht möglich: Es ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>cannot write: the file or its folder is read-only</source>
        <translation>Schreiben nicht möglich: Die Datei oder ihr Ordner ist schreibgeschützt</translation>
    </message>
    <message>
        <source>another program has it open</source>
        <translation>Ein anderes Programm hat sie geöffnet</translation>
    </message>
    <message>
        <source>a ball is called twice in one game</source>
        <translation>eine Kugel wird in einem Spiel zweimal gezogen</translation>
    </message>
    <message numerus="yes">
        <source>%1, or %Ln other set</source>
        <comment>%1, or %Ln other sets</comment>
        <translation>
            <numerusform>%1 oder %Ln andere Kombination</numerusform>
            <numerusform>%1 oder %Ln andere Kombinationen</numerusform>
        </translation>
    </message>
    <message>
        <source>keep</source>
        <translation>behalten</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Win together</source>
        <translation>Gewinnen zusammen</translation>
    </message>
    <message>
        <source>On the numbers</source>
        <translation>Mit den Zahlen</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>Inhaber</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Sometimes</source>
        <translation>Manchmal</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>%1 (holds another)</source>
        <translation>%1 (hat noch eine)</translation>
    </message>
    <message>
        <source>No two cards are equivalent.</source>
        <translation>Keine zwei Karten sind gleichwertig.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card is equivalent to an earlier card, in %1.</source>
        <comment>%Ln cards are equivalent to an earlier card, in %1.</comment>
        <translation>
            <numerusform>%Ln Karte ist einer früheren gleichwertig, in %1.</numerusform>
            <numerusform>%Ln Karten sind einer früheren gleichwertig, in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln group</source>
        <comment>%Ln groups</comment>
        <translation>
            <numerusform>%Ln Gruppe</numerusform>
            <numerusform>%Ln Gruppen</numerusform>
        </translation>
    </message>
    <message>
        <source>No two cards can win on the same numbers.</source>
        <translation>Keine zwei Karten können mit denselben Zahlen gewinnen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card can win on the same numbers as an earlier one.</source>
        <comment>%Ln cards can win on the same numbers as an earlier one.</comment>
        <translation>
            <numerusform>%Ln Karte kann mit denselben Zahlen gewinnen wie eine frühere.</numerusform>
            <numerusform>%Ln Karten können mit denselben Zahlen gewinnen wie eine frühere.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is among the first %1.</source>
        <translation>Das gilt für die ersten %1.</translation>
    </message>
    <message>
        <source>Not every such set of numbers may be listed.</source>
        <translation>Vielleicht ist nicht jede solche Kombination aufgeführt.</translation>
    </message>
    <message>
        <source>These are %1 of its %2 winning shapes.</source>
        <translation>Dies sind %1 seiner %2 Gewinnformen.</translation>
    </message>
    <message>
        <source>Group %1 · %2</source>
        <translation>Gruppe %1 · %2</translation>
    </message>
    <message>
        <source>The first %1 cards are pictured after the table.</source>
        <translation>Die ersten %1 Karten sind nach der Tabelle abgebildet.</translation>
    </message>
    <message>
        <source>no two cards are equivalent under: %1.</source>
        <translation>keine zwei Karten sind gleichwertig bei: %1.</translation>
    </message>
    <message>
        <source>no two cards can win on the same numbers under: %1.</source>
        <translation>keine zwei Karten können mit denselben Zahlen gewinnen bei: %1.</translation>
    </message>
    <message>
        <source>no two cards of one holder are equivalent under: %1.</source>
        <translation>kein Inhaber hat gleichwertige Karten bei: %1.</translation>
    </message>
    <message>
        <source>no two cards of one holder can win on the same numbers under: %1.</source>
        <translation>kein Inhaber hat zwei Karten, die mit denselben Zahlen gewinnen, bei: %1.</translation>
    </message>
    <message>
        <source>Keep all of the %1: %2</source>
        <translation>Behalten Sie alles (%1); %2</translation>
    </message>
    <message>
        <source>Take out %1 of %2. Then %3</source>
        <translation>Entnehmen Sie %1 von %2. Dann gilt: %3</translation>
    </message>
    <message>
        <source>Same as</source>
        <translation>Wie</translation>
    </message>
    <message>
        <source>Under</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>Equivalent cards</source>
        <translation>Gleichwertige Karten</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Spiel %1</translation>
    </message>
    <message>
        <source>Games %1 to %2</source>
        <translation>Spiele %1 bis %2</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Posten</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>cash</source>
        <translation>bar</translation>
    </message>
    <message>
        <source>card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>other</source>
        <translation>anders</translation>
    </message>
    <message>
        <source>Books paid for in cash</source>
        <translation>Hefte, bar bezahlt</translation>
    </message>
    <message>
        <source>Books paid for by card</source>
        <translation>Hefte, mit Karte bezahlt</translation>
    </message>
    <message>
        <source>Books paid for in other ways</source>
        <translation>Hefte, anders bezahlt</translation>
    </message>
    <message>
        <source>Refunds in cash</source>
        <translation>Erstattungen in bar</translation>
    </message>
    <message>
        <source>Refunds by card</source>
        <translation>Erstattungen auf Karte</translation>
    </message>
    <message>
        <source>Refunds in other ways</source>
        <translation>Andere Erstattungen</translation>
    </message>
    <message>
        <source>Takings, from %1</source>
        <translation>Einnahmen (%1)</translation>
    </message>
    <message>
        <source>Cost: %1 (%2)</source>
        <translation>Ausgabe: %1 (%2)</translation>
    </message>
    <message>
        <source>Income: %1 (%2)</source>
        <translation>Einnahme: %1 (%2)</translation>
    </message>
    <message>
        <source>Prizes paid</source>
        <translation>Ausgezahlte Preise</translation>
    </message>
    <message>
        <source>Prizes still to be won</source>
        <translation>Noch offene Preise</translation>
    </message>
    <message>
        <source>Raised</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Change at the start</source>
        <translation>Wechselgeld zu Beginn</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Hefte</translation>
    </message>
    <message>
        <source>Refunds</source>
        <translation>Erstattungen</translation>
    </message>
    <message>
        <source>Other income</source>
        <translation>Weitere Einnahmen</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Should be in the tin</source>
        <translation>Soll in der Kasse</translation>
    </message>
    <message>
        <source>up to a multiple of %1</source>
        <translation>auf ein Vielfaches von %1 aufgerundet</translation>
    </message>
    <message>
        <source>down to a multiple of %1</source>
        <translation>auf ein Vielfaches von %1 abgerundet</translation>
    </message>
    <message>
        <source>No sum has been shared.</source>
        <translation>Kein Betrag wurde geteilt.</translation>
    </message>
    <message>
        <source>A shared sum is split evenly among the winning cards, and each part is rounded %1.</source>
        <translation>Ein geteilter Betrag geht zu gleichen Teilen an die Gewinnkarten, und jeder Teil wird %1.</translation>
    </message>
    <message>
        <source>and in later games</source>
        <translation>und in späteren Spielen</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Drawn among %1</source>
        <translation>Verlost unter %1</translation>
    </message>
    <message>
        <source>Shared by %1</source>
        <translation>Geteilt durch %1</translation>
    </message>
    <message>
        <source>Payouts</source>
        <translation>Auszahlungen</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Noch keine.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Gewinner</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Vermerk</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>Vorgang</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Zahlart</translation>
    </message>
    <message>
        <source>Books %1</source>
        <translation>Hefte %1</translation>
    </message>
    <message>
        <source>Treasurer&apos;s report</source>
        <translation>Kassenbericht</translation>
    </message>
    <message>
        <source>What the night raised</source>
        <translation>Was der Abend eingebracht hat</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Bar</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Kassenbuch</translation>
    </message>
    <message>
        <source>Highest score</source>
        <translation>Höchste Punktzahl</translation>
    </message>
    <message>
        <source>Card %1</source>
        <translation>Karte %1</translation>
    </message>
    <message>
        <source>%1 on call %2</source>
        <translation>%1 bei Ziehung %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 with %Ln point</source>
        <comment>%1 with %Ln points</comment>
        <translation>
            <numerusform>%1 mit %Ln Punkt</numerusform>
            <numerusform>%1 mit %Ln Punkten</numerusform>
        </translation>
    </message>
    <message>
        <source>first complete, no claim accepted</source>
        <translation>zuerst vollständig, keine Meldung anerkannt</translation>
    </message>
    <message>
        <source>claim accepted</source>
        <translation>Meldung anerkannt</translation>
    </message>
    <message>
        <source>claim accepted, but the card is no longer complete</source>
        <translation>Meldung anerkannt, aber die Karte ist nicht mehr vollständig</translation>
    </message>
    <message>
        <source>Pattern:</source>
        <translation>Muster:</translation>
    </message>
    <message>
        <source>Prize:</source>
        <translation>Preis:</translation>
    </message>
    <message>
        <source>Continues game:</source>
        <translation>Setzt fort:</translation>
    </message>
    <message>
        <source>Cards in play:</source>
        <translation>Karten im Spiel:</translation>
    </message>
    <message>
        <source>Calls (%1):</source>
        <translation>Ziehungen (%1):</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Recalled:</source>
        <translation>Zurückgenommen:</translation>
    </message>
    <message>
        <source>Rejected claims:</source>
        <translation>Abgelehnt:</translation>
    </message>
    <message>
        <source>Winners:</source>
        <translation>Gewinner:</translation>
    </message>
    <message>
        <source>Decided by:</source>
        <translation>Entscheidung:</translation>
    </message>
    <message>
        <source>This keeps %1. This is the shortest list.</source>
        <translation>So behalten Sie %1. Dies ist die kürzeste Liste.</translation>
    </message>
    <message>
        <source>This keeps %1. A shorter list may exist, but none can keep more than %2.</source>
        <translation>So behalten Sie %1. Es mag eine kürzere Liste geben, aber keine behält mehr als %2.</translation>
    </message>
    <message>
        <source>Custom pattern</source>
        <translation>Eigenes Muster</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonale</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>No calls yet</source>
        <translation>Noch keine Ziehung</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>Kein Gewinner</translation>
    </message>
    <message>
        <source>No winner yet</source>
        <translation>Noch kein Gewinner</translation>
    </message>
    <message>
        <source>Not claimed</source>
        <translation>Nicht gemeldet</translation>
    </message>
    <message>
        <source>Nobody scored</source>
        <translation>Niemand hat gepunktet</translation>
    </message>
    <message>
        <source>Leads so far</source>
        <translation>Führt bisher</translation>
    </message>
    <message>
        <source>No points yet</source>
        <translation>Noch keine Punkte</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Tied with</source>
        <translation>Gleichauf mit</translation>
    </message>
    <message>
        <source>On call</source>
        <translation>Ziehung</translation>
    </message>
    <message>
        <source>bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>bonus: %1</source>
        <translation>Bonus: %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Geteilt</translation>
    </message>
    <message>
        <source>Won the draw</source>
        <translation>Los gewonnen</translation>
    </message>
    <message>
        <source>Lost the draw</source>
        <translation>Los verloren</translation>
    </message>
    <message>
        <source>Share of %1</source>
        <translation>Anteil an %1</translation>
    </message>
    <message>
        <source>No longer complete</source>
        <translation>Nicht mehr vollständig</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Allen</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>a row for each game and player makes %1 rows, and a spreadsheet holds %2; copy the tables instead</source>
        <translation>eine Zeile je Spiel und Spieler ergibt %1 Zeilen, und eine Tabellenkalkulation fasst %2; kopieren Sie stattdessen die Tabellen</translation>
    </message>
    <message>
        <source>Bingo night</source>
        <translation>Bingoabend</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>gelöscht</translation>
    </message>
    <message>
        <source>Corrections and claims</source>
        <translation>Korrekturen und Meldungen</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keine.</translation>
    </message>
    <message>
        <source>Calls in order</source>
        <translation>Ziehungen der Reihe nach</translation>
    </message>
    <message>
        <source>Game %1, with %3 wild numbers first: %2</source>
        <translation>Spiel %1, zuerst %3 Jokerzahlen: %2</translation>
    </message>
    <message>
        <source>Game %1: %2</source>
        <translation>Spiel %1: %2</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Of players with the same points, the one who joined first wins.</source>
        <translation>Bei gleicher Punktzahl gewinnt, wer zuerst dabei war.</translation>
    </message>
    <message>
        <source>Nobody scored in %1 of the games that %2 won.</source>
        <translation>In %1 der Spiele, die %2 gewann, hat niemand gepunktet.</translation>
    </message>
    <message>
        <source>its prices are lost</source>
        <translation>die Verkaufspreise sind verloren</translation>
    </message>
    <message>
        <source>sales may be missing</source>
        <translation>Verkäufe können fehlen</translation>
    </message>
    <message>
        <source>other income or costs may be missing</source>
        <translation>weitere Einnahmen oder Ausgaben können fehlen</translation>
    </message>
    <message>
        <source>prizes may not be as they were paid</source>
        <translation>die Preise können von den Auszahlungen abweichen</translation>
    </message>
    <message>
        <source>part of the ledger is lost</source>
        <translation>ein Teil des Kassenbuchs ist verloren</translation>
    </message>
    <message>
        <source>cannot make a backup: %1</source>
        <translation>eine Sicherung lässt sich nicht anlegen: %1</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>der Datenträger ist voll</translation>
    </message>
    <message>
        <source>the file or its folder is read-only</source>
        <translation>die Datei oder ihr Ordner ist schreibgeschützt</translation>
    </message>
    <message>
        <source>another program has locked the file</source>
        <translation>ein anderes Programm hat die Datei gesperrt</translation>
    </message>
    <message>
        <source>the drive did not carry out a read or write; it may be full, faulty or removed</source>
        <translation>das Laufwerk konnte nicht lesen oder schreiben; es ist vielleicht voll, defekt oder entfernt</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>der Arbeitsspeicher reicht nicht</translation>
    </message>
    <message>
        <source>its structure is broken</source>
        <translation>ihr Aufbau ist zerstört</translation>
    </message>
    <message>
        <source>the card is lost</source>
        <translation>die Karte ist verloren</translation>
    </message>
    <message>
        <source>cards are no longer known by their books, but only by their own numbers</source>
        <translation>Karten sind nicht mehr nach ihrem Heft bekannt, nur nach ihrer eigenen Nummer</translation>
    </message>
    <message>
        <source>the number of cards and balls of deck %1 is lost</source>
        <translation>die Anzahl der Karten und Kugeln von Satz %1 ist verloren</translation>
    </message>
    <message>
        <source>deck %1 has lost %2 of its %3 cards</source>
        <translation>Satz %1 hat %2 seiner %3 Karten verloren</translation>
    </message>
    <message>
        <source>cards may be missing</source>
        <translation>Karten können fehlen</translation>
    </message>
    <message>
        <source>cards that were replaced may have their old numbers</source>
        <translation>ersetzte Karten können ihre alten Zahlen haben</translation>
    </message>
    <message>
        <source>the file has been moved or deleted, or its drive removed</source>
        <translation>die Datei wurde verschoben oder gelöscht, oder ihr Laufwerk entfernt</translation>
    </message>
    <message>
        <source>cannot set an old -wal file aside: %1</source>
        <translation>eine alte -wal-Datei lässt sich nicht beiseitelegen: %1</translation>
    </message>
    <message>
        <source>an edit has begun already</source>
        <translation>eine Änderung läuft schon</translation>
    </message>
    <message>
        <source>no edit has begun</source>
        <translation>es läuft keine Änderung</translation>
    </message>
    <message>
        <source>this match file is cut short, perhaps by a copy that did not finish</source>
        <translation>diese Datei ist unvollständig, vielleicht durch abgebrochenes Kopieren</translation>
    </message>
    <message>
        <source>this is not a Bingo Desk match file</source>
        <translation>dies ist keine Datei von Bingo Desk</translation>
    </message>
    <message>
        <source>this is a database of another program, not a Bingo Desk match file</source>
        <translation>dies ist eine Datenbank eines anderen Programms, keine Datei von Bingo Desk</translation>
    </message>
    <message>
        <source>the match is open in another window or program</source>
        <translation>die Datei ist in einem anderen Fenster oder Programm geöffnet</translation>
    </message>
    <message>
        <source>Lost item %1</source>
        <translation>Verlorener Begriff %1</translation>
    </message>
    <message>
        <source>words, pictures or the kind of a deck are lost</source>
        <translation>Wörter, Bilder oder die Art eines Satzes sind verloren</translation>
    </message>
    <message>
        <source>games may have lost their pages</source>
        <translation>Spiele können ihre Seiten verloren haben</translation>
    </message>
    <message>
        <source>a game is lost before game %1, which has moved up</source>
        <translation>vor Spiel %1 ist ein Spiel verloren; es ist nachgerückt</translation>
    </message>
    <message>
        <source>the calls of game %1 are lost</source>
        <translation>die Ziehungen von Spiel %1 sind verloren</translation>
    </message>
    <message>
        <source>cards of game %1 are lost</source>
        <translation>Karten von Spiel %1 sind verloren</translation>
    </message>
    <message>
        <source>all its games are lost</source>
        <translation>alle Spiele sind verloren</translation>
    </message>
    <message>
        <source>calls may be missing</source>
        <translation>Ziehungen können fehlen</translation>
    </message>
    <message>
        <source>games may be missing</source>
        <translation>Spiele können fehlen</translation>
    </message>
    <message>
        <source>claims may be missing</source>
        <translation>Meldungen können fehlen</translation>
    </message>
    <message>
        <source>that file is a match that is open in a window</source>
        <translation>diese Datei ist gerade in einem Fenster geöffnet</translation>
    </message>
    <message>
        <source>cannot delete the file: %1</source>
        <translation>die Datei lässt sich nicht löschen: %1</translation>
    </message>
    <message>
        <source>this match file has format %1, from a newer Bingo Desk; this one reads up to format %2</source>
        <translation>diese Datei hat Format %1 aus einem neueren Bingo Desk; dieses liest bis Format %2</translation>
    </message>
    <message>
        <source>this match file needs a newer Bingo Desk, which knows &quot;%1&quot;</source>
        <translation>diese Datei braucht ein neueres Bingo Desk, das &quot;%1&quot; kennt</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>its list of features is lost</source>
        <translation>die Liste ihrer Funktionen ist verloren</translation>
    </message>
    <message>
        <source>the house rules are lost</source>
        <translation>die Hausregeln sind verloren</translation>
    </message>
    <message>
        <source>part of the log is lost</source>
        <translation>ein Teil des Protokolls ist verloren</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>und mehr</translation>
    </message>
    <message>
        <source>its tables are not those of a match</source>
        <translation>ihre Tabellen sind nicht die einer Spieldatei</translation>
    </message>
    <message>
        <source>its title, intervals or lists of cards may be lost</source>
        <translation>Titel, Pausen oder Kartenlisten können verloren sein</translation>
    </message>
    <message>
        <source>a value is not one that a match can have</source>
        <translation>ein Wert kann in einer Spieldatei nicht vorkommen</translation>
    </message>
    <message>
        <source>its check sums are lost</source>
        <translation>ihre Prüfsummen sind verloren</translation>
    </message>
    <message>
        <source>this match is open only for viewing, because %1</source>
        <translation>diese Datei ist nur zum Ansehen geöffnet, denn %1</translation>
    </message>
    <message>
        <source>the match has no file yet</source>
        <translation>die Spiele haben noch keine Datei</translation>
    </message>
    <message>
        <source>this match file is damaged: %1</source>
        <translation>diese Datei ist beschädigt: %1</translation>
    </message>
    <message>
        <source>the file has been replaced, or changed by another window or program</source>
        <translation>die Datei wurde ersetzt oder von einem anderen Fenster oder Programm geändert</translation>
    </message>
    <message>
        <source>the match is larger than the limit of %1 MiB for a file</source>
        <translation>die Spiele sind größer als die für eine Datei erlaubten %1 MiB</translation>
    </message>
    <message>
        <source>Lines</source>
        <comment>pattern</comment>
        <translation>Linien</translation>
    </message>
    <message>
        <source>Any line</source>
        <comment>pattern</comment>
        <translation>Beliebige Linie</translation>
    </message>
    <message>
        <source>Any row</source>
        <comment>pattern</comment>
        <translation>Beliebige Reihe</translation>
    </message>
    <message>
        <source>Any column</source>
        <comment>pattern</comment>
        <translation>Beliebige Spalte</translation>
    </message>
    <message>
        <source>Any diagonal</source>
        <comment>pattern</comment>
        <translation>Beliebige Diagonale</translation>
    </message>
    <message>
        <source>Two lines</source>
        <comment>pattern</comment>
        <translation>Zwei Reihen</translation>
    </message>
    <message>
        <source>Three lines</source>
        <comment>pattern</comment>
        <translation>Drei Linien</translation>
    </message>
    <message>
        <source>Two rows</source>
        <comment>pattern</comment>
        <translation>Zwei Reihen</translation>
    </message>
    <message>
        <source>Two columns</source>
        <comment>pattern</comment>
        <translation>Zwei Spalten</translation>
    </message>
    <message>
        <source>Hard way</source>
        <comment>pattern</comment>
        <translation>Linie ohne Mitte</translation>
    </message>
    <message>
        <source>Double hard way</source>
        <comment>pattern</comment>
        <translation>Zwei ohne Mitte</translation>
    </message>
    <message>
        <source>Line or four corners</source>
        <comment>pattern</comment>
        <translation>Linie oder vier Ecken</translation>
    </message>
    <message>
        <source>Line through the centre</source>
        <comment>pattern</comment>
        <translation>Linie durch die Mitte</translation>
    </message>
    <message>
        <source>Outside line</source>
        <comment>pattern</comment>
        <translation>Außenlinie</translation>
    </message>
    <message>
        <source>Top row</source>
        <comment>pattern</comment>
        <translation>Obere Reihe</translation>
    </message>
    <message>
        <source>Middle row</source>
        <comment>pattern</comment>
        <translation>Mittlere Reihe</translation>
    </message>
    <message>
        <source>Bottom row</source>
        <comment>pattern</comment>
        <translation>Untere Reihe</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <comment>pattern</comment>
        <translation>Oben und unten</translation>
    </message>
    <message>
        <source>B and O columns</source>
        <comment>pattern</comment>
        <translation>Spalten B und O</translation>
    </message>
    <message>
        <source>Railroad tracks</source>
        <comment>pattern</comment>
        <translation>Gleise</translation>
    </message>
    <message>
        <source>Layer cake</source>
        <comment>pattern</comment>
        <translation>Schichttorte</translation>
    </message>
    <message>
        <source>Picket fence</source>
        <comment>pattern</comment>
        <translation>Lattenzaun</translation>
    </message>
    <message>
        <source>Blocks</source>
        <comment>pattern</comment>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Four corners</source>
        <comment>pattern</comment>
        <translation>Vier Ecken</translation>
    </message>
    <message>
        <source>Inside corners</source>
        <comment>pattern</comment>
        <translation>Innere Ecken</translation>
    </message>
    <message>
        <source>Postage stamp</source>
        <comment>pattern</comment>
        <translation>Briefmarke</translation>
    </message>
    <message>
        <source>Crazy stamp</source>
        <comment>pattern</comment>
        <translation>Briefmarke, gedreht</translation>
    </message>
    <message>
        <source>Double stamp</source>
        <comment>pattern</comment>
        <translation>Zwei Briefmarken</translation>
    </message>
    <message>
        <source>Triple stamp</source>
        <comment>pattern</comment>
        <translation>Drei Briefmarken</translation>
    </message>
    <message>
        <source>Four stamps</source>
        <comment>pattern</comment>
        <translation>Vier Briefmarken</translation>
    </message>
    <message>
        <source>Block of four</source>
        <comment>pattern</comment>
        <translation>Viererblock</translation>
    </message>
    <message>
        <source>Six pack</source>
        <comment>pattern</comment>
        <translation>Sechserblock</translation>
    </message>
    <message>
        <source>Corner six pack</source>
        <comment>pattern</comment>
        <translation>Sechserblock im Eck</translation>
    </message>
    <message>
        <source>Block of eight</source>
        <comment>pattern</comment>
        <translation>Achterblock</translation>
    </message>
    <message>
        <source>Block of ten</source>
        <comment>pattern</comment>
        <translation>Zehnerblock</translation>
    </message>
    <message>
        <source>Any square</source>
        <comment>pattern</comment>
        <translation>Beliebiges Quadrat</translation>
    </message>
    <message>
        <source>Corner square</source>
        <comment>pattern</comment>
        <translation>Quadrat im Eck</translation>
    </message>
    <message>
        <source>Centre square</source>
        <comment>pattern</comment>
        <translation>Mittleres Quadrat</translation>
    </message>
    <message>
        <source>Small frame anywhere</source>
        <comment>pattern</comment>
        <translation>Kleiner Rahmen, überall</translation>
    </message>
    <message>
        <source>Large frame</source>
        <comment>pattern</comment>
        <translation>Großer Rahmen</translation>
    </message>
    <message>
        <source>Broken frame</source>
        <comment>pattern</comment>
        <translation>Gebrochener Rahmen</translation>
    </message>
    <message>
        <source>Corner brackets</source>
        <comment>pattern</comment>
        <translation>Eckwinkel</translation>
    </message>
    <message>
        <source>Letters</source>
        <comment>pattern</comment>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Letter A</source>
        <comment>pattern</comment>
        <translation>Buchstabe A</translation>
    </message>
    <message>
        <source>Letter B</source>
        <comment>pattern</comment>
        <translation>Buchstabe B</translation>
    </message>
    <message>
        <source>Letter C</source>
        <comment>pattern</comment>
        <translation>Buchstabe C</translation>
    </message>
    <message>
        <source>Letter D</source>
        <comment>pattern</comment>
        <translation>Buchstabe D</translation>
    </message>
    <message>
        <source>Letter E</source>
        <comment>pattern</comment>
        <translation>Buchstabe E</translation>
    </message>
    <message>
        <source>Letter F</source>
        <comment>pattern</comment>
        <translation>Buchstabe F</translation>
    </message>
    <message>
        <source>Letter G</source>
        <comment>pattern</comment>
        <translation>Buchstabe G</translation>
    </message>
    <message>
        <source>Letter H</source>
        <comment>pattern</comment>
        <translation>Buchstabe H</translation>
    </message>
    <message>
        <source>Letter I</source>
        <comment>pattern</comment>
        <translation>Buchstabe I</translation>
    </message>
    <message>
        <source>Letter J</source>
        <comment>pattern</comment>
        <translation>Buchstabe J</translation>
    </message>
    <message>
        <source>Letter K</source>
        <comment>pattern</comment>
        <translation>Buchstabe K</translation>
    </message>
    <message>
        <source>Letter L</source>
        <comment>pattern</comment>
        <translation>Buchstabe L</translation>
    </message>
    <message>
        <source>Letter M</source>
        <comment>pattern</comment>
        <translation>Buchstabe M</translation>
    </message>
    <message>
        <source>Letter N</source>
        <comment>pattern</comment>
        <translation>Buchstabe N</translation>
    </message>
    <message>
        <source>Letter O</source>
        <comment>pattern</comment>
        <translation>Buchstabe O</translation>
    </message>
    <message>
        <source>Letter P</source>
        <comment>pattern</comment>
        <translation>Buchstabe P</translation>
    </message>
    <message>
        <source>Letter R</source>
        <comment>pattern</comment>
        <translation>Buchstabe R</translation>
    </message>
    <message>
        <source>Letter S</source>
        <comment>pattern</comment>
        <translation>Buchstabe S</translation>
    </message>
    <message>
        <source>Letter T</source>
        <comment>pattern</comment>
        <translation>Buchstabe T</translation>
    </message>
    <message>
        <source>Letter U</source>
        <comment>pattern</comment>
        <translation>Buchstabe U</translation>
    </message>
    <message>
        <source>Letter V</source>
        <comment>pattern</comment>
        <translation>Buchstabe V</translation>
    </message>
    <message>
        <source>Letter W</source>
        <comment>pattern</comment>
        <translation>Buchstabe W</translation>
    </message>
    <message>
        <source>Letter X</source>
        <comment>pattern</comment>
        <translation>Buchstabe X</translation>
    </message>
    <message>
        <source>Letter Y</source>
        <comment>pattern</comment>
        <translation>Buchstabe Y</translation>
    </message>
    <message>
        <source>Letter Z</source>
        <comment>pattern</comment>
        <translation>Buchstabe Z</translation>
    </message>
    <message>
        <source>Crazy H</source>
        <comment>pattern</comment>
        <translation>H, gedreht</translation>
    </message>
    <message>
        <source>Crazy L</source>
        <comment>pattern</comment>
        <translation>L, gedreht</translation>
    </message>
    <message>
        <source>Crazy T</source>
        <comment>pattern</comment>
        <translation>T, gedreht</translation>
    </message>
    <message>
        <source>Crazy U</source>
        <comment>pattern</comment>
        <translation>U, gedreht</translation>
    </message>
    <message>
        <source>Crazy Y</source>
        <comment>pattern</comment>
        <translation>Y, gedreht</translation>
    </message>
    <message>
        <source>Crazy Z</source>
        <comment>pattern</comment>
        <translation>Z, gedreht</translation>
    </message>
    <message>
        <source>Small X anywhere</source>
        <comment>pattern</comment>
        <translation>Kleines X, überall</translation>
    </message>
    <message>
        <source>Shapes</source>
        <comment>pattern</comment>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Plus sign</source>
        <comment>pattern</comment>
        <translation>Pluszeichen</translation>
    </message>
    <message>
        <source>Small cross anywhere</source>
        <comment>pattern</comment>
        <translation>Kleines Kreuz, überall</translation>
    </message>
    <message>
        <source>Small diamond</source>
        <comment>pattern</comment>
        <translation>Kleine Raute</translation>
    </message>
    <message>
        <source>Large diamond</source>
        <comment>pattern</comment>
        <translation>Große Raute</translation>
    </message>
    <message>
        <source>Full diamond</source>
        <comment>pattern</comment>
        <translation>Volle Raute</translation>
    </message>
    <message>
        <source>Kite</source>
        <comment>pattern</comment>
        <translation>Drachen</translation>
    </message>
    <message>
        <source>Crazy kite</source>
        <comment>pattern</comment>
        <translation>Drachen, gedreht</translation>
    </message>
    <message>
        <source>Arrow</source>
        <comment>pattern</comment>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>Crazy arrow</source>
        <comment>pattern</comment>
        <translation>Pfeil, gedreht</translation>
    </message>
    <message>
        <source>Crazy arrowhead</source>
        <comment>pattern</comment>
        <translation>Pfeilspitze, gedreht</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <comment>pattern</comment>
        <translation>Pyramide</translation>
    </message>
    <message>
        <source>Crazy pyramid</source>
        <comment>pattern</comment>
        <translation>Pyramide, gedreht</translation>
    </message>
    <message>
        <source>Bow tie</source>
        <comment>pattern</comment>
        <translation>Fliege</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <comment>pattern</comment>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>Barbell</source>
        <comment>pattern</comment>
        <translation>Hantel</translation>
    </message>
    <message>
        <source>Aeroplane</source>
        <comment>pattern</comment>
        <translation>Flugzeug</translation>
    </message>
    <message>
        <source>Crazy aeroplane</source>
        <comment>pattern</comment>
        <translation>Flugzeug, gedreht</translation>
    </message>
    <message>
        <source>Champagne glass</source>
        <comment>pattern</comment>
        <translation>Sektglas</translation>
    </message>
    <message>
        <source>Tree</source>
        <comment>pattern</comment>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Heart</source>
        <comment>pattern</comment>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Smile</source>
        <comment>pattern</comment>
        <translation>Lächeln</translation>
    </message>
    <message>
        <source>Top hat</source>
        <comment>pattern</comment>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Flag</source>
        <comment>pattern</comment>
        <translation>Fahne</translation>
    </message>
    <message>
        <source>Lucky seven</source>
        <comment>pattern</comment>
        <translation>Glückssieben</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <comment>pattern</comment>
        <translation>Schachbrett</translation>
    </message>
    <message>
        <source>Starburst</source>
        <comment>pattern</comment>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Noughts and crosses</source>
        <comment>pattern</comment>
        <translation>Tic-Tac-Toe</translation>
    </message>
    <message>
        <source>Turtle</source>
        <comment>pattern</comment>
        <translation>Schildkröte</translation>
    </message>
    <message>
        <source>Ladder</source>
        <comment>pattern</comment>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Staircase</source>
        <comment>pattern</comment>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Coverall</source>
        <comment>pattern</comment>
        <translation>Volle Karte</translation>
    </message>
    <message>
        <source>Coverall without corners</source>
        <comment>pattern</comment>
        <translation>Voll ohne Ecken</translation>
    </message>
    <message>
        <source>Top three rows</source>
        <comment>pattern</comment>
        <translation>Obere drei Reihen</translation>
    </message>
    <message>
        <source>Crazy half card</source>
        <comment>pattern</comment>
        <translation>Halbe Karte, gedreht</translation>
    </message>
    <message>
        <source>Frame</source>
        <comment>pattern</comment>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>Plus</source>
        <comment>pattern</comment>
        <translation>Plus</translation>
    </message>
    <message>
        <source>One line</source>
        <comment>pattern</comment>
        <translation>Eine Reihe</translation>
    </message>
    <message>
        <source>Full house</source>
        <comment>pattern</comment>
        <translation>Volles Haus</translation>
    </message>
    <message>
        <source>Top line</source>
        <comment>pattern</comment>
        <translation>Obere Linie</translation>
    </message>
    <message>
        <source>Middle line</source>
        <comment>pattern</comment>
        <translation>Mittlere Linie</translation>
    </message>
    <message>
        <source>Bottom line</source>
        <comment>pattern</comment>
        <translation>Untere Linie</translation>
    </message>
    <message>
        <source>Any few</source>
        <comment>pattern</comment>
        <translation>Einige Zahlen</translation>
    </message>
    <message>
        <source>Early five</source>
        <comment>pattern</comment>
        <translation>Erste fünf</translation>
    </message>
    <message>
        <source>Two on a line</source>
        <comment>pattern</comment>
        <translation>Zwei in einer Linie</translation>
    </message>
    <message>
        <source>Three on a line</source>
        <comment>pattern</comment>
        <translation>Drei in einer Linie</translation>
    </message>
    <message>
        <source>Four on a line</source>
        <comment>pattern</comment>
        <translation>Vier in einer Linie</translation>
    </message>
    <message>
        <source>found bytes that are not %1 text</source>
        <translation>einige Bytes sind kein %1-Text</translation>
    </message>
    <message>
        <source>there is no encoding called %1</source>
        <translation>es gibt keine Kodierung namens %1</translation>
    </message>
    <message>
        <source>Cards to take out</source>
        <translation>Herauszunehmende Karten</translation>
    </message>
    <message>
        <source>Same as: %1</source>
        <translation>Wie: %1</translation>
    </message>
    <message>
        <source>the names of the cards of game %1</source>
        <translation>die Namen der Karten von Spiel %1</translation>
    </message>
    <message>
        <source>the calls of game %1</source>
        <translation>die Ziehungen von Spiel %1</translation>
    </message>
    <message>
        <source>found no game, expected a pattern and at least one card</source>
        <translation>kein Spiel gefunden, erwartet werden ein Muster und mindestens eine Karte</translation>
    </message>
    <message>
        <source>the night&apos;s programme, sales and claims</source>
        <translation>Programm, Verkäufe und Meldungen des Abends</translation>
    </message>
    <message>
        <source>the text has a mistake; first mend it on the Text page, or undo it</source>
        <translation>der Text hat einen Fehler; beheben Sie ihn erst auf der Seite Text oder machen Sie ihn rückgängig</translation>
    </message>
    <message>
        <source>the text that it was read from is lost</source>
        <translation>der Text, aus dem sie gelesen wurde, ist verloren</translation>
    </message>
    <message>
        <source>take out</source>
        <translation>entnehmen</translation>
    </message>
    <message>
        <source>Keep or take out</source>
        <translation>Behalten oder entnehmen</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Entnehmen</translation>
    </message>
    <message>
        <source>what is out of play in game %1, so that later cards get other numbers: card %2</source>
        <translation>die in Spiel %1 herausgenommenen Karten, sodass spätere andere Nummern bekommen: Karte %2</translation>
    </message>
    <message>
        <source>the name of its text file is lost</source>
        <translation>der Name ihrer Textdatei ist verloren</translation>
    </message>
    <message>
        <source>No card that stays</source>
        <translation>Keine verbleibende Karte</translation>
    </message>
    <message>
        <source>That leaves aside the cards that have been taken out of play.</source>
        <translation>Die Karten, die aus dem Spiel genommen wurden, zählen dabei nicht mit.</translation>
    </message>
    <message>
        <source>This keeps %1.</source>
        <translation>So behalten Sie %1.</translation>
    </message>
    <message>
        <source>%1 (they can only tie)</source>
        <translation>%1 (sie können nur zugleich gewinnen)</translation>
    </message>
    <message>
        <source>Can tie with: %1</source>
        <translation>Gleichstand möglich: %1</translation>
    </message>
    <message>
        <source>A card that is like no card that stays could go back. Put back one at a time, since two of them may be alike.</source>
        <translation>Eine Karte, die keiner verbleibenden Karte gleicht, könnte zurückgelegt werden. Legen Sie immer nur eine zurück, denn zwei davon können einander gleichen.</translation>
    </message>
    <message>
        <source>Could go back</source>
        <translation>Könnte zurück</translation>
    </message>
    <message>
        <source>a share lies between none and all of the takings</source>
        <translation>ein Anteil liegt zwischen nichts und den ganzen Einnahmen</translation>
    </message>
    <message>
        <source>a prize</source>
        <translation>ein Preis</translation>
    </message>
    <message>
        <source>a bonus names a call that no game can have</source>
        <translation>ein Bonus nennt eine Ziehung, die kein Spiel haben kann</translation>
    </message>
    <message>
        <source>a snowball needs a sum and a number of calls</source>
        <translation>ein Jackpot braucht einen Betrag und eine Zahl von Ziehungen</translation>
    </message>
    <message>
        <source>a card with a replacement cannot leave the deck</source>
        <translation>eine Karte mit Ersatz kann den Satz nicht verlassen</translation>
    </message>
    <message>
        <source>the stages of a game do not follow one another</source>
        <translation>die Stufen eines Spiels folgen nicht aufeinander</translation>
    </message>
    <message>
        <source>%1 of the takings</source>
        <translation>%1 der Einnahmen</translation>
    </message>
    <message numerus="yes">
        <source>Snowball within %Ln call</source>
        <comment>Snowball within %Ln calls</comment>
        <translation>
            <numerusform>Jackpot in %Ln Ziehung</numerusform>
            <numerusform>Jackpot in %Ln Ziehungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bonus within %Ln call</source>
        <comment>Bonus within %Ln calls</comment>
        <translation>
            <numerusform>Bonus in %Ln Ziehung</numerusform>
            <numerusform>Bonus in %Ln Ziehungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Gezählt</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Difference: too much</source>
        <translation>Differenz: zu viel</translation>
    </message>
    <message>
        <source>Difference: too little</source>
        <translation>Differenz: zu wenig</translation>
    </message>
    <message>
        <source>Snowball</source>
        <translation>Jackpot</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Game %1: the snowball of %2 within %3 calls is still to be played for.</source>
        <translation>Spiel %1: Um den Jackpot von %2 in %3 Ziehungen wird noch gespielt.</translation>
    </message>
    <message>
        <source>Game %1: the snowball of %2 within %3 calls was won. It starts again at %4 within %5 calls.</source>
        <translation>Spiel %1: Der Jackpot von %2 in %3 Ziehungen wurde gewonnen. Er beginnt wieder bei %4 in %5 Ziehungen.</translation>
    </message>
    <message>
        <source>Game %1: the snowball of %2 within %3 calls was not won, and is carried forward. Next time it is %4 within %5 calls.</source>
        <translation>Spiel %1: Der Jackpot von %2 in %3 Ziehungen wurde nicht gewonnen und wird vorgetragen. Nächstes Mal sind es %4 in %5 Ziehungen.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>snowball: %1</source>
        <translation>Jackpot: %1</translation>
    </message>
    <message>
        <source>payouts may be missing</source>
        <translation>Auszahlungen können fehlen</translation>
    </message>
    <message>
        <source>it no longer says which game is live</source>
        <translation>sie sagt nicht mehr, welches Spiel läuft</translation>
    </message>
    <message>
        <source>Game %1 is now finished.</source>
        <translation>Spiel %1 ist jetzt beendet.</translation>
    </message>
    <message>
        <source>Games %1 are now finished.</source>
        <translation>Die Spiele %1 sind jetzt beendet.</translation>
    </message>
    <message>
        <source>Finish game %1, to call in game %2</source>
        <translation>Spiel %1 beenden, um in Spiel %2 aufzurufen</translation>
    </message>
    <message>
        <source>Finish games %1, to call in game %2</source>
        <translation>Spiele %1 beenden, um in Spiel %2 aufzurufen</translation>
    </message>
    <message>
        <source>Game %1 has been won. Which game is this call for?</source>
        <translation>Spiel %1 ist gewonnen. Für welches Spiel ist diese Ziehung?</translation>
    </message>
    <message>
        <source>Call on in game %1</source>
        <translation>Weiter in Spiel %1</translation>
    </message>
    <message>
        <source>Start game %1</source>
        <translation>Spiel %1 beginnen</translation>
    </message>
    <message>
        <source>%1 has been ticked off already. Are there two?</source>
        <translation>%1 ist schon abgehakt. Gibt es die Kugel doppelt?</translation>
    </message>
    <message>
        <source>there is nothing to call</source>
        <translation>es gibt nichts aufzurufen</translation>
    </message>
    <message>
        <source>Called, though in a skipped column: %1.</source>
        <translation>Aufgerufen, obwohl die Spalte ausgelassen wird: %1.</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>%1 aufrufen</translation>
    </message>
    <message>
        <source>the balls of this night come from a real cage, so none is drawn</source>
        <translation>die Kugeln dieses Abends kommen aus einer echten Trommel, daher wird keine gezogen</translation>
    </message>
    <message>
        <source>every ball has been called</source>
        <translation>alle Kugeln sind aufgerufen</translation>
    </message>
    <message>
        <source>Draw %1</source>
        <translation>%1 ziehen</translation>
    </message>
    <message>
        <source>Wild numbers: %1</source>
        <translation>Jokerzahlen: %1</translation>
    </message>
    <message>
        <source>nothing has been called</source>
        <translation>es wurde nichts aufgerufen</translation>
    </message>
    <message>
        <source>Take back the wild numbers</source>
        <translation>Jokerzahlen zurücknehmen</translation>
    </message>
    <message>
        <source>Take back %1</source>
        <translation>%1 zurücknehmen</translation>
    </message>
    <message>
        <source>%1 taken back.</source>
        <translation>Zurückgenommen: %1.</translation>
    </message>
    <message>
        <source>%1 should have been %2</source>
        <translation>Statt %1 gilt %2</translation>
    </message>
    <message>
        <source>Corrected: %1.</source>
        <translation>Korrigiert: %1.</translation>
    </message>
    <message>
        <source>Clear the calls</source>
        <translation>Ziehungen löschen</translation>
    </message>
    <message>
        <source>It was not sold for this game.</source>
        <translation>Sie wurde für dieses Spiel nicht verkauft.</translation>
    </message>
    <message>
        <source>Its buyer is marked as having left. The Door page can let them in.</source>
        <translation>Der Käufer gilt als gegangen. Auf der Seite Kasse lässt er sich wieder aufnehmen.</translation>
    </message>
    <message>
        <source>Its buyer came after this game began. The Door page can let them in.</source>
        <translation>Der Käufer kam nach Beginn dieses Spiels. Auf der Seite Kasse lässt er sich aufnehmen.</translation>
    </message>
    <message>
        <source>It needs %1 more.</source>
        <translation>Es fehlen noch: %1.</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Es fehlt: %1</translation>
    </message>
    <message>
        <source>This card has %1 under %2, which may be a typing slip. Compare it with the paper.</source>
        <translation>Diese Karte hat die %1 unter %2, vielleicht ein Tippfehler. Vergleichen Sie mit dem Papier.</translation>
    </message>
    <message>
        <source>Accepted already</source>
        <translation>Schon anerkannt</translation>
    </message>
    <message>
        <source>All were called. See that they form the pattern.</source>
        <translation>Alle wurden gezogen. Prüfen Sie, ob sie das Muster bilden.</translation>
    </message>
    <message>
        <source>A win on call %1</source>
        <translation>Gewinn bei Ziehung %1</translation>
    </message>
    <message>
        <source>A win on this call</source>
        <translation>Gewinn mit dieser Ziehung</translation>
    </message>
    <message>
        <source>A win since call %1</source>
        <translation>Gewinn seit Ziehung %1</translation>
    </message>
    <message>
        <source>This is call %1. Late claims are allowed.</source>
        <translation>Dies ist Ziehung %1. Späte Meldungen sind erlaubt.</translation>
    </message>
    <message>
        <source>Too late: a win since call %1</source>
        <translation>Zu spät: Gewinn seit Ziehung %1</translation>
    </message>
    <message>
        <source>This is call %1, and a win must include it.</source>
        <translation>Dies ist Ziehung %1, und ein Gewinn muss sie enthalten.</translation>
    </message>
    <message>
        <source>All called so far</source>
        <translation>Bisher alle gezogen</translation>
    </message>
    <message>
        <source>This pattern needs at least %1 numbers.</source>
        <translation>Dieses Muster braucht mindestens %1 Zahlen.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>Not in play</source>
        <translation>Nicht im Spiel</translation>
    </message>
    <message>
        <source>Not a win</source>
        <translation>Kein Gewinn</translation>
    </message>
    <message>
        <source>A scored game has no claims.</source>
        <translation>In einem Punktespiel gibt es keine Meldungen.</translation>
    </message>
    <message>
        <source>Late claim for “%1”: %2</source>
        <translation>Späte Meldung für „%1“: %2</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Widerrufen</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ungültig</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Gültig</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation>Anerkannt: %1</translation>
    </message>
    <message>
        <source>Check any other claim on this call first.</source>
        <translation>Zuerst weitere Meldungen zu dieser Ziehung prüfen.</translation>
    </message>
    <message>
        <source>Another claim</source>
        <translation>Weitere Meldung</translation>
    </message>
    <message>
        <source>Announce</source>
        <translation>Verkünden</translation>
    </message>
    <message>
        <source>Whose claim is it?</source>
        <translation>Wer meldet?</translation>
    </message>
    <message>
        <source>Which numbers?</source>
        <translation>Welche Zahlen?</translation>
    </message>
    <message>
        <source>Type a card or its holder, then Enter.</source>
        <translation>Karte oder Inhaber tippen, dann Enter.</translation>
    </message>
    <message>
        <source>Type them as they are read out, then Enter.</source>
        <translation>Tippen, wie vorgelesen, dann Enter.</translation>
    </message>
    <message>
        <source>Type a book of set %1 or its holder, then Enter.</source>
        <translation>Heft der Serie %1 oder Inhaber tippen, dann Enter.</translation>
    </message>
    <message>
        <source>Back to calling</source>
        <translation>Weiter aufrufen</translation>
    </message>
    <message>
        <source>No other claim</source>
        <translation>Keine weitere</translation>
    </message>
    <message>
        <source>No book has that number or holder.</source>
        <translation>Kein Heft hat diese Nummer oder diesen Inhaber.</translation>
    </message>
    <message>
        <source>No card has that number, name or holder.</source>
        <translation>Keine Karte hat diese Nummer, diesen Namen oder Inhaber.</translation>
    </message>
    <message>
        <source>“%1” fits too many. Type more of it.</source>
        <translation>„%1“ passt zu oft. Geben Sie mehr davon ein.</translation>
    </message>
    <message>
        <source>“%1” fits more than one.</source>
        <translation>„%1“ passt mehrfach.</translation>
    </message>
    <message>
        <source>no claim waits for a decision</source>
        <translation>keine Meldung wartet auf eine Entscheidung</translation>
    </message>
    <message>
        <source>A player</source>
        <translation>Ein Spieler</translation>
    </message>
    <message>
        <source>“%1” is typed. Is it a call or a claim?</source>
        <translation>„%1“ ist eingegeben. Ist das eine Ziehung oder eine Meldung?</translation>
    </message>
    <message>
        <source>It has not been called, and a claim may need it.</source>
        <translation>Es ist nicht aufgerufen, und eine Meldung braucht es vielleicht.</translation>
    </message>
    <message>
        <source>Call it first</source>
        <translation>Erst aufrufen</translation>
    </message>
    <message>
        <source>It is the claim</source>
        <translation>Es ist die Meldung</translation>
    </message>
    <message>
        <source>game %1 has not been played</source>
        <translation>Spiel %1 wurde nicht gespielt</translation>
    </message>
    <message>
        <source>Accept the claim of %1</source>
        <translation>Meldung von %1 anerkennen</translation>
    </message>
    <message>
        <source>Accepted. The same card wins another prize too.</source>
        <translation>Gültig. Dieselbe Karte gewinnt noch einen Preis.</translation>
    </message>
    <message>
        <source>Reject the claim of %1</source>
        <translation>Meldung von %1 ablehnen</translation>
    </message>
    <message>
        <source>Withdraw a decision (%1)</source>
        <translation>Entscheidung widerrufen (%1)</translation>
    </message>
    <message>
        <source>Complete, but not accepted: %1.</source>
        <translation>Vollständig, aber nicht anerkannt: %1.</translation>
    </message>
    <message>
        <source>no claim has been accepted, so there is nothing to announce</source>
        <translation>keine Meldung ist gültig, also gibt es nichts zu verkünden</translation>
    </message>
    <message>
        <source>first finish checking the claim</source>
        <translation>zuerst die Prüfung der Meldung abschließen</translation>
    </message>
    <message>
        <source>Announce the win of %1 in game %2</source>
        <translation>Gewinn von %1 in Spiel %2 verkünden</translation>
    </message>
    <message>
        <source>Draw “%1” among %2 winners: %3</source>
        <translation>„%1“ unter %2 Gewinnern verlosen: %3</translation>
    </message>
    <message>
        <source>only a bingo night has that</source>
        <translation>das gibt es nur bei einem Bingoabend</translation>
    </message>
    <message>
        <source>Leave game %1 with no winner?</source>
        <translation>Spiel %1 ohne Gewinner verlassen?</translation>
    </message>
    <message>
        <source>No claim has been accepted for “%1”.</source>
        <translation>Für „%1“ ist keine Meldung gültig.</translation>
    </message>
    <message>
        <source>Reopen game %1 before the room?</source>
        <translation>Spiel %1 vor dem Saal wieder öffnen?</translation>
    </message>
    <message>
        <source>It is finished. The room will see it again, and calls and claims will go to it.</source>
        <translation>Es ist beendet. Der Saal sieht es dann wieder, und Ziehungen und Meldungen gehen dorthin.</translation>
    </message>
    <message>
        <source>Reopen it</source>
        <translation>Wieder öffnen</translation>
    </message>
    <message>
        <source>Finish game %1</source>
        <translation>Spiel %1 beenden</translation>
    </message>
    <message>
        <source>Make game %1 live</source>
        <translation>Spiel %1 live schalten</translation>
    </message>
    <message>
        <source>the night is over</source>
        <translation>der Abend ist vorbei</translation>
    </message>
    <message>
        <source>the balls are checked before the first game</source>
        <translation>die Kugeln werden vor dem ersten Spiel geprüft</translation>
    </message>
    <message>
        <source>no question is open</source>
        <translation>keine Frage ist offen</translation>
    </message>
    <message>
        <source>that is no answer to this question</source>
        <translation>das ist keine Antwort auf diese Frage</translation>
    </message>
    <message>
        <source>first answer the question</source>
        <translation>zuerst die Frage beantworten</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Looking</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Looking at game %1</source>
        <translation>Sie sehen Spiel %1</translation>
    </message>
    <message>
        <source>Game %1 was the last to be played.</source>
        <translation>Zuletzt wurde Spiel %1 gespielt.</translation>
    </message>
    <message>
        <source>Calls go to game %1, which is live.</source>
        <translation>Ziehungen gehen an Spiel %1, das live ist.</translation>
    </message>
    <message>
        <source>Make live</source>
        <translation>Live schalten</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next: %1 · %2</source>
        <translation>Als Nächstes: %1 · %2</translation>
    </message>
    <message>
        <source>End the night</source>
        <translation>Abend beenden</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>Nächste Stufe</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Nächstes Spiel</translation>
    </message>
    <message>
        <source>It was the last game.</source>
        <translation>Es war das letzte Spiel.</translation>
    </message>
    <message>
        <source>Next: %1. Marks stay, and winning cards play on.</source>
        <translation>Als Nächstes: %1. Markierungen bleiben, Gewinnkarten spielen weiter.</translation>
    </message>
    <message>
        <source>Next: %1 · %2. All cards start clean.</source>
        <translation>Als Nächstes: %1 · %2. Alle Karten beginnen leer.</translation>
    </message>
    <message>
        <source>Checking the balls</source>
        <translation>Kugelprüfung</translation>
    </message>
    <message>
        <source>%1 of %2 found</source>
        <translation>%1 von %2 gefunden</translation>
    </message>
    <message>
        <source>All %1 balls are there</source>
        <translation>Alle %1 Kugeln sind da</translation>
    </message>
    <message>
        <source>Not found yet: %1</source>
        <translation>Noch nicht gefunden: %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>The room does not see the game yet</source>
        <translation>Der Saal sieht das Spiel noch nicht</translation>
    </message>
    <message>
        <source>Check the balls</source>
        <translation>Kugeln prüfen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Calling</source>
        <translation>Ziehung</translation>
    </message>
    <message>
        <source>Type a word, then Enter.</source>
        <translation>Ein Wort eingeben, dann Enter.</translation>
    </message>
    <message>
        <source>Type a ball, then Enter.</source>
        <translation>Eine Kugel eingeben, dann Enter.</translation>
    </message>
    <message>
        <source>Game %1 has been won</source>
        <translation>Spiel %1 ist gewonnen</translation>
    </message>
    <message>
        <source>Game %1 is finished</source>
        <translation>Spiel %1 ist beendet</translation>
    </message>
    <message>
        <source>The next call shows the answer too.</source>
        <translation>Die nächste Ziehung zeigt auch die Antwort.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Antwort zeigen</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Gewonnen: %1</translation>
    </message>
    <message>
        <source>The room sees the winners.</source>
        <translation>Der Saal sieht die Gewinner.</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <translation>Losen</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Draw lots for “%1”, or go on without.</source>
        <translation>„%1“ auslosen, oder ohne Los weitermachen.</translation>
    </message>
    <message>
        <source>The room sees the countdown</source>
        <translation>Der Saal sieht den Countdown</translation>
    </message>
    <message>
        <source>Goodbye</source>
        <translation>Abschied</translation>
    </message>
    <message>
        <source>The night is over</source>
        <translation>Der Abend ist vorbei</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>The room sees the rejected claim</source>
        <translation>Der Saal sieht die ungültige Meldung</translation>
    </message>
    <message>
        <source>All prizes are open</source>
        <translation>Alle Preise sind offen</translation>
    </message>
    <message>
        <source>That is not a win. Keep your marks.</source>
        <translation>Das ist kein Gewinn. Markierungen bitte lassen.</translation>
    </message>
    <message>
        <source>%1 wins with %2</source>
        <translation>%1 gewinnt: %2</translation>
    </message>
    <message>
        <source>%1 leads with %2</source>
        <translation>%1 führt: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point</source>
        <comment>%Ln points</comment>
        <translation>
            <numerusform>%Ln Punkt</numerusform>
            <numerusform>%Ln Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1.
A tie goes to the player who joined first.</source>
        <translation>%1.
Bei Gleichstand gewinnt, wer zuerst dabei war.</translation>
    </message>
    <message>
        <source>Not yet
It needs %1</source>
        <translation>Noch nicht
Es fehlt %1</translation>
    </message>
    <message>
        <source>Too late</source>
        <translation>Zu spät</translation>
    </message>
    <message>
        <source>Not in this game</source>
        <translation>Nicht in diesem Spiel</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>Korrektur</translation>
    </message>
    <message>
        <source>A claim is being checked</source>
        <translation>Eine Meldung wird geprüft</translation>
    </message>
    <message>
        <source>Keep your marks</source>
        <translation>Markierungen bitte lassen</translation>
    </message>
    <message>
        <source>Now playing for: %1</source>
        <translation>Jetzt geht es um: %1</translation>
    </message>
    <message>
        <source>Wild numbers</source>
        <translation>Jokerzahlen</translation>
    </message>
    <message>
        <source>Thank you for playing</source>
        <translation>Danke fürs Mitspielen</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>We begin with: %1</source>
        <translation>Wir beginnen mit: %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Als Nächstes: %1</translation>
    </message>
    <message>
        <source>%1, with the snowball</source>
        <translation>%1, mit dem Jackpot</translation>
    </message>
    <message>
        <source>%1, with the bonus</source>
        <translation>%1, mit Bonus</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>je %1</translation>
    </message>
    <message>
        <source>The draw goes to %1</source>
        <translation>Das Los fällt auf: %1</translation>
    </message>
    <message>
        <source>%1, stage %2 of %3</source>
        <translation>%1, Stufe %2 von %3</translation>
    </message>
    <message>
        <source>%1: this call is the last</source>
        <translation>%1: diese Ziehung ist die letzte</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln call left</source>
        <comment>%1: %Ln calls left</comment>
        <translation>
            <numerusform>%1: noch %Ln Ziehung</numerusform>
            <numerusform>%1: noch %Ln Ziehungen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wild + %2</source>
        <translation>%1 Joker + %2</translation>
    </message>
    <message>
        <source>All numbers ending in %1</source>
        <translation>Alle Zahlen mit Endziffer %1</translation>
    </message>
    <message>
        <source>All odd numbers</source>
        <translation>Alle ungeraden Zahlen</translation>
    </message>
    <message>
        <source>All even numbers</source>
        <translation>Alle geraden Zahlen</translation>
    </message>
    <message>
        <source>Please check your marks against the board</source>
        <translation>Bitte die Markierungen mit der Tafel vergleichen</translation>
    </message>
    <message>
        <source>%1 is taken back</source>
        <translation>%1 wird zurückgenommen</translation>
    </message>
    <message>
        <source>%1 are taken back</source>
        <translation>%1 werden zurückgenommen</translation>
    </message>
    <message>
        <source>%1!</source>
        <translation>%1!</translation>
    </message>
    <message>
        <source>Bingo!</source>
        <translation>Bingo!</translation>
    </message>
    <message>
        <source>%1 gives back %2.</source>
        <translation>%1 gibt %2 zurück.</translation>
    </message>
    <message>
        <source>%1 gets %2.</source>
        <translation>%1 erhält %2.</translation>
    </message>
    <message>
        <source>Take the draw back?</source>
        <translation>Die Auslosung zurücknehmen?</translation>
    </message>
    <message>
        <source>The room has seen who won the draw. Another draw may give the prize to someone else.</source>
        <translation>Der Saal hat gesehen, auf wen das Los fiel. Neues Losen kann den Preis jemand anderem geben.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>If it is corrected: %1</source>
        <translation>Bei einer Korrektur: %1</translation>
    </message>
    <message>
        <source>Correct it</source>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>Leave it as paid</source>
        <translation>So lassen</translation>
    </message>
    <message>
        <source>No longer complete: %1. Does the win stand?</source>
        <translation>Nicht mehr vollständig: %1. Bleibt der Gewinn?</translation>
    </message>
    <message>
        <source>The room has been told of the win.</source>
        <translation>Der Saal hat von dem Gewinn erfahren.</translation>
    </message>
    <message>
        <source>If it is taken back: %1</source>
        <translation>Bei einer Rücknahme: %1</translation>
    </message>
    <message>
        <source>It stands</source>
        <translation>Er bleibt</translation>
    </message>
    <message>
        <source>“%1” has been won already. Is %2 a joint winner?</source>
        <translation>„%1“ ist schon gewonnen. Gewinnt %2 mit?</translation>
    </message>
    <message>
        <source>Joint winner</source>
        <translation>Gewinnt mit</translation>
    </message>
    <message>
        <source>If it is shared afresh: %1</source>
        <translation>Bei neuer Teilung: %1</translation>
    </message>
    <message>
        <source>Pay as well</source>
        <translation>Zusätzlich zahlen</translation>
    </message>
    <message>
        <source>Share afresh</source>
        <translation>Neu teilen</translation>
    </message>
    <message>
        <source>“%1” is not a number. Type 7, 1 2 3 or 1-15.</source>
        <translation>„%1“ ist keine Zahl. Tippen Sie 7, 1 2 3 oder 1-15.</translation>
    </message>
    <message>
        <source>“%1” is not one of this deck&apos;s words.</source>
        <translation>„%1“ ist kein Wort dieses Satzes.</translation>
    </message>
    <message>
        <source>“%1” is outside 1 to %2.</source>
        <translation>„%1“ liegt nicht zwischen 1 und %2.</translation>
    </message>
    <message>
        <source>“%1” has the wrong letter: it is %2.</source>
        <translation>„%1“ hat den falschen Buchstaben: Es ist %2.</translation>
    </message>
    <message>
        <source>“%1” runs backwards. Put the lower first.</source>
        <translation>„%1“ läuft rückwärts. Die kleinere Zahl zuerst.</translation>
    </message>
    <message>
        <source>%1 is typed twice.</source>
        <translation>%1 ist zweimal getippt.</translation>
    </message>
    <message>
        <source>%1 was already called, on call %2.</source>
        <translation>%1 kam schon, bei Ziehung %2.</translation>
    </message>
    <message>
        <source>Type just one call.</source>
        <translation>Tippen Sie nur eine Zahl.</translation>
    </message>
    <message>
        <source>%1 is not a count</source>
        <translation>%1 ist keine Anzahl</translation>
    </message>
    <message>
        <source>this is for %1, but only %2 of the %3 are left; add more first</source>
        <translation>das sind %1, aber nur %2 von %3 sind übrig; fügen Sie zuerst weitere hinzu</translation>
    </message>
    <message>
        <source>%1 is taken as a name, with a count of one; a count needs a comma before it</source>
        <translation>%1 gilt als Name, mit der Anzahl eins; vor eine Anzahl gehört ein Komma</translation>
    </message>
    <message>
        <source>%1 is more than one costs, but the line has no count and gets one</source>
        <translation>%1 ist mehr als der Einzelpreis, aber die Zeile hat keine Anzahl und erhält eins</translation>
    </message>
    <message>
        <source>%1 has bought some already</source>
        <translation>%1 hat schon welche gekauft</translation>
    </message>
    <message>
        <source>that sale has been refunded; make a new sale instead</source>
        <translation>dieser Verkauf wurde erstattet; buchen Sie einen neuen</translation>
    </message>
    <message>
        <source>%1 has been taken out by a check of the cards</source>
        <translation>%1 wurde bei einer Kartenprüfung herausgenommen</translation>
    </message>
    <message>
        <source>%1 has been sold already, to a buyer who gave no name</source>
        <translation>%1 ist schon verkauft, an jemanden ohne Namen</translation>
    </message>
    <message>
        <source>%1 has been sold already, to %2</source>
        <translation>%1 ist schon verkauft, an %2</translation>
    </message>
    <message>
        <source>%1 is not part of this sale</source>
        <translation>%1 gehört nicht zu diesem Verkauf</translation>
    </message>
    <message>
        <source>book %1</source>
        <translation>Heft %1</translation>
    </message>
    <message>
        <source>books %1</source>
        <translation>Hefte %1</translation>
    </message>
    <message>
        <source>card %1</source>
        <translation>Karte %1</translation>
    </message>
    <message>
        <source>cards %1</source>
        <translation>Karten %1</translation>
    </message>
    <message>
        <source>there is nothing to undo</source>
        <translation>es gibt nichts rückgängig zu machen</translation>
    </message>
    <message>
        <source>there is nothing to redo</source>
        <translation>es gibt nichts zu wiederholen</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederholen: %1</translation>
    </message>
    <message>
        <source>a sale needs books or cards</source>
        <translation>ein Verkauf braucht Hefte oder Karten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln call</source>
        <comment>%Ln calls</comment>
        <translation>
            <numerusform>%Ln Ziehung</numerusform>
            <numerusform>%Ln Ziehungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Page %1 (blue)</source>
        <translation>Seite %1 (blau)</translation>
    </message>
    <message>
        <source>Page %1 (green)</source>
        <translation>Seite %1 (grün)</translation>
    </message>
    <message>
        <source>Page %1 (orange)</source>
        <translation>Seite %1 (orange)</translation>
    </message>
    <message>
        <source>Page %1 (purple)</source>
        <translation>Seite %1 (lila)</translation>
    </message>
    <message>
        <source>Page %1 (red)</source>
        <translation>Seite %1 (rot)</translation>
    </message>
    <message>
        <source>Page %1 (teal)</source>
        <translation>Seite %1 (türkis)</translation>
    </message>
    <message>
        <source>Page %1 (brown)</source>
        <translation>Seite %1 (braun)</translation>
    </message>
    <message>
        <source>Page %1 (pink)</source>
        <translation>Seite %1 (rosa)</translation>
    </message>
    <message>
        <source>Page %1 (gold)</source>
        <translation>Seite %1 (gold)</translation>
    </message>
    <message>
        <source>Page %1 (grey)</source>
        <translation>Seite %1 (grau)</translation>
    </message>
    <message>
        <source>Cards %1</source>
        <translation>Karten %1</translation>
    </message>
    <message>
        <source>%1: accepted on call %2</source>
        <translation>%1: anerkannt bei Ziehung %2</translation>
    </message>
    <message>
        <source>%1: rejected on call %2</source>
        <translation>%1: abgelehnt bei Ziehung %2</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>Cards paid for in cash</source>
        <translation>Bar bezahlte Karten</translation>
    </message>
    <message>
        <source>Cards paid for by card</source>
        <translation>Mit Bankkarte bezahlte Karten</translation>
    </message>
    <message>
        <source>Cards paid for in other ways</source>
        <translation>Anders bezahlte Karten</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Spiel verlassen</translation>
    </message>
    <message>
        <source>It is called once you have said.</source>
        <translation>Sie wird nach Ihrer Antwort aufgerufen.</translation>
    </message>
    <message>
        <source>first accept or reject this claim</source>
        <translation>zuerst diese Meldung für gültig oder ungültig erklären</translation>
    </message>
    <message>
        <source>Type or click each ball as you put it in. A second click unticks it.</source>
        <translation>Jede Kugel beim Einlegen eintippen oder anklicken. Ein zweiter Klick entfernt den Haken.</translation>
    </message>
    <message>
        <source>Enter draws the next call.</source>
        <translation>Enter zieht die nächste.</translation>
    </message>
    <message>
        <source>Count the money</source>
        <translation>Geld zählen</translation>
    </message>
    <message>
        <source>The next call takes it away.</source>
        <translation>Mit der nächsten Ziehung verschwindet sie.</translation>
    </message>
    <message>
        <source>Next time</source>
        <translation>Nächstes Mal</translation>
    </message>
    <message>
        <source>%1 gets %2 more.</source>
        <translation>%1 erhält %2 mehr.</translation>
    </message>
    <message>
        <source>Take back what was given to %1?</source>
        <translation>Zurücknehmen, was %1 erhalten hat?</translation>
    </message>
    <message>
        <source>Left standing</source>
        <translation>Stehen gelassen</translation>
    </message>
    <message>
        <source>Its prize has been given out already.</source>
        <translation>Der Preis ist schon vergeben.</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Offen lassen</translation>
    </message>
    <message>
        <source>a share of %1</source>
        <translation>ein Anteil an %1</translation>
    </message>
    <message>
        <source>Withdrawn: %1.</source>
        <translation>Widerrufen: %1.</translation>
    </message>
    <message>
        <source>first announce the winners, or choose Another claim</source>
        <translation>zuerst die Gewinner verkünden, oder Weitere Meldung wählen</translation>
    </message>
    <message>
        <source>That changes what a winner is due. Correct the payout?</source>
        <translation>Das ändert, was einem Gewinner zusteht. Die Auszahlung korrigieren?</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nummern</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Bezahlt</translation>
    </message>
    <message>
        <source>Paid by</source>
        <translation>Zahlart</translation>
    </message>
    <message>
        <source>found the same label as on page %1, expected each card to have its own</source>
        <translation>dieselbe Kennung wie auf Seite %1 gefunden, erwartet war für jede Karte eine eigene</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1, oder %2</translation>
    </message>
    <message>
        <source>two readings fit</source>
        <translation>zwei Lesarten passen</translation>
    </message>
    <message>
        <source>the sheet has hidden rows or columns that change what is read</source>
        <translation>das Blatt hat ausgeblendete Zeilen oder Spalten, die das Ergebnis ändern</translation>
    </message>
    <message>
        <source>leave out what is hidden</source>
        <translation>Ausgeblendetes weglassen</translation>
    </message>
    <message>
        <source>take it too</source>
        <translation>es mitnehmen</translation>
    </message>
    <message>
        <source>found %1, expected cells such as B3:F7, a box on a page such as 1:72,90,300,320, or a node such as /cards/0</source>
        <translation>%1 gefunden, erwartet waren Zellen wie B3:F7, ein Rahmen auf einer Seite wie 1:72,90,300,320 oder ein Knoten wie /cards/0</translation>
    </message>
    <message>
        <source>found %1, expected lines such as 2- or 3-20,25</source>
        <translation>%1 gefunden, erwartet waren Zeilen wie 2- oder 3-20,25</translation>
    </message>
    <message>
        <source>its numbers only count up, as on a caller&apos;s board</source>
        <translation>ihre Zahlen zählen nur aufwärts, wie auf einer Ziehungstafel</translation>
    </message>
    <message>
        <source>the first column only numbers the rows</source>
        <translation>die erste Spalte nummeriert nur die Zeilen</translation>
    </message>
    <message>
        <source>the calls stand beside their numbers</source>
        <translation>die Ziehungen stehen neben ihren Nummern</translation>
    </message>
    <message>
        <source>the sheet has row numbers, but no calls beside them</source>
        <translation>das Blatt hat Zeilennummern, aber keine Ziehungen daneben</translation>
    </message>
    <message>
        <source>each whole line is one item</source>
        <translation>jede ganze Zeile ist ein Begriff</translation>
    </message>
    <message>
        <source>%1 is the first of several items</source>
        <translation>%1 ist der erste von mehreren Begriffen</translation>
    </message>
    <message>
        <source>%1 is an item, and the rest its clue</source>
        <translation>%1 ist ein Begriff, der Rest sein Hinweis</translation>
    </message>
    <message>
        <source>%1 could be a heading</source>
        <translation>%1 könnte eine Überschrift sein</translation>
    </message>
    <message>
        <source>the list starts with %1</source>
        <translation>die Liste beginnt mit %1</translation>
    </message>
    <message>
        <source>every line is an item</source>
        <translation>jede Zeile ist ein Begriff</translation>
    </message>
    <message>
        <source>not every column can be an item or its clue</source>
        <translation>nicht jede Spalte kann ein Begriff oder sein Hinweis sein</translation>
    </message>
    <message>
        <source>column %1 alone holds the items</source>
        <translation>nur Spalte %1 enthält die Begriffe</translation>
    </message>
    <message>
        <source>columns %1 and %2 are an item and its clue</source>
        <translation>die Spalten %1 und %2 sind Begriff und Hinweis</translation>
    </message>
    <message>
        <source>found %1 cells, expected %2; put a text that is not to be parted in quotation marks</source>
        <translation>%1 Zellen gefunden, erwartet waren %2; setzen Sie einen Text, der nicht geteilt werden soll, in Anführungszeichen</translation>
    </message>
    <message>
        <source>the box holds %1 of %2, and a card has 3×3, 4×4, 5×5 or 3×9</source>
        <translation>der Rahmen enthält %1 mit je %2, eine Karte hat aber 3×3, 4×4, 5×5 oder 3×9</translation>
    </message>
    <message>
        <source>found %1 of %2, and no kind of card has that</source>
        <translation>%1 mit je %2 gefunden, und das hat keine Kartenart</translation>
    </message>
    <message>
        <source>found no cards of any kind (--card-at shows it one)</source>
        <translation>keine Karten irgendeiner Art gefunden (--card-at zeigt eine)</translation>
    </message>
    <message>
        <source>the first card is at %1</source>
        <translation>die erste Karte steht bei %1</translation>
    </message>
    <message>
        <source>that cell cannot be the card&apos;s label; choose one above, below or beside it</source>
        <translation>diese Zelle kann nicht die Kennung der Karte sein; wählen Sie eine darüber, darunter oder daneben</translation>
    </message>
    <message>
        <source>these could be %1, but their numbers do not keep to their columns</source>
        <translation>das könnten %1 sein, aber ihre Zahlen halten sich nicht an ihre Spalten</translation>
    </message>
    <message>
        <source>read them all the same</source>
        <translation>trotzdem lesen</translation>
    </message>
    <message>
        <source>the card that was named is not in this kind of file</source>
        <translation>die genannte Karte gibt es in dieser Art von Datei nicht</translation>
    </message>
    <message>
        <source>formulas draw these cards anew whenever the workbook is opened, so the printed ones may differ</source>
        <translation>Formeln losen diese Karten bei jedem Öffnen der Arbeitsmappe neu aus, die gedruckten können also andere sein</translation>
    </message>
    <message>
        <source>take the cards that were saved</source>
        <translation>die gespeicherten Karten nehmen</translation>
    </message>
    <message>
        <source>this PDF is a scan whose text a program has recognised, so its digits may be wrong; compare every card with the paper</source>
        <translation>diese PDF ist ein Scan mit automatisch erkanntem Text, die Ziffern können also falsch sein; vergleichen Sie jede Karte mit dem Papier</translation>
    </message>
    <message>
        <source>page %1 has no text, and was passed over; it may be a scan</source>
        <translation>Seite %1 hat keinen Text und wurde übergangen; vielleicht ist sie ein Scan</translation>
    </message>
    <message>
        <source>that part of the JSON holds no card; choose one that has all the cells of one</source>
        <translation>dieser Teil des JSON enthält keine Karte; wählen Sie einen mit allen Feldern einer Karte</translation>
    </message>
    <message>
        <source>found a card that is written unlike the others</source>
        <translation>eine Karte gefunden, die anders geschrieben ist als die übrigen</translation>
    </message>
    <message>
        <source>the start of the JSON has nothing at %1</source>
        <translation>am Anfang des JSON steht nichts bei %1</translation>
    </message>
    <message>
        <source>the PDF has no page %1</source>
        <translation>die PDF hat keine Seite %1</translation>
    </message>
    <message>
        <source>page %1 has no card like the one that was shown</source>
        <translation>Seite %1 hat keine Karte wie die gezeigte</translation>
    </message>
    <message>
        <source>the labels could as well belong to the cards on their other side (--label-at says which is the card&apos;s)</source>
        <translation>die Kennungen könnten auch zu den Karten auf ihrer anderen Seite gehören (--label-at sagt, welche zur Karte gehört)</translation>
    </message>
    <message>
        <source>a quoted cell that starts here is longer than the limit of %1 lines or 64 KiB</source>
        <translation>eine Zelle in Anführungszeichen, die hier beginnt, überschreitet die Grenze von %1 Zeilen oder 64 KiB</translation>
    </message>
    <message>
        <source>the list is longer than the limit of 1 MiB</source>
        <translation>die Liste überschreitet die Grenze von 1 MiB</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 16 MiB for a list</source>
        <translation>die Datei überschreitet die Grenze von 16 MiB für eine Liste</translation>
    </message>
    <message>
        <source>reading a PDF needs the program %1; install the package poppler-utils</source>
        <translation>zum Lesen einer PDF wird das Programm %1 gebraucht; installieren Sie das Paket poppler-utils</translation>
    </message>
    <message>
        <source>the workbook could not be made: %1</source>
        <translation>die Arbeitsmappe konnte nicht erstellt werden: %1</translation>
    </message>
    <message>
        <source>the box does not hold one whole card; drag it round all the cells of one</source>
        <translation>der Rahmen enthält keine ganze Karte; ziehen Sie ihn um alle Felder einer Karte</translation>
    </message>
    <message>
        <source>more cells stand right beside the box; it may be too small</source>
        <translation>direkt neben dem Rahmen stehen weitere Felder; vielleicht ist er zu klein</translation>
    </message>
    <message>
        <source>the other cards have no label of their own there; choose the one of the card in the box</source>
        <translation>die anderen Karten haben dort keine eigene Kennung; wählen Sie die der Karte im Rahmen</translation>
    </message>
    <message>
        <source>the line could be several items</source>
        <translation>die Zeile könnte mehrere Begriffe enthalten</translation>
    </message>
    <message>
        <source>each line could be an item and its clue</source>
        <translation>jede Zeile könnte ein Begriff mit seinem Hinweis sein</translation>
    </message>
    <message>
        <source>found a heading, but no cards below it</source>
        <translation>unter der Kopfzeile stehen keine Karten</translation>
    </message>
    <message>
        <source>End the games</source>
        <translation>Spiele beenden</translation>
    </message>
    <message>
        <source>Show the earlier songs</source>
        <translation>Frühere Lieder zeigen</translation>
    </message>
    <message>
        <source>Next song</source>
        <translation>Nächstes Lied</translation>
    </message>
    <message>
        <source>Show the song</source>
        <translation>Lied zeigen</translation>
    </message>
    <message>
        <source>The games are over</source>
        <translation>Die Spiele sind vorbei</translation>
    </message>
    <message>
        <source>Song %1</source>
        <translation>Lied %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Round %1 card</source>
        <translation>Karte für Runde %1</translation>
    </message>
    <message>
        <source>A song</source>
        <translation>Ein Lied</translation>
    </message>
    <message>
        <source>the list has more than the limit of 5,000 rows</source>
        <translation>die Liste hat mehr als die erlaubten 5.000 Zeilen</translation>
    </message>
    <message>
        <source>the list has more than the limit of 2,000 players</source>
        <translation>die Liste hat mehr als die erlaubten 2.000 Spieler</translation>
    </message>
    <message>
        <source>the design of its cards is lost</source>
        <translation>das Design der Karten ist verloren</translation>
    </message>
    <message>
        <source>pictures are lost</source>
        <translation>Bilder sind verloren</translation>
    </message>
    <message>
        <source>part of its list of words or players is lost</source>
        <translation>ein Teil der Wort- oder Spielerliste ist verloren</translation>
    </message>
    <message>
        <source>it no longer says which cards are printed</source>
        <translation>es steht nicht mehr darin, welche Karten gedruckt sind</translation>
    </message>
    <message>
        <source>row %1 has nothing to put on the card. Fill in its first column, or remove it</source>
        <translation>in Zeile %1 steht nichts für die Karte. Füllen Sie die erste Spalte aus oder entfernen Sie die Zeile</translation>
    </message>
    <message>
        <source>%1 are ticked, and a game takes up to 100. Untick some, or let Bingo Desk pick</source>
        <translation>%1 sind angehakt, ein Spiel fasst bis zu 100. Wählen Sie einige ab oder lassen Sie Bingo Desk auswählen</translation>
    </message>
    <message>
        <source>add %1 more to the list for %2 cards, or choose the size %3</source>
        <translation>ergänzen Sie für %2-Karten noch %1, oder wählen Sie die Größe %3</translation>
    </message>
    <message>
        <source>add %1 more to the list for %2 cards</source>
        <translation>ergänzen Sie für %2-Karten noch %1</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>Bild %1</translation>
    </message>
    <message>
        <source>these cards have no words</source>
        <translation>diese Karten haben keine Wörter</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card has changed since it was printed</source>
        <comment>%Ln cards have changed since they were printed</comment>
        <translation>
            <numerusform>%Ln Karte hat sich seit dem Druck geändert</numerusform>
            <numerusform>%Ln Karten haben sich seit dem Druck geändert</numerusform>
        </translation>
    </message>
    <message>
        <source>Songs come in the playing order.</source>
        <translation>Die Lieder kommen in der Abspielfolge.</translation>
    </message>
    <message>
        <source>That song</source>
        <translation>Dieses Lied</translation>
    </message>
    <message>
        <source>Claims would be checked wrongly. The Words page says what to print.</source>
        <translation>Bingorufe würden falsch geprüft. Die Seite Wörter sagt, was zu drucken ist.</translation>
    </message>
    <message>
        <source>Take your card for round %1</source>
        <translation>Nehmen Sie Ihre Karte für Runde %1</translation>
    </message>
    <message>
        <source>That is the start of more than one. Type more of it.</source>
        <translation>So beginnen mehrere. Tippen Sie mehr davon.</translation>
    </message>
    <message>
        <source>tick %1 more for %2 cards</source>
        <translation>haken Sie für %2-Karten noch %1 an</translation>
    </message>
    <message>
        <source>The clue is: %1</source>
        <translation>Der Hinweis lautet: %1</translation>
    </message>
    <message>
        <source>It has changed since it was printed. Compare it with the paper.</source>
        <translation>Sie hat sich seit dem Druck geändert. Vergleichen Sie mit dem Papier.</translation>
    </message>
    <message>
        <source>The playing order has changed since it was printed</source>
        <translation>Die Abspielfolge hat sich seit dem Druck geändert</translation>
    </message>
    <message>
        <source>Print it again on the Words page, or you would play other songs than are marked.</source>
        <translation>Drucken Sie sie auf der Seite Wörter neu, sonst spielen Sie andere Lieder, als markiert werden.</translation>
    </message>
    <message>
        <source>Put it on. The room sees its name only when you show it.</source>
        <translation>Spielen Sie es ab. Der Saal sieht den Titel erst, wenn Sie ihn zeigen.</translation>
    </message>
    <message>
        <source>Next: %1 · %2. Everyone takes their next card.</source>
        <translation>Als Nächstes: %1 · %2. Alle nehmen ihre nächste Karte.</translation>
    </message>
    <message>
        <source>A phone&apos;s claim has not been checked. Check it first?</source>
        <translation>Die Meldung eines Handys ist noch nicht geprüft. Zuerst prüfen?</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>that phone has no claim waiting</source>
        <translation>von diesem Handy wartet keine Meldung</translation>
    </message>
    <message>
        <source>Bingo! from a phone: %1</source>
        <translation>Bingo! von einem Handy: %1</translation>
    </message>
    <message>
        <source>%1 is set aside for phones</source>
        <translation>%1 ist für Handys zurückgelegt</translation>
    </message>
    <message>
        <source>a card that is set aside for phones cannot leave the deck</source>
        <translation>eine für Handys zurückgelegte Karte kann den Satz nicht verlassen</translation>
    </message>
    <message>
        <source>Joined by phone: %1</source>
        <translation>Per Handy dazugekommen: %1</translation>
    </message>
    <message>
        <source>no phone has that link</source>
        <translation>kein Handy hat diesen Link</translation>
    </message>
    <message>
        <source>Let the phone of %1 play again</source>
        <translation>Handy von %1 wieder mitspielen lassen</translation>
    </message>
    <message>
        <source>Mute the phone of %1</source>
        <translation>Handy von %1 stummschalten</translation>
    </message>
    <message>
        <source>Remove the phone of %1</source>
        <translation>Handy von %1 entfernen</translation>
    </message>
    <message>
        <source>that step changes the cards, and %1 has joined by phone since</source>
        <translation>dieser Schritt ändert die Karten, und %1 ist inzwischen per Handy dazugekommen</translation>
    </message>
    <message>
        <source>in this night a phone opens the cards that were sold, by their code</source>
        <translation>an diesem Abend öffnet ein Handy die verkauften Karten mit ihrem Code</translation>
    </message>
    <message>
        <source>no more than 2,000 players can join by phone</source>
        <translation>höchstens 2.000 Personen können per Handy mitspielen</translation>
    </message>
    <message>
        <source>the last game has begun; add a game to the programme first</source>
        <translation>das letzte Spiel hat begonnen; fügen Sie dem Programm zuerst ein Spiel hinzu</translation>
    </message>
    <message>
        <source>it no longer says which cards are set aside for phones</source>
        <translation>es steht nicht mehr darin, welche Karten für Handys zurückgelegt sind</translation>
    </message>
    <message>
        <source>the links or codes of phones may be lost</source>
        <translation>die Links oder Codes der Handys können verloren sein</translation>
    </message>
    <message>
        <source>“%1” is not one address of this computer, such as 192.168.1.20</source>
        <translation>„%1“ ist keine einzelne Adresse dieses Computers, wie etwa 192.168.1.20</translation>
    </message>
    <message>
        <source>port %1 is taken by another program, or not allowed</source>
        <translation>Port %1 ist von einem anderen Programm belegt oder nicht erlaubt</translation>
    </message>
    <message>
        <source>nothing can be served at %1: %2</source>
        <translation>unter %1 kann nichts angeboten werden: %2</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translation>Ohne sie fortfahren</translation>
    </message>
    <message>
        <source>a name has up to 30 letters, and is not just a number</source>
        <translation>ein Name hat bis zu 30 Buchstaben und ist nicht nur eine Zahl</translation>
    </message>
    <message>
        <source>another player has that name</source>
        <translation>diesen Namen hat schon jemand</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamesisch</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Thailändisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Vereinfachtes Chinesisch</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Traditionelles Chinesisch</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ExhibitWords</name>
    <message>
        <source>%1 always score the same</source>
        <translation>%1 haben immer gleich viele Punkte</translation>
    </message>
    <message numerus="yes">
        <source>%1 always win together, on these %Ln word(s)</source>
        <translation>
            <numerusform>%1 gewinnen immer zusammen, mit %Ln Wort</numerusform>
            <numerusform>%1 gewinnen immer zusammen, mit diesen %Ln Wörtern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 always win together, on these %Ln number(s)</source>
        <translation>
            <numerusform>%1 gewinnen immer zusammen, mit %Ln Zahl</numerusform>
            <numerusform>%1 gewinnen immer zusammen, mit diesen %Ln Zahlen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tie if these come first</source>
        <translation>%1 gewinnen zugleich, wenn diese zuerst kommen</translation>
    </message>
    <message>
        <source>%1 are not equivalent</source>
        <translation>%1 sind nicht gleichwertig</translation>
    </message>
    <message>
        <source>Shape %1 of %2</source>
        <translation>Form %1 von %2</translation>
    </message>
    <message>
        <source>%1 holds both</source>
        <translation>%1 hat beide</translation>
    </message>
    <message>
        <source>%1 holds %2 of them</source>
        <translation>%1 hat %2 davon</translation>
    </message>
    <message>
        <source>If only these are called: %1, then %2 wins and %3 does not.</source>
        <translation>Kommen nur diese: %1, dann gewinnt %2 und %3 nicht.</translation>
    </message>
    <message>
        <source>If only these are called: %1, then %2 has %3 and %4 has %5.</source>
        <translation>Kommen nur diese: %1, dann gilt: %2 hat %3 und %4 hat %5.</translation>
    </message>
    <message>
        <source>%1 has been taken out of play</source>
        <translation>%1 wurde herausgenommen</translation>
    </message>
    <message>
        <source>%1 is in no group</source>
        <translation>%1 ist in keiner Gruppe</translation>
    </message>
    <message>
        <source>The solid numbers count on only one of the two cards.</source>
        <translation>Die kräftig gefärbten Zahlen zählen nur auf einer der beiden Karten.</translation>
    </message>
    <message>
        <source>It is like no card that stays.</source>
        <translation>Sie gleicht keiner verbleibenden Karte.</translation>
    </message>
</context>
<context>
    <name>FindingWords</name>
    <message>
        <source>No cards to check yet</source>
        <translation>Noch keine Karten zu prüfen</translation>
    </message>
    <message>
        <source>Open a file of cards, or type them in with Add card.</source>
        <translation>Öffnen Sie eine Kartendatei, oder tippen Sie Karten mit Neue Karte ein.</translation>
    </message>
    <message>
        <source>No pattern is ticked</source>
        <translation>Kein Muster ist angekreuzt</translation>
    </message>
    <message>
        <source>Tick one at the right to check the cards under it.</source>
        <translation>Kreuzen Sie rechts eines an, um die Karten damit zu prüfen.</translation>
    </message>
    <message>
        <source>Under the %1 ticked patterns</source>
        <translation>Bei den %1 angekreuzten Mustern</translation>
    </message>
    <message>
        <source>%1 paid twice for one chance</source>
        <translation>%1 hat für eine Chance doppelt bezahlt</translation>
    </message>
    <message>
        <source>%1 holders paid twice for one chance</source>
        <translation>%1 Inhaber haben für eine Chance doppelt bezahlt</translation>
    </message>
    <message>
        <source>some others can tie</source>
        <translation>weitere können zugleich gewinnen</translation>
    </message>
    <message>
        <source>shapes compared among the first %1</source>
        <translation>Formen verglichen unter den ersten %1</translation>
    </message>
    <message>
        <source>One card has nothing to be equivalent to</source>
        <translation>Eine Karte allein hat nichts, dem sie gleichen könnte</translation>
    </message>
    <message>
        <source>No two of the %1 cards are equivalent</source>
        <translation>Keine zwei der %1 Karten sind gleichwertig</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %1 cards are equivalent to an earlier card</source>
        <translation>
            <numerusform>%Ln von %1 Karten ist einer früheren gleichwertig</numerusform>
            <numerusform>%Ln von %1 Karten sind einer früheren gleichwertig</numerusform>
        </translation>
    </message>
    <message>
        <source>Each player&apos;s scoring rule</source>
        <translation>Die Regel jedes Spielers</translation>
    </message>
    <message>
        <source>some can tie, but do not always</source>
        <translation>einige können zugleich gewinnen, aber nicht immer</translation>
    </message>
    <message>
        <source>Only ties</source>
        <translation>Nur Gleichstände</translation>
    </message>
    <message>
        <source>Group %1 (%2 of %3)</source>
        <translation>Gruppe %1 (%2 von %3)</translation>
    </message>
    <message>
        <source>Tie %1 (%2 of %3)</source>
        <translation>Gleichstand %1 (%2 von %3)</translation>
    </message>
</context>
<context>
    <name>GameHeadline</name>
    <message>
        <source>No players yet</source>
        <translation>Noch keine Spieler</translation>
    </message>
    <message>
        <source>Add a player, then call numbers.</source>
        <translation>Fügen Sie einen Spieler hinzu und rufen Sie dann Zahlen auf.</translation>
    </message>
    <message>
        <source>No calls yet</source>
        <translation>Noch keine Ziehung</translation>
    </message>
    <message>
        <source>Type numbers, click them, or press Draw.</source>
        <translation>Tippen oder klicken Sie Zahlen, oder drücken Sie Ziehen.</translation>
    </message>
    <message>
        <source>No points yet</source>
        <translation>Noch keine Punkte</translation>
    </message>
    <message>
        <source>No card has a complete line after %1.</source>
        <translation>Keine Karte hat nach %1 eine volle Linie.</translation>
    </message>
    <message>
        <source>Nobody scored, so the player who joined first wins</source>
        <translation>Niemand hat gepunktet, also gewinnt, wer zuerst dabei war</translation>
    </message>
    <message>
        <source>tied with %1, who joined later</source>
        <translation>gleichauf mit %1 (später dazugekommen)</translation>
    </message>
    <message>
        <source>%1 ahead of %2</source>
        <translation>%1 vor %2</translation>
    </message>
    <message>
        <source>the next best</source>
        <translation>dem Nächstbesten</translation>
    </message>
    <message>
        <source>%1 wins with %2</source>
        <translation>%1 gewinnt: %2</translation>
    </message>
    <message>
        <source>%1 leads with %2</source>
        <translation>%1 führt: %2</translation>
    </message>
    <message>
        <source>%1 behind %2</source>
        <translation>%1 hinter %2</translation>
    </message>
    <message>
        <source>Tied, but %1 joined first</source>
        <translation>Gleichstand, aber %1 war zuerst dabei</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <translation>%1 hat %2</translation>
    </message>
    <message>
        <source>Held by %1</source>
        <translation>Inhaber: %1</translation>
    </message>
    <message>
        <source>Claim rejected</source>
        <translation>Meldung abgelehnt</translation>
    </message>
    <message>
        <source>%1 is complete on call %2</source>
        <translation>%1 ist bei Ziehung %2 vollständig</translation>
    </message>
    <message>
        <source>%1 is %2 away</source>
        <translation>%1 braucht noch %2</translation>
    </message>
    <message>
        <source>Prize: %1</source>
        <translation>Preis: %1</translation>
    </message>
    <message>
        <source>Rejected: %1</source>
        <translation>Abgelehnt: %1</translation>
    </message>
    <message>
        <source>No winner after %1</source>
        <translation>Kein Gewinner nach %1</translation>
    </message>
    <message>
        <source>Claims accepted</source>
        <translation>Meldungen anerkannt</translation>
    </message>
    <message>
        <source>Claim accepted</source>
        <translation>Meldung anerkannt</translation>
    </message>
    <message>
        <source>No claim accepted yet</source>
        <translation>Noch keine Meldung anerkannt</translation>
    </message>
    <message>
        <source>%1 rule</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <source>%1 win on call %2</source>
        <translation>%1 gewinnen bei Ziehung %2</translation>
    </message>
    <message>
        <source>%1 wins on call %2</source>
        <translation>%1 gewinnt bei Ziehung %2</translation>
    </message>
    <message>
        <source>No longer complete: %1</source>
        <translation>Nicht mehr vollständig: %1</translation>
    </message>
    <message>
        <source>Also complete: %1</source>
        <translation>Auch vollständig: %1</translation>
    </message>
</context>
<context>
    <name>Guard</name>
    <message>
        <source>To leave that game alone, cancel and choose other games for the change to apply to.</source>
        <translation>Soll dieses Spiel bleiben, brechen Sie ab und wählen Sie andere Spiele für die Änderung.</translation>
    </message>
    <message>
        <source>Undo “%1”?</source>
        <translation>„%1“ rückgängig machen?</translation>
    </message>
    <message>
        <source>&amp;Undo It</source>
        <translation>&amp;Rückgängig machen</translation>
    </message>
    <message>
        <source>Redo “%1”?</source>
        <translation>„%1“ wiederholen?</translation>
    </message>
    <message>
        <source>&amp;Redo It</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1?</translation>
    </message>
    <message>
        <source>&amp;Delete the Game</source>
        <translation>&amp;Spiel löschen</translation>
    </message>
    <message>
        <source>&amp;Take Out of Play</source>
        <translation>&amp;Aus dem Spiel nehmen</translation>
    </message>
    <message>
        <source>The stage “%1” is finished, and this would change it.</source>
        <translation>Die Stufe „%1“ ist beendet, und dies würde sie ändern.</translation>
    </message>
    <message>
        <source>Game %1 is finished, and this would change it.</source>
        <translation>Spiel %1 ist beendet, und dies würde es ändern.</translation>
    </message>
    <message>
        <source>Game %1 has been played. Its calls and its result would go with it.</source>
        <translation>Spiel %1 wurde gespielt. Ziehungen und Ergebnis gingen verloren.</translation>
    </message>
    <message>
        <source>Game %1 is running, and %2 would leave it.</source>
        <translation>Spiel %1 läuft, und %2 würde ausscheiden.</translation>
    </message>
    <message numerus="yes">
        <source>Game %1 is running, and %Ln card(s) would leave it.</source>
        <translation>
            <numerusform>Spiel %1 läuft, und %Ln Karte würde ausscheiden.</numerusform>
            <numerusform>Spiel %1 läuft, und %Ln Karten würden ausscheiden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Game %1 is running, and this would change who wins it.</source>
        <translation>Spiel %1 läuft, und dies würde ändern, wer es gewinnt.</translation>
    </message>
    <message>
        <source>The stage “%1” is finished, and this would reopen it.</source>
        <translation>Die Stufe „%1“ ist beendet, und dies würde sie wieder öffnen.</translation>
    </message>
    <message>
        <source>Game %1 is finished, and this would reopen it.</source>
        <translation>Spiel %1 ist beendet, und dies würde es wieder öffnen.</translation>
    </message>
    <message>
        <source>That step was made in game %1, which is not the game on show.</source>
        <translation>Dieser Schritt geschah in Spiel %1, das gerade nicht gezeigt wird.</translation>
    </message>
    <message>
        <source>Only the names of its holders would change.</source>
        <translation>Nur die Namen der Inhaber würden sich ändern.</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Winner now: %1.</source>
        <translation>Gewinner jetzt: %1.</translation>
    </message>
    <message>
        <source>Winner after this: %1.</source>
        <translation>Gewinner danach: %1.</translation>
    </message>
    <message>
        <source>To leave them alone, cancel and choose other games for the change to apply to.</source>
        <translation>Sollen sie bleiben, wie sie sind, brechen Sie ab und wählen Sie andere Spiele für die Änderung.</translation>
    </message>
    <message numerus="yes">
        <source>In all, %Ln game(s) would change.</source>
        <translation>
            <numerusform>Insgesamt würde sich %Ln Spiel ändern.</numerusform>
            <numerusform>Insgesamt würden sich %Ln Spiele ändern.</numerusform>
        </translation>
    </message>
    <message>
        <source>None would get another winner.</source>
        <translation>Keines bekäme einen anderen Gewinner.</translation>
    </message>
    <message>
        <source>The winner would change in game %1.</source>
        <translation>In Spiel %1 würde sich der Gewinner ändern.</translation>
    </message>
    <message>
        <source>The winner would change in games %1.</source>
        <translation>In den Spielen %1 würde sich der Gewinner ändern.</translation>
    </message>
    <message>
        <source>&amp;Make the Change</source>
        <translation>Änderung &amp;vornehmen</translation>
    </message>
    <message>
        <source>“%1” would be played before “%2”, but a card that wins it has won both.</source>
        <translation>„%1“ käme vor „%2“, aber eine Karte, die das gewinnt, hat beides gewonnen.</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Follow the calls on your phone</source>
        <translation>Ziehungen am Handy verfolgen</translation>
    </message>
    <message>
        <source>Play on your phone</source>
        <translation>Am Handy mitspielen</translation>
    </message>
    <message>
        <source>Connect to this room&apos;s Wi-Fi.</source>
        <translation>Mit dem WLAN dieses Saals verbinden.</translation>
    </message>
    <message>
        <source>Connect to the Wi-Fi “%1”.</source>
        <translation>Mit dem WLAN „%1“ verbinden.</translation>
    </message>
    <message>
        <source>Type your name.</source>
        <translation>Namen eingeben.</translation>
    </message>
    <message>
        <source>Type the phone code on your book or card.</source>
        <translation>Handy-Code von Heft oder Karte eingeben.</translation>
    </message>
    <message>
        <source>Scan the square, or type the address.</source>
        <translation>Quadrat scannen oder Adresse eingeben.</translation>
    </message>
</context>
<context>
    <name>MoneyWords</name>
    <message>
        <source>Cash</source>
        <translation>Bar</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Anders</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 an %2</translation>
    </message>
    <message>
        <source>“%1” is not an amount. Write it like %2.</source>
        <translation>„%1“ ist kein Betrag. Schreiben Sie ihn wie %2.</translation>
    </message>
    <message>
        <source>“%1” is not a share of the takings. Write it like 20% or 1/3.</source>
        <translation>„%1“ ist kein Anteil der Einnahmen. Schreiben Sie etwa 20% oder 1/3.</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>%1 Options can change that.</source>
        <translation>%1 Das lässt sich unter Optionen ändern.</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>Seite %1: %2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1, sheet “%2”</source>
        <translation>%1, Blatt „%2“</translation>
    </message>
    <message>
        <source>Left out. %1</source>
        <translation>Ausgelassen. %1</translation>
    </message>
    <message>
        <source>Found %1</source>
        <translation>Gefunden: %1</translation>
    </message>
    <message>
        <source>numbered %1 to %2</source>
        <translation>nummeriert von %1 bis %2</translation>
    </message>
    <message>
        <source>named %1 to %2</source>
        <translation>benannt von %1 bis %2</translation>
    </message>
    <message>
        <source>with a number in the centre</source>
        <translation>mit einer Zahl in der Mitte</translation>
    </message>
    <message>
        <source>with a free centre</source>
        <translation>mit freier Mitte</translation>
    </message>
    <message>
        <source>%1 of them with a free centre</source>
        <translation>%1 davon mit freier Mitte</translation>
    </message>
    <message>
        <source>%1 You can point at a card and its label to change that.</source>
        <translation>%1 Sie können auf eine Karte und ihre Kennung zeigen, um das zu ändern.</translation>
    </message>
    <message>
        <source>%1, hidden sheet “%2”</source>
        <translation>%1, ausgeblendetes Blatt „%2“</translation>
    </message>
    <message>
        <source>free</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>aus %1 wird %2</translation>
    </message>
    <message>
        <source>Card %1 is new.</source>
        <translation>Karte %1 ist neu.</translation>
    </message>
    <message>
        <source>Card %1: %2.</source>
        <translation>Karte %1: %2.</translation>
    </message>
    <message>
        <source>Cards that will change: %1. New cards: %2.</source>
        <translation>Karten, die sich ändern: %1. Neue Karten: %2.</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>at %1 × %2 pixels it is too large to read; make a smaller copy</source>
        <translation>mit %1 × %2 Pixeln ist es zu groß; erstellen Sie eine kleinere Kopie</translation>
    </message>
    <message>
        <source>it is damaged, or is not a PNG, JPEG, WebP, GIF or SVG picture</source>
        <translation>es ist beschädigt oder kein PNG-, JPEG-, WebP-, GIF- oder SVG-Bild</translation>
    </message>
</context>
<context>
    <name>ProgrammeCheck</name>
    <message>
        <source>Every game checked</source>
        <translation>Alle Spiele geprüft</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Equivalent</source>
        <translation>Gleichwertig</translation>
    </message>
    <message>
        <source>Can win on the same numbers</source>
        <translation>Können mit denselben Zahlen gewinnen</translation>
    </message>
    <message>
        <source>In no game can two cards win on the same numbers.</source>
        <translation>In keinem Spiel können zwei Karten mit denselben Zahlen gewinnen.</translation>
    </message>
    <message>
        <source>In %1 of %2 games, some cards can win on the same numbers.</source>
        <translation>In %1 von %2 Spielen können Karten mit denselben Zahlen gewinnen.</translation>
    </message>
    <message>
        <source>Each count is of the cards that repeat an earlier one. Double-click a game to see them.</source>
        <translation>Gezählt sind Karten, die eine frühere wiederholen. Ein Doppelklick auf ein Spiel zeigt sie.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>The games could not be checked</source>
        <translation>Die Spiele ließen sich nicht prüfen</translation>
    </message>
    <message>
        <source>Checking every game…</source>
        <translation>Alle Spiele werden geprüft…</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Please wait. What you type now is not taken.</source>
        <translation>Bitte warten. Was Sie jetzt tippen, wird nicht übernommen.</translation>
    </message>
</context>
<context>
    <name>QDialog</name>
    <message>
        <source>Add and ne&amp;xt</source>
        <translation>&amp;Hinzufügen und weiter</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>There are no backups yet</source>
        <translation>Es gibt noch keine Sicherungen</translation>
    </message>
    <message>
        <source>A file is backed up when it is opened, saved or closed, and after each game.</source>
        <translation>Eine Datei wird beim Öffnen, Speichern und Schließen gesichert, und nach jedem Spiel.</translation>
    </message>
    <message>
        <source>Opening the backup…</source>
        <translation>Sicherung wird geöffnet…</translation>
    </message>
    <message>
        <source>%1 (restored)</source>
        <translation>%1 (wiederhergestellt)</translation>
    </message>
    <message>
        <source>Looking for what is whole…</source>
        <translation>Unversehrtes wird gesucht…</translation>
    </message>
    <message>
        <source>“%1” is damaged</source>
        <translation>„%1“ ist beschädigt</translation>
    </message>
    <message>
        <source>Damage: %1.</source>
        <translation>Schaden: %1.</translation>
    </message>
    <message>
        <source>&amp;Rescue the Rest</source>
        <translation>&amp;Den Rest retten</translation>
    </message>
    <message>
        <source>The rest can be rescued as a new file.</source>
        <translation>Der Rest lässt sich als neue Datei retten.</translation>
    </message>
    <message>
        <source>Restore a &amp;Backup…</source>
        <translation>&amp;Sicherung wiederherstellen…</translation>
    </message>
    <message>
        <source>The damaged file itself is left as it is.</source>
        <translation>Die beschädigte Datei selbst bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>%1 (rescued)</source>
        <translation>%1 (gerettet)</translation>
    </message>
    <message>
        <source>&amp;Keep the File as It Is</source>
        <translation>&amp;Datei so lassen</translation>
    </message>
    <message>
        <source>This file lacks some of your changes. Open it again to be offered the copy that has them.</source>
        <translation>In dieser Datei fehlen einige Ihrer Änderungen. Öffnen Sie sie erneut, dann wird die Kopie angeboten, die sie enthält.</translation>
    </message>
    <message numerus="yes">
        <source>Bingo Desk has kept a copy with %Ln change(s) that the file lacks.</source>
        <translation>
            <numerusform>Bingo Desk hat eine Kopie mit %Ln Änderung aufbewahrt, die in der Datei fehlt.</numerusform>
            <numerusform>Bingo Desk hat eine Kopie mit %Ln Änderungen aufbewahrt, die in der Datei fehlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” lacks some of your changes</source>
        <translation>In „%1“ fehlen einige Ihrer Änderungen</translation>
    </message>
    <message>
        <source>&amp;Use the Copy</source>
        <translation>&amp;Kopie verwenden</translation>
    </message>
    <message numerus="yes">
        <source>But the file has %Ln other change(s), which the copy lacks.</source>
        <translation>
            <numerusform>Die Datei hat aber %Ln andere Änderung, die in der Kopie fehlt.</numerusform>
            <numerusform>Die Datei hat aber %Ln andere Änderungen, die in der Kopie fehlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Discard the Copy…</source>
        <translation>Kopie &amp;verwerfen…</translation>
    </message>
    <message>
        <source>If you use the copy, it takes the file&apos;s place, and the file is kept as a backup.</source>
        <translation>Wenn Sie die Kopie verwenden, ersetzt sie die Datei, und diese bleibt als Sicherung erhalten.</translation>
    </message>
</context>
<context>
    <name>RoomPainter</name>
    <message>
        <source>Welcome to</source>
        <translation>Herzlich willkommen</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Please take your seats</source>
        <translation>Bitte nehmen Sie Platz</translation>
    </message>
    <message>
        <source>Thank you for playing</source>
        <translation>Danke fürs Mitspielen</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
</context>
<context>
    <name>Spooler</name>
    <message>
        <source>Windows did not pass the pages to the printer</source>
        <translation>Windows hat die Seiten nicht an den Drucker übergeben</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>winner</source>
        <translation>Gewinner</translation>
    </message>
    <message>
        <source>%1 called</source>
        <translation>%1 gezogen</translation>
    </message>
    <message>
        <source>free</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>behalten</translation>
    </message>
    <message>
        <source>no line yet</source>
        <translation>noch keine Linie</translation>
    </message>
    <message>
        <source>Complete on call %1</source>
        <translation>Bingo bei Ziehung %1</translation>
    </message>
    <message>
        <source>%1 away</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>%1 away · needs %2</source>
        <translation>noch %1 · fehlt: %2</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>Card %1</source>
        <translation>Karte %1</translation>
    </message>
    <message>
        <source>Cards %1</source>
        <translation>Karten %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>%Ln Karte</numerusform>
            <numerusform>%Ln Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln call(s)</source>
        <translation>
            <numerusform>%Ln Ziehung</numerusform>
            <numerusform>%Ln Ziehungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln Punkt</numerusform>
            <numerusform>%Ln Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>No groups</source>
        <translation>Keine Gruppen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s)</source>
        <translation>
            <numerusform>%Ln Gruppe</numerusform>
            <numerusform>%Ln Gruppen</numerusform>
        </translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonale</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln Linie</numerusform>
            <numerusform>%Ln Linien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln diagonal(s)</source>
        <translation>
            <numerusform>%Ln Diagonale</numerusform>
            <numerusform>%Ln Diagonalen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s)</source>
        <translation>
            <numerusform>%Ln Quadrat</numerusform>
            <numerusform>%Ln Quadrate</numerusform>
        </translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Spiel %1</translation>
    </message>
    <message>
        <source>A new game %1</source>
        <translation>Ein neues Spiel %1</translation>
    </message>
    <message>
        <source>Games %1</source>
        <translation>Spiele %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>card %1</source>
        <translation>Karte %1</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>&amp;Scored game</source>
        <translation>&amp;Punktespiel</translation>
    </message>
    <message>
        <source>Each player has a card of 1 to 25. Lines and squares earn points, and the highest score wins.</source>
        <translation>Jeder hat eine Karte von 1 bis 25. Linien und Quadrate bringen Punkte, die höchste Punktzahl gewinnt.</translation>
    </message>
    <message>
        <source>Bingo &amp;night</source>
        <translation>&amp;Bingoabend</translation>
    </message>
    <message>
        <source>Call 75-, 90-, 80- or 30-ball games or tambola, with claims checked and a board for the projector.</source>
        <translation>Spielen Sie mit 75, 90, 80 oder 30 Kugeln oder Tambola, mit Kartenprüfung und Tafel für den Beamer.</translation>
    </message>
    <message>
        <source>&amp;Check cards</source>
        <translation>&amp;Karten prüfen</translation>
    </message>
    <message>
        <source>Find the cards that would always win together, and the fewest to take out of the box.</source>
        <translation>Finden Sie Karten, die immer zusammen gewinnen würden, und möglichst wenige zum Aussortieren.</translation>
    </message>
    <message>
        <source>your patterns in %1 cannot be read, at line %2: %3</source>
        <translation>Ihre Muster in %1 sind in Zeile %2 unlesbar: %3</translation>
    </message>
    <message>
        <source>BOOK</source>
        <translation>HEFT</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Seite %1</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Serie %1</translation>
    </message>
    <message>
        <source>Caller&apos;s sheet</source>
        <translation>Blatt für die Spielleitung</translation>
    </message>
    <message>
        <source>Call sheet</source>
        <translation>Ziehungsblatt</translation>
    </message>
    <message>
        <source>Calls in order</source>
        <translation>Ziehungen der Reihe nach</translation>
    </message>
    <message>
        <source>Winners:</source>
        <translation>Gewinner:</translation>
    </message>
    <message>
        <source>Received by</source>
        <translation>Unterschrift</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>The night&apos;s report</source>
        <translation>Der Bericht des Abends</translation>
    </message>
    <message>
        <source>The results</source>
        <translation>Die Ergebnisse</translation>
    </message>
    <message>
        <source>The treasurer&apos;s report</source>
        <translation>Der Kassenbericht</translation>
    </message>
    <message>
        <source>The count</source>
        <translation>Die Zählung</translation>
    </message>
    <message>
        <source>Cash counted: ______________     Difference: ______________</source>
        <translation>Bargeld gezählt: ______________     Differenz: ______________</translation>
    </message>
    <message>
        <source>Counted by: ________________________     Treasurer: ________________________</source>
        <translation>Gezählt von: ______________________     Kassenwart: ______________________</translation>
    </message>
    <message>
        <source>Equivalent cards of every game</source>
        <translation>Gleichwertige Karten aller Spiele</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Strip %1</source>
        <translation>Streifen %1</translation>
    </message>
    <message>
        <source>Open a list of words</source>
        <translation>Wortliste öffnen</translation>
    </message>
    <message>
        <source>“%1” is not a list of words</source>
        <translation>„%1“ ist keine Wortliste</translation>
    </message>
    <message>
        <source>No picture was added</source>
        <translation>Kein Bild wurde hinzugefügt</translation>
    </message>
    <message>
        <source>Reading the pictures…</source>
        <translation>Bilder werden gelesen…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln picture(s) were left out</source>
        <translation>
            <numerusform>%Ln Bild wurde ausgelassen</numerusform>
            <numerusform>%Ln Bilder wurden ausgelassen</numerusform>
        </translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>the print service did not answer</source>
        <translation>der Druckdienst hat nicht geantwortet</translation>
    </message>
    <message>
        <source>Reading “%1”…</source>
        <translation>„%1“ wird gelesen…</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>„%1“: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln Datei</numerusform>
            <numerusform>%Ln Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>take out</source>
        <translation>entnehmen</translation>
    </message>
    <message>
        <source>Snowball</source>
        <translation>Jackpot</translation>
    </message>
    <message>
        <source>Workbook (*.xlsx)</source>
        <translation>Arbeitsmappe (*.xlsx)</translation>
    </message>
    <message>
        <source>Save for a spreadsheet</source>
        <translation>Für eine Tabellenkalkulation speichern</translation>
    </message>
    <message>
        <source>Reading the calls…</source>
        <translation>Ziehungen werden gelesen…</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Ziehungen</translation>
    </message>
    <message>
        <source>Later calls</source>
        <translation>Spätere Ziehungen</translation>
    </message>
    <message>
        <source>Last calls</source>
        <translation>Letzte Ziehungen</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Word or answer</source>
        <translation>Wort oder Antwort</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln Begriff</numerusform>
            <numerusform>%Ln Begriffe</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Bingo</source>
        <translation>Bingo</translation>
    </message>
    <message>
        <source>files are saved for up to 2,000 guests at a time; choose fewer cards</source>
        <translation>es werden Dateien für bis zu 2.000 Gäste auf einmal gespeichert; wählen Sie weniger Karten</translation>
    </message>
    <message>
        <source>Book %1</source>
        <translation>Heft %1</translation>
    </message>
    <message numerus="yes">
        <source>Save %Ln file(s), one for each player</source>
        <translation>
            <numerusform>%Ln Datei für den Spieler speichern</numerusform>
            <numerusform>%Ln Dateien speichern, eine je Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>Send each guest theirs. A web page opens in any browser, needs no internet, and is marked by tapping. A PDF is for printing at home, and a picture for a chat.</source>
        <translation>Schicken Sie jedem Gast seine Datei. Eine Webseite öffnet sich in jedem Browser, braucht kein Internet und wird durch Antippen markiert. Ein PDF ist zum Drucken daheim, ein Bild für den Chat.</translation>
    </message>
    <message>
        <source>&amp;Web Pages</source>
        <translation>&amp;Webseiten</translation>
    </message>
    <message>
        <source>&amp;PDFs</source>
        <translation>&amp;PDFs</translation>
    </message>
    <message>
        <source>P&amp;ictures</source>
        <translation>&amp;Bilder</translation>
    </message>
    <message>
        <source>Choose where the new folder goes</source>
        <translation>Ort für den neuen Ordner wählen</translation>
    </message>
    <message>
        <source>No file was saved</source>
        <translation>Es wurde keine Datei gespeichert</translation>
    </message>
    <message>
        <source>no folder can be made in “%1”</source>
        <translation>in „%1“ lässt sich kein Ordner anlegen</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) saved</source>
        <translation>
            <numerusform>%Ln Datei gespeichert</numerusform>
            <numerusform>%Ln Dateien gespeichert</numerusform>
        </translation>
    </message>
    <message>
        <source>They are in the folder %1</source>
        <translation>Sie liegen im Ordner %1</translation>
    </message>
    <message>
        <source>&amp;Word or picture bingo</source>
        <translation>&amp;Wort- oder Bilderbingo</translation>
    </message>
    <message>
        <source>Make cards from your own words, sums, pictures or songs, for a class or a party.</source>
        <translation>Karten aus eigenen Wörtern, Aufgaben, Bildern oder Liedern, für Klasse oder Feier.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) would be cut short, such as “%1”. Shorten them, or print fewer cards on a page.</source>
        <translation>
            <numerusform>%Ln Text würde abgeschnitten: „%1“. Kürzen Sie ihn oder drucken Sie weniger Karten pro Seite.</numerusform>
            <numerusform>%Ln Texte würden abgeschnitten, etwa „%1“. Kürzen Sie sie oder drucken Sie weniger Karten pro Seite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing order for round %1</source>
        <translation>Abspielfolge für Runde %1</translation>
    </message>
    <message>
        <source>Sight words</source>
        <translation>Häufige Wörter</translation>
    </message>
    <message>
        <source>Adding and taking away</source>
        <translation>Plus und minus</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>Einmaleins</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Telling the time</source>
        <translation>Die Uhr lesen</translation>
    </message>
    <message>
        <source>Roman numerals</source>
        <translation>Römische Zahlen</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Tiere</translation>
    </message>
    <message>
        <source>Fruit and vegetables</source>
        <translation>Obst und Gemüse</translation>
    </message>
    <message>
        <source>Capital cities</source>
        <translation>Hauptstädte</translation>
    </message>
    <message>
        <source>Birthday party</source>
        <translation>Geburtstagsfeier</translation>
    </message>
    <message>
        <source>Baby shower</source>
        <translation>Babyparty</translation>
    </message>
    <message>
        <source>Classical music</source>
        <translation>Klassische Musik</translation>
    </message>
    <message>
        <source>found %1 pictures, expected from 1 to 500</source>
        <translation>%1 Bilder gefunden, erwartet waren 1 bis 500</translation>
    </message>
    <message>
        <source>Picture file</source>
        <translation>Bilddatei</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Haken</translation>
    </message>
    <message>
        <source>The pasted text could not be read</source>
        <translation>Der eingefügte Text ließ sich nicht lesen</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>Save the list</source>
        <translation>Liste speichern</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>“%1” was not written</source>
        <translation>„%1“ wurde nicht geschrieben</translation>
    </message>
    <message>
        <source>Saved “%1”</source>
        <translation>„%1“ gespeichert</translation>
    </message>
    <message>
        <source>%1: it is not in the list&apos;s folder.</source>
        <translation>%1: liegt nicht im Ordner der Liste.</translation>
    </message>
    <message>
        <source>Word bingo</source>
        <translation>Wortbingo</translation>
    </message>
    <message>
        <source>Tap a square to mark it. Keep this page open, or the marks are lost.</source>
        <translation>Tippen Sie ein Feld an, um es zu markieren. Lassen Sie die Seite offen, sonst gehen die Markierungen verloren.</translation>
    </message>
    <message>
        <source>Clear the marks</source>
        <translation>Markierungen löschen</translation>
    </message>
    <message>
        <source>This game already has calls</source>
        <translation>Dieses Spiel hat schon Ziehungen</translation>
    </message>
    <message>
        <source>Where should the calls in “%1” go?</source>
        <translation>Wohin sollen die Ziehungen aus „%1“?</translation>
    </message>
    <message>
        <source>In a &amp;New Game</source>
        <translation>&amp;In ein neues Spiel</translation>
    </message>
    <message>
        <source>&amp;After These</source>
        <translation>&amp;Hinter diese</translation>
    </message>
    <message>
        <source>&amp;Replace These</source>
        <translation>&amp;Diese ersetzen</translation>
    </message>
    <message>
        <source>Load calls from %1</source>
        <translation>Ziehungen aus %1 laden</translation>
    </message>
    <message>
        <source>%1 had been called already, and was skipped.</source>
        <translation>%1 war schon gezogen und wurde übergangen.</translation>
    </message>
    <message>
        <source>%1 had been called already, and were skipped.</source>
        <translation>%1 waren schon gezogen und wurden übergangen.</translation>
    </message>
    <message>
        <source>Import %1 from %2</source>
        <translation>%1 aus %2 importieren</translation>
    </message>
    <message>
        <source>These cards would be out of play, and could not win.</source>
        <translation>Diese Karten wären nicht im Spiel und könnten nicht gewinnen.</translation>
    </message>
    <message>
        <source>Update %1 from %2</source>
        <translation>%1 aus %2 aktualisieren</translation>
    </message>
    <message>
        <source>Importing the cards…</source>
        <translation>Karten werden importiert…</translation>
    </message>
    <message>
        <source>Phone code: %1</source>
        <translation>Handy-Code: %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ActionGroup</name>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht.</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Nichts wurde exportiert</translation>
    </message>
    <message>
        <source>“%1” was not written</source>
        <translation>„%1“ wurde nicht geschrieben</translation>
    </message>
    <message>
        <source>Exported “%1”</source>
        <translation>„%1“ wurde exportiert</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>bingo::ui::AdvanceDialog</name>
    <message>
        <source>Advance sales</source>
        <translation>Vorverkauf</translation>
    </message>
    <message>
        <source>Sales</source>
        <translation>Verkäufe</translation>
    </message>
    <message>
        <source>A line for each buyer, such as “Table 4, 2, card”</source>
        <translation>Eine Zeile je Käufer, etwa „Tisch 4, 2, Karte“</translation>
    </message>
    <message>
        <source>The sales as read</source>
        <translation>Die gelesenen Verkäufe</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>&amp;Datei öffnen…</translation>
    </message>
    <message>
        <source>Where a line does not say, &amp;paid by</source>
        <translation>&amp;Zahlart, wo keine steht</translation>
    </message>
    <message>
        <source>Your list</source>
        <translation>Ihre Liste</translation>
    </message>
    <message>
        <source>Open a list of sales</source>
        <translation>Verkaufsliste öffnen</translation>
    </message>
    <message>
        <source>“%1” was not read</source>
        <translation>„%1“ wurde nicht gelesen</translation>
    </message>
    <message>
        <source>&amp;Add sales</source>
        <translation>&amp;Verkäufe hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Add %Ln sale(s)</source>
        <translation>
            <numerusform>%Ln Verkauf &amp;hinzufügen</numerusform>
            <numerusform>%Ln Verkäufe &amp;hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nummern</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Bezahlt</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Zahlart</translation>
    </message>
    <message>
        <source>In all: %1 for %2.</source>
        <translation>Insgesamt: %1 für %2.</translation>
    </message>
    <message>
        <source>In all: %1.</source>
        <translation>Insgesamt: %1.</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Paste, type or open a list. After the name may come how many, or their numbers such as 4-6, then what was paid and how. A name alone gets the next one.</source>
        <translation>Fügen Sie eine Liste ein, tippen oder öffnen Sie sie. Nach dem Namen können die Anzahl oder Nummern wie 4-6 stehen, dann Betrag und Zahlart. Ein Name allein erhält die nächste Nummer.</translation>
    </message>
    <message>
        <source>&amp;Columns…</source>
        <translation>Spa&amp;lten…</translation>
    </message>
    <message>
        <source>Say what each column is, and which lines to leave out</source>
        <translation>Angeben, was jede Spalte ist und welche Zeilen wegbleiben</translation>
    </message>
    <message>
        <source>Columns and lines</source>
        <translation>Spalten und Zeilen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) of sales</source>
        <translation>
            <numerusform>%Ln Zeile mit Verkäufen</numerusform>
            <numerusform>%Ln Zeilen mit Verkäufen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::Announcer</name>
    <message>
        <source> times </source>
        <translation> mal </translation>
    </message>
    <message>
        <source> divided by </source>
        <translation> geteilt durch </translation>
    </message>
    <message>
        <source>&amp;Speak the Calls</source>
        <translation>Zie&amp;hungen ansagen</translation>
    </message>
    <message>
        <source>&amp;Voice…</source>
        <translation>&amp;Stimme…</translation>
    </message>
    <message>
        <source>&amp;Nicknames…</source>
        <translation>Spi&amp;tznamen…</translation>
    </message>
    <message>
        <source>The calls cannot be spoken</source>
        <translation>Die Ziehungen lassen sich nicht ansagen</translation>
    </message>
    <message>
        <source>The voice is off. %1</source>
        <translation>Die Stimme ist aus. %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::AwardFields</name>
    <message>
        <source>or share</source>
        <translation>oder Anteil</translation>
    </message>
    <message>
        <source>Thing</source>
        <translation>Sachpreis</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Share of the takings</source>
        <translation>Anteil der Einnahmen</translation>
    </message>
    <message>
        <source>A share of the takings, such as 20% or 1/3</source>
        <translation>Ein Anteil der Einnahmen, etwa 20% oder 1/3</translation>
    </message>
</context>
<context>
    <name>bingo::ui::BackupDialog</name>
    <message>
        <source>Last step: %1.</source>
        <translation>Letzter Schritt: %1.</translation>
    </message>
    <message>
        <source>Cards: %1. Games: %2. Calls: %3.</source>
        <translation>Karten: %1. Spiele: %2. Ziehungen: %3.</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>As it was on</source>
        <translation>Stand vom</translation>
    </message>
    <message>
        <source>Begun on</source>
        <translation>Begonnen am</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>From the folder</source>
        <translation>Aus dem Ordner</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm:ss</source>
        <translation>d MMM yyyy, HH:mm:ss</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
    <message>
        <source>No file</source>
        <translation>Keine Datei</translation>
    </message>
    <message>
        <source>A backup opens as a copy, which you can save where you like. No file is replaced.</source>
        <translation>Eine Sicherung öffnet sich als Kopie, die Sie speichern können, wo Sie wollen. Keine Datei wird ersetzt.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>bingo::ui::BallPanel</name>
    <message>
        <source>No call yet</source>
        <translation>Noch keine Ziehung</translation>
    </message>
    <message>
        <source>The current ball</source>
        <translation>Die aktuelle Kugel</translation>
    </message>
    <message>
        <source>The balls before it</source>
        <translation>Die Kugeln davor</translation>
    </message>
</context>
<context>
    <name>bingo::ui::BonusDialog</name>
    <message>
        <source>Nothing extra</source>
        <translation>Nichts zusätzlich</translation>
    </message>
    <message>
        <source>A bonus, on top of the prize</source>
        <translation>Einen Bonus zusätzlich zum Preis</translation>
    </message>
    <message>
        <source>A snowball, in place of the prize</source>
        <translation>Einen Jackpot anstelle des Preises</translation>
    </message>
    <message>
        <source>Bonus or snowball</source>
        <translation>Bonus oder Jackpot</translation>
    </message>
    <message>
        <source>The same as tonight</source>
        <translation>Wie heute</translation>
    </message>
    <message>
        <source>A quick &amp;win earns</source>
        <translation>Ein schneller &amp;Gewinn bringt</translation>
    </message>
    <message>
        <source>Within so many &amp;calls</source>
        <translation>In so vielen &amp;Ziehungen</translation>
    </message>
    <message>
        <source>&amp;Bonus</source>
        <translation>B&amp;onus</translation>
    </message>
    <message>
        <source>&amp;Jackpot tonight</source>
        <translation>&amp;Jackpot heute</translation>
    </message>
    <message>
        <source>If not won, the &amp;sum rises by</source>
        <translation>Ohne Gewinn &amp;steigt er um</translation>
    </message>
    <message>
        <source>and the calls &amp;rise by</source>
        <translation>und die Z&amp;iehungen um</translation>
    </message>
    <message>
        <source>If won, it starts a&amp;gain at</source>
        <translation>Nach Gewinn &amp;wieder ab</translation>
    </message>
    <message>
        <source>within so &amp;many calls</source>
        <translation>in so &amp;vielen Ziehungen</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>Ü&amp;bernehmen</translation>
    </message>
    <message>
        <source>A snowball needs tonight&apos;s jackpot.</source>
        <translation>Für einen Jackpot fehlt der heutige Betrag.</translation>
    </message>
    <message>
        <source>A later win gets the game&apos;s own prize as a consolation. File &gt; Run Again sets up the next night&apos;s jackpot.</source>
        <translation>Ein späterer Gewinn erhält den Preis des Spiels als Trostpreis. Wenn Sie den Abend wiederholen, wird der nächste Jackpot eingerichtet.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::BookChoices</name>
    <message>
        <source>1-40, 45, or all</source>
        <translation>1-40, 45 oder alle</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>By book, to staple</source>
        <translation>Heftweise, zum Tackern</translation>
    </message>
    <message>
        <source>By page, for coloured paper</source>
        <translation>Nach Seite, für farbiges Papier</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Schwarz-weiß</translation>
    </message>
    <message>
        <source>Lar&amp;ge print</source>
        <translation>&amp;Großdruck</translation>
    </message>
    <message>
        <source>&amp;Books</source>
        <translation>&amp;Hefte</translation>
    </message>
    <message>
        <source>Page&amp;s</source>
        <translation>&amp;Seiten</translation>
    </message>
    <message>
        <source>Or&amp;der</source>
        <translation>Reihen&amp;folge</translation>
    </message>
    <message>
        <source>&amp;Look</source>
        <translation>Aussehe&amp;n</translation>
    </message>
    <message>
        <source>type the books to print, such as 1-40</source>
        <translation>geben Sie die zu druckenden Hefte an, etwa 1-40</translation>
    </message>
    <message numerus="yes">
        <source>It takes %Ln sheet(s).</source>
        <translation>
            <numerusform>Das braucht %Ln Blatt.</numerusform>
            <numerusform>Das braucht %Ln Blätter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each book is %1 sheets.</source>
        <translation>Jedes Heft hat %1 Blätter.</translation>
    </message>
    <message>
        <source>Each colour is %1 sheets.</source>
        <translation>Jede Farbe hat %1 Blätter.</translation>
    </message>
    <message>
        <source>Added since the books were made, with no page of its own: game %1.</source>
        <translation>Nach den Heften hinzugefügt, ohne eigene Seite: Spiel %1.</translation>
    </message>
    <message>
        <source>Books %1</source>
        <extracomment>The name of a file.</extracomment>
        <translation>Hefte %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::BooksDialog</name>
    <message>
        <source>Books and prices</source>
        <translation>Hefte und Verkaufspreise</translation>
    </message>
    <message>
        <source>A strip of six tickets</source>
        <translation>Ein Streifen mit sechs Scheinen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln ticket(s)</source>
        <translation>
            <numerusform>%Ln Schein</numerusform>
            <numerusform>%Ln Scheine</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Books</source>
        <translation>&amp;Hefte</translation>
    </message>
    <message>
        <source>&amp;On each page</source>
        <translation>Auf &amp;jeder Seite</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Hefte</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>&amp;Make the books</source>
        <translation>Hefte &amp;erstellen</translation>
    </message>
    <message>
        <source>A book has a page for each game, which makes %1 in all. You can add more books later.</source>
        <translation>Ein Heft hat eine Seite je Spiel, insgesamt %1. Sie können später Hefte ergänzen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln Seite</numerusform>
            <numerusform>%Ln Seiten</numerusform>
        </translation>
    </message>
    <message>
        <source>The books take the place of the night&apos;s cards. Any that you have printed will no longer count.</source>
        <translation>Die Hefte ersetzen die Karten des Abends. Schon gedruckte gelten dann nicht mehr.</translation>
    </message>
    <message>
        <source>Making the books…</source>
        <translation>Hefte werden erstellt…</translation>
    </message>
</context>
<context>
    <name>bingo::ui::BoxModel</name>
    <message>
        <source>Taken out of play</source>
        <translation>Herausgenommen</translation>
    </message>
</context>
<context>
    <name>bingo::ui::BoxView</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Only the groups</source>
        <translation>Nur Gruppen</translation>
    </message>
    <message>
        <source>Compared under</source>
        <translation>Verglichen bei</translation>
    </message>
    <message>
        <source>The whole box</source>
        <translation>Alle Karten</translation>
    </message>
    <message>
        <source>Previous group</source>
        <translation>Vorige Gruppe</translation>
    </message>
    <message>
        <source>Next group</source>
        <translation>Nächste Gruppe</translation>
    </message>
    <message>
        <source>Now click a card to compare with %1</source>
        <translation>Nun eine Karte zum Vergleich mit %1 anklicken</translation>
    </message>
    <message>
        <source>Click two cards to compare them</source>
        <translation>Zum Vergleichen zwei Karten anklicken</translation>
    </message>
    <message>
        <source>There is no group to show.
Click any two cards to see how they differ.</source>
        <translation>Es gibt keine Gruppe.
Klicken Sie zwei Karten an, um ihre Unterschiede zu sehen.</translation>
    </message>
    <message>
        <source>Put %1 back</source>
        <translation>%1 zurücklegen</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CallBar</name>
    <message>
        <source>%1 taken back.</source>
        <translation>Zurückgenommen: %1.</translation>
    </message>
    <message>
        <source>Ball + Enter</source>
        <translation>Kugel + Enter</translation>
    </message>
    <message>
        <source>A word</source>
        <translation>Ein Wort</translation>
    </message>
    <message>
        <source>Only for viewing</source>
        <translation>Nur zum Ansehen</translation>
    </message>
    <message>
        <source>Numbers + Enter</source>
        <translation>Zahlen + Enter</translation>
    </message>
    <message>
        <source>“%1” was not taken. %2</source>
        <translation>„%1“ wurde nicht übernommen. %2</translation>
    </message>
    <message>
        <source>Book or holder</source>
        <translation>Heft oder Inhaber</translation>
    </message>
    <message>
        <source>Card or holder</source>
        <translation>Karte oder Inhaber</translation>
    </message>
    <message>
        <source>Such as 4 17 33</source>
        <translation>Etwa 4 17 33</translation>
    </message>
    <message>
        <source>A song</source>
        <translation>Ein Lied</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CallEntry</name>
    <message>
        <source>Calls</source>
        <translation>Ziehungen</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CallList</name>
    <message>
        <source>Call %1: %2</source>
        <translation>Ziehung %1: %2</translation>
    </message>
    <message>
        <source>Calls in order</source>
        <translation>Ziehungen der Reihe nach</translation>
    </message>
</context>
<context>
    <name>bingo::ui::Caller</name>
    <message>
        <source>&amp;Draw at Random</source>
        <translation>Zu&amp;fällig ziehen</translation>
    </message>
    <message>
        <source>Take &amp;Back the Last Call</source>
        <translation>&amp;Letzte Ziehung zurücknehmen</translation>
    </message>
    <message>
        <source>C&amp;orrect a Call…</source>
        <translation>Ziehung &amp;korrigieren…</translation>
    </message>
    <message>
        <source>Clea&amp;r the Calls</source>
        <translation>Ziehu&amp;ngen löschen</translation>
    </message>
    <message>
        <source>Game %1 is finished. Shift+F9 reopens it.</source>
        <translation>Spiel %1 ist beendet. Umschalt+F9 öffnet es wieder.</translation>
    </message>
    <message>
        <source>&amp;Wild Numbers</source>
        <translation>&amp;Jokerzahlen</translation>
    </message>
    <message>
        <source>All &amp;Odd</source>
        <translation>&amp;Alle ungeraden</translation>
    </message>
    <message>
        <source>All &amp;Even</source>
        <translation>Alle &amp;geraden</translation>
    </message>
    <message>
        <source>All Ending in &amp;%1</source>
        <translation>Mit Endziffer &amp;%1</translation>
    </message>
    <message>
        <source>Not called: this game is not live.</source>
        <translation>Nicht aufgerufen: Dieses Spiel ist nicht live.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CallerPrompt</name>
    <message>
        <source>Typed: %1</source>
        <translation>Getippt: %1</translation>
    </message>
    <message>
        <source>NOT SAVED  ·  %1</source>
        <translation>NICHT GESPEICHERT  ·  %1</translation>
    </message>
    <message>
        <source>Type a ball, or F5 draws  ·  F7 takes it back  ·  F9 finishes the game</source>
        <translation>Kugel tippen, oder F5 zieht  ·  F7 nimmt zurück  ·  F9 beendet das Spiel</translation>
    </message>
    <message>
        <source>Timed calling  ·  F6 pauses</source>
        <translation>Automatik  ·  F6 hält an</translation>
    </message>
    <message>
        <source>Space replays the game  ·  Left and Right step</source>
        <translation>Leertaste spielt das Spiel ab  ·  Links und Rechts gehen schrittweise</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Type a call  ·  F7 takes it back  ·  Shift+F7 corrects</source>
        <translation>Ziehung eingeben  ·  F7 nimmt zurück  ·  Umschalt+F7 korrigiert</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CardActions</name>
    <message>
        <source>Add a player or card</source>
        <translation>Spieler oder Karte hinzufügen</translation>
    </message>
    <message>
        <source>Add Pla&amp;yers from a List…</source>
        <translation>&amp;Spieler aus einer Liste hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Edit or Rename…</source>
        <translation>&amp;Bearbeiten oder umbenennen…</translation>
    </message>
    <message>
        <source>Take Out o&amp;f Play…</source>
        <translation>&amp;Aus dem Spiel nehmen…</translation>
    </message>
    <message>
        <source>Show E&amp;quivalent Cards</source>
        <translation>Glei&amp;chwertige Karten zeigen</translation>
    </message>
    <message>
        <source>Add card %1</source>
        <translation>Karte %1 hinzufügen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln player(s)</source>
        <translation>
            <numerusform>%Ln Spieler hinzufügen</numerusform>
            <numerusform>%Ln Spieler hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>%1 will not play in the games chosen here. Every other game stays as it is.</source>
        <translation>%1 spielt in den hier gewählten Spielen nicht mit. Alle anderen bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Take out of play</source>
        <translation>Aus dem Spiel nehmen</translation>
    </message>
    <message>
        <source>&amp;Add Player…</source>
        <translation>&amp;Neuer Spieler…</translation>
    </message>
    <message>
        <source>&amp;Add Card…</source>
        <translation>Neue Kar&amp;te…</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>Neuer Spieler</translation>
    </message>
    <message>
        <source>Add card</source>
        <translation>Neue Karte</translation>
    </message>
    <message>
        <source>%1 has been taken out of play</source>
        <translation>%1 wurde herausgenommen</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CardChoices</name>
    <message>
        <source>1-120, 135, or all</source>
        <translation>1-120, 135 oder alle</translation>
    </message>
    <message>
        <source>Cut &amp;marks</source>
        <translation>&amp;Schnittmarken</translation>
    </message>
    <message numerus="yes">
        <source>O&amp;nly the %Ln new or changed card(s)</source>
        <translation>
            <numerusform>&amp;Nur die %Ln neue oder geänderte Karte</numerusform>
            <numerusform>&amp;Nur die %Ln neuen oder geänderten Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>C&amp;ards</source>
        <translation>&amp;Karten</translation>
    </message>
    <message>
        <source>&amp;On a page</source>
        <translation>&amp;Je Seite</translation>
    </message>
    <message>
        <source>there are no cards to print</source>
        <translation>es gibt keine Karten zu drucken</translation>
    </message>
    <message>
        <source>Print or send</source>
        <translation>Drucken oder verschicken</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CardEditor</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>Reihe %1, Spalte %2</translation>
    </message>
    <message>
        <source>The pasted text had %1 more than the card has room for. Check the cells, and change one to go on.</source>
        <translation>Der eingefügte Text hatte %1 zu viel. Prüfen Sie die Felder und ändern Sie eines, um fortzufahren.</translation>
    </message>
    <message>
        <source>%1 is on the card more than once.</source>
        <translation>%1 steht mehr als einmal auf der Karte.</translation>
    </message>
    <message>
        <source>“%1” is not one of this deck&apos;s words.</source>
        <translation>„%1“ ist kein Wort dieses Satzes.</translation>
    </message>
    <message>
        <source>“%1” is not a number from 1 to %2, or F for a free cell.</source>
        <translation>„%1“ ist weder eine Zahl von 1 bis %2 noch F für ein freies Feld.</translation>
    </message>
    <message>
        <source>“%1” is not a number from 1 to %2.</source>
        <translation>„%1“ ist keine Zahl von 1 bis %2.</translation>
    </message>
    <message>
        <source>Row by row</source>
        <translation>Zeilenweise</translation>
    </message>
    <message>
        <source>Column by column</source>
        <translation>Spaltenweise</translation>
    </message>
    <message>
        <source>Free centre</source>
        <translation>Freie Mitte</translation>
    </message>
    <message>
        <source>The card is printed like this</source>
        <translation>Die Karte ist so gedruckt</translation>
    </message>
    <message>
        <source>Order of typing</source>
        <translation>Reihenfolge der Eingabe</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) still to type.</source>
        <translation>
            <numerusform>Noch %Ln Feld einzugeben.</numerusform>
            <numerusform>Noch %Ln Felder einzugeben.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is a free cell away from the centre. Is that right?</source>
        <translation>Ein freies Feld liegt außerhalb der Mitte. Stimmt das?</translation>
    </message>
    <message>
        <source>%1 is outside its usual column. Is that right?</source>
        <translation>Die %1 steht nicht in ihrer üblichen Spalte. Stimmt das?</translation>
    </message>
    <message>
        <source>%1 is under %2, which has %3 to %4. Is that right?</source>
        <translation>Die %1 steht unter %2, wo %3 bis %4 hingehören. Stimmt das?</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CardFinder</name>
    <message>
        <source>Find a card or player</source>
        <translation>Karte oder Name</translation>
    </message>
    <message>
        <source>No card or player in this game fits “%1”</source>
        <translation>Keine Karte und kein Spieler dieses Spiels passt zu „%1“</translation>
    </message>
    <message>
        <source>&amp;Find a Card or Player</source>
        <translation>&amp;Karte oder Spieler suchen</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CardPanel</name>
    <message>
        <source>Play again…</source>
        <translation>Noch mal…</translation>
    </message>
    <message>
        <source>For guests…</source>
        <translation>Für Gäste…</translation>
    </message>
    <message>
        <source>Print the playing order…</source>
        <translation>Abspielfolge drucken…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>The card as it is printed</source>
        <translation>Die Karte, wie sie gedruckt wird</translation>
    </message>
    <message>
        <source>Card on show</source>
        <translation>Gezeigte Karte</translation>
    </message>
    <message>
        <source>As it is printed</source>
        <translation>Wie gedruckt</translation>
    </message>
    <message>
        <source>Type or paste your words, drop pictures here, or start from an example.</source>
        <translation>Wörter tippen oder einfügen, Bilder hierher ziehen oder mit einem Beispiel beginnen.</translation>
    </message>
    <message numerus="yes">
        <source>Print %Ln card(s)…</source>
        <translation>
            <numerusform>%Ln Karte drucken…</numerusform>
            <numerusform>%Ln Karten drucken…</numerusform>
        </translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Every card has been printed or sent.</source>
        <translation>Alle Karten sind gedruckt oder verschickt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) to print.</source>
        <translation>
            <numerusform>%Ln Karte zu drucken.</numerusform>
            <numerusform>%Ln Karten zu drucken.</numerusform>
        </translation>
    </message>
    <message>
        <source>New or changed: %1. The other cards stay as they were printed.</source>
        <translation>Neu oder geändert: %1. Die übrigen Karten bleiben, wie sie gedruckt sind.</translation>
    </message>
    <message>
        <source>No file was saved</source>
        <translation>Es wurde keine Datei gespeichert</translation>
    </message>
    <message>
        <source>New or changed: %1. The other cards stay as they were printed, without the new words.</source>
        <translation>Neu oder geändert: %1. Die übrigen Karten bleiben wie gedruckt, ohne die neuen Wörter.</translation>
    </message>
    <message>
        <source>The players and cards stay. The calls and winners so far are cleared, and Undo brings them back.</source>
        <translation>Spieler und Karten bleiben. Die bisherigen Ziehungen und Gewinner werden gelöscht; Rückgängig holt sie zurück.</translation>
    </message>
    <message>
        <source>The songs get a new playing order, so print that again.</source>
        <translation>Die Lieder bekommen eine neue Abspielfolge; drucken Sie diese neu.</translation>
    </message>
    <message>
        <source>Play these games again?</source>
        <translation>Diese Spiele noch einmal spielen?</translation>
    </message>
    <message>
        <source>&amp;Start from Round 1</source>
        <translation>&amp;Mit Runde 1 beginnen</translation>
    </message>
    <message>
        <source>The playing order has changed. Print it again.</source>
        <translation>Die Abspielfolge hat sich geändert. Drucken Sie sie neu.</translation>
    </message>
    <message>
        <source>The cards that you printed or sent no longer match. Print them all again, or change it back.</source>
        <translation>Die gedruckten oder verschickten Karten stimmen nicht mehr. Drucken Sie alle neu oder stellen Sie es zurück.</translation>
    </message>
    <message>
        <source>The round that has begun keeps its earlier cards. The next round, or “Play again”, takes these.</source>
        <translation>Die begonnene Runde behält ihre früheren Karten. Die nächste Runde oder „Noch mal“ nimmt diese.</translation>
    </message>
    <message>
        <source>%1 in round %2</source>
        <translation>%1 in Runde %2</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CardsInPlayDialog</name>
    <message>
        <source>1-120, 135, 200-240, or all</source>
        <translation>1-120, 135, 200-240 oder alle</translation>
    </message>
    <message>
        <source>Cards, such as 1-6</source>
        <translation>Karten, etwa 1-6</translation>
    </message>
    <message>
        <source>Name, or empty for nobody</source>
        <translation>Name, oder leer für niemanden</translation>
    </message>
    <message>
        <source>Cards in play</source>
        <translation>Karten im Spiel</translation>
    </message>
    <message>
        <source>Cards held</source>
        <translation>Gehaltene Karten</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>Inhaber</translation>
    </message>
    <message>
        <source>Holders</source>
        <translation>Inhaber</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Inhaber</translation>
    </message>
    <message>
        <source>A&amp;ssign</source>
        <translation>&amp;Zuweisen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Only these cards can win.</source>
        <translation>Nur diese Karten können gewinnen.</translation>
    </message>
    <message>
        <source>Who holds them (optional)</source>
        <translation>Wer sie hat (optional)</translation>
    </message>
    <message>
        <source>%1 of %2 in play</source>
        <translation>%1 von %2 im Spiel</translation>
    </message>
    <message>
        <source>Take out %1</source>
        <translation>%1 herausnehmen</translation>
    </message>
    <message>
        <source>Coming in: %1 · going out: %2</source>
        <translation>Hinzu: %1 · heraus: %2</translation>
    </message>
    <message>
        <source>cards %1 are for phones, and are changed on the Phones page</source>
        <translation>die Karten %1 sind für Handys und werden auf der Seite Handys geändert</translation>
    </message>
    <message>
        <source>Only these paper cards can win, and those on phones.</source>
        <translation>Nur diese Papierkarten können gewinnen, und die auf Handys.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CellsView</name>
    <message>
        <source>The file&apos;s cells</source>
        <translation>Die Zellen der Datei</translation>
    </message>
    <message>
        <source>Select one card with Shift and the arrow keys, and press Space.</source>
        <translation>Markieren Sie eine Karte mit Umschalt und den Pfeiltasten und drücken Sie die Leertaste.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ChancesModel</name>
    <message>
        <source>%1 · wins %2</source>
        <translation>%1 · gewinnt %2</translation>
    </message>
    <message>
        <source>%1% ± %2</source>
        <translation>%1 % ± %2</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ClaimPanel</name>
    <message>
        <source>Who claims (optional)</source>
        <translation>Wer meldet (optional)</translation>
    </message>
    <message>
        <source>A win must include the last call</source>
        <translation>Nur mit der letzten Ziehung</translation>
    </message>
    <message>
        <source>Check a claim</source>
        <translation>Meldung prüfen</translation>
    </message>
    <message>
        <source>The game that the claim is for</source>
        <translation>Das Spiel der Meldung</translation>
    </message>
    <message>
        <source>The game that the claim is for (Page Up, Page Down)</source>
        <translation>Das Spiel der Meldung (Bild auf, Bild ab)</translation>
    </message>
    <message>
        <source>The claimed cards</source>
        <translation>Die gemeldeten Karten</translation>
    </message>
    <message>
        <source>Decisions in this game</source>
        <translation>Entscheidungen in diesem Spiel</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Demand the last call</source>
        <translation>Letzte Ziehung verlangen</translation>
    </message>
    <message>
        <source>Allow late claims</source>
        <translation>Späte Meldungen erlauben</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Widerrufen</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ClassListDialog</name>
    <message>
        <source>Each player is dealt a new card, which you then print. To say who holds the cards that you have, use Cards in Play.</source>
        <translation>Jeder Spieler bekommt eine neue Karte, die Sie dann drucken. Wer vorhandene Karten hat, tragen Sie unter Karten im Spiel ein.</translation>
    </message>
    <message>
        <source>Each player is dealt a card at random.</source>
        <translation>Jeder Spieler bekommt eine zufällige Karte.</translation>
    </message>
    <message>
        <source>Add players from a list</source>
        <translation>Spieler aus einer Liste hinzufügen</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Paste or type the names, one a line</source>
        <translation>Namen einfügen oder tippen, einen je Zeile</translation>
    </message>
    <message>
        <source>The players as read</source>
        <translation>Die gelesenen Spieler</translation>
    </message>
    <message>
        <source>R&amp;ule for them all</source>
        <translation>&amp;Regel für alle</translation>
    </message>
    <message>
        <source>Your list</source>
        <translation>Ihre Liste</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Listed twice or playing already, and would get a second card: %1.</source>
        <translation>Doppelt genannt oder schon dabei, und bekämen eine zweite Karte: %1.</translation>
    </message>
    <message>
        <source>&amp;Add players</source>
        <translation>&amp;Spieler hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Add %Ln player(s)</source>
        <translation>
            <numerusform>%Ln Spieler &amp;hinzufügen</numerusform>
            <numerusform>%Ln Spieler &amp;hinzufügen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::CorrectSaleDialog</name>
    <message>
        <source>Correct a sale</source>
        <translation>Verkauf korrigieren</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Paid</source>
        <translation>&amp;Bezahlt</translation>
    </message>
    <message>
        <source>Paid b&amp;y</source>
        <translation>Zahlar&amp;t</translation>
    </message>
    <message>
        <source>C&amp;orrect</source>
        <translation>&amp;Korrigieren</translation>
    </message>
    <message>
        <source>Games that are finished stay as they were played.</source>
        <translation>Beendete Spiele bleiben, wie sie gespielt wurden.</translation>
    </message>
    <message>
        <source>That is %1 more. Take it, if you have not yet.</source>
        <translation>Das sind %1 mehr. Kassieren Sie sie, falls noch nicht geschehen.</translation>
    </message>
    <message>
        <source>That is %1 less. Give it back, if you took it.</source>
        <translation>Das sind %1 weniger. Geben Sie sie zurück, falls Sie sie kassiert haben.</translation>
    </message>
    <message>
        <source>N&amp;umbers</source>
        <translation>N&amp;ummern</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CorrectionDialog</name>
    <message>
        <source>Any call of this game</source>
        <translation>Eine Ziehung dieses Spiels</translation>
    </message>
    <message>
        <source>Leave empty to take it back</source>
        <translation>Leer lassen zum Zurücknehmen</translation>
    </message>
    <message>
        <source>Correct a call</source>
        <translation>Ziehung korrigieren</translation>
    </message>
    <message>
        <source>&amp;Wrong call</source>
        <translation>&amp;Falsche Zahl</translation>
    </message>
    <message>
        <source>&amp;Should have been</source>
        <translation>&amp;Richtig wäre</translation>
    </message>
    <message>
        <source>%1 has not been called.</source>
        <translation>%1 wurde nicht gezogen.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>%1 was call %2.</source>
        <translation>%1 war Ziehung %2.</translation>
    </message>
    <message>
        <source>Song %1</source>
        <translation>Lied %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DeckActions</name>
    <message>
        <source>Make a Fair &amp;Deck…</source>
        <translation>&amp;Fairen Satz erstellen…</translation>
    </message>
    <message>
        <source>The deck was not made</source>
        <translation>Der Satz wurde nicht erstellt</translation>
    </message>
    <message>
        <source>Rep&amp;lace Cards That Tie…</source>
        <translation>&amp;Zugleich gewinnende Karten ersetzen…</translation>
    </message>
    <message>
        <source>Cards to &amp;Reprint…</source>
        <translation>&amp;Neu zu druckende Karten…</translation>
    </message>
    <message>
        <source>Fair deck</source>
        <translation>Fairer Satz</translation>
    </message>
    <message>
        <source>Make %1 from seed %2</source>
        <translation>%1 aus Startwert %2 erstellen</translation>
    </message>
    <message>
        <source>Making the cards…</source>
        <translation>Karten werden erstellt…</translation>
    </message>
    <message>
        <source>Bingo Desk can make them all the same, with as few such cards as it can find.</source>
        <translation>Bingo Desk kann sie trotzdem erstellen, mit so wenigen solchen Karten wie möglich.</translation>
    </message>
    <message>
        <source>Some cards would have to win on the same numbers</source>
        <translation>Einige Karten müssten mit denselben Zahlen gewinnen</translation>
    </message>
    <message>
        <source>&amp;Make the Best It Can</source>
        <translation>&amp;So gut wie möglich erstellen</translation>
    </message>
    <message>
        <source>Give the games that have not begun a new deck?</source>
        <translation>Den noch nicht begonnenen Spielen einen neuen Satz geben?</translation>
    </message>
    <message>
        <source>Cards that you have printed or sold for them will no longer match, though the card numbers look the same. Which cards are in play, and who holds them, starts afresh. Undo brings the old deck back.</source>
        <translation>Dafür gedruckte oder verkaufte Karten stimmen dann nicht mehr, auch wenn die Nummern gleich aussehen. Welche Karten mitspielen und wer sie hat, beginnt von vorn. Rückgängig holt den alten Satz zurück.</translation>
    </message>
    <message>
        <source>&amp;Use a New Deck</source>
        <translation>Neuen Satz &amp;verwenden</translation>
    </message>
    <message>
        <source>No card was replaced</source>
        <translation>Keine Karte wurde ersetzt</translation>
    </message>
    <message>
        <source>Looking for new cards…</source>
        <translation>Neue Karten werden gesucht…</translation>
    </message>
    <message>
        <source>Give %1 new numbers?</source>
        <translation>Neue Zahlen für %1?</translation>
    </message>
    <message>
        <source>%1 will have to be printed again. Every other card stays as it is.</source>
        <translation>Neu zu drucken ist dann: %1. Alle anderen Karten bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Applies to: %1. A game that has begun keeps its old cards.</source>
        <translation>Gilt für: %1. Ein begonnenes Spiel behält seine alten Karten.</translation>
    </message>
    <message>
        <source>&amp;Replace %1</source>
        <translation>%1 &amp;ersetzen</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 ersetzen</translation>
    </message>
    <message>
        <source>Any cards that you have printed with the new numbers would no longer match. Redo brings those numbers back, but replacing again gives others.</source>
        <translation>Mit den neuen Zahlen gedruckte Karten würden nicht mehr stimmen. Wiederholen bringt diese Zahlen zurück, erneutes Ersetzen aber andere.</translation>
    </message>
    <message>
        <source>Mark %1 as reprinted</source>
        <translation>%1 als neu gedruckt vermerken</translation>
    </message>
    <message>
        <source>&amp;Words and Pictures</source>
        <translation>&amp;Wörter und Bilder</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DesignDialog</name>
    <message>
        <source>Change the design</source>
        <translation>Design ändern</translation>
    </message>
    <message>
        <source>Design of the cards</source>
        <translation>Design der Karten</translation>
    </message>
    <message>
        <source>Printed on the cards</source>
        <translation>Wird auf die Karten gedruckt</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>Ü&amp;bernehmen</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DesignGallery</name>
    <message>
        <source>Ready designs</source>
        <translation>Fertige Designs</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DesignPanel</name>
    <message>
        <source>As designed</source>
        <translation>Wie im Design</translation>
    </message>
    <message>
        <source>Its text</source>
        <translation>Sein Text</translation>
    </message>
    <message>
        <source>Cards on a page</source>
        <translation>Karten pro Seite</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>Free cell</source>
        <translation>Freifeld</translation>
    </message>
    <message>
        <source>Its picture…</source>
        <translation>Sein Bild…</translation>
    </message>
    <message>
        <source>Background…</source>
        <translation>Hintergrund…</translation>
    </message>
    <message>
        <source>Logo…</source>
        <translation>Logo…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Accent</source>
        <translation>Akzent</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>“%1” could not be opened</source>
        <translation>„%1“ ließ sich nicht öffnen</translation>
    </message>
    <message>
        <source>%1 letters, one for each column</source>
        <translation>%1 Buchstaben, einer je Spalte</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove the background</source>
        <translation>Hintergrund entfernen</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>Logo entfernen</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DeskActions</name>
    <message>
        <source>Check a &amp;Claim</source>
        <translation>&amp;Meldung prüfen</translation>
    </message>
    <message>
        <source>&amp;Accept the Claim</source>
        <translation>Mel&amp;dung anerkennen</translation>
    </message>
    <message>
        <source>Re&amp;ject the Claim</source>
        <translation>M&amp;eldung ablehnen</translation>
    </message>
    <message>
        <source>&amp;Go On to the Next Game</source>
        <translation>&amp;Weiter zum nächsten Spiel</translation>
    </message>
    <message>
        <source>&amp;Make This Game Live</source>
        <translation>&amp;Dieses Spiel live schalten</translation>
    </message>
    <message>
        <source>&amp;Title and Programme…</source>
        <translation>&amp;Titel und Programm…</translation>
    </message>
    <message>
        <source>Programme</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Change the programme</source>
        <translation>Programm ändern</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DialogPrompts</name>
    <message>
        <source>Details</source>
        <translation>Einzelheiten</translation>
    </message>
</context>
<context>
    <name>bingo::ui::Document</name>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederholen: %1</translation>
    </message>
    <message>
        <source>the file holds no games</source>
        <translation>die Datei enthält keine Spiele</translation>
    </message>
    <message>
        <source>Marking the cards…</source>
        <translation>Karten werden markiert…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>That step belongs to the game, not to the door. The room would see the change.</source>
        <translation>Dieser Schritt gehört zum Spiel, nicht zur Kasse. Der Saal würde die Änderung sehen.</translation>
    </message>
    <message>
        <source>Checking the change…</source>
        <translation>Änderung wird geprüft…</translation>
    </message>
    <message>
        <source>Saving the change…</source>
        <translation>Änderung wird gespeichert…</translation>
    </message>
    <message>
        <source>That step was made at the door. It is about sales or money, not about the calls.</source>
        <translation>Dieser Schritt geschah an der Kasse. Er betrifft Verkäufe oder Geld, nicht die Ziehungen.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DoorActions</name>
    <message>
        <source>&amp;Make Books…</source>
        <translation>&amp;Hefte erstellen…</translation>
    </message>
    <message>
        <source>Add More &amp;Books…</source>
        <translation>Hefte &amp;ergänzen…</translation>
    </message>
    <message>
        <source>P&amp;rint Books…</source>
        <translation>Hefte &amp;drucken…</translation>
    </message>
    <message>
        <source>&amp;Prices…</source>
        <translation>&amp;Verkaufspreise…</translation>
    </message>
    <message>
        <source>&amp;Advance Sales…</source>
        <translation>V&amp;orverkauf…</translation>
    </message>
    <message>
        <source>&amp;Treasurer&apos;s Report…</source>
        <translation>&amp;Kassenbericht…</translation>
    </message>
    <message>
        <source>&amp;Books and Money</source>
        <translation>Hefte und &amp;Geld</translation>
    </message>
    <message>
        <source>A game has begun with the cards that you have. For another night, use File &gt; Run Again.</source>
        <translation>Ein Spiel hat mit den vorhandenen Karten begonnen. Für einen weiteren Abend wählen Sie Datei &gt; Noch einmal.</translation>
    </message>
    <message>
        <source>Some of the books that you have are sold. You can add more books to them.</source>
        <translation>Einige Ihrer Hefte sind verkauft. Sie können weitere ergänzen.</translation>
    </message>
    <message>
        <source>Books need number cards of one kind, and a pattern for every game.</source>
        <translation>Hefte brauchen Zahlenkarten einer Art und für jedes Spiel ein Muster.</translation>
    </message>
    <message>
        <source>New books cannot be made for this night</source>
        <translation>Für diesen Abend lassen sich keine neuen Hefte erstellen</translation>
    </message>
    <message>
        <source>Make books</source>
        <translation>Hefte erstellen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Making the books…</source>
        <translation>Hefte werden erstellt…</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Verkaufspreise</translation>
    </message>
    <message>
        <source>Sales that have been made keep their price.</source>
        <translation>Bisherige Verkäufe behalten ihren Preis.</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>Ü&amp;bernehmen</translation>
    </message>
    <message>
        <source>Change the prices</source>
        <translation>Verkaufspreise ändern</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln advance sale(s)</source>
        <translation>
            <numerusform>%Ln Vorverkauf hinzufügen</numerusform>
            <numerusform>%Ln Vorverkäufe hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Correct the sale of %1</source>
        <translation>Verkauf korrigieren: %1</translation>
    </message>
    <message>
        <source>Nothing was refunded</source>
        <translation>Nichts wurde erstattet</translation>
    </message>
    <message>
        <source>Refund the sale of %1</source>
        <translation>Verkauf erstatten: %1</translation>
    </message>
    <message>
        <source>Take %1 out of the games to come</source>
        <translation>%1 aus den kommenden Spielen nehmen</translation>
    </message>
    <message>
        <source>Put %1 back into the games to come</source>
        <translation>%1 wieder in die kommenden Spiele nehmen</translation>
    </message>
    <message>
        <source>Let %1 into game %2</source>
        <translation>%1 zu Spiel %2 zulassen</translation>
    </message>
    <message>
        <source>Sell cards</source>
        <translation>Karten verkaufen</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DoorPage</name>
    <message>
        <source>C&amp;orrect…</source>
        <translation>K&amp;orrigieren…</translation>
    </message>
    <message>
        <source>Sales</source>
        <translation>Verkäufe</translation>
    </message>
    <message>
        <source>&amp;Refund…</source>
        <translation>E&amp;rstatten…</translation>
    </message>
    <message>
        <source>&amp;Take back…</source>
        <translation>&amp;Zurücknehmen…</translation>
    </message>
    <message>
        <source>&amp;Is back</source>
        <translation>&amp;Ist zurück</translation>
    </message>
    <message>
        <source>Ha&amp;s left</source>
        <translation>Ge&amp;gangen</translation>
    </message>
    <message>
        <source>&amp;Join game %1 now</source>
        <translation>I&amp;n Spiel %1</translation>
    </message>
    <message>
        <source>First click a sale:</source>
        <translation>Verkauf wählen:</translation>
    </message>
    <message>
        <source>Until the first sale, all are in play.</source>
        <translation>Bis zum ersten Verkauf spielen alle mit.</translation>
    </message>
    <message>
        <source>Phone code of %1</source>
        <translation>Handy-Code für %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::EncodingDialog</name>
    <message>
        <source>Are the marked letters right?</source>
        <translation>Stimmen die markierten Buchstaben?</translation>
    </message>
    <message>
        <source>The lines as they will be read</source>
        <translation>Die Zeilen, wie sie gelesen werden</translation>
    </message>
    <message>
        <source>This text does not say which alphabet it was saved in. If a letter is wrong, choose another alphabet until all are right.</source>
        <translation>Dieser Text gibt nicht an, in welchem Alphabet er gespeichert wurde. Ist ein Buchstabe falsch, wählen Sie ein anderes Alphabet, bis alle stimmen.</translation>
    </message>
    <message>
        <source>&amp;Alphabet</source>
        <translation>Al&amp;phabet</translation>
    </message>
    <message>
        <source>&amp;Read It Like This</source>
        <translation>&amp;So lesen</translation>
    </message>
</context>
<context>
    <name>bingo::ui::EquivalencePage</name>
    <message>
        <source>Every game…</source>
        <translation>Alle Spiele…</translation>
    </message>
    <message>
        <source>The check was cancelled</source>
        <translation>Die Prüfung wurde abgebrochen</translation>
    </message>
    <message>
        <source>The cards could not be checked</source>
        <translation>Die Karten ließen sich nicht prüfen</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Spiel %1</translation>
    </message>
    <message>
        <source>Equivalent cards</source>
        <translation>Gleichwertige Karten</translation>
    </message>
    <message>
        <source>Classic report…</source>
        <translation>Klassischer Bericht…</translation>
    </message>
    <message>
        <source>Check under</source>
        <translation>Prüfen mit</translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation>Prüfung: %1…</translation>
    </message>
    <message>
        <source>%1 to reprint…</source>
        <translation>%1 neu zu drucken…</translation>
    </message>
    <message>
        <source>Take %1 out of play</source>
        <translation>%1 aus dem Spiel nehmen</translation>
    </message>
    <message>
        <source>%1 will not play in the games chosen here. Every other game stays as it is.</source>
        <translation>%1 spielt in den hier gewählten Spielen nicht mit. Alle anderen bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>No card was replaced</source>
        <translation>Keine Karte wurde ersetzt</translation>
    </message>
    <message>
        <source>Checking the cards…</source>
        <translation>Karten werden geprüft…</translation>
    </message>
    <message>
        <source>Check each game&apos;s cards under its ticked patterns, and list the outcome</source>
        <translation>Die Karten jedes Spiels bei seinen angekreuzten Mustern prüfen und das Ergebnis auflisten</translation>
    </message>
    <message>
        <source>The cards to take out</source>
        <translation>Die herauszunehmenden Karten</translation>
    </message>
    <message>
        <source>Print the groups…</source>
        <translation>Gruppen drucken…</translation>
    </message>
    <message>
        <source>Change the patterns to check under</source>
        <translation>Muster für die Prüfung ändern</translation>
    </message>
    <message>
        <source>Change which cards to part</source>
        <translation>Ändern, welche Karten getrennt werden</translation>
    </message>
    <message>
        <source>Put %1 back</source>
        <translation>%1 zurücklegen</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ExhibitPanel</name>
    <message>
        <source>Next shape</source>
        <translation>Nächste Form</translation>
    </message>
    <message>
        <source>The cards that are compared</source>
        <translation>Die verglichenen Karten</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ExportActions</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Players and Games (&amp;Script)…</source>
        <translation>&amp;Spieler und Spiele (Skript)…</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Text (*.txt)</translation>
    </message>
    <message>
        <source>Patterns and Cards (S&amp;tack)…</source>
        <translation>&amp;Muster und Karten (Stapel)…</translation>
    </message>
    <message>
        <source>&amp;Card Table…</source>
        <translation>&amp;Kartentabelle…</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Repor&amp;t as Text…</source>
        <translation>Bericht als &amp;Text…</translation>
    </message>
    <message>
        <source>&amp;Print or Save as PDF…</source>
        <translation>&amp;Drucken oder als PDF speichern…</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Lo&amp;g…</source>
        <translation>&amp;Protokoll…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xportieren</translation>
    </message>
    <message>
        <source>Card Design…</source>
        <translation>Kartendesign…</translation>
    </message>
    <message>
        <source>The phone codes could not be made</source>
        <translation>Die Handy-Codes konnten nicht erstellt werden</translation>
    </message>
</context>
<context>
    <name>bingo::ui::FileActions</name>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>R&amp;un Again…</source>
        <translation>Abend wi&amp;ederholen…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open games or cards</source>
        <translation>Spiele oder Karten öffnen</translation>
    </message>
    <message>
        <source>&amp;Import Cards…</source>
        <translation>Ka&amp;rten importieren…</translation>
    </message>
    <message>
        <source>Import cards</source>
        <translation>Karten importieren</translation>
    </message>
    <message>
        <source>&amp;Load Calls…</source>
        <translation>&amp;Ziehungen laden…</translation>
    </message>
    <message>
        <source>Load calls</source>
        <translation>Ziehungen laden</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Restore a &amp;Backup…</source>
        <translation>Si&amp;cherung wiederherstellen…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>Sc&amp;hließen</translation>
    </message>
    <message>
        <source>&amp;Paste Games, Cards or Calls</source>
        <translation>Spiele, Karten &amp;oder Ziehungen einfügen</translation>
    </message>
    <message>
        <source>Example night</source>
        <translation>Beispielabend</translation>
    </message>
    <message>
        <source>&amp;Scored Games</source>
        <translation>&amp;Punktespiele</translation>
    </message>
    <message>
        <source>Example games</source>
        <translation>Beispielspiele</translation>
    </message>
    <message>
        <source>Bingo &amp;Night</source>
        <translation>&amp;Bingoabend</translation>
    </message>
    <message>
        <source>&amp;Cards to Check</source>
        <translation>K&amp;arten zum Prüfen</translation>
    </message>
    <message>
        <source>Example cards</source>
        <translation>Beispielkarten</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Zuletzt &amp;geöffnet</translation>
    </message>
    <message>
        <source>Exa&amp;mples</source>
        <translation>Be&amp;ispiele</translation>
    </message>
    <message>
        <source>Scored games</source>
        <translation>Punktespiele</translation>
    </message>
    <message>
        <source>Cards to check</source>
        <translation>Karten zum Prüfen</translation>
    </message>
    <message>
        <source>The night was not started</source>
        <translation>Der Abend wurde nicht begonnen</translation>
    </message>
    <message>
        <source>Making the cards…</source>
        <translation>Karten werden erstellt…</translation>
    </message>
    <message>
        <source>Read the night&apos;s cards</source>
        <translation>Karten des Abends einlesen</translation>
    </message>
    <message>
        <source>Bingo night</source>
        <translation>Bingoabend</translation>
    </message>
    <message>
        <source>The books were not made</source>
        <translation>Die Hefte wurden nicht erstellt</translation>
    </message>
    <message>
        <source>&amp;Same books</source>
        <translation>&amp;Dieselben Hefte</translation>
    </message>
    <message>
        <source>&amp;Same cards</source>
        <translation>Dieselben Ka&amp;rten</translation>
    </message>
    <message>
        <source>&amp;New books</source>
        <translation>Neue Hef&amp;te</translation>
    </message>
    <message>
        <source>&amp;New cards</source>
        <translation>&amp;Neue Karten</translation>
    </message>
    <message>
        <source>Run this night again?</source>
        <translation>Diesen Abend noch einmal veranstalten?</translation>
    </message>
    <message>
        <source>A new night starts with the same programme, prices and look, and with no calls, sales or names. This night stays as it is. With new cards, paper that is left over from it no longer counts.</source>
        <translation>Ein neuer Abend beginnt mit demselben Programm, denselben Preisen und demselben Aussehen, ohne Ziehungen, Verkäufe und Namen. Dieser Abend bleibt, wie er ist. Mit neuen Karten gilt übrig gebliebenes Papier nicht mehr.</translation>
    </message>
    <message>
        <source>Word bingo</source>
        <translation>Wortbingo</translation>
    </message>
    <message>
        <source>“%1” was not started</source>
        <translation>„%1“ wurde nicht begonnen</translation>
    </message>
    <message>
        <source>%1 (kept with no name)</source>
        <translation>%1 (ohne Namen aufbewahrt)</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Noch nichts</translation>
    </message>
    <message>
        <source>Compare wit&amp;h an Output…</source>
        <translation>Mit einer Ausgabe &amp;vergleichen…</translation>
    </message>
    <message>
        <source>New &amp;Word or Picture Bingo</source>
        <translation>Neues &amp;Wort- oder Bilderbingo</translation>
    </message>
    <message>
        <source>&amp;Picture Bingo</source>
        <translation>B&amp;ilderbingo</translation>
    </message>
    <message>
        <source>Play these games again?</source>
        <translation>Diese Spiele noch einmal spielen?</translation>
    </message>
    <message>
        <source>They start in a new, unsaved copy, with the same list, players and design. This one keeps its results. With new cards, those that you have printed no longer count.</source>
        <translation>Sie beginnen in einer neuen, ungespeicherten Kopie mit derselben Liste, denselben Spielern und demselben Design. Diese hier behält ihre Ergebnisse. Mit neuen Karten gelten die gedruckten nicht mehr.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::Flashboard</name>
    <message>
        <source>Flashboard</source>
        <translation>Tafel</translation>
    </message>
    <message>
        <source>Leave (F11)</source>
        <translation>Verlassen (F11)</translation>
    </message>
</context>
<context>
    <name>bingo::ui::FlashboardControl</name>
    <message>
        <source>&amp;Flashboard</source>
        <translation>&amp;Tafel</translation>
    </message>
    <message>
        <source>Flashboard &amp;Display</source>
        <translation>&amp;Bildschirm der Tafel</translation>
    </message>
    <message>
        <source>L&amp;ight Flashboard</source>
        <translation>&amp;Helle Tafel</translation>
    </message>
    <message>
        <source>The flashboard&apos;s display is not there. Plug it in, or press F11 to use this one.</source>
        <translation>Der Bildschirm der Tafel fehlt. Schließen Sie ihn an, oder drücken Sie F11 für diesen.</translation>
    </message>
    <message>
        <source>The screen cannot be kept awake here. Switch off the screen saver yourself.</source>
        <translation>Der Bildschirm lässt sich hier nicht wach halten. Schalten Sie den Bildschirmschoner selbst aus.</translation>
    </message>
    <message>
        <source>%1, %2 × %3 (shows this window)</source>
        <translation>%1, %2 × %3 (zeigt dieses Fenster)</translation>
    </message>
    <message>
        <source>%1, %2 × %3</source>
        <translation>%1, %2 × %3</translation>
    </message>
    <message>
        <source>In a Window</source>
        <translation>In einem Fenster</translation>
    </message>
    <message>
        <source>Show your own page?</source>
        <translation>Tafel verlassen?</translation>
    </message>
    <message>
        <source>&amp;Show It</source>
        <translation>&amp;Verlassen</translation>
    </message>
    <message>
        <source>If the room sees this display, it may see which cards are close to winning, any answers, and the takings.</source>
        <translation>Wenn der Saal diesen Bildschirm sieht, sieht er womöglich, welche Karten kurz vor dem Gewinn stehen, die Antworten und die Einnahmen.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::GameActions</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Edit Game…</source>
        <translation>&amp;Spiel bearbeiten…</translation>
    </message>
    <message>
        <source>De&amp;lete Game</source>
        <translation>Spiel &amp;löschen</translation>
    </message>
    <message>
        <source>Delete game %1</source>
        <translation>Spiel %1 löschen</translation>
    </message>
    <message>
        <source>The game was deleted. Undo brings it back.</source>
        <translation>Das Spiel wurde gelöscht. Rückgängig holt es zurück.</translation>
    </message>
    <message>
        <source>Move Game &amp;Up</source>
        <translation>Spiel nach &amp;oben</translation>
    </message>
    <message>
        <source>Move Game Do&amp;wn</source>
        <translation>Spiel nach &amp;unten</translation>
    </message>
    <message>
        <source>&amp;Previous Game</source>
        <translation>&amp;Voriges Spiel</translation>
    </message>
    <message>
        <source>Ne&amp;xt Game</source>
        <translation>Nä&amp;chstes Spiel</translation>
    </message>
    <message>
        <source>&amp;Finish Game</source>
        <translation>Spiel &amp;beenden</translation>
    </message>
    <message>
        <source>&amp;Reopen Game</source>
        <translation>Spiel wiede&amp;r öffnen</translation>
    </message>
    <message>
        <source>Finish game</source>
        <translation>Spiel beenden</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>New game %1</source>
        <translation>Neues Spiel %1</translation>
    </message>
    <message>
        <source>Edit game %1</source>
        <translation>Spiel %1 bearbeiten</translation>
    </message>
    <message>
        <source>Swap games %1 and %2</source>
        <translation>Spiele %1 und %2 tauschen</translation>
    </message>
    <message>
        <source>The game was not added</source>
        <translation>Das Spiel wurde nicht hinzugefügt</translation>
    </message>
    <message>
        <source>The game was not moved</source>
        <translation>Das Spiel wurde nicht verschoben</translation>
    </message>
</context>
<context>
    <name>bingo::ui::GameDialog</name>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>&amp;Continue from the calls of the game before</source>
        <translation>&amp;Mit den Ziehungen des vorigen Spiels fortfahren</translation>
    </message>
    <message>
        <source>The first card to complete a pattern</source>
        <translation>Die erste Karte mit vollständigem Muster</translation>
    </message>
    <message>
        <source>The highest score</source>
        <translation>Die höchste Punktzahl</translation>
    </message>
    <message>
        <source>New game %1</source>
        <translation>Neues Spiel %1</translation>
    </message>
    <message>
        <source>Edit game %1</source>
        <translation>Spiel %1 bearbeiten</translation>
    </message>
    <message>
        <source>What was called in %1 stays called.</source>
        <translation>Was in %1 gezogen wurde, bleibt gezogen.</translation>
    </message>
    <message>
        <source>Add game</source>
        <translation>Spiel hinzufügen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Winner</source>
        <translation>&amp;Gewinner</translation>
    </message>
    <message>
        <source>&amp;Prize</source>
        <translation>&amp;Preis</translation>
    </message>
</context>
<context>
    <name>bingo::ui::GamesModel</name>
    <message>
        <source>No players yet</source>
        <translation>Noch keine Spieler</translation>
    </message>
    <message>
        <source>No calls yet</source>
        <translation>Noch keine Ziehung</translation>
    </message>
    <message>
        <source>No points yet</source>
        <translation>Noch keine Punkte</translation>
    </message>
    <message>
        <source>%1, %2 (tie)</source>
        <translation>%1, %2 (Gleichstand)</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 leads with %2</source>
        <translation>%1 führt: %2</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>%1 win</source>
        <translation>%1 gewinnen</translation>
    </message>
    <message>
        <source>then %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>dazu %1</translation>
    </message>
    <message>
        <source>Interval, %1 min</source>
        <translation>Pause, %1 Min.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Not ticked</source>
        <translation>Nicht angekreuzt</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <translation>Nicht geprüft: %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::GamesPanel</name>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
</context>
<context>
    <name>bingo::ui::GenerateDialog</name>
    <message>
        <source>75-ball cards with a free centre</source>
        <translation>75 Kugeln, mit freier Mitte</translation>
    </message>
    <message>
        <source>75-ball cards with no free cell</source>
        <translation>75 Kugeln, ohne freies Feld</translation>
    </message>
    <message>
        <source>1 to 75 in any position</source>
        <translation>1 bis 75 an beliebiger Stelle</translation>
    </message>
    <message>
        <source>1 to 25 in any position</source>
        <translation>1 bis 25 an beliebiger Stelle</translation>
    </message>
    <message>
        <source>90-ball tickets, in strips of six</source>
        <translation>90 Kugeln, in Sechserstreifen</translation>
    </message>
    <message>
        <source>80-ball cards</source>
        <translation>Karten für 80 Kugeln</translation>
    </message>
    <message>
        <source>30-ball cards</source>
        <translation>Karten für 30 Kugeln</translation>
    </message>
    <message>
        <source>Make shared prizes &amp;rarer too (takes a few seconds)</source>
        <translation>&amp;Auch geteilte Preise seltener machen (dauert etwas)</translation>
    </message>
    <message>
        <source>In the games that have not begun</source>
        <translation>In den nicht begonnenen Spielen</translation>
    </message>
    <message>
        <source>In a new file</source>
        <translation>In einer neuen Datei</translation>
    </message>
    <message>
        <source>Make a fair deck</source>
        <translation>Fairen Satz erstellen</translation>
    </message>
    <message>
        <source>This deck&apos;s words and pictures</source>
        <translation>Wörter und Bilder dieses Satzes</translation>
    </message>
    <message>
        <source>Note it to make this deck again</source>
        <translation>Notieren, um den Satz neu zu erstellen</translation>
    </message>
    <message>
        <source>Make the cards</source>
        <translation>Karten erstellen</translation>
    </message>
    <message>
        <source>&amp;Number of cards</source>
        <translation>Anzahl der &amp;Karten</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>A&amp;rt</translation>
    </message>
    <message>
        <source>No two cards win on
the same numbers in</source>
        <translation>Keine zwei Karten gewinnen
mit denselben Zahlen bei</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>&amp;Use them</source>
        <translation>&amp;Verwenden</translation>
    </message>
    <message>
        <source>No two faces will be the same, and every number is used about equally often.</source>
        <translation>Keine zwei Karten sind gleich, und jede Zahl kommt etwa gleich oft vor.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::HelpActions</name>
    <message>
        <source>&amp;Rules and Equivalence</source>
        <translation>&amp;Regeln und Gleichwertigkeit</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Bingo Desk</source>
        <translation>Über &amp;Bingo Desk</translation>
    </message>
    <message>
        <source>Bingo Desk %1</source>
        <translation>Bingo Desk %1</translation>
    </message>
    <message>
        <source>Plays bingo games and checks cards for equivalence.</source>
        <translation>Leitet Bingospiele und prüft Karten auf Gleichwertigkeit.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation>Freie Software unter der MIT-Lizenz, erstellt mit Qt %1.</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>In the call entry: call what is typed</source>
        <translation>Im Zahlenfeld: Getipptes aufrufen</translation>
    </message>
    <message>
        <source>In the empty call entry of a night: the step that is offered</source>
        <translation>Im leeren Zahlenfeld eines Abends: der angebotene Schritt</translation>
    </message>
    <message>
        <source>In a claim: judge what is typed, or with nothing typed announce the winners</source>
        <translation>In einer Meldung: Getipptes prüfen oder, ohne Eingabe, die Gewinner verkünden</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>Auf, Ab</translation>
    </message>
    <message>
        <source>In the empty call entry: the previous or next game</source>
        <translation>Im leeren Zahlenfeld: das vorige oder nächste Spiel</translation>
    </message>
    <message>
        <source>Arrows, Space</source>
        <translation>Pfeile, Leertaste</translation>
    </message>
    <message>
        <source>On the number board or a pattern: move, and press a cell</source>
        <translation>Auf dem Zahlenbrett oder Muster: bewegen und ein Feld drücken</translation>
    </message>
    <message>
        <source>Enter, Delete</source>
        <translation>Enter, Entf</translation>
    </message>
    <message>
        <source>On a card: edit or remove it</source>
        <translation>Auf einer Karte: bearbeiten oder entfernen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back to the call entry, and from there to the live game</source>
        <translation>Zurück zum Zahlenfeld und von dort zum Live-Spiel</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>Links, Rechts</translation>
    </message>
    <message>
        <source>In the empty call entry or the list of calls: a call back or on</source>
        <translation>Im leeren Eingabefeld oder in der Liste der Ziehungen: eine Ziehung zurück oder vor</translation>
    </message>
</context>
<context>
    <name>bingo::ui::HistoryActions</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>Wiederholen: %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ImportDialog</name>
    <message>
        <source>F&amp;irst Card</source>
        <translation>&amp;Erste Karte</translation>
    </message>
    <message>
        <source>Las&amp;t Card</source>
        <translation>&amp;Letzte Karte</translation>
    </message>
    <message>
        <source>Chec&amp;k for cards that always win together</source>
        <translation>&amp;Nach Karten suchen, die immer zusammen gewinnen</translation>
    </message>
    <message>
        <source>Import cards from %1</source>
        <translation>Karten aus %1 importieren</translation>
    </message>
    <message>
        <source>Start a new file with them</source>
        <translation>Damit eine neue Datei beginnen</translation>
    </message>
    <message>
        <source>Make them a new deck, with a new game</source>
        <translation>Als neuen Satz, mit neuem Spiel</translation>
    </message>
    <message>
        <source>Add them to this game&apos;s deck</source>
        <translation>Zum Satz dieses Spiels hinzufügen</translation>
    </message>
    <message>
        <source>Use them in place of this night&apos;s cards</source>
        <translation>Statt der Karten dieses Abends nutzen</translation>
    </message>
    <message>
        <source>Where the cards go</source>
        <translation>Wohin die Karten kommen</translation>
    </message>
    <message>
        <source>The cards as read</source>
        <translation>Die gelesenen Karten</translation>
    </message>
    <message>
        <source>Problems and warnings</source>
        <translation>Probleme und Warnungen</translation>
    </message>
    <message>
        <source>The reading was cancelled</source>
        <translation>Das Lesen wurde abgebrochen</translation>
    </message>
    <message>
        <source>O&amp;ptions</source>
        <translation>&amp;Optionen</translation>
    </message>
    <message>
        <source>Reading “%1”…</source>
        <translation>„%1“ wird gelesen…</translation>
    </message>
    <message>
        <source>Leave out the cards whose numbers are taken?</source>
        <translation>Karten mit vergebenen Nummern auslassen?</translation>
    </message>
    <message>
        <source>&amp;Leave Them Out</source>
        <translation>&amp;Auslassen</translation>
    </message>
    <message>
        <source>To keep both, tick the box under the file and name these, as in Red-1.</source>
        <translation>Um beide zu behalten, kreuzen Sie das Kästchen unter der Datei an und benennen Sie diese, etwa Rot-1.</translation>
    </message>
    <message>
        <source>Reading the cards again…</source>
        <translation>Karten werden neu gelesen…</translation>
    </message>
    <message>
        <source>Import %1, leave out %2</source>
        <translation>%1 importieren, %2 auslassen</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Tick what is to be imported</source>
        <translation>Kreuzen Sie an, was importiert werden soll</translation>
    </message>
    <message>
        <source>The deck has all these cards already</source>
        <translation>Der Satz hat all diese Karten schon</translation>
    </message>
    <message>
        <source>They may have been imported before.</source>
        <translation>Vielleicht wurden sie schon importiert.</translation>
    </message>
    <message>
        <source>Other cards have these card numbers already</source>
        <translation>Andere Karten haben diese Nummern schon</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more have problems, and would be left out.</source>
        <translation>
            <numerusform>%Ln weitere hat ein Problem und würde ausgelassen.</numerusform>
            <numerusform>%Ln weitere haben Probleme und würden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare the first and the last card with the paper.</source>
        <translation>Vergleichen Sie die erste und die letzte Karte mit dem Papier.</translation>
    </message>
    <message>
        <source>Only a warning. %1</source>
        <translation>Nur eine Warnung. %1</translation>
    </message>
    <message>
        <source>They can still become a new deck, or start a new file: choose below.</source>
        <translation>Sie können noch ein neuer Satz oder eine neue Datei werden: Wählen Sie unten.</translation>
    </message>
    <message>
        <source>No problems. No two faces are the same, here or in the deck.</source>
        <translation>Keine Probleme. Keine zwei Karten sind gleich, weder hier noch im Satz.</translation>
    </message>
    <message>
        <source>No problems. No two faces are the same, and no number is too common or missing.</source>
        <translation>Keine Probleme. Keine zwei Karten sind gleich, und keine Zahl ist zu häufig oder fehlt.</translation>
    </message>
    <message>
        <source>Up&amp;date My Cards</source>
        <translation>Meine Karten &amp;aktualisieren</translation>
    </message>
    <message>
        <source>If this is a corrected file, update your cards. You will first see what changes.</source>
        <translation>Ist dies eine korrigierte Datei, aktualisieren Sie Ihre Karten. Sie sehen zuerst, was sich ändert.</translation>
    </message>
    <message>
        <source>Update %1, leave out %2</source>
        <translation>%1 aktualisieren, %2 weglassen</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>%1 aktualisieren</translation>
    </message>
    <message>
        <source>Please choose, with a printed card at hand</source>
        <translation>Bitte wählen Sie, mit einer gedruckten Karte zur Hand</translation>
    </message>
    <message>
        <source>The deck has most of these cards already</source>
        <translation>Der Satz hat die meisten dieser Karten schon</translation>
    </message>
    <message>
        <source>No cards can be imported yet</source>
        <translation>Noch lassen sich keine Karten importieren</translation>
    </message>
    <message>
        <source>No problems. No two cards are the same.</source>
        <translation>Keine Probleme. Keine zwei Karten sind gleich.</translation>
    </message>
    <message>
        <source>Update my cards: this file corrects them</source>
        <translation>Meine Karten mit dieser Datei berichtigen</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ImportOptions</name>
    <message>
        <source>Commas</source>
        <translation>Kommas</translation>
    </message>
    <message>
        <source>Semicolons</source>
        <translation>Semikolons</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Tabulatoren</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Striche</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>By rows</source>
        <translation>Nach Reihen</translation>
    </message>
    <message>
        <source>By columns</source>
        <translation>Nach Spalten</translation>
    </message>
    <message>
        <source>Play the centre &amp;free, even if
a number is printed there</source>
        <translation>&amp;Mitte frei spielen, auch wenn
dort eine Zahl gedruckt ist</translation>
    </message>
    <message>
        <source>&amp;Separators</source>
        <translation>&amp;Trennzeichen</translation>
    </message>
    <message>
        <source>Numbers &amp;run</source>
        <translation>&amp;Zahlen laufen</translation>
    </message>
    <message>
        <source>&amp;Highest ball</source>
        <translation>&amp;Höchste Kugel</translation>
    </message>
    <message>
        <source>As found</source>
        <translation>Wie erkannt</translation>
    </message>
    <message>
        <source>They hold the &amp;words of a list…</source>
        <translation>Sie zeigen &amp;Wörter einer Liste…</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Erkannt: %1</translation>
    </message>
    <message>
        <source>Cop&amp;y as command-line options</source>
        <translation>Als &amp;Befehlszeilenoptionen kopieren</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ImportPreview</name>
    <message>
        <source>Card %1</source>
        <translation>Karte %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>bingo::ui::InvitationPanel</name>
    <message>
        <source>This computer only, to try it out</source>
        <translation>Nur dieser Computer, zum Ausprobieren</translation>
    </message>
    <message>
        <source>Wi-Fi: %1 (%2)</source>
        <translation>WLAN: %1 (%2)</translation>
    </message>
    <message>
        <source>Cable or other: %1 (%2)</source>
        <translation>Kabel oder anderes: %1 (%2)</translation>
    </message>
    <message>
        <source>No phone can reach this address. It opens only on this computer.</source>
        <translation>Kein Handy erreicht diese Adresse. Sie öffnet sich nur auf diesem Computer.</translation>
    </message>
    <message>
        <source>For the sign and the screen</source>
        <translation>Für Aushang und Tafel</translation>
    </message>
    <message>
        <source>Let players use their phones</source>
        <translation>Mit dem Handy mitspielen lassen</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>This computer serves the cards and the board to the phones on its own Wi-Fi. Nobody needs the internet, an app or an account, and paper plays alongside.</source>
        <translation>Dieser Computer liefert Karten und Tafel an die Handys in seinem WLAN. Niemand braucht Internet, eine App oder ein Konto, und Papier spielt daneben mit.</translation>
    </message>
    <message>
        <source>A phone cannot connect?</source>
        <translation>Ein Handy verbindet sich nicht?</translation>
    </message>
    <message>
        <source>Back to the players</source>
        <translation>Zurück zu den Mitspielenden</translation>
    </message>
    <message>
        <source>This computer is on no network. Connect it to the Wi-Fi, and look again.</source>
        <translation>Dieser Computer ist in keinem Netzwerk. Verbinden Sie ihn mit dem WLAN, und suchen Sie erneut.</translation>
    </message>
    <message>
        <source>Choose the network that the phones are on.</source>
        <translation>Wählen Sie das Netzwerk, in dem die Handys sind.</translation>
    </message>
    <message>
        <source>Switch phones on</source>
        <translation>Handys einschalten</translation>
    </message>
    <message>
        <source>Show the room</source>
        <translation>Dem Saal zeigen</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Erneut suchen</translation>
    </message>
    <message>
        <source>Print a sign…</source>
        <translation>Aushang drucken…</translation>
    </message>
    <message>
        <source>Wi-Fi name</source>
        <translation>WLAN-Name</translation>
    </message>
    <message>
        <source>For a television: %1</source>
        <translation>Für einen Fernseher: %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::JobProgress</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu starten</translation>
    </message>
</context>
<context>
    <name>bingo::ui::JoiningPanel</name>
    <message>
        <source>Make room for %1 more</source>
        <translation>Platz für %1 weitere</translation>
    </message>
    <message>
        <source>Switch phones off</source>
        <translation>Handys ausschalten</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Anmeldung</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>Markieren</translation>
    </message>
    <message>
        <source>Otherwise players tap each call, as on paper.</source>
        <translation>Sonst wird jede Ziehung angetippt, wie auf Papier.</translation>
    </message>
    <message>
        <source>Each book or card has a phone code. It is printed on it, and the Door page shows it. It opens those cards once they are sold.</source>
        <translation>Jedes Heft und jede Karte hat einen Handy-Code. Er ist aufgedruckt, und die Seite Kasse zeigt ihn. Er öffnet die Karten, sobald sie verkauft sind.</translation>
    </message>
    <message>
        <source>Whoever types a name becomes a player, from the next game if one has begun.</source>
        <translation>Wer einen Namen eingibt, spielt mit; ab dem nächsten Spiel, falls eines läuft.</translation>
    </message>
    <message>
        <source>Whoever types a name gets a card that is set aside for phones, and is never printed. It plays from the next game if one has begun.</source>
        <translation>Wer einen Namen eingibt, bekommt eine Karte, die für Handys zurückgelegt ist und nie gedruckt wird. Läuft ein Spiel, gilt sie ab dem nächsten.</translation>
    </message>
    <message>
        <source>The last game has begun, so nobody can join.</source>
        <translation>Das letzte Spiel hat begonnen, also kann niemand mehr dazukommen.</translation>
    </message>
    <message>
        <source>There is no room for anybody else.</source>
        <translation>Es ist kein Platz mehr frei.</translation>
    </message>
    <message numerus="yes">
        <source>There is room for %Ln more player(s).</source>
        <translation>
            <numerusform>Es ist noch Platz für %Ln Person.</numerusform>
            <numerusform>Es ist noch Platz für %Ln Personen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Joining is open</source>
        <translation>Anmeldung ist offen</translation>
    </message>
    <message>
        <source>Phones mark by themselves</source>
        <translation>Handys markieren selbst</translation>
    </message>
    <message>
        <source>Cards for each new player</source>
        <translation>Karten je neue Person</translation>
    </message>
    <message>
        <source>Nobody plays on paper</source>
        <translation>Niemand spielt auf Papier</translation>
    </message>
    <message>
        <source>Take the paper cards out of play</source>
        <translation>Papierkarten aus dem Spiel nehmen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln paper card(s) are in play too.</source>
        <translation>
            <numerusform>Auch %Ln Papierkarte ist im Spiel.</numerusform>
            <numerusform>Auch %Ln Papierkarten sind im Spiel.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::LanguageActions</name>
    <message>
        <source>As the &amp;System</source>
        <translation>&amp;Wie das System</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <extracomment>Keep the English word too, for someone who has landed in a language that they cannot read.</extracomment>
        <translation>&amp;Sprache (Language)</translation>
    </message>
</context>
<context>
    <name>bingo::ui::LargeCard</name>
    <message>
        <source>The card on show</source>
        <translation>Die gezeigte Karte</translation>
    </message>
    <message>
        <source>A free cell</source>
        <translation>Ein freies Feld</translation>
    </message>
    <message>
        <source>%1 has been called.</source>
        <translation>%1 wurde gezogen.</translation>
    </message>
    <message>
        <source>Press to call %1.</source>
        <translation>Drücken, um %1 aufzurufen.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::Legend</name>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Called</source>
        <translation>Gezogen</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Middle of a square</source>
        <translation>Quadratmitte</translation>
    </message>
    <message>
        <source>Closest shape</source>
        <translation>Nächste Form</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Vollständig</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ListDialog</name>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Tabulatoren</translation>
    </message>
    <message>
        <source>Commas</source>
        <translation>Kommas</translation>
    </message>
    <message>
        <source>Semicolons</source>
        <translation>Semikolons</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Striche</translation>
    </message>
    <message>
        <source>Dashes</source>
        <translation>Striche</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>The list&apos;s cells</source>
        <translation>Die Zellen der Liste</translation>
    </message>
    <message>
        <source>Columns are &amp;parted by</source>
        <translation>Spalten &amp;trennen</translation>
    </message>
    <message>
        <source>&amp;Use This List</source>
        <translation>Diese Liste &amp;verwenden</translation>
    </message>
    <message>
        <source>Say what each column is, and untick the lines to leave out.</source>
        <translation>Geben Sie an, was jede Spalte ist, und entfernen Sie den Haken bei Zeilen, die wegbleiben.</translation>
    </message>
    <message>
        <source>The list cannot be used like this</source>
        <translation>So lässt sich die Liste nicht verwenden</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Take the &amp;hidden rows and columns too</source>
        <translation>Auch &amp;ausgeblendete Zeilen und Spalten nehmen</translation>
    </message>
    <message>
        <source>%1 Please check how it is read below.</source>
        <translation>%1 Bitte prüfen Sie unten, wie gelesen wird.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ListPanel</name>
    <message>
        <source>Free centre</source>
        <translation>Freie Mitte</translation>
    </message>
    <message>
        <source>Words under the pictures</source>
        <translation>Bilder beschriften</translation>
    </message>
    <message>
        <source>Music bingo</source>
        <translation>Musikbingo</translation>
    </message>
    <message>
        <source>Pick %1 for me</source>
        <translation>%1 für mich auswählen</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Alle anhaken</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>Alle abwählen</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Remove row</source>
        <translation>Zeile entfernen</translation>
    </message>
    <message numerus="yes">
        <source>Paste %Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile einfügen</numerusform>
            <numerusform>%Ln Zeilen einfügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose Pictures…</source>
        <translation>Bilder wählen…</translation>
    </message>
    <message>
        <source>Choose pictures</source>
        <translation>Bilder wählen</translation>
    </message>
    <message>
        <source>All in a Folder…</source>
        <translation>Alle in einem Ordner…</translation>
    </message>
    <message>
        <source>Choose a folder of pictures</source>
        <translation>Ordner mit Bildern wählen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Add pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Open a List…</source>
        <translation>Liste öffnen…</translation>
    </message>
    <message>
        <source>Open a list of words</source>
        <translation>Wortliste öffnen</translation>
    </message>
    <message>
        <source>Save the List…</source>
        <translation>Liste speichern…</translation>
    </message>
    <message>
        <source>Swap the Two Columns</source>
        <translation>Die beiden Spalten tauschen</translation>
    </message>
    <message>
        <source>Swap the columns</source>
        <translation>Spalten tauschen</translation>
    </message>
    <message>
        <source>Add Another Clue</source>
        <translation>Weiteren Hinweis hinzufügen</translation>
    </message>
    <message>
        <source>Add another clue</source>
        <translation>Weiteren Hinweis hinzufügen</translation>
    </message>
    <message>
        <source>Remove All Rows</source>
        <translation>Alle Zeilen entfernen</translation>
    </message>
    <message>
        <source>Remove all rows</source>
        <translation>Alle Zeilen entfernen</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Change the size</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Keep whole</source>
        <translation>Ganz lassen</translation>
    </message>
    <message>
        <source>Split the lines</source>
        <translation>Zeilen teilen</translation>
    </message>
    <message>
        <source>There is a list already</source>
        <translation>Es gibt schon eine Liste</translation>
    </message>
    <message>
        <source>Either can be undone.</source>
        <translation>Beides lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>&amp;Replace It</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>&amp;Add to It</source>
        <translation>Er&amp;gänzen</translation>
    </message>
    <message>
        <source>Open a list</source>
        <translation>Liste öffnen</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln picture(s)</source>
        <translation>
            <numerusform>%Ln Bild hinzufügen</numerusform>
            <numerusform>%Ln Bilder hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln song(s)</source>
        <translation>
            <numerusform>%Ln Lied</numerusform>
            <numerusform>%Ln Lieder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) or picture(s)</source>
        <translation>
            <numerusform>%Ln Wort oder Bild</numerusform>
            <numerusform>%Ln Wörter oder Bilder</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, from %2 rows</source>
        <translation>%1, aus %2 Zeilen</translation>
    </message>
    <message>
        <source>Is this a whole list? Split gives %1 rows, starting with “%2”.</source>
        <translation>Ist das eine ganze Liste? Teilen ergibt %1 Zeilen, zuerst „%2“.</translation>
    </message>
    <message>
        <source>Split lines such as “%1”? Choose the song. The rest is its artist.</source>
        <translation>Zeilen wie „%1“ teilen? Wählen Sie das Lied. Der Rest ist der Interpret.</translation>
    </message>
    <message>
        <source>Split lines such as “%1”? Choose what goes on the cards. The rest is its clue.</source>
        <translation>Zeilen wie „%1“ teilen? Wählen Sie, was auf die Karten kommt. Der Rest ist der Hinweis.</translation>
    </message>
    <message>
        <source>Tick or untick the selected rows</source>
        <translation>Markierte Zeilen an- oder abwählen</translation>
    </message>
</context>
<context>
    <name>bingo::ui::LogDialog</name>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>Zurückgenommen</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Everything done in these games, newest first. Undo adds to the log and never erases from it.</source>
        <translation>Alles, was in diesen Spielen geschah, das Neueste zuerst. Rückgängig ergänzt das Protokoll und löscht nie daraus.</translation>
    </message>
    <message>
        <source>Export the log</source>
        <translation>Protokoll exportieren</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>bingo::ui::MainWindow</name>
    <message>
        <source>Door</source>
        <translation>Kasse</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>B&amp;earbeiten</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>Sp&amp;iel</translation>
    </message>
    <message>
        <source>C&amp;alls</source>
        <translation>&amp;Ziehungen</translation>
    </message>
    <message>
        <source>&amp;Cards</source>
        <translation>K&amp;arten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Ansi&amp;cht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Hil&amp;fe</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>S&amp;pielen</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>&amp;Ergebnisse</translation>
    </message>
    <message>
        <source>&amp;Equivalence</source>
        <translation>Ver&amp;gleich</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <translation>&amp;Chancen</translation>
    </message>
    <message>
        <source>Te&amp;xt</source>
        <translation>Te&amp;xt</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Handys</translation>
    </message>
</context>
<context>
    <name>bingo::ui::MatchKeeper</name>
    <message>
        <source>Start from “%1”</source>
        <translation>Beginn mit „%1“</translation>
    </message>
    <message>
        <source>it holds no games</source>
        <translation>sie enthält keine Spiele</translation>
    </message>
    <message>
        <source>Making it safe…</source>
        <translation>Wird gesichert…</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Bingo Desk files (*.bingo)</source>
        <translation>Bingo-Desk-Dateien (*.bingo)</translation>
    </message>
    <message>
        <source>Saved. Every change is saved as you make it.</source>
        <translation>Gespeichert. Jede Änderung wird sofort gespeichert.</translation>
    </message>
    <message>
        <source>“%1” could not be opened</source>
        <translation>„%1“ ließ sich nicht öffnen</translation>
    </message>
    <message>
        <source>Discard “%1”?</source>
        <translation>„%1“ verwerfen?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Nothing was discarded</source>
        <translation>Nichts wurde verworfen</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Changes kept. Save to give them a name.</source>
        <translation>Automatisch gesichert, noch ohne Dateinamen.</translation>
    </message>
    <message>
        <source>Nothing to save yet</source>
        <translation>Noch nichts zu speichern</translation>
    </message>
    <message>
        <source>Opened from %1, unchanged</source>
        <translation>Geöffnet aus %1, unverändert</translation>
    </message>
    <message>
        <source>“%1” is not saved</source>
        <translation>„%1“ ist nicht gespeichert</translation>
    </message>
    <message>
        <source>Save it, or what is not on the disk will be lost.</source>
        <translation>Speichern Sie, sonst geht verloren, was nicht auf dem Datenträger ist.</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>&amp;Speichern unter…</translation>
    </message>
    <message>
        <source>Keep your work on “%1”?</source>
        <translation>Ihre Arbeit an „%1“ behalten?</translation>
    </message>
    <message>
        <source>If you keep it for later, the first screen offers to resume it.</source>
        <translation>Wenn Sie sie aufbewahren, bietet der Startbildschirm an, sie fortzusetzen.</translation>
    </message>
    <message>
        <source>&amp;Keep for Later</source>
        <translation>&amp;Für später aufbewahren</translation>
    </message>
    <message>
        <source>“%1” is typed, but has not been called</source>
        <translation>„%1“ ist getippt, aber nicht aufgerufen</translation>
    </message>
    <message>
        <source>To call it, choose Cancel and press Enter.</source>
        <translation>Zum Aufrufen wählen Sie Abbrechen und drücken Enter.</translation>
    </message>
    <message>
        <source>&amp;Leave It Uncalled</source>
        <translation>&amp;Nicht aufrufen</translation>
    </message>
    <message>
        <source>Backing up the file that is there…</source>
        <translation>Die vorhandene Datei wird gesichert…</translation>
    </message>
    <message>
        <source>The file was not saved</source>
        <translation>Die Datei wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Something else has changed “%1”</source>
        <translation>Etwas anderes hat „%1“ geändert</translation>
    </message>
    <message>
        <source>It has been replaced, or changed by another window or program, so it is left as it is. Save these games under another name to keep both.</source>
        <translation>Die Datei wurde ersetzt oder von einem anderen Fenster oder Programm geändert und bleibt daher, wie sie ist. Speichern Sie diese Spiele unter anderem Namen, um beides zu behalten.</translation>
    </message>
    <message>
        <source>Making a backup…</source>
        <translation>Sicherung wird angelegt…</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (nicht gespeichert)</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Text (*.txt)</translation>
    </message>
    <message>
        <source>Changes kept. Save writes them to %1.</source>
        <translation>Änderungen gesichert. Speichern schreibt sie in %1.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Changes kept. %1 is read-only, so Save makes a copy.</source>
        <translation>Änderungen gesichert. %1 ist schreibgeschützt, daher legt Speichern eine Kopie an.</translation>
    </message>
    <message>
        <source>%1 is up to date</source>
        <translation>%1 ist auf dem neuesten Stand</translation>
    </message>
</context>
<context>
    <name>bingo::ui::MistakeNotice</name>
    <message>
        <source>Show the mistake</source>
        <translation>Fehler zeigen</translation>
    </message>
    <message>
        <source>The text has a mistake. This page shows how things stood before it.</source>
        <translation>Der Text hat einen Fehler. Diese Seite zeigt den Stand davor.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::MoreBooksDialog</name>
    <message>
        <source>Add more books</source>
        <translation>Hefte ergänzen</translation>
    </message>
    <message>
        <source>&amp;Books to add</source>
        <translation>&amp;Zusätzliche Hefte</translation>
    </message>
    <message>
        <source>&amp;Add the books</source>
        <translation>&amp;Hefte hinzufügen</translation>
    </message>
    <message>
        <source>Next you print the new ones: %1. The books that you have stay as they are.</source>
        <translation>Danach drucken Sie die neuen: %1. Die vorhandenen Hefte bleiben, wie sie sind.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::NewMatchDialog</name>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Open an example</source>
        <translation>Beispiel öffnen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
</context>
<context>
    <name>bingo::ui::NicknamesDialog</name>
    <message>
        <source>Nicknames of the 90 balls</source>
        <translation>Spitznamen der 90 Kugeln</translation>
    </message>
    <message>
        <source>&amp;Show and speak them in 90-ball games</source>
        <translation>&amp;Bei 90 Kugeln zeigen und ansagen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>&amp;Traditional ones</source>
        <translation>&amp;Die überlieferten</translation>
    </message>
</context>
<context>
    <name>bingo::ui::NightActions</name>
    <message>
        <source>Cards in &amp;Play…</source>
        <translation>&amp;Karten im Spiel…</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Kasse</translation>
    </message>
    <message>
        <source>Cards in play</source>
        <translation>Karten im Spiel</translation>
    </message>
    <message>
        <source>Timed calling has stopped. %1</source>
        <translation>Die Automatik hat angehalten. %1</translation>
    </message>
    <message>
        <source>The Roo&amp;m Sees</source>
        <translation>&amp;Der Saal sieht</translation>
    </message>
    <message>
        <source>Set the cards in play</source>
        <translation>Karten im Spiel festlegen</translation>
    </message>
    <message>
        <source>Sell at the Doo&amp;r</source>
        <translation>An der Kasse &amp;verkaufen</translation>
    </message>
</context>
<context>
    <name>bingo::ui::NightDialog</name>
    <message>
        <source>As the room sees it</source>
        <translation>Wie der Saal ihn sieht</translation>
    </message>
    <message>
        <source>75-ball: 5×5 cards</source>
        <translation>75 Kugeln: 5×5-Karten</translation>
    </message>
    <message>
        <source>90-ball: one line, two lines and full house</source>
        <translation>90 Kugeln: eine Linie, zwei, volles Haus</translation>
    </message>
    <message>
        <source>90-ball tambola: all prizes at the same time</source>
        <translation>Tambola mit 90: alle Preise zugleich</translation>
    </message>
    <message>
        <source>80-ball: 4×4 cards</source>
        <translation>80 Kugeln: 4×4-Karten</translation>
    </message>
    <message>
        <source>30-ball: 3×3 cards</source>
        <translation>30 Kugeln: 3×3-Karten</translation>
    </message>
    <message>
        <source>Make new cards</source>
        <translation>Neue Karten erstellen</translation>
    </message>
    <message>
        <source>Read the cards from a file</source>
        <translation>Karten aus einer Datei lesen</translation>
    </message>
    <message>
        <source>No cards: only call</source>
        <translation>Keine Karten: nur aufrufen</translation>
    </message>
    <message>
        <source>Make books to sell, with a page for each game</source>
        <translation>Hefte zum Verkauf erstellen, eine Seite je Spiel</translation>
    </message>
    <message>
        <source>S&amp;kip the columns that a pattern does not use</source>
        <translation>&amp;Vom Muster ungenutzte Spalten auslassen</translation>
    </message>
    <message>
        <source>A &amp;win must include the last call</source>
        <translation>&amp;Gewinn nur mit der letzten Ziehung</translation>
    </message>
    <message>
        <source>New bingo night</source>
        <translation>Neuer Bingoabend</translation>
    </message>
    <message>
        <source>Title and programme</source>
        <translation>Titel und Programm</translation>
    </message>
    <message>
        <source>St&amp;art</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>Ü&amp;bernehmen</translation>
    </message>
    <message>
        <source> strips of six</source>
        <translation> Sechserstreifen</translation>
    </message>
    <message>
        <source> cards</source>
        <translation> Karten</translation>
    </message>
    <message>
        <source>Number of strips</source>
        <translation>Anzahl der Streifen</translation>
    </message>
    <message>
        <source>Number of cards</source>
        <translation>Anzahl der Karten</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>K&amp;ind</source>
        <translation>&amp;Art</translation>
    </message>
    <message>
        <source>&amp;Cards</source>
        <translation>&amp;Karten</translation>
    </message>
    <message>
        <source>Add a &amp;game</source>
        <translation>+ Spi&amp;el</translation>
    </message>
    <message>
        <source>Add a &amp;stage</source>
        <translation>+ St&amp;ufe</translation>
    </message>
    <message>
        <source>Add a pri&amp;ze</source>
        <translation>+ &amp;Preis</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>E&amp;ntfernen</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>Na&amp;ch unten</translation>
    </message>
    <message>
        <source>&amp;Programme: type in a cell or double-click it, and drag a game to move it. A stage follows the row above and keeps its marks. A prize is played for at the same time.</source>
        <translation>Programm: In eine &amp;Zelle tippen oder doppelklicken, ein Spiel zum Verschieben ziehen. Eine Stufe folgt auf die Zeile darüber und behält deren Markierungen. Ein weiterer Preis läuft parallel.</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>Logo wählen</translation>
    </message>
    <message>
        <source>“%1” cannot be the logo</source>
        <translation>„%1“ kann nicht das Logo sein</translation>
    </message>
    <message>
        <source>Add a &amp;logo…</source>
        <translation>&amp;Logo hinzufügen…</translation>
    </message>
    <message>
        <source>Remove the &amp;logo</source>
        <translation>Logo ent&amp;fernen</translation>
    </message>
    <message>
        <source>Bingo Desk draws them</source>
        <translation>Bingo Desk zieht sie</translation>
    </message>
    <message>
        <source>From a real cage: I type or click each one</source>
        <translation>Aus einer echten Trommel: Ich tippe oder klicke jede</translation>
    </message>
    <message>
        <source>&amp;Balls</source>
        <translation>Zie&amp;hung</translation>
    </message>
    <message>
        <source>Sn&amp;owball…</source>
        <translation>&amp;Jackpot…</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
</context>
<context>
    <name>bingo::ui::NumberBoard</name>
    <message>
        <source>Number board</source>
        <translation>Zahlenbrett</translation>
    </message>
    <message>
        <source>%1 was call %2. Press to correct it.</source>
        <translation>%1 war Ziehung %2. Drücken zum Korrigieren.</translation>
    </message>
    <message>
        <source>%1 was call %2. Press to take it back.</source>
        <translation>%1 war Ziehung %2. Drücken zum Zurücknehmen.</translation>
    </message>
    <message>
        <source>%1 is in a column that is skipped. Press to call it all the same.</source>
        <translation>%1 steht in einer ausgelassenen Spalte. Drücken, um trotzdem aufzurufen.</translation>
    </message>
    <message>
        <source>%1 would complete a card. Press to call it.</source>
        <translation>%1 würde eine Karte vervollständigen. Drücken zum Aufrufen.</translation>
    </message>
    <message>
        <source>Press to call %1.</source>
        <translation>Drücken, um %1 aufzurufen.</translation>
    </message>
    <message>
        <source>%1 has been found. Press to untick it.</source>
        <translation>%1 ist gefunden. Drücken entfernt den Haken.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::NumberStrip</name>
    <message>
        <source>Numbers: %1</source>
        <translation>Zahlen: %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::OddsChart</name>
    <message>
        <source>mean %1 calls</source>
        <translation>im Mittel %1 Ziehungen</translation>
    </message>
    <message>
        <source>1 in %1</source>
        <translation>1 von %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>bingo::ui::OddsPage</name>
    <message>
        <source>From %1 simulated games. The true figure lies within the ± margin 19 times in 20.</source>
        <translation>Aus %1 simulierten Spielen. Der wahre Wert liegt in 19 von 20 Fällen innerhalb der ±-Spanne.</translation>
    </message>
    <message>
        <source>The prize will hardly ever be shared.</source>
        <translation>Der Preis wird fast nie geteilt.</translation>
    </message>
    <message>
        <source>The prize will be shared.</source>
        <translation>Der Preis wird geteilt.</translation>
    </message>
    <message>
        <source>%1 games in 100 will be shared.</source>
        <translation>%1 von 100 Spielen werden geteilt.</translation>
    </message>
    <message>
        <source>One game in %1 will be shared.</source>
        <translation>Eines von %1 Spielen wird geteilt.</translation>
    </message>
    <message>
        <source>From this call</source>
        <translation>Ab dieser Ziehung</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Von Beginn an</translation>
    </message>
    <message>
        <source>The call on which the game ends · solid bars are 8 games in 10</source>
        <translation>Ziehung, mit der das Spiel endet · volle Balken sind 8 von 10 Spielen</translation>
    </message>
    <message>
        <source>The players&apos; cards, likeliest first</source>
        <translation>Die Karten, aussichtsreichste zuerst</translation>
    </message>
    <message>
        <source>Where the simulated games start</source>
        <translation>Wo die simulierten Spiele beginnen</translation>
    </message>
    <message>
        <source>The odds were not worked out</source>
        <translation>Die Chancen wurden nicht berechnet</translation>
    </message>
    <message>
        <source>The odds could not be worked out</source>
        <translation>Die Chancen ließen sich nicht berechnen</translation>
    </message>
    <message>
        <source>Calls in the &amp;whole game</source>
        <translation>&amp;Ziehungen im ganzen Spiel</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Each card&apos;s chance of winning</source>
        <translation>Gewinnchance jeder Karte</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>Chancen werden berechnet…</translation>
    </message>
    <message>
        <source>No cards are in play.</source>
        <translation>Keine Karten sind im Spiel.</translation>
    </message>
    <message>
        <source>One card with a free cell</source>
        <translation>Eine Karte mit freiem Feld</translation>
    </message>
    <message>
        <source>One card</source>
        <translation>Eine Karte</translation>
    </message>
    <message>
        <source>%1 · its chance of a win by each call</source>
        <translation>%1 · ihre Gewinnchance bis zu jeder Ziehung</translation>
    </message>
    <message>
        <source>By call %1: %2</source>
        <translation>Bis Ziehung %1: %2</translation>
    </message>
    <message>
        <source>One card alone: %1 calls on average (exact)</source>
        <translation>Eine Karte allein: im Mittel %1 Ziehungen (exakt)</translation>
    </message>
    <message>
        <source>One card takes about %1.</source>
        <translation>Eine Karte braucht etwa %1.</translation>
    </message>
    <message>
        <source>Put cards in play to see the odds of a whole room.</source>
        <translation>Nehmen Sie Karten ins Spiel, um die Chancen eines ganzen Saals zu sehen.</translation>
    </message>
    <message>
        <source>On call %1: %2 of games</source>
        <translation>Bei Ziehung %1: %2 der Spiele</translation>
    </message>
    <message>
        <source>Expect about %1.</source>
        <translation>Rechnen Sie mit etwa %1.</translation>
    </message>
    <message numerus="yes">
        <source>Expect about %Ln more call(s).</source>
        <translation>
            <numerusform>Rechnen Sie mit etwa %Ln weiteren Ziehung.</numerusform>
            <numerusform>Rechnen Sie mit etwa %Ln weiteren Ziehungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mean length: %1 calls</source>
        <translation>Mittlere Länge: %1 Ziehungen</translation>
    </message>
    <message>
        <source>Usual length: %1 to %2 calls</source>
        <translation>Übliche Länge: %1 bis %2 Ziehungen</translation>
    </message>
    <message>
        <source>Shared prize: %1 %</source>
        <translation>Geteilter Preis: %1 %</translation>
    </message>
    <message>
        <source>Mean winners: %1</source>
        <translation>Gewinner im Mittel: %1</translation>
    </message>
    <message>
        <source>No players yet</source>
        <translation>Noch keine Spieler</translation>
    </message>
    <message>
        <source>Add players to see their chances.</source>
        <translation>Fügen Sie Spieler hinzu, um ihre Chancen zu sehen.</translation>
    </message>
    <message>
        <source>After %1, %2 is likeliest to win: %3.</source>
        <translation>Nach %1 hat %2 die beste Chance: %3.</translation>
    </message>
    <message>
        <source>All drawn at random</source>
        <translation>Alle zufällig gezogen</translation>
    </message>
    <message>
        <source>The %1 so far, and %2 more drawn at random</source>
        <translation>Die bisherigen %1 und %2 weitere zufällige</translation>
    </message>
    <message>
        <source>A tie goes to whoever joined first, so with few calls the first player is well ahead.</source>
        <translation>Bei Gleichstand gewinnt, wer zuerst dabei war; bei wenigen Ziehungen liegt der erste Spieler daher weit vorn.</translation>
    </message>
    <message>
        <source>Snowball won within %1: %2</source>
        <translation>Jackpot binnen %1: %2</translation>
    </message>
    <message>
        <source>Bonus won within %1: %2</source>
        <translation>Bonus binnen %1: %2</translation>
    </message>
</context>
<context>
    <name>bingo::ui::Opener</name>
    <message>
        <source>this file holds whole games; use File &gt; Open for it</source>
        <translation>diese Datei enthält ganze Spiele; nutzen Sie dafür Datei &gt; Öffnen</translation>
    </message>
    <message>
        <source>“%1” could not be opened</source>
        <translation>„%1“ ließ sich nicht öffnen</translation>
    </message>
    <message>
        <source>The files could not be opened together</source>
        <translation>Die Dateien ließen sich nicht zusammen öffnen</translation>
    </message>
    <message>
        <source>The file was opened as it is. An old log beside it belonged to another state of the file, and has been set aside as “%1”.</source>
        <translation>Die Datei wurde geöffnet, wie sie ist. Ein altes Protokoll daneben gehörte zu einem anderen Stand und wurde als „%1“ beiseitegelegt.</translation>
    </message>
    <message>
        <source>The backup could not be opened</source>
        <translation>Die Sicherung ließ sich nicht öffnen</translation>
    </message>
    <message>
        <source>The pasted text could not be read</source>
        <translation>Der eingefügte Text ließ sich nicht lesen</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>The calls in “%1” were not loaded</source>
        <translation>Die Ziehungen aus „%1“ wurden nicht geladen</translation>
    </message>
    <message>
        <source>The cards in “%1” were not imported</source>
        <translation>Die Karten aus „%1“ wurden nicht importiert</translation>
    </message>
    <message>
        <source>Reading “%1”…</source>
        <translation>„%1“ wird gelesen…</translation>
    </message>
    <message>
        <source>Reading the calls…</source>
        <translation>Ziehungen werden gelesen…</translation>
    </message>
    <message>
        <source>This file is from an earlier release. Your first change gives it a newer format, which that release cannot open, and keeps the old file beside it.</source>
        <translation>Diese Datei stammt aus einer früheren Version. Ihre erste Änderung gibt ihr ein neueres Format, das jene Version nicht öffnen kann, und behält die alte Datei daneben.</translation>
    </message>
    <message>
        <source>&amp;Mend It Here</source>
        <translation>&amp;Hier korrigieren</translation>
    </message>
    <message>
        <source>“%1” looks like someone&apos;s answers</source>
        <translation>„%1“ sieht aus wie jemandes Antworten</translation>
    </message>
    <message>
        <source>Bingo Desk can compare them with the right answers for “%1”.</source>
        <translation>Bingo Desk kann sie mit den richtigen Antworten für „%1“ vergleichen.</translation>
    </message>
    <message>
        <source>Bingo Desk can compare them with the right answers, if you open the games that they are for.</source>
        <translation>Bingo Desk kann sie mit den richtigen Antworten vergleichen, wenn Sie die zugehörigen Spiele öffnen.</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>&amp;Choose the Games…</source>
        <translation>&amp;Spiele wählen…</translation>
    </message>
    <message>
        <source>It Is Something &amp;Else</source>
        <translation>Es ist &amp;etwas anderes</translation>
    </message>
    <message>
        <source>Open games or cards</source>
        <translation>Spiele oder Karten öffnen</translation>
    </message>
    <message>
        <source>“%1” lacks changes that you have made</source>
        <translation>In „%1“ fehlen Änderungen von Ihnen</translation>
    </message>
    <message>
        <source>They were kept on %1, but not saved to the file.</source>
        <translation>Sie wurden am %1 aufbewahrt, aber nicht in der Datei gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Go On with Them</source>
        <translation>Damit &amp;weitermachen</translation>
    </message>
    <message>
        <source>&amp;Open the File as It Is</source>
        <translation>&amp;Datei so öffnen</translation>
    </message>
    <message>
        <source>What is in “%1”?</source>
        <translation>Was steht in „%1“?</translation>
    </message>
    <message>
        <source>It is a list that starts with “%1”.</source>
        <translation>Es ist eine Liste, die mit „%1“ beginnt.</translation>
    </message>
    <message>
        <source>&amp;Players&apos; Names</source>
        <translation>&amp;Namen der Spieler</translation>
    </message>
    <message>
        <source>&amp;Words for the Cards</source>
        <translation>&amp;Wörter für die Karten</translation>
    </message>
    <message>
        <source>Is “%1” a list of words or songs?</source>
        <translation>Ist „%1“ eine Liste von Wörtern oder Liedern?</translation>
    </message>
    <message>
        <source>&amp;Make Cards from It</source>
        <translation>&amp;Karten daraus machen</translation>
    </message>
    <message>
        <source>They &amp;Are Calls</source>
        <translation>Es sind Ziehun&amp;gen</translation>
    </message>
    <message>
        <source>They &amp;Are Words for Cards</source>
        <translation>Es sind &amp;Wörter für Karten</translation>
    </message>
    <message>
        <source>It starts with “%1”, and holds no games, cards or calls.</source>
        <translation>Es beginnt mit „%1“ und enthält keine Spiele, Karten oder Ziehungen.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::OutputDialog</name>
    <message>
        <source>Compare with an output</source>
        <translation>Mit einer Ausgabe vergleichen</translation>
    </message>
    <message>
        <source>The answers to check</source>
        <translation>Die zu prüfenden Antworten</translation>
    </message>
    <message>
        <source>Paste the answers here</source>
        <translation>Antworten hier einfügen</translation>
    </message>
    <message>
        <source>&amp;Open a File…</source>
        <translation>&amp;Datei öffnen…</translation>
    </message>
    <message>
        <source>“%1” could not be read</source>
        <translation>„%1“ konnte nicht gelesen werden</translation>
    </message>
    <message>
        <source>A line for each game, such as “Linda 2”.</source>
        <translation>Eine Zeile je Spiel, etwa „Linda 2“.</translation>
    </message>
    <message>
        <source>“Game 1”, and then lines such as “Card 3 is equivalent to card 1”.</source>
        <translation>„Game 1“, dann Zeilen wie „Card 3 is equivalent to card 1“.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>Paste or open someone&apos;s answers</source>
        <translation>Antworten einfügen oder öffnen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) belong to no game.</source>
        <translation>
            <numerusform>%Ln Zeile gehört zu keinem Spiel.</numerusform>
            <numerusform>%Ln Zeilen gehören zu keinem Spiel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a game to see it.</source>
        <translation>Klicken Sie ein Spiel an, um es zu sehen.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Their answer</source>
        <translation>Gegebene Antwort</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Richtige Antwort</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>%1 of %2 agree</source>
        <translation>%1 von %2 stimmen</translation>
    </message>
    <message>
        <source>%1 of %2 agree, but there is more</source>
        <translation>%1 von %2 stimmen, aber da steht noch mehr</translation>
    </message>
    <message>
        <source>%1 of %2 agree; game %3 differs</source>
        <translation>%1 von %2 stimmen; Spiel %3 weicht ab</translation>
    </message>
    <message>
        <source>%1 of %2 agree; games %3 differ</source>
        <translation>%1 von %2 stimmen; die Spiele %3 weichen ab</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PagePreview</name>
    <message>
        <source>Preview of the page</source>
        <translation>Vorschau der Seite</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PageView</name>
    <message>
        <source>&amp;Zoom In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>The page</source>
        <translation>Die Seite</translation>
    </message>
    <message>
        <source>Pa&amp;ge</source>
        <translation>Seit&amp;e</translation>
    </message>
    <message>
        <source>T&amp;urn</source>
        <translation>&amp;Drehen</translation>
    </message>
    <message>
        <source>Turns the pages clockwise</source>
        <translation>Dreht die Seiten im Uhrzeigersinn</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PatternChecklist</name>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Weiteres…</translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation>Zeichnen…</translation>
    </message>
    <message>
        <source>Choose one more pattern from the gallery</source>
        <translation>Ein weiteres Muster aus der Galerie wählen</translation>
    </message>
    <message>
        <source>Draw a pattern of your own</source>
        <translation>Ein eigenes Muster zeichnen</translation>
    </message>
    <message>
        <source>Edit or name this pattern</source>
        <translation>Dieses Muster ändern oder benennen</translation>
    </message>
    <message>
        <source>Remove this pattern from the list</source>
        <translation>Dieses Muster aus der Liste entfernen</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PatternEditorDialog</name>
    <message>
        <source>May be &amp;turned (“crazy”)</source>
        <translation>&amp;Darf gedreht sein</translation>
    </message>
    <message>
        <source>May be &amp;mirrored</source>
        <translation>Darf gespiegelt &amp;sein</translation>
    </message>
    <message>
        <source>May lie &amp;anywhere</source>
        <translation>Darf überall &amp;liegen</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Draw a pattern</source>
        <translation>Muster zeichnen</translation>
    </message>
    <message>
        <source>Shapes &amp;needed at once</source>
        <translation>&amp;Zugleich nötige Formen</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>Nicht gespeichert. %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln winning shape(s)</source>
        <translation>
            <numerusform>%Ln Gewinnform</numerusform>
            <numerusform>%Ln Gewinnformen</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>A pattern with a name is kept in My patterns too</source>
        <translation>Ein Muster mit Namen kommt auch in Meine Muster</translation>
    </message>
    <message>
        <source>Nam&amp;e</source>
        <translation>Nam&amp;e</translation>
    </message>
    <message>
        <source>Click cells, or drag over them.</source>
        <translation>Felder anklicken oder darüberziehen.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PatternGallery</name>
    <message>
        <source>%1 shapes</source>
        <translation>%1 Formen</translation>
    </message>
    <message>
        <source>Search patterns</source>
        <translation>Muster suchen</translation>
    </message>
    <message>
        <source>All patterns</source>
        <translation>Alle Muster</translation>
    </message>
    <message>
        <source>Delete mine</source>
        <translation>Meines löschen</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>&amp;Draw my own…</source>
        <translation>&amp;Selbst zeichnen…</translation>
    </message>
    <message>
        <source>My patterns</source>
        <translation>Meine Muster</translation>
    </message>
    <message>
        <source>Choose a pattern</source>
        <translation>Muster wählen</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Any %1 of %2 numbers</source>
        <translation>Beliebige %1 von %2 Zahlen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln winning shape(s)</source>
        <translation>
            <numerusform>%Ln Gewinnform</numerusform>
            <numerusform>%Ln Gewinnformen</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is chosen</source>
        <translation>Nichts ausgewählt</translation>
    </message>
    <message>
        <source>Click a picture, try another name, or draw your own.</source>
        <translation>Klicken Sie auf ein Bild, suchen Sie einen anderen Namen oder zeichnen Sie selbst.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PhoneControl</name>
    <message>
        <source>No cards were set aside for phones</source>
        <translation>Es wurden keine Karten für Handys zurückgelegt</translation>
    </message>
    <message>
        <source>Making cards for phones…</source>
        <translation>Karten für Handys werden erstellt…</translation>
    </message>
    <message>
        <source>Set cards aside for phones</source>
        <translation>Karten für Handys zurücklegen</translation>
    </message>
    <message>
        <source>Phones are off, because this computer is no longer on their network.</source>
        <translation>Die Handys sind aus, weil dieser Computer nicht mehr in ihrem Netzwerk ist.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln phone(s) connected</source>
        <translation>
            <numerusform>%Ln Handy verbunden</numerusform>
            <numerusform>%Ln Handys verbunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Phones are off</source>
        <translation>Handys sind aus</translation>
    </message>
    <message>
        <source>That was not changed</source>
        <translation>Das wurde nicht geändert</translation>
    </message>
    <message>
        <source>Let phones through the firewall?</source>
        <translation>Handys durch die Firewall lassen?</translation>
    </message>
    <message>
        <source>Windows keeps other devices out until Bingo Desk is allowed. It will ask for an administrator, once. Only devices on this computer&apos;s own network are let in.</source>
        <translation>Windows sperrt andere Geräte aus, bis Bingo Desk zugelassen ist. Es fragt einmal nach einem Administrator. Nur Geräte im Netzwerk dieses Computers kommen herein.</translation>
    </message>
    <message>
        <source>&amp;Let Them Through</source>
        <translation>&amp;Durchlassen</translation>
    </message>
    <message>
        <source>&amp;Go On Without</source>
        <translation>&amp;Ohne fortfahren</translation>
    </message>
    <message>
        <source>The firewall was not changed</source>
        <translation>Die Firewall wurde nicht geändert</translation>
    </message>
    <message>
        <source>An administrator must allow it. Phones are still off.</source>
        <translation>Ein Administrator muss es erlauben. Die Handys sind weiter aus.</translation>
    </message>
    <message>
        <source>Phones could not be switched on</source>
        <translation>Die Handys konnten nicht eingeschaltet werden</translation>
    </message>
    <message>
        <source>The phones&apos; address has changed</source>
        <translation>Die Adresse für die Handys hat sich geändert</translation>
    </message>
    <message>
        <source>Another program has the old one. Signs must be printed again. Players must scan again, and will not see their marks.</source>
        <translation>Ein anderes Programm belegt die alte. Aushänge müssen neu gedruckt werden. Alle müssen neu scannen und sehen ihre Markierungen nicht mehr.</translation>
    </message>
    <message>
        <source>Rename a Player</source>
        <translation>Person umbenennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Rename a player as %1</source>
        <translation>Person in %1 umbenennen</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PhonesPage</name>
    <message>
        <source>Phones</source>
        <translation>Handys</translation>
    </message>
    <message>
        <source>It is on another network</source>
        <translation>Es ist in einem anderen Netzwerk</translation>
    </message>
    <message>
        <source>The phone must be on the same Wi-Fi as this computer. If this computer has changed networks, switch phones off and on again.</source>
        <translation>Das Handy muss im selben WLAN sein wie dieser Computer. Hat dieser das Netzwerk gewechselt, schalten Sie die Handys aus und wieder ein.</translation>
    </message>
    <message>
        <source>It is using mobile data</source>
        <translation>Es nutzt mobile Daten</translation>
    </message>
    <message>
        <source>A phone may ignore a Wi-Fi that has no internet. Switch its mobile data off, and any VPN, and choose to stay connected if it asks.</source>
        <translation>Ein Handy übergeht manchmal ein WLAN ohne Internet. Schalten Sie mobile Daten und ein VPN aus, und bleiben Sie verbunden, wenn es nachfragt.</translation>
    </message>
    <message>
        <source>It is a guest network</source>
        <translation>Es ist ein Gastnetz</translation>
    </message>
    <message>
        <source>Guest Wi-Fi, and that of many schools and hotels, keeps devices apart. Use the main network, or bring a router of your own. It needs no internet.</source>
        <translation>Ein Gast-WLAN, und das vieler Schulen und Hotels, trennt die Geräte voneinander. Nehmen Sie das Hauptnetz oder einen eigenen Router. Er braucht kein Internet.</translation>
    </message>
    <message>
        <source>The firewall keeps it out</source>
        <translation>Die Firewall sperrt es aus</translation>
    </message>
    <message>
        <source>If the address opens in a browser on this computer but on no phone, allow Bingo Desk in this computer&apos;s firewall.</source>
        <translation>Öffnet sich die Adresse im Browser dieses Computers, aber auf keinem Handy, lassen Sie Bingo Desk in seiner Firewall zu.</translation>
    </message>
    <message>
        <source>There are too many for the router</source>
        <translation>Es sind zu viele für den Router</translation>
    </message>
    <message>
        <source>If only the first phones get in, the Wi-Fi is full. The hotspot of Windows takes 8, and a home router a few dozen. Give the others paper.</source>
        <translation>Kommen nur die ersten Handys hinein, ist das WLAN voll. Der Hotspot von Windows nimmt 8, ein Heimrouter ein paar Dutzend. Geben Sie den anderen Papier.</translation>
    </message>
    <message>
        <source>Why a phone cannot connect</source>
        <translation>Warum sich ein Handy nicht verbindet</translation>
    </message>
    <message>
        <source>Phones…</source>
        <translation>Handys…</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PlayPage</name>
    <message>
        <source>By standing</source>
        <translation>Nach Rang</translation>
    </message>
    <message>
        <source>By joining</source>
        <translation>Nach Beitritt</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Halt</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Storno</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Order of the cards</source>
        <translation>Reihenfolge der Karten</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Ziehungen</translation>
    </message>
    <message>
        <source>Show all cards</source>
        <translation>Alle Karten zeigen</translation>
    </message>
    <message>
        <source>Back to the caller&apos;s page</source>
        <translation>Zurück zur Spielleitung</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Alle Karten</translation>
    </message>
    <message>
        <source>Closest cards  ·  only you see these</source>
        <translation>Am nächsten dran  ·  nur Sie sehen das</translation>
    </message>
    <message>
        <source>By number</source>
        <translation>Nach Nummer</translation>
    </message>
    <message>
        <source>Nobody plays in this game yet.
Choose Add player to deal a card.</source>
        <translation>In diesem Spiel spielt noch niemand.
Wählen Sie Neuer Spieler, um eine Karte auszugeben.</translation>
    </message>
    <message>
        <source>No cards are in play.
You can call all the same, and check a claim by typing its numbers.</source>
        <translation>Keine Karten sind im Spiel.
Sie können trotzdem aufrufen und eine Meldung anhand ihrer Zahlen prüfen.</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>All cards</source>
        <comment>beside Large, so keep it short</comment>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Korrigieren…</translation>
    </message>
    <message>
        <source>%1, not checked yet  ·  click a card to check it</source>
        <translation>%1, ungeprüft  ·  zum Prüfen Karte anklicken</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PlayedCardsModel</name>
    <message>
        <source>Same as %1</source>
        <translation>Wie %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PlayerDialog</name>
    <message>
        <source>Add player</source>
        <translation>Neuer Spieler</translation>
    </message>
    <message>
        <source>Add card</source>
        <translation>Neue Karte</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>A whole number. The same seed always gives the same card.</source>
        <translation>Eine ganze Zahl. Derselbe Startwert ergibt immer dieselbe Karte.</translation>
    </message>
    <message>
        <source>&amp;Random</source>
        <translation>&amp;Zufällig</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Num&amp;ber or name</source>
        <translation>Nummer &amp;oder Name</translation>
    </message>
    <message>
        <source>R&amp;ule</source>
        <translation>&amp;Regel</translation>
    </message>
    <message>
        <source>&amp;Card</source>
        <translation>&amp;Karte</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Type or paste each row&apos;s numbers, with no blanks.
Space moves on after a single digit.</source>
        <translation>Zahlen jeder Reihe ohne Lücken tippen oder einfügen.
Nach einer Ziffer rückt die Leertaste weiter.</translation>
    </message>
    <message>
        <source>Paste a class l&amp;ist…</source>
        <translation>Klassenliste &amp;einfügen…</translation>
    </message>
    <message>
        <source>Give the player a name.</source>
        <translation>Geben Sie dem Spieler einen Namen.</translation>
    </message>
    <message>
        <source>Give the card a number or a name.</source>
        <translation>Geben Sie der Karte eine Nummer oder einen Namen.</translation>
    </message>
    <message>
        <source>Dealt unless you type one</source>
        <translation>Zufällig, wenn leer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Type or paste the numbers.
Space moves on after a single digit.</source>
        <translation>Zahlen eingeben oder einfügen.
Nach einer Ziffer geht die Leertaste weiter.</translation>
    </message>
    <message>
        <source>Type the deck&apos;s words, with Tab after each.</source>
        <translation>Die Wörter eingeben, nach jedem Tab.</translation>
    </message>
    <message>
        <source>Add and close</source>
        <translation>Hinzufügen und schließen</translation>
    </message>
    <message>
        <source>Save would then need a Bingo Desk file.</source>
        <translation>Zum Speichern wäre dann eine Bingo-Desk-Datei nötig.</translation>
    </message>
    <message>
        <source>Insert opens a gap, and Delete closes one.</source>
        <translation>Einfg öffnet eine Lücke, Entf schließt sie.</translation>
    </message>
    <message>
        <source>Type or paste the numbers, or a card&apos;s seed.
Space moves on after a single digit.</source>
        <translation>Zahlen oder Startwert tippen oder einfügen.
Nach einer Ziffer geht die Leertaste weiter.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PlayersPanel</name>
    <message>
        <source>A fresh card for each round</source>
        <translation>Für jede Runde eine neue Karte</translation>
    </message>
    <message>
        <source>Deal all cards again</source>
        <translation>Alle Karten neu verteilen</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Paste or type the names, one a line. Each is printed on its card.</source>
        <translation>Namen einfügen oder tippen, einen pro Zeile. Jeder steht dann auf seiner Karte.</translation>
    </message>
    <message>
        <source>How the rounds will go</source>
        <translation>So verlaufen die Runden</translation>
    </message>
    <message>
        <source>Names, if you like</source>
        <translation>Namen, wenn Sie mögen</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Change the players</source>
        <translation>Spieler ändern</translation>
    </message>
    <message>
        <source>Change the rounds</source>
        <translation>Runden ändern</translation>
    </message>
    <message>
        <source>Deal all cards again?</source>
        <translation>Alle Karten neu verteilen?</translation>
    </message>
    <message>
        <source>The cards that you have printed or sent will no longer count. Undo brings them back.</source>
        <translation>Die gedruckten oder verschickten Karten gelten dann nicht mehr. Rückgängig holt sie zurück.</translation>
    </message>
    <message>
        <source>&amp;Deal Again</source>
        <translation>&amp;Neu verteilen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s)</source>
        <translation>
            <numerusform>%Ln Name</numerusform>
            <numerusform>%Ln Namen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is there twice, and gets two cards.</source>
        <translation>%1 steht zweimal da und bekommt zwei Karten.</translation>
    </message>
    <message>
        <source>This shows once the list is ready.</source>
        <translation>Das erscheint, sobald die Liste fertig ist.</translation>
    </message>
    <message>
        <source>Then on to: %1</source>
        <translation>Dann weiter bis: %1</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Runde %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln Minute</numerusform>
            <numerusform>%Ln Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>About %1 and %2. Shared in %3 of 10 games.</source>
        <translation>Etwa %1 und %2. In %3 von 10 Spielen geteilt.</translation>
    </message>
    <message>
        <source>The list is short for so many players, so prizes will often be shared. More words would help.</source>
        <translation>Für so viele Spieler ist die Liste kurz, Preise werden oft geteilt. Mehr Wörter würden helfen.</translation>
    </message>
    <message>
        <source>The times allow %1 seconds for a call. To play other patterns, use Programme.</source>
        <translation>Die Zeiten rechnen mit %1 Sekunden je Ziehung. Andere Muster wählen Sie unter Programm.</translation>
    </message>
    <message>
        <source>The rounds stop earlier, since with this list most games would end in a tie. More words would help.</source>
        <translation>Die Runden enden früher, weil mit dieser Liste die meisten Spiele mehrere Gewinner hätten. Mehr Wörter würden helfen.</translation>
    </message>
    <message>
        <source>Play on for two lines</source>
        <translation>Weiter bis zwei Reihen</translation>
    </message>
    <message>
        <source>Play on for the whole card</source>
        <translation>Weiter bis zur vollen Karte</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PriceForm</name>
    <message>
        <source>Round each part up to</source>
        <translation>Anteile aufrunden auf</translation>
    </message>
    <message>
        <source>Round each part down to</source>
        <translation>Anteile abrunden auf</translation>
    </message>
    <message>
        <source>Before the doors open</source>
        <translation>Vor dem Einlass</translation>
    </message>
    <message>
        <source>Rounding step</source>
        <translation>Rundungsschritt</translation>
    </message>
    <message>
        <source>C&amp;urrency</source>
        <translation>&amp;Währung</translation>
    </message>
    <message>
        <source>&amp;Price of a book</source>
        <translation>&amp;Preis eines Hefts</translation>
    </message>
    <message>
        <source>Bun&amp;dles</source>
        <translation>P&amp;akete</translation>
    </message>
    <message>
        <source>Change in the &amp;tin</source>
        <translation>We&amp;chselgeld</translation>
    </message>
    <message>
        <source>&amp;Shared prizes</source>
        <translation>&amp;Geteilte Preise</translation>
    </message>
    <message>
        <source> books for</source>
        <translation> Hefte für</translation>
    </message>
    <message>
        <source>Price of bundle %1</source>
        <translation>Preis von Paket %1</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>%1 cost only %2 without that bundle, so it would never be used.</source>
        <translation>%1 kosten ohne dieses Paket nur %2, es würde also nie genutzt.</translation>
    </message>
    <message>
        <source>Paid from the tin: %1.</source>
        <translation>Aus der Kasse bezahlt: %1.</translation>
    </message>
    <message>
        <source>Handed over as things: %1.</source>
        <translation>Als Sachpreise übergeben: %1.</translation>
    </message>
    <message>
        <source>With no price, nothing is taken at the door.</source>
        <translation>Ohne Preis wird an der Kasse nichts eingenommen.</translation>
    </message>
    <message>
        <source>The programme has no prizes yet.</source>
        <translation>Das Programm hat noch keine Preise.</translation>
    </message>
    <message>
        <source>Empty if they are free</source>
        <translation>Leer, wenn sie nichts kosten</translation>
    </message>
    <message>
        <source>&amp;Price of a card</source>
        <translation>&amp;Preis einer Karte</translation>
    </message>
    <message>
        <source> cards for</source>
        <translation> Karten für</translation>
    </message>
    <message>
        <source>How many are in bundle %1</source>
        <translation>Anzahl in Paket %1</translation>
    </message>
    <message>
        <source>A night with money needs a price for one.</source>
        <translation>Ein Abend mit Geld braucht einen Einzelpreis.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PrintDialog</name>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>A call sheet for this game</source>
        <translation>Ein Ziehungsblatt für dieses Spiel</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Sav&amp;e as PDF…</source>
        <translation>&amp;Als PDF speichern…</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>The caller&apos;s sheet</source>
        <translation>Das Blatt für die Spielleitung</translation>
    </message>
    <message>
        <source>Slips to draw from a hat</source>
        <translation>Zettel zum Ziehen aus dem Hut</translation>
    </message>
    <message>
        <source>Page </source>
        <translation>Seite </translation>
    </message>
    <message>
        <source>Page on show</source>
        <translation>Gezeigte Seite</translation>
    </message>
    <message>
        <source>Done: the file has been saved.</source>
        <translation>Fertig: Die Datei ist gespeichert.</translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation>&amp;Was</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Hefte</translation>
    </message>
    <message>
        <source>Sheet </source>
        <translation>Blatt </translation>
    </message>
    <message>
        <source>Pape&amp;r</source>
        <translation>&amp;Papier</translation>
    </message>
    <message>
        <source>Making the report…</source>
        <translation>Bericht wird erstellt…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln Seite</numerusform>
            <numerusform>%Ln Seiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>No printer is set up on this computer</source>
        <translation>Auf diesem Computer ist kein Drucker eingerichtet</translation>
    </message>
    <message>
        <source>A PDF can be printed from any other computer, or by a print shop.</source>
        <translation>Ein PDF lässt sich an jedem anderen Computer oder im Copyshop drucken.</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>Als PD&amp;F speichern…</translation>
    </message>
    <message>
        <source>Nothing was printed</source>
        <translation>Nichts wurde gedruckt</translation>
    </message>
    <message>
        <source>the last page is page %1</source>
        <translation>die letzte Seite ist Seite %1</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Wird gedruckt…</translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation>Nichts wurde gedruckt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) were sent to %1</source>
        <translation>
            <numerusform>%Ln Seite wurde an %1 gesendet</numerusform>
            <numerusform>%Ln Seiten wurden an %1 gesendet</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is paused</source>
        <translation>„%1“ ist angehalten</translation>
    </message>
    <message>
        <source>The pages wait in its queue, and will print when it is resumed.</source>
        <translation>Die Seiten warten in der Warteschlange und werden beim Fortsetzen gedruckt.</translation>
    </message>
    <message>
        <source>Save as &amp;Table…</source>
        <translation>Als &amp;Tabelle speichern…</translation>
    </message>
    <message>
        <source>For G&amp;uests…</source>
        <translation>Für G&amp;äste…</translation>
    </message>
    <message>
        <source>The playing order</source>
        <translation>Die Abspielfolge</translation>
    </message>
    <message>
        <source>No file was saved</source>
        <translation>Es wurde keine Datei gespeichert</translation>
    </message>
    <message>
        <source>Design…</source>
        <translation>Design…</translation>
    </message>
    <message>
        <source>A sign for phones</source>
        <translation>Ein Aushang für Handys</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ProgrammeModel</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Interval after</source>
        <translation>Pause danach</translation>
    </message>
    <message>
        <source>with</source>
        <translation>dazu</translation>
    </message>
    <message>
        <source>then</source>
        <translation>dann</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 Min.</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>or share</source>
        <translation>oder Anteil</translation>
    </message>
    <message>
        <source>Thing</source>
        <translation>Sachpreis</translation>
    </message>
    <message>
        <source>Bonus or snowball</source>
        <translation>Bonus oder Jackpot</translation>
    </message>
    <message>
        <source>For a sum and a thing, put each into its own column.</source>
        <translation>Ein Betrag und ein Sachpreis gehören in je eine eigene Spalte.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ProgrammeTable</name>
    <message>
        <source>Programme</source>
        <translation>Programm</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PullPanel</name>
    <message numerus="yes">
        <source>The other %Ln can stay. This is the shortest list.</source>
        <translation>
            <numerusform>%Ln Karte bleibt. Dies ist die kürzeste Liste.</numerusform>
            <numerusform>Die anderen %Ln können bleiben. Dies ist die kürzeste Liste.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other %1 can stay. A shorter list may exist, but none has fewer than %2.</source>
        <translation>Die anderen %1 können bleiben. Es mag eine kürzere Liste geben, aber keine mit weniger als %2.</translation>
    </message>
    <message>
        <source>Taken out of play: %1.</source>
        <translation>Aus dem Spiel genommen: %1.</translation>
    </message>
    <message>
        <source>Also cards that can tie</source>
        <translation>Auch möglichen Gleichstand</translation>
    </message>
    <message>
        <source>Only if one holder has both</source>
        <translation>Nur beim selben Inhaber</translation>
    </message>
    <message>
        <source>Also part cards that are not equivalent, but can win on the same numbers</source>
        <translation>Auch Karten trennen, die nicht gleichwertig sind, aber mit denselben Zahlen gewinnen können</translation>
    </message>
    <message>
        <source>Let cards be alike so long as different people hold them</source>
        <translation>Ähnliche Karten zulassen, solange verschiedene Personen sie haben</translation>
    </message>
    <message>
        <source>Give just these cards new numbers, to be printed again</source>
        <translation>Nur diesen Karten neue Zahlen geben, zum erneuten Drucken</translation>
    </message>
    <message>
        <source>Take these %1 out of play</source>
        <translation>Diese %1 herausnehmen</translation>
    </message>
    <message>
        <source>Take out of play</source>
        <translation>Aus dem Spiel nehmen</translation>
    </message>
    <message>
        <source>Put %1 back</source>
        <translation>%1 zurücklegen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Ersetzen…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>The list, with a picture of each card, to take to the box</source>
        <translation>Die Liste mit einem Bild jeder Karte, zum Heraussuchen</translation>
    </message>
    <message>
        <source>Cards to take out</source>
        <translation>Herauszunehmende Karten</translation>
    </message>
    <message numerus="yes">
        <source>Take out %Ln card(s)</source>
        <translation>
            <numerusform>%Ln Karte herausnehmen</numerusform>
            <numerusform>%Ln Karten herausnehmen</numerusform>
        </translation>
    </message>
    <message>
        <source>Taken out of play</source>
        <translation>Herausgenommen</translation>
    </message>
    <message>
        <source>%1 is like no card that stays, so it could go back.</source>
        <translation>%1 gleicht keiner verbleibenden Karte und könnte zurückgelegt werden.</translation>
    </message>
    <message>
        <source>%1 are like no card that stays, so any one of them could go back.</source>
        <translation>%1 gleichen keiner verbleibenden Karte, also könnte eine beliebige davon zurückgelegt werden.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::QrView</name>
    <message>
        <source>QR code of the address</source>
        <translation>QR-Code der Adresse</translation>
    </message>
</context>
<context>
    <name>bingo::ui::RefundDialog</name>
    <message>
        <source>Refund a sale</source>
        <translation>Verkauf erstatten</translation>
    </message>
    <message>
        <source>&amp;Give back</source>
        <translation>&amp;Auszuzahlen</translation>
    </message>
    <message>
        <source>B&amp;y</source>
        <translation>Za&amp;hlart</translation>
    </message>
    <message>
        <source>Sold: %1.</source>
        <translation>Verkauft: %1.</translation>
    </message>
    <message>
        <source>&amp;Refund</source>
        <translation>&amp;Erstatten</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>Z&amp;urücknehmen</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Storno</translation>
    </message>
    <message>
        <source>&amp;Numbers that come back</source>
        <translation>&amp;Zurückgegebene Nummern</translation>
    </message>
    <message>
        <source>They leave the games that have not begun, and can be sold again.</source>
        <translation>Sie verlassen die Spiele, die nicht begonnen haben, und können wieder verkauft werden.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ReopenOffer</name>
    <message>
        <source>Reopen</source>
        <translation>Wieder öffnen</translation>
    </message>
    <message>
        <source>Reopen this game (Shift+F9)</source>
        <translation>Dieses Spiel wieder öffnen (Umschalt+F9)</translation>
    </message>
    <message>
        <source>Not taken: game %1 is finished.</source>
        <translation>Nicht übernommen: Spiel %1 ist beendet.</translation>
    </message>
    <message>
        <source>Game %1 is finished.</source>
        <translation>Spiel %1 beendet.</translation>
    </message>
    <message>
        <source>Finish game %1</source>
        <translation>Spiel %1 beenden</translation>
    </message>
    <message>
        <source>Reopen game %1</source>
        <translation>Spiel %1 wieder öffnen</translation>
    </message>
</context>
<context>
    <name>bingo::ui::RepairDialog</name>
    <message>
        <source>&amp;Also mend the other games&apos; cards, under their own patterns</source>
        <translation>&amp;Auch die Karten der anderen Spiele für deren Muster ausbessern</translation>
    </message>
    <message>
        <source>Replace cards that tie</source>
        <translation>Zugleich gewinnende Karten ersetzen</translation>
    </message>
    <message>
        <source>A card that always scores the same as an earlier one gets new numbers and keeps its card number or name.</source>
        <translation>Eine Karte, die immer wie eine frühere punktet, bekommt neue Zahlen und behält Nummer oder Namen.</translation>
    </message>
    <message>
        <source>A card that wins on the same numbers as an earlier one, under any of the ticked patterns, gets new numbers and keeps its card number or name.</source>
        <translation>Eine Karte, die bei einem angekreuzten Muster mit denselben Zahlen gewinnt wie eine frühere, bekommt neue Zahlen und behält Nummer oder Namen.</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>Die Suche wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Looking for new cards…</source>
        <translation>Neue Karten werden gesucht…</translation>
    </message>
    <message>
        <source>No card needs replacing in the games that have not begun.</source>
        <translation>In den nicht begonnenen Spielen muss keine Karte ersetzt werden.</translation>
    </message>
    <message>
        <source>Under the ticked patterns, no card needs replacing in the games that have not begun.</source>
        <translation>Bei den angekreuzten Mustern muss in den nicht begonnenen Spielen keine Karte ersetzt werden.</translation>
    </message>
    <message>
        <source>So only the cards that are equivalent under %1 are replaced.</source>
        <translation>Daher werden nur die Karten ersetzt, die bei %1 gleichwertig sind.</translation>
    </message>
    <message>
        <source>Applies to a new game %1.</source>
        <translation>Gilt für ein neues Spiel %1.</translation>
    </message>
    <message>
        <source>Applies to game %1.</source>
        <translation>Gilt für Spiel %1.</translation>
    </message>
    <message>
        <source>Applies to games %1.</source>
        <translation>Gilt für die Spiele %1.</translation>
    </message>
    <message>
        <source>A game that has begun keeps its old cards.</source>
        <translation>Ein begonnenes Spiel behält seine alten Karten.</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 ersetzen</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ReplayBar</name>
    <message>
        <source>Replay</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Halt</translation>
    </message>
    <message>
        <source>Run through the calls, one by one</source>
        <translation>Die Ziehungen nacheinander abspielen</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>the replay</comment>
        <translation>Start</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ReportDialog</name>
    <message>
        <source>Only the results, game by game</source>
        <translation>Nur die Ergebnisse, Spiel für Spiel</translation>
    </message>
    <message>
        <source>Equivalent cards</source>
        <translation>Gleichwertige Karten</translation>
    </message>
    <message>
        <source>In full: each game&apos;s calls, claims and winners</source>
        <translation>Ausführlich: Ziehungen, Meldungen und Gewinner</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Report of all games</source>
        <translation>Bericht aller Spiele</translation>
    </message>
    <message>
        <source>In full, for a spreadsheet (CSV)</source>
        <translation>Ausführlich, als Tabelle (CSV)</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Text of the report</source>
        <translation>Text des Berichts</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Text (*.txt)</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>No game has been played yet.</source>
        <translation>Noch wurde kein Spiel gespielt.</translation>
    </message>
    <message>
        <source>…

Copy or export the report to see the rest.</source>
        <translation>…

Kopieren oder exportieren Sie den Bericht, um den Rest zu sehen.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ReportPane</name>
    <message>
        <source>Classic report of this text</source>
        <translation>Klassischer Bericht zu diesem Text</translation>
    </message>
    <message>
        <source>… File &gt; Report as Text has the rest.</source>
        <translation>… Der Rest steht unter Datei &gt; Bericht als Text.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ReprintDialog</name>
    <message>
        <source>Cards to reprint</source>
        <translation>Neu zu druckende Karten</translation>
    </message>
    <message>
        <source>not mended, as %1</source>
        <translation>nicht ausgebessert: %1</translation>
    </message>
    <message>
        <source>Print these…</source>
        <translation>Diese drucken…</translation>
    </message>
    <message>
        <source>Print those of game %1…</source>
        <translation>Die von Spiel %1 drucken…</translation>
    </message>
    <message>
        <source>They are printed</source>
        <translation>Sie sind gedruckt</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) have new numbers, so the printed one(s) are out of date:</source>
        <translation>
            <numerusform>%Ln Karte hat neue Zahlen, der Ausdruck ist also veraltet:</numerusform>
            <numerusform>%Ln Karten haben neue Zahlen, der Ausdruck ist also veraltet:</numerusform>
        </translation>
    </message>
    <message>
        <source>This list stays under Cards &gt; Cards to Reprint until you say that they are printed.</source>
        <translation>Diese Liste bleibt unter Karten &gt; Neu zu druckende Karten, bis Sie sie als gedruckt melden.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ResultBar</name>
    <message>
        <source>Next game</source>
        <translation>Nächstes Spiel</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ResultsPage</name>
    <message>
        <source>Nobody scored in %1 of those.</source>
        <translation>In %1 davon hat niemand gepunktet.</translation>
    </message>
    <message>
        <source>Most points: %1, by %2.</source>
        <translation>Die meisten Punkte: %1, von %2.</translation>
    </message>
    <message>
        <source>Click a game to see why it was won.</source>
        <translation>Klicken Sie auf ein Spiel, um zu sehen, wie es gewonnen wurde.</translation>
    </message>
    <message>
        <source>No game has been won yet</source>
        <translation>Noch wurde kein Spiel gewonnen</translation>
    </message>
    <message>
        <source>A scored game counts once it is finished (F9).</source>
        <translation>Ein Punktespiel zählt, sobald es beendet ist (F9).</translation>
    </message>
    <message>
        <source>%1 has won a prize</source>
        <translation>%1 hat einen Preis gewonnen</translation>
    </message>
    <message>
        <source>%1 share a prize</source>
        <translation>%1 teilen sich einen Preis</translation>
    </message>
    <message numerus="yes">
        <source>%Ln prize(s)</source>
        <translation>
            <numerusform>%Ln Preis</numerusform>
            <numerusform>%Ln Preisen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished game(s)</source>
        <translation>
            <numerusform>%Ln beendeten Spiel</numerusform>
            <numerusform>%Ln beendeten Spielen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has won %2 of %3</source>
        <translation>%1 hat %2 von %3 gewonnen</translation>
    </message>
    <message>
        <source>%1 have each won %2 of %3</source>
        <translation>%1 haben je %2 von %3 gewonnen</translation>
    </message>
    <message>
        <source>Corrections and claims</source>
        <translation>Korrekturen und Meldungen</translation>
    </message>
    <message>
        <source>Games and their winners</source>
        <translation>Spiele und ihre Gewinner</translation>
    </message>
    <message>
        <source>Adding up was cancelled</source>
        <translation>Das Zusammenzählen wurde abgebrochen</translation>
    </message>
    <message>
        <source>The games could not be added up</source>
        <translation>Die Spiele ließen sich nicht zusammenzählen</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Print or save as PDF…</source>
        <translation>Drucken oder PDF…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Both tables, ready to paste into a spreadsheet</source>
        <translation>Beide Tabellen, zum Einfügen in eine Tabellenkalkulation</translation>
    </message>
    <message>
        <source>Adding up the games…</source>
        <translation>Spiele werden zusammengezählt…</translation>
    </message>
    <message>
        <source>The results were not copied</source>
        <translation>Die Ergebnisse wurden nicht kopiert</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Wird kopiert…</translation>
    </message>
    <message>
        <source>Copied. Paste it into a spreadsheet.</source>
        <translation>Kopiert. Fügen Sie es in eine Tabellenkalkulation ein.</translation>
    </message>
    <message>
        <source>Save the totals…</source>
        <translation>Summen sichern…</translation>
    </message>
    <message>
        <source>Classic report…</source>
        <translation>Klassischer Bericht…</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>Save every game&apos;s rows…</source>
        <translation>Zeilen aller Spiele sichern…</translation>
    </message>
    <message>
        <source>A workbook or CSV file with a row for each game and player, to sum or pivot</source>
        <translation>Eine Arbeitsmappe oder CSV-Datei mit einer Zeile je Spiel und Person, zum Summieren oder Auswerten</translation>
    </message>
    <message>
        <source>A workbook or CSV file with the table of players above</source>
        <translation>Eine Arbeitsmappe oder CSV-Datei mit der Tabelle oben</translation>
    </message>
    <message>
        <source>A prize counts once its claim is checked (F8) and accepted.</source>
        <translation>Ein Preis zählt, sobald die Meldung geprüft (F8) und anerkannt ist.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::RoomPanel</name>
    <message>
        <source>The room sees</source>
        <translation>Der Saal sieht</translation>
    </message>
    <message>
        <source> min</source>
        <translation> Min.</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Extra interval</source>
        <translation>Zusatzpause</translation>
    </message>
    <message>
        <source>Between timed calls</source>
        <translation>Abstand der Automatik</translation>
    </message>
    <message>
        <source>%1 away</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>Cards away</source>
        <translation>Was noch fehlt</translation>
    </message>
    <message>
        <source>The next call cannot win it</source>
        <translation>Die nächste Ziehung kann nicht gewinnen</translation>
    </message>
    <message>
        <source>The next call completes no card</source>
        <translation>Die nächste Ziehung bringt kein Bingo</translation>
    </message>
    <message>
        <source>Any underlined call would win</source>
        <translation>Jede unterstrichene Zahl gewänne</translation>
    </message>
    <message>
        <source>Would win: %1</source>
        <translation>Bingo mit: %1</translation>
    </message>
    <message>
        <source>Any outlined call would win</source>
        <translation>Jede umrandete Ziehung gewänne</translation>
    </message>
</context>
<context>
    <name>bingo::ui::RowList</name>
    <message>
        <source>LIVE</source>
        <translation>LIVE</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
</context>
<context>
    <name>bingo::ui::RuleBox</name>
    <message>
        <source>Basic: 1 for each line</source>
        <translation>Einfach: 1 je Linie</translation>
    </message>
    <message>
        <source>Square: also 1 for each 3×3 block</source>
        <translation>Quadrat: auch 1 je 3×3-Block</translation>
    </message>
    <message>
        <source>Diagonal: diagonals give 2</source>
        <translation>Diagonale: Diagonalen zählen 2</translation>
    </message>
</context>
<context>
    <name>bingo::ui::RulesDialog</name>
    <message>
        <source>Card 1</source>
        <translation>Karte 1</translation>
    </message>
    <message>
        <source>Wins on 3, 5, 68 and 73</source>
        <translation>Gewinnt mit 3, 5, 68 und 73</translation>
    </message>
    <message>
        <source>Card 2</source>
        <translation>Karte 2</translation>
    </message>
    <message>
        <source>Equivalent to card 1</source>
        <translation>Gleichwertig mit Karte 1</translation>
    </message>
    <message>
        <source>Card 3</source>
        <translation>Karte 3</translation>
    </message>
    <message>
        <source>Not equivalent: it needs 71</source>
        <translation>Nicht gleichwertig: braucht 71</translation>
    </message>
    <message>
        <source>Rules and equivalence</source>
        <translation>Regeln und Gleichwertigkeit</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Here is one card after the calls 1 to 15, under each rule.

Basic gives a point for every complete row, column and long diagonal. Square adds a point for every complete 3×3 block, overlapping or not: each has a solid green cell in its middle. Diagonal makes each diagonal worth two.

Each player keeps their own rule. The highest score wins, and a tie goes to whoever joined first.</source>
        <translation>Hier ist eine Karte nach den Zahlen 1 bis 15, unter jeder Regel.

Einfach gibt einen Punkt für jede volle Reihe, Spalte und lange Diagonale. Quadrat gibt dazu einen Punkt für jeden vollen 3×3-Block, auch überlappend: Jeder hat ein kräftig grünes Feld in der Mitte. Diagonale lässt jede Diagonale doppelt zählen.

Jeder Spieler behält seine Regel. Die höchste Punktzahl gewinnt, bei Gleichstand, wer zuerst dabei war.</translation>
    </message>
    <message>
        <source>Scored games</source>
        <translation>Punktespiele</translation>
    </message>
    <message>
        <source>Here is one card after the same six calls, under three patterns.

A pattern has one or more winning shapes: any line has twelve. A card is “2 away” when its closest shape lacks two numbers. A free cell counts as called.

The first call that completes a card decides the game, and all cards that it completes share the win. Once you accept claims, those cards are the result.</source>
        <translation>Hier ist eine Karte nach denselben sechs Ziehungen, mit drei Mustern.

Ein Muster hat eine oder mehrere Gewinnformen: Beliebige Linie hat zwölf. „noch 2“ heißt, dass der nächsten Form zwei Zahlen fehlen. Ein freies Feld gilt als gezogen.

Die erste Ziehung, die eine Karte vervollständigt, entscheidet das Spiel, und alle damit vollen Karten teilen den Gewinn. Sobald Sie Meldungen anerkennen, sind diese Karten das Ergebnis.</translation>
    </message>
    <message>
        <source>Pattern games</source>
        <translation>Musterspiele</translation>
    </message>
    <message>
        <source>Two cards are equivalent when no calls could ever tell them apart. Under four corners, cards 1 and 2 need the same four numbers, so their holders would always have to share the prize.

Under a pattern of many shapes, cards may merely have one set of numbers in common: they tie when those come first. In a scored game, equivalent cards have the same score after any calls.</source>
        <translation>Zwei Karten sind gleichwertig, wenn keine Ziehungen sie je unterscheiden könnten. Bei Vier Ecken brauchen die Karten 1 und 2 dieselben vier Zahlen, ihre Inhaber müssten den Preis also immer teilen.

Bei einem Muster mit vielen Formen haben Karten vielleicht nur eine Kombination gemeinsam: Sie gewinnen zugleich, wenn diese zuerst kommt. Im Punktespiel haben gleichwertige Karten immer dieselbe Punktzahl.</translation>
    </message>
    <message>
        <source>Equivalence</source>
        <translation>Gleichwertigkeit</translation>
    </message>
</context>
<context>
    <name>bingo::ui::SaleBar</name>
    <message>
        <source>None left</source>
        <translation>Keine übrig</translation>
    </message>
    <message>
        <source>&amp;Name (optional)</source>
        <translation>Na&amp;me (optional)</translation>
    </message>
    <message>
        <source>&amp;Books</source>
        <translation>&amp;Hefte</translation>
    </message>
    <message>
        <source>N&amp;umbers</source>
        <translation>N&amp;ummern</translation>
    </message>
    <message>
        <source>&amp;Paid by</source>
        <translation>Zahlar&amp;t</translation>
    </message>
    <message>
        <source>New buyer a&amp;lso plays game %1</source>
        <translation>Neuer &amp;Käufer spielt auch Spiel %1</translation>
    </message>
    <message>
        <source>Hand out</source>
        <translation>Ausgeben</translation>
    </message>
    <message>
        <source>Every book has been sold. You can add more books.</source>
        <translation>Alle Hefte sind verkauft. Sie können weitere ergänzen.</translation>
    </message>
    <message>
        <source>“%1” is in the field for the name. Tab goes on to the count; for a table, type Table %1.</source>
        <translation>„%1“ steht im Namensfeld. Tab geht zur Anzahl; für einen Tisch tippen Sie Tisch %1.</translation>
    </message>
    <message>
        <source>“%1” looks like a ball, so nothing was sold or called. Balls are called on the Play page (Ctrl+1).</source>
        <translation>„%1“ sieht aus wie eine Kugel, daher wurde nichts verkauft oder aufgerufen. Aufgerufen wird auf der Seite Spielen (Strg+1).</translation>
    </message>
    <message>
        <source>Sell %1?</source>
        <translation>%1 verkaufen?</translation>
    </message>
    <message>
        <source>&amp;Sell</source>
        <translation>&amp;Verkaufen</translation>
    </message>
    <message>
        <source>No game is still to come, so the buyer would play in none.</source>
        <translation>Es kommt kein Spiel mehr, der Käufer würde also in keinem mitspielen.</translation>
    </message>
    <message>
        <source>Sell %1</source>
        <translation>Verkauf: %1</translation>
    </message>
    <message>
        <source>Take %1, and hand over %2.</source>
        <translation>Kassieren Sie %1 und geben Sie %2 aus.</translation>
    </message>
    <message>
        <source>Hand over %1.</source>
        <translation>Geben Sie %1 aus.</translation>
    </message>
    <message>
        <source>Play starts with the next game.</source>
        <translation>Gespielt wird ab dem nächsten Spiel.</translation>
    </message>
    <message>
        <source>Pr&amp;ice</source>
        <translation>&amp;Preis</translation>
    </message>
    <message>
        <source>Car&amp;ds</source>
        <translation>K&amp;arten</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Verkaufen</translation>
    </message>
    <message>
        <source>Type the numbers that are printed on them, such as 4 or 4-6, 9.</source>
        <translation>Geben Sie die aufgedruckten Nummern ein, etwa 4 oder 4-6, 9.</translation>
    </message>
    <message>
        <source>Enter sells the next that are unsold. Each sale is saved at once.</source>
        <translation>Enter verkauft die nächsten freien. Jeder Verkauf wird sofort gespeichert.</translation>
    </message>
    <message>
        <source>Enter hands out the next ones. Each entry is saved at once.</source>
        <translation>Enter gibt die nächsten aus. Jeder Eintrag wird sofort gespeichert.</translation>
    </message>
    <message>
        <source>Every card has been sold. The Cards menu can add more.</source>
        <translation>Alle Karten sind verkauft. Im Menü Karten lassen sich weitere hinzufügen.</translation>
    </message>
    <message>
        <source>That is more than are left: %1.</source>
        <translation>So viele gibt es nicht mehr. Übrig: %1.</translation>
    </message>
    <message>
        <source>The price is empty. For a free one, type 0.</source>
        <translation>Der Preis ist leer. Wenn es nichts kostet, geben Sie 0 ein.</translation>
    </message>
    <message>
        <source>So far all have been in play. From the next game on, only those that are sold here will be.</source>
        <translation>Bisher spielten alle mit. Ab dem nächsten Spiel nur noch die, die hier verkauft werden.</translation>
    </message>
    <message>
        <source>What it sold would count as unsold, and its money would leave the accounts.</source>
        <translation>Das Verkaufte gälte als unverkauft, und das Geld verschwände aus der Abrechnung.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::SalesModel</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Bezahlt</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Zahlart</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Spielt</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>refunded %1</source>
        <translation>%1 erstattet</translation>
    </message>
    <message>
        <source>given back</source>
        <translation>zurückgegeben</translation>
    </message>
    <message>
        <source>left</source>
        <translation>gegangen</translation>
    </message>
    <message>
        <source>left after game %1</source>
        <translation>nach Spiel %1 gegangen</translation>
    </message>
    <message>
        <source>no game</source>
        <translation>kein Spiel</translation>
    </message>
    <message>
        <source>game %1</source>
        <translation>Spiel %1</translation>
    </message>
    <message>
        <source>games %1</source>
        <translation>Spiele %1</translation>
    </message>
    <message>
        <source>all games</source>
        <translation>alle Spiele</translation>
    </message>
    <message>
        <source>from game %1</source>
        <translation>ab Spiel %1</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nummern</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ScopePicker</name>
    <message>
        <source>Applies t&amp;o</source>
        <translation>&amp;Gilt für</translation>
    </message>
    <message>
        <source>%1, which is finished</source>
        <translation>%1, das beendet ist</translation>
    </message>
    <message>
        <source>%1, even those that are finished</source>
        <translation>%1, auch die beendeten</translation>
    </message>
    <message>
        <source>%1, which is running</source>
        <translation>%1, das gerade läuft</translation>
    </message>
    <message>
        <source>%1 (running: %2)</source>
        <translation>%1 (läuft: %2)</translation>
    </message>
    <message>
        <source>Done for game %1. The game on show is as it was.</source>
        <translation>Erledigt für Spiel %1. Das gezeigte Spiel ist unverändert.</translation>
    </message>
    <message>
        <source>Done for games %1. The game on show is as it was.</source>
        <translation>Erledigt für die Spiele %1. Das gezeigte Spiel ist unverändert.</translation>
    </message>
    <message>
        <source>The changed card applies t&amp;o</source>
        <translation>Die geänderte Karte &amp;gilt für</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ScreenActions</name>
    <message>
        <source>&amp;Welcome</source>
        <translation>&amp;Gruß</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>Sp&amp;iel</translation>
    </message>
    <message>
        <source>&amp;Interval</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Good&amp;bye</source>
        <translation>&amp;Abschied</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ScreenWaker</name>
    <message>
        <source>The flashboard is on show</source>
        <translation>Die Tafel wird gezeigt</translation>
    </message>
</context>
<context>
    <name>bingo::ui::SeatsModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Spielt</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Handy</translation>
    </message>
    <message>
        <source>False claims</source>
        <translation>Fehlalarme</translation>
    </message>
    <message>
        <source>from game %1</source>
        <translation>ab Spiel %1</translation>
    </message>
    <message>
        <source>no game</source>
        <translation>kein Spiel</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>now, with card %1</source>
        <translation>jetzt, mit Karte %1</translation>
    </message>
    <message>
        <source>muted</source>
        <translation>stumm</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>zurückgezogen</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>verbunden</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>nicht verbunden</translation>
    </message>
    <message>
        <source>open on %1 phones</source>
        <translation>auf %1 Handys offen</translation>
    </message>
</context>
<context>
    <name>bingo::ui::SeatsPanel</name>
    <message>
        <source>Players with phones</source>
        <translation>Mitspielende mit Handy</translation>
    </message>
    <message>
        <source>A muted phone keeps its cards, but its Bingo! button does nothing.</source>
        <translation>Ein stummes Handy behält seine Karten, aber sein Bingo!-Knopf bewirkt nichts.</translation>
    </message>
    <message>
        <source>Whoever scans this gets the cards of %1. Show it to that player alone.</source>
        <translation>Wer dies scannt, bekommt die Karten von %1. Zeigen Sie es nur dieser Person.</translation>
    </message>
    <message>
        <source>Show their link…</source>
        <translation>Link zeigen…</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Nicht stumm</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Let back in</source>
        <translation>Wieder zulassen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Ends its link. To keep the player from joining again, close joining too.</source>
        <translation>Beendet den Link. Damit sich die Person nicht neu anmeldet, schließen Sie auch die Anmeldung.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::SeedDialog</name>
    <message>
        <source>Shift</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Random number</source>
        <translation>Zufallszahl</translation>
    </message>
    <message>
        <source>What moves</source>
        <translation>Was sich bewegt</translation>
    </message>
    <message>
        <source>How this card comes from its seed</source>
        <translation>Vom Startwert zu dieser Karte</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>The card of %1 has the seed %2. The seed gives 50 random numbers, as rand() does in Microsoft&apos;s C library, and each of them shifts one line.</source>
        <translation>Die Karte von %1 hat den Startwert %2. Er liefert 50 Zufallszahlen, so wie rand() in Microsofts C-Bibliothek, und jede verschiebt eine Linie.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Row %1, to the right</source>
        <translation>Zeile %1, nach rechts</translation>
    </message>
    <message>
        <source>Column %1, down</source>
        <translation>Spalte %1, nach unten</translation>
    </message>
    <message>
        <source>Every card starts with 1 to 25, row by row.</source>
        <translation>Jede Karte beginnt mit 1 bis 25, Zeile für Zeile.</translation>
    </message>
    <message>
        <source>%1 divided by 5 leaves %2. So row %3 moves one cell to the right, and its last number comes round to the front.</source>
        <translation>%1 geteilt durch 5 lässt den Rest %2. Also rückt Zeile %3 ein Feld nach rechts, und ihre letzte Zahl kommt nach vorn.</translation>
    </message>
    <message>
        <source>%1 divided by 5 leaves %2. So column %3 moves one cell down, and its last number comes round to the top.</source>
        <translation>%1 geteilt durch 5 lässt den Rest %2. Also rückt Spalte %3 ein Feld nach unten, und ihre letzte Zahl kommt nach oben.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::SeedField</name>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>A seed is a whole number from −2147483648 to 4294967295.</source>
        <translation>Ein Startwert ist eine ganze Zahl von −2147483648 bis 4294967295.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ShapeGrid</name>
    <message>
        <source>Pattern cells</source>
        <translation>Felder des Musters</translation>
    </message>
    <message>
        <source>Row %1, column %2: in the pattern</source>
        <translation>Reihe %1, Spalte %2: im Muster</translation>
    </message>
    <message>
        <source>Row %1, column %2: not in the pattern</source>
        <translation>Reihe %1, Spalte %2: nicht im Muster</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ShapeStrip</name>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>From row %1, column %2 to row %3, column %4</source>
        <translation>Von Reihe %1, Spalte %2 bis Reihe %3, Spalte %4</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ShoutNotice</name>
    <message>
        <source>Go to the claim</source>
        <translation>Zur Meldung</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ShoutQueue</name>
    <message>
        <source>Bingo! from phones</source>
        <translation>Bingo! von Handys</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Mute, remove or dismiss</source>
        <translation>Stummschalten, entfernen oder verwerfen</translation>
    </message>
    <message>
        <source>&amp;Mute the Phone of %1</source>
        <translation>Handy von %1 &amp;stummschalten</translation>
    </message>
    <message>
        <source>&amp;Remove the Phone of %1</source>
        <translation>Handy von %1 &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Dismiss This Claim</source>
        <translation>Diese Meldung &amp;verwerfen</translation>
    </message>
    <message>
        <source>Dismiss the claim of %1</source>
        <translation>Meldung von %1 verwerfen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more after these</source>
        <translation>
            <numerusform>%Ln weitere danach</numerusform>
            <numerusform>%Ln weitere danach</numerusform>
        </translation>
    </message>
    <message>
        <source>Needs %1 more</source>
        <translation>Es fehlen: %1</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
</context>
<context>
    <name>bingo::ui::SourcePane</name>
    <message>
        <source>Na&amp;me this series, to tell it from others:</source>
        <translation>&amp;Diese Serie benennen:</translation>
    </message>
    <message>
        <source>Files and sheets to import</source>
        <translation>Zu importierende Dateien und Blätter</translation>
    </message>
    <message>
        <source>Series name</source>
        <translation>Name der Serie</translation>
    </message>
    <message>
        <source>Write “%1” on these cards. Their holders will have to say it with the number.</source>
        <translation>Schreiben Sie „%1“ auf diese Karten. Die Inhaber müssen es mit der Nummer nennen.</translation>
    </message>
    <message>
        <source>Corrected for this import. The file itself stays as it is.</source>
        <translation>Für diesen Import korrigiert. Die Datei selbst bleibt, wie sie ist.</translation>
    </message>
    <message>
        <source>90-ball ticket</source>
        <translation>90er-Schein</translation>
    </message>
    <message>
        <source>Pick Its &amp;Label</source>
        <translation>&amp;Nummer zeigen</translation>
    </message>
    <message>
        <source>&amp;No Labels</source>
        <translation>Ohne N&amp;ummern</translation>
    </message>
    <message>
        <source>Corre&amp;ct cells</source>
        <translation>&amp;Korrigieren</translation>
    </message>
    <message>
        <source>The rows and columns of a card</source>
        <translation>Die Zeilen und Spalten einer Karte</translation>
    </message>
    <message>
        <source>Then click the card&apos;s number or name</source>
        <translation>Klicken Sie dann auf die Nummer oder den Namen der Karte</translation>
    </message>
    <message>
        <source>The cards are numbered in their order</source>
        <translation>Die Karten werden der Reihe nach nummeriert</translation>
    </message>
    <message>
        <source>Shows the cells as they were read, so that a slip can be corrected</source>
        <translation>Zeigt die Zellen, wie sie gelesen wurden, damit sich ein Fehler korrigieren lässt</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Erkannt: %1</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>Jede Größe</translation>
    </message>
    <message>
        <source>If the cards are not marked as they should be, click one card. The others are found by it.</source>
        <translation>Sind die Karten nicht richtig markiert, klicken Sie auf eine Karte. Die übrigen werden danach gefunden.</translation>
    </message>
    <message>
        <source>Double-click a cell to correct it.</source>
        <translation>Doppelklicken Sie auf eine Zelle, um sie zu korrigieren.</translation>
    </message>
    <message>
        <source>If the cards are not outlined as they should be, drag over the cells of one. Double-click a cell to correct it.</source>
        <translation>Sind die Karten nicht richtig umrandet, ziehen Sie über die Felder einer Karte. Ein Doppelklick korrigiert eine Zelle.</translation>
    </message>
    <message>
        <source>The gold card is called “%1”. If that is not its number or name, click the right one.</source>
        <translation>Die goldene Karte heißt „%1“. Ist das nicht ihre Nummer oder ihr Name, klicken Sie auf das Richtige.</translation>
    </message>
    <message>
        <source>Now click the number or name of the gold card, if it has one.</source>
        <translation>Klicken Sie nun auf die Nummer oder den Namen der goldenen Karte, falls vorhanden.</translation>
    </message>
    <message>
        <source>Click one card, and the others are found by it.</source>
        <translation>Klicken Sie auf eine Karte, dann werden die übrigen gefunden.</translation>
    </message>
    <message>
        <source>Drag a box round the cells of one card, and the others are found by it.</source>
        <translation>Ziehen Sie einen Rahmen um die Felder einer Karte, dann werden die übrigen gefunden.</translation>
    </message>
    <message>
        <source>If the cards are not outlined as they should be, drag a box round the cells of one.</source>
        <translation>Sind die Karten nicht richtig umrandet, ziehen Sie einen Rahmen um die Felder einer Karte.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>That is not the number or name of the card in the box. Click its own.</source>
        <translation>Das ist nicht die Nummer oder der Name der Karte im Rahmen. Klicken Sie auf ihre eigene.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::Speaker</name>
    <message>
        <source>The voice did not finish. Check the speakers.</source>
        <translation>Die Stimme kam nicht zum Ende. Prüfen Sie die Lautsprecher.</translation>
    </message>
    <message>
        <source>No sound came. Check that this computer has speakers, and that they are switched on.</source>
        <translation>Es kam kein Ton. Prüfen Sie, ob dieser Computer Lautsprecher hat und ob sie eingeschaltet sind.</translation>
    </message>
    <message>
        <source>No speech engine is installed. On Debian, install the package qt6-speech-flite-plugin.</source>
        <extracomment>Flite speaks only English. Other languages need qt6-speech-speechd-plugin and speech-dispatcher-espeak-ng.</extracomment>
        <translation>Es ist keine deutsche Stimme installiert. Installieren Sie unter Debian die Pakete qt6-speech-speechd-plugin, speech-dispatcher und speech-dispatcher-espeak-ng.</translation>
    </message>
    <message>
        <source>The speech engine does not work: %1</source>
        <translation>Die Sprachausgabe funktioniert nicht: %1</translation>
    </message>
    <message>
        <source>This copy of Bingo Desk was built without Qt TextToSpeech.</source>
        <translation>Dieses Bingo Desk wurde ohne Qt TextToSpeech gebaut.</translation>
    </message>
    <message>
        <source>Windows has no English voice. Add one in its Settings, under Time and language, Speech.</source>
        <extracomment>&quot;English&quot; stands for the language of the window.</extracomment>
        <translation>Windows hat keine deutsche Stimme. Fügen Sie eine in den Einstellungen hinzu, unter Zeit und Sprache, Spracherkennung.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::Spotlight</name>
    <message>
        <source>%1 × %2 = %3</source>
        <translation>%1 × %2 = %3</translation>
    </message>
    <message>
        <source>%1 shapes are complete</source>
        <translation>%1 Formen sind vollständig</translation>
    </message>
    <message>
        <source>Complete with  %1</source>
        <translation>Vollständig mit  %1</translation>
    </message>
    <message>
        <source>Needs  %1</source>
        <translation>Es fehlt  %1</translation>
    </message>
    <message>
        <source>Closest shape needs  %1</source>
        <translation>Der nächsten Form fehlt  %1</translation>
    </message>
    <message>
        <source>Needs any %1 more</source>
        <translation>Es fehlen beliebige %1</translation>
    </message>
    <message>
        <source>Show the winner</source>
        <translation>Gewinner zeigen</translation>
    </message>
    <message>
        <source>Show the leader</source>
        <translation>Führenden zeigen</translation>
    </message>
    <message>
        <source>How this card comes from its seed</source>
        <translation>Vom Startwert zu dieser Karte</translation>
    </message>
</context>
<context>
    <name>bingo::ui::StandingsModel</name>
    <message>
        <source>call %1</source>
        <translation>Ziehung %1</translation>
    </message>
    <message>
        <source>%1 away</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>abgelehnt</translation>
    </message>
</context>
<context>
    <name>bingo::ui::StatusDisplay</name>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>The file was read, with warnings</source>
        <translation>Die Datei wurde gelesen, mit Warnungen</translation>
    </message>
    <message>
        <source>Bingo Desk was busy, so what you typed or clicked meanwhile was not taken. Please do it again.</source>
        <translation>Bingo Desk war beschäftigt und hat nicht übernommen, was Sie inzwischen getippt oder geklickt haben. Bitte wiederholen Sie es.</translation>
    </message>
    <message>
        <source>Game %1 is finished. Reopen it (Shift+F9) to change it.</source>
        <translation>Spiel %1 ist beendet. Öffnen Sie es wieder (Umschalt+F9), um es zu ändern.</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Nichts wurde geändert</translation>
    </message>
    <message>
        <source>%1 of %2 called</source>
        <translation>%1 von %2 gezogen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln Spieler</numerusform>
            <numerusform>%Ln Spieler</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 sold</source>
        <translation>Verkauft: %1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2 in play</source>
        <translation>%1 von %2 im Spiel</translation>
    </message>
    <message>
        <source>NOT SAVED</source>
        <translation>NICHT GESPEICHERT</translation>
    </message>
    <message>
        <source>Only for viewing</source>
        <translation>Nur zum Ansehen</translation>
    </message>
    <message>
        <source>You can view this file, as it was when you opened it, but not change it, because %1.</source>
        <translation>Sie können diese Datei so ansehen, wie sie beim Öffnen war, aber nicht ändern, denn %1.</translation>
    </message>
    <message>
        <source>This file is NOT being saved: %1. You can play on, but save it elsewhere before you close it.</source>
        <translation>Diese Datei wird NICHT gespeichert: %1. Sie können weiterspielen, aber speichern Sie sie vor dem Schließen woanders.</translation>
    </message>
    <message>
        <source>%1 warnings. %2</source>
        <translation>%1 Warnungen. %2</translation>
    </message>
    <message>
        <source>Load it</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>Ein anderes Programm hat „%1“ geändert.</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Loading it replaces your own changes, which Undo brings back.</source>
        <translation>Ein anderes Programm hat „%1“ geändert. Laden ersetzt Ihre eigenen Änderungen; Rückgängig holt sie zurück.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TextKeeper</name>
    <message>
        <source>“%1” was not saved</source>
        <translation>„%1“ wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>the file is read-only; use Save As</source>
        <translation>die Datei ist schreibgeschützt; verwenden Sie Speichern unter</translation>
    </message>
    <message>
        <source>Save “%1”</source>
        <translation>„%1“ speichern</translation>
    </message>
    <message>
        <source>A text file keeps no ticks. To keep them, use Save As and a name that ends in .bingo.</source>
        <translation>Eine Textdatei behält keine Häkchen. Dafür: Speichern unter, mit der Endung .bingo.</translation>
    </message>
    <message>
        <source>Go on in a Bingo Desk file</source>
        <translation>In einer Bingo-Desk-Datei weitermachen</translation>
    </message>
    <message>
        <source>“%1” could not be read</source>
        <translation>„%1“ konnte nicht gelesen werden</translation>
    </message>
    <message>
        <source>it has become too large to edit; open it again</source>
        <translation>sie ist zum Bearbeiten zu groß geworden; öffnen Sie sie erneut</translation>
    </message>
    <message>
        <source>Reading “%1”…</source>
        <translation>„%1“ wird gelesen…</translation>
    </message>
    <message>
        <source>Load the changed “%1”</source>
        <translation>Geänderte Datei „%1“ laden</translation>
    </message>
    <message>
        <source>Read “%1”</source>
        <translation>„%1“ lesen</translation>
    </message>
    <message>
        <source>Pass over the changed “%1”</source>
        <translation>Geänderte Datei „%1“ übergehen</translation>
    </message>
    <message>
        <source>The text has a mistake</source>
        <translation>Der Text hat einen Fehler</translation>
    </message>
    <message>
        <source>It is marked on the Text page. No program can read “%1” until it is mended.</source>
        <translation>Er ist auf der Seite Text markiert. Bis er behoben ist, kann kein Programm „%1“ lesen.</translation>
    </message>
    <message>
        <source>&amp;Save It Anyway</source>
        <translation>&amp;Trotzdem speichern</translation>
    </message>
    <message>
        <source>The text would leave out:</source>
        <translation>Im Text würde fehlen:</translation>
    </message>
    <message>
        <source>“%1” cannot hold all of this</source>
        <translation>„%1“ kann nicht alles aufnehmen</translation>
    </message>
    <message>
        <source>A Bingo Desk file holds everything.</source>
        <translation>Eine Bingo-Desk-Datei nimmt alles auf.</translation>
    </message>
    <message>
        <source>Save as a &amp;Bingo Desk File…</source>
        <translation>Als &amp;Bingo-Desk-Datei speichern…</translation>
    </message>
    <message>
        <source>Save the &amp;Text Anyway</source>
        <translation>&amp;Text trotzdem speichern</translation>
    </message>
    <message>
        <source>Another program has changed “%1”</source>
        <translation>Ein anderes Programm hat „%1“ geändert</translation>
    </message>
    <message>
        <source>Saving would write over that change. To keep both, use Save As.</source>
        <translation>Speichern würde diese Änderung überschreiben. Mit Speichern unter bleibt beides erhalten.</translation>
    </message>
    <message>
        <source>&amp;Write Over It</source>
        <translation>Über&amp;schreiben</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TextPage</name>
    <message>
        <source>Go there</source>
        <translation>Dorthin</translation>
    </message>
    <message>
        <source>The text of the file</source>
        <translation>Der Text der Datei</translation>
    </message>
    <message>
        <source>Compare with an output…</source>
        <translation>Mit einer Ausgabe vergleichen…</translation>
    </message>
    <message>
        <source>the text would be too large to edit here</source>
        <translation>der Text wäre zu groß, um ihn hier zu bearbeiten</translation>
    </message>
    <message>
        <source>Edit line %1</source>
        <translation>Zeile %1 ändern</translation>
    </message>
    <message>
        <source>Only a script or a stack has a text.</source>
        <translation>Nur ein Skript oder ein Stapel hat einen Text.</translation>
    </message>
    <message>
        <source>This text is too large to edit here. You can change its cards and calls on the other pages, and save it.</source>
        <translation>Dieser Text ist zu groß, um ihn hier zu bearbeiten. Sie können seine Karten und Ziehungen auf den anderen Seiten ändern und ihn speichern.</translation>
    </message>
    <message>
        <source>Undo that change, and the text comes back.</source>
        <translation>Machen Sie diese Änderung rückgängig, dann kommt der Text zurück.</translation>
    </message>
    <message>
        <source>The cards and the report stay as they last were.</source>
        <translation>Karten und Bericht bleiben, wie sie zuletzt waren.</translation>
    </message>
    <message>
        <source>The text leaves out %1.</source>
        <translation>Im Text fehlen %1.</translation>
    </message>
    <message>
        <source>A player is a rule (B for Basic, M for Square, D for Diagonal), a name and a seed: B Linda 5. A game is G and its calls: G 1 2 3.</source>
        <translation>Ein Spieler ist eine Regel (B für Einfach, M für Quadrat, D für Diagonale), ein Name und ein Startwert: B Linda 5. Ein Spiel ist G mit seinen Ziehungen: G 1 2 3.</translation>
    </message>
    <message>
        <source>A game is a pattern in five lines of X and _, the number of its cards, and five lines for each card.</source>
        <translation>Ein Spiel ist ein Muster in fünf Zeilen aus X und _, die Anzahl seiner Karten und fünf Zeilen je Karte.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TimedCalling</name>
    <message>
        <source>&amp;Timed Calling</source>
        <translation>&amp;Automatisch aufrufen</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TonightPanel</name>
    <message>
        <source>Other income and costs</source>
        <translation>Weitere Ein- und Ausgaben</translation>
    </message>
    <message>
        <source>Cash prizes</source>
        <translation>Geldpreise</translation>
    </message>
    <message>
        <source>Raised</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Cash in the tin now</source>
        <translation>Jetzt in der Kasse</translation>
    </message>
    <message>
        <source>Treasurer&apos;s report…</source>
        <translation>Kassenbericht…</translation>
    </message>
    <message>
        <source>Those that have been paid, and those that are still to be won</source>
        <translation>Die ausgezahlten und die noch offenen</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Heute Abend</translation>
    </message>
    <message>
        <source>Add more books…</source>
        <translation>Hefte ergänzen…</translation>
    </message>
    <message>
        <source>Before the night</source>
        <translation>Vor dem Abend</translation>
    </message>
    <message>
        <source>Prices…</source>
        <translation>Verkaufspreise…</translation>
    </message>
    <message>
        <source>Print books…</source>
        <translation>Hefte drucken…</translation>
    </message>
    <message>
        <source>Advance sales…</source>
        <translation>Vorverkauf…</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 zu %2</translation>
    </message>
    <message>
        <source>handed out</source>
        <translation>ausgegeben</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ToolBar</name>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TreasurerDialog</name>
    <message>
        <source>Money out</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Money in</source>
        <translation>Einnahme</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Treasurer&apos;s report</source>
        <translation>Kassenbericht</translation>
    </message>
    <message>
        <source>What the night raised</source>
        <translation>Was der Abend eingebracht hat</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Bar</translation>
    </message>
    <message>
        <source>Payouts</source>
        <translation>Auszahlungen</translation>
    </message>
    <message>
        <source>&amp;Print or save as PDF…</source>
        <translation>&amp;Drucken oder PDF…</translation>
    </message>
    <message>
        <source>Cost or income</source>
        <translation>Ausgabe oder Einnahme</translation>
    </message>
    <message>
        <source>What it was for</source>
        <translation>Wofür</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Paid by</source>
        <translation>Zahlart</translation>
    </message>
    <message>
        <source>Removes the cost or income that is selected above</source>
        <translation>Entfernt die oben gewählte Ausgabe oder Einnahme</translation>
    </message>
    <message>
        <source>What for, such as hall hire</source>
        <translation>Was bezahlt wurde, etwa Saalmiete</translation>
    </message>
    <message>
        <source>What brought it in, such as a raffle</source>
        <translation>Woher es kam, etwa eine Tombola</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>Add a cost: %1</source>
        <translation>Ausgabe hinzufügen: %1</translation>
    </message>
    <message>
        <source>Add income: %1</source>
        <translation>Einnahme hinzufügen: %1</translation>
    </message>
    <message>
        <source>Remove “%1” from the accounts</source>
        <translation>„%1“ aus der Abrechnung entfernen</translation>
    </message>
    <message>
        <source>Cash co&amp;unted</source>
        <translation>Ge&amp;zähltes Bargeld</translation>
    </message>
    <message>
        <source>Count the cash: %1</source>
        <translation>Bargeld zählen: %1</translation>
    </message>
    <message>
        <source>Clear the count of the cash</source>
        <translation>Zählung des Bargelds löschen</translation>
    </message>
    <message>
        <source>&amp;Save as Table…</source>
        <translation>Als &amp;Tabelle speichern…</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TreeView</name>
    <message>
        <source>The start of the file</source>
        <translation>Der Anfang der Datei</translation>
    </message>
    <message>
        <source>Card %1</source>
        <translation>Karte %1</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Weggelassen</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TwinNotice</name>
    <message>
        <source>%1 has been added.</source>
        <translation>%1 wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>%1 is equivalent to %2 (%3).</source>
        <translation>%1 ist gleichwertig mit %2 (%3).</translation>
    </message>
    <message>
        <source>This card is equivalent to %1 (%2).</source>
        <translation>Diese Karte ist gleichwertig mit %1 (%2).</translation>
    </message>
    <message>
        <source>the very same numbers</source>
        <translation>genau dieselben Zahlen</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TypedWorkGuard</name>
    <message>
        <source>Discard what you have entered?</source>
        <translation>Ihre Eingaben verwerfen?</translation>
    </message>
    <message>
        <source>It has not been applied yet.</source>
        <translation>Sie wurden noch nicht übernommen.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Keep Editing</source>
        <translation>&amp;Weiter bearbeiten</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ViewActions</name>
    <message>
        <source>&amp;Larger Cards</source>
        <translation>Größere Karte&amp;n</translation>
    </message>
    <message>
        <source>&amp;Smaller Cards</source>
        <translation>&amp;Kleinere Karten</translation>
    </message>
    <message>
        <source>&amp;Usual Size</source>
        <translation>Übliche G&amp;röße</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>&amp;Wie das System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>&amp;Job</source>
        <translation>&amp;Aufgabe</translation>
    </message>
    <message>
        <source>Show the tools for: %1</source>
        <translation>Werkzeuge zeigen für: %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::VoiceDialog</name>
    <message>
        <source>Voice</source>
        <translation>Stimme</translation>
    </message>
    <message>
        <source>Speak the &amp;calls</source>
        <translation>Zie&amp;hungen ansagen</translation>
    </message>
    <message>
        <source>&amp;Repeat the number digit by digit</source>
        <translation>Zahl Ziffer für Ziffer &amp;wiederholen</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Testen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>&amp;Voice</source>
        <translation>&amp;Stimme</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>T&amp;empo</translation>
    </message>
    <message>
        <source>Speaking…</source>
        <translation>Spricht…</translation>
    </message>
    <message>
        <source>If you heard nothing, check the volume and the speakers.</source>
        <translation>Falls Sie nichts gehört haben, prüfen Sie Lautstärke und Lautsprecher.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::WaysEditor</name>
    <message>
        <source>Previous shape</source>
        <translation>Vorige Form</translation>
    </message>
    <message>
        <source>Next shape</source>
        <translation>Nächste Form</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Clear this shape</source>
        <translation>Diese Form leeren</translation>
    </message>
    <message>
        <source>Add another winning shape</source>
        <translation>Weitere Gewinnform hinzufügen</translation>
    </message>
    <message>
        <source>Shape %1 of %2</source>
        <translation>Form %1 von %2</translation>
    </message>
</context>
<context>
    <name>bingo::ui::WelcomePage</name>
    <message>
        <source>Bingo Desk</source>
        <translation>Bingo Desk</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>You can also drop a file on this window, or paste games or cards.</source>
        <translation>Sie können auch eine Datei hierher ziehen oder Spiele und Karten einfügen.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Start: %1</source>
        <translation>Starten: %1</translation>
    </message>
    <message>
        <source>See an example: %1</source>
        <translation>Beispiel ansehen: %1</translation>
    </message>
    <message>
        <source>Kept with no name · last changed %1</source>
        <translation>Ohne Namen aufbewahrt · zuletzt geändert %1</translation>
    </message>
    <message>
        <source>In %1 · last changed %2</source>
        <translation>In %1 · zuletzt geändert %2</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Changes not yet saved to the file · last changed %1</source>
        <translation>Änderungen noch nicht in der Datei · zuletzt geändert %1</translation>
    </message>
    <message>
        <source>Play scored games, run a bingo night, make word cards, and find cards that always win together.</source>
        <translation>Punktspiele spielen, einen Bingoabend leiten, Wortkarten machen und Karten finden, die immer zusammen gewinnen.</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
</context>
<context>
    <name>bingo::ui::WordEditor</name>
    <message>
        <source>Deal all cards again</source>
        <translation>Alle Karten neu verteilen</translation>
    </message>
    <message>
        <source>Clear all calls and winners</source>
        <translation>Alle Ziehungen und Gewinner löschen</translation>
    </message>
</context>
<context>
    <name>bingo::ui::WordListModel</name>
    <message>
        <source>Type or paste here</source>
        <translation>Hier tippen oder einfügen</translation>
    </message>
    <message>
        <source>%1 (again)</source>
        <translation>%1 (nochmals)</translation>
    </message>
    <message>
        <source>%1 (another clue)</source>
        <translation>%1 (weiterer Hinweis)</translation>
    </message>
    <message>
        <source>Paste a picture here, or double-click to choose one</source>
        <translation>Hier ein Bild einfügen oder per Doppelklick eines wählen</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Dabei</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Lied</translation>
    </message>
    <message>
        <source>On the card</source>
        <translation>Auf der Karte</translation>
    </message>
    <message>
        <source>Artist</source>
        <translation>Interpret</translation>
    </message>
    <message>
        <source>Clue, if any</source>
        <translation>Hinweis, falls nötig</translation>
    </message>
    <message>
        <source>Edit row %1</source>
        <translation>Zeile %1 bearbeiten</translation>
    </message>
</context>
<context>
    <name>bingo::ui::WordTable</name>
    <message>
        <source>The list of words</source>
        <translation>Die Wortliste</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile entfernen</numerusform>
            <numerusform>%Ln Zeilen entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear cells</source>
        <translation>Zellen leeren</translation>
    </message>
    <message>
        <source>Tick or untick rows</source>
        <translation>Zeilen an- oder abwählen</translation>
    </message>
</context>
<context>
    <name>bingo::ui::WordsPage</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>1. List</source>
        <translation>1. Liste</translation>
    </message>
    <message>
        <source>2. Players</source>
        <translation>2. Spieler</translation>
    </message>
    <message>
        <source>3. Design</source>
        <translation>3. Design</translation>
    </message>
    <message>
        <source>Change the title</source>
        <translation>Titel ändern</translation>
    </message>
    <message>
        <source>Change the design</source>
        <translation>Design ändern</translation>
    </message>
</context>
<context>
    <name>bingo::ui::Workspace</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
</TS>
