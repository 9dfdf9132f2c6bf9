#include "ui/pages/equivalence/findings_grid.h"

#include "ui/pages/equivalence/finding_words.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

#include <cmath>

namespace bingo::ui {

namespace {

constexpr int gap = 6;
constexpr int padding = 6;
constexpr int usualSlotWidth = 158;
constexpr int widestSlot = 250;

} // namespace

FindingsGrid::FindingsGrid(QWidget* parent)
    : BareTable(parent)
    , m_model(new FindingsModel(this))
{
    setObjectName("groups");
    setAccessibleName(tr("Groups of cards"));
    QTableView::setModel(m_model);
    const auto withCard = [this](auto signal) {
        return [this, signal](const QModelIndex& index) {
            if (const auto place = m_model->placeAt(index))
                emit(this->*signal)(*place);
        };
    };
    connect(this, &QTableView::pressed, this, withCard(&FindingsGrid::cardChosen));
    connect(this, &QTableView::doubleClicked, this, withCard(&FindingsGrid::cardOpened));
}

void FindingsGrid::setInspection(std::shared_ptr<const Inspection> inspection)
{
    reflow(std::move(inspection));
    scrollToTop();
}

bool FindingsGrid::reveal(Place place)
{
    const QModelIndex index = m_model->indexOf(place);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    executeDelayedItemsLayout();
    scrollTo(index);
    return index.isValid();
}

void FindingsGrid::zoom(int steps)
{
    m_zoom = steps == 0 ? 0 : std::clamp(m_zoom + steps, -1, 3);
    reflow(m_model->inspection());
}

CardGeometry FindingsGrid::geometryOf(const QModelIndex& index) const
{
    const auto runs = m_model->runsOf(index.row());
    const auto run = std::ranges::upper_bound(runs, index.column(), {}, &FindingsModel::Run::column) - 1;
    return {cardRect(*run, index.column()), index.data(CardPicture::role).value<CardPicture>(), Finish::Inset};
}

void FindingsGrid::paintEvent(QPaintEvent* /*event*/)
{
    // A panel spans several cells, which a delegate could not paint.
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    for (int row = std::max(0, rowAt(0)); row < m_model->rowCount() && rowViewportPosition(row) < viewport()->height();
         ++row) {
        for (const FindingsModel::Run& run : m_model->runsOf(row))
            paintRun(painter, run);
    }
}

void FindingsGrid::resizeEvent(QResizeEvent* event)
{
    reflow(m_model->inspection());
    BareTable::resizeEvent(event);
}

void FindingsGrid::keyPressEvent(QKeyEvent* event)
{
    const bool pressesEnter = isEnter(event->key());
    const QModelIndex before = currentIndex();
    if (!pressesEnter)
        BareTable::keyPressEvent(event);
    if (const auto place = m_model->placeAt(currentIndex()); place && (pressesEnter || currentIndex() != before)) {
        emit cardChosen(*place);
        if (pressesEnter)
            emit cardOpened(*place);
    }
}

void FindingsGrid::reflow(std::shared_ptr<const Inspection> inspection)
{
    const std::span<const Finding> findings =
        inspection ? std::span(inspection->findings()) : std::span<const Finding>();
    const int room = std::max(1, contentsRect().width() - verticalScrollBar()->sizeHint().width()) + gap;

    // Most groups are pairs, so the columns are too. Very few cards get all the room.
    const QSizeF shape = CardGeometry::naturalSize(
        {.format = inspection ? inspection->lineup().deck().format() : CardFormat()}, Finish::Inset);
    const qreal wanted = usualSlotWidth * fontScale(this) * shape.width() /
                         CardGeometry::naturalSize({}, Finish::Inset).width() * std::pow(1.4, m_zoom);
    int columns = 2 * std::max(1, qRound(room / wanted / 2));
    if (findings.size() == 1)
        columns = std::min(columns, static_cast<int>(findings.front().cards.size()));
    const int slotWidth = std::min(room / columns, qRound(std::max(wanted, widestSlot * fontScale(this))));

    m_cardSize = shape * (std::max(1, slotWidth - padding - gap / 2 - slotWidth / 30) / shape.width());
    const QFontMetricsF bold(scaled(font(), 1, true));
    constexpr std::size_t mostMeasured = 40;
    const bool wraps =
        std::ranges::any_of(findings.first(std::min(findings.size(), mostMeasured)), [&](const Finding& finding) {
            return bold.horizontalAdvance(sentenceOf(*inspection, finding)) >
                   std::min<qreal>(static_cast<qreal>(finding.cards.size()), columns) * slotWidth - gap - 4 * padding;
        });
    m_wordsHeight = lines(this, wraps ? 3.3 : 2.3);

    const int rowHeight = m_wordsHeight + qRound(m_cardSize.height()) + 2 * padding + gap;
    if (rowHeight != verticalHeader()->defaultSectionSize())
        setRowHeights(rowHeight);
    if (inspection != m_model->inspection() || columns != m_model->columnCount())
        m_model->arrange(std::move(inspection), columns);
    horizontalHeader()->setDefaultSectionSize(slotWidth);
    verticalScrollBar()->setSingleStep(rowHeight / 6);
    viewport()->update();
}

QRectF FindingsGrid::panelOf(const FindingsModel::Run& run) const
{
    const int slotWidth = horizontalHeader()->defaultSectionSize();
    return QRect(run.column * slotWidth, rowViewportPosition(run.row), run.count * slotWidth - gap,
                 rowHeight(run.row) - gap);
}

QRectF FindingsGrid::cardRect(const FindingsModel::Run& run, int column) const
{
    const QRectF room = shrunk(panelOf(run), padding);
    const qreal pitch = run.count > 1 ? (room.width() - m_cardSize.width()) / (run.count - 1) : 0;
    return {room.topLeft() + QPointF(std::round((column - run.column) * pitch), m_wordsHeight), m_cardSize};
}

void FindingsGrid::paintRun(QPainter& painter, const FindingsModel::Run& run) const
{
    const Colors& colors = Colors::current();
    const QRectF panel = panelOf(run);
    const bool warns = m_model->findingOf(run).held > 0;
    fillRounded(painter, panel, 8, colors.surface);
    strokeRounded(painter, panel, 8, warns ? colors.danger : colors.border, warns ? 2 : 1);
    paintWords(painter, panel.adjusted(padding + 3, padding, -padding - 3, 0), run);

    painter.setFont(font());
    for (int column = run.column; column < run.column + run.count; ++column) {
        const QModelIndex index = m_model->index(run.row, column);
        const QRectF card = cardRect(run, column);
        if (column > run.column) {
            const qreal between = std::floor((cardRect(run, column - 1).right() + card.left()) / 2);
            painter.fillRect(QRectF(between, card.top() + 2, 1, card.height() - 4), colors.border);
        }
        paintCard(painter, card, index.data(CardPicture::role).value<CardPicture>(), colors, Finish::Inset);
        if (const bool isFocused = showsFocusAt(index); isFocused || selectionModel()->isSelected(index))
            strokeRounded(painter, shrunk(card, -1), 5, colors.accent, isFocused ? 2.5 : 1.5);
    }
}

void FindingsGrid::paintWords(QPainter& painter, const QRectF& room, const FindingsModel::Run& run) const
{
    const Colors& colors = Colors::current();
    const Inspection& inspection = *m_model->inspection();
    const Finding& finding = m_model->findingOf(run);
    QRectF first(room.topLeft(), QSizeF(room.width(), lines(this, 1.1)));
    if (const QString warning = warningOf(finding); !warning.isEmpty()) {
        const QFont bold = scaled(font(), 0.92, true);
        const qreal width = std::min(QFontMetricsF(bold).horizontalAdvance(warning) + 1, room.width() * 0.65);
        drawLine(painter, first.adjusted(room.width() - width, 0, 0, 0), warning, bold, colors.danger, Qt::AlignRight);
        first.setWidth(room.width() - width - padding);
    }
    const QString goal = goalOf(inspection, finding);
    drawLine(painter, first, run.firstCard == 0 ? goal : tr("%1 · continued").arg(goal), scaled(font(), 0.92),
             colors.quietText);

    painter.setFont(scaled(font(), 1, true));
    painter.setPen(colors.text);
    painter.drawText(QRectF(room.left(), first.bottom(), room.width(), m_wordsHeight - first.height()),
                     Qt::TextWordWrap, run.count > 1 ? sentenceOf(inspection, finding) : tr("Same as those above"));
}

} // namespace bingo::ui
