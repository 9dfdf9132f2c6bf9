#include "ui/shell/held_keys.h"

#include "ui/toolkit/widgets/controls.h"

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
        const auto* tool = qobject_cast<QToolButton*>(watched);
        const QAction* action = tool != nullptr ? tool->defaultAction() : nullptr;
        return watched->inherits("QPushButton") ||
               (action != nullptr && !action->autoRepeat() && !action->property(stepsProperty).toBool());
    }
    if (event->type() != QEvent::KeyRelease && event->type() != QEvent::KeyPress &&
        event->type() != QEvent::ShortcutOverride)
        return false;

    auto* key = static_cast<QKeyEvent*>(event);
    if (event->type() == QEvent::KeyRelease) {
        m_releasedKey = key->isAutoRepeat() ? 0 : key->key();
        m_releaseTime = key->timestamp();
        return false;
    }
    // On Windows, a key whose release a closing dialog has swallowed counts as still down, however much later.
    constexpr quint64 longestRepeatDelay = 1100;
    if (key->key() != m_seenKey || key->timestamp() != m_seenTime)
        m_mayBeRepeat = key->key() == m_seenKey && key->timestamp() - m_seenTime <= longestRepeatDelay;
    m_seenKey = key->key();
    m_seenTime = key->timestamp();
    if (isSlip(*key)) {
        key->accept();
        return true;
    }
    m_pressedKey = key->key();
    m_pressTime = key->timestamp();
    return false;
}

bool HeldKeys::isSlip(const QKeyEvent& key) const
{
    // No finger presses a key in the millisecond that it let go. One press comes by here several times.
    constexpr quint64 bounce = 300;
    const quint64 time = key.timestamp();
    const bool isHeld = (key.isAutoRepeat() && (m_mayBeRepeat || time == 0)) ||
                        (time != 0 && key.key() == m_releasedKey && time == m_releaseTime);
    const bool isDoubled = key.key() == m_pressedKey && time > m_pressTime && time - m_pressTime < bounce;
    if (!isHeld && !isDoubled)
        return false;

    if (isEnter(key.key()) || key.key() == Qt::Key_Escape) {
        const QWidget* focused = QApplication::focusWidget();
        return focused == nullptr || !focused->inherits("QPlainTextEdit");
    }
    return std::ranges::any_of(parent()->findChildren<QAction*>(), [&](const QAction* action) {
        return !action->autoRepeat() && (isHeld || !action->property(stepsProperty).toBool()) &&
               action->shortcuts().contains(QKeySequence(key.keyCombination()));
    });
}

} // namespace bingo::ui
