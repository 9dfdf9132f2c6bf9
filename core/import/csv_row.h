#pragma once

#include <csv.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bingo::importing {

/// The cells of one row of CSV, through libcsv. It can be used for row after row.
class CsvRow {
public:
    CsvRow();
    CsvRow(const CsvRow&) = delete;
    CsvRow& operator=(const CsvRow&) = delete;
    ~CsvRow();

    /// No card needs more, and a hostile line must not cost gigabytes.
    static constexpr std::size_t mostCells = 200;

    /// With quotation marks as text.
    void read(std::string_view line, char separator);

    /// Takes the further lines of a quoted cell off `rest`, and says how many those were. Nothing if a quotation mark
    /// is never closed.
    [[nodiscard]] std::optional<std::size_t> readQuoted(std::string_view line, std::string_view& rest, char separator);

    /// Whether something stood beyond the last cell that is kept.
    [[nodiscard]] bool isCut() const { return m_isCut; }

    [[nodiscard]] std::size_t size() const { return m_ends.size(); }

    /// Valid until the next row is read.
    [[nodiscard]] std::string_view operator[](std::size_t index) const
    {
        const std::size_t begin = index == 0 ? 0 : m_ends[index - 1];
        return {m_text.data() + begin, m_ends[index] - begin};
    }

private:
    void start(char separator, char quote);
    /// True if the row ends with this line, and false if a quoted cell goes on.
    bool feedLine(std::string_view line);
    [[nodiscard]] std::size_t textSize() const { return m_ends.empty() ? 0 : m_ends.back(); }
    static void onCell(void* text, std::size_t size, void* self);
    static void onRowEnd(int terminator, void* self);

    csv_parser m_parser{};
    std::string m_text;
    std::vector<std::size_t> m_ends;
    std::size_t m_bytesFed = 0;
    bool m_isCut = false;
    bool m_hasEnded = false;
};

/// Throws an InputError for a row that is cut.
[[noreturn]] void refuseWideLine(std::size_t line);

} // namespace bingo::importing
