#pragma once

#include "core/play/game_state.h"

#include <QCoreApplication>

namespace bingo::ui {

struct ClaimHint {
    QString text = {};
    /// The claim is likely to be for another card, so Enter must not reject it.
    bool mayMeanAnother = false;
};

/// What the caller should know before turning a claim away: the ways in which a true winner can look like none.
class ClaimHints {
    Q_DECLARE_TR_FUNCTIONS(ClaimHints)

public:
    /// `found` are the undecided cards that `typed` names. It keeps references to them and to `state`.
    ClaimHints(const QString& typed, std::span<const CardIndex> found, bool isWin, const GameState& state);

    /// Without text if there is nothing to say.
    [[nodiscard]] ClaimHint mostUseful() const;

private:
    [[nodiscard]] ClaimHint cardOfThatNumber() const;
    [[nodiscard]] ClaimHint otherSeries() const;
    [[nodiscard]] ClaimHint numberedLikeIt() const;
    [[nodiscard]] ClaimHint strayNumber() const;
    [[nodiscard]] bool isComplete(CardIndex card) const;

    std::string m_typed;
    std::span<const CardIndex> m_found;
    bool m_isWin;
    const GameState& m_state;
    const Deck& m_deck;
};

} // namespace bingo::ui
