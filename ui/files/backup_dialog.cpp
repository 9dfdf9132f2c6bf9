#include "ui/files/backup_dialog.h"

#include "core/store/match_file.h"
#include "ui/document/latest_job.h"
#include "ui/document/words.h"
#include "ui/files/drafts.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace bingo::ui {
namespace {

QString contentsOf(const Backup& backup, const Task& task)
{
    const auto [match, log] = readMatchFile(backup.file, task);
    std::size_t calls = 0;
    for (const Game& game : match.games())
        calls += game.calls.size();
    const QString counts =
        BackupDialog::tr("Games: %1. Calls: %2.").arg(Words::number(match.games().size()), Words::number(calls));
    return log.empty() ? counts
                       : counts + ' ' +
                             BackupDialog::tr("Last step: %1.").arg(Words::shortened(toQString(log.back().text), 60));
}

} // namespace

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
    m_list->setHeaderLabels({tr("Match"), tr("As it was on"), tr("From the folder")});
    m_list->setRootIsDecorated(false);
    m_list->setTextElideMode(Qt::ElideMiddle);
    for (const Backup& backup : m_backups) {
        const QString original = fromPath(backup.original);
        const QDateTime time = QDateTime::fromMSecsSinceEpoch(backup.time.time_since_epoch().count());
        m_list->addTopLevelItem(new QTreeWidgetItem(
            {drafts::titleOf(original), QLocale().toString(time, tr("d MMM yyyy, HH:mm:ss")),
             drafts::isDraft(original) ? tr("No file yet") : fromPath(backup.original.parent_path())}));
    }
    m_list->setColumnWidth(0, lines(this, 11));
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_contents->setMinimumHeight(lines(this, 2));

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        makeLabel({}, tr("A backup opens as a new match, which you can save where you like. No file is replaced.")));
    layout->addWidget(m_list, 1);
    layout->addWidget(m_contents);
    layout->addWidget(makeDialogButtons(this, tr("Open")));
    resizeInLines(this, 36, 22);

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
        LatestJob::Size::Large, [backup = chosen()](const Task& task) { return contentsOf(backup, task); },
        [this](const QString& contents) { m_contents->setText(contents); });
}

} // namespace bingo::ui
