#include "core/edit/new_matches.h"
#include "tests/support/desk.h"
#include "tests/support/print_server.h"
#include "tests/support/suite.h"
#include "ui/parts/platform/spooler.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QPrinter>
#include <QProgressDialog>
#include <QTimer>

namespace printing_test {

using namespace bingo;
using namespace bingo::test;
using namespace bingo::ui;

namespace {

/// Presses Print, does `choose` in the system's dialog, and accepts that.
void print(Desk& desk, const Driver::Use& choose = {})
{
    desk.inDialog("print", [&](const Driver& dialog) {
        dialog.inDialog([&] { dialog.click("print"); },
                        [&](const Driver& system) {
                            if (choose)
                                choose(system);
                            qobject_cast<QDialog*>(system.root())->accept();
                        });
    });
}

} // namespace

class PrintingTest : public QObject {
    Q_OBJECT

    PrintServer m_server;

private slots:
    void cardsPrintOnOneSideAndReportsAsThePrinterLikes()
    {
        m_server.start(PrintServer::Queue::Accepting);
        Desk desk;
        desk.openMatch(sampleNight());
        print(desk, [](const Driver& system) { QVERIFY(system.find("properties")->isVisible()); });
        QCOMPARE(desk.text("remark"), "2 pages were sent to hall");
        BINGO_CONTAINS(desk.prompts.told, "“hall” is paused");
        desk.trigger("showResults");
        print(desk);

        const auto jobs = m_server.jobs();
        QCOMPARE(jobs.size(), 2);
        QCOMPARE(jobs[0].name + ", " + jobs[0].sides, "Bingo Desk: Cards, one-sided");
        QCOMPARE(jobs[1].name + ", " + jobs[1].sides, "Bingo Desk: The night's report, two-sided-long-edge");
        QCOMPARE(textOfPdf(jobs[0].file).count("Card "), 6);
    }

    void aRangeOfPagesCanBePrintedBackwards()
    {
        m_server.start(PrintServer::Queue::Accepting);
        Desk desk;
        desk.openMatch(matchForCards(dealHallDeck(16, seededRandom(1))));
        print(desk, [](const Driver& system) {
            system.find<QAbstractButton>("reverse")->click();
            system.find<QAbstractButton>("pagesRadioButton")->click();
            system.find("pagesLineEdit")->setProperty("text", "2-3");
        });
        const QString text = textOfPdf(m_server.jobs().value(0).file);
        QCOMPARE(text.count("Card "), 8);
        QCOMPARE(text.indexOf("Card "), text.indexOf("Card 9"));
    }

    void aRefusedJobIsSaid()
    {
        m_server.start(PrintServer::Queue::Refusing);
        Desk desk;
        desk.openMatch(sampleNight());
        print(desk);
        BINGO_CONTAINS(desk.prompts.told, "Nothing was printed\n");
        BINGO_CONTAINS(desk.prompts.told, "hall");
        QVERIFY(m_server.jobs().isEmpty() && !desk.text("remark").contains("sent"));
    }

    void cancelSendsNothing()
    {
        m_server.start(PrintServer::Queue::Accepting);
        Desk desk;
        desk.openMatch(matchForCards(dealHallDeck(20'000, seededRandom(1))));
        QTimer watch;
        connect(&watch, &QTimer::timeout, this, [] {
            if (auto* progress = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget());
                progress != nullptr && progress->value() > 0)
                emit progress->canceled();
        });
        print(desk, [&watch](const Driver&) { watch.start(1); });
        QCOMPARE(desk.text("remark"), "Cancelled");
        QVERIFY(m_server.jobs().isEmpty());
    }

    void cancelWhileTheJobIsSentWithdrawsIt()
    {
        m_server.start(PrintServer::Queue::Accepting);
        std::stop_source stop;
        const Task task(stop.get_token(), [&stop](double done) {
            // The pages are ready by then, and the job is open.
            if (done >= 0.9)
                stop.request_stop();
        });
        QPrinter printer;
        const Printout blank{QPageSize(QPageSize::A4), 1, [](QPainter&, const QRectF&, int) {}};
        QVERIFY_THROWS_EXCEPTION(Cancelled, spool(printer, blank, {0}, task));
        QVERIFY(m_server.jobs().isEmpty());
    }

    void withNoPrinterAPdfIsOffered()
    {
        m_server.start(PrintServer::Queue::None);
        Desk desk;
        desk.openMatch(sampleNight());
        desk.prompts.answers << "Save as PDF…";
        desk.inDialog("print", [](const Driver& dialog) { dialog.click("print"); }, desk.path("cards.pdf"));
        QCOMPARE(desk.prompts.asked, QStringList{"No printer is set up on this computer"});
        QCOMPARE(textOfPdf(desk.path("cards.pdf")).count("Card "), 6);
    }
};

const Suite<PrintingTest> suite;

} // namespace printing_test

#include "printing_test.moc"
