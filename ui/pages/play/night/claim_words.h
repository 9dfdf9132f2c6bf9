#pragma once

#include "core/play/claims.h"
#include "core/play/game_state.h"
#include "ui/toolkit/widgets/banner.h"

#include <QCoreApplication>

namespace bingo::ui {

/// What the caller is told of claims.
class ClaimWords {
    Q_DECLARE_TR_FUNCTIONS(ClaimWords)

public:
    [[nodiscard]] static Headline verdict(const ClaimCheck& check, const GameState& state);
    /// The same for numbers that were read out from a card that is not known.
    [[nodiscard]] static Headline verdictOnNumbers(const ClaimCheck& check, const GameState& state);
    /// "Cards 3 and 5 (Table 2)".
    [[nodiscard]] static QString claimant(std::span<const CardIndex> cards, const Lineup& lineup);
    /// "Card 3: accepted on call 12 (B7)".
    [[nodiscard]] static QString decision(const Claim& claim, const Deck& deck);
};

} // namespace bingo::ui
