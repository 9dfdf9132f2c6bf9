#include "ui/parts/files/drafts.h"

#include "core/store/file_lock.h"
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

} // namespace

QString newPath(const QString& title)
{
    QDir().mkpath(folder().path());
    static const QRegularExpression unsafe(R"([/\\<>:"|?*\x00-\x1f])");
    const QString id = QUuid::createUuid().toString(QUuid::Id128).left(12);
    return folder().filePath(QString("%1 %2.bingo").arg(id, title.left(50).replace(unsafe, " ")));
}

bool isDraft(const QString& path)
{
    return !path.isEmpty() && QFileInfo(path).absolutePath() == folder().path();
}

QString titleOf(const QString& path)
{
    const QFileInfo file(path);
    return isDraft(path) ? file.completeBaseName().section(' ', 1) : file.fileName();
}

QString baseNameOf(const QString& path)
{
    static const QRegularExpression extension(R"(\.(bingo|txt|[ct]sv|jsonl?|xlsx|ods|pdf)$)",
                                              QRegularExpression::CaseInsensitiveOption);
    return isDraft(path) ? titleOf(path).remove(extension) : QFileInfo(path).completeBaseName();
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
