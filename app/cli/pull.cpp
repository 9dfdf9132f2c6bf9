#include "app/cli/command.h"
#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/input_options.h"
#include "core/report/pull_report.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace bingo::cli {

namespace {

struct PullOptions {
    InputOptions input;
    std::vector<std::string> patterns;
    PullRules rules;
    bool json = false;
};

void pull(const PullOptions& options)
{
    checkPatterns(options.patterns);
    if (options.patterns.empty())
        throw UsageError("pull needs at least one --pattern");

    const Lineup lineup = options.input.readCards();
    const std::vector<Pattern> patterns = parsePatterns(options.patterns, lineup.deck().grid());
    const PullList list = concerning(options.input.file(), [&] {
        if (options.rules.isPerHolder && !lineup.hasHolders())
            throw Error("--per-holder needs a match that says who holds the cards, and nobody holds these");
        return findPullList(lineup, std::vector<Goal>(patterns.begin(), patterns.end()), options.rules,
                            progressOnTerminal());
    });
    writeOutput(options.json ? pullJson(list, lineup) : pullLines(list, lineup));
    if (!options.json && !list.isShortest())
        std::cerr << verdictOn(list) << '\n';
}

} // namespace

void addPullCommand(CLI::App& app)
{
    auto options = std::make_shared<PullOptions>();
    CLI::App& command =
        *app.add_subcommand("pull", "Print the cards to take out so that no two of the rest are equivalent");
    options->input.addTo(command);
    addPatternOption(command, options->patterns);
    command.add_flag("--shared-ways", options->rules.partsSharedWays, "Also part cards that share a way");
    command.add_flag("--per-holder", options->rules.isPerHolder, "In a match, part only cards with one holder");
    command.add_flag("--json", options->json, "Print JSON");
    command.callback([options] { pull(*options); });
}

} // namespace bingo::cli
