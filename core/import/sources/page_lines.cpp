#include "core/import/sources/page_lines.h"

#include "core/import/sources/field.h"
#include "core/model/keywords.h"

#include <algorithm>

namespace bingo::importing {

using office::PlacedText;

std::vector<PageLine> linesOf(std::vector<PlacedText> texts, double tolerance)
{
    std::ranges::sort(texts, {}, &PlacedText::y);
    std::vector<PageLine> lines;
    double height = 0;
    for (PlacedText& text : texts) {
        if (lines.empty() || text.y() - lines.back().back().y() > tolerance * std::min(height, text.height()))
            lines.emplace_back();
        height = text.height();
        lines.back().push_back(std::move(text));
    }
    for (PageLine& line : lines)
        std::ranges::sort(line, {}, &PlacedText::left);
    return lines;
}

void absorb(PlacedText& text, const PlacedText& next)
{
    // A line may be broken after a hyphen that belongs to the word, or within a word, with a typesetter's hyphen.
    constexpr std::string_view addedHyphen = "\u2010";
    const bool startsLine = text.text.size() > 1 && next.top > text.y();
    const bool isHyphenated = startsLine && text.text.ends_with(addedHyphen);
    const bool isBroken = isHyphenated || (startsLine && text.text.ends_with('-'));
    text.text.resize(text.text.size() - (isHyphenated ? addedHyphen.size() : 0));
    text = {text.united(next), text.text + (isBroken || text.text.empty() ? "" : " ") + next.text};
}

PlacedText joined(std::vector<PlacedText> words)
{
    PlacedText whole;
    for (const PageLine& line : linesOf(std::move(words), 0.4)) {
        for (const PlacedText& word : line)
            absorb(whole, word);
    }
    return whole;
}

bool isNumberCell(const PlacedText& text)
{
    const Field field(text.text);
    return field.isBall() || letteredNumber(text.text) || isKeyword(Keyword::Free, text.text);
}

} // namespace bingo::importing
