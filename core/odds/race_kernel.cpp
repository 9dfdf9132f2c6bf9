#include "core/odds/race_kernel.h"

#include "core/platform/compiler.h"

// Highway compiles this file once for each instruction set, by including it again.
// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/odds/race_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace bingo::race::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<std::uint8_t, 64>;
using Bytes = hn::Vec<Tag>;

/// Enters one card's winning calls into the earliest so far and its count.
HWY_INLINE void enter(Bytes call, Bytes& earliest, Bytes& winners)
{
    const Tag tag;
    const Bytes lowest = hn::Min(earliest, call);
    winners =
        hn::Sub(hn::IfThenElseZero(hn::Eq(lowest, earliest), winners), hn::VecFromMask(tag, hn::Eq(lowest, call)));
    earliest = lowest;
}

HWY_INLINE Bytes latestOf(Bytes a, Bytes b, Bytes c, Bytes d, Bytes e)
{
    return hn::Max(hn::Max(hn::Max(a, b), hn::Max(c, d)), e);
}

/// Each cell is loaded once and serves its row, column and diagonals from registers.
HWY_INLINE Bytes earliestLine(const std::uint8_t* times, const std::uint16_t* cells)
{
    const Tag tag;
    Bytes first = hn::Load(tag, times + cells[0]);
    Bytes second = hn::Load(tag, times + cells[1]);
    Bytes third = hn::Load(tag, times + cells[2]);
    Bytes fourth = hn::Load(tag, times + cells[3]);
    Bytes fifth = hn::Load(tag, times + cells[4]);
    Bytes falling = first;
    Bytes rising = fifth;
    Bytes best = latestOf(first, second, third, fourth, fifth);
    BINGO_UNROLL
    for (int row = 1; row < 5; ++row) {
        cells += 5;
        const Bytes a = hn::Load(tag, times + cells[0]);
        const Bytes b = hn::Load(tag, times + cells[1]);
        const Bytes c = hn::Load(tag, times + cells[2]);
        const Bytes d = hn::Load(tag, times + cells[3]);
        const Bytes e = hn::Load(tag, times + cells[4]);
        best = hn::Min(best, latestOf(a, b, c, d, e));
        first = hn::Max(first, a);
        second = hn::Max(second, b);
        third = hn::Max(third, c);
        fourth = hn::Max(fourth, d);
        fifth = hn::Max(fifth, e);
        falling = hn::Max(falling, hn::Load(tag, times + cells[row]));
        rising = hn::Max(rising, hn::Load(tag, times + cells[4 - row]));
    }
    return hn::Min(hn::Min(hn::Min(best, first), hn::Min(second, third)),
                   hn::Min(hn::Min(fourth, fifth), hn::Min(falling, rising)));
}

void runLines(const Row* times, const Chunk& chunk, Row& earliest, Row& winners, Row* each)
{
    const Tag tag;
    for (std::size_t lane = 0; lane < lanes; lane += hn::Lanes(tag)) {
        Bytes best = hn::Set(tag, 0xff);
        Bytes count = hn::Zero(tag);
        for (std::size_t card = 0; card < chunk.cards; ++card) {
            const Bytes call = earliestLine(times->lane + lane, chunk.offsets + 25 * card);
            enter(call, best, count);
            if (each != nullptr)
                hn::Store(call, tag, each[card].lane + lane);
        }
        hn::Store(best, tag, earliest.lane + lane);
        hn::Store(count, tag, winners.lane + lane);
    }
}

