#pragma once

#include "core/desk/command.h"

#include <QFrame>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace bingo::ui {

class CardGrid;
class DeskActions;
class Document;

/// Takes the board's place during a check: the claimed cards, the prize that they are for, and the decisions so far.
class ClaimPanel : public QFrame {
    Q_OBJECT

public:
    ClaimPanel(Document& document, DeskActions& actions, QWidget* parent = nullptr);

private:
    class Cards;

    void buildLayout();
    void showCheck();
    void showPrizes(PrizeIndex chosen);
    void showDecisions(PrizeIndex game);
    void choosePrize(int row);
    void demandLastCall(bool isDemanded);

    Document& m_document;
    DeskActions& m_actions;
    QComboBox* m_game;
    QLineEdit* m_name;
    Cards* m_cards;
    CardGrid* m_grid;
    QCheckBox* m_lastCall;
    QListWidget* m_decisions;
    /// One for each of its rows.
    std::vector<desk::Withdraw> m_withdrawals;
    QPushButton* m_withdraw;
};

} // namespace bingo::ui
