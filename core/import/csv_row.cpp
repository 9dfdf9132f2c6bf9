#include "core/import/csv_row.h"

#include <algorithm>

namespace bingo::importing {

CsvRow::CsvRow()
{
    csv_init(&m_parser, CSV_REPALL_NL);
}

CsvRow::~CsvRow()
{
    csv_free(&m_parser);
}

void CsvRow::start(char separator, Quotes quotes, std::size_t mostCells)
{
    csv_fini(&m_parser, nullptr, nullptr, nullptr);
    csv_set_delim(&m_parser, static_cast<unsigned char>(separator));
    // Decoded text holds no zero byte.
    csv_set_quote(&m_parser, quotes == Quotes::EncloseCells ? '"' : '\0');
    m_bytesFed = 0;
    m_ends.clear();
    m_mostCells = mostCells;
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
    if (m_bytesFed > line.size() + 1)
        std::ranges::replace(m_text, '\n', ' ');
    return m_hasEnded;
}

void CsvRow::onCell(void* text, std::size_t size, void* self)
{
    auto& row = *static_cast<CsvRow*>(self);
    if (row.size() == row.m_mostCells)
        return;
    const std::size_t begin = row.textSize();
    std::copy_n(static_cast<const char*>(text), size, row.m_text.data() + begin);
    row.m_ends.push_back(begin + size);
}

void CsvRow::onRowEnd(int /*terminator*/, void* self)
{
    static_cast<CsvRow*>(self)->m_hasEnded = true;
}

} // namespace bingo::importing
