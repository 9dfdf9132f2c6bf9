#pragma once

#include "core/audit/inspection.h"
#include "ui/toolkit/widgets/banner.h"

namespace bingo::ui {

/// What the Equivalence page says of an inspection.
[[nodiscard]] Headline headlineOf(const Inspection& inspection);

/// A pattern's name, or what stands for one in a scored game.
[[nodiscard]] QString nameOfCheck(const Goal& goal);

} // namespace bingo::ui
