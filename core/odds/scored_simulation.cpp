#include "core/odds/batches.h"
#include "core/odds/simulation.h"
#include "core/play/call_sheet.h"
#include "core/play/shapes.h"

namespace bingo {
namespace {

class ScoredWorker {
public:
    ScoredWorker(const Lineup& lineup, int calls, const SimulationPlan& plan)
        : m_lineup(lineup)
        , m_plan(plan)
        , m_cage(plan, lineup.deck().highestBall())
        , m_draws(std::clamp(calls - static_cast<int>(plan.callsSoFar.size()), 0, m_cage.size()))
        , m_wins(lineup.size())
    {
    }

    [[nodiscard]] const std::vector<std::uint64_t>& wins() const { return m_wins; }

    void play(std::uint64_t firstGame, std::size_t games)
    {
        for (std::uint64_t game = firstGame; game < firstGame + games; ++game) {
            Calls calls = m_plan.callsSoFar;
            m_cage.draw(game, m_draws, [&calls](int number, int) { calls.emplace_back(number); });
            const CallSheet sheet(std::move(calls));
            Place winner = 0;
            int best = -1;
            for (Place place = 0; place < m_lineup.size(); ++place) {
                if (const int points = pointsFor(sheet.marks(m_lineup.card(place)), m_lineup.hand(place).rule);
                    points > best) {
                    best = points;
                    winner = place;
                }
            }
            ++m_wins[winner];
        }
    }

private:
    const Lineup& m_lineup;
    const SimulationPlan& m_plan;
    race::Cage m_cage;
    int m_draws;
    std::vector<std::uint64_t> m_wins;
};

} // namespace

std::vector<std::uint64_t> simulateScored(const Lineup& lineup, int calls, const SimulationPlan& plan, const Task& task)
{
    race::checkHasCards(lineup);
    std::vector<std::uint64_t> wins;
    for (const ScoredWorker& worker : race::playBatches(plan, ScoredWorker(lineup, calls, plan), task))
        race::addTo(wins, worker.wins());
    return wins;
}

} // namespace bingo
