#include "ui/parts/export/log_dialog.h"

#include "core/report/log_report.h"
#include "ui/document/words.h"
#include "ui/toolkit/widgets/controls.h"
#include "ui/toolkit/widgets/text_table.h"

#include <QBoxLayout>

namespace bingo::ui {

LogDialog::LogDialog(const Context& context)
    : QDialog(context.window)
    , m_context(context.within(this))
    , m_log(context.document.session().log())
{
    setWindowTitle(tr("Log"));
    auto* table = new TextTable("logTable", {tr("Time"), tr("Game"), tr("Taken back"), tr("Step")}, m_log.size(),
                                [this](std::size_t row) { return rowAt(row); });
    QPushButton* save = makeButton("export", tr("&Export…"));
    QDialogButtonBox* buttons = makeCloseButton(this);
    buttons->addButton(save, QDialogButtonBox::ActionRole);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeLabel(
        {}, tr("Everything done in these games, newest first. Undo adds to the log and never erases from it."),
        Tone::Quiet));
    layout->addWidget(table);
    layout->addWidget(buttons);
    resizeInLines(this, 40, 28);
    table->setFocus();

    connect(save, &QPushButton::clicked, this, [this] {
        m_context.exportToFile(tr("Export the log"), tr("Log") + ".csv", tr("CSV (*.csv)"),
                               [this](const Task&) { return logCsv(m_log); });
    });
}

QStringList LogDialog::rowAt(std::size_t row) const
{
    const LogEntry& entry = m_log[m_log.size() - 1 - row];
    const Match& match = m_context.document.match();
    const auto game = match.indexOf(entry.game);
    const NumberSet recalled(entry.recalled);
    const QString takenBack = game ? Words::numbers(recalled, match.deckOf(*game)) : Words::numbers(recalled);
    return {toQString(localTimeText(entry.time)), entry.gameNumber > 0 ? QString::number(entry.gameNumber) : QString(),
            recalled.empty() ? QString() : takenBack, toQString(entry.text)};
}

} // namespace bingo::ui
