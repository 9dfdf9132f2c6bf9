#include "ui/pages/tool_bar.h"

#include "ui/document/document.h"
#include "ui/toolkit/style/line_icon.h"
#include "ui/toolkit/widgets/controls.h"

#include <QToolButton>

#include <ranges>

namespace bingo::ui {

ToolBar::ToolBar(Document& document, QWidget* parent)
    : QToolBar(tr("Tools"), parent)
    , m_document(document)
{
    setObjectName("toolBar");
    setMovable(false);
    connect(&document, &Document::replaced, this, &ToolBar::showJob);
    connect(&document, &Document::logged, this, &ToolBar::showJob);
}

void ToolBar::addTools(const std::vector<Tool>& tools)
{
    for (const Tool& tool : tools) {
        tool.action->setIcon(lineIcon(tool.icon));
        tool.action->setIconVisibleInMenu(false);
        auto* button = new QToolButton;
        button->setObjectName(tool.action->objectName() + "Tool");
        button->setDefaultAction(tool.action);
        button->setIconSize(QSize(20, 20) * fontScale(this));
        button->setFocusPolicy(Qt::NoFocus);
        m_entries.push_back({tool, button, addWidget(button)});
        connect(tool.action, &QAction::visibleChanged, this, &ToolBar::showJob);
    }
}

void ToolBar::addAtTheEnd(QWidget* widget)
{
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(gap);
    addWidget(m_last = widget);
}

void ToolBar::resizeEvent(QResizeEvent* event)
{
    fitWords();
    QToolBar::resizeEvent(event);
}

void ToolBar::showJob()
{
    const Job job = m_document.match().job();
    for (const auto& [tool, button, place] : m_entries) {
        place->setVisible(tool.action->isVisible() && (tool.jobs.empty() || std::ranges::count(tool.jobs, job) > 0));
        // Qt enables the widget of a place that is shown.
        button->setEnabled(tool.action->isEnabled());
    }
    fitWords();
}

void ToolBar::fitWords()
{
    // A button's width is worked out, since trying each style would lay the window out many times.
    constexpr int padding = 22;
    constexpr int gap = 4;
    int spare = width() - lines(this, 3) - (m_last != nullptr ? m_last->sizeHint().width() : 0);
    for (const Entry& entry : m_entries)
        spare -= entry.place->isVisible() ? entry.button->iconSize().width() + padding : 0;
    for (const Entry& entry : m_entries | std::views::reverse) {
        if (entry.place->isVisible())
            spare -= gap + fontMetrics().horizontalAdvance(entry.tool.action->iconText() + "  ");
        entry.button->setToolButtonStyle(spare >= 0 ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    }
}

} // namespace bingo::ui
