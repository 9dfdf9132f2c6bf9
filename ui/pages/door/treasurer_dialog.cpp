#include "ui/pages/door/treasurer_dialog.h"

#include "core/door/sales.h"
#include "core/model/limits.h"
#include "core/night/words.h"
#include "core/report/money_report.h"
#include "ui/document/money_words.h"
#include "ui/document/typed_work.h"
#include "ui/document/words.h"
#include "ui/parts/export/print_dialog.h"
#include "ui/parts/export/report_source.h"
#include "ui/parts/export/report_table.h"
#include "ui/parts/money/amount_field.h"
#include "ui/toolkit/widgets/controls.h"

#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QTimer>

namespace bingo::ui {

TreasurerDialog::TreasurerDialog(const Context& context)
    : QDialog(context.window)
    , m_context(context.within(this))
    , m_summary(new ReportTable("moneySummary"))
    , m_tin(new ReportTable("tin"))
    , m_payouts(new ReportTable("payouts"))
    , m_rounding(makeLabel("roundingRule", {}, Tone::Quiet))
    , m_counted(new AmountField("cashCounted", context.document.match().accounts().tariff.currency))
    , m_kind(makeComboBox("extraKind", {tr("Money out"), tr("Money in")}))
    , m_what(makeLineEdit("extraWhat", {}))
    , m_amount(new AmountField("extraAmount", context.document.match().accounts().tariff.currency))
    , m_by(makeComboBox("extraBy", MoneyWords::payments()))
    , m_remove(makeButton("removeExtra", tr("&Remove")))
{
    setWindowTitle(tr("Treasurer's report"));
    auto* layout = new QGridLayout(this);
    const auto addTable = [layout](const QString& title, ReportTable* table, int row, int column, int columns) {
        table->setAccessibleName(title);
        table->setSortingEnabled(false);
        table->viewport()->unsetCursor();
        table->horizontalHeader()->setVisible(columns > 1);
        layout->addWidget(makeHeading(title), row, column);
        layout->addWidget(table, row + 1, column, 1, columns);
    };
    addTable(tr("What the night raised"), m_summary, 0, 0, 1);
    addTable(tr("Cash"), m_tin, 0, 1, 1);
    layout->addWidget(makeExtraRow(), 2, 0, 1, 2);

    addTable(tr("Payouts"), m_payouts, 3, 0, 2);
    layout->addWidget(m_rounding, 5, 0, 1, 2);
    layout->setRowStretch(1, 5);
    layout->setRowStretch(4, 3);
    layout->setColumnStretch(0, 4);
    layout->setColumnStretch(1, 3);

    QDialogButtonBox* buttons = makeCloseButton(this);
    QPushButton* print = makeButton("printTreasury", tr("&Print or save as PDF…"));
    QPushButton* csv = makeButton("treasuryCsv", tr("&Save as Table…"));
    buttons->addButton(print, QDialogButtonBox::ActionRole);
    buttons->addButton(csv, QDialogButtonBox::ActionRole);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    QLayout* foot = makeCountRow();
    foot->addWidget(buttons);
    layout->addLayout(foot, 6, 0, 1, 2);
    resizeInLines(this, 44, 34);

    connect(print, &QPushButton::clicked, this, [this] {
        if (addTypedExtra())
            PrintDialog(m_context, {}, {treasurySource(m_context.document)}, treasuryReportName).exec();
    });
    connect(csv, &QPushButton::clicked, this, [this] {
        if (addTypedExtra())
            saveForSpreadsheet(m_context, treasurySource(m_context.document));
    });
    connect(m_summary->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { m_remove->setEnabled(selectedExtra().has_value()); });
    protectTypedWork(this);
    refresh();
    (context.document.match().desk().is<phase::Goodbye>() ? m_counted : m_what)->setFocus();
}

QWidget* TreasurerDialog::makeExtraRow()
{
    m_kind->setAccessibleName(tr("Cost or income"));
    m_what->setAccessibleName(tr("What it was for"));
    m_what->setMaxLength(limits::labelCharacters);
    m_amount->setAccessibleName(tr("Amount"));
    m_amount->setPlaceholderText(tr("Amount"));
    m_by->setAccessibleName(tr("Paid by"));
    m_remove->setToolTip(tr("Removes the cost or income that is selected above"));
    const auto suggest = [this] {
        m_what->setPlaceholderText(m_kind->currentIndex() == 0 ? tr("What for, such as hall hire")
                                                               : tr("What brought it in, such as a raffle"));
    };
    connect(m_kind, &QComboBox::currentIndexChanged, this, suggest);
    suggest();
    QPushButton* add = makeButton("addExtra", tr("&Add"));
    add->setDefault(true);
    connect(add, &QPushButton::clicked, this, &TreasurerDialog::addTypedExtra);
    connect(m_remove, &QPushButton::clicked, this, &TreasurerDialog::removeExtra);

    auto* row = new QWidget;
    row->setEnabled(m_context.document.isEditable());
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 6);
    layout->addWidget(m_kind);
    layout->addWidget(m_what, 3);
    layout->addWidget(m_amount, 1);
    layout->addWidget(m_by);
    layout->addWidget(add);
    layout->addWidget(m_remove);
    return row;
}

