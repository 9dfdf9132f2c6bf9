#include "core/import/sources/csv_row.h"

#include "core/io/text_scanning.h"

#include <algorithm>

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

CsvRow::Outcome CsvRow::read(std::string_view line, std::string_view& rest, char separator)
{
    csv_fini(&m_parser, nullptr, nullptr, nullptr);
    csv_set_delim(&m_parser, static_cast<unsigned char>(separator));
    text.clear();
    ends.clear();
    m_hasEnded = false;

    std::string_view after = rest;
    for (std::size_t lines = 0, bytes = line.size(); lines < mostLines && bytes < mostBytes;
         ++lines, bytes += line.size()) {
        // libcsv makes room for a cell in steps of this size, copying it each time.
        csv_set_blk_size(&m_parser, line.size() + 2);
        for (const std::string_view piece : {line, std::string_view("\n")})
            csv_parse(&m_parser, piece.data(), piece.size(), onCell, onRowEnd, this);
        if (m_hasEnded) {
            std::ranges::replace(text, '\n', ' ');
            rest = after;
            return Outcome::Read;
        }

        line = takeUntil(after, '\n');
        if ((after.empty() && line.empty()) || isRowOfNumbers(line.substr(0, line.find('"')), separator))
            return Outcome::NeverClosed;
    }
    const bool closes =
        line.find('"') != std::string_view::npos || after.substr(0, mostBytes).find('"') != std::string_view::npos;
    return closes ? Outcome::TooLong : Outcome::NeverClosed;
}

void CsvRow::onCell(void* cell, std::size_t size, void* self)
{
    auto& row = *static_cast<CsvRow*>(self);
    row.text.insert(row.text.end(), static_cast<const char*>(cell), static_cast<const char*>(cell) + size);
    row.ends.push_back(row.text.size());
    row.text.push_back(' ');
}

void CsvRow::onRowEnd(int /*terminator*/, void* self)
{
    static_cast<CsvRow*>(self)->m_hasEnded = true;
}

} // namespace bingo::importing
