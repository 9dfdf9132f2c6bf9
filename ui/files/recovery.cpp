#include "ui/files/recovery.h"

#include "core/store/salvage.h"
#include "ui/document/words.h"
#include "ui/files/backup_dialog.h"
#include "ui/files/drafts.h"

#include <QFileInfo>

namespace bingo::ui {
namespace {

QString baseNameOf(const QString& path)
{
    return drafts::isDraft(path) ? drafts::titleOf(path) : QFileInfo(path).completeBaseName();
}

} // namespace

bool Recovery::restoreBackup(const QString& path) const
{
    std::vector<Backup> backups = userBackups().all();
    if (backups.empty()) {
        m_context.prompts.tell(m_context.window, tr("There are no backups yet"),
                               {tr("A match is backed up when it is opened, saved or closed, and after each game.")});
        return false;
    }
    std::ranges::stable_partition(
        backups, [own = resolvedPath(toPath(path))](const Backup& backup) { return backup.original == own; });
    BackupDialog dialog(std::move(backups), m_context.window);
    if (dialog.exec() == QDialog::Rejected)
        return false;
    const Backup& backup = dialog.chosen();
    return startFrom(m_context.waiter.waitFor(tr("Opening the backup…"),
                                              [&backup](const Task& task) { return readMatchFile(backup.file, task); }),
                     tr("%1 (restored)").arg(baseNameOf(fromPath(backup.original))));
}

bool Recovery::rescue(const QString& path, const StoreError& damage) const
{
    auto salvage = m_context.waiter.waitFor(tr("Looking for what is whole…"),
                                            [&path](const Task& task) { return salvageMatchFile(toPath(path), task); });
    Prompts::Question question{tr("“%1” is damaged").arg(drafts::titleOf(path)), {}, {}};
    QStringList detail{Words::sentence(damage.what())};
    if (salvage) {
        question.answers << tr("&Open What Is Whole");
        // The refusal of a cut file does not say what went with the cut.
        if (damage.cause() == StoreError::Cause::Cut) {
            constexpr std::size_t mostClauses = 5;
            for (const std::string& clause :
                 std::span(salvage->damage).first(std::min(salvage->damage.size(), mostClauses)))
                detail << Words::sentence(toQString(clause));
        }
    }
    if (!userBackups().of(toPath(path)).empty())
        question.answers << tr("&Restore a Backup…");
    if (question.answers.isEmpty())
        throw StoreError(damage);
    question.detail =
        detail.join(' ') + "\n\n" + tr("What you choose opens as a new match. The file itself is left as it is.");

    const auto answer = m_context.prompts.ask(m_context.window, question);
    if (!answer)
        return false;
    if (salvage && *answer == 0)
        return startFrom(std::move(salvage->record), tr("%1 (rescued)").arg(baseNameOf(path)));
    return restoreBackup(path);
}

bool Recovery::startFrom(MatchRecord record, const QString& title) const
{
    return m_keeper.start(std::move(record), title, MatchKeeper::Origin::Unique);
}

} // namespace bingo::ui
