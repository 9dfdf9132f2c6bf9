#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/hosted_phones.h"
#include "core/host/host_lines.h"
#include "core/platform/paths.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace bingo::cli {
namespace {

struct HostOptions {
    std::string file;
    std::optional<std::string> phones;
};

/// With no window there is nobody to keep a match that lives only in memory.
void requireSaved(const Session& session)
{
    if (session.storage() != Storage::Saved)
        throw Error("it cannot be saved: " + session.problem());
}

void runHost(const HostOptions& options)
{
    Host host(Session::open(pathFromUtf8(options.file)), systemRandom());
    if (host.session().match().games().empty())
        throw Error("the file holds no games");
    requireSaved(host.session());

    std::mutex turn;
    std::optional<HostedPhones> phones;
    if (options.phones)
        phones.emplace(*options.phones, host, turn);
    std::string line;
    do {
        // Lines that were written on Windows end so.
        if (line.ends_with('\r'))
            line.pop_back();
        std::unique_lock lock(turn);
        const std::string answer = answerLine(line, host, phones ? &phones->links() : nullptr);
        requireSaved(host.session());
        if (phones)
            phones->publish();
        lock.unlock();
        writeOutput(answer);
    } while (std::getline(std::cin, line));
}

} // namespace

void addHostCommand(CLI::App& app)
{
    auto options = std::make_shared<HostOptions>();
    CLI::App& command =
        *app.add_subcommand("host", "Run a night or a scored match from standard input, and save each step");
    command.add_option("MATCH", options->file, "A .bingo file")->required();
    command.add_option("--phones", options->phones, "Also serve the players' phones there; port 0 picks a free one")
        ->type_name("ADDRESS:PORT")
        ->check([](const std::string& text) { return endpointIn(text) ? "" : "expected such as 192.168.1.20:7575"; });
    command.footer(
        "Each line is one of: call BALLS, draw, take-back [BALL], correct WRONG RIGHT, claim WHO, accept, reject, "
        "drop,\n"
        "announce, lots, show-answer, next, answer ID, undo, redo, status. Each is answered with a line of JSON.\n"
        "With --phones also: link WHO, mute WHO, remove WHO, restore WHO, set-aside PLAYERS, joining open|closed.");
    command.callback([options] { concerning(options->file, [&] { runHost(*options); }); });
}

} // namespace bingo::cli
