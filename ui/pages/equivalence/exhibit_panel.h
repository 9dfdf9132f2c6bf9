#pragma once

#include "ui/pages/equivalence/exhibit.h"

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace bingo::ui {

class CardGrid;
class ElidedLabel;
class NumberStrip;

/// Shows an Exhibit. Pointing at a number, anywhere in it, frames that number everywhere.
class ExhibitPanel : public QFrame {
    Q_OBJECT

public:
    explicit ExhibitPanel(QWidget* parent = nullptr);

    void setExhibit(Exhibit exhibit);
    /// Shown in place of an exhibit with no cards.
    void setPlaceholder(const QString& text);
    /// At the end of the line of detail.
    void addTool(QWidget* tool);
    [[nodiscard]] CardGrid& grid() const { return *m_grid; }
    /// Frames the card if it is on show, and no other.
    void select(std::optional<CardIndex> card);

signals:
    /// By the user.
    void cardChosen(bingo::CardIndex card);
    void nextSetWanted();

private:
    class Cards;

    void pointAt(std::optional<Ball> ball);

    ElidedLabel* m_sentence;
    QLabel* m_detail;
    QPushButton* m_nextSet;
    QHBoxLayout* m_tools;
    NumberStrip* m_numbers;
    Cards* m_cards;
    CardGrid* m_grid;
};

} // namespace bingo::ui
