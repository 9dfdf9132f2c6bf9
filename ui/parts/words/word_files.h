#pragma once

#include "core/import/lists/word_list.h"
#include "core/model/word_game.h"
#include "ui/document/context.h"

#include <optional>
#include <vector>

namespace bingo::ui {

/// A list as it has been read, with its pictures.
struct WordList {
    std::vector<WordRow> rows = {};
    bool isMusic = false;
    QString title = {};
    bool showsCaptions = true;
};

/// These ask about a list's columns and lines only if those are in doubt, and keep lines whole that a comma or a dash
/// might part. They give nothing if the user cancels, or has been told why it cannot be read.
[[nodiscard]] std::optional<WordList> readWordFile(const Context& context, const QString& path);
[[nodiscard]] std::optional<WordList> readPastedWords(const Context& context, const QString& text);

/// The items of a list that the user picks, for cards that are made already. Any doubt is put to them.
[[nodiscard]] std::optional<std::vector<Item>> askForItems(const Context& context);

/// Asks for a name, and writes the list as CSV, with a folder of its pictures beside it.
void saveWordList(const Context& context, const WordList& list);

/// The rows of a table that names picture files in `folder`. Those that cannot be read are added to `problems`.
[[nodiscard]] std::vector<WordRow> rowsWithPictures(const importing::WordTable& table, const QString& folder,
                                                    QStringList& problems, const Task& task = {});

} // namespace bingo::ui
