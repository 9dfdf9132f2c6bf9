#pragma once

#include <csv.h>

#include <cstdint>
#include <string_view>
#include <vector>

namespace bingo::importing {

/// The cells of a row of CSV that has quotation marks, through libcsv. It can be used for row after row.
class CsvRow {
public:
    CsvRow();
    CsvRow(const CsvRow&) = delete;
    CsvRow& operator=(const CsvRow&) = delete;
    ~CsvRow();

    static constexpr std::size_t mostLines = 100;
    static constexpr std::size_t mostBytes = 1 << 16;

    enum class Outcome : std::uint8_t { Read, NeverClosed, TooLong };

    /// A quoted cell may go on in the lines of `rest`, which are then taken off it.
    [[nodiscard]] Outcome read(std::string_view line, std::string_view& rest, char separator);

    /// The cells, with a space after each and in place of their line ends.
    std::vector<char> text;
    /// Where each cell ends in that.
    std::vector<std::size_t> ends;

private:
    static void onCell(void* cell, std::size_t size, void* self);
    static void onRowEnd(int terminator, void* self);

    csv_parser m_parser{};
    bool m_hasEnded = false;
};

} // namespace bingo::importing
