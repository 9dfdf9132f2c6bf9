#include "core/import/sources/rows.h"

#include "core/import/labels/label_text.h"
#include "core/io/text_scanning.h"
#include "core/model/cell_set.h"
#include "core/model/counts.h"
#include "core/office/sheet.h"
#include "core/platform/compiler.h"
#include "core/platform/message.h"

#include <algorithm>
#include <utility>

namespace bingo::importing {
namespace {

constexpr std::size_t longestCell = 1 << 16;

bool isWord(std::string_view cell)
{
    return Field(cell).value == Field::word;
}

/// A ticket's blanks, and the bars of a drawn box.
bool isMark(std::string_view word)
{
    return word == "-" || word == "." || word == "_" || word == "|";
}

} // namespace

std::optional<char> declaredSeparator(std::string_view text)
{
    const std::string_view line = trimmed(takeUntil(text, '\n'), [](char c) { return c == '"' || c == ' '; });
    return line.size() > 4 && equalsIgnoringCase(line.substr(0, 4), "sep=") ? std::optional(line[4]) : std::nullopt;
}

std::vector<std::string> Row::texts() const
{
    std::vector<std::string> texts;
    texts.reserve(cells.size());
    for (const Field& cell : cells)
        texts.emplace_back(cell.text);
    return texts;
}

Rows::Rows(std::string_view text, Splitting splitting)
    : m_rest(text)
    , m_size(text.size())
    , m_separator(splitting.separator)
    , m_cells(splitting.cells)
{
    if (declaredSeparator(text)) {
        takeUntil(m_rest, '\n');
        ++m_linesRead;
    }
}

bool Rows::next(Row& row)
{
    m_row = &row;
    row.followsEmptyLine = row.followsRule = row.hadPackedDigits = false;
    row.fault.clear();
    while (!m_rest.empty()) {
        const std::string_view line = takeUntil(m_rest, '\n');
        row.line = ++m_linesRead;
        if (line == office::hiddenLine)
            continue;

        split(line);
        if (!row.cells.empty() || !row.fault.empty())
            return true;
        row.followsEmptyLine = true;
    }
    return false;
}

void Rows::split(std::string_view line)
{
    std::vector<Field>& cells = m_row->cells;
    cells.clear();
    m_words = 0;

    if (m_cells == Splitting::Cells::Numbers)
        takeLabelBeforeColon(line);
    if (line.find('"') == std::string_view::npos || !splitQuoted(line))
        m_separator == blanks ? splitAtBlanks(line) : splitAtSeparators(line);

    while (!cells.empty() && !cells.back().isFilled())
        cells.pop_back();
    if (m_words >= 3 && m_cells == Splitting::Cells::Numbers)
        findDecoratedNumbers(cells);
}

/// "Card 17: 3, 20, 41".
void Rows::takeLabelBeforeColon(std::string_view& line)
{
    constexpr std::size_t longestLabel = 40;
    const std::size_t colon = line.substr(0, longestLabel).find(':');
    if (colon == std::string_view::npos)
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

/// Nearly every cell is a short number, which needs no further care. Moves past it if the cell at `at` is one.
BINGO_ALWAYS_INLINE bool Rows::takeNumber(const char*& at, const char* end)
{
    constexpr std::ptrdiff_t mostDigits = 9;

    const char* next = at;
    unsigned number = 0;
    for (; next != end && isDigit(*next); ++next)
        number = number * 10 + static_cast<unsigned>(*next - '0');
    if (next == at || next - at > mostDigits || (next != end && *next != m_separator) ||
        m_row->size() >= mostCellsInRow)
        return false;

    Field& field = m_row->cells.emplace_back();
    field.text = {std::exchange(at, next), next};
    field.value = static_cast<int>(number);
    field.column = m_row->size() - 1;
    return true;
}

void Rows::splitAtSeparators(std::string_view line)
{
    const char* const end = line.data() + line.size();
    for (const char* at = line.data(); m_row->fault.empty(); ++at) {
        if (const char* const start = at; !takeNumber(at, end)) {
            at = std::find(at, end, m_separator);
            add({start, at});
        }
        if (at == end)
            return;
    }
}

/// Among numbers, the words of a name belong together.
void Rows::splitAtBlanks(std::string_view line)
{
    const auto endsWord = [](char c) { return isBlank(c); };
    std::string_view rest = line.substr(0, longestCell);
    const bool joinsWords = m_cells == Splitting::Cells::Numbers;
    const auto isLettered = [](char letter, char next) { return letter > '9' && (isDigit(next) || next == '-'); };
    const bool mayBeLettered = joinsWords && std::ranges::adjacent_find(rest, isLettered) != rest.end();
    int lettered = 0;
    for (auto word = takeWord(rest, endsWord); mayBeLettered && !word.empty(); word = takeWord(rest, endsWord))
        lettered += letteredNumber(word) ? 1 : 0;

    std::vector<Field>& cells = m_row->cells;
    bool mayJoin = false;
    for (auto word = takeWord(line, endsWord); !word.empty() && m_row->fault.empty(); word = takeWord(line, endsWord)) {
        if (const char* at = word.data(); takeNumber(at, at + word.size())) {
            mayJoin = false;
            continue;
        }

        const bool isPart = joinsWords && isWord(word) && word != "|" && (lettered < 3 || !hasDigit(word));
        if (mayJoin && isPart && !isMark(cells.back().text))
            cells.back().text = {cells.back().text.begin(), word.end()};
        else
            add(word);
        mayJoin = isPart && !cells.empty() && cells.back().value == Field::word;
    }
}

bool Rows::splitQuoted(std::string_view line)
{
    const std::string_view before = m_rest;
    const bool hasTabs = line.find('\t') != std::string_view::npos;
    // Decoded text holds no zero byte.
    const char separator = m_separator == noSeparator ? '\0' : (m_separator == blanks && hasTabs ? '\t' : m_separator);
    const CsvRow::Outcome outcome = m_csv.read(line, m_rest, separator);
    if (outcome == CsvRow::Outcome::TooLong)
        m_row->fault = Message::tr("a quoted cell that starts here is longer than the limit of %1 lines or 64 KiB",
                                   CsvRow::mostLines);
    if (outcome != CsvRow::Outcome::Read)
        return outcome == CsvRow::Outcome::TooLong;

    m_linesRead += std::ranges::count(before.substr(0, before.size() - m_rest.size()), '\n');
    m_row->unquoted.swap(m_csv.text);
    const std::string_view text(m_row->unquoted.data(), m_row->unquoted.size());
    const bool joinsWords = m_separator == blanks && m_cells == Splitting::Cells::Numbers;
    std::vector<Field>& cells = m_row->cells;
    for (std::size_t begin = 0; const std::size_t end : m_csv.ends) {
        const std::string_view cell = text.substr(begin, end - begin);
        if (joinsWords && begin > 0 && isWord(cell) && !cells.empty() && cells.back().text.end() + 1 == cell.begin() &&
            cells.back().value == Field::word)
            cells.back().text = {cells.back().text.begin(), cell.end()};
        else
            add(cell);
        begin = end + 1;
    }
    return true;
}

void Rows::add(std::string_view cell)
{
    Field field = m_cells == Splitting::Cells::Numbers ? Field(cell) : Field::verbatim(cell);
    if (m_cells == Splitting::Cells::Raw)
        field.text = trimmed(cell);

    if (m_separator == blanks && (!field.isFilled() || field.text == "|"))
        return;
    if (m_cells != Splitting::Cells::Numbers || !(field.isNumber() ? addPacked(field.text) : addSeveral(field.text)))
        push(field);
}

bool Rows::addPacked(std::string_view digits)
{
    const std::size_t cells = std::min<std::size_t>(digits.size() / 2, cellCount);
    if (cells < cellCount && digits.size() != std::size_t{2} * (cellCount - 1))
        return false;
    for (std::size_t cell = 0; cell < cells; ++cell)
        push(Field(digits.substr(2 * cell, 2)));
    if (digits.size() > 2 * cells)
        push(Field(digits.substr(2 * cells)));
    m_row->hadPackedDigits = true;
    return true;
}

bool Rows::addSeveral(std::string_view cell)
{
    if (std::ranges::count_if(cell, [](char c) { return isDigit(c); }) < 2)
        return false;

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
    for (auto word = takeWord(cell, parts); !word.empty() && m_row->fault.empty(); word = takeWord(cell, parts))
        push(Field(word));
    return true;
}

void Rows::push(Field field)
{
    field.column = m_row->size();
    m_words += field.value == Field::word ? 1 : 0;
    if (field.column < mostCellsInRow)
        m_row->cells.push_back(field);
    else if (field.isFilled() && m_row->fault.empty())
        m_row->fault = Message::tr("found more than %1 in one line; start a new line for each card",
                                   counts::cells(mostCellsInRow));
}

} // namespace bingo::importing
