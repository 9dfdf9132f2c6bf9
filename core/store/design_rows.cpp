#include "core/store/design_rows.h"

namespace bingo::rows {

void writeDesign(RowWriter& rows, const std::optional<Design>& design)
{
    rows.remove(Table::Design, "TRUE");
    if (design)
        rows.insert(Table::Design, 1, design->name, design->page, design->accent, design->second, design->cell,
                    design->text, design->fonts, design->corner, design->gap, design->line, design->isSolid,
                    design->isLargePrint, design->letters, design->freeText, design->freePicture, design->background,
                    design->cardsOnPage);
}

std::optional<Design> readDesign(RowReader& rows, const Pictures& pictures)
{
    std::optional<Design> read;
    const bool isWhole = rows.read(Table::Design, [&](Fields& fields) {
        std::ignore = fields.number();
        Design design{fields.text()};
        for (Colour* colour : {&design.page, &design.accent, &design.second, &design.cell, &design.text})
            *colour = fields.number<Colour>(0, 0xffffff);
        design.fonts = fields.lines();
        for (int* share : {&design.corner, &design.gap, &design.line})
            *share = fields.number<int>(0, 50);
        design.isSolid = fields.flag();
        design.isLargePrint = fields.flag();
        design.letters = fields.lines();
        design.freeText = fields.text();
        design.freePicture = fields.picture(pictures);
        design.background = fields.picture(pictures);
        design.cardsOnPage = fields.number<int>(0, Binding::mostOnPage);
        read = std::move(design);
    });
    if (!isWhole)
        rows.noteDamage(Message::tr("the design of its cards is lost"));
    return read;
}

} // namespace bingo::rows
