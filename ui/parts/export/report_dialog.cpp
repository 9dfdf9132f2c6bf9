#include "ui/parts/export/report_dialog.h"

#include "core/report/night_report.h"
#include "core/report/results.h"
#include "ui/document/words.h"
#include "ui/parts/export/report_source.h"
#include "ui/toolkit/widgets/controls.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPlainTextEdit>

namespace bingo::ui {
namespace {

using Report = ReportDialog::Kind;

std::string write(Report report, const MatchRecord& record, const Task& task)
{
    switch (report) {
    case Report::Results:
        return resultsReport(record.match, Listing::Winners, task);
    case Report::EquivalentCards:
        return equivalenceReport(record.match, task);
    case Report::Night:
        return nightReport(record.match, record.log, task);
    case Report::NightCsv:
        return nightReportCsv(record.match, record.log, task);
    }
    return {};
}

} // namespace

ReportDialog::ReportDialog(const Context& context, Kind kind)
    : QDialog(context.window)
    , m_context(context.within(this))
    , m_kind(makeComboBox("reportKind", {tr("Only the results, game by game"), tr("Equivalent cards"),
                                         tr("In full: each game's calls, claims and winners")}))
    , m_view(new QPlainTextEdit)
    , m_buttons{makeButton("copy", tr("C&opy")), makeButton("export", tr("&Export…"))}
{
    setWindowTitle(tr("Report of all games"));
    if (context.document.match().job() == Job::Night)
        m_kind->addItem(tr("In full, for a spreadsheet (CSV)"));
    m_kind->setAccessibleName(tr("Report"));
    m_view->setObjectName("reportText");
    m_view->setAccessibleName(tr("Text of the report"));
    m_view->setReadOnly(true);
    m_view->setTabChangesFocus(true);
    m_view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    QDialogButtonBox* buttons = makeCloseButton(this);
    for (QPushButton* button : std::as_const(m_buttons))
        buttons->addButton(button, QDialogButtonBox::ActionRole);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_kind);
    layout->addWidget(m_view);
    layout->addWidget(buttons);
    resizeInLines(this, 40, 28);
    m_view->setFocus();

    connect(m_buttons[0], &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(toQString(m_report)); });
    connect(m_buttons[1], &QPushButton::clicked, this, &ReportDialog::save);
    connect(&m_job, &LatestJob::failed, m_view, &QPlainTextEdit::setPlainText);
    m_kind->setCurrentIndex(static_cast<int>(kind));
    connect(m_kind, &QComboBox::currentIndexChanged, this, &ReportDialog::generate);
    generate();
}

ReportDialog::Kind ReportDialog::likeliestKind(const Match& match)
{
    return std::array{Kind::Results, Kind::Night, Kind::EquivalentCards}.at(static_cast<std::size_t>(match.job()));
}

ReportDialog::Kind ReportDialog::kind() const
{
    return static_cast<Kind>(m_kind->currentIndex());
}

void ReportDialog::save() const
{
    const auto text = [this](const Task&) { return m_report; };
    if (kind() == Kind::NightCsv) {
        m_context.exportToFile(tr("Export the report"), tr("Report") + ".csv", tr("CSV (*.csv)"), text);
        return;
    }
    // Whoever names the file .csv wants a table, which this text is not.
    const Match& match = m_context.document.match();
    const auto table = [source = kind() == Kind::EquivalentCards ? everyDeckSource(match)
                                                                 : resultsSource(m_context.document)](
                           const Task& task) { return csvFileOf(source, task); };
    m_context.exportToFile(tr("Export the report"), tr("Report") + ".txt", tr("Text (*.txt)"), text, {{"csv", table}});
}

void ReportDialog::generate()
{
    m_view->clear();
    m_view->setPlaceholderText(tr("Working…"));
    for (QPushButton* button : std::as_const(m_buttons))
        button->setEnabled(false);
    m_job.start(
        LatestJob::Size::Large,
        [report = kind(), record = m_context.document.session().record()](const Task& task) {
            return write(report, record, task);
        },
        [this](std::string report) {
            constexpr std::size_t mostShown = 100'000;
            m_report = std::move(report);
            const bool isCut = m_report.size() > mostShown;
            m_view->setPlaceholderText(tr("No game has been played yet."));
            m_view->setPlainText(toQString(std::string_view(m_report).substr(0, mostShown)) +
                                 (isCut ? tr("…\n\nCopy or export the report to see the rest.") : QString()));
            for (QPushButton* button : std::as_const(m_buttons))
                button->setEnabled(true);
        });
}

} // namespace bingo::ui
