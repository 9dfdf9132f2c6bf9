#include "core/import/grid_sources.h"

#include "core/import/cell_rows.h"
#include "core/import/record.h"
#include "core/io/diagnostics.h"
#include "core/io/text_scanning.h"
#include "core/model/label.h"
#include "core/model/limits.h"

#include <fmt/core.h>

#include <map>
#include <span>
#include <tuple>
#include <utility>

namespace bingo::importing {
namespace {

using Cells = std::vector<std::string>;

bool isNumber(const std::string& cell)
{
    return parseWhole(cell).has_value();
}

/// A ticket's blank may be written as 0 or a dash.
std::size_t filledCount(const Cells& cells)
{
    return std::ranges::count_if(cells,
                                 [](const std::string& cell) { return !cell.empty() && cell != "0" && cell != "-"; });
}

std::vector<Cells> inRows(std::span<const std::string> cells, Grid grid)
{
    std::vector<Cells> rows(grid.rows, Cells(grid.columns));
    for (std::size_t index = 0; index < cells.size(); ++index)
        rows[index / grid.columns][index % grid.columns] = cells[index];
    return rows;
}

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
    return heading.empty() ? -1 : labelNameStrength(lookUpKey(heading) == "words" ? "card" : heading);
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
                throw InputError(line, fmt::format("the heading has no column r{}c{}", cell / grid.columns + 1,
                                                   cell % grid.columns + 1));
        }
    }

    [[nodiscard]] WrittenCard cardIn(CellRow& row) const
    {
        WrittenCard card{row.line, {}, inRows({}, grid)};
        if (row.cells.size() > width)
            card.defect = fmt::format("found {} cells, expected the {} of the heading", row.cells.size(), width);
        row.cells.resize(width);
        card.label = labelColumn ? row.cells[*labelColumn] : "";
        for (const auto& [position, column] : columns)
            card.rows[position.first][position.second] = std::move(row.cells[column]);
        return card;
    }
};

bool isMostlyText(const std::vector<WrittenCard>& cards)
{
    std::ptrdiff_t balance = 0;
    for (const WrittenCard& card : cards) {
        for (const Cells& row : card.rows)
            balance += std::ssize(row) - 2 * std::ranges::count_if(row, [](const std::string& cell) {
                                             return cell.empty() || isNumber(cell);
                                         });
    }
    return balance > 0;
}

/// A card a line, perhaps after a label.
std::optional<WrittenCards> readLines(std::vector<CellRow>& rows, std::size_t filled)
{
    // A ticket's last cells may be blank, so its numbers tell it: fifteen, spread over more cells than a label
    // explains.
    const bool hasBlanks = (filled == 15 || filled == 16) &&
                           std::ranges::any_of(rows, [](const CellRow& row) { return row.cells.size() > 20; });
    const auto fits = [filled](Grid grid) {
        return !grid.hasBlanks() &&
               (std::cmp_equal(filled, grid.cells().size()) || std::cmp_equal(filled - 1, grid.cells().size()));
    };
    const auto grid = hasBlanks ? std::ranges::find(allGrids, Grid::ticket()) : std::ranges::find_if(allGrids, fits);
    if (grid == allGrids.end())
        return std::nullopt;
    const std::size_t labels = filled - grid->cells().size();
    const auto width = static_cast<std::size_t>(grid->rows) * grid->columns;
    WrittenCards written{*grid};
    for (const CellRow& row : rows) {
        WrittenCard& card = written.cards.emplace_back(WrittenCard{row.line, labels > 0 ? row.cells.front() : ""});
        if (row.cells.size() > labels + width)
            card.defect = fmt::format("found {} cells, expected {}", row.cells.size(), labels + width);
        else
            card.rows = inRows(std::span(row.cells).subspan(labels), *grid);
    }
    return written;
}

std::string labelIn(const Cells& title)
{
    std::string text;
    for (const std::string& cell : title)
        text += cell.empty() || text.empty() ? cell : ' ' + cell;
    std::string_view rest = text;
    const bool isWorded = labelNameStrength(takeWord(rest, isBlank)) > 0 || lookUpKey(text).starts_with("ticket");
    rest = trimmed(rest, [](char c) { return isBlank(c) || c == '#' || c == ':'; });
    return isWorded && parseWhole(rest) ? std::string(rest) : text;
}

