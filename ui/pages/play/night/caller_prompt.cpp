#include "ui/pages/play/night/caller_prompt.h"

#include "core/model/life.h"
#include "ui/document/words.h"
#include "ui/pages/play/calls/caller.h"
#include "ui/pages/play/night/night_actions.h"

#include <QAction>

namespace bingo::ui {

CallerPrompt::CallerPrompt(Document& document, Caller& caller, NightActions& night)
    : QObject(&night)
    , m_document(document)
    , m_night(night)
{
    const auto complain = [this](const QString& complaint) {
        m_complaint = complaint;
        refresh();
    };
    connect(&caller, &Caller::complained, this, complain);
    connect(&caller, &Caller::typed, this, [this, complain](const QString& text) {
        m_typed = text;
        complain({});
    });
    connect(&document, &Document::logged, this, [complain] { complain({}); });
    connect(&document, &Document::stateChanged, this, [this, complain] {
        if (m_document.isReplaying())
            complain({});
    });
    connect(&document, &Document::storageChanged, this, &CallerPrompt::refresh);
    connect(&night.claims, &ClaimChecker::changed, this, [complain] { complain({}); });
    connect(&night.live, &LiveActions::offerChanged, this, &CallerPrompt::refresh);
    connect(night.timed.action(), &QAction::toggled, this, &CallerPrompt::refresh);
    connect(&night, &NightActions::troublesChanged, this, &CallerPrompt::refresh);
}

QString CallerPrompt::claimText() const
{
    const ClaimChecker& claims = m_night.claims;
    QStringList parts;
    if (claims.game() != m_document.liveIndex())
        parts << tr("For game %1").arg(Words::gameNumber(m_document.match(), claims.game()));
    if (!claims.typed().isEmpty())
        parts << tr("Claim: %1").arg(claims.typed());
    parts << claims.headline().text;
    if (claims.acceptAction()->isEnabled())
        parts << tr("F3 accepts, Shift+F3 rejects");
    else
        parts << (claims.isPending() ? tr("Enter rejects") : claims.headline().detail);
    if (claims.isPending() && !m_night.room.view().prizes.empty())
        parts << tr("Page Up or Down for another prize");
    parts << claims.reminder() << m_complaint;
    return joined(parts, "  ·  ");
}

QString CallerPrompt::callText() const
{
    if (!m_complaint.isEmpty())
        return m_complaint;
    const RoomView& view = m_night.room.view();
    // The room reads this line too.
    const bool mayBeAnswer =
        std::ranges::any_of(view.cage.format.items(), [](const Item& item) { return !item.clue.empty(); });
    if (!m_typed.trimmed().isEmpty())
        return tr("Typed: %1").arg(mayBeAnswer ? QString(u'•').repeated(3) : m_typed);
    const bool isScored = m_document.prize().pattern() == nullptr;
    const QString keys = isScored ? tr("Type a ball, or F5 draws  ·  F7 takes it back  ·  F9 finishes the game")
                                  : tr("Type a ball, or F5 draws  ·  Shift+F7 corrects  ·  F8 checks a claim");
    // The display's trouble is told before the night's first ball, but a voice that has failed stays news.
    const bool isAhead = !hasPlay(m_document.match());
    QString trouble = isAhead ? m_night.troubles().value(0) : m_night.announcer.trouble();
    if (const auto offer = m_night.live.offer()) {
        const bool isWarning = offer->headline.tone == Tone::Information || offer->headline.tone == Tone::Alarm;
        const QString usual = offer->step == LiveActions::Offer::Step::ShowAnswer ? keys : offer->headline.detail;
        const QString detail = isWarning ? offer->headline.text : usual;
        return tr("Enter: %1  ·  %2").arg(offer->button, trouble.isEmpty() ? detail : trouble);
    }
    if (isScored && m_document.isFinished())
        return tr("Space replays the game  ·  Left and Right step");
    if (m_night.timed.action()->isChecked())
        return isScored ? tr("Timed calling  ·  F6 pauses") : tr("Timed calling  ·  F6 pauses  ·  F8 checks a claim");
    return trouble.isEmpty() ? keys : tr("%1  ·  F5 draws").arg(trouble);
}

void CallerPrompt::refresh()
{
    const QString text = m_night.claims.isOpen() && m_document.showsLiveGame() ? claimText() : callText();
    const bool isAtRisk = m_document.isOpen() && m_document.session().storage() == Storage::NotSaved;
    m_night.flashboard.setPrompt(isAtRisk ? tr("NOT SAVED  ·  %1").arg(text) : text);
}

} // namespace bingo::ui
