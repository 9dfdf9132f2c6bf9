#pragma once

#include "core/model/match.h"

namespace bingo::desk {

/// Where a phone's press of Bingo! stands among the calls, which may have been corrected since it arrived.
struct Stamp {
    PrizeIndex prize;
    /// That of the latest ball that it had heard, and that is still called.
    std::size_t call;
    bool isCorrected;
};

/// Nothing if its prize is gone, or all the calls that it had heard.
[[nodiscard]] std::optional<Stamp> stampOf(const Shout& shout, const Match& match);

/// Whether the caller has accepted its cards for that prize, or has rejected them since `call`. Nothing if neither.
[[nodiscard]] std::optional<bool> decisionOn(const Shout& shout, std::size_t call, const Match& match, PrizeIndex game);

/// The call on which a phone claimed with any of those cards in that stage, unless the caller has turned it away.
[[nodiscard]] std::optional<std::size_t> callOfShout(const IndexSet& cards, const Match& match, PrizeIndex game);

} // namespace bingo::desk
