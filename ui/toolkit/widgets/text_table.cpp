#include "ui/toolkit/widgets/text_table.h"

#include "ui/toolkit/widgets/controls.h"

#include <QHeaderView>

namespace bingo::ui {
namespace {

class TextTableModel : public QAbstractTableModel {
public:
    TextTableModel(QStringList headings, std::size_t rows, TextTable::RowSource source, QObject* parent)
        : QAbstractTableModel(parent)
        , m_headings(std::move(headings))
        , m_rows(static_cast<int>(rows))
        , m_source(std::move(source))
    {
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_rows; }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
            return {};
        const QString text = m_source(index.row()).value(index.column());
        return role == Qt::ToolTipRole ? plainToolTip(text) : text;
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headings.value(section) : QVariant();
    }

private:
    QStringList m_headings;
    int m_rows;
    TextTable::RowSource m_source;
};

} // namespace

TextTable::TextTable(const QString& name, const QStringList& headings, std::size_t rows, RowSource source,
                     QWidget* parent)
    : StripedTable(name, 1.5, parent)
{
    setAccessibleName(headings.join(", "));
    QTableView::setModel(new TextTableModel(headings, rows, std::move(source), this));
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(100);
    horizontalHeader()->setStretchLastSection(true);
    for (int column = 0; column + 1 < headings.size(); ++column) {
        resizeColumnToContents(column);
        setColumnWidth(column, std::min(columnWidth(column) + lines(this, 1), lines(this, 16)));
    }
}

} // namespace bingo::ui
