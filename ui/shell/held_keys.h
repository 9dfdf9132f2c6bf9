#pragma once

#include <QObject>

class QKeyEvent;
class QWidget;

namespace bingo::ui {

/// Keeps a held or doubled key, and a double click, from acting twice: Enter, Esc, and the window's actions that must
/// not repeat. Under X11, Qt knows a repeat only if its release and its press arrive together, which on a busy machine
/// they do not.
class HeldKeys : public QObject {
    Q_OBJECT

public:
    /// Marks an action that must not be held, but that people do press quickly again and again.
    static constexpr auto stepsProperty = "steps";

    explicit HeldKeys(QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool isSlip(const QKeyEvent& key) const;

    /// The last press, be it a slip or not.
    int m_seenKey = 0;
    quint64 m_seenTime = 0;
    bool m_mayBeRepeat = false;
    int m_pressedKey = 0;
    quint64 m_pressTime = 0;
    int m_releasedKey = 0;
    quint64 m_releaseTime = 0;
};

} // namespace bingo::ui
