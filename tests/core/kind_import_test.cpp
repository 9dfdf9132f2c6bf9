#include "core/edit/new_matches.h"
#include "core/io/cage_calls.h"
#include "core/io/card_table.h"
#include "core/io/input.h"
#include "core/io/pattern_text.h"
#include "core/io/typed_card.h"
#include "core/model/change.h"
#include "core/report/results.h"
#include "tests/support/fixtures.h"
#include "tests/support/reading.h"
#include "tests/support/suite.h"

#include <QTest>

namespace kind_import_test {

using namespace bingo;
using namespace bingo::test;

namespace {

using namespace bingo::importing;

Deck read(std::string_view text, std::span<const Item> words = {})
{
    ImportedCards imported = cardsIn(text, {}, words);
    if (imported.leftOut > 0)
        throw InputError(imported.problems);
    return imported.takeDeck();
}

std::string tableOf(Deck deck)
{
    return writeCardTable(Lineup(matchForCards(std::move(deck)), 0));
}

std::string winnersOf(const Deck& deck, std::string_view pattern, std::string_view calls)
{
    Diagnostics diagnostics;
    Match match = matchOf(deck, parsePattern(pattern, deck.grid()));
    applyEdit(match, {change::SetCalls{0, readCallsFor(deck.cage(), calls, diagnostics).at(0)}});
    return resultsReport(match, Listing::Winners);
}

} // namespace

class KindImportTest : public QObject {
    Q_OBJECT

private slots:
    void ticketsInThreeLayoutsAreTheSameTickets()
    {
        for (const QString name : {"blocks.txt", "nulls.json", "rows-of-five.json", "tickets.expected"})
            QCOMPARE(tableOf(read(dataBytes("tickets/" + name))), dataBytes("tickets/tickets.expected"));
        BINGO_CONTAINS(errorOf([] { read(dataBytes("tickets/without-rows.csv")); }),
                       "nothing shows which five numbers make each row");
    }

    void theCasesHaveTheirWinners()
    {
        for (const QString stage : {"one-line", "two-lines", "full-house"})
            QCOMPARE(
                winnersOf(read(dataBytes("tickets/blocks.txt")), stage.toStdString(), dataBytes("tickets/calls.txt")),
                dataBytes("tickets/" + stage + ".expected"));
        QCOMPARE(winnersOf(read(dataBytes("words/cards.csv"), wordsOf("animals.txt")), "any-line",
                           dataBytes("words/calls.txt")),
                 dataBytes("words/winners.expected"));
    }

    void theTableOfAnyKindReadsBack()
    {
        for (const char* kind : {"90", "80", "30", "words3", "words4", "words5"}) {
            const std::string table = tableOf(deckOfKind(kind, 30));
            QCOMPARE(tableOf(read(table)), table);
            // Without its heading, the numbers of cells tell the grid.
            QCOMPARE(tableOf(read(table.substr(table.find('\n') + 1))), table);
        }
        QCOMPARE(kindOfText(dataBytes("words/cards.csv")), FileKind::Cards);
        const std::string awkward = "words,r1c1,r1c2,r1c3,r2c1,r2c2,r2c3,r3c1,r3c2,r3c3\n1,7,07,'=1+1,\"a, "
                                    "b\",'Free,\"say \"\"hi\"\"\",8,9,10\n2,'Free,7,8,9,FREE,10,07,11,12\n";
        QCOMPARE(tableOf(read(awkward)), awkward);
        const std::string likeAHeading =
            awkward.substr(0, awkward.find('\n')) + "\n1,r1c1,r1c2,r1c3,r2c1,x,r2c3,r3c1,r3c2,r3c3\n";
        QCOMPARE(tableOf(read(likeAHeading)), likeAHeading);
    }

    void aHeadingTellsTheColumnsInAnyOrderAndNamesAMissingOne()
    {
        QCOMPARE(tableOf(read(",r1c2,r1c1,r1c3,r2c1,r2c2,r2c3,r3c1,r3c2,r3c3,words\n,2,1,3,4,5,6,7,8,9,Ann\n")),
                 "words,r1c1,r1c2,r1c3,r2c1,r2c2,r2c3,r3c1,r3c2,r3c3\nAnn,1,2,3,4,5,6,7,8,9\n");
        QCOMPARE(errorOf([] { read("words,r1c1,r1c2,r1c3,r2c2,r2c3,r3c1,r3c2,r3c3\n1,a,b,c,d,e,f,g,h\n"); }),
                 "1: the heading has no column r2c1");
    }

    void ticketsFromElsewhereKeepTheirRows()
    {
        const ImportedCards tens = cardsIn("10,20,,,,55,,80,90\n,11,30,40,50,,70,,\n1,,21,,41,,61,,81\n");
        QCOMPARE(tens.format.tens(), CardFormat::Tens::From11);
        QCOMPARE(textOf(tens.warnings), "");

        const ImportedCards crowded = cardsIn("1 2 23 45 88\n5 16 27 38 79\n9 19 49 59 69\n");
        QCOMPARE(crowded.cards.at(0).hand.card.numbers()[1], 2);
        QCOMPARE(textOf(crowded.warnings), "1: card \"1\": 2 does not fit its column in row 1");
    }

    void aBadCardIsLeftOutWithItsLineAndCause()
    {
        const ImportedCards cards = cardsIn("card,r1c1,r1c2,r1c3,r2c1,r2c2,r2c3,r3c1,r3c2,r3c3\n1,1,11,21,2,12,22,"
                                            "3,13,23\n2,1,11,21,2,1O,22,3,13,23\n3,1,11,21,2,12,22,3,13\n");
        QCOMPARE(cards.cards.size(), 1U);
        BINGO_CONTAINS(textOf(cards.problems), "3: card \"2\": found \"1O\" in row 2, expected a number from 1 to 30");
        BINGO_CONTAINS(textOf(cards.problems), "4: card \"3\": found a row of 9 cells, expected 10");

        std::string shortTicket = dataBytes("tickets/blocks.txt");
        shortTicket.erase(shortTicket.find("\n \t16"), shortTicket.find("\n5\t18") - shortTicket.find("\n \t16"));
        QCOMPARE(textOf(cardsIn(shortTicket).problems), "2: card \"1\": found 2 rows of a card, expected 3");
    }

    void theWordFreeIsNoFreeCell()
    {
        const Cage cage{8, false, {Grid::square(3), {{"free"}, {"b"}, {"c"}, {"d"}, {"e"}, {"f"}, {"g"}, {"h"}}}};
        const Card card = required(
            checkTypedCardIn(cage, {"Free", "b", "c", "FREE", "FREE", "d", "FREE", "e", "", "", "f", "g", "h"}).card());
        QCOMPARE(card.at(0), Ball(1));
        QCOMPARE(card.at(cellAt(1, 1)), std::nullopt);
    }

    void aCallIsAnItemsTextAndNeverItsPlace()
    {
        const Cage cage{8, false, {Grid::square(3), {{"2"}, {"4"}, {"6"}, {"8"}, {"7"}, {"Émeu"}, {"a, b"}, {"c"}}}};
        Diagnostics diagnostics;
        QCOMPARE(readCallsFor(cage, "7\nÉMEU \n\"a, b\"\n", diagnostics).at(0), callsOf("5-7"));
        QCOMPARE(errorOf([&] { std::ignore = readCallsFor(cage, "c\n3", diagnostics); }),
                 "2: found \"3\", expected one of the deck's 8 items");
    }
};

const Suite<KindImportTest> suite;

} // namespace kind_import_test

#include "kind_import_test.moc"
