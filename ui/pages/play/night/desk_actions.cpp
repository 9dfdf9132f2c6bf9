#include "ui/pages/play/night/desk_actions.h"

#include "ui/document/words.h"
#include "ui/pages/play/calls/call_bar.h"
#include "ui/pages/play/calls/caller.h"
#include "ui/pages/tool_bar.h"
#include "ui/parts/programme/night_dialog.h"
#include "ui/toolkit/widgets/controls.h"

#include <QMenu>

namespace bingo::ui {
namespace {

using desk::Key;

QKeySequence shortcutOf(Key key)
{
    static const std::map<Key, QKeySequence> shortcuts{{Key::None, {}},
                                                       {Key::Enter, Qt::Key_Enter},
                                                       {Key::Escape, Qt::Key_Escape},
                                                       {Key::Draw, Qt::Key_F5},
                                                       {Key::Claim, Qt::Key_F8},
                                                       {Key::Accept, Qt::Key_F3},
                                                       {Key::Reject, Qt::SHIFT | Qt::Key_F3},
                                                       {Key::GoOn, Qt::Key_F10},
                                                       {Key::MakeLive, Qt::Key_F12}};
    return shortcuts.at(key);
}

} // namespace

DeskActions::DeskActions(const PageContext& context, Caller& caller, CallBar& bar)
    : ActionGroup(context)
    , m_navigator(context.navigator)
    , m_caller(caller)
    , m_bar(bar)
{
    const auto add = [this](const QString& name, const QString& text, Key key, std::function<bool()> when,
                            std::function<desk::Command()> usual) {
        QAction* action = addAction({name, text, Needs::EditableMatch, shortcutOf(key), std::move(when)},
                                    [this, key, usual = std::move(usual)] { press(key, usual()); });
        action->setAutoRepeat(false);
        keepTo({Job::Night}, {action});
        return action;
    };
    const auto isNight = [this] { return document().isNight(); };
    const auto isDeciding = [this] { return document().isChecking() || document().isAsking(); };
    m_check = add("checkClaim", tr("Check a &Claim"), Key::Claim, isNight, [] { return desk::OpenCheck(); });
    m_accept = add("acceptClaim", tr("&Accept the Claim"), Key::Accept, isDeciding, [] { return desk::Accept(); });
    m_reject = add("rejectClaim", tr("Re&ject the Claim"), Key::Reject, isDeciding, [] { return desk::Reject(); });
    m_goOn = add("goOn", tr("&Go On to the Next Game"), Key::GoOn, isNight, [] { return desk::Next(); });
    m_makeLive = add(
        "makeLive", tr("&Make This Game Live"), Key::MakeLive, [this] { return !document().showsLiveGame(); },
        [this] { return desk::MakeLive{document().gameIndex()}; });
    m_programme =
        addAction({"editProgramme", tr("&Title and Programme…"), Needs::EditableMatch, Qt::CTRL | Qt::Key_T, isNight},
                  [this] { editProgramme(); });
    m_programme->setIconText(tr("Programme"));
    keepTo({Job::Night}, {m_programme});

    connect(&bar, &CallBar::keyPressed, this, [this](Key key) {
        if (document().isChecking() && key == Key::Enter)
            press(key, desk::Announce());
        else
            press(key, document().showsLiveGame() ? std::nullopt : std::optional<desk::Command>(desk::LookAtLive()));
    });
    connect(&document(), &Document::deskChanged, this, [this](Document::Cause cause) {
        if (cause == Document::Cause::Step && document().isAsking())
            m_navigator.goTo(PageName::Play);
    });
}

void DeskActions::addCommands(const CommandPlaces& places) const
{
    places.game.addSeparator();
    places.game.addActions({m_goOn, m_makeLive, m_programme});
    places.calls.addSeparator();
    places.calls.addActions({m_check, m_accept, m_reject});
    places.tools.addTools({{m_programme, "programme", {Job::Night}}});
}

void DeskActions::take(desk::Command command)
{
    if (auto* check = std::get_if<desk::OpenCheck>(&command))
        check->typed = m_bar.takeText().toStdString();
    else if (auto* accept = std::get_if<desk::Accept>(&command))
        accept->name = m_claimantName.toStdString();
    else if (auto* reject = std::get_if<desk::Reject>(&command))
        reject->name = m_claimantName.toStdString();

    emit m_caller.reported({});
    m_caller.send(command);
    if (std::holds_alternative<desk::SeeResults>(command)) {
        m_navigator.goToUncovered(PageName::Results);
    } else if (std::holds_alternative<desk::SeeTakings>(command)) {
        m_navigator.goToUncovered(PageName::Door);
        m_navigator.revealTakings();
    } else if (document().isChecking() || m_navigator.current() == PageName::Play) {
        m_navigator.goTo(PageName::Play);
    }
}

QString DeskActions::labelOf(const desk::Prompt::Step& step)
{
    return joined({withoutMnemonics(toQString(step.label)), shortcutOf(step.key).toString(QKeySequence::NativeText)},
                  "  ");
}

void DeskActions::press(Key key, const std::optional<desk::Command>& otherwise)
{
    if (const desk::Prompt::Step* step = document().prompt().stepFor(key))
        take(step->command);
    else if (otherwise)
        take(*otherwise);
}

void DeskActions::editProgramme()
{
    NightDialog dialog(NightDialog::Purpose::Edit, Programme::of(document().match()), context());
    runUntilDone(dialog, [&] {
        const bool followsLiveGame = document().showsLiveGame();
        const bool isMade = document().perform({tr("Change the programme")}, [&](const Match& match, PrizeIndex) {
            return edits::setProgramme(match, dialog.programme());
        });
        if (followsLiveGame)
            document().showLiveGame();
        return isMade;
    });
}

} // namespace bingo::ui
