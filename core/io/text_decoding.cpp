#include "core/io/text_decoding.h"

#include "core/io/file_signatures.h"
#include "core/io/plain_spaces.h"
#include "core/io/text_scanning.h"
#include "core/platform/message.h"
#include "core/text/encodings.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace bingo {
namespace {

std::size_t lineAfter(std::string_view start)
{
    std::string text(start);
    makeSpacesPlain(text);
    return 1 + std::ranges::count(text, '\n');
}

/// `text` is what came before any bytes that do not fit the encoding.
std::optional<Diagnostic> faultIn(std::string_view text, bool fits, const std::string& encoding)
{
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos)
        return Diagnostic{lineAfter(text.substr(0, zero)),
                          Message::tr("found a zero byte, expected text; the file is damaged, or is not a text file")};
    if (!fits)
        return Diagnostic{lineAfter(text), Message::tr("found bytes that are not %1 text", encoding)};
    return std::nullopt;
}

std::string decodedAs(const std::string& encoding, std::string_view bytes)
{
    auto [text, fits] = unicode::toUtf8(bytes, encoding);
    if (const auto fault = faultIn(text, fits, encoding))
        throw InputError({*fault});
    return std::move(text);
}

bool dependsOnEncoding(unsigned char byte)
{
    return byte == 0 || byte >= 0x80;
}

} // namespace

UnknownEncoding::UnknownEncoding(Diagnostic problem, std::string bytes)
    : InputError({std::move(problem)})
    , m_bytes(std::make_shared<const std::string>(std::move(bytes)))
{
}

std::optional<std::vector<std::string>> UnknownEncoding::linesIn(const std::string& encoding) const
{
    constexpr std::size_t mostLines = 100;
    constexpr std::size_t longestLine = 500;
    constexpr std::size_t sampleBytes = 1 << 16;

    // A line can be the whole file, so the sample starts shortly before the first doubt, at a whole unit of UTF-16.
    const std::string_view all = bytes();
    const std::size_t doubt = std::ranges::find_if(all, dependsOnEncoding) - all.begin();
    const std::size_t start = (doubt - std::min(doubt, longestLine / 2)) / 2 * 2;
    auto [text, fits] = unicode::toUtf8(all.substr(start, sampleBytes), encoding, unicode::Portion::Start);
    if (faultIn(text, fits, encoding))
        return std::nullopt;

    makeSpacesPlain(text);
    const bool affectsAll = isPlainAscii(text);
    std::vector<std::string> lines;
    for (LineReader reader(text); const auto line = reader.next();) {
        if (lines.size() < mostLines && (affectsAll || !isPlainAscii(line->text)))
            lines.emplace_back(unicode::validStartOf(line->text.substr(0, longestLine)));
    }
    return lines;
}

std::string decodeText(std::string bytes, const std::string& encoding)
{
    if (const auto advice = adviceOnForeignFile(bytes))
        throw InputError(0, *advice);
    if (isPlainAscii(bytes))
        return bytes;
    if (const auto marked = unicode::encodingMarkedIn(bytes)) {
        bytes = decodedAs(*marked, bytes);
    } else if (const std::string_view valid = unicode::validStartOf(bytes);
               auto fault = faultIn(valid, valid.size() == bytes.size(), "UTF-8")) {
        if (encoding.empty())
            throw UnknownEncoding(std::move(*fault), std::move(bytes));
        bytes = decodedAs(encoding, bytes);
    }
    makeSpacesPlain(bytes);
    return bytes;
}

} // namespace bingo
