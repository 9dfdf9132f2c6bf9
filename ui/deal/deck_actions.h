#pragma once

#include "core/deal/fair_deck.h"
#include "core/model/game.h"
#include "core/random/random.h"
#include "ui/document/context.h"

class QMenu;

namespace bingo::ui {

class MatchKeeper;

/// The commands that make a fair deck, or mend an unfair one.
class DeckActions : public ActionGroup {
    Q_OBJECT

public:
    DeckActions(const Context& context, MatchKeeper& keeper, RandomSource random);

    void fillMenu(QMenu& menu) const;

    /// Offers to replace the cards of the game on show that clash under `goal`, which may be one on trial.
    void repair(const Goal& goal);

signals:
    void printRequested(const bingo::IndexSet& cards);

private:
    void generate();
    /// Nothing if the user turns down a weaker promise.
    [[nodiscard]] std::optional<Deck> makeDeck(DeckRequest request) const;
    [[nodiscard]] bool mayDropPrintedCards() const;

    MatchKeeper& m_keeper;
    RandomSource m_random;
    QAction* m_generate;
    QAction* m_repair;
};

} // namespace bingo::ui
