#pragma once

#include "core/model/cell_set.h"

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

    [[nodiscard]] const std::vector<CellSet>& ways() const { return m_ways; }

    /// Empty for a pattern that was drawn and never named.
    [[nodiscard]] const std::string& title() const { return m_title; }

    /// Whatever the titles and the order of the ways.
    [[nodiscard]] bool hasSameWays(const Pattern& other) const;

    bool operator==(const Pattern&) const = default;

private:
    std::vector<CellSet> m_ways;
    std::string m_title;
};

} // namespace bingo
