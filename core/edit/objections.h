#pragma once

#include "core/edit/consequence.h"

namespace bingo {

/// Why the user should be asked before an edit is made.
enum class Concern : std::uint8_t {
    FinishedGameChanges,
    BegunGameIsDeleted,
    CardsLeaveRunningGame,
    /// A running game gets another winner, and not through a call or a claim.
    WinnerChanges,
    /// Whoever wins a stage would have won a later one already.
    StagesOutOfOrder,
    /// These arise only from undo and redo, whose step the user may not have in mind.
    GameReopens,
    GameOutOfSightChanges,
};

struct Objection {
    Concern concern;
    GameEffect effect;
    /// Of stages out of order, the earlier and the later.
    std::vector<Goal> goals = {};
};

enum class Direction : std::uint8_t { Do, Undo, Redo };

/// At most one for each game, in their order. An ordinary call has none, and costs no judging of cards to find that.
/// Throws an Error if the edit would be refused.
[[nodiscard]] std::vector<Objection> objectionsTo(const Match& match, const Edit& edit, Direction direction,
                                                  PrizeIndex shown);

} // namespace bingo
