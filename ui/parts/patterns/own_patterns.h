#pragma once

#include "core/io/pattern_library.h"

#include <QString>

/// The user's own pattern library, a text file in their data folder. All of these throw an Error.
namespace bingo::ui::ownPatterns {

[[nodiscard]] std::vector<LibraryPattern> load();

/// Replaces a pattern of the same name and grid.
void save(const LibraryPattern& pattern);
void remove(const LibraryPattern& pattern);

} // namespace bingo::ui::ownPatterns
