#pragma once

#include "ui/document/waiter.h"

namespace bingo::ui {

/// Keeps the window alive and, after a moment, shows progress with Cancel. Input waits for short work to end, and is
/// refused aloud during long work.
class DialogWaiter : public Waiter {
    Q_OBJECT

protected:
    void wait(const QString& activity, const Work& work) override;
};

} // namespace bingo::ui
