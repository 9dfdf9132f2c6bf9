#include "core/again/run_again.h"
#include "core/edit/call_edits.h"
#include "core/edit/game_edits.h"
#include "core/edit/new_matches.h"
#include "core/import/lists/word_list.h"
#include "core/io/cage_calls.h"
#include "core/io/pattern_text.h"
#include "core/night/playing_order.h"
#include "core/night/programme.h"
#include "core/store/match_file.h"
#include "core/store/session.h"
#include "core/words/list_items.h"
#include "core/words/paper.h"
#include "core/words/rounds.h"
#include "core/words/word_edits.h"
#include "tests/support/fixtures.h"
#include "tests/support/hall.h"
#include "tests/support/reading.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

#include <set>

namespace word_game_test {

using namespace bingo;
using namespace bingo::test;

namespace {

std::vector<WordRow> wordList(int count)
{
    std::vector<WordRow> list;
    for (int number = 1; number <= count; ++number)
        list.push_back({"word " + std::to_string(number)});
    return list;
}

std::vector<std::string> classOf(int count)
{
    std::vector<std::string> names;
    for (int number = 1; number <= count; ++number)
        names.push_back("Child " + std::to_string(number));
    return names;
}

void change(Match& match, const std::function<void(WordGame&)>& apply)
{
    WordGame game = required(wordGameOf(match));
    apply(game);
    applyEdit(match, edits::setWordGame(match, game));
}

Match gameOf(std::vector<WordRow> list, std::size_t players, int side = 4)
{
    Match match = newWordMatch(7);
    change(match, [&](WordGame& game) {
        game.list = std::move(list);
        game.unnamedPlayers = players;
        game.grid = Grid::square(side);
    });
    return match;
}

void print(Match& match)
{
    applyEdit(match, edits::markPrinted(match, printingLeftOf(match).cards));
}

Match printedClass()
{
    Match match = gameOf(wordList(30), 0);
    change(match, [](WordGame& game) { game.names = classOf(28); });
    print(match);
    return match;
}

/// As they are played, by name and round.
std::map<std::string, std::string> cardsInPlay(const Match& match)
{
    std::map<std::string, std::string> cards;
    for (PrizeIndex game = 0; game < match.prizeCount(); game = match.positionOf(game).ofGame.end) {
        const Lineup lineup(match, game);
        for (Place place = 0; place < lineup.size(); ++place) {
            std::string& words =
                cards[std::string(lineup.holder(lineup.deckIndex(place))) + " in " + std::to_string(game + 1)];
            for (const std::uint8_t number : lineup.card(place).numbers())
                words += number == Card::free ? "|" : lineup.deck().cage().name(Ball(number)) + '|';
        }
    }
    return cards;
}

std::size_t changedIn(const Match& before, const Match& after)
{
    const auto old = cardsInPlay(before);
    return std::ranges::count_if(cardsInPlay(after), [&old](const auto& card) {
        return card.first.ends_with(" in 1") && (!old.contains(card.first) || old.at(card.first) != card.second);
    });
}

std::vector<WordRow> rowsOf(const std::string& text)
{
    Diagnostics diagnostics;
    std::vector<WordRow> rows;
    for (const auto& row : importing::readWordTable({.text = text}, {}, diagnostics).rows)
        rows.push_back(row.words);
    return rows;
}

Match musicBingo()
{
    Match match = gameOf(wordList(20), 6);
    change(match, [](WordGame& game) {
        game.isMusic = game.hasFreshCards = true;
        game.list.push_back({"Hello", "One singer"});
        game.list.push_back({"Hello", "Another"});
    });
    return match;
}

} // namespace

class WordGameTest : public QObject {
    Q_OBJECT

private slots:
    void anItemIsTypedOrLoadedAsAnyKeyboardGivesIt_data()
    {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QList<int>>("balls");
        QTest::newRow("hyphen") << "Hello - Adele" << QList{1};
        QTest::newRow("no dash") << "hello lionel richie" << QList{2};
        QTest::newRow("apostrophe") << "don't stop" << QList{3};
        QTest::newRow("digits") << "99 luftballons - nena" << QList{4};
        QTest::newRow("comma in an artist") << "September - Earth, Wind & Fire" << QList{5};
        QTest::newRow("two that spell a third") << "sun, flower" << QList{6, 7};
        QTest::newRow("shared title") << "hello" << QList<int>();
    }

