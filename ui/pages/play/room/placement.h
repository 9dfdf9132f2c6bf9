#pragma once

#include <QList>
#include <QRect>
#include <QString>

namespace bingo::ui {

struct Display {
    QString name;
    QRect area;
};

/// Where the flashboard goes.
struct Placement {
    enum class Kind : std::uint8_t {
        /// The room sees the caller's own display, or a mirror of it.
        OverTheWindow,
        OnAnotherDisplay,
        /// Its display is not there.
        Waiting,
    };

    Kind kind = Kind::OverTheWindow;
    QString display = {};

    /// `own` shows the caller's window. `wanted` may be empty. With `insists`, the caller's own is no substitute for
    /// it.
    [[nodiscard]] static Placement among(const QList<Display>& displays, const Display& own, const QString& wanted,
                                         bool insists);

    bool operator==(const Placement&) const = default;
};

} // namespace bingo::ui
