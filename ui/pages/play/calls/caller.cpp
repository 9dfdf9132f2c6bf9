#include "ui/pages/play/calls/caller.h"

#include "core/model/life.h"
#include "core/night/live.h"
#include "ui/document/typed_work.h"
#include "ui/document/words.h"
#include "ui/pages/play/calls/correction_dialog.h"
#include "ui/toolkit/widgets/controls.h"

#include <QMenu>

namespace bingo::ui {

Caller::Caller(const PageContext& context)
    : ActionGroup(context)
    , m_navigator(context.navigator)
{
    const auto hasCalls = [this] { return !liveCalls().empty(); };
    const auto canDraw = [this] {
        return !document().match().houseRules().usesCage && ballsToDraw(document().match(), document().liveIndex()) > 0;
    };
    const auto hasOwnCalls = [this] {
        return document().showsLiveGame() && !ownCallsOf(document().match(), document().gameIndex()).empty();
    };
    m_draw = addAction({"draw", tr("&Draw at Random"), Needs::EditableMatch, Qt::Key_F5, canDraw},
                       [this] { send(desk::Draw()); });
    m_takeBack = addAction({"takeBack", tr("Take &Back the Last Call"), Needs::EditableMatch, Qt::Key_F7, hasCalls},
                           [this] { send(desk::TakeBack()); });
    m_correct =
        addAction({"correctCall", tr("C&orrect a Call…"), Needs::EditableMatch, Qt::SHIFT | Qt::Key_F7, hasCalls},
                  [this] { askForCorrection(std::nullopt); });
    m_clear = addAction({"clearCalls", tr("Clea&r the Calls"), Needs::EditableMatch, {}, hasOwnCalls},
                        [this] { send(desk::ClearCalls()); });
    // A key that sticks must not empty the cage.
    for (QAction* action : {m_draw, m_takeBack, m_correct})
        action->setAutoRepeat(false);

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
                                   [this, wild] { send(desk::CallWild{wild}); }));
    };
    offer("wildOdd", tr("All &Odd"), {Wild::Kind::Odd});
    offer("wildEven", tr("All &Even"), {Wild::Kind::Even});
    for (int digit = 0; digit < 10; ++digit)
        offer(QString("wild%1").arg(digit), tr("All Ending in &%1").arg(digit), {Wild::Kind::EndingIn, digit});
    connect(&menu, &QMenu::aboutToShow, wilds,
            [wilds] { wilds->setEnabled(wilds->actions().constFirst()->isEnabled()); });
}

Document::Reply Caller::send(const desk::Command& command, Document::Looking looking)
{
    const Document::Reply reply = document().send(command, looking);
    if (reply.text.isEmpty())
        return reply;
    if (reply.isDone)
        emit reported(reply.text);
    else
        emit complained(reply.text);
    if (m_navigator.current() != PageName::Play)
        context().remark(reply.text);
    return reply;
}

void Caller::call(Ball ball)
{
    if (admitsClick())
        send(desk::Call{nameOf(ball)});
}

void Caller::callOrMend(Ball ball)
{
    // In a replay, a later call looks uncalled, and a click on it is not meant to take it back.
    const bool isCalled = document().state()->sheet().callOf(ball).has_value();
    if (tickedBalls(document().match()).contains(ball) || (isCalled && !document().isNight()))
        send(desk::TakeBack{nameOf(ball)});
    else if (!isCalled)
        call(ball);
    else if (admitsClick())
        askForCorrection(ball);
}

bool Caller::admitsClick()
{
    if (!document().showsLiveGame())
        emit complained(tr("Not called: this game is not live."));
    return document().showsLiveGame();
}

void Caller::askForCorrection(std::optional<Ball> miscalled)
{
    document().showLiveGame();
    if (!document().admitsPlay())
        return;
    CorrectionDialog dialog(document().latestState(), miscalled, context().window);
    protectTypedWork(&dialog);
    if (dialog.exec() == QDialog::Rejected)
        return;
    if (const QString right = dialog.replacement(); !right.isEmpty())
        send(desk::Correct{nameOf(dialog.miscalled()), right.toStdString()});
    else
        send(desk::TakeBack{nameOf(dialog.miscalled())});
}

} // namespace bingo::ui
