#pragma once

#include "ui/toolkit/style/theme.h"

#include <QObject>

#include <utility>

namespace bingo::ui {

/// Follows the desktop's choice of light or dark.
class DesktopScheme : public QObject {
    Q_OBJECT

public:
    explicit DesktopScheme(QObject* parent = nullptr);

    /// Light or Dark; System until the desktop has answered, and if it has no preference.
    [[nodiscard]] Theme theme() const { return m_theme; }

signals:
    void changed();

private:
    void setTheme(Theme theme)
    {
        if (std::exchange(m_theme, theme) != theme)
            emit changed();
    }

    Theme m_theme = Theme::System;
};

} // namespace bingo::ui
