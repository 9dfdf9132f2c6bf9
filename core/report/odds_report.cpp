#include "core/report/odds_report.h"

#include "core/io/diagnostics.h"
#include "core/platform/message.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace bingo {
namespace {

std::string chancesByCall(const std::vector<double>& byCall)
{
    std::string table = "\nCall  Chance of a win by then\n";
    double before = 0;
    for (std::size_t index = 0; index < byCall.size(); ++index) {
        if (std::exchange(before, byCall[index]) != byCall[index])
            table += fmt::format("{:4}  {:.6g}\n", index + 1, byCall[index]);
    }
    return table;
}

} // namespace

std::string oddsReport(const ExactOdds& odds)
{
    return fmt::format("Mean calls: {:.6f}\n{}", odds.meanCalls, chancesByCall(odds.byCall));
}

std::string oddsReport(const SimulatedOdds& odds)
{
    const auto line = [](std::string_view name, Estimate estimate) {
        return fmt::format("{}: {:.4f} ± {:.4f}\n", name, estimate.value, estimate.margin);
    };
    return line("Mean calls", odds.meanCalls()) + line("Games with a shared prize", odds.shared()) +
           line("Mean winners", odds.meanWinners()) +
           fmt::format("Usual length (8 games in 10): {} to {} calls\nGames simulated: {}\n{}", odds.callReaching(0.1),
                       odds.callReaching(0.9), Message::number(odds.games), chancesByCall(odds.byCall()));
}

std::string oddsJson(const ExactOdds& odds)
{
    return nlohmann::json{{"mean_calls", odds.meanCalls}, {"by_call", odds.byCall}}.dump() + '\n';
}

std::string oddsJson(const SimulatedOdds& odds)
{
    nlohmann::json json{{"games", odds.games}, {"by_call", odds.byCall()}};
    for (const auto& [name, estimate] :
         {std::pair("mean_calls", odds.meanCalls()), {"shared", odds.shared()}, {"mean_winners", odds.meanWinners()}}) {
        json[name] = estimate.value;
        json[std::string(name) + "_margin"] = estimate.margin;
    }
    return json.dump() + '\n';
}

} // namespace bingo
