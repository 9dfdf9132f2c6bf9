#include "core/import/proposals/proposal.h"

#include "core/import/labels/column_names.h"
#include "core/import/labels/label_text.h"
#include "core/import/layout/band_cards.h"
#include "core/io/text_scanning.h"

#include <algorithm>
#include <map>

namespace bingo::importing {
namespace {

constexpr std::size_t mostSurveyed = 2000;

/// What the first cards of a file show of all.
class Survey {
public:
    Survey(Proposal& proposal, std::string_view text, const Instructions& told)
        : m_proposal(proposal)
        , m_layout(proposal.layout)
        , m_text(text)
        , m_told(told)
        , m_margins(m_layout.lines())
    {
    }

    bool run()
    {
        Bands bands(m_text, m_layout);
        const Band* band = nullptr;
        while (m_cards < mostSurveyed && (band = bands.next()) != nullptr)
            add(*band);

        // Only the file's end shows whether a label follows its last card, so that card stands in for the rest.
        if (band != nullptr && !band->isLast && !band->below.empty())
            addLastCards();

        settleMargins();
        const bool hasLabel = chooseLabel();
        findUnusedColumns();
        return hasLabel;
    }

private:
    void add(const Band& band)
    {
        const BandCards cards(band, m_layout);
        if (cards.isWhole() && !std::exchange(m_hasWholeBand, true))
            readFirst(band, cards);
        for (std::size_t line = 0;
             line < band.rows.size() && cards.isWhole() && cards.size() == m_layout.stencils.size(); ++line)
            ++m_margins[line][cards.marginOf(line)];

        // A band that is wider than the stencils has cards that they miss.
        for (int index = 0; index < Surroundings::depth && cards.isWhole() && !m_layout.isOneRow; ++index)
            checkBesideLast(cards, {Side::Right, index});
        // Row numbers that no longer count show that a line has moved.
        if (m_layout.rowNumbers && cards.isWhole())
            checkBesideLast(cards, *m_layout.rowNumbers);

        for (SideColumn& column : m_columns)
            column.texts.emplace_back(band.rows.front().at(column.index).text);
        for (std::size_t card = 0; card < cards.size(); ++card, ++m_cards) {
            if (!m_layout.isOneRow || !band.above.empty() || !band.below.empty() || m_cards == 0)
                m_around.push_back(cards.surroundingsOf(card));
        }
    }

    void checkBesideLast(const BandCards& cards, const LabelSpot& spot)
    {
        const std::vector<Field> cells = cards.cellsBeside(cards.size() - 1, spot);
        if (std::ranges::count_if(cells, [this](const Field& cell) { return m_layout.mayBeCell(cell); }) * 2 >
            std::ssize(cells))
            noteIfUnexplained(spot, cells);
    }

    void readFirst(const Band& band, const BandCards& cards)
    {
        if (m_layout.isOneRow) {
            const std::vector<int>& cells = m_layout.stencils.front().front();
            const int width =
                std::max({band.rows.front().size(), static_cast<int>(m_layout.heading.size()), cells.back() + 2});
            for (int column = 0; column < width; ++column) {
                if (std::ranges::count(cells, column) == 0)
                    m_columns.push_back({column, column < std::ssize(m_layout.heading) ? m_layout.heading[column] : "",
                                         column < cells.front()});
            }
            return;
        }

        m_layout.orientation = band.headings.orientation;
        if (!m_layout.orientation && m_layout.grid != Grid())
            m_layout.orientation = Orientation::ByRows;
        for (const Side side : {Side::Left, Side::Right}) {
            for (int index = 0; index < Surroundings::depth; ++index)
                readBeside({side, index}, cards.cellsBeside(0, {side, index}));
        }
    }

    void noteIfUnexplained(const LabelSpot& spot, const std::vector<Field>& cells)
    {
        const bool isId = std::ranges::count(cells, cells.front().text, &Field::text) == std::ssize(cells);
        const auto like = std::ranges::find_if(cells, [this](const Field& cell) { return m_layout.mayBeCell(cell); });
        if (ranksOf(cells).empty() && !isId && like != cells.end() &&
            std::ranges::count(m_beside, std::pair(spot, like->column)) == 0)
            m_beside.emplace_back(spot, like->column);
    }

    void readBeside(const LabelSpot& spot, const std::vector<Field>& cells)
    {
        noteIfUnexplained(spot, cells);
        if (ranksOf(cells).empty() || m_layout.rowNumbers)
            return;

        m_layout.rowNumbers = spot;
        if (!hasDigit(cells.front().text))
            m_layout.orientation = Orientation::ByColumns;
    }

