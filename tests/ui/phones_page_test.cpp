#include "core/phones/codes.h"
#include "core/phones/seat_view.h"
#include "tests/support/desk.h"
#include "tests/support/phone.h"
#include "tests/support/phone_nights.h"
#include "tests/support/reading.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QComboBox>
#include <QMenu>
#include <QTest>

namespace phones_page_test {

using namespace bingo;
using namespace bingo::test;
using Kind = platform::Network::Kind;

namespace {

/// Returns the address.
QString serve(Desk& desk, const Match& match)
{
    desk.openMatch(match);
    desk.click("phonesTool");
    return desk.text("phoneAddress");
}

QString join(const QString& url, const QByteArray& name)
{
    return "/p/" + Phone(url).post("/join", name)["seat"];
}

void callTopRow(Desk& desk, const QString& link)
{
    const Match& night = desk.document().match();
    const Card card = phones::seatViewsOf(night, 0).at(link.mid(3).toStdString()).cards.front().card;
    desk.trigger("showPlay");
    desk.call(QString::fromStdString(night.cageOf(0).names(card.numbersIn(CellSet::block(0, 0, 1, 5)).balls())));
}

QString pdfFrom(Desk& desk, const std::function<void()>& open)
{
    desk.prompts.files = {desk.path("out.pdf")};
    desk.inDialogs(open, {[](const Driver& dialog) {
                       dialog.click("exportPdf");
                       Desk::press(Qt::Key_Escape);
                   }});
    return textOfPdf(desk.path("out.pdf"));
}

} // namespace

class PhonesPageTest : public QObject {
    Q_OBJECT

private slots:
    void oneNetworkIsServedAtAPressAndTheRoomIsInvited()
    {
        Desk desk;
        const QString url = serve(desk, stagedNight());
        QCOMPARE(QUrl(url).host().toStdString(), loopbackNetworks().back().address);
        BINGO_CONTAINS(desk.room(), url);
        QCOMPARE(desk.text("placesLeft"), "There is room for 50 more players.");
        desk.fill("wifiName", "Village <b>Hall");
        const QString sign = pdfFrom(desk, [&] { desk.click("printSign"); });
        BINGO_CONTAINS(sign, "Village <b>Hall");
        BINGO_CONTAINS(sign, url);

        {
            Phone phone(url);
            phone.listen(join(url, "<b>x</b>") + "/events");
            QTRY_COMPARE(desk.text("phoneCount"), "1 phone connected");
            QCOMPARE(desk.items("seats").first(), "<b>x</b>");
        }
        QTRY_COMPARE(desk.text("phoneCount"), "0 phones connected");
        desk.click("joiningOpen");
        QCOMPARE(Phone(url).post("/join", "Ann")["refusal"], "closed");
        desk.click("cannotConnect");
        QVERIFY(desk.find("connectionHelp")->isVisible());
        desk.click("stopPhones");
        QVERIFY(Phone(url).isClosed());
        QVERIFY(!desk.room().contains(url));
    }

    void ofSeveralNetworksNoneIsServedUntilItIsChosenAndTheFirewallPassed()
    {
        Desk desk;
        bool isAllowed = false;
        desk.network = {[] {
                            return std::vector<platform::Network>{{"eth0", "127.0.0.3", Kind::Other},
                                                                  {"wlan0", "127.0.0.4", Kind::Wireless}};
                        },
                        [&isAllowed] { return isAllowed; }};
        desk.restart();
        QCOMPARE(serve(desk, stagedNight()), "");
        QCOMPARE(desk.find<QComboBox>("network")->currentText(), "Wi-Fi: wlan0 (127.0.0.4)");
        desk.choose("network", 1);
        desk.prompts.answers = {"Let Them Through", "Let Them Through"};
        desk.click("startPhones");
        BINGO_CONTAINS(desk.prompts.told, "The firewall was not changed");
        QCOMPARE(desk.text("phoneAddress"), "");
        isAllowed = true;
        desk.click("startPhones");
        QVERIFY(desk.text("phoneAddress").startsWith("http://127.0.0.3:"));
        desk.click("stopPhones");
        desk.click("startPhones");
        QCOMPARE(desk.prompts.asked.size(), 2);
    }

    void onlyACompleteCardPausesTimedCallingAndOnlyTheCallerAcceptsIt()
    {
        Desk desk;
        const QString url = serve(desk, stagedNight());
        const QString ann = join(url, "Ann");
        const QString bob = join(url, "Bob");
        callTopRow(desk, ann);
        desk.trigger("timedCalling");
        const QAction* timed = desk.find<QAction>("timedCalling");
        Phone(url).post(bob + "/bingo");
        QVERIFY(desk.text("shoutVerdict1").startsWith("Needs") && timed->isChecked());
        Phone(url).post(ann + "/bingo");
        QCOMPARE(desk.text("shoutWho1"), "Card 7 (Ann)");
        QVERIFY(!timed->isChecked() && !desk.room().contains("Ann"));

        desk.click("checkShout1");
        BINGO_CONTAINS(desk.room(), "Checking…");
        Desk::press(Qt::Key_F3);
        Desk::press(Qt::Key_Return);
        BINGO_CONTAINS(desk.room(), "Bingo! Card 7 (Ann)");
    }

