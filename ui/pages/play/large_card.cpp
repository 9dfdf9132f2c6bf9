#include "ui/pages/play/large_card.h"

#include "ui/parts/cards/card_painter.h"

namespace bingo::ui {

LargeCard::LargeCard(QWidget* parent)
    : CellGrid(parent)
{
    setObjectName("largeCard");
    setAccessibleName(tr("The card on show"));
}

void LargeCard::setPicture(CardPicture picture)
{
    m_picture = std::move(picture);
    setAccessibleName(m_picture.data(Qt::AccessibleTextRole).toString());
    cellsChanged();
}

void LargeCard::pointAt(CellSet shape)
{
    m_pointedAt = shape;
    update();
}

QRectF LargeCard::cellRect(int cell) const
{
    return m_picture.format.grid().cells().contains(cell) ? CardGeometry(rect(), m_picture, Finish::Bare).cell(cell)
                                                          : QRectF();
}

void LargeCard::paintCells(QPainter& painter) const
{
    CardPicture picture = m_picture;
    if (!m_pointedAt.empty()) {
        std::erase_if(picture.shapes, [this](const ScoringShape& shape) { return shape.cells != m_pointedAt; });
        picture.lit = picture.lit & m_pointedAt;
        picture.pointedAt = m_pointedAt - picture.aimedAt;
    }
    paintCard(painter, rect(), picture, Colors::current(), Finish::Bare);
}

QString LargeCard::describeCell(int cell) const
{
    const int number = m_picture.numbers[cell];
    if (number == Card::free)
        return tr("A free cell");
    return (m_picture.called.contains(cell) ? tr("%1 has been called.") : tr("Press to call %1."))
        .arg(m_picture.textAt(cell));
}

} // namespace bingo::ui
