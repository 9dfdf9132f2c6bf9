#include "core/import/proposals/row_proposals.h"

#include "core/import/labels/column_names.h"
#include "core/import/layout/bands.h"
#include "core/import/sources/separators.h"
#include "core/io/diagnostics.h"
#include "core/model/label.h"
#include "core/platform/message.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace bingo::importing {
namespace {

constexpr int rowsOfTitles = 8;

/// With the centre put in, if they are one too few.
Stencil stencilOfRow(std::vector<int> columns, Grid grid)
{
    if (std::ssize(columns) + 1 == grid.cells().size())
        columns.insert(columns.begin() + std::ssize(columns) / 2, unwritten);
    return {std::move(columns)};
}

/// From names such as "r2c4".
bool takePositions(const Row& row, Layout& layout)
{
    std::map<Position, int> columns;
    for (const Field& name : row.cells) {
        if (const auto position = positionNamed(name.text))
            columns[*position] = name.column;
    }

    // A ticket may be written without its blanks.
    for (const Grid shape : {Grid::square(3), Grid::square(4), Grid{3, cardSide, cardSide}, Grid(), Grid::ticket()}) {
        const auto isInside = [shape](const auto& entry) {
            return entry.first.row < shape.rows && entry.first.column < shape.columns;
        };
        if (!std::ranges::all_of(columns, isInside))
            continue;
        if (std::ssize(columns) * 6 < 5 * std::ptrdiff_t{shape.rows} * shape.columns)
            return false;

        layout.grid = shape.rows == shape.columns ? shape : Grid::ticket();
        std::vector<int> byRows;
        for (int cell = 0; cell < shape.rows * shape.columns; ++cell) {
            const auto column = columns.find({cell / shape.columns, cell % shape.columns});
            if (column == columns.end() && (shape != Grid() || cell != centreCell))
                throw InputError(row.line, Message::tr("the heading has no column r%1c%2", cell / shape.columns + 1,
                                                       cell % shape.columns + 1));
            byRows.push_back(column != columns.end() ? column->second : unwritten);
        }

        // Cells that run by columns are taken as they come, and turned.
        std::vector<int> byColumns = byRows;
        for (std::size_t cell = 0; cell < byRows.size() && shape.rows == shape.columns; ++cell)
            byColumns[cell] = byRows[cell % shape.rows * shape.rows + cell / shape.rows];
        const bool runsByColumns =
            byColumns != byRows && byColumns[1] == byColumns[0] + 1 && byColumns[2] == byColumns[0] + 2;
        layout.orientation = runsByColumns ? Orientation::ByColumns : Orientation::ByRows;
        layout.stencils = {{runsByColumns ? byColumns : byRows}};
        return true;
    }
    return false;
}

/// From names such as "n7". Bare numbers in their order would make a valid card, but not beside a name for the label.
bool takeRanks(const Row& row, Layout& layout)
{
    std::map<int, int> columns;
    bool namesLabel = false;
    for (const Field& name : row.cells) {
        if (const auto rank = isHallLetter(name.text) ? std::nullopt : rankNamed(name.text);
            rank && !columns.emplace(*rank, name.column).second)
            return false;
        namesLabel = namesLabel || !name.isFilled() || labelNameRank(name.text) > 0;
    }

    std::vector<int> inOrder(columns.size());
    std::ranges::transform(columns, inOrder.begin(), &std::pair<const int, int>::second);
    const auto count = static_cast<int>(inOrder.size());
    const auto fits = [count](Grid grid) {
        return count == grid.rows * grid.columns || (count + 1 == grid.cells().size() && !grid.centre().empty());
    };
    const auto* grid = std::ranges::find_if(allGrids, fits);
    if (grid == allGrids.end() || columns.begin()->first > 1 || columns.rbegin()->first > grid->rows * grid->columns)
        return false;

    const bool isBare = row.at(inOrder.front()).value == columns.begin()->first;
    if (isBare ? !namesLabel || !std::ranges::is_sorted(inOrder) : !std::ranges::is_sorted(inOrder) && *grid != Grid())
        return false;
    layout.grid = *grid;
    layout.stencils = {stencilOfRow(std::move(inOrder), *grid)};
    return true;
}

/// What one column holds across the first rows.
struct Profile {
    std::size_t filled = 0;
    std::size_t cells = 0;
    std::size_t rises = 0;
    std::size_t steps = 0;
    int first = Field::gap;
    int latest = Field::gap;

    void add(const Field& field, const Layout& layout, bool isFirst)
    {
        filled += field.isFilled() ? 1 : 0;
        cells +=
            layout.mayBeCell(field) || field.saysFree() || (layout.grid.hasBlanks() && field.isTicketBlank()) ? 1 : 0;
        rises += latest >= 0 && field.value > latest ? 1 : 0;
        steps += latest >= 0 && field.value == latest + 1 ? 1 : 0;
        first = isFirst ? field.value : first;
        latest = field.value;
    }

