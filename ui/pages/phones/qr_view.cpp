#include "ui/pages/phones/qr_view.h"

#include "ui/parts/paper/invitation.h"
#include "ui/toolkit/widgets/controls.h"

#include <QPainter>

namespace bingo::ui {

QrView::QrView(QWidget* parent)
    : QWidget(parent)
{
    setObjectName("qrCode");
    setAccessibleName(tr("QR code of the address"));
    setMinimumSize(lines(this, 9), lines(this, 9));
}

void QrView::setText(const QString& text)
{
    m_text = text;
    update();
}

void QrView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintQrCode(painter, rect(), m_text);
}

} // namespace bingo::ui
