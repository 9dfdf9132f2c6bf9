#include "ui/parts/look/word_setting.h"

#include "ui/document/words.h"

#include <algorithm>

namespace bingo::ui {

std::vector<TypeBlock> setWords(const CardFormat& format, const QSizeF& room, const CardLook& look)
{
    struct Text {
        std::size_t item;
        Typesetter setter;
        QSizeF room;
        int largest;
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
        texts.push_back(
            {index, setter, own, setter.sizeFor(own, CardLook::leastType, qRound(side * (isCaption ? 0.18 : 0.55)))});
    }

    std::vector<TypeBlock> blocks(format.items().size());
    if (texts.empty())
        return blocks;
    std::ranges::sort(texts, {}, &Text::largest);
    const int small = texts.front().largest;
    // A larger size is worth it only if it costs few texts their place in it.
    int ofMost = small;
    std::size_t most = 0;
    for (std::size_t tooLong = 0; tooLong <= texts.size() / 2; ++tooLong) {
        if (const std::size_t type = texts[tooLong].largest * (texts.size() - tooLong) * (texts.size() - tooLong);
            type > most)
            std::tie(most, ofMost) = std::pair(type, texts[tooLong].largest);
    }
    // Two sizes that are close together would look like a mistake.
    const int large = small * 5 >= ofMost * 4 ? small : ofMost;
    for (const Text& text : texts)
        blocks[text.item] = text.setter.set(text.room, text.largest >= large ? large : small);
    return blocks;
}

} // namespace bingo::ui
