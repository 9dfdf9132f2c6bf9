#include "ui/document/jobs.h"

#include "ui/widgets/controls.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QScopedValueRollback>
#include <QTimer>
#include <QtConcurrentRun>

#include <atomic>
#include <future>

namespace bingo::ui {
namespace {

bool waiting = false;

/// Why the work did not finish; nothing if it did.
std::optional<QString> attempt(const std::function<void(const Task&)>& work, const Task& task)
{
    try {
        work(task);
        return std::nullopt;
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    }
}

/// It spins, without Cancel, until the work first reports: work that never does cannot be stopped either.
class ProgressDialog : public QProgressDialog {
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
            setCancelButtonText(LatestJob::tr("Cancel"));
        }
        setValue(percent);
    }
};

} // namespace

void LatestJob::cancel()
{
    m_stop.request_stop();
    m_stop = {};
    m_running = false;
}

void LatestJob::launch(Size size, std::function<void(const Task&)> work, std::function<void()> deliver)
{
    cancel();
    const auto finish = [this, deliver = std::move(deliver)](const std::optional<QString>& failure) {
        m_running = false;
        if (failure)
            emit failed(*failure);
        else
            deliver();
    };
    if (size == Size::Small) {
        finish(attempt(work, {}));
        return;
    }
    m_running = true;
    auto* watcher = new QFutureWatcher<std::optional<QString>>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [watcher, finish, stop = m_stop.get_token()] {
        watcher->deleteLater();
        if (!stop.stop_requested())
            finish(watcher->result());
    });
    connect(watcher, &QFutureWatcherBase::progressValueChanged, this, [this, stop = m_stop.get_token()](int percent) {
        if (!stop.stop_requested())
            emit progressed(percent);
    });
    watcher->setFuture(QtConcurrent::run(
        [work = std::move(work), stop = m_stop.get_token()](QPromise<std::optional<QString>>& promise) {
            promise.setProgressRange(0, 100);
            promise.addResult(attempt(
                work, Task(stop, [&promise](double done) { promise.setProgressValue(static_cast<int>(done * 100)); })));
        }));
}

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
