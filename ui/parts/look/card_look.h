#pragma once

#include "core/model/card_format.h"
#include "core/model/design.h"

#include <QColor>
#include <QFont>
#include <QStringList>

namespace bingo::ui {

/// A design as it is painted.
struct CardLook {
    /// 9 points, in 300ths of an inch.
    static constexpr int leastType = 38;

    explicit CardLook(Design chosen);

    Design design;
    QColor page;
    QColor accent;
    QColor cell;
    /// These are its Palette.
    QColor blank;
    QColor plate;
    QColor title;
    QColor onPage;
    QColor onCell;
    QColor onPlate;

    /// Fonts cannot be shared between threads, so each use makes its own.
    [[nodiscard]] QFont font(qreal size, bool isBold = true) const;
    /// One for each column, or none.
    [[nodiscard]] QStringList lettersOf(const Cage& cage) const;
    /// Empty if the free cell has a picture, or the artwork's sign.
    [[nodiscard]] QString freeText() const;
};

} // namespace bingo::ui
