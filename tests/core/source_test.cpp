#include "core/audit/ticks.h"
#include "core/deal/random_cards.h"
#include "core/edit/call_edits.h"
#include "core/edit/card_edits.h"
#include "core/edit/check_edits.h"
#include "core/edit/game_edits.h"
#include "core/edit/life_edits.h"
#include "core/io/pattern_text.h"
#include "core/io/text_decoding.h"
#include "core/model/life.h"
#include "core/model/seeded_card.h"
#include "core/platform/paths.h"
#include "core/report/results.h"
#include "core/source/file_bytes.h"
#include "core/source/output_check.h"
#include "core/source/source_text.h"
#include "core/source/text_edits.h"
#include "core/store/session.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

namespace source_test {

using namespace bingo;
using namespace bingo::test;
using namespace std::string_literals;

namespace {

Match opened(TextKind kind, std::string text)
{
    Diagnostics diagnostics;
    return matchForText(kind, std::move(text), diagnostics);
}

Scope everyGame(const Match& match, PrizeIndex model = 0)
{
    return scopesFor(match, model, CardAspect::Faces).front();
}

/// All that a text holds of each game.
std::vector<std::string> contentsOf(const Match& match)
{
    const bool isScript = match.source()->kind == TextKind::Script;
    std::vector<std::string> games;
    for (PrizeIndex game = 0; game < match.prizeCount(); ++game) {
        std::string& text =
            games.emplace_back(isScript ? Cage().names(match.callsOf(game)) : writeWays(*match.prize(game).pattern()));
        for (const auto& [label, hand] : Lineup(match, game).labelledHands()) {
            text.append(hand.card.numbers().begin(), hand.card.numbers().end());
            text += isScript ? label.text() + letterOf(hand.rule) : "";
        }
    }
    return games;
}

/// As a person types: a line is changed, repeated, moved or deleted, with no care for what that makes of the text.
std::string retyped(const std::string& text, const RandomSource& random)
{
    QStringList lines = QString::fromStdString(text).split('\n');
    const auto anyLine = [&] {
        return static_cast<int>(randomBelow(static_cast<std::uint32_t>(lines.size()), random));
    };
    const int line = anyLine();
    switch (randomBelow(5, random)) {
    case 0:
        lines.insert(anyLine(), QString(lines[line]));
        break;
    case 1:
        lines.move(line, anyLine());
        break;
    case 2:
        lines[line].clear();
        break;
    case 3:
        lines[line] = "  " + lines[line].toLower();
        break;
    default:
        lines[line]
            .replace(QRegularExpression("[0-9]+$"), QString::number(1 + randomBelow(75, random)))
            .replace("X_", "XX");
    }
    return lines.join('\n').toStdString();
}

Edit anyEditOf(const Match& match, const RandomSource& random)
{
    const PrizeIndex game = randomBelow(static_cast<std::uint32_t>(match.prizeCount()), random);
    const Deck& deck = match.deckOf(game);
    const CardIndex card = randomBelow(std::max(1U, static_cast<std::uint32_t>(deck.size())), random);
    const Hand hand = deck.takesSeeds() ? handFromSeed(random(), scoringRules.at(randomBelow(3, random)))
                                        : Hand{cardFromSeed(random())};
    switch (deck.size() == 0 ? 0 : randomBelow(12, random)) {
    case 0:
        return edits::addCards(match, everyGame(match, game), {{edits::nextSerial(deck), hand}});
    case 1:
        return edits::reviseCard(match, everyGame(match, game), card, {deck.label(card), hand});
    case 2:
        return edits::removeCards(match, everyGame(match, game), IndexSet::of(card));
    case 3:
        return edits::appendGame(match, freshGame(match, game));
    case 4:
        return edits::deleteGame(match, game);
    case 5:
        return edits::moveGame(match, game, game + 1).edit;
    case 6:
        return edits::reopen(match, game);
    case 7:
        return edits::call(match, game, {Ball(1 + static_cast<int>(randomBelow(25, random)))});
    default:
        return edits::setText(match, retyped(textOf(match), random));
    }
}

} // namespace

class SourceTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheChangedLinesOfAScriptAreWrittenAnew()
    {
        const std::string text = "p  Ann\t-5\n\nm Bo 007\ng 1,2, 2\n\n\nD Cy 9\nG 03";
        Match match = opened(TextKind::Script, text);
        QCOMPARE(textOf(match), text);

        applyEdit(match,
                  edits::reviseCard(match, everyGame(match), 1, {Label("Bo"), handFromSeed(8, ScoringRule::Diagonal)}));
        applyEdit(match, edits::reopen(match, 1));
        applyEdit(match, edits::call(match, 1, callsOf("4")));
        applyEdit(match,
                  edits::addCards(match, {1, IndexSet::of(1)}, {{Label("Di"), handFromSeed(1, ScoringRule::Basic)}}));
        QCOMPARE(textOf(match), "p  Ann\t-5\n\nD Bo 8\ng 1,2, 2\n\n\nD Cy 9\nB Di 1\nG 3 4");
    }

