#include "core/store/match_writer.h"

#include "core/io/calls_format.h"
#include "core/io/pattern_text.h"
#include "core/store/schema.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <fmt/core.h>

namespace bingo::rows {
namespace {

using namespace change;

/// A prepared statement that binds the model's own types.
class Command {
public:
    Command(SQLite::Database& database, const char* sql)
        : m_statement(database, sql)
    {
    }

    template <typename... Values>
    void run(const Values&... values)
    {
        m_parameter = 0;
        (bind(values), ...);
        m_statement.exec();
        m_statement.reset();
    }

private:
    template <typename Value>
        requires std::integral<Value> || std::same_as<Value, GameId>
    void bind(Value value)
    {
        m_statement.bind(++m_parameter, static_cast<std::int64_t>(value));
    }

    template <typename Value>
    void bind(const std::optional<Value>& value)
    {
        if (value)
            bind(*value);
        else
            m_statement.bind(++m_parameter);
    }

    void bind(std::string_view text) { m_statement.bind(++m_parameter, std::string(text)); }

    /// Three parameters: face, rule and seed.
    void bind(const Hand& hand)
    {
        m_statement.bindNoCopy(++m_parameter, hand.card.numbers().data(), cellCount);
        bind(std::string(1, letterOf(hand.rule)));
        bind(hand.seed);
    }

    /// Two parameters: title and ways, both empty for a scored game.
    void bind(const Goal& goal)
    {
        const auto* pattern = std::get_if<Pattern>(&goal);
        bind(pattern != nullptr ? pattern->title() : std::string());
        bind(pattern != nullptr ? writeShapes(pattern->ways()) : std::string());
    }

    void bind(const IndexSet& set)
    {
        std::string text;
        for (const IndexSet::Run run : set.runs())
            text += fmt::format("{}{}-{}", text.empty() ? "" : " ", run.begin, run.end - 1);
        bind(text);
    }

    SQLite::Statement m_statement;
    int m_parameter = 0;
};

class Writer {
public:
    Writer(SQLite::Database& database, const Match& match, const Task& task)
        : m_database(database)
        , m_match(match)
        , m_task(task)
    {
    }

    void operator()(const InsertGame& step)
    {
        insertGames(step.index, step.index + 1, {});
        linkToPrevious(step.index + 1);
    }

    void operator()(const RemoveGame& step)
    {
        // The match no longer knows the game, but its row is the one that follows its neighbour.
        const GameId before = idBefore(step.index);
        run("DELETE FROM calls WHERE game IN (SELECT id FROM games WHERE previous = ?)", before);
        run("DELETE FROM claims WHERE game IN (SELECT id FROM games WHERE previous = ?)", before);
        run("DELETE FROM games WHERE previous = ?", before);
        linkToPrevious(step.index);
    }

    void operator()(const SetCalls& step)
    {
        run("UPDATE calls SET balls = ? WHERE game = ?", writeCalls(step.value), idOf(step.game));
    }

    void operator()(const SetClaims& step)
    {
        run("DELETE FROM claims WHERE game = ?", idOf(step.game));
        insertClaims(m_match.game(step.game));
    }

    void operator()(const SetCards& step)
    {
        run("UPDATE games SET in_play = ?, replacements = ? WHERE id = ?", step.value.inPlay, step.value.replacements,
            idOf(step.game));
    }

    void operator()(const SetGoal& step)
    {
        run("UPDATE games SET pattern_title = ?, ways = ? WHERE id = ?", step.value, idOf(step.game));
    }

    void operator()(const SetDetails& step)
    {
        run("UPDATE games SET name = ?, prize = ?, continues = ? WHERE id = ?", step.value.name, step.value.prize,
            step.value.continuesPrevious, idOf(step.game));
    }

    void operator()(const AppendDeck& /*step*/) { insertDeck(m_match.deckCount() - 1, m_task); }

    void operator()(const RemoveLastDeck& /*step*/)
    {
        run("DELETE FROM cards WHERE deck = ?", m_match.deckCount());
        run("DELETE FROM replacements WHERE deck = ?", m_match.deckCount());
        run("DELETE FROM decks WHERE id = ?", m_match.deckCount());
    }

    void operator()(const SetHighestBall& step) { writeDeckRow(step.deck); }

    void operator()(const AppendCards& step)
    {
        insertCards(step.deck, m_match.deck(step.deck)->size() - step.cards.size(), m_task);
        writeDeckRow(step.deck);
    }

    void operator()(const RemoveLastCards& step)
    {
        run("DELETE FROM cards WHERE deck = ? AND position >= ?", step.deck, m_match.deck(step.deck)->size());
        writeDeckRow(step.deck);
    }

    void operator()(const AppendReplacements& step)
    {
        insertReplacements(step.deck, m_match.deck(step.deck)->replacements().size() - step.replacements.size());
    }

    void operator()(const RemoveLastReplacements& step)
    {
        run("DELETE FROM replacements WHERE deck = ? AND position >= ?", step.deck,
            m_match.deck(step.deck)->replacements().size());
    }