    void anItemIsTypedOrLoadedAsAnyKeyboardGivesIt()
    {
        QFETCH(const QString, written);
        QFETCH(const QList<int>, balls);
        std::vector<Item> songs{Item::song("Hello", "Adele"), Item::song("Hello", "Lionel Richie"),
                                Item::song("Don’t Stop", "Fleetwood Mac"), Item::song("99 Luftballons", "Nena"),
                                Item::song("September", "Earth, Wind & Fire")};
        for (const char* title : {"Sun", "Flower", "Sunflower", "Pavane"})
            songs.push_back(Item::song(title, ""));
        const Cage cage{.highestBall = 9, .format = CardFormat(Grid::square(3), songs)};
        const std::string text = written.toStdString();
        const auto typed = parseCallsFor(cage, text, CallSheet(Calls()));
        Diagnostics diagnostics;
        if (balls.isEmpty()) {
            QVERIFY(std::holds_alternative<EntryProblem>(typed));
            QVERIFY_THROWS_EXCEPTION(InputError, std::ignore = readCallsFor(cage, text, diagnostics));
            return;
        }
        const Calls expected(balls.begin(), balls.end());
        QCOMPARE(std::get<Calls>(typed), expected);
        QCOMPARE(readCallsFor(cage, text, diagnostics).front(), expected);
    }

    void anyClueCallsItsAnswerAndIsTheOneShown()
    {
        QVERIFY(!wordsIn(dataBytes("words/two-clues.csv")).contains("counts once"));
        Hall hall(gameOf(rowsOf(dataBytes("words/two-clues.csv")), 4, 3));
        QCOMPARE(hall.night().deckOf(0).format().item(required(hall.night().deckOf(0).format().findItem("12")))->clues,
                 (std::vector<std::string>{"2 × 6", "3 × 4", "4 × 3"}));
        hall.run("call 3x4");
        hall.restart();
        QCOMPARE(hall.page().clue, "3 × 4");
        BINGO_CONTAINS(hall.refusalOf("call 2x6"), "12 was already called");
        hall.run("take-back");
        QCOMPARE(hall.page().notice.text, "3 × 4 is taken back");
        hall.run("call 2x6");
        QCOMPARE(hall.page().clue, "2 × 6");
    }

    void noReadyGameMustTie()
    {
        for (const auto& [words, side, players] :
             {std::tuple{24, 5, 30}, {25, 5, 30}, {16, 4, 30}, {8, 3, 30}, {12, 3, 28}, {40, 4, 30}}) {
            Match match = gameOf(wordList(words), players, side);
            change(match, [](WordGame& game) { game.laterStages = {true, true}; });
            QCOMPARE(match.games().size(), 3U);
            for (const Forecast& forecast : forecastsOf(match))
                QVERIFY2(forecast.meanCalls > 0 && forecast.shared < 0.55,
                         qPrintable(QString("%1 words: %2").arg(words).arg(forecast.shared)));
        }
    }

    void theReadyProgrammeFollowsTheListAndTheUsersOwnStays()
    {
        Match match = gameOf(wordList(24), 30, 5);
        QCOMPARE(match.prizeCount(), 3U);
        change(match, [](WordGame& game) { game.laterStages = {true, true}; });
        const auto lastPattern = [&match] { return match.prize(match.prizeCount() - 1).pattern()->title(); };
        QCOMPARE(lastPattern(), "Two lines");
        change(match, [](WordGame& game) { game.list = wordList(60); });
        QCOMPARE(lastPattern(), "Coverall");

        applyEdit(match, {change::SetGoal{0, parsePattern("four-corners")}});
        change(match, [](WordGame& game) { game.grid = Grid::square(4); });
        QCOMPARE(match.prize(0).goal, Goal(parsePattern("four-corners", Grid::square(4))));
    }

    void aClassListNamesTheCardsThatThereAre()
    {
        Match match = gameOf(wordList(30), 28);
        const auto deck = match.deck(0);
        change(match, [](WordGame& game) {
            game.names = classOf(28);
            game.unnamedPlayers = 0;
        });
        QCOMPARE(match.deckOf(0), *deck);
        QCOMPARE(Lineup(match, 0).holder(27), "Child 28");
    }

