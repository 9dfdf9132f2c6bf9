#include "ui/window/workspace.h"

#include "ui/games/games_panel.h"
#include "ui/style/drawing.h"
#include "ui/widgets/controls.h"
#include "ui/window/page.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace bingo::ui {

Workspace::Workspace(GamesPanel* games, QWidget* parent)
    : QSplitter(parent)
    , m_tabs(new QTabBar)
    , m_tools(new QStackedWidget)
    , m_pages(new QStackedWidget)
    , m_sides(new QStackedWidget)
{
    m_tabs->setObjectName("pages");
    m_tabs->setAccessibleName(tr("Pages"));
    m_tabs->setFont(scaled(font(), 1.12, true));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    m_tools->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Maximum);
    markAsPanel(m_sides);

    auto* middle = new QWidget;
    auto* top = new QHBoxLayout;
    top->addWidget(m_tabs, 1);
    top->addWidget(m_tools);
    auto* layout = new QVBoxLayout(middle);
    layout->setContentsMargins(16, 8, 12, 6);
    layout->setSpacing(8);
    layout->addLayout(top);
    layout->addWidget(m_pages, 1);

    addWidget(games);
    addWidget(middle);
    addWidget(m_sides);
    setHandleWidth(1);
    setChildrenCollapsible(false);
    setStretchFactor(1, 1);
    setSizes({190, 400, 350});

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        for (QStackedWidget* stack : {m_tools, m_sides, m_pages})
            stack->setCurrentIndex(index);
        emit pageChanged(currentPage());
    });
}

void Workspace::addPage(Page* page, const QString& title)
{
    m_pages->addWidget(page);
    m_sides->addWidget(page->sidePanel());
    m_tools->addWidget(page->tools() != nullptr ? page->tools() : new QWidget);
    m_tabs->addTab(title);
}

void Workspace::showPage(Page* page)
{
    m_tabs->setCurrentIndex(m_pages->indexOf(page));
}

Page* Workspace::currentPage() const
{
    return qobject_cast<Page*>(m_pages->currentWidget());
}

} // namespace bingo::ui
