#include "core/import/band_table.h"

#include "core/import/label_text.h"
#include "core/import/written_card.h"

namespace bingo::importing {

BandTable::BandTable(std::span<const PageRow> rows, const Form& form)
    : m_form(form)
    , m_rows(rows.size())
{
    const auto hasHoles = [](const PageRow& row) { return row.pieces.back().column + 1 != std::ssize(row.pieces); };
    m_hasTrueColumns = !form.grid.hasBlanks() && !form.isOneRow && std::ranges::any_of(rows, hasHoles);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        Row& row = m_rows[index];
        row.reserve(rows[index].pieces.size());
        // In a single row the one hole that there may be is the centre, which counts as a cell.
        const int margin = form.isOneRow ? rows[index].pieces.front().column : 0;
        for (const Piece& piece : rows[index].pieces) {
            if (form.grid.hasBlanks() && isTicketBlank(piece.field()))
                continue;
            if (!form.grid.hasBlanks())
                row.resize(piece.column - margin);
            row.push_back(&piece);
        }
    }
    const auto differs = [this, width = usualWidth()](const Row& row) { return row.size() != width; };
    if (!m_hasTrueColumns && std::ranges::any_of(m_rows, differs))
        evenOut();
    for (const Row& row : m_rows)
        m_width = std::max(m_width, row.size());
}

std::size_t BandTable::usualWidth() const
{
    if (m_form.isOneRow)
        return m_form.cellsInRow();
    // Among equals the last row counts, since labels and centres are in the others.
    const auto sameWidth = [this](const Row& row) { return std::ranges::count(m_rows, row.size(), &Row::size); };
    return std::ranges::max_element(m_rows.rbegin(), m_rows.rend(), {}, sameWidth)->size();
}

void BandTable::evenOut()
{
    const std::size_t width = usualWidth();
    if (Row& middle = m_rows[m_rows.size() / 2]; middle.size() < width && !m_form.grid.centre().empty())
        restoreCentres(middle, width);
    // Each card may have a column of row numbers, or of ids, as well as its cells.
    const std::size_t cells = m_form.cellsInRow();
    for (const std::size_t stride : {cells, cells + 1, cells + 2, width}) {
        if (stride > 0 && width % stride == 0 && lineUp(width, stride))
            return;
    }
    const auto odd = std::ranges::find_if(m_rows, [width](const Row& row) { return row.size() != width; });
    m_misfit = {static_cast<std::size_t>(odd - m_rows.begin()) % m_rows.size(), odd == m_rows.end() ? 0 : odd->size(),
                width};
}

bool BandTable::lineUp(std::size_t width, std::size_t stride)
{
    std::vector<Row> rows;
    bool takesLooseLabel = false;
    for (const Row& row : m_rows) {
        std::optional<Row> even = withSides(row, width, stride, false);
        takesLooseLabel = takesLooseLabel || !even;
        if (!even)
            even = withSides(row, width, stride, true);
        if (!even)
            return false;
        rows.push_back(std::move(*even));
    }
    m_rows = std::move(rows);
    m_tookLooseLabel = takesLooseLabel;
    return true;
}

void BandTable::restoreCentres(Row& row, std::size_t width)
{
    const std::size_t cards = width - row.size();
    const std::size_t stride = width / cards;
    const std::size_t cells = m_form.cellsInRow();
    const bool isWhole = width % cards == 0 && stride >= cells && stride < 2 * cells;
    // The other rows show how many columns of ids and row numbers come before a card's cells.
    std::size_t lead = 0;
    while (isWhole && lead + cells < stride && row[lead] != nullptr &&
           (!row[lead]->field().isBall() || row[lead]->text == m_rows.front()[lead]->text ||
            std::cmp_equal(row[lead]->value, m_rows.size() / 2 + 1)))
        ++lead;
    const auto isCell = [this](const Piece* piece) {
        return piece != nullptr && (m_form.hasItems ? !piece->field().saysFree() : piece->field().isBall());
    };
    if (!isWhole || (m_form.isOneRow && m_form.grid != Grid()) ||
        !std::ranges::all_of(std::span(row).subspan(lead, cells - 1), isCell))
        return;
    for (std::size_t card = 0; card < cards; ++card)
        row.insert(row.begin() + static_cast<std::ptrdiff_t>(card * stride + lead + cells / 2), nullptr);
    m_omitsCentres = true;
}

std::optional<BandTable::Row> BandTable::withSides(const Row& row, std::size_t width, std::size_t stride,
                                                   bool takesLooseLabels)
{
    const std::size_t cards = width / stride;
    const std::size_t looseLabels = takesLooseLabels ? cards : 0;
    if (cards == 0 || row.size() < width + looseLabels)
        return std::nullopt;

    Row even;
    std::size_t next = 0;
    std::size_t surplus = row.size() - width - looseLabels;
    for (std::size_t card = 0; card <= cards; ++card) {
        const std::size_t start = next;
        next += takesLooseLabels && m_form.looseLabelIsLast && card > 0 ? 1 : 0;
        for (; surplus > 0 && standsOut(row, next); --surplus)
            ++next;
        next += takesLooseLabels && !m_form.looseLabelIsLast && card < cards ? 1 : 0;
        addSide(even, std::span(row).subspan(start, next - start));
        for (const std::size_t end = card < cards ? next + stride : next; next < end; ++next)
            even.push_back(row[next]);
    }
    return surplus == 0 ? std::optional(even) : std::nullopt;
}

void BandTable::addSide(Row& row, std::span<const Piece* const> pieces)
{
    const std::size_t start = row.size();
    for (const Piece* piece : pieces) {
        if (piece == nullptr)
            continue;
        if (row.size() > start &&
            (m_form.separator == ' ' || row.size() == start + sideWidth || introducesLabel(row.back()->text)))
            row.back() =
                &m_joined.emplace_back(Piece{row.back()->text + ' ' + piece->text, Field::word, row.back()->column});
        else
            row.push_back(piece);
    }
    row.resize(start + sideWidth);
}

bool BandTable::standsOut(const Row& row, std::size_t index) const
{
    if (row[index] == nullptr)
        return true;
    const Piece& piece = *row[index];
    const bool followsCue = index > 0 && row[index - 1] != nullptr && introducesLabel(row[index - 1]->text);
    if (m_form.hasItems)
        return LabelText(piece.text).isWorded;
    return followsCue || (!piece.field().isBall() && !piece.field().saysFree());
}

} // namespace bingo::importing
