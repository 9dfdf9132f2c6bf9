#include "core/edit/new_matches.h"
#include "core/import/layout/set_checks.h"
#include "core/import/lists/call_list.h"
#include "core/import/lists/word_list.h"
#include "core/import/source_reader.h"
#include "core/io/card_table.h"
#include "tests/fuzz/fuzzing.h"

namespace {

using namespace bingo;
using namespace bingo::importing;

/// The length picks them, so that the whole input stays a file.
Instructions instructionsFor(std::size_t size)
{
    const std::size_t choice = size / 10;
    const auto line = static_cast<std::uint32_t>(1 + choice % 3);
    const auto column = static_cast<std::uint16_t>(choice / 3 % 2);
    const auto side = static_cast<std::uint16_t>(2 + choice / 6 % 3);
    const CellRange card{line, choice % 7 == 0 ? line : line + side, column,
                         static_cast<std::uint16_t>(column + (choice % 5 == 0 ? 8 : side))};

    switch (size % 10) {
    case 1:
        return {.shape = static_cast<Shape>(choice % 3)};
    case 2:
        return {.labelPlace = static_cast<LabelPlace>(choice % 3)};
    case 3:
        return {.grid = allGrids[choice % allGrids.size()]};
    case 4:
        return {.pointing = PointedCells{card}};
    case 5:
        return {.pointing = PointedCells{card, CellRange{1, 1}}};
    case 6:
        return {.pointing = PointedNode{"/0", choice % 2 == 0 ? std::nullopt : std::optional("/0/0")}};
    case 7:
        return {.firstColumn = column};
    default:
        return {};
    }
}

ImportedCards cardsIn(std::string_view text, const Instructions& told)
{
    const Source source = Source::ofText(std::string(text));
    return SourceReader(source, told).read();
}

std::string tableOf(ImportedCards cards)
{
    return writeCardTable(Lineup(matchForCards(cards.takeDeck()), 0));
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
    if (size % 10 == 8) {
        const Instructions told{.split =
                                    size % 20 == 8 ? std::optional(static_cast<Split>(size / 20 % 6)) : std::nullopt};
        fuzzing::tryToRead(bytes, size, [&](std::string_view text, Diagnostics& diagnostics) {
            return readWordList({.text = std::string(text)}, told, diagnostics);
        });
        fuzzing::tryToRead(bytes, size, [&](std::string_view text, Diagnostics&) {
            return callsIn({.text = std::string(text)}, told, false);
        });
    }

    const auto imported = fuzzing::tryToRead(
        bytes, size, [size](std::string_view text, Diagnostics&) { return cardsIn(text, instructionsFor(size)); });
    if (!imported || imported->cards.empty())
        return 0;

    std::ignore = findingsOn(*imported);
    const std::string table = tableOf(*imported);
    fuzzing::require(tableOf(cardsIn(table, {})) == table);
    return 0;
}
