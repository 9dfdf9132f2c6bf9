#include "core/play/game_state.h"

#include "core/play/claims.h"
#include "core/play/judging.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace bingo {
namespace {

// A scored card's merit is this less its points. A pattern card's is its completing call, or this plus how far away it
// is.
constexpr int meritPivot = highestPossibleBall;

} // namespace

GameState::GameState(const Match& match, PrizeIndex game)
    : GameState(std::make_shared<const Lineup>(match, game), match.prize(game), match.callsOf(game))
{
}

GameState::GameState(std::shared_ptr<const Lineup> lineup, Prize prize, Calls calls, bool atEnd)
    : m_lineup(std::move(lineup))
    , m_prize(std::move(prize))
    , m_sheet(std::move(calls))
    , m_merits(m_lineup->size())
    , m_atEnd(atEnd)
{
    if (pattern() != nullptr)
        judgePattern(*pattern());
    else
        judgeScores();
    rank();
    if (pattern() != nullptr) {
        acceptClaims();
        rejectClaims();
    }
    if (!m_decidedByClaims)
        findWinners();
}

std::size_t GameState::rankOf(Place place) const
{
    return std::ranges::find(m_ranking, place) - m_ranking.begin();
}

std::size_t GameState::positionOf(Place place) const
{
    return std::accumulate(m_cardsWithMerit.begin(), m_cardsWithMerit.begin() + m_merits[place], std::size_t{1});
}

bool GameState::isDecided() const
{
    const bool isOver = (m_atEnd && m_prize.finished) || m_sheet.count() == m_lineup->deck().highestBall();
    return m_sheet.count() > 0 && !m_winners.empty() && (pattern() != nullptr || isOver);
}

bool GameState::isWinner(Place place) const
{
    if (m_decidedByClaims)
        return std::ranges::find(m_winners, place, &Winner::place) != m_winners.end();
    return std::ranges::binary_search(m_winners, std::optional(place), {}, &Winner::place);
}

bool GameState::isLeading(Place place) const
{
    return isWinner(place) && (isDecided() || (pattern() == nullptr && m_sheet.count() > 0 && points(place) > 0));
}

std::optional<Place> GameState::bestCard() const
{
    if (!m_winners.empty() && m_winners.front().place)
        return m_winners.front().place;
    return m_ranking.empty() ? std::nullopt : std::optional(m_ranking.front());
}

std::vector<Place> GameState::incompleteWinners() const
{
    std::vector<Place> places;
    for (const Winner& winner : m_winners) {
        if (winner.place && isIncompleteWinner(*winner.place))
            places.push_back(*winner.place);
    }
    return places;
}

bool GameState::isIncompleteWinner(Place place) const
{
    return m_decidedByClaims && pattern() != nullptr && away(place) > 0 && isWinner(place);
}

int GameState::points(Place place) const
{
    return meritPivot - m_merits[place];
}

std::size_t GameState::levelWithWinner() const
{
    return m_ranking.empty() ? 0 : m_cardsWithMerit[m_merits[m_ranking.front()]] - 1;
}

int GameState::away(Place place) const
{
    return std::max(0, m_merits[place] - meritPivot);
}

std::optional<int> GameState::completingCall(Place place) const
{
    if (away(place) > 0)
        return std::nullopt;
    return m_merits[place];
}

std::size_t GameState::cardsAway(int away) const
{
    if (away == 0)
        return std::accumulate(m_cardsWithMerit.begin(), m_cardsWithMerit.begin() + meritPivot + 1, std::size_t{0});
    return m_cardsWithMerit.at(meritPivot + away);
}

void GameState::judgeScores()
{
    judging::Block marked{};
    std::array<judging::Block, scoringRules.size()> points{};
    for (Place first = 0; first < m_lineup->size(); first += judging::blockSize) {
        judging::mark(*m_lineup, first, m_sheet, marked);
        for (const ScoringRule rule : scoringRules)
            judging::score(marked, shapesOf(rule), points[static_cast<std::size_t>(rule)]);
        for (Place index = 0; index < std::min(judging::blockSize, m_lineup->size() - first); ++index) {
            const auto rule = static_cast<std::size_t>(m_lineup->hand(first + index).rule);
            m_merits[first + index] = static_cast<Merit>(meritPivot - points[rule][index]);
        }
    }
}

