<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>Card</name>
    <message>
        <source>FREE</source>
        <translation>LIVRE</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>%1 is on %2 of %3, where about %4 would be usual</source>
        <translation>o %1 está em %2 de %3, quando o normal seria cerca de %4</translation>
    </message>
    <message>
        <source>no card has %1</source>
        <translation>nenhuma cartela tem %1</translation>
    </message>
    <message>
        <source>card %1 has the same face as card %2</source>
        <translation>a cartela %1 é idêntica à cartela %2</translation>
    </message>
    <message>
        <source>%1 cards in all repeat an earlier face</source>
        <translation>ao todo, %1 cartelas repetem uma anterior</translation>
    </message>
    <message>
        <source>cards times winning shapes is past the limit of 10,000,000; choose fewer cards or patterns</source>
        <translation>cartelas vezes formas vencedoras passa do limite de 10.000.000; escolha menos cartelas ou padrões</translation>
    </message>
    <message>
        <source>cards with so many free cells do not have enough different faces</source>
        <translation>com tantas casas livres não há cartelas diferentes suficientes</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Mesa %1</translation>
    </message>
    <message>
        <source>Friday night bingo</source>
        <translation>Bingo de sexta</translation>
    </message>
    <message>
        <source>Early bird</source>
        <translation>Abertura</translation>
    </message>
    <message>
        <source>Finale</source>
        <translation>Grande final</translation>
    </message>
    <message>
        <source>Chocolates</source>
        <translation>Bombons</translation>
    </message>
    <message>
        <source>A plant</source>
        <translation>Uma planta</translation>
    </message>
    <message>
        <source>Biscuits</source>
        <translation>Biscoitos</translation>
    </message>
    <message>
        <source>A jigsaw</source>
        <translation>Um quebra-cabeça</translation>
    </message>
    <message>
        <source>Tea towels</source>
        <translation>Panos de prato</translation>
    </message>
    <message>
        <source>A cake</source>
        <translation>Um bolo</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Velas</translation>
    </message>
    <message>
        <source>A book</source>
        <translation>Um livro</translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation>Flores</translation>
    </message>
    <message>
        <source>The hamper</source>
        <translation>A cesta</translation>
    </message>
    <message>
        <source>cards times ways is past the limit of 10,000,000; choose fewer cards or patterns</source>
        <translation>cartelas vezes formas vencedoras passa do limite de 10.000.000; escolha menos cartelas ou padrões</translation>
    </message>
    <message>
        <source>the search gave up after %1 of %2; more may exist, but it found none</source>
        <translation>a busca parou após %1 de %2; pode haver mais, mas não as encontrou</translation>
    </message>
    <message>
        <source>tickets come in strips of six, so make %1 and not %2</source>
        <translation>as cartelas vêm em tiras de seis, então faça %1 e não %2</translation>
    </message>
    <message>
        <source>that pattern</source>
        <translation>esse padrão</translation>
    </message>
    <message>
        <source>%1 allows at most %2 before two must win on the same numbers</source>
        <translation>%1 permite no máximo %2 sem que duas ganhem com os mesmos números</translation>
    </message>
    <message>
        <source>a pattern does not fit %1</source>
        <translation>um padrão não serve para %1</translation>
    </message>
    <message>
        <source>at most 2,000 decks can be mended at once</source>
        <translation>é possível corrigir no máximo 2.000 lotes de uma vez</translation>
    </message>
    <message>
        <source>a deck of word cards cannot be added to past 20,000 cards</source>
        <translation>um lote de cartelas de palavras não pode passar de 20.000</translation>
    </message>
    <message>
        <source>spreading needs a pattern</source>
        <translation>para distribuir melhor é preciso um padrão</translation>
    </message>
    <message>
        <source>spreading is limited to 20,000 cards</source>
        <translation>a distribuição melhorada se limita a 20.000 cartelas</translation>
    </message>
    <message>
        <source>%1 and %2 are the same picture; delete one of them</source>
        <translation>%1 e %2 são a mesma imagem; apague uma delas</translation>
    </message>
    <message>
        <source>%1 and %2 could mean the same; put headings such as Name, Books, Numbers and Paid in the first line</source>
        <translation>%1 e %2 podem significar o mesmo; ponha na primeira linha títulos como Nome, Blocos, Números e Pago</translation>
    </message>
    <message>
        <source>this stands above the headings, and is not taken as a sale</source>
        <translation>isto está acima dos títulos e não conta como venda</translation>
    </message>
    <message>
        <source>the list has more lines than a night can have books</source>
        <translation>a lista tem mais linhas do que uma noite pode ter blocos</translation>
    </message>
    <message>
        <source>the count is %1, but the numbers name %2</source>
        <translation>a quantidade é %1, mas os números indicam %2</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>um nome</translation>
    </message>
    <message>
        <source>%1 is not an amount</source>
        <translation>%1 não é um valor</translation>
    </message>
    <message>
        <source>%1 is no way of payment; write cash, card or other</source>
        <translation>%1 não é uma forma de pagamento; escreva dinheiro, cartão ou outro</translation>
    </message>
    <message>
        <source>there is no book %1</source>
        <translation>não existe o bloco %1</translation>
    </message>
    <message>
        <source>a refund cannot be more than was paid</source>
        <translation>o reembolso não pode ser maior que o valor pago</translation>
    </message>
    <message>
        <source>this night has no books</source>
        <translation>esta noite não tem blocos</translation>
    </message>
    <message>
        <source>books are made before the first game and the first sale, for games on one kind of number card</source>
        <translation>os blocos são feitos antes da primeira rodada e da primeira venda, para rodadas com um só tipo de cartela de números</translation>
    </message>
    <message>
        <source>%1 has been called already, on call %2</source>
        <translation>o %1 já saiu, na %2ª bola</translation>
    </message>
    <message>
        <source>%1 has not been called</source>
        <translation>o %1 não saiu</translation>
    </message>
    <message>
        <source>the file holds no calls</source>
        <translation>o arquivo não contém bolas</translation>
    </message>
    <message>
        <source>this card&apos;s claim has been accepted already</source>
        <translation>o pedido desta cartela já foi aceito</translation>
    </message>
    <message>
        <source>the game has no such claim</source>
        <translation>a rodada não tem esse pedido</translation>
    </message>
    <message>
        <source>game %1 has begun, and would lose or gain the calls of another game</source>
        <translation>a rodada %1 já começou, e perderia ou receberia as bolas de outra</translation>
    </message>
    <message>
        <source>game %1 is finished; reopen it first</source>
        <translation>a rodada %1 terminou; reabra-a primeiro</translation>
    </message>
    <message>
        <source>game %1 has not begun</source>
        <translation>a rodada %1 não começou</translation>
    </message>
    <message>
        <source>every game with these cards is finished; add a new game first</source>
        <translation>todas as rodadas com estas cartelas terminaram; adicione antes uma nova</translation>
    </message>
    <message>
        <source>a scored game has no claims</source>
        <translation>uma rodada por pontos não tem pedidos</translation>
    </message>
    <message>
        <source>that claim is not a win, so it cannot be accepted</source>
        <translation>esse pedido não é um bingo, e não pode ser aceito</translation>
    </message>
    <message>
        <source>a game that has calls of its own cannot be made to continue another</source>
        <translation>uma rodada com bolas próprias não pode continuar outra</translation>
    </message>
    <message>
        <source>this night&apos;s cards are in books; sell or add books on the Door page</source>
        <translation>as cartelas desta noite estão em blocos; venda ou adicione blocos na página Bilheteria</translation>
    </message>
    <message>
        <source>found %1 of a card, expected %2</source>
        <translation>há %1 de uma cartela; esperavam-se %2</translation>
    </message>
    <message>
        <source>found a row of %1, expected %2</source>
        <translation>há uma linha de %1; esperavam-se %2</translation>
    </message>
    <message>
        <source>found %1 beside all rows but one, so a row has moved</source>
        <translation>há %1 ao lado de todas as linhas menos uma, logo uma linha se deslocou</translation>
    </message>
    <message>
        <source>found %1 lines together with no card in them</source>
        <translation>há %1 linhas seguidas sem nenhuma cartela</translation>
    </message>
    <message>
        <source>it has %1, and this deck&apos;s balls stop at %2</source>
        <translation>tem o %1, e as bolas deste lote vão até %2</translation>
    </message>
    <message>
        <source>this very card is there already</source>
        <translation>esta mesma cartela já existe</translation>
    </message>
    <message>
        <source>this very card is there already, as %1</source>
        <translation>esta mesma cartela já existe, como %1</translation>
    </message>
    <message>
        <source>a card with other numbers has this label already</source>
        <translation>uma cartela com outros números já tem esta identificação</translation>
    </message>
    <message>
        <source>%1 cards in all have a face that the deck has already</source>
        <translation>ao todo, %1 cartelas são idênticas a alguma do lote</translation>
    </message>
    <message>
        <source>card %1 has the same face as the deck&apos;s card %2</source>
        <translation>a cartela %1 é idêntica à cartela %2 do lote</translation>
    </message>
    <message>
        <source>these are %1, and cannot join a deck of %2</source>
        <translation>são %1, e não podem entrar num lote de %2</translation>
    </message>
    <message>
        <source>this PDF is a scan: its pages are pictures, with no text to read. Ask the cards&apos; maker for the original file, or type the cards in</source>
        <translation>este PDF é digitalizado: as páginas são imagens, sem texto para ler. Peça o arquivo original a quem fez as cartelas, ou digite-as</translation>
    </message>
    <message>
        <source>this is a zip archive or an office document, but no workbook. Unpack it, or copy its table and paste it in</source>
        <translation>é um arquivo zip ou um documento, mas não uma planilha. Descompacte-o, ou copie a tabela e cole-a</translation>
    </message>
    <message>
        <source>the workbook&apos;s cells are all empty</source>
        <translation>todas as células da planilha estão vazias</translation>
    </message>
    <message>
        <source>card %1: %2</source>
        <translation>cartela %1: %2</translation>
    </message>
    <message>
        <source>further warnings are not listed</source>
        <translation>os demais avisos não são listados</translation>
    </message>
    <message>
        <source>by rows</source>
        <translation>por linhas</translation>
    </message>
    <message>
        <source>by columns</source>
        <translation>por colunas</translation>
    </message>
    <message>
        <source>a row is missing or surplus near here, and nothing marks where each card starts</source>
        <translation>falta ou sobra uma linha por aqui, e nada marca onde cada cartela começa</translation>
    </message>
    <message>
        <source>%1 is on the card twice</source>
        <translation>%1 está duas vezes na cartela</translation>
    </message>
    <message>
        <source>found %1 twice, expected different numbers</source>
        <translation>o %1 aparece duas vezes; esperavam-se números diferentes</translation>
    </message>
    <message>
        <source>found a short card or an empty cell, expected a number in every cell but the centre</source>
        <translation>há uma cartela incompleta ou uma casa vazia; esperava-se um número em cada casa, menos no centro</translation>
    </message>
    <message>
        <source>found %1, expected a number from 1 to %2</source>
        <translation>encontrou-se %1; esperava-se um número de 1 a %2</translation>
    </message>
    <message>
        <source>an empty cell</source>
        <translation>uma casa vazia</translation>
    </message>
    <message>
        <source>found %1, expected an item</source>
        <translation>encontrou-se %1; esperava-se um item</translation>
    </message>
    <message>
        <source>an item</source>
        <translation>um item</translation>
    </message>
    <message>
        <source>%1 is not in the list of words</source>
        <translation>%1 não está na lista de palavras</translation>
    </message>
    <message>
        <source>%1 would be item 101, and a deck has at most 100</source>
        <translation>%1 seria o item 101, e um lote tem no máximo 100</translation>
    </message>
    <message>
        <source>%1 in row %2</source>
        <translation>%1 na linha %2</translation>
    </message>
    <message>
        <source>found no label, though the other cards have one</source>
        <translation>não tem identificação, embora as outras cartelas tenham</translation>
    </message>
    <message>
        <source>found the same label as on line %1, expected each card to have its own</source>
        <translation>tem a mesma identificação da linha %1; cada cartela deve ter a sua</translation>
    </message>
    <message>
        <source>an empty centre</source>
        <translation>um centro vazio</translation>
    </message>
    <message>
        <source>%1 in the centre</source>
        <translation>%1 no centro</translation>
    </message>
    <message>
        <source>found %1, though the other cards have no free centre; write FREE if this one has</source>
        <translation>encontrou-se %1, embora as outras cartelas não tenham centro livre; escreva LIVRE se esta tiver</translation>
    </message>
    <message>
        <source>found more than %1 in one line; start a new line for each card</source>
        <translation>há mais de %1 numa linha; comece uma linha nova para cada cartela</translation>
    </message>
    <message>
        <source>each line is one card</source>
        <translation>cada linha é uma cartela</translation>
    </message>
    <message>
        <source>the cards stand side by side</source>
        <translation>as cartelas estão lado a lado</translation>
    </message>
    <message>
        <source>these are %1</source>
        <translation>são %1</translation>
    </message>
    <message>
        <source>each label stands after its card</source>
        <translation>cada identificação vem depois da sua cartela</translation>
    </message>
    <message>
        <source>each label stands before its card</source>
        <translation>cada identificação vem antes da sua cartela</translation>
    </message>
    <message>
        <source>the heading has no column r%1c%2</source>
        <translation>o cabeçalho não tem a coluna r%1c%2</translation>
    </message>
    <message>
        <source>the JSON is nested deeper than the limit of 32 levels</source>
        <translation>o JSON passa do limite de 32 níveis de aninhamento</translation>
    </message>
    <message>
        <source>the JSON is broken: found %1, expected %2</source>
        <translation>o JSON está malformado: encontrou-se %1; esperava-se %2</translation>
    </message>
    <message>
        <source>the end of the file</source>
        <translation>o fim do arquivo</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>um valor</translation>
    </message>
    <message>
        <source>the cards do not have the columns that the chosen options call for</source>
        <translation>as cartelas não têm as colunas que as opções escolhidas pedem</translation>
    </message>
    <message numerus="yes">
        <source>%1 is part of no card and labels none, and was passed over, like %Ln later text</source>
        <comment>%1 is part of no card and labels none, and was passed over, like %Ln later texts</comment>
        <translation>
            <numerusform>%1 não pertence a nenhuma cartela e foi ignorado, como %Ln texto seguinte</numerusform>
            <numerusform>%1 não pertence a nenhuma cartela e foi ignorado, como %Ln textos seguintes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is part of no card and labels none, and was passed over</source>
        <translation>%1 não pertence a nenhuma cartela e foi ignorado</translation>
    </message>
    <message>
        <source>found one row of a card alone: %1</source>
        <translation>há uma linha de cartela solta: %1</translation>
    </message>
    <message>
        <source>found more cells than the other cards have</source>
        <translation>tem mais casas que as outras cartelas</translation>
    </message>
    <message>
        <source>each label stands above its card</source>
        <translation>cada identificação fica acima da sua cartela</translation>
    </message>
    <message>
        <source>each label stands below its card</source>
        <translation>cada identificação fica abaixo da sua cartela</translation>
    </message>
    <message>
        <source>it was taken that %1, though the other side would fit too (%2 says otherwise)</source>
        <translation>supôs-se que %1, embora o outro lado também sirva (%2 indica o contrário)</translation>
    </message>
    <message>
        <source>this card was labelled %1, though most have a number; check the lines around it</source>
        <translation>esta cartela foi identificada como %1, embora a maioria tenha número; confira as linhas próximas</translation>
    </message>
    <message>
        <source>these look like 90-ball tickets, but nothing shows which five numbers make each row; expected three rows a ticket, or 27 cells with the blanks left empty</source>
        <translation>parecem cartelas de 90 bolas, mas nada indica quais cinco números formam cada linha; esperavam-se três linhas por cartela, ou 27 casas com os espaços vazios</translation>
    </message>
    <message>
        <source>the list %1 is no card, and was passed over</source>
        <translation>a lista %1 não é uma cartela e foi ignorada</translation>
    </message>
    <message>
        <source>more than one column could be the serial; compare a printed card with what was read (--first-column says where the numbers start)</source>
        <translation>mais de uma coluna pode ser o número da cartela; compare uma impressa com o que foi lido (--first-column diz onde os números começam)</translation>
    </message>
    <message>
        <source>column %1 was passed over (--label-column %2 makes it the label)</source>
        <translation>a coluna %1 foi ignorada (--label-column %2 usa como identificação)</translation>
    </message>
    <message>
        <source>%1 of numbers, from column %2 on, would be part of no card (--first-column says where the card starts)</source>
        <translation>ficaria fora de qualquer cartela: %1 de números, a partir da coluna %2 (--first-column diz onde a cartela começa)</translation>
    </message>
    <message>
        <source>the centres hold numbers; if this set is played with a free centre, choose that option</source>
        <translation>os centros têm números; se este lote é jogado com centro livre, escolha essa opção</translation>
    </message>
    <message>
        <source>card %1: %2 stands under %3, and no 75-ball game calls it</source>
        <translation>cartela %1: o %2 está sob o %3, e não sai no bingo de 75 bolas</translation>
    </message>
    <message>
        <source>card %1: %2 stands under %3, which is not its column</source>
        <translation>cartela %1: o %2 está sob o %3, que não é a sua coluna</translation>
    </message>
    <message>
        <source>card %1: %2 does not fit its column in row %3</source>
        <translation>cartela %1: o %2 não cabe na sua coluna na linha %3</translation>
    </message>
    <message>
        <source>card %1: its centre is not free, though the other cards&apos; are</source>
        <translation>cartela %1: o centro não é livre, embora o das outras seja</translation>
    </message>
    <message>
        <source>card %1 stands between %2 and %3; check its number</source>
        <translation>a cartela %1 está entre a %2 e a %3; confira o número</translation>
    </message>
    <message>
        <source>nothing shows whether the numbers run by rows or by columns, so they were read by rows (--by columns turns them)</source>
        <translation>nada indica se os números vão por linhas ou por colunas, então foram lidos por linhas (--by columns inverte)</translation>
    </message>
    <message>
        <source>the header says %1, but the numbers fit the B-I-N-G-O ranges only %2, so they were read %2</source>
        <translation>o cabeçalho diz %1, mas os números só cabem nas faixas B-I-N-G-O %2, então foram lidos %2</translation>
    </message>
    <message>
        <source>%1 was taken for a heading</source>
        <translation>%1 foi lido como cabeçalho</translation>
    </message>
    <message>
        <source>a clue</source>
        <translation>uma dica</translation>
    </message>
    <message>
        <source>found a clue with no answer</source>
        <translation>há uma dica sem resposta</translation>
    </message>
    <message>
        <source>%1 is in the list again, and counts once</source>
        <translation>%1 se repete na lista e conta uma vez</translation>
    </message>
    <message>
        <source>row %1 has %2, expected %3</source>
        <translation>a linha %1 tem %2; esperavam-se %3</translation>
    </message>
    <message>
        <source>%1 is not a book&apos;s number, or a range such as 1-5</source>
        <translation>%1 não é um número de bloco nem um intervalo como 1-5</translation>
    </message>
    <message>
        <source>%1 runs backwards</source>
        <translation>%1 está ao contrário</translation>
    </message>
    <message>
        <source>there is no book %1; they are numbered 1 to %2</source>
        <translation>não existe o bloco %1; eles vão de 1 a %2</translation>
    </message>
    <message>
        <source>%1 is on no card, and only counts as a call</source>
        <translation>%1 não está em nenhuma cartela e só conta como bola</translation>
    </message>
    <message>
        <source>found %1, expected one of the deck&apos;s %2 items</source>
        <translation>encontrou-se %1; esperava-se um dos %2 itens do lote</translation>
    </message>
    <message>
        <source>%1 is called again in the same game, and counts once</source>
        <translation>%1 sai de novo na mesma rodada e conta uma vez</translation>
    </message>
    <message>
        <source>found %1, expected a call with its number, like the others</source>
        <translation>encontrou-se %1; esperava-se uma bola com o número de ordem, como as outras</translation>
    </message>
    <message>
        <source>found call %1, expected call %2: one is missing, or out of order</source>
        <translation>aparece a %1ª bola em vez da %2ª: falta uma ou está fora de ordem</translation>
    </message>
    <message>
        <source>the JSON is broken here</source>
        <translation>o JSON está malformado aqui</translation>
    </message>
    <message>
        <source>the JSON holds a number that is too large</source>
        <translation>o JSON contém um número grande demais</translation>
    </message>
    <message>
        <source>found JSON with no list of calls, expected one such as [8, 12, 47]</source>
        <translation>o JSON não tem lista de bolas; esperava-se uma como [8, 12, 47]</translation>
    </message>
    <message>
        <source>entry %1 of the list is no call, expected a number or a word</source>
        <translation>a entrada %1 da lista não é uma bola; esperava-se um número ou uma palavra</translation>
    </message>
    <message>
        <source>found %1, expected %2: the letter contradicts the number</source>
        <translation>encontrou-se %1; esperava-se %2: a letra contradiz o número</translation>
    </message>
    <message>
        <source>found %1, expected a range from the lower number to the higher</source>
        <translation>encontrou-se %1; esperava-se um intervalo do menor para o maior</translation>
    </message>
    <message>
        <source>there are more errors from here on; mend those above first</source>
        <translation>há mais erros daqui em diante; corrija primeiro os anteriores</translation>
    </message>
    <message>
        <source>this is an older workbook or office document, or one with a password. Save the sheet as xlsx or CSV, or copy its cells and paste them in</source>
        <translation>é uma planilha ou documento antigo, ou com senha. Salve como xlsx ou CSV, ou copie as células e cole-as</translation>
    </message>
    <message>
        <source>this is a picture, and numbers cannot be read from it. Ask the cards&apos; maker for a CSV file, or type the cards in</source>
        <translation>é uma imagem, e não dá para ler números dela. Peça um arquivo CSV a quem fez as cartelas, ou digite-as</translation>
    </message>
    <message>
        <source>this is a compressed file. Unpack it, and open what is inside</source>
        <translation>é um arquivo compactado. Descompacte-o e abra o que está dentro</translation>
    </message>
    <message>
        <source>this is a workbook or a zip archive, not a text file. Save the sheet as CSV, or copy its cells and paste them in; unpack an archive first</source>
        <translation>é uma planilha ou um zip, não um arquivo de texto. Salve como CSV, ou copie as células e cole-as; se for um zip, descompacte antes</translation>
    </message>
    <message>
        <source>this is a rich text document. Save it as plain text</source>
        <translation>é um documento de texto formatado. Salve-o como texto simples</translation>
    </message>
    <message>
        <source>this is a PDF, from which only cards are read. Copy its text and paste it in</source>
        <translation>é um PDF, do qual só se leem cartelas. Copie o texto e cole-o</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>o arquivo está vazio</translation>
    </message>
    <message>
        <source>found %1, expected a script (&quot;B Linda 5&quot;), a stack (&quot;X___X&quot;), cards or calls</source>
        <translation>encontrou-se %1; esperava-se um roteiro (“B Linda 5”), uma pilha (“X___X”), cartelas ou bolas</translation>
    </message>
    <message>
        <source>no card has the label %1</source>
        <translation>nenhuma cartela se chama %1</translation>
    </message>
    <message>
        <source>found %1, expected turn, mirror, slide or a small number</source>
        <translation>encontrou-se %1; esperava-se turn, mirror, slide ou um número pequeno</translation>
    </message>
    <message>
        <source>a pattern in a library needs a title</source>
        <translation>um padrão da biblioteca precisa de um título</translation>
    </message>
    <message>
        <source>found %1, expected five rows of five characters, each X or _, joined by /</source>
        <translation>encontrou-se %1; esperavam-se cinco linhas de cinco caracteres, X ou _, unidas por /</translation>
    </message>
    <message>
        <source>found a pattern with no X, expected at least one</source>
        <translation>há um padrão sem X; esperava-se pelo menos um</translation>
    </message>
    <message>
        <source>found %1, expected the name of a library pattern, or a grid such as X___X/_____/_____/_____/X___X</source>
        <translation>encontrou-se %1; esperava-se o nome de um padrão da biblioteca, ou uma grade como X___X/_____/_____/_____/X___X</translation>
    </message>
    <message>
        <source>found %1, expected %2 rows of %3 characters, each X or _, joined by /, with at least one X</source>
        <translation>encontrou-se %1; esperavam-se %2 linhas de %3 caracteres, X ou _, unidas por /, com pelo menos um X</translation>
    </message>
    <message>
        <source>%1 is a pattern for %2 cards, and these are %3</source>
        <translation>%1 é um padrão para cartelas %2, e estas são %3</translation>
    </message>
    <message>
        <source>%1 cannot be joined to the pattern before it</source>
        <translation>%1 não pode ser unido ao padrão anterior</translation>
    </message>
    <message>
        <source>found %1, expected B, M or D for a player, or G for a game</source>
        <translation>encontrou-se %1; esperava-se B, M ou D para um jogador, ou G para uma rodada</translation>
    </message>
    <message>
        <source>found a game before any player, expected a line such as &quot;B Linda 5&quot; first</source>
        <translation>há uma rodada antes de qualquer jogador; esperava-se primeiro uma linha como “B Linda 5”</translation>
    </message>
    <message>
        <source>P names no rule, so this player has the Basic one</source>
        <translation>P não indica regra, então este jogador usa a Básica</translation>
    </message>
    <message>
        <source>found nothing after %1, expected a name and then a seed</source>
        <translation>não há nada após %1; esperava-se um nome e uma semente</translation>
    </message>
    <message>
        <source>found only %1 after %2, expected a name and then a seed</source>
        <translation>só há %1 após %2; esperava-se um nome e uma semente</translation>
    </message>
    <message>
        <source>found %1, expected a seed: a whole number from -2147483648 to 4294967295</source>
        <translation>encontrou-se %1; esperava-se uma semente: um inteiro de -2147483648 a 4294967295</translation>
    </message>
    <message>
        <source>(a name has no spaces)</source>
        <translation>(um nome não tem espaços)</translation>
    </message>
    <message>
        <source>found %1 after the seed, expected the end of the line</source>
        <translation>há %1 após a semente; esperava-se o fim da linha</translation>
    </message>
    <message>
        <source>a script cannot hold the card of %1, which has no seed</source>
        <translation>um roteiro não comporta a cartela de %1, que não tem semente</translation>
    </message>
    <message>
        <source>a script cannot hold the name %1: a name there has no spaces, and does not start with a comma, semicolon or quotation mark</source>
        <translation>um roteiro não comporta o nome %1: nele um nome não tem espaços nem começa com vírgula, ponto e vírgula ou aspas</translation>
    </message>
    <message>
        <source>a script cannot hold game %1, in which %2 has left, moved, or changed card or rule</source>
        <translation>um roteiro não comporta a rodada %1, em que %2 saiu, mudou de lugar ou trocou de cartela ou regra</translation>
    </message>
    <message>
        <source>a script holds only scored games, and game %1 is played to a pattern</source>
        <translation>um roteiro só comporta rodadas por pontos, e a rodada %1 é jogada com padrão</translation>
    </message>
    <message>
        <source>a script cannot hold game %1, which has no players</source>
        <translation>um roteiro não comporta a rodada %1, que não tem jogadores</translation>
    </message>
    <message>
        <source>a script cannot hold game %1, which has calls past 25</source>
        <translation>um roteiro não comporta a rodada %1, que tem bolas acima de 25</translation>
    </message>
    <message>
        <source>the text from here on follows the end mark, and was not read</source>
        <translation>o texto daqui em diante vem após a marca de fim e não foi lido</translation>
    </message>
    <message>
        <source>found %1, expected the %2 that this line announces</source>
        <translation>há %1; esperavam-se as %2 que esta linha anuncia</translation>
    </message>
    <message>
        <source>found %1 of card %2, expected five</source>
        <translation>há %1 da cartela %2; esperavam-se cinco</translation>
    </message>
    <message>
        <source>found the end of the file, expected five rows of a pattern</source>
        <translation>o arquivo termina; esperavam-se as cinco linhas de um padrão</translation>
    </message>
    <message>
        <source>found %1, expected row %2 of a pattern: five characters, each X or _</source>
        <translation>encontrou-se %1; esperava-se a linha %2 de um padrão: cinco caracteres, X ou _</translation>
    </message>
    <message>
        <source>(is the count of cards above too low?)</source>
        <translation>(a quantidade de cartelas acima está baixa demais?)</translation>
    </message>
    <message>
        <source>found the end of the file, expected the number of cards</source>
        <translation>o arquivo termina; esperava-se a quantidade de cartelas</translation>
    </message>
    <message>
        <source>found %1, expected the number of cards</source>
        <translation>encontrou-se %1; esperava-se a quantidade de cartelas</translation>
    </message>
    <message>
        <source>found %1 on card %2, expected a number from 1 to 75</source>
        <translation>há %1 na cartela %2; esperava-se um número de 1 a 75</translation>
    </message>
    <message>
        <source>found %1 twice on card %2, expected 25 different numbers</source>
        <translation>o %1 está duas vezes na cartela %2; esperavam-se 25 números diferentes</translation>
    </message>
    <message>
        <source>found %1 in a row of card %2, expected five</source>
        <translation>há %1 numa linha da cartela %2; esperavam-se cinco</translation>
    </message>
    <message>
        <source>a stack cannot hold card %1, which has a free cell or a number past 75</source>
        <translation>uma pilha não comporta a cartela %1, que tem casa livre ou número acima de 75</translation>
    </message>
    <message>
        <source>a stack holds only 5×5 cards of numbers, and game %1 has %2</source>
        <translation>uma pilha só comporta cartelas de números 5×5, e a rodada %1 tem %2</translation>
    </message>
    <message>
        <source>a stack holds only games with a pattern of one way, and game %1 is scored; a card table can hold its cards</source>
        <translation>uma pilha só comporta rodadas com uma única forma vencedora, e a rodada %1 é por pontos; uma tabela de cartelas pode guardá-las</translation>
    </message>
    <message>
        <source>a stack holds only games with a pattern of one way, and game %1 has several ways to win; a card table can hold its cards</source>
        <translation>uma pilha só comporta rodadas com uma única forma vencedora, e a rodada %1 tem várias; uma tabela de cartelas pode guardá-las</translation>
    </message>
    <message>
        <source>a stack cannot hold game %1, which has no cards</source>
        <translation>uma pilha não comporta a rodada %1, que não tem cartelas</translation>
    </message>
    <message>
        <source>found a zero byte, expected text; the file is damaged, or is not a text file</source>
        <translation>há um byte nulo onde se esperava texto; o arquivo está danificado ou não é de texto</translation>
    </message>
    <message>
        <source>an amount is out of range</source>
        <translation>um valor está fora dos limites</translation>
    </message>
    <message>
        <source>a night can have at most 5,000 sales, and as many other amounts</source>
        <translation>uma noite comporta no máximo 5.000 vendas, e outros tantos valores</translation>
    </message>
    <message>
        <source>a currency</source>
        <translation>uma moeda</translation>
    </message>
    <message>
        <source>that is no way to write money</source>
        <translation>não é assim que se escreve dinheiro</translation>
    </message>
    <message>
        <source>a bundle has at least two books</source>
        <translation>um pacote tem pelo menos dois blocos</translation>
    </message>
    <message>
        <source>a description</source>
        <translation>uma descrição</translation>
    </message>
    <message>
        <source>a ball is a number from 1 to 100</source>
        <translation>uma bola é um número de 1 a 100</translation>
    </message>
    <message>
        <source>a book has 1 to %1 pages, one for each game</source>
        <translation>um bloco tem de 1 a %1 páginas, uma por rodada</translation>
    </message>
    <message>
        <source>a page has 1 to %1 cards</source>
        <translation>uma página tem de 1 a %1 cartelas</translation>
    </message>
    <message>
        <source>a night can have at most %1 books</source>
        <translation>uma noite comporta no máximo %1 blocos</translation>
    </message>
    <message>
        <source>found %1 on a card, expected a number from 1 to 100</source>
        <translation>há um %1 numa cartela; esperava-se um número de 1 a 100</translation>
    </message>
    <message>
        <source>a card is 3×3, 4×4, 5×5 or a 3×9 ticket</source>
        <translation>uma cartela é 3×3, 4×4, 5×5 ou 3×9</translation>
    </message>
    <message>
        <source>word cards are square</source>
        <translation>as cartelas de palavras são quadradas</translation>
    </message>
    <message>
        <source>an item needs a text</source>
        <translation>um item precisa de um texto</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in the list twice</source>
        <translation>“%1” está duas vezes na lista</translation>
    </message>
    <message>
        <source>%1 word cards</source>
        <translation>cartelas de palavras %1</translation>
    </message>
    <message>
        <source>%1 cards</source>
        <translation>cartelas %1</translation>
    </message>
    <message>
        <source>%1-ball tickets</source>
        <translation>cartelas de %1 bolas</translation>
    </message>
    <message>
        <source>%1-ball cards</source>
        <translation>cartelas de %1 bolas</translation>
    </message>
    <message numerus="yes">
        <source>the list has %Ln item, and these cards need at least %1</source>
        <comment>the list has %Ln items, and these cards need at least %1</comment>
        <translation>
            <numerusform>a lista tem %Ln item, e estas cartelas precisam de pelo menos %1</numerusform>
            <numerusform>a lista tem %Ln itens, e estas cartelas precisam de pelo menos %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the list has %1 items, and these cards need from %2 to 100</source>
        <translation>a lista tem %1 itens, e estas cartelas precisam de %2 a 100</translation>
    </message>
    <message numerus="yes">
        <source>%Ln book</source>
        <comment>%Ln books</comment>
        <translation>
            <numerusform>%Ln bloco</numerusform>
            <numerusform>%Ln blocos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card</source>
        <comment>%Ln cards</comment>
        <translation>
            <numerusform>%Ln cartela</numerusform>
            <numerusform>%Ln cartelas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell</source>
        <comment>%Ln cells</comment>
        <translation>
            <numerusform>%Ln casa</numerusform>
            <numerusform>%Ln casas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column</source>
        <comment>%Ln columns</comment>
        <translation>
            <numerusform>%Ln coluna</numerusform>
            <numerusform>%Ln colunas</numerusform>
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
            <numerusform>%Ln linha</numerusform>
            <numerusform>%Ln linhas</numerusform>
        </translation>
    </message>
    <message>
        <source>a card holds %1, but the balls stop at %2</source>
        <translation>uma cartela tem o %1, mas as bolas vão até %2</translation>
    </message>
    <message>
        <source>a card does not fill this deck&apos;s %1 grid</source>
        <translation>uma cartela não preenche a grade %1 deste lote</translation>
    </message>
    <message>
        <source>these cards are in books, which come only whole</source>
        <translation>estas cartelas estão em blocos, que só existem inteiros</translation>
    </message>
    <message>
        <source>Book %1</source>
        <translation>Bloco %1</translation>
    </message>
    <message>
        <source>Book %1 %2</source>
        <translation>Bloco %1 %2</translation>
    </message>
    <message>
        <source>a deck has one ball for each item</source>
        <translation>um lote tem uma bola por item</translation>
    </message>
    <message>
        <source>found %1 as the highest ball, expected a number from 25 to 100</source>
        <translation>a bola mais alta é %1; esperava-se um número de 25 a 100</translation>
    </message>
    <message>
        <source>a deck&apos;s grid and its number of items cannot change; make a new deck</source>
        <translation>a grade de um lote e a sua quantidade de itens não podem mudar; faça um lote novo</translation>
    </message>
    <message>
        <source>the deck does not have that many cards</source>
        <translation>o lote não tem tantas cartelas</translation>
    </message>
    <message>
        <source>the deck does not have that many replacements</source>
        <translation>o lote não tem tantas substitutas</translation>
    </message>
    <message>
        <source>the deck has no such card</source>
        <translation>o lote não tem essa cartela</translation>
    </message>
    <message>
        <source>a card can have only one holder, who needs a name</source>
        <translation>uma cartela só pode ter um portador, que precisa de um nome</translation>
    </message>
    <message>
        <source>a label or name</source>
        <translation>uma identificação ou nome</translation>
    </message>
    <message>
        <source>%1 is not valid text</source>
        <translation>%1 não é texto válido</translation>
    </message>
    <message>
        <source>%1 is longer than the limit of 200 characters</source>
        <translation>%1 passa do limite de 200 caracteres</translation>
    </message>
    <message>
        <source>%1 holds a line break or another control character</source>
        <translation>%1 contém uma quebra de linha ou outro caractere de controle</translation>
    </message>
    <message>
        <source>a label cannot be empty</source>
        <translation>uma identificação não pode ficar vazia</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 256 MiB</source>
        <translation>o arquivo passa do limite de 256 MiB</translation>
    </message>
    <message>
        <source>a deck holds more than the limit of 1,000,000 cards</source>
        <translation>um lote passa do limite de 1.000.000 de cartelas</translation>
    </message>
    <message>
        <source>the match holds more than the limit of 100,000 games</source>
        <translation>a sessão passa do limite de 100.000 rodadas</translation>
    </message>
    <message>
        <source>the pattern has more than the limit of 2,000 ways</source>
        <translation>o padrão passa do limite de 2.000 formas</translation>
    </message>
    <message>
        <source>%1 cannot be called: the balls stop at %2</source>
        <translation>o %1 não pode sair: as bolas vão até %2</translation>
    </message>
    <message>
        <source>%1 is called twice in one game</source>
        <translation>o %1 sai duas vezes numa rodada</translation>
    </message>
    <message>
        <source>a game uses a card that its deck does not have</source>
        <translation>uma rodada usa uma cartela que o seu lote não tem</translation>
    </message>
    <message>
        <source>a game uses a page that its books do not have</source>
        <translation>uma rodada usa uma página que os seus blocos não têm</translation>
    </message>
    <message>
        <source>a scored game does not fit %1</source>
        <translation>uma rodada por pontos não serve para %1</translation>
    </message>
    <message>
        <source>that pattern does not fit %1</source>
        <translation>esse padrão não serve para %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not fit %2</source>
        <translation>“%1” não serve para %2</translation>
    </message>
    <message>
        <source>a claim names a call that no game can have</source>
        <translation>um pedido cita uma bola que nenhuma rodada pode ter</translation>
    </message>
    <message>
        <source>the match has no such deck</source>
        <translation>a sessão não tem esse lote</translation>
    </message>
    <message>
        <source>the match has no game %1</source>
        <translation>a sessão não tem a rodada %1</translation>
    </message>
    <message>
        <source>a deck is missing</source>
        <translation>falta um lote</translation>
    </message>
    <message>
        <source>a deck that a game uses cannot be removed</source>
        <translation>não é possível remover um lote que uma rodada usa</translation>
    </message>
    <message>
        <source>a game cannot be put past the end of the match</source>
        <translation>uma rodada não pode ficar além do fim da sessão</translation>
    </message>
    <message>
        <source>a pattern needs at least one cell in each of its ways</source>
        <translation>um padrão precisa de pelo menos uma casa em cada forma</translation>
    </message>
    <message>
        <source>a pattern asks for cells that its grid does not have</source>
        <translation>um padrão pede casas que a sua grade não tem</translation>
    </message>
    <message>
        <source>a pattern for tickets cannot be turned</source>
        <translation>um padrão para cartelas de 90 bolas não pode girar</translation>
    </message>
    <message>
        <source>the pattern asks for more ways at once than it has</source>
        <translation>o padrão pede ao mesmo tempo mais formas do que tem</translation>
    </message>
    <message>
        <source>word cards have no wild numbers</source>
        <translation>cartelas de palavras não têm curingas</translation>
    </message>
    <message>
        <source>wild numbers come before the first call</source>
        <translation>os curingas vêm antes da primeira bola</translation>
    </message>
    <message>
        <source>stage %1 has been won since; a late claim for an earlier stage is checked with F8 and then Page Up</source>
        <translation>a etapa %1 já foi ganha depois; um pedido atrasado de etapa anterior é conferido com F8 e depois Page Up</translation>
    </message>
    <message>
        <source>this game has no prize to draw for</source>
        <translation>esta rodada não tem prêmio para sortear</translation>
    </message>
    <message>
        <source>game %1 has been played, and would lose or gain the calls of another game</source>
        <translation>a rodada %1 já foi jogada, e perderia ou receberia as bolas de outra</translation>
    </message>
    <message>
        <source>a night needs at least one game</source>
        <translation>uma noite precisa de pelo menos uma rodada</translation>
    </message>
    <message>
        <source>a simulation needs at least one game</source>
        <translation>uma simulação precisa de pelo menos uma rodada</translation>
    </message>
    <message>
        <source>a simulation needs at least one card in play</source>
        <translation>uma simulação precisa de pelo menos uma cartela em jogo</translation>
    </message>
    <message>
        <source>the highest ball must be from %1 to 100</source>
        <translation>a bola mais alta deve ficar entre %1 e 100</translation>
    </message>
    <message>
        <source>the workbook is damaged or cut short: %1</source>
        <translation>a planilha está danificada ou incompleta: %1</translation>
    </message>
    <message>
        <source>the workbook unpacks to more than the limit of %1 MiB; save its sheet as CSV</source>
        <translation>a planilha descompactada passa do limite de %1 MiB; salve-a como CSV</translation>
    </message>
    <message>
        <source>its list of parts cannot be read</source>
        <translation>não é possível ler a lista de partes</translation>
    </message>
    <message>
        <source>a part is longer than it says</source>
        <translation>uma parte é maior do que indica</translation>
    </message>
    <message>
        <source>a page has more than %1 words</source>
        <translation>uma página tem mais de %1 palavras</translation>
    </message>
    <message>
        <source>the PDF is damaged, or is locked with a password</source>
        <translation>o PDF está danificado ou protegido por senha</translation>
    </message>
    <message>
        <source>a sheet claims %1, past the limit of %2</source>
        <translation>uma folha declara %1, acima do limite de %2</translation>
    </message>
    <message>
        <source>the workbook is damaged: a cell of this row is out of place</source>
        <translation>a planilha está danificada: uma célula desta linha está fora do lugar</translation>
    </message>
    <message>
        <source>the cells hold more than the limit of %1 MiB</source>
        <translation>as células passam do limite de %1 MiB</translation>
    </message>
    <message>
        <source>the workbook has more than the limit of %1 sheets</source>
        <translation>a planilha passa do limite de %1 folhas</translation>
    </message>
    <message>
        <source>the workbook is damaged: a cell names a text that it lacks</source>
        <translation>a planilha está danificada: uma célula cita um texto que falta</translation>
    </message>
    <message>
        <source>the file is damaged, or is locked with a password: %1</source>
        <translation>o arquivo está danificado ou protegido por senha: %1</translation>
    </message>
    <message>
        <source>its elements are nested too deeply</source>
        <translation>os elementos estão aninhados demais</translation>
    </message>
    <message>
        <source>it has megabytes with no cell in them</source>
        <translation>tem megabytes sem nenhuma célula</translation>
    </message>
    <message>
        <source>cannot open the file: %1</source>
        <translation>não é possível abrir o arquivo: %1</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>não é possível ler o arquivo: %1</translation>
    </message>
    <message>
        <source>cannot write: %1</source>
        <translation>não é possível gravar: %1</translation>
    </message>
    <message>
        <source>cannot replace the file: %1</source>
        <translation>não é possível substituir o arquivo: %1</translation>
    </message>
    <message>
        <source>cannot lock the file: %1</source>
        <translation>não é possível bloquear o arquivo: %1</translation>
    </message>
    <message>
        <source>cannot write in that folder: %1</source>
        <translation>não é possível gravar nessa pasta: %1</translation>
    </message>
    <message>
        <source>cannot make a temporary folder: %1</source>
        <translation>não é possível criar uma pasta temporária: %1</translation>
    </message>
    <message>
        <source>cannot run a program: %1</source>
        <translation>não é possível executar um programa: %1</translation>
    </message>
    <message>
        <source>cannot write: it is not an ordinary file</source>
        <translation>não é possível gravar: não é um arquivo comum</translation>
    </message>
    <message>
        <source>cannot write: the file or its folder is read-only</source>
        <translation>não é possível gravar: o arquivo ou a pasta é somente leitura</translation>
    </message>
    <message>
        <source>another program has it open</source>
        <translation>outro programa está com ele aberto</translation>
    </message>
    <message>
        <source>a ball is called twice in one game</source>
        <translation>uma bola sai duas vezes numa rodada</translation>
    </message>
    <message numerus="yes">
        <source>%1, or %Ln other set</source>
        <comment>%1, or %Ln other sets</comment>
        <translation>
            <numerusform>%1, ou %Ln outro conjunto</numerusform>
            <numerusform>%1, ou %Ln outros conjuntos</numerusform>
        </translation>
    </message>
    <message>
        <source>keep</source>
        <translation>manter</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Win together</source>
        <translation>Ganham juntas</translation>
    </message>
    <message>
        <source>On the numbers</source>
        <translation>Com os números</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Cartela</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>Portador</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Sempre</translation>
    </message>
    <message>
        <source>Sometimes</source>
        <translation>Às vezes</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Quaisquer</translation>
    </message>
    <message>
        <source>%1 (holds another)</source>
        <translation>%1 (tem outra)</translation>
    </message>
    <message>
        <source>No two cards are equivalent.</source>
        <translation>Não há cartelas equivalentes.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card is equivalent to an earlier card, in %1.</source>
        <comment>%Ln cards are equivalent to an earlier card, in %1.</comment>
        <translation>
            <numerusform>%Ln cartela equivale a uma anterior, em %1.</numerusform>
            <numerusform>%Ln cartelas equivalem a uma anterior, em %1.</numerusform>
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
        <translation>Não há duas cartelas que possam ganhar com os mesmos números.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card can win on the same numbers as an earlier one.</source>
        <comment>%Ln cards can win on the same numbers as an earlier one.</comment>
        <translation>
            <numerusform>%Ln cartela pode ganhar com os mesmos números de uma anterior.</numerusform>
            <numerusform>%Ln cartelas podem ganhar com os mesmos números de uma anterior.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is among the first %1.</source>
        <translation>Isso entre as primeiras %1.</translation>
    </message>
    <message>
        <source>Not every such set of numbers may be listed.</source>
        <translation>Talvez nem todos esses conjuntos de números estejam listados.</translation>
    </message>
    <message>
        <source>These are %1 of its %2 winning shapes.</source>
        <translation>Estas são %1 das suas %2 formas vencedoras.</translation>
    </message>
    <message>
        <source>Group %1 · %2</source>
        <translation>Grupo %1 · %2</translation>
    </message>
    <message>
        <source>The first %1 cards are pictured after the table.</source>
        <translation>As primeiras %1 cartelas aparecem após a tabela.</translation>
    </message>
    <message>
        <source>no two cards are equivalent under: %1.</source>
        <translation>não há cartelas equivalentes em: %1.</translation>
    </message>
    <message>
        <source>no two cards can win on the same numbers under: %1.</source>
        <translation>não há duas cartelas que ganhem com os mesmos números em: %1.</translation>
    </message>
    <message>
        <source>no two cards of one holder are equivalent under: %1.</source>
        <translation>nenhum portador tem cartelas equivalentes em: %1.</translation>
    </message>
    <message>
        <source>no two cards of one holder can win on the same numbers under: %1.</source>
        <translation>nenhum portador tem duas cartelas que ganhem com os mesmos números em: %1.</translation>
    </message>
    <message>
        <source>Keep all of the %1: %2</source>
        <translation>Mantenha tudo (%1): %2</translation>
    </message>
    <message>
        <source>Take out %1 of %2. Then %3</source>
        <translation>Retire %1 de %2. Assim, %3</translation>
    </message>
    <message>
        <source>Same as</source>
        <translation>Igual a</translation>
    </message>
    <message>
        <source>Under</source>
        <translation>Em</translation>
    </message>
    <message>
        <source>Equivalent cards</source>
        <translation>Cartelas equivalentes</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Rodada %1</translation>
    </message>
    <message>
        <source>Games %1 to %2</source>
        <translation>Rodadas %1 a %2</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Item</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>cash</source>
        <translation>dinheiro</translation>
    </message>
    <message>
        <source>card</source>
        <translation>cartão</translation>
    </message>
    <message>
        <source>other</source>
        <translation>outro</translation>
    </message>
    <message>
        <source>Books paid for in cash</source>
        <translation>Blocos pagos em dinheiro</translation>
    </message>
    <message>
        <source>Books paid for by card</source>
        <translation>Blocos pagos com cartão</translation>
    </message>
    <message>
        <source>Books paid for in other ways</source>
        <translation>Blocos pagos de outra forma</translation>
    </message>
    <message>
        <source>Refunds in cash</source>
        <translation>Reembolsos em dinheiro</translation>
    </message>
    <message>
        <source>Refunds by card</source>
        <translation>Reembolsos no cartão</translation>
    </message>
    <message>
        <source>Refunds in other ways</source>
        <translation>Reembolsos de outra forma</translation>
    </message>
    <message>
        <source>Takings, from %1</source>
        <translation>Arrecadação (%1)</translation>
    </message>
    <message>
        <source>Cost: %1 (%2)</source>
        <translation>Despesa: %1 (%2)</translation>
    </message>
    <message>
        <source>Income: %1 (%2)</source>
        <translation>Receita: %1 (%2)</translation>
    </message>
    <message>
        <source>Prizes paid</source>
        <translation>Prêmios pagos</translation>
    </message>
    <message>
        <source>Prizes still to be won</source>
        <translation>Prêmios ainda em disputa</translation>
    </message>
    <message>
        <source>Raised</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Change at the start</source>
        <translation>Troco inicial</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Blocos</translation>
    </message>
    <message>
        <source>Refunds</source>
        <translation>Reembolsos</translation>
    </message>
    <message>
        <source>Other income</source>
        <translation>Outras receitas</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Despesas</translation>
    </message>
    <message>
        <source>Should be in the tin</source>
        <translation>Deve haver no caixa</translation>
    </message>
    <message>
        <source>up to a multiple of %1</source>
        <translation>para cima a um múltiplo de %1</translation>
    </message>
    <message>
        <source>down to a multiple of %1</source>
        <translation>para baixo a um múltiplo de %1</translation>
    </message>
    <message>
        <source>No sum has been shared.</source>
        <translation>Nenhum valor foi dividido.</translation>
    </message>
    <message>
        <source>A shared sum is split evenly among the winning cards, and each part is rounded %1.</source>
        <translation>Um valor dividido é repartido igualmente entre as cartelas vencedoras, e cada parte é arredondada %1.</translation>
    </message>
    <message>
        <source>and in later games</source>
        <translation>e em rodadas posteriores</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bônus</translation>
    </message>
    <message>
        <source>Drawn among %1</source>
        <translation>Sorteado entre %1</translation>
    </message>
    <message>
        <source>Shared by %1</source>
        <translation>Dividido entre %1</translation>
    </message>
    <message>
        <source>Payouts</source>
        <translation>Prêmios entregues</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Nenhum ainda.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Rodada</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vencedor</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Prize</source>
        <translation>Prêmio</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>O que foi feito</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Books %1</source>
        <translation>Blocos %1</translation>
    </message>
    <message>
        <source>Treasurer&apos;s report</source>
        <translation>Relatório da tesouraria</translation>
    </message>
    <message>
        <source>What the night raised</source>
        <translation>O que a noite rendeu</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Dinheiro</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Livro-caixa</translation>
    </message>
    <message>
        <source>Highest score</source>
        <translation>Mais pontos</translation>
    </message>
    <message>
        <source>Card %1</source>
        <translation>Cartela %1</translation>
    </message>
    <message>
        <source>%1 on call %2</source>
        <translation>%1 na %2ª bola</translation>
    </message>
    <message numerus="yes">
        <source>%1 with %Ln point</source>
        <comment>%1 with %Ln points</comment>
        <translation>
            <numerusform>%1 com %Ln ponto</numerusform>
            <numerusform>%1 com %Ln pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>first complete, no claim accepted</source>
        <translation>primeira a completar, sem pedido aceito</translation>
    </message>
    <message>
        <source>claim accepted</source>
        <translation>pedido aceito</translation>
    </message>
    <message>
        <source>claim accepted, but the card is no longer complete</source>
        <translation>pedido aceito, mas a cartela não está mais completa</translation>
    </message>
    <message>
        <source>Pattern:</source>
        <translation>Padrão:</translation>
    </message>
    <message>
        <source>Prize:</source>
        <translation>Prêmio:</translation>
    </message>
    <message>
        <source>Continues game:</source>
        <translation>Vem de:</translation>
    </message>
    <message>
        <source>Cards in play:</source>
        <translation>Em jogo:</translation>
    </message>
    <message>
        <source>Calls (%1):</source>
        <translation>Bolas (%1):</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nenhum</translation>
    </message>
    <message>
        <source>Recalled:</source>
        <translation>Anuladas:</translation>
    </message>
    <message>
        <source>Rejected claims:</source>
        <translation>Recusados:</translation>
    </message>
    <message>
        <source>Winners:</source>
        <translation>Vencedores:</translation>
    </message>
    <message>
        <source>Decided by:</source>
        <translation>Decisão:</translation>
    </message>
    <message>
        <source>This keeps %1. This is the shortest list.</source>
        <translation>Assim se mantém: %1. É a lista mais curta.</translation>
    </message>
    <message>
        <source>This keeps %1. A shorter list may exist, but none can keep more than %2.</source>
        <translation>Assim se mantém: %1. Pode haver uma lista mais curta, mas nenhuma mantém mais de %2.</translation>
    </message>
    <message>
        <source>Custom pattern</source>
        <translation>Padrão próprio</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Básica</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrado</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 e mais %2</translation>
    </message>
    <message>
        <source>No calls yet</source>
        <translation>Nada cantado</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>Sem vencedor</translation>
    </message>
    <message>
        <source>No winner yet</source>
        <translation>Ainda sem vencedor</translation>
    </message>
    <message>
        <source>Not claimed</source>
        <translation>Sem pedido</translation>
    </message>
    <message>
        <source>Nobody scored</source>
        <translation>Ninguém pontuou</translation>
    </message>
    <message>
        <source>Leads so far</source>
        <translation>Está na frente</translation>
    </message>
    <message>
        <source>No points yet</source>
        <translation>Ainda sem pontos</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regra</translation>
    </message>
    <message>
        <source>Tied with</source>
        <translation>Empata com</translation>
    </message>
    <message>
        <source>On call</source>
        <translation>Bola nº</translation>
    </message>
    <message>
        <source>bonus</source>
        <translation>bônus</translation>
    </message>
    <message>
        <source>bonus: %1</source>
        <translation>bônus: %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Dividido</translation>
    </message>
    <message>
        <source>Won the draw</source>
        <translation>Ganhou o sorteio</translation>
    </message>
    <message>
        <source>Lost the draw</source>
        <translation>Perdeu o sorteio</translation>
    </message>
    <message>
        <source>Share of %1</source>
        <translation>Parte de %1</translation>
    </message>
    <message>
        <source>No longer complete</source>
        <translation>Não está mais completa</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>a row for each game and player makes %1 rows, and a spreadsheet holds %2; copy the tables instead</source>
        <translation>uma linha por rodada e jogador dá %1 linhas, e uma planilha comporta %2; copie as tabelas em vez disso</translation>
    </message>
    <message>
        <source>Bingo night</source>
        <translation>Noite de bingo</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>excluída</translation>
    </message>
    <message>
        <source>Corrections and claims</source>
        <translation>Correções e pedidos</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Nenhum.</translation>
    </message>
    <message>
        <source>Calls in order</source>
        <translation>Bolas em ordem</translation>
    </message>
    <message>
        <source>Game %1, with %3 wild numbers first: %2</source>
        <translation>Rodada %1, com %3 curingas no início: %2</translation>
    </message>
    <message>
        <source>Game %1: %2</source>
        <translation>Rodada %1: %2</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Of players with the same points, the one who joined first wins.</source>
        <translation>Com os mesmos pontos, ganha quem entrou primeiro.</translation>
    </message>
    <message>
        <source>Nobody scored in %1 of the games that %2 won.</source>
        <translation>Ninguém pontuou em %1 das rodadas que %2 ganhou.</translation>
    </message>
    <message>
        <source>its prices are lost</source>
        <translation>os preços se perderam</translation>
    </message>
    <message>
        <source>sales may be missing</source>
        <translation>podem faltar vendas</translation>
    </message>
    <message>
        <source>other income or costs may be missing</source>
        <translation>podem faltar outras receitas ou despesas</translation>
    </message>
    <message>
        <source>prizes may not be as they were paid</source>
        <translation>os prêmios podem não ser os que foram pagos</translation>
    </message>
    <message>
        <source>part of the ledger is lost</source>
        <translation>parte do livro-caixa se perdeu</translation>
    </message>
    <message>
        <source>cannot make a backup: %1</source>
        <translation>não é possível fazer uma cópia de segurança: %1</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>o disco está cheio</translation>
    </message>
    <message>
        <source>the file or its folder is read-only</source>
        <translation>o arquivo ou a pasta é somente leitura</translation>
    </message>
    <message>
        <source>another program has locked the file</source>
        <translation>outro programa bloqueou o arquivo</translation>
    </message>
    <message>
        <source>the drive did not carry out a read or write; it may be full, faulty or removed</source>
        <translation>a unidade não conseguiu ler ou gravar; pode estar cheia, com defeito ou removida</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>não há memória suficiente</translation>
    </message>
    <message>
        <source>its structure is broken</source>
        <translation>a estrutura está corrompida</translation>
    </message>
    <message>
        <source>the card is lost</source>
        <translation>a cartela se perdeu</translation>
    </message>
    <message>
        <source>cards are no longer known by their books, but only by their own numbers</source>
        <translation>as cartelas não são mais conhecidas pelo bloco, só pelo próprio número</translation>
    </message>
    <message>
        <source>the number of cards and balls of deck %1 is lost</source>
        <translation>a quantidade de cartelas e bolas do lote %1 se perdeu</translation>
    </message>
    <message>
        <source>deck %1 has lost %2 of its %3 cards</source>
        <translation>o lote %1 perdeu %2 das suas %3 cartelas</translation>
    </message>
    <message>
        <source>cards may be missing</source>
        <translation>podem faltar cartelas</translation>
    </message>
    <message>
        <source>cards that were replaced may have their old numbers</source>
        <translation>as cartelas substituídas podem estar com os números antigos</translation>
    </message>
    <message>
        <source>the file has been moved or deleted, or its drive removed</source>
        <translation>o arquivo foi movido ou apagado, ou a unidade foi removida</translation>
    </message>
    <message>
        <source>cannot set an old -wal file aside: %1</source>
        <translation>não é possível pôr de lado um arquivo -wal antigo: %1</translation>
    </message>
    <message>
        <source>an edit has begun already</source>
        <translation>já há uma alteração em curso</translation>
    </message>
    <message>
        <source>no edit has begun</source>
        <translation>não há alteração em curso</translation>
    </message>
    <message>
        <source>this match file is cut short, perhaps by a copy that did not finish</source>
        <translation>este arquivo está incompleto, talvez por uma cópia que não terminou</translation>
    </message>
    <message>
        <source>this is not a Bingo Desk match file</source>
        <translation>este não é um arquivo do Bingo Desk</translation>
    </message>
    <message>
        <source>this is a database of another program, not a Bingo Desk match file</source>
        <translation>é um banco de dados de outro programa, não um arquivo do Bingo Desk</translation>
    </message>
    <message>
        <source>the match is open in another window or program</source>
        <translation>o arquivo está aberto em outra janela ou programa</translation>
    </message>
    <message>
        <source>Lost item %1</source>
        <translation>Item perdido %1</translation>
    </message>
    <message>
        <source>words, pictures or the kind of a deck are lost</source>
        <translation>palavras, imagens ou o tipo de um lote se perderam</translation>
    </message>
    <message>
        <source>games may have lost their pages</source>
        <translation>as rodadas podem ter perdido as suas páginas</translation>
    </message>
    <message>
        <source>a game is lost before game %1, which has moved up</source>
        <translation>uma rodada se perdeu antes da %1, que subiu de posição</translation>
    </message>
    <message>
        <source>the calls of game %1 are lost</source>
        <translation>as bolas da rodada %1 se perderam</translation>
    </message>
    <message>
        <source>cards of game %1 are lost</source>
        <translation>cartelas da rodada %1 se perderam</translation>
    </message>
    <message>
        <source>all its games are lost</source>
        <translation>todas as rodadas se perderam</translation>
    </message>
    <message>
        <source>calls may be missing</source>
        <translation>podem faltar bolas</translation>
    </message>
    <message>
        <source>games may be missing</source>
        <translation>podem faltar rodadas</translation>
    </message>
    <message>
        <source>claims may be missing</source>
        <translation>podem faltar pedidos</translation>
    </message>
    <message>
        <source>that file is a match that is open in a window</source>
        <translation>esse arquivo é uma sessão aberta numa janela</translation>
    </message>
    <message>
        <source>cannot delete the file: %1</source>
        <translation>não é possível apagar o arquivo: %1</translation>
    </message>
    <message>
        <source>this match file has format %1, from a newer Bingo Desk; this one reads up to format %2</source>
        <translation>este arquivo tem o formato %1, de um Bingo Desk mais novo; este lê até o formato %2</translation>
    </message>
    <message>
        <source>this match file needs a newer Bingo Desk, which knows &quot;%1&quot;</source>
        <translation>este arquivo precisa de um Bingo Desk mais novo, que conheça &quot;%1&quot;</translation>
    </message>
    <message>
        <source>and</source>
        <translation>e</translation>
    </message>
    <message>
        <source>its list of features is lost</source>
        <translation>a lista de recursos se perdeu</translation>
    </message>
    <message>
        <source>the house rules are lost</source>
        <translation>as regras da casa se perderam</translation>
    </message>
    <message>
        <source>part of the log is lost</source>
        <translation>parte do registro se perdeu</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>e mais</translation>
    </message>
    <message>
        <source>its tables are not those of a match</source>
        <translation>as tabelas não são as de uma sessão</translation>
    </message>
    <message>
        <source>its title, intervals or lists of cards may be lost</source>
        <translation>o título, os intervalos ou listas de cartelas podem ter se perdido</translation>
    </message>
    <message>
        <source>a value is not one that a match can have</source>
        <translation>um valor não é possível numa sessão</translation>
    </message>
    <message>
        <source>its check sums are lost</source>
        <translation>as somas de verificação se perderam</translation>
    </message>
    <message>
        <source>this match is open only for viewing, because %1</source>
        <translation>esta sessão está aberta só para consulta, porque %1</translation>
    </message>
    <message>
        <source>the match has no file yet</source>
        <translation>a sessão ainda não tem arquivo</translation>
    </message>
    <message>
        <source>this match file is damaged: %1</source>
        <translation>este arquivo está danificado: %1</translation>
    </message>
    <message>
        <source>the file has been replaced, or changed by another window or program</source>
        <translation>outra janela ou programa substituiu ou alterou o arquivo</translation>
    </message>
    <message>
        <source>the match is larger than the limit of %1 MiB for a file</source>
        <translation>a sessão passa do limite de %1 MiB por arquivo</translation>
    </message>
    <message>
        <source>Lines</source>
        <comment>pattern</comment>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Any line</source>
        <comment>pattern</comment>
        <translation>Qualquer linha</translation>
    </message>
    <message>
        <source>Any row</source>
        <comment>pattern</comment>
        <translation>Qualquer horizontal</translation>
    </message>
    <message>
        <source>Any column</source>
        <comment>pattern</comment>
        <translation>Qualquer coluna</translation>
    </message>
    <message>
        <source>Any diagonal</source>
        <comment>pattern</comment>
        <translation>Qualquer diagonal</translation>
    </message>
    <message>
        <source>Two lines</source>
        <comment>pattern</comment>
        <translation>Duas linhas</translation>
    </message>
    <message>
        <source>Three lines</source>
        <comment>pattern</comment>
        <translation>Três linhas</translation>
    </message>
    <message>
        <source>Two rows</source>
        <comment>pattern</comment>
        <translation>Duas horizontais</translation>
    </message>
    <message>
        <source>Two columns</source>
        <comment>pattern</comment>
        <translation>Duas colunas</translation>
    </message>
    <message>
        <source>Hard way</source>
        <comment>pattern</comment>
        <translation>Linha sem o centro</translation>
    </message>
    <message>
        <source>Double hard way</source>
        <comment>pattern</comment>
        <translation>Duas sem o centro</translation>
    </message>
    <message>
        <source>Line or four corners</source>
        <comment>pattern</comment>
        <translation>Linha ou cantos</translation>
    </message>
    <message>
        <source>Line through the centre</source>
        <comment>pattern</comment>
        <translation>Linha pelo centro</translation>
    </message>
    <message>
        <source>Outside line</source>
        <comment>pattern</comment>
        <translation>Linha externa</translation>
    </message>
    <message>
        <source>Top row</source>
        <comment>pattern</comment>
        <translation>Linha de cima</translation>
    </message>
    <message>
        <source>Middle row</source>
        <comment>pattern</comment>
        <translation>Linha do meio</translation>
    </message>
    <message>
        <source>Bottom row</source>
        <comment>pattern</comment>
        <translation>Linha de baixo</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <comment>pattern</comment>
        <translation>Em cima e embaixo</translation>
    </message>
    <message>
        <source>B and O columns</source>
        <comment>pattern</comment>
        <translation>Colunas B e O</translation>
    </message>
    <message>
        <source>Railroad tracks</source>
        <comment>pattern</comment>
        <translation>Trilhos de trem</translation>
    </message>
    <message>
        <source>Layer cake</source>
        <comment>pattern</comment>
        <translation>Bolo em camadas</translation>
    </message>
    <message>
        <source>Picket fence</source>
        <comment>pattern</comment>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Blocks</source>
        <comment>pattern</comment>
        <translation>Blocos</translation>
    </message>
    <message>
        <source>Four corners</source>
        <comment>pattern</comment>
        <translation>Quatro cantos</translation>
    </message>
    <message>
        <source>Inside corners</source>
        <comment>pattern</comment>
        <translation>Cantos internos</translation>
    </message>
    <message>
        <source>Postage stamp</source>
        <comment>pattern</comment>
        <translation>Selo</translation>
    </message>
    <message>
        <source>Crazy stamp</source>
        <comment>pattern</comment>
        <translation>Selo maluco</translation>
    </message>
    <message>
        <source>Double stamp</source>
        <comment>pattern</comment>
        <translation>Selo duplo</translation>
    </message>
    <message>
        <source>Triple stamp</source>
        <comment>pattern</comment>
        <translation>Selo triplo</translation>
    </message>
    <message>
        <source>Four stamps</source>
        <comment>pattern</comment>
        <translation>Quatro selos</translation>
    </message>
    <message>
        <source>Block of four</source>
        <comment>pattern</comment>
        <translation>Bloco de quatro</translation>
    </message>
    <message>
        <source>Six pack</source>
        <comment>pattern</comment>
        <translation>Bloco de seis</translation>
    </message>
    <message>
        <source>Corner six pack</source>
        <comment>pattern</comment>
        <translation>Seis no canto</translation>
    </message>
    <message>
        <source>Block of eight</source>
        <comment>pattern</comment>
        <translation>Bloco de oito</translation>
    </message>
    <message>
        <source>Block of ten</source>
        <comment>pattern</comment>
        <translation>Bloco de dez</translation>
    </message>
    <message>
        <source>Any square</source>
        <comment>pattern</comment>
        <translation>Qualquer quadrado</translation>
    </message>
    <message>
        <source>Corner square</source>
        <comment>pattern</comment>
        <translation>Quadrado no canto</translation>
    </message>
    <message>
        <source>Centre square</source>
        <comment>pattern</comment>
        <translation>Quadrado central</translation>
    </message>
    <message>
        <source>Small frame anywhere</source>
        <comment>pattern</comment>
        <translation>Moldura pequena móvel</translation>
    </message>
    <message>
        <source>Large frame</source>
        <comment>pattern</comment>
        <translation>Moldura grande</translation>
    </message>
    <message>
        <source>Broken frame</source>
        <comment>pattern</comment>
        <translation>Moldura quebrada</translation>
    </message>
    <message>
        <source>Corner brackets</source>
        <comment>pattern</comment>
        <translation>Cantoneiras</translation>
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
        <translation>H maluco</translation>
    </message>
    <message>
        <source>Crazy L</source>
        <comment>pattern</comment>
        <translation>L maluco</translation>
    </message>
    <message>
        <source>Crazy T</source>
        <comment>pattern</comment>
        <translation>T maluco</translation>
    </message>
    <message>
        <source>Crazy U</source>
        <comment>pattern</comment>
        <translation>U maluco</translation>
    </message>
    <message>
        <source>Crazy Y</source>
        <comment>pattern</comment>
        <translation>Y maluco</translation>
    </message>
    <message>
        <source>Crazy Z</source>
        <comment>pattern</comment>
        <translation>Z maluco</translation>
    </message>
    <message>
        <source>Small X anywhere</source>
        <comment>pattern</comment>
        <translation>X pequeno móvel</translation>
    </message>
    <message>
        <source>Shapes</source>
        <comment>pattern</comment>
        <translation>Formas</translation>
    </message>
    <message>
        <source>Plus sign</source>
        <comment>pattern</comment>
        <translation>Sinal de mais</translation>
    </message>
    <message>
        <source>Small cross anywhere</source>
        <comment>pattern</comment>
        <translation>Cruz pequena móvel</translation>
    </message>
    <message>
        <source>Small diamond</source>
        <comment>pattern</comment>
        <translation>Losango pequeno</translation>
    </message>
    <message>
        <source>Large diamond</source>
        <comment>pattern</comment>
        <translation>Losango grande</translation>
    </message>
    <message>
        <source>Full diamond</source>
        <comment>pattern</comment>
        <translation>Losango cheio</translation>
    </message>
    <message>
        <source>Kite</source>
        <comment>pattern</comment>
        <translation>Pipa</translation>
    </message>
    <message>
        <source>Crazy kite</source>
        <comment>pattern</comment>
        <translation>Pipa maluca</translation>
    </message>
    <message>
        <source>Arrow</source>
        <comment>pattern</comment>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>Crazy arrow</source>
        <comment>pattern</comment>
        <translation>Flecha maluca</translation>
    </message>
    <message>
        <source>Crazy arrowhead</source>
        <comment>pattern</comment>
        <translation>Ponta maluca</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <comment>pattern</comment>
        <translation>Pirâmide</translation>
    </message>
    <message>
        <source>Crazy pyramid</source>
        <comment>pattern</comment>
        <translation>Pirâmide maluca</translation>
    </message>
    <message>
        <source>Bow tie</source>
        <comment>pattern</comment>
        <translation>Gravata-borboleta</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <comment>pattern</comment>
        <translation>Ampulheta</translation>
    </message>
    <message>
        <source>Barbell</source>
        <comment>pattern</comment>
        <translation>Haltere</translation>
    </message>
    <message>
        <source>Aeroplane</source>
        <comment>pattern</comment>
        <translation>Avião</translation>
    </message>
    <message>
        <source>Crazy aeroplane</source>
        <comment>pattern</comment>
        <translation>Avião maluco</translation>
    </message>
    <message>
        <source>Champagne glass</source>
        <comment>pattern</comment>
        <translation>Taça de champanhe</translation>
    </message>
    <message>
        <source>Tree</source>
        <comment>pattern</comment>
        <translation>Árvore</translation>
    </message>
    <message>
        <source>Heart</source>
        <comment>pattern</comment>
        <translation>Coração</translation>
    </message>
    <message>
        <source>Smile</source>
        <comment>pattern</comment>
        <translation>Sorriso</translation>
    </message>
    <message>
        <source>Top hat</source>
        <comment>pattern</comment>
        <translation>Cartola</translation>
    </message>
    <message>
        <source>Flag</source>
        <comment>pattern</comment>
        <translation>Bandeira</translation>
    </message>
    <message>
        <source>Lucky seven</source>
        <comment>pattern</comment>
        <translation>Sete da sorte</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <comment>pattern</comment>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>Starburst</source>
        <comment>pattern</comment>
        <translation>Estrela</translation>
    </message>
    <message>
        <source>Noughts and crosses</source>
        <comment>pattern</comment>
        <translation>Jogo da velha</translation>
    </message>
    <message>
        <source>Turtle</source>
        <comment>pattern</comment>
        <translation>Tartaruga</translation>
    </message>
    <message>
        <source>Ladder</source>
        <comment>pattern</comment>
        <translation>Escada de mão</translation>
    </message>
    <message>
        <source>Staircase</source>
        <comment>pattern</comment>
        <translation>Escadaria</translation>
    </message>
    <message>
        <source>Coverall</source>
        <comment>pattern</comment>
        <translation>Cartela cheia</translation>
    </message>
    <message>
        <source>Coverall without corners</source>
        <comment>pattern</comment>
        <translation>Cheia sem os cantos</translation>
    </message>
    <message>
        <source>Top three rows</source>
        <comment>pattern</comment>
        <translation>Três linhas de cima</translation>
    </message>
    <message>
        <source>Crazy half card</source>
        <comment>pattern</comment>
        <translation>Meia cartela maluca</translation>
    </message>
    <message>
        <source>Frame</source>
        <comment>pattern</comment>
        <translation>Moldura</translation>
    </message>
    <message>
        <source>Plus</source>
        <comment>pattern</comment>
        <translation>Cruz</translation>
    </message>
    <message>
        <source>One line</source>
        <comment>pattern</comment>
        <translation>Uma linha</translation>
    </message>
    <message>
        <source>Full house</source>
        <comment>pattern</comment>
        <translation>Cartela cheia</translation>
    </message>
    <message>
        <source>Top line</source>
        <comment>pattern</comment>
        <translation>Linha de cima</translation>
    </message>
    <message>
        <source>Middle line</source>
        <comment>pattern</comment>
        <translation>Linha do meio</translation>
    </message>
    <message>
        <source>Bottom line</source>
        <comment>pattern</comment>
        <translation>Linha de baixo</translation>
    </message>
    <message>
        <source>Any few</source>
        <comment>pattern</comment>
        <translation>Alguns</translation>
    </message>
    <message>
        <source>Early five</source>
        <comment>pattern</comment>
        <translation>Primeiros cinco</translation>
    </message>
    <message>
        <source>Two on a line</source>
        <comment>pattern</comment>
        <translation>Duque</translation>
    </message>
    <message>
        <source>Three on a line</source>
        <comment>pattern</comment>
        <translation>Terno</translation>
    </message>
    <message>
        <source>Four on a line</source>
        <comment>pattern</comment>
        <translation>Quadra</translation>
    </message>
    <message>
        <source>found bytes that are not %1 text</source>
        <translation>há bytes que não são texto %1</translation>
    </message>
    <message>
        <source>there is no encoding called %1</source>
        <translation>não existe codificação chamada %1</translation>
    </message>
    <message>
        <source>Cards to take out</source>
        <translation>Cartelas a retirar</translation>
    </message>
    <message>
        <source>Same as: %1</source>
        <translation>Igual a: %1</translation>
    </message>
    <message>
        <source>the names of the cards of game %1</source>
        <translation>os nomes das cartelas da rodada %1</translation>
    </message>
    <message>
        <source>the calls of game %1</source>
        <translation>as bolas da rodada %1</translation>
    </message>
    <message>
        <source>found no game, expected a pattern and at least one card</source>
        <translation>não há nenhuma rodada; esperava-se um padrão e ao menos uma cartela</translation>
    </message>
    <message>
        <source>the night&apos;s programme, sales and claims</source>
        <translation>o programa, as vendas e os pedidos da noite</translation>
    </message>
    <message>
        <source>the text has a mistake; first mend it on the Text page, or undo it</source>
        <translation>o texto tem um erro; corrija-o antes na página Texto, ou desfaça-o</translation>
    </message>
    <message>
        <source>the text that it was read from is lost</source>
        <translation>o texto de que foi lido se perdeu</translation>
    </message>
    <message>
        <source>take out</source>
        <translation>retirar</translation>
    </message>
    <message>
        <source>Keep or take out</source>
        <translation>Manter ou retirar</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>what is out of play in game %1, so that later cards get other numbers: card %2</source>
        <translation>o que está fora de jogo na rodada %1, de modo que as seguintes mudam de número: cartela %2</translation>
    </message>
    <message>
        <source>the name of its text file is lost</source>
        <translation>o nome do seu arquivo de texto se perdeu</translation>
    </message>
    <message>
        <source>No card that stays</source>
        <translation>Nenhuma cartela que fica</translation>
    </message>
    <message>
        <source>That leaves aside the cards that have been taken out of play.</source>
        <translation>Não contam as cartelas que foram tiradas de jogo.</translation>
    </message>
    <message>
        <source>This keeps %1.</source>
        <translation>Assim se mantém: %1.</translation>
    </message>
    <message>
        <source>%1 (they can only tie)</source>
        <translation>%1 (só podem empatar)</translation>
    </message>
    <message>
        <source>Can tie with: %1</source>
        <translation>Pode empatar com: %1</translation>
    </message>
    <message>
        <source>A card that is like no card that stays could go back. Put back one at a time, since two of them may be alike.</source>
        <translation>Uma cartela que não é igual a nenhuma que fica poderia voltar. Devolva uma de cada vez, pois duas delas podem ser iguais.</translation>
    </message>
    <message>
        <source>Could go back</source>
        <translation>Poderia voltar</translation>
    </message>
    <message>
        <source>a share lies between none and all of the takings</source>
        <translation>uma parte fica entre nada e toda a arrecadação</translation>
    </message>
    <message>
        <source>a prize</source>
        <translation>um prêmio</translation>
    </message>
    <message>
        <source>a bonus names a call that no game can have</source>
        <translation>um bônus indica uma bola que nenhuma rodada pode ter</translation>
    </message>
    <message>
        <source>a snowball needs a sum and a number of calls</source>
        <translation>um acumulado precisa de um valor e de um número de bolas</translation>
    </message>
    <message>
        <source>a card with a replacement cannot leave the deck</source>
        <translation>uma cartela com substituta não pode sair do conjunto</translation>
    </message>
    <message>
        <source>the stages of a game do not follow one another</source>
        <translation>as etapas de uma rodada não se sucedem</translation>
    </message>
    <message>
        <source>%1 of the takings</source>
        <translation>%1 da arrecadação</translation>
    </message>
    <message numerus="yes">
        <source>Snowball within %Ln call</source>
        <comment>Snowball within %Ln calls</comment>
        <translation>
            <numerusform>Acumulado em %Ln bola</numerusform>
            <numerusform>Acumulado em %Ln bolas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bonus within %Ln call</source>
        <comment>Bonus within %Ln calls</comment>
        <translation>
            <numerusform>Bônus em %Ln bola</numerusform>
            <numerusform>Bônus em %Ln bolas</numerusform>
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
        <translation>Diferença</translation>
    </message>
    <message>
        <source>Difference: too much</source>
        <translation>Diferença: sobra</translation>
    </message>
    <message>
        <source>Difference: too little</source>
        <translation>Diferença: falta</translation>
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
        <translation>Rodada %1: o acumulado de %2 em %3 bolas ainda será disputado.</translation>
    </message>
    <message>
        <source>Game %1: the snowball of %2 within %3 calls was won. It starts again at %4 within %5 calls.</source>
        <translation>Rodada %1: o acumulado de %2 em %3 bolas foi ganho. Ele recomeça com %4 em %5 bolas.</translation>
    </message>
    <message>
        <source>Game %1: the snowball of %2 within %3 calls was not won, and is carried forward. Next time it is %4 within %5 calls.</source>
        <translation>Rodada %1: o acumulado de %2 em %3 bolas não foi ganho e fica para a próxima vez. Então será de %4 em %5 bolas.</translation>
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
        <translation>podem faltar prêmios entregues</translation>
    </message>
    <message>
        <source>it no longer says which game is live</source>
        <translation>ele já não diz qual rodada está em curso</translation>
    </message>
    <message>
        <source>Game %1 is now finished.</source>
        <translation>A rodada %1 foi encerrada.</translation>
    </message>
    <message>
        <source>Games %1 are now finished.</source>
        <translation>As rodadas %1 foram encerradas.</translation>
    </message>
    <message>
        <source>Finish game %1, to call in game %2</source>
        <translation>Encerrar a rodada %1 para cantar na %2</translation>
    </message>
    <message>
        <source>Finish games %1, to call in game %2</source>
        <translation>Encerrar as rodadas %1 para cantar na %2</translation>
    </message>
    <message>
        <source>Game %1 has been won. Which game is this call for?</source>
        <translation>A rodada %1 já foi ganha. Para qual rodada é esta bola?</translation>
    </message>
    <message>
        <source>Call on in game %1</source>
        <translation>Seguir na %1</translation>
    </message>
    <message>
        <source>Start game %1</source>
        <translation>Começar a %1</translation>
    </message>
    <message>
        <source>%1 has been ticked off already. Are there two?</source>
        <translation>%1 já foi marcada. Há duas?</translation>
    </message>
    <message>
        <source>there is nothing to call</source>
        <translation>não há nada para cantar</translation>
    </message>
    <message>
        <source>Called, though in a skipped column: %1.</source>
        <translation>Cantado, embora a coluna seja pulada: %1.</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>Cantar %1</translation>
    </message>
    <message>
        <source>the balls of this night come from a real cage, so none is drawn</source>
        <translation>as bolas desta noite saem de um globo de verdade, então nenhuma é sorteada</translation>
    </message>
    <message>
        <source>every ball has been called</source>
        <translation>todas as bolas já foram cantadas</translation>
    </message>
    <message>
        <source>Draw %1</source>
        <translation>Sortear %1</translation>
    </message>
    <message>
        <source>Wild numbers: %1</source>
        <translation>Curingas: %1</translation>
    </message>
    <message>
        <source>nothing has been called</source>
        <translation>nada foi cantado</translation>
    </message>
    <message>
        <source>Take back the wild numbers</source>
        <translation>Anular os curingas</translation>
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
        <translation>%1 deveria ser %2</translation>
    </message>
    <message>
        <source>Corrected: %1.</source>
        <translation>Corrigido: %1.</translation>
    </message>
    <message>
        <source>Clear the calls</source>
        <translation>Limpar as bolas</translation>
    </message>
    <message>
        <source>It was not sold for this game.</source>
        <translation>Não foi vendida para esta rodada.</translation>
    </message>
    <message>
        <source>Its buyer is marked as having left. The Door page can let them in.</source>
        <translation>Consta que o comprador saiu. Na página Bilheteria ele pode voltar.</translation>
    </message>
    <message>
        <source>Its buyer came after this game began. The Door page can let them in.</source>
        <translation>O comprador chegou depois do início da rodada. Na página Bilheteria ele pode entrar.</translation>
    </message>
    <message>
        <source>It needs %1 more.</source>
        <translation>Ainda faltam: %1.</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>Não saiu: %1</translation>
    </message>
    <message>
        <source>This card has %1 under %2, which may be a typing slip. Compare it with the paper.</source>
        <translation>Esta cartela tem o %1 sob o %2, talvez por erro de digitação. Compare com o papel.</translation>
    </message>
    <message>
        <source>Accepted already</source>
        <translation>Já aceito</translation>
    </message>
    <message>
        <source>All were called. See that they form the pattern.</source>
        <translation>Todos saíram. Confira se formam o padrão.</translation>
    </message>
    <message>
        <source>A win on call %1</source>
        <translation>Vitória na bola %1</translation>
    </message>
    <message>
        <source>A win on this call</source>
        <translation>Ganha nesta bola</translation>
    </message>
    <message>
        <source>A win since call %1</source>
        <translation>Ganha desde a %1ª bola</translation>
    </message>
    <message>
        <source>This is call %1. Late claims are allowed.</source>
        <translation>Esta é a %1ª bola. Pedidos atrasados valem.</translation>
    </message>
    <message>
        <source>Too late: a win since call %1</source>
        <translation>Tarde: ganhava desde a %1ª bola</translation>
    </message>
    <message>
        <source>This is call %1, and a win must include it.</source>
        <translation>Esta é a %1ª bola, e o bingo precisa incluí-la.</translation>
    </message>
    <message>
        <source>All called so far</source>
        <translation>Até aqui, todos saíram</translation>
    </message>
    <message>
        <source>This pattern needs at least %1 numbers.</source>
        <translation>Este padrão precisa de pelo menos %1 números.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Ainda não</translation>
    </message>
    <message>
        <source>Not in play</source>
        <translation>Fora de jogo</translation>
    </message>
    <message>
        <source>Not a win</source>
        <translation>Não é bingo</translation>
    </message>
    <message>
        <source>A scored game has no claims.</source>
        <translation>Uma rodada por pontos não tem pedidos.</translation>
    </message>
    <message>
        <source>Late claim for “%1”: %2</source>
        <translation>Pedido atrasado para “%1”: %2</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Recusar</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceitar</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Conferindo</translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation>Aceito: %1</translation>
    </message>
    <message>
        <source>Check any other claim on this call first.</source>
        <translation>Confira antes qualquer outro pedido nesta bola.</translation>
    </message>
    <message>
        <source>Another claim</source>
        <translation>Outro pedido</translation>
    </message>
    <message>
        <source>Announce</source>
        <translation>Anunciar</translation>
    </message>
    <message>
        <source>Whose claim is it?</source>
        <translation>De quem é o pedido?</translation>
    </message>
    <message>
        <source>Which numbers?</source>
        <translation>Quais números?</translation>
    </message>
    <message>
        <source>Type a card or its holder, then Enter.</source>
        <translation>Digite a cartela ou o portador, e Enter.</translation>
    </message>
    <message>
        <source>Type them as they are read out, then Enter.</source>
        <translation>Digite-os conforme são lidos, e Enter.</translation>
    </message>
    <message>
        <source>Type a book of set %1 or its holder, then Enter.</source>
        <translation>Digite um bloco da série %1 ou o portador, e Enter.</translation>
    </message>
    <message>
        <source>Back to calling</source>
        <translation>Voltar a cantar</translation>
    </message>
    <message>
        <source>No other claim</source>
        <translation>Não há mais</translation>
    </message>
    <message>
        <source>No book has that number or holder.</source>
        <translation>Nenhum bloco tem esse número ou portador.</translation>
    </message>
    <message>
        <source>No card has that number, name or holder.</source>
        <translation>Nenhuma cartela tem esse número, nome ou portador.</translation>
    </message>
    <message>
        <source>“%1” fits too many. Type more of it.</source>
        <translation>“%1” serve para muitos. Digite mais um pouco.</translation>
    </message>
    <message>
        <source>“%1” fits more than one.</source>
        <translation>“%1” serve para mais de um.</translation>
    </message>
    <message>
        <source>no claim waits for a decision</source>
        <translation>nenhum pedido espera uma decisão</translation>
    </message>
    <message>
        <source>A player</source>
        <translation>Um jogador</translation>
    </message>
    <message>
        <source>“%1” is typed. Is it a call or a claim?</source>
        <translation>“%1” está digitado. É uma bola ou um pedido?</translation>
    </message>
    <message>
        <source>It has not been called, and a claim may need it.</source>
        <translation>Não foi cantada, e um pedido pode precisar dela.</translation>
    </message>
    <message>
        <source>Call it first</source>
        <translation>Cantar antes</translation>
    </message>
    <message>
        <source>It is the claim</source>
        <translation>É o pedido</translation>
    </message>
    <message>
        <source>game %1 has not been played</source>
        <translation>a rodada %1 não foi jogada</translation>
    </message>
    <message>
        <source>Accept the claim of %1</source>
        <translation>Aceitar o pedido: %1</translation>
    </message>
    <message>
        <source>Accepted. The same card wins another prize too.</source>
        <translation>Aceito. A mesma cartela ganha também outro prêmio.</translation>
    </message>
    <message>
        <source>Reject the claim of %1</source>
        <translation>Recusar o pedido: %1</translation>
    </message>
    <message>
        <source>Withdraw a decision (%1)</source>
        <translation>Retirar uma decisão (%1)</translation>
    </message>
    <message>
        <source>Complete, but not accepted: %1.</source>
        <translation>Completa, mas não aceita: %1.</translation>
    </message>
    <message>
        <source>no claim has been accepted, so there is nothing to announce</source>
        <translation>nenhum pedido foi aceito, então não há nada para anunciar</translation>
    </message>
    <message>
        <source>first finish checking the claim</source>
        <translation>termine antes de conferir o pedido</translation>
    </message>
    <message>
        <source>Announce the win of %1 in game %2</source>
        <translation>Anunciar a vitória de %1 na rodada %2</translation>
    </message>
    <message>
        <source>Draw “%1” among %2 winners: %3</source>
        <translation>Sortear “%1” entre %2 vencedores: %3</translation>
    </message>
    <message>
        <source>only a bingo night has that</source>
        <translation>isso só existe em uma noite de bingo</translation>
    </message>
    <message>
        <source>Leave game %1 with no winner?</source>
        <translation>Deixar a rodada %1 sem vencedor?</translation>
    </message>
    <message>
        <source>No claim has been accepted for “%1”.</source>
        <translation>Nenhum pedido foi aceito para “%1”.</translation>
    </message>
    <message>
        <source>Reopen game %1 before the room?</source>
        <translation>Reabrir a rodada %1 diante do salão?</translation>
    </message>
    <message>
        <source>It is finished. The room will see it again, and calls and claims will go to it.</source>
        <translation>Ela terminou. O salão voltará a vê-la, e as bolas e pedidos irão para ela.</translation>
    </message>
    <message>
        <source>Reopen it</source>
        <translation>Reabrir</translation>
    </message>
    <message>
        <source>Finish game %1</source>
        <translation>Encerrar a rodada %1</translation>
    </message>
    <message>
        <source>Make game %1 live</source>
        <translation>Pôr a rodada %1 ao vivo</translation>
    </message>
    <message>
        <source>the night is over</source>
        <translation>a noite terminou</translation>
    </message>
    <message>
        <source>the balls are checked before the first game</source>
        <translation>as bolas são conferidas antes da primeira rodada</translation>
    </message>
    <message>
        <source>no question is open</source>
        <translation>nenhuma pergunta está aberta</translation>
    </message>
    <message>
        <source>that is no answer to this question</source>
        <translation>essa não é uma resposta para esta pergunta</translation>
    </message>
    <message>
        <source>first answer the question</source>
        <translation>responda antes à pergunta</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Looking</source>
        <translation>Olhando</translation>
    </message>
    <message>
        <source>Looking at game %1</source>
        <translation>Vendo a rodada %1</translation>
    </message>
    <message>
        <source>Game %1 was the last to be played.</source>
        <translation>A %1 foi a última rodada jogada.</translation>
    </message>
    <message>
        <source>Calls go to game %1, which is live.</source>
        <translation>As bolas vão para a rodada %1, ao vivo.</translation>
    </message>
    <message>
        <source>Make live</source>
        <translation>Passar a esta</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Next: %1 · %2</source>
        <translation>A seguir: %1 · %2</translation>
    </message>
    <message>
        <source>End the night</source>
        <translation>Encerrar a noite</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervalo</translation>
    </message>
    <message>
        <source>Next stage</source>
        <translation>Próxima etapa</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Próxima rodada</translation>
    </message>
    <message>
        <source>It was the last game.</source>
        <translation>Era a última rodada.</translation>
    </message>
    <message>
        <source>Next: %1. Marks stay, and winning cards play on.</source>
        <translation>A seguir: %1. As marcas ficam, e quem ganhou continua.</translation>
    </message>
    <message>
        <source>Next: %1 · %2. All cards start clean.</source>
        <translation>A seguir: %1 · %2. Todas recomeçam do zero.</translation>
    </message>
    <message>
        <source>Checking the balls</source>
        <translation>Conferindo as bolas</translation>
    </message>
    <message>
        <source>%1 of %2 found</source>
        <translation>%1 de %2 encontradas</translation>
    </message>
    <message>
        <source>All %1 balls are there</source>
        <translation>As %1 bolas estão aí</translation>
    </message>
    <message>
        <source>Not found yet: %1</source>
        <translation>Ainda faltam: %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Boas-vindas</translation>
    </message>
    <message>
        <source>The room does not see the game yet</source>
        <translation>O salão ainda não vê a rodada</translation>
    </message>
    <message>
        <source>Check the balls</source>
        <translation>Conferir as bolas</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Calling</source>
        <translation>Cantando</translation>
    </message>
    <message>
        <source>Type a word, then Enter.</source>
        <translation>Digite uma palavra e tecle Enter.</translation>
    </message>
    <message>
        <source>Type a ball, then Enter.</source>
        <translation>Digite uma bola e tecle Enter.</translation>
    </message>
    <message>
        <source>Game %1 has been won</source>
        <translation>A rodada %1 já foi ganha</translation>
    </message>
    <message>
        <source>Game %1 is finished</source>
        <translation>A rodada %1 terminou</translation>
    </message>
    <message>
        <source>The next call shows the answer too.</source>
        <translation>A próxima bola também mostra a resposta.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Mostrar a resposta</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Sortear</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganha</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Vitória: %1</translation>
    </message>
    <message>
        <source>The room sees the winners.</source>
        <translation>O salão vê os vencedores.</translation>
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
        <translation>Sorteie “%1”, ou siga sem sorteio.</translation>
    </message>
    <message>
        <source>The room sees the countdown</source>
        <translation>O salão vê a contagem regressiva</translation>
    </message>
    <message>
        <source>Goodbye</source>
        <translation>Despedida</translation>
    </message>
    <message>
        <source>The night is over</source>
        <translation>A noite terminou</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Voltar à rodada</translation>
    </message>
    <message>
        <source>The room sees the rejected claim</source>
        <translation>O salão vê o pedido recusado</translation>
    </message>
    <message>
        <source>All prizes are open</source>
        <translation>Todos os prêmios estão em jogo</translation>
    </message>
    <message>
        <source>That is not a win. Keep your marks.</source>
        <translation>Não é bingo. Mantenham as marcas.</translation>
    </message>
    <message>
        <source>%1 wins with %2</source>
        <translation>%1 ganha com %2</translation>
    </message>
    <message>
        <source>%1 leads with %2</source>
        <translation>%1 lidera com %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point</source>
        <comment>%Ln points</comment>
        <translation>
            <numerusform>%Ln ponto</numerusform>
            <numerusform>%Ln pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1.
A tie goes to the player who joined first.</source>
        <translation>%1.
No empate, ganha quem entrou primeiro.</translation>
    </message>
    <message>
        <source>Not yet
It needs %1</source>
        <translation>Ainda não
Falta %1</translation>
    </message>
    <message>
        <source>Too late</source>
        <translation>Tarde demais</translation>
    </message>
    <message>
        <source>Not in this game</source>
        <translation>Não está nesta rodada</translation>
    </message>
    <message>
        <source>Correction</source>
        <translation>Correção</translation>
    </message>
    <message>
        <source>A claim is being checked</source>
        <translation>Estamos conferindo uma cartela</translation>
    </message>
    <message>
        <source>Keep your marks</source>
        <translation>Mantenham as marcas</translation>
    </message>
    <message>
        <source>Now playing for: %1</source>
        <translation>Agora vale: %1</translation>
    </message>
    <message>
        <source>Wild numbers</source>
        <translation>Curingas</translation>
    </message>
    <message>
        <source>Thank you for playing</source>
        <translation>Obrigado por jogar</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Conferindo…</translation>
    </message>
    <message>
        <source>We begin with: %1</source>
        <translation>Começamos com: %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>A seguir: %1</translation>
    </message>
    <message>
        <source>%1, with the snowball</source>
        <translation>%1, com o acumulado</translation>
    </message>
    <message>
        <source>%1, with the bonus</source>
        <translation>%1, com o bônus</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>%1 para cada</translation>
    </message>
    <message>
        <source>The draw goes to %1</source>
        <translation>O sorteio vai para: %1</translation>
    </message>
    <message>
        <source>%1, stage %2 of %3</source>
        <translation>%1, etapa %2 de %3</translation>
    </message>
    <message>
        <source>%1: this call is the last</source>
        <translation>%1: esta bola é a última</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln call left</source>
        <comment>%1: %Ln calls left</comment>
        <translation>
            <numerusform>%1: falta %Ln bola</numerusform>
            <numerusform>%1: faltam %Ln bolas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wild + %2</source>
        <translation>%1 curingas + %2</translation>
    </message>
    <message>
        <source>All numbers ending in %1</source>
        <translation>Todos os terminados em %1</translation>
    </message>
    <message>
        <source>All odd numbers</source>
        <translation>Todos os ímpares</translation>
    </message>
    <message>
        <source>All even numbers</source>
        <translation>Todos os pares</translation>
    </message>
    <message>
        <source>Please check your marks against the board</source>
        <translation>Confiram as marcas com o painel</translation>
    </message>
    <message>
        <source>%1 is taken back</source>
        <translation>%1 foi anulado</translation>
    </message>
    <message>
        <source>%1 are taken back</source>
        <translation>%1 foram anulados</translation>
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
        <translation>%1 devolve %2.</translation>
    </message>
    <message>
        <source>%1 gets %2.</source>
        <translation>%1 recebe %2.</translation>
    </message>
    <message>
        <source>Take the draw back?</source>
        <translation>Anular o sorteio?</translation>
    </message>
    <message>
        <source>The room has seen who won the draw. Another draw may give the prize to someone else.</source>
        <translation>O salão já viu quem ganhou o sorteio. Outro sorteio pode dar o prêmio a outra pessoa.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>If it is corrected: %1</source>
        <translation>Se for corrigido: %1</translation>
    </message>
    <message>
        <source>Correct it</source>
        <translation>Corrigir</translation>
    </message>
    <message>
        <source>Leave it as paid</source>
        <translation>Deixar como foi pago</translation>
    </message>
    <message>
        <source>No longer complete: %1. Does the win stand?</source>
        <translation>Não está mais completa: %1. A vitória continua valendo?</translation>
    </message>
    <message>
        <source>The room has been told of the win.</source>
        <translation>A vitória já foi anunciada ao salão.</translation>
    </message>
    <message>
        <source>If it is taken back: %1</source>
        <translation>Se for anulado: %1</translation>
    </message>
    <message>
        <source>It stands</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>“%1” has been won already. Is %2 a joint winner?</source>
        <translation>“%1” já foi ganho. %2 também ganha?</translation>
    </message>
    <message>
        <source>Joint winner</source>
        <translation>Também ganha</translation>
    </message>
    <message>
        <source>If it is shared afresh: %1</source>
        <translation>Se for dividido de novo: %1</translation>
    </message>
    <message>
        <source>Pay as well</source>
        <translation>Pagar também</translation>
    </message>
    <message>
        <source>Share afresh</source>
        <translation>Dividir de novo</translation>
    </message>
    <message>
        <source>“%1” is not a number. Type 7, 1 2 3 or 1-15.</source>
        <translation>“%1” não é um número. Digite 7, 1 2 3 ou 1-15.</translation>
    </message>
    <message>
        <source>“%1” is not one of this deck&apos;s words.</source>
        <translation>“%1” não é uma palavra deste lote.</translation>
    </message>
    <message>
        <source>“%1” is outside 1 to %2.</source>
        <translation>“%1” não está entre 1 e %2.</translation>
    </message>
    <message>
        <source>“%1” has the wrong letter: it is %2.</source>
        <translation>“%1” tem a letra errada: é %2.</translation>
    </message>
    <message>
        <source>“%1” runs backwards. Put the lower first.</source>
        <translation>“%1” está ao contrário. Ponha o menor primeiro.</translation>
    </message>
    <message>
        <source>%1 is typed twice.</source>
        <translation>%1 foi digitado duas vezes.</translation>
    </message>
    <message>
        <source>%1 was already called, on call %2.</source>
        <translation>%1 já saiu, na %2ª bola.</translation>
    </message>
    <message>
        <source>Type just one call.</source>
        <translation>Digite só uma bola.</translation>
    </message>
    <message>
        <source>%1 is not a count</source>
        <translation>%1 não é uma quantidade</translation>
    </message>
    <message>
        <source>this is for %1, but only %2 of the %3 are left; add more first</source>
        <translation>são %1, mas só restam %2 de %3; adicione mais antes</translation>
    </message>
    <message>
        <source>%1 is taken as a name, with a count of one; a count needs a comma before it</source>
        <translation>%1 é lido como nome, com quantidade um; uma quantidade precisa de uma vírgula antes</translation>
    </message>
    <message>
        <source>%1 is more than one costs, but the line has no count and gets one</source>
        <translation>%1 é mais do que custa uma unidade, mas a linha não tem quantidade e recebe uma</translation>
    </message>
    <message>
        <source>%1 has bought some already</source>
        <translation>%1 já comprou</translation>
    </message>
    <message>
        <source>that sale has been refunded; make a new sale instead</source>
        <translation>essa venda foi reembolsada; faça uma nova</translation>
    </message>
    <message>
        <source>%1 has been taken out by a check of the cards</source>
        <translation>%1 saiu em uma conferência das cartelas</translation>
    </message>
    <message>
        <source>%1 has been sold already, to a buyer who gave no name</source>
        <translation>já houve a venda de %1, para alguém que não deu o nome</translation>
    </message>
    <message>
        <source>%1 has been sold already, to %2</source>
        <translation>já houve a venda de %1, para %2</translation>
    </message>
    <message>
        <source>%1 is not part of this sale</source>
        <translation>%1 não faz parte desta venda</translation>
    </message>
    <message>
        <source>book %1</source>
        <translation>bloco %1</translation>
    </message>
    <message>
        <source>books %1</source>
        <translation>blocos %1</translation>
    </message>
    <message>
        <source>card %1</source>
        <translation>cartela %1</translation>
    </message>
    <message>
        <source>cards %1</source>
        <translation>cartelas %1</translation>
    </message>
    <message>
        <source>there is nothing to undo</source>
        <translation>não há nada para desfazer</translation>
    </message>
    <message>
        <source>there is nothing to redo</source>
        <translation>não há nada para refazer</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Desfazer: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Refazer: %1</translation>
    </message>
    <message>
        <source>a sale needs books or cards</source>
        <translation>uma venda precisa de blocos ou cartelas</translation>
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
        <translation>Página %1 (laranja)</translation>
    </message>
    <message>
        <source>Page %1 (purple)</source>
        <translation>Página %1 (roxa)</translation>
    </message>
    <message>
        <source>Page %1 (red)</source>
        <translation>Página %1 (vermelha)</translation>
    </message>
    <message>
        <source>Page %1 (teal)</source>
        <translation>Página %1 (turquesa)</translation>
    </message>
    <message>
        <source>Page %1 (brown)</source>
        <translation>Página %1 (marrom)</translation>
    </message>
    <message>
        <source>Page %1 (pink)</source>
        <translation>Página %1 (rosa)</translation>
    </message>
    <message>
        <source>Page %1 (gold)</source>
        <translation>Página %1 (dourada)</translation>
    </message>
    <message>
        <source>Page %1 (grey)</source>
        <translation>Página %1 (cinza)</translation>
    </message>
    <message>
        <source>Cards %1</source>
        <translation>Cartelas %1</translation>
    </message>
    <message>
        <source>%1: accepted on call %2</source>
        <translation>%1: aceito na %2ª bola</translation>
    </message>
    <message>
        <source>%1: rejected on call %2</source>
        <translation>%1: recusado na %2ª bola</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>mais %1</translation>
    </message>
    <message>
        <source>Cards paid for in cash</source>
        <translation>Cartelas pagas em dinheiro</translation>
    </message>
    <message>
        <source>Cards paid for by card</source>
        <translation>Cartelas pagas com cartão</translation>
    </message>
    <message>
        <source>Cards paid for in other ways</source>
        <translation>Cartelas pagas de outra forma</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartelas</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Deixar a rodada</translation>
    </message>
    <message>
        <source>It is called once you have said.</source>
        <translation>Será cantada depois da sua resposta.</translation>
    </message>
    <message>
        <source>first accept or reject this claim</source>
        <translation>aceite ou recuse antes este pedido</translation>
    </message>
    <message>
        <source>Type or click each ball as you put it in. A second click unticks it.</source>
        <translation>Digite ou clique em cada bola ao colocá-la. Outro clique a desmarca.</translation>
    </message>
    <message>
        <source>Enter draws the next call.</source>
        <translation>Enter sorteia a próxima.</translation>
    </message>
    <message>
        <source>Count the money</source>
        <translation>Contar o dinheiro</translation>
    </message>
    <message>
        <source>The next call takes it away.</source>
        <translation>Ele some com a próxima bola.</translation>
    </message>
    <message>
        <source>Next time</source>
        <translation>Da próxima vez</translation>
    </message>
    <message>
        <source>%1 gets %2 more.</source>
        <translation>%1 recebe mais %2.</translation>
    </message>
    <message>
        <source>Take back what was given to %1?</source>
        <translation>Anular o que %1 recebeu?</translation>
    </message>
    <message>
        <source>Left standing</source>
        <translation>Mantido</translation>
    </message>
    <message>
        <source>Its prize has been given out already.</source>
        <translation>Esse prêmio já foi entregue.</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Deixar</translation>
    </message>
    <message>
        <source>a share of %1</source>
        <translation>uma parte de %1</translation>
    </message>
    <message>
        <source>Withdrawn: %1.</source>
        <translation>Retirado: %1.</translation>
    </message>
    <message>
        <source>first announce the winners, or choose Another claim</source>
        <translation>anuncie antes os vencedores, ou escolha Outro pedido</translation>
    </message>
    <message>
        <source>That changes what a winner is due. Correct the payout?</source>
        <translation>Isso muda o que cabe a um vencedor. Corrigir o pagamento?</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Quantidade</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Pago</translation>
    </message>
    <message>
        <source>Paid by</source>
        <translation>Pagamento</translation>
    </message>
    <message>
        <source>found the same label as on page %1, expected each card to have its own</source>
        <translation>foi encontrada a mesma identificação da página %1; cada cartela deve ter a sua</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1, ou %2</translation>
    </message>
    <message>
        <source>two readings fit</source>
        <translation>duas leituras são possíveis</translation>
    </message>
    <message>
        <source>the sheet has hidden rows or columns that change what is read</source>
        <translation>a planilha tem linhas ou colunas ocultas que mudam o que é lido</translation>
    </message>
    <message>
        <source>leave out what is hidden</source>
        <translation>deixar de fora o que está oculto</translation>
    </message>
    <message>
        <source>take it too</source>
        <translation>incluí-lo também</translation>
    </message>
    <message>
        <source>found %1, expected cells such as B3:F7, a box on a page such as 1:72,90,300,320, or a node such as /cards/0</source>
        <translation>foi encontrado %1; esperavam-se células como B3:F7, uma caixa numa página como 1:72,90,300,320 ou um nó como /cards/0</translation>
    </message>
    <message>
        <source>found %1, expected lines such as 2- or 3-20,25</source>
        <translation>foi encontrado %1; esperavam-se linhas como 2- ou 3-20,25</translation>
    </message>
    <message>
        <source>its numbers only count up, as on a caller&apos;s board</source>
        <translation>seus números apenas seguem em ordem, como no painel de quem canta</translation>
    </message>
    <message>
        <source>the first column only numbers the rows</source>
        <translation>a primeira coluna apenas numera as linhas</translation>
    </message>
    <message>
        <source>the calls stand beside their numbers</source>
        <translation>as bolas estão ao lado do seu número de ordem</translation>
    </message>
    <message>
        <source>the sheet has row numbers, but no calls beside them</source>
        <translation>a planilha tem números de linha, mas nenhuma bola ao lado</translation>
    </message>
    <message>
        <source>each whole line is one item</source>
        <translation>cada linha inteira é um item</translation>
    </message>
    <message>
        <source>%1 is the first of several items</source>
        <translation>%1 é o primeiro de vários itens</translation>
    </message>
    <message>
        <source>%1 is an item, and the rest its clue</source>
        <translation>%1 é um item, e o resto é a dica</translation>
    </message>
    <message>
        <source>%1 could be a heading</source>
        <translation>%1 pode ser um cabeçalho</translation>
    </message>
    <message>
        <source>the list starts with %1</source>
        <translation>a lista começa com %1</translation>
    </message>
    <message>
        <source>every line is an item</source>
        <translation>todas as linhas são itens</translation>
    </message>
    <message>
        <source>not every column can be an item or its clue</source>
        <translation>nem toda coluna pode ser um item ou sua dica</translation>
    </message>
    <message>
        <source>column %1 alone holds the items</source>
        <translation>só a coluna %1 tem os itens</translation>
    </message>
    <message>
        <source>columns %1 and %2 are an item and its clue</source>
        <translation>as colunas %1 e %2 são um item e sua dica</translation>
    </message>
    <message>
        <source>found %1 cells, expected %2; put a text that is not to be parted in quotation marks</source>
        <translation>foram encontradas %1 células e esperavam-se %2; ponha entre aspas o texto que não deve ser dividido</translation>
    </message>
    <message>
        <source>the box holds %1 of %2, and a card has 3×3, 4×4, 5×5 or 3×9</source>
        <translation>a caixa tem %1 de %2, e uma cartela tem 3×3, 4×4, 5×5 ou 3×9</translation>
    </message>
    <message>
        <source>found %1 of %2, and no kind of card has that</source>
        <translation>foram encontradas %1 de %2, e nenhum tipo de cartela é assim</translation>
    </message>
    <message>
        <source>found no cards of any kind (--card-at shows it one)</source>
        <translation>nenhum tipo de cartela foi encontrado (--card-at aponta uma)</translation>
    </message>
    <message>
        <source>the first card is at %1</source>
        <translation>a primeira cartela está em %1</translation>
    </message>
    <message>
        <source>that cell cannot be the card&apos;s label; choose one above, below or beside it</source>
        <translation>essa célula não pode ser a identificação da cartela; escolha uma acima, abaixo ou ao lado</translation>
    </message>
    <message>
        <source>these could be %1, but their numbers do not keep to their columns</source>
        <translation>poderiam ser %1, mas seus números não respeitam suas colunas</translation>
    </message>
    <message>
        <source>read them all the same</source>
        <translation>lê-las mesmo assim</translation>
    </message>
    <message>
        <source>the card that was named is not in this kind of file</source>
        <translation>a cartela indicada não existe neste tipo de arquivo</translation>
    </message>
    <message>
        <source>formulas draw these cards anew whenever the workbook is opened, so the printed ones may differ</source>
        <translation>fórmulas sorteiam estas cartelas sempre que a pasta de trabalho é aberta, então as impressas podem ser outras</translation>
    </message>
    <message>
        <source>take the cards that were saved</source>
        <translation>usar as cartelas salvas</translation>
    </message>
    <message>
        <source>this PDF is a scan whose text a program has recognised, so its digits may be wrong; compare every card with the paper</source>
        <translation>este PDF é uma digitalização cujo texto foi reconhecido por um programa, então os dígitos podem estar errados; compare cada cartela com o papel</translation>
    </message>
    <message>
        <source>page %1 has no text, and was passed over; it may be a scan</source>
        <translation>a página %1 não tem texto e foi ignorada; pode ser uma digitalização</translation>
    </message>
    <message>
        <source>that part of the JSON holds no card; choose one that has all the cells of one</source>
        <translation>essa parte do JSON não contém uma cartela; escolha uma que tenha todas as casas de uma</translation>
    </message>
    <message>
        <source>found a card that is written unlike the others</source>
        <translation>foi encontrada uma cartela escrita de forma diferente das outras</translation>
    </message>
    <message>
        <source>the start of the JSON has nothing at %1</source>
        <translation>o início do JSON não tem nada em %1</translation>
    </message>
    <message>
        <source>the PDF has no page %1</source>
        <translation>o PDF não tem página %1</translation>
    </message>
    <message>
        <source>page %1 has no card like the one that was shown</source>
        <translation>a página %1 não tem nenhuma cartela como a indicada</translation>
    </message>
    <message>
        <source>the labels could as well belong to the cards on their other side (--label-at says which is the card&apos;s)</source>
        <translation>as identificações também poderiam ser das cartelas do outro lado (--label-at diz qual é a da cartela)</translation>
    </message>
    <message>
        <source>a quoted cell that starts here is longer than the limit of %1 lines or 64 KiB</source>
        <translation>uma célula entre aspas que começa aqui passa do limite de %1 linhas ou 64 KiB</translation>
    </message>
    <message>
        <source>the list is longer than the limit of 1 MiB</source>
        <translation>a lista passa do limite de 1 MiB</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 16 MiB for a list</source>
        <translation>o arquivo passa do limite de 16 MiB para uma lista</translation>
    </message>
    <message>
        <source>reading a PDF needs the program %1; install the package poppler-utils</source>
        <translation>para ler um PDF é preciso o programa %1; instale o pacote poppler-utils</translation>
    </message>
    <message>
        <source>the workbook could not be made: %1</source>
        <translation>não foi possível criar a pasta de trabalho: %1</translation>
    </message>
    <message>
        <source>the box does not hold one whole card; drag it round all the cells of one</source>
        <translation>a caixa não contém uma cartela inteira; arraste-a em volta de todas as casas de uma</translation>
    </message>
    <message>
        <source>more cells stand right beside the box; it may be too small</source>
        <translation>há mais casas logo ao lado da caixa; talvez ela seja pequena demais</translation>
    </message>
    <message>
        <source>the other cards have no label of their own there; choose the one of the card in the box</source>
        <translation>as outras cartelas não têm identificação própria ali; escolha a da cartela na caixa</translation>
    </message>
    <message>
        <source>the line could be several items</source>
        <translation>a linha poderia conter vários itens</translation>
    </message>
    <message>
        <source>each line could be an item and its clue</source>
        <translation>cada linha poderia ser um item e a sua dica</translation>
    </message>
    <message>
        <source>found a heading, but no cards below it</source>
        <translation>há um cabeçalho, mas nenhuma cartela abaixo</translation>
    </message>
    <message>
        <source>End the games</source>
        <translation>Encerrar os jogos</translation>
    </message>
    <message>
        <source>Show the earlier songs</source>
        <translation>Mostrar as anteriores</translation>
    </message>
    <message>
        <source>Next song</source>
        <translation>Próxima música</translation>
    </message>
    <message>
        <source>Show the song</source>
        <translation>Mostrar a música</translation>
    </message>
    <message>
        <source>The games are over</source>
        <translation>Os jogos terminaram</translation>
    </message>
    <message>
        <source>Song %1</source>
        <translation>Música %1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Rodada %1</translation>
    </message>
    <message>
        <source>Round %1 card</source>
        <translation>Cartela da rodada %1</translation>
    </message>
    <message>
        <source>A song</source>
        <translation>Uma música</translation>
    </message>
    <message>
        <source>the list has more than the limit of 5,000 rows</source>
        <translation>a lista passa do limite de 5.000 linhas</translation>
    </message>
    <message>
        <source>the list has more than the limit of 2,000 players</source>
        <translation>a lista passa do limite de 2.000 jogadores</translation>
    </message>
    <message>
        <source>the design of its cards is lost</source>
        <translation>o modelo das cartelas se perdeu</translation>
    </message>
    <message>
        <source>pictures are lost</source>
        <translation>há imagens perdidas</translation>
    </message>
    <message>
        <source>part of its list of words or players is lost</source>
        <translation>parte da lista de palavras ou de jogadores se perdeu</translation>
    </message>
    <message>
        <source>it no longer says which cards are printed</source>
        <translation>ele não diz mais quais cartelas estão impressas</translation>
    </message>
    <message>
        <source>row %1 has nothing to put on the card. Fill in its first column, or remove it</source>
        <translation>a linha %1 não tem nada para pôr na cartela. Preencha a primeira coluna ou remova-a</translation>
    </message>
    <message>
        <source>%1 are ticked, and a game takes up to 100. Untick some, or let Bingo Desk pick</source>
        <translation>há %1 marcadas, e um jogo aceita até 100. Desmarque algumas ou deixe o Bingo Desk escolher</translation>
    </message>
    <message>
        <source>add %1 more to the list for %2 cards, or choose the size %3</source>
        <translation>acrescente mais %1 à lista para cartelas %2, ou escolha o tamanho %3</translation>
    </message>
    <message>
        <source>add %1 more to the list for %2 cards</source>
        <translation>acrescente mais %1 à lista para cartelas %2</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>Imagem %1</translation>
    </message>
    <message>
        <source>these cards have no words</source>
        <translation>estas cartelas não têm palavras</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card has changed since it was printed</source>
        <comment>%Ln cards have changed since they were printed</comment>
        <translation>
            <numerusform>%Ln cartela mudou desde que foi impressa</numerusform>
            <numerusform>%Ln cartelas mudaram desde que foram impressas</numerusform>
        </translation>
    </message>
    <message>
        <source>Songs come in the playing order.</source>
        <translation>As músicas vêm na ordem prevista.</translation>
    </message>
    <message>
        <source>That song</source>
        <translation>Essa música</translation>
    </message>
    <message>
        <source>Claims would be checked wrongly. The Words page says what to print.</source>
        <translation>Os bingos seriam mal conferidos. A página Palavras diz o que imprimir.</translation>
    </message>
    <message>
        <source>Take your card for round %1</source>
        <translation>Peguem a cartela da rodada %1</translation>
    </message>
    <message>
        <source>That is the start of more than one. Type more of it.</source>
        <translation>Mais de uma começa assim. Digite um pouco mais.</translation>
    </message>
    <message>
        <source>tick %1 more for %2 cards</source>
        <translation>marque mais %1 para cartelas %2</translation>
    </message>
    <message>
        <source>The clue is: %1</source>
        <translation>A dica é: %1</translation>
    </message>
    <message>
        <source>It has changed since it was printed. Compare it with the paper.</source>
        <translation>Ela mudou desde que foi impressa. Compare com o papel.</translation>
    </message>
    <message>
        <source>The playing order has changed since it was printed</source>
        <translation>A ordem das músicas mudou desde que foi impressa</translation>
    </message>
    <message>
        <source>Print it again on the Words page, or you would play other songs than are marked.</source>
        <translation>Imprima-a de novo na página Palavras, ou você tocará músicas diferentes das marcadas.</translation>
    </message>
    <message>
        <source>Put it on. The room sees its name only when you show it.</source>
        <translation>Toque-a. A sala só vê o título quando você o mostrar.</translation>
    </message>
    <message>
        <source>Next: %1 · %2. Everyone takes their next card.</source>
        <translation>A seguir: %1 · %2. Cada um pega a próxima cartela.</translation>
    </message>
    <message>
        <source>A phone&apos;s claim has not been checked. Check it first?</source>
        <translation>O pedido de um celular não foi conferido. Conferir antes?</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Conferir</translation>
    </message>
    <message>
        <source>that phone has no claim waiting</source>
        <translation>esse celular não tem pedido à espera</translation>
    </message>
    <message>
        <source>Bingo! from a phone: %1</source>
        <translation>Bingo! de um celular: %1</translation>
    </message>
    <message>
        <source>%1 is set aside for phones</source>
        <translation>%1 está reservada para os celulares</translation>
    </message>
    <message>
        <source>a card that is set aside for phones cannot leave the deck</source>
        <translation>uma cartela reservada para os celulares não pode sair do lote</translation>
    </message>
    <message>
        <source>Joined by phone: %1</source>
        <translation>Entrada pelo celular: %1</translation>
    </message>
    <message>
        <source>no phone has that link</source>
        <translation>nenhum celular tem esse link</translation>
    </message>
    <message>
        <source>Let the phone of %1 play again</source>
        <translation>Deixar o celular de %1 jogar de novo</translation>
    </message>
    <message>
        <source>Mute the phone of %1</source>
        <translation>Silenciar o celular de %1</translation>
    </message>
    <message>
        <source>Remove the phone of %1</source>
        <translation>Remover o celular de %1</translation>
    </message>
    <message>
        <source>that step changes the cards, and %1 has joined by phone since</source>
        <translation>esse passo muda as cartelas, e desde então %1 entrou pelo celular</translation>
    </message>
    <message>
        <source>in this night a phone opens the cards that were sold, by their code</source>
        <translation>nesta noite um celular abre as cartelas vendidas pelo código delas</translation>
    </message>
    <message>
        <source>no more than 2,000 players can join by phone</source>
        <translation>no máximo 2.000 jogadores podem entrar pelo celular</translation>
    </message>
    <message>
        <source>the last game has begun; add a game to the programme first</source>
        <translation>o último jogo começou; acrescente antes um jogo ao programa</translation>
    </message>
    <message>
        <source>it no longer says which cards are set aside for phones</source>
        <translation>não diz mais quais cartelas estão reservadas para os celulares</translation>
    </message>
    <message>
        <source>the links or codes of phones may be lost</source>
        <translation>os links ou códigos dos celulares podem ter se perdido</translation>
    </message>
    <message>
        <source>“%1” is not one address of this computer, such as 192.168.1.20</source>
        <translation>“%1” não é um endereço deste computador, como 192.168.1.20</translation>
    </message>
    <message>
        <source>port %1 is taken by another program, or not allowed</source>
        <translation>a porta %1 está em uso por outro programa, ou não é permitida</translation>
    </message>
    <message>
        <source>nothing can be served at %1: %2</source>
        <translation>nada pode ser servido em %1: %2</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translation>Seguir sem ele</translation>
    </message>
    <message>
        <source>a name has up to 30 letters, and is not just a number</source>
        <translation>um nome tem até 30 letras, e não é só um número</translation>
    </message>
    <message>
        <source>another player has that name</source>
        <translation>outro jogador tem esse nome</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European</source>
        <translation>Europeu ocidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Centro-europeu</translation>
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
        <translation>Grego</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebraico</translation>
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
        <translation>Tailandês</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonês</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Chinês simplificado</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Chinês tradicional</translation>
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
        <translation>%1 sempre pontuam igual</translation>
    </message>
    <message numerus="yes">
        <source>%1 always win together, on these %Ln word(s)</source>
        <translation>
            <numerusform>%1 sempre ganham juntas, com %Ln palavra</numerusform>
            <numerusform>%1 sempre ganham juntas, com estas %Ln palavras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 always win together, on these %Ln number(s)</source>
        <translation>
            <numerusform>%1 sempre ganham juntas, com %Ln número</numerusform>
            <numerusform>%1 sempre ganham juntas, com estes %Ln números</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tie if these come first</source>
        <translation>%1 empatam se estes saírem primeiro</translation>
    </message>
    <message>
        <source>%1 are not equivalent</source>
        <translation>%1 não são equivalentes</translation>
    </message>
    <message>
        <source>Shape %1 of %2</source>
        <translation>Forma %1 de %2</translation>
    </message>
    <message>
        <source>%1 holds both</source>
        <translation>%1 tem as duas</translation>
    </message>
    <message>
        <source>%1 holds %2 of them</source>
        <translation>%1 tem %2 delas</translation>
    </message>
    <message>
        <source>If only these are called: %1, then %2 wins and %3 does not.</source>
        <translation>Se só saírem estes: %1, ganha %2 e não %3.</translation>
    </message>
    <message>
        <source>If only these are called: %1, then %2 has %3 and %4 has %5.</source>
        <translation>Se só saírem estes: %1, %2 tem %3 e %4 tem %5.</translation>
    </message>
    <message>
        <source>%1 has been taken out of play</source>
        <translation>%1 foi tirada de jogo</translation>
    </message>
    <message>
        <source>%1 is in no group</source>
        <translation>%1 não está em nenhum grupo</translation>
    </message>
    <message>
        <source>The solid numbers count on only one of the two cards.</source>
        <translation>Os números em cor forte só contam numa das duas cartelas.</translation>
    </message>
    <message>
        <source>It is like no card that stays.</source>
        <translation>Ela não é igual a nenhuma cartela que fica.</translation>
    </message>
</context>
<context>
    <name>FindingWords</name>
    <message>
        <source>No cards to check yet</source>
        <translation>Ainda não há cartelas para conferir</translation>
    </message>
    <message>
        <source>Open a file of cards, or type them in with Add card.</source>
        <translation>Abra um arquivo de cartelas, ou digite-as com Nova cartela.</translation>
    </message>
    <message>
        <source>No pattern is ticked</source>
        <translation>Nenhum padrão está marcado</translation>
    </message>
    <message>
        <source>Tick one at the right to check the cards under it.</source>
        <translation>Marque um à direita para conferir as cartelas com ele.</translation>
    </message>
    <message>
        <source>Under the %1 ticked patterns</source>
        <translation>Nos %1 padrões marcados</translation>
    </message>
    <message>
        <source>%1 paid twice for one chance</source>
        <translation>%1 pagou duas vezes por uma só chance</translation>
    </message>
    <message>
        <source>%1 holders paid twice for one chance</source>
        <translation>%1 portadores pagaram duas vezes por uma só chance</translation>
    </message>
    <message>
        <source>some others can tie</source>
        <translation>outras podem empatar</translation>
    </message>
    <message>
        <source>shapes compared among the first %1</source>
        <translation>formas comparadas entre as primeiras %1</translation>
    </message>
    <message>
        <source>One card has nothing to be equivalent to</source>
        <translation>Uma só cartela não tem a que equivaler</translation>
    </message>
    <message>
        <source>No two of the %1 cards are equivalent</source>
        <translation>Nenhuma das %1 cartelas equivale a outra</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of %1 cards are equivalent to an earlier card</source>
        <translation>
            <numerusform>%Ln de %1 cartelas equivale a uma anterior</numerusform>
            <numerusform>%Ln de %1 cartelas equivalem a uma anterior</numerusform>
        </translation>
    </message>
    <message>
        <source>Each player&apos;s scoring rule</source>
        <translation>A regra de cada jogador</translation>
    </message>
    <message>
        <source>some can tie, but do not always</source>
        <translation>algumas podem empatar, mas nem sempre</translation>
    </message>
    <message>
        <source>Only ties</source>
        <translation>Só empates</translation>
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
        <translation>Ainda não há jogadores</translation>
    </message>
    <message>
        <source>Add a player, then call numbers.</source>
        <translation>Adicione um jogador e cante os números.</translation>
    </message>
    <message>
        <source>No calls yet</source>
        <translation>Nada cantado</translation>
    </message>
    <message>
        <source>Type numbers, click them, or press Draw.</source>
        <translation>Digite números, clique neles ou pressione Sortear.</translation>
    </message>
    <message>
        <source>No points yet</source>
        <translation>Ainda sem pontos</translation>
    </message>
    <message>
        <source>No card has a complete line after %1.</source>
        <translation>Nenhuma cartela tem linha após %1.</translation>
    </message>
    <message>
        <source>Nobody scored, so the player who joined first wins</source>
        <translation>Ninguém pontuou, então ganha quem entrou primeiro</translation>
    </message>
    <message>
        <source>tied with %1, who joined later</source>
        <translation>empata com %1, que entrou depois</translation>
    </message>
    <message>
        <source>%1 ahead of %2</source>
        <translation>%1 à frente de %2</translation>
    </message>
    <message>
        <source>the next best</source>
        <translation>o segundo colocado</translation>
    </message>
    <message>
        <source>%1 wins with %2</source>
        <translation>%1 ganha com %2</translation>
    </message>
    <message>
        <source>%1 leads with %2</source>
        <translation>%1 lidera com %2</translation>
    </message>
    <message>
        <source>%1 behind %2</source>
        <translation>%1 atrás de %2</translation>
    </message>
    <message>
        <source>Tied, but %1 joined first</source>
        <translation>Empate, mas %1 entrou primeiro</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <translation>%1 tem %2</translation>
    </message>
    <message>
        <source>Held by %1</source>
        <translation>Portador: %1</translation>
    </message>
    <message>
        <source>Claim rejected</source>
        <translation>Pedido recusado</translation>
    </message>
    <message>
        <source>%1 is complete on call %2</source>
        <translation>%1 completa na %2ª bola</translation>
    </message>
    <message>
        <source>%1 is %2 away</source>
        <translation>%1 está por %2</translation>
    </message>
    <message>
        <source>Prize: %1</source>
        <translation>Prêmio: %1</translation>
    </message>
    <message>
        <source>Rejected: %1</source>
        <translation>Recusado: %1</translation>
    </message>
    <message>
        <source>No winner after %1</source>
        <translation>Sem vencedor após %1</translation>
    </message>
    <message>
        <source>Claims accepted</source>
        <translation>Pedidos aceitos</translation>
    </message>
    <message>
        <source>Claim accepted</source>
        <translation>Pedido aceito</translation>
    </message>
    <message>
        <source>No claim accepted yet</source>
        <translation>Nenhum pedido aceito ainda</translation>
    </message>
    <message>
        <source>%1 rule</source>
        <translation>Regra %1</translation>
    </message>
    <message>
        <source>%1 win on call %2</source>
        <translation>%1 ganham na %2ª bola</translation>
    </message>
    <message>
        <source>%1 wins on call %2</source>
        <translation>%1 ganha na %2ª bola</translation>
    </message>
    <message>
        <source>No longer complete: %1</source>
        <translation>Não está mais completa: %1</translation>
    </message>
    <message>
        <source>Also complete: %1</source>
        <translation>Também completa: %1</translation>
    </message>
</context>
<context>
    <name>Guard</name>
    <message>
        <source>To leave that game alone, cancel and choose other games for the change to apply to.</source>
        <translation>Para não mexer nessa rodada, cancele e escolha outras para a alteração.</translation>
    </message>
    <message>
        <source>Undo “%1”?</source>
        <translation>Desfazer “%1”?</translation>
    </message>
    <message>
        <source>&amp;Undo It</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>Redo “%1”?</source>
        <translation>Refazer “%1”?</translation>
    </message>
    <message>
        <source>&amp;Redo It</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1?</translation>
    </message>
    <message>
        <source>&amp;Delete the Game</source>
        <translation>&amp;Excluir a rodada</translation>
    </message>
    <message>
        <source>&amp;Take Out of Play</source>
        <translation>&amp;Tirar de jogo</translation>
    </message>
    <message>
        <source>The stage “%1” is finished, and this would change it.</source>
        <translation>A etapa “%1” terminou, e isto a alteraria.</translation>
    </message>
    <message>
        <source>Game %1 is finished, and this would change it.</source>
        <translation>A rodada %1 terminou, e isto a alteraria.</translation>
    </message>
    <message>
        <source>Game %1 has been played. Its calls and its result would go with it.</source>
        <translation>A rodada %1 já foi jogada. As bolas e o resultado iriam com ela.</translation>
    </message>
    <message>
        <source>Game %1 is running, and %2 would leave it.</source>
        <translation>A rodada %1 está em andamento, e sairia dela: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Game %1 is running, and %Ln card(s) would leave it.</source>
        <translation>
            <numerusform>A rodada %1 está em andamento, e %Ln cartela sairia dela.</numerusform>
            <numerusform>A rodada %1 está em andamento, e %Ln cartelas sairiam dela.</numerusform>
        </translation>
    </message>
    <message>
        <source>Game %1 is running, and this would change who wins it.</source>
        <translation>A rodada %1 está em andamento, e isto mudaria quem a ganha.</translation>
    </message>
    <message>
        <source>The stage “%1” is finished, and this would reopen it.</source>
        <translation>A etapa “%1” terminou, e isto a reabriria.</translation>
    </message>
    <message>
        <source>Game %1 is finished, and this would reopen it.</source>
        <translation>A rodada %1 terminou, e isto a reabriria.</translation>
    </message>
    <message>
        <source>That step was made in game %1, which is not the game on show.</source>
        <translation>Esse passo foi dado na rodada %1, que não é a exibida.</translation>
    </message>
    <message>
        <source>Only the names of its holders would change.</source>
        <translation>Só mudariam os nomes dos portadores.</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Ninguém</translation>
    </message>
    <message>
        <source>Winner now: %1.</source>
        <translation>Vencedor agora: %1.</translation>
    </message>
    <message>
        <source>Winner after this: %1.</source>
        <translation>Vencedor depois: %1.</translation>
    </message>
    <message>
        <source>To leave them alone, cancel and choose other games for the change to apply to.</source>
        <translation>Para deixá-las como estão, cancele e escolha outras rodadas para a alteração.</translation>
    </message>
    <message numerus="yes">
        <source>In all, %Ln game(s) would change.</source>
        <translation>
            <numerusform>Ao todo, %Ln rodada mudaria.</numerusform>
            <numerusform>Ao todo, %Ln rodadas mudariam.</numerusform>
        </translation>
    </message>
    <message>
        <source>None would get another winner.</source>
        <translation>Nenhuma mudaria de vencedor.</translation>
    </message>
    <message>
        <source>The winner would change in game %1.</source>
        <translation>O vencedor mudaria na rodada %1.</translation>
    </message>
    <message>
        <source>The winner would change in games %1.</source>
        <translation>O vencedor mudaria nas rodadas %1.</translation>
    </message>
    <message>
        <source>&amp;Make the Change</source>
        <translation>&amp;Fazer a alteração</translation>
    </message>
    <message>
        <source>“%1” would be played before “%2”, but a card that wins it has won both.</source>
        <translation>“%1” seria jogado antes de “%2”, mas uma cartela que o ganha já ganhou os dois.</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Follow the calls on your phone</source>
        <translation>Acompanhe as bolas pelo celular</translation>
    </message>
    <message>
        <source>Play on your phone</source>
        <translation>Jogue pelo celular</translation>
    </message>
    <message>
        <source>Connect to this room&apos;s Wi-Fi.</source>
        <translation>Conecte-se ao Wi-Fi deste salão.</translation>
    </message>
    <message>
        <source>Connect to the Wi-Fi “%1”.</source>
        <translation>Conecte-se ao Wi-Fi “%1”.</translation>
    </message>
    <message>
        <source>Type your name.</source>
        <translation>Digite seu nome.</translation>
    </message>
    <message>
        <source>Type the phone code on your book or card.</source>
        <translation>Digite o código para celular do seu bloco ou cartela.</translation>
    </message>
    <message>
        <source>Scan the square, or type the address.</source>
        <translation>Escaneie o quadrado ou digite o endereço.</translation>
    </message>
</context>
<context>
    <name>MoneyWords</name>
    <message>
        <source>Cash</source>
        <translation>Dinheiro</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Cartão</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Outro</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 para %2</translation>
    </message>
    <message>
        <source>“%1” is not an amount. Write it like %2.</source>
        <translation>“%1” não é um valor. Escreva como %2.</translation>
    </message>
    <message>
        <source>“%1” is not a share of the takings. Write it like 20% or 1/3.</source>
        <translation>“%1” não é uma parte da arrecadação. Escreva como 20% ou 1/3.</translation>
    </message>
</context>
<context>
    <name>Notes</name>
    <message>
        <source>%1 Options can change that.</source>
        <translation>%1 Isso pode ser mudado em Opções.</translation>
    </message>
    <message>
        <source>Page %1: %2</source>
        <translation>Página %1: %2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Linha %1: %2</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Linha %1: %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1, sheet “%2”</source>
        <translation>%1, folha “%2”</translation>
    </message>
    <message>
        <source>Left out. %1</source>
        <translation>Deixada de fora. %1</translation>
    </message>
    <message>
        <source>Found %1</source>
        <translation>Encontrado: %1</translation>
    </message>
    <message>
        <source>numbered %1 to %2</source>
        <translation>numeradas de %1 a %2</translation>
    </message>
    <message>
        <source>named %1 to %2</source>
        <translation>com nomes de %1 a %2</translation>
    </message>
    <message>
        <source>with a number in the centre</source>
        <translation>com um número no centro</translation>
    </message>
    <message>
        <source>with a free centre</source>
        <translation>com centro livre</translation>
    </message>
    <message>
        <source>%1 of them with a free centre</source>
        <translation>%1 delas com centro livre</translation>
    </message>
    <message>
        <source>%1 You can point at a card and its label to change that.</source>
        <translation>%1 Você pode apontar uma cartela e sua identificação para mudar isso.</translation>
    </message>
    <message>
        <source>%1, hidden sheet “%2”</source>
        <translation>%1, planilha oculta “%2”</translation>
    </message>
    <message>
        <source>free</source>
        <translation>livre</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1 passa a ser %2</translation>
    </message>
    <message>
        <source>Card %1 is new.</source>
        <translation>A cartela %1 é nova.</translation>
    </message>
    <message>
        <source>Card %1: %2.</source>
        <translation>Cartela %1: %2.</translation>
    </message>
    <message>
        <source>Cards that will change: %1. New cards: %2.</source>
        <translation>Cartelas que vão mudar: %1. Cartelas novas: %2.</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>at %1 × %2 pixels it is too large to read; make a smaller copy</source>
        <translation>com %1 × %2 pixels é grande demais; faça uma cópia menor</translation>
    </message>
    <message>
        <source>it is damaged, or is not a PNG, JPEG, WebP, GIF or SVG picture</source>
        <translation>está danificada ou não é uma imagem PNG, JPEG, WebP, GIF ou SVG</translation>
    </message>
</context>
<context>
    <name>ProgrammeCheck</name>
    <message>
        <source>Every game checked</source>
        <translation>Todas as rodadas conferidas</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Rodada</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartelas</translation>
    </message>
    <message>
        <source>Equivalent</source>
        <translation>Equivalentes</translation>
    </message>
    <message>
        <source>Can win on the same numbers</source>
        <translation>Podem ganhar com os mesmos números</translation>
    </message>
    <message>
        <source>In no game can two cards win on the same numbers.</source>
        <translation>Em nenhuma rodada duas cartelas podem ganhar com os mesmos números.</translation>
    </message>
    <message>
        <source>In %1 of %2 games, some cards can win on the same numbers.</source>
        <translation>Em %1 de %2 rodadas, algumas cartelas podem ganhar com os mesmos números.</translation>
    </message>
    <message>
        <source>Each count is of the cards that repeat an earlier one. Double-click a game to see them.</source>
        <translation>Contam-se as cartelas que repetem uma anterior. Clique duas vezes numa rodada para vê-las.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>pelo menos %1</translation>
    </message>
    <message>
        <source>The games could not be checked</source>
        <translation>Não foi possível conferir as rodadas</translation>
    </message>
    <message>
        <source>Checking every game…</source>
        <translation>Conferindo todas as rodadas…</translation>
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
        <translation>Aguarde. O que você digitar agora não será recebido.</translation>
    </message>
</context>
<context>
    <name>QDialog</name>
    <message>
        <source>Add and ne&amp;xt</source>
        <translation>Adicionar e &amp;seguir</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>There are no backups yet</source>
        <translation>Ainda não há cópias de segurança</translation>
    </message>
    <message>
        <source>A file is backed up when it is opened, saved or closed, and after each game.</source>
        <translation>Uma cópia é feita ao abrir, salvar ou fechar um arquivo, e após cada rodada.</translation>
    </message>
    <message>
        <source>Opening the backup…</source>
        <translation>Abrindo a cópia…</translation>
    </message>
    <message>
        <source>%1 (restored)</source>
        <translation>%1 (restaurado)</translation>
    </message>
    <message>
        <source>Looking for what is whole…</source>
        <translation>Procurando o que está intacto…</translation>
    </message>
    <message>
        <source>“%1” is damaged</source>
        <translation>“%1” está danificado</translation>
    </message>
    <message>
        <source>Damage: %1.</source>
        <translation>Danos: %1.</translation>
    </message>
    <message>
        <source>&amp;Rescue the Rest</source>
        <translation>&amp;Resgatar o resto</translation>
    </message>
    <message>
        <source>The rest can be rescued as a new file.</source>
        <translation>O resto pode ser resgatado num arquivo novo.</translation>
    </message>
    <message>
        <source>Restore a &amp;Backup…</source>
        <translation>Restaurar uma &amp;cópia…</translation>
    </message>
    <message>
        <source>The damaged file itself is left as it is.</source>
        <translation>O arquivo danificado fica como está.</translation>
    </message>
    <message>
        <source>%1 (rescued)</source>
        <translation>%1 (resgatado)</translation>
    </message>
    <message>
        <source>&amp;Keep the File as It Is</source>
        <translation>&amp;Manter o arquivo como está</translation>
    </message>
    <message>
        <source>This file lacks some of your changes. Open it again to be offered the copy that has them.</source>
        <translation>Faltam algumas das suas alterações neste arquivo. Abra-o de novo para receber a oferta da cópia que as contém.</translation>
    </message>
    <message numerus="yes">
        <source>Bingo Desk has kept a copy with %Ln change(s) that the file lacks.</source>
        <translation>
            <numerusform>O Bingo Desk guardou uma cópia com %Ln alteração que falta no arquivo.</numerusform>
            <numerusform>O Bingo Desk guardou uma cópia com %Ln alterações que faltam no arquivo.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” lacks some of your changes</source>
        <translation>Faltam algumas das suas alterações em “%1”</translation>
    </message>
    <message>
        <source>&amp;Use the Copy</source>
        <translation>&amp;Usar a cópia</translation>
    </message>
    <message numerus="yes">
        <source>But the file has %Ln other change(s), which the copy lacks.</source>
        <translation>
            <numerusform>Mas o arquivo tem %Ln outra alteração, que falta na cópia.</numerusform>
            <numerusform>Mas o arquivo tem %Ln outras alterações, que faltam na cópia.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Discard the Copy…</source>
        <translation>&amp;Descartar a cópia…</translation>
    </message>
    <message>
        <source>If you use the copy, it takes the file&apos;s place, and the file is kept as a backup.</source>
        <translation>Se você usar a cópia, ela substitui o arquivo, que fica guardado como cópia de segurança.</translation>
    </message>
</context>
<context>
    <name>RoomPainter</name>
    <message>
        <source>Welcome to</source>
        <translation>Boas-vindas</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Boas-vindas</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervalo</translation>
    </message>
    <message>
        <source>Please take your seats</source>
        <translation>Tomem seus lugares, por favor</translation>
    </message>
    <message>
        <source>Thank you for playing</source>
        <translation>Obrigado por jogar</translation>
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
        <translation>O Windows não passou as páginas à impressora</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>winner</source>
        <translation>vencedora</translation>
    </message>
    <message>
        <source>%1 called</source>
        <translation>%1 marcado</translation>
    </message>
    <message>
        <source>free</source>
        <translation>livre</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>manter</translation>
    </message>
    <message>
        <source>no line yet</source>
        <translation>ainda sem linha</translation>
    </message>
    <message>
        <source>Complete on call %1</source>
        <translation>Ganha na %1ª bola</translation>
    </message>
    <message>
        <source>%1 away</source>
        <translation>por %1</translation>
    </message>
    <message>
        <source>%1 away · needs %2</source>
        <translation>por %1 · falta %2</translation>
    </message>
    <message>
        <source> or </source>
        <translation> ou </translation>
    </message>
    <message>
        <source>Card %1</source>
        <translation>Cartela %1</translation>
    </message>
    <message>
        <source>Cards %1</source>
        <translation>Cartelas %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>%Ln cartela</numerusform>
            <numerusform>%Ln cartelas</numerusform>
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
            <numerusform>%Ln ponto</numerusform>
            <numerusform>%Ln pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>No groups</source>
        <translation>Sem grupos</translation>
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
        <translation>Quadrado</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonal</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln linha</numerusform>
            <numerusform>%Ln linhas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln diagonal(s)</source>
        <translation>
            <numerusform>%Ln diagonal</numerusform>
            <numerusform>%Ln diagonais</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln square(s)</source>
        <translation>
            <numerusform>%Ln quadrado</numerusform>
            <numerusform>%Ln quadrados</numerusform>
        </translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Rodada %1</translation>
    </message>
    <message>
        <source>A new game %1</source>
        <translation>Uma nova rodada %1</translation>
    </message>
    <message>
        <source>Games %1</source>
        <translation>Rodadas %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>card %1</source>
        <translation>cartela %1</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>mais %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nenhum</translation>
    </message>
    <message>
        <source>&amp;Scored game</source>
        <translation>&amp;Jogo por pontos</translation>
    </message>
    <message>
        <source>Each player has a card of 1 to 25. Lines and squares earn points, and the highest score wins.</source>
        <translation>Cada jogador tem uma cartela de 1 a 25. Linhas e quadrados dão pontos, e ganha quem fizer mais.</translation>
    </message>
    <message>
        <source>Bingo &amp;night</source>
        <translation>&amp;Noite de bingo</translation>
    </message>
    <message>
        <source>Call 75-, 90-, 80- or 30-ball games or tambola, with claims checked and a board for the projector.</source>
        <translation>Cante bingo de 75, 90, 80 ou 30 bolas ou tambola, com conferência e painel para o projetor.</translation>
    </message>
    <message>
        <source>&amp;Check cards</source>
        <translation>&amp;Conferir cartelas</translation>
    </message>
    <message>
        <source>Find the cards that would always win together, and the fewest to take out of the box.</source>
        <translation>Encontre as cartelas que sempre ganhariam juntas, e o mínimo a tirar da caixa.</translation>
    </message>
    <message>
        <source>your patterns in %1 cannot be read, at line %2: %3</source>
        <translation>os seus padrões em %1 não podem ser lidos, na linha %2: %3</translation>
    </message>
    <message>
        <source>BOOK</source>
        <translation>BLOCO</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Página %1</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Série %1</translation>
    </message>
    <message>
        <source>Caller&apos;s sheet</source>
        <translation>Folha do locutor</translation>
    </message>
    <message>
        <source>Call sheet</source>
        <translation>Folha de bolas</translation>
    </message>
    <message>
        <source>Calls in order</source>
        <translation>Bolas em ordem</translation>
    </message>
    <message>
        <source>Winners:</source>
        <translation>Vencedores:</translation>
    </message>
    <message>
        <source>Received by</source>
        <translation>Assinatura</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>The night&apos;s report</source>
        <translation>O relatório da noite</translation>
    </message>
    <message>
        <source>The results</source>
        <translation>Os resultados</translation>
    </message>
    <message>
        <source>The treasurer&apos;s report</source>
        <translation>O relatório da tesouraria</translation>
    </message>
    <message>
        <source>The count</source>
        <translation>A contagem</translation>
    </message>
    <message>
        <source>Cash counted: ______________     Difference: ______________</source>
        <translation>Dinheiro contado: ______________     Diferença: ______________</translation>
    </message>
    <message>
        <source>Counted by: ________________________     Treasurer: ________________________</source>
        <translation>Contado por: ______________________     Tesouraria: ______________________</translation>
    </message>
    <message>
        <source>Equivalent cards of every game</source>
        <translation>Cartelas equivalentes de cada rodada</translation>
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
        <translation>Abrir uma lista de palavras</translation>
    </message>
    <message>
        <source>“%1” is not a list of words</source>
        <translation>“%1” não é uma lista de palavras</translation>
    </message>
    <message>
        <source>No picture was added</source>
        <translation>Nenhuma imagem foi adicionada</translation>
    </message>
    <message>
        <source>Reading the pictures…</source>
        <translation>Lendo as imagens…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln picture(s) were left out</source>
        <translation>
            <numerusform>%Ln imagem ficou de fora</numerusform>
            <numerusform>%Ln imagens ficaram de fora</numerusform>
        </translation>
    </message>
    <message>
        <source>all</source>
        <translation>todas</translation>
    </message>
    <message>
        <source>the print service did not answer</source>
        <translation>o serviço de impressão não respondeu</translation>
    </message>
    <message>
        <source>Reading “%1”…</source>
        <translation>Lendo “%1”…</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>“%1”: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln arquivo</numerusform>
            <numerusform>%Ln arquivos</numerusform>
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
        <translation>Pasta de trabalho (*.xlsx)</translation>
    </message>
    <message>
        <source>Save for a spreadsheet</source>
        <translation>Salvar para uma planilha</translation>
    </message>
    <message>
        <source>Reading the calls…</source>
        <translation>Lendo as bolas…</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Bolas</translation>
    </message>
    <message>
        <source>Later calls</source>
        <translation>Bolas seguintes</translation>
    </message>
    <message>
        <source>Last calls</source>
        <translation>Últimas bolas</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Word or answer</source>
        <translation>Palavra ou resposta</translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln item</numerusform>
            <numerusform>%Ln itens</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Rodada %1</translation>
    </message>
    <message>
        <source>Bingo</source>
        <translation>Bingo</translation>
    </message>
    <message>
        <source>files are saved for up to 2,000 guests at a time; choose fewer cards</source>
        <translation>são salvos arquivos para até 2.000 convidados de cada vez; escolha menos cartelas</translation>
    </message>
    <message>
        <source>Book %1</source>
        <translation>Bloco %1</translation>
    </message>
    <message numerus="yes">
        <source>Save %Ln file(s), one for each player</source>
        <translation>
            <numerusform>Salvar %Ln arquivo para o jogador</numerusform>
            <numerusform>Salvar %Ln arquivos, um por jogador</numerusform>
        </translation>
    </message>
    <message>
        <source>Send each guest theirs. A web page opens in any browser, needs no internet, and is marked by tapping. A PDF is for printing at home, and a picture for a chat.</source>
        <translation>Envie a cada convidado o seu. Uma página da web abre em qualquer navegador, dispensa internet e se marca com um toque. Um PDF serve para imprimir em casa, e uma imagem, para uma conversa.</translation>
    </message>
    <message>
        <source>&amp;Web Pages</source>
        <translation>Páginas da &amp;web</translation>
    </message>
    <message>
        <source>&amp;PDFs</source>
        <translation>&amp;PDFs</translation>
    </message>
    <message>
        <source>P&amp;ictures</source>
        <translation>&amp;Imagens</translation>
    </message>
    <message>
        <source>Choose where the new folder goes</source>
        <translation>Escolha onde criar a nova pasta</translation>
    </message>
    <message>
        <source>No file was saved</source>
        <translation>Nenhum arquivo foi salvo</translation>
    </message>
    <message>
        <source>no folder can be made in “%1”</source>
        <translation>não é possível criar uma pasta em “%1”</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Salvando…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) saved</source>
        <translation>
            <numerusform>%Ln arquivo salvo</numerusform>
            <numerusform>%Ln arquivos salvos</numerusform>
        </translation>
    </message>
    <message>
        <source>They are in the folder %1</source>
        <translation>Estão na pasta %1</translation>
    </message>
    <message>
        <source>&amp;Word or picture bingo</source>
        <translation>Bingo de &amp;palavras</translation>
    </message>
    <message>
        <source>Make cards from your own words, sums, pictures or songs, for a class or a party.</source>
        <translation>Cartelas com suas palavras, contas, imagens ou músicas, para uma turma ou uma festa.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nome:</translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s) would be cut short, such as “%1”. Shorten them, or print fewer cards on a page.</source>
        <translation>
            <numerusform>%Ln texto ficaria cortado: “%1”. Encurte-o ou imprima menos cartelas por página.</numerusform>
            <numerusform>%Ln textos ficariam cortados, como “%1”. Encurte-os ou imprima menos cartelas por página.</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing order for round %1</source>
        <translation>Ordem das músicas da rodada %1</translation>
    </message>
    <message>
        <source>Sight words</source>
        <translation>Palavras frequentes</translation>
    </message>
    <message>
        <source>Adding and taking away</source>
        <translation>Somas e subtrações</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>Tabuada</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formas</translation>
    </message>
    <message>
        <source>Telling the time</source>
        <translation>Ler as horas</translation>
    </message>
    <message>
        <source>Roman numerals</source>
        <translation>Algarismos romanos</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Animais</translation>
    </message>
    <message>
        <source>Fruit and vegetables</source>
        <translation>Frutas e legumes</translation>
    </message>
    <message>
        <source>Capital cities</source>
        <translation>Capitais</translation>
    </message>
    <message>
        <source>Birthday party</source>
        <translation>Festa de aniversário</translation>
    </message>
    <message>
        <source>Baby shower</source>
        <translation>Chá de bebê</translation>
    </message>
    <message>
        <source>Classical music</source>
        <translation>Música clássica</translation>
    </message>
    <message>
        <source>found %1 pictures, expected from 1 to 500</source>
        <translation>foram encontradas %1 imagens; esperavam-se de 1 a 500</translation>
    </message>
    <message>
        <source>Picture file</source>
        <translation>Arquivo de imagem</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Marca</translation>
    </message>
    <message>
        <source>The pasted text could not be read</source>
        <translation>Não foi possível ler o texto colado</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texto colado</translation>
    </message>
    <message>
        <source>Save the list</source>
        <translation>Salvar a lista</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palavras</translation>
    </message>
    <message>
        <source>“%1” was not written</source>
        <translation>“%1” não foi gravado</translation>
    </message>
    <message>
        <source>Saved “%1”</source>
        <translation>“%1” foi salvo</translation>
    </message>
    <message>
        <source>%1: it is not in the list&apos;s folder.</source>
        <translation>%1: não está na pasta da lista.</translation>
    </message>
    <message>
        <source>Word bingo</source>
        <translation>Bingo de palavras</translation>
    </message>
    <message>
        <source>Tap a square to mark it. Keep this page open, or the marks are lost.</source>
        <translation>Toque numa casa para marcá-la. Deixe esta página aberta, ou as marcas se perdem.</translation>
    </message>
    <message>
        <source>Clear the marks</source>
        <translation>Apagar as marcas</translation>
    </message>
    <message>
        <source>This game already has calls</source>
        <translation>Esta rodada já tem bolas</translation>
    </message>
    <message>
        <source>Where should the calls in “%1” go?</source>
        <translation>Para onde vão as bolas de “%1”?</translation>
    </message>
    <message>
        <source>In a &amp;New Game</source>
        <translation>&amp;Para uma nova rodada</translation>
    </message>
    <message>
        <source>&amp;After These</source>
        <translation>&amp;Depois destas</translation>
    </message>
    <message>
        <source>&amp;Replace These</source>
        <translation>&amp;No lugar destas</translation>
    </message>
    <message>
        <source>Load calls from %1</source>
        <translation>Carregar bolas de %1</translation>
    </message>
    <message>
        <source>%1 had been called already, and was skipped.</source>
        <translation>%1 já tinha saído, e foi ignorado.</translation>
    </message>
    <message>
        <source>%1 had been called already, and were skipped.</source>
        <translation>%1 já tinham saído, e foram ignorados.</translation>
    </message>
    <message>
        <source>Import %1 from %2</source>
        <translation>Importar %1 de %2</translation>
    </message>
    <message>
        <source>These cards would be out of play, and could not win.</source>
        <translation>Estas cartelas ficariam fora de jogo e não poderiam ganhar.</translation>
    </message>
    <message>
        <source>Update %1 from %2</source>
        <translation>Atualizar %1 de %2</translation>
    </message>
    <message>
        <source>Importing the cards…</source>
        <translation>Importando as cartelas…</translation>
    </message>
    <message>
        <source>Phone code: %1</source>
        <translation>Código para celular: %1</translation>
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
        <translation>Não há memória suficiente.</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Nada foi exportado</translation>
    </message>
    <message>
        <source>“%1” was not written</source>
        <translation>“%1” não foi gravado</translation>
    </message>
    <message>
        <source>Exported “%1”</source>
        <translation>“%1” foi exportado</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Linha %1: %2</translation>
    </message>
</context>
<context>
    <name>bingo::ui::AdvanceDialog</name>
    <message>
        <source>Advance sales</source>
        <translation>Vendas antecipadas</translation>
    </message>
    <message>
        <source>Sales</source>
        <translation>Vendas</translation>
    </message>
    <message>
        <source>A line for each buyer, such as “Table 4, 2, card”</source>
        <translation>Uma linha por comprador, como “Mesa 4, 2, cartão”</translation>
    </message>
    <message>
        <source>The sales as read</source>
        <translation>As vendas lidas</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>&amp;Abrir um arquivo…</translation>
    </message>
    <message>
        <source>Where a line does not say, &amp;paid by</source>
        <translation>&amp;Se a linha não diz, pagamento</translation>
    </message>
    <message>
        <source>Your list</source>
        <translation>Sua lista</translation>
    </message>
    <message>
        <source>Open a list of sales</source>
        <translation>Abrir uma lista de vendas</translation>
    </message>
    <message>
        <source>“%1” was not read</source>
        <translation>“%1” não foi lido</translation>
    </message>
    <message>
        <source>&amp;Add sales</source>
        <translation>Adicionar &amp;vendas</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Add %Ln sale(s)</source>
        <translation>
            <numerusform>A&amp;dicionar %Ln venda</numerusform>
            <numerusform>A&amp;dicionar %Ln vendas</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Pago</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>In all: %1 for %2.</source>
        <translation>No total: %1 por %2.</translation>
    </message>
    <message>
        <source>In all: %1.</source>
        <translation>No total: %1.</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Quantidade</translation>
    </message>
    <message>
        <source>Paste, type or open a list. After the name may come how many, or their numbers such as 4-6, then what was paid and how. A name alone gets the next one.</source>
        <translation>Cole, digite ou abra uma lista. Depois do nome pode vir a quantidade, ou números como 4-6, e então o valor pago e a forma. Um nome sozinho recebe o próximo número.</translation>
    </message>
    <message>
        <source>&amp;Columns…</source>
        <translation>&amp;Colunas…</translation>
    </message>
    <message>
        <source>Say what each column is, and which lines to leave out</source>
        <translation>Diga o que é cada coluna e quais linhas ficam de fora</translation>
    </message>
    <message>
        <source>Columns and lines</source>
        <translation>Colunas e linhas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) of sales</source>
        <translation>
            <numerusform>%Ln linha de vendas</numerusform>
            <numerusform>%Ln linhas de vendas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::Announcer</name>
    <message>
        <source> times </source>
        <translation> vezes </translation>
    </message>
    <message>
        <source> divided by </source>
        <translation> dividido por </translation>
    </message>
    <message>
        <source>&amp;Speak the Calls</source>
        <translation>&amp;Falar as bolas</translation>
    </message>
    <message>
        <source>&amp;Voice…</source>
        <translation>&amp;Voz…</translation>
    </message>
    <message>
        <source>&amp;Nicknames…</source>
        <translation>Apeli&amp;dos…</translation>
    </message>
    <message>
        <source>The calls cannot be spoken</source>
        <translation>Não é possível falar as bolas</translation>
    </message>
    <message>
        <source>The voice is off. %1</source>
        <translation>A voz está desligada. %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::AwardFields</name>
    <message>
        <source>or share</source>
        <translation>ou parte</translation>
    </message>
    <message>
        <source>Thing</source>
        <translation>Brinde</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Share of the takings</source>
        <translation>Parte da arrecadação</translation>
    </message>
    <message>
        <source>A share of the takings, such as 20% or 1/3</source>
        <translation>Uma parte da arrecadação, como 20% ou 1/3</translation>
    </message>
</context>
<context>
    <name>bingo::ui::BackupDialog</name>
    <message>
        <source>Last step: %1.</source>
        <translation>Último passo: %1.</translation>
    </message>
    <message>
        <source>Cards: %1. Games: %2. Calls: %3.</source>
        <translation>Cartelas: %1. Rodadas: %2. Bolas: %3.</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar uma cópia</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Cópias de segurança</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>As it was on</source>
        <translation>Estado em</translation>
    </message>
    <message>
        <source>Begun on</source>
        <translation>Iniciado em</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Passos</translation>
    </message>
    <message>
        <source>From the folder</source>
        <translation>Da pasta</translation>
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
        <translation>Sem arquivo</translation>
    </message>
    <message>
        <source>A backup opens as a copy, which you can save where you like. No file is replaced.</source>
        <translation>Ela abre como uma cópia, que você pode salvar onde quiser. Nenhum arquivo é substituído.</translation>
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
        <translation>A bola atual</translation>
    </message>
    <message>
        <source>The balls before it</source>
        <translation>As bolas anteriores</translation>
    </message>
</context>
<context>
    <name>bingo::ui::BonusDialog</name>
    <message>
        <source>Nothing extra</source>
        <translation>Nada a mais</translation>
    </message>
    <message>
        <source>A bonus, on top of the prize</source>
        <translation>Um bônus, além do prêmio</translation>
    </message>
    <message>
        <source>A snowball, in place of the prize</source>
        <translation>Um acumulado, no lugar do prêmio</translation>
    </message>
    <message>
        <source>Bonus or snowball</source>
        <translation>Bônus ou acumulado</translation>
    </message>
    <message>
        <source>The same as tonight</source>
        <translation>Igual a hoje</translation>
    </message>
    <message>
        <source>A quick &amp;win earns</source>
        <translation>Um bingo &amp;rápido ganha</translation>
    </message>
    <message>
        <source>Within so many &amp;calls</source>
        <translation>Em tantas &amp;bolas</translation>
    </message>
    <message>
        <source>&amp;Bonus</source>
        <translation>Bô&amp;nus</translation>
    </message>
    <message>
        <source>&amp;Jackpot tonight</source>
        <translation>Acumulado de &amp;hoje</translation>
    </message>
    <message>
        <source>If not won, the &amp;sum rises by</source>
        <translation>Se não sair, o &amp;valor sobe</translation>
    </message>
    <message>
        <source>and the calls &amp;rise by</source>
        <translation>e as bolas &amp;sobem</translation>
    </message>
    <message>
        <source>If won, it starts a&amp;gain at</source>
        <translation>Se sair, re&amp;começa com</translation>
    </message>
    <message>
        <source>within so &amp;many calls</source>
        <translation>em &amp;tantas bolas</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>Apli&amp;car</translation>
    </message>
    <message>
        <source>A snowball needs tonight&apos;s jackpot.</source>
        <translation>Um acumulado precisa do valor de hoje.</translation>
    </message>
    <message>
        <source>A later win gets the game&apos;s own prize as a consolation. File &gt; Run Again sets up the next night&apos;s jackpot.</source>
        <translation>Um bingo mais tardio recebe o prêmio da rodada como consolação. Ao repetir a noite, o próximo acumulado é preparado.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::BookChoices</name>
    <message>
        <source>1-40, 45, or all</source>
        <translation>1-40, 45 ou todos</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>By book, to staple</source>
        <translation>Por bloco, para grampear</translation>
    </message>
    <message>
        <source>By page, for coloured paper</source>
        <translation>Por página, para papel colorido</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Cor</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>Preto e branco</translation>
    </message>
    <message>
        <source>Lar&amp;ge print</source>
        <translation>&amp;Letra grande</translation>
    </message>
    <message>
        <source>&amp;Books</source>
        <translation>&amp;Blocos</translation>
    </message>
    <message>
        <source>Page&amp;s</source>
        <translation>&amp;Páginas</translation>
    </message>
    <message>
        <source>Or&amp;der</source>
        <translation>O&amp;rdem</translation>
    </message>
    <message>
        <source>&amp;Look</source>
        <translation>&amp;Aspecto</translation>
    </message>
    <message>
        <source>type the books to print, such as 1-40</source>
        <translation>digite os blocos a imprimir, como 1-40</translation>
    </message>
    <message numerus="yes">
        <source>It takes %Ln sheet(s).</source>
        <translation>
            <numerusform>Usa %Ln folha.</numerusform>
            <numerusform>Usa %Ln folhas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each book is %1 sheets.</source>
        <translation>Cada bloco tem %1 folhas.</translation>
    </message>
    <message>
        <source>Each colour is %1 sheets.</source>
        <translation>Cada cor tem %1 folhas.</translation>
    </message>
    <message>
        <source>Added since the books were made, with no page of its own: game %1.</source>
        <translation>Adicionada depois de feitos os blocos, sem página própria: rodada %1.</translation>
    </message>
    <message>
        <source>Books %1</source>
        <extracomment>The name of a file.</extracomment>
        <translation>Blocos %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::BooksDialog</name>
    <message>
        <source>Books and prices</source>
        <translation>Blocos e preços</translation>
    </message>
    <message>
        <source>A strip of six tickets</source>
        <translation>Uma tira de seis cartelas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln ticket(s)</source>
        <translation>
            <numerusform>%Ln cartela</numerusform>
            <numerusform>%Ln cartelas</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Books</source>
        <translation>&amp;Blocos</translation>
    </message>
    <message>
        <source>&amp;On each page</source>
        <translation>&amp;Em cada página</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Blocos</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Dinheiro</translation>
    </message>
    <message>
        <source>&amp;Make the books</source>
        <translation>&amp;Fazer os blocos</translation>
    </message>
    <message>
        <source>A book has a page for each game, which makes %1 in all. You can add more books later.</source>
        <translation>Um bloco tem uma página por rodada: %1 no total. Depois você pode adicionar mais.</translation>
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
        <translation>Os blocos substituem as cartelas da noite. As que você imprimiu deixam de valer.</translation>
    </message>
    <message>
        <source>Making the books…</source>
        <translation>Fazendo os blocos…</translation>
    </message>
</context>
<context>
    <name>bingo::ui::BoxModel</name>
    <message>
        <source>Taken out of play</source>
        <translation>Tirada de jogo</translation>
    </message>
</context>
<context>
    <name>bingo::ui::BoxView</name>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Only the groups</source>
        <translation>Só os grupos</translation>
    </message>
    <message>
        <source>Compared under</source>
        <translation>Comparadas em</translation>
    </message>
    <message>
        <source>The whole box</source>
        <translation>A caixa toda</translation>
    </message>
    <message>
        <source>Previous group</source>
        <translation>Grupo anterior</translation>
    </message>
    <message>
        <source>Next group</source>
        <translation>Próximo grupo</translation>
    </message>
    <message>
        <source>Now click a card to compare with %1</source>
        <translation>Agora clique numa cartela para comparar com %1</translation>
    </message>
    <message>
        <source>Click two cards to compare them</source>
        <translation>Clique em duas cartelas para compará-las</translation>
    </message>
    <message>
        <source>There is no group to show.
Click any two cards to see how they differ.</source>
        <translation>Não há nenhum grupo.
Clique em duas cartelas para ver em que diferem.</translation>
    </message>
    <message>
        <source>Put %1 back</source>
        <translation>Repor %1</translation>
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
        <translation>Bola + Enter</translation>
    </message>
    <message>
        <source>A word</source>
        <translation>Uma palavra</translation>
    </message>
    <message>
        <source>Only for viewing</source>
        <translation>Só consulta</translation>
    </message>
    <message>
        <source>Numbers + Enter</source>
        <translation>Números + Enter</translation>
    </message>
    <message>
        <source>“%1” was not taken. %2</source>
        <translation>“%1” não foi aceito. %2</translation>
    </message>
    <message>
        <source>Book or holder</source>
        <translation>Bloco ou portador</translation>
    </message>
    <message>
        <source>Card or holder</source>
        <translation>Cartela ou portador</translation>
    </message>
    <message>
        <source>Such as 4 17 33</source>
        <translation>Como 4 17 33</translation>
    </message>
    <message>
        <source>A song</source>
        <translation>Uma música</translation>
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
        <translation>Bolas em ordem</translation>
    </message>
</context>
<context>
    <name>bingo::ui::Caller</name>
    <message>
        <source>&amp;Draw at Random</source>
        <translation>&amp;Sortear</translation>
    </message>
    <message>
        <source>Take &amp;Back the Last Call</source>
        <translation>&amp;Anular a última bola</translation>
    </message>
    <message>
        <source>C&amp;orrect a Call…</source>
        <translation>Corrigir uma &amp;bola…</translation>
    </message>
    <message>
        <source>Clea&amp;r the Calls</source>
        <translation>&amp;Limpar as bolas</translation>
    </message>
    <message>
        <source>Game %1 is finished. Shift+F9 reopens it.</source>
        <translation>A rodada %1 terminou. Shift+F9 a reabre.</translation>
    </message>
    <message>
        <source>&amp;Wild Numbers</source>
        <translation>C&amp;uringas</translation>
    </message>
    <message>
        <source>All &amp;Odd</source>
        <translation>&amp;Todos os ímpares</translation>
    </message>
    <message>
        <source>All &amp;Even</source>
        <translation>Todos os &amp;pares</translation>
    </message>
    <message>
        <source>All Ending in &amp;%1</source>
        <translation>Terminados em &amp;%1</translation>
    </message>
    <message>
        <source>Not called: this game is not live.</source>
        <translation>Não foi cantado: esta rodada não está ao vivo.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CallerPrompt</name>
    <message>
        <source>Typed: %1</source>
        <translation>Digitado: %1</translation>
    </message>
    <message>
        <source>NOT SAVED  ·  %1</source>
        <translation>NÃO SALVO  ·  %1</translation>
    </message>
    <message>
        <source>Type a ball, or F5 draws  ·  F7 takes it back  ·  F9 finishes the game</source>
        <translation>Digite uma bola, ou F5 sorteia  ·  F7 a anula  ·  F9 encerra a rodada</translation>
    </message>
    <message>
        <source>Timed calling  ·  F6 pauses</source>
        <translation>Automático  ·  F6 pausa</translation>
    </message>
    <message>
        <source>Space replays the game  ·  Left and Right step</source>
        <translation>Espaço repete o jogo  ·  Esquerda e Direita vão passo a passo</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Conferir</translation>
    </message>
    <message>
        <source>Type a call  ·  F7 takes it back  ·  Shift+F7 corrects</source>
        <translation>Digite o que saiu  ·  F7 anula  ·  Shift+F7 corrige</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CardActions</name>
    <message>
        <source>Add a player or card</source>
        <translation>Adicionar jogador ou cartela</translation>
    </message>
    <message>
        <source>Add Pla&amp;yers from a List…</source>
        <translation>&amp;Adicionar jogadores de uma lista…</translation>
    </message>
    <message>
        <source>&amp;Edit or Rename…</source>
        <translation>&amp;Editar ou renomear…</translation>
    </message>
    <message>
        <source>Take Out o&amp;f Play…</source>
        <translation>&amp;Tirar de jogo…</translation>
    </message>
    <message>
        <source>Show E&amp;quivalent Cards</source>
        <translation>&amp;Ver cartelas equivalentes</translation>
    </message>
    <message>
        <source>Add card %1</source>
        <translation>Adicionar a cartela %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Adicionar %1</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln player(s)</source>
        <translation>
            <numerusform>Adicionar %Ln jogador</numerusform>
            <numerusform>Adicionar %Ln jogadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Remover %1</translation>
    </message>
    <message>
        <source>%1 will not play in the games chosen here. Every other game stays as it is.</source>
        <translation>%1 não jogará nas rodadas escolhidas aqui. As outras ficam como estão.</translation>
    </message>
    <message>
        <source>Take out of play</source>
        <translation>Tirar de jogo</translation>
    </message>
    <message>
        <source>&amp;Add Player…</source>
        <translation>&amp;Novo jogador…</translation>
    </message>
    <message>
        <source>&amp;Add Card…</source>
        <translation>&amp;Nova cartela…</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>Novo jogador</translation>
    </message>
    <message>
        <source>Add card</source>
        <translation>Nova cartela</translation>
    </message>
    <message>
        <source>%1 has been taken out of play</source>
        <translation>%1 foi tirada de jogo</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CardChoices</name>
    <message>
        <source>1-120, 135, or all</source>
        <translation>1-120, 135 ou todas</translation>
    </message>
    <message>
        <source>Cut &amp;marks</source>
        <translation>&amp;Marcas de corte</translation>
    </message>
    <message numerus="yes">
        <source>O&amp;nly the %Ln new or changed card(s)</source>
        <translation>
            <numerusform>Só %Ln cartela &amp;nova ou alterada</numerusform>
            <numerusform>Só as %Ln cartelas &amp;novas ou alteradas</numerusform>
        </translation>
    </message>
    <message>
        <source>C&amp;ards</source>
        <translation>C&amp;artelas</translation>
    </message>
    <message>
        <source>&amp;On a page</source>
        <translation>&amp;Por página</translation>
    </message>
    <message>
        <source>there are no cards to print</source>
        <translation>não há cartelas para imprimir</translation>
    </message>
    <message>
        <source>Print or send</source>
        <translation>Imprimir ou enviar</translation>
    </message>
    <message>
        <source>new</source>
        <translation>novas</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CardEditor</name>
    <message>
        <source>Row %1, column %2</source>
        <translation>Linha %1, coluna %2</translation>
    </message>
    <message>
        <source>The pasted text had %1 more than the card has room for. Check the cells, and change one to go on.</source>
        <translation>O texto colado tinha %1 a mais do que cabe. Confira as casas e altere uma para continuar.</translation>
    </message>
    <message>
        <source>%1 is on the card more than once.</source>
        <translation>%1 está mais de uma vez na cartela.</translation>
    </message>
    <message>
        <source>“%1” is not one of this deck&apos;s words.</source>
        <translation>“%1” não é uma palavra deste lote.</translation>
    </message>
    <message>
        <source>“%1” is not a number from 1 to %2, or F for a free cell.</source>
        <translation>“%1” não é um número de 1 a %2, nem F para casa livre.</translation>
    </message>
    <message>
        <source>“%1” is not a number from 1 to %2.</source>
        <translation>“%1” não é um número de 1 a %2.</translation>
    </message>
    <message>
        <source>Row by row</source>
        <translation>Por linhas</translation>
    </message>
    <message>
        <source>Column by column</source>
        <translation>Por colunas</translation>
    </message>
    <message>
        <source>Free centre</source>
        <translation>Centro livre</translation>
    </message>
    <message>
        <source>The card is printed like this</source>
        <translation>A cartela está impressa assim</translation>
    </message>
    <message>
        <source>Order of typing</source>
        <translation>Ordem de digitação</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) still to type.</source>
        <translation>
            <numerusform>Falta %Ln casa.</numerusform>
            <numerusform>Faltam %Ln casas.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is a free cell away from the centre. Is that right?</source>
        <translation>Há uma casa livre fora do centro. Está certo?</translation>
    </message>
    <message>
        <source>%1 is outside its usual column. Is that right?</source>
        <translation>O %1 está fora da sua coluna habitual. Está certo?</translation>
    </message>
    <message>
        <source>%1 is under %2, which has %3 to %4. Is that right?</source>
        <translation>O %1 está sob o %2, que vai de %3 a %4. Está certo?</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CardFinder</name>
    <message>
        <source>Find a card or player</source>
        <translation>Cartela ou jogador</translation>
    </message>
    <message>
        <source>No card or player in this game fits “%1”</source>
        <translation>Nenhuma cartela ou jogador desta rodada corresponde a “%1”</translation>
    </message>
    <message>
        <source>&amp;Find a Card or Player</source>
        <translation>&amp;Buscar cartela ou jogador</translation>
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
        <translation>Convidados…</translation>
    </message>
    <message>
        <source>Print the playing order…</source>
        <translation>Imprimir a ordem…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>The card as it is printed</source>
        <translation>A cartela como é impressa</translation>
    </message>
    <message>
        <source>Card on show</source>
        <translation>Cartela exibida</translation>
    </message>
    <message>
        <source>As it is printed</source>
        <translation>Como é impressa</translation>
    </message>
    <message>
        <source>Type or paste your words, drop pictures here, or start from an example.</source>
        <translation>Digite ou cole suas palavras, solte imagens aqui ou parta de um exemplo.</translation>
    </message>
    <message numerus="yes">
        <source>Print %Ln card(s)…</source>
        <translation>
            <numerusform>Imprimir %Ln cartela…</numerusform>
            <numerusform>Imprimir %Ln cartelas…</numerusform>
        </translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Every card has been printed or sent.</source>
        <translation>Todas as cartelas foram impressas ou enviadas.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) to print.</source>
        <translation>
            <numerusform>%Ln cartela a imprimir.</numerusform>
            <numerusform>%Ln cartelas a imprimir.</numerusform>
        </translation>
    </message>
    <message>
        <source>New or changed: %1. The other cards stay as they were printed.</source>
        <translation>Novas ou alteradas: %1. As outras cartelas ficam como foram impressas.</translation>
    </message>
    <message>
        <source>No file was saved</source>
        <translation>Nenhum arquivo foi salvo</translation>
    </message>
    <message>
        <source>New or changed: %1. The other cards stay as they were printed, without the new words.</source>
        <translation>Novas ou alteradas: %1. As outras ficam como foram impressas, sem as palavras novas.</translation>
    </message>
    <message>
        <source>The players and cards stay. The calls and winners so far are cleared, and Undo brings them back.</source>
        <translation>Os jogadores e as cartelas ficam. As chamadas e os ganhadores são apagados, e Desfazer os traz de volta.</translation>
    </message>
    <message>
        <source>The songs get a new playing order, so print that again.</source>
        <translation>As músicas ganham outra ordem; imprima-a de novo.</translation>
    </message>
    <message>
        <source>Play these games again?</source>
        <translation>Repetir estes jogos?</translation>
    </message>
    <message>
        <source>&amp;Start from Round 1</source>
        <translation>&amp;Recomeçar da rodada 1</translation>
    </message>
    <message>
        <source>The playing order has changed. Print it again.</source>
        <translation>A ordem das músicas mudou. Imprima-a de novo.</translation>
    </message>
    <message>
        <source>The cards that you printed or sent no longer match. Print them all again, or change it back.</source>
        <translation>As cartelas impressas ou enviadas não conferem mais. Imprima todas de novo ou volte ao que era.</translation>
    </message>
    <message>
        <source>The round that has begun keeps its earlier cards. The next round, or “Play again”, takes these.</source>
        <translation>A rodada iniciada mantém as cartelas anteriores. A próxima, ou “Repetir”, usa estas.</translation>
    </message>
    <message>
        <source>%1 in round %2</source>
        <translation>%1 na rodada %2</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CardsInPlayDialog</name>
    <message>
        <source>1-120, 135, 200-240, or all</source>
        <translation>1-120, 135, 200-240 ou todas</translation>
    </message>
    <message>
        <source>Cards, such as 1-6</source>
        <translation>Cartelas, como 1-6</translation>
    </message>
    <message>
        <source>Name, or empty for nobody</source>
        <translation>Nome, ou vazio para ninguém</translation>
    </message>
    <message>
        <source>Cards in play</source>
        <translation>Cartelas em jogo</translation>
    </message>
    <message>
        <source>Cards held</source>
        <translation>Cartelas que tem</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>Portador</translation>
    </message>
    <message>
        <source>Holders</source>
        <translation>Portadores</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartelas</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Portador</translation>
    </message>
    <message>
        <source>A&amp;ssign</source>
        <translation>&amp;Atribuir</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Only these cards can win.</source>
        <translation>Só estas cartelas podem ganhar.</translation>
    </message>
    <message>
        <source>Who holds them (optional)</source>
        <translation>Quem está com elas (opcional)</translation>
    </message>
    <message>
        <source>%1 of %2 in play</source>
        <translation>%1 de %2 em jogo</translation>
    </message>
    <message>
        <source>Take out %1</source>
        <translation>Tirar %1</translation>
    </message>
    <message>
        <source>Coming in: %1 · going out: %2</source>
        <translation>Entram: %1 · saem: %2</translation>
    </message>
    <message>
        <source>cards %1 are for phones, and are changed on the Phones page</source>
        <translation>as cartelas %1 são para celulares, e são alteradas na página Celulares</translation>
    </message>
    <message>
        <source>Only these paper cards can win, and those on phones.</source>
        <translation>Só estas cartelas de papel podem ganhar, e as dos celulares.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::CellsView</name>
    <message>
        <source>The file&apos;s cells</source>
        <translation>As células do arquivo</translation>
    </message>
    <message>
        <source>Select one card with Shift and the arrow keys, and press Space.</source>
        <translation>Selecione uma cartela com Shift e as setas e pressione Espaço.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ChancesModel</name>
    <message>
        <source>%1 · wins %2</source>
        <translation>%1 · ganha %2</translation>
    </message>
    <message>
        <source>%1% ± %2</source>
        <translation>%1% ± %2</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ClaimPanel</name>
    <message>
        <source>Who claims (optional)</source>
        <translation>Quem pede (opcional)</translation>
    </message>
    <message>
        <source>A win must include the last call</source>
        <translation>Precisa incluir a última bola</translation>
    </message>
    <message>
        <source>Check a claim</source>
        <translation>Conferir um pedido</translation>
    </message>
    <message>
        <source>The game that the claim is for</source>
        <translation>A rodada do pedido</translation>
    </message>
    <message>
        <source>The game that the claim is for (Page Up, Page Down)</source>
        <translation>A rodada do pedido (Page Up, Page Down)</translation>
    </message>
    <message>
        <source>The claimed cards</source>
        <translation>As cartelas do pedido</translation>
    </message>
    <message>
        <source>Decisions in this game</source>
        <translation>Decisões desta rodada</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Demand the last call</source>
        <translation>Exigir a última bola</translation>
    </message>
    <message>
        <source>Allow late claims</source>
        <translation>Permitir pedidos atrasados</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Decisões</translation>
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
        <translation>Cada jogador recebe uma cartela nova, que você imprime depois. Para dizer quem está com as cartelas que já existem, use Cartelas em jogo.</translation>
    </message>
    <message>
        <source>Each player is dealt a card at random.</source>
        <translation>Cada jogador recebe uma cartela ao acaso.</translation>
    </message>
    <message>
        <source>Add players from a list</source>
        <translation>Adicionar jogadores de uma lista</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nomes</translation>
    </message>
    <message>
        <source>Paste or type the names, one a line</source>
        <translation>Cole ou digite os nomes, um por linha</translation>
    </message>
    <message>
        <source>The players as read</source>
        <translation>Os jogadores lidos</translation>
    </message>
    <message>
        <source>R&amp;ule for them all</source>
        <translation>&amp;Regra para todos</translation>
    </message>
    <message>
        <source>Your list</source>
        <translation>Sua lista</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Listed twice or playing already, and would get a second card: %1.</source>
        <translation>Repetidos ou já em jogo, e receberiam uma segunda cartela: %1.</translation>
    </message>
    <message>
        <source>&amp;Add players</source>
        <translation>&amp;Adicionar jogadores</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Add %Ln player(s)</source>
        <translation>
            <numerusform>Adicionar %Ln &amp;jogador</numerusform>
            <numerusform>Adicionar %Ln &amp;jogadores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::CorrectSaleDialog</name>
    <message>
        <source>Correct a sale</source>
        <translation>Corrigir uma venda</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nome</translation>
    </message>
    <message>
        <source>&amp;Paid</source>
        <translation>&amp;Pago</translation>
    </message>
    <message>
        <source>Paid b&amp;y</source>
        <translation>P&amp;agamento</translation>
    </message>
    <message>
        <source>C&amp;orrect</source>
        <translation>&amp;Corrigir</translation>
    </message>
    <message>
        <source>Games that are finished stay as they were played.</source>
        <translation>As rodadas encerradas ficam como foram jogadas.</translation>
    </message>
    <message>
        <source>That is %1 more. Take it, if you have not yet.</source>
        <translation>São %1 a mais. Cobre, se ainda não cobrou.</translation>
    </message>
    <message>
        <source>That is %1 less. Give it back, if you took it.</source>
        <translation>São %1 a menos. Devolva, se já cobrou.</translation>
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
        <translation>Qualquer bola desta rodada</translation>
    </message>
    <message>
        <source>Leave empty to take it back</source>
        <translation>Deixe vazio para anular</translation>
    </message>
    <message>
        <source>Correct a call</source>
        <translation>Corrigir uma bola</translation>
    </message>
    <message>
        <source>&amp;Wrong call</source>
        <translation>&amp;Bola errada</translation>
    </message>
    <message>
        <source>&amp;Should have been</source>
        <translation>&amp;Deveria ser</translation>
    </message>
    <message>
        <source>%1 has not been called.</source>
        <translation>%1 não saiu.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Tirar bola</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Corrigir</translation>
    </message>
    <message>
        <source>%1 was call %2.</source>
        <translation>%1 foi a %2ª bola.</translation>
    </message>
    <message>
        <source>Song %1</source>
        <translation>Música %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DeckActions</name>
    <message>
        <source>Make a Fair &amp;Deck…</source>
        <translation>&amp;Fazer um lote justo…</translation>
    </message>
    <message>
        <source>The deck was not made</source>
        <translation>O lote não foi feito</translation>
    </message>
    <message>
        <source>Rep&amp;lace Cards That Tie…</source>
        <translation>&amp;Substituir cartelas que empatam…</translation>
    </message>
    <message>
        <source>Cards to &amp;Reprint…</source>
        <translation>&amp;Cartelas a reimprimir…</translation>
    </message>
    <message>
        <source>Fair deck</source>
        <translation>Lote justo</translation>
    </message>
    <message>
        <source>Make %1 from seed %2</source>
        <translation>Fazer %1 com a semente %2</translation>
    </message>
    <message>
        <source>Making the cards…</source>
        <translation>Fazendo as cartelas…</translation>
    </message>
    <message>
        <source>Bingo Desk can make them all the same, with as few such cards as it can find.</source>
        <translation>O Bingo Desk pode fazê-las assim mesmo, com o mínimo dessas cartelas que encontrar.</translation>
    </message>
    <message>
        <source>Some cards would have to win on the same numbers</source>
        <translation>Algumas cartelas teriam de ganhar com os mesmos números</translation>
    </message>
    <message>
        <source>&amp;Make the Best It Can</source>
        <translation>Fazer o &amp;melhor possível</translation>
    </message>
    <message>
        <source>Give the games that have not begun a new deck?</source>
        <translation>Dar um lote novo às rodadas que não começaram?</translation>
    </message>
    <message>
        <source>Cards that you have printed or sold for them will no longer match, though the card numbers look the same. Which cards are in play, and who holds them, starts afresh. Undo brings the old deck back.</source>
        <translation>As cartelas já impressas ou vendidas para elas não vão mais coincidir, embora os números pareçam iguais. Quais cartelas jogam, e quem está com elas, recomeça do zero. Desfazer traz o lote antigo de volta.</translation>
    </message>
    <message>
        <source>&amp;Use a New Deck</source>
        <translation>&amp;Usar um lote novo</translation>
    </message>
    <message>
        <source>No card was replaced</source>
        <translation>Nenhuma cartela foi substituída</translation>
    </message>
    <message>
        <source>Looking for new cards…</source>
        <translation>Procurando cartelas novas…</translation>
    </message>
    <message>
        <source>Give %1 new numbers?</source>
        <translation>Dar números novos a %1?</translation>
    </message>
    <message>
        <source>%1 will have to be printed again. Every other card stays as it is.</source>
        <translation>Será preciso reimprimir: %1. As outras cartelas ficam como estão.</translation>
    </message>
    <message>
        <source>Applies to: %1. A game that has begun keeps its old cards.</source>
        <translation>Vale para: %1. Uma rodada iniciada mantém as cartelas antigas.</translation>
    </message>
    <message>
        <source>&amp;Replace %1</source>
        <translation>Su&amp;bstituir %1</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>Substituir %1</translation>
    </message>
    <message>
        <source>Any cards that you have printed with the new numbers would no longer match. Redo brings those numbers back, but replacing again gives others.</source>
        <translation>As cartelas impressas com os números novos não coincidiriam mais. Refazer traz esses números de volta, mas substituir de novo dá outros.</translation>
    </message>
    <message>
        <source>Mark %1 as reprinted</source>
        <translation>Marcar como reimpresso: %1</translation>
    </message>
    <message>
        <source>&amp;Words and Pictures</source>
        <translation>&amp;Palavras e imagens</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DesignDialog</name>
    <message>
        <source>Change the design</source>
        <translation>Mudar o modelo</translation>
    </message>
    <message>
        <source>Design of the cards</source>
        <translation>Modelo das cartelas</translation>
    </message>
    <message>
        <source>Printed on the cards</source>
        <translation>Impresso nas cartelas</translation>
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
        <translation>Modelos prontos</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DesignPanel</name>
    <message>
        <source>As designed</source>
        <translation>A do modelo</translation>
    </message>
    <message>
        <source>Its text</source>
        <translation>Seu texto</translation>
    </message>
    <message>
        <source>Cards on a page</source>
        <translation>Cartelas por página</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fonte</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Cabeçalho</translation>
    </message>
    <message>
        <source>Free cell</source>
        <translation>Casa livre</translation>
    </message>
    <message>
        <source>Its picture…</source>
        <translation>Sua imagem…</translation>
    </message>
    <message>
        <source>Background…</source>
        <translation>Fundo…</translation>
    </message>
    <message>
        <source>Logo…</source>
        <translation>Logotipo…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imagens</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Accent</source>
        <translation>Destaque</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Casas</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Escolher uma imagem</translation>
    </message>
    <message>
        <source>“%1” could not be opened</source>
        <translation>Não foi possível abrir “%1”</translation>
    </message>
    <message>
        <source>%1 letters, one for each column</source>
        <translation>%1 letras, uma por coluna</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Removê-la</translation>
    </message>
    <message>
        <source>Remove the background</source>
        <translation>Remover o fundo</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>Remover o logotipo</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DeskActions</name>
    <message>
        <source>Check a &amp;Claim</source>
        <translation>Conferir um &amp;pedido</translation>
    </message>
    <message>
        <source>&amp;Accept the Claim</source>
        <translation>Acei&amp;tar o pedido</translation>
    </message>
    <message>
        <source>Re&amp;ject the Claim</source>
        <translation>&amp;Recusar o pedido</translation>
    </message>
    <message>
        <source>&amp;Go On to the Next Game</source>
        <translation>&amp;Passar à próxima rodada</translation>
    </message>
    <message>
        <source>&amp;Make This Game Live</source>
        <translation>Pôr &amp;esta rodada ao vivo</translation>
    </message>
    <message>
        <source>&amp;Title and Programme…</source>
        <translation>&amp;Título e programa…</translation>
    </message>
    <message>
        <source>Programme</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Change the programme</source>
        <translation>Alterar o programa</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DialogPrompts</name>
    <message>
        <source>Details</source>
        <translation>Detalhes</translation>
    </message>
</context>
<context>
    <name>bingo::ui::Document</name>
    <message>
        <source>Undo: %1</source>
        <translation>Desfazer: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Refazer: %1</translation>
    </message>
    <message>
        <source>the file holds no games</source>
        <translation>o arquivo não contém rodadas</translation>
    </message>
    <message>
        <source>Marking the cards…</source>
        <translation>Marcando as cartelas…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Salvando…</translation>
    </message>
    <message>
        <source>That step belongs to the game, not to the door. The room would see the change.</source>
        <translation>Esse passo é da rodada, não da bilheteria. O salão veria a mudança.</translation>
    </message>
    <message>
        <source>Checking the change…</source>
        <translation>Conferindo a alteração…</translation>
    </message>
    <message>
        <source>Saving the change…</source>
        <translation>Salvando a alteração…</translation>
    </message>
    <message>
        <source>That step was made at the door. It is about sales or money, not about the calls.</source>
        <translation>Esse passo foi feito na bilheteria. Ele trata de vendas ou dinheiro, não das bolas.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DoorActions</name>
    <message>
        <source>&amp;Make Books…</source>
        <translation>&amp;Fazer blocos…</translation>
    </message>
    <message>
        <source>Add More &amp;Books…</source>
        <translation>&amp;Adicionar blocos…</translation>
    </message>
    <message>
        <source>P&amp;rint Books…</source>
        <translation>&amp;Imprimir blocos…</translation>
    </message>
    <message>
        <source>&amp;Prices…</source>
        <translation>&amp;Preços…</translation>
    </message>
    <message>
        <source>&amp;Advance Sales…</source>
        <translation>&amp;Vendas antecipadas…</translation>
    </message>
    <message>
        <source>&amp;Treasurer&apos;s Report…</source>
        <translation>&amp;Relatório da tesouraria…</translation>
    </message>
    <message>
        <source>&amp;Books and Money</source>
        <translation>&amp;Blocos e dinheiro</translation>
    </message>
    <message>
        <source>A game has begun with the cards that you have. For another night, use File &gt; Run Again.</source>
        <translation>Uma rodada já começou com as cartelas atuais. Para outra noite, use Arquivo &gt; Repetir.</translation>
    </message>
    <message>
        <source>Some of the books that you have are sold. You can add more books to them.</source>
        <translation>Alguns dos seus blocos já foram vendidos. Você pode adicionar mais.</translation>
    </message>
    <message>
        <source>Books need number cards of one kind, and a pattern for every game.</source>
        <translation>Os blocos precisam de cartelas de números de um só tipo, e de um padrão em cada rodada.</translation>
    </message>
    <message>
        <source>New books cannot be made for this night</source>
        <translation>Não é possível fazer blocos novos para esta noite</translation>
    </message>
    <message>
        <source>Make books</source>
        <translation>Fazer blocos</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Adicionar %1</translation>
    </message>
    <message>
        <source>Making the books…</source>
        <translation>Fazendo os blocos…</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Preços</translation>
    </message>
    <message>
        <source>Sales that have been made keep their price.</source>
        <translation>As vendas já feitas mantêm o preço.</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>Apli&amp;car</translation>
    </message>
    <message>
        <source>Change the prices</source>
        <translation>Alterar os preços</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln advance sale(s)</source>
        <translation>
            <numerusform>Adicionar %Ln venda antecipada</numerusform>
            <numerusform>Adicionar %Ln vendas antecipadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Correct the sale of %1</source>
        <translation>Corrigir a venda: %1</translation>
    </message>
    <message>
        <source>Nothing was refunded</source>
        <translation>Nada foi reembolsado</translation>
    </message>
    <message>
        <source>Refund the sale of %1</source>
        <translation>Reembolsar a venda: %1</translation>
    </message>
    <message>
        <source>Take %1 out of the games to come</source>
        <translation>Tirar %1 das próximas rodadas</translation>
    </message>
    <message>
        <source>Put %1 back into the games to come</source>
        <translation>Repor %1 nas próximas rodadas</translation>
    </message>
    <message>
        <source>Let %1 into game %2</source>
        <translation>Admitir %1 na rodada %2</translation>
    </message>
    <message>
        <source>Sell cards</source>
        <translation>Vender cartelas</translation>
    </message>
</context>
<context>
    <name>bingo::ui::DoorPage</name>
    <message>
        <source>C&amp;orrect…</source>
        <translation>&amp;Corrigir…</translation>
    </message>
    <message>
        <source>Sales</source>
        <translation>Vendas</translation>
    </message>
    <message>
        <source>&amp;Refund…</source>
        <translation>R&amp;eembolsar…</translation>
    </message>
    <message>
        <source>&amp;Take back…</source>
        <translation>R&amp;ecolher…</translation>
    </message>
    <message>
        <source>&amp;Is back</source>
        <translation>&amp;Voltou</translation>
    </message>
    <message>
        <source>Ha&amp;s left</source>
        <translation>&amp;Saiu</translation>
    </message>
    <message>
        <source>&amp;Join game %1 now</source>
        <translation>Entrar &amp;na %1</translation>
    </message>
    <message>
        <source>First click a sale:</source>
        <translation>Escolha uma venda:</translation>
    </message>
    <message>
        <source>Until the first sale, all are in play.</source>
        <translation>Até a primeira venda, tudo está em jogo.</translation>
    </message>
    <message>
        <source>Phone code of %1</source>
        <translation>Código para celular de %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::EncodingDialog</name>
    <message>
        <source>Are the marked letters right?</source>
        <translation>As letras destacadas estão certas?</translation>
    </message>
    <message>
        <source>The lines as they will be read</source>
        <translation>As linhas como serão lidas</translation>
    </message>
    <message>
        <source>This text does not say which alphabet it was saved in. If a letter is wrong, choose another alphabet until all are right.</source>
        <translation>Este texto não informa em qual alfabeto foi salvo. Se alguma letra estiver errada, escolha outro alfabeto até que todas fiquem certas.</translation>
    </message>
    <message>
        <source>&amp;Alphabet</source>
        <translation>Al&amp;fabeto</translation>
    </message>
    <message>
        <source>&amp;Read It Like This</source>
        <translation>&amp;Ler assim</translation>
    </message>
</context>
<context>
    <name>bingo::ui::EquivalencePage</name>
    <message>
        <source>Every game…</source>
        <translation>Cada rodada…</translation>
    </message>
    <message>
        <source>The check was cancelled</source>
        <translation>A conferência foi cancelada</translation>
    </message>
    <message>
        <source>The cards could not be checked</source>
        <translation>Não foi possível conferir as cartelas</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Rodada %1</translation>
    </message>
    <message>
        <source>Equivalent cards</source>
        <translation>Cartelas equivalentes</translation>
    </message>
    <message>
        <source>Classic report…</source>
        <translation>Relatório clássico…</translation>
    </message>
    <message>
        <source>Check under</source>
        <translation>Conferir com</translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation>Conferindo %1…</translation>
    </message>
    <message>
        <source>%1 to reprint…</source>
        <translation>%1 a reimprimir…</translation>
    </message>
    <message>
        <source>Take %1 out of play</source>
        <translation>Tirar %1 de jogo</translation>
    </message>
    <message>
        <source>%1 will not play in the games chosen here. Every other game stays as it is.</source>
        <translation>%1 não jogará nas rodadas escolhidas aqui. As outras ficam como estão.</translation>
    </message>
    <message>
        <source>No card was replaced</source>
        <translation>Nenhuma cartela foi substituída</translation>
    </message>
    <message>
        <source>Checking the cards…</source>
        <translation>Conferindo as cartelas…</translation>
    </message>
    <message>
        <source>Check each game&apos;s cards under its ticked patterns, and list the outcome</source>
        <translation>Conferir as cartelas de cada rodada nos seus padrões marcados e listar o resultado</translation>
    </message>
    <message>
        <source>The cards to take out</source>
        <translation>As cartelas a retirar</translation>
    </message>
    <message>
        <source>Print the groups…</source>
        <translation>Imprimir os grupos…</translation>
    </message>
    <message>
        <source>Change the patterns to check under</source>
        <translation>Alterar os padrões a conferir</translation>
    </message>
    <message>
        <source>Change which cards to part</source>
        <translation>Alterar quais cartelas separar</translation>
    </message>
    <message>
        <source>Put %1 back</source>
        <translation>Repor %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ExhibitPanel</name>
    <message>
        <source>Next shape</source>
        <translation>Próxima forma</translation>
    </message>
    <message>
        <source>The cards that are compared</source>
        <translation>As cartelas comparadas</translation>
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
        <translation>&amp;Jogadores e rodadas (roteiro)…</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Texto (*.txt)</translation>
    </message>
    <message>
        <source>Patterns and Cards (S&amp;tack)…</source>
        <translation>&amp;Padrões e cartelas (pilha)…</translation>
    </message>
    <message>
        <source>&amp;Card Table…</source>
        <translation>&amp;Tabela de cartelas…</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Repor&amp;t as Text…</source>
        <translation>Relatório co&amp;mo texto…</translation>
    </message>
    <message>
        <source>&amp;Print or Save as PDF…</source>
        <translation>Imprimir ou salvar como &amp;PDF…</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Lo&amp;g…</source>
        <translation>Re&amp;gistro…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>Expor&amp;tar</translation>
    </message>
    <message>
        <source>Card Design…</source>
        <translation>Modelo das cartelas…</translation>
    </message>
    <message>
        <source>The phone codes could not be made</source>
        <translation>Não foi possível criar os códigos para celular</translation>
    </message>
</context>
<context>
    <name>bingo::ui::FileActions</name>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Novo…</translation>
    </message>
    <message>
        <source>R&amp;un Again…</source>
        <translation>&amp;Repetir esta noite…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open games or cards</source>
        <translation>Abrir rodadas ou cartelas</translation>
    </message>
    <message>
        <source>&amp;Import Cards…</source>
        <translation>&amp;Importar cartelas…</translation>
    </message>
    <message>
        <source>Import cards</source>
        <translation>Importar cartelas</translation>
    </message>
    <message>
        <source>&amp;Load Calls…</source>
        <translation>Carregar b&amp;olas…</translation>
    </message>
    <message>
        <source>Load calls</source>
        <translation>Carregar bolas</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Sa&amp;lvar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Sal&amp;var como…</translation>
    </message>
    <message>
        <source>Restore a &amp;Backup…</source>
        <translation>R&amp;estaurar uma cópia…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fechar</translation>
    </message>
    <message>
        <source>&amp;Paste Games, Cards or Calls</source>
        <translation>Colar rodadas, cartelas &amp;ou bolas</translation>
    </message>
    <message>
        <source>Example night</source>
        <translation>Noite de exemplo</translation>
    </message>
    <message>
        <source>&amp;Scored Games</source>
        <translation>&amp;Jogos por pontos</translation>
    </message>
    <message>
        <source>Example games</source>
        <translation>Rodadas de exemplo</translation>
    </message>
    <message>
        <source>Bingo &amp;Night</source>
        <translation>Noi&amp;te de bingo</translation>
    </message>
    <message>
        <source>&amp;Cards to Check</source>
        <translation>Cartelas &amp;para conferir</translation>
    </message>
    <message>
        <source>Example cards</source>
        <translation>Cartelas de exemplo</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir re&amp;cente</translation>
    </message>
    <message>
        <source>Exa&amp;mples</source>
        <translation>E&amp;xemplos</translation>
    </message>
    <message>
        <source>Scored games</source>
        <translation>Jogos por pontos</translation>
    </message>
    <message>
        <source>Cards to check</source>
        <translation>Cartelas para conferir</translation>
    </message>
    <message>
        <source>The night was not started</source>
        <translation>A noite não foi iniciada</translation>
    </message>
    <message>
        <source>Making the cards…</source>
        <translation>Fazendo as cartelas…</translation>
    </message>
    <message>
        <source>Read the night&apos;s cards</source>
        <translation>Ler as cartelas da noite</translation>
    </message>
    <message>
        <source>Bingo night</source>
        <translation>Noite de bingo</translation>
    </message>
    <message>
        <source>The books were not made</source>
        <translation>Os blocos não foram feitos</translation>
    </message>
    <message>
        <source>&amp;Same books</source>
        <translation>&amp;Mesmos blocos</translation>
    </message>
    <message>
        <source>&amp;Same cards</source>
        <translation>Mesmas carte&amp;las</translation>
    </message>
    <message>
        <source>&amp;New books</source>
        <translation>&amp;Blocos novos</translation>
    </message>
    <message>
        <source>&amp;New cards</source>
        <translation>&amp;Cartelas novas</translation>
    </message>
    <message>
        <source>Run this night again?</source>
        <translation>Repetir esta noite?</translation>
    </message>
    <message>
        <source>A new night starts with the same programme, prices and look, and with no calls, sales or names. This night stays as it is. With new cards, paper that is left over from it no longer counts.</source>
        <translation>Uma noite nova começa com o mesmo programa, preços e aspecto, e sem bolas, vendas nem nomes. Esta fica como está. Com cartelas novas, o papel que sobrou dela deixa de valer.</translation>
    </message>
    <message>
        <source>Word bingo</source>
        <translation>Bingo de palavras</translation>
    </message>
    <message>
        <source>“%1” was not started</source>
        <translation>“%1” não foi iniciado</translation>
    </message>
    <message>
        <source>%1 (kept with no name)</source>
        <translation>%1 (guardado sem nome)</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Nada ainda</translation>
    </message>
    <message>
        <source>Compare wit&amp;h an Output…</source>
        <translation>Comparar com uma saí&amp;da…</translation>
    </message>
    <message>
        <source>New &amp;Word or Picture Bingo</source>
        <translation>Novo &amp;bingo de palavras ou imagens</translation>
    </message>
    <message>
        <source>&amp;Picture Bingo</source>
        <translation>Bingo de &amp;imagens</translation>
    </message>
    <message>
        <source>Play these games again?</source>
        <translation>Repetir estes jogos?</translation>
    </message>
    <message>
        <source>They start in a new, unsaved copy, with the same list, players and design. This one keeps its results. With new cards, those that you have printed no longer count.</source>
        <translation>Eles começam numa cópia nova, não salva, com a mesma lista, jogadores e modelo. Esta mantém seus resultados. Com cartelas novas, as já impressas deixam de valer.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::Flashboard</name>
    <message>
        <source>Flashboard</source>
        <translation>Painel</translation>
    </message>
    <message>
        <source>Leave (F11)</source>
        <translation>Sair (F11)</translation>
    </message>
</context>
<context>
    <name>bingo::ui::FlashboardControl</name>
    <message>
        <source>&amp;Flashboard</source>
        <translation>&amp;Painel</translation>
    </message>
    <message>
        <source>Flashboard &amp;Display</source>
        <translation>Tela &amp;do painel</translation>
    </message>
    <message>
        <source>L&amp;ight Flashboard</source>
        <translation>P&amp;ainel claro</translation>
    </message>
    <message>
        <source>The flashboard&apos;s display is not there. Plug it in, or press F11 to use this one.</source>
        <translation>A tela do painel não está presente. Conecte-a, ou pressione F11 para usar esta.</translation>
    </message>
    <message>
        <source>The screen cannot be kept awake here. Switch off the screen saver yourself.</source>
        <translation>Aqui não é possível manter a tela acesa. Desative você mesmo o protetor de tela.</translation>
    </message>
    <message>
        <source>%1, %2 × %3 (shows this window)</source>
        <translation>%1, %2 × %3 (mostra esta janela)</translation>
    </message>
    <message>
        <source>%1, %2 × %3</source>
        <translation>%1, %2 × %3</translation>
    </message>
    <message>
        <source>In a Window</source>
        <translation>Numa janela</translation>
    </message>
    <message>
        <source>Show your own page?</source>
        <translation>Voltar à tela de controle?</translation>
    </message>
    <message>
        <source>&amp;Show It</source>
        <translation>&amp;Voltar</translation>
    </message>
    <message>
        <source>If the room sees this display, it may see which cards are close to winning, any answers, and the takings.</source>
        <translation>Se o salão vê esta tela, pode ver quais cartelas estão perto de ganhar, as respostas e a arrecadação.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::GameActions</name>
    <message>
        <source>&amp;New Game</source>
        <translation>&amp;Nova rodada</translation>
    </message>
    <message>
        <source>&amp;Edit Game…</source>
        <translation>Editar r&amp;odada…</translation>
    </message>
    <message>
        <source>De&amp;lete Game</source>
        <translation>Excluir &amp;rodada</translation>
    </message>
    <message>
        <source>Delete game %1</source>
        <translation>Excluir a rodada %1</translation>
    </message>
    <message>
        <source>The game was deleted. Undo brings it back.</source>
        <translation>A rodada foi excluída. Desfazer a traz de volta.</translation>
    </message>
    <message>
        <source>Move Game &amp;Up</source>
        <translation>&amp;Subir rodada</translation>
    </message>
    <message>
        <source>Move Game Do&amp;wn</source>
        <translation>&amp;Descer rodada</translation>
    </message>
    <message>
        <source>&amp;Previous Game</source>
        <translation>Rodada &amp;anterior</translation>
    </message>
    <message>
        <source>Ne&amp;xt Game</source>
        <translation>Pró&amp;xima rodada</translation>
    </message>
    <message>
        <source>&amp;Finish Game</source>
        <translation>En&amp;cerrar rodada</translation>
    </message>
    <message>
        <source>&amp;Reopen Game</source>
        <translation>Rea&amp;brir rodada</translation>
    </message>
    <message>
        <source>Finish game</source>
        <translation>Encerrar</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nova rodada</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>New game %1</source>
        <translation>Nova rodada %1</translation>
    </message>
    <message>
        <source>Edit game %1</source>
        <translation>Editar a rodada %1</translation>
    </message>
    <message>
        <source>Swap games %1 and %2</source>
        <translation>Trocar as rodadas %1 e %2</translation>
    </message>
    <message>
        <source>The game was not added</source>
        <translation>A rodada não foi adicionada</translation>
    </message>
    <message>
        <source>The game was not moved</source>
        <translation>A rodada não foi movida</translation>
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
        <translation>&amp;Continuar com as bolas da rodada anterior</translation>
    </message>
    <message>
        <source>The first card to complete a pattern</source>
        <translation>A primeira cartela a completar um padrão</translation>
    </message>
    <message>
        <source>The highest score</source>
        <translation>Quem fizer mais pontos</translation>
    </message>
    <message>
        <source>New game %1</source>
        <translation>Nova rodada %1</translation>
    </message>
    <message>
        <source>Edit game %1</source>
        <translation>Editar a rodada %1</translation>
    </message>
    <message>
        <source>What was called in %1 stays called.</source>
        <translation>O que saiu em %1 continua valendo.</translation>
    </message>
    <message>
        <source>Add game</source>
        <translation>Adicionar rodada</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nome</translation>
    </message>
    <message>
        <source>&amp;Winner</source>
        <translation>&amp;Vencedor</translation>
    </message>
    <message>
        <source>&amp;Prize</source>
        <translation>&amp;Prêmio</translation>
    </message>
</context>
<context>
    <name>bingo::ui::GamesModel</name>
    <message>
        <source>No players yet</source>
        <translation>Ainda não há jogadores</translation>
    </message>
    <message>
        <source>No calls yet</source>
        <translation>Nada cantado</translation>
    </message>
    <message>
        <source>No points yet</source>
        <translation>Ainda sem pontos</translation>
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
        <translation>%1 lidera com %2</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 ganha</translation>
    </message>
    <message>
        <source>%1 win</source>
        <translation>%1 ganham</translation>
    </message>
    <message>
        <source>then %1</source>
        <translation>Etapa %1</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>com %1</translation>
    </message>
    <message>
        <source>Interval, %1 min</source>
        <translation>Intervalo, %1 min</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Conferindo…</translation>
    </message>
    <message>
        <source>Not ticked</source>
        <translation>Não marcado</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <translation>Sem conferir: %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::GamesPanel</name>
    <message>
        <source>Games</source>
        <translation>Rodadas</translation>
    </message>
</context>
<context>
    <name>bingo::ui::GenerateDialog</name>
    <message>
        <source>75-ball cards with a free centre</source>
        <translation>75 bolas, com centro livre</translation>
    </message>
    <message>
        <source>75-ball cards with no free cell</source>
        <translation>75 bolas, sem casa livre</translation>
    </message>
    <message>
        <source>1 to 75 in any position</source>
        <translation>De 1 a 75 em qualquer posição</translation>
    </message>
    <message>
        <source>1 to 25 in any position</source>
        <translation>De 1 a 25 em qualquer posição</translation>
    </message>
    <message>
        <source>90-ball tickets, in strips of six</source>
        <translation>90 bolas, em tiras de seis</translation>
    </message>
    <message>
        <source>80-ball cards</source>
        <translation>Cartelas de 80 bolas</translation>
    </message>
    <message>
        <source>30-ball cards</source>
        <translation>Cartelas de 30 bolas</translation>
    </message>
    <message>
        <source>Make shared prizes &amp;rarer too (takes a few seconds)</source>
        <translation>&amp;Reduzir também os prêmios divididos (demora um pouco)</translation>
    </message>
    <message>
        <source>In the games that have not begun</source>
        <translation>Nas rodadas não iniciadas</translation>
    </message>
    <message>
        <source>In a new file</source>
        <translation>Num arquivo novo</translation>
    </message>
    <message>
        <source>Make a fair deck</source>
        <translation>Fazer um lote justo</translation>
    </message>
    <message>
        <source>This deck&apos;s words and pictures</source>
        <translation>As palavras e imagens deste lote</translation>
    </message>
    <message>
        <source>Note it to make this deck again</source>
        <translation>Anote para refazer este lote</translation>
    </message>
    <message>
        <source>Make the cards</source>
        <translation>Fazer as cartelas</translation>
    </message>
    <message>
        <source>&amp;Number of cards</source>
        <translation>&amp;Quantidade de cartelas</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Tipo</translation>
    </message>
    <message>
        <source>No two cards win on
the same numbers in</source>
        <translation>Sem duas cartelas ganhando
com os mesmos números em</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semente</translation>
    </message>
    <message>
        <source>&amp;Use them</source>
        <translation>&amp;Usá-las</translation>
    </message>
    <message>
        <source>No two faces will be the same, and every number is used about equally often.</source>
        <translation>Não haverá duas cartelas iguais, e cada número é usado mais ou menos por igual.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::HelpActions</name>
    <message>
        <source>&amp;Rules and Equivalence</source>
        <translation>&amp;Regras e equivalência</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Atalhos de teclado</translation>
    </message>
    <message>
        <source>&amp;About Bingo Desk</source>
        <translation>&amp;Sobre o Bingo Desk</translation>
    </message>
    <message>
        <source>Bingo Desk %1</source>
        <translation>Bingo Desk %1</translation>
    </message>
    <message>
        <source>Plays bingo games and checks cards for equivalence.</source>
        <translation>Conduz jogos de bingo e procura cartelas equivalentes.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation>Software livre sob a licença MIT, feito com Qt %1.</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>In the call entry: call what is typed</source>
        <translation>No campo de bolas: cantar o que foi digitado</translation>
    </message>
    <message>
        <source>In the empty call entry of a night: the step that is offered</source>
        <translation>No campo de bolas vazio de uma noite: o passo proposto</translation>
    </message>
    <message>
        <source>In a claim: judge what is typed, or with nothing typed announce the winners</source>
        <translation>Num pedido: conferir o digitado ou, sem nada digitado, anunciar os vencedores</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>Cima, Baixo</translation>
    </message>
    <message>
        <source>In the empty call entry: the previous or next game</source>
        <translation>No campo de bolas vazio: a rodada anterior ou a próxima</translation>
    </message>
    <message>
        <source>Arrows, Space</source>
        <translation>Setas, Espaço</translation>
    </message>
    <message>
        <source>On the number board or a pattern: move, and press a cell</source>
        <translation>No quadro de números ou num padrão: mover e pressionar uma casa</translation>
    </message>
    <message>
        <source>Enter, Delete</source>
        <translation>Enter, Delete</translation>
    </message>
    <message>
        <source>On a card: edit or remove it</source>
        <translation>Numa cartela: editar ou remover</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back to the call entry, and from there to the live game</source>
        <translation>Voltar ao campo de bolas, e dali à rodada ao vivo</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atalhos de teclado</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>Esquerda, Direita</translation>
    </message>
    <message>
        <source>In the empty call entry or the list of calls: a call back or on</source>
        <translation>No campo de bolas vazio ou na lista delas: uma bola para trás ou para a frente</translation>
    </message>
</context>
<context>
    <name>bingo::ui::HistoryActions</name>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Desfazer: %1</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>Desfazer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Refazer: %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>Refazer: %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ImportDialog</name>
    <message>
        <source>F&amp;irst Card</source>
        <translation>&amp;Primeira cartela</translation>
    </message>
    <message>
        <source>Las&amp;t Card</source>
        <translation>Última &amp;cartela</translation>
    </message>
    <message>
        <source>Chec&amp;k for cards that always win together</source>
        <translation>Procurar cartelas que &amp;sempre ganham juntas</translation>
    </message>
    <message>
        <source>Import cards from %1</source>
        <translation>Importar cartelas de %1</translation>
    </message>
    <message>
        <source>Start a new file with them</source>
        <translation>Começar um arquivo novo com elas</translation>
    </message>
    <message>
        <source>Make them a new deck, with a new game</source>
        <translation>Fazer um lote novo, com uma rodada nova</translation>
    </message>
    <message>
        <source>Add them to this game&apos;s deck</source>
        <translation>Adicioná-las ao lote desta rodada</translation>
    </message>
    <message>
        <source>Use them in place of this night&apos;s cards</source>
        <translation>Usá-las no lugar das desta noite</translation>
    </message>
    <message>
        <source>Where the cards go</source>
        <translation>Para onde vão as cartelas</translation>
    </message>
    <message>
        <source>The cards as read</source>
        <translation>As cartelas lidas</translation>
    </message>
    <message>
        <source>Problems and warnings</source>
        <translation>Problemas e avisos</translation>
    </message>
    <message>
        <source>The reading was cancelled</source>
        <translation>A leitura foi cancelada</translation>
    </message>
    <message>
        <source>O&amp;ptions</source>
        <translation>&amp;Opções</translation>
    </message>
    <message>
        <source>Reading “%1”…</source>
        <translation>Lendo “%1”…</translation>
    </message>
    <message>
        <source>Leave out the cards whose numbers are taken?</source>
        <translation>Deixar de fora as cartelas cujo número já existe?</translation>
    </message>
    <message>
        <source>&amp;Leave Them Out</source>
        <translation>&amp;Deixar de fora</translation>
    </message>
    <message>
        <source>To keep both, tick the box under the file and name these, as in Red-1.</source>
        <translation>Para manter ambas, marque a caixa abaixo do arquivo e dê nome a estas, como em Azul-1.</translation>
    </message>
    <message>
        <source>Reading the cards again…</source>
        <translation>Lendo as cartelas de novo…</translation>
    </message>
    <message>
        <source>Import %1, leave out %2</source>
        <translation>Importar %1, ignorar %2</translation>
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
        <translation>Marque o que deve ser importado</translation>
    </message>
    <message>
        <source>The deck has all these cards already</source>
        <translation>O lote já tem todas estas cartelas</translation>
    </message>
    <message>
        <source>They may have been imported before.</source>
        <translation>Talvez já tenham sido importadas.</translation>
    </message>
    <message>
        <source>Other cards have these card numbers already</source>
        <translation>Outras cartelas já têm estes números</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more have problems, and would be left out.</source>
        <translation>
            <numerusform>Mais %Ln tem problemas e ficaria de fora.</numerusform>
            <numerusform>Mais %Ln têm problemas e ficariam de fora.</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare the first and the last card with the paper.</source>
        <translation>Compare a primeira e a última cartela com o papel.</translation>
    </message>
    <message>
        <source>Only a warning. %1</source>
        <translation>É só um aviso. %1</translation>
    </message>
    <message>
        <source>They can still become a new deck, or start a new file: choose below.</source>
        <translation>Ainda podem virar um lote novo ou um arquivo novo: escolha abaixo.</translation>
    </message>
    <message>
        <source>No problems. No two faces are the same, here or in the deck.</source>
        <translation>Sem problemas. Não há duas cartelas iguais, aqui ou no lote.</translation>
    </message>
    <message>
        <source>No problems. No two faces are the same, and no number is too common or missing.</source>
        <translation>Sem problemas. Não há duas cartelas iguais, e nenhum número sobra ou falta.</translation>
    </message>
    <message>
        <source>Up&amp;date My Cards</source>
        <translation>Atuali&amp;zar minhas cartelas</translation>
    </message>
    <message>
        <source>If this is a corrected file, update your cards. You will first see what changes.</source>
        <translation>Se este é um arquivo corrigido, atualize suas cartelas. Antes você verá o que muda.</translation>
    </message>
    <message>
        <source>Update %1, leave out %2</source>
        <translation>Atualizar %1, deixar %2 de fora</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>Atualizar %1</translation>
    </message>
    <message>
        <source>Please choose, with a printed card at hand</source>
        <translation>Escolha, com uma cartela impressa à mão</translation>
    </message>
    <message>
        <source>The deck has most of these cards already</source>
        <translation>O lote já tem a maioria destas cartelas</translation>
    </message>
    <message>
        <source>No cards can be imported yet</source>
        <translation>Ainda não é possível importar cartelas</translation>
    </message>
    <message>
        <source>No problems. No two cards are the same.</source>
        <translation>Sem problemas. Não há duas cartelas iguais.</translation>
    </message>
    <message>
        <source>Update my cards: this file corrects them</source>
        <translation>Corrigir minhas cartelas com este arquivo</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ImportOptions</name>
    <message>
        <source>Commas</source>
        <translation>Vírgulas</translation>
    </message>
    <message>
        <source>Semicolons</source>
        <translation>Ponto e vírgula</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>Tabulações</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Barras</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Espaços</translation>
    </message>
    <message>
        <source>By rows</source>
        <translation>Por linhas</translation>
    </message>
    <message>
        <source>By columns</source>
        <translation>Por colunas</translation>
    </message>
    <message>
        <source>Play the centre &amp;free, even if
a number is printed there</source>
        <translation>&amp;Jogar com centro livre, mesmo
com um número impresso</translation>
    </message>
    <message>
        <source>&amp;Separators</source>
        <translation>&amp;Separadores</translation>
    </message>
    <message>
        <source>Numbers &amp;run</source>
        <translation>&amp;Os números vão</translation>
    </message>
    <message>
        <source>&amp;Highest ball</source>
        <translation>&amp;Bola mais alta</translation>
    </message>
    <message>
        <source>As found</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>They hold the &amp;words of a list…</source>
        <translation>&amp;Têm palavras de uma lista…</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Achado: %1</translation>
    </message>
    <message>
        <source>Cop&amp;y as command-line options</source>
        <translation>Copiar como opções de coman&amp;do</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ImportPreview</name>
    <message>
        <source>Card %1</source>
        <translation>Cartela %1</translation>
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
        <translation>Só este computador, para experimentar</translation>
    </message>
    <message>
        <source>Wi-Fi: %1 (%2)</source>
        <translation>Wi-Fi: %1 (%2)</translation>
    </message>
    <message>
        <source>Cable or other: %1 (%2)</source>
        <translation>Cabo ou outra: %1 (%2)</translation>
    </message>
    <message>
        <source>No phone can reach this address. It opens only on this computer.</source>
        <translation>Nenhum celular alcança este endereço. Ele só abre neste computador.</translation>
    </message>
    <message>
        <source>For the sign and the screen</source>
        <translation>Para o cartaz e o painel</translation>
    </message>
    <message>
        <source>Let players use their phones</source>
        <translation>Deixe jogar pelo celular</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Rede</translation>
    </message>
    <message>
        <source>This computer serves the cards and the board to the phones on its own Wi-Fi. Nobody needs the internet, an app or an account, and paper plays alongside.</source>
        <translation>Este computador serve as cartelas e o painel aos celulares do mesmo Wi-Fi. Ninguém precisa de internet, aplicativo ou conta, e o papel joga junto.</translation>
    </message>
    <message>
        <source>A phone cannot connect?</source>
        <translation>Um celular não conecta?</translation>
    </message>
    <message>
        <source>Back to the players</source>
        <translation>Voltar aos jogadores</translation>
    </message>
    <message>
        <source>This computer is on no network. Connect it to the Wi-Fi, and look again.</source>
        <translation>Este computador não está em nenhuma rede. Conecte-o ao Wi-Fi e procure de novo.</translation>
    </message>
    <message>
        <source>Choose the network that the phones are on.</source>
        <translation>Escolha a rede em que os celulares estão.</translation>
    </message>
    <message>
        <source>Switch phones on</source>
        <translation>Ligar os celulares</translation>
    </message>
    <message>
        <source>Show the room</source>
        <translation>Mostrar ao salão</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Procurar de novo</translation>
    </message>
    <message>
        <source>Print a sign…</source>
        <translation>Imprimir cartaz…</translation>
    </message>
    <message>
        <source>Wi-Fi name</source>
        <translation>Nome do Wi-Fi</translation>
    </message>
    <message>
        <source>For a television: %1</source>
        <translation>Para uma televisão: %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::JobProgress</name>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recomeçar</translation>
    </message>
</context>
<context>
    <name>bingo::ui::JoiningPanel</name>
    <message>
        <source>Make room for %1 more</source>
        <translation>Abrir mais %1 vagas</translation>
    </message>
    <message>
        <source>Switch phones off</source>
        <translation>Desligar os celulares</translation>
    </message>
    <message>
        <source>Joining</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>Marcação</translation>
    </message>
    <message>
        <source>Otherwise players tap each call, as on paper.</source>
        <translation>Senão, cada um toca no que sai, como no papel.</translation>
    </message>
    <message>
        <source>Each book or card has a phone code. It is printed on it, and the Door page shows it. It opens those cards once they are sold.</source>
        <translation>Cada bloco ou cartela tem um código para celular. Ele vem impresso, e a página Bilheteria o mostra. Abre essas cartelas depois de vendidas.</translation>
    </message>
    <message>
        <source>Whoever types a name becomes a player, from the next game if one has begun.</source>
        <translation>Quem digita um nome vira jogador, a partir do próximo jogo se um já começou.</translation>
    </message>
    <message>
        <source>Whoever types a name gets a card that is set aside for phones, and is never printed. It plays from the next game if one has begun.</source>
        <translation>Quem digita um nome recebe uma cartela reservada para celulares, que nunca é impressa. Se um jogo já começou, ela vale a partir do próximo.</translation>
    </message>
    <message>
        <source>The last game has begun, so nobody can join.</source>
        <translation>O último jogo começou, então ninguém pode entrar.</translation>
    </message>
    <message>
        <source>There is no room for anybody else.</source>
        <translation>Não há mais vagas.</translation>
    </message>
    <message numerus="yes">
        <source>There is room for %Ln more player(s).</source>
        <translation>
            <numerusform>Há vaga para mais %Ln jogador.</numerusform>
            <numerusform>Há vagas para mais %Ln jogadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>Joining is open</source>
        <translation>Entrada aberta</translation>
    </message>
    <message>
        <source>Phones mark by themselves</source>
        <translation>Celulares marcam sozinhos</translation>
    </message>
    <message>
        <source>Cards for each new player</source>
        <translation>Cartelas por novo jogador</translation>
    </message>
    <message>
        <source>Nobody plays on paper</source>
        <translation>Ninguém joga no papel</translation>
    </message>
    <message>
        <source>Take the paper cards out of play</source>
        <translation>Tirar de jogo as cartelas de papel</translation>
    </message>
    <message numerus="yes">
        <source>%Ln paper card(s) are in play too.</source>
        <translation>
            <numerusform>Também há %Ln cartela de papel em jogo.</numerusform>
            <numerusform>Também há %Ln cartelas de papel em jogo.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>bingo::ui::LanguageActions</name>
    <message>
        <source>As the &amp;System</source>
        <translation>&amp;Como o sistema</translation>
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
        <translation>A cartela exibida</translation>
    </message>
    <message>
        <source>A free cell</source>
        <translation>Uma casa livre</translation>
    </message>
    <message>
        <source>%1 has been called.</source>
        <translation>%1 já saiu.</translation>
    </message>
    <message>
        <source>Press to call %1.</source>
        <translation>Pressione para cantar %1.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::Legend</name>
    <message>
        <source>Legend</source>
        <translation>Legenda</translation>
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
        <translation>Linha</translation>
    </message>
    <message>
        <source>Middle of a square</source>
        <translation>Centro de quadrado</translation>
    </message>
    <message>
        <source>Closest shape</source>
        <translation>Forma mais próxima</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Completa</translation>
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
        <translation>Tabulações</translation>
    </message>
    <message>
        <source>Commas</source>
        <translation>Vírgulas</translation>
    </message>
    <message>
        <source>Semicolons</source>
        <translation>Ponto e vírgula</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Barras</translation>
    </message>
    <message>
        <source>Dashes</source>
        <translation>Traços</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Planilha</translation>
    </message>
    <message>
        <source>The list&apos;s cells</source>
        <translation>As células da lista</translation>
    </message>
    <message>
        <source>Columns are &amp;parted by</source>
        <translation>Colunas &amp;separadas por</translation>
    </message>
    <message>
        <source>&amp;Use This List</source>
        <translation>&amp;Usar esta lista</translation>
    </message>
    <message>
        <source>Say what each column is, and untick the lines to leave out.</source>
        <translation>Diga o que é cada coluna e desmarque as linhas que ficam de fora.</translation>
    </message>
    <message>
        <source>The list cannot be used like this</source>
        <translation>A lista não pode ser usada assim</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Deixar de fora</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Coluna %1</translation>
    </message>
    <message>
        <source>Take the &amp;hidden rows and columns too</source>
        <translation>Incluir também as linhas e colunas &amp;ocultas</translation>
    </message>
    <message>
        <source>%1 Please check how it is read below.</source>
        <translation>%1 Confira abaixo como é feita a leitura.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ListPanel</name>
    <message>
        <source>Free centre</source>
        <translation>Centro livre</translation>
    </message>
    <message>
        <source>Words under the pictures</source>
        <translation>Texto sob a imagem</translation>
    </message>
    <message>
        <source>Music bingo</source>
        <translation>Musical</translation>
    </message>
    <message>
        <source>Pick %1 for me</source>
        <translation>Escolher %1 por mim</translation>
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
        <translation>Escolher</translation>
    </message>
    <message>
        <source>Remove row</source>
        <translation>Remover linha</translation>
    </message>
    <message numerus="yes">
        <source>Paste %Ln row(s)</source>
        <translation>
            <numerusform>Colar %Ln linha</numerusform>
            <numerusform>Colar %Ln linhas</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose Pictures…</source>
        <translation>Escolher imagens…</translation>
    </message>
    <message>
        <source>Choose pictures</source>
        <translation>Escolher imagens</translation>
    </message>
    <message>
        <source>All in a Folder…</source>
        <translation>Todas de uma pasta…</translation>
    </message>
    <message>
        <source>Choose a folder of pictures</source>
        <translation>Escolha uma pasta de imagens</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>Add pictures</source>
        <translation>Imagens</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemplos</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Open a List…</source>
        <translation>Abrir uma lista…</translation>
    </message>
    <message>
        <source>Open a list of words</source>
        <translation>Abrir uma lista de palavras</translation>
    </message>
    <message>
        <source>Save the List…</source>
        <translation>Salvar a lista…</translation>
    </message>
    <message>
        <source>Swap the Two Columns</source>
        <translation>Trocar as duas colunas</translation>
    </message>
    <message>
        <source>Swap the columns</source>
        <translation>Trocar as colunas</translation>
    </message>
    <message>
        <source>Add Another Clue</source>
        <translation>Acrescentar outra dica</translation>
    </message>
    <message>
        <source>Add another clue</source>
        <translation>Acrescentar outra dica</translation>
    </message>
    <message>
        <source>Remove All Rows</source>
        <translation>Remover todas as linhas</translation>
    </message>
    <message>
        <source>Remove all rows</source>
        <translation>Remover todas as linhas</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Change the size</source>
        <translation>Mudar o tamanho</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Dividir</translation>
    </message>
    <message>
        <source>Keep whole</source>
        <translation>Não dividir</translation>
    </message>
    <message>
        <source>Split the lines</source>
        <translation>Dividir as linhas</translation>
    </message>
    <message>
        <source>There is a list already</source>
        <translation>Já existe uma lista</translation>
    </message>
    <message>
        <source>Either can be undone.</source>
        <translation>As duas opções podem ser desfeitas.</translation>
    </message>
    <message>
        <source>&amp;Replace It</source>
        <translation>&amp;Substituí-la</translation>
    </message>
    <message>
        <source>&amp;Add to It</source>
        <translation>&amp;Acrescentar a ela</translation>
    </message>
    <message>
        <source>Open a list</source>
        <translation>Abrir uma lista</translation>
    </message>
    <message numerus="yes">
        <source>Add %Ln picture(s)</source>
        <translation>
            <numerusform>Acrescentar %Ln imagem</numerusform>
            <numerusform>Acrescentar %Ln imagens</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Escolher uma imagem</translation>
    </message>
    <message numerus="yes">
        <source>%Ln song(s)</source>
        <translation>
            <numerusform>%Ln música</numerusform>
            <numerusform>%Ln músicas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s) or picture(s)</source>
        <translation>
            <numerusform>%Ln palavra ou imagem</numerusform>
            <numerusform>%Ln palavras ou imagens</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, from %2 rows</source>
        <translation>%1, de %2 linhas</translation>
    </message>
    <message>
        <source>Is this a whole list? Split gives %1 rows, starting with “%2”.</source>
        <translation>É uma lista inteira? Dividir dá %1 linhas, começando por “%2”.</translation>
    </message>
    <message>
        <source>Split lines such as “%1”? Choose the song. The rest is its artist.</source>
        <translation>Dividir linhas como “%1”? Escolha a música. O resto é o artista.</translation>
    </message>
    <message>
        <source>Split lines such as “%1”? Choose what goes on the cards. The rest is its clue.</source>
        <translation>Dividir linhas como “%1”? Escolha o que vai nas cartelas. O resto é a dica.</translation>
    </message>
    <message>
        <source>Tick or untick the selected rows</source>
        <translation>Marcar ou desmarcar as linhas escolhidas</translation>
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
        <translation>Rodada</translation>
    </message>
    <message>
        <source>Taken back</source>
        <translation>Anuladas</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Passo</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>Everything done in these games, newest first. Undo adds to the log and never erases from it.</source>
        <translation>Tudo o que foi feito nestas rodadas, o mais recente primeiro. Desfazer acrescenta ao registro e nunca apaga dele.</translation>
    </message>
    <message>
        <source>Export the log</source>
        <translation>Exportar o registro</translation>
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
        <translation>Bilheteria</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>E&amp;ditar</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Rodada</translation>
    </message>
    <message>
        <source>C&amp;alls</source>
        <translation>Bo&amp;las</translation>
    </message>
    <message>
        <source>&amp;Cards</source>
        <translation>Car&amp;telas</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>&amp;Resultados</translation>
    </message>
    <message>
        <source>&amp;Equivalence</source>
        <translation>&amp;Equivalência</translation>
    </message>
    <message>
        <source>&amp;Odds</source>
        <translation>C&amp;hances</translation>
    </message>
    <message>
        <source>Te&amp;xt</source>
        <translation>Te&amp;xto</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palavras</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Celulares</translation>
    </message>
</context>
<context>
    <name>bingo::ui::MatchKeeper</name>
    <message>
        <source>Start from “%1”</source>
        <translation>Começar a partir de “%1”</translation>
    </message>
    <message>
        <source>it holds no games</source>
        <translation>não contém rodadas</translation>
    </message>
    <message>
        <source>Making it safe…</source>
        <translation>Pondo em segurança…</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Abrindo…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Salvar como</translation>
    </message>
    <message>
        <source>Bingo Desk files (*.bingo)</source>
        <translation>Arquivos do Bingo Desk (*.bingo)</translation>
    </message>
    <message>
        <source>Saved. Every change is saved as you make it.</source>
        <translation>Salvo. Cada alteração é salva na hora.</translation>
    </message>
    <message>
        <source>“%1” could not be opened</source>
        <translation>Não foi possível abrir “%1”</translation>
    </message>
    <message>
        <source>Discard “%1”?</source>
        <translation>Descartar “%1”?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Isto não pode ser desfeito.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Nothing was discarded</source>
        <translation>Nada foi descartado</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 em %2</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Salvo</translation>
    </message>
    <message>
        <source>Changes kept. Save to give them a name.</source>
        <translation>Salvo automaticamente, ainda sem nome.</translation>
    </message>
    <message>
        <source>Nothing to save yet</source>
        <translation>Ainda não há o que salvar</translation>
    </message>
    <message>
        <source>Opened from %1, unchanged</source>
        <translation>Aberto de %1, sem alterações</translation>
    </message>
    <message>
        <source>“%1” is not saved</source>
        <translation>“%1” não está salvo</translation>
    </message>
    <message>
        <source>Save it, or what is not on the disk will be lost.</source>
        <translation>Salve, ou o que não está no disco será perdido.</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>&amp;Salvar como…</translation>
    </message>
    <message>
        <source>Keep your work on “%1”?</source>
        <translation>Guardar o que você fez com “%1”?</translation>
    </message>
    <message>
        <source>If you keep it for later, the first screen offers to resume it.</source>
        <translation>Se guardar para depois, a primeira tela oferece retomá-lo.</translation>
    </message>
    <message>
        <source>&amp;Keep for Later</source>
        <translation>&amp;Guardar para depois</translation>
    </message>
    <message>
        <source>“%1” is typed, but has not been called</source>
        <translation>“%1” está digitado, mas não foi cantado</translation>
    </message>
    <message>
        <source>To call it, choose Cancel and press Enter.</source>
        <translation>Para cantá-lo, escolha Cancelar e pressione Enter.</translation>
    </message>
    <message>
        <source>&amp;Leave It Uncalled</source>
        <translation>Deixar sem &amp;cantar</translation>
    </message>
    <message>
        <source>Backing up the file that is there…</source>
        <translation>Copiando o arquivo existente…</translation>
    </message>
    <message>
        <source>The file was not saved</source>
        <translation>O arquivo não foi salvo</translation>
    </message>
    <message>
        <source>Something else has changed “%1”</source>
        <translation>Outra coisa alterou “%1”</translation>
    </message>
    <message>
        <source>It has been replaced, or changed by another window or program, so it is left as it is. Save these games under another name to keep both.</source>
        <translation>Outra janela ou programa o substituiu ou alterou, então ele fica como está. Salve estas rodadas com outro nome para manter os dois.</translation>
    </message>
    <message>
        <source>Making a backup…</source>
        <translation>Fazendo uma cópia de segurança…</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (não salvo)</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Texto (*.txt)</translation>
    </message>
    <message>
        <source>Changes kept. Save writes them to %1.</source>
        <translation>Alterações guardadas. Salvar as grava em %1.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Sa&amp;lvar</translation>
    </message>
    <message>
        <source>Changes kept. %1 is read-only, so Save makes a copy.</source>
        <translation>Alterações guardadas. %1 é somente leitura, então Salvar cria uma cópia.</translation>
    </message>
    <message>
        <source>%1 is up to date</source>
        <translation>%1 está atualizado</translation>
    </message>
</context>
<context>
    <name>bingo::ui::MistakeNotice</name>
    <message>
        <source>Show the mistake</source>
        <translation>Mostrar o erro</translation>
    </message>
    <message>
        <source>The text has a mistake. This page shows how things stood before it.</source>
        <translation>O texto tem um erro. Esta página mostra o estado anterior.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::MoreBooksDialog</name>
    <message>
        <source>Add more books</source>
        <translation>Adicionar blocos</translation>
    </message>
    <message>
        <source>&amp;Books to add</source>
        <translation>&amp;Blocos a adicionar</translation>
    </message>
    <message>
        <source>&amp;Add the books</source>
        <translation>&amp;Adicionar os blocos</translation>
    </message>
    <message>
        <source>Next you print the new ones: %1. The books that you have stay as they are.</source>
        <translation>Em seguida você imprime os novos: %1. Os blocos que já tem ficam como estão.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::NewMatchDialog</name>
    <message>
        <source>New</source>
        <translation>Novo</translation>
    </message>
    <message>
        <source>Open an example</source>
        <translation>Abrir um exemplo</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
</context>
<context>
    <name>bingo::ui::NicknamesDialog</name>
    <message>
        <source>Nicknames of the 90 balls</source>
        <translation>Apelidos das 90 bolas</translation>
    </message>
    <message>
        <source>&amp;Show and speak them in 90-ball games</source>
        <translation>&amp;Mostrar e falar no bingo de 90 bolas</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>&amp;Traditional ones</source>
        <translation>&amp;Os tradicionais</translation>
    </message>
</context>
<context>
    <name>bingo::ui::NightActions</name>
    <message>
        <source>Cards in &amp;Play…</source>
        <translation>Cartelas em &amp;jogo…</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Bilheteria</translation>
    </message>
    <message>
        <source>Cards in play</source>
        <translation>Cartelas em jogo</translation>
    </message>
    <message>
        <source>Timed calling has stopped. %1</source>
        <translation>O modo automático parou. %1</translation>
    </message>
    <message>
        <source>The Roo&amp;m Sees</source>
        <translation>&amp;O salão vê</translation>
    </message>
    <message>
        <source>Set the cards in play</source>
        <translation>Definir as cartelas em jogo</translation>
    </message>
    <message>
        <source>Sell at the Doo&amp;r</source>
        <translation>&amp;Vender na bilheteria</translation>
    </message>
</context>
<context>
    <name>bingo::ui::NightDialog</name>
    <message>
        <source>As the room sees it</source>
        <translation>Como o salão vê</translation>
    </message>
    <message>
        <source>75-ball: 5×5 cards</source>
        <translation>75 bolas: cartelas 5×5</translation>
    </message>
    <message>
        <source>90-ball: one line, two lines and full house</source>
        <translation>90 bolas: uma linha, duas e cheia</translation>
    </message>
    <message>
        <source>90-ball tambola: all prizes at the same time</source>
        <translation>Tambola de 90: todos os prêmios juntos</translation>
    </message>
    <message>
        <source>80-ball: 4×4 cards</source>
        <translation>80 bolas: cartelas 4×4</translation>
    </message>
    <message>
        <source>30-ball: 3×3 cards</source>
        <translation>30 bolas: cartelas 3×3</translation>
    </message>
    <message>
        <source>Make new cards</source>
        <translation>Fazer cartelas novas</translation>
    </message>
    <message>
        <source>Read the cards from a file</source>
        <translation>Ler as cartelas de um arquivo</translation>
    </message>
    <message>
        <source>No cards: only call</source>
        <translation>Sem cartelas: só cantar</translation>
    </message>
    <message>
        <source>Make books to sell, with a page for each game</source>
        <translation>Fazer blocos para vender, uma página por rodada</translation>
    </message>
    <message>
        <source>S&amp;kip the columns that a pattern does not use</source>
        <translation>&amp;Pular as colunas que o padrão não usa</translation>
    </message>
    <message>
        <source>A &amp;win must include the last call</source>
        <translation>&amp;O bingo precisa incluir a última bola</translation>
    </message>
    <message>
        <source>New bingo night</source>
        <translation>Nova noite de bingo</translation>
    </message>
    <message>
        <source>Title and programme</source>
        <translation>Título e programa</translation>
    </message>
    <message>
        <source>St&amp;art</source>
        <translation>&amp;Começar</translation>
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
        <translation> cartelas</translation>
    </message>
    <message>
        <source>Number of strips</source>
        <translation>Quantidade de tiras</translation>
    </message>
    <message>
        <source>Number of cards</source>
        <translation>Quantidade de cartelas</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>K&amp;ind</source>
        <translation>T&amp;ipo</translation>
    </message>
    <message>
        <source>&amp;Cards</source>
        <translation>Ca&amp;rtelas</translation>
    </message>
    <message>
        <source>Add a &amp;game</source>
        <translation>+ &amp;Rodada</translation>
    </message>
    <message>
        <source>Add a &amp;stage</source>
        <translation>+ &amp;Etapa</translation>
    </message>
    <message>
        <source>Add a pri&amp;ze</source>
        <translation>+ Prê&amp;mio</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>Remo&amp;ver</translation>
    </message>
    <message>
        <source>Move &amp;up</source>
        <translation>&amp;Subir</translation>
    </message>
    <message>
        <source>Move &amp;down</source>
        <translation>&amp;Descer</translation>
    </message>
    <message>
        <source>&amp;Programme: type in a cell or double-click it, and drag a game to move it. A stage follows the row above and keeps its marks. A prize is played for at the same time.</source>
        <translation>Programa: digite &amp;numa célula ou clique duas vezes, e arraste uma rodada para movê-la. Uma etapa segue a linha de cima e mantém as marcas. Um prêmio é disputado ao mesmo tempo.</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>Escolher um logotipo</translation>
    </message>
    <message>
        <source>“%1” cannot be the logo</source>
        <translation>“%1” não pode ser o logotipo</translation>
    </message>
    <message>
        <source>Add a &amp;logo…</source>
        <translation>Adicionar &amp;logotipo…</translation>
    </message>
    <message>
        <source>Remove the &amp;logo</source>
        <translation>Remover o lo&amp;gotipo</translation>
    </message>
    <message>
        <source>Bingo Desk draws them</source>
        <translation>O Bingo Desk as sorteia</translation>
    </message>
    <message>
        <source>From a real cage: I type or click each one</source>
        <translation>De um globo de verdade: eu digito ou clico cada uma</translation>
    </message>
    <message>
        <source>&amp;Balls</source>
        <translation>&amp;Bolas</translation>
    </message>
    <message>
        <source>Sn&amp;owball…</source>
        <translation>Ac&amp;umulado…</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Moeda</translation>
    </message>
</context>
<context>
    <name>bingo::ui::NumberBoard</name>
    <message>
        <source>Number board</source>
        <translation>Quadro de números</translation>
    </message>
    <message>
        <source>%1 was call %2. Press to correct it.</source>
        <translation>%1 foi a %2ª bola. Pressione para corrigir.</translation>
    </message>
    <message>
        <source>%1 was call %2. Press to take it back.</source>
        <translation>%1 foi a %2ª bola. Pressione para anular.</translation>
    </message>
    <message>
        <source>%1 is in a column that is skipped. Press to call it all the same.</source>
        <translation>%1 está numa coluna pulada. Pressione para cantar assim mesmo.</translation>
    </message>
    <message>
        <source>%1 would complete a card. Press to call it.</source>
        <translation>%1 completaria uma cartela. Pressione para cantar.</translation>
    </message>
    <message>
        <source>Press to call %1.</source>
        <translation>Pressione para cantar %1.</translation>
    </message>
    <message>
        <source>%1 has been found. Press to untick it.</source>
        <translation>%1 foi encontrada. Pressione para desmarcar.</translation>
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
        <translation>média: %1 bolas</translation>
    </message>
    <message>
        <source>1 in %1</source>
        <translation>1 em %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>bingo::ui::OddsPage</name>
    <message>
        <source>From %1 simulated games. The true figure lies within the ± margin 19 times in 20.</source>
        <translation>Com base em %1 rodadas simuladas. O valor real fica dentro da margem em 95% das vezes.</translation>
    </message>
    <message>
        <source>The prize will hardly ever be shared.</source>
        <translation>O prêmio quase nunca será dividido.</translation>
    </message>
    <message>
        <source>The prize will be shared.</source>
        <translation>O prêmio será dividido.</translation>
    </message>
    <message>
        <source>%1 games in 100 will be shared.</source>
        <translation>%1 em cada 100 rodadas serão divididas.</translation>
    </message>
    <message>
        <source>One game in %1 will be shared.</source>
        <translation>Uma em cada %1 rodadas será dividida.</translation>
    </message>
    <message>
        <source>From this call</source>
        <translation>A partir desta bola</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Desde o início</translation>
    </message>
    <message>
        <source>The call on which the game ends · solid bars are 8 games in 10</source>
        <translation>Bola em que a rodada acaba · as barras cheias são 8 em 10</translation>
    </message>
    <message>
        <source>The players&apos; cards, likeliest first</source>
        <translation>As cartelas, da mais provável à menos</translation>
    </message>
    <message>
        <source>Where the simulated games start</source>
        <translation>Onde começam as rodadas simuladas</translation>
    </message>
    <message>
        <source>The odds were not worked out</source>
        <translation>As chances não foram calculadas</translation>
    </message>
    <message>
        <source>The odds could not be worked out</source>
        <translation>Não foi possível calcular as chances</translation>
    </message>
    <message>
        <source>Calls in the &amp;whole game</source>
        <translation>&amp;Bolas na rodada inteira</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Each card&apos;s chance of winning</source>
        <translation>Chance de cada cartela</translation>
    </message>
    <message>
        <source>Working out the odds…</source>
        <translation>Calculando as chances…</translation>
    </message>
    <message>
        <source>No cards are in play.</source>
        <translation>Não há cartelas em jogo.</translation>
    </message>
    <message>
        <source>One card with a free cell</source>
        <translation>Uma cartela com casa livre</translation>
    </message>
    <message>
        <source>One card</source>
        <translation>Uma cartela</translation>
    </message>
    <message>
        <source>%1 · its chance of a win by each call</source>
        <translation>%1 · a chance de ter ganho até cada bola</translation>
    </message>
    <message>
        <source>By call %1: %2</source>
        <translation>Até a %1ª bola: %2</translation>
    </message>
    <message>
        <source>One card alone: %1 calls on average (exact)</source>
        <translation>Uma só cartela: %1 bolas em média (exato)</translation>
    </message>
    <message>
        <source>One card takes about %1.</source>
        <translation>Uma cartela leva cerca de %1.</translation>
    </message>
    <message>
        <source>Put cards in play to see the odds of a whole room.</source>
        <translation>Ponha cartelas em jogo para ver as chances de um salão inteiro.</translation>
    </message>
    <message>
        <source>On call %1: %2 of games</source>
        <translation>Na %1ª bola: %2 das rodadas</translation>
    </message>
    <message>
        <source>Expect about %1.</source>
        <translation>Espere cerca de %1.</translation>
    </message>
    <message numerus="yes">
        <source>Expect about %Ln more call(s).</source>
        <translation>
            <numerusform>Espere cerca de mais %Ln bola.</numerusform>
            <numerusform>Espere cerca de mais %Ln bolas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mean length: %1 calls</source>
        <translation>Duração média: %1 bolas</translation>
    </message>
    <message>
        <source>Usual length: %1 to %2 calls</source>
        <translation>Duração usual: de %1 a %2 bolas</translation>
    </message>
    <message>
        <source>Shared prize: %1 %</source>
        <translation>Prêmio dividido: %1 %</translation>
    </message>
    <message>
        <source>Mean winners: %1</source>
        <translation>Média de vencedores: %1</translation>
    </message>
    <message>
        <source>No players yet</source>
        <translation>Ainda não há jogadores</translation>
    </message>
    <message>
        <source>Add players to see their chances.</source>
        <translation>Adicione jogadores para ver as chances deles.</translation>
    </message>
    <message>
        <source>After %1, %2 is likeliest to win: %3.</source>
        <translation>Após %1, %2 tem mais chance: %3.</translation>
    </message>
    <message>
        <source>All drawn at random</source>
        <translation>Todas sorteadas</translation>
    </message>
    <message>
        <source>The %1 so far, and %2 more drawn at random</source>
        <translation>As %1 até aqui, e mais %2 sorteadas</translation>
    </message>
    <message>
        <source>A tie goes to whoever joined first, so with few calls the first player is well ahead.</source>
        <translation>O empate fica com quem entrou primeiro, então com poucas bolas o primeiro jogador tem boa vantagem.</translation>
    </message>
    <message>
        <source>Snowball won within %1: %2</source>
        <translation>Acumulado ganho em %1: %2</translation>
    </message>
    <message>
        <source>Bonus won within %1: %2</source>
        <translation>Bônus ganho em %1: %2</translation>
    </message>
</context>
<context>
    <name>bingo::ui::Opener</name>
    <message>
        <source>this file holds whole games; use File &gt; Open for it</source>
        <translation>este arquivo contém rodadas inteiras; use Arquivo &gt; Abrir</translation>
    </message>
    <message>
        <source>“%1” could not be opened</source>
        <translation>Não foi possível abrir “%1”</translation>
    </message>
    <message>
        <source>The files could not be opened together</source>
        <translation>Não foi possível abrir os arquivos juntos</translation>
    </message>
    <message>
        <source>The file was opened as it is. An old log beside it belonged to another state of the file, and has been set aside as “%1”.</source>
        <translation>O arquivo foi aberto como está. Um registro antigo ao lado dele era de outro estado do arquivo, e foi posto de lado como “%1”.</translation>
    </message>
    <message>
        <source>The backup could not be opened</source>
        <translation>Não foi possível abrir a cópia</translation>
    </message>
    <message>
        <source>The pasted text could not be read</source>
        <translation>Não foi possível ler o texto colado</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texto colado</translation>
    </message>
    <message>
        <source>The calls in “%1” were not loaded</source>
        <translation>As bolas de “%1” não foram carregadas</translation>
    </message>
    <message>
        <source>The cards in “%1” were not imported</source>
        <translation>As cartelas de “%1” não foram importadas</translation>
    </message>
    <message>
        <source>Reading “%1”…</source>
        <translation>Lendo “%1”…</translation>
    </message>
    <message>
        <source>Reading the calls…</source>
        <translation>Lendo as bolas…</translation>
    </message>
    <message>
        <source>This file is from an earlier release. Your first change gives it a newer format, which that release cannot open, and keeps the old file beside it.</source>
        <translation>Este arquivo é de uma versão anterior. A primeira alteração lhe dá um formato mais novo, que aquela versão não abre, e mantém o arquivo antigo ao lado.</translation>
    </message>
    <message>
        <source>&amp;Mend It Here</source>
        <translation>Corrigir &amp;aqui</translation>
    </message>
    <message>
        <source>“%1” looks like someone&apos;s answers</source>
        <translation>“%1” parece conter as respostas de alguém</translation>
    </message>
    <message>
        <source>Bingo Desk can compare them with the right answers for “%1”.</source>
        <translation>O Bingo Desk pode compará-las com as respostas certas de “%1”.</translation>
    </message>
    <message>
        <source>Bingo Desk can compare them with the right answers, if you open the games that they are for.</source>
        <translation>O Bingo Desk pode compará-las com as respostas certas, se você abrir as rodadas a que se referem.</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>Com&amp;parar</translation>
    </message>
    <message>
        <source>&amp;Choose the Games…</source>
        <translation>&amp;Escolher as rodadas…</translation>
    </message>
    <message>
        <source>It Is Something &amp;Else</source>
        <translation>É &amp;outra coisa</translation>
    </message>
    <message>
        <source>Open games or cards</source>
        <translation>Abrir rodadas ou cartelas</translation>
    </message>
    <message>
        <source>“%1” lacks changes that you have made</source>
        <translation>Faltam alterações suas em “%1”</translation>
    </message>
    <message>
        <source>They were kept on %1, but not saved to the file.</source>
        <translation>Elas foram guardadas em %1, mas não salvas no arquivo.</translation>
    </message>
    <message>
        <source>&amp;Go On with Them</source>
        <translation>Con&amp;tinuar com elas</translation>
    </message>
    <message>
        <source>&amp;Open the File as It Is</source>
        <translation>&amp;Abrir o arquivo como está</translation>
    </message>
    <message>
        <source>What is in “%1”?</source>
        <translation>O que há em “%1”?</translation>
    </message>
    <message>
        <source>It is a list that starts with “%1”.</source>
        <translation>É uma lista que começa com “%1”.</translation>
    </message>
    <message>
        <source>&amp;Players&apos; Names</source>
        <translation>&amp;Nomes de jogadores</translation>
    </message>
    <message>
        <source>&amp;Words for the Cards</source>
        <translation>&amp;Palavras para as cartelas</translation>
    </message>
    <message>
        <source>Is “%1” a list of words or songs?</source>
        <translation>“%1” é uma lista de palavras ou músicas?</translation>
    </message>
    <message>
        <source>&amp;Make Cards from It</source>
        <translation>&amp;Fazer cartelas com ela</translation>
    </message>
    <message>
        <source>They &amp;Are Calls</source>
        <translation>São &amp;bolas</translation>
    </message>
    <message>
        <source>They &amp;Are Words for Cards</source>
        <translation>São pala&amp;vras para cartelas</translation>
    </message>
    <message>
        <source>It starts with “%1”, and holds no games, cards or calls.</source>
        <translation>Começa com “%1” e não contém rodadas, cartelas nem bolas.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::OutputDialog</name>
    <message>
        <source>Compare with an output</source>
        <translation>Comparar com uma saída</translation>
    </message>
    <message>
        <source>The answers to check</source>
        <translation>As respostas a conferir</translation>
    </message>
    <message>
        <source>Paste the answers here</source>
        <translation>Cole as respostas aqui</translation>
    </message>
    <message>
        <source>&amp;Open a File…</source>
        <translation>&amp;Abrir um arquivo…</translation>
    </message>
    <message>
        <source>“%1” could not be read</source>
        <translation>Não foi possível ler “%1”</translation>
    </message>
    <message>
        <source>A line for each game, such as “Linda 2”.</source>
        <translation>Uma linha por rodada, como “Linda 2”.</translation>
    </message>
    <message>
        <source>“Game 1”, and then lines such as “Card 3 is equivalent to card 1”.</source>
        <translation>“Game 1” e depois linhas como “Card 3 is equivalent to card 1”.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>Paste or open someone&apos;s answers</source>
        <translation>Cole ou abra as respostas de alguém</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) belong to no game.</source>
        <translation>
            <numerusform>%Ln linha não é de nenhuma rodada.</numerusform>
            <numerusform>%Ln linhas não são de nenhuma rodada.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a game to see it.</source>
        <translation>Clique numa rodada para vê-la.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Rodada</translation>
    </message>
    <message>
        <source>Their answer</source>
        <translation>Resposta dada</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Resposta certa</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Falta</translation>
    </message>
    <message>
        <source>%1 of %2 agree</source>
        <translation>%1 de %2 conferem</translation>
    </message>
    <message>
        <source>%1 of %2 agree, but there is more</source>
        <translation>%1 de %2 conferem, mas há algo a mais</translation>
    </message>
    <message>
        <source>%1 of %2 agree; game %3 differs</source>
        <translation>%1 de %2 conferem; a rodada %3 difere</translation>
    </message>
    <message>
        <source>%1 of %2 agree; games %3 differ</source>
        <translation>%1 de %2 conferem; as rodadas %3 diferem</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PagePreview</name>
    <message>
        <source>Preview of the page</source>
        <translation>Prévia da página</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PageView</name>
    <message>
        <source>&amp;Zoom In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>The page</source>
        <translation>A página</translation>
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
        <translation>Gira as páginas no sentido horário</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PatternChecklist</name>
    <message>
        <source>Patterns</source>
        <translation>Padrões</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Adicionar…</translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation>Desenhar…</translation>
    </message>
    <message>
        <source>Choose one more pattern from the gallery</source>
        <translation>Escolher mais um padrão da galeria</translation>
    </message>
    <message>
        <source>Draw a pattern of your own</source>
        <translation>Desenhar um padrão seu</translation>
    </message>
    <message>
        <source>Edit or name this pattern</source>
        <translation>Editar ou nomear este padrão</translation>
    </message>
    <message>
        <source>Remove this pattern from the list</source>
        <translation>Remover este padrão da lista</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PatternEditorDialog</name>
    <message>
        <source>May be &amp;turned (“crazy”)</source>
        <translation>&amp;Pode girar (“maluco”)</translation>
    </message>
    <message>
        <source>May be &amp;mirrored</source>
        <translation>Pode ser &amp;espelhado</translation>
    </message>
    <message>
        <source>May lie &amp;anywhere</source>
        <translation>Pode &amp;ficar em qualquer lugar</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>Draw a pattern</source>
        <translation>Desenhar um padrão</translation>
    </message>
    <message>
        <source>Shapes &amp;needed at once</source>
        <translation>Formas &amp;necessárias juntas</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>Não foi salvo. %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln winning shape(s)</source>
        <translation>
            <numerusform>%Ln forma vencedora</numerusform>
            <numerusform>%Ln formas vencedoras</numerusform>
        </translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>A pattern with a name is kept in My patterns too</source>
        <translation>Um padrão com nome fica também em Meus padrões</translation>
    </message>
    <message>
        <source>Nam&amp;e</source>
        <translation>N&amp;ome</translation>
    </message>
    <message>
        <source>Click cells, or drag over them.</source>
        <translation>Clique nas casas ou arraste sobre elas.</translation>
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
        <translation>Buscar padrões</translation>
    </message>
    <message>
        <source>All patterns</source>
        <translation>Todos os padrões</translation>
    </message>
    <message>
        <source>Delete mine</source>
        <translation>Excluir o meu</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Padrões</translation>
    </message>
    <message>
        <source>&amp;Draw my own…</source>
        <translation>&amp;Desenhar o meu…</translation>
    </message>
    <message>
        <source>My patterns</source>
        <translation>Meus padrões</translation>
    </message>
    <message>
        <source>Choose a pattern</source>
        <translation>Escolher um padrão</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Escolher</translation>
    </message>
    <message>
        <source>Any %1 of %2 numbers</source>
        <translation>Quaisquer %1 de %2 números</translation>
    </message>
    <message numerus="yes">
        <source>%Ln winning shape(s)</source>
        <translation>
            <numerusform>%Ln forma vencedora</numerusform>
            <numerusform>%Ln formas vencedoras</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is chosen</source>
        <translation>Nada foi escolhido</translation>
    </message>
    <message>
        <source>Click a picture, try another name, or draw your own.</source>
        <translation>Clique em uma imagem, tente outro nome ou desenhe o seu.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PhoneControl</name>
    <message>
        <source>No cards were set aside for phones</source>
        <translation>Nenhuma cartela foi reservada para os celulares</translation>
    </message>
    <message>
        <source>Making cards for phones…</source>
        <translation>Criando cartelas para os celulares…</translation>
    </message>
    <message>
        <source>Set cards aside for phones</source>
        <translation>Reservar cartelas para os celulares</translation>
    </message>
    <message>
        <source>Phones are off, because this computer is no longer on their network.</source>
        <translation>Os celulares estão desligados, porque este computador não está mais na rede deles.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln phone(s) connected</source>
        <translation>
            <numerusform>%Ln celular conectado</numerusform>
            <numerusform>%Ln celulares conectados</numerusform>
        </translation>
    </message>
    <message>
        <source>Phones are off</source>
        <translation>Celulares desligados</translation>
    </message>
    <message>
        <source>That was not changed</source>
        <translation>Isso não foi alterado</translation>
    </message>
    <message>
        <source>Let phones through the firewall?</source>
        <translation>Deixar os celulares passarem pelo firewall?</translation>
    </message>
    <message>
        <source>Windows keeps other devices out until Bingo Desk is allowed. It will ask for an administrator, once. Only devices on this computer&apos;s own network are let in.</source>
        <translation>O Windows barra outros aparelhos até o Bingo Desk ser permitido. Ele pedirá um administrador, uma só vez. Só entram aparelhos da rede deste computador.</translation>
    </message>
    <message>
        <source>&amp;Let Them Through</source>
        <translation>&amp;Deixar passar</translation>
    </message>
    <message>
        <source>&amp;Go On Without</source>
        <translation>&amp;Seguir sem isso</translation>
    </message>
    <message>
        <source>The firewall was not changed</source>
        <translation>O firewall não foi alterado</translation>
    </message>
    <message>
        <source>An administrator must allow it. Phones are still off.</source>
        <translation>Um administrador precisa permitir. Os celulares continuam desligados.</translation>
    </message>
    <message>
        <source>Phones could not be switched on</source>
        <translation>Não foi possível ligar os celulares</translation>
    </message>
    <message>
        <source>The phones&apos; address has changed</source>
        <translation>O endereço dos celulares mudou</translation>
    </message>
    <message>
        <source>Another program has the old one. Signs must be printed again. Players must scan again, and will not see their marks.</source>
        <translation>Outro programa usa o antigo. Os cartazes precisam ser reimpressos. Os jogadores precisam escanear de novo, e não verão suas marcas.</translation>
    </message>
    <message>
        <source>Rename a Player</source>
        <translation>Renomear um jogador</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Rename a player as %1</source>
        <translation>Renomear um jogador para %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PhonesPage</name>
    <message>
        <source>Phones</source>
        <translation>Celulares</translation>
    </message>
    <message>
        <source>It is on another network</source>
        <translation>Ele está em outra rede</translation>
    </message>
    <message>
        <source>The phone must be on the same Wi-Fi as this computer. If this computer has changed networks, switch phones off and on again.</source>
        <translation>O celular precisa estar no mesmo Wi-Fi que este computador. Se este mudou de rede, desligue e ligue os celulares de novo.</translation>
    </message>
    <message>
        <source>It is using mobile data</source>
        <translation>Ele usa dados móveis</translation>
    </message>
    <message>
        <source>A phone may ignore a Wi-Fi that has no internet. Switch its mobile data off, and any VPN, and choose to stay connected if it asks.</source>
        <translation>Um celular pode ignorar um Wi-Fi sem internet. Desligue os dados móveis e qualquer VPN, e escolha continuar conectado se ele perguntar.</translation>
    </message>
    <message>
        <source>It is a guest network</source>
        <translation>É uma rede de visitantes</translation>
    </message>
    <message>
        <source>Guest Wi-Fi, and that of many schools and hotels, keeps devices apart. Use the main network, or bring a router of your own. It needs no internet.</source>
        <translation>O Wi-Fi de visitantes, e o de muitas escolas e hotéis, isola os aparelhos. Use a rede principal ou leve seu próprio roteador. Ele não precisa de internet.</translation>
    </message>
    <message>
        <source>The firewall keeps it out</source>
        <translation>O firewall o barra</translation>
    </message>
    <message>
        <source>If the address opens in a browser on this computer but on no phone, allow Bingo Desk in this computer&apos;s firewall.</source>
        <translation>Se o endereço abre num navegador deste computador mas em nenhum celular, permita o Bingo Desk no firewall dele.</translation>
    </message>
    <message>
        <source>There are too many for the router</source>
        <translation>São muitos para o roteador</translation>
    </message>
    <message>
        <source>If only the first phones get in, the Wi-Fi is full. The hotspot of Windows takes 8, and a home router a few dozen. Give the others paper.</source>
        <translation>Se só os primeiros celulares entram, o Wi-Fi está cheio. O hotspot do Windows aceita 8, e um roteador doméstico algumas dezenas. Dê papel aos outros.</translation>
    </message>
    <message>
        <source>Why a phone cannot connect</source>
        <translation>Por que um celular não conecta</translation>
    </message>
    <message>
        <source>Phones…</source>
        <translation>Celulares…</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PlayPage</name>
    <message>
        <source>By standing</source>
        <translation>Por posição</translation>
    </message>
    <message>
        <source>By joining</source>
        <translation>Por entrada</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classificação</translation>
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
        <translation>Conferir</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartelas</translation>
    </message>
    <message>
        <source>Order of the cards</source>
        <translation>Ordem das cartelas</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Bolas</translation>
    </message>
    <message>
        <source>Show all cards</source>
        <translation>Ver todas as cartelas</translation>
    </message>
    <message>
        <source>Back to the caller&apos;s page</source>
        <translation>Voltar à página do locutor</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Todas as cartelas</translation>
    </message>
    <message>
        <source>Closest cards  ·  only you see these</source>
        <translation>As mais próximas  ·  só você vê</translation>
    </message>
    <message>
        <source>By number</source>
        <translation>Por número</translation>
    </message>
    <message>
        <source>Nobody plays in this game yet.
Choose Add player to deal a card.</source>
        <translation>Ninguém joga nesta rodada ainda.
Escolha Novo jogador para dar uma cartela.</translation>
    </message>
    <message>
        <source>No cards are in play.
You can call all the same, and check a claim by typing its numbers.</source>
        <translation>Não há cartelas em jogo.
Você pode cantar assim mesmo, e conferir um pedido digitando os números.</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>All cards</source>
        <comment>beside Large, so keep it short</comment>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Sortear</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Corrigir…</translation>
    </message>
    <message>
        <source>%1, not checked yet  ·  click a card to check it</source>
        <translation>%1, sem conferir  ·  clique na cartela</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PlayedCardsModel</name>
    <message>
        <source>Same as %1</source>
        <translation>Igual a %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PlayerDialog</name>
    <message>
        <source>Add player</source>
        <translation>Novo jogador</translation>
    </message>
    <message>
        <source>Add card</source>
        <translation>Nova cartela</translation>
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
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>A whole number. The same seed always gives the same card.</source>
        <translation>Um número inteiro. A mesma semente dá sempre a mesma cartela.</translation>
    </message>
    <message>
        <source>&amp;Random</source>
        <translation>&amp;Ao acaso</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Limpar</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nome</translation>
    </message>
    <message>
        <source>Num&amp;ber or name</source>
        <translation>Nú&amp;mero ou nome</translation>
    </message>
    <message>
        <source>R&amp;ule</source>
        <translation>&amp;Regra</translation>
    </message>
    <message>
        <source>&amp;Card</source>
        <translation>&amp;Cartela</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semente</translation>
    </message>
    <message>
        <source>Type or paste each row&apos;s numbers, with no blanks.
Space moves on after a single digit.</source>
        <translation>Digite ou cole os números de cada linha, sem espaços.
Espaço avança após um só dígito.</translation>
    </message>
    <message>
        <source>Paste a class l&amp;ist…</source>
        <translation>Colar uma lista de &amp;turma…</translation>
    </message>
    <message>
        <source>Give the player a name.</source>
        <translation>Dê um nome ao jogador.</translation>
    </message>
    <message>
        <source>Give the card a number or a name.</source>
        <translation>Dê à cartela um número ou um nome.</translation>
    </message>
    <message>
        <source>Dealt unless you type one</source>
        <translation>Sorteada se ficar vazia</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Type or paste the numbers.
Space moves on after a single digit.</source>
        <translation>Digite ou cole os números.
Espaço avança após um só algarismo.</translation>
    </message>
    <message>
        <source>Type the deck&apos;s words, with Tab after each.</source>
        <translation>Digite as palavras, com Tab após cada uma.</translation>
    </message>
    <message>
        <source>Add and close</source>
        <translation>Adicionar e fechar</translation>
    </message>
    <message>
        <source>Save would then need a Bingo Desk file.</source>
        <translation>Para salvar, seria preciso um arquivo do Bingo Desk.</translation>
    </message>
    <message>
        <source>Insert opens a gap, and Delete closes one.</source>
        <translation>Insert abre um espaço e Delete o fecha.</translation>
    </message>
    <message>
        <source>Type or paste the numbers, or a card&apos;s seed.
Space moves on after a single digit.</source>
        <translation>Digite ou cole os números ou uma semente.
Espaço avança após um só algarismo.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PlayersPanel</name>
    <message>
        <source>A fresh card for each round</source>
        <translation>Uma cartela nova por rodada</translation>
    </message>
    <message>
        <source>Deal all cards again</source>
        <translation>Distribuir todas de novo</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nomes</translation>
    </message>
    <message>
        <source>Paste or type the names, one a line. Each is printed on its card.</source>
        <translation>Cole ou digite os nomes, um por linha. Cada um é impresso na sua cartela.</translation>
    </message>
    <message>
        <source>How the rounds will go</source>
        <translation>Como serão as rodadas</translation>
    </message>
    <message>
        <source>Names, if you like</source>
        <translation>Nomes, se quiser</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Change the players</source>
        <translation>Mudar os jogadores</translation>
    </message>
    <message>
        <source>Change the rounds</source>
        <translation>Mudar as rodadas</translation>
    </message>
    <message>
        <source>Deal all cards again?</source>
        <translation>Distribuir todas as cartelas de novo?</translation>
    </message>
    <message>
        <source>The cards that you have printed or sent will no longer count. Undo brings them back.</source>
        <translation>As cartelas impressas ou enviadas deixarão de valer. Desfazer as traz de volta.</translation>
    </message>
    <message>
        <source>&amp;Deal Again</source>
        <translation>&amp;Distribuir de novo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s)</source>
        <translation>
            <numerusform>%Ln nome</numerusform>
            <numerusform>%Ln nomes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is there twice, and gets two cards.</source>
        <translation>%1 aparece duas vezes e recebe duas cartelas.</translation>
    </message>
    <message>
        <source>This shows once the list is ready.</source>
        <translation>Isto aparece quando a lista estiver pronta.</translation>
    </message>
    <message>
        <source>Then on to: %1</source>
        <translation>Depois segue até: %1</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Rodada %1: %2</translation>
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
        <translation>Cerca de %1 e %2. Dividido em %3 de cada 10 jogos.</translation>
    </message>
    <message>
        <source>The list is short for so many players, so prizes will often be shared. More words would help.</source>
        <translation>A lista é curta para tantos jogadores, e os prêmios serão divididos com frequência. Mais palavras ajudariam.</translation>
    </message>
    <message>
        <source>The times allow %1 seconds for a call. To play other patterns, use Programme.</source>
        <translation>Os tempos contam %1 segundos por chamada. Para jogar outros padrões, use Programa.</translation>
    </message>
    <message>
        <source>The rounds stop earlier, since with this list most games would end in a tie. More words would help.</source>
        <translation>As rodadas param antes, pois com esta lista a maioria acabaria empatada. Mais palavras ajudariam.</translation>
    </message>
    <message>
        <source>Play on for two lines</source>
        <translation>Seguir até duas linhas</translation>
    </message>
    <message>
        <source>Play on for the whole card</source>
        <translation>Seguir até a cartela cheia</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PriceForm</name>
    <message>
        <source>Round each part up to</source>
        <translation>Arredondar para cima a</translation>
    </message>
    <message>
        <source>Round each part down to</source>
        <translation>Arredondar para baixo a</translation>
    </message>
    <message>
        <source>Before the doors open</source>
        <translation>Antes de abrir as portas</translation>
    </message>
    <message>
        <source>Rounding step</source>
        <translation>Passo de arredondamento</translation>
    </message>
    <message>
        <source>C&amp;urrency</source>
        <translation>&amp;Moeda</translation>
    </message>
    <message>
        <source>&amp;Price of a book</source>
        <translation>&amp;Preço do bloco</translation>
    </message>
    <message>
        <source>Bun&amp;dles</source>
        <translation>P&amp;acotes</translation>
    </message>
    <message>
        <source>Change in the &amp;tin</source>
        <translation>&amp;Troco no caixa</translation>
    </message>
    <message>
        <source>&amp;Shared prizes</source>
        <translation>Prêmios &amp;divididos</translation>
    </message>
    <message>
        <source> books for</source>
        <translation> por</translation>
    </message>
    <message>
        <source>Price of bundle %1</source>
        <translation>Preço do pacote %1</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
    </message>
    <message>
        <source>%1 cost only %2 without that bundle, so it would never be used.</source>
        <translation>%1 custam só %2 sem esse pacote, então ele nunca seria usado.</translation>
    </message>
    <message>
        <source>Paid from the tin: %1.</source>
        <translation>Pagos do caixa: %1.</translation>
    </message>
    <message>
        <source>Handed over as things: %1.</source>
        <translation>Entregues como objetos: %1.</translation>
    </message>
    <message>
        <source>With no price, nothing is taken at the door.</source>
        <translation>Sem preço, nada é cobrado na bilheteria.</translation>
    </message>
    <message>
        <source>The programme has no prizes yet.</source>
        <translation>O programa ainda não tem prêmios.</translation>
    </message>
    <message>
        <source>Empty if they are free</source>
        <translation>Vazio se for grátis</translation>
    </message>
    <message>
        <source>&amp;Price of a card</source>
        <translation>&amp;Preço da cartela</translation>
    </message>
    <message>
        <source> cards for</source>
        <translation> cartelas por</translation>
    </message>
    <message>
        <source>How many are in bundle %1</source>
        <translation>Quantidade do pacote %1</translation>
    </message>
    <message>
        <source>A night with money needs a price for one.</source>
        <translation>Uma noite com dinheiro precisa de um preço por unidade.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::PrintDialog</name>
    <message>
        <source>Cards</source>
        <translation>Cartelas</translation>
    </message>
    <message>
        <source>A call sheet for this game</source>
        <translation>Uma folha de bolas desta rodada</translation>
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
        <translation>&amp;Salvar como PDF…</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>The caller&apos;s sheet</source>
        <translation>A folha do locutor</translation>
    </message>
    <message>
        <source>Slips to draw from a hat</source>
        <translation>Papéis para tirar de um saco</translation>
    </message>
    <message>
        <source>Page </source>
        <translation>Página </translation>
    </message>
    <message>
        <source>Page on show</source>
        <translation>Página exibida</translation>
    </message>
    <message>
        <source>Done: the file has been saved.</source>
        <translation>Pronto: o arquivo foi salvo.</translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation>&amp;O quê</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Blocos</translation>
    </message>
    <message>
        <source>Sheet </source>
        <translation>Folha </translation>
    </message>
    <message>
        <source>Pape&amp;r</source>
        <translation>Pap&amp;el</translation>
    </message>
    <message>
        <source>Making the report…</source>
        <translation>Preparando o relatório…</translation>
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
        <translation>Salvar como PDF</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>No printer is set up on this computer</source>
        <translation>Este computador não tem impressora</translation>
    </message>
    <message>
        <source>A PDF can be printed from any other computer, or by a print shop.</source>
        <translation>Um PDF pode ser impresso em outro computador ou numa gráfica.</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>Sal&amp;var como PDF…</translation>
    </message>
    <message>
        <source>Nothing was printed</source>
        <translation>Nada foi impresso</translation>
    </message>
    <message>
        <source>the last page is page %1</source>
        <translation>a última página é a %1</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>Imprimindo…</translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation>Nada foi impresso.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s) were sent to %1</source>
        <translation>
            <numerusform>%Ln página foi enviada a %1</numerusform>
            <numerusform>%Ln páginas foram enviadas a %1</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is paused</source>
        <translation>“%1” está em pausa</translation>
    </message>
    <message>
        <source>The pages wait in its queue, and will print when it is resumed.</source>
        <translation>As páginas esperam na fila, e serão impressas quando ela for retomada.</translation>
    </message>
    <message>
        <source>Save as &amp;Table…</source>
        <translation>Salvar como &amp;tabela…</translation>
    </message>
    <message>
        <source>For G&amp;uests…</source>
        <translation>Para con&amp;vidados…</translation>
    </message>
    <message>
        <source>The playing order</source>
        <translation>A ordem das músicas</translation>
    </message>
    <message>
        <source>No file was saved</source>
        <translation>Nenhum arquivo foi salvo</translation>
    </message>
    <message>
        <source>Design…</source>
        <translation>Modelo…</translation>
    </message>
    <message>
        <source>A sign for phones</source>
        <translation>Um cartaz para celulares</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ProgrammeModel</name>
    <message>
        <source>Game</source>
        <translation>Rodada</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Interval after</source>
        <translation>Intervalo</translation>
    </message>
    <message>
        <source>with</source>
        <translation>com</translation>
    </message>
    <message>
        <source>then</source>
        <translation>depois</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>or share</source>
        <translation>ou parte</translation>
    </message>
    <message>
        <source>Thing</source>
        <translation>Brinde</translation>
    </message>
    <message>
        <source>Bonus or snowball</source>
        <translation>Bônus ou acumulado</translation>
    </message>
    <message>
        <source>For a sum and a thing, put each into its own column.</source>
        <translation>Para um valor e um objeto, ponha cada um na sua coluna.</translation>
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
            <numerusform>Fica %Ln. É a lista mais curta.</numerusform>
            <numerusform>Podem ficar as outras %Ln. É a lista mais curta.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other %1 can stay. A shorter list may exist, but none has fewer than %2.</source>
        <translation>Podem ficar as outras %1. Pode haver uma lista mais curta, mas nenhuma com menos de %2.</translation>
    </message>
    <message>
        <source>Taken out of play: %1.</source>
        <translation>Tiradas de jogo: %1.</translation>
    </message>
    <message>
        <source>Also cards that can tie</source>
        <translation>Também se podem empatar</translation>
    </message>
    <message>
        <source>Only if one holder has both</source>
        <translation>Só do mesmo portador</translation>
    </message>
    <message>
        <source>Also part cards that are not equivalent, but can win on the same numbers</source>
        <translation>Separar também as cartelas que não são equivalentes, mas podem ganhar com os mesmos números</translation>
    </message>
    <message>
        <source>Let cards be alike so long as different people hold them</source>
        <translation>Aceitar cartelas parecidas se estiverem com pessoas diferentes</translation>
    </message>
    <message>
        <source>Give just these cards new numbers, to be printed again</source>
        <translation>Dar números novos só a estas cartelas, para reimprimi-las</translation>
    </message>
    <message>
        <source>Take these %1 out of play</source>
        <translation>Tirar estas %1 de jogo</translation>
    </message>
    <message>
        <source>Take out of play</source>
        <translation>Tirar de jogo</translation>
    </message>
    <message>
        <source>Put %1 back</source>
        <translation>Repor %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Substituir…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>The list, with a picture of each card, to take to the box</source>
        <translation>A lista, com a imagem de cada cartela, para procurá-las na caixa</translation>
    </message>
    <message>
        <source>Cards to take out</source>
        <translation>Cartelas a retirar</translation>
    </message>
    <message numerus="yes">
        <source>Take out %Ln card(s)</source>
        <translation>
            <numerusform>Retirar %Ln cartela</numerusform>
            <numerusform>Retirar %Ln cartelas</numerusform>
        </translation>
    </message>
    <message>
        <source>Taken out of play</source>
        <translation>Fora de jogo</translation>
    </message>
    <message>
        <source>%1 is like no card that stays, so it could go back.</source>
        <translation>%1 não é igual a nenhuma cartela que fica, então poderia voltar.</translation>
    </message>
    <message>
        <source>%1 are like no card that stays, so any one of them could go back.</source>
        <translation>%1 não são iguais a nenhuma cartela que fica, então qualquer uma delas poderia voltar.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::QrView</name>
    <message>
        <source>QR code of the address</source>
        <translation>Código QR do endereço</translation>
    </message>
</context>
<context>
    <name>bingo::ui::RefundDialog</name>
    <message>
        <source>Refund a sale</source>
        <translation>Reembolsar uma venda</translation>
    </message>
    <message>
        <source>&amp;Give back</source>
        <translation>&amp;Valor a devolver</translation>
    </message>
    <message>
        <source>B&amp;y</source>
        <translation>&amp;Forma</translation>
    </message>
    <message>
        <source>Sold: %1.</source>
        <translation>Vendido: %1.</translation>
    </message>
    <message>
        <source>&amp;Refund</source>
        <translation>&amp;Reembolsar</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>R&amp;ecolher</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>&amp;Numbers that come back</source>
        <translation>&amp;Números que voltam</translation>
    </message>
    <message>
        <source>They leave the games that have not begun, and can be sold again.</source>
        <translation>Saem das rodadas que não começaram, e podem ir à venda de novo.</translation>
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
        <translation>Reabrir esta rodada (Shift+F9)</translation>
    </message>
    <message>
        <source>Not taken: game %1 is finished.</source>
        <translation>Não recebido: a rodada %1 terminou.</translation>
    </message>
    <message>
        <source>Game %1 is finished.</source>
        <translation>Rodada %1 encerrada.</translation>
    </message>
    <message>
        <source>Finish game %1</source>
        <translation>Encerrar a rodada %1</translation>
    </message>
    <message>
        <source>Reopen game %1</source>
        <translation>Reabrir a rodada %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::RepairDialog</name>
    <message>
        <source>&amp;Also mend the other games&apos; cards, under their own patterns</source>
        <translation>&amp;Corrigir também as das outras rodadas, com os seus padrões</translation>
    </message>
    <message>
        <source>Replace cards that tie</source>
        <translation>Substituir cartelas que empatam</translation>
    </message>
    <message>
        <source>A card that always scores the same as an earlier one gets new numbers and keeps its card number or name.</source>
        <translation>Uma cartela que sempre pontua igual a uma anterior recebe números novos e mantém o seu número ou nome.</translation>
    </message>
    <message>
        <source>A card that wins on the same numbers as an earlier one, under any of the ticked patterns, gets new numbers and keeps its card number or name.</source>
        <translation>Uma cartela que ganha com os mesmos números de uma anterior, em algum padrão marcado, recebe números novos e mantém o seu número ou nome.</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>A busca foi cancelada.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Looking for new cards…</source>
        <translation>Procurando cartelas novas…</translation>
    </message>
    <message>
        <source>No card needs replacing in the games that have not begun.</source>
        <translation>Nenhuma cartela precisa ser substituída nas rodadas não iniciadas.</translation>
    </message>
    <message>
        <source>Under the ticked patterns, no card needs replacing in the games that have not begun.</source>
        <translation>Com os padrões marcados, nenhuma cartela precisa ser substituída nas rodadas não iniciadas.</translation>
    </message>
    <message>
        <source>So only the cards that are equivalent under %1 are replaced.</source>
        <translation>Então só são substituídas as cartelas equivalentes em %1.</translation>
    </message>
    <message>
        <source>Applies to a new game %1.</source>
        <translation>Vale para uma nova rodada %1.</translation>
    </message>
    <message>
        <source>Applies to game %1.</source>
        <translation>Vale para a rodada %1.</translation>
    </message>
    <message>
        <source>Applies to games %1.</source>
        <translation>Vale para as rodadas %1.</translation>
    </message>
    <message>
        <source>A game that has begun keeps its old cards.</source>
        <translation>Uma rodada iniciada mantém as cartelas antigas.</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>Substituir %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ReplayBar</name>
    <message>
        <source>Replay</source>
        <translation>Reprise</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Run through the calls, one by one</source>
        <translation>Repassar as bolas uma a uma</translation>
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
        <translation>Só os resultados, rodada a rodada</translation>
    </message>
    <message>
        <source>Equivalent cards</source>
        <translation>Cartelas equivalentes</translation>
    </message>
    <message>
        <source>In full: each game&apos;s calls, claims and winners</source>
        <translation>Completo: bolas, pedidos e vencedores</translation>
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
        <translation>Relatório de todas as rodadas</translation>
    </message>
    <message>
        <source>In full, for a spreadsheet (CSV)</source>
        <translation>Completo, para planilha (CSV)</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Relatório</translation>
    </message>
    <message>
        <source>Text of the report</source>
        <translation>Texto do relatório</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Exportar o relatório</translation>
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
        <translation>Trabalhando…</translation>
    </message>
    <message>
        <source>No game has been played yet.</source>
        <translation>Nenhuma rodada foi jogada ainda.</translation>
    </message>
    <message>
        <source>…

Copy or export the report to see the rest.</source>
        <translation>…

Copie ou exporte o relatório para ver o resto.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ReportPane</name>
    <message>
        <source>Classic report of this text</source>
        <translation>Relatório clássico deste texto</translation>
    </message>
    <message>
        <source>… File &gt; Report as Text has the rest.</source>
        <translation>… O resto está em Arquivo &gt; Relatório como texto.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ReprintDialog</name>
    <message>
        <source>Cards to reprint</source>
        <translation>Cartelas a reimprimir</translation>
    </message>
    <message>
        <source>not mended, as %1</source>
        <translation>não corrigido, porque %1</translation>
    </message>
    <message>
        <source>Print these…</source>
        <translation>Imprimi-las…</translation>
    </message>
    <message>
        <source>Print those of game %1…</source>
        <translation>Imprimir as da rodada %1…</translation>
    </message>
    <message>
        <source>They are printed</source>
        <translation>Já estão impressas</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Depois</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) have new numbers, so the printed one(s) are out of date:</source>
        <translation>
            <numerusform>%Ln cartela tem números novos, então o que foi impresso não vale mais:</numerusform>
            <numerusform>%Ln cartelas têm números novos, então o que foi impresso não vale mais:</numerusform>
        </translation>
    </message>
    <message>
        <source>This list stays under Cards &gt; Cards to Reprint until you say that they are printed.</source>
        <translation>Esta lista fica em Cartelas &gt; Cartelas a reimprimir até você dizer que estão impressas.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ResultBar</name>
    <message>
        <source>Next game</source>
        <translation>Próxima rodada</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ResultsPage</name>
    <message>
        <source>Nobody scored in %1 of those.</source>
        <translation>Em %1 delas ninguém pontuou.</translation>
    </message>
    <message>
        <source>Most points: %1, by %2.</source>
        <translation>Mais pontos: %1, de %2.</translation>
    </message>
    <message>
        <source>Click a game to see why it was won.</source>
        <translation>Clique numa rodada para ver por que foi ganha.</translation>
    </message>
    <message>
        <source>No game has been won yet</source>
        <translation>Nenhuma rodada foi ganha ainda</translation>
    </message>
    <message>
        <source>A scored game counts once it is finished (F9).</source>
        <translation>Uma rodada por pontos conta quando é encerrada (F9).</translation>
    </message>
    <message>
        <source>%1 has won a prize</source>
        <translation>%1 ganhou um prêmio</translation>
    </message>
    <message>
        <source>%1 share a prize</source>
        <translation>%1 dividem um prêmio</translation>
    </message>
    <message numerus="yes">
        <source>%Ln prize(s)</source>
        <translation>
            <numerusform>%Ln prêmio</numerusform>
            <numerusform>%Ln prêmios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished game(s)</source>
        <translation>
            <numerusform>%Ln rodada encerrada</numerusform>
            <numerusform>%Ln rodadas encerradas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has won %2 of %3</source>
        <translation>%1 ganhou %2 de %3</translation>
    </message>
    <message>
        <source>%1 have each won %2 of %3</source>
        <translation>%1 ganharam %2 de %3 cada</translation>
    </message>
    <message>
        <source>Corrections and claims</source>
        <translation>Correções e pedidos</translation>
    </message>
    <message>
        <source>Games and their winners</source>
        <translation>As rodadas e os seus vencedores</translation>
    </message>
    <message>
        <source>Adding up was cancelled</source>
        <translation>A soma foi cancelada</translation>
    </message>
    <message>
        <source>The games could not be added up</source>
        <translation>Não foi possível somar as rodadas</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Print or save as PDF…</source>
        <translation>Imprimir ou PDF…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Both tables, ready to paste into a spreadsheet</source>
        <translation>As duas tabelas, prontas para colar numa planilha</translation>
    </message>
    <message>
        <source>Adding up the games…</source>
        <translation>Somando as rodadas…</translation>
    </message>
    <message>
        <source>The results were not copied</source>
        <translation>Os resultados não foram copiados</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Copiando…</translation>
    </message>
    <message>
        <source>Copied. Paste it into a spreadsheet.</source>
        <translation>Copiado. Cole numa planilha.</translation>
    </message>
    <message>
        <source>Save the totals…</source>
        <translation>Salvar totais…</translation>
    </message>
    <message>
        <source>Classic report…</source>
        <translation>Relatório clássico…</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Totais</translation>
    </message>
    <message>
        <source>Save every game&apos;s rows…</source>
        <translation>Salvar as linhas de cada rodada…</translation>
    </message>
    <message>
        <source>A workbook or CSV file with a row for each game and player, to sum or pivot</source>
        <translation>Uma pasta de trabalho ou arquivo CSV com uma linha por rodada e jogador, para somar ou resumir</translation>
    </message>
    <message>
        <source>A workbook or CSV file with the table of players above</source>
        <translation>Uma pasta de trabalho ou arquivo CSV com a tabela de jogadores acima</translation>
    </message>
    <message>
        <source>A prize counts once its claim is checked (F8) and accepted.</source>
        <translation>Um prêmio conta quando o pedido é conferido (F8) e aceito.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::RoomPanel</name>
    <message>
        <source>The room sees</source>
        <translation>O salão vê</translation>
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
        <translation>Intervalo extra</translation>
    </message>
    <message>
        <source>Between timed calls</source>
        <translation>Entre bolas automáticas</translation>
    </message>
    <message>
        <source>%1 away</source>
        <translation>por %1</translation>
    </message>
    <message>
        <source>Cards away</source>
        <translation>Quanto falta</translation>
    </message>
    <message>
        <source>The next call cannot win it</source>
        <translation>A próxima bola não pode ganhar</translation>
    </message>
    <message>
        <source>The next call completes no card</source>
        <translation>A próxima bola não completa nenhuma</translation>
    </message>
    <message>
        <source>Any underlined call would win</source>
        <translation>Qualquer bola sublinhada ganharia</translation>
    </message>
    <message>
        <source>Would win: %1</source>
        <translation>Ganha-se com: %1</translation>
    </message>
    <message>
        <source>Any outlined call would win</source>
        <translation>Qualquer opção contornada ganharia</translation>
    </message>
</context>
<context>
    <name>bingo::ui::RowList</name>
    <message>
        <source>LIVE</source>
        <translation>AO VIVO</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Encerrada</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Ao vivo</translation>
    </message>
</context>
<context>
    <name>bingo::ui::RuleBox</name>
    <message>
        <source>Basic: 1 for each line</source>
        <translation>Básica: 1 por linha</translation>
    </message>
    <message>
        <source>Square: also 1 for each 3×3 block</source>
        <translation>Quadrado: também 1 por bloco 3×3</translation>
    </message>
    <message>
        <source>Diagonal: diagonals give 2</source>
        <translation>Diagonal: as diagonais dão 2</translation>
    </message>
</context>
<context>
    <name>bingo::ui::RulesDialog</name>
    <message>
        <source>Card 1</source>
        <translation>Cartela 1</translation>
    </message>
    <message>
        <source>Wins on 3, 5, 68 and 73</source>
        <translation>Ganha com 3, 5, 68 e 73</translation>
    </message>
    <message>
        <source>Card 2</source>
        <translation>Cartela 2</translation>
    </message>
    <message>
        <source>Equivalent to card 1</source>
        <translation>Equivale à cartela 1</translation>
    </message>
    <message>
        <source>Card 3</source>
        <translation>Cartela 3</translation>
    </message>
    <message>
        <source>Not equivalent: it needs 71</source>
        <translation>Não equivale: precisa do 71</translation>
    </message>
    <message>
        <source>Rules and equivalence</source>
        <translation>Regras e equivalência</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Tópicos</translation>
    </message>
    <message>
        <source>Here is one card after the calls 1 to 15, under each rule.

Basic gives a point for every complete row, column and long diagonal. Square adds a point for every complete 3×3 block, overlapping or not: each has a solid green cell in its middle. Diagonal makes each diagonal worth two.

Each player keeps their own rule. The highest score wins, and a tie goes to whoever joined first.</source>
        <translation>Esta é uma cartela após as bolas 1 a 15, com cada regra.

Básica dá um ponto por linha, coluna e diagonal longa completa. Quadrado soma um ponto por bloco 3×3 completo, sobreposto ou não: cada um tem uma casa verde-forte no centro. Diagonal faz cada diagonal valer dois.

Cada jogador tem a sua regra. Ganha quem fizer mais pontos, e o empate fica com quem entrou primeiro.</translation>
    </message>
    <message>
        <source>Scored games</source>
        <translation>Jogos por pontos</translation>
    </message>
    <message>
        <source>Here is one card after the same six calls, under three patterns.

A pattern has one or more winning shapes: any line has twelve. A card is “2 away” when its closest shape lacks two numbers. A free cell counts as called.

The first call that completes a card decides the game, and all cards that it completes share the win. Once you accept claims, those cards are the result.</source>
        <translation>Esta é uma cartela após as mesmas seis bolas, com três padrões.

Um padrão tem uma ou mais formas vencedoras: qualquer linha tem doze. Uma cartela está “por 2” quando faltam dois números na sua forma mais próxima. Uma casa livre conta como cantada.

A primeira bola que completa uma cartela decide a rodada, e todas as que ela completa dividem a vitória. Quando você aceita pedidos, essas cartelas são o resultado.</translation>
    </message>
    <message>
        <source>Pattern games</source>
        <translation>Rodadas com padrão</translation>
    </message>
    <message>
        <source>Two cards are equivalent when no calls could ever tell them apart. Under four corners, cards 1 and 2 need the same four numbers, so their holders would always have to share the prize.

Under a pattern of many shapes, cards may merely have one set of numbers in common: they tie when those come first. In a scored game, equivalent cards have the same score after any calls.</source>
        <translation>Duas cartelas são equivalentes quando nenhuma sequência de bolas consegue distingui-las. Com quatro cantos, as cartelas 1 e 2 precisam dos mesmos quatro números, então os portadores sempre dividiriam o prêmio.

Com um padrão de muitas formas, elas podem ter em comum só um conjunto de números: empatam quando esses saem primeiro. Numa rodada por pontos, cartelas equivalentes pontuam igual, saia o que sair.</translation>
    </message>
    <message>
        <source>Equivalence</source>
        <translation>Equivalência</translation>
    </message>
</context>
<context>
    <name>bingo::ui::SaleBar</name>
    <message>
        <source>None left</source>
        <translation>Acabaram</translation>
    </message>
    <message>
        <source>&amp;Name (optional)</source>
        <translation>Nome (opc&amp;ional)</translation>
    </message>
    <message>
        <source>&amp;Books</source>
        <translation>&amp;Blocos</translation>
    </message>
    <message>
        <source>N&amp;umbers</source>
        <translation>Nú&amp;meros</translation>
    </message>
    <message>
        <source>&amp;Paid by</source>
        <translation>&amp;Pagamento</translation>
    </message>
    <message>
        <source>New buyer a&amp;lso plays game %1</source>
        <translation>&amp;O novo comprador joga também a %1</translation>
    </message>
    <message>
        <source>Hand out</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Every book has been sold. You can add more books.</source>
        <translation>Todos os blocos foram vendidos. Você pode adicionar mais.</translation>
    </message>
    <message>
        <source>“%1” is in the field for the name. Tab goes on to the count; for a table, type Table %1.</source>
        <translation>“%1” está no campo do nome. Tab passa à quantidade; para uma mesa, digite Mesa %1.</translation>
    </message>
    <message>
        <source>“%1” looks like a ball, so nothing was sold or called. Balls are called on the Play page (Ctrl+1).</source>
        <translation>“%1” parece uma bola, então nada foi vendido nem cantado. As bolas são cantadas na página Jogo (Ctrl+1).</translation>
    </message>
    <message>
        <source>Sell %1?</source>
        <translation>Vender %1?</translation>
    </message>
    <message>
        <source>&amp;Sell</source>
        <translation>&amp;Vender</translation>
    </message>
    <message>
        <source>No game is still to come, so the buyer would play in none.</source>
        <translation>Não resta nenhuma rodada, então o comprador não jogaria.</translation>
    </message>
    <message>
        <source>Sell %1</source>
        <translation>Venda: %1</translation>
    </message>
    <message>
        <source>Take %1, and hand over %2.</source>
        <translation>Receba %1. Entregue: %2.</translation>
    </message>
    <message>
        <source>Hand over %1.</source>
        <translation>Entregue: %1.</translation>
    </message>
    <message>
        <source>Play starts with the next game.</source>
        <translation>Joga a partir da próxima rodada.</translation>
    </message>
    <message>
        <source>Pr&amp;ice</source>
        <translation>Pre&amp;ço</translation>
    </message>
    <message>
        <source>Car&amp;ds</source>
        <translation>Car&amp;telas</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>Vender</translation>
    </message>
    <message>
        <source>Type the numbers that are printed on them, such as 4 or 4-6, 9.</source>
        <translation>Digite os números impressos, como 4 ou 4-6, 9.</translation>
    </message>
    <message>
        <source>Enter sells the next that are unsold. Each sale is saved at once.</source>
        <translation>Enter vende os próximos números livres. Cada venda é salva na hora.</translation>
    </message>
    <message>
        <source>Enter hands out the next ones. Each entry is saved at once.</source>
        <translation>Enter entrega os próximos números. Cada registro é salvo na hora.</translation>
    </message>
    <message>
        <source>Every card has been sold. The Cards menu can add more.</source>
        <translation>Todas as cartelas foram vendidas. O menu Cartelas pode adicionar mais.</translation>
    </message>
    <message>
        <source>That is more than are left: %1.</source>
        <translation>Não há tantos. Restam: %1.</translation>
    </message>
    <message>
        <source>The price is empty. For a free one, type 0.</source>
        <translation>O preço está vazio. Se for grátis, digite 0.</translation>
    </message>
    <message>
        <source>So far all have been in play. From the next game on, only those that are sold here will be.</source>
        <translation>Até agora tudo estava em jogo. A partir da próxima rodada, só o que for vendido aqui.</translation>
    </message>
    <message>
        <source>What it sold would count as unsold, and its money would leave the accounts.</source>
        <translation>O que foi vendido contaria como não vendido, e o dinheiro sairia das contas.</translation>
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
        <translation>Nome</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Pago</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Joga</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>refunded %1</source>
        <translation>reembolsado %1</translation>
    </message>
    <message>
        <source>given back</source>
        <translation>devolvido</translation>
    </message>
    <message>
        <source>left</source>
        <translation>saiu</translation>
    </message>
    <message>
        <source>left after game %1</source>
        <translation>saiu após a %1</translation>
    </message>
    <message>
        <source>no game</source>
        <translation>nenhuma rodada</translation>
    </message>
    <message>
        <source>game %1</source>
        <translation>rodada %1</translation>
    </message>
    <message>
        <source>games %1</source>
        <translation>rodadas %1</translation>
    </message>
    <message>
        <source>all games</source>
        <translation>todas as rodadas</translation>
    </message>
    <message>
        <source>from game %1</source>
        <translation>desde a rodada %1</translation>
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
        <translation>&amp;Vale para</translation>
    </message>
    <message>
        <source>%1, which is finished</source>
        <translation>%1, que terminou</translation>
    </message>
    <message>
        <source>%1, even those that are finished</source>
        <translation>%1, mesmo as encerradas</translation>
    </message>
    <message>
        <source>%1, which is running</source>
        <translation>%1, que está em andamento</translation>
    </message>
    <message>
        <source>%1 (running: %2)</source>
        <translation>%1 (em andamento: %2)</translation>
    </message>
    <message>
        <source>Done for game %1. The game on show is as it was.</source>
        <translation>Feito para a rodada %1. A exibida continua igual.</translation>
    </message>
    <message>
        <source>Done for games %1. The game on show is as it was.</source>
        <translation>Feito para as rodadas %1. A exibida continua igual.</translation>
    </message>
    <message>
        <source>The changed card applies t&amp;o</source>
        <translation>A cartela alterada &amp;vale para</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ScreenActions</name>
    <message>
        <source>&amp;Welcome</source>
        <translation>&amp;Boas-vindas</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Rodada</translation>
    </message>
    <message>
        <source>&amp;Interval</source>
        <translation>&amp;Intervalo</translation>
    </message>
    <message>
        <source>Good&amp;bye</source>
        <translation>&amp;Despedida</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ScreenWaker</name>
    <message>
        <source>The flashboard is on show</source>
        <translation>O painel está sendo exibido</translation>
    </message>
</context>
<context>
    <name>bingo::ui::SeatsModel</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Plays</source>
        <translation>Joga</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Celular</translation>
    </message>
    <message>
        <source>False claims</source>
        <translation>Pedidos falsos</translation>
    </message>
    <message>
        <source>from game %1</source>
        <translation>desde a rodada %1</translation>
    </message>
    <message>
        <source>no game</source>
        <translation>nenhuma rodada</translation>
    </message>
    <message>
        <source>now</source>
        <translation>agora</translation>
    </message>
    <message>
        <source>now, with card %1</source>
        <translation>agora, com a cartela %1</translation>
    </message>
    <message>
        <source>muted</source>
        <translation>silenciado</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>removido</translation>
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
        <translation>sem conexão</translation>
    </message>
    <message>
        <source>open on %1 phones</source>
        <translation>aberto em %1 celulares</translation>
    </message>
</context>
<context>
    <name>bingo::ui::SeatsPanel</name>
    <message>
        <source>Players with phones</source>
        <translation>Jogadores com celular</translation>
    </message>
    <message>
        <source>A muted phone keeps its cards, but its Bingo! button does nothing.</source>
        <translation>Um celular silenciado mantém as cartelas, mas o botão Bingo! dele não faz nada.</translation>
    </message>
    <message>
        <source>Whoever scans this gets the cards of %1. Show it to that player alone.</source>
        <translation>Quem escanear isto recebe as cartelas de %1. Mostre só a essa pessoa.</translation>
    </message>
    <message>
        <source>Show their link…</source>
        <translation>Ver o link…</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>Reativar</translation>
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
        <translation>Remover</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renomear…</translation>
    </message>
    <message>
        <source>Ends its link. To keep the player from joining again, close joining too.</source>
        <translation>Encerra o link. Para o jogador não entrar de novo, feche também a entrada.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::SeedDialog</name>
    <message>
        <source>Shift</source>
        <translation>Passo</translation>
    </message>
    <message>
        <source>Random number</source>
        <translation>Número aleatório</translation>
    </message>
    <message>
        <source>What moves</source>
        <translation>O que se move</translation>
    </message>
    <message>
        <source>How this card comes from its seed</source>
        <translation>Da semente a esta cartela</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Voltar</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Avançar</translation>
    </message>
    <message>
        <source>The card of %1 has the seed %2. The seed gives 50 random numbers, as rand() does in Microsoft&apos;s C library, and each of them shifts one line.</source>
        <translation>A cartela de %1 tem a semente %2. A semente dá 50 números aleatórios, como rand() na biblioteca C da Microsoft, e cada um desloca uma fileira.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Row %1, to the right</source>
        <translation>Linha %1, para a direita</translation>
    </message>
    <message>
        <source>Column %1, down</source>
        <translation>Coluna %1, para baixo</translation>
    </message>
    <message>
        <source>Every card starts with 1 to 25, row by row.</source>
        <translation>Toda cartela começa com 1 a 25, linha por linha.</translation>
    </message>
    <message>
        <source>%1 divided by 5 leaves %2. So row %3 moves one cell to the right, and its last number comes round to the front.</source>
        <translation>%1 dividido por 5 deixa resto %2. Então a linha %3 anda uma casa para a direita, e o último número volta para o início.</translation>
    </message>
    <message>
        <source>%1 divided by 5 leaves %2. So column %3 moves one cell down, and its last number comes round to the top.</source>
        <translation>%1 dividido por 5 deixa resto %2. Então a coluna %3 desce uma casa, e o último número volta para o topo.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::SeedField</name>
    <message>
        <source>Seed</source>
        <translation>Semente</translation>
    </message>
    <message>
        <source>A seed is a whole number from −2147483648 to 4294967295.</source>
        <translation>Uma semente é um inteiro de −2147483648 a 4294967295.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ShapeGrid</name>
    <message>
        <source>Pattern cells</source>
        <translation>Casas do padrão</translation>
    </message>
    <message>
        <source>Row %1, column %2: in the pattern</source>
        <translation>Linha %1, coluna %2: no padrão</translation>
    </message>
    <message>
        <source>Row %1, column %2: not in the pattern</source>
        <translation>Linha %1, coluna %2: fora do padrão</translation>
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
        <translation>Da linha %1, coluna %2 à linha %3, coluna %4</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ShoutNotice</name>
    <message>
        <source>Go to the claim</source>
        <translation>Ir ao pedido</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ShoutQueue</name>
    <message>
        <source>Bingo! from phones</source>
        <translation>Bingo! dos celulares</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Conferir</translation>
    </message>
    <message>
        <source>Mute, remove or dismiss</source>
        <translation>Silenciar, remover ou descartar</translation>
    </message>
    <message>
        <source>&amp;Mute the Phone of %1</source>
        <translation>&amp;Silenciar o celular de %1</translation>
    </message>
    <message>
        <source>&amp;Remove the Phone of %1</source>
        <translation>&amp;Remover o celular de %1</translation>
    </message>
    <message>
        <source>&amp;Dismiss This Claim</source>
        <translation>&amp;Descartar este pedido</translation>
    </message>
    <message>
        <source>Dismiss the claim of %1</source>
        <translation>Descartar o pedido de %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more after these</source>
        <translation>
            <numerusform>mais %Ln depois</numerusform>
            <numerusform>mais %Ln depois</numerusform>
        </translation>
    </message>
    <message>
        <source>Needs %1 more</source>
        <translation>Faltam: %1</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renomear…</translation>
    </message>
</context>
<context>
    <name>bingo::ui::SourcePane</name>
    <message>
        <source>Na&amp;me this series, to tell it from others:</source>
        <translation>&amp;Dar nome a esta série:</translation>
    </message>
    <message>
        <source>Files and sheets to import</source>
        <translation>Arquivos e folhas a importar</translation>
    </message>
    <message>
        <source>Series name</source>
        <translation>Nome da série</translation>
    </message>
    <message>
        <source>Write “%1” on these cards. Their holders will have to say it with the number.</source>
        <translation>Escreva “%1” nestas cartelas. Os portadores terão de dizê-lo junto com o número.</translation>
    </message>
    <message>
        <source>Corrected for this import. The file itself stays as it is.</source>
        <translation>Corrigido para esta importação. O arquivo fica como está.</translation>
    </message>
    <message>
        <source>90-ball ticket</source>
        <translation>Cartela de 90 bolas</translation>
    </message>
    <message>
        <source>Pick Its &amp;Label</source>
        <translation>&amp;Escolher número</translation>
    </message>
    <message>
        <source>&amp;No Labels</source>
        <translation>Sem n&amp;úmeros</translation>
    </message>
    <message>
        <source>Corre&amp;ct cells</source>
        <translation>&amp;Corrigir</translation>
    </message>
    <message>
        <source>The rows and columns of a card</source>
        <translation>As linhas e colunas de uma cartela</translation>
    </message>
    <message>
        <source>Then click the card&apos;s number or name</source>
        <translation>Depois clique no número ou no nome da cartela</translation>
    </message>
    <message>
        <source>The cards are numbered in their order</source>
        <translation>As cartelas são numeradas em ordem</translation>
    </message>
    <message>
        <source>Shows the cells as they were read, so that a slip can be corrected</source>
        <translation>Mostra as células como foram lidas, para corrigir um erro</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Achado: %1</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>Qualquer tamanho</translation>
    </message>
    <message>
        <source>If the cards are not marked as they should be, click one card. The others are found by it.</source>
        <translation>Se as cartelas não estiverem bem marcadas, clique em uma. As outras são encontradas a partir dela.</translation>
    </message>
    <message>
        <source>Double-click a cell to correct it.</source>
        <translation>Clique duas vezes numa célula para corrigi-la.</translation>
    </message>
    <message>
        <source>If the cards are not outlined as they should be, drag over the cells of one. Double-click a cell to correct it.</source>
        <translation>Se as cartelas não estiverem bem contornadas, arraste sobre as casas de uma. Um clique duplo corrige uma célula.</translation>
    </message>
    <message>
        <source>The gold card is called “%1”. If that is not its number or name, click the right one.</source>
        <translation>A cartela dourada se chama “%1”. Se esse não é seu número ou nome, clique no correto.</translation>
    </message>
    <message>
        <source>Now click the number or name of the gold card, if it has one.</source>
        <translation>Agora clique no número ou no nome da cartela dourada, se houver.</translation>
    </message>
    <message>
        <source>Click one card, and the others are found by it.</source>
        <translation>Clique em uma cartela e as outras serão encontradas.</translation>
    </message>
    <message>
        <source>Drag a box round the cells of one card, and the others are found by it.</source>
        <translation>Arraste uma caixa em volta das casas de uma cartela e as outras serão encontradas.</translation>
    </message>
    <message>
        <source>If the cards are not outlined as they should be, drag a box round the cells of one.</source>
        <translation>Se as cartelas não estiverem bem contornadas, arraste uma caixa em volta das casas de uma.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>That is not the number or name of the card in the box. Click its own.</source>
        <translation>Esse não é o número nem o nome da cartela na caixa. Clique no dela.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::Speaker</name>
    <message>
        <source>The voice did not finish. Check the speakers.</source>
        <translation>A voz não terminou. Verifique os alto-falantes.</translation>
    </message>
    <message>
        <source>No sound came. Check that this computer has speakers, and that they are switched on.</source>
        <translation>Não saiu som. Verifique se este computador tem alto-falantes e se estão ligados.</translation>
    </message>
    <message>
        <source>No speech engine is installed. On Debian, install the package qt6-speech-flite-plugin.</source>
        <extracomment>Flite speaks only English. Other languages need qt6-speech-speechd-plugin and speech-dispatcher-espeak-ng.</extracomment>
        <translation>Não há voz em português. No Debian, instale os pacotes qt6-speech-speechd-plugin, speech-dispatcher e speech-dispatcher-espeak-ng.</translation>
    </message>
    <message>
        <source>The speech engine does not work: %1</source>
        <translation>O mecanismo de voz não funciona: %1</translation>
    </message>
    <message>
        <source>This copy of Bingo Desk was built without Qt TextToSpeech.</source>
        <translation>Esta cópia do Bingo Desk foi compilada sem o Qt TextToSpeech.</translation>
    </message>
    <message>
        <source>Windows has no English voice. Add one in its Settings, under Time and language, Speech.</source>
        <extracomment>&quot;English&quot; stands for the language of the window.</extracomment>
        <translation>O Windows não tem voz em português. Adicione uma nas Configurações, em Hora e idioma, Fala.</translation>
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
        <translation>%1 formas estão completas</translation>
    </message>
    <message>
        <source>Complete with  %1</source>
        <translation>Completa com  %1</translation>
    </message>
    <message>
        <source>Needs  %1</source>
        <translation>Falta  %1</translation>
    </message>
    <message>
        <source>Closest shape needs  %1</source>
        <translation>Na forma mais próxima falta  %1</translation>
    </message>
    <message>
        <source>Needs any %1 more</source>
        <translation>Faltam quaisquer: %1</translation>
    </message>
    <message>
        <source>Show the winner</source>
        <translation>Ver o vencedor</translation>
    </message>
    <message>
        <source>Show the leader</source>
        <translation>Ver o líder</translation>
    </message>
    <message>
        <source>How this card comes from its seed</source>
        <translation>Da semente a esta cartela</translation>
    </message>
</context>
<context>
    <name>bingo::ui::StandingsModel</name>
    <message>
        <source>call %1</source>
        <translation>%1ª bola</translation>
    </message>
    <message>
        <source>%1 away</source>
        <translation>por %1</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>recusado</translation>
    </message>
</context>
<context>
    <name>bingo::ui::StatusDisplay</name>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Salvar como…</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Ver tudo</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>The file was read, with warnings</source>
        <translation>O arquivo foi lido, com avisos</translation>
    </message>
    <message>
        <source>Bingo Desk was busy, so what you typed or clicked meanwhile was not taken. Please do it again.</source>
        <translation>O Bingo Desk estava ocupado, e não recebeu o que você digitou ou clicou nesse tempo. Faça de novo, por favor.</translation>
    </message>
    <message>
        <source>Game %1 is finished. Reopen it (Shift+F9) to change it.</source>
        <translation>A rodada %1 terminou. Reabra-a (Shift+F9) para alterá-la.</translation>
    </message>
    <message>
        <source>Nothing was changed</source>
        <translation>Nada foi alterado</translation>
    </message>
    <message>
        <source>%1 of %2 called</source>
        <translation>Cantadas: %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln jogador</numerusform>
            <numerusform>%Ln jogadores</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 sold</source>
        <translation>Vendidos: %1 de %2</translation>
    </message>
    <message>
        <source>%1 of %2 in play</source>
        <translation>%1 de %2 em jogo</translation>
    </message>
    <message>
        <source>NOT SAVED</source>
        <translation>NÃO SALVO</translation>
    </message>
    <message>
        <source>Only for viewing</source>
        <translation>Só consulta</translation>
    </message>
    <message>
        <source>You can view this file, as it was when you opened it, but not change it, because %1.</source>
        <translation>Você pode ver este arquivo como estava ao abri-lo, mas não alterá-lo, porque %1.</translation>
    </message>
    <message>
        <source>This file is NOT being saved: %1. You can play on, but save it elsewhere before you close it.</source>
        <translation>Este arquivo NÃO está sendo salvo: %1. Você pode continuar jogando, mas salve-o em outro lugar antes de fechar.</translation>
    </message>
    <message>
        <source>%1 warnings. %2</source>
        <translation>%1 avisos. %2</translation>
    </message>
    <message>
        <source>Load it</source>
        <translation>Carregar</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Manter o meu</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>Outro programa alterou “%1”.</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Loading it replaces your own changes, which Undo brings back.</source>
        <translation>Outro programa alterou “%1”. Carregá-lo substitui as suas alterações, que Desfazer traz de volta.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TextKeeper</name>
    <message>
        <source>“%1” was not saved</source>
        <translation>“%1” não foi salvo</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Salvando…</translation>
    </message>
    <message>
        <source>the file is read-only; use Save As</source>
        <translation>o arquivo é somente leitura; use Salvar como</translation>
    </message>
    <message>
        <source>Save “%1”</source>
        <translation>Salvar “%1”</translation>
    </message>
    <message>
        <source>A text file keeps no ticks. To keep them, use Save As and a name that ends in .bingo.</source>
        <translation>Um arquivo de texto não guarda as marcações. Para isso, use Salvar como e um nome terminado em .bingo.</translation>
    </message>
    <message>
        <source>Go on in a Bingo Desk file</source>
        <translation>Continuar num arquivo do Bingo Desk</translation>
    </message>
    <message>
        <source>“%1” could not be read</source>
        <translation>Não foi possível ler “%1”</translation>
    </message>
    <message>
        <source>it has become too large to edit; open it again</source>
        <translation>ele ficou grande demais para editar; abra-o de novo</translation>
    </message>
    <message>
        <source>Reading “%1”…</source>
        <translation>Lendo “%1”…</translation>
    </message>
    <message>
        <source>Load the changed “%1”</source>
        <translation>Carregar “%1” alterado</translation>
    </message>
    <message>
        <source>Read “%1”</source>
        <translation>Ler “%1”</translation>
    </message>
    <message>
        <source>Pass over the changed “%1”</source>
        <translation>Ignorar “%1” alterado</translation>
    </message>
    <message>
        <source>The text has a mistake</source>
        <translation>O texto tem um erro</translation>
    </message>
    <message>
        <source>It is marked on the Text page. No program can read “%1” until it is mended.</source>
        <translation>Ele está marcado na página Texto. Nenhum programa poderá ler “%1” até que seja corrigido.</translation>
    </message>
    <message>
        <source>&amp;Save It Anyway</source>
        <translation>&amp;Salvar mesmo assim</translation>
    </message>
    <message>
        <source>The text would leave out:</source>
        <translation>O texto deixaria de fora:</translation>
    </message>
    <message>
        <source>“%1” cannot hold all of this</source>
        <translation>“%1” não comporta tudo isto</translation>
    </message>
    <message>
        <source>A Bingo Desk file holds everything.</source>
        <translation>Um arquivo do Bingo Desk guarda tudo.</translation>
    </message>
    <message>
        <source>Save as a &amp;Bingo Desk File…</source>
        <translation>Salvar como arquivo do &amp;Bingo Desk…</translation>
    </message>
    <message>
        <source>Save the &amp;Text Anyway</source>
        <translation>Salvar o &amp;texto mesmo assim</translation>
    </message>
    <message>
        <source>Another program has changed “%1”</source>
        <translation>Outro programa alterou “%1”</translation>
    </message>
    <message>
        <source>Saving would write over that change. To keep both, use Save As.</source>
        <translation>Salvar sobrescreveria essa alteração. Para manter as duas, use Salvar como.</translation>
    </message>
    <message>
        <source>&amp;Write Over It</source>
        <translation>&amp;Sobrescrever</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (cópia)</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TextPage</name>
    <message>
        <source>Go there</source>
        <translation>Ir até lá</translation>
    </message>
    <message>
        <source>The text of the file</source>
        <translation>O texto do arquivo</translation>
    </message>
    <message>
        <source>Compare with an output…</source>
        <translation>Comparar com uma saída…</translation>
    </message>
    <message>
        <source>the text would be too large to edit here</source>
        <translation>o texto ficaria grande demais para editar aqui</translation>
    </message>
    <message>
        <source>Edit line %1</source>
        <translation>Editar a linha %1</translation>
    </message>
    <message>
        <source>Only a script or a stack has a text.</source>
        <translation>Só um roteiro ou uma pilha têm texto.</translation>
    </message>
    <message>
        <source>This text is too large to edit here. You can change its cards and calls on the other pages, and save it.</source>
        <translation>Este texto é grande demais para editar aqui. Você pode alterar as cartelas e as bolas nas outras páginas e salvá-lo.</translation>
    </message>
    <message>
        <source>Undo that change, and the text comes back.</source>
        <translation>Desfaça essa alteração, e o texto volta.</translation>
    </message>
    <message>
        <source>The cards and the report stay as they last were.</source>
        <translation>As cartelas e o relatório ficam como estavam.</translation>
    </message>
    <message>
        <source>The text leaves out %1.</source>
        <translation>O texto deixa de fora %1.</translation>
    </message>
    <message>
        <source>A player is a rule (B for Basic, M for Square, D for Diagonal), a name and a seed: B Linda 5. A game is G and its calls: G 1 2 3.</source>
        <translation>Um jogador é uma regra (B para Básica, M para Quadrado, D para Diagonal), um nome e uma semente: B Linda 5. Uma rodada é G e suas bolas: G 1 2 3.</translation>
    </message>
    <message>
        <source>A game is a pattern in five lines of X and _, the number of its cards, and five lines for each card.</source>
        <translation>Uma rodada é um padrão em cinco linhas de X e _, o número das suas cartelas e cinco linhas por cartela.</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TimedCalling</name>
    <message>
        <source>&amp;Timed Calling</source>
        <translation>&amp;Cantar automaticamente</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TonightPanel</name>
    <message>
        <source>Other income and costs</source>
        <translation>Outras receitas e despesas</translation>
    </message>
    <message>
        <source>Cash prizes</source>
        <translation>Prêmios em dinheiro</translation>
    </message>
    <message>
        <source>Raised</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Cash in the tin now</source>
        <translation>No caixa agora</translation>
    </message>
    <message>
        <source>Treasurer&apos;s report…</source>
        <translation>Relatório da tesouraria…</translation>
    </message>
    <message>
        <source>Those that have been paid, and those that are still to be won</source>
        <translation>Os já pagos e os que ainda estão em disputa</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Esta noite</translation>
    </message>
    <message>
        <source>Add more books…</source>
        <translation>Adicionar blocos…</translation>
    </message>
    <message>
        <source>Before the night</source>
        <translation>Antes da noite</translation>
    </message>
    <message>
        <source>Prices…</source>
        <translation>Preços…</translation>
    </message>
    <message>
        <source>Print books…</source>
        <translation>Imprimir blocos…</translation>
    </message>
    <message>
        <source>Advance sales…</source>
        <translation>Vendas antecipadas…</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>handed out</source>
        <translation>entregues</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ToolBar</name>
    <message>
        <source>Tools</source>
        <translation>Ferramentas</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TreasurerDialog</name>
    <message>
        <source>Money out</source>
        <translation>Despesa</translation>
    </message>
    <message>
        <source>Money in</source>
        <translation>Receita</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Remover</translation>
    </message>
    <message>
        <source>Treasurer&apos;s report</source>
        <translation>Relatório da tesouraria</translation>
    </message>
    <message>
        <source>What the night raised</source>
        <translation>O que a noite rendeu</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Dinheiro</translation>
    </message>
    <message>
        <source>Payouts</source>
        <translation>Prêmios entregues</translation>
    </message>
    <message>
        <source>&amp;Print or save as PDF…</source>
        <translation>&amp;Imprimir ou PDF…</translation>
    </message>
    <message>
        <source>Cost or income</source>
        <translation>Despesa ou receita</translation>
    </message>
    <message>
        <source>What it was for</source>
        <translation>Para que foi</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Paid by</source>
        <translation>Pagamento</translation>
    </message>
    <message>
        <source>Removes the cost or income that is selected above</source>
        <translation>Remove a despesa ou receita selecionada acima</translation>
    </message>
    <message>
        <source>What for, such as hall hire</source>
        <translation>O que foi pago, como o aluguel</translation>
    </message>
    <message>
        <source>What brought it in, such as a raffle</source>
        <translation>De onde veio, como uma rifa</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Adicionar</translation>
    </message>
    <message>
        <source>Add a cost: %1</source>
        <translation>Adicionar despesa: %1</translation>
    </message>
    <message>
        <source>Add income: %1</source>
        <translation>Adicionar receita: %1</translation>
    </message>
    <message>
        <source>Remove “%1” from the accounts</source>
        <translation>Remover “%1” das contas</translation>
    </message>
    <message>
        <source>Cash co&amp;unted</source>
        <translation>Dinheiro &amp;contado</translation>
    </message>
    <message>
        <source>Count the cash: %1</source>
        <translation>Contar o dinheiro: %1</translation>
    </message>
    <message>
        <source>Clear the count of the cash</source>
        <translation>Apagar a contagem do dinheiro</translation>
    </message>
    <message>
        <source>&amp;Save as Table…</source>
        <translation>Salvar como &amp;tabela…</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TreeView</name>
    <message>
        <source>The start of the file</source>
        <translation>O início do arquivo</translation>
    </message>
    <message>
        <source>Card %1</source>
        <translation>Cartela %1</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>De fora</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TwinNotice</name>
    <message>
        <source>%1 has been added.</source>
        <translation>Adicionou-se %1.</translation>
    </message>
    <message>
        <source>%1 is equivalent to %2 (%3).</source>
        <translation>%1 equivale a %2 (%3).</translation>
    </message>
    <message>
        <source>This card is equivalent to %1 (%2).</source>
        <translation>Esta cartela equivale a %1 (%2).</translation>
    </message>
    <message>
        <source>the very same numbers</source>
        <translation>exatamente os mesmos números</translation>
    </message>
</context>
<context>
    <name>bingo::ui::TypedWorkGuard</name>
    <message>
        <source>Discard what you have entered?</source>
        <translation>Descartar o que você digitou?</translation>
    </message>
    <message>
        <source>It has not been applied yet.</source>
        <translation>Ainda não foi aplicado.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>&amp;Keep Editing</source>
        <translation>&amp;Continuar editando</translation>
    </message>
</context>
<context>
    <name>bingo::ui::ViewActions</name>
    <message>
        <source>&amp;Larger Cards</source>
        <translation>&amp;Cartelas maiores</translation>
    </message>
    <message>
        <source>&amp;Smaller Cards</source>
        <translation>Cartelas &amp;menores</translation>
    </message>
    <message>
        <source>&amp;Usual Size</source>
        <translation>Tamanho &amp;normal</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Como o &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>Cl&amp;aro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Escuro</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Job</source>
        <translation>Tare&amp;fa</translation>
    </message>
    <message>
        <source>Show the tools for: %1</source>
        <translation>Mostrar as ferramentas de: %1</translation>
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
        <translation>&amp;Falar as bolas</translation>
    </message>
    <message>
        <source>&amp;Repeat the number digit by digit</source>
        <translation>&amp;Repetir o número dígito a dígito</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Testar</translation>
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
        <translation>V&amp;elocidade</translation>
    </message>
    <message>
        <source>Speaking…</source>
        <translation>Falando…</translation>
    </message>
    <message>
        <source>If you heard nothing, check the volume and the speakers.</source>
        <translation>Se não ouviu nada, verifique o volume e os alto-falantes.</translation>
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
        <translation>Próxima forma</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Clear this shape</source>
        <translation>Limpar esta forma</translation>
    </message>
    <message>
        <source>Add another winning shape</source>
        <translation>Adicionar outra forma vencedora</translation>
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
        <translation>Abrir um arquivo…</translation>
    </message>
    <message>
        <source>You can also drop a file on this window, or paste games or cards.</source>
        <translation>Você também pode soltar um arquivo aqui, ou colar rodadas ou cartelas.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Start: %1</source>
        <translation>Começar: %1</translation>
    </message>
    <message>
        <source>See an example: %1</source>
        <translation>Ver um exemplo: %1</translation>
    </message>
    <message>
        <source>Kept with no name · last changed %1</source>
        <translation>Guardado sem nome · última alteração: %1</translation>
    </message>
    <message>
        <source>In %1 · last changed %2</source>
        <translation>Em %1 · última alteração: %2</translation>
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
        <translation>Alterações ainda não salvas no arquivo · última em %1</translation>
    </message>
    <message>
        <source>Play scored games, run a bingo night, make word cards, and find cards that always win together.</source>
        <translation>Jogue por pontos, conduza um bingo, faça cartelas de palavras e ache as que sempre ganham juntas.</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Exemplo</translation>
    </message>
</context>
<context>
    <name>bingo::ui::WordEditor</name>
    <message>
        <source>Deal all cards again</source>
        <translation>Distribuir todas de novo</translation>
    </message>
    <message>
        <source>Clear all calls and winners</source>
        <translation>Apagar todas as chamadas e ganhadores</translation>
    </message>
</context>
<context>
    <name>bingo::ui::WordListModel</name>
    <message>
        <source>Type or paste here</source>
        <translation>Digite ou cole aqui</translation>
    </message>
    <message>
        <source>%1 (again)</source>
        <translation>%1 (repetida)</translation>
    </message>
    <message>
        <source>%1 (another clue)</source>
        <translation>%1 (outra dica)</translation>
    </message>
    <message>
        <source>Paste a picture here, or double-click to choose one</source>
        <translation>Cole uma imagem aqui, ou clique duas vezes para escolher uma</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>On the card</source>
        <translation>Na cartela</translation>
    </message>
    <message>
        <source>Artist</source>
        <translation>Artista</translation>
    </message>
    <message>
        <source>Clue, if any</source>
        <translation>Dica, se houver</translation>
    </message>
    <message>
        <source>Edit row %1</source>
        <translation>Editar a linha %1</translation>
    </message>
</context>
<context>
    <name>bingo::ui::WordTable</name>
    <message>
        <source>The list of words</source>
        <translation>A lista de palavras</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln row(s)</source>
        <translation>
            <numerusform>Remover %Ln linha</numerusform>
            <numerusform>Remover %Ln linhas</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear cells</source>
        <translation>Limpar células</translation>
    </message>
    <message>
        <source>Tick or untick rows</source>
        <translation>Marcar ou desmarcar linhas</translation>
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
        <translation>2. Jogadores</translation>
    </message>
    <message>
        <source>3. Design</source>
        <translation>3. Modelo</translation>
    </message>
    <message>
        <source>Change the title</source>
        <translation>Mudar o título</translation>
    </message>
    <message>
        <source>Change the design</source>
        <translation>Mudar o modelo</translation>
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
