#pragma once

#include "core/model/change.h"

namespace bingo {

/// The refusal of a call or a claim in a game that must be reopened first.
class GameIsFinished : public Error {
public:
    GameIsFinished(const Match& match, PrizeIndex game);
};

/// Throws that for a finished game.
void checkUnfinished(const Match& match, PrizeIndex game);

} // namespace bingo

namespace bingo::edits {

/// Finishes a game with its earlier stages, and the prizes that are played for with it. Throws an Error if it has not
/// begun.
[[nodiscard]] Edit finish(const Match& match, PrizeIndex game);

/// Reopens a game with the prizes that are played for with it, and the later stages that only follow its calls.
[[nodiscard]] Edit reopen(const Match& match, PrizeIndex game);

/// What going on to call in `game` does to the others: all that run are finished, but for its own later stages.
[[nodiscard]] Edit finishOthers(const Match& match, PrizeIndex game);

} // namespace bingo::edits
