#include "core/import/cell_rows.h"

#include "core/import/csv_row.h"
#include "core/io/text_scanning.h"

#include <tuple>
#include <utility>

namespace bingo::importing {

char separatorOfCells(std::string_view text)
{
    if (equalsIgnoringCase(text.substr(0, 4), "sep=") && text.size() > 4)
        return text[4];
    constexpr std::size_t sampleRows = 40;
    char best = ' ';
    std::size_t mostRows = 0;
    for (const char separator : {'\t', ';', ',', '|'}) {
        std::size_t rows = 0;
        std::size_t parted = 0;
        forEachRow(text, separator, [&](const CellRow& row) {
            parted += row.cells.size() > 1 ? 1 : 0;
            return ++rows < sampleRows;
        });
        if (parted > mostRows && parted * 2 >= rows)
            std::tie(best, mostRows) = std::pair(separator, parted);
    }
    return best;
}

void forEachRow(std::string_view text, char separator, const std::function<bool(CellRow&)>& take)
{
    constexpr std::size_t mostCells = 200;
    CsvRow csv;
    std::size_t lastLine = 0;
    for (LineReader lines(text); auto line = lines.next();) {
        CellRow row{line->number, {}, line->number > std::exchange(lastLine, line->number) + 1};
        if (separator == ' ') {
            for (auto word = takeWord(line->text, isBlank); !word.empty() && row.cells.size() < mostCells;
                 word = takeWord(line->text, isBlank))
                row.cells.emplace_back(word);
        } else {
            // A cell with a line break in it goes on in the next line. A stray quotation mark is only text.
            csv.start(separator, CsvRow::Quotes::EncloseCells, mostCells);
            if (const auto next = lines.peek(); !csv.feedLine(line->text)) {
                if (next && std::ranges::count(next->text, '"') % 2 == 1 && csv.feedLine(next->text)) {
                    lastLine = lines.next().value_or(*next).number;
                } else {
                    csv.start(separator, CsvRow::Quotes::AreText, mostCells);
                    csv.feedLine(line->text);
                }
            }
            for (std::size_t index = 0; index < csv.size(); ++index)
                row.cells.emplace_back(trimmed(csv[index]));
        }
        while (!row.cells.empty() && row.cells.back().empty())
            row.cells.pop_back();
        if (!row.cells.empty() && !take(row))
            return;
    }
}

} // namespace bingo::importing
