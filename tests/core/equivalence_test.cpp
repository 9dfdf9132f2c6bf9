#include "core/audit/comparison.h"
#include "core/audit/deck_check.h"
#include "core/audit/first_seen_table.h"
#include "core/audit/shared_ways.h"
#include "core/deal/random_cards.h"
#include "core/io/pattern_text.h"
#include "core/model/seeded_card.h"
#include "core/play/call_sheet.h"
#include "core/random/split_mix.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace equivalence_test {

using namespace bingo;
using namespace bingo::test;

namespace {

Audit auditOf(const std::vector<Hand>& hands, const Goal& goal)
{
    return {std::make_shared<const Lineup>(matchOf(deckOf(hands, 100), goal), 0), goal};
}

/// The card in all 28,800 layouts that keep its rows and columns together.
std::vector<Hand> rearrangements(ScoringRule rule)
{
    const Card card = cardFromSeed(5);
    std::vector<Hand> hands;
    std::array rows{0, 1, 2, 3, 4};
    std::array columns = rows;
    do {
        do {
            std::array<Card::Numbers, 2> numbers{};
            for (Cell cell = 0; cell < cellCount; ++cell)
                numbers[0][cell] = numbers[1][cellAt(columnOf(cell), rowOf(cell))] =
                    card.numbers()[cellAt(rows[rowOf(cell)], columns[columnOf(cell)])];
            hands.push_back({Card(numbers[0]), rule});
            hands.push_back({Card(numbers[1]), rule});
        } while (std::ranges::next_permutation(columns).found);
    } while (std::ranges::next_permutation(rows).found);
    return hands;
}

/// The definition itself: whether the card has won, for every set of calls from 1 to 6.
std::vector<bool> outcomes(const Card& card, const Pattern& pattern)
{
    std::vector<bool> wins;
    for (std::uint32_t set = 0; set < 64; ++set) {
        Calls calls;
        for (const int bit : CellSet::fromBits(set))
            calls.emplace_back(bit + 1);
        wins.push_back(CallSheet(calls).completingCall(card, pattern).has_value());
    }
    return wins;
}

} // namespace

class EquivalenceTest : public QObject {
    Q_OBJECT

private slots:
    void scoredCardsHaveTheKnownNumberOfLayouts()
    {
        for (const auto& [rule, layouts] :
             {std::pair(ScoringRule::Basic, 32U), {ScoringRule::Diagonal, 32U}, {ScoringRule::Square, 8U}})
            QCOMPARE(auditOf(rearrangements(rule), HighestScore()).equivalence.groups().at(0).size(), layouts);
    }

    void differentRulesTellOneFaceApart()
    {
        const Audit audit = auditOf({handFromSeed(5, ScoringRule::Basic), handFromSeed(5, ScoringRule::Diagonal),
                                     handFromSeed(5, ScoringRule::Square), handFromSeed(5, ScoringRule::Basic)},
                                    HighestScore());
        QCOMPARE(audit.equivalence.groups(), (std::vector<EquivalenceGroup>{{0, 3}}));
    }

    void agreesWithTryingEverySetOfCalls()
    {
        const RandomSource random = seededRandom(4);
        std::size_t repeats = 0;
        for (int round = 0; round < 100; ++round) {
            std::vector<CellSet> ways;
            std::generate_n(std::back_inserter(ways), 1 + randomBelow(4, random),
                            [&] { return CellSet::fromBits(1 + randomBelow(63, random)); });
            const Pattern pattern(ways);
            std::vector<Hand> hands;
            std::vector<std::vector<bool>> behaviours;
            for (int card = 0; card < 30; ++card) {
                Card::Numbers numbers{};
                std::ranges::transform(shuffledBalls(6, random), numbers.begin(), [&](Ball ball) {
                    return static_cast<std::uint8_t>(randomBelow(5, random) == 0 ? 0 : ball.number());
                });
                hands.push_back({Card(numbers)});
                behaviours.push_back(outcomes(hands.back().card, pattern));
            }
            const Audit audit = auditOf(hands, pattern);
            for (Place place = 0; place < hands.size(); ++place)
                QCOMPARE(audit.equivalence.firstEquivalent(place),
                         static_cast<Place>(std::ranges::find(behaviours, behaviours[place]) - behaviours.begin()));
            repeats += audit.equivalence.repeatCount();
        }
        QVERIFY(repeats > 500);
    }

