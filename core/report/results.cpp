#include "core/report/results.h"

#include "core/audit/equivalence.h"
#include "core/audit/ticks.h"
#include "core/io/stack_format.h"
#include "core/model/limits.h"
#include "core/play/game_state.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <array>
#include <future>
#include <numeric>

namespace bingo {
namespace {

using Json = nlohmann::json;

std::vector<Winner> completeCards(const GameState& state)
{
    std::vector<Winner> cards;
    for (Place place = 0; place < state.lineup().size(); ++place) {
        if (const auto call = state.completingCall(place))
            cards.push_back({state.lineup().label(place).text(), place, *call});
    }
    std::ranges::stable_sort(cards, {}, &Winner::call);
    return cards;
}

std::string resultLines(const GameState& state, Listing listing)
{
    if (state.pattern() == nullptr) {
        if (state.ranking().empty())
            return "No players\n";
        return fmt::format("{} {}\n", state.winners().front().label, state.points(state.ranking().front()));
    }
    std::string lines;
    for (const Winner& winner : listing == Listing::Winners ? state.winners() : completeCards(state))
        lines += fmt::format("Card {} wins on call {}\n", winner.label, winner.call);
    if (lines.empty())
        return fmt::format("No winner after {} calls\n", state.sheet().count());
    return lines;
}

Json resultJson(const GameState& state, Listing listing)
{
    Json game{{"calls", Json::array()}, {"winners", Json::array()}};
    for (const Ball ball : state.sheet().calls())
        game["calls"].push_back(ball.number());
    for (const Winner& winner : state.winners())
        game["winners"].push_back(winner.label);

    const bool decided = !state.winners().empty();
    if (state.pattern() == nullptr) {
        game["score"] = decided ? Json(state.points(state.ranking().front())) : Json();
        return game;
    }
    game["call"] = decided ? Json(std::ranges::min(state.winners(), {}, &Winner::call).call) : Json();
    if (listing == Listing::AllComplete) {
        game["all"] = Json::array();
        for (const Winner& card : completeCards(state))
            game["all"].push_back({{"card", card.label}, {"call", card.call}});
    }
    return game;
}

void appendGameHeading(std::string& report, PrizeIndex game)
{
    report += fmt::format("{}Game {}\n", game == 0 ? "" : "\n", game + 1);
}

void appendEquivalentCard(std::string& report, const Label& card, const Label& first)
{
    report.append("Card ").append(card.text()).append(" is equivalent to card ").append(first.text()) += '\n';
}

/// For each card, the lowest that is equivalent to it under any goal that the game is checked under.
std::vector<Place> lowestEquivalents(const Match& match, PrizeIndex game, const Lineup& lineup, const Task& task)
{
    std::vector<Place> lowest(lineup.size());
    std::iota(lowest.begin(), lowest.end(), 0);
    for (const Goal& goal : checkedGoalsOf(match, game)) {
        const Equivalence equivalence(lineup, goal, task);
        for (Place place = 0; place < lineup.size(); ++place)
            lowest[place] = std::min(lowest[place], equivalence.firstEquivalent(place));
    }
    return lowest;
}

/// The lines of each dataset's report, without its heading.
std::vector<std::string> equivalentsIn(std::string_view stack, Diagnostics& diagnostics)
{
    std::vector<std::string> games;
    readDatasets(stack, diagnostics, [&games](const Dataset& dataset) {
        std::string& lines = games.emplace_back();
        const std::vector<Place> first = firstEquivalents(dataset.hands, Pattern(dataset.shape));
        for (Place place = 0; place < first.size(); ++place) {
            if (first[place] != place)
                appendEquivalentCard(lines, Label::serial(place + 1), Label::serial(first[place] + 1));
        }
    });
    return games;
}

/// The same on two cores. Nothing if anything is amiss, since only a reading of the whole can say where.
std::optional<std::vector<std::string>> equivalentsInHalves(std::string_view stack)
{
    constexpr std::size_t worthAThread = 100'000;
    const std::size_t middle = stack.size() < worthAThread ? stack.size() : middleDatasetOf(stack);
    if (middle == stack.size())
        return std::nullopt;
    try {
        std::array<Diagnostics, 2> halves;
        auto later = std::async([&] { return equivalentsIn(stack.substr(middle), halves[1]); });
        std::vector<std::string> games = equivalentsIn(stack.substr(0, middle), halves[0]);
        std::ranges::move(later.get(), std::back_inserter(games));
        limits::checkGameCount(games.size());
        if (halves[0].warnings().empty() && halves[1].warnings().empty())
            return games;
    } catch (const Error&) {
        return std::nullopt;
    }
    return std::nullopt;
}

std::string gamesDocument(Json games)
{
    return Json{{"games", std::move(games)}}.dump() + '\n';
}

} // namespace

std::string resultsReport(const Match& match, Listing listing, const Task& task)
{
    std::string report;
    for (PrizeIndex game = 0; game < match.reportedPrizeCount(); ++game) {
        task.report(game, match.reportedPrizeCount());
        report += resultLines(GameState(match, game), listing);
    }
    return report;
}

std::string resultsJson(const Match& match, Listing listing)
{
    Json games = Json::array();
    for (PrizeIndex game = 0; game < match.reportedPrizeCount(); ++game)
        games.push_back(resultJson(GameState(match, game), listing));
    return gamesDocument(std::move(games));
}

std::string equivalenceReport(const Match& match, const Task& task)
{
    std::string report;
    for (PrizeIndex game = 0; game < match.reportedPrizeCount(); ++game) {
        appendGameHeading(report, game);
        const Lineup lineup(match, game);
        const std::vector<Place> lowest =
            lowestEquivalents(match, game, lineup, task.nthOf(game, match.reportedPrizeCount()));
        for (Place place = 0; place < lineup.size(); ++place) {
            if (lowest[place] != place)
                appendEquivalentCard(report, lineup.label(place), lineup.label(lowest[place]));
        }
    }
    return report;
}

std::string stackEquivalenceReport(std::string_view stack, Diagnostics& diagnostics)
{
    auto games = equivalentsInHalves(stack);
    if (!games)
        games = equivalentsIn(stack, diagnostics);
    std::string report;
    for (PrizeIndex game = 0; const std::string& lines : *games) {
        appendGameHeading(report, game++);
        report += lines;
    }
    return report;
}

std::string equivalenceJson(const Match& match)
{
    Json games = Json::array();
    for (PrizeIndex game = 0; game < match.reportedPrizeCount(); ++game) {
        const Lineup lineup(match, game);
        Json groups = Json::array();
        for (const Goal& goal : checkedGoalsOf(match, game)) {
            for (const Equivalence equivalence(lineup, goal); const EquivalenceGroup& group : equivalence.groups()) {
                Json& labels = groups.emplace_back(Json::array());
                for (const Place place : group)
                    labels.push_back(lineup.label(place).text());
            }
        }
        games.push_back({{"groups", std::move(groups)}});
    }
    return gamesDocument(std::move(games));
}

} // namespace bingo
