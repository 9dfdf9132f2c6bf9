#include "core/io/label_ranges.h"
#include "core/io/pattern_library.h"
#include "core/io/pattern_text.h"
#include "core/model/lineup.h"
#include "core/model/seeded_card.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <set>

namespace model_test {

using namespace bingo;
using namespace bingo::test;

class ModelTest : public QObject {
    Q_OBJECT

private slots:
    void holdersAreRunsThatSplitAndJoin()
    {
        Holders holders;
        holders.assign(IndexSet::range(0, 10), "Gran");
        holders.assign(IndexSet::of(4), "Bo");
        holders.assign(IndexSet::range(8, 20), {});
        QCOMPARE(holders.runs(), (std::vector<Holders::Run>{{{0, 4}, "Gran"}, {{4, 5}, "Bo"}, {{5, 8}, "Gran"}}));
        QCOMPARE(holders.of(4), "Bo");
        QCOMPARE(holders.of(8), "");

        holders.assign(IndexSet::of(4), "Gran");
        QCOMPARE(holders, Holders({{{0, 8}, "Gran"}}));
    }

    void lookUpsIgnoreLetterCaseInAnyScript()
    {
        const Hand hand = sampleScript().deck(0)->hand(0);
        const Deck deck(25,
                        {{Label("Łukasz"), hand}, {Label("ΟΔΟΣ"), hand}, {Label("Zoë"), hand}, {Label("17"), hand}});

        for (CardIndex card = 0; const char* typed : {"łukasz", "οδος", "ZOE\u0308", "０１７"})
            QCOMPARE(deck.find(typed), std::vector{card++});
        QCOMPARE(deck.find("\xff"), std::vector<CardIndex>());
        QCOMPARE(Lineup(matchOf(deck, {}), 0).search("ŁUK"), Place{0});
    }

    void generatorIsMicrosofts()
    {
        ClassicRandom random(100);
        std::array<int, 50> values{};
        std::ranges::generate(values, [&] { return random.next(); });
        QCOMPARE((std::array{values[0], values[1], values[2], values[3], values[49]}),
                 (std::array{365, 1216, 5415, 16704, 13079}));
    }

    void seedsGiveTheKnownCards()
    {
        QCOMPARE(cardFromSeed(5), cardOf("21 25 2 15 24 22 11 5 4 7 18 12 14 13 23 6 20 9 3 19 10 17 1 8 16"));
        QCOMPARE(cardFromSeed(10), cardOf("11 25 5 20 7 4 13 10 17 14 9 19 15 12 18 22 16 24 6 21 8 3 2 1 23"));
        QCOMPARE(cardFromSeed(20), cardOf("18 13 8 23 2 6 4 15 20 10 19 11 1 5 16 17 3 14 24 12 7 21 9 25 22"));
        QCOMPARE(cardFromSeed(200), cardOf("15 12 4 7 2 5 24 8 6 21 14 25 3 17 11 13 18 9 22 23 16 1 20 19 10"));
        QCOMPARE(cardFromSeed(100), cardOf("24 16 4 25 19 10 3 18 23 14 13 21 7 9 12 22 20 17 11 15 1 5 6 8 2"));
        QCOMPARE(cardFromSeed(5 + (1U << 31)), cardFromSeed(5));
    }

    void seedsWrapWithinTheirRange()
    {
        QCOMPARE(parseSeed("-1"), 4294967295U);
        QCOMPARE(parseSeed("-2147483648"), 2147483648U);
        QCOMPARE(parseSeed("4294967295"), 4294967295U);
        for (const char* bad : {"", "-2147483649", "4294967296", "5x", "1.5", "+-5"})
            QVERIFY2(!parseSeed(bad), bad);
    }

    void invalidValuesCannotBeMade()
    {
        BINGO_CONTAINS(errorOf([] { std::ignore = Ball(0); }), "1 to 100");
        BINGO_CONTAINS(errorOf([] { std::ignore = Card({7, 7}); }), "7 is on the card twice");
        BINGO_CONTAINS(errorOf([] { std::ignore = Card({101}); }), "101");
        BINGO_CONTAINS(errorOf([] { std::ignore = Pattern(CellSet()); }), "at least one cell");
        BINGO_CONTAINS(errorOf([] { std::ignore = Label(" "); }), "empty");
        BINGO_CONTAINS(errorOf([] { std::ignore = Label("\xff"); }), "not valid text");
        BINGO_CONTAINS(errorOf([] { std::ignore = deckOf({{Card({26})}}, 25); }), "stop at 25");
    }

