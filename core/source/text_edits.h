#pragma once

#include "core/model/change.h"

namespace bingo {

namespace edits {

/// Makes the match what `text` says, or only keeps a text that has a mistake. A game that is still there keeps what
/// no text holds, such as its name. The match must have a source().
[[nodiscard]] Edit setText(const Match& match, std::string text);

} // namespace edits

/// Throws an Error if the edit changes cards or calls while the text has a mistake, since mending that would undo it.
void checkTextAllows(const Match& match, const Edit& edit);

} // namespace bingo
