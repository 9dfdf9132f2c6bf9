#include "ui/play/caller.h"

#include "core/edit/play_edits.h"
#include "core/play/draw.h"
#include "ui/document/typed_work.h"
#include "ui/document/words.h"
#include "ui/play/correction_dialog.h"
#include "ui/widgets/controls.h"

#include <QMenu>

namespace bingo::ui {

Caller::Caller(const Context& context, RandomSource random)
    : ActionGroup(context)
    , m_random(std::move(random))
{
    const auto hasCalls = [this] { return document().latestState()->sheet().count() > 0; };
    const auto hasBalls = [this] {
        return document().latestState()->sheet().count() < document().deck().highestBall();
    };
    m_draw = addAction({"draw", tr("&Draw a Ball"), Needs::EditableMatch, Qt::Key_F5, hasBalls}, [this] { draw(); });
    // A key that sticks must not empty the cage.
    m_draw->setAutoRepeat(false);
    m_takeBack = addAction({"takeBack", tr("Take &Back the Last Call"), Needs::EditableMatch, Qt::Key_F7, hasCalls},
                           [this] { takeBack(document().calls().back()); });
    m_takeBack->setAutoRepeat(false);
    m_correct =
        addAction({"correctCall", tr("C&orrect a Call…"), Needs::EditableMatch, Qt::SHIFT | Qt::Key_F7, hasCalls},
                  [this] { correct(); });
    m_clear =
        addAction({"clearCalls",
                   tr("Clea&r the Calls"),
                   Needs::EditableMatch,
                   {},
                   [this] { return !document().game().calls.empty(); }},
                  [this] { document().perform({tr("Clear the calls"), LogKind::Recall}, edits::playing::clearCalls); });
    connect(&document(), &Document::finishedGameTouched, this, [this] {
        emit complained(tr("Game %1 is finished. Shift+F9 reopens it.").arg(document().gameIndex() + 1));
    });
}

void Caller::fillMenu(QMenu& menu) const
{
    menu.addActions({m_draw, m_takeBack, m_correct, m_clear});
}

Caller::Outcome Caller::callTyped(const QString& text)
{
    if (text.trimmed().isEmpty())
        return {.isTaken = true};
    if (!goToCallingStage())
        return {};
    const auto parsed =
        parseTypedCalls(text.toStdString(), document().deck().highestBall(), document().latestState()->sheet());
    if (const auto* problem = std::get_if<EntryProblem>(&parsed)) {
        emit complained(explain(*problem, text, *document().latestState()));
        return {.problem = *problem};
    }
    const auto& balls = std::get<Calls>(parsed);
    return {.isTaken = balls.empty() || callAll(balls, tr("Call %1"))};
}

void Caller::call(Ball ball)
{
    callTyped(QString::number(ball.number()));
}

void Caller::callOrTakeBack(Ball ball)
{
    // In a replay, a later call looks uncalled, and a click on it is not meant to take it back.
    if (document().state()->sheet().callOf(ball))
        takeBack(ball);
    else
        call(ball);
}

bool Caller::draw()
{
    if (!goToCallingStage())
        return false;
    const auto ball = drawBall(NumberSet(document().calls()), document().deck().highestBall(), m_random);
    return ball && callAll({*ball}, tr("Draw %1"));
}

bool Caller::goToCallingStage()
{
    if (!document().isFinished())
        document().showGame(edits::playing::callingStage(document().match(), document().gameIndex()));
    return document().admitsPlay();
}

bool Caller::callAll(const Calls& balls, const QString& wording)
{
    const Edit finish = edits::finishOthers(document().match(), document().gameIndex());
    IndexSet left;
    for (const Change& change : finish)
        left = left | IndexSet::of(gameChangedBy(change).value_or(0));
    const QString games = Words::gameNumbers(left);
    const QString goOn =
        left.size() == 1 ? tr("Finish game %1, to call in game %2") : tr("Finish games %1, to call in game %2");

    // Two steps, so that undoing a miscall does not reopen the game before.
    const bool called = document().perform({goOn.arg(games).arg(document().gameIndex() + 1)},
                                           [&finish](const Match&, GameIndex) { return Edit(finish); }) &&
                        document().perform({wording.arg(Words::balls(balls, document().deck())), LogKind::Call},
                                           [&](const Match& match, GameIndex game) {
                                               return edits::playing::call(match, game, balls);
                                           });
    if (called && !left.empty())
        emit reported(
            (left.size() == 1 ? tr("Game %1 is now finished.") : tr("Games %1 are now finished.")).arg(games));
    return called;
}

bool Caller::takeBack(Ball ball)
{
    return document().perform(
        {tr("Take back %1").arg(Words::ball(ball, document().deck())), LogKind::Recall},
        [ball](const Match& match, GameIndex game) { return edits::playing::recall(match, game, ball); });
}

void Caller::correct()
{
    if (!document().admitsPlay())
        return;
    CorrectionDialog dialog(document().latestState(), context().window);
    protectTypedWork(&dialog);
    runUntilDone(dialog, [&] {
        const auto ball = dialog.replacement();
        return ball ? correct(dialog.miscalled(), *ball) : takeBack(dialog.miscalled());
    });
}

bool Caller::correct(Ball miscalled, Ball ball)
{
    const QString wrong = Words::ball(miscalled, document().deck());
    const QString right = Words::ball(ball, document().deck());
    const bool corrected = document().perform(
        {tr("Correct %1 to %2").arg(wrong, right), LogKind::Recall},
        [&](const Match& match, GameIndex game) { return edits::playing::correct(match, game, miscalled, ball); });
    if (corrected)
        emit reported(tr("%1 corrected to %2.").arg(wrong, right));
    return corrected;
}

QString explain(const EntryProblem& problem, const QString& entry, const GameState& state)
{
    const Deck& deck = state.lineup().deck();
    const QString found = QString::fromUtf8(entry.toUtf8().mid(static_cast<qsizetype>(problem.offset),
                                                               static_cast<qsizetype>(problem.length)))
                              .left(16);
    const Ball ball = problem.ball.value_or(Ball(1));
    switch (problem.kind) {
    case EntryProblem::Kind::NotANumber:
        return Caller::tr("“%1” is not a number. Type 7, 1 2 3 or 1-15.").arg(found);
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
