#include "core/import/csv_row.h"

#include "core/io/diagnostics.h"
#include "core/io/text_scanning.h"
#include "core/model/counts.h"
#include "core/platform/message.h"

namespace bingo::importing {
namespace {

/// A stray quotation mark must not swallow the cards that follow. No address has so many numbers apart.
bool isRowOfNumbers(std::string_view line, char separator)
{
    constexpr int numbersInSmallestCard = 8;
    int numbers = 0;
    while (!line.empty())
        numbers += parseWhole(trimmed(takeUntil(line, separator))) ? 1 : 0;
    return numbers >= numbersInSmallestCard;
}

} // namespace

CsvRow::CsvRow()
{
    csv_init(&m_parser, CSV_REPALL_NL);
}

CsvRow::~CsvRow()
{
    csv_free(&m_parser);
}

void CsvRow::read(std::string_view line, char separator)
{
    // Decoded text holds no zero byte.
    start(separator, '\0');
    feedLine(line);
}

std::optional<std::size_t> CsvRow::readQuoted(std::string_view line, std::string_view& rest, char separator)
{
    constexpr std::size_t mostLines = 100;
    constexpr std::size_t mostBytes = 1 << 16;
    start(separator, '"');
    std::string_view after = rest;
    std::size_t moreLines = 0;
    for (; line.size() + m_bytesFed < mostBytes && moreLines < mostLines; ++moreLines) {
        if (feedLine(line)) {
            rest = after;
            return moreLines;
        }
        line = takeUntil(after, '\n');
        if ((after.empty() && line.empty()) || isRowOfNumbers(line.substr(0, line.find('"')), separator))
            break;
    }
    return std::nullopt;
}

void CsvRow::start(char separator, char quote)
{
    csv_fini(&m_parser, nullptr, nullptr, nullptr);
    csv_set_delim(&m_parser, static_cast<unsigned char>(separator));
    csv_set_quote(&m_parser, static_cast<unsigned char>(quote));
    m_bytesFed = 0;
    m_ends.clear();
    m_isCut = false;
    m_hasEnded = false;
}

bool CsvRow::feedLine(std::string_view line)
{
    // No row's cells are longer than its lines.
    m_bytesFed += line.size() + 1;
    m_text.resize(std::max(m_text.size(), m_bytesFed));
    // libcsv makes room for a cell in steps of this size, copying it each time.
    csv_set_blk_size(&m_parser, line.size() + 2);
    for (const std::string_view piece : {line, std::string_view("\n")})
        csv_parse(&m_parser, piece.data(), piece.size(), onCell, onRowEnd, this);
    if (m_hasEnded && m_bytesFed > line.size() + 1)
        std::ranges::replace(m_text.begin(), m_text.begin() + static_cast<std::ptrdiff_t>(textSize()), '\n', ' ');
    return m_hasEnded;
}

void CsvRow::onCell(void* text, std::size_t size, void* self)
{
    auto& row = *static_cast<CsvRow*>(self);
    if (row.size() == mostCells) {
        row.m_isCut = row.m_isCut || size > 0;
        return;
    }
    const std::size_t begin = row.textSize();
    std::copy_n(static_cast<const char*>(text), size, row.m_text.data() + begin);
    row.m_ends.push_back(begin + size);
}

void CsvRow::onRowEnd(int /*terminator*/, void* self)
{
    static_cast<CsvRow*>(self)->m_hasEnded = true;
}

void refuseWideLine(std::size_t line)
{
    throw InputError(line, Message::tr("found more than %1 in one line; start a new line for each card",
                                       counts::cells(CsvRow::mostCells)));
}

} // namespace bingo::importing
