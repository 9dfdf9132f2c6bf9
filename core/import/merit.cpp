#include "core/import/merit.h"

#include "core/import/settling.h"

#include <algorithm>
#include <bitset>

namespace bingo::importing {
namespace {

bool usesEveryColumn(const CardFormat& format, const Card& card)
{
    std::bitset<Grid::ticket().columns> columns;
    for (const Cell cell : format.grid().cells())
        columns.set(format.homeColumn(card.numbers()[cell]));
    return columns.all();
}

/// Three rows of a hall card ascend as a ticket's do.
bool fitsItsKind(const CardFormat& format, const Card& card)
{
    return fitsColumns(format, card.numbers()) &&
           (!format.grid().hasBlanks() || !cellsOutOfColumn(card.numbers()).empty());
}

} // namespace

Merit::Merit(const ImportedCards& imported, bool isKindGiven)
    : lessRemarks(-static_cast<std::ptrdiff_t>(imported.leftOut + imported.warnings.size()))
    , lessItems(-std::ssize(imported.format.items()))
{
    const std::vector<LabelledHand>& cards = imported.cards;
    const CardFormat& format = imported.format;
    const std::size_t fitting =
        std::ranges::count_if(cards, [&](const LabelledHand& card) { return fitsItsKind(format, card.hand.card); });
    // Any three lines of a table could pass for one small card of words.
    const bool isLoneWordCard =
        cards.size() == 1 && (!imported.reading.labelsAreSerials || imported.reading.labelPlace == LabelPlace::Absent);
    const bool isSure =
        format.hasItems() ? isMostlyGood(imported) && !isLoneWordCard : fitting * 2 >= cards.size() + imported.leftOut;
    if (format.isClassic() || isKindGiven || isSure)
        cells = (cards.size() + fitting) * format.grid().cells().size() - imported.reading.freeCentres;

    isProper = !format.grid().hasBlanks() || std::ranges::all_of(cards, [&](const LabelledHand& card) {
        return usesEveryColumn(format, card.hand.card);
    });
    std::size_t breaks = cards.size() == 1 && cards.front().label.serialNumber() != 1U ? 1 : 0;
    for (std::size_t index = 1; index < cards.size(); ++index)
        breaks += cards[index].label.serialNumber() != cards[index - 1].label.serialNumber().value_or(0) + 1 ? 1 : 0;
    labelsCountUp = imported.reading.labelPlace != LabelPlace::Absent && imported.reading.labelsAreSerials &&
                    breaks <= std::min(imported.leftOut, cards.size() / 3);
}

bool isMostlyGood(const ImportedCards& imported)
{
    return !imported.cards.empty() && imported.cards.size() >= imported.leftOut;
}

} // namespace bingo::importing