    void aStackKeepsItsSpacingAndItsEnd()
    {
        const QString text = QString::fromStdString(dataBytes("stack/sample.txt")).replace(' ', "  ") + "The end\n";
        Match match = opened(TextKind::Stack, text.toStdString());
        applyEdit(match, edits::removeCards(match, everyGame(match), IndexSet::of(1)));

        QStringList lines = text.split('\n');
        lines[5] = "3";
        lines.remove(11, 5);
        QCOMPARE(QString::fromStdString(textOf(match)), lines.join('\n'));
        QCOMPARE(leftOutOfText(match).size(), 1U);
        BINGO_CONTAINS(QString::fromStdString(leftOutOfText(match).front()), "other numbers: card 2");
    }

    void aMistakeKeepsTheLastGoodStateAndHoldsOtherEditsBack()
    {
        Match match = opened(TextKind::Script, "B Ann 5\nG 1");
        const std::vector<Game> games = match.games();
        applyEdit(match, edits::setText(match, "B Ann 5\nG 26"));
        QCOMPARE(match.games(), games);
        QCOMPARE(textOf(match), "B Ann 5\nG 26");
        QCOMPARE(problemsOfText(TextKind::Script, textOf(match)).at(0).line, 2U);
        BINGO_CONTAINS(errorOf([&] { checkTextAllows(match, edits::deleteGame(match, 0)); }), "has a mistake");
        QCOMPARE(errorOf([&] { checkTextAllows(match, edits::setPullRules(match, 0, {true})); }), "");
    }

    void aGameThatIsStillThereKeepsWhatNoTextHolds()
    {
        const std::string text = dataBytes("stack/sample.txt");
        Match match = opened(TextKind::Stack, text);
        applyEdit(match, edits::reviseGame(match, 1, {"Finale", match.prize(1).goal}));
        applyEdit(match, edits::call(match, 1, callsOf("7 70")));
        applyEdit(match, edits::setTicks(match, 1, std::vector<Tick>{{parsePattern("coverall"), true, false}}));
        const Game finale = match.gameOf(1);

        applyEdit(match, edits::setText(match, QString::fromStdString(text).section('\n', 26).toStdString()));
        QCOMPARE(match.games(), std::vector{finale});
        QCOMPARE(ticksOf(match, finale.deck).size(), 2U);
    }

    void linesLeadToTheirGamesAndCards()
    {
        const Match script = opened(TextKind::Script, "B Ann 5\n\nG 1\nB Bo 6\nG 2");
        using Subjects = std::vector<std::optional<LineSubject>>;
        QCOMPARE(subjectsOfLines(script, textOf(script)),
                 (Subjects{LineSubject{0, 0}, std::nullopt, LineSubject{0}, LineSubject{1, 1}, LineSubject{1}}));
        const Match stack = opened(TextKind::Stack, dataBytes("stack/sample.txt"));
        const Subjects lines = subjectsOfLines(stack, textOf(stack));
        QCOMPARE((Subjects{lines[5], lines[6], lines[25], lines[26], lines.back()}),
                 (Subjects{LineSubject{0}, LineSubject{0, 0}, LineSubject{0, 3}, LineSubject{1}, std::nullopt}));
    }

