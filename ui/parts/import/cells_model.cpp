#include "ui/parts/import/cells_model.h"

#include "core/import/layout/option_text.h"
#include "core/io/text_scanning.h"
#include "ui/document/words.h"
#include "ui/toolkit/style/colors.h"
#include "ui/toolkit/widgets/controls.h"

#include <algorithm>

namespace bingo::ui {

void CellsModel::setTable(std::shared_ptr<const importing::Table> table, importing::Splitting splitting)
{
    constexpr int mostHidden = 10'000;
    constexpr int spareColumns = 3;

    beginResetModel();
    m_table = std::move(table);
    m_splitting = splitting;
    m_blocks.clear();
    m_starts.clear();
    m_hiddenRows.clear();

    m_rows = 0;
    for (std::string_view rest = m_table->text; !rest.empty(); ++m_rows) {
        if (m_rows % blockRows == 0)
            m_starts.push_back(m_table->text.size() - rest.size());
        if (takeUntil(rest, '\n') == office::hiddenLine && m_hiddenRows.size() < mostHidden)
            m_hiddenRows << m_rows;
    }
    m_starts.push_back(m_table->text.size());

    m_columns = 0;
    for (int row = 0; row < std::min(m_rows, 4 * blockRows); ++row)
        m_columns = std::max(m_columns, asCount(cellsOf(row).size()));
    m_columns = m_splitting.separator == importing::noSeparator
                    ? 1
                    : std::min(m_columns + spareColumns, importing::mostCellsInRow);
    endResetModel();
}

void CellsModel::setFaultyLines(std::vector<std::size_t> lines)
{
    m_faultyLines = std::move(lines);
    if (m_rows > 0)
        emit dataChanged(index(0, 0), index(m_rows - 1, m_columns - 1), {Qt::BackgroundRole});
}

int CellsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int CellsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_columns;
}

QVariant CellsModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::BackgroundRole &&
        std::ranges::binary_search(m_faultyLines, static_cast<std::size_t>(index.row() + 1)))
        return Colors::current().dangerTint;
    if (role != Qt::DisplayRole && role != Qt::EditRole && role != Qt::ToolTipRole)
        return {};

    const std::vector<std::string>& cells = cellsOf(index.row());
    const QString text = index.column() < std::ssize(cells) ? toQString(cells[index.column()]) : QString();
    return role == Qt::ToolTipRole ? plainToolTip(text) : text;
}

QVariant CellsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Horizontal)
        return toQString(importing::columnName(section));
    const std::size_t origin = m_table->originOf(section + 1);
    return origin > 0 ? QString::number(origin) : QString();
}

Qt::ItemFlags CellsModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
}

bool CellsModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || value == data(index, role))
        return false;

    std::vector<std::string> cells = cellsOf(index.row());
    cells.resize(std::max<std::size_t>(cells.size(), index.column() + 1));
    cells[index.column()] = value.toString().simplified().toStdString();
    emit corrected(
        std::make_shared<const importing::Table>(m_table->withRow(index.row() + 1, cells, m_splitting.separator)));
    return true;
}

const std::vector<std::string>& CellsModel::cellsOf(int row) const
{
    constexpr std::size_t mostBlocks = 8;

    const int number = row / blockRows;
    if (!m_blocks.contains(number)) {
        if (m_blocks.size() == mostBlocks)
            m_blocks.clear();
        Block& block = m_blocks[number] = Block(blockRows);
        importing::Rows rows(
            std::string_view(m_table->text).substr(m_starts[number], m_starts[number + 1] - m_starts[number]),
            m_splitting);
        for (importing::Row cells; rows.next(cells);)
            block[cells.line - 1] = cells.texts();
    }
    return m_blocks[number][row % blockRows];
}

} // namespace bingo::ui
