#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/input_options.h"
#include "core/report/results.h"

#include <CLI/CLI.hpp>

namespace bingo::cli {
namespace {

struct EquivOptions {
    InputOptions input;
    std::vector<std::string> patterns;
    bool json = false;
};

std::string report(const EquivOptions& options)
{
    const auto reportOn = [&options](const Match& match) {
        return options.json ? equivalenceJson(match) : equivalenceReport(match);
    };
    if (!options.patterns.empty())
        return reportOn(options.input.readUnder(options.patterns));

    Source source = options.input.load();
    if (source.kind == FileKind::Stack && !options.json)
        return readWithWarnings(options.input.file(), [&](Diagnostics& diagnostics) {
            return stackEquivalenceReport(source.text, diagnostics);
        });
    const Input input = options.input.parse(std::move(source));
    if (input.kind == FileKind::Cards)
        throw UsageError("a file of cards needs --pattern");
    return reportOn(input.record.match);
}

} // namespace

void addEquivCommand(CLI::App& app)
{
    auto options = std::make_shared<EquivOptions>();
    CLI::App& command = *app.add_subcommand("equiv", "Print the cards that always win together, for each game");
    options->input.addTo(command);
    addPatternOption(command, options->patterns);
    command.add_flag("--json", options->json, "Print JSON");
    command.callback([options] { writeOutput(report(*options)); });
}

} // namespace bingo::cli
