#include "app/cli/console.h"
#include "core/io/pattern_library.h"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

namespace bingo::cli {

void addPatternsCommand(CLI::App& app)
{
    app.add_subcommand("patterns", "List the library's patterns, each with its number of ways")->callback([] {
        std::string list;
        for (const LibraryPattern& entry : patternLibrary())
            list += fmt::format("{} {}\n", entry.name, entry.pattern.ways().size());
        writeOutput(list);
    });
}

} // namespace bingo::cli
