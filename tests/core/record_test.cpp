#include "core/edit/call_edits.h"
#include "core/edit/card_edits.h"
#include "core/edit/claim_edits.h"
#include "core/edit/game_edits.h"
#include "core/edit/objections.h"
#include "core/play/game_state.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_edits.h"
#include "tests/support/suite.h"

namespace record_test {

using namespace bingo;
using namespace bingo::test;
using enum Life;

namespace {

/// The top row of the first two cards.
constexpr std::string_view winningCalls = "3 17 41 53 73";

Match nightOf(std::size_t games)
{
    Match match = sampleNight();
    while (match.prizeCount() < games)
        match.appendGame(freshGame(match, 0));
    return match;
}

Match threeStages()
{
    return withStages(nightOf(4), {1, 2});
}

void call(Match& match, PrizeIndex game, std::string_view balls)
{
    applyEdit(match, edits::finishOthers(match, game));
    applyEdit(match, edits::call(match, game, callsOf(balls)));
}

std::vector<IndexSet> gamesOf(const std::vector<Scope>& scopes)
{
    std::vector<IndexSet> games;
    std::ranges::transform(scopes, std::back_inserter(games), &Scope::games);
    return games;
}

std::vector<std::string> winnersOf(const Match& match, PrizeIndex game)
{
    const GameState state(match, game);
    std::vector<std::string> labels;
    for (const Winner& winner : state.winners())
        labels.emplace_back(winner.label);
    return labels;
}

/// Works out card by card what consequenceOf() derives from runs.
void checkEffect(const GameEffect& effect, const Match& before, const Match& after)
{
    const Prize& old = before.prize(effect.game);
    const auto index = after.indexOf(old.id);
    QCOMPARE(effect.after, index ? std::optional(lifeOf(after, *index)) : std::nullopt);
    if (!index)
        return;
    const Prize& now = after.prize(*index);
    const Lineup was(before, effect.game);
    const Lineup is(after, *index);
    bool holdersDiffer = false;
    for (CardIndex card = 0; card < std::max(was.deck().size(), is.deck().size()); ++card) {
        const bool stays =
            was.placeOf(card) && is.placeOf(card) && before.gameOf(effect.game).deck == after.gameOf(*index).deck;
        QCOMPARE(effect.leaving.contains(card), was.placeOf(card) && !stays);
        QCOMPARE(effect.entering.contains(card), is.placeOf(card) && !stays);
        QCOMPARE(effect.changing.contains(card), stays && was.handOfCard(card) != is.handOfCard(card));
        holdersDiffer = holdersDiffer || was.holder(card) != is.holder(card);
    }
    QCOMPARE(effect.changesHolders, holdersDiffer);
    QCOMPARE(effect.changesCalls, before.callsOf(effect.game) != after.callsOf(*index));
    QCOMPARE(effect.changesClaims, old.claims != now.claims);
    QCOMPARE(effect.changesGoal, old.goal != now.goal);
    if (effect.results && !after.callsOf(*index).empty())
        QCOMPARE(effect.results->second.labels.size(), winnersOf(after, *index).size());
    if (!effect.results && !after.callsOf(*index).empty() && !before.callsOf(effect.game).empty())
        QCOMPARE(winnersOf(after, *index).size(), winnersOf(before, effect.game).size());
}

} // namespace

/// A game's life, an edit's scope, and its consequence.
class RecordTest : public QObject {
    Q_OBJECT

private slots:
    void goingOnFinishesTheGameBeforeButNotALaterStage()
    {
        Match match = threeStages();
        call(match, 0, "1");
        QCOMPARE(livesOf(match), (std::vector{Running, Running, Running, Waiting}));
        call(match, 1, "2");
        QCOMPARE(livesOf(match), (std::vector{Finished, Running, Running, Waiting}));
        call(match, 3, "1");
        QCOMPARE(livesOf(match), (std::vector{Finished, Finished, Finished, Running}));
        applyEdit(match, edits::reopen(match, 1));
        QCOMPARE(livesOf(match), (std::vector{Finished, Running, Running, Running}));
    }

