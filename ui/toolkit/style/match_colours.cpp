#include "ui/toolkit/style/match_colours.h"

#include <algorithm>
#include <array>

namespace bingo::ui {

QColor colourAmong(NumberSet all, Ball ball)
{
    // Steps of the golden angle never come back to a hue, and leave the widest gaps.
    constexpr int goldenAngle = 137;
    constexpr std::array lightness{180, 212, 196};
    const std::vector<Ball> balls = all.balls();
    const auto rank = static_cast<int>(std::ranges::lower_bound(balls, ball) - balls.begin());
    return QColor::fromHsl(rank * goldenAngle % 360, 200, lightness.at(rank % lightness.size())).toRgb();
}

QColor colourOfGroup(std::size_t group, const Colors& colors)
{
    const std::array choices{colors.pattern, colors.square, colors.accent, colors.danger, colors.quietText};
    return choices.at(group % choices.size());
}

} // namespace bingo::ui