    void runAgainPlaysOnlyThePlayersCards()
    {
        Match match = printedClass();
        change(match, [](WordGame& game) { game.names.erase(game.names.begin() + 3); });
        applyEdit(match, edits::call(match, 0, callsOf("1 2")));
        const Match again = runAgain(match);
        QCOMPARE(Lineup(again, 0).size(), 27U);
        QCOMPARE(cardsInPlay(again), cardsInPlay(match));
        QCOMPARE(printingLeftOf(again).count, 0U);
        QCOMPARE(printingLeftOf(runAgainWithNewCards(match, 99)).count, 27U);
    }

    void onlyWhatHasChangedIsPrintedAgain_data()
    {
        QTest::addColumn<int>("children");
        QTest::addColumn<int>("words");
        QTest::addColumn<std::size_t>("toPrint");
        QTest::newRow("a child") << 1 << 0 << std::size_t{1};
        QTest::newRow("two words") << 0 << 2 << std::size_t{3};
        QTest::newRow("both") << 1 << 2 << std::size_t{1};
    }

    void onlyWhatHasChangedIsPrintedAgain()
    {
        QFETCH(const int, children);
        QFETCH(const int, words);
        QFETCH(const std::size_t, toPrint);
        const Match before = printedClass();
        Match match = before;
        for (int word = 0; word < words; ++word)
            change(match, [word](WordGame& game) {
                game.list.insert(game.list.begin() + 5, {"new " + std::to_string(word)});
            });
        change(match, [children](WordGame& game) { game.names.insert(game.names.begin() + 2, children, "Newcomer"); });

        QCOMPARE(printingLeftOf(match).count, toPrint);
        QCOMPARE(changedIn(before, match), toPrint);
        for (int word = 0; word < words; ++word)
            QVERIFY(std::ranges::any_of(cardsInPlay(match), [word](const auto& card) {
                return card.second.find("new " + std::to_string(word)) != std::string::npos;
            }));
    }

    void aNewcomerOnALeaversCardTakesTheNewWords()
    {
        Match match = printedClass();
        change(match, [](WordGame& game) { game.list.push_back({"new"}); });
        change(match, [](WordGame& game) { game.names[4] = "Newcomer"; });
        QCOMPARE(printingLeftOf(match).cards, std::vector{IndexSet::of(4)});
        QVERIFY(cardsInPlay(match).at("Newcomer in 1").find("new|") != std::string::npos);
    }

    void anOddLineMakesNoHeadingOfThoseAbove()
    {
        std::string text;
        for (int line = 1; line <= 40; ++line)
            text += "word" + std::to_string(line) + (line == 7 ? "-" : " - ") + "clue\n";
        QCOMPARE(wordsIn(text, {.split = importing::Split::None}).count("clue"), 40);
    }

    void paperComesBackWhenAChangeIsTakenBack()
    {
        const Match before = printedClass();
        const WordGame original = required(wordGameOf(before));
        const std::vector<std::function<void(WordGame&)>> slips{
            [](WordGame& game) { game.grid = Grid(); },
            [](WordGame& game) { game.list.clear(); },
            [](WordGame& game) { game.list[4].isUsed = false; },
            [](WordGame& game) { game.names.resize(2); },
            [](WordGame& game) { std::ranges::reverse(game.names); },
            [](WordGame& game) { game.hasFreshCards = true; }};
        for (const auto& slip : slips) {
            Match match = before;
            change(match, slip);
            change(match, [&original](WordGame& game) { game = original; });
            QCOMPARE(cardsInPlay(match), cardsInPlay(before));
        }
    }

