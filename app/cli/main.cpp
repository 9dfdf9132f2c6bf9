#include "app/cli/command.h"
#include "core/io/text_scanning.h"
#include "core/platform/process.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace {

constexpr int failed = 1;
constexpr int wrongUsage = 2;

/// CLI11 would read 0100 as octal.
void readNumbersAsDecimal(CLI::App& app)
{
    const auto dropLeadingZeros = [](std::string text) {
        const std::size_t first = text.find_first_not_of(" +-");
        while (first < text.size() && text[first] == '0' && bingo::isDigit(text[first + 1]))
            text.erase(first, 1);
        return text;
    };
    for (CLI::App* command : app.get_subcommands({})) {
        for (CLI::Option* option : command->get_options()) {
            if (const std::string type = option->get_type_name(); type.starts_with("INT") || type.starts_with("UINT"))
                option->transform(dropLeadingZeros);
        }
    }
}

int run(int argc, char** argv)
{
    using namespace bingo::cli;
    CLI::App app("Plays bingo games and checks cards for equivalence.", "bingodesk-cli");
    app.set_version_flag("--version", "bingodesk-cli " BINGO_VERSION);
    app.require_subcommand(0, 1);
    // Or on Windows a path such as /games/a.txt would be taken for an option.
    app.allow_windows_style_options(false);
    addPlayCommand(app);
    addHostCommand(app);
    addEquivCommand(app);
    addConvertCommand(app);
    addPatternsCommand(app);
    addOddsCommand(app);
    addGenerateCommand(app);
    addRepairCommand(app);
    addPullCommand(app);
    readNumbersAsDecimal(app);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : wrongUsage;
    }
    if (!app.get_subcommands().empty())
        return 0;
    std::cerr << app.help();
    return wrongUsage;
}

} // namespace

int main(int argc, char** argv)
{
    bingo::platform::prepareProcess();
    try {
        return run(argc, argv);
    } catch (const bingo::cli::UsageError& error) {
        std::cerr << "bingodesk-cli: " << error.what() << "\nRun with --help for more information.\n";
        return wrongUsage;
    } catch (const bingo::cli::Failure& error) {
        std::cerr << error.what() << '\n';
    } catch (const std::bad_alloc&) {
        std::cerr << "bingodesk-cli: there is not enough memory\n";
    } catch (const std::exception& error) {
        std::cerr << "bingodesk-cli: " << error.what() << '\n';
    }
    return failed;
}
