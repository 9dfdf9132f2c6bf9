#include "ui/parts/cards/card_grid.h"

#include "ui/parts/cards/reflow_model.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QWheelEvent>

#include <cmath>

namespace bingo::ui {
namespace {

constexpr int smallestCardWidth = 110;
constexpr int largestCardWidth = 520;
/// Round each card, for its selection frame.
constexpr int padding = 4;
constexpr int spacing = 2 * padding + 2;
/// Below this the numbers would shrink too.
constexpr int smallestFittedWidth = 136;
constexpr int largestFittedWidth = 300;

} // namespace

class CardGrid::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(CardGrid* grid)
        : QStyledItemDelegate(grid)
        , m_grid(grid)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QVariant picture = index.data(CardPicture::role);
        if (!picture.isValid())
            return;
        const QRectF rect = m_grid->cardRect(option.rect, index.column());
        const bool focused = m_grid->showsFocusAt(index);
        painter->save();
        painter->setFont(option.font);
        paintCard(*painter, rect, picture.value<CardPicture>(), Colors::current());
        if (option.state.testFlag(QStyle::State_Selected) || focused) {
            painter->setRenderHint(QPainter::Antialiasing);
            strokeRounded(*painter, shrunk(rect, focused ? -padding : 1 - padding), rect.width() / 18,
                          Colors::current().accent, focused ? 3 : 2);
        }
        painter->restore();
    }

private:
    CardGrid* m_grid;
};

CardGrid::CardGrid(QAbstractItemModel* cards, QWidget* parent)
    : BareTable(parent)
    , m_reflow(new ReflowModel(cards, this))
{
    setItemDelegate(new Delegate(this));
    setMouseTracking(true);
    setAutoScroll(false);
    connect(m_reflow, &ReflowModel::modelAboutToBeReset, this, &CardGrid::rememberPosition);
    QTableView::setModel(m_reflow);
    connect(m_reflow, &ReflowModel::modelReset, this, &CardGrid::restorePosition);
    connect(cards, &QAbstractItemModel::dataChanged, this, [this] {
        // The row of letters makes cards taller, and a few cards need not shrink to make another column.
        const std::pair basis(CardGeometry::naturalSize(pictureOf(0)), m_reflow->itemCount());
        if (basis != std::pair(m_shape, m_itemCount)) {
            std::tie(m_shape, m_itemCount) = basis;
            reflow();
        }
    });
}

void CardGrid::setCardWidth(int width)
{
    m_cardWidth = std::clamp(width, smallestCardWidth, largestCardWidth);
    reflow();
}

void CardGrid::zoom(int steps)
{
    setCardWidth(steps == 0 ? usualCardWidth : qRound(m_cardWidth * std::pow(1.2, steps)));
    emit zoomed(m_cardWidth);
}

int CardGrid::currentItem() const
{
    return selectionModel()->hasSelection() ? m_reflow->itemAt(currentIndex()) : -1;
}

void CardGrid::selectItem(int item)
{
    selectionModel()->setCurrentIndex(m_reflow->indexOfItem(item), QItemSelectionModel::ClearAndSelect);
}

void CardGrid::revealItem(int item)
{
    selectItem(item);
    executeDelayedItemsLayout();
    scrollTo(m_reflow->indexOfItem(item));
}

CardGeometry CardGrid::geometryOf(int item) const
{
    const QModelIndex index = m_reflow->indexOfItem(item);
    return {cardRect(visualRect(index), index.column()), pictureOf(item)};
}

void CardGrid::resizeEvent(QResizeEvent* event)
{
    reflow();
    BareTable::resizeEvent(event);
}

void CardGrid::updateGeometries()
{
    BareTable::updateGeometries();
    verticalScrollBar()->setSingleStep(verticalHeader()->defaultSectionSize() / 6);
}

void CardGrid::wheelEvent(QWheelEvent* event)
{
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        BareTable::wheelEvent(event);
        return;
    }
    // A touchpad sends many small turns.
    m_wheelRest += event->angleDelta().y();
    if (const int steps = m_wheelRest / QWheelEvent::DefaultDeltasPerStep; steps != 0)
        zoom(steps);
    m_wheelRest %= QWheelEvent::DefaultDeltasPerStep;
}

void CardGrid::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(event->key()) && currentItem() >= 0) {
        emit itemOpened(currentItem());
        return;
    }
    const int before = currentItem();
    BareTable::keyPressEvent(event);
    if (currentItem() != before && currentItem() >= 0) {
        scrollTo(currentIndex());
        emit itemChosen(currentItem());
    }
}

void CardGrid::mousePressEvent(QMouseEvent* event)
{
    const Hit hit = hitAt(event->position());
    if (event->button() == Qt::LeftButton && hit.isOnSameAs) {
        emit sameAsClicked(hit.item);
    } else if (hit.item >= 0) {
        selectItem(hit.item);
        emit itemChosen(hit.item);
    }
}

