#include "core/store/match_reader.h"

#include "core/io/pattern_text.h"
#include "core/io/text_scanning.h"
#include "core/model/limits.h"
#include "core/platform/large_pages.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <fmt/core.h>
#include <utf8.h>

#include <cstring>
#include <limits>

namespace bingo::rows {
namespace {

// Far beyond any real match, and far from overflow.
constexpr std::int64_t largestNumber = std::int64_t{1} << 48;

/// Reads rows column by column. SQLite would quietly convert a value of the wrong type; this refuses it.
class Query {
public:
    Query(SQLite::Database& database, const char* sql)
        : m_statement(database, sql)
    {
    }

    Query& with(std::int64_t parameter)
    {
        m_statement.reset();
        m_statement.bind(1, parameter);
        return *this;
    }

    bool nextRow()
    {
        m_column = -1;
        return m_statement.executeStep();
    }

    template <typename Number = std::int64_t>
    Number number(std::int64_t lowest = 0, std::int64_t highest = largestNumber)
    {
        const SQLite::Column column = take();
        require(column.isInteger() && column.getInt64() >= lowest && column.getInt64() <= highest);
        return static_cast<Number>(column.getInt64());
    }

    /// Positions count up from 0 without gaps, which shows a lost row.
    void position(std::size_t expected) { require(number<std::size_t>() == expected); }
    bool flag() { return number(0, 1) == 1; }

    /// Passes over the next column if it is null.
    bool skipNull()
    {
        const bool isNull = m_statement.isColumnNull(m_column + 1);
        m_column += isNull ? 1 : 0;
        return isNull;
    }

    std::string text()
    {
        const SQLite::Column column = take();
        require(column.isText());
        std::string value = column.getString();
        require(utf8::is_valid(value.begin(), value.end()));
        return value;
    }

    Hand hand()
    {
        const SQLite::Column face = take();
        require(face.isBlob() && face.getBytes() == cellCount);
        Card::Numbers numbers{};
        std::memcpy(numbers.data(), face.getBlob(), numbers.size());

        const std::string letter = text();
        const auto rule = ruleWithLetter(letter.size() == 1 ? letter[0] : '\0');
        if (!rule)
            refuse();
        Hand result{Card(numbers), *rule};
        if (!skipNull())
            result.seed = number<Seed>(0, std::numeric_limits<Seed>::max());
        return result;
    }

    Goal goal()
    {
        std::string title = text();
        const std::vector<CellSet> ways = parseShapes(text());
        return ways.empty() ? Goal() : Pattern(ways, std::move(title));
    }

    IndexSet indexSet()
    {
        std::vector<IndexSet::Run> runs;
        const std::string value = text();
        for (std::string_view rest = value; !rest.empty();) {
            const std::uint32_t first = bounded(takeUntil(rest, '-'), limits::cardsInDeck);
            const std::uint32_t last = bounded(takeUntil(rest, ' '), limits::cardsInDeck);
            require(first <= last && (runs.empty() || runs.back().end < first));
            runs.push_back({first, last + 1});
        }
        return IndexSet(std::move(runs));
    }

    Calls calls()
    {
        Calls balls;
        const std::string value = text();
        for (std::string_view rest = value; !rest.empty();) {
            balls.emplace_back(static_cast<int>(bounded(takeUntil(rest, ' '), highestPossibleBall)));
            require(balls.size() <= highestPossibleBall);
        }
        return balls;
    }

    void require(bool holds) const
    {
        if (!holds)
            refuse();
    }

private:
    [[noreturn]] void refuse() const
    {
        throw Error(
            fmt::format("a value of \"{}\" is not one that a match can have", m_statement.getColumnName(m_column)));
    }

    SQLite::Column take() { return m_statement.getColumn(++m_column); }

    [[nodiscard]] std::uint32_t bounded(std::string_view digits, std::size_t highest) const
    {
        const std::uint64_t value = parseWhole(digits).value_or(highest + 1);
        require(value <= highest);
        return static_cast<std::uint32_t>(value);
    }