    void aFinishedGameTakesNoPlay()
    {
        Match match = nightOf(2);
        BINGO_CONTAINS(errorOf([&] { std::ignore = edits::finish(match, 0); }), "has not begun");
        call(match, 0, winningCalls);
        applyEdit(match, edits::decideCard(match, 0, 0, true));
        applyEdit(match, edits::finish(match, 0));
        const std::vector<Calls> loaded{callsOf("9")};
        for (const auto& edit : std::vector<std::function<Edit()>>{
                 [&] { return edits::call(match, 0, callsOf("9")); }, [&] { return edits::recall(match, 0, Ball(3)); },
                 [&] { return edits::correct(match, 0, Ball(3), Ball(4)); },
                 [&] { return edits::clearCalls(match, 0); },
                 [&] { return edits::loadCalls(match, 0, loaded, edits::CallPlacement::InPlaceOfThese); }})
            QVERIFY_THROWS_EXCEPTION(GameIsFinished, edit());
    }

    void stagesShareOneListThatGrowsAtItsEnd()
    {
        Match match = threeStages();
        call(match, 0, "1");
        call(match, 1, "2");
        applyEdit(match, edits::reopen(match, 0));
        BINGO_CONTAINS(errorOf([&] { std::ignore = edits::call(match, 0, callsOf("2")); }), "called already");
        BINGO_CONTAINS(errorOf([&] { std::ignore = edits::correct(match, 0, Ball(1), Ball(2)); }), "called already");
        applyEdit(match, edits::call(match, 0, callsOf("3")));
        QCOMPARE(match.callsOf(0), callsOf("1"));
        QCOMPARE(match.callsOf(2), callsOf("1-3"));

        call(match, 3, "9");
        BINGO_CONTAINS(errorOf([&] { std::ignore = edits::reviseGame(match, 3, {.continues = true}); }),
                       "cannot be made to continue");
    }

    void loadedGamesAreFinishedButTheLast()
    {
        Match match = nightOf(1);
        const std::vector loaded{callsOf("1"), callsOf("2"), callsOf("3")};
        applyEdit(match, edits::loadCalls(match, 0, loaded, edits::CallPlacement::AfterThese));
        QCOMPARE(livesOf(match), (std::vector{Finished, Finished, Running}));
    }

    void onlyAGoodClaimIsAcceptedAndItRemembersItsBall()
    {
        Match match = nightOf(1);
        BINGO_CONTAINS(errorOf([&] { std::ignore = edits::decideCard(match, 0, 0, true); }), "not a win");
        Match freeCentre = matchOf(*match.deck(0), Pattern(CellSet::of(centreCell)));
        BINGO_CONTAINS(errorOf([&] { std::ignore = edits::decideCard(freeCentre, 0, 0, true); }), "not a win");
        call(match, 0, winningCalls);
        applyEdit(match, edits::decideCard(match, 0, 0, true));
        QCOMPARE(match.prize(0).claims.front(), (Claim{CardIndex{0}, 5, true, Ball(73), true}));
    }

    void aRejectionBarsOnlyACardThatWasComplete()
    {
        Match match = nightOf(1);
        call(match, 0, "3 17 41 53 74");
        applyEdit(match, edits::decideCard(match, 0, 0, false));
        applyEdit(match, edits::correct(match, 0, Ball(74), Ball(73)));
        QCOMPARE(winnersOf(match, 0), std::vector<std::string>{"1"});
        applyEdit(match, edits::decideCard(match, 0, 0, false));
        QCOMPARE(winnersOf(match, 0), std::vector<std::string>());
        applyEdit(match, edits::decideCard(match, 0, 0, true));
        QCOMPARE(winnersOf(match, 0), std::vector<std::string>{"1"});

        QCOMPARE(winnersOf(readMatchBytes(dataBytes("match/slips.bingo")).match, 2), std::vector<std::string>());
    }

