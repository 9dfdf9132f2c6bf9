#include "ui/toolkit/style/page_colours.h"

#include "core/night/words.h"

#include <array>

namespace bingo::ui {

PageColour PageColour::of(std::uint32_t page)
{
    // In the order in which words::page() names them.
    static constexpr auto inks = std::to_array<QRgb>(
        {0x1559b7, 0x1a7f45, 0xd2570a, 0x6a3fb5, 0xc01c28, 0x0b808c, 0x7a4a21, 0xd0338c, 0x9a7b00, 0x5a6270});
    return {QColor(inks.at(page % inks.size())), QString::fromStdString(words::page(page))};
}

} // namespace bingo::ui
