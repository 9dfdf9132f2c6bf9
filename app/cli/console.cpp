#include "app/cli/console.h"

#include "core/platform/paths.h"
#include "core/platform/process.h"
#include "core/store/match_file.h"

#include <fmt/core.h>

#include <iostream>

namespace bingo::cli {

std::string describe(const std::string& file, std::span<const Diagnostic> problems, std::string_view prefix)
{
    std::string text;
    for (const Diagnostic& problem : problems) {
        text += fmt::format("{}{}{}: {}{}", text.empty() ? "" : "\n", file == standardStream ? "<stdin>" : file,
                            problem.line > 0 ? fmt::format(":{}", problem.line) : "", prefix, problem.message);
    }
    return text;
}

void printWarnings(const std::string& file, std::span<const Diagnostic> warnings)
{
    if (!warnings.empty())
        std::cerr << describe(file, warnings, "warning: ") << '\n';
}

Task progressOnTerminal()
{
    if (!platform::standardErrorIsTerminal())
        return {};
    const std::shared_ptr<int> shown(new int(-1), [](const int* last) {
        std::cerr << "\r    \r";
        delete last;
    });
    return Task({}, [shown](double done) {
        if (const int percent = static_cast<int>(done * 100); std::exchange(*shown, percent) != percent)
            std::cerr << '\r' << percent << '%';
    });
}

std::string readBytes(const std::string& file, SizeLimit check)
{
    return file == standardStream ? readStandardInput(check) : readFile(pathFromUtf8(file), check);
}

void writeOutput(std::string_view bytes, const std::string& file)
{
    if (file == standardStream)
        concerning("<stdout>", [&] { writeStandardOutput(bytes); });
    else
        concerning(file, [&] { exportFile(pathFromUtf8(file), bytes); });
}

} // namespace bingo::cli
