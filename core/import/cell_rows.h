#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace bingo::importing {

/// A row of a table whose cells may be words, and where an empty cell counts.
struct CellRow {
    std::size_t line = 0;
    /// Without outer spaces, and without empty ones at the end.
    std::vector<std::string> cells;
    bool followsEmptyLine = false;
};

/// The tab, semicolon, comma or bar that most of the first lines have; a space if they have none.
[[nodiscard]] char separatorOfCells(std::string_view text);
/// Hands out each row that is not empty, until `take` returns false. A space as `separator` stands for any run of them.
void forEachRow(std::string_view text, char separator, const std::function<bool(CellRow&)>& take);

} // namespace bingo::importing
