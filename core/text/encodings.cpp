#include "core/text/encodings.h"

#include "core/platform/error.h"
#include "core/platform/message.h"

#include <unicode/errorcode.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>

namespace bingo::unicode {
namespace {

/// Null for a name that is no encoding.
icu::LocalUConverterPointer converterFor(const std::string& name)
{
    icu::ErrorCode status;
    return icu::LocalUConverterPointer(name.empty() ? nullptr : ucnv_open(name.c_str(), status));
}

} // namespace

bool isEncoding(const std::string& name)
{
    return converterFor(name).isValid();
}

std::optional<std::string> encodingMarkedIn(std::string_view bytes)
{
    const icu::StringPiece start = bytes.substr(0, 8);
    icu::ErrorCode status;
    const char* const name = ucnv_detectUnicodeSignature(start.data(), start.size(), nullptr, status);
    return name != nullptr ? std::optional<std::string>(name) : std::nullopt;
}

Converted toUtf8(std::string_view bytes, const std::string& encoding, Portion portion)
{
    const auto from = converterFor(encoding);
    const auto to = converterFor("UTF-8");
    if (from.isNull() || to.isNull())
        throw Error(Message::tr("there is no encoding called %1", encoding));
    icu::ErrorCode status;
    ucnv_setToUCallBack(from.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, status);

    // A piece at a time, so that a large file is never held as UTF-16 besides.
    std::array<char16_t, 1024> pivot{};
    char16_t* pending = pivot.data();
    char16_t* pendingEnd = pivot.data();
    std::array<char, 4096> piece{};
    const char* next = bytes.data();
    std::string text;
    text.reserve(bytes.size());
    do {
        status.reset();
        char* pieceEnd = piece.data();
        ucnv_convertEx(to.getAlias(), from.getAlias(), &pieceEnd, std::to_address(piece.end()), &next,
                       std::to_address(bytes.end()), pivot.data(), &pending, &pendingEnd, std::to_address(pivot.end()),
                       false, portion == Portion::Whole, status);
        text.append(piece.data(), pieceEnd);
    } while (status.get() == U_BUFFER_OVERFLOW_ERROR);
    // What came just before a fault.
    icu::UnicodeString(pending, static_cast<std::int32_t>(pendingEnd - pending)).toUTF8String(text);
    // For a byte that is no letter of a code page, ICU gives one of the controls from U+0080 to U+009F.
    const auto control = std::ranges::adjacent_find(
        text, [](unsigned char lead, unsigned char trail) { return lead == 0xc2 && trail < 0xa0; });
    if (control != text.end() && ucnv_getMaxCharSize(from.getAlias()) == 1)
        return {std::string(text.begin(), control), false};
    return {std::move(text), status.isSuccess() != 0};
}

std::string fromUtf8(std::string_view text, const std::string& encoding)
{
    const icu::UnicodeString letters = icu::UnicodeString::fromUTF8(text);
    std::string bytes(letters.extract(0, letters.length(), nullptr, 0, encoding.c_str()), '\0');
    letters.extract(0, letters.length(), bytes.data(), static_cast<std::uint32_t>(bytes.size()), encoding.c_str());
    return bytes;
}

} // namespace bingo::unicode
