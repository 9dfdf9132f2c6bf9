#include "core/import/sources/page_table.h"
#include "core/import/sources/pointed_pages.h"
#include "core/import/sources/source.h"
#include "core/office/number_format.h"
#include "core/platform/error.h"
#include "tests/support/workbooks.h"

#include <array>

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
        words.push_back({{left, top, left + 1 + bytes[4] % 32, top + 1 + bytes[5] % 16}, text});
    }
    return words;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
    using namespace bingo;
    // The zip and XML layers are the libraries', so the input is a sheet's XML, a number format, or the words of a
    // page.
    const std::string sheet(bytes, bytes + size);
    try {
        if (sheet.starts_with('<')) {
            std::ignore = importing::sourcesOf((sheet.starts_with("<t") ? test::odsOf : test::xlsxOf)(sheet, false));
        } else if (sheet.starts_with('=')) {
            for (const double value : {0.0, -0.75, 46023.5, 1e300})
                std::ignore = office::NumberFormat(sheet.substr(1)).show(value);
        } else {
            const std::array pages{office::Page{300, 300, 0, wordsIn({bytes, size})}};
            std::ignore = importing::tableOfPages(pages, static_cast<importing::Spacing>(size % 2), {});
            const office::Box label{40, 100, 40, 100};
            std::ignore =
                importing::tableOfCardsLike({0, {0, 0, 96, 96}, size % 3 == 0 ? std::optional(label) : std::nullopt},
                                            std::nullopt, std::nullopt, pages, {});
        }
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
