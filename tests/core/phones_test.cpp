#include "core/again/run_again.h"
#include "core/door/sales.h"
#include "core/edit/card_edits.h"
#include "core/edit/game_edits.h"
#include "core/edit/new_matches.h"
#include "core/io/pattern_text.h"
#include "core/night/prizes.h"
#include "core/phones/codes.h"
#include "core/phones/seats.h"
#include "core/phones/spare_cards.h"
#include "core/words/paper.h"
#include "core/words/word_edits.h"
#include "tests/support/fixtures.h"
#include "tests/support/hall.h"
#include "tests/support/phone_nights.h"
#include "tests/support/suite.h"

#include <QTest>

namespace phones_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::phones;
using desk::Fate;

namespace {

Hall served(Match match)
{
    Hall hall(std::move(match));
    hall.switchPhonesOn();
    return hall;
}

Hall strictHall()
{
    Match night = stagedNight();
    night.setHouseRules({.claimNeedsLastCall = true});
    return served(night);
}

/// One that is not on the seat's first card, and has not been called.
void callAMiss(Hall& hall, const SeatToken& seat, int lowest = 1)
{
    const NumberSet gone = required(hall.viewOf(seat)).cards.front().card.numbersIn(CellSet::all()) |
                           NumberSet(hall.night().callsOf(hall.live()));
    int number = lowest;
    while (gone.contains(Ball(number)))
        ++number;
    hall.run(QString("call %1").arg(number));
}

std::string codeOf(const Hall& hall, std::uint32_t book)
{
    return Codes(hall.night(), 0).of(book - 1);
}

SeatToken open(Hall& hall, std::uint32_t book)
{
    return std::get<SeatToken>(hall.ask(EnterCode{codeOf(hall, book)}));
}

} // namespace

class PhonesTest : public QObject {
    Q_OBJECT

private slots:
    void aJoinerGetsACardThatIsNeverPrintedOrSold()
    {
        Hall hall = served(stagedNight());
        QCOMPARE(hall.night().stageOf(0).cards.inPlay, IndexSet::range(0, 6));
        const SeatToken seat = hall.join("  Zoë ");
        QCOMPARE(seat.size(), 32U);
        const SeatView view = required(hall.viewOf(seat));
        QVERIFY(view.isPlaying);
        QCOMPARE(view.cards.at(0).title, "Card 7");
        QCOMPARE(hall.night().stageOf(3).cards.holders.of(6), "Zoë");
        QCOMPARE(Lineup::onPaper(hall.night(), 0).size(), 6U);
        QCOMPARE(errorOf([&] { checkUnsold({}, Stock(hall.night()), IndexSet::of(7)); }),
                 "card 8 is set aside for phones");
        QCOMPARE(hall.log().back().text, "Joined by phone: Zoë");
    }

    void cardsForPhonesShareNoWayWithPaperOrEachOther()
    {
        const Match night = stagedNight();
        const Match grown = edited(night, edits::addPlaces(night, 200, 3));
        const Lineup all = Lineup::wholeDeck(grown, 0);
        for (const char* name : {"any-line", "four-corners"}) {
            std::map<std::vector<Ball>, Place> owners;
            for (const Pattern pattern = parsePattern(name); const Place place : all.selection().inPlay.indices()) {
                for (const CellSet way : pattern.ways()) {
                    const Place first = owners.emplace(all.card(place).numbersIn(way).balls(), place).first->second;
                    QVERIFY(first == place || place < 6);
                }
            }
        }
    }

