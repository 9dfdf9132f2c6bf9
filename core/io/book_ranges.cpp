#include "core/io/book_ranges.h"

#include "core/io/diagnostics.h"
#include "core/io/text_scanning.h"
#include "core/model/keywords.h"
#include "core/platform/message.h"

#include <fmt/core.h>

#include <regex>

namespace bingo {

IndexSet parseBookRanges(std::string_view text, std::size_t count)
{
    if (isKeyword(Keyword::All, trimmed(text)))
        return IndexSet::range(0, count);
    static const std::regex dash(" ?(-|\u2013|to|até|a|à|bis) ?", std::regex::icase);
    const std::string tight = std::regex_replace(std::string(text), dash, "-");

    std::vector<IndexSet::Run> runs;
    std::string_view rest = tight;
    for (std::string_view item = takeWord(rest); !item.empty(); item = takeWord(rest)) {
        const std::size_t middle = item.find('-');
        const auto first = parseWhole(item.substr(0, middle));
        const auto last = middle == std::string_view::npos ? first : parseWhole(item.substr(middle + 1));
        if (!first || !last)
            throw Error(Message::tr("%1 is not a book's number, or a range such as 1-5", inQuotes(item)));
        if (*first > *last)
            throw Error(Message::tr("%1 runs backwards", inQuotes(item)));
        if (*first == 0 || *last > count)
            throw Error(Message::tr("there is no book %1; they are numbered 1 to %2", *first == 0 ? 0 : *last, count));
        runs.push_back({static_cast<std::uint32_t>(*first - 1), static_cast<std::uint32_t>(*last)});
    }
    return IndexSet(std::move(runs));
}

std::string writeBookRanges(const IndexSet& books)
{
    std::string text;
    for (const auto [begin, end] : books.runs()) {
        text += text.empty() ? "" : ", ";
        text += begin + 1 == end ? std::to_string(end) : fmt::format("{}-{}", begin + 1, end);
    }
    return text;
}

} // namespace bingo
