#include "ui/document/dialog_waiter.h"

#include "ui/toolkit/widgets/controls.h"

#include <QApplication>
#include <QEventLoop>
#include <QKeyEvent>
#include <QLabel>
#include <QProgressDialog>
#include <QScopeGuard>
#include <QTimer>

#include <atomic>
#include <future>

namespace bingo::ui {
namespace {

/// It spins, without Cancel, until the work first reports: work that never does cannot be stopped either.
class ProgressDialog : public QProgressDialog {
    Q_DECLARE_TR_FUNCTIONS(ProgressDialog)

public:
    ProgressDialog(QWidget* window, const QString& activity)
        : QProgressDialog(window)
        , m_activity(activity)
    {
        setObjectName("progress");
        setWindowModality(Qt::ApplicationModal);
        setLabel(makeLabel("activity", activity));
        setMinimumWidth(lines(this, 20));
        setAutoClose(false);
        setAutoReset(false);
        setCancelButton(nullptr);
        setRange(0, 0);
        qApp->installEventFilter(this);
    }

    [[nodiscard]] bool hasRefusedInput() const { return m_hasRefused; }

    void showPercent(int percent)
    {
        if (percent < 0 || wasCanceled())
            return;
        if (maximum() == 0) {
            setRange(0, 100);
            setCancelButtonText(tr("Cancel"));
        }
        setValue(percent);
    }

protected:
    /// Input would go to a window that is blocked, and be lost unseen, or an Enter meant for a call would press Cancel.
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
        const bool isTyping = key != nullptr && !key->matches(QKeySequence::Cancel) && !isModifier(key->key());
        const bool isClickOutside = event->type() == QEvent::MouseButtonPress && !isVisible();
        const bool isShortcut = event->type() == QEvent::Shortcut;
        if (!isTyping && !isClickOutside && !isShortcut)
            return QProgressDialog::eventFilter(watched, event);
        // Qt makes the dialog taller each time that it is given a label.
        if (!std::exchange(m_hasRefused, true))
            setLabelText(m_activity + '\n' + tr("Please wait. What you type now is not taken."));
        return true;
    }

private:
    static bool isModifier(int key) { return key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock; }

    QString m_activity;
    bool m_hasRefused = false;
};

} // namespace

void DialogWaiter::wait(const QString& activity, const Work& work)
{
    using namespace std::chrono_literals;
    std::stop_source stop;
    std::atomic<int> percent = -1;
    const Task task(stop.get_token(), [&percent](double fraction) { percent = static_cast<int>(fraction * 100); });

    QEventLoop loop;
    std::atomic<bool> finished = false;
    // A thread of its own, since the pool may be full of background jobs.
    std::future<void> outcome = std::async(std::launch::async, [&] {
        const auto wake = qScopeGuard([&] {
            finished = true;
            QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection);
        });
        work(task);
    });

    // Most work ends before a dialog would be worth showing. Until then input waits in the queue.
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, &loop, &QEventLoop::quit);
    timer.start(300ms);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (!finished) {
        QWidget* const modal = QApplication::activeModalWidget();
        ProgressDialog dialog(modal != nullptr ? modal : QApplication::activeWindow(), activity);
        // What has been typed so far is refused now, while it can still be seen.
        QCoreApplication::processEvents();
        becomeNoticeable();
        QObject::connect(&dialog, &QProgressDialog::canceled, &loop, [&] {
            stop.request_stop();
            loop.quit();
        });
        dialog.show();
        timer.start(50ms);
        while (!finished) {
            dialog.showPercent(percent);
            // Once the dialog has gone, nothing may be edited until the work has really stopped.
            loop.exec(!dialog.isVisible() ? QEventLoop::ExcludeUserInputEvents : QEventLoop::AllEvents);
        }
        // Later, so that it is said after whatever the caller goes on to show.
        if (dialog.hasRefusedInput())
            QMetaObject::invokeMethod(this, &Waiter::inputRefused, Qt::QueuedConnection);
    }
    outcome.get();
}

} // namespace bingo::ui
