#pragma once

#include "core/deal/card_kind.h"
#include "core/random/split_mix.h"

#include <unordered_set>

namespace bingo {

/// The numbers of one way, and which pattern it belongs to. Exact, and updated in one step when a number changes.
struct WayKey {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    constexpr void toggle(int number) { (number < 64 ? low : high) ^= std::uint64_t{1} << number % 64; }
    [[nodiscard]] constexpr std::uint64_t hash() const { return scramble(low + scramble(high)); }
    bool operator==(const WayKey&) const = default;
};

/// Makes cards one at a time, each sharing no way with any that came before, and keeps the numbers evenly used.
class Dealer {
public:
    Dealer(std::span<const Pattern> patterns, std::uint32_t seed);

    /// Whether the card shares a way with one that is taken, or has its face.
    [[nodiscard]] bool clashes(const Card& card);
    void take(const Card& card);

    /// From here on, only new cards count towards using the numbers evenly. To make up for the unevenness of a large
    /// deck, a few new cards would all have to hold the same numbers.
    void forgetUses() { m_uses = {}; }

    struct Dealt {
        Card card;
        bool isClean;
    };

    /// Searches for at most `steps` steps, and takes the card with the fewest shared ways that it met. Its face is new.
    Dealt deal(const CardKind& kind, std::size_t steps);
    /// The same for a card of `deck` that is to be replaced. A ticket keeps its numbers if other rows will do, since
    /// its strip then still holds every number once.
    Dealt dealInPlaceOf(const Card& old, const Deck& deck, std::size_t steps);

    struct DealtStrip {
        std::vector<Card> tickets;
        bool isClean;
    };
    DealtStrip dealStrip(std::size_t steps);
    /// One card, or for tickets a strip, as it would be dealt. Nothing is taken yet.
    [[nodiscard]] DealtStrip propose(const CardKind& kind, std::size_t steps);

private:
    struct Way {
        CellSet cells;
        std::size_t pattern;
    };
    class Search;

    [[nodiscard]] Dealt findCard(const CardKind& kind, std::size_t steps);
    [[nodiscard]] DealtStrip findStrip(std::size_t steps);

    /// The ways of all patterns on a card with those free cells.
    const std::vector<Way>& waysFor(CellSet free);
    [[nodiscard]] int sharedWayCount(const Card& card);
    /// The best of `tries` arrangements of its numbers, and how many ways that shares.
    [[nodiscard]] std::pair<Card, int> bestArrangement(Card ticket, const CardFormat& format, std::size_t tries);
    [[nodiscard]] static WayKey keyOf(const Way& way, const Card::Numbers& numbers);
    [[nodiscard]] Card::Numbers leastUsedNumbers(const CardKind& kind);

    [[nodiscard]] std::size_t slotOf(const WayKey& key) const;
    [[nodiscard]] bool isTaken(const WayKey& key) const { return m_slots[slotOf(key)] == key; }
    void insert(const WayKey& key);

    std::vector<Pattern> m_patterns;
    SplitMix m_random;
    std::map<CellSet, std::vector<Way>> m_ways;
    /// Open addressing, as a search looks up millions of keys. No key is all zero.
    std::vector<WayKey> m_slots = std::vector<WayKey>(1024);
    std::size_t m_keyCount = 0;
    std::unordered_set<Card, decltype(&hashOfFace)> m_faces{0, hashOfFace};
    std::array<std::int64_t, highestPossibleBall + 1> m_uses{};
};

} // namespace bingo
