#include "ui/document/translation.h"

#include "ui/document/settings.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QThreadPool>

#include <algorithm>
#include <atomic>

namespace bingo::ui {
namespace {

std::atomic<QLocale::Language> inUse = QLocale::English;

} // namespace

Translation::Translation(QLocale::Language language)
{
    // A system with no region set would write 1000000.
    if (QLocale plain; plain.language() == QLocale::C) {
        plain.setNumberOptions(QLocale::DefaultNumberOptions);
        QLocale::setDefault(plain);
    }
    inUse = language;
    if (m_qt.load(QLocale(language), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    // English has a catalogue too, of plurals.
    if (m_own.load(resource("bingodesk.qm")))
        QCoreApplication::installTranslator(&m_own);
    install(this);
}

Translation::~Translation()
{
    // Work that the last window left behind may still be wording a message.
    QThreadPool::globalInstance()->waitForDone();
    install(nullptr);
    inUse = QLocale::English;
}

QList<Translation::Offer> Translation::offers()
{
    return {{QLocale::German, "Deutsch"},
            {QLocale::English, "English"},
            {QLocale::Spanish, "Español"},
            {QLocale::French, "Français"},
            {QLocale::Portuguese, "Português"}};
}

QLocale::Language Translation::bestFor(const QStringList& tags)
{
    for (const QString& tag : tags) {
        if (const QLocale::Language language = QLocale(tag).language();
            std::ranges::count(offers(), language, &Offer::language) > 0)
            return language;
    }
    return QLocale::English;
}

QLocale::Language Translation::wanted()
{
    const QString chosen = settings::language.get();
    return bestFor(chosen.isEmpty() ? QLocale::system().uiLanguages() : QStringList{chosen});
}

QLocale::Language Translation::current()
{
    return inUse;
}

QLocale Translation::locale()
{
    const QLocale usual;
    return usual.language() == current() || usual.language() == QLocale::C ? usual
                                                                           : QLocale(current(), usual.territory());
}

QString Translation::resource(const QString& name, QLocale::Language language)
{
    return QString(":/languages/%1/%2").arg(QLocale::languageToCode(language), name);
}

std::string Translation::translate(const Message& message) const
{
    const QString words =
        m_own.translate("Core", std::string(message.kind).c_str(), std::string(message.variant).c_str(),
                        message.count ? static_cast<int>(*message.count) : -1);
    return message.filledInto(words.isEmpty() ? message.english() : words.toStdString());
}

std::string Translation::number(std::size_t value) const
{
    return QLocale().toString(static_cast<qulonglong>(value)).toStdString();
}

std::string Translation::amount(const std::string& plain, const std::string& symbol) const
{
    const QString number = QString::fromStdString(plain);
    const double units = std::abs(number.toDouble());
    const auto digits = static_cast<int>(number.section('.', 1).size());
    // Given no symbol, Qt would write the locale's own. Its minus is brackets in some.
    const QString text = symbol.empty() ? QLocale().toString(units, 'f', digits)
                                        : QLocale().toCurrencyString(units, QString::fromStdString(symbol), digits);
    return (number.startsWith('-') ? u'−' + text : text).toStdString();
}

} // namespace bingo::ui
