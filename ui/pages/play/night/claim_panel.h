#pragma once

#include "core/night/live.h"

#include <QFrame>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace bingo::ui {

class Banner;
class CardGrid;
class ClaimChecker;
class Document;

/// The part of the Play page where claims are checked.
class ClaimPanel : public QFrame {
    Q_OBJECT

public:
    ClaimPanel(Document& document, ClaimChecker& checker, QWidget* parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Cards;

    void buildLayout();
    void showCheck();
    void showDecisions();
    void demandLastCall(bool isDemanded);
    void withdraw();

    Document& m_document;
    ClaimChecker& m_checker;
    QComboBox* m_game;
    QLineEdit* m_entry;
    QLineEdit* m_name;
    Banner* m_verdict;
    QLabel* m_reminder;
    Cards* m_cards;
    CardGrid* m_grid;
    QCheckBox* m_lastCall;
    QListWidget* m_decisions;
    /// What its rows stand for.
    std::vector<ClaimPlace> m_listed;
    QPushButton* m_withdraw;
};

} // namespace bingo::ui
