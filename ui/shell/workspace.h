#pragma once

#include "ui/pages/navigator.h"

#include <QSplitter>

class QStackedWidget;
class QTabBar;

namespace bingo::ui {

class Document;
class GamesPanel;
class Page;

/// The three columns that show an open match: its games, the tabbed pages, and the page's side panel.
class Workspace : public QSplitter, public Navigator {
    Q_OBJECT

public:
    Workspace(Document& document, GamesPanel* games, QWidget* parent = nullptr);

    /// They are added in the order of their names.
    void addPage(PageName name, Page* page, const QString& title);
    [[nodiscard]] const QList<Page*>& pages() const { return m_pages; }
    [[nodiscard]] Page* currentPage() const;

    [[nodiscard]] PageName current() const override;
    void goTo(PageName page) override;
    void goToUncovered(PageName page) override;
    void revealCard(Place place) override;
    void revealTakings() override;

    /// For a match that has just been opened.
    void goToFirstPage();
    void focusPage();

signals:
    void pageChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showCurrentPage();
    void offerTabs();
    void takeTypedCall();
    void fitPanels();

    Document& m_document;
    GamesPanel* m_games;
    QList<Page*> m_pages;
    QTabBar* m_tabs;
    QStackedWidget* m_tools;
    QStackedWidget* m_middles;
    QStackedWidget* m_sides;
    bool m_hasUsersWidths = false;
};

} // namespace bingo::ui
