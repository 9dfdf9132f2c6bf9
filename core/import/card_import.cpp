#include "core/import/card_import.h"

#include "core/model/counts.h"
#include "core/platform/message.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace bingo::importing {

void ImportedCards::leaveOut(std::size_t line, std::string reason)
{
    // Cards side by side can have one fault between them.
    const bool isRepeat =
        line > 0 && reading.shape == Shape::Blocks && !problems.empty() && problems.back() == Diagnostic{line, reason};
    if (++leftOut <= mostProblems && !isRepeat)
        problems.push_back({line, std::move(reason)});
}

void ImportedCards::leaveOutIf(const std::function<std::optional<std::string>(std::size_t)>& reasonFor)
{
    extents.resize(cards.size());
    std::size_t kept = 0;
    for (std::size_t index = 0; index < cards.size(); ++index) {
        if (const auto reason = reasonFor(index)) {
            leaveOut(lines[index], Message::tr("card %1: %2", inQuotes(cards[index].label.text()), *reason));
        } else if (kept++ != index) {
            cards[kept - 1] = std::move(cards[index]);
            lines[kept - 1] = lines[index];
            extents[kept - 1] = extents[index];
        }
    }
    cards.erase(cards.begin() + static_cast<std::ptrdiff_t>(kept), cards.end());
    lines.resize(kept);
    extents.resize(kept);
    reading.freeCentres = std::min(reading.freeCentres, kept);
    std::ranges::stable_sort(problems, {}, &Diagnostic::line);
}

void ImportedCards::warn(std::size_t line, std::string message)
{
    if (warnings.size() <= Diagnostics::mostWarnings)
        warnings.push_back({line, warnings.size() < Diagnostics::mostWarnings
                                      ? std::move(message)
                                      : Message::tr("further warnings are not listed")});
}

std::string describe(const ImportedCards& imported)
{
    const Reading& reading = imported.reading;
    constexpr std::array shapes{Message::mark("one a row"), Message::mark("in blocks of five rows"),
                                Message::mark("JSON")};
    const bool isLast = reading.labelPlace == LabelPlace::Last;
    std::string labels = isLast ? Message::tr("name last") : Message::tr("name first");
    if (reading.labelsAreSerials)
        labels = isLast ? Message::tr("serial last") : Message::tr("serial first");
    if (reading.labelPlace == LabelPlace::Absent)
        labels = Message::tr("numbered in order");
    std::string centre = reading.freeCentres == 0 ? Message::tr("number in the centre") : Message::tr("free centre");
    if (reading.freeCentres > 0 && reading.freeCentres < imported.cards.size())
        centre = Message::tr("free centre on %1", Message::number(reading.freeCentres));
    return fmt::format("{}, {}, {}, {}, {}", counts::cards(imported.cards.size()),
                       reading.isPacked ? Message::tr("packed digits")
                                        : Message::tr(shapes[static_cast<std::size_t>(reading.shape)]),
                       reading.orientation == Orientation::ByRows ? Message::tr("by rows") : Message::tr("by columns"),
                       labels, centre);
}

} // namespace bingo::importing
