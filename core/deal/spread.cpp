#include "core/deal/spread.h"

#include "core/audit/comparison.h"
#include "core/deal/dealer.h"
#include "core/odds/simulation.h"
#include "core/platform/popcount.h"

#include <algorithm>
#include <cstdlib>

namespace bingo {
namespace {

/// Integers, so that every platform accepts the same moves.
using Energy = std::int64_t;

/// The overlap of all ways under one pattern.
///
/// Two ways tie if the last of their `total` numbers to be called is one of the `common` ones. The energy is the sum
/// over pairs of ways on different cards of (common / total) × p^total, where p is about the chance that a ball has
/// been called when a game ends.
class Overlaps {
public:
    Overlaps(std::span<const LabelledHand> cards, std::vector<CellSet> ways, double calledChance)
        : m_ways(std::move(ways))
        , m_chance(calledChance)
    {
        for (std::uint32_t card = 0; card < cards.size(); ++card) {
            for (const CellSet way : m_ways) {
                Entry entry{{}, card, static_cast<std::uint32_t>(way.size())};
                for (const Cell cell : way)
                    entry.numbers.toggle(cards[card].hand.card.numbers()[cell]);
                m_entries.push_back(entry);
                list(entry);
            }
        }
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
                    sum += entry.card == card ? 0 : m_step[changed.size][entry.size][common];
                }
                total += sign * sum;
                work += m_holding[ball].size() + 8;
            }
        }
        return total;
    }

    void apply(std::uint32_t card, Cell cell, Cell other, int old, int number)
    {
        for (std::size_t way = 0; way < m_ways.size(); ++way) {
            if (m_ways[way].contains(cell) == m_ways[way].contains(other))
                continue;
            Entry& entry = m_entries[card * m_ways.size() + way];
            forEachNumber(entry.numbers, [&](int ball) {
                std::vector<Entry>& entries = m_holding[ball];
                *std::ranges::find(entries, entry) = entries.back();
                entries.pop_back();
            });
            entry.numbers.toggle(old);
            entry.numbers.toggle(number);
            list(entry);
        }
    }

private:
    struct Entry {
        WayKey numbers;
        std::uint32_t card;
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
    std::vector<Entry> m_entries;
    std::array<std::vector<Entry>, highestPossibleBall + 1> m_holding;
    /// What one more common number adds, by the two ways' sizes and the numbers that they have in common besides.
    std::array<std::array<std::array<Energy, cellCount + 1>, cellCount + 1>, cellCount + 1> m_step{};
};

/// Threshold accepting: like annealing, but with no exponential that could differ between platforms.
class Spreader {
public:
    Spreader(std::vector<LabelledHand>& cards, const CardKind& kind, std::span<const Pattern> patterns,
             std::uint32_t seed)
        : m_cards(cards)
        , m_kind(kind)
        , m_random(scramble(~std::uint64_t{seed}))
    {
        const Lineup lineup(matchOf(Deck(kind.highestBall, cards), {}), 0);
        CellSet used;
        m_overlaps.reserve(patterns.size());
        for (const Pattern& pattern : patterns) {
            const double meanCalls = simulate(lineup, pattern, {.games = 2000}).meanCalls().value;
            m_overlaps.emplace_back(cards, distinctWays(pattern, kind), meanCalls / kind.highestBall);
            used |= cellsUsedBy(pattern);
        }
        for (const Cell cell : used - kind.free)
            m_cells.push_back(cell);
        for (const LabelledHand& card : cards)
            m_faces.insert(card.hand.card);
    }

    void run(const Task& task)
    {
        if (m_cells.empty())
            return;
        // The first threshold is a fraction of what a small random move costs.
        std::vector<Energy> sizes(501);
        std::ranges::generate(sizes, [this] { return std::abs(changeOf(randomMove())); });
        std::ranges::sort(sizes);
        const Energy firstThreshold = sizes[sizes.size() / 4] / 4;

        // In looks at a pair of ways. A small deck has settled long before it has used them all.
        const std::uint64_t budget =
            std::min<std::uint64_t>(2'400'000'000, m_work / sizes.size() * m_cards.size() * 60'000) + 1;
        constexpr Energy stages = 1000;
        for (Energy stage = 1; stage <= stages; ++stage) {
            task.report(stage, stages);
            const Energy threshold = firstThreshold * std::max<Energy>(0, stages * 19 / 20 - stage) / stages;
            while (m_work < budget / stages * stage) {
                if (const Move move = randomMove(); changeOf(move) < threshold)
                    apply(move);
            }
        }
    }

private:
    struct Move {
        std::uint32_t card;
        Cell cell;
        /// Where the card has the number now; cellCount if nowhere.
        Cell other;
        std::uint8_t old;
        std::uint8_t number;
    };

    Move randomMove()
    {
        const std::uint32_t card = m_random.below(static_cast<std::uint32_t>(m_cards.size()));
        const Card& face = m_cards[card].hand.card;
        const Cell cell = m_cells[m_random.below(static_cast<std::uint32_t>(m_cells.size()))];
        const std::uint8_t old = face.numbers()[cell];
        auto number = static_cast<std::uint8_t>(m_kind.lowestIn(cell) + m_random.below(m_kind.rangeSize() - 1));
        number = static_cast<std::uint8_t>(number + (number >= old ? 1 : 0));
        return {card, cell, face.find(Ball(number)).value_or(cellCount), old, number};
    }

    Energy changeOf(const Move& move)
    {
        Energy total = 0;
        m_work += 50;
        for (const Overlaps& overlaps : m_overlaps)
            total += overlaps.change(move.card, move.cell, move.other, move.old, move.number, m_work);
        return total;
    }

    void apply(const Move& move)
    {
        Card& face = m_cards[move.card].hand.card;
        Card::Numbers numbers = face.numbers();
        numbers[move.cell] = move.number;
        if (move.other < cellCount)
            numbers[move.other] = move.old;
        m_work += 200;
        if (!m_faces.insert(Card(numbers)).second)
            return;
        m_faces.erase(std::exchange(face, Card(numbers)));
        for (Overlaps& overlaps : m_overlaps)
            overlaps.apply(move.card, move.cell, move.other, move.old, move.number);
    }

    std::vector<LabelledHand>& m_cards;
    const CardKind& m_kind;
    SplitMix m_random;
    std::vector<Overlaps> m_overlaps;
    std::vector<Cell> m_cells;
    std::unordered_set<Card, decltype(&hashOfFace)> m_faces{0, hashOfFace};
    std::uint64_t m_work = 0;
};

} // namespace

void checkCanSpread(std::span<const Pattern> patterns, std::size_t cards)
{
    constexpr std::size_t mostCards = 20'000;
    if (patterns.empty())
        throw Error("spreading needs a pattern");
    if (cards > mostCards)
        throw Error("spreading is limited to 20,000 cards");
}

void spread(std::vector<LabelledHand>& cards, const CardKind& kind, std::span<const Pattern> patterns,
            std::uint32_t seed, const Task& task)
{
    if (cards.size() > 1)
        Spreader(cards, kind, patterns, seed).run(task);
}

} // namespace bingo
