#include "ui/toolkit/widgets/bare_table.h"

#include "ui/toolkit/style/colors.h"

#include <QHeaderView>
#include <QPainter>

namespace bingo::ui {

BareTable::BareTable(QWidget* parent)
    : QTableView(parent)
{
    setProperty("bare", true);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(1);
        header->setSectionResizeMode(QHeaderView::Fixed);
    }
    setShowGrid(false);
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void BareTable::setPlaceholder(const QString& text)
{
    m_placeholder = text;
    viewport()->update();
}

void BareTable::scrollTo(const QModelIndex& index, ScrollHint hint)
{
    executeDelayedItemsLayout();
    updateGeometries();
    QTableView::scrollTo(index, hint);
}

void BareTable::setRowHeights(int height)
{
    // The header would send a signal for every row.
    const QSignalBlocker blocker(verticalHeader());
    verticalHeader()->setDefaultSectionSize(height);
    scheduleDelayedItemsLayout();
}

bool BareTable::showsFocusAt(const QModelIndex& index) const
{
    // On a page that has just come up, a frame round the first card would look like a finding.
    return hasFocus() && index == currentIndex() &&
           (selectionModel()->isSelected(index) || window()->testAttribute(Qt::WA_KeyboardFocusChange));
}

void BareTable::paintEvent(QPaintEvent* event)
{
    if (model() != nullptr && model()->rowCount() > 0) {
        QTableView::paintEvent(event);
        return;
    }
    QPainter painter(viewport());
    painter.setPen(Colors::current().quietText);
    painter.drawText(viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
}

} // namespace bingo::ui