    void theUsualScopeIsEveryWaitingGameAndOneThatIsUndecided()
    {
        Match match = nightOf(5);
        call(match, 3, "1");
        call(match, 1, "3");
        const IndexSet waiting({{0, 1}, {2, 3}, {4, 5}});
        const IndexSet withRunning = waiting | IndexSet::of(1);
        QCOMPARE(gamesOf(scopesFor(match, 3, CardAspect::Players)), (std::vector{withRunning, waiting}));
        QCOMPARE(gamesOf(scopesFor(match, 2, CardAspect::Players)),
                 (std::vector{withRunning, waiting, waiting - IndexSet::of(0), IndexSet::of(2)}));
        QCOMPARE(gamesOf(scopesFor(match, 2, CardAspect::Faces)), (std::vector{waiting, withRunning}));
        call(match, 1, "17 41 53 73");
        QCOMPARE(scopesFor(match, 1, CardAspect::Players).front().games, waiting);
    }

    void aGameThatWaitsAgainTakesTheFacesOfTheOthers()
    {
        Match match = nightOf(2);
        call(match, 0, "1");
        applyEdit(match, edits::replaceCards(match, waitingScope(match, 0), {{0, match.deck(0)->hand(5)}}));
        QCOMPARE(Lineup(match, 0).hand(0), match.deck(0)->hand(0));
        applyEdit(match, edits::withFacesInStep(match, edits::recall(match, 0, Ball(1))));
        QCOMPARE(Lineup(match, 0).hand(0), match.deck(0)->hand(5));
    }

    void aSaleNamesItsHolderOnlyInItsScope()
    {
        Match match = nightOf(2);
        applyEdit(match, edits::setSales(match, waitingScope(match, 0), {IndexSet::of(0), {}}));
        call(match, 0, winningCalls);
        const Scope scope = scopesFor(match, 0, CardAspect::Players).front();
        auto sales = edits::Sales::of(match, scope);
        sales.assign(IndexSet::range(0, 2), "Gran");
        applyEdit(match, edits::setSales(match, scope, sales));
        QCOMPARE(Lineup(match, 0).holder(0), "");
        QCOMPARE(Lineup(match, 1).holder(0), "Gran");
        QCOMPARE(Lineup(match, 1).size(), 2U);
    }

    void everyEditDoesJustWhatItsConsequenceSays()
    {
        std::size_t finishedGamesChanged = 0;
        for (std::uint32_t seed = 0; seed < 40; ++seed) {
            Match match = seed % 2 == 0 ? sampleScript() : threeStages();
            const RandomSource random = seededRandom(seed);
            for (int step = 0; step < 60; ++step) {
                const Match before = match;
                const PrizeIndex shown = randomBelow(static_cast<std::uint32_t>(match.prizeCount()), random);
                Edit edit;
                if (!errorOf([&] { applyEdit(match, edit = randomEdit(before, shown, random)); }).isEmpty())
                    continue;
                const Consequence consequence = consequenceOf(before, edit);
                const std::vector<Objection> objections = objectionsTo(before, edit, Direction::Undo, shown);
                std::size_t deleted = 0;
                for (PrizeIndex game = 0; game < before.prizeCount(); ++game) {
                    const auto named = std::ranges::find(consequence.games, game, &GameEffect::game);
                    const Life life = lifeOf(before, game);
                    const GameEffect effect = named != consequence.games.end() ? *named : GameEffect{game, life, life};
                    checkEffect(effect, before, match);
                    deleted += effect.after ? 0 : 1;
                    if (life == Finished && named != consequence.games.end()) {
                        QVERIFY(std::ranges::any_of(
                            objections, [game](const Objection& objection) { return objection.effect.game == game; }));
                        ++finishedGamesChanged;
                    }
                }
                QCOMPARE(match.prizeCount(), before.prizeCount() - deleted + consequence.addedGames);
            }
        }
        QVERIFY(finishedGamesChanged > 100);
    }
};

const Suite<RecordTest> suite;

} // namespace record_test

#include "record_test.moc"
