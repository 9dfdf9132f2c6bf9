#include "core/deal/spread.h"

#include "core/audit/comparison.h"
#include "core/deal/dealer.h"
#include "core/deal/tickets.h"
#include "core/edit/new_matches.h"
#include "core/odds/simulation.h"
#include "core/platform/popcount.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace bingo {
namespace {

/// Integers, so that every platform accepts the same moves.
using Energy = std::int64_t;

/// In looks at a pair of ways.
constexpr std::uint64_t mostWork = 2'400'000'000;
constexpr std::size_t trialMoves = 501;
/// A ticket has three lines but one full house, which would otherwise count for too little beside them.
constexpr Energy fullHouseEmphasis = 8;

/// By ball, how many of the cards' ways hold it.
std::array<std::uint64_t, highestPossibleBall + 1> waysHolding(std::span<const LabelledHand> cards,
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
        , m_emphasis(cardsInStrip > 1 && m_ways.size() == 1 ? fullHouseEmphasis : 1)
    {
        m_entries.reserve(cards.size() * m_ways.size());
        for (int ball = 0; const std::uint64_t count : waysHolding(cards, m_ways))
            m_holding[ball++].reserve(count);
        for (std::uint32_t card = 0; card < cards.size(); ++card) {
            for (const CellSet way : m_ways) {
                Entry entry{{}, card / cardsInStrip, static_cast<std::uint32_t>(way.size())};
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
    Energy m_emphasis;
    std::vector<Entry> m_entries;
    std::array<std::vector<Entry>, highestPossibleBall + 1> m_holding;
    /// What one more common number adds, by the two ways' sizes and the numbers that they have in common besides.
    std::array<std::array<std::array<Energy, cellCount + 1>, cellCount + 1>, cellCount + 1> m_step{};
};

/// Threshold accepting: like annealing, but with no exponential that could differ between platforms.
class Spreader {
public:
    Spreader(std::vector<LabelledHand>& cards, const CardKind& kind, const CardFormat& format,
             std::span<const Pattern> patterns, std::uint32_t seed)
        : m_cards(cards)
        , m_kind(kind)
        , m_format(format)
        , m_patterns(patterns)
        , m_random(scramble(~std::uint64_t{seed}))
    {
        CellSet used;
        for (const Pattern& pattern : patterns)
            used |= cellsUsedBy(pattern);
        for (const Cell cell : used - kind.free)
            m_cells.push_back(cell);
    }

    void run(const Task& task)
    {
        if (m_cells.empty() || isOutOfReach())
            return;
        listOverlaps(task);
        // The first threshold is a fraction of what a small random move costs.
        std::vector<Energy> sizes(trialMoves);
        std::ranges::generate(sizes, [this] { return std::abs(changeOf(randomMove())); });
        std::ranges::sort(sizes);
        const Energy firstThreshold = sizes[sizes.size() / 4] / 4;

        // A small deck has settled long before it has used all its work.
        const std::uint64_t budget = std::min(mostWork, m_work / sizes.size() * m_cards.size() * 60'000) + 1;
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
        /// In a strip, the ticket that has the number now, and takes the old one for it.
        std::optional<std::pair<std::uint32_t, Cell>> partner = std::nullopt;
    };

    /// Whether the trial moves alone would use up the work, or the lists the memory. Counting tells, with no list made.
    bool isOutOfReach()
    {
        constexpr std::uint64_t mostListed = 13'000'000;
        const SplitMix untouched = m_random;
        std::vector<Move> moves(trialMoves);
        std::ranges::generate(moves, [this] { return randomMove(); });
        m_random = untouched;

        std::uint64_t work = 0;
        std::uint64_t listed = 0;
        for (const Pattern& pattern : m_patterns) {
            const std::vector<CellSet> ways = distinctWays(pattern, m_kind);
            const auto holding = waysHolding(m_cards, ways);
            listed += std::reduce(holding.begin(), holding.end());
            for (const Move& move : moves)
                work += (holding[move.old] + holding[move.number]) * std::ranges::count_if(ways, [&move](CellSet way) {
                            return way.contains(move.cell) != way.contains(move.other);
                        });
        }
        return work > mostWork || listed > mostListed;
    }

    void listOverlaps(const Task& task)
    {
        const Lineup lineup(matchForCards(Deck(m_kind.highestBall, m_cards, m_format)), 0);
        m_overlaps.reserve(m_patterns.size());
        for (const Pattern& pattern : m_patterns) {
            const double meanCalls = simulate(lineup, pattern, {.games = 2000}, task.part(0, 0)).meanCalls().value;
            m_overlaps.emplace_back(m_cards, distinctWays(pattern, m_kind), meanCalls / m_kind.highestBall,
                                    m_kind.grid.hasBlanks() ? ticketsInStrip : 1);
        }
        for (const LabelledHand& card : m_cards)
            m_faces.insert(card.hand.card);
    }

    /// Whether the ticket's column would still ascend downwards.
    [[nodiscard]] bool staysInOrder(const Card& ticket, Cell cell, int number) const
    {
        for (const Cell other : m_kind.grid.cells() - CellSet::of(cell)) {
            const int neighbour = ticket.numbers()[other];
            if (m_format.homeColumn(neighbour) == m_format.homeColumn(number) && (other < cell) != (neighbour < number))
                return false;
        }
        return true;
    }

    /// Two tickets of one strip trade numbers of one column.
    Move randomTrade()
    {
        for (;;) {
            const std::uint32_t card = m_random.below(static_cast<std::uint32_t>(m_cards.size()));
            const auto partner =
                static_cast<std::uint32_t>(card / ticketsInStrip * ticketsInStrip + m_random.below(ticketsInStrip));
            const Cell cell = m_cells[m_random.below(static_cast<std::uint32_t>(m_cells.size()))];
            const Card& face = m_cards[card].hand.card;
            const Card& partnerFace = m_cards[partner].hand.card;
            const auto partnerCell = static_cast<Cell>(m_random.below(m_kind.grid.cells().size()));
            const std::uint8_t old = face.numbers()[cell];
            const std::uint8_t number = partnerFace.numbers()[partnerCell];
            if (card != partner && m_format.homeColumn(old) == m_format.homeColumn(number) &&
                staysInOrder(face, cell, number) && staysInOrder(partnerFace, partnerCell, old))
                return {card, cell, cellCount, old, number, std::pair(partner, partnerCell)};
        }
    }

    Move randomMove()
    {
        if (m_kind.grid.hasBlanks())
            return randomTrade();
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
        for (const Overlaps& overlaps : m_overlaps) {
            total += overlaps.change(move.card, move.cell, move.other, move.old, move.number, m_work);
            if (move.partner)
                total += overlaps.change(move.partner->first, move.partner->second, cellCount, move.number, move.old,
                                         m_work);
        }
        return total;
    }

    [[nodiscard]] Card faceAfter(const Move& move) const
    {
        Card::Numbers numbers = m_cards[move.card].hand.card.numbers();
        numbers[move.cell] = move.number;
        if (move.other < cellCount)
            numbers[move.other] = move.old;
        return Card(numbers);
    }

    void apply(const Move& move)
    {
        std::vector<Move> halves{move};
        if (move.partner)
            halves.push_back({move.partner->first, move.partner->second, cellCount, move.number, move.old});
        m_work += 200;
        if (std::ranges::any_of(halves, [this](const Move& half) { return m_faces.contains(faceAfter(half)); }))
            return;
        for (const Move& half : halves) {
            const Card face = faceAfter(half);
            m_faces.insert(face);
            m_faces.erase(std::exchange(m_cards[half.card].hand.card, face));
            for (Overlaps& overlaps : m_overlaps)
                overlaps.apply(half.card, half.cell, half.other, half.old, half.number);
        }
    }

    std::vector<LabelledHand>& m_cards;
    const CardKind& m_kind;
    const CardFormat& m_format;
    std::span<const Pattern> m_patterns;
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

void spread(std::vector<LabelledHand>& cards, const CardKind& kind, const CardFormat& format,
            std::span<const Pattern> patterns, std::uint32_t seed, const Task& task)
{
    std::vector<Pattern> whole;
    std::ranges::copy_if(patterns, std::back_inserter(whole),
                         [](const Pattern& pattern) { return pattern.quota() == 0; });
    if (cards.size() > (kind.grid.hasBlanks() ? ticketsInStrip : 1))
        Spreader(cards, kind, format, whole, seed).run(task);
}

} // namespace bingo
