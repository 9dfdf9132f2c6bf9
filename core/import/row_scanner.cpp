#include "core/import/row_scanner.h"

#include "core/io/card_table.h"
#include "core/io/text_scanning.h"

#include <charconv>

namespace bingo::importing {
namespace {

// No card needs more, and a hostile line must not cost gigabytes.
constexpr std::size_t mostFields = 200;
constexpr std::size_t longestQuotedRow = 1 << 16;

bool isWord(std::string_view cell)
{
    return Field(cell).value == Field::word;
}

std::optional<char> declaredSeparator(std::string_view text)
{
    const std::string_view line = trimmed(takeUntil(text, '\n'), [](char c) { return c == '"' || c == ' '; });
    return line.size() > 4 && equalsIgnoringCase(line.substr(0, 4), "sep=") ? std::optional(line[4]) : std::nullopt;
}

} // namespace

char detectSeparator(std::string_view text)
{
    if (const auto declared = declaredSeparator(text))
        return *declared;
    if (text.starts_with(cardTableHeader()))
        return ',';
    constexpr std::size_t sampleBytes = 1 << 15;
    const std::string_view sample = text.substr(0, sampleBytes);
    char best = blanks;
    double bestScore = 0;
    for (const char separator : {'\t', ';', ',', '|', blanks}) {
        double score = 0;
        for (RowScanner rows(sample, separator); rows.next();)
            score += rows.numberCount();
        // Any separator "finds" the numbers of a line that it does not split at all. Blanks also split names.
        if (separator == blanks)
            score *= 0.8;
        else
            score = std::min(score, 1.3 * static_cast<double>(std::ranges::count(sample, separator)) *
                                        (text.find('"') == std::string_view::npos ? 1 : cellCount));
        if (score > bestScore) {
            best = separator;
            bestScore = score;
        }
    }
    return best;
}

RowScanner::RowScanner(std::string_view text, char separator)
    : m_rest(text)
    , m_size(text.size())
    , m_separator(separator)
    , m_isCardTable(text.starts_with(cardTableHeader()))
{
    if (declaredSeparator(text)) {
        takeUntil(m_rest, '\n');
        ++m_linesRead;
    }
}

RowScanner::RowScanner(const RowScanner& other)
    : m_rest(other.m_rest)
    , m_size(other.m_size)
    , m_separator(other.m_separator)
    , m_line(other.m_line)
    , m_linesRead(other.m_linesRead)
    , m_fields(other.m_fields)
    , m_numberCount(other.m_numberCount)
    , m_isCardTable(other.m_isCardTable)
{
}

bool RowScanner::next()
{
    m_followsEmptyLine = false;
    while (!m_rest.empty()) {
        const std::string_view line = takeUntil(m_rest, '\n');
        m_line = ++m_linesRead;
        m_fields.clear();
        m_numberCount = 0;
        const bool hasQuotes = line.size() < longestQuotedRow && line.find('"') != std::string_view::npos;
        if (!hasQuotes || !readQuoted(line))
            readUnquoted(line);
        while (!m_fields.empty() && m_fields.back().value == Field::gap)
            m_fields.pop_back();
        if (!m_fields.empty()) {
            m_turn = (m_turn + 1) % m_rows.size();
            return true;
        }
        m_followsEmptyLine = true;
    }
    return false;
}

bool RowScanner::nextSurelyHolds(int numbers) const
{
    // So much of a line shows it, and a loop of fixed length is many times faster.
    constexpr std::size_t start = 64;
    if (m_rest.size() <= start)
        return false;
    std::uint8_t found = 0;
    for (std::size_t index = 0; index < start; ++index)
        found = static_cast<std::uint8_t>(found + ((m_rest[index] == m_separator) & isDigit(m_rest[index + 1])));
    const std::string_view line = m_rest.substr(0, m_rest.find('\n'));
    return found >= numbers && line.size() > start && line.find('"') == std::string_view::npos;
}

void RowScanner::skipLine()
{
    takeUntil(m_rest, '\n');
    m_line = ++m_linesRead;
}

[[gnu::always_inline]] inline void RowScanner::add(std::string_view cell)
{
    // Nearly every cell is a short number, which needs no further care.
    constexpr std::size_t mostDigits = 9;
    unsigned number = 0;
    if (cell.empty() || cell.size() > mostDigits || m_fields.size() == mostFields ||
        std::from_chars(cell.data(), cell.data() + cell.size(), number).ptr != cell.data() + cell.size()) {
        addOther(cell);
        return;
    }
    Field& field = m_fields.emplace_back();
    field.text = cell;
    field.value = static_cast<int>(number);
    ++m_numberCount;
}

void RowScanner::readUnquoted(std::string_view line)
{
    if (m_separator == blanks) {
        readWords(line);
        return;
    }
    CsvRow& row = m_rows[m_turn].cells;
    row.start(m_separator, CsvRow::Quotes::AreText, mostFields);
    row.feedLine(line);
    for (std::size_t index = 0; index < row.size(); ++index)
        add(row[index]);
}

/// Between blanks, the words of a name belong together.
void RowScanner::readWords(std::string_view line)
{
    for (auto word = takeWord(line, isBlank); !word.empty() && m_fields.size() < mostFields;
         word = takeWord(line, isBlank)) {
        if (!m_fields.empty() && m_fields.back().value == Field::word && isWord(word) && word != "|")
            m_fields.back().text = {m_fields.back().text.begin(), word.end()};
        else
            add(word);
    }
}

bool RowScanner::readQuoted(std::string_view line)
{
    constexpr int mostLinesInCell = 20;
    auto& [row, joined] = m_rows[m_turn];
    row.start(m_separator == blanks && line.find('\t') != std::string_view::npos ? '\t' : m_separator,
              CsvRow::Quotes::EncloseCells, longestQuotedRow);
    std::string_view rest = m_rest;
    int moreLines = 0;
    for (bool ended = row.feedLine(line); !ended; ++moreLines) {
        const std::string_view more = takeUntil(rest, '\n');
        // A stray quotation mark must not swallow the cards that follow.
        if (moreLines == mostLinesInCell || more.size() > longestQuotedRow || (rest.empty() && more.empty()) ||
            (more.find('"') == std::string_view::npos && std::ranges::count_if(more, isDigit) >= cardSide))
            return false;
        ended = row.feedLine(more);
    }
    m_rest = rest;
    m_linesRead += moreLines;

    joined.clear();
    for (std::size_t index = 0; index < row.size(); ++index) {
        if (m_separator == blanks && index > 0 && isWord(row[index - 1]) && isWord(row[index]))
            (joined.back() += ' ') += row[index];
        else
            joined.emplace_back(row[index]);
    }
    for (const std::string& cell : joined)
        add(cell);
    return true;
}

void RowScanner::addOther(std::string_view cell)
{
    Field field(cell);
    if (m_isCardTable && m_fields.empty() && field.value != Field::gap) {
        field.text = cell;
        field.value = Field::word;
        push(field);
        return;
    }
    if (m_separator == blanks && (field.value == Field::gap || field.text == "|"))
        return;
    if (field.isNumber() ? !addPacked(field.text) : !addSeveral(field.text))
        push(field);
}

bool RowScanner::addPacked(std::string_view digits)
{
    const std::size_t cells = std::min<std::size_t>(digits.size() / 2, cellCount);
    if (cells < cellCount && digits.size() != std::size_t{2} * (cellCount - 1))
        return false;
    for (std::size_t cell = 0; cell < cells; ++cell)
        push(Field(digits.substr(2 * cell, 2)));
    if (digits.size() > 2 * cells)
        push(Field(digits.substr(2 * cells)));
    m_hasSeenPacked = true;
    return true;
}

bool RowScanner::addSeveral(std::string_view cell)
{
    const auto parts = [](char c) { return isSeparator(c) || c == '[' || c == ']' || c == '|'; };
    int numbers = 0;
    int words = 0;
    std::string_view rest = cell.substr(0, longestQuotedRow);
    for (auto word = takeWord(rest, parts); !word.empty(); word = takeWord(rest, parts))
        ++(parseWhole(word) ? numbers : words);
    // Tabs and spaces mixed give cells of a few numbers. Elsewhere only a whole row or card is taken apart.
    const bool isMixed = m_separator == '\t' && numbers >= 2 && words == 0;
    if (!isMixed && (numbers < cardSide - 1 || words > 1 || cell.find(':') != std::string_view::npos))
        return false;
    for (auto word = takeWord(cell, parts); !word.empty() && m_fields.size() < mostFields; word = takeWord(cell, parts))
        push(Field(word));
    return true;
}

void RowScanner::push(const Field& field)
{
    if (m_fields.size() >= mostFields)
        return;
    m_fields.push_back(field);
    m_numberCount += field.isNumber() ? 1 : 0;
}

} // namespace bingo::importing
