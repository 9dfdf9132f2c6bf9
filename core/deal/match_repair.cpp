#include "core/deal/match_repair.h"

#include "core/audit/inspection.h"
#include "core/deal/fair_deck.h"
#include "core/edit/card_edits.h"
#include "core/edit/scope.h"
#include "core/platform/message.h"

namespace bingo {

std::vector<DeckRepair> repairOtherDecks(const Match& match, DeckIndex except, std::uint32_t seed, const Task& task)
{
    if (match.deckCount() > mostDecksMendedAtOnce)
        throw Error(Message::tr("at most 2,000 decks can be mended at once"));
    std::map<DeckIndex, std::vector<PrizeIndex>> gamesOfDeck;
    for (PrizeIndex game = 0; game < match.prizeCount(); ++game) {
        if (const Game& facts = match.gameOf(game); facts.deck != except && match.prize(game).pattern() != nullptr)
            gamesOfDeck[facts.deck].push_back(game);
    }

    std::vector<DeckRepair> repairs;
    for (const auto& [deck, games] : gamesOfDeck) {
        DeckRepair repair{games.front()};
        try {
            repair.replacements =
                repairSharedWays(Lineup(match, games.back()), patternsOf(match, deck), NewNumbers::LeastUsed,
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
    PrizeIndex end = match.prizeCount();
    for (const DeckRepair& repair : repairs) {
        if (repair.replacements.empty())
            continue;
        for (Change& step : edits::replaceCards(match, waitingScope(match, repair.game), repair.replacements)) {
            // Each was made for the match as it is, without the games that those before it add.
            if (auto* newGame = std::get_if<change::InsertGame>(&step))
                newGame->index = end++;
            edit.push_back(std::move(step));
        }
    }
    return edit;
}

std::size_t RepairPlan::cardCount() const
{
    std::size_t cards = 0;
    for (const DeckRepair& deck : repairs)
        cards += deck.replacements.size();
    return cards;
}

DeckRepair repairPulled(const Match& match, PrizeIndex game, const Inspection& inspection, std::uint32_t seed,
                        const Task& task)
{
    const Scope waiting = waitingScope(match, game);
    const Lineup lineup(match.deck(match.gameOf(game).deck),
                        {inspection.lineup().selection().inPlay, cardsOf(match, waiting).replacements});
    return {waiting.games.empty() ? game : waiting.games.runs().front().begin,
            replaceJust(inspection.pullList().pulled, lineup, goalsOf(inspection.audits()),
                        inspection.rules().partsSharedWays, seed, task)};
}

RepairPlan planRepair(const Match& match, const RepairRequest& request, const Task& task)
{
    const Game& game = match.gameOf(request.game);
    const Scope waiting = waitingScope(match, request.game);
    const Lineup lineup(match.deck(game.deck),
                        {match.stageOf(request.game).cards.inPlay, cardsOf(match, waiting).replacements});
    const auto* pattern = std::get_if<Pattern>(&request.goal);

    RepairPlan plan;
    DeckRepair repair{request.game};
    try {
        if (pattern != nullptr)
            repair.replacements = repairSharedWays(lineup, request.patterns, NewNumbers::Varied, request.seed, task);
    } catch (const NoCleanDeck& error) {
        if (pattern->ways().size() == 1 && request.patterns.size() == 1)
            throw;
        plan.shortfall = error.what();
    }
    if (pattern == nullptr || !plan.shortfall.empty())
        repair.replacements = repairEquivalents(lineup, request.goal, request.seed, task);

    if (request.includesOtherDecks)
        plan.repairs = repairOtherDecks(match, game.deck, request.seed, task);
    if (!repair.replacements.empty())
        plan.repairs.insert(plan.repairs.begin(), std::move(repair));
    for (DeckRepair& deck : plan.repairs) {
        if (const IndexSet games = waitingScope(match, deck.game).games; !games.empty())
            deck.game = games.runs().front().begin;
    }
    return plan;
}

} // namespace bingo
