#include "core/io/diagnostics.h"

#include "core/platform/message.h"
#include "core/text/unicode.h"

#include <fmt/core.h>

#include <algorithm>

namespace bingo {

InputError::InputError(std::vector<Diagnostic> problems)
    : Error(problems.at(0).message)
    , m_problems(std::move(problems))
{
}

InputError::InputError(std::size_t line, std::string message)
    : InputError({Diagnostic{line, std::move(message)}})
{
}

void Diagnostics::error(std::size_t line, std::string message)
{
    if (m_errors.size() == mostErrors)
        fail(line, Message::tr("there are more errors from here on; mend those above first"));
    m_errors.push_back({line, std::move(message)});
}

void Diagnostics::warn(std::size_t line, std::string message)
{
    if (m_warnings.size() < mostWarnings)
        m_warnings.push_back({line, std::move(message)});
    else if (m_warnings.size() == mostWarnings)
        m_warnings.push_back({line, Message::tr("further warnings are not listed")});
}

void Diagnostics::fail(std::size_t line, std::string message)
{
    m_errors.push_back({line, std::move(message)});
    throw InputError(m_errors);
}

void Diagnostics::throwIfErrors() const
{
    if (hasErrors())
        throw InputError(m_errors);
}

std::string inQuotes(std::string_view text)
{
    constexpr std::size_t longest = 40;
    std::string shown(unicode::validStartOf(text.substr(0, longest)));
    std::ranges::replace_if(shown, [](unsigned char c) { return c < ' ' || c == 0x7f; }, ' ');
    return fmt::format("\"{}{}\"", shown, shown.size() < text.size() ? "…" : "");
}

std::string countOf(std::size_t count, std::string_view noun)
{
    return fmt::format("{} {}{}", Message::number(count), noun, count == 1 ? "" : "s");
}

} // namespace bingo
