#include "core/play/judging.h"

// Highway compiles this file once for each instruction set, by including it again.
// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/play/judging.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace bingo::judging::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using WordTag = hn::CappedTag<std::uint32_t, 16>;

#if HWY_TARGET == HWY_SCALAR

void markBlock(const Lineup& lineup, Place first, const CallSheet& sheet, Block& marks)
{
    for (Place place = first; place < HWY_MIN(lineup.size(), first + blockSize); ++place)
        marks[place - first] = sheet.marks(lineup.card(place)).bits();
}

#else

using ByteTag = hn::Full128<std::uint8_t>;
constexpr int lanes = 16;

/// Looks 16 numbers up at once in a table with a bit for each number.
HWY_INLINE std::uint32_t marksOf(const std::uint8_t* numbers, hn::Vec<ByteTag> table)
{
    constexpr std::array<std::uint8_t, lanes> bits{1, 2, 4, 8, 16, 32, 64, 128};
    const ByteTag tag;
    const auto cells = hn::LoadU(tag, numbers);
    const auto bit = hn::TableLookupBytes(hn::LoadU(tag, bits.data()), hn::And(cells, hn::Set(tag, 7)));
    std::array<std::uint8_t, 8> marked{};
    hn::StoreMaskBits(tag, hn::TestBit(hn::TableLookupBytes(table, hn::ShiftRight<3>(cells)), bit), marked.data());
    return marked[0] | marked[1] << 8;
}

void markBlock(const Lineup& lineup, Place first, const CallSheet& sheet, Block& marks)
{
    std::array<std::uint8_t, lanes> called{1 << Card::free};
    for (const Ball ball : sheet.calls())
        called[ball.number() / 8] |= static_cast<std::uint8_t>(1 << ball.number() % 8);
    const auto table = hn::LoadU(ByteTag(), called.data());

    constexpr int secondLoad = cellCount - lanes;
    const Place count = HWY_MIN(lineup.size() - first, blockSize);
    for (Place index = 0; index < count; ++index) {
        const std::uint8_t* const numbers = lineup.card(first + index).numbers().data();
        marks[index] = marksOf(numbers, table) | marksOf(numbers + secondLoad, table) << secondLoad;
    }
}

#endif

template <bool HasQuota>
void measureWays(const Block& marks, const Pattern& pattern, Block& fewest, Block& lastCells)
{
    const WordTag tag;
    for (std::size_t lane = 0; lane < blockSize; lane += hn::Lanes(tag)) {
        const auto marked = hn::LoadU(tag, marks.data() + lane);
        auto least = hn::Set(tag, cellCount);
        auto last = hn::Zero(tag);
        for (const CellSet way : pattern.ways()) {
            const auto lacking = hn::AndNot(marked, hn::Set(tag, way.bits()));
            auto count = hn::PopulationCount(lacking);
            if constexpr (HasQuota) {
                const auto spare = hn::Set(tag, static_cast<std::uint32_t>(way.size() - pattern.quota()));
                count = hn::Sub(hn::Max(count, spare), spare);
            }
            least = hn::Min(least, count);
            last = hn::Or(last, hn::IfThenElseZero(hn::Eq(count, hn::Set(tag, 1)), lacking));
        }
        hn::StoreU(least, tag, fewest.data() + lane);
        hn::StoreU(last, tag, lastCells.data() + lane);
    }
}

void measureBlock(const Block& marks, const Pattern& pattern, Block& fewest, Block& lastCells)
{
    (pattern.quota() > 0 ? measureWays<true> : measureWays<false>)(marks, pattern, fewest, lastCells);
}

void scoreBlock(const Block& marks, std::span<const ScoringShape> shapes, Block& points)
{
    const WordTag tag;
    for (std::size_t lane = 0; lane < blockSize; lane += hn::Lanes(tag)) {
        const auto marked = hn::LoadU(tag, marks.data() + lane);
        auto sum = hn::Zero(tag);
        for (const ScoringShape& shape : shapes) {
            const auto isComplete = hn::Eq(hn::AndNot(marked, hn::Set(tag, shape.cells.bits())), hn::Zero(tag));
            sum = hn::Add(sum, hn::IfThenElseZero(isComplete, hn::Set(tag, static_cast<std::uint32_t>(shape.points))));
        }
        hn::StoreU(sum, tag, points.data() + lane);
    }
}

} // namespace
} // namespace bingo::judging::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bingo::judging {

HWY_EXPORT(markBlock);
HWY_EXPORT(measureBlock);
HWY_EXPORT(scoreBlock);

void mark(const Lineup& lineup, Place first, const CallSheet& sheet, Block& marks)
{
    HWY_DYNAMIC_DISPATCH(markBlock)(lineup, first, sheet, marks);
}

void measure(const Block& marks, const Pattern& pattern, Block& fewest, Block& lastCells)
{
    HWY_DYNAMIC_DISPATCH(measureBlock)(marks, pattern, fewest, lastCells);
}

void score(const Block& marks, std::span<const ScoringShape> shapes, Block& points)
{
    HWY_DYNAMIC_DISPATCH(scoreBlock)(marks, shapes, points);
}

} // namespace bingo::judging
#endif
