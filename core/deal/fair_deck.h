#pragma once

#include "core/deal/card_kind.h"
#include "core/model/task.h"

namespace bingo {

/// No deck that shares no way was made: there can be none, or the search gave up.
class NoCleanDeck : public Error {
public:
    using Error::Error;
};

struct DeckRequest {
    std::size_t count = 0;
    CardKind kind = {};
    /// No two cards will share a way under any of these.
    std::vector<Pattern> patterns = {};
    std::uint32_t seed = 0;
    /// Also makes winning sets overlap as little as it can, so that fewer prizes are shared.
    bool spreads = false;
    /// The weaker promise: as few shared ways as the search finds.
    bool allowsSharedWays = false;
    /// For word cards, as many as the kind has balls.
    std::vector<Item> items = {};
};

/// Throws NoCleanDeck, with the tightest bound, if that many cards must share a way.
void checkBounds(std::span<const Pattern> patterns, const CardKind& kind, std::size_t cards);

/// Tickets come in strips of six, so their count must be a multiple of that.
/// Cards labelled from 1, no two with one face, with every number used about equally often.
/// The work is bounded by counting and not by the clock, so a request gives the same deck everywhere. Throws
/// NoCleanDeck.
[[nodiscard]] Deck generateDeck(const DeckRequest& request, const Task& task = {});

/// The same, as fair under the patterns as so many cards can be. It never refuses for want of a clean deck.
[[nodiscard]] Deck fairestDeck(DeckRequest request, const Task& task = {});
/// New cards either even out how often the deck has each number, and so resemble one another, or they vary.
enum class NewNumbers : std::uint8_t { LeastUsed, Varied };

/// A new card for each that shares a way with an earlier one that stays, in deck order. Throws NoCleanDeck.
[[nodiscard]] std::vector<Replacement> repairSharedWays(const Lineup& lineup, std::span<const Pattern> patterns,
                                                        NewNumbers numbers, std::uint32_t seed, const Task& task = {});

/// The weaker repair, and the one for scored games: a new card for each that is equivalent to an earlier one.
[[nodiscard]] std::vector<Replacement> repairEquivalents(const Lineup& lineup, const Goal& goal, std::uint32_t seed,
                                                         const Task& task = {});

/// A new card for each of `places`, which ascend. It is equivalent to no other under any of the goals, and with
/// `partsSharedWays` shares no way with one. Throws NoCleanDeck.
[[nodiscard]] std::vector<Replacement> replaceJust(std::span<const Place> places, const Lineup& lineup,
                                                   std::span<const Goal> goals, bool partsSharedWays,
                                                   std::uint32_t seed, const Task& task = {});

/// The patterns of the games that use a deck, each once.
[[nodiscard]] std::vector<Pattern> patternsOf(const Match& match, DeckIndex deck);

} // namespace bingo
