<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Card</name>
    <message>
        <source>FREE</source>
        <translation>LIBRE</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>%1 is on %2 of %3, where about %4 would be usual</source>
        <translation>le %1 figure sur %2 de %3, alors qu’on en attendrait environ %4</translation>
    </message>
    <message>
        <source>no card has %1</source>
        <translation>aucun carton n’a %1</translation>
    </message>
    <message>
        <source>card %1 has the same face as card %2</source>
        <translation>le carton %1 est identique au carton %2</translation>
    </message>
    <message>
        <source>%1 cards in all repeat an earlier face</source>
        <translation>en tout, %1 cartons en répètent un précédent</translation>
    </message>
    <message>
        <source>cards times winning shapes is past the limit of 10,000,000; choose fewer cards or patterns</source>
        <translation>cartons fois formes gagnantes dépasse la limite de 10 000 000&#x202f;; choisissez moins de cartons ou de motifs</translation>
    </message>
    <message>
        <source>cards with so many free cells do not have enough different faces</source>
        <translation>avec autant de cases libres, il n’y a pas assez de cartons différents</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Table %1</translation>
    </message>
    <message>
        <source>Friday night bingo</source>
        <translation>Loto du vendredi</translation>
    </message>
    <message>
        <source>Early bird</source>
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>Chocolates</source>
        <translation>Des chocolats</translation>
    </message>
    <message>
        <source>A plant</source>
        <translation>Une plante</translation>
    </message>
    <message>
        <source>Biscuits</source>
        <translation>Des biscuits</translation>
    </message>
    <message>
        <source>A jigsaw</source>
        <translation>Un puzzle</translation>
    </message>
    <message>
        <source>Tea towels</source>
        <translation>Des torchons</translation>
    </message>
    <message>
        <source>A cake</source>
        <translation>Un gâteau</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Des bougies</translation>
    </message>
    <message>
        <source>A book</source>
        <translation>Un livre</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Des fleurs</translation>
    </message>
    <message>
        <source>The hamper</source>
        <translation>Le panier garni</translation>
    </message>
    <message>
        <source>cards times ways is past the limit of 10,000,000; choose fewer cards or patterns</source>
        <translation>cartons fois formes gagnantes dépasse la limite de 10 000 000&#x202f;; choisissez moins de cartons ou de motifs</translation>
    </message>
    <message>
        <source>the search gave up after %1 of %2; more may exist, but it found none</source>
        <translation>la recherche s’est arrêtée après %1 sur %2&#x202f;; il en existe peut-être d’autres, mais elle n’en a pas trouvé</translation>
    </message>
    <message>
        <source>tickets come in strips of six, so make %1 and not %2</source>
        <translation>les cartons vont par planches de six&#x202f;: faites-en %1 et non %2</translation>
    </message>
    <message>
        <source>that pattern</source>
        <translation>ce motif</translation>
    </message>
    <message>
        <source>%1 allows at most %2 before two must win on the same numbers</source>
        <translation>%1 permet au plus %2 sans que deux gagnent sur les mêmes numéros</translation>
    </message>
    <message>
        <source>a pattern does not fit %1</source>
        <translation>un motif ne convient pas pour des %1</translation>
    </message>
    <message>
        <source>at most 2,000 decks can be mended at once</source>
        <translation>on peut corriger au plus 2 000 jeux à la fois</translation>
    </message>
    <message>
        <source>a deck of word cards cannot be added to past 20,000 cards</source>
        <translation>un jeu de cartons de mots ne peut pas dépasser 20 000 cartons</translation>
    </message>
    <message>
        <source>spreading needs a pattern</source>
        <translation>il faut un motif pour mieux répartir</translation>
    </message>
    <message>
        <source>spreading is limited to 20,000 cards</source>
        <translation>la répartition améliorée est limitée à 20 000 cartons</translation>
    </message>
    <message>
        <source>%1 and %2 are the same picture; delete one of them</source>
        <translation>%1 et %2 sont la même image&#x202f;; supprimez-en une</translation>
    </message>
    <message>
        <source>%1 and %2 could mean the same; put headings such as Name, Books, Numbers and Paid in the first line</source>
        <translation>%1 et %2 pourraient désigner la même chose&#x202f;; mettez en première ligne des titres comme Nom, Carnets, Numéros et Payé</translation>
    </message>
    <message>
        <source>this stands above the headings, and is not taken as a sale</source>
        <translation>ceci est au-dessus des titres et ne compte pas comme une vente</translation>
    </message>
    <message>
        <source>the list has more lines than a night can have books</source>
        <translation>la liste a plus de lignes qu’une soirée ne peut avoir de carnets</translation>
    </message>
    <message>
        <source>the count is %1, but the numbers name %2</source>
        <translation>la quantité est %1, mais les numéros désignent %2</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>un nom</translation>
    </message>
    <message>
        <source>%1 is not an amount</source>
        <translation>%1 n’est pas un montant</translation>
    </message>
    <message>
        <source>%1 is no way of payment; write cash, card or other</source>
        <translation>%1 n’est pas un moyen de paiement&#x202f;; écrivez espèces, carte ou autre</translation>
    </message>
    <message>
        <source>there is no book %1</source>
        <translation>il n’y a pas de carnet %1</translation>
    </message>
    <message>
        <source>a refund cannot be more than was paid</source>
        <translation>un remboursement ne peut pas dépasser la somme payée</translation>
    </message>
    <message>
        <source>this night has no books</source>
        <translation>cette soirée n’a pas de carnets</translation>
    </message>
    <message>
        <source>books are made before the first game and the first sale, for games on one kind of number card</source>
        <translation>les carnets se font avant la première partie et la première vente, pour des parties sur un seul type de carton à numéros</translation>
    </message>
    <message>
        <source>%1 has been called already, on call %2</source>
        <translation>le %1 est déjà sorti, au tirage %2</translation>
    </message>
    <message>
        <source>%1 has not been called</source>
        <translation>le %1 n’est pas sorti</translation>
    </message>
    <message>
        <source>the file holds no calls</source>
        <translation>le fichier ne contient aucun tirage</translation>
    </message>
    <message>
        <source>this card&apos;s claim has been accepted already</source>
        <translation>l’annonce de ce carton est déjà acceptée</translation>
    </message>
    <message>
        <source>the game has no such claim</source>
        <translation>la partie n’a pas cette annonce</translation>
    </message>
    <message>
        <source>game %1 has begun, and would lose or gain the calls of another game</source>
        <translation>la partie %1 a commencé, et perdrait ou recevrait les tirages d’une autre</translation>
    </message>
    <message>
        <source>game %1 is finished; reopen it first</source>
        <translation>la partie %1 est terminée&#x202f;; rouvrez-la d’abord</translation>
    </message>
    <message>
        <source>game %1 has not begun</source>
        <translation>la partie %1 n’a pas commencé</translation>
    </message>
    <message>
        <source>every game with these cards is finished; add a new game first</source>
        <translation>toutes les parties avec ces cartons sont terminées&#x202f;; ajoutez-en d’abord une</translation>
    </message>
    <message>
        <source>a scored game has no claims</source>
        <translation>une partie aux points n’a pas d’annonces</translation>
    </message>
    <message>
        <source>that claim is not a win, so it cannot be accepted</source>
        <translation>cette annonce n’est pas gagnante et ne peut pas être acceptée</translation>
    </message>
    <message>
        <source>a game that has calls of its own cannot be made to continue another</source>
        <translation>une partie qui a ses propres tirages ne peut pas en continuer une autre</translation>
    </message>
    <message>
        <source>this night&apos;s cards are in books; sell or add books on the Door page</source>
        <translation>les cartons de cette soirée sont en carnets&#x202f;; vendez-en ou ajoutez-en sur la page Caisse</translation>
    </message>
    <message>
        <source>found %1 of a card, expected %2</source>
        <translation>trouvé %1 d’un carton au lieu de %2</translation>
    </message>
    <message>
        <source>found a row of %1, expected %2</source>
        <translation>trouvé une rangée de %1 au lieu de %2</translation>
    </message>
    <message>
        <source>found %1 beside all rows but one, so a row has moved</source>
        <translation>trouvé %1 à côté de toutes les rangées sauf une&#x202f;: une rangée s’est décalée</translation>
    </message>
    <message>
        <source>found %1 lines together with no card in them</source>
        <translation>trouvé %1 lignes de suite sans aucun carton</translation>
    </message>
    <message>
        <source>it has %1, and this deck&apos;s balls stop at %2</source>
        <translation>il a le %1, et les boules de ce jeu s’arrêtent à %2</translation>
    </message>
    <message>
        <source>this very card is there already</source>
        <translation>ce même carton est déjà là</translation>
    </message>
    <message>
        <source>this very card is there already, as %1</source>
        <translation>ce même carton est déjà là, sous le nom %1</translation>
    </message>
    <message>
        <source>a card with other numbers has this label already</source>
        <translation>un carton aux numéros différents a déjà cet identifiant</translation>
    </message>
    <message>
        <source>%1 cards in all have a face that the deck has already</source>
        <translation>en tout, %1 cartons sont identiques à un carton du jeu</translation>
    </message>
    <message>
        <source>card %1 has the same face as the deck&apos;s card %2</source>
        <translation>le carton %1 est identique au carton %2 du jeu</translation>
    </message>
    <message>
        <source>these are %1, and cannot join a deck of %2</source>
        <translation>ce sont des %1, qui ne peuvent pas rejoindre un jeu de %2</translation>
    </message>
    <message>
        <source>this PDF is a scan: its pages are pictures, with no text to read. Ask the cards&apos; maker for the original file, or type the cards in</source>
        <translation>ce PDF est un scan&#x202f;: ses pages sont des images, sans texte à lire. Demandez le fichier d’origine au fabricant des cartons, ou saisissez-les</translation>
    </message>
    <message>
        <source>this is a zip archive or an office document, but no workbook. Unpack it, or copy its table and paste it in</source>
        <translation>c’est une archive zip ou un document, mais pas un classeur. Décompressez-le, ou copiez son tableau et collez-le</translation>
    </message>
    <message>
        <source>the workbook&apos;s cells are all empty</source>
        <translation>toutes les cellules du classeur sont vides</translation>
    </message>
    <message>
        <source>card %1: %2</source>
        <translation>carton %1&#x202f;: %2</translation>
    </message>
    <message>
        <source>further warnings are not listed</source>
        <translation>les autres avertissements ne sont pas listés</translation>
    </message>
    <message>
        <source>by rows</source>
        <translation>par rangées</translation>
    </message>
    <message>
        <source>by columns</source>
        <translation>par colonnes</translation>
    </message>
    <message>
        <source>a row is missing or surplus near here, and nothing marks where each card starts</source>
        <translation>il manque une rangée ou il y en a une de trop par ici, et rien ne marque le début de chaque carton</translation>
    </message>
    <message>
        <source>%1 is on the card twice</source>
        <translation>%1 figure deux fois sur le carton</translation>
    </message>
    <message>
        <source>found %1 twice, expected different numbers</source>
        <translation>le %1 figure deux fois&#x202f;; il faut des numéros différents</translation>
    </message>
    <message>
        <source>found a short card or an empty cell, expected a number in every cell but the centre</source>
        <translation>trouvé un carton incomplet ou une case vide&#x202f;; il faut un numéro dans chaque case sauf au centre</translation>
    </message>
    <message>
        <source>found %1, expected a number from 1 to %2</source>
        <translation>trouvé %1 au lieu d’un numéro de 1 à %2</translation>
    </message>
    <message>
        <source>an empty cell</source>
        <translation>une case vide</translation>
    </message>
    <message>
        <source>found %1, expected an item</source>
        <translation>trouvé %1 au lieu d’un élément</translation>
    </message>
    <message>
        <source>an item</source>
        <translation>un élément</translation>
    </message>
    <message>
        <source>%1 is not in the list of words</source>
        <translation>%1 n’est pas dans la liste de mots</translation>
    </message>
    <message>
        <source>%1 would be item 101, and a deck has at most 100</source>
        <translation>%1 serait le 101e élément, et un jeu en a au plus 100</translation>
    </message>
    <message>
        <source>%1 in row %2</source>
        <translation>%1 à la rangée %2</translation>
    </message>
    <message>
        <source>found no label, though the other cards have one</source>
        <translation>pas d’identifiant, alors que les autres cartons en ont un</translation>
    </message>
    <message>
        <source>found the same label as on line %1, expected each card to have its own</source>
        <translation>même identifiant qu’à la ligne %1&#x202f;; chaque carton doit avoir le sien</translation>
    </message>
    <message>
        <source>an empty centre</source>
        <translation>un centre vide</translation>
    </message>
    <message>
        <source>%1 in the centre</source>
        <translation>%1 au centre</translation>
    </message>
    <message>
        <source>found %1, though the other cards have no free centre; write FREE if this one has</source>
        <translation>trouvé %1, alors que les autres cartons n’ont pas de centre libre&#x202f;; écrivez LIBRE si celui-ci en a un</translation>
    </message>
    <message>
        <source>found more than %1 in one line; start a new line for each card</source>
        <translation>trouvé plus de %1 sur une ligne&#x202f;; passez à la ligne pour chaque carton</translation>
    </message>
    <message>
        <source>each line is one card</source>
        <translation>chaque ligne est un carton</translation>
    </message>
    <message>
        <source>the cards stand side by side</source>
        <translation>les cartons sont côte à côte</translation>
    </message>
    <message>
        <source>these are %1</source>
        <translation>ce sont des %1</translation>
    </message>
    <message>
        <source>each label stands after its card</source>
        <translation>chaque identifiant suit son carton</translation>
    </message>
    <message>
        <source>each label stands before its card</source>
        <translation>chaque identifiant précède son carton</translation>
    </message>
    <message>
        <source>the heading has no column r%1c%2</source>
        <translation>l’en-tête n’a pas de colonne r%1c%2</translation>
    </message>
    <message>
        <source>the JSON is nested deeper than the limit of 32 levels</source>
        <translation>le JSON dépasse la limite de 32 niveaux d’imbrication</translation>
    </message>
    <message>
        <source>the JSON is broken: found %1, expected %2</source>
        <translation>le JSON est mal formé&#x202f;: trouvé %1, attendu %2</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>la fin du fichier</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>une valeur</translation>
    </message>
    <message>
        <source>the cards do not have the columns that the chosen options call for</source>
        <translation>les cartons n’ont pas les colonnes que demandent les options choisies</translation>
    </message>
    <message numerus="yes">
        <source>%1 is part of no card and labels none, and was passed over, like %Ln later text</source>
        <comment>%1 is part of no card and labels none, and was passed over, like %Ln later texts</comment>
        <translation>
            <numerusform>%1 n’appartient à aucun carton et a été ignoré, comme %Ln autre texte</numerusform>
            <numerusform>%1 n’appartient à aucun carton et a été ignoré, comme %Ln autres textes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is part of no card and labels none, and was passed over</source>
        <translation>%1 n’appartient à aucun carton et a été ignoré</translation>
    </message>
    <message>
        <source>found one row of a card alone: %1</source>
        <translation>trouvé une rangée de carton isolée&#x202f;: %1</translation>
    </message>
    <message>
        <source>found more cells than the other cards have</source>
        <translation>trouvé plus de cases que sur les autres cartons</translation>
    </message>
    <message>
        <source>each label stands above its card</source>
        <translation>chaque identifiant est au-dessus de son carton</translation>
    </message>
    <message>
        <source>each label stands below its card</source>
        <translation>chaque identifiant est sous son carton</translation>
    </message>
    <message>
        <source>it was taken that %1, though the other side would fit too (%2 says otherwise)</source>
        <translation>il a été supposé que %1, bien que l’autre côté convienne aussi (%2 indique l’inverse)</translation>
    </message>
    <message>
        <source>this card was labelled %1, though most have a number; check the lines around it</source>
        <translation>ce carton a été nommé %1, alors que la plupart ont un numéro&#x202f;; vérifiez les lignes voisines</translation>
    </message>
    <message>
        <source>these look like 90-ball tickets, but nothing shows which five numbers make each row; expected three rows a ticket, or 27 cells with the blanks left empty</source>
        <translation>on dirait des cartons à 90 boules, mais rien n’indique quels cinq numéros forment chaque rangée&#x202f;; il faut trois rangées par carton, ou 27 cases, les blancs restant vides</translation>
    </message>
    <message>
        <source>the list %1 is no card, and was passed over</source>
        <translation>la liste %1 n’est pas un carton et a été ignorée</translation>
    </message>
    <message>
        <source>more than one column could be the serial; compare a printed card with what was read (--first-column says where the numbers start)</source>
        <translation>plusieurs colonnes pourraient être le numéro du carton&#x202f;; comparez un carton imprimé à ce qui a été lu (--first-column indique où commencent les numéros)</translation>
    </message>
    <message>
        <source>column %1 was passed over (--label-column %2 makes it the label)</source>
        <translation>la colonne %1 a été ignorée (--label-column %2 en fait l’identifiant)</translation>
    </message>
    <message>
        <source>%1 of numbers, from column %2 on, would be part of no card (--first-column says where the card starts)</source>
        <translation>hors de tout carton&#x202f;: %1 de numéros, à partir de la colonne %2 (--first-column indique où commence le carton)</translation>
    </message>
    <message>
        <source>the centres hold numbers; if this set is played with a free centre, choose that option</source>
        <translation>les centres ont des numéros&#x202f;; si ce jeu se joue avec un centre libre, choisissez cette option</translation>
    </message>
    <message>
        <source>card %1: %2 stands under %3, and no 75-ball game calls it</source>
        <translation>carton %1&#x202f;: le %2 est sous le %3, et ne sort jamais à 75 boules</translation>
    </message>
    <message>
        <source>card %1: %2 stands under %3, which is not its column</source>
        <translation>carton %1&#x202f;: le %2 est sous le %3, qui n’est pas sa colonne</translation>
    </message>
    <message>
        <source>card %1: %2 does not fit its column in row %3</source>
        <translation>carton %1&#x202f;: le %2 ne va pas dans sa colonne à la rangée %3</translation>
    </message>
    <message>
        <source>card %1: its centre is not free, though the other cards&apos; are</source>
        <translation>carton %1&#x202f;: son centre n’est pas libre, contrairement aux autres</translation>
    </message>
    <message>
        <source>card %1 stands between %2 and %3; check its number</source>
        <translation>le carton %1 est entre le %2 et le %3&#x202f;; vérifiez son numéro</translation>
    </message>
    <message>
        <source>nothing shows whether the numbers run by rows or by columns, so they were read by rows (--by columns turns them)</source>
        <translation>rien n’indique si les numéros vont par rangées ou par colonnes&#x202f;; ils ont été lus par rangées (--by columns les tourne)</translation>
    </message>
    <message>
        <source>the header says %1, but the numbers fit the B-I-N-G-O ranges only %2, so they were read %2</source>
        <translation>l’en-tête dit %1, mais les numéros ne suivent les plages B-I-N-G-O que %2&#x202f;; ils ont donc été lus %2</translation>
    </message>
    <message>
        <source>%1 was taken for a heading</source>
        <translation>%1 a été pris pour un en-tête</translation>
    </message>
    <message>
        <source>a clue</source>
        <translation>un indice</translation>
    </message>
    <message>
        <source>found a clue with no answer</source>
        <translation>trouvé un indice sans réponse</translation>
    </message>
    <message>
        <source>%1 is in the list again, and counts once</source>
        <translation>%1 revient dans la liste et ne compte qu’une fois</translation>
    </message>
    <message>
        <source>row %1 has %2, expected %3</source>
        <translation>la rangée %1 a %2 au lieu de %3</translation>
    </message>
    <message>
        <source>%1 is not a book&apos;s number, or a range such as 1-5</source>
        <translation>%1 n’est ni un numéro de carnet ni une plage comme 1-5</translation>
    </message>
    <message>
        <source>%1 runs backwards</source>
        <translation>%1 est à l’envers</translation>
    </message>
    <message>
        <source>there is no book %1; they are numbered 1 to %2</source>
        <translation>il n’y a pas de carnet %1&#x202f;; ils vont de 1 à %2</translation>
    </message>
    <message>
        <source>%1 is on no card, and only counts as a call</source>
        <translation>%1 n’est sur aucun carton et compte seulement comme un tirage</translation>
    </message>
    <message>
        <source>found %1, expected one of the deck&apos;s %2 items</source>
        <translation>trouvé %1 au lieu d’un des %2 éléments du jeu</translation>
    </message>
    <message>
        <source>%1 is called again in the same game, and counts once</source>
        <translation>%1 ressort dans la même partie et ne compte qu’une fois</translation>
    </message>
    <message>
        <source>found %1, expected a call with its number, like the others</source>
        <translation>trouvé %1 au lieu d’un tirage avec son rang, comme les autres</translation>
    </message>
    <message>
        <source>found call %1, expected call %2: one is missing, or out of order</source>
        <translation>trouvé le tirage %1 au lieu du tirage %2&#x202f;: il en manque un, ou l’ordre est faux</translation>
    </message>
    <message>
        <source>the JSON is broken here</source>
        <translation>le JSON est mal formé ici</translation>
    </message>
    <message>
        <source>the JSON holds a number that is too large</source>
        <translation>le JSON contient un nombre trop grand</translation>
    </message>
    <message>
        <source>found JSON with no list of calls, expected one such as [8, 12, 47]</source>
        <translation>le JSON n’a pas de liste de tirages comme [8, 12, 47]</translation>
    </message>
    <message>
        <source>entry %1 of the list is no call, expected a number or a word</source>
        <translation>l’entrée %1 de la liste n’est pas un tirage&#x202f;; il faut un numéro ou un mot</translation>
    </message>
    <message>
        <source>found %1, expected %2: the letter contradicts the number</source>
        <translation>trouvé %1 au lieu de %2&#x202f;: la lettre contredit le numéro</translation>
    </message>
    <message>
        <source>found %1, expected a range from the lower number to the higher</source>
        <translation>trouvé %1 au lieu d’une plage du plus petit au plus grand</translation>
    </message>
    <message>
        <source>there are more errors from here on; mend those above first</source>
        <translation>il y a d’autres erreurs à partir d’ici&#x202f;; corrigez d’abord les précédentes</translation>
    </message>
    <message>
        <source>this is an older workbook or office document, or one with a password. Save the sheet as xlsx or CSV, or copy its cells and paste them in</source>
        <translation>c’est un ancien classeur ou document, ou il a un mot de passe. Enregistrez la feuille en xlsx ou CSV, ou copiez ses cellules et collez-les</translation>
    </message>
    <message>
        <source>this is a picture, and numbers cannot be read from it. Ask the cards&apos; maker for a CSV file, or type the cards in</source>
        <translation>c’est une image, où les numéros sont illisibles. Demandez un fichier CSV au fabricant des cartons, ou saisissez-les</translation>
    </message>
    <message>
        <source>this is a compressed file. Unpack it, and open what is inside</source>
        <translation>c’est un fichier compressé. Décompressez-le et ouvrez son contenu</translation>
    </message>
    <message>
        <source>this is a workbook or a zip archive, not a text file. Save the sheet as CSV, or copy its cells and paste them in; unpack an archive first</source>
        <translation>c’est un classeur ou une archive zip, pas un fichier texte. Enregistrez la feuille en CSV, ou copiez ses cellules et collez-les&#x202f;; décompressez d’abord une archive</translation>
    </message>
    <message>
        <source>this is a rich text document. Save it as plain text</source>
        <translation>c’est un document en texte enrichi. Enregistrez-le en texte brut</translation>
    </message>
    <message>
        <source>this is a PDF, from which only cards are read. Copy its text and paste it in</source>
        <translation>c’est un PDF, dont on ne lit que des cartons. Copiez son texte et collez-le</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>found %1, expected a script (&quot;B Linda 5&quot;), a stack (&quot;X___X&quot;), cards or calls</source>
        <translation>trouvé %1 au lieu d’un script («&#x202f;B Linda 5&#x202f;»), d’une pile («&#x202f;X___X&#x202f;»), de cartons ou de tirages</translation>
    </message>
    <message>
        <source>no card has the label %1</source>
        <translation>aucun carton ne s’appelle %1</translation>
    </message>
    <message>
        <source>found %1, expected turn, mirror, slide or a small number</source>
        <translation>trouvé %1 au lieu de turn, mirror, slide ou d’un petit nombre</translation>
    </message>
    <message>
        <source>a pattern in a library needs a title</source>
        <translation>un motif de la bibliothèque doit avoir un titre</translation>
    </message>
    <message>
        <source>found %1, expected five rows of five characters, each X or _, joined by /</source>
        <translation>trouvé %1 au lieu de cinq rangées de cinq caractères, X ou _, reliées par /</translation>
    </message>
    <message>
        <source>found a pattern with no X, expected at least one</source>
        <translation>trouvé un motif sans X&#x202f;; il en faut au moins un</translation>
    </message>
    <message>
        <source>found %1, expected the name of a library pattern, or a grid such as X___X/_____/_____/_____/X___X</source>
        <translation>trouvé %1 au lieu du nom d’un motif de la bibliothèque, ou d’une grille comme X___X/_____/_____/_____/X___X</translation>
    </message>
    <message>
        <source>found %1, expected %2 rows of %3 characters, each X or _, joined by /, with at least one X</source>
        <translation>trouvé %1 au lieu de %2 rangées de %3 caractères, X ou _, reliées par /, avec au moins un X</translation>
    </message>
    <message>
        <source>%1 is a pattern for %2 cards, and these are %3</source>
        <translation>%1 est un motif pour cartons %2, et ceux-ci sont %3</translation>
    </message>
    <message>
        <source>%1 cannot be joined to the pattern before it</source>
        <translation>%1 ne peut pas être joint au motif précédent</translation>
    </message>
    <message>
        <source>found %1, expected B, M or D for a player, or G for a game</source>
        <translation>trouvé %1 au lieu de B, M ou D pour un joueur, ou G pour une partie</translation>
    </message>
    <message>
        <source>found a game before any player, expected a line such as &quot;B Linda 5&quot; first</source>
        <translation>trouvé une partie avant tout joueur&#x202f;; il faut d’abord une ligne comme «&#x202f;B Linda 5&#x202f;»</translation>
    </message>
    <message>
        <source>P names no rule, so this player has the Basic one</source>
        <translation>P ne désigne aucune règle&#x202f;; ce joueur a donc la règle Simple</translation>
    </message>
    <message>
        <source>found nothing after %1, expected a name and then a seed</source>
        <translation>rien après %1&#x202f;; il faut un nom puis une graine</translation>
    </message>
    <message>
        <source>found only %1 after %2, expected a name and then a seed</source>
        <translation>seulement %1 après %2&#x202f;; il faut un nom puis une graine</translation>
    </message>
    <message>
        <source>found %1, expected a seed: a whole number from -2147483648 to 4294967295</source>
        <translation>trouvé %1 au lieu d’une graine&#x202f;: un entier de -2147483648 à 4294967295</translation>
    </message>
    <message>
        <source>(a name has no spaces)</source>
        <translation>(un nom n’a pas d’espaces)</translation>
    </message>
    <message>
        <source>found %1 after the seed, expected the end of the line</source>
        <translation>trouvé %1 après la graine au lieu de la fin de la ligne</translation>
    </message>
    <message>
        <source>a script cannot hold the card of %1, which has no seed</source>
        <translation>un script ne peut pas contenir le carton de %1, qui n’a pas de graine</translation>
    </message>
    <message>
        <source>a script cannot hold the name %1: a name there has no spaces, and does not start with a comma, semicolon or quotation mark</source>
        <translation>un script ne peut pas contenir le nom %1&#x202f;: un nom y est sans espaces et ne commence pas par une virgule, un point-virgule ou un guillemet</translation>
    </message>
    <message>
        <source>a script cannot hold game %1, in which %2 has left, moved, or changed card or rule</source>
        <translation>un script ne peut pas contenir la partie %1, où %2 est parti, a bougé ou a changé de carton ou de règle</translation>
    </message>
    <message>
        <source>a script holds only scored games, and game %1 is played to a pattern</source>
        <translation>un script ne contient que des parties aux points, et la partie %1 se joue sur un motif</translation>
    </message>
    <message>
        <source>a script cannot hold game %1, which has no players</source>
        <translation>un script ne peut pas contenir la partie %1, qui n’a pas de joueurs</translation>
    </message>
    <message>
        <source>a script cannot hold game %1, which has calls past 25</source>
        <translation>un script ne peut pas contenir la partie %1, qui a des numéros au-delà de 25</translation>
    </message>
    <message>
        <source>the text from here on follows the end mark, and was not read</source>
        <translation>le texte à partir d’ici suit la marque de fin et n’a pas été lu</translation>
    </message>
    <message>
        <source>found %1, expected the %2 that this line announces</source>
        <translation>trouvé %1 au lieu des %2 qu’annonce cette ligne</translation>
    </message>
    <message>
        <source>found %1 of card %2, expected five</source>
        <translation>trouvé %1 du carton %2 au lieu de cinq</translation>
    </message>
    <message>
        <source>found the end of the file, expected five rows of a pattern</source>
        <translation>trouvé la fin du fichier au lieu des cinq rangées d’un motif</translation>
    </message>
    <message>
        <source>found %1, expected row %2 of a pattern: five characters, each X or _</source>
        <translation>trouvé %1 au lieu de la rangée %2 d’un motif&#x202f;: cinq caractères, X ou _</translation>
    </message>
    <message>
        <source>(is the count of cards above too low?)</source>
        <translation>(le nombre de cartons plus haut est-il trop petit&#x202f;?)</translation>
    </message>
    <message>
        <source>found the end of the file, expected the number of cards</source>
        <translation>trouvé la fin du fichier au lieu du nombre de cartons</translation>
    </message>
    <message>
        <source>found %1, expected the number of cards</source>
        <translation>trouvé %1 au lieu du nombre de cartons</translation>
    </message>
    <message>
        <source>found %1 on card %2, expected a number from 1 to 75</source>
        <translation>trouvé %1 sur le carton %2 au lieu d’un numéro de 1 à 75</translation>
    </message>
    <message>
        <source>found %1 twice on card %2, expected 25 different numbers</source>
        <translation>le %1 figure deux fois sur le carton %2&#x202f;; il faut 25 numéros différents</translation>
    </message>
    <message>
        <source>found %1 in a row of card %2, expected five</source>
        <translation>trouvé %1 dans une rangée du carton %2 au lieu de cinq</translation>
    </message>
    <message>
        <source>a stack cannot hold card %1, which has a free cell or a number past 75</source>
        <translation>une pile ne peut pas contenir le carton %1, qui a une case libre ou un numéro au-delà de 75</translation>
    </message>
    <message>
        <source>a stack holds only 5×5 cards of numbers, and game %1 has %2</source>
        <translation>une pile ne contient que des cartons 5×5 à numéros, et la partie %1 a des %2</translation>
    </message>
    <message>
        <source>a stack holds only games with a pattern of one way, and game %1 is scored; a card table can hold its cards</source>
        <translation>une pile ne contient que des parties à une seule forme gagnante, et la partie %1 est aux points&#x202f;; un tableau de cartons peut contenir ses cartons</translation>
    </message>
    <message>
        <source>a stack holds only games with a pattern of one way, and game %1 has several ways to win; a card table can hold its cards</source>
        <translation>une pile ne contient que des parties à une seule forme gagnante, et la partie %1 en a plusieurs&#x202f;; un tableau de cartons peut contenir ses cartons</translation>
    </message>
    <message>
        <source>a stack cannot hold game %1, which has no cards</source>
        <translation>une pile ne peut pas contenir la partie %1, qui n’a pas de cartons</translation>
    </message>
    <message>
        <source>found a zero byte, expected text; the file is damaged, or is not a text file</source>
        <translation>trouvé un octet nul au lieu de texte&#x202f;; le fichier est endommagé ou n’est pas un fichier texte</translation>
    </message>
    <message>
        <source>an amount is out of range</source>
        <translation>un montant est hors limites</translation>
    </message>
    <message>
        <source>a night can have at most 5,000 sales, and as many other amounts</source>
        <translation>une soirée peut avoir au plus 5 000 ventes, et autant d’autres montants</translation>
    </message>
    <message>
        <source>a currency</source>
        <translation>une devise</translation>
    </message>
    <message>
        <source>that is no way to write money</source>
        <translation>on n’écrit pas l’argent ainsi</translation>
    </message>
    <message>
        <source>a bundle has at least two books</source>
        <translation>un forfait a au moins deux carnets</translation>
    </message>
    <message>
        <source>a description</source>
        <translation>une description</translation>
    </message>
    <message>
        <source>a ball is a number from 1 to 100</source>
        <translation>une boule est un numéro de 1 à 100</translation>
    </message>
    <message>
        <source>a book has 1 to %1 pages, one for each game</source>
        <translation>un carnet a de 1 à %1 pages, une par partie</translation>
    </message>
    <message>
        <source>a page has 1 to %1 cards</source>
        <translation>une page a de 1 à %1 cartons</translation>
    </message>
    <message>
        <source>a night can have at most %1 books</source>
        <translation>une soirée peut avoir au plus %1 carnets</translation>
    </message>
    <message>
        <source>found %1 on a card, expected a number from 1 to 100</source>
        <translation>trouvé %1 sur un carton au lieu d’un numéro de 1 à 100</translation>
    </message>
    <message>
        <source>a card is 3×3, 4×4, 5×5 or a 3×9 ticket</source>
        <translation>un carton fait 3×3, 4×4, 5×5 ou 3×9</translation>
    </message>
    <message>
        <source>word cards are square</source>
        <translation>les cartons de mots sont carrés</translation>
    </message>
    <message>
        <source>an item needs a text</source>
        <translation>un élément doit avoir un texte</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in the list twice</source>
        <translation>«&#x202f;%1&#x202f;» figure deux fois dans la liste</translation>
    </message>
    <message>
        <source>%1 word cards</source>
        <translation>cartons de mots %1</translation>
    </message>
    <message>
        <source>%1 cards</source>
        <translation>cartons %1</translation>
    </message>
    <message>
        <source>%1-ball tickets</source>
        <translation>cartons à %1 boules</translation>
    </message>
    <message>
        <source>%1-ball cards</source>
        <translation>cartons à %1 boules</translation>
    </message>
    <message numerus="yes">
        <source>the list has %Ln item, and these cards need at least %1</source>
        <comment>the list has %Ln items, and these cards need at least %1</comment>
        <translation>
            <numerusform>la liste a %Ln élément, et ces cartons en demandent au moins %1</numerusform>
            <numerusform>la liste a %Ln éléments, et ces cartons en demandent au moins %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the list has %1 items, and these cards need from %2 to 100</source>
        <translation>la liste a %1 éléments, et ces cartons en demandent de %2 à 100</translation>
    </message>
    <message numerus="yes">
        <source>%Ln book</source>
        <comment>%Ln books</comment>
        <translation>
            <numerusform>%Ln carnet</numerusform>
            <numerusform>%Ln carnets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card</source>
        <comment>%Ln cards</comment>
        <translation>
            <numerusform>%Ln carton</numerusform>
            <numerusform>%Ln cartons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell</source>
        <comment>%Ln cells</comment>
        <translation>
            <numerusform>%Ln case</numerusform>
            <numerusform>%Ln cases</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column</source>
        <comment>%Ln columns</comment>
        <translation>
            <numerusform>%Ln colonne</numerusform>
            <numerusform>%Ln colonnes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln number</source>
        <comment>%Ln numbers</comment>
        <translation>
            <numerusform>%Ln numéro</numerusform>
            <numerusform>%Ln numéros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row</source>
        <comment>%Ln rows</comment>
        <translation>
            <numerusform>%Ln rangée</numerusform>
            <numerusform>%Ln rangées</numerusform>
        </translation>
    </message>
    <message>
        <source>a card holds %1, but the balls stop at %2</source>
        <translation>un carton a le %1, mais les boules s’arrêtent à %2</translation>
    </message>
    <message>
        <source>a card does not fill this deck&apos;s %1 grid</source>
        <translation>un carton ne remplit pas la grille %1 de ce jeu</translation>
    </message>
    <message>
        <source>these cards are in books, which come only whole</source>
        <translation>ces cartons sont en carnets, qui ne se divisent pas</translation>
    </message>
    <message>
        <source>Book %1</source>
        <translation>Carnet %1</translation>
    </message>
    <message>
        <source>Book %1 %2</source>
        <translation>Carnet %1 %2</translation>
    </message>
    <message>
        <source>a deck has one ball for each item</source>
        <translation>un jeu a une boule par élément</translation>
    </message>
    <message>
        <source>found %1 as the highest ball, expected a number from 25 to 100</source>
        <translation>trouvé %1 comme plus grande boule au lieu d’un numéro de 25 à 100</translation>
    </message>
    <message>
        <source>a deck&apos;s grid and its number of items cannot change; make a new deck</source>
        <translation>la grille d’un jeu et son nombre d’éléments ne peuvent pas changer&#x202f;; faites un nouveau jeu</translation>
    </message>
    <message>
        <source>the deck does not have that many cards</source>
        <translation>le jeu n’a pas autant de cartons</translation>
    </message>
    <message>
        <source>the deck does not have that many replacements</source>
        <translation>le jeu n’a pas autant de remplaçants</translation>
    </message>
    <message>
        <source>the deck has no such card</source>
        <translation>le jeu n’a pas ce carton</translation>
    </message>
    <message>
        <source>a card can have only one holder, who needs a name</source>
        <translation>un carton ne peut avoir qu’un détenteur, qui doit avoir un nom</translation>
    </message>
    <message>
        <source>a label or name</source>
        <translation>un identifiant ou un nom</translation>
    </message>
    <message>
        <source>%1 is not valid text</source>
        <translation>%1 n’est pas un texte valide</translation>
    </message>
    <message>
        <source>%1 is longer than the limit of 200 characters</source>
        <translation>%1 dépasse la limite de 200 caractères</translation>
    </message>
    <message>
        <source>%1 holds a line break or another control character</source>
        <translation>%1 contient un saut de ligne ou un autre caractère de contrôle</translation>
    </message>
    <message>
        <source>a label cannot be empty</source>
        <translation>un identifiant ne peut pas être vide</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 256 MiB</source>
        <translation>le fichier dépasse la limite de 256 Mio</translation>
    </message>
    <message>
        <source>a deck holds more than the limit of 1,000,000 cards</source>
        <translation>un jeu dépasse la limite de 1 000 000 de cartons</translation>
    </message>
    <message>
        <source>the match holds more than the limit of 100,000 games</source>
        <translation>la séance dépasse la limite de 100 000 parties</translation>
    </message>
    <message>
        <source>the pattern has more than the limit of 2,000 ways</source>
        <translation>le motif dépasse la limite de 2 000 formes</translation>
    </message>
    <message>
        <source>%1 cannot be called: the balls stop at %2</source>
        <translation>le %1 ne peut pas sortir&#x202f;: les boules s’arrêtent à %2</translation>
    </message>
    <message>
        <source>%1 is called twice in one game</source>
        <translation>le %1 sort deux fois dans une partie</translation>
    </message>
    <message>
        <source>a game uses a card that its deck does not have</source>
        <translation>une partie utilise un carton absent de son jeu</translation>
    </message>
    <message>
        <source>a game uses a page that its books do not have</source>
        <translation>une partie utilise une page absente de ses carnets</translation>
    </message>
    <message>
        <source>a scored game does not fit %1</source>
        <translation>une partie aux points ne convient pas pour des %1</translation>
    </message>
    <message>
        <source>that pattern does not fit %1</source>
        <translation>ce motif ne convient pas pour des %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not fit %2</source>
        <translation>«&#x202f;%1&#x202f;» ne convient pas pour des %2</translation>
    </message>
    <message>
        <source>a claim names a call that no game can have</source>
        <translation>une annonce cite un tirage qu’aucune partie ne peut avoir</translation>
    </message>
    <message>
        <source>the match has no such deck</source>
        <translation>la séance n’a pas ce jeu de cartons</translation>
    </message>
    <message>
        <source>the match has no game %1</source>
        <translation>la séance n’a pas de partie %1</translation>
    </message>
    <message>
        <source>a deck is missing</source>
        <translation>il manque un jeu de cartons</translation>
    </message>
    <message>
        <source>a deck that a game uses cannot be removed</source>
        <translation>un jeu utilisé par une partie ne peut pas être retiré</translation>
    </message>
    <message>
        <source>a game cannot be put past the end of the match</source>
        <translation>une partie ne peut pas être placée après la fin de la séance</translation>
    </message>
    <message>
        <source>a pattern needs at least one cell in each of its ways</source>
        <translation>un motif doit avoir au moins une case dans chaque forme</translation>
    </message>
    <message>
        <source>a pattern asks for cells that its grid does not have</source>
        <translation>un motif demande des cases que sa grille n’a pas</translation>
    </message>
    <message>
        <source>a pattern for tickets cannot be turned</source>
        <translation>un motif pour cartons à 90 boules ne peut pas tourner</translation>
    </message>
    <message>
        <source>the pattern asks for more ways at once than it has</source>
        <translation>le motif demande à la fois plus de formes qu’il n’en a</translation>
    </message>
    <message>
        <source>word cards have no wild numbers</source>
        <translation>les cartons de mots n’ont pas de jokers</translation>
    </message>
    <message>
        <source>wild numbers come before the first call</source>
        <translation>les jokers viennent avant le premier tirage</translation>
    </message>
    <message>
        <source>stage %1 has been won since; a late claim for an earlier stage is checked with F8 and then Page Up</source>
        <translation>l’étape %1 a été gagnée depuis&#x202f;; une annonce tardive pour une étape précédente se vérifie avec F8 puis Page préc.</translation>
    </message>
    <message>
        <source>this game has no prize to draw for</source>
        <translation>cette partie n’a pas de lot à tirer au sort</translation>
    </message>
    <message>
        <source>game %1 has been played, and would lose or gain the calls of another game</source>
        <translation>la partie %1 a été jouée, et perdrait ou recevrait les tirages d’une autre</translation>
    </message>
    <message>
        <source>a night needs at least one game</source>
        <translation>une soirée doit avoir au moins une partie</translation>
    </message>
    <message>
        <source>a simulation needs at least one game</source>
        <translation>une simulation demande au moins une partie</translation>
    </message>
    <message>
        <source>a simulation needs at least one card in play</source>
        <translation>une simulation demande au moins un carton en jeu</translation>
    </message>
    <message>
        <source>the highest ball must be from %1 to 100</source>
        <translation>la plus grande boule doit être entre %1 et 100</translation>
    </message>
    <message>
        <source>the workbook is damaged or cut short: %1</source>
        <translation>le classeur est endommagé ou tronqué&#x202f;: %1</translation>
    </message>
    <message>
        <source>the workbook unpacks to more than the limit of %1 MiB; save its sheet as CSV</source>
        <translation>le classeur décompressé dépasse la limite de %1 Mio&#x202f;; enregistrez sa feuille en CSV</translation>
    </message>
    <message>
        <source>its list of parts cannot be read</source>
        <translation>sa liste de composants est illisible</translation>
    </message>
    <message>
        <source>a part is longer than it says</source>
        <translation>un composant est plus long qu’il ne l’indique</translation>
    </message>
    <message>
        <source>a page has more than %1 words</source>
        <translation>une page a plus de %1 mots</translation>
    </message>
    <message>
        <source>the PDF is damaged, or is locked with a password</source>
        <translation>le PDF est endommagé ou protégé par un mot de passe</translation>
    </message>
    <message>
        <source>a sheet claims %1, past the limit of %2</source>
        <translation>une feuille annonce %1, au-delà de la limite de %2</translation>
    </message>
    <message>
        <source>the workbook is damaged: a cell of this row is out of place</source>
        <translation>le classeur est endommagé&#x202f;: une cellule de cette ligne est mal placée</translation>
    </message>
    <message>
        <source>the cells hold more than the limit of %1 MiB</source>
        <translation>les cellules dépassent la limite de %1 Mio</translation>
    </message>
    <message>
        <source>the workbook has more than the limit of %1 sheets</source>
        <translation>le classeur dépasse la limite de %1 feuilles</translation>
    </message>
    <message>
        <source>the workbook is damaged: a cell names a text that it lacks</source>
        <translation>le classeur est endommagé&#x202f;: une cellule cite un texte absent</translation>
    </message>
    <message>
        <source>the file is damaged, or is locked with a password: %1</source>
        <translation>le fichier est endommagé ou protégé par un mot de passe&#x202f;: %1</translation>
    </message>
    <message>
        <source>its elements are nested too deeply</source>
        <translation>ses éléments sont trop imbriqués</translation>
    </message>
    <message>
        <source>it has megabytes with no cell in them</source>
        <translation>il a des mégaoctets sans aucune cellule</translation>
    </message>
    <message>
        <source>cannot open the file: %1</source>
        <translation>impossible d’ouvrir le fichier&#x202f;: %1</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>impossible de lire le fichier&#x202f;: %1</translation>
    </message>
    <message>
        <source>cannot write: %1</source>
        <translation>impossible d’écrire&#x202f;: %1</translation>
    </message>
    <message>
        <source>cannot replace the file: %1</source>
        <translation>impossible de remplacer le fichier&#x202f;: %1</translation>
    </message>
    <message>
        <source>cannot lock the file: %1</source>
        <translation>impossible de verrouiller le fichier&#x202f;: %1</translation>
    </message>
    <message>
        <source>cannot write in that folder: %1</source>
        <translation>impossible d’écrire dans ce dossier&#x202f;: %1</translation>
    </message>
    <message>
        <source>cannot make a temporary folder: %1</source>
        <translation>impossible de créer un dossier temporaire&#x202f;: %1</translation>
    </message>
    <message>
        <source>cannot run a program: %1</source>
        <translation>impossible de lancer un programme&#x202f;: %1</translation>
    </message>
    <message>
        <source>cannot write: it is not an ordinary file</source>
        <translation>impossible d’écrire&#x202f;: ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
        <source>cannot write: the file or its folder is read-only</source>
        <translation>impossible d’écrire&#x202f;: le fichier ou son dossier est en lecture seule</translation>
    </message>
    <message>
        <source>another program has it open</source>
        <translation>un autre programme l’a ouvert</translation>
    </message>
    <message>
        <source>a ball is called twice in one game</source>
        <translation>une boule sort deux fois dans une partie</translation>
    </message>
    <message numerus="yes">
        <source>%1, or %Ln other set</source>
        <comment>%1, or %Ln other sets</comment>
        <translation>
            <numerusform>%1, ou %Ln autre série</numerusform>
            <numerusform>%1, ou %Ln autres séries</numerusform>
        </translation>
    </message>
    <message>
        <source>keep</source>
        <translation>garder</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Win together</source>
        <translation>Gagnent ensemble</translation>
    </message>
    <message>
        <source>On the numbers</source>
        <translation>Sur les numéros</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carton</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>Détenteur</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>Sometimes</source>
        <translation>Parfois</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>%1 (holds another)</source>
        <translation>%1 (en a un autre)</translation>
    </message>
    <message>
        <source>No two cards are equivalent.</source>
        <translation>Il n’y a pas de cartons équivalents.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card is equivalent to an earlier card, in %1.</source>
        <comment>%Ln cards are equivalent to an earlier card, in %1.</comment>
        <translation>
            <numerusform>%Ln carton équivaut à un précédent, dans %1.</numerusform>
            <numerusform>%Ln cartons équivalent à un précédent, dans %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln group</source>
        <comment>%Ln groups</comment>
        <translation>
            <numerusform>%Ln groupe</numerusform>
            <numerusform>%Ln groupes</numerusform>
        </translation>
    </message>
    <message>
        <source>No two cards can win on the same numbers.</source>
        <translation>Deux cartons ne peuvent jamais gagner sur les mêmes numéros.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card can win on the same numbers as an earlier one.</source>
        <comment>%Ln cards can win on the same numbers as an earlier one.</comment>
        <translation>
            <numerusform>%Ln carton peut gagner sur les mêmes numéros qu’un précédent.</numerusform>
            <numerusform>%Ln cartons peuvent gagner sur les mêmes numéros qu’un précédent.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is among the first %1.</source>
        <translation>Cela vaut pour les premiers&#x202f;: %1.</translation>
    </message>
    <message>
        <source>Not every such set of numbers may be listed.</source>
        <translation>Toutes ces séries de numéros ne sont peut-être pas listées.</translation>
    </message>
    <message>
        <source>These are %1 of its %2 winning shapes.</source>
        <translation>Voici %1 de ses %2 formes gagnantes.</translation>
    </message>
    <message>
        <source>Group %1 · %2</source>
        <translation>Groupe %1 · %2</translation>
    </message>
    <message>
        <source>The first %1 cards are pictured after the table.</source>
        <translation>Les %1 premiers cartons sont représentés après le tableau.</translation>
    </message>
    <message>
        <source>no two cards are equivalent under: %1.</source>
        <translation>il n’y a pas de cartons équivalents pour&#x202f;: %1.</translation>
    </message>
    <message>
        <source>no two cards can win on the same numbers under: %1.</source>
        <translation>deux cartons ne gagnent jamais sur les mêmes numéros pour&#x202f;: %1.</translation>
    </message>
    <message>
        <source>no two cards of one holder are equivalent under: %1.</source>
        <translation>aucun détenteur n’a de cartons équivalents pour&#x202f;: %1.</translation>
    </message>
    <message>
        <source>no two cards of one holder can win on the same numbers under: %1.</source>
        <translation>aucun détenteur n’a deux cartons qui gagnent sur les mêmes numéros pour&#x202f;: %1.</translation>
    </message>
    <message>
        <source>Keep all of the %1: %2</source>
        <translation>Gardez tout (%1)&#x202f;: %2</translation>
    </message>
    <message>
        <source>Take out %1 of %2. Then %3</source>
        <translation>Retirez %1 sur %2. Alors, %3</translation>
    </message>
    <message>
        <source>Same as</source>
        <translation>Comme</translation>
    </message>
    <message>
        <source>Under</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>Equivalent cards</source>
        <translation>Cartons équivalents</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>Games %1 to %2</source>
        <translation>Parties %1 à %2</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Poste</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Montant</translation>
    </message>
    <message>
        <source>cash</source>
        <translation>espèces</translation>
    </message>
    <message>
        <source>card</source>
        <translation>carte</translation>
    </message>
    <message>
        <source>other</source>
        <translation>autre</translation>
    </message>
    <message>
        <source>Books paid for in cash</source>
        <translation>Carnets payés en espèces</translation>
    </message>
    <message>
        <source>Books paid for by card</source>
        <translation>Carnets payés par carte</translation>
    </message>
    <message>
        <source>Books paid for in other ways</source>
        <translation>Carnets payés autrement</translation>
    </message>
    <message>
        <source>Refunds in cash</source>
        <translation>Remboursements en espèces</translation>
    </message>
    <message>
        <source>Refunds by card</source>
        <translation>Remboursements par carte</translation>
    </message>
    <message>
        <source>Refunds in other ways</source>
        <translation>Autres remboursements</translation>
    </message>
    <message>
        <source>Takings, from %1</source>
        <translation>Recette (%1)</translation>
    </message>
    <message>
        <source>Cost: %1 (%2)</source>
        <translation>Dépense&#x202f;: %1 (%2)</translation>
    </message>
    <message>
        <source>Income: %1 (%2)</source>
        <translation>Rentrée&#x202f;: %1 (%2)</translation>
    </message>
    <message>
        <source>Prizes paid</source>
        <translation>Lots payés</translation>
    </message>
    <message>
        <source>Prizes still to be won</source>
        <translation>Lots restant à gagner</translation>
    </message>
    <message>
        <source>Raised</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Change at the start</source>
        <translation>Fonds de caisse</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Carnets</translation>
    </message>
    <message>
        <source>Refunds</source>
        <translation>Remboursements</translation>
    </message>
    <message>
        <source>Other income</source>
        <translation>Autres rentrées</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Dépenses</translation>
    </message>
    <message>
        <source>Should be in the tin</source>
        <translation>Doit être en caisse</translation>
    </message>
    <message>
        <source>up to a multiple of %1</source>
        <translation>au multiple supérieur de %1</translation>
    </message>
    <message>
        <source>down to a multiple of %1</source>
        <translation>au multiple inférieur de %1</translation>
    </message>
    <message>
        <source>No sum has been shared.</source>
        <translation>Aucune somme n’a été partagée.</translation>
    </message>
    <message>
        <source>A shared sum is split evenly among the winning cards, and each part is rounded %1.</source>
        <translation>Une somme partagée est divisée également entre les cartons gagnants, et chaque part est arrondie %1.</translation>
    </message>
    <message>
        <source>and in later games</source>
        <translation>et dans les parties suivantes</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Drawn among %1</source>
        <translation>Tiré au sort entre %1</translation>
    </message>
    <message>
        <source>Shared by %1</source>
        <translation>Partagé entre %1</translation>
    </message>
    <message>
        <source>Payouts</source>
        <translation>Lots remis</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Aucun pour l’instant.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Gagnant</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Lot</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Books %1</source>
        <translation>Carnets %1</translation>
    </message>
    <message>
        <source>Treasurer&apos;s report</source>
        <translation>Rapport du trésorier</translation>
    </message>
    <message>
        <source>What the night raised</source>
        <translation>Ce que la soirée a rapporté</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Espèces</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Livre de caisse</translation>
    </message>
    <message>
        <source>Highest score</source>
        <translation>Meilleur score</translation>
    </message>
    <message>
        <source>Card %1</source>
        <translation>Carton %1</translation>
    </message>
    <message>
        <source>%1 on call %2</source>
        <translation>%1 au tirage %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 with %Ln point</source>
        <comment>%1 with %Ln points</comment>
        <translation>
            <numerusform>%1 avec %Ln point</numerusform>
            <numerusform>%1 avec %Ln points</numerusform>
        </translation>
    </message>
    <message>
        <source>first complete, no claim accepted</source>
        <translation>premier complet, aucune annonce acceptée</translation>
    </message>
    <message>
        <source>claim accepted</source>
        <translation>annonce acceptée</translation>
    </message>
    <message>
        <source>claim accepted, but the card is no longer complete</source>
        <translation>annonce acceptée, mais le carton n’est plus complet</translation>
    </message>
    <message>
        <source>Pattern:</source>
        <translation>Motif&#x202f;:</translation>
    </message>
    <message>
        <source>Prize:</source>
        <translation>Lot&#x202f;:</translation>
    </message>
    <message>
        <source>Continues game:</source>
        <translation>Suite de&#x202f;:</translation>
    </message>
    <message>
        <source>Cards in play:</source>
        <translation>Cartons en jeu&#x202f;:</translation>
    </message>
    <message>
        <source>Calls (%1):</source>
        <translation>Tirages (%1)&#x202f;:</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>Recalled:</source>
        <translation>Annulés&#x202f;:</translation>
    </message>
    <message>
        <source>Rejected claims:</source>
        <translation>Refusés&#x202f;:</translation>
    </message>
    <message>
        <source>Winners:</source>
        <translation>Gagnants&#x202f;:</translation>
    </message>
    <message>
        <source>Decided by:</source>
        <translation>Décision&#x202f;:</translation>
    </message>
    <message>
        <source>This keeps %1. This is the shortest list.</source>
        <translation>On garde ainsi %1. C’est la liste la plus courte.</translation>
    </message>
    <message>
        <source>This keeps %1. A shorter list may exist, but none can keep more than %2.</source>
        <translation>On garde ainsi %1. Une liste plus courte peut exister, mais aucune n’en garde plus de %2.</translation>
    </message>
    <message>
        <source>Custom pattern</source>
        <translation>Motif personnel</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Carré</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonale</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 et %2 autres</translation>
    </message>
    <message>
        <source>No calls yet</source>
        <translation>Aucun tirage</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>Pas de gagnant</translation>
    </message>
    <message>
        <source>No winner yet</source>
        <translation>Pas encore de gagnant</translation>
    </message>
    <message>
        <source>Not claimed</source>
        <translation>Non annoncé</translation>
    </message>
    <message>
        <source>Nobody scored</source>
        <translation>Personne n’a marqué</translation>
    </message>
    <message>
        <source>Leads so far</source>
        <translation>En tête</translation>
    </message>
    <message>
        <source>No points yet</source>
        <translation>Pas encore de points</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Tied with</source>
        <translation>À égalité avec</translation>
    </message>
    <message>
        <source>On call</source>
        <translation>Au tirage</translation>
    </message>
    <message>
        <source>bonus</source>
        <translation>bonus</translation>
    </message>
    <message>
        <source>bonus: %1</source>
        <translation>bonus&#x202f;: %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Partagé</translation>
    </message>
    <message>
        <source>Won the draw</source>
        <translation>A gagné le tirage au sort</translation>
    </message>
    <message>
        <source>Lost the draw</source>
        <translation>A perdu le tirage au sort</translation>
    </message>
    <message>
        <source>Share of %1</source>
        <translation>Part de %1</translation>
    </message>
    <message>
        <source>No longer complete</source>
        <translation>N’est plus complet</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>a row for each game and player makes %1 rows, and a spreadsheet holds %2; copy the tables instead</source>
        <translation>une ligne par partie et par joueur fait %1 lignes, et un tableur en accepte %2&#x202f;; copiez plutôt les tableaux</translation>
    </message>
    <message>
        <source>Bingo night</source>
        <translation>Soirée bingo</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>supprimée</translation>
    </message>
    <message>
        <source>Corrections and claims</source>
        <translation>Corrections et annonces</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Aucune.</translation>
    </message>
    <message>
        <source>Calls in order</source>
        <translation>Tirages dans l’ordre</translation>
    </message>
    <message>
        <source>Game %1, with %3 wild numbers first: %2</source>
        <translation>Partie %1, avec %3 jokers au début&#x202f;: %2</translation>
    </message>
    <message>
        <source>Game %1: %2</source>
        <translation>Partie %1&#x202f;: %2</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Of players with the same points, the one who joined first wins.</source>
        <translation>À égalité de points, le premier inscrit gagne.</translation>
    </message>
    <message>
        <source>Nobody scored in %1 of the games that %2 won.</source>
        <translation>Personne n’a marqué dans %1 des parties gagnées par %2.</translation>
    </message>
    <message>
        <source>its prices are lost</source>
        <translation>ses prix sont perdus</translation>
    </message>
    <message>
        <source>sales may be missing</source>
        <translation>des ventes peuvent manquer</translation>
    </message>
    <message>
        <source>other income or costs may be missing</source>
        <translation>d’autres rentrées ou dépenses peuvent manquer</translation>
    </message>
    <message>
        <source>prizes may not be as they were paid</source>
        <translation>les lots peuvent différer de ce qui a été payé</translation>
    </message>
    <message>
        <source>part of the ledger is lost</source>
        <translation>une partie du livre de caisse est perdue</translation>
    </message>
    <message>
        <source>cannot make a backup: %1</source>
        <translation>impossible de faire une sauvegarde&#x202f;: %1</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>le disque est plein</translation>
    </message>
    <message>
        <source>the file or its folder is read-only</source>
        <translation>le fichier ou son dossier est en lecture seule</translation>
    </message>
    <message>
        <source>another program has locked the file</source>
        <translation>un autre programme a verrouillé le fichier</translation>
    </message>
    <message>
        <source>the drive did not carry out a read or write; it may be full, faulty or removed</source>
        <translation>le lecteur n’a pas pu lire ou écrire&#x202f;; il est peut-être plein, défectueux ou retiré</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>la mémoire est insuffisante</translation>
    </message>
    <message>
        <source>its structure is broken</source>
        <translation>sa structure est cassée</translation>
    </message>
    <message>
        <source>the card is lost</source>
        <translation>le carton est perdu</translation>
    </message>
    <message>
        <source>cards are no longer known by their books, but only by their own numbers</source>
        <translation>les cartons ne sont plus connus par leur carnet, mais seulement par leur numéro</translation>
    </message>
    <message>
        <source>the number of cards and balls of deck %1 is lost</source>
        <translation>le nombre de cartons et de boules du jeu %1 est perdu</translation>
    </message>
    <message>
        <source>deck %1 has lost %2 of its %3 cards</source>
        <translation>le jeu %1 a perdu %2 de ses %3 cartons</translation>
    </message>
    <message>
        <source>cards may be missing</source>
        <translation>des cartons peuvent manquer</translation>
    </message>
    <message>
        <source>cards that were replaced may have their old numbers</source>
        <translation>des cartons remplacés peuvent avoir leurs anciens numéros</translation>
    </message>
    <message>
        <source>the file has been moved or deleted, or its drive removed</source>
        <translation>le fichier a été déplacé ou supprimé, ou son lecteur retiré</translation>
    </message>
    <message>
        <source>cannot set an old -wal file aside: %1</source>
        <translation>impossible d’écarter un ancien fichier -wal&#x202f;: %1</translation>
    </message>
    <message>
        <source>an edit has begun already</source>
        <translation>une modification est déjà en cours</translation>
    </message>
    <message>
        <source>no edit has begun</source>
        <translation>aucune modification n’est en cours</translation>
    </message>
    <message>
        <source>this match file is cut short, perhaps by a copy that did not finish</source>
        <translation>ce fichier est tronqué, peut-être par une copie inachevée</translation>
    </message>
    <message>
        <source>this is not a Bingo Desk match file</source>
        <translation>ce n’est pas un fichier Bingo Desk</translation>
    </message>
    <message>
        <source>this is a database of another program, not a Bingo Desk match file</source>
        <translation>c’est une base de données d’un autre programme, pas un fichier Bingo Desk</translation>
    </message>
    <message>
        <source>the match is open in another window or program</source>
        <translation>le fichier est ouvert dans une autre fenêtre ou un autre programme</translation>
    </message>
    <message>
        <source>Lost item %1</source>
        <translation>Élément perdu %1</translation>
    </message>
    <message>
        <source>words, pictures or the kind of a deck are lost</source>
        <translation>des mots, des images ou le type d’un jeu sont perdus</translation>
    </message>
    <message>
        <source>games may have lost their pages</source>
        <translation>des parties ont pu perdre leur page</translation>
    </message>
    <message>
        <source>a game is lost before game %1, which has moved up</source>
        <translation>une partie est perdue avant la partie %1, qui a avancé</translation>
    </message>
    <message>
        <source>the calls of game %1 are lost</source>
        <translation>les tirages de la partie %1 sont perdus</translation>
    </message>
    <message>
        <source>cards of game %1 are lost</source>
        <translation>des cartons de la partie %1 sont perdus</translation>
    </message>
    <message>
        <source>all its games are lost</source>
        <translation>toutes ses parties sont perdues</translation>
    </message>
    <message>
        <source>calls may be missing</source>
        <translation>des tirages peuvent manquer</translation>
    </message>
    <message>
        <source>games may be missing</source>
        <translation>des parties peuvent manquer</translation>
    </message>
    <message>
        <source>claims may be missing</source>
        <translation>des annonces peuvent manquer</translation>
    </message>
    <message>
        <source>that file is a match that is open in a window</source>
        <translation>ce fichier est une séance ouverte dans une fenêtre</translation>
    </message>
    <message>
        <source>cannot delete the file: %1</source>
        <translation>impossible de supprimer le fichier&#x202f;: %1</translation>
    </message>
    <message>
        <source>this match file has format %1, from a newer Bingo Desk; this one reads up to format %2</source>
        <translation>ce fichier est au format %1, d’un Bingo Desk plus récent&#x202f;; celui-ci lit jusqu’au format %2</translation>
    </message>
    <message>
        <source>this match file needs a newer Bingo Desk, which knows &quot;%1&quot;</source>
        <translation>ce fichier demande un Bingo Desk plus récent, qui connaisse &quot;%1&quot;</translation>
    </message>
    <message>
        <source>and</source>
        <translation>et</translation>
    </message>
    <message>
        <source>its list of features is lost</source>
        <translation>sa liste de fonctions est perdue</translation>
    </message>
    <message>
        <source>the house rules are lost</source>
        <translation>les règles de la maison sont perdues</translation>
    </message>
    <message>
        <source>part of the log is lost</source>
        <translation>une partie du journal est perdue</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>et plus encore</translation>
    </message>
    <message>
        <source>its tables are not those of a match</source>
        <translation>ses tables ne sont pas celles d’une séance</translation>
    </message>
    <message>
        <source>its title, intervals or lists of cards may be lost</source>
        <translation>son titre, ses entractes ou des listes de cartons peuvent être perdus</translation>
    </message>
    <message>
        <source>a value is not one that a match can have</source>
        <translation>une valeur est impossible dans une séance</translation>
    </message>
    <message>
        <source>its check sums are lost</source>
        <translation>ses sommes de contrôle sont perdues</translation>
    </message>
    <message>
        <source>this match is open only for viewing, because %1</source>
        <translation>cette séance est ouverte en consultation seule, car %1</translation>
    </message>
    <message>
        <source>the match has no file yet</source>
        <translation>la séance n’a pas encore de fichier</translation>
    </message>
    <message>
        <source>this match file is damaged: %1</source>
        <translation>ce fichier est endommagé&#x202f;: %1</translation>
    </message>
    <message>
        <source>the file has been replaced, or changed by another window or program</source>
        <translation>le fichier a été remplacé, ou modifié par une autre fenêtre ou un autre programme</translation>
    </message>
    <message>
        <source>the match is larger than the limit of %1 MiB for a file</source>
        <translation>la séance dépasse la limite de %1 Mio par fichier</translation>
    </message>
    <message>
        <source>Lines</source>
        <comment>pattern</comment>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Any line</source>
        <comment>pattern</comment>
        <translation>Une ligne au choix</translation>
    </message>
    <message>
        <source>Any row</source>
        <comment>pattern</comment>
        <translation>Une rangée au choix</translation>
    </message>
    <message>
        <source>Any column</source>
        <comment>pattern</comment>
        <translation>Une colonne au choix</translation>
    </message>
    <message>
        <source>Any diagonal</source>
        <comment>pattern</comment>
        <translation>Une diagonale</translation>
    </message>
    <message>
        <source>Two lines</source>
        <comment>pattern</comment>
        <translation>Double quine</translation>
    </message>
    <message>
        <source>Three lines</source>
        <comment>pattern</comment>
        <translation>Trois lignes</translation>
    </message>
    <message>
        <source>Two rows</source>
        <comment>pattern</comment>
        <translation>Deux rangées</translation>
    </message>
    <message>
        <source>Two columns</source>
        <comment>pattern</comment>
        <translation>Deux colonnes</translation>
    </message>
    <message>
        <source>Hard way</source>
        <comment>pattern</comment>
        <translation>Ligne sans le centre</translation>
    </message>
    <message>
        <source>Double hard way</source>
        <comment>pattern</comment>
        <translation>Deux sans le centre</translation>
    </message>
    <message>
        <source>Line or four corners</source>
        <comment>pattern</comment>
        <translation>Ligne ou quatre coins</translation>
    </message>
    <message>
        <source>Line through the centre</source>
        <comment>pattern</comment>
        <translation>Ligne par le centre</translation>
    </message>
    <message>
        <source>Outside line</source>
        <comment>pattern</comment>
        <translation>Ligne extérieure</translation>
    </message>
    <message>
        <source>Top row</source>
        <comment>pattern</comment>
        <translation>Rangée du haut</translation>
    </message>
    <message>
        <source>Middle row</source>
        <comment>pattern</comment>
        <translation>Rangée du milieu</translation>
    </message>
    <message>
        <source>Bottom row</source>
        <comment>pattern</comment>
        <translation>Rangée du bas</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <comment>pattern</comment>
        <translation>Haut et bas</translation>
    </message>
    <message>
        <source>B and O columns</source>
        <comment>pattern</comment>
        <translation>Colonnes B et O</translation>
    </message>
    <message>
        <source>Railroad tracks</source>
        <comment>pattern</comment>
        <translation>Voie ferrée</translation>
    </message>
    <message>
        <source>Layer cake</source>
        <comment>pattern</comment>
        <translation>Mille-feuille</translation>
    </message>
    <message>
        <source>Picket fence</source>
        <comment>pattern</comment>
        <translation>Palissade</translation>
    </message>
    <message>
        <source>Blocks</source>
        <comment>pattern</comment>
        <translation>Blocs</translation>
    </message>
    <message>
        <source>Four corners</source>
        <comment>pattern</comment>
        <translation>Quatre coins</translation>
    </message>
    <message>
        <source>Inside corners</source>
        <comment>pattern</comment>
        <translation>Coins intérieurs</translation>
    </message>
    <message>
        <source>Postage stamp</source>
        <comment>pattern</comment>
        <translation>Timbre-poste</translation>
    </message>
    <message>
        <source>Crazy stamp</source>
        <comment>pattern</comment>
        <translation>Timbre pivoté</translation>
    </message>
    <message>
        <source>Double stamp</source>
        <comment>pattern</comment>
        <translation>Double timbre</translation>
    </message>
    <message>
        <source>Triple stamp</source>
        <comment>pattern</comment>
        <translation>Triple timbre</translation>
    </message>
    <message>
        <source>Four stamps</source>
        <comment>pattern</comment>
        <translation>Quatre timbres</translation>
    </message>
    <message>
        <source>Block of four</source>
        <comment>pattern</comment>
        <translation>Bloc de quatre</translation>
    </message>
    <message>
        <source>Six pack</source>
        <comment>pattern</comment>
        <translation>Bloc de six</translation>
    </message>
    <message>
        <source>Corner six pack</source>
        <comment>pattern</comment>
        <translation>Six en coin</translation>
    </message>
    <message>
        <source>Block of eight</source>
        <comment>pattern</comment>
        <translation>Bloc de huit</translation>
    </message>
    <message>
        <source>Block of ten</source>
        <comment>pattern</comment>
        <translation>Bloc de dix</translation>
    </message>
    <message>
        <source>Any square</source>
        <comment>pattern</comment>
        <translation>Un carré au choix</translation>
    </message>
    <message>
        <source>Corner square</source>
        <comment>pattern</comment>
        <translation>Carré en coin</translation>
    </message>
    <message>
        <source>Centre square</source>
        <comment>pattern</comment>
        <translation>Carré central</translation>
    </message>
    <message>
        <source>Small frame anywhere</source>
        <comment>pattern</comment>
        <translation>Petit cadre mobile</translation>
    </message>
    <message>
        <source>Large frame</source>
        <comment>pattern</comment>
        <translation>Grand cadre</translation>
    </message>
    <message>
        <source>Broken frame</source>
        <comment>pattern</comment>
        <translation>Cadre brisé</translation>
    </message>
    <message>
        <source>Corner brackets</source>
        <comment>pattern</comment>
        <translation>Équerres</translation>
    </message>
    <message>
        <source>Letters</source>
        <comment>pattern</comment>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Letter A</source>
        <comment>pattern</comment>
        <translation>Lettre A</translation>
    </message>
    <message>
        <source>Letter B</source>
        <comment>pattern</comment>
        <translation>Lettre B</translation>
    </message>
    <message>
        <source>Letter C</source>
        <comment>pattern</comment>
        <translation>Lettre C</translation>
    </message>
    <message>
        <source>Letter D</source>
        <comment>pattern</comment>
        <translation>Lettre D</translation>
    </message>
    <message>
        <source>Letter E</source>
        <comment>pattern</comment>
        <translation>Lettre E</translation>
    </message>
    <message>
        <source>Letter F</source>
        <comment>pattern</comment>
        <translation>Lettre F</translation>
    </message>
    <message>
        <source>Letter G</source>
        <comment>pattern</comment>
        <translation>Lettre G</translation>
    </message>
    <message>
        <source>Letter H</source>
        <comment>pattern</comment>
        <translation>Lettre H</translation>
    </message>
    <message>
        <source>Letter I</source>
        <comment>pattern</comment>
        <translation>Lettre I</translation>
    </message>
    <message>
        <source>Letter J</source>
        <comment>pattern</comment>
        <translation>Lettre J</translation>
    </message>
    <message>
        <source>Letter K</source>
        <comment>pattern</comment>
        <translation>Lettre K</translation>
    </message>
    <message>
        <source>Letter L</source>
        <comment>pattern</comment>
        <translation>Lettre L</translation>
    </message>
    <message>
        <source>Letter M</source>
        <comment>pattern</comment>
        <translation>Lettre M</translation>
    </message>
    <message>
        <source>Letter N</source>
        <comment>pattern</comment>
        <translation>Lettre N</translation>
    </message>
    <message>
        <source>Letter O</source>
        <comment>pattern</comment>
        <translation>Lettre O</translation>
    </message>
    <message>
        <source>Letter P</source>
        <comment>pattern</comment>
        <translation>Lettre P</translation>
    </message>
    <message>
        <source>Letter R</source>
        <comment>pattern</comment>
        <translation>Lettre R</translation>
    </message>
    <message>
        <source>Letter S</source>
        <comment>pattern</comment>
        <translation>Lettre S</translation>
    </message>
    <message>
        <source>Letter T</source>
        <comment>pattern</comment>
        <translation>Lettre T</translation>
    </message>
    <message>
        <source>Letter U</source>
        <comment>pattern</comment>
        <translation>Lettre U</translation>
    </message>
    <message>
        <source>Letter V</source>
        <comment>pattern</comment>
        <translation>Lettre V</translation>
    </message>
    <message>
        <source>Letter W</source>
        <comment>pattern</comment>
        <translation>Lettre W</translation>
    </message>
    <message>
        <source>Letter X</source>
        <comment>pattern</comment>
        <translation>Lettre X</translation>
    </message>
    <message>
        <source>Letter Y</source>
        <comment>pattern</comment>
        <translation>Lettre Y</translation>
    </message>
    <message>
        <source>Letter Z</source>
        <comment>pattern</comment>
        <translation>Lettre Z</translation>
    </message>
    <message>
        <source>Crazy H</source>
        <comment>pattern</comment>
        <translation>H pivoté</translation>
    </message>
    <message>
        <source>Crazy L</source>
        <comment>pattern</comment>
        <translation>L pivoté</translation>
    </message>
    <message>
        <source>Crazy T</source>
        <comment>pattern</comment>
        <translation>T pivoté</translation>
    </message>
    <message>
        <source>Crazy U</source>
        <comment>pattern</comment>
        <translation>U pivoté</translation>
    </message>
    <message>
        <source>Crazy Y</source>
        <comment>pattern</comment>
        <translation>Y pivoté</translation>
    </message>
    <message>
        <source>Crazy Z</source>
        <comment>pattern</comment>
        <translation>Z pivoté</translation>
    </message>
    <message>
        <source>Small X anywhere</source>
        <comment>pattern</comment>
        <translation>Petit X mobile</translation>
    </message>
    <message>
        <source>Shapes</source>
        <comment>pattern</comment>
        <translation>Formes</translation>
    </message>
    <message>
        <source>Plus sign</source>
        <comment>pattern</comment>
        <translation>Signe plus</translation>
    </message>
    <message>
        <source>Small cross anywhere</source>
        <comment>pattern</comment>
        <translation>Petite croix mobile</translation>
    </message>
    <message>
        <source>Small diamond</source>
        <comment>pattern</comment>
        <translation>Petit losange</translation>
    </message>
    <message>
        <source>Large diamond</source>
        <comment>pattern</comment>
        <translation>Grand losange</translation>
    </message>
    <message>
        <source>Full diamond</source>
        <comment>pattern</comment>
        <translation>Losange plein</translation>
    </message>
    <message>
        <source>Kite</source>
        <comment>pattern</comment>
        <translation>Cerf-volant</translation>
    </message>
    <message>
        <source>Crazy kite</source>
        <comment>pattern</comment>
        <translation>Cerf-volant pivoté</translation>
    </message>
    <message>
        <source>Arrow</source>
        <comment>pattern</comment>
        <translation>Flèche</translation>
    </message>
    <message>
        <source>Crazy arrow</source>
        <comment>pattern</comment>
        <translation>Flèche folle</translation>
    </message>
    <message>
        <source>Crazy arrowhead</source>
        <comment>pattern</comment>
        <translation>Pointe folle</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <comment>pattern</comment>
        <translation>Pyramide</translation>
    </message>
    <message>
        <source>Crazy pyramid</source>
        <comment>pattern</comment>
        <translation>Pyramide folle</translation>
    </message>
    <message>
        <source>Bow tie</source>
        <comment>pattern</comment>
        <translation>Nœud papillon</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <comment>pattern</comment>
        <translation>Sablier</translation>
    </message>
    <message>
        <source>Barbell</source>
        <comment>pattern</comment>
        <translation>Haltère</translation>
    </message>
    <message>
        <source>Aeroplane</source>
        <comment>pattern</comment>
        <translation>Avion</translation>
    </message>
    <message>
        <source>Crazy aeroplane</source>
        <comment>pattern</comment>
        <translation>Avion pivoté</translation>
    </message>
    <message>
        <source>Champagne glass</source>
        <comment>pattern</comment>
        <translation>Coupe de champagne</translation>
    </message>
    <message>
        <source>Tree</source>
        <comment>pattern</comment>
        <translation>Arbre</translation>
    </message>
    <message>
        <source>Heart</source>
        <comment>pattern</comment>
        <translation>Cœur</translation>
    </message>
    <message>
        <source>Smile</source>
        <comment>pattern</comment>
        <translation>Sourire</translation>
    </message>
    <message>
        <source>Top hat</source>
        <comment>pattern</comment>
        <translation>Haut-de-forme</translation>
    </message>
    <message>
        <source>Flag</source>
        <comment>pattern</comment>
        <translation>Drapeau</translation>
    </message>
    <message>
        <source>Lucky seven</source>
        <comment>pattern</comment>
        <translation>Sept porte-bonheur</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <comment>pattern</comment>
        <translation>Damier</translation>
    </message>
    <message>
        <source>Starburst</source>
        <comment>pattern</comment>
        <translation>Étoile</translation>
    </message>
    <message>
        <source>Noughts and crosses</source>
        <comment>pattern</comment>
        <translation>Morpion</translation>
    </message>
    <message>
        <source>Turtle</source>
        <comment>pattern</comment>
        <translation>Tortue</translation>
    </message>
    <message>
        <source>Ladder</source>
        <comment>pattern</comment>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Staircase</source>
        <comment>pattern</comment>
        <translation>Escalier</translation>
    </message>
    <message>
        <source>Coverall</source>
        <comment>pattern</comment>
        <translation>Carton plein</translation>
    </message>
    <message>
        <source>Coverall without corners</source>
        <comment>pattern</comment>
        <translation>Plein sans les coins</translation>
    </message>
    <message>
        <source>Top three rows</source>
        <comment>pattern</comment>
        <translation>Trois rangées du haut</translation>
    </message>
    <message>
        <source>Crazy half card</source>
        <comment>pattern</comment>
        <translation>Demi-carton pivoté</translation>
    </message>
    <message>
        <source>Frame</source>
        <comment>pattern</comment>
        <translation>Cadre</translation>
    </message>
    <message>
        <source>Plus</source>
        <comment>pattern</comment>
        <translation>Croix</translation>
    </message>
    <message>
        <source>One line</source>
        <comment>pattern</comment>
        <translation>Quine</translation>
    </message>
    <message>
        <source>Full house</source>
        <comment>pattern</comment>
        <translation>Carton plein</translation>
    </message>
    <message>
        <source>Top line</source>
        <comment>pattern</comment>
        <translation>Ligne du haut</translation>
    </message>
    <message>
        <source>Middle line</source>
        <comment>pattern</comment>
        <translation>Ligne du milieu</translation>
    </message>
    <message>
        <source>Bottom line</source>
        <comment>pattern</comment>
        <translation>Ligne du bas</translation>
    </message>
    <message>
        <source>Any few</source>
        <comment>pattern</comment>
        <translation>Quelques-uns</translation>
    </message>
    <message>
        <source>Early five</source>
        <comment>pattern</comment>
        <translation>Cinq premiers</translation>
    </message>
    <message>
        <source>Two on a line</source>
        <comment>pattern</comment>
        <translation>Deux sur une ligne</translation>
    </message>
    <message>
        <source>Three on a line</source>
        <comment>pattern</comment>
        <translation>Trois sur une ligne</translation>
    </message>
    <message>
        <source>Four on a line</source>
        <comment>pattern</comment>
        <translation>Quatre sur une ligne</translation>
    </message>
    <message>
        <source>found bytes that are not %1 text</source>
        <translation>trouvé des octets qui ne sont pas du texte %1</translation>
    </message>
    <message>
        <source>there is no encoding called %1</source>
        <translation>aucun encodage ne s’appelle %1</translation>
    </message>
    <message>
        <source>Cards to take out</source>
        <translation>Cartons à retirer</translation>
    </message>
    <message>
        <source>Same as: %1</source>
        <translation>Comme&#x202f;: %1</translation>
    </message>
    <message>
        <source>the names of the cards of game %1</source>
        <translation>les noms des cartons de la partie %1</translation>
    </message>
    <message>
        <source>the calls of game %1</source>
        <translation>les tirages de la partie %1</translation>
    </message>
    <message>
        <source>found no game, expected a pattern and at least one card</source>
        <translation>aucune partie trouvée, attendu un motif et au moins un carton</translation>
    </message>
    <message>
        <source>the night&apos;s programme, sales and claims</source>
        <translation>le programme, les ventes et les annonces de la soirée</translation>
    </message>
    <message>
        <source>the text has a mistake; first mend it on the Text page, or undo it</source>
        <translation>le texte contient une erreur&#x202f;; corrigez-la d’abord sur la page Texte, ou annulez-la</translation>
    </message>
    <message>
        <source>the text that it was read from is lost</source>
        <translation>le texte dont il provient est perdu</translation>
    </message>
    <message>
        <source>take out</source>
        <translation>retirer</translation>
    </message>
    <message>
        <source>Keep or take out</source>
        <translation>Garder ou retirer</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>what is out of play in game %1, so that later cards get other numbers: card %2</source>
        <translation>ce qui est hors jeu dans la partie %1, si bien que les suivants changent de numéro&#x202f;: carton %2</translation>
    </message>
    <message>
        <source>the name of its text file is lost</source>
        <translation>le nom de son fichier texte est perdu</translation>
    </message>
    <message>
        <source>No card that stays</source>
        <translation>Aucun carton qui reste</translation>
    </message>
    <message>
        <source>That leaves aside the cards that have been taken out of play.</source>
        <translation>Les cartons retirés du jeu ne sont pas comptés.</translation>
    </message>
    <message>
        <source>This keeps %1.</source>
        <translation>On garde ainsi %1.</translation>
    </message>
    <message>
        <source>%1 (they can only tie)</source>
        <translation>%1 (seulement un ex æquo possible)</translation>
    </message>
    <message>
        <source>Can tie with: %1</source>
        <translation>Ex æquo possible&#x202f;: %1</translation>
    </message>
    <message>
        <source>A card that is like no card that stays could go back. Put back one at a time, since two of them may be alike.</source>
        <translation>Un carton qui n’est pareil à aucun de ceux qui restent pourrait revenir. Remettez-les un par un, car deux d’entre eux peuvent être pareils.</translation>
    </message>
    <message>
        <source>Could go back</source>
        <translation>Pourrait revenir</translation>
    </message>
    <message>
        <source>a share lies between none and all of the takings</source>
        <translation>une part va de rien à toute la recette</translation>
    </message>
    <message>
        <source>a prize</source>
        <translation>un lot</translation>
    </message>
    <message>
        <source>a bonus names a call that no game can have</source>
        <translation>un bonus indique un tirage qu’aucune partie ne peut avoir</translation>
    </message>
    <message>
        <source>a snowball needs a sum and a number of calls</source>
        <translation>une cagnotte demande une somme et un nombre de tirages</translation>
    </message>
    <message>
        <source>a card with a replacement cannot leave the deck</source>
        <translation>un carton qui a un remplaçant ne peut pas quitter le jeu</translation>
    </message>
    <message>
        <source>the stages of a game do not follow one another</source>
        <translation>les étapes d’une partie ne se suivent pas</translation>
    </message>
    <message>
        <source>%1 of the takings</source>
        <translation>%1 de la recette</translation>
    </message>
    <message numerus="yes">
        <source>Snowball within %Ln call</source>
        <comment>Snowball within %Ln calls</comment>
        <translation>
            <numerusform>Cagnotte en %Ln tirage</numerusform>
            <numerusform>Cagnotte en %Ln tirages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bonus within %Ln call</source>
        <comment>Bonus within %Ln calls</comment>
        <translation>
            <numerusform>Bonus en %Ln tirage</numerusform>
            <numerusform>Bonus en %Ln tirages</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#x202f;: %2</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Compté</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Difference: too much</source>
        <translation>Écart&#x202f;: en trop</translation>
    </message>
    <message>
        <source>Difference: too little</source>
        <translation>Écart&#x202f;: en moins</translation>
    </message>
    <message>
        <source>Snowball</source>
        <translation>Cagnotte</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Game %1: the snowball of %2 within %3 calls is still to be played for.</source>
        <translation>Partie %1&#x202f;: la cagnotte de %2 en %3 tirages reste à jouer.</translation>
    </message>
    <message>
        <source>Game %1: the snowball of %2 within %3 calls was won. It starts again at %4 within %5 calls.</source>
        <translation>Partie %1&#x202f;: la cagnotte de %2 en %3 tirages a été gagnée. Elle repart à %4 en %5 tirages.</translation>
    </message>
    <message>
        <source>Game %1: the snowball of %2 within %3 calls was not won, and is carried forward. Next time it is %4 within %5 calls.</source>
        <translation>Partie %1&#x202f;: la cagnotte de %2 en %3 tirages n’a pas été gagnée, et elle est reportée. La prochaine fois, elle sera de %4 en %5 tirages.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>snowball: %1</source>
        <translation>cagnotte&#x202f;: %1</translation>
    </message>
    <message>
        <source>payouts may be missing</source>
        <translation>des lots remis peuvent manquer</translation>
    </message>
    <message>
        <source>it no longer says which game is live</source>
        <translation>il ne dit plus quelle partie est en cours</translation>
    </message>
    <message>
        <source>Game %1 is now finished.</source>
        <translation>La partie %1 est maintenant terminée.</translation>
    </message>
    <message>
        <source>Games %1 are now finished.</source>
        <translation>Les parties %1 sont maintenant terminées.</translation>
    </message>
    <message>
        <source>Finish game %1, to call in game %2</source>
        <translation>Terminer la partie %1 pour tirer dans la %2</translation>
    </message>
    <message>
        <source>Finish games %1, to call in game %2</source>
        <translation>Terminer les parties %1 pour tirer dans la %2</translation>
    </message>
    <message>
        <source>Game %1 has been won. Which game is this call for?</source>
        <translation>La partie %1 est gagnée. Pour quelle partie est ce tirage&#x202f;?</translation>
    </message>
    <message>
        <source>Call on in game %1</source>
        <translation>Continuer la %1</translation>
    </message>
    <message>
        <source>Start game %1</source>
        <translation>Commencer la %1</translation>
    </message>
    <message>
        <source>%1 has been ticked off already. Are there two?</source>
        <translation>%1 est déjà cochée. Y en a-t-il deux&#x202f;?</translation>
    </message>
    <message>
        <source>there is nothing to call</source>
        <translation>il n’y a rien à tirer</translation>
    </message>
    <message>
        <source>Called, though in a skipped column: %1.</source>
        <translation>Tiré, bien que sa colonne soit sautée&#x202f;: %1.</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>Tirer %1</translation>
    </message>
    <message>
        <source>the balls of this night come from a real cage, so none is drawn</source>
        <translation>les boules de cette soirée sortent d’un vrai boulier, aucune n’est donc tirée ici</translation>
    </message>
    <message>
        <source>every ball has been called</source>
        <translation>toutes les boules sont sorties</translation>
    </message>
    <message>
        <source>Draw %1</source>
        <translation>Tirer %1 au hasard</translation>
    </message>
    <message>
        <source>Wild numbers: %1</source>
        <translation>Jokers&#x202f;: %1</translation>
    </message>
    <message>
        <source>nothing has been called</source>
        <translation>rien n’a été tiré</translation>
    </message>
    <message>
        <source>Take back the wild numbers</source>
        <translation>Retirer les jokers</translation>
    </message>
    <message>
        <source>Take back %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>%1 taken back.</source>
        <translation>Annulé&#x202f;: %1.</translation>
    </message>
    <message>
        <source>%1 should have been %2</source>
        <translation>%1 aurait dû être %2</translation>
    </message>
    <message>
        <source>Corrected: %1.</source>
        <translation>Corrigé&#x202f;: %1.</translation>
    </message>
    <message>
        <source>Clear the calls</source>
        <translation>Effacer les tirages</translation>
    </message>
    <message>
        <source>It was not sold for this game.</source>
        <translation>Il n’a pas été vendu pour cette partie.</translation>
    </message>
    <message>
        <source>Its buyer is marked as having left. The Door page can let them in.</source>
        <translation>Son acheteur est noté comme parti. La page Caisse peut le faire revenir.</translation>
    </message>
    <message>
        <source>Its buyer came after this game began. The Door page can let them in.</source>
        <translation>Son acheteur est arrivé après le début de la partie. La page Caisse peut le faire entrer.</translation>
    </message>
    <message>
        <source>It needs %1 more.</source>
        <translation>Il en manque %1.</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Manque&#x202f;: %1</translation>
    </message>
    <message>
        <source>This card has %1 under %2, which may be a typing slip. Compare it with the paper.</source>
        <translation>Ce carton a le %1 sous le %2, peut-être une faute de frappe. Comparez avec le papier.</translation>
    </message>
    <message>
        <source>Accepted already</source>
        <translation>Déjà accepté</translation>
    </message>
    <message>
        <source>All were called. See that they form the pattern.</source>
        <translation>Tous sont sortis. Vérifiez qu’ils forment le motif.</translation>
    </message>
    <message>
        <source>A win on call %1</source>
        <translation>Gagnant au tirage %1</translation>
    </message>
    <message>
        <source>A win on this call</source>
        <translation>Gagnant sur ce tirage</translation>
    </message>
    <message>
        <source>A win since call %1</source>
        <translation>Gagnant depuis le tirage %1</translation>
    </message>
    <message>
        <source>This is call %1. Late claims are allowed.</source>
        <translation>C’est le tirage %1. Les annonces tardives sont admises.</translation>
    </message>
    <message>
        <source>Too late: a win since call %1</source>
        <translation>Trop tard&#x202f;: gagnant depuis le tirage %1</translation>
    </message>
    <message>
        <source>This is call %1, and a win must include it.</source>
        <translation>C’est le tirage %1, et un gain doit l’inclure.</translation>
    </message>
    <message>
        <source>All called so far</source>
        <translation>Jusqu’ici, tous sont sortis</translation>
    </message>
    <message>
        <source>This pattern needs at least %1 numbers.</source>
        <translation>Ce motif demande au moins %1 numéros.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Pas encore</translation>
    </message>
    <message>
        <source>Not in play</source>
        <translation>Pas en jeu</translation>
    </message>
    <message>
        <source>Not a win</source>
        <translation>Pas gagnant</translation>
    </message>
    <message>
        <source>A scored game has no claims.</source>
        <translation>Une partie à points n’a pas d’annonces.</translation>
    </message>
    <message>
        <source>Late claim for “%1”: %2</source>
        <translation>Annonce tardive pour «&#x202f;%1&#x202f;»&#x202f;: %2</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Vérification</translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation>Accepté&#x202f;: %1</translation>
    </message>
    <message>
        <source>Check any other claim on this call first.</source>
        <translation>Vérifiez d’abord toute autre annonce sur ce tirage.</translation>
    </message>
    <message>
        <source>Another claim</source>
        <translation>Autre annonce</translation>
    </message>
    <message>
        <source>Announce</source>
        <translation>Proclamer</translation>
    </message>
    <message>
        <source>Whose claim is it?</source>
        <translation>Qui annonce&#x202f;?</translation>
    </message>
    <message>
        <source>Which numbers?</source>
        <translation>Quels numéros&#x202f;?</translation>
    </message>
    <message>
        <source>Type a card or its holder, then Enter.</source>
        <translation>Tapez un carton ou son détenteur, puis Entrée.</translation>
    </message>
    <message>
        <source>Type them as they are read out, then Enter.</source>
        <translation>Tapez-les comme ils sont lus, puis Entrée.</translation>
    </message>
    <message>
        <source>Type a book of set %1 or its holder, then Enter.</source>
        <translation>Tapez un carnet de la série %1 ou son détenteur, puis Entrée.</translation>
    </message>
    <message>
        <source>Back to calling</source>
        <translation>Reprendre le tirage</translation>
    </message>
    <message>
        <source>No other claim</source>
        <translation>Pas d’autre</translation>
    </message>
    <message>
        <source>No book has that number or holder.</source>
        <translation>Aucun carnet n’a ce numéro ou ce détenteur.</translation>
    </message>
    <message>
        <source>No card has that number, name or holder.</source>
        <translation>Aucun carton n’a ce numéro, ce nom ou ce détenteur.</translation>
    </message>
    <message>
        <source>“%1” fits too many. Type more of it.</source>
        <translation>«&#x202f;%1&#x202f;» correspond à trop de noms. Tapez-en davantage.</translation>
    </message>
    <message>
        <source>“%1” fits more than one.</source>
        <translation>«&#x202f;%1&#x202f;» correspond à plusieurs.</translation>
    </message>
    <message>
        <source>no claim waits for a decision</source>
        <translation>aucune annonce n’attend de décision</translation>
    </message>
    <message>
        <source>A player</source>
        <translation>Un joueur</translation>
    </message>
    <message>
        <source>“%1” is typed. Is it a call or a claim?</source>
        <translation>«&#x202f;%1&#x202f;» est saisi. Est-ce un tirage ou une annonce&#x202f;?</translation>
    </message>
    <message>
        <source>It has not been called, and a claim may need it.</source>
        <translation>Il n’a pas été tiré, et une annonce peut en avoir besoin.</translation>
    </message>
    <message>
        <source>Call it first</source>
        <translation>Le tirer d’abord</translation>
    </message>
    <message>
        <source>It is the claim</source>
        <translation>C’est l’annonce</translation>
    </message>
    <message>
        <source>game %1 has not been played</source>
        <translation>la partie %1 n’a pas été jouée</translation>
    </message>
    <message>
        <source>Accept the claim of %1</source>
        <translation>Accepter l’annonce&#x202f;: %1</translation>
    </message>
    <message>
        <source>Accepted. The same card wins another prize too.</source>
        <translation>Accepté. Le même carton gagne aussi un autre lot.</translation>
    </message>
    <message>
        <source>Reject the claim of %1</source>
        <translation>Refuser l’annonce&#x202f;: %1</translation>
    </message>
    <message>
        <source>Withdraw a decision (%1)</source>
        <translation>Retirer une décision (%1)</translation>
    </message>
    <message>
        <source>Complete, but not accepted: %1.</source>
        <translation>Complet, mais non accepté&#x202f;: %1.</translation>
    </message>
    <message>
        <source>no claim has been accepted, so there is nothing to announce</source>
        <translation>aucune annonce n’est acceptée, il n’y a donc rien à proclamer</translation>
    </message>
    <message>
        <source>first finish checking the claim</source>
        <translation>terminez d’abord la vérification de l’annonce</translation>
    </message>
    <message>
        <source>Announce the win of %1 in game %2</source>
        <translation>Proclamer le gain de %1 dans la partie %2</translation>
    </message>
    <message>
        <source>Draw “%1” among %2 winners: %3</source>
        <translation>Tirer «&#x202f;%1&#x202f;» au sort entre %2 gagnants&#x202f;: %3</translation>
    </message>
    <message>
        <source>only a bingo night has that</source>
        <translation>cela n’existe que dans une soirée bingo</translation>
    </message>
    <message>
        <source>Leave game %1 with no winner?</source>
        <translation>Quitter la partie %1 sans gagnant&#x202f;?</translation>
    </message>
    <message>
        <source>No claim has been accepted for “%1”.</source>
        <translation>Aucune annonce n’est acceptée pour «&#x202f;%1&#x202f;».</translation>
    </message>
    <message>
        <source>Reopen game %1 before the room?</source>
        <translation>Rouvrir la partie %1 devant la salle&#x202f;?</translation>
    </message>
    <message>
        <source>It is finished. The room will see it again, and calls and claims will go to it.</source>
        <translation>Elle est terminée. La salle la reverra, et les tirages et annonces iront vers elle.</translation>
    </message>
    <message>
        <source>Reopen it</source>
        <translation>La rouvrir</translation>
    </message>
    <message>
        <source>Finish game %1</source>
        <translation>Terminer la partie %1</translation>
    </message>
    <message>
        <source>Make game %1 live</source>
        <translation>Mettre la partie %1 en direct</translation>
    </message>
    <message>
        <source>the night is over</source>
        <translation>la soirée est terminée</translation>
    </message>
    <message>
        <source>the balls are checked before the first game</source>
        <translation>les boules se vérifient avant la première partie</translation>
    </message>
    <message>
        <source>no question is open</source>
        <translation>aucune question n’est en attente</translation>
    </message>
    <message>
        <source>that is no answer to this question</source>
        <translation>ce n’est pas une réponse à cette question</translation>
    </message>
    <message>
        <source>first answer the question</source>
        <translation>répondez d’abord à la question</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Looking</source>
        <translation>Consultation</translation>
    </message>
    <message>
        <source>Looking at game %1</source>
        <translation>Vous regardez la partie %1</translation>
    </message>
    <message>
        <source>Game %1 was the last to be played.</source>
        <translation>La partie %1 est la dernière jouée.</translation>
    </message>
    <message>
        <source>Calls go to game %1, which is live.</source>
        <translation>Les tirages vont à la partie %1, en direct.</translation>
    </message>
    <message>
        <source>Make live</source>
        <translation>Jouer celle-ci</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Next: %1 · %2</source>
        <translation>Ensuite&#x202f;: %1 · %2</translation>
    </message>
    <message>
        <source>End the night</source>
        <translation>Finir la soirée</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Entracte</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Partie suivante</translation>
    </message>
    <message>
        <source>It was the last game.</source>
        <translation>C’était la dernière partie.</translation>
    </message>
    <message>
        <source>Next: %1. Marks stay, and winning cards play on.</source>
        <translation>Ensuite&#x202f;: %1. Les marques restent, et les gagnants continuent.</translation>
    </message>
    <message>
        <source>Next: %1 · %2. All cards start clean.</source>
        <translation>Ensuite&#x202f;: %1 · %2. On démarque.</translation>
    </message>
    <message>
        <source>Checking the balls</source>
        <translation>Boules à vérifier</translation>
    </message>
    <message>
        <source>%1 of %2 found</source>
        <translation>%1 sur %2 trouvées</translation>
    </message>
    <message>
        <source>All %1 balls are there</source>
        <translation>Les %1 boules sont là</translation>
    </message>
    <message>
        <source>Not found yet: %1</source>
        <translation>Pas encore trouvé&#x202f;: %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenue</translation>
    </message>
    <message>
        <source>The room does not see the game yet</source>
        <translation>La salle ne voit pas encore la partie</translation>
    </message>
    <message>
        <source>Check the balls</source>
        <translation>Vérifier les boules</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Calling</source>
        <translation>Tirage</translation>
    </message>
    <message>
        <source>Type a word, then Enter.</source>
        <translation>Tapez un mot, puis Entrée.</translation>
    </message>
    <message>
        <source>Type a ball, then Enter.</source>
        <translation>Tapez une boule, puis Entrée.</translation>
    </message>
    <message>
        <source>Game %1 has been won</source>
        <translation>La partie %1 est gagnée</translation>
    </message>
    <message>
        <source>Game %1 is finished</source>
        <translation>La partie %1 est terminée</translation>
    </message>
    <message>
        <source>The next call shows the answer too.</source>
        <translation>Le tirage suivant montre aussi la réponse.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Montrer la réponse</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagné</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Gagné par&#x202f;: %1</translation>
    </message>
    <message>
        <source>The room sees the winners.</source>
        <translation>La salle voit les gagnants.</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <translation>Tirer au sort</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Draw lots for “%1”, or go on without.</source>
        <translation>Tirez «&#x202f;%1&#x202f;» au sort, ou continuez sans.</translation>
    </message>
    <message>
        <source>The room sees the countdown</source>
        <translation>La salle voit le compte à rebours</translation>
    </message>
    <message>
        <source>Goodbye</source>
        <translation>Au revoir</translation>
    </message>
    <message>
        <source>The night is over</source>
        <translation>La soirée est finie</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Retour à la partie</translation>
    </message>
    <message>
        <source>The room sees the rejected claim</source>
        <translation>La salle voit l’annonce refusée</translation>
    </message>
    <message>
        <source>All prizes are open</source>
        <translation>Tous les lots sont en jeu</translation>
    </message>
    <message>
        <source>That is not a win. Keep your marks.</source>
        <translation>Ce n’est pas gagnant. Ne démarquez pas.</translation>
    </message>
    <message>
        <source>%1 wins with %2</source>
        <translation>%1 gagne avec %2</translation>
    </message>
    <message>
        <source>%1 leads with %2</source>
        <translation>%1 mène avec %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point</source>
        <comment>%Ln points</comment>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message>
        <source>%1.
A tie goes to the player who joined first.</source>
        <translation>%1.
En cas d’égalité, le premier inscrit l’emporte.</translation>
    </message>
    <message>
        <source>Not yet
It needs %1</source>
        <translation>Pas encore
Il manque %1</translation>
    </message>
    <message>
        <source>Too late</source>
        <translation>Trop tard</translation>
    </message>
    <message>
        <source>Not in this game</source>
        <translation>Pas dans cette partie</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>Correction</translation>
    </message>
    <message>
        <source>A claim is being checked</source>
        <translation>Vérification en cours</translation>
    </message>
    <message>
        <source>Keep your marks</source>
        <translation>Ne démarquez pas</translation>
    </message>
    <message>
        <source>Now playing for: %1</source>
        <translation>On continue pour&#x202f;: %1</translation>
    </message>
    <message>
        <source>Wild numbers</source>
        <translation>Jokers</translation>
    </message>
    <message>
        <source>Thank you for playing</source>
        <translation>Merci d’avoir joué</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>We begin with: %1</source>
        <translation>Nous commençons par&#x202f;: %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Ensuite&#x202f;: %1</translation>
    </message>
    <message>
        <source>%1, with the snowball</source>
        <translation>%1, avec la cagnotte</translation>
    </message>
    <message>
        <source>%1, with the bonus</source>
        <translation>%1, avec le bonus</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>%1 chacun</translation>
    </message>
    <message>
        <source>The draw goes to %1</source>
        <translation>Le sort désigne&#x202f;: %1</translation>
    </message>
    <message>
        <source>%1, stage %2 of %3</source>
        <translation>%1, étape %2 sur %3</translation>
    </message>
    <message>
        <source>%1: this call is the last</source>
        <translation>%1&#x202f;: ce tirage est le dernier</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln call left</source>
        <comment>%1: %Ln calls left</comment>
        <translation>
            <numerusform>%1&#x202f;: encore %Ln tirage</numerusform>
            <numerusform>%1&#x202f;: encore %Ln tirages</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wild + %2</source>
        <translation>%1 jokers + %2</translation>
    </message>
    <message>
        <source>All numbers ending in %1</source>
        <translation>Tous les numéros finissant par %1</translation>
    </message>
    <message>
        <source>All odd numbers</source>
        <translation>Tous les numéros impairs</translation>
    </message>
    <message>
        <source>All even numbers</source>
        <translation>Tous les numéros pairs</translation>
    </message>
    <message>
        <source>Please check your marks against the board</source>
        <translation>Comparez vos marques avec le tableau</translation>
    </message>
    <message>
        <source>%1 is taken back</source>
        <translation>%1 est annulé</translation>
    </message>
    <message>
        <source>%1 are taken back</source>
        <translation>%1 sont annulés</translation>
    </message>
    <message>
        <source>%1!</source>
        <translation>%1 !</translation>
    </message>
    <message>
        <source>Bingo!</source>
        <translation>Bingo&#x202f;!</translation>
    </message>
    <message>
        <source>%1 gives back %2.</source>
        <translation>%1 rend %2.</translation>
    </message>
    <message>
        <source>%1 gets %2.</source>
        <translation>%1 reçoit %2.</translation>
    </message>
    <message>
        <source>Take the draw back?</source>
        <translation>Annuler le tirage au sort&#x202f;?</translation>
    </message>
    <message>
        <source>The room has seen who won the draw. Another draw may give the prize to someone else.</source>
        <translation>La salle a vu qui a gagné le tirage au sort. Un autre pourrait donner le lot à quelqu’un d’autre.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Le reprendre</translation>
    </message>
    <message>
        <source>If it is corrected: %1</source>
        <translation>S’il est corrigé&#x202f;: %1</translation>
    </message>
    <message>
        <source>Correct it</source>
        <translation>Le corriger</translation>
    </message>
    <message>
        <source>Leave it as paid</source>
        <translation>Le laisser tel quel</translation>
    </message>
    <message>
        <source>No longer complete: %1. Does the win stand?</source>
        <translation>N’est plus complet&#x202f;: %1. Le gain est-il maintenu&#x202f;?</translation>
    </message>
    <message>
        <source>The room has been told of the win.</source>
        <translation>Le gain a été proclamé dans la salle.</translation>
    </message>
    <message>
        <source>If it is taken back: %1</source>
        <translation>S’il est repris&#x202f;: %1</translation>
    </message>
    <message>
        <source>It stands</source>
        <translation>Maintenu</translation>
    </message>
    <message>
        <source>“%1” has been won already. Is %2 a joint winner?</source>
        <translation>«&#x202f;%1&#x202f;» est déjà gagné. %2 gagne-t-il aussi&#x202f;?</translation>
    </message>
    <message>
        <source>Joint winner</source>
        <translation>Gagne aussi</translation>
    </message>
    <message>
        <source>If it is shared afresh: %1</source>
        <translation>En cas de nouveau partage&#x202f;: %1</translation>
    </message>
    <message>
        <source>Pay as well</source>
        <translation>Payer en plus</translation>
    </message>
    <message>
        <source>Share afresh</source>
        <translation>Repartager</translation>
    </message>
    <message>
        <source>“%1” is not a number. Type 7, 1 2 3 or 1-15.</source>
        <translation>«&#x202f;%1&#x202f;» n’est pas un numéro. Tapez 7, 1 2 3 ou 1-15.</translation>
    </message>
    <message>
        <source>“%1” is not one of this deck&apos;s words.</source>
        <translation>«&#x202f;%1&#x202f;» n’est pas un mot de ce jeu.</translation>
    </message>
    <message>
        <source>“%1” is outside 1 to %2.</source>
        <translation>«&#x202f;%1&#x202f;» n’est pas entre 1 et %2.</translation>
    </message>
    <message>
        <source>“%1” has the wrong letter: it is %2.</source>
        <translation>«&#x202f;%1&#x202f;» a la mauvaise lettre&#x202f;: c’est %2.</translation>
    </message>
    <message>
        <source>“%1” runs backwards. Put the lower first.</source>
        <translation>«&#x202f;%1&#x202f;» est à l’envers. Mettez le plus petit d’abord.</translation>
    </message>
    <message>
        <source>%1 is typed twice.</source>
        <translation>%1 est tapé deux fois.</translation>
    </message>
    <message>
        <source>%1 was already called, on call %2.</source>
        <translation>%1 est déjà sorti, au tirage %2.</translation>
    </message>
    <message>
        <source>Type just one call.</source>
        <translation>Ne tapez qu’un tirage.</translation>
    </message>
    <message>
        <source>%1 is not a count</source>
        <translation>%1 n’est pas une quantité</translation>
    </message>
    <message>
        <source>this is for %1, but only %2 of the %3 are left; add more first</source>
        <translation>il s’agit de %1, mais il n’en reste que %2 sur %3&#x202f;; ajoutez-en d’abord</translation>
    </message>
    <message>
        <source>%1 is taken as a name, with a count of one; a count needs a comma before it</source>
        <translation>%1 est pris pour un nom, avec une quantité de un&#x202f;; une quantité doit suivre une virgule</translation>
    </message>
    <message>
        <source>%1 is more than one costs, but the line has no count and gets one</source>
        <translation>%1 dépasse le prix d’un seul, mais la ligne n’a pas de quantité et en reçoit un</translation>
    </message>
    <message>
        <source>%1 has bought some already</source>
        <translation>%1 en a déjà acheté</translation>
    </message>
    <message>
        <source>that sale has been refunded; make a new sale instead</source>
        <translation>cette vente a été remboursée&#x202f;; faites-en une nouvelle</translation>
    </message>
    <message>
        <source>%1 has been taken out by a check of the cards</source>
        <translation>%1 a été retiré lors d’un contrôle des cartons</translation>
    </message>
    <message>
        <source>%1 has been sold already, to a buyer who gave no name</source>
        <translation>%1 est déjà vendu, à quelqu’un qui n’a pas donné de nom</translation>
    </message>
    <message>
        <source>%1 has been sold already, to %2</source>
        <translation>%1 est déjà vendu, à %2</translation>
    </message>
    <message>
        <source>%1 is not part of this sale</source>
        <translation>%1 ne fait pas partie de cette vente</translation>
    </message>
    <message>
        <source>book %1</source>
        <translation>carnet %1</translation>
    </message>
    <message>
        <source>books %1</source>
        <translation>carnets %1</translation>
    </message>
    <message>
        <source>card %1</source>
        <translation>carton %1</translation>
    </message>
    <message>
        <source>cards %1</source>
        <translation>cartons %1</translation>
    </message>
    <message>
        <source>there is nothing to undo</source>
        <translation>il n’y a rien à annuler</translation>
    </message>
    <message>
        <source>there is nothing to redo</source>
        <translation>il n’y a rien à rétablir</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Annuler&#x202f;: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Rétablir&#x202f;: %1</translation>
    </message>
    <message>
        <source>a sale needs books or cards</source>
        <translation>une vente demande des carnets ou des cartons</translation>
    </message>
    <message numerus="yes">
        <source>%Ln call</source>
        <comment>%Ln calls</comment>
        <translation>
            <numerusform>%Ln tirage</numerusform>
            <numerusform>%Ln tirages</numerusform>
        </translation>
    </message>
    <message>
        <source>Page %1 (blue)</source>
        <translation>Page %1 (bleue)</translation>
    </message>
    <message>
        <source>Page %1 (green)</source>
        <translation>Page %1 (verte)</translation>
    </message>
    <message>
        <source>Page %1 (orange)</source>
        <translation>Page %1 (orange)</translation>
    </message>
    <message>
        <source>Page %1 (purple)</source>
        <translation>Page %1 (violette)</translation>
    </message>
    <message>
        <source>Page %1 (red)</source>
        <translation>Page %1 (rouge)</translation>
    </message>
    <message>
        <source>Page %1 (teal)</source>
        <translation>Page %1 (turquoise)</translation>
    </message>
    <message>
        <source>Page %1 (brown)</source>
        <translation>Page %1 (marron)</translation>
    </message>
    <message>
        <source>Page %1 (pink)</source>
        <translation>Page %1 (rose)</translation>
    </message>
    <message>
        <source>Page %1 (gold)</source>
        <translation>Page %1 (dorée)</translation>
    </message>
    <message>
        <source>Page %1 (grey)</source>
        <translation>Page %1 (grise)</translation>
    </message>
    <message>
        <source>Cards %1</source>
        <translation>Cartons %1</translation>
    </message>
    <message>
        <source>%1: accepted on call %2</source>
        <translation>%1&#x202f;: accepté au tirage %2</translation>
    </message>
    <message>
        <source>%1: rejected on call %2</source>
        <translation>%1&#x202f;: refusé au tirage %2</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 autres</translation>
    </message>
    <message>
        <source>Cards paid for in cash</source>
        <translation>Cartons payés en espèces</translation>
    </message>
    <message>
        <source>Cards paid for by card</source>
        <translation>Cartons payés par carte</translation>
    </message>
    <message>
        <source>Cards paid for in other ways</source>
        <translation>Cartons payés autrement</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartons</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Quitter la partie</translation>
    </message>
    <message>
        <source>It is called once you have said.</source>
        <translation>Il sera tiré après votre réponse.</translation>
    </message>
    <message>
        <source>first accept or reject this claim</source>
        <translation>acceptez ou refusez d’abord cette annonce</translation>
    </message>
    <message>
        <source>Type or click each ball as you put it in. A second click unticks it.</source>
        <translation>Tapez ou cliquez chaque boule en la mettant. Un second clic la décoche.</translation>
    </message>
    <message>
        <source>Enter draws the next call.</source>
        <translation>Entrée fait le tirage suivant.</translation>
    </message>
    <message>
        <source>Count the money</source>
        <translation>Compter l’argent</translation>
    </message>
    <message>
        <source>The next call takes it away.</source>
        <translation>Elle disparaît au tirage suivant.</translation>
    </message>
    <message>
        <source>Next time</source>
        <translation>La prochaine fois</translation>
    </message>
    <message>
        <source>%1 gets %2 more.</source>
        <translation>%1 reçoit %2 de plus.</translation>
    </message>
    <message>
        <source>Take back what was given to %1?</source>
        <translation>Reprendre ce qu’a reçu %1&#x202f;?</translation>
    </message>
    <message>
        <source>Left standing</source>
        <translation>Maintenu</translation>
    </message>
    <message>
        <source>Its prize has been given out already.</source>
        <translation>Ce lot a déjà été remis.</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Laisser</translation>
    </message>
    <message>
        <source>a share of %1</source>
        <translation>une part de %1</translation>
    </message>
    <message>
        <source>Withdrawn: %1.</source>
        <translation>Retiré&#x202f;: %1.</translation>
    </message>
    <message>
        <source>first announce the winners, or choose Another claim</source>
        <translation>proclamez d’abord les gagnants, ou choisissez Autre annonce</translation>
    </message>
    <message>
        <source>That changes what a winner is due. Correct the payout?</source>
        <translation>Cela change ce qui revient à un gagnant. Corriger le paiement&#x202f;?</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Numéros</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Payé</translation>
    </message>
    <message>
        <source>Paid by</source>
        <translation>Paiement</translation>
    </message>
    <message>
        <source>found the same label as on page %1, expected each card to have its own</source>
        <translation>même identifiant qu’à la page %1, alors que chaque carton doit avoir le sien</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1, ou %2</translation>
    </message>
    <message>
        <source>two readings fit</source>
        <translation>deux lectures conviennent</translation>
    </message>
    <message>
        <source>the sheet has hidden rows or columns that change what is read</source>
        <translation>la feuille a des lignes ou des colonnes masquées qui changent ce qui est lu</translation>
    </message>
    <message>
        <source>leave out what is hidden</source>
        <translation>ignorer ce qui est masqué</translation>
    </message>
    <message>
        <source>take it too</source>
        <translation>le prendre aussi</translation>
    </message>
    <message>
        <source>found %1, expected cells such as B3:F7, a box on a page such as 1:72,90,300,320, or a node such as /cards/0</source>
        <translation>%1 trouvé, au lieu de cellules comme B3:F7, d’un cadre sur une page comme 1:72,90,300,320 ou d’un nœud comme /cards/0</translation>
    </message>
    <message>
        <source>found %1, expected lines such as 2- or 3-20,25</source>
        <translation>%1 trouvé, au lieu de lignes comme 2- ou 3-20,25</translation>
    </message>
    <message>
        <source>its numbers only count up, as on a caller&apos;s board</source>
        <translation>ses numéros ne font que se suivre, comme sur un tableau de tirage</translation>
    </message>
    <message>
        <source>the first column only numbers the rows</source>
        <translation>la première colonne ne fait que numéroter les lignes</translation>
    </message>
    <message>
        <source>the calls stand beside their numbers</source>
        <translation>les tirages sont à côté de leur numéro d’ordre</translation>
    </message>
    <message>
        <source>the sheet has row numbers, but no calls beside them</source>
        <translation>la feuille a des numéros de ligne, mais aucun tirage à côté</translation>
    </message>
    <message>
        <source>each whole line is one item</source>
        <translation>chaque ligne entière est un élément</translation>
    </message>
    <message>
        <source>%1 is the first of several items</source>
        <translation>%1 est le premier de plusieurs éléments</translation>
    </message>
    <message>
        <source>%1 is an item, and the rest its clue</source>
        <translation>%1 est un élément, et le reste son indice</translation>
    </message>
    <message>
        <source>%1 could be a heading</source>
        <translation>%1 pourrait être un titre</translation>
    </message>
    <message>
        <source>the list starts with %1</source>
        <translation>la liste commence par %1</translation>
    </message>
    <message>
        <source>every line is an item</source>
        <translation>chaque ligne est un élément</translation>
    </message>
    <message>
        <source>not every column can be an item or its clue</source>
        <translation>toutes les colonnes ne peuvent pas être un élément ou son indice</translation>
    </message>
    <message>
        <source>column %1 alone holds the items</source>
        <translation>seule la colonne %1 contient les éléments</translation>
    </message>
    <message>
        <source>columns %1 and %2 are an item and its clue</source>
        <translation>les colonnes %1 et %2 sont un élément et son indice</translation>
    </message>
    <message>
        <source>found %1 cells, expected %2; put a text that is not to be parted in quotation marks</source>
        <translation>%1 cellules trouvées au lieu de %2&#x202f;; mettez entre guillemets un texte qui ne doit pas être coupé</translation>
    </message>
    <message>
        <source>the box holds %1 of %2, and a card has 3×3, 4×4, 5×5 or 3×9</source>
        <translation>le cadre contient %1 de %2, alors qu’un carton a 3×3, 4×4, 5×5 ou 3×9</translation>
    </message>
    <message>
        <source>found %1 of %2, and no kind of card has that</source>
        <translation>%1 de %2, ce que n’a aucun type de carton</translation>
    </message>
    <message>
        <source>found no cards of any kind (--card-at shows it one)</source>
        <translation>aucun carton d’aucun type n’a été trouvé (--card-at en désigne un)</translation>
    </message>
    <message>
        <source>the first card is at %1</source>
        <translation>le premier carton est en %1</translation>
    </message>
    <message>
        <source>that cell cannot be the card&apos;s label; choose one above, below or beside it</source>
        <translation>cette cellule ne peut pas être l’identifiant du carton&#x202f;; choisissez-en une au-dessus, au-dessous ou à côté</translation>
    </message>
    <message>
        <source>these could be %1, but their numbers do not keep to their columns</source>
        <translation>ce pourraient être des %1, mais leurs numéros ne respectent pas leurs colonnes</translation>
    </message>
    <message>
        <source>read them all the same</source>
        <translation>les lire quand même</translation>
    </message>
    <message>
        <source>the card that was named is not in this kind of file</source>
        <translation>le carton désigné n’existe pas dans ce type de fichier</translation>
    </message>
    <message>
        <source>formulas draw these cards anew whenever the workbook is opened, so the printed ones may differ</source>
        <translation>des formules tirent ces cartons à chaque ouverture du classeur&#x202f;; ceux qui sont imprimés peuvent donc différer</translation>
    </message>
    <message>
        <source>take the cards that were saved</source>
        <translation>prendre les cartons enregistrés</translation>
    </message>
    <message>
        <source>this PDF is a scan whose text a program has recognised, so its digits may be wrong; compare every card with the paper</source>
        <translation>ce PDF est une numérisation dont un programme a reconnu le texte, et ses chiffres peuvent être faux&#x202f;; comparez chaque carton au papier</translation>
    </message>
    <message>
        <source>page %1 has no text, and was passed over; it may be a scan</source>
        <translation>la page %1 n’a pas de texte et a été ignorée&#x202f;; c’est peut-être une numérisation</translation>
    </message>
    <message>
        <source>that part of the JSON holds no card; choose one that has all the cells of one</source>
        <translation>cette partie du JSON ne contient pas de carton&#x202f;; choisissez-en une qui a toutes les cases d’un carton</translation>
    </message>
    <message>
        <source>found a card that is written unlike the others</source>
        <translation>un carton est écrit autrement que les autres</translation>
    </message>
    <message>
        <source>the start of the JSON has nothing at %1</source>
        <translation>le début du JSON n’a rien en %1</translation>
    </message>
    <message>
        <source>the PDF has no page %1</source>
        <translation>le PDF n’a pas de page %1</translation>
    </message>
    <message>
        <source>page %1 has no card like the one that was shown</source>
        <translation>la page %1 n’a aucun carton comme celui qui a été désigné</translation>
    </message>
    <message>
        <source>the labels could as well belong to the cards on their other side (--label-at says which is the card&apos;s)</source>
        <translation>les identifiants pourraient aussi être ceux des cartons de l’autre côté (--label-at dit lequel est celui du carton)</translation>
    </message>
    <message>
        <source>a quoted cell that starts here is longer than the limit of %1 lines or 64 KiB</source>
        <translation>une cellule entre guillemets qui commence ici dépasse la limite de %1 lignes ou 64 Kio</translation>
    </message>
    <message>
        <source>the list is longer than the limit of 1 MiB</source>
        <translation>la liste dépasse la limite de 1 Mio</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 16 MiB for a list</source>
        <translation>le fichier dépasse la limite de 16 Mio pour une liste</translation>
    </message>
    <message>
        <source>reading a PDF needs the program %1; install the package poppler-utils</source>
        <translation>la lecture d’un PDF demande le programme %1&#x202f;; installez le paquet poppler-utils</translation>
    </message>
    <message>
        <source>the workbook could not be made: %1</source>
        <translation>le classeur n’a pas pu être créé&#x202f;: %1</translation>
    </message>
    <message>
        <source>the box does not hold one whole card; drag it round all the cells of one</source>
        <translation>le cadre ne contient pas un carton entier&#x202f;; tracez-le autour de toutes les cases d’un carton</translation>
    </message>
    <message>
        <source>more cells stand right beside the box; it may be too small</source>
        <translation>d’autres cases touchent le cadre&#x202f;; il est peut-être trop petit</translation>
    </message>
    <message>
        <source>the other cards have no label of their own there; choose the one of the card in the box</source>
        <translation>les autres cartons n’ont pas d’identifiant propre à cet endroit&#x202f;; choisissez celui du carton encadré</translation>
    </message>
    <message>
        <source>the line could be several items</source>
        <translation>la ligne pourrait contenir plusieurs éléments</translation>
    </message>
    <message>
        <source>each line could be an item and its clue</source>
        <translation>chaque ligne pourrait être un élément suivi de son indice</translation>
    </message>
    <message>
        <source>found a heading, but no cards below it</source>
        <translation>trouvé un en-tête, mais aucun carton dessous</translation>
    </message>
    <message>
        <source>End the games</source>
        <translation>Terminer les parties</translation>
    </message>
    <message>
        <source>Show the earlier songs</source>
        <translation>Montrer les précédentes</translation>
    </message>
    <message>
        <source>Next song</source>
        <translation>Chanson suivante</translation>
    </message>
    <message>
        <source>Show the song</source>
        <translation>Montrer la chanson</translation>
    </message>
    <message>
        <source>The games are over</source>
        <translation>Les parties sont finies</translation>
    </message>
    <message>
        <source>Song %1</source>
        <translation>Chanson %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>Round %1 card</source>
        <translation>Carton de la manche %1</translation>
    </message>
    <message>
        <source>A song</source>
        <translation>Une chanson</translation>
    </message>
    <message>
        <source>the list has more than the limit of 5,000 rows</source>
        <translation>la liste dépasse la limite de 5 000 lignes</translation>
    </message>
    <message>
        <source>the list has more than the limit of 2,000 players</source>
        <translation>la liste dépasse la limite de 2 000 joueurs</translation>
    </message>
    <message>
        <source>the design of its cards is lost</source>
        <translation>le modèle de ses cartons est perdu</translation>
    </message>
    <message>
        <source>pictures are lost</source>
        <translation>des images sont perdues</translation>
    </message>
    <message>
        <source>part of its list of words or players is lost</source>
        <translation>une partie de sa liste de mots ou de joueurs est perdue</translation>
    </message>
    <message>
        <source>it no longer says which cards are printed</source>
        <translation>il n’indique plus quels cartons sont imprimés</translation>
    </message>
    <message>
        <source>row %1 has nothing to put on the card. Fill in its first column, or remove it</source>
        <translation>la ligne %1 n’a rien à mettre sur le carton. Remplissez sa première colonne, ou retirez-la</translation>
    </message>
    <message>
        <source>%1 are ticked, and a game takes up to 100. Untick some, or let Bingo Desk pick</source>
        <translation>%1 sont cochés, et une partie en prend 100 au plus. Décochez-en, ou laissez Bingo Desk choisir</translation>
    </message>
    <message>
        <source>add %1 more to the list for %2 cards, or choose the size %3</source>
        <translation>ajoutez-en %1 à la liste pour des cartons %2, ou choisissez la taille %3</translation>
    </message>
    <message>
        <source>add %1 more to the list for %2 cards</source>
        <translation>ajoutez-en %1 à la liste pour des cartons %2</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>Image %1</translation>
    </message>
    <message>
        <source>these cards have no words</source>
        <translation>ces cartons n’ont pas de mots</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card has changed since it was printed</source>
        <comment>%Ln cards have changed since they were printed</comment>
        <translation>
            <numerusform>%Ln carton a changé depuis son impression</numerusform>
            <numerusform>%Ln cartons ont changé depuis leur impression</numerusform>
        </translation>
    </message>
    <message>
        <source>Songs come in the playing order.</source>
        <translation>Les chansons viennent dans l’ordre prévu.</translation>
    </message>
    <message>
        <source>That song</source>
        <translation>Ce titre</translation>
    </message>
    <message>
        <source>Claims would be checked wrongly. The Words page says what to print.</source>
        <translation>Les annonces seraient mal vérifiées. La page Mots dit quoi imprimer.</translation>
    </message>
    <message>
        <source>Take your card for round %1</source>
        <translation>Prenez votre carton de la manche %1</translation>
    </message>
    <message>
        <source>That is the start of more than one. Type more of it.</source>
        <translation>Plusieurs commencent ainsi. Tapez-en davantage.</translation>
    </message>
    <message>
        <source>tick %1 more for %2 cards</source>
        <translation>cochez-en %1 de plus pour des cartons %2</translation>
    </message>
    <message>
        <source>The clue is: %1</source>
        <translation>L’indice est&#x202f;: %1</translation>
    </message>
    <message>
        <source>It has changed since it was printed. Compare it with the paper.</source>
        <translation>Il a changé depuis son impression. Comparez avec le papier.</translation>
    </message>
    <message>
        <source>The playing order has changed since it was printed</source>
        <translation>L’ordre des chansons a changé depuis son impression</translation>
    </message>
    <message>
        <source>Print it again on the Words page, or you would play other songs than are marked.</source>
        <translation>Réimprimez-le à la page Mots, sinon vous passerez d’autres chansons que celles qui sont marquées.</translation>
    </message>
    <message>
        <source>Put it on. The room sees its name only when you show it.</source>
        <translation>Passez-la. La salle ne voit son titre que si vous le montrez.</translation>
    </message>
    <message>
        <source>Next: %1 · %2. Everyone takes their next card.</source>
        <translation>Ensuite&#x202f;: %1 · %2. Chacun prend son carton suivant.</translation>
    </message>
    <message>
        <source>A phone&apos;s claim has not been checked. Check it first?</source>
        <translation>L’annonce d’un téléphone n’a pas été vérifiée. La vérifier d’abord&#xa0;?</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>that phone has no claim waiting</source>
        <translation>ce téléphone n’a aucune annonce en attente</translation>
    </message>
    <message>
        <source>Bingo! from a phone: %1</source>
        <translation>Bingo&#xa0;! d’un téléphone&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 is set aside for phones</source>
        <translation>%1 est réservé aux téléphones</translation>
    </message>
    <message>
        <source>a card that is set aside for phones cannot leave the deck</source>
        <translation>un carton réservé aux téléphones ne peut pas quitter le lot</translation>
    </message>
    <message>
        <source>Joined by phone: %1</source>
        <translation>Inscription par téléphone&#xa0;: %1</translation>
    </message>
    <message>
        <source>no phone has that link</source>
        <translation>aucun téléphone n’a ce lien</translation>
    </message>
    <message>
        <source>Let the phone of %1 play again</source>
        <translation>Laisser rejouer le téléphone de %1</translation>
    </message>
    <message>
        <source>Mute the phone of %1</source>
        <translation>Faire taire le téléphone de %1</translation>
    </message>
    <message>
        <source>Remove the phone of %1</source>
        <translation>Retirer le téléphone de %1</translation>
    </message>
    <message>
        <source>that step changes the cards, and %1 has joined by phone since</source>
        <translation>cette étape change les cartons, et %1 a rejoint le jeu par téléphone depuis</translation>
    </message>
    <message>
        <source>in this night a phone opens the cards that were sold, by their code</source>
        <translation>dans cette soirée, un téléphone ouvre les cartons vendus par leur code</translation>
    </message>
    <message>
        <source>no more than 2,000 players can join by phone</source>
        <translation>2 000 joueurs au plus peuvent s’inscrire par téléphone</translation>
    </message>
    <message>
        <source>the last game has begun; add a game to the programme first</source>
        <translation>la dernière partie a commencé&#xa0;; ajoutez d’abord une partie au programme</translation>
    </message>
    <message>
        <source>it no longer says which cards are set aside for phones</source>
        <translation>il ne dit plus quels cartons sont réservés aux téléphones</translation>
    </message>
    <message>
        <source>the links or codes of phones may be lost</source>
        <translation>les liens ou les codes des téléphones sont peut-être perdus</translation>
    </message>
    <message>
        <source>“%1” is not one address of this computer, such as 192.168.1.20</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une adresse de cet ordinateur, comme 192.168.1.20</translation>
    </message>
    <message>
        <source>port %1 is taken by another program, or not allowed</source>
        <translation>le port %1 est pris par un autre programme, ou interdit</translation>
    </message>
    <message>
        <source>nothing can be served at %1: %2</source>
        <translation>rien ne peut être servi à l’adresse %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translation>Continuer sans elle</translation>
    </message>
    <message>
        <source>a name has up to 30 letters, and is not just a number</source>
        <translation>un nom a 30 lettres au plus, et n’est pas seulement un nombre</translation>
    </message>
    <message>
        <source>another player has that name</source>
        <translation>un autre joueur porte ce nom</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European</source>
        <translation>Europe de l’Ouest</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europe centrale</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Balte</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turc</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cyrillique</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Grec</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hébreu</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabe</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamien</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Thaï</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonais</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coréen</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinois simplifié</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinois traditionnel</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#x202f;: %2</translation>
    </message>
</context>
<context>
    <name>ExhibitWords</name>
    <message>
        <source>%1 always score the same</source>
        <translation>%1 ont toujours le même score</translation>
    </message>
    <message numerus="yes">
        <source>%1 always win together, on these %Ln word(s)</source>
        <translation>
            <numerusform>%1 gagnent toujours ensemble, sur %Ln mot</numerusform>
            <numerusform>%1 gagnent toujours ensemble, sur ces %Ln mots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 always win together, on these %Ln number(s)</source>
        <translation>
            <numerusform>%1 gagnent toujours ensemble, sur %Ln numéro</numerusform>
            <numerusform>%1 gagnent toujours ensemble, sur ces %Ln numéros</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tie if these come first</source>
        <translation>%1 sont ex æquo si ceux-ci sortent d’abord</translation>
    </message>
    <message>
        <source>%1 are not equivalent</source>
        <translation>%1 ne sont pas équivalents</translation>
    </message>
    <message>
        <source>Shape %1 of %2</source>
        <translation>Forme %1 sur %2</translation>
    </message>
    <message>
        <source>%1 holds both</source>
        <translation>%1 a les deux</translation>
    </message>
    <message>
        <source>%1 holds %2 of them</source>
        <translation>%1 en a %2</translation>
    </message>
    <message>
        <source>If only these are called: %1, then %2 wins and %3 does not.</source>
        <translation>Si seuls sortent %1, alors %2 gagne et pas %3.</translation>
    </message>
    <message>
        <source>If only these are called: %1, then %2 has %3 and %4 has %5.</source>
        <translation>Si seuls sortent %1, alors %2 a %3 et %4 a %5.</translation>
    </message>
    <message>
        <source>%1 has been taken out of play</source>
        <translation>%1 a été retiré du jeu</translation>
    </message>
    <message>
        <source>%1 is in no group</source>
        <translation>%1 n’est dans aucun groupe</translation>
    </message>
    <message>
        <source>The solid numbers count on only one of the two cards.</source>
        <translation>Les numéros en couleur pleine ne comptent que sur l’un des deux cartons.</translation>
    </message>
    <message>
        <source>It is like no card that stays.</source>
        <translation>Il n’est pareil à aucun des cartons qui restent.</translation>
    </message>
</context>
<context>
    <name>FindingWords</name>
    <message>
        <source>No cards to check yet</source>
        <translation>Pas encore de cartons à vérifier</translation>
    </message>
    <message>
        <source>Open a file of cards, or type them in with Add card.</source>
        <translation>Ouvrez un fichier de cartons, ou saisissez-les avec Ajouter un carton.</translation>
    </message>
    <message>
        <source>No pattern is ticked</source>
        <translation>Aucun motif n’est coché</translation>
    </message>
    <message>
        <source>Tick one at the right to check the cards under it.</source>
        <translation>Cochez-en un à droite pour vérifier les cartons.</translation>
    </message>
    <message>
        <source>Under the %1 ticked patterns</source>
        <translation>Pour les %1 motifs cochés</translation>
    </message>
    <message>
        <source>%1 paid twice for one chance</source>
        <translation>%1 a payé deux fois pour une seule chance</translation>
    </message>
    <message>
        <source>%1 holders paid twice for one chance</source>
        <translation>%1 détenteurs ont payé deux fois pour une seule chance</translation>
    </message>
    <message>
        <source>some others can tie</source>
        <translation>d’autres peuvent être ex æquo</translation>
    </message>
    <message>
        <source>shapes compared among the first %1</source>
        <translation>formes comparées parmi les premiers&#x202f;: %1</translation>
    </message>
    <message>
        <source>One card has nothing to be equivalent to</source>
        <translation>Un carton seul ne peut équivaloir à rien</translation>
    </message>
    <message>
        <source>No two of the %1 cards are equivalent</source>
        <translation>Aucun des %1 cartons n’équivaut à un autre</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %1 cards are equivalent to an earlier card</source>
        <translation>
            <numerusform>%Ln carton sur %1 équivaut à un précédent</numerusform>
            <numerusform>%Ln cartons sur %1 équivalent à un précédent</numerusform>
        </translation>
    </message>
    <message>
        <source>Each player&apos;s scoring rule</source>
        <translation>La règle de chaque joueur</translation>
    </message>
    <message>
        <source>some can tie, but do not always</source>
        <translation>certains peuvent être ex æquo, mais pas toujours</translation>
    </message>
    <message>
        <source>Only ties</source>
        <translation>Ex æquo seulement</translation>
    </message>
    <message>
        <source>Group %1 (%2 of %3)</source>
        <translation>Groupe %1 (%2 sur %3)</translation>
    </message>
    <message>
        <source>Tie %1 (%2 of %3)</source>
        <translation>Ex æquo %1 (%2 sur %3)</translation>
    </message>
</context>
<context>
    <name>GameHeadline</name>
    <message>
        <source>No players yet</source>
        <translation>Pas encore de joueurs</translation>
    </message>
    <message>
        <source>Add a player, then call numbers.</source>
        <translation>Ajoutez un joueur, puis tirez des numéros.</translation>
    </message>
    <message>
        <source>No calls yet</source>
        <translation>Aucun tirage</translation>
    </message>
    <message>
        <source>Type numbers, click them, or press Draw.</source>
        <translation>Tapez des numéros, cliquez dessus ou appuyez sur Tirer.</translation>
    </message>
    <message>
        <source>No points yet</source>
        <translation>Pas encore de points</translation>
    </message>
    <message>
        <source>No card has a complete line after %1.</source>
        <translation>Aucun carton n’a de ligne complète après %1.</translation>
    </message>
    <message>
        <source>Nobody scored, so the player who joined first wins</source>
        <translation>Personne n’a marqué&#x202f;: le premier inscrit gagne</translation>
    </message>
    <message>
        <source>tied with %1, who joined later</source>
        <translation>à égalité avec %1, inscrit plus tard</translation>
    </message>
    <message>
        <source>%1 ahead of %2</source>
        <translation>%1 devant %2</translation>
    </message>
    <message>
        <source>the next best</source>
        <translation>le suivant</translation>
    </message>
    <message>
        <source>%1 wins with %2</source>
        <translation>%1 gagne avec %2</translation>
    </message>
    <message>
        <source>%1 leads with %2</source>
        <translation>%1 mène avec %2</translation>
    </message>
    <message>
        <source>%1 behind %2</source>
        <translation>%1 derrière %2</translation>
    </message>
    <message>
        <source>Tied, but %1 joined first</source>
        <translation>Égalité, mais %1 était là avant</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Held by %1</source>
        <translation>Détenteur&#x202f;: %1</translation>
    </message>
    <message>
        <source>Claim rejected</source>
        <translation>Annonce refusée</translation>
    </message>
    <message>
        <source>%1 is complete on call %2</source>
        <translation>%1 est complet au tirage %2</translation>
    </message>
    <message>
        <source>%1 is %2 away</source>
        <translation>%1 est à %2 du but</translation>
    </message>
    <message>
        <source>Prize: %1</source>
        <translation>Lot&#x202f;: %1</translation>
    </message>
    <message>
        <source>Rejected: %1</source>
        <translation>Refusé&#x202f;: %1</translation>
    </message>
    <message>
        <source>No winner after %1</source>
        <translation>Pas de gagnant après %1</translation>
    </message>
    <message>
        <source>Claims accepted</source>
        <translation>Annonces acceptées</translation>
    </message>
    <message>
        <source>Claim accepted</source>
        <translation>Annonce acceptée</translation>
    </message>
    <message>
        <source>No claim accepted yet</source>
        <translation>Aucune annonce acceptée</translation>
    </message>
    <message>
        <source>%1 rule</source>
        <translation>Règle %1</translation>
    </message>
    <message>
        <source>%1 win on call %2</source>
        <translation>%1 gagnent au tirage %2</translation>
    </message>
    <message>
        <source>%1 wins on call %2</source>
        <translation>%1 gagne au tirage %2</translation>
    </message>
    <message>
        <source>No longer complete: %1</source>
        <translation>N’est plus complet&#x202f;: %1</translation>
    </message>
    <message>
        <source>Also complete: %1</source>
        <translation>Aussi complet&#x202f;: %1</translation>
    </message>
</context>
<context>
    <name>Guard</name>
    <message>
        <source>To leave that game alone, cancel and choose other games for the change to apply to.</source>
        <translation>Pour ne pas toucher à cette partie, annulez et appliquez le changement à d’autres.</translation>
    </message>
    <message>
        <source>Undo “%1”?</source>
        <translation>Annuler «&#x202f;%1&#x202f;»&#x202f;?</translation>
    </message>
    <message>
        <source>&amp;Undo It</source>
        <translation>&amp;Oui, défaire</translation>
    </message>
    <message>
        <source>Redo “%1”?</source>
        <translation>Rétablir «&#x202f;%1&#x202f;»&#x202f;?</translation>
    </message>
    <message>
        <source>&amp;Redo It</source>
        <translation>Ré&amp;tablir</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1&#x202f;?</translation>
    </message>
    <message>
        <source>&amp;Delete the Game</source>
        <translation>&amp;Supprimer la partie</translation>
    </message>
    <message>
        <source>&amp;Take Out of Play</source>
        <translation>R&amp;etirer du jeu</translation>
    </message>
    <message>
        <source>The stage “%1” is finished, and this would change it.</source>
        <translation>L’étape «&#x202f;%1&#x202f;» est terminée, et ceci la modifierait.</translation>
    </message>
    <message>
        <source>Game %1 is finished, and this would change it.</source>
        <translation>La partie %1 est terminée, et ceci la modifierait.</translation>
    </message>
    <message>
        <source>Game %1 has been played. Its calls and its result would go with it.</source>
        <translation>La partie %1 a été jouée. Ses tirages et son résultat disparaîtraient.</translation>
    </message>
    <message>
        <source>Game %1 is running, and %2 would leave it.</source>
        <translation>La partie %1 est en cours, et ceci en retirerait&#x202f;: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Game %1 is running, and %Ln card(s) would leave it.</source>
        <translation>
            <numerusform>La partie %1 est en cours, et %Ln carton la quitterait.</numerusform>
            <numerusform>La partie %1 est en cours, et %Ln cartons la quitteraient.</numerusform>
        </translation>
    </message>
    <message>
        <source>Game %1 is running, and this would change who wins it.</source>
        <translation>La partie %1 est en cours, et ceci changerait son gagnant.</translation>
    </message>
    <message>
        <source>The stage “%1” is finished, and this would reopen it.</source>
        <translation>L’étape «&#x202f;%1&#x202f;» est terminée, et ceci la rouvrirait.</translation>
    </message>
    <message>
        <source>Game %1 is finished, and this would reopen it.</source>
        <translation>La partie %1 est terminée, et ceci la rouvrirait.</translation>
    </message>
    <message>
        <source>That step was made in game %1, which is not the game on show.</source>
        <translation>Cette action a eu lieu dans la partie %1, qui n’est pas celle affichée.</translation>
    </message>
    <message>
        <source>Only the names of its holders would change.</source>
        <translation>Seuls les noms de ses détenteurs changeraient.</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>Winner now: %1.</source>
        <translation>Gagnant actuel&#x202f;: %1.</translation>
    </message>
    <message>
        <source>Winner after this: %1.</source>
        <translation>Gagnant ensuite&#x202f;: %1.</translation>
    </message>
    <message>
        <source>To leave them alone, cancel and choose other games for the change to apply to.</source>
        <translation>Pour ne pas y toucher, annulez et choisissez d’autres parties pour la modification.</translation>
    </message>
    <message numerus="yes">
        <source>In all, %Ln game(s) would change.</source>
        <translation>
            <numerusform>En tout, %Ln partie changerait.</numerusform>
            <numerusform>En tout, %Ln parties changeraient.</numerusform>
        </translation>
    </message>
    <message>
        <source>None would get another winner.</source>
        <translation>Aucune ne changerait de gagnant.</translation>
    </message>
    <message>
        <source>The winner would change in game %1.</source>
        <translation>Le gagnant changerait dans la partie %1.</translation>
    </message>
    <message>
        <source>The winner would change in games %1.</source>
        <translation>Le gagnant changerait dans les parties %1.</translation>
    </message>
    <message>
        <source>&amp;Make the Change</source>
        <translation>&amp;Faire la modification</translation>
    </message>
    <message>
        <source>“%1” would be played before “%2”, but a card that wins it has won both.</source>
        <translation>«&#x202f;%1&#x202f;» serait joué avant «&#x202f;%2&#x202f;», mais un carton qui le gagne a gagné les deux.</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Follow the calls on your phone</source>
        <translation>Suivez les tirages sur votre téléphone</translation>
    </message>
    <message>
        <source>Play on your phone</source>
        <translation>Jouez sur votre téléphone</translation>
    </message>
    <message>
        <source>Connect to this room&apos;s Wi-Fi.</source>
        <translation>Connectez-vous au Wi-Fi de la salle.</translation>
    </message>
    <message>
        <source>Connect to the Wi-Fi “%1”.</source>
        <translation>Connectez-vous au Wi-Fi «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Type your name.</source>
        <translation>Tapez votre nom.</translation>
    </message>
    <message>
        <source>Type the phone code on your book or card.</source>
        <translation>Tapez le code téléphone de votre carnet ou carton.</translation>
    </message>
    <message>
        <source>Scan the square, or type the address.</source>
        <translation>Scannez le carré, ou tapez l’adresse.</translation>
    </message>
</context>
<context>
    <name>MoneyWords</name>
    <message>
        <source>Cash</source>
        <translation>Espèces</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autre</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>“%1” is not an amount. Write it like %2.</source>
        <translation>«&#x202f;%1&#x202f;» n’est pas un montant. Écrivez-le comme %2.</translation>
    </message>
    <message>
        <source>“%1” is not a share of the takings. Write it like 20% or 1/3.</source>
        <translation>«&#x202f;%1&#x202f;» n’est pas une part de la recette. Écrivez-la comme 20% ou 1/3.</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>%1 Options can change that.</source>
        <translation>%1 Cela se change sous Options.</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>Page %1&#x202f;: %2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#x202f;: %2</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Ligne %1&#x202f;: %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1, sheet “%2”</source>
        <translation>%1, feuille «&#x202f;%2&#x202f;»</translation>
    </message>
    <message>
        <source>Left out. %1</source>
        <translation>Écarté. %1</translation>
    </message>
    <message>
        <source>Found %1</source>
        <translation>Trouvé&#x202f;: %1</translation>
    </message>
    <message>
        <source>numbered %1 to %2</source>
        <translation>numérotés de %1 à %2</translation>
    </message>
    <message>
        <source>named %1 to %2</source>
        <translation>nommés de %1 à %2</translation>
    </message>
    <message>
        <source>with a number in the centre</source>
        <translation>avec un numéro au centre</translation>
    </message>
    <message>
        <source>with a free centre</source>
        <translation>avec un centre libre</translation>
    </message>
    <message>
        <source>%1 of them with a free centre</source>
        <translation>dont %1 avec un centre libre</translation>
    </message>
    <message>
        <source>%1 You can point at a card and its label to change that.</source>
        <translation>%1 Vous pouvez désigner un carton et son identifiant pour changer cela.</translation>
    </message>
    <message>
        <source>%1, hidden sheet “%2”</source>
        <translation>%1, feuille masquée «&#x202f;%2&#x202f;»</translation>
    </message>
    <message>
        <source>free</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1 devient %2</translation>
    </message>
    <message>
        <source>Card %1 is new.</source>
        <translation>Le carton %1 est nouveau.</translation>
    </message>
    <message>
        <source>Card %1: %2.</source>
        <translation>Carton %1&#x202f;: %2.</translation>
    </message>
    <message>
        <source>Cards that will change: %1. New cards: %2.</source>
        <translation>Cartons qui vont changer&#x202f;: %1. Nouveaux cartons&#x202f;: %2.</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>at %1 × %2 pixels it is too large to read; make a smaller copy</source>
        <translation>avec %1 × %2 pixels, elle est trop grande&#x202f;; faites-en une copie plus petite</translation>
    </message>
    <message>
        <source>it is damaged, or is not a PNG, JPEG, WebP, GIF or SVG picture</source>
        <translation>elle est abîmée, ou n’est pas une image PNG, JPEG, WebP, GIF ou SVG</translation>
    </message>
</context>
<context>
    <name>ProgrammeCheck</name>
    <message>
        <source>Every game checked</source>
        <translation>Toutes les parties vérifiées</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>But</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartons</translation>
    </message>
    <message>
        <source>Equivalent</source>
        <translation>Équivalents</translation>
    </message>
    <message>
        <source>Can win on the same numbers</source>
        <translation>Peuvent gagner sur les mêmes numéros</translation>
    </message>
    <message>
        <source>In no game can two cards win on the same numbers.</source>
        <translation>Dans aucune partie deux cartons ne peuvent gagner sur les mêmes numéros.</translation>
    </message>
    <message>
        <source>In %1 of %2 games, some cards can win on the same numbers.</source>
        <translation>Parties où des cartons peuvent gagner sur les mêmes numéros&#x202f;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Each count is of the cards that repeat an earlier one. Double-click a game to see them.</source>
        <translation>Sont comptés les cartons qui en répètent un précédent. Double-cliquez sur une partie pour les voir.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>au moins %1</translation>
    </message>
    <message>
        <source>The games could not be checked</source>
        <translation>Les parties n’ont pas pu être vérifiées</translation>
    </message>
    <message>
        <source>Checking every game…</source>
        <translation>Vérification de chaque partie…</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Please wait. What you type now is not taken.</source>
        <translation>Patientez. Ce que vous tapez maintenant n’est pas pris en compte.</translation>
    </message>
</context>
<context>
    <name>QDialog</name>
    <message>
        <source>Add and ne&amp;xt</source>
        <translation>Ajou&amp;ter et continuer</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>There are no backups yet</source>
        <translation>Il n’y a pas encore de sauvegardes</translation>
    </message>
    <message>
        <source>A file is backed up when it is opened, saved or closed, and after each game.</source>
        <translation>Un fichier est sauvegardé à l’ouverture, à l’enregistrement, à la fermeture et après chaque partie.</translation>
    </message>
    <message>
        <source>Opening the backup…</source>
        <translation>Ouverture de la sauvegarde…</translation>
    </message>
    <message>
        <source>%1 (restored)</source>
        <translation>%1 (restauré)</translation>
    </message>
    <message>
        <source>Looking for what is whole…</source>
        <translation>Recherche de ce qui est intact…</translation>
    </message>
    <message>
        <source>“%1” is damaged</source>
        <translation>«&#x202f;%1&#x202f;» est endommagé</translation>
    </message>
    <message>
        <source>Damage: %1.</source>
        <translation>Dégâts&#x202f;: %1.</translation>
    </message>
    <message>
        <source>&amp;Rescue the Rest</source>
        <translation>&amp;Récupérer le reste</translation>
    </message>
    <message>
        <source>The rest can be rescued as a new file.</source>
        <translation>Le reste peut être récupéré dans un nouveau fichier.</translation>
    </message>
    <message>
        <source>Restore a &amp;Backup…</source>
        <translation>Restaurer une &amp;sauvegarde…</translation>
    </message>
    <message>
        <source>The damaged file itself is left as it is.</source>
        <translation>Le fichier endommagé reste tel quel.</translation>
    </message>
    <message>
        <source>%1 (rescued)</source>
        <translation>%1 (récupéré)</translation>
    </message>
    <message>
        <source>&amp;Keep the File as It Is</source>
        <translation>&amp;Garder le fichier tel quel</translation>
    </message>
    <message>
        <source>This file lacks some of your changes. Open it again to be offered the copy that has them.</source>
        <translation>Il manque certaines de vos modifications dans ce fichier. Rouvrez-le pour que la copie qui les contient vous soit proposée.</translation>
    </message>
    <message numerus="yes">
        <source>Bingo Desk has kept a copy with %Ln change(s) that the file lacks.</source>
        <translation>
            <numerusform>Bingo Desk a gardé une copie avec %Ln modification qui manque au fichier.</numerusform>
            <numerusform>Bingo Desk a gardé une copie avec %Ln modifications qui manquent au fichier.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” lacks some of your changes</source>
        <translation>Il manque certaines de vos modifications dans «&#x202f;%1&#x202f;»</translation>
    </message>
    <message>
        <source>&amp;Use the Copy</source>
        <translation>&amp;Utiliser la copie</translation>
    </message>
    <message numerus="yes">
        <source>But the file has %Ln other change(s), which the copy lacks.</source>
        <translation>
            <numerusform>Mais le fichier a %Ln autre modification, qui manque à la copie.</numerusform>
            <numerusform>Mais le fichier a %Ln autres modifications, qui manquent à la copie.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Discard the Copy…</source>
        <translation>&amp;Supprimer la copie…</translation>
    </message>
    <message>
        <source>If you use the copy, it takes the file&apos;s place, and the file is kept as a backup.</source>
        <translation>Si vous utilisez la copie, elle remplace le fichier, qui est conservé comme sauvegarde.</translation>
    </message>
</context>
<context>
    <name>RoomPainter</name>
    <message>
        <source>Welcome to</source>
        <translation>Bienvenue</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenue</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Entracte</translation>
    </message>
    <message>
        <source>Please take your seats</source>
        <translation>Veuillez regagner vos places</translation>
    </message>
    <message>
        <source>Thank you for playing</source>
        <translation>Merci d’avoir joué</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêts</translation>
    </message>
</context>
<context>
    <name>Spooler</name>
    <message>
        <source>Windows did not pass the pages to the printer</source>
        <translation>Windows n’a pas transmis les pages à l’imprimante</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>winner</source>
        <translation>gagnant</translation>
    </message>
    <message>
        <source>%1 called</source>
        <translation>%1 sorti</translation>
    </message>
    <message>
        <source>free</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>garder</translation>
    </message>
    <message>
        <source>no line yet</source>
        <translation>pas encore de ligne</translation>
    </message>
    <message>
        <source>Complete on call %1</source>
        <translation>Gagne au tirage %1</translation>
    </message>
    <message>
        <source>%1 away</source>
        <translation>à %1</translation>
    </message>
    <message>
        <source>%1 away · needs %2</source>
        <translation>à %1 · manque %2</translation>
    </message>
    <message>
        <source> or </source>
        <translation> ou </translation>
    </message>
    <message>
        <source>Card %1</source>
        <translation>Carton %1</translation>
    </message>
    <message>
        <source>Cards %1</source>
        <translation>Cartons %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>%Ln carton</numerusform>
            <numerusform>%Ln cartons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln call(s)</source>
        <translation>
            <numerusform>%Ln tirage</numerusform>
            <numerusform>%Ln tirages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message>
        <source>No groups</source>
        <translation>Aucun groupe</translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s)</source>
        <translation>
            <numerusform>%Ln groupe</numerusform>
            <numerusform>%Ln groupes</numerusform>
        </translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Carré</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonale</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln ligne</numerusform>
            <numerusform>%Ln lignes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln diagonal(s)</source>
        <translation>
            <numerusform>%Ln diagonale</numerusform>
            <numerusform>%Ln diagonales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s)</source>
        <translation>
            <numerusform>%Ln carré</numerusform>
            <numerusform>%Ln carrés</numerusform>
        </translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>A new game %1</source>
        <translation>Une nouvelle partie %1</translation>
    </message>
    <message>
        <source>Games %1</source>
        <translation>Parties %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>card %1</source>
        <translation>carton %1</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 autres</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>&amp;Scored game</source>
        <translation>&amp;Partie aux points</translation>
    </message>
    <message>
        <source>Each player has a card of 1 to 25. Lines and squares earn points, and the highest score wins.</source>
        <translation>Chaque joueur a un carton de 1 à 25. Lignes et carrés rapportent des points&#x202f;; le meilleur score gagne.</translation>
    </message>
    <message>
        <source>Bingo &amp;night</source>
        <translation>&amp;Soirée bingo</translation>
    </message>
    <message>
        <source>Call 75-, 90-, 80- or 30-ball games or tambola, with claims checked and a board for the projector.</source>
        <translation>Animez un loto à 75, 90, 80 ou 30 boules ou un tambola indien, avec vérification et tableau à projeter.</translation>
    </message>
    <message>
        <source>&amp;Check cards</source>
        <translation>&amp;Vérifier des cartons</translation>
    </message>
    <message>
        <source>Find the cards that would always win together, and the fewest to take out of the box.</source>
        <translation>Trouvez les cartons qui gagneraient toujours ensemble, et le minimum à retirer.</translation>
    </message>
    <message>
        <source>your patterns in %1 cannot be read, at line %2: %3</source>
        <translation>vos motifs dans %1 sont illisibles, à la ligne %2&#x202f;: %3</translation>
    </message>
    <message>
        <source>BOOK</source>
        <translation>CARNET</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Page %1</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Série %1</translation>
    </message>
    <message>
        <source>Caller&apos;s sheet</source>
        <translation>Feuille de l’animateur</translation>
    </message>
    <message>
        <source>Call sheet</source>
        <translation>Feuille de tirage</translation>
    </message>
    <message>
        <source>Calls in order</source>
        <translation>Tirages dans l’ordre</translation>
    </message>
    <message>
        <source>Winners:</source>
        <translation>Gagnants&#x202f;:</translation>
    </message>
    <message>
        <source>Received by</source>
        <translation>Signature</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
    <message>
        <source>The night&apos;s report</source>
        <translation>Le rapport de la soirée</translation>
    </message>
    <message>
        <source>The results</source>
        <translation>Les résultats</translation>
    </message>
    <message>
        <source>The treasurer&apos;s report</source>
        <translation>Le rapport du trésorier</translation>
    </message>
    <message>
        <source>The count</source>
        <translation>Le comptage</translation>
    </message>
    <message>
        <source>Cash counted: ______________     Difference: ______________</source>
        <translation>Espèces comptées&#x202f;: ______________     Écart&#x202f;: ______________</translation>
    </message>
    <message>
        <source>Counted by: ________________________     Treasurer: ________________________</source>
        <translation>Compté par&#x202f;: ______________________     Trésorier&#x202f;: ______________________</translation>
    </message>
    <message>
        <source>Equivalent cards of every game</source>
        <translation>Cartons équivalents de chaque partie</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Strip %1</source>
        <translation>Planche %1</translation>
    </message>
    <message>
        <source>Open a list of words</source>
        <translation>Ouvrir une liste de mots</translation>
    </message>
    <message>
        <source>“%1” is not a list of words</source>
        <translation>«&#x202f;%1&#x202f;» n’est pas une liste de mots</translation>
    </message>
    <message>
        <source>No picture was added</source>
        <translation>Aucune image n’a été ajoutée</translation>
    </message>
    <message>
        <source>Reading the pictures…</source>
        <translation>Lecture des images…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln picture(s) were left out</source>
        <translation>
            <numerusform>%Ln image a été écartée</numerusform>
            <numerusform>%Ln images ont été écartées</numerusform>
        </translation>
    </message>
    <message>
        <source>all</source>
        <translation>tous</translation>
    </message>
    <message>
        <source>the print service did not answer</source>
        <translation>le service d’impression n’a pas répondu</translation>
    </message>
    <message>
        <source>Reading “%1”…</source>
        <translation>Lecture de «&#x202f;%1&#x202f;»…</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>«&#x202f;%1&#x202f;»&#x202f;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln fichier</numerusform>
            <numerusform>%Ln fichiers</numerusform>
        </translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>groupe %1</translation>
    </message>
    <message>
        <source>take out</source>
        <translation>retirer</translation>
    </message>
    <message>
        <source>Snowball</source>
        <translation>Cagnotte</translation>
    </message>
    <message>
        <source>Workbook (*.xlsx)</source>
        <translation>Classeur (*.xlsx)</translation>
    </message>
    <message>
        <source>Save for a spreadsheet</source>
        <translation>Enregistrer pour un tableur</translation>
    </message>
    <message>
        <source>Reading the calls…</source>
        <translation>Lecture des tirages…</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Tirages</translation>
    </message>
    <message>
        <source>Later calls</source>
        <translation>Tirages suivants</translation>
    </message>
    <message>
        <source>Last calls</source>
        <translation>Derniers tirages</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Word or answer</source>
        <translation>Mot ou réponse</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln élément</numerusform>
            <numerusform>%Ln éléments</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>Bingo</source>
        <translation>Bingo</translation>
    </message>
    <message>
        <source>files are saved for up to 2,000 guests at a time; choose fewer cards</source>
        <translation>les fichiers sont enregistrés pour 2 000 invités au plus à la fois&#x202f;; choisissez moins de cartons</translation>
    </message>
    <message>
        <source>Book %1</source>
        <translation>Carnet %1</translation>
    </message>
    <message numerus="yes">
        <source>Save %Ln file(s), one for each player</source>
        <translation>
            <numerusform>Enregistrer %Ln fichier pour le joueur</numerusform>
            <numerusform>Enregistrer %Ln fichiers, un par joueur</numerusform>
        </translation>
    </message>
    <message>
        <source>Send each guest theirs. A web page opens in any browser, needs no internet, and is marked by tapping. A PDF is for printing at home, and a picture for a chat.</source>
        <translation>Envoyez à chaque invité le sien. Une page web s’ouvre dans tout navigateur, sans Internet, et se coche du doigt. Un PDF s’imprime à la maison, et une image s’envoie par messagerie.</translation>
    </message>
    <message>
        <source>&amp;Web Pages</source>
        <translation>Pages &amp;web</translation>
    </message>
    <message>
        <source>&amp;PDFs</source>
        <translation>&amp;PDF</translation>
    </message>
    <message>
        <source>P&amp;ictures</source>
        <translation>&amp;Images</translation>
    </message>
    <message>
        <source>Choose where the new folder goes</source>
        <translation>Choisissez où créer le nouveau dossier</translation>
    </message>
    <message>
        <source>No file was saved</source>
        <translation>Aucun fichier n’a été enregistré</translation>
    </message>
    <message>
        <source>no folder can be made in “%1”</source>
        <translation>impossible de créer un dossier dans «&#x202f;%1&#x202f;»</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) saved</source>
        <translation>
            <numerusform>%Ln fichier enregistré</numerusform>
            <numerusform>%Ln fichiers enregistrés</numerusform>
        </translation>
    </message>
    <message>
        <source>They are in the folder %1</source>
        <translation>Ils sont dans le dossier %1</translation>
    </message>
    <message>
        <source>&amp;Word or picture bingo</source>
        <translation>Bingo de &amp;mots</translation>
    </message>
    <message>
        <source>Make cards from your own words, sums, pictures or songs, for a class or a party.</source>
        <translation>Des cartons avec vos mots, calculs, images ou chansons, pour une classe ou une fête.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nom&#x202f;:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) would be cut short, such as “%1”. Shorten them, or print fewer cards on a page.</source>
        <translation>
            <numerusform>%Ln texte serait tronqué&#x202f;: «&#x202f;%1&#x202f;». Raccourcissez-le, ou imprimez moins de cartons par page.</numerusform>
            <numerusform>%Ln textes seraient tronqués, comme «&#x202f;%1&#x202f;». Raccourcissez-les, ou imprimez moins de cartons par page.</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing order for round %1</source>
        <translation>Ordre des chansons de la manche %1</translation>
    </message>
    <message>
        <source>Sight words</source>
        <translation>Mots outils</translation>
    </message>
    <message>
        <source>Adding and taking away</source>
        <translation>Additions et soustractions</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>Tables de multiplication</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formes</translation>
    </message>
    <message>
        <source>Telling the time</source>
        <translation>Lire l’heure</translation>
    </message>
    <message>
        <source>Roman numerals</source>
        <translation>Chiffres romains</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Animaux</translation>
    </message>
    <message>
        <source>Fruit and vegetables</source>
        <translation>Fruits et légumes</translation>
    </message>
    <message>
        <source>Capital cities</source>
        <translation>Capitales</translation>
    </message>
    <message>
        <source>Birthday party</source>
        <translation>Anniversaire</translation>
    </message>
    <message>
        <source>Baby shower</source>
        <translation>Fête prénatale</translation>
    </message>
    <message>
        <source>Classical music</source>
        <translation>Musique classique</translation>
    </message>
    <message>
        <source>found %1 pictures, expected from 1 to 500</source>
        <translation>%1 images trouvées, au lieu de 1 à 500</translation>
    </message>
    <message>
        <source>Picture file</source>
        <translation>Fichier d’image</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Coche</translation>
    </message>
    <message>
        <source>The pasted text could not be read</source>
        <translation>Le texte collé n’a pas pu être lu</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texte collé</translation>
    </message>
    <message>
        <source>Save the list</source>
        <translation>Enregistrer la liste</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>“%1” was not written</source>
        <translation>«&#x202f;%1&#x202f;» n’a pas été écrit</translation>
    </message>
    <message>
        <source>Saved “%1”</source>
        <translation>«&#x202f;%1&#x202f;» enregistré</translation>
    </message>
    <message>
        <source>%1: it is not in the list&apos;s folder.</source>
        <translation>%1&#x202f;: absent du dossier de la liste.</translation>
    </message>
    <message>
        <source>Word bingo</source>
        <translation>Bingo de mots</translation>
    </message>
    <message>
        <source>Tap a square to mark it. Keep this page open, or the marks are lost.</source>
        <translation>Touchez une case pour la cocher. Gardez cette page ouverte, sinon les marques sont perdues.</translation>
    </message>
    <message>
        <source>Clear the marks</source>
        <translation>Effacer les marques</translation>
    </message>
    <message>
        <source>This game already has calls</source>
        <translation>Cette partie a déjà des tirages</translation>
    </message>
    <message>
        <source>Where should the calls in “%1” go?</source>
        <translation>Où mettre les tirages de «&#x202f;%1&#x202f;»&#x202f;?</translation>
    </message>
    <message>
        <source>In a &amp;New Game</source>
        <translation>&amp;Dans une nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;After These</source>
        <translation>À la &amp;suite</translation>
    </message>
    <message>
        <source>&amp;Replace These</source>
        <translation>À &amp;leur place</translation>
    </message>
    <message>
        <source>Load calls from %1</source>
        <translation>Charger les tirages de %1</translation>
    </message>
    <message>
        <source>%1 had been called already, and was skipped.</source>
        <translation>%1 était déjà sorti, et a été ignoré.</translation>
    </message>
    <message>
        <source>%1 had been called already, and were skipped.</source>
        <translation>%1 étaient déjà sortis, et ont été ignorés.</translation>
    </message>
    <message>
        <source>Import %1 from %2</source>
        <translation>Importer %1 de %2</translation>
    </message>
    <message>
        <source>These cards would be out of play, and could not win.</source>
        <translation>Ces cartons seraient hors jeu et ne pourraient pas gagner.</translation>
    </message>
    <message>
        <source>Update %1 from %2</source>
        <translation>Mettre à jour %1 depuis %2</translation>
    </message>
    <message>
        <source>Importing the cards…</source>
        <translation>Import des cartons…</translation>
    </message>
    <message>
        <source>Phone code: %1</source>
        <translation>Code téléphone&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ActionGroup</name>
    <message>
        <source>Cancelled</source>
        <translation>Annulé</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>La mémoire est insuffisante.</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Rien n’a été exporté</translation>
    </message>
    <message>
        <source>“%1” was not written</source>
        <translation>«&#x202f;%1&#x202f;» n’a pas été écrit</translation>
    </message>
    <message>
        <source>Exported “%1”</source>
        <translation>«&#x202f;%1&#x202f;» a été exporté</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#x202f;: %2</translation>
    </message>
</context>
<context>
    <name>bingo::ui::AdvanceDialog</name>
    <message>
        <source>Advance sales</source>
        <translation>Préventes</translation>
    </message>
    <message>
        <source>Sales</source>
        <translation>Ventes</translation>
    </message>
    <message>
        <source>A line for each buyer, such as “Table 4, 2, card”</source>
        <translation>Une ligne par acheteur, comme «&#x202f;Table 4, 2, carte&#x202f;»</translation>
    </message>
    <message>
        <source>The sales as read</source>
        <translation>Les ventes lues</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>&amp;Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Where a line does not say, &amp;paid by</source>
        <translation>&amp;Paiement par défaut</translation>
    </message>
    <message>
        <source>Your list</source>
        <translation>Votre liste</translation>
    </message>
    <message>
        <source>Open a list of sales</source>
        <translation>Ouvrir une liste de ventes</translation>
    </message>
    <message>
        <source>“%1” was not read</source>
        <translation>«&#x202f;%1&#x202f;» n’a pas été lu</translation>
    </message>
    <message>
        <source>&amp;Add sales</source>
        <translation>&amp;Ajouter les ventes</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Add %Ln sale(s)</source>
        <translation>
            <numerusform>Ajouter %Ln &amp;vente</numerusform>
            <numerusform>Ajouter %Ln &amp;ventes</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Numéros</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Payé</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>In all: %1 for %2.</source>
        <translation>En tout&#x202f;: %1 pour %2.</translation>
    </message>
    <message>
        <source>In all: %1.</source>
        <translation>En tout&#x202f;: %1.</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>Paste, type or open a list. After the name may come how many, or their numbers such as 4-6, then what was paid and how. A name alone gets the next one.</source>
        <translation>Collez, tapez ou ouvrez une liste. Après le nom peuvent venir la quantité, ou des numéros comme 4-6, puis la somme payée et le moyen. Un nom seul reçoit le suivant.</translation>
    </message>
    <message>
        <source>&amp;Columns…</source>
        <translation>&amp;Colonnes…</translation>
    </message>
    <message>
        <source>Say what each column is, and which lines to leave out</source>
        <translation>Dire ce qu’est chaque colonne et quelles lignes ignorer</translation>
    </message>
    <message>
        <source>Columns and lines</source>
        <translation>Colonnes et lignes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) of sales</source>
        <translation>
            <numerusform>%Ln ligne de ventes</numerusform>
            <numerusform>%Ln lignes de ventes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::Announcer</name>
    <message>
        <source> times </source>
        <translation> fois </translation>
    </message>
    <message>
        <source> divided by </source>
        <translation> divisé par </translation>
    </message>
    <message>
        <source>&amp;Speak the Calls</source>
        <translation>&amp;Dire les tirages</translation>
    </message>
    <message>
        <source>&amp;Voice…</source>
        <translation>&amp;Voix…</translation>
    </message>
    <message>
        <source>&amp;Nicknames…</source>
        <translation>&amp;Surnoms…</translation>
    </message>
    <message>
        <source>The calls cannot be spoken</source>
        <translation>Les tirages ne peuvent pas être dits</translation>
    </message>
    <message>
        <source>The voice is off. %1</source>
        <translation>La voix est coupée. %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::AwardFields</name>
    <message>
        <source>or share</source>
        <translation>ou part</translation>
    </message>
    <message>
        <source>Thing</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Somme</translation>
    </message>
    <message>
        <source>Share of the takings</source>
        <translation>Part de la recette</translation>
    </message>
    <message>
        <source>A share of the takings, such as 20% or 1/3</source>
        <translation>Une part de la recette, comme 20% ou 1/3</translation>
    </message>
</context>
<context>
    <name>bingo::ui::BackupDialog</name>
    <message>
        <source>Last step: %1.</source>
        <translation>Dernière action&#x202f;: %1.</translation>
    </message>
    <message>
        <source>Cards: %1. Games: %2. Calls: %3.</source>
        <translation>Cartons&#x202f;: %1. Parties&#x202f;: %2. Tirages&#x202f;: %3.</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>As it was on</source>
        <translation>État du</translation>
    </message>
    <message>
        <source>Begun on</source>
        <translation>Commencé le</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Actions</translation>
    </message>
    <message>
        <source>From the folder</source>
        <translation>Du dossier</translation>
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
        <translation>Aucun fichier</translation>
    </message>
    <message>
        <source>A backup opens as a copy, which you can save where you like. No file is replaced.</source>
        <translation>Une sauvegarde s’ouvre comme une copie, à enregistrer où vous voulez. Aucun fichier n’est remplacé.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
</context>
<context>
    <name>bingo::ui::BallPanel</name>
    <message>
        <source>No call yet</source>
        <translation>Aucun tirage</translation>
    </message>
    <message>
        <source>The current ball</source>
        <translation>La boule actuelle</translation>
    </message>
    <message>
        <source>The balls before it</source>
        <translation>Les boules précédentes</translation>
    </message>
</context>
<context>
    <name>bingo::ui::BonusDialog</name>
    <message>
        <source>Nothing extra</source>
        <translation>Rien de plus</translation>
    </message>
    <message>
        <source>A bonus, on top of the prize</source>
        <translation>Un bonus, en plus du lot</translation>
    </message>
    <message>
        <source>A snowball, in place of the prize</source>
        <translation>Une cagnotte, à la place du lot</translation>
    </message>
    <message>
        <source>Bonus or snowball</source>
        <translation>Bonus ou cagnotte</translation>
    </message>
    <message>
        <source>The same as tonight</source>
        <translation>Comme ce soir</translation>
    </message>
    <message>
        <source>A quick &amp;win earns</source>
        <translation>Un gain &amp;rapide rapporte</translation>
    </message>
    <message>
        <source>Within so many &amp;calls</source>
        <translation>En tant de &amp;tirages</translation>
    </message>
    <message>
        <source>&amp;Bonus</source>
        <translation>&amp;Bonus</translation>
    </message>
    <message>
        <source>&amp;Jackpot tonight</source>
        <translation>&amp;Cagnotte ce soir</translation>
    </message>
    <message>
        <source>If not won, the &amp;sum rises by</source>
        <translation>Si elle reste, elle &amp;monte de</translation>
    </message>
    <message>
        <source>and the calls &amp;rise by</source>
        <translation>et les tirages &amp;de</translation>
    </message>
    <message>
        <source>If won, it starts a&amp;gain at</source>
        <translation>Si elle est &amp;gagnée, elle repart à</translation>
    </message>
    <message>
        <source>within so &amp;many calls</source>
        <translation>&amp;en tant de tirages</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>Appliq&amp;uer</translation>
    </message>
    <message>
        <source>A snowball needs tonight&apos;s jackpot.</source>
        <translation>Il manque la somme de la cagnotte de ce soir.</translation>
    </message>
    <message>
        <source>A later win gets the game&apos;s own prize as a consolation. File &gt; Run Again sets up the next night&apos;s jackpot.</source>
        <translation>Un gain plus tardif reçoit le lot de la partie en consolation. Quand vous refaites la soirée, la cagnotte suivante est préparée.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::BookChoices</name>
    <message>
        <source>1-40, 45, or all</source>
        <translation>1-40, 45 ou tous</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>By book, to staple</source>
        <translation>Par carnet, à agrafer</translation>
    </message>
    <message>
        <source>By page, for coloured paper</source>
        <translation>Par page, pour papier de couleur</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Noir et blanc</translation>
    </message>
    <message>
        <source>Lar&amp;ge print</source>
        <translation>&amp;Gros caractères</translation>
    </message>
    <message>
        <source>&amp;Books</source>
        <translation>Car&amp;nets</translation>
    </message>
    <message>
        <source>Page&amp;s</source>
        <translation>Page&amp;s</translation>
    </message>
    <message>
        <source>Or&amp;der</source>
        <translation>&amp;Ordre</translation>
    </message>
    <message>
        <source>&amp;Look</source>
        <translation>&amp;Aspect</translation>
    </message>
    <message>
        <source>type the books to print, such as 1-40</source>
        <translation>tapez les carnets à imprimer, comme 1-40</translation>
    </message>
    <message numerus="yes">
        <source>It takes %Ln sheet(s).</source>
        <translation>
            <numerusform>Il faut %Ln feuille.</numerusform>
            <numerusform>Il faut %Ln feuilles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each book is %1 sheets.</source>
        <translation>Chaque carnet fait %1 feuilles.</translation>
    </message>
    <message>
        <source>Each colour is %1 sheets.</source>
        <translation>Chaque couleur fait %1 feuilles.</translation>
    </message>
    <message>
        <source>Added since the books were made, with no page of its own: game %1.</source>
        <translation>Ajoutée après la création des carnets, sans page à elle&#x202f;: partie %1.</translation>
    </message>
    <message>
        <source>Books %1</source>
        <extracomment>The name of a file.</extracomment>
        <translation>Carnets %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::BooksDialog</name>
    <message>
        <source>Books and prices</source>
        <translation>Carnets et prix</translation>
    </message>
    <message>
        <source>A strip of six tickets</source>
        <translation>Une planche de six cartons</translation>
    </message>
    <message numerus="yes">
        <source>%Ln ticket(s)</source>
        <translation>
            <numerusform>%Ln carton</numerusform>
            <numerusform>%Ln cartons</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Books</source>
        <translation>Car&amp;nets</translation>
    </message>
    <message>
        <source>&amp;On each page</source>
        <translation>&amp;Sur chaque page</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Carnets</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Argent</translation>
    </message>
    <message>
        <source>&amp;Make the books</source>
        <translation>C&amp;réer les carnets</translation>
    </message>
    <message>
        <source>A book has a page for each game, which makes %1 in all. You can add more books later.</source>
        <translation>Un carnet a une page par partie, soit %1 en tout. Vous pourrez en ajouter.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln page</numerusform>
            <numerusform>%Ln pages</numerusform>
        </translation>
    </message>
    <message>
        <source>The books take the place of the night&apos;s cards. Any that you have printed will no longer count.</source>
        <translation>Les carnets remplacent les cartons de la soirée. Ceux déjà imprimés ne compteront plus.</translation>
    </message>
    <message>
        <source>Making the books…</source>
        <translation>Création des carnets…</translation>
    </message>
</context>
<context>
    <name>bingo::ui::BoxModel</name>
    <message>
        <source>Taken out of play</source>
        <translation>Retiré du jeu</translation>
    </message>
</context>
<context>
    <name>bingo::ui::BoxView</name>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Only the groups</source>
        <translation>Groupes seuls</translation>
    </message>
    <message>
        <source>Compared under</source>
        <translation>Comparés pour</translation>
    </message>
    <message>
        <source>The whole box</source>
        <translation>Toute la boîte</translation>
    </message>
    <message>
        <source>Previous group</source>
        <translation>Groupe précédent</translation>
    </message>
    <message>
        <source>Next group</source>
        <translation>Groupe suivant</translation>
    </message>
    <message>
        <source>Now click a card to compare with %1</source>
        <translation>Cliquez sur un carton à comparer avec %1</translation>
    </message>
    <message>
        <source>Click two cards to compare them</source>
        <translation>Cliquez sur deux cartons pour les comparer</translation>
    </message>
    <message>
        <source>There is no group to show.
Click any two cards to see how they differ.</source>
        <translation>Il n’y a aucun groupe.
Cliquez sur deux cartons pour voir leurs différences.</translation>
    </message>
    <message>
        <source>Put %1 back</source>
        <translation>Remettre %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CallBar</name>
    <message>
        <source>%1 taken back.</source>
        <translation>Annulé&#x202f;: %1.</translation>
    </message>
    <message>
        <source>Ball + Enter</source>
        <translation>Boule + Entrée</translation>
    </message>
    <message>
        <source>A word</source>
        <translation>Un mot</translation>
    </message>
    <message>
        <source>Only for viewing</source>
        <translation>Consultation seule</translation>
    </message>
    <message>
        <source>Numbers + Enter</source>
        <translation>Numéros + Entrée</translation>
    </message>
    <message>
        <source>“%1” was not taken. %2</source>
        <translation>«&#x202f;%1&#x202f;» n’a pas été pris. %2</translation>
    </message>
    <message>
        <source>Book or holder</source>
        <translation>Carnet ou détenteur</translation>
    </message>
    <message>
        <source>Card or holder</source>
        <translation>Carton ou détenteur</translation>
    </message>
    <message>
        <source>Such as 4 17 33</source>
        <translation>Ex. 4 17 33</translation>
    </message>
    <message>
        <source>A song</source>
        <translation>Une chanson</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CallEntry</name>
    <message>
        <source>Calls</source>
        <translation>Tirages</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CallList</name>
    <message>
        <source>Call %1: %2</source>
        <translation>Tirage %1&#x202f;: %2</translation>
    </message>
    <message>
        <source>Calls in order</source>
        <translation>Tirages dans l’ordre</translation>
    </message>
</context>
<context>
    <name>bingo::ui::Caller</name>
    <message>
        <source>&amp;Draw at Random</source>
        <translation>&amp;Tirer au hasard</translation>
    </message>
    <message>
        <source>Take &amp;Back the Last Call</source>
        <translation>&amp;Annuler le dernier tirage</translation>
    </message>
    <message>
        <source>C&amp;orrect a Call…</source>
        <translation>&amp;Corriger un tirage…</translation>
    </message>
    <message>
        <source>Clea&amp;r the Calls</source>
        <translation>&amp;Effacer les tirages</translation>
    </message>
    <message>
        <source>Game %1 is finished. Shift+F9 reopens it.</source>
        <translation>La partie %1 est terminée. Maj+F9 la rouvre.</translation>
    </message>
    <message>
        <source>&amp;Wild Numbers</source>
        <translation>&amp;Jokers</translation>
    </message>
    <message>
        <source>All &amp;Odd</source>
        <translation>Tous les &amp;impairs</translation>
    </message>
    <message>
        <source>All &amp;Even</source>
        <translation>Tous les &amp;pairs</translation>
    </message>
    <message>
        <source>All Ending in &amp;%1</source>
        <translation>Finissant par &amp;%1</translation>
    </message>
    <message>
        <source>Not called: this game is not live.</source>
        <translation>Non tiré&#x202f;: cette partie n’est pas en direct.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CallerPrompt</name>
    <message>
        <source>Typed: %1</source>
        <translation>Tapé&#x202f;: %1</translation>
    </message>
    <message>
        <source>NOT SAVED  ·  %1</source>
        <translation>NON ENREGISTRÉ  ·  %1</translation>
    </message>
    <message>
        <source>Type a ball, or F5 draws  ·  F7 takes it back  ·  F9 finishes the game</source>
        <translation>Tapez une boule, ou F5 tire  ·  F7 la reprend  ·  F9 termine la partie</translation>
    </message>
    <message>
        <source>Timed calling  ·  F6 pauses</source>
        <translation>Tirage automatique  ·  F6 suspend</translation>
    </message>
    <message>
        <source>Space replays the game  ·  Left and Right step</source>
        <translation>Espace rejoue la partie  ·  Gauche et Droite vont pas à pas</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Type a call  ·  F7 takes it back  ·  Shift+F7 corrects</source>
        <translation>Tapez un tirage  ·  F7 le retire  ·  Maj+F7 corrige</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CardActions</name>
    <message>
        <source>Add a player or card</source>
        <translation>Ajouter un joueur ou un carton</translation>
    </message>
    <message>
        <source>Add Pla&amp;yers from a List…</source>
        <translation>Ajouter une &amp;liste de joueurs…</translation>
    </message>
    <message>
        <source>&amp;Edit or Rename…</source>
        <translation>Mo&amp;difier ou renommer…</translation>
    </message>
    <message>
        <source>Take Out o&amp;f Play…</source>
        <translation>Re&amp;tirer du jeu…</translation>
    </message>
    <message>
        <source>Show E&amp;quivalent Cards</source>
        <translation>&amp;Voir les cartons équivalents</translation>
    </message>
    <message>
        <source>Add card %1</source>
        <translation>Ajouter le carton %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter %1</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln player(s)</source>
        <translation>
            <numerusform>Ajouter %Ln joueur</numerusform>
            <numerusform>Ajouter %Ln joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>%1 will not play in the games chosen here. Every other game stays as it is.</source>
        <translation>%1 ne jouera pas dans les parties choisies ici. Les autres ne changent pas.</translation>
    </message>
    <message>
        <source>Take out of play</source>
        <translation>Retirer du jeu</translation>
    </message>
    <message>
        <source>&amp;Add Player…</source>
        <translation>Ajouter un &amp;joueur…</translation>
    </message>
    <message>
        <source>&amp;Add Card…</source>
        <translation>Ajouter un &amp;carton…</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Add card</source>
        <translation>Ajouter un carton</translation>
    </message>
    <message>
        <source>%1 has been taken out of play</source>
        <translation>%1 a été retiré du jeu</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CardChoices</name>
    <message>
        <source>1-120, 135, or all</source>
        <translation>1-120, 135 ou tous</translation>
    </message>
    <message>
        <source>Cut &amp;marks</source>
        <translation>&amp;Repères de coupe</translation>
    </message>
    <message numerus="yes">
        <source>O&amp;nly the %Ln new or changed card(s)</source>
        <translation>
            <numerusform>Seul %Ln carton &amp;nouveau ou modifié</numerusform>
            <numerusform>Seuls les %Ln cartons &amp;nouveaux ou modifiés</numerusform>
        </translation>
    </message>
    <message>
        <source>C&amp;ards</source>
        <translation>C&amp;artons</translation>
    </message>
    <message>
        <source>&amp;On a page</source>
        <translation>Par pa&amp;ge</translation>
    </message>
    <message>
        <source>there are no cards to print</source>
        <translation>il n’y a pas de cartons à imprimer</translation>
    </message>
    <message>
        <source>Print or send</source>
        <translation>Imprimer ou envoyer</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nouveaux</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CardEditor</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>Rangée %1, colonne %2</translation>
    </message>
    <message>
        <source>The pasted text had %1 more than the card has room for. Check the cells, and change one to go on.</source>
        <translation>Le texte collé en avait %1 de trop. Vérifiez les cases, et changez-en une pour continuer.</translation>
    </message>
    <message>
        <source>%1 is on the card more than once.</source>
        <translation>%1 figure plusieurs fois sur le carton.</translation>
    </message>
    <message>
        <source>“%1” is not one of this deck&apos;s words.</source>
        <translation>«&#x202f;%1&#x202f;» n’est pas un mot de ce jeu.</translation>
    </message>
    <message>
        <source>“%1” is not a number from 1 to %2, or F for a free cell.</source>
        <translation>«&#x202f;%1&#x202f;» n’est ni un numéro de 1 à %2, ni F pour une case libre.</translation>
    </message>
    <message>
        <source>“%1” is not a number from 1 to %2.</source>
        <translation>«&#x202f;%1&#x202f;» n’est pas un numéro de 1 à %2.</translation>
    </message>
    <message>
        <source>Row by row</source>
        <translation>Par lignes</translation>
    </message>
    <message>
        <source>Column by column</source>
        <translation>Par colonnes</translation>
    </message>
    <message>
        <source>Free centre</source>
        <translation>Centre libre</translation>
    </message>
    <message>
        <source>The card is printed like this</source>
        <translation>Le carton est imprimé ainsi</translation>
    </message>
    <message>
        <source>Order of typing</source>
        <translation>Ordre de saisie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) still to type.</source>
        <translation>
            <numerusform>Encore %Ln case à saisir.</numerusform>
            <numerusform>Encore %Ln cases à saisir.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is a free cell away from the centre. Is that right?</source>
        <translation>Une case libre n’est pas au centre. Est-ce exact&#x202f;?</translation>
    </message>
    <message>
        <source>%1 is outside its usual column. Is that right?</source>
        <translation>Le %1 est hors de sa colonne habituelle. Est-ce exact&#x202f;?</translation>
    </message>
    <message>
        <source>%1 is under %2, which has %3 to %4. Is that right?</source>
        <translation>Le %1 est sous le %2, qui va de %3 à %4. Est-ce exact&#x202f;?</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CardFinder</name>
    <message>
        <source>Find a card or player</source>
        <translation>Carton ou joueur</translation>
    </message>
    <message>
        <source>No card or player in this game fits “%1”</source>
        <translation>Aucun carton ni joueur de cette partie ne correspond à «&#x202f;%1&#x202f;»</translation>
    </message>
    <message>
        <source>&amp;Find a Card or Player</source>
        <translation>&amp;Chercher un carton ou un joueur</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CardPanel</name>
    <message>
        <source>Play again…</source>
        <translation>Rejouer…</translation>
    </message>
    <message>
        <source>For guests…</source>
        <translation>Invités…</translation>
    </message>
    <message>
        <source>Print the playing order…</source>
        <translation>Imprimer l’ordre des chansons…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lire</translation>
    </message>
    <message>
        <source>The card as it is printed</source>
        <translation>Le carton tel qu’il est imprimé</translation>
    </message>
    <message>
        <source>Card on show</source>
        <translation>Carton affiché</translation>
    </message>
    <message>
        <source>As it is printed</source>
        <translation>Tel qu’imprimé</translation>
    </message>
    <message>
        <source>Type or paste your words, drop pictures here, or start from an example.</source>
        <translation>Tapez ou collez vos mots, déposez des images ici, ou partez d’un exemple.</translation>
    </message>
    <message numerus="yes">
        <source>Print %Ln card(s)…</source>
        <translation>
            <numerusform>Imprimer %Ln carton…</numerusform>
            <numerusform>Imprimer %Ln cartons…</numerusform>
        </translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Every card has been printed or sent.</source>
        <translation>Tous les cartons sont imprimés ou envoyés.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) to print.</source>
        <translation>
            <numerusform>%Ln carton à imprimer.</numerusform>
            <numerusform>%Ln cartons à imprimer.</numerusform>
        </translation>
    </message>
    <message>
        <source>New or changed: %1. The other cards stay as they were printed.</source>
        <translation>Nouveaux ou modifiés&#x202f;: %1. Les autres cartons restent tels qu’imprimés.</translation>
    </message>
    <message>
        <source>No file was saved</source>
        <translation>Aucun fichier n’a été enregistré</translation>
    </message>
    <message>
        <source>New or changed: %1. The other cards stay as they were printed, without the new words.</source>
        <translation>Nouveaux ou modifiés&#x202f;: %1. Les autres restent tels qu’imprimés, sans les nouveaux mots.</translation>
    </message>
    <message>
        <source>The players and cards stay. The calls and winners so far are cleared, and Undo brings them back.</source>
        <translation>Les joueurs et les cartons restent. Les tirages et les gagnants sont effacés, et Annuler les rétablit.</translation>
    </message>
    <message>
        <source>The songs get a new playing order, so print that again.</source>
        <translation>Les chansons changent d’ordre&#x202f;: réimprimez-le.</translation>
    </message>
    <message>
        <source>Play these games again?</source>
        <translation>Rejouer ces parties&#x202f;?</translation>
    </message>
    <message>
        <source>&amp;Start from Round 1</source>
        <translation>&amp;Reprendre à la manche 1</translation>
    </message>
    <message>
        <source>The playing order has changed. Print it again.</source>
        <translation>L’ordre des chansons a changé. Réimprimez-le.</translation>
    </message>
    <message>
        <source>The cards that you printed or sent no longer match. Print them all again, or change it back.</source>
        <translation>Les cartons imprimés ou envoyés ne correspondent plus. Réimprimez-les tous, ou remettez comme avant.</translation>
    </message>
    <message>
        <source>The round that has begun keeps its earlier cards. The next round, or “Play again”, takes these.</source>
        <translation>La manche commencée garde ses anciens cartons. La suivante, ou «&#x202f;Rejouer&#x202f;», prend ceux-ci.</translation>
    </message>
    <message>
        <source>%1 in round %2</source>
        <translation>%1 à la manche %2</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CardsInPlayDialog</name>
    <message>
        <source>1-120, 135, 200-240, or all</source>
        <translation>1-120, 135, 200-240 ou tous</translation>
    </message>
    <message>
        <source>Cards, such as 1-6</source>
        <translation>Cartons, comme 1-6</translation>
    </message>
    <message>
        <source>Name, or empty for nobody</source>
        <translation>Nom, ou vide pour personne</translation>
    </message>
    <message>
        <source>Cards in play</source>
        <translation>Cartons en jeu</translation>
    </message>
    <message>
        <source>Cards held</source>
        <translation>Cartons détenus</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>Détenteur</translation>
    </message>
    <message>
        <source>Holders</source>
        <translation>Détenteurs</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartons</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Détenteur</translation>
    </message>
    <message>
        <source>A&amp;ssign</source>
        <translation>&amp;Attribuer</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Only these cards can win.</source>
        <translation>Seuls ces cartons peuvent gagner.</translation>
    </message>
    <message>
        <source>Who holds them (optional)</source>
        <translation>Qui les détient (facultatif)</translation>
    </message>
    <message>
        <source>%1 of %2 in play</source>
        <translation>%1 sur %2 en jeu</translation>
    </message>
    <message>
        <source>Take out %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>Coming in: %1 · going out: %2</source>
        <translation>Entrent&#x202f;: %1 · sortent&#x202f;: %2</translation>
    </message>
    <message>
        <source>cards %1 are for phones, and are changed on the Phones page</source>
        <translation>les cartons %1 sont pour les téléphones, et se modifient sur la page Téléphones</translation>
    </message>
    <message>
        <source>Only these paper cards can win, and those on phones.</source>
        <translation>Seuls ces cartons en papier peuvent gagner, et ceux des téléphones.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CellsView</name>
    <message>
        <source>The file&apos;s cells</source>
        <translation>Les cellules du fichier</translation>
    </message>
    <message>
        <source>Select one card with Shift and the arrow keys, and press Space.</source>
        <translation>Sélectionnez un carton avec Maj et les flèches, puis appuyez sur Espace.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ChancesModel</name>
    <message>
        <source>%1 · wins %2</source>
        <translation>%1 · gagne %2</translation>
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
        <translation>Qui annonce (facultatif)</translation>
    </message>
    <message>
        <source>A win must include the last call</source>
        <translation>Dernier tirage obligatoire</translation>
    </message>
    <message>
        <source>Check a claim</source>
        <translation>Vérifier une annonce</translation>
    </message>
    <message>
        <source>The game that the claim is for</source>
        <translation>La partie concernée</translation>
    </message>
    <message>
        <source>The game that the claim is for (Page Up, Page Down)</source>
        <translation>La partie concernée (Page préc., Page suiv.)</translation>
    </message>
    <message>
        <source>The claimed cards</source>
        <translation>Les cartons annoncés</translation>
    </message>
    <message>
        <source>Decisions in this game</source>
        <translation>Décisions de cette partie</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#x202f;: %2</translation>
    </message>
    <message>
        <source>Demand the last call</source>
        <translation>Exiger le dernier tirage</translation>
    </message>
    <message>
        <source>Allow late claims</source>
        <translation>Admettre les annonces tardives</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Décisions</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ClassListDialog</name>
    <message>
        <source>Each player is dealt a new card, which you then print. To say who holds the cards that you have, use Cards in Play.</source>
        <translation>Chaque joueur reçoit un nouveau carton, à imprimer ensuite. Pour dire qui détient vos cartons actuels, utilisez Cartons en jeu.</translation>
    </message>
    <message>
        <source>Each player is dealt a card at random.</source>
        <translation>Chaque joueur reçoit un carton au hasard.</translation>
    </message>
    <message>
        <source>Add players from a list</source>
        <translation>Ajouter une liste de joueurs</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Noms</translation>
    </message>
    <message>
        <source>Paste or type the names, one a line</source>
        <translation>Collez ou tapez les noms, un par ligne</translation>
    </message>
    <message>
        <source>The players as read</source>
        <translation>Les joueurs lus</translation>
    </message>
    <message>
        <source>R&amp;ule for them all</source>
        <translation>&amp;Règle pour tous</translation>
    </message>
    <message>
        <source>Your list</source>
        <translation>Votre liste</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Listed twice or playing already, and would get a second card: %1.</source>
        <translation>En double ou déjà en jeu, et recevraient un second carton&#x202f;: %1.</translation>
    </message>
    <message>
        <source>&amp;Add players</source>
        <translation>&amp;Ajouter les joueurs</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Add %Ln player(s)</source>
        <translation>
            <numerusform>Ajouter %Ln &amp;joueur</numerusform>
            <numerusform>Ajouter %Ln &amp;joueurs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::CorrectSaleDialog</name>
    <message>
        <source>Correct a sale</source>
        <translation>Corriger une vente</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>&amp;Paid</source>
        <translation>&amp;Payé</translation>
    </message>
    <message>
        <source>Paid b&amp;y</source>
        <translation>P&amp;aiement</translation>
    </message>
    <message>
        <source>C&amp;orrect</source>
        <translation>C&amp;orriger</translation>
    </message>
    <message>
        <source>Games that are finished stay as they were played.</source>
        <translation>Les parties terminées restent telles qu’elles ont été jouées.</translation>
    </message>
    <message>
        <source>That is %1 more. Take it, if you have not yet.</source>
        <translation>Cela fait %1 de plus. Encaissez-les si ce n’est pas fait.</translation>
    </message>
    <message>
        <source>That is %1 less. Give it back, if you took it.</source>
        <translation>Cela fait %1 de moins. Rendez-les si vous les avez encaissés.</translation>
    </message>
    <message>
        <source>N&amp;umbers</source>
        <translation>N&amp;uméros</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CorrectionDialog</name>
    <message>
        <source>Any call of this game</source>
        <translation>Un tirage de cette partie</translation>
    </message>
    <message>
        <source>Leave empty to take it back</source>
        <translation>Laissez vide pour le retirer</translation>
    </message>
    <message>
        <source>Correct a call</source>
        <translation>Corriger un tirage</translation>
    </message>
    <message>
        <source>&amp;Wrong call</source>
        <translation>&amp;Tirage erroné</translation>
    </message>
    <message>
        <source>&amp;Should have been</source>
        <translation>&amp;Aurait dû être</translation>
    </message>
    <message>
        <source>%1 has not been called.</source>
        <translation>%1 n’est pas sorti.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>%1 was call %2.</source>
        <translation>%1 était le tirage %2.</translation>
    </message>
    <message>
        <source>Song %1</source>
        <translation>Chanson %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DeckActions</name>
    <message>
        <source>Make a Fair &amp;Deck…</source>
        <translation>Créer un jeu équita&amp;ble…</translation>
    </message>
    <message>
        <source>The deck was not made</source>
        <translation>Le jeu n’a pas été créé</translation>
    </message>
    <message>
        <source>Rep&amp;lace Cards That Tie…</source>
        <translation>&amp;Remplacer les cartons ex æquo…</translation>
    </message>
    <message>
        <source>Cards to &amp;Reprint…</source>
        <translation>C&amp;artons à réimprimer…</translation>
    </message>
    <message>
        <source>Fair deck</source>
        <translation>Jeu équitable</translation>
    </message>
    <message>
        <source>Make %1 from seed %2</source>
        <translation>Créer %1 avec la graine %2</translation>
    </message>
    <message>
        <source>Making the cards…</source>
        <translation>Création des cartons…</translation>
    </message>
    <message>
        <source>Bingo Desk can make them all the same, with as few such cards as it can find.</source>
        <translation>Bingo Desk peut les créer quand même, avec le moins possible de tels cartons.</translation>
    </message>
    <message>
        <source>Some cards would have to win on the same numbers</source>
        <translation>Certains cartons devraient gagner sur les mêmes numéros</translation>
    </message>
    <message>
        <source>&amp;Make the Best It Can</source>
        <translation>&amp;Faire au mieux</translation>
    </message>
    <message>
        <source>Give the games that have not begun a new deck?</source>
        <translation>Donner un nouveau jeu aux parties non commencées&#x202f;?</translation>
    </message>
    <message>
        <source>Cards that you have printed or sold for them will no longer match, though the card numbers look the same. Which cards are in play, and who holds them, starts afresh. Undo brings the old deck back.</source>
        <translation>Les cartons déjà imprimés ou vendus pour elles ne correspondront plus, même si leurs numéros semblent identiques. Les cartons en jeu et leurs détenteurs repartent de zéro. Annuler ramène l’ancien jeu.</translation>
    </message>
    <message>
        <source>&amp;Use a New Deck</source>
        <translation>&amp;Utiliser un nouveau jeu</translation>
    </message>
    <message>
        <source>No card was replaced</source>
        <translation>Aucun carton n’a été remplacé</translation>
    </message>
    <message>
        <source>Looking for new cards…</source>
        <translation>Recherche de nouveaux cartons…</translation>
    </message>
    <message>
        <source>Give %1 new numbers?</source>
        <translation>Donner de nouveaux numéros à %1&#x202f;?</translation>
    </message>
    <message>
        <source>%1 will have to be printed again. Every other card stays as it is.</source>
        <translation>Il faudra réimprimer&#x202f;: %1. Les autres cartons ne changent pas.</translation>
    </message>
    <message>
        <source>Applies to: %1. A game that has begun keeps its old cards.</source>
        <translation>S’applique à&#x202f;: %1. Une partie commencée garde ses anciens cartons.</translation>
    </message>
    <message>
        <source>&amp;Replace %1</source>
        <translation>R&amp;emplacer %1</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>Remplacer %1</translation>
    </message>
    <message>
        <source>Any cards that you have printed with the new numbers would no longer match. Redo brings those numbers back, but replacing again gives others.</source>
        <translation>Les cartons imprimés avec les nouveaux numéros ne correspondraient plus. Rétablir ramène ces numéros, mais remplacer à nouveau en donne d’autres.</translation>
    </message>
    <message>
        <source>Mark %1 as reprinted</source>
        <translation>Marquer comme réimprimé&#x202f;: %1</translation>
    </message>
    <message>
        <source>&amp;Words and Pictures</source>
        <translation>&amp;Mots et images</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DesignDialog</name>
    <message>
        <source>Change the design</source>
        <translation>Changer le modèle</translation>
    </message>
    <message>
        <source>Design of the cards</source>
        <translation>Modèle des cartons</translation>
    </message>
    <message>
        <source>Printed on the cards</source>
        <translation>Imprimé sur les cartons</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titre</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Appliquer</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DesignGallery</name>
    <message>
        <source>Ready designs</source>
        <translation>Modèles prêts</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DesignPanel</name>
    <message>
        <source>As designed</source>
        <translation>Celle du modèle</translation>
    </message>
    <message>
        <source>Its text</source>
        <translation>Son texte</translation>
    </message>
    <message>
        <source>Cards on a page</source>
        <translation>Cartons par page</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Police</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>En-tête</translation>
    </message>
    <message>
        <source>Free cell</source>
        <translation>Case libre</translation>
    </message>
    <message>
        <source>Its picture…</source>
        <translation>Son image…</translation>
    </message>
    <message>
        <source>Background…</source>
        <translation>Fond…</translation>
    </message>
    <message>
        <source>Logo…</source>
        <translation>Logo…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>Accent</source>
        <translation>Accent</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Cases</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Choisir une image</translation>
    </message>
    <message>
        <source>“%1” could not be opened</source>
        <translation>«&#x202f;%1&#x202f;» n’a pas pu être ouvert</translation>
    </message>
    <message>
        <source>%1 letters, one for each column</source>
        <translation>%1 lettres, une par colonne</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facultatif</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>La retirer</translation>
    </message>
    <message>
        <source>Remove the background</source>
        <translation>Retirer le fond</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>Retirer le logo</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DeskActions</name>
    <message>
        <source>Check a &amp;Claim</source>
        <translation>Véri&amp;fier une annonce</translation>
    </message>
    <message>
        <source>&amp;Accept the Claim</source>
        <translation>Accepter &amp;l’annonce</translation>
    </message>
    <message>
        <source>Re&amp;ject the Claim</source>
        <translation>&amp;Refuser l’annonce</translation>
    </message>
    <message>
        <source>&amp;Go On to the Next Game</source>
        <translation>Passer à la partie sui&amp;vante</translation>
    </message>
    <message>
        <source>&amp;Make This Game Live</source>
        <translation>Mettre &amp;cette partie en direct</translation>
    </message>
    <message>
        <source>&amp;Title and Programme…</source>
        <translation>Titr&amp;e et programme…</translation>
    </message>
    <message>
        <source>Programme</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Change the programme</source>
        <translation>Modifier le programme</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DialogPrompts</name>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
</context>
<context>
    <name>bingo::ui::Document</name>
    <message>
        <source>Undo: %1</source>
        <translation>Annuler&#x202f;: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Rétablir&#x202f;: %1</translation>
    </message>
    <message>
        <source>the file holds no games</source>
        <translation>le fichier ne contient aucune partie</translation>
    </message>
    <message>
        <source>Marking the cards…</source>
        <translation>Marquage des cartons…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>That step belongs to the game, not to the door. The room would see the change.</source>
        <translation>Cette action relève de la partie, pas de la caisse. La salle verrait le changement.</translation>
    </message>
    <message>
        <source>Checking the change…</source>
        <translation>Vérification du changement…</translation>
    </message>
    <message>
        <source>Saving the change…</source>
        <translation>Enregistrement du changement…</translation>
    </message>
    <message>
        <source>That step was made at the door. It is about sales or money, not about the calls.</source>
        <translation>Cette étape a eu lieu à la caisse. Elle concerne les ventes ou l’argent, pas les tirages.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DoorActions</name>
    <message>
        <source>&amp;Make Books…</source>
        <translation>&amp;Créer des carnets…</translation>
    </message>
    <message>
        <source>Add More &amp;Books…</source>
        <translation>&amp;Ajouter des carnets…</translation>
    </message>
    <message>
        <source>P&amp;rint Books…</source>
        <translation>&amp;Imprimer les carnets…</translation>
    </message>
    <message>
        <source>&amp;Prices…</source>
        <translation>&amp;Prix…</translation>
    </message>
    <message>
        <source>&amp;Advance Sales…</source>
        <translation>P&amp;réventes…</translation>
    </message>
    <message>
        <source>&amp;Treasurer&apos;s Report…</source>
        <translation>Rapport du &amp;trésorier…</translation>
    </message>
    <message>
        <source>&amp;Books and Money</source>
        <translation>Car&amp;nets et argent</translation>
    </message>
    <message>
        <source>A game has begun with the cards that you have. For another night, use File &gt; Run Again.</source>
        <translation>Une partie a commencé avec vos cartons actuels. Pour une autre soirée, utilisez Fichier &gt; Refaire.</translation>
    </message>
    <message>
        <source>Some of the books that you have are sold. You can add more books to them.</source>
        <translation>Certains de vos carnets sont vendus. Vous pouvez en ajouter.</translation>
    </message>
    <message>
        <source>Books need number cards of one kind, and a pattern for every game.</source>
        <translation>Les carnets demandent des cartons à numéros d’un seul type, et un motif pour chaque partie.</translation>
    </message>
    <message>
        <source>New books cannot be made for this night</source>
        <translation>Impossible de créer de nouveaux carnets pour cette soirée</translation>
    </message>
    <message>
        <source>Make books</source>
        <translation>Créer des carnets</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter %1</translation>
    </message>
    <message>
        <source>Making the books…</source>
        <translation>Création des carnets…</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Sales that have been made keep their price.</source>
        <translation>Les ventes déjà faites gardent leur prix.</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>Appliq&amp;uer</translation>
    </message>
    <message>
        <source>Change the prices</source>
        <translation>Modifier les prix</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln advance sale(s)</source>
        <translation>
            <numerusform>Ajouter %Ln prévente</numerusform>
            <numerusform>Ajouter %Ln préventes</numerusform>
        </translation>
    </message>
    <message>
        <source>Correct the sale of %1</source>
        <translation>Corriger la vente&#x202f;: %1</translation>
    </message>
    <message>
        <source>Nothing was refunded</source>
        <translation>Rien n’a été remboursé</translation>
    </message>
    <message>
        <source>Refund the sale of %1</source>
        <translation>Rembourser la vente&#x202f;: %1</translation>
    </message>
    <message>
        <source>Take %1 out of the games to come</source>
        <translation>Retirer %1 des parties à venir</translation>
    </message>
    <message>
        <source>Put %1 back into the games to come</source>
        <translation>Remettre %1 dans les parties à venir</translation>
    </message>
    <message>
        <source>Let %1 into game %2</source>
        <translation>Admettre %1 dans la partie %2</translation>
    </message>
    <message>
        <source>Sell cards</source>
        <translation>Vendre des cartons</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DoorPage</name>
    <message>
        <source>C&amp;orrect…</source>
        <translation>&amp;Corriger…</translation>
    </message>
    <message>
        <source>Sales</source>
        <translation>Ventes</translation>
    </message>
    <message>
        <source>&amp;Refund…</source>
        <translation>&amp;Rembourser…</translation>
    </message>
    <message>
        <source>&amp;Take back…</source>
        <translation>R&amp;eprendre…</translation>
    </message>
    <message>
        <source>&amp;Is back</source>
        <translation>&amp;De retour</translation>
    </message>
    <message>
        <source>Ha&amp;s left</source>
        <translation>E&amp;st parti</translation>
    </message>
    <message>
        <source>&amp;Join game %1 now</source>
        <translation>Rej&amp;oindre la %1</translation>
    </message>
    <message>
        <source>First click a sale:</source>
        <translation>Choisissez une vente&#x202f;:</translation>
    </message>
    <message>
        <source>Until the first sale, all are in play.</source>
        <translation>Jusqu’à la première vente, tous sont en jeu.</translation>
    </message>
    <message>
        <source>Phone code of %1</source>
        <translation>Code téléphone de %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::EncodingDialog</name>
    <message>
        <source>Are the marked letters right?</source>
        <translation>Les lettres surlignées sont-elles les bonnes&#x202f;?</translation>
    </message>
    <message>
        <source>The lines as they will be read</source>
        <translation>Les lignes telles qu’elles seront lues</translation>
    </message>
    <message>
        <source>This text does not say which alphabet it was saved in. If a letter is wrong, choose another alphabet until all are right.</source>
        <translation>Ce texte n’indique pas dans quel alphabet il a été enregistré. Si une lettre est fausse, choisissez un autre alphabet jusqu’à ce que toutes soient justes.</translation>
    </message>
    <message>
        <source>&amp;Alphabet</source>
        <translation>Al&amp;phabet</translation>
    </message>
    <message>
        <source>&amp;Read It Like This</source>
        <translation>&amp;Lire ainsi</translation>
    </message>
</context>
<context>
    <name>bingo::ui::EquivalencePage</name>
    <message>
        <source>Every game…</source>
        <translation>Toutes…</translation>
    </message>
    <message>
        <source>The check was cancelled</source>
        <translation>La vérification a été annulée</translation>
    </message>
    <message>
        <source>The cards could not be checked</source>
        <translation>Les cartons n’ont pas pu être vérifiés</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>Equivalent cards</source>
        <translation>Cartons équivalents</translation>
    </message>
    <message>
        <source>Classic report…</source>
        <translation>Rapport classique…</translation>
    </message>
    <message>
        <source>Check under</source>
        <translation>Vérifier pour</translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation>Vérification de %1…</translation>
    </message>
    <message>
        <source>%1 to reprint…</source>
        <translation>%1 à réimprimer…</translation>
    </message>
    <message>
        <source>Take %1 out of play</source>
        <translation>Retirer %1 du jeu</translation>
    </message>
    <message>
        <source>%1 will not play in the games chosen here. Every other game stays as it is.</source>
        <translation>%1 ne jouera pas dans les parties choisies ici. Les autres ne changent pas.</translation>
    </message>
    <message>
        <source>No card was replaced</source>
        <translation>Aucun carton n’a été remplacé</translation>
    </message>
    <message>
        <source>Checking the cards…</source>
        <translation>Vérification des cartons…</translation>
    </message>
    <message>
        <source>Check each game&apos;s cards under its ticked patterns, and list the outcome</source>
        <translation>Vérifier les cartons de chaque partie pour ses motifs cochés, et lister le résultat</translation>
    </message>
    <message>
        <source>The cards to take out</source>
        <translation>Les cartons à retirer</translation>
    </message>
    <message>
        <source>Print the groups…</source>
        <translation>Imprimer les groupes…</translation>
    </message>
    <message>
        <source>Change the patterns to check under</source>
        <translation>Changer les motifs à vérifier</translation>
    </message>
    <message>
        <source>Change which cards to part</source>
        <translation>Changer les cartons à séparer</translation>
    </message>
    <message>
        <source>Put %1 back</source>
        <translation>Remettre %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ExhibitPanel</name>
    <message>
        <source>Next shape</source>
        <translation>Forme suivante</translation>
    </message>
    <message>
        <source>The cards that are compared</source>
        <translation>Les cartons comparés</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ExportActions</name>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Players and Games (&amp;Script)…</source>
        <translation>&amp;Joueurs et parties (script)…</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Texte (*.txt)</translation>
    </message>
    <message>
        <source>Patterns and Cards (S&amp;tack)…</source>
        <translation>&amp;Motifs et cartons (pile)…</translation>
    </message>
    <message>
        <source>&amp;Card Table…</source>
        <translation>&amp;Tableau de cartons…</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Repor&amp;t as Text…</source>
        <translation>&amp;Rapport en texte…</translation>
    </message>
    <message>
        <source>&amp;Print or Save as PDF…</source>
        <translation>&amp;Imprimer ou enregistrer en PDF…</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Lo&amp;g…</source>
        <translation>J&amp;ournal…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exporter</translation>
    </message>
    <message>
        <source>Card Design…</source>
        <translation>Modèle des cartons…</translation>
    </message>
    <message>
        <source>The phone codes could not be made</source>
        <translation>Les codes téléphone n’ont pas pu être créés</translation>
    </message>
</context>
<context>
    <name>bingo::ui::FileActions</name>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nouveau…</translation>
    </message>
    <message>
        <source>R&amp;un Again…</source>
        <translation>Ref&amp;aire cette soirée…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ou&amp;vrir…</translation>
    </message>
    <message>
        <source>Open games or cards</source>
        <translation>Ouvrir des parties ou des cartons</translation>
    </message>
    <message>
        <source>&amp;Import Cards…</source>
        <translation>Im&amp;porter des cartons…</translation>
    </message>
    <message>
        <source>Import cards</source>
        <translation>Importer des cartons</translation>
    </message>
    <message>
        <source>&amp;Load Calls…</source>
        <translation>C&amp;harger des tirages…</translation>
    </message>
    <message>
        <source>Load calls</source>
        <translation>Charger des tirages</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Enre&amp;gistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Restore a &amp;Backup…</source>
        <translation>Res&amp;taurer une sauvegarde…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>&amp;Paste Games, Cards or Calls</source>
        <translation>Coller des &amp;parties, cartons ou tirages</translation>
    </message>
    <message>
        <source>Example night</source>
        <translation>Soirée d’exemple</translation>
    </message>
    <message>
        <source>&amp;Scored Games</source>
        <translation>Parties &amp;aux points</translation>
    </message>
    <message>
        <source>Example games</source>
        <translation>Parties d’exemple</translation>
    </message>
    <message>
        <source>Bingo &amp;Night</source>
        <translation>Soirée bin&amp;go</translation>
    </message>
    <message>
        <source>&amp;Cards to Check</source>
        <translation>Cartons à &amp;vérifier</translation>
    </message>
    <message>
        <source>Example cards</source>
        <translation>Cartons d’exemple</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fi&amp;chiers récents</translation>
    </message>
    <message>
        <source>Exa&amp;mples</source>
        <translation>E&amp;xemples</translation>
    </message>
    <message>
        <source>Scored games</source>
        <translation>Parties aux points</translation>
    </message>
    <message>
        <source>Cards to check</source>
        <translation>Cartons à vérifier</translation>
    </message>
    <message>
        <source>The night was not started</source>
        <translation>La soirée n’a pas été lancée</translation>
    </message>
    <message>
        <source>Making the cards…</source>
        <translation>Création des cartons…</translation>
    </message>
    <message>
        <source>Read the night&apos;s cards</source>
        <translation>Lire les cartons de la soirée</translation>
    </message>
    <message>
        <source>Bingo night</source>
        <translation>Soirée bingo</translation>
    </message>
    <message>
        <source>The books were not made</source>
        <translation>Les carnets n’ont pas été créés</translation>
    </message>
    <message>
        <source>&amp;Same books</source>
        <translation>&amp;Mêmes carnets</translation>
    </message>
    <message>
        <source>&amp;Same cards</source>
        <translation>&amp;Mêmes cartons</translation>
    </message>
    <message>
        <source>&amp;New books</source>
        <translation>No&amp;uveaux carnets</translation>
    </message>
    <message>
        <source>&amp;New cards</source>
        <translation>&amp;Nouveaux cartons</translation>
    </message>
    <message>
        <source>Run this night again?</source>
        <translation>Refaire cette soirée&#x202f;?</translation>
    </message>
    <message>
        <source>A new night starts with the same programme, prices and look, and with no calls, sales or names. This night stays as it is. With new cards, paper that is left over from it no longer counts.</source>
        <translation>Une nouvelle soirée commence avec les mêmes programme, prix et aspect, sans tirages, ventes ni noms. Celle-ci ne change pas. Avec de nouveaux cartons, le papier qui en reste ne compte plus.</translation>
    </message>
    <message>
        <source>Word bingo</source>
        <translation>Bingo de mots</translation>
    </message>
    <message>
        <source>“%1” was not started</source>
        <translation>«&#x202f;%1&#x202f;» n’a pas été lancé</translation>
    </message>
    <message>
        <source>%1 (kept with no name)</source>
        <translation>%1 (gardé sans nom)</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Rien pour l’instant</translation>
    </message>
    <message>
        <source>Compare wit&amp;h an Output…</source>
        <translation>Co&amp;mparer avec une sortie…</translation>
    </message>
    <message>
        <source>New &amp;Word or Picture Bingo</source>
        <translation>Nouveau &amp;bingo de mots ou d’images</translation>
    </message>
    <message>
        <source>&amp;Picture Bingo</source>
        <translation>Bingo d’&amp;images</translation>
    </message>
    <message>
        <source>Play these games again?</source>
        <translation>Rejouer ces parties&#x202f;?</translation>
    </message>
    <message>
        <source>They start in a new, unsaved copy, with the same list, players and design. This one keeps its results. With new cards, those that you have printed no longer count.</source>
        <translation>Elles repartent dans une nouvelle copie, non enregistrée, avec la même liste, les mêmes joueurs et le même modèle. Celle-ci garde ses résultats. Avec de nouveaux cartons, ceux déjà imprimés ne comptent plus.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::Flashboard</name>
    <message>
        <source>Flashboard</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Leave (F11)</source>
        <translation>Quitter (F11)</translation>
    </message>
</context>
<context>
    <name>bingo::ui::FlashboardControl</name>
    <message>
        <source>&amp;Flashboard</source>
        <translation>Ta&amp;bleau</translation>
    </message>
    <message>
        <source>Flashboard &amp;Display</source>
        <translation>É&amp;cran du tableau</translation>
    </message>
    <message>
        <source>L&amp;ight Flashboard</source>
        <translation>T&amp;ableau clair</translation>
    </message>
    <message>
        <source>The flashboard&apos;s display is not there. Plug it in, or press F11 to use this one.</source>
        <translation>L’écran du tableau est absent. Branchez-le, ou appuyez sur F11 pour utiliser celui-ci.</translation>
    </message>
    <message>
        <source>The screen cannot be kept awake here. Switch off the screen saver yourself.</source>
        <translation>L’écran ne peut pas être maintenu allumé ici. Désactivez vous-même l’économiseur.</translation>
    </message>
    <message>
        <source>%1, %2 × %3 (shows this window)</source>
        <translation>%1, %2 × %3 (affiche cette fenêtre)</translation>
    </message>
    <message>
        <source>%1, %2 × %3</source>
        <translation>%1, %2 × %3</translation>
    </message>
    <message>
        <source>In a Window</source>
        <translation>Dans une fenêtre</translation>
    </message>
    <message>
        <source>Show your own page?</source>
        <translation>Revenir à l’écran de commande ?</translation>
    </message>
    <message>
        <source>&amp;Show It</source>
        <translation>&amp;Revenir</translation>
    </message>
    <message>
        <source>If the room sees this display, it may see which cards are close to winning, any answers, and the takings.</source>
        <translation>Si la salle voit cet écran, elle peut voir quels cartons sont près de gagner, les réponses et la recette.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::GameActions</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Edit Game…</source>
        <translation>&amp;Modifier la partie…</translation>
    </message>
    <message>
        <source>De&amp;lete Game</source>
        <translation>&amp;Supprimer la partie</translation>
    </message>
    <message>
        <source>Delete game %1</source>
        <translation>Supprimer la partie %1</translation>
    </message>
    <message>
        <source>The game was deleted. Undo brings it back.</source>
        <translation>La partie a été supprimée. Annuler la ramène.</translation>
    </message>
    <message>
        <source>Move Game &amp;Up</source>
        <translation>Monter la &amp;partie</translation>
    </message>
    <message>
        <source>Move Game Do&amp;wn</source>
        <translation>&amp;Descendre la partie</translation>
    </message>
    <message>
        <source>&amp;Previous Game</source>
        <translation>P&amp;artie précédente</translation>
    </message>
    <message>
        <source>Ne&amp;xt Game</source>
        <translation>Pa&amp;rtie suivante</translation>
    </message>
    <message>
        <source>&amp;Finish Game</source>
        <translation>&amp;Terminer la partie</translation>
    </message>
    <message>
        <source>&amp;Reopen Game</source>
        <translation>R&amp;ouvrir la partie</translation>
    </message>
    <message>
        <source>Finish game</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>New game %1</source>
        <translation>Nouvelle partie %1</translation>
    </message>
    <message>
        <source>Edit game %1</source>
        <translation>Modifier la partie %1</translation>
    </message>
    <message>
        <source>Swap games %1 and %2</source>
        <translation>Échanger les parties %1 et %2</translation>
    </message>
    <message>
        <source>The game was not added</source>
        <translation>La partie n’a pas été ajoutée</translation>
    </message>
    <message>
        <source>The game was not moved</source>
        <translation>La partie n’a pas été déplacée</translation>
    </message>
</context>
<context>
    <name>bingo::ui::GameDialog</name>
    <message>
        <source>Optional</source>
        <translation>Facultatif</translation>
    </message>
    <message>
        <source>&amp;Continue from the calls of the game before</source>
        <translation>&amp;Continuer avec les tirages de la partie précédente</translation>
    </message>
    <message>
        <source>The first card to complete a pattern</source>
        <translation>Le premier carton qui complète un motif</translation>
    </message>
    <message>
        <source>The highest score</source>
        <translation>Le meilleur score</translation>
    </message>
    <message>
        <source>New game %1</source>
        <translation>Nouvelle partie %1</translation>
    </message>
    <message>
        <source>Edit game %1</source>
        <translation>Modifier la partie %1</translation>
    </message>
    <message>
        <source>What was called in %1 stays called.</source>
        <translation>Ce qui est sorti dans %1 reste acquis.</translation>
    </message>
    <message>
        <source>Add game</source>
        <translation>Ajouter la partie</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>&amp;Winner</source>
        <translation>&amp;Gagnant</translation>
    </message>
    <message>
        <source>&amp;Prize</source>
        <translation>&amp;Lot</translation>
    </message>
</context>
<context>
    <name>bingo::ui::GamesModel</name>
    <message>
        <source>No players yet</source>
        <translation>Pas encore de joueurs</translation>
    </message>
    <message>
        <source>No calls yet</source>
        <translation>Aucun tirage</translation>
    </message>
    <message>
        <source>No points yet</source>
        <translation>Pas encore de points</translation>
    </message>
    <message>
        <source>%1, %2 (tie)</source>
        <translation>%1, %2 (égalité)</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 leads with %2</source>
        <translation>%1 mène avec %2</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gagne</translation>
    </message>
    <message>
        <source>%1 win</source>
        <translation>%1 gagnent</translation>
    </message>
    <message>
        <source>then %1</source>
        <translation>Étape %1</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>avec %1</translation>
    </message>
    <message>
        <source>Interval, %1 min</source>
        <translation>Entracte, %1 min</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Not ticked</source>
        <translation>Non coché</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <translation>Non vérifié&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::GamesPanel</name>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
</context>
<context>
    <name>bingo::ui::GenerateDialog</name>
    <message>
        <source>75-ball cards with a free centre</source>
        <translation>75 boules, avec centre libre</translation>
    </message>
    <message>
        <source>75-ball cards with no free cell</source>
        <translation>75 boules, sans case libre</translation>
    </message>
    <message>
        <source>1 to 75 in any position</source>
        <translation>De 1 à 75, n’importe où</translation>
    </message>
    <message>
        <source>1 to 25 in any position</source>
        <translation>De 1 à 25, n’importe où</translation>
    </message>
    <message>
        <source>90-ball tickets, in strips of six</source>
        <translation>90 boules, en planches de six</translation>
    </message>
    <message>
        <source>80-ball cards</source>
        <translation>Cartons à 80 boules</translation>
    </message>
    <message>
        <source>30-ball cards</source>
        <translation>Cartons à 30 boules</translation>
    </message>
    <message>
        <source>Make shared prizes &amp;rarer too (takes a few seconds)</source>
        <translation>&amp;Raréfier aussi les lots partagés (quelques secondes)</translation>
    </message>
    <message>
        <source>In the games that have not begun</source>
        <translation>Dans les parties non commencées</translation>
    </message>
    <message>
        <source>In a new file</source>
        <translation>Dans un nouveau fichier</translation>
    </message>
    <message>
        <source>Make a fair deck</source>
        <translation>Créer un jeu équitable</translation>
    </message>
    <message>
        <source>This deck&apos;s words and pictures</source>
        <translation>Les mots et images de ce jeu</translation>
    </message>
    <message>
        <source>Note it to make this deck again</source>
        <translation>À noter pour refaire ce jeu</translation>
    </message>
    <message>
        <source>Make the cards</source>
        <translation>Créer les cartons</translation>
    </message>
    <message>
        <source>&amp;Number of cards</source>
        <translation>&amp;Nombre de cartons</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Type</translation>
    </message>
    <message>
        <source>No two cards win on
the same numbers in</source>
        <translation>Jamais deux gagnants sur
les mêmes numéros pour</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>&amp;Use them</source>
        <translation>&amp;Les utiliser</translation>
    </message>
    <message>
        <source>No two faces will be the same, and every number is used about equally often.</source>
        <translation>Il n’y aura pas deux cartons identiques, et chaque numéro sert à peu près autant.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::HelpActions</name>
    <message>
        <source>&amp;Rules and Equivalence</source>
        <translation>&amp;Règles et équivalence</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>Raccourcis &amp;clavier</translation>
    </message>
    <message>
        <source>&amp;About Bingo Desk</source>
        <translation>À propos de &amp;Bingo Desk</translation>
    </message>
    <message>
        <source>Bingo Desk %1</source>
        <translation>Bingo Desk %1</translation>
    </message>
    <message>
        <source>Plays bingo games and checks cards for equivalence.</source>
        <translation>Anime des parties de bingo et repère les cartons équivalents.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation>Logiciel libre sous licence MIT, réalisé avec Qt %1.</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>In the call entry: call what is typed</source>
        <translation>Dans le champ de tirage&#x202f;: tirer ce qui est tapé</translation>
    </message>
    <message>
        <source>In the empty call entry of a night: the step that is offered</source>
        <translation>Dans le champ vide d’une soirée&#x202f;: l’action proposée</translation>
    </message>
    <message>
        <source>In a claim: judge what is typed, or with nothing typed announce the winners</source>
        <translation>Dans une annonce&#x202f;: vérifier la saisie ou, sans saisie, proclamer les gagnants</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>Haut, Bas</translation>
    </message>
    <message>
        <source>In the empty call entry: the previous or next game</source>
        <translation>Dans le champ de tirage vide&#x202f;: la partie précédente ou suivante</translation>
    </message>
    <message>
        <source>Arrows, Space</source>
        <translation>Flèches, Espace</translation>
    </message>
    <message>
        <source>On the number board or a pattern: move, and press a cell</source>
        <translation>Sur la grille ou un motif&#x202f;: se déplacer et appuyer sur une case</translation>
    </message>
    <message>
        <source>Enter, Delete</source>
        <translation>Entrée, Suppr</translation>
    </message>
    <message>
        <source>On a card: edit or remove it</source>
        <translation>Sur un carton&#x202f;: le modifier ou le retirer</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Back to the call entry, and from there to the live game</source>
        <translation>Retour au champ de tirage, puis à la partie en direct</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>Gauche, Droite</translation>
    </message>
    <message>
        <source>In the empty call entry or the list of calls: a call back or on</source>
        <translation>Dans la saisie vide ou la liste des tirages&#x202f;: un tirage en arrière ou en avant</translation>
    </message>
</context>
<context>
    <name>bingo::ui::HistoryActions</name>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Annuler : %1</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>Annuler&#x202f;: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rétablir : %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>Rétablir&#x202f;: %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ImportDialog</name>
    <message>
        <source>F&amp;irst Card</source>
        <translation>&amp;Premier carton</translation>
    </message>
    <message>
        <source>Las&amp;t Card</source>
        <translation>&amp;Dernier carton</translation>
    </message>
    <message>
        <source>Chec&amp;k for cards that always win together</source>
        <translation>&amp;Chercher les cartons qui gagnent toujours ensemble</translation>
    </message>
    <message>
        <source>Import cards from %1</source>
        <translation>Importer des cartons de %1</translation>
    </message>
    <message>
        <source>Start a new file with them</source>
        <translation>En faire un nouveau fichier</translation>
    </message>
    <message>
        <source>Make them a new deck, with a new game</source>
        <translation>En faire un nouveau jeu, avec une partie</translation>
    </message>
    <message>
        <source>Add them to this game&apos;s deck</source>
        <translation>Les ajouter au jeu de cette partie</translation>
    </message>
    <message>
        <source>Use them in place of this night&apos;s cards</source>
        <translation>Remplacer les cartons de cette soirée</translation>
    </message>
    <message>
        <source>Where the cards go</source>
        <translation>Où vont les cartons</translation>
    </message>
    <message>
        <source>The cards as read</source>
        <translation>Les cartons lus</translation>
    </message>
    <message>
        <source>Problems and warnings</source>
        <translation>Problèmes et avertissements</translation>
    </message>
    <message>
        <source>The reading was cancelled</source>
        <translation>La lecture a été annulée</translation>
    </message>
    <message>
        <source>O&amp;ptions</source>
        <translation>&amp;Options</translation>
    </message>
    <message>
        <source>Reading “%1”…</source>
        <translation>Lecture de «&#x202f;%1&#x202f;»…</translation>
    </message>
    <message>
        <source>Leave out the cards whose numbers are taken?</source>
        <translation>Écarter les cartons dont le numéro est pris&#x202f;?</translation>
    </message>
    <message>
        <source>&amp;Leave Them Out</source>
        <translation>&amp;Les écarter</translation>
    </message>
    <message>
        <source>To keep both, tick the box under the file and name these, as in Red-1.</source>
        <translation>Pour garder les deux, cochez la case sous le fichier et nommez ceux-ci, comme Rouge-1.</translation>
    </message>
    <message>
        <source>Reading the cards again…</source>
        <translation>Relecture des cartons…</translation>
    </message>
    <message>
        <source>Import %1, leave out %2</source>
        <translation>Importer %1, écarter %2</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importer %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Tick what is to be imported</source>
        <translation>Cochez ce qu’il faut importer</translation>
    </message>
    <message>
        <source>The deck has all these cards already</source>
        <translation>Le jeu a déjà tous ces cartons</translation>
    </message>
    <message>
        <source>They may have been imported before.</source>
        <translation>Ils ont peut-être déjà été importés.</translation>
    </message>
    <message>
        <source>Other cards have these card numbers already</source>
        <translation>D’autres cartons ont déjà ces numéros</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more have problems, and would be left out.</source>
        <translation>
            <numerusform>%Ln autre a un problème et serait écarté.</numerusform>
            <numerusform>%Ln autres ont un problème et seraient écartés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare the first and the last card with the paper.</source>
        <translation>Comparez le premier et le dernier carton avec le papier.</translation>
    </message>
    <message>
        <source>Only a warning. %1</source>
        <translation>Simple avertissement. %1</translation>
    </message>
    <message>
        <source>They can still become a new deck, or start a new file: choose below.</source>
        <translation>Ils peuvent encore former un nouveau jeu ou un nouveau fichier&#x202f;: choisissez ci-dessous.</translation>
    </message>
    <message>
        <source>No problems. No two faces are the same, here or in the deck.</source>
        <translation>Aucun problème. Pas deux cartons identiques, ici ou dans le jeu.</translation>
    </message>
    <message>
        <source>No problems. No two faces are the same, and no number is too common or missing.</source>
        <translation>Aucun problème. Pas deux cartons identiques, et aucun numéro trop fréquent ou absent.</translation>
    </message>
    <message>
        <source>Up&amp;date My Cards</source>
        <translation>Mettre à &amp;jour mes cartons</translation>
    </message>
    <message>
        <source>If this is a corrected file, update your cards. You will first see what changes.</source>
        <translation>Si c’est un fichier corrigé, mettez vos cartons à jour. Vous verrez d’abord ce qui change.</translation>
    </message>
    <message>
        <source>Update %1, leave out %2</source>
        <translation>Mettre à jour %1, en ignorer %2</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>Mettre à jour %1</translation>
    </message>
    <message>
        <source>Please choose, with a printed card at hand</source>
        <translation>Choisissez, un carton imprimé sous les yeux</translation>
    </message>
    <message>
        <source>The deck has most of these cards already</source>
        <translation>Le jeu a déjà la plupart de ces cartons</translation>
    </message>
    <message>
        <source>No cards can be imported yet</source>
        <translation>Aucun carton ne peut encore être importé</translation>
    </message>
    <message>
        <source>No problems. No two cards are the same.</source>
        <translation>Aucun problème. Il n’y a pas deux cartons identiques.</translation>
    </message>
    <message>
        <source>Update my cards: this file corrects them</source>
        <translation>Corriger mes cartons avec ce fichier</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ImportOptions</name>
    <message>
        <source>Commas</source>
        <translation>Virgules</translation>
    </message>
    <message>
        <source>Semicolons</source>
        <translation>Points-virgules</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Tabulations</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Barres</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Espaces</translation>
    </message>
    <message>
        <source>By rows</source>
        <translation>Par rangées</translation>
    </message>
    <message>
        <source>By columns</source>
        <translation>Par colonnes</translation>
    </message>
    <message>
        <source>Play the centre &amp;free, even if
a number is printed there</source>
        <translation>&amp;Jouer le centre libre, même si
un numéro y est imprimé</translation>
    </message>
    <message>
        <source>&amp;Separators</source>
        <translation>&amp;Séparateurs</translation>
    </message>
    <message>
        <source>Numbers &amp;run</source>
        <translation>Sens des &amp;numéros</translation>
    </message>
    <message>
        <source>&amp;Highest ball</source>
        <translation>&amp;Plus grande boule</translation>
    </message>
    <message>
        <source>As found</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>They hold the &amp;words of a list…</source>
        <translation>&amp;Ils portent les mots d’une liste…</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Trouvé&#x202f;: %1</translation>
    </message>
    <message>
        <source>Cop&amp;y as command-line options</source>
        <translation>Cop&amp;ier comme options de commande</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ImportPreview</name>
    <message>
        <source>Card %1</source>
        <translation>Carton %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>bingo::ui::InvitationPanel</name>
    <message>
        <source>This computer only, to try it out</source>
        <translation>Cet ordinateur seulement, pour essayer</translation>
    </message>
    <message>
        <source>Wi-Fi: %1 (%2)</source>
        <translation>Wi-Fi&#xa0;: %1 (%2)</translation>
    </message>
    <message>
        <source>Cable or other: %1 (%2)</source>
        <translation>Câble ou autre&#xa0;: %1 (%2)</translation>
    </message>
    <message>
        <source>No phone can reach this address. It opens only on this computer.</source>
        <translation>Aucun téléphone n’atteint cette adresse. Elle ne s’ouvre que sur cet ordinateur.</translation>
    </message>
    <message>
        <source>For the sign and the screen</source>
        <translation>Pour l’affiche et l’écran</translation>
    </message>
    <message>
        <source>Let players use their phones</source>
        <translation>Laissez jouer sur téléphone</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>This computer serves the cards and the board to the phones on its own Wi-Fi. Nobody needs the internet, an app or an account, and paper plays alongside.</source>
        <translation>Cet ordinateur sert les cartons et le tableau aux téléphones de son Wi-Fi. Personne n’a besoin d’Internet, d’une application ou d’un compte, et le papier joue en même temps.</translation>
    </message>
    <message>
        <source>A phone cannot connect?</source>
        <translation>Un téléphone ne se connecte pas&#xa0;?</translation>
    </message>
    <message>
        <source>Back to the players</source>
        <translation>Retour aux joueurs</translation>
    </message>
    <message>
        <source>This computer is on no network. Connect it to the Wi-Fi, and look again.</source>
        <translation>Cet ordinateur n’est sur aucun réseau. Connectez-le au Wi-Fi, puis cherchez à nouveau.</translation>
    </message>
    <message>
        <source>Choose the network that the phones are on.</source>
        <translation>Choisissez le réseau où sont les téléphones.</translation>
    </message>
    <message>
        <source>Switch phones on</source>
        <translation>Activer les téléphones</translation>
    </message>
    <message>
        <source>Show the room</source>
        <translation>Montrer à la salle</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Chercher à nouveau</translation>
    </message>
    <message>
        <source>Print a sign…</source>
        <translation>Imprimer une affiche…</translation>
    </message>
    <message>
        <source>Wi-Fi name</source>
        <translation>Nom du Wi-Fi</translation>
    </message>
    <message>
        <source>For a television: %1</source>
        <translation>Pour un téléviseur&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::JobProgress</name>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
</context>
<context>
    <name>bingo::ui::JoiningPanel</name>
    <message>
        <source>Make room for %1 more</source>
        <translation>Ajouter %1 places</translation>
    </message>
    <message>
        <source>Switch phones off</source>
        <translation>Couper les téléphones</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Inscriptions</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>Marquage</translation>
    </message>
    <message>
        <source>Otherwise players tap each call, as on paper.</source>
        <translation>Sinon, chacun touche ce qui est tiré, comme sur papier.</translation>
    </message>
    <message>
        <source>Each book or card has a phone code. It is printed on it, and the Door page shows it. It opens those cards once they are sold.</source>
        <translation>Chaque carnet ou carton a un code téléphone. Il y est imprimé, et la page Caisse l’affiche. Il ouvre ces cartons une fois vendus.</translation>
    </message>
    <message>
        <source>Whoever types a name becomes a player, from the next game if one has begun.</source>
        <translation>Qui tape un nom devient joueur, dès la partie suivante si une a commencé.</translation>
    </message>
    <message>
        <source>Whoever types a name gets a card that is set aside for phones, and is never printed. It plays from the next game if one has begun.</source>
        <translation>Qui tape un nom reçoit un carton réservé aux téléphones, jamais imprimé. Si une partie a commencé, il joue dès la suivante.</translation>
    </message>
    <message>
        <source>The last game has begun, so nobody can join.</source>
        <translation>La dernière partie a commencé&#xa0;: plus personne ne peut s’inscrire.</translation>
    </message>
    <message>
        <source>There is no room for anybody else.</source>
        <translation>Il n’y a plus de place.</translation>
    </message>
    <message numerus="yes">
        <source>There is room for %Ln more player(s).</source>
        <translation>
            <numerusform>Il reste %Ln place.</numerusform>
            <numerusform>Il reste %Ln places.</numerusform>
        </translation>
    </message>
    <message>
        <source>Joining is open</source>
        <translation>Inscriptions ouvertes</translation>
    </message>
    <message>
        <source>Phones mark by themselves</source>
        <translation>Marquage automatique</translation>
    </message>
    <message>
        <source>Cards for each new player</source>
        <translation>Cartons par nouveau joueur</translation>
    </message>
    <message>
        <source>Nobody plays on paper</source>
        <translation>Personne ne joue sur papier</translation>
    </message>
    <message>
        <source>Take the paper cards out of play</source>
        <translation>Retirer du jeu les cartons en papier</translation>
    </message>
    <message numerus="yes">
        <source>%Ln paper card(s) are in play too.</source>
        <translation>
            <numerusform>%Ln carton en papier est aussi en jeu.</numerusform>
            <numerusform>%Ln cartons en papier sont aussi en jeu.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::LanguageActions</name>
    <message>
        <source>As the &amp;System</source>
        <translation>&amp;Comme le système</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <extracomment>Keep the English word too, for someone who has landed in a language that they cannot read.</extracomment>
        <translation>La&amp;ngue (Language)</translation>
    </message>
</context>
<context>
    <name>bingo::ui::LargeCard</name>
    <message>
        <source>The card on show</source>
        <translation>Le carton affiché</translation>
    </message>
    <message>
        <source>A free cell</source>
        <translation>Une case libre</translation>
    </message>
    <message>
        <source>%1 has been called.</source>
        <translation>%1 est sorti.</translation>
    </message>
    <message>
        <source>Press to call %1.</source>
        <translation>Appuyez pour tirer %1.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::Legend</name>
    <message>
        <source>Legend</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Called</source>
        <translation>Sorti</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Dernier</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Middle of a square</source>
        <translation>Centre d’un carré</translation>
    </message>
    <message>
        <source>Closest shape</source>
        <translation>Forme la plus proche</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Complet</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ListDialog</name>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Tabulations</translation>
    </message>
    <message>
        <source>Commas</source>
        <translation>Virgules</translation>
    </message>
    <message>
        <source>Semicolons</source>
        <translation>Points-virgules</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Barres</translation>
    </message>
    <message>
        <source>Dashes</source>
        <translation>Tirets</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>The list&apos;s cells</source>
        <translation>Les cellules de la liste</translation>
    </message>
    <message>
        <source>Columns are &amp;parted by</source>
        <translation>Colonnes &amp;séparées par</translation>
    </message>
    <message>
        <source>&amp;Use This List</source>
        <translation>&amp;Utiliser cette liste</translation>
    </message>
    <message>
        <source>Say what each column is, and untick the lines to leave out.</source>
        <translation>Dites ce qu’est chaque colonne, et décochez les lignes à ignorer.</translation>
    </message>
    <message>
        <source>The list cannot be used like this</source>
        <translation>La liste ne peut pas servir ainsi</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>Take the &amp;hidden rows and columns too</source>
        <translation>Prendre aussi les lignes et colonnes &amp;masquées</translation>
    </message>
    <message>
        <source>%1 Please check how it is read below.</source>
        <translation>%1 Vérifiez ci-dessous la lecture qui en est faite.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ListPanel</name>
    <message>
        <source>Free centre</source>
        <translation>Centre libre</translation>
    </message>
    <message>
        <source>Words under the pictures</source>
        <translation>Mots sous les images</translation>
    </message>
    <message>
        <source>Music bingo</source>
        <translation>Musical</translation>
    </message>
    <message>
        <source>Pick %1 for me</source>
        <translation>En choisir %1 pour moi</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Tout cocher</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>Tout décocher</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Remove row</source>
        <translation>Retirer la ligne</translation>
    </message>
    <message numerus="yes">
        <source>Paste %Ln row(s)</source>
        <translation>
            <numerusform>Coller %Ln ligne</numerusform>
            <numerusform>Coller %Ln lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose Pictures…</source>
        <translation>Choisir des images…</translation>
    </message>
    <message>
        <source>Choose pictures</source>
        <translation>Choisir des images</translation>
    </message>
    <message>
        <source>All in a Folder…</source>
        <translation>Toutes celles d’un dossier…</translation>
    </message>
    <message>
        <source>Choose a folder of pictures</source>
        <translation>Choisissez un dossier d’images</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Add pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Open a List…</source>
        <translation>Ouvrir une liste…</translation>
    </message>
    <message>
        <source>Open a list of words</source>
        <translation>Ouvrir une liste de mots</translation>
    </message>
    <message>
        <source>Save the List…</source>
        <translation>Enregistrer la liste…</translation>
    </message>
    <message>
        <source>Swap the Two Columns</source>
        <translation>Échanger les deux colonnes</translation>
    </message>
    <message>
        <source>Swap the columns</source>
        <translation>Échanger les colonnes</translation>
    </message>
    <message>
        <source>Add Another Clue</source>
        <translation>Ajouter un autre indice</translation>
    </message>
    <message>
        <source>Add another clue</source>
        <translation>Ajouter un autre indice</translation>
    </message>
    <message>
        <source>Remove All Rows</source>
        <translation>Retirer toutes les lignes</translation>
    </message>
    <message>
        <source>Remove all rows</source>
        <translation>Retirer toutes les lignes</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Change the size</source>
        <translation>Changer la taille</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Séparer</translation>
    </message>
    <message>
        <source>Keep whole</source>
        <translation>Garder entier</translation>
    </message>
    <message>
        <source>Split the lines</source>
        <translation>Séparer les lignes</translation>
    </message>
    <message>
        <source>There is a list already</source>
        <translation>Il y a déjà une liste</translation>
    </message>
    <message>
        <source>Either can be undone.</source>
        <translation>L’un comme l’autre peut être annulé.</translation>
    </message>
    <message>
        <source>&amp;Replace It</source>
        <translation>La &amp;remplacer</translation>
    </message>
    <message>
        <source>&amp;Add to It</source>
        <translation>La com&amp;pléter</translation>
    </message>
    <message>
        <source>Open a list</source>
        <translation>Ouvrir une liste</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln picture(s)</source>
        <translation>
            <numerusform>Ajouter %Ln image</numerusform>
            <numerusform>Ajouter %Ln images</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Choisir une image</translation>
    </message>
    <message numerus="yes">
        <source>%Ln song(s)</source>
        <translation>
            <numerusform>%Ln chanson</numerusform>
            <numerusform>%Ln chansons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) or picture(s)</source>
        <translation>
            <numerusform>%Ln mot ou image</numerusform>
            <numerusform>%Ln mots ou images</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, from %2 rows</source>
        <translation>%1, sur %2 lignes</translation>
    </message>
    <message>
        <source>Is this a whole list? Split gives %1 rows, starting with “%2”.</source>
        <translation>Est-ce toute une liste&#x202f;? La séparer donne %1 lignes, à partir de «&#x202f;%2&#x202f;».</translation>
    </message>
    <message>
        <source>Split lines such as “%1”? Choose the song. The rest is its artist.</source>
        <translation>Séparer les lignes comme «&#x202f;%1&#x202f;»&#x202f;? Choisissez la chanson. Le reste est l’artiste.</translation>
    </message>
    <message>
        <source>Split lines such as “%1”? Choose what goes on the cards. The rest is its clue.</source>
        <translation>Séparer les lignes comme «&#x202f;%1&#x202f;»&#x202f;? Choisissez ce qui va sur les cartons. Le reste est l’indice.</translation>
    </message>
    <message>
        <source>Tick or untick the selected rows</source>
        <translation>Cocher ou décocher les lignes choisies</translation>
    </message>
</context>
<context>
    <name>bingo::ui::LogDialog</name>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>Annulés</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>Everything done in these games, newest first. Undo adds to the log and never erases from it.</source>
        <translation>Tout ce qui a été fait dans ces parties, le plus récent d’abord. Annuler ajoute au journal et n’y efface jamais rien.</translation>
    </message>
    <message>
        <source>Export the log</source>
        <translation>Exporter le journal</translation>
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
        <translation>Caisse</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>C&amp;alls</source>
        <translation>&amp;Tirages</translation>
    </message>
    <message>
        <source>&amp;Cards</source>
        <translation>C&amp;artons</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Affic&amp;hage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>&amp;Résultats</translation>
    </message>
    <message>
        <source>&amp;Equivalence</source>
        <translation>Équi&amp;valence</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <translation>Chance&amp;s</translation>
    </message>
    <message>
        <source>Te&amp;xt</source>
        <translation>Te&amp;xte</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Téléphones</translation>
    </message>
</context>
<context>
    <name>bingo::ui::MatchKeeper</name>
    <message>
        <source>Start from “%1”</source>
        <translation>Partir de «&#x202f;%1&#x202f;»</translation>
    </message>
    <message>
        <source>it holds no games</source>
        <translation>il ne contient aucune partie</translation>
    </message>
    <message>
        <source>Making it safe…</source>
        <translation>Mise en sûreté…</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Ouverture…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Bingo Desk files (*.bingo)</source>
        <translation>Fichiers Bingo Desk (*.bingo)</translation>
    </message>
    <message>
        <source>Saved. Every change is saved as you make it.</source>
        <translation>Enregistré. Chaque changement l’est aussitôt.</translation>
    </message>
    <message>
        <source>“%1” could not be opened</source>
        <translation>«&#x202f;%1&#x202f;» n’a pas pu être ouvert</translation>
    </message>
    <message>
        <source>Discard “%1”?</source>
        <translation>Supprimer « %1 » ?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>C’est irréversible.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>Ne &amp;pas garder</translation>
    </message>
    <message>
        <source>Nothing was discarded</source>
        <translation>Rien n’a été abandonné</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 dans %2</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>Changes kept. Save to give them a name.</source>
        <translation>Gardé automatiquement, encore sans nom.</translation>
    </message>
    <message>
        <source>Nothing to save yet</source>
        <translation>Rien à enregistrer pour l’instant</translation>
    </message>
    <message>
        <source>Opened from %1, unchanged</source>
        <translation>Ouvert depuis %1, inchangé</translation>
    </message>
    <message>
        <source>“%1” is not saved</source>
        <translation>«&#x202f;%1&#x202f;» n’est pas enregistré</translation>
    </message>
    <message>
        <source>Save it, or what is not on the disk will be lost.</source>
        <translation>Enregistrez-le, sinon ce qui n’est pas sur le disque sera perdu.</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>&amp;Enregistrer sous…</translation>
    </message>
    <message>
        <source>Keep your work on “%1”?</source>
        <translation>Garder votre travail sur «&#x202f;%1&#x202f;»&#x202f;?</translation>
    </message>
    <message>
        <source>If you keep it for later, the first screen offers to resume it.</source>
        <translation>Si vous le gardez pour plus tard, le premier écran propose de le reprendre.</translation>
    </message>
    <message>
        <source>&amp;Keep for Later</source>
        <translation>&amp;Garder pour plus tard</translation>
    </message>
    <message>
        <source>“%1” is typed, but has not been called</source>
        <translation>«&#x202f;%1&#x202f;» est tapé, mais n’a pas été tiré</translation>
    </message>
    <message>
        <source>To call it, choose Cancel and press Enter.</source>
        <translation>Pour le tirer, choisissez Annuler et appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>&amp;Leave It Uncalled</source>
        <translation>&amp;Ne pas le tirer</translation>
    </message>
    <message>
        <source>Backing up the file that is there…</source>
        <translation>Sauvegarde du fichier existant…</translation>
    </message>
    <message>
        <source>The file was not saved</source>
        <translation>Le fichier n’a pas été enregistré</translation>
    </message>
    <message>
        <source>Something else has changed “%1”</source>
        <translation>Autre chose a modifié «&#x202f;%1&#x202f;»</translation>
    </message>
    <message>
        <source>It has been replaced, or changed by another window or program, so it is left as it is. Save these games under another name to keep both.</source>
        <translation>Il a été remplacé, ou modifié par une autre fenêtre ou un autre programme, et reste donc tel quel. Enregistrez ces parties sous un autre nom pour garder les deux.</translation>
    </message>
    <message>
        <source>Making a backup…</source>
        <translation>Sauvegarde en cours…</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (non enregistré)</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Texte (*.txt)</translation>
    </message>
    <message>
        <source>Changes kept. Save writes them to %1.</source>
        <translation>Modifications gardées. Enregistrer les écrit dans %1.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Enre&amp;gistrer</translation>
    </message>
    <message>
        <source>Changes kept. %1 is read-only, so Save makes a copy.</source>
        <translation>Modifications gardées. %1 est en lecture seule, donc Enregistrer crée une copie.</translation>
    </message>
    <message>
        <source>%1 is up to date</source>
        <translation>%1 est à jour</translation>
    </message>
</context>
<context>
    <name>bingo::ui::MistakeNotice</name>
    <message>
        <source>Show the mistake</source>
        <translation>Voir l’erreur</translation>
    </message>
    <message>
        <source>The text has a mistake. This page shows how things stood before it.</source>
        <translation>Le texte contient une erreur. Cette page montre l’état d’avant.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::MoreBooksDialog</name>
    <message>
        <source>Add more books</source>
        <translation>Ajouter des carnets</translation>
    </message>
    <message>
        <source>&amp;Books to add</source>
        <translation>&amp;Carnets à ajouter</translation>
    </message>
    <message>
        <source>&amp;Add the books</source>
        <translation>&amp;Ajouter les carnets</translation>
    </message>
    <message>
        <source>Next you print the new ones: %1. The books that you have stay as they are.</source>
        <translation>Vous imprimerez ensuite les nouveaux&#x202f;: %1. Vos carnets actuels ne changent pas.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::NewMatchDialog</name>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>Open an example</source>
        <translation>Ouvrir un exemple</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
</context>
<context>
    <name>bingo::ui::NicknamesDialog</name>
    <message>
        <source>Nicknames of the 90 balls</source>
        <translation>Surnoms des 90 boules</translation>
    </message>
    <message>
        <source>&amp;Show and speak them in 90-ball games</source>
        <translation>&amp;Les afficher et les dire à 90 boules</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>&amp;Traditional ones</source>
        <translation>Les &amp;traditionnels</translation>
    </message>
</context>
<context>
    <name>bingo::ui::NightActions</name>
    <message>
        <source>Cards in &amp;Play…</source>
        <translation>Cartons en &amp;jeu…</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Caisse</translation>
    </message>
    <message>
        <source>Cards in play</source>
        <translation>Cartons en jeu</translation>
    </message>
    <message>
        <source>Timed calling has stopped. %1</source>
        <translation>Le tirage automatique s’est arrêté. %1</translation>
    </message>
    <message>
        <source>The Roo&amp;m Sees</source>
        <translation>&amp;La salle voit</translation>
    </message>
    <message>
        <source>Set the cards in play</source>
        <translation>Définir les cartons en jeu</translation>
    </message>
    <message>
        <source>Sell at the Doo&amp;r</source>
        <translation>&amp;Vendre à la caisse</translation>
    </message>
</context>
<context>
    <name>bingo::ui::NightDialog</name>
    <message>
        <source>As the room sees it</source>
        <translation>Tel que la salle le voit</translation>
    </message>
    <message>
        <source>75-ball: 5×5 cards</source>
        <translation>75 boules&#x202f;: cartons 5×5</translation>
    </message>
    <message>
        <source>90-ball: one line, two lines and full house</source>
        <translation>90 boules&#x202f;: quine, deux lignes, carton plein</translation>
    </message>
    <message>
        <source>90-ball tambola: all prizes at the same time</source>
        <translation>Tambola à 90&#x202f;: tous les lots à la fois</translation>
    </message>
    <message>
        <source>80-ball: 4×4 cards</source>
        <translation>80 boules&#x202f;: cartons 4×4</translation>
    </message>
    <message>
        <source>30-ball: 3×3 cards</source>
        <translation>30 boules&#x202f;: cartons 3×3</translation>
    </message>
    <message>
        <source>Make new cards</source>
        <translation>Créer de nouveaux cartons</translation>
    </message>
    <message>
        <source>Read the cards from a file</source>
        <translation>Lire les cartons d’un fichier</translation>
    </message>
    <message>
        <source>No cards: only call</source>
        <translation>Sans cartons&#x202f;: seulement tirer</translation>
    </message>
    <message>
        <source>Make books to sell, with a page for each game</source>
        <translation>Créer des carnets à vendre, une page par partie</translation>
    </message>
    <message>
        <source>S&amp;kip the columns that a pattern does not use</source>
        <translation>&amp;Sauter les colonnes inutiles au motif</translation>
    </message>
    <message>
        <source>A &amp;win must include the last call</source>
        <translation>&amp;Un gain doit inclure le dernier tirage</translation>
    </message>
    <message>
        <source>New bingo night</source>
        <translation>Nouvelle soirée bingo</translation>
    </message>
    <message>
        <source>Title and programme</source>
        <translation>Titre et programme</translation>
    </message>
    <message>
        <source>St&amp;art</source>
        <translation>&amp;Commencer</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Appliquer</translation>
    </message>
    <message>
        <source> strips of six</source>
        <translation> planches de six</translation>
    </message>
    <message>
        <source> cards</source>
        <translation> cartons</translation>
    </message>
    <message>
        <source>Number of strips</source>
        <translation>Nombre de planches</translation>
    </message>
    <message>
        <source>Number of cards</source>
        <translation>Nombre de cartons</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titre</translation>
    </message>
    <message>
        <source>K&amp;ind</source>
        <translation>Typ&amp;e</translation>
    </message>
    <message>
        <source>&amp;Cards</source>
        <translation>Ca&amp;rtons</translation>
    </message>
    <message>
        <source>Add a &amp;game</source>
        <translation>+ &amp;Partie</translation>
    </message>
    <message>
        <source>Add a &amp;stage</source>
        <translation>+ Étap&amp;e</translation>
    </message>
    <message>
        <source>Add a pri&amp;ze</source>
        <translation>+ L&amp;ot</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>Ret&amp;irer</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>&amp;Monter</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>&amp;Descendre</translation>
    </message>
    <message>
        <source>&amp;Programme: type in a cell or double-click it, and drag a game to move it. A stage follows the row above and keeps its marks. A prize is played for at the same time.</source>
        <translation>Programme&#x202f;: tapez dans une cellule ou double-cliquez, et &amp;glissez une partie pour la déplacer. Une étape suit la ligne du dessus et garde ses marques. Un lot ajouté se joue en parallèle.</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>Choisir un logo</translation>
    </message>
    <message>
        <source>“%1” cannot be the logo</source>
        <translation>«&#x202f;%1&#x202f;» ne peut pas être le logo</translation>
    </message>
    <message>
        <source>Add a &amp;logo…</source>
        <translation>Ajouter un &amp;logo…</translation>
    </message>
    <message>
        <source>Remove the &amp;logo</source>
        <translation>&amp;Retirer le logo</translation>
    </message>
    <message>
        <source>Bingo Desk draws them</source>
        <translation>Bingo Desk les tire</translation>
    </message>
    <message>
        <source>From a real cage: I type or click each one</source>
        <translation>D’un vrai boulier&#x202f;: je les tape ou je clique</translation>
    </message>
    <message>
        <source>&amp;Balls</source>
        <translation>&amp;Boules</translation>
    </message>
    <message>
        <source>Sn&amp;owball…</source>
        <translation>Cag&amp;notte…</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Devise</translation>
    </message>
</context>
<context>
    <name>bingo::ui::NumberBoard</name>
    <message>
        <source>Number board</source>
        <translation>Grille des numéros</translation>
    </message>
    <message>
        <source>%1 was call %2. Press to correct it.</source>
        <translation>%1 était le tirage %2. Appuyez pour le corriger.</translation>
    </message>
    <message>
        <source>%1 was call %2. Press to take it back.</source>
        <translation>%1 était le tirage %2. Appuyez pour l’annuler.</translation>
    </message>
    <message>
        <source>%1 is in a column that is skipped. Press to call it all the same.</source>
        <translation>%1 est dans une colonne sautée. Appuyez pour le tirer quand même.</translation>
    </message>
    <message>
        <source>%1 would complete a card. Press to call it.</source>
        <translation>%1 compléterait un carton. Appuyez pour le tirer.</translation>
    </message>
    <message>
        <source>Press to call %1.</source>
        <translation>Appuyez pour tirer %1.</translation>
    </message>
    <message>
        <source>%1 has been found. Press to untick it.</source>
        <translation>%1 est trouvée. Appuyez pour la décocher.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::NumberStrip</name>
    <message>
        <source>Numbers: %1</source>
        <translation>Numéros&#x202f;: %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::OddsChart</name>
    <message>
        <source>mean %1 calls</source>
        <translation>moyenne&#x202f;: %1 tirages</translation>
    </message>
    <message>
        <source>1 in %1</source>
        <translation>1 sur %1</translation>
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
        <translation>D’après %1 parties simulées. La vraie valeur est dans la marge 19 fois sur 20.</translation>
    </message>
    <message>
        <source>The prize will hardly ever be shared.</source>
        <translation>Le lot ne sera presque jamais partagé.</translation>
    </message>
    <message>
        <source>The prize will be shared.</source>
        <translation>Le lot sera partagé.</translation>
    </message>
    <message>
        <source>%1 games in 100 will be shared.</source>
        <translation>%1 parties sur 100 seront partagées.</translation>
    </message>
    <message>
        <source>One game in %1 will be shared.</source>
        <translation>Une partie sur %1 sera partagée.</translation>
    </message>
    <message>
        <source>From this call</source>
        <translation>Dès ce tirage</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Dès le début</translation>
    </message>
    <message>
        <source>The call on which the game ends · solid bars are 8 games in 10</source>
        <translation>Tirage qui finit la partie · les barres pleines font 8 parties sur 10</translation>
    </message>
    <message>
        <source>The players&apos; cards, likeliest first</source>
        <translation>Les cartons, les mieux placés d’abord</translation>
    </message>
    <message>
        <source>Where the simulated games start</source>
        <translation>Où commencent les parties simulées</translation>
    </message>
    <message>
        <source>The odds were not worked out</source>
        <translation>Les chances n’ont pas été calculées</translation>
    </message>
    <message>
        <source>The odds could not be worked out</source>
        <translation>Les chances n’ont pas pu être calculées</translation>
    </message>
    <message>
        <source>Calls in the &amp;whole game</source>
        <translation>&amp;Tirages de toute la partie</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Chiffres</translation>
    </message>
    <message>
        <source>Each card&apos;s chance of winning</source>
        <translation>Chances de chaque carton</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>Calcul des chances…</translation>
    </message>
    <message>
        <source>No cards are in play.</source>
        <translation>Aucun carton n’est en jeu.</translation>
    </message>
    <message>
        <source>One card with a free cell</source>
        <translation>Un carton avec une case libre</translation>
    </message>
    <message>
        <source>One card</source>
        <translation>Un carton</translation>
    </message>
    <message>
        <source>%1 · its chance of a win by each call</source>
        <translation>%1 · ses chances d’avoir gagné à chaque tirage</translation>
    </message>
    <message>
        <source>By call %1: %2</source>
        <translation>Jusqu’au tirage %1&#x202f;: %2</translation>
    </message>
    <message>
        <source>One card alone: %1 calls on average (exact)</source>
        <translation>Un carton seul&#x202f;: %1 tirages en moyenne (exact)</translation>
    </message>
    <message>
        <source>One card takes about %1.</source>
        <translation>Un carton demande environ %1.</translation>
    </message>
    <message>
        <source>Put cards in play to see the odds of a whole room.</source>
        <translation>Mettez des cartons en jeu pour voir les chances de toute une salle.</translation>
    </message>
    <message>
        <source>On call %1: %2 of games</source>
        <translation>Au tirage %1&#x202f;: %2 des parties</translation>
    </message>
    <message>
        <source>Expect about %1.</source>
        <translation>Comptez environ %1.</translation>
    </message>
    <message numerus="yes">
        <source>Expect about %Ln more call(s).</source>
        <translation>
            <numerusform>Comptez encore environ %Ln tirage.</numerusform>
            <numerusform>Comptez encore environ %Ln tirages.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mean length: %1 calls</source>
        <translation>Durée moyenne&#x202f;: %1 tirages</translation>
    </message>
    <message>
        <source>Usual length: %1 to %2 calls</source>
        <translation>Durée habituelle&#x202f;: %1 à %2 tirages</translation>
    </message>
    <message>
        <source>Shared prize: %1 %</source>
        <translation>Lot partagé&#x202f;: %1 %</translation>
    </message>
    <message>
        <source>Mean winners: %1</source>
        <translation>Gagnants en moyenne&#x202f;: %1</translation>
    </message>
    <message>
        <source>No players yet</source>
        <translation>Pas encore de joueurs</translation>
    </message>
    <message>
        <source>Add players to see their chances.</source>
        <translation>Ajoutez des joueurs pour voir leurs chances.</translation>
    </message>
    <message>
        <source>After %1, %2 is likeliest to win: %3.</source>
        <translation>Après %1, %2 a le plus de chances&#x202f;: %3.</translation>
    </message>
    <message>
        <source>All drawn at random</source>
        <translation>Tous tirés au hasard</translation>
    </message>
    <message>
        <source>The %1 so far, and %2 more drawn at random</source>
        <translation>Les %1 déjà faits, et %2 de plus au hasard</translation>
    </message>
    <message>
        <source>A tie goes to whoever joined first, so with few calls the first player is well ahead.</source>
        <translation>L’égalité profite au premier inscrit&#x202f;: avec peu de tirages, le premier joueur est donc loin devant.</translation>
    </message>
    <message>
        <source>Snowball won within %1: %2</source>
        <translation>Cagnotte gagnée en %1&#x202f;: %2</translation>
    </message>
    <message>
        <source>Bonus won within %1: %2</source>
        <translation>Bonus gagné en %1&#x202f;: %2</translation>
    </message>
</context>
<context>
    <name>bingo::ui::Opener</name>
    <message>
        <source>this file holds whole games; use File &gt; Open for it</source>
        <translation>ce fichier contient des parties entières&#x202f;; utilisez Fichier &gt; Ouvrir</translation>
    </message>
    <message>
        <source>“%1” could not be opened</source>
        <translation>«&#x202f;%1&#x202f;» n’a pas pu être ouvert</translation>
    </message>
    <message>
        <source>The files could not be opened together</source>
        <translation>Les fichiers n’ont pas pu être ouverts ensemble</translation>
    </message>
    <message>
        <source>The file was opened as it is. An old log beside it belonged to another state of the file, and has been set aside as “%1”.</source>
        <translation>Le fichier a été ouvert tel quel. Un ancien journal voisin venait d’un autre état du fichier, et a été mis de côté sous le nom «&#x202f;%1&#x202f;».</translation>
    </message>
    <message>
        <source>The backup could not be opened</source>
        <translation>La sauvegarde n’a pas pu être ouverte</translation>
    </message>
    <message>
        <source>The pasted text could not be read</source>
        <translation>Le texte collé n’a pas pu être lu</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texte collé</translation>
    </message>
    <message>
        <source>The calls in “%1” were not loaded</source>
        <translation>Les tirages de «&#x202f;%1&#x202f;» n’ont pas été chargés</translation>
    </message>
    <message>
        <source>The cards in “%1” were not imported</source>
        <translation>Les cartons de «&#x202f;%1&#x202f;» n’ont pas été importés</translation>
    </message>
    <message>
        <source>Reading “%1”…</source>
        <translation>Lecture de «&#x202f;%1&#x202f;»…</translation>
    </message>
    <message>
        <source>Reading the calls…</source>
        <translation>Lecture des tirages…</translation>
    </message>
    <message>
        <source>This file is from an earlier release. Your first change gives it a newer format, which that release cannot open, and keeps the old file beside it.</source>
        <translation>Ce fichier vient d’une version antérieure. Votre première modification lui donne un format plus récent, que cette version ne peut pas ouvrir, et garde l’ancien fichier à côté.</translation>
    </message>
    <message>
        <source>&amp;Mend It Here</source>
        <translation>Le corriger &amp;ici</translation>
    </message>
    <message>
        <source>“%1” looks like someone&apos;s answers</source>
        <translation>«&#x202f;%1&#x202f;» ressemble aux réponses de quelqu’un</translation>
    </message>
    <message>
        <source>Bingo Desk can compare them with the right answers for “%1”.</source>
        <translation>Bingo Desk peut les comparer aux bonnes réponses pour «&#x202f;%1&#x202f;».</translation>
    </message>
    <message>
        <source>Bingo Desk can compare them with the right answers, if you open the games that they are for.</source>
        <translation>Bingo Desk peut les comparer aux bonnes réponses, si vous ouvrez les parties correspondantes.</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>Com&amp;parer</translation>
    </message>
    <message>
        <source>&amp;Choose the Games…</source>
        <translation>C&amp;hoisir les parties…</translation>
    </message>
    <message>
        <source>It Is Something &amp;Else</source>
        <translation>C’est a&amp;utre chose</translation>
    </message>
    <message>
        <source>Open games or cards</source>
        <translation>Ouvrir des parties ou des cartons</translation>
    </message>
    <message>
        <source>“%1” lacks changes that you have made</source>
        <translation>Il manque vos modifications dans «&#x202f;%1&#x202f;»</translation>
    </message>
    <message>
        <source>They were kept on %1, but not saved to the file.</source>
        <translation>Elles ont été gardées le %1, mais pas enregistrées dans le fichier.</translation>
    </message>
    <message>
        <source>&amp;Go On with Them</source>
        <translation>Les &amp;reprendre</translation>
    </message>
    <message>
        <source>&amp;Open the File as It Is</source>
        <translation>&amp;Ouvrir le fichier tel quel</translation>
    </message>
    <message>
        <source>What is in “%1”?</source>
        <translation>Que contient «&#x202f;%1&#x202f;»&#x202f;?</translation>
    </message>
    <message>
        <source>It is a list that starts with “%1”.</source>
        <translation>C’est une liste qui commence par «&#x202f;%1&#x202f;».</translation>
    </message>
    <message>
        <source>&amp;Players&apos; Names</source>
        <translation>Des &amp;noms de joueurs</translation>
    </message>
    <message>
        <source>&amp;Words for the Cards</source>
        <translation>Des &amp;mots pour les cartons</translation>
    </message>
    <message>
        <source>Is “%1” a list of words or songs?</source>
        <translation>«&#x202f;%1&#x202f;» est-il une liste de mots ou de chansons&#x202f;?</translation>
    </message>
    <message>
        <source>&amp;Make Cards from It</source>
        <translation>En &amp;faire des cartons</translation>
    </message>
    <message>
        <source>They &amp;Are Calls</source>
        <translation>Ce sont des tira&amp;ges</translation>
    </message>
    <message>
        <source>They &amp;Are Words for Cards</source>
        <translation>Ce sont des &amp;mots pour des cartons</translation>
    </message>
    <message>
        <source>It starts with “%1”, and holds no games, cards or calls.</source>
        <translation>Il commence par «&#x202f;%1&#x202f;» et ne contient ni parties, ni cartons, ni tirages.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::OutputDialog</name>
    <message>
        <source>Compare with an output</source>
        <translation>Comparer avec une sortie</translation>
    </message>
    <message>
        <source>The answers to check</source>
        <translation>Les réponses à vérifier</translation>
    </message>
    <message>
        <source>Paste the answers here</source>
        <translation>Collez les réponses ici</translation>
    </message>
    <message>
        <source>&amp;Open a File…</source>
        <translation>&amp;Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>“%1” could not be read</source>
        <translation>«&#x202f;%1&#x202f;» n’a pas pu être lu</translation>
    </message>
    <message>
        <source>A line for each game, such as “Linda 2”.</source>
        <translation>Une ligne par partie, comme «&#x202f;Linda 2&#x202f;».</translation>
    </message>
    <message>
        <source>“Game 1”, and then lines such as “Card 3 is equivalent to card 1”.</source>
        <translation>«&#x202f;Game 1&#x202f;», puis des lignes comme «&#x202f;Card 3 is equivalent to card 1&#x202f;».</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparaison…</translation>
    </message>
    <message>
        <source>Paste or open someone&apos;s answers</source>
        <translation>Collez ou ouvrez les réponses de quelqu’un</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) belong to no game.</source>
        <translation>
            <numerusform>%Ln ligne n’appartient à aucune partie.</numerusform>
            <numerusform>%Ln lignes n’appartiennent à aucune partie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a game to see it.</source>
        <translation>Cliquez sur une partie pour la voir.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Their answer</source>
        <translation>Réponse donnée</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Bonne réponse</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Absente</translation>
    </message>
    <message>
        <source>%1 of %2 agree</source>
        <translation>%1 sur %2 concordent</translation>
    </message>
    <message>
        <source>%1 of %2 agree, but there is more</source>
        <translation>%1 sur %2 concordent, mais il y a autre chose</translation>
    </message>
    <message>
        <source>%1 of %2 agree; game %3 differs</source>
        <translation>%1 sur %2 concordent&#x202f;; la partie %3 diffère</translation>
    </message>
    <message>
        <source>%1 of %2 agree; games %3 differ</source>
        <translation>%1 sur %2 concordent&#x202f;; les parties %3 diffèrent</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PagePreview</name>
    <message>
        <source>Preview of the page</source>
        <translation>Aperçu de la page</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PageView</name>
    <message>
        <source>&amp;Zoom In</source>
        <translation>&amp;Agrandir</translation>
    </message>
    <message>
        <source>The page</source>
        <translation>La page</translation>
    </message>
    <message>
        <source>Pa&amp;ge</source>
        <translation>Pa&amp;ge</translation>
    </message>
    <message>
        <source>T&amp;urn</source>
        <translation>To&amp;urner</translation>
    </message>
    <message>
        <source>Turns the pages clockwise</source>
        <translation>Tourne les pages vers la droite</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PatternChecklist</name>
    <message>
        <source>Patterns</source>
        <translation>Motifs</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation>Dessiner…</translation>
    </message>
    <message>
        <source>Choose one more pattern from the gallery</source>
        <translation>Choisir un autre motif dans la galerie</translation>
    </message>
    <message>
        <source>Draw a pattern of your own</source>
        <translation>Dessiner votre propre motif</translation>
    </message>
    <message>
        <source>Edit or name this pattern</source>
        <translation>Modifier ou nommer ce motif</translation>
    </message>
    <message>
        <source>Remove this pattern from the list</source>
        <translation>Enlever ce motif de la liste</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PatternEditorDialog</name>
    <message>
        <source>May be &amp;turned (“crazy”)</source>
        <translation>&amp;Peut tourner («&#x202f;fou&#x202f;»)</translation>
    </message>
    <message>
        <source>May be &amp;mirrored</source>
        <translation>Peut être en &amp;miroir</translation>
    </message>
    <message>
        <source>May lie &amp;anywhere</source>
        <translation>Peut être &amp;n’importe où</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facultatif</translation>
    </message>
    <message>
        <source>Draw a pattern</source>
        <translation>Dessiner un motif</translation>
    </message>
    <message>
        <source>Shapes &amp;needed at once</source>
        <translation>&amp;Formes requises à la fois</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>Non enregistré. %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln winning shape(s)</source>
        <translation>
            <numerusform>%Ln forme gagnante</numerusform>
            <numerusform>%Ln formes gagnantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>A pattern with a name is kept in My patterns too</source>
        <translation>Un motif nommé est aussi gardé dans Mes motifs</translation>
    </message>
    <message>
        <source>Nam&amp;e</source>
        <translation>N&amp;om</translation>
    </message>
    <message>
        <source>Click cells, or drag over them.</source>
        <translation>Cliquez sur les cases, ou glissez dessus.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PatternGallery</name>
    <message>
        <source>%1 shapes</source>
        <translation>%1 formes</translation>
    </message>
    <message>
        <source>Search patterns</source>
        <translation>Chercher un motif</translation>
    </message>
    <message>
        <source>All patterns</source>
        <translation>Tous les motifs</translation>
    </message>
    <message>
        <source>Delete mine</source>
        <translation>Supprimer le mien</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Motifs</translation>
    </message>
    <message>
        <source>&amp;Draw my own…</source>
        <translation>&amp;Dessiner le mien…</translation>
    </message>
    <message>
        <source>My patterns</source>
        <translation>Mes motifs</translation>
    </message>
    <message>
        <source>Choose a pattern</source>
        <translation>Choisir un motif</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Any %1 of %2 numbers</source>
        <translation>%1 numéros au choix sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln winning shape(s)</source>
        <translation>
            <numerusform>%Ln forme gagnante</numerusform>
            <numerusform>%Ln formes gagnantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is chosen</source>
        <translation>Rien n’est choisi</translation>
    </message>
    <message>
        <source>Click a picture, try another name, or draw your own.</source>
        <translation>Cliquez sur une image, essayez un autre nom ou dessinez le vôtre.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PhoneControl</name>
    <message>
        <source>No cards were set aside for phones</source>
        <translation>Aucun carton n’a été réservé aux téléphones</translation>
    </message>
    <message>
        <source>Making cards for phones…</source>
        <translation>Création des cartons pour téléphones…</translation>
    </message>
    <message>
        <source>Set cards aside for phones</source>
        <translation>Réserver des cartons aux téléphones</translation>
    </message>
    <message>
        <source>Phones are off, because this computer is no longer on their network.</source>
        <translation>Les téléphones sont coupés, car cet ordinateur n’est plus sur leur réseau.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln phone(s) connected</source>
        <translation>
            <numerusform>%Ln téléphone connecté</numerusform>
            <numerusform>%Ln téléphones connectés</numerusform>
        </translation>
    </message>
    <message>
        <source>Phones are off</source>
        <translation>Téléphones coupés</translation>
    </message>
    <message>
        <source>That was not changed</source>
        <translation>Cela n’a pas été modifié</translation>
    </message>
    <message>
        <source>Let phones through the firewall?</source>
        <translation>Laisser les téléphones passer le pare-feu&#xa0;?</translation>
    </message>
    <message>
        <source>Windows keeps other devices out until Bingo Desk is allowed. It will ask for an administrator, once. Only devices on this computer&apos;s own network are let in.</source>
        <translation>Windows bloque les autres appareils tant que Bingo Desk n’est pas autorisé. Il demandera un administrateur, une seule fois. Seuls les appareils du réseau de cet ordinateur sont admis.</translation>
    </message>
    <message>
        <source>&amp;Let Them Through</source>
        <translation>Les &amp;laisser passer</translation>
    </message>
    <message>
        <source>&amp;Go On Without</source>
        <translation>&amp;Continuer sans</translation>
    </message>
    <message>
        <source>The firewall was not changed</source>
        <translation>Le pare-feu n’a pas été modifié</translation>
    </message>
    <message>
        <source>An administrator must allow it. Phones are still off.</source>
        <translation>Un administrateur doit l’autoriser. Les téléphones restent coupés.</translation>
    </message>
    <message>
        <source>Phones could not be switched on</source>
        <translation>Les téléphones n’ont pas pu être activés</translation>
    </message>
    <message>
        <source>The phones&apos; address has changed</source>
        <translation>L’adresse des téléphones a changé</translation>
    </message>
    <message>
        <source>Another program has the old one. Signs must be printed again. Players must scan again, and will not see their marks.</source>
        <translation>Un autre programme occupe l’ancienne. Il faut réimprimer les affiches. Les joueurs doivent scanner à nouveau, et ne verront plus leurs marques.</translation>
    </message>
    <message>
        <source>Rename a Player</source>
        <translation>Renommer un joueur</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Rename a player as %1</source>
        <translation>Renommer un joueur en %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PhonesPage</name>
    <message>
        <source>Phones</source>
        <translation>Téléphones</translation>
    </message>
    <message>
        <source>It is on another network</source>
        <translation>Il est sur un autre réseau</translation>
    </message>
    <message>
        <source>The phone must be on the same Wi-Fi as this computer. If this computer has changed networks, switch phones off and on again.</source>
        <translation>Le téléphone doit être sur le même Wi-Fi que cet ordinateur. Si celui-ci a changé de réseau, coupez les téléphones puis réactivez-les.</translation>
    </message>
    <message>
        <source>It is using mobile data</source>
        <translation>Il utilise les données mobiles</translation>
    </message>
    <message>
        <source>A phone may ignore a Wi-Fi that has no internet. Switch its mobile data off, and any VPN, and choose to stay connected if it asks.</source>
        <translation>Un téléphone peut ignorer un Wi-Fi sans Internet. Coupez ses données mobiles et tout VPN, et choisissez de rester connecté s’il le demande.</translation>
    </message>
    <message>
        <source>It is a guest network</source>
        <translation>C’est un réseau pour invités</translation>
    </message>
    <message>
        <source>Guest Wi-Fi, and that of many schools and hotels, keeps devices apart. Use the main network, or bring a router of your own. It needs no internet.</source>
        <translation>Le Wi-Fi des invités, comme celui de bien des écoles et hôtels, isole les appareils. Prenez le réseau principal, ou apportez votre routeur. Il n’a pas besoin d’Internet.</translation>
    </message>
    <message>
        <source>The firewall keeps it out</source>
        <translation>Le pare-feu le bloque</translation>
    </message>
    <message>
        <source>If the address opens in a browser on this computer but on no phone, allow Bingo Desk in this computer&apos;s firewall.</source>
        <translation>Si l’adresse s’ouvre dans un navigateur de cet ordinateur mais sur aucun téléphone, autorisez Bingo Desk dans son pare-feu.</translation>
    </message>
    <message>
        <source>There are too many for the router</source>
        <translation>Ils sont trop nombreux pour le routeur</translation>
    </message>
    <message>
        <source>If only the first phones get in, the Wi-Fi is full. The hotspot of Windows takes 8, and a home router a few dozen. Give the others paper.</source>
        <translation>Si seuls les premiers téléphones entrent, le Wi-Fi est plein. Le point d’accès de Windows en prend 8, et une box quelques dizaines. Donnez du papier aux autres.</translation>
    </message>
    <message>
        <source>Why a phone cannot connect</source>
        <translation>Pourquoi un téléphone ne se connecte pas</translation>
    </message>
    <message>
        <source>Phones…</source>
        <translation>Téléphones…</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PlayPage</name>
    <message>
        <source>By standing</source>
        <translation>Par rang</translation>
    </message>
    <message>
        <source>By joining</source>
        <translation>Par arrivée</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartons</translation>
    </message>
    <message>
        <source>Order of the cards</source>
        <translation>Ordre des cartons</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Tirages</translation>
    </message>
    <message>
        <source>Show all cards</source>
        <translation>Voir tous les cartons</translation>
    </message>
    <message>
        <source>Back to the caller&apos;s page</source>
        <translation>Retour à l’animation</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Tous les cartons</translation>
    </message>
    <message>
        <source>Closest cards  ·  only you see these</source>
        <translation>Les plus proches  ·  visibles de vous seul</translation>
    </message>
    <message>
        <source>By number</source>
        <translation>Par numéro</translation>
    </message>
    <message>
        <source>Nobody plays in this game yet.
Choose Add player to deal a card.</source>
        <translation>Personne ne joue encore dans cette partie.
Choisissez Ajouter un joueur pour donner un carton.</translation>
    </message>
    <message>
        <source>No cards are in play.
You can call all the same, and check a claim by typing its numbers.</source>
        <translation>Aucun carton n’est en jeu.
Vous pouvez tirer quand même, et vérifier une annonce en tapant ses numéros.</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grand</translation>
    </message>
    <message>
        <source>All cards</source>
        <comment>beside Large, so keep it short</comment>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Corriger…</translation>
    </message>
    <message>
        <source>%1, not checked yet  ·  click a card to check it</source>
        <translation>%1, non vérifié  ·  cliquez sur le carton</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PlayedCardsModel</name>
    <message>
        <source>Same as %1</source>
        <translation>Comme %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PlayerDialog</name>
    <message>
        <source>Add player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Add card</source>
        <translation>Ajouter un carton</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>A whole number. The same seed always gives the same card.</source>
        <translation>Un nombre entier. La même graine donne toujours le même carton.</translation>
    </message>
    <message>
        <source>&amp;Random</source>
        <translation>&amp;Au hasard</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Effacer</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message>
        <source>Num&amp;ber or name</source>
        <translation>N&amp;uméro ou nom</translation>
    </message>
    <message>
        <source>R&amp;ule</source>
        <translation>&amp;Règle</translation>
    </message>
    <message>
        <source>&amp;Card</source>
        <translation>&amp;Carton</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Type or paste each row&apos;s numbers, with no blanks.
Space moves on after a single digit.</source>
        <translation>Tapez ou collez les numéros de chaque rangée, sans blancs.
Espace avance après un seul chiffre.</translation>
    </message>
    <message>
        <source>Paste a class l&amp;ist…</source>
        <translation>Coller une &amp;liste de classe…</translation>
    </message>
    <message>
        <source>Give the player a name.</source>
        <translation>Donnez un nom au joueur.</translation>
    </message>
    <message>
        <source>Give the card a number or a name.</source>
        <translation>Donnez au carton un numéro ou un nom.</translation>
    </message>
    <message>
        <source>Dealt unless you type one</source>
        <translation>Au hasard si vide</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Type or paste the numbers.
Space moves on after a single digit.</source>
        <translation>Tapez ou collez les numéros.
Espace avance après un seul chiffre.</translation>
    </message>
    <message>
        <source>Type the deck&apos;s words, with Tab after each.</source>
        <translation>Tapez les mots, avec Tab après chacun.</translation>
    </message>
    <message>
        <source>Add and close</source>
        <translation>Ajouter et fermer</translation>
    </message>
    <message>
        <source>Save would then need a Bingo Desk file.</source>
        <translation>Il faudrait alors un fichier Bingo Desk pour enregistrer.</translation>
    </message>
    <message>
        <source>Insert opens a gap, and Delete closes one.</source>
        <translation>Inser ouvre un vide, et Suppr le referme.</translation>
    </message>
    <message>
        <source>Type or paste the numbers, or a card&apos;s seed.
Space moves on after a single digit.</source>
        <translation>Tapez ou collez les numéros ou une graine.
Espace avance après un seul chiffre.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PlayersPanel</name>
    <message>
        <source>A fresh card for each round</source>
        <translation>Un nouveau carton par manche</translation>
    </message>
    <message>
        <source>Deal all cards again</source>
        <translation>Tout redistribuer</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Noms</translation>
    </message>
    <message>
        <source>Paste or type the names, one a line. Each is printed on its card.</source>
        <translation>Collez ou tapez les noms, un par ligne. Chacun est imprimé sur son carton.</translation>
    </message>
    <message>
        <source>How the rounds will go</source>
        <translation>Déroulement des manches</translation>
    </message>
    <message>
        <source>Names, if you like</source>
        <translation>Noms, si vous voulez</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Change the players</source>
        <translation>Changer les joueurs</translation>
    </message>
    <message>
        <source>Change the rounds</source>
        <translation>Changer les manches</translation>
    </message>
    <message>
        <source>Deal all cards again?</source>
        <translation>Redistribuer tous les cartons&#x202f;?</translation>
    </message>
    <message>
        <source>The cards that you have printed or sent will no longer count. Undo brings them back.</source>
        <translation>Les cartons imprimés ou envoyés ne compteront plus. Annuler les rétablit.</translation>
    </message>
    <message>
        <source>&amp;Deal Again</source>
        <translation>&amp;Redistribuer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s)</source>
        <translation>
            <numerusform>%Ln nom</numerusform>
            <numerusform>%Ln noms</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is there twice, and gets two cards.</source>
        <translation>%1 y figure deux fois, et reçoit deux cartons.</translation>
    </message>
    <message>
        <source>This shows once the list is ready.</source>
        <translation>Cela s’affiche dès que la liste est prête.</translation>
    </message>
    <message>
        <source>Then on to: %1</source>
        <translation>Puis on continue jusqu’à&#x202f;: %1</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Manche %1&#x202f;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln minute</numerusform>
            <numerusform>%Ln minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>About %1 and %2. Shared in %3 of 10 games.</source>
        <translation>Environ %1 et %2. Partagé dans %3 parties sur 10.</translation>
    </message>
    <message>
        <source>The list is short for so many players, so prizes will often be shared. More words would help.</source>
        <translation>La liste est courte pour tant de joueurs, et les lots seront souvent partagés. Plus de mots aideraient.</translation>
    </message>
    <message>
        <source>The times allow %1 seconds for a call. To play other patterns, use Programme.</source>
        <translation>Les durées comptent %1 secondes par tirage. Pour d’autres motifs, utilisez Programme.</translation>
    </message>
    <message>
        <source>The rounds stop earlier, since with this list most games would end in a tie. More words would help.</source>
        <translation>Les manches s’arrêtent plus tôt, car avec cette liste la plupart finiraient à égalité. Plus de mots aideraient.</translation>
    </message>
    <message>
        <source>Play on for two lines</source>
        <translation>Continuer jusqu’à deux lignes</translation>
    </message>
    <message>
        <source>Play on for the whole card</source>
        <translation>Continuer jusqu’au carton plein</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PriceForm</name>
    <message>
        <source>Round each part up to</source>
        <translation>Arrondi supérieur à</translation>
    </message>
    <message>
        <source>Round each part down to</source>
        <translation>Arrondi inférieur à</translation>
    </message>
    <message>
        <source>Before the doors open</source>
        <translation>Avant l’ouverture</translation>
    </message>
    <message>
        <source>Rounding step</source>
        <translation>Pas d’arrondi</translation>
    </message>
    <message>
        <source>C&amp;urrency</source>
        <translation>&amp;Devise</translation>
    </message>
    <message>
        <source>&amp;Price of a book</source>
        <translation>&amp;Prix d’un carnet</translation>
    </message>
    <message>
        <source>Bun&amp;dles</source>
        <translation>&amp;Forfaits</translation>
    </message>
    <message>
        <source>Change in the &amp;tin</source>
        <translation>Fonds de &amp;caisse</translation>
    </message>
    <message>
        <source>&amp;Shared prizes</source>
        <translation>&amp;Lots partagés</translation>
    </message>
    <message>
        <source> books for</source>
        <translation> pour</translation>
    </message>
    <message>
        <source>Price of bundle %1</source>
        <translation>Prix du forfait %1</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facultatif</translation>
    </message>
    <message>
        <source>%1 cost only %2 without that bundle, so it would never be used.</source>
        <translation>%1 ne coûtent que %2 sans ce forfait, qui ne servirait donc jamais.</translation>
    </message>
    <message>
        <source>Paid from the tin: %1.</source>
        <translation>Payés en espèces : %1.</translation>
    </message>
    <message>
        <source>Handed over as things: %1.</source>
        <translation>Remis en nature&#x202f;: %1.</translation>
    </message>
    <message>
        <source>With no price, nothing is taken at the door.</source>
        <translation>Sans prix, rien n’est encaissé à la caisse.</translation>
    </message>
    <message>
        <source>The programme has no prizes yet.</source>
        <translation>Le programme n’a pas encore de lots.</translation>
    </message>
    <message>
        <source>Empty if they are free</source>
        <translation>Vide s’ils sont gratuits</translation>
    </message>
    <message>
        <source>&amp;Price of a card</source>
        <translation>&amp;Prix d’un carton</translation>
    </message>
    <message>
        <source> cards for</source>
        <translation> cartons pour</translation>
    </message>
    <message>
        <source>How many are in bundle %1</source>
        <translation>Quantité du forfait %1</translation>
    </message>
    <message>
        <source>A night with money needs a price for one.</source>
        <translation>Une soirée avec de l’argent demande un prix à l’unité.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PrintDialog</name>
    <message>
        <source>Cards</source>
        <translation>Cartons</translation>
    </message>
    <message>
        <source>A call sheet for this game</source>
        <translation>Une feuille de tirage de cette partie</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facultatif</translation>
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
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>Sav&amp;e as PDF…</source>
        <translation>&amp;Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>The caller&apos;s sheet</source>
        <translation>La feuille de l’animateur</translation>
    </message>
    <message>
        <source>Slips to draw from a hat</source>
        <translation>Des papiers à tirer d’un chapeau</translation>
    </message>
    <message>
        <source>Page </source>
        <translation>Page </translation>
    </message>
    <message>
        <source>Page on show</source>
        <translation>Page affichée</translation>
    </message>
    <message>
        <source>Done: the file has been saved.</source>
        <translation>C’est fait&#x202f;: le fichier est enregistré.</translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation>&amp;Quoi</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titre</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Carnets</translation>
    </message>
    <message>
        <source>Sheet </source>
        <translation>Feuille </translation>
    </message>
    <message>
        <source>Pape&amp;r</source>
        <translation>&amp;Papier</translation>
    </message>
    <message>
        <source>Making the report…</source>
        <translation>Préparation du rapport…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln page</numerusform>
            <numerusform>%Ln pages</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>No printer is set up on this computer</source>
        <translation>Aucune imprimante n’est installée sur cet ordinateur</translation>
    </message>
    <message>
        <source>A PDF can be printed from any other computer, or by a print shop.</source>
        <translation>Un PDF peut être imprimé depuis un autre ordinateur, ou chez un imprimeur.</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>E&amp;nregistrer en PDF…</translation>
    </message>
    <message>
        <source>Nothing was printed</source>
        <translation>Rien n’a été imprimé</translation>
    </message>
    <message>
        <source>the last page is page %1</source>
        <translation>la dernière page est la page %1</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Impression…</translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation>Rien n’a été imprimé.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) were sent to %1</source>
        <translation>
            <numerusform>%Ln page a été envoyée à %1</numerusform>
            <numerusform>%Ln pages ont été envoyées à %1</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is paused</source>
        <translation>«&#x202f;%1&#x202f;» est en pause</translation>
    </message>
    <message>
        <source>The pages wait in its queue, and will print when it is resumed.</source>
        <translation>Les pages attendent dans sa file, et sortiront à la reprise.</translation>
    </message>
    <message>
        <source>Save as &amp;Table…</source>
        <translation>Enregistrer en &amp;tableau…</translation>
    </message>
    <message>
        <source>For G&amp;uests…</source>
        <translation>Pour les in&amp;vités…</translation>
    </message>
    <message>
        <source>The playing order</source>
        <translation>L’ordre des chansons</translation>
    </message>
    <message>
        <source>No file was saved</source>
        <translation>Aucun fichier n’a été enregistré</translation>
    </message>
    <message>
        <source>Design…</source>
        <translation>Modèle…</translation>
    </message>
    <message>
        <source>A sign for phones</source>
        <translation>Une affiche pour les téléphones</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ProgrammeModel</name>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Interval after</source>
        <translation>Entracte</translation>
    </message>
    <message>
        <source>with</source>
        <translation>avec</translation>
    </message>
    <message>
        <source>then</source>
        <translation>puis</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Somme</translation>
    </message>
    <message>
        <source>or share</source>
        <translation>ou part</translation>
    </message>
    <message>
        <source>Thing</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Bonus or snowball</source>
        <translation>Bonus ou cagnotte</translation>
    </message>
    <message>
        <source>For a sum and a thing, put each into its own column.</source>
        <translation>Pour une somme et un objet, mettez chacun dans sa colonne.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ProgrammeTable</name>
    <message>
        <source>Programme</source>
        <translation>Programme</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PullPanel</name>
    <message numerus="yes">
        <source>The other %Ln can stay. This is the shortest list.</source>
        <translation>
            <numerusform>Il en reste %Ln. C’est la liste la plus courte.</numerusform>
            <numerusform>Les %Ln autres peuvent rester. C’est la liste la plus courte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other %1 can stay. A shorter list may exist, but none has fewer than %2.</source>
        <translation>Les %1 autres peuvent rester. Une liste plus courte peut exister, mais aucune de moins de %2.</translation>
    </message>
    <message>
        <source>Taken out of play: %1.</source>
        <translation>Retirés du jeu&#x202f;: %1.</translation>
    </message>
    <message>
        <source>Also cards that can tie</source>
        <translation>Aussi les ex æquo possibles</translation>
    </message>
    <message>
        <source>Only if one holder has both</source>
        <translation>Si même détenteur seulement</translation>
    </message>
    <message>
        <source>Also part cards that are not equivalent, but can win on the same numbers</source>
        <translation>Séparer aussi les cartons non équivalents qui peuvent gagner sur les mêmes numéros</translation>
    </message>
    <message>
        <source>Let cards be alike so long as different people hold them</source>
        <translation>Tolérer des cartons semblables s’ils sont à des personnes différentes</translation>
    </message>
    <message>
        <source>Give just these cards new numbers, to be printed again</source>
        <translation>Donner de nouveaux numéros à ces seuls cartons, à réimprimer</translation>
    </message>
    <message>
        <source>Take these %1 out of play</source>
        <translation>Retirer ces %1 du jeu</translation>
    </message>
    <message>
        <source>Take out of play</source>
        <translation>Retirer du jeu</translation>
    </message>
    <message>
        <source>Put %1 back</source>
        <translation>Remettre %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Remplacer…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>The list, with a picture of each card, to take to the box</source>
        <translation>La liste, avec l’image de chaque carton, pour les chercher dans la boîte</translation>
    </message>
    <message>
        <source>Cards to take out</source>
        <translation>Cartons à retirer</translation>
    </message>
    <message numerus="yes">
        <source>Take out %Ln card(s)</source>
        <translation>
            <numerusform>Retirer %Ln carton</numerusform>
            <numerusform>Retirer %Ln cartons</numerusform>
        </translation>
    </message>
    <message>
        <source>Taken out of play</source>
        <translation>Hors jeu</translation>
    </message>
    <message>
        <source>%1 is like no card that stays, so it could go back.</source>
        <translation>%1 n’est pareil à aucun des cartons qui restent, et pourrait donc revenir.</translation>
    </message>
    <message>
        <source>%1 are like no card that stays, so any one of them could go back.</source>
        <translation>%1 ne sont pareils à aucun des cartons qui restent, donc l’un d’eux, au choix, pourrait revenir.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::QrView</name>
    <message>
        <source>QR code of the address</source>
        <translation>Code QR de l’adresse</translation>
    </message>
</context>
<context>
    <name>bingo::ui::RefundDialog</name>
    <message>
        <source>Refund a sale</source>
        <translation>Rembourser une vente</translation>
    </message>
    <message>
        <source>&amp;Give back</source>
        <translation>&amp;Somme à rendre</translation>
    </message>
    <message>
        <source>B&amp;y</source>
        <translation>&amp;Moyen</translation>
    </message>
    <message>
        <source>Sold: %1.</source>
        <translation>Vendu&#x202f;: %1.</translation>
    </message>
    <message>
        <source>&amp;Refund</source>
        <translation>&amp;Rembourser</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>R&amp;eprendre</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>&amp;Numbers that come back</source>
        <translation>&amp;Numéros rendus</translation>
    </message>
    <message>
        <source>They leave the games that have not begun, and can be sold again.</source>
        <translation>Ils quittent les parties qui n’ont pas commencé, et peuvent être revendus.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ReopenOffer</name>
    <message>
        <source>Reopen</source>
        <translation>Rouvrir</translation>
    </message>
    <message>
        <source>Reopen this game (Shift+F9)</source>
        <translation>Rouvrir cette partie (Maj+F9)</translation>
    </message>
    <message>
        <source>Not taken: game %1 is finished.</source>
        <translation>Refusé&#x202f;: la partie %1 est terminée.</translation>
    </message>
    <message>
        <source>Game %1 is finished.</source>
        <translation>Partie %1 terminée.</translation>
    </message>
    <message>
        <source>Finish game %1</source>
        <translation>Terminer la partie %1</translation>
    </message>
    <message>
        <source>Reopen game %1</source>
        <translation>Rouvrir la partie %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::RepairDialog</name>
    <message>
        <source>&amp;Also mend the other games&apos; cards, under their own patterns</source>
        <translation>&amp;Corriger aussi ceux des autres parties, pour leurs motifs</translation>
    </message>
    <message>
        <source>Replace cards that tie</source>
        <translation>Remplacer les cartons ex æquo</translation>
    </message>
    <message>
        <source>A card that always scores the same as an earlier one gets new numbers and keeps its card number or name.</source>
        <translation>Un carton qui marque toujours comme un précédent reçoit de nouveaux numéros et garde son identifiant.</translation>
    </message>
    <message>
        <source>A card that wins on the same numbers as an earlier one, under any of the ticked patterns, gets new numbers and keeps its card number or name.</source>
        <translation>Un carton qui gagne sur les mêmes numéros qu’un précédent, pour l’un des motifs cochés, reçoit de nouveaux numéros et garde son identifiant.</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>La recherche a été annulée.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Looking for new cards…</source>
        <translation>Recherche de nouveaux cartons…</translation>
    </message>
    <message>
        <source>No card needs replacing in the games that have not begun.</source>
        <translation>Aucun carton n’est à remplacer dans les parties non commencées.</translation>
    </message>
    <message>
        <source>Under the ticked patterns, no card needs replacing in the games that have not begun.</source>
        <translation>Pour les motifs cochés, aucun carton n’est à remplacer dans les parties non commencées.</translation>
    </message>
    <message>
        <source>So only the cards that are equivalent under %1 are replaced.</source>
        <translation>Seuls sont donc remplacés les cartons équivalents pour %1.</translation>
    </message>
    <message>
        <source>Applies to a new game %1.</source>
        <translation>S’applique à une nouvelle partie %1.</translation>
    </message>
    <message>
        <source>Applies to game %1.</source>
        <translation>S’applique à la partie %1.</translation>
    </message>
    <message>
        <source>Applies to games %1.</source>
        <translation>S’applique aux parties %1.</translation>
    </message>
    <message>
        <source>A game that has begun keeps its old cards.</source>
        <translation>Une partie commencée garde ses anciens cartons.</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>Remplacer %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ReplayBar</name>
    <message>
        <source>Replay</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Run through the calls, one by one</source>
        <translation>Rejouer les tirages un à un</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>the replay</comment>
        <translation>Lire</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ReportDialog</name>
    <message>
        <source>Only the results, game by game</source>
        <translation>Les résultats seuls, partie par partie</translation>
    </message>
    <message>
        <source>Equivalent cards</source>
        <translation>Cartons équivalents</translation>
    </message>
    <message>
        <source>In full: each game&apos;s calls, claims and winners</source>
        <translation>Complet&#x202f;: tirages, annonces et gagnants</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>Report of all games</source>
        <translation>Rapport de toutes les parties</translation>
    </message>
    <message>
        <source>In full, for a spreadsheet (CSV)</source>
        <translation>Complet, pour un tableur (CSV)</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Text of the report</source>
        <translation>Texte du rapport</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Exporter le rapport</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Texte (*.txt)</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>En cours…</translation>
    </message>
    <message>
        <source>No game has been played yet.</source>
        <translation>Aucune partie n’a encore été jouée.</translation>
    </message>
    <message>
        <source>…

Copy or export the report to see the rest.</source>
        <translation>…

Copiez ou exportez le rapport pour voir la suite.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ReportPane</name>
    <message>
        <source>Classic report of this text</source>
        <translation>Rapport classique de ce texte</translation>
    </message>
    <message>
        <source>… File &gt; Report as Text has the rest.</source>
        <translation>… La suite est sous Fichier &gt; Rapport en texte.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ReprintDialog</name>
    <message>
        <source>Cards to reprint</source>
        <translation>Cartons à réimprimer</translation>
    </message>
    <message>
        <source>not mended, as %1</source>
        <translation>non corrigé, car %1</translation>
    </message>
    <message>
        <source>Print these…</source>
        <translation>Les imprimer…</translation>
    </message>
    <message>
        <source>Print those of game %1…</source>
        <translation>Imprimer ceux de la partie %1…</translation>
    </message>
    <message>
        <source>They are printed</source>
        <translation>Ils sont imprimés</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) have new numbers, so the printed one(s) are out of date:</source>
        <translation>
            <numerusform>%Ln carton a de nouveaux numéros&#x202f;; la version imprimée est périmée&#x202f;:</numerusform>
            <numerusform>%Ln cartons ont de nouveaux numéros&#x202f;; la version imprimée est périmée&#x202f;:</numerusform>
        </translation>
    </message>
    <message>
        <source>This list stays under Cards &gt; Cards to Reprint until you say that they are printed.</source>
        <translation>Cette liste reste sous Cartons &gt; Cartons à réimprimer tant que vous ne dites pas qu’ils sont imprimés.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ResultBar</name>
    <message>
        <source>Next game</source>
        <translation>Partie suivante</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ResultsPage</name>
    <message>
        <source>Nobody scored in %1 of those.</source>
        <translation>Personne n’a marqué dans %1 d’entre elles.</translation>
    </message>
    <message>
        <source>Most points: %1, by %2.</source>
        <translation>Le plus de points&#x202f;: %1, pour %2.</translation>
    </message>
    <message>
        <source>Click a game to see why it was won.</source>
        <translation>Cliquez sur une partie pour voir comment elle a été gagnée.</translation>
    </message>
    <message>
        <source>No game has been won yet</source>
        <translation>Aucune partie n’a encore été gagnée</translation>
    </message>
    <message>
        <source>A scored game counts once it is finished (F9).</source>
        <translation>Une partie aux points compte une fois terminée (F9).</translation>
    </message>
    <message>
        <source>%1 has won a prize</source>
        <translation>%1 a gagné un lot</translation>
    </message>
    <message>
        <source>%1 share a prize</source>
        <translation>%1 se partagent un lot</translation>
    </message>
    <message numerus="yes">
        <source>%Ln prize(s)</source>
        <translation>
            <numerusform>%Ln lot</numerusform>
            <numerusform>%Ln lots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished game(s)</source>
        <translation>
            <numerusform>%Ln partie terminée</numerusform>
            <numerusform>%Ln parties terminées</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has won %2 of %3</source>
        <translation>%1 a gagné %2 sur %3</translation>
    </message>
    <message>
        <source>%1 have each won %2 of %3</source>
        <translation>%1 ont gagné chacun %2 sur %3</translation>
    </message>
    <message>
        <source>Corrections and claims</source>
        <translation>Corrections et annonces</translation>
    </message>
    <message>
        <source>Games and their winners</source>
        <translation>Les parties et leurs gagnants</translation>
    </message>
    <message>
        <source>Adding up was cancelled</source>
        <translation>Le décompte a été annulé</translation>
    </message>
    <message>
        <source>The games could not be added up</source>
        <translation>Les parties n’ont pas pu être totalisées</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Print or save as PDF…</source>
        <translation>Imprimer ou PDF…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Both tables, ready to paste into a spreadsheet</source>
        <translation>Les deux tableaux, prêts à coller dans un tableur</translation>
    </message>
    <message>
        <source>Adding up the games…</source>
        <translation>Décompte des parties…</translation>
    </message>
    <message>
        <source>The results were not copied</source>
        <translation>Les résultats n’ont pas été copiés</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Copie…</translation>
    </message>
    <message>
        <source>Copied. Paste it into a spreadsheet.</source>
        <translation>Copié. Collez-le dans un tableur.</translation>
    </message>
    <message>
        <source>Save the totals…</source>
        <translation>Totaux en CSV…</translation>
    </message>
    <message>
        <source>Classic report…</source>
        <translation>Rapport classique…</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totaux</translation>
    </message>
    <message>
        <source>Save every game&apos;s rows…</source>
        <translation>Enregistrer les lignes des parties…</translation>
    </message>
    <message>
        <source>A workbook or CSV file with a row for each game and player, to sum or pivot</source>
        <translation>Un classeur ou un fichier CSV avec une ligne par partie et par joueur, à totaliser ou à croiser</translation>
    </message>
    <message>
        <source>A workbook or CSV file with the table of players above</source>
        <translation>Un classeur ou un fichier CSV avec le tableau des joueurs ci-dessus</translation>
    </message>
    <message>
        <source>A prize counts once its claim is checked (F8) and accepted.</source>
        <translation>Un lot compte une fois l’annonce vérifiée (F8) et acceptée.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::RoomPanel</name>
    <message>
        <source>The room sees</source>
        <translation>La salle voit</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Extra interval</source>
        <translation>Pause imprévue</translation>
    </message>
    <message>
        <source>Between timed calls</source>
        <translation>Entre deux tirages auto</translation>
    </message>
    <message>
        <source>%1 away</source>
        <translation>à %1</translation>
    </message>
    <message>
        <source>Cards away</source>
        <translation>Près du but</translation>
    </message>
    <message>
        <source>The next call cannot win it</source>
        <translation>Le prochain tirage ne peut pas gagner</translation>
    </message>
    <message>
        <source>The next call completes no card</source>
        <translation>Le prochain tirage ne complète rien</translation>
    </message>
    <message>
        <source>Any underlined call would win</source>
        <translation>Tout numéro souligné gagnerait</translation>
    </message>
    <message>
        <source>Would win: %1</source>
        <translation>Gagnant avec : %1</translation>
    </message>
    <message>
        <source>Any outlined call would win</source>
        <translation>Tout tirage encadré gagnerait</translation>
    </message>
</context>
<context>
    <name>bingo::ui::RowList</name>
    <message>
        <source>LIVE</source>
        <translation>DIRECT</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>En direct</translation>
    </message>
</context>
<context>
    <name>bingo::ui::RuleBox</name>
    <message>
        <source>Basic: 1 for each line</source>
        <translation>Simple&#x202f;: 1 par ligne</translation>
    </message>
    <message>
        <source>Square: also 1 for each 3×3 block</source>
        <translation>Carré&#x202f;: aussi 1 par bloc 3×3</translation>
    </message>
    <message>
        <source>Diagonal: diagonals give 2</source>
        <translation>Diagonale&#x202f;: les diagonales valent 2</translation>
    </message>
</context>
<context>
    <name>bingo::ui::RulesDialog</name>
    <message>
        <source>Card 1</source>
        <translation>Carton 1</translation>
    </message>
    <message>
        <source>Wins on 3, 5, 68 and 73</source>
        <translation>Gagne sur 3, 5, 68 et 73</translation>
    </message>
    <message>
        <source>Card 2</source>
        <translation>Carton 2</translation>
    </message>
    <message>
        <source>Equivalent to card 1</source>
        <translation>Équivaut au carton 1</translation>
    </message>
    <message>
        <source>Card 3</source>
        <translation>Carton 3</translation>
    </message>
    <message>
        <source>Not equivalent: it needs 71</source>
        <translation>Pas équivalent&#x202f;: il lui faut le 71</translation>
    </message>
    <message>
        <source>Rules and equivalence</source>
        <translation>Règles et équivalence</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Sujets</translation>
    </message>
    <message>
        <source>Here is one card after the calls 1 to 15, under each rule.

Basic gives a point for every complete row, column and long diagonal. Square adds a point for every complete 3×3 block, overlapping or not: each has a solid green cell in its middle. Diagonal makes each diagonal worth two.

Each player keeps their own rule. The highest score wins, and a tie goes to whoever joined first.</source>
        <translation>Voici un carton après les tirages 1 à 15, selon chaque règle.

Simple donne un point par rangée, colonne et grande diagonale complète. Carré ajoute un point par bloc 3×3 complet, même superposé&#x202f;: chacun a une case vert vif en son centre. Diagonale fait valoir deux points à chaque diagonale.

Chaque joueur garde sa règle. Le meilleur score gagne, et l’égalité profite au premier inscrit.</translation>
    </message>
    <message>
        <source>Scored games</source>
        <translation>Parties aux points</translation>
    </message>
    <message>
        <source>Here is one card after the same six calls, under three patterns.

A pattern has one or more winning shapes: any line has twelve. A card is “2 away” when its closest shape lacks two numbers. A free cell counts as called.

The first call that completes a card decides the game, and all cards that it completes share the win. Once you accept claims, those cards are the result.</source>
        <translation>Voici un carton après les six mêmes tirages, pour trois motifs.

Un motif a une ou plusieurs formes gagnantes&#x202f;: une ligne au choix en a douze. Un carton est «&#x202f;à 2&#x202f;» quand il manque deux numéros à sa forme la plus proche. Une case libre compte comme sortie.

Le premier tirage qui complète un carton décide de la partie, et tous les cartons qu’il complète se partagent le gain. Dès que vous acceptez des annonces, ces cartons font le résultat.</translation>
    </message>
    <message>
        <source>Pattern games</source>
        <translation>Parties à motif</translation>
    </message>
    <message>
        <source>Two cards are equivalent when no calls could ever tell them apart. Under four corners, cards 1 and 2 need the same four numbers, so their holders would always have to share the prize.

Under a pattern of many shapes, cards may merely have one set of numbers in common: they tie when those come first. In a scored game, equivalent cards have the same score after any calls.</source>
        <translation>Deux cartons sont équivalents quand aucun tirage ne peut les départager. Pour quatre coins, les cartons 1 et 2 demandent les quatre mêmes numéros&#x202f;: leurs détenteurs partageraient toujours le lot.

Pour un motif à plusieurs formes, des cartons peuvent n’avoir qu’une série de numéros en commun&#x202f;: ils sont ex æquo quand elle sort en premier. Dans une partie aux points, des cartons équivalents ont toujours le même score.</translation>
    </message>
    <message>
        <source>Equivalence</source>
        <translation>Équivalence</translation>
    </message>
</context>
<context>
    <name>bingo::ui::SaleBar</name>
    <message>
        <source>None left</source>
        <translation>Épuisé</translation>
    </message>
    <message>
        <source>&amp;Name (optional)</source>
        <translation>Nom (facultat&amp;if)</translation>
    </message>
    <message>
        <source>&amp;Books</source>
        <translation>Car&amp;nets</translation>
    </message>
    <message>
        <source>N&amp;umbers</source>
        <translation>N&amp;uméros</translation>
    </message>
    <message>
        <source>&amp;Paid by</source>
        <translation>Paie&amp;ment</translation>
    </message>
    <message>
        <source>New buyer a&amp;lso plays game %1</source>
        <translation>&amp;Le nouvel acheteur joue aussi la %1</translation>
    </message>
    <message>
        <source>Hand out</source>
        <translation>Remettre</translation>
    </message>
    <message>
        <source>Every book has been sold. You can add more books.</source>
        <translation>Tous les carnets sont vendus. Vous pouvez en ajouter.</translation>
    </message>
    <message>
        <source>“%1” is in the field for the name. Tab goes on to the count; for a table, type Table %1.</source>
        <translation>«&#x202f;%1&#x202f;» est dans le champ du nom. Tab passe à la quantité&#x202f;; pour une table, tapez Table %1.</translation>
    </message>
    <message>
        <source>“%1” looks like a ball, so nothing was sold or called. Balls are called on the Play page (Ctrl+1).</source>
        <translation>«&#x202f;%1&#x202f;» ressemble à une boule&#x202f;: rien n’a été vendu ni tiré. Les boules se tirent sur la page Jeu (Ctrl+1).</translation>
    </message>
    <message>
        <source>Sell %1?</source>
        <translation>Vendre %1&#x202f;?</translation>
    </message>
    <message>
        <source>&amp;Sell</source>
        <translation>&amp;Vendre</translation>
    </message>
    <message>
        <source>No game is still to come, so the buyer would play in none.</source>
        <translation>Il ne reste aucune partie&#x202f;: l’acheteur ne jouerait pas.</translation>
    </message>
    <message>
        <source>Sell %1</source>
        <translation>Vente : %1</translation>
    </message>
    <message>
        <source>Take %1, and hand over %2.</source>
        <translation>Encaissez %1. À remettre : %2.</translation>
    </message>
    <message>
        <source>Hand over %1.</source>
        <translation>À remettre : %1.</translation>
    </message>
    <message>
        <source>Play starts with the next game.</source>
        <translation>Joue dès la prochaine partie.</translation>
    </message>
    <message>
        <source>Pr&amp;ice</source>
        <translation>Pri&amp;x</translation>
    </message>
    <message>
        <source>Car&amp;ds</source>
        <translation>C&amp;artons</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Vendre</translation>
    </message>
    <message>
        <source>Type the numbers that are printed on them, such as 4 or 4-6, 9.</source>
        <translation>Tapez les numéros imprimés dessus, comme 4 ou 4-6, 9.</translation>
    </message>
    <message>
        <source>Enter sells the next that are unsold. Each sale is saved at once.</source>
        <translation>Entrée vend les suivants non vendus. Chaque vente est aussitôt enregistrée.</translation>
    </message>
    <message>
        <source>Enter hands out the next ones. Each entry is saved at once.</source>
        <translation>Entrée remet les suivants. Chaque saisie est aussitôt enregistrée.</translation>
    </message>
    <message>
        <source>Every card has been sold. The Cards menu can add more.</source>
        <translation>Tous les cartons sont vendus. Le menu Cartons peut en ajouter.</translation>
    </message>
    <message>
        <source>That is more than are left: %1.</source>
        <translation>Il n’y en a plus autant. Il reste %1.</translation>
    </message>
    <message>
        <source>The price is empty. For a free one, type 0.</source>
        <translation>Le prix est vide. Si c’est gratuit, tapez 0.</translation>
    </message>
    <message>
        <source>So far all have been in play. From the next game on, only those that are sold here will be.</source>
        <translation>Jusqu’ici tous étaient en jeu. Dès la prochaine partie, seuls ceux vendus ici le seront.</translation>
    </message>
    <message>
        <source>What it sold would count as unsold, and its money would leave the accounts.</source>
        <translation>Ce qui a été vendu redeviendrait invendu, et son argent sortirait des comptes.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::SalesModel</name>
    <message>
        <source>Time</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Payé</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Joue</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>refunded %1</source>
        <translation>remboursé %1</translation>
    </message>
    <message>
        <source>given back</source>
        <translation>rendu</translation>
    </message>
    <message>
        <source>left</source>
        <translation>parti</translation>
    </message>
    <message>
        <source>left after game %1</source>
        <translation>parti après la %1</translation>
    </message>
    <message>
        <source>no game</source>
        <translation>aucune partie</translation>
    </message>
    <message>
        <source>game %1</source>
        <translation>partie %1</translation>
    </message>
    <message>
        <source>games %1</source>
        <translation>parties %1</translation>
    </message>
    <message>
        <source>all games</source>
        <translation>toutes les parties</translation>
    </message>
    <message>
        <source>from game %1</source>
        <translation>dès la partie %1</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Numéros</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ScopePicker</name>
    <message>
        <source>Applies t&amp;o</source>
        <translation>&amp;S’applique à</translation>
    </message>
    <message>
        <source>%1, which is finished</source>
        <translation>%1, qui est terminée</translation>
    </message>
    <message>
        <source>%1, even those that are finished</source>
        <translation>%1, même les terminées</translation>
    </message>
    <message>
        <source>%1, which is running</source>
        <translation>%1, qui est en cours</translation>
    </message>
    <message>
        <source>%1 (running: %2)</source>
        <translation>%1 (en cours&#x202f;: %2)</translation>
    </message>
    <message>
        <source>Done for game %1. The game on show is as it was.</source>
        <translation>Fait pour la partie %1. Celle affichée ne change pas.</translation>
    </message>
    <message>
        <source>Done for games %1. The game on show is as it was.</source>
        <translation>Fait pour les parties %1. Celle affichée ne change pas.</translation>
    </message>
    <message>
        <source>The changed card applies t&amp;o</source>
        <translation>Le carton modifié &amp;vaut pour</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ScreenActions</name>
    <message>
        <source>&amp;Welcome</source>
        <translation>&amp;Accueil</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Interval</source>
        <translation>&amp;Entracte</translation>
    </message>
    <message>
        <source>Good&amp;bye</source>
        <translation>Au &amp;revoir</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ScreenWaker</name>
    <message>
        <source>The flashboard is on show</source>
        <translation>Le tableau est affiché</translation>
    </message>
</context>
<context>
    <name>bingo::ui::SeatsModel</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Joue</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Téléphone</translation>
    </message>
    <message>
        <source>False claims</source>
        <translation>Fausses annonces</translation>
    </message>
    <message>
        <source>from game %1</source>
        <translation>dès la partie %1</translation>
    </message>
    <message>
        <source>no game</source>
        <translation>aucune partie</translation>
    </message>
    <message>
        <source>now</source>
        <translation>maintenant</translation>
    </message>
    <message>
        <source>now, with card %1</source>
        <translation>maintenant, carton %1</translation>
    </message>
    <message>
        <source>muted</source>
        <translation>muet</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>retiré</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>annulé</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>connecté</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>non connecté</translation>
    </message>
    <message>
        <source>open on %1 phones</source>
        <translation>ouvert sur %1 téléphones</translation>
    </message>
</context>
<context>
    <name>bingo::ui::SeatsPanel</name>
    <message>
        <source>Players with phones</source>
        <translation>Joueurs sur téléphone</translation>
    </message>
    <message>
        <source>A muted phone keeps its cards, but its Bingo! button does nothing.</source>
        <translation>Un téléphone muet garde ses cartons, mais son bouton Bingo&#xa0;! ne fait rien.</translation>
    </message>
    <message>
        <source>Whoever scans this gets the cards of %1. Show it to that player alone.</source>
        <translation>Qui scanne ceci reçoit les cartons de %1. Ne le montrez qu’à cette personne.</translation>
    </message>
    <message>
        <source>Show their link…</source>
        <translation>Voir son lien…</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Rendre la voix</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Rendre muet</translation>
    </message>
    <message>
        <source>Let back in</source>
        <translation>Réadmettre</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Ends its link. To keep the player from joining again, close joining too.</source>
        <translation>Met fin à son lien. Pour éviter une nouvelle inscription, fermez aussi les inscriptions.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::SeedDialog</name>
    <message>
        <source>Shift</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Random number</source>
        <translation>Nombre aléatoire</translation>
    </message>
    <message>
        <source>What moves</source>
        <translation>Ce qui bouge</translation>
    </message>
    <message>
        <source>How this card comes from its seed</source>
        <translation>De la graine à ce carton</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Précédent</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Suivant</translation>
    </message>
    <message>
        <source>The card of %1 has the seed %2. The seed gives 50 random numbers, as rand() does in Microsoft&apos;s C library, and each of them shifts one line.</source>
        <translation>Le carton de %1 a la graine %2. Elle donne 50 nombres aléatoires, comme rand() dans la bibliothèque C de Microsoft, et chacun décale une rangée.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Row %1, to the right</source>
        <translation>Ligne %1, vers la droite</translation>
    </message>
    <message>
        <source>Column %1, down</source>
        <translation>Colonne %1, vers le bas</translation>
    </message>
    <message>
        <source>Every card starts with 1 to 25, row by row.</source>
        <translation>Tout carton part de 1 à 25, ligne par ligne.</translation>
    </message>
    <message>
        <source>%1 divided by 5 leaves %2. So row %3 moves one cell to the right, and its last number comes round to the front.</source>
        <translation>%1 divisé par 5 laisse %2. La ligne %3 avance donc d’une case vers la droite, et son dernier numéro revient au début.</translation>
    </message>
    <message>
        <source>%1 divided by 5 leaves %2. So column %3 moves one cell down, and its last number comes round to the top.</source>
        <translation>%1 divisé par 5 laisse %2. La colonne %3 descend donc d’une case, et son dernier numéro revient en haut.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::SeedField</name>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>A seed is a whole number from −2147483648 to 4294967295.</source>
        <translation>Une graine est un entier de −2147483648 à 4294967295.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ShapeGrid</name>
    <message>
        <source>Pattern cells</source>
        <translation>Cases du motif</translation>
    </message>
    <message>
        <source>Row %1, column %2: in the pattern</source>
        <translation>Rangée %1, colonne %2&#x202f;: dans le motif</translation>
    </message>
    <message>
        <source>Row %1, column %2: not in the pattern</source>
        <translation>Rangée %1, colonne %2&#x202f;: hors du motif</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ShapeStrip</name>
    <message>
        <source>Shapes</source>
        <translation>Formes</translation>
    </message>
    <message>
        <source>From row %1, column %2 to row %3, column %4</source>
        <translation>De la rangée %1, colonne %2 à la rangée %3, colonne %4</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ShoutNotice</name>
    <message>
        <source>Go to the claim</source>
        <translation>Aller à l’annonce</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ShoutQueue</name>
    <message>
        <source>Bingo! from phones</source>
        <translation>Bingo&#xa0;! des téléphones</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Mute, remove or dismiss</source>
        <translation>Faire taire, retirer ou écarter</translation>
    </message>
    <message>
        <source>&amp;Mute the Phone of %1</source>
        <translation>&amp;Faire taire le téléphone de %1</translation>
    </message>
    <message>
        <source>&amp;Remove the Phone of %1</source>
        <translation>&amp;Retirer le téléphone de %1</translation>
    </message>
    <message>
        <source>&amp;Dismiss This Claim</source>
        <translation>Écarter cette &amp;annonce</translation>
    </message>
    <message>
        <source>Dismiss the claim of %1</source>
        <translation>Écarter l’annonce de %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more after these</source>
        <translation>
            <numerusform>%Ln autre ensuite</numerusform>
            <numerusform>%Ln autres ensuite</numerusform>
        </translation>
    </message>
    <message>
        <source>Needs %1 more</source>
        <translation>Il en manque %1</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
</context>
<context>
    <name>bingo::ui::SourcePane</name>
    <message>
        <source>Na&amp;me this series, to tell it from others:</source>
        <translation>&amp;Nommer cette série&#x202f;:</translation>
    </message>
    <message>
        <source>Files and sheets to import</source>
        <translation>Fichiers et feuilles à importer</translation>
    </message>
    <message>
        <source>Series name</source>
        <translation>Nom de la série</translation>
    </message>
    <message>
        <source>Write “%1” on these cards. Their holders will have to say it with the number.</source>
        <translation>Écrivez «&#x202f;%1&#x202f;» sur ces cartons. Leurs détenteurs devront le dire avec le numéro.</translation>
    </message>
    <message>
        <source>Corrected for this import. The file itself stays as it is.</source>
        <translation>Corrigé pour cet import. Le fichier lui-même ne change pas.</translation>
    </message>
    <message>
        <source>90-ball ticket</source>
        <translation>Carton à 90 boules</translation>
    </message>
    <message>
        <source>Pick Its &amp;Label</source>
        <translation>Choisir &amp;le numéro</translation>
    </message>
    <message>
        <source>&amp;No Labels</source>
        <translation>Sa&amp;ns numéro</translation>
    </message>
    <message>
        <source>Corre&amp;ct cells</source>
        <translation>&amp;Corriger</translation>
    </message>
    <message>
        <source>The rows and columns of a card</source>
        <translation>Les lignes et les colonnes d’un carton</translation>
    </message>
    <message>
        <source>Then click the card&apos;s number or name</source>
        <translation>Cliquez ensuite sur le numéro ou le nom du carton</translation>
    </message>
    <message>
        <source>The cards are numbered in their order</source>
        <translation>Les cartons sont numérotés dans l’ordre</translation>
    </message>
    <message>
        <source>Shows the cells as they were read, so that a slip can be corrected</source>
        <translation>Montre les cellules telles qu’elles ont été lues, pour corriger une erreur</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Trouvé&#x202f;: %1</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>Toute taille</translation>
    </message>
    <message>
        <source>If the cards are not marked as they should be, click one card. The others are found by it.</source>
        <translation>Si les cartons ne sont pas bien marqués, cliquez sur l’un d’eux. Les autres seront trouvés.</translation>
    </message>
    <message>
        <source>Double-click a cell to correct it.</source>
        <translation>Double-cliquez sur une cellule pour la corriger.</translation>
    </message>
    <message>
        <source>If the cards are not outlined as they should be, drag over the cells of one. Double-click a cell to correct it.</source>
        <translation>Si les cartons ne sont pas bien encadrés, sélectionnez les cases de l’un d’eux. Un double-clic corrige une cellule.</translation>
    </message>
    <message>
        <source>The gold card is called “%1”. If that is not its number or name, click the right one.</source>
        <translation>Le carton doré s’appelle «&#x202f;%1&#x202f;». Si ce n’est pas son numéro ou son nom, cliquez sur le bon.</translation>
    </message>
    <message>
        <source>Now click the number or name of the gold card, if it has one.</source>
        <translation>Cliquez maintenant sur le numéro ou le nom du carton doré, s’il en a un.</translation>
    </message>
    <message>
        <source>Click one card, and the others are found by it.</source>
        <translation>Cliquez sur un carton, et les autres seront trouvés.</translation>
    </message>
    <message>
        <source>Drag a box round the cells of one card, and the others are found by it.</source>
        <translation>Tracez un cadre autour des cases d’un carton, et les autres seront trouvés.</translation>
    </message>
    <message>
        <source>If the cards are not outlined as they should be, drag a box round the cells of one.</source>
        <translation>Si les cartons ne sont pas bien encadrés, tracez un cadre autour des cases de l’un d’eux.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Défaire</translation>
    </message>
    <message>
        <source>That is not the number or name of the card in the box. Click its own.</source>
        <translation>Ce n’est ni le numéro ni le nom du carton encadré. Cliquez sur le sien.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::Speaker</name>
    <message>
        <source>The voice did not finish. Check the speakers.</source>
        <translation>La voix n’a pas terminé. Vérifiez les haut-parleurs.</translation>
    </message>
    <message>
        <source>No sound came. Check that this computer has speakers, and that they are switched on.</source>
        <translation>Aucun son n’est sorti. Vérifiez que cet ordinateur a des haut-parleurs et qu’ils sont allumés.</translation>
    </message>
    <message>
        <source>No speech engine is installed. On Debian, install the package qt6-speech-flite-plugin.</source>
        <extracomment>Flite speaks only English. Other languages need qt6-speech-speechd-plugin and speech-dispatcher-espeak-ng.</extracomment>
        <translation>Aucune voix française n’est installée. Sous Debian, installez les paquets qt6-speech-speechd-plugin, speech-dispatcher et speech-dispatcher-espeak-ng.</translation>
    </message>
    <message>
        <source>The speech engine does not work: %1</source>
        <translation>Le moteur vocal ne fonctionne pas&#x202f;: %1</translation>
    </message>
    <message>
        <source>This copy of Bingo Desk was built without Qt TextToSpeech.</source>
        <translation>Cette copie de Bingo Desk a été compilée sans Qt TextToSpeech.</translation>
    </message>
    <message>
        <source>Windows has no English voice. Add one in its Settings, under Time and language, Speech.</source>
        <extracomment>&quot;English&quot; stands for the language of the window.</extracomment>
        <translation>Windows n’a pas de voix française. Ajoutez-en une dans ses Paramètres, sous Heure et langue, Voix.</translation>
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
        <translation>%1 formes sont complètes</translation>
    </message>
    <message>
        <source>Complete with  %1</source>
        <translation>Complet avec  %1</translation>
    </message>
    <message>
        <source>Needs  %1</source>
        <translation>Il manque  %1</translation>
    </message>
    <message>
        <source>Closest shape needs  %1</source>
        <translation>À la forme la plus proche, il manque  %1</translation>
    </message>
    <message>
        <source>Needs any %1 more</source>
        <translation>Il en manque %1, au choix</translation>
    </message>
    <message>
        <source>Show the winner</source>
        <translation>Voir le gagnant</translation>
    </message>
    <message>
        <source>Show the leader</source>
        <translation>Voir le premier</translation>
    </message>
    <message>
        <source>How this card comes from its seed</source>
        <translation>De la graine à ce carton</translation>
    </message>
</context>
<context>
    <name>bingo::ui::StandingsModel</name>
    <message>
        <source>call %1</source>
        <translation>tirage %1</translation>
    </message>
    <message>
        <source>%1 away</source>
        <translation>à %1</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>refusé</translation>
    </message>
</context>
<context>
    <name>bingo::ui::StatusDisplay</name>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Tout voir</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>The file was read, with warnings</source>
        <translation>Le fichier a été lu, avec des avertissements</translation>
    </message>
    <message>
        <source>Bingo Desk was busy, so what you typed or clicked meanwhile was not taken. Please do it again.</source>
        <translation>Bingo Desk était occupé&#x202f;: ce que vous avez tapé ou cliqué entre-temps n’a pas été pris en compte. Veuillez recommencer.</translation>
    </message>
    <message>
        <source>Game %1 is finished. Reopen it (Shift+F9) to change it.</source>
        <translation>La partie %1 est terminée. Rouvrez-la (Maj+F9) pour la modifier.</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Rien n’a été modifié</translation>
    </message>
    <message>
        <source>%1 of %2 called</source>
        <translation>Tirés&#x202f;: %1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln joueur</numerusform>
            <numerusform>%Ln joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 sold</source>
        <translation>Vendus&#x202f;: %1 sur %2</translation>
    </message>
    <message>
        <source>%1 of %2 in play</source>
        <translation>%1 sur %2 en jeu</translation>
    </message>
    <message>
        <source>NOT SAVED</source>
        <translation>NON ENREGISTRÉ</translation>
    </message>
    <message>
        <source>Only for viewing</source>
        <translation>Consultation seule</translation>
    </message>
    <message>
        <source>You can view this file, as it was when you opened it, but not change it, because %1.</source>
        <translation>Vous pouvez consulter ce fichier tel qu’il était à l’ouverture, mais pas le modifier, car %1.</translation>
    </message>
    <message>
        <source>This file is NOT being saved: %1. You can play on, but save it elsewhere before you close it.</source>
        <translation>Ce fichier N’EST PAS enregistré&#x202f;: %1. Vous pouvez continuer à jouer, mais enregistrez-le ailleurs avant de le fermer.</translation>
    </message>
    <message>
        <source>%1 warnings. %2</source>
        <translation>%1 avertissements. %2</translation>
    </message>
    <message>
        <source>Load it</source>
        <translation>Le charger</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Garder le mien</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>Un autre programme a modifié «&#x202f;%1&#x202f;».</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Loading it replaces your own changes, which Undo brings back.</source>
        <translation>Un autre programme a modifié «&#x202f;%1&#x202f;». Le charger remplace vos modifications, qu’Annuler rétablit.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TextKeeper</name>
    <message>
        <source>“%1” was not saved</source>
        <translation>«&#x202f;%1&#x202f;» n’a pas été enregistré</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Enregistrement…</translation>
    </message>
    <message>
        <source>the file is read-only; use Save As</source>
        <translation>le fichier est en lecture seule&#x202f;; utilisez Enregistrer sous</translation>
    </message>
    <message>
        <source>Save “%1”</source>
        <translation>Enregistrer «&#x202f;%1&#x202f;»</translation>
    </message>
    <message>
        <source>A text file keeps no ticks. To keep them, use Save As and a name that ends in .bingo.</source>
        <translation>Un fichier texte ne garde pas les coches. Pour cela&#x202f;: Enregistrer sous, avec un nom en .bingo.</translation>
    </message>
    <message>
        <source>Go on in a Bingo Desk file</source>
        <translation>Continuer dans un fichier Bingo Desk</translation>
    </message>
    <message>
        <source>“%1” could not be read</source>
        <translation>«&#x202f;%1&#x202f;» n’a pas pu être lu</translation>
    </message>
    <message>
        <source>it has become too large to edit; open it again</source>
        <translation>il est devenu trop gros pour être modifié&#x202f;; rouvrez-le</translation>
    </message>
    <message>
        <source>Reading “%1”…</source>
        <translation>Lecture de «&#x202f;%1&#x202f;»…</translation>
    </message>
    <message>
        <source>Load the changed “%1”</source>
        <translation>Charger «&#x202f;%1&#x202f;» modifié</translation>
    </message>
    <message>
        <source>Read “%1”</source>
        <translation>Lire «&#x202f;%1&#x202f;»</translation>
    </message>
    <message>
        <source>Pass over the changed “%1”</source>
        <translation>Ignorer «&#x202f;%1&#x202f;» modifié</translation>
    </message>
    <message>
        <source>The text has a mistake</source>
        <translation>Le texte contient une erreur</translation>
    </message>
    <message>
        <source>It is marked on the Text page. No program can read “%1” until it is mended.</source>
        <translation>Elle est marquée sur la page Texte. Aucun programme ne pourra lire «&#x202f;%1&#x202f;» avant sa correction.</translation>
    </message>
    <message>
        <source>&amp;Save It Anyway</source>
        <translation>&amp;Enregistrer quand même</translation>
    </message>
    <message>
        <source>The text would leave out:</source>
        <translation>Le texte omettrait&#x202f;:</translation>
    </message>
    <message>
        <source>“%1” cannot hold all of this</source>
        <translation>«&#x202f;%1&#x202f;» ne peut pas tout contenir</translation>
    </message>
    <message>
        <source>A Bingo Desk file holds everything.</source>
        <translation>Un fichier Bingo Desk contient tout.</translation>
    </message>
    <message>
        <source>Save as a &amp;Bingo Desk File…</source>
        <translation>Enregistrer en fichier &amp;Bingo Desk…</translation>
    </message>
    <message>
        <source>Save the &amp;Text Anyway</source>
        <translation>Enregistrer le &amp;texte quand même</translation>
    </message>
    <message>
        <source>Another program has changed “%1”</source>
        <translation>Un autre programme a modifié «&#x202f;%1&#x202f;»</translation>
    </message>
    <message>
        <source>Saving would write over that change. To keep both, use Save As.</source>
        <translation>Enregistrer écraserait cette modification. Pour garder les deux, utilisez Enregistrer sous.</translation>
    </message>
    <message>
        <source>&amp;Write Over It</source>
        <translation>É&amp;craser</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copie)</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TextPage</name>
    <message>
        <source>Go there</source>
        <translation>Y aller</translation>
    </message>
    <message>
        <source>The text of the file</source>
        <translation>Le texte du fichier</translation>
    </message>
    <message>
        <source>Compare with an output…</source>
        <translation>Comparer avec une sortie…</translation>
    </message>
    <message>
        <source>the text would be too large to edit here</source>
        <translation>le texte serait trop long pour être modifié ici</translation>
    </message>
    <message>
        <source>Edit line %1</source>
        <translation>Modifier la ligne %1</translation>
    </message>
    <message>
        <source>Only a script or a stack has a text.</source>
        <translation>Seuls un script ou une pile ont un texte.</translation>
    </message>
    <message>
        <source>This text is too large to edit here. You can change its cards and calls on the other pages, and save it.</source>
        <translation>Ce texte est trop long pour être modifié ici. Vous pouvez changer ses cartons et ses tirages sur les autres pages, puis l’enregistrer.</translation>
    </message>
    <message>
        <source>Undo that change, and the text comes back.</source>
        <translation>Annulez cette modification, et le texte revient.</translation>
    </message>
    <message>
        <source>The cards and the report stay as they last were.</source>
        <translation>Les cartons et le rapport restent comme ils étaient.</translation>
    </message>
    <message>
        <source>The text leaves out %1.</source>
        <translation>Le texte omet %1.</translation>
    </message>
    <message>
        <source>A player is a rule (B for Basic, M for Square, D for Diagonal), a name and a seed: B Linda 5. A game is G and its calls: G 1 2 3.</source>
        <translation>Un joueur, c’est une règle (B pour Simple, M pour Carré, D pour Diagonale), un nom et une graine&#x202f;: B Linda 5. Une partie, c’est G et ses tirages&#x202f;: G 1 2 3.</translation>
    </message>
    <message>
        <source>A game is a pattern in five lines of X and _, the number of its cards, and five lines for each card.</source>
        <translation>Une partie, c’est un motif en cinq lignes de X et de _, le nombre de ses cartons, puis cinq lignes par carton.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TimedCalling</name>
    <message>
        <source>&amp;Timed Calling</source>
        <translation>Tirage auto&amp;matique</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TonightPanel</name>
    <message>
        <source>Other income and costs</source>
        <translation>Autres recettes et dépenses</translation>
    </message>
    <message>
        <source>Cash prizes</source>
        <translation>Lots en argent</translation>
    </message>
    <message>
        <source>Raised</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Cash in the tin now</source>
        <translation>En caisse</translation>
    </message>
    <message>
        <source>Treasurer&apos;s report…</source>
        <translation>Rapport du trésorier…</translation>
    </message>
    <message>
        <source>Those that have been paid, and those that are still to be won</source>
        <translation>Ceux qui sont payés, et ceux qui restent à gagner</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Ce soir</translation>
    </message>
    <message>
        <source>Add more books…</source>
        <translation>Ajouter des carnets…</translation>
    </message>
    <message>
        <source>Before the night</source>
        <translation>Avant la soirée</translation>
    </message>
    <message>
        <source>Prices…</source>
        <translation>Tarifs…</translation>
    </message>
    <message>
        <source>Print books…</source>
        <translation>Imprimer les carnets…</translation>
    </message>
    <message>
        <source>Advance sales…</source>
        <translation>Préventes…</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>handed out</source>
        <translation>remis</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ToolBar</name>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TreasurerDialog</name>
    <message>
        <source>Money out</source>
        <translation>Dépense</translation>
    </message>
    <message>
        <source>Money in</source>
        <translation>Rentrée</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Treasurer&apos;s report</source>
        <translation>Rapport du trésorier</translation>
    </message>
    <message>
        <source>What the night raised</source>
        <translation>Ce que la soirée a rapporté</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Espèces</translation>
    </message>
    <message>
        <source>Payouts</source>
        <translation>Lots remis</translation>
    </message>
    <message>
        <source>&amp;Print or save as PDF…</source>
        <translation>&amp;Imprimer ou PDF…</translation>
    </message>
    <message>
        <source>Cost or income</source>
        <translation>Dépense ou rentrée</translation>
    </message>
    <message>
        <source>What it was for</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Montant</translation>
    </message>
    <message>
        <source>Paid by</source>
        <translation>Paiement</translation>
    </message>
    <message>
        <source>Removes the cost or income that is selected above</source>
        <translation>Retire la dépense ou la rentrée choisie ci-dessus</translation>
    </message>
    <message>
        <source>What for, such as hall hire</source>
        <translation>Objet, p. ex. location de salle</translation>
    </message>
    <message>
        <source>What brought it in, such as a raffle</source>
        <translation>D’où cela vient, comme une tombola</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>Add a cost: %1</source>
        <translation>Ajouter une dépense&#x202f;: %1</translation>
    </message>
    <message>
        <source>Add income: %1</source>
        <translation>Ajouter une rentrée&#x202f;: %1</translation>
    </message>
    <message>
        <source>Remove “%1” from the accounts</source>
        <translation>Retirer «&#x202f;%1&#x202f;» des comptes</translation>
    </message>
    <message>
        <source>Cash co&amp;unted</source>
        <translation>Espèces &amp;comptées</translation>
    </message>
    <message>
        <source>Count the cash: %1</source>
        <translation>Compter les espèces&#x202f;: %1</translation>
    </message>
    <message>
        <source>Clear the count of the cash</source>
        <translation>Effacer le comptage des espèces</translation>
    </message>
    <message>
        <source>&amp;Save as Table…</source>
        <translation>Enregistrer en &amp;tableau…</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TreeView</name>
    <message>
        <source>The start of the file</source>
        <translation>Le début du fichier</translation>
    </message>
    <message>
        <source>Card %1</source>
        <translation>Carton %1</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ignoré</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TwinNotice</name>
    <message>
        <source>%1 has been added.</source>
        <translation>%1 a été ajouté.</translation>
    </message>
    <message>
        <source>%1 is equivalent to %2 (%3).</source>
        <translation>%1 équivaut à %2 (%3).</translation>
    </message>
    <message>
        <source>This card is equivalent to %1 (%2).</source>
        <translation>Ce carton équivaut à %1 (%2).</translation>
    </message>
    <message>
        <source>the very same numbers</source>
        <translation>exactement les mêmes numéros</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TypedWorkGuard</name>
    <message>
        <source>Discard what you have entered?</source>
        <translation>Abandonner votre saisie&#x202f;?</translation>
    </message>
    <message>
        <source>It has not been applied yet.</source>
        <translation>Elle n’a pas encore été appliquée.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>Ne &amp;pas garder</translation>
    </message>
    <message>
        <source>&amp;Keep Editing</source>
        <translation>&amp;Continuer la saisie</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ViewActions</name>
    <message>
        <source>&amp;Larger Cards</source>
        <translation>Cartons plus &amp;grands</translation>
    </message>
    <message>
        <source>&amp;Smaller Cards</source>
        <translation>Cartons &amp;plus petits</translation>
    </message>
    <message>
        <source>&amp;Usual Size</source>
        <translation>&amp;Taille normale</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Comme le &amp;système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>Cl&amp;air</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>T&amp;hème</translation>
    </message>
    <message>
        <source>&amp;Job</source>
        <translation>&amp;Usage</translation>
    </message>
    <message>
        <source>Show the tools for: %1</source>
        <translation>Afficher les outils pour&#x202f;: %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::VoiceDialog</name>
    <message>
        <source>Voice</source>
        <translation>Voix</translation>
    </message>
    <message>
        <source>Speak the &amp;calls</source>
        <translation>&amp;Dire les tirages</translation>
    </message>
    <message>
        <source>&amp;Repeat the number digit by digit</source>
        <translation>&amp;Répéter le numéro chiffre par chiffre</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Essayer</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>&amp;Voice</source>
        <translation>&amp;Voix</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>Vi&amp;tesse</translation>
    </message>
    <message>
        <source>Speaking…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>If you heard nothing, check the volume and the speakers.</source>
        <translation>Si vous n’avez rien entendu, vérifiez le volume et les haut-parleurs.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::WaysEditor</name>
    <message>
        <source>Previous shape</source>
        <translation>Forme précédente</translation>
    </message>
    <message>
        <source>Next shape</source>
        <translation>Forme suivante</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Clear this shape</source>
        <translation>Effacer cette forme</translation>
    </message>
    <message>
        <source>Add another winning shape</source>
        <translation>Ajouter une forme gagnante</translation>
    </message>
    <message>
        <source>Shape %1 of %2</source>
        <translation>Forme %1 sur %2</translation>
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
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>You can also drop a file on this window, or paste games or cards.</source>
        <translation>Vous pouvez aussi déposer un fichier ici, ou coller des parties ou des cartons.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Start: %1</source>
        <translation>Commencer&#x202f;: %1</translation>
    </message>
    <message>
        <source>See an example: %1</source>
        <translation>Voir un exemple&#x202f;: %1</translation>
    </message>
    <message>
        <source>Kept with no name · last changed %1</source>
        <translation>Gardé sans nom · modifié le %1</translation>
    </message>
    <message>
        <source>In %1 · last changed %2</source>
        <translation>Dans %1 · modifié le %2</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Changes not yet saved to the file · last changed %1</source>
        <translation>Modifications pas encore enregistrées · dernière le %1</translation>
    </message>
    <message>
        <source>Play scored games, run a bingo night, make word cards, and find cards that always win together.</source>
        <translation>Jouez aux points, animez un loto, créez des cartons de mots et trouvez ceux qui gagnent toujours ensemble.</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Exemple</translation>
    </message>
</context>
<context>
    <name>bingo::ui::WordEditor</name>
    <message>
        <source>Deal all cards again</source>
        <translation>Tout redistribuer</translation>
    </message>
    <message>
        <source>Clear all calls and winners</source>
        <translation>Effacer tous les tirages et gagnants</translation>
    </message>
</context>
<context>
    <name>bingo::ui::WordListModel</name>
    <message>
        <source>Type or paste here</source>
        <translation>Tapez ou collez ici</translation>
    </message>
    <message>
        <source>%1 (again)</source>
        <translation>%1 (déjà présent)</translation>
    </message>
    <message>
        <source>%1 (another clue)</source>
        <translation>%1 (autre indice)</translation>
    </message>
    <message>
        <source>Paste a picture here, or double-click to choose one</source>
        <translation>Collez une image ici, ou double-cliquez pour en choisir une</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Pris</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Chanson</translation>
    </message>
    <message>
        <source>On the card</source>
        <translation>Sur le carton</translation>
    </message>
    <message>
        <source>Artist</source>
        <translation>Artiste</translation>
    </message>
    <message>
        <source>Clue, if any</source>
        <translation>Indice éventuel</translation>
    </message>
    <message>
        <source>Edit row %1</source>
        <translation>Modifier la ligne %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::WordTable</name>
    <message>
        <source>The list of words</source>
        <translation>La liste de mots</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln row(s)</source>
        <translation>
            <numerusform>Retirer %Ln ligne</numerusform>
            <numerusform>Retirer %Ln lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear cells</source>
        <translation>Vider des cellules</translation>
    </message>
    <message>
        <source>Tick or untick rows</source>
        <translation>Cocher ou décocher des lignes</translation>
    </message>
</context>
<context>
    <name>bingo::ui::WordsPage</name>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>1. List</source>
        <translation>1. Liste</translation>
    </message>
    <message>
        <source>2. Players</source>
        <translation>2. Joueurs</translation>
    </message>
    <message>
        <source>3. Design</source>
        <translation>3. Modèle</translation>
    </message>
    <message>
        <source>Change the title</source>
        <translation>Changer le titre</translation>
    </message>
    <message>
        <source>Change the design</source>
        <translation>Changer le modèle</translation>
    </message>
</context>
<context>
    <name>bingo::ui::Workspace</name>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
</context>
</TS>
