#include "ui/parts/export/book_choices.h"

#include "core/edit/book_edits.h"
#include "core/io/book_ranges.h"
#include "ui/document/words.h"
#include "ui/toolkit/style/page_colours.h"
#include "ui/toolkit/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpression>

namespace bingo::ui {

BookChoices::BookChoices(const Match& night, const IndexSet& cards, QFormLayout& form)
    : QObject(&form)
    , m_night(night)
    , m_form(form)
    , m_books(makeLineEdit("bookRange", tr("1-40, 45, or all"),
                           toQString(writeBookRanges(booksOf(night).binding()->booksOf(cards)))))
    , m_pages(makeComboBox("bookPages", {tr("All")}))
    , m_order(makeComboBox("bookOrder", {tr("By book, to staple"), tr("By page, for coloured paper")}))
    , m_look(makeComboBox("look", {tr("Colour"), tr("Black and white")}))
    , m_largePrint(makeCheckBox("largePrint", tr("Lar&ge print")))
{
    for (std::uint32_t page = 0; page < booksOf(night).binding()->pages; ++page)
        m_pages->addItem(PageColour::of(page).title);
    form.addRow(tr("&Books"), m_books);
    form.addRow(tr("Page&s"), m_pages);
    form.addRow(tr("Or&der"), m_order);
    form.addRow(tr("&Look"), m_look);
    form.addRow(QString(), m_largePrint);
    for (const QComboBox* box : {m_pages, m_order, m_look})
        connect(box, &QComboBox::currentIndexChanged, this, &BookChoices::changed);
    connect(m_books, &QLineEdit::textChanged, this, &BookChoices::changed);
    connect(m_largePrint, &QCheckBox::toggled, this, &BookChoices::changed);
}

void BookChoices::setVisible(bool isVisible)
{
    for (QWidget* choice : std::initializer_list<QWidget*>{m_books, m_pages, m_order, m_look, m_largePrint})
        m_form.setRowVisible(choice, isVisible);
}

BookSheetOptions BookChoices::options(const Event& event) const
{
    const IndexSet books = parseBookRanges(m_books->text().toStdString(), booksOf(m_night).bookCount());
    if (books.empty())
        throw Error(tr("type the books to print, such as 1-40").toStdString());
    return {event,
            books,
            m_pages->currentIndex() == 0 ? IndexSet::range(0, m_pages->count() - 1)
                                         : IndexSet::of(m_pages->currentIndex() - 1),
            static_cast<BookSheetOptions::Order>(m_order->currentIndex()),
            m_look->currentIndex() == 0,
            m_largePrint->isChecked()};
}

QString BookChoices::fileName() const
{
    static const QRegularExpression gaps("[^\\w]+");
    //: The name of a file.
    return tr("Books %1").arg(m_books->text().trimmed().left(40).replace(gaps, "-"));
}

QString BookChoices::summary(int sheets) const
{
    const BookSheetOptions chosen = options({});
    const bool isByBook = chosen.order == BookSheetOptions::Order::ByBook;
    const std::size_t piles = (isByBook ? chosen.books : chosen.pages).size();
    QStringList lines{tr("It takes %Ln sheet(s).", nullptr, sheets)};
    if (piles > 1 && chosen.pages.size() > 1)
        lines << (isByBook ? tr("Each book is %1 sheets.") : tr("Each colour is %1 sheets."))
                     .arg(Words::number(sheets / piles));
    if (const IndexSet games = gamesWithoutOwnPage(m_night); !games.empty())
        lines << tr("Added since the books were made, with no page of its own: game %1.")
                     .arg(Words::gameNumbers(games, m_night));
    return lines.join(' ');
}

} // namespace bingo::ui
