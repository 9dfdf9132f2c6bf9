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

void collect(const Json& value, const std::string& label, std::optional<WrittenCards>& written)
{
    if (const auto grid = gridOf(value)) {
        WrittenCards& all = written ? *written : written.emplace(WrittenCards{*grid});
        limits::checkCardCount(all.cards.size() + 1);
        WrittenCard& card = all.cards.emplace_back(WrittenCard{0, label, {grid->rows, std::vector<std::string>()}});
        for (std::size_t index = 0; index < value.size(); ++index) {
            for (const Json& cell : value[index].is_array() ? value[index] : Json::array({value[index]}))
                card.rows[value[index].is_array() ? index : index / grid->columns].push_back(textOf(cell));
        }
        if (*grid != all.grid)
            card.defect = "found a " + grid->name() + " card, expected " + all.grid.name() + " like the first";
        return;
    }
    if (value.is_array() && !value.empty() && written && (isRow(value) || std::ranges::all_of(value, isRow)) &&
        !gridOf(value.front())) {
        written->cards.push_back({0, label, {}, "found a list that is no " + written->grid.name() + " card"});
        return;
    }

    std::string own;
    int strongest = 0;
    for (const auto& [key, part] : value.items()) {
        if (const int strength = value.is_object() && part.is_primitive() ? labelNameStrength(key) : 0;
            strength > strongest)
            std::tie(own, strongest) = std::pair(textOf(part), strength);
    }
    for (const Json& part : value) {
        if (part.is_structured())
            collect(part,
                    gridOf(part) || (part.is_array() && std::ranges::all_of(part, isRow) &&
                                     !gridOf(part.empty() ? part : part.front()))
                        ? own
                        : "",
                    written);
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
