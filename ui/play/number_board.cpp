#include "ui/play/number_board.h"

#include "ui/document/words.h"
#include "ui/style/colors.h"
#include "ui/style/drawing.h"
#include "ui/widgets/controls.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace bingo::ui {

NumberBoard::NumberBoard(std::shared_ptr<const GameState> state, QWidget* parent)
    : CellGrid(parent)
    , m_state(std::move(state))
{
    setObjectName("board");
    setAccessibleName(tr("Number board"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void NumberBoard::setState(std::shared_ptr<const GameState> state)
{
    const int highestBall = cellTotal();
    m_state = std::move(state);
    if (highestBall != cellTotal())
        updateGeometry();
    cellsChanged();
}

QRectF NumberBoard::cellRect(int cell) const
{
    return shrunk(board().numberRect(rect(), cell + 1), columnCount() > cardSide ? 0.7 : 2);
}

QSize NumberBoard::sizeHint() const
{
    return {lines(this, 16), qRound(board().rows() * (columnCount() > cardSide ? 29 : 41) * fontScale(this))};
}

QSize NumberBoard::minimumSizeHint() const
{
    return {lines(this, 12), board().rows() * 21};
}

void NumberBoard::paintCells(QPainter& painter) const
{
    for (int cell = 0; cell < cellTotal(); ++cell)
        paintCell(painter, cell);
}

void NumberBoard::paintCell(QPainter& painter, int cell) const
{
    const Colors& colors = Colors::current();
    const Ball ball(cell + 1);
    const QRectF tile = cellRect(cell);
    const qreal radius = std::min(tile.width(), tile.height()) / 7;
    const qreal textSize =
        std::min({15 * fontScale(this), tile.width() * (ball.number() < 100 ? 0.63 : 0.5), tile.height() * 0.62});
    const bool called = m_state->sheet().callOf(ball).has_value();
    const bool latest = m_state->sheet().latest() == ball;

    const QColor resting = called ? colors.accentTint : colors.cell;
    fillRounded(painter, tile, radius, latest ? colors.accent : resting);
    if (m_state->winningBalls().contains(ball))
        fillRounded(painter, {tile.left() + 3, tile.bottom() - 4, tile.width() - 6, 2.5}, 1, colors.pattern);
    const QColor ink = called ? colors.text : colors.quietText;
    drawCentred(painter, tile, QString::number(ball.number()), withPixelSize(font(), textSize, called),
                latest ? colors.onAccent : ink);

    if (const auto letter = ball.letter(); letter && deck().isLettered() && cell % columnCount() == 0)
        drawCentred(painter, board().letterRect(rect(), cell / columnCount()), QChar(*letter),
                    withPixelSize(font(), textSize, true), colors.accent);
}

QString NumberBoard::describeCell(int cell) const
{
    const Ball ball(cell + 1);
    const QString name = Words::ball(ball, deck());
    if (const auto call = m_state->sheet().callOf(ball))
        return tr("%1 was call %2. Press to take it back.").arg(name).arg(*call);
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
