#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/kind_options.h"
#include "app/cli/reading_options.h"
#include "core/deal/fair_deck.h"
#include "core/deal/tickets.h"
#include "core/edit/new_matches.h"
#include "core/io/card_table.h"
#include "core/random/random.h"

#include <CLI/CLI.hpp>

namespace bingo::cli {
namespace {

struct GenerateOptions {
    DeckRequest request{.seed = systemRandom()()};
    std::vector<std::string> patterns;
    KindOptions kind;
    ReadingOptions reading;
    std::string output = standardStream;
};

void generate(GenerateOptions options)
{
    DeckRequest& request = options.request;
    if (request.spreads && options.patterns.empty())
        options.patterns = {"any-line"};
    checkPatterns(options.patterns);
    request.items = options.reading.words();
    request.kind = options.kind.cardKind(request.items);
    request.patterns = parsePatterns(options.patterns, request.kind.grid);
    if (request.kind.grid.hasBlanks() && request.count % ticketsInStrip != 0)
        throw UsageError("--count: tickets come in strips of six, so expected a multiple of 6");
    try {
        writeOutput(writeCardTable(Lineup(matchForCards(generateDeck(request, progressOnTerminal())), 0)),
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
    options->reading.addForWordsTo(command, "A list of words, for word cards");
    options->kind.addTo(command);
    addSeedOption(command, options->request.seed, "The same seed gives the same deck; by default, a random one");
    command.add_option("-o,--output", options->output, "The file to write, in place of standard output");
    command.callback([options] { generate(*options); });
}

} // namespace bingo::cli
