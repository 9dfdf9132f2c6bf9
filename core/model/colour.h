#pragma once

#include "core/model/design.h"

namespace bingo {

inline constexpr Colour black = 0;
inline constexpr Colour white = 0xffffff;
inline constexpr double leastContrast = 4.5;

/// As WCAG has it: from 1, for two colours that are equally light, to 21.
[[nodiscard]] double contrastOf(Colour one, Colour other);

/// `wanted`, or as much darker or lighter as text needs to have the least contrast on `ground`.
[[nodiscard]] Colour readable(Colour wanted, Colour ground);

[[nodiscard]] bool isDark(Colour colour);

/// `share` of the way from the one to the other.
[[nodiscard]] Colour blend(Colour from, Colour to, double share);

/// What follows from a design's colours. Each text can be read on what lies behind it, whatever the user chose.
struct Palette {
    /// Of a ticket's cells that have no number.
    Colour blank;
    /// Behind the heading's letters, and the free cell.
    Colour plate;
    Colour title;
    Colour onPage;
    Colour onCell;
    Colour onPlate;

    [[nodiscard]] static Palette of(const Design& design);
};

/// "#c62828".
[[nodiscard]] std::string hexOf(Colour colour);

/// A design's SVG file, whose red, green and blue stand for the accent, the second colour and the cells. The sign of
/// the free cell has the colours of its plate instead.
[[nodiscard]] std::string colouredArtwork(std::string_view svg, const Design& design, bool isFreeCell);

} // namespace bingo
