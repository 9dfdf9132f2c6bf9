#include "core/store/match_writer.h"

#include "core/io/calls_format.h"
#include "core/store/account_rows.h"
#include "core/store/format_rows.h"
#include "core/store/note_rows.h"
#include "core/store/source_rows.h"

#include <fmt/core.h>

namespace bingo::rows {
namespace {

using namespace change;

std::string equals(std::string_view column, GameId id)
{
    return fmt::format("{} = {}", column, static_cast<std::int64_t>(id));
}

std::string fromPosition(DeckIndex deck, std::size_t position)
{
    return fmt::format("deck = {} AND position >= {}", deck, position);
}

/// A row is never updated, but removed and written anew from the match, which gives it its checksum.
class Writer {
public:
    Writer(RowWriter& rows, const Match& match, const Task& task)
        : m_rows(rows)
        , m_match(match)
        , m_task(task)
    {
    }

    void operator()(const InsertGame& step)
    {
        insertGame(step.index);
        rewriteGameRow(step.index + 1);
    }

    void operator()(const RemoveGame& step)
    {
        // The match no longer knows the game, but its row is the one that follows its neighbour.
        const std::string follows = equals("previous", idBefore(step.index));
        for (const Table table : {Table::Calls, Table::Claims, Table::Pages})
            m_rows.remove(table, fmt::format("game IN (SELECT id FROM games WHERE {})", follows));
        m_rows.remove(Table::Games, follows);
        rewriteGameRow(step.index);
    }

    void operator()(const SetCalls& step)
    {
        m_rows.remove(Table::Calls, equals("game", idOf(step.game)));
        m_rows.insert(Table::Calls, idOf(step.game), writeCalls(step.value));
    }

    void operator()(const SetClaims& step)
    {
        m_rows.remove(Table::Claims, equals("game", idOf(step.game)));
        insertClaims(m_match.game(step.game));
    }

    void operator()(const SetCards& step) { rewriteGameRow(step.game); }
    void operator()(const SetGoal& step) { rewriteGameRow(step.game); }
    void operator()(const SetDetails& step) { rewriteGameRow(step.game); }

    void operator()(const AppendDeck& /*step*/) { insertDeck(m_match.deckCount() - 1, m_task); }

    void operator()(const RemoveLastDeck& /*step*/) { removeDeck(m_match.deckCount()); }

    void operator()(const ReplaceDeck& step)
    {
        removeDeck(step.deck);
        insertDeck(step.deck, m_task);
    }

    void operator()(const SetHighestBall& step)
    {
        rewriteDeckRow(step.deck);
        if (step.format)
            writeFormat(m_rows, step.deck, *step.format);
    }

    void operator()(const AppendCards& step)
    {
        insertCards(step.deck, m_match.deck(step.deck)->size() - step.cards.size(), m_task);
        rewriteDeckRow(step.deck);
    }

    void operator()(const RemoveLastCards& step)
    {
        m_rows.remove(Table::Cards, fromPosition(step.deck, m_match.deck(step.deck)->size()));
        rewriteDeckRow(step.deck);
    }

    void operator()(const AppendReplacements& step)
    {
        insertReplacements(step.deck, m_match.deck(step.deck)->replacements().size() - step.replacements.size());
    }

    void operator()(const RemoveLastReplacements& step)
    {
        m_rows.remove(Table::Replacements, fromPosition(step.deck, m_match.deck(step.deck)->replacements().size()));
    }

    void operator()(const SetLabel& step) { rewriteCard(step.deck, step.card); }

    void operator()(const SetHolders& step)
    {
        for (const auto& [card, holder] : step.holders)
            rewriteCard(step.deck, card);
    }

    void operator()(const SetHouseRules& step)
    {
        m_rows.remove(Table::Rules, "TRUE");
        m_rows.insert(Table::Rules, 1, step.rules.claimNeedsLastCall);
        if (step.notes)
            writeNotes(m_rows, *step.notes);
        if (step.accounts)
            writeAccounts(m_rows, *step.accounts);
    }

    void operator()(const SetSource& step) { writeSource(m_rows, step.source.get()); }
    void operator()(const SetSourceFile& step) { writeSourceFile(m_rows, step.file); }

    void insertDeck(DeckIndex deck, const Task& task)
    {
        rewriteDeckRow(deck);
        writeFormat(m_rows, deck, m_match.deck(deck)->format());
        if (const Binding* binding = m_match.deck(deck)->binding()) {
            m_rows.addFeature(Table::Books);
            m_rows.insert(Table::Books, deck, binding->pages, binding->cardsOnPage, binding->code);
        }
        insertCards(deck, 0, task);
        insertReplacements(deck, 0);
    }

    void insertGame(GameIndex index)
    {
        insertGameRow(index);
        m_rows.insert(Table::Calls, idOf(index), writeCalls(m_match.game(index).calls));
        insertClaims(m_match.game(index));
    }

private:
    [[nodiscard]] GameId idOf(GameIndex game) const { return m_match.game(game).id; }

