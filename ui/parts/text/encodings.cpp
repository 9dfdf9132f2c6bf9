#include "ui/parts/text/encodings.h"

#include "core/platform/process.h"

namespace bingo::ui {

QString Encoding::title() const
{
    QStringList examples;
    for (const QString& code : languages.mid(0, 4))
        examples << QLocale(code).nativeLanguageName();
    const QString alphabetAndExamples =
        examples.size() > 1 ? tr("%1: %2").arg(alphabet, examples.join(", ")) : alphabet;
    return QString("%1 (%2)").arg(alphabetAndExamples, QString::fromStdString(name));
}

std::vector<Encoding> Encoding::offers()
{
    const QString western = tr("Western European");
    const QString central = tr("Central European");
    return {
        {"windows-1252", western},
        {"macintosh", western},
        {"windows-1250", central, {"pl", "cs", "hu", "ro", "sk", "hr", "sl", "bs", "sq", "sr-Latn"}},
        {"windows-1257", tr("Baltic"), {"lt", "lv", "et"}},
        {"windows-1254", tr("Turkish"), {"tr", "az", "uz"}},
        {"windows-1251", tr("Cyrillic"), {"ru", "uk", "bg", "be", "kk", "ky", "mk", "mn", "sr-Cyrl"}},
        {"windows-1253", tr("Greek"), {"el"}},
        {"windows-1255", tr("Hebrew"), {"he"}},
        {"windows-1256", tr("Arabic"), {"ar", "fa", "ur"}},
        {"windows-1258", tr("Vietnamese"), {"vi"}},
        {"windows-874", tr("Thai"), {"th"}},
        {"windows-932", tr("Japanese"), {"ja"}},
        {"windows-949", tr("Korean"), {"ko"}},
        {"windows-936", tr("Simplified Chinese"), {"zh-Hans"}},
        {"windows-950", tr("Traditional Chinese"), {"zh-Hant"}},
        {"ibm850", western},
        {"iso-8859-15", western},
        {"ibm852", central},
        {"iso-8859-2", central},
        {"utf-16le", "Unicode"},
        {"utf-16be", "Unicode"},
    };
}

std::string Encoding::usual()
{
    if (const auto name = platform::systemEncoding())
        return *name;
    const std::vector<Encoding> all = offers();
    const QLocale region;
    for (const QLocale& locale : {region, QLocale(region.uiLanguages().value(0))}) {
        const QString language = QLocale::languageToCode(locale.language());
        const QString withScript = language + '-' + QLocale::scriptToCode(locale.script());
        for (const Encoding& encoding : all) {
            if (encoding.languages.contains(language) || encoding.languages.contains(withScript))
                return encoding.name;
        }
    }
    return all.front().name;
}

} // namespace bingo::ui
