#include "ui/pages/door/sale_dialogs.h"

#include "core/door/sales.h"
#include "core/model/limits.h"
#include "core/platform/error.h"
#include "ui/document/money_words.h"
#include "ui/document/typed_work.h"
#include "ui/document/words.h"
#include "ui/parts/money/amount_field.h"
#include "ui/toolkit/widgets/controls.h"

#include <QComboBox>
#include <QFormLayout>

namespace bingo::ui {

CorrectSaleDialog::CorrectSaleDialog(const Match& night, SaleIndex sale, QWidget* parent)
    : QDialog(parent)
    , m_old(night.accounts().sales.at(sale))
    , m_tariff(night.accounts().tariff)
    , m_stock(night, m_old.deck)
    , m_buyer(makeLineEdit("correctedBuyer", {}, toQString(m_old.buyer)))
    , m_units(makeLineEdit("correctedBooks", {}, toQString(m_stock.write(m_old.units))))
    , m_paid(new AmountField("correctedPaid", m_tariff.currency))
    , m_by(makeComboBox("correctedBy", MoneyWords::payments()))
    , m_outcome(makeLabel("correctionOutcome", {}, Tone::Quiet))
{
    setWindowTitle(tr("Correct a sale"));
    m_buyer->setMaxLength(limits::labelCharacters);
    m_paid->setAmount(m_old.paid);
    m_by->setCurrentIndex(static_cast<int>(m_old.by));

    auto* form = new QFormLayout;
    form->addRow(tr("&Name"), m_buyer);
    form->addRow(tr("N&umbers"), m_units);
    form->addRow(tr("&Paid"), m_paid);
    form->addRow(tr("Paid b&y"), m_by);
    form->setRowVisible(m_paid, m_tariff.hasPrices());
    form->setRowVisible(m_by, m_tariff.hasPrices());

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(m_outcome, 1);
    layout->addWidget(makeDialogButtons(this, tr("C&orrect")));
    resizeInLines(this, 24, 13);

    connect(m_units, &QLineEdit::textEdited, this, &CorrectSaleDialog::followUnits);
    connect(m_paid, &QLineEdit::textChanged, this, &CorrectSaleDialog::showOutcome);
    protectTypedWork(this);
    showOutcome();
}

void CorrectSaleDialog::showOutcome()
{
    const Money more = MoneyWords::parse(m_paid->text(), m_tariff.currency).value_or(m_old.paid) - m_old.paid;
    const QString difference = MoneyWords::amount(std::abs(more), m_tariff.currency);
    if (more == 0)
        m_outcome->setText(tr("Games that are finished stay as they were played."));
    else
        m_outcome->setText((more > 0 ? tr("That is %1 more. Take it, if you have not yet.")
                                     : tr("That is %1 less. Give it back, if you took it."))
                               .arg(difference));
}

void CorrectSaleDialog::followUnits()
{
    try {
        const std::size_t count = m_stock.read(m_units->text().toStdString()).size();
        m_paid->setAmount(count == m_old.units.size() ? m_old.paid : m_tariff.priceOf(count));
    } catch (const Error&) {
        m_paid->setAmount(m_old.paid);
    }
}

Sale CorrectSaleDialog::revised() const
{
    return {.buyer = m_buyer->text().simplified().toStdString(),
            .units = m_stock.read(m_units->text().toStdString()),
            .paid = m_paid->amount(),
            .by = static_cast<Payment>(m_by->currentIndex())};
}

RefundDialog::RefundDialog(const Match& night, SaleIndex sale, QWidget* parent)
    : QDialog(parent)
    , m_sold(night.accounts().sales.at(sale))
    , m_tariff(night.accounts().tariff)
    , m_stock(night, m_sold.deck)
    , m_units(makeLineEdit("refundedBooks", {}, toQString(m_stock.write(m_sold.units))))
    , m_amount(new AmountField("refund", m_tariff.currency))
    , m_by(makeComboBox("refundBy", MoneyWords::payments()))
{
    const bool hasPrices = m_tariff.hasPrices();
    setWindowTitle(hasPrices ? tr("Refund a sale") : tr("Take back"));
    m_amount->setAmount(m_sold.paid);
    m_by->setCurrentIndex(static_cast<int>(m_sold.by));

    auto* form = new QFormLayout;
    form->addRow(tr("&Numbers that come back"), m_units);
    form->addRow(tr("&Give back"), m_amount);
    form->addRow(tr("B&y"), m_by);
    form->setRowVisible(m_amount, hasPrices);
    form->setRowVisible(m_by, hasPrices);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeLabel("refunded", tr("Sold: %1.").arg(MoneyWords::sale(m_sold, night))));
    layout->addLayout(form);
    layout->addWidget(
        makeLabel({}, tr("They leave the games that have not begun, and can be sold again."), Tone::Quiet), 1);
    layout->addWidget(makeDialogButtons(this, hasPrices ? tr("&Refund") : tr("&Take back")));
    resizeInLines(this, 26, 15);

    connect(m_units, &QLineEdit::textEdited, this, &RefundDialog::followUnits);
    QLineEdit* first = m_sold.units.size() > 1 || !hasPrices ? m_units : m_amount;
    first->setFocus();
    first->selectAll();
}

void RefundDialog::followUnits()
{
    try {
        m_amount->setAmount(refundDue(m_sold, units(), m_tariff));
    } catch (const Error&) {
        m_amount->setAmount(m_sold.paid);
    }
}

IndexSet RefundDialog::units() const
{
    return m_stock.read(m_units->text().toStdString());
}

Money RefundDialog::amount() const
{
    return m_amount->amount();
}

Payment RefundDialog::by() const
{
    return static_cast<Payment>(m_by->currentIndex());
}

} // namespace bingo::ui
