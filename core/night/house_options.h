#pragma once

#include "core/model/change.h"

/// Skipped columns, wild numbers and the bonus.
namespace bingo {

/// The balls that are not drawn, since the house skips the columns that the game's pattern does not use.
[[nodiscard]] NumberSet skippedBalls(const Match& match, PrizeIndex game);

struct Wild {
    enum class Kind : std::uint8_t { Odd, Even, EndingIn };

    Kind kind = Kind::Odd;
    int digit = 0;

    /// The kind that gave these balls, of which there must be some.
    [[nodiscard]] static Wild of(std::span<const Ball> balls);

    [[nodiscard]] Calls ballsUpTo(int highestBall) const;
};

/// The first of the game's calls, as far as they were made at once.
[[nodiscard]] Calls wildCalls(const Match& match, PrizeIndex game);

/// Whether a win on that call earns the game's bonus. Wild numbers do not count as calls.
[[nodiscard]] bool earnsBonus(const Match& match, PrizeIndex game, int call);

namespace edits {

/// Throws an Error unless the game has no call yet.
[[nodiscard]] Edit callWild(const Match& match, PrizeIndex game, Wild wild);

/// Takes back all that wildCalls() lists.
[[nodiscard]] Edit recallWild(const Match& match, PrizeIndex game);

} // namespace edits

} // namespace bingo
