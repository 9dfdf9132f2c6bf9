#pragma once

#include "core/model/lineup.h"
#include "core/model/pattern.h"
#include "core/play/call_sheet.h"

#include <array>
#include <cstdint>
#include <span>

/// The loops that a call sends every card through, with the processor's vector instructions.
namespace bingo::judging {

/// Cards are judged in blocks that stay in the nearest cache.
inline constexpr Place blockSize = 256;
/// A value for each card of a block. Those past the last card mean nothing.
using Block = std::array<std::uint32_t, blockSize>;

/// The bits of CallSheet::marks(), for the cards from `first` on.
void mark(const Lineup& lineup, Place first, const CallSheet& sheet, Block& marks);

/// How many cells the nearest way lacks, and the cells that a way lacks alone.
void measure(const Block& marks, const Pattern& pattern, Block& fewest, Block& lastCells);

void score(const Block& marks, std::span<const ScoringShape> shapes, Block& points);

} // namespace bingo::judging
