#include "ui/parts/cards/card_view.h"

#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"

#include <QPainter>
#include <QVariant>

namespace bingo::ui {

CardView::CardView(const QString& name, Finish finish, QWidget* parent)
    : QWidget(parent)
    , m_finish(finish)
{
    setObjectName(name);
}

void CardView::setPicture(std::optional<CardPicture> picture)
{
    m_picture = std::move(picture);
    setAccessibleName(m_picture ? m_picture->data(Qt::AccessibleTextRole).toString() : QString());
    setAccessibleDescription(m_picture ? m_picture->data(Qt::AccessibleDescriptionRole).toString() : QString());
    update();
}

QSize CardView::sizeHint() const
{
    return (CardGeometry::naturalSize({.lettered = true}) * fontScale(this)).toSize();
}

QSize CardView::minimumSizeHint() const
{
    return CardGeometry::naturalSize({.lettered = true}).toSize() / 2;
}

void CardView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_picture)
        paintCard(painter, rect(), *m_picture, Colors::current(), m_finish);
    else
        strokeRounded(painter, CardGeometry(rect(), {.lettered = true}).outline(), 10, Colors::current().border, 2,
                      Qt::DashLine);
}

} // namespace bingo::ui
