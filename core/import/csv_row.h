#pragma once

#include <csv.h>

#include <string>
#include <string_view>
#include <vector>

namespace bingo::importing {

/// The cells of one row of CSV, through libcsv. It can be used for row after row.
class CsvRow {
public:
    enum class Quotes : bool { AreText, EncloseCells };

    CsvRow();
    CsvRow(const CsvRow&) = delete;
    CsvRow& operator=(const CsvRow&) = delete;
    ~CsvRow();

    /// Forgets the row before. Of the new one, only the first `mostCells` are kept.
    void start(char separator, Quotes quotes, std::size_t mostCells);

    /// True if the row ends with this line, and false if a quoted cell goes on.
    bool feedLine(std::string_view line);

    [[nodiscard]] std::size_t size() const { return m_ends.size(); }

    /// Valid until the next start().
    [[nodiscard]] std::string_view operator[](std::size_t index) const
    {
        const std::size_t begin = index == 0 ? 0 : m_ends[index - 1];
        return {m_text.data() + begin, m_ends[index] - begin};
    }

private:
    [[nodiscard]] std::size_t textSize() const { return m_ends.empty() ? 0 : m_ends.back(); }
    static void onCell(void* text, std::size_t size, void* self);
    static void onRowEnd(int terminator, void* self);

    csv_parser m_parser{};
    std::string m_text;
    std::vector<std::size_t> m_ends;
    std::size_t m_bytesFed = 0;
    std::size_t m_mostCells = 0;
    bool m_hasEnded = false;
};

} // namespace bingo::importing
