#pragma once

#include "core/model/match.h"

namespace bingo {

enum class Life : std::uint8_t { Waiting, Running, Finished };

/// The calls that were made in the prize's own stage.
[[nodiscard]] std::span<const Ball> ownCallsOf(const Match& match, PrizeIndex index);

/// Whether the prize has a claim, or its stage a call of its own.
[[nodiscard]] bool hasOwnPlay(const Match& match, PrizeIndex index);

/// Whether any has.
[[nodiscard]] bool hasPlay(const Match& match);

/// Whether it has a claim or a call, its own or taken over from an earlier stage.
[[nodiscard]] bool hasBegun(const Match& match, PrizeIndex index);

[[nodiscard]] Life lifeOf(const Match& match, PrizeIndex index);

/// That of every prize.
[[nodiscard]] std::vector<Life> livesOf(const Match& match);

/// For a match from a source that knows no lives: finishes the prizes that have begun, but for `running` and the later
/// ones that only follow its calls.
void finishPlayedGames(Match& match, std::optional<PrizeIndex> running = std::nullopt);

} // namespace bingo