/// Blocks of rows, parted by titles or empty lines or by nothing.
WrittenCards readBlocks(std::vector<CellRow>& rows, Grid grid)
{
    WrittenCards written{grid};
    std::vector<CellRow*> run;
    std::string title;
    const auto endRun = [&] {
        // With a row missing, every card after it would be made of the wrong rows.
        if (run.size() % grid.rows != 0)
            written.cards.push_back(
                {run.front()->line,
                 title,
                 {},
                 fmt::format("found {} rows together, expected {} for each card", run.size(), grid.rows)});
        for (std::size_t row = 0; run.size() % grid.rows == 0 && row < run.size(); ++row) {
            if (row % grid.rows == 0)
                written.cards.push_back({run[row]->line, row == 0 ? title : ""});
            written.cards.back().rows.push_back(std::move(run[row]->cells));
        }
        if (!run.empty())
            title.clear();
        run.clear();
    };
    for (CellRow& row : rows) {
        const bool isTitle =
            filledCount(row.cells) == 1 || (filledCount(row.cells) == 2 && labelIn(row.cells) == row.cells.back());
        if (isTitle || (row.followsEmptyLine && run.size() >= grid.rows))
            endRun();
        if (isTitle)
            title = labelIn(row.cells);
        else
            run.push_back(&row);
    }
    endRun();
    return written;
}

} // namespace

std::optional<WrittenCards> readHeadedTable(std::string_view text, bool hasWords)
{
    constexpr std::size_t rowsOfTitles = 5;
    constexpr std::size_t sampleCards = 20;
    const std::string_view start = text.substr(0, 1 << 14);
    std::optional<Heading> heading;
    WrittenCards written;
    bool isOfAnotherKind = true;
    std::size_t passedOver = 0;
    const auto judge = [&] {
        return isOfAnotherKind = written.grid != Grid() || written.saysWords || hasWords || isMostlyText(written.cards);
    };
    forEachRow(text, separatorOfCells(start), [&](CellRow& row) {
        if (const auto found =
                row.cells.size() > 1 && (positionNamed(row.cells[1]) || !heading) ? Heading::of(row) : std::nullopt;
            found && (!heading || found->grid == heading->grid)) {
            heading = found;
            std::tie(written.grid, written.saysWords) = std::pair(found->grid, found->saysWords);
            return true;
        }
        if (!heading)
            return ++passedOver < rowsOfTitles;
        limits::checkCardCount(written.cards.size() + 1);
        written.cards.push_back(heading->cardIn(row));
        return written.cards.size() != sampleCards || judge();
    });
    if (!heading || !isOfAnotherKind || (written.cards.size() < sampleCards && !judge()))
        return std::nullopt;
    heading->checkIsWhole();
    return written;
}

std::optional<WrittenCards> readBareGrids(std::string_view text)
{
    std::vector<CellRow> rows;
    std::map<std::size_t, std::size_t> widths;
    std::ptrdiff_t numbersOverWords = 0;
    forEachRow(text, separatorOfCells(text.substr(0, 1 << 14)), [&](CellRow& row) {
        limits::checkCardCount(rows.size() / cardSide);
        if (const std::size_t filled = filledCount(row.cells); filled >= 3) {
            ++widths[filled];
            numbersOverWords += 2 * std::ranges::count_if(row.cells, isNumber) - static_cast<std::ptrdiff_t>(filled);
        }
        rows.push_back(std::move(row));
        return true;
    });
    if (widths.empty())
        return std::nullopt;
    const std::size_t filled =
        std::ranges::max_element(widths, {}, [](const auto& width) { return width.second; })->first;
    if (filled > cardSide)
        return readLines(rows, filled);
    return readBlocks(rows, filled == cardSide && numbersOverWords > 0 ? Grid::ticket()
                                                                       : Grid::square(static_cast<int>(filled)));
}

} // namespace bingo::importing
