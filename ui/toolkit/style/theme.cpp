#include "ui/toolkit/style/theme.h"

#include "ui/toolkit/style/colors.h"

#include <QApplication>
#include <QFile>
#include <QFont>
#include <QPalette>
#include <QStyle>

namespace bingo::ui {
namespace {

QPalette paletteOf(const Colors& colors)
{
    QPalette palette(colors.surface, colors.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, colors.quietText);
    }
    palette.setColor(QPalette::Base, colors.surface);
    palette.setColor(QPalette::Disabled, QPalette::Base, colors.window);
    palette.setColor(QPalette::AlternateBase, colors.cell);
    palette.setColor(QPalette::ToolTipBase, colors.surface);
    palette.setColor(QPalette::PlaceholderText, colors.quietText);
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::HighlightedText, colors.onAccent);
    palette.setColor(QPalette::Link, colors.accent);
    return palette;
}

QString styleSheetOf(const Colors& colors)
{
    QFile file(":/style.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    const std::initializer_list<std::pair<QString, QColor>> names{
        {"window", colors.window},
        {"surface", colors.surface},
        {"cell", colors.cell},
        {"border", colors.border},
        {"text", colors.text},
        {"quietText", colors.quietText},
        {"accent", colors.accent},
        {"onAccent", colors.onAccent},
        {"accentTint", colors.accentTint},
        {"square", colors.square},
        {"pattern", colors.pattern},
        {"patternTint", colors.patternTint},
        {"gold", colors.gold},
        {"goldTint", colors.goldTint},
        {"danger", colors.danger},
        {"dangerTint", colors.dangerTint},
    };
    for (const auto& [name, color] : names)
        sheet.replace("$(" + name + ')', color.name());
    return sheet;
}

} // namespace

void applyTheme(Theme theme)
{
    static const Colors& systemColors = Colors::current();
    const Colors& chosen = theme == Theme::Dark ? Colors::dark() : Colors::light();
    const Colors& colors = theme == Theme::System ? systemColors : chosen;

    // Widgets keep the palette that they were polished with, so the old sheet has to go first.
    qApp->setStyleSheet({});
    QApplication::setStyle("Fusion");
    QApplication::setPalette(paletteOf(colors));
    qApp->setStyleSheet(styleSheetOf(colors));

    // The usual 9 points are too small to read at arm's length. Last, since a new style brings back the system's own
    // fonts for lists and menus.
    QFont font = QApplication::font();
    if (font.pointSizeF() > 0)
        font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
    QApplication::setFont(font);
}

} // namespace bingo::ui
