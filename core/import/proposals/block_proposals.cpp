#include "core/import/proposals/block_proposals.h"

#include "core/import/labels/label_text.h"
#include "core/import/layout/band_cards.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <ranges>

namespace bingo::importing {
namespace {

/// For each line of a band, the positions that could be cells.
using Candidates = std::vector<std::vector<int>>;

bool isAllowed(int column, const Instructions& told)
{
    return column >= told.firstColumn.value_or(0) && column != told.labelColumn;
}

Candidates byColumns(const Band& band, const Layout& layout, const Instructions& told)
{
    std::vector<int> positions;
    for (int position = 0; position < std::ranges::max(band.rows | std::views::transform(&Row::size)); ++position) {
        if (holdsCells(band, position, layout) && isAllowed(position, told))
            positions.push_back(position);
    }
    return {band.rows.size(), positions};
}

/// Where empty cells leave no trace, as between blanks, each line has to be counted.
Candidates byCounting(const Band& band, const Layout& layout, const Instructions& told, bool countsFree)
{
    Candidates lines;
    for (const Row& row : band.rows) {
        lines.emplace_back();
        for (int position = 0; position < row.size(); ++position) {
            const Field& cell = row.cells[position];
            const bool isLabel = (cell.isNumber() && introducesLabel(row.at(position - 1).text)) ||
                                 (layout.hasItems && LabelText(cell.text).isWorded);
            if ((cell.saysFree() ? countsFree : layout.mayBeCell(cell) || cell.isMistypedNumber()) && !isLabel &&
                isAllowed(cell.column, told))
                lines.back().push_back(position);
        }
    }
    return lines;
}

/// How the candidates of each line are shared out.
struct Cut {
    int cards = 1;
    /// The middle line's candidates lack the centre.
    bool lacksCentre = false;
    /// How many of the surplus that every line has for each card, such as row numbers, come after its cells.
    int trailing = 0;
    /// So does what only some lines have, such as a label.
    bool oddOnesTrail = false;
};

/// Whether what each line has at such a place is a card's id or counts its rows. Anything else may be a cell.
bool isIdOrRowNumber(const Band& band, const std::function<int(std::size_t line)>& positionIn)
{
    std::vector<Field> cells;
    cells.reserve(band.rows.size());
    for (const Row& row : band.rows)
        cells.push_back(row.at(positionIn(cells.size())));
    return !ranksOf(cells).empty() || std::ranges::count(cells, cells.front().text, &Field::text) == std::ssize(cells);
}

/// Whether nothing else stands among a card's cells in a row.
bool isUnbroken(const Row& row, const std::vector<int>& cells)
{
    for (int position = cells.front(); position < cells.back(); ++position) {
        if (row.at(position).isFilled() && std::ranges::count(cells, position) == 0)
            return false;
    }
    return true;
}

/// Any words make a card, so only this shows that a cut runs across the gaps between cards.
bool areEquallyWide(const std::vector<Stencil>& stencils)
{
    const auto widthOf = [](const Stencil& stencil) { return stencil.front().back() - stencil.front().front(); };
    return std::ranges::count(stencils, widthOf(stencils.front()), widthOf) == std::ssize(stencils);
}

void putCentreIn(std::vector<int>& cells)
{
    const auto centre = cells.begin() + std::ssize(cells) / 2;
    cells.insert(centre, centre[0] - centre[-1] > 1 ? (centre[0] + centre[-1]) / 2 : unwritten);
}

/// Where a cut puts each card's cells among a line's candidates, and what it leaves over.
class Shares {
public:
    Shares(const Candidates& lines, const Cut& cut, int cellsInLine)
        : m_lines(lines)
        , m_cut(cut)
        , m_cellsInLine(cellsInLine)
    {
        for (std::size_t line = 0; line < lines.size(); ++line)
            m_surplus.push_back(static_cast<int>(lines[line].size()) - cut.cards * cellsIn(line));
        m_usual = std::ranges::min(m_surplus) / cut.cards;
    }

    /// Whether every line has enough candidates, and what is left over may be labels, ids and row numbers.
    bool fit(const Band& band) const { return leavesLittleOver() && explainsUsual(band) && explainsOddOnes(band); }

    std::vector<int> cellsOf(int card, std::size_t line) const
    {
        const auto first = m_lines[line].begin() + startOf(card, line);
        return {first, first + cellsIn(line)};
    }

private:
    int cellsIn(std::size_t line) const
    {
        return m_cellsInLine - (m_cut.lacksCentre && line == m_lines.size() / 2 ? 1 : 0);
    }

