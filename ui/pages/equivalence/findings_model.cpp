#include "ui/pages/equivalence/findings_model.h"

#include "ui/document/words.h"
#include "ui/pages/equivalence/finding_words.h"

namespace bingo::ui {

void FindingsModel::arrange(std::shared_ptr<const Inspection> inspection, int columns)
{
    beginResetModel();
    m_inspection = std::move(inspection);
    m_columns = columns;
    m_runs.clear();
    int row = 0;
    int column = 0;
    for (std::uint32_t finding = 0; m_inspection && finding < m_inspection->findings().size(); ++finding) {
        const auto cards = static_cast<int>(m_inspection->findings()[finding].cards.size());
        for (int first = 0; first < cards; first += m_runs.back().count) {
            if (column > 0 && column + cards > columns) {
                ++row;
                column = 0;
            }
            m_runs.push_back(
                {finding, static_cast<std::uint32_t>(first), row, column, std::min(cards - first, columns)});
            column += m_runs.back().count;
        }
    }
    endResetModel();
}

std::span<const FindingsModel::Run> FindingsModel::runsOf(int row) const
{
    return std::ranges::equal_range(m_runs, row, {}, &Run::row);
}

std::optional<Place> FindingsModel::placeAt(const QModelIndex& index) const
{
    const Run* run = runAt(index);
    if (run == nullptr)
        return std::nullopt;
    return findingOf(*run).cards[run->firstCard + index.column() - run->column];
}

QModelIndex FindingsModel::indexOf(Place place) const
{
    const auto finding = m_inspection ? m_inspection->findingOf(place) : std::nullopt;
    if (!finding)
        return {};
    const std::span<const Place> cards = m_inspection->findings()[*finding].cards;
    const auto position = static_cast<int>(std::ranges::lower_bound(cards, place) - cards.begin());
    const Run& run = std::ranges::lower_bound(m_runs, *finding, {}, &Run::finding)[position / m_columns];
    return index(run.row, run.column + position % m_columns);
}

int FindingsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || m_runs.empty() ? 0 : m_runs.back().row + 1;
}

int FindingsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_columns;
}

QVariant FindingsModel::data(const QModelIndex& index, int role) const
{
    const auto place = CardPicture::answers(role) ? placeAt(index) : std::nullopt;
    if (!place)
        return {};
    const Finding& finding = findingOf(*runAt(index));
    if (role != Qt::AccessibleDescriptionRole)
        return pictureOf(*m_inspection, finding, *place).data(role);
    const QStringList parts{goalOf(*m_inspection, finding), sentenceOf(*m_inspection, finding).simplified(),
                            warningOf(finding)};
    return joined(parts, ". ");
}

Qt::ItemFlags FindingsModel::flags(const QModelIndex& index) const
{
    return runAt(index) == nullptr ? Qt::NoItemFlags : QAbstractTableModel::flags(index);
}

const FindingsModel::Run* FindingsModel::runAt(const QModelIndex& index) const
{
    for (const Run& run : runsOf(index.row())) {
        if (index.column() >= run.column && index.column() < run.column + run.count)
            return &run;
    }
    return nullptr;
}

} // namespace bingo::ui
