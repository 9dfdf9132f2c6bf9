#include "core/import/layout/caption.h"

#include "core/import/labels/label_text.h"
#include "core/io/text_scanning.h"

#include <algorithm>

namespace bingo::importing {
namespace {

using Shares = std::vector<std::string>;

void append(std::string& text, std::string_view more)
{
    text.append(text.empty() ? "" : " ").append(more);
}

/// Nothing unless wide spaces, or an equal number of words, give each card its own. A title has words too, so each
/// share needs a number, or must be one name right next to its card.
Shares shareByCounting(const Caption& line, std::size_t cards, bool mayBeNames)
{
    const std::string text = line.text();
    Shares wide(1);
    std::vector<std::string_view> words;
    std::string_view rest = text;
    for (auto word = takeWord(rest, isBlank); !word.empty(); word = takeWord(rest, isBlank)) {
        if (!words.empty() && word.begin() - words.back().end() > 1)
            wide.emplace_back();
        append(wide.back(), word);
        words.push_back(word);
    }
    if (wide.size() == cards)
        return wide;

    Shares even(words.size() % cards == 0 ? cards : 0);
    for (std::size_t index = 0; index < words.size() && !even.empty(); ++index)
        append(even[index * cards / words.size()], words[index]);
    return std::ranges::all_of(even, hasDigit) || (mayBeNames && words.size() == cards) ? even : Shares();
}

Shares shareByColumns(const Caption& line, std::span<const CellRange> cards)
{
    // Between two cards, a text is on the same side of its card as the line's first text is of the first card.
    const bool standsLeft = std::cmp_less(line.pieces.front().column, cards.front().firstColumn);
    Shares shares(cards.size());
    for (const Piece& piece : line.pieces) {
        const auto distance = [&](const CellRange& card) {
            const int before = card.firstColumn - piece.column;
            const int after = piece.column - card.lastColumn;
            return std::pair(std::max({0, before, after}), (before > 0) != standsLeft);
        };
        append(shares[std::ranges::min_element(cards, {}, distance) - cards.begin()], piece.text);
    }
    return shares;
}

} // namespace

Caption::Caption(const Row& row)
    : line(row.line)
    , followsEmptyLine(row.followsEmptyLine)
    , followsRule(row.followsRule)
{
    for (const Field& cell : row.cells) {
        if (cell.isFilled())
            pieces.push_back({std::string(cell.text), cell.value, cell.column});
    }
}

std::string Caption::text() const
{
    std::string whole;
    for (const Piece& piece : pieces)
        append(whole, piece.text);
    return whole;
}

Shares Caption::sharesOf(std::span<const CellRange> cards, bool hasColumns, bool touchesCards) const
{
    if (isLoneRow && pieces.size() != cards.size())
        return {};
    if (cards.size() == 1) {
        std::string whole = text();
        std::ranges::replace(whole, '\t', ' ');
        return {whole};
    }

    const Shares counted =
        hasColumns && pieces.size() > 1 ? Shares() : shareByCounting(*this, cards.size(), touchesCards && !hasColumns);
    return counted.empty() && hasColumns ? shareByColumns(*this, cards) : counted;
}

} // namespace bingo::importing