    void addLastCards()
    {
        constexpr std::size_t endBytes = 1 << 15;

        std::string_view end = m_text.substr(m_text.size() - std::min(m_text.size(), endBytes));
        takeUntil(end, '\n');
        Bands bands(end, m_layout);
        while (const Band* band = bands.next()) {
            const BandCards cards(*band, m_layout);
            for (std::size_t card = 0; card < cards.size() && band->isLast; ++card)
                m_around.push_back(cards.surroundingsOf(card));
        }
    }

    void settleMargins()
    {
        if (m_margins.front().empty())
            return;
        for (const auto& counts : m_margins)
            m_layout.margins.push_back(std::ranges::max_element(counts, {}, [](const auto& entry) {
                                           return std::pair(entry.second, entry.first);
                                       })->first);
    }

    bool chooseLabel()
    {
        if (m_told.labelPlace == LabelPlace::Absent || m_layout.label || m_cards == 0)
            return true;

        if (m_layout.isOneRow) {
            m_proposal.labelColumns = chooseLabelColumn(m_columns, m_told.labelPlace, m_told.labelColumn);
            m_layout.label = m_proposal.labelColumns.rule;
            // In a table of hall cards, or under a heading, a label is what its cell says.
            if (m_layout.label && m_layout.heading.empty() && (m_layout.grid != Grid() || m_layout.hasItems))
                m_layout.label->takesWholeText = false;
        } else if (m_told.labelColumn) {
            m_layout.label = LabelRule{{Side::Column, *m_told.labelColumn}};
        }

        if (!m_layout.label && !m_told.labelColumn && m_around.size() * 2 > m_cards) {
            for (Surroundings& around : m_layout.isOneRow ? std::span(m_around) : std::span<Surroundings>())
                around.texts[static_cast<std::size_t>(Side::Left)] =
                    around.texts[static_cast<std::size_t>(Side::Right)] = {};
            const LabelChoice choice = chooseLabelAround(m_around, m_told.labelPlace);
            m_layout.label = choice.rule;
            m_proposal.labelCertainty = choice.certainty;
        }
        return m_layout.label || (!m_told.labelPlace && !m_told.labelColumn);
    }

    void findUnusedColumns()
    {
        const std::optional<LabelRule>& label = m_layout.label;
        if (m_told.firstColumn || m_told.labelPlace == LabelPlace::Absent || (m_layout.isDrawn && m_layout.isOneRow))
            return;

        for (const auto& [spot, column] : m_beside) {
            // What stands between two cards is on a side of each.
            const bool isLabel = label && (label->reads(spot.side, spot.index) || label->reads(Side::Column, column));
            const bool isNeighbours = label && m_layout.stencils.size() > 1 && spot.side == Side::Right &&
                                      label->spot.side == Side::Left && column < m_layout.stencils.back().back().back();
            if (!isLabel && !isNeighbours && (!m_layout.isDrawn || spot.index == 0))
                m_proposal.unusedColumns.push_back(column);
        }
        for (const SideColumn& column : m_columns) {
            const auto isLike = [this](const std::string& text) { return m_layout.mayBeCell(Field(text)); };
            const bool isNamed = !column.heading.empty() && !rankNamed(column.heading);
            const bool varies =
                std::ranges::count(column.texts, column.texts.front()) < std::ssize(column.texts) || m_cards <= 2;
            const bool isLabel = (label && label->reads(Side::Column, column.index)) ||
                                 std::ranges::count(m_proposal.labelColumns.passedOver, column.index) > 0 ||
                                 column.texts.front() == "0";
            if (std::ranges::count_if(column.texts, isLike) * 2 > std::ssize(column.texts) && varies && !isNamed &&
                !isLabel)
                m_proposal.unusedColumns.push_back(column.index);
        }
    }

    Proposal& m_proposal;
    Layout& m_layout;
    std::string_view m_text;
    const Instructions& m_told;
    std::size_t m_cards = 0;
    bool m_hasWholeBand = false;
    /// For each line of a card, how many bands have each margin.
    std::vector<std::map<Margin, std::size_t>> m_margins;
    std::vector<Surroundings> m_around;
    std::vector<SideColumn> m_columns;
    /// Where the first card has something like cells beside it, with its column.
    std::vector<std::pair<LabelSpot, int>> m_beside;
};

} // namespace

std::optional<Proposal> completed(Proposal proposal, std::string_view text, const Instructions& told)
{
    return Survey(proposal, text, told).run() ? std::optional(std::move(proposal)) : std::nullopt;
}

} // namespace bingo::importing
