#include "core/again/run_again.h"
#include "core/audit/shared_ways.h"
#include "core/deal/books.h"
#include "core/door/sales.h"
#include "core/edit/book_edits.h"
#include "core/edit/call_edits.h"
#include "core/edit/claim_edits.h"
#include "core/edit/new_matches.h"
#include "core/io/book_ranges.h"
#include "core/night/programme.h"
#include "core/play/game_state.h"
#include "core/store/match_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

namespace books_test {

using namespace bingo;
using namespace bingo::test;

namespace {

Match nightInBooks(std::string_view kind, const BookRequest& request)
{
    const Deck like = deckOfKind(kind, 0);
    Match night = nightOf(like, Programme::suggestedFor(like.grid()));
    applyEdit(night, edits::useBooks(night, dealBooks(night, request)));
    return night;
}

Lineup firstBooks(const Match& night, PrizeIndex game, std::size_t books)
{
    CardSelection cards = night.stageOf(game).cards;
    cards.inPlay = booksOf(night).binding()->cardsOf(IndexSet::range(0, books), cards.page);
    return {night.deck(0), cards};
}

std::size_t repeatsIn(const Match& night, PrizeIndex game)
{
    const Lineup lineup(night, game);
    return findSharedWays(lineup, *night.prize(game).pattern(), Equivalence(lineup, night.prize(game).goal))
        .repeatCount;
}

/// The pairs of ways, on different cards, that lack only one number of being the same.
int nearTwinsIn(const Lineup& lineup, const Pattern& pattern)
{
    std::vector<std::pair<Place, NumberSet>> ways;
    int pairs = 0;
    for (Place place = 0; place < lineup.size(); ++place) {
        for (const CellSet way : pattern.ways()) {
            const NumberSet numbers = lineup.card(place).numbersIn(way);
            for (const auto& [other, its] : ways)
                pairs += other != place && (numbers & its).size() >= numbers.size() - 1 ? 1 : 0;
            ways.emplace_back(place, numbers);
        }
    }
    return pairs;
}

} // namespace

class BooksTest : public QObject {
    Q_OBJECT

private slots:
    void everyGameHasAFairPageOfItsOwn_data()
    {
        QTest::addColumn<std::uint32_t>("cardsOnPage");
        QTest::newRow("80") << 2U;
        QTest::newRow("30") << 1U;
        QTest::newRow("90") << 6U;
    }

    void everyGameHasAFairPageOfItsOwn()
    {
        QFETCH(const std::uint32_t, cardsOnPage);
        const Match night = nightInBooks(QTest::currentDataTag(), {8, cardsOnPage, 3});
        QCOMPARE(booksOf(night).bookCount(), 8U);
        QCOMPARE(booksOf(night).binding()->pages, pagesOfNewBooks(night));
        IndexSet played;
        for (PrizeIndex game = 0; game < night.prizeCount(); ++game) {
            const IndexSet& cards = night.stageOf(game).cards.inPlay;
            QCOMPARE(cards.size(), 8U * cardsOnPage);
            QCOMPARE((cards & played).size(), night.continuesGame(game) ? cards.size() : 0U);
            QCOMPARE(repeatsIn(night, game), 0U);
            played = played | cards;
        }
        QCOMPARE(readMatchBytes(writeMatchBytes({night})).match, night);
    }

    void aPageOfSixTicketsIsAStrip()
    {
        const Match night = nightInBooks("90", {3, 6, 1});
        const Binding& binding = *booksOf(night).binding();
        for (std::uint32_t page = 0; page < binding.pages; ++page) {
            std::set<Ball> numbers;
            for (const CardIndex card : binding.cardsOf(IndexSet::of(2), page).indices()) {
                for (const Ball ball : booksOf(night).hand(card).card.numbersIn(CellSet::all()).balls())
                    numbers.insert(ball);
            }
            QCOMPARE(numbers.size(), 90U);
        }
    }

