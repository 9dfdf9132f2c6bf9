#include "core/import/labels/label_text.h"

#include "core/io/text_scanning.h"
#include "core/model/label.h"

#include <algorithm>
#include <array>

namespace bingo::importing {
namespace {

/// The weakest first. On printed paper a serial is often that of the whole set.
enum class Cue : std::uint8_t { None, Serial, Number, Card };

Cue cueOf(std::string_view word)
{
    constexpr std::array<std::string_view, 14> cardWords{"card",  "schein",  "ticket",   "face",  "board",
                                                         "carte", "carton",  "cartón",   "karte", "kaart",
                                                         "karta", "cartela", "cartella", "grille"};
    constexpr std::array<std::string_view, 8> numberWords{"no", "nr", "num", "number", "id", "nº", "n°", "№"};
    constexpr std::size_t longestWord = 10;
    word = trimmed(word, [](char c) { return c == '.' || c == '-' || c == '_' || c == ':'; });
    if (word.size() < 2 || word.size() > longestWord)
        return Cue::None;
    const std::string key = lookUpKey(word);
    if (std::ranges::count(cardWords, key) > 0)
        return Cue::Card;
    if (std::ranges::count(numberWords, key) > 0)
        return Cue::Number;
    return key == "serial" ? Cue::Serial : Cue::None;
}

bool endsWord(char c)
{
    return isBlank(c) || std::string_view(",;:#()[]*\"").find(c) != std::string_view::npos;
}

} // namespace

LabelText::LabelText(std::string_view text)
    : lead(text)
{
    // A shorter run of letters, as in "AB12", is a series.
    constexpr std::size_t shortestWord = 4;
    Cue best = Cue::None;
    Cue cue = Cue::None;
    std::string_view rest = text;
    if (!hasDigit(text))
        return;
    for (auto word = takeWord(rest, endsWord); !word.empty(); word = takeWord(rest, endsWord)) {
        const std::string_view letters(word.begin(), std::ranges::find_if(word, isDigit));
        const Cue own = cueOf(letters);
        // "Card no." and "serial no." say what their first word says.
        if (letters.size() == word.size()) {
            cue = own == Cue::Number && cue != Cue::None ? cue : own;
            continue;
        }
        if (own != Cue::None || (letters.size() >= shortestWord && !letters.ends_with('-')))
            word.remove_prefix(letters.size());
        const std::string_view before(text.begin(), word.begin());
        if (cue == Cue::None)
            cue = trimmed(before).ends_with('#') ? std::max(own, Cue::Number) : own;
        if (id.empty() || cue > best) {
            id = trimmed(word, [](char c) { return c == '.' || c == '-'; });
            lead = before;
            best = cue;
        }
        cue = Cue::None;
    }
    // Text that runs up the side of a card comes out with its last word first.
    isWorded = best != Cue::None || (lead.empty() && cue == Cue::Card && std::ranges::count(text, ' ') == 1);
}

bool hasDigit(std::string_view text)
{
    return std::ranges::any_of(text, isDigit);
}

bool introducesLabel(std::string_view word)
{
    const std::size_t blank = word.rfind(' ');
    return word.ends_with('#') || cueOf(blank == std::string_view::npos ? word : word.substr(blank + 1)) != Cue::None;
}

} // namespace bingo::importing
