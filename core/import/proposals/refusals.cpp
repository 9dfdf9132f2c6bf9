#include "core/import/proposals/refusals.h"

#include "core/import/layout/bands.h"
#include "core/model/counts.h"
#include "core/platform/message.h"

#include <algorithm>

namespace bingo::importing {

std::optional<InputError> faultInShape(std::string_view text, Splitting splitting)
{
    const auto ballsIn = [](const Row& row) {
        return static_cast<int>(std::ranges::count_if(row.cells, &Field::isBall));
    };
    const Layout blocks{splitting};
    Rows rows(text, splitting);
    Row row;
    while (rows.next(row) && !isCardRow(row, blocks)) {
    }

    const std::size_t line = row.line;
    const int width = ballsIn(row);
    if (width == Grid::ticket().cells().size() || width == Grid::ticket().cells().size() + 1)
        return InputError(0,
                          Message::tr("these look like 90-ball tickets, but nothing shows which five numbers make each "
                                      "row; expected three rows a ticket, or 27 cells with the blanks left empty"));

    int height = 1;
    for (; rows.next(row) && !row.followsEmptyLine && isCardRow(row, blocks); ++height) {
        if (ballsIn(row) != width)
            return std::nullopt;
    }
    const auto fits = [&](Grid grid) {
        return (height % grid.rows == 0 && width % grid.cellsInRow == 0) || width + 1 >= cellCount;
    };
    if (width < 3 || height < 3 || height > cardSide + 1 || std::ranges::any_of(allGrids, fits))
        return std::nullopt;
    return InputError(line, Message::tr("found %1 of %2, and no kind of card has that", counts::rows(height),
                                        counts::numbers(width)));
}

InputError lackOfCards()
{
    return {0, Message::tr("found no cards of any kind (--card-at shows it one)")};
}

} // namespace bingo::importing
