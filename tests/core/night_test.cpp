#include "core/edit/call_edits.h"
#include "core/edit/check_edits.h"
#include "core/edit/claim_edits.h"
#include "core/edit/game_edits.h"
#include "core/edit/life_edits.h"
#include "core/io/pattern_text.h"
#include "core/model/life.h"
#include "core/night/claimants.h"
#include "core/night/house_options.h"
#include "core/night/live.h"
#include "core/night/programme.h"
#include "core/night/room.h"
#include "core/play/draw.h"
#include "core/play/game_state.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace night_test {

using namespace bingo;
using namespace bingo::test;

namespace {

/// Does at random what a caller can do, with the room following as it does in the window.
class RandomNight {
public:
    enum class Reach : std::uint8_t { Private, Room };

    explicit RandomNight(std::uint32_t seed)
        : m_random(seededRandom(seed))
    {
    }

    Reach act()
    {
        const PrizeIndex live = liveGame(match);
        const PrizeIndex other = below(match.prizeCount());
        const std::uint32_t kind = below(20);
        try {
            if (kind < 12)
                playIn(live, kind);
            else if (kind == 12)
                room.show(static_cast<Screen>(below(4)), match, live);
            else if (kind == 13 && below(4) == 0)
                perform(edits::makeLive(match, other));
            else if (kind == 14 && !m_undos.empty())
                undo();
            else
                return changeInPrivate(live, other);
        } catch (const Error&) {
            return Reach::Private;
        }
        return Reach::Room;
    }

    Match match = stagedNight();
    Room room{match, 0};

private:
    std::uint32_t below(std::size_t bound) { return randomBelow(static_cast<std::uint32_t>(bound), m_random); }

    void playIn(PrizeIndex live, std::uint32_t kind)
    {
        const Calls calls = match.callsOf(live);
        const auto ball = drawBall(NumberSet(calls), highestHallBall, m_random);
        if (kind < 8 && ball)
            perform(edits::call(match, live, {*ball}));
        else if (kind == 8 && !calls.empty())
            perform(edits::recall(match, live, calls[below(calls.size())]));
        else if (kind == 9 && calls.empty())
            perform(edits::callWild(match, live, {Wild::Kind::Odd}));
        else
            perform(edits::decideCard(match, live, below(6), below(4) > 0));
    }

    /// Which cards are in play, and all about a game that is neither live nor among the winners, is no news.
    Reach changeInPrivate(PrizeIndex live, PrizeIndex other)
    {
        const Prize& game = match.prize(other);
        if (hasAcceptedClaim(game) || !hasPlay(match))
            return Reach::Private;
        if (match.positionOf(other).ofGame.begin == match.positionOf(live).ofGame.begin) {
            perform({change::SetCards{other, {IndexSet::range(below(3), 6)}}});
        } else if (game.finished) {
            perform(edits::reopen(match, other));
        } else {
            perform(edits::reviseGame(match, other, {{}, game.goal, {Money{below(100)}}, match.continuesGame(other)}));
        }
        return Reach::Private;
    }

    void perform(const Edit& edit)
    {
        m_undos.push_back(applyEdit(match, edits::withLiveGameKept(match, edit)));
        room.follow(match, liveGame(match));
    }

    void undo()
    {
        applyEdit(match, m_undos.back());
        m_undos.pop_back();
        room.follow(match, liveGame(match));
    }

    RandomSource m_random;
    std::vector<Edit> m_undos;
};

bool namesOnlyAcceptedCards(const RoomGame& shown, const Match& match)
{
    const PrizeIndex game = required(match.indexOf(shown.id));
    return std::ranges::all_of(shown.winners, [&](const RoomWinner& winner) {
        return match.prize(game).hasAccepted(match.deckOf(game).find(winner.label.text()).front());
    });
}

} // namespace

