#include "core/phones/codes.h"
#include "core/web/phone_server.h"
#include "tests/support/fixtures.h"
#include "tests/support/hall.h"
#include "tests/support/phone.h"
#include "tests/support/phone_nights.h"
#include "tests/support/suite.h"

#include <QTest>

#include <deque>

namespace web_test {

using namespace bingo;
using namespace bingo::test;
using namespace std::chrono_literals;

namespace {

/// A night that is served on the loopback, and takes its requests on the test's thread.
class Served : public QObject {
public:
    explicit Served(Match night, const web::HttpLimits& limits = {})
        : hall(std::move(night))
        , server({"127.0.0.1"}, {[this] { QMetaObject::invokeMethod(this, [this] { takeRequests(); }); }}, limits)
        , url(QString::fromStdString(server.endpoint().url()))
    {
        hall.switchPhonesOn();
        publish();
    }

    void publish() { server.publish(hall.night(), hall.live(), hall.page(), "en"); }
    void run(const QString& lines)
    {
        hall.run(lines);
        publish();
    }
    [[nodiscard]] QString join(const QByteArray& name) const { return "/p/" + Phone(url).post("/join", name)["seat"]; }

    Hall hall;
    web::PhoneServer server;
    QString url;

private:
    void takeRequests()
    {
        std::vector<phones::Reply> replies;
        for (const phones::Request& request : server.takeRequests())
            replies.push_back(hall.ask(request));
        publish();
        server.answer(replies);
    }
};

} // namespace

class WebTest : public QObject {
    Q_OBJECT

private slots:
    void eventsBeginAtOnceAndFollowTheCalls()
    {
        Served served(stagedNight());
        Phone board(served.url);
        board.listen();
        QCOMPARE(board.room()["screen"], "welcome");
        served.run("call 17 4");
        QTRY_COMPARE(board.room()["calls"].toArray(), (QJsonArray{17, 4}));
    }

    void aWrongOrWithdrawnLinkIsNotFound()
    {
        Served served(stagedNight());
        const QString link = served.join("Ann");
        Phone player(served.url);
        player.listen(link + "/events");
        Phone other(served.url);
        QCOMPARE(other.get(link).status, 200);
        QCOMPARE(other.get(link.chopped(1)).status, 404);
        served.run("remove Ann");
        QTRY_VERIFY(player.isClosed());
        QCOMPARE(other.get(link).status, 404);
        QCOMPARE(other.get(link + "/events").status, 404);
        QCOMPARE(other.post(link + "/bingo").status, 404);
    }

    void onlyItsOwnPagesAreServedAndNothingCalls()
    {
        Served served(stagedNight());
        const Match before = served.hall.night();
        Phone phone(served.url);
        for (const char* path : {"/", "/?from=qr", "/board", "/web/join.js"}) {
            const Phone::Answer answer = phone.get(path);
            QCOMPARE(answer.status, 200);
            BINGO_CONTAINS(QString(answer.head), "Content-Security-Policy: default-src 'none'; script-src 'self';");
        }
        for (const char* path : {"/web/../../CMakeLists.txt", "/web/", "/web/types.d.ts", "/designs/gala.svg", "/p/"})
            QCOMPARE(phone.get(path).status, 404);
        for (const char* path : {"/call", "/accept", "/sell", "/", "/events"})
            QCOMPARE(phone.post(path, "17").status, 404);
        QCOMPARE(phone.ask(phone.head("PUT", "/join") + "\r\n").status, 405);
        QVERIFY(served.hall.night() == before);
    }

    void anotherHostOrOriginIsRefused()
    {
        const Served served(stagedNight());
        const QByteArray port = QByteArray::number(served.server.endpoint().port);
        Phone phone(served.url);
        for (const QByteArray& host : QByteArrayList{"Host: localhost:" + port + "\r\n", "Host: 127.0.0.1\r\n", ""})
            QCOMPARE(phone.ask("GET /events HTTP/1.1\r\n" + host + "\r\n").status, 403);
        const QByteArray form = "Origin: http://elsewhere.example\r\nContent-Length: 3\r\n\r\nEve";
        QCOMPARE(phone.ask(phone.head("POST", "/join") + form).status, 403);
        QVERIFY(Phone("http://127.0.0.2:" + port).isClosed());
    }

    void itListensOnlyWhereItCan()
    {
        const Served served(stagedNight());
        const auto errorAt = [](const web::Endpoint& endpoint) {
            return errorOf([&] { const web::PhoneServer server(endpoint, {}); });
        };
        BINGO_CONTAINS(errorAt(served.server.endpoint()), "is taken by another program");
        BINGO_CONTAINS(errorAt({"0.0.0.0"}), "is not one address of this computer");
        BINGO_CONTAINS(errorAt({"localhost"}), "is not one address of this computer");
    }

