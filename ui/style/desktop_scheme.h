#pragma once

#include "ui/style/theme.h"

#include <QObject>

class QDBusVariant;

namespace bingo::ui {

/// Follows the desktop's choice of light or dark. Qt 6.4 does not, so this asks the desktop portal.
class DesktopScheme : public QObject {
    Q_OBJECT
    Q_MOC_INCLUDE(<QDBusVariant>)

public:
    explicit DesktopScheme(QObject* parent = nullptr);

    /// Light or Dark; System until the desktop has answered, and if it has no preference.
    [[nodiscard]] Theme theme() const { return m_theme; }

signals:
    void changed();

private slots:
    void noteSetting(const QString& group, const QString& key, const QDBusVariant& value);

private:
    void noteScheme(const QDBusVariant& value);
    Theme m_theme = Theme::System;
};

} // namespace bingo::ui
