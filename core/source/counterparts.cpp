#include "core/source/counterparts.h"

#include <algorithm>
#include <unordered_map>

namespace bingo {

namespace {

using Entries = std::span<const std::string_view>;

/// An index in each list.
struct Pairing {
    std::size_t before = 0;
    std::size_t after = 0;
};

/// The entries that stand exactly once on each side, in their new order.
std::vector<Pairing> uniqueEntries(Entries before, Entries after, Pairing begin, Pairing end)
{
    struct Seen {
        Pairing count;
        std::size_t before = 0;
    };
    std::unordered_map<std::string_view, Seen> seen;
    for (std::size_t index = begin.before; index < end.before; ++index) {
        Seen& entry = seen[before[index]];
        ++entry.count.before;
        entry.before = index;
    }
    for (std::size_t index = begin.after; index < end.after; ++index)
        ++seen[after[index]].count.after;

    std::vector<Pairing> unique;
    for (std::size_t index = begin.after; index < end.after; ++index) {
        if (const Seen& entry = seen[after[index]]; entry.count.before == 1 && entry.count.after == 1)
            unique.push_back({entry.before, index});
    }
    return unique;
}

/// The most of them that have kept their order, by patience sorting.
std::vector<Pairing> unmovedAmong(const std::vector<Pairing>& entries)
{
    std::vector<std::size_t> lastOfLength;
    Counterparts previous(entries.size());
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const auto slot = std::ranges::lower_bound(lastOfLength, entries[index].before, {},
                                                   [&entries](std::size_t last) { return entries[last].before; });
        if (slot != lastOfLength.begin())
            previous[index] = *(slot - 1);
        if (slot == lastOfLength.end())
            lastOfLength.push_back(index);
        else
            *slot = index;
    }
    std::vector<Pairing> unmoved;
    for (auto link = entries.empty() ? std::nullopt : std::optional(lastOfLength.back()); link; link = previous[*link])
        unmoved.push_back(entries[*link]);
    std::ranges::reverse(unmoved);
    return unmoved;
}

/// Pairs what is equal at the two ends of a stretch, and leaves `begin` and `end` round the rest.
void pairEqualEnds(Entries before, Entries after, Pairing& begin, Pairing& end, Counterparts& found)
{
    const auto isLeft = [&] { return begin.before < end.before && begin.after < end.after; };
    while (isLeft() && before[begin.before] == after[begin.after])
        found[begin.after++] = begin.before++;
    while (isLeft() && before[end.before - 1] == after[end.after - 1])
        found[--end.after] = --end.before;
}

} // namespace

Counterparts counterpartsOf(Entries before, Entries after)
{
    Counterparts found(after.size());
    Pairing begin;
    Pairing end{before.size(), after.size()};
    pairEqualEnds(before, after, begin, end, found);

    const auto pairUpTo = [&](Pairing stop) {
        pairEqualEnds(before, after, begin, stop, found);
        while (begin.before < stop.before && begin.after < stop.after)
            found[begin.after++] = begin.before++;
    };
    for (const Pairing anchor : unmovedAmong(uniqueEntries(before, after, begin, end))) {
        pairUpTo(anchor);
        found[anchor.after] = anchor.before;
        begin = {anchor.before + 1, anchor.after + 1};
    }
    pairUpTo(end);
    return found;
}

} // namespace bingo
