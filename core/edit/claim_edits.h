#pragma once

#include "core/edit/life_edits.h"

/// A late claim can be decided, or a decision withdrawn, in a game that is finished. It stays finished.
namespace bingo::edits {

/// These record a decision with the ball that it was made on. They throw an Error rather than accept a claim that is
/// not good, see mayAccept(), or decide on a card whose claim stands accepted. A card may be judged as it stood
/// after an earlier `call`.
[[nodiscard]] Edit decideCard(const Match& match, PrizeIndex game, CardIndex card, bool accepted,
                              std::optional<std::size_t> call = std::nullopt);
[[nodiscard]] Edit decideNumbers(const Match& match, PrizeIndex game, Label name, NumberSet numbers, bool accepted);

[[nodiscard]] Edit withdrawClaim(const Match& match, PrizeIndex game, std::size_t claim);

} // namespace bingo::edits
