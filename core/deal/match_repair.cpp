#include "core/deal/match_repair.h"

#include "core/deal/fair_deck.h"
#include "core/edit/card_edits.h"

namespace bingo {

std::vector<DeckRepair> repairOtherDecks(const Match& match, DeckIndex except, std::uint32_t seed, const Task& task)
{
    if (match.deckCount() > mostDecksMendedAtOnce)
        throw Error("at most 2,000 decks can be mended at once");
    std::map<DeckIndex, std::vector<GameIndex>> gamesOfDeck;
    for (GameIndex game = 0; game < match.games().size(); ++game) {
        if (const Game& facts = match.game(game); facts.deck != except && facts.pattern() != nullptr)
            gamesOfDeck[facts.deck].push_back(game);
    }

    std::vector<DeckRepair> repairs;
    for (const auto& [deck, games] : gamesOfDeck) {
        DeckRepair repair{games.front()};
        try {
            repair.replacements =
                repairSharedWays(Lineup(match, games.back()), patternsOf(match, deck),
                                 seed + static_cast<std::uint32_t>(deck), task.nthOf(deck, match.deckCount()));
        } catch (const Error& error) {
            repair.failure = error.what();
        }
        if (!repair.replacements.empty() || !repair.failure.empty())
            repairs.push_back(std::move(repair));
    }
    return repairs;
}

Edit editFor(const Match& match, std::span<const DeckRepair> repairs)
{
    Edit edit;
    GameIndex end = match.games().size();
    for (const DeckRepair& repair : repairs) {
        if (repair.replacements.empty())
            continue;
        for (Change& step : edits::repairCards(match, repair.game, repair.replacements)) {
            // Each was made for the match as it is, without the games that those before it add.
            if (auto* newGame = std::get_if<change::InsertGame>(&step))
                newGame->index = end++;
            edit.push_back(std::move(step));
        }
    }
    return edit;
}

} // namespace bingo
