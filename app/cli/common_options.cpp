#include "app/cli/common_options.h"

#include "app/cli/console.h"
#include "core/import/word_list.h"
#include "core/io/pattern_text.h"
#include "core/io/text_decoding.h"
#include "core/model/seeded_card.h"
#include "core/text/encodings.h"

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

std::vector<Item> readWords(const std::string& file, const std::string& encoding)
{
    return readWithWarnings(file, [&](Diagnostics& diagnostics) {
        std::vector<Item> items = importing::readWordList(decodeText(readBytes(file), encoding), diagnostics);
        if (items.empty() || items.size() > highestPossibleBall)
            checkItemCount(items.size(), Grid::square(3).cells().size() - 1);
        return items;
    });
}

void addEncodingOption(CLI::App& command, std::string& encoding)
{
    const auto take = [&encoding](const std::string& name) {
        if (!unicode::isEncoding(name))
            throw UsageError("--encoding: found " + inQuotes(name) + ", expected a name such as " + usualEncodings);
        encoding = name;
    };
    command
        .add_option_function<std::string>("--encoding", take,
                                          "Of text that is not UTF-8 and has no byte-order mark, such as windows-1250")
        ->type_name("NAME");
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
