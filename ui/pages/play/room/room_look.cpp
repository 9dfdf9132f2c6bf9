#include "ui/pages/play/room/room_look.h"

#include "ui/toolkit/style/contrast.h"

namespace bingo::ui {

RoomLook RoomLook::of(const std::optional<Design>& design, bool isLight)
{
    if (!design || QColor(design->accent).saturation() == 0)
        return isLight ? RoomLook{{0xff, 0xff, 0xff}, {0xee, 0xf1, 0xf6}, {0xd5, 0xde, 0xec},
                                  {0x55, 0x62, 0x78}, {0x0f, 0x16, 0x22}, {0x0b, 0x55, 0xa5}}
                       : RoomLook{{0x0f, 0x16, 0x22}, {0x19, 0x23, 0x36}, {0x25, 0x33, 0x4d},
                                  {0x93, 0xa3, 0xbf}, {0xff, 0xff, 0xff}, {0xf5, 0xc0, 0x33}};

    const QColor page(design->page);
    const QColor accent(design->accent);
    const QColor darker = isDark(page) ? page : accent;
    const auto shade = [&darker](float lightness) {
        return QColor::fromHslF(darker.hslHueF(), std::min(darker.hslSaturationF(), 0.6F), lightness).toRgb();
    };
    RoomLook look{
        shade(isLight ? 0.98F : 0.1F), shade(isLight ? 0.93F : 0.15F), shade(isLight ? 0.86F : 0.21F), {}, {}, {}};
    look.dim = readable(blend(look.plate, isLight ? Qt::black : Qt::white, 0.55), look.plate);
    look.text = isLight ? shade(0.1F) : Qt::white;
    look.onGold = shade(0.08F);
    // It is a text on the dark look, and has dark text on it in both.
    look.gold = readable(readable(isDark(page) ? accent : design->second, shade(0.21F)), look.onGold);
    look.heading = isLight ? readable(accent, look.plate) : look.gold;
    return look;
}

} // namespace bingo::ui
