#include "core/import/proposals/drawn_proposals.h"

#include "core/import/layout/band_cards.h"
#include "core/import/proposals/block_proposals.h"
#include "core/import/sources/separators.h"
#include "core/io/diagnostics.h"
#include "core/model/card_format.h"
#include "core/model/counts.h"
#include "core/platform/message.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace bingo::importing {
namespace {

/// What the box holds, without a label or letters that it has caught.
struct Boxed {
    Band band;
    bool hasItems = false;

    Boxed(std::string_view text, Splitting splitting, const CellRange& box, bool hasList)
    {
        TextVote vote;
        Rows rows(text, splitting);
        for (Row row; rows.next(row) && row.line <= box.lastLine;) {
            for (Field& cell : row.cells)
                cell = box.holdsLine(row.line) && box.holdsColumn(cell.column) ? cell : Field();
            Caption rest(row);
            Headings().takeLetters(rest, true);
            if (rest.pieces.size() < 2 || isRule(row))
                continue;
            for (const Field& cell : row.cells)
                vote.add(cell.isTicketBlank() ? "" : cell.text);
            band.rows.push_back(std::exchange(row, {}));
        }
        hasItems = hasList || vote.isMostlyText();
        std::erase_if(band.rows, [this](const Row& row) { return !hasItems && ballsIn(row) < 2; });
    }

    static std::ptrdiff_t ballsIn(const Row& row) { return std::ranges::count_if(row.cells, &Field::isBall); }

