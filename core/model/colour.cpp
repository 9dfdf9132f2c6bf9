#include "core/model/colour.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace bingo {
namespace {

enum class Primary : std::uint8_t { Red = 16, Green = 8, Blue = 0 };

double partOf(Colour colour, Primary primary)
{
    return colour >> static_cast<int>(primary) & 0xff;
}

double luminanceOf(Colour colour)
{
    const auto linear = [colour](Primary primary) {
        const double part = partOf(colour, primary) / 255;
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(Primary::Red) + 0.7152 * linear(Primary::Green) + 0.0722 * linear(Primary::Blue);
}

} // namespace

double contrastOf(Colour one, Colour other)
{
    const double ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

Colour readable(Colour wanted, Colour ground)
{
    constexpr int steps = 20;
    // One of these two reaches it on any ground.
    const Colour extreme = isDark(ground) ? white : black;
    Colour colour = wanted;
    for (int step = 1; step <= steps && contrastOf(colour, ground) < leastContrast; ++step)
        colour = blend(wanted, extreme, static_cast<double>(step) / steps);
    return colour;
}

bool isDark(Colour colour)
{
    return contrastOf(colour, white) > contrastOf(colour, black);
}

Colour blend(Colour from, Colour to, double share)
{
    Colour blended = 0;
    for (const Primary primary : {Primary::Red, Primary::Green, Primary::Blue}) {
        const double part = std::lerp(partOf(from, primary), partOf(to, primary), share);
        blended |= static_cast<Colour>(std::lround(part)) << static_cast<int>(primary);
    }
    return blended;
}

Palette Palette::of(const Design& design)
{
    const Colour tinted =
        isDark(design.cell) ? blend(design.cell, design.page, 0.65) : blend(design.cell, design.accent, 0.16);
    const Colour plate = design.isSolid ? design.accent : design.cell;
    return {.blank = design.isSolid ? tinted : design.cell,
            .plate = plate,
            .title = readable(design.accent, design.page),
            .onPage = readable(design.text, design.page),
            .onCell = readable(design.text, design.cell),
            .onPlate = readable(design.isSolid ? design.page : design.accent, plate)};
}

std::string hexOf(Colour colour)
{
    return fmt::format("#{:06x}", colour);
}

std::string colouredArtwork(std::string_view svg, const Design& design, bool isFreeCell)
{
    constexpr auto standIns = std::to_array<std::string_view>({"#ff0000", "#00ff00", "#0000ff"});
    const Palette palette = Palette::of(design);
    const std::array colours = isFreeCell ? std::array{palette.onPlate, palette.onPlate, palette.plate}
                                          : std::array{design.accent, design.second, design.cell};
    std::string coloured(svg);
    for (std::size_t which = 0; which < standIns.size(); ++which) {
        const std::string_view standIn = standIns.at(which);
        // Looked for in the original, since the accent may itself be green.
        for (std::size_t at = svg.find(standIn); at != std::string_view::npos; at = svg.find(standIn, at + 1))
            coloured.replace(at, standIn.size(), hexOf(colours.at(which)));
    }
    return coloured;
}

} // namespace bingo
