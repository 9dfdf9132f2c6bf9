#pragma once

#include <QColor>

class QPalette;

namespace bingo::ui {

/// Every colour that the product paints with.
struct Colors {
    QColor window;
    QColor surface;
    QColor cell;
    QColor border;
    QColor text;
    QColor quietText;
    QColor accent;
    QColor onAccent;
    QColor accentTint;
    QColor line;
    QColor lineTint;
    QColor square;
    QColor squareTint;
    QColor pattern;
    QColor onPattern;
    QColor patternTint;
    QColor gold;
    QColor onGold;
    QColor goldTint;
    QColor danger;
    QColor dangerTint;

    [[nodiscard]] static const Colors& light();
    [[nodiscard]] static const Colors& dark();

    /// The set that suits a palette.
    [[nodiscard]] static const Colors& of(const QPalette& palette);

    /// The set that suits the application's palette.
    [[nodiscard]] static const Colors& current();
};

} // namespace bingo::ui
