#pragma once

#include <cstdint>

namespace bingo::ui {

enum class Theme : std::uint8_t { System, Light, Dark };

/// Styles the whole application. System takes light or dark from the palette that the desktop gave at the start.
void applyTheme(Theme theme);

} // namespace bingo::ui
