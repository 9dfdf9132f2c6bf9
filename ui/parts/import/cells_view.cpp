#include "ui/parts/import/cells_view.h"

#include "core/import/proposals/drawn_proposals.h"
#include "core/io/json_text.h"
#include "ui/parts/import/cells_model.h"
#include "ui/toolkit/widgets/controls.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTableView>
#include <QVBoxLayout>

namespace bingo::ui {

using importing::CellRange;
using importing::PointedCells;

/// Tells the view when a selection is complete, and lets it paint on the cells.
class CellsView::Grid : public QTableView {
public:
    explicit Grid(CellsView& view)
        : m_view(view)
    {
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QTableView::paintEvent(event);
        QPainter painter(viewport());
        m_view.paintMarks(painter);
    }

    void scrollContentsBy(int dx, int dy) override
    {
        QTableView::scrollContentsBy(dx, dy);
        viewport()->update();
    }

    void mouseReleaseEvent(QMouseEvent* event) override
    {
        QTableView::mouseReleaseEvent(event);
        if (event->button() == Qt::LeftButton && state() != EditingState)
            m_view.takeSelection();
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Space)
            m_view.takeSelection();
        else
            QTableView::keyPressEvent(event);
    }

private:
    CellsView& m_view;
};

CellsView::CellsView(QWidget* parent)
    : SourceView(parent)
    , m_model(new CellsModel(this))
    , m_grid(new Grid(*this))
{
    m_grid->setObjectName("cells");
    m_grid->setAccessibleName(tr("The file's cells"));
    m_grid->setAccessibleDescription(tr("Select one card with Shift and the arrow keys, and press Space."));
    m_grid->setModel(m_model);
    m_grid->setSelectionMode(QAbstractItemView::ContiguousSelection);
    m_grid->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed |
                            QAbstractItemView::AnyKeyPressed);
    m_grid->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_grid->setTabKeyNavigation(false);
    m_grid->setWordWrap(false);
    m_grid->setCornerButtonEnabled(false);
    for (QHeaderView* header : {m_grid->horizontalHeader(), m_grid->verticalHeader()}) {
        header->setMinimumSectionSize(lines(this, 1));
        header->setSectionsClickable(false);
    }
    m_grid->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_grid->verticalHeader()->setDefaultSectionSize(lines(this, 1.25));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_grid);

    // Once the editor has closed, since the new reading resets the grid.
    connect(
        m_model, &CellsModel::corrected, this, [this](const auto& table) { emit corrected(table); },
        Qt::QueuedConnection);
}

void CellsView::setMarks(const SourceMarks& marks)
{
    // JSON is only shown as text if it is broken.
    const bool isJson = marks.table->kind == importing::Table::Kind::Text && holdsJson(marks.table->text);
    const importing::Splitting splitting =
        isJson ? importing::Splitting{importing::noSeparator} : importing::shownSplitting(*marks.table, marks.told);
    if (marks.table != m_marks.table || splitting != m_splitting) {
        const QModelIndex current = m_grid->currentIndex();
        const QPoint scrolled(m_grid->horizontalScrollBar()->value(), m_grid->verticalScrollBar()->value());
        // A view keeps its rows hidden through a reset.
        for (const int row : m_model->hiddenRows())
            m_grid->showRow(row);
        m_model->setTable(marks.table, m_splitting = splitting);
        for (const int row : m_model->hiddenRows())
            m_grid->hideRow(row);
        fitColumns();
        m_grid->selectionModel()->setCurrentIndex(m_model->index(current.row(), current.column()),
                                                  QItemSelectionModel::NoUpdate);
        m_grid->horizontalScrollBar()->setValue(scrolled.x());
        m_grid->verticalScrollBar()->setValue(scrolled.y());
    }

    m_marks = marks;
    m_model->setFaultyLines(marks.faultyLines);
    m_grid->viewport()->update();
}

void CellsView::reveal(const CellRange& range)
{
    const int margin = range.firstLine > 1 ? 2 : 1;
    for (const auto& [line, column] :
         {std::pair<int, int>(range.lastLine + 1, range.lastColumn), {range.firstLine - margin, range.firstColumn}})
        m_grid->scrollTo(
            m_model->index(std::min(line, m_model->rowCount() - 1), std::min(column, m_model->columnCount() - 1)));
    if (range.firstColumn <= 2)
        m_grid->horizontalScrollBar()->setValue(0);
}

/// One long title must not push the cards out of sight.
void CellsView::fitColumns()
{
    constexpr int sampleRows = 60;

    for (int column = 0; column < m_model->columnCount(); ++column) {
        int widest = lines(this, 0.8);
        for (int row = 0; row < std::min(m_model->rowCount(), sampleRows); ++row)
            widest = std::max(widest,
                              fontMetrics().horizontalAdvance(m_model->index(row, column).data().toString().left(200)));
        m_grid->setColumnWidth(column,
                               std::min(widest, lines(this, m_model->columnCount() == 1 ? 80 : 6)) + lines(this, 0.9));
    }
}

void CellsView::takeSelection()
{
    const QItemSelection selection = m_grid->selectionModel()->selection();
    if (selection.isEmpty())
        return;

    const QItemSelectionRange& block = selection.front();
    const CellRange range{static_cast<std::uint32_t>(block.top() + 1), static_cast<std::uint32_t>(block.bottom() + 1),
                          static_cast<std::uint16_t>(block.left()), static_cast<std::uint16_t>(block.right())};
    const bool takesPointing = !m_marks.table->isDerived() && m_splitting.separator != importing::noSeparator;
    const auto* drawn = std::get_if<PointedCells>(&m_marks.told.pointing);
    if (takesPointing && (block.width() > 1 || block.height() > 1)) {
        m_grid->clearSelection();
        emit cardPointedAt(PointedCells{range});
        return;
    }
    std::optional<std::size_t> clicked;
    for (auto [card, end] = m_marks.cardsNear(range.firstLine, range.lastLine); card < end; ++card)
        clicked = m_marks.ranges[card].holdsColumn(range.firstColumn) ? card : clicked;

    // The only label within a card is in its free cell.
    const bool mayBeLabel = !clicked || importing::Field(block.topLeft().data().toString().toStdString()).saysFree();
    if (takesPointing && isAwaitingLabel() && mayBeLabel && (drawn != nullptr || m_marks.lit))
        emit labelPointedAt(
            PointedCells{drawn != nullptr ? drawn->card : m_marks.ranges[m_marks.lit.value_or(0)], range});
    else if (clicked)
        emit cardClicked(*clicked);
}

void CellsView::paintMarks(QPainter& painter) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    const int last = m_grid->rowAt(m_grid->viewport()->height());
    for (auto [card, end] = m_marks.cardsNear(m_grid->rowAt(0) + 1, last < 0 ? m_model->rowCount() : last + 1);
         card < end; ++card)
        paintOutline(painter, rectOf(m_marks.ranges[card]), card == m_marks.lit);

    if (const auto* drawn = std::get_if<PointedCells>(&m_marks.told.pointing)) {
        paintPointed(painter, rectOf(drawn->card));
        if (drawn->label)
            paintPointed(painter, rectOf(*drawn->label));
    }
}

QRect CellsView::rectOf(const CellRange& range) const
{
    const auto rectAt = [this](std::uint32_t line, int column) {
        return m_grid->visualRect(
            m_model->index(static_cast<int>(line) - 1, std::min(column, m_model->columnCount() - 1)));
    };
    return rectAt(range.firstLine, range.firstColumn)
        .united(rectAt(range.lastLine, range.lastColumn))
        .adjusted(1, 1, -1, -1);
}

} // namespace bingo::ui
