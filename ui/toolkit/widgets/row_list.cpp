#include "ui/toolkit/widgets/row_list.h"

#include "ui/toolkit/style/colors.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/style/shape_painter.h"
#include "ui/toolkit/widgets/controls.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

#include <cmath>

namespace bingo::ui {
namespace {

/// In lines.
constexpr qreal footerHeight = 1.6;

class RowDelegate : public QStyledItemDelegate {
public:
    RowDelegate(RowList::RowHeight height, QObject* parent)
        : QStyledItemDelegate(parent)
        , m_height(height)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const auto row = index.data(Row::role).value<Row>();
        const Colors& colors = Colors::current();
        const int footer = row.footer.isEmpty() ? 0 : lines(option.widget, footerHeight);
        const QRectF plate = QRectF(option.rect).adjusted(0, 1, 0, -1 - footer);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (selected || row.isWinner)
            fillRounded(*painter, plate, 6, row.isWinner ? colors.goldTint : colors.accentTint);
        if (option.state.testFlag(QStyle::State_HasFocus) || (selected && row.isWinner))
            strokeRounded(*painter, plate, 6, colors.accent, 1);

        const QRectF room = plate.adjusted(10, 3, -10, -3);
        if (footer > 0)
            drawLine(*painter, QRectF(room.left(), plate.bottom(), room.width(), footer), row.footer,
                     scaled(option.font, 0.92, true), colors.quietText);
        if (row.share > 0)
            fillRounded(*painter, {room.left(), plate.bottom() - 4, room.width() * row.share, 4}, 2, colors.accent);
        if (m_height == RowList::RowHeight::TwoLines)
            paintTwoLines(*painter, room, row, option.font);
        else
            paintOneLine(*painter, room, row, option.font);
        painter->restore();
    }

private:
    static void paintLife(QPainter& painter, const QRectF& box, Life life)
    {
        const auto at = [&box](qreal x, qreal y) { return box.topLeft() + QPointF(x, y) * box.width(); };
        if (life == Life::Running) {
            fillRounded(painter, {at(0.15, 0.15), at(0.85, 0.85)}, box.width() * 0.35, Colors::current().accent);
        } else if (life == Life::Finished) {
            painter.setPen(
                QPen(Colors::current().quietText, box.width() / 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(QPolygonF({at(0.1, 0.55), at(0.38, 0.82), at(0.92, 0.2)}));
        }
    }

    static void paintTwoLines(QPainter& painter, QRectF room, const Row& row, const QFont& font)
    {
        const Colors& colors = Colors::current();
        if (!row.shape.empty()) {
            const qreal picture = std::floor(room.height() * 0.8 / cardSide) * cardSide;
            paintShape(painter, {room.left() - 3, std::floor(room.center().y() - picture / 2), picture, picture},
                       row.shape, colors.pattern, colors.border, row.grid);
            room.adjust(picture + 5, 0, 4, 0);
        }
        const qreal half = room.height() / 2;
        qreal side = row.life == Life::Waiting ? 0 : half * 0.6;
        if (row.isLive) {
            const QFont small = scaled(font, 0.72, true);
            const QString live = RowList::tr("LIVE");
            side = QFontMetricsF(small).horizontalAdvance(live) + 8;
            // The game's number matters more than the word.
            const bool hasWord =
                QFontMetricsF(scaled(font, 0.88, true)).horizontalAdvance(row.title) + side <= room.width();
            side = hasWord ? side : half * 0.76;
            const QRectF pill(room.right() - side + 3, room.top() + half * 0.16, side, half * 0.76);
            fillRounded(painter, pill, hasWord ? 4 : side / 2, colors.accent);
            if (hasWord)
                drawCentred(painter, pill, live, small, colors.onAccent);
        } else {
            paintLife(painter, {room.right() - side, room.top() + 1 + (half - side) / 2, side, side}, row.life);
        }
        const QRectF line = room.adjusted(0, 1, -side - (row.isLive ? 0 : side * 0.3), -half);
        drawLine(painter, line, row.title, squeezed(painter, scaled(font, 1.03, true), row.title, line.width(), 0.85),
                 colors.text);
        drawLine(painter, room.adjusted(0, half, 0, -1), row.detail, scaled(font, 0.92, row.isFlagged),
                 row.isFlagged ? colors.pattern : colors.quietText);
    }

    static void paintOneLine(QPainter& painter, QRectF room, const Row& row, const QFont& font)
    {
        const Colors& colors = Colors::current();
        const QFont bold = scaled(font, 1, true);
        const QFontMetricsF metrics(bold);
        if (!row.leading.isEmpty()) {
            const qreal width = std::max(metrics.horizontalAdvance(row.leading), metrics.horizontalAdvance("00")) + 8;
            if (row.isWinner)
                drawStar(painter, {room.left() - 2, room.top(), metrics.height() * 0.75, room.height()}, colors.text);
            else
                drawLine(painter, room, row.leading, font, colors.quietText);
            room.adjust(width, 0, 0, 0);
        }
        drawLine(painter, room, row.trailing, bold, colors.text, Qt::AlignRight);
        const qreal titleWidth = room.width() * 0.5;
        room.adjust(0, 0, -std::max(metrics.horizontalAdvance(row.trailing), metrics.horizontalAdvance("00")) - 10, 0);
        if (!row.detail.isEmpty()) {

            drawLine(painter, room.adjusted(titleWidth, 0, 0, 0), row.detail, scaled(font, 0.92), colors.quietText);
            room.setWidth(titleWidth - 6);
        }
        drawLine(painter, room, row.title, row.isWinner ? bold : font, colors.text);
    }

    RowList::RowHeight m_height;
};

} // namespace

QVariant Row::data(int wanted) const
{
    QStringList parts{leading, title, detail, trailing};
    parts.removeAll(QString());
    const QString stage =
        std::array{QString(), RowList::tr("Running"), RowList::tr("Finished")}.at(static_cast<std::size_t>(life));
    const QString state = QStringList{isLive ? RowList::tr("Live") : QString(), stage, footer}.join(' ').simplified();
    switch (wanted) {
    case role:
        return QVariant::fromValue(*this);
    case Qt::DisplayRole:
        return title;
    case Qt::AccessibleTextRole:
        return parts.join(", ");
    case Qt::AccessibleDescriptionRole:
        return state;
    case Qt::ToolTipRole:
        return plainToolTip(QStringList{title, detail, state}.join('\n').trimmed());
    default:
        return {};
    }
}

bool Row::answers(int wanted)
{
    return wanted == role || wanted == Qt::DisplayRole || wanted == Qt::AccessibleTextRole ||
           wanted == Qt::AccessibleDescriptionRole || wanted == Qt::ToolTipRole;
}

RowList::RowList(QAbstractItemModel* model, RowHeight height, QWidget* parent)
    : BareTable(parent)
{
    setItemDelegate(new RowDelegate(height, this));
    horizontalHeader()->setStretchLastSection(true);
    setRowHeights(lines(this, height == RowHeight::TwoLines ? 2.8 : 1.7));
    setMinimumHeight(verticalHeader()->defaultSectionSize());
    QTableView::setModel(model);
    connect(this, &QTableView::pressed, this, [this](const QModelIndex& index) { emit rowChosen(index.row()); });
}

void RowList::setRowsWithFooters(const std::vector<int>& rows)
{
    const int usual = verticalHeader()->defaultSectionSize();
    for (const int row : std::exchange(m_rowsWithFooters, rows))
        setRowHeight(row, usual);
    for (const int row : rows)
        setRowHeight(row, usual + lines(this, footerHeight));
}

void RowList::markRow(int row)
{
    if (row < 0)
        selectionModel()->clear();
    else if (row != currentIndex().row() || !selectionModel()->hasSelection())
        selectionModel()->setCurrentIndex(model()->index(row, 0), QItemSelectionModel::ClearAndSelect);
}

void RowList::keyPressEvent(QKeyEvent* event)
{
    const int before = currentIndex().row();
    // In a table these two only move along the row.
    if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End)
        markRow(event->key() == Qt::Key_Home ? 0 : model()->rowCount() - 1);
    else
        BareTable::keyPressEvent(event);
    if (currentIndex().isValid() && (currentIndex().row() != before || event->key() == Qt::Key_Space)) {
        scrollTo(currentIndex());
        emit rowChosen(currentIndex().row());
    }
}

} // namespace bingo::ui
