#pragma once

#include "core/model/deck.h"
#include "core/play/call_sheet.h"
#include "core/play/game_state.h"
#include "ui/parts/cards/card_picture.h"

namespace bingo::ui {

/// The shape of a deck's cards, with no numbers.
[[nodiscard]] CardPicture blankPicture(const Deck& deck);
/// A card with its label and no marks.
[[nodiscard]] CardPicture plainPicture(const Lineup& lineup, Place place);

/// A hand's marks, shapes and standing after some calls. The title is left to the caller.
[[nodiscard]] CardPicture markedPicture(const Hand& hand, const Goal& goal, const CallSheet& sheet,
                                        const CardFormat& format = {});

/// A card of the deck under a game's calls, whether it is in play or not.
[[nodiscard]] CardPicture cardPicture(const GameState& state, CardIndex card);

/// A card in play, as it stands in a game.
[[nodiscard]] CardPicture playedPicture(const GameState& state, Place place);

} // namespace bingo::ui