    /// After any edits, the cards that are played are those on paper, but for those that are said to need printing.
    void whatIsPlayedIsOnPaperOrIsLeftToPrint()
    {
        for (std::uint32_t seed = 1; seed <= 6; ++seed) {
            const RandomSource random = seededRandom(seed);
            const auto below = [&random](std::size_t bound) {
                return randomBelow(static_cast<std::uint32_t>(bound), random);
            };
            Match match = printedClass();
            Match onPaper = match;
            for (int step = 0; step < 12; ++step) {
                const std::string fresh = "fresh " + std::to_string(step);
                const std::vector<std::function<void(WordGame&)>> steps{
                    [&](WordGame& game) { game.list.push_back({fresh}); },
                    [&](WordGame& game) { game.list.erase(game.list.begin() + below(game.list.size())); },
                    [&](WordGame& game) { game.list[below(game.list.size())].answer = fresh; },
                    [&](WordGame& game) { game.names.insert(game.names.begin() + below(game.names.size()), fresh); },
                    [&](WordGame& game) { game.names.erase(game.names.begin() + below(game.names.size())); }};
                change(match, steps[below(steps.size())]);
                QCOMPARE(printingLeftOf(match).count, changedIn(onPaper, match));
                if (below(3) == 0) {
                    print(match);
                    onPaper = match;
                }
            }
        }
    }

    void aGameThatHasBegunKeepsItsCards()
    {
        Match match = printedClass();
        applyEdit(match, edits::call(match, 0, callsOf("1 2")));
        const auto played = match.deck(0);
        change(match, [](WordGame& game) { game.list.erase(game.list.begin()); });
        QCOMPARE(match.deckOf(0), *played);
        QCOMPARE(match.deckOf(1).highestBall(), 29);
        QVERIFY(playsOnOldCards(match));
        QCOMPARE(runAgain(match).deckOf(0), match.deckOf(1));
    }

    void theCallerIsToldOfPaperThatNoLongerMatches()
    {
        Match match = printedClass();
        change(match, [](WordGame& game) { game.grid = Grid::square(3); });
        Hall hall(match);
        hall.run("draw");
        QCOMPARE(hall.prompt().text, "28 cards have changed since they were printed");
    }

    void cardsFromElsewhereAreKeptAsPrinted()
    {
        const Match before = withJob(matchForCards(deckOfKind("words4", 6)), Job::Night);
        Match match = before;
        change(match, [](WordGame& game) { ++game.unnamedPlayers; });
        QCOMPARE(printingLeftOf(match).cards, std::vector{IndexSet::of(6)});
        for (CardIndex card = 0; card < 6; ++card)
            QCOMPARE(match.deckOf(0).hand(card), before.deckOf(0).hand(card));
    }

    void aGameOnOtherWordCardsIsLeftAlone()
    {
        Match match = withJob(matchForCards(deckOfKind("words3", 4)), Job::Night);
        applyEdit(match, edits::appendMatch(match, matchForCards(deckOfKind("words4", 6))));
        const Game other = match.gameOf(0);
        change(match, [](WordGame& game) { game.list.push_back({"new"}); });
        QCOMPARE(match.gameOf(0), other);
        QCOMPARE(runAgain(match).deckOf(0), match.deckOf(0));
        QCOMPARE(match.deckOf(1).highestBall(), 31);
    }

    void aListThatMakesNoCardsSaysWhatToDo()
    {
        const auto problemOf = [](std::vector<WordRow> list) {
            return errorOf([&] { std::ignore = formatOf({.list = std::move(list)}); });
        };
        QCOMPARE(problemOf(wordList(5)), "add 11 more to the list for 4×4 cards");
        QCOMPARE(problemOf(wordList(12)), "add 4 more to the list for 4×4 cards, or choose the size 3×3");
        BINGO_CONTAINS(problemOf(wordList(250)), "250 are ticked, and a game takes up to 100");
        BINGO_CONTAINS(problemOf({{"", "a clue"}}), "row 1 has nothing");
        QCOMPARE(formatOf({.list = withPicked({.list = wordList(250)}, 60, 1)}).items().size(), 60U);
    }

    void eachRoundHasItsOwnCardsAndPlayingOrder()
    {
        const Match match = musicBingo();
        QCOMPARE(match.deckOf(0).format().items().back().text, "Hello – Another");
        QVERIFY(match.deckOf(0).hand(0) != match.deckOf(1).hand(0));
        QVERIFY(playingOrder(match, 0) != playingOrder(match, 1));
        QCOMPARE(NumberSet(playingOrder(match, 0)).size(), 22);
        QVERIFY(playingOrder(runAgain(match), 0) != playingOrder(match, 0));
    }

