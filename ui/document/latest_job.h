#pragma once

#include "core/model/task.h"

#include <QObject>

#include <exception>
#include <memory>
#include <optional>

namespace bingo::ui {

/// Work off the GUI thread of which only the latest result matters. Starting again, or being destroyed, cancels it.
class LatestJob : public QObject {
    Q_OBJECT

public:
    /// Small work is done on the spot, so that the screen never shows a state in between.
    enum class Size : std::uint8_t { Small, Large };

    [[nodiscard]] static Size sizeOf(std::size_t cardsTimesWays)
    {
        return cardsTimesWays <= 100'000 ? Size::Small : Size::Large;
    }

    using QObject::QObject;
    ~LatestJob() override { m_stop.request_stop(); }

    /// `work(task)` must use only what it owns. `deliver(result)` runs on the GUI thread.
    template <typename Work, typename Deliver>
    void start(Size size, const Work& work, const Deliver& deliver)
    {
        using Result = std::invoke_result_t<Work, const Task&>;
        auto result = std::make_shared<std::unique_ptr<Result>>();
        launch(
            size, [work, result](const Task& task) { *result = std::make_unique<Result>(work(task)); },
            [deliver, result] { deliver(std::move(**result)); });
    }

    void cancel();
    [[nodiscard]] bool isRunning() const { return m_running; }

signals:
    /// Also at each start and cancel that changes nothing.
    void runningChanged(bool running);
    void progressed(int percent);
    void failed(const QString& reason);

private:
    void launch(Size size, std::function<void(const Task&)> work, std::function<void()> deliver);

    void setRunning(bool running);

    std::stop_source m_stop;
    bool m_running = false;
};

} // namespace bingo::ui
