#pragma once

#include "core/import/layout/collector.h"
#include "core/model/task.h"

namespace bingo::importing {

/// Applies a layout to `text`, which is the request's table or the start of it, and accounts for what is left. Every
/// card that is imported passes through here. Throws an InputError.
[[nodiscard]] ImportedCards readCards(std::string_view text, const Layout& layout, const Request& request,
                                      const Task& task);

} // namespace bingo::importing
