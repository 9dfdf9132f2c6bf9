#include "core/import/sources/field.h"

#include "core/import/labels/label_text.h"
#include "core/io/text_scanning.h"
#include "core/model/ball.h"
#include "core/model/keywords.h"
#include "core/office/sheet.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <functional>
#include <vector>

namespace bingo::importing {
namespace {

/// "1.7E+01", as a spreadsheet writes a column that is formatted as scientific.
std::optional<int> parseExponentForm(std::string_view text)
{
    double value = 0;
    const char* const end = text.data() + text.size();
    if (text.find("E+0") == std::string_view::npos ||
        std::from_chars(text.data(), text.data() + text.size(), value).ptr != end)
        return std::nullopt;
    return value >= 0 && value <= highestPossibleBall && value == std::floor(value)
               ? std::optional(static_cast<int>(value))
               : std::nullopt;
}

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

Field::Field(std::string_view content)
    : text(shownIn(content))
{
    if (text.empty())
        return;

    // Spreadsheets keep a number as text by writing ="7" or '7.
    const std::string_view written = valueIn(content);
    std::string_view digits =
        isDigit(text.front()) ? written : trimmed(written, [](char c) { return c == '\'' || c == '"'; });
    if (digits.starts_with("=\""))
        digits.remove_prefix(2);

    const auto number = parseWhole(digits);
    value = number ? static_cast<int>(std::min<std::uint64_t>(*number, hugeNumber))
                   : parseExponentForm(digits).value_or(word);
    if (number && written.data() == text.data())
        text = digits.substr(0, digits.find_first_of(".,"));
}

Field Field::verbatim(std::string_view content)
{
    Field field(content);
    field.text = shownIn(content);
    return field;
}

bool Field::saysFree() const
{
    return value == word && (equalsIgnoringCase(text.substr(0, 4), "free") || isKeyword(Keyword::Free, text));
}

bool Field::isMistypedNumber() const
{
    constexpr std::size_t longestNumber = 3;
    return value == word && text.size() <= longestNumber && hasDigit(text) && isDigit(text.front());
}

bool Field::isTicketBlank() const
{
    return value == gap || value == 0 || (value == word && text.find_first_not_of("-_.#*") == std::string_view::npos);
}

std::string_view shownIn(std::string_view content)
{
    return trimmed(content.substr(0, content.find(office::valueMark)));
}

std::string_view valueIn(std::string_view content)
{
    return trimmed(content.substr(content.find(office::valueMark) + 1));
}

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

void findDecoratedNumbers(std::span<Field> row)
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
        return;
    for (const auto& [field, number] : found)
        field->value = number;
}

void TextVote::add(std::string_view text)
{
    if (!text.empty())
        m_balance += Field(text).isNumber() || letteredNumber(text) || sponsoredNumber(text) ? -1 : 1;
}

} // namespace bingo::importing
