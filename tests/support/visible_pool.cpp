// Debian's Qt is not instrumented, so the thread sanitizer cannot see that its pool orders a job after the start() call
// and before waitForDone(). In that build the linker sends start() through here, where both are said aloud.
#ifdef __SANITIZE_THREAD__

#include <QCoreApplication>
#include <QThreadPool>

#include <sanitizer/tsan_interface.h>

namespace {

char finishedJobs;

class VisibleJob : public QRunnable {
public:
    explicit VisibleJob(QRunnable* job)
        : m_job(job)
    {
    }

    void run() override
    {
        __tsan_acquire(this);
        const bool isOwned = m_job->autoDelete();
        m_job->run();
        if (isOwned)
            delete m_job;
        __tsan_release(&finishedJobs);
    }

private:
    QRunnable* m_job;
};

void awaitJobsAtTheEnd()
{
    qAddPostRoutine([] {
        QThreadPool::globalInstance()->waitForDone();
        __tsan_acquire(&finishedJobs);
    });
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(awaitJobsAtTheEnd)

void realStart(QThreadPool* pool, QRunnable* job, int priority) asm("__real__ZN11QThreadPool5startEP9QRunnablei");
void visibleStart(QThreadPool* pool, QRunnable* job, int priority) asm("__wrap__ZN11QThreadPool5startEP9QRunnablei");

void visibleStart(QThreadPool* pool, QRunnable* job, int priority)
{
    auto* visible = new VisibleJob(job);
    __tsan_release(visible);
    realStart(pool, visible, priority);
}

#endif
