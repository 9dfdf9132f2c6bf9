#pragma once

#include "ui/document/context.h"

class QMenu;

namespace bingo::ui {

/// The commands that make up the programme, and move through it.
class GameActions : public ActionGroup {
    Q_OBJECT

public:
    explicit GameActions(const Context& context);

    void fillMenu(QMenu& menu) const;
    void fillContextMenu(QMenu& menu) const;

    [[nodiscard]] QAction* newGameAction() const { return m_new; }
    [[nodiscard]] QAction* finishAction() const { return m_finish; }
    [[nodiscard]] QAction* editGameAction() const { return m_edit; }
    [[nodiscard]] QAction* deleteGameAction() const { return m_delete; }
    [[nodiscard]] QAction* moveUpAction() const { return m_moveUp; }
    [[nodiscard]] QAction* moveDownAction() const { return m_moveDown; }

private:
    void add();
    void edit();
    /// Takes the game on show past that one.
    void move(PrizeIndex neighbour);
    [[nodiscard]] QString numberOf(PrizeIndex index) const;
    [[nodiscard]] QString gameBefore(PrizeIndex index, DeckIndex deck) const;

    QAction* m_new;
    QAction* m_finish;
    QAction* m_reopen;
    QAction* m_edit;
    QAction* m_delete;
    QAction* m_moveUp;
    QAction* m_moveDown;
    QAction* m_previous;
    QAction* m_next;
};

} // namespace bingo::ui
