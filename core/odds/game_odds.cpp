#include "core/odds/game_odds.h"

#include <numeric>

namespace bingo {

GameOdds::GameOdds(std::shared_ptr<const Lineup> cards, const Goal& goal, Calls callsSoFar, int scoredCalls,
                   const Task& task)
    : lineup(std::move(cards))
    , callsMade(static_cast<int>(callsSoFar.size()))
    , games(affordableGames(lineup->size(), goal))
{
    const SimulationPlan plan{.games = games, .callsSoFar = std::move(callsSoFar), .countsWinsOfEachCard = true};
    if (const auto* pattern = std::get_if<Pattern>(&goal)) {
        const CellSet usualCentre = lineup->deck().format().isClassic() || lineup->deck().format().hasItems()
                                        ? pattern->grid().centre()
                                        : CellSet();
        const CellSet free = (lineup->empty() ? usualCentre : lineup->card(0).freeCells()) & pattern->grid().cells();
        oneCard = exactOdds(*pattern, free, lineup->deck().highestBall());
        oneCardHasFreeCell = !free.empty();
        if (!lineup->empty())
            wins = simulated.emplace(simulate(*lineup, *pattern, plan, task)).winsOfCard;
    } else if (!lineup->empty()) {
        wins = simulateScored(*lineup, scoredCalls, plan, task);
    }
    ranking.resize(wins.size());
    std::iota(ranking.begin(), ranking.end(), Place{0});
    std::ranges::stable_sort(ranking, std::greater(), [this](Place place) { return wins[place]; });
}

int suggestedScoredCalls(int callsSoFar, int highestBall)
{
    // 18 of 25 balls complete about two lines on a card.
    return std::min(highestBall, std::max(highestBall * 18 / highestScoredBall, callsSoFar + 2));
}

} // namespace bingo
