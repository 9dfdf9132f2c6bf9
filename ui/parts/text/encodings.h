#pragma once

#include <QCoreApplication>
#include <QLocale>

#include <vector>

namespace bingo::ui {

/// An encoding that a user can choose.
struct Encoding {
    Q_DECLARE_TR_FUNCTIONS(Encoding)

public:
    /// As ICU and the command line know it.
    std::string name;
    /// What is written in it.
    QString alphabet;
    /// Those whose speakers' Windows saves text in it, by their codes.
    QStringList languages = {};

    /// "Central European: polski, čeština, magyar, română (windows-1250)"
    [[nodiscard]] QString title() const;

    [[nodiscard]] static std::vector<Encoding> offers();

    /// The name of the one in which Excel would save a list on this computer, or on that of a neighbour.
    [[nodiscard]] static std::string usual();
};

} // namespace bingo::ui
