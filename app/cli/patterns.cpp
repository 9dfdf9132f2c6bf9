#include "app/cli/console.h"
#include "app/cli/kind_options.h"
#include "app/cli/reading_options.h"
#include "core/io/pattern_library.h"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

namespace bingo::cli {

void addPatternsCommand(CLI::App& app)
{
    auto kind = std::make_shared<KindOptions>();
    auto reading = std::make_shared<ReadingOptions>();
    CLI::App& command = *app.add_subcommand("patterns", "List the library's patterns, each with its number of ways");
    reading->addForWordsTo(command, "A list of words, for word cards");
    kind->addTo(command);
    command.callback([kind, reading] {
        std::string list;
        for (const LibraryPattern& entry : patternLibrary(kind->grid(reading->words())))
            list += fmt::format("{} {}\n", entry.name, entry.pattern.winningShapes().size());
        writeOutput(list);
    });
}

} // namespace bingo::cli
