#include "ui/shell/view_actions.h"

#include "core/edit/check_edits.h"
#include "ui/document/settings.h"
#include "ui/pages/page.h"
#include "ui/parts/files/job_offer.h"
#include "ui/parts/platform/desktop_scheme.h"
#include "ui/shell/workspace.h"
#include "ui/toolkit/style/theme.h"

#include <QActionGroup>
#include <QMenu>

namespace bingo::ui {

ViewActions::ViewActions(const Context& context, Workspace& workspace)
    : ActionGroup(context)
    , m_workspace(workspace)
    , m_desktop(new DesktopScheme(this))
{
    connect(m_desktop, &DesktopScheme::changed, this, &ViewActions::applyChosenTheme);
}

void ViewActions::applyChosenTheme() const
{
    const auto chosen = static_cast<Theme>(settings::theme.get());
    applyTheme(chosen == Theme::System ? m_desktop->theme() : chosen);
}

void ViewActions::addPage(PageName name, Page* page, const QString& command, const QString& title)
{
    m_workspace.addPage(name, page, QString(title).remove('&'));
    m_pages << addAction({command, title, Needs::OpenMatch, QKeySequence(QString("Ctrl+%1").arg(m_pages.size() + 1)),
                          [page] { return page->isInUse(); }},
                         [this, name] { m_workspace.goTo(name); });
}

void ViewActions::fillMenu(QMenu& menu)
{
    const auto zoom = [this](int steps) { return [this, steps] { m_workspace.currentPage()->zoom(steps); }; };
    QAction* zoomIn = addAction({"zoomIn", tr("&Larger Cards"), Needs::OpenMatch}, zoom(1));
    zoomIn->setShortcuts({QKeySequence(Qt::CTRL | Qt::Key_Plus), QKeySequence(Qt::CTRL | Qt::Key_Equal)});
    menu.addActions(m_pages);
    menu.addSeparator();
    menu.addActions({zoomIn,
                     addAction({"zoomOut", tr("&Smaller Cards"), Needs::OpenMatch, QKeySequence::ZoomOut}, zoom(-1)),
                     addAction({"zoomReset", tr("&Usual Size"), Needs::OpenMatch, Qt::CTRL | Qt::Key_0}, zoom(0))});
    menu.addSeparator();

    auto* themes = new QActionGroup(this);
    const auto addTheme = [&](Theme theme, const QString& name, const QString& text) {
        QAction* action = themes->addAction(addAction({name, text, Needs::Nothing}, [this, theme] {
            settings::theme.set(static_cast<int>(theme));
            applyChosenTheme();
        }));
        action->setCheckable(true);
        action->setChecked(settings::theme.get() == static_cast<int>(theme));
    };
    addTheme(Theme::System, "systemTheme", tr("As the &System"));
    addTheme(Theme::Light, "lightTheme", tr("&Light"));
    addTheme(Theme::Dark, "darkTheme", tr("&Dark"));
    menu.addMenu(tr("&Theme"))->addActions(themes->actions());
    fillJobMenu(*menu.addMenu(tr("&Job")));
}

void ViewActions::fillJobMenu(QMenu& menu)
{
    auto* jobs = new QActionGroup(this);
    const auto showJob = [this, jobs] {
        jobs->actions().at(static_cast<int>(document().match().job()))->setChecked(true);
    };
    for (const JobOffer& offer : jobOffers()) {
        if (offer.start == Start::Words)
            continue;
        const auto choose = [this, offer, showJob] {
            document().perform({tr("Show the tools for: %1").arg(QString(offer.title).remove('&'))},
                               [&offer](const Match& match, PrizeIndex) {
                                   return offer.job == match.job() ? Edit() : Edit{change::SetJob{offer.job}};
                               });
            showJob();
        };
        jobs->addAction(addAction({offer.name + "Job", offer.title, Needs::EditableMatch}, choose))->setCheckable(true);
    }
    menu.addActions(jobs->actions());
    connect(&menu, &QMenu::aboutToShow, this, showJob);
}

} // namespace bingo::ui
