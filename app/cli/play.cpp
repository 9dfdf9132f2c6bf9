#include "app/cli/console.h"
#include "app/cli/input_options.h"
#include "core/report/results.h"

#include <CLI/CLI.hpp>

namespace bingo::cli {
namespace {

struct PlayOptions {
    InputOptions input;
    bool json = false;
};

void play(const PlayOptions& options)
{
    const Match match = options.input.read().record.match;
    writeOutput(options.json ? resultsJson(match) : resultsReport(match));
}

} // namespace

void addPlayCommand(CLI::App& app)
{
    auto options = std::make_shared<PlayOptions>();
    CLI::App& command = *app.add_subcommand("play", "Print the result of each game");
    options->input.addTo(command);
    command.add_flag("--json", options->json, "Print JSON");
    command.callback([options] { play(*options); });
}

} // namespace bingo::cli