    void anyCellsMayBeFree()
    {
        QVERIFY(rc::check([](std::uint32_t bits, std::uint32_t seed) {
            const CellSet free = CellSet::fromBits(bits * 2654435761U);
            const Calls balls = shuffledBalls(100, seededRandom(seed));
            Card::Numbers numbers{};
            for (const Cell cell : CellSet::all() - free)
                numbers[cell] = static_cast<std::uint8_t>(balls[cell].number());
            const Card card(numbers);
            RC_ASSERT(card.freeCells() == free);
            RC_ASSERT(card.highestNumber() == std::ranges::max(numbers));
            RC_ASSERT(card.cellsOf(card.numbersIn(CellSet::all())) == CellSet::all() - free);
            numbers.front() = numbers.back() = 64;
            RC_ASSERT(!Card::ifValid(numbers));
        }));
    }

    void serialsAreFoundInAnyOrderAndLength()
    {
        std::vector<LabelledHand> cards;
        for (const char* label : {"9", "007", "Ann", "8", "12345678901234567890", "0000000000000000000010", "11"})
            cards.push_back({Label(label), {Card({})}});
        const Deck deck(25, cards);
        QCOMPARE(deck.findSerials(7, 10).indices(), (std::vector<CardIndex>{0, 1, 3, 5}));
        QCOMPARE(deck.findSerials(0, UINT64_MAX).contains(2), false);
        QCOMPARE(deck.find(" 07"), std::vector<CardIndex>{1});
        QCOMPARE(deck.find("012345678901234567890"), std::vector<CardIndex>{4});
        QCOMPARE(deck.find("10"), std::vector<CardIndex>{5});
    }

    void labelLimitCountsCharacters()
    {
        const std::string longest = QString(200, QChar(u'é')).toStdString();
        QCOMPARE(Label(longest).text(), longest);
        BINGO_CONTAINS(errorOf([&] { std::ignore = Label(longest + "e"); }), "200 characters");
    }

    void lookUpsIgnoreZerosAndCase()
    {
        const Hand hand = handFromSeed(1, ScoringRule::Basic);
        const Deck deck(25, {{Label::normalised("0017"), hand}, {Label("Zoë"), hand}, {Label("ZOË"), hand}});
        QCOMPARE(deck.label(0).text(), "17");
        QCOMPARE(deck.find(" 017"), std::vector<CardIndex>{0});
        QCOMPARE(deck.find("zoë"), (std::vector<CardIndex>{1, 2}));
        QCOMPARE((std::array{deck.namesakeNumber(0), deck.namesakeNumber(1), deck.namesakeNumber(2)}),
                 (std::array<std::size_t, 3>{0, 1, 2}));
    }

    void indexSetsActLikePlainSets()
    {
        using Runs = std::vector<std::pair<std::uint8_t, std::uint8_t>>;
        const auto build = [](const Runs& runs, std::set<std::uint32_t>& plain) {
            std::vector<IndexSet::Run> result;
            for (const auto& [first, length] : runs) {
                result.push_back({first, first + length % 9U});
                for (std::uint32_t index = first; index < result.back().end; ++index)
                    plain.insert(index);
            }
            return IndexSet(result);
        };
        QVERIFY(rc::check([&](const Runs& first, const Runs& second) {
            std::set<std::uint32_t> inFirst;
            std::set<std::uint32_t> inSecond;
            const IndexSet a = build(first, inFirst);
            const IndexSet b = build(second, inSecond);
            const IndexSet either = a | b;
            const IndexSet only = a - b;
            RC_ASSERT(a.size() == inFirst.size());
            for (std::uint32_t index = 0; index < 270; ++index) {
                RC_ASSERT(either.contains(index) == (inFirst.contains(index) || inSecond.contains(index)));
                RC_ASSERT(only.contains(index) == (inFirst.contains(index) && !inSecond.contains(index)));
            }
        }));
    }

