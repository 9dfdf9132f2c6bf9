#include "core/import/cell_rows.h"

#include <tuple>
#include <utility>

namespace bingo::importing {

char separatorOfCells(std::string_view text)
{
    if (equalsIgnoringCase(text.substr(0, 4), "sep=") && text.size() > 4)
        return text[4];
    constexpr std::size_t sampleRows = 40;
    constexpr std::size_t cellsOfSmallestCard = 9;
    char best = ' ';
    std::size_t mostRows = 0;
    for (const char separator : {'\t', ';', ',', '|'}) {
        std::size_t rows = 0;
        std::size_t parted = 0;
        bool holdsCard = false;
        CellRows reader(text, separator);
        for (std::optional<CellRow> row; rows < sampleRows && (row = reader.next()); ++rows) {
            parted += row->cells.size() > 1 ? 1 : 0;
            holdsCard = holdsCard || row->cells.size() >= cellsOfSmallestCard;
        }
        if (parted > mostRows && parted * (holdsCard ? 4 : 2) >= rows)
            std::tie(best, mostRows) = std::pair(separator, parted);
    }
    return best;
}

CellRows::CellRows(std::string_view text, char separator)
    : m_lines(text)
    , m_separator(separator)
{
}

std::optional<CellRow> CellRows::next()
{
    while (auto line = m_lines.next()) {
        CellRow row{line->number, {}, line->number > m_lastLine + 1};
        if (m_separator == ' ') {
            for (auto word = takeWord(line->text, isBlank); !word.empty() && !row.isCut;
                 word = takeWord(line->text, isBlank)) {
                row.cells.emplace_back(word);
                row.isCut = row.cells.size() > CsvRow::mostCells;
            }
        } else {
            std::string_view rest = m_lines.rest();
            if (const auto moreLines = m_csv.readQuoted(line->text, rest, m_separator))
                m_lines.skip(m_lines.rest().size() - rest.size(), *moreLines);
            else
                m_csv.read(line->text, m_separator);
            for (std::size_t index = 0; index < m_csv.size(); ++index)
                row.cells.emplace_back(trimmed(m_csv[index]));
            row.isCut = m_csv.isCut();
        }
        while (!row.cells.empty() && row.cells.back().empty())
            row.cells.pop_back();
        if (!row.cells.empty() || row.isCut) {
            m_lastLine = m_lines.lineNumber();
            return row;
        }
    }
    return std::nullopt;
}

} // namespace bingo::importing
