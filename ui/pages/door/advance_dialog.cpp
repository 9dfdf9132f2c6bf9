#include "ui/pages/door/advance_dialog.h"

#include "core/door/advance_list.h"
#include "ui/document/money_words.h"
#include "ui/document/typed_work.h"
#include "ui/document/words.h"
#include "ui/parts/export/report_table.h"
#include "ui/parts/lists/list_dialog.h"
#include "ui/parts/text/text_files.h"
#include "ui/toolkit/widgets/controls.h"

#include <QComboBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QPlainTextEdit>

#include <algorithm>

namespace bingo::ui {

AdvanceDialog::AdvanceDialog(const Context& context)
    : QDialog(context.window)
    , m_context(context.within(this))
    , m_text(new QPlainTextEdit)
    , m_by(makeComboBox("usualPayment", MoneyWords::payments()))
    , m_preview(new ReportTable("understood"))
    , m_summary(makeLabel("summary"))
{
    setWindowTitle(tr("Advance sales"));
    m_text->setObjectName("advanceList");
    m_text->setAccessibleName(tr("Sales"));
    m_text->setPlaceholderText(tr("A line for each buyer, such as “Table 4, 2, card”"));
    m_text->setTabChangesFocus(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_preview->setAccessibleName(tr("The sales as read"));
    m_preview->setSortingEnabled(false);
    m_summary->setMinimumHeight(lines(this, 3));
    m_summary->setAlignment(Qt::AlignTop);

    QPushButton* open = makeButton("openList", tr("&Open a file…"));
    QPushButton* columns = makeButton("listColumns", tr("&Columns…"));
    columns->setToolTip(tr("Say what each column is, and which lines to leave out"));
    auto* byLabel = new QLabel(tr("Where a line does not say, &paid by"));
    byLabel->setBuddy(m_by);
    auto* options = new QHBoxLayout;
    options->addWidget(open);
    options->addWidget(columns);
    options->addStretch();
    options->addWidget(byLabel);
    options->addWidget(m_by);
    QDialogButtonBox* buttons = makeDialogButtons(this, {});
    m_confirm = buttons->button(QDialogButtonBox::Ok);

    auto* layout = new QGridLayout(this);
    layout->addWidget(makeHeading(tr("Your list")), 0, 0);
    layout->addWidget(makeHeading(tr("Sales")), 0, 1);
    layout->addWidget(m_text, 1, 0);
    layout->addWidget(m_preview, 1, 1);
    layout->addLayout(options, 2, 0, 1, 2);
    layout->addWidget(m_summary, 3, 0, 1, 2);
    layout->addWidget(buttons, 4, 0, 1, 2);
    layout->setColumnStretch(0, 2);
    layout->setColumnStretch(1, 3);
    resizeInLines(this, 42, 27);
    if (!context.document.match().accounts().tariff.hasPrices()) {
        byLabel->hide();
        m_by->hide();
    }

    connect(open, &QPushButton::clicked, this, &AdvanceDialog::openFile);
    connect(columns, &QPushButton::clicked, this, [this] {
        chooseSalesIn(tr("Columns and lines"), {importing::Source::ofText(m_text->toPlainText().toStdString())});
    });
    connect(m_text, &QPlainTextEdit::textChanged, this, &AdvanceDialog::read);
    connect(m_by, &QComboBox::currentIndexChanged, this, &AdvanceDialog::read);
    protectTypedWork(this);
    m_text->setFocus();
    read();
}

void AdvanceDialog::openFile()
{
    const QString path = m_context.prompts.fileToOpen(this, tr("Open a list of sales"));
    if (path.isEmpty())
        return;
    const QString name = QFileInfo(path).fileName();
    m_context.attempt(tr("“%1” was not read").arg(name), [&] { chooseSalesIn(name, readListFile(m_context, path)); });
}

void AdvanceDialog::chooseSalesIn(const QString& title, std::vector<importing::Source> sheets)
{
    const Currency& currency = m_context.document.match().accounts().tariff.currency;
    const auto propose = [&currency](const importing::Table& table, const importing::Instructions& told) {
        return importing::ListProposal{proposeSalesList(table, told, currency)};
    };
    const auto tidied = [&currency](const importing::Table& table, const importing::Instructions& told) {
        return toQString(tidiedSalesList(table, proposeSalesList(table, told, currency)));
    };
    const auto describe = [tidied](const importing::Table& table, const importing::Instructions& told) {
        return Headline{tr("%Ln line(s) of sales", nullptr, asCount(tidied(table, told).count('\n') - 1))};
    };

    QStringList roles;
    for (const std::string& name : salesRoleNames())
        roles << toQString(name);
    ListDialog dialog(title, std::move(sheets), {roles, propose, describe}, {}, this);
    if (dialog.exec() == Rejected)
        return;

    // As an edit, so that Undo brings back what was typed.
    m_text->selectAll();
    m_text->insertPlainText(tidied(dialog.table(), dialog.instructions()));
    m_text->moveCursor(QTextCursor::Start);
}

void AdvanceDialog::read()
{
    const QString text = m_text->toPlainText();
    const Sale usual{.by = static_cast<Payment>(m_by->currentIndex()),
                     .time = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now())};
    m_sales.clear();
    QStringList problems;
    try {
        Diagnostics diagnostics;
        if (!text.trimmed().isEmpty())
            m_sales = readAdvanceSales(text.toStdString(), m_context.document.match(), usual, diagnostics);
        problems = describe(diagnostics.warnings());
    } catch (const InputError& error) {
        problems = describe(error.problems());
    } catch (const Error& error) {
        problems << Words::sentence(error.what());
    }

    showSales();
    if (!problems.isEmpty())
        m_summary->setText(problems.mid(0, 3).join('\n'));
    setTone(m_summary, problems.isEmpty() ? Tone::Quiet : Tone::Problem);
    setHoldsWork(this, !text.isEmpty());
    m_confirm->setText(m_sales.empty() ? tr("&Add sales") : tr("&Add %Ln sale(s)", nullptr, asCount(m_sales.size())));
    m_confirm->setEnabled(!m_sales.empty());
}

void AdvanceDialog::showSales()
{
    const Tariff& tariff = m_context.document.match().accounts().tariff;
    std::vector<std::string> columns{tr("Name").toStdString(), tr("How many").toStdString(),
                                     tr("Numbers").toStdString(), tr("Paid").toStdString(), tr("By").toStdString()};
    columns.resize(tariff.hasPrices() ? 5 : 3);
    const Stock stock(m_context.document.match());
    std::vector<report::Row> rows;
    std::size_t units = 0;
    Money paid = 0;
    for (const Sale& sale : m_sales) {
        rows.push_back({sale.buyer, static_cast<std::int64_t>(sale.units.size()), stock.write(sale.units),
                        report::Amount{MoneyWords::amount(sale.paid, tariff.currency).toStdString()},
                        MoneyWords::payment(sale.by).toStdString()});
        rows.back().resize(columns.size());
        units += sale.units.size();
        paid += sale.paid;
    }
    m_preview->setTable(report::tableOf(columns, std::move(rows)));

    if (m_sales.empty())
        m_summary->setText(tr("Paste, type or open a list. After the name may come how many, or their numbers "
                              "such as 4-6, then what was paid and how. A name alone gets the next one."));
    else if (tariff.hasPrices())
        m_summary->setText(
            tr("In all: %1 for %2.").arg(MoneyWords::count(units, stock), MoneyWords::amount(paid, tariff.currency)));
    else
        m_summary->setText(tr("In all: %1.").arg(MoneyWords::count(units, stock)));
}

} // namespace bingo::ui
