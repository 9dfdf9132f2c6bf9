#pragma once

#include <QCoreApplication>

#include <memory>

namespace bingo::ui {

/// Says the calls aloud.
class Speaker {
public:
    virtual ~Speaker() = default;

    /// Why nothing can be spoken; empty if it can. This may start the engine.
    [[nodiscard]] virtual QString problem() = 0;

    /// Cuts short whatever is being said.
    virtual void say(const QString& text) = 0;
};

/// Speaks through Qt TextToSpeech, where the program was built with it.
[[nodiscard]] std::unique_ptr<Speaker> makeSystemSpeaker();

} // namespace bingo::ui
