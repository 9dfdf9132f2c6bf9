#pragma once

#include <QObject>

namespace bingo::ui {

/// Asks the desktop not to blank the screen for as long as it lives.
class ScreenWaker : public QObject {
    Q_OBJECT

public:
    explicit ScreenWaker(QObject* parent = nullptr);

signals:
    /// The desktop did not take the request. It comes after the constructor has returned.
    void refused();
};

} // namespace bingo::ui
