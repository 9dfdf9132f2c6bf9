#include "core/import/labels/column_names.h"

#include "core/io/text_scanning.h"
#include "core/model/ball.h"
#include "core/model/label.h"

#include <algorithm>
#include <array>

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

} // namespace

std::optional<Position> positionNamed(std::string_view name)
{
    const std::string key = squeezed(name);
    const std::size_t digit = key.find_first_of("0123456789");
    if (digit == std::string::npos || key[digit] == '0' || !isDigit(key.back()) || key.back() == '0')
        return std::nullopt;

    const int first = key[digit] - '1';
    const int last = key.back() - '1';
    const bool hasTwoParts = digit + 2 < key.size() && !isDigit(key[digit + 1]) && !isDigit(key[key.size() - 2]);
    if (hasTwoParts && (key.front() == 'r' || key.front() == 'c'))
        return key.front() == 'r' ? Position{first, last} : Position{last, first};
    if (key.size() == 2 && last < cardSide && isHallLetter(key.substr(0, 1)))
        return Position{last, static_cast<int>(hallLetters.find(toCapital(key.front())))};
    return std::nullopt;
}

std::optional<int> rankNamed(std::string_view name)
{
    constexpr std::uint64_t farTooHigh = 1'000'000'000;

    const std::string key = squeezed(name);
    if (isHallLetter(key))
        return static_cast<int>(hallLetters.find(toCapital(key.front())));
    const auto rank = parseWhole({std::find_if(key.data(), key.data() + key.size(), isDigit), key.data() + key.size()});
    return rank ? std::optional(static_cast<int>(std::min(*rank, farTooHigh))) : std::nullopt;
}

bool isHallLetter(std::string_view name)
{
    return name.size() == 1 && hallLetters.find(toCapital(name.front())) != std::string_view::npos;
}

int labelNameRank(std::string_view name)
{
    const std::string key = squeezed(name);
    std::string_view rest = key;
    for (const std::string_view prefix : {"card", "face", "ticket", "board", "words"}) {
        if (key.starts_with(prefix))
            rest = key == prefix ? "number" : rest.substr(prefix.size());
    }

    const auto isAmong = [rest](std::initializer_list<std::string_view> names) {
        return std::ranges::find(names, rest) != names.end();
    };
    if (rest.starts_with("serial"))
        return 3;
    if (isAmong({"id", "label", "number", "no", "nr", "num", "#"}))
        return rest != key && rest != "id" ? 3 : 2;
    return isAmong({"name", "player", "playername", "title"}) ? 1 : 0;
}

bool namesSeries(std::string_view name)
{
    constexpr std::array names{"series", "serie", "set",       "batch", "book",   "colour",
                               "color",  "série", "talonario", "bloco", "carnet", "heft"};
    return std::ranges::count(names, lookUpKey(name)) > 0;
}

} // namespace bingo::importing
