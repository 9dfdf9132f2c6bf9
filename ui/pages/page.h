#pragma once

#include "core/random/random.h"
#include "ui/document/context.h"
#include "ui/pages/navigator.h"

#include <QWidget>

class QMenu;

namespace bingo::ui {

class CardActions;
class ExportActions;
class MatchKeeper;
class PhoneControl;
class Speaker;
class ToolBar;

/// What the pages share. Any other command belongs to one page, which makes it.
struct PageContext : Context {
    Navigator& navigator;
    CardActions& cards;
    ExportActions& exports;
    MatchKeeper& keeper;
    PhoneControl& phones;
    Speaker& speaker;
    RandomSource random;
};

/// Where a page puts its commands.
struct CommandPlaces {
    QMenu& game;
    QMenu& calls;
    QMenu& cards;
    QMenu& view;
    ToolBar& tools;
};

/// One way of looking at the game on show: a middle part, which is this widget, and a panel at the right.
class Page : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Its commands can be used whichever page is up.
    virtual void addCommands(const CommandPlaces& /*places*/) {}

    /// One that is not has a tab only while it is up.
    [[nodiscard]] virtual bool isInUse() const { return true; }

    /// Whether the match that has just been opened starts here, and not on the Play page.
    [[nodiscard]] virtual bool comesFirst() const { return false; }

    /// The name of the report that Print starts on; empty for the cards.
    [[nodiscard]] virtual QString usualReport() const { return {}; }

    /// For a page that can lay something over the whole window. False if the user keeps that there.
    virtual bool uncoverWindow() { return true; }

    /// The window takes it over.
    [[nodiscard]] virtual QWidget* sidePanel() const = 0;

    /// What has the keyboard when the page comes up. Unlike a focus proxy, it does not catch Tab on its way round.
    [[nodiscard]] virtual QWidget* firstFocus() const = 0;

    /// Controls that the window shows at the end of the row of tabs. May be null.
    [[nodiscard]] virtual QWidget* tools() const { return nullptr; }

    /// Whether the middle needs the width more than the side panel does.
    [[nodiscard]] virtual bool hasNarrowSide() const { return false; }

    virtual void revealCard(Place /*place*/) {}
    virtual void revealTakings() {}

    /// 0 goes back to the usual size.
    virtual void zoom(int /*steps*/) {}

signals:
    void sideWidthChanged();
    /// isInUse() may have, though the match is the same.
    void useChanged();
};

} // namespace bingo::ui
