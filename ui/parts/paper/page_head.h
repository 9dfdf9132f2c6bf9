#pragma once

#include "core/model/cell_set.h"
#include "core/model/grid.h"
#include "ui/parts/look/card_look.h"

#include <QRectF>

#include <vector>

class QPainter;

namespace bingo::ui {

/// What stands above the cards on a page of a book, or on a strip.
struct PageHead {
    QString title;
    Picture logo = {};
    QString subtitle = {};
    /// Such as "Book", and its number.
    QString unit = {};
    QString number = {};
    /// Of the patterns to play for.
    std::vector<CellSet> shapes = {};
    Grid grid = {};
};

/// Lengths are in 300ths of an inch.
void paintPageHead(QPainter& painter, QRectF room, const PageHead& head, const CardLook& look);

/// What the cards of such a sheet have to themselves, and what is painted around that.
[[nodiscard]] QRectF insideOfSheet(const QSizeF& sheet, const CardLook& look);
void paintSheetBackdrop(QPainter& painter, const QSizeF& sheet, const CardLook& look);

} // namespace bingo::ui
