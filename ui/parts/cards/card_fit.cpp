#include "ui/parts/cards/card_fit.h"

#include <cmath>

namespace bingo::ui {

namespace {

QSizeF withWidth(const QSizeF& shape, qreal width)
{
    return shape * (std::max<qreal>(1, std::floor(width)) / shape.width());
}

} // namespace

std::optional<CardFit> CardFitter::all(Finish finish, qreal smallest, qreal largest) const
{
    const QSizeF shape = CardGeometry::naturalSize(model, finish);
    smallest *= widthScale(finish);
    CardFit fit{finish};
    qreal best = 0;
    for (int columns = 1; columns <= count && columns * smallest <= room.width(); ++columns) {
        const int rows = (count + columns - 1) / columns;
        const qreal width =
            std::min({std::floor(room.width() / columns) - fit.spacing(), largest * widthScale(finish),
                      (std::floor(room.height() / rows) - fit.spacing()) * shape.width() / shape.height()});
        // Fewer rows are worth slightly smaller cards.
        const bool savesRow = rows < (count + columns - 2) / std::max(1, columns - 1);
        if (width > best || (savesRow && width >= std::max(smallest, best * 0.95))) {
            fit.columns = columns;
            best = width;
        }
    }
    fit.card = withWidth(shape, best);
    fit.pitch = static_cast<int>(room.width()) / fit.columns;
    return best >= smallest ? std::optional(fit) : std::nullopt;
}

CardFit CardFitter::rows(Finish finish, qreal wanted) const
{
    const QSizeF shape = CardGeometry::naturalSize(model, finish);
    const qreal legible = std::min<qreal>(wanted, finish == Finish::Compact ? 72 : 110);
    const qreal width = std::max<qreal>(1, room.width() - scrollBarWidth);
    CardFit fit{finish};
    const qreal widthForHeight = std::max((room.height() - fit.spacing()) * shape.width() / shape.height(), legible);
    wanted *= widthScale(finish);

    // The fewest columns that the cards can fill, unless that makes them hard to read.
    fit.columns = static_cast<int>(std::ceil(width / (std::min(wanted * 1.15, widthForHeight) + fit.spacing())));
    const auto widthInColumn = [&] { return width / fit.columns - fit.spacing(); };
    if (fit.columns > 1 && widthInColumn() < std::min(wanted * 0.85, legible + fit.spacing()))
        --fit.columns;

    // Very many cards grow in steps, because a new row height costs time for every row.
    const qreal step = count > 20'000 ? wanted / 16 : 1;
    fit.card = withWidth(shape, step * std::floor(std::min(widthInColumn(), widthForHeight) / step + 0.01));
    fit.pitch = static_cast<int>(width) / fit.columns;
    return fit;
}

qreal CardFitter::widthScale(Finish finish) const
{
    return fontScale * CardGeometry::naturalSize(model, finish).width() / CardGeometry::naturalSize({}, finish).width();
}

} // namespace bingo::ui
