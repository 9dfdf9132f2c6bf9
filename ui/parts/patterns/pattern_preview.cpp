#include "ui/parts/patterns/pattern_preview.h"

#include "ui/document/words.h"
#include "ui/toolkit/style/colors.h"
#include "ui/toolkit/style/shape_painter.h"
#include "ui/toolkit/widgets/controls.h"

#include <QPainter>

namespace bingo::ui {

WayCycle::WayCycle(QObject* parent)
    : QObject(parent)
{
    m_timer.setInterval(std::chrono::seconds(1));
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_index = (m_index + 1) % m_ways.size();
        emit changed();
    });
}

void WayCycle::setPattern(const Pattern* pattern)
{
    std::vector<CellSet> ways = pattern != nullptr ? pattern->winningShapes() : std::vector<CellSet>();
    const Grid grid = pattern != nullptr ? pattern->grid() : m_grid;
    if (std::exchange(m_grid, grid) == grid && ways == m_ways)
        return;
    m_ways = std::move(ways);
    m_index = 0;
    if (m_ways.size() > 1)
        m_timer.start();
    else
        m_timer.stop();
    emit changed();
}

PatternPreview::PatternPreview(const QString& name, QWidget* parent)
    : QWidget(parent)
{
    setObjectName(name);
    connect(&m_cycle, &WayCycle::changed, this, qOverload<>(&QWidget::update));
}

void PatternPreview::setPattern(const Pattern* pattern)
{
    m_cycle.setPattern(pattern);
    setAccessibleName(pattern != nullptr ? Words::goal(*pattern) : QString());
    setToolTip(plainToolTip(accessibleName()));
}

void PatternPreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintShape(painter, rect(), m_cycle.way(), Colors::current().pattern, Colors::current().border, m_cycle.grid());
}

} // namespace bingo::ui
