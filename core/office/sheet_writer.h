#pragma once

#include "core/office/sheet.h"

#include <string>
#include <vector>

namespace bingo::office {

/// Writes a sheet's cells as text, in their order. Rows and columns count from 0. Throws an Error past the limits.
class SheetWriter {
public:
    /// A cell has no more bytes than this, which is still too many for a label.
    static constexpr std::size_t longestCell = 1024;

    /// `bytesSoFar` counts for all the sheets of a file.
    explicit SheetWriter(std::size_t& bytesSoFar)
        : m_bytesSoFar(bytesSoFar)
    {
    }

    /// With a `value`, `text` is what a number format makes of it.
    void put(std::size_t row, std::size_t column, std::string_view text, std::string_view value = {});
    void noteFormula(std::size_t row, std::size_t column, std::size_t columns = 1);
    void hideRows(std::size_t first, std::size_t length);
    void hideColumns(std::size_t first, std::size_t length);
    /// The latest row, that many times more.
    void repeatRow(std::size_t times);
    void merge(std::size_t row, std::size_t column, std::size_t rows, std::size_t columns);
    /// Gives `sheet` all but its name, and whether it is hidden.
    void finish(Sheet& sheet) &&;

    static void checkRowCount(std::size_t rows);

private:
    struct Merge {
        std::size_t row;
        std::size_t column;
        std::size_t rows;
        std::size_t columns;
    };
    struct Column {
        bool isFilled = false;
        bool isCovered = false;
        bool isHidden = false;
    };

    void count(std::size_t bytes);
    [[nodiscard]] std::string withMerges();

    std::size_t& m_bytesSoFar;
    std::string m_text;
    std::size_t m_row = 0;
    std::size_t m_column = 0;
    std::size_t m_rowStart = 0;
    std::vector<Merge> m_merges;
    std::vector<Column> m_columns;
    std::vector<std::uint32_t> m_hiddenRows;
    std::vector<Sheet::Run> m_formulas;
};

/// A stored number as a spreadsheet shows it, where 17.000000000000004 is 17.
[[nodiscard]] std::string shownNumber(std::string_view stored);

/// For a formula that was saved without its result.
inline constexpr std::string_view missingResult = "=(no value saved)";

} // namespace bingo::office
