#include "core/desk/claimants.h"
#include "core/night/prizes.h"
#include "core/night/words.h"
#include "core/phones/codes.h"
#include "core/phones/seats.h"
#include "core/web/audience.h"
#include "tests/support/fixtures.h"
#include "tests/support/hall.h"
#include "tests/support/phone_nights.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace phones_secrecy_test {

using namespace bingo;
using namespace bingo::test;

namespace {

/// Keeps the bytes that a phone would get.
class Wire : public web::Exchange {
public:
    void respond(web::HttpResponse /*response*/) override {}
    void openStream(std::function<void()> onEnd) override { m_onEnd = std::move(onEnd); }
    void send(int /*topic*/, web::SharedText event) override { sent.push_back(QByteArray::fromStdString(*event)); }
    void close() override { m_onEnd(); }

    QByteArrayList sent;

private:
    std::function<void()> m_onEnd;
};

/// Every card in a JSON value, wherever it stands, as its numbers.
void collectCards(const QJsonValue& value, std::vector<NumberSet>& cards)
{
    if (value["cells"].isArray()) {
        NumberSet& numbers = cards.emplace_back();
        for (const QJsonValue cell : value["cells"].toArray()) {
            if (cell["number"].toInt() > 0)
                numbers.insert(Ball(cell["number"].toInt()));
        }
    }
    for (const QJsonValue part : value.toArray())
        collectCards(part, cards);
    for (const QJsonValue part : value.toObject())
        collectCards(part, cards);
}

/// Plays a night at random, and judges what each phone is sent by the match itself, not by the RoomPage.
class Eavesdropper {
public:
    Eavesdropper(const Match& night, std::uint32_t seed)
        : m_hall(night)
        , m_random(seededRandom(seed))
    {
        m_hall.switchPhonesOn();
        for (std::uint32_t unit = 0; unit < 3; ++unit) {
            const phones::Request request =
                phones::usesCodes(night) ? phones::Request(phones::EnterCode{phones::Codes(m_hall.night(), 0).of(unit)})
                                         : phones::Join{"Guest" + std::string(1, static_cast<char>('X' + unit))};
            m_seats.push_back(std::get<SeatToken>(m_hall.ask(request)));
        }
        publish();
        for (const SeatToken& seat : m_seats)
            m_audience.add(m_wires[seat] = std::make_shared<Wire>(), {seat});
        m_audience.add(m_wires[{}] = std::make_shared<Wire>(), {});
    }

    /// What has leaked; empty if nothing has.
    QString step()
    {
        move();
        publish();
        for (const auto& [seat, wire] : m_wires) {
            for (const QByteArray& event : std::exchange(wire->sent, {})) {
                if (const QString leak = leakIn(event, seat); !leak.isEmpty())
                    return leak + " in " + event;
            }
        }
        return {};
    }

    std::map<std::string, int> seen;

private:
    [[nodiscard]] const Match& night() const { return m_hall.night(); }

    void publish()
    {
        m_audience.showRoom(m_hall.page(), {});
        m_audience.showSeats(phones::seatViewsOf(night(), m_hall.live()));
    }

    void move()
    {
        const desk::Prompt prompt = m_hall.prompt();
        const SeatToken& seat = m_seats[randomBelow(3, m_random)];
        const std::uint32_t roll = randomBelow(20, m_random);
        std::ignore = errorOf([&] {
            if (roll < 9)
                m_hall.send(desk::Draw());
            else if (roll < 11)
                m_hall.ask(phones::PressBingo{{seat}});
            else if (roll < 12)
                m_hall.send(desk::CheckShout{seat});
            else if (roll < 13)
                std::ignore = m_hall.refusalOf(randomBelow(2, m_random) == 0 ? "undo" : "take-back");
            else if (!prompt.steps.empty())
                m_hall.send(prompt.steps.back().command);
        });
    }

    /// Those of a claim that the caller has put before the room.
    [[nodiscard]] IndexSet cardsOnShow(PrizeIndex game) const
    {
        const DeskState& desk = night().desk();
        const ShownClaim* claim = desk.rejected ? &*desk.rejected : desk::claimInCheck(night());
        return claim != nullptr ? desk::cardsFor(game, claim->cards, night()) : IndexSet();
    }

    [[nodiscard]] bool isAmong(NumberSet numbers, const std::function<IndexSet(PrizeIndex)>& allowed) const
    {
        for (PrizeIndex game = 0; game < night().prizeCount(); ++game) {
            for (const CardIndex card : allowed(game).indices()) {
                if (night().deckOf(game).hand(card).card.numbersIn(CellSet::all()) == numbers)
                    return true;
            }
        }
        return false;
    }

