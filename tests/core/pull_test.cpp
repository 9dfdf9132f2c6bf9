#include "core/audit/comparison.h"
#include "core/audit/pull_list.h"
#include "core/audit/tangle.h"
#include "core/deal/fair_deck.h"
#include "core/deal/match_repair.h"
#include "core/deal/random_cards.h"
#include "core/edit/card_edits.h"
#include "core/io/pattern_text.h"
#include "core/play/call_sheet.h"
#include "core/play/shapes.h"
#include "core/random/split_mix.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <bit>
#include <numeric>

namespace pull_test {

using namespace bingo;
using namespace bingo::packing;
using namespace bingo::test;

namespace {

using Clash = std::function<bool(std::uint32_t, std::uint32_t)>;

/// Looks at every subset.
std::size_t mostByBruteForce(std::uint32_t cards, const Clash& clash)
{
    std::vector<bool> isClean{true};
    std::size_t most = 0;
    for (std::uint32_t card = 0; card < cards; ++card) {
        std::uint32_t rivals = 0;
        for (std::uint32_t other = 0; other < card; ++other)
            rivals |= clash(other, card) ? 1U << other : 0;
        for (std::uint32_t earlier = 0; earlier < 1U << card; ++earlier) {
            isClean.push_back(isClean[earlier] && (earlier & rivals) == 0);
            most = std::max<std::size_t>(most, isClean.back() ? std::popcount(earlier) + 1 : 0);
        }
    }
    return most;
}

/// Each of `patterns` sorts the cards into `classes` at random.
Tangle randomTangle(std::uint32_t cards, std::uint32_t patterns, std::uint32_t classes, SplitMix& random)
{
    std::vector<Members> groups(std::size_t{patterns} * classes);
    for (std::uint32_t card = 0; card < cards; ++card) {
        for (std::uint32_t pattern = 0; pattern < patterns; ++pattern)
            groups[pattern * classes + random.below(classes)].push_back(card);
    }
    return {cards, std::move(groups)};
}

/// No group keeps two cards, and no card is left out for nothing.
bool isSound(const Choice& choice, const Tangle& tangle)
{
    std::vector<int> keptIn(tangle.groups.size());
    for (const std::uint32_t card : choice.kept) {
        for (const std::uint32_t group : tangle.groupsOf[card])
            ++keptIn[group];
    }
    const auto meetsAKeptCard = [&keptIn](const Members& groups) {
        return std::ranges::any_of(groups, [&keptIn](std::uint32_t group) { return keptIn[group] == 1; });
    };
    return std::ranges::max(keptIn) <= 1 && std::ranges::all_of(tangle.groupsOf, meetsAKeptCard);
}

/// Cards that differ only in the order of their first six numbers, so that many are alike.
Lineup crowdedLineup(std::uint32_t cards, const RandomSource& random)
{
    std::vector<Hand> hands;
    Holders holders;
    for (std::uint32_t card = 0; card < cards; ++card) {
        Card::Numbers numbers{};
        std::iota(numbers.begin(), numbers.end(), 1);
        for (std::size_t cell = 0; const Ball ball : shuffledBalls(6, random))
            numbers[cell++] = static_cast<std::uint8_t>(ball.number());
        hands.push_back({Card(numbers)});
        holders.assign(IndexSet::of(card), std::array{"", "Table 1", "table 1", "Table 2"}[randomBelow(4, random)]);
    }
    return {std::make_shared<const Deck>(deckOf(hands, 25)), {IndexSet::range(0, cards), {}, holders}};
}

Goal randomGoal(const RandomSource& random)
{
    std::vector<CellSet> ways(1 + randomBelow(2, random));
    for (CellSet& way : ways)
        way = CellSet::of(static_cast<Cell>(randomBelow(6, random))) |
              CellSet::of(static_cast<Cell>(randomBelow(6, random)));
    return Pattern(ways);
}

} // namespace

class PullTest : public QObject {
    Q_OBJECT

private slots:
    void smallDecksGetTheShortestList()
    {
        const RandomSource random = seededRandom(1);
        std::size_t pulled = 0;
        for (int round = 0; round < 300; ++round) {
            const Lineup lineup = crowdedLineup(1 + randomBelow(12, random), random);
            std::vector<Goal> goals(1 + round % 4);
            std::ranges::generate(goals, [&random] { return randomGoal(random); });
            const PullRules rules{round % 3 == 1, round % 5 == 1};
            const auto areAlike = [&](Place a, Place b, bool tiesCount) {
                const bool hasOneHolder =
                    !lineup.holder(a).empty() && searchKey(lineup.holder(a)) == searchKey(lineup.holder(b));
                return (hasOneHolder || !rules.isPerHolder) && std::ranges::any_of(goals, [&](const Goal& goal) {
                           const Comparison pair = compare(lineup.hand(a), lineup.hand(b), goal);
                           return pair.equivalent || (tiesCount && !pair.sharedSets.empty());
                       });
            };
            const Clash clash = [&](Place a, Place b) { return areAlike(a, b, rules.partsSharedWays); };

            const PullList list = findPullList(lineup, goals, rules);
            QCOMPARE(list.kept, mostByBruteForce(lineup.size(), clash));
            QCOMPARE(list.most, list.kept);
            QCOMPARE(list.kept + list.pulled.size(), lineup.size());
            const auto kept = (lineup.selection().inPlay - cardsAt(list.pulled, lineup)).indices();
            for (const Place a : kept)
                QVERIFY(std::ranges::none_of(kept, [&](Place b) { return a < b && clash(a, b); }));
            pulled += list.pulled.size();

            // With the first card out as well, some leavers are left without a rival.
            const IndexSet leaving = cardsAt(list.pulled, lineup) | IndexSet::of(0);
            const auto staying = (lineup.selection().inPlay - leaving).indices();
            const std::vector<Leaver> leavers = findRivals(lineup, leaving, goals, rules);
            QCOMPARE(leavers.size(), leaving.size());
            for (const Leaver& leaver : leavers) {
                const auto clashes = [&](Place other) { return clash(leaver.place, other); };
                QCOMPARE(leaver.rival.has_value(), std::ranges::any_of(staying, clashes));
                QVERIFY(!leaver.rival || (clashes(leaver.rival->place) && !leaving.contains(leaver.rival->place)));
                const auto isEquivalent = [&](Place other) { return areAlike(leaver.place, other, false); };
                QCOMPARE(leaver.rival && leaver.rival->isEquivalent, std::ranges::any_of(staying, isEquivalent));
            }
        }
        QVERIFY(pulled > 300);
    }

