#include "core/desk/room_events.h"
#include "core/edit/card_edits.h"
#include "core/edit/game_edits.h"
#include "core/edit/new_matches.h"
#include "core/night/live.h"
#include "core/night/prizes.h"
#include "core/night/programme.h"
#include "tests/support/fixtures.h"
#include "tests/support/hall.h"
#include "tests/support/suite.h"

#include <QTest>

namespace desk_test {

using namespace bingo;
using namespace bingo::test;

namespace {

Match revised(Match night, const std::function<void(Programme&)>& change)
{
    Programme programme = Programme::of(night);
    change(programme);
    applyEdit(night, edits::setProgramme(night, programme));
    return night;
}

/// The first cards go to them, one each.
Match heldBy(std::initializer_list<const char*> names)
{
    Match night = stagedNight();
    auto sales = edits::Sales::of(night, gamesFrom(0, night));
    for (CardIndex card = 0; const char* name : names)
        sales.assign(IndexSet::of(card++), name);
    applyEdit(night, edits::setSales(night, gamesFrom(0, night), sales));
    return night;
}

QString claimed(const Hall& hall)
{
    return QString::fromStdString(required(hall.page().claim).claimant).simplified();
}

} // namespace

class DeskTest : public QObject {
    Q_OBJECT

private slots:
    void aWholeNightIsRunWithEnterAndTheClaimsKeys()
    {
        Hall hall(stagedNight());
        const auto press = [&hall](desk::Key key) { hall.send(hall.prompt().stepFor(key)->command); };
        const auto enter = [&hall](const char* typed) { hall.send(hall.prompt().commandFor(typed)); };
        for (const auto& [balls, card] :
             {std::pair("3 17 41 53 73", "1"), {"10 23 37 46 75", "1"}, {"4 75 13 67", "3"}, {"9 20 40 57 63", "4"}}) {
            if (hall.page().screen != Screen::Game)
                press(desk::Key::Enter);
            enter(balls);
            hall.send(desk::OpenCheck());
            enter(card);
            for (const desk::Key key : {desk::Key::Accept, desk::Key::Enter, desk::Key::Enter})
                press(key);
        }
        QCOMPARE(hall.page().screen, Screen::Goodbye);
        QCOMPARE(hall.page().results.size(), 4U);
    }

    void noBallIsCalledDuringACheck()
    {
        Hall hall(stagedNight());
        hall.run("call 3 17 41 53 73; claim 1");
        for (const char* line : {"call 9", "draw", "next", "announce"})
            QVERIFY2(!hall.refusalOf(line).isEmpty(), line);
        QCOMPARE(errorOf([&] { hall.send(desk::OpenCheck()); }), "first accept or reject this claim");
        hall.run("accept");
        QCOMPARE(hall.refusalOf("call 9"), "first announce the winners, or choose Another claim");
        QCOMPARE(hall.night().callsOf(0).size(), 5U);
    }

    void aCheckOutlastsACorrectionAndARestart()
    {
        Hall hall(stagedNight());
        hall.run("call 3 41 53 73 5 49 65 17; claim 1; accept; claim 2");
        BINGO_CONTAINS(hall.said(), "Not yet");
        hall.restart();
        hall.run("correct 65 64");
        hall.restart();
        QCOMPARE(hall.said(), "Checking | A win on this call | Card 2 (Table 10)");
        QVERIFY(hall.page().winners.empty() && hall.night().payouts().empty());
        hall.run("accept; announce");
        BINGO_CONTAINS(hall.room(), "Bingo! Card 1 (Table 10) and Card 2 (Table 10)");
    }

    void theBallAfterARejectedClaimIsCalled()
    {
        Hall hall(fundraiser());
        hall.run("call 1; claim 3; reject");
        BINGO_CONTAINS(hall.room(), "Book 3");
        hall.send(hall.prompt().commandFor("24"));
        QCOMPARE(hall.room(), "I 24. 2 calls");
    }

    void deletingTheNextStageLeavesTheIntervalOnShow()
    {
        Hall hall(revised(stagedNight(), [](Programme& programme) { programme.rows.at(0).intervalMinutes = 5; }));
        hall.run("call 3 17 41 53 73; claim 1; accept; announce; next");
        const RoomPage before = hall.page();
        hall.apply(edits::deleteGame(hall.night(), 1));
        QCOMPARE(hall.room(), "Interval. Next: Game 2 Four corners");
        QCOMPARE(eventsBetween(before, hall.page()).size(), 0U);
    }

    void aStageThatWouldWinALaterOneIsAskedAbout()
    {
        const Match night = nightOf(deckOfKind("90", 6), Programme::suggestedFor(Grid::ticket()));
        const auto objections = objectionsTo(night, edits::moveGame(night, 2, 1).edit, Direction::Do, 2);
        QCOMPARE(objections.size(), 1U);
        QCOMPARE(objections.front().concern, Concern::StagesOutOfOrder);
        QVERIFY(objectionsTo(night, edits::moveGame(night, 2, 3).edit, Direction::Do, 2).empty());
    }

