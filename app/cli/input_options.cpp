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

void InputOptions::addTo(CLI::App& command, const std::string& name)
{

    command.add_option(name, m_file, "The file to read; - is standard input");
    m_reading.addForWordsTo(command, "The list whose items the cards hold, with its clues");
    m_reading.addForCardsTo(command);
    command.add_option("--sheet", m_cards.sheets, "A workbook's sheet; may be repeated")
        ->allow_extra_args(false)
        ->group(cardOptions);
    command.add_flag("--all-sheets", m_cards.takesAllSheets, "Every sheet of a workbook that holds cards")
        ->excludes("--sheet")
        ->group(cardOptions);
    command.add_flag("--skip-bad", m_cards.skipsBadCards, "Leave out the cards that have a problem, and go on")
        ->group(cardOptions);
}

bool InputOptions::knowsEveryItem() const
{
    return m_reading.hasWords() || (m_file != standardStream && isMatchFile(pathFromUtf8(m_file)));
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
            return {.kind = FileKind::Cards, .tables = importing::sourcesOf(std::move(bytes))};

        std::string text = decodeText(std::move(bytes), m_reading.encoding());
        const importing::Instructions told = m_reading.forCards();
        const bool namesCards =
            told.shape || told.grid || told.pointing != importing::Pointing() || m_reading.hasWords();
        const FileKind kind = namesCards ? FileKind::Cards : kindOfText(text);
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
                source.tables.push_back(importing::Source::ofText(std::move(source.text)));
            return {kind, startRecord(matchForCards(importCards(m_file, source.tables, m_cards, m_reading.forCards(),
                                                                m_reading.words())),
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
