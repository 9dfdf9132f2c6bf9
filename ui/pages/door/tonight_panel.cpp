#include "ui/pages/door/tonight_panel.h"

#include "core/door/balance.h"
#include "core/door/stock.h"
#include "ui/document/money_words.h"
#include "ui/pages/door/door_actions.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"

#include <QBoxLayout>

namespace bingo::ui {

TonightPanel::TonightPanel(const Document& document, const DoorActions& actions, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_lines(new QVBoxLayout)
    , m_books(addLine("takings", {}))
    , m_other(addLine("otherMoney", tr("Other income and costs")))
    , m_prizes(addLine("cashPrizes", tr("Cash prizes")))
    , m_raised(addLine("raised", tr("Raised")))
    , m_tin(addLine("cashInTin", tr("Cash in the tin now")))
    , m_report(makeButton(actions.treasurerAction(), tr("Treasurer's report…")))
    , m_addBooks(makeButton(actions.addBooksAction(), tr("Add more books…")))
    , m_printBooks(makeButton(actions.printAction(), tr("Print books…")))
{
    m_lines->setSpacing(10);
    for (QLabel* label : {m_raised.what, m_raised.amount})
        label->setFont(scaled(font(), 1.12, true));
    for (QLabel* label : {m_tin.what, m_tin.amount})
        setTone(label, Tone::Quiet);
    m_prizes.what->setToolTip(tr("Those that have been paid, and those that are still to be won"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 14, 14, 10);
    layout->setSpacing(8);
    layout->addWidget(makeHeading(tr("Tonight")));
    layout->addLayout(m_lines);
    layout->addSpacing(8);
    layout->addWidget(m_report);
    layout->addWidget(m_addBooks);
    layout->addStretch();
    layout->addWidget(makeHeading(tr("Before the night")));
    layout->addWidget(makeButton(actions.pricesAction(), tr("Prices…")));
    layout->addWidget(m_printBooks);
    layout->addWidget(makeButton(actions.advanceAction(), tr("Advance sales…")));
}

TonightPanel::Line TonightPanel::addLine(const QString& name, const QString& what)
{
    const Line line{new QWidget, makeLabel(name + "Label", what), makeWholeLabel(name)};
    auto* layout = new QHBoxLayout(line.row);
    layout->setContentsMargins({});
    layout->addWidget(line.what, 1);
    layout->addWidget(line.amount, 0, Qt::AlignTop);
    m_lines->addWidget(line.row);
    return line;
}

void TonightPanel::refresh()
{
    const Tariff& tariff = m_document.match().accounts().tariff;
    const Balance balance(m_document.match());
    const auto show = [&](const Line& line, Money amount, bool isShown = true) {
        line.amount->setText(MoneyWords::amount(amount, tariff.currency));
        line.row->setVisible(isShown && tariff.hasPrices());
    };
    show(m_books, balance.flows.takings());
    show(m_other, balance.flows.of(Flow::Income) + balance.flows.of(Flow::Cost),
         !m_document.match().accounts().extras.empty());
    show(m_prizes, -balance.prizes());
    show(m_raised, balance.raised());
    show(m_tin, balance.cashInTin());
    m_report->setVisible(tariff.hasPrices());

    const Stock stock(m_document.match());
    for (QWidget* button : {m_addBooks, m_printBooks})
        button->setVisible(stock.isBooks());
    const QString books = MoneyWords::count(balance.unitsSold, stock);
    const bool isAtOnePrice = balance.flows.takings() == tariff.book * static_cast<Money>(balance.unitsSold);
    m_books.what->setText(tariff.hasPrices() && isAtOnePrice
                              ? tr("%1 at %2").arg(books, MoneyWords::amount(tariff.book, tariff.currency))
                              : books);
    m_books.row->show();
    if (!tariff.hasPrices())
        m_books.amount->setText(tr("handed out"));
}

} // namespace bingo::ui
