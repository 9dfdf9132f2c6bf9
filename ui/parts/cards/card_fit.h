#pragma once

#include "ui/parts/cards/card_geometry.h"

namespace bingo::ui {

/// How large the cards of a grid are, and how many stand in a row.
struct CardFit {
    Finish finish = Finish::Screen;
    int columns = 1;
    QSizeF card = {};
    /// Of a column, with the space round its card.
    int pitch = 1;

    /// Round each card, for its selection frame.
    [[nodiscard]] int padding() const { return finish == Finish::Compact ? 2 : 4; }
    [[nodiscard]] int spacing() const { return finish == Finish::Compact ? 4 : 10; }
};

/// Its widths are those of a 5×5 card of numbers in a font of the usual size. Other cards and fonts get more.
struct CardFitter {
    QSizeF room;
    /// All the cards have its shape.
    CardPicture model;
    int count = 0;
    qreal fontScale = 1;
    /// Set aside for rows, whether or not they scroll, or its coming and going could change the layout that caused it.
    int scrollBarWidth = 0;

    /// The largest cards that are all in sight; nothing if those would be too small.
    [[nodiscard]] std::optional<CardFit> all(Finish finish, qreal smallest, qreal largest) const;
    /// Rows to scroll through. The cards shrink a little to fit one more column, and to fit the height.
    [[nodiscard]] CardFit rows(Finish finish, qreal wanted) const;

    [[nodiscard]] qreal widthScale(Finish finish) const;
};

} // namespace bingo::ui
