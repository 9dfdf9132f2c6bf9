#include "app/cli/console.h"
#include "app/cli/input_options.h"
#include "core/report/results.h"

#include <CLI/CLI.hpp>

namespace bingo::cli {
namespace {

struct EquivOptions {
    InputOptions input;
    bool json = false;
};

void equiv(const EquivOptions& options)
{
    const Match match = options.input.read().record.match;
    writeOutput(options.json ? equivalenceJson(match) : equivalenceReport(match));
}

} // namespace

void addEquivCommand(CLI::App& app)
{
    auto options = std::make_shared<EquivOptions>();
    CLI::App& command = *app.add_subcommand("equiv", "Print the cards that always win together, for each game");
    options->input.addTo(command);
    command.add_flag("--json", options->json, "Print JSON");
    command.callback([options] { equiv(*options); });
}

} // namespace bingo::cli