    void aHashOnlyFindsCandidates()
    {
        FirstSeenTable table(3);
        const std::array values{7, 8, 8};
        for (const auto& [item, first] : {std::pair(0U, 0U), {1U, 1U}, {2U, 1U}})
            QCOMPARE(
                table.findOrAdd(42, item,
                                [&, value = values[item]](std::uint32_t earlier) { return values[earlier] == value; }),
                first);
    }

    void theTableKeepsItsItemsWhenItGrows()
    {
        constexpr std::uint32_t different = 1'700'000;
        FirstSeenTable table(std::size_t{2} * different);
        std::uint32_t wrong = 0;
        for (std::uint32_t item = 0; item < different + 1000; ++item) {
            const auto isEqual = [item](std::uint32_t earlier) { return earlier == item % different; };
            wrong += table.findOrAdd(scramble(item % different), item, isEqual) != item % different ? 1 : 0;
        }
        QCOMPARE(wrong, 0U);
    }

    void sharedWaysAgreeWithComparingEveryPair()
    {
        const Pattern pattern = parsePattern("any-line");
        std::vector<Hand> hands;
        for (const RandomSource random = seededRandom(5); hands.size() < 80;) {
            Card::Numbers numbers = randomHallCard(random).numbers();
            // The later cards differ in their free cells, and so in their ways.
            if (hands.size() > 50)
                numbers[randomBelow(cellCount, random)] = Card::free;
            hands.push_back({Card(numbers)});
        }
        const Audit audit = auditOf(hands, pattern);
        std::size_t repeats = 0;
        std::size_t pairs = 0;
        for (Place later = 0; later < 80; ++later) {
            const std::size_t before = pairs;
            for (Place earlier = 0; earlier < later; ++earlier)
                pairs += compare(audit.lineup->hand(earlier), audit.lineup->hand(later), pattern).sharedSets.size();
            repeats += pairs > before ? 1 : 0;
        }
        const SharedWays shared = required(audit.sharedWays);
        std::size_t listedPairs = 0;
        for (const SharedWay& way : shared.listed)
            listedPairs += way.cards.size() * (way.cards.size() - 1) / 2;
        QVERIFY(repeats > 0);
        QCOMPARE(shared.repeatCount, repeats);
        QCOMPARE(listedPairs, pairs);
    }

    void deckCheckFindsFaultsAndOnlyFaults()
    {
        for (const std::size_t size : {1, 6, 300, 9000})
            QVERIFY(
                checkDeck(Lineup(matchOf(dealHallDeck(size, seededRandom(6)), {}), 0).labelledHands(), 75).isClean());

        auto cards = Lineup(matchOf(dealHallDeck(300, seededRandom(6)), {}), 0).labelledHands();
        for (LabelledHand& card : cards) {
            Card::Numbers numbers = card.hand.card.numbers();
            if (!card.hand.card.find(Ball(7)))
                numbers[card.hand.card.find(Ball(9)).value_or(0)] = 7;
            card.hand.card = Card(numbers);
        }
        cards[20].hand = cards[10].hand;
        const auto findings = describe(checkDeck(cards, 75), cards);
        QCOMPARE(findings, (std::vector<std::string>{"7 is on 300 of 300 cards, where about 100 would be usual",
                                                     "card \"21\" has the same face as card \"11\""}));

        std::erase_if(cards, [](const LabelledHand& card) { return card.hand.card.find(Ball(70)).has_value(); });
        QCOMPARE(checkDeck(cards, 75).never.balls(), callsOf("70"));
    }
};

const Suite<EquivalenceTest> suite;

} // namespace equivalence_test

#include "equivalence_test.moc"
