#pragma once

#include "ui/parts/paper/card_sheets.h"

namespace bingo::ui {

/// Six tickets on a page, as wide as the paper, so that each cell takes a dabber.
[[nodiscard]] Printout stripSheets(std::shared_ptr<const Lineup> tickets, const CardSheetOptions& options,
                                   const QPageSize& paper);

} // namespace bingo::ui
