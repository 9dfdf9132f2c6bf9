#include "core/import/lists/list_layout.h"

#include "core/import/sources/rows.h"
#include "core/import/sources/separators.h"
#include "core/io/text_scanning.h"
#include "core/model/limits.h"
#include "core/platform/message.h"

#include <algorithm>
#include <array>
#include <limits>

namespace bingo::importing {
namespace {

/// In the order of Split.
constexpr std::array separatorsOfSplits{noSeparator, '\t', ',', ';', '|', noSeparator};

/// As in "otter – a river mammal". A bullet at the start is no such dash.
void partAtDash(std::vector<std::string>& cells)
{
    for (const std::string_view dash : {" – ", " — ", " - "}) {
        if (const std::size_t at = cells.front().find(dash); cells.size() == 1 && at != std::string::npos)
            cells = {std::string(trimmed(cells.front().substr(0, at))),
                     std::string(trimmed(cells.front().substr(at + dash.size())))};
    }
}

} // namespace

std::vector<ListRow> rowsOfList(const Table& table, Split split)
{
    limits::checkListBytes(table.text.size());

    std::vector<ListRow> list;
    Rows rows(table.text, {separatorsOfSplits.at(static_cast<std::size_t>(split)), Splitting::Cells::Raw});
    for (Row row; rows.next(row);) {
        if (!row.fault.empty())
            throw InputError(row.line, row.fault);
        if (row.cells.front().text.starts_with("```"))
            continue;

        std::vector<std::string>& cells = list.emplace_back(ListRow{row.line, row.texts(), row.followsEmptyLine}).cells;
        for (std::string& cell : cells)
            std::ranges::replace(cell, '\t', ' ');
        if (split == Split::Dash)
            partAtDash(cells);
    }
    return list;
}

Split likelySplit(const Table& table)
{
    const char separator = table.kind == Table::Kind::Sheet ? '\t' : separatorOfWords(table.text);
    const auto* split = std::ranges::find(separatorsOfSplits, separator);
    return split != separatorsOfSplits.end() ? static_cast<Split>(split - separatorsOfSplits.begin()) : Split::None;
}

IndexSet linesFrom(std::size_t first)
{
    return IndexSet::range(first, std::numeric_limits<std::uint32_t>::max());
}

bool countsRows(std::span<const ListRow> rows, std::size_t column)
{
    constexpr std::size_t fewestRows = 4;

    std::size_t number = 0;
    return rows.size() >= fewestRows && std::ranges::all_of(rows, [&](const ListRow& row) {
               return column < row.cells.size() && parseWhole(valueIn(row.cells[column])) == ++number;
           });
}

const Table& tableOfList(const Source& source, const Instructions& told)
{
    if (source.withHidden && !told.hidden)
        throw doubtAboutHidden();
    return *(source.withHidden && told.hidden == Hidden::Include ? source.withHidden : source.table);
}

std::vector<Source> sourcesOfList(std::string bytes, const std::string& encoding, const Task& task)
{
    if (bytes.starts_with("%PDF-"))
        throw Error(Message::tr("this is a PDF, from which only cards are read. Copy its text and paste it in"));

    std::vector<Source> sources = sourcesOf(std::move(bytes), encoding, limits::listFileBytes, task);
    if (!std::ranges::all_of(sources, &Source::isHidden))
        std::erase_if(sources, [](const Source& sheet) { return sheet.isHidden; });
    return sources;
}

Doubt::Answer takeColumns(std::string description, std::string option, const std::vector<int>& columns)
{
    option += ' ';
    for (const int& column : columns)
        option += std::to_string(column + 1) + (&column != &columns.back() ? "," : "");
    return {std::move(description), option,
            [roles = rolesOfColumns(columns)](Instructions& told) { told.roles = roles; }};
}

std::vector<int> rolesOfColumns(const std::vector<int>& columns)
{
    std::vector<int> roles(columns.empty() ? 0 : std::ranges::max(columns) + 1);
    for (int role = 0; const int column : columns)
        roles[column] = ++role;
    return roles;
}

} // namespace bingo::importing
