#include "core/platform/message.h"

#include <fmt/core.h>

#include <atomic>

namespace bingo {
namespace {

std::atomic<const Translator*> installed = nullptr;

std::string inEnglish(std::size_t value)
{
    return value < 1000 ? std::to_string(value) : fmt::format("{},{:03}", inEnglish(value / 1000), value % 1000);
}

} // namespace

std::string Message::number(std::size_t value)
{
    const Translator* translator = installed;
    return translator != nullptr ? translator->number(value) : inEnglish(value);
}

std::string Message::amount(const std::string& plain, const std::string& symbol)
{
    const Translator* translator = installed;
    if (translator != nullptr)
        return translator->amount(plain, symbol);
    return plain.starts_with('-') ? '-' + symbol + plain.substr(1) : symbol + plain;
}

std::string Message::text() const
{
    const Translator* translator = installed;
    return translator != nullptr ? translator->translate(*this) : filledInto(english());
}

std::string Message::filledInto(std::string_view words) const
{
    constexpr std::string_view countPlace = "%Ln";
    std::string filled;
    for (std::size_t at = 0; (at = words.find('%')) != std::string_view::npos;) {
        filled += words.substr(0, at);
        words.remove_prefix(at);
        const std::size_t index = words.size() > 1 ? static_cast<std::size_t>(words[1] - '1') : values.size();
        if (count && words.starts_with(countPlace)) {
            filled += number(*count);
            words.remove_prefix(countPlace.size());
        } else {
            filled += index < values.size() ? values[index] : "%";
            words.remove_prefix(index < values.size() ? 2 : 1);
        }
    }
    return filled.append(words);
}

void Translator::install(const Translator* translator)
{
    installed = translator;
}

} // namespace bingo