void CardGrid::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const Hit hit = hitAt(event->position()); hit.item >= 0 && !hit.isOnSameAs)
        emit itemOpened(hit.item);
}

void CardGrid::mouseMoveEvent(QMouseEvent* event)
{
    viewport()->setCursor(hitAt(event->position()).isOnSameAs ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

CardGrid::Hit CardGrid::hitAt(const QPointF& position) const
{
    const int item = m_reflow->itemAt(indexAt(position.toPoint()));
    if (item < 0)
        return {};
    const CardPicture picture = pictureOf(item);
    return {item, !picture.sameAs.isEmpty() && geometryOf(item).sameAsMark(picture).contains(position)};
}

QRectF CardGrid::cardRect(const QRect& slot, int column) const
{
    // A little spare width goes between the cards, so that the outer ones line up with the page's edges.
    const int columns = m_reflow->columnCount();
    const qreal spare = slot.width() - m_cardSize.width() - 2 * padding;
    const qreal share = columns > 1 && spare < m_cardSize.width() / 5 ? qreal(column) / (columns - 1) : 0.5;
    return {QPointF(slot.left() + padding + std::floor(spare * share), slot.top() + padding), m_cardSize};
}

CardPicture CardGrid::pictureOf(int item) const
{
    return m_reflow->indexOfItem(item).data(CardPicture::role).value<CardPicture>();
}

std::optional<CardGrid::Fit> CardGrid::fitAll(const QSizeF& room) const
{
    const qreal smallest = smallestFittedWidth * widthScale();
    Fit best;
    for (int columns = 1; columns <= m_itemCount && columns * smallest <= room.width(); ++columns) {
        const int rows = (m_itemCount + columns - 1) / columns;
        const qreal width = std::min({room.width() / columns - spacing, largestFittedWidth * widthScale(),
                                      (room.height() / rows - spacing) * m_shape.width() / m_shape.height()});
        // Fewer rows are worth slightly smaller cards.
        const bool savesRow = rows < (m_itemCount + columns - 2) / std::max(1, columns - 1);
        if (width > best.cardWidth || (savesRow && width >= std::max(smallest, best.cardWidth * 0.88)))
            best = {columns, width};
    }
    return best.cardWidth >= smallest ? std::optional(best) : std::nullopt;
}

CardGrid::Fit CardGrid::fitRows(const QSizeF& room) const
{
    const qreal widthForHeight =
        std::max<qreal>((room.height() - spacing) * m_shape.width() / m_shape.height(), smallestCardWidth);
    const qreal wanted = m_cardWidth * widthScale();
    // The fewest columns that the cards can fill, unless that makes them hard to read.
    int columns = static_cast<int>(std::ceil(room.width() / (std::min(wanted * 1.15, widthForHeight) + spacing)));
    if (columns > 1 && room.width() / columns - spacing < std::min<qreal>(wanted * 0.85, smallestCardWidth + spacing))
        --columns;
    // Very many cards grow in steps, because a new row height costs time for every row.
    const qreal step = m_itemCount > 20'000 ? wanted / 16 : 1;
    const qreal width = std::min(room.width() / columns - spacing, widthForHeight);
    return {columns, step * std::floor(width / step + 0.01)};
}

qreal CardGrid::widthScale() const
{
    return fontScale(this) * m_shape.width() / CardGeometry::naturalSize({}).width();
}

void CardGrid::reflow()
{
    // The scroll bar's width is always set aside, or its coming and going could change the layout that caused it.
    const QSizeF room(std::max(1, contentsRect().width() - verticalScrollBar()->sizeHint().width()),
                      contentsRect().height());
    const auto [columns, width] = (m_cardWidth == usualCardWidth ? fitAll(room) : std::nullopt).value_or(fitRows(room));
    m_cardSize = m_shape * (std::max<qreal>(1, std::floor(width)) / m_shape.width());

    const int rowHeight = static_cast<int>(m_cardSize.height()) + spacing;
    if (columns != m_reflow->columnCount() || rowHeight != verticalHeader()->defaultSectionSize()) {
        rememberPosition();
        const int topItem = m_keptTopItem;
        setRowHeights(rowHeight);
        m_reflow->setColumnCount(columns);
        m_keptTopItem = topItem;
        restorePosition();
    }
    horizontalHeader()->setDefaultSectionSize(static_cast<int>(room.width()) / columns);
    viewport()->update();
}

void CardGrid::rememberPosition()
{
    m_keptItem = currentItem();
    m_keptTopItem = m_reflow->itemAt(m_reflow->index(rowAt(padding), 0));
}

void CardGrid::restorePosition()
{
    executeDelayedItemsLayout();
    updateGeometries();
    selectItem(m_keptItem);
    const int topRow = std::max(0, m_keptTopItem) / m_reflow->columnCount();
    verticalScrollBar()->setValue(topRow * verticalHeader()->defaultSectionSize());
}

} // namespace bingo::ui
