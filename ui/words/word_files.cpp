#include "ui/words/word_files.h"

#include "core/io/files.h"
#include "core/io/text_decoding.h"
#include "core/model/limits.h"
#include "ui/document/words.h"
#include "ui/style/pictures.h"

#include <QDir>
#include <QImageReader>

namespace bingo::ui {

std::optional<QString> askForWordList(const Context& context)
{
    const QString path = context.prompts.fileToOpen(context.window, Words::tr("Open a list of words"));
    return path.isEmpty() ? std::nullopt : readWordFile(context, path);
}

std::optional<QString> readWordFile(const Context& context, const QString& path)
{
    constexpr qint64 longestList = 1 << 20;
    std::optional<QString> text;
    context.attempt(Words::tr("“%1” is not a list of words").arg(QFileInfo(path).fileName()), [&] {
        if (QFileInfo(path).size() > longestList)
            throw Error(Words::tr("it is far longer than 100 items").toStdString());
        text = toQString(decodeText(readFile(toPath(path))));
    });
    return text;
}

std::vector<Item> readPictures(const Context& context, const QStringList& paths)
{
    QFileInfoList files;
    for (const QString& path : paths) {
        QFileInfoList found = QFileInfo(path).isDir() ? QDir(path).entryInfoList(QDir::Files, QDir::Name)
                                                      : QFileInfoList{QFileInfo(path)};
        // A folder has other files too, but one that is named as a picture should be one.
        if (QFileInfo(path).isDir())
            found.removeIf([](const QFileInfo& file) {
                return !QImageReader::supportedImageFormats().contains(file.suffix().toLower().toUtf8());
            });
        files += found;
    }

    std::vector<Item> items;
    QStringList problems;
    context.attempt(Words::tr("No picture was added"), [&] {
        if (files.isEmpty() || files.size() > highestPossibleBall)
            throw Error(Words::tr("found %1 pictures, and a deck takes from 1 to 100").arg(files.size()).toStdString());
        context.waiter.run(Words::tr("Reading the pictures…"), [&](const Task& task) {
            for (qsizetype done = 0; const QFileInfo& file : std::as_const(files)) {
                task.report(done++, files.size());
                try {
                    const QString name = file.completeBaseName().replace('_', ' ').simplified();
                    items.push_back(
                        {.text = (name.isEmpty() ? file.fileName() : name).left(limits::labelCharacters).toStdString(),
                         .picture = pictures::read(file.filePath())});
                } catch (const Error& error) {
                    problems << QString("%1: %2.").arg(file.fileName(), QString::fromUtf8(error.what()));
                }
            }
        });
    });
    if (!problems.isEmpty())
        context.prompts.tell(context.window,
                             Words::counted(problems.size(), Words::tr("%1 picture was left out"),
                                            Words::tr("%1 pictures were left out")),
                             problems);
    return items;
}

} // namespace bingo::ui
