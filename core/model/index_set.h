#pragma once

// <vector> brings <compare>, which the moc of Qt 6.4 cannot read as a file's first header.
#include <cstddef>
#include <cstdint>
#include <vector>

namespace bingo {

/// A set of indices kept as runs, so that "the first million cards" costs one entry.
class IndexSet {
public:
    /// From `begin` up to, but without, `end`.
    struct Run {
        std::uint32_t begin;
        std::uint32_t end;
        [[nodiscard]] std::uint32_t size() const { return end - begin; }
        [[nodiscard]] bool contains(std::size_t index) const { return index >= begin && index < end; }

        auto operator<=>(const Run&) const = default;
    };

    IndexSet() = default;

    /// The runs may come in any order, overlap or be empty.
    explicit IndexSet(std::vector<Run> runs);

    [[nodiscard]] static IndexSet range(std::size_t begin, std::size_t end);
    [[nodiscard]] static IndexSet of(std::size_t index) { return range(index, index + 1); }

    /// Ascending, with a gap between each two.
    [[nodiscard]] const std::vector<Run>& runs() const { return m_runs; }
    [[nodiscard]] std::vector<std::uint32_t> indices() const;

    [[nodiscard]] bool empty() const { return m_runs.empty(); }
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] bool contains(std::uint32_t index) const;
    /// Whether the two have an index in common.
    [[nodiscard]] bool meets(const IndexSet& other) const;

    /// One past the highest index, or 0.
    [[nodiscard]] std::size_t bound() const { return empty() ? 0 : m_runs.back().end; }

    friend IndexSet operator|(const IndexSet& a, const IndexSet& b);
    friend IndexSet operator&(const IndexSet& a, const IndexSet& b) { return a - (a - b); }
    friend IndexSet operator-(const IndexSet& a, const IndexSet& b);
    bool operator==(const IndexSet&) const = default;

private:
    std::vector<Run> m_runs;
};

} // namespace bingo
