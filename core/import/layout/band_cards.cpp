#include "core/import/layout/band_cards.h"

#include "core/import/labels/column_names.h"
#include "core/import/labels/label_text.h"
#include "core/io/diagnostics.h"
#include "core/io/text_scanning.h"
#include "core/model/counts.h"
#include "core/platform/message.h"

#include <algorithm>

namespace bingo::importing {
namespace {

/// 1 for a 10, 20 and so on that ends its column of a ticket, and -1 for one that starts the next.
int voteOnTens(const Field& cell, int column)
{
    if (cell.value % 10 != 0 || cell.value >= 90)
        return 0;
    return cell.value / 10 == column + 1 ? 1 : -1;
}

} // namespace

BandCards::BandCards(const Band& band, const Layout& layout)
    : m_band(band)
    , m_layout(layout)
{
    for (m_size = layout.stencils.size(); m_size > 1 && !has(m_size - 1);)
        --m_size;

    // Higher numbers only count the lines of the file.
    const std::vector<int> ranks =
        layout.rowNumbers && isWhole() ? ranksOf(cellsBeside(0, *layout.rowNumbers)) : std::vector<int>();
    if (!ranks.empty() && std::ranges::min(ranks) <= 1)
        std::ranges::sort(std::span(m_lineOfRow).first(ranks.size()), {},
                          [&ranks](std::size_t line) { return ranks[line]; });
}

bool BandCards::has(std::size_t card) const
{
    int filled = 0;
    for (std::size_t line = 0; line < m_band.rows.size() && m_layout.stencils.size() > 1; ++line) {
        for (const int position : m_layout.stencils[card][line])
            filled += m_layout.mayBeCell(m_band.rows[line].at(position)) ? 1 : 0;
    }
    return m_layout.stencils.size() == 1 || filled * 2 > m_layout.cellsInLine() * static_cast<int>(m_band.rows.size());
}

WrittenCard BandCards::card(std::size_t card) const
{
    WrittenCard written{rangeOf(card)};
    if (const auto& rule = m_layout.label)
        written.label = rule->labelFrom(textAt(card, rule->spot), rule->series ? textAt(card, *rule->series) : "");

    const Grid grid = m_layout.grid;
    if (!isWhole()) {
        written.defect =
            Message::tr("found %1 of a card, expected %2", counts::rows(m_band.rows.size()), m_layout.lines());
        written.suspectFrom = m_band.suspectFrom;
        return written;
    }

    checkMargins(written);
    checkIds(card, written);
    if (!written.defect.empty())
        return written;

    for (int row = 0; row < grid.rows; ++row) {
        const std::size_t line = m_layout.isOneRow ? 0 : m_lineOfRow[row];
        const Row& cells = m_band.rows[line];
        const int* positions = m_layout.stencils[card][line].data() + (m_layout.isOneRow ? row * grid.cellsInRow : 0);
        written.rowLines[row] = cells.line;
        for (int column = 0; column < grid.cellsInRow && !grid.hasBlanks(); ++column)
            written.cells[cellAt(row, column)] = cells.at(positions[column]);
    }
    if (grid.hasBlanks())
        readTicket(card, written);
    return written;
}

/// Its stencil may or may not have the blanks. Where they are written, they show how its columns part.
void BandCards::readTicket(std::size_t card, WrittenCard& written) const
{
    const Grid grid = m_layout.grid;
    const bool hasBlanksWritten = written.range.lastColumn + 1 - written.range.firstColumn == grid.columns ||
                                  (written.range.lastColumn < grid.columns && !m_layout.isOneRow);
    const int firstColumn = written.range.lastColumn < grid.columns ? 0 : written.range.firstColumn;

    for (int row = 0; row < grid.rows; ++row) {
        const std::size_t line = m_layout.isOneRow ? 0 : m_lineOfRow[row];
        const std::vector<int>& all = m_layout.stencils[card][line];
        const std::size_t width = all.size() / (m_layout.isOneRow ? grid.rows : 1);
        const bool showsColumns =
            width == grid.columns || (hasBlanksWritten && m_layout.splitting.separator != blanks &&
                                      written.range.lastColumn - firstColumn > grid.cellsInRow);

        int count = 0;
        for (int column = 0; const int position : std::span(all).subspan(m_layout.isOneRow ? row * width : 0, width)) {
            const Field cell = m_band.rows[line].at(position);
            const int own = width == grid.columns ? column++ : cell.column - firstColumn;
            if (cell.isTicketBlank())
                continue;
            if (showsColumns)
                written.tensAtColumnEnds += voteOnTens(cell, own);
            if (count++ < grid.cellsInRow)
                written.cells[cellAt(row, count - 1)] = cell;
        }
        if (count != grid.cellsInRow && written.defect.empty())
            written.defect = Message::tr("row %1 has %2, expected %3", row + 1, counts::cells(count), grid.cellsInRow);
    }
}

/// A cell that is lost or surplus moves the rest of its row, which could still make valid cards.
void BandCards::checkMargins(WrittenCard& written) const
{
    for (std::size_t line = 0; line < m_layout.margins.size() && written.defect.empty(); ++line) {
        const Row& row = m_band.rows[line];
        const Margin& usual = m_layout.margins[line];
        const int all = static_cast<int>(m_layout.stencils.size());
        const int present = static_cast<int>(m_size);
        if (row.size() == usual.width && (m_layout.isOneRow || usual.width <= all * m_layout.cellsInLine() + 2))
            continue;

        const Margin margin = marginOf(line);
        const int last = endsOf(m_size - 1, line).second;
        const bool mayEndInBlanks = m_layout.grid.hasBlanks() && !m_layout.skipsGaps;
        if ((row.size() <= last && !mayEndInBlanks) ||
            (row.size() != usual.width &&
             margin.leastAfter < usual.leastAfter - (all - present) * ((usual.most + all - 1) / all)))
            written.defect = Message::tr("found a row of %1, expected %2", counts::cells(row.size()),
                                         usual.width - endsOf(all - 1, line).second + last);
        else if (margin.most > (usual.most * present + all - 1) / all + (row.size() == usual.width ? 2 : 0))
            written.defect = Message::tr("found more cells than the other cards have");
        written.rowLines.front() = written.defect.empty() ? 0 : row.line;
    }
}

/// An id that stands after every row moves into the card where a cell is lost.
void BandCards::checkIds(std::size_t card, WrittenCard& written) const
{
    if (!m_layout.label || m_layout.label->spot.side != Side::Right || m_layout.isOneRow)
        return;

    const std::vector<Field> ids = cellsBeside(card, m_layout.label->spot);
    const std::string_view id = ids[ids.front().isFilled() ? 0 : 1].text;
    if (!id.empty() && std::ranges::count(ids, id, &Field::text) + 1 == std::ssize(ids) && written.defect.empty())
        written.defect = Message::tr("found %1 beside all rows but one, so a row has moved", inQuotes(id));
}

Margin BandCards::marginOf(std::size_t line) const
{
    const Row& row = m_band.rows[line];
    const int first = endsOf(0, line).first;
    const auto isCell = [&](int position) {
        return std::ranges::any_of(std::span(m_layout.stencils).first(m_size), [&](const Stencil& stencil) {
            return std::ranges::count(stencil[line], position) > 0;
        });
    };

    Margin margin{row.size()};
    for (int position = m_layout.isOneRow ? first : 0; position < row.size(); ++position) {
        const Field& cell = row.cells[position];
        const bool counts = m_layout.hasItems ? cell.isFilled() && position >= std::ssize(m_layout.heading)
                                              : cell.isNumber() && (cell.value != 0 || !m_layout.grid.hasBlanks());
        // Beside a card that is drawn, only a cell that touches it can have been pushed out.
        if (!counts || isCell(position) || (m_layout.isDrawn && (m_layout.hasItems || !isCell(position - 1))))
            continue;
        ++margin.most;
        margin.leastAfter += position > first ? 1 : 0;
    }
    return margin;
}

std::pair<int, int> BandCards::endsOf(std::size_t card, std::size_t line) const
{
    std::pair ends(mostCellsInRow, 0);
    for (const int position : m_layout.stencils[card][line])
        ends = {position == unwritten ? ends.first : std::min(ends.first, position), std::max(ends.second, position)};
    return ends;
}

int BandCards::positionBeside(std::size_t card, std::size_t line, const LabelSpot& spot) const
{
    const auto [first, last] = endsOf(card, line);
    return spot.side == Side::Left ? first - 1 - spot.index : last + 1 + spot.index;
}

CellRange BandCards::rangeOf(std::size_t card) const
{
    int first = mostCellsInRow;
    int last = 0;
    for (std::size_t line = 0; line < m_band.rows.size(); ++line) {
        const Row& row = m_band.rows[line];
        const auto columnAt = [&](int position) {
            return m_layout.skipsGaps && row.size() > 0 ? row.cells[std::min(position, row.size() - 1)].column
                                                        : position;
        };
        const auto [from, to] = endsOf(card, line);
        first = std::min(first, columnAt(from));
        last = std::max(last, columnAt(to));
    }
    return {static_cast<std::uint32_t>(m_band.rows.front().line), static_cast<std::uint32_t>(m_band.rows.back().line),
            static_cast<std::uint16_t>(first), static_cast<std::uint16_t>(last)};
}

std::vector<Field> BandCards::cellsBeside(std::size_t card, const LabelSpot& spot) const
{
    std::vector<Field> cells;
    cells.reserve(m_band.rows.size());
    for (std::size_t line = 0; line < m_band.rows.size(); ++line) {
        const int position = positionBeside(card, line, spot);
        const bool isLeft = spot.side == Side::Left;
        const Row& row = m_band.rows[line];
        Field cell = row.at(position);
        if (isLeft ? card > 0 : card + 1 < m_size) {
            // Each card may have row numbers of its own.
            const int distance =
                isLeft ? position - endsOf(card - 1, line).second - 1 : endsOf(card + 1, line).first - position - 1;
            const auto& numbers = m_layout.rowNumbers;
            const bool isTheirNumber = numbers && numbers->side != spot.side && numbers->index == distance &&
                                       cell.text == row.at(positionBeside(0, line, *numbers)).text;
            cell = distance < 0 || isTheirNumber ? Field() : cell;
        }
        cells.push_back(cell);
    }
    return cells;
}

std::string BandCards::textAt(std::size_t card, const LabelSpot& spot) const
{
    if (spot.side == Side::Above || spot.side == Side::Below)
        return captionAt(card, spot);
    if (spot.side == Side::Centre) {
        const std::size_t line = m_band.rows.size() / 2;
        const std::vector<int>& positions = m_layout.stencils[card][line];
        const Field centre = m_band.rows[line].at(positions[positions.size() / 2]);
        return std::string(centre.saysFree() ? LabelText(centre.text).id : "");
    }
    if (spot.side == Side::Column) {
        for (const Row& row : m_band.rows) {
            const auto cell = m_layout.skipsGaps ? std::ranges::find(row.cells, spot.index, &Field::column)
                                                 : row.cells.begin() + std::min(spot.index, row.size());
            if (cell != row.cells.end() && cell->isFilled())
                return std::string(cell->text);
        }
        return {};
    }

    // Each text once. Nothing for a column that says something else on every row, as sums and row numbers do.
    std::string text;
    std::size_t count = 0;
    for (std::string_view latest; const Field& cell : cellsBeside(card, spot)) {
        if (cell.isFilled() && cell.text != std::exchange(latest, cell.text))
            text.append(count++ > 0 ? " " : "").append(cell.text);
    }
    return count > 2 && count == m_band.rows.size() ? std::string() : text;
}

std::string BandCards::captionAt(std::size_t card, const LabelSpot& spot) const
{
    const bool isAbove = spot.side == Side::Above;
    const std::vector<Caption>& lines = isAbove ? m_band.above : m_band.below;
    if (spot.index >= std::ssize(lines))
        return {};

    const Caption& line = lines[isAbove ? lines.size() - 1 - spot.index : spot.index];
    if (spot.offset) {
        const auto piece = std::ranges::find(line.pieces, rangeOf(card).firstColumn + *spot.offset, &Piece::column);
        return piece != line.pieces.end() ? piece->text : std::string();
    }

    std::vector<CellRange> ranges(m_size);
    for (std::size_t index = 0; index < m_size && m_size > 1; ++index)
        ranges[index] = rangeOf(index);
    const bool touches = spot.index == 0 && (isAbove ? m_band.touchesAbove() : m_band.touchesBelow());
    std::vector<std::string> shares = line.sharesOf(ranges, m_layout.splitting.separator != blanks, touches);
    return card < shares.size() ? std::move(shares[card]) : std::string();
}

Surroundings BandCards::surroundingsOf(std::size_t card) const
{
    Surroundings around{.texts = {}, .touchesAbove = m_band.touchesAbove(), .touchesBelow = m_band.touchesBelow()};
    for (const Side side : Surroundings::sides) {
        for (int index = 0; index < (side == Side::Centre ? 1 : Surroundings::depth); ++index)
            around.at({side, index}) = textAt(card, {side, index});
    }
    return around;
}

std::vector<int> ranksOf(std::span<const Field> cells)
{
    std::vector<int> ranks;
    for (const Field& cell : cells)
        ranks.push_back(cell.isNumber() ? cell.value : rankNamed(cell.text).value_or(-1));

    std::vector<int> sorted = ranks;
    std::ranges::sort(sorted);
    const bool isRun = std::ranges::adjacent_find(sorted, [](int a, int b) { return b != a + 1; }) == sorted.end();
    return isRun && ranks.size() > 1 && sorted.front() >= 0 ? ranks : std::vector<int>();
}

} // namespace bingo::importing
