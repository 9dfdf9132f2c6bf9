#pragma once

#include "core/import/layout/instructions.h"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace bingo::importing {

/// Instructions as the command line takes them.

/// "B3:F7", or "A2" for one cell.
[[nodiscard]] std::string textOf(const CellRange& range);
/// "A", "AB".
[[nodiscard]] std::string columnName(int column);

/// From --card-at and --label-at, which may be empty: cells as above, a box as "page:left,top,right,bottom" with its
/// label as "x,y", or nodes as "/cards/0". Throws an Error.
[[nodiscard]] Pointing parsePointing(std::string_view card, std::string_view label);
/// "2-", or "3-20,25". Throws an Error.
[[nodiscard]] IndexSet parseLines(std::string_view text);

/// The options that say all that the instructions do, each followed by its value.
[[nodiscard]] std::vector<std::string> optionsFor(const Instructions& told);

template <typename Value, std::size_t Count>
using Names = std::array<std::pair<std::string_view, Value>, Count>;

inline constexpr Names<Hidden, 2> hiddenNames{{{"skip", Hidden::Skip}, {"include", Hidden::Include}}};
inline constexpr Names<int, 3> turnNames{{{"90", 1}, {"180", 2}, {"270", 3}}};
inline constexpr Names<char, 5> separatorNames{
    {{"comma", ','}, {"semicolon", ';'}, {"tab", '\t'}, {"bar", '|'}, {"space", ' '}}};
inline constexpr Names<Grid, 4> gridNames{
    {{"5x5", Grid()}, {"4x4", Grid::square(4)}, {"3x3", Grid::square(3)}, {"3x9", Grid::ticket()}}};
inline constexpr Names<Shape, 3> shapeNames{{{"row", Shape::OneARow}, {"block", Shape::Blocks}, {"json", Shape::Json}}};
inline constexpr Names<Orientation, 2> orientationNames{
    {{"rows", Orientation::ByRows}, {"columns", Orientation::ByColumns}}};
inline constexpr Names<LabelPlace, 3> labelPlaceNames{
    {{"first", LabelPlace::First}, {"last", LabelPlace::Last}, {"none", LabelPlace::Absent}}};
inline constexpr Names<Split, 6> splitNames{{{"none", Split::None},
                                             {"tab", Split::Tab},
                                             {"comma", Split::Comma},
                                             {"semicolon", Split::Semicolon},
                                             {"bar", Split::Bar},
                                             {"dash", Split::Dash}}};

template <typename Value, std::size_t Count>
[[nodiscard]] std::string nameIn(const Names<Value, Count>& names, const Value& value)
{
    return std::string(std::ranges::find(names, value, &std::pair<std::string_view, Value>::second)->first);
}

} // namespace bingo::importing
