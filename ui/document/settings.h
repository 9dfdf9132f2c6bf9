#pragma once

#include <QSettings>
#include <QStringList>

/// Everything that the window remembers between runs, apart from matches.
namespace bingo::ui::settings {

template <typename Value>
struct Setting {
    const char* key;

    [[nodiscard]] Value get(const Value& fallback = {}) const
    {
        return QSettings().value(key, QVariant::fromValue(fallback)).template value<Value>();
    }

    /// On the disk when it returns, so that it outlasts a crash.
    void set(const Value& value) const { QSettings().setValue(key, QVariant::fromValue(value)); }
};

inline constexpr Setting<QByteArray> windowGeometry{"window/geometry"};
inline constexpr Setting<int> theme{"window/theme"};
/// Such as "de". Empty to follow the system.
inline constexpr Setting<QString> language{"window/language"};
inline constexpr Setting<int> cardWidth{"window/cardWidth"};
inline constexpr Setting<int> cardView{"window/cardView"};
inline constexpr Setting<int> cardOrder{"window/cardOrder"};
inline constexpr Setting<bool> typesByColumns{"cards/typesByColumns"};
inline constexpr Setting<QString> flashboardDisplay{"night/flashboardDisplay"};
/// The match whose flashboard was on when the program last ran, and the display that it was on.
inline constexpr Setting<QString> flashboardMatch{"night/flashboardMatch"};
inline constexpr Setting<QString> flashboardWasOn{"night/flashboardWasOn"};
inline constexpr Setting<bool> hasLightFlashboard{"night/lightFlashboard"};
inline constexpr Setting<bool> showsAllCards{"night/showsAllCards"};
inline constexpr Setting<bool> usesNicknames{"night/usesNicknames"};
inline constexpr Setting<QStringList> nicknames{"night/nicknames"};
inline constexpr Setting<QString> voice{"night/voice"};
/// From -10 to 10.
inline constexpr Setting<int> voiceSpeed{"night/voiceSpeed"};
inline constexpr Setting<bool> repeatsDigits{"night/repeatsDigits"};
inline constexpr Setting<int> secondsBetweenCalls{"night/secondsBetweenCalls"};
inline constexpr Setting<bool> speaksCalls{"night/speaksCalls"};
/// The match whose phones were on when the program last had it open, and the address that they were served at.
inline constexpr Setting<QString> phonesMatch{"phones/match"};
inline constexpr Setting<QString> phonesAddress{"phones/address"};
/// The program's path, since the firewall goes by that.
inline constexpr Setting<QString> firewallIsOpenFor{"phones/firewallIsOpenFor"};
inline constexpr Setting<QString> lastFolder{"files/lastFolder"};
inline constexpr Setting<QStringList> recentFiles{"files/recent"};
/// The match or text file that was open when the program last ran, however it ended.
inline constexpr Setting<QString> lastMatch{"files/lastMatch"};

} // namespace bingo::ui::settings
