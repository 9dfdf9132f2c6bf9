#include "ui/toolkit/style/page_colours.h"

#include <QCoreApplication>

#include <array>

namespace bingo::ui {

PageColour PageColour::of(std::uint32_t page)
{
    static constexpr auto colours = std::to_array<std::pair<QRgb, const char*>>({
        {0x1559b7, QT_TRANSLATE_NOOP("PageColour", "Page %1 (blue)")},
        {0x1a7f45, QT_TRANSLATE_NOOP("PageColour", "Page %1 (green)")},
        {0xd2570a, QT_TRANSLATE_NOOP("PageColour", "Page %1 (orange)")},
        {0x6a3fb5, QT_TRANSLATE_NOOP("PageColour", "Page %1 (purple)")},
        {0xc01c28, QT_TRANSLATE_NOOP("PageColour", "Page %1 (red)")},
        {0x0b808c, QT_TRANSLATE_NOOP("PageColour", "Page %1 (teal)")},
        {0x7a4a21, QT_TRANSLATE_NOOP("PageColour", "Page %1 (brown)")},
        {0xd0338c, QT_TRANSLATE_NOOP("PageColour", "Page %1 (pink)")},
        {0x9a7b00, QT_TRANSLATE_NOOP("PageColour", "Page %1 (gold)")},
        {0x5a6270, QT_TRANSLATE_NOOP("PageColour", "Page %1 (grey)")},
    });
    const auto& [ink, title] = colours[page % colours.size()];
    return {QColor(ink), QCoreApplication::translate("PageColour", title).arg(page + 1)};
}

} // namespace bingo::ui
