#pragma once

#include "core/store/deck_reader.h"
#include "core/store/match_file.h"

namespace bingo::rows {

/// Reads the games and notes of a file of version 1 or 2, into a record that has its decks, rules, accounts and log.
/// Each row of `games` becomes a prize. What those versions derived becomes a fact: the job, the live game and the
/// payouts, with their lines of the ledger.
void readOldGames(RowReader& rows, const StoredDecks& decks, MatchRecord& record, const Task& task);

} // namespace bingo::rows
