#pragma once

#include "core/edit/card_edits.h"
#include "ui/parts/players/scope_picker.h"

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
    CardsInPlayDialog(Document& document, QWidget* parent);

    [[nodiscard]] Scope scope() const { return m_scope->scope(); }
    [[nodiscard]] const edits::Sales& sales() const { return m_sales; }

    void accept() override;

private:
    void startFromScope();
    void readRanges();
    bool assignHolder();
    void listHolders();
    void showOutcome(const QString& problem);
    void showChange();

    const Document& m_document;
    std::shared_ptr<const Deck> m_deck;
    ScopePicker* m_scope;
    edits::Sales m_sales;
    bool m_isEdited = false;
    QLineEdit* m_ranges;
    QLabel* m_outcome;
    QLabel* m_change;
    QLineEdit* m_heldCards;
    QLineEdit* m_holder;
    QTreeWidget* m_list;
    QPushButton* m_confirm;
};

} // namespace bingo::ui
