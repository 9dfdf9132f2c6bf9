#pragma once

#include "ui/document/context.h"

class QMenu;
class QMenuBar;

namespace bingo::ui {

/// The Help menu.
class HelpActions : public ActionGroup {
    Q_OBJECT

public:
    /// The list of shortcuts is read from `menus`, so it cannot go out of date.
    HelpActions(const Context& context, const QMenuBar& menus);

    void fillMenu(QMenu& menu);

private:
    void showShortcuts() const;

    const QMenuBar& m_menus;
};

} // namespace bingo::ui