    [[nodiscard]] bool isTicket() const
    {
        const auto hasFive = [this](const Row& row) {
            return ballsIn(row) * std::ssize(band.rows) == Grid::ticket().cells().size();
        };
        return !hasItems && std::ranges::all_of(band.rows, hasFive) &&
               (band.rows.size() == 1 || band.rows.size() == Grid::ticket().rows);
    }
};

/// Where a ticket's first column is, if that row has its blanks. A 10, 20 and so on may be in either of two.
int firstColumnOfTicket(const Row& row)
{
    const auto ball =
        std::ranges::find_if(row.cells, [](const Field& cell) { return cell.isBall() && cell.value % 10 != 0; });
    return ball == row.cells.end() ? -1 : ball->column - CardFormat(Grid::ticket()).homeColumn(ball->value);
}

std::vector<int> columnsIn(const Boxed& boxed, const CellRange& box, const Layout& layout)
{
    std::vector<int> columns(box.lastColumn + 1 - box.firstColumn);
    std::iota(columns.begin(), columns.end(), box.firstColumn);
    const std::size_t printed = std::size_t{layout.grid.columns} * (layout.isOneRow ? layout.grid.rows : 1);

    // A box round a ticket's numbers may miss a column of blanks.
    if (const int first = firstColumnOfTicket(boxed.band.rows.front());
        layout.grid.hasBlanks() && columns.size() > cardSide && first >= 0) {
        columns.resize(printed);
        std::iota(columns.begin(), columns.end(), first);
    } else if (!layout.grid.hasBlanks() && columns.size() != printed) {
        std::erase_if(columns, [&](int column) { return !holdsCells(boxed.band, column, layout); });
    }
    if (layout.isOneRow && columns.size() + 1 == printed && !layout.grid.centre().empty())
        columns.insert(columns.begin() + std::ssize(columns) / 2, unwritten);
    return columns;
}

std::vector<int> moved(std::vector<int> columns, int distance)
{
    for (int& column : columns)
        column += distance;
    return columns;
}

/// The places in a band that have cells as the drawn card has, and do not overlap.
std::vector<Stencil> stencilsAcross(const Band& band, const Layout& layout, bool mindsRowNumbers)
{
    const std::vector<int>& own = layout.stencils.front().front();
    const auto ranksIn = [&band](int column) {
        std::vector<Field> cells;
        cells.reserve(band.rows.size());
        for (const Row& row : band.rows)
            cells.push_back(row.at(column));
        return ranksOf(cells);
    };
    const std::vector<int> rowNumbers = std::max(ranksIn(own.front() - 1), ranksIn(own.back() + 1));
    // A card's own column may count too, but then its row numbers stand beside that.
    const auto numbersRows = [&](int column, int outwards) {
        return mindsRowNumbers && !rowNumbers.empty() && ranksIn(column) == rowNumbers &&
               ranksIn(column + outwards) != rowNumbers;
    };
    const auto holdsCard = [&](const std::vector<int>& columns) {
        const auto hasFive = [&](const Row& row) {
            const auto isAtHome = [&](int column) {
                const Field cell = row.at(column);
                return cell.isBall() && (columns.size() == cardSide || cell.value % 10 == 0 ||
                                         CardFormat(layout.grid).homeColumn(cell.value) == column - columns.front());
            };
            return std::ranges::count_if(columns, isAtHome) == cardSide;
        };
        if (layout.grid.hasBlanks())
            return std::ranges::all_of(band.rows, hasFive);

        return std::ranges::all_of(columns, [&](int column) { return holdsCells(band, column, layout); }) &&
               !numbersRows(columns.front(), -1) && !numbersRows(columns.back(), 1);
    };

    std::vector<Stencil> stencils = layout.stencils;
    const int width = own.back() + 1 - own.front();
    for (const int direction : {-1, 1}) {
        for (int distance = direction * width; own.front() + distance >= 0 && own.back() + distance < mostCellsInRow;
             distance += direction) {
            if (const std::vector<int> columns = moved(own, distance); holdsCard(columns)) {
                stencils.emplace(direction < 0 ? stencils.begin() : stencils.end(), layout.lines(), columns);
                distance += direction * (width - 1);
            }
        }
    }
    return stencils;
}

std::vector<Stencil> mostStencilsAcross(std::string_view text, const Layout& layout, bool mindsRowNumbers)
{
    Bands bands(text, layout);
    std::vector<Stencil> most;
    while (const Band* band = layout.isOneRow ? nullptr : bands.next()) {
        if (auto stencils = stencilsAcross(*band, layout, mindsRowNumbers);
            band->rows.size() == layout.lines() && stencils.size() > most.size())
            most = std::move(stencils);
    }
    return most;
}

/// With each number of rows that may look like a card's, and yet only stand above or below it.
std::vector<Layout> withTitleRows(Layout layout)
{
    constexpr int mostAbove = 3;

    std::vector<Layout> variants;
    for (layout.titleRowsBelow = 0; layout.titleRowsBelow <= 1; ++layout.titleRowsBelow) {
        for (layout.titleRowsAbove = 0; layout.titleRowsAbove <= mostAbove; ++layout.titleRowsAbove)
            variants.push_back(layout);
    }
    return variants;
}

/// Those, or one heading for all; each alone, and with the cards beside it.
void addVariants(std::string_view text, const Layout& layout, std::vector<Proposal>& proposals)
{
    Rows rows(text, layout.splitting);
    Row first;
    while (rows.next(first) && !isCardRow(first, layout)) {
    }

    std::vector<Layout> variants = withTitleRows(layout);
    variants.insert(variants.begin() + 1, layout)->heading = first.texts();
    for (Layout& variant : variants) {
        variant.emptyLinesPartCards = emptyLinesPartCards(text, variant);
        proposals.push_back({variant});

        // What counts beside the drawn card may be its row numbers, or its neighbour's first column.
        for (const bool mindsRowNumbers : {true, false}) {
            Layout across = variant;
            across.stencils = mostStencilsAcross(text, variant, mindsRowNumbers);
            if (across.stencils.size() > 1 && across != proposals.back().layout)
                proposals.push_back({std::move(across)});
        }
    }
}

std::optional<LabelSpot> spotOfCell(const Band& band, const BandCards& cards, std::size_t card, const CellRange& label)
{
    if (const auto row = std::ranges::find(band.rows, label.firstLine, &Row::line); row != band.rows.end()) {
        for (int index = 0; index < mostCellsInRow && band.rows.size() > 1; ++index) {
            for (const Side side : {Side::Left, Side::Right}) {
                if (const Field cell = cards.cellsBeside(card, {side, index})[row - band.rows.begin()];
                    cell.isFilled() && cell.column == label.firstColumn)
                    return LabelSpot{side, index};
            }
        }
        const bool isCentre =
            cards.rangeOf(card).holdsColumn(label.firstColumn) && !cards.textAt(card, {Side::Centre}).empty();
        if (isCentre || band.rows.size() == 1)
            return isCentre ? LabelSpot{Side::Centre} : LabelSpot{Side::Column, label.firstColumn};
    }

    const int offset = label.firstColumn - cards.rangeOf(card).firstColumn;
    if (const auto line = std::ranges::find(band.above, label.firstLine, &Caption::line); line != band.above.end())
        return LabelSpot{Side::Above, static_cast<int>(band.above.end() - line - 1), offset};
    if (const auto line = std::ranges::find(band.below, label.firstLine, &Caption::line); line != band.below.end())
        return LabelSpot{Side::Below, static_cast<int>(line - band.below.begin()), offset};
    return std::nullopt;
}

/// How many cards get a label of their own.
std::size_t labelsBy(const LabelRule& rule, std::string_view text, const Layout& layout)
{
    std::set<std::string> labels{{}};
    Bands bands(text, layout);
    while (const Band* band = bands.next()) {
        const BandCards cards(*band, layout);
        for (std::size_t card = 0; card < cards.size(); ++card)
            labels.insert(rule.labelFrom(cards.textAt(card, rule.spot)));
    }
    return labels.size();
}

} // namespace

