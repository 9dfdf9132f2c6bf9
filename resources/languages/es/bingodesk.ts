<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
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
        <translation>el %1 está en %2 de %3, cuando lo normal serían unos %4</translation>
    </message>
    <message>
        <source>no card has %1</source>
        <translation>ningún cartón tiene %1</translation>
    </message>
    <message>
        <source>card %1 has the same face as card %2</source>
        <translation>el cartón %1 es idéntico al cartón %2</translation>
    </message>
    <message>
        <source>%1 cards in all repeat an earlier face</source>
        <translation>en total, %1 cartones repiten uno anterior</translation>
    </message>
    <message>
        <source>cards times winning shapes is past the limit of 10,000,000; choose fewer cards or patterns</source>
        <translation>cartones por formas ganadoras supera el límite de 10 000 000; elija menos cartones o figuras</translation>
    </message>
    <message>
        <source>cards with so many free cells do not have enough different faces</source>
        <translation>con tantas casillas libres no hay suficientes cartones distintos</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Mesa %1</translation>
    </message>
    <message>
        <source>Friday night bingo</source>
        <translation>Bingo del viernes</translation>
    </message>
    <message>
        <source>Early bird</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>Gran final</translation>
    </message>
    <message>
        <source>Chocolates</source>
        <translation>Bombones</translation>
    </message>
    <message>
        <source>A plant</source>
        <translation>Una planta</translation>
    </message>
    <message>
        <source>Biscuits</source>
        <translation>Galletas</translation>
    </message>
    <message>
        <source>A jigsaw</source>
        <translation>Un puzle</translation>
    </message>
    <message>
        <source>Tea towels</source>
        <translation>Paños de cocina</translation>
    </message>
    <message>
        <source>A cake</source>
        <translation>Una tarta</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Velas</translation>
    </message>
    <message>
        <source>A book</source>
        <translation>Un libro</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Flores</translation>
    </message>
    <message>
        <source>The hamper</source>
        <translation>La cesta</translation>
    </message>
    <message>
        <source>cards times ways is past the limit of 10,000,000; choose fewer cards or patterns</source>
        <translation>cartones por formas ganadoras supera el límite de 10 000 000; elija menos cartones o figuras</translation>
    </message>
    <message>
        <source>the search gave up after %1 of %2; more may exist, but it found none</source>
        <translation>la búsqueda se detuvo tras %1 de %2; puede haber más, pero no los encontró</translation>
    </message>
    <message>
        <source>tickets come in strips of six, so make %1 and not %2</source>
        <translation>los cartones van en tiras de seis, así que haga %1 y no %2</translation>
    </message>
    <message>
        <source>that pattern</source>
        <translation>esa figura</translation>
    </message>
    <message>
        <source>%1 allows at most %2 before two must win on the same numbers</source>
        <translation>%1 permite como mucho %2 sin que dos ganen con los mismos números</translation>
    </message>
    <message>
        <source>a pattern does not fit %1</source>
        <translation>una figura no sirve para %1</translation>
    </message>
    <message>
        <source>at most 2,000 decks can be mended at once</source>
        <translation>se pueden arreglar como mucho 2000 lotes a la vez</translation>
    </message>
    <message>
        <source>a deck of word cards cannot be added to past 20,000 cards</source>
        <translation>un lote de cartones de palabras no puede pasar de 20 000</translation>
    </message>
    <message>
        <source>spreading needs a pattern</source>
        <translation>para repartir mejor hace falta una figura</translation>
    </message>
    <message>
        <source>spreading is limited to 20,000 cards</source>
        <translation>el reparto mejorado se limita a 20 000 cartones</translation>
    </message>
    <message>
        <source>%1 and %2 are the same picture; delete one of them</source>
        <translation>%1 y %2 son la misma imagen; borre una</translation>
    </message>
    <message>
        <source>%1 and %2 could mean the same; put headings such as Name, Books, Numbers and Paid in the first line</source>
        <translation>%1 y %2 podrían significar lo mismo; ponga en la primera línea títulos como Nombre, Talonarios, Números y Pagado</translation>
    </message>
    <message>
        <source>this stands above the headings, and is not taken as a sale</source>
        <translation>esto está encima de los títulos y no cuenta como venta</translation>
    </message>
    <message>
        <source>the list has more lines than a night can have books</source>
        <translation>la lista tiene más líneas que talonarios puede tener una velada</translation>
    </message>
    <message>
        <source>the count is %1, but the numbers name %2</source>
        <translation>la cantidad es %1, pero los números indican %2</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>%1 is not an amount</source>
        <translation>%1 no es un importe</translation>
    </message>
    <message>
        <source>%1 is no way of payment; write cash, card or other</source>
        <translation>%1 no es una forma de pago; escriba efectivo, tarjeta u otro</translation>
    </message>
    <message>
        <source>there is no book %1</source>
        <translation>no existe el talonario %1</translation>
    </message>
    <message>
        <source>a refund cannot be more than was paid</source>
        <translation>no se puede devolver más de lo pagado</translation>
    </message>
    <message>
        <source>this night has no books</source>
        <translation>esta velada no tiene talonarios</translation>
    </message>
    <message>
        <source>books are made before the first game and the first sale, for games on one kind of number card</source>
        <translation>los talonarios se hacen antes de la primera partida y la primera venta, para partidas con un solo tipo de cartón de números</translation>
    </message>
    <message>
        <source>%1 has been called already, on call %2</source>
        <translation>el %1 ya salió, como %2.ª bola</translation>
    </message>
    <message>
        <source>%1 has not been called</source>
        <translation>el %1 no ha salido</translation>
    </message>
    <message>
        <source>the file holds no calls</source>
        <translation>el archivo no contiene bolas</translation>
    </message>
    <message>
        <source>this card&apos;s claim has been accepted already</source>
        <translation>la reclamación de este cartón ya se aceptó</translation>
    </message>
    <message>
        <source>the game has no such claim</source>
        <translation>la partida no tiene esa reclamación</translation>
    </message>
    <message>
        <source>game %1 has begun, and would lose or gain the calls of another game</source>
        <translation>la partida %1 ha empezado, y perdería o recibiría las bolas de otra</translation>
    </message>
    <message>
        <source>game %1 is finished; reopen it first</source>
        <translation>la partida %1 ha terminado; reábrala primero</translation>
    </message>
    <message>
        <source>game %1 has not begun</source>
        <translation>la partida %1 no ha empezado</translation>
    </message>
    <message>
        <source>every game with these cards is finished; add a new game first</source>
        <translation>todas las partidas con estos cartones han terminado; añada antes una nueva</translation>
    </message>
    <message>
        <source>a scored game has no claims</source>
        <translation>una partida por puntos no tiene reclamaciones</translation>
    </message>
    <message>
        <source>that claim is not a win, so it cannot be accepted</source>
        <translation>esa reclamación no es un bingo, y no se puede aceptar</translation>
    </message>
    <message>
        <source>a game that has calls of its own cannot be made to continue another</source>
        <translation>una partida con bolas propias no puede continuar otra</translation>
    </message>
    <message>
        <source>this night&apos;s cards are in books; sell or add books on the Door page</source>
        <translation>los cartones de esta velada van en talonarios; véndalos o añádalos en la página Taquilla</translation>
    </message>
    <message>
        <source>found %1 of a card, expected %2</source>
        <translation>hay %1 de un cartón; se esperaban %2</translation>
    </message>
    <message>
        <source>found a row of %1, expected %2</source>
        <translation>hay una fila de %1; se esperaban %2</translation>
    </message>
    <message>
        <source>found %1 beside all rows but one, so a row has moved</source>
        <translation>hay %1 junto a todas las filas menos una, así que una fila se ha desplazado</translation>
    </message>
    <message>
        <source>found %1 lines together with no card in them</source>
        <translation>hay %1 líneas seguidas sin ningún cartón</translation>
    </message>
    <message>
        <source>it has %1, and this deck&apos;s balls stop at %2</source>
        <translation>tiene el %1, y las bolas de este lote llegan al %2</translation>
    </message>
    <message>
        <source>this very card is there already</source>
        <translation>este mismo cartón ya está</translation>
    </message>
    <message>
        <source>this very card is there already, as %1</source>
        <translation>este mismo cartón ya está, como %1</translation>
    </message>
    <message>
        <source>a card with other numbers has this label already</source>
        <translation>un cartón con otros números ya tiene este identificador</translation>
    </message>
    <message>
        <source>%1 cards in all have a face that the deck has already</source>
        <translation>en total, %1 cartones son idénticos a alguno del lote</translation>
    </message>
    <message>
        <source>card %1 has the same face as the deck&apos;s card %2</source>
        <translation>el cartón %1 es idéntico al cartón %2 del lote</translation>
    </message>
    <message>
        <source>these are %1, and cannot join a deck of %2</source>
        <translation>son %1, y no pueden unirse a un lote de %2</translation>
    </message>
    <message>
        <source>this PDF is a scan: its pages are pictures, with no text to read. Ask the cards&apos; maker for the original file, or type the cards in</source>
        <translation>este PDF es un escaneo: sus páginas son imágenes, sin texto que leer. Pida el archivo original a quien hizo los cartones, o escríbalos</translation>
    </message>
    <message>
        <source>this is a zip archive or an office document, but no workbook. Unpack it, or copy its table and paste it in</source>
        <translation>es un archivo zip o un documento, pero no un libro de cálculo. Descomprímalo, o copie su tabla y péguela</translation>
    </message>
    <message>
        <source>the workbook&apos;s cells are all empty</source>
        <translation>todas las celdas del libro están vacías</translation>
    </message>
    <message>
        <source>card %1: %2</source>
        <translation>cartón %1: %2</translation>
    </message>
    <message>
        <source>further warnings are not listed</source>
        <translation>no se muestran más avisos</translation>
    </message>
    <message>
        <source>by rows</source>
        <translation>por filas</translation>
    </message>
    <message>
        <source>by columns</source>
        <translation>por columnas</translation>
    </message>
    <message>
        <source>a row is missing or surplus near here, and nothing marks where each card starts</source>
        <translation>falta o sobra una fila por aquí, y nada marca dónde empieza cada cartón</translation>
    </message>
    <message>
        <source>%1 is on the card twice</source>
        <translation>%1 está dos veces en el cartón</translation>
    </message>
    <message>
        <source>found %1 twice, expected different numbers</source>
        <translation>el %1 aparece dos veces; se esperaban números distintos</translation>
    </message>
    <message>
        <source>found a short card or an empty cell, expected a number in every cell but the centre</source>
        <translation>hay un cartón incompleto o una casilla vacía; se esperaba un número en cada casilla salvo el centro</translation>
    </message>
    <message>
        <source>found %1, expected a number from 1 to %2</source>
        <translation>se encontró %1; se esperaba un número del 1 al %2</translation>
    </message>
    <message>
        <source>an empty cell</source>
        <translation>una casilla vacía</translation>
    </message>
    <message>
        <source>found %1, expected an item</source>
        <translation>se encontró %1; se esperaba un elemento</translation>
    </message>
    <message>
        <source>an item</source>
        <translation>un elemento</translation>
    </message>
    <message>
        <source>%1 is not in the list of words</source>
        <translation>%1 no está en la lista de palabras</translation>
    </message>
    <message>
        <source>%1 would be item 101, and a deck has at most 100</source>
        <translation>%1 sería el elemento 101, y un lote tiene como mucho 100</translation>
    </message>
    <message>
        <source>%1 in row %2</source>
        <translation>%1 en la fila %2</translation>
    </message>
    <message>
        <source>found no label, though the other cards have one</source>
        <translation>no tiene identificador, aunque los demás cartones sí</translation>
    </message>
    <message>
        <source>found the same label as on line %1, expected each card to have its own</source>
        <translation>tiene el mismo identificador que en la línea %1; cada cartón debe tener el suyo</translation>
    </message>
    <message>
        <source>an empty centre</source>
        <translation>un centro vacío</translation>
    </message>
    <message>
        <source>%1 in the centre</source>
        <translation>%1 en el centro</translation>
    </message>
    <message>
        <source>found %1, though the other cards have no free centre; write FREE if this one has</source>
        <translation>se encontró %1, aunque los demás cartones no tienen centro libre; escriba LIBRE si este lo tiene</translation>
    </message>
    <message>
        <source>found more than %1 in one line; start a new line for each card</source>
        <translation>hay más de %1 en una línea; empiece una línea nueva para cada cartón</translation>
    </message>
    <message>
        <source>each line is one card</source>
        <translation>cada línea es un cartón</translation>
    </message>
    <message>
        <source>the cards stand side by side</source>
        <translation>los cartones están uno al lado de otro</translation>
    </message>
    <message>
        <source>these are %1</source>
        <translation>son %1</translation>
    </message>
    <message>
        <source>each label stands after its card</source>
        <translation>cada identificador va después de su cartón</translation>
    </message>
    <message>
        <source>each label stands before its card</source>
        <translation>cada identificador va antes de su cartón</translation>
    </message>
    <message>
        <source>the heading has no column r%1c%2</source>
        <translation>el encabezado no tiene la columna r%1c%2</translation>
    </message>
    <message>
        <source>the JSON is nested deeper than the limit of 32 levels</source>
        <translation>el JSON supera el límite de 32 niveles de anidación</translation>
    </message>
    <message>
        <source>the JSON is broken: found %1, expected %2</source>
        <translation>el JSON está mal formado: se encontró %1; se esperaba %2</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>el final del archivo</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>un valor</translation>
    </message>
    <message>
        <source>the cards do not have the columns that the chosen options call for</source>
        <translation>los cartones no tienen las columnas que piden las opciones elegidas</translation>
    </message>
    <message numerus="yes">
        <source>%1 is part of no card and labels none, and was passed over, like %Ln later text</source>
        <comment>%1 is part of no card and labels none, and was passed over, like %Ln later texts</comment>
        <translation>
            <numerusform>%1 no pertenece a ningún cartón y se omitió, igual que %Ln texto posterior</numerusform>
            <numerusform>%1 no pertenece a ningún cartón y se omitió, igual que %Ln textos posteriores</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is part of no card and labels none, and was passed over</source>
        <translation>%1 no pertenece a ningún cartón y se omitió</translation>
    </message>
    <message>
        <source>found one row of a card alone: %1</source>
        <translation>hay una fila de cartón suelta: %1</translation>
    </message>
    <message>
        <source>found more cells than the other cards have</source>
        <translation>tiene más casillas que los demás cartones</translation>
    </message>
    <message>
        <source>each label stands above its card</source>
        <translation>cada identificador va encima de su cartón</translation>
    </message>
    <message>
        <source>each label stands below its card</source>
        <translation>cada identificador va debajo de su cartón</translation>
    </message>
    <message>
        <source>it was taken that %1, though the other side would fit too (%2 says otherwise)</source>
        <translation>se supuso que %1, aunque también encajaría el otro lado (%2 indica lo contrario)</translation>
    </message>
    <message>
        <source>this card was labelled %1, though most have a number; check the lines around it</source>
        <translation>este cartón se identificó como %1, aunque casi todos llevan número; revise las líneas cercanas</translation>
    </message>
    <message>
        <source>these look like 90-ball tickets, but nothing shows which five numbers make each row; expected three rows a ticket, or 27 cells with the blanks left empty</source>
        <translation>parecen cartones de 90 bolas, pero nada indica qué cinco números forman cada fila; se esperaban tres filas por cartón, o 27 casillas con los huecos vacíos</translation>
    </message>
    <message>
        <source>the list %1 is no card, and was passed over</source>
        <translation>la lista %1 no es un cartón y se omitió</translation>
    </message>
    <message>
        <source>more than one column could be the serial; compare a printed card with what was read (--first-column says where the numbers start)</source>
        <translation>más de una columna podría ser el número de cartón; compare uno impreso con lo leído (--first-column indica dónde empiezan los números)</translation>
    </message>
    <message>
        <source>column %1 was passed over (--label-column %2 makes it the label)</source>
        <translation>se omitió la columna %1 (--label-column %2 la usa como identificador)</translation>
    </message>
    <message>
        <source>%1 of numbers, from column %2 on, would be part of no card (--first-column says where the card starts)</source>
        <translation>quedaría fuera de todo cartón: %1 de números, desde la columna %2 (--first-column indica dónde empieza el cartón)</translation>
    </message>
    <message>
        <source>the centres hold numbers; if this set is played with a free centre, choose that option</source>
        <translation>los centros tienen números; si este lote se juega con centro libre, elija esa opción</translation>
    </message>
    <message>
        <source>card %1: %2 stands under %3, and no 75-ball game calls it</source>
        <translation>cartón %1: el %2 está bajo la %3, y no sale en el bingo de 75 bolas</translation>
    </message>
    <message>
        <source>card %1: %2 stands under %3, which is not its column</source>
        <translation>cartón %1: el %2 está bajo la %3, que no es su columna</translation>
    </message>
    <message>
        <source>card %1: %2 does not fit its column in row %3</source>
        <translation>cartón %1: el %2 no corresponde a su columna en la fila %3</translation>
    </message>
    <message>
        <source>card %1: its centre is not free, though the other cards&apos; are</source>
        <translation>cartón %1: su centro no es libre, aunque el de los demás sí</translation>
    </message>
    <message>
        <source>card %1 stands between %2 and %3; check its number</source>
        <translation>el cartón %1 está entre el %2 y el %3; revise su número</translation>
    </message>
    <message>
        <source>nothing shows whether the numbers run by rows or by columns, so they were read by rows (--by columns turns them)</source>
        <translation>nada indica si los números van por filas o por columnas, así que se leyeron por filas (--by columns los gira)</translation>
    </message>
    <message>
        <source>the header says %1, but the numbers fit the B-I-N-G-O ranges only %2, so they were read %2</source>
        <translation>el encabezado dice %1, pero los números solo encajan en los rangos B-I-N-G-O %2, así que se leyeron %2</translation>
    </message>
    <message>
        <source>%1 was taken for a heading</source>
        <translation>%1 se tomó como encabezado</translation>
    </message>
    <message>
        <source>a clue</source>
        <translation>una pista</translation>
    </message>
    <message>
        <source>found a clue with no answer</source>
        <translation>hay una pista sin respuesta</translation>
    </message>
    <message>
        <source>%1 is in the list again, and counts once</source>
        <translation>%1 se repite en la lista y cuenta una vez</translation>
    </message>
    <message>
        <source>row %1 has %2, expected %3</source>
        <translation>la fila %1 tiene %2; se esperaban %3</translation>
    </message>
    <message>
        <source>%1 is not a book&apos;s number, or a range such as 1-5</source>
        <translation>%1 no es un número de talonario ni un intervalo como 1-5</translation>
    </message>
    <message>
        <source>%1 runs backwards</source>
        <translation>%1 va al revés</translation>
    </message>
    <message>
        <source>there is no book %1; they are numbered 1 to %2</source>
        <translation>no existe el talonario %1; van del 1 al %2</translation>
    </message>
    <message>
        <source>%1 is on no card, and only counts as a call</source>
        <translation>%1 no está en ningún cartón y solo cuenta como bola</translation>
    </message>
    <message>
        <source>found %1, expected one of the deck&apos;s %2 items</source>
        <translation>se encontró %1; se esperaba uno de los %2 elementos del lote</translation>
    </message>
    <message>
        <source>%1 is called again in the same game, and counts once</source>
        <translation>%1 vuelve a salir en la misma partida y cuenta una vez</translation>
    </message>
    <message>
        <source>found %1, expected a call with its number, like the others</source>
        <translation>se encontró %1; se esperaba una bola con su número de orden, como las demás</translation>
    </message>
    <message>
        <source>found call %1, expected call %2: one is missing, or out of order</source>
        <translation>aparece la %1.ª bola en vez de la %2.ª: falta una o está fuera de orden</translation>
    </message>
    <message>
        <source>the JSON is broken here</source>
        <translation>el JSON está mal formado aquí</translation>
    </message>
    <message>
        <source>the JSON holds a number that is too large</source>
        <translation>el JSON contiene un número demasiado grande</translation>
    </message>
    <message>
        <source>found JSON with no list of calls, expected one such as [8, 12, 47]</source>
        <translation>el JSON no tiene lista de bolas; se esperaba una como [8, 12, 47]</translation>
    </message>
    <message>
        <source>entry %1 of the list is no call, expected a number or a word</source>
        <translation>la entrada %1 de la lista no es una bola; se esperaba un número o una palabra</translation>
    </message>
    <message>
        <source>found %1, expected %2: the letter contradicts the number</source>
        <translation>se encontró %1; se esperaba %2: la letra contradice al número</translation>
    </message>
    <message>
        <source>found %1, expected a range from the lower number to the higher</source>
        <translation>se encontró %1; se esperaba un intervalo de menor a mayor</translation>
    </message>
    <message>
        <source>there are more errors from here on; mend those above first</source>
        <translation>hay más errores a partir de aquí; corrija primero los anteriores</translation>
    </message>
    <message>
        <source>this is an older workbook or office document, or one with a password. Save the sheet as xlsx or CSV, or copy its cells and paste them in</source>
        <translation>es un libro o documento antiguo, o con contraseña. Guarde la hoja como xlsx o CSV, o copie sus celdas y péguelas</translation>
    </message>
    <message>
        <source>this is a picture, and numbers cannot be read from it. Ask the cards&apos; maker for a CSV file, or type the cards in</source>
        <translation>es una imagen, y no se pueden leer números de ella. Pida un archivo CSV a quien hizo los cartones, o escríbalos</translation>
    </message>
    <message>
        <source>this is a compressed file. Unpack it, and open what is inside</source>
        <translation>es un archivo comprimido. Descomprímalo y abra lo que contiene</translation>
    </message>
    <message>
        <source>this is a workbook or a zip archive, not a text file. Save the sheet as CSV, or copy its cells and paste them in; unpack an archive first</source>
        <translation>es un libro de cálculo o un zip, no un archivo de texto. Guarde la hoja como CSV, o copie sus celdas y péguelas; si es un zip, descomprímalo antes</translation>
    </message>
    <message>
        <source>this is a rich text document. Save it as plain text</source>
        <translation>es un documento de texto enriquecido. Guárdelo como texto sin formato</translation>
    </message>
    <message>
        <source>this is a PDF, from which only cards are read. Copy its text and paste it in</source>
        <translation>es un PDF, del que solo se leen cartones. Copie su texto y péguelo</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>found %1, expected a script (&quot;B Linda 5&quot;), a stack (&quot;X___X&quot;), cards or calls</source>
        <translation>se encontró %1; se esperaba un guion («B Linda 5»), una pila («X___X»), cartones o bolas</translation>
    </message>
    <message>
        <source>no card has the label %1</source>
        <translation>ningún cartón se llama %1</translation>
    </message>
    <message>
        <source>found %1, expected turn, mirror, slide or a small number</source>
        <translation>se encontró %1; se esperaba turn, mirror, slide o un número pequeño</translation>
    </message>
    <message>
        <source>a pattern in a library needs a title</source>
        <translation>una figura de la biblioteca necesita un título</translation>
    </message>
    <message>
        <source>found %1, expected five rows of five characters, each X or _, joined by /</source>
        <translation>se encontró %1; se esperaban cinco filas de cinco caracteres, X o _, unidas por /</translation>
    </message>
    <message>
        <source>found a pattern with no X, expected at least one</source>
        <translation>hay una figura sin X; se esperaba al menos una</translation>
    </message>
    <message>
        <source>found %1, expected the name of a library pattern, or a grid such as X___X/_____/_____/_____/X___X</source>
        <translation>se encontró %1; se esperaba el nombre de una figura de la biblioteca, o una cuadrícula como X___X/_____/_____/_____/X___X</translation>
    </message>
    <message>
        <source>found %1, expected %2 rows of %3 characters, each X or _, joined by /, with at least one X</source>
        <translation>se encontró %1; se esperaban %2 filas de %3 caracteres, X o _, unidas por /, con al menos una X</translation>
    </message>
    <message>
        <source>%1 is a pattern for %2 cards, and these are %3</source>
        <translation>%1 es una figura para cartones de %2, y estos son de %3</translation>
    </message>
    <message>
        <source>%1 cannot be joined to the pattern before it</source>
        <translation>%1 no se puede unir a la figura anterior</translation>
    </message>
    <message>
        <source>found %1, expected B, M or D for a player, or G for a game</source>
        <translation>se encontró %1; se esperaba B, M o D para un jugador, o G para una partida</translation>
    </message>
    <message>
        <source>found a game before any player, expected a line such as &quot;B Linda 5&quot; first</source>
        <translation>hay una partida antes de cualquier jugador; se esperaba primero una línea como «B Linda 5»</translation>
    </message>
    <message>
        <source>P names no rule, so this player has the Basic one</source>
        <translation>P no indica ninguna regla, así que este jugador usa la Básica</translation>
    </message>
    <message>
        <source>found nothing after %1, expected a name and then a seed</source>
        <translation>no hay nada tras %1; se esperaba un nombre y una semilla</translation>
    </message>
    <message>
        <source>found only %1 after %2, expected a name and then a seed</source>
        <translation>solo hay %1 tras %2; se esperaba un nombre y una semilla</translation>
    </message>
    <message>
        <source>found %1, expected a seed: a whole number from -2147483648 to 4294967295</source>
        <translation>se encontró %1; se esperaba una semilla: un entero de -2147483648 a 4294967295</translation>
    </message>
    <message>
        <source>(a name has no spaces)</source>
        <translation>(un nombre no lleva espacios)</translation>
    </message>
    <message>
        <source>found %1 after the seed, expected the end of the line</source>
        <translation>hay %1 tras la semilla; se esperaba el final de la línea</translation>
    </message>
    <message>
        <source>a script cannot hold the card of %1, which has no seed</source>
        <translation>un guion no admite el cartón de %1, que no tiene semilla</translation>
    </message>
    <message>
        <source>a script cannot hold the name %1: a name there has no spaces, and does not start with a comma, semicolon or quotation mark</source>
        <translation>un guion no admite el nombre %1: allí un nombre no lleva espacios ni empieza por coma, punto y coma o comillas</translation>
    </message>
    <message>
        <source>a script cannot hold game %1, in which %2 has left, moved, or changed card or rule</source>
        <translation>un guion no admite la partida %1, en la que %2 se ha ido, se ha movido o ha cambiado de cartón o regla</translation>
    </message>
    <message>
        <source>a script holds only scored games, and game %1 is played to a pattern</source>
        <translation>un guion solo admite partidas por puntos, y la partida %1 se juega a una figura</translation>
    </message>
    <message>
        <source>a script cannot hold game %1, which has no players</source>
        <translation>un guion no admite la partida %1, que no tiene jugadores</translation>
    </message>
    <message>
        <source>a script cannot hold game %1, which has calls past 25</source>
        <translation>un guion no admite la partida %1, que tiene bolas mayores de 25</translation>
    </message>
    <message>
        <source>the text from here on follows the end mark, and was not read</source>
        <translation>el texto a partir de aquí va tras la marca de fin y no se leyó</translation>
    </message>
    <message>
        <source>found %1, expected the %2 that this line announces</source>
        <translation>hay %1; se esperaban los %2 que anuncia esta línea</translation>
    </message>
    <message>
        <source>found %1 of card %2, expected five</source>
        <translation>hay %1 del cartón %2; se esperaban cinco</translation>
    </message>
    <message>
        <source>found the end of the file, expected five rows of a pattern</source>
        <translation>el archivo se acaba; se esperaban las cinco filas de una figura</translation>
    </message>
    <message>
        <source>found %1, expected row %2 of a pattern: five characters, each X or _</source>
        <translation>se encontró %1; se esperaba la fila %2 de una figura: cinco caracteres, X o _</translation>
    </message>
    <message>
        <source>(is the count of cards above too low?)</source>
        <translation>(¿es demasiado baja la cantidad de cartones de arriba?)</translation>
    </message>
    <message>
        <source>found the end of the file, expected the number of cards</source>
        <translation>el archivo se acaba; se esperaba la cantidad de cartones</translation>
    </message>
    <message>
        <source>found %1, expected the number of cards</source>
        <translation>se encontró %1; se esperaba la cantidad de cartones</translation>
    </message>
    <message>
        <source>found %1 on card %2, expected a number from 1 to 75</source>
        <translation>hay %1 en el cartón %2; se esperaba un número del 1 al 75</translation>
    </message>
    <message>
        <source>found %1 twice on card %2, expected 25 different numbers</source>
        <translation>el %1 está dos veces en el cartón %2; se esperaban 25 números distintos</translation>
    </message>
    <message>
        <source>found %1 in a row of card %2, expected five</source>
        <translation>hay %1 en una fila del cartón %2; se esperaban cinco</translation>
    </message>
    <message>
        <source>a stack cannot hold card %1, which has a free cell or a number past 75</source>
        <translation>una pila no admite el cartón %1, que tiene una casilla libre o un número mayor de 75</translation>
    </message>
    <message>
        <source>a stack holds only 5×5 cards of numbers, and game %1 has %2</source>
        <translation>una pila solo admite cartones de números de 5×5, y la partida %1 tiene %2</translation>
    </message>
    <message>
        <source>a stack holds only games with a pattern of one way, and game %1 is scored; a card table can hold its cards</source>
        <translation>una pila solo admite partidas con una sola forma ganadora, y la partida %1 es por puntos; una tabla de cartones sí puede guardarlos</translation>
    </message>
    <message>
        <source>a stack holds only games with a pattern of one way, and game %1 has several ways to win; a card table can hold its cards</source>
        <translation>una pila solo admite partidas con una sola forma ganadora, y la partida %1 tiene varias; una tabla de cartones sí puede guardarlos</translation>
    </message>
    <message>
        <source>a stack cannot hold game %1, which has no cards</source>
        <translation>una pila no admite la partida %1, que no tiene cartones</translation>
    </message>
    <message>
        <source>found a zero byte, expected text; the file is damaged, or is not a text file</source>
        <translation>hay un byte nulo donde se esperaba texto; el archivo está dañado o no es de texto</translation>
    </message>
    <message>
        <source>an amount is out of range</source>
        <translation>un importe está fuera de los límites</translation>
    </message>
    <message>
        <source>a night can have at most 5,000 sales, and as many other amounts</source>
        <translation>una velada admite como mucho 5000 ventas, y otros tantos importes</translation>
    </message>
    <message>
        <source>a currency</source>
        <translation>una moneda</translation>
    </message>
    <message>
        <source>that is no way to write money</source>
        <translation>así no se escribe el dinero</translation>
    </message>
    <message>
        <source>a bundle has at least two books</source>
        <translation>un paquete tiene al menos dos talonarios</translation>
    </message>
    <message>
        <source>a description</source>
        <translation>una descripción</translation>
    </message>
    <message>
        <source>a ball is a number from 1 to 100</source>
        <translation>una bola es un número del 1 al 100</translation>
    </message>
    <message>
        <source>a book has 1 to %1 pages, one for each game</source>
        <translation>un talonario tiene de 1 a %1 páginas, una por partida</translation>
    </message>
    <message>
        <source>a page has 1 to %1 cards</source>
        <translation>una página tiene de 1 a %1 cartones</translation>
    </message>
    <message>
        <source>a night can have at most %1 books</source>
        <translation>una velada admite como mucho %1 talonarios</translation>
    </message>
    <message>
        <source>found %1 on a card, expected a number from 1 to 100</source>
        <translation>hay un %1 en un cartón; se esperaba un número del 1 al 100</translation>
    </message>
    <message>
        <source>a card is 3×3, 4×4, 5×5 or a 3×9 ticket</source>
        <translation>un cartón es de 3×3, 4×4, 5×5 o 3×9</translation>
    </message>
    <message>
        <source>word cards are square</source>
        <translation>los cartones de palabras son cuadrados</translation>
    </message>
    <message>
        <source>an item needs a text</source>
        <translation>un elemento necesita un texto</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in the list twice</source>
        <translation>«%1» está dos veces en la lista</translation>
    </message>
    <message>
        <source>%1 word cards</source>
        <translation>cartones de palabras de %1</translation>
    </message>
    <message>
        <source>%1 cards</source>
        <translation>cartones de %1</translation>
    </message>
    <message>
        <source>%1-ball tickets</source>
        <translation>cartones de %1 bolas</translation>
    </message>
    <message>
        <source>%1-ball cards</source>
        <translation>cartones de %1 bolas</translation>
    </message>
    <message numerus="yes">
        <source>the list has %Ln item, and these cards need at least %1</source>
        <comment>the list has %Ln items, and these cards need at least %1</comment>
        <translation>
            <numerusform>la lista tiene %Ln elemento, y estos cartones necesitan al menos %1</numerusform>
            <numerusform>la lista tiene %Ln elementos, y estos cartones necesitan al menos %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the list has %1 items, and these cards need from %2 to 100</source>
        <translation>la lista tiene %1 elementos, y estos cartones necesitan de %2 a 100</translation>
    </message>
    <message numerus="yes">
        <source>%Ln book</source>
        <comment>%Ln books</comment>
        <translation>
            <numerusform>%Ln talonario</numerusform>
            <numerusform>%Ln talonarios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card</source>
        <comment>%Ln cards</comment>
        <translation>
            <numerusform>%Ln cartón</numerusform>
            <numerusform>%Ln cartones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell</source>
        <comment>%Ln cells</comment>
        <translation>
            <numerusform>%Ln casilla</numerusform>
            <numerusform>%Ln casillas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column</source>
        <comment>%Ln columns</comment>
        <translation>
            <numerusform>%Ln columna</numerusform>
            <numerusform>%Ln columnas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln number</source>
        <comment>%Ln numbers</comment>
        <translation>
            <numerusform>%Ln número</numerusform>
            <numerusform>%Ln números</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row</source>
        <comment>%Ln rows</comment>
        <translation>
            <numerusform>%Ln fila</numerusform>
            <numerusform>%Ln filas</numerusform>
        </translation>
    </message>
    <message>
        <source>a card holds %1, but the balls stop at %2</source>
        <translation>un cartón tiene el %1, pero las bolas llegan al %2</translation>
    </message>
    <message>
        <source>a card does not fill this deck&apos;s %1 grid</source>
        <translation>un cartón no llena la cuadrícula de %1 de este lote</translation>
    </message>
    <message>
        <source>these cards are in books, which come only whole</source>
        <translation>estos cartones van en talonarios, que solo existen enteros</translation>
    </message>
    <message>
        <source>Book %1</source>
        <translation>Talonario %1</translation>
    </message>
    <message>
        <source>Book %1 %2</source>
        <translation>Talonario %1 %2</translation>
    </message>
    <message>
        <source>a deck has one ball for each item</source>
        <translation>un lote tiene una bola por elemento</translation>
    </message>
    <message>
        <source>found %1 as the highest ball, expected a number from 25 to 100</source>
        <translation>la bola más alta es %1; se esperaba un número del 25 al 100</translation>
    </message>
    <message>
        <source>a deck&apos;s grid and its number of items cannot change; make a new deck</source>
        <translation>la cuadrícula de un lote y su cantidad de elementos no pueden cambiar; haga un lote nuevo</translation>
    </message>
    <message>
        <source>the deck does not have that many cards</source>
        <translation>el lote no tiene tantos cartones</translation>
    </message>
    <message>
        <source>the deck does not have that many replacements</source>
        <translation>el lote no tiene tantos sustitutos</translation>
    </message>
    <message>
        <source>the deck has no such card</source>
        <translation>el lote no tiene ese cartón</translation>
    </message>
    <message>
        <source>a card can have only one holder, who needs a name</source>
        <translation>un cartón solo puede tener un titular, que necesita un nombre</translation>
    </message>
    <message>
        <source>a label or name</source>
        <translation>un identificador o nombre</translation>
    </message>
    <message>
        <source>%1 is not valid text</source>
        <translation>%1 no es texto válido</translation>
    </message>
    <message>
        <source>%1 is longer than the limit of 200 characters</source>
        <translation>%1 supera el límite de 200 caracteres</translation>
    </message>
    <message>
        <source>%1 holds a line break or another control character</source>
        <translation>%1 contiene un salto de línea u otro carácter de control</translation>
    </message>
    <message>
        <source>a label cannot be empty</source>
        <translation>un identificador no puede estar vacío</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 256 MiB</source>
        <translation>el archivo supera el límite de 256 MiB</translation>
    </message>
    <message>
        <source>a deck holds more than the limit of 1,000,000 cards</source>
        <translation>un lote supera el límite de 1 000 000 de cartones</translation>
    </message>
    <message>
        <source>the match holds more than the limit of 100,000 games</source>
        <translation>la sesión supera el límite de 100 000 partidas</translation>
    </message>
    <message>
        <source>the pattern has more than the limit of 2,000 ways</source>
        <translation>la figura supera el límite de 2000 formas</translation>
    </message>
    <message>
        <source>%1 cannot be called: the balls stop at %2</source>
        <translation>el %1 no puede salir: las bolas llegan al %2</translation>
    </message>
    <message>
        <source>%1 is called twice in one game</source>
        <translation>el %1 sale dos veces en una partida</translation>
    </message>
    <message>
        <source>a game uses a card that its deck does not have</source>
        <translation>una partida usa un cartón que su lote no tiene</translation>
    </message>
    <message>
        <source>a game uses a page that its books do not have</source>
        <translation>una partida usa una página que sus talonarios no tienen</translation>
    </message>
    <message>
        <source>a scored game does not fit %1</source>
        <translation>una partida por puntos no sirve para %1</translation>
    </message>
    <message>
        <source>that pattern does not fit %1</source>
        <translation>esa figura no sirve para %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not fit %2</source>
        <translation>«%1» no sirve para %2</translation>
    </message>
    <message>
        <source>a claim names a call that no game can have</source>
        <translation>una reclamación cita una bola que ninguna partida puede tener</translation>
    </message>
    <message>
        <source>the match has no such deck</source>
        <translation>la sesión no tiene ese lote</translation>
    </message>
    <message>
        <source>the match has no game %1</source>
        <translation>la sesión no tiene la partida %1</translation>
    </message>
    <message>
        <source>a deck is missing</source>
        <translation>falta un lote</translation>
    </message>
    <message>
        <source>a deck that a game uses cannot be removed</source>
        <translation>no se puede quitar un lote que usa una partida</translation>
    </message>
    <message>
        <source>a game cannot be put past the end of the match</source>
        <translation>una partida no puede ir más allá del final de la sesión</translation>
    </message>
    <message>
        <source>a pattern needs at least one cell in each of its ways</source>
        <translation>una figura necesita al menos una casilla en cada forma</translation>
    </message>
    <message>
        <source>a pattern asks for cells that its grid does not have</source>
        <translation>una figura pide casillas que su cuadrícula no tiene</translation>
    </message>
    <message>
        <source>a pattern for tickets cannot be turned</source>
        <translation>una figura para cartones de 90 bolas no se puede girar</translation>
    </message>
    <message>
        <source>the pattern asks for more ways at once than it has</source>
        <translation>la figura pide a la vez más formas de las que tiene</translation>
    </message>
    <message>
        <source>word cards have no wild numbers</source>
        <translation>los cartones de palabras no tienen comodines</translation>
    </message>
    <message>
        <source>wild numbers come before the first call</source>
        <translation>los comodines van antes de la primera bola</translation>
    </message>
    <message>
        <source>stage %1 has been won since; a late claim for an earlier stage is checked with F8 and then Page Up</source>
        <translation>la etapa %1 ya se ganó después; una reclamación tardía de una etapa anterior se comprueba con F8 y luego Re Pág</translation>
    </message>
    <message>
        <source>this game has no prize to draw for</source>
        <translation>esta partida no tiene premio que sortear</translation>
    </message>
    <message>
        <source>game %1 has been played, and would lose or gain the calls of another game</source>
        <translation>la partida %1 ya se jugó, y perdería o recibiría las bolas de otra</translation>
    </message>
    <message>
        <source>a night needs at least one game</source>
        <translation>una velada necesita al menos una partida</translation>
    </message>
    <message>
        <source>a simulation needs at least one game</source>
        <translation>una simulación necesita al menos una partida</translation>
    </message>
    <message>
        <source>a simulation needs at least one card in play</source>
        <translation>una simulación necesita al menos un cartón en juego</translation>
    </message>
    <message>
        <source>the highest ball must be from %1 to 100</source>
        <translation>la bola más alta debe estar entre %1 y 100</translation>
    </message>
    <message>
        <source>the workbook is damaged or cut short: %1</source>
        <translation>el libro está dañado o incompleto: %1</translation>
    </message>
    <message>
        <source>the workbook unpacks to more than the limit of %1 MiB; save its sheet as CSV</source>
        <translation>el libro descomprimido supera el límite de %1 MiB; guarde su hoja como CSV</translation>
    </message>
    <message>
        <source>its list of parts cannot be read</source>
        <translation>no se puede leer su lista de partes</translation>
    </message>
    <message>
        <source>a part is longer than it says</source>
        <translation>una parte es más larga de lo que indica</translation>
    </message>
    <message>
        <source>a page has more than %1 words</source>
        <translation>una página tiene más de %1 palabras</translation>
    </message>
    <message>
        <source>the PDF is damaged, or is locked with a password</source>
        <translation>el PDF está dañado o protegido con contraseña</translation>
    </message>
    <message>
        <source>a sheet claims %1, past the limit of %2</source>
        <translation>una hoja declara %1, más del límite de %2</translation>
    </message>
    <message>
        <source>the workbook is damaged: a cell of this row is out of place</source>
        <translation>el libro está dañado: una celda de esta fila está fuera de sitio</translation>
    </message>
    <message>
        <source>the cells hold more than the limit of %1 MiB</source>
        <translation>las celdas superan el límite de %1 MiB</translation>
    </message>
    <message>
        <source>the workbook has more than the limit of %1 sheets</source>
        <translation>el libro supera el límite de %1 hojas</translation>
    </message>
    <message>
        <source>the workbook is damaged: a cell names a text that it lacks</source>
        <translation>el libro está dañado: una celda cita un texto que falta</translation>
    </message>
    <message>
        <source>the file is damaged, or is locked with a password: %1</source>
        <translation>el archivo está dañado o protegido con contraseña: %1</translation>
    </message>
    <message>
        <source>its elements are nested too deeply</source>
        <translation>sus elementos están demasiado anidados</translation>
    </message>
    <message>
        <source>it has megabytes with no cell in them</source>
        <translation>tiene megabytes sin ninguna celda</translation>
    </message>
    <message>
        <source>cannot open the file: %1</source>
        <translation>no se puede abrir el archivo: %1</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>no se puede leer el archivo: %1</translation>
    </message>
    <message>
        <source>cannot write: %1</source>
        <translation>no se puede escribir: %1</translation>
    </message>
    <message>
        <source>cannot replace the file: %1</source>
        <translation>no se puede reemplazar el archivo: %1</translation>
    </message>
    <message>
        <source>cannot lock the file: %1</source>
        <translation>no se puede bloquear el archivo: %1</translation>
    </message>
    <message>
        <source>cannot write in that folder: %1</source>
        <translation>no se puede escribir en esa carpeta: %1</translation>
    </message>
    <message>
        <source>cannot make a temporary folder: %1</source>
        <translation>no se puede crear una carpeta temporal: %1</translation>
    </message>
    <message>
        <source>cannot run a program: %1</source>
        <translation>no se puede ejecutar un programa: %1</translation>
    </message>
    <message>
        <source>cannot write: it is not an ordinary file</source>
        <translation>no se puede escribir: no es un archivo normal</translation>
    </message>
    <message>
        <source>cannot write: the file or its folder is read-only</source>
        <translation>no se puede escribir: el archivo o su carpeta es de solo lectura</translation>
    </message>
    <message>
        <source>another program has it open</source>
        <translation>otro programa lo tiene abierto</translation>
    </message>
    <message>
        <source>a ball is called twice in one game</source>
        <translation>una bola sale dos veces en una partida</translation>
    </message>
    <message numerus="yes">
        <source>%1, or %Ln other set</source>
        <comment>%1, or %Ln other sets</comment>
        <translation>
            <numerusform>%1, o %Ln grupo más</numerusform>
            <numerusform>%1, o %Ln grupos más</numerusform>
        </translation>
    </message>
    <message>
        <source>keep</source>
        <translation>dejar</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Win together</source>
        <translation>Ganan juntos</translation>
    </message>
    <message>
        <source>On the numbers</source>
        <translation>Con los números</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Cartón</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>Titular</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Sometimes</source>
        <translation>A veces</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>%1 (holds another)</source>
        <translation>%1 (tiene otro)</translation>
    </message>
    <message>
        <source>No two cards are equivalent.</source>
        <translation>No hay cartones equivalentes.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card is equivalent to an earlier card, in %1.</source>
        <comment>%Ln cards are equivalent to an earlier card, in %1.</comment>
        <translation>
            <numerusform>%Ln cartón equivale a uno anterior, en %1.</numerusform>
            <numerusform>%Ln cartones equivalen a uno anterior, en %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln group</source>
        <comment>%Ln groups</comment>
        <translation>
            <numerusform>%Ln grupo</numerusform>
            <numerusform>%Ln grupos</numerusform>
        </translation>
    </message>
    <message>
        <source>No two cards can win on the same numbers.</source>
        <translation>No hay dos cartones que puedan ganar con los mismos números.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card can win on the same numbers as an earlier one.</source>
        <comment>%Ln cards can win on the same numbers as an earlier one.</comment>
        <translation>
            <numerusform>%Ln cartón puede ganar con los mismos números que uno anterior.</numerusform>
            <numerusform>%Ln cartones pueden ganar con los mismos números que uno anterior.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is among the first %1.</source>
        <translation>Eso, entre los primeros %1.</translation>
    </message>
    <message>
        <source>Not every such set of numbers may be listed.</source>
        <translation>Puede que no figuren todos esos grupos de números.</translation>
    </message>
    <message>
        <source>These are %1 of its %2 winning shapes.</source>
        <translation>Estas son %1 de sus %2 formas ganadoras.</translation>
    </message>
    <message>
        <source>Group %1 · %2</source>
        <translation>Grupo %1 · %2</translation>
    </message>
    <message>
        <source>The first %1 cards are pictured after the table.</source>
        <translation>Los primeros %1 cartones se muestran tras la tabla.</translation>
    </message>
    <message>
        <source>no two cards are equivalent under: %1.</source>
        <translation>no hay cartones equivalentes en: %1.</translation>
    </message>
    <message>
        <source>no two cards can win on the same numbers under: %1.</source>
        <translation>no hay dos cartones que ganen con los mismos números en: %1.</translation>
    </message>
    <message>
        <source>no two cards of one holder are equivalent under: %1.</source>
        <translation>ningún titular tiene cartones equivalentes en: %1.</translation>
    </message>
    <message>
        <source>no two cards of one holder can win on the same numbers under: %1.</source>
        <translation>ningún titular tiene dos cartones que ganen con los mismos números en: %1.</translation>
    </message>
    <message>
        <source>Keep all of the %1: %2</source>
        <translation>Deje todo (%1): %2</translation>
    </message>
    <message>
        <source>Take out %1 of %2. Then %3</source>
        <translation>Retire %1 de %2. Así, %3</translation>
    </message>
    <message>
        <source>Same as</source>
        <translation>Igual que</translation>
    </message>
    <message>
        <source>Under</source>
        <translation>En</translation>
    </message>
    <message>
        <source>Equivalent cards</source>
        <translation>Cartones equivalentes</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partida %1</translation>
    </message>
    <message>
        <source>Games %1 to %2</source>
        <translation>Partidas %1 a %2</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Concepto</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>cash</source>
        <translation>efectivo</translation>
    </message>
    <message>
        <source>card</source>
        <translation>tarjeta</translation>
    </message>
    <message>
        <source>other</source>
        <translation>otro</translation>
    </message>
    <message>
        <source>Books paid for in cash</source>
        <translation>Talonarios pagados en efectivo</translation>
    </message>
    <message>
        <source>Books paid for by card</source>
        <translation>Talonarios pagados con tarjeta</translation>
    </message>
    <message>
        <source>Books paid for in other ways</source>
        <translation>Talonarios pagados de otra forma</translation>
    </message>
    <message>
        <source>Refunds in cash</source>
        <translation>Devoluciones en efectivo</translation>
    </message>
    <message>
        <source>Refunds by card</source>
        <translation>Devoluciones con tarjeta</translation>
    </message>
    <message>
        <source>Refunds in other ways</source>
        <translation>Devoluciones de otra forma</translation>
    </message>
    <message>
        <source>Takings, from %1</source>
        <translation>Recaudación (%1)</translation>
    </message>
    <message>
        <source>Cost: %1 (%2)</source>
        <translation>Gasto: %1 (%2)</translation>
    </message>
    <message>
        <source>Income: %1 (%2)</source>
        <translation>Ingreso: %1 (%2)</translation>
    </message>
    <message>
        <source>Prizes paid</source>
        <translation>Premios pagados</translation>
    </message>
    <message>
        <source>Prizes still to be won</source>
        <translation>Premios por ganar</translation>
    </message>
    <message>
        <source>Raised</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Change at the start</source>
        <translation>Cambio inicial</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Talonarios</translation>
    </message>
    <message>
        <source>Refunds</source>
        <translation>Devoluciones</translation>
    </message>
    <message>
        <source>Other income</source>
        <translation>Otros ingresos</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Gastos</translation>
    </message>
    <message>
        <source>Should be in the tin</source>
        <translation>Debe haber en caja</translation>
    </message>
    <message>
        <source>up to a multiple of %1</source>
        <translation>hacia arriba a un múltiplo de %1</translation>
    </message>
    <message>
        <source>down to a multiple of %1</source>
        <translation>hacia abajo a un múltiplo de %1</translation>
    </message>
    <message>
        <source>No sum has been shared.</source>
        <translation>No se ha repartido ninguna suma.</translation>
    </message>
    <message>
        <source>A shared sum is split evenly among the winning cards, and each part is rounded %1.</source>
        <translation>Una suma compartida se divide por igual entre los cartones ganadores, y cada parte se redondea %1.</translation>
    </message>
    <message>
        <source>and in later games</source>
        <translation>y en partidas posteriores</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Extra</translation>
    </message>
    <message>
        <source>Drawn among %1</source>
        <translation>Sorteado entre %1</translation>
    </message>
    <message>
        <source>Shared by %1</source>
        <translation>Compartido entre %1</translation>
    </message>
    <message>
        <source>Payouts</source>
        <translation>Pagos de premios</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Ninguno todavía.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Ganador</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Premio</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>Qué se hizo</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Pago</translation>
    </message>
    <message>
        <source>Books %1</source>
        <translation>Talonarios %1</translation>
    </message>
    <message>
        <source>Treasurer&apos;s report</source>
        <translation>Informe de tesorería</translation>
    </message>
    <message>
        <source>What the night raised</source>
        <translation>Lo que dejó la velada</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Efectivo</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Libro de caja</translation>
    </message>
    <message>
        <source>Highest score</source>
        <translation>Más puntos</translation>
    </message>
    <message>
        <source>Card %1</source>
        <translation>Cartón %1</translation>
    </message>
    <message>
        <source>%1 on call %2</source>
        <translation>%1 en la %2.ª bola</translation>
    </message>
    <message numerus="yes">
        <source>%1 with %Ln point</source>
        <comment>%1 with %Ln points</comment>
        <translation>
            <numerusform>%1 con %Ln punto</numerusform>
            <numerusform>%1 con %Ln puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>first complete, no claim accepted</source>
        <translation>primero en completar, sin reclamación aceptada</translation>
    </message>
    <message>
        <source>claim accepted</source>
        <translation>reclamación aceptada</translation>
    </message>
    <message>
        <source>claim accepted, but the card is no longer complete</source>
        <translation>reclamación aceptada, pero el cartón ya no está completo</translation>
    </message>
    <message>
        <source>Pattern:</source>
        <translation>Figura:</translation>
    </message>
    <message>
        <source>Prize:</source>
        <translation>Premio:</translation>
    </message>
    <message>
        <source>Continues game:</source>
        <translation>Viene de:</translation>
    </message>
    <message>
        <source>Cards in play:</source>
        <translation>En juego:</translation>
    </message>
    <message>
        <source>Calls (%1):</source>
        <translation>Bolas (%1):</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>Recalled:</source>
        <translation>Anuladas:</translation>
    </message>
    <message>
        <source>Rejected claims:</source>
        <translation>Rechazados:</translation>
    </message>
    <message>
        <source>Winners:</source>
        <translation>Ganadores:</translation>
    </message>
    <message>
        <source>Decided by:</source>
        <translation>Decisión:</translation>
    </message>
    <message>
        <source>This keeps %1. This is the shortest list.</source>
        <translation>Así se conserva: %1. Es la lista más corta.</translation>
    </message>
    <message>
        <source>This keeps %1. A shorter list may exist, but none can keep more than %2.</source>
        <translation>Así se conserva: %1. Puede haber una lista más corta, pero ninguna conserva más de %2.</translation>
    </message>
    <message>
        <source>Custom pattern</source>
        <translation>Figura propia</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Básica</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>No calls yet</source>
        <translation>Nada cantado</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>Sin ganador</translation>
    </message>
    <message>
        <source>No winner yet</source>
        <translation>Aún sin ganador</translation>
    </message>
    <message>
        <source>Not claimed</source>
        <translation>Sin reclamar</translation>
    </message>
    <message>
        <source>Nobody scored</source>
        <translation>Nadie puntuó</translation>
    </message>
    <message>
        <source>Leads so far</source>
        <translation>Va en cabeza</translation>
    </message>
    <message>
        <source>No points yet</source>
        <translation>Aún sin puntos</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Tied with</source>
        <translation>Empata con</translation>
    </message>
    <message>
        <source>On call</source>
        <translation>Bola n.º</translation>
    </message>
    <message>
        <source>bonus</source>
        <translation>extra</translation>
    </message>
    <message>
        <source>bonus: %1</source>
        <translation>extra: %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Compartido</translation>
    </message>
    <message>
        <source>Won the draw</source>
        <translation>Ganó el sorteo</translation>
    </message>
    <message>
        <source>Lost the draw</source>
        <translation>Perdió el sorteo</translation>
    </message>
    <message>
        <source>Share of %1</source>
        <translation>Parte de %1</translation>
    </message>
    <message>
        <source>No longer complete</source>
        <translation>Ya no está completo</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>a row for each game and player makes %1 rows, and a spreadsheet holds %2; copy the tables instead</source>
        <translation>una fila por partida y jugador suma %1 filas, y una hoja de cálculo admite %2; copie las tablas en su lugar</translation>
    </message>
    <message>
        <source>Bingo night</source>
        <translation>Velada de bingo</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>eliminada</translation>
    </message>
    <message>
        <source>Corrections and claims</source>
        <translation>Correcciones y reclamaciones</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Ninguna.</translation>
    </message>
    <message>
        <source>Calls in order</source>
        <translation>Bolas por orden</translation>
    </message>
    <message>
        <source>Game %1, with %3 wild numbers first: %2</source>
        <translation>Partida %1, con %3 comodines al principio: %2</translation>
    </message>
    <message>
        <source>Game %1: %2</source>
        <translation>Partida %1: %2</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Of players with the same points, the one who joined first wins.</source>
        <translation>A igualdad de puntos, gana quien entró primero.</translation>
    </message>
    <message>
        <source>Nobody scored in %1 of the games that %2 won.</source>
        <translation>Nadie puntuó en %1 de las partidas que ganó %2.</translation>
    </message>
    <message>
        <source>its prices are lost</source>
        <translation>se han perdido sus precios</translation>
    </message>
    <message>
        <source>sales may be missing</source>
        <translation>pueden faltar ventas</translation>
    </message>
    <message>
        <source>other income or costs may be missing</source>
        <translation>pueden faltar otros ingresos o gastos</translation>
    </message>
    <message>
        <source>prizes may not be as they were paid</source>
        <translation>los premios pueden no coincidir con lo pagado</translation>
    </message>
    <message>
        <source>part of the ledger is lost</source>
        <translation>se ha perdido parte del libro de caja</translation>
    </message>
    <message>
        <source>cannot make a backup: %1</source>
        <translation>no se puede hacer una copia de seguridad: %1</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>el disco está lleno</translation>
    </message>
    <message>
        <source>the file or its folder is read-only</source>
        <translation>el archivo o su carpeta es de solo lectura</translation>
    </message>
    <message>
        <source>another program has locked the file</source>
        <translation>otro programa ha bloqueado el archivo</translation>
    </message>
    <message>
        <source>the drive did not carry out a read or write; it may be full, faulty or removed</source>
        <translation>la unidad no pudo leer o escribir; puede estar llena, averiada o desconectada</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>no hay memoria suficiente</translation>
    </message>
    <message>
        <source>its structure is broken</source>
        <translation>su estructura está rota</translation>
    </message>
    <message>
        <source>the card is lost</source>
        <translation>se ha perdido el cartón</translation>
    </message>
    <message>
        <source>cards are no longer known by their books, but only by their own numbers</source>
        <translation>los cartones ya no se conocen por su talonario, solo por su propio número</translation>
    </message>
    <message>
        <source>the number of cards and balls of deck %1 is lost</source>
        <translation>se ha perdido la cantidad de cartones y bolas del lote %1</translation>
    </message>
    <message>
        <source>deck %1 has lost %2 of its %3 cards</source>
        <translation>el lote %1 ha perdido %2 de sus %3 cartones</translation>
    </message>
    <message>
        <source>cards may be missing</source>
        <translation>pueden faltar cartones</translation>
    </message>
    <message>
        <source>cards that were replaced may have their old numbers</source>
        <translation>los cartones sustituidos pueden tener sus números antiguos</translation>
    </message>
    <message>
        <source>the file has been moved or deleted, or its drive removed</source>
        <translation>el archivo se ha movido o borrado, o se ha quitado su unidad</translation>
    </message>
    <message>
        <source>cannot set an old -wal file aside: %1</source>
        <translation>no se puede apartar un archivo -wal antiguo: %1</translation>
    </message>
    <message>
        <source>an edit has begun already</source>
        <translation>ya hay un cambio en curso</translation>
    </message>
    <message>
        <source>no edit has begun</source>
        <translation>no hay ningún cambio en curso</translation>
    </message>
    <message>
        <source>this match file is cut short, perhaps by a copy that did not finish</source>
        <translation>este archivo está incompleto, quizá por una copia que no terminó</translation>
    </message>
    <message>
        <source>this is not a Bingo Desk match file</source>
        <translation>este no es un archivo de Bingo Desk</translation>
    </message>
    <message>
        <source>this is a database of another program, not a Bingo Desk match file</source>
        <translation>es una base de datos de otro programa, no un archivo de Bingo Desk</translation>
    </message>
    <message>
        <source>the match is open in another window or program</source>
        <translation>el archivo está abierto en otra ventana o programa</translation>
    </message>
    <message>
        <source>Lost item %1</source>
        <translation>Elemento perdido %1</translation>
    </message>
    <message>
        <source>words, pictures or the kind of a deck are lost</source>
        <translation>se han perdido palabras, imágenes o el tipo de un lote</translation>
    </message>
    <message>
        <source>games may have lost their pages</source>
        <translation>las partidas pueden haber perdido sus páginas</translation>
    </message>
    <message>
        <source>a game is lost before game %1, which has moved up</source>
        <translation>se ha perdido una partida antes de la %1, que ha subido de puesto</translation>
    </message>
    <message>
        <source>the calls of game %1 are lost</source>
        <translation>se han perdido las bolas de la partida %1</translation>
    </message>
    <message>
        <source>cards of game %1 are lost</source>
        <translation>se han perdido cartones de la partida %1</translation>
    </message>
    <message>
        <source>all its games are lost</source>
        <translation>se han perdido todas sus partidas</translation>
    </message>
    <message>
        <source>calls may be missing</source>
        <translation>pueden faltar bolas</translation>
    </message>
    <message>
        <source>games may be missing</source>
        <translation>pueden faltar partidas</translation>
    </message>
    <message>
        <source>claims may be missing</source>
        <translation>pueden faltar reclamaciones</translation>
    </message>
    <message>
        <source>that file is a match that is open in a window</source>
        <translation>ese archivo es una sesión abierta en una ventana</translation>
    </message>
    <message>
        <source>cannot delete the file: %1</source>
        <translation>no se puede borrar el archivo: %1</translation>
    </message>
    <message>
        <source>this match file has format %1, from a newer Bingo Desk; this one reads up to format %2</source>
        <translation>este archivo tiene el formato %1, de un Bingo Desk más reciente; este lee hasta el formato %2</translation>
    </message>
    <message>
        <source>this match file needs a newer Bingo Desk, which knows &quot;%1&quot;</source>
        <translation>este archivo necesita un Bingo Desk más reciente, que conozca &quot;%1&quot;</translation>
    </message>
    <message>
        <source>and</source>
        <translation>y</translation>
    </message>
    <message>
        <source>its list of features is lost</source>
        <translation>se ha perdido su lista de funciones</translation>
    </message>
    <message>
        <source>the house rules are lost</source>
        <translation>se han perdido las reglas de la casa</translation>
    </message>
    <message>
        <source>part of the log is lost</source>
        <translation>se ha perdido parte del registro</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>y más</translation>
    </message>
    <message>
        <source>its tables are not those of a match</source>
        <translation>sus tablas no son las de una sesión</translation>
    </message>
    <message>
        <source>its title, intervals or lists of cards may be lost</source>
        <translation>pueden haberse perdido su título, descansos o listas de cartones</translation>
    </message>
    <message>
        <source>a value is not one that a match can have</source>
        <translation>un valor no es posible en una sesión</translation>
    </message>
    <message>
        <source>its check sums are lost</source>
        <translation>se han perdido sus sumas de control</translation>
    </message>
    <message>
        <source>this match is open only for viewing, because %1</source>
        <translation>esta sesión solo se puede consultar, porque %1</translation>
    </message>
    <message>
        <source>the match has no file yet</source>
        <translation>la sesión aún no tiene archivo</translation>
    </message>
    <message>
        <source>this match file is damaged: %1</source>
        <translation>este archivo está dañado: %1</translation>
    </message>
    <message>
        <source>the file has been replaced, or changed by another window or program</source>
        <translation>otra ventana o programa ha reemplazado o cambiado el archivo</translation>
    </message>
    <message>
        <source>the match is larger than the limit of %1 MiB for a file</source>
        <translation>la sesión supera el límite de %1 MiB por archivo</translation>
    </message>
    <message>
        <source>Lines</source>
        <comment>pattern</comment>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Any line</source>
        <comment>pattern</comment>
        <translation>Cualquier línea</translation>
    </message>
    <message>
        <source>Any row</source>
        <comment>pattern</comment>
        <translation>Cualquier fila</translation>
    </message>
    <message>
        <source>Any column</source>
        <comment>pattern</comment>
        <translation>Cualquier columna</translation>
    </message>
    <message>
        <source>Any diagonal</source>
        <comment>pattern</comment>
        <translation>Cualquier diagonal</translation>
    </message>
    <message>
        <source>Two lines</source>
        <comment>pattern</comment>
        <translation>Dos líneas</translation>
    </message>
    <message>
        <source>Three lines</source>
        <comment>pattern</comment>
        <translation>Tres líneas</translation>
    </message>
    <message>
        <source>Two rows</source>
        <comment>pattern</comment>
        <translation>Dos filas</translation>
    </message>
    <message>
        <source>Two columns</source>
        <comment>pattern</comment>
        <translation>Dos columnas</translation>
    </message>
    <message>
        <source>Hard way</source>
        <comment>pattern</comment>
        <translation>Línea sin centro</translation>
    </message>
    <message>
        <source>Double hard way</source>
        <comment>pattern</comment>
        <translation>Dos líneas sin centro</translation>
    </message>
    <message>
        <source>Line or four corners</source>
        <comment>pattern</comment>
        <translation>Línea o esquinas</translation>
    </message>
    <message>
        <source>Line through the centre</source>
        <comment>pattern</comment>
        <translation>Línea por el centro</translation>
    </message>
    <message>
        <source>Outside line</source>
        <comment>pattern</comment>
        <translation>Línea exterior</translation>
    </message>
    <message>
        <source>Top row</source>
        <comment>pattern</comment>
        <translation>Fila superior</translation>
    </message>
    <message>
        <source>Middle row</source>
        <comment>pattern</comment>
        <translation>Fila central</translation>
    </message>
    <message>
        <source>Bottom row</source>
        <comment>pattern</comment>
        <translation>Fila inferior</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <comment>pattern</comment>
        <translation>Arriba y abajo</translation>
    </message>
    <message>
        <source>B and O columns</source>
        <comment>pattern</comment>
        <translation>Columnas B y O</translation>
    </message>
    <message>
        <source>Railroad tracks</source>
        <comment>pattern</comment>
        <translation>Vías de tren</translation>
    </message>
    <message>
        <source>Layer cake</source>
        <comment>pattern</comment>
        <translation>Tarta de capas</translation>
    </message>
    <message>
        <source>Picket fence</source>
        <comment>pattern</comment>
        <translation>Valla</translation>
    </message>
    <message>
        <source>Blocks</source>
        <comment>pattern</comment>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>Four corners</source>
        <comment>pattern</comment>
        <translation>Cuatro esquinas</translation>
    </message>
    <message>
        <source>Inside corners</source>
        <comment>pattern</comment>
        <translation>Esquinas interiores</translation>
    </message>
    <message>
        <source>Postage stamp</source>
        <comment>pattern</comment>
        <translation>Sello</translation>
    </message>
    <message>
        <source>Crazy stamp</source>
        <comment>pattern</comment>
        <translation>Sello loco</translation>
    </message>
    <message>
        <source>Double stamp</source>
        <comment>pattern</comment>
        <translation>Sello doble</translation>
    </message>
    <message>
        <source>Triple stamp</source>
        <comment>pattern</comment>
        <translation>Sello triple</translation>
    </message>
    <message>
        <source>Four stamps</source>
        <comment>pattern</comment>
        <translation>Cuatro sellos</translation>
    </message>
    <message>
        <source>Block of four</source>
        <comment>pattern</comment>
        <translation>Bloque de cuatro</translation>
    </message>
    <message>
        <source>Six pack</source>
        <comment>pattern</comment>
        <translation>Bloque de seis</translation>
    </message>
    <message>
        <source>Corner six pack</source>
        <comment>pattern</comment>
        <translation>Seis en la esquina</translation>
    </message>
    <message>
        <source>Block of eight</source>
        <comment>pattern</comment>
        <translation>Bloque de ocho</translation>
    </message>
    <message>
        <source>Block of ten</source>
        <comment>pattern</comment>
        <translation>Bloque de diez</translation>
    </message>
    <message>
        <source>Any square</source>
        <comment>pattern</comment>
        <translation>Cualquier cuadrado</translation>
    </message>
    <message>
        <source>Corner square</source>
        <comment>pattern</comment>
        <translation>Cuadrado en esquina</translation>
    </message>
    <message>
        <source>Centre square</source>
        <comment>pattern</comment>
        <translation>Cuadrado central</translation>
    </message>
    <message>
        <source>Small frame anywhere</source>
        <comment>pattern</comment>
        <translation>Marco pequeño móvil</translation>
    </message>
    <message>
        <source>Large frame</source>
        <comment>pattern</comment>
        <translation>Marco grande</translation>
    </message>
    <message>
        <source>Broken frame</source>
        <comment>pattern</comment>
        <translation>Marco roto</translation>
    </message>
    <message>
        <source>Corner brackets</source>
        <comment>pattern</comment>
        <translation>Escuadras</translation>
    </message>
    <message>
        <source>Letters</source>
        <comment>pattern</comment>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Letter A</source>
        <comment>pattern</comment>
        <translation>Letra A</translation>
    </message>
    <message>
        <source>Letter B</source>
        <comment>pattern</comment>
        <translation>Letra B</translation>
    </message>
    <message>
        <source>Letter C</source>
        <comment>pattern</comment>
        <translation>Letra C</translation>
    </message>
    <message>
        <source>Letter D</source>
        <comment>pattern</comment>
        <translation>Letra D</translation>
    </message>
    <message>
        <source>Letter E</source>
        <comment>pattern</comment>
        <translation>Letra E</translation>
    </message>
    <message>
        <source>Letter F</source>
        <comment>pattern</comment>
        <translation>Letra F</translation>
    </message>
    <message>
        <source>Letter G</source>
        <comment>pattern</comment>
        <translation>Letra G</translation>
    </message>
    <message>
        <source>Letter H</source>
        <comment>pattern</comment>
        <translation>Letra H</translation>
    </message>
    <message>
        <source>Letter I</source>
        <comment>pattern</comment>
        <translation>Letra I</translation>
    </message>
    <message>
        <source>Letter J</source>
        <comment>pattern</comment>
        <translation>Letra J</translation>
    </message>
    <message>
        <source>Letter K</source>
        <comment>pattern</comment>
        <translation>Letra K</translation>
    </message>
    <message>
        <source>Letter L</source>
        <comment>pattern</comment>
        <translation>Letra L</translation>
    </message>
    <message>
        <source>Letter M</source>
        <comment>pattern</comment>
        <translation>Letra M</translation>
    </message>
    <message>
        <source>Letter N</source>
        <comment>pattern</comment>
        <translation>Letra N</translation>
    </message>
    <message>
        <source>Letter O</source>
        <comment>pattern</comment>
        <translation>Letra O</translation>
    </message>
    <message>
        <source>Letter P</source>
        <comment>pattern</comment>
        <translation>Letra P</translation>
    </message>
    <message>
        <source>Letter R</source>
        <comment>pattern</comment>
        <translation>Letra R</translation>
    </message>
    <message>
        <source>Letter S</source>
        <comment>pattern</comment>
        <translation>Letra S</translation>
    </message>
    <message>
        <source>Letter T</source>
        <comment>pattern</comment>
        <translation>Letra T</translation>
    </message>
    <message>
        <source>Letter U</source>
        <comment>pattern</comment>
        <translation>Letra U</translation>
    </message>
    <message>
        <source>Letter V</source>
        <comment>pattern</comment>
        <translation>Letra V</translation>
    </message>
    <message>
        <source>Letter W</source>
        <comment>pattern</comment>
        <translation>Letra W</translation>
    </message>
    <message>
        <source>Letter X</source>
        <comment>pattern</comment>
        <translation>Letra X</translation>
    </message>
    <message>
        <source>Letter Y</source>
        <comment>pattern</comment>
        <translation>Letra Y</translation>
    </message>
    <message>
        <source>Letter Z</source>
        <comment>pattern</comment>
        <translation>Letra Z</translation>
    </message>
    <message>
        <source>Crazy H</source>
        <comment>pattern</comment>
        <translation>H loca</translation>
    </message>
    <message>
        <source>Crazy L</source>
        <comment>pattern</comment>
        <translation>L loca</translation>
    </message>
    <message>
        <source>Crazy T</source>
        <comment>pattern</comment>
        <translation>T loca</translation>
    </message>
    <message>
        <source>Crazy U</source>
        <comment>pattern</comment>
        <translation>U loca</translation>
    </message>
    <message>
        <source>Crazy Y</source>
        <comment>pattern</comment>
        <translation>Y loca</translation>
    </message>
    <message>
        <source>Crazy Z</source>
        <comment>pattern</comment>
        <translation>Z loca</translation>
    </message>
    <message>
        <source>Small X anywhere</source>
        <comment>pattern</comment>
        <translation>X pequeña móvil</translation>
    </message>
    <message>
        <source>Shapes</source>
        <comment>pattern</comment>
        <translation>Formas</translation>
    </message>
    <message>
        <source>Plus sign</source>
        <comment>pattern</comment>
        <translation>Signo más</translation>
    </message>
    <message>
        <source>Small cross anywhere</source>
        <comment>pattern</comment>
        <translation>Cruz pequeña móvil</translation>
    </message>
    <message>
        <source>Small diamond</source>
        <comment>pattern</comment>
        <translation>Rombo pequeño</translation>
    </message>
    <message>
        <source>Large diamond</source>
        <comment>pattern</comment>
        <translation>Rombo grande</translation>
    </message>
    <message>
        <source>Full diamond</source>
        <comment>pattern</comment>
        <translation>Rombo lleno</translation>
    </message>
    <message>
        <source>Kite</source>
        <comment>pattern</comment>
        <translation>Cometa</translation>
    </message>
    <message>
        <source>Crazy kite</source>
        <comment>pattern</comment>
        <translation>Cometa loca</translation>
    </message>
    <message>
        <source>Arrow</source>
        <comment>pattern</comment>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>Crazy arrow</source>
        <comment>pattern</comment>
        <translation>Flecha loca</translation>
    </message>
    <message>
        <source>Crazy arrowhead</source>
        <comment>pattern</comment>
        <translation>Punta loca</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <comment>pattern</comment>
        <translation>Pirámide</translation>
    </message>
    <message>
        <source>Crazy pyramid</source>
        <comment>pattern</comment>
        <translation>Pirámide loca</translation>
    </message>
    <message>
        <source>Bow tie</source>
        <comment>pattern</comment>
        <translation>Pajarita</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <comment>pattern</comment>
        <translation>Reloj de arena</translation>
    </message>
    <message>
        <source>Barbell</source>
        <comment>pattern</comment>
        <translation>Pesa</translation>
    </message>
    <message>
        <source>Aeroplane</source>
        <comment>pattern</comment>
        <translation>Avión</translation>
    </message>
    <message>
        <source>Crazy aeroplane</source>
        <comment>pattern</comment>
        <translation>Avión loco</translation>
    </message>
    <message>
        <source>Champagne glass</source>
        <comment>pattern</comment>
        <translation>Copa de champán</translation>
    </message>
    <message>
        <source>Tree</source>
        <comment>pattern</comment>
        <translation>Árbol</translation>
    </message>
    <message>
        <source>Heart</source>
        <comment>pattern</comment>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>Smile</source>
        <comment>pattern</comment>
        <translation>Sonrisa</translation>
    </message>
    <message>
        <source>Top hat</source>
        <comment>pattern</comment>
        <translation>Chistera</translation>
    </message>
    <message>
        <source>Flag</source>
        <comment>pattern</comment>
        <translation>Bandera</translation>
    </message>
    <message>
        <source>Lucky seven</source>
        <comment>pattern</comment>
        <translation>Siete de la suerte</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <comment>pattern</comment>
        <translation>Damero</translation>
    </message>
    <message>
        <source>Starburst</source>
        <comment>pattern</comment>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Noughts and crosses</source>
        <comment>pattern</comment>
        <translation>Tres en raya</translation>
    </message>
    <message>
        <source>Turtle</source>
        <comment>pattern</comment>
        <translation>Tortuga</translation>
    </message>
    <message>
        <source>Ladder</source>
        <comment>pattern</comment>
        <translation>Escalera de mano</translation>
    </message>
    <message>
        <source>Staircase</source>
        <comment>pattern</comment>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Coverall</source>
        <comment>pattern</comment>
        <translation>Cartón lleno</translation>
    </message>
    <message>
        <source>Coverall without corners</source>
        <comment>pattern</comment>
        <translation>Lleno sin esquinas</translation>
    </message>
    <message>
        <source>Top three rows</source>
        <comment>pattern</comment>
        <translation>Tres filas de arriba</translation>
    </message>
    <message>
        <source>Crazy half card</source>
        <comment>pattern</comment>
        <translation>Medio cartón loco</translation>
    </message>
    <message>
        <source>Frame</source>
        <comment>pattern</comment>
        <translation>Marco</translation>
    </message>
    <message>
        <source>Plus</source>
        <comment>pattern</comment>
        <translation>Cruz</translation>
    </message>
    <message>
        <source>One line</source>
        <comment>pattern</comment>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Full house</source>
        <comment>pattern</comment>
        <translation>Cartón lleno</translation>
    </message>
    <message>
        <source>Top line</source>
        <comment>pattern</comment>
        <translation>Línea superior</translation>
    </message>
    <message>
        <source>Middle line</source>
        <comment>pattern</comment>
        <translation>Línea central</translation>
    </message>
    <message>
        <source>Bottom line</source>
        <comment>pattern</comment>
        <translation>Línea inferior</translation>
    </message>
    <message>
        <source>Any few</source>
        <comment>pattern</comment>
        <translation>Unos cuantos</translation>
    </message>
    <message>
        <source>Early five</source>
        <comment>pattern</comment>
        <translation>Primeros cinco</translation>
    </message>
    <message>
        <source>Two on a line</source>
        <comment>pattern</comment>
        <translation>Ambo</translation>
    </message>
    <message>
        <source>Three on a line</source>
        <comment>pattern</comment>
        <translation>Terno</translation>
    </message>
    <message>
        <source>Four on a line</source>
        <comment>pattern</comment>
        <translation>Cuaterno</translation>
    </message>
    <message>
        <source>found bytes that are not %1 text</source>
        <translation>hay bytes que no son texto %1</translation>
    </message>
    <message>
        <source>there is no encoding called %1</source>
        <translation>no existe ninguna codificación llamada %1</translation>
    </message>
    <message>
        <source>Cards to take out</source>
        <translation>Cartones que retirar</translation>
    </message>
    <message>
        <source>Same as: %1</source>
        <translation>Igual que: %1</translation>
    </message>
    <message>
        <source>the names of the cards of game %1</source>
        <translation>los nombres de los cartones de la partida %1</translation>
    </message>
    <message>
        <source>the calls of game %1</source>
        <translation>las bolas de la partida %1</translation>
    </message>
    <message>
        <source>found no game, expected a pattern and at least one card</source>
        <translation>no hay ninguna partida; se esperaba una figura y al menos un cartón</translation>
    </message>
    <message>
        <source>the night&apos;s programme, sales and claims</source>
        <translation>el programa, las ventas y las reclamaciones de la velada</translation>
    </message>
    <message>
        <source>the text has a mistake; first mend it on the Text page, or undo it</source>
        <translation>el texto tiene un error; corríjalo antes en la página Texto, o deshágalo</translation>
    </message>
    <message>
        <source>the text that it was read from is lost</source>
        <translation>se perdió el texto del que se leyó</translation>
    </message>
    <message>
        <source>take out</source>
        <translation>retirar</translation>
    </message>
    <message>
        <source>Keep or take out</source>
        <translation>Dejar o retirar</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>what is out of play in game %1, so that later cards get other numbers: card %2</source>
        <translation>lo que está fuera de juego en la partida %1, con lo que los siguientes cambian de número: cartón %2</translation>
    </message>
    <message>
        <source>the name of its text file is lost</source>
        <translation>se perdió el nombre de su archivo de texto</translation>
    </message>
    <message>
        <source>No card that stays</source>
        <translation>Ningún cartón que se queda</translation>
    </message>
    <message>
        <source>That leaves aside the cards that have been taken out of play.</source>
        <translation>No se cuentan los cartones retirados del juego.</translation>
    </message>
    <message>
        <source>This keeps %1.</source>
        <translation>Así se conserva: %1.</translation>
    </message>
    <message>
        <source>%1 (they can only tie)</source>
        <translation>%1 (solo pueden empatar)</translation>
    </message>
    <message>
        <source>Can tie with: %1</source>
        <translation>Puede empatar con: %1</translation>
    </message>
    <message>
        <source>A card that is like no card that stays could go back. Put back one at a time, since two of them may be alike.</source>
        <translation>Un cartón que no es igual que ninguno de los que se quedan podría volver. Devuélvalos de uno en uno, pues dos de ellos pueden ser iguales.</translation>
    </message>
    <message>
        <source>Could go back</source>
        <translation>Podría volver</translation>
    </message>
    <message>
        <source>a share lies between none and all of the takings</source>
        <translation>una parte está entre nada y toda la recaudación</translation>
    </message>
    <message>
        <source>a prize</source>
        <translation>un premio</translation>
    </message>
    <message>
        <source>a bonus names a call that no game can have</source>
        <translation>un extra indica una bola que ninguna partida puede tener</translation>
    </message>
    <message>
        <source>a snowball needs a sum and a number of calls</source>
        <translation>un acumulado necesita un importe y un número de bolas</translation>
    </message>
    <message>
        <source>a card with a replacement cannot leave the deck</source>
        <translation>un cartón con sustituto no puede salir del lote</translation>
    </message>
    <message>
        <source>the stages of a game do not follow one another</source>
        <translation>las etapas de una partida no se suceden</translation>
    </message>
    <message>
        <source>%1 of the takings</source>
        <translation>%1 de la recaudación</translation>
    </message>
    <message numerus="yes">
        <source>Snowball within %Ln call</source>
        <comment>Snowball within %Ln calls</comment>
        <translation>
            <numerusform>Acumulado en %Ln bola</numerusform>
            <numerusform>Acumulado en %Ln bolas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bonus within %Ln call</source>
        <comment>Bonus within %Ln calls</comment>
        <translation>
            <numerusform>Extra en %Ln bola</numerusform>
            <numerusform>Extra en %Ln bolas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Contado</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Difference: too much</source>
        <translation>Diferencia: sobra</translation>
    </message>
    <message>
        <source>Difference: too little</source>
        <translation>Diferencia: falta</translation>
    </message>
    <message>
        <source>Snowball</source>
        <translation>Acumulado</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Game %1: the snowball of %2 within %3 calls is still to be played for.</source>
        <translation>Partida %1: el acumulado de %2 en %3 bolas está aún por jugar.</translation>
    </message>
    <message>
        <source>Game %1: the snowball of %2 within %3 calls was won. It starts again at %4 within %5 calls.</source>
        <translation>Partida %1: se ganó el acumulado de %2 en %3 bolas. Vuelve a empezar con %4 en %5 bolas.</translation>
    </message>
    <message>
        <source>Game %1: the snowball of %2 within %3 calls was not won, and is carried forward. Next time it is %4 within %5 calls.</source>
        <translation>Partida %1: no se ganó el acumulado de %2 en %3 bolas, y pasa a la próxima vez. Entonces será de %4 en %5 bolas.</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>snowball: %1</source>
        <translation>acumulado: %1</translation>
    </message>
    <message>
        <source>payouts may be missing</source>
        <translation>pueden faltar pagos de premios</translation>
    </message>
    <message>
        <source>it no longer says which game is live</source>
        <translation>ya no dice qué partida está en curso</translation>
    </message>
    <message>
        <source>Game %1 is now finished.</source>
        <translation>La partida %1 queda terminada.</translation>
    </message>
    <message>
        <source>Games %1 are now finished.</source>
        <translation>Las partidas %1 quedan terminadas.</translation>
    </message>
    <message>
        <source>Finish game %1, to call in game %2</source>
        <translation>Terminar la partida %1 para cantar en la %2</translation>
    </message>
    <message>
        <source>Finish games %1, to call in game %2</source>
        <translation>Terminar las partidas %1 para cantar en la %2</translation>
    </message>
    <message>
        <source>Game %1 has been won. Which game is this call for?</source>
        <translation>La partida %1 ya tiene ganador. ¿Para qué partida es esta bola?</translation>
    </message>
    <message>
        <source>Call on in game %1</source>
        <translation>Seguir en la %1</translation>
    </message>
    <message>
        <source>Start game %1</source>
        <translation>Empezar la %1</translation>
    </message>
    <message>
        <source>%1 has been ticked off already. Are there two?</source>
        <translation>%1 ya está marcada. ¿Hay dos?</translation>
    </message>
    <message>
        <source>there is nothing to call</source>
        <translation>no hay nada que cantar</translation>
    </message>
    <message>
        <source>Called, though in a skipped column: %1.</source>
        <translation>Cantado, aunque su columna se salta: %1.</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>Cantar %1</translation>
    </message>
    <message>
        <source>the balls of this night come from a real cage, so none is drawn</source>
        <translation>las bolas de esta velada salen de un bombo de verdad, así que no se saca ninguna</translation>
    </message>
    <message>
        <source>every ball has been called</source>
        <translation>ya se han cantado todas las bolas</translation>
    </message>
    <message>
        <source>Draw %1</source>
        <translation>Sacar %1</translation>
    </message>
    <message>
        <source>Wild numbers: %1</source>
        <translation>Comodines: %1</translation>
    </message>
    <message>
        <source>nothing has been called</source>
        <translation>no se ha cantado nada</translation>
    </message>
    <message>
        <source>Take back the wild numbers</source>
        <translation>Anular los comodines</translation>
    </message>
    <message>
        <source>Take back %1</source>
        <translation>Anular %1</translation>
    </message>
    <message>
        <source>%1 taken back.</source>
        <translation>Anulado: %1.</translation>
    </message>
    <message>
        <source>%1 should have been %2</source>
        <translation>%1 debía ser %2</translation>
    </message>
    <message>
        <source>Corrected: %1.</source>
        <translation>Corregido: %1.</translation>
    </message>
    <message>
        <source>Clear the calls</source>
        <translation>Borrar las bolas</translation>
    </message>
    <message>
        <source>It was not sold for this game.</source>
        <translation>No se vendió para esta partida.</translation>
    </message>
    <message>
        <source>Its buyer is marked as having left. The Door page can let them in.</source>
        <translation>Consta que su comprador se ha ido. En la página Taquilla puede volver a entrar.</translation>
    </message>
    <message>
        <source>Its buyer came after this game began. The Door page can let them in.</source>
        <translation>Su comprador llegó con la partida empezada. En la página Taquilla puede entrar.</translation>
    </message>
    <message>
        <source>It needs %1 more.</source>
        <translation>Le faltan: %1.</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Sin cantar: %1</translation>
    </message>
    <message>
        <source>This card has %1 under %2, which may be a typing slip. Compare it with the paper.</source>
        <translation>Este cartón tiene el %1 bajo la %2; puede ser una errata. Compárelo con el papel.</translation>
    </message>
    <message>
        <source>Accepted already</source>
        <translation>Ya aceptado</translation>
    </message>
    <message>
        <source>All were called. See that they form the pattern.</source>
        <translation>Han salido todos. Compruebe que forman la figura.</translation>
    </message>
    <message>
        <source>A win on call %1</source>
        <translation>Premio en la bola %1</translation>
    </message>
    <message>
        <source>A win on this call</source>
        <translation>Gana con esta bola</translation>
    </message>
    <message>
        <source>A win since call %1</source>
        <translation>Gana desde la %1.ª bola</translation>
    </message>
    <message>
        <source>This is call %1. Late claims are allowed.</source>
        <translation>Esta es la %1.ª bola. Se admite reclamar tarde.</translation>
    </message>
    <message>
        <source>Too late: a win since call %1</source>
        <translation>Tarde: ganaba desde la %1.ª bola</translation>
    </message>
    <message>
        <source>This is call %1, and a win must include it.</source>
        <translation>Esta es la %1.ª bola, y el bingo debe incluirla.</translation>
    </message>
    <message>
        <source>All called so far</source>
        <translation>Hasta ahora, han salido todos</translation>
    </message>
    <message>
        <source>This pattern needs at least %1 numbers.</source>
        <translation>Esta figura necesita al menos %1 números.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Todavía no</translation>
    </message>
    <message>
        <source>Not in play</source>
        <translation>No está en juego</translation>
    </message>
    <message>
        <source>Not a win</source>
        <translation>No es bingo</translation>
    </message>
    <message>
        <source>A scored game has no claims.</source>
        <translation>En una partida por puntos no se canta bingo.</translation>
    </message>
    <message>
        <source>Late claim for “%1”: %2</source>
        <translation>Reclamación tardía para «%1»: %2</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Comprobando</translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation>Aceptado: %1</translation>
    </message>
    <message>
        <source>Check any other claim on this call first.</source>
        <translation>Compruebe antes cualquier otra reclamación de esta bola.</translation>
    </message>
    <message>
        <source>Another claim</source>
        <translation>Otra reclamación</translation>
    </message>
    <message>
        <source>Announce</source>
        <translation>Anunciar</translation>
    </message>
    <message>
        <source>Whose claim is it?</source>
        <translation>¿Quién reclama?</translation>
    </message>
    <message>
        <source>Which numbers?</source>
        <translation>¿Qué números?</translation>
    </message>
    <message>
        <source>Type a card or its holder, then Enter.</source>
        <translation>Escriba el cartón o su titular, e Intro.</translation>
    </message>
    <message>
        <source>Type them as they are read out, then Enter.</source>
        <translation>Escríbalos según los leen, e Intro.</translation>
    </message>
    <message>
        <source>Type a book of set %1 or its holder, then Enter.</source>
        <translation>Escriba un talonario de la serie %1 o su titular, e Intro.</translation>
    </message>
    <message>
        <source>Back to calling</source>
        <translation>Seguir cantando</translation>
    </message>
    <message>
        <source>No other claim</source>
        <translation>No hay más</translation>
    </message>
    <message>
        <source>No book has that number or holder.</source>
        <translation>Ningún talonario tiene ese número o titular.</translation>
    </message>
    <message>
        <source>No card has that number, name or holder.</source>
        <translation>Ningún cartón tiene ese número, nombre o titular.</translation>
    </message>
    <message>
        <source>“%1” fits too many. Type more of it.</source>
        <translation>«%1» coincide con demasiados. Escriba algo más.</translation>
    </message>
    <message>
        <source>“%1” fits more than one.</source>
        <translation>«%1» coincide con varios.</translation>
    </message>
    <message>
        <source>no claim waits for a decision</source>
        <translation>no hay ninguna reclamación pendiente</translation>
    </message>
    <message>
        <source>A player</source>
        <translation>Un jugador</translation>
    </message>
    <message>
        <source>“%1” is typed. Is it a call or a claim?</source>
        <translation>Está escrito «%1». ¿Es una bola o una reclamación?</translation>
    </message>
    <message>
        <source>It has not been called, and a claim may need it.</source>
        <translation>No se ha cantado, y una reclamación puede necesitarla.</translation>
    </message>
    <message>
        <source>Call it first</source>
        <translation>Cantarla antes</translation>
    </message>
    <message>
        <source>It is the claim</source>
        <translation>Es la reclamación</translation>
    </message>
    <message>
        <source>game %1 has not been played</source>
        <translation>la partida %1 no se ha jugado</translation>
    </message>
    <message>
        <source>Accept the claim of %1</source>
        <translation>Aceptar la reclamación: %1</translation>
    </message>
    <message>
        <source>Accepted. The same card wins another prize too.</source>
        <translation>Aceptado. El mismo cartón gana también otro premio.</translation>
    </message>
    <message>
        <source>Reject the claim of %1</source>
        <translation>Rechazar la reclamación: %1</translation>
    </message>
    <message>
        <source>Withdraw a decision (%1)</source>
        <translation>Retirar una decisión (%1)</translation>
    </message>
    <message>
        <source>Complete, but not accepted: %1.</source>
        <translation>Completo, pero sin aceptar: %1.</translation>
    </message>
    <message>
        <source>no claim has been accepted, so there is nothing to announce</source>
        <translation>no se ha aceptado ninguna reclamación, así que no hay nada que anunciar</translation>
    </message>
    <message>
        <source>first finish checking the claim</source>
        <translation>termine antes de comprobar la reclamación</translation>
    </message>
    <message>
        <source>Announce the win of %1 in game %2</source>
        <translation>Anunciar el premio de %1 en la partida %2</translation>
    </message>
    <message>
        <source>Draw “%1” among %2 winners: %3</source>
        <translation>Sortear «%1» entre %2 ganadores: %3</translation>
    </message>
    <message>
        <source>only a bingo night has that</source>
        <translation>eso solo existe en una velada de bingo</translation>
    </message>
    <message>
        <source>Leave game %1 with no winner?</source>
        <translation>¿Dejar la partida %1 sin ganador?</translation>
    </message>
    <message>
        <source>No claim has been accepted for “%1”.</source>
        <translation>No se ha aceptado ninguna reclamación para «%1».</translation>
    </message>
    <message>
        <source>Reopen game %1 before the room?</source>
        <translation>¿Reabrir la partida %1 ante la sala?</translation>
    </message>
    <message>
        <source>It is finished. The room will see it again, and calls and claims will go to it.</source>
        <translation>Ha terminado. La sala volverá a verla, y las bolas y reclamaciones irán a ella.</translation>
    </message>
    <message>
        <source>Reopen it</source>
        <translation>Reabrirla</translation>
    </message>
    <message>
        <source>Finish game %1</source>
        <translation>Terminar la partida %1</translation>
    </message>
    <message>
        <source>Make game %1 live</source>
        <translation>Poner la partida %1 en directo</translation>
    </message>
    <message>
        <source>the night is over</source>
        <translation>la velada ha terminado</translation>
    </message>
    <message>
        <source>the balls are checked before the first game</source>
        <translation>las bolas se comprueban antes de la primera partida</translation>
    </message>
    <message>
        <source>no question is open</source>
        <translation>no hay ninguna pregunta abierta</translation>
    </message>
    <message>
        <source>that is no answer to this question</source>
        <translation>esa no es una respuesta a esta pregunta</translation>
    </message>
    <message>
        <source>first answer the question</source>
        <translation>responda antes a la pregunta</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Looking</source>
        <translation>Mirando</translation>
    </message>
    <message>
        <source>Looking at game %1</source>
        <translation>Viendo la partida %1</translation>
    </message>
    <message>
        <source>Game %1 was the last to be played.</source>
        <translation>La %1 fue la última partida jugada.</translation>
    </message>
    <message>
        <source>Calls go to game %1, which is live.</source>
        <translation>Las bolas van a la partida %1, en directo.</translation>
    </message>
    <message>
        <source>Make live</source>
        <translation>Pasar a esta</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Next: %1 · %2</source>
        <translation>Sigue: %1 · %2</translation>
    </message>
    <message>
        <source>End the night</source>
        <translation>Terminar la velada</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Descanso</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>Siguiente etapa</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Partida siguiente</translation>
    </message>
    <message>
        <source>It was the last game.</source>
        <translation>Era la última partida.</translation>
    </message>
    <message>
        <source>Next: %1. Marks stay, and winning cards play on.</source>
        <translation>Sigue: %1. Las marcas se quedan, y los ganadores siguen jugando.</translation>
    </message>
    <message>
        <source>Next: %1 · %2. All cards start clean.</source>
        <translation>Sigue: %1 · %2. Todos empiezan de cero.</translation>
    </message>
    <message>
        <source>Checking the balls</source>
        <translation>Recuento de bolas</translation>
    </message>
    <message>
        <source>%1 of %2 found</source>
        <translation>%1 de %2 encontradas</translation>
    </message>
    <message>
        <source>All %1 balls are there</source>
        <translation>Están las %1 bolas</translation>
    </message>
    <message>
        <source>Not found yet: %1</source>
        <translation>Aún faltan: %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenida</translation>
    </message>
    <message>
        <source>The room does not see the game yet</source>
        <translation>La sala aún no ve la partida</translation>
    </message>
    <message>
        <source>Check the balls</source>
        <translation>Contar las bolas</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Calling</source>
        <translation>Cantando</translation>
    </message>
    <message>
        <source>Type a word, then Enter.</source>
        <translation>Escriba una palabra y pulse Intro.</translation>
    </message>
    <message>
        <source>Type a ball, then Enter.</source>
        <translation>Escriba una bola y pulse Intro.</translation>
    </message>
    <message>
        <source>Game %1 has been won</source>
        <translation>La partida %1 ya tiene ganador</translation>
    </message>
    <message>
        <source>Game %1 is finished</source>
        <translation>La partida %1 ha terminado</translation>
    </message>
    <message>
        <source>The next call shows the answer too.</source>
        <translation>La siguiente bola también muestra la respuesta.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Ver la respuesta</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Sacar</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Premio para: %1</translation>
    </message>
    <message>
        <source>The room sees the winners.</source>
        <translation>La sala ve a los ganadores.</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <translation>Sortear</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Draw lots for “%1”, or go on without.</source>
        <translation>Sortee «%1», o siga sin sorteo.</translation>
    </message>
    <message>
        <source>The room sees the countdown</source>
        <translation>La sala ve la cuenta atrás</translation>
    </message>
    <message>
        <source>Goodbye</source>
        <translation>Despedida</translation>
    </message>
    <message>
        <source>The night is over</source>
        <translation>La velada ha terminado</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Volver a la partida</translation>
    </message>
    <message>
        <source>The room sees the rejected claim</source>
        <translation>La sala ve la reclamación rechazada</translation>
    </message>
    <message>
        <source>All prizes are open</source>
        <translation>Todos los premios están en juego</translation>
    </message>
    <message>
        <source>That is not a win. Keep your marks.</source>
        <translation>No es bingo. No borren sus marcas.</translation>
    </message>
    <message>
        <source>%1 wins with %2</source>
        <translation>%1 gana con %2</translation>
    </message>
    <message>
        <source>%1 leads with %2</source>
        <translation>%1 va en cabeza con %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point</source>
        <comment>%Ln points</comment>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1.
A tie goes to the player who joined first.</source>
        <translation>%1.
En caso de empate gana quien entró primero.</translation>
    </message>
    <message>
        <source>Not yet
It needs %1</source>
        <translation>Todavía no
Le falta %1</translation>
    </message>
    <message>
        <source>Too late</source>
        <translation>Demasiado tarde</translation>
    </message>
    <message>
        <source>Not in this game</source>
        <translation>No juega esta partida</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>Corrección</translation>
    </message>
    <message>
        <source>A claim is being checked</source>
        <translation>Se está comprobando un cartón</translation>
    </message>
    <message>
        <source>Keep your marks</source>
        <translation>No borren sus marcas</translation>
    </message>
    <message>
        <source>Now playing for: %1</source>
        <translation>Seguimos para: %1</translation>
    </message>
    <message>
        <source>Wild numbers</source>
        <translation>Comodines</translation>
    </message>
    <message>
        <source>Thank you for playing</source>
        <translation>Gracias por jugar</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>We begin with: %1</source>
        <translation>Empezamos con: %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>A continuación: %1</translation>
    </message>
    <message>
        <source>%1, with the snowball</source>
        <translation>%1, con el acumulado</translation>
    </message>
    <message>
        <source>%1, with the bonus</source>
        <translation>%1, con el extra</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>%1 cada uno</translation>
    </message>
    <message>
        <source>The draw goes to %1</source>
        <translation>El sorteo lo gana: %1</translation>
    </message>
    <message>
        <source>%1, stage %2 of %3</source>
        <translation>%1, etapa %2 de %3</translation>
    </message>
    <message>
        <source>%1: this call is the last</source>
        <translation>%1: esta bola es la última</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln call left</source>
        <comment>%1: %Ln calls left</comment>
        <translation>
            <numerusform>%1: queda %Ln bola</numerusform>
            <numerusform>%1: quedan %Ln bolas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wild + %2</source>
        <translation>%1 comodines + %2</translation>
    </message>
    <message>
        <source>All numbers ending in %1</source>
        <translation>Todos los terminados en %1</translation>
    </message>
    <message>
        <source>All odd numbers</source>
        <translation>Todos los impares</translation>
    </message>
    <message>
        <source>All even numbers</source>
        <translation>Todos los pares</translation>
    </message>
    <message>
        <source>Please check your marks against the board</source>
        <translation>Comparen sus marcas con el tablero</translation>
    </message>
    <message>
        <source>%1 is taken back</source>
        <translation>Se anula %1</translation>
    </message>
    <message>
        <source>%1 are taken back</source>
        <translation>Se anulan %1</translation>
    </message>
    <message>
        <source>%1!</source>
        <translation>¡%1!</translation>
    </message>
    <message>
        <source>Bingo!</source>
        <translation>¡Bingo!</translation>
    </message>
    <message>
        <source>%1 gives back %2.</source>
        <translation>%1 devuelve %2.</translation>
    </message>
    <message>
        <source>%1 gets %2.</source>
        <translation>%1 recibe %2.</translation>
    </message>
    <message>
        <source>Take the draw back?</source>
        <translation>¿Anular el sorteo?</translation>
    </message>
    <message>
        <source>The room has seen who won the draw. Another draw may give the prize to someone else.</source>
        <translation>La sala ya vio quién ganó el sorteo. Otro sorteo puede dar el premio a otra persona.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Anularlo</translation>
    </message>
    <message>
        <source>If it is corrected: %1</source>
        <translation>Si se corrige: %1</translation>
    </message>
    <message>
        <source>Correct it</source>
        <translation>Corregirlo</translation>
    </message>
    <message>
        <source>Leave it as paid</source>
        <translation>Dejarlo como se pagó</translation>
    </message>
    <message>
        <source>No longer complete: %1. Does the win stand?</source>
        <translation>Ya no está completo: %1. ¿Se mantiene el premio?</translation>
    </message>
    <message>
        <source>The room has been told of the win.</source>
        <translation>El premio ya se anunció a la sala.</translation>
    </message>
    <message>
        <source>If it is taken back: %1</source>
        <translation>Si se anula: %1</translation>
    </message>
    <message>
        <source>It stands</source>
        <translation>Se mantiene</translation>
    </message>
    <message>
        <source>“%1” has been won already. Is %2 a joint winner?</source>
        <translation>«%1» ya tiene ganador. ¿Gana también %2?</translation>
    </message>
    <message>
        <source>Joint winner</source>
        <translation>Gana también</translation>
    </message>
    <message>
        <source>If it is shared afresh: %1</source>
        <translation>Si se reparte de nuevo: %1</translation>
    </message>
    <message>
        <source>Pay as well</source>
        <translation>Pagar además</translation>
    </message>
    <message>
        <source>Share afresh</source>
        <translation>Repartir de nuevo</translation>
    </message>
    <message>
        <source>“%1” is not a number. Type 7, 1 2 3 or 1-15.</source>
        <translation>«%1» no es un número. Escriba 7, 1 2 3 o 1-15.</translation>
    </message>
    <message>
        <source>“%1” is not one of this deck&apos;s words.</source>
        <translation>«%1» no es una palabra de este lote.</translation>
    </message>
    <message>
        <source>“%1” is outside 1 to %2.</source>
        <translation>«%1» no está entre 1 y %2.</translation>
    </message>
    <message>
        <source>“%1” has the wrong letter: it is %2.</source>
        <translation>«%1» lleva mal la letra: es %2.</translation>
    </message>
    <message>
        <source>“%1” runs backwards. Put the lower first.</source>
        <translation>«%1» va al revés. Ponga primero el menor.</translation>
    </message>
    <message>
        <source>%1 is typed twice.</source>
        <translation>%1 está escrito dos veces.</translation>
    </message>
    <message>
        <source>%1 was already called, on call %2.</source>
        <translation>%1 ya salió, como %2.ª bola.</translation>
    </message>
    <message>
        <source>Type just one call.</source>
        <translation>Escriba una sola bola.</translation>
    </message>
    <message>
        <source>%1 is not a count</source>
        <translation>%1 no es una cantidad</translation>
    </message>
    <message>
        <source>this is for %1, but only %2 of the %3 are left; add more first</source>
        <translation>son %1, pero solo quedan %2 de %3; añada más antes</translation>
    </message>
    <message>
        <source>%1 is taken as a name, with a count of one; a count needs a comma before it</source>
        <translation>%1 se toma como nombre, con cantidad uno; una cantidad lleva una coma delante</translation>
    </message>
    <message>
        <source>%1 is more than one costs, but the line has no count and gets one</source>
        <translation>%1 es más de lo que cuesta uno, pero la línea no tiene cantidad y recibe uno</translation>
    </message>
    <message>
        <source>%1 has bought some already</source>
        <translation>%1 ya ha comprado</translation>
    </message>
    <message>
        <source>that sale has been refunded; make a new sale instead</source>
        <translation>esa venta se ha devuelto; haga una nueva</translation>
    </message>
    <message>
        <source>%1 has been taken out by a check of the cards</source>
        <translation>%1 se retiró al revisar los cartones</translation>
    </message>
    <message>
        <source>%1 has been sold already, to a buyer who gave no name</source>
        <translation>%1 ya se vendió, a alguien que no dio su nombre</translation>
    </message>
    <message>
        <source>%1 has been sold already, to %2</source>
        <translation>%1 ya se vendió, a %2</translation>
    </message>
    <message>
        <source>%1 is not part of this sale</source>
        <translation>%1 no forma parte de esta venta</translation>
    </message>
    <message>
        <source>book %1</source>
        <translation>talonario %1</translation>
    </message>
    <message>
        <source>books %1</source>
        <translation>talonarios %1</translation>
    </message>
    <message>
        <source>card %1</source>
        <translation>cartón %1</translation>
    </message>
    <message>
        <source>cards %1</source>
        <translation>cartones %1</translation>
    </message>
    <message>
        <source>there is nothing to undo</source>
        <translation>no hay nada que deshacer</translation>
    </message>
    <message>
        <source>there is nothing to redo</source>
        <translation>no hay nada que rehacer</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Deshacer: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Rehacer: %1</translation>
    </message>
    <message>
        <source>a sale needs books or cards</source>
        <translation>una venta necesita talonarios o cartones</translation>
    </message>
    <message numerus="yes">
        <source>%Ln call</source>
        <comment>%Ln calls</comment>
        <translation>
            <numerusform>%Ln bola</numerusform>
            <numerusform>%Ln bolas</numerusform>
        </translation>
    </message>
    <message>
        <source>Page %1 (blue)</source>
        <translation>Página %1 (azul)</translation>
    </message>
    <message>
        <source>Page %1 (green)</source>
        <translation>Página %1 (verde)</translation>
    </message>
    <message>
        <source>Page %1 (orange)</source>
        <translation>Página %1 (naranja)</translation>
    </message>
    <message>
        <source>Page %1 (purple)</source>
        <translation>Página %1 (morada)</translation>
    </message>
    <message>
        <source>Page %1 (red)</source>
        <translation>Página %1 (roja)</translation>
    </message>
    <message>
        <source>Page %1 (teal)</source>
        <translation>Página %1 (turquesa)</translation>
    </message>
    <message>
        <source>Page %1 (brown)</source>
        <translation>Página %1 (marrón)</translation>
    </message>
    <message>
        <source>Page %1 (pink)</source>
        <translation>Página %1 (rosa)</translation>
    </message>
    <message>
        <source>Page %1 (gold)</source>
        <translation>Página %1 (dorada)</translation>
    </message>
    <message>
        <source>Page %1 (grey)</source>
        <translation>Página %1 (gris)</translation>
    </message>
    <message>
        <source>Cards %1</source>
        <translation>Cartones %1</translation>
    </message>
    <message>
        <source>%1: accepted on call %2</source>
        <translation>%1: aceptado en la %2.ª bola</translation>
    </message>
    <message>
        <source>%1: rejected on call %2</source>
        <translation>%1: rechazado en la %2.ª bola</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 más</translation>
    </message>
    <message>
        <source>Cards paid for in cash</source>
        <translation>Cartones pagados en efectivo</translation>
    </message>
    <message>
        <source>Cards paid for by card</source>
        <translation>Cartones pagados con tarjeta</translation>
    </message>
    <message>
        <source>Cards paid for in other ways</source>
        <translation>Cartones pagados de otro modo</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartones</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Dejar la partida</translation>
    </message>
    <message>
        <source>It is called once you have said.</source>
        <translation>Se cantará cuando responda.</translation>
    </message>
    <message>
        <source>first accept or reject this claim</source>
        <translation>acepte o rechace antes esta reclamación</translation>
    </message>
    <message>
        <source>Type or click each ball as you put it in. A second click unticks it.</source>
        <translation>Escriba o pulse cada bola al meterla. Otro clic la desmarca.</translation>
    </message>
    <message>
        <source>Enter draws the next call.</source>
        <translation>Intro saca la siguiente.</translation>
    </message>
    <message>
        <source>Count the money</source>
        <translation>Contar el dinero</translation>
    </message>
    <message>
        <source>The next call takes it away.</source>
        <translation>Desaparece con la siguiente bola.</translation>
    </message>
    <message>
        <source>Next time</source>
        <translation>La próxima vez</translation>
    </message>
    <message>
        <source>%1 gets %2 more.</source>
        <translation>%1 recibe %2 más.</translation>
    </message>
    <message>
        <source>Take back what was given to %1?</source>
        <translation>¿Anular lo que recibió %1?</translation>
    </message>
    <message>
        <source>Left standing</source>
        <translation>Se mantuvo</translation>
    </message>
    <message>
        <source>Its prize has been given out already.</source>
        <translation>Ese premio ya se ha entregado.</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Dejarlo</translation>
    </message>
    <message>
        <source>a share of %1</source>
        <translation>una parte de %1</translation>
    </message>
    <message>
        <source>Withdrawn: %1.</source>
        <translation>Retirado: %1.</translation>
    </message>
    <message>
        <source>first announce the winners, or choose Another claim</source>
        <translation>anuncie antes a los ganadores, o elija Otra reclamación</translation>
    </message>
    <message>
        <source>That changes what a winner is due. Correct the payout?</source>
        <translation>Eso cambia lo que le corresponde a un ganador. ¿Corregir el pago?</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Pagado</translation>
    </message>
    <message>
        <source>Paid by</source>
        <translation>Forma de pago</translation>
    </message>
    <message>
        <source>found the same label as on page %1, expected each card to have its own</source>
        <translation>se encontró el mismo identificador que en la página %1; cada cartón debe tener el suyo</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1, o %2</translation>
    </message>
    <message>
        <source>two readings fit</source>
        <translation>caben dos lecturas</translation>
    </message>
    <message>
        <source>the sheet has hidden rows or columns that change what is read</source>
        <translation>la hoja tiene filas o columnas ocultas que cambian lo que se lee</translation>
    </message>
    <message>
        <source>leave out what is hidden</source>
        <translation>omitir lo oculto</translation>
    </message>
    <message>
        <source>take it too</source>
        <translation>incluirlo también</translation>
    </message>
    <message>
        <source>found %1, expected cells such as B3:F7, a box on a page such as 1:72,90,300,320, or a node such as /cards/0</source>
        <translation>se encontró %1; se esperaban celdas como B3:F7, un recuadro en una página como 1:72,90,300,320 o un nodo como /cards/0</translation>
    </message>
    <message>
        <source>found %1, expected lines such as 2- or 3-20,25</source>
        <translation>se encontró %1; se esperaban líneas como 2- o 3-20,25</translation>
    </message>
    <message>
        <source>its numbers only count up, as on a caller&apos;s board</source>
        <translation>sus números solo van en orden, como en el tablero de quien canta</translation>
    </message>
    <message>
        <source>the first column only numbers the rows</source>
        <translation>la primera columna solo numera las filas</translation>
    </message>
    <message>
        <source>the calls stand beside their numbers</source>
        <translation>las bolas están junto a su número de orden</translation>
    </message>
    <message>
        <source>the sheet has row numbers, but no calls beside them</source>
        <translation>la hoja tiene números de fila, pero ninguna bola a su lado</translation>
    </message>
    <message>
        <source>each whole line is one item</source>
        <translation>cada línea entera es un elemento</translation>
    </message>
    <message>
        <source>%1 is the first of several items</source>
        <translation>%1 es el primero de varios elementos</translation>
    </message>
    <message>
        <source>%1 is an item, and the rest its clue</source>
        <translation>%1 es un elemento, y el resto su pista</translation>
    </message>
    <message>
        <source>%1 could be a heading</source>
        <translation>%1 podría ser un encabezado</translation>
    </message>
    <message>
        <source>the list starts with %1</source>
        <translation>la lista empieza por %1</translation>
    </message>
    <message>
        <source>every line is an item</source>
        <translation>todas las líneas son elementos</translation>
    </message>
    <message>
        <source>not every column can be an item or its clue</source>
        <translation>no todas las columnas pueden ser un elemento o su pista</translation>
    </message>
    <message>
        <source>column %1 alone holds the items</source>
        <translation>solo la columna %1 tiene los elementos</translation>
    </message>
    <message>
        <source>columns %1 and %2 are an item and its clue</source>
        <translation>las columnas %1 y %2 son un elemento y su pista</translation>
    </message>
    <message>
        <source>found %1 cells, expected %2; put a text that is not to be parted in quotation marks</source>
        <translation>se encontraron %1 celdas y se esperaban %2; ponga entre comillas el texto que no deba dividirse</translation>
    </message>
    <message>
        <source>the box holds %1 of %2, and a card has 3×3, 4×4, 5×5 or 3×9</source>
        <translation>el recuadro tiene %1 de %2, y un cartón tiene 3×3, 4×4, 5×5 o 3×9</translation>
    </message>
    <message>
        <source>found %1 of %2, and no kind of card has that</source>
        <translation>se encontraron %1 de %2, y ningún tipo de cartón es así</translation>
    </message>
    <message>
        <source>found no cards of any kind (--card-at shows it one)</source>
        <translation>no se encontró ningún tipo de cartón (--card-at señala uno)</translation>
    </message>
    <message>
        <source>the first card is at %1</source>
        <translation>el primer cartón está en %1</translation>
    </message>
    <message>
        <source>that cell cannot be the card&apos;s label; choose one above, below or beside it</source>
        <translation>esa celda no puede ser el identificador del cartón; elija una encima, debajo o al lado</translation>
    </message>
    <message>
        <source>these could be %1, but their numbers do not keep to their columns</source>
        <translation>podrían ser %1, pero sus números no respetan sus columnas</translation>
    </message>
    <message>
        <source>read them all the same</source>
        <translation>leerlos de todos modos</translation>
    </message>
    <message>
        <source>the card that was named is not in this kind of file</source>
        <translation>el cartón indicado no existe en este tipo de archivo</translation>
    </message>
    <message>
        <source>formulas draw these cards anew whenever the workbook is opened, so the printed ones may differ</source>
        <translation>unas fórmulas sortean estos cartones cada vez que se abre el libro, así que los impresos pueden ser otros</translation>
    </message>
    <message>
        <source>take the cards that were saved</source>
        <translation>usar los cartones guardados</translation>
    </message>
    <message>
        <source>this PDF is a scan whose text a program has recognised, so its digits may be wrong; compare every card with the paper</source>
        <translation>este PDF es un escaneo cuyo texto ha reconocido un programa, así que sus cifras pueden estar mal; compare cada cartón con el papel</translation>
    </message>
    <message>
        <source>page %1 has no text, and was passed over; it may be a scan</source>
        <translation>la página %1 no tiene texto y se ha omitido; puede ser un escaneo</translation>
    </message>
    <message>
        <source>that part of the JSON holds no card; choose one that has all the cells of one</source>
        <translation>esa parte del JSON no contiene un cartón; elija una que tenga todas las casillas de uno</translation>
    </message>
    <message>
        <source>found a card that is written unlike the others</source>
        <translation>se encontró un cartón escrito de otra forma que los demás</translation>
    </message>
    <message>
        <source>the start of the JSON has nothing at %1</source>
        <translation>el principio del JSON no tiene nada en %1</translation>
    </message>
    <message>
        <source>the PDF has no page %1</source>
        <translation>el PDF no tiene página %1</translation>
    </message>
    <message>
        <source>page %1 has no card like the one that was shown</source>
        <translation>la página %1 no tiene ningún cartón como el señalado</translation>
    </message>
    <message>
        <source>the labels could as well belong to the cards on their other side (--label-at says which is the card&apos;s)</source>
        <translation>los identificadores también podrían ser de los cartones del otro lado (--label-at dice cuál es el del cartón)</translation>
    </message>
    <message>
        <source>a quoted cell that starts here is longer than the limit of %1 lines or 64 KiB</source>
        <translation>una celda entre comillas que empieza aquí supera el límite de %1 líneas o 64 KiB</translation>
    </message>
    <message>
        <source>the list is longer than the limit of 1 MiB</source>
        <translation>la lista supera el límite de 1 MiB</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 16 MiB for a list</source>
        <translation>el archivo supera el límite de 16 MiB para una lista</translation>
    </message>
    <message>
        <source>reading a PDF needs the program %1; install the package poppler-utils</source>
        <translation>para leer un PDF hace falta el programa %1; instale el paquete poppler-utils</translation>
    </message>
    <message>
        <source>the workbook could not be made: %1</source>
        <translation>no se pudo crear el libro: %1</translation>
    </message>
    <message>
        <source>the box does not hold one whole card; drag it round all the cells of one</source>
        <translation>el recuadro no contiene un cartón entero; arrástrelo alrededor de todas las casillas de uno</translation>
    </message>
    <message>
        <source>more cells stand right beside the box; it may be too small</source>
        <translation>hay más casillas justo al lado del recuadro; quizá sea demasiado pequeño</translation>
    </message>
    <message>
        <source>the other cards have no label of their own there; choose the one of the card in the box</source>
        <translation>los demás cartones no tienen ahí un identificador propio; elija el del cartón del recuadro</translation>
    </message>
    <message>
        <source>the line could be several items</source>
        <translation>la línea podría contener varios elementos</translation>
    </message>
    <message>
        <source>each line could be an item and its clue</source>
        <translation>cada línea podría ser un elemento y su pista</translation>
    </message>
    <message>
        <source>found a heading, but no cards below it</source>
        <translation>hay un encabezado, pero ningún cartón debajo</translation>
    </message>
    <message>
        <source>End the games</source>
        <translation>Terminar las partidas</translation>
    </message>
    <message>
        <source>Show the earlier songs</source>
        <translation>Mostrar las anteriores</translation>
    </message>
    <message>
        <source>Next song</source>
        <translation>Otra canción</translation>
    </message>
    <message>
        <source>Show the song</source>
        <translation>Mostrar la canción</translation>
    </message>
    <message>
        <source>The games are over</source>
        <translation>Las partidas han terminado</translation>
    </message>
    <message>
        <source>Song %1</source>
        <translation>Canción %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Round %1 card</source>
        <translation>Cartón de la ronda %1</translation>
    </message>
    <message>
        <source>A song</source>
        <translation>Una canción</translation>
    </message>
    <message>
        <source>the list has more than the limit of 5,000 rows</source>
        <translation>la lista supera el límite de 5000 filas</translation>
    </message>
    <message>
        <source>the list has more than the limit of 2,000 players</source>
        <translation>la lista supera el límite de 2000 jugadores</translation>
    </message>
    <message>
        <source>the design of its cards is lost</source>
        <translation>se ha perdido el diseño de sus cartones</translation>
    </message>
    <message>
        <source>pictures are lost</source>
        <translation>se han perdido imágenes</translation>
    </message>
    <message>
        <source>part of its list of words or players is lost</source>
        <translation>se ha perdido parte de su lista de palabras o de jugadores</translation>
    </message>
    <message>
        <source>it no longer says which cards are printed</source>
        <translation>ya no indica qué cartones están impresos</translation>
    </message>
    <message>
        <source>row %1 has nothing to put on the card. Fill in its first column, or remove it</source>
        <translation>la fila %1 no tiene nada que poner en el cartón. Rellene su primera columna o quítela</translation>
    </message>
    <message>
        <source>%1 are ticked, and a game takes up to 100. Untick some, or let Bingo Desk pick</source>
        <translation>hay %1 marcadas y una partida admite hasta 100. Desmarque algunas o deje que Bingo Desk elija</translation>
    </message>
    <message>
        <source>add %1 more to the list for %2 cards, or choose the size %3</source>
        <translation>añada %1 más a la lista para cartones de %2, o elija el tamaño %3</translation>
    </message>
    <message>
        <source>add %1 more to the list for %2 cards</source>
        <translation>añada %1 más a la lista para cartones de %2</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>Imagen %1</translation>
    </message>
    <message>
        <source>these cards have no words</source>
        <translation>estos cartones no tienen palabras</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card has changed since it was printed</source>
        <comment>%Ln cards have changed since they were printed</comment>
        <translation>
            <numerusform>%Ln cartón ha cambiado desde que se imprimió</numerusform>
            <numerusform>%Ln cartones han cambiado desde que se imprimieron</numerusform>
        </translation>
    </message>
    <message>
        <source>Songs come in the playing order.</source>
        <translation>Las canciones salen en el orden previsto.</translation>
    </message>
    <message>
        <source>That song</source>
        <translation>Esa canción</translation>
    </message>
    <message>
        <source>Claims would be checked wrongly. The Words page says what to print.</source>
        <translation>Los bingos se comprobarían mal. La página Palabras dice qué imprimir.</translation>
    </message>
    <message>
        <source>Take your card for round %1</source>
        <translation>Tomen su cartón de la ronda %1</translation>
    </message>
    <message>
        <source>That is the start of more than one. Type more of it.</source>
        <translation>Hay más de una que empieza así. Escriba algo más.</translation>
    </message>
    <message>
        <source>tick %1 more for %2 cards</source>
        <translation>marque %1 más para cartones de %2</translation>
    </message>
    <message>
        <source>The clue is: %1</source>
        <translation>La pista es: %1</translation>
    </message>
    <message>
        <source>It has changed since it was printed. Compare it with the paper.</source>
        <translation>Ha cambiado desde que se imprimió. Compárelo con el papel.</translation>
    </message>
    <message>
        <source>The playing order has changed since it was printed</source>
        <translation>El orden de las canciones ha cambiado desde que se imprimió</translation>
    </message>
    <message>
        <source>Print it again on the Words page, or you would play other songs than are marked.</source>
        <translation>Imprímalo de nuevo en la página Palabras, o sonarán canciones distintas de las marcadas.</translation>
    </message>
    <message>
        <source>Put it on. The room sees its name only when you show it.</source>
        <translation>Póngala. La sala solo ve su título cuando usted lo muestre.</translation>
    </message>
    <message>
        <source>Next: %1 · %2. Everyone takes their next card.</source>
        <translation>Siguiente: %1 · %2. Cada uno toma su siguiente cartón.</translation>
    </message>
    <message>
        <source>A phone&apos;s claim has not been checked. Check it first?</source>
        <translation>Falta comprobar la reclamación de un móvil. ¿Comprobarla antes?</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>that phone has no claim waiting</source>
        <translation>ese móvil no tiene ninguna reclamación pendiente</translation>
    </message>
    <message>
        <source>Bingo! from a phone: %1</source>
        <translation>¡Bingo! desde un móvil: %1</translation>
    </message>
    <message>
        <source>%1 is set aside for phones</source>
        <translation>%1 está reservado para los móviles</translation>
    </message>
    <message>
        <source>a card that is set aside for phones cannot leave the deck</source>
        <translation>un cartón reservado para los móviles no puede salir del lote</translation>
    </message>
    <message>
        <source>Joined by phone: %1</source>
        <translation>Entrada por móvil: %1</translation>
    </message>
    <message>
        <source>no phone has that link</source>
        <translation>ningún móvil tiene ese enlace</translation>
    </message>
    <message>
        <source>Let the phone of %1 play again</source>
        <translation>Dejar que vuelva a jugar el móvil de %1</translation>
    </message>
    <message>
        <source>Mute the phone of %1</source>
        <translation>Silenciar el móvil de %1</translation>
    </message>
    <message>
        <source>Remove the phone of %1</source>
        <translation>Quitar el móvil de %1</translation>
    </message>
    <message>
        <source>that step changes the cards, and %1 has joined by phone since</source>
        <translation>ese paso cambia los cartones, y desde entonces %1 ha entrado por móvil</translation>
    </message>
    <message>
        <source>in this night a phone opens the cards that were sold, by their code</source>
        <translation>en esta velada un móvil abre los cartones vendidos con su código</translation>
    </message>
    <message>
        <source>no more than 2,000 players can join by phone</source>
        <translation>no pueden entrar por móvil más de 2000 jugadores</translation>
    </message>
    <message>
        <source>the last game has begun; add a game to the programme first</source>
        <translation>la última partida ha empezado; añada antes una partida al programa</translation>
    </message>
    <message>
        <source>it no longer says which cards are set aside for phones</source>
        <translation>ya no dice qué cartones están reservados para los móviles</translation>
    </message>
    <message>
        <source>the links or codes of phones may be lost</source>
        <translation>pueden haberse perdido los enlaces o códigos de los móviles</translation>
    </message>
    <message>
        <source>“%1” is not one address of this computer, such as 192.168.1.20</source>
        <translation>«%1» no es una dirección de este equipo, como 192.168.1.20</translation>
    </message>
    <message>
        <source>port %1 is taken by another program, or not allowed</source>
        <translation>el puerto %1 lo usa otro programa, o no está permitido</translation>
    </message>
    <message>
        <source>nothing can be served at %1: %2</source>
        <translation>no se puede servir nada en %1: %2</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translation>Seguir sin ella</translation>
    </message>
    <message>
        <source>a name has up to 30 letters, and is not just a number</source>
        <translation>un nombre tiene hasta 30 letras, y no es solo un número</translation>
    </message>
    <message>
        <source>another player has that name</source>
        <translation>otro jugador tiene ese nombre</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European</source>
        <translation>Europeo occidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Centroeuropeo</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Báltico</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebreo</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamita</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Tailandés</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chino simplificado</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chino tradicional</translation>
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
        <translation>%1 siempre puntúan igual</translation>
    </message>
    <message numerus="yes">
        <source>%1 always win together, on these %Ln word(s)</source>
        <translation>
            <numerusform>%1 siempre ganan juntos, con %Ln palabra</numerusform>
            <numerusform>%1 siempre ganan juntos, con estas %Ln palabras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 always win together, on these %Ln number(s)</source>
        <translation>
            <numerusform>%1 siempre ganan juntos, con %Ln número</numerusform>
            <numerusform>%1 siempre ganan juntos, con estos %Ln números</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tie if these come first</source>
        <translation>%1 empatan si estos salen primero</translation>
    </message>
    <message>
        <source>%1 are not equivalent</source>
        <translation>%1 no son equivalentes</translation>
    </message>
    <message>
        <source>Shape %1 of %2</source>
        <translation>Forma %1 de %2</translation>
    </message>
    <message>
        <source>%1 holds both</source>
        <translation>%1 tiene ambos</translation>
    </message>
    <message>
        <source>%1 holds %2 of them</source>
        <translation>%1 tiene %2 de ellos</translation>
    </message>
    <message>
        <source>If only these are called: %1, then %2 wins and %3 does not.</source>
        <translation>Si solo salen estos: %1, gana %2 y no %3.</translation>
    </message>
    <message>
        <source>If only these are called: %1, then %2 has %3 and %4 has %5.</source>
        <translation>Si solo salen estos: %1, %2 tiene %3 y %4 tiene %5.</translation>
    </message>
    <message>
        <source>%1 has been taken out of play</source>
        <translation>%1 se retiró del juego</translation>
    </message>
    <message>
        <source>%1 is in no group</source>
        <translation>%1 no está en ningún grupo</translation>
    </message>
    <message>
        <source>The solid numbers count on only one of the two cards.</source>
        <translation>Los números de color intenso solo cuentan en uno de los dos cartones.</translation>
    </message>
    <message>
        <source>It is like no card that stays.</source>
        <translation>No es igual que ningún cartón de los que se quedan.</translation>
    </message>
</context>
<context>
    <name>FindingWords</name>
    <message>
        <source>No cards to check yet</source>
        <translation>Aún no hay cartones que revisar</translation>
    </message>
    <message>
        <source>Open a file of cards, or type them in with Add card.</source>
        <translation>Abra un archivo de cartones, o escríbalos con Añadir cartón.</translation>
    </message>
    <message>
        <source>No pattern is ticked</source>
        <translation>No hay ninguna figura marcada</translation>
    </message>
    <message>
        <source>Tick one at the right to check the cards under it.</source>
        <translation>Marque una a la derecha para revisar los cartones con ella.</translation>
    </message>
    <message>
        <source>Under the %1 ticked patterns</source>
        <translation>En las %1 figuras marcadas</translation>
    </message>
    <message>
        <source>%1 paid twice for one chance</source>
        <translation>%1 pagó dos veces por una sola opción</translation>
    </message>
    <message>
        <source>%1 holders paid twice for one chance</source>
        <translation>%1 titulares pagaron dos veces por una sola opción</translation>
    </message>
    <message>
        <source>some others can tie</source>
        <translation>otros pueden empatar</translation>
    </message>
    <message>
        <source>shapes compared among the first %1</source>
        <translation>formas comparadas entre los primeros %1</translation>
    </message>
    <message>
        <source>One card has nothing to be equivalent to</source>
        <translation>Un solo cartón no puede equivaler a otro</translation>
    </message>
    <message>
        <source>No two of the %1 cards are equivalent</source>
        <translation>Ninguno de los %1 cartones equivale a otro</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %1 cards are equivalent to an earlier card</source>
        <translation>
            <numerusform>%Ln de %1 cartones equivale a uno anterior</numerusform>
            <numerusform>%Ln de %1 cartones equivalen a uno anterior</numerusform>
        </translation>
    </message>
    <message>
        <source>Each player&apos;s scoring rule</source>
        <translation>La regla de cada jugador</translation>
    </message>
    <message>
        <source>some can tie, but do not always</source>
        <translation>algunos pueden empatar, pero no siempre</translation>
    </message>
    <message>
        <source>Only ties</source>
        <translation>Solo empates</translation>
    </message>
    <message>
        <source>Group %1 (%2 of %3)</source>
        <translation>Grupo %1 (%2 de %3)</translation>
    </message>
    <message>
        <source>Tie %1 (%2 of %3)</source>
        <translation>Empate %1 (%2 de %3)</translation>
    </message>
</context>
<context>
    <name>GameHeadline</name>
    <message>
        <source>No players yet</source>
        <translation>Aún no hay jugadores</translation>
    </message>
    <message>
        <source>Add a player, then call numbers.</source>
        <translation>Añada un jugador y cante números.</translation>
    </message>
    <message>
        <source>No calls yet</source>
        <translation>Nada cantado</translation>
    </message>
    <message>
        <source>Type numbers, click them, or press Draw.</source>
        <translation>Escriba números, haga clic en ellos o pulse Sacar.</translation>
    </message>
    <message>
        <source>No points yet</source>
        <translation>Aún sin puntos</translation>
    </message>
    <message>
        <source>No card has a complete line after %1.</source>
        <translation>Ningún cartón tiene línea tras %1.</translation>
    </message>
    <message>
        <source>Nobody scored, so the player who joined first wins</source>
        <translation>Nadie puntuó, así que gana quien entró primero</translation>
    </message>
    <message>
        <source>tied with %1, who joined later</source>
        <translation>empata con %1, que entró después</translation>
    </message>
    <message>
        <source>%1 ahead of %2</source>
        <translation>%1 más que %2</translation>
    </message>
    <message>
        <source>the next best</source>
        <translation>el siguiente</translation>
    </message>
    <message>
        <source>%1 wins with %2</source>
        <translation>%1 gana con %2</translation>
    </message>
    <message>
        <source>%1 leads with %2</source>
        <translation>%1 va en cabeza con %2</translation>
    </message>
    <message>
        <source>%1 behind %2</source>
        <translation>%1 menos que %2</translation>
    </message>
    <message>
        <source>Tied, but %1 joined first</source>
        <translation>Empate, pero %1 entró primero</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <translation>%1 tiene %2</translation>
    </message>
    <message>
        <source>Held by %1</source>
        <translation>Titular: %1</translation>
    </message>
    <message>
        <source>Claim rejected</source>
        <translation>Reclamación rechazada</translation>
    </message>
    <message>
        <source>%1 is complete on call %2</source>
        <translation>%1 se completa en la %2.ª bola</translation>
    </message>
    <message>
        <source>%1 is %2 away</source>
        <translation>%1 está a %2</translation>
    </message>
    <message>
        <source>Prize: %1</source>
        <translation>Premio: %1</translation>
    </message>
    <message>
        <source>Rejected: %1</source>
        <translation>Rechazado: %1</translation>
    </message>
    <message>
        <source>No winner after %1</source>
        <translation>Sin ganador tras %1</translation>
    </message>
    <message>
        <source>Claims accepted</source>
        <translation>Reclamaciones aceptadas</translation>
    </message>
    <message>
        <source>Claim accepted</source>
        <translation>Reclamación aceptada</translation>
    </message>
    <message>
        <source>No claim accepted yet</source>
        <translation>Aún sin reclamación aceptada</translation>
    </message>
    <message>
        <source>%1 rule</source>
        <translation>Regla %1</translation>
    </message>
    <message>
        <source>%1 win on call %2</source>
        <translation>%1 ganan en la %2.ª bola</translation>
    </message>
    <message>
        <source>%1 wins on call %2</source>
        <translation>%1 gana en la %2.ª bola</translation>
    </message>
    <message>
        <source>No longer complete: %1</source>
        <translation>Ya no está completo: %1</translation>
    </message>
    <message>
        <source>Also complete: %1</source>
        <translation>También completo: %1</translation>
    </message>
</context>
<context>
    <name>Guard</name>
    <message>
        <source>To leave that game alone, cancel and choose other games for the change to apply to.</source>
        <translation>Para no tocar esa partida, cancele y elija otras a las que aplicar el cambio.</translation>
    </message>
    <message>
        <source>Undo “%1”?</source>
        <translation>¿Deshacer «%1»?</translation>
    </message>
    <message>
        <source>&amp;Undo It</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Redo “%1”?</source>
        <translation>¿Rehacer «%1»?</translation>
    </message>
    <message>
        <source>&amp;Redo It</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>¿%1?</translation>
    </message>
    <message>
        <source>&amp;Delete the Game</source>
        <translation>&amp;Eliminar la partida</translation>
    </message>
    <message>
        <source>&amp;Take Out of Play</source>
        <translation>&amp;Sacar del juego</translation>
    </message>
    <message>
        <source>The stage “%1” is finished, and this would change it.</source>
        <translation>La etapa «%1» ha terminado, y esto la cambiaría.</translation>
    </message>
    <message>
        <source>Game %1 is finished, and this would change it.</source>
        <translation>La partida %1 ha terminado, y esto la cambiaría.</translation>
    </message>
    <message>
        <source>Game %1 has been played. Its calls and its result would go with it.</source>
        <translation>La partida %1 ya se jugó. Se irían con ella sus bolas y su resultado.</translation>
    </message>
    <message>
        <source>Game %1 is running, and %2 would leave it.</source>
        <translation>La partida %1 está en curso, y saldría de ella: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Game %1 is running, and %Ln card(s) would leave it.</source>
        <translation>
            <numerusform>La partida %1 está en curso, y saldría de ella %Ln cartón.</numerusform>
            <numerusform>La partida %1 está en curso, y saldrían de ella %Ln cartones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Game %1 is running, and this would change who wins it.</source>
        <translation>La partida %1 está en curso, y esto cambiaría quién la gana.</translation>
    </message>
    <message>
        <source>The stage “%1” is finished, and this would reopen it.</source>
        <translation>La etapa «%1» ha terminado, y esto la reabriría.</translation>
    </message>
    <message>
        <source>Game %1 is finished, and this would reopen it.</source>
        <translation>La partida %1 ha terminado, y esto la reabriría.</translation>
    </message>
    <message>
        <source>That step was made in game %1, which is not the game on show.</source>
        <translation>Ese paso se dio en la partida %1, que no es la que se muestra.</translation>
    </message>
    <message>
        <source>Only the names of its holders would change.</source>
        <translation>Solo cambiarían los nombres de sus titulares.</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>Winner now: %1.</source>
        <translation>Ganador ahora: %1.</translation>
    </message>
    <message>
        <source>Winner after this: %1.</source>
        <translation>Ganador después: %1.</translation>
    </message>
    <message>
        <source>To leave them alone, cancel and choose other games for the change to apply to.</source>
        <translation>Para dejarlas como están, cancele y elija otras partidas para el cambio.</translation>
    </message>
    <message numerus="yes">
        <source>In all, %Ln game(s) would change.</source>
        <translation>
            <numerusform>En total cambiaría %Ln partida.</numerusform>
            <numerusform>En total cambiarían %Ln partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>None would get another winner.</source>
        <translation>Ninguna cambiaría de ganador.</translation>
    </message>
    <message>
        <source>The winner would change in game %1.</source>
        <translation>El ganador cambiaría en la partida %1.</translation>
    </message>
    <message>
        <source>The winner would change in games %1.</source>
        <translation>El ganador cambiaría en las partidas %1.</translation>
    </message>
    <message>
        <source>&amp;Make the Change</source>
        <translation>&amp;Hacer el cambio</translation>
    </message>
    <message>
        <source>“%1” would be played before “%2”, but a card that wins it has won both.</source>
        <translation>«%1» se jugaría antes que «%2», pero un cartón que lo gana ya ha ganado los dos.</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Follow the calls on your phone</source>
        <translation>Siga las bolas en su móvil</translation>
    </message>
    <message>
        <source>Play on your phone</source>
        <translation>Juegue en su móvil</translation>
    </message>
    <message>
        <source>Connect to this room&apos;s Wi-Fi.</source>
        <translation>Conéctese al wifi de esta sala.</translation>
    </message>
    <message>
        <source>Connect to the Wi-Fi “%1”.</source>
        <translation>Conéctese al wifi «%1».</translation>
    </message>
    <message>
        <source>Type your name.</source>
        <translation>Escriba su nombre.</translation>
    </message>
    <message>
        <source>Type the phone code on your book or card.</source>
        <translation>Escriba el código para móvil de su talonario o cartón.</translation>
    </message>
    <message>
        <source>Scan the square, or type the address.</source>
        <translation>Escanee el cuadro o escriba la dirección.</translation>
    </message>
</context>
<context>
    <name>MoneyWords</name>
    <message>
        <source>Cash</source>
        <translation>Efectivo</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Tarjeta</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>“%1” is not an amount. Write it like %2.</source>
        <translation>«%1» no es un importe. Escríbalo como %2.</translation>
    </message>
    <message>
        <source>“%1” is not a share of the takings. Write it like 20% or 1/3.</source>
        <translation>«%1» no es una parte de la recaudación. Escríbala como 20% o 1/3.</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>%1 Options can change that.</source>
        <translation>%1 Se puede cambiar en Opciones.</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>Página %1: %2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Fila %1: %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1, sheet “%2”</source>
        <translation>%1, hoja «%2»</translation>
    </message>
    <message>
        <source>Left out. %1</source>
        <translation>Omitido. %1</translation>
    </message>
    <message>
        <source>Found %1</source>
        <translation>Encontrado: %1</translation>
    </message>
    <message>
        <source>numbered %1 to %2</source>
        <translation>numerados del %1 al %2</translation>
    </message>
    <message>
        <source>named %1 to %2</source>
        <translation>con nombres de %1 a %2</translation>
    </message>
    <message>
        <source>with a number in the centre</source>
        <translation>con un número en el centro</translation>
    </message>
    <message>
        <source>with a free centre</source>
        <translation>con centro libre</translation>
    </message>
    <message>
        <source>%1 of them with a free centre</source>
        <translation>%1 de ellos con centro libre</translation>
    </message>
    <message>
        <source>%1 You can point at a card and its label to change that.</source>
        <translation>%1 Puede señalar un cartón y su identificador para cambiarlo.</translation>
    </message>
    <message>
        <source>%1, hidden sheet “%2”</source>
        <translation>%1, hoja oculta «%2»</translation>
    </message>
    <message>
        <source>free</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1 pasa a ser %2</translation>
    </message>
    <message>
        <source>Card %1 is new.</source>
        <translation>El cartón %1 es nuevo.</translation>
    </message>
    <message>
        <source>Card %1: %2.</source>
        <translation>Cartón %1: %2.</translation>
    </message>
    <message>
        <source>Cards that will change: %1. New cards: %2.</source>
        <translation>Cartones que cambiarán: %1. Cartones nuevos: %2.</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>at %1 × %2 pixels it is too large to read; make a smaller copy</source>
        <translation>con %1 × %2 píxeles es demasiado grande; haga una copia más pequeña</translation>
    </message>
    <message>
        <source>it is damaged, or is not a PNG, JPEG, WebP, GIF or SVG picture</source>
        <translation>está dañada o no es una imagen PNG, JPEG, WebP, GIF o SVG</translation>
    </message>
</context>
<context>
    <name>ProgrammeCheck</name>
    <message>
        <source>Every game checked</source>
        <translation>Todas las partidas revisadas</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartones</translation>
    </message>
    <message>
        <source>Equivalent</source>
        <translation>Equivalentes</translation>
    </message>
    <message>
        <source>Can win on the same numbers</source>
        <translation>Pueden ganar con los mismos números</translation>
    </message>
    <message>
        <source>In no game can two cards win on the same numbers.</source>
        <translation>En ninguna partida pueden ganar dos cartones con los mismos números.</translation>
    </message>
    <message>
        <source>In %1 of %2 games, some cards can win on the same numbers.</source>
        <translation>En %1 de %2 partidas, algunos cartones pueden ganar con los mismos números.</translation>
    </message>
    <message>
        <source>Each count is of the cards that repeat an earlier one. Double-click a game to see them.</source>
        <translation>Se cuentan los cartones que repiten uno anterior. Haga doble clic en una partida para verlos.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>al menos %1</translation>
    </message>
    <message>
        <source>The games could not be checked</source>
        <translation>No se pudieron revisar las partidas</translation>
    </message>
    <message>
        <source>Checking every game…</source>
        <translation>Revisando todas las partidas…</translation>
    </message>
</context>
<context>
    <name>ProgressDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Please wait. What you type now is not taken.</source>
        <translation>Espere. Lo que escriba ahora no se recoge.</translation>
    </message>
</context>
<context>
    <name>QDialog</name>
    <message>
        <source>Add and ne&amp;xt</source>
        <translation>Aña&amp;dir y seguir</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>There are no backups yet</source>
        <translation>Aún no hay copias de seguridad</translation>
    </message>
    <message>
        <source>A file is backed up when it is opened, saved or closed, and after each game.</source>
        <translation>Se hace una copia al abrir, guardar o cerrar un archivo, y tras cada partida.</translation>
    </message>
    <message>
        <source>Opening the backup…</source>
        <translation>Abriendo la copia…</translation>
    </message>
    <message>
        <source>%1 (restored)</source>
        <translation>%1 (restaurado)</translation>
    </message>
    <message>
        <source>Looking for what is whole…</source>
        <translation>Buscando lo que está intacto…</translation>
    </message>
    <message>
        <source>“%1” is damaged</source>
        <translation>«%1» está dañado</translation>
    </message>
    <message>
        <source>Damage: %1.</source>
        <translation>Daños: %1.</translation>
    </message>
    <message>
        <source>&amp;Rescue the Rest</source>
        <translation>&amp;Rescatar el resto</translation>
    </message>
    <message>
        <source>The rest can be rescued as a new file.</source>
        <translation>El resto se puede rescatar en un archivo nuevo.</translation>
    </message>
    <message>
        <source>Restore a &amp;Backup…</source>
        <translation>Restaurar una &amp;copia…</translation>
    </message>
    <message>
        <source>The damaged file itself is left as it is.</source>
        <translation>El archivo dañado se deja como está.</translation>
    </message>
    <message>
        <source>%1 (rescued)</source>
        <translation>%1 (rescatado)</translation>
    </message>
    <message>
        <source>&amp;Keep the File as It Is</source>
        <translation>&amp;Dejar el archivo como está</translation>
    </message>
    <message>
        <source>This file lacks some of your changes. Open it again to be offered the copy that has them.</source>
        <translation>A este archivo le faltan algunos de sus cambios. Ábralo de nuevo para que se le ofrezca la copia que los tiene.</translation>
    </message>
    <message numerus="yes">
        <source>Bingo Desk has kept a copy with %Ln change(s) that the file lacks.</source>
        <translation>
            <numerusform>Bingo Desk conservó una copia con %Ln cambio que le falta al archivo.</numerusform>
            <numerusform>Bingo Desk conservó una copia con %Ln cambios que le faltan al archivo.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” lacks some of your changes</source>
        <translation>A «%1» le faltan algunos de sus cambios</translation>
    </message>
    <message>
        <source>&amp;Use the Copy</source>
        <translation>&amp;Usar la copia</translation>
    </message>
    <message numerus="yes">
        <source>But the file has %Ln other change(s), which the copy lacks.</source>
        <translation>
            <numerusform>Pero el archivo tiene %Ln cambio distinto, que le falta a la copia.</numerusform>
            <numerusform>Pero el archivo tiene %Ln cambios distintos, que le faltan a la copia.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Discard the Copy…</source>
        <translation>D&amp;escartar la copia…</translation>
    </message>
    <message>
        <source>If you use the copy, it takes the file&apos;s place, and the file is kept as a backup.</source>
        <translation>Si usa la copia, esta sustituye al archivo, que se conserva como copia de seguridad.</translation>
    </message>
</context>
<context>
    <name>RoomPainter</name>
    <message>
        <source>Welcome to</source>
        <translation>Les damos la bienvenida</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenida</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Descanso</translation>
    </message>
    <message>
        <source>Please take your seats</source>
        <translation>Tomen asiento, por favor</translation>
    </message>
    <message>
        <source>Thank you for playing</source>
        <translation>Gracias por jugar</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Preparados</translation>
    </message>
</context>
<context>
    <name>Spooler</name>
    <message>
        <source>Windows did not pass the pages to the printer</source>
        <translation>Windows no pasó las páginas a la impresora</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>winner</source>
        <translation>ganador</translation>
    </message>
    <message>
        <source>%1 called</source>
        <translation>%1 marcado</translation>
    </message>
    <message>
        <source>free</source>
        <translation>libre</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>dejar</translation>
    </message>
    <message>
        <source>no line yet</source>
        <translation>aún sin línea</translation>
    </message>
    <message>
        <source>Complete on call %1</source>
        <translation>Gana en la %1.ª bola</translation>
    </message>
    <message>
        <source>%1 away</source>
        <translation>a %1</translation>
    </message>
    <message>
        <source>%1 away · needs %2</source>
        <translation>a %1 · falta %2</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message>
        <source>Card %1</source>
        <translation>Cartón %1</translation>
    </message>
    <message>
        <source>Cards %1</source>
        <translation>Cartones %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>%Ln cartón</numerusform>
            <numerusform>%Ln cartones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln call(s)</source>
        <translation>
            <numerusform>%Ln bola</numerusform>
            <numerusform>%Ln bolas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln punto</numerusform>
            <numerusform>%Ln puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>No groups</source>
        <translation>Sin grupos</translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s)</source>
        <translation>
            <numerusform>%Ln grupo</numerusform>
            <numerusform>%Ln grupos</numerusform>
        </translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Básica</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonal</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln línea</numerusform>
            <numerusform>%Ln líneas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln diagonal(s)</source>
        <translation>
            <numerusform>%Ln diagonal</numerusform>
            <numerusform>%Ln diagonales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s)</source>
        <translation>
            <numerusform>%Ln cuadrado</numerusform>
            <numerusform>%Ln cuadrados</numerusform>
        </translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partida %1</translation>
    </message>
    <message>
        <source>A new game %1</source>
        <translation>Una nueva partida %1</translation>
    </message>
    <message>
        <source>Games %1</source>
        <translation>Partidas %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>card %1</source>
        <translation>cartón %1</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 más</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>&amp;Scored game</source>
        <translation>&amp;Partida por puntos</translation>
    </message>
    <message>
        <source>Each player has a card of 1 to 25. Lines and squares earn points, and the highest score wins.</source>
        <translation>Cada jugador tiene un cartón del 1 al 25. Líneas y cuadrados dan puntos, y gana quien más suma.</translation>
    </message>
    <message>
        <source>Bingo &amp;night</source>
        <translation>&amp;Velada de bingo</translation>
    </message>
    <message>
        <source>Call 75-, 90-, 80- or 30-ball games or tambola, with claims checked and a board for the projector.</source>
        <translation>Cante partidas de 75, 90, 80 o 30 bolas o tambola, con comprobación y panel para el proyector.</translation>
    </message>
    <message>
        <source>&amp;Check cards</source>
        <translation>&amp;Revisar cartones</translation>
    </message>
    <message>
        <source>Find the cards that would always win together, and the fewest to take out of the box.</source>
        <translation>Encuentre los cartones que siempre ganarían juntos, y cuáles conviene retirar.</translation>
    </message>
    <message>
        <source>your patterns in %1 cannot be read, at line %2: %3</source>
        <translation>sus figuras de %1 no se pueden leer, en la línea %2: %3</translation>
    </message>
    <message>
        <source>BOOK</source>
        <translation>TALONARIO</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Página %1</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Serie %1</translation>
    </message>
    <message>
        <source>Caller&apos;s sheet</source>
        <translation>Hoja del locutor</translation>
    </message>
    <message>
        <source>Call sheet</source>
        <translation>Hoja de bolas</translation>
    </message>
    <message>
        <source>Calls in order</source>
        <translation>Bolas por orden</translation>
    </message>
    <message>
        <source>Winners:</source>
        <translation>Ganadores:</translation>
    </message>
    <message>
        <source>Received by</source>
        <translation>Firma</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>The night&apos;s report</source>
        <translation>El informe de la velada</translation>
    </message>
    <message>
        <source>The results</source>
        <translation>Los resultados</translation>
    </message>
    <message>
        <source>The treasurer&apos;s report</source>
        <translation>El informe de tesorería</translation>
    </message>
    <message>
        <source>The count</source>
        <translation>El recuento</translation>
    </message>
    <message>
        <source>Cash counted: ______________     Difference: ______________</source>
        <translation>Efectivo contado: ______________     Diferencia: ______________</translation>
    </message>
    <message>
        <source>Counted by: ________________________     Treasurer: ________________________</source>
        <translation>Contado por: ______________________     Tesorería: ______________________</translation>
    </message>
    <message>
        <source>Equivalent cards of every game</source>
        <translation>Cartones equivalentes de cada partida</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Strip %1</source>
        <translation>Tira %1</translation>
    </message>
    <message>
        <source>Open a list of words</source>
        <translation>Abrir una lista de palabras</translation>
    </message>
    <message>
        <source>“%1” is not a list of words</source>
        <translation>«%1» no es una lista de palabras</translation>
    </message>
    <message>
        <source>No picture was added</source>
        <translation>No se añadió ninguna imagen</translation>
    </message>
    <message>
        <source>Reading the pictures…</source>
        <translation>Leyendo las imágenes…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln picture(s) were left out</source>
        <translation>
            <numerusform>Se omitió %Ln imagen</numerusform>
            <numerusform>Se omitieron %Ln imágenes</numerusform>
        </translation>
    </message>
    <message>
        <source>all</source>
        <translation>todos</translation>
    </message>
    <message>
        <source>the print service did not answer</source>
        <translation>el servicio de impresión no respondió</translation>
    </message>
    <message>
        <source>Reading “%1”…</source>
        <translation>Leyendo «%1»…</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>«%1»: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln archivo</numerusform>
            <numerusform>%Ln archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>grupo %1</translation>
    </message>
    <message>
        <source>take out</source>
        <translation>retirar</translation>
    </message>
    <message>
        <source>Snowball</source>
        <translation>Acumulado</translation>
    </message>
    <message>
        <source>Workbook (*.xlsx)</source>
        <translation>Libro de cálculo (*.xlsx)</translation>
    </message>
    <message>
        <source>Save for a spreadsheet</source>
        <translation>Guardar para una hoja de cálculo</translation>
    </message>
    <message>
        <source>Reading the calls…</source>
        <translation>Leyendo las bolas…</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Bolas</translation>
    </message>
    <message>
        <source>Later calls</source>
        <translation>Bolas siguientes</translation>
    </message>
    <message>
        <source>Last calls</source>
        <translation>Últimas bolas</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Word or answer</source>
        <translation>Palabra o respuesta</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln elemento</numerusform>
            <numerusform>%Ln elementos</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Bingo</source>
        <translation>Bingo</translation>
    </message>
    <message>
        <source>files are saved for up to 2,000 guests at a time; choose fewer cards</source>
        <translation>se guardan archivos para 2000 invitados como máximo cada vez; elija menos cartones</translation>
    </message>
    <message>
        <source>Book %1</source>
        <translation>Talonario %1</translation>
    </message>
    <message numerus="yes">
        <source>Save %Ln file(s), one for each player</source>
        <translation>
            <numerusform>Guardar %Ln archivo para el jugador</numerusform>
            <numerusform>Guardar %Ln archivos, uno por jugador</numerusform>
        </translation>
    </message>
    <message>
        <source>Send each guest theirs. A web page opens in any browser, needs no internet, and is marked by tapping. A PDF is for printing at home, and a picture for a chat.</source>
        <translation>Envíe a cada invitado el suyo. Una página web se abre en cualquier navegador, no necesita internet y se marca tocándola. Un PDF sirve para imprimir en casa, y una imagen, para un chat.</translation>
    </message>
    <message>
        <source>&amp;Web Pages</source>
        <translation>Páginas &amp;web</translation>
    </message>
    <message>
        <source>&amp;PDFs</source>
        <translation>&amp;PDF</translation>
    </message>
    <message>
        <source>P&amp;ictures</source>
        <translation>&amp;Imágenes</translation>
    </message>
    <message>
        <source>Choose where the new folder goes</source>
        <translation>Elija dónde crear la carpeta nueva</translation>
    </message>
    <message>
        <source>No file was saved</source>
        <translation>No se guardó ningún archivo</translation>
    </message>
    <message>
        <source>no folder can be made in “%1”</source>
        <translation>no se puede crear una carpeta en «%1»</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) saved</source>
        <translation>
            <numerusform>%Ln archivo guardado</numerusform>
            <numerusform>%Ln archivos guardados</numerusform>
        </translation>
    </message>
    <message>
        <source>They are in the folder %1</source>
        <translation>Están en la carpeta %1</translation>
    </message>
    <message>
        <source>&amp;Word or picture bingo</source>
        <translation>Bingo de pa&amp;labras</translation>
    </message>
    <message>
        <source>Make cards from your own words, sums, pictures or songs, for a class or a party.</source>
        <translation>Cartones con sus palabras, cuentas, imágenes o canciones, para una clase o una fiesta.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) would be cut short, such as “%1”. Shorten them, or print fewer cards on a page.</source>
        <translation>
            <numerusform>%Ln texto quedaría cortado: «%1». Acórtelo o imprima menos cartones por página.</numerusform>
            <numerusform>%Ln textos quedarían cortados, como «%1». Acórtelos o imprima menos cartones por página.</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing order for round %1</source>
        <translation>Orden de las canciones de la ronda %1</translation>
    </message>
    <message>
        <source>Sight words</source>
        <translation>Palabras frecuentes</translation>
    </message>
    <message>
        <source>Adding and taking away</source>
        <translation>Sumas y restas</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>Tablas de multiplicar</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formas</translation>
    </message>
    <message>
        <source>Telling the time</source>
        <translation>Leer la hora</translation>
    </message>
    <message>
        <source>Roman numerals</source>
        <translation>Números romanos</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Animales</translation>
    </message>
    <message>
        <source>Fruit and vegetables</source>
        <translation>Frutas y verduras</translation>
    </message>
    <message>
        <source>Capital cities</source>
        <translation>Capitales</translation>
    </message>
    <message>
        <source>Birthday party</source>
        <translation>Cumpleaños</translation>
    </message>
    <message>
        <source>Baby shower</source>
        <translation>Fiesta del bebé</translation>
    </message>
    <message>
        <source>Classical music</source>
        <translation>Música clásica</translation>
    </message>
    <message>
        <source>found %1 pictures, expected from 1 to 500</source>
        <translation>se encontraron %1 imágenes; se esperaban de 1 a 500</translation>
    </message>
    <message>
        <source>Picture file</source>
        <translation>Archivo de imagen</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Marca</translation>
    </message>
    <message>
        <source>The pasted text could not be read</source>
        <translation>No se pudo leer el texto pegado</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texto pegado</translation>
    </message>
    <message>
        <source>Save the list</source>
        <translation>Guardar la lista</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>“%1” was not written</source>
        <translation>No se escribió «%1»</translation>
    </message>
    <message>
        <source>Saved “%1”</source>
        <translation>Se guardó «%1»</translation>
    </message>
    <message>
        <source>%1: it is not in the list&apos;s folder.</source>
        <translation>%1: no está en la carpeta de la lista.</translation>
    </message>
    <message>
        <source>Word bingo</source>
        <translation>Bingo de palabras</translation>
    </message>
    <message>
        <source>Tap a square to mark it. Keep this page open, or the marks are lost.</source>
        <translation>Toque una casilla para marcarla. Deje esta página abierta o se perderán las marcas.</translation>
    </message>
    <message>
        <source>Clear the marks</source>
        <translation>Borrar las marcas</translation>
    </message>
    <message>
        <source>This game already has calls</source>
        <translation>Esta partida ya tiene bolas</translation>
    </message>
    <message>
        <source>Where should the calls in “%1” go?</source>
        <translation>¿Adónde van las bolas de «%1»?</translation>
    </message>
    <message>
        <source>In a &amp;New Game</source>
        <translation>&amp;A una partida nueva</translation>
    </message>
    <message>
        <source>&amp;After These</source>
        <translation>&amp;Después de estas</translation>
    </message>
    <message>
        <source>&amp;Replace These</source>
        <translation>&amp;En lugar de estas</translation>
    </message>
    <message>
        <source>Load calls from %1</source>
        <translation>Cargar bolas de %1</translation>
    </message>
    <message>
        <source>%1 had been called already, and was skipped.</source>
        <translation>%1 ya había salido, y se omitió.</translation>
    </message>
    <message>
        <source>%1 had been called already, and were skipped.</source>
        <translation>%1 ya habían salido, y se omitieron.</translation>
    </message>
    <message>
        <source>Import %1 from %2</source>
        <translation>Importar %1 de %2</translation>
    </message>
    <message>
        <source>These cards would be out of play, and could not win.</source>
        <translation>Estos cartones quedarían fuera de juego y no podrían ganar.</translation>
    </message>
    <message>
        <source>Update %1 from %2</source>
        <translation>Actualizar %1 desde %2</translation>
    </message>
    <message>
        <source>Importing the cards…</source>
        <translation>Importando los cartones…</translation>
    </message>
    <message>
        <source>Phone code: %1</source>
        <translation>Código para móvil: %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ActionGroup</name>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>No se exportó nada</translation>
    </message>
    <message>
        <source>“%1” was not written</source>
        <translation>No se escribió «%1»</translation>
    </message>
    <message>
        <source>Exported “%1”</source>
        <translation>Se exportó «%1»</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
</context>
<context>
    <name>bingo::ui::AdvanceDialog</name>
    <message>
        <source>Advance sales</source>
        <translation>Venta anticipada</translation>
    </message>
    <message>
        <source>Sales</source>
        <translation>Ventas</translation>
    </message>
    <message>
        <source>A line for each buyer, such as “Table 4, 2, card”</source>
        <translation>Una línea por comprador, como «Mesa 4, 2, tarjeta»</translation>
    </message>
    <message>
        <source>The sales as read</source>
        <translation>Las ventas leídas</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>&amp;Abrir un archivo…</translation>
    </message>
    <message>
        <source>Where a line does not say, &amp;paid by</source>
        <translation>&amp;Si la línea no lo dice, pago</translation>
    </message>
    <message>
        <source>Your list</source>
        <translation>Su lista</translation>
    </message>
    <message>
        <source>Open a list of sales</source>
        <translation>Abrir una lista de ventas</translation>
    </message>
    <message>
        <source>“%1” was not read</source>
        <translation>No se leyó «%1»</translation>
    </message>
    <message>
        <source>&amp;Add sales</source>
        <translation>Añadir &amp;ventas</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Add %Ln sale(s)</source>
        <translation>
            <numerusform>Aña&amp;dir %Ln venta</numerusform>
            <numerusform>Aña&amp;dir %Ln ventas</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Pagado</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Pago</translation>
    </message>
    <message>
        <source>In all: %1 for %2.</source>
        <translation>En total: %1 por %2.</translation>
    </message>
    <message>
        <source>In all: %1.</source>
        <translation>En total: %1.</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Paste, type or open a list. After the name may come how many, or their numbers such as 4-6, then what was paid and how. A name alone gets the next one.</source>
        <translation>Pegue, escriba o abra una lista. Tras el nombre puede ir la cantidad, o números como 4-6, y luego lo pagado y cómo. Un nombre solo recibe el siguiente.</translation>
    </message>
    <message>
        <source>&amp;Columns…</source>
        <translation>&amp;Columnas…</translation>
    </message>
    <message>
        <source>Say what each column is, and which lines to leave out</source>
        <translation>Indique qué es cada columna y qué líneas se omiten</translation>
    </message>
    <message>
        <source>Columns and lines</source>
        <translation>Columnas y líneas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) of sales</source>
        <translation>
            <numerusform>%Ln línea de ventas</numerusform>
            <numerusform>%Ln líneas de ventas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::Announcer</name>
    <message>
        <source> times </source>
        <translation> por </translation>
    </message>
    <message>
        <source> divided by </source>
        <translation> entre </translation>
    </message>
    <message>
        <source>&amp;Speak the Calls</source>
        <translation>Cantar en vo&amp;z alta</translation>
    </message>
    <message>
        <source>&amp;Voice…</source>
        <translation>&amp;Voz…</translation>
    </message>
    <message>
        <source>&amp;Nicknames…</source>
        <translation>Apo&amp;dos…</translation>
    </message>
    <message>
        <source>The calls cannot be spoken</source>
        <translation>No se puede cantar en voz alta</translation>
    </message>
    <message>
        <source>The voice is off. %1</source>
        <translation>La voz está apagada. %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::AwardFields</name>
    <message>
        <source>or share</source>
        <translation>o parte</translation>
    </message>
    <message>
        <source>Thing</source>
        <translation>Regalo</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Share of the takings</source>
        <translation>Parte de la recaudación</translation>
    </message>
    <message>
        <source>A share of the takings, such as 20% or 1/3</source>
        <translation>Una parte de la recaudación, como 20% o 1/3</translation>
    </message>
</context>
<context>
    <name>bingo::ui::BackupDialog</name>
    <message>
        <source>Last step: %1.</source>
        <translation>Último paso: %1.</translation>
    </message>
    <message>
        <source>Cards: %1. Games: %2. Calls: %3.</source>
        <translation>Cartones: %1. Partidas: %2. Bolas: %3.</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar una copia</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Copias de seguridad</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>As it was on</source>
        <translation>Estado del</translation>
    </message>
    <message>
        <source>Begun on</source>
        <translation>Empezado el</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>From the folder</source>
        <translation>De la carpeta</translation>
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
        <translation>Sin archivo</translation>
    </message>
    <message>
        <source>A backup opens as a copy, which you can save where you like. No file is replaced.</source>
        <translation>Se abre como una copia, que puede guardar donde quiera. No se reemplaza ningún archivo.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
</context>
<context>
    <name>bingo::ui::BallPanel</name>
    <message>
        <source>No call yet</source>
        <translation>Nada cantado</translation>
    </message>
    <message>
        <source>The current ball</source>
        <translation>La bola actual</translation>
    </message>
    <message>
        <source>The balls before it</source>
        <translation>Las bolas anteriores</translation>
    </message>
</context>
<context>
    <name>bingo::ui::BonusDialog</name>
    <message>
        <source>Nothing extra</source>
        <translation>Nada más</translation>
    </message>
    <message>
        <source>A bonus, on top of the prize</source>
        <translation>Un extra, además del premio</translation>
    </message>
    <message>
        <source>A snowball, in place of the prize</source>
        <translation>Un acumulado, en lugar del premio</translation>
    </message>
    <message>
        <source>Bonus or snowball</source>
        <translation>Extra o acumulado</translation>
    </message>
    <message>
        <source>The same as tonight</source>
        <translation>Igual que hoy</translation>
    </message>
    <message>
        <source>A quick &amp;win earns</source>
        <translation>Un bingo &amp;rápido gana</translation>
    </message>
    <message>
        <source>Within so many &amp;calls</source>
        <translation>En tantas &amp;bolas</translation>
    </message>
    <message>
        <source>&amp;Bonus</source>
        <translation>&amp;Extra</translation>
    </message>
    <message>
        <source>&amp;Jackpot tonight</source>
        <translation>Acumulado de &amp;hoy</translation>
    </message>
    <message>
        <source>If not won, the &amp;sum rises by</source>
        <translation>Si no se gana, &amp;sube</translation>
    </message>
    <message>
        <source>and the calls &amp;rise by</source>
        <translation>y las bo&amp;las suben</translation>
    </message>
    <message>
        <source>If won, it starts a&amp;gain at</source>
        <translation>Si se gana, &amp;vuelve a</translation>
    </message>
    <message>
        <source>within so &amp;many calls</source>
        <translation>en &amp;tantas bolas</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>Ap&amp;licar</translation>
    </message>
    <message>
        <source>A snowball needs tonight&apos;s jackpot.</source>
        <translation>Un acumulado necesita el importe de hoy.</translation>
    </message>
    <message>
        <source>A later win gets the game&apos;s own prize as a consolation. File &gt; Run Again sets up the next night&apos;s jackpot.</source>
        <translation>Un bingo más tardío recibe el premio de la partida como consolación. Al repetir la sesión se prepara el siguiente acumulado.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::BookChoices</name>
    <message>
        <source>1-40, 45, or all</source>
        <translation>1-40, 45 o todos</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>By book, to staple</source>
        <translation>Por talonario, para grapar</translation>
    </message>
    <message>
        <source>By page, for coloured paper</source>
        <translation>Por página, para papel de color</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Blanco y negro</translation>
    </message>
    <message>
        <source>Lar&amp;ge print</source>
        <translation>Let&amp;ra grande</translation>
    </message>
    <message>
        <source>&amp;Books</source>
        <translation>Ta&amp;lonarios</translation>
    </message>
    <message>
        <source>Page&amp;s</source>
        <translation>&amp;Páginas</translation>
    </message>
    <message>
        <source>Or&amp;der</source>
        <translation>&amp;Orden</translation>
    </message>
    <message>
        <source>&amp;Look</source>
        <translation>&amp;Aspecto</translation>
    </message>
    <message>
        <source>type the books to print, such as 1-40</source>
        <translation>escriba los talonarios que imprimir, como 1-40</translation>
    </message>
    <message numerus="yes">
        <source>It takes %Ln sheet(s).</source>
        <translation>
            <numerusform>Ocupa %Ln hoja.</numerusform>
            <numerusform>Ocupa %Ln hojas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each book is %1 sheets.</source>
        <translation>Cada talonario son %1 hojas.</translation>
    </message>
    <message>
        <source>Each colour is %1 sheets.</source>
        <translation>Cada color son %1 hojas.</translation>
    </message>
    <message>
        <source>Added since the books were made, with no page of its own: game %1.</source>
        <translation>Añadida después de hacer los talonarios, sin página propia: partida %1.</translation>
    </message>
    <message>
        <source>Books %1</source>
        <extracomment>The name of a file.</extracomment>
        <translation>Talonarios %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::BooksDialog</name>
    <message>
        <source>Books and prices</source>
        <translation>Talonarios y precios</translation>
    </message>
    <message>
        <source>A strip of six tickets</source>
        <translation>Una tira de seis cartones</translation>
    </message>
    <message numerus="yes">
        <source>%Ln ticket(s)</source>
        <translation>
            <numerusform>%Ln cartón</numerusform>
            <numerusform>%Ln cartones</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Books</source>
        <translation>Ta&amp;lonarios</translation>
    </message>
    <message>
        <source>&amp;On each page</source>
        <translation>&amp;En cada página</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Talonarios</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Dinero</translation>
    </message>
    <message>
        <source>&amp;Make the books</source>
        <translation>&amp;Hacer los talonarios</translation>
    </message>
    <message>
        <source>A book has a page for each game, which makes %1 in all. You can add more books later.</source>
        <translation>Un talonario tiene una página por partida: %1 en total. Luego puede añadir más.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln página</numerusform>
            <numerusform>%Ln páginas</numerusform>
        </translation>
    </message>
    <message>
        <source>The books take the place of the night&apos;s cards. Any that you have printed will no longer count.</source>
        <translation>Los talonarios sustituyen a los cartones de la velada. Los que haya impreso dejarán de valer.</translation>
    </message>
    <message>
        <source>Making the books…</source>
        <translation>Haciendo los talonarios…</translation>
    </message>
</context>
<context>
    <name>bingo::ui::BoxModel</name>
    <message>
        <source>Taken out of play</source>
        <translation>Retirado del juego</translation>
    </message>
</context>
<context>
    <name>bingo::ui::BoxView</name>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Only the groups</source>
        <translation>Solo los grupos</translation>
    </message>
    <message>
        <source>Compared under</source>
        <translation>Comparados en</translation>
    </message>
    <message>
        <source>The whole box</source>
        <translation>Toda la caja</translation>
    </message>
    <message>
        <source>Previous group</source>
        <translation>Grupo anterior</translation>
    </message>
    <message>
        <source>Next group</source>
        <translation>Grupo siguiente</translation>
    </message>
    <message>
        <source>Now click a card to compare with %1</source>
        <translation>Ahora pulse un cartón para compararlo con %1</translation>
    </message>
    <message>
        <source>Click two cards to compare them</source>
        <translation>Pulse dos cartones para compararlos</translation>
    </message>
    <message>
        <source>There is no group to show.
Click any two cards to see how they differ.</source>
        <translation>No hay ningún grupo.
Pulse dos cartones para ver en qué se distinguen.</translation>
    </message>
    <message>
        <source>Put %1 back</source>
        <translation>Reponer %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CallBar</name>
    <message>
        <source>%1 taken back.</source>
        <translation>Anulado: %1.</translation>
    </message>
    <message>
        <source>Ball + Enter</source>
        <translation>Bola + Intro</translation>
    </message>
    <message>
        <source>A word</source>
        <translation>Una palabra</translation>
    </message>
    <message>
        <source>Only for viewing</source>
        <translation>Solo consulta</translation>
    </message>
    <message>
        <source>Numbers + Enter</source>
        <translation>Números + Intro</translation>
    </message>
    <message>
        <source>“%1” was not taken. %2</source>
        <translation>«%1» no se ha anotado. %2</translation>
    </message>
    <message>
        <source>Book or holder</source>
        <translation>Talonario o titular</translation>
    </message>
    <message>
        <source>Card or holder</source>
        <translation>Cartón o titular</translation>
    </message>
    <message>
        <source>Such as 4 17 33</source>
        <translation>Como 4 17 33</translation>
    </message>
    <message>
        <source>A song</source>
        <translation>Una canción</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CallEntry</name>
    <message>
        <source>Calls</source>
        <translation>Bolas</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CallList</name>
    <message>
        <source>Call %1: %2</source>
        <translation>Bola %1: %2</translation>
    </message>
    <message>
        <source>Calls in order</source>
        <translation>Bolas por orden</translation>
    </message>
</context>
<context>
    <name>bingo::ui::Caller</name>
    <message>
        <source>&amp;Draw at Random</source>
        <translation>&amp;Sacar al azar</translation>
    </message>
    <message>
        <source>Take &amp;Back the Last Call</source>
        <translation>&amp;Anular la última bola</translation>
    </message>
    <message>
        <source>C&amp;orrect a Call…</source>
        <translation>Corr&amp;egir una bola…</translation>
    </message>
    <message>
        <source>Clea&amp;r the Calls</source>
        <translation>&amp;Borrar las bolas</translation>
    </message>
    <message>
        <source>Game %1 is finished. Shift+F9 reopens it.</source>
        <translation>La partida %1 ha terminado. Mayús+F9 la reabre.</translation>
    </message>
    <message>
        <source>&amp;Wild Numbers</source>
        <translation>C&amp;omodines</translation>
    </message>
    <message>
        <source>All &amp;Odd</source>
        <translation>&amp;Todos los impares</translation>
    </message>
    <message>
        <source>All &amp;Even</source>
        <translation>Todos los &amp;pares</translation>
    </message>
    <message>
        <source>All Ending in &amp;%1</source>
        <translation>Terminados en &amp;%1</translation>
    </message>
    <message>
        <source>Not called: this game is not live.</source>
        <translation>No se cantó: esta partida no está en directo.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CallerPrompt</name>
    <message>
        <source>Typed: %1</source>
        <translation>Escrito: %1</translation>
    </message>
    <message>
        <source>NOT SAVED  ·  %1</source>
        <translation>SIN GUARDAR  ·  %1</translation>
    </message>
    <message>
        <source>Type a ball, or F5 draws  ·  F7 takes it back  ·  F9 finishes the game</source>
        <translation>Escriba una bola, o F5 la saca  ·  F7 la anula  ·  F9 termina la partida</translation>
    </message>
    <message>
        <source>Timed calling  ·  F6 pauses</source>
        <translation>Automático  ·  F6 pausa</translation>
    </message>
    <message>
        <source>Space replays the game  ·  Left and Right step</source>
        <translation>Espacio repite la partida  ·  Izquierda y Derecha van paso a paso</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Type a call  ·  F7 takes it back  ·  Shift+F7 corrects</source>
        <translation>Escriba lo que sale  ·  F7 lo anula  ·  Mayús+F7 corrige</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CardActions</name>
    <message>
        <source>Add a player or card</source>
        <translation>Añadir un jugador o cartón</translation>
    </message>
    <message>
        <source>Add Pla&amp;yers from a List…</source>
        <translation>&amp;Añadir jugadores de una lista…</translation>
    </message>
    <message>
        <source>&amp;Edit or Rename…</source>
        <translation>&amp;Editar o renombrar…</translation>
    </message>
    <message>
        <source>Take Out o&amp;f Play…</source>
        <translation>&amp;Sacar del juego…</translation>
    </message>
    <message>
        <source>Show E&amp;quivalent Cards</source>
        <translation>&amp;Ver cartones equivalentes</translation>
    </message>
    <message>
        <source>Add card %1</source>
        <translation>Añadir el cartón %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln player(s)</source>
        <translation>
            <numerusform>Añadir %Ln jugador</numerusform>
            <numerusform>Añadir %Ln jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>%1 will not play in the games chosen here. Every other game stays as it is.</source>
        <translation>%1 no jugará en las partidas elegidas aquí. Las demás quedan como están.</translation>
    </message>
    <message>
        <source>Take out of play</source>
        <translation>Sacar del juego</translation>
    </message>
    <message>
        <source>&amp;Add Player…</source>
        <translation>Añadir &amp;jugador…</translation>
    </message>
    <message>
        <source>&amp;Add Card…</source>
        <translation>Añadir car&amp;tón…</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>Añadir jugador</translation>
    </message>
    <message>
        <source>Add card</source>
        <translation>Añadir cartón</translation>
    </message>
    <message>
        <source>%1 has been taken out of play</source>
        <translation>%1 se retiró del juego</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CardChoices</name>
    <message>
        <source>1-120, 135, or all</source>
        <translation>1-120, 135 o todos</translation>
    </message>
    <message>
        <source>Cut &amp;marks</source>
        <translation>&amp;Marcas de corte</translation>
    </message>
    <message numerus="yes">
        <source>O&amp;nly the %Ln new or changed card(s)</source>
        <translation>
            <numerusform>Solo %Ln cartón &amp;nuevo o cambiado</numerusform>
            <numerusform>Solo los %Ln cartones &amp;nuevos o cambiados</numerusform>
        </translation>
    </message>
    <message>
        <source>C&amp;ards</source>
        <translation>C&amp;artones</translation>
    </message>
    <message>
        <source>&amp;On a page</source>
        <translation>&amp;Por página</translation>
    </message>
    <message>
        <source>there are no cards to print</source>
        <translation>no hay cartones que imprimir</translation>
    </message>
    <message>
        <source>Print or send</source>
        <translation>Imprimir o enviar</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nuevos</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CardEditor</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>Fila %1, columna %2</translation>
    </message>
    <message>
        <source>The pasted text had %1 more than the card has room for. Check the cells, and change one to go on.</source>
        <translation>El texto pegado traía %1 más de los que caben. Revise las casillas y cambie una para seguir.</translation>
    </message>
    <message>
        <source>%1 is on the card more than once.</source>
        <translation>%1 está más de una vez en el cartón.</translation>
    </message>
    <message>
        <source>“%1” is not one of this deck&apos;s words.</source>
        <translation>«%1» no es una palabra de este lote.</translation>
    </message>
    <message>
        <source>“%1” is not a number from 1 to %2, or F for a free cell.</source>
        <translation>«%1» no es un número del 1 al %2, ni F para una casilla libre.</translation>
    </message>
    <message>
        <source>“%1” is not a number from 1 to %2.</source>
        <translation>«%1» no es un número del 1 al %2.</translation>
    </message>
    <message>
        <source>Row by row</source>
        <translation>Por filas</translation>
    </message>
    <message>
        <source>Column by column</source>
        <translation>Por columnas</translation>
    </message>
    <message>
        <source>Free centre</source>
        <translation>Centro libre</translation>
    </message>
    <message>
        <source>The card is printed like this</source>
        <translation>El cartón está impreso así</translation>
    </message>
    <message>
        <source>Order of typing</source>
        <translation>Orden de escritura</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) still to type.</source>
        <translation>
            <numerusform>Falta %Ln casilla.</numerusform>
            <numerusform>Faltan %Ln casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is a free cell away from the centre. Is that right?</source>
        <translation>Hay una casilla libre fuera del centro. ¿Es correcto?</translation>
    </message>
    <message>
        <source>%1 is outside its usual column. Is that right?</source>
        <translation>El %1 está fuera de su columna habitual. ¿Es correcto?</translation>
    </message>
    <message>
        <source>%1 is under %2, which has %3 to %4. Is that right?</source>
        <translation>El %1 está bajo la %2, que va del %3 al %4. ¿Es correcto?</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CardFinder</name>
    <message>
        <source>Find a card or player</source>
        <translation>Cartón o jugador</translation>
    </message>
    <message>
        <source>No card or player in this game fits “%1”</source>
        <translation>Ningún cartón ni jugador de esta partida coincide con «%1»</translation>
    </message>
    <message>
        <source>&amp;Find a Card or Player</source>
        <translation>&amp;Buscar cartón o jugador</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CardPanel</name>
    <message>
        <source>Play again…</source>
        <translation>Repetir…</translation>
    </message>
    <message>
        <source>For guests…</source>
        <translation>Invitados…</translation>
    </message>
    <message>
        <source>Print the playing order…</source>
        <translation>Imprimir el orden…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>The card as it is printed</source>
        <translation>El cartón tal como se imprime</translation>
    </message>
    <message>
        <source>Card on show</source>
        <translation>Cartón mostrado</translation>
    </message>
    <message>
        <source>As it is printed</source>
        <translation>Así se imprime</translation>
    </message>
    <message>
        <source>Type or paste your words, drop pictures here, or start from an example.</source>
        <translation>Escriba o pegue sus palabras, suelte imágenes aquí o parta de un ejemplo.</translation>
    </message>
    <message numerus="yes">
        <source>Print %Ln card(s)…</source>
        <translation>
            <numerusform>Imprimir %Ln cartón…</numerusform>
            <numerusform>Imprimir %Ln cartones…</numerusform>
        </translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Every card has been printed or sent.</source>
        <translation>Todos los cartones están impresos o enviados.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) to print.</source>
        <translation>
            <numerusform>%Ln cartón por imprimir.</numerusform>
            <numerusform>%Ln cartones por imprimir.</numerusform>
        </translation>
    </message>
    <message>
        <source>New or changed: %1. The other cards stay as they were printed.</source>
        <translation>Nuevos o cambiados: %1. Los demás cartones siguen como se imprimieron.</translation>
    </message>
    <message>
        <source>No file was saved</source>
        <translation>No se guardó ningún archivo</translation>
    </message>
    <message>
        <source>New or changed: %1. The other cards stay as they were printed, without the new words.</source>
        <translation>Nuevos o cambiados: %1. Los demás siguen como se imprimieron, sin las palabras nuevas.</translation>
    </message>
    <message>
        <source>The players and cards stay. The calls and winners so far are cleared, and Undo brings them back.</source>
        <translation>Los jugadores y los cartones se mantienen. Se borran lo cantado y los ganadores, y Deshacer los recupera.</translation>
    </message>
    <message>
        <source>The songs get a new playing order, so print that again.</source>
        <translation>Las canciones tendrán otro orden, así que imprímalo de nuevo.</translation>
    </message>
    <message>
        <source>Play these games again?</source>
        <translation>¿Repetir estas partidas?</translation>
    </message>
    <message>
        <source>&amp;Start from Round 1</source>
        <translation>&amp;Empezar por la ronda 1</translation>
    </message>
    <message>
        <source>The playing order has changed. Print it again.</source>
        <translation>El orden de las canciones ha cambiado. Imprímalo de nuevo.</translation>
    </message>
    <message>
        <source>The cards that you printed or sent no longer match. Print them all again, or change it back.</source>
        <translation>Los cartones impresos o enviados ya no coinciden. Imprímalos todos de nuevo o déjelo como estaba.</translation>
    </message>
    <message>
        <source>The round that has begun keeps its earlier cards. The next round, or “Play again”, takes these.</source>
        <translation>La ronda empezada conserva sus cartones anteriores. La siguiente, o «Repetir», usa estos.</translation>
    </message>
    <message>
        <source>%1 in round %2</source>
        <translation>%1 en la ronda %2</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CardsInPlayDialog</name>
    <message>
        <source>1-120, 135, 200-240, or all</source>
        <translation>1-120, 135, 200-240 o todos</translation>
    </message>
    <message>
        <source>Cards, such as 1-6</source>
        <translation>Cartones, como 1-6</translation>
    </message>
    <message>
        <source>Name, or empty for nobody</source>
        <translation>Nombre, o vacío para nadie</translation>
    </message>
    <message>
        <source>Cards in play</source>
        <translation>Cartones en juego</translation>
    </message>
    <message>
        <source>Cards held</source>
        <translation>Cartones que tiene</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>Titular</translation>
    </message>
    <message>
        <source>Holders</source>
        <translation>Titulares</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartones</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Titular</translation>
    </message>
    <message>
        <source>A&amp;ssign</source>
        <translation>&amp;Asignar</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Only these cards can win.</source>
        <translation>Solo estos cartones pueden ganar.</translation>
    </message>
    <message>
        <source>Who holds them (optional)</source>
        <translation>Quién los tiene (opcional)</translation>
    </message>
    <message>
        <source>%1 of %2 in play</source>
        <translation>%1 de %2 en juego</translation>
    </message>
    <message>
        <source>Take out %1</source>
        <translation>Sacar %1</translation>
    </message>
    <message>
        <source>Coming in: %1 · going out: %2</source>
        <translation>Entran: %1 · salen: %2</translation>
    </message>
    <message>
        <source>cards %1 are for phones, and are changed on the Phones page</source>
        <translation>los cartones %1 son para móviles, y se cambian en la página Móviles</translation>
    </message>
    <message>
        <source>Only these paper cards can win, and those on phones.</source>
        <translation>Solo pueden ganar estos cartones de papel, y los de los móviles.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CellsView</name>
    <message>
        <source>The file&apos;s cells</source>
        <translation>Las celdas del archivo</translation>
    </message>
    <message>
        <source>Select one card with Shift and the arrow keys, and press Space.</source>
        <translation>Seleccione un cartón con Mayús y las flechas, y pulse Espacio.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ChancesModel</name>
    <message>
        <source>%1 · wins %2</source>
        <translation>%1 · gana %2</translation>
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
        <translation>Quién reclama (opcional)</translation>
    </message>
    <message>
        <source>A win must include the last call</source>
        <translation>Debe incluir la última bola</translation>
    </message>
    <message>
        <source>Check a claim</source>
        <translation>Comprobar un cartón</translation>
    </message>
    <message>
        <source>The game that the claim is for</source>
        <translation>La partida de la reclamación</translation>
    </message>
    <message>
        <source>The game that the claim is for (Page Up, Page Down)</source>
        <translation>La partida de la reclamación (Re Pág, Av Pág)</translation>
    </message>
    <message>
        <source>The claimed cards</source>
        <translation>Los cartones reclamados</translation>
    </message>
    <message>
        <source>Decisions in this game</source>
        <translation>Decisiones de esta partida</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Demand the last call</source>
        <translation>Exigir la última bola</translation>
    </message>
    <message>
        <source>Allow late claims</source>
        <translation>Admitir reclamaciones tardías</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Decisiones</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ClassListDialog</name>
    <message>
        <source>Each player is dealt a new card, which you then print. To say who holds the cards that you have, use Cards in Play.</source>
        <translation>Cada jugador recibe un cartón nuevo, que luego usted imprime. Para indicar quién tiene los cartones que ya hay, use Cartones en juego.</translation>
    </message>
    <message>
        <source>Each player is dealt a card at random.</source>
        <translation>Cada jugador recibe un cartón al azar.</translation>
    </message>
    <message>
        <source>Add players from a list</source>
        <translation>Añadir jugadores de una lista</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Paste or type the names, one a line</source>
        <translation>Pegue o escriba los nombres, uno por línea</translation>
    </message>
    <message>
        <source>The players as read</source>
        <translation>Los jugadores leídos</translation>
    </message>
    <message>
        <source>R&amp;ule for them all</source>
        <translation>&amp;Regla para todos</translation>
    </message>
    <message>
        <source>Your list</source>
        <translation>Su lista</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Listed twice or playing already, and would get a second card: %1.</source>
        <translation>Repetidos o ya en juego, y recibirían un segundo cartón: %1.</translation>
    </message>
    <message>
        <source>&amp;Add players</source>
        <translation>&amp;Añadir jugadores</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Add %Ln player(s)</source>
        <translation>
            <numerusform>Añadir %Ln &amp;jugador</numerusform>
            <numerusform>Añadir %Ln &amp;jugadores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::CorrectSaleDialog</name>
    <message>
        <source>Correct a sale</source>
        <translation>Corregir una venta</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;Paid</source>
        <translation>&amp;Pagado</translation>
    </message>
    <message>
        <source>Paid b&amp;y</source>
        <translation>&amp;Forma de pago</translation>
    </message>
    <message>
        <source>C&amp;orrect</source>
        <translation>&amp;Corregir</translation>
    </message>
    <message>
        <source>Games that are finished stay as they were played.</source>
        <translation>Las partidas terminadas quedan como se jugaron.</translation>
    </message>
    <message>
        <source>That is %1 more. Take it, if you have not yet.</source>
        <translation>Son %1 más. Cóbrelos si aún no lo ha hecho.</translation>
    </message>
    <message>
        <source>That is %1 less. Give it back, if you took it.</source>
        <translation>Son %1 menos. Devuélvalos si los cobró.</translation>
    </message>
    <message>
        <source>N&amp;umbers</source>
        <translation>Nú&amp;meros</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CorrectionDialog</name>
    <message>
        <source>Any call of this game</source>
        <translation>Cualquier bola de esta partida</translation>
    </message>
    <message>
        <source>Leave empty to take it back</source>
        <translation>Déjelo vacío para anularla</translation>
    </message>
    <message>
        <source>Correct a call</source>
        <translation>Corregir una bola</translation>
    </message>
    <message>
        <source>&amp;Wrong call</source>
        <translation>&amp;Bola errónea</translation>
    </message>
    <message>
        <source>&amp;Should have been</source>
        <translation>&amp;Debía ser</translation>
    </message>
    <message>
        <source>%1 has not been called.</source>
        <translation>%1 no ha salido.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Quitar bola</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>%1 was call %2.</source>
        <translation>%1 fue la %2.ª bola.</translation>
    </message>
    <message>
        <source>Song %1</source>
        <translation>Canción %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DeckActions</name>
    <message>
        <source>Make a Fair &amp;Deck…</source>
        <translation>&amp;Hacer un lote justo…</translation>
    </message>
    <message>
        <source>The deck was not made</source>
        <translation>No se hizo el lote</translation>
    </message>
    <message>
        <source>Rep&amp;lace Cards That Tie…</source>
        <translation>Sustituir carto&amp;nes que empatan…</translation>
    </message>
    <message>
        <source>Cards to &amp;Reprint…</source>
        <translation>Cartones que &amp;reimprimir…</translation>
    </message>
    <message>
        <source>Fair deck</source>
        <translation>Lote justo</translation>
    </message>
    <message>
        <source>Make %1 from seed %2</source>
        <translation>Hacer %1 con la semilla %2</translation>
    </message>
    <message>
        <source>Making the cards…</source>
        <translation>Haciendo los cartones…</translation>
    </message>
    <message>
        <source>Bingo Desk can make them all the same, with as few such cards as it can find.</source>
        <translation>Bingo Desk puede hacerlos de todos modos, con los menos cartones así que encuentre.</translation>
    </message>
    <message>
        <source>Some cards would have to win on the same numbers</source>
        <translation>Algunos cartones tendrían que ganar con los mismos números</translation>
    </message>
    <message>
        <source>&amp;Make the Best It Can</source>
        <translation>Hacer lo &amp;mejor posible</translation>
    </message>
    <message>
        <source>Give the games that have not begun a new deck?</source>
        <translation>¿Dar un lote nuevo a las partidas que no han empezado?</translation>
    </message>
    <message>
        <source>Cards that you have printed or sold for them will no longer match, though the card numbers look the same. Which cards are in play, and who holds them, starts afresh. Undo brings the old deck back.</source>
        <translation>Los cartones que haya impreso o vendido para ellas ya no coincidirán, aunque los números de cartón parezcan iguales. Qué cartones juegan y quién los tiene empieza de cero. Deshacer recupera el lote anterior.</translation>
    </message>
    <message>
        <source>&amp;Use a New Deck</source>
        <translation>&amp;Usar un lote nuevo</translation>
    </message>
    <message>
        <source>No card was replaced</source>
        <translation>No se sustituyó ningún cartón</translation>
    </message>
    <message>
        <source>Looking for new cards…</source>
        <translation>Buscando cartones nuevos…</translation>
    </message>
    <message>
        <source>Give %1 new numbers?</source>
        <translation>¿Dar números nuevos a %1?</translation>
    </message>
    <message>
        <source>%1 will have to be printed again. Every other card stays as it is.</source>
        <translation>Habrá que reimprimir: %1. Los demás cartones quedan como están.</translation>
    </message>
    <message>
        <source>Applies to: %1. A game that has begun keeps its old cards.</source>
        <translation>Se aplica a: %1. Una partida empezada conserva sus cartones.</translation>
    </message>
    <message>
        <source>&amp;Replace %1</source>
        <translation>Sus&amp;tituir %1</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>Sustituir %1</translation>
    </message>
    <message>
        <source>Any cards that you have printed with the new numbers would no longer match. Redo brings those numbers back, but replacing again gives others.</source>
        <translation>Los cartones impresos con los números nuevos ya no coincidirían. Rehacer recupera esos números, pero sustituir de nuevo da otros.</translation>
    </message>
    <message>
        <source>Mark %1 as reprinted</source>
        <translation>Marcar como reimpreso: %1</translation>
    </message>
    <message>
        <source>&amp;Words and Pictures</source>
        <translation>&amp;Palabras e imágenes</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DesignDialog</name>
    <message>
        <source>Change the design</source>
        <translation>Cambiar el diseño</translation>
    </message>
    <message>
        <source>Design of the cards</source>
        <translation>Diseño de los cartones</translation>
    </message>
    <message>
        <source>Printed on the cards</source>
        <translation>Se imprime en los cartones</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Aplicar</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DesignGallery</name>
    <message>
        <source>Ready designs</source>
        <translation>Diseños listos</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DesignPanel</name>
    <message>
        <source>As designed</source>
        <translation>La del diseño</translation>
    </message>
    <message>
        <source>Its text</source>
        <translation>Su texto</translation>
    </message>
    <message>
        <source>Cards on a page</source>
        <translation>Cartones por página</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Letra</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Cabecera</translation>
    </message>
    <message>
        <source>Free cell</source>
        <translation>Casilla libre</translation>
    </message>
    <message>
        <source>Its picture…</source>
        <translation>Su imagen…</translation>
    </message>
    <message>
        <source>Background…</source>
        <translation>Fondo…</translation>
    </message>
    <message>
        <source>Logo…</source>
        <translation>Logotipo…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Accent</source>
        <translation>Realce</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Casillas</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Elegir una imagen</translation>
    </message>
    <message>
        <source>“%1” could not be opened</source>
        <translation>No se pudo abrir «%1»</translation>
    </message>
    <message>
        <source>%1 letters, one for each column</source>
        <translation>%1 letras, una por columna</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Quitarla</translation>
    </message>
    <message>
        <source>Remove the background</source>
        <translation>Quitar el fondo</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>Quitar el logotipo</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DeskActions</name>
    <message>
        <source>Check a &amp;Claim</source>
        <translation>&amp;Comprobar un cartón</translation>
    </message>
    <message>
        <source>&amp;Accept the Claim</source>
        <translation>Acep&amp;tar la reclamación</translation>
    </message>
    <message>
        <source>Re&amp;ject the Claim</source>
        <translation>&amp;Rechazar la reclamación</translation>
    </message>
    <message>
        <source>&amp;Go On to the Next Game</source>
        <translation>&amp;Pasar a la siguiente partida</translation>
    </message>
    <message>
        <source>&amp;Make This Game Live</source>
        <translation>Poner esta partida en dire&amp;cto</translation>
    </message>
    <message>
        <source>&amp;Title and Programme…</source>
        <translation>&amp;Título y programa…</translation>
    </message>
    <message>
        <source>Programme</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Change the programme</source>
        <translation>Cambiar el programa</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DialogPrompts</name>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
</context>
<context>
    <name>bingo::ui::Document</name>
    <message>
        <source>Undo: %1</source>
        <translation>Deshacer: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Rehacer: %1</translation>
    </message>
    <message>
        <source>the file holds no games</source>
        <translation>el archivo no contiene partidas</translation>
    </message>
    <message>
        <source>Marking the cards…</source>
        <translation>Marcando los cartones…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>That step belongs to the game, not to the door. The room would see the change.</source>
        <translation>Ese paso es de la partida, no de la taquilla. La sala vería el cambio.</translation>
    </message>
    <message>
        <source>Checking the change…</source>
        <translation>Revisando el cambio…</translation>
    </message>
    <message>
        <source>Saving the change…</source>
        <translation>Guardando el cambio…</translation>
    </message>
    <message>
        <source>That step was made at the door. It is about sales or money, not about the calls.</source>
        <translation>Ese paso se hizo en la taquilla. Afecta a ventas o dinero, no a las bolas.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DoorActions</name>
    <message>
        <source>&amp;Make Books…</source>
        <translation>&amp;Hacer talonarios…</translation>
    </message>
    <message>
        <source>Add More &amp;Books…</source>
        <translation>&amp;Añadir talonarios…</translation>
    </message>
    <message>
        <source>P&amp;rint Books…</source>
        <translation>&amp;Imprimir talonarios…</translation>
    </message>
    <message>
        <source>&amp;Prices…</source>
        <translation>&amp;Precios…</translation>
    </message>
    <message>
        <source>&amp;Advance Sales…</source>
        <translation>&amp;Venta anticipada…</translation>
    </message>
    <message>
        <source>&amp;Treasurer&apos;s Report…</source>
        <translation>Informe de &amp;tesorería…</translation>
    </message>
    <message>
        <source>&amp;Books and Money</source>
        <translation>Talonarios y &amp;dinero</translation>
    </message>
    <message>
        <source>A game has begun with the cards that you have. For another night, use File &gt; Run Again.</source>
        <translation>Ya empezó una partida con los cartones actuales. Para otra velada, use Archivo &gt; Repetir.</translation>
    </message>
    <message>
        <source>Some of the books that you have are sold. You can add more books to them.</source>
        <translation>Algunos de sus talonarios están vendidos. Puede añadirles más.</translation>
    </message>
    <message>
        <source>Books need number cards of one kind, and a pattern for every game.</source>
        <translation>Los talonarios necesitan cartones de números de un solo tipo, y una figura en cada partida.</translation>
    </message>
    <message>
        <source>New books cannot be made for this night</source>
        <translation>No se pueden hacer talonarios nuevos para esta velada</translation>
    </message>
    <message>
        <source>Make books</source>
        <translation>Hacer talonarios</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Making the books…</source>
        <translation>Haciendo los talonarios…</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Precios</translation>
    </message>
    <message>
        <source>Sales that have been made keep their price.</source>
        <translation>Las ventas ya hechas conservan su precio.</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>Ap&amp;licar</translation>
    </message>
    <message>
        <source>Change the prices</source>
        <translation>Cambiar los precios</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln advance sale(s)</source>
        <translation>
            <numerusform>Añadir %Ln venta anticipada</numerusform>
            <numerusform>Añadir %Ln ventas anticipadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Correct the sale of %1</source>
        <translation>Corregir la venta: %1</translation>
    </message>
    <message>
        <source>Nothing was refunded</source>
        <translation>No se devolvió nada</translation>
    </message>
    <message>
        <source>Refund the sale of %1</source>
        <translation>Devolver la venta: %1</translation>
    </message>
    <message>
        <source>Take %1 out of the games to come</source>
        <translation>Sacar %1 de las próximas partidas</translation>
    </message>
    <message>
        <source>Put %1 back into the games to come</source>
        <translation>Devolver %1 a las próximas partidas</translation>
    </message>
    <message>
        <source>Let %1 into game %2</source>
        <translation>Admitir %1 en la partida %2</translation>
    </message>
    <message>
        <source>Sell cards</source>
        <translation>Vender cartones</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DoorPage</name>
    <message>
        <source>C&amp;orrect…</source>
        <translation>&amp;Corregir…</translation>
    </message>
    <message>
        <source>Sales</source>
        <translation>Ventas</translation>
    </message>
    <message>
        <source>&amp;Refund…</source>
        <translation>&amp;Devolver…</translation>
    </message>
    <message>
        <source>&amp;Take back…</source>
        <translation>&amp;Recuperar…</translation>
    </message>
    <message>
        <source>&amp;Is back</source>
        <translation>&amp;Ha vuelto</translation>
    </message>
    <message>
        <source>Ha&amp;s left</source>
        <translation>&amp;Se ha ido</translation>
    </message>
    <message>
        <source>&amp;Join game %1 now</source>
        <translation>En&amp;trar en la %1</translation>
    </message>
    <message>
        <source>First click a sale:</source>
        <translation>Elija una venta:</translation>
    </message>
    <message>
        <source>Until the first sale, all are in play.</source>
        <translation>Hasta la primera venta, juegan todos.</translation>
    </message>
    <message>
        <source>Phone code of %1</source>
        <translation>Código para móvil de %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::EncodingDialog</name>
    <message>
        <source>Are the marked letters right?</source>
        <translation>¿Son correctas las letras resaltadas?</translation>
    </message>
    <message>
        <source>The lines as they will be read</source>
        <translation>Las líneas tal como se leerán</translation>
    </message>
    <message>
        <source>This text does not say which alphabet it was saved in. If a letter is wrong, choose another alphabet until all are right.</source>
        <translation>Este texto no indica con qué alfabeto se guardó. Si alguna letra está mal, elija otro alfabeto hasta que todas estén bien.</translation>
    </message>
    <message>
        <source>&amp;Alphabet</source>
        <translation>Al&amp;fabeto</translation>
    </message>
    <message>
        <source>&amp;Read It Like This</source>
        <translation>&amp;Leerlo así</translation>
    </message>
</context>
<context>
    <name>bingo::ui::EquivalencePage</name>
    <message>
        <source>Every game…</source>
        <translation>Todas…</translation>
    </message>
    <message>
        <source>The check was cancelled</source>
        <translation>Se canceló la revisión</translation>
    </message>
    <message>
        <source>The cards could not be checked</source>
        <translation>No se pudieron revisar los cartones</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partida %1</translation>
    </message>
    <message>
        <source>Equivalent cards</source>
        <translation>Cartones equivalentes</translation>
    </message>
    <message>
        <source>Classic report…</source>
        <translation>Informe clásico…</translation>
    </message>
    <message>
        <source>Check under</source>
        <translation>Revisar con</translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation>Revisando %1…</translation>
    </message>
    <message>
        <source>%1 to reprint…</source>
        <translation>%1 por reimprimir…</translation>
    </message>
    <message>
        <source>Take %1 out of play</source>
        <translation>Sacar %1 del juego</translation>
    </message>
    <message>
        <source>%1 will not play in the games chosen here. Every other game stays as it is.</source>
        <translation>%1 no jugará en las partidas elegidas aquí. Las demás quedan como están.</translation>
    </message>
    <message>
        <source>No card was replaced</source>
        <translation>No se sustituyó ningún cartón</translation>
    </message>
    <message>
        <source>Checking the cards…</source>
        <translation>Revisando los cartones…</translation>
    </message>
    <message>
        <source>Check each game&apos;s cards under its ticked patterns, and list the outcome</source>
        <translation>Revisar los cartones de cada partida en sus figuras marcadas y listar el resultado</translation>
    </message>
    <message>
        <source>The cards to take out</source>
        <translation>Los cartones que retirar</translation>
    </message>
    <message>
        <source>Print the groups…</source>
        <translation>Imprimir los grupos…</translation>
    </message>
    <message>
        <source>Change the patterns to check under</source>
        <translation>Cambiar las figuras que se revisan</translation>
    </message>
    <message>
        <source>Change which cards to part</source>
        <translation>Cambiar qué cartones se separan</translation>
    </message>
    <message>
        <source>Put %1 back</source>
        <translation>Reponer %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ExhibitPanel</name>
    <message>
        <source>Next shape</source>
        <translation>Forma siguiente</translation>
    </message>
    <message>
        <source>The cards that are compared</source>
        <translation>Los cartones comparados</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ExportActions</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Players and Games (&amp;Script)…</source>
        <translation>&amp;Jugadores y partidas (guion)…</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Texto (*.txt)</translation>
    </message>
    <message>
        <source>Patterns and Cards (S&amp;tack)…</source>
        <translation>&amp;Figuras y cartones (pila)…</translation>
    </message>
    <message>
        <source>&amp;Card Table…</source>
        <translation>&amp;Tabla de cartones…</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Repor&amp;t as Text…</source>
        <translation>Informe como &amp;texto…</translation>
    </message>
    <message>
        <source>&amp;Print or Save as PDF…</source>
        <translation>Imprimir o guar&amp;dar como PDF…</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Lo&amp;g…</source>
        <translation>Registr&amp;o…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xportar</translation>
    </message>
    <message>
        <source>Card Design…</source>
        <translation>Diseño de los cartones…</translation>
    </message>
    <message>
        <source>The phone codes could not be made</source>
        <translation>No se pudieron crear los códigos para móvil</translation>
    </message>
</context>
<context>
    <name>bingo::ui::FileActions</name>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nuevo…</translation>
    </message>
    <message>
        <source>R&amp;un Again…</source>
        <translation>Re&amp;petir esta velada…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ab&amp;rir…</translation>
    </message>
    <message>
        <source>Open games or cards</source>
        <translation>Abrir partidas o cartones</translation>
    </message>
    <message>
        <source>&amp;Import Cards…</source>
        <translation>&amp;Importar cartones…</translation>
    </message>
    <message>
        <source>Import cards</source>
        <translation>Importar cartones</translation>
    </message>
    <message>
        <source>&amp;Load Calls…</source>
        <translation>Cargar bo&amp;las…</translation>
    </message>
    <message>
        <source>Load calls</source>
        <translation>Cargar bolas</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>G&amp;uardar como…</translation>
    </message>
    <message>
        <source>Restore a &amp;Backup…</source>
        <translation>R&amp;estaurar una copia…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>&amp;Paste Games, Cards or Calls</source>
        <translation>&amp;Pegar partidas, cartones o bolas</translation>
    </message>
    <message>
        <source>Example night</source>
        <translation>Velada de ejemplo</translation>
    </message>
    <message>
        <source>&amp;Scored Games</source>
        <translation>Par&amp;tidas por puntos</translation>
    </message>
    <message>
        <source>Example games</source>
        <translation>Partidas de ejemplo</translation>
    </message>
    <message>
        <source>Bingo &amp;Night</source>
        <translation>&amp;Velada de bingo</translation>
    </message>
    <message>
        <source>&amp;Cards to Check</source>
        <translation>Cart&amp;ones para revisar</translation>
    </message>
    <message>
        <source>Example cards</source>
        <translation>Cartones de ejemplo</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Abrir reciente</translation>
    </message>
    <message>
        <source>Exa&amp;mples</source>
        <translation>Eje&amp;mplos</translation>
    </message>
    <message>
        <source>Scored games</source>
        <translation>Partidas por puntos</translation>
    </message>
    <message>
        <source>Cards to check</source>
        <translation>Cartones para revisar</translation>
    </message>
    <message>
        <source>The night was not started</source>
        <translation>No se empezó la velada</translation>
    </message>
    <message>
        <source>Making the cards…</source>
        <translation>Haciendo los cartones…</translation>
    </message>
    <message>
        <source>Read the night&apos;s cards</source>
        <translation>Leer los cartones de la velada</translation>
    </message>
    <message>
        <source>Bingo night</source>
        <translation>Velada de bingo</translation>
    </message>
    <message>
        <source>The books were not made</source>
        <translation>No se hicieron los talonarios</translation>
    </message>
    <message>
        <source>&amp;Same books</source>
        <translation>Mi&amp;smos talonarios</translation>
    </message>
    <message>
        <source>&amp;Same cards</source>
        <translation>&amp;Mismos cartones</translation>
    </message>
    <message>
        <source>&amp;New books</source>
        <translation>Ta&amp;lonarios nuevos</translation>
    </message>
    <message>
        <source>&amp;New cards</source>
        <translation>&amp;Cartones nuevos</translation>
    </message>
    <message>
        <source>Run this night again?</source>
        <translation>¿Repetir esta velada?</translation>
    </message>
    <message>
        <source>A new night starts with the same programme, prices and look, and with no calls, sales or names. This night stays as it is. With new cards, paper that is left over from it no longer counts.</source>
        <translation>Empieza una velada nueva con el mismo programa, precios y aspecto, y sin bolas, ventas ni nombres. Esta queda como está. Con cartones nuevos, el papel que sobró de ella deja de valer.</translation>
    </message>
    <message>
        <source>Word bingo</source>
        <translation>Bingo de palabras</translation>
    </message>
    <message>
        <source>“%1” was not started</source>
        <translation>No se empezó «%1»</translation>
    </message>
    <message>
        <source>%1 (kept with no name)</source>
        <translation>%1 (conservado sin nombre)</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Nada todavía</translation>
    </message>
    <message>
        <source>Compare wit&amp;h an Output…</source>
        <translation>Cote&amp;jar con una salida…</translation>
    </message>
    <message>
        <source>New &amp;Word or Picture Bingo</source>
        <translation>Nuevo &amp;bingo de palabras o imágenes</translation>
    </message>
    <message>
        <source>&amp;Picture Bingo</source>
        <translation>Bingo de &amp;imágenes</translation>
    </message>
    <message>
        <source>Play these games again?</source>
        <translation>¿Repetir estas partidas?</translation>
    </message>
    <message>
        <source>They start in a new, unsaved copy, with the same list, players and design. This one keeps its results. With new cards, those that you have printed no longer count.</source>
        <translation>Empiezan en una copia nueva, sin guardar, con la misma lista, jugadores y diseño. Esta conserva sus resultados. Con cartones nuevos, los ya impresos dejan de valer.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::Flashboard</name>
    <message>
        <source>Flashboard</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>Leave (F11)</source>
        <translation>Salir (F11)</translation>
    </message>
</context>
<context>
    <name>bingo::ui::FlashboardControl</name>
    <message>
        <source>&amp;Flashboard</source>
        <translation>&amp;Panel</translation>
    </message>
    <message>
        <source>Flashboard &amp;Display</source>
        <translation>P&amp;antalla del panel</translation>
    </message>
    <message>
        <source>L&amp;ight Flashboard</source>
        <translation>Panel &amp;claro</translation>
    </message>
    <message>
        <source>The flashboard&apos;s display is not there. Plug it in, or press F11 to use this one.</source>
        <translation>Falta la pantalla del panel. Conéctela, o pulse F11 para usar esta.</translation>
    </message>
    <message>
        <source>The screen cannot be kept awake here. Switch off the screen saver yourself.</source>
        <translation>Aquí no se puede mantener encendida la pantalla. Desactive usted el salvapantallas.</translation>
    </message>
    <message>
        <source>%1, %2 × %3 (shows this window)</source>
        <translation>%1, %2 × %3 (muestra esta ventana)</translation>
    </message>
    <message>
        <source>%1, %2 × %3</source>
        <translation>%1, %2 × %3</translation>
    </message>
    <message>
        <source>In a Window</source>
        <translation>En una ventana</translation>
    </message>
    <message>
        <source>Show your own page?</source>
        <translation>¿Volver a la pantalla de control?</translation>
    </message>
    <message>
        <source>&amp;Show It</source>
        <translation>&amp;Volver</translation>
    </message>
    <message>
        <source>If the room sees this display, it may see which cards are close to winning, any answers, and the takings.</source>
        <translation>Si la sala ve esta pantalla, puede ver qué cartones están a punto de ganar, las respuestas y la recaudación.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::GameActions</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Edit Game…</source>
        <translation>&amp;Editar partida…</translation>
    </message>
    <message>
        <source>De&amp;lete Game</source>
        <translation>Eli&amp;minar partida</translation>
    </message>
    <message>
        <source>Delete game %1</source>
        <translation>Eliminar la partida %1</translation>
    </message>
    <message>
        <source>The game was deleted. Undo brings it back.</source>
        <translation>Se eliminó la partida. Deshacer la recupera.</translation>
    </message>
    <message>
        <source>Move Game &amp;Up</source>
        <translation>&amp;Subir partida</translation>
    </message>
    <message>
        <source>Move Game Do&amp;wn</source>
        <translation>&amp;Bajar partida</translation>
    </message>
    <message>
        <source>&amp;Previous Game</source>
        <translation>Partida &amp;anterior</translation>
    </message>
    <message>
        <source>Ne&amp;xt Game</source>
        <translation>Pa&amp;rtida siguiente</translation>
    </message>
    <message>
        <source>&amp;Finish Game</source>
        <translation>Term&amp;inar partida</translation>
    </message>
    <message>
        <source>&amp;Reopen Game</source>
        <translation>Reabrir parti&amp;da</translation>
    </message>
    <message>
        <source>Finish game</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>New game %1</source>
        <translation>Nueva partida %1</translation>
    </message>
    <message>
        <source>Edit game %1</source>
        <translation>Editar la partida %1</translation>
    </message>
    <message>
        <source>Swap games %1 and %2</source>
        <translation>Intercambiar las partidas %1 y %2</translation>
    </message>
    <message>
        <source>The game was not added</source>
        <translation>No se añadió la partida</translation>
    </message>
    <message>
        <source>The game was not moved</source>
        <translation>No se movió la partida</translation>
    </message>
</context>
<context>
    <name>bingo::ui::GameDialog</name>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>&amp;Continue from the calls of the game before</source>
        <translation>&amp;Seguir con las bolas de la partida anterior</translation>
    </message>
    <message>
        <source>The first card to complete a pattern</source>
        <translation>El primer cartón que complete una figura</translation>
    </message>
    <message>
        <source>The highest score</source>
        <translation>Quien más puntos sume</translation>
    </message>
    <message>
        <source>New game %1</source>
        <translation>Nueva partida %1</translation>
    </message>
    <message>
        <source>Edit game %1</source>
        <translation>Editar la partida %1</translation>
    </message>
    <message>
        <source>What was called in %1 stays called.</source>
        <translation>Lo que salió en %1 sigue valiendo.</translation>
    </message>
    <message>
        <source>Add game</source>
        <translation>Añadir partida</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;Winner</source>
        <translation>&amp;Ganador</translation>
    </message>
    <message>
        <source>&amp;Prize</source>
        <translation>&amp;Premio</translation>
    </message>
</context>
<context>
    <name>bingo::ui::GamesModel</name>
    <message>
        <source>No players yet</source>
        <translation>Aún no hay jugadores</translation>
    </message>
    <message>
        <source>No calls yet</source>
        <translation>Nada cantado</translation>
    </message>
    <message>
        <source>No points yet</source>
        <translation>Aún sin puntos</translation>
    </message>
    <message>
        <source>%1, %2 (tie)</source>
        <translation>%1, %2 (empate)</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 leads with %2</source>
        <translation>%1 va en cabeza con %2</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Gana %1</translation>
    </message>
    <message>
        <source>%1 win</source>
        <translation>Ganan %1</translation>
    </message>
    <message>
        <source>then %1</source>
        <translation>Etapa %1</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>con %1</translation>
    </message>
    <message>
        <source>Interval, %1 min</source>
        <translation>Descanso, %1 min</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Not ticked</source>
        <translation>Sin marcar</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <translation>Sin comprobar: %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::GamesPanel</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
</context>
<context>
    <name>bingo::ui::GenerateDialog</name>
    <message>
        <source>75-ball cards with a free centre</source>
        <translation>75 bolas, con centro libre</translation>
    </message>
    <message>
        <source>75-ball cards with no free cell</source>
        <translation>75 bolas, sin casilla libre</translation>
    </message>
    <message>
        <source>1 to 75 in any position</source>
        <translation>Del 1 al 75 en cualquier posición</translation>
    </message>
    <message>
        <source>1 to 25 in any position</source>
        <translation>Del 1 al 25 en cualquier posición</translation>
    </message>
    <message>
        <source>90-ball tickets, in strips of six</source>
        <translation>90 bolas, en tiras de seis</translation>
    </message>
    <message>
        <source>80-ball cards</source>
        <translation>Cartones de 80 bolas</translation>
    </message>
    <message>
        <source>30-ball cards</source>
        <translation>Cartones de 30 bolas</translation>
    </message>
    <message>
        <source>Make shared prizes &amp;rarer too (takes a few seconds)</source>
        <translation>&amp;Reducir también los premios compartidos (tarda algo)</translation>
    </message>
    <message>
        <source>In the games that have not begun</source>
        <translation>En las partidas sin empezar</translation>
    </message>
    <message>
        <source>In a new file</source>
        <translation>En un archivo nuevo</translation>
    </message>
    <message>
        <source>Make a fair deck</source>
        <translation>Hacer un lote justo</translation>
    </message>
    <message>
        <source>This deck&apos;s words and pictures</source>
        <translation>Las palabras e imágenes de este lote</translation>
    </message>
    <message>
        <source>Note it to make this deck again</source>
        <translation>Anótela para repetir este lote</translation>
    </message>
    <message>
        <source>Make the cards</source>
        <translation>Hacer los cartones</translation>
    </message>
    <message>
        <source>&amp;Number of cards</source>
        <translation>&amp;Cantidad de cartones</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Tipo</translation>
    </message>
    <message>
        <source>No two cards win on
the same numbers in</source>
        <translation>Sin dos cartones que ganen
con los mismos números en</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>&amp;Use them</source>
        <translation>&amp;Usarlos</translation>
    </message>
    <message>
        <source>No two faces will be the same, and every number is used about equally often.</source>
        <translation>No habrá dos cartones iguales, y cada número se usa más o menos por igual.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::HelpActions</name>
    <message>
        <source>&amp;Rules and Equivalence</source>
        <translation>&amp;Reglas y equivalencia</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Atajos de teclado</translation>
    </message>
    <message>
        <source>&amp;About Bingo Desk</source>
        <translation>Acerca de &amp;Bingo Desk</translation>
    </message>
    <message>
        <source>Bingo Desk %1</source>
        <translation>Bingo Desk %1</translation>
    </message>
    <message>
        <source>Plays bingo games and checks cards for equivalence.</source>
        <translation>Dirige partidas de bingo y busca cartones equivalentes.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation>Software libre con licencia MIT, hecho con Qt %1.</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>In the call entry: call what is typed</source>
        <translation>En el campo de bolas: cantar lo escrito</translation>
    </message>
    <message>
        <source>In the empty call entry of a night: the step that is offered</source>
        <translation>En el campo de bolas vacío de una velada: el paso propuesto</translation>
    </message>
    <message>
        <source>In a claim: judge what is typed, or with nothing typed announce the winners</source>
        <translation>En una reclamación: comprobar lo escrito o, sin nada escrito, anunciar los ganadores</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>Arriba, Abajo</translation>
    </message>
    <message>
        <source>In the empty call entry: the previous or next game</source>
        <translation>En el campo de bolas vacío: la partida anterior o siguiente</translation>
    </message>
    <message>
        <source>Arrows, Space</source>
        <translation>Flechas, Espacio</translation>
    </message>
    <message>
        <source>On the number board or a pattern: move, and press a cell</source>
        <translation>En el tablero o en una figura: moverse y pulsar una casilla</translation>
    </message>
    <message>
        <source>Enter, Delete</source>
        <translation>Intro, Supr</translation>
    </message>
    <message>
        <source>On a card: edit or remove it</source>
        <translation>En un cartón: editarlo o quitarlo</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back to the call entry, and from there to the live game</source>
        <translation>Volver al campo de bolas, y de ahí a la partida en directo</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>Izquierda, Derecha</translation>
    </message>
    <message>
        <source>In the empty call entry or the list of calls: a call back or on</source>
        <translation>En el campo de bolas vacío o en su lista: una bola atrás o adelante</translation>
    </message>
</context>
<context>
    <name>bingo::ui::HistoryActions</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>Rehacer: %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ImportDialog</name>
    <message>
        <source>F&amp;irst Card</source>
        <translation>&amp;Primer cartón</translation>
    </message>
    <message>
        <source>Las&amp;t Card</source>
        <translation>Último &amp;cartón</translation>
    </message>
    <message>
        <source>Chec&amp;k for cards that always win together</source>
        <translation>&amp;Buscar cartones que siempre ganan juntos</translation>
    </message>
    <message>
        <source>Import cards from %1</source>
        <translation>Importar cartones de %1</translation>
    </message>
    <message>
        <source>Start a new file with them</source>
        <translation>Empezar un archivo nuevo con ellos</translation>
    </message>
    <message>
        <source>Make them a new deck, with a new game</source>
        <translation>Hacer un lote nuevo, con una partida nueva</translation>
    </message>
    <message>
        <source>Add them to this game&apos;s deck</source>
        <translation>Añadirlos al lote de esta partida</translation>
    </message>
    <message>
        <source>Use them in place of this night&apos;s cards</source>
        <translation>Usarlos en lugar de los de esta velada</translation>
    </message>
    <message>
        <source>Where the cards go</source>
        <translation>Adónde van los cartones</translation>
    </message>
    <message>
        <source>The cards as read</source>
        <translation>Los cartones leídos</translation>
    </message>
    <message>
        <source>Problems and warnings</source>
        <translation>Problemas y avisos</translation>
    </message>
    <message>
        <source>The reading was cancelled</source>
        <translation>Se canceló la lectura</translation>
    </message>
    <message>
        <source>O&amp;ptions</source>
        <translation>&amp;Opciones</translation>
    </message>
    <message>
        <source>Reading “%1”…</source>
        <translation>Leyendo «%1»…</translation>
    </message>
    <message>
        <source>Leave out the cards whose numbers are taken?</source>
        <translation>¿Omitir los cartones cuyo número ya está usado?</translation>
    </message>
    <message>
        <source>&amp;Leave Them Out</source>
        <translation>O&amp;mitirlos</translation>
    </message>
    <message>
        <source>To keep both, tick the box under the file and name these, as in Red-1.</source>
        <translation>Para conservar ambos, marque la casilla bajo el archivo y dé nombre a estos, como en Rojo-1.</translation>
    </message>
    <message>
        <source>Reading the cards again…</source>
        <translation>Leyendo de nuevo los cartones…</translation>
    </message>
    <message>
        <source>Import %1, leave out %2</source>
        <translation>Importar %1, omitir %2</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Tick what is to be imported</source>
        <translation>Marque lo que quiere importar</translation>
    </message>
    <message>
        <source>The deck has all these cards already</source>
        <translation>El lote ya tiene todos estos cartones</translation>
    </message>
    <message>
        <source>They may have been imported before.</source>
        <translation>Puede que ya se importaran antes.</translation>
    </message>
    <message>
        <source>Other cards have these card numbers already</source>
        <translation>Otros cartones ya tienen estos números</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more have problems, and would be left out.</source>
        <translation>
            <numerusform>%Ln más tiene problemas y se omitiría.</numerusform>
            <numerusform>%Ln más tienen problemas y se omitirían.</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare the first and the last card with the paper.</source>
        <translation>Compare el primer y el último cartón con el papel.</translation>
    </message>
    <message>
        <source>Only a warning. %1</source>
        <translation>Solo es un aviso. %1</translation>
    </message>
    <message>
        <source>They can still become a new deck, or start a new file: choose below.</source>
        <translation>Aún pueden formar un lote nuevo o un archivo nuevo: elija abajo.</translation>
    </message>
    <message>
        <source>No problems. No two faces are the same, here or in the deck.</source>
        <translation>Sin problemas. No hay dos cartones iguales, ni aquí ni en el lote.</translation>
    </message>
    <message>
        <source>No problems. No two faces are the same, and no number is too common or missing.</source>
        <translation>Sin problemas. No hay dos cartones iguales, y ningún número abunda ni falta.</translation>
    </message>
    <message>
        <source>Up&amp;date My Cards</source>
        <translation>Actuali&amp;zar mis cartones</translation>
    </message>
    <message>
        <source>If this is a corrected file, update your cards. You will first see what changes.</source>
        <translation>Si es un archivo corregido, actualice sus cartones. Antes verá qué cambia.</translation>
    </message>
    <message>
        <source>Update %1, leave out %2</source>
        <translation>Actualizar %1, omitir %2</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>Actualizar %1</translation>
    </message>
    <message>
        <source>Please choose, with a printed card at hand</source>
        <translation>Elija, con un cartón impreso a mano</translation>
    </message>
    <message>
        <source>The deck has most of these cards already</source>
        <translation>El lote ya tiene casi todos estos cartones</translation>
    </message>
    <message>
        <source>No cards can be imported yet</source>
        <translation>Aún no se puede importar ningún cartón</translation>
    </message>
    <message>
        <source>No problems. No two cards are the same.</source>
        <translation>Sin problemas. No hay dos cartones iguales.</translation>
    </message>
    <message>
        <source>Update my cards: this file corrects them</source>
        <translation>Corregir mis cartones con este archivo</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ImportOptions</name>
    <message>
        <source>Commas</source>
        <translation>Comas</translation>
    </message>
    <message>
        <source>Semicolons</source>
        <translation>Puntos y coma</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Tabuladores</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Barras</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Espacios</translation>
    </message>
    <message>
        <source>By rows</source>
        <translation>Por filas</translation>
    </message>
    <message>
        <source>By columns</source>
        <translation>Por columnas</translation>
    </message>
    <message>
        <source>Play the centre &amp;free, even if
a number is printed there</source>
        <translation>&amp;Jugar con centro libre, aunque
lleve un número impreso</translation>
    </message>
    <message>
        <source>&amp;Separators</source>
        <translation>&amp;Separadores</translation>
    </message>
    <message>
        <source>Numbers &amp;run</source>
        <translation>&amp;Los números van</translation>
    </message>
    <message>
        <source>&amp;Highest ball</source>
        <translation>&amp;Bola más alta</translation>
    </message>
    <message>
        <source>As found</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>They hold the &amp;words of a list…</source>
        <translation>Lle&amp;van palabras de una lista…</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Hallado: %1</translation>
    </message>
    <message>
        <source>Cop&amp;y as command-line options</source>
        <translation>Copiar como opciones de coman&amp;do</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ImportPreview</name>
    <message>
        <source>Card %1</source>
        <translation>Cartón %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>bingo::ui::InvitationPanel</name>
    <message>
        <source>This computer only, to try it out</source>
        <translation>Solo este equipo, para probar</translation>
    </message>
    <message>
        <source>Wi-Fi: %1 (%2)</source>
        <translation>Wifi: %1 (%2)</translation>
    </message>
    <message>
        <source>Cable or other: %1 (%2)</source>
        <translation>Cable u otra: %1 (%2)</translation>
    </message>
    <message>
        <source>No phone can reach this address. It opens only on this computer.</source>
        <translation>Ningún móvil llega a esta dirección. Solo se abre en este equipo.</translation>
    </message>
    <message>
        <source>For the sign and the screen</source>
        <translation>Para el cartel y el panel</translation>
    </message>
    <message>
        <source>Let players use their phones</source>
        <translation>Deje que jueguen con el móvil</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>This computer serves the cards and the board to the phones on its own Wi-Fi. Nobody needs the internet, an app or an account, and paper plays alongside.</source>
        <translation>Este equipo sirve los cartones y el panel a los móviles de su mismo wifi. Nadie necesita internet, una aplicación ni una cuenta, y el papel juega a la vez.</translation>
    </message>
    <message>
        <source>A phone cannot connect?</source>
        <translation>¿Un móvil no se conecta?</translation>
    </message>
    <message>
        <source>Back to the players</source>
        <translation>Volver a los jugadores</translation>
    </message>
    <message>
        <source>This computer is on no network. Connect it to the Wi-Fi, and look again.</source>
        <translation>Este equipo no está en ninguna red. Conéctelo al wifi y busque de nuevo.</translation>
    </message>
    <message>
        <source>Choose the network that the phones are on.</source>
        <translation>Elija la red en la que están los móviles.</translation>
    </message>
    <message>
        <source>Switch phones on</source>
        <translation>Activar los móviles</translation>
    </message>
    <message>
        <source>Show the room</source>
        <translation>Mostrar a la sala</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Buscar de nuevo</translation>
    </message>
    <message>
        <source>Print a sign…</source>
        <translation>Imprimir cartel…</translation>
    </message>
    <message>
        <source>Wi-Fi name</source>
        <translation>Nombre del wifi</translation>
    </message>
    <message>
        <source>For a television: %1</source>
        <translation>Para un televisor: %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::JobProgress</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
</context>
<context>
    <name>bingo::ui::JoiningPanel</name>
    <message>
        <source>Make room for %1 more</source>
        <translation>Hacer sitio a %1 más</translation>
    </message>
    <message>
        <source>Switch phones off</source>
        <translation>Desactivar los móviles</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>Marcas</translation>
    </message>
    <message>
        <source>Otherwise players tap each call, as on paper.</source>
        <translation>Si no, cada jugador toca lo que sale, como en papel.</translation>
    </message>
    <message>
        <source>Each book or card has a phone code. It is printed on it, and the Door page shows it. It opens those cards once they are sold.</source>
        <translation>Cada talonario o cartón tiene un código para móvil. Va impreso, y la página Taquilla lo muestra. Abre esos cartones una vez vendidos.</translation>
    </message>
    <message>
        <source>Whoever types a name becomes a player, from the next game if one has begun.</source>
        <translation>Quien escribe un nombre pasa a jugar; desde la siguiente partida si ya hay una empezada.</translation>
    </message>
    <message>
        <source>Whoever types a name gets a card that is set aside for phones, and is never printed. It plays from the next game if one has begun.</source>
        <translation>Quien escribe un nombre recibe un cartón reservado para móviles, que nunca se imprime. Si hay una partida empezada, juega desde la siguiente.</translation>
    </message>
    <message>
        <source>The last game has begun, so nobody can join.</source>
        <translation>La última partida ha empezado, así que nadie puede entrar.</translation>
    </message>
    <message>
        <source>There is no room for anybody else.</source>
        <translation>No queda sitio para nadie más.</translation>
    </message>
    <message numerus="yes">
        <source>There is room for %Ln more player(s).</source>
        <translation>
            <numerusform>Queda sitio para %Ln jugador.</numerusform>
            <numerusform>Queda sitio para %Ln jugadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>Joining is open</source>
        <translation>Entrada abierta</translation>
    </message>
    <message>
        <source>Phones mark by themselves</source>
        <translation>Los móviles marcan solos</translation>
    </message>
    <message>
        <source>Cards for each new player</source>
        <translation>Cartones por nuevo jugador</translation>
    </message>
    <message>
        <source>Nobody plays on paper</source>
        <translation>Nadie juega en papel</translation>
    </message>
    <message>
        <source>Take the paper cards out of play</source>
        <translation>Sacar del juego los cartones de papel</translation>
    </message>
    <message numerus="yes">
        <source>%Ln paper card(s) are in play too.</source>
        <translation>
            <numerusform>También juega %Ln cartón de papel.</numerusform>
            <numerusform>También juegan %Ln cartones de papel.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::LanguageActions</name>
    <message>
        <source>As the &amp;System</source>
        <translation>&amp;Como el sistema</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <extracomment>Keep the English word too, for someone who has landed in a language that they cannot read.</extracomment>
        <translation>&amp;Idioma (Language)</translation>
    </message>
</context>
<context>
    <name>bingo::ui::LargeCard</name>
    <message>
        <source>The card on show</source>
        <translation>El cartón mostrado</translation>
    </message>
    <message>
        <source>A free cell</source>
        <translation>Una casilla libre</translation>
    </message>
    <message>
        <source>%1 has been called.</source>
        <translation>%1 ya ha salido.</translation>
    </message>
    <message>
        <source>Press to call %1.</source>
        <translation>Pulse para cantar %1.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::Legend</name>
    <message>
        <source>Legend</source>
        <translation>Leyenda</translation>
    </message>
    <message>
        <source>Called</source>
        <translation>Cantado</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Último</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Middle of a square</source>
        <translation>Centro de cuadrado</translation>
    </message>
    <message>
        <source>Closest shape</source>
        <translation>Forma más cercana</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Completo</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ListDialog</name>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Tabuladores</translation>
    </message>
    <message>
        <source>Commas</source>
        <translation>Comas</translation>
    </message>
    <message>
        <source>Semicolons</source>
        <translation>Puntos y coma</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Barras</translation>
    </message>
    <message>
        <source>Dashes</source>
        <translation>Guiones</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>The list&apos;s cells</source>
        <translation>Las celdas de la lista</translation>
    </message>
    <message>
        <source>Columns are &amp;parted by</source>
        <translation>Columnas &amp;separadas por</translation>
    </message>
    <message>
        <source>&amp;Use This List</source>
        <translation>&amp;Usar esta lista</translation>
    </message>
    <message>
        <source>Say what each column is, and untick the lines to leave out.</source>
        <translation>Indique qué es cada columna y desmarque las líneas que se omiten.</translation>
    </message>
    <message>
        <source>The list cannot be used like this</source>
        <translation>La lista no se puede usar así</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>Take the &amp;hidden rows and columns too</source>
        <translation>Tomar también las filas y columnas &amp;ocultas</translation>
    </message>
    <message>
        <source>%1 Please check how it is read below.</source>
        <translation>%1 Compruebe abajo cómo se lee.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ListPanel</name>
    <message>
        <source>Free centre</source>
        <translation>Centro libre</translation>
    </message>
    <message>
        <source>Words under the pictures</source>
        <translation>Texto bajo la imagen</translation>
    </message>
    <message>
        <source>Music bingo</source>
        <translation>Musical</translation>
    </message>
    <message>
        <source>Pick %1 for me</source>
        <translation>Elegir %1 por mí</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Marcar todas</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>Desmarcar todas</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Remove row</source>
        <translation>Quitar fila</translation>
    </message>
    <message numerus="yes">
        <source>Paste %Ln row(s)</source>
        <translation>
            <numerusform>Pegar %Ln fila</numerusform>
            <numerusform>Pegar %Ln filas</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose Pictures…</source>
        <translation>Elegir imágenes…</translation>
    </message>
    <message>
        <source>Choose pictures</source>
        <translation>Elegir imágenes</translation>
    </message>
    <message>
        <source>All in a Folder…</source>
        <translation>Todas las de una carpeta…</translation>
    </message>
    <message>
        <source>Choose a folder of pictures</source>
        <translation>Elija una carpeta de imágenes</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Add pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Open a List…</source>
        <translation>Abrir una lista…</translation>
    </message>
    <message>
        <source>Open a list of words</source>
        <translation>Abrir una lista de palabras</translation>
    </message>
    <message>
        <source>Save the List…</source>
        <translation>Guardar la lista…</translation>
    </message>
    <message>
        <source>Swap the Two Columns</source>
        <translation>Intercambiar las dos columnas</translation>
    </message>
    <message>
        <source>Swap the columns</source>
        <translation>Intercambiar las columnas</translation>
    </message>
    <message>
        <source>Add Another Clue</source>
        <translation>Añadir otra pista</translation>
    </message>
    <message>
        <source>Add another clue</source>
        <translation>Añadir otra pista</translation>
    </message>
    <message>
        <source>Remove All Rows</source>
        <translation>Quitar todas las filas</translation>
    </message>
    <message>
        <source>Remove all rows</source>
        <translation>Quitar todas las filas</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Change the size</source>
        <translation>Cambiar el tamaño</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Dividir</translation>
    </message>
    <message>
        <source>Keep whole</source>
        <translation>No dividir</translation>
    </message>
    <message>
        <source>Split the lines</source>
        <translation>Dividir las líneas</translation>
    </message>
    <message>
        <source>There is a list already</source>
        <translation>Ya hay una lista</translation>
    </message>
    <message>
        <source>Either can be undone.</source>
        <translation>Ambas cosas se pueden deshacer.</translation>
    </message>
    <message>
        <source>&amp;Replace It</source>
        <translation>&amp;Sustituirla</translation>
    </message>
    <message>
        <source>&amp;Add to It</source>
        <translation>&amp;Añadir a ella</translation>
    </message>
    <message>
        <source>Open a list</source>
        <translation>Abrir una lista</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln picture(s)</source>
        <translation>
            <numerusform>Añadir %Ln imagen</numerusform>
            <numerusform>Añadir %Ln imágenes</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Elegir una imagen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln song(s)</source>
        <translation>
            <numerusform>%Ln canción</numerusform>
            <numerusform>%Ln canciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) or picture(s)</source>
        <translation>
            <numerusform>%Ln palabra o imagen</numerusform>
            <numerusform>%Ln palabras o imágenes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, from %2 rows</source>
        <translation>%1, de %2 filas</translation>
    </message>
    <message>
        <source>Is this a whole list? Split gives %1 rows, starting with “%2”.</source>
        <translation>¿Es una lista entera? Al dividir salen %1 filas, empezando por «%2».</translation>
    </message>
    <message>
        <source>Split lines such as “%1”? Choose the song. The rest is its artist.</source>
        <translation>¿Dividir líneas como «%1»? Elija la canción. El resto es el artista.</translation>
    </message>
    <message>
        <source>Split lines such as “%1”? Choose what goes on the cards. The rest is its clue.</source>
        <translation>¿Dividir líneas como «%1»? Elija qué va en los cartones. El resto es la pista.</translation>
    </message>
    <message>
        <source>Tick or untick the selected rows</source>
        <translation>Marcar o desmarcar las filas elegidas</translation>
    </message>
</context>
<context>
    <name>bingo::ui::LogDialog</name>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>Anuladas</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>Everything done in these games, newest first. Undo adds to the log and never erases from it.</source>
        <translation>Todo lo hecho en estas partidas, lo último primero. Deshacer añade al registro y nunca borra de él.</translation>
    </message>
    <message>
        <source>Export the log</source>
        <translation>Exportar el registro</translation>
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
        <translation>Taquilla</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Edició&amp;n</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>C&amp;alls</source>
        <translation>B&amp;olas</translation>
    </message>
    <message>
        <source>&amp;Cards</source>
        <translation>Ca&amp;rtones</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>Re&amp;sultados</translation>
    </message>
    <message>
        <source>&amp;Equivalence</source>
        <translation>&amp;Equivalencia</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <translation>Pro&amp;babilidad</translation>
    </message>
    <message>
        <source>Te&amp;xt</source>
        <translation>Te&amp;xto</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Móviles</translation>
    </message>
</context>
<context>
    <name>bingo::ui::MatchKeeper</name>
    <message>
        <source>Start from “%1”</source>
        <translation>Empezar desde «%1»</translation>
    </message>
    <message>
        <source>it holds no games</source>
        <translation>no contiene partidas</translation>
    </message>
    <message>
        <source>Making it safe…</source>
        <translation>Poniéndolo a salvo…</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abriendo…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Bingo Desk files (*.bingo)</source>
        <translation>Archivos de Bingo Desk (*.bingo)</translation>
    </message>
    <message>
        <source>Saved. Every change is saved as you make it.</source>
        <translation>Guardado. Cada cambio se guarda al hacerlo.</translation>
    </message>
    <message>
        <source>“%1” could not be opened</source>
        <translation>No se pudo abrir «%1»</translation>
    </message>
    <message>
        <source>Discard “%1”?</source>
        <translation>¿Descartar «%1»?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Esto no se puede deshacer.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Nothing was discarded</source>
        <translation>No se descartó nada</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Changes kept. Save to give them a name.</source>
        <translation>Guardado automáticamente, aún sin nombre.</translation>
    </message>
    <message>
        <source>Nothing to save yet</source>
        <translation>Aún no hay nada que guardar</translation>
    </message>
    <message>
        <source>Opened from %1, unchanged</source>
        <translation>Abierto desde %1, sin cambios</translation>
    </message>
    <message>
        <source>“%1” is not saved</source>
        <translation>«%1» no está guardado</translation>
    </message>
    <message>
        <source>Save it, or what is not on the disk will be lost.</source>
        <translation>Guárdelo, o se perderá lo que no esté en el disco.</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>Keep your work on “%1”?</source>
        <translation>¿Conservar lo que ha hecho con «%1»?</translation>
    </message>
    <message>
        <source>If you keep it for later, the first screen offers to resume it.</source>
        <translation>Si lo deja para luego, la primera pantalla ofrece retomarlo.</translation>
    </message>
    <message>
        <source>&amp;Keep for Later</source>
        <translation>Dejar &amp;para luego</translation>
    </message>
    <message>
        <source>“%1” is typed, but has not been called</source>
        <translation>«%1» está escrito, pero no se ha cantado</translation>
    </message>
    <message>
        <source>To call it, choose Cancel and press Enter.</source>
        <translation>Para cantarlo, elija Cancelar y pulse Intro.</translation>
    </message>
    <message>
        <source>&amp;Leave It Uncalled</source>
        <translation>Dejarlo sin &amp;cantar</translation>
    </message>
    <message>
        <source>Backing up the file that is there…</source>
        <translation>Copiando el archivo que ya hay…</translation>
    </message>
    <message>
        <source>The file was not saved</source>
        <translation>No se guardó el archivo</translation>
    </message>
    <message>
        <source>Something else has changed “%1”</source>
        <translation>Algo ha cambiado «%1» desde fuera</translation>
    </message>
    <message>
        <source>It has been replaced, or changed by another window or program, so it is left as it is. Save these games under another name to keep both.</source>
        <translation>Otra ventana o programa lo ha reemplazado o cambiado, así que se deja como está. Guarde estas partidas con otro nombre para conservar ambos.</translation>
    </message>
    <message>
        <source>Making a backup…</source>
        <translation>Haciendo una copia de seguridad…</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (sin guardar)</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Texto (*.txt)</translation>
    </message>
    <message>
        <source>Changes kept. Save writes them to %1.</source>
        <translation>Cambios conservados. Guardar los escribe en %1.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Changes kept. %1 is read-only, so Save makes a copy.</source>
        <translation>Cambios conservados. %1 es de solo lectura, así que Guardar crea una copia.</translation>
    </message>
    <message>
        <source>%1 is up to date</source>
        <translation>%1 está al día</translation>
    </message>
</context>
<context>
    <name>bingo::ui::MistakeNotice</name>
    <message>
        <source>Show the mistake</source>
        <translation>Mostrar el error</translation>
    </message>
    <message>
        <source>The text has a mistake. This page shows how things stood before it.</source>
        <translation>El texto tiene un error. Esta página muestra el estado anterior.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::MoreBooksDialog</name>
    <message>
        <source>Add more books</source>
        <translation>Añadir talonarios</translation>
    </message>
    <message>
        <source>&amp;Books to add</source>
        <translation>&amp;Talonarios que añadir</translation>
    </message>
    <message>
        <source>&amp;Add the books</source>
        <translation>&amp;Añadir los talonarios</translation>
    </message>
    <message>
        <source>Next you print the new ones: %1. The books that you have stay as they are.</source>
        <translation>Después imprimirá los nuevos: %1. Los talonarios que tiene no cambian.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::NewMatchDialog</name>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Open an example</source>
        <translation>Abrir un ejemplo</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
</context>
<context>
    <name>bingo::ui::NicknamesDialog</name>
    <message>
        <source>Nicknames of the 90 balls</source>
        <translation>Apodos de las 90 bolas</translation>
    </message>
    <message>
        <source>&amp;Show and speak them in 90-ball games</source>
        <translation>&amp;Mostrarlos y decirlos con 90 bolas</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>&amp;Traditional ones</source>
        <translation>&amp;Los tradicionales</translation>
    </message>
</context>
<context>
    <name>bingo::ui::NightActions</name>
    <message>
        <source>Cards in &amp;Play…</source>
        <translation>&amp;Cartones en juego…</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Taquilla</translation>
    </message>
    <message>
        <source>Cards in play</source>
        <translation>Cartones en juego</translation>
    </message>
    <message>
        <source>Timed calling has stopped. %1</source>
        <translation>El modo automático se ha detenido. %1</translation>
    </message>
    <message>
        <source>The Roo&amp;m Sees</source>
        <translation>&amp;La sala ve</translation>
    </message>
    <message>
        <source>Set the cards in play</source>
        <translation>Fijar los cartones en juego</translation>
    </message>
    <message>
        <source>Sell at the Doo&amp;r</source>
        <translation>&amp;Vender en taquilla</translation>
    </message>
</context>
<context>
    <name>bingo::ui::NightDialog</name>
    <message>
        <source>As the room sees it</source>
        <translation>Como lo ve la sala</translation>
    </message>
    <message>
        <source>75-ball: 5×5 cards</source>
        <translation>75 bolas: cartones de 5×5</translation>
    </message>
    <message>
        <source>90-ball: one line, two lines and full house</source>
        <translation>90 bolas: línea, dos líneas y lleno</translation>
    </message>
    <message>
        <source>90-ball tambola: all prizes at the same time</source>
        <translation>Tambola de 90: todos los premios a la vez</translation>
    </message>
    <message>
        <source>80-ball: 4×4 cards</source>
        <translation>80 bolas: cartones de 4×4</translation>
    </message>
    <message>
        <source>30-ball: 3×3 cards</source>
        <translation>30 bolas: cartones de 3×3</translation>
    </message>
    <message>
        <source>Make new cards</source>
        <translation>Hacer cartones nuevos</translation>
    </message>
    <message>
        <source>Read the cards from a file</source>
        <translation>Leer los cartones de un archivo</translation>
    </message>
    <message>
        <source>No cards: only call</source>
        <translation>Sin cartones: solo cantar</translation>
    </message>
    <message>
        <source>Make books to sell, with a page for each game</source>
        <translation>Hacer talonarios para vender, una página por partida</translation>
    </message>
    <message>
        <source>S&amp;kip the columns that a pattern does not use</source>
        <translation>&amp;Saltar las columnas que la figura no usa</translation>
    </message>
    <message>
        <source>A &amp;win must include the last call</source>
        <translation>El bingo debe &amp;incluir la última bola</translation>
    </message>
    <message>
        <source>New bingo night</source>
        <translation>Nueva velada de bingo</translation>
    </message>
    <message>
        <source>Title and programme</source>
        <translation>Título y programa</translation>
    </message>
    <message>
        <source>St&amp;art</source>
        <translation>E&amp;mpezar</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Aplicar</translation>
    </message>
    <message>
        <source> strips of six</source>
        <translation> tiras de seis</translation>
    </message>
    <message>
        <source> cards</source>
        <translation> cartones</translation>
    </message>
    <message>
        <source>Number of strips</source>
        <translation>Cantidad de tiras</translation>
    </message>
    <message>
        <source>Number of cards</source>
        <translation>Cantidad de cartones</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>K&amp;ind</source>
        <translation>Tip&amp;o</translation>
    </message>
    <message>
        <source>&amp;Cards</source>
        <translation>Ca&amp;rtones</translation>
    </message>
    <message>
        <source>Add a &amp;game</source>
        <translation>+ &amp;Partida</translation>
    </message>
    <message>
        <source>Add a &amp;stage</source>
        <translation>+ &amp;Etapa</translation>
    </message>
    <message>
        <source>Add a pri&amp;ze</source>
        <translation>+ P&amp;remio</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>S&amp;ubir</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>&amp;Bajar</translation>
    </message>
    <message>
        <source>&amp;Programme: type in a cell or double-click it, and drag a game to move it. A stage follows the row above and keeps its marks. A prize is played for at the same time.</source>
        <translation>Programa: escriba en una celda o &amp;haga doble clic, y arrastre una partida para moverla. Una etapa sigue a la fila de arriba y conserva sus marcas. Un premio añadido se juega en paralelo.</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>Elegir un logotipo</translation>
    </message>
    <message>
        <source>“%1” cannot be the logo</source>
        <translation>«%1» no puede ser el logotipo</translation>
    </message>
    <message>
        <source>Add a &amp;logo…</source>
        <translation>Añadir &amp;logotipo…</translation>
    </message>
    <message>
        <source>Remove the &amp;logo</source>
        <translation>Qu&amp;itar el logotipo</translation>
    </message>
    <message>
        <source>Bingo Desk draws them</source>
        <translation>Los saca Bingo Desk</translation>
    </message>
    <message>
        <source>From a real cage: I type or click each one</source>
        <translation>De un bombo real: los escribo o pulso yo</translation>
    </message>
    <message>
        <source>&amp;Balls</source>
        <translation>&amp;Números</translation>
    </message>
    <message>
        <source>Sn&amp;owball…</source>
        <translation>A&amp;cumulado…</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Moneda</translation>
    </message>
</context>
<context>
    <name>bingo::ui::NumberBoard</name>
    <message>
        <source>Number board</source>
        <translation>Tablero de números</translation>
    </message>
    <message>
        <source>%1 was call %2. Press to correct it.</source>
        <translation>%1 fue la %2.ª bola. Pulse para corregirla.</translation>
    </message>
    <message>
        <source>%1 was call %2. Press to take it back.</source>
        <translation>%1 fue la %2.ª bola. Pulse para anularla.</translation>
    </message>
    <message>
        <source>%1 is in a column that is skipped. Press to call it all the same.</source>
        <translation>%1 está en una columna que se salta. Pulse para cantarlo igualmente.</translation>
    </message>
    <message>
        <source>%1 would complete a card. Press to call it.</source>
        <translation>%1 completaría un cartón. Pulse para cantarlo.</translation>
    </message>
    <message>
        <source>Press to call %1.</source>
        <translation>Pulse para cantar %1.</translation>
    </message>
    <message>
        <source>%1 has been found. Press to untick it.</source>
        <translation>%1 se ha encontrado. Pulse para desmarcarla.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::NumberStrip</name>
    <message>
        <source>Numbers: %1</source>
        <translation>Números: %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::OddsChart</name>
    <message>
        <source>mean %1 calls</source>
        <translation>media: %1 bolas</translation>
    </message>
    <message>
        <source>1 in %1</source>
        <translation>1 de cada %1</translation>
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
        <translation>Según %1 partidas simuladas. La cifra real cae dentro del margen el 95 % de las veces.</translation>
    </message>
    <message>
        <source>The prize will hardly ever be shared.</source>
        <translation>El premio casi nunca se compartirá.</translation>
    </message>
    <message>
        <source>The prize will be shared.</source>
        <translation>El premio se compartirá.</translation>
    </message>
    <message>
        <source>%1 games in 100 will be shared.</source>
        <translation>Se compartirán %1 de cada 100 partidas.</translation>
    </message>
    <message>
        <source>One game in %1 will be shared.</source>
        <translation>Se compartirá una de cada %1 partidas.</translation>
    </message>
    <message>
        <source>From this call</source>
        <translation>Desde aquí</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Desde el inicio</translation>
    </message>
    <message>
        <source>The call on which the game ends · solid bars are 8 games in 10</source>
        <translation>Bola en la que acaba la partida · las barras llenas son 8 de cada 10</translation>
    </message>
    <message>
        <source>The players&apos; cards, likeliest first</source>
        <translation>Los cartones, del más probable al menos</translation>
    </message>
    <message>
        <source>Where the simulated games start</source>
        <translation>Dónde empiezan las partidas simuladas</translation>
    </message>
    <message>
        <source>The odds were not worked out</source>
        <translation>No se calculó la probabilidad</translation>
    </message>
    <message>
        <source>The odds could not be worked out</source>
        <translation>No se pudo calcular la probabilidad</translation>
    </message>
    <message>
        <source>Calls in the &amp;whole game</source>
        <translation>&amp;Bolas de toda la partida</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>Each card&apos;s chance of winning</source>
        <translation>Probabilidad de cada cartón</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>Calculando la probabilidad…</translation>
    </message>
    <message>
        <source>No cards are in play.</source>
        <translation>No hay cartones en juego.</translation>
    </message>
    <message>
        <source>One card with a free cell</source>
        <translation>Un cartón con casilla libre</translation>
    </message>
    <message>
        <source>One card</source>
        <translation>Un cartón</translation>
    </message>
    <message>
        <source>%1 · its chance of a win by each call</source>
        <translation>%1 · su probabilidad de haber ganado en cada bola</translation>
    </message>
    <message>
        <source>By call %1: %2</source>
        <translation>Hasta la %1.ª bola: %2</translation>
    </message>
    <message>
        <source>One card alone: %1 calls on average (exact)</source>
        <translation>Un solo cartón: %1 bolas de media (exacto)</translation>
    </message>
    <message>
        <source>One card takes about %1.</source>
        <translation>Un cartón tarda unas %1.</translation>
    </message>
    <message>
        <source>Put cards in play to see the odds of a whole room.</source>
        <translation>Ponga cartones en juego para ver la probabilidad de toda una sala.</translation>
    </message>
    <message>
        <source>On call %1: %2 of games</source>
        <translation>En la %1.ª bola: %2 de las partidas</translation>
    </message>
    <message>
        <source>Expect about %1.</source>
        <translation>Cuente con unas %1.</translation>
    </message>
    <message numerus="yes">
        <source>Expect about %Ln more call(s).</source>
        <translation>
            <numerusform>Cuente con cerca de %Ln bola más.</numerusform>
            <numerusform>Cuente con unas %Ln bolas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mean length: %1 calls</source>
        <translation>Duración media: %1 bolas</translation>
    </message>
    <message>
        <source>Usual length: %1 to %2 calls</source>
        <translation>Duración habitual: de %1 a %2 bolas</translation>
    </message>
    <message>
        <source>Shared prize: %1 %</source>
        <translation>Premio compartido: %1 %</translation>
    </message>
    <message>
        <source>Mean winners: %1</source>
        <translation>Ganadores de media: %1</translation>
    </message>
    <message>
        <source>No players yet</source>
        <translation>Aún no hay jugadores</translation>
    </message>
    <message>
        <source>Add players to see their chances.</source>
        <translation>Añada jugadores para ver sus opciones.</translation>
    </message>
    <message>
        <source>After %1, %2 is likeliest to win: %3.</source>
        <translation>Tras %1, %2 tiene más opciones: %3.</translation>
    </message>
    <message>
        <source>All drawn at random</source>
        <translation>Todas sacadas al azar</translation>
    </message>
    <message>
        <source>The %1 so far, and %2 more drawn at random</source>
        <translation>Las %1 que van, y %2 más al azar</translation>
    </message>
    <message>
        <source>A tie goes to whoever joined first, so with few calls the first player is well ahead.</source>
        <translation>El empate es para quien entró primero, así que con pocas bolas el primer jugador lleva mucha ventaja.</translation>
    </message>
    <message>
        <source>Snowball won within %1: %2</source>
        <translation>Acumulado ganado en %1: %2</translation>
    </message>
    <message>
        <source>Bonus won within %1: %2</source>
        <translation>Extra ganado en %1: %2</translation>
    </message>
</context>
<context>
    <name>bingo::ui::Opener</name>
    <message>
        <source>this file holds whole games; use File &gt; Open for it</source>
        <translation>este archivo contiene partidas enteras; use Archivo &gt; Abrir</translation>
    </message>
    <message>
        <source>“%1” could not be opened</source>
        <translation>No se pudo abrir «%1»</translation>
    </message>
    <message>
        <source>The files could not be opened together</source>
        <translation>No se pudieron abrir los archivos juntos</translation>
    </message>
    <message>
        <source>The file was opened as it is. An old log beside it belonged to another state of the file, and has been set aside as “%1”.</source>
        <translation>El archivo se abrió tal cual. Un registro antiguo que había al lado era de otro estado del archivo, y se ha apartado como «%1».</translation>
    </message>
    <message>
        <source>The backup could not be opened</source>
        <translation>No se pudo abrir la copia</translation>
    </message>
    <message>
        <source>The pasted text could not be read</source>
        <translation>No se pudo leer el texto pegado</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texto pegado</translation>
    </message>
    <message>
        <source>The calls in “%1” were not loaded</source>
        <translation>No se cargaron las bolas de «%1»</translation>
    </message>
    <message>
        <source>The cards in “%1” were not imported</source>
        <translation>No se importaron los cartones de «%1»</translation>
    </message>
    <message>
        <source>Reading “%1”…</source>
        <translation>Leyendo «%1»…</translation>
    </message>
    <message>
        <source>Reading the calls…</source>
        <translation>Leyendo las bolas…</translation>
    </message>
    <message>
        <source>This file is from an earlier release. Your first change gives it a newer format, which that release cannot open, and keeps the old file beside it.</source>
        <translation>Este archivo es de una versión anterior. El primer cambio le da un formato más nuevo, que esa versión no puede abrir, y conserva el archivo antiguo a su lado.</translation>
    </message>
    <message>
        <source>&amp;Mend It Here</source>
        <translation>Corregirlo &amp;aquí</translation>
    </message>
    <message>
        <source>“%1” looks like someone&apos;s answers</source>
        <translation>«%1» parece contener las respuestas de alguien</translation>
    </message>
    <message>
        <source>Bingo Desk can compare them with the right answers for “%1”.</source>
        <translation>Bingo Desk puede compararlas con las respuestas correctas de «%1».</translation>
    </message>
    <message>
        <source>Bingo Desk can compare them with the right answers, if you open the games that they are for.</source>
        <translation>Bingo Desk puede compararlas con las respuestas correctas si abre las partidas a las que corresponden.</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>Com&amp;parar</translation>
    </message>
    <message>
        <source>&amp;Choose the Games…</source>
        <translation>&amp;Elegir las partidas…</translation>
    </message>
    <message>
        <source>It Is Something &amp;Else</source>
        <translation>Es &amp;otra cosa</translation>
    </message>
    <message>
        <source>Open games or cards</source>
        <translation>Abrir partidas o cartones</translation>
    </message>
    <message>
        <source>“%1” lacks changes that you have made</source>
        <translation>A «%1» le faltan cambios que usted hizo</translation>
    </message>
    <message>
        <source>They were kept on %1, but not saved to the file.</source>
        <translation>Se conservaron el %1, pero no se guardaron en el archivo.</translation>
    </message>
    <message>
        <source>&amp;Go On with Them</source>
        <translation>&amp;Seguir con ellos</translation>
    </message>
    <message>
        <source>&amp;Open the File as It Is</source>
        <translation>&amp;Abrir el archivo tal cual</translation>
    </message>
    <message>
        <source>What is in “%1”?</source>
        <translation>¿Qué contiene «%1»?</translation>
    </message>
    <message>
        <source>It is a list that starts with “%1”.</source>
        <translation>Es una lista que empieza por «%1».</translation>
    </message>
    <message>
        <source>&amp;Players&apos; Names</source>
        <translation>&amp;Nombres de jugadores</translation>
    </message>
    <message>
        <source>&amp;Words for the Cards</source>
        <translation>&amp;Palabras para los cartones</translation>
    </message>
    <message>
        <source>Is “%1” a list of words or songs?</source>
        <translation>¿Es «%1» una lista de palabras o canciones?</translation>
    </message>
    <message>
        <source>&amp;Make Cards from It</source>
        <translation>&amp;Hacer cartones con ella</translation>
    </message>
    <message>
        <source>They &amp;Are Calls</source>
        <translation>Son &amp;bolas</translation>
    </message>
    <message>
        <source>They &amp;Are Words for Cards</source>
        <translation>Son pala&amp;bras para cartones</translation>
    </message>
    <message>
        <source>It starts with “%1”, and holds no games, cards or calls.</source>
        <translation>Empieza por «%1» y no contiene partidas, cartones ni bolas.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::OutputDialog</name>
    <message>
        <source>Compare with an output</source>
        <translation>Comparar con una salida</translation>
    </message>
    <message>
        <source>The answers to check</source>
        <translation>Las respuestas que revisar</translation>
    </message>
    <message>
        <source>Paste the answers here</source>
        <translation>Pegue aquí las respuestas</translation>
    </message>
    <message>
        <source>&amp;Open a File…</source>
        <translation>&amp;Abrir un archivo…</translation>
    </message>
    <message>
        <source>“%1” could not be read</source>
        <translation>No se pudo leer «%1»</translation>
    </message>
    <message>
        <source>A line for each game, such as “Linda 2”.</source>
        <translation>Una línea por partida, como «Linda 2».</translation>
    </message>
    <message>
        <source>“Game 1”, and then lines such as “Card 3 is equivalent to card 1”.</source>
        <translation>«Game 1» y luego líneas como «Card 3 is equivalent to card 1».</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>Paste or open someone&apos;s answers</source>
        <translation>Pegue o abra las respuestas de alguien</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) belong to no game.</source>
        <translation>
            <numerusform>%Ln línea no es de ninguna partida.</numerusform>
            <numerusform>%Ln líneas no son de ninguna partida.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a game to see it.</source>
        <translation>Pulse una partida para verla.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Their answer</source>
        <translation>Respuesta dada</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Respuesta correcta</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Falta</translation>
    </message>
    <message>
        <source>%1 of %2 agree</source>
        <translation>Coinciden %1 de %2</translation>
    </message>
    <message>
        <source>%1 of %2 agree, but there is more</source>
        <translation>Coinciden %1 de %2, pero hay algo más</translation>
    </message>
    <message>
        <source>%1 of %2 agree; game %3 differs</source>
        <translation>Coinciden %1 de %2; difiere la partida %3</translation>
    </message>
    <message>
        <source>%1 of %2 agree; games %3 differ</source>
        <translation>Coinciden %1 de %2; difieren las partidas %3</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PagePreview</name>
    <message>
        <source>Preview of the page</source>
        <translation>Vista previa de la página</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PageView</name>
    <message>
        <source>&amp;Zoom In</source>
        <translation>Am&amp;pliar</translation>
    </message>
    <message>
        <source>The page</source>
        <translation>La página</translation>
    </message>
    <message>
        <source>Pa&amp;ge</source>
        <translation>Pá&amp;gina</translation>
    </message>
    <message>
        <source>T&amp;urn</source>
        <translation>Gi&amp;rar</translation>
    </message>
    <message>
        <source>Turns the pages clockwise</source>
        <translation>Gira las páginas a la derecha</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PatternChecklist</name>
    <message>
        <source>Patterns</source>
        <translation>Figuras</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation>Dibujar…</translation>
    </message>
    <message>
        <source>Choose one more pattern from the gallery</source>
        <translation>Elegir otra figura de la galería</translation>
    </message>
    <message>
        <source>Draw a pattern of your own</source>
        <translation>Dibujar una figura propia</translation>
    </message>
    <message>
        <source>Edit or name this pattern</source>
        <translation>Editar esta figura o darle nombre</translation>
    </message>
    <message>
        <source>Remove this pattern from the list</source>
        <translation>Quitar esta figura de la lista</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PatternEditorDialog</name>
    <message>
        <source>May be &amp;turned (“crazy”)</source>
        <translation>&amp;Puede girar («loca»)</translation>
    </message>
    <message>
        <source>May be &amp;mirrored</source>
        <translation>Puede &amp;reflejarse</translation>
    </message>
    <message>
        <source>May lie &amp;anywhere</source>
        <translation>Puede ir en &amp;cualquier sitio</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>Draw a pattern</source>
        <translation>Dibujar una figura</translation>
    </message>
    <message>
        <source>Shapes &amp;needed at once</source>
        <translation>&amp;Formas necesarias a la vez</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>No se guardó. %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln winning shape(s)</source>
        <translation>
            <numerusform>%Ln forma ganadora</numerusform>
            <numerusform>%Ln formas ganadoras</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>A pattern with a name is kept in My patterns too</source>
        <translation>Una figura con nombre se guarda también en Mis figuras</translation>
    </message>
    <message>
        <source>Nam&amp;e</source>
        <translation>Nom&amp;bre</translation>
    </message>
    <message>
        <source>Click cells, or drag over them.</source>
        <translation>Pulse casillas o arrastre sobre ellas.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PatternGallery</name>
    <message>
        <source>%1 shapes</source>
        <translation>%1 formas</translation>
    </message>
    <message>
        <source>Search patterns</source>
        <translation>Buscar figuras</translation>
    </message>
    <message>
        <source>All patterns</source>
        <translation>Todas las figuras</translation>
    </message>
    <message>
        <source>Delete mine</source>
        <translation>Borrar la mía</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Figuras</translation>
    </message>
    <message>
        <source>&amp;Draw my own…</source>
        <translation>&amp;Dibujar la mía…</translation>
    </message>
    <message>
        <source>My patterns</source>
        <translation>Mis figuras</translation>
    </message>
    <message>
        <source>Choose a pattern</source>
        <translation>Elegir una figura</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Any %1 of %2 numbers</source>
        <translation>%1 cualesquiera de %2 números</translation>
    </message>
    <message numerus="yes">
        <source>%Ln winning shape(s)</source>
        <translation>
            <numerusform>%Ln forma ganadora</numerusform>
            <numerusform>%Ln formas ganadoras</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is chosen</source>
        <translation>No hay nada elegido</translation>
    </message>
    <message>
        <source>Click a picture, try another name, or draw your own.</source>
        <translation>Haga clic en una imagen, pruebe otro nombre o dibuje su figura.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PhoneControl</name>
    <message>
        <source>No cards were set aside for phones</source>
        <translation>No se reservaron cartones para los móviles</translation>
    </message>
    <message>
        <source>Making cards for phones…</source>
        <translation>Creando cartones para los móviles…</translation>
    </message>
    <message>
        <source>Set cards aside for phones</source>
        <translation>Reservar cartones para los móviles</translation>
    </message>
    <message>
        <source>Phones are off, because this computer is no longer on their network.</source>
        <translation>Los móviles están desactivados, porque este equipo ya no está en su red.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln phone(s) connected</source>
        <translation>
            <numerusform>%Ln móvil conectado</numerusform>
            <numerusform>%Ln móviles conectados</numerusform>
        </translation>
    </message>
    <message>
        <source>Phones are off</source>
        <translation>Móviles desactivados</translation>
    </message>
    <message>
        <source>That was not changed</source>
        <translation>No se ha cambiado</translation>
    </message>
    <message>
        <source>Let phones through the firewall?</source>
        <translation>¿Dejar pasar los móviles por el cortafuegos?</translation>
    </message>
    <message>
        <source>Windows keeps other devices out until Bingo Desk is allowed. It will ask for an administrator, once. Only devices on this computer&apos;s own network are let in.</source>
        <translation>Windows no deja entrar a otros aparatos hasta que se permite Bingo Desk. Pedirá un administrador, una sola vez. Solo entran los aparatos de la red de este equipo.</translation>
    </message>
    <message>
        <source>&amp;Let Them Through</source>
        <translation>&amp;Dejarlos pasar</translation>
    </message>
    <message>
        <source>&amp;Go On Without</source>
        <translation>&amp;Seguir sin ello</translation>
    </message>
    <message>
        <source>The firewall was not changed</source>
        <translation>El cortafuegos no se ha cambiado</translation>
    </message>
    <message>
        <source>An administrator must allow it. Phones are still off.</source>
        <translation>Debe permitirlo un administrador. Los móviles siguen desactivados.</translation>
    </message>
    <message>
        <source>Phones could not be switched on</source>
        <translation>No se pudieron activar los móviles</translation>
    </message>
    <message>
        <source>The phones&apos; address has changed</source>
        <translation>La dirección para los móviles ha cambiado</translation>
    </message>
    <message>
        <source>Another program has the old one. Signs must be printed again. Players must scan again, and will not see their marks.</source>
        <translation>Otro programa usa la anterior. Hay que reimprimir los carteles. Los jugadores deben escanear de nuevo, y no verán sus marcas.</translation>
    </message>
    <message>
        <source>Rename a Player</source>
        <translation>Renombrar a un jugador</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Rename a player as %1</source>
        <translation>Renombrar a un jugador como %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PhonesPage</name>
    <message>
        <source>Phones</source>
        <translation>Móviles</translation>
    </message>
    <message>
        <source>It is on another network</source>
        <translation>Está en otra red</translation>
    </message>
    <message>
        <source>The phone must be on the same Wi-Fi as this computer. If this computer has changed networks, switch phones off and on again.</source>
        <translation>El móvil debe estar en el mismo wifi que este equipo. Si este ha cambiado de red, desactive los móviles y vuelva a activarlos.</translation>
    </message>
    <message>
        <source>It is using mobile data</source>
        <translation>Usa datos móviles</translation>
    </message>
    <message>
        <source>A phone may ignore a Wi-Fi that has no internet. Switch its mobile data off, and any VPN, and choose to stay connected if it asks.</source>
        <translation>Un móvil puede ignorar un wifi sin internet. Desactive sus datos móviles y cualquier VPN, y elija seguir conectado si lo pregunta.</translation>
    </message>
    <message>
        <source>It is a guest network</source>
        <translation>Es una red de invitados</translation>
    </message>
    <message>
        <source>Guest Wi-Fi, and that of many schools and hotels, keeps devices apart. Use the main network, or bring a router of your own. It needs no internet.</source>
        <translation>El wifi de invitados, y el de muchos colegios y hoteles, aísla los aparatos. Use la red principal o lleve su propio rúter. No necesita internet.</translation>
    </message>
    <message>
        <source>The firewall keeps it out</source>
        <translation>El cortafuegos no lo deja entrar</translation>
    </message>
    <message>
        <source>If the address opens in a browser on this computer but on no phone, allow Bingo Desk in this computer&apos;s firewall.</source>
        <translation>Si la dirección se abre en un navegador de este equipo pero en ningún móvil, permita Bingo Desk en su cortafuegos.</translation>
    </message>
    <message>
        <source>There are too many for the router</source>
        <translation>Son demasiados para el rúter</translation>
    </message>
    <message>
        <source>If only the first phones get in, the Wi-Fi is full. The hotspot of Windows takes 8, and a home router a few dozen. Give the others paper.</source>
        <translation>Si solo entran los primeros móviles, el wifi está lleno. El punto de acceso de Windows admite 8, y un rúter doméstico unas decenas. Dé papel a los demás.</translation>
    </message>
    <message>
        <source>Why a phone cannot connect</source>
        <translation>Por qué no se conecta un móvil</translation>
    </message>
    <message>
        <source>Phones…</source>
        <translation>Móviles…</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PlayPage</name>
    <message>
        <source>By standing</source>
        <translation>Por puesto</translation>
    </message>
    <message>
        <source>By joining</source>
        <translation>Por llegada</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Timed</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartones</translation>
    </message>
    <message>
        <source>Order of the cards</source>
        <translation>Orden de los cartones</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Bolas</translation>
    </message>
    <message>
        <source>Show all cards</source>
        <translation>Ver todos los cartones</translation>
    </message>
    <message>
        <source>Back to the caller&apos;s page</source>
        <translation>Volver a la mesa del locutor</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Todos los cartones</translation>
    </message>
    <message>
        <source>Closest cards  ·  only you see these</source>
        <translation>Los más cercanos  ·  solo los ve usted</translation>
    </message>
    <message>
        <source>By number</source>
        <translation>Por número</translation>
    </message>
    <message>
        <source>Nobody plays in this game yet.
Choose Add player to deal a card.</source>
        <translation>Aún no juega nadie en esta partida.
Elija Añadir jugador para repartir un cartón.</translation>
    </message>
    <message>
        <source>No cards are in play.
You can call all the same, and check a claim by typing its numbers.</source>
        <translation>No hay cartones en juego.
Puede cantar igualmente, y comprobar un cartón escribiendo sus números.</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>All cards</source>
        <comment>beside Large, so keep it short</comment>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Sacar</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Corregir…</translation>
    </message>
    <message>
        <source>%1, not checked yet  ·  click a card to check it</source>
        <translation>%1, sin comprobar  ·  pulse un cartón para comprobarlo</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PlayedCardsModel</name>
    <message>
        <source>Same as %1</source>
        <translation>Igual que %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PlayerDialog</name>
    <message>
        <source>Add player</source>
        <translation>Añadir jugador</translation>
    </message>
    <message>
        <source>Add card</source>
        <translation>Añadir cartón</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>A whole number. The same seed always gives the same card.</source>
        <translation>Un número entero. La misma semilla da siempre el mismo cartón.</translation>
    </message>
    <message>
        <source>&amp;Random</source>
        <translation>&amp;Al azar</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Vaciar</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>Num&amp;ber or name</source>
        <translation>Nú&amp;mero o nombre</translation>
    </message>
    <message>
        <source>R&amp;ule</source>
        <translation>&amp;Regla</translation>
    </message>
    <message>
        <source>&amp;Card</source>
        <translation>&amp;Cartón</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Type or paste each row&apos;s numbers, with no blanks.
Space moves on after a single digit.</source>
        <translation>Escriba o pegue los números de cada fila, sin huecos.
Espacio avanza tras una sola cifra.</translation>
    </message>
    <message>
        <source>Paste a class l&amp;ist…</source>
        <translation>&amp;Pegar una lista de clase…</translation>
    </message>
    <message>
        <source>Give the player a name.</source>
        <translation>Dé un nombre al jugador.</translation>
    </message>
    <message>
        <source>Give the card a number or a name.</source>
        <translation>Dé al cartón un número o un nombre.</translation>
    </message>
    <message>
        <source>Dealt unless you type one</source>
        <translation>Al azar si no escribe una</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Type or paste the numbers.
Space moves on after a single digit.</source>
        <translation>Escriba o pegue los números.
Espacio avanza tras una sola cifra.</translation>
    </message>
    <message>
        <source>Type the deck&apos;s words, with Tab after each.</source>
        <translation>Escriba las palabras, con Tab tras cada una.</translation>
    </message>
    <message>
        <source>Add and close</source>
        <translation>Añadir y cerrar</translation>
    </message>
    <message>
        <source>Save would then need a Bingo Desk file.</source>
        <translation>Para guardar haría falta un archivo de Bingo Desk.</translation>
    </message>
    <message>
        <source>Insert opens a gap, and Delete closes one.</source>
        <translation>Insert abre un hueco y Supr lo cierra.</translation>
    </message>
    <message>
        <source>Type or paste the numbers, or a card&apos;s seed.
Space moves on after a single digit.</source>
        <translation>Escriba o pegue los números o una semilla.
Espacio avanza tras una sola cifra.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PlayersPanel</name>
    <message>
        <source>A fresh card for each round</source>
        <translation>Un cartón nuevo en cada ronda</translation>
    </message>
    <message>
        <source>Deal all cards again</source>
        <translation>Repartir todos de nuevo</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Paste or type the names, one a line. Each is printed on its card.</source>
        <translation>Pegue o escriba los nombres, uno por línea. Cada uno se imprime en su cartón.</translation>
    </message>
    <message>
        <source>How the rounds will go</source>
        <translation>Cómo irán las rondas</translation>
    </message>
    <message>
        <source>Names, if you like</source>
        <translation>Nombres, si quiere</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Change the players</source>
        <translation>Cambiar los jugadores</translation>
    </message>
    <message>
        <source>Change the rounds</source>
        <translation>Cambiar las rondas</translation>
    </message>
    <message>
        <source>Deal all cards again?</source>
        <translation>¿Repartir de nuevo todos los cartones?</translation>
    </message>
    <message>
        <source>The cards that you have printed or sent will no longer count. Undo brings them back.</source>
        <translation>Los cartones impresos o enviados dejarán de valer. Deshacer los recupera.</translation>
    </message>
    <message>
        <source>&amp;Deal Again</source>
        <translation>&amp;Repartir de nuevo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s)</source>
        <translation>
            <numerusform>%Ln nombre</numerusform>
            <numerusform>%Ln nombres</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is there twice, and gets two cards.</source>
        <translation>%1 está dos veces y recibe dos cartones.</translation>
    </message>
    <message>
        <source>This shows once the list is ready.</source>
        <translation>Se verá cuando la lista esté completa.</translation>
    </message>
    <message>
        <source>Then on to: %1</source>
        <translation>Después se sigue hasta: %1</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Ronda %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln minuto</numerusform>
            <numerusform>%Ln minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>About %1 and %2. Shared in %3 of 10 games.</source>
        <translation>Aproximadamente %1 y %2. Compartido en %3 de cada 10 partidas.</translation>
    </message>
    <message>
        <source>The list is short for so many players, so prizes will often be shared. More words would help.</source>
        <translation>La lista es corta para tantos jugadores, y los premios se compartirán a menudo. Más palabras ayudarían.</translation>
    </message>
    <message>
        <source>The times allow %1 seconds for a call. To play other patterns, use Programme.</source>
        <translation>Los tiempos cuentan %1 segundos por cada una. Para jugar otros patrones, use Programa.</translation>
    </message>
    <message>
        <source>The rounds stop earlier, since with this list most games would end in a tie. More words would help.</source>
        <translation>Las rondas acaban antes, porque con esta lista casi todas terminarían en empate. Más palabras ayudarían.</translation>
    </message>
    <message>
        <source>Play on for two lines</source>
        <translation>Seguir hasta dos líneas</translation>
    </message>
    <message>
        <source>Play on for the whole card</source>
        <translation>Seguir hasta el cartón lleno</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PriceForm</name>
    <message>
        <source>Round each part up to</source>
        <translation>Redondear al alza a</translation>
    </message>
    <message>
        <source>Round each part down to</source>
        <translation>Redondear a la baja a</translation>
    </message>
    <message>
        <source>Before the doors open</source>
        <translation>Antes de abrir las puertas</translation>
    </message>
    <message>
        <source>Rounding step</source>
        <translation>Paso de redondeo</translation>
    </message>
    <message>
        <source>C&amp;urrency</source>
        <translation>&amp;Moneda</translation>
    </message>
    <message>
        <source>&amp;Price of a book</source>
        <translation>&amp;Precio del talonario</translation>
    </message>
    <message>
        <source>Bun&amp;dles</source>
        <translation>P&amp;aquetes</translation>
    </message>
    <message>
        <source>Change in the &amp;tin</source>
        <translation>&amp;Cambio en caja</translation>
    </message>
    <message>
        <source>&amp;Shared prizes</source>
        <translation>P&amp;remios compartidos</translation>
    </message>
    <message>
        <source> books for</source>
        <translation> por</translation>
    </message>
    <message>
        <source>Price of bundle %1</source>
        <translation>Precio del paquete %1</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>%1 cost only %2 without that bundle, so it would never be used.</source>
        <translation>%1 cuestan solo %2 sin ese paquete, así que nunca se usaría.</translation>
    </message>
    <message>
        <source>Paid from the tin: %1.</source>
        <translation>Se pagan de la caja: %1.</translation>
    </message>
    <message>
        <source>Handed over as things: %1.</source>
        <translation>Se entregan como objetos: %1.</translation>
    </message>
    <message>
        <source>With no price, nothing is taken at the door.</source>
        <translation>Sin precio, no se cobra nada en la taquilla.</translation>
    </message>
    <message>
        <source>The programme has no prizes yet.</source>
        <translation>El programa aún no tiene premios.</translation>
    </message>
    <message>
        <source>Empty if they are free</source>
        <translation>Vacío si son gratis</translation>
    </message>
    <message>
        <source>&amp;Price of a card</source>
        <translation>&amp;Precio del cartón</translation>
    </message>
    <message>
        <source> cards for</source>
        <translation> cartones por</translation>
    </message>
    <message>
        <source>How many are in bundle %1</source>
        <translation>Cantidad del lote %1</translation>
    </message>
    <message>
        <source>A night with money needs a price for one.</source>
        <translation>Una velada con dinero necesita un precio por unidad.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PrintDialog</name>
    <message>
        <source>Cards</source>
        <translation>Cartones</translation>
    </message>
    <message>
        <source>A call sheet for this game</source>
        <translation>Una hoja de bolas de esta partida</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>Sav&amp;e as PDF…</source>
        <translation>&amp;Guardar como PDF…</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>The caller&apos;s sheet</source>
        <translation>La hoja del locutor</translation>
    </message>
    <message>
        <source>Slips to draw from a hat</source>
        <translation>Papeletas para sacar de una bolsa</translation>
    </message>
    <message>
        <source>Page </source>
        <translation>Página </translation>
    </message>
    <message>
        <source>Page on show</source>
        <translation>Página mostrada</translation>
    </message>
    <message>
        <source>Done: the file has been saved.</source>
        <translation>Listo: el archivo se ha guardado.</translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation>&amp;Qué</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Talonarios</translation>
    </message>
    <message>
        <source>Sheet </source>
        <translation>Hoja </translation>
    </message>
    <message>
        <source>Pape&amp;r</source>
        <translation>Pap&amp;el</translation>
    </message>
    <message>
        <source>Making the report…</source>
        <translation>Preparando el informe…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln página</numerusform>
            <numerusform>%Ln páginas</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>No printer is set up on this computer</source>
        <translation>Este equipo no tiene ninguna impresora</translation>
    </message>
    <message>
        <source>A PDF can be printed from any other computer, or by a print shop.</source>
        <translation>Un PDF se puede imprimir desde otro equipo o en una copistería.</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>G&amp;uardar como PDF…</translation>
    </message>
    <message>
        <source>Nothing was printed</source>
        <translation>No se imprimió nada</translation>
    </message>
    <message>
        <source>the last page is page %1</source>
        <translation>la última página es la %1</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Imprimiendo…</translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation>No se imprimió nada.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) were sent to %1</source>
        <translation>
            <numerusform>Se envió %Ln página a %1</numerusform>
            <numerusform>Se enviaron %Ln páginas a %1</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is paused</source>
        <translation>«%1» está en pausa</translation>
    </message>
    <message>
        <source>The pages wait in its queue, and will print when it is resumed.</source>
        <translation>Las páginas esperan en su cola, y se imprimirán cuando se reanude.</translation>
    </message>
    <message>
        <source>Save as &amp;Table…</source>
        <translation>Guardar como &amp;tabla…</translation>
    </message>
    <message>
        <source>For G&amp;uests…</source>
        <translation>Para in&amp;vitados…</translation>
    </message>
    <message>
        <source>The playing order</source>
        <translation>El orden de las canciones</translation>
    </message>
    <message>
        <source>No file was saved</source>
        <translation>No se guardó ningún archivo</translation>
    </message>
    <message>
        <source>Design…</source>
        <translation>Diseño…</translation>
    </message>
    <message>
        <source>A sign for phones</source>
        <translation>Un cartel para móviles</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ProgrammeModel</name>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Interval after</source>
        <translation>Descanso</translation>
    </message>
    <message>
        <source>with</source>
        <translation>con</translation>
    </message>
    <message>
        <source>then</source>
        <translation>luego</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>or share</source>
        <translation>o parte</translation>
    </message>
    <message>
        <source>Thing</source>
        <translation>Regalo</translation>
    </message>
    <message>
        <source>Bonus or snowball</source>
        <translation>Extra o acumulado</translation>
    </message>
    <message>
        <source>For a sum and a thing, put each into its own column.</source>
        <translation>Para una suma y un objeto, ponga cada uno en su columna.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ProgrammeTable</name>
    <message>
        <source>Programme</source>
        <translation>Programa</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PullPanel</name>
    <message numerus="yes">
        <source>The other %Ln can stay. This is the shortest list.</source>
        <translation>
            <numerusform>Se queda %Ln. Es la lista más corta.</numerusform>
            <numerusform>Pueden quedarse los otros %Ln. Es la lista más corta.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other %1 can stay. A shorter list may exist, but none has fewer than %2.</source>
        <translation>Pueden quedarse los otros %1. Puede haber una lista más corta, pero ninguna con menos de %2.</translation>
    </message>
    <message>
        <source>Taken out of play: %1.</source>
        <translation>Fuera de juego: %1.</translation>
    </message>
    <message>
        <source>Also cards that can tie</source>
        <translation>También si pueden empatar</translation>
    </message>
    <message>
        <source>Only if one holder has both</source>
        <translation>Solo del mismo titular</translation>
    </message>
    <message>
        <source>Also part cards that are not equivalent, but can win on the same numbers</source>
        <translation>Separar también los cartones que no son equivalentes, pero pueden ganar con los mismos números</translation>
    </message>
    <message>
        <source>Let cards be alike so long as different people hold them</source>
        <translation>Admitir cartones parecidos si los tienen personas distintas</translation>
    </message>
    <message>
        <source>Give just these cards new numbers, to be printed again</source>
        <translation>Dar números nuevos solo a estos cartones, para reimprimirlos</translation>
    </message>
    <message>
        <source>Take these %1 out of play</source>
        <translation>Sacar estos %1 del juego</translation>
    </message>
    <message>
        <source>Take out of play</source>
        <translation>Sacar del juego</translation>
    </message>
    <message>
        <source>Put %1 back</source>
        <translation>Reponer %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Sustituir…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>The list, with a picture of each card, to take to the box</source>
        <translation>La lista, con una imagen de cada cartón, para buscarlos en la caja</translation>
    </message>
    <message>
        <source>Cards to take out</source>
        <translation>Cartones que retirar</translation>
    </message>
    <message numerus="yes">
        <source>Take out %Ln card(s)</source>
        <translation>
            <numerusform>Retirar %Ln cartón</numerusform>
            <numerusform>Retirar %Ln cartones</numerusform>
        </translation>
    </message>
    <message>
        <source>Taken out of play</source>
        <translation>Fuera de juego</translation>
    </message>
    <message>
        <source>%1 is like no card that stays, so it could go back.</source>
        <translation>%1 no es igual que ningún cartón de los que se quedan, así que podría volver.</translation>
    </message>
    <message>
        <source>%1 are like no card that stays, so any one of them could go back.</source>
        <translation>%1 no son iguales que ningún cartón de los que se quedan, así que podría volver uno cualquiera.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::QrView</name>
    <message>
        <source>QR code of the address</source>
        <translation>Código QR de la dirección</translation>
    </message>
</context>
<context>
    <name>bingo::ui::RefundDialog</name>
    <message>
        <source>Refund a sale</source>
        <translation>Devolver una venta</translation>
    </message>
    <message>
        <source>&amp;Give back</source>
        <translation>&amp;Importe a devolver</translation>
    </message>
    <message>
        <source>B&amp;y</source>
        <translation>Pa&amp;go</translation>
    </message>
    <message>
        <source>Sold: %1.</source>
        <translation>Vendido: %1.</translation>
    </message>
    <message>
        <source>&amp;Refund</source>
        <translation>&amp;Devolver</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>&amp;Numbers that come back</source>
        <translation>&amp;Números que vuelven</translation>
    </message>
    <message>
        <source>They leave the games that have not begun, and can be sold again.</source>
        <translation>Salen de las partidas que no han empezado, y pueden venderse de nuevo.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ReopenOffer</name>
    <message>
        <source>Reopen</source>
        <translation>Reabrir</translation>
    </message>
    <message>
        <source>Reopen this game (Shift+F9)</source>
        <translation>Reabrir esta partida (Mayús+F9)</translation>
    </message>
    <message>
        <source>Not taken: game %1 is finished.</source>
        <translation>Sin anotar: la partida %1 ha terminado.</translation>
    </message>
    <message>
        <source>Game %1 is finished.</source>
        <translation>Partida %1 terminada.</translation>
    </message>
    <message>
        <source>Finish game %1</source>
        <translation>Terminar la partida %1</translation>
    </message>
    <message>
        <source>Reopen game %1</source>
        <translation>Reabrir la partida %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::RepairDialog</name>
    <message>
        <source>&amp;Also mend the other games&apos; cards, under their own patterns</source>
        <translation>&amp;Arreglar también los de las demás partidas, con sus figuras</translation>
    </message>
    <message>
        <source>Replace cards that tie</source>
        <translation>Sustituir cartones que empatan</translation>
    </message>
    <message>
        <source>A card that always scores the same as an earlier one gets new numbers and keeps its card number or name.</source>
        <translation>Un cartón que siempre puntúa igual que uno anterior recibe números nuevos y conserva su número o nombre.</translation>
    </message>
    <message>
        <source>A card that wins on the same numbers as an earlier one, under any of the ticked patterns, gets new numbers and keeps its card number or name.</source>
        <translation>Un cartón que gana con los mismos números que uno anterior, en alguna figura marcada, recibe números nuevos y conserva su número o nombre.</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>Se canceló la búsqueda.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Sustituir</translation>
    </message>
    <message>
        <source>Looking for new cards…</source>
        <translation>Buscando cartones nuevos…</translation>
    </message>
    <message>
        <source>No card needs replacing in the games that have not begun.</source>
        <translation>No hay que sustituir ningún cartón en las partidas sin empezar.</translation>
    </message>
    <message>
        <source>Under the ticked patterns, no card needs replacing in the games that have not begun.</source>
        <translation>Con las figuras marcadas, no hay que sustituir ningún cartón en las partidas sin empezar.</translation>
    </message>
    <message>
        <source>So only the cards that are equivalent under %1 are replaced.</source>
        <translation>Así que solo se sustituyen los cartones equivalentes en %1.</translation>
    </message>
    <message>
        <source>Applies to a new game %1.</source>
        <translation>Se aplica a una nueva partida %1.</translation>
    </message>
    <message>
        <source>Applies to game %1.</source>
        <translation>Se aplica a la partida %1.</translation>
    </message>
    <message>
        <source>Applies to games %1.</source>
        <translation>Se aplica a las partidas %1.</translation>
    </message>
    <message>
        <source>A game that has begun keeps its old cards.</source>
        <translation>Una partida empezada conserva sus cartones.</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>Sustituir %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ReplayBar</name>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Run through the calls, one by one</source>
        <translation>Repasar las bolas una a una</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>the replay</comment>
        <translation>Ver</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ReportDialog</name>
    <message>
        <source>Only the results, game by game</source>
        <translation>Solo los resultados, partida a partida</translation>
    </message>
    <message>
        <source>Equivalent cards</source>
        <translation>Cartones equivalentes</translation>
    </message>
    <message>
        <source>In full: each game&apos;s calls, claims and winners</source>
        <translation>Completo: bolas, reclamaciones y ganadores</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>Report of all games</source>
        <translation>Informe de todas las partidas</translation>
    </message>
    <message>
        <source>In full, for a spreadsheet (CSV)</source>
        <translation>Completo, para hoja de cálculo (CSV)</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Text of the report</source>
        <translation>Texto del informe</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Exportar el informe</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Texto (*.txt)</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Trabajando…</translation>
    </message>
    <message>
        <source>No game has been played yet.</source>
        <translation>Aún no se ha jugado ninguna partida.</translation>
    </message>
    <message>
        <source>…

Copy or export the report to see the rest.</source>
        <translation>…

Copie o exporte el informe para ver el resto.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ReportPane</name>
    <message>
        <source>Classic report of this text</source>
        <translation>Informe clásico de este texto</translation>
    </message>
    <message>
        <source>… File &gt; Report as Text has the rest.</source>
        <translation>… El resto está en Archivo &gt; Informe como texto.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ReprintDialog</name>
    <message>
        <source>Cards to reprint</source>
        <translation>Cartones que reimprimir</translation>
    </message>
    <message>
        <source>not mended, as %1</source>
        <translation>sin arreglar, porque %1</translation>
    </message>
    <message>
        <source>Print these…</source>
        <translation>Imprimirlos…</translation>
    </message>
    <message>
        <source>Print those of game %1…</source>
        <translation>Imprimir los de la partida %1…</translation>
    </message>
    <message>
        <source>They are printed</source>
        <translation>Ya están impresos</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Luego</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) have new numbers, so the printed one(s) are out of date:</source>
        <translation>
            <numerusform>%Ln cartón tiene números nuevos, así que lo impreso ya no vale:</numerusform>
            <numerusform>%Ln cartones tienen números nuevos, así que lo impreso ya no vale:</numerusform>
        </translation>
    </message>
    <message>
        <source>This list stays under Cards &gt; Cards to Reprint until you say that they are printed.</source>
        <translation>Esta lista queda en Cartones &gt; Cartones que reimprimir hasta que indique que están impresos.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ResultBar</name>
    <message>
        <source>Next game</source>
        <translation>Partida siguiente</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ResultsPage</name>
    <message>
        <source>Nobody scored in %1 of those.</source>
        <translation>En %1 de ellas nadie puntuó.</translation>
    </message>
    <message>
        <source>Most points: %1, by %2.</source>
        <translation>Más puntos: %1, de %2.</translation>
    </message>
    <message>
        <source>Click a game to see why it was won.</source>
        <translation>Haga clic en una partida para ver por qué se ganó.</translation>
    </message>
    <message>
        <source>No game has been won yet</source>
        <translation>Aún no se ha ganado ninguna partida</translation>
    </message>
    <message>
        <source>A scored game counts once it is finished (F9).</source>
        <translation>Una partida por puntos cuenta al terminarla (F9).</translation>
    </message>
    <message>
        <source>%1 has won a prize</source>
        <translation>%1 ha ganado un premio</translation>
    </message>
    <message>
        <source>%1 share a prize</source>
        <translation>%1 comparten un premio</translation>
    </message>
    <message numerus="yes">
        <source>%Ln prize(s)</source>
        <translation>
            <numerusform>%Ln premio</numerusform>
            <numerusform>%Ln premios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished game(s)</source>
        <translation>
            <numerusform>%Ln partida terminada</numerusform>
            <numerusform>%Ln partidas terminadas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has won %2 of %3</source>
        <translation>%1 ha ganado %2 de %3</translation>
    </message>
    <message>
        <source>%1 have each won %2 of %3</source>
        <translation>%1 han ganado %2 de %3 cada uno</translation>
    </message>
    <message>
        <source>Corrections and claims</source>
        <translation>Correcciones y reclamaciones</translation>
    </message>
    <message>
        <source>Games and their winners</source>
        <translation>Las partidas y sus ganadores</translation>
    </message>
    <message>
        <source>Adding up was cancelled</source>
        <translation>Se canceló el recuento</translation>
    </message>
    <message>
        <source>The games could not be added up</source>
        <translation>No se pudieron sumar las partidas</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Print or save as PDF…</source>
        <translation>Imprimir o PDF…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Both tables, ready to paste into a spreadsheet</source>
        <translation>Las dos tablas, listas para pegar en una hoja de cálculo</translation>
    </message>
    <message>
        <source>Adding up the games…</source>
        <translation>Sumando las partidas…</translation>
    </message>
    <message>
        <source>The results were not copied</source>
        <translation>No se copiaron los resultados</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Copiando…</translation>
    </message>
    <message>
        <source>Copied. Paste it into a spreadsheet.</source>
        <translation>Copiado. Péguelo en una hoja de cálculo.</translation>
    </message>
    <message>
        <source>Save the totals…</source>
        <translation>Guardar totales…</translation>
    </message>
    <message>
        <source>Classic report…</source>
        <translation>Informe clásico…</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totales</translation>
    </message>
    <message>
        <source>Save every game&apos;s rows…</source>
        <translation>Guardar las filas de cada partida…</translation>
    </message>
    <message>
        <source>A workbook or CSV file with a row for each game and player, to sum or pivot</source>
        <translation>Un libro o archivo CSV con una fila por partida y jugador, para sumar o resumir</translation>
    </message>
    <message>
        <source>A workbook or CSV file with the table of players above</source>
        <translation>Un libro o archivo CSV con la tabla de jugadores de arriba</translation>
    </message>
    <message>
        <source>A prize counts once its claim is checked (F8) and accepted.</source>
        <translation>Un premio cuenta cuando se comprueba (F8) y se acepta su reclamación.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::RoomPanel</name>
    <message>
        <source>The room sees</source>
        <translation>La sala ve</translation>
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
        <translation>Descanso extra</translation>
    </message>
    <message>
        <source>Between timed calls</source>
        <translation>Entre bolas automáticas</translation>
    </message>
    <message>
        <source>%1 away</source>
        <translation>a %1</translation>
    </message>
    <message>
        <source>Cards away</source>
        <translation>Lo que les falta</translation>
    </message>
    <message>
        <source>The next call cannot win it</source>
        <translation>La próxima bola no puede ganarla</translation>
    </message>
    <message>
        <source>The next call completes no card</source>
        <translation>La próxima bola no completa ninguno</translation>
    </message>
    <message>
        <source>Any underlined call would win</source>
        <translation>Cualquier bola subrayada ganaría</translation>
    </message>
    <message>
        <source>Would win: %1</source>
        <translation>Se gana con: %1</translation>
    </message>
    <message>
        <source>Any outlined call would win</source>
        <translation>Cualquier opción enmarcada ganaría</translation>
    </message>
</context>
<context>
    <name>bingo::ui::RowList</name>
    <message>
        <source>LIVE</source>
        <translation>DIRECTO</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En curso</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>En directo</translation>
    </message>
</context>
<context>
    <name>bingo::ui::RuleBox</name>
    <message>
        <source>Basic: 1 for each line</source>
        <translation>Básica: 1 por línea</translation>
    </message>
    <message>
        <source>Square: also 1 for each 3×3 block</source>
        <translation>Cuadrado: también 1 por bloque de 3×3</translation>
    </message>
    <message>
        <source>Diagonal: diagonals give 2</source>
        <translation>Diagonal: las diagonales dan 2</translation>
    </message>
</context>
<context>
    <name>bingo::ui::RulesDialog</name>
    <message>
        <source>Card 1</source>
        <translation>Cartón 1</translation>
    </message>
    <message>
        <source>Wins on 3, 5, 68 and 73</source>
        <translation>Gana con 3, 5, 68 y 73</translation>
    </message>
    <message>
        <source>Card 2</source>
        <translation>Cartón 2</translation>
    </message>
    <message>
        <source>Equivalent to card 1</source>
        <translation>Equivale al cartón 1</translation>
    </message>
    <message>
        <source>Card 3</source>
        <translation>Cartón 3</translation>
    </message>
    <message>
        <source>Not equivalent: it needs 71</source>
        <translation>No equivale: necesita el 71</translation>
    </message>
    <message>
        <source>Rules and equivalence</source>
        <translation>Reglas y equivalencia</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Here is one card after the calls 1 to 15, under each rule.

Basic gives a point for every complete row, column and long diagonal. Square adds a point for every complete 3×3 block, overlapping or not: each has a solid green cell in its middle. Diagonal makes each diagonal worth two.

Each player keeps their own rule. The highest score wins, and a tie goes to whoever joined first.</source>
        <translation>Este es un cartón tras las bolas 1 a 15, con cada regla.

Básica da un punto por cada fila, columna y diagonal larga completa. Cuadrado suma un punto por cada bloque de 3×3 completo, se solapen o no: cada uno tiene una casilla verde intenso en el centro. Diagonal hace que cada diagonal valga dos.

Cada jugador tiene su propia regla. Gana quien más puntos suma, y el empate es para quien entró primero.</translation>
    </message>
    <message>
        <source>Scored games</source>
        <translation>Partidas por puntos</translation>
    </message>
    <message>
        <source>Here is one card after the same six calls, under three patterns.

A pattern has one or more winning shapes: any line has twelve. A card is “2 away” when its closest shape lacks two numbers. A free cell counts as called.

The first call that completes a card decides the game, and all cards that it completes share the win. Once you accept claims, those cards are the result.</source>
        <translation>Este es un cartón tras las mismas seis bolas, con tres figuras.

Una figura tiene una o más formas ganadoras: cualquier línea tiene doce. Un cartón está «a 2» cuando a su forma más cercana le faltan dos números. Una casilla libre cuenta como cantada.

La primera bola que completa un cartón decide la partida, y todos los que completa comparten el premio. Cuando usted acepta reclamaciones, esos cartones son el resultado.</translation>
    </message>
    <message>
        <source>Pattern games</source>
        <translation>Partidas con figura</translation>
    </message>
    <message>
        <source>Two cards are equivalent when no calls could ever tell them apart. Under four corners, cards 1 and 2 need the same four numbers, so their holders would always have to share the prize.

Under a pattern of many shapes, cards may merely have one set of numbers in common: they tie when those come first. In a scored game, equivalent cards have the same score after any calls.</source>
        <translation>Dos cartones son equivalentes cuando ninguna serie de bolas puede distinguirlos. Con cuatro esquinas, los cartones 1 y 2 necesitan los mismos cuatro números, así que sus titulares siempre compartirían el premio.

Con una figura de muchas formas, puede que solo tengan en común un grupo de números: empatan cuando esos salen primero. En una partida por puntos, los cartones equivalentes puntúan igual salga lo que salga.</translation>
    </message>
    <message>
        <source>Equivalence</source>
        <translation>Equivalencia</translation>
    </message>
</context>
<context>
    <name>bingo::ui::SaleBar</name>
    <message>
        <source>None left</source>
        <translation>No quedan</translation>
    </message>
    <message>
        <source>&amp;Name (optional)</source>
        <translation>Nom&amp;bre (opcional)</translation>
    </message>
    <message>
        <source>&amp;Books</source>
        <translation>Ta&amp;lonarios</translation>
    </message>
    <message>
        <source>N&amp;umbers</source>
        <translation>Nú&amp;meros</translation>
    </message>
    <message>
        <source>&amp;Paid by</source>
        <translation>Pa&amp;go</translation>
    </message>
    <message>
        <source>New buyer a&amp;lso plays game %1</source>
        <translation>&amp;El nuevo comprador juega también la %1</translation>
    </message>
    <message>
        <source>Hand out</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Every book has been sold. You can add more books.</source>
        <translation>Se han vendido todos los talonarios. Puede añadir más.</translation>
    </message>
    <message>
        <source>“%1” is in the field for the name. Tab goes on to the count; for a table, type Table %1.</source>
        <translation>«%1» está en el campo del nombre. Tab pasa a la cantidad; para una mesa, escriba Mesa %1.</translation>
    </message>
    <message>
        <source>“%1” looks like a ball, so nothing was sold or called. Balls are called on the Play page (Ctrl+1).</source>
        <translation>«%1» parece una bola, así que no se vendió ni se cantó nada. Las bolas se cantan en la página Juego (Ctrl+1).</translation>
    </message>
    <message>
        <source>Sell %1?</source>
        <translation>¿Vender %1?</translation>
    </message>
    <message>
        <source>&amp;Sell</source>
        <translation>&amp;Vender</translation>
    </message>
    <message>
        <source>No game is still to come, so the buyer would play in none.</source>
        <translation>No queda ninguna partida, así que el comprador no jugaría.</translation>
    </message>
    <message>
        <source>Sell %1</source>
        <translation>Venta: %1</translation>
    </message>
    <message>
        <source>Take %1, and hand over %2.</source>
        <translation>Cobre %1. Entregue: %2.</translation>
    </message>
    <message>
        <source>Hand over %1.</source>
        <translation>Entregue: %1.</translation>
    </message>
    <message>
        <source>Play starts with the next game.</source>
        <translation>Juega desde la próxima partida.</translation>
    </message>
    <message>
        <source>Pr&amp;ice</source>
        <translation>Prec&amp;io</translation>
    </message>
    <message>
        <source>Car&amp;ds</source>
        <translation>Car&amp;tones</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Vender</translation>
    </message>
    <message>
        <source>Type the numbers that are printed on them, such as 4 or 4-6, 9.</source>
        <translation>Escriba los números que llevan impresos, como 4 o 4-6, 9.</translation>
    </message>
    <message>
        <source>Enter sells the next that are unsold. Each sale is saved at once.</source>
        <translation>Intro vende los siguientes sin vender. Cada venta se guarda al momento.</translation>
    </message>
    <message>
        <source>Enter hands out the next ones. Each entry is saved at once.</source>
        <translation>Intro entrega los siguientes. Cada entrada se guarda al momento.</translation>
    </message>
    <message>
        <source>Every card has been sold. The Cards menu can add more.</source>
        <translation>Se han vendido todos los cartones. En el menú Cartones puede añadir más.</translation>
    </message>
    <message>
        <source>That is more than are left: %1.</source>
        <translation>No quedan tantos. Quedan: %1.</translation>
    </message>
    <message>
        <source>The price is empty. For a free one, type 0.</source>
        <translation>El precio está vacío. Si es gratis, escriba 0.</translation>
    </message>
    <message>
        <source>So far all have been in play. From the next game on, only those that are sold here will be.</source>
        <translation>Hasta ahora jugaban todos. Desde la próxima partida, solo los que se vendan aquí.</translation>
    </message>
    <message>
        <source>What it sold would count as unsold, and its money would leave the accounts.</source>
        <translation>Lo vendido contaría como no vendido, y su dinero saldría de las cuentas.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::SalesModel</name>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Pagado</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Pago</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Juega</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>refunded %1</source>
        <translation>devuelto %1</translation>
    </message>
    <message>
        <source>given back</source>
        <translation>devuelto</translation>
    </message>
    <message>
        <source>left</source>
        <translation>se fue</translation>
    </message>
    <message>
        <source>left after game %1</source>
        <translation>se fue tras la %1</translation>
    </message>
    <message>
        <source>no game</source>
        <translation>ninguna partida</translation>
    </message>
    <message>
        <source>game %1</source>
        <translation>partida %1</translation>
    </message>
    <message>
        <source>games %1</source>
        <translation>partidas %1</translation>
    </message>
    <message>
        <source>all games</source>
        <translation>todas las partidas</translation>
    </message>
    <message>
        <source>from game %1</source>
        <translation>desde la partida %1</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ScopePicker</name>
    <message>
        <source>Applies t&amp;o</source>
        <translation>&amp;Se aplica a</translation>
    </message>
    <message>
        <source>%1, which is finished</source>
        <translation>%1, que ha terminado</translation>
    </message>
    <message>
        <source>%1, even those that are finished</source>
        <translation>%1, incluso las terminadas</translation>
    </message>
    <message>
        <source>%1, which is running</source>
        <translation>%1, que está en curso</translation>
    </message>
    <message>
        <source>%1 (running: %2)</source>
        <translation>%1 (en curso: %2)</translation>
    </message>
    <message>
        <source>Done for game %1. The game on show is as it was.</source>
        <translation>Hecho para la partida %1. La que se muestra sigue igual.</translation>
    </message>
    <message>
        <source>Done for games %1. The game on show is as it was.</source>
        <translation>Hecho para las partidas %1. La que se muestra sigue igual.</translation>
    </message>
    <message>
        <source>The changed card applies t&amp;o</source>
        <translation>El cartón cambiado vale &amp;para</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ScreenActions</name>
    <message>
        <source>&amp;Welcome</source>
        <translation>&amp;Saludo</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>&amp;Interval</source>
        <translation>&amp;Descanso</translation>
    </message>
    <message>
        <source>Good&amp;bye</source>
        <translation>D&amp;espedida</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ScreenWaker</name>
    <message>
        <source>The flashboard is on show</source>
        <translation>Se está mostrando el panel</translation>
    </message>
</context>
<context>
    <name>bingo::ui::SeatsModel</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Juega</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Móvil</translation>
    </message>
    <message>
        <source>False claims</source>
        <translation>Falsos bingos</translation>
    </message>
    <message>
        <source>from game %1</source>
        <translation>desde la partida %1</translation>
    </message>
    <message>
        <source>no game</source>
        <translation>ninguna partida</translation>
    </message>
    <message>
        <source>now</source>
        <translation>ahora</translation>
    </message>
    <message>
        <source>now, with card %1</source>
        <translation>ahora, con el cartón %1</translation>
    </message>
    <message>
        <source>muted</source>
        <translation>silenciado</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>quitado</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>retirado</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>conectado</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>sin conexión</translation>
    </message>
    <message>
        <source>open on %1 phones</source>
        <translation>abierto en %1 móviles</translation>
    </message>
</context>
<context>
    <name>bingo::ui::SeatsPanel</name>
    <message>
        <source>Players with phones</source>
        <translation>Jugadores con móvil</translation>
    </message>
    <message>
        <source>A muted phone keeps its cards, but its Bingo! button does nothing.</source>
        <translation>Un móvil silenciado conserva sus cartones, pero su botón ¡Bingo! no hace nada.</translation>
    </message>
    <message>
        <source>Whoever scans this gets the cards of %1. Show it to that player alone.</source>
        <translation>Quien escanee esto recibe los cartones de %1. Muéstrelo solo a esa persona.</translation>
    </message>
    <message>
        <source>Show their link…</source>
        <translation>Ver su enlace…</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Reactivar</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Let back in</source>
        <translation>Readmitir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Ends its link. To keep the player from joining again, close joining too.</source>
        <translation>Anula su enlace. Para que no vuelva a entrar, cierre también la entrada.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::SeedDialog</name>
    <message>
        <source>Shift</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Random number</source>
        <translation>Número al azar</translation>
    </message>
    <message>
        <source>What moves</source>
        <translation>Qué se mueve</translation>
    </message>
    <message>
        <source>How this card comes from its seed</source>
        <translation>De la semilla a este cartón</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Siguiente</translation>
    </message>
    <message>
        <source>The card of %1 has the seed %2. The seed gives 50 random numbers, as rand() does in Microsoft&apos;s C library, and each of them shifts one line.</source>
        <translation>El cartón de %1 tiene la semilla %2. La semilla da 50 números al azar, como rand() en la biblioteca de C de Microsoft, y cada uno desplaza una línea.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Row %1, to the right</source>
        <translation>Fila %1, a la derecha</translation>
    </message>
    <message>
        <source>Column %1, down</source>
        <translation>Columna %1, hacia abajo</translation>
    </message>
    <message>
        <source>Every card starts with 1 to 25, row by row.</source>
        <translation>Todo cartón empieza con el 1 al 25, fila a fila.</translation>
    </message>
    <message>
        <source>%1 divided by 5 leaves %2. So row %3 moves one cell to the right, and its last number comes round to the front.</source>
        <translation>%1 entre 5 deja resto %2. Así que la fila %3 se mueve una casilla a la derecha, y su último número pasa al principio.</translation>
    </message>
    <message>
        <source>%1 divided by 5 leaves %2. So column %3 moves one cell down, and its last number comes round to the top.</source>
        <translation>%1 entre 5 deja resto %2. Así que la columna %3 baja una casilla, y su último número pasa arriba.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::SeedField</name>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>A seed is a whole number from −2147483648 to 4294967295.</source>
        <translation>Una semilla es un entero de −2147483648 a 4294967295.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ShapeGrid</name>
    <message>
        <source>Pattern cells</source>
        <translation>Casillas de la figura</translation>
    </message>
    <message>
        <source>Row %1, column %2: in the pattern</source>
        <translation>Fila %1, columna %2: en la figura</translation>
    </message>
    <message>
        <source>Row %1, column %2: not in the pattern</source>
        <translation>Fila %1, columna %2: fuera de la figura</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ShapeStrip</name>
    <message>
        <source>Shapes</source>
        <translation>Formas</translation>
    </message>
    <message>
        <source>From row %1, column %2 to row %3, column %4</source>
        <translation>De la fila %1, columna %2 a la fila %3, columna %4</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ShoutNotice</name>
    <message>
        <source>Go to the claim</source>
        <translation>Ir a la reclamación</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ShoutQueue</name>
    <message>
        <source>Bingo! from phones</source>
        <translation>¡Bingo! desde móviles</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Mute, remove or dismiss</source>
        <translation>Silenciar, quitar o descartar</translation>
    </message>
    <message>
        <source>&amp;Mute the Phone of %1</source>
        <translation>&amp;Silenciar el móvil de %1</translation>
    </message>
    <message>
        <source>&amp;Remove the Phone of %1</source>
        <translation>&amp;Quitar el móvil de %1</translation>
    </message>
    <message>
        <source>&amp;Dismiss This Claim</source>
        <translation>&amp;Descartar esta reclamación</translation>
    </message>
    <message>
        <source>Dismiss the claim of %1</source>
        <translation>Descartar la reclamación de %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more after these</source>
        <translation>
            <numerusform>%Ln más después</numerusform>
            <numerusform>%Ln más después</numerusform>
        </translation>
    </message>
    <message>
        <source>Needs %1 more</source>
        <translation>Le faltan: %1</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
</context>
<context>
    <name>bingo::ui::SourcePane</name>
    <message>
        <source>Na&amp;me this series, to tell it from others:</source>
        <translation>&amp;Dar nombre a esta serie:</translation>
    </message>
    <message>
        <source>Files and sheets to import</source>
        <translation>Archivos y hojas que importar</translation>
    </message>
    <message>
        <source>Series name</source>
        <translation>Nombre de la serie</translation>
    </message>
    <message>
        <source>Write “%1” on these cards. Their holders will have to say it with the number.</source>
        <translation>Escriba «%1» en estos cartones. Sus titulares tendrán que decirlo con el número.</translation>
    </message>
    <message>
        <source>Corrected for this import. The file itself stays as it is.</source>
        <translation>Corregido para esta importación. El archivo queda como está.</translation>
    </message>
    <message>
        <source>90-ball ticket</source>
        <translation>Cartón de 90 bolas</translation>
    </message>
    <message>
        <source>Pick Its &amp;Label</source>
        <translation>&amp;Elegir número</translation>
    </message>
    <message>
        <source>&amp;No Labels</source>
        <translation>Si&amp;n números</translation>
    </message>
    <message>
        <source>Corre&amp;ct cells</source>
        <translation>&amp;Corregir</translation>
    </message>
    <message>
        <source>The rows and columns of a card</source>
        <translation>Las filas y columnas de un cartón</translation>
    </message>
    <message>
        <source>Then click the card&apos;s number or name</source>
        <translation>Después haga clic en el número o el nombre del cartón</translation>
    </message>
    <message>
        <source>The cards are numbered in their order</source>
        <translation>Los cartones se numeran por orden</translation>
    </message>
    <message>
        <source>Shows the cells as they were read, so that a slip can be corrected</source>
        <translation>Muestra las celdas tal como se leyeron, para corregir un error</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Hallado: %1</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>Cualquier tamaño</translation>
    </message>
    <message>
        <source>If the cards are not marked as they should be, click one card. The others are found by it.</source>
        <translation>Si los cartones no están bien marcados, haga clic en uno. Los demás se encuentran a partir de él.</translation>
    </message>
    <message>
        <source>Double-click a cell to correct it.</source>
        <translation>Haga doble clic en una celda para corregirla.</translation>
    </message>
    <message>
        <source>If the cards are not outlined as they should be, drag over the cells of one. Double-click a cell to correct it.</source>
        <translation>Si los cartones no están bien enmarcados, arrastre sobre las casillas de uno. Un doble clic corrige una celda.</translation>
    </message>
    <message>
        <source>The gold card is called “%1”. If that is not its number or name, click the right one.</source>
        <translation>El cartón dorado se llama «%1». Si ese no es su número o nombre, haga clic en el correcto.</translation>
    </message>
    <message>
        <source>Now click the number or name of the gold card, if it has one.</source>
        <translation>Ahora haga clic en el número o el nombre del cartón dorado, si lo tiene.</translation>
    </message>
    <message>
        <source>Click one card, and the others are found by it.</source>
        <translation>Haga clic en un cartón y se encontrarán los demás.</translation>
    </message>
    <message>
        <source>Drag a box round the cells of one card, and the others are found by it.</source>
        <translation>Arrastre un recuadro sobre las casillas de un cartón y se encontrarán los demás.</translation>
    </message>
    <message>
        <source>If the cards are not outlined as they should be, drag a box round the cells of one.</source>
        <translation>Si los cartones no están bien enmarcados, arrastre un recuadro sobre las casillas de uno.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>That is not the number or name of the card in the box. Click its own.</source>
        <translation>Ese no es el número ni el nombre del cartón del recuadro. Haga clic en el suyo.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::Speaker</name>
    <message>
        <source>The voice did not finish. Check the speakers.</source>
        <translation>La voz no terminó. Revise los altavoces.</translation>
    </message>
    <message>
        <source>No sound came. Check that this computer has speakers, and that they are switched on.</source>
        <translation>No hubo sonido. Compruebe que este equipo tiene altavoces y que están encendidos.</translation>
    </message>
    <message>
        <source>No speech engine is installed. On Debian, install the package qt6-speech-flite-plugin.</source>
        <extracomment>Flite speaks only English. Other languages need qt6-speech-speechd-plugin and speech-dispatcher-espeak-ng.</extracomment>
        <translation>No hay ninguna voz en español. En Debian, instale los paquetes qt6-speech-speechd-plugin, speech-dispatcher y speech-dispatcher-espeak-ng.</translation>
    </message>
    <message>
        <source>The speech engine does not work: %1</source>
        <translation>El motor de voz no funciona: %1</translation>
    </message>
    <message>
        <source>This copy of Bingo Desk was built without Qt TextToSpeech.</source>
        <translation>Esta copia de Bingo Desk se compiló sin Qt TextToSpeech.</translation>
    </message>
    <message>
        <source>Windows has no English voice. Add one in its Settings, under Time and language, Speech.</source>
        <extracomment>&quot;English&quot; stands for the language of the window.</extracomment>
        <translation>Windows no tiene ninguna voz en español. Añada una en su Configuración, en Hora e idioma, Voz.</translation>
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
        <translation>%1 formas están completas</translation>
    </message>
    <message>
        <source>Complete with  %1</source>
        <translation>Completo con  %1</translation>
    </message>
    <message>
        <source>Needs  %1</source>
        <translation>Le falta  %1</translation>
    </message>
    <message>
        <source>Closest shape needs  %1</source>
        <translation>A la forma más cercana le falta  %1</translation>
    </message>
    <message>
        <source>Needs any %1 more</source>
        <translation>Le faltan cualesquiera: %1</translation>
    </message>
    <message>
        <source>Show the winner</source>
        <translation>Ver al ganador</translation>
    </message>
    <message>
        <source>Show the leader</source>
        <translation>Ver al primero</translation>
    </message>
    <message>
        <source>How this card comes from its seed</source>
        <translation>De la semilla a este cartón</translation>
    </message>
</context>
<context>
    <name>bingo::ui::StandingsModel</name>
    <message>
        <source>call %1</source>
        <translation>%1.ª bola</translation>
    </message>
    <message>
        <source>%1 away</source>
        <translation>a %1</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>rechazado</translation>
    </message>
</context>
<context>
    <name>bingo::ui::StatusDisplay</name>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Ver todo</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>The file was read, with warnings</source>
        <translation>El archivo se leyó, con avisos</translation>
    </message>
    <message>
        <source>Bingo Desk was busy, so what you typed or clicked meanwhile was not taken. Please do it again.</source>
        <translation>Bingo Desk estaba ocupado, y no recogió lo que escribió o pulsó mientras tanto. Repítalo, por favor.</translation>
    </message>
    <message>
        <source>Game %1 is finished. Reopen it (Shift+F9) to change it.</source>
        <translation>La partida %1 ha terminado. Reábrala (Mayús+F9) para cambiarla.</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>No se cambió nada</translation>
    </message>
    <message>
        <source>%1 of %2 called</source>
        <translation>Cantadas: %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln jugador</numerusform>
            <numerusform>%Ln jugadores</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 sold</source>
        <translation>Vendidos: %1 de %2</translation>
    </message>
    <message>
        <source>%1 of %2 in play</source>
        <translation>%1 de %2 en juego</translation>
    </message>
    <message>
        <source>NOT SAVED</source>
        <translation>SIN GUARDAR</translation>
    </message>
    <message>
        <source>Only for viewing</source>
        <translation>Solo consulta</translation>
    </message>
    <message>
        <source>You can view this file, as it was when you opened it, but not change it, because %1.</source>
        <translation>Puede ver este archivo tal como estaba al abrirlo, pero no cambiarlo, porque %1.</translation>
    </message>
    <message>
        <source>This file is NOT being saved: %1. You can play on, but save it elsewhere before you close it.</source>
        <translation>Este archivo NO se está guardando: %1. Puede seguir jugando, pero guárdelo en otro sitio antes de cerrarlo.</translation>
    </message>
    <message>
        <source>%1 warnings. %2</source>
        <translation>%1 avisos. %2</translation>
    </message>
    <message>
        <source>Load it</source>
        <translation>Cargarlo</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Conservar lo mío</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>Otro programa ha cambiado «%1».</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Loading it replaces your own changes, which Undo brings back.</source>
        <translation>Otro programa ha cambiado «%1». Cargarlo sustituye sus propios cambios, que Deshacer recupera.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TextKeeper</name>
    <message>
        <source>“%1” was not saved</source>
        <translation>No se guardó «%1»</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>the file is read-only; use Save As</source>
        <translation>el archivo es de solo lectura; use Guardar como</translation>
    </message>
    <message>
        <source>Save “%1”</source>
        <translation>Guardar «%1»</translation>
    </message>
    <message>
        <source>A text file keeps no ticks. To keep them, use Save As and a name that ends in .bingo.</source>
        <translation>Un archivo de texto no guarda las marcas. Para ello, use Guardar como y un nombre acabado en .bingo.</translation>
    </message>
    <message>
        <source>Go on in a Bingo Desk file</source>
        <translation>Seguir en un archivo de Bingo Desk</translation>
    </message>
    <message>
        <source>“%1” could not be read</source>
        <translation>No se pudo leer «%1»</translation>
    </message>
    <message>
        <source>it has become too large to edit; open it again</source>
        <translation>se ha vuelto demasiado grande para editarlo; ábralo de nuevo</translation>
    </message>
    <message>
        <source>Reading “%1”…</source>
        <translation>Leyendo «%1»…</translation>
    </message>
    <message>
        <source>Load the changed “%1”</source>
        <translation>Cargar «%1» cambiado</translation>
    </message>
    <message>
        <source>Read “%1”</source>
        <translation>Leer «%1»</translation>
    </message>
    <message>
        <source>Pass over the changed “%1”</source>
        <translation>Ignorar «%1» cambiado</translation>
    </message>
    <message>
        <source>The text has a mistake</source>
        <translation>El texto tiene un error</translation>
    </message>
    <message>
        <source>It is marked on the Text page. No program can read “%1” until it is mended.</source>
        <translation>Está marcado en la página Texto. Ningún programa podrá leer «%1» hasta que se corrija.</translation>
    </message>
    <message>
        <source>&amp;Save It Anyway</source>
        <translation>&amp;Guardarlo igualmente</translation>
    </message>
    <message>
        <source>The text would leave out:</source>
        <translation>El texto omitiría:</translation>
    </message>
    <message>
        <source>“%1” cannot hold all of this</source>
        <translation>En «%1» no cabe todo esto</translation>
    </message>
    <message>
        <source>A Bingo Desk file holds everything.</source>
        <translation>Un archivo de Bingo Desk lo guarda todo.</translation>
    </message>
    <message>
        <source>Save as a &amp;Bingo Desk File…</source>
        <translation>Guardar como archivo de &amp;Bingo Desk…</translation>
    </message>
    <message>
        <source>Save the &amp;Text Anyway</source>
        <translation>Guardar el &amp;texto igualmente</translation>
    </message>
    <message>
        <source>Another program has changed “%1”</source>
        <translation>Otro programa ha cambiado «%1»</translation>
    </message>
    <message>
        <source>Saving would write over that change. To keep both, use Save As.</source>
        <translation>Guardar sobrescribiría ese cambio. Para conservar ambos, use Guardar como.</translation>
    </message>
    <message>
        <source>&amp;Write Over It</source>
        <translation>&amp;Sobrescribir</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copia)</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TextPage</name>
    <message>
        <source>Go there</source>
        <translation>Ir allí</translation>
    </message>
    <message>
        <source>The text of the file</source>
        <translation>El texto del archivo</translation>
    </message>
    <message>
        <source>Compare with an output…</source>
        <translation>Comparar con una salida…</translation>
    </message>
    <message>
        <source>the text would be too large to edit here</source>
        <translation>el texto sería demasiado grande para editarlo aquí</translation>
    </message>
    <message>
        <source>Edit line %1</source>
        <translation>Editar la línea %1</translation>
    </message>
    <message>
        <source>Only a script or a stack has a text.</source>
        <translation>Solo un guion o una pila tienen texto.</translation>
    </message>
    <message>
        <source>This text is too large to edit here. You can change its cards and calls on the other pages, and save it.</source>
        <translation>Este texto es demasiado grande para editarlo aquí. Puede cambiar sus cartones y bolas en las otras páginas y guardarlo.</translation>
    </message>
    <message>
        <source>Undo that change, and the text comes back.</source>
        <translation>Deshaga ese cambio y el texto volverá.</translation>
    </message>
    <message>
        <source>The cards and the report stay as they last were.</source>
        <translation>Los cartones y el informe quedan como estaban.</translation>
    </message>
    <message>
        <source>The text leaves out %1.</source>
        <translation>El texto omite %1.</translation>
    </message>
    <message>
        <source>A player is a rule (B for Basic, M for Square, D for Diagonal), a name and a seed: B Linda 5. A game is G and its calls: G 1 2 3.</source>
        <translation>Un jugador es una regla (B para Básica, M para Cuadrado, D para Diagonal), un nombre y una semilla: B Linda 5. Una partida es G y sus bolas: G 1 2 3.</translation>
    </message>
    <message>
        <source>A game is a pattern in five lines of X and _, the number of its cards, and five lines for each card.</source>
        <translation>Una partida es una figura en cinco líneas de X y _, el número de sus cartones y cinco líneas por cartón.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TimedCalling</name>
    <message>
        <source>&amp;Timed Calling</source>
        <translation>Ca&amp;ntar automáticamente</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TonightPanel</name>
    <message>
        <source>Other income and costs</source>
        <translation>Otros ingresos y gastos</translation>
    </message>
    <message>
        <source>Cash prizes</source>
        <translation>Premios en dinero</translation>
    </message>
    <message>
        <source>Raised</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Cash in the tin now</source>
        <translation>En caja ahora</translation>
    </message>
    <message>
        <source>Treasurer&apos;s report…</source>
        <translation>Informe de tesorería…</translation>
    </message>
    <message>
        <source>Those that have been paid, and those that are still to be won</source>
        <translation>Los ya pagados y los que quedan por ganar</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Esta noche</translation>
    </message>
    <message>
        <source>Add more books…</source>
        <translation>Añadir talonarios…</translation>
    </message>
    <message>
        <source>Before the night</source>
        <translation>Antes de la velada</translation>
    </message>
    <message>
        <source>Prices…</source>
        <translation>Precios…</translation>
    </message>
    <message>
        <source>Print books…</source>
        <translation>Imprimir talonarios…</translation>
    </message>
    <message>
        <source>Advance sales…</source>
        <translation>Venta anticipada…</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>handed out</source>
        <translation>entregados</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ToolBar</name>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TreasurerDialog</name>
    <message>
        <source>Money out</source>
        <translation>Gasto</translation>
    </message>
    <message>
        <source>Money in</source>
        <translation>Ingreso</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Treasurer&apos;s report</source>
        <translation>Informe de tesorería</translation>
    </message>
    <message>
        <source>What the night raised</source>
        <translation>Lo que dejó la velada</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Efectivo</translation>
    </message>
    <message>
        <source>Payouts</source>
        <translation>Pagos de premios</translation>
    </message>
    <message>
        <source>&amp;Print or save as PDF…</source>
        <translation>&amp;Imprimir o PDF…</translation>
    </message>
    <message>
        <source>Cost or income</source>
        <translation>Gasto o ingreso</translation>
    </message>
    <message>
        <source>What it was for</source>
        <translation>Concepto</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>Paid by</source>
        <translation>Forma de pago</translation>
    </message>
    <message>
        <source>Removes the cost or income that is selected above</source>
        <translation>Quita el gasto o ingreso seleccionado arriba</translation>
    </message>
    <message>
        <source>What for, such as hall hire</source>
        <translation>Qué se pagó, como el alquiler</translation>
    </message>
    <message>
        <source>What brought it in, such as a raffle</source>
        <translation>De dónde vino, como una rifa</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>Add a cost: %1</source>
        <translation>Añadir un gasto: %1</translation>
    </message>
    <message>
        <source>Add income: %1</source>
        <translation>Añadir un ingreso: %1</translation>
    </message>
    <message>
        <source>Remove “%1” from the accounts</source>
        <translation>Quitar «%1» de las cuentas</translation>
    </message>
    <message>
        <source>Cash co&amp;unted</source>
        <translation>Efectivo &amp;contado</translation>
    </message>
    <message>
        <source>Count the cash: %1</source>
        <translation>Contar el efectivo: %1</translation>
    </message>
    <message>
        <source>Clear the count of the cash</source>
        <translation>Borrar el recuento del efectivo</translation>
    </message>
    <message>
        <source>&amp;Save as Table…</source>
        <translation>Guardar como &amp;tabla…</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TreeView</name>
    <message>
        <source>The start of the file</source>
        <translation>El principio del archivo</translation>
    </message>
    <message>
        <source>Card %1</source>
        <translation>Cartón %1</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Omitido</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TwinNotice</name>
    <message>
        <source>%1 has been added.</source>
        <translation>Se añadió %1.</translation>
    </message>
    <message>
        <source>%1 is equivalent to %2 (%3).</source>
        <translation>%1 equivale a %2 (%3).</translation>
    </message>
    <message>
        <source>This card is equivalent to %1 (%2).</source>
        <translation>Este cartón equivale a %1 (%2).</translation>
    </message>
    <message>
        <source>the very same numbers</source>
        <translation>exactamente los mismos números</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TypedWorkGuard</name>
    <message>
        <source>Discard what you have entered?</source>
        <translation>¿Descartar lo que ha escrito?</translation>
    </message>
    <message>
        <source>It has not been applied yet.</source>
        <translation>Aún no se ha aplicado.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>&amp;Keep Editing</source>
        <translation>&amp;Seguir editando</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ViewActions</name>
    <message>
        <source>&amp;Larger Cards</source>
        <translation>Cartones más &amp;grandes</translation>
    </message>
    <message>
        <source>&amp;Smaller Cards</source>
        <translation>Carto&amp;nes más pequeños</translation>
    </message>
    <message>
        <source>&amp;Usual Size</source>
        <translation>&amp;Tamaño normal</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>Cl&amp;aro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>Te&amp;ma</translation>
    </message>
    <message>
        <source>&amp;Job</source>
        <translation>Ta&amp;rea</translation>
    </message>
    <message>
        <source>Show the tools for: %1</source>
        <translation>Mostrar las herramientas de: %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::VoiceDialog</name>
    <message>
        <source>Voice</source>
        <translation>Voz</translation>
    </message>
    <message>
        <source>Speak the &amp;calls</source>
        <translation>Cantar en vo&amp;z alta</translation>
    </message>
    <message>
        <source>&amp;Repeat the number digit by digit</source>
        <translation>&amp;Repetir el número cifra a cifra</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Probar</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>&amp;Voice</source>
        <translation>&amp;Voz</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>V&amp;elocidad</translation>
    </message>
    <message>
        <source>Speaking…</source>
        <translation>Hablando…</translation>
    </message>
    <message>
        <source>If you heard nothing, check the volume and the speakers.</source>
        <translation>Si no oyó nada, revise el volumen y los altavoces.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::WaysEditor</name>
    <message>
        <source>Previous shape</source>
        <translation>Forma anterior</translation>
    </message>
    <message>
        <source>Next shape</source>
        <translation>Forma siguiente</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Clear this shape</source>
        <translation>Vaciar esta forma</translation>
    </message>
    <message>
        <source>Add another winning shape</source>
        <translation>Añadir otra forma ganadora</translation>
    </message>
    <message>
        <source>Shape %1 of %2</source>
        <translation>Forma %1 de %2</translation>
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
        <translation>Abrir un archivo…</translation>
    </message>
    <message>
        <source>You can also drop a file on this window, or paste games or cards.</source>
        <translation>También puede soltar aquí un archivo, o pegar partidas o cartones.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Start: %1</source>
        <translation>Empezar: %1</translation>
    </message>
    <message>
        <source>See an example: %1</source>
        <translation>Ver un ejemplo: %1</translation>
    </message>
    <message>
        <source>Kept with no name · last changed %1</source>
        <translation>Conservado sin nombre · último cambio: %1</translation>
    </message>
    <message>
        <source>In %1 · last changed %2</source>
        <translation>En %1 · último cambio: %2</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Changes not yet saved to the file · last changed %1</source>
        <translation>Cambios aún sin guardar en el archivo · último cambio %1</translation>
    </message>
    <message>
        <source>Play scored games, run a bingo night, make word cards, and find cards that always win together.</source>
        <translation>Juegue por puntos, dirija un bingo, haga cartones de palabras y halle los que siempre ganan juntos.</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Ejemplo</translation>
    </message>
</context>
<context>
    <name>bingo::ui::WordEditor</name>
    <message>
        <source>Deal all cards again</source>
        <translation>Repartir todos de nuevo</translation>
    </message>
    <message>
        <source>Clear all calls and winners</source>
        <translation>Borrar todo lo cantado y los ganadores</translation>
    </message>
</context>
<context>
    <name>bingo::ui::WordListModel</name>
    <message>
        <source>Type or paste here</source>
        <translation>Escriba o pegue aquí</translation>
    </message>
    <message>
        <source>%1 (again)</source>
        <translation>%1 (repetida)</translation>
    </message>
    <message>
        <source>%1 (another clue)</source>
        <translation>%1 (otra pista)</translation>
    </message>
    <message>
        <source>Paste a picture here, or double-click to choose one</source>
        <translation>Pegue aquí una imagen, o haga doble clic para elegir una</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Canción</translation>
    </message>
    <message>
        <source>On the card</source>
        <translation>En el cartón</translation>
    </message>
    <message>
        <source>Artist</source>
        <translation>Artista</translation>
    </message>
    <message>
        <source>Clue, if any</source>
        <translation>Pista, si la hay</translation>
    </message>
    <message>
        <source>Edit row %1</source>
        <translation>Editar la fila %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::WordTable</name>
    <message>
        <source>The list of words</source>
        <translation>La lista de palabras</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln row(s)</source>
        <translation>
            <numerusform>Quitar %Ln fila</numerusform>
            <numerusform>Quitar %Ln filas</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear cells</source>
        <translation>Vaciar celdas</translation>
    </message>
    <message>
        <source>Tick or untick rows</source>
        <translation>Marcar o desmarcar filas</translation>
    </message>
</context>
<context>
    <name>bingo::ui::WordsPage</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>1. List</source>
        <translation>1. Lista</translation>
    </message>
    <message>
        <source>2. Players</source>
        <translation>2. Jugadores</translation>
    </message>
    <message>
        <source>3. Design</source>
        <translation>3. Diseño</translation>
    </message>
    <message>
        <source>Change the title</source>
        <translation>Cambiar el título</translation>
    </message>
    <message>
        <source>Change the design</source>
        <translation>Cambiar el diseño</translation>
    </message>
</context>
<context>
    <name>bingo::ui::Workspace</name>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
</context>
</TS>
