#include "ui/parts/look/paper_grid.h"

#include "ui/document/words.h"
#include "ui/parts/look/artwork.h"
#include "ui/parts/look/word_setting.h"
#include "ui/toolkit/style/ball_colours.h"
#include "ui/toolkit/style/contrast.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/style/pictures.h"

#include <QPainter>

namespace bingo::ui {

PaperGrid::PaperGrid(CardLook look, Cage cage, const QSizeF& room)
    : m_look(std::move(look))
    , m_cage(std::move(cage))
    , m_letters(m_look.lettersOf(m_cage))
    , m_freeText(m_look.freeText())
{
    constexpr qreal tallest = 1.35;
    constexpr qreal widest = 1.8;
    const Grid grid = m_cage.format.grid();
    const qreal colourBand = hasBallColours(m_cage.format) && m_look.design.isSolid ? 0.16 : 0;
    const qreal heading = m_letters.isEmpty() ? colourBand : 0.66;
    const QSizeF share(room.width() / grid.columns, room.height() / (grid.rows + heading));
    m_cell = {std::min(share.width(), share.height() * widest), std::min(share.height(), share.width() * tallest)};
    m_heading = heading * m_cell.height();
    m_words = setWords(m_cage.format, inside(box(0, 0)).size(), m_look);
}

QStringList PaperGrid::wordsCutShort() const
{
    QStringList words;
    for (std::size_t item = 0; item < m_words.size(); ++item) {
        if (!m_words[item].isWhole)
            words << toQString(m_cage.format.items()[item].text);
    }
    return words;
}

void PaperGrid::paint(QPainter& painter, const QRectF& room, const Card& card) const
{
    painter.save();
    painter.translate(room.center() - QPointF(size().width(), size().height()) / 2);
    paintBoxes(painter, card);
    paintHeading(painter);
    if (m_cage.format.hasItems())
        paintItems(painter, card);
    else
        paintNumbers(painter, card);
    for (const Cell cell : m_cage.format.grid().cells() & card.freeCells())
        paintFree(painter, inside(box(rowOf(cell), columnOf(cell))));
    painter.restore();
}

QRectF PaperGrid::box(int row, int column) const
{
    const QRectF whole(column * m_cell.width(), row < 0 ? 0 : m_heading + row * m_cell.height(), m_cell.width(),
                       row < 0 ? m_heading : m_cell.height());
    return shrunk(whole, side() * m_look.design.gap / 200);
}

QRectF PaperGrid::inside(const QRectF& box) const
{
    return shrunk(box, side() * (0.045 + m_look.design.line / 200.0));
}

void PaperGrid::paintBox(QPainter& painter, const QRectF& box, const QColor& fill) const
{
    const Design& design = m_look.design;
    const bool isOutlined = design.gap > 0 && design.line > 0;
    // White is left to the paper, which may be coloured.
    const bool isPaper = fill == Qt::white && m_look.page == Qt::white && design.background.empty();
    if (isPaper && !isOutlined)
        return;
    painter.setPen(isOutlined
                       ? QPen(m_look.accent, side() * design.line / 130, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin)
                       : QPen(Qt::NoPen));
    painter.setBrush(isPaper ? QBrush() : fill);
    painter.drawRoundedRect(box, side() * design.corner / 100, side() * design.corner / 100);
}

void PaperGrid::paintBoxes(QPainter& painter, const Card& card) const
{
    const Grid grid = m_cage.format.grid();
    const auto columns = m_cage.format.placeInColumns(card.numbers());
    std::vector fills(grid.rows, std::vector(grid.columns, m_look.blank));
    for (const Cell cell : grid.cells())
        fills[rowOf(cell)][columns[cell]] =
            card.at(cell) || !m_look.design.freePicture.empty() ? m_look.cell : m_look.plate;
    for (int column = 0; column < grid.columns; ++column) {
        if (!m_letters.isEmpty())
            paintBox(painter, box(-1, column), m_look.plate);
        for (int row = 0; row < grid.rows; ++row)
            paintBox(painter, box(row, column), fills[row][column]);
    }
    // Without a frame, the tickets of a strip would run together.
    const qreal margin = side() * m_look.design.gap / 130;
    if (m_look.design.gap == 0)
        paintRules(painter);
    else if (grid.hasBlanks())
        strokeRounded(painter, shrunk({{}, size()}, -margin), side() * m_look.design.corner / 100 + margin,
                      m_look.accent, side() * 0.035);
}

void PaperGrid::paintRules(QPainter& painter) const
{
    const Grid grid = m_cage.format.grid();
    const QRectF all(QPointF(0, m_letters.isEmpty() ? m_heading : 0),
                     box(grid.rows - 1, grid.columns - 1).bottomRight());
    QList<QLineF> rules;
    for (int column = 1; column < grid.columns; ++column)
        rules.append({QPointF(box(0, column).left(), all.top()), box(grid.rows, column).topLeft()});
    for (int row = 0; row < grid.rows; ++row)
        rules.append({box(row, 0).topLeft(), box(row, grid.columns).topLeft()});
    const qreal width = side() * m_look.design.line / 100;
    painter.setPen(QPen(m_look.accent, width, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(rules);
    painter.setPen(QPen(m_look.accent, width * 2, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(all);
}

void PaperGrid::paintHeading(QPainter& painter) const
{
    const QFont font = m_look.font(std::min(m_heading * 0.66, m_cell.width() * 0.6));
    for (int column = 0; column < m_cage.format.grid().columns && m_heading > 0; ++column) {
        const QRectF room = box(-1, column);
        if (m_letters.isEmpty())
            paintBallColour(painter, room.adjusted(6, 0, -6, -m_heading * 0.25), column);
        else
            drawCentred(painter, room, m_letters[column], font, m_look.onPlate);
    }
}

void PaperGrid::paintNumbers(QPainter& painter, const Card& card) const
{
    // A set of books has a million numbers, so the font is made ready only once a card.
    QFont font =
        m_look.font(std::min(m_cell.width(), m_cell.height() * 1.25) * (m_look.design.isLargePrint ? 0.68 : 0.52));
    // Some fonts would set two digits so far apart that they read as two numbers.
    font.setKerning(false);
    painter.setFont(font);
    painter.setPen(m_look.onCell);
    const QFontMetricsF metrics(painter.font(), painter.device());
    const auto columns = m_cage.format.placeInColumns(card.numbers());
    for (const Cell cell : m_cage.format.grid().cells() - card.freeCells()) {
        const QString number = QString::number(card.numbers()[cell]);
        qreal width = 0;
        for (const QChar digit : number)
            width += metrics.horizontalAdvance(digit);
        painter.drawText(box(rowOf(cell), columns[cell]).center() + QPointF(-width, metrics.capHeight()) / 2, number);
    }
}

void PaperGrid::paintItems(QPainter& painter, const Card& card) const
{
    const QFont font = m_look.font(CardLook::leastType);
    for (const Cell cell : m_cage.format.grid().cells() - card.freeCells()) {
        const Ball ball(card.numbers()[cell]);
        const TypeBlock& words = m_words[ball.number() - 1];
        QRectF room = inside(box(rowOf(cell), columnOf(cell)));
        if (const Picture& picture = m_cage.format.item(ball)->picture; !picture.empty()) {
            const QRectF above = room.adjusted(0, 0, 0, -words.height());
            // Pictures are drawn for white paper.
            if (isDark(m_look.cell))
                fillRounded(painter, fitted(pictures::decode(picture).size(), above), side() * 0.04, Qt::white);
            pictures::draw(painter, shrunk(above, side() * 0.02), picture);
            room.setTop(above.bottom());
        }
        words.draw(painter, room, font, m_look.onCell);
    }
}

void PaperGrid::paintFree(QPainter& painter, const QRectF& room) const
{
    if (!m_look.design.freePicture.empty())
        pictures::draw(painter, room, m_look.design.freePicture);
    else if (m_freeText.isEmpty())
        paintArtwork(painter, fitted({1, 1}, shrunk(room, side() * 0.08)), Artwork::Free, m_look);
    else
        drawWrapped(painter, shrunk(room, side() * 0.03), m_freeText,
                    m_look.font(side() * (m_freeText.size() > 2 ? 0.28 : 0.55)), m_look.onPlate, Qt::AlignHCenter,
                    CardLook::leastType);
}

} // namespace bingo::ui
