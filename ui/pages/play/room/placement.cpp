#include "ui/pages/play/room/placement.h"

#include <algorithm>

namespace bingo::ui {

Placement Placement::among(const QList<Display>& displays, const Display& own, const QString& wanted, bool insists)
{
    const auto on = [&own](const Display& display) {
        return Placement{display.area.intersects(own.area) ? Kind::OverTheWindow : Kind::OnAnotherDisplay,
                         display.name};
    };
    if (const auto named = std::ranges::find(displays, wanted, &Display::name); named != displays.end())
        return on(*named);

    // A projector may come back on another socket, under another name.
    const auto isApart = [&own](const Display& display) { return !display.area.intersects(own.area); };
    if (const auto apart = std::ranges::find_if(displays, isApart); apart != displays.end())
        return on(*apart);
    if (insists && !wanted.isEmpty() && displays.size() == 1)
        return {Kind::Waiting, wanted};
    return on(own);
}

} // namespace bingo::ui