    void cardsThatDifferAreToldApartByTheCallsGiven()
    {
        const RandomSource random = seededRandom(2);
        for (int round = 0; round < 400; ++round) {
            const Lineup lineup = crowdedLineup(2, random);
            const Goal goal = round % 2 == 0 ? randomGoal(random) : Goal();
            const Hand first = lineup.hand(0);
            const Hand second{lineup.card(round % 5 == 0 ? 0 : 1), scoringRules.at(round % 3)};
            const auto calls = callsThatTellApart(first, second, goal);
            QCOMPARE(!calls, compare(first, second, goal).equivalent);

            const CallSheet sheet(calls.value_or(NumberSet()).balls());
            const auto outcomeOf = [&](const Hand& hand) {
                const auto* pattern = std::get_if<Pattern>(&goal);
                return pattern != nullptr ? int{sheet.completingCall(hand.card, *pattern).has_value()}
                                          : pointsFor(sheet.marks(hand.card), hand.rule);
            };
            QCOMPARE(outcomeOf(first) != outcomeOf(second), calls.has_value());
        }
    }

    void underOnePatternTheFirstOfEachGroupStays()
    {
        const Lineup lineup(matchOf(dealHallDeck(2000, seededRandom(1)), {}), 0);
        const std::array<Goal, 1> goals{parsePattern("four-corners")};
        const Equivalence equivalence(lineup, goals[0]);
        std::vector<Place> repeats;
        for (Place place = 0; place < lineup.size(); ++place) {
            if (equivalence.firstEquivalent(place) != place)
                repeats.push_back(place);
        }
        QVERIFY(repeats.size() > 100);
        QCOMPARE(findPullList(lineup, goals, {}).pulled, repeats);
    }

    void replacingJustThePulledCardsLeavesNothingToPull()
    {
        const std::array<Goal, 3> goals{parsePattern("four-corners"), parsePattern("any-line"),
                                        parsePattern("XX___/XX___/_____/_____/_____")};
        for (const bool partsSharedWays : {false, true}) {
            Match match = matchOf(dealHallDeck(400, seededRandom(1)), {});
            const Lineup before(match, 0);
            const PullList list = findPullList(before, goals, {partsSharedWays});
            const auto replacements = replaceJust(list.pulled, before, goals, partsSharedWays, 1);
            QVERIFY(!replacements.empty());
            QCOMPARE(cardsOf(replacements), cardsAt(list.pulled, before));
            applyEdit(match, edits::replaceCards(match, waitingScope(match, 0), replacements));
            QCOMPARE(findPullList(Lineup(match, 0), goals, {partsSharedWays}).kept, 400U);
        }

        const Lineup crowded(matchOf(dealHallDeck(20, seededRandom(1)), {}), 0);
        const std::array<Goal, 1> oneCell{Pattern(CellSet::of(0))};
        BINGO_CONTAINS(errorOf([&] {
                           std::ignore =
                               replaceJust(findPullList(crowded, oneCell, {}).pulled, crowded, oneCell, false, 1);
                       }),
                       "at most 15 cards");

        // Every card wins at once on its free centre, so no new one can differ.
        const std::array<Goal, 2> hopeless{parsePattern("four-corners"),
                                           parsePattern("_____/_____/__X__/_____/_____,XX___/_____/_____/_____/_____")};
        QVERIFY_THROWS_EXCEPTION(NoCleanDeck,
                                 std::ignore = replaceJust(std::array<Place, 1>{1}, crowded, hopeless, false, 1));
    }

