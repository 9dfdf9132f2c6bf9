#include "core/store/match_writer.h"

#include "core/io/calls_format.h"
#include "core/store/account_rows.h"
#include "core/store/design_rows.h"
#include "core/store/desk_rows.h"
#include "core/store/format_rows.h"
#include "core/store/phone_rows.h"
#include "core/store/source_rows.h"
#include "core/store/word_rows.h"

#include <fmt/core.h>

namespace bingo::rows {
namespace {

using namespace change;

std::string equals(std::string_view column, PrizeId id)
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
        relink(m_match.positionOf(step.index).ofGame.end);
    }

    void operator()(const RemoveGame& step)
    {
        removeGameAt(step.index);
        relink(step.index);
    }

    void operator()(const ReplaceGame& step)
    {
        removeGameAt(step.index);
        insertGame(step.index);
        relink(m_match.positionOf(step.index).ofGame.end);
    }

    template <typename Value, Value Game::* Field>
    void operator()(const SetField<Game, Value, Field>& step)
    {
        m_rows.remove(Table::Calls, equals("game", keyOf(step.index)));
        insertCalls(step.index);
    }

    template <typename Value, Value Stage::* Field>
    void operator()(const SetField<Stage, Value, Field>& step)
    {
        m_rows.remove(Table::Stages, positionIn(step.index, m_match.positionOf(step.index).stage));
        insertStage(step.index);
    }

    template <typename Value, Value Prize::* Field>
    void operator()(const SetField<Prize, Value, Field>& step)
    {
        m_rows.remove(Table::Prizes, positionIn(step.index, step.index - m_match.positionOf(step.index).ofGame.begin));
        m_rows.remove(Table::Claims,
                      equals("game", keyOf(step.index)) + " AND " + equals("prize", m_match.prize(step.index).id));
        insertPrize(step.index);
    }

    void operator()(const AppendDeck& /*step*/) { insertDeck(m_match.deckCount() - 1, m_task); }

    void operator()(const RemoveLastDeck& /*step*/) { removeDeck(m_match.deckCount()); }

    void operator()(const ReplaceDeck& step)
    {
        removeDeck(step.deck);
        insertDeck(step.deck, m_task);
    }

    void operator()(const SetHighestBall& step) { rewriteDeckRow(step.deck); }
    void operator()(const SetFormat& step) { writeFormat(m_rows, step.deck, step.format); }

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

    void operator()(const SetForPhones& step)
    {
        m_rows.remove(Table::PhoneCards, fmt::format("deck = {}", step.deck));
        if (!step.cards.empty())
            m_rows.insert(Table::PhoneCards, step.deck, step.cards);
    }

    void operator()(const SetCheck& step)
    {
        m_rows.remove(Table::Checks, fmt::format("deck = {}", step.deck));
        const auto& [added, unticked, rules, pulled, toReprint] = step.check;
        if (step.check != Check())
            m_rows.insert(Table::Checks, step.deck, std::vector<Goal>(added.begin(), added.end()), unticked,
                          rules.partsSharedWays, rules.isPerHolder, pulled, toReprint);
    }

    void operator()(const SetJob& /*step*/) { rewriteEvent(); }
    void operator()(const SetEvent& step)
    {
        rewriteEvent();
        writeDesign(m_rows, step.event.design);
    }

    void operator()(const SetHouseRules& step)
    {
        m_rows.remove(Table::Rules, "TRUE");
        m_rows.insert(Table::Rules, 1, step.rules.claimNeedsLastCall, step.rules.skipsUnusedColumns,
                      step.rules.usesCage);
    }

    void operator()(const SetDesk& step) { writeDesk(m_rows, step.desk); }
    void operator()(const SetAccounts& step) { writeAccounts(m_rows, step.accounts); }
    void operator()(const SetPayout& step) { writePayout(m_rows, step.id, step.payout); }
    void operator()(const SetPhones& step) { writePhones(m_rows, step.phones); }
    void operator()(const SetSeat& step) { writeSeat(m_rows, step.token, step.seat); }
    void operator()(const SetWordGame& step) { writeWordGame(m_rows, step.game.get()); }
    void operator()(const SetPrinted& step) { writePrinted(m_rows, step.printed.get()); }
    void operator()(const SetSource& step) { writeSource(m_rows, step.source.get()); }
    void operator()(const SetSourceFile& step) { writeSourceFile(m_rows, step.file); }

    void insertDeck(DeckIndex deck, const Task& task)
    {
        rewriteDeckRow(deck);
        writeFormat(m_rows, deck, m_match.deck(deck)->format());
        if (const Binding* binding = m_match.deck(deck)->binding())
            m_rows.insert(Table::Books, deck, binding->pages, binding->cardsOnPage, binding->code);
        insertCards(deck, 0, task);
        insertReplacements(deck, 0);
        (*this)(SetForPhones{deck, m_match.deck(deck)->forPhones()});
    }

    /// `first` is its first prize.
    void insertGame(PrizeIndex first)
    {
        insertGameRow(first);
        insertCalls(first);
        for (PrizeIndex index = first; index < m_match.positionOf(first).ofGame.end; ++index) {
            if (m_match.positionOf(index).prize == 0)
                insertStage(index);
            insertPrize(index);
        }
    }

private:
    /// A game's rows go by the id of its first prize.
    [[nodiscard]] PrizeId keyOf(PrizeIndex index) const { return m_match.gameOf(index).firstPrize().id; }

    /// Games are a linked list, so that adding or deleting one renumbers no other row.
    [[nodiscard]] PrizeId keyBefore(PrizeIndex first) const { return first == 0 ? PrizeId::None : keyOf(first - 1); }

