#include "core/import/sources/page_table.h"

#include "core/import/labels/label_text.h"
#include "core/import/sources/field.h"
#include "core/import/sources/page_lines.h"
#include "core/io/text_scanning.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

namespace bingo::importing {
namespace {

using office::PlacedText;

bool isLetter(const PlacedText& text)
{
    return text.text.size() == 1 && !isDigit(text.text.front());
}

bool areAlike(double a, double b, double scale)
{
    return std::abs(a - b) < 0.05 * scale;
}

double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values.empty() ? 0 : values[values.size() / 2];
}

/// As a share of the height. Nothing for two that cannot be words of one text.
std::optional<double> spaceBetween(const PlacedText& a, const PlacedText& b, bool holdsWords, Spacing spacing)
{
    const double space = (b.left - a.right) / a.height();
    const bool areCells = !holdsWords && ((isNumberCell(a) && isNumberCell(b)) || (isLetter(a) && isLetter(b)));
    // A typewriter's space is as wide as its letters.
    const bool isTypedSpace = !holdsWords && !isNumberCell(a) && !isNumberCell(b) &&
                              areAlike(b.left - a.right, a.width() / static_cast<double>(a.text.size()), a.height());
    const double widestSpace = isTypedSpace || (holdsWords && spacing == Spacing::Loose) ? 0.85 : 0.31;
    return space < widestSpace && areAlike(a.height(), b.height(), a.height()) && !areCells ? std::optional(space)
                                                                                            : std::nullopt;
}

/// The words of a text are one space of its font apart, where two cells that are full are only a little more.
PageLine joinWords(PageLine words, bool holdsWords, Spacing spacing)
{
    const std::vector<PageLine> lines = linesOf(std::move(words), 0.05);
    std::vector<double> spaces;
    for (const PageLine& line : lines) {
        for (std::size_t index = 1; index < line.size(); ++index) {
            if (const auto space = spaceBetween(line[index - 1], line[index], holdsWords, spacing))
                spaces.push_back(*space);
        }
    }
    const double widest = spaces.empty() || !holdsWords ? 1 : median(spaces) * 1.2;
    PageLine texts;
    for (const PageLine& line : lines) {
        for (std::size_t index = 0; index < line.size(); ++index) {
            if (index > 0 && spaceBetween(line[index - 1], line[index], holdsWords, spacing).value_or(widest) < widest)
                absorb(texts.back(), line[index]);
            else
                texts.push_back(line[index]);
        }
    }
    return texts;
}

/// The lines of a wrapped text have one middle, and little room between them.
PageLine joinLines(const PageLine& lines, bool holdsWords, Spacing spacing)
{
    const double leading = holdsWords && spacing == Spacing::Loose ? 0.75 : 0.08;
    PageLine texts;
    std::vector<const PlacedText*> lastLines;
    for (const PlacedText& line : lines) {
        const auto leadsTo = [&](const PlacedText* above) {
            const double height = line.height();
            // Lines of words may be set closer than their font is high.
            const double gap = (line.top - above->bottom) / height;
            if (gap >= leading || gap <= -(holdsWords ? std::max(leading, 0.3) : leading) ||
                !areAlike(above->height(), height, height) || !areAlike(above->x(), line.x(), height))
                return false;
            return holdsWords || (!isLetter(*above) && !(isNumberCell(*above) && isNumberCell(line)));
        };
        const auto above = std::ranges::find_if(lastLines, leadsTo);
        if (above == lastLines.end()) {
            texts.push_back(line);
            lastLines.push_back(&line);
        } else {
            absorb(texts[above - lastLines.begin()], line);
            *above = &line;
        }
    }
    return texts;
}

struct PageColumn {
    double left;
    double right;
};

bool mayBeCell(const PlacedText& text, bool holdsWords)
{
    if (holdsWords)
        return !LabelText(text.text).isWorded && !isLetter(text);
    return isNumberCell(text) || sponsoredNumber(text.text);
}

/// Cells that stand below one another overlap, however they are aligned. What stands beside them gets its own column.
std::vector<PageColumn> columnsOf(const std::vector<PageLine>& rows, bool holdsWords)
{
    std::vector<PageColumn> columns;
    const auto overlapsOne = [&columns](const PlacedText& text) {
        return std::ranges::any_of(
            columns, [&](const PageColumn& column) { return text.left < column.right && text.right > column.left; });
    };
    for (const bool takesCells : {true, false}) {
        std::vector<PageColumn> all = columns;
        for (const PageLine& row : rows) {
            const auto isOne = [holdsWords](const PlacedText& text) { return mayBeCell(text, holdsWords); };
            for (const PlacedText& text :
                 std::ranges::count_if(row, isOne) >= 3 ? std::span(row) : std::span<const PlacedText>()) {
                if (takesCells ? isOne(text) : !overlapsOne(text))
                    all.push_back({text.left, text.right});
            }
        }
        std::ranges::sort(all, {}, &PageColumn::left);
        columns.clear();
        for (const PageColumn& column : all) {
            if (columns.empty() || column.left >= columns.back().right)
                columns.push_back(column);
            columns.back().right = std::max(columns.back().right, column.right);
        }
    }
    return columns;
}

void foldInto(std::vector<PageLine>& rows, std::size_t target, std::size_t index)
{
    rows[target].insert(rows[target].end(), rows[index].begin(), rows[index].end());
    rows[index].clear();
}

/// A caption stands below the middle of its row, where a word with no picture is. Two rows are never so close.
void foldCaptions(std::vector<PageLine>& rows)
{
    // From the foot up, since a caption of two lines stands between the two.
    for (std::size_t index = rows.size(); index-- > 1;) {
        PageLine both = rows[index - 1];
        both.insert(both.end(), rows[index].begin(), rows[index].end());
        std::ranges::sort(both, {}, &PlacedText::x);
        double pitch = std::numeric_limits<double>::max();
        for (std::size_t next = 1; next < both.size(); ++next)
            pitch = std::min(pitch, both[next].x() - both[next - 1].x());
        const bool areCells = std::ranges::all_of(both, [](const PlacedText& text) { return mayBeCell(text, true); });
        if (areCells && both.size() >= 3 && rows[index].front().y() - rows[index - 1].front().y() < 0.58 * pitch)
            foldInto(rows, index - 1, index);
    }
}

/// "FREE SPACE" in two lines, a serial in the centre, and a sponsor's name in each cell stand off their row's middle.
void foldSmallPrint(std::vector<PageLine>& rows)
{
    const auto tallest = [](const PageLine& row) { return std::ranges::max(row, {}, &PlacedText::height).height(); };
    const auto cellsIn = [](const PageLine& row) {
        return std::ranges::count_if(
            row, [](const PlacedText& text) { return Field(text.text).isBall() || letteredNumber(text.text); });
    };
    std::vector<double> heights;
    for (const PageLine& row : rows)
        heights.insert(heights.end(), cellsIn(row), tallest(row));
    const double height = median(heights);

    std::vector<std::size_t> cellRows;
    std::vector<double> steps;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (cellsIn(rows[index]) < 2 || tallest(rows[index]) < 0.75 * height)
            continue;
        if (!cellRows.empty())
            steps.push_back(rows[index].front().y() - rows[cellRows.back()].front().y());
        cellRows.push_back(index);
    }
    const double pitch = median(steps);
    for (std::size_t index = 0; index < rows.size() && !steps.empty(); ++index) {
        const auto below = std::ranges::lower_bound(cellRows, index);
        if (below != cellRows.end() && *below == index)
            continue;
        const auto distanceTo = [&](std::size_t other) {
            return std::abs(rows[other].front().y() - rows[index].front().y());
        };
        const double down = below == cellRows.end() ? 2 * pitch : distanceTo(*below);
        const double up = below == cellRows.begin() ? 2 * pitch : distanceTo(below[-1]);
        const bool isInEachCell =
            std::min(up, down) < pitch / 2 && rows[index].size() >= 3 &&
            std::ranges::none_of(
                rows[index], [](const PlacedText& text) { return isLetter(text) || hasDigit(text.text); });
        if (pitch > 0 && (up + down < 1.15 * pitch || isInEachCell))
            foldInto(rows, up < down ? below[-1] : *below, index);
    }
}

