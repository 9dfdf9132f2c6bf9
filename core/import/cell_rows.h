#pragma once

#include "core/import/csv_row.h"
#include "core/io/text_scanning.h"

namespace bingo::importing {

/// A row of a table whose cells may be words, and where an empty cell counts.
struct CellRow {
    std::size_t line = 0;
    /// Without outer spaces, and without empty ones at the end.
    std::vector<std::string> cells;
    bool followsEmptyLine = false;
    /// It has more cells than are read.
    bool isCut = false;
};

/// Hands out each row that is not empty. A space as `separator` stands for any run of them.
class CellRows {
public:
    CellRows(std::string_view text, char separator);

    [[nodiscard]] std::optional<CellRow> next();
    [[nodiscard]] std::size_t bytesRead() const { return m_lines.bytesRead(); }

private:
    LineReader m_lines;
    char m_separator;
    CsvRow m_csv;
    std::size_t m_lastLine = 0;
};

/// The tab, semicolon, comma or bar that most of the first lines have; a space if they have none.
[[nodiscard]] char separatorOfCells(std::string_view text);

} // namespace bingo::importing
