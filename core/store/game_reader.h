#pragma once

#include "core/model/match.h"
#include "core/store/deck_reader.h"

namespace bingo::rows {

/// The decks, with the games that are played on them.
[[nodiscard]] Match readGames(RowReader& rows, const StoredDecks& decks, const Task& task);

} // namespace bingo::rows
