#include "ui/parts/cards/compact_card.h"

#include "ui/parts/cards/item_painter.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/style/pictures.h"

#include <QPainter>

namespace bingo::ui {

namespace {

/// In pixels: the smallest cells in which these can be read.
constexpr qreal cellForNumbers = 11;
constexpr qreal cellForWords = 28;

class CompactPainter {
public:
    CompactPainter(QPainter& painter, const CardGeometry& geometry, const CardPicture& picture, const Colors& colors)
        : m_painter(painter)
        , m_geometry(geometry)
        , m_picture(picture)
        , m_colors(colors)
        , m_font(painter.font())
        , m_side(geometry.cell(0).width())
        , m_hasText(m_side >= (picture.format.hasItems() ? cellForWords : cellForNumbers))
        , m_scoring(picture.scoringCells())
    {
    }

    void paintFrame() const
    {
        const bool isGrouped = m_picture.groupColour.isValid();
        const QColor edge = isGrouped ? m_picture.groupColour : m_colors.border;
        const qreal radius = 5 * m_geometry.unit();
        const QColor ground = m_picture.isPicked ? m_colors.accentTint : m_colors.surface;
        fillRounded(m_painter, m_geometry.outline(), radius, m_picture.isWinner ? m_colors.goldTint : ground);
        strokeRounded(m_painter, m_geometry.outline(), radius, m_picture.isWinner ? m_colors.gold : edge,
                      m_picture.isWinner || isGrouped ? 2 : 1, m_picture.isOut ? Qt::DashLine : Qt::SolidLine);
    }

    void paintHeader() const
    {
        const qreal unit = m_geometry.unit();
        const bool isRoomy = unit > 0.75;
        QRectF title = m_geometry.header().adjusted(isRoomy ? 3 * unit : 0, 0, isRoomy ? -3 * unit : 0, 0);
        const qreal size = std::max(9.0, 11 * unit);
        if (!m_picture.badge.isEmpty()) {
            const QFont bold = withPixelSize(m_font, size * 1.1, true);
            drawLine(m_painter, title, m_picture.badge, bold, m_colors.text, Qt::AlignRight);
            title.setRight(title.right() - size * (0.2 + 0.62 * static_cast<qreal>(m_picture.badge.size())));
        }
        if (!m_picture.group.isEmpty() || !m_picture.sameAs.isEmpty()) {
            const QRectF mark = m_geometry.sameAsMark(m_picture);
            const QString sign = m_picture.group.isEmpty() ? "=" : m_picture.group;
            fillRounded(m_painter, mark, mark.height() / 2, litColour());
            drawCentred(m_painter, mark, sign,
                        squeezed(m_painter, withPixelSize(m_font, 11 * unit, true), sign, mark.width(), 0.5),
                        m_colors.onPattern);
            title.setRight(mark.left() - unit);
        }
        if (m_picture.isWinner && isRoomy) {
            drawStar(m_painter, {title.topLeft(), QSizeF(10 * unit, title.height())}, m_colors.text);
            title.setLeft(title.left() + 11 * unit);
        }
        QFont font = withPixelSize(m_font, size, isRoomy || m_picture.isWinner);
        font = squeezed(m_painter, font, m_picture.title, title.width(), 0.8);
        // Names often differ only at their ends.
        drawLine(m_painter, title, elidedInTheMiddle(m_picture.title, font, title.width()), font, m_colors.text);
        if (m_picture.isOut)
            m_painter.fillRect(QRectF(title.left(), title.center().y(), title.width(), 1), m_colors.text);
    }