    void aNameIsFoundByItsStartWithoutCaseOrAccents()
    {
        Hall hall(heldBy({"María José", "Mia Chen", "Mia Novak", "Table 10", "Table 1"}));
        for (const auto& [typed, card] : {std::pair("maria", "Card 1"),
                                          {"JOSE", "Card 1"},
                                          {"mia n", "Card 3"},
                                          {"table 1", "Card 5"},
                                          {"#2", "Card 2"},
                                          {"ticket 2", "Card 2"}}) {
            hall.run(QString("claim ") + typed);
            BINGO_CONTAINS(claimed(hall), card);
        }
        for (const char* typed : {"10", "aria", "card"})
            QCOMPARE(hall.refusalOf(QString("claim ") + typed), "No card has that number, name or holder.");

        hall.run("drop; claim Mia");
        QCOMPARE(hall.prompt().steps.size(), 3U);
        QVERIFY(!hall.page().claim);
        hall.run("answer 2");
        QCOMPARE(claimed(hall), "Card 3 Mia Novak");
    }

    void aBookIsFoundByItsNumberAndNoCardByItsOwn()
    {
        Hall hall(fundraiser(10));
        hall.callFor({7});
        for (const char* typed : {"7", "book 7", "Book #7", "7a"}) {
            hall.run(QString("claim ") + typed);
            QCOMPARE(hall.said(), "Checking | A win on this call | Book 7 A");
        }
        QCOMPARE(hall.refusalOf("claim 11"), "No book has that number or holder.");
    }

    void aNumberThatSeveralSeriesHaveIsAskedAbout()
    {
        std::vector<LabelledHand> cards = Lineup(sampleNight(), 0).labelledHands();
        cards[1].label = Label("B-1");
        Hall hall(suggestedNight(Deck(highestHallBall, cards)));
        hall.run("claim 1");
        BINGO_CONTAINS(hall.said(), "fits more than one");
        for (const char* typed : {"1 b", "B no. 1", "b1"}) {
            hall.run(QString("claim ") + typed);
            QCOMPARE(claimed(hall), "B-1");
        }
    }

    void aBonusLeavesTheBoardAfterItsLastCall()
    {
        Hall hall(revised(fundraiser(1), [](Programme& programme) {
            programme.rows.at(0).bonus = {3, {Money{6000}}, Snowball{6000, 3, 1000, 1}};
        }));
        for (const auto& [ball, shown] : {std::pair("1", "Snowball £60.00: 2 calls left"),
                                          {"2", "Snowball £60.00: 1 call left"},
                                          {"3", "Snowball £60.00: this call is the last"},
                                          {"4", ""}}) {
            hall.run(QString("call ") + ball);
            QCOMPARE(hall.page().bonus, shown);
        }
    }

    void nothingDrawsFromARealCageAndItsBallsAreTickedOff()
    {
        Hall hall(revised(stagedNight(), [](Programme& programme) { programme.rules.usesCage = true; }));
        BINGO_CONTAINS(hall.refusalOf("draw"), "real cage");
        hall.send(desk::CheckCage());
        hall.run("call 1-40 42-75");
        BINGO_CONTAINS(hall.refusalOf("call 7"), "B7 has been ticked off already");
        hall.restart();
        BINGO_CONTAINS(hall.said(), "Not found yet: N\u00a041");
        QVERIFY(hall.night().callsOf(0).empty());
        hall.run("next");
        QVERIFY(hall.prompt().stepFor(desk::Key::Enter) == nullptr);
    }

    void aRestartCancelsAQuestion()
    {
        Hall hall(stagedNight());
        hall.run("call 7; next");
        QCOMPARE(hall.refusalOf("call 8"), "first answer the question");
        QCOMPARE(hall.refusalOf("answer yes"), "that is no answer to this question");
        hall.restart();
        hall.run("call 8");
        QCOMPARE(liveGame(hall.night()), 0U);
    }

    void anUndoBringsBackTheStateFromBeforeItsStep()
    {
        Hall hall(stagedNight());
        hall.run("call 3 17 41 53 73; claim 1");
        const DeskState checking = hall.night().desk();
        hall.run("accept; undo");
        QVERIFY(hall.night().desk() == checking);
        hall.run("undo");
        QCOMPARE(hall.page().screen, Screen::Welcome);
    }

    void aScoredMatchIsAlwaysCalling()
    {
        Hall hall(playedScript());
        QCOMPARE(hall.refusalOf("claim 1"), "a scored game has no claims");
        const std::size_t games = hall.night().prizeCount();
        hall.run("next; call 1 2 3");
        QCOMPARE(hall.night().callsOf(games), callsOf("1 2 3"));
        QVERIFY(hall.night().desk() == DeskState());
    }
};

const Suite<DeskTest> suite;

} // namespace desk_test

#include "desk_test.moc"
