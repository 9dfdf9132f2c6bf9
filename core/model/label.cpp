#include "core/model/label.h"

#include "core/model/limits.h"
#include "core/platform/error.h"
#include "core/platform/message.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <charconv>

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
    if (!surelyTooLong && !unicode::isValid(text))
        throw Error(Message::tr("%1 is not valid text", Message::tr(subject)));
    if (surelyTooLong || unicode::characterCount(text) > limits::labelCharacters)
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
    return std::string(essential(unicode::folded(text)));
}

std::string lookUpKey(std::string_view text)
{
    return unicode::lowerCase(essential(text));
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
