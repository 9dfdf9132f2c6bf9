#pragma once

#include "core/model/word_game.h"
#include "ui/document/context.h"

#include <vector>

namespace bingo::ui {

/// A row for each picture among those files and in those folders, named after its file. The user is told of any that
/// cannot be read, and gets the rest.
[[nodiscard]] std::vector<WordRow> readPictures(const Context& context, const QStringList& paths);

/// None, and a line in `problems`, if it cannot be read.
[[nodiscard]] Picture readOrNote(const QString& path, QStringList& problems);
void tellOfLostPictures(const Context& context, const QStringList& problems);

} // namespace bingo::ui
