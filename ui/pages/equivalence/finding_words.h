#pragma once

#include "core/audit/inspection.h"
#include "ui/parts/cards/card_picture.h"
#include "ui/toolkit/widgets/banner.h"

namespace bingo::ui {

/// What the Equivalence page says of an inspection.
[[nodiscard]] Headline headlineOf(const Inspection& inspection);

/// The goal that a finding is under.
[[nodiscard]] QString goalOf(const Inspection& inspection, const Finding& finding);
/// "Both win on  4  13  68  70".
[[nodiscard]] QString sentenceOf(const Inspection& inspection, const Finding& finding);
/// "Table 3 holds both", or nothing.
[[nodiscard]] QString warningOf(const Finding& finding);
[[nodiscard]] CardPicture pictureOf(const Inspection& inspection, const Finding& finding, Place place);

} // namespace bingo::ui