void GameState::judgePattern(const Pattern& pattern)
{
    judging::Block marked{};
    judging::Block fewest{};
    judging::Block lastCells{};
    judging::Block close{};
    std::array<bool, highestPossibleBall + 1> wins{};
    for (Place first = 0; first < m_lineup->size(); first += judging::blockSize) {
        judging::mark(*m_lineup, first, m_sheet, marked);
        judging::measure(marked, pattern, fewest, lastCells);
        const std::span merits = std::span(m_merits).subspan(first);
        const std::size_t count = std::min<std::size_t>(judging::blockSize, merits.size());
        // The close cards are picked out without a branch, which would be a guess for every card.
        std::size_t closeCount = 0;
        for (Place index = 0; index < count; ++index) {
            merits[index] = static_cast<Merit>(meritPivot + fewest[index]);
            close[closeCount] = index;
            closeCount += static_cast<std::size_t>(fewest[index] <= 1);
        }
        for (const Place index : std::span(close).first(closeCount)) {
            const Card& card = m_lineup->card(first + index);
            if (fewest[index] == 0)
                merits[index] = static_cast<Merit>(m_sheet.completingCall(card, pattern).value_or(0));
            for (const Cell cell : CellSet::fromBits(fewest[index] == 1 ? lastCells[index] : 0))
                wins[card.numbers()[cell]] = true;
        }
    }
    for (int number = 1; number <= highestPossibleBall; ++number) {
        if (wins[number])
            m_winningBalls.insert(Ball(number));
    }
}

void GameState::rank()
{
    for (const Merit merit : m_merits)
        ++m_cardsWithMerit[merit];
    std::array<std::size_t, meritCount> next{};
    std::exclusive_scan(m_cardsWithMerit.begin(), m_cardsWithMerit.end(), next.begin(), std::size_t{0});
    m_ranking.resize(m_merits.size());
    for (Place place = 0; place < m_lineup->size(); ++place)
        m_ranking[next[m_merits[place]]++] = place;
}

void GameState::acceptClaims()
{
    for (const Claim& claim : m_prize.claims) {
        if (!claim.accepted || (!m_atEnd && claim.call > m_sheet.count()))
            continue;
        const auto* card = std::get_if<CardIndex>(&claim.claimant);
        m_winners.push_back({labelOf(claim, m_lineup->deck()).text(),
                             card != nullptr ? m_lineup->placeOf(*card) : std::nullopt,
                             std::min(claim.call, m_sheet.count())});
    }
    m_decidedByClaims = !m_winners.empty();

    std::ranges::stable_sort(
        m_winners, {}, [](const Winner& winner) { return winner.place.value_or(std::numeric_limits<Place>::max()); });
    auto front = m_ranking.begin();
    for (const Winner& winner : m_winners) {
        if (const auto found = std::find(front, m_ranking.end(), winner.place); found != m_ranking.end())
            std::rotate(front++, found, found + 1);
    }
}

void GameState::rejectClaims()
{
    for (const Claim& claim : m_prize.claims) {
        const auto* card = std::get_if<CardIndex>(&claim.claimant);
        const auto place = card != nullptr ? m_lineup->placeOf(*card) : std::nullopt;
        if (claim.accepted || !place || (!m_atEnd && claim.call > m_sheet.count()))
            continue;
        // A false shout does not bar a card from winning later, nor one that failed over a call since corrected.
        const auto call = completingCall(*place);
        if (call && *call <= claim.call && claim.wasComplete.value_or(true) && !isWinner(*place))
            m_rejected.push_back(*place);
    }
    std::ranges::sort(m_rejected);
    m_rejected.erase(std::ranges::unique(m_rejected).begin(), m_rejected.end());
}

void GameState::findWinners()
{
    if (pattern() == nullptr) {
        if (!m_ranking.empty())
            m_winners.push_back({m_lineup->label(m_ranking.front()).text(), m_ranking.front(), m_sheet.count()});
        return;
    }
    for (const Place place : m_ranking) {
        const auto call = completingCall(place);
        if (!call || (!m_winners.empty() && *call > m_winners.front().call))
            break;
        if (!std::ranges::binary_search(m_rejected, place))
            m_winners.push_back({m_lineup->label(place).text(), place, *call});
    }
}

} // namespace bingo
