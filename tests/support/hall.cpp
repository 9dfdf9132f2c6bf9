#include "tests/support/hall.h"

#include "core/host/host_lines.h"
#include "core/night/words.h"
#include "core/phones/codes.h"
#include "core/phones/spare_cards.h"
#include "tests/support/fixtures.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace bingo::test {

Hall::Hall(Match night)
    : m_host(Session(startRecord(std::move(night), "New")), seededRandom(1))
{
}

void Hall::run(const QString& lines)
{
    for (const QString& line : lines.split("; ")) {
        if (const QString refusal = refusalOf(line); !refusal.isEmpty())
            throw std::logic_error((line + " is refused: " + refusal).toStdString());
    }
}

QString Hall::refusalOf(const QString& line)
{
    const PhoneLinks links{"/", [](const SeatToken& seat) { return seat; }};
    const QJsonObject answer =
        QJsonDocument::fromJson(QByteArray::fromStdString(answerLine(line.toStdString(), m_host, &links))).object();
    return answer["ok"].toBool() ? QString() : answer["message"].toString();
}

void Hall::callFor(std::initializer_list<std::uint32_t> books)
{
    const NumberSet lacking =
        NumberSet(ballsToWin(night(), m_host.game(), books)) - NumberSet(night().callsOf(m_host.game()));
    send(desk::Call{night().deckOf(m_host.game()).cage().names(lacking.balls())});
}

void Hall::switchPhonesOn()
{
    m_host.note({edits::makeCodeKey(night())});
    if (phones::lacksPlaces(night()))
        m_host.note({edits::addPlaces(night(), 6, 1)});
}

void Hall::callFor(const SeatToken& seat)
{
    const Card card = required(viewOf(seat)).cards.front().card;
    const NumberSet lacking =
        card.numbersIn(night().prize(live()).pattern()->ways().front()) - NumberSet(night().callsOf(live()));
    send(desk::Call{night().cageOf(live()).names(lacking.balls())});
}

std::optional<phones::SeatView> Hall::viewOf(const SeatToken& seat) const
{
    const auto views = phones::seatViewsOf(night(), live());
    return views.contains(seat) ? std::optional(views.at(seat)) : std::nullopt;
}

void Hall::restart()
{
    m_host = Host(Session(readMatchBytes(writeMatchBytes(m_host.session().record()))), seededRandom(1));
}

QString Hall::said() const
{
    const desk::Prompt shown = prompt();
    return QString::fromStdString(words::joined({shown.state, shown.text, shown.detail}, " | "));
}

QString Hall::room() const
{
    return QString::fromStdString(page().summary()).simplified();
}

} // namespace bingo::test
