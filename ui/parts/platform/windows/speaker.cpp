#include "ui/parts/platform/speaker.h"

#include "ui/document/translation.h"

#include <QLocale>
#include <QWinEventNotifier>

#include <windows.h>

// These need windows.h first.
#include <sapi.h>
#include <wrl/client.h>

#include <algorithm>
#include <array>

namespace bingo::ui {
namespace {

using Microsoft::WRL::ComPtr;

/// Voices that are added in Settings stand only in the first.
constexpr std::array voiceLists{LR"(HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices)", SPCAT_VOICES};

struct Voice {
    QString name;
    QLocale locale;
    ComPtr<ISpObjectToken> token;
};

QString attributeOf(ISpObjectToken& voice, const wchar_t* name)
{
    ComPtr<ISpDataKey> attributes;
    wchar_t* value = nullptr;
    if (FAILED(voice.OpenKey(L"Attributes", &attributes)) || FAILED(attributes->GetStringValue(name, &value)))
        return {};
    QString text = QString::fromWCharArray(value);
    CoTaskMemFree(value);
    return text;
}

QLocale localeOf(ISpObjectToken& voice)
{
    // Such as "409;9".
    const LCID id = attributeOf(voice, L"Language").section(';', 0, 0).toUInt(nullptr, 16);
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
    LCIDToLocaleName(id, name.data(), LOCALE_NAME_MAX_LENGTH, 0);
    return QLocale(QString::fromWCharArray(name.data()));
}

/// Those that speak the window's language, with the user's own region first.
std::vector<Voice> installedVoices()
{
    std::vector<Voice> voices;
    for (const wchar_t* list : voiceLists) {
        ComPtr<ISpObjectTokenCategory> category;
        ComPtr<IEnumSpObjectTokens> tokens;
        if (FAILED(CoCreateInstance(CLSID_SpObjectTokenCategory, nullptr, CLSCTX_ALL, IID_PPV_ARGS(&category))) ||
            FAILED(category->SetId(list, FALSE)) || FAILED(category->EnumTokens(nullptr, nullptr, &tokens)))
            continue;
        for (ComPtr<ISpObjectToken> token; tokens->Next(1, token.ReleaseAndGetAddressOf(), nullptr) == S_OK;)
            voices.push_back({attributeOf(*token.Get(), L"Name"), localeOf(*token.Get()), token});
    }
    std::erase_if(voices, [](const Voice& voice) { return voice.locale.language() != Translation::current(); });
    std::ranges::stable_partition(voices,
                                  [](const Voice& voice) { return voice.locale.territory() == QLocale().territory(); });
    return voices;
}

/// Speaks through SAPI. Qt has set up COM for this thread.
class SystemSpeaker : public Speaker {
public:
    QString problem() override
    {
        // The language may have changed, or a voice been added.
        if (m_voices.empty() || m_voices.front().locale.language() != Translation::current())
            m_voices = installedVoices();
        if (!m_engine)
            start();
        if (m_engine && !m_voices.empty())
            return {};
        //: "English" stands for the language of the window.
        return Speaker::tr("Windows has no English voice. Add one in its Settings, under Time and language, Speech.");
    }

    QStringList voices() override
    {
        QStringList names;
        for (const Voice& voice : problem().isEmpty() ? m_voices : std::vector<Voice>())
            names << voice.name;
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
        constexpr int fastestRate = 10;
        const auto chosen = std::ranges::find(m_voices, m_voice, &Voice::name);
        m_engine->SetVoice((chosen != m_voices.end() ? *chosen : m_voices.front()).token.Get());
        m_engine->SetRate(qRound(m_speed * fastestRate));
        // A holder's name may look like markup.
        const DWORD manner = SPF_ASYNC | SPF_PURGEBEFORESPEAK | SPF_IS_NOT_XML;
        if (SUCCEEDED(m_engine->Speak(text.toStdWString().c_str(), manner, nullptr)))
            m_end.setEnabled(true);
        else
            reportEnd(false);
    }

private:
    void start()
    {
        if (FAILED(CoCreateInstance(CLSID_SpVoice, nullptr, CLSCTX_ALL, IID_PPV_ARGS(&m_engine))))
            return;
        m_end.setHandle(m_engine->SpeakCompleteEvent());
        connect(&m_end, &QWinEventNotifier::activated, this, [this] {
            SPVOICESTATUS status{};
            reportEnd(SUCCEEDED(m_engine->GetStatus(&status, nullptr)) && SUCCEEDED(status.hrLastResult));
        });
    }

    void reportEnd(bool wasHeard)
    {
        m_end.setEnabled(false);
        if (wasHeard)
            emit finished();
        else
            emit failed(
                Speaker::tr("No sound came. Check that this computer has speakers, and that they are switched on."));
    }

    std::vector<Voice> m_voices;
    ComPtr<ISpVoice> m_engine;
    /// Enabled while something is to be said.
    QWinEventNotifier m_end;
    QString m_voice;
    double m_speed = 0;
};

} // namespace

std::unique_ptr<Speaker> makeSystemSpeaker()
{
    return std::make_unique<SystemSpeaker>();
}

} // namespace bingo::ui
