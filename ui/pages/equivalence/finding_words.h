#pragma once

#include "core/audit/inspection.h"
#include "ui/toolkit/widgets/banner.h"

namespace bingo::ui {

/// What the Equivalence page says of an inspection.
[[nodiscard]] Headline headlineOf(const Inspection& inspection);

/// How many groups a pattern has, or that its cards can only tie.
[[nodiscard]] QString tallyOf(const Audit& audit);

/// Which finding is on show, as in "Group B (2 of 3)". Groups and ties are counted apart. Without one, how many there
/// are.
[[nodiscard]] QString positionOf(std::optional<std::size_t> finding, const Inspection& inspection);

/// A pattern's name, or what stands for one in a scored game.
[[nodiscard]] QString nameOfCheck(const Goal& goal);

} // namespace bingo::ui
