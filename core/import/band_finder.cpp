#include "core/import/band_finder.h"

#include "core/import/label_text.h"
#include "core/io/diagnostics.h"
#include "core/platform/message.h"

#include <map>
#include <utility>

namespace bingo::importing {
namespace {

std::size_t ballCount(const PageRow& row)
{
    return std::ranges::count_if(row.pieces, &Field::isBall, &Piece::field);
}

/// The most items that stand side by side. Titles stand apart, or are labels.
std::size_t mostNeighbours(const PageRow& row)
{
    std::size_t most = 0;
    std::size_t length = 0;
    for (std::size_t index = 0; index < row.pieces.size(); ++index) {
        const Piece& piece = row.pieces[index];
        const bool isNext = index > 0 && piece.column == row.pieces[index - 1].column + 1;
        const bool followsCue = isNext && piece.value >= 0 && introducesLabel(row.pieces[index - 1].text);
        length = followsCue || LabelText(piece.text).isWorded ? 0 : (isNext ? length + 1 : 1);
        most = std::max(most, length);
    }
    return most;
}

/// A damaged row still counts, so that it is reported. A title with a date or a price in it does not.
bool isCardRow(const PageRow& row, const Form& form)
{
    if (form.isOneRow)
        return (form.hasItems ? row.pieces.size() : ballCount(row)) * 2 > form.cellsInRow();
    if (form.hasItems) {
        PageRow rest = row;
        Headings().takeLetters(rest, true);
        return mostNeighbours(rest) >= 3;
    }
    const std::size_t balls = ballCount(row);
    const std::size_t words = std::ranges::count(row.pieces, Field::word, &Piece::value);
    // The labels of cards side by side are a card's width apart.
    const auto areClose = [](const Piece& a, const Piece& b) { return b.column - a.column <= 2; };
    return ((balls >= 3 && words < balls) || (balls == 2 && row.pieces.size() == 2)) &&
           std::ranges::adjacent_find(row.pieces, areClose) != row.pieces.end();
}

/// A free centre leaves too little of a small card's middle row for it to be known alone.
bool continuesCard(const PageRow& row, std::size_t index, const Form& form)
{
    const bool isMiddle = !form.grid.centre().empty() && index == form.rows() / 2;
    return isCardRow(row, form) ||
           (isMiddle && (form.hasItems ? mostNeighbours(row) > 0 && row.pieces.size() >= 2 : ballCount(row) >= 2));
}

/// Empty lines may also be strewn anywhere, or stand between all rows.
bool emptyLinesPartCards(std::string_view text, const Form& form)
{
    constexpr std::size_t sampleRows = 2000;
    std::map<std::size_t, std::size_t> runsOfLength;
    std::size_t length = 0;
    PageRows rows(text, form);
    for (std::size_t count = 0; count < sampleRows && rows.peek() != nullptr; ++count) {
        const PageRow row = rows.take();
        const bool isCards = continuesCard(row, length % form.rows(), form);
        if (length > 0 && (row.followsEmptyLine || !isCards))
            ++runsOfLength[std::exchange(length, 0)];
        length += isCards ? 1 : 0;
    }
    if (length > 0)
        ++runsOfLength[length];

    std::size_t whole = 0;
    std::size_t broken = 0;
    for (const auto& [rowCount, count] : runsOfLength)
        (rowCount % form.rows() == 0 ? whole : broken) += count;
    return whole >= broken || (runsOfLength.size() == 1 && !runsOfLength.contains(1));
}

} // namespace

BandFinder::BandFinder(std::string_view text, const Form& form)
    : m_text(text)
    , m_form(form)
    , m_rows(text, form)
{
}

const Band* BandFinder::next()
{
    m_band.isFirst = !std::exchange(m_hasStarted, true);
    m_band.above = m_band.isFirst ? takeLinesBetween() : std::move(m_band.below);
    const PageRow* first = m_rows.peek();
    if (first == nullptr)
        return nullptr;
    m_runStart = m_runStart.value_or(first->line);
    m_band.suspectFrom = m_runStart;
    m_band.headings = m_headings;
    m_band.rows.clear();
    for (const std::size_t count = rowsTogether(); m_band.rows.size() < count;)
        m_band.rows.push_back(m_rows.take());
    if (m_band.rows.size() < m_form.rows())
        m_runStart.reset();
    m_band.below = takeLinesBetween();
    m_band.isLast = m_rows.peek() == nullptr;
    return &m_band;
}

std::vector<PageRow> BandFinder::takeLinesBetween()
{
    constexpr std::size_t mostLines = 10'000;
    std::vector<PageRow> lines;
    bool followsEmptyLine = false;
    for (std::size_t count = 0; PageRow* next = m_rows.peek(); ++count) {
        if (m_runStart && followsBreak(*next))
            m_runStart.reset();
        next->followsEmptyLine = next->followsEmptyLine || std::exchange(followsEmptyLine, false);
        const bool isCards = isCardRow(*next, m_form);
        if (isCards && (m_form.isOneRow || rowsTogether() > 1))
            break;
        if (count == mostLines)
            throw InputError(next->line,
                             Message::tr("found %1 lines together with no card in them", Message::number(mostLines)));

        PageRow line = m_rows.take();
        line.isLoneRow = isCards;
        line.suspectFrom = std::exchange(m_runStart, std::nullopt);
        if (!isCards) {
            m_headings.takeLetters(line, false);
            m_headings.takeDecoration(line, m_form.cellsInRow());
        }
        if (line.pieces.empty())
            followsEmptyLine = line.followsEmptyLine;
        else
            lines.push_back(std::move(line));
    }
    return lines;
}

std::size_t BandFinder::rowsTogether()
{
    std::size_t count = 1;
    for (; count < m_form.rows(); ++count) {
        const PageRow* row = m_rows.peek(count);
        if (row == nullptr || !continuesCard(*row, count, m_form))
            break;
        // Bare numbers above cards that stand side by side look like a row, but there is only one for each card.
        const bool followsLabels =
            count == 1 && row->pieces.size() >= m_rows.peek()->pieces.size() * (m_form.cellsInRow() - 1);
        if (followsLabels || (count >= 2 && startsOtherId(*row)) || (followsBreak(*row) && !completesCard(count)))
            break;
    }
    return count;
}

bool BandFinder::followsBreak(const PageRow& row)
{
    if (row.followsEmptyLine && !m_emptyLinesPartCards)
        m_emptyLinesPartCards = m_form.isOneRow || emptyLinesPartCards(m_text, m_form);
    return row.followsEmptyLine && m_emptyLinesPartCards == true;
}

/// Whether the rows from here to the next break are no more than the card lacks.
bool BandFinder::completesCard(std::size_t rowsSoFar)
{
    for (std::size_t index = rowsSoFar + 1; index <= m_form.rows(); ++index) {
        const PageRow* row = m_rows.peek(index);
        if (row == nullptr || row->followsEmptyLine || !continuesCard(*row, index, m_form))
            return true;
    }
    return false;
}

/// Whether a column that has been the same in the first rows of this card changes.
bool BandFinder::startsOtherId(const PageRow& row)
{
    const std::vector<Piece>& first = m_rows.peek(0)->pieces;
    const std::vector<Piece>& second = m_rows.peek(1)->pieces;
    if (first.size() <= m_form.cellsInRow() || first.size() != second.size() || first.size() != row.pieces.size())
        return false;
    const auto changes = [&](std::size_t index) {
        const std::string& id = first[index].text;
        return first[index].value != 0 && id != "-" && id == second[index].text && id != row.pieces[index].text;
    };
    return changes(0) || changes(first.size() - 1);
}

} // namespace bingo::importing
