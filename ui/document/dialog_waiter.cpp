#include "ui/document/waiting.h"

#include "ui/widgets/controls.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QLabel>
#include <QProgressDialog>
#include <QScopeGuard>
#include <QScopedValueRollback>
#include <QTimer>

#include <atomic>
#include <future>

namespace bingo::ui {
namespace {

bool waiting = false;

/// It spins, without Cancel, until the work first reports: work that never does cannot be stopped either.
class ProgressDialog : public QProgressDialog {
    Q_DECLARE_TR_FUNCTIONS(ProgressDialog)

public:
    ProgressDialog(QWidget* window, const QString& activity)
        : QProgressDialog(window)
    {
        setObjectName("progress");
        setWindowModality(Qt::ApplicationModal);
        setLabel(makeLabel("activity", activity));
        setMinimumWidth(lines(this, 20));
        setAutoClose(false);
        setAutoReset(false);
        setCancelButton(nullptr);
        setRange(0, 0);
    }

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
};

} // namespace

bool isWaiting()
{
    return waiting;
}

void runAndWait(QWidget* window, const QString& activity, const std::function<void(const Task&)>& work)
{
    using namespace std::chrono_literals;
    const QScopedValueRollback busy(waiting, true);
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
        ProgressDialog dialog(window, activity);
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
    }
    outcome.get();
}

} // namespace bingo::ui
