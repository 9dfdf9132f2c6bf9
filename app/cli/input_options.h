#pragma once

#include "core/io/input.h"
#include "core/store/match_file.h"

namespace CLI {
class App;
} // namespace CLI

namespace bingo::cli {

struct Input {
    FileKind kind;
    MatchRecord record;
};

/// The arguments that say what to read, which most commands share.
class InputOptions {
public:
    void addTo(CLI::App& command);

    [[nodiscard]] const std::string& file() const { return m_file; }

    /// Prints the warnings. Throws a Failure.
    [[nodiscard]] Input read() const;

private:
    std::string m_file = "-";
};

} // namespace bingo::cli
