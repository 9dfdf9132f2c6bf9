#include "ui/parts/paper/invitation.h"

#include "core/web/qr_code.h"
#include "ui/toolkit/style/drawing.h"

#include <QPainter>
#include <QPainterPath>

namespace bingo::ui {

QString Invitation::heading() const
{
    return admission == phones::Admission::Closed ? tr("Follow the calls on your phone") : tr("Play on your phone");
}

QString Invitation::steps() const
{
    QStringList steps{wifi.isEmpty() ? tr("Connect to this room's Wi-Fi.") : tr("Connect to the Wi-Fi “%1”.").arg(wifi),
                      tr("Scan the square, or type the address.")};
    if (admission != phones::Admission::Closed)
        steps << (admission == phones::Admission::ByName ? tr("Type your name.")
                                                         : tr("Type the phone code on your book or card."));
    for (int number = 0; QString & step : steps)
        step.prepend(QString("%1. ").arg(++number));
    return steps.join('\n');
}

void paintQrCode(QPainter& painter, const QRectF& room, const QString& text)
{
    const web::QrCode code(text.toStdString());
    const QRectF square = fitted(QSizeF(1, 1), room);
    const qreal module = square.width() / code.side;
    // One path, or the joins would show as hairlines.
    QPainterPath dark;
    dark.setFillRule(Qt::WindingFill);
    for (const auto [x, y] : code.darkModules)
        dark.addRect(QRectF(square.topLeft() + QPointF(x, y) * module, QSizeF(module, module)));
    painter.fillRect(square, Qt::white);
    painter.fillPath(dark, Qt::black);
}

Printout phoneSign(const Invitation& invitation, const QString& title, const QPageSize& paper)
{
    const auto paintPage = [invitation, title](QPainter& painter, const QRectF& page, int /*index*/) {
        const QRectF room = shrunk(page, Printout::margin * 1.5);
        const auto band = [&room](qreal top, qreal height) {
            return QRectF(room.left(), room.top() + top * room.height(), room.width(), height * room.height());
        };
        const auto write = [&painter](const QRectF& place, const QString& text, qreal size, bool isBold) {
            drawWrapped(painter, place, text, withPixelSize(QFont(), size, isBold), Qt::black);
        };
        write(band(0, 0.08), title, 120, false);
        write(band(0.08, 0.11), invitation.heading(), 200, true);
        paintQrCode(painter, band(0.19, 0.5), invitation.url);
        write(band(0.69, 0.06), invitation.url, 120, true);
        write(band(0.77, 0.23), invitation.steps(), 88, false);
    };
    return {paper, 1, paintPage, true};
}

} // namespace bingo::ui
