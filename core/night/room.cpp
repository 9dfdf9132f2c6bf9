#include "core/night/room.h"

#include "core/model/life.h"
#include "core/night/house_options.h"
#include "core/night/live.h"

#include <algorithm>

namespace bingo {

namespace {

Calls without(Calls calls, const Calls& others)
{
    std::erase_if(calls, [gone = NumberSet(others)](Ball ball) { return gone.contains(ball); });
    return calls;
}

std::optional<RoomEvent> whatHappened(const RoomView& before, const RoomView& after)
{
    if (before.game.id != after.game.id) {
        const bool isLaterStage =
            before.game.firstStage == after.game.firstStage && after.game.number.stage > before.game.number.stage;
        return isLaterStage ? RoomEvent(event::StageStarted()) : event::GameStarted();
    }

    Calls gone = without(before.calls, after.calls);
    Calls come = without(after.calls, before.calls);
    if (gone.empty() && come.empty())
        return std::nullopt;
    if (gone.empty())
        return after.wildCount == after.calls.size() ? RoomEvent(event::WildsCalled()) : event::Called{std::move(come)};
    if (gone.size() == 1 && come.size() == 1)
        return event::Corrected{{std::move(gone), std::move(come)}};
    if (come.empty())
        return event::Corrected{{std::move(gone)}};
    return event::StartedAgain();
}

/// A call that is the latest again, after a correction, has had its answer shown.
bool keepsAnswerBack(const RoomView& before, const RoomView& after)
{
    const Item* latest = after.calls.empty() ? nullptr : after.cage.format.item(after.calls.back());
    if (latest == nullptr || latest->clue.empty())
        return false;
    return !after.correction || after.correction->right == Calls{after.calls.back()} ||
           (before.hidesAnswer && before.calls.back() == after.calls.back());
}

/// The winner of a draw is news a second time.
std::size_t winnerCount(const RoomView& view)
{
    std::size_t count = 0;
    for (const RoomGame& contest : view.contests())
        count += contest.winners.size() + std::ranges::count_if(contest.winners, &RoomWinner::hasWonDraw);
    return count;
}

void holdBackNewWinners(RoomGame& contest, const RoomView& before)
{
    const auto known = std::ranges::find(before.contests(), contest.id, &RoomGame::id);
    std::erase_if(contest.winners, [&](const RoomWinner& winner) {
        return known == before.contests().end() ||
               std::ranges::count(known->winners, winner.label, &RoomWinner::label) == 0;
    });
}

std::vector<RoomGame> wonGames(const Match& match)
{
    std::vector<RoomGame> games;
    for (PrizeIndex game = 0; game < match.prizeCount(); ++game) {
        if (hasAcceptedClaim(match.prize(game)))
            games.push_back(RoomGame::of(match, game));
    }
    std::erase_if(games, [](const RoomGame& game) { return game.winners.empty(); });
    return games;
}

} // namespace

Room::Room(const Match& match, PrizeIndex live)
{
    const bool isAhead = match.job() == Job::Night && !hasPlay(match);
    follow(match, live);
    m_view.screen = isAhead ? Screen::Welcome : Screen::Game;
}

RoomEvents Room::follow(const Match& match, PrizeIndex live)
{
    return update(m_view, match, live);
}

RoomEvents Room::show(Screen screen, const Match& match, PrizeIndex live)
{
    RoomView next = m_view;
    next.screen = screen;
    return update(std::move(next), match, live);
}

RoomEvents Room::showAnswer()
{
    return std::exchange(m_view.hidesAnswer, false) ? RoomEvents{event::AnswerShown()} : RoomEvents();
}

RoomEvents Room::check(std::optional<RoomClaim> claim)
{
    const bool isRejected = claim && claim->decision == RoomClaim::Decision::Rejected && claim != m_view.claim;
    if (!m_view.isChecking)
        m_screenBeforeCheck = m_view.screen;
    m_view.screen = Screen::Game;
    m_view.results.clear();
    m_view.isChecking = true;
    // The marks on a claimed card would give it away.
    m_view.hidesAnswer = m_view.hidesAnswer && !claim;
    m_view.claim = std::move(claim);
    return isRejected ? RoomEvents{event::ClaimRejected()} : RoomEvents();
}

RoomEvents Room::endCheck(const Match& match, PrizeIndex live)
{
    RoomView next = m_view;
    if (std::exchange(next.isChecking, false))
        next.screen = m_screenBeforeCheck;
    next.claim.reset();
    return update(std::move(next), match, live);
}

RoomEvents Room::update(RoomView next, const Match& match, PrizeIndex live)
{
    next.event = match.event();
    next.game = RoomGame::of(match, live);
    next.prizes.clear();
    if (const auto [first, end] = match.positionOf(live).ofStage; end - first > 1) {
        for (PrizeIndex prize = first; prize < end; ++prize)
            next.prizes.push_back(RoomGame::of(match, prize));
    }
    next.cage = match.deckOf(live).cage();
    next.calls = match.callsOf(live);
    next.wildCount = wildCalls(match, live).size();
    next.skipped = skippedBalls(match, live);
    next.keepsMarks = match.continuesGame(live) && ownCallsOf(match, live).empty() && !next.calls.empty();

    RoomEvents events;
    if (const auto happened = whatHappened(m_view, next)) {
        events.push_back(*happened);
        const auto* corrected = std::get_if<event::Corrected>(&*happened);
        next.correction = corrected != nullptr ? std::optional(corrected->correction) : std::nullopt;
        next.hidesAnswer = keepsAnswerBack(m_view, next);
        // Balls that are taken back one after another are all shown.
        if (const auto& earlier = m_view.correction;
            next.correction && next.correction->right.empty() && earlier && earlier->right.empty())
            next.correction->wrong.insert(next.correction->wrong.begin(), earlier->wrong.begin(), earlier->wrong.end());
        next.isChecking = false;
        next.claim.reset();
        if (next.calls.size() > m_view.calls.size())
            next.intervalEnd = {};
        // Before the doors open, the programme can be reordered without the room seeing a game.
        if (next.screen != Screen::Welcome || next.calls != m_view.calls)
            next.screen = Screen::Game;
    }

    const bool isSameGame = next.game.id == m_view.game.id;
    if (next.isChecking) {
        holdBackNewWinners(next.game, m_view);
        for (RoomGame& prize : next.prizes)
            holdBackNewWinners(prize, m_view);
    } else if (isSameGame && winnerCount(next) > winnerCount(m_view)) {
        events.emplace_back(event::Won());
        next.correction.reset();
    }
    next.results = next.screen == Screen::Goodbye ? wonGames(match) : std::vector<RoomGame>();
    m_view = std::move(next);
    return events;
}

} // namespace bingo
