#include "core/deal/dealer.h"

#include "core/deal/tickets.h"
#include "core/platform/message.h"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

namespace bingo {

/// Of one ticket's numbers, before other numbers are tried.
constexpr std::size_t mostArrangements = 30;

/// A walk among the cards of a kind that changes one number at a time, and mostly keeps what shares no more ways.
class Dealer::Search {
public:
    Search(Dealer& dealer, const CardKind& kind)
        : m_dealer(dealer)
        , m_kind(kind)
        , m_ways(dealer.waysFor(kind.free))
        , m_numbers(dealer.leastUsedNumbers(kind))
    {
        for (const Way& way : m_ways) {
            m_keys.push_back(keyOf(way, m_numbers));
            m_isShared.push_back(dealer.isTaken(m_keys.back()) ? 1 : 0);
            m_sharedCount += m_isShared.back();
        }
    }

    [[nodiscard]] const Card::Numbers& numbers() const { return m_numbers; }
    [[nodiscard]] int sharedCount() const { return m_sharedCount; }

    /// Changes a number of a shared way. Now and then it lets things get worse, to leave a dead end.
    void mend()
    {
        std::size_t way = m_dealer.m_random.below(static_cast<std::uint32_t>(m_ways.size()));
        while (m_isShared[way] == 0)
            way = (way + 1) % m_ways.size();
        if (m_ways[way].cells.empty())
            return;
        const Cell cell = randomCellOf(m_ways[way].cells);
        // Drawn apart, since compilers differ in the order of arguments, and a seed must give one deck.
        const int tolerance = m_dealer.m_random.below(256) == 0 ? 1 : 0;
        tryChange(cell, randomNumberFor(cell), tolerance);
    }

    /// Trades a number for one that the deck has used less, if that shares no more ways.
    void balance()
    {
        const Cell cell = randomCellOf(CellSet::all() - m_kind.free);
        const std::uint8_t number = randomNumberFor(cell);
        if (m_dealer.m_uses[number] + 1 < m_dealer.m_uses[m_numbers[cell]] &&
            std::ranges::find(m_numbers, number) == m_numbers.end())
            tryChange(cell, number, 0);
    }

private:
    Cell randomCellOf(CellSet cells)
    {
        auto cell = cells.begin();
        for (std::uint32_t skip = m_dealer.m_random.below(cells.size()); skip > 0; --skip)
            ++cell;
        return *cell;
    }

    std::uint8_t randomNumberFor(Cell cell)
    {
        return static_cast<std::uint8_t>(m_kind.lowestIn(cell) + m_dealer.m_random.below(m_kind.rangeSize()));
    }

    /// If the card has the number already, the two cells swap.
    void tryChange(Cell cell, std::uint8_t number, int tolerance)
    {
        const std::uint8_t old = m_numbers[cell];
        const auto other = static_cast<Cell>(std::ranges::find(m_numbers, number) - m_numbers.begin());
        int shared = m_sharedCount;
        m_changed.clear();
        for (std::size_t way = 0; way < m_ways.size(); ++way) {
            if (m_ways[way].cells.contains(cell) == m_ways[way].cells.contains(other))
                continue;
            WayKey key = m_keys[way];
            key.toggle(old);
            key.toggle(number);
            m_changed.push_back({way, key, m_dealer.isTaken(key) ? 1 : 0});
            shared += m_changed.back().isShared - m_isShared[way];
        }
        if (shared > m_sharedCount + tolerance)
            return;
        for (const auto& [way, key, isShared] : m_changed) {
            m_keys[way] = key;
            m_isShared[way] = isShared;
        }
        m_sharedCount = shared;
        if (other < cellCount)
            m_numbers[other] = old;
        m_numbers[cell] = number;
    }

    struct ChangedWay {
        std::size_t way;
        WayKey key;
        int isShared;
    };

