#include "ui/parts/files/backup_dialog.h"

#include "core/store/match_file.h"
#include "ui/document/latest_job.h"
#include "ui/document/translation.h"
#include "ui/document/words.h"
#include "ui/parts/files/drafts.h"
#include "ui/toolkit/widgets/controls.h"

#include <QBoxLayout>
#include <QDir>
#include <QTreeWidget>

namespace bingo::ui {
namespace {

QString describe(const Backup& backup, const Task& task)
{
    const auto [match, log] = readMatchFile(backup.file, task);
    if (log.empty())
        return contentsOf(match);
    return contentsOf(match) + ' ' +
           BackupDialog::tr("Last step: %1.").arg(Words::shortened(toQString(log.back().text), 60));
}

QString textOf(LogTime time, const QString& format)
{
    return time == LogTime() ? QString()
                             : Translation::locale().toString(
                                   QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count()), format);
}

} // namespace

QString contentsOf(const Match& match)
{
    std::size_t cards = 0;
    for (DeckIndex deck = 0; deck < match.deckCount(); ++deck)
        cards += match.deck(deck)->size();
    std::size_t calls = 0;
    for (const Game& game : match.games())
        calls += game.calls.size();
    return BackupDialog::tr("Cards: %1. Games: %2. Calls: %3.")
        .arg(Words::number(cards), Words::number(match.prizeCount()), Words::number(calls));
}

BackupDialog::BackupDialog(std::vector<Backup> backups, QWidget* parent)
    : QDialog(parent)
    , m_backups(std::move(backups))
    , m_list(new QTreeWidget)
    , m_contents(makeLabel("contents"))
    , m_job(new LatestJob(this))
{
    setWindowTitle(tr("Restore a backup"));
    m_list->setObjectName("backups");
    m_list->setAccessibleName(tr("Backups"));
    m_list->setHeaderLabels({tr("File"), tr("As it was on"), tr("Begun on"), tr("Steps"), tr("From the folder")});
    m_list->setRootIsDecorated(false);
    m_list->setTextElideMode(Qt::ElideMiddle);
    for (const Backup& backup : m_backups) {
        const QString original = fromPath(backup.original);
        m_list->addTopLevelItem(new QTreeWidgetItem(
            {drafts::titleOf(original), textOf(backup.time, tr("d MMM yyyy, HH:mm:ss")),
             textOf(backup.begun, tr("d MMM yyyy, HH:mm")), Words::number(backup.steps),
             drafts::isDraft(original) ? tr("No file")
                                       : QDir::toNativeSeparators(fromPath(backup.original.parent_path()))}));
    }
    int column = 0;
    for (const qreal width : {10, 10, 9, 4})
        m_list->setColumnWidth(column++, lines(this, width));
    m_contents->setMinimumHeight(lines(this, 2));

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        makeLabel({}, tr("A backup opens as a copy, which you can save where you like. No file is replaced.")));
    layout->addWidget(m_list, 1);
    layout->addWidget(m_contents);
    layout->addWidget(makeDialogButtons(this, tr("Open")));
    resizeInLines(this, 45, 22);

    connect(m_list, &QTreeWidget::currentItemChanged, this, &BackupDialog::describeChosen);
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(m_job, &LatestJob::failed, this,
            [this](const QString& reason) { m_contents->setText(Words::sentence(reason)); });
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

const Backup& BackupDialog::chosen() const
{
    return m_backups.at(std::max(0, m_list->currentIndex().row()));
}

void BackupDialog::describeChosen()
{
    m_contents->clear();
    m_job->start(
        LatestJob::Size::Large, [backup = chosen()](const Task& task) { return describe(backup, task); },
        [this](const QString& contents) { m_contents->setText(contents); });
}

} // namespace bingo::ui
