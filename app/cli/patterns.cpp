#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/kind_options.h"
#include "core/io/pattern_library.h"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

namespace bingo::cli {

void addPatternsCommand(CLI::App& app)
{
    auto kind = std::make_shared<KindOptions>();
    auto words = std::make_shared<std::string>();
    auto encoding = std::make_shared<std::string>();
    CLI::App& command = *app.add_subcommand("patterns", "List the library's patterns, each with its number of ways");
    command.add_option("--words", *words, "A list of words, for word cards");
    addEncodingOption(command, *encoding);
    kind->addTo(command);
    command.callback([kind, words, encoding] {
        std::string list;
        for (const LibraryPattern& entry :
             patternLibrary(kind->grid(words->empty() ? std::vector<Item>() : readWords(*words, *encoding))))
            list += fmt::format("{} {}\n", entry.name, entry.pattern.winningShapes().size());
        writeOutput(list);
    });
}

} // namespace bingo::cli
