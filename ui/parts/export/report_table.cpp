#include "ui/parts/export/report_table.h"

#include "core/text/unicode.h"
#include "ui/document/words.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"

#include <QHeaderView>
#include <QKeyEvent>

#include <numeric>

namespace bingo::ui {

namespace {

bool comesBefore(const report::Field& a, const report::Field& b)
{
    // A stage's "4b" stands among numbers.
    const bool areNumbers = std::holds_alternative<std::int64_t>(a) && std::holds_alternative<std::int64_t>(b);
    return areNumbers ? std::get<std::int64_t>(a) < std::get<std::int64_t>(b)
                      : unicode::countsBefore(report::textOf(a), report::textOf(b));
}

} // namespace

/// Sorts by itself, since a proxy would work each row out for every comparison.
class ReportTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTable(report::Table table)
    {
        beginResetModel();
        m_table = std::move(table);
        m_order.clear();
        m_holdsNumbers.assign(m_table.columns.size(), false);
        m_holdsAmounts = m_holdsNumbers;
        for (std::size_t row = 0; row < std::min<std::size_t>(m_table.rowCount, 100); ++row) {
            for (std::size_t column = 0; const report::Field& field : m_table.row(row)) {
                m_holdsNumbers[column] = m_holdsNumbers[column] || std::holds_alternative<std::int64_t>(field);
                m_holdsAmounts[column] = m_holdsAmounts[column] || std::holds_alternative<report::Amount>(field);
                ++column;
            }
        }
        endResetModel();
    }

    [[nodiscard]] std::size_t sourceRow(int row) const { return m_order.empty() ? row : m_order[row]; }
    [[nodiscard]] bool holdsNumbers(int column) const { return m_holdsNumbers.at(column); }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_table.rowCount);
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_table.columns.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (index.isValid() && role == Qt::TextAlignmentRole)
            return alignmentOf(index.column());
        if (index.isValid() && role == Qt::FontRole && std::ranges::count(m_table.totals, sourceRow(index.row())) > 0)
            return scaled(QFont(), 1, true);
        if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
            return {};
        const QString text = toQString(report::textOf(m_table.row(sourceRow(index.row())).at(index.column())));
        return role == Qt::ToolTipRole ? plainToolTip(text) : text;
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
            return {};
        if (role == Qt::TextAlignmentRole)
            return alignmentOf(section);
        return role == Qt::DisplayRole ? toQString(m_table.columns[section]) : QVariant();
    }

    void sort(int column, Qt::SortOrder order) override
    {
        if (column < 0 || column >= columnCount())
            return;
        std::vector<report::Field> keys;
        keys.reserve(m_table.rowCount);
        for (std::size_t row = 0; row < m_table.rowCount; ++row)
            keys.push_back(m_table.row(row).at(column));

        beginResetModel();
        m_order.resize(keys.size());
        std::iota(m_order.begin(), m_order.end(), 0);
        // Qt starts with "ascending", and of numbers people want to see the highest first.
        const bool isRising = (order == Qt::AscendingOrder) != (holdsNumbers(column) && column > 0);
        std::ranges::stable_sort(m_order, [&](std::uint32_t a, std::uint32_t b) {
            return isRising ? comesBefore(keys[a], keys[b]) : comesBefore(keys[b], keys[a]);
        });
        endResetModel();
    }

private:
    [[nodiscard]] QVariant alignmentOf(int column) const
    {
        const Qt::Alignment usual = holdsNumbers(column) ? Qt::AlignHCenter : Qt::AlignLeft;
        return ((m_holdsAmounts.at(column) ? Qt::AlignRight : usual) | Qt::AlignVCenter).toInt();
    }

    report::Table m_table;
    std::vector<bool> m_holdsNumbers;
    std::vector<bool> m_holdsAmounts;
    /// Empty while the rows are in their own order.
    std::vector<std::uint32_t> m_order;
};

ReportTable::ReportTable(const QString& name, QWidget* parent)
    : StripedTable(name, 1.7, parent)
    , m_model(new Model(this))
{
    setProperty("report", true);
    QTableView::setModel(m_model);
    setHorizontalScrollMode(ScrollPerPixel);
    viewport()->setCursor(Qt::PointingHandCursor);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(100);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    horizontalHeader()->setSortIndicatorShown(false);
    connect(this, &QTableView::clicked, this,
            [this](const QModelIndex& index) { emit rowOpened(m_model->sourceRow(index.row())); });
}

void ReportTable::setTable(report::Table table)
{
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_model->setTable(std::move(table));
    m_neededWidths.clear();
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const int needed = std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column));
        m_neededWidths.push_back(std::min(needed, lines(this, 13)));
    }
    fitColumns();
}

void ReportTable::reveal(std::size_t row)
{
    for (int shown = 0; shown < m_model->rowCount(); ++shown) {
        if (m_model->sourceRow(shown) == row)
            setCurrentIndex(m_model->index(shown, 0));
    }
}

void ReportTable::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(event->key()) && currentIndex().isValid())
        emit rowOpened(m_model->sourceRow(currentIndex().row()));
    else
        StripedTable::keyPressEvent(event);
}

void ReportTable::resizeEvent(QResizeEvent* event)
{
    StripedTable::resizeEvent(event);
    fitColumns();
}

void ReportTable::fitColumns()
{
    // Spare room is shared out. A lack of it is taken from the widest, until scrolling is the lesser evil.
    std::vector<int> widths = m_neededWidths;
    const auto spare = [&] { return viewport()->width() - std::reduce(widths.begin(), widths.end()); };
    while (spare() < 0 && std::ranges::max(widths) > lines(this, 5))
        --*std::ranges::max_element(widths);
    const int share = widths.empty() ? 0 : std::max(0, spare()) / static_cast<int>(widths.size());
    for (int column = 0; const int width : widths)
        setColumnWidth(column++, width + share);
}

} // namespace bingo::ui
