#include "core/desk/judgement.h"
#include "core/desk/turn.h"
#include "core/edit/game_edits.h"
#include "core/edit/life_edits.h"
#include "core/edit/scope.h"
#include "core/model/game_number.h"
#include "core/model/life.h"
#include "core/night/live.h"
#include "core/night/words.h"
#include "core/platform/message.h"

namespace bingo::desk {
namespace {

void requireNight(const Turn& turn)
{
    if (!turn.isNight())
        throw Error(Message::tr("only a bingo night has that"));
}

void askBeforeLeaving(PrizeIndex live, Turn& turn)
{
    const Match& match = turn.match();
    if (const auto open = openPrizeOf(match, live); open && !isPlayedOut(match, live))
        turn.ask({Message::tr("Leave game %1 with no winner?", GameNumber(match, live).text()),
                  Message::tr("No claim has been accepted for “%1”.", words::goal(match.prize(*open).goal)),
                  {{"leave", Message::tr("Leave the game")}}});
}

void askBeforeReopening(PrizeIndex game, Turn& turn)
{
    if (std::ranges::any_of(turn.match().stageOf(game).prizes, &Prize::finished))
        turn.ask({Message::tr("Reopen game %1 before the room?", GameNumber(turn.match(), game).text()),
                  Message::tr("It is finished. The room will see it again, and calls and claims will go to it."),
                  {{"reopen", Message::tr("Reopen it")}}});
}

void startInterval(std::chrono::minutes length, Turn& turn)
{
    turn.changeDesk([end = turn.situation().now + length](DeskState& desk) { desk.intervalEnd = end; });
}

void finish(PrizeIndex game, Turn& turn)
{
    turn.add(edits::finish(turn.match(), game));
    turn.record(LogKind::Revision, game, Message::tr("Finish game %1", GameNumber(turn.match(), game).text()));
}

/// A match that is no night has no end: there is always another game to call in.
void goOnScoring(Turn& turn)
{
    const PrizeIndex game = turn.live();
    if (!gameAfter(turn.match(), game))
        turn.add(edits::appendGame(turn.match(), freshGame(turn.match(), game)));
    finish(game, turn);
}

} // namespace

void refuseDuringCheck(Turn& turn)
{
    if (!turn.isNight() || !turn.match().desk().is<phase::Checking>())
        return;
    refuseWhileWinWaits(turn);
    throw Error(prizesToAnnounce(turn.match()).empty()
                    ? Message::tr("first finish checking the claim")
                    : Message::tr("first announce the winners, or choose Another claim"));
}

void refuseWhileWinWaits(Turn& turn)
{
    const ShownClaim* claim = claimInCheck(turn.match());
    if (claim != nullptr && claim->decision == ShownClaim::Decision::Pending && judge(*claim, turn.match()).mayAccept)
        throw Error(Message::tr("first accept or reject this claim"));
}

void goTo(PrizeIndex game, Phase phase, Turn& turn)
{
    // As a step of the game that is left, an undo comes back to that.
    const PrizeIndex left = turn.live();
    turn.add(edits::makeLive(turn.match(), game));
    turn.enter(std::move(phase));
    turn.record(LogKind::Revision, left, Message::tr("Make game %1 live", GameNumber(turn.match(), game).text()));
}

void run(const Next& /*command*/, Turn& turn)
{
    if (!turn.isNight())
        return goOnScoring(turn);
    refuseDuringCheck(turn);
    const PrizeIndex live = turn.live();
    const Screen screen = screenOf(turn.match().desk().phase);
    if (screen != Screen::Game && !isPlayedOut(turn.match(), live) &&
        (screen != Screen::Goodbye || hasBegun(turn.match(), live)))
        return turn.enter(phaseShowing(Screen::Game, turn.match()));

    if (turnsToShout(turn))
        return;
    askBeforeLeaving(live, turn);
    const auto next = gameAfter(turn.match(), live);
    if (!next) {
        if (screen == Screen::Goodbye && lifeOf(turn.match(), live) != Life::Running)
            throw Error(Message::tr("the night is over"));
        turn.enter(phase::Goodbye());
        if (lifeOf(turn.match(), live) == Life::Running)
            finish(live, turn);
        return;
    }

    askBeforeReopening(*next, turn);
    // The caller may have started the interval by hand.
    const std::chrono::minutes interval(screen == Screen::Interval ? 0 : turn.match().stageOf(live).intervalMinutes);
    startInterval(interval, turn);
    goTo(*next, interval.count() > 0 ? Phase(phase::Interval()) : phase::Calling(), turn);
}

void run(const CarryOn& /*command*/, Turn& turn)
{
    requireNight(turn);
    refuseDuringCheck(turn);
    const DeskState desk = turn.match().desk();
    const auto* welcome = std::get_if<phase::Welcome>(&desk.phase);
    const auto* won = std::get_if<phase::Won>(&desk.phase);
    if (desk.rejected)
        turn.enter(desk.phase);
    else if (welcome != nullptr && welcome->ticked)
        turn.enter(phase::Welcome());
    else
        turn.enter(phaseShowing(won != nullptr ? won->from : Screen::Game, turn.match()));
}

void run(const MakeLive& command, Turn& turn)
{
    requireNight(turn);
    refuseDuringCheck(turn);
    const PrizeIndex live = turn.live();
    const Match after = edited(turn.match(), edits::makeLive(turn.match(), command.prize));
    if (hasOwnPlay(turn.match(), live) && !after.positionOf(live).ofStage.contains(command.prize))
        askBeforeLeaving(live, turn);
    askBeforeReopening(command.prize, turn);
    const bool isAhead = turn.match().desk().is<phase::Welcome>() && !hasPlay(after);
    goTo(command.prize, phaseShowing(isAhead ? Screen::Welcome : Screen::Game, after), turn);
}

void run(const ShowScreen& command, Turn& turn)
{
    requireNight(turn);
    refuseDuringCheck(turn);
    // A countdown that is still running goes on, so a glance at another screen costs the room nothing.
    if (command.screen == Screen::Interval && turn.match().desk().intervalEnd <= turn.situation().now)
        startInterval(command.interval, turn);
    turn.enter(phaseShowing(command.screen, turn.match()));
}

void run(const StartInterval& command, Turn& turn)
{
    startInterval(command.length, turn);
    run(ShowScreen{Screen::Interval}, turn);
}

void run(const CheckCage& /*command*/, Turn& turn)
{
    requireNight(turn);
    refuseDuringCheck(turn);
    if (hasPlay(turn.match()))
        throw Error(Message::tr("the balls are checked before the first game"));
    turn.enter(phase::Welcome{NumberSet()});
}

} // namespace bingo::desk
