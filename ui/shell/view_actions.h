#pragma once

#include "ui/document/context.h"
#include "ui/pages/navigator.h"

class QMenu;

namespace bingo::ui {

class DesktopScheme;
class Page;
class Workspace;

/// The commands that change only what is seen: the page, the zoom, the theme and the job.
class ViewActions : public ActionGroup {
    Q_OBJECT

public:
    ViewActions(const Context& context, Workspace& workspace);

    /// Adds the page to the workspace, with a command that shows it.
    void addPage(PageName name, Page* page, const QString& command, const QString& title);
    void fillMenu(QMenu& menu);

private:
    void fillJobMenu(QMenu& menu);
    void applyChosenTheme() const;

    Workspace& m_workspace;
    DesktopScheme* m_desktop;
    QList<QAction*> m_pages;
};

} // namespace bingo::ui