    SQLite::Statement m_statement;
    int m_column = -1;
};

void readDecks(SQLite::Database& database, Match& match, const Task& task)
{
    Query decks(database, "SELECT id, highest_ball, card_count FROM decks ORDER BY id");
    Query cardRows(database,
                   "SELECT position, label, holder, face, rule, seed FROM cards WHERE deck = ? ORDER BY position");
    Query replacementRows(database,
                          "SELECT position, card, face, rule, seed FROM replacements WHERE deck = ? ORDER BY position");
    while (decks.nextRow()) {
        const auto id = static_cast<std::int64_t>(match.deckCount());
        decks.position(match.deckCount());
        const int highestBall = decks.number<int>(1, highestPossibleBall);
        const auto count = decks.number<std::size_t>(0, limits::cardsInDeck);

        std::vector<LabelledHand> cards;
        reserveLarge(cards, count);
        std::map<CardIndex, std::string> holders;
        for (cardRows.with(id); cardRows.nextRow();) {
            task.step(cards.size(), count);
            cardRows.position(cards.size());
            cardRows.require(cards.size() < count);
            Label label(cardRows.text());
            if (std::string holder = cardRows.text(); !holder.empty())
                holders.emplace(static_cast<CardIndex>(cards.size()), std::move(holder));
            cards.push_back({std::move(label), cardRows.hand()});
        }
        if (cards.size() != count)
            throw Error("cards are missing from a deck");

        std::vector<Replacement> replacements;
        for (replacementRows.with(id); replacementRows.nextRow();) {
            replacementRows.position(replacements.size());
            replacements.push_back({replacementRows.number<CardIndex>(0, limits::cardsInDeck), replacementRows.hand()});
        }

        Deck deck(highestBall, std::move(cards));
        deck.append(replacements);
        for (auto& [card, holder] : holders)
            deck.setHolder(card, std::move(holder));
        match.appendDeck(std::move(deck));
    }
}

std::vector<Claim> readClaims(Query& rows)
{
    std::vector<Claim> claims;
    while (rows.nextRow()) {
        rows.position(claims.size());
        Claim& claim = claims.emplace_back();
        if (rows.skipNull()) {
            claim.claimant = Label(rows.text());
        } else {
            claim.claimant = rows.number<CardIndex>(0, limits::cardsInDeck);
            rows.require(rows.skipNull());
        }
        claim.call = rows.number<int>(0, highestPossibleBall);
        claim.accepted = rows.flag();
    }
    return claims;
}

void readGames(SQLite::Database& database, Match& match, const Task& task)
{
    Query rows(database,
               "SELECT previous, id, deck, name, prize, continues, provisional, pattern_title, ways, in_play, "
               "replacements, balls FROM games LEFT JOIN calls ON game = id");
    Query claims(database, "SELECT position, card, name, call, accepted FROM claims WHERE game = ? ORDER BY position");
    std::multimap<GameId, Game> byPrevious;
    while (rows.nextRow()) {
        task.step(byPrevious.size(), 0);
        limits::checkGameCount(byPrevious.size() + 1);
        Game& game = byPrevious.emplace(rows.number<GameId>(), Game())->second;
        game.id = rows.number<GameId>(1);
        game.deck = rows.number<DeckIndex>();
        game.details = {rows.text(), rows.text(), rows.flag()};
        game.provisional = rows.flag();
        game.goal = rows.goal();
        game.cards = {rows.indexSet(), rows.indexSet()};
        game.calls = rows.calls();
        game.claims = readClaims(claims.with(static_cast<std::int64_t>(game.id)));
    }
    for (GameId previous = GameId::None; !byPrevious.empty(); previous = match.games().back().id) {
        if (byPrevious.count(previous) != 1)
            throw Error("the order of the games is broken");
        match.appendGame(std::move(byPrevious.extract(previous).mapped()));
    }
}

Log readLog(SQLite::Database& database)
{
    constexpr std::int64_t year9000 = 221'845'392'000'000;
    Log log;
    Query rows(database, "SELECT id - 1, time, kind, game, game_number, text, recalled FROM log ORDER BY id");
    while (rows.nextRow()) {
        rows.position(log.size());
        const LogTime time(rows.number<std::chrono::milliseconds>(0, year9000));
        const auto* const kind = std::ranges::find(logKindNames, rows.text());
        rows.require(kind != logKindNames.end());
        log.push_back({time, static_cast<LogKind>(kind - logKindNames.begin()), rows.number<GameId>(),
                       rows.number<std::size_t>(), rows.text(), rows.calls()});
    }
    return log;
}

} // namespace

MatchRecord readMatch(SQLite::Database& database, const Task& task)
{
    MatchRecord record;
    Query rules(database, "SELECT claim_needs_last_call FROM rules");
    if (!rules.nextRow())
        throw Error("the house rules are missing");
    record.match.setHouseRules({rules.flag()});

    readDecks(database, record.match, task);
    readGames(database, record.match, task);
    record.log = readLog(database);
    for (const LogEntry& entry : record.log)
        record.match.retireId(entry.game);
    return record;
}

} // namespace bingo::rows
