#include "ui/pages/play/night/announcer.h"

#include "core/desk/room_words.h"
#include "ui/document/settings.h"
#include "ui/document/words.h"
#include "ui/pages/play/night/voice_dialog.h"
#include "ui/pages/play/room/nicknames.h"
#include "ui/pages/play/room/room_control.h"
#include "ui/parts/platform/speaker.h"

#include <QMenu>

namespace bingo::ui {

namespace {

/// Voices pass over signs, and run "B 15" together.
QString forVoice(QString text)
{
    return text.removeIf([](QChar sign) { return sign.category() == QChar::Other_Format; })
        .replace(QChar::Nbsp, ", ")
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
    const QString name = forVoice(toQString(words::cue(ball, cage)));
    const int number = ball.number();
    return repeatsDigits && !cage.format.hasItems() && number >= 10 && number < 100
               ? QString("%1. %2, %3").arg(name).arg(number / 10).arg(number % 10)
               : name;
}

QString Announcer::wordsFor(const RoomEvent& happened) const
{
    constexpr std::size_t mostSaid = 5;
    QStringList parts{forVoice(toQString(happened.words))};
    for (const Ball ball :
         std::span(happened.numbers).last(happened.numbers.size() > mostSaid ? 1 : happened.numbers.size()))
        parts << m_room.nicknameOf(ball) << spoken(ball, m_room.page().cage, settings::repeatsDigits.get());
    return joined(parts, ". ");
}

void Announcer::announce(const std::vector<RoomEvent>& events)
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
