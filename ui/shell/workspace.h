#pragma once

#include "ui/shell/games/games_model.h"

#include <QSplitter>

class QStackedWidget;
class QTabBar;

namespace bingo::ui {

class GamesPanel;
class Page;

/// The three columns that show an open match: its games, the tabbed pages, and the page's side panel.
class Workspace : public QSplitter {
    Q_OBJECT

public:
    explicit Workspace(GamesPanel* games, QWidget* parent = nullptr);

    void addPage(Page* page, const QString& title);
    void showPage(Page* page);

    /// A page that is not offered has no tab.
    void setOffered(Page* page, bool isOffered);
    [[nodiscard]] Page* currentPage() const;

signals:
    void pageChanged(bingo::ui::Page* page);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitPanels();

    QTabBar* m_tabs;
    QStackedWidget* m_tools;
    QStackedWidget* m_pages;
    QStackedWidget* m_sides;
    bool m_hasUsersWidths = false;
};

} // namespace bingo::ui