    void paintMarks() const
    {
        const auto [inLines, inSquares, middles] = m_scoring;
        const CellSet used = m_picture.format.grid().cells();
        const auto tile = [&](CellSet cells, const QColor& color, qreal gap) {
            for (const Cell cell : cells& used) {
                const QRectF rect = m_geometry.cell(cell);
                // The smallest are sharper, and much quicker, as whole pixels.
                if (m_hasText)
                    fillRounded(m_painter, shrunk(rect, gap), m_side * 0.22, color);
                else
                    m_painter.fillRect(QRect(rect.topLeft().toPoint(), rect.bottomRight().toPoint() - QPoint(2, 2)),
                                       color);
            }
        };
        const CellSet covered = m_picture.pointedAt | m_picture.lit | inLines;
        tile(inSquares - middles, m_colors.squareTint, 0);
        tile(middles, m_colors.square, 0);
        tile(m_picture.called - covered - inSquares, m_colors.accentTint, 0.5);
        tile(m_picture.aimedAt - covered - m_picture.called, m_colors.patternTint, 0.5);
        if (!m_hasText)
            tile(used - covered - m_picture.called - m_picture.aimedAt, m_colors.cell, 0.5);
        tile(m_picture.lit, litColour(), 0.5);

        // A bar through digits would strike them out, so there it only joins the tiles.
        if (m_hasText)
            paintBars(m_side * 0.3, 0.5F);
        tile(m_hasText ? inLines : inLines - middles, m_colors.lineTint, m_hasText ? m_side * 0.055 : 0.5);
        if (!m_hasText)
            paintBars(1.5, 1);
        tile(m_picture.pointedAt, m_colors.gold, 0.5);
        for (const Cell cell : m_picture.latest | m_picture.circled)
            strokeRounded(m_painter, m_geometry.cell(cell), m_side * 0.2,
                          m_picture.circled.contains(cell) ? m_colors.text : m_colors.accent,
                          m_picture.circled.contains(cell) ? 2 : 1.2);
    }

    void paintNumbers() const
    {
        if (!m_hasText)
            return paintPictures();
        const qreal size = m_picture.format.hasItems() ? m_side * 0.3 : std::clamp(9.0, m_side * 0.56, m_side * 0.72);
        const QFont plain = withPixelSize(m_font, size);
        const QFont bold = withPixelSize(m_font, size, true);
        for (const Cell cell : m_picture.format.grid().cells()) {
            const bool isStressed = (m_picture.called | m_picture.lit | m_picture.aimedAt).contains(cell);
            QColor color = isStressed ? m_colors.text : m_colors.quietText;
            if (m_picture.pointedAt.contains(cell))
                color = m_colors.onGold;
            else if ((m_picture.lit | (m_scoring.middles - m_scoring.inLines)).contains(cell))
                color = m_colors.onPattern;
            const QFont& font = (m_picture.called | m_picture.lit).contains(cell) ? bold : plain;
            const int number = m_picture.numbers[cell];
            if (number == Card::free)
                drawStar(m_painter, shrunk(m_geometry.cell(cell), m_side * 0.25), color);
            else if (const Item* item = m_picture.format.item(Ball(number)))
                paintItem(m_painter, shrunk(m_geometry.cell(cell), 1), *item, font, color);
            else
                drawCentred(m_painter, m_geometry.cell(cell), QString::number(number), font, color);
        }
    }

private:
    /// They can be told apart long after words cannot.
    void paintPictures() const
    {
        for (const Cell cell : m_picture.format.hasItems() ? m_picture.format.grid().cells() : CellSet()) {
            if (const int number = m_picture.numbers[cell]; number != Card::free)
                pictures::draw(m_painter, shrunk(m_geometry.cell(cell), m_side * 0.16),
                               m_picture.format.item(Ball(number))->picture);
        }
    }

    [[nodiscard]] QPointF middleOf(Cell cell) const
    {
        return m_geometry.cell(cell).center() - (m_hasText ? QPointF() : QPointF(0.5, 0.5));
    }

    void paintBars(qreal width, float strength) const
    {
        QColor color = m_colors.line;
        color.setAlphaF(strength);
        m_painter.setPen(QPen(color, width, Qt::SolidLine, Qt::FlatCap));
        for (const ScoringShape& shape : m_picture.shapes) {
            if (shape.kind != ShapeKind::Square)
                m_painter.drawLine(middleOf(shape.cells.first()), middleOf(shape.cells.last()));
        }
    }

    [[nodiscard]] QColor litColour() const
    {
        return m_picture.groupColour.isValid() ? m_picture.groupColour : m_colors.pattern;
    }

    QPainter& m_painter;
    const CardGeometry& m_geometry;
    const CardPicture& m_picture;
    const Colors& m_colors;
    QFont m_font;
    qreal m_side;
    bool m_hasText;
    CardPicture::ScoringCells m_scoring;
};

} // namespace

void paintCompactCard(QPainter& painter, const CardGeometry& geometry, const CardPicture& picture, const Colors& colors)
{
    const CompactPainter card(painter, geometry, picture, colors);
    card.paintFrame();
    card.paintHeader();
    if (picture.isOut)
        painter.setOpacity(0.45);
    card.paintMarks();
    card.paintNumbers();
}

} // namespace bingo::ui
