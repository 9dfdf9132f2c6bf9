#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/input_options.h"
#include "core/io/cage_calls.h"
#include "core/io/calls_format.h"
#include "core/io/text_decoding.h"
#include "core/report/money_report.h"
#include "core/report/night_report.h"
#include "core/report/results.h"
#include "core/report/results_report.h"
#include "core/report/workbooks.h"

#include <CLI/CLI.hpp>

namespace bingo::cli {
namespace {

struct PlayOptions {
    InputOptions input;
    std::vector<std::string> patterns;
    std::optional<std::string> calls;
    std::optional<std::string> callsFile;
    std::string night;
    std::string workbook;
    bool all = false;
    bool json = false;
};

/// Word cards that came without their list gain the items that are only called.
std::vector<Calls> readGames(const PlayOptions& options, std::shared_ptr<const Deck>& deck)
{
    const std::string source = options.callsFile.value_or("--calls");
    const ReadingOptions& reading = options.input.reading();
    return readWithWarnings(source, [&](Diagnostics& diagnostics) {
        const std::string text = options.calls ? decodeText(*options.calls, reading.encoding())
                                               : reading.callsIn(source, deck->format().hasItems());
        if (deck->format().hasItems() && !options.input.knowsEveryItem()) {
            const CardFormat format = withItemsCalledIn(text, deck->format(), diagnostics);
            deck = std::make_shared<const Deck>(
                format.usualHighestBall(), Lineup(deck, {IndexSet::range(0, deck->size())}).labelledHands(), format);
        }
        return readCallsFor(deck->cage(), text, diagnostics, options.calls ? Ranges::Allowed : Ranges::Refused);
    });
}

MatchRecord matchToPlay(const PlayOptions& options)
{
    const bool hasCalls = options.calls || options.callsFile;
    if (options.patterns.empty() && !hasCalls) {
        Input input = options.input.read();
        if (input.kind == FileKind::Cards)
            throw UsageError("a file of cards needs --pattern, and --calls or --calls-file");
        return std::move(input.record);
    }
    if (options.patterns.size() != 1 || !hasCalls)
        throw UsageError("a pattern game needs one --pattern, and --calls or --calls-file");
    if (options.callsFile == standardStream && options.input.file() == standardStream)
        throw UsageError("the cards and the calls cannot both come from standard input");

    checkPatterns(options.patterns);
    auto deck = options.input.readDeck();
    const std::vector<Pattern> patterns = parsePatterns(options.patterns, deck->grid());
    std::vector<Calls> games = readGames(options, deck);
    Match match;
    match.appendDeck(deck);
    for (Calls& calls : games)
        match.appendGame(Game::simple(0, {IndexSet::range(0, deck->size())}, patterns.front(), std::move(calls)));
    return {std::move(match)};
}

report::Report treasuryOf(const Match& match, const Log& log)
{
    const Currency& currency = match.accounts().tariff.currency;
    report::Report made =
        report::Treasury(match, {.log = log, .money = [&currency](Money amount) { return currency.plain(amount); }})
            .report;
    if (!currency.symbol.empty())
        made.title += ", in " + currency.symbol;
    return made;
}

void play(const PlayOptions& options)
{
    if (options.json && !options.night.empty() && options.night != "money")
        throw UsageError("--json goes with --report money, but with no other report");
    if (!options.workbook.empty() && !options.night.empty() && options.night != "money")
        throw UsageError("--xlsx goes with --report money, but with no other report");
    const auto [match, log] = matchToPlay(options);
    const Listing listing = options.all ? Listing::AllComplete : Listing::Winners;
    if (!options.workbook.empty())
        writeOutput(concerning(options.workbook,
                               [&, &played = match, &steps = log] {
                                   return report::workbookOf(options.night == "money"
                                                                 ? treasuryOf(played, steps)
                                                                 : report::Results(played, {}).report);
                               }),
                    options.workbook);
    else if (options.night == "money")
        writeOutput(options.json ? report::moneyJson(match) : report::plainTextOf(treasuryOf(match, log)));
    else if (!options.night.empty())
        writeOutput(options.night == "csv" ? nightReportCsv(match, log) : nightReport(match, log));
    else
        writeOutput(options.json ? resultsJson(match, listing) : resultsReport(match, listing));
}

} // namespace

void addPlayCommand(CLI::App& app)
{
    auto options = std::make_shared<PlayOptions>();
    CLI::App& command = *app.add_subcommand("play", "Print the result of each game");
    options->input.addTo(command);
    options->input.reading().addForCallsTo(command);
    addPatternOption(command, options->patterns);
    CLI::Option* calls = command.add_option_function<std::string>(
        "--calls", [options](const std::string& text) { options->calls = text; },
        "The calls, such as \"4 17 B9 20-25\"");
    command
        .add_option_function<std::string>(
            "--calls-file", [options](const std::string& file) { options->callsFile = file; }, "A file of calls")
        ->excludes(calls);
    CLI::Option* all = command.add_flag("--all", options->all, "List every card that completes, by call");
    CLI::Option* json = command.add_flag("--json", options->json, "Print JSON");
    command
        .add_option("--xlsx", options->workbook,
                    "Save the results, or with --report money the treasurer's, as this workbook")
        ->excludes(json)
        ->excludes(all);
    command
        .add_option("--report", options->night,
                    "Print the full report of calls, claims and winners, or with \"money\" the treasurer's")
        ->check(CLI::IsMember({"text", "csv", "money"}))
        ->excludes(all);
    command.callback([options] { play(*options); });
}

} // namespace bingo::cli
