#include "ui/parts/look/word_setting.h"

#include "ui/document/words.h"

#include <algorithm>

namespace bingo::ui {

namespace {

/// `sizes` are the largest of each text, and ascend. A larger one is worth it only if it leaves few texts out.
int sizeForMost(const std::vector<int>& sizes)
{
    const auto worth = [&sizes](std::size_t tooLong) {
        return sizes[tooLong] * (sizes.size() - tooLong) * (sizes.size() - tooLong);
    };
    std::size_t best = 0;
    for (std::size_t tooLong = 1; tooLong <= sizes.size() / 2; ++tooLong)
        best = worth(tooLong) > worth(best) ? tooLong : best;
    return sizes[best];
}

} // namespace

std::vector<TypeBlock> setWords(const CardFormat& format, const QSizeF& room, const CardLook& look)
{
    struct Text {
        std::size_t item;
        Typesetter setter;
        QSizeF room;
        int largest;
        bool isCaption;
    };

    const QFont font = look.font(CardLook::leastType);
    const qreal side = std::min(room.width(), room.height()) * (look.design.isLargePrint ? 1.3 : 1);
    std::vector<Text> texts;
    for (std::size_t index = 0; index < format.items().size(); ++index) {
        const Item& item = format.items()[index];
        const bool isCaption = !item.picture.empty();
        if (item.hidesText)
            continue;
        const Typesetter setter(toQString(item.title()), font, toQString(item.artist.value_or("")));
        const QSizeF own(room.width(), room.height() * (isCaption ? 0.5 : 1));
        texts.push_back({index, setter, own,
                         setter.sizeFor(own, CardLook::leastType, qRound(side * (isCaption ? 0.18 : 0.55))),
                         isCaption});
    }

    std::vector<TypeBlock> blocks(format.items().size());
    if (texts.empty())
        return blocks;
    std::ranges::sort(texts, {}, &Text::largest);
    const int small = texts.front().largest;
    // Beside pictures, the second size is for the words that have a cell to themselves.
    const bool areAllCaptions = std::ranges::all_of(texts, &Text::isCaption);
    std::vector<int> sizes;
    for (const Text& text : texts) {
        if (areAllCaptions || !text.isCaption)
            sizes.push_back(text.largest);
    }
    const int second = sizeForMost(sizes);
    // Two sizes that are close together would look like a mistake.
    const int large = small * 5 >= second * 4 ? small : second;
    for (const Text& text : texts)
        blocks[text.item] = text.setter.set(text.room, text.largest >= large ? large : small);
    return blocks;
}

} // namespace bingo::ui