    void labelRangesReadAndWrite()
    {
        const Deck deck = deckOf(std::vector(300, handFromSeed(1, ScoringRule::Basic)), 25);
        const IndexSet cards = parseLabelRanges("1-120, 0135;200 - 240\n7 8", deck);
        QCOMPARE(cards.size(), 162U);
        QCOMPARE(writeLabelRanges(cards, deck), "1-120, 135, 200-240");
        QCOMPARE(parseLabelRanges("All", deck).size(), 300U);
        QCOMPARE(parseLabelRanges("1\u20135, 7 \u2013 8", deck).size(), 7U);
        BINGO_CONTAINS(errorOf([&] { std::ignore = parseLabelRanges("290-310", deck); }),
                       "no card has the label \"310\"");
        BINGO_CONTAINS(errorOf([&] { std::ignore = parseLabelRanges("9-3", deck); }), "backwards");
    }

    void aRangeMayNameItsSeriesOnce()
    {
        Deck deck(25);
        for (const char* label : {"4", "Red-2", "Red-3", "Red-4"})
            deck.append(std::vector<LabelledHand>{{Label(label), handFromSeed(1, ScoringRule::Basic)}});
        for (const char* typed : {"Red 2-4", "red-2-4", "Red-2-Red-4", "Red-2 to Red-4"})
            QCOMPARE(parseLabelRanges(typed, deck), IndexSet::range(1, 4));
    }

    void labelRangesFollowSerialsAndNames()
    {
        const Hand hand = handFromSeed(1, ScoringRule::Basic);
        const Deck deck(25, {{Label("9"), hand},
                             {Label("2"), hand},
                             {Label("5"), hand},
                             {Label("A-1"), hand},
                             {Label("Lee, Jo"), hand},
                             {Label("A-3"), hand}});
        QCOMPARE(parseLabelRanges("2-5", deck), IndexSet::range(1, 3));
        QCOMPARE(parseLabelRanges("A-1-A-3", deck), IndexSet::range(3, 6));
        QCOMPARE(parseLabelRanges(writeLabelRanges(IndexSet::range(0, 6), deck), deck), IndexSet::range(0, 6));
    }

    void libraryHasThePromisedPatterns()
    {
        const std::map<std::string, std::size_t> ways{
            {"any-line", 12}, {"any-row", 5}, {"any-column", 5},     {"two-lines", 66},     {"any-square", 9},
            {"six-pack", 24}, {"top-row", 1}, {"centre-square", 1},  {"four-corners", 1},   {"letter-x", 1},
            {"coverall", 1},  {"crazy-t", 4}, {"block-of-four", 16}, {"corner-six-pack", 8}};
        for (const auto& [name, count] : ways)
            QCOMPARE(parsePattern(name).ways().size(), count);
        QCOMPARE(
            parsePattern("any-row,any-column, X____/_X___/__X__/___X_/____X,____X/___X_/__X__/_X___/X____").title(),
            "Any line");
        QVERIFY(patternLibrary().size() >= 80);
        QCOMPARE(readPatternLibrary(writePatternLibrary(patternLibrary())), patternLibrary());
    }

    void noTwoLibraryPatternsAreTheSame()
    {
        std::set<std::string> names;
        std::set<std::set<CellSet>> families;
        for (const LibraryPattern& entry : patternLibrary()) {
            // As a hall plays them: with a free centre.
            std::set<CellSet> family;
            for (const CellSet way : entry.pattern.ways())
                family.insert(way - CellSet::of(centreCell));
            QVERIFY2(names.insert(entry.name).second && families.insert(family).second, entry.name.c_str());
        }
    }

    void badPatternsAreExplained()
    {
        BINGO_CONTAINS(errorOf([] { std::ignore = parsePattern("lime"); }), "\"lime\"");
        BINGO_CONTAINS(errorOf([] { std::ignore = parsePattern("X___/_____/_____/_____/_____"); }),
                       "five rows of five");
        BINGO_CONTAINS(errorOf([] { std::ignore = parsePattern("_____/_____/_____/_____/_____"); }), "no X");
        BINGO_CONTAINS(errorOf([] { std::ignore = expand({{CellSet::of(0)}, false, false, true, 5}); }), "2,000 ways");
        BINGO_CONTAINS(
            errorOf([] { std::ignore = readPatternLibrary("[A]\nXXXXX/_____/_____/_____/_____ | spin | B"); }),
            "2: found \"spin\"");
    }
};

const Suite<ModelTest> suite;

} // namespace model_test

#include "model_test.moc"
