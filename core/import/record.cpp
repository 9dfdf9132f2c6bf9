#include "core/import/record.h"

#include "core/io/diagnostics.h"
#include "core/io/text_scanning.h"
#include "core/model/ball.h"
#include "core/model/keywords.h"
#include "core/model/label.h"
#include "core/office/sheet.h"
#include "core/platform/message.h"

#include <charconv>
#include <cmath>

namespace bingo::importing {
namespace {

/// In small letters, without the marks that part words.
std::string squeezed(std::string_view name)
{
    constexpr std::size_t longestName = 40;
    std::string key = lookUpKey(name.substr(0, longestName));
    std::erase_if(key, [](char c) { return std::string_view(" _-.:").find(c) != std::string_view::npos; });
    return key;
}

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

std::optional<int> indexFrom(char digit)
{
    return digit >= '1' && digit <= '5' ? std::optional(digit - '1') : std::nullopt;
}

} // namespace

Field::Field(std::string_view content)
    : text(trimmed(content))
{
    if (text.empty())
        return;
    if (const std::size_t mark = text.find(office::valueMark); mark != std::string_view::npos) {
        value = Field(text.substr(mark + 1)).value;
        text = text.substr(0, mark);
        return;
    }
    // Spreadsheets keep a number as text by writing ="7" or '7.
    std::string_view digits = text;
    if (!isDigit(text.front()))
        digits = trimmed(text, [](char c) { return c == '\'' || c == '"'; });
    if (digits.starts_with("=\""))
        digits.remove_prefix(2);
    const auto number = parseWhole(digits);
    value = number ? static_cast<int>(std::min<std::uint64_t>(*number, hugeNumber)) : word;
    if (number)
        text = digits.substr(0, digits.find_first_of(".,"));
    else if (const auto whole = parseExponentForm(digits))
        value = *whole;
}

bool Field::saysFree() const
{
    return value == word && (equalsIgnoringCase(text.substr(0, 4), "free") || isKeyword(Keyword::Free, text));
}

std::optional<CellName> parseCellName(std::string_view name)
{
    const std::string key = squeezed(name);
    const std::size_t firstDigit = key.find_first_of("0123456789");
    if (firstDigit == std::string::npos)
        return std::nullopt;

    const auto first = indexFrom(key[firstDigit]);
    const auto last = indexFrom(key.back());
    const std::size_t column = hallLetters.find(toCapital(key.front()));
    const bool hasTwoParts =
        firstDigit + 2 < key.size() && !isDigit(key[firstDigit + 1]) && !isDigit(key[key.size() - 2]);
    std::optional<Cell> cell;
    if (first && last && hasTwoParts && (key.front() == 'r' || key.front() == 'c'))
        cell = key.front() == 'r' ? cellAt(*first, *last) : cellAt(*last, *first);
    else if (last && key.size() == 2 && column != std::string_view::npos)
        cell = cellAt(*last, static_cast<int>(column));

    const auto rank = parseWhole(std::string_view(key).substr(firstDigit));
    if (!cell && !rank)
        return std::nullopt;
    return CellName{static_cast<int>(std::min<std::uint64_t>(rank.value_or(0), Field::hugeNumber)), cell};
}

int labelNameStrength(std::string_view name)
{
    std::string key = squeezed(name);
    for (const std::string_view prefix : {"card", "face", "ticket", "board"}) {
        if (key.starts_with(prefix))
            key = key.size() == prefix.size() ? "id" : key.substr(prefix.size());
    }
    const auto isAmong = [&key](std::initializer_list<std::string_view> names) {
        return std::ranges::find(names, key) != names.end();
    };
    if (key.starts_with("serial") || isAmong({"id", "label", "number", "no", "nr", "num", "#"}))
        return 2;
    return isAmong({"name", "player", "playername", "title"}) ? 1 : 0;
}

void refuseNinetyBallTickets()
{
    throw InputError(0, Message::tr("these look like 90-ball tickets, but nothing shows which five numbers make each "
                                    "row; expected three rows a ticket, or 27 cells with the blanks left empty"));
}

} // namespace bingo::importing
