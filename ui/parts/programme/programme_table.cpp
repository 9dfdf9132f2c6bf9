#include "ui/parts/programme/programme_table.h"

#include "core/io/pattern_text.h"
#include "core/model/limits.h"
#include "ui/parts/patterns/pattern_gallery.h"
#include "ui/parts/programme/bonus_dialog.h"
#include "ui/parts/programme/programme_model.h"
#include "ui/toolkit/style/colors.h"
#include "ui/toolkit/widgets/controls.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QSpinBox>
#include <QStyledItemDelegate>

namespace bingo::ui {

namespace {

class CellEditors : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        constexpr int longestInterval = 180;
        QWidget* editor = QStyledItemDelegate::createEditor(parent, option, index);
        if (auto* number = qobject_cast<QSpinBox*>(editor))
            number->setRange(0, longestInterval);
        else if (auto* text = qobject_cast<QLineEdit*>(editor))
            text->setMaxLength(2 * limits::labelCharacters);
        return editor;
    }
};

} // namespace

ProgrammeTable::ProgrammeTable(ProgrammeModel* model, QWidget* parent)
    : StripedTable("programme", 1.7, parent)
    , m_model(model)
{
    setAccessibleName(tr("Programme"));
    setProperty("report", true);
    QTableView::setModel(model);
    setItemDelegate(new CellEditors(this));
    setSelectionBehavior(SelectItems);
    setEditTriggers(AnyKeyPressed | EditKeyPressed);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    for (const int column : {ProgrammeModel::Number, ProgrammeModel::Goal, ProgrammeModel::Interval})
        horizontalHeader()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    for (const int column : {ProgrammeModel::Sum, ProgrammeModel::Share}) {
        horizontalHeader()->setSectionResizeMode(column, QHeaderView::Fixed);
        setColumnWidth(column, lines(this, 5));
    }
    setCurrentIndex(model->index(0, ProgrammeModel::Name));
}

void ProgrammeTable::addGame()
{
    reshape([this](int row) { return m_model->addGameAfter(row); });
}

void ProgrammeTable::addStage(bool isAlongside)
{
    reshape([this, isAlongside](int row) { return m_model->addStageAfter(row, isAlongside); });
}

void ProgrammeTable::removeRow()
{
    if (m_model->rowCount() > 1)
        reshape([this](int row) { return m_model->remove(row); });
}

void ProgrammeTable::moveGame(int step)
{
    reshape([this, step](int row) {
        const IndexSet::Run stages = m_model->programme().stagesOf(row);
        return m_model->move(row, step < 0 ? static_cast<int>(stages.begin) - 1 : static_cast<int>(stages.end));
    });
}

void ProgrammeTable::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool pressesEnter = isEnter(key) && !event->modifiers().testFlag(Qt::ControlModifier);
    if (state() == EditingState && key != Qt::Key_Up && key != Qt::Key_Down) {
        // An Enter that ends an edit must not reach the dialog.
        event->setAccepted(pressesEnter);
    } else if (event->modifiers().testFlag(Qt::AltModifier) && (key == Qt::Key_Up || key == Qt::Key_Down)) {
        moveGame(key == Qt::Key_Up ? -1 : 1);
    } else if (pressesEnter ||
               (!currentIndex().flags().testFlag(Qt::ItemIsEditable) && (key == Qt::Key_Space || key == Qt::Key_F2))) {
        openCell();
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        if (currentIndex().column() == ProgrammeModel::Bonus)
            m_model->setBonus(currentRow(), {});
        m_model->setData(currentIndex(), {}, Qt::EditRole);
    } else {
        StripedTable::keyPressEvent(event);
    }
}

void ProgrammeTable::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    const int y = event->position().toPoint().y();
    const int row = rowAt(std::max(0, y));
    m_dropRow = row >= 0 ? row : m_model->rowCount() - 1;
    scrollTo(m_model->index(y < 0 ? std::max(0, row - 1) : *m_dropRow, 0));
    viewport()->update();
}

void ProgrammeTable::mouseReleaseEvent(QMouseEvent* event)
{
    StripedTable::mouseReleaseEvent(event);
    if (const auto target = std::exchange(m_dropRow, std::nullopt))
        reshape([this, to = *target](int row) { return m_model->move(row, to); });
    viewport()->update();
}

void ProgrammeTable::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (indexAt(event->position().toPoint()) == currentIndex())
        openCell();
}

void ProgrammeTable::paintEvent(QPaintEvent* event)
{
    StripedTable::paintEvent(event);
    if (!m_dropRow)
        return;
    const IndexSet::Run moved = m_model->programme().stagesOf(currentRow());
    const IndexSet::Run passed = m_model->programme().stagesOf(*m_dropRow);
    if (moved.begin == passed.begin)
        return;
    const int last = static_cast<int>(passed.end) - 1;
    const int y = passed.begin < moved.begin ? rowViewportPosition(static_cast<int>(passed.begin))
                                             : rowViewportPosition(last) + rowHeight(last);
    QPainter(viewport()).fillRect(0, y - 2, viewport()->width(), 4, Colors::current().accent);
}

void ProgrammeTable::reshape(const std::function<int(int row)>& change)
{
    const int column = std::max(0, currentIndex().column());
    // Taking the keyboard ends an edit that is under way, and keeps what was typed.
    setFocus();
    if (!showsMistake())
        setCurrentIndex(m_model->index(change(currentRow()), column));
}

bool ProgrammeTable::showsMistake()
{
    if (!m_model->firstMistake().isValid())
        return false;
    setFocus();
    setCurrentIndex(m_model->firstMistake());
    return true;
}

void ProgrammeTable::editBonus()
{
    const Programme& programme = m_model->programme();
    BonusDialog dialog(programme.rows.at(currentRow()).bonus, programme.currency, this);
    if (dialog.exec() == QDialog::Accepted)
        m_model->setBonus(currentRow(), dialog.bonus());
}

void ProgrammeTable::openCell()
{
    if (currentIndex().flags().testFlag(Qt::ItemIsEditable))
        return edit(currentIndex());
    if (currentIndex().column() == ProgrammeModel::Bonus)
        return editBonus();
    if (currentIndex().column() != ProgrammeModel::Goal)
        return;
    const auto* old = std::get_if<Pattern>(&m_model->programme().rows.at(currentRow()).goal);
    if (const auto pattern = PatternGallery::choose(old != nullptr ? *old : parsePattern("any-line"), this))
        m_model->setPattern(currentRow(), *pattern);
}

} // namespace bingo::ui
