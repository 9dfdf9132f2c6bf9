#pragma once

#include "core/model/card_format.h"
#include "core/model/pattern.h"

#include <string>
#include <vector>

namespace CLI {
class App;
class Option;
} // namespace CLI

namespace bingo::cli {

/// Throws a UsageError for one that is not a pattern.
[[nodiscard]] std::vector<Pattern> parsePatterns(const std::vector<std::string>& arguments, Grid grid);
/// The same for cards that are yet to be read: it refuses only what fits no grid.
void checkPatterns(const std::vector<std::string>& arguments);
/// Adds --seed, which takes what a script's seed may be.
CLI::Option* addSeedOption(CLI::App& command, std::uint32_t& seed, const std::string& help);

/// Adds --pattern, which may be repeated.
void addPatternOption(CLI::App& command, std::vector<std::string>& patterns);

} // namespace bingo::cli
