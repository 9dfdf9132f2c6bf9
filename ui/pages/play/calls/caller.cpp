#include "ui/pages/play/calls/caller.h"

#include "core/edit/call_edits.h"
#include "core/io/cage_calls.h"
#include "core/night/live.h"
#include "core/night/room.h"
#include "core/play/draw.h"
#include "ui/document/typed_work.h"
#include "ui/document/words.h"
#include "ui/pages/play/calls/correction_dialog.h"
#include "ui/pages/play/calls/missed_calls.h"
#include "ui/pages/play/room/room_words.h"
#include "ui/toolkit/widgets/controls.h"

#include <QMenu>

namespace bingo::ui {

Caller::Caller(const Context& context, RandomSource random)
    : ActionGroup(context)
    , m_random(std::move(random))
    , m_missed(new MissedCalls(document(), this))
{
    const auto hasCalls = [this] { return !liveCalls().empty(); };
    const auto hasBalls = [this] {
        return undrawable().size() < document().match().deckOf(document().liveIndex()).highestBall();
    };
    m_draw = addAction({"draw", tr("&Draw at Random"), Needs::EditableMatch, Qt::Key_F5, hasBalls}, [this] {
        if (goToCallingGame())
            draw();
    });
    // A key that sticks must not empty the cage.
    m_draw->setAutoRepeat(false);
    m_takeBack = addAction({"takeBack", tr("Take &Back the Last Call"), Needs::EditableMatch, Qt::Key_F7, hasCalls},
                           [this] { takeBackLast(); });
    m_takeBack->setAutoRepeat(false);
    m_correct =
        addAction({"correctCall", tr("C&orrect a Call…"), Needs::EditableMatch, Qt::SHIFT | Qt::Key_F7, hasCalls},
                  [this] { askForCorrection(std::nullopt); });
    m_correct->setAutoRepeat(false);
    m_clear = addAction({"clearCalls",
                         tr("Clea&r the Calls"),
                         Needs::EditableMatch,
                         {},
                         [this] {
                             return document().showsLiveGame() &&
                                    !ownCallsOf(document().match(), document().gameIndex()).empty();
                         }},
                        [this] { document().perform({tr("Clear the calls"), LogKind::Recall}, edits::clearCalls); });

    connect(this, &Caller::typed, this, [this](const QString& text) { m_typed = text; });
    connect(m_missed, &MissedCalls::reminded, this, &Caller::complained);
    connect(&context.prompts, &Prompts::typedPast, this, [this](const QString& text) {
        m_missed->add(text);
        m_missed->remindSoon();
    });
    connect(&document(), &Document::finishedGameTouched, this, [this] {
        emit complained(tr("Game %1 is finished. Shift+F9 reopens it.")
                            .arg(Words::gameNumber(document().match(), document().gameIndex())));
    });
}

void Caller::fillMenu(QMenu& menu)
{
    menu.addActions({m_draw, m_takeBack, m_correct, m_clear});
    QMenu* wilds = menu.addMenu(tr("&Wild Numbers"));
    keepTo({Job::Night}, {wilds->menuAction()});
    const auto offer = [&](const QString& name, const QString& text, Wild wild) {
        wilds->addAction(addAction({name,
                                    text,
                                    Needs::EditableMatch,
                                    {},
                                    [this] {
                                        return liveCalls().empty() &&
                                               !document().match().deckOf(document().liveIndex()).format().hasItems();
                                    }},
                                   [this, wild] { callWild(wild); }));
    };
    offer("wildOdd", tr("All &Odd"), {Wild::Kind::Odd});
    offer("wildEven", tr("All &Even"), {Wild::Kind::Even});
    for (int digit = 0; digit < 10; ++digit)
        offer(QString("wild%1").arg(digit), tr("All Ending in &%1").arg(digit), {Wild::Kind::EndingIn, digit});
    connect(&menu, &QMenu::aboutToShow, wilds,
            [wilds] { wilds->setEnabled(wilds->actions().constFirst()->isEnabled()); });
}

Caller::Outcome Caller::callTyped(const QString& text)
{
    if (text.trimmed().isEmpty()) {
        emit enteredNothing();
        return {.isTaken = true};
    }
    if (!goToCallingGame())
        return {};
    const auto parsed = parseCallsFor(document().deck().cage(), text.toStdString(), document().latestState()->sheet());
    if (const auto* problem = std::get_if<EntryProblem>(&parsed)) {
        const QString reason = explain(*problem, text, *document().latestState());
        const bool isOneOfSeveral =
            document().isNight() && std::cmp_less(problem->length, text.trimmed().toUtf8().size());
        if (document().isNight() && problem->kind == EntryProblem::Kind::OutOfRange && text.trimmed().size() > 2)
            m_missed->add(text);
        emit complained(isOneOfSeveral ? tr("None was called. %1").arg(reason) : reason);
        return {.problem = *problem};
    }
    const auto& balls = std::get<Calls>(parsed);
    const bool isTaken = balls.empty() || (wantsToCallOn() && callAll(balls, tr("Call %1")));
    if (const NumberSet skipped = NumberSet(balls) & skippedBalls(document().match(), document().liveIndex());
        isTaken && !skipped.empty())
        emit reported(
            tr("Called, though in a skipped column: %1.").arg(Words::balls(skipped.balls(), document().deck())));
    return {.isTaken = isTaken};
}

bool Caller::settleTyped()
{
    const PrizeIndex live = document().liveIndex();
    const Deck& deck = document().match().deckOf(live);
    const auto parsed = parseCallsFor(deck.cage(), m_typed.toStdString(), CallSheet(liveCalls()));
    const auto* balls = std::get_if<Calls>(&parsed);
    if (balls == nullptr || balls->empty())
        return true;
    const auto answer =
        context().prompts.ask(context().window, {tr("Call %1 first?").arg(Words::balls(*balls, deck)),
                                                 tr("It is typed, but has not been called. A claim may need it."),
                                                 {tr("&Call It First"), tr("Check &Without It")}});
    // Whatever was typed into this question was the claim.
    m_missed->clear();
    if (!answer || (answer == 0 && !callTyped(m_typed).isTaken))
        return false;
    emit typedIsSettled();
    return true;
}

void Caller::call(Ball ball)
{
    if (admitsClick())
        callTyped(Words::ball(ball, document().deck()));
}

void Caller::callOrMend(Ball ball)
{
    // In a replay, a later call looks uncalled, and a click on it is not meant to take it back.
    if (!document().state()->sheet().callOf(ball))
        call(ball);
    else if (!document().isNight())
        takeBack(ball);
    else if (admitsClick())
        askForCorrection(ball);
}

bool Caller::draw()
{
    if (!wantsToCallOn())
        return false;
    const auto ball = drawBall(undrawable(), document().match().deckOf(document().liveIndex()).highestBall(), m_random);
    return ball && callAll({*ball}, tr("Draw %1"));
}

NumberSet Caller::undrawable() const
{
    const Match& match = document().match();
    const PrizeIndex game = edits::callingStage(match, document().liveIndex());
    return NumberSet(match.callsOf(game)) | skippedBalls(match, game);
}

bool Caller::goToCallingGame()
{
    document().showCallingGame();
    return document().admitsPlay();
}

bool Caller::admitsClick()
{
    if (!document().showsLiveGame())
        emit complained(tr("Not called: this game is not live."));
    return document().showsLiveGame();
}

bool Caller::wantsToCallOn()
{
    if (m_winWaits && m_winWaits()) {
        emit complained(tr("Not called: a claim waits. F3 accepts it, and Esc leaves it."));
        return false;
    }
    const Match& match = document().match();
    const PrizeIndex live = document().liveIndex();
    if (!hasAcceptedClaim(match.prize(live)))
        return true;
    if (const RoomView view = Room(match, live).view(); !view.isJustWon() || !view.isAllWon())
        return true;
    const auto next = document().isNight() ? gameAfter(match, live) : std::nullopt;
    if (next && match.positionOf(*next).ofGame.begin == match.positionOf(live).ofGame.begin)
        return wantsToCallInStage(*next);
    QStringList answers{tr("&Call On")};
    if (next)
        answers << tr("&Go to Game %1").arg(Words::gameNumber(match, *next));
    const auto answer = context().prompts.ask(
        context().window, {tr("Game %1 has been won. Go on calling in it?").arg(Words::gameNumber(match, live)),
                           tr("Its winners stay its winners. Nothing is called unless you choose Call On."), answers,
                           Prompts::Default::Cancel});
    if (answer == 1)
        emit nextGameWanted();
    if (answer != 0)
        emit complained(tr("Not called, since the game had been won."));
    return answer == 0;
}

bool Caller::wantsToCallInStage(PrizeIndex stage)
{
    const Match& match = document().match();
    const QString won = Words::goal(match.prize(document().liveIndex()).goal);
    const QString coming = Words::goal(match.prize(stage).goal);
    const auto answer =
        context().prompts.ask(context().window, {tr("“%1” has been won. Go on to “%2”?").arg(won, coming),
                                                 tr("The marks stay, and your call is made."),
                                                 {tr("&Go On and Call"), tr("&Stay in This Stage and Call")}});
    if (answer == 0)
        emit nextGameWanted();
    return answer == 1 || document().liveIndex() == stage;
}

bool Caller::performCall(const QString& name, const std::function<Edit(const Match&, PrizeIndex)>& call)
{
    const PrizeIndex live = document().liveIndex();
    const Edit finish = document().isNight() ? Edit() : edits::finishOthers(document().match(), live);
    IndexSet left;
    for (const Change& change : finish)
        left = left | IndexSet::of(gameChangedBy(change).value_or(0));
    const QString games = Words::gameNumbers(left, document().match());
    const QString goOn =
        left.size() == 1 ? tr("Finish game %1, to call in game %2") : tr("Finish games %1, to call in game %2");
    // Two steps, so that undoing a miscall does not reopen the game before.
    const bool called = document().perform({goOn.arg(games, Words::gameNumber(document().match(), live))},
                                           [&finish](const Match&, PrizeIndex) { return Edit(finish); }) &&
                        document().perform({.name = name, .kind = LogKind::Call, .game = live}, call);
    if (called && !left.empty())
        emit reported(
            (left.size() == 1 ? tr("Game %1 is now finished.") : tr("Games %1 are now finished.")).arg(games));
    return called;
}

bool Caller::callAll(const Calls& balls, const QString& wording)
{
    return performCall(wording.arg(Words::balls(balls, document().match().deckOf(document().liveIndex()))),
                       [&](const Match& match, PrizeIndex game) { return edits::call(match, game, balls); });
}

void Caller::callWild(Wild wild)
{
    if (goToCallingGame())
        performCall(tr("Wild numbers: %1").arg(RoomWords::wild(wild)),
                    [wild](const Match& match, PrizeIndex game) { return edits::callWild(match, game, wild); });
}

void Caller::takeBackLast()
{
    document().showLiveGame();
    if (wildCalls(document().match(), document().gameIndex()) == liveCalls())
        document().perform({tr("Take back the wild numbers"), LogKind::Recall}, edits::recallWild);
    else
        takeBack(liveCalls().back());
}

bool Caller::takeBack(Ball ball)
{
    return document().perform({tr("Take back %1").arg(Words::ball(ball, document().deck())), LogKind::Recall},
                              [ball](const Match& match, PrizeIndex game) { return edits::recall(match, game, ball); });
}

void Caller::askForCorrection(std::optional<Ball> miscalled)
{
    document().showLiveGame();
    if (!document().admitsPlay())
        return;
    CorrectionDialog dialog(document().latestState(), miscalled, context().window);
    protectTypedWork(&dialog);
    runUntilDone(dialog, [&] {
        const auto ball = dialog.replacement();
        return ball ? correct(dialog.miscalled(), *ball) : takeBack(dialog.miscalled());
    });
}

bool Caller::correct(Ball miscalled, Ball ball)
{
    const QString correction =
        tr("%1 should have been %2")
            .arg(Words::ball(miscalled, document().deck()), Words::ball(ball, document().deck()));
    const bool corrected = document().perform({correction, LogKind::Recall}, [&](const Match& match, PrizeIndex game) {
        return edits::correct(match, game, miscalled, ball);
    });
    if (corrected)
        emit reported(tr("Corrected: %1.").arg(correction));
    return corrected;
}

QString explain(const EntryProblem& problem, const QString& entry, const GameState& state)
{
    const Deck& deck = state.lineup().deck();
    const QString found = QString::fromUtf8(entry.toUtf8().mid(static_cast<qsizetype>(problem.offset),
                                                               static_cast<qsizetype>(problem.length)))
                              .left(problem.kind == EntryProblem::Kind::NoSuchItem ? 32 : 16);
    const Ball ball = problem.ball.value_or(Ball(1));
    switch (problem.kind) {
    case EntryProblem::Kind::NotANumber:
        return Caller::tr("“%1” is not a number. Type 7, 1 2 3 or 1-15.").arg(found);
    case EntryProblem::Kind::NoSuchItem:
        return Caller::tr("“%1” is not one of this deck's words.").arg(found);
    case EntryProblem::Kind::OutOfRange:
        return Caller::tr("“%1” is outside 1 to %2.").arg(found, QString::number(deck.highestBall()));
    case EntryProblem::Kind::WrongLetter:
        return Caller::tr("“%1” has the wrong letter: it is %2.").arg(found, toQString(ball.name(true)));
    case EntryProblem::Kind::BackwardRange:
        return Caller::tr("“%1” runs backwards. Put the lower first.").arg(found);
    case EntryProblem::Kind::TypedTwice:
        return Caller::tr("%1 is typed twice.").arg(Words::ball(ball, deck));
    case EntryProblem::Kind::CalledBefore:
        return Caller::tr("%1 was already called, on call %2.")
            .arg(Words::ball(ball, deck))
            .arg(state.sheet().callOf(ball).value_or(0));
    }
    return {};
}

} // namespace bingo::ui
