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
/// Below this the numbers would shrink too.
constexpr int smallestFullWidth = 136;
constexpr int largestFittedWidth = 300;
constexpr int smallestCompactWidth = 50;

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
        paintCard(*painter, rect, picture.value<CardPicture>(), Colors::current(), m_grid->m_fit.finish);
        if (option.state.testFlag(QStyle::State_Selected) || focused) {
            const int padding = m_grid->m_fit.padding();
            painter->setRenderHint(QPainter::Antialiasing);
            strokeRounded(*painter, shrunk(rect, focused || padding < 3 ? -padding : 1 - padding), rect.width() / 18,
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

void CardGrid::setLook(Look look)
{
    if (std::exchange(m_look, look) != look)
        reflow();
}

void CardGrid::zoom(int steps)
{
    const qreal factor = std::pow(1.2, steps);
    if (m_look == Look::Large) {
        setCardWidth(steps == 0 ? usualCardWidth : qRound(m_cardWidth * factor));
        emit zoomed(m_cardWidth);
        return;
    }
    const qreal width = m_zoomedWidth.value_or(m_fit.card.width() / fitter().widthScale(m_fit.finish)) * factor;
    m_zoomedWidth = std::clamp<qreal>(width, smallestCompactWidth, largestCardWidth);
    if (steps == 0)
        m_zoomedWidth.reset();
    reflow();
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
    scrollTo(m_reflow->indexOfItem(item));
}

CardGeometry CardGrid::geometryOf(int item) const
{
    const QModelIndex index = m_reflow->indexOfItem(item);
    return {cardRect(visualRect(index), index.column()), pictureOf(item), m_fit.finish};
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
        emit opened(std::nullopt);
        return;
    }
    const int before = currentItem();
    BareTable::keyPressEvent(event);
    const int item = currentItem();
    if (item != before && item >= 0) {
        scrollTo(currentIndex());
        emit itemChosen(item);
    }
    if (event->key() == Qt::Key_Space && item >= 0)
        emit itemPressed(item);
}

void CardGrid::mousePressEvent(QMouseEvent* event)
{
    const Hit hit = hitAt(event->position());
    if (event->button() == Qt::LeftButton && hit.isOnSameAs) {
        emit sameAsClicked(hit.item);
    } else if (hit.item >= 0) {
        selectItem(hit.item);
        emit itemChosen(hit.item);
        if (event->button() == Qt::LeftButton)
            emit itemPressed(hit.item);
    }
}

void CardGrid::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const Hit hit = hitAt(event->position()); hit.item >= 0 && !hit.isOnSameAs)
        emit opened(geometryOf(hit.item).cellUnder(event->position()));
}

void CardGrid::mouseMoveEvent(QMouseEvent* event)
{
    const Hit hit = hitAt(event->position());
    viewport()->setCursor(hit.isOnSameAs ? Qt::PointingHandCursor : Qt::ArrowCursor);
    const auto cell = hit.item >= 0 ? geometryOf(hit.item).cellUnder(event->position()) : std::nullopt;
    const int number = cell ? pictureOf(hit.item).numbers[*cell] : Card::free;
    emit ballPointed(number != Card::free ? std::optional(Ball(number)) : std::nullopt);
}

void CardGrid::leaveEvent(QEvent* event)
{
    emit ballPointed(std::nullopt);
    BareTable::leaveEvent(event);
}

CardGrid::Hit CardGrid::hitAt(const QPointF& position) const
{
    const int item = m_reflow->itemAt(indexAt(position.toPoint()));
    if (item < 0)
        return {};
    const CardPicture picture = pictureOf(item);
    const bool hasMark = !picture.sameAs.isEmpty() || !picture.group.isEmpty();
    return {item, hasMark && geometryOf(item).sameAsMark(picture).contains(position)};
}

QRectF CardGrid::cardRect(const QRect& slot, int column) const
{
    // A little spare width goes between the cards, so that the outer ones line up with the page's edges.
    const int columns = m_reflow->columnCount();
    const int padding = m_fit.padding();
    const qreal spare = slot.width() - m_fit.card.width() - 2 * padding;
    const qreal share = columns > 1 && spare < m_fit.card.width() / 5 ? qreal(column) / (columns - 1) : 0.5;
    return {QPointF(slot.left() + padding + std::floor(spare * share), slot.top() + padding), m_fit.card};
}

CardPicture CardGrid::pictureOf(int item) const
{
    return m_reflow->indexOfItem(item).data(CardPicture::role).value<CardPicture>();
}

CardFitter CardGrid::fitter() const
{
    return {contentsRect().size(), pictureOf(0), m_itemCount, fontScale(this), verticalScrollBar()->sizeHint().width()};
}

CardFit CardGrid::fit() const
{
    using enum Finish;
    const CardFitter cards = fitter();
    if (m_zoomedWidth && m_look != Look::Large)
        return cards.rows(m_look == Look::Wall && *m_zoomedWidth >= smallestFullWidth ? Screen : Compact,
                          *m_zoomedWidth);
    switch (m_look) {
    case Look::Wall:
        return cards.all(Screen, smallestFullWidth, largestFittedWidth)
            .value_or(cards.all(Compact, smallestCompactWidth, usualCardWidth).value_or(cards.rows(Compact, 92)));
    case Look::Box:
        return cards.all(Compact, 74, 116).value_or(cards.rows(Compact, 84));
    case Look::Panel:
        return cards.all(Inset, smallestCardWidth, largestFittedWidth).value_or(cards.rows(Inset, smallestFullWidth));
    case Look::Large:
        break;
    }
    const auto fitted =
        m_cardWidth == usualCardWidth ? cards.all(Screen, smallestFullWidth, largestFittedWidth) : std::nullopt;
    return fitted.value_or(cards.rows(Screen, m_cardWidth));
}

void CardGrid::reflow()
{
    m_fit = fit();
    const int columns = m_fit.columns;
    const int rowHeight = static_cast<int>(m_fit.card.height()) + m_fit.spacing();
    if (columns != m_reflow->columnCount() || rowHeight != verticalHeader()->defaultSectionSize()) {
        rememberPosition();
        const int topItem = m_keptTopItem;
        setRowHeights(rowHeight);
        m_reflow->setColumnCount(columns);
        m_keptTopItem = topItem;
        restorePosition();
    }
    horizontalHeader()->setDefaultSectionSize(m_fit.pitch);
    viewport()->update();
}

void CardGrid::rememberPosition()
{
    m_keptItem = currentItem();
    m_keptTopItem = m_reflow->itemAt(m_reflow->index(rowAt(m_fit.padding()), 0));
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
