#include "core/import/layout/bands.h"

#include "core/import/labels/label_text.h"
#include "core/io/diagnostics.h"
#include "core/platform/message.h"

#include <algorithm>
#include <map>

namespace bingo::importing {
namespace {

std::ptrdiff_t filledIn(const Row& row)
{
    return std::ranges::count_if(row.cells, &Field::isFilled);
}

/// The most items that stand side by side. Titles stand apart, or are labels.
int mostNeighbours(const Caption& row)
{
    int most = 0;
    int length = 0;
    for (const Piece* before = nullptr; const Piece& piece : row.pieces) {
        const bool isNext = before != nullptr && piece.column == before->column + 1;
        const bool followsCue = isNext && piece.value >= 0 && introducesLabel(before->text);
        length = followsCue || LabelText(piece.text).isWorded ? 0 : (isNext ? length + 1 : 1);
        most = std::max(most, length);
        before = &piece;
    }
    return most;
}

bool isRowOfItems(const Row& row, bool isMiddle)
{
    Caption rest(row);
    Headings().takeLetters(rest, true);
    return mostNeighbours(rest) >= (isMiddle && rest.pieces.size() >= 2 ? 1 : 3);
}

bool isRowOfBalls(const Row& row, const Layout& layout, bool isMiddle)
{
    int balls = 0;
    int others = 0;
    int words = 0;
    bool hasNeighbours = false;
    for (int last = -mostCellsInRow; const Field& cell : row.cells) {
        if (!cell.isFilled())
            continue;
        ++(cell.isBall() ? balls : (cell.isNumber() ? others : words));
        // The labels of cards side by side are a card's width apart.
        hasNeighbours = cell.column - std::exchange(last, cell.column) <= 2 || hasNeighbours;
    }

    // A title with a date or a price in it has more words.
    if (layout.isOneRow)
        return balls * 2 > layout.cellsInLine() || (balls >= 4 && words < balls) ||
               (balls + others >= 2 && !layout.heading.empty() && words <= 1 && balls > 0);
    return (isMiddle && balls >= 2) ||
           (hasNeighbours && ((balls >= 3 && words < balls) || (balls == 2 && words + others == 0)));
}

bool fitsStencil(const Row& row, const Layout& layout, std::size_t line)
{
    return std::ranges::any_of(layout.stencils, [&](const Stencil& stencil) {
        const auto isCell = [&](int position) { return layout.mayBeCell(row.at(position)); };
        return std::ranges::count_if(stencil[line], isCell) * 2 > layout.cellsInLine();
    });
}

} // namespace

bool isCardRow(const Row& row, const Layout& layout, std::size_t line)
{
    // A free centre leaves too little of a small card's middle row for it to be known alone.
    const bool isMiddle = !layout.isOneRow && !layout.grid.centre().empty() && line == layout.lines() / 2;
    if (layout.isDrawn)
        return fitsStencil(row, layout, line);
    if (!layout.hasItems)
        return isRowOfBalls(row, layout, isMiddle);
    return layout.isOneRow ? filledIn(row) * 2 > layout.cellsInLine() : isRowOfItems(row, isMiddle);
}

bool emptyLinesPartCards(std::string_view text, const Layout& layout)
{
    constexpr std::size_t sampleRows = 2000;

    std::map<std::size_t, std::size_t> runsOfLength;
    std::size_t length = 0;
    Rows rows(text, layout.splitting);
    Row row;
    for (std::size_t count = 0; count < sampleRows && rows.next(row); ++count) {
        const bool isCards = isCardRow(row, layout, length % layout.lines());
        if (length > 0 && (row.followsEmptyLine || (!isCards && !isRule(row))))
            ++runsOfLength[std::exchange(length, 0)];
        length += isCards && !isRule(row) ? 1 : 0;
    }
    if (length > 0)
        ++runsOfLength[length];

    std::size_t whole = 0;
    std::size_t broken = 0;
    for (const auto& [rowCount, count] : runsOfLength)
        (rowCount % (layout.lines() + layout.titleRows()) == 0 ? whole : broken) += count;
    return whole >= broken || (runsOfLength.size() == 1 && !runsOfLength.contains(1));
}

Bands::Bands(std::string_view text, const Layout& layout)
    : m_layout(layout)
    , m_rows(text, layout.splitting)
{
}

const Band* Bands::next()
{
    m_band.isFirst = !std::exchange(m_hasStarted, true);
    if (m_band.isFirst)
        takeLinesBetween(m_band.below);
    m_band.above.swap(m_band.below);
    if (peek() == nullptr)
        return nullptr;

    m_runStart = m_runStart.value_or(peek()->line);
    m_band.suspectFrom = m_runStart;
    m_band.headings = m_headings;
    std::ranges::move(m_band.rows, std::back_inserter(m_spare));
    m_band.rows.clear();
    for (const std::size_t count = rowsTogether(); m_band.rows.size() < count;)
        m_band.rows.push_back(take());
    if (m_band.rows.size() < m_layout.lines())
        m_runStart.reset();

    takeLinesBetween(m_band.below);
    m_band.isLast = peek() == nullptr;
    return &m_band;
}

Row* Bands::peek(std::size_t ahead)
{
    while (m_ahead.size() <= ahead) {
        if (m_spare.empty())
            m_spare.emplace_back();
        if (!readRow(m_spare.back()))
            return nullptr;
        m_ahead.push_back(std::move(m_spare.back()));
        m_spare.pop_back();
    }
    return &m_ahead[ahead];
}

/// Rules and headings are left out.
bool Bands::readRow(Row& row)
{
    bool followsRule = false;
    bool followsEmptyLine = false;
    for (;; followsRule = true) {
        if (!m_rows.next(row))
            return false;
        if (!row.fault.empty())
            throw InputError(row.line, row.fault);
        followsEmptyLine = followsEmptyLine || row.followsEmptyLine;
        if (!isRule(row) && !takeHeading(row))
            break;
    }
    row.followsRule = followsRule;
    row.followsEmptyLine = followsEmptyLine;

    if (!m_order.empty() && row.size() <= std::ssize(m_order)) {
        std::vector<Field> cells;
        cells.reserve(m_order.size());
        for (const int column : m_order)
            cells.push_back(row.at(column));
        row.cells = std::move(cells);
    }
    if (m_layout.skipsGaps)
        std::erase_if(row.cells, [this](const Field& cell) {
            return m_layout.grid.hasBlanks() ? cell.isTicketBlank() : !cell.isFilled();
        });
    return true;
}

bool Bands::takeHeading(const Row& row)
{
    const std::vector<std::string>& heading = m_layout.heading;
    if (row.cells.size() != heading.size())
        return false;
    if (std::ranges::equal(row.cells, heading, {}, &Field::text)) {
        m_order.clear();
        return true;
    }

    // Files that were joined may each have their columns in another order.
    if (row.cells.back().isNumber() || row.at(1).isNumber() || !std::ranges::is_permutation(row.texts(), heading))
        return false;
    m_order.clear();
    for (const std::string& name : heading)
        m_order.push_back(std::ranges::find(row.cells, name, &Field::text)->column);
    return true;
}

Row Bands::take()
{
    Row row = std::move(m_ahead.front());
    m_ahead.pop_front();
    return row;
}

void Bands::takeLinesBetween(std::vector<Caption>& lines)
{
    constexpr std::size_t mostLines = 10'000;

    lines.clear();
    bool followsEmptyLine = false;
    int titleRows = m_band.rows.empty() ? m_layout.titleRowsAbove : m_layout.titleRows();
    for (std::size_t count = 0; Row* next = peek(); ++count) {
        if (followsBreak(*next))
            m_runStart.reset();
        next->followsEmptyLine = next->followsEmptyLine || std::exchange(followsEmptyLine, false);

        const bool isCards = isCardRow(*next, m_layout) && titleRows-- <= 0;
        if (isCards && (m_layout.isOneRow || rowsTogether() > 1))
            break;
        if (count == mostLines)
            throw InputError(next->line,
                             Message::tr("found %1 lines together with no card in them", Message::number(mostLines)));

        Caption line = captionOf(m_spare.emplace_back(take()), isCards);
        if (line.pieces.empty())
            followsEmptyLine = line.followsEmptyLine;
        else
            lines.push_back(std::move(line));
    }
}

Caption Bands::captionOf(const Row& row, bool isLoneRow)
{
    Caption line(row);
    line.isLoneRow = isLoneRow;
    line.suspectFrom = std::exchange(m_runStart, std::nullopt);
    if (m_layout.isDrawn && !m_layout.isOneRow) {
        std::erase_if(line.pieces, [this](const Piece& piece) {
            return piece.column + 1 < m_layout.stencils.front().front().front() ||
                   piece.column - 1 > m_layout.stencils.back().front().back();
        });
    }
    if (!isLoneRow) {
        m_headings.takeLetters(line, false);
        // A title row may well have names in neighbouring cells.
        m_headings.takeDecoration(line, m_layout.titleRows() > 0 ? mostCellsInRow : m_layout.cellsInLine());
    }
    return line;
}

std::size_t Bands::rowsTogether()
{
    std::size_t count = 1;
    for (; count < m_layout.lines(); ++count) {
        const Row* row = peek(count);
        if (row == nullptr || !isCardRow(*row, m_layout, count))
            break;

        // Bare numbers above cards that stand side by side look like a row, but there is only one for each card.
        const bool followsLabels = count == 1 && filledIn(*row) >= filledIn(*peek()) * (m_layout.cellsInLine() - 1);
        if ((followsLabels && !m_layout.isDrawn) || (count >= 2 && startsOtherId(*row)) ||
            (followsBreak(*row) && !completesCard(count)))
            break;
    }
    return count;
}

/// Whether the rows from here to the next break are no more than the card lacks.
bool Bands::completesCard(std::size_t rowsSoFar)
{
    for (std::size_t index = rowsSoFar + 1; index <= m_layout.lines(); ++index) {
        const Row* row = peek(index);
        if (row == nullptr || row->followsEmptyLine || !isCardRow(*row, m_layout, index % m_layout.lines()))
            return true;
    }
    return false;
}

/// Whether a column that has been the same in the first rows of this card changes.
bool Bands::startsOtherId(const Row& row)
{
    const Row& first = *peek(0);
    const Row& second = *peek(1);
    if (m_layout.isDrawn || first.size() <= m_layout.cellsInLine() || first.size() != second.size() ||
        first.size() != row.size())
        return false;

    const auto changes = [&](int index) {
        const Field id = first.at(index);
        return !id.isTicketBlank() && id.text == second.at(index).text && id.text != row.at(index).text;
    };
    return changes(static_cast<int>(std::ranges::find_if(first.cells, &Field::isFilled) - first.cells.begin())) ||
           changes(first.size() - 1);
}

} // namespace bingo::importing
