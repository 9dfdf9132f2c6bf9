#include "ui/pages/words/word_table.h"

#include "core/model/limits.h"
#include "ui/document/words.h"
#include "ui/pages/words/word_list_model.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/style/pictures.h"
#include "ui/toolkit/widgets/controls.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QPainter>
#include <QStyledItemDelegate>

#include <set>

namespace bingo::ui {

class WordTable::Cells : public QStyledItemDelegate {
public:
    explicit Cells(WordTable* table)
        : QStyledItemDelegate(table)
        , m_table(table)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const std::vector<WordRow>& list = m_table->m_editor.game().list;
        if (index.column() != WordListModel::Image || index.row() >= std::ssize(list) ||
            list[index.row()].picture.empty())
            return;
        const QRectF room = fitted({1, 1}, shrunk(option.rect, 1));
        // Pictures are drawn for white paper.
        painter->fillRect(room, Qt::white);
        pictures::draw(*painter, room, list[index.row()].picture);
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override
    {
        auto* field = new QLineEdit(parent);
        field->setMaxLength(limits::labelCharacters);
        connect(field, &QLineEdit::textEdited, m_table, [table = m_table, index](const QString& text) {
            std::vector<WordRow> list = table->m_editor.game().list;
            WordListModel::enter(list, index, text);
            emit table->typed(list, index.row());
        });
        return field;
    }

protected:
    bool eventFilter(QObject* field, QEvent* event) override
    {
        if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste)) {
            const QMimeData* pasted = QApplication::clipboard()->mimeData();
            const QString text = QApplication::clipboard()->text().trimmed();
            if ((pasted != nullptr && (pasted->hasImage() || pasted->hasUrls())) || text.contains('\n') ||
                text.contains('\t')) {
                emit commitData(static_cast<QWidget*>(field));
                emit closeEditor(static_cast<QWidget*>(field));
                emit m_table->pasteWanted();
                return true;
            }
        }
        return QStyledItemDelegate::eventFilter(field, event);
    }

private:
    WordTable* m_table;
};

WordTable::WordTable(WordEditor& editor, QWidget* parent)
    : StripedTable("words", 1.75, parent)
    , m_editor(editor)
{
    setAccessibleName(tr("The list of words"));
    setModel(new WordListModel(editor, this));
    setItemDelegate(new Cells(this));
    setProperty("report", true);
    setSelectionMode(ExtendedSelection);
    setSelectionBehavior(SelectItems);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    verticalHeader()->show();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setResizeContentsPrecision(0);
    for (const int column : {WordListModel::Tick, WordListModel::Image})
        horizontalHeader()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    setCurrentIndex(model()->index(0, WordListModel::Answer));

    connect(this, &QTableView::doubleClicked, this, [this](const QModelIndex& cell) {
        if (cell.column() == WordListModel::Image)
            emit pictureWanted(cell.row());
    });
}

void WordTable::removeSelectedRows()
{
    const std::vector<int> rows = selectedRows();
    if (rows.empty())
        return;
    m_editor.change(tr("Remove %Ln row(s)", nullptr, asCount(rows.size())), [&rows](WordGame& game) {
        for (int removed = 0; const int row : rows)
            game.list.erase(game.list.begin() + (row - removed++));
    });
    goToRow(rows.front());
}

void WordTable::tickSelectedRows()
{
    m_editor.change(tr("Tick or untick rows"), [rows = selectedRows()](WordGame& game) {
        const bool areTicked = std::ranges::all_of(rows, [&game](int row) { return game.list[row].isUsed; });
        for (const int row : rows)
            game.list[row].isUsed = !areTicked;
    });
}

void WordTable::goToRow(std::size_t row)
{
    selectionModel()->setCurrentIndex(
        model()->index(std::min(asCount(row), model()->rowCount() - 1), WordListModel::Answer),
        QItemSelectionModel::ClearAndSelect);
    setFocus();
}

void WordTable::keyPressEvent(QKeyEvent* event)
{
    const bool isOpening = isEnter(event->key()) && state() != EditingState;
    if (event->matches(QKeySequence::Delete) || event->key() == Qt::Key_Backspace)
        deleteSelection();
    else if (event->key() == Qt::Key_Space)
        tickSelectedRows();
    else if (event->matches(QKeySequence::Copy))
        copySelection();
    else if (event->matches(QKeySequence::Paste))
        emit pasteWanted();
    else if (isOpening && currentIndex().column() == WordListModel::Image)
        emit pictureWanted(currentIndex().row());
    else if (isOpening)
        edit(currentIndex(), EditKeyPressed, nullptr);
    else
        StripedTable::keyPressEvent(event);
}

void WordTable::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint)
{
    const QModelIndex cell = currentIndex();
    StripedTable::closeEditor(editor, QAbstractItemDelegate::NoHint);
    const bool isTab = hint == QAbstractItemDelegate::EditNextItem;
    if (isTab && cell.column() == WordListModel::Answer) {
        m_entersWholeRows = true;
        setCurrentIndex(cell.siblingAtColumn(WordListModel::Clue));
    } else if ((isTab || hint == QAbstractItemDelegate::SubmitModelCache) && cell.row() + 1 < model()->rowCount()) {
        setCurrentIndex(model()->index(cell.row() + 1, std::exchange(m_entersWholeRows, false) ? WordListModel::Answer
                                                                                               : cell.column()));
    }
    emit typed(m_editor.game().list, cell.row());
}

std::vector<int> WordTable::selectedRows() const
{
    std::set<int> rows;
    for (const QModelIndex& cell : selectedIndexes()) {
        if (cell.row() < std::ssize(m_editor.game().list))
            rows.insert(cell.row());
    }
    return {rows.begin(), rows.end()};
}

void WordTable::deleteSelection()
{
    const QModelIndexList cells = selectedIndexes();
    // A row is nothing without its answer.
    if (std::ranges::any_of(cells, [](const QModelIndex& cell) { return cell.column() <= WordListModel::Answer; }))
        return removeSelectedRows();
    m_editor.change(tr("Clear cells"), [&cells](WordGame& game) {
        for (const QModelIndex& cell : cells) {
            if (cell.column() == WordListModel::Clue)
                WordListModel::enter(game.list, cell, {});
            else if (cell.row() < std::ssize(game.list))
                game.list[cell.row()].picture = {};
        }
    });
}

void WordTable::copySelection() const
{
    QStringList rows;
    for (const int row : selectedRows()) {
        QStringList texts;
        for (const int column : {WordListModel::Answer, WordListModel::Clue}) {
            if (const QModelIndex cell = model()->index(row, column); selectionModel()->isSelected(cell))
                texts << cell.data(Qt::EditRole).toString();
        }
        rows << texts.join('\t');
    }
    QApplication::clipboard()->setText(rows.join('\n'));
}

} // namespace bingo::ui
