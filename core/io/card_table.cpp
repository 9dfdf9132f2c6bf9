#include "core/io/card_table.h"

#include "core/io/csv_writing.h"
#include "core/io/text_scanning.h"

#include <fmt/core.h>

#include <algorithm>

namespace bingo {

std::string cardTableHeader(const CardFormat& format)
{
    std::string header = format.hasItems() ? "words" : "card";
    for (int row = 1; row <= format.grid().rows; ++row) {
        for (int column = 1; column <= format.grid().columns; ++column)
            header += fmt::format(",r{}c{}", row, column);
    }
    return header;
}

std::vector<std::string> cardTableTexts(const Deck& deck)
{
    std::vector<std::string> texts{"FREE"};
    for (int number = 1; number <= deck.highestBall(); ++number) {
        const Item* item = deck.format().item(Ball(number));
        // An apostrophe tells the word "free" from a free cell.
        texts.push_back(item == nullptr ? std::to_string(number)
                                        : (equalsIgnoringCase(item->text, "FREE") ? "'" : "") + item->text);
    }
    return texts;
}

void printCells(const Card& card, const CardFormat& format, std::vector<std::optional<int>>& cells)
{
    const auto columns = format.placeInColumns(card.numbers());
    cells.assign(std::size_t{format.grid().rows} * format.grid().columns, std::nullopt);
    for (const Cell cell : format.grid().cells())
        cells[rowOf(cell) * format.grid().columns + columns[cell]] = card.numbers()[cell];
}

std::string writeCardTable(const Lineup& lineup)
{
    const CardFormat& format = lineup.deck().format();
    std::vector<std::string> fields = cardTableTexts(lineup.deck());
    std::ranges::transform(fields, fields.begin(), csvField);

    std::string table = cardTableHeader(format) + '\n';
    std::vector<std::optional<int>> cells;
    for (Place place = 0; place < lineup.size(); ++place) {
        table += csvField(lineup.label(place).text());
        printCells(lineup.card(place), format, cells);
        for (const std::optional<int> number : cells) {
            table += ',';
            if (number)
                table += fields[*number];
        }
        table += '\n';
    }
    return table;
}

} // namespace bingo
