#include "ui/pages/equivalence/deal/pattern_checklist.h"

#include "core/io/pattern_library.h"
#include "core/io/pattern_text.h"
#include "ui/document/words.h"
#include "ui/parts/patterns/pattern_editor_dialog.h"
#include "ui/parts/patterns/pattern_gallery.h"
#include "ui/toolkit/style/colors.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/style/line_icon.h"
#include "ui/toolkit/style/shape_painter.h"
#include "ui/toolkit/widgets/controls.h"

#include <QGridLayout>
#include <QListWidget>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace bingo::ui {

namespace {

constexpr int shapeRole = Qt::UserRole;
constexpr int standsOutRole = Qt::UserRole + 1;
constexpr int gridRole = Qt::UserRole + 2;
constexpr int isAddedRole = Qt::UserRole + 3;
constexpr qreal rowButtonLines = 1.3;
constexpr int remarkRole = Qt::AccessibleDescriptionRole;

Grid gridOf(const Goal& goal)
{
    const auto* pattern = std::get_if<Pattern>(&goal);
    return pattern != nullptr ? pattern->grid() : Grid();
}

/// A tick, a picture, a name and a remark.
class GoalDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {1, lines(option.widget, 2.1)};
    }

    void updateEditorGeometry(QWidget* buttons, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override
    {
        buttons->setGeometry(option.rect.adjusted(option.rect.width() - buttons->sizeHint().width(), 0, 0, 0));
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem tick = option;
        initStyleOption(&tick, index);
        tick.text.clear();
        QStyle* style = option.widget->style();
        style->drawControl(QStyle::CE_ItemViewItem, &tick, painter, option.widget);

        const Colors& colors = Colors::current();
        const int side = (option.rect.height() - 6) / cardSide * cardSide;
        QRectF room = option.rect.adjusted(
            0, 0, index.data(isAddedRole).toBool() ? -2 * lines(option.widget, rowButtonLines) : 0, 0);
        room.setLeft(style->subElementRect(QStyle::SE_ItemViewItemCheckIndicator, &tick, option.widget).right() + 9);
        painter->save();
        paintShape(*painter, QRect(qRound(room.left()), option.rect.center().y() - side / 2, side, side),
                   CellSet::fromBits(index.data(shapeRole).toUInt()), colors.pattern, colors.border,
                   allGrids.at(index.data(gridRole).toUInt()));
        room.setLeft(room.left() + side + 9);

        const bool standsOut = index.data(standsOutRole).toBool();
        const QString remark = index.data(remarkRole).toString();
        const qreal half = remark.isEmpty() ? 0 : room.height() / 2;
        drawLine(*painter, room.adjusted(0, 0, 0, -half), index.data().toString(), option.font, colors.text);
        drawLine(*painter, room.adjusted(0, half - 2, 0, 0), remark, scaled(option.font, 0.9, standsOut),
                 standsOut ? colors.pattern : colors.quietText);
        painter->restore();
    }
};

} // namespace

PatternChecklist::PatternChecklist(std::span<const Pattern> patterns, QWidget* parent)
    : QWidget(parent)
    , m_list(new QListWidget)
{
    m_list->setObjectName("patterns");
    m_list->setAccessibleName(tr("Patterns"));
    m_list->setItemDelegate(new GoalDelegate(this));
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setMinimumHeight(lines(this, 2));
    m_list->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    m_list->viewport()->installEventFilter(this);
    QPushButton* more = makeButton("addPattern", tr("Add…"));
    QPushButton* draw = makeButton("drawPattern", tr("Draw…"));

    more->setToolTip(tr("Choose one more pattern from the gallery"));
    draw->setToolTip(tr("Draw a pattern of your own"));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    layout->addWidget(m_list, 0, 0, 1, 2);
    layout->addWidget(more, 1, 0);
    layout->addWidget(draw, 1, 1);
    for (const Pattern& pattern : patterns) {
        m_entries.push_back({pattern});
        m_grid = pattern.grid();
    }
    showEntries();

    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const bool isTicked = item->checkState() == Qt::Checked;
        if (std::exchange(m_entries.at(m_list->row(item)).isTicked, isTicked) != isTicked)
            emit changed();
    });
    connect(more, &QPushButton::clicked, this,
            [this] { add(PatternGallery::choose(patternLibrary(m_grid).front().pattern, this)); });
    connect(draw, &QPushButton::clicked, this, [this] {
        if (PatternEditorDialog dialog({.shapes = {}, .grid = m_grid}, {}, this); dialog.exec() == QDialog::Accepted)
            add(dialog.pattern());
    });
}

void PatternChecklist::setTicks(std::vector<Tick> ticks, Grid grid)
{
    m_entries = std::move(ticks);
    m_grid = grid;
    showEntries();
}

