#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "app/cli/input_options.h"
#include "core/again/run_again.h"
#include "core/io/card_table.h"
#include "core/io/script_format.h"
#include "core/io/stack_format.h"
#include "core/report/workbooks.h"
#include "core/store/session.h"

#include <CLI/CLI.hpp>

namespace bingo::cli {
namespace {

struct ConvertOptions {
    InputOptions input;
    std::vector<std::string> patterns;
    std::string format;
    std::string output = standardStream;
    std::size_t game = 0;
    bool again = false;
};

Lineup cardsToWrite(const Match& match, std::size_t gameNumber)
{
    if (gameNumber > 0)
        return {match, gameNumber - 1};
    if (match.deckCount() != 1 || match.games().empty())
        throw Error("a card table holds one deck, and this has " + countOf(match.deckCount(), "deck") +
                    "; choose the cards of one game with --game");
    return Lineup::wholeDeck(match, match.prizeCount() - 1);
}

std::string converted(const MatchRecord& record, const ConvertOptions& options)
{
    if (options.format == "script")
        return writeScript(record.match);
    if (options.format == "stack")
        return writeStack(record.match);
    if (options.format == "cards")
        return writeCardTable(cardsToWrite(record.match, options.game));
    if (options.format == "xlsx")
        return report::workbookOf(cardsToWrite(record.match, options.game));
    return writeMatchBytes(options.again ? startRecord(runAgain(record.match), "Run again") : record);
}

void convert(const ConvertOptions& options)
{
    if (options.game > 0 && options.format != "cards" && options.format != "xlsx")
        throw UsageError("--game goes with --to cards or xlsx");
    if (options.again && options.format != "match")
        throw UsageError("--again goes with --to match");

    const MatchRecord record =
        options.patterns.empty() ? options.input.read().record
                                 : startRecord(options.input.readUnder(options.patterns), "Read from a file of cards");
    writeOutput(concerning(options.input.file(), [&] { return converted(record, options); }), options.output);
}

} // namespace

void addConvertCommand(CLI::App& app)
{
    auto options = std::make_shared<ConvertOptions>();
    CLI::App& command = *app.add_subcommand("convert", "Write a file in another format");
    options->input.addTo(command);
    addPatternOption(command, options->patterns);
    command.add_option("--to", options->format, "The format to write")
        ->required()
        ->check(CLI::IsMember({"cards", "xlsx", "script", "stack", "match"}));
    command.add_option("-o,--output", options->output, "The file to write, in place of standard output");
    command.add_option("--game", options->game, "With --to cards or xlsx: only the cards in play in this game")
        ->check(CLI::Range(1, 100'000));
    command.add_flag("--again", options->again,
                     "With --to match: the same cards and programme, with nothing played or sold");
    command.callback([options] { convert(*options); });
}

} // namespace bingo::cli
