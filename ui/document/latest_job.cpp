#include "ui/document/latest_job.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace bingo::ui {
namespace {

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

} // namespace

void LatestJob::cancel()
{
    m_stop.request_stop();
    m_stop = {};
    setRunning(false);
}

void LatestJob::setRunning(bool running)
{
    m_running = running;
    emit runningChanged(running);
}

void LatestJob::launch(Size size, std::function<void(const Task&)> work, std::function<void()> deliver)
{
    cancel();
    const auto finish = [this, deliver = std::move(deliver)](const std::optional<QString>& failure) {
        setRunning(false);
        if (failure)
            emit failed(*failure);
        else
            deliver();
    };
    if (size == Size::Small) {
        finish(attempt(work, {}));
        return;
    }
    setRunning(true);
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

} // namespace bingo::ui
