#include "ui/parts/export/export_actions.h"

#include "core/io/card_table.h"
#include "core/io/script_format.h"
#include "core/io/stack_format.h"
#include "core/night/prizes.h"
#include "core/phones/codes.h"
#include "core/report/workbooks.h"
#include "ui/document/words.h"
#include "ui/parts/designs/design_dialog.h"
#include "ui/parts/export/log_dialog.h"
#include "ui/parts/export/print_dialog.h"

#include <QMenu>

namespace bingo::ui {

ExportActions::ExportActions(const Context& context)
    : ActionGroup(context)
{
    const auto addFormat = [this](const QString& name, const QString& text, const QString& file, const QString& filter,
                                  auto write) {
        m_formats << addAction({name, text, Needs::OpenMatch}, [=, this] {
            this->context().exportToFile(tr("Export"), file, filter,
                                         [write, match = document().match()](const Task&) { return write(match); });
        });
    };
    addFormat("exportScript", tr("Players and Games (&Script)…"), "script.txt", tr("Text (*.txt)"),
              [](const Match& match) { return writeScript(match); });
    addFormat("exportStack", tr("Patterns and Cards (S&tack)…"), "stack.txt", tr("Text (*.txt)"),
              [](const Match& match) { return writeStack(match); });
    m_formats << addAction({"exportCards", tr("&Card Table…"), Needs::OpenMatch}, [this] { exportCards(); });
    keepTo({Job::Scored}, {m_formats[0]});
    keepTo({Job::Night, Job::CheckCards}, {m_formats[1]});
    m_report = addAction({"report", tr("Repor&t as Text…"), Needs::OpenMatch, Qt::CTRL | Qt::Key_R},
                         [this] { showClassicReport(ReportDialog::likeliestKind(document().match())); });
    m_print = addAction({"print", tr("&Print or Save as PDF…"), Needs::OpenMatch, QKeySequence::Print},
                        [this] { printReport(m_usualReport); });
    m_print->setIconText(tr("Print"));
    m_design = addAction(
        {"cardDesign", tr("Card Design…"), Needs::EditableMatch, {}, [this] { return document().deck().size() > 0; }},
        [this] { DesignDialog::run(this->context()); });
    m_log = addAction({"log", tr("Lo&g…"), Needs::OpenMatch}, [this] { LogDialog(this->context()).exec(); });
}

void ExportActions::exportCards() const
{
    const auto cards = [match = document().match(), game = document().gameIndex()] {
        return Lineup::onPaper(match, game);
    };
    context().exportToFile(tr("Export"), "cards.csv", tr("CSV (*.csv)") + ";;" + Words::tr("Workbook (*.xlsx)"),
                           [cards](const Task&) { return writeCardTable(cards()); },
                           {{"xlsx", [cards](const Task& task) { return report::workbookOf(cards(), task); }}});
}

void ExportActions::printCards(const IndexSet& cards) const
{
    print(cards, {});
}

void ExportActions::printReport(const QString& name) const
{
    print(document().deck().onPaper(), name);
}

void ExportActions::showClassicReport(ReportDialog::Kind kind) const
{
    ReportDialog(context(), kind).exec();
}

void ExportActions::print(const IndexSet& cards, const QString& report) const
{
    std::vector<ReportSource> reports = m_reports();
    if (countsMoney(document().match()))
        reports.insert(reports.begin(), treasurySource(document()));
    reports.insert(reports.begin(), resultsSource(document()));
    // Paper is printed long before anybody thinks of phones, and must have its codes by then.
    if (phones::usesCodes(document().match()) && document().isEditable())
        context().attempt(tr("The phone codes could not be made"),
                          [this] { document().keep({edits::makeCodeKey(document().match())}); });
    PrintDialog(context(), cards, std::move(reports), report, m_invitation).exec();
}

void ExportActions::fillMenu(QMenu& menu) const
{
    menu.addMenu(tr("&Export"))->addActions(m_formats);
    menu.addActions({m_print, m_report, m_log});
}

} // namespace bingo::ui
