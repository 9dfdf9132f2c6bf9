#include "core/text/unicode.h"

#include <unicode/bytestream.h>
#include <unicode/casemap.h>
#include <unicode/coll.h>
#include <unicode/errorcode.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <memory>
#include <stdexcept>

namespace bingo::unicode {
namespace {

/// These calls fail only for want of memory or of ICU's data.
class Status : public icu::ErrorCode {
    void handleFailure() const override { throw std::runtime_error(std::string("ICU: ") + errorName()); }
};

/// The text that `write` gives to its sink.
template <typename Function>
std::string writtenBy(Function write)
{
    std::string text;
    icu::StringByteSink sink(&text);
    Status status;
    write(sink, status);
    status.assertSuccess();
    return text;
}

std::string normalised(std::string_view text, const icu::Normalizer2* (*formOf)(UErrorCode&))
{
    return writtenBy([&](icu::ByteSink& sink, Status& status) {
        const icu::Normalizer2* form = formOf(status);
        status.assertSuccess();
        form->normalizeUTF8(0, text, sink, nullptr, status);
    });
}

/// Takes it off the front. Negative for bytes that are none.
UChar32 takeCharacter(std::string_view& text)
{
    std::size_t length = 0;
    UChar32 character = 0;
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion"      // Within the macro.
    U8_NEXT(text, length, text.size(), character); // NOLINT(bugprone-inc-dec-in-conditions)
#pragma GCC diagnostic pop
    text.remove_prefix(length);
    return character;
}

std::unique_ptr<const icu::Collator> makeCountingCollator()
{
    Status status;
    std::unique_ptr<icu::Collator> collator(icu::Collator::createInstance(icu::Locale::getRoot(), status));
    status.assertSuccess();
    collator->setAttribute(UCOL_NUMERIC_COLLATION, UCOL_ON, status);
    collator->setStrength(icu::Collator::SECONDARY);
    return collator;
}

} // namespace

std::string_view validStartOf(std::string_view bytes)
{
    std::string_view rest = bytes;
    for (std::string_view after = rest; !after.empty() && takeCharacter(after) >= 0;)
        rest = after;
    return bytes.substr(0, bytes.size() - rest.size());
}

std::size_t characterCount(std::string_view text)
{
    return std::ranges::count_if(text, [](char byte) { return !U8_IS_TRAIL(byte); });
}

std::string lowerCase(std::string_view text)
{
    return writtenBy(
        [text](icu::ByteSink& sink, Status& status) { icu::CaseMap::utf8ToLower("", 0, text, sink, nullptr, status); });
}

std::string folded(std::string_view text)
{
    // Not NFKC_Casefold, which also drops the joiners and selectors that tell one emoji from another.
    const std::string apart = normalised(text, icu::Normalizer2::getNFKDInstance);
    const std::string caseless = writtenBy(
        [&apart](icu::ByteSink& sink, Status& status) { icu::CaseMap::utf8Fold(0, apart, sink, nullptr, status); });
    return normalised(caseless, icu::Normalizer2::getNFKCInstance);
}

std::string withoutAccents(std::string_view text)
{
    // Unicode does not take a stroke apart from its letter.
    constexpr std::u32string_view withStroke = U"łøđŁØĐ";
    constexpr std::string_view withoutStroke = "lodLOD";
    const std::string apart = normalised(text, icu::Normalizer2::getNFDInstance);
    std::string bare;
    for (std::string_view rest = apart; !rest.empty();) {
        const std::string_view before = rest;
        const auto character = takeCharacter(rest);
        if (const std::size_t stroked = withStroke.find(character); stroked != std::u32string_view::npos)
            bare += withoutStroke[stroked];
        else if ((U_GET_GC_MASK(character) & U_GC_M_MASK) == 0)
            bare += before.substr(0, before.size() - rest.size());
    }
    return normalised(bare, icu::Normalizer2::getNFCInstance);
}

std::string isolated(std::string_view text)
{
    constexpr std::array turning{U_RIGHT_TO_LEFT, U_RIGHT_TO_LEFT_ARABIC, U_RIGHT_TO_LEFT_EMBEDDING,
                                 U_RIGHT_TO_LEFT_OVERRIDE, U_RIGHT_TO_LEFT_ISOLATE};
    for (std::string_view rest = text; !rest.empty();) {
        if (std::ranges::count(turning, u_charDirection(takeCharacter(rest))) > 0)
            return std::string("\u200e\u2068").append(text).append("\u2069");
    }
    return std::string(text);
}

bool countsBefore(std::string_view a, std::string_view b)
{
    static const auto collator = makeCountingCollator();
    Status status;
    return collator->compareUTF8(a, b, status) == UCOL_LESS;
}

} // namespace bingo::unicode
