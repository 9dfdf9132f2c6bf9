#pragma once

#include "ui/toolkit/style/typesetter.h"

#include <QColor>
#include <QFont>
#include <QRectF>
#include <QString>

class QPainter;

/// The few strokes that all painted widgets are made of.
namespace bingo::ui {

void fillRounded(QPainter& painter, const QRectF& rect, qreal radius, const QColor& color);

/// The stroke lies inside `rect`.
void strokeRounded(QPainter& painter, const QRectF& rect, qreal radius, const QColor& color, qreal width,
                   Qt::PenStyle style = Qt::SolidLine);

/// One line, elided if it is too long, and centred vertically.
void drawLine(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, const QColor& color,
              Qt::Alignment alignment = Qt::AlignLeft);

/// Short text that is known to fit.
void drawCentred(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, const QColor& color);

/// In `font`, or as much smaller as it takes to fit whole. At `leastSize` it breaks words, and at last leaves out its
/// end.
void drawWrapped(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font, const QColor& color,
                 Qt::Alignment alignment = Qt::AlignHCenter, int leastSize = 1);
/// The lines that drawWrapped() draws, and those of a second text in plain type.
[[nodiscard]] TypeBlock wrapped(const QString& text, const QFont& font, const QSizeF& room, int leastSize,
                                const QString& below = {});
/// Drawn, since not every font has one.
void drawStar(QPainter& painter, const QRectF& rect, const QColor& color);

[[nodiscard]] QFont withPixelSize(QFont font, qreal pixels, bool bold = false);
[[nodiscard]] QFont scaled(QFont font, qreal factor, bool bold = false);

/// `font`, made smaller by as much as `text` needs to fit `width`, but to no less than `leastScale` of its size.
[[nodiscard]] QFont squeezed(const QPainter& painter, const QFont& font, const QString& text, qreal width,
                             qreal leastScale);

/// For the GUI thread only.
[[nodiscard]] QString elidedInTheMiddle(const QString& text, const QFont& font, qreal width);

[[nodiscard]] inline QRectF shrunk(const QRectF& rect, qreal margin)
{
    return rect.adjusted(margin, margin, -margin, -margin);
}

/// The largest rectangle of that shape in the middle of `room`.
[[nodiscard]] QRectF fitted(const QSizeF& shape, const QRectF& room);

} // namespace bingo::ui
