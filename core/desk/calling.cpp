#include "core/desk/room_words.h"
#include "core/desk/turn.h"
#include "core/desk/typed_calls.h"
#include "core/edit/call_edits.h"
#include "core/edit/life_edits.h"
#include "core/io/cage_calls.h"
#include "core/io/text_scanning.h"
#include "core/model/game_number.h"
#include "core/model/life.h"
#include "core/night/live.h"
#include "core/night/playing_order.h"
#include "core/night/prizes.h"
#include "core/night/words.h"
#include "core/platform/message.h"
#include "core/play/draw.h"

namespace bingo::desk {
namespace {

std::string numberOf(const Match& match, PrizeIndex game)
{
    return GameNumber(match, game).text();
}

/// Outside a night, going on to call in a game is what finishes the others. That is a step of its own, so that undoing
/// a miscall does not reopen the game before.
void finishOtherGames(PrizeIndex game, Turn& turn)
{
    const Edit edit = edits::finishOthers(turn.match(), game);
    std::vector<std::string> numbers;
    for (const Change& change : edit)
        numbers.push_back(numberOf(turn.match(), gameChangedBy(change).value_or(0)));
    if (numbers.empty())
        return;
    const bool isOne = numbers.size() == 1;
    const std::string left = words::list(numbers, 4);
    turn.remark(Message::tr(
        isOne ? Message::mark("Game %1 is now finished.") : Message::mark("Games %1 are now finished."), left));
    turn.add(edit);
    turn.record(LogKind::Revision, game,
                Message::tr(isOne ? Message::mark("Finish game %1, to call in game %2")
                                  : Message::mark("Finish games %1, to call in game %2"),
                            left, numberOf(turn.match(), game)));
}

/// After a win, the next ball belongs to the next stage. Whether it starts another game, only the caller knows.
void leaveWonStage(Turn& turn)
{
    const PrizeIndex live = turn.live();
    const Match& match = turn.match();
    if (!std::holds_alternative<phase::Won>(phaseShowing(Screen::Game, match)))
        return;
    const auto next = gameAfter(match, live);
    if (next && match.positionOf(live).ofGame.contains(*next))
        return goTo(*next, phase::Calling(), turn);

    Question question{Message::tr("Game %1 has been won. Which game is this call for?", numberOf(match, live)),
                      Message::tr("It is called once you have said."),
                      {{"call-on", Message::tr("Call on in game %1", numberOf(match, live))}}};
    if (next)
        question.choices.insert(question.choices.begin(),
                                {"next", Message::tr("Start game %1", numberOf(match, *next))});
    if (turn.ask(question) == "next")
        goTo(next.value_or(live), phase::Calling(), turn);
}

/// The game that a call is about to be made in.
PrizeIndex readyToCall(Turn& turn)
{
    refuseDuringCheck(turn);
    const PrizeIndex game = turn.live();
    checkUnfinished(turn.match(), game);
    if (!turn.isNight()) {
        finishOtherGames(game, turn);
        return game;
    }
    leaveWonStage(turn);
    turn.enter(phase::Calling());
    return turn.live();
}

void noteSource(bool isByHand, Turn& turn)
{
    if (turn.isNight())
        turn.changeDesk([isByHand](DeskState& desk) { desk.isCalledByHand = isByHand; });
}

void noteClue(Ball ball, std::size_t clue, PrizeIndex game, Turn& turn)
{
    GivenClues clues = turn.match().gameOf(game).clues;
    clues.erase(ball);
    if (clue > 0)
        clues[ball] = clue;
    if (clues != turn.match().gameOf(game).clues)
        turn.add({change::SetClues{game, std::move(clues)}});
}

std::optional<Ball> nextBall(const Match& match, PrizeIndex game, const RandomSource& random)
{
    const NumberSet gone = NumberSet(match.gameOf(game).calls) | skippedBalls(match, game);
    for (const Ball song : playingOrder(match, game)) {
        if (!gone.contains(song))
            return song;
    }
    return drawBall(gone, match.deckOf(game).highestBall(), random);
}

/// Null unless the cage is being checked.
const NumberSet* ticksOf(Turn& turn)
{
    const auto* welcome = std::get_if<phase::Welcome>(&turn.match().desk().phase);
    return turn.isNight() && welcome != nullptr && welcome->ticked ? &*welcome->ticked : nullptr;
}

} // namespace

void run(const Call& command, Turn& turn)
{
    if (const NumberSet* ticked = ticksOf(turn)) {
        const NumberSet balls(readTyped(command.typed, turn.match().cageOf(turn.live())));
        if (const NumberSet again = balls & *ticked; !again.empty())
            throw Error(Message::tr("%1 has been ticked off already. Are there two?",
                                    turn.match().cageOf(turn.live()).names(again.balls())));
        return turn.enter(phase::Welcome{*ticked | balls});
    }

    const PrizeIndex game = readyToCall(turn);
    noteSource(true, turn);
    const Match& match = turn.match();
    const Cage cage = match.cageOf(game);
    const Calls balls = readTyped(command.typed, cage, match.gameOf(game).calls);
    if (balls.empty())
        throw Error(Message::tr("there is nothing to call"));
    if (const NumberSet skipped = NumberSet(balls) & skippedBalls(match, game); !skipped.empty())
        turn.remark(Message::tr("Called, though in a skipped column: %1.", cage.names(skipped.balls())));
    turn.add(edits::call(match, game, balls));
    for (const Ball ball : cage.format.hasItems() ? balls : Calls())
        noteClue(ball, clueTyped(*cage.format.item(ball), command.typed), game, turn);
    turn.record(LogKind::Call, game, Message::tr("Call %1", cage.names(balls)));
}

void run(const Draw& /*command*/, Turn& turn)
{
    if (turn.match().houseRules().usesCage)
        throw Error(Message::tr("the balls of this night come from a real cage, so none is drawn"));
    const PrizeIndex game = readyToCall(turn);
    noteSource(false, turn);
    const Match& match = turn.match();
    const Cage cage = match.cageOf(game);
    const auto ball = nextBall(match, game, turn.situation().random);
    if (!ball)
        throw Error(Message::tr("every ball has been called"));
    turn.add(edits::call(match, game, {*ball}));
    if (const Item* item = cage.format.item(*ball); item != nullptr && item->clues.size() > 1)
        noteClue(*ball, randomBelow(static_cast<std::uint32_t>(item->clues.size()), turn.situation().random), game,
                 turn);
    turn.record(LogKind::Call, game, Message::tr("Draw %1", cage.name(*ball)));
}

void run(const CallWild& command, Turn& turn)
{
    const PrizeIndex game = readyToCall(turn);
    turn.add(edits::callWild(turn.match(), game, command.wild));
    turn.record(LogKind::Call, game, Message::tr("Wild numbers: %1", words::wild(command.wild)));
}

void run(const TakeBack& command, Turn& turn)
{
    const PrizeIndex game = turn.isNight() ? turn.live() : turn.situation().shown;
    const Match& match = turn.match();
    const Calls calls = match.callsOf(game);
    const bool namesBall = !trimmed(command.typed).empty();
    if (const NumberSet* ticked = ticksOf(turn); ticked != nullptr && namesBall)
        return turn.enter(phase::Welcome{*ticked - NumberSet(readTyped(command.typed, match.cageOf(game)))});
    if (calls.empty())
        throw Error(Message::tr("nothing has been called"));
    if (!namesBall && wildCalls(match, game) == calls) {
        addCorrection(edits::recallWild(match, game), turn);
        return turn.record(LogKind::Recall, game, Message::tr("Take back the wild numbers"));
    }
    const Ball ball = namesBall ? readTypedBall(command.typed, match.cageOf(game)) : calls.back();
    const std::string name = match.cageOf(game).name(ball);
    addCorrection(edits::recall(match, game, ball), turn);
    turn.record(LogKind::Recall, game, Message::tr("Take back %1", name));
    turn.remark(Message::tr("%1 taken back.", name));
}

void run(const Correct& command, Turn& turn)
{
    const PrizeIndex game = turn.isNight() ? turn.live() : turn.situation().shown;
    const Match& match = turn.match();
    const Cage cage = match.cageOf(game);
    const Ball wrong = readTypedBall(command.wrong, cage);
    const Ball right = readTypedBall(command.right, cage, match.gameOf(game).calls);
    const std::string correction = Message::tr("%1 should have been %2", cage.name(wrong), cage.name(right));
    const Item* item = cage.format.item(right);
    const std::size_t clue = item != nullptr ? clueTyped(*item, command.right) : 0;
    addCorrection(edits::correct(match, game, wrong, right), turn);
    noteClue(right, clue, game, turn);
    turn.record(LogKind::Recall, game, correction);
    turn.remark(Message::tr("Corrected: %1.", correction));
}

void run(const ClearCalls& /*command*/, Turn& turn)
{
    refuseDuringCheck(turn);
    const PrizeIndex game = turn.isNight() ? turn.live() : turn.situation().shown;
    addCorrection(edits::clearCalls(turn.match(), game), turn);
    turn.record(LogKind::Recall, game, Message::tr("Clear the calls"));
}

void run(const ShowAnswer& /*command*/, Turn& turn)
{
    const Calls& calls = turn.match().gameOf(turn.live()).calls;
    const NumberSet latest(calls.empty() ? Calls() : Calls{calls.back()});
    turn.changeDesk([latest](DeskState& desk) {
        desk.hidden = (desk.hidden & latest).empty() ? NumberSet() : desk.hidden - latest;
    });
}

void addCorrection(Edit edit, Turn& turn, Keeping keeping)
{
    const PrizeIndex live = turn.live();
    const IndexSet::Run prizes = turn.match().positionOf(live).ofGame;
    const auto endOfWins = [&] {
        PrizeIndex end = prizes.end;
        while (end > prizes.begin && std::ranges::none_of(turn.match().prize(end - 1).claims, &Claim::accepted))
            --end;
        return end;
    };
    const PrizeIndex before = endOfWins();
    turn.addSettled(std::move(edit), Direction::Do, keeping);
    if (!turn.isNight() || before > live || endOfWins() == before)
        return;

    // Of several stages that have lost their winners, the first.
    const Phase phase = turn.match().desk().phase;
    turn.add(edits::makeLive(turn.match(), endOfWins()));
    if (std::holds_alternative<phase::Checking>(phase))
        turn.enter(phase);
}

} // namespace bingo::desk
