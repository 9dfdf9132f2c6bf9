#pragma once

#include "ui/parts/paper/book_sheets.h"

#include <QObject>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace bingo::ui {

/// The rows of the print dialog that only books have.
class BookChoices : public QObject {
    Q_OBJECT

public:
    /// It starts on the books that hold `cards`. The night must outlive it.
    BookChoices(const Match& night, const IndexSet& cards, QFormLayout& form);

    void setVisible(bool isVisible);

    /// Throws an Error for a range of books that the night does not have.
    [[nodiscard]] BookSheetOptions options(const Event& event) const;
    /// How much paper they take, and what to do with it.
    [[nodiscard]] QString summary(int sheets) const;

    /// "Books 41-50", so that a later batch does not replace the first.
    [[nodiscard]] QString fileName() const;

signals:
    void changed();

private:
    const Match& m_night;
    QFormLayout& m_form;
    QLineEdit* m_books;
    QComboBox* m_pages;
    QComboBox* m_order;
    QComboBox* m_look;
    QCheckBox* m_largePrint;
};

} // namespace bingo::ui
