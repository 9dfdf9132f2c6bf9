#pragma once

#include "core/edit/scope.h"
#include "core/random/random.h"
#include "ui/document/context.h"

class QMenu;

namespace bingo::ui {

/// The commands that change who plays and with what, and the selected card that they act on.
class CardActions : public ActionGroup {
    Q_OBJECT

public:
    CardActions(const Context& context, RandomSource random);

    void fillMenu(QMenu& menu) const;
    /// Gives a list of cards the commands for its selected one, and the Delete key.
    void addContextMenuTo(QWidget* list) const;

    [[nodiscard]] QAction* addCardAction() const { return m_add; }

    /// It lasts while its game is on show, and the card is in play.
    [[nodiscard]] std::optional<Place> selected() const;
    void select(std::optional<Place> place);
    /// The same for a card of the box, which has those that a check took out of play too.
    [[nodiscard]] std::optional<CardIndex> selectedInBox() const;
    void selectInBox(std::optional<CardIndex> card);

    /// Opens the selected card's form, if the card can be changed.
    void editAt(std::optional<Cell> cell);

    /// A check remembers the cards that it has taken out.
    enum class Reason : bool { Other, Check };
    /// Asks from which games on. False if nothing was done.
    bool takeOutOfPlay(const IndexSet& cards, const QString& step, const QString& explanation, Reason reason);
    /// Starts from this text.
    void addList(const QString& names);

signals:
    void selectionChanged();
    /// A word game's players are its page's to change, which gives these names the cards that there are.
    void wordPlayersWanted(const QString& names);
    /// The card should be selected and brought into view.
    void revealRequested(bingo::Place place);
    void groupRequested(bingo::Place place);

private:
    void add();
    bool add(const LabelledHand& player, const Scope& scope);
    void remove();
    void updateTexts();

    RandomSource m_random;
    std::optional<CardIndex> m_selected;
    QAction* m_add;
    QAction* m_addList;
    QAction* m_edit;
    QAction* m_remove;
    QAction* m_showGroup;
};

} // namespace bingo::ui
