#include "core/deal/fair_deck.h"
#include "core/edit/new_matches.h"
#include "core/night/programme.h"
#include "core/platform/paths.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_night.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QTest>

namespace desk_property_test {

using namespace bingo;
using namespace bingo::test;

namespace {

/// No answer is part of another word, and no card's name is part of another's.
Match quizNight()
{
    std::vector<Item> items;
    for (char letter = 'a'; letter < 'm'; ++letter)
        items.push_back({std::string("answer") + letter, {std::string("clue") + letter, std::string("hint") + letter}});
    const Grid grid = Grid::square(3);
    return nightOf(generateDeck({.count = 6, .kind = CardKind::inFormat({grid, items}), .items = items}),
                   Programme::suggestedFor(grid));
}

std::vector<Match> nights()
{
    Programme tambola = Programme::tambola();
    tambola.rules.usesCage = true;
    tambola.rows.resize(12);
    return {stagedNight(), fundraiser(4), nightOf(deckOfKind("90", 6), tambola), quizNight(),
            suggestedNight(Deck(highestHallBall))};
}

} // namespace

class DeskPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void aHundredThousandRandomStepsKeepEveryPromise()
    {
        const std::vector<Match> kinds = nights();
        std::map<std::string, int> seen;
        for (std::uint32_t seed = 0; seed < 500; ++seed) {
            RandomNight night(kinds[seed % kinds.size()], seed);
            for (int step = 0; step < 200; ++step) {
                const std::string fault = night.step();
                QVERIFY2(fault.empty(),
                         qPrintable(QString("seed %1, step %2: %3").arg(seed).arg(step).arg(fault.c_str())));
            }
            for (const auto& [what, count] : night.seen)
                seen[what] += count;
        }
        for (const char* what : {"welcome", "calling", "checking", "won", "interval", "goodbye", "question", "refusal",
                                 "undo", "restart", "payout", "changed payout", "hidden answer", "named card"}) {
            qInfo("%s: %d", what, seen[what]);
            QVERIFY2(seen[what] > 100, what);
        }
    }

    void theFileHoldsEveryStep()
    {
        const QTemporaryDir folder;
        for (std::uint32_t seed = 0; const Match& kind : nights()) {
            ++seed;
            RandomNight night(kind, seed, pathFromUtf8(folder.filePath(QString("%1.bingo").arg(seed)).toStdString()));
            for (int step = 0; step < 400; ++step)
                QCOMPARE(night.step().c_str(), "");
            QVERIFY(night.seen["restart"] > 5);
        }
    }
};

const Suite<DeskPropertyTest> suite;

} // namespace desk_property_test

#include "desk_property_test.moc"
