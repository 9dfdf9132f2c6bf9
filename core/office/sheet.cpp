#include "core/office/sheet.h"

#include "core/io/text_scanning.h"

#include <algorithm>

namespace bingo::office {

Sheet Sheet::withoutHiddenCells() const
{
    Sheet shown{.name = name, .isHidden = isHidden, .randomCells = randomCells};
    std::string_view rest = text;
    for (std::uint32_t row = 0; !rest.empty(); ++row) {
        const std::string_view line = takeUntil(rest, '\n');
        shown.text.append(std::ranges::binary_search(hiddenRows, row) ? hiddenLine : line) += '\n';
    }
    shown.dropColumns(hiddenColumns);
    return shown;
}

void Sheet::dropColumns(std::span<const std::uint32_t> columns)
{
    if (columns.empty())
        return;

    std::string kept;
    for (std::string_view rest = text; !rest.empty(); kept += '\n') {
        std::string_view line = takeUntil(rest, '\n');
        for (std::uint32_t column = 0; !line.empty(); ++column) {
            const std::string_view cell = takeUntil(line, '\t');
            if (cell == hiddenLine || !std::ranges::binary_search(columns, column))
                kept.append(cell).append(line.empty() ? "" : "\t");
        }
    }
    text = std::move(kept);

    const auto move = [columns](std::uint32_t& column) {
        column -= static_cast<std::uint32_t>(std::ranges::lower_bound(columns, column) - columns.begin());
    };
    std::erase_if(hiddenColumns,
                  [columns](std::uint32_t column) { return std::ranges::binary_search(columns, column); });
    std::ranges::for_each(hiddenColumns, move);
    for (Run& run : randomCells) {
        move(run.first);
        move(run.end);
    }
}

} // namespace bingo::office
