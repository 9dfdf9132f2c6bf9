#include "ui/parts/words/picture_files.h"

#include "core/model/limits.h"
#include "ui/document/words.h"
#include "ui/toolkit/style/pictures.h"

#include <QDir>
#include <QMimeDatabase>

#include <set>

namespace bingo::ui {
namespace {

/// A folder has other files too. Any kind of picture counts, so that one that cannot be read is named.
QFileInfoList pictureFilesAmong(const QStringList& paths)
{
    const QMimeDatabase types;
    QFileInfoList files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir())
            files << QFileInfo(path);
        else
            std::ranges::copy_if(
                QDir(path).entryInfoList(QDir::Files, QDir::Name), std::back_inserter(files),
                [&types](const QFileInfo& file) { return types.mimeTypeForFile(file).name().startsWith("image/"); });
    }
    return files;
}

/// "cat.png" and "cat.jpg" become "cat" and "cat 2".
std::string nameFor(const QFileInfo& file, std::set<std::string>& taken)
{
    const QString base = file.completeBaseName().replace('_', ' ').simplified();
    const std::string stem = (base.isEmpty() ? file.fileName() : base).left(limits::labelCharacters - 5).toStdString();
    std::string name = stem;
    for (int copy = 2; !taken.insert(itemKey(name)).second; ++copy)
        name = stem + ' ' + std::to_string(copy);
    return name;
}

} // namespace

std::vector<WordRow> readPictures(const Context& context, const QStringList& paths)
{
    constexpr qsizetype mostPictures = 500;
    std::vector<WordRow> rows;
    QStringList problems;
    const bool isRead = context.attempt(Words::tr("No picture was added"), [&] {
        const QFileInfoList files = pictureFilesAmong(paths);
        if (files.isEmpty() || files.size() > mostPictures)
            throw Error(Words::tr("found %1 pictures, expected from 1 to 500").arg(files.size()).toStdString());
        context.waiter.run(Words::tr("Reading the pictures…"), [&](const Task& task) {
            std::set<std::string> names;
            for (qsizetype done = 0; const QFileInfo& file : files) {
                task.report(done++, files.size());
                if (const Picture picture = readOrNote(file.filePath(), problems); !picture.empty())
                    rows.push_back({.answer = nameFor(file, names), .picture = picture});
            }
        });
    });
    tellOfLostPictures(context, problems);
    return isRead ? rows : std::vector<WordRow>();
}

Picture readOrNote(const QString& path, QStringList& problems)
{
    try {
        return pictures::read(path);
    } catch (const Error& error) {
        problems << QString("%1: %2.").arg(QFileInfo(path).fileName(), QString::fromUtf8(error.what()));
        return {};
    }
}

void tellOfLostPictures(const Context& context, const QStringList& problems)
{
    if (!problems.isEmpty())
        context.prompts.tell(context.window,
                             Words::tr("%Ln picture(s) were left out", nullptr, asCount(problems.size())), problems);
}

} // namespace bingo::ui
