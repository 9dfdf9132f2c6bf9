#pragma once

#include "core/model/number_set.h"
#include "ui/toolkit/style/colors.h"

namespace bingo::ui {

/// The colour of one of `all`, far from those of its neighbours. It is light in either theme, for dark digits.
[[nodiscard]] QColor colourAmong(NumberSet all, Ball ball);

/// The colour of the group of cards with that index, on which Colors::onPattern can be read.
[[nodiscard]] QColor colourOfGroup(std::size_t group, const Colors& colors);

} // namespace bingo::ui
