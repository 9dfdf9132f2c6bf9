#include "core/words/paper.h"

#include "core/night/playing_order.h"
#include "core/random/split_mix.h"
#include "core/words/seating.h"

namespace bingo {
namespace {

PrintedCard paperOf(const Lineup& cards, Place place)
{
    const CardFormat& format = cards.deck().format();
    PrintedCard paper{{}, std::string(cards.holder(cards.deckIndex(place)))};
    for (const Cell cell : format.grid().cells()) {
        const auto ball = cards.card(place).at(cell);
        paper.words.push_back(ball ? format.item(*ball)->text : "");
        if (ball)
            paper.look =
                scramble(paper.look + format.item(*ball)->picture.key() + (format.item(*ball)->hidesText ? 1 : 0));
    }
    // A match file holds no larger number.
    paper.look >>= 16;
    return paper;
}

void addPaper(Printed& printed, std::uint32_t round, const Lineup& cards, const IndexSet& which)
{
    for (Place place = 0; place < cards.size(); ++place) {
        if (which.contains(cards.deckIndex(place)))
            printed.cards[{round, cards.deckIndex(place)}] = paperOf(cards, place);
    }
    printed.words.clear();
    for (const Item& item : cards.deck().format().items())
        printed.words.push_back(item.text);
}

std::string orderOnPaper(const Match& match, PrizeIndex game)
{
    std::string songs;
    for (const Ball song : playingOrder(match, game))
        songs += match.deckOf(game).format().item(song)->text + '\t';
    return songs;
}

Edit editTo(Printed printed, const Match& match)
{
    if (printed == *printedOf(match))
        return {};
    return {change::SetPrinted{std::make_shared<const Printed>(std::move(printed))}};
}

WordGame describe(const Deck& deck, DeckIndex index)
{
    WordGame game{.grid = deck.grid(), .unnamedPlayers = deck.onPaper().size()};
    for (const Item& item : deck.format().items()) {
        game.list.push_back({item.text, std::string(item.clue()), item.picture});
        for (std::size_t clue = 1; clue < item.clues.size(); ++clue)
            game.list.push_back({item.text, item.clues[clue]});
        game.showsCaptions = game.showsCaptions && !item.hidesText;
    }
    game.hasFreeCentre = deck.size() == 0 || deck.hand(0).card.freeCells() != deck.grid().unused();
    game.decks = {static_cast<std::uint32_t>(index), static_cast<std::uint32_t>(index + 1)};
    return game;
}

/// As the last game that is played with that deck has them.
CardSelection latestCardsOf(const Match& match, DeckIndex deck)
{
    const auto game = std::ranges::find(match.games().rbegin(), match.games().rend(), deck, &Game::deck);
    return game != match.games().rend() ? game->stages.back().cards : CardSelection();
}

} // namespace

bool hasWordGame(const Match& match)
{
    return match.wordGame() || match.deck(match.games().back().deck)->format().hasItems();
}

std::optional<WordGame> wordGameOf(const Match& match)
{
    if (!hasWordGame(match))
        return std::nullopt;
    const DeckIndex latest = match.games().back().deck;
    WordGame game = match.wordGame() ? *match.wordGame() : describe(*match.deck(latest), latest);
    game.rounds = match.games().size();
    return game;
}

std::shared_ptr<const Printed> printedOf(const Match& match)
{
    if (match.wordGame())
        return match.printed() ? match.printed() : std::make_shared<const Printed>();
    const Lineup cards = Lineup::onPaper(match, match.prizeCount() - 1);
    Printed printed;
    if (cards.deck().format().hasItems())
        addPaper(printed, 0, cards, cards.selection().inPlay);
    return std::make_shared<const Printed>(std::move(printed));
}

std::vector<Lineup> wordCardsOf(const Match& match)
{
    const auto game = wordGameOf(match);
    if (!game)
        return {};
    const Seats seats =
        seatsOf(*game, match.wordGame() ? *printedOf(match) : Printed(), match.deck(game->decks.end - 1)->forPhones());
    std::vector<Lineup> rounds;
    for (DeckIndex deck = game->decks.begin; deck < game->decks.end && match.deck(deck)->format().hasItems(); ++deck) {
        CardSelection cards = latestCardsOf(match, deck);
        cards.inPlay = cardsOf(seats) & IndexSet::range(0, match.deck(deck)->size());
        if (!game->names.empty())
            cards.holders = holdersOf(seats);
        rounds.emplace_back(match.deck(deck), std::move(cards));
    }
    return rounds;
}

PrintingLeft printingLeftOf(const Match& match)
{
    if (!match.wordGame())
        return {};
    const auto printed = printedOf(match);
    PrintingLeft left;
    for (const Lineup& cards : wordCardsOf(match)) {
        std::vector<IndexSet::Run> runs;
        for (Place place = 0; place < cards.size(); ++place) {
            const CardIndex card = cards.deckIndex(place);
            const auto paper = printed->cards.find({static_cast<std::uint32_t>(left.cards.size()), card});
            const PrintedCard wanted = paperOf(cards, place);
            if (paper == printed->cards.end() || paper->second != wanted)
                runs.push_back({card, card + 1});
            // Paper that lacks only its name still plays.
            if (paper != printed->cards.end() && paper->second.words != wanted.words)
                ++left.outdated;
        }
        left.count += runs.size();
        left.total += cards.size();
        left.hasNewWords = cards.deck().format().items().size() > printed->words.size();
        left.cards.emplace_back(std::move(runs));
    }
    return left;
}

std::optional<std::uint32_t> roundOnCardsOf(const Match& match, PrizeIndex game)
{
    const auto& words = match.wordGame();
    const auto deck = static_cast<std::uint32_t>(match.gameOf(game).deck);
    if (!words || words->decks.size() < 2 || !words->hasDealt(deck))
        return std::nullopt;
    return words->decks.contains(deck)
               ? deck - words->decks.begin
               : std::min(match.positionOf(game).game, words->decks.end - words->decks.begin - 1);
}

IndexSet cardsUnlikePaper(const Match& match, PrizeIndex game)
{
    if (!match.wordGame() || !match.printed() || !match.wordGame()->hasDealt(match.gameOf(game).deck) ||
        !match.deckOf(game).format().hasItems())
        return {};
    const std::uint32_t round = roundOnCardsOf(match, game).value_or(0);
    const Lineup cards(match, game);
    std::vector<IndexSet::Run> unlike;
    for (Place place = 0; place < cards.size(); ++place) {
        const CardIndex card = cards.deckIndex(place);
        const auto paper = match.printed()->cards.find({round, card});
        if (paper != match.printed()->cards.end() && paper->second.words != paperOf(cards, place).words)
            unlike.push_back({card, card + 1});
    }
    return IndexSet(std::move(unlike));
}

bool isOrderUnlikePaper(const Match& match, PrizeIndex game)
{
    const std::size_t round = match.positionOf(game).game;
    return match.printed() && round < match.printed()->orders.size() && match.deckOf(game).format().hasSongs() &&
           match.printed()->orders[round] != orderOnPaper(match, game);
}

bool hasOutdatedOrder(const Match& match)
{
    for (PrizeIndex game = 0; game < match.prizeCount(); ++game) {
        if (!match.prize(game).finished && isOrderUnlikePaper(match, game))
            return true;
    }
    return false;
}

Edit edits::markPrinted(const Match& match, std::span<const IndexSet> cards)
{
    if (!match.wordGame())
        return {};
    Printed printed = *printedOf(match);
    for (std::uint32_t round = 0; const Lineup& lineup : wordCardsOf(match)) {
        addPaper(printed, round, lineup, cards[round]);
        ++round;
    }
    return editTo(std::move(printed), match);
}

Edit edits::markOrdersPrinted(const Match& match)
{
    if (!match.wordGame())
        return {};
    Printed printed = *printedOf(match);
    printed.orders.clear();
    for (PrizeIndex game = 0; game < match.prizeCount(); game = match.positionOf(game).ofGame.end)
        printed.orders.push_back(orderOnPaper(match, game));
    return editTo(std::move(printed), match);
}

} // namespace bingo
