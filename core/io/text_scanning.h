#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>

/// Small pieces that the text readers share. They work on what decodeText() returns.
namespace bingo {

[[nodiscard]] constexpr bool isBlank(char c)
{
    return c == ' ' || c == '\t';
}
[[nodiscard]] constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}
[[nodiscard]] constexpr char toCapital(char c)
{
    return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
}

/// What stands between numbers, typed or saved by a spreadsheet.
[[nodiscard]] constexpr bool isSeparator(char c)
{
    return isBlank(c) || c == ',' || c == ';' || c == '"' || c == '\n';
}

[[nodiscard]] constexpr bool equalsIgnoringCase(std::string_view a, std::string_view b)
{
    return std::ranges::equal(a, b, {}, toCapital, toCapital);
}

template <typename Test = decltype(&isBlank)>
[[nodiscard]] constexpr std::string_view trimmed(std::string_view text, Test isPadding = isBlank)
{
    while (!text.empty() && isPadding(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isPadding(text.back()))
        text.remove_suffix(1);
    return text;
}

/// Removes and returns the next word of `text`; an empty one at the end.
template <typename Test>
constexpr std::string_view takeWord(std::string_view& text, Test endsWord)
{
    const auto* const first = std::find_if_not(text.begin(), text.end(), endsWord);
    const auto* const last = std::find_if(first, text.end(), endsWord);
    text = {last, text.end()};
    return {first, last};
}

constexpr std::string_view takeWord(std::string_view& text)
{
    return takeWord(text, [](char c) { return isSeparator(c); });
}

/// Removes and returns what stands before the next `delimiter`, which is dropped.
constexpr std::string_view takeUntil(std::string_view& text, char delimiter)
{
    const std::string_view piece = text.substr(0, text.find(delimiter));
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
    return piece;
}

/// Reads digits, perhaps followed by a spreadsheet's ".0". A huge number comes back as a huge one, never wrapped.
[[nodiscard]] constexpr std::optional<std::uint64_t> parseWhole(std::string_view word)
{
    constexpr std::uint64_t huge = 1'000'000'000'000'000'000;
    std::uint64_t value = 0;
    std::size_t digits = 0;
    for (; digits < word.size() && isDigit(word[digits]); ++digits)
        value = std::min(huge, value * 10 + static_cast<std::uint64_t>(word[digits] - '0'));
    const std::string_view rest = word.substr(digits);
    const bool zeroFraction = rest.size() > 1 && rest.size() <= 3 && (rest[0] == '.' || rest[0] == ',') &&
                              rest.find_first_not_of('0', 1) == std::string_view::npos;
    if (digits == 0 || (!rest.empty() && !zeroFraction))
        return std::nullopt;
    return value;
}

struct Line {
    /// From 1.
    std::size_t number;
    std::string_view text;
};

/// Hands out the lines that hold something besides separators. A spreadsheet's "sep=;" counts as empty.
class LineReader {
public:
    explicit LineReader(std::string_view text)
        : m_rest(text)
        , m_size(text.size())
    {
    }

    std::optional<Line> next()
    {
        while (!m_rest.empty()) {
            const std::string_view line = takeUntil(m_rest, '\n');
            const bool isHint = ++m_number == 1 && equalsIgnoringCase(trimmed(line, isSeparator).substr(0, 4), "sep=");
            if (!isHint && !std::ranges::all_of(line, isSeparator))
                return Line{m_number, line};
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Line> peek() const { return LineReader(*this).next(); }
    /// For a reader that takes whole lines off the rest by itself.
    [[nodiscard]] std::string_view rest() const { return m_rest; }
    void skip(std::size_t bytes, std::size_t lines)
    {
        m_rest.remove_prefix(bytes);
        m_number += lines;
    }

    [[nodiscard]] std::size_t lineNumber() const { return m_number; }
    [[nodiscard]] std::size_t bytesRead() const { return m_size - m_rest.size(); }
    [[nodiscard]] std::size_t size() const { return m_size; }

private:
    std::string_view m_rest;
    std::size_t m_size;
    std::size_t m_number = 0;
};

} // namespace bingo
