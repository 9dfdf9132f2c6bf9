#include "ui/pages/equivalence/deal/pattern_checklist.h"

#include "core/audit/inspection.h"
#include "core/io/pattern_library.h"
#include "core/io/pattern_text.h"
#include "ui/document/words.h"
#include "ui/parts/patterns/pattern_editor_dialog.h"
#include "ui/parts/patterns/pattern_gallery.h"
#include "ui/toolkit/style/colors.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/style/shape_painter.h"
#include "ui/toolkit/widgets/controls.h"

#include <QGridLayout>
#include <QListWidget>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace bingo::ui {

namespace {

constexpr int shapeRole = Qt::UserRole;
constexpr int standsOutRole = Qt::UserRole + 1;
constexpr int gridRole = Qt::UserRole + 2;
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
        return {1, lines(option.widget, 1.9)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem tick = option;
        initStyleOption(&tick, index);
        tick.text.clear();
        QStyle* style = option.widget->style();
        style->drawControl(QStyle::CE_ItemViewItem, &tick, painter, option.widget);

        const Colors& colors = Colors::current();
        const int side = (option.rect.height() - 4) / cardSide * cardSide;
        QRectF room = option.rect.adjusted(0, 0, -4, 0);
        room.setLeft(style->subElementRect(QStyle::SE_ItemViewItemCheckIndicator, &tick, option.widget).right() + 9);
        painter->save();
        paintShape(*painter, QRect(qRound(room.left()), option.rect.center().y() - side / 2, side, side),
                   CellSet::fromBits(index.data(shapeRole).toUInt()), colors.pattern, colors.border,
                   allGrids.at(index.data(gridRole).toUInt()));
        room.setLeft(room.left() + side + 9);

        const bool standsOut = index.data(standsOutRole).toBool();
        const QString remark = index.data(remarkRole).toString();
        const QFont font = scaled(option.font, 1, standsOut);
        drawLine(*painter, room, remark, font, standsOut ? colors.text : colors.quietText, Qt::AlignRight);
        room.setRight(room.right() - QFontMetricsF(font).horizontalAdvance(remark) - 6);
        drawLine(*painter, room, index.data().toString(), option.font, colors.text);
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
    QPushButton* more = makeButton("addPattern", tr("Add a pattern…"));
    QPushButton* draw = makeButton("drawPattern", tr("Draw one…"));

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    layout->addWidget(m_list, 0, 0, 1, 2);
    layout->addWidget(more, 1, 0);
    layout->addWidget(draw, 1, 1);
    setGiven(std::vector<Goal>(patterns.begin(), patterns.end()));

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

std::vector<Pattern> PatternChecklist::ticked() const
{
    std::vector<Pattern> patterns;
    for (const Goal& goal : tickedGoals()) {
        if (const auto* pattern = std::get_if<Pattern>(&goal))
            patterns.push_back(*pattern);
    }
    return patterns;
}

std::vector<Goal> PatternChecklist::tickedGoals() const
{
    std::vector<Goal> goals;
    for (const Entry& entry : m_entries) {
        if (entry.isTicked)
            goals.push_back(entry.goal);
    }
    return goals;
}

void PatternChecklist::offer(std::span<const Pattern> patterns)
{
    for (const Pattern& pattern : patterns) {
        if (find(pattern) == m_entries.end())
            m_entries.push_back({pattern, false});
    }
    showEntries();
}

void PatternChecklist::setGiven(std::span<const Goal> goals)
{
    m_grid = goals.empty() ? m_grid : gridOf(goals.front());
    std::erase_if(m_entries, [this](const Entry& entry) { return gridOf(entry.goal) != m_grid; });
    std::vector<Entry> entries;
    for (const Goal& goal : goals) {
        entries.push_back({goal, m_ticksGiven});
        if (const auto known = find(goal); known != m_entries.end()) {
            entries.back() = {goal, known->isTicked, known->isAdded};
            m_entries.erase(known);
        }
    }
    std::ranges::copy_if(m_entries, std::back_inserter(entries), &Entry::isAdded);
    m_entries = std::move(entries);
    m_ticksGiven = true;
    showEntries();
}

void PatternChecklist::reset(std::span<const Pattern> patterns)
{
    m_entries.clear();
    for (const Pattern& pattern : patterns)
        m_entries.push_back({pattern, true, true});
    m_ticksGiven = patterns.empty();
    showEntries();
}

void PatternChecklist::convertTo(Grid grid)
{
    m_grid = grid;
    for (Entry& entry : std::exchange(m_entries, {})) {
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

std::vector<PatternChecklist::Entry>::iterator PatternChecklist::find(const Goal& goal)
{
    return std::ranges::find_if(m_entries, [&goal](const Entry& entry) { return areAlike(entry.goal, goal); });
}

void PatternChecklist::add(const std::optional<Pattern>& pattern)
{
    if (!pattern)
        return;
    if (find(*pattern) == m_entries.end())
        m_entries.push_back({titled(*pattern), true, true});
    find(*pattern)->isTicked = true;
    showEntries();
    m_list->scrollToItem(m_list->item(static_cast<int>(find(*pattern) - m_entries.begin())));
    emit changed();
}

void PatternChecklist::showEntries()
{
    // The items are kept, and with them the list's scroll position and keyboard place.
    const QSignalBlocker blocker(m_list);
    while (std::cmp_greater(m_list->count(), m_entries.size()))
        delete m_list->takeItem(m_list->count() - 1);
    for (int row = 0; const Entry& entry : m_entries) {
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        const auto* pattern = std::get_if<Pattern>(&entry.goal);
        item->setText(Words::goal(entry.goal));
        item->setData(shapeRole, (pattern != nullptr ? emblemOf(pattern) : CellSet::all()).bits());
        item->setData(gridRole, static_cast<int>(std::ranges::find(allGrids, gridOf(entry.goal)) - allGrids.begin()));
        item->setCheckState(entry.isTicked ? Qt::Checked : Qt::Unchecked);
        ++row;
    }
}

} // namespace bingo::ui
