#include "core/import/layout/imported_cards.h"

#include "core/platform/message.h"

#include <algorithm>

namespace bingo::importing {

void ImportedCards::leaveOut(std::size_t line, std::string reason)
{
    // Cards side by side can have one fault between them.
    const bool isRepeat = line > 0 && !problems.empty() && problems.back() == Diagnostic{line, reason};
    if (++leftOut <= mostProblems && !isRepeat)
        problems.push_back({line, std::move(reason)});
}

void ImportedCards::leaveOutIf(const std::function<std::optional<std::string>(std::size_t)>& reasonFor)
{
    dropIf([&](std::size_t index) {
        const auto reason = reasonFor(index);
        if (reason)
            leaveOut(ranges[index].firstLine, Message::tr("card %1: %2", inQuotes(cards[index].label.text()), *reason));
        return reason.has_value();
    });
    std::ranges::stable_sort(problems, {}, &Diagnostic::line);
}

void ImportedCards::dropIf(const std::function<bool(std::size_t)>& goes)
{
    std::size_t kept = 0;
    for (std::size_t index = 0; index < cards.size(); ++index) {
        if (!goes(index) && kept++ != index) {
            cards[kept - 1] = std::move(cards[index]);
            ranges[kept - 1] = ranges[index];
        }
    }
    cards.erase(cards.begin() + static_cast<std::ptrdiff_t>(kept), cards.end());
    ranges.resize(kept);
    reading.freeCentres = std::min(reading.freeCentres, kept);
}

void ImportedCards::renumber(std::span<const std::uint8_t> numbers)
{
    for (LabelledHand& card : cards) {
        Card::Numbers own = card.hand.card.numbers();
        std::ranges::transform(own, own.begin(), [numbers](std::uint8_t number) { return numbers[number]; });
        card.hand.card = Card(own);
    }
}

void ImportedCards::warn(std::size_t line, std::string message)
{
    if (warnings.size() <= Diagnostics::mostWarnings)
        warnings.push_back({line, warnings.size() < Diagnostics::mostWarnings
                                      ? std::move(message)
                                      : Message::tr("further warnings are not listed")});
}

} // namespace bingo::importing
