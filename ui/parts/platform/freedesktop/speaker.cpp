#include "ui/parts/platform/speaker.h"

#include "ui/document/translation.h"

#include <QTimer>

#ifdef BINGO_HAS_SPEECH
#include <QTextToSpeech>
#endif

namespace bingo::ui {

namespace {

#ifdef BINGO_HAS_SPEECH

class SystemSpeaker : public Speaker {
public:
    SystemSpeaker()
    {
        // With no audio device, an engine may take the text and then do nothing at all.
        m_deadline.setSingleShot(true);
        connect(&m_deadline, &QTimer::timeout, this, [this] {
            fail(m_hasBegun
                     ? Speaker::tr("The voice did not finish. Check the speakers.")
                     : Speaker::tr(
                           "No sound came. Check that this computer has speakers, and that they are switched on."));
        });
    }

    QString problem() override
    {
        if (m_speech && m_speech->state() != QTextToSpeech::Error &&
            m_speech->locale().language() == Translation::current())
            return {};
        //: Flite speaks only English. Other languages need qt6-speech-speechd-plugin and speech-dispatcher-espeak-ng.
        QString reason =
            Speaker::tr("No speech engine is installed. On Debian, install the package qt6-speech-flite-plugin.");
        // Flite comes first, as it needs no server.
        QStringList engines = QTextToSpeech::availableEngines();
        engines.sort();
        for (const QString& engine : std::as_const(engines)) {
            start(engine);
            if (m_speech->state() == QTextToSpeech::Error)
                reason = Speaker::tr("The speech engine does not work: %1").arg(m_speech->errorString());
            else if (takeUpLanguage())
                return {};
        }
        return reason;
    }

    QStringList voices() override
    {
        QStringList names;
        for (const QVoice& voice : problem().isEmpty() ? m_speech->availableVoices() : QList<QVoice>())
            names << voice.name();
        return names;
    }

    void choose(const QString& voice, double speed) override
    {
        m_voice = voice;
        m_speed = speed;
    }

    void say(const QString& text) override
    {
        if (const QString reason = problem(); !reason.isEmpty()) {
            emit failed(reason);
            return;
        }
        m_deadline.stop();
        m_speech->stop();
        for (const QVoice& voice : m_speech->availableVoices()) {
            if (voice.name() == m_voice && voice != m_speech->voice())
                m_speech->setVoice(voice);
        }
        m_speech->setRate(m_speed);

        m_hasBegun = false;
        m_deadline.start(std::chrono::seconds(3));
        m_longestSpeech = std::chrono::seconds(10) + text.size() * std::chrono::milliseconds(300);
        m_speech->say(text);
    }

private:
    /// False if the engine has no voice in the window's language.
    bool takeUpLanguage()
    {
        const QList<QLocale> known = m_speech->availableLocales();
        const QLocale wanted = Translation::locale();
        auto locale = std::ranges::find(known, wanted.name(), [](const QLocale& one) { return one.name(); });
        if (locale == known.end())
            locale = std::ranges::find(known, Translation::current(), &QLocale::language);
        if (locale != known.end())
            m_speech->setLocale(*locale);
        return locale != known.end();
    }

    void start(const QString& engine)
    {
        m_speech = std::make_unique<QTextToSpeech>(engine);
        connect(m_speech.get(), &QTextToSpeech::stateChanged, this, [this](QTextToSpeech::State state) {
            if (!m_deadline.isActive())
                return;
            if (state == QTextToSpeech::Speaking) {
                m_hasBegun = true;
                m_deadline.start(m_longestSpeech);
            } else if (state == QTextToSpeech::Error) {
                fail(Speaker::tr("The speech engine does not work: %1").arg(m_speech->errorString()));
            } else if (state == QTextToSpeech::Ready && m_hasBegun) {
                m_deadline.stop();
                emit finished();
            }
        });
    }

    void fail(const QString& reason)
    {
        m_deadline.stop();
        emit failed(reason);
    }

    std::unique_ptr<QTextToSpeech> m_speech;
    QString m_voice;
    double m_speed = 0;
    /// Runs while something is to be said.
    QTimer m_deadline;
    std::chrono::milliseconds m_longestSpeech{};
    bool m_hasBegun = false;
};

#else

class SystemSpeaker : public Speaker {
public:
    QString problem() override { return Speaker::tr("This copy of Bingo Desk was built without Qt TextToSpeech."); }
    QStringList voices() override { return {}; }
    void choose(const QString& /*voice*/, double /*speed*/) override {}
    void say(const QString& /*text*/) override { emit failed(problem()); }
};

#endif

} // namespace

std::unique_ptr<Speaker> makeSystemSpeaker()
{
    return std::make_unique<SystemSpeaker>();
}

} // namespace bingo::ui
