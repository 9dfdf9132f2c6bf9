#include "ui/toolkit/style/contrast.h"

#include <cmath>

namespace bingo::ui {
namespace {

qreal luminanceOf(const QColor& colour)
{
    const auto linear = [](qreal part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
}

} // namespace

qreal contrastOf(const QColor& one, const QColor& other)
{
    const qreal ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor readable(const QColor& wanted, const QColor& ground)
{

    constexpr int steps = 20;
    // One of these two reaches it on any ground.
    const QColor extreme = isDark(ground) ? Qt::white : Qt::black;
    QColor colour = wanted;
    for (int step = 1; step <= steps && contrastOf(colour, ground) < leastContrast; ++step)
        colour = blend(wanted, extreme, qreal(step) / steps);
    return colour;
}

bool isDark(const QColor& colour)
{
    return contrastOf(colour, Qt::white) > contrastOf(colour, Qt::black);
}

QColor blend(const QColor& from, const QColor& to, qreal share)
{
    const auto part = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {part(from.red(), to.red()), part(from.green(), to.green()), part(from.blue(), to.blue())};
}

} // namespace bingo::ui
