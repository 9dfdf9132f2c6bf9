#include "core/store/old_prizes.h"

#include "core/io/text_scanning.h"

namespace bingo::rows {
namespace {

/// What a prize says beside its number, without the words that only join. In any of the window's languages, since a
/// stored prize must come to the same sum everywhere.
std::vector<std::string_view> wordsOfShare(std::string_view key)
{
    constexpr auto fillers =
        std::to_array<std::string_view>({"a", "one", "of", "the", "la", "el", "lo",  "un",  "una", "de", "del",
                                         "o", "um",  "da", "do",  "le", "du", "des", "die", "der", "ein"});
    std::vector<std::string_view> words;
    while (!key.empty()) {
        if (const std::string_view word = takeWord(key); !word.empty() && std::ranges::count(fillers, word) == 0)
            words.push_back(word);
    }
    return words;
}

bool meansTakings(std::string_view word)
{
    constexpr auto names =
        std::to_array<std::string_view>({"takings", "pot", "recaudación", "recaudado", "bote", "arrecadação",
                                         "arrecadado", "receita", "recette", "recettes", "cagnotte", "einnahmen"});
    return std::ranges::count(names, word) > 0;
}

/// "Half the takings", "a fifth of the pot".
std::optional<Share> fractionIn(std::string_view text)
{
    constexpr auto fractions = std::to_array<std::pair<std::string_view, int>>(
        {{"half", 2},   {"third", 3},   {"quarter", 4}, {"fifth", 5},   {"tenth", 10},    {"mitad", 2},
         {"tercio", 3}, {"cuarto", 4},  {"quinto", 5},  {"décimo", 10}, {"metade", 2},    {"terço", 3},
         {"quarto", 4}, {"moitié", 2},  {"tiers", 3},   {"quart", 4},   {"cinquième", 5}, {"dixième", 10},
         {"hälfte", 2}, {"drittel", 3}, {"viertel", 4}, {"fünftel", 5}, {"zehntel", 10}});
    const std::string key = searchKey(text);
    const std::vector<std::string_view> words = wordsOfShare(key);
    if (words.size() != 2 || !meansTakings(words[1]))
        return std::nullopt;
    for (const auto& [name, parts] : fractions) {
        if (words[0] == name)
            return Share(1, parts);
    }
    return std::nullopt;
}

std::optional<Share> shareIn(std::string_view text, const Currency& currency)
{
    const std::size_t sign = text.find('%');
    if (sign == std::string_view::npos)
        return fractionIn(text);
    const std::string ending = searchKey(text.substr(sign + 1));
    if (const auto words = wordsOfShare(ending); !ending.empty() && (words.size() != 1 || !meansTakings(words[0])))
        return std::nullopt;
    const auto share = Currency{{}, 2, currency.decimalPoint}.parse(text.substr(0, sign));
    return share && *share <= Share::finestPart ? std::optional(Share(*share, Share::finestPart)) : std::nullopt;
}

} // namespace

Award awardInOldText(const std::string& text, const Tariff& tariff, bool isStillToBeWon)
{
    if (const auto sum = tariff.currency.parse(text); sum && tariff.hasPrices())
        return {*sum};
    if (const auto share = shareIn(text, tariff.currency); share && tariff.hasPrices())
        return {isStillToBeWon ? *share : Share(share->of(Share::finestPart), Share::finestPart)};
    return {.thing = text};
}

} // namespace bingo::rows
