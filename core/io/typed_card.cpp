#include "core/io/typed_card.h"

#include "core/io/text_scanning.h"
#include "core/model/keywords.h"

#include <utility>

namespace bingo {
namespace {

bool meansFree(std::string_view text)
{
    return text == "*" || parseWhole(text) == 0U || equalsIgnoringCase(text, "X") || isKeyword(Keyword::Free, text) ||
           equalsIgnoringCase(text, std::string_view("FREE").substr(0, text.size()));
}

} // namespace

std::optional<Card> TypedCard::card() const
{
    if (!(empty | invalid | repeated).empty())
        return std::nullopt;
    return Card(numbers);
}

TypedCard checkTypedCard(const std::array<std::string, cellCount>& cells, int highestBall)
{
    TypedCard typed;
    for (Cell cell = 0; cell < cellCount; ++cell) {
        const std::string_view text = trimmed(cells[cell]);
        const std::uint64_t number = parseWhole(text).value_or(0);
        if (text.empty())
            typed.empty |= CellSet::of(cell);
        else if (number >= 1 && std::cmp_less_equal(number, highestBall))
            typed.numbers[cell] = static_cast<std::uint8_t>(number);
        else if (!meansFree(text))
            typed.invalid |= CellSet::of(cell);
    }
    typed.repeated = repeatedCells(typed.numbers);
    return typed;
}

TypedCard checkTypedCardIn(const Cage& cage, std::array<std::string, cellCount> cells)
{
    const Grid grid = cage.format.grid();
    for (const Cell cell : CellSet::all()) {
        std::string& text = cells[cell];
        // A list may hold the word "free" too.
        if (!grid.cells().contains(cell) || (text == "FREE" && grid.centre().contains(cell)))
            text = "FREE";
        else if (const auto ball = cage.format.findItem(text))
            text = std::to_string(ball->number());
        else if (!trimmed(text).empty() &&
                 (meansFree(trimmed(text)) ? grid != Grid() && !grid.centre().contains(cell) : cage.format.hasItems()))
            text = "?";
    }
    return checkTypedCard(cells, cage.highestBall);
}

Oddities odditiesOf(const TypedCard& card, const Cage& cage)
{
    const Grid grid = cage.format.grid();
    Oddities odd;
    if (cage.isLettered)
        odd.outOfColumn = cellsOutOfColumn(card.numbers);
    else if (!cage.format.isClassic() && !cage.format.hasItems() && card.empty.empty())
        odd.outOfColumn = cage.format.strays(card.numbers);
    for (const Cell cell : grid.cells() - grid.centre() - card.empty - card.invalid) {
        if (card.numbers[cell] == Card::free)
            odd.free |= CellSet::of(cell);
    }
    return odd;
}

bool expectsFreeCentre(const Deck& deck)
{
    if (deck.size() == 0)
        return deck.isLettered();
    return !(deck.hand(static_cast<CardIndex>(deck.size() - 1)).card.freeCells() & deck.grid().centre()).empty();
}

bool fillsCell(std::string_view text, int highestBall)
{
    const auto number = parseWhole(text);
    if (!number)
        return !text.empty() && meansFree(text);
    return text.size() > 1 && (text.front() == '0' || std::cmp_greater(*number * 10, highestBall));
}

std::vector<std::string> splitPastedCells(std::string_view text)
{
    const auto endsCell = [](char c) { return isSeparator(c) || c == '/' || c == '|' || c == '\r'; };
    std::vector<std::string> cells;
    std::string joined;
    for (auto word = takeWord(text, endsCell); !word.empty(); word = takeWord(text, endsCell)) {
        cells.emplace_back(word);
        joined += word;
        if (equalsIgnoringCase(joined, hallLetters))
            cells.clear();
    }
    if (cells.size() == cellCount - 1)
        cells.insert(cells.begin() + centreCell, "FREE");
    return cells;
}

} // namespace bingo
