#include "ui/pages/play/night/announcer.h"

#include "ui/document/settings.h"
#include "ui/document/words.h"
#include "ui/pages/play/night/voice_dialog.h"
#include "ui/pages/play/room/nicknames.h"
#include "ui/pages/play/room/room_control.h"
#include "ui/pages/play/room/room_words.h"
#include "ui/parts/platform/speaker.h"

#include <QMenu>

namespace bingo::ui {

namespace {

/// Voices pass over signs, and run "B 15" together.
QString forVoice(QString text)
{
    return text.replace(QChar::Nbsp, ", ")
        .replace(u'×', Announcer::tr(" times "))
        .replace(u'÷', Announcer::tr(" divided by "))
        .simplified();
}

} // namespace

Announcer::Announcer(const Context& context, RoomControl& room, Speaker& speaker)
    : ActionGroup(context)
    , m_room(room)
    , m_speaker(speaker)
    , m_speak(addAction({"speakCalls", tr("&Speak the Calls"), Needs::Nothing}, [this] { switchOnOrOff(); }))
    , m_voice(addAction({"voice", tr("&Voice…"), Needs::Nothing}, [this] {
        if (VoiceDialog(m_speaker, m_speak->isChecked(), this->context().window).exec() == QDialog::Accepted) {
            m_speak->setChecked(settings::speaksCalls.get());
            switchOnOrOff();
        }
    }))
{
    m_nicknames = addAction({"nicknames", tr("&Nicknames…"), Needs::Nothing}, [this] {
        if (NicknamesDialog(this->context().window).exec() == QDialog::Accepted)
            m_room.reloadNicknames();
    });
    keepTo({Job::Scored, Job::Night}, {m_speak, m_voice});
    keepTo({Job::Night}, {m_nicknames});
    m_speak->setCheckable(true);
    m_speak->setChecked(settings::speaksCalls.get());

    connect(&room, &RoomControl::happened, this, &Announcer::announce);
    connect(&speaker, &Speaker::failed, this, &Announcer::fail);
    connect(&speaker, &Speaker::finished, this, [this] {
        if (std::exchange(m_isSpeaking, false))
            emit fellSilent();
    });
}

void Announcer::fillMenu(QMenu& menu) const
{
    menu.addActions({m_speak, m_voice, m_nicknames});
}

QString Announcer::spoken(Ball ball, const Cage& cage, bool repeatsDigits)
{
    const QString name = forVoice(RoomWords::cue(ball, cage));
    const int number = ball.number();
    return repeatsDigits && !cage.format.hasItems() && number >= 10 && number < 100
               ? QString("%1. %2, %3").arg(name).arg(number / 10).arg(number % 10)
               : name;
}

QString Announcer::wordsFor(const RoomEvent& happened) const
{
    const RoomView& view = m_room.view();
    if (const auto* called = std::get_if<event::Called>(&happened)) {
        constexpr std::size_t mostSaid = 5;
        QStringList balls;
        for (const Ball ball :
             std::span(called->balls).last(called->balls.size() > mostSaid ? 1 : called->balls.size()))
            balls << m_room.nicknameOf(ball) << spoken(ball, view.cage, settings::repeatsDigits.get());
        return joined(balls, ". ");
    }
    if (const auto* corrected = std::get_if<event::Corrected>(&happened))
        return tr("Correction. %1.").arg(forVoice(RoomWords::correction(corrected->correction, view.cage)));
    if (std::holds_alternative<event::WildsCalled>(happened))
        return tr("Wild numbers. %1.").arg(RoomWords::wild(Wild::of(view.calls)));
    if (std::holds_alternative<event::StartedAgain>(happened))
        return tr("Correction. Please check your marks against the board.");
    if (std::holds_alternative<event::StageStarted>(happened))
        return tr("Keep your marks. Now playing for: %1.").arg(Words::goal(view.game.goal));
    if (std::holds_alternative<event::ClaimRejected>(happened))
        return tr("That is not a win. Keep your marks.");
    if (std::holds_alternative<event::Won>(happened))
        return QString("%1 %2.").arg(RoomWords::cheer(view), RoomWords::news(view).replace('\n', ". "));
    if (std::holds_alternative<event::AnswerShown>(happened))
        return RoomWords::ball(view.calls.back(), view.cage);
    if (!document().isNight() || view.screen != Screen::Game)
        return {};
    return QString("%1. %2.").arg(RoomWords::title(view.game), view.game.isPrize
                                                                   ? tr("All prizes are open")
                                                                   : RoomWords::stakes(view.game).replace(" · ", ". "));
}

void Announcer::announce(const RoomEvents& events)
{
    if (!m_speak->isChecked())
        return;
    QStringList sentences;
    for (const RoomEvent& happened : events)
        sentences << wordsFor(happened);
    if (const QString text = sentences.join(' ').trimmed(); !text.isEmpty()) {
        m_isSpeaking = true;
        m_speaker.choose(settings::voice.get(), settings::voiceSpeed.get() / VoiceDialog::speedSteps);
        m_speaker.say(text);
    }
}

void Announcer::switchOnOrOff()
{
    setTrouble({});
    if (const QString problem = m_speak->isChecked() ? m_speaker.problem() : QString(); !problem.isEmpty()) {
        m_speak->setChecked(false);
        context().prompts.tell(context().window, tr("The calls cannot be spoken"), {problem});
    }
    settings::speaksCalls.set(m_speak->isChecked());
}

void Announcer::fail(const QString& reason)
{
    // A test in the voice's dialog says so itself.
    if (!std::exchange(m_isSpeaking, false))
        return;
    m_speak->setChecked(false);
    setTrouble(tr("The voice is off. %1").arg(reason));

    emit fellSilent();
}

void Announcer::setTrouble(const QString& trouble)
{
    m_trouble = trouble;
    emit troubleChanged();
}

} // namespace bingo::ui