    Dealer& m_dealer;
    const CardKind& m_kind;
    const std::vector<Way>& m_ways;
    Card::Numbers m_numbers;
    std::vector<WayKey> m_keys;
    std::vector<int> m_isShared;
    int m_sharedCount = 0;
    std::vector<ChangedWay> m_changed;
};

Dealer::Dealer(std::span<const Pattern> patterns, std::uint32_t seed)
    : m_patterns(patterns.begin(), patterns.end())
    , m_random(scramble(seed))
{
}

bool Dealer::clashes(const Card& card)
{
    return m_faces.contains(card) || std::ranges::any_of(waysFor(card.freeCells()), [&](const Way& way) {
               return isTaken(keyOf(way, card.numbers()));
           });
}

void Dealer::take(const Card& card)
{
    for (const Way& way : waysFor(card.freeCells()))
        insert(keyOf(way, card.numbers()));
    for (const std::uint8_t number : card.numbers())
        ++m_uses[number];
    m_faces.insert(card);
}

Dealer::Dealt Dealer::deal(const CardKind& kind, std::size_t steps)
{
    const Dealt dealt = findCard(kind, steps);
    take(dealt.card);
    return dealt;
}

Dealer::DealtStrip Dealer::dealStrip(std::size_t steps)
{
    DealtStrip strip = findStrip(steps);
    for (const Card& ticket : strip.tickets)
        take(ticket);
    return strip;
}

Dealer::DealtStrip Dealer::propose(const CardKind& kind, std::size_t steps)
{
    if (kind.grid.hasBlanks())
        return findStrip(steps);
    const auto [card, isClean] = findCard(kind, steps);
    return {{card}, isClean};
}

Dealer::Dealt Dealer::findCard(const CardKind& kind, std::size_t steps)
{
    constexpr int mostFaces = 1000;
    constexpr int balancingSteps = 100;
    for (int face = 0; face < mostFaces; ++face) {
        Search search(*this, kind);
        Card::Numbers best = search.numbers();
        int fewest = search.sharedCount();
        const bool needsMending = fewest > 0;
        for (std::size_t step = 0; step < steps && fewest > 0; ++step) {
            search.mend();
            if (search.sharedCount() < fewest) {
                best = search.numbers();
                fewest = search.sharedCount();
            }
        }
        for (int step = 0; step < balancingSteps && needsMending && fewest == 0; ++step)
            search.balance();
        if (const Card card(fewest == 0 ? search.numbers() : best); !m_faces.contains(card))
            return {card, fewest == 0};
    }
    throw Error(Message::tr("cards with so many free cells do not have enough different faces"));
}

Dealer::Dealt Dealer::dealInPlaceOf(const Card& old, const Deck& deck, std::size_t steps)
{
    if (!deck.grid().hasBlanks())
        return deal(CardKind::of(old, deck), steps);
    auto best =
        bestArrangement(rearranged(old, deck.format(), m_random).value_or(old), deck.format(), mostArrangements);
    // With no steps to spend, the caller wants any ticket that is new, and other rows may not be new enough.
    for (std::size_t tries = 0; (best.second > 0 && tries < steps / mostArrangements) || (steps == 0 && tries == 0) ||
                                m_faces.contains(best.first);
         ++tries)
        best = bestArrangement(randomStrip(deck.format(), m_random).front(), deck.format(), mostArrangements);
    take(best.first);
    return {best.first, best.second == 0};
}

Dealer::DealtStrip Dealer::findStrip(std::size_t steps)
{
    const CardFormat format(Grid::ticket());
    std::vector<Card> best;
    int fewest = std::numeric_limits<int>::max();
    for (std::size_t spent = 0; fewest > 0 && (spent <= steps || best.empty());
         spent += ticketsInStrip * mostArrangements) {
        std::vector<Card> strip = randomStrip(format, m_random);
        int shared = 0;
        for (Card& ticket : strip) {
            const auto [arranged, count] = bestArrangement(ticket, format, mostArrangements);
            ticket = arranged;
            shared += count;
        }
        if (shared < fewest &&
            std::ranges::none_of(strip, [this](const Card& ticket) { return m_faces.contains(ticket); }))
            std::tie(best, fewest) = std::pair(std::move(strip), shared);
    }
    return {best, fewest == 0};
}

int Dealer::sharedWayCount(const Card& card)
{
    return static_cast<int>(std::ranges::count_if(
               waysFor(card.freeCells()), [&](const Way& way) { return isTaken(keyOf(way, card.numbers())); })) +
           (m_faces.contains(card) ? 1 : 0);
}

std::pair<Card, int> Dealer::bestArrangement(Card ticket, const CardFormat& format, std::size_t tries)
{
    std::pair best(ticket, sharedWayCount(ticket));
    for (; best.second > 0 && tries > 0; --tries) {
        ticket = rearranged(ticket, format, m_random).value_or(ticket);
        if (const int shared = sharedWayCount(ticket); shared < best.second)
            best = {ticket, shared};
    }
    return best;
}

const std::vector<Dealer::Way>& Dealer::waysFor(CellSet free)
{
    const auto [entry, isNew] = m_ways.try_emplace(free);
    for (std::size_t pattern = 0; isNew && pattern < m_patterns.size(); ++pattern) {
        for (const CellSet cells : distinctWays(m_patterns[pattern], {.free = free}))
            entry->second.push_back({cells, pattern});
    }
    return entry->second;
}

WayKey Dealer::keyOf(const Way& way, const Card::Numbers& numbers)
{
    // The numbers end at bit 100, which leaves the top of the second word for the pattern.
    WayKey key{0, (way.pattern + 1) << 40};
    for (const Cell cell : way.cells)
        key.toggle(numbers[cell]);
    return key;
}

Card::Numbers Dealer::leastUsedNumbers(const CardKind& kind)
{
    // The noise keeps neighbouring cards from taking the numbers strictly in turn.
    constexpr std::uint32_t noise = 4 << 16;
    Card::Numbers numbers{};
    for (int range = 0; range < (kind.isHall ? cardSide : 1); ++range) {
        const CellSet cells = (kind.isHall ? CellSet::block(0, range, cardSide, 1) : CellSet::all()) - kind.free;
        std::array<std::int64_t, highestPossibleBall> ranked{};
        for (int index = 0; index < kind.rangeSize(); ++index) {
            const int number = kind.lowestIn(range) + index;
            ranked[index] = ((m_uses[number] << 16) + m_random.below(noise)) << 8 | number;
        }
        std::sort(ranked.begin(), ranked.begin() + kind.rangeSize());
        for (std::uint32_t left = cells.size(); const Cell cell : cells) {
            const std::uint32_t picked = m_random.below(left--);
            numbers[cell] = static_cast<std::uint8_t>(std::exchange(ranked[picked], ranked[left]));
        }
    }
    return numbers;
}

std::size_t Dealer::slotOf(const WayKey& key) const
{
    const std::size_t mask = m_slots.size() - 1;
    std::size_t slot = key.hash() & mask;
    while (m_slots[slot] != key && m_slots[slot] != WayKey())
        slot = (slot + 1) & mask;
    return slot;
}

void Dealer::insert(const WayKey& key)
{
    if (std::exchange(m_slots[slotOf(key)], key) == key || ++m_keyCount * 3 < m_slots.size() * 2)
        return;
    for (const WayKey& kept : std::exchange(m_slots, std::vector<WayKey>(m_slots.size() * 2)))
        m_slots[slotOf(kept)] = kept;
}

} // namespace bingo
