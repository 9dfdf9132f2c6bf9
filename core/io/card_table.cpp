#include "core/io/card_table.h"

#include "core/io/csv_writing.h"

#include <fmt/core.h>

namespace bingo {

std::string cardTableHeader()
{
    std::string header = "card";
    for (Cell cell = 0; cell < cellCount; ++cell)
        header += fmt::format(",r{}c{}", rowOf(cell) + 1, columnOf(cell) + 1);
    return header;
}

std::string writeCardTable(const Lineup& lineup)
{
    std::string table = cardTableHeader() + '\n';
    for (Place place = 0; place < lineup.size(); ++place) {
        table += csvField(lineup.label(place).text());
        for (const std::uint8_t number : lineup.card(place).numbers()) {
            table += ',';
            table += number == Card::free ? "FREE" : std::to_string(number);
        }
        table += '\n';
    }
    return table;
}

} // namespace bingo
