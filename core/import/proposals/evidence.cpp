#include "core/import/proposals/evidence.h"

#include "core/import/layout/set_checks.h"
#include "core/import/sources/field.h"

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

/// As "[10," is, of data that is broken.
bool isScrap(const Item& item)
{
    const auto count = [&item](char sign) { return std::ranges::count(item.text, sign); };
    return count('[') != count(']') || count('{') != count('}');
}

bool countUp(const ImportedCards& imported)
{
    const std::vector<LabelledHand>& cards = imported.cards;
    const auto serialOf = [](const LabelledHand& card) { return card.label.serialNumber().value_or(0); };
    if (!imported.reading.hasLabels || !imported.reading.labelsAreSerials || cards.empty())
        return false;
    if (cards.size() == 1)
        return serialOf(cards.front()) == 1;
    return std::ranges::is_sorted(cards, {}, serialOf) &&
           serialOf(cards.back()) - serialOf(cards.front()) < cards.size() + imported.leftOut;
}

/// As where a card's first cell is taken for its label, which could read a slip away.
bool labelsCouldBeCells(const ImportedCards& imported)
{
    const auto isCell = [&imported](const LabelledHand& card) {
        const std::string& label = card.label.text();
        return imported.format.hasItems() ? !card.label.isSerial() && imported.format.findItem(label)
                                          : Field(label).isBall() || sponsoredNumber(label);
    };
    return imported.reading.hasLabels && std::ranges::count_if(imported.cards, isCell) * 2 > std::ssize(imported.cards);
}

bool wordsBearOut(const ImportedCards& imported)
{
    // Any three lines of a table could pass for one small card of words.
    const std::size_t cards = imported.cards.size();
    const bool isLone = cards == 1 && (!imported.reading.labelsAreSerials || !imported.reading.hasLabels);
    const std::span items = imported.format.items();
    const bool recur = items.size() + imported.reading.freeCentres < cards * imported.format.grid().cells().size();
    return !isLone && imported.warnings.size() <= (recur ? 2 + cards / 10 : 0) &&
           std::ranges::count_if(items, isScrap) < 2;
}

} // namespace

Evidence::Evidence(const Proposal& proposal, const ImportedCards& imported, bool isKindGiven)
    : lessRemarks(
          -static_cast<std::ptrdiff_t>(imported.leftOut + imported.warnings.size() + proposal.unusedColumns.size()))
    , labelsCountUp(countUp(imported))

{
    const std::vector<LabelledHand>& cards = imported.cards;
    const CardFormat& format = imported.format;
    if (cards.empty())
        return;

    const std::size_t fitting =
        std::ranges::count_if(cards, [&](const LabelledHand& card) { return fitsItsKind(format, card.hand.card); });
    const bool isMostlyGood = cards.size() >= imported.leftOut;
    const bool usesEveryCell = proposal.unusedColumns.empty() || (format.isClassic() && proposal.layout.isOneRow);
    isBorneOut = isKindGiven || fitting * 2 >= cards.size() + imported.leftOut ||
                 (isMostlyGood && usesEveryCell && (format.hasItems() ? wordsBearOut(imported) : format.isClassic()));

    const std::size_t size = format.grid().cells().size();
    const auto hasNoStray = [&format](const LabelledHand& card) {
        const Card::Numbers& numbers = card.hand.card.numbers();
        return format.isClassic() ? fitsHallColumns(numbers)
                                  : format.strays(numbers).empty() && fitsItsKind(format, card.hand.card);
    };
    // A name that is taken for a cell is one item more.
    cells = format.hasItems()
                ? 2 * cards.size() * size - std::min(format.items().size(), cards.size() * size)
                : (cards.size() + std::ranges::count_if(cards, hasNoStray)) * size - imported.reading.freeCentres;
    cells -= proposal.hasDoubtfulEdge ? cells / 4 : 0;
    const bool couldBeShifted = format.hasItems() || (proposal.layout.isOneRow && fitting * 2 < cards.size());
    cells /= couldBeShifted && !labelsCountUp && labelsCouldBeCells(imported) ? 2 : 1;
    // Otherwise a slip could be read away, by taking the faulty cell for the label.
    cells += labelsCountUp && cards.size() > 1 ? size * 3 / 2 : 0;
    isProper = !format.grid().hasBlanks() || std::ranges::all_of(cards, [&](const LabelledHand& card) {
        return usesEveryColumn(format, card.hand.card);
    });
}

bool areFaultlessHallCards(const ImportedCards& imported)
{
    const auto fits = [](const LabelledHand& card) { return cellsOutOfColumn(card.hand.card.numbers()).empty(); };
    return imported.format.isClassic() && !imported.cards.empty() && imported.leftOut == 0 &&
           std::ranges::all_of(imported.cards, fits);
}

} // namespace bingo::importing
