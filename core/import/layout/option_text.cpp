#include "core/import/layout/option_text.h"

#include "core/import/sources/rows.h"
#include "core/io/text_scanning.h"
#include "core/platform/message.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <limits>

namespace bingo::importing {
namespace {

constexpr int letters = 26;
constexpr std::uint32_t farOff = std::numeric_limits<std::uint32_t>::max() - 1;

[[noreturn]] void refusePlace(std::string_view text)
{
    throw Error(Message::tr(
        "found %1, expected cells such as B3:F7, a box on a page such as 1:72,90,300,320, or a node such as /cards/0",
        inQuotes(text)));
}

CellRange parseCell(std::string_view text)
{
    int column = 0;
    std::string_view rest = text;
    for (;
         !rest.empty() && toCapital(rest.front()) >= 'A' && toCapital(rest.front()) <= 'Z' && column <= mostCellsInRow;
         rest.remove_prefix(1))
        column = column * letters + toCapital(rest.front()) - 'A' + 1;

    const std::uint64_t line = parseWhole(rest).value_or(0);
    if (column == 0 || column > mostCellsInRow || line == 0 || line > farOff)
        refusePlace(text);
    return {static_cast<std::uint32_t>(line), static_cast<std::uint32_t>(line), static_cast<std::uint16_t>(column - 1),
            static_cast<std::uint16_t>(column - 1)};
}

std::vector<double> parsePoints(std::string_view text, std::size_t count)
{
    constexpr double largestPage = 14'400;

    std::vector<double> points;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view word = takeUntil(rest, ',');
        double& value = points.emplace_back();
        if (word.empty() ||
            std::from_chars(word.data(), word.data() + word.size(), value).ptr != word.data() + word.size() ||
            !(std::abs(value) <= largestPage))
            refusePlace(text);
    }
    if (points.size() != count)
        refusePlace(text);
    return points;
}

PointedBox parseBox(std::string_view card, std::string_view label)
{
    std::string_view corners = card;
    const std::uint64_t page = parseWhole(takeUntil(corners, ':')).value_or(0);
    const std::vector<double> edges = parsePoints(corners, 4);
    PointedBox pointed{page - 1, {edges[0], edges[1], edges[2], edges[3]}};
    if (page == 0 || pointed.card.width() < 1 || pointed.card.height() < 1)
        refusePlace(card);

    if (!label.empty()) {
        const std::vector<double> point = parsePoints(label, 2);
        pointed.label = {point[0], point[1], point[0], point[1]};
    }
    return pointed;
}

std::pair<std::string, std::string> textsOf(const Pointing& pointing)
{
    if (const auto* cells = std::get_if<PointedCells>(&pointing))
        return {textOf(cells->card), cells->label ? textOf(*cells->label) : ""};
    if (const auto* node = std::get_if<PointedNode>(&pointing))
        return {node->card, node->label.value_or("")};
    if (const auto* box = std::get_if<PointedBox>(&pointing))
        return {fmt::format("{}:{:.6g},{:.6g},{:.6g},{:.6g}", box->page + 1, box->card.left, box->card.top,
                            box->card.right, box->card.bottom),
                box->label ? fmt::format("{:.6g},{:.6g}", box->label->x(), box->label->y()) : ""};
    return {};
}

} // namespace

std::string textOf(const CellRange& range)
{
    const std::string first = columnName(range.firstColumn) + std::to_string(range.firstLine);
    const std::string last = columnName(range.lastColumn) + std::to_string(range.lastLine);
    return first == last ? first : first + ':' + last;
}

std::string columnName(int column)
{
    return (column >= letters ? columnName(column / letters - 1) : "") + static_cast<char>('A' + column % letters);
}

Pointing parsePointing(std::string_view card, std::string_view label)
{
    if (card.empty())
        return {};
    if (card.starts_with('/'))
        return PointedNode{std::string(card), label.empty() ? std::nullopt : std::optional<std::string>(label)};
    if (isDigit(card.front()))
        return parseBox(card, label);

    std::string_view rest = card;
    const CellRange first = parseCell(takeUntil(rest, ':'));
    const CellRange last = parseCell(rest);
    if (last.firstLine < first.firstLine || last.firstColumn < first.firstColumn)
        refusePlace(card);
    return PointedCells{{first.firstLine, last.firstLine, first.firstColumn, last.firstColumn},
                        label.empty() ? std::nullopt : std::optional(parseCell(label))};
}

IndexSet parseLines(std::string_view text)
{
    std::vector<IndexSet::Run> runs;
    for (std::string_view rest = text; !rest.empty() || runs.empty();) {
        std::string_view range = takeUntil(rest, ',');
        const bool isOpen = range.ends_with('-');
        const std::uint64_t first = parseWhole(takeUntil(range, '-')).value_or(0);
        const std::uint64_t last = isOpen ? farOff : (range.empty() ? first : parseWhole(range).value_or(0));
        if (first == 0 || last < first || last > farOff)
            throw Error(Message::tr("found %1, expected lines such as 2- or 3-20,25", inQuotes(text)));
        runs.push_back({static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(last + 1)});
    }
    return IndexSet(std::move(runs));
}

std::vector<std::string> optionsFor(const Instructions& told)
{
    std::vector<std::string> options;
    const auto add = [&options](const char* option, const std::string& value) {
        if (!value.empty())
            options.insert(options.end(), {option, value});
    };
    const auto addNamed = [&add](const char* option, const auto& names, const auto& value) {
        add(option, value ? nameIn(names, *value) : "");
    };
    const auto addNumber = [&add](const char* option, std::optional<int> value, int from) {
        add(option, value ? std::to_string(*value + from) : "");
    };

    addNamed("--hidden", hiddenNames, told.hidden);
    addNamed("--turn", turnNames, told.turn > 0 ? std::optional(told.turn) : std::nullopt);
    addNamed("--separator", separatorNames, told.separator);
    add("--card-at", textsOf(told.pointing).first);
    add("--label-at", textsOf(told.pointing).second);
    addNamed("--grid", gridNames, told.grid);
    addNamed("--layout", shapeNames, told.shape);
    addNamed("--by", orientationNames, told.orientation);
    addNamed("--label", labelPlaceNames, told.labelPlace);
    addNumber("--cells", told.cells, 0);
    addNumber("--first-column", told.firstColumn, 1);
    addNumber("--label-column", told.labelColumn, 1);
    addNumber("--highest-ball", told.highestBall, 0);
    if (told.takesSavedValues)
        options.emplace_back("--saved-values");
    if (told.freeCentre)
        options.emplace_back("--free-centre");
    return options;
}

} // namespace bingo::importing
