#include "core/import/row_scanner.h"

#include "core/io/card_table.h"
#include "core/io/text_scanning.h"

#include <csv.h>

#include <utility>

namespace bingo::importing {
namespace {

// No card needs more, and a hostile line must not cost gigabytes.
constexpr std::size_t mostFields = 200;
constexpr std::size_t longestQuotedRow = 1 << 16;
constexpr std::size_t rowsKept = std::size_t{2} * cardSide;

/// One row through libcsv.
class QuotedRow {
public:
    explicit QuotedRow(char separator)
    {
        csv_init(&m_parser, 0);
        csv_set_delim(&m_parser, static_cast<unsigned char>(separator));
    }
    QuotedRow(const QuotedRow&) = delete;
    QuotedRow& operator=(const QuotedRow&) = delete;
    ~QuotedRow() { csv_free(&m_parser); }

    /// True if the row ends with this line, and false if a quoted cell goes on.
    bool feedLine(std::string_view line)
    {
        for (const std::string_view piece : {line, std::string_view("\n")})
            csv_parse(&m_parser, piece.data(), piece.size(), onCell, onRowEnd, this);
        return m_ended;
    }

    std::vector<std::string> takeCells() { return std::move(m_cells); }

private:
    static void onCell(void* text, std::size_t size, void* self)
    {
        auto& cell =
            static_cast<QuotedRow*>(self)->m_cells.emplace_back(std::string_view(static_cast<const char*>(text), size));
        std::ranges::replace(cell, '\n', ' ');
    }
    static void onRowEnd(int /*terminator*/, void* self) { static_cast<QuotedRow*>(self)->m_ended = true; }

    csv_parser m_parser{};
    std::vector<std::string> m_cells;
    bool m_ended = false;
};

/// Between blanks, the words of a name belong together.
void joinWords(std::vector<std::string>& cells)
{
    for (std::size_t index = cells.size(); index-- > 1;) {
        if (Field(cells[index - 1]).value == Field::word && Field(cells[index]).value == Field::word)
            cells[index - 1] += ' ' + std::exchange(cells[index], {});
    }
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

bool RowScanner::next()
{
    m_followsEmptyLine = false;
    while (!m_rest.empty()) {
        const std::string_view line = takeUntil(m_rest, '\n');
        m_line = ++m_linesRead;
        m_fields.clear();
        m_numberCount = 0;
        if (line.size() < longestQuotedRow && line.find('"') != std::string_view::npos)
            splitQuoted(line);
        else
            splitPlain(line);
        while (!m_fields.empty() && m_fields.back().value == Field::gap)
            m_fields.pop_back();
        if (!m_fields.empty())
            return true;
        m_followsEmptyLine = true;
    }
    return false;
}

void RowScanner::splitPlain(std::string_view line)
{
    const auto endsCell = [this](char c) { return c == m_separator || (m_separator == blanks && c == '\t'); };
    const char* at = line.data();
    for (const char* const end = at + line.size(); at < end && m_fields.size() < mostFields; ++at) {
        // Nearly every cell is a short number, which is read in the same pass that finds its end.
        const char* const start = at;
        int number = 0;
        for (; at < end && isDigit(*at) && at - start < 9; ++at)
            number = number * 10 + (*at - '0');
        if (at > start && (at == end || endsCell(*at))) {
            Field& field = m_fields.emplace_back();
            field.text = {start, at};
            field.value = number;
            ++m_numberCount;
            continue;
        }
        at = std::find_if(at, end, endsCell);
        const std::string_view cell(start, at);
        if (m_separator == blanks && !m_fields.empty() && m_fields.back().value == Field::word &&
            Field(cell).value == Field::word && cell != "|")
            m_fields.back().text = {m_fields.back().text.begin(), at};
        else
            add(cell);
        if (at == end)
            break;
    }
}

void RowScanner::splitQuoted(std::string_view line)
{
    constexpr int mostLinesInCell = 20;
    QuotedRow row(m_separator == blanks && line.find('\t') != std::string_view::npos ? '\t' : m_separator);
    std::string_view rest = m_rest;
    int moreLines = 0;
    for (bool ended = row.feedLine(line); !ended; ++moreLines) {
        const std::string_view more = takeUntil(rest, '\n');
        // A stray quotation mark must not swallow the cards that follow.
        if (moreLines == mostLinesInCell || more.size() > longestQuotedRow || (rest.empty() && more.empty()) ||
            (more.find('"') == std::string_view::npos && std::ranges::count_if(more, isDigit) >= cardSide)) {
            splitPlain(line);
            return;
        }
        ended = row.feedLine(more);
    }
    m_rest = rest;
    m_linesRead += moreLines;
    if (m_unquoted.size() == rowsKept)
        m_unquoted.pop_front();
    std::vector<std::string>& cells = m_unquoted.emplace_back(row.takeCells());
    if (m_separator == blanks)
        joinWords(cells);
    for (const std::string& cell : cells)
        add(cell);
}

void RowScanner::add(std::string_view cell)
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
