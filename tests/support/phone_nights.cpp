#include "tests/support/phone_nights.h"

#include "core/door/sales.h"
#include "core/model/seeded_card.h"
#include "core/night/programme.h"
#include "core/words/word_edits.h"
#include "tests/support/fixtures.h"

namespace bingo::test {

Match paidNight()
{
    const Match night = fundraiser(4);
    const std::array sales{Sale{"Ann", IndexSet::range(0, 2), 1000}, Sale{"Bob", IndexSet::of(2), 500}};
    return edited(night, edits::sell(night, sales));
}

Match wordNight(bool isMusic, bool hasFreshCards)
{
    const Match empty = newWordMatch(1);
    WordGame game = *empty.wordGame();
    for (char letter = 'a'; letter <= 'm'; ++letter)
        game.list.push_back({std::string("answer") + letter, std::string("clue") + letter});
    game.isMusic = isMusic;
    game.hasFreshCards = hasFreshCards;
    game.grid = Grid::square(3);
    game.unnamedPlayers = 3;
    return edited(empty, edits::setWordGame(empty, game));
}

Match nightOfKind(std::string_view kind)
{
    Deck deck = deckOfKind(kind, 6);
    const Programme programme = Programme::suggestedFor(deck.grid());
    return nightOf(std::move(deck), programme);
}

Match scoredClass()
{
    return matchOf(Deck(highestScoredBall, {{Label("Linda"), handFromSeed(5, ScoringRule::Square)}}), HighestScore());
}

} // namespace bingo::test
