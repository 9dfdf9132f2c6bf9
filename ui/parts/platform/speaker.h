#pragma once

#include <QObject>
#include <QStringList>

#include <memory>

namespace bingo::ui {

/// Says things aloud.
class Speaker : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Why nothing can be spoken; empty if it seems that it can. This may start the engine.
    [[nodiscard]] virtual QString problem() = 0;

    [[nodiscard]] virtual QStringList voices() = 0;

    /// `speed` is from -1 to 1. A voice that there is not leaves the usual one.
    virtual void choose(const QString& voice, double speed) = 0;

    /// Cuts short whatever is being said. One of the two signals follows.
    virtual void say(const QString& text) = 0;

signals:
    void finished();
    void failed(const QString& reason);
};

/// Speaks with the system's voices.
[[nodiscard]] std::unique_ptr<Speaker> makeSystemSpeaker();

} // namespace bingo::ui
