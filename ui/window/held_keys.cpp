#include "ui/window/held_keys.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QToolButton>
#include <QWidget>

namespace bingo::ui {

HeldKeys::HeldKeys(QWidget* window)
    : QObject(window)
{
    qApp->installEventFilter(this);
}

bool HeldKeys::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonDblClick) {
        // A tool button steps, as Undo does, unless its action says otherwise.
        const auto* tool = qobject_cast<QToolButton*>(watched);
        return watched->inherits("QPushButton") ||
               (tool != nullptr && tool->defaultAction() != nullptr && !tool->defaultAction()->autoRepeat());
    }
    if (event->type() != QEvent::KeyRelease && event->type() != QEvent::ShortcutOverride)
        return false;
    auto* key = static_cast<QKeyEvent*>(event);
    if (event->type() == QEvent::KeyRelease) {
        m_releasedKey = key->key();
        m_releaseTime = key->timestamp();
        return false;
    }

    // No finger presses a key in the millisecond that it let go. One event may come by here several times.
    constexpr quint64 bounce = 300;
    const quint64 time = key->timestamp();
    const bool isHeld = key->key() == m_releasedKey && time == m_releaseTime;
    const bool isDoubled = key->key() == m_pressedKey && time > m_pressTime && time - m_pressTime < bounce;
    if (time == 0 || !(isHeld || isDoubled) || !mustNotRepeat(key->keyCombination())) {
        m_pressedKey = key->key();
        m_pressTime = time;
        return false;
    }
    key->accept();
    return true;
}

bool HeldKeys::mustNotRepeat(QKeyCombination keys) const
{
    return std::ranges::any_of(parent()->findChildren<QAction*>(), [keys](const QAction* action) {
        return !action->autoRepeat() && action->shortcuts().contains(QKeySequence(keys));
    });
}

} // namespace bingo::ui
