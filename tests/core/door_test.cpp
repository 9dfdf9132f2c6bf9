#include "core/door/balance.h"
#include "core/door/sales.h"
#include "core/edit/book_edits.h"
#include "core/edit/call_edits.h"
#include "core/edit/claim_edits.h"
#include "core/edit/life_edits.h"
#include "core/model/lineup.h"
#include "core/night/prizes.h"
#include "core/night/programme.h"
#include "core/report/money_report.h"
#include "core/store/old_prizes.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace door_test {

using namespace bingo;
using namespace bingo::test;

namespace {

void sell(Match& night, std::string buyer, std::size_t books, Payment by = Payment::Cash,
          Joining joining = Joining::NextGame)
{
    const Stock stock(night);
    const Sale sale{.buyer = std::move(buyer),
                    .units = nextUnits(night.accounts(), stock, books),
                    .paid = night.accounts().tariff.priceOf(books),
                    .by = by,
                    .deck = stock.deck()};
    applyEdit(night, edits::sell(night, {&sale, 1}, joining));
}

void win(Match& night, PrizeIndex game, std::initializer_list<std::uint32_t> books)
{
    applyEdit(night, edits::call(night, game, ballsToWin(night, game, books)));
    for (const std::uint32_t book : books) {
        const CardIndex card = booksOf(night).binding()->cardAt({book - 1, night.stageOf(game).cards.page});
        applyEdit(night, edits::decideCard(night, game, card, true));
    }
    payWinners(night, game);
    applyEdit(night, edits::finish(night, game));
}

IndexSet gamesOfSale(const Match& night, SaleIndex sale)
{
    return gamesOf(night, night.accounts().sales.at(sale));
}

} // namespace

