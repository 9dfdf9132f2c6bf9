#include "core/import/layout/set_checks.h"

#include "core/audit/deck_check.h"
#include "core/platform/message.h"

#include <algorithm>
#include <set>

namespace bingo::importing {
namespace {

std::string wordsFor(Orientation orientation)
{
    return orientation == Orientation::ByRows ? Message::tr("by rows") : Message::tr("by columns");
}

void warnOfStrays(ImportedCards& imported)
{
    const CardFormat& format = imported.format;
    const auto fits = [](const LabelledHand& card) { return fitsHallColumns(card.hand.card.numbers()); };
    if (format.isClassic() && std::ranges::count_if(imported.cards, fits) * 2 < std::ssize(imported.cards))
        return;
    for (std::size_t index = 0; index < imported.cards.size(); ++index) {
        const auto& [label, hand] = imported.cards[index];
        const Card::Numbers& numbers = hand.card.numbers();
        const CellSet strays = format.isClassic() ? cellsOutOfColumn(numbers) : format.strays(numbers);
        if (strays.empty())
            continue;
        const Cell stray = strays.first();
        imported.warn(imported.ranges[index].firstLine,
                      format.isClassic()
                          ? Message::tr(numbers[stray] > highestHallBall
                                            ? Message::mark("card %1: %2 stands under %3, and no 75-ball game calls it")
                                            : Message::mark("card %1: %2 stands under %3, which is not its column"),
                                        inQuotes(label.text()), numbers[stray], hallLetters[columnOf(stray)])
                          : Message::tr("card %1: %2 does not fit its column in row %3", inQuotes(label.text()),
                                        numbers[stray], rowOf(stray) + 1));
    }
}

void warnOfFilledCentres(ImportedCards& imported)
{
    const std::size_t cards = imported.cards.size();
    const std::size_t filled = cards - imported.reading.freeCentres;
    if (filled == 0 || (filled > 1 ? filled * 10 > cards : cards < 3))
        return;
    for (std::size_t index = 0; index < cards; ++index) {
        if (const auto& [label, hand] = imported.cards[index];
            (hand.card.freeCells() & imported.format.grid().centre()).empty())
            imported.warn(
                imported.ranges[index].firstLine,
                Message::tr("card %1: its centre is not free, though the other cards' are", inQuotes(label.text())));
    }
}

/// One number out of step in a row of cards that count up is more likely a slip than a card.
void warnOfStraySerials(ImportedCards& imported)
{
    std::vector<std::uint64_t> serials;
    serials.reserve(imported.cards.size());
    for (const LabelledHand& card : imported.cards)
        serials.push_back(card.label.serialNumber().value_or(0));
    std::vector<std::uint64_t> sorted = serials;
    std::ranges::sort(sorted);
    for (std::size_t card = 1; card + 1 < serials.size(); ++card) {
        const std::uint64_t before = serials[card - 1];
        if (before > 0 && serials[card] > 0 && serials[card + 1] == before + 2 && serials[card] != before + 1 &&
            !std::ranges::binary_search(sorted, before + 1))
            imported.warn(imported.ranges[card].firstLine,
                          Message::tr("card %1 stands between %2 and %3; check its number",
                                      inQuotes(imported.cards[card].label.text()), before, before + 2));
    }
}

} // namespace

bool fitsColumns(const CardFormat& format, const Card::Numbers& numbers)
{
    return format.isClassic() ? fitsHallColumns(numbers) : !format.hasItems() && format.strays(numbers).size() <= 1;
}

Orientation judgeOrientation(ImportedCards& imported, std::optional<Orientation> stated)
{
    if (imported.format.grid().hasBlanks() || imported.format.hasItems() || imported.cards.empty())
        return stated.value_or(Orientation::ByRows);
    std::size_t byRows = 0;
    std::size_t byColumns = 0;
    for (const LabelledHand& card : imported.cards) {
        byRows += fitsColumns(imported.format, card.hand.card.numbers()) ? 1 : 0;
        byColumns += fitsColumns(imported.format, transposed(card.hand.card.numbers())) ? 1 : 0;
    }
    if (std::max(byRows, byColumns) * 2 < imported.cards.size() || byRows == byColumns) {
        if (!stated)
            imported.warn(0, Message::tr("nothing shows whether the numbers run by rows or by columns, so they were "
                                         "read by rows (--by columns turns them)"));
        return stated.value_or(Orientation::ByRows);
    }
    const Orientation found = byRows > byColumns ? Orientation::ByRows : Orientation::ByColumns;
    if (stated && stated != found)
        imported.warn(
            0, Message::tr("the header says %1, but the numbers fit the B-I-N-G-O ranges only %2, so they were read %2",
                           wordsFor(*stated), wordsFor(found)));
    return found;
}

void turn(ImportedCards& imported, Orientation orientation)
{
    if (orientation == Orientation::ByRows || imported.format.grid().hasBlanks())
        return;
    imported.reading.orientation = orientation;
    for (LabelledHand& card : imported.cards)
        card.hand.card = Card(transposed(card.hand.card.numbers()));
}

void settleTens(ImportedCards& imported, std::ptrdiff_t tensAtColumnEnds)
{
    using enum CardFormat::Tens;
    const auto cardsWithStrays = [&imported](CardFormat::Tens tens) {
        return std::ranges::count_if(imported.cards,
                                     [format = CardFormat(Grid::ticket(), tens)](const LabelledHand& card) {
                                         return !format.strays(card.hand.card.numbers()).empty();
                                     });
    };
    const std::ptrdiff_t evidence =
        tensAtColumnEnds != 0 ? tensAtColumnEnds : cardsWithStrays(From10) - cardsWithStrays(From11);
    imported.format = CardFormat(Grid::ticket(), evidence > 0 ? From11 : From10);
}

void dropCallersBoard(ImportedCards& imported)
{
    const auto countsUp = [](const Card& card) {
        const Card::Numbers& numbers = card.numbers();
        const int across = numbers[1] - numbers[0];
        const int down = numbers[cardSide] - numbers[0];
        // The numbers from 1 to 25 in their order are a card all the same.
        bool isEven = std::min(across, down) == 1 && std::max(across, down) > cardSide;
        for (Cell cell = 0; cell < cellCount && isEven; ++cell)
            isEven = numbers[cell] == numbers[0] + columnOf(cell) * across + rowOf(cell) * down ||
                     (numbers[cell] == 0 && cell != centreCell && (rowOf(cell) > 2 || columnOf(cell) > 2));
        return isEven;
    };
    if (std::ranges::count_if(imported.cards, [&](const LabelledHand& card) { return countsUp(card.hand.card); }) < 2)
        return;

    imported.leaveOutIf([&](std::size_t index) {
        return countsUp(imported.cards[index].hand.card)
                   ? std::optional(Message::tr("its numbers only count up, as on a caller's board"))
                   : std::nullopt;
    });
}

std::vector<std::string> findingsOn(const ImportedCards& imported)
{
    DeckCheck check = checkDeck(imported.cards, imported.highestBall);
    // A ticket's first column has fewer numbers than its last, and a list may well have words that no card uses.
    if (imported.format.hasItems() || imported.format.grid().hasBlanks()) {
        check.never = {};
        check.tooOften.clear();
    }
    return bingo::describe(check, imported.cards);
}

void warnOfOddCards(ImportedCards& imported)
{
    warnOfStrays(imported);
    warnOfStraySerials(imported);
    if (imported.reading.freeCentres > 0)
        warnOfFilledCentres(imported);
}

} // namespace bingo::importing
