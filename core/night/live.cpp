#include "core/night/live.h"

#include "core/edit/call_edits.h"
#include "core/edit/life_edits.h"
#include "core/model/game_number.h"
#include "core/model/life.h"
#include "core/night/house_options.h"
#include "core/night/prizes.h"
#include "core/platform/message.h"

namespace bingo {

namespace {

/// The first prize of a later stage of its game that has a winner.
std::optional<PrizeIndex> wonAfter(const Match& match, PrizeIndex game)
{
    const Position& position = match.positionOf(game);
    for (PrizeIndex later = position.ofStage.end; later < position.ofGame.end; ++later) {
        if (std::ranges::any_of(match.prize(later).claims, &Claim::accepted))
            return later;
    }
    return std::nullopt;
}

} // namespace

PrizeIndex liveGame(const Match& match)
{
    return match.positionOf(match.indexOf(match.desk().live).value_or(0)).ofStage.begin;
}

PrizeIndex lastPlayedGame(const Match& match)
{
    std::optional<PrizeIndex> played;
    for (PrizeIndex game = match.prizeCount(); game-- > 0;) {
        if (!hasOwnPlay(match, game))
            continue;
        if (!match.prize(game).finished)
            return game;
        played = played.value_or(game);
    }
    return played.value_or(0);
}

std::optional<PrizeIndex> gameAfter(const Match& match, PrizeIndex game)
{
    const std::size_t count = match.prizeCount();
    for (std::size_t step = 1; step < count; ++step) {
        const PrizeIndex next = (game + step) % count;
        if (!match.prize(next).finished && match.positionOf(next).prize == 0 &&
            !match.positionOf(game).ofStage.contains(next) && !wonAfter(match, next))
            return next;
    }
    return std::nullopt;
}

std::optional<PrizeIndex> openPrizeOf(const Match& match, PrizeIndex game)
{
    for (auto [prize, end] = match.positionOf(game).ofStage; prize < end; ++prize) {
        if (standingWins(match, prize).empty())
            return prize;
    }
    return std::nullopt;
}

PrizeIndex prizeToShow(const Match& match, PrizeIndex shown)
{
    const PrizeIndex live = liveGame(match);
    const bool isLive = match.positionOf(live).ofStage.contains(shown);
    return isLive && standingWins(match, shown).empty() ? shown
                                                        : openPrizeOf(match, live).value_or(isLive ? shown : live);
}

bool isPlayedOut(const Match& match, PrizeIndex game)
{
    // Nobody claims a scored game, so only the caller can say when it is over.
    const Prize& prize = match.prize(game);
    return prize.finished || (prize.pattern() == nullptr ? hasBegun(match, game) : !openPrizeOf(match, game));
}

bool isJustWon(const Match& match, PrizeIndex game)
{
    // A phone's win may be of an earlier call than the one that it is announced on.
    const auto* won = std::get_if<phase::Won>(&match.desk().phase);
    const bool isOnShow = won != nullptr && std::ranges::count(won->prizes, match.prize(game).id) > 0;
    return std::ranges::any_of(standingWins(match, game), [&](const Claim& win) {
        return isOnShow || win.call == std::ssize(match.callsOf(game));
    });
}

std::vector<Claim> unannouncedWins(const Match& match, PrizeIndex game)
{
    std::vector<Claim> wins;
    std::ranges::copy_if(match.prize(game).claims, std::back_inserter(wins), [&](const Claim& claim) {
        return claim.accepted && !isAnnounced(claim.claimant, match, game) && isBorneOut(claim, match, game);
    });
    return wins;
}

std::vector<PrizeIndex> prizesToAnnounce(const Match& match)
{
    std::vector<PrizeIndex> prizes;
    for (PrizeIndex game = 0; game < match.prizeCount(); ++game) {
        if (!unannouncedWins(match, game).empty())
            prizes.push_back(game);
    }
    return prizes;
}

std::optional<PrizeIndex> prizeToDrawFor(const Match& match)
{
    const auto* won = std::get_if<phase::Won>(&match.desk().phase);
    for (const PrizeId id : won != nullptr ? won->prizes : std::vector<PrizeId>()) {
        if (const auto game = match.indexOf(id); game && awaitsDraw(match, *game))
            return game;
    }
    return std::nullopt;
}

int minutesOfIntervalAfter(const Match& match, PrizeIndex game)
{
    const bool endsStage = match.positionOf(game).ofStage.end == game + 1 && game + 1 < match.prizeCount();
    return match.job() == Job::Night && endsStage ? match.stageOf(game).intervalMinutes : 0;
}

int ballsToDraw(const Match& match, PrizeIndex game)
{
    return match.deckOf(game).highestBall() - (NumberSet(match.gameOf(game).calls) | skippedBalls(match, game)).size();
}

NumberSet tickedBalls(const Match& match)
{
    const auto* welcome = std::get_if<phase::Welcome>(&match.desk().phase);
    return welcome != nullptr ? welcome->ticked.value_or(NumberSet()) : NumberSet();
}

Phase phaseShowing(Screen screen, const Match& match)
{
    switch (screen) {
    case Screen::Welcome:
        return phase::Welcome();
    case Screen::Interval:
        return phase::Interval();
    case Screen::Goodbye:
        return phase::Goodbye();
    case Screen::Game:
        break;
    }
    const PrizeIndex live = liveGame(match);
    phase::Won won;
    for (auto [prize, end] = match.positionOf(live).ofStage; prize < end; ++prize) {
        if (isJustWon(match, prize))
            won.prizes.push_back(match.prize(prize).id);
    }
    return won.prizes.empty() || openPrizeOf(match, live) ? Phase(phase::Calling()) : won;
}

Screen screenOf(const Phase& phase)
{
    if (std::holds_alternative<phase::Welcome>(phase))
        return Screen::Welcome;
    if (std::holds_alternative<phase::Interval>(phase))
        return Screen::Interval;
    return std::holds_alternative<phase::Goodbye>(phase) ? Screen::Goodbye : Screen::Game;
}

Edit edits::makeLive(const Match& match, PrizeIndex game)
{
    const Position position = match.positionOf(game);
    game = position.ofStage.begin;
    if (const auto won = wonAfter(match, game))
        throw Error(Message::tr("stage %1 has been won since; a late claim for an earlier stage is checked "
                                "with F8 and then Page Up",
                                GameNumber(match, *won).text()));
    Edit edit;
    for (PrizeIndex later = position.ofStage.end; later < position.ofGame.end; ++later) {
        if (!match.prize(later).claims.empty())
            edit.emplace_back(change::SetClaims{later, {}});
    }
    edit += makeCallingStage(match, game);
    edit += finishOthers(match, game);
    for (PrizeIndex prize = game; prize < position.ofGame.end; ++prize) {
        if (match.prize(prize).finished)
            edit.emplace_back(change::SetFinished{prize, false});
    }
    DeskState desk = match.desk();
    desk.live = match.prize(game).id;
    desk.phase = phase::Calling();
    edit.emplace_back(change::SetDesk{std::move(desk)});
    return edit;
}

Edit edits::withLastLoadedLive(const Match& match, Edit edit)
{
    const Match after = edited(match, edit);
    if (match.job() == Job::Night && after.prizeCount() > match.prizeCount())
        edit += makeLive(after, after.prizeCount() - 1);
    return edit;
}

} // namespace bingo
