#include "core/words/rounds.h"

#include "core/io/pattern_text.h"
#include "core/odds/simulation.h"
#include "core/words/word_cards.h"

namespace bingo {
namespace {

Forecast forecastOf(const Lineup& lineup, const Pattern& pattern, std::uint64_t games, const Task& task)
{
    const SimulatedOdds odds = simulate(lineup, pattern, {.games = games, .threads = 1}, task);
    return {odds.meanCalls().value, odds.shared().value};
}

} // namespace

std::vector<Forecast> forecastsOf(const Match& match, const Task& task)
{
    constexpr std::uint64_t games = 4'000;
    std::vector<Forecast> forecasts;
    for (PrizeIndex index = 0; index < match.prizeCount(); ++index) {
        const Lineup lineup(match, index);
        const Pattern* pattern = match.prize(index).pattern();
        forecasts.push_back(lineup.empty() || pattern == nullptr
                                ? Forecast()
                                : forecastOf(lineup, *pattern, games, task.nthOf(index, match.prizeCount())));
    }
    return forecasts;
}

std::vector<Pattern> readyRound(const std::shared_ptr<const Deck>& deck, LaterStages later)
{
    const Pattern line = parsePattern("any-line", deck->grid());
    std::vector ready{
        deck->size() == 0 ? line : openingPattern(CardKind::of(deck->hand(0).card, *deck), deck->onPaper().size())};
    if (deck->size() == 0 || ready.front() != line)
        return ready;

    constexpr std::uint64_t games = 500;
    for (const auto& [isWanted, name] :
         {std::pair(later.twoLines, "two-lines"), std::pair(later.wholeCard, "coverall")}) {
        Pattern pattern = parsePattern(name, deck->grid());
        if (isWanted &&
            forecastOf({deck, {IndexSet::range(0, deck->size())}}, pattern, games, {}).shared < mostlyShared)
            ready.push_back(std::move(pattern));
    }
    return ready;
}

} // namespace bingo
