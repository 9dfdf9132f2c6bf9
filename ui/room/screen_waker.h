#pragma once

#include <QObject>

namespace bingo::ui {

/// Asks the desktop not to blank the screen for as long as it lives.
class ScreenWaker : public QObject {
    Q_OBJECT

public:
    explicit ScreenWaker(QObject* parent = nullptr);
    ~ScreenWaker() override;

signals:
    /// No service of the desktop took the request.
    void refused();

private:
    void ask(std::size_t service);

    /// A connection of its own, since closing it ends the request even if no answer has come yet.
    QString m_connection;
};

} // namespace bingo::ui
