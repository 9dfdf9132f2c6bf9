#pragma once

#include "core/import/sources/csv_row.h"
#include "core/import/sources/field.h"

#include <string>
#include <vector>

namespace bingo::importing {

/// The separator that stands for any run of spaces and tabs.
inline constexpr char blanks = ' ';
/// With this one, each line is one cell.
inline constexpr char noSeparator = '\n';

/// No card needs more, and a hostile line must not cost gigabytes.
inline constexpr int mostCellsInRow = 200;

/// How a text's lines become cells.
struct Splitting {
    enum class Cells : std::uint8_t {
        /// Packed digits, and many numbers in one cell, come apart. A number is found beside its letter or sponsor.
        Numbers,
        /// Each is what it shows.
        Verbatim,
        /// Each keeps a workbook's value too, for shownIn() and valueIn().
        Raw,
    };

    char separator = ',';
    Cells cells = Cells::Verbatim;

    bool operator==(const Splitting&) const = default;
};

/// Its cells point into the text, or into the row itself, so it can only be moved.
struct Row {
    Row() = default;
    Row(Row&&) = default;
    Row& operator=(Row&&) = default;

    /// From 1.
    std::size_t line = 0;
    /// Without the empty ones at the end.
    std::vector<Field> cells;
    bool followsEmptyLine = false;
    /// A line of a drawn table stands above it.
    bool followsRule = false;
    bool hadPackedDigits = false;
    /// Set if the line is past a limit, so that its cells are not all there.
    std::string fault;
    std::vector<char> unquoted;

    /// An empty cell outside the row.
    [[nodiscard]] Field at(int index) const { return index >= 0 && index < size() ? cells[index] : Field(); }
    [[nodiscard]] int size() const { return static_cast<int>(cells.size()); }
    [[nodiscard]] std::vector<std::string> texts() const;
};

/// Hands out the rows of a text that are not empty.
class Rows {
public:
    Rows(std::string_view text, Splitting splitting);

    /// Fills in `row`, whose memory it uses again. False at the end.
    bool next(Row& row);

    [[nodiscard]] std::size_t bytesRead() const { return m_size - m_rest.size(); }

private:
    void split(std::string_view line);
    void takeLabelBeforeColon(std::string_view& line);
    bool takeNumber(const char*& at, const char* end);
    void splitAtSeparators(std::string_view line);
    void splitAtBlanks(std::string_view line);
    /// False if the quotation marks are only text.
    bool splitQuoted(std::string_view line);
    void add(std::string_view cell);
    bool addPacked(std::string_view digits);
    bool addSeveral(std::string_view cell);
    void push(Field field);

    std::string_view m_rest;
    std::size_t m_size;
    char m_separator;
    Splitting::Cells m_cells;
    std::size_t m_linesRead = 0;
    CsvRow m_csv;
    /// The one that is being filled in.
    Row* m_row = nullptr;
    int m_words = 0;
};

/// What a spreadsheet's first line "sep=;" says.
[[nodiscard]] std::optional<char> declaredSeparator(std::string_view text);

} // namespace bingo::importing
