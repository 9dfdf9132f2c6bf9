#include "ui/parts/words/word_files.h"

#include "core/io/text_decoding.h"
#include "core/platform/files.h"
#include "core/store/match_file.h"
#include "core/words/list_items.h"
#include "ui/document/words.h"
#include "ui/parts/lists/list_dialog.h"
#include "ui/parts/text/text_files.h"
#include "ui/parts/words/picture_files.h"
#include "ui/toolkit/style/pictures.h"

#include <QDir>

namespace bingo::ui {
namespace {

using importing::WordTable;

enum class Parting : bool { IsAsked, IsOfferedLater };

/// Nothing if anything about it should be seen first.
std::optional<WordTable> plainTableIn(const FileSources& sheets, Parting parting)
{
    try {
        const importing::Table& table = importing::tableOfList(sheets.front(), {});
        importing::Instructions told;
        if (const auto proposal = importing::proposeWordList(table, {});
            parting == Parting::IsOfferedLater && proposal.layout.split == importing::Split::None)
            told.split = importing::Split::None;
        Diagnostics diagnostics;
        WordTable read = importing::readWordTable(table, told, diagnostics);
        return sheets.size() == 1 && diagnostics.warnings().empty() ? std::optional(std::move(read)) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::optional<WordTable> tableIn(const Context& context, const QString& title, FileSources sheets, Parting parting)
{
    if (auto plain = plainTableIn(sheets, parting))
        return plain;
    const auto describe = [](const importing::Table& table, const importing::Instructions& chosen) {
        Diagnostics diagnostics;
        const std::size_t count = importing::readWordList(table, chosen, diagnostics).size();
        return Headline{Words::tr("%Ln item(s)", nullptr, asCount(count)),
                        ui::describe(diagnostics.warnings()).value(0)};
    };
    const QStringList roles{Words::tr("Word or answer"), Words::tr("Clue"), Words::tr("Picture file"),
                            Words::tr("Tick")};
    ListDialog dialog(title, std::move(sheets), {roles, importing::proposeWordList, describe}, {}, context.window);
    if (dialog.exec() == QDialog::Rejected)
        return std::nullopt;
    Diagnostics diagnostics;
    return importing::readWordTable(dialog.table(), dialog.instructions(), diagnostics);
}

std::optional<WordList> listInFile(const Context& context, const QString& path, Parting parting)
{
    const QFileInfo file(path);
    std::optional<WordList> list;
    QStringList problems;
    context.attempt(Words::tr("“%1” is not a list of words").arg(file.fileName()), [&] {
        if (const auto table = tableIn(context, file.fileName(), readListFile(context, path), parting))
            list = context.waiter.waitFor(Words::tr("Reading the pictures…"), [&](const Task& task) {
                return WordList{rowsWithPictures(*table, file.path(), problems, task), table->isMusic};
            });
    });
    tellOfLostPictures(context, problems);
    return list;
}

void writeList(const WordList& list, const QFileInfo& file)
{
    const QString folder = asFileName(file.completeBaseName()) + " pictures";
    WordTable table{.isMusic = list.isMusic};
    for (const WordRow& row : list.rows) {
        QString picture;
        if (!row.picture.empty()) {
            // With its key in its name, it replaces no other picture.
            picture = QString("%1/%2 %3.%4")
                          .arg(folder, asFileName(toQString(row.answer)), QString::number(row.picture.key(), 36),
                               pictures::formatOf(row.picture));
            file.dir().mkdir(folder);
            writeFileAtomically(toPath(file.dir().filePath(picture)), pictures::bytesOf(row.picture).toStdString());
        }
        table.rows.push_back({.words = row, .pictureFile = picture.toStdString()});
    }
    // Without the mark, Excel would misread every accent.
    exportFile(toPath(file.filePath()), "\xef\xbb\xbf" + importing::writeWordTable(table));
}

} // namespace

std::optional<WordList> readWordFile(const Context& context, const QString& path)
{
    return listInFile(context, path, Parting::IsOfferedLater);
}

std::optional<WordList> readPastedWords(const Context& context, const QString& text)
{
    std::optional<WordList> list;
    context.attempt(Words::tr("The pasted text could not be read"), [&] {
        const auto table =
            tableIn(context, Words::tr("Pasted text"), {importing::Source::ofText(decodeText(text.toStdString()))},
                    Parting::IsOfferedLater);
        if (!table)
            return;
        list = WordList{.isMusic = table->isMusic};
        for (const WordTable::Row& row : table->rows)
            list->rows.push_back(row.words);
    });
    return list;
}

std::optional<std::vector<Item>> askForItems(const Context& context)
{
    const QString path = context.prompts.fileToOpen(context.window, Words::tr("Open a list of words"));
    const auto list = path.isEmpty() ? std::nullopt : listInFile(context, path, Parting::IsAsked);
    return list ? std::optional(itemsOf({.list = list->rows, .isMusic = list->isMusic})) : std::nullopt;
}

void saveWordList(const Context& context, const WordList& list)
{
    const QString name = asFileName(list.title);
    const QString path =
        context.prompts.fileToSave(context.window, Words::tr("Save the list"),
                                   (name.isEmpty() ? Words::tr("Words") : name) + ".csv", Words::tr("CSV (*.csv)"));
    if (path.isEmpty())
        return;
    const QFileInfo file(path);
    context.attempt(Words::tr("“%1” was not written").arg(file.fileName()), [&] {
        context.waiter.run(Words::tr("Saving…"), [&](const Task&) { writeList(list, file); });
        context.remark(Words::tr("Saved “%1”").arg(file.fileName()));
    });
}

std::vector<WordRow> rowsWithPictures(const importing::WordTable& table, const QString& folder, QStringList& problems,
                                      const Task& task)
{
    std::vector<WordRow> rows;
    for (const auto& [line, words, file] : table.rows) {
        task.report(rows.size(), table.rows.size());
        WordRow& row = rows.emplace_back(words);
        if (file.empty())
            continue;
        // Somebody else's list must not fetch the user's own pictures from elsewhere.
        const QString name = QDir::cleanPath(toQString(file).replace('\\', '/'));
        if (QDir::isAbsolutePath(name) || name.startsWith("..") || !QFileInfo::exists(folder + '/' + name))
            problems << Words::tr("%1: it is not in the list's folder.").arg(name);
        else
            row.picture = readOrNote(folder + '/' + name, problems);
    }
    return rows;
}

} // namespace bingo::ui
