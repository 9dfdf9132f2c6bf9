#include "ui/shell/workspace.h"

#include "ui/pages/page.h"
#include "ui/shell/games/games_panel.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"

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
    connect(this, &QSplitter::splitterMoved, this, [this] { m_hasUsersWidths = true; });

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        for (QStackedWidget* stack : {m_tools, m_sides, m_pages})
            stack->setCurrentIndex(index);
        // A stack is as wide as its widest page, unless it is told to heed only the one on show.
        for (QStackedWidget* stack : {m_tools, m_sides}) {
            for (int page = 0; page < stack->count(); ++page)
                stack->widget(page)->setSizePolicy(page == index ? QSizePolicy::Preferred : QSizePolicy::Ignored,
                                                   QSizePolicy::Preferred);
        }
        fitPanels();
        emit pageChanged(currentPage());
    });
}

void Workspace::addPage(Page* page, const QString& title)
{
    connect(page, &Page::sideWidthChanged, this, &Workspace::fitPanels);
    m_pages->addWidget(page);
    m_sides->addWidget(page->sidePanel());
    // The stack shows this frame, and so leaves the page free to hide its tools.
    auto* frame = new QWidget;
    m_tools->addWidget(frame);
    if (m_pages->count() > 1) {
        for (QWidget* hidden : {frame, page->sidePanel()})
            hidden->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    if (QWidget* tools = page->tools()) {
        auto* layout = new QHBoxLayout(frame);
        layout->setContentsMargins({});
        layout->addWidget(tools);
        setTabOrder(m_tabs, tools);
    }
    m_tabs->addTab(title);
}

void Workspace::showPage(Page* page)
{
    setOffered(page, true);
    m_tabs->setCurrentIndex(m_pages->indexOf(page));
}

void Workspace::setOffered(Page* page, bool isOffered)
{
    if (const int tab = m_pages->indexOf(page); m_tabs->isTabVisible(tab) != isOffered)
        m_tabs->setTabVisible(tab, isOffered);
}

void Workspace::resizeEvent(QResizeEvent* event)
{
    QSplitter::resizeEvent(event);
    fitPanels();
}

void Workspace::fitPanels()
{
    if (m_hasUsersWidths)
        return;
    // The panels follow the font, and in a narrow window give way to the cards.
    const int games = std::min(qRound(190 * fontScale(this)), width() * 16 / 100);
    const bool isNarrow = currentPage() != nullptr && currentPage()->hasNarrowSide();
    const int side = std::min(qRound((isNarrow ? 290 : 350) * fontScale(this)), width() * (isNarrow ? 24 : 31) / 100);
    setSizes({games, width() - games - side - 2 * handleWidth(), side});
}

Page* Workspace::currentPage() const
{
    return qobject_cast<Page*>(m_pages->currentWidget());
}

} // namespace bingo::ui
