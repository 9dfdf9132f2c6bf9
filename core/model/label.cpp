#include "core/model/label.h"

#include "core/model/limits.h"
#include "core/platform/error.h"

#include <utf8.h>

#include <algorithm>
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
    if (text.empty() || text.size() > mostDigits)
        return std::nullopt;
    std::uint64_t number = 0;
    for (const char digit : text) {
        if (digit < '0' || digit > '9')
            return std::nullopt;
        number = number * 10 + static_cast<std::uint64_t>(digit - '0');
    }
    return number;
}

} // namespace

void checkShortText(std::string_view text)
{
    constexpr std::size_t longestCharacter = 4;
    const bool surelyTooLong = text.size() > limits::labelCharacters * longestCharacter;
    if (!surelyTooLong && !utf8::is_valid(text.begin(), text.end()))
        throw Error("a label or name is not valid text");
    if (surelyTooLong || std::cmp_greater(utf8::unchecked::distance(text.begin(), text.end()), limits::labelCharacters))
        throw Error("a label or name is longer than the limit of 200 characters");
    if (std::ranges::any_of(text, [](unsigned char c) { return c < ' ' || c == 0x7f; }))
        throw Error("a label or name holds a line break or another control character");
}

Label::Label(std::string text)
    : m_text(std::move(text))
{
    if (m_text.find_first_not_of(' ') == std::string::npos)
        throw Error("a label cannot be empty");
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

std::string lookUpKey(std::string_view text)
{
    std::string key(essential(text));
    unsigned char previous = 0;
    for (char& c : key) {
        const auto byte = static_cast<unsigned char>(c);
        // À to Þ are C3 80 to C3 9E in UTF-8, but for ×. Their small letters lie 0x20 on, as in ASCII.
        const bool accentedCapital = previous == 0xc3 && byte >= 0x80 && byte <= 0x9e && byte != 0x97;
        if ((byte >= 'A' && byte <= 'Z') || accentedCapital)
            c = static_cast<char>(byte + 0x20);
        previous = byte;
    }
    return key;
}

std::uint64_t lookUpHash(std::string_view text)
{
    constexpr std::uint64_t aboveAllSerials = std::uint64_t{1} << 63;
    if (const auto number = numberOf(text))
        return *number;
    const std::string key = lookUpKey(text);
    return numberOf(key).value_or(std::hash<std::string>()(key) | aboveAllSerials);
}

} // namespace bingo