    void newCardsDoNotResembleOneAnother()
    {
        // A printed box is random, so it has some numbers far less often than others.
        const RandomSource random = seededRandom(1);
        std::vector<LabelledHand> cards;
        while (cards.size() < 400)
            cards.push_back({Label::serial(cards.size() + 1), {randomHallCard(random)}});
        const Pattern corners = parsePattern("four-corners");
        const Match match = matchOf(Deck(75, cards), corners);
        const Lineup lineup(match, 0);
        const std::array<Goal, 1> goals{corners};

        for (const auto& replacements : {replaceJust(findPullList(lineup, goals, {}).pulled, lineup, goals, false, 1),
                                         planRepair(match, {0, corners, {corners}}).repairs.at(0).replacements}) {
            QVERIFY(replacements.size() > 3);
            for (std::size_t later = 1; later < replacements.size(); ++later) {
                const NumberSet numbers = replacements[later].hand.card.numbersIn(CellSet::all());
                QVERIFY(replacements[later - 1].hand.card.cellsOf(numbers).size() <= 13);
            }
        }
    }

    void eachMethodAgreesWithBruteForce()
    {
        SplitMix random(1);
        int matched = 0;
        for (std::uint32_t round = 0; round < 300; ++round) {
            const Tangle tangle = randomTangle(6 + random.below(9), 2 + round % 3, 3 + random.below(5), random);
            const std::size_t most = mostByBruteForce(tangle.cardCount(), [&](std::uint32_t a, std::uint32_t b) {
                return std::ranges::find_first_of(tangle.groupsOf[a], tangle.groupsOf[b]) != tangle.groupsOf[a].end();
            });
            QCOMPARE(keepByTryingOut(tangle).kept.size(), most);

            // The bound must hold however early the search stops.
            const Choice searched = keepBySearch(tangle, round % 40, {});
            QVERIFY(isSound(searched, tangle) && searched.kept.size() <= most && searched.most >= most);

            if (const auto choice = keepByMatching(tangle, {})) {
                QVERIFY(isSound(*choice, tangle));
                QCOMPARE(choice->kept.size(), most);
                ++matched;
            }
        }
        QVERIFY(matched > 30);
    }

    void matchingAndSearchAgreeWithTryingOutOnLongPaths()
    {
        SplitMix random(2);
        for (std::uint32_t round = 0; round < 60; ++round) {
            const Tangle tangle = randomTangle(44, 2 + round % 2, 10 + random.below(8), random);
            const std::size_t most = keepByTryingOut(tangle).most;
            const Choice searched = keepBySearch(tangle, 200, {});
            QVERIFY(searched.kept.size() + 1 >= most && searched.most >= most);
            QCOMPARE(keepByMatching(tangle, {}).value_or(Choice{{}, most}).most, most);
        }
    }

    void twoPatternsAreExactAtAnySize()
    {
        SplitMix random(3);
        for (const std::uint32_t classes : {300U, 1000U, 1500U}) {
            const Tangle tangle = randomTangle(4000, 2, classes, random);
            const Choice choice = keepMost(tangle, {});
            QVERIFY(isSound(choice, tangle));
            QCOMPARE(choice.kept.size(), choice.most);
            const Choice searched = keepBySearch(tangle, 100, {});
            QVERIFY(searched.kept.size() <= choice.most && choice.most <= searched.most);
        }
    }

    void aHardTangleComesNearItsBound()
    {
        SplitMix random(4);
        const Tangle tangle = randomTangle(300, 3, 90, random);
        const Choice choice = keepMost(tangle, {});
        QVERIFY(isSound(choice, tangle));
        QVERIFY(choice.kept.size() <= choice.most && choice.kept.size() * 100 >= choice.most * 92);
    }
};

const Suite<PullTest> suite;

} // namespace pull_test

#include "pull_test.moc"
