#include "ui/cards/card_painter.h"

#include "ui/style/drawing.h"

#include <QCoreApplication>
#include <QPainter>

namespace bingo::ui {
namespace {

constexpr qreal margin = 12;
constexpr qreal pitch = 38;
constexpr qreal headerHeight = 56;
constexpr qreal lettersHeight = 14;

/// Text of `size` units. On a small card it takes more of its room, to stay legible for as long as it can.
QFont legible(const QFont& font, qreal size, qreal unit, bool bold = false)
{
    constexpr qreal mostGrowth = 1.35;
    const qreal wanted = size * 0.85;
    return withPixelSize(font, std::clamp(wanted, size * unit, size * unit * mostGrowth), bold);
}

void paintHeader(QPainter& painter, const CardGeometry& geometry, const CardPicture& picture, const Colors& colors,
                 const QFont& font, Finish finish)
{
    const qreal unit = geometry.unit();
    QRectF title = geometry.part(margin, 8, cardSide * pitch, 23);
    QRectF subtitle = geometry.part(margin, 30, cardSide * pitch, 18);
    if (!picture.badge.isEmpty()) {
        const QRectF badge = geometry.part(171, 11, 32, 32);
        fillRounded(painter, badge, badge.height() / 2, picture.isWinner ? colors.gold : colors.window);
        drawCentred(painter, badge, picture.badge, legible(font, 15, unit, true),
                    picture.isWinner ? colors.onGold : colors.text);
        title.setRight(badge.left() - 3 * unit);
        subtitle.setRight(title.right());
    }
    if (picture.group) {
        const QRectF mark = geometry.groupMark();
        paintMark(painter, Mark::Group, mark, colors);
        const QString text = *picture.group < 100 ? QString("=%1").arg(*picture.group) : "=";
        drawCentred(painter, mark, text, withPixelSize(font, 11.5 * unit, true), colors.onPattern);
        title.setRight(mark.left() - 3 * unit);
    }
    if (picture.isWinner) {
        drawStar(painter, {title.topLeft(), QSizeF(14 * unit, title.height())}, colors.text);
        title.setLeft(title.left() + 18 * unit);
    }
    // Paper has no tooltip for the rest of a title.
    const qreal leastScale = finish == Finish::Paper ? 0.45 : 1;
    drawLine(painter, title, picture.title,
             squeezed(legible(font, 15, unit, true), picture.title, title.width(), leastScale), colors.text);
    drawLine(painter, subtitle, picture.subtitle,
             squeezed(legible(font, 12, unit), picture.subtitle, subtitle.width(), 0.82), colors.quietText);

    for (int column = 0; picture.lettered && column < cardSide; ++column) {
        drawCentred(painter, geometry.part(margin + column * pitch, headerHeight - 4, pitch, lettersHeight + 2),
                    QChar(hallLetters[column]), withPixelSize(font, 12 * unit, true), colors.quietText);
    }
}

void paintBar(QPainter& painter, const QPointF& from, const QPointF& to, qreal width, const QColor& color)
{
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(from, to);
}

void paintMarks(QPainter& painter, const CardGeometry& geometry, const CardPicture& picture, const Colors& colors)
{
    const qreal unit = geometry.unit();
    const auto markAll = [&](Mark mark, CellSet cells) {
        for (const Cell cell : cells)
            paintMark(painter, mark, geometry.cell(cell), colors);
    };
    for (const Cell cell : CellSet::all() - picture.aimedAt - picture.lit)
        fillRounded(painter, shrunk(geometry.cell(cell), unit), 4 * unit, colors.cell);
    markAll(Mark::AimedAt, picture.aimedAt - picture.lit);
    markAll(Mark::Lit, picture.lit);
    markAll(Mark::Called, picture.called - picture.lit);

    // Many wide bars would run together.
    const qreal barWidth = (picture.shapes.size() > 5 ? 9 : 23) * unit;
    for (const ScoringShape& shape : picture.shapes) {
        if (shape.kind != ShapeKind::Square)
            paintBar(painter, geometry.cell(shape.cells.first()).center(), geometry.cell(shape.cells.last()).center(),
                     barWidth, colors.line);
    }
    for (const ScoringShape& shape : picture.shapes) {
        if (shape.kind != ShapeKind::Square)
            continue;
        // Neighbouring squares lie a little further in or out, so that their sides do not merge.
        const Cell corner = shape.cells.first();
        const qreal inset = ((rowOf(corner) + columnOf(corner) + 1) % 3 - 0.5) * 2.2 * unit;
        paintMark(painter, Mark::Square, shrunk(geometry.cell(corner) | geometry.cell(shape.cells.last()), inset),
                  colors);
    }

    markAll(Mark::Latest, picture.latest - picture.lit);
    Colors onTile = colors;
    onTile.accent = colors.onPattern;
    for (const Cell cell : picture.latest & picture.lit)
        paintMark(painter, Mark::Latest, geometry.cell(cell), onTile);
    markAll(Mark::Ringed, picture.ringed);
}

void paintRules(QPainter& painter, const CardGeometry& geometry)
{
    const QRectF grid = geometry.cell(0) | geometry.cell(cellCount - 1);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Qt::black, 0.7 * geometry.unit()));
    for (int line = 1; line < cardSide; ++line) {
        const QPointF crossing = geometry.cell(cellAt(line, line)).topLeft();
        painter.drawLine(QPointF(crossing.x(), grid.top()), QPointF(crossing.x(), grid.bottom()));
        painter.drawLine(QPointF(grid.left(), crossing.y()), QPointF(grid.right(), crossing.y()));
    }
    painter.setPen(QPen(Qt::black, 1.6 * geometry.unit(), Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(grid);
}

void paintNumbers(QPainter& painter, const CardGeometry& geometry, const CardPicture& picture, const Colors& colors,
                  const QFont& font, Finish finish)
{
    const QFont plain =
        finish == Finish::Paper ? withPixelSize(font, 20 * geometry.unit(), true) : legible(font, 14, geometry.unit());
    const QFont bold = legible(font, 14, geometry.unit(), true);
    for (const Cell cell : CellSet::all() - picture.blank) {
        const bool stressed = (picture.called | picture.lit | picture.ringed).contains(cell);
        const QColor unlit = stressed ? colors.text : colors.quietText;
        const QColor color = picture.lit.contains(cell) ? colors.onPattern : unlit;
        if (const int number = picture.numbers[cell]; number != Card::free)
            drawCentred(painter, geometry.cell(cell), QString::number(number), stressed ? bold : plain, color);
        else
            drawCentred(painter, geometry.cell(cell), QCoreApplication::translate("Card", "FREE"),
                        withPixelSize(font, 9.5 * geometry.unit(), true), color);
    }
}

} // namespace

QSizeF CardGeometry::naturalSize(bool lettered)
{
    return {2 * margin + cardSide * pitch, headerHeight + (lettered ? lettersHeight : 0) + cardSide * pitch + margin};
}

CardGeometry::CardGeometry(const QRectF& room, bool lettered)
    : m_outline(fitted(naturalSize(lettered), room))
    , m_unit(m_outline.width() / naturalSize(lettered).width())
    , m_gridTop(headerHeight + (lettered ? lettersHeight : 0))
{
}

QRectF CardGeometry::cell(Cell cell) const
{
    return part(margin + columnOf(cell) * pitch, m_gridTop + rowOf(cell) * pitch, pitch, pitch);
}

QRectF CardGeometry::groupMark() const
{
    return part(136, 10, 31, 19);
}

std::optional<Cell> CardGeometry::cellUnder(const QPointF& position) const
{
    for (const Cell candidate : CellSet::all()) {
        if (cell(candidate).contains(position))
            return candidate;
    }
    return std::nullopt;
}

QRectF CardGeometry::part(qreal left, qreal top, qreal width, qreal height) const
{
    return {m_outline.topLeft() + QPointF(left, top) * m_unit, QSizeF(width, height) * m_unit};
}

void paintCard(QPainter& painter, const QRectF& room, const CardPicture& picture, const Colors& colors, Finish finish)
{
    const CardGeometry geometry(room, picture.lettered);
    const QFont font = painter.font();
    const qreal radius = 10 * geometry.unit();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    Colors ink = colors;
    if (finish == Finish::Paper) {
        ink.text = ink.quietText = Qt::black;
        paintRules(painter, geometry);
    } else {
        fillRounded(painter, geometry.outline(), radius, colors.surface);
        strokeRounded(painter, geometry.outline(), radius, picture.isWinner ? colors.gold : colors.border,
                      picture.isWinner ? 3 * geometry.unit() : 1);
        paintMarks(painter, geometry, picture, colors);
    }
    paintHeader(painter, geometry, picture, ink, font, finish);
    paintNumbers(painter, geometry, picture, ink, font, finish);
    painter.restore();
}

void paintMark(QPainter& painter, Mark mark, const QRectF& rect, const Colors& colors)
{
    const qreal side = std::min(rect.width(), rect.height());
    const QRectF disc = shrunk(rect, side * 0.09);
    const QRectF tile = shrunk(rect, side * 0.027);
    const qreal stroke = std::max(1.5, side * 0.06);
    switch (mark) {
    case Mark::Called:
        fillRounded(painter, disc, disc.width() / 2, colors.accentTint);
        break;
    case Mark::Latest:
    case Mark::Ringed:
        strokeRounded(painter, disc, disc.width() / 2, mark == Mark::Latest ? colors.accent : colors.gold,
                      mark == Mark::Latest ? stroke : stroke * 1.3);
        break;
    case Mark::Line:
        fillRounded(painter, rect, side / 2, colors.line);
        break;
    case Mark::Square:
        strokeRounded(painter, rect, std::max(3.0, side * 0.06), colors.square, std::max(2.0, side * 0.022));
        break;
    case Mark::AimedAt:
        fillRounded(painter, tile, side * 0.11, colors.patternTint);
        strokeRounded(painter, tile, side * 0.11, colors.pattern, stroke / 2);
        break;
    case Mark::Lit:
        fillRounded(painter, tile, side * 0.11, colors.pattern);
        break;
    case Mark::Group:
        fillRounded(painter, rect, side / 2, colors.pattern);
        break;
    }
}

} // namespace bingo::ui
