#include "ui/parts/files/drafts.h"

#include "core/store/file_lock.h"
#include "core/store/kept_copy.h"
#include "ui/document/words.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QUuid>

namespace bingo::ui::drafts {
namespace {

QDir folder()
{
    return fromPath(
        resolvedPath(toPath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/unsaved")));
}

QString fitForFile(const QString& title)
{
    static const QRegularExpression unsafe(R"([/\\<>:"|?*\x00-\x1f])");
    return title.left(50).replace(unsafe, " ");
}

} // namespace

QString newPath(const QString& title)
{
    QDir().mkpath(folder().path());

    const QString id = QUuid::createUuid().toString(QUuid::Id128).left(12);
    return folder().filePath(QString("%1 %2.bingo").arg(id, fitForFile(title)));
}

bool isDraft(const QString& path)
{
    return !path.isEmpty() && QFileInfo(path).absolutePath() == folder().path();
}

bool isUntitled(const QString& path)
{
    return isDraft(path) && QFileInfo(path).completeBaseName().section(' ', 1).isEmpty();
}

QString titleOfUntitled(const std::string& own)
{
    return own.empty() ? Words::tr("Word bingo") : toQString(own);
}

QString titleOf(const QString& path)
{
    const QFileInfo file(path);
    if (!isDraft(path))
        return file.fileName();
    if (!isUntitled(path))
        return file.completeBaseName().section(' ', 1);
    return titleOfUntitled(titleStoredIn(toPath(path)));
}

QString baseNameOf(const QString& path)
{
    static const QRegularExpression extension(R"(\.(bingo|txt|[ct]sv|jsonl?|xlsx|ods|pdf)$)",
                                              QRegularExpression::CaseInsensitiveOption);
    return isDraft(path) ? fitForFile(titleOf(path)).remove(extension) : QFileInfo(path).completeBaseName();
}

QDateTime lastChanged(const QString& path)
{
    return std::max(QFileInfo(path).lastModified(),
                    QFileInfo(fromPath(companionOf(toPath(path), "-wal"))).lastModified());
}

QStringList resumable()
{
    QStringList paths;
    for (const QFileInfo& file : folder().entryInfoList({"*.bingo"}, QDir::Files)) {
        if (!FileLock::isHeld(toPath(file.filePath())))
            paths << file.filePath();
    }
    std::ranges::sort(paths, std::greater(), lastChanged);
    return paths;
}

} // namespace bingo::ui::drafts