    QString leakIn(const QByteArray& event, const SeatToken& own)
    {
        const bool isRoom = event.startsWith("data: ");
        const QJsonDocument json = QJsonDocument::fromJson(event.mid(event.indexOf("data: ") + 6));
        if (json.isNull() || (!isRoom && own.empty()))
            return "an event that is not for this phone";
        std::vector<NumberSet> cards;
        collectCards(isRoom ? QJsonValue(json.object()) : json.array(), cards);
        seen[isRoom ? "claimed card" : "own card"] += static_cast<int>(cards.size());
        const auto allowed = [&](PrizeIndex game) {
            return isRoom ? cardsOnShow(game) : phones::cardsOf(night().seats().at(own), night(), game);
        };
        if (!std::ranges::all_of(cards, [&](NumberSet numbers) { return isAmong(numbers, allowed); }))
            return "somebody else's card";
        for (const auto& [token, seat] : night().seats()) {
            if ((isRoom || token != own) && event.contains(token.c_str()))
                return "a link";
        }
        if (event.contains(night().phones().codeKey.c_str()))
            return "the key";
        return isRoom ? leakInRoom(event, json.object()) : leakInOwnCards(json.array().first().toObject(), own);
    }

    QString leakInRoom(const QByteArray& event, QJsonObject room)
    {
        const PrizeIndex live = m_hall.live();
        for (const SeatToken& token : m_seats) {
            const Seat& seat = night().seats().at(token);
            const auto hasClaimed = [&](PrizeIndex game) {
                const IndexSet cards = phones::cardsOf(seat, night(), game);
                return !(cards & cardsOnShow(game)).empty() ||
                       std::ranges::any_of(standingWins(night(), game), [&cards](const Claim& win) {
                           return cards.contains(std::get<CardIndex>(win.claimant));
                       });
            };
            if (std::ranges::any_of(IndexSet::range(0, night().prizeCount()).indices(), hasClaimed))
                continue;
            const IndexSet cards = phones::cardsOf(seat, night(), live);
            seen["unclaimed winner"] += desk::judgeUnchosen({cards}, night()).mayAccept ? 1 : 0;
            const std::string title = words::card(night().deckOf(live), cards.runs().front().begin);
            if (event.contains(title.c_str()) || (!seat.name.empty() && event.contains(seat.name.c_str())))
                return "a player who has not claimed";
        }

        // A card that has won shows its words, as it does on the flashboard.
        if (room["claim"].toObject()["decision"] == "accepted")
            room.remove("claim");
        const QByteArray shown = QJsonDocument(room).toJson();
        for (const Ball ball : night().desk().hidden.balls()) {
            ++seen["hidden answer"];
            const std::string answer(night().deckOf(live).format().item(ball)->title());
            if (shown.contains(answer.c_str()) || room["calls"].toArray().contains(ball.number()))
                return "a hidden answer";
        }
        return {};
    }

    /// Nothing in them may follow from the calls, or it would tell which are hidden, or that the card has won.
    [[nodiscard]] QString leakInOwnCards(const QJsonObject& seat, const SeatToken& own) const
    {
        const QStringList keys{"cards",     "firstGame", "game",  "holder",    "isMuted",
                               "isPlaying", "points",    "shout", "shoutCall", "token"};
        const QStringList cellKeys{"artist", "hidesText", "number", "picture", "text"};
        for (const QJsonValue card : seat["cards"].toArray()) {
            for (const QJsonValue cell : card["cells"].toArray()) {
                if (cell.toObject().size() > 1 && cell.toObject().keys() != cellKeys)
                    return "more than a cell's face";
            }
            if (card.toObject().size() != 3)
                return "more than a card's face";
        }
        if (!seat["points"].isNull() || (!seat["shout"].isNull() && !night().seats().at(own).shout))
            return "a verdict with no claim";
        return seat.keys() == keys ? QString() : "more than the seat's cards";
    }

    Hall m_hall;
    RandomSource m_random;
    web::Shelf m_shelf;
    web::Audience m_audience{m_shelf, [] {}};
    std::vector<SeatToken> m_seats;
    /// The board's has no token.
    std::map<SeatToken, std::shared_ptr<Wire>> m_wires;
};

} // namespace

class PhonesSecrecyTest : public QObject {
    Q_OBJECT

private slots:
    void aPhoneIsSentOnlyItsOwnCardsAndWhatTheRoomMayKnow()
    {
        const std::array nights{stagedNight(), paidNight(), wordNight(), wordNight(true, true), nightOfKind("30")};
        std::map<std::string, int> seen;
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            Eavesdropper listener(nights[seed % nights.size()], seed);
            for (int step = 0; step < 120; ++step) {
                const QString leak = listener.step();
                QVERIFY2(leak.isEmpty(), qPrintable(QString("seed %1, step %2: %3").arg(seed).arg(step).arg(leak)));
            }
            for (const auto& [what, count] : listener.seen)
                seen[what] += count;
        }
        for (const char* what : {"own card", "claimed card", "unclaimed winner", "hidden answer"}) {
            qInfo("%s: %d", what, seen[what]);
            QVERIFY2(seen[what] > 100, what);
        }
    }
};

const Suite<PhonesSecrecyTest> suite;

} // namespace phones_secrecy_test

#include "phones_secrecy_test.moc"
