#pragma once

#include "core/model/deck.h"
#include "core/model/index_set.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace bingo::ui {

/// Marks the cards that were sold, by ranges of labels, and names who holds them.
class CardsInPlayDialog : public QDialog {
    Q_OBJECT

public:
    CardsInPlayDialog(std::shared_ptr<const Deck> deck, IndexSet inPlay, QWidget* parent);

    [[nodiscard]] const IndexSet& inPlay() const { return m_inPlay; }
    [[nodiscard]] const std::map<CardIndex, std::string>& holders() const { return m_holders; }

    void accept() override;

private:
    void readRanges();
    bool assignHolder();
    void listHolders();
    void showOutcome(const QString& problem);

    std::shared_ptr<const Deck> m_deck;
    IndexSet m_inPlay;
    std::map<CardIndex, std::string> m_holders;
    QLineEdit* m_ranges;
    QLabel* m_outcome;
    QLineEdit* m_heldCards;
    QLineEdit* m_holder;
    QTreeWidget* m_list;
    QPushButton* m_confirm;
};

} // namespace bingo::ui
