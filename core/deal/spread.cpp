#include "core/deal/spread.h"

#include "core/audit/comparison.h"
#include "core/deal/fair_deck.h"
#include "core/deal/overlaps.h"
#include "core/deal/tickets.h"
#include "core/edit/new_matches.h"
#include "core/odds/simulation.h"
#include "core/platform/message.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace bingo {
namespace {

/// In looks at a pair of ways.
constexpr std::uint64_t mostWork = 2'400'000'000;
constexpr std::size_t trialMoves = 501;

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
        listOverlaps(m_cards, 2000, task);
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

    /// Readies it for cards that come a few at a time. `sample` is like the deck that they will make.
    void prepare(const std::vector<LabelledHand>& sample, const Task& task) { listOverlaps(sample, 200, task); }

    /// Adds the cards, and changes only them, for as long as `work` lasts. What it spends beyond that, it owes.
    void admit(std::span<const Card> cards, std::uint64_t work)
    {
        m_firstMovable = static_cast<std::uint32_t>(m_cards.size());
        for (const Card& card : cards) {
            m_cards.push_back({Label::serial(m_cards.size() + 1), {card}});
            m_faces.insert(card);
            for (Overlaps& overlaps : m_overlaps)
                overlaps.add(card);
        }
        m_allowed += work;
        // By then few moves help any more.
        constexpr std::size_t mostMovesOfCard = 1500;
        for (std::size_t moves = 0; m_work < m_allowed && !m_cells.empty() && moves < mostMovesOfCard * cards.size();
             ++moves) {
            if (const Move move = randomMove(); changeOf(move) < 0)
                apply(move);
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

    void listOverlaps(const std::vector<LabelledHand>& sample, std::uint64_t games, const Task& task)
    {
        const Lineup lineup(matchForCards(Deck(m_kind.highestBall, sample, m_format)), 0);
        m_overlaps.reserve(m_patterns.size());
        for (const Pattern& pattern : m_patterns) {
            const double meanCalls = simulate(lineup, pattern, {.games = games}, task.part(0, 0)).meanCalls().value;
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

    std::uint32_t randomCard()
    {
        return m_firstMovable + m_random.below(static_cast<std::uint32_t>(m_cards.size()) - m_firstMovable);
    }

    /// Two tickets of one strip trade numbers of one column.
    Move randomTrade()
    {
        for (;;) {
            const std::uint32_t card = randomCard();
            const auto partner = static_cast<std::uint32_t>(card - (card - m_firstMovable) % ticketsInStrip +
                                                            m_random.below(ticketsInStrip));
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
        const std::uint32_t card = randomCard();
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
    std::uint32_t m_firstMovable = 0;
    std::uint64_t m_work = 0;
    std::uint64_t m_allowed = 0;
};

std::vector<Pattern> withoutQuotas(std::span<const Pattern> patterns)
{
    std::vector<Pattern> whole;
    std::ranges::copy_if(patterns, std::back_inserter(whole),
                         [](const Pattern& pattern) { return pattern.quota() == 0; });
    return whole;
}

} // namespace

void checkCanSpread(std::span<const Pattern> patterns, std::size_t cards)
{
    constexpr std::size_t mostCards = 20'000;
    if (patterns.empty())
        throw Error(Message::tr("spreading needs a pattern"));
    if (cards > mostCards)
        throw Error(Message::tr("spreading is limited to 20,000 cards"));
}

void spread(std::vector<LabelledHand>& cards, const CardKind& kind, const CardFormat& format,
            std::span<const Pattern> patterns, std::uint32_t seed, const Task& task)
{
    const std::vector<Pattern> whole = withoutQuotas(patterns);
    if (cards.size() > (kind.grid.hasBlanks() ? ticketsInStrip : 1))
        Spreader(cards, kind, format, whole, seed).run(task);
}

void dealOnSpread(std::vector<LabelledHand>& cards, std::size_t count, const CardKind& kind, const CardFormat& format,
                  std::span<const Pattern> patterns, std::uint32_t seed, std::uint64_t work, const Task& task)
{

    const std::vector<Pattern> whole = withoutQuotas(patterns);
    const Deck sample = generateDeck({.count = wholeStrips(std::min<std::size_t>(count, 240), kind.grid),
                                      .kind = kind,
                                      .items = {format.items().begin(), format.items().end()}});
    Spreader spreader(cards, kind, format, whole, seed);
    spreader.prepare(Lineup(matchForCards(sample), 0).labelledHands(), task);
    Dealer dealer(patterns, seed);
    for (const LabelledHand& card : cards)
        dealer.take(card.hand.card);

    // Once the sets of numbers have run out every card would use all its steps, so each failure halves them.
    constexpr std::size_t fewestSteps = 40;
    std::size_t steps = 20'000;
    const std::size_t wanted = count - cards.size();
    while (cards.size() < count) {
        task.report(cards.size(), count);
        const auto [batch, isClean] = dealer.propose(kind, steps);
        steps = isClean ? steps : std::max(fewestSteps, steps / 2);
        spreader.admit(batch, work / wanted * batch.size());
        for (const LabelledHand& card : std::span(cards).last(batch.size()))
            dealer.take(card.hand.card);
    }
    cards.erase(cards.begin() + static_cast<std::ptrdiff_t>(count), cards.end());
}

} // namespace bingo
