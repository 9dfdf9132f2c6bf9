#pragma once

#include "core/model/lineup.h"

#include <QWidget>

namespace bingo::ui {

/// One way of looking at the game on show: a middle part, which is this widget, and a panel at the right.
class Page : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// The window takes it over.
    [[nodiscard]] virtual QWidget* sidePanel() const = 0;

    /// What has the keyboard when the page comes up. Unlike a focus proxy, it does not catch Tab on its way round.
    [[nodiscard]] virtual QWidget* firstFocus() const = 0;

    /// Controls that the window shows at the end of the row of tabs. May be null.
    [[nodiscard]] virtual QWidget* tools() const { return nullptr; }

    /// Whether the middle needs the width more than the side panel does.
    [[nodiscard]] virtual bool hasNarrowSide() const { return false; }

    virtual void revealCard(Place /*place*/) {}

    /// 0 goes back to the usual size.
    virtual void zoom(int /*steps*/) {}

signals:
    void sideWidthChanged();
};

} // namespace bingo::ui
