#include "core/import/labels/label_column.h"

#include "core/import/labels/column_names.h"
#include "core/io/text_scanning.h"
#include "core/model/ball.h"

#include <algorithm>
#include <set>

namespace bingo::importing {
namespace {

template <typename Test>
bool mostly(const SideColumn& column, Test test)
{
    return std::ranges::count_if(column.texts, test) * 2 > std::ssize(column.texts);
}

bool isFilled(const SideColumn& column)
{
    return mostly(column, [](const std::string& text) { return !text.empty(); });
}

bool startsWithDigit(const std::string& text)
{
    return !text.empty() && isDigit(text.front());
}

bool isNumbering(const SideColumn& column)
{
    return mostly(column, [](const std::string& text) { return parseWhole(text).has_value(); });
}

/// How many cards have what an earlier one has in both columns.
std::size_t repeatsIn(const SideColumn& column, const SideColumn& other)
{
    std::set<std::pair<std::string_view, std::string_view>> pairs;
    for (std::size_t card = 0; card < column.texts.size(); ++card)
        pairs.emplace(column.texts[card], other.texts[card]);
    return column.texts.size() - pairs.size();
}

double shareOfDistinct(const SideColumn& column)
{
    return 1 - static_cast<double>(repeatsIn(column, column)) / static_cast<double>(column.texts.size());
}

bool mayBeLabel(const SideColumn& column)
{
    return isFilled(column) && (labelNameRank(column.heading) > 0 || shareOfDistinct(column) >= 0.5);
}

/// A fifth of the texts may repeat at no cost. A row index from 0 is the spreadsheet's, and not the printer's.
double fitnessAsLabel(const SideColumn& column)
{
    return 4 * std::min(shareOfDistinct(column) + 0.2, 1.0) + labelNameRank(column.heading) +
           (column.isBeforeCells ? 0.3 : 0) + (column.texts.front() == "0" ? 0 : 0.5);
}

LabelSpot spotOf(const SideColumn& column)
{
    return {Side::Column, column.index};
}

/// A series stands next to its number, and tells apart the cards that share one.
void findSeries(std::span<const SideColumn> columns, const SideColumn& label, bool isLabelTold, ColumnChoice& choice)
{
    for (const int offset : {-1, 1}) {
        for (const SideColumn& number : isLabelTold ? std::span(&label, 1) : columns) {
            const auto series = std::ranges::find(columns, number.index + offset, &SideColumn::index);
            if (series == columns.end() || !isFilled(*series) || !mostly(number, startsWithDigit))
                continue;

            // One repeat is more likely a slip than a second series.
            const std::size_t left = repeatsIn(number, *series);
            const std::size_t mended = repeatsIn(number, number) - left;
            if (left <= 1 && (namesSeries(series->heading) ? mended > 0 : mended > 1 && repeatsIn(label, label) > 1)) {
                choice = {LabelRule{spotOf(number), spotOf(*series), true}};
                return;
            }
            if (&number == &label && !choice.spareSeries && shareOfDistinct(*series) < 0.5)
                choice.spareSeries = spotOf(*series);
        }
    }
}

} // namespace

ColumnChoice chooseLabelColumn(std::span<const SideColumn> columns, std::optional<LabelPlace> toldPlace,
                               std::optional<int> toldColumn)
{
    const auto isAllowed = [&](const SideColumn& column) {
        if (toldColumn || !toldPlace)
            return toldColumn ? column.index == toldColumn : mayBeLabel(column);
        return isFilled(column) && toldPlace == (column.isBeforeCells ? LabelPlace::First : LabelPlace::Last);
    };
    const SideColumn* label = nullptr;
    for (const SideColumn& column : columns) {
        if (isAllowed(column) && (label == nullptr || fitnessAsLabel(column) > fitnessAsLabel(*label)))
            label = &column;
    }
    if (label == nullptr)
        return {};

    ColumnChoice choice{LabelRule{.spot = spotOf(*label), .takesWholeText = true}};
    findSeries(columns, *label, toldColumn.has_value(), choice);
    for (const SideColumn& column : toldPlace || toldColumn ? std::span<const SideColumn>() : columns) {
        const auto serialOf = [](const std::string& text) { return parseWhole(text).value_or(0); };
        const bool isNoCell =
            std::ranges::is_sorted(column.texts, {}, serialOf) || serialOf(column.texts.back()) > highestPossibleBall;
        const bool counts = isNumbering(column) && isNoCell && column.texts.size() > 2 && column.texts.front() != "0";
        if ((counts || labelNameRank(column.heading) > 0) && isFilled(column) && repeatsIn(column, column) == 0 &&
            choice.rule && !choice.rule->reads(Side::Column, column.index))
            choice.passedOver.push_back(column.index);
    }
    return choice;
}

} // namespace bingo::importing
