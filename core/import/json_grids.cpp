#include "core/import/grid_sources.h"
#include "core/import/record.h"
#include "core/model/limits.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace bingo::importing {
namespace {

using Json = nlohmann::ordered_json;

std::string textOf(const Json& cell)
{
    if (cell.is_string())
        return cell.get<std::string>();
    return cell.is_null() ? std::string() : cell.dump();
}

bool isRow(const Json& value)
{
    return value.is_array() && !value.empty() && std::ranges::all_of(value, &Json::is_primitive);
}

/// The grid of an array of rows, or of all cells in one array.
std::optional<Grid> gridOf(const Json& value)
{
    const bool hasRows = value.is_array() && !value.empty() && std::ranges::all_of(value, isRow);
    for (const Grid grid : allGrids) {
        const bool fitsRows = hasRows && value.size() == grid.rows &&
                              (value.front().size() == grid.columns || value.front().size() == grid.cellsInRow);
        if (fitsRows || (isRow(value) && value.size() == std::size_t{grid.rows} * grid.columns))
            return grid;
    }
    return std::nullopt;
}

bool looksLikeCard(const Json& value)
{
    return value.is_array() && !value.empty() &&
           (isRow(value) || (std::ranges::all_of(value, isRow) && !gridOf(value.front())));
}

WrittenCard cardOf(const Json& value, Grid grid, const std::string& label)
{
    WrittenCard card{0, label, {grid.rows, std::vector<std::string>()}};
    for (std::size_t index = 0; index < value.size(); ++index) {
        if (!value[index].is_array()) {
            card.rows[index / grid.columns].push_back(textOf(value[index]));
            continue;
        }
        for (const Json& cell : value[index])
            card.rows[index].push_back(textOf(cell));
    }
    return card;
}

/// The member whose name is most like that of a label, such as "player" or "id".
std::string labelIn(const Json& value)
{
    std::string label;
    if (!value.is_object())
        return label;
    int strongest = 0;
    for (const auto& [key, part] : value.items()) {
        if (const int strength = part.is_primitive() ? labelNameStrength(key) : 0; strength > strongest)
            std::tie(label, strongest) = std::pair(textOf(part), strength);
    }
    return label;
}

void collect(const Json& value, const std::string& label, std::optional<WrittenCards>& written)
{
    if (const auto grid = gridOf(value)) {
        WrittenCards& all = written ? *written : written.emplace(WrittenCards{*grid});
        limits::checkCardCount(all.cards.size() + 1);
        WrittenCard& card = all.cards.emplace_back(cardOf(value, *grid, label));
        if (*grid != all.grid)
            card.defect = "found a " + grid->name() + " card, expected " + all.grid.name() + " like the first";
        return;
    }
    if (written && looksLikeCard(value)) {
        written->cards.push_back({0, label, {}, "found a list that is no " + written->grid.name() + " card"});
        return;
    }

    const std::string own = labelIn(value);
    for (const Json& part : value) {
        if (part.is_structured())
            collect(part, gridOf(part) || looksLikeCard(part) ? own : "", written);
    }
}

} // namespace

std::optional<WrittenCards> readJsonGrids(std::string_view text)
{
    std::optional<WrittenCards> written;
    if (const Json whole = Json::parse(text, nullptr, false); whole.is_structured())
        collect(whole, {}, written);
    return written;
}

} // namespace bingo::importing
