#pragma once

#include "ui/document/context.h"

#include <optional>

namespace bingo::ui {

/// The text of a list that the user picks. Nothing if they cancel, or have been told why it cannot be read.
[[nodiscard]] std::optional<QString> askForWordList(const Context& context);
[[nodiscard]] std::optional<QString> readWordFile(const Context& context, const QString& path);

/// An item for each picture among those files and in those folders, named after its file. The user is told of any
/// that cannot be read, and gets the rest.
[[nodiscard]] std::vector<Item> readPictures(const Context& context, const QStringList& paths);

} // namespace bingo::ui
