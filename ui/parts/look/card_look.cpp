#include "ui/parts/look/card_look.h"

#include "ui/document/words.h"
#include "ui/parts/look/artwork.h"
#include "ui/toolkit/style/contrast.h"
#include "ui/toolkit/style/drawing.h"

namespace bingo::ui {

CardLook::CardLook(Design chosen)
    : design(std::move(chosen))
    , page(design.page)
    , accent(design.accent)
    , cell(design.cell)
{
    const Palette palette = Palette::of(design);
    blank = palette.blank;
    plate = palette.plate;
    title = palette.title;
    onPage = palette.onPage;
    onCell = palette.onCell;
    onPlate = palette.onPlate;

    // A background picture shows through the cells, as far as their text can still be read on any part of it.
    constexpr qreal seeThrough = 0.22;
    const auto staysReadableOn = [this](const QColor& picture) {
        return contrastOf(onCell, blend(cell, picture, seeThrough)) >= leastContrast;
    };
    if (!design.background.empty() && staysReadableOn(Qt::black) && staysReadableOn(Qt::white))
        cell.setAlphaF(static_cast<float>(1 - seeThrough));
}

QFont CardLook::font(qreal size, bool isBold) const
{
    QFont font;
    QStringList families;
    for (const std::string& family : design.fonts)
        families << toQString(family);
    font.setFamilies(families << font.family());
    font.setHintingPreference(QFont::PreferNoHinting);
    return withPixelSize(font, size, isBold);
}

QStringList CardLook::lettersOf(const Cage& cage) const
{
    const int columns = cage.format.grid().columns;
    const bool hasOwn = std::ssize(design.letters) == columns;
    QStringList letters;
    for (int column = 0; column < columns && (hasOwn || cage.isLettered); ++column)
        letters << toQString(hasOwn ? design.letters[column] : cage.letterOf(column));
    return letters;
}

QString CardLook::freeText() const
{
    if (!design.freePicture.empty() || (design.freeText.empty() && hasArtwork(design)))
        return {};
    return design.freeText.empty() ? QCoreApplication::translate("Card", "FREE") : toQString(design.freeText);
}

} // namespace bingo::ui
