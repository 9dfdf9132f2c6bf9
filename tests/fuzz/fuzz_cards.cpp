#include "core/edit/new_matches.h"
#include "core/import/any_cards.h"
#include "core/import/lists/word_list.h"
#include "core/import/source_ranges.h"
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
    if (size % 8 == 3)
        overrides.grid = allGrids[size / 8 % allGrids.size()];
    if (size % 8 == 4)
        std::ignore = fuzzing::tryToRead(bytes, size, importing::readWordList);
    std::string decoded;
    auto imported = fuzzing::tryToRead(bytes, size, [&](std::string_view text, Diagnostics&) {
        return importing::readAnyCards(decoded = text, overrides);
    });
    if (!imported || imported->cards.empty())
        return 0;
    std::ignore = importing::findingsOn(*imported);
    for (const auto [begin, end] :
         importing::rangesOfCard(decoded, imported->reading, imported->lines.back(), imported->extents.back()))
        fuzzing::require(begin <= end && end <= decoded.size());
    const auto tableOf = [](importing::ImportedCards cards) {
        return writeCardTable(Lineup(matchForCards(importing::deckOf(cards)), 0));
    };
    const std::string table = tableOf(*imported);
    fuzzing::require(tableOf(importing::readAnyCards(table)) == table);
    return 0;
}
