#pragma once

#include "core/model/match.h"
#include "core/store/row_reader.h"

namespace bingo::rows {

/// The table `notes` of version 2.
struct OldNotes {
    struct OfGame {
        int intervalMinutes = 0;
        int bonusCalls = 0;
        std::string bonusPrize = {};
        Calls wild = {};
        /// It is played for at the same time as the one before.
        bool isAlongside = false;
    };

    std::optional<Job> job;
    Event event;
    bool skipsUnusedColumns = false;
    PrizeId live = PrizeId::None;
    std::map<PrizeId, OfGame> games;
    std::map<DeckIndex, Check> checks;
    /// All the patterns that were ticked, whether a game has them or not.
    std::map<DeckIndex, std::vector<Pattern>> ticked;

    explicit OldNotes(RowReader& rows);
};

} // namespace bingo::rows
