#include "core/model/label.h"

#include "core/model/limits.h"
#include "core/platform/error.h"
#include "core/platform/message.h"

#include <utf8.h>
#include <utf8proc.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <memory>
#include <span>
#include <utility>

namespace bingo {
namespace {

bool isAllDigits(std::string_view text)
{
    return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

std::string_view essential(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    text = text.substr(0, text.find_last_not_of(' ') + 1);
    if (isAllDigits(text))
        text.remove_prefix(std::min(text.find_first_not_of('0'), text.size() - 1));
    return text;
}

std::optional<std::uint64_t> numberOf(std::string_view text)
{
    constexpr std::size_t mostDigits = 18;
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || text.size() > mostDigits)
        return std::nullopt;
    return number;
}

} // namespace

void checkShortText(std::string_view text, std::string_view subject)
{
    constexpr std::size_t longestCharacter = 4;
    const bool surelyTooLong = text.size() > limits::labelCharacters * longestCharacter;
    if (!surelyTooLong && !utf8::is_valid(text.begin(), text.end()))
        throw Error(Message::tr("%1 is not valid text", Message::tr(subject)));
    if (surelyTooLong || std::cmp_greater(utf8::unchecked::distance(text.begin(), text.end()), limits::labelCharacters))
        throw Error(Message::tr("%1 is longer than the limit of 200 characters", Message::tr(subject)));
    if (std::ranges::any_of(text, [](unsigned char c) { return c < ' ' || c == 0x7f; }))
        throw Error(Message::tr("%1 holds a line break or another control character", Message::tr(subject)));
}

Label::Label(std::string text)
    : m_text(std::move(text))
{
    if (m_text.find_first_not_of(' ') == std::string::npos)
        throw Error(Message::tr("a label cannot be empty"));
    checkShortText(m_text);
}

Label Label::normalised(std::string_view text)
{
    return Label(std::string(essential(text)));
}

Label Label::serial(std::size_t number)
{
    return Label(number);
}

bool Label::isSerial() const
{
    return isAllDigits(m_text);
}

std::optional<std::uint64_t> Label::serialNumber() const
{
    return numberOf(m_text);
}

std::string searchKey(std::string_view text)
{
    // A search of a million serials would take too long otherwise.
    if (isAllDigits(text))
        return std::string(essential(text));
    constexpr auto folding =
        static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
    utf8proc_uint8_t* folded = nullptr;
    const utf8proc_ssize_t size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &folded, folding);
    const std::unique_ptr<void, decltype(&std::free)> owner(folded, std::free);
    return std::string(essential(size < 0 ? text : std::string_view(reinterpret_cast<const char*>(folded), size)));
}

std::string lookUpKey(std::string_view text)
{
    constexpr utf8proc_int32_t lastOfLatin1 = 0xff;
    std::string key(essential(text));
    for (std::span rest(reinterpret_cast<utf8proc_uint8_t*>(key.data()), key.size()); !rest.empty();) {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t length = utf8proc_iterate(rest.data(), std::ssize(rest), &character);
        // A small letter of Latin-1 takes as many bytes as its capital.
        if (length > 0 && character <= lastOfLatin1)
            utf8proc_encode_char(utf8proc_tolower(character), rest.data());
        rest = rest.subspan(std::max<utf8proc_ssize_t>(length, 1));
    }
    return key;
}

std::uint64_t lookUpHash(std::string_view text)
{
    constexpr std::uint64_t aboveAllSerials = std::uint64_t{1} << 63;
    if (const auto number = numberOf(text))
        return *number;
    const std::string key = searchKey(text);
    return numberOf(key).value_or(std::hash<std::string>()(key) | aboveAllSerials);
}

} // namespace bingo
