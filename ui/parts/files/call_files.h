#pragma once

#include "core/import/sources/source.h"
#include "ui/document/context.h"

#include <vector>

namespace bingo::ui {

/// The calls in a list, a game's at a time. The user is asked about its columns and lines only if those are in doubt,
/// or it cannot be read as it is. Throws an Error, or Cancelled.
[[nodiscard]] std::vector<Calls> readCallList(const Context& context, const QString& title,
                                              const std::vector<importing::Source>& sheets, const Cage& cage,
                                              Diagnostics& diagnostics);

} // namespace bingo::ui
