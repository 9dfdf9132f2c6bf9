#pragma once

#include "core/import/layout/instructions.h"
#include "core/import/sources/source.h"
#include "ui/document/context.h"

#include <optional>

namespace bingo::ui {

/// The items of a list that the user picks. Nothing if they cancel, or have been told why it cannot be read.
[[nodiscard]] std::optional<std::vector<Item>> askForWordList(const Context& context);
/// They are asked about its columns and lines only if those are in doubt.
[[nodiscard]] std::optional<std::vector<Item>> readWordFile(const Context& context, const QString& path);
/// They are always asked.
[[nodiscard]] std::optional<std::vector<Item>> chooseWordsIn(const Context& context, const QString& title,
                                                             std::vector<importing::Source> sheets,
                                                             const importing::Instructions& told);

/// An item for each picture among those files and in those folders, named after its file. The user is told of any
/// that cannot be read, and gets the rest.
[[nodiscard]] std::vector<Item> readPictures(const Context& context, const QStringList& paths);

} // namespace bingo::ui
