#include "ui/parts/platform/desktop_scheme.h"

#include <QGuiApplication>
#include <QStyleHints>

namespace bingo::ui {

DesktopScheme::DesktopScheme(QObject* parent)
    : QObject(parent)
{
    const QStyleHints* hints = QGuiApplication::styleHints();
    const auto follow = [this, hints] {
        // It is unknown under a contrast theme.
        if (hints->colorScheme() == Qt::ColorScheme::Unknown)
            setTheme(Theme::System);
        else
            setTheme(hints->colorScheme() == Qt::ColorScheme::Dark ? Theme::Dark : Theme::Light);
    };
    follow();
    connect(hints, &QStyleHints::colorSchemeChanged, this, follow);
}

} // namespace bingo::ui