/// Two vectors at a time, which halves the cost of reading the offsets and of the loops.
void runWays(const Row* times, const Chunk& chunk, Row& earliest, Row& winners, Row* each)
{
    const Tag tag;
    const std::size_t width = hn::Lanes(tag);
    for (std::size_t lane = 0; lane < lanes; lane += 2 * width) {
        const std::uint8_t* const table = times->lane + lane;
        const std::uint16_t* offset = chunk.offsets;
        Bytes bestLeft = hn::Set(tag, 0xff);
        Bytes bestRight = bestLeft;
        Bytes countLeft = hn::Zero(tag);
        Bytes countRight = countLeft;
        for (std::size_t card = 0; card < chunk.cards; ++card) {
            Bytes callLeft = hn::Set(tag, 0xff);
            Bytes callRight = callLeft;
            for (const std::uint8_t size : chunk.waySizes) {
                Bytes left = hn::Zero(tag);
                Bytes right = left;
                for (const std::uint16_t* const end = offset + size; offset != end; ++offset) {
                    left = hn::Max(left, hn::Load(tag, table + *offset));
                    right = hn::Max(right, hn::Load(tag, table + *offset + width));
                }
                callLeft = hn::Min(callLeft, left);
                callRight = hn::Min(callRight, right);
            }
            enter(callLeft, bestLeft, countLeft);
            enter(callRight, bestRight, countRight);
            if (each != nullptr) {
                hn::Store(callLeft, tag, each[card].lane + lane);
                hn::Store(callRight, tag, each[card].lane + lane + width);
            }
        }
        hn::Store(bestLeft, tag, earliest.lane + lane);
        hn::Store(bestRight, tag, earliest.lane + lane + width);
        hn::Store(countLeft, tag, winners.lane + lane);
        hn::Store(countRight, tag, winners.lane + lane + width);
    }
}

} // namespace

/// A way wins on its `quota`th earliest call, so that many of the earliest are kept in order.
void runQuota(const Row* times, const Chunk& chunk, Row& earliest, Row& winners, Row* each)
{
    const Tag tag;
    std::array<Row, 25> kept;
    for (std::size_t lane = 0; lane < lanes; lane += hn::Lanes(tag)) {
        const std::uint16_t* offset = chunk.offsets;
        Bytes best = hn::Set(tag, 0xff);
        Bytes count = hn::Zero(tag);
        for (std::size_t card = 0; card < chunk.cards; ++card) {
            Bytes call = hn::Set(tag, 0xff);
            for (const std::uint8_t size : chunk.waySizes) {
                for (int rank = 0; rank < chunk.quota; ++rank)
                    hn::Store(hn::Set(tag, 0xff), tag, kept[rank].lane);
                for (const std::uint16_t* const end = offset + size; offset != end; ++offset) {
                    Bytes later = hn::Load(tag, times->lane + lane + *offset);
                    for (int rank = 0; rank < chunk.quota; ++rank) {
                        const Bytes held = hn::Load(tag, kept[rank].lane);
                        hn::Store(hn::Min(held, later), tag, kept[rank].lane);
                        later = hn::Max(held, later);
                    }
                }
                call = hn::Min(call, hn::Load(tag, kept[chunk.quota - 1].lane));
            }
            enter(call, best, count);
            if (each != nullptr)
                hn::Store(call, tag, each[card].lane + lane);
        }
        hn::Store(best, tag, earliest.lane + lane);
        hn::Store(count, tag, winners.lane + lane);
    }
}

void runChunk(const Row* times, const Chunk& chunk, Row& earliest, Row& winners, Row* each)
{
    if (chunk.quota > 0)
        runQuota(times, chunk, earliest, winners, each);
    else
        (chunk.waySizes.empty() ? runLines : runWays)(times, chunk, earliest, winners, each);
}

std::size_t countEqualLanes(const Row& a, const Row& b, std::size_t count)
{
    const Tag tag;
    std::size_t equal = 0;
    for (std::size_t lane = 0; lane < count; lane += hn::Lanes(tag)) {
        const auto same = hn::Eq(hn::Load(tag, a.lane + lane), hn::Load(tag, b.lane + lane));
        equal += hn::CountTrue(tag, hn::And(same, hn::FirstN(tag, HWY_MIN(count - lane, hn::Lanes(tag)))));
    }
    return equal;
}

} // namespace bingo::race::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bingo::race {

HWY_EXPORT(runChunk);
HWY_EXPORT(countEqualLanes);

void run(const Row* times, const Chunk& chunk, Row& earliest, Row& winners, Row* each)
{
    HWY_DYNAMIC_DISPATCH(runChunk)(times, chunk, earliest, winners, each);
}

std::size_t countEqual(const Row& a, const Row& b, std::size_t count)
{
    return HWY_DYNAMIC_DISPATCH(countEqualLanes)(a, b, count);
}

} // namespace bingo::race
#endif