    void theRoomSeesASongOnlyWhenItIsShown()
    {
        Hall hall(musicBingo());
        const Calls order = playingOrder(hall.night(), 0);
        hall.run("draw; draw; draw");
        hall.restart();
        QCOMPARE(hall.night().gameOf(0).calls, Calls(order.begin(), order.begin() + 3));
        QCOMPARE(hall.room(), "Song 3. 3 calls");
        QVERIFY(hall.page().items.empty() && hall.page().calls.empty());

        BINGO_CONTAINS(hall.refusalOf(QString::fromStdString("call " + hall.night().deckOf(0).cage().name(order[0]))),
                       "That song was");
        BINGO_CONTAINS(hall.refusalOf("call hello"), "the start of more than one");
        hall.run("claim 1");
        QVERIFY(!hall.night().deckOf(0).hand(0).card.cellsOf(NumberSet(hall.night().gameOf(0).calls)).empty());
        QVERIFY(required(hall.page().claim).cards.empty());
        QVERIFY(!hall.said().contains("word"));
        hall.run("reject");
        QCOMPARE(required(hall.page().claim).verdict, "Not yet");

        hall.send(desk::ShowAnswer());
        QCOMPARE(hall.page().calls, Calls{order[2]});
        hall.run("next; answer leave");
        QCOMPARE(hall.page().notice.heading, "Take your card for round 2");
        hall.run("undo");
        QCOMPARE(hall.page().calls, Calls{order[2]});
        hall.run("draw; take-back");
        QCOMPARE(hall.page().notice.text, "A song is taken back");
        QCOMPARE(hall.page().calls, Calls{order[2]});
        hall.send(desk::ShowAnswer());
        QCOMPARE(hall.page().calls.size(), 3U);
    }

    void allOfItIsStoredEditByEditWithEachPictureOnce()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("class.bingo");
        Session session(startRecord(musicBingo(), "Start"));
        session.saveAs(path.toStdU16String(), {});
        const Picture picture(std::string(200'000, 'A'));
        const auto perform = [&](const Edit& edit) {
            session.perform(edit, {LogKind::Revision, 0, "An edit"});
            QCOMPARE(readMatchBytes(bytesOf(path)).match, session.match());
        };

        WordGame game = required(wordGameOf(session.match()));
        game.list[0].picture = picture;
        game.list[1].isUsed = false;
        game.names = classOf(2);
        perform(edits::setWordGame(session.match(), game));
        perform(edits::markPrinted(session.match(), printingLeftOf(session.match()).cards));
        perform({change::SetEvent{
            {"Title", {}, Design{.name = "party", .fonts = {"A", "B"}, .letters = {"Ü"}, .background = picture}}}});
        QVERIFY(bytesOf(path).size() < 2 * picture.base64().size());
        perform({change::SetEvent{}});
        perform(edits::dealAgain(session.match(), 3));
    }

    void aSavedListReadsBack()
    {
        const std::vector<WordRow> rows{
            {"=1+1", "a \"quote\", and a comma"}, {"07", "", {}, false}, {"Hello"}, {"Hello", "again"}};
        importing::WordTable table;
        for (const WordRow& row : rows)
            table.rows.push_back({.words = row});
        QCOMPARE(rowsOf(importing::writeWordTable(table)), rows);
    }

    void splittingIsOnlyOffered()
    {
        QVERIFY(!importing::splitOfferFor({{"7 - 3"}, {"9 - 1"}, {"cat"}}));
        QCOMPARE(
            required(importing::splitOfferFor({{"Yesterday - The Beatles"}, {"Help, I say - Them"}, {"Solo"}})).list,
            (std::vector<WordRow>{{"Yesterday", "The Beatles"}, {"Help, I say", "Them"}, {"Solo"}}));
        QCOMPARE(required(importing::splitOfferFor({{"3 x 4, 12"}, {"20", "5 x 4"}, {"2 x 2, 4"}})).swapped,
                 (std::vector<WordRow>{{"12", "3 x 4"}, {"20", "5 x 4"}, {"4", "2 x 2"}}));
        QCOMPARE(required(importing::splitOfferFor({{"ant, bee, cat"}})).list,
                 (std::vector<WordRow>{{"ant"}, {"bee"}, {"cat"}}));
    }
};

const Suite<WordGameTest> suite;

} // namespace word_game_test

#include "word_game_test.moc"
