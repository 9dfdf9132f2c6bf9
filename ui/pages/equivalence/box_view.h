#pragma once

#include "core/audit/inspection.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace bingo::ui {

class BoxModel;
class CardActions;
class CardGrid;
class Document;
class ElidedLabel;
class ExhibitPanel;

/// The whole box of cards, and above it one group, or the cards that the user has picked to compare.
class BoxView : public QWidget {
    Q_OBJECT

public:
    /// The card that is selected in it is the one that the commands for a card act on.
    BoxView(const Document& document, CardActions& cards, QWidget* parent = nullptr);

    /// As BoxModel::setCards().
    void setCards(std::shared_ptr<const Lineup> cards, std::shared_ptr<const Inspection> inspection);
    /// Back to the first group, with nothing picked.
    void reset();
    /// Brings the card into view, and shows its group unless it is wanted for a comparison.
    void reveal(CardIndex card);
    [[nodiscard]] CardGrid& grid() const { return *m_grid; }

signals:
    void putBackRequested(bingo::CardIndex card);

private:
    QWidget* makeGroupSteps();
    void pick(CardIndex card);
    void showGroup(std::size_t finding);
    void showExhibit();
    /// The card that was last picked, or else revealed.
    [[nodiscard]] std::optional<CardIndex> single() const;
    /// Null for a card that is in play.
    [[nodiscard]] const Leaver* leaverFor(CardIndex card) const;
    /// Of the group that is on show.
    [[nodiscard]] bool isInGroup(CardIndex card) const;
    void showPair();
    void showSelection();

    const Document& m_document;
    CardActions& m_cards;
    std::shared_ptr<const Inspection> m_inspection;
    BoxModel* m_model;
    ExhibitPanel* m_panel;
    QComboBox* m_goal;
    QPushButton* m_back;
    QPushButton* m_putBack;
    QLabel* m_position;
    QWidget* m_steps;
    ElidedLabel* m_hint;
    QCheckBox* m_onlyGroups;
    CardGrid* m_grid;

    /// None, one that waits for a second, or the two.
    std::vector<CardIndex> m_picked;
    /// For the two; while it is not ticked, the first that is stands in.
    Goal m_comparedUnder;
    /// Shown with its group, in place of m_group, while nothing is picked.
    std::optional<CardIndex> m_revealed;
    std::size_t m_group = 0;
    std::size_t m_set = 0;
};

} // namespace bingo::ui
