#include "core/io/plain_cards.h"

#include <bit>
#include <cstring>

// Highway compiles this file once for each instruction set, by including it again.
// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/io/plain_cards.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace bingo::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR

std::size_t takeCards(LineReader& /*lines*/, std::size_t /*most*/, std::vector<Hand>& /*hands*/)
{
    return 0;
}

#else

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::Full128<std::uint8_t>;
using Bytes = hn::Vec<Tag>;
constexpr std::size_t lanes = 16;

/// One of the 32 ways in which a row's numbers can have one digit or two.
struct RowLayout {
    /// A bit for each space, and for the line's end.
    std::uint32_t gaps = 0;
    /// Where each number's digits stand. With the top bit set, there is none.
    std::array<std::uint8_t, lanes> tens{};
    std::array<std::uint8_t, lanes> ones{};
};

constexpr std::size_t slotCount = 128;

/// Any factor will do that tells the 32 sets of gaps apart, as is asserted below.
constexpr std::size_t slotOf(std::uint32_t gaps)
{
    return gaps * 0xb8b6d8feU >> 25;
}

constexpr auto rowLayouts = [] {
    constexpr std::uint8_t nowhere = 0x80;
    std::array<RowLayout, slotCount> layouts{};
    for (unsigned longOnes = 0; longOnes < 1U << cardSide; ++longOnes) {
        RowLayout layout;
        std::uint8_t at = 0;
        for (int column = 0; column < cardSide; ++column) {
            layout.tens[column] = (longOnes >> column & 1U) != 0 ? at++ : nowhere;
            layout.ones[column] = at++;
            layout.gaps |= 1U << at++;
        }
        layouts[slotOf(layout.gaps)] = layout;
    }
    return layouts;
}();
static_assert(std::ranges::count(rowLayouts, 0U, &RowLayout::gaps) == slotCount - (1U << cardSide));

HWY_INLINE std::uint32_t bitsOf(hn::Mask<Tag> mask)
{
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(Tag(), mask, bytes.data());
    return bytes[0] | bytes[1] << 8;
}

/// Writes the row's numbers, and rubbish after them. Returns the bytes that it takes with its line end; 0 if it is not
/// plain.
HWY_INLINE std::size_t readRow(const char* text, std::uint8_t* numbers)
{
    const Tag tag;
    const Bytes bytes = hn::LoadU(tag, reinterpret_cast<const std::uint8_t*>(text));
    const Bytes digits = hn::Sub(bytes, hn::Set(tag, '0'));
    const std::uint32_t ends = bitsOf(hn::Eq(bytes, hn::Set(tag, '\n'))) | 1U << lanes;
    const std::uint32_t line = ends ^ (ends - 1);
    const std::uint32_t gaps = (bitsOf(hn::Eq(bytes, hn::Set(tag, ' '))) | ends) & line;
    const std::uint32_t others = ~bitsOf(hn::Eq(hn::Min(digits, hn::Set(tag, 9)), digits)) & line;
    const RowLayout& layout = rowLayouts[slotOf(gaps)];

    const Bytes tens = hn::TableLookupBytesOr0(digits, hn::LoadU(tag, layout.tens.data()));
    const Bytes ones = hn::TableLookupBytesOr0(digits, hn::LoadU(tag, layout.ones.data()));
    const Bytes values = hn::Add(hn::Add(hn::ShiftLeft<3>(tens), hn::Add(tens, tens)), ones);
    hn::StoreU(values, tag, numbers);
    const Bytes fromZero = hn::Sub(values, hn::Set(tag, 1));
    const std::uint32_t inRange = bitsOf(hn::Eq(hn::Min(fromZero, hn::Set(tag, highestHallBall - 1)), fromZero));
    const bool isPlain = gaps == layout.gaps && gaps == others && std::countr_one(inRange) >= cardSide;
    return isPlain ? std::countr_zero(ends) + 1 : 0;
}

std::size_t takeCards(LineReader& lines, std::size_t most, std::vector<Hand>& hands)
{
    std::size_t taken = 0;
    for (; taken < most && lines.rest().size() >= cardSide * lanes; ++taken) {
        std::array<std::uint8_t, cellCount + lanes> cells{};
        std::size_t length = 0;
        for (int row = 0; row < cardSide; ++row) {
            const std::size_t rowLength = readRow(lines.rest().data() + length, &cells[cellAt(row, 0)]);
            if (rowLength == 0)
                return taken;
            length += rowLength;
        }
        Card::Numbers numbers{};
        std::memcpy(numbers.data(), cells.data(), numbers.size());
        const auto card = Card::ifValid(numbers);
        if (!card)
            break;
        hands.push_back({*card});
        lines.skip(length, cardSide);
    }
    return taken;
}

#endif

} // namespace
} // namespace bingo::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bingo {

HWY_EXPORT(takeCards);

std::size_t takePlainCards(LineReader& lines, std::size_t most, std::vector<Hand>& hands)
{
    return HWY_DYNAMIC_DISPATCH(takeCards)(lines, most, hands);
}

} // namespace bingo
#endif
