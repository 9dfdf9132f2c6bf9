#pragma once

#include "core/import/csv_row.h"
#include "core/import/record.h"

namespace bingo::importing {

/// The separator that stands for any run of spaces and tabs.
inline constexpr char blanks = ' ';

/// What a "sep=" line says, or else the separator that brings out the most numbers.
[[nodiscard]] char detectSeparator(std::string_view text);

/// Splits a text into rows of fields. Quoted cells are unquoted; packed digits, and many numbers in one cell, come
/// apart.
class RowScanner {
public:
    RowScanner(std::string_view text, char separator);

    /// A copy looks ahead. It starts at the same row, whose text still belongs to the original.
    RowScanner(const RowScanner& other);
    RowScanner& operator=(const RowScanner&) = delete;

    /// Moves to the next row that is not empty. False at the end.
    bool next();

    /// Whether the next line plainly has that many numbers, judged without splitting it.
    [[nodiscard]] bool nextSurelyHolds(int numbers) const;
    void skipLine();

    /// Without gaps at the end. Their text stays valid for the next nine rows.
    [[nodiscard]] const std::vector<Field>& fields() const { return m_fields; }
    [[nodiscard]] std::size_t line() const { return m_line; }
    [[nodiscard]] int numberCount() const { return m_numberCount; }
    [[nodiscard]] bool followsEmptyLine() const { return m_followsEmptyLine; }
    [[nodiscard]] bool hasSeenPackedDigits() const { return m_hasSeenPacked; }
    [[nodiscard]] std::size_t bytesRead() const { return m_size - m_rest.size(); }

private:
    /// What the fields of one row point into.
    struct RowText {
        CsvRow cells;
        std::vector<std::string> joined;
    };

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
    /// Used in turn, so that the latest rows stay alive: a block is made of several.
    std::array<RowText, std::size_t{2} * cardSide> m_rows;
    std::size_t m_turn = 0;
};

} // namespace bingo::importing
