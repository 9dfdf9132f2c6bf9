#pragma once

#include "core/io/text_scanning.h"
#include "core/model/deck.h"

#include <vector>

namespace bingo {

/// Takes up to `most` cards of a stack for as long as they are right, and written as programs write them: single
/// spaces, and nothing else on or between their lines. Returns how many. Any other card is left to the full reader.
std::size_t takePlainCards(LineReader& lines, std::size_t most, std::vector<Hand>& hands);

} // namespace bingo
