#include "ui/shell/workspace.h"

#include "ui/pages/page.h"
#include "ui/shell/games/games_panel.h"
#include "ui/shell/typed_calls.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QComboBox>
#include <QStackedWidget>
#include <QTabBar>

namespace bingo::ui {

Workspace::Workspace(Document& document, GamesPanel* games, QWidget* parent)
    : QSplitter(parent)
    , m_document(document)
    , m_games(games)
    , m_tabs(new QTabBar)
    , m_tools(new QStackedWidget)
    , m_middles(new QStackedWidget)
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
    layout->setContentsMargins(14, 8, 10, 6);
    layout->setSpacing(8);
    layout->addLayout(top);
    layout->addWidget(m_middles, 1);

    addWidget(games);
    addWidget(middle);
    addWidget(m_sides);
    setHandleWidth(1);
    setChildrenCollapsible(false);
    setStretchFactor(1, 1);
    connect(this, &QSplitter::splitterMoved, this, [this] { m_hasUsersWidths = true; });
    connect(m_tabs, &QTabBar::currentChanged, this, &Workspace::showCurrentPage);
    connect(new TypedCalls(document, this), &TypedCalls::entryWanted, this, &Workspace::takeTypedCall);
    connect(&document, &Document::logged, this, &Workspace::offerTabs);
    connect(&document, &Document::gameSwitched, this, [this] {
        // Someone who is arrowing through the list of games keeps the keyboard there.
        if (current() == PageName::Play && !m_games->isAncestorOf(window()->focusWidget()))
            focusPage();
    });
}

void Workspace::addPage(PageName name, Page* page, const QString& title)
{
    m_pages.insert(static_cast<int>(name), page);
    connect(page, &Page::sideWidthChanged, this, &Workspace::fitPanels);
    connect(page, &Page::useChanged, this, &Workspace::offerTabs);
    m_middles->addWidget(page);
    m_sides->addWidget(page->sidePanel());
    // The stack shows this frame, and so leaves the page free to hide its tools.
    auto* frame = new QWidget;
    m_tools->addWidget(frame);
    if (m_middles->count() > 1) {
        for (QWidget* hidden : {frame, page->sidePanel()})
            hidden->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    if (QWidget* tools = page->tools()) {
        auto* layout = new QHBoxLayout(frame);
        layout->setContentsMargins({});
        layout->addWidget(tools);
        for (QWidget* before = m_tabs; QWidget * tool : frame->findChildren<QAbstractButton*>())
            setTabOrder(std::exchange(before, tool), tool);
    }
    m_tabs->addTab(title);
}

Page* Workspace::currentPage() const
{
    return m_pages.value(m_tabs->currentIndex());
}

PageName Workspace::current() const
{
    return static_cast<PageName>(m_tabs->currentIndex());
}

void Workspace::goTo(PageName page)
{
    const int tab = static_cast<int>(page);
    if (!m_tabs->isTabVisible(tab))
        m_tabs->setTabVisible(tab, true);
    m_tabs->setCurrentIndex(tab);
    focusPage();
}

void Workspace::goToUncovered(PageName page)
{
    if (std::ranges::all_of(m_pages, &Page::uncoverWindow))
        goTo(page);
}

void Workspace::revealCard(Place place)
{
    currentPage()->revealCard(place);
}

void Workspace::revealTakings()
{
    currentPage()->revealTakings();
}

void Workspace::goToFirstPage()
{
    auto first = PageName::Play;
    for (int tab = 0; tab < m_pages.size(); ++tab)
        first = m_pages[tab]->comesFirst() ? static_cast<PageName>(tab) : first;
    goTo(first);
    offerTabs();
}

void Workspace::focusPage()
{
    if (m_document.isOpen())
        currentPage()->firstFocus()->setFocus();
}

void Workspace::showCurrentPage()
{
    const int index = m_tabs->currentIndex();
    for (QStackedWidget* stack : {m_tools, m_sides, m_middles})
        stack->setCurrentIndex(index);
    // A stack is as wide as its widest page, unless it is told to heed only the one on show.
    for (QStackedWidget* stack : {m_tools, m_sides}) {
        for (int page = 0; page < stack->count(); ++page)
            stack->widget(page)->setSizePolicy(page == index ? QSizePolicy::Preferred : QSizePolicy::Ignored,
                                               QSizePolicy::Preferred);
    }
    fitPanels();
    offerTabs();
    m_games->setSummary(current() == PageName::Equivalence ? GamesModel::Summary::EquivalentCards
                                                           : GamesModel::Summary::Result);
    m_games->setTakesFocusOnClick(current() != PageName::Play);
    m_document.setAtDoor(current() == PageName::Door);
    focusPage();
    emit pageChanged();
}

void Workspace::offerTabs()
{
    for (int tab = 0; tab < m_tabs->count(); ++tab) {
        const bool isOffered = m_pages[tab]->isInUse() || tab == m_tabs->currentIndex();
        if (m_tabs->isTabVisible(tab) != isOffered)
            m_tabs->setTabVisible(tab, isOffered);
    }
}

void Workspace::takeTypedCall()
{
    // While cards are being made, nothing is being called.
    if (current() == PageName::Words)
        return;
    // At the door, what is typed is about a sale.
    if (current() != PageName::Door)
        goTo(PageName::Play);
    else if (qobject_cast<QComboBox*>(window()->focusWidget()) == nullptr)
        focusPage();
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
    const int side = std::min(qRound((isNarrow ? 270 : 350) * fontScale(this)), width() * (isNarrow ? 24 : 31) / 100);
    setSizes({games, width() - games - side - 2 * handleWidth(), side});
}

} // namespace bingo::ui