    int startOf(int card, std::size_t line) const
    {
        const int forEach = m_surplus[line] / m_cut.cards;
        const int oddOnes = forEach - m_usual + m_surplus[line] % m_cut.cards;
        return card * (cellsIn(line) + forEach) + usualBefore() + (m_cut.oddOnesTrail ? 0 : oddOnes);
    }

    int usualBefore() const { return m_usual - m_cut.trailing; }

    bool leavesLittleOver() const
    {
        constexpr int mostSurplus = 2;
        return std::ranges::min(m_surplus) >= 0 && m_usual <= mostSurplus && usualBefore() >= 0 &&
               std::ranges::max(m_surplus) / m_cut.cards <= m_usual + mostSurplus;
    }

    /// `offset` counts away from the first card's cells.
    bool isExplained(const Band& band, int offset, bool trails) const
    {
        return isIdOrRowNumber(band, [&](std::size_t line) {
            return m_lines[line][startOf(0, line) + (trails ? cellsIn(line) + offset : -1 - offset)];
        });
    }

    bool explainsUsual(const Band& band) const
    {
        const auto explains = [&](int count, bool trails) {
            return std::ranges::all_of(std::views::iota(0, count),
                                       [&](int offset) { return isExplained(band, offset, trails); });
        };
        return explains(m_cut.trailing, true) && explains(usualBefore(), false);
    }

    /// Beyond what each card has, a line may have one more for all of its cards.
    bool explainsOddOnes(const Band& band) const
    {
        const auto forAll = [this](int surplus) { return surplus % m_cut.cards; };
        const auto withOneForAll = std::ranges::count(m_surplus, 1, forAll);
        const auto withUsual = std::ranges::count(m_surplus, m_usual * m_cut.cards);
        if (std::ranges::max(m_surplus | std::views::transform(forAll)) > 1 || withUsual + withOneForAll < 2)
            return false;

        return withOneForAll < std::ssize(m_surplus) ||
               (!m_cut.oddOnesTrail && isExplained(band, usualBefore(), false));
    }

