#include "ui/parts/cards/card_painter.h"

#include "ui/parts/cards/compact_card.h"
#include "ui/parts/cards/item_painter.h"
#include "ui/toolkit/style/ball_colours.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/style/match_colours.h"

#include <QCoreApplication>
#include <QPainter>
#include <QScopeGuard>

namespace bingo::ui {
namespace {

/// Text of `size` units. On a small card it takes more of its room, to stay legible for as long as it can.
QFont legible(const QFont& font, qreal size, qreal unit, bool bold = false)
{
    constexpr qreal mostGrowth = 1.35;
    const qreal wanted = size * 0.85;
    return withPixelSize(font, std::clamp(wanted, size * unit, size * unit * mostGrowth), bold);
}

void paintHeader(QPainter& painter, const CardGeometry& geometry, const CardPicture& picture, const Colors& colors,
                 const QFont& font)
{
    const qreal unit = geometry.unit();
    QRectF title(geometry.header().topLeft(), QSizeF(geometry.header().width(), 23 * unit));
    QRectF subtitle(title.left(), title.top() + 22 * unit, title.width(), 18 * unit);

    if (!picture.badge.isEmpty()) {
        const QRectF badge = geometry.part(geometry.gridWidth() - 19, 11, 32, 32);
        fillRounded(painter, badge, badge.height() / 2, picture.isWinner ? colors.gold : colors.window);
        drawCentred(painter, badge, picture.badge, legible(font, 15, unit, true),
                    picture.isWinner ? colors.onGold : colors.text);
        title.setRight(badge.left() - 3 * unit);
        subtitle.setRight(title.right());
    }
    if (!picture.sameAs.isEmpty()) {
        const QRectF mark = geometry.sameAsMark(picture);
        const QRectF words = mark.adjusted(4 * unit, 0, -4 * unit, 0);
        fillRounded(painter, mark, mark.height() / 2, colors.pattern);
        drawLine(painter, words, picture.sameAs,
                 squeezed(painter, legible(font, 11, unit), picture.sameAs, words.width(), 0.8), colors.onPattern,
                 Qt::AlignHCenter);
        (picture.badge.isEmpty() ? title : subtitle).setRight(mark.left() - 3 * unit);
    }
    if (picture.isKept) {
        title.setRight(title.right() - 2 * unit);
        const QFont bold = legible(font, 13, unit, true);
        drawLine(painter, title, picture.verdict(), bold, *picture.isKept ? colors.square : colors.danger,
                 Qt::AlignRight);
        title.setRight(title.right() - QFontMetricsF(bold).horizontalAdvance(picture.verdict()) - 4 * unit);
    }
    if (picture.isWinner) {
        drawStar(painter, {title.topLeft(), QSizeF(14 * unit, title.height())}, colors.text);
        title.setLeft(title.left() + 18 * unit);
    }
    drawLine(painter, title, picture.title, legible(font, 15, unit, true), colors.text);
    drawLine(painter, subtitle, picture.subtitle,
             squeezed(painter, legible(font, 12, unit), picture.subtitle, subtitle.width(), 0.82), colors.quietText);
}

void paintLetters(QPainter& painter, const CardGeometry& geometry, const Cage& cage, const Colors& colors,
                  const QFont& font)
{
    const qreal unit = geometry.unit();
    for (int column = 0; column < cardSide; ++column) {
        drawCentred(painter, geometry.band(column).translated(0, -2 * unit),
                    QString::fromStdString(cage.letterOf(column)), withPixelSize(font, 12 * unit, true),
                    colors.quietText);
    }
}

void paintColumnColours(QPainter& painter, const CardGeometry& geometry, Grid grid)
{
    const qreal unit = geometry.unit();
    for (int column = 0; column < grid.columns; ++column) {
        paintBallColour(painter, geometry.band(column).adjusted(2 * unit, unit, -2 * unit, -4 * unit), column);
    }
}

void paintTile(QPainter& painter, const QRectF& cell, const QColor& color)
{
    fillRounded(painter, shrunk(cell, cell.width() * 0.027), cell.width() * 0.11, color);
}

QRectF discIn(const QRectF& cell)
{
    return shrunk(cell, cell.width() * 0.12);
}

void paintDisc(QPainter& painter, const QRectF& cell, const QColor& color)
{
    fillRounded(painter, discIn(cell), cell.width() * 0.38, color);
}

void paintBar(QPainter& painter, const QRectF& from, const QRectF& to, const QColor& color)
{
    painter.setPen(QPen(color, from.height() * 0.11, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(from.center(), to.center());
}

void paintMarks(QPainter& painter, const CardGeometry& geometry, const CardPicture& picture, const Colors& colors)
{
    const auto markAll = [&](Mark mark, CellSet cells) {
        for (const Cell cell : cells)
            paintMark(painter, mark, geometry.cell(cell), colors);
    };
    const auto tileAll = [&](CellSet cells, const QColor& color) {
        for (const Cell cell : cells)
            paintTile(painter, geometry.cell(cell), color);
    };

    const auto [inLines, inSquares, middles] = picture.scoringCells();
    const CellSet matched = picture.cellsOf(picture.matched);
    const CellSet tiled = picture.aimedAt | picture.lit | inSquares | picture.pointedAt | matched;
    const CellSet used = picture.format.grid().cells();
    // A word needs its whole cell, so it is marked with a tile and not with a disc.
    const CellSet tinted = picture.format.hasItems() ? picture.called & used : CellSet();
    tileAll(used - tiled - inLines - tinted, colors.cell);
    tileAll(inSquares - middles - picture.pointedAt, colors.squareTint);
    markAll(Mark::AimedAt, picture.aimedAt - picture.lit);
    tileAll(picture.pointedAt, colors.gold);
    markAll(Mark::Square, middles);
    markAll(Mark::Lit, picture.lit);
    for (const Cell cell : matched)
        paintTile(painter, geometry.cell(cell), colourAmong(picture.matched, Ball(picture.numbers[cell])));
    for (const ScoringShape& shape : picture.shapes) {
        if (shape.kind != ShapeKind::Square)
            paintBar(painter, geometry.cell(shape.cells.first()), geometry.cell(shape.cells.last()), colors.line);
    }
    markAll(Mark::Called, (picture.called & used) - picture.lit - inLines - tinted);
    for (const Cell cell : tinted - picture.lit - inLines)
        paintTile(painter, shrunk(geometry.cell(cell), picture.aimedAt.contains(cell) ? geometry.unit() * 2 : 0),
                  colors.accentTint);
    if (picture.format.hasItems()) {
        for (const Cell cell : picture.latest | picture.ringed)
            strokeRounded(painter, shrunk(geometry.cell(cell), geometry.unit()), 5 * geometry.unit(),
                          picture.ringed.contains(cell) ? colors.gold : colors.accent, 2.5 * geometry.unit());
        return;
    }
    for (const Cell cell : inLines)
        paintDisc(painter, geometry.cell(cell), colors.lineTint);

    markAll(Mark::Latest, picture.latest - picture.lit);
    Colors onTile = colors;
    onTile.accent = colors.onPattern;
    for (const Cell cell : picture.latest & picture.lit)
        paintMark(painter, Mark::Latest, geometry.cell(cell), onTile);
    markAll(Mark::Ringed, picture.ringed);
}

void paintNumbers(QPainter& painter, const CardGeometry& geometry, const CardPicture& picture, const Colors& colors,
                  const QFont& font)
{
    // On a small card the numbers fill more of their cells.
    const qreal unit = geometry.unit();
    const qreal scale = unit * geometry.cellScale() * (picture.format.hasItems() ? 0.72 : 1);
    const qreal size = std::clamp(12.0, 15 * scale, 21 * scale);
    const QFont plain = withPixelSize(font, size);
    const QFont bold = withPixelSize(font, size, true);
    const CellSet matched = picture.cellsOf(picture.matched);
    for (const Cell cell : picture.format.grid().cells() - picture.blank) {
        const bool stressed = (picture.called | picture.lit | picture.ringed | matched).contains(cell);
        QColor color = stressed ? colors.text : colors.quietText;
        if (picture.lit.contains(cell))
            color = colors.onPattern;
        else if (matched.contains(cell))
            color = colors.onGold;
        const int number = picture.numbers[cell];
        if (const Item* item = number != Card::free ? picture.format.item(Ball(number)) : nullptr)
            paintItem(painter,
                      shrunk(geometry.cell(cell), geometry.cell(cell).width() * (item->picture.empty() ? 0.07 : 0.1)),
                      *item, stressed ? bold : plain, color);
        else if (number != Card::free)
            drawCentred(painter, geometry.cell(cell), QString::number(number), stressed ? bold : plain, color);
        else
            drawCentred(painter, geometry.cell(cell), QCoreApplication::translate("Card", "FREE"),
                        withPixelSize(font, 9.5 * scale, true), color);
    }
}

void frameCalledPictures(QPainter& painter, const CardGeometry& geometry, const CardPicture& picture,
                         const Colors& colors)
{
    for (const Cell cell : picture.format.hasItems() ? picture.called : CellSet()) {
        const Item* item =
            picture.numbers[cell] != Card::free ? picture.format.item(Ball(picture.numbers[cell])) : nullptr;
        const bool isLit = picture.lit.contains(cell);
        if (item != nullptr && !item->picture.empty())
            paintCalledFrame(painter, geometry.cell(cell), isLit ? colors.pattern : colors.accent,
                             isLit ? colors.onPattern : colors.onAccent);
    }
}

} // namespace

void paintCard(QPainter& painter, const QRectF& room, const CardPicture& picture, const Colors& colors, Finish finish)
{
    const CardGeometry geometry(room, picture, finish);
    const QFont font = painter.font();
    const qreal radius = 10 * geometry.unit();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const auto restore = qScopeGuard([&painter] { painter.restore(); });
    if (finish == Finish::Compact)
        return paintCompactCard(painter, geometry, picture, colors);

    if (finish == Finish::Screen) {
        fillRounded(painter, geometry.outline(), radius, colors.surface);
        strokeRounded(painter, geometry.outline(), radius, picture.isWinner ? colors.gold : colors.border,
                      picture.isWinner ? 3 * geometry.unit() : 1);
    }
    paintMarks(painter, geometry, picture, colors);
    if (finish != Finish::Bare)
        paintHeader(painter, geometry, picture, colors, font);
    if (picture.lettered)
        paintLetters(painter, geometry, {.letters = picture.letters}, colors, font);
    else if (hasBallColours(picture.format))
        paintColumnColours(painter, geometry, picture.format.grid());
    paintNumbers(painter, geometry, picture, colors, font);
    frameCalledPictures(painter, geometry, picture, colors);
    for (const Cell cell : picture.circled)
        paintMark(painter, Mark::Circled, geometry.cell(cell), colors);
}

void paintMark(QPainter& painter, Mark mark, const QRectF& rect, const Colors& colors)
{
    const qreal side = rect.width();
    const qreal stroke = std::max(1.5, side * 0.055);
    switch (mark) {
    case Mark::Called:
        paintDisc(painter, rect, colors.accentTint);
        break;
    case Mark::Latest:
        strokeRounded(painter, discIn(rect), side * 0.38, colors.accent, stroke);
        break;
    case Mark::Ringed:
        strokeRounded(painter, shrunk(rect, side * 0.07), side * 0.43, colors.gold, stroke * 1.4);
        break;
    case Mark::Line:
        paintBar(painter, rect.translated(-side * 0.6, 0), rect.translated(side * 0.6, 0), colors.line);
        paintDisc(painter, rect, colors.lineTint);
        break;
    case Mark::Square:
        paintTile(painter, rect, colors.square);
        break;
    case Mark::AimedAt:
        paintTile(painter, rect, colors.patternTint);
        strokeRounded(painter, shrunk(rect, side * 0.027), side * 0.11, colors.pattern, stroke / 2);
        break;
    case Mark::Circled:
        strokeRounded(painter, shrunk(rect, -side * 0.02), side * 0.16, colors.text, stroke * 1.5);
        // In the dark theme that frame is as light as the tile that it holds.
        strokeRounded(painter, shrunk(rect, stroke * 1.5 - side * 0.02), side * 0.1, colors.surface, stroke * 0.9);
        break;
    case Mark::Lit:
        paintTile(painter, rect, colors.pattern);
        break;
    }
}

} // namespace bingo::ui
