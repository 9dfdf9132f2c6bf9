#include "ui/pages/odds/odds_chart.h"

#include "ui/document/words.h"
#include "ui/toolkit/style/colors.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace bingo::ui {

OddsChart::OddsChart(const QString& name, QWidget* parent)
    : QWidget(parent)
{
    setObjectName(name);
    setFont(scaled(font(), 0.9));
    setMinimumHeight(lines(this, 5));
}

void OddsChart::setSeries(Series series)
{
    m_series = std::move(series);
    const std::vector<double>& chances = m_series.chances;
    if (!chances.empty()) {
        const auto isVisible = [faint = std::ranges::max(chances) / 1000](double chance) { return chance > faint; };
        const auto first = static_cast<int>(std::ranges::find_if(chances, isVisible) - chances.begin()) + 1;
        const auto last = static_cast<int>(chances.rend() - std::find_if(chances.rbegin(), chances.rend(), isVisible));
        m_lastCall = std::min(static_cast<int>(chances.size()), std::max(last, first + 8) + 1);
        m_firstCall = std::max(1, std::min(first - 1, m_lastCall - 10));
    }
    update();
}

bool OddsChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || m_series.chances.empty())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int call = std::clamp(qRound(m_firstCall + (help->pos().x() - xOf(m_firstCall)) / (xOf(2) - xOf(1))),
                                m_firstCall, m_lastCall);
    QToolTip::showText(help->globalPos(),
                       m_series.wording.arg(QString::number(call), chanceText(m_series.chances[call - 1])), this);
    return true;
}

void OddsChart::paintEvent(QPaintEvent* /*event*/)
{
    const Colors& colors = Colors::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    fillRounded(painter, rect(), 8, colors.surface);
    strokeRounded(painter, rect(), 8, colors.border, 1);
    if (m_series.chances.empty())
        return;

    const QRectF room = plot();
    const qreal line = fontMetrics().height();
    const double highest = std::ranges::max(m_series.chances);
    const int mostSteps = std::clamp(static_cast<int>(room.height() / (1.6 * line)), 1, 5);
    int percentStep = 100;
    for (const int step : {50, 25, 20, 10, 5, 2, 1})
        percentStep = highest * 100 <= step * mostSteps + 1e-6 ? step : percentStep;
    const int topPercent = std::max(1, static_cast<int>(std::ceil(highest * 100 / percentStep - 1e-6))) * percentStep;
    const auto yOf = [&](double percent) { return room.bottom() - room.height() * percent / topPercent; };
    for (int percent = 0; percent <= topPercent; percent += percentStep) {
        painter.setPen(colors.border);
        painter.drawLine(QPointF(room.left(), yOf(percent)), QPointF(room.right(), yOf(percent)));
        drawLine(painter, {0, yOf(percent) - line, room.left() - 6, 2 * line}, OddsChart::tr("%1%").arg(percent),
                 font(), colors.quietText, Qt::AlignRight);
    }

    const qreal pitch = xOf(2) - xOf(1);
    const int labelEvery = pitch > 1.4 * line ? 1 : 5;
    for (int call = m_firstCall; call <= m_lastCall; ++call) {
        const bool stressed = call >= m_series.firstStressed && call <= m_series.lastStressed;
        painter.setPen(QPen(colors.accent, 0.8));
        painter.setBrush(stressed ? colors.accent : colors.accentTint);
        if (const double chance = m_series.chances[call - 1]; chance > 0)
            painter.drawRect(QRectF(QPointF(xOf(call) - pitch * 0.36, yOf(chance * 100)),
                                    QPointF(xOf(call) + pitch * 0.36, room.bottom())));
        if (call % labelEvery == 0)
            drawCentred(painter, {xOf(call) - line, room.bottom() + 2, 2 * line, line}, QString::number(call), font(),
                        colors.quietText);
    }

    const qreal mean = xOf(m_series.mean);
    painter.setPen(QPen(colors.text, 1.5, Qt::DashLine));
    painter.drawLine(QPointF(mean, room.top() - 2), QPointF(mean, room.bottom()));
    drawCentred(painter, {std::min(mean, room.right() - 2.5 * line) - line, 3, 2 * line, line},
                tr("mean %1 calls").arg(Words::decimal(m_series.mean, 1)), scaled(font(), 1, true), colors.text);
}

QRectF OddsChart::plot() const
{
    return QRectF(rect()).adjusted(lines(this, 3), lines(this, 1.5), -14, -lines(this, 1.5));
}

qreal OddsChart::xOf(double call) const
{
    return plot().left() + plot().width() * (call - m_firstCall + 0.5) / (m_lastCall - m_firstCall + 1);
}

QString chanceText(double chance)
{
    if (chance > 0 && chance < 0.0001)
        return OddsChart::tr("1 in %1").arg(Words::decimal(1 / chance, 0));
    return OddsChart::tr("%1%").arg(Words::decimal(chance * 100, chance > 0 && chance < 0.01 ? 2 : 1));
}

} // namespace bingo::ui
