#include "app/cli/console.h"
#include "app/cli/input_options.h"
#include "core/deal/fair_deck.h"
#include "core/io/card_table.h"
#include "core/random/random.h"

#include <CLI/CLI.hpp>

namespace bingo::cli {
namespace {

struct GenerateOptions {
    DeckRequest request{.seed = systemRandom()()};
    std::vector<std::string> patterns;
    std::string kind = "hall";
    bool noFreeCentre = false;
    std::string output = standardStream;
};

void generate(GenerateOptions options)
{
    DeckRequest& request = options.request;
    if (request.spreads && options.patterns.empty())
        options.patterns = {"any-line"};
    request.patterns = parsePatterns(options.patterns);
    request.kind = options.kind == "hall"
                       ? CardKind::hall(!options.noFreeCentre)
                       : CardKind::anyPosition(options.kind == "1-25" ? highestScoredBall : highestHallBall);
    try {
        writeOutput(writeCardTable(Lineup(matchOf(generateDeck(request, progressOnTerminal()), {}), 0)),
                    options.output);
    } catch (const NoCleanDeck& error) {
        throw Error(std::string(error.what()) +
                    ". With --allow-shared, the deck has as few shared ways as can be found");
    }
}

} // namespace

void addGenerateCommand(CLI::App& app)
{
    auto options = std::make_shared<GenerateOptions>();
    CLI::App& command =
        *app.add_subcommand("generate", "Make a deck in which no two cards share a way under the patterns");
    command.add_option("--count", options->request.count, "How many cards")
        ->required()
        ->check(CLI::Range(1LL, 1'000'000'000'000LL));
    addPatternOption(command, options->patterns);
    command.add_flag("--spread", options->request.spreads,
                     "Also make shared prizes rarer; under any-line if no pattern is given");
    command.add_flag("--allow-shared", options->request.allowsSharedWays,
                     "Settle for as few shared ways as can be found");
    command.add_option("--kind", options->kind, "Hall cards (the default), or any number in any position")
        ->check(CLI::IsMember({"hall", "1-75", "1-25"}));
    command.add_flag("--no-free-centre", options->noFreeCentre, "Hall cards with a number in the centre");
    addSeedOption(command, options->request.seed, "The same seed gives the same deck; by default, a random one");
    command.add_option("-o,--output", options->output, "The file to write, in place of standard output");
    command.callback([options] { generate(*options); });
}

} // namespace bingo::cli
