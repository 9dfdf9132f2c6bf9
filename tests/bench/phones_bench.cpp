#include "core/night/programme.h"
#include "core/phones/codes.h"
#include "core/phones/reception.h"
#include "core/phones/spare_cards.h"
#include "tests/support/desk.h"

#include <QApplication>
#include <QUrl>

#include <arpa/inet.h>
#include <benchmark/benchmark.h>
#include <malloc.h>
#include <poll.h>
#include <unistd.h>

#include <fstream>
#include <future>

using namespace bingo;
using namespace bingo::test;

namespace {

using Clock = std::chrono::steady_clock;
constexpr std::size_t phoneCount = 1'000;

double millisecondsIn(Clock::duration time)
{
    return std::chrono::duration<double, std::milli>(time).count();
}

double residentMegabytes()
{
    // Memory that was freed before would hide what is taken now.
    malloc_trim(0);
    double pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

/// The ready programme, which 1,000 players have joined with so many cards each.
Match fullHall(std::uint32_t cardsEach)
{
    Match night = nightOf(dealHallDeck(100, seededRandom(1)), Programme::suggested());
    night.setPhones({.cardsEach = cardsEach});
    applyEdit(night, edits::makeCodeKey(night));
    applyEdit(night, edits::addPlaces(night, phoneCount + 100, 1));
    std::vector<phones::Request> joins;
    while (joins.size() < phoneCount)
        joins.emplace_back(phones::Join{"Player " + std::to_string(joins.size())});
    return edited(night, phones::receive(night, 0, joins, seededRandom(1)).deed.edit);
}

/// Each player's stream of events, as a bare socket, so that the memory that is measured is the server's.
class Crowd {
public:
    Crowd(const QUrl& url, const PhoneSeats& seats)
    {
        sockaddr_in server{AF_INET, htons(static_cast<std::uint16_t>(url.port())), {}, {}};
        inet_pton(AF_INET, qPrintable(url.host()), &server.sin_addr);
        sockaddr_in own = server;
        own.sin_port = 0;
        for (const auto& [token, seat] : seats) {
            const int phone = socket(AF_INET, SOCK_STREAM, 0);
            const std::string request =
                "GET /p/" + token + "/events HTTP/1.1\r\nHost: " + url.authority().toStdString() + "\r\n\r\n";
            if (bind(phone, reinterpret_cast<sockaddr*>(&own), sizeof own) != 0 ||
                connect(phone, reinterpret_cast<sockaddr*>(&server), sizeof server) != 0 ||
                write(phone, request.data(), request.size()) < 0)
                throw std::runtime_error("a phone could not connect");
            m_phones.push_back({phone, POLLIN, 0});
        }
        waitFor("event: seats");
    }
    Crowd(const Crowd&) = delete;
    Crowd& operator=(const Crowd&) = delete;
    ~Crowd()
    {
        for (const pollfd& phone : m_phones)
            close(phone.fd);
    }

    /// Returns when the last of them has read `text`.
    Clock::time_point waitFor(const std::string& text)
    {
        std::array<char, 1 << 16> bytes{};
        for (pollfd& phone : m_phones) {
            for (std::string read; read.find(text) == std::string::npos;) {
                const ssize_t size = poll(&phone, 1, 10'000) > 0 ? recv(phone.fd, bytes.data(), bytes.size(), 0) : 0;
                if (size <= 0)
                    throw std::runtime_error("a phone was not told");
                read.append(bytes.data(), size);
            }
        }
        return Clock::now();
    }

private:
    std::vector<pollfd> m_phones;
};

/// The time is the caller's, from Enter to the end of the repaint.
void callInAHall(benchmark::State& state, bool isServed)
{
    Desk desk;
    desk.openMatch(fullHall(static_cast<std::uint32_t>(state.range())));
    desk.call("75");
    QTest::qWait(300);
    const double memoryBefore = residentMegabytes();
    std::optional<Crowd> crowd;
    if (isServed) {
        desk.click("phonesTool");
        crowd.emplace(QUrl(desk.text("phoneAddress")), desk.document().match().seats());
        desk.trigger("showPlay");
    }

    std::vector<double> reach;
    for (int ball = 1; state.KeepRunning(); ++ball) {
        Desk::type(QString::number(ball));
        QTest::qWait(100);
        auto heard = std::async(std::launch::async, [&crowd, ball] {
            return crowd ? crowd->waitFor(',' + std::to_string(ball) + "],\"claim\"") : Clock::now();
        });
        const Clock::time_point start = Clock::now();
        Desk::press(Qt::Key_Return);
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents();
        state.SetIterationTime(millisecondsIn(Clock::now() - start) / 1e3);
        reach.push_back(millisecondsIn(heard.get() - start));
    }
    if (isServed) {
        std::ranges::sort(reach);
        state.counters["last_phone_median_ms"] = reach[reach.size() / 2];
        state.counters["last_phone_worst_ms"] = reach.back();
        state.counters["more_MB"] = residentMegabytes() - memoryBefore;
    }
}
BENCHMARK_CAPTURE(callInAHall, phones_off, false)->Arg(1)->Arg(6)->Iterations(40)->UseManualTime();
BENCHMARK_CAPTURE(callInAHall, phones_on, true)->Arg(1)->Arg(6)->Iterations(40)->UseManualTime();

/// How long the window is held by one more request, with its save.
void requestInAHall(benchmark::State& state, bool isJoining)
{
    Desk desk;
    desk.openMatch(fullHall(1));
    desk.call("75");
    ui::Document& document = desk.document();
    const PhoneSeats seats = document.match().seats();
    auto seat = seats.begin();
    while (state.KeepRunning()) {
        const SeatToken& token = (seat++)->first;
        const std::array requests{isJoining ? phones::Request(phones::Join{"Late " + token.substr(0, 8)})
                                            : phones::PressBingo{{token}}};
        document.keep(phones::receive(document.match(), 0, requests, seededRandom(1)).deed);
        QCoreApplication::processEvents();
    }
}
BENCHMARK_CAPTURE(requestInAHall, joining, true)->Iterations(50)->UseRealTime();
BENCHMARK_CAPTURE(requestInAHall, bingo, false)->Iterations(50)->UseRealTime();

void setCardsAside(benchmark::State& state)
{
    const Match night = nightOf(dealHallDeck(state.range(), seededRandom(1)), Programme::suggested());
    while (state.KeepRunning())
        benchmark::DoNotOptimize(edits::addPlaces(night, phones::usualPlaces, 1));
}
BENCHMARK(setCardsAside)->Arg(100)->Arg(5'000)->Arg(100'000)->Iterations(2);

} // namespace
