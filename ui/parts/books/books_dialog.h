#pragma once

#include "core/deal/books.h"
#include "ui/document/context.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QSpinBox;

namespace bingo::ui {

class PriceForm;

/// How many books to make for a night's programme, and what they cost.
class BooksDialog : public QDialog {
    Q_OBJECT

public:
    /// `night` must outlive it.
    BooksDialog(const Match& night, QWidget* parent);

    /// Deals the books, and gives the edit that puts them and their prices into the night. Throws an Error, or
    /// Cancelled.
    [[nodiscard]] Edit makeBooks(Waiter& waiter, std::uint32_t seed) const;

private:
    void showOutcome();

    const Match& m_night;
    QSpinBox* m_count;
    QComboBox* m_cardsOnPage;
    QLabel* m_outcome;
    PriceForm* m_prices;
};

/// How many books to add to those that a night has.
class MoreBooksDialog : public QDialog {
    Q_OBJECT

public:
    MoreBooksDialog(const Deck& books, QWidget* parent);

    [[nodiscard]] std::size_t count() const;

private:
    QSpinBox* m_count;
};

} // namespace bingo::ui
