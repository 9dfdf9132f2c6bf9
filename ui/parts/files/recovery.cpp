#include "ui/parts/files/recovery.h"

#include "core/store/salvage.h"
#include "ui/document/words.h"
#include "ui/parts/files/backup_dialog.h"
#include "ui/parts/files/drafts.h"

#include <QFileInfo>

namespace bingo::ui {
namespace {

using drafts::baseNameOf;

/// A copy on another disk has the backups of its original.
auto hasNameOf(const QString& path)
{
    return [name = toPath(path).filename()](const Backup& backup) { return backup.original.filename() == name; };
}

/// A line for each, with its time.
QString lastStepsOf(std::span<const LogEntry> steps)
{
    constexpr std::size_t mostShown = 6;
    QStringList lines(steps.size() > mostShown ? 1 : 0, "    …");
    for (const LogEntry& step : steps.last(std::min(steps.size(), mostShown))) {
        const QDateTime time = QDateTime::fromMSecsSinceEpoch(step.time.time_since_epoch().count());
        lines << QString("    %1   %2")
                     .arg(QLocale().toString(time, QLocale::ShortFormat), Words::shortened(toQString(step.text), 44));
    }
    return lines.join('\n');
}

} // namespace

bool Recovery::restoreBackup(const QString& path) const
{
    std::vector<Backup> backups = userBackups().all();
    if (backups.empty()) {
        m_context.prompts.tell(m_context.window, tr("There are no backups yet"),
                               {tr("A file is backed up when it is opened, saved or closed, and after each game.")});
        return false;
    }
    std::ranges::stable_partition(backups, hasNameOf(path));
    BackupDialog dialog(std::move(backups), m_context.window);
    if (dialog.exec() == QDialog::Rejected)
        return false;
    const Backup& backup = dialog.chosen();
    return startFrom(m_context.waiter.waitFor(tr("Opening the backup…"),
                                              [&backup](const Task& task) { return readMatchFile(backup.file, task); }),
                     tr("%1 (restored)").arg(baseNameOf(fromPath(backup.original))));
}

std::optional<QStringList> Recovery::rescue(const QString& path, const StoreError& damage) const
{
    auto salvage = m_context.waiter.waitFor(tr("Looking for what is whole…"),
                                            [&path](const Task& task) { return salvageMatchFile(toPath(path), task); });
    Prompts::Question question{tr("“%1” is damaged").arg(drafts::titleOf(path)), Words::sentence(damage.what()), {}};
    QStringList losses;
    if (salvage) {
        for (const std::string& clause : salvage->damage)
            losses << tr("Damage: %1.").arg(toQString(clause));
        question.answers << tr("&Rescue the Rest");
        question.detail +=
            "\n\n" + tr("The rest can be rescued as a new file.") + ' ' + contentsOf(salvage->record.match);
    }
    if (std::ranges::any_of(userBackups().all(), hasNameOf(path)))
        question.answers << tr("Restore a &Backup…");
    if (question.answers.isEmpty())
        throw StoreError(damage);
    question.detail += "\n\n" + tr("The damaged file itself is left as it is.");

    const auto answer = m_context.prompts.ask(m_context.window, question);
    if (!answer)
        return std::nullopt;
    if (!salvage || *answer > 0)
        return restoreBackup(path) ? std::optional(QStringList()) : std::nullopt;
    return startFrom(std::move(salvage->record), tr("%1 (rescued)").arg(baseNameOf(path))) ? std::optional(losses)
                                                                                           : std::nullopt;
}

QStringList Recovery::offerKeptCopy() const
{
    std::vector<std::filesystem::path> files;
    std::ranges::transform(drafts::resumable(), std::back_inserter(files), toPath);
    // Each crash may have left one.
    while (m_keeper.hasName()) {
        const auto copy = findKeptCopy(m_context.document.session().log(), files);
        if (!copy)
            break;
        const QString draft = fromPath(copy->file);
        const auto answer = m_context.prompts.ask(m_context.window, questionAbout(*copy));
        if (answer == 0)
            m_keeper.takeOverFrom(draft);
        else if (answer)
            m_keeper.discardDraft(draft);
        if (answer != 0 && QFileInfo::exists(draft))
            return {tr("This file lacks some of your changes. Open it again to be offered the copy that has them.")};
        std::erase(files, copy->file);
    }
    return {};
}

Prompts::Question Recovery::questionAbout(const KeptCopy& copy) const
{
    QStringList paragraphs{tr("Bingo Desk has kept a copy with %Ln change(s) that the file lacks.", nullptr,
                              asCount(copy.onlyInCopy.size())) +
                           '\n' + lastStepsOf(copy.onlyInCopy)};
    Prompts::Question question{.text = tr("“%1” lacks some of your changes").arg(m_keeper.title()),
                               .detail = {},
                               .answers = {tr("&Use the Copy")},
                               .cancelText = tr("&Keep the File as It Is")};
    if (!copy.onlyInMatch.empty()) {
        paragraphs << tr("But the file has %Ln other change(s), which the copy lacks.", nullptr,
                         asCount(copy.onlyInMatch.size())) +
                          '\n' + lastStepsOf(copy.onlyInMatch);
        question.answers << tr("&Discard the Copy…");
        question.preset = Prompts::Default::Cancel;
    }
    paragraphs << tr("If you use the copy, it takes the file's place, and the file is kept as a backup.");
    question.detail = paragraphs.join("\n\n");
    return question;
}

bool Recovery::startFrom(MatchRecord record, const QString& title) const
{
    // It may come from anyone, and so has no say in where Save writes.
    record.match.setSourceFile(std::nullopt);
    return m_keeper.start(std::move(record), title, MatchKeeper::Origin::Unique);
}

} // namespace bingo::ui
