#include "core/io/card_table.h"

#include "core/io/csv_writing.h"
#include "core/io/text_scanning.h"

#include <fmt/core.h>

#include <utility>

namespace bingo {

namespace {

std::string headerOf(const CardFormat& format)
{
    std::string header = format.hasItems() ? "words" : "card";
    for (int row = 1; row <= format.grid().rows; ++row) {
        for (int column = 1; column <= format.grid().columns; ++column)
            header += fmt::format(",r{}c{}", row, column);
    }
    return header;
}

/// By number.
std::vector<std::string> fieldsOf(const Deck& deck)
{
    std::vector<std::string> fields{"FREE"};
    for (int number = 1; number <= deck.highestBall(); ++number) {
        const Item* item = deck.format().item(Ball(number));
        // An apostrophe tells the word "free" from a free cell.
        fields.push_back(item == nullptr ? std::to_string(number)
                                         : (equalsIgnoringCase(item->text, "FREE") ? "'" : "") + csvField(item->text));
    }
    return fields;
}

} // namespace

std::string cardTableHeader()
{
    return headerOf({});
}

std::string writeCardTable(const Lineup& lineup)
{
    const CardFormat& format = lineup.deck().format();
    const std::vector<std::string> fields = fieldsOf(lineup.deck());
    std::string table = headerOf(format) + '\n';
    for (Place place = 0; place < lineup.size(); ++place) {
        table += csvField(lineup.label(place).text());
        const Card::Numbers& numbers = lineup.card(place).numbers();
        const auto columns = format.placeInColumns(numbers);
        int written = 0;
        for (const Cell cell : format.grid().cells()) {
            const int position = rowOf(cell) * format.grid().columns + columns[cell] + 1;
            table.append(position - std::exchange(written, position), ',').append(fields[numbers[cell]]);
        }
        table.append(format.grid().rows * format.grid().columns - written, ',') += '\n';
    }
    return table;
}

} // namespace bingo
