#pragma once

#include "core/import/csv_row.h"
#include "core/import/record.h"

namespace bingo::importing {

/// The separator that stands for any run of spaces and tabs.
inline constexpr char blanks = ' ';

/// What a "sep=" line says, or else the separator that brings out the most numbers.
[[nodiscard]] char detectSeparator(std::string_view text);

/// Splits a text into rows of fields. Quoted cells are unquoted; packed digits, and many numbers in one cell, come
/// apart; a number is found beside its letter or its sponsor.
class RowScanner {
public:
    RowScanner(std::string_view text, char separator);

    /// Moves to the next row that is not empty. False at the end.
    bool next();

    /// Whether the next line plainly has that many numbers, judged without splitting it.
    [[nodiscard]] bool nextSurelyHolds(int numbers) const;
    void skipLine();

    /// Without gaps at the end. Their text is valid until the next row.
    [[nodiscard]] const std::vector<Field>& fields() const { return m_fields; }
    [[nodiscard]] std::size_t line() const { return m_line; }
    [[nodiscard]] int numberCount() const { return m_numberCount; }
    [[nodiscard]] bool followsEmptyLine() const { return m_followsEmptyLine; }
    /// Whether the row has more cells than are read.
    [[nodiscard]] bool isCut() const { return m_isCut; }
    [[nodiscard]] bool hasSeenPackedDigits() const { return m_hasSeenPacked; }
    [[nodiscard]] std::size_t bytesRead() const { return m_size - m_rest.size(); }

private:
    void takeLabelBeforeColon(std::string_view& line);
    void readUnquoted(std::string_view line);
    void readWords(std::string_view line);
    /// False if a quotation mark is never closed.
    bool readQuoted(std::string_view line);
    void add(std::string_view cell);
    void addOther(std::string_view cell);
    bool addPacked(std::string_view digits);
    bool addSeveral(std::string_view cell);
    void push(const Field& field);

    std::string_view m_rest;
    std::size_t m_size;
    char m_separator;
    std::size_t m_line = 0;
    std::size_t m_linesRead = 0;
    std::vector<Field> m_fields;
    int m_numberCount = 0;
    bool m_followsEmptyLine = false;
    bool m_hasSeenPacked = false;
    /// In the product's own table the first cell is a label, whatever it looks like.
    bool m_isCardTable;
    bool m_isCut = false;
    /// What the fields point into.
    CsvRow m_cells;
    std::vector<std::string> m_joined;
};

} // namespace bingo::importing
