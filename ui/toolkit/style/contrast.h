#pragma once

#include "core/model/colour.h"

#include <QColor>

/// Core's rules for colours, for those of Qt.
namespace bingo::ui {

[[nodiscard]] inline Colour colourOf(const QColor& colour)
{
    return colour.rgb() & RGB_MASK;
}

[[nodiscard]] inline qreal contrastOf(const QColor& one, const QColor& other)
{
    return bingo::contrastOf(colourOf(one), colourOf(other));
}

[[nodiscard]] inline QColor readable(const QColor& wanted, const QColor& ground)
{
    return bingo::readable(colourOf(wanted), colourOf(ground));
}

[[nodiscard]] inline bool isDark(const QColor& colour)
{
    return bingo::isDark(colourOf(colour));
}

[[nodiscard]] inline QColor blend(const QColor& from, const QColor& to, qreal share)
{
    return bingo::blend(colourOf(from), colourOf(to), share);
}

} // namespace bingo::ui
