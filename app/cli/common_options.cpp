#include "app/cli/common_options.h"

#include "app/cli/console.h"
#include "core/io/pattern_text.h"
#include "core/model/seeded_card.h"

#include <CLI/CLI.hpp>

namespace bingo::cli {

std::vector<Pattern> parsePatterns(const std::vector<std::string>& arguments, Grid grid)
{
    try {
        std::vector<Pattern> patterns;
        std::ranges::transform(arguments, std::back_inserter(patterns),
                               [grid](const std::string& text) { return parsePattern(text, grid); });
        return patterns;
    } catch (const Error& error) {
        throw UsageError(std::string("--pattern: ") + error.what());
    }
}

void checkPatterns(const std::vector<std::string>& arguments)
{
    const auto fits = [&arguments](Grid grid) {
        try {
            std::ignore = parsePatterns(arguments, grid);
            return true;
        } catch (const UsageError&) {
            return false;
        }
    };
    if (std::ranges::none_of(allGrids, fits))
        std::ignore = parsePatterns(arguments, {});
}

CLI::Option* addSeedOption(CLI::App& command, std::uint32_t& seed, const std::string& help)
{
    const auto take = [&seed](const std::string& text) {
        const auto parsed = parseSeed(text);
        if (!parsed)
            throw UsageError("--seed: expected a whole number from -2147483648 to 4294967295");
        seed = *parsed;
    };
    return command.add_option_function<std::string>("--seed", take, help)->type_name("INT");
}

void addPatternOption(CLI::App& command, std::vector<std::string>& patterns)
{
    command
        .add_option("--pattern", patterns,
                    "A library name, a grid such as X___X/_____/_____/_____/X___X, or several joined by commas")
        ->allow_extra_args(false);
}

} // namespace bingo::cli