    void aFileKeepsItsBytes_data()
    {
        QTest::addColumn<QByteArray>("old");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* name, const std::string& old, const char* text, const std::string& bytes) {
            QTest::newRow(name) << QByteArray::fromStdString(old) << text << QByteArray::fromStdString(bytes);
        };
        add("new", "", "a\n", "a\n");
        add("mixed ends", "a\r\nb\nc\r\n", "a\nb\nx\nc\n", "a\r\nb\nx\r\nc\r\n");
        add("old Mac", "a\rb", "a\nb\nc", "a\rb\rc");
        add("mark and odd space", "\ufeffa\u00a01\nb\n", "x\na 1\nb\n", "\ufeffx\na\u00a01\nb\n");
        add("UTF-16", "\xff\xfez\0\r\0\n\0"s, "z\né\n", "\xff\xfez\0\r\0\n\0\xe9\0\r\0\n\0"s);
        add("code page", "\xa3\n", "Ł\nż\n", "\xa3\n\xbf\n");
        add("a letter that it lacks", "\xa3\n", "Ł\nЖ\n", "Ł\nЖ\n");
    }

    void aFileKeepsItsBytes()
    {
        QFETCH(const QByteArray, old);
        QFETCH(const QString, text);
        const std::string written = bytesInPlaceOf(old.toStdString(), text.toStdString(), "windows-1250");
        QTEST(QByteArray::fromStdString(written), "bytes");
        QCOMPARE(decodeText(written, "windows-1250"), text.toStdString());
    }

    void afterAnyEditsTheTextAndTheMatchAgree()
    {
        const QTemporaryDir folder;
        std::map<std::string, int> seen;
        for (std::uint32_t seed = 1; seed <= 24; ++seed) {
            const RandomSource random = seededRandom(seed);
            const auto kind = static_cast<TextKind>(seed % 2);
            std::string file = dataBytes(kind == TextKind::Stack ? "stack/sample.txt" : "script/sample.txt");
            Session session(startRecord(opened(kind, file), {}));
            session.saveAs(pathFromUtf8(folder.filePath(QString::number(seed)).toStdString()));
            const Match& match = session.match();
            const Match start = match;

            std::vector<Edit> undos;
            for (int step = 0; step < 40; ++step) {
                if (!errorOf([&] { undos.push_back(session.perform(anyEditOf(match, random), {})); }).isEmpty())
                    continue;
                const bool isHeld = errorOf([&] { std::ignore = textOf(match); }).isEmpty();
                if (!isHeld || match.source()->mistaken) {
                    ++seen[isHeld ? "mistake" : "not held"];
                    session.perform(undos.back(), {LogKind::Undo});
                    undos.pop_back();
                    continue;
                }
                file = bytesInPlaceOf(file, textOf(match), {});
                const Match reopened = opened(kind, decodeText(file));
                QCOMPARE(contentsOf(reopened), contentsOf(match));
                QCOMPARE(QString::fromStdString(classicReport(reopened, kind)),
                         QString::fromStdString(classicReport(match, kind)));
                ++seen[leftOutOfText(match).empty() ? "whole" : "with something left out"];
            }
            QCOMPARE(readMatchFile(session.path()).match, match);
            for (; !undos.empty(); undos.pop_back())
                session.perform(undos.back(), {LogKind::Undo});
            QCOMPARE(factsOf(match), factsOf(start));
        }
        QCOMPARE(seen.size(), 4U);
        QVERIFY(seen["whole"] > 300);
    }

    void answersAreComparedGameByGame()
    {
        const Match script = opened(TextKind::Script, dataBytes("script/sample.txt"));
        QVERIFY(OutputCheck(script, TextKind::Script, " Linda\t2\n\nLinda  2\nLily 3").differences.empty());
        const OutputCheck shortOne(script, TextKind::Script, "Linda 2\nRose 2\n");
        QCOMPARE(shortOne.differences.size(), 2U);
        QCOMPARE(shortOne.differences[0].theirs, std::vector{"Rose 2"s});
        QVERIFY(!shortOne.differences[1].theirs);
        QCOMPARE(OutputCheck(script, TextKind::Script, "Linda 2\nLinda 2\nLily 3\nDone").surplus, 1U);

        const Match stack = opened(TextKind::Stack, dataBytes("stack/sample.txt"));
        const QString right = QString::fromStdString(dataBytes("stack/sample.expected"));
        const OutputCheck check(
            stack, TextKind::Stack,
            QString(right).replace("4 is equivalent to card 1", "4 is equivalent to card 3").toStdString());
        QCOMPARE(check.differences.size(), 1U);
        QCOMPARE(check.differences[0].right, std::vector{"Card 4 is equivalent to card 1"s});
    }

    void onlyAnswersAreTakenForAnswers()
    {
        QCOMPARE(kindOfOutput(dataBytes("script/full.expected")), TextKind::Script);
        QCOMPARE(kindOfOutput(dataBytes("stack/mixed.expected")), TextKind::Stack);
        for (const std::string& text :
             {dataBytes("script/full.txt"), dataBytes("stack/sample.txt"), "B 7\nI 20"s, "1 7\n2 9"s, "Ann\nBo"s})
            QVERIFY(!kindOfOutput(text));
    }

    void theShiftsOfASeedEndInItsCard()
    {
        const std::vector<Shift> shifts = shiftsOf(100);
        QCOMPARE(shifts.size(), 50U);
        QCOMPARE((std::array{shifts[0].random, shifts[1].random, shifts[49].random}), (std::array{365, 1216, 13079}));
        QCOMPARE(shifts[0].numbers[0], 5);
        QCOMPARE(shifts[1].cells(), CellSet::block(0, 1, 5, 1));
        QCOMPARE(Card(shifts.back().numbers),
                 cardOf("24 16 4 25 19 10 3 18 23 14 13 21 7 9 12 22 20 17 11 15 1 5 6 8 2"));
    }
};

const Suite<SourceTest> suite;

} // namespace source_test

#include "source_test.moc"
