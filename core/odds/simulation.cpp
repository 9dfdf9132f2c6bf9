#include "core/odds/simulation.h"

#include "core/io/pattern_text.h"
#include "core/odds/batches.h"
#include "core/platform/message.h"

#include <numeric>

namespace bingo {
namespace {

/// The cards in the form that the kernel reads.
class Field {
public:
    Field(const Lineup& lineup, const Pattern& pattern)
        : m_lineup(lineup)
        , m_quota(pattern.quota())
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
            return {cards, m_waySizes, m_offsets.data() + first * m_cells.size(), m_quota};
        spellOut(first, cards, scratch);
        return {cards, m_waySizes, scratch.data(), m_quota};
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
    int m_quota;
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
    race::Cage m_cage;
    std::vector<race::Row> m_times;
    std::vector<race::Row> m_each;
    std::vector<std::uint16_t> m_scratch;
    int m_depth;
    int m_longest = 0;
    SimulatedOdds m_odds;
};

} // namespace

SimulatedOdds simulate(const Lineup& lineup, const Pattern& pattern, const SimulationPlan& plan, const Task& task)
{
    race::checkHasCards(lineup);
    if (pattern.grid() != lineup.deck().grid())
        throw Error(Message::tr("that pattern does not fit %1", lineup.deck().format().description()));
    const Field field(lineup, pattern);
    SimulatedOdds total;
    for (const PatternWorker& worker :
         race::playBatches(plan, PatternWorker(field, plan, lineup.deck().highestBall()), task)) {
        const SimulatedOdds& part = worker.odds();
        total.games += part.games;
        total.sharedGames += part.sharedGames;
        total.winners += part.winners;
        total.winnersSquared += part.winnersSquared;
        race::addTo(total.endedOn, part.endedOn);
        race::addTo(total.winsOfCard, part.winsOfCard);
    }
    return total;
}

std::uint64_t affordableGames(std::size_t cards, const Goal& goal)
{
    // In look-ups of one cell for one game. A scored card has no vector path.
    constexpr std::uint64_t budget = 60'000'000'000;
    std::uint64_t costOfCard = 5000;
    if (const auto* pattern = std::get_if<Pattern>(&goal))
        costOfCard = std::transform_reduce(pattern->ways().begin(), pattern->ways().end(), 10U, std::plus(),
                                           [pattern](CellSet way) { return way.size() * (1 + pattern->quota()); });
    const std::uint64_t games = std::clamp<std::uint64_t>(budget / (costOfCard * (cards + 1)), 500, 200'000);
    return games / 500 * 500;
}

} // namespace bingo