    const Candidates& m_lines;
    Cut m_cut;
    int m_cellsInLine;
    /// For each line, how many candidates are not cells.
    std::vector<int> m_surplus;
    /// The surplus that every line has for each card.
    int m_usual = 0;
};

/// Nothing if the lines cannot be cut that way.
std::vector<Stencil> stencilsOf(const Band& band, const Candidates& lines, const Cut& cut, const Layout& layout)
{
    const Shares shares(lines, cut, layout.cellsInLine());
    if (!shares.fit(band))
        return {};

    std::vector<Stencil> stencils(cut.cards);
    for (int card = 0; card < cut.cards; ++card) {
        for (std::size_t line = 0; line < lines.size(); ++line) {
            std::vector<int>& cells = stencils[card].emplace_back(shares.cellsOf(card, line));
            if (std::ssize(cells) < layout.cellsInLine())
                putCentreIn(cells);
            if (!isUnbroken(band.rows[line], cells))
                return {};
        }
    }
    return layout.hasItems && !areEquallyWide(stencils) ? std::vector<Stencil>() : stencils;
}

/// The same cells, counted without the empty ones, so that cards which stand in other columns are found too.
Layout withoutGaps(Layout layout, const Band& band)
{
    layout.skipsGaps = true;
    for (Stencil& stencil : layout.stencils) {
        for (std::size_t line = 0; line < stencil.size(); ++line) {
            const Row& row = band.rows[line];
            for (int& position : stencil[line])
                position = row.at(position).isFilled()
                               ? static_cast<int>(std::count_if(row.cells.begin(), row.cells.begin() + position,
                                                                std::mem_fn(&Field::isFilled)))
                               : unwritten;
        }
    }
    return layout;
}

/// A heading may have the letters of BINGO in another order.
void followLetters(std::vector<Stencil>& stencils, const Headings& headings)
{
    for (Stencil& stencil : stencils) {
        for (std::vector<int>& line : stencil)
            std::ranges::transform(headings.columnOfLetter, line.begin(),
                                   [written = line](int column) { return written[column]; });
    }
}

void addCuts(const Candidates& lines, bool lacksCentre, const Band& band, Layout layout,
             std::vector<Proposal>& proposals)
{
    for (int cards = (static_cast<int>(lines.front().size()) + 1) / layout.cellsInLine(); cards > 0; --cards) {
        for (const int trailing : {0, 1, 2}) {
            for (const bool oddOnesTrail : {false, true}) {
                layout.stencils = stencilsOf(band, lines, {cards, lacksCentre, trailing, oddOnesTrail}, layout);
                if (layout.grid == Grid())
                    followLetters(layout.stencils, band.headings);
                if (!layout.stencils.empty() && std::ranges::count(proposals, layout, &Proposal::layout) == 0)
                    proposals.push_back({layout});
            }
        }
    }
}

std::vector<Proposal> proposalsOf(const Band& band, const Layout& layout, const Instructions& told)
{
    // Only the user can say that a few columns of lines as long as whole cards are a block.
    if (told.firstColumn && !told.shape && band.rows.front().size() + 1 >= cellCount)
        return {};

    std::vector<Proposal> proposals;
    const auto add = [&](Candidates lines, bool lacksCentre) {
        for (std::size_t line = 0; line < lines.size() && told.firstColumn; ++line)
            lines[line].resize(std::min<std::size_t>(
                lines[line].size(), layout.cellsInLine() - (lacksCentre && line == lines.size() / 2 ? 1 : 0)));
        addCuts(lines, lacksCentre, band, layout, proposals);
    };
    if (!layout.skipsGaps)
        add(byColumns(band, layout, told), false);

    // Empty cells show that the columns are true.
    const auto hasGap = [](const Row& row) { return !std::ranges::all_of(row.cells, &Field::isFilled); };
    if (std::ranges::none_of(band.rows, hasGap)) {
        add(byCounting(band, layout, told, true), false);
        const Candidates lines = byCounting(band, layout, told, false);
        const Row& middle = band.rows[lines.size() / 2];
        const bool isShort = lines[lines.size() / 2].size() < std::max(lines.front().size(), lines.back().size());
        if (!layout.grid.centre().empty() && (isShort || middle.size() > std::ssize(lines[lines.size() / 2])))
            add(lines, true);
    }

    const auto lacksCell = [](const Stencil& stencil) {
        const auto lacks = [](const std::vector<int>& line) { return std::ranges::count(line, unwritten); };
        const std::vector<int>& middle = stencil[stencil.size() / 2];
        return std::transform_reduce(stencil.begin(), stencil.end(), std::ptrdiff_t{0}, std::plus(), lacks) >
               (middle[middle.size() / 2] == unwritten && stencil.size() % 2 == 1 ? 1 : 0);
    };
    for (std::size_t index = 0, count = proposals.size();
         index < count && !layout.skipsGaps && layout.splitting.separator != blanks; ++index) {
        if (Layout counted = withoutGaps(proposals[index].layout, band);
            std::ranges::none_of(counted.stencils, lacksCell))
            proposals.push_back({std::move(counted)});
    }
    return proposals;
}

} // namespace

bool holdsCells(const Band& band, int position, const Layout& layout)
{
    std::size_t cells = 0;
    std::size_t repeats = 0;
    for (std::string_view above; const Row& row : band.rows) {
        const Field cell = row.at(position);
        cells += layout.mayBeCell(cell) || cell.saysFree() || sponsoredNumber(cell.text) ? 1 : 0;
        repeats += cell.text == std::exchange(above, cell.text) && cell.isFilled() && !cell.saysFree() ? 1 : 0;
    }
    // An id is the same on every row.
    return cells * 2 > band.rows.size() && repeats * 2 < band.rows.size();
}

std::vector<Proposal> blockProposals(std::string_view text, Layout kind, const Instructions& told)
{
    // One of them may be damaged, or have fewer cards than the others.
    constexpr int sampleBands = 3;

    kind.emptyLinesPartCards = emptyLinesPartCards(text, kind);
    std::vector<Proposal> proposals;
    kind.skipsGaps = kind.grid.hasBlanks();
    int count = 0;
    int widest = 0;
    Bands bands(text, kind);
    while (const Band* band = bands.next()) {
        const int width = band->rows.back().size();
        if (band->rows.size() < kind.lines() || (count++ >= sampleBands && width < widest + kind.cellsInLine()))
            continue;

        widest = std::max(widest, width);
        for (Proposal& proposal : proposalsOf(*band, kind, told)) {
            if (std::ranges::count(proposals, proposal.layout, &Proposal::layout) == 0)
                proposals.push_back(std::move(proposal));
        }
    }
    std::ranges::stable_sort(proposals, {}, [](const Proposal& proposal) { return proposal.layout.skipsGaps; });
    return proposals;
}

} // namespace bingo::importing