    void anyFirstSoManyBooksAreSpread()
    {
        const Match night = fundraiser(100);
        const Pattern& line = *night.prize(0).pattern();
        for (const std::size_t sold : {30, 60, 100}) {
            const Match atRandom = suggestedNight(dealHallDeck(2 * sold, seededRandom(1)));
            const int usual = nearTwinsIn(Lineup(atRandom, 0), line);
            QVERIFY(usual > 0);
            QVERIFY(nearTwinsIn(firstBooks(night, 0, sold), line) * 2 < usual);
        }
    }

    void dealingReportsItsProgressAndCanBeCancelled()
    {
        std::stop_source stop;
        const Task task(stop.get_token(), [&stop](double done) { std::ignore = done > 0.1 && stop.request_stop(); });
        const Match night = stagedNight();
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = dealBooks(night, {50, 6, 1}, task));
    }

    void moreBooksChangeNoPrintedOne()
    {
        Match night = fundraiser(10);
        const std::vector<Card> printed = facesOfBooks(night);
        const Binding binding = *booksOf(night).binding();
        applyEdit(night, edits::addBooks(night, dealMoreBooks(night, 5, 7)));
        QCOMPARE(booksOf(night).bookCount(), 15U);
        QCOMPARE(*booksOf(night).binding(), binding);
        QVERIFY(std::ranges::equal(printed, std::span<const Card>(facesOfBooks(night)).first(printed.size())));
        for (PrizeIndex game = 0; game < night.prizeCount(); ++game) {
            QCOMPARE(night.stageOf(game).cards.inPlay.size(), 30U);
            QCOMPARE(repeatsIn(night, game), 0U);
        }
    }

    void makingBooksCanBeUndone()
    {
        Match night = stagedNight();
        const Edit undo = applyEdit(night, edits::useBooks(night, dealBooks(night, {5, 3, 1})));
        QCOMPARE(night.stageOf(1).cards, night.stageOf(0).cards);
        applyEdit(night, undo);
        QCOMPARE(night, stagedNight());

        applyEdit(night, edits::call(night, 0, callsOf("7")));
        QCOMPARE(obstacleToNewBooks(night), Obstacle::GameHasBegun);
    }

    void rangesOfBooksReadAndWrite()
    {
        QCOMPARE(writeBookRanges(parseBookRanges("8, 1 - 3;4", 10)), "1-4, 8");
        QCOMPARE(parseBookRanges("all", 10).size(), 10U);
        QCOMPARE(writeBookRanges(parseBookRanges("2 TO 4, 6 Bis 7", 10)), "2-4, 6-7");
        for (const char* wrong : {"0", "9-11", "5-2", "two"})
            QVERIFY2(!errorOf([wrong] { std::ignore = parseBookRanges(wrong, 10); }).isEmpty(), wrong);
    }

    void runningAgainKeepsWhatWasSettledAndDropsWhatHappened()
    {
        Match night = fundraiser(10);
        applyEdit(night, edits::sell(night, std::array{Sale{"Table 1", IndexSet::range(0, 3), 1000}}));
        applyEdit(night, edits::setExtras(night, {{"Hall", -3000}}));
        applyEdit(night, edits::call(night, 0, ballsToWin(night, 0, {1})));
        applyEdit(night, edits::decideCard(night, 0, 0, true));

        const Match same = runAgain(night);
        const Match dealt = runAgainWithNewCards(night, 8);
        for (const Match* again : {&same, &dealt}) {
            QCOMPARE(again->accounts(), fundraiser(10).accounts());
            QCOMPARE(again->event(), night.event());
            QCOMPARE(Programme::of(*again).rows, Programme::of(night).rows);
            QVERIFY(again->gameOf(0).calls.empty() && again->prize(0).claims.empty());
            QCOMPARE(Lineup(*again, 0).size(), 20U);
            QVERIFY(!Lineup(*again, 0).hasHolders());
        }
        QCOMPARE(booksOf(same), booksOf(night));
        QVERIFY(facesOfBooks(dealt) != facesOfBooks(night));
        QVERIFY(booksOf(dealt).binding()->code != booksOf(night).binding()->code);
    }
};

const Suite<BooksTest> suite;

} // namespace books_test

#include "books_test.moc"
