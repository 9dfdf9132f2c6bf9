#pragma once

#include "core/import/band_cards.h"

namespace bingo::importing {

/// Gives each of a band's cards its share of the lines above and below: by their columns if `hasColumns`, and else by
/// counting.
void readCaptions(const Band& band, bool hasColumns, std::span<FoundCard> cards);

} // namespace bingo::importing
