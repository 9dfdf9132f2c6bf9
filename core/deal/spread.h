#pragma once

#include "core/deal/card_kind.h"
#include "core/model/task.h"

namespace bingo {

/// Throws an Error if there is no pattern to spread under, or the deck is too large for it.
void checkCanSpread(std::span<const Pattern> patterns, std::size_t cards);

/// Changes numbers so that the winning sets of different cards overlap less, which makes ties rarer.
/// It adds no shared way and no repeated face, and a strip of tickets stays a strip. A deck that is so large that not
/// one change could be weighed within the work allowed stays as it is.
void spread(std::vector<LabelledHand>& cards, const CardKind& kind, const CardFormat& format,
            std::span<const Pattern> patterns, std::uint32_t seed, const Task& task);

/// Deals cards until there are `count`. Each is made fair and spread against those before it, which stay as they
/// are, so that any first so many are as good as if there were no more. `work` is in looks at a pair of ways.
void dealOnSpread(std::vector<LabelledHand>& cards, std::size_t count, const CardKind& kind, const CardFormat& format,
                  std::span<const Pattern> patterns, std::uint32_t seed, std::uint64_t work, const Task& task);

} // namespace bingo
