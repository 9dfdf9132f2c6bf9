#include "core/odds/simulation.h"

#include "core/deal/split_mix.h"
#include "core/io/pattern_text.h"
#include "core/odds/race_kernel.h"
#include "core/play/call_sheet.h"
#include "core/play/shapes.h"

#include <atomic>
#include <cmath>
#include <future>
#include <numeric>
#include <thread>

namespace bingo {
namespace {

constexpr double zOf95Percent = 1.96;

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
        throw Error("a simulation needs at least one game");
    const std::uint64_t batches = (plan.games + race::lanes - 1) / race::lanes;
    const unsigned wanted = plan.threads > 0 ? plan.threads : std::max(1U, std::thread::hardware_concurrency());
    std::vector<Worker> workers(std::min<std::uint64_t>(wanted, batches), model);
    std::atomic<std::uint64_t> next = 0;
    const auto work = [&](Worker& worker, const Task& reporter) {
        for (std::uint64_t batch = next++; batch < batches; batch = next++) {
            reporter.report(batch, batches);
            worker.play(batch * race::lanes, std::min<std::uint64_t>(race::lanes, plan.games - batch * race::lanes));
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

/// The cards in the form that the kernel reads.
class Field {
public:
    Field(const Lineup& lineup, const Pattern& pattern)
        : m_lineup(lineup)
    {
        const bool isAnyLine = pattern.hasSameWays(parsePattern("any-line"));
        for (const CellSet way : isAnyLine ? std::vector{CellSet::all()} : pattern.ways()) {
            for (const Cell cell : way)
                m_cells.push_back(cell);
            if (!isAnyLine)
                m_waySizes.push_back(static_cast<std::uint8_t>(way.size()));
        }
        // A larger field is spelt out chunk by chunk, again for every batch, which is slower but takes no memory.
        constexpr std::size_t mostOffsets = 32'000'000;
        if (m_cells.size() * lineup.size() <= mostOffsets)
            spellOut(0, lineup.size(), m_offsets);
    }

    [[nodiscard]] std::size_t size() const { return m_lineup.size(); }

    [[nodiscard]] race::Chunk chunkFrom(std::size_t first, std::vector<std::uint16_t>& scratch) const
    {
        const std::size_t cards = std::min(race::mostCardsInChunk, size() - first);
        if (!m_offsets.empty())
            return {cards, m_waySizes, m_offsets.data() + first * m_cells.size()};
        spellOut(first, cards, scratch);
        return {cards, m_waySizes, scratch.data()};
    }

private:
    void spellOut(std::size_t first, std::size_t cards, std::vector<std::uint16_t>& offsets) const
    {
        offsets.resize(cards * m_cells.size());
        auto offset = offsets.begin();
        for (std::size_t place = first; place < first + cards; ++place) {
            const Card::Numbers& numbers = m_lineup.card(static_cast<Place>(place)).numbers();
            for (const Cell cell : m_cells)
                *offset++ = static_cast<std::uint16_t>(numbers[cell] * sizeof(race::Row));
        }
    }

    const Lineup& m_lineup;
    std::vector<Cell> m_cells;
    std::vector<std::uint8_t> m_waySizes;
    std::vector<std::uint16_t> m_offsets;
};

class PatternWorker {
public:
    PatternWorker(const Field& field, const SimulationPlan& plan, int highestBall)
        : m_field(field)
        , m_plan(plan)
        , m_cage(plan, highestBall)
        , m_times(highestBall + 1)
        , m_depth(m_cage.size())
    {
        m_odds.endedOn.resize(highestBall + 1);
        m_odds.winsOfCard.resize(plan.countsWinsOfEachCard ? field.size() : 0);
    }

    [[nodiscard]] const SimulatedOdds& odds() const { return m_odds; }

    void play(std::uint64_t firstGame, std::size_t games)
    {
        // Games end long before the cage is empty, so only as many balls are drawn as they have needed so far.
        drawAndRace(firstGame, games);
        if (longestOf(games) == never) {
            m_depth = m_cage.size();
            drawAndRace(firstGame, games);
        }
        m_longest = std::max<int>(m_longest, longestOf(games));
        m_depth = std::clamp(m_longest + 1 - static_cast<int>(m_plan.callsSoFar.size()), 0, m_cage.size());

        m_odds.games += games;
        for (std::size_t lane = 0; lane < games; ++lane) {
            const std::uint64_t winners = m_winners[lane];
            ++m_odds.endedOn[m_earliest.lane[lane]];
            m_odds.sharedGames += winners > 1 ? 1 : 0;
            m_odds.winners += winners;
            m_odds.winnersSquared += static_cast<std::uint64_t>(winners * winners);
        }
        if (m_plan.countsWinsOfEachCard)
            creditWinners(games);
    }

private:
    static constexpr std::uint8_t never = 0xff;

    [[nodiscard]] std::uint8_t longestOf(std::size_t games) const
    {
        return std::ranges::max(std::span(m_earliest.lane, games));
    }

    void drawAndRace(std::uint64_t firstGame, std::size_t games)
    {
        for (race::Row& row : std::span(m_times).subspan(1))
            std::ranges::fill(row.lane, never);
        std::uint8_t called = 0;
        for (const Ball ball : m_plan.callsSoFar)
            std::ranges::fill(m_times.at(ball.number()).lane, ++called);
        race::Row* const times = m_times.data();
        for (std::size_t lane = 0; lane < games; ++lane)
            m_cage.draw(firstGame + lane, m_depth, [=](int number, int index) {
                times[number].lane[lane] = static_cast<std::uint8_t>(called + index + 1);
            });

        std::ranges::fill(m_earliest.lane, never);
        m_winners.fill(0);
        race::Row earliest{};
        race::Row winners{};
        for (std::size_t first = 0; first < m_field.size(); first += race::mostCardsInChunk) {
            race::run(times, m_field.chunkFrom(first, m_scratch), earliest, winners, nullptr);
            for (std::size_t lane = 0; lane < race::lanes; ++lane) {
                const std::uint8_t lowest = std::min(m_earliest.lane[lane], earliest.lane[lane]);
                m_winners[lane] = m_winners[lane] * (m_earliest.lane[lane] == lowest) +
                                  winners.lane[lane] * (earliest.lane[lane] == lowest);
                m_earliest.lane[lane] = lowest;
            }
        }
    }

    void creditWinners(std::size_t games)
    {
        m_each.resize(race::mostCardsInChunk);
        race::Row earliest{};
        race::Row winners{};
        for (std::size_t first = 0; first < m_field.size(); first += race::mostCardsInChunk) {
            const race::Chunk chunk = m_field.chunkFrom(first, m_scratch);
            race::run(m_times.data(), chunk, earliest, winners, m_each.data());
            for (std::size_t card = 0; card < chunk.cards; ++card)
                m_odds.winsOfCard[first + card] += race::countEqual(m_each[card], m_earliest, games);
        }
    }

    race::Row m_earliest{};
    std::array<std::uint32_t, race::lanes> m_winners{};
    const Field& m_field;
    const SimulationPlan& m_plan;
    Cage m_cage;
    std::vector<race::Row> m_times;
    std::vector<race::Row> m_each;
    std::vector<std::uint16_t> m_scratch;
    int m_depth;
    int m_longest = 0;
    SimulatedOdds m_odds;
};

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
    Cage m_cage;
    int m_draws;
    std::vector<std::uint64_t> m_wins;
};

void addTo(std::vector<std::uint64_t>& total, const std::vector<std::uint64_t>& part)
{
    total.resize(part.size());
    std::ranges::transform(total, part, total.begin(), std::plus());
}

Estimate meanOf(double sum, double sumOfSquares, std::uint64_t games)
{
    const auto count = static_cast<double>(games);
    const double mean = sum / count;
    return {mean, zOf95Percent * std::sqrt(std::max(0.0, sumOfSquares / count - mean * mean) / count)};
}

void checkHasCards(const Lineup& lineup)
{
    if (lineup.empty())
        throw Error("a simulation needs at least one card in play");
}

} // namespace

Estimate shareOf(std::uint64_t count, std::uint64_t games)
{
    return meanOf(static_cast<double>(count), static_cast<double>(count), games);
}

Estimate SimulatedOdds::meanCalls() const
{
    std::uint64_t sum = 0;
    std::uint64_t sumOfSquares = 0;
    for (std::size_t call = 0; call < endedOn.size(); ++call) {
        sum += endedOn[call] * call;
        sumOfSquares += endedOn[call] * call * call;
    }
    return meanOf(static_cast<double>(sum), static_cast<double>(sumOfSquares), games);
}

Estimate SimulatedOdds::meanWinners() const
{
    return meanOf(static_cast<double>(winners), static_cast<double>(winnersSquared), games);
}

int SimulatedOdds::callReaching(double share) const
{
    const std::vector<double> shares = byCall();
    return static_cast<int>(std::ranges::lower_bound(shares, share) - shares.begin()) + 1;
}

std::vector<double> SimulatedOdds::byCall() const
{
    std::vector<double> shares;
    std::uint64_t ended = endedOn.front();
    for (const std::uint64_t count : std::span(endedOn).subspan(1))
        shares.push_back(static_cast<double>(ended += count) / static_cast<double>(games));
    return shares;
}

SimulatedOdds simulate(const Lineup& lineup, const Pattern& pattern, const SimulationPlan& plan, const Task& task)
{
    checkHasCards(lineup);
    const Field field(lineup, pattern);
    SimulatedOdds total;
    for (const PatternWorker& worker :
         playBatches(plan, PatternWorker(field, plan, lineup.deck().highestBall()), task)) {
        const SimulatedOdds& part = worker.odds();
        total.games += part.games;
        total.sharedGames += part.sharedGames;
        total.winners += part.winners;
        total.winnersSquared += part.winnersSquared;
        addTo(total.endedOn, part.endedOn);
        addTo(total.winsOfCard, part.winsOfCard);
    }
    return total;
}

std::vector<std::uint64_t> simulateScored(const Lineup& lineup, int calls, const SimulationPlan& plan, const Task& task)
{
    checkHasCards(lineup);
    std::vector<std::uint64_t> wins;
    for (const ScoredWorker& worker : playBatches(plan, ScoredWorker(lineup, calls, plan), task))
        addTo(wins, worker.wins());
    return wins;
}

std::uint64_t affordableGames(std::size_t cards, const Goal& goal)
{
    // In look-ups of one cell for one game. A scored card has no vector path.
    constexpr std::uint64_t budget = 60'000'000'000;
    std::uint64_t costOfCard = 5000;
    if (const auto* pattern = std::get_if<Pattern>(&goal))
        costOfCard = std::transform_reduce(pattern->ways().begin(), pattern->ways().end(), 10U, std::plus(),
                                           [](CellSet way) { return way.size(); });
    const std::uint64_t games = std::clamp<std::uint64_t>(budget / (costOfCard * (cards + 1)), 500, 200'000);
    return games / 500 * 500;
}

} // namespace bingo
