#include "core/source/file_bytes.h"

#include "core/io/plain_spaces.h"
#include "core/source/counterparts.h"
#include "core/text/encodings.h"
#include "core/text/unicode.h"

#include <xxhash.h>

#include <algorithm>

namespace bingo {

namespace {

constexpr std::string_view byteOrderMark = "\ufeff";

/// Each with its end, whichever system's that is.
std::vector<std::string_view> linesWithEnds(std::string_view text)
{
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        const std::string_view rest = text.substr(end);
        const std::size_t endSize = rest.starts_with("\r\r\n") ? 3 : (rest.starts_with("\r\n") ? 2 : 1);
        lines.push_back(text.substr(0, end + endSize));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

/// Both are UTF-8, but only `text` has been made plain.
std::string withLinesOf(std::string_view old, std::string_view text)
{
    std::string result(old.starts_with(byteOrderMark) ? byteOrderMark : "");
    old.remove_prefix(result.size());
    const std::vector<std::string_view> written = linesWithEnds(old);
    std::vector<std::string> before(written.begin(), written.end());
    std::ranges::for_each(before, makeSpacesPlain);
    const std::size_t firstEnd = old.find_first_of("\r\n");
    const std::string_view lineEnd = firstEnd == std::string_view::npos ? "\n" : written.front().substr(firstEnd);

    const std::vector<std::string_view> after = linesWithEnds(text);
    const std::vector<std::string_view> plain(before.begin(), before.end());
    for (std::size_t index = 0; const auto former : counterpartsOf(plain, after)) {
        const std::string_view line = after[index++];
        if (former && plain[*former] == line)
            result += written[*former];
        else if (line.ends_with('\n'))
            result.append(line, 0, line.size() - 1) += lineEnd;
        else
            result += line;
    }
    return result;
}

} // namespace

std::string bytesInPlaceOf(std::string_view old, std::string_view text, const std::string& encoding)
{
    const std::string own =
        unicode::encodingMarkedIn(old).value_or(unicode::isValid(old) || encoding.empty() ? "UTF-8" : encoding);
    std::string result = withLinesOf(unicode::toUtf8(old, own).text, text);
    std::string bytes = unicode::fromUtf8(result, own);
    return unicode::toUtf8(bytes, own).text == result ? bytes : result;
}

std::uint32_t checksumOfFile(std::string_view bytes)
{
    return XXH32(bytes.data(), bytes.size(), 0);
}

} // namespace bingo
