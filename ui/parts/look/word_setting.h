#pragma once

#include "core/model/card_format.h"
#include "ui/parts/look/card_look.h"
#include "ui/toolkit/style/typesetter.h"

#include <vector>

namespace bingo::ui {

/// Each item's text as it stands in a cell whose inside is `room`; no lines for a picture that stands alone. Most get
/// one size of type and the longest a second, never below CardLook::leastType.
[[nodiscard]] std::vector<TypeBlock> setWords(const CardFormat& format, const QSizeF& room, const CardLook& look);

} // namespace bingo::ui
