#include "core/import/card_import.h"

#include "core/platform/message.h"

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

} // namespace bingo::importing
