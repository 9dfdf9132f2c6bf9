#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <stop_token>
#include <utility>

namespace bingo {

/// Thrown out of long work whose stop was requested.
class Cancelled : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

/// How long work reports its progress and learns that it should stop. A default Task does neither.
class Task {
public:
    using ProgressHandler = std::function<void(double fraction)>;

    Task() = default;
    explicit Task(std::stop_token stop, ProgressHandler onProgress = {})
        : m_stop(std::move(stop))
        , m_onProgress(std::move(onProgress))
    {
    }

    /// Reports progress, or throws Cancelled.
    void report(std::size_t done, std::size_t total) const
    {
        if (m_stop.stop_requested())
            throw Cancelled();
        if (m_onProgress && total > 0)
            m_onProgress(static_cast<double>(done) / static_cast<double>(total));
    }

    /// The same for a tight loop: only one step in 4,096 reports.
    void step(std::size_t done, std::size_t total) const
    {
        if (done % 4096 == 0)
            report(done, total);
    }

    /// For a helper thread, which should stop with this task but leave the reporting to it.
    [[nodiscard]] Task withoutProgress() const { return Task(m_stop); }

    /// A task whose whole progress is the stretch `from` to `to` of this one.
    [[nodiscard]] Task part(double from, double to) const
    {
        if (!m_onProgress)
            return *this;
        return Task(m_stop, [whole = m_onProgress, from, to](double done) { whole(from + done * (to - from)); });
    }

    /// The same for one of `count` equal stretches, counted from 0.
    [[nodiscard]] Task nthOf(std::size_t index, std::size_t count) const
    {
        const double share = 1 / static_cast<double>(count);
        return part(static_cast<double>(index) * share, static_cast<double>(index + 1) * share);
    }

private:
    std::stop_token m_stop;
    ProgressHandler m_onProgress;
};

} // namespace bingo
