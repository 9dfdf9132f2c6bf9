#include "core/import/cell_text.h"

#include "core/import/label_text.h"
#include "core/io/text_scanning.h"
#include "core/model/ball.h"

namespace bingo::importing {
namespace {

std::optional<int> ballIn(std::string_view digits)
{
    const Field field(digits);
    return field.isBall() ? std::optional(field.value) : std::nullopt;
}

/// A lone letter, as in "4 O", is more likely a slip.
bool isName(std::string_view text)
{
    const auto isLetter = [](char c) { return (toCapital(c) >= 'A' && toCapital(c) <= 'Z') || (c & 0xc0) == 0xc0; };
    return std::ranges::count_if(text, isLetter) >= 2;
}

std::optional<int> numberBeforeName(std::string_view text)
{
    const std::size_t end = text.find_first_of(" -:.)");
    return end != std::string_view::npos && isName(text.substr(end)) ? ballIn(text.substr(0, end)) : std::nullopt;
}

std::optional<int> numberAfterName(std::string_view text)
{
    const std::size_t blank = text.rfind(' ');
    if (blank == std::string_view::npos || !isName(text) || LabelText(text).isWorded)
        return std::nullopt;
    return ballIn(text.substr(blank + 1));
}

std::optional<int> decoratedNumber(std::string_view text)
{
    if (const auto number = letteredNumber(text))
        return number;
    const auto number = numberBeforeName(text);
    return number ? number : numberAfterName(text);
}

} // namespace

std::optional<int> letteredNumber(std::string_view text)
{
    if (text.size() < 2 || !isDigit(text.back()))
        return std::nullopt;
    const auto number = ballIn(text.substr(text[1] == '-' ? 2 : 1));
    return number && *number <= highestHallBall && Ball(*number).letter() == toCapital(text.front()) ? number
                                                                                                     : std::nullopt;
}

std::optional<int> sponsoredNumber(std::string_view text)
{
    const std::string_view rest(std::ranges::find_if_not(text, isDigit), text.end());
    return hasDigit(rest) ? std::nullopt : numberBeforeName(text);
}

int findDecoratedNumbers(std::span<Field> row)
{
    std::vector<std::pair<Field*, int>> found;
    int others = 0;
    std::size_t neighbours = 0;
    for (Field& field : row) {
        if (const auto number = field.value == Field::word ? decoratedNumber(field.text) : std::nullopt) {
            neighbours += !found.empty() && &field - found.back().first <= 2 ? 1 : 0;
            found.emplace_back(&field, *number);
        } else {
            others += field.value == Field::word ? 1 : 0;
        }
    }
    // Of a heading's names, B1 to B5 look like lettered balls, and "Cell 1" to "Cell 25" like sponsored ones.
    const auto isStep = [](const auto& a, const auto& b) { return b.second == a.second + 1; };
    const bool countsUp = std::ranges::adjacent_find(found, std::not_fn(isStep)) == found.end();
    if (found.size() < 3 || neighbours == 0 || std::ssize(found) <= others || (countsUp && found.front().second == 1))
        return 0;
    for (const auto& [field, number] : found)
        field->value = number;
    return static_cast<int>(found.size());
}

Field itemField(std::string_view text)
{
    Field field(text);
    field.text = trimmed(text);
    return field;
}

} // namespace bingo::importing
