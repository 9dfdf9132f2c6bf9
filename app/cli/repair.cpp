#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/input_options.h"
#include "core/deal/fair_deck.h"
#include "core/io/card_table.h"
#include "core/io/label_ranges.h"
#include "core/random/random.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace bingo::cli {
namespace {

struct RepairOptions {
    InputOptions input;
    std::vector<std::string> patterns;
    std::uint32_t seed = systemRandom()();
    std::string output = standardStream;
};

void repair(const RepairOptions& options, NewNumbers numbers)
{
    checkPatterns(options.patterns);
    if (options.patterns.empty())
        throw UsageError("repair needs at least one --pattern");
    const auto deck = options.input.readDeck();
    const std::vector<Pattern> patterns = parsePatterns(options.patterns, deck->grid());
    const IndexSet everyCard = IndexSet::range(0, deck->size());
    const std::vector<Replacement> replacements = concerning(options.input.file(), [&] {
        return repairSharedWays(Lineup(deck, {everyCard}), patterns, numbers, options.seed, progressOnTerminal());
    });

    auto repaired = std::make_shared<Deck>(*deck);
    repaired->append(replacements);
    writeOutput(writeCardTable(Lineup(repaired, {everyCard, IndexSet::range(0, replacements.size())})), options.output);
    if (replacements.empty())
        std::cerr << "No card needed replacing.\n";
    else
        std::cerr << "Reprint " << countOf(replacements.size(), "card") << ": "
                  << writeLabelRanges(cardsOf(replacements), *deck) << '\n';
}

} // namespace

void addRepairCommand(CLI::App& app)
{
    auto options = std::make_shared<RepairOptions>();
    CLI::App& command = *app.add_subcommand("repair", "Replace each card that shares a way with an earlier one");
    options->input.addTo(command);
    addPatternOption(command, options->patterns);
    addSeedOption(command, options->seed, "The same seed gives the same cards; by default, a random one");
    command.add_option("-o,--output", options->output, "The file to write, in place of standard output");
    // A seed must go on giving the cards that it always gave.
    command.callback([options, &command] {
        repair(*options, command.count("--seed") > 0 ? NewNumbers::LeastUsed : NewNumbers::Varied);
    });
}

} // namespace bingo::cli
