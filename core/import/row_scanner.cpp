#include "core/import/row_scanner.h"

#include "core/import/cell_text.h"
#include "core/import/label_text.h"
#include "core/io/card_table.h"
#include "core/io/text_scanning.h"
#include "core/platform/compiler.h"

#include <charconv>

namespace bingo::importing {
namespace {

constexpr std::size_t mostFields = CsvRow::mostCells;
constexpr std::size_t longestCell = 1 << 16;

bool isCardTable(std::string_view text)
{
    static const std::string header = cardTableHeader();
    return text.starts_with(header);
}

bool isWord(std::string_view cell)
{
    return Field(cell).value == Field::word;
}

/// A ticket's blanks, and the bars of a drawn box.
bool isMark(std::string_view word)
{
    return word == "-" || word == "." || word == "_" || word == "|";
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
    if (isCardTable(text))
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
    , m_isCardTable(isCardTable(text))
{
    if (declaredSeparator(text)) {
        takeUntil(m_rest, '\n');
        ++m_linesRead;
    }
}

bool RowScanner::next()
{
    m_followsEmptyLine = false;
    while (!m_rest.empty()) {
        std::string_view line = takeUntil(m_rest, '\n');
        m_line = ++m_linesRead;
        m_fields.clear();
        m_numberCount = 0;
        m_isCut = false;
        takeLabelBeforeColon(line);
        if (line.find('"') == std::string_view::npos || !readQuoted(line))
            readUnquoted(line);
        while (!m_fields.empty() && m_fields.back().value == Field::gap)
            m_fields.pop_back();
        if (m_numberCount + 3 <= std::ssize(m_fields) && !m_isCardTable)
            m_numberCount += findDecoratedNumbers(m_fields);
        if (!m_fields.empty() || m_isCut)
            return true;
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

BINGO_ALWAYS_INLINE void RowScanner::add(std::string_view cell)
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

/// "Card 17: 3, 20, 41".
void RowScanner::takeLabelBeforeColon(std::string_view& line)
{
    constexpr std::size_t longestLabel = 40;
    const std::size_t colon = line.substr(0, longestLabel).find(':');
    if (colon == std::string_view::npos || m_isCardTable)
        return;
    const std::string_view label = line.substr(0, colon);
    std::string_view rest = line.substr(colon + 1);
    const bool isTime =
        !label.empty() && isDigit(label.back()) && rest.size() > 2 && isDigit(rest[0]) && !LabelText(label).isWorded;
    const bool isOwnCell = m_separator != blanks && label.find(m_separator) != std::string_view::npos;
    std::string_view numbers = rest;
    if (isTime || isOwnCell || label.find('"') != std::string_view::npos || !Field(takeWord(numbers)).isBall() ||
        !Field(takeWord(numbers)).isBall() || trimmed(rest).starts_with(m_separator))
        return;
    const LabelText text(label);
    push(Field(text.isWorded ? text.id : label));
    line = rest;
}

void RowScanner::readUnquoted(std::string_view line)
{
    if (m_separator == blanks) {
        readWords(line);
        return;
    }
    m_cells.read(line, m_separator);
    m_isCut = m_cells.isCut();
    for (std::size_t index = 0; index < m_cells.size(); ++index)
        add(m_cells[index]);
}

/// Between blanks, the words of a name belong together.
void RowScanner::readWords(std::string_view line)
{
    int lettered = 0;
    std::string_view rest = line.substr(0, longestCell);
    const bool hasLetters = std::ranges::any_of(rest, [](char c) { return c > '9'; });
    for (auto word = takeWord(rest, isBlank); hasLetters && !word.empty(); word = takeWord(rest, isBlank))
        lettered += letteredNumber(word) ? 1 : 0;
    const auto isApart = [lettered](std::string_view word) { return lettered >= 3 && hasDigit(word); };

    bool mayJoin = false;
    for (auto word = takeWord(line, isBlank); !word.empty() && !m_isCut; word = takeWord(line, isBlank)) {
        const bool isPart = isWord(word) && word != "|" && !isApart(word);
        if (mayJoin && isPart && !isMark(m_fields.back().text))
            m_fields.back().text = {m_fields.back().text.begin(), word.end()};
        else
            add(word);
        mayJoin = isPart && !m_fields.empty() && m_fields.back().value == Field::word;
    }
}

bool RowScanner::readQuoted(std::string_view line)
{
    const auto moreLines = m_cells.readQuoted(
        line, m_rest, m_separator == blanks && line.find('\t') != std::string_view::npos ? '\t' : m_separator);
    if (!moreLines)
        return false;
    m_linesRead += *moreLines;
    m_isCut = m_cells.isCut();

    m_joined.clear();
    for (std::size_t index = 0; index < m_cells.size(); ++index) {
        if (m_separator == blanks && index > 0 && isWord(m_cells[index - 1]) && isWord(m_cells[index]))
            (m_joined.back() += ' ') += m_cells[index];
        else
            m_joined.emplace_back(m_cells[index]);
    }
    for (const std::string& cell : m_joined)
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
    std::string_view rest = cell.substr(0, longestCell);
    for (auto word = takeWord(rest, parts); !word.empty(); word = takeWord(rest, parts))
        ++(parseWhole(word) ? numbers : words);
    // Tabs and spaces mixed give cells of a few numbers. Elsewhere only a whole row or card is taken apart.
    const bool isMixed = m_separator == '\t' && numbers >= 2 && words == 0;
    if (!isMixed && (numbers < cardSide - 1 || words > 1 || cell.find(':') != std::string_view::npos))
        return false;
    for (auto word = takeWord(cell, parts); !word.empty() && !m_isCut; word = takeWord(cell, parts))
        push(Field(word));
    return true;
}

void RowScanner::push(const Field& field)
{
    if (m_fields.size() >= mostFields) {
        m_isCut = m_isCut || field.value != Field::gap;
        return;
    }
    m_fields.push_back(field);
    m_numberCount += field.isNumber() ? 1 : 0;
}

} // namespace bingo::importing
