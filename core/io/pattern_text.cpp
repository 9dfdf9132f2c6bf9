#include "core/io/pattern_text.h"

#include "core/io/pattern_library.h"
#include "core/io/text_scanning.h"
#include "core/model/limits.h"
#include "core/platform/message.h"

#include <fmt/core.h>

#include <utility>

namespace bingo {
namespace {

std::vector<CellSet> parseFiveByFiveShapes(std::string_view grids)
{
    std::vector<CellSet> shapes;
    while (!grids.empty()) {
        shapes.push_back(parseShape(takeUntil(grids, ',')));
        limits::checkWayCount(shapes.size());
    }
    return shapes;
}

} // namespace

std::optional<CellSet> parsePatternRow(std::string_view text, int row)
{
    CellSet cells;
    int column = 0;
    for (const char c : text) {
        if (isSeparator(c))
            continue;
        if (column == cardSide || (toCapital(c) != 'X' && c != '_'))
            return std::nullopt;
        if (c != '_')
            cells |= CellSet::of(cellAt(row, column));
        ++column;
    }
    if (column != cardSide)
        return std::nullopt;
    return cells;
}

CellSet parseShape(std::string_view grid)
{
    CellSet shape;
    std::string_view rest = grid;
    for (int row = 0; row < cardSide; ++row) {
        const auto cells = parsePatternRow(takeUntil(rest, '/'), row);
        if (!cells || (row == cardSide - 1 && !rest.empty()))
            throw Error(Message::tr("found %1, expected five rows of five characters, each X or _, joined by /",
                                    inQuotes(grid)));
        shape |= *cells;
    }
    if (shape.empty())
        throw Error(Message::tr("found a pattern with no X, expected at least one"));
    return shape;
}

std::string writeShape(CellSet shape)
{
    return writeShapes({}, {&shape, 1});
}

Shapes parseShapes(std::string_view text)
{
    std::string_view rest = text;
    const std::string_view first = trimmed(takeUntil(rest, ','));
    const auto grid = std::ranges::find_if(allGrids, [first](Grid candidate) {
        return std::ranges::count(first, '/') == candidate.rows - 1 && first.find('/') == candidate.cellsInRow;
    });
    if (grid == allGrids.end() || *grid == Grid())
        return {parseFiveByFiveShapes(text), {}};

    Shapes shapes{{}, *grid};
    while (!text.empty()) {
        const std::string_view written = trimmed(takeUntil(text, ','));
        CellSet shape;
        for (const Cell cell : grid->cells()) {
            const std::size_t at = rowOf(cell) * (grid->cellsInRow + 1) + columnOf(cell);
            shape |= at < written.size() && toCapital(written[at]) == 'X' ? CellSet::of(cell) : CellSet();
        }
        if (shape.empty() || !equalsIgnoringCase(written, writeShapes(*grid, {&shape, 1})))
            throw Error(Message::tr(
                "found %1, expected %2 rows of %3 characters, each X or _, joined by /, with at least one X",
                inQuotes(written), grid->rows, grid->cellsInRow));
        shapes.ways.push_back(shape);
        limits::checkWayCount(shapes.ways.size());
    }
    return shapes;
}

std::string writeShapes(Grid grid, std::span<const CellSet> shapes)
{
    std::string text;
    for (const CellSet shape : shapes) {
        for (const Cell cell : grid.cells()) {
            if (columnOf(cell) == 0 && !text.empty())
                text += cell == 0 ? ',' : '/';
            text += shape.contains(cell) ? 'X' : '_';
        }
    }
    return text;
}

std::string writeWays(const Pattern& pattern)
{
    return (pattern.quota() > 0 ? fmt::format("{}:", pattern.quota()) : "") +
           writeShapes(pattern.grid(), pattern.ways());
}

Pattern readWays(std::string_view text, std::string title)
{
    const std::uint64_t quota =
        text.find(':') == std::string_view::npos ? 0 : parseWhole(takeUntil(text, ':')).value_or(cellCount);
    const auto [ways, grid] = parseShapes(text);
    return {ways, std::move(title), grid, static_cast<int>(std::min<std::uint64_t>(quota, cellCount))};
}

Pattern parsePattern(std::string_view text, Grid grid)
{
    const auto one = [grid](std::string_view part) {
        for (const Grid other : {grid, allGrids[0], allGrids[1], allGrids[2], allGrids[3]}) {
            if (const LibraryPattern* entry = findLibraryPattern(part, other))
                return entry->pattern;
        }
        if (part.find('/') == std::string_view::npos)
            throw Error(Message::tr(
                "found %1, expected the name of a library pattern, or a grid such as X___X/_____/_____/_____/X___X",
                inQuotes(part)));
        return readWays(part, {});
    };
    std::vector<CellSet> ways;
    std::optional<int> quota;
    do {
        const std::string_view part = trimmed(takeUntil(text, ','));
        const Pattern pattern = one(part);
        if (pattern.grid() != grid)
            throw Error(Message::tr("%1 is a pattern for %2 cards, and these are %3", inQuotes(part),
                                    pattern.grid().name(), grid.name()));
        if (std::exchange(quota, pattern.quota()).value_or(pattern.quota()) != pattern.quota())
            throw Error(Message::tr("%1 cannot be joined to the pattern before it", inQuotes(part)));
        ways.insert(ways.end(), pattern.ways().begin(), pattern.ways().end());
        limits::checkWayCount(ways.size());
    } while (!text.empty());
    return titled({ways, {}, grid, quota.value_or(0)});
}

Pattern counterpartOf(const Pattern& pattern, Grid grid)
{
    const LibraryPattern* namesake = findLibraryPattern(pattern.title(), grid);
    if (pattern.grid() == grid)
        return pattern;
    return (namesake != nullptr ? *namesake : patternLibrary(grid).front()).pattern;
}

Pattern titled(const Pattern& pattern)
{
    if (!pattern.title().empty())
        return pattern;
    for (const LibraryPattern& entry : patternLibrary(pattern.grid())) {
        if (entry.pattern.hasSameWays(pattern))
            return entry.pattern;
    }
    return pattern;
}

} // namespace bingo
