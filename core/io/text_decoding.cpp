#include "core/io/text_decoding.h"

#include "core/io/diagnostics.h"
#include "core/io/file_signatures.h"
#include "core/io/plain_spaces.h"
#include "core/platform/encodings.h"
#include "core/platform/message.h"

#include <utf8.h>

#include <algorithm>
#include <array>

namespace bingo {
namespace {

using namespace std::string_view_literals;

// UTF-32 comes before UTF-16, whose little-endian mark is the start of its own.
constexpr std::array byteOrderMarks{
    std::pair("\xef\xbb\xbf"sv, "UTF-8"),    std::pair("\xff\xfe\0\0"sv, "UTF-32LE"),
    std::pair("\0\0\xfe\xff"sv, "UTF-32BE"), std::pair("\xff\xfe"sv, "UTF-16LE"),
    std::pair("\xfe\xff"sv, "UTF-16BE"),
};

/// Null for UTF-8 that needs no converting.
const char* encodingOf(std::string_view bytes)
{
    for (const auto& [mark, encoding] : byteOrderMarks) {
        if (bytes.starts_with(mark))
            return encoding;
    }
    // With no mark, digits and Latin letters still give UTF-16 away: every other byte is zero.
    const std::string_view sample = bytes.substr(0, 4096);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < sample.size(); ++i)
        zeros[i % 2] += sample[i] == '\0' ? 1 : 0;
    if (std::ranges::max(zeros) * 4 > sample.size() && std::ranges::min(zeros) * 16 <= sample.size())
        return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
    return utf8::is_valid(bytes.begin(), bytes.end()) ? nullptr : "WINDOWS-1252";
}

} // namespace

std::string decodeText(std::string bytes)
{
    if (const auto advice = adviceOnForeignFile(bytes))
        throw InputError(0, *advice);
    if (isPlainAscii(bytes))
        return bytes;
    const char* const encoding = encodingOf(bytes);
    platform::Converted converted{std::move(bytes), true};
    if (encoding != nullptr)
        converted = platform::convertToUtf8(std::move(converted.text), encoding);
    auto& [text, isWhole] = converted;

    const auto lineAfter = [](std::string_view start) { return 1 + std::ranges::count(start, '\n'); };
    if (const std::size_t zero = text.find('\0'); zero != std::string::npos)
        throw InputError(lineAfter(text.substr(0, zero)),
                         Message::tr("found a zero byte, expected text; the file is damaged, or is not a text file"));
    if (!isWhole)
        throw InputError(lineAfter(text),
                         Message::tr("found bytes that are not %1 text; save the file as UTF-8", encoding));
    makeSpacesPlain(text);
    return std::move(text);
}

} // namespace bingo
