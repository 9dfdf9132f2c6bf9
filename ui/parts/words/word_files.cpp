#include "ui/parts/words/word_files.h"

#include "core/import/lists/word_list.h"
#include "core/model/limits.h"
#include "ui/document/words.h"
#include "ui/parts/lists/list_dialog.h"
#include "ui/parts/text/text_files.h"
#include "ui/toolkit/style/pictures.h"

#include <QDir>
#include <QImageReader>

namespace bingo::ui {

namespace {

/// After its file; "cat.png" and "cat.jpg" become "cat" and "cat 2".
std::string nameFor(const QFileInfo& file, std::span<const Item> others)
{
    const QString base = file.completeBaseName().replace('_', ' ').simplified();
    const std::string stem = (base.isEmpty() ? file.fileName() : base).left(limits::labelCharacters - 4).toStdString();
    const auto keyOf = [](const Item& other) { return itemKey(other.text); };
    std::string name = stem;
    for (int copy = 2; std::ranges::count(others, itemKey(name), keyOf) > 0; ++copy)
        name = stem + ' ' + std::to_string(copy);
    return name;
}

std::vector<Item> itemsIn(const importing::Table& table, const importing::Instructions& told)
{
    Diagnostics diagnostics;
    return importing::readWordList(table, told, diagnostics);
}

/// Nothing if anything about it should be seen first.
std::optional<std::vector<Item>> plainItemsIn(const FileSources& sheets)
{
    try {
        Diagnostics diagnostics;
        std::vector<Item> items = importing::readWordList(importing::tableOfList(sheets.front(), {}), {}, diagnostics);
        return sheets.size() == 1 && diagnostics.warnings().empty() ? std::optional(std::move(items)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

std::optional<std::vector<Item>> askForWordList(const Context& context)
{
    const QString path = context.prompts.fileToOpen(context.window, Words::tr("Open a list of words"));
    return path.isEmpty() ? std::nullopt : readWordFile(context, path);
}

std::optional<std::vector<Item>> readWordFile(const Context& context, const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    std::optional<std::vector<Item>> items;
    context.attempt(Words::tr("“%1” is not a list of words").arg(name), [&] {
        FileSources sheets = readListFile(context, path);
        items = plainItemsIn(sheets);
        if (!items)
            items = chooseWordsIn(context, name, std::move(sheets), {});
    });
    return items;
}

std::optional<std::vector<Item>> chooseWordsIn(const Context& context, const QString& title,
                                               std::vector<importing::Source> sheets,
                                               const importing::Instructions& told)
{
    const auto describe = [](const importing::Table& table, const importing::Instructions& chosen) {
        Diagnostics diagnostics;
        const std::size_t count = importing::readWordList(table, chosen, diagnostics).size();
        return Headline{Words::tr("%Ln item(s)", nullptr, asCount(count)),
                        ui::describe(diagnostics.warnings()).value(0)};
    };
    ListDialog dialog(title, std::move(sheets),
                      {{Words::tr("Word or answer"), Words::tr("Clue")}, importing::proposeWordList, describe}, told,
                      context.window);
    return dialog.exec() == QDialog::Accepted ? std::optional(itemsIn(dialog.table(), dialog.instructions()))
                                              : std::nullopt;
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
                    items.push_back({.text = nameFor(file, items), .picture = pictures::read(file.filePath())});
                } catch (const Error& error) {
                    problems << QString("%1: %2.").arg(file.fileName(), QString::fromUtf8(error.what()));
                }
            }
        });
    });
    if (!problems.isEmpty())
        context.prompts.tell(context.window,
                             Words::tr("%Ln picture(s) were left out", nullptr, asCount(problems.size())), problems);
    return items;
}

} // namespace bingo::ui
