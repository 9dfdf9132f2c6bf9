#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/input_options.h"
#include "app/cli/kind_options.h"
#include "core/report/odds_report.h"

#include <CLI/CLI.hpp>

namespace bingo::cli {
namespace {

struct OddsOptions {
    InputOptions cards;
    std::vector<std::string> patterns;
    SimulationPlan plan{.games = 0};
    KindOptions kind;
    bool json = false;
};

void odds(OddsOptions options, bool hasCards)
{
    if (options.patterns.size() != 1)
        throw UsageError("odds needs one --pattern");
    checkPatterns(options.patterns);
    if (!hasCards) {
        const CardKind kind = options.kind.cardKind(options.cards.reading().words());
        const ExactOdds exact = exactOdds(parsePatterns(options.patterns, kind.grid).front(), kind.free,
                                          options.cards.reading().forCards().highestBall.value_or(kind.highestBall));
        writeOutput(options.json ? oddsJson(exact) : oddsReport(exact));
        return;
    }
    const auto deck = options.cards.readDeck();
    const Pattern pattern = parsePatterns(options.patterns, deck->grid()).front();
    if (options.plan.games == 0)
        options.plan.games = affordableGames(deck->size(), pattern);
    const SimulatedOdds simulated =
        simulate(Lineup(deck, {IndexSet::range(0, deck->size())}), pattern, options.plan, progressOnTerminal());
    writeOutput(options.json ? oddsJson(simulated) : oddsReport(simulated));
}

} // namespace

void addOddsCommand(CLI::App& app)
{
    auto options = std::make_shared<OddsOptions>();
    CLI::App& command = *app.add_subcommand("odds", "Print exact odds for one card, or simulated odds for a deck");
    addPatternOption(command, options->patterns);
    options->cards.addTo(command, "--cards");
    CLI::Option* cards = command.get_option("--cards");
    options->kind.addTo(command);
    for (const char* name : {"--kind", "--size", "--no-free-centre"})
        command.get_option(name)->excludes(cards);
    command.add_option("--games", options->plan.games, "How many games to play; by default, about a second's worth")
        ->check(CLI::Range(1LL, 100'000'000'000LL))
        ->needs(cards);
    addSeedOption(command, options->plan.seed, "The same seed gives the same figures (1)")->needs(cards);
    command.add_option("--threads", options->plan.threads, "By default, one for each core")
        ->check(CLI::Range(1, 256))
        ->needs(cards);
    command.add_flag("--json", options->json, "Print JSON");
    command.callback([options, cards] { odds(*options, cards->count() > 0); });
}

} // namespace bingo::cli
