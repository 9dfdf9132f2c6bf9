#pragma once

#include "core/audit/inspection.h"
#include "core/deal/fair_deck.h"
#include "core/deal/match_repair.h"
#include "core/model/game.h"
#include "ui/pages/page.h"

class QMenu;

namespace bingo::ui {

/// The commands that make a fair deck, or mend an unfair one.
class DeckActions : public ActionGroup {
    Q_OBJECT

public:
    explicit DeckActions(const PageContext& context);

    void fillMenu(QMenu& menu) const;

    [[nodiscard]] QAction* reprintAction() const { return m_reprint; }

    /// Offers to give the cards of its pull list new numbers. They must be those of the game on show. False if
    /// nothing was done.
    bool replacePulled(const std::shared_ptr<const Inspection>& inspection);

private:
    void generate();

    void repair();
    void applyRepairs(const std::vector<DeckRepair>& repairs);
    /// `repairs` may hold decks that could not be mended.
    void showReprints(std::span<const DeckRepair> repairs);
    /// Nothing if the user turns down a weaker promise.
    [[nodiscard]] std::optional<Deck> makeDeck(DeckRequest request) const;
    [[nodiscard]] bool mayDropPrintedCards() const;

    Navigator& m_navigator;
    MatchKeeper& m_keeper;
    ExportActions& m_exports;
    RandomSource m_random;
    QAction* m_generate;
    QAction* m_repair;
    QAction* m_reprint;
    QAction* m_items;
};

} // namespace bingo::ui
