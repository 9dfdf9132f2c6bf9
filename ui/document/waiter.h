#pragma once

#include "core/model/task.h"

#include <QObject>

#include <memory>

namespace bingo::ui {

/// Runs long work off the GUI thread while its caller waits. Events still arrive meanwhile, and must not change what
/// the work is using.
class Waiter : public QObject {
    Q_OBJECT

public:
    using Work = std::function<void(const Task&)>;

    /// Throws what `work` throws, or Cancelled.
    void run(const QString& activity, const Work& work);

    /// The same for work with a result.
    template <typename Function>
    auto waitFor(const QString& activity, const Function& work)
    {
        using Result = std::invoke_result_t<Function, const Task&>;
        std::unique_ptr<Result> result;
        run(activity, [&](const Task& task) { result = std::make_unique<Result>(work(task)); });
        return Result(std::move(*result));
    }

    [[nodiscard]] bool isBusy() const { return m_busy; }

signals:
    /// Only for a wait that is long enough to notice, so that nothing flickers for a short one.
    void busyChanged(bool busy);
    /// Something that the user typed, clicked or set going was not taken, because of a wait.
    void inputRefused();

protected:
    /// Calls becomeNoticeable() if the work takes long.
    virtual void wait(const QString& activity, const Work& work) = 0;
    void becomeNoticeable();

private:
    bool m_busy = false;
    bool m_noticeable = false;
};

} // namespace bingo::ui
