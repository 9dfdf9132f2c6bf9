#include "core/edit/new_matches.h"
#include "core/io/pattern_text.h"
#include "tests/support/desk.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QApplication>
#include <QProgressDialog>
#include <QThreadPool>
#include <QTimer>

#include <future>

namespace long_work_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

namespace {

constexpr int patience = 120'000;

/// Presses Cancel in any progress dialog that offers it.
class ImpatientUser {
public:
    ImpatientUser()
    {
        QObject::connect(&m_timer, &QTimer::timeout, [] {
            const auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget());
            if (auto* cancel = dialog != nullptr ? dialog->findChild<QAbstractButton*>() : nullptr)
                QTest::mouseClick(cancel, Qt::LeftButton);
        });
        m_timer.start(10);
    }

private:
    QTimer m_timer;
};

/// Keeps background jobs waiting for as long as it lives, so that a test need not race them.
class BusyPool {
public:
    BusyPool()
    {
        QThreadPool* pool = QThreadPool::globalInstance();
        for (int thread = 0; thread < pool->maxThreadCount(); ++thread)
            pool->start(QRunnable::create([released = m_released] { released.wait(); }));
    }

private:
    std::promise<void> m_release;
    std::shared_future<void> m_released = m_release.get_future();
};

Match largeMatch()
{
    return matchForCards(dealHallDeck(21'000, seededRandom(1)));
}

} // namespace

class LongWorkTest : public QObject {
    Q_OBJECT

private slots:
    void waitingShowsProgressAndCanBeCancelled()
    {
        Desk desk;
        const ImpatientUser user;
        const auto endless = [](const Task& task) {
            while (true)
                task.report(1, 2);
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, desk.waiter.run("Working", endless));
    }

    void whatIsDoneDuringLongWorkIsRefusedAloud()
    {
        Desk desk;
        desk.openMatch(sampleNight());
        std::promise<void> done;
        bool wasTaken = true;
        connect(
            &desk.waiter, &Waiter::busyChanged, &desk.window(),
            [&](bool busy) {
                if (!busy)
                    return;
                QVERIFY(!desk.find<QAction>("draw")->isEnabled());
                QTest::keyClicks(desk.find("callEntry"), "7\r");
                wasTaken = desk.document().perform(
                    {}, [](const Match&, PrizeIndex) { return Edit{change::SetCalls{0, callsOf("8")}}; });
                done.set_value();
            },
            Qt::QueuedConnection);
        desk.waiter.run("Working", [&done](const Task&) { done.get_future().wait(); });
        QVERIFY(!wasTaken);
        QCOMPARE(desk.document().calls(), Calls());
        QCOMPARE(desk.text("callEntry"), "");
        QVERIFY(desk.find("warningNotice")->isVisible());
        BINGO_CONTAINS(desk.text("warningNoticeText"), "was not taken");
        QVERIFY(desk.find<QAction>("draw")->isEnabled());
    }

    void aCancelledPdfLeavesTheOldFile()
    {
        Desk desk;
        desk.openMatch(largeMatch());
        writeBytes(desk.path("cards.pdf"), "old");
        const ImpatientUser user;
        desk.inDialog(
            "print",
            [](const Driver& dialog) {
                dialog.choose("cardsOnPage", 0);
                dialog.click("exportPdf");
            },
            desk.path("cards.pdf"));
        QCOMPARE(bytesOf(desk.path("cards.pdf")), "old");
        QCOMPARE(desk.prompts.told, "");
    }

    void aCancelledDeckChangesNothing()
    {
        Desk desk;
        const Match match = matchOf(Deck(75), parsePattern("coverall"));
        desk.openMatch(match);
        const ImpatientUser user;
        desk.inDialog("generate", [](const Driver& dialog) {
            Driver::type("1000000");
            dialog.click("confirm");
        });
        QCOMPARE(desk.document().match(), match);
        QCOMPARE(desk.text("remark"), "Cancelled");
    }

    void aPagesWorkCanBeCancelledAndStartedAgain_data()
    {
        QTest::addColumn<int>("cards");
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("button");
        QTest::addColumn<QString>("banner");
        QTest::addColumn<QString>("cancelled");
        QTest::addColumn<QString>("finished");
        QTest::newRow("audit") << 9000 << "showEquivalence" << "auditProgressButton" << "summary"
                               << "The check was cancelled"
                               << "No two of the 9,000 cards";
        QTest::newRow("odds") << 30 << "showOdds" << "oddsProgressButton" << "oddsSentence"
                              << "The odds were not worked out"
                              << "Expect about";
    }

    void aPagesWorkCanBeCancelledAndStartedAgain()
    {
        QFETCH(const QString, page);
        QFETCH(const QString, button);
        QFETCH(const QString, banner);
        QFETCH(const QString, finished);
        QFETCH(const int, cards);
        Desk desk;
        desk.openMatch(matchForCards(dealHallDeck(cards, seededRandom(1))));
        {
            const BusyPool busy;
            desk.trigger(page);
            QTRY_VERIFY(desk.find(button)->isVisible());
            desk.click(button);
        }
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        QTEST(desk.text(banner), "cancelled");
        desk.fill("find", "20");

        QCOMPARE(desk.text(button), "Start again");
        desk.click(button);
        QTRY_VERIFY_WITH_TIMEOUT(desk.text(banner).startsWith(finished), patience);
        QVERIFY(!desk.find(button)->isVisible());
    }

    void aResultForAnOlderStateIsDropped()
    {
        Desk desk;
        desk.openMatch(largeMatch());
        {
            const BusyPool busy;
            desk.trigger("showEquivalence");
            desk.prompts.files << dataPath("stack/sample.txt");
            desk.trigger("open");
        }
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        QCOMPARE(desk.text("summary"), "2 of 4 cards are equivalent to an earlier card");
        QCOMPARE(desk.document().equivalence()->repeatCount(), 2U);
    }

    void aLargeEditIsStoredOffTheGuiThreadAndUndone()
    {
        Desk desk;
        const Match match = largeMatch();
        desk.openMatch(match);
        desk.inDialog("addCard", [](const Driver& dialog) {
            dialog.click("random");
            dialog.click("confirm");
        });
        QCOMPARE(readMatchFile(desk.path("match.bingo").toStdString()).match.deck(0)->size(), 21'001U);
        desk.trigger("undo");
        QCOMPARE(desk.document().match(), match);
        QVERIFY(desk.text("status").endsWith("Saved"));
    }
};

const Suite<LongWorkTest> suite;

} // namespace long_work_test

#include "long_work_test.moc"
