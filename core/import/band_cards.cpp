#include "core/import/band_cards.h"

#include "core/import/captions.h"
#include "core/import/cell_text.h"
#include "core/import/label_text.h"
#include "core/io/text_scanning.h"
#include "core/model/ball.h"
#include "core/model/counts.h"
#include "core/platform/message.h"

#include <numeric>

namespace bingo::importing {

BandCards::BandCards(const Band& band, const Form& form, const Overrides& overrides)
    : m_band(band)
    , m_form(form)
    , m_overrides(overrides)
    , m_table(band.rows, form)
    , m_rowOrder(band.rows.size())
{
    std::iota(m_rowOrder.begin(), m_rowOrder.end(), 0);
    const std::size_t cells = form.cellsInRow();
    const auto misfit = m_table.misfit();
    const Columns columns = misfit ? Columns() : cellColumns();
    const bool isWhole = band.rows.size() == form.rows() && !columns.empty() && columns.size() % cells == 0;
    m_cards.resize(std::max<std::size_t>(1, ((misfit ? misfit->expected : columns.size()) + 1) / cells));
    for (FoundCard& card : m_cards) {
        card.written.line = band.rows.front().line;
        card.written.extent.lastLine = static_cast<std::uint32_t>(band.rows.back().line);
    }

    if (band.rows.size() < form.rows()) {
        condemn(Message::tr("found %1 of a card, expected %2", counts::rows(band.rows.size()), form.rows()), 0);
        m_cards.front().written.suspectFrom = band.suspectFrom;
    } else if (misfit) {
        condemn(Message::tr("found a row of %1, expected %2", counts::cells(misfit->cells), misfit->expected),
                band.rows[misfit->row].line);
    } else if (!isWhole) {
        condemn(Message::tr("found %1 of cells, expected %2 for each card", counts::columns(columns.size()), cells), 0);
    } else {
        for (std::size_t card = 0; card < m_cards.size(); ++card)
            readCells(m_cards[card], std::span(columns).subspan(card * cells, cells));
        readSides(columns);
        checkShifts(columns);
    }
    readCaptions(band, form.separator != blanks && isWhole, m_cards);
}

void BandCards::condemn(const std::string& defect, std::size_t line)
{
    for (FoundCard& card : m_cards) {
        if (card.written.defect.empty()) {
            card.written.defect = defect;
            card.written.rowLines.front() = line;
        }
    }
}

bool BandCards::holdsCells(std::size_t column) const
{
    const std::size_t rows = m_table.rowCount();
    std::size_t cells = 0;
    std::size_t repeats = 0;
    for (std::size_t row = 0; row < rows; ++row) {
        const Piece* piece = m_table.at(row, column);
        if (piece == nullptr)
            continue;
        const Field field = piece->field();
        cells += m_form.hasItems || field.isBall() || field.saysFree() || sponsoredNumber(field.text) ? 1 : 0;
        const Piece* above = m_table.at(row - (row > 0 ? 1 : 0), column);
        repeats += above != piece && above != nullptr && above->text == piece->text && !field.saysFree() ? 1 : 0;
    }
    // An id is the same on every row.
    return cells * 2 > rows && repeats * 2 <= rows - 1;
}

std::vector<int> BandCards::ranksIn(std::size_t column) const
{
    std::vector<int> ranks;
    for (std::size_t row = 0; row < m_table.rowCount(); ++row) {
        const Piece* piece = m_table.at(row, column);
        if (piece == nullptr)
            return {};
        const std::string_view text = trimmed(piece->text, [](char c) { return c == ':'; });
        const std::size_t letter = text.size() == 1 ? hallLetters.find(toCapital(text[0])) : std::string_view::npos;
        const auto name = piece->value == Field::word ? parseCellName(text) : std::nullopt;
        ranks.push_back(letter < cardSide ? static_cast<int>(letter) : (name ? name->rank : piece->value));
    }
    std::vector<int> sorted = ranks;
    std::ranges::sort(sorted);
    const bool isRun = std::ranges::adjacent_find(sorted, [](int a, int b) { return b != a + 1; }) == sorted.end();
    return isRun && sorted.front() >= 0 && ranks.size() > 1 ? ranks : std::vector<int>();
}

BandCards::Columns BandCards::cellColumns()
{
    const std::size_t cells = m_form.cellsInRow();
    Columns columns;
    if (m_form.isOneRow) {
        columns.resize(cells);
        std::iota(columns.begin(), columns.end(), m_table.width() > cells ? BandTable::sideWidth : 0);
        return columns;
    }
    for (std::size_t column = 0; column < m_table.width(); ++column) {
        const Piece* last = m_table.at(m_table.rowCount() - 1, column);
        const bool isBeforeChosen = last != nullptr && last->column + 1 < m_overrides.firstColumn.value_or(0);
        if (holdsCells(column) && !isBeforeChosen && (last == nullptr || last->column + 1 != m_overrides.labelColumn))
            columns.push_back(column);
        else if (columns.empty())
            orderRowsBy(column);
    }
    if (m_overrides.firstColumn)
        columns.resize(std::min(columns.size(), cells));
    dropRowNumbers(columns);
    return columns;
}

/// A card's own column can count up too, so only one that is surplus numbers the rows.
void BandCards::dropRowNumbers(Columns& columns)
{
    const std::size_t cells = m_form.cellsInRow();
    const std::size_t forEach = columns.size() % (cells + 1) == 0 ? columns.size() / (cells + 1) : 0;
    const std::size_t forAll = columns.size() % cells == 1 ? 1 : 0;
    for (const auto& [count, first] :
         {std::pair<std::size_t, std::size_t>(forEach, 0), {forAll, 0}, {forEach, cells}}) {
        Columns numbering;
        for (std::size_t index = 0; index < count; ++index)
            numbering.push_back(columns[first + index * (cells + 1)]);
        if (numbering.empty() ||
            std::ranges::any_of(numbering, [this](std::size_t column) { return ranksIn(column).empty(); }))
            continue;
        orderRowsBy(numbering.front());
        std::erase_if(columns, [&](std::size_t column) { return std::ranges::binary_search(numbering, column); });
        return;
    }
}

void BandCards::orderRowsBy(std::size_t column)
{
    const std::vector<int> ranks = ranksIn(column);
    // Higher numbers only count the lines of the file.
    if (ranks.empty() || std::ranges::min(ranks) > 1)
        return;
    std::ranges::sort(m_rowOrder, {}, [&ranks](std::size_t row) { return ranks[row]; });
    m_isByColumns = m_isByColumns || !hasDigit(m_table.at(0, column)->text);
}

void BandCards::readCells(FoundCard& card, std::span<const std::size_t> columns) const
{
    const Grid grid = m_form.grid;
    const bool isShuffled = grid == Grid() && !m_form.isOneRow;
    std::array<const Piece*, cellCount> pieces{};
    int first = std::numeric_limits<int>::max();
    int last = 0;
    for (const Cell cell : grid.cells()) {
        const std::size_t row = m_form.isOneRow ? 0 : m_rowOrder[rowOf(cell)];
        const int column = isShuffled ? m_band.headings.columnOfLetter[columnOf(cell)] : columnOf(cell);
        pieces[cell] = m_table.at(row, columns[m_form.isOneRow ? rowOf(cell) * grid.cellsInRow + column : column]);
        card.written.rowLines[rowOf(cell)] = m_band.rows[row].line;
        if (pieces[cell] == nullptr)
            continue;
        card.written.cells[cell] = pieces[cell]->field();
        first = std::min(first, pieces[cell]->column);
        last = std::max(last, pieces[cell]->column);
    }
    card.written.extent.begin = std::min(first, last);
    card.written.extent.end = last + 1;
    card.written.omitsCentre = m_table.omitsCentres();
    if (!grid.centre().empty() && card.written.cells[grid.centre().first()].saysFree())
        card.surroundings.on(Side::Centre).front() = LabelText(card.written.cells[grid.centre().first()].text).id;
    if (grid.hasBlanks())
        noteBlanks(card.written, pieces);
}

void BandCards::noteBlanks(WrittenCard& ticket, const std::array<const Piece*, cellCount>& pieces) const
{
    const Grid grid = m_form.grid;
    const auto first = static_cast<int>(ticket.extent.begin);
    const auto last = static_cast<int>(ticket.extent.end) - 1;
    const int width = static_cast<int>(m_form.isOneRow ? grid.rows * grid.columns : grid.columns);
    const int span = last + 1 - first;
    if (m_form.isOneRow && (span > width || span == grid.cells().size()))
        ticket.defect =
            Message::tr("nothing shows which five numbers make each row, expected 27 cells with the blanks left empty");
    const auto hasBlank = [&pieces](Cell cell) {
        return columnOf(cell) > 0 && pieces[cell] != nullptr && pieces[cell - 1] != nullptr &&
               pieces[cell]->column > pieces[cell - 1]->column + 1;
    };
    bool showsColumns = false;
    for (const Cell cell : span == width || last < width ? grid.cells() : CellSet())
        showsColumns = showsColumns || hasBlank(cell);
    for (const Cell cell : showsColumns ? grid.cells() : CellSet()) {
        if (pieces[cell] != nullptr)
            ticket.noteColumn(pieces[cell]->value, (pieces[cell]->column - (span == width ? first : 0)) % grid.columns);
    }
}

void BandCards::readSides(const Columns& columns)
{
    const std::size_t cells = m_form.cellsInRow();
    for (std::size_t column = 0; column < m_table.width(); ++column) {
        const std::size_t before = std::ranges::lower_bound(columns, column) - columns.begin();
        const std::string text = before < columns.size() && columns[before] == column ? std::string() : textIn(column);
        if (text.empty())
            continue;
        std::size_t filled = 0;
        std::size_t numbers = 0;
        bool isChosen = false;
        for (std::size_t row = 0; row < m_table.rowCount(); ++row) {
            if (const Piece* piece = m_table.at(row, column)) {
                ++filled;
                numbers += piece->value >= 0 || m_form.hasItems ? 1 : 0;
                isChosen = isChosen || piece->column + 1 == m_overrides.labelColumn;
            }
        }
        m_numbersBeside += filled < m_table.rowCount() || m_form.isOneRow ? numbers : 0;
        if (filled > 1 && filled + 1 == m_table.rowCount() &&
            text == m_table.at(m_table.at(0, column) != nullptr ? 0 : 1, column)->text)
            condemn(Message::tr("found %1 beside all rows but one, so a row has moved", inQuotes(text)), 0);
        if (isChosen)
            m_cards[std::min(before / cells, m_cards.size() - 1)].surroundings.on(Side::ChosenColumn).front() = text;
        if (before % cells == 0)
            putBefore(before / cells, text);
    }
}

/// It is to the left of that card, and to the right of the one before.
void BandCards::putBefore(std::size_t card, const std::string& text)
{
    if (card < m_cards.size()) {
        auto& left = m_cards[card].surroundings.on(Side::Left);
        std::shift_right(left.begin(), left.end(), 1);
        left.front() = text;
    }
    if (card > 0) {
        auto& right = m_cards[card - 1].surroundings.on(Side::Right);
        if (auto* const vacant = std::ranges::find(right, ""); vacant != right.end())
            *vacant = text;
    }
}

/// Each text once. Nothing for a column that says something else on every row, as sums and row numbers do.
std::string BandCards::textIn(std::size_t column) const
{
    std::string text;
    std::size_t count = 0;
    const Piece* latest = nullptr;
    for (std::size_t row = 0; row < m_table.rowCount(); ++row) {
        const Piece* piece = m_table.at(row, column);
        if (piece != nullptr && (latest == nullptr || latest->text != piece->text)) {
            text.append(count++ > 0 ? " " : "").append(piece->text);
            latest = piece;
        }
    }
    return count > 2 && count == m_table.rowCount() ? std::string() : text;
}

/// A cell that is lost or surplus moves the rest of its row, into the next card if no empty column stops it.
void BandCards::checkShifts(const Columns& columns)
{
    const std::size_t cells = m_form.cellsInRow();
    for (std::size_t index = 2; index < columns.size() && m_table.hasTrueColumns() && m_form.hasItems; ++index) {
        if (index % cells > 1 && columns[index] - columns[index - 1] != columns[index - 1] - columns[index - 2])
            condemn(Message::tr("found an empty column within a card"), 0);
    }
    for (std::size_t row = 0; row < m_table.rowCount() && m_cards.size() > 1; ++row) {
        if (m_table.at(row, columns.back()) == nullptr)
            condemn(Message::tr("found a row that ends too soon, so its cells may have moved to other cards"),
                    m_band.rows[row].line);
    }
}

} // namespace bingo::importing
