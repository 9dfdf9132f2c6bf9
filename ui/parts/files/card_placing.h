#pragma once

#include "ui/parts/files/match_keeper.h"
#include "ui/parts/import/import_dialog.h"

namespace bingo::ui {

/// Where imported cards can go. The first is the one that is proposed.
[[nodiscard]] QList<ImportDialog::Destination> destinationsFor(const Document& document, bool prefersOpenMatch);

/// Takes the cards out of `choice`, and puts them where it says. False if that fails or the user cancels.
bool placeCards(const Context& context, MatchKeeper& keeper, ImportDialog::Choice& choice, const QString& title,
                MatchKeeper::Origin origin);

[[nodiscard]] Deck takeDeck(const Context& context, importing::ImportedCards& imported);

} // namespace bingo::ui
