#include "core/import/page_table.h"

#include "core/import/cell_text.h"
#include "core/import/label_text.h"
#include "core/io/text_scanning.h"
#include "core/model/keywords.h"

#include <cmath>

namespace bingo::importing {
namespace {

using office::PlacedText;
using Row = std::vector<PlacedText>;

bool isCell(const PlacedText& text)
{
    const Field field(text.text);
    return field.isBall() || letteredNumber(text.text) || isKeyword(Keyword::Free, text.text);
}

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

void absorb(PlacedText& text, const PlacedText& next)
{
    // A line may be broken after a hyphen, which then belongs to the word.
    const bool isBroken = text.text.ends_with('-') && text.text.size() > 1 && next.top > text.y();
    text = {text.united(next), text.text + (isBroken ? "" : " ") + next.text};
}

/// Those whose middles are no further apart than that share of their height, each from left to right.
std::vector<Row> rowsOf(Row texts, double tolerance)
{
    std::ranges::sort(texts, {}, &PlacedText::y);
    std::vector<Row> rows;
    double height = 0;
    for (PlacedText& text : texts) {
        if (rows.empty() || text.y() - rows.back().back().y() > tolerance * std::min(height, text.height()))
            rows.emplace_back();
        height = text.height();
        rows.back().push_back(std::move(text));
    }
    for (Row& row : rows)
        std::ranges::sort(row, {}, &PlacedText::left);
    return rows;
}

/// As a share of the height. Nothing for two that cannot be words of one text.
std::optional<double> spaceBetween(const PlacedText& a, const PlacedText& b, bool holdsWords)
{
    const double space = (b.left - a.right) / a.height();
    const bool areCells = !holdsWords && ((isCell(a) && isCell(b)) || (isLetter(a) && isLetter(b)));
    constexpr double widestSpace = 0.31;
    return space < widestSpace && areAlike(a.height(), b.height(), a.height()) && !areCells ? std::optional(space)
                                                                                            : std::nullopt;
}

/// The words of a text are one space of its font apart, where two cells that are full are only a little more.
Row joinWords(Row words, bool holdsWords)
{
    const std::vector<Row> lines = rowsOf(std::move(words), 0.05);
    std::vector<double> spaces;
    for (const Row& line : lines) {
        for (std::size_t index = 1; index < line.size(); ++index) {
            if (const auto space = spaceBetween(line[index - 1], line[index], holdsWords))
                spaces.push_back(*space);
        }
    }
    const double widest = spaces.empty() || !holdsWords ? 1 : median(spaces) * 1.2;
    Row texts;
    for (const Row& line : lines) {
        for (std::size_t index = 0; index < line.size(); ++index) {
            if (index > 0 && spaceBetween(line[index - 1], line[index], holdsWords).value_or(widest) < widest)
                absorb(texts.back(), line[index]);
            else
                texts.push_back(line[index]);
        }
    }
    return texts;
}

/// The lines of a wrapped text have one middle, and no room between them.
Row joinLines(const Row& lines, bool holdsWords)
{
    Row texts;
    std::vector<const PlacedText*> lastLines;
    for (const PlacedText& line : lines) {
        const auto leadsTo = [&](const PlacedText* above) {
            const double height = line.height();
            const bool areCells = !holdsWords && (isLetter(*above) || (isCell(*above) && isCell(line)));
            return std::abs(line.top - above->bottom) < 0.08 * height && areAlike(above->height(), height, height) &&
                   areAlike(above->x(), line.x(), height) && !areCells;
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

struct Column {
    double left;
    double right;
};

bool mayBeCell(const PlacedText& text, bool holdsWords)
{
    if (holdsWords)
        return !LabelText(text.text).isWorded && !isLetter(text);
    return isCell(text) || sponsoredNumber(text.text);
}

/// Cells that stand below one another overlap, however they are aligned. What stands beside them gets its own column.
std::vector<Column> columnsOf(const std::vector<Row>& rows, bool holdsWords)
{
    std::vector<Column> columns;
    const auto overlapsOne = [&columns](const PlacedText& text) {
        return std::ranges::any_of(
            columns, [&](const Column& column) { return text.left < column.right && text.right > column.left; });
    };
    for (const bool takesCells : {true, false}) {
        std::vector<Column> all = columns;
        for (const Row& row : rows) {
            const auto isOne = [holdsWords](const PlacedText& text) { return mayBeCell(text, holdsWords); };
            for (const PlacedText& text :
                 std::ranges::count_if(row, isOne) >= 3 ? std::span(row) : std::span<const PlacedText>()) {
                if (takesCells ? isOne(text) : !overlapsOne(text))
                    all.push_back({text.left, text.right});
            }
        }
        std::ranges::sort(all, {}, &Column::left);
        columns.clear();
        for (const Column& column : all) {
            if (columns.empty() || column.left >= columns.back().right)
                columns.push_back(column);
            columns.back().right = std::max(columns.back().right, column.right);
        }
    }
    return columns;
}

void foldInto(std::vector<Row>& rows, std::size_t target, std::size_t index)
{
    rows[target].insert(rows[target].end(), rows[index].begin(), rows[index].end());
    rows[index].clear();
}

/// A caption stands below the middle of its row, where a word with no picture is. Two rows are never so close.
void foldCaptions(std::vector<Row>& rows)
{
    for (std::size_t index = 1; index < rows.size(); ++index) {
        Row both = rows[index - 1];
        both.insert(both.end(), rows[index].begin(), rows[index].end());
        std::ranges::sort(both, {}, &PlacedText::x);
        double pitch = std::numeric_limits<double>::max();
        for (std::size_t next = 1; next < both.size(); ++next)
            pitch = std::min(pitch, both[next].x() - both[next - 1].x());
        const bool areCells = std::ranges::all_of(both, [](const PlacedText& text) { return mayBeCell(text, true); });
        if (!rows[index - 1].empty() && areCells && both.size() >= 3 &&
            rows[index].front().y() - rows[index - 1].front().y() < 0.45 * pitch)
            foldInto(rows, index - 1, index);
    }
}

/// "FREE SPACE" in two lines, a serial in the centre, and a sponsor's name in each cell stand off their row's middle.
void foldSmallPrint(std::vector<Row>& rows)
{
    const auto tallest = [](const Row& row) { return std::ranges::max(row, {}, &PlacedText::height).height(); };
    const auto cellsIn = [](const Row& row) {
        return std::ranges::count_if(
            row, [](const PlacedText& text) { return Field(text.text).isBall() || letteredNumber(text.text); });
    };
    std::vector<double> heights;
    for (const Row& row : rows)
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

std::vector<std::string> cellsOf(const Row& row, const std::vector<Column>& columns)
{
    std::vector<std::string> cells(std::max<std::size_t>(columns.size(), 1));
    for (const PlacedText& text : row) {
        const auto distance = [&text](const Column& column) {
            return std::max({0.0, column.left - text.x(), text.x() - column.right});
        };
        std::string& cell =
            cells[columns.empty() ? 0 : std::ranges::min_element(columns, {}, distance) - columns.begin()];
        cell.append(cell.empty() ? "" : " ").append(text.text);
    }
    return cells;
}

} // namespace

std::vector<std::vector<std::string>> tableOf(std::vector<PlacedText> words)
{
    std::erase_if(words, [](const PlacedText& word) { return !(word.height() > 0); });
    const auto cells = std::ranges::count_if(words, isCell);
    const bool holdsWords = cells < 9 || cells * 5 < std::ssize(words);
    Row texts = joinLines(joinWords(std::move(words), holdsWords), holdsWords);
    std::erase_if(texts, [](const PlacedText& text) { return text.text.find("___") != std::string::npos; });
    std::vector<Row> rows = rowsOf(std::move(texts), 0.4);
    (holdsWords ? foldCaptions : foldSmallPrint)(rows);
    std::erase_if(rows, [](const Row& row) { return row.empty(); });
    const std::vector<Column> columns = columnsOf(rows, holdsWords);

    std::vector<double> steps;
    for (std::size_t index = 1; index < rows.size(); ++index)
        steps.push_back(rows[index].front().y() - rows[index - 1].front().y());
    const double usualStep = median(steps);
    std::vector<std::vector<std::string>> table;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (index > 0 && steps[index - 1] > 1.5 * usualStep && !holdsWords)
            table.emplace_back();
        table.push_back(cellsOf(rows[index], columns));
    }
    return table;
}

} // namespace bingo::importing
