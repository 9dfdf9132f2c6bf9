#include "core/edit/call_edits.h"
#include "core/io/pattern_text.h"
#include "core/io/script_format.h"
#include "core/io/stack_format.h"
#include "core/model/life.h"
#include "core/report/inspection_report.h"
#include "core/report/results_report.h"
#include "core/store/match_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

namespace reports_test {

using namespace bingo;
using namespace bingo::report;
using namespace bingo::test;

namespace {

Match played(std::string_view script)
{
    Diagnostics diagnostics;
    Match match = readScript(script, diagnostics);
    finishPlayedGames(match);
    return match;
}

QStringList linesOf(const std::string& text)
{
    return QString::fromStdString(text).replace('\t', '|').split('\n', Qt::SkipEmptyParts);
}

} // namespace

class ReportsTest : public QObject {
    Q_OBJECT

private slots:
    void resultsListGamesAndPlayers()
    {
        QCOMPARE(linesOf(tabbedTextOf(Results(playedScript()).report)),
                 (QStringList{"Game|Winner|Points|Rule", "1|Linda|2|Basic", "2|Linda|2|Basic", "3|Lily|3|Diagonal",
                              "Player|Games|Wins|Points", "Linda|3|2|6", "Lily|1|1|3", "Rose|3|0|3", "Ruby|2|0|2",
                              "May|3|0|1"}));
    }

    void aLeaderHasPointsButNoWin()
    {
        Match match = played("B Ann 5\nB =Bo 10\nG\nG");
        applyEdit(match, edits::call(match, 0, callsOf("2 5 14 9 1")));
        const Results results(match);
        QCOMPARE(linesOf(tabbedTextOf(results.report)),
                 (QStringList{"Game|Winner|Points|Rule|Note", "1|Ann|1|Basic|Leads so far", "2||||No calls yet",
                              "Player|Games|Wins|Points", "Ann|1|0|1", "'=Bo|1|0|0"}));
        QCOMPARE(linesOf(csvOf(results.report)).mid(1), (QStringList{"1,,Highest score,0,5,Ann,,Basic,1,1,0,0,,1",
                                                                     "1,,Highest score,0,5,'=Bo,,Basic,0,2,0,0,,1"}));
    }

    void theCsvSumsToTheTotalsAndNamesTheClassicWinners()
    {
        const Match match = played(dataBytes("script/full.txt"));
        const Results results(match);
        const QStringList lines = linesOf(csvOf(results.report));
        const QStringList columns = lines.first().split(',');
        QMap<QString, std::size_t> points;
        QString winners;
        QStringList tiedInGame28;
        for (const QString& line : lines.mid(1)) {
            const auto field = [&](const QString& name) {
                return line.section(',', columns.indexOf(name), columns.indexOf(name));
            };
            points[field("player")] += field("points").toUInt();
            if (field("won") == "1")
                winners += field("player") + ' ' + field("points") + '\n';
            if (field("game") == "28" && field("tied") == "1")
                tiedInGame28 << field("player");
        }
        QCOMPARE(winners.toStdString(), dataBytes("script/full.expected"));
        QCOMPARE(tiedInGame28, (QStringList{"Player38", "Player39"}));
        QCOMPARE(results.totals.size(), static_cast<std::size_t>(points.size()));
        for (const PlayerTotal& total : results.totals)
            QCOMPARE(required(total.points), points[QString::fromStdString(nameOf(*match.deck(0), total.card))]);
    }

    void aNightsPlayersAreItsHolders()
    {
        const Results results(readMatchBytes(dataBytes("match/night.bingo")).match);
        QCOMPARE(results.players().columns, (std::vector<std::string>{"Player", "Games", "Wins"}));
        QVERIFY(!results.totals.front().holder.empty() && results.totals.front().wins > 0);
        for (const PlayerTotal& total : results.totals)
            QVERIFY(total.wins <= total.games && total.games <= results.gameOfRow.back() + 1);
    }

    void theEquivalenceReportNamesPatternsNumbersAndCardsToPull()
    {
        Diagnostics diagnostics;
        const Report report = equivalenceOf(readStack(dataBytes("stack/sample.txt"), diagnostics));
        QCOMPARE(report.sections.at(0).heading, "Game 1: Custom pattern");
        QCOMPARE(report.sections.at(0).shapes.size(), 1U);
        QCOMPARE(report.sections.at(0).cards.size(), 3U);
        QCOMPARE(
            linesOf(tabbedTextOf(report)).mid(1, 6),
            (QStringList{"A|Always|1 2 7 8 13 14 19 20 25|Card 1|keep", "|||Card 3|take out", "|||Card 4|take out",
                         "Take out|Same as|Under", "Card 3|Card 1|Custom pattern", "Card 4|Card 1|Custom pattern"}));
        QCOMPARE(linesOf(csvOf(report)).at(2), "Game 1,Custom pattern,1,1,1 2 7 8 13 14 19 20 25,3,,0,1");
    }

    void aCardToTakeOutIsPicturedWithTheCellsThatItShares()
    {
        Diagnostics diagnostics;
        const Match match = readStack(dataBytes("stack/sample.txt"), diagnostics);
        const std::array goals{match.prize(0).goal};
        const Report report = pullListOf(
            std::make_shared<const Inspection>(std::make_shared<const Lineup>(match, 0), goals, PullRules()));
        QCOMPARE(report.sections.at(0).cards.size(), 2U);
        QCOMPARE(report.sections.at(0).cards.at(0).lit, match.prize(0).pattern()->ways().at(0));
    }

    void sharedWaysAndDoubledHoldersAreReported()
    {
        Holders holders;
        holders.assign(IndexSet::range(0, 300), "Table 1");
        const auto lineup =
            std::make_shared<const Lineup>(std::make_shared<const Deck>(dealHallDeck(400, seededRandom(1))),
                                           CardSelection{IndexSet::range(0, 400), {}, holders});
        const std::array<Goal, 2> goals{parsePattern("four-corners"), parsePattern("any-line")};
        const auto inspection = std::make_shared<const Inspection>(lineup, goals, PullRules());
        QCOMPARE(inspection->holdersOfRepeats(), 1U);
        QCOMPARE(inspection->findings().front().holder, "Table 1");
        QCOMPARE(inspection->repeatCount(), inspection->pullList().pulled.size());

        const QString text = linesOf(tabbedTextOf(equivalenceOf({{{}, inspection}}))).join('\n');
        BINGO_CONTAINS(text, "|take out|Table 1 (holds another)");
        QCOMPARE(static_cast<std::size_t>(text.count("|Sometimes|")),
                 required(inspection->audits()[1].sharedWays).listed.size());
    }
};

const Suite<ReportsTest> suite;

} // namespace reports_test

#include "reports_test.moc"
