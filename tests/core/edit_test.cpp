#include "core/edit/call_edits.h"
#include "core/edit/card_edits.h"
#include "core/edit/claim_edits.h"
#include "core/edit/game_edits.h"
#include "core/edit/scope.h"
#include "core/model/lineup.h"
#include "core/model/seeded_card.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace edit_test {

using namespace bingo;
using namespace bingo::test;

namespace {

/// Three games, each continuing the one before, with the calls 1 2, 3 4 and 5 6.
Match chain()
{
    Match match = sampleNight();
    applyEdit(match, edits::call(match, 0, callsOf("1 2")));
    for (const char* calls : {"3 4", "5 6"}) {
        applyEdit(match, edits::appendGame(match, freshGame(match, 0), true));
        applyEdit(match, edits::call(match, match.prizeCount() - 1, callsOf(calls)));
    }
    return match;
}

} // namespace

class EditTest : public QObject {
    Q_OBJECT

private slots:
    void earlierGamesKeepTheirPlayersAndCards()
    {
        Match match = sampleScript();
        const Hand revised = handFromSeed(7, ScoringRule::Square);
        applyEdit(match, edits::reviseCard(match, gamesFrom(1, match), 0, {Label("Lyn"), revised}));
        applyEdit(match, edits::addCards(match, gamesFrom(1, match), {{Label("New"), revised}}));
        applyEdit(match, edits::removeCards(match, gamesFrom(2, match), IndexSet::of(1)));

        QCOMPARE(Lineup(match, 0).hand(0), handFromSeed(5, ScoringRule::Basic));
        QCOMPARE(Lineup(match, 0).label(0).text(), "Lyn");
        QCOMPARE(Lineup(match, 1).hand(0), revised);
        QCOMPARE(Lineup(match, 2).hand(0), revised);
        QCOMPARE((std::array{Lineup(match, 0).size(), Lineup(match, 1).size(), Lineup(match, 2).size()}),
                 (std::array{3U, 5U, 5U}));
        QVERIFY(!Lineup(match, 2).placeOf(1));
    }

    void soldCardsCarryForwardButNotIntoPlayedGames()
    {
        Match match = chain();
        match.appendGame(freshGame(match, 0));
        applyEdit(match, edits::setSales(match, waitingScope(match, 1), {IndexSet::range(0, 2), {}}));
        match.appendGame(freshGame(match, 0));
        QCOMPARE((std::array{Lineup(match, 0).size(), Lineup(match, 1).size(), Lineup(match, 2).size(),
                             Lineup(match, 3).size(), Lineup(match, 4).size()}),
                 (std::array{6U, 6U, 6U, 2U, 2U}));
    }

    void aCorrectionCarriesThroughContinuedGames()
    {
        Match match = chain();
        applyEdit(match, edits::decideCard(match, 1, 0, false));
        applyEdit(match, edits::correct(match, 2, Ball(2), Ball(9)));
        applyEdit(match, edits::recall(match, 2, Ball(1)));
        QCOMPARE(match.callsOf(0), callsOf("9"));
        QCOMPARE(match.callsOf(2), callsOf("9 3-6"));
        QCOMPARE(match.prize(1).claims[0].call, 3);
        BINGO_CONTAINS(errorOf([&] { std::ignore = edits::call(match, 2, callsOf("9")); }), "on call 1");
    }

    void deletingAGameLeavesTheNextItsCalls()
    {
        for (const PrizeIndex deleted : {0, 1}) {
            Match match = chain();
            applyEdit(match, edits::deleteGame(match, deleted));
            QCOMPARE(match.callsOf(1), callsOf("1-6"));
        }
        Match single = sampleNight();
        applyEdit(single, edits::deleteGame(single, 0));
        QCOMPARE(Lineup(single, 0).size(), 6U);
    }

    void movingAGameNeverChangesItsCalls()
    {
        BINGO_CONTAINS(errorOf([] { std::ignore = edits::moveGame(chain(), 0, 1); }), "has begun");
        Match match = sampleScript();
        applyEdit(match, edits::moveGame(match, 0, 1).edit);
        QCOMPARE(match.prize(0), sampleScript().prize(1));
    }

    void loadedCallsGoWhereTheyArePlaced()
    {
        using enum edits::CallPlacement;
        const std::vector<Calls> one{callsOf("7 8")};
        const std::vector two{callsOf("7 8"), callsOf("9")};
        const Match played = chain();
        QCOMPARE(edits::obviousPlacement(sampleNight(), 0, two), AfterThese);
        QCOMPARE(edits::obviousPlacement(played, 0, two), NewGame);
        QVERIFY(!edits::obviousPlacement(played, 0, one));

        const auto thirdAndLast = [&](std::span<const Calls> loaded, edits::CallPlacement placement) {
            Match match = played;
            applyEdit(match, edits::loadCalls(match, 0, loaded, placement));
            return std::tuple(match.callsOf(2), match.prizeCount(), match.games().back().calls);
        };
        QVERIFY(thirdAndLast(one, NewGame) == std::tuple(callsOf("1-6"), 4U, callsOf("7 8")));
        QVERIFY(thirdAndLast(two, AfterThese) == std::tuple(callsOf("1-8"), 4U, callsOf("9")));
        QVERIFY(thirdAndLast(one, InPlaceOfThese) == std::tuple(callsOf("7 8 3-6"), 3U, callsOf("7 8 3-6")));
        BINGO_CONTAINS(errorOf([&] { thirdAndLast(std::vector<Calls>(1), NewGame); }), "no calls");
    }

    void aRefusedEditChangesNothing()
    {
        Match match = sampleScript();
        BINGO_CONTAINS(errorOf([&] { applyEdit(match, {change::RemoveGame{0}, change::SetCalls{0, callsOf("26")}}); }),
                       "stop at 25");
        QCOMPARE(match, sampleScript());
    }
};

const Suite<EditTest> suite;

} // namespace edit_test

#include "edit_test.moc"
