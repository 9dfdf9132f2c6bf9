#pragma once

#include "core/model/match.h"

#include <span>

namespace bingo {

/// A goal that a deck can be checked under.
struct Tick {
    Goal goal;
    bool isTicked = true;
    /// Otherwise the user has added it, and can take it away again.
    bool isOfAGame = true;

    bool operator==(const Tick&) const = default;
};

/// The goals of the deck's games, each once, and then the patterns that were added. All start ticked.
[[nodiscard]] std::vector<Tick> ticksOf(const Match& match, DeckIndex deck);
[[nodiscard]] std::vector<Goal> tickedGoals(std::span<const Tick> ticks);
/// The same without "highest score".
[[nodiscard]] std::vector<Pattern> tickedPatterns(std::span<const Tick> ticks);

/// What one game's cards are checked under: its own goal and the deck's added patterns, as far as they are ticked.
[[nodiscard]] std::vector<Goal> checkedGoalsOf(const Match& match, PrizeIndex game);

/// The rules that could make a difference to a game's cards, under the ticked patterns.
[[nodiscard]] PullRules pullRulesThatMatter(const Match& match, PrizeIndex game);
/// Those of them that the user has chosen.
[[nodiscard]] PullRules pullRulesFor(const Match& match, PrizeIndex game);

/// The cards that a check took out of play, and that this game still lacks.
[[nodiscard]] IndexSet pulledCards(const Match& match, PrizeIndex game);

/// Whatever a pattern's title and the order of its ways.
[[nodiscard]] bool areAlike(const Goal& a, const Goal& b);

} // namespace bingo
