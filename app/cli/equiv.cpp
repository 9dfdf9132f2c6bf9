#include "app/cli/console.h"
#include "app/cli/input_options.h"
#include "core/edit/new_matches.h"
#include "core/report/results.h"

#include <CLI/CLI.hpp>

namespace bingo::cli {
namespace {

struct EquivOptions {
    InputOptions input;
    std::vector<std::string> patterns;
    bool json = false;
};

Match matchToCheck(const EquivOptions& options)
{
    if (const std::vector<Pattern> patterns = parsePatterns(options.patterns); !patterns.empty())
        return matchForPatterns(options.input.readDeck(), patterns);
    Input input = options.input.read();
    if (input.kind == FileKind::Cards)
        throw UsageError("a file of cards needs --pattern");
    return std::move(input.record.match);
}

void equiv(const EquivOptions& options)
{
    const Match match = matchToCheck(options);
    writeOutput(options.json ? equivalenceJson(match) : equivalenceReport(match));
}

} // namespace

void addEquivCommand(CLI::App& app)
{
    auto options = std::make_shared<EquivOptions>();
    CLI::App& command = *app.add_subcommand("equiv", "Print the cards that always win together, for each game");
    options->input.addTo(command);
    addPatternOption(command, options->patterns);
    command.add_flag("--json", options->json, "Print JSON");
    command.callback([options] { equiv(*options); });
}

} // namespace bingo::cli
