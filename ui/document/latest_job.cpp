#include "ui/document/latest_job.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <future>

namespace bingo::ui {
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
    // It carries any exception across as it is, where QFuture would wrap it.
    const auto job = std::make_shared<std::packaged_task<void(const Task&)>>(std::move(work));
    const auto finish = [this, outcome = job->get_future().share(), deliver = std::move(deliver)] {
        setRunning(false);
        try {
            outcome.get();
        } catch (const std::exception& error) {
            emit failed(QString::fromUtf8(error.what()));
            return;
        }
        deliver();
    };
    if (size == Size::Small) {
        (*job)({});
        finish();
        return;
    }

    setRunning(true);
    auto* watcher = new QFutureWatcher<void>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [watcher, finish, stop = m_stop.get_token()] {
        watcher->deleteLater();
        if (!stop.stop_requested())
            finish();
    });
    connect(watcher, &QFutureWatcherBase::progressValueChanged, this, [this, stop = m_stop.get_token()](int percent) {
        if (!stop.stop_requested())
            emit progressed(percent);
    });
    watcher->setFuture(QtConcurrent::run([job, stop = m_stop.get_token()](QPromise<void>& promise) {
        promise.setProgressRange(0, 100);
        (*job)(Task(stop, [&promise](double done) { promise.setProgressValue(static_cast<int>(done * 100)); }));
    }));
}

} // namespace bingo::ui