    void operator()(const SetLabel& step)
    {
        run("UPDATE cards SET label = ? WHERE deck = ? AND position = ?", step.label.text(), step.deck, step.card);
    }

    void operator()(const SetHolders& step)
    {
        Command update(m_database, "UPDATE cards SET holder = ? WHERE deck = ? AND position = ?");
        for (const auto& [card, holder] : step.holders)
            update.run(holder, step.deck, card);
    }

    void operator()(const SetHouseRules& step)
    {
        run("REPLACE INTO rules VALUES (1, ?)", step.rules.claimNeedsLastCall);
    }

    void insertDeck(DeckIndex deck, const Task& task)
    {
        writeDeckRow(deck);
        insertCards(deck, 0, task);
        insertReplacements(deck, 0);
    }

    void insertGames(GameIndex first, GameIndex end, const Task& task)
    {
        Command insertGame(m_database, "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
        Command insertCalls(m_database, "INSERT INTO calls VALUES (?, ?)");
        for (GameIndex index = first; index < end; ++index) {
            task.step(index, end);
            const Game& game = m_match.game(index);
            insertGame.run(game.id, idBefore(index), game.deck, game.details.name, game.details.prize,
                           game.details.continuesPrevious, game.provisional, game.goal, game.cards.inPlay,
                           game.cards.replacements);
            insertCalls.run(game.id, writeCalls(game.calls));
            insertClaims(game);
        }
    }

private:
    template <typename... Values>
    void run(const char* sql, const Values&... values)
    {
        Command(m_database, sql).run(values...);
    }

    [[nodiscard]] GameId idOf(GameIndex game) const { return m_match.game(game).id; }
    [[nodiscard]] GameId idBefore(GameIndex game) const { return game == 0 ? GameId::None : idOf(game - 1); }

    /// Games are a linked list, so that adding or deleting one renumbers no other row.
    void linkToPrevious(GameIndex game)
    {
        if (game < m_match.games().size())
            run("UPDATE games SET previous = ? WHERE id = ?", idBefore(game), idOf(game));
    }

    void writeDeckRow(DeckIndex index)
    {
        const Deck& deck = *m_match.deck(index);
        run("REPLACE INTO decks VALUES (?, ?, ?)", index, deck.highestBall(), deck.size());
    }

    void insertCards(DeckIndex index, std::size_t first, const Task& task)
    {
        const Deck& deck = *m_match.deck(index);
        Command insert(m_database, "INSERT INTO cards VALUES (?, ?, ?, ?, ?, ?, ?)");
        for (auto card = static_cast<CardIndex>(first); card < deck.size(); ++card) {
            task.step(card, deck.size());
            insert.run(index, card, deck.label(card).text(), deck.holder(card), deck.hand(card));
        }
    }

    void insertReplacements(DeckIndex index, std::size_t first)
    {
        const auto& replacements = m_match.deck(index)->replacements();
        Command insert(m_database, "INSERT INTO replacements VALUES (?, ?, ?, ?, ?, ?)");
        for (std::size_t position = first; position < replacements.size(); ++position)
            insert.run(index, position, replacements[position].card, replacements[position].hand);
    }

    void insertClaims(const Game& game)
    {
        std::size_t position = 0;
        for (const Claim& claim : game.claims) {
            const auto* card = std::get_if<CardIndex>(&claim.claimant);
            const auto* name = std::get_if<Label>(&claim.claimant);
            run("INSERT INTO claims VALUES (?, ?, ?, ?, ?, ?)", game.id, position++,
                card != nullptr ? std::optional(*card) : std::nullopt,
                name != nullptr ? std::optional(name->text()) : std::nullopt, claim.call, claim.accepted);
        }
    }

    SQLite::Database& m_database;
    const Match& m_match;
    const Task& m_task;
};

} // namespace

void writeMatch(SQLite::Database& database, const Match& match, const Log& log, const Task& task)
{
    database.exec(
        fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", schema::applicationId, schema::version));
    for (const std::string_view statement : schema::statements)
        database.exec(std::string(statement));

    Writer writer(database, match, task);
    writer(SetHouseRules{match.houseRules()});
    const std::size_t stretches = match.deckCount() + 1;
    for (DeckIndex deck = 0; deck < match.deckCount(); ++deck)
        writer.insertDeck(deck, task.nthOf(deck, stretches));
    writer.insertGames(0, match.games().size(), task.nthOf(match.deckCount(), stretches));
    appendLog(database, log);
}

void writeChange(SQLite::Database& database, const Change& change, const Match& after, const Task& task)
{
    std::visit(Writer(database, after, task), change);
}

void appendLog(SQLite::Database& database, std::span<const LogEntry> entries)
{
    Command insert(database, "INSERT INTO log VALUES (NULL, ?, ?, ?, ?, ?, ?)");
    for (const LogEntry& entry : entries)
        insert.run(entry.time.time_since_epoch().count(), nameOf(entry.kind), entry.game, entry.gameNumber, entry.text,
                   writeCalls(entry.recalled));
}

} // namespace bingo::rows
