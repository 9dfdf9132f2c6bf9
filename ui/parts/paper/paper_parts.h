#pragma once

#include "core/model/card_format.h"

#include <QColor>
#include <QRectF>
#include <QString>

class QPainter;

/// What the pages of books and strips are made of. Lengths are in 300ths of an inch.
namespace bingo::ui {

struct Ink {
    /// Nothing for black and white, where no area is filled, to spare toner and suit coloured paper.
    std::optional<QColor> colour;
    bool isLargePrint = false;

    [[nodiscard]] QColor line() const { return colour.value_or(Qt::black); }
};

struct PageHead {
    QString title;
    /// As Event::logo.
    std::string logo = {};
    QString subtitle = {};
    /// Such as "Book", and its number.
    QString unit = {};
    QString number = {};
    /// Of the patterns to play for.
    std::vector<CellSet> shapes = {};
    Grid grid = {};
};

void paintPageHead(QPainter& painter, QRectF room, const PageHead& head, const Ink& ink);

/// Of a card with its letters or colours, in cells.
[[nodiscard]] QSizeF shapeOfPaperCard(const Cage& cage, const Ink& ink);
/// A number card that fills `room`, to be marked with a dabber.
void paintPaperCard(QPainter& painter, const QRectF& room, const Card& card, const Cage& cage, const Ink& ink);

} // namespace bingo::ui
