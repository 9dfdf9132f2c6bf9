#pragma once

#include "core/model/design.h"

#include <QColor>

#include <optional>

namespace bingo::ui {

/// The colours of the flashboard, which do not follow the window's theme.
struct RoomLook {
    QColor ground;
    QColor unlit;
    QColor plate;
    QColor dim;
    QColor text;
    QColor heading;
    QColor gold = {0xf5, 0xc0, 0x33};
    QColor onGold = {0x0f, 0x16, 0x22};
    QColor red = {0xc6, 0x28, 0x28};

    /// In the colours of the cards' design, if it has any.
    [[nodiscard]] static RoomLook of(const std::optional<Design>& design, bool isLight);
};

} // namespace bingo::ui
