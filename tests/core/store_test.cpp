#include "core/edit/call_edits.h"
#include "core/edit/check_edits.h"
#include "core/io/stack_format.h"
#include "core/store/session.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_edits.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

#include <rapidcheck.h>

#include <numeric>

namespace store_test {

using namespace bingo;
using namespace bingo::test;

class StoreTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    [[nodiscard]] QString path() const { return m_folder->filePath("night.bingo"); }
    [[nodiscard]] QStringList files() const { return QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden); }

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void theFileEqualsTheMatchAfterAnyEdits()
    {
        QVERIFY(rc::check([this](const std::vector<std::uint32_t>& steps) {
            auto session = std::make_unique<Session>(startRecord(sampleScript(), "test"));
            session->saveAs(path().toStdString());
            RandomEditor editor(*session);
            for (const std::uint32_t step : steps)
                editor.step(step);
            RC_ASSERT(session->storage() == Storage::Saved);
            RC_ASSERT(readMatchFile(path().toStdString()) == session->record());

            const Log before = session->log();
            editor.undoAll();
            RC_ASSERT(factsOf(session->match()) == sampleScript());
            RC_ASSERT(std::equal(before.begin(), before.end(), session->log().begin()));
            const MatchRecord last = session->record();
            session.reset();
            RC_ASSERT(Session::open(path().toStdString()).record() == last);
        }));
        QCOMPARE(files(), QStringList{"night.bingo"});
    }

    void everyKindOfEditIsStored()
    {
        std::set<std::string_view> unused = kindsOfRandomEdit();
        for (std::uint32_t seed = 0; !unused.empty();) {
            QVERIFY2(seed < 3000, std::string(*unused.begin()).c_str());
            Session session(startRecord(stagedNight(), "test"));
            session.saveAs(path().toStdString());
            RandomEditor editor(session);
            for (int step = 0; step < 30; ++step) {
                if (editor.step(++seed))
                    QCOMPARE(readMatchFile(path().toStdString()), session.record());
            }
            std::erase_if(unused, [&editor](std::string_view kind) { return editor.used().contains(kind); });
        }
    }

    void aMatchWithNoJobSuggestsOne()
    {
        Diagnostics diagnostics;
        QCOMPARE(sampleScript().job(), Job::Scored);
        QCOMPARE(readStack(dataBytes("stack/mixed.txt"), diagnostics).job(), Job::CheckCards);
        QCOMPARE(readMatchBytes(dataBytes("match/night.bingo")).match.job(), Job::Night);
    }

    void anEditCancelledHalfWayLeavesNoTrace()
    {
        Session session(startRecord(sampleNight(), "test"));
        session.saveAs(path().toStdString());
        const MatchRecord before = session.record();
        std::stop_source stop;
        const Task task(stop.get_token(), [&stop](double done) {
            if (done > 0)
                stop.request_stop();
        });
        const Edit edit{change::SetCalls{0, callsOf("7")},
                        change::AppendDeck{std::make_shared<const Deck>(dealHallDeck(9000, seededRandom(1)))}};
        QVERIFY_THROWS_EXCEPTION(Cancelled, session.perform(edit, {}, task));
        QCOMPARE(session.record(), before);

        session.perform(edits::call(session.match(), 0, callsOf("8")), {});
        QCOMPARE(session.storage(), Storage::Saved);
        QCOMPARE(readMatchFile(session.path()), session.record());
    }

    void theLogKeepsEveryBallThatLeftAGame()
    {
        Session session({sampleNight()});
        const Edit undo = session.perform(edits::call(session.match(), 0, callsOf("4 5")), {LogKind::Call});
        session.perform(edits::recall(session.match(), 0, Ball(4)), {LogKind::Recall});
        session.perform(undo, {LogKind::Undo});
        QCOMPARE(session.log().size(), 3U);
        QCOMPARE(session.log()[0].recalled, Calls());
        QCOMPARE(session.log()[1].recalled, callsOf("4"));
        QCOMPARE(session.log()[2].recalled, callsOf("5"));
    }

    void aCallWritesNoMoreInALargeMatch()
    {
        const auto bytesOfOneCall = [this](std::size_t size) {
            Match match = matchOf(deckOf(std::vector(size, sampleScript().deck(0)->hand(0)), 25), {});
            for (std::size_t game = 0; game < size; ++game)
                match.appendGame(Game::simple(0, {}));
            Session session({match});
            session.saveAs(path().toStdString());
            const std::string before = bytesOf(path());
            session.perform(edits::call(match, 0, callsOf("1")), {});
            return std::transform_reduce(before.begin(), before.end(), bytesOf(path()).begin(), 0, std::plus(),
                                         std::not_equal_to());
        };
        QVERIFY(bytesOfOneCall(20'000) <= bytesOfOneCall(1) + 2 * 4096);
    }
};

const Suite<StoreTest> suite;

} // namespace store_test

#include "store_test.moc"
