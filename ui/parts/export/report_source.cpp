#include "ui/parts/export/report_source.h"

#include "core/report/inspection_report.h"
#include "core/report/money_report.h"
#include "core/report/workbooks.h"
#include "ui/document/money_words.h"
#include "ui/document/translation.h"
#include "ui/document/words.h"
#include "ui/parts/paper/report_pages.h"

#include <QDateTime>
#include <QLocale>

namespace bingo::ui {

report::Diary nightsDiary(const Document& document)
{
    const auto local = [](LogTime time) { return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count()); };
    return report::Diary{
        document.session().log(),
        [local](LogTime time) { return Translation::locale().toString(local(time).date()).toStdString(); },
        [local](LogTime time) { return local(time).toString("HH:mm").toStdString(); },
        [currency = document.match().accounts().tariff.currency](Money amount) {
            return MoneyWords::amount(amount, currency).toStdString();
        }};
}

std::optional<report::Diary> diaryOf(const Document& document)
{
    return document.isNight() ? std::optional(nightsDiary(document)) : std::nullopt;
}

ReportSource resultsSource(const Document& document)
{
    return {resultsReportName, document.isNight() ? Words::tr("The night's report") : Words::tr("The results"),
            [match = document.match(), diary = diaryOf(document)](const Task& task) {
                return report::Results(match, task, diary).report;
            }};
}

ReportSource treasurySource(const Document& document)
{
    return {treasuryReportName, Words::tr("The treasurer's report"),
            [match = document.match(), diary = nightsDiary(document)](const Task&) {
                report::Report made = report::Treasury(match, diary).report;
                report::Section count{.heading = Words::tr("The count").toStdString()};
                if (!match.accounts().counted)
                    count.paragraphs = {
                        " ", Words::tr("Cash counted: ______________     Difference: ______________").toStdString()};
                count.paragraphs.insert(
                    count.paragraphs.end(),
                    {" ", Words::tr("Counted by: ________________________     Treasurer: ________________________")
                              .toStdString()});
                // Right after the cash that should be there.
                made.sections.insert(made.sections.begin() + 2, std::move(count));
                return made;
            }};
}

ReportSource everyDeckSource(const Match& match)
{
    return {"every-game", Words::tr("Equivalent cards of every game"),
            [match](const Task& task) { return report::equivalenceOf(match, task); }};
}

bool saveForSpreadsheet(const Context& context, const ReportSource& source)
{
    const auto pdf = [&source](const Task& task) {
        const auto made = std::make_shared<const report::Report>(source.make(task.part(0, 0.3)));
        return pdfOf(reportPages(made, {}, usualPaper()), source.title, task.part(0.3, 1));
    };
    const auto workbook = [&source](const Task& task) {
        return report::workbookOf(source.make(task.part(0, 0.3)), task.part(0.3, 1));
    };
    const auto csv = [&source](const Task& task) { return csvFileOf(source, task); };
    // A spreadsheet reads a CSV file's sums by its own decimal point, so the workbook comes first.
    return context.exportToFile(Words::tr("Save for a spreadsheet"), source.title + ".xlsx",
                                Words::tr("Workbook (*.xlsx)") + ";;" + Words::tr("CSV (*.csv)"), workbook,
                                {{"csv", csv}, {"pdf", pdf}});
}

std::string csvFileOf(const ReportSource& source, const Task& task)
{
    return report::csvOf(source.make(task.part(0, 0.5)), task.part(0.5, 1));
}

} // namespace bingo::ui
