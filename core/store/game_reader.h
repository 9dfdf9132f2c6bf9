#pragma once

#include "core/model/match.h"
#include "core/store/deck_reader.h"

namespace bingo::rows {

/// Adds the games to a match that has the decks.
void readGames(RowReader& rows, const StoredDecks& decks, Match& match, const Task& task);

} // namespace bingo::rows
