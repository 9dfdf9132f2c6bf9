#pragma once

#include "core/model/deck.h"
#include "core/model/holders.h"
#include "core/model/index_set.h"

namespace bingo {

/// The cards meant by labels and ranges of them, such as "1-120, 135, 200-240", by "all", or by a holder's name
/// or its first words.
/// Serials range by their value, other labels in deck order. Throws an Error that names what the deck lacks.
[[nodiscard]] IndexSet parseLabelRanges(std::string_view text, const Deck& deck, const Holders& holders = {});

[[nodiscard]] std::string writeLabelRanges(const IndexSet& cards, const Deck& deck);

} // namespace bingo
