#pragma once

#include "core/odds/race_kernel.h"
#include "core/odds/simulation.h"
#include "core/platform/message.h"
#include "core/random/split_mix.h"

#include <atomic>
#include <future>
#include <thread>

/// What the simulations of pattern games and of scored games share.
namespace bingo::race {

/// The balls not yet called. Each game draws from its own generator, so no game depends on which thread plays it.
class Cage {
public:
    Cage(const SimulationPlan& plan, int highestBall)
        : m_seed(plan.seed)
    {
        const NumberSet called(plan.callsSoFar);
        for (int number = 1; number <= highestBall; ++number) {
            if (!called.contains(Ball(number)))
                m_balls[m_size++] = static_cast<std::uint8_t>(number);
        }
    }

    [[nodiscard]] int size() const { return static_cast<int>(m_size); }

    /// Calls `take(number, index)` for the game's first `count` balls.
    template <typename Take>
    void draw(std::uint64_t game, int count, Take take) const
    {
        SplitMix random(scramble(game + (scramble(m_seed) << 16)));
        auto balls = m_balls;
        std::uint32_t left = m_size;
        for (int index = 0; index < count; ++index) {
            const std::uint32_t picked = random.below(left--);
            take(std::exchange(balls[picked], balls[left]), index);
        }
    }

private:
    std::array<std::uint8_t, highestPossibleBall> m_balls{};
    std::uint32_t m_size = 0;
    std::uint32_t m_seed;
};

/// Deals batches of games out to threads, each with a worker of its own, and returns the workers.
template <typename Worker>
std::vector<Worker> playBatches(const SimulationPlan& plan, const Worker& model, const Task& task)
{
    if (plan.games == 0)
        throw Error(Message::tr("a simulation needs at least one game"));
    const std::uint64_t batches = (plan.games + lanes - 1) / lanes;
    const unsigned wanted = plan.threads > 0 ? plan.threads : std::max(1U, std::thread::hardware_concurrency());
    std::vector<Worker> workers(std::min<std::uint64_t>(wanted, batches), model);
    std::atomic<std::uint64_t> next = 0;
    const auto work = [&](Worker& worker, const Task& reporter) {
        for (std::uint64_t batch = next++; batch < batches; batch = next++) {
            reporter.report(batch, batches);
            worker.play(batch * lanes, std::min<std::uint64_t>(lanes, plan.games - batch * lanes));
        }
    };
    std::vector<std::future<void>> helpers;
    for (std::size_t index = 1; index < workers.size(); ++index)
        helpers.push_back(std::async(std::launch::async, work, std::ref(workers[index]), task.withoutProgress()));
    work(workers.front(), task);
    for (std::future<void>& helper : helpers)
        helper.get();
    return workers;
}

inline void addTo(std::vector<std::uint64_t>& total, const std::vector<std::uint64_t>& part)
{
    total.resize(part.size());
    std::ranges::transform(total, part, total.begin(), std::plus());
}

inline void checkHasCards(const Lineup& lineup)
{
    if (lineup.empty())
        throw Error(Message::tr("a simulation needs at least one card in play"));
}

} // namespace bingo::race
