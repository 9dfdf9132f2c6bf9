#pragma once

#include <QWidget>

class QLabel;

namespace bingo::ui {

class Document;
class NightActions;

/// Timed calling and claims, and what only the coordinator may know: how near the cards are to winning.
class NightPanel : public QWidget {
    Q_OBJECT

public:
    NightPanel(Document& document, NightActions& actions, QWidget* parent = nullptr);

private:
    void showState();

    Document& m_document;
    QWidget* m_claim;
    QLabel* m_away;
    QLabel* m_winningBalls;
};

} // namespace bingo::ui
