#include "core/model/keywords.h"

#include "core/model/label.h"

#include <algorithm>
#include <array>
#include <vector>

namespace bingo {
namespace {

constexpr std::size_t longestWord = 10;

/// As lookUpKey() gives them, each before any that it starts with.
const std::vector<std::string_view>& wordsFor(Keyword keyword)
{
    static const std::array<std::vector<std::string_view>, 7> words{{
        {"alle", "all", "todos", "todas", "tous", "tout"},
        {"to", "até", "a", "à", "bis"},
        {"book", "talonario", "bloco", "carnet", "heft"},
        {"card", "ticket", "cartón", "carton", "cartela", "karte", "schein"},
        {"free", "libre", "livre", "frei"},
        {"page", "página", "seite"},
        {"strip", "tira", "planche", "streifen"},
    }};
    return words.at(static_cast<std::size_t>(keyword));
}

} // namespace

bool isKeyword(Keyword keyword, std::string_view text)
{
    return text.size() <= longestWord && std::ranges::count(wordsFor(keyword), lookUpKey(text)) > 0;
}

std::string_view afterKeyword(Keyword keyword, std::string_view text)
{
    for (const std::string_view word : wordsFor(keyword)) {
        if (text.size() >= word.size() && lookUpKey(text.substr(0, word.size())) == word)
            return text.substr(word.size());
    }
    return text;
}

} // namespace bingo
