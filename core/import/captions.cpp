#include "core/import/captions.h"

#include "core/import/label_text.h"
#include "core/io/text_scanning.h"

namespace bingo::importing {
namespace {

using Shares = std::vector<std::string>;

void append(std::string& text, std::string_view more)
{
    text.append(text.empty() ? "" : " ").append(more);
}

/// Nothing unless wide spaces, or an equal number of words, give each card its own. A title has words too, so each
/// share needs a number, or must be one name right next to its card.
Shares shareByCounting(const PageRow& line, std::size_t cards, bool touchesCards)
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
    return std::ranges::all_of(even, hasDigit) || (touchesCards && words.size() == cards) ? even : Shares();
}

Shares shareByColumns(const PageRow& line, std::span<const FoundCard> cards)
{
    // Between two cards, a text is on the same side of its card as the line's first text is of the first card.
    const bool standsLeft = std::cmp_less(line.pieces.front().column, cards.front().written.extent.begin);
    Shares shares(cards.size());
    for (const Piece& piece : line.pieces) {
        const auto distance = [&](const FoundCard& card) {
            const int before = static_cast<int>(card.written.extent.begin) - piece.column;
            const int after = piece.column + 1 - static_cast<int>(card.written.extent.end);
            return std::pair(std::max({0, before, after}), (before > 0) != standsLeft);
        };
        append(shares[std::ranges::min_element(cards, {}, distance) - cards.begin()], piece.text);
    }
    return shares;
}

Shares share(const PageRow& line, bool hasColumns, bool touchesCards, std::span<const FoundCard> cards)
{
    if (line.isLoneRow && line.pieces.size() != cards.size())
        return {};
    if (cards.size() == 1) {
        std::string text = line.text();
        std::ranges::replace(text, '\t', ' ');
        return {text};
    }
    const Shares counted =
        hasColumns && line.pieces.size() > 1 ? Shares() : shareByCounting(line, cards.size(), touchesCards);
    return counted.empty() && hasColumns ? shareByColumns(line, cards) : counted;
}

} // namespace

void readCaptions(const Band& band, bool hasColumns, std::span<FoundCard> cards)
{
    for (const Side side : {Side::Above, Side::Below}) {
        const bool isAbove = side == Side::Above;
        const std::vector<PageRow>& lines = isAbove ? band.above : band.below;
        const bool touches = isAbove ? band.touchesAbove() : band.touchesBelow();
        for (std::size_t depth = 0; depth < std::min(lines.size(), Surroundings::depth); ++depth) {
            Shares shares =
                share(lines[isAbove ? lines.size() - 1 - depth : depth], hasColumns, touches && depth == 0, cards);
            for (std::size_t card = 0; card < shares.size(); ++card)
                cards[card].surroundings.on(side)[depth] = std::move(shares[card]);
        }
        for (FoundCard& card : cards)
            (isAbove ? card.surroundings.touchesAbove : card.surroundings.touchesBelow) = touches;
    }
}

} // namespace bingo::importing
