#include "core/store/word_rows.h"

#include "core/model/limits.h"

#include <limits>

namespace bingo::rows {
namespace {

WordGame takeWordGame(Fields& fields, const Match& match)
{
    std::ignore = fields.number();
    WordGame game;
    game.isMusic = fields.flag();
    game.showsCaptions = fields.flag();
    game.grid = Grid::square(fields.number<int>(3, cardSide));
    game.hasFreeCentre = fields.flag();
    game.names = fields.lines();
    game.unnamedPlayers = fields.number<std::size_t>(0, limits::cardsInDeck);
    game.rounds = fields.number<std::size_t>(1, limits::gamesInMatch);
    game.laterStages = {fields.flag(), fields.flag()};
    game.hasFreshCards = fields.flag();
    for (Seed* seed : {&game.seed, &game.orderSeed})
        *seed = fields.number<Seed>(0, std::numeric_limits<Seed>::max());
    const IndexSet decks = fields.indexSet();
    Fields::require(decks.runs().size() == 1 && decks.bound() <= match.deckCount());
    game.decks = decks.runs().front();
    game.earlierDecks = fields.indexSet();
    return game;
}

bool readPrinted(RowReader& rows, Match& match)
{
    Printed printed;
    bool isWhole = rows.read(Table::PrintedCards, [&printed](Fields& fields) {
        const auto round = fields.number<std::uint32_t>(0, WordGame::mostFreshRounds);
        const auto index = fields.number<CardIndex>(0, limits::cardsInDeck - 1);
        PrintedCard card;
        card.words = fields.lines();
        card.name = fields.text();
        card.look = fields.number<std::uint64_t>();
        printed.cards[{round, index}] = std::move(card);
    });
    isWhole &= rows.read(Table::PrintedWords, [&](Fields& fields) {
        std::ignore = fields.number();
        printed.words = fields.lines();
        printed.orders = fields.lines();
        match.setPrinted(std::make_shared<const Printed>(printed));
    });
    return isWhole;
}

} // namespace

void writeWordGame(RowWriter& rows, const WordGame* game)
{
    for (const Table table : {Table::WordGame, Table::WordRows})
        rows.remove(table, "TRUE");
    if (game == nullptr)
        return;
    rows.insert(Table::WordGame, 1, game->isMusic, game->showsCaptions, game->grid.rows, game->hasFreeCentre,
                game->names, game->unnamedPlayers, game->rounds, game->laterStages.twoLines,
                game->laterStages.wholeCard, game->hasFreshCards, game->seed, game->orderSeed,
                IndexSet::range(game->decks.begin, game->decks.end), game->earlierDecks);
    for (std::size_t position = 0; const WordRow& row : game->list)
        rows.insert(Table::WordRows, position++, row.answer, row.clue, row.picture, row.isUsed);
}

void writePrinted(RowWriter& rows, const Printed* printed)
{
    for (const Table table : {Table::PrintedCards, Table::PrintedWords})
        rows.remove(table, "TRUE");
    if (printed == nullptr)
        return;
    for (const auto& [place, card] : printed->cards)
        rows.insert(Table::PrintedCards, place.first, place.second, card.words, card.name, card.look);
    rows.insert(Table::PrintedWords, 1, printed->words, printed->orders);
}

void readWordGame(RowReader& rows, const Pictures& pictures, Match& match)
{
    std::vector<WordRow> list;
    bool isWhole = rows.read(Table::WordRows, [&](Fields& fields) {
        std::ignore = fields.number();
        WordRow row{fields.text()};
        row.clue = fields.text();
        row.picture = fields.picture(pictures);
        row.isUsed = fields.flag();
        list.push_back(std::move(row));
    });
    isWhole &= rows.read(Table::WordGame, [&](Fields& fields) {
        WordGame game = takeWordGame(fields, match);
        game.list = list;
        match.setWordGame(std::make_shared<const WordGame>(std::move(game)));
    });
    if (!isWhole)
        rows.noteDamage(Message::tr("part of its list of words or players is lost"));
    if (!readPrinted(rows, match))
        rows.noteDamage(Message::tr("it no longer says which cards are printed"));
}

} // namespace bingo::rows
