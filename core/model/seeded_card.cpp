#include "core/model/seeded_card.h"

#include <charconv>
#include <limits>
#include <numeric>

namespace bingo {
namespace {

/// Moves each number of a row or column on by one cell, and the last round to the first.
void rotateLine(Card::Numbers& numbers, Cell first, int stride)
{
    for (int i = cardSide - 1; i > 0; --i)
        std::swap(numbers[first + i * stride], numbers[first + (i - 1) * stride]);
}

template <typename Observer>
Card::Numbers shuffle(Seed seed, Observer afterEach)
{
    ClassicRandom random(seed);
    Shift shift{.numbers = numbersInOrder()};
    for (int round = 0; round < shiftCount / 2; ++round) {
        for (const bool isRow : {true, false}) {
            shift.random = random.next();
            shift.isRow = isRow;
            rotateLine(shift.numbers, isRow ? cellAt(shift.line(), 0) : shift.line(), isRow ? 1 : cardSide);
            afterEach(shift);
        }
    }
    return shift.numbers;
}

} // namespace

Card::Numbers numbersInOrder()
{
    Card::Numbers numbers{};
    std::iota(numbers.begin(), numbers.end(), std::uint8_t{1});
    return numbers;
}

std::vector<Shift> shiftsOf(Seed seed)
{
    std::vector<Shift> shifts;
    shuffle(seed, [&shifts](const Shift& shift) { shifts.push_back(shift); });
    return shifts;
}

Card cardFromSeed(Seed seed)
{
    return Card(shuffle(seed, [](const Shift& /*shift*/) {}));
}

Hand handFromSeed(Seed seed, ScoringRule rule)
{
    return {cardFromSeed(seed), rule, seed};
}

std::optional<Seed> parseSeed(std::string_view text)
{
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size())
        return std::nullopt;
    if (value < std::numeric_limits<std::int32_t>::min() || value > std::numeric_limits<Seed>::max())
        return std::nullopt;
    return static_cast<Seed>(value);
}

} // namespace bingo