void PatternChecklist::offer(std::span<const Pattern> patterns)
{
    for (const Pattern& pattern : patterns) {
        if (find(pattern) == m_entries.end())
            m_entries.push_back({pattern, false});
    }
    showEntries();
}

void PatternChecklist::convertTo(Grid grid)
{
    m_grid = grid;
    for (Tick& entry : std::exchange(m_entries, {})) {
        if (const auto* pattern = std::get_if<Pattern>(&entry.goal))
            entry.goal = counterpartOf(*pattern, grid);
        if (find(entry.goal) == m_entries.end())
            m_entries.push_back(std::move(entry));
    }
    showEntries();
}

void PatternChecklist::setRemarks(std::span<const Remark> remarks)
{
    auto next = remarks.begin();
    for (int row = 0; row < m_list->count(); ++row) {
        const Remark remark = m_entries[row].isTicked && next != remarks.end() ? *next++ : Remark();
        m_list->item(row)->setData(remarkRole, remark.text);
        m_list->item(row)->setData(standsOutRole, remark.standsOut);
    }
}

bool PatternChecklist::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // A click anywhere in a row ticks it, and not only on its box.
    if (event->type() != QEvent::MouseButtonRelease)
        return false;
    const auto* click = static_cast<QMouseEvent*>(event);
    if (QListWidgetItem* item = m_list->itemAt(click->position().toPoint());
        item != nullptr && click->button() == Qt::LeftButton)
        item->setCheckState(item->checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    return true;
}

std::vector<Tick>::iterator PatternChecklist::find(const Goal& goal)
{
    return std::ranges::find_if(m_entries, [&goal](const Tick& entry) { return areAlike(entry.goal, goal); });
}

void PatternChecklist::add(const std::optional<Pattern>& pattern)
{
    if (!pattern)
        return;
    if (find(*pattern) == m_entries.end())
        m_entries.push_back({.goal = titled(*pattern), .isOfAGame = false});
    find(*pattern)->isTicked = true;
    showEntries();
    m_list->scrollToItem(m_list->item(static_cast<int>(find(*pattern) - m_entries.begin())));
    emit changed();
}

void PatternChecklist::edit(int row)
{
    const Pattern pattern = std::get<Pattern>(m_entries.at(row).goal);
    const auto edited = PatternEditorDialog::edit(pattern, this);
    if (!edited || *edited == pattern)
        return;
    if (const auto same = find(*edited); same != m_entries.end() && same != m_entries.begin() + row) {
        same->isTicked = true;
        return remove(row);
    }
    m_entries.at(row) = {.goal = *edited, .isOfAGame = false};
    showEntries();
    emit changed();
}

void PatternChecklist::remove(int row)
{
    m_entries.erase(m_entries.begin() + row);
    showEntries();
    emit changed();
}

QWidget* PatternChecklist::makeRowButtons(int row)
{
    QToolButton* change = makeSmallButton("editPattern", {}, tr("Edit or name this pattern"));
    QToolButton* drop = makeSmallButton("dropPattern", {}, tr("Remove this pattern from the list"));
    change->setIcon(lineIcon("edit"));
    drop->setIcon(lineIcon("remove"));
    connect(change, &QToolButton::clicked, this, [this, row] { edit(row); });
    connect(drop, &QToolButton::clicked, this, [this, row] { remove(row); });

    auto* buttons = new QWidget;
    auto* layout = new QHBoxLayout(buttons);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QToolButton* button : {change, drop}) {
        button->setProperty("bare", true);
        button->setFixedSize(lines(this, rowButtonLines), lines(this, rowButtonLines));
        layout->addWidget(button);
    }
    return buttons;
}

void PatternChecklist::showEntries()
{
    // The items are kept, and with them the list's scroll position and keyboard place.
    const QSignalBlocker blocker(m_list);
    while (std::cmp_greater(m_list->count(), m_entries.size()))
        delete m_list->takeItem(m_list->count() - 1);
    for (int row = 0; const Tick& entry : m_entries) {
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        const auto* pattern = std::get_if<Pattern>(&entry.goal);
        item->setText(Words::goal(entry.goal));
        item->setData(shapeRole, (pattern != nullptr ? emblemOf(pattern) : CellSet::all()).bits());
        item->setData(gridRole, static_cast<int>(std::ranges::find(allGrids, gridOf(entry.goal)) - allGrids.begin()));
        item->setCheckState(entry.isTicked ? Qt::Checked : Qt::Unchecked);
        item->setData(isAddedRole, !entry.isOfAGame);
        if (!entry.isOfAGame && m_list->itemWidget(item) == nullptr) {
            m_list->setItemWidget(item, makeRowButtons(row));
        } else if (QWidget* buttons = m_list->itemWidget(item); buttons != nullptr && entry.isOfAGame) {
            // Qt deletes them only later, and until then they could be clicked.
            buttons->hide();
            m_list->removeItemWidget(item);
        }
        ++row;
    }
}

} // namespace bingo::ui
