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

} // namespace

Card cardFromSeed(Seed seed)
{
    constexpr int rounds = 25;
    Card::Numbers numbers{};
    std::iota(numbers.begin(), numbers.end(), std::uint8_t{1});
    ClassicRandom random(seed);
    for (int round = 0; round < rounds; ++round) {
        rotateLine(numbers, cellAt(random.next() % cardSide, 0), 1);
        rotateLine(numbers, cellAt(0, random.next() % cardSide), cardSide);
    }
    return Card(numbers);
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
