#include "ui/document/waiter.h"

#include <QScopeGuard>

namespace bingo::ui {

void Waiter::run(const QString& activity, const Work& work)
{
    const auto restore = qScopeGuard([this, wasBusy = std::exchange(m_busy, true)] {
        m_busy = wasBusy;
        if (!m_busy && std::exchange(m_noticeable, false))
            emit busyChanged(false);
    });
    wait(activity, work);
}

void Waiter::becomeNoticeable()
{
    if (!std::exchange(m_noticeable, true))
        emit busyChanged(true);
}

} // namespace bingo::ui
