#include "core/io/pattern_text.h"

#include "core/io/pattern_library.h"
#include "core/io/text_scanning.h"
#include "core/model/limits.h"

#include <fmt/core.h>

namespace bingo {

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
            throw Error(fmt::format("found {}, expected five rows of five characters, each X or _, joined by /",
                                    inQuotes(grid)));
        shape |= *cells;
    }
    if (shape.empty())
        throw Error("found a pattern with no X, expected at least one");
    return shape;
}

std::string writeShape(CellSet shape)
{
    std::string grid;
    for (Cell cell = 0; cell < cellCount; ++cell) {
        if (cell > 0 && columnOf(cell) == 0)
            grid += '/';
        grid += shape.contains(cell) ? 'X' : '_';
    }
    return grid;
}

std::vector<CellSet> parseShapes(std::string_view grids)
{
    std::vector<CellSet> shapes;
    while (!grids.empty()) {
        shapes.push_back(parseShape(takeUntil(grids, ',')));
        limits::checkWayCount(shapes.size());
    }
    return shapes;
}

std::string writeShapes(std::span<const CellSet> shapes)
{
    std::string grids;
    for (const CellSet shape : shapes)
        grids += (grids.empty() ? "" : ",") + writeShape(shape);
    return grids;
}

Pattern parsePattern(std::string_view text)
{
    std::vector<CellSet> ways;
    do {
        const std::string_view part = trimmed(takeUntil(text, ','));
        if (const LibraryPattern* entry = findLibraryPattern(part))
            ways.insert(ways.end(), entry->pattern.ways().begin(), entry->pattern.ways().end());
        else if (part.find('/') != std::string_view::npos)
            ways.push_back(parseShape(part));
        else
            throw Error(fmt::format("found {}, expected the name of a library pattern, or a grid such as "
                                    "X___X/_____/_____/_____/X___X",
                                    inQuotes(part)));
        limits::checkWayCount(ways.size());
    } while (!text.empty());
    return titled(Pattern(ways));
}

Pattern titled(const Pattern& pattern)
{
    if (!pattern.title().empty())
        return pattern;
    for (const LibraryPattern& entry : patternLibrary()) {
        if (entry.pattern.hasSameWays(pattern))
            return entry.pattern;
    }
    return pattern;
}

} // namespace bingo
