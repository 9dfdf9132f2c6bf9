#include "core/import/sources/table.h"

#include "core/import/sources/rows.h"
#include "core/io/text_scanning.h"

#include <algorithm>

namespace bingo::importing {
namespace {

void appendQuoted(std::string& text, std::string_view cell, char separator)
{
    const auto isSpecial = [separator](char c) {
        return c == '"' || c == separator || static_cast<unsigned char>(c) < ' ';
    };
    if (std::ranges::none_of(cell, isSpecial)) {
        text += cell;
        return;
    }

    text += '"';
    for (const char c : cell)
        text.append(c == '"' ? 2 : 1, static_cast<unsigned char>(c) < ' ' ? ' ' : c);
    text += '"';
}

} // namespace

std::size_t Table::originOf(std::size_t line) const
{
    return line > 0 && line <= origins.size() ? origins[line - 1] : line;
}

void Table::addCell(std::string_view cell)
{
    appendQuoted(text, cell, '\t');
    text += '\t';
}

void Table::endLine(std::size_t origin, std::vector<office::Box> places)
{
    if (text.ends_with('\t'))
        text.pop_back();
    text += '\n';
    origins.push_back(static_cast<std::uint32_t>(origin));
    if (kind == Kind::Pdf)
        boxes.push_back(std::move(places));
}

Table Table::withRow(std::size_t line, std::span<const std::string> cells, char separator) const
{
    std::string_view rest = text;
    for (std::size_t number = 1; number < line; ++number)
        takeUntil(rest, '\n');

    // A quoted cell may go on over several lines.
    std::size_t length = std::min(rest.find('\n'), rest.size());
    Rows rows(rest, {separator});
    if (Row row; rows.next(row) && row.line == 1)
        length = rows.bytesRead() - (rest.substr(0, rows.bytesRead()).ends_with('\n') ? 1 : 0);

    // Between blanks, what is typed with a space in it is meant to be two cells.
    std::string written;
    for (const std::string& cell : cells) {
        if (separator == blanks || separator == noSeparator)
            written += cell;
        else
            appendQuoted(written, cell, separator);
        written += &cell == &cells.back() ? "" : std::string(1, separator);
    }

    Table changed = *this;
    changed.text.replace(text.size() - rest.size(), length, written);
    changed.defects.erase(line);
    return changed;
}

office::Box boxOf(const Table& table, const CellRange& range)
{
    office::Box box;
    for (std::size_t line = std::max(range.firstLine, 1U);
         line <= std::min<std::size_t>(range.lastLine, table.boxes.size()); ++line) {
        const std::vector<office::Box>& cells = table.boxes[line - 1];
        for (std::size_t column = range.firstColumn; column < cells.size() && column <= range.lastColumn; ++column)
            box = box.united(cells[column]);
    }
    return box;
}

} // namespace bingo::importing
