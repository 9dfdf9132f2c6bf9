#pragma once

#include "core/deal/dealer.h"
#include "core/platform/compiler.h"

#include <algorithm>

namespace bingo {

/// Integers, so that every platform accepts the same moves.
using Energy = std::int64_t;

/// By ball, how many of the cards' ways hold it.
[[nodiscard]] inline std::array<std::uint64_t, highestPossibleBall + 1> waysHolding(std::span<const LabelledHand> cards,
                                                                                    std::span<const CellSet> ways)
{
    std::array<std::uint64_t, highestPossibleBall + 1> counts{};
    for (const Cell cell : CellSet::all()) {
        const auto through = std::ranges::count_if(ways, [cell](CellSet way) { return way.contains(cell); });
        for (const LabelledHand& card : cards)
            counts[card.hand.card.numbers()[cell]] += through;
    }
    return counts;
}

/// The overlap of all ways under one pattern.
///
/// Two ways tie if the last of their `total` numbers to be called is one of the `common` ones. The energy is the sum
/// over pairs of ways on different cards of (common / total) × p^total, where p is about the chance that a ball has
/// been called when a game ends.
class Overlaps {
public:
    Overlaps(std::span<const LabelledHand> cards, std::vector<CellSet> ways, double calledChance,
             std::uint32_t cardsInStrip)
        : m_ways(std::move(ways))
        , m_chance(calledChance)
        , m_cardsInStrip(cardsInStrip)
        , m_emphasis(cardsInStrip > 1 && m_ways.size() == 1 ? fullHouseEmphasis : 1)
    {
        m_entries.reserve(cards.size() * m_ways.size());
        for (int ball = 0; const std::uint64_t count : waysHolding(cards, m_ways))
            m_holding[ball++].reserve(count);
        for (const LabelledHand& card : cards)
            add(card.hand.card);
        // Scaled so that the heaviest pair, two equal smallest ways, weighs 2³². Such a pair then gets a wall on top.
        const int smallest = std::ranges::min(m_ways, {}, [](CellSet way) { return way.size(); }).size();
        for (int first = smallest; first <= cellCount; ++first) {
            for (int second = smallest; second <= cellCount; ++second) {
                for (int common = 0; common < std::min(first, second); ++common)
                    m_step[first][second][common] =
                        weight(first, second, common + 1, smallest) - weight(first, second, common, smallest);
            }
        }
    }

    void add(const Card& card)
    {
        const auto strip = static_cast<std::uint32_t>(m_entries.size() / m_ways.size() / m_cardsInStrip);
        for (const CellSet way : m_ways) {
            Entry entry{{}, strip, static_cast<std::uint32_t>(way.size())};
            for (const Cell cell : way)
                entry.numbers.toggle(card.numbers()[cell]);
            m_entries.push_back(entry);
            list(entry);
        }
    }

    /// The change in energy if `cell` took `number`, and `other`, if it is a cell, took the number that `cell` had.
    BINGO_COUNTS_BITS Energy change(std::uint32_t card, Cell cell, Cell other, int old, int number,
                                    std::uint64_t& work) const
    {
        Energy total = 0;
        for (std::size_t way = 0; way < m_ways.size(); ++way) {
            if (m_ways[way].contains(cell) == m_ways[way].contains(other))
                continue;
            const Entry& changed = m_entries[card * m_ways.size() + way];
            const auto [leaving, coming] = m_ways[way].contains(cell) ? std::pair(old, number) : std::pair(number, old);
            WayKey rest = changed.numbers;
            rest.toggle(leaving);
            // Only ways that hold one of the two numbers notice the change.
            for (const auto& [ball, sign] : {std::pair(coming, 1), std::pair(leaving, -1)}) {
                Energy sum = 0;
                for (const Entry& entry : m_holding[ball]) {
                    const int common =
                        std::popcount(rest.low & entry.numbers.low) + std::popcount(rest.high & entry.numbers.high);
                    sum += entry.strip == changed.strip ? 0 : m_step[changed.size][entry.size][common];
                }
                total += sign * sum;
                work += m_holding[ball].size() + 8;
            }
        }
        return total * m_emphasis;
    }

    void apply(std::uint32_t card, Cell cell, Cell other, int old, int number)
    {
        for (std::size_t way = 0; way < m_ways.size(); ++way) {
            if (m_ways[way].contains(cell) == m_ways[way].contains(other))
                continue;
            Entry& entry = m_entries[card * m_ways.size() + way];
            forEachNumber(entry.numbers, [&](int ball) {
                std::vector<Entry>& entries = m_holding[ball];
                *std::find(entries.rbegin(), entries.rend(), entry) = entries.back();
                entries.pop_back();
            });
            entry.numbers.toggle(old);
            entry.numbers.toggle(number);
            list(entry);
        }
    }

private:
    /// A ticket has three lines but one full house, which would otherwise count for too little beside them.
    static constexpr Energy fullHouseEmphasis = 8;

    struct Entry {
        WayKey numbers;
        /// Ways on one strip, or on one card that is in none, never tie.
        std::uint32_t strip;
        std::uint32_t size;
        bool operator==(const Entry&) const = default;
    };

    template <typename Function>
    static void forEachNumber(WayKey numbers, Function visit)
    {
        for (; numbers.low != 0; numbers.low &= numbers.low - 1)
            visit(std::countr_zero(numbers.low));
        for (; numbers.high != 0; numbers.high &= numbers.high - 1)
            visit(64 + std::countr_zero(numbers.high));
    }

    void list(const Entry& entry)
    {
        forEachNumber(entry.numbers, [&](int ball) { m_holding[ball].push_back(entry); });
    }

    [[nodiscard]] Energy weight(int first, int second, int common, int smallest) const
    {
        const int total = first + second - common;
        // Multiplied out, because std::pow may round differently from one library to the next.
        double weight = 0x1p32 * common / total;
        for (int extra = smallest; extra < total; ++extra)
            weight *= m_chance;
        return static_cast<Energy>(weight) + (common == total ? Energy{1} << 44 : 0);
    }

    std::vector<CellSet> m_ways;
    double m_chance;
    std::uint32_t m_cardsInStrip;
    Energy m_emphasis;
    std::vector<Entry> m_entries;
    std::array<std::vector<Entry>, highestPossibleBall + 1> m_holding;
    /// What one more common number adds, by the two ways' sizes and the numbers that they have in common besides.
    std::array<std::array<std::array<Energy, cellCount + 1>, cellCount + 1>, cellCount + 1> m_step{};
};

} // namespace bingo
