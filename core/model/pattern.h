#pragma once

#include "core/model/cell_set.h"
#include "core/model/grid.h"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

namespace bingo {

/// One or more shapes, its ways. A card wins when any way is complete.
class Pattern {
public:
    /// Drops repeated ways and keeps the order of the rest. Throws an Error if there is no way, or an empty one.
    explicit Pattern(std::span<const CellSet> ways, std::string title = {});
    explicit Pattern(CellSet way, std::string title = {});
    /// For any grid, which the ways must lie in. With a `quota`, any so many cells of a way win.
    Pattern(std::span<const CellSet> ways, std::string title, Grid grid, int quota = 0);

    [[nodiscard]] Grid grid() const { return m_grid; }
    /// 0 where a way needs all its cells.
    [[nodiscard]] int quota() const { return m_quota; }
    /// How many more marks the way needs.
    [[nodiscard]] int lacking(CellSet way, CellSet marks) const
    {
        return m_quota == 0 ? (way - marks).size() : std::max(0, m_quota - (way & marks).size());
    }
    /// Every smallest set of cells that wins. Under a quota they are thousands.
    [[nodiscard]] std::vector<CellSet> winningShapes() const;

    [[nodiscard]] const std::vector<CellSet>& ways() const { return m_ways; }

    /// Empty for a pattern that was drawn and never named.
    [[nodiscard]] const std::string& title() const { return m_title; }

    /// Whatever the titles and the order of the ways.
    [[nodiscard]] bool hasSameWays(const Pattern& other) const;

    bool operator==(const Pattern&) const = default;

private:
    std::vector<CellSet> m_ways;
    std::string m_title;
    Grid m_grid;
    int m_quota = 0;
};

/// A title or group of the pattern library in the user's language, and any other text as it is. A match keeps the
/// English one, so that it reads well to whoever opens it.
[[nodiscard]] std::string libraryWords(std::string_view english);

} // namespace bingo
