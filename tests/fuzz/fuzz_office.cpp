#include "core/import/card_file.h"
#include "core/import/page_table.h"
#include "tests/support/workbooks.h"

#include <algorithm>

namespace {

/// Six bytes a word: its number or letter, and its box.
std::vector<bingo::office::PlacedText> wordsIn(std::span<const std::uint8_t> bytes)
{
    std::vector<bingo::office::PlacedText> words;
    for (; bytes.size() >= 6; bytes = bytes.subspan(6)) {
        const std::string text = bytes[0] < 128 ? std::to_string(bytes[1] % 100)
                                                : std::string(bytes[0] % 4, static_cast<char>('A' + bytes[1] % 26));
        const double left = bytes[2];
        const double top = bytes[3];
        words.push_back({{left, top, left + bytes[4] % 32, top + bytes[5] % 16}, text});
    }
    return words;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
    using namespace bingo;
    // The zip and XML layers are the libraries', so the input is a sheet's XML, or else the words of a page.
    const std::string sheet(bytes, bytes + size);
    if (!sheet.starts_with('<')) {
        std::ignore = importing::tableOf(wordsIn({bytes, size}));
        return 0;
    }
    try {
        std::ignore = importing::textsOf((sheet.starts_with("<t") ? test::odsOf : test::xlsxOf)(sheet, false));
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
