#include "ui/parts/paper/page_preview.h"

#include "ui/toolkit/style/colors.h"
#include "ui/toolkit/style/drawing.h"

#include <QPainter>

namespace bingo::ui {

PagePreview::PagePreview(const QString& name, QWidget* parent)
    : QWidget(parent)
{
    setObjectName(name);
    setAccessibleName(tr("Preview of the page"));
}

void PagePreview::setPrintout(Printout printout)
{
    m_printout = std::move(printout);
    update();
}

void PagePreview::showPage(int page)
{
    m_page = page;
    update();
}

void PagePreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRectF sheet = fitted(m_printout.size(), rect());
    painter.fillRect(sheet, Qt::white);
    if (m_printout.pageCount > 0)
        m_printout.paint(painter, sheet, std::min(m_page, m_printout.pageCount - 1));
    strokeRounded(painter, sheet, 0, Colors::current().border, 1);
}

} // namespace bingo::ui