    /// Games are a linked list, so that adding or deleting one renumbers no other row.
    [[nodiscard]] GameId idBefore(GameIndex game) const { return game == 0 ? GameId::None : idOf(game - 1); }

    void removeDeck(DeckIndex deck)
    {
        for (const Table table : {Table::Cards, Table::Replacements})
            m_rows.remove(table, fromPosition(deck, 0));
        m_rows.remove(Table::Decks, fmt::format("id = {}", deck));
        m_rows.remove(Table::Books, fmt::format("deck = {}", deck));
        writeFormat(m_rows, deck, {});
    }

    void insertGameRow(GameIndex index)
    {
        const Game& game = m_match.game(index);
        m_rows.insert(Table::Games, game.id, idBefore(index), game.deck, game.details.name, game.details.prize,
                      game.details.continuesPrevious, game.provisional, game.goal, game.cards.inPlay,
                      game.cards.replacements, game.details.finished, game.cards.holders);
        if (m_match.deckOf(index).binding() != nullptr) {
            m_rows.addFeature(Table::Pages);
            m_rows.remove(Table::Pages, equals("game", game.id));
            m_rows.insert(Table::Pages, game.id, game.cards.page);
        }
    }

    void rewriteGameRow(GameIndex index)
    {
        if (index == m_match.games().size())
            return;
        m_rows.remove(Table::Games, equals("id", idOf(index)));
        insertGameRow(index);
    }

    void rewriteDeckRow(DeckIndex index)
    {
        m_rows.remove(Table::Decks, fmt::format("id = {}", index));
        m_rows.insert(Table::Decks, index, m_match.deck(index)->highestBall(), m_match.deck(index)->size());
    }

    void insertCard(DeckIndex index, CardIndex card)
    {
        const Deck& deck = *m_match.deck(index);
        m_rows.insert(Table::Cards, index, card, deck.label(card).text(), deck.holder(card), deck.hand(card));
    }

    void rewriteCard(DeckIndex deck, CardIndex card)
    {
        m_rows.remove(Table::Cards, fmt::format("deck = {} AND position = {}", deck, card));
        insertCard(deck, card);
    }

    void insertCards(DeckIndex deck, std::size_t first, const Task& task)
    {
        const std::size_t size = m_match.deck(deck)->size();
        for (auto card = static_cast<CardIndex>(first); card < size; ++card) {
            task.step(card, size);
            insertCard(deck, card);
        }
    }

    void insertReplacements(DeckIndex deck, std::size_t first)
    {
        const auto& replacements = m_match.deck(deck)->replacements();
        for (std::size_t position = first; position < replacements.size(); ++position)
            m_rows.insert(Table::Replacements, deck, position, replacements[position].card,
                          replacements[position].hand);
    }

    void insertClaims(const Game& game)
    {
        std::size_t position = 0;
        for (const Claim& claim : game.claims) {
            const auto* card = std::get_if<CardIndex>(&claim.claimant);
            const auto* name = std::get_if<Label>(&claim.claimant);
            m_rows.insert(Table::Claims, game.id, position++, card != nullptr ? std::optional(*card) : std::nullopt,
                          name != nullptr ? std::optional(name->text()) : std::nullopt, claim.call, claim.accepted,
                          claim.ball, claim.wasComplete);
        }
    }

    RowWriter& m_rows;
    const Match& m_match;
    const Task& m_task;
};

} // namespace

void writeMatch(RowWriter& rows, const Match& match, const Task& task)
{
    Writer writer(rows, match, task);
    writer(SetHouseRules{match.houseRules(), match.notes() == Notes() ? std::nullopt : std::optional(match.notes()),
                         match.accounts() == Accounts() ? std::nullopt : std::optional(match.accounts())});
    writer(SetSource{match.source()});
    writer(SetSourceFile{match.sourceFile()});
    const std::size_t stretches = match.deckCount() + 1;
    for (DeckIndex deck = 0; deck < match.deckCount(); ++deck)
        writer.insertDeck(deck, task.nthOf(deck, stretches));
    const Task games = task.nthOf(match.deckCount(), stretches);
    for (GameIndex game = 0; game < match.games().size(); ++game) {
        games.step(game, match.games().size());
        writer.insertGame(game);
    }
}

void writeChange(RowWriter& rows, const Change& change, const Match& after, const Task& task)
{
    std::visit(Writer(rows, after, task), change);
}

void appendLog(RowWriter& rows, std::span<const LogEntry> entries)
{
    std::int64_t id = rows.lastLogId();
    for (const LogEntry& entry : entries) {
        rows.insert(Table::Log, ++id, entry.time.time_since_epoch().count(), nameOf(entry.kind), entry.game,
                    entry.gameNumber, entry.text, writeCalls(entry.recalled));
        appendPostings(rows, id, entry.postings);
    }
}

} // namespace bingo::rows