void addLine(Table& table, std::size_t page, const PageLine& row, const std::vector<PageColumn>& columns)
{
    std::vector<PlacedText> cells(std::max<std::size_t>(columns.size(), 1));
    for (const PlacedText& text : row) {
        const auto distance = [&text](const PageColumn& column) {
            return std::max({0.0, column.left - text.x(), text.x() - column.right});
        };
        absorb(cells[columns.empty() ? 0 : std::ranges::min_element(columns, {}, distance) - columns.begin()], text);
    }

    for (const PlacedText& cell : cells)
        table.addCell(cell.text);
    table.endLine(page, {cells.begin(), cells.end()});
}

void addPage(Table& table, std::size_t page, std::vector<PlacedText> words, Spacing spacing)
{
    const auto cells = std::ranges::count_if(words, isNumberCell);
    const bool holdsWords = cells < 9 || cells * 5 < std::ssize(words);
    PageLine texts = joinLines(joinWords(std::move(words), holdsWords, spacing), holdsWords, spacing);
    std::erase_if(texts, [](const PlacedText& text) { return text.text.find("___") != std::string::npos; });
    std::vector<PageLine> rows = linesOf(std::move(texts), 0.4);
    (holdsWords ? foldCaptions : foldSmallPrint)(rows);
    std::erase_if(rows, [](const PageLine& row) { return row.empty(); });
    const std::vector<PageColumn> columns = columnsOf(rows, holdsWords);

    std::vector<double> steps;
    for (std::size_t index = 1; index < rows.size(); ++index)
        steps.push_back(rows[index].front().y() - rows[index - 1].front().y());
    const double usualStep = median(steps);

    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (index > 0 && steps[index - 1] > 1.5 * usualStep && (!holdsWords || spacing == Spacing::Loose))
            table.endLine(page);
        addLine(table, page, rows[index], columns);
    }
    table.endLine(page);
}

} // namespace

Table tableOfPages(std::span<const office::Page> pages, Spacing spacing, const Task& task)
{
    Table table{.kind = Table::Kind::Pdf};
    for (std::size_t page = 0; page < pages.size(); ++page) {
        task.report(page, pages.size());
        addPage(table, page + 1, pages[page].words, spacing);
    }
    return table;
}

} // namespace bingo::importing