    void aNuisanceIsMutedFromTheQueueAndRemovedFromTheList()
    {
        Desk desk;
        const QString url = serve(desk, stagedNight());
        const QString link = join(url, "Pest");
        desk.trigger("showPlay");
        desk.call("1");
        Phone(url).post(link + "/bingo");
        desk.click("moreForShout1");
        QTest::keyClick(desk.find<QMenu>("shoutMenu"), Qt::Key_M);
        QVERIFY(!desk.find("shoutWho1")->isVisible());
        QCOMPARE(Phone(url).post(link + "/bingo")["refusal"], "muted");

        desk.click("phonesConnected");
        desk.clickRow("seats", 0);
        desk.click("removePhone");
        QCOMPARE(Phone(url).get(link).status, 404);
        desk.trigger("undo");
        QCOMPARE(Phone(url).get(link).status, 200);
    }

    void aClassPlaysWithoutPaperAndASillyNameIsChanged()
    {
        Desk desk;
        const QString url = serve(desk, stagedNight());
        const QString link = join(url, "Rude");
        desk.click("takePaperOut");
        QCOMPARE(desk.document().stage().cards.inPlay, IndexSet::of(6));
        desk.clickRow("seats", 0);
        desk.inDialogs([&] { desk.click("renamePlayer"); }, {[](const Driver& dialog) {
                           Driver::type("Tom");
                           dialog.click("confirm");
                       }});
        callTopRow(desk, link);
        desk.trigger("showResults");
        Phone(url).post(link + "/bingo");
        QCOMPARE(desk.text("shoutNoticeText"), "Bingo! from a phone: Card 7 (Tom)");
        desk.click("showShout");
        QVERIFY(!desk.find("shoutNotice")->isVisible() && desk.find("checkShout1")->isVisible());
    }

    void aPhoneDisturbsNothingThatTheCallerIsDoing()
    {
        Desk desk;
        const QString url = serve(desk, stagedNight());
        desk.trigger("showPlay");
        desk.call("17");
        Desk::press(Qt::Key_F10);
        const QString link = join(url, "Ann");
        QVERIFY(desk.document().isAsking());
        Desk::press(Qt::Key_Escape);
        Desk::type("4");
        join(url, "Bob");
        QCOMPARE(desk.text("callEntry"), "4");
        desk.trigger("undo");
        QVERIFY(desk.document().calls().empty());
        QCOMPARE(Phone(url).get(link).status, 200);
        desk.inDialog("editProgramme",
                      [&url](const Driver&) { QCOMPARE(Phone(url).post("/join", "Cy")["refusal"], "busy"); });
    }

    void afterACrashTheSameLinksWorkAndAnotherMatchEndsThem()
    {
        Desk desk;
        const QString url = serve(desk, stagedNight());
        const QString link = join(url, "Ann");
        const QString file = QString::fromStdString(desk.document().session().path());
        desk.restart();
        desk.open(file);
        QTRY_COMPARE(Phone(url).get(link).status, 200);
        desk.openText("B Ann 5\nG 2 5 14 9");
        QCoreApplication::processEvents();
        QVERIFY(Phone(url).isClosed());
    }

    void aCodeIsPrintedAndShownAtTheDoorAndThePaperStillReadsBack_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"books", "75", "90", "80"})
            QTest::newRow(kind) << kind;
    }

    void aCodeIsPrintedAndShownAtTheDoorAndThePaperStillReadsBack()
    {
        QFETCH(const QString, kind);
        Match night = kind == "75" ? sampleNight() : (kind == "books" ? paidNight() : nightOfKind(kind.toStdString()));
        night.setJob(Job::Night);
        if (kind != "books")
            night.setAccounts({{.book = 100}, {Sale{"Bob", IndexSet::of(2), 100}}});
        Desk desk;
        desk.openMatch(night);
        const QString paper = pdfFrom(desk, [&] { desk.trigger("print"); });
        const QString code = QString::fromStdString(phones::Codes(desk.document().match(), 0).of(2));
        QCOMPARE(code.size(), 11);
        BINGO_CONTAINS(paper, "Phone code: " + code);
        BINGO_CONTAINS(desk.text("phoneCodes").replace(u'\u2011', '-'), code);

        const std::vector<LabelledHand> read = cardsIn(bytesOf(desk.path("out.pdf"))).cards;
        QCOMPARE(read.size(), night.deck(0)->size());
        QCOMPARE(read.back().hand.card, night.deck(0)->hand(night.deck(0)->onPaper().indices().back()).card);
        QVERIFY(kind == "books" || read.back().label == night.deck(0)->label(5));
    }

    void cardsForPhonesAreNotPrinted()
    {
        Desk desk;
        serve(desk, stagedNight());
        const QString paper = pdfFrom(desk, [&] { desk.trigger("print"); });
        QVERIFY(paper.contains("Card 6") && !paper.contains("Card 7") && !paper.contains("Phone code"));
    }
};

const Suite<PhonesPageTest> suite;

} // namespace phones_page_test

#include "phones_page_test.moc"
