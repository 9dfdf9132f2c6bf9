#pragma once

#include <QIcon>

namespace bingo::ui {

/// One of resources/icons, drawn in the colour of the theme's text at any size.
[[nodiscard]] QIcon lineIcon(const QString& name);

} // namespace bingo::ui
