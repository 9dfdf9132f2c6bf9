#pragma once

#include "core/import/sources/source.h"
#include "ui/document/context.h"

#include <optional>
#include <vector>

namespace bingo::ui {

/// Puts a list's calls in the open match, and gives what was doubtful in them, or nothing if they were not loaded. The
/// user is asked about its columns and lines only if those are in doubt, or it cannot be read as it is. Throws an
/// Error, or Cancelled.
[[nodiscard]] std::optional<QStringList> loadCallList(const Context& context, const QString& title,
                                                      const std::vector<importing::Source>& sheets);

} // namespace bingo::ui