    /// For longer than chance explains.
    [[nodiscard]] bool countsUp(std::size_t rows) const
    {
        const std::size_t pairs = rows - 1;
        return (steps >= 2 && steps * 3 >= pairs * 2) || (rises >= 7 && rises * 10 >= pairs * 9) ||
               (steps == pairs && first == 1);
    }
};

/// The last full row above the first card. Among words, only a name for the label tells it from one.
std::vector<std::string> headingIn(std::string_view text, const Layout& kind)
{
    std::vector<std::string> heading;
    Rows rows(text, kind.splitting);
    Row row;
    for (int count = 0; count < rowsOfTitles && rows.next(row); ++count) {
        const bool namesLabel = labelNameRank(row.at(0).text) > 1 || labelNameRank(row.at(row.size() - 1).text) > 1;
        if (isCardRow(row, kind) && !(kind.hasItems && namesLabel && heading.empty()))
            break;
        if (std::ranges::count_if(row.cells, &Field::isFilled) + 1 >= kind.cellsInLine())
            heading = row.texts();
    }
    return heading;
}

class Windows {
public:
    Windows(std::string_view text, const Layout& kind)
        : m_kind(kind)
    {
        std::size_t width = 0;
        Bands bands(text, kind);
        for (const Band* band = nullptr; (band = bands.next()) != nullptr; ++m_rows) {
            const Row& row = band->rows.front();
            width = std::max(width, row.cells.size());
            for (int column = 0; column < std::min<int>(mostCellsInRow, static_cast<int>(width) + cardSide); ++column)
                m_profiles[column].add(row.at(column), kind, m_rows == 0);
        }
        // A ticket may end in blanks, and a lone short card must still have a place to be short in.
        m_all.resize(std::min<std::size_t>(mostCellsInRow, width + (kind.grid.hasBlanks() ? cardSide - 1 : 1)));
        std::iota(m_all.begin(), m_all.end(), 0);
    }

    /// Later ones first, since a serial more often comes before its card than after it.
    void addOfSize(std::size_t size, std::optional<int> firstColumn)
    {
        std::vector<int> filled = m_all;
        std::erase_if(filled, [this](int column) { return m_profiles[column].filled == 0; });
        for (const std::vector<int>* columns : {&m_all, m_kind.grid == Grid() && !m_kind.hasItems ? &filled : &m_all}) {
            for (std::size_t end = columns->size(); end >= size && m_rows > 0; --end) {
                const std::span run = std::span(*columns).subspan(end - size, size);
                // 24 numbers round a single empty column are 25 cells with a gap, wherever that gap is.
                if (run.front() == firstColumn.value_or(run.front()) &&
                    (size != cellCount - 1 || run.back() - run.front() != cellCount - 1))
                    add(stencilOfRow({run.begin(), run.end()}, m_kind.grid));
            }
        }
    }

    std::vector<Proposal> proposals;

private:
    void add(Stencil stencil)
    {
        const std::vector<int>& columns = stencil.front();
        std::size_t misfits = 0;
        for (std::size_t cell = 0; cell < columns.size(); ++cell) {
            const bool isCentre = cell == columns.size() / 2 && !m_kind.grid.centre().empty();
            misfits += !isCentre && m_profiles[columns[cell]].cells * 2 <= m_rows ? 1 : 0;
        }
        if (misfits < m_leastMisfits)
            proposals.clear();
        m_leastMisfits = std::min(m_leastMisfits, misfits);

        const auto isLabel = [this](int column) {
            return m_profiles[column].countsUp(m_rows) ||
                   (column < std::ssize(m_kind.heading) && labelNameRank(m_kind.heading[column]) > 0);
        };
        const auto isCell = [&](int column) {
            return column >= 0 && column < mostCellsInRow && m_profiles[column].cells * 2 > m_rows && !isLabel(column);
        };
        const bool leavesCellOut =
            columns[columns.size() / 2] == unwritten && (isCell(columns.front() - 1) || isCell(columns.back() + 1));
        Proposal proposal{m_kind, isLabel(columns.front()) || isLabel(columns.back()) || leavesCellOut};
        proposal.layout.stencils = {std::move(stencil)};
        if (misfits == m_leastMisfits && std::ranges::count(proposals, proposal.layout, &Proposal::layout) == 0)
            proposals.push_back(std::move(proposal));
    }

    const Layout& m_kind;
    std::array<Profile, mostCellsInRow> m_profiles;
    std::vector<int> m_all;
    std::size_t m_rows = 0;
    std::size_t m_leastMisfits = 2;
};

} // namespace

std::optional<Proposal> headedProposal(std::string_view text, char separator, bool hasList)
{
    constexpr int sampleCards = 20;

    Layout layout{.splitting = {separator}, .isOneRow = true};
    Rows rows(text, layout.splitting);
    Row row;
    for (int count = 0; layout.stencils.empty(); ++count) {
        if (count == rowsOfTitles || !rows.next(row))
            return std::nullopt;
        std::ignore = takePositions(row, layout) || takeRanks(row, layout);
    }
    layout.heading = row.texts();

    TextVote vote;
    for (int count = 0; count < sampleCards && rows.next(row); ++count) {
        for (const int column : layout.stencils.front().front())
            vote.add(row.at(column).text);
    }
    const bool saysWords = std::ranges::count(layout.heading, "words", lookUpKey) > 0;
    layout.hasItems = !layout.grid.hasBlanks() && (hasList || saysWords || vote.isMostlyText());
    layout.isOrientationCertain = layout.orientation && (layout.grid != Grid() || layout.hasItems || isCardTable(text));
    if (!layout.hasItems && !(layout.isOrientationCertain && layout.heading.front() == "card"))
        layout.splitting.cells = Splitting::Cells::Numbers;
    return Proposal{std::move(layout)};
}

std::vector<Proposal> rowProposals(std::string_view text, Layout kind, const Instructions& told)
{
    kind.isOneRow = true;
    kind.heading = headingIn(text, kind);

    const std::size_t cells = std::size_t{kind.grid.rows} * kind.grid.columns;
    Windows windows(text, kind);
    if (cells != cellCount || told.cells != cellCount - 1)
        windows.addOfSize(cells, told.firstColumn);
    // So many words are more often a band of smaller cards.
    if (cells == cellCount && told.cells != cellCount && (!kind.hasItems || told.cells || told.grid))
        windows.addOfSize(cells - 1, told.firstColumn);
    return std::move(windows.proposals);
}

} // namespace bingo::importing