    void everyKindOfCardCanBeJoinedAndWon_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"90", "80", "30", "words4", "list", "music", "no paper"})
            QTest::newRow(kind) << kind;
    }

    void everyKindOfCardCanBeJoinedAndWon()
    {
        QFETCH(const QString, kind);
        const bool isList = kind == "list" || kind == "music";
        Match night = kind == "no paper" ? suggestedNight(Deck(highestHallBall))
                                         : (isList ? wordNight(kind == "music") : nightOfKind(kind.toStdString()));
        night.setPhones({.cardsEach = 6});
        Hall hall = served(night);
        const SeatToken seat = hall.join("Ann");
        QCOMPARE(required(hall.viewOf(seat)).cards.size(), 6U);
        if (kind == "90") {
            NumberSet strip;
            for (const SeatView view = required(hall.viewOf(seat)); const Face& face : view.cards)
                strip = strip | face.card.numbersIn(CellSet::all());
            QCOMPARE(strip.size(), 90);
        }
        hall.callFor(seat);
        hall.pressBingo(seat);
        hall.send(hall.prompt().stepFor(desk::Key::Enter)->command);
        hall.run("accept; announce");
        BINGO_CONTAINS(hall.room(), "(Ann)");
        QCOMPARE(required(hall.viewOf(seat)).shout, Fate::Accepted);
    }

    void shopBoughtPaperIsStillCheckedByItsNumbers()
    {
        Hall hall = served(suggestedNight(Deck(highestHallBall)));
        hall.join("Ann");
        hall.run("call 1 2 3 4 5; claim 1 2 3 4 5; accept Bob; announce");
        BINGO_CONTAINS(hall.room(), "Bob");
    }

    void aLatecomerPlaysFromTheNextGame()
    {
        Hall hall = served(stagedNight());
        hall.run("call 1");
        const SeatToken seat = hall.join("Ann");
        QCOMPARE(required(hall.viewOf(seat)).firstGame, "Game 2");
        QCOMPARE(hall.ask(PressBingo{{seat}}), Reply(Refusal::NotInGame));
        hall.send(desk::MakeLive{3});
        hall.run("answer leave");
        QCOMPARE(hall.ask(PressBingo{{seat}}), Reply(Refusal::NothingCalled));
    }

    void joiningIsRefusedWithItsCause()
    {
        Hall hall = served(stagedNight());
        for (const std::string& bad :
             {std::string(" "), std::string("12"), std::string(31, 'a'), std::string("a\nb"), std::string("\xff")})
            QCOMPARE(hall.ask(Join{bad}), Reply(Refusal::BadName));
        QCOMPARE(hall.ask(Join{"TABLE 10"}), Reply(Refusal::NameTaken));
        hall.run("joining closed");
        QCOMPARE(hall.ask(Join{"Ann"}), Reply(Refusal::Closed));
        hall.run("joining open");

        std::vector<Request> crowd{Join{"Same"}, Join{"same"}};
        for (int guest = 0; guest < 20; ++guest)
            crowd.emplace_back(Join{"Guest " + std::to_string(guest)});
        const Received received = receive(hall.night(), 0, crowd, seededRandom(1));
        QCOMPARE(received.replies[1], Reply(Refusal::NameTaken));
        QCOMPARE(std::ranges::count(received.replies, Reply(Refusal::Full)), 15);
        QCOMPARE(edited(hall.night(), received.deed.edit).stageOf(0).cards.inPlay, IndexSet::range(0, 12));

        Hall last = served(sampleNight());
        last.run("call 1");
        QCOMPARE(last.ask(Join{"Ann"}), Reply(Refusal::TooLate));
    }

    void undoLeavesAJoinerInPlay()
    {
        Hall hall = served(stagedNight());
        hall.apply(edits::deleteGame(hall.night(), 2));
        hall.apply(edits::removeCards(hall.night(), gamesFrom(0, hall.night()), IndexSet::of(0)));
        const SeatToken seat = hall.join("Ann");
        for (const char* line : {"undo", "undo", "redo", "redo", "undo", "undo"}) {
            hall.run(line);
            for (PrizeIndex game = 0; game < hall.night().prizeCount(); ++game)
                QVERIFY(hall.night().stageOf(game).cards.inPlay.contains(6));
        }
        QCOMPARE(hall.night().prizeCount(), 4U);
        QCOMPARE(required(hall.viewOf(seat)).holder, "Ann");
        QCOMPARE(hall.refusalOf("undo"), "there is nothing to undo");

        hall.run("set-aside 2");
        hall.join("Bob");
        QCOMPARE(hall.refusalOf("undo"), "that step changes the cards, and Bob has joined by phone since");
    }

    void theCardsInPlayAreSetWithoutThePhones()
    {
        Hall hall = served(stagedNight());
        hall.join("Ann");
        hall.apply(edits::setSales(hall.night(), gamesFrom(0, hall.night()), {IndexSet::range(4, 12), {}}));
        QCOMPARE(hall.night().stageOf(0).cards, (CardSelection{IndexSet::range(4, 7), {}, Holders({{{6, 7}, "Ann"}})}));
    }

    void aPupilJoinsAScoredGameAsAPlayer()
    {
        Hall hall = served(scoredClass());
        const SeatToken seat = hall.join("May");
        QCOMPARE(hall.ask(Join{"linda"}), Reply(Refusal::NameTaken));
        QCOMPARE(required(hall.viewOf(seat)).cards.at(0).title, "May");
        QCOMPARE(hall.night().deck(0)->hand(1).rule, ScoringRule::Square);
        hall.run("call 1");
        QCOMPARE(required(hall.viewOf(hall.join("Late"))).firstGame, "Game 2");
        QCOMPARE(hall.ask(PressBingo{{seat}}), Reply(Refusal::NotInGame));
        for (const char* name : {"A", "B", "C", "D"})
            hall.join(name);
        QCOMPARE(hall.ask(Join{"E"}), Reply(Refusal::Full));
    }

    void aWordGameKeepsItsPhonesThroughAChangeOfListAndPlayers()
    {
        Hall hall = served(wordNight(false, true));
        const SeatToken seat = hall.join("Ann");
        const Card first = required(hall.viewOf(seat)).cards.at(0).card;
        WordGame game = *hall.night().wordGame();
        game.list.push_back({"new"});
        game.names = {"Zoë", "Mia"};
        game.rounds = 4;
        hall.apply(edits::setWordGame(hall.night(), game));
        QCOMPARE(wordCardsOf(hall.night()).at(0).selection().inPlay, IndexSet::range(0, 3) | IndexSet::range(9, 11));
        QCOMPARE(printingLeftOf(hall.night()).total, 20U);
        hall.send(desk::MakeLive{3});
        const SeatView later = required(hall.viewOf(seat));
        QVERIFY(later.isPlaying && later.holder == "Ann" && later.cards.at(0).card != first);
    }

    void aCodeOpensABookOnceItIsSoldAndTurnsItsPages()
    {
        Hall hall = served(paidNight());
        QCOMPARE(hall.ask(Join{"Eve"}), Reply(Refusal::Closed));
        QCOMPARE(hall.ask(EnterCode{codeOf(hall, 4)}), Reply(Refusal::NotSold));
        QCOMPARE(hall.ask(EnterCode{"AAA-AAA-AAA"}), Reply(Refusal::WrongCode));
        const SeatToken seat = open(hall, 3);
        const QString sloppy = QString::fromStdString(codeOf(hall, 3))
                                   .toLower()
                                   .remove('-')
                                   .replace('0', 'o')
                                   .replace('1', 'l')
                                   .replace('5', 's');
        QCOMPARE(hall.ask(EnterCode{' ' + sloppy.toStdString()}), Reply(seat));

        const Deck deck = *hall.night().deck(0);
        for (const std::uint32_t page : {0U, 1U}) {
            const SeatView view = required(hall.viewOf(seat));
            QCOMPARE(view.holder, "Bob");
            QCOMPARE(view.cards.size(), 2U);
            QCOMPARE(view.cards[1].card, deck.hand(deck.binding()->cardAt({2, page, 1})).card);
            hall.send(desk::MakeLive{1});
        }
    }

    void aRefundEndsTheLinkForGood()
    {
        Hall hall = served(paidNight());
        const SeatToken bobs = open(hall, 3);
        hall.apply(edits::refund(hall.night(), 1, 500, Payment::Cash));
        QVERIFY(!hall.viewOf(bobs));
        hall.apply(edits::sell(hall.night(), std::array{Sale{"Cy", IndexSet::of(2), 500}}));
        QVERIFY(!hall.viewOf(bobs));
        QCOMPARE(required(hall.viewOf(open(hall, 3))).holder, "Cy");
    }

    void runningAgainKeepsTheCodesOfKeptPaperAndEndsTheLinks()
    {
        Hall hall = served(paidNight());
        open(hall, 1);
        const Match again = runAgain(hall.night());
        QVERIFY(again.seats().empty());
        QCOMPARE(Codes(again, 0).of(0), codeOf(hall, 1));
        QVERIFY(!Codes(runAgainWithNewCards(hall.night(), 9), 0).find(codeOf(hall, 1)));
        QVERIFY(!Codes(served(paidNight()).night(), 0).find(codeOf(hall, 1)));

        Hall free = served(stagedNight());
        free.join("Ann");
        QCOMPARE(runAgain(free.night()).stageOf(0).cards.inPlay, IndexSet::range(0, 6));
        QVERIFY(edited(free.night(), edits::startAfresh(free.night())).seats().empty());
    }

    void aWinIsJudgedOnTheCallThatItArrivedOn()
    {
        Hall hall = strictHall();
        const SeatToken seat = hall.join("Ann");
        hall.callFor(seat);
        hall.pressBingo(seat);
        callAMiss(hall, seat);
        hall.pressBingo(seat);
        hall.restart();
        QCOMPARE(hall.said(), "Calling | Bingo! from a phone: Card 7 (Ann) | A win on call 5");
        QVERIFY(!hall.room().contains("Ann"));
        hall.run("claim Ann; accept; announce");
        QCOMPARE(standingWins(hall.night(), 0).at(0).call, 5);
        callAMiss(hall, seat);
        QCOMPARE(hall.live(), 1U);
    }

    void aClaimThatIsTooLateWaitsForTheCallerOnlyOnce()
    {
        Hall hall = strictHall();
        const SeatToken seat = hall.join("Ann");
        hall.callFor(seat);
        callAMiss(hall, seat);
        hall.pressBingo(seat);
        callAMiss(hall, seat);
        BINGO_CONTAINS(hall.said(), "Card 7 (Ann) | Too late: a win since call 5");
        hall.run("claim 7; reject");
        callAMiss(hall, seat);
        hall.pressBingo(seat);
        QCOMPARE(desk::waitingShouts(hall.night()).size(), 1U);
        QVERIFY(!desk::urgentShout(hall.night()));
        QCOMPARE(hall.night().seats().at(seat).falseShouts, 0U);
    }

    void takingAMiscallBackMakesAClaimGood_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::newRow("while it waits") << "take-back";
        QTest::newRow("after it was rejected") << "claim 7; reject; take-back";
    }

    void takingAMiscallBackMakesAClaimGood()
    {
        QFETCH(const QString, lines);
        Hall hall = strictHall();
        const SeatToken seat = hall.join("Ann");
        hall.callFor(seat);
        callAMiss(hall, seat);
        hall.pressBingo(seat);
        hall.run(lines);
        BINGO_CONTAINS(hall.said(), "Card 7 (Ann) | A win on this call");
        callAMiss(hall, seat, 40);
        BINGO_CONTAINS(hall.said(), "Card 7 (Ann) | A win on call 5");
    }

    void aJoinerCanBeRenamedInEveryGame()
    {
        for (const Match& match : {stagedNight(), scoredClass()}) {
            Hall hall = served(match);
            const SeatToken seat = hall.join("Rude");
            hall.join("Ann");
            hall.run("call 1");
            QCOMPARE(errorOf([&] { hall.apply(edits::renameJoiner(hall.night(), seat, "ann")); }),
                     "another player has that name");
            hall.apply(edits::renameJoiner(hall.night(), seat, "Tom"));
            QCOMPARE(nameOf(hall.night().seats().at(seat), hall.night(), 0), "Tom");
            QVERIFY(!QByteArray::fromStdString(writeMatchBytes({hall.night()})).contains("Rude"));
        }
    }

    void aLatePupilIsNotPutIntoAGameThatWasSkipped()
    {
        Hall hall = served(scoredClass());
        for (int more = 0; more < 2; ++more)
            hall.apply(edits::appendGame(hall.night(), freshGame(hall.night(), 0)));
        hall.apply({change::SetCalls{2, callsOf("1")}});
        QCOMPARE(required(hall.viewOf(hall.join("Max"))).firstGame, "Game 4");
    }

    void aFalseClaimLapsesWithTheNextCall()
    {
        Hall hall = served(stagedNight());
        const SeatToken seat = hall.join("Ann");
        callAMiss(hall, seat);
        const QString calling = hall.said();
        for (int press = 0; press < 3; ++press)
            hall.pressBingo(seat);
        QCOMPARE(desk::waitingShouts(hall.night()).size(), 1U);
        QCOMPARE(hall.night().seats().at(seat).falseShouts, 1U);
        QCOMPARE(hall.said(), calling);
        QCOMPARE(required(hall.viewOf(seat)).shout, Fate::Waits);
        callAMiss(hall, seat);
        QVERIFY(desk::waitingShouts(hall.night()).empty());
        QCOMPARE(required(hall.viewOf(seat)).shout, Fate::NoWin);
    }

    void aDecisionEndsTheWaitAndUndoBringsItBack()
    {
        Hall hall = served(stagedNight());
        const SeatToken seat = hall.join("Ann");
        hall.callFor(seat);
        hall.pressBingo(seat);
        hall.run("claim 7; reject");
        hall.pressBingo(seat);
        QVERIFY(!desk::urgentShout(hall.night()));
        hall.run("undo");
        QVERIFY(desk::urgentShout(hall.night()));
        hall.run("drop; take-back");
        QVERIFY(!desk::urgentShout(hall.night()));
    }

    void announcingAsksAboutAWinThatStillWaits()
    {
        Hall hall = served(stagedNight());
        const std::array seats{hall.join("Ann"), hall.join("Bob")};
        for (const SeatToken& seat : seats)
            hall.callFor(seat);
        for (const SeatToken& seat : seats)
            hall.pressBingo(seat);
        hall.run("claim Ann; accept; announce");
        BINGO_CONTAINS(hall.said(), "Check it first? | Bingo! from a phone: Card 8 (Bob)");
        hall.run("answer check; accept; announce");
        QCOMPARE(standingWins(hall.night(), 0).size(), 2U);
    }

    void aWinThatWasPassedOverWaitsIntoTheNextGame()
    {
        Hall hall = served(stagedNight());
        const SeatToken seat = hall.join("Ann");
        hall.callFor(seat);
        hall.pressBingo(seat);
        hall.run("next");
        BINGO_CONTAINS(hall.said(), "Check it first?");
        hall.run("answer cancel");
        hall.send(desk::MakeLive{2});
        hall.run("answer leave; call 1");
        hall.send(desk::CheckShout{seat});
        BINGO_CONTAINS(hall.said(), "Late claim for “Any line”: A win on call 5");
        hall.run("accept; announce");
        QCOMPARE(required(hall.viewOf(seat)).shout, Fate::Accepted);
    }

    void aPhoneCanBeMutedRemovedAndLetBackIn()
    {
        Hall hall = served(stagedNight());
        const SeatToken seat = hall.join("Ann");
        hall.callFor(seat);
        hall.pressBingo(seat);
        hall.run("mute Ann");
        QVERIFY(!desk::urgentShout(hall.night()));
        QCOMPARE(hall.ask(PressBingo{{seat}}), Reply(Refusal::Muted));
        hall.run("remove Ann");
        QVERIFY(!hall.viewOf(seat) && !hall.night().stageOf(2).cards.inPlay.contains(6));
        hall.run("restore 7");
        QVERIFY(required(hall.viewOf(seat)).isPlaying && hall.night().stageOf(2).cards.inPlay.contains(6));

        Hall paid = served(paidNight());
        open(paid, 3);
        paid.run("remove 3");
        QCOMPARE(paid.ask(EnterCode{codeOf(paid, 3)}), Reply(Refusal::Withdrawn));
        QCOMPARE(paid.night().stageOf(0).cards, paidNight().stageOf(0).cards);
    }

    void ofSeveralBooksOnOnePhoneTheWinnerIsQueued()
    {
        Hall hall = served(paidNight());
        const std::vector seats{open(hall, 1), open(hall, 2)};
        hall.callFor(seats[1]);
        QCOMPARE(hall.ask(PressBingo{seats}), Reply(seats[1]));
        QCOMPARE(desk::waitingShouts(hall.night()).size(), 1U);
    }

    void theFileKeepsAllOfIt()
    {
        for (const Match& night : {stagedNight(), paidNight(), scoredClass()}) {
            Hall hall = served(night);
            const SeatToken seat = usesCodes(night) ? open(hall, 1) : hall.join("Ann");
            hall.run("call 1");
            hall.ask(PressBingo{{seat}});
            const Match before = hall.night();
            hall.restart();
            QVERIFY(hall.night() == before);
        }
    }

    void versionThreeKeepsItsLinksAndCodes()
    {
        const Match night = readMatchBytes(dataBytes("match/version-3-phones.bingo")).match;
        QCOMPARE(night.phones().port, 7575);
        QCOMPARE(Codes(night, 0).of(2), "FC6-VMJ-P42");
        QCOMPARE(seatViewsOf(night, 0).at("937ec5960c5e71d6d2af22a4bee81762").holder, "Bob");
    }
};

const Suite<PhonesTest> suite;

} // namespace phones_test

#include "phones_test.moc"