    void aRequestThatIsTooLargeOrBrokenIsRefused()
    {
        const Served served(stagedNight());
        Phone phone(served.url);
        QCOMPARE(phone.ask(phone.head("POST", "/join") + "Content-Length: 1025\r\n\r\n").status, 413);
        QCOMPARE(Phone(served.url).ask("GET /" + QByteArray(8'187, 'a')).status, 431);
        QCOMPARE(Phone(served.url).ask("\x16\x03\x01 hello\r\n\r\n").status, 400);
        QCOMPARE(Phone(served.url).get("/").status, 200);
    }

    void aSilentOrTricklingClientIsDroppedAndAStreamIsNot()
    {
        const Served served(stagedNight(), {.request = 500ms});
        Phone board(served.url);
        board.listen();
        const Phone silent(served.url);
        Phone trickle(served.url);
        trickle.send(trickle.head("GET", "/") + "X-Slow: ");
        const auto isDropped = [&trickle] {
            trickle.send("a");
            return trickle.isClosed();
        };
        QTRY_VERIFY(isDropped() && silent.isClosed());
        QVERIFY(!board.isClosed());
    }

    void aClientThatDoesNotReadHoldsNobodyUp()
    {
        Match night = stagedNight();
        night.setEvent({.logo = Picture(std::string(12'000'000, 'A'))});
        Served served(night);
        Phone board(served.url);
        board.listen();
        QTcpSocket stalled;
        stalled.setReadBufferSize(1);
        stalled.connectToHost("127.0.0.1", served.server.endpoint().port);
        stalled.write(board.head("GET", board.room()["logo"].toString()) + "\r\n");
        QTRY_COMPARE(stalled.bytesAvailable(), 1);
        served.run("call 17");
        QTRY_COMPARE(board.room()["calls"].toArray(), QJsonArray{17});
    }

    void connectionsAreLimitedForEachAddressAndInAll()
    {
        const Served served(stagedNight(), {.connections = 4, .connectionsOfAddress = 2});
        std::deque<Phone> phones;
        for (const auto& [from, status] : {std::pair("127.0.0.2", 200),
                                           {"127.0.0.2", 200},
                                           {"127.0.0.2", 0},
                                           {"127.0.0.3", 200},
                                           {"127.0.0.4", 200},
                                           {"127.0.0.5", 0}})
            QCOMPARE(phones.emplace_back(served.url, from).get("/").status, status);
        phones.pop_front();
        QTRY_COMPARE(Phone(served.url, "127.0.0.5").get("/").status, 200);
    }

    void wrongCodesJoinsAndClaimsRunOutForOneAddressAlone()
    {
        const auto triesUntilStopped = [](const Served& served, const QString& path, const QByteArray& body) {
            Phone phone(served.url, "127.0.0.2");
            int tries = 0;
            while (tries < 25 && phone.post(path, body + QByteArray::number(tries)).status != 429)
                ++tries;
            return tries;
        };
        const Served paid(paidNight());
        const QByteArray code = QByteArray::fromStdString(phones::Codes(paid.hall.night(), 0).of(0));
        QVERIFY(triesUntilStopped(paid, "/code", "AAA-AAA-A") < 12);
        QCOMPARE(Phone(paid.url, "127.0.0.2").post("/code", code)["refusal"], "tooOften");
        for (int again = 0; again < 12; ++again)
            QCOMPARE(Phone(paid.url, "127.0.0.3").post("/code", code).status, 200);

        Served free(stagedNight());
        free.run("set-aside 30");
        QCOMPARE(triesUntilStopped(free, "/join", "Guest "), 10);
        const QString link = free.join("Ann");
        free.run("call 1");
        QVERIFY(triesUntilStopped(free, link + "/bingo", {}) < 15);
    }

    void anAllowanceComesBackWithTime()
    {
        web::Allowance allowance(2, 10s);
        const auto start = web::Allowance::Clock::now();
        for (const auto& [after, isAllowed] : {std::pair(0s, true),
                                               {0s, true},
                                               {9s, false},
                                               {10s, true},
                                               {10s, false},
                                               {99s, true},
                                               {99s, true},
                                               {99s, false}}) {
            allowance.tidy(start + after);
            QCOMPARE(allowance.take("a", start + after), isAllowed);
        }
    }
};

const Suite<WebTest> suite;

} // namespace web_test

#include "web_test.moc"
