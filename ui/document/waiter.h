#pragma once

#include "core/model/task.h"

#include <QString>

#include <memory>

class QWidget;

namespace bingo::ui {

/// Runs `work` on another thread and waits, while the window stays alive and, after a moment, shows progress with
/// Cancel. Throws what `work` throws, or Cancelled.
void runAndWait(QWidget* window, const QString& activity, const std::function<void(const Task&)>& work);

/// Whether a runAndWait() is under way. Events still arrive then, and must not change what the work is using.
[[nodiscard]] bool isWaiting();

/// The same for work with a result.
template <typename Work>
auto waitFor(QWidget* window, const QString& activity, const Work& work)
{
    using Result = std::invoke_result_t<Work, const Task&>;
    std::unique_ptr<Result> result;
    runAndWait(window, activity, [&](const Task& task) { result = std::make_unique<Result>(work(task)); });
    return Result(std::move(*result));
}

} // namespace bingo::ui
