#include "core/import/sources/page_frame.h"

#include "core/import/sources/field.h"
#include "core/import/sources/page_lines.h"
#include "core/io/text_scanning.h"

#include <algorithm>
#include <numeric>

namespace bingo::importing {
namespace {

using office::Box;
using office::PlacedText;

struct Stretch {
    double from;
    double to;
};

/// Where `whole` parts into that many cells: near each even share, in the middle of the most room between `words`.
std::vector<double> cutsOf(Stretch whole, int count, std::vector<Stretch> words, int& crossings)
{
    std::ranges::sort(words, {}, &Stretch::from);
    words.push_back({whole.to, whole.to});

    const double pitch = (whole.to - whole.from) / count;
    std::vector<double> cuts;
    for (int index = 1; index < count; ++index) {
        const double even = whole.from + index * pitch;
        Stretch widest{even, even};
        for (double covered = whole.from; const Stretch& word : words) {
            const Stretch room{std::max(covered, even - 0.45 * pitch), std::min(word.from, even + 0.45 * pitch)};
            widest = room.to - room.from > widest.to - widest.from ? room : widest;
            covered = std::max(covered, word.to);
        }
        crossings += widest.to > widest.from ? 0 : 1;
        cuts.push_back((widest.from + widest.to) / 2);
    }
    return cuts;
}

/// With whatever is printed beside it.
bool holdsOneBall(const PlacedText& cell)
{
    int balls = 0;
    std::string_view rest = cell.text;
    for (auto word = takeWord(rest); !word.empty(); word = takeWord(rest))
        balls += Field(word).isBall() || letteredNumber(word) ? 1 : 0;
    return balls == 1;
}

/// Whether there is more room among them than the words and lines of one text have.
bool standApart(const std::vector<PlacedText>& words)
{
    const std::vector<PageLine> lines = words.size() > 1 ? linesOf(words, 0.4) : std::vector<PageLine>();
    const auto areApart = [](const PlacedText& word, const PlacedText& next) {
        return next.left - word.right > 2.5 * word.height();
    };
    const auto hasGap = [&](const PageLine& line) { return std::ranges::adjacent_find(line, areApart) != line.end(); };
    const auto isFarAbove = [](const PageLine& line, const PageLine& next) {
        return next.front().top - line.front().bottom > 1.2 * line.front().height();
    };
    return std::ranges::any_of(lines, hasGap) || std::ranges::adjacent_find(lines, isFarAbove) != lines.end();
}

} // namespace

PageFrame::PageFrame(std::span<const PlacedText> words, const Box& place, Grid grid)
    : box(place)
    , m_grid(grid)
{
    std::vector<PlacedText> inside = wordsIn(words, box);
    std::vector<Stretch> across;
    std::vector<Stretch> down;
    for (const PlacedText& word : inside) {
        across.push_back({word.left, word.right});
        // Lines that are set close overlap a little.
        down.push_back({word.top + word.height() / 4, word.bottom - word.height() / 4});
    }
    const std::vector<double> columns = cutsOf({box.left, box.right}, grid.columns, std::move(across), m_crossings);
    const std::vector<double> rows = cutsOf({box.top, box.bottom}, grid.rows, std::move(down), m_crossings);

    std::vector<std::vector<PlacedText>> byCell(std::size_t{grid.rows} * grid.columns);
    for (PlacedText& word : inside) {
        const auto row = std::ranges::lower_bound(rows, word.y()) - rows.begin();
        byCell[row * grid.columns + (std::ranges::lower_bound(columns, word.x()) - columns.begin())].push_back(
            std::move(word));
    }
    m_crowded.resize(grid.rows);
    for (std::vector<PlacedText>& cell : byCell) {
        const bool isCentre = !grid.centre().empty() && cells.size() == byCell.size() / 2;
        m_crowded[cells.size() / grid.columns] += !isCentre && standApart(cell) ? 1 : 0;
        cells.push_back(joined(std::move(cell)));
    }
}

int PageFrame::faults(bool holdsNumbers) const
{
    const auto isCell = [holdsNumbers](const PlacedText& cell) {
        return holdsNumbers ? holdsOneBall(cell) : !cell.text.empty();
    };

    // A sponsor's name may stand apart from its number, but then in every row.
    const bool hasSponsors = holdsNumbers && std::ranges::count(m_crowded, 0) == 0;
    int faults = m_crossings + (hasSponsors ? 0 : std::reduce(m_crowded.begin(), m_crowded.end()));
    for (std::size_t row = 0; row < m_grid.rows; ++row) {
        const std::span line = std::span(cells).subspan(row * m_grid.columns, m_grid.columns);
        const bool lacksCentre = !m_grid.centre().empty() && row == m_grid.rows / 2U && !isCell(line[row]);
        faults +=
            std::abs(static_cast<int>(std::ranges::count_if(line, isCell)) + (lacksCentre ? 1 : 0) - m_grid.cellsInRow);
    }
    return faults;
}

bool PageFrame::holdsNumbers() const
{
    const auto filled = std::ranges::count_if(cells, [](const PlacedText& cell) { return !cell.text.empty(); });
    return std::ranges::count_if(cells, holdsOneBall) * 4 > filled * 3;
}

std::vector<PlacedText> wordsIn(std::span<const PlacedText> words, const Box& box)
{
    std::vector<PlacedText> inside;
    for (auto word = std::ranges::lower_bound(words, box.top, {}, &Box::y);
         word != words.end() && word->y() < box.bottom; ++word) {
        if (box.holdsMiddleOf(*word))
            inside.push_back(*word);
    }
    return inside;
}

std::vector<PlacedText> sortedDownwards(std::vector<PlacedText> words)
{
    std::ranges::stable_sort(words, {}, &Box::y);
    return words;
}

std::optional<BoxedCard> cardInBox(std::span<const PlacedText> words, const Box& box, std::optional<Grid> told)
{
    constexpr std::size_t mostCaught = 4;
    // Of a card that is damaged.
    int leastFaults = 3;

    const std::vector<PageLine> lines = linesOf(wordsIn(words, box), 0.4);
    const auto between = [&lines](std::size_t line) {
        return (lines[line - 1].front().y() + lines[line].front().y()) / 2;
    };
    std::optional<BoxedCard> best;
    for (const Grid grid : {Grid(), Grid::ticket(), Grid::square(4), Grid::square(3)}) {
        for (std::size_t below = 0; below <= mostCaught && grid == told.value_or(grid); ++below) {
            for (std::size_t above = 0; above <= mostCaught && above + below + grid.rows <= lines.size(); ++above) {
                const Box inner{box.left, above > 0 ? between(above) : box.top, box.right,
                                below > 0 ? between(lines.size() - below) : box.bottom};
                const PageFrame frame(words, inner, grid);
                if (const int faults = frame.faults(grid.hasBlanks() || frame.holdsNumbers()); faults < leastFaults)
                    std::tie(best, leastFaults) = std::pair(BoxedCard{inner, grid}, faults);
            }
        }
    }
    return best;
}

} // namespace bingo::importing
