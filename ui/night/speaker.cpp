#include "ui/night/speaker.h"

#ifdef BINGO_HAS_SPEECH
#include <QTextToSpeech>
#endif

namespace bingo::ui {
namespace {

class SystemSpeaker : public Speaker {
    Q_DECLARE_TR_FUNCTIONS(SystemSpeaker)

#ifdef BINGO_HAS_SPEECH
public:
    QString problem() override
    {
        QString reason = tr("No speech engine is installed. On Debian, install the package qt6-speech-flite-plugin.");
        for (const QString& engine : QTextToSpeech::availableEngines()) {
            if (!m_speech || m_speech->state() == QTextToSpeech::Error)
                m_speech = std::make_unique<QTextToSpeech>(engine);
            if (m_speech->state() != QTextToSpeech::Error)
                return {};
            reason = tr("The speech engine does not work: %1").arg(m_speech->errorString());
        }
        return reason;
    }

    void say(const QString& text) override
    {
        if (m_speech)
            m_speech->say(text);
    }

private:
    std::unique_ptr<QTextToSpeech> m_speech;
#else
public:
    QString problem() override { return tr("This copy of Bingo Desk was built without Qt TextToSpeech."); }
    void say(const QString& /*text*/) override {}
#endif
};

} // namespace

std::unique_ptr<Speaker> makeSystemSpeaker()
{
    return std::make_unique<SystemSpeaker>();
}

} // namespace bingo::ui
