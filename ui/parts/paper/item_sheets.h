#pragma once

#include "ui/parts/paper/printout.h"

namespace bingo::ui {

/// Every item with its clue, and a box to tick when it has been called.
[[nodiscard]] Printout callersSheet(const CardFormat& format, const QString& title, const QPageSize& paper);
/// For each round of a music bingo, its songs in the order in which they are drawn.
[[nodiscard]] Printout playingOrderSheets(const Match& match, const QString& title, const QPageSize& paper);

/// To be cut apart and drawn from a hat.
[[nodiscard]] Printout slipSheets(const CardFormat& format, const QPageSize& paper);

} // namespace bingo::ui
