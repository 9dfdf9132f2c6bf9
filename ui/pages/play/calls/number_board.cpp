#include "ui/pages/play/calls/number_board.h"

#include "core/night/house_options.h"
#include "core/night/live.h"
#include "ui/document/document.h"
#include "ui/document/words.h"
#include "ui/parts/cards/item_painter.h"
#include "ui/toolkit/style/colors.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace bingo::ui {

NumberBoard::NumberBoard(const Document& document, QWidget* parent)
    : CellGrid(parent)
    , m_document(document)
    , m_state(document.state())
{
    setObjectName("board");
    setAccessibleName(tr("Number board"));
    setLarge(false);
    connect(&document, &Document::stateChanged, this, &NumberBoard::showState);
    connect(&document, &Document::deskChanged, this, [this] {
        if (const NumberSet ticked = tickedBalls(m_document.match()); std::exchange(m_ticked, ticked) != ticked)
            cellsChanged();
    });
}

void NumberBoard::setLarge(bool isLarge)
{
    m_isLarge = isLarge;
    setSizePolicy(QSizePolicy::Preferred, isLarge ? QSizePolicy::Expanding : QSizePolicy::Maximum);
}

void NumberBoard::showState()
{
    const int highestBall = cellTotal();
    m_state = m_document.state();
    m_skipped = skippedBalls(m_document.match(), m_document.gameIndex());
    if (highestBall != cellTotal())
        updateGeometry();
    cellsChanged();
}

QRectF NumberBoard::cellRect(int cell) const
{
    return board().numberRect(rect(), cell + 1);
}

QSize NumberBoard::sizeHint() const
{
    return {lines(this, 16), qRound(board().rows() * 28 * fontScale(this))};
}

QSize NumberBoard::minimumSizeHint() const
{
    return {lines(this, 12), std::min(board().rows() * 21, lines(this, 6))};
}

void NumberBoard::paintCells(QPainter& painter) const
{
    for (int cell = 0; cell < cellTotal(); ++cell)
        paintCell(painter, cell);
    board().paintRowColours(painter, rect());
}

void NumberBoard::paintCell(QPainter& painter, int cell) const
{
    const Colors& colors = Colors::current();
    const Ball ball(cell + 1);
    const QRectF tile = shrunk(cellRect(cell), columnCount() > cardSide && !m_isLarge ? 0.7 : 1.8);
    const qreal radius = std::min(tile.width(), tile.height()) / 7;
    const qreal textSize = std::min({(m_isLarge ? 17 : 15) * fontScale(this),
                                     tile.width() * (ball.number() < 100 ? 0.63 : 0.5), tile.height() * 0.8});
    const bool called = m_state->sheet().callOf(ball) || m_ticked.contains(ball);
    const bool latest = m_state->sheet().latest() == ball;

    const QColor resting = called ? colors.accentTint : colors.cell;
    if (called || !m_skipped.contains(ball))
        fillRounded(painter, tile, radius, latest ? colors.accent : resting);
    const Item* item = cage().format.item(ball);
    // A word may reach down to where a number has its bar.
    if (m_state->winningBalls().contains(ball) && item != nullptr)
        strokeRounded(painter, tile, radius, colors.pattern, 2);
    else if (m_state->winningBalls().contains(ball))
        fillRounded(painter, {tile.left() + 3, tile.bottom() - 4, tile.width() - 6, 2.5}, 1, colors.pattern);
    const QColor uncalledInk = m_skipped.contains(ball) ? colors.border : colors.quietText;
    const QColor ink = called ? colors.text : uncalledInk;
    if (item != nullptr)
        paintItem(painter, shrunk(tile, 2), *item, withPixelSize(font(), 15 * fontScale(this), called),
                  latest ? colors.onAccent : ink);
    else
        drawCentred(painter, tile, QString::number(ball.number()), withPixelSize(font(), textSize, called),
                    latest ? colors.onAccent : ink);

    if (ball.letter() && cage().isLettered && cell % columnCount() == 0)
        drawCentred(painter, board().letterRect(rect(), cell / columnCount()),
                    toQString(cage().letterOf(cell / columnCount())), withPixelSize(font(), textSize, true),
                    colors.accent);
}

QString NumberBoard::describeCell(int cell) const
{
    const Ball ball(cell + 1);
    const QString name = Words::ball(ball, cage());
    if (const auto call = m_state->sheet().callOf(ball))
        return (m_document.isNight() ? tr("%1 was call %2. Press to correct it.")
                                     : tr("%1 was call %2. Press to take it back."))
            .arg(name)
            .arg(*call);
    if (m_ticked.contains(ball))
        return tr("%1 has been found. Press to untick it.").arg(name);
    if (m_skipped.contains(ball))
        return tr("%1 is in a column that is skipped. Press to call it all the same.").arg(name);
    return (m_state->winningBalls().contains(ball) ? tr("%1 would complete a card. Press to call it.")
                                                   : tr("Press to call %1."))
        .arg(name);
}

bool NumberBoard::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return CellGrid::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const auto cell = cellUnder(help->pos()))
        QToolTip::showText(help->globalPos(), describeCell(*cell), this, cellRect(*cell).toRect());
    return true;
}

} // namespace bingo::ui
