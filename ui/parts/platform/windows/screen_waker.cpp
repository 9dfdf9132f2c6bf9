#include "ui/parts/platform/screen_waker.h"

#include <QTimer>

#include <windows.h>

namespace bingo::ui {
namespace {

/// Windows keeps one wish for the thread, so the last waker takes it back.
int wakers = 0;

} // namespace

ScreenWaker::ScreenWaker(QObject* parent)
    : QObject(parent)
{
    ++wakers;
    if (SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED) == 0)
        QTimer::singleShot(0, this, &ScreenWaker::refused);
    connect(this, &QObject::destroyed, [] {
        if (--wakers == 0)
            SetThreadExecutionState(ES_CONTINUOUS);
    });
}

} // namespace bingo::ui
