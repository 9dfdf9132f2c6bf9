#include "app/cli/input_options.h"

#include "app/cli/common_options.h"
#include "app/cli/console.h"
#include "core/edit/new_matches.h"
#include "core/io/calls_format.h"
#include "core/io/file_signatures.h"
#include "core/io/script_format.h"
#include "core/io/stack_format.h"
#include "core/io/text_decoding.h"
#include "core/model/life.h"
#include "core/model/lineup.h"
#include "core/platform/paths.h"
#include "core/store/session.h"
#include "core/store/stored_match.h"

#include <CLI/CLI.hpp>

namespace bingo::cli {
namespace {

constexpr auto cardOptions = "Reading cards (what is left out is inferred)";

template <typename Value>
void addChoice(CLI::App& command, const std::string& name, const std::string& help, std::optional<Value>& target,
               const std::map<std::string, Value>& choices)
{
    command
        .add_option_function<std::string>(
            name, [&target, choices](const std::string& choice) { target = choices.at(choice); }, help)
        ->check(CLI::IsMember(choices))
        ->group(cardOptions);
}

void addNumber(CLI::App& command, const std::string& name, const std::string& help, std::optional<int>& target,
               int lowest, int highest)
{
    command.add_option_function<int>(
               name, [&target](int value) { target = value; }, help)
        ->check(CLI::Range(lowest, highest))
        ->group(cardOptions);
}

} // namespace

void InputOptions::addTo(CLI::App& command, const std::string& name)
{
    using namespace importing;
    command.add_option(name, m_file, "The file to read; - is standard input");
    addEncodingOption(command, m_encoding);
    addChoice(command, "--layout", "One card a row, or a block of rows for each", m_cards.overrides.shape,
              {{"row", Shape::OneARow}, {"block", Shape::Blocks}, {"json", Shape::Json}});
    addChoice(command, "--separator", "What parts the cells", m_cards.overrides.separator,
              {{"comma", ','}, {"semicolon", ';'}, {"tab", '\t'}, {"bar", '|'}, {"space", ' '}});
    addChoice(command, "--by", "How the numbers run", m_cards.overrides.orientation,
              {{"rows", Orientation::ByRows}, {"columns", Orientation::ByColumns}});
    addChoice(command, "--label", "Where the name or serial stands", m_cards.overrides.labelPlace,
              {{"first", LabelPlace::First}, {"last", LabelPlace::Last}, {"none", LabelPlace::Absent}});
    addChoice(command, "--grid", "The rows and columns of a card", m_cards.overrides.grid,
              {{"5x5", Grid()}, {"4x4", Grid::square(4)}, {"3x3", Grid::square(3)}, {"3x9", Grid::ticket()}});
    addNumber(command, "--label-column", "The column of the label, from 1", m_cards.overrides.labelColumn, 1, 200);
    addNumber(command, "--first-column", "The column of the first number, from 1", m_cards.overrides.firstColumn, 1,
              200);
    addNumber(command, "--cells", "25, or 24 if the centre is not written", m_cards.overrides.cells, cellCount - 1,
              cellCount);
    addNumber(command, "--highest-ball", "In place of the smallest of 25, 75 and 100 that fits",
              m_cards.overrides.highestBall, highestScoredBall, highestPossibleBall);
    command.add_flag("--free-centre", m_cards.overrides.freeCentre, "Play the centre free, whatever is printed there")
        ->group(cardOptions);
    command.add_option("--words", m_words, "The list whose items the cards hold, with its clues")->group(cardOptions);
    command.add_option("--sheet", m_cards.sheets, "A workbook's sheet; may be repeated")
        ->allow_extra_args(false)
        ->group(cardOptions);
    command.add_flag("--all-sheets", m_cards.takesAllSheets, "Every sheet of a workbook that holds cards")
        ->excludes("--sheet")
        ->group(cardOptions);
    command.add_flag("--skip-bad", m_cards.skipsBadCards, "Leave out the cards that have a problem, and go on")
        ->group(cardOptions);
}

std::vector<Item> InputOptions::words() const
{
    return m_words.empty() ? std::vector<Item>() : readWords(m_words, m_encoding);
}

bool InputOptions::knowsEveryItem() const
{
    return !m_words.empty() || (m_file != standardStream && isMatchFile(pathFromUtf8(m_file)));
}

Match InputOptions::readOneDeck() const
{
    Source source = load();
    // A card or two could as well be calls, but here cards are asked for.
    if (source.kind == FileKind::CallList)
        source.kind = FileKind::Cards;
    Match match = parse(std::move(source)).record.match;
    concerning(m_file, [&match] {
        if (match.deckCount() != 1 || match.games().empty())
            throw Error("found " + countOf(match.deckCount(), "deck") +
                        ", expected one; take one game's cards with convert --to cards --game N");
    });
    return match;
}

Lineup InputOptions::readCards() const
{
    const Match match = readOneDeck();
    return Lineup::wholeDeck(match, match.prizeCount() - 1);
}

std::shared_ptr<const Deck> InputOptions::readDeck() const
{
    const Match match = readOneDeck();
    if (match.deck(0)->replacements().empty())
        return match.deck(0);
    return std::make_shared<const Deck>(match.deck(0)->highestBall(),
                                        Lineup::wholeDeck(match, match.prizeCount() - 1).labelledHands(),
                                        match.deck(0)->format());
}

Match InputOptions::readUnder(const std::vector<std::string>& patterns) const
{
    checkPatterns(patterns);
    const auto deck = readDeck();
    return matchForPatterns(deck, parsePatterns(patterns, deck->grid()));
}

Source InputOptions::load() const
{
    return concerning(m_file, [&]() -> Source {
        if (m_file != standardStream && isMatchFile(pathFromUtf8(m_file))) {
            StoredMatch stored = readStoredMatch(pathFromUtf8(m_file));
            const Diagnostic stray{0, "the -wal file beside it belongs to another state of the match, and is not used"};
            if (stored.state.leftovers == Leftovers::StrayLog)
                printWarnings(m_file, std::span(&stray, 1));
            return {FileKind::MatchFile, {}, std::move(stored.record)};
        }
        std::string bytes = readBytes(m_file);
        if (hasDatabaseSignature(bytes))
            return {FileKind::MatchFile, {}, readMatchBytes(std::move(bytes))};
        if (importing::isOfficeFile(bytes))
            return {.kind = FileKind::Cards, .tables = importing::textsOf(std::move(bytes))};

        std::string text = decodeText(std::move(bytes), m_encoding);
        const FileKind kind =
            m_cards.overrides.shape || m_cards.overrides.grid || !m_words.empty() ? FileKind::Cards : kindOfText(text);
        // G lines alone are a script that lacks its players, and its reader says so.
        return {kind == FileKind::CallList && holdsOnlyGameLines(text) ? FileKind::Script : kind, std::move(text)};
    });
}

Input InputOptions::parse(Source source) const
{
    const FileKind kind = source.kind;
    return readWithWarnings(m_file, [&](Diagnostics& diagnostics) -> Input {
        if (kind == FileKind::MatchFile)
            return {kind, std::move(source.record)};
        if (kind == FileKind::Cards) {
            if (source.tables.empty())
                source.tables.push_back({.text = std::move(source.text)});
            return {kind, startRecord(matchForCards(importCards(m_file, source.tables, m_cards, words())),
                                      "Read from a file of cards")};
        }
        if (kind == FileKind::CallList)
            throw InputError(0, "found only calls, expected a script, a stack, cards or a match");
        Match match =
            kind == FileKind::Stack ? readStack(source.text, diagnostics) : readScript(source.text, diagnostics);
        finishPlayedGames(match);
        return {kind, startRecord(std::move(match), "Read from a text file")};
    });
}

} // namespace bingo::cli