    [[nodiscard]] std::string positionIn(PrizeIndex index, std::size_t position) const
    {
        return fmt::format("{} AND position = {}", equals("game", keyOf(index)), position);
    }

    void rewriteEvent()
    {
        m_rows.remove(Table::Event, "TRUE");
        m_rows.insert(Table::Event, 1, jobNames.at(static_cast<std::size_t>(m_match.job())), m_match.event().title,
                      m_match.event().logo.base64());
    }

    /// The match no longer knows the game, but its row is the one that follows its neighbour.
    void removeGameAt(PrizeIndex first)
    {
        const std::string follows = equals("previous", keyBefore(first));
        for (const Table table : {Table::Calls, Table::Stages, Table::Prizes, Table::Claims})
            m_rows.remove(table, fmt::format("game IN (SELECT id FROM games WHERE {})", follows));
        m_rows.remove(Table::Games, follows);
    }

    void removeDeck(DeckIndex deck)
    {
        for (const Table table : {Table::Cards, Table::Replacements})
            m_rows.remove(table, fromPosition(deck, 0));
        m_rows.remove(Table::Decks, fmt::format("id = {}", deck));
        for (const Table table : {Table::Books, Table::PhoneCards})
            m_rows.remove(table, fmt::format("deck = {}", deck));
        writeFormat(m_rows, deck, {});
    }

    void insertGameRow(PrizeIndex first)
    {
        const Game& game = m_match.gameOf(first);
        m_rows.insert(Table::Games, keyOf(first), keyBefore(first), game.deck, game.provisional);
    }

    /// For a game that has another before it.
    void relink(PrizeIndex first)
    {
        if (first == m_match.prizeCount())
            return;
        m_rows.remove(Table::Games, equals("id", keyOf(first)));
        insertGameRow(first);
    }

    void insertCalls(PrizeIndex index)
    {
        const Game& game = m_match.gameOf(index);
        m_rows.insert(Table::Calls, keyOf(index), writeCalls(game.calls), writeCalls(game.wild), game.clues);
    }

    void insertStage(PrizeIndex index)
    {
        const auto& [cards, startsAt, intervalMinutes, prizes] = m_match.stageOf(index);
        m_rows.insert(Table::Stages, keyOf(index), m_match.positionOf(index).stage, startsAt, intervalMinutes,
                      cards.page, cards.inPlay, cards.replacements, cards.holders);
    }

    void insertPrize(PrizeIndex index)
    {
        const Prize& prize = m_match.prize(index);
        const Position& position = m_match.positionOf(index);
        const auto ofSnowball = [&snowball = prize.bonus.snowball](auto field) {
            return snowball ? std::optional((*snowball).*field) : std::nullopt;
        };
        m_rows.insert(Table::Prizes, keyOf(index), index - position.ofGame.begin, position.stage, prize.id, prize.name,
                      prize.goal, prize.finished, prize.award, prize.bonus.calls, prize.bonus.award,
                      ofSnowball(&Snowball::firstSum), ofSnowball(&Snowball::firstCalls),
                      ofSnowball(&Snowball::sumStep), ofSnowball(&Snowball::callStep));
        for (std::size_t place = 0; const Claim& claim : prize.claims)
            m_rows.insert(Table::Claims, keyOf(index), prize.id, place++, claim.claimant, claim.call, claim.accepted,
                          claim.ball, claim.wasComplete);
    }

    void rewriteDeckRow(DeckIndex index)
    {
        m_rows.remove(Table::Decks, fmt::format("id = {}", index));
        m_rows.insert(Table::Decks, index, m_match.deck(index)->highestBall(), m_match.deck(index)->size());
    }

    void insertCard(DeckIndex index, CardIndex card)
    {
        const Deck& deck = *m_match.deck(index);
        m_rows.insert(Table::Cards, index, card, deck.label(card).text(), deck.hand(card));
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

    RowWriter& m_rows;
    const Match& m_match;
    const Task& m_task;
};

} // namespace

void writeMatch(RowWriter& rows, const Match& match, const Task& task)
{
    Writer writer(rows, match, task);
    writer(SetEvent{match.event()});
    writer(SetWordGame{match.wordGame()});
    writer(SetPrinted{match.printed()});
    writer(SetHouseRules{match.houseRules()});
    writer(SetDesk{match.desk()});
    writer(SetAccounts{match.accounts()});
    for (const auto& [id, payout] : match.payouts())
        writer(SetPayout{id, payout});
    for (const auto& [deck, check] : match.checks())
        writer(SetCheck{deck, check});
    writer(SetPhones{match.phones()});
    for (const auto& [token, seat] : match.seats())
        writer(SetSeat{token, seat});
    writer(SetSource{match.source()});
    writer(SetSourceFile{match.sourceFile()});
    const std::size_t stretches = match.deckCount() + 1;
    for (DeckIndex deck = 0; deck < match.deckCount(); ++deck)
        writer.insertDeck(deck, task.nthOf(deck, stretches));
    const Task games = task.nthOf(match.deckCount(), stretches);
    for (PrizeIndex game = 0; game < match.prizeCount(); game = match.positionOf(game).ofGame.end) {
        games.step(game, match.prizeCount());
        writer.insertGame(game);
    }
}

void writeChange(RowWriter& rows, const Change& change, const Match& after, const Task& task)
{
    std::visit(Writer(rows, after, task), change);
    if (isAny<SetEvent, SetWordGame, SetFormat, ReplaceDeck, RemoveLastDeck>(change))
        rows.removeUnusedPictures();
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
