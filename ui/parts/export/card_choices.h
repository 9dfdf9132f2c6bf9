#pragma once

#include "ui/document/document.h"
#include "ui/parts/paper/card_sheets.h"

#include <QObject>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace bingo::ui {

/// The rows of the print dialog for cards that are not in books.
class CardChoices : public QObject {
    Q_OBJECT

public:
    /// It starts on `cards` of the deck on show. Of a word game, it starts on those that have yet to be printed.
    CardChoices(Document& document, const IndexSet& cards, QFormLayout& form);

    void setVisible(bool isVisible);
    void followDesign();

    /// Throws an Error if there are none, or for a range of cards that the deck does not have.
    [[nodiscard]] std::vector<Lineup> rounds() const;
    /// For a file's name, so that a few cards do not take the place of all. Empty for all.
    [[nodiscard]] QString part() const;
    [[nodiscard]] CardSheetOptions options(const Event& event) const;
    /// Lets a word game know that those pages are out.
    void notePrinted(const QList<int>& pages) const;

signals:
    void changed();

private:
    /// Whether the cards on show were dealt from the match's list.
    [[nodiscard]] bool isWordGame() const;

    Document& m_document;
    QFormLayout& m_form;
    /// For each round of a word game. Empty unless some cards have been printed, and others not.
    std::vector<IndexSet> m_new;
    QCheckBox* m_onlyNew;
    QLineEdit* m_range;
    QComboBox* m_cardsOnPage;
    QCheckBox* m_cutMarks;
};

/// Makes an edit that says what is now on paper. Undo leaves that alone.
void notePrinted(Document& document, const Edit& edit);

} // namespace bingo::ui