class NightTest : public QObject {
    Q_OBJECT

private slots:
    void theRoomChangesOnlyThroughTheLiveGameOrTheScreenButtons()
    {
        int winnersShown = 0;
        int winnersHidden = 0;
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            RandomNight night(seed);
            for (int step = 0; step < 300; ++step) {
                const RoomView before = night.room.view();
                const RandomNight::Reach reach = night.act();
                const RoomView& view = night.room.view();
                if (reach == RandomNight::Reach::Private)
                    QCOMPARE(view, before);

                const PrizeIndex live = liveGame(night.match);
                const GameState state(night.match, live);
                QCOMPARE(view.calls, night.match.callsOf(live));
                QVERIFY(namesOnlyAcceptedCards(view.game, night.match));
                for (const RoomGame& game : view.results)
                    QVERIFY(namesOnlyAcceptedCards(game, night.match));
                winnersShown += view.game.winners.empty() ? 0 : 1;
                winnersHidden += view.game.winners.empty() && !state.winners().empty() ? 1 : 0;
            }
        }
        QVERIFY(winnersShown > 100 && winnersHidden > 100);
    }

    void stagesCountAsOneGameOnlyInANight()
    {
        const auto numbersOf = [](const Match& match) {
            std::string text;
            for (PrizeIndex game = 0; game < match.prizeCount(); ++game)
                text += GameNumber(match, game).text() + ' ';
            return text;
        };
        QCOMPARE(numbersOf(stagedNight()), "1 1b 2 3 ");
        QCOMPARE(numbersOf(withJob(stagedNight(), Job::Scored)), "1 2 3 4 ");
    }

    void onlyColumnsThatNoWayUsesAreSkipped()
    {
        Programme programme = Programme::of(stagedNight());
        programme.rows.at(3).goal = parsePattern("letter-x");
        QCOMPARE(skippedBalls(nightOf(*stagedNight().deck(0), programme), 2), NumberSet());
        programme.rules.skipsUnusedColumns = true;
        const Match match = nightOf(*stagedNight().deck(0), programme);
        QCOMPARE(skippedBalls(match, 0), NumberSet());
        QCOMPARE(skippedBalls(match, 2), NumberSet(callsOf("16-60")));
        // The X crosses that column only on the free cell.
        QCOMPARE(skippedBalls(match, 3), NumberSet(callsOf("31-45")));
    }

    void wildNumbersDoNotCountAgainstTheBonus()
    {
        Programme programme = Programme::of(stagedNight());
        programme.rows.at(0).bonus.calls = 4;
        Match match = nightOf(*stagedNight().deck(0), programme);
        QVERIFY(earnsBonus(match, 0, 4) && !earnsBonus(match, 0, 5) && !earnsBonus(match, 2, 1));
        applyEdit(match, edits::callWild(match, 0, {Wild::Kind::Odd}));
        QCOMPARE(match.callsOf(0).size(), 38U);
        QVERIFY(earnsBonus(match, 0, 42) && !earnsBonus(match, 0, 43));
        QCOMPARE(errorOf([&] { std::ignore = edits::callWild(match, 0, {}); }),
                 "wild numbers come before the first call");
    }

    void aHolderIsFoundByWordsThatFitNoOther()
    {
        const Match match = stagedNight();
        const auto cardsOf = [&](std::string_view name) {
            std::vector<CardIndex> cards;
            for (const ClaimCheck& check : checkClaimant(name, Lineup(match, 0), parsePattern("any-line"),
                                                         CallSheet(callsOf("3 41 53 73 5 49 64 17")), {}))
                cards.push_back(required(check.card));
            return cards;
        };
        QCOMPARE(cardsOf("TABLE 10"), (std::vector<CardIndex>{0, 1}));
        QCOMPARE(cardsOf("table 2"), std::vector<CardIndex>{2});
        QCOMPARE(cardsOf("2"), std::vector<CardIndex>{1});
        for (const std::string_view spoken : {"Card 2", "ticket 2", "#2"})
            QCOMPARE(cardsOf(spoken), std::vector<CardIndex>{1});
        QVERIFY(cardsOf("table").empty() && cardsOf("10").empty() && cardsOf("card").empty());
    }

    void aPlayedStageKeepsItsCalls()
    {
        Match match = stagedNight();
        applyEdit(match, edits::call(match, 0, callsOf("1")));
        applyEdit(match, edits::call(match, 1, callsOf("2")));
        Programme programme = Programme::of(match);
        programme.remove(0);
        QCOMPARE(edited(match, edits::setProgramme(match, programme)).callsOf(0), callsOf("1 2"));

        applyEdit(match, edits::call(match, 2, callsOf("3")));
        programme = Programme::of(match);
        programme.rows.at(2).link = Link::NextStage;
        QCOMPARE(errorOf([&] { std::ignore = edits::setProgramme(match, programme); }),
                 "game 2 has been played, and would lose or gain the calls of another game");
    }
};

const Suite<NightTest> suite;

} // namespace night_test

#include "night_test.moc"
