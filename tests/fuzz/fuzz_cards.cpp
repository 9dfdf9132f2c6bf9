#include "core/audit/deck_check.h"
#include "core/import/card_import.h"
#include "core/io/card_table.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
    using namespace bingo;
    // The length picks an override, so that the whole input stays a file.
    importing::Overrides overrides;
    if (size % 8 == 1)
        overrides.shape = static_cast<importing::Shape>(size / 8 % 3);
    if (size % 8 == 2)
        overrides.labelPlace = static_cast<importing::LabelPlace>(size / 8 % 3);
    const auto imported = fuzzing::tryToRead(
        bytes, size, [&](std::string_view text, Diagnostics&) { return importing::readCards(text, overrides); });
    if (!imported || imported->cards.empty())
        return 0;
    std::ignore = describe(checkDeck(imported->cards, imported->highestBall), imported->cards);
    const std::string table = writeCardTable(Lineup(matchOf(Deck(imported->highestBall, imported->cards), {}), 0));
    fuzzing::require(importing::readCards(table).cards == imported->cards);
    return 0;
}
