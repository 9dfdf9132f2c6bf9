#include "ui/toolkit/style/colors.h"

#include <QGuiApplication>
#include <QPalette>

namespace bingo::ui {

const Colors& Colors::light()
{
    static const Colors colors{
        .window = 0xf3f4f7,
        .surface = 0xffffff,
        .cell = 0xf4f6f9,
        .border = 0xd8dce4,
        .text = 0x1b2230,
        .quietText = 0x535d70,
        .accent = 0x0b62b5,
        .onAccent = 0xffffff,
        .accentTint = 0xd3e5f6,
        .line = 0xd96f08,
        .lineTint = 0xfdd7a6,
        .square = 0x00805f,
        .squareTint = 0xd2ede3,
        .pattern = 0x8348b8,
        .onPattern = 0xffffff,
        .patternTint = 0xeee4f8,
        .gold = 0xf5c033,
        .onGold = 0x1b2230,
        .goldTint = 0xfdf2d0,
        .danger = 0xb3261e,
        .dangerTint = 0xfce8e6,
    };
    return colors;
}

const Colors& Colors::dark()
{
    static const Colors colors{
        .window = 0x12171f,
        .surface = 0x1c232e,
        .cell = 0x252e3b,
        .border = 0x394455,
        .text = 0xedf1f7,
        .quietText = 0xb4bfd0,
        .accent = 0x7ab8f5,
        .onAccent = 0x0d1724,
        .accentTint = 0x27486d,
        .line = 0xf59b3d,
        .lineTint = 0x74430f,
        .square = 0x3fd6a5,
        .squareTint = 0x1d4a41,
        .pattern = 0xcfaef5,
        .onPattern = 0x1a1026,
        .patternTint = 0x3c2f55,
        .gold = 0xf5c033,
        .onGold = 0x1b2230,
        .goldTint = 0x40361a,
        .danger = 0xffa39b,
        .dangerTint = 0x4a2222,
    };
    return colors;
}

const Colors& Colors::of(const QPalette& palette)
{
    const bool isDark = palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
    return isDark ? dark() : light();
}

const Colors& Colors::current()
{
    return of(QGuiApplication::palette());
}

} // namespace bingo::ui
