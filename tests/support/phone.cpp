#include "tests/support/phone.h"

#include <QJsonDocument>
#include <QNetworkProxy>
#include <QRegularExpression>
#include <QTest>

namespace bingo::test {
namespace {

void waitUntil(const std::function<bool()>& isSo)
{
    constexpr int patience = 30'000;
    if (!QTest::qWaitFor(isSo, patience))
        throw std::logic_error("the server does not answer");
}

} // namespace

QString Phone::Answer::operator[](const char* key) const
{
    return QJsonDocument::fromJson(body)[key].toString();
}

Phone::Phone(const QString& url, const QString& from)
    : m_url(url)
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    if (!from.isEmpty())
        m_socket.bind(QHostAddress(from));
    m_socket.connectToHost(QHostAddress(m_url.host()), static_cast<quint16>(m_url.port()));
    m_socket.waitForConnected();
}

Phone::Answer Phone::post(const QString& path, const QByteArray& body)
{
    return ask(head("POST", path) + "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
}

Phone::Answer Phone::ask(const QByteArray& request)
{
    static const QRegularExpression length("Content-Length: (\\d+)");
    send(request);
    QByteArray bytes;
    Answer answer;
    waitUntil([&] {
        bytes += m_socket.readAll();
        if (const qsizetype end = bytes.indexOf("\r\n\r\n"); end >= 0)
            answer = {bytes.mid(9, 3).toInt(), bytes.left(end), bytes.mid(end + 4)};
        return isClosed() ||
               (answer.status != 0 && answer.body.size() >= length.match(answer.head).captured(1).toInt());
    });
    return answer;
}

void Phone::send(const QByteArray& bytes)
{
    if (isClosed())
        return;
    m_socket.write(bytes);
    m_socket.flush();
}

QByteArray Phone::head(const QByteArray& method, const QString& path) const
{
    return method + ' ' + path.toUtf8() + " HTTP/1.1\r\nHost: " + m_url.authority().toUtf8() + "\r\n";
}

void Phone::listen(const QString& path)
{
    send(head("GET", path) + "\r\n");
    waitUntil([&] { return isClosed() || (!room().isEmpty() && (path == "/events" || !seats().isEmpty())); });
}

QJsonObject Phone::room()
{
    return QJsonDocument::fromJson('{' + latest("data: {")).object();
}

QJsonArray Phone::seats()
{
    return QJsonDocument::fromJson('[' + latest("data: [")).array();
}

QByteArray Phone::latest(const QByteArray& lead)
{
    m_received += m_socket.isOpen() ? m_socket.readAll() : QByteArray();
    const QByteArray whole = m_received.left(m_received.lastIndexOf("\n\n") + 1);
    const qsizetype start = whole.lastIndexOf(lead);
    return start < 0 ? QByteArray() : whole.mid(start + lead.size(), whole.indexOf('\n', start) - start - lead.size());
}

} // namespace bingo::test