QLayout* TreasurerDialog::makeCountRow()
{
    if (const auto counted = m_context.document.match().accounts().counted)
        m_counted->setAmount(*counted);
    m_counted->setEnabled(m_context.document.isEditable());
    m_counted->setMaximumWidth(lines(this, 6));
    connect(m_counted, &QLineEdit::editingFinished, this, &TreasurerDialog::storeCount);

    QLabel* label = makeWholeLabel({}, tr("Cash co&unted"));
    label->setBuddy(m_counted);
    auto* row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(m_counted);
    return row;
}

void TreasurerDialog::storeCount()
{
    const Currency& currency = m_context.document.match().accounts().tariff.currency;
    const auto counted = MoneyWords::parse(m_counted->text(), currency);
    // The field itself shows that its text is no amount.
    if (!isVisible() || (!counted && !m_counted->text().trimmed().isEmpty()))
        return;
    const QString name = counted ? tr("Count the cash: %1").arg(MoneyWords::amount(*counted, currency))
                                 : tr("Clear the count of the cash");
    m_context.document.perform({.name = name, .isAtDoor = true},
                               [counted](const Match& match, PrizeIndex) { return edits::setCounted(match, counted); });
    setHoldsWork(this, !m_what->text().isEmpty() || !m_amount->text().isEmpty());
    refresh();
}

void TreasurerDialog::refresh()
{
    const report::Treasury treasury(m_context.document.match(), nightsDiary(m_context.document));
    m_firstExtra = treasury.firstExtra;
    m_summary->setTable(treasury.summary());
    m_tin->setTable(treasury.tin());
    m_payouts->setTable(treasury.payouts());
    m_rounding->setText(
        toQString(words::joined({treasury.payoutRule(), words::joined(treasury.snowballs, " ")}, "\n")));
    m_remove->setEnabled(false);
    // The sum raised comes last, and must be in view once the table has its size.
    QTimer::singleShot(0, m_summary, &QTableView::scrollToBottom);
}

std::optional<std::size_t> TreasurerDialog::selectedExtra() const
{
    const int row = m_summary->selectionModel()->selectedRows().value(0).row();
    if (std::cmp_less(row, m_firstExtra) || row - m_firstExtra >= m_context.document.match().accounts().extras.size())
        return std::nullopt;
    return row - m_firstExtra;
}

bool TreasurerDialog::addTypedExtra()
{
    const QString what = m_what->text().simplified();
    if (what.isEmpty() && m_amount->text().isEmpty())
        return true;
    if (what.isEmpty() || m_amount->text().isEmpty()) {
        (what.isEmpty() ? m_what : m_amount)->setFocus();
        return false;
    }

    const bool isCost = m_kind->currentIndex() == 0;
    const Document::Action action{
        .name = (isCost ? tr("Add a cost: %1") : tr("Add income: %1")).arg(Words::shortened(what)), .isAtDoor = true};
    if (!m_context.document.perform(action, [&](const Match& match, PrizeIndex) {
            std::vector<Extra> extras = match.accounts().extras;
            extras.push_back({what.toStdString(), isCost ? -m_amount->amount() : m_amount->amount(),
                              static_cast<Payment>(m_by->currentIndex())});
            return edits::setExtras(match, std::move(extras));
        }))
        return false;

    m_what->clear();
    m_amount->clear();
    m_what->setFocus();
    setHoldsWork(this, false);
    refresh();
    return true;
}

void TreasurerDialog::removeExtra()
{
    const auto selected = selectedExtra();
    if (!selected)
        return;
    std::vector<Extra> extras = m_context.document.match().accounts().extras;
    const Document::Action action{
        .name = tr("Remove “%1” from the accounts").arg(Words::shortened(extras[*selected].what)), .isAtDoor = true};
    extras.erase(extras.begin() + static_cast<std::ptrdiff_t>(*selected));
    m_context.document.perform(action, [&](const Match& match, PrizeIndex) { return edits::setExtras(match, extras); });
    refresh();
}

} // namespace bingo::ui
