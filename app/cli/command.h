#pragma once

#include <stdexcept>
#include <string>

namespace CLI {
class App;
} // namespace CLI

namespace bingo::cli {

/// Arguments that make no sense together. The program exits with status 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A failure whose text already names its file. The program exits with status 1.
class Failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Each adds one command, which runs when the arguments have been parsed.
void addPlayCommand(CLI::App& app);
void addHostCommand(CLI::App& app);
void addEquivCommand(CLI::App& app);
void addConvertCommand(CLI::App& app);
void addPatternsCommand(CLI::App& app);
void addOddsCommand(CLI::App& app);
void addGenerateCommand(CLI::App& app);
void addRepairCommand(CLI::App& app);
void addPullCommand(CLI::App& app);

} // namespace bingo::cli
