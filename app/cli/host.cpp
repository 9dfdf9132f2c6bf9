#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/host/host_lines.h"
#include "core/platform/paths.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace bingo::cli {
namespace {

/// With no window there is nobody to keep a match that lives only in memory.
void requireSaved(const Session& session)
{
    if (session.storage() != Storage::Saved)
        throw Error("it cannot be saved: " + session.problem());
}

void runHost(const std::string& file)
{
    Host host(Session::open(pathFromUtf8(file)), systemRandom());
    if (host.session().match().games().empty())
        throw Error("the file holds no games");
    std::string line;
    do {
        // Lines that were written on Windows end so.
        if (line.ends_with('\r'))
            line.pop_back();
        const std::string answer = answerLine(line, host);
        requireSaved(host.session());
        writeOutput(answer);
    } while (std::getline(std::cin, line));
}

} // namespace

void addHostCommand(CLI::App& app)
{
    auto file = std::make_shared<std::string>();
    CLI::App& command =
        *app.add_subcommand("host", "Run a night or a scored match from standard input, and save each step");
    command.add_option("MATCH", *file, "A .bingo file")->required();
    command.footer(
        "Each line is one of: call BALLS, draw, take-back [BALL], correct WRONG RIGHT, claim WHO, accept, reject, "
        "drop,\n"
        "announce, lots, show-answer, next, answer ID, undo, redo, status. Each is answered with a line of JSON.");
    command.callback([file] { concerning(*file, [&] { runHost(*file); }); });
}

} // namespace bingo::cli
