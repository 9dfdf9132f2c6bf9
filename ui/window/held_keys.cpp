#include "ui/window/held_keys.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace bingo::ui {

HeldKeys::HeldKeys(QWidget* window)
    : QObject(window)
{
    qApp->installEventFilter(this);
}

bool HeldKeys::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyRelease && event->type() != QEvent::ShortcutOverride)
        return false;
    auto* key = static_cast<QKeyEvent*>(event);
    if (event->type() == QEvent::KeyRelease) {
        m_releasedKey = key->key();
        m_releaseTime = key->timestamp();
        return false;
    }
    // No finger presses a key in the millisecond that it let go.
    if (key->key() != m_releasedKey || key->timestamp() != m_releaseTime || m_releaseTime == 0)
        return false;
    const bool mustNotRepeat = std::ranges::any_of(parent()->findChildren<QAction*>(), [key](const QAction* action) {
        return !action->autoRepeat() && action->shortcuts().contains(QKeySequence(key->keyCombination()));
    });
    key->setAccepted(mustNotRepeat);
    return mustNotRepeat;
}

} // namespace bingo::ui
