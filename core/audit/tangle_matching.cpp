#include "core/audit/tangle.h"

#include <algorithm>
#include <utility>

namespace bingo::packing {

namespace {

constexpr std::uint32_t unmatched = ~0U;

/// A card is a link between its two groups, and the kept cards are a matching of the groups.
class Matcher {
public:
    explicit Matcher(const Tangle& tangle)
        : m_tangle(tangle)
        , m_keptIn(tangle.groups.size(), unmatched)
    {
    }

    /// False if the groups do not fall into two sides.
    bool findSides()
    {
        std::vector<std::optional<bool>> isLeft(m_tangle.groups.size());
        for (std::uint32_t start = 0; start < isLeft.size(); ++start) {
            if (!isLeft[start].has_value() && !spreadSides(start, isLeft))
                return false;
        }
        return true;
    }

    /// Grows a tree of alternating paths from every unmatched group at the left, all at once, and flips one path in
    /// each tree that reaches an unmatched group. If none does, the matching is the largest.
    bool enlarge()
    {
        struct Reached {
            std::uint32_t group;
            std::uint32_t root;
        };
        std::vector<Reached> queue;
        for (const std::uint32_t group : m_left) {
            if (m_keptIn[group] == unmatched)
                queue.push_back({group, group});
        }

        bool hasGrown = false;
        Members cameBy(m_tangle.groups.size(), unmatched);
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const auto [left, root] = queue[next];
            for (const std::uint32_t card : m_tangle.groups[left]) {
                const std::uint32_t right = across(card, left);
                if (m_keptIn[root] != unmatched || cameBy[right] != unmatched)
                    continue;
                cameBy[right] = card;
                if (m_keptIn[right] != unmatched) {
                    queue.push_back({across(m_keptIn[right], right), root});
                } else {
                    flipPathTo(right, cameBy);
                    hasGrown = true;
                }
            }
        }
        return hasGrown;
    }

    [[nodiscard]] Members kept() const
    {
        Members cards;
        for (const std::uint32_t group : m_left) {
            if (m_keptIn[group] != unmatched)
                cards.push_back(m_keptIn[group]);
        }
        return cards;
    }

private:
    [[nodiscard]] std::uint32_t across(std::uint32_t card, std::uint32_t group) const
    {
        const Members& ends = m_tangle.groupsOf[card];
        return ends[0] == group ? ends[1] : ends[0];
    }

    bool spreadSides(std::uint32_t start, std::vector<std::optional<bool>>& isLeft)
    {
        isLeft[start] = true;
        for (Members open{start}; !open.empty();) {
            const std::uint32_t group = open.back();
            open.pop_back();
            if (isLeft[group] == true)
                m_left.push_back(group);
            for (const std::uint32_t card : m_tangle.groups[group]) {
                const std::uint32_t other = across(card, group);
                if (isLeft[other] == isLeft[group])
                    return false;
                if (!std::exchange(isLeft[other], isLeft[group] == false).has_value())
                    open.push_back(other);
            }
        }
        return true;
    }

    void flipPathTo(std::uint32_t right, const Members& cameBy)
    {
        while (right != unmatched) {
            const std::uint32_t card = m_keptIn[right] = cameBy[right];
            const std::uint32_t left = across(card, right);
            const std::uint32_t dropped = std::exchange(m_keptIn[left], card);
            right = dropped == unmatched ? unmatched : across(dropped, left);
        }
    }

    const Tangle& m_tangle;
    Members m_left;
    /// By group.
    Members m_keptIn;
};

} // namespace

std::optional<Choice> keepByMatching(const Tangle& tangle, const Task& task)
{
    Matcher matcher(tangle);
    if (std::ranges::any_of(tangle.groupsOf, [](const Members& groups) { return groups.size() != 2; }) ||
        !matcher.findSides())
        return std::nullopt;
    while (matcher.enlarge())
        task.report(0, 0);

    Choice choice{matcher.kept()};
    choice.most = choice.kept.size();
    return choice;
}

} // namespace bingo::packing
