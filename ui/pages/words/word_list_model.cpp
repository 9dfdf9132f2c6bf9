#include "ui/pages/words/word_list_model.h"

#include "core/words/list_items.h"
#include "ui/document/words.h"
#include "ui/toolkit/style/colors.h"
#include "ui/toolkit/widgets/controls.h"

#include <set>

namespace bingo::ui {

WordListModel::WordListModel(WordEditor& editor, QObject* parent)
    : QAbstractTableModel(parent)
    , m_editor(editor)
{
    connect(&editor, &WordEditor::changed, this, &WordListModel::refresh);
}

int WordListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : asCount(m_rows.size()) + 1;
}

int WordListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant WordListModel::data(const QModelIndex& index, int role) const
{
    const bool isNew = index.row() >= std::ssize(m_rows);
    const WordRow row = isNew ? WordRow() : m_rows[index.row()];
    const bool isRepeat = !isNew && m_isRepeat[index.row()] && index.column() == Answer;
    switch (role) {
    case Qt::DisplayRole:
        if (isNew && index.column() == Answer)
            return tr("Type or paste here");
        if (isRepeat)
            return (row.clue.empty() ? tr("%1 (again)") : tr("%1 (another clue)")).arg(toQString(row.answer));
        return textOf(row, index.column());
    case Qt::EditRole:
        return textOf(row, index.column());
    case Qt::ToolTipRole:
        return index.column() == Image ? tr("Paste a picture here, or double-click to choose one")
                                       : plainToolTip(textOf(row, index.column()));
    case Qt::AccessibleTextRole:
        return index.column() == Image && !row.picture.empty() ? tr("Picture") : data(index, Qt::DisplayRole);
    case Qt::ForegroundRole:
        return isNew || isRepeat || !row.isUsed ? Colors::current().quietText : QVariant();
    case Qt::CheckStateRole:
        return index.column() == Tick && !isNew ? QVariant(row.isUsed ? Qt::Checked : Qt::Unchecked) : QVariant();
    default:
        return {};
    }
}

QVariant WordListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || role != Qt::DisplayRole)
        return QAbstractTableModel::headerData(section, orientation, role);
    const bool isMusic = m_editor.game().isMusic;
    return QStringList{tr("Use"), isMusic ? tr("Song") : tr("On the card"), isMusic ? tr("Artist") : tr("Clue, if any"),
                       tr("Picture")}
        .value(section);
}

Qt::ItemFlags WordListModel::flags(const QModelIndex& index) const
{
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    flags.setFlag(Qt::ItemIsUserCheckable, index.column() == Tick && index.row() < std::ssize(m_rows));
    flags.setFlag(Qt::ItemIsEditable, index.column() == Answer || index.column() == Clue);
    return flags;
}

bool WordListModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    m_editor.change(tr("Edit row %1").arg(index.row() + 1), [&](WordGame& game) {
        if (role == Qt::CheckStateRole)
            game.list.at(index.row()).isUsed = value == Qt::Checked;
        else
            enter(game.list, index, value.toString());
    });
    return true;
}

void WordListModel::enter(std::vector<WordRow>& list, const QModelIndex& cell, const QString& text)
{
    const std::string entered = text.simplified().toStdString();
    if (cell.row() >= std::ssize(list) && entered.empty())
        return;
    WordRow& row = cell.row() < std::ssize(list) ? list[cell.row()] : list.emplace_back();
    (cell.column() == Answer ? row.answer : row.clue) = entered;
}

void WordListModel::refresh()
{
    const WordGame& game = m_editor.game();
    // Rows come and go at the end, so that the user keeps their place.
    const int before = asCount(m_rows.size());
    const int after = asCount(game.list.size());
    if (after > before)
        beginInsertRows({}, before + 1, after);
    else if (after < before)
        beginRemoveRows({}, after + 1, before);
    m_rows = game.list;
    m_isRepeat.clear();
    for (std::set<std::string> seen; const WordRow& row : m_rows)
        m_isRepeat.push_back(row.isUsed && !row.answer.empty() && !seen.insert(keyOf(row, game.isMusic)).second);
    if (after > before)
        endInsertRows();
    else if (after < before)
        endRemoveRows();
    emit dataChanged(index(0, 0), index(after, Image));
    emit headerDataChanged(Qt::Horizontal, Answer, Clue);
}

QString WordListModel::textOf(const WordRow& row, int column)
{
    if (column == Answer || column == Clue)
        return toQString(column == Answer ? row.answer : row.clue);
    return {};
}

} // namespace bingo::ui
