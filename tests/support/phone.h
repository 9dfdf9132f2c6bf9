#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QTcpSocket>
#include <QUrl>

namespace bingo::test {

/// One connection to a server on the loopback, byte for byte. Its waits let a window in the same program go on.
class Phone {
public:
    /// `from` is another address of the loopback, for a phone that is not the server's own computer.
    explicit Phone(const QString& url, const QString& from = {});

    struct Answer {
        /// 0 if the connection was closed instead.
        int status = 0;
        QByteArray head;
        QByteArray body;

        /// Of a body in JSON.
        [[nodiscard]] QString operator[](const char* key) const;
    };

    Answer get(const QString& path) { return ask(head("GET", path) + "\r\n"); }
    Answer post(const QString& path, const QByteArray& body = {});
    Answer ask(const QByteArray& request);
    void send(const QByteArray& bytes);
    /// The request's first line and its Host.
    [[nodiscard]] QByteArray head(const QByteArray& method, const QString& path) const;

    /// Opens a stream of events, and waits for the first.
    void listen(const QString& path = "/events");
    /// The latest of each kind that has come so far.
    [[nodiscard]] QJsonObject room();
    [[nodiscard]] QJsonArray seats();

    [[nodiscard]] bool isClosed() const { return m_socket.state() == QAbstractSocket::UnconnectedState; }

private:
    [[nodiscard]] QByteArray latest(const QByteArray& lead);

    QUrl m_url;
    QTcpSocket m_socket;
    QByteArray m_received;
};

} // namespace bingo::test
