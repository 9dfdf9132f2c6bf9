#include "tests/support/hall.h"

#include "core/host/host_lines.h"
#include "core/night/words.h"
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
    const QJsonObject answer =
        QJsonDocument::fromJson(QByteArray::fromStdString(answerLine(line.toStdString(), m_host))).object();
    return answer["ok"].toBool() ? QString() : answer["message"].toString();
}

void Hall::callFor(std::initializer_list<std::uint32_t> books)
{
    const NumberSet lacking =
        NumberSet(ballsToWin(night(), m_host.game(), books)) - NumberSet(night().callsOf(m_host.game()));
    send(desk::Call{night().deckOf(m_host.game()).cage().names(lacking.balls())});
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
