#pragma once

#include "core/platform/message.h"

#include <QLocale>
#include <QTranslator>

namespace bingo::ui {

/// Puts the window, Qt's own dialogs and core's messages into one language, for as long as it lives.
/// Numbers, money and paper sizes keep following the system's region.
class Translation : Translator {
public:
    struct Offer {
        QLocale::Language language;
        /// In that language.
        QString name;
    };

    explicit Translation(QLocale::Language language);
    ~Translation() override;

    [[nodiscard]] static QList<Offer> offers();

    /// The first of a user's languages that is on offer, or else English. `tags` are such as "pt-BR".
    [[nodiscard]] static QLocale::Language bestFor(const QStringList& tags);
    /// The one chosen in the View menu, or else the best for the system's user.
    [[nodiscard]] static QLocale::Language wanted();

    [[nodiscard]] static QLocale::Language current();
    /// The language as the system's region has it, for a voice or for a date that names its day or month.
    [[nodiscard]] static QLocale locale();
    /// Where a file that each language has its own of is, such as "nicknames.txt".
    [[nodiscard]] static QString resource(const QString& name, QLocale::Language language = current());

private:
    [[nodiscard]] std::string translate(const Message& message) const override;
    [[nodiscard]] std::string number(std::size_t value) const override;
    [[nodiscard]] std::string amount(const std::string& plain, const std::string& symbol) const override;

    QTranslator m_own;
    QTranslator m_qt;
};

} // namespace bingo::ui
