#pragma once

#include <QObject>

#include <optional>

namespace bingo::ui {

/// Asks the desktop not to blank the screen for as long as it lives. A desktop that will not is left alone.
class ScreenWaker : public QObject {
    Q_OBJECT

public:
    explicit ScreenWaker(QObject* parent = nullptr);
    ~ScreenWaker() override;

private:
    /// A connection of its own, since closing it ends the request even if no answer has come yet.
    QString m_connection;
};

} // namespace bingo::ui