Splitting shownSplitting(const Table& table, const Instructions& told)
{
    const std::string_view start = startOf(table.text);
    const std::optional<char> given = table.isDerived() ? '\t' : told.separator;
    const Splitting asNumbers{given ? *given : separatorsOfNumbers(start).front(), Splitting::Cells::Numbers};
    const Splitting asWords{given.value_or(table.kind == Table::Kind::Sheet ? '\t' : separatorOfWords(start))};

    std::ptrdiff_t balance = 0;
    Row row;
    for (Rows rows(start, asNumbers); rows.next(row);)
        balance += std::ranges::count_if(row.cells, &Field::isBall);
    for (Rows rows(start, asWords); rows.next(row);)
        balance -=
            std::ranges::count_if(
                row.cells, [](const Field& cell) { return cell.value == Field::word && !cell.isTicketBlank(); }) /
            2;
    return balance > 0 && !isCardTable(start) ? asNumbers : asWords;
}

std::vector<Proposal> drawnProposals(std::string_view text, Splitting splitting, const CellRange& box,
                                     const Instructions& told, bool hasList)
{
    const Boxed boxed(text, splitting, box, hasList);
    const std::size_t lines = boxed.band.rows.size();
    if (lines == 0)
        throw InputError(0, Message::tr("the box does not hold one whole card; drag it round all the cells of one"));

    Layout layout{.splitting = splitting, .hasItems = boxed.hasItems, .isOneRow = lines == 1, .isDrawn = true};
    std::vector<Proposal> proposals;
    for (const Grid grid : allGrids) {
        layout.grid = grid;
        const std::vector<int> columns = columnsIn(boxed, box, layout);
        const bool fits = grid.hasBlanks() ? boxed.isTicket() : std::ssize(columns) == layout.cellsInLine();
        if (!fits || lines != layout.lines() || grid != told.grid.value_or(grid))
            continue;
        layout.stencils = {Stencil(lines, columns)};
        addVariants(text, layout, proposals);
        break;
    }

    // Between blanks, a label or a missing centre moves the rest of its row, so no box holds just the card.
    for (const Grid grid : splitting.separator == blanks ? std::span(allGrids) : std::span<const Grid>()) {
        if (grid.rows != lines || grid != told.grid.value_or(grid))
            continue;
        for (const Layout& kind : withTitleRows({splitting, grid, boxed.hasItems}))
            std::ranges::move(blockProposals(text, kind, told), std::back_inserter(proposals));
    }
    if (proposals.empty())
        throw InputError(0, Message::tr("the box holds %1 of %2, and a card has 3×3, 4×4, 5×5 or 3×9",
                                        counts::rows(lines), counts::cells(box.lastColumn + 1 - box.firstColumn)));
    return proposals;
}

std::optional<LabelRule> labelRuleFor(std::string_view text, const Layout& layout, const CellRange& box,
                                      const CellRange& label)
{
    Bands bands(text, layout);
    const Band* band = bands.next();
    while (band != nullptr && band->rows.back().line < box.firstLine)
        band = bands.next();
    if (band == nullptr || band->rows.size() < layout.lines())
        return std::nullopt;

    const BandCards cards(*band, layout);
    std::size_t card = 0;
    while (card + 1 < cards.size() && cards.rangeOf(card).lastColumn < (box.firstColumn + box.lastColumn) / 2)
        ++card;
    const auto spot = spotOfCell(*band, cards, card, label);
    if (!spot)
        return std::nullopt;

    // The cell may be only the "Card" of "Card 17", and its number may be the same as another series has.
    const LabelSpot wholeLine{spot->side, spot->index};
    const std::array rules{
        LabelRule{.spot = *spot, .takesWholeText = spot->side == Side::Column && layout.grid == Grid()},
        LabelRule{wholeLine}, LabelRule{.spot = *spot, .takesWholeText = true}};
    return std::ranges::max(rules, {}, [&](const LabelRule& rule) { return labelsBy(rule, text, layout); });
}

} // namespace bingo::importing