class DoorTest : public QObject {
    Q_OBJECT

private slots:
    void amountsAreReadAsPeopleWriteThem()
    {
        const Currency pounds{"£"};
        const Currency euros{"€", 2, ','};
        QCOMPARE(pounds.parse("£1,250.50"), 125'050);
        QCOMPARE(pounds.parse(" 7 "), 700);
        QCOMPARE(pounds.parse(".5"), 50);
        QCOMPARE(pounds.parse("1,500"), 150'000);
        QCOMPARE(pounds.parse("2,50"), 250);
        QCOMPARE((Currency{"€", 2, ','}.parse("1.000,- €")), 100'000);
        QCOMPARE((Currency{"€", 2, ','}.parse("15€50")), 1550);
        QCOMPARE(euros.parse("1.500"), 150'000);
        QCOMPARE(euros.parse("5,5 €"), 550);
        QCOMPARE(euros.parse("30 Euro"), 3000);
        QCOMPARE(pounds.parse("£20 cash"), 2000);
        QCOMPARE((Currency{"¥", 0}.parse("¥1,500")), 1'500);
        for (const char* wrong :
             {"", "£", "$5", "1.234", "-5", "5 books", "5 euro", "2 pounds of tea", "1,2,3", "99999999999999999999"})
            QVERIFY2(!pounds.parse(wrong), wrong);
        QCOMPARE(euros.plain(-5), "-0.05");
    }

    void aBuyerGetsTheCheapestMixOfBundles()
    {
        const Tariff tariff{.book = 500, .bundles = {{3, 1000}, {5, 1600}}};
        const std::array<Money, 7> prices{500, 1000, 1000, 1500, 1600, 2000, 2500};
        for (std::size_t books = 1; const Money price : prices)
            QCOMPARE(tariff.priceOf(books++), price);
    }

    void aPartRefundChargesWhatIsKeptAtItsOwnPrice()
    {
        const Tariff tariff{.book = 500, .bundles = {{3, 1000}}};
        const Sale sale{"Ann", IndexSet::range(0, 3), 1000};
        QCOMPARE(refundDue(sale, IndexSet::range(0, 3), tariff), 1000);
        QCOMPARE(refundDue(sale, IndexSet::range(0, 2), tariff), 500);
        QCOMPARE(refundDue(sale, IndexSet::range(0, 1), tariff), 0);
    }

    void aSharedSumIsRoundedByTheRule()
    {
        QCOMPARE(Rounding().partOf(1000, 3), 334);
        QCOMPARE((Rounding{50, true}.partOf(1000, 3)), 350);
        QCOMPARE((Rounding{50, false}.partOf(1000, 3)), 300);
        QCOMPARE((Rounding{100, true}.partOf(1250, 1)), 1250);
    }

    void anOldPrizesTextIsTheAwardThatItCountedAs()
    {
        const Tariff tariff = fundraiser(1).accounts().tariff;
        const auto awardIn = [&tariff](const char* text) { return rows::awardInOldText(text, tariff, true); };
        QCOMPARE(awardIn("£15"), Award{Money{1500}});
        QCOMPARE(awardIn("12.5 %"), Award{Share(1, 8)});
        QCOMPARE(awardIn("Half of the takings"), Award{Share(1, 2)});
        QCOMPARE(awardIn("a third of takings"), Award{Share(1, 3)});
        QCOMPARE(rows::awardInOldText("a third of takings", tariff, false), Award{Share(3333, 10'000)});
        for (const char* thing : {"A hamper", "Half a ham", "A quarter of beef", "£15 voucher", "£10 + wine", "150%"})
            QCOMPARE(awardIn(thing), Award{.thing = thing});
        QCOMPARE(rows::awardInOldText("£15", {}, true), Award{.thing = "£15"});
    }

    void aThirdOfTheTakingsIsExact()
    {
        QCOMPARE(required(Share::parse("1/3")).of(30'000), 10'000);
        QCOMPARE(required(Share::parse(" 12,5 %")).text('.'), "12.5%");
        QCOMPARE(required(Share::parse("2/6")).text('.'), "1/3");
        for (const char* wrong : {"", "4/3", "1/0", "101", "a third", "£5"})
            QVERIFY2(!Share::parse(wrong), wrong);
    }

    void allBooksPlayUntilOneIsSold()
    {
        Match night = fundraiser(10);
        QCOMPARE(Lineup(night, 0).size(), 20U);
        sell(night, "Table 1", 3);
        for (PrizeIndex game = 0; game < night.prizeCount(); ++game) {
            const Lineup lineup(night, game);
            QCOMPARE(lineup.size(), 6U);
            QCOMPARE(lineup.holder(lineup.deckIndex(5)), "Table 1");
        }
        BINGO_CONTAINS(
            errorOf([&] { std::ignore = edits::sell(night, std::array{Sale{"Table 2", IndexSet::range(2, 4)}}); }),
            "book 3 has been sold already, to Table 1");
    }

    void cardsOfAnyKindAreSoldOneByOne()
    {
        for (const Deck& deck : {*sampleNight().deck(0), deckOfKind("90", 6), deckOfKind("words3", 6)}) {
            Match night = nightOf(deck, Programme::suggestedFor(deck.grid()));
            applyEdit(night, edits::setTariff(night, {.currency = {"£"}, .book = 200}));
            QVERIFY(usesDoor(night));
            sell(night, "Table 1", 2);
            sell(night, "Table 2", 1);
            QCOMPARE(night.stageOf(night.prizeCount() - 1).cards.inPlay, IndexSet::range(0, 3));
            QCOMPARE(Lineup(night, 0).holder(2), "Table 2");
            QCOMPARE(Balance(night).flows.takings(), 600);
            BINGO_CONTAINS(errorOf([&] { checkUnsold(night.accounts(), Stock(night), IndexSet::of(1)); }),
                           "card 2 has been sold already");
        }
    }

    void aLateBuyerPlaysFromTheNextGameUnlessToldOtherwise()
    {
        Match night = fundraiser(10);
        sell(night, "Early", 1);
        applyEdit(night, edits::call(night, 0, callsOf("1")));
        sell(night, "Late", 1);
        sell(night, "Just in time", 1, Payment::Cash, Joining::RunningGameToo);
        QCOMPARE(gamesOfSale(night, 1), IndexSet::range(1, 4));
        QCOMPARE(gamesOfSale(night, 2), IndexSet::range(0, 4));
    }

    void leavingRefundsAndCorrectionsReachOnlyTheGamesToCome()
    {
        Match night = fundraiser(5);
        for (const char* buyer : {"Leaves", "Refunded", "Misheard"})
            sell(night, buyer, 1);
        win(night, 0, {2});
        const Game played = night.gameOf(0);

        applyEdit(night, edits::setLeft(night, 0, true));
        applyEdit(night, edits::refund(night, 1, 300, Payment::Card));
        applyEdit(night, edits::correctSale(night, 2, {"Heard", IndexSet::of(3), 500}));
        QCOMPARE(night.gameOf(0), played);
        QCOMPARE(booksOf(night).binding()->booksOf(night.stageOf(1).cards.inPlay), IndexSet::of(3));
        QCOMPARE(Balance(night).flows.takings(), 1200);

        applyEdit(night, edits::setLeft(night, 0, false));
        QCOMPARE(gamesOfSale(night, 0), IndexSet::range(0, 4));
        // A book that came back may have been dabbed, so it goes last.
        QCOMPARE(nextUnits(night.accounts(), Stock(night), 2), IndexSet::of(2) | IndexSet::of(4));
        BINGO_CONTAINS(errorOf([&] { applyEdit(night, edits::refund(night, 0, 501, Payment::Cash)); }),
                       "more than was paid");
    }

    void aBookThatIsSoldAgainPlaysOnlyTheGamesToCome()
    {
        Match night = fundraiser(1);
        sell(night, "First", 1);
        win(night, 0, {1});
        applyEdit(night, edits::refund(night, 0, 0, Payment::Cash));
        sell(night, "Second", 1);
        QCOMPARE(gamesOfSale(night, 1), IndexSet::range(1, 4));
        QCOMPARE(saleOfCard(night, Stock(night).deck(), 0), 1U);
    }

    void theReportStatesTheTermsThatAGameWasPlayedUnder()
    {
        Match night = fundraiser();
        sell(night, "Early", 3);
        win(night, 2, {1, 2, 3});
        Tariff tariff = night.accounts().tariff;
        tariff.rounding.step = 100;
        applyEdit(night, edits::setTariff(night, tariff));
        sell(night, "Late", 3);
        const report::Treasury treasury(night,
                                        {.money = [&tariff](Money amount) { return tariff.currency.plain(amount); }});
        const QString text = QString::fromStdString(report::plainTextOf(treasury.report));
        BINGO_CONTAINS(text, "rounded up to a multiple of 0.01.");
        BINGO_CONTAINS(text, "20% of 10.00. Shared by 3");
    }

    void aShareIsOfTheTakingsWhenItsGameBegan()
    {
        Match night = fundraiser(10);
        sell(night, "Early", 3);
        QCOMPARE(sumOf(night.prize(2).award, night, 2), 200);
        applyEdit(night, edits::call(night, 2, callsOf("1")));
        sell(night, "Late", 3);
        QCOMPARE(sumOf(night.prize(2).award, night, 2), 200);
    }

    void aThingIsDrawnForAmongItsWinners()
    {
        Match night = fundraiser(10);
        win(night, 1, {1, 2, 3});
        QVERIFY(awaitsDraw(night, 1));
        const RandomSource random = seededRandom(1);
        std::map<CardIndex, int> drawn;
        for (int lot = 0; lot < 300; ++lot)
            ++drawn[drawAmongWinners(night, 1, random).card];
        QCOMPARE(drawn.size(), 3U);
        QVERIFY(std::ranges::all_of(drawn, [](const auto& card) { return card.second > 70; }));

        applyEdit(night, edits::recordDraw(night, 1, drawAmongWinners(night, 1, random)));
        QVERIFY(!awaitsDraw(night, 1));
        QCOMPARE(payoutsOf(night, 1).size(), 1U);
        QCOMPARE(payoutsOf(night, 1).front().thing, "A hamper");
    }

    void theTreasurersFiguresAddUp()
    {
        Match night = fundraiser();
        sell(night, "Table 1", 30);
        sell(night, "Table 2", 4, Payment::Card);
        sell(night, "Table 3", 1);
        applyEdit(night, edits::refund(night, 2, 500, Payment::Cash));
        applyEdit(night, edits::setExtras(night, {{"Raffle", 1250}, {"Hall", -3000, Payment::Other}}));
        win(night, 0, {1, 2, 31});

        const Balance balance(night);
        QCOMPARE(balance.unitsSold, 34U);
        QCOMPARE(balance.flows.takings(), 11'500);
        QCOMPARE(balance.paidOut, 3 * 334);
        QCOMPARE(balance.toBeWon, 2300 + 2500);
        QCOMPARE(balance.raised(), 11'500 + 1250 - 3000 - 1002 - 4800);
        QCOMPARE(balance.cashInTin(), 2000 + 10'000 + 1250 - 1002);
    }
};

const Suite<DoorTest> suite;

} // namespace door_test

#include "door_test.moc"
