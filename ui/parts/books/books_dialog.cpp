#include "ui/parts/books/books_dialog.h"

#include "core/door/sales.h"
#include "core/edit/book_edits.h"
#include "core/io/book_ranges.h"
#include "ui/document/money_words.h"
#include "ui/document/typed_work.h"
#include "ui/document/words.h"
#include "ui/parts/books/price_form.h"
#include "ui/toolkit/widgets/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace bingo::ui {

BooksDialog::BooksDialog(const Match& night, QWidget* parent)
    : QDialog(parent)
    , m_night(night)
    , m_count(makeSpinBox("bookCount", 1, Binding::mostBooks,
                          deckInBooks(night) ? static_cast<int>(booksOf(night).bookCount()) : 60))
    , m_cardsOnPage(makeComboBox("cardsOnPage", {}))
    , m_outcome(makeLabel("booksOutcome", {}, Tone::Quiet))
    , m_prices(new PriceForm(night, PriceForm::Unit::Book))
{
    setWindowTitle(tr("Books and prices"));
    const bool areTickets = night.deckOf(0).grid() == Grid::ticket();
    for (const int cards : {1, 2, 3, 4, 6}) {
        const QString tickets = cards == 6 ? tr("A strip of six tickets") : tr("%Ln ticket(s)", nullptr, cards);
        m_cardsOnPage->addItem(areTickets ? tickets : Words::cards(cards), cards);
    }
    const Binding* old = night.deckOf(0).binding();
    const int usual = areTickets ? 6 : 4;
    m_cardsOnPage->setCurrentIndex(
        m_cardsOnPage->findData(old != nullptr ? static_cast<int>(old->cardsOnPage) : usual));
    m_outcome->setMinimumHeight(lines(this, 2));
    m_outcome->setAlignment(Qt::AlignTop);

    auto* paper = new QHBoxLayout;
    const auto add = [paper](const QString& text, QWidget* field) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        paper->addWidget(label);
        paper->addWidget(field, 1);
    };
    add(tr("&Books"), m_count);
    add(tr("&On each page"), m_cardsOnPage);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeHeading(tr("Books")));
    layout->addLayout(paper);
    layout->addWidget(m_outcome);
    layout->addWidget(makeHeading(tr("Money")));
    layout->addWidget(m_prices, 1);
    layout->addWidget(makeDialogButtons(this, tr("&Make the books")));
    resizeInLines(this, 33, 26);

    connect(m_count, &QSpinBox::valueChanged, this, &BooksDialog::showOutcome);
    connect(m_cardsOnPage, &QComboBox::currentIndexChanged, this, &BooksDialog::showOutcome);
    protectTypedWork(this);
    showOutcome();
    m_count->setFocus();
    m_count->selectAll();
}

void BooksDialog::showOutcome()
{
    const std::size_t pages = pagesOfNewBooks(m_night);
    QString text = tr("A book has a page for each game, which makes %1 in all. You can add more books later.")
                       .arg(tr("%Ln page(s)", nullptr, asCount(pages * m_count->value())));
    const bool replaces = m_night.deckOf(0).size() > 0;
    if (replaces)
        text = tr("The books take the place of the night's cards. Any that you have printed will no longer count.");
    m_outcome->setText(text);
    setTone(m_outcome, replaces ? Tone::Problem : Tone::Quiet);
}

Edit BooksDialog::makeBooks(Waiter& waiter, std::uint32_t seed) const
{
    const Edit prices = edits::setTariff(m_night, m_prices->tariff());
    const BookRequest request{static_cast<std::size_t>(m_count->value()), m_cardsOnPage->currentData().toUInt(), seed};
    Edit edit = edits::useBooks(m_night, waiter.waitFor(tr("Making the books…"), [&](const Task& task) {
        return dealBooks(m_night, request, task);
    }));
    edit.insert(edit.end(), prices.begin(), prices.end());
    return edit;
}

MoreBooksDialog::MoreBooksDialog(const Deck& books, QWidget* parent)
    : QDialog(parent)
    , m_count(makeSpinBox("bookCount", 1, Binding::mostBooks, 10))
{
    setWindowTitle(tr("Add more books"));
    QLabel* outcome = makeLabel("booksOutcome", {}, Tone::Quiet);
    const auto showOutcome = [this, outcome, printed = books.bookCount()] {
        outcome->setText(tr("Next you print the new ones: %1. The books that you have stay as they are.")
                             .arg(toQString(writeBookRanges(IndexSet::range(printed, printed + count())))));
    };
    auto* form = new QFormLayout;
    form->addRow(tr("&Books to add"), m_count);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(outcome, 1);
    layout->addWidget(makeDialogButtons(this, tr("&Add the books")));
    resizeInLines(this, 28, 9);

    connect(m_count, &QSpinBox::valueChanged, this, showOutcome);
    showOutcome();
    m_count->selectAll();
}

std::size_t MoreBooksDialog::count() const
{
    return static_cast<std::size_t>(m_count->value());
}

} // namespace bingo::ui
