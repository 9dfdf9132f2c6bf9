#pragma once

#include "core/model/change.h"

namespace bingo::desk {

/// What must be remembered from before an edit, to keep the desk in step with it.
class Upkeep {
public:
    /// `game` is the one that the edit is about, which outside a night is the one that the room sees. Throws an Error
    /// for an edit that would call a ball during a check.
    Upkeep(const Match& before, const Edit& edit, PrizeIndex game);

    /// The desk's state once the edit is made: it names nothing that is gone, and tells the room of any correction.
    [[nodiscard]] DeskState deskAfter(const Match& match) const;

private:
    void findLive(DeskState& desk, const Match& match) const;
    void followCalls(DeskState& desk, const Match& match, PrizeIndex live) const;

    DeskState m_desk;
    bool m_wasNight;
    PrizeIndex m_index = 0;
    /// Of the game that the room saw.
    std::vector<PrizeId> m_prizes;
    DeckIndex m_deck = 0;
    Calls m_calls;
};

/// For a night that has been played without a desk, such as one that was made from a list of calls.
[[nodiscard]] DeskState deskResuming(const Match& match);

} // namespace bingo::desk
