#include "ui/parts/cards/legend.h"

#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"

#include <QPainter>

namespace bingo::ui {
namespace {

constexpr qreal sampleGap = 8;
constexpr qreal entryGap = 13;

} // namespace

Legend::Legend(QWidget* parent)
    : QWidget(parent)
{
    setObjectName("legend");
    setFont(scaled(font(), 0.92));
    setAccessibleName(tr("Legend"));
}

void Legend::setMarks(std::vector<Mark> marks)
{
    if (marks == m_marks)
        return;
    m_marks = std::move(marks);
    QStringList names;
    for (const Mark mark : m_marks)
        names << nameOf(mark);
    setAccessibleDescription(names.join(", "));
    updateGeometry();
    update();
}

QSize Legend::sizeHint() const
{
    return {lines(this, 10), lines(this, 1.4)};
}

int Legend::heightForWidth(int width) const
{
    return m_marks.empty() ? sizeHint().height() : qRound(entryRects(width).back().bottom());
}

void Legend::paintEvent(QPaintEvent* /*event*/)
{
    const Colors& colors = Colors::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<QRectF> entries = entryRects(width());
    for (std::size_t i = 0; i < m_marks.size(); ++i) {
        const QRectF sample = sampleRect(entries[i]);
        paintMark(painter, m_marks[i], sample, colors);
        drawLine(painter, entries[i].adjusted(sample.width() + sampleGap, 0, 1, 0), nameOf(m_marks[i]), font(),
                 colors.quietText);
    }
}

QString Legend::nameOf(Mark mark)
{
    switch (mark) {
    case Mark::Called:
        return tr("Called");
    case Mark::Latest:
        return tr("Latest");
    case Mark::Line:
        return tr("Line");
    case Mark::Square:
        return tr("Middle of a square");
    case Mark::AimedAt:
        return tr("Closest shape");
    case Mark::Lit:
        return tr("Complete");
    case Mark::Ringed:
    case Mark::Circled:
        break;
    }
    return {};
}

std::vector<QRectF> Legend::entryRects(int width) const
{
    std::vector<QRectF> rects;
    QRectF entry(-entryGap, 0, 0, sizeHint().height());
    for (const Mark mark : m_marks) {
        entry.moveLeft(entry.right() + entryGap);
        entry.setWidth(sampleRect(entry).width() + sampleGap + fontMetrics().horizontalAdvance(nameOf(mark)));
        if (entry.right() > width && !rects.empty())
            entry.moveTopLeft({0, entry.bottom()});
        rects.push_back(entry);
    }
    return rects;
}

QRectF Legend::sampleRect(const QRectF& entry) const
{
    const qreal side = lines(this, 1.1);
    return {entry.left() + 2, entry.center().y() - side / 2, side, side};
}

} // namespace bingo::ui
