#pragma once

#include <QColor>

namespace bingo::ui {

inline constexpr qreal leastContrast = 4.5;

/// As WCAG has it: from 1, for two colours that are equally light, to 21.
[[nodiscard]] qreal contrastOf(const QColor& one, const QColor& other);

/// `wanted`, or as much darker or lighter as text needs to have the least contrast on `ground`.
[[nodiscard]] QColor readable(const QColor& wanted, const QColor& ground);

[[nodiscard]] bool isDark(const QColor& colour);

/// `share` of the way from the one to the other.
[[nodiscard]] QColor blend(const QColor& from, const QColor& to, qreal share);

} // namespace bingo::ui
