#include "core/import/lists/call_list.h"

#include "core/import/sources/field.h"
#include "core/import/sources/rows.h"
#include "core/io/call_lists.h"
#include "core/io/json_text.h"
#include "core/model/limits.h"
#include "core/platform/message.h"

#include <algorithm>

namespace bingo::importing {
namespace {

/// The columns that only number the calls count on from one to the next, as on a sheet with several pairs.
std::vector<int> columnsAfterNumbering(const std::vector<ListRow>& rows)
{
    std::vector<int> columns;
    for (int column = 0; column + 1 < std::ssize(rows.front().cells); ++column) {
        const auto numberIn = [column](const ListRow& row) {
            return column < std::ssize(row.cells) ? Field(row.cells[column]).value : Field::gap;
        };
        if (numberIn(rows[0]) > 0 && numberIn(rows[1]) == numberIn(rows[0]) + 1 &&
            numberIn(rows[2]) == numberIn(rows[0]) + 2)
            columns.push_back(column + 1);
    }
    return columns;
}

std::string cellsIn(const Table& table, const ListLayout& layout, bool areItems)
{
    const std::vector<ListRow> rows = rowsOfList(table, layout.split);
    std::string calls;
    for (int role = 1; role <= (layout.roles.empty() ? 0 : std::ranges::max(layout.roles)); ++role) {
        for (std::size_t line = 1; const ListRow& row : rows) {
            calls.append(row.line - std::exchange(line, row.line), '\n');
            for (std::size_t column = 0;
                 column < row.cells.size() && layout.lines.contains(static_cast<std::uint32_t>(row.line)); ++column) {
                const std::string& cell = row.cells[column];
                if (layout.roleOf(column) == role)
                    calls.append(calls.empty() || calls.ends_with('\n') ? "" : "\t")
                        .append(areItems ? shownIn(cell) : valueIn(cell));
            }
        }
        calls += '\n';
    }
    return calls;
}

} // namespace

ListProposal proposeCallList(const Table& table, const Instructions& told)
{
    ListProposal proposal{{told.split.value_or(likelySplit(table)), told.lines.value_or(linesFrom(1)), {}}};
    ListLayout& layout = proposal.layout;
    std::vector<ListRow> rows = rowsOfList(table, layout.split);
    const auto isHeading = [](const ListRow& row) {
        return std::ranges::none_of(row.cells, [](const std::string& cell) { return Field(cell).isNumber(); });
    };
    const auto first =
        told.lines
            ? std::ranges::find_if(
                  rows, [&](const ListRow& row) { return layout.lines.contains(static_cast<std::uint32_t>(row.line)); })
            : std::ranges::find_if_not(rows, isHeading);
    const std::vector<ListRow> numbered(first, rows.end());

    const bool isNumbered = countsRows(numbered, 0) && numbered.front().cells.size() > 1;
    for (const ListRow& row : rows)
        layout.roles.resize(std::max(layout.roles.size(), row.cells.size()), 1);
    if (isNumbered) {
        const std::vector<int> columns = columnsAfterNumbering(numbered);
        layout.roles = rolesOfColumns(columns);
        layout.lines = told.lines.value_or(linesFrom(numbered.front().line));
        proposal.doubt.emplace(
            numbered.front().line, Message::tr("the first column only numbers the rows"),
            std::vector{takeColumns(Message::tr("the calls stand beside their numbers"), "--call-columns", columns)});
    } else if (table.kind == Table::Kind::Sheet && countsRows(numbered, 0) && !told.roles) {
        throw InputError(numbered.front().line, Message::tr("the sheet has row numbers, but no calls beside them"));
    }

    if (told.roles)
        return {{layout.split, layout.lines, *told.roles}};
    return proposal;
}

std::string callsIn(const Table& table, const Instructions& told, bool areItems)
{
    const bool isTold = told.split || told.lines || told.roles;
    const bool isText = table.kind == Table::Kind::Text;
    // Such a text is a game a line, or is refused by its reader.
    if (isText && !isTold &&
        (table.text.size() > limits::listBytes || likelySplit(table) == Split::None || holdsJson(table.text)))
        return table.text;

    const auto [layout, doubt] = proposeCallList(table, told);
    if (!doubt && (isTold || !isText))
        return cellsIn(table, layout, areItems);

    // A list with one column of calls beside its numbers needs no question.
    const std::string all =
        isText && !told.lines ? table.text
                              : cellsIn(table, {layout.split, layout.lines, std::vector(mostCellsInRow, 1)}, areItems);
    if (doubt && (std::ranges::max(layout.roles) > 1 || !bareCalls(all)))
        throw Doubt(*doubt);
    return all;
}

} // namespace bingo::importing
