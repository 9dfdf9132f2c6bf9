#include "core/night/playing_order.h"

#include "core/random/split_mix.h"

#include <xxhash.h>

#include <algorithm>

namespace bingo {

Calls playingOrder(const Match& match, PrizeIndex game)
{
    const CardFormat& format = match.deckOf(game).format();
    if (!match.wordGame() || !format.hasSongs())
        return {};
    Calls order;
    for (int number = 1; number <= format.usualHighestBall(); ++number)
        order.emplace_back(number);
    const std::uint64_t seed = scramble(match.wordGame()->orderSeed) + match.positionOf(game).game;
    std::ranges::sort(order, {}, [&](Ball ball) {
        const std::string& name = format.item(ball)->text;
        return XXH3_64bits_withSeed(name.data(), name.size(), scramble(seed));
    });
    return order;
}

} // namespace bingo
