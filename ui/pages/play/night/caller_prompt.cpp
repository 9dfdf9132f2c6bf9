#include "ui/pages/play/night/caller_prompt.h"

#include "core/desk/shouts.h"
#include "core/model/life.h"
#include "ui/document/words.h"
#include "ui/pages/play/calls/call_bar.h"
#include "ui/pages/play/calls/caller.h"
#include "ui/pages/play/night/night_actions.h"

#include <QAction>

namespace bingo::ui {
namespace {

constexpr auto between = "  ·  ";

} // namespace

CallerPrompt::CallerPrompt(Document& document, Caller& caller, CallBar& bar, NightActions& night)
    : QObject(&night)
    , m_document(document)
    , m_night(night)
{
    const auto complain = [this](const QString& complaint) {
        m_complaint = complaint;
        refresh();
    };
    connect(&caller, &Caller::complained, this, complain);
    connect(&bar, &CallBar::typed, this, [this, complain](const QString& text) {
        m_typed = text;
        complain({});
    });
    connect(&document, &Document::deskChanged, this, [complain] { complain({}); });
    connect(&document, &Document::storageChanged, this, &CallerPrompt::refresh);
    connect(night.timed.action(), &QAction::toggled, this, &CallerPrompt::refresh);
    connect(&night.flashboard, &FlashboardControl::guideButtonClicked, this,
            [this](int index) { m_night.desk.take(steps().at(index).command); });
    connect(&night, &NightActions::troublesChanged, this, &CallerPrompt::refresh);
}

QString CallerPrompt::text() const
{
    const desk::Prompt& prompt = m_document.prompt();
    if (!m_complaint.isEmpty())
        return m_document.isAsking() ? joined({m_complaint, toQString(prompt.text)}, between) : m_complaint;
    const auto& items = m_document.match().deckOf(m_document.liveIndex()).format().items();
    const bool mayBeAnswer =
        prompt.entry == desk::Prompt::Entry::Calls &&
        std::ranges::any_of(items, [](const Item& item) { return !item.clues.empty() || item.artist; });
    if (!m_typed.trimmed().isEmpty())
        return tr("Typed: %1").arg(mayBeAnswer ? QString(u'•').repeated(3) : m_typed);
    if (m_document.isChecking() || m_document.isAsking() || prompt.mood == desk::Prompt::Mood::Aside ||
        desk::urgentShout(m_document.match()))
        return joined({toQString(prompt.text), toQString(prompt.detail)}, between);

    // The display's trouble is told before the night's first ball, but a voice that has failed stays news.
    QString trouble = hasPlay(m_document.match()) ? m_night.announcer.trouble() : m_night.troubles().value(0);
    const bool isCalling = !m_document.isNight() || m_document.match().desk().is<phase::Calling>();
    if (!trouble.isEmpty())
        return trouble;
    return isCalling ? callingKeys() : toQString(prompt.detail);
}

std::vector<desk::Prompt::Step> CallerPrompt::steps() const
{
    if (!m_document.isEditable())
        return {};
    std::vector<desk::Prompt::Step> steps = m_document.prompt().steps;
    // On the page, this one has its place beside the entry.
    if (m_document.isNight() && !m_document.isChecking() && !m_document.isAsking())
        steps.insert(steps.begin(), {desk::Key::Claim, tr("Claim").toStdString(), desk::OpenCheck()});
    return steps;
}

QString CallerPrompt::callingKeys() const
{
    if (m_night.timed.action()->isChecked())
        return tr("Timed calling  ·  F6 pauses");
    if (m_document.isNight())
        return tr("Type a call  ·  F7 takes it back  ·  Shift+F7 corrects");
    return m_document.isFinished() ? tr("Space replays the game  ·  Left and Right step")
                                   : tr("Type a ball, or F5 draws  ·  F7 takes it back  ·  F9 finishes the game");
}

void CallerPrompt::refresh()
{
    const bool isAtRisk = m_document.isOpen() && m_document.session().storage() == Storage::NotSaved;
    Flashboard::Guide guide{isAtRisk ? tr("NOT SAVED  ·  %1").arg(text()) : text()};
    for (const desk::Prompt::Step& step : steps())
        guide.buttons << DeskActions::labelOf(step);
    m_night.flashboard.setGuide(guide);
}

} // namespace bingo::ui
