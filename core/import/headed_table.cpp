#include "core/import/headed_table.h"

#include "core/import/cell_rows.h"
#include "core/import/cell_text.h"
#include "core/import/label_text.h"
#include "core/model/label.h"
#include "core/platform/message.h"

namespace bingo::importing {
namespace {

using Cells = std::vector<std::string>;

/// "r2c7" as a row and a column, from 0.
std::optional<std::pair<int, int>> positionNamed(const std::string& heading)
{
    const std::string name = lookUpKey(heading);
    if (name.size() != 4 || name[0] != 'r' || name[2] != 'c' || name[1] < '1' || name[1] > '9' || name[3] < '1' ||
        name[3] > '9')
        return std::nullopt;
    return std::pair(name[1] - '1', name[3] - '1');
}

/// How surely the column under `heading` holds the labels.
int labelRank(const std::string& heading)
{
    return heading.empty() ? -1 : labelNameRank(lookUpKey(heading) == "words" ? "card" : heading);
}

struct Heading {
    Grid grid;
    /// By position.
    std::map<std::pair<int, int>, std::size_t> columns = {};
    std::optional<std::size_t> labelColumn = std::nullopt;
    std::size_t width = 0;
    std::size_t line = 0;
    bool saysWords = false;

    [[nodiscard]] static std::optional<Heading> of(const CellRow& row)
    {
        const Cells& cells = row.cells;
        Heading heading{.grid = {}, .width = cells.size(), .line = row.line};
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (const auto position = positionNamed(cells[column]))
                heading.columns[*position] = column;
            else if (!heading.labelColumn || labelRank(cells[column]) > labelRank(cells[*heading.labelColumn]))
                heading.labelColumn = column;
        }
        heading.saysWords = heading.labelColumn && lookUpKey(cells[*heading.labelColumn]) == "words";
        for (const Grid grid : {Grid::square(3), Grid::square(4), Grid::square(5), Grid::ticket()}) {
            const auto isInside = [grid](const auto& entry) {
                return entry.first.first < grid.rows && entry.first.second < grid.columns;
            };
            if (std::ranges::all_of(heading.columns, isInside)) {
                heading.grid = grid;
                return std::ssize(heading.columns) * 3 > 2 * std::ptrdiff_t{grid.rows} * grid.columns
                           ? std::optional(heading)
                           : std::nullopt;
            }
        }
        return std::nullopt;
    }

    void checkIsWhole() const
    {
        for (int cell = 0; cell < grid.rows * grid.columns; ++cell) {
            if (!columns.contains({cell / grid.columns, cell % grid.columns}))
                throw InputError(line, Message::tr("the heading has no column r%1c%2", cell / grid.columns + 1,
                                                   cell % grid.columns + 1));
        }
    }

    [[nodiscard]] WrittenCard cardIn(const CellRow& row) const
    {
        const auto cellIn = [&row](std::size_t column) {
            return column < row.cells.size() ? std::string_view(row.cells[column]) : std::string_view();
        };
        WrittenCard card{row.line, {static_cast<std::uint32_t>(row.line)}, labelColumn ? cellIn(*labelColumn) : ""};
        if (row.cells.size() > width)
            card.defect = Message::tr("found %1 cells, expected the %2 of the heading", row.cells.size(), width);
        std::vector<Field> fields;
        fields.reserve(columns.size());
        for (const auto& [position, column] : columns)
            fields.push_back(itemField(cellIn(column)));
        for (int index = 0; index < grid.rows; ++index)
            card.setRow(grid, index, std::span(fields).subspan(std::size_t{grid.columns} * index, grid.columns));
        return card;
    }
};

/// The rows below a heading, which may come again with its columns in another order.
class Table {
public:
    Table(std::string_view text, char separator)
        : m_rows(text, separator)
    {
        constexpr int rowsOfTitles = 5;
        std::optional<CellRow> row;
        for (int count = 0; count < rowsOfTitles && !heading && (row = m_rows.next()); ++count) {
            heading = Heading::of(*row);
            m_names = row->cells;
        }
    }

    std::optional<Heading> heading;

    [[nodiscard]] std::optional<CellRow> next()
    {
        while (auto row = m_rows.next()) {
            if (!std::ranges::is_permutation(row->cells, m_names))
                return row;
            heading = Heading::of(*row);
        }
        return std::nullopt;
    }
    [[nodiscard]] std::size_t bytesRead() const { return m_rows.bytesRead(); }

private:
    CellRows m_rows;
    Cells m_names;
};

std::optional<Collector::Kind> kindOf(std::string_view text, char separator, bool hasList)
{
    constexpr int sampleCards = 20;
    Table table(text, separator);
    if (!table.heading)
        return std::nullopt;
    const Heading heading = *table.heading;
    Collector::Kind kind{heading.grid};
    TextVote vote;
    std::optional<CellRow> row;
    for (int count = 0; count < sampleCards && (row = table.next()); ++count) {
        for (const auto& [position, column] : heading.columns)
            vote.add(column < row->cells.size() ? Field(row->cells[column]) : Field());
        kind.hasLabels = kind.hasLabels || (heading.labelColumn.value_or(SIZE_MAX) < row->cells.size() &&
                                            !row->cells[heading.labelColumn.value_or(0)].empty());
    }
    kind.hasItems = hasList || heading.saysWords || (vote.isMostlyText() && !kind.grid.hasBlanks());
    if (kind.grid == Grid() && !kind.hasItems)
        return std::nullopt;
    heading.checkIsWhole();
    return kind;
}

} // namespace

std::optional<ImportedCards> readHeadedTable(std::string_view text, const Request& request, const Task& task)
{
    const std::string_view start = text.substr(0, 1 << 14);
    if (lookUpKey(start).find("r2c") == std::string::npos)
        return std::nullopt;
    const char separator = separatorOfCells(start);
    const auto kind = kindOf(text, separator, !request.words.empty());
    if (!kind)
        return std::nullopt;

    Table table(text, separator);
    Collector collector(*kind, request, text.size() / 2 + 1);
    std::size_t count = 0;
    for (auto row = table.next(); row && table.heading; row = table.next()) {
        if (++count % 4096 == 0)
            task.report(table.bytesRead(), text.size());
        collector.add(table.heading->cardIn(*row));
    }
    if (count == 0)
        throw InputError(0, Message::tr("found a heading, but no cards below it"));
    ImportedCards imported = std::move(collector).finish({.isCertain = true});
    imported.reading.separator = separator;
    imported.reading.labelPlace = kind->hasLabels ? LabelPlace::First : LabelPlace::Absent;
    return imported;
}

} // namespace bingo::importing
