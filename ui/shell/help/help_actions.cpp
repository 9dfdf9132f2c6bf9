#include "ui/shell/help/help_actions.h"

#include "ui/shell/help/rules_dialog.h"
#include "ui/toolkit/widgets/controls.h"
#include "ui/toolkit/widgets/text_table.h"

#include <QBoxLayout>
#include <QDialog>
#include <QMenuBar>

namespace bingo::ui {
namespace {

void listShortcuts(const QWidget& menu, std::vector<QStringList>& rows)
{
    for (const QAction* action : menu.actions()) {
        if (const auto* submenu = action->menu<QMenu*>())
            listShortcuts(*submenu, rows);
        else if (!action->shortcut().isEmpty())
            rows.push_back({action->shortcut().toString(QKeySequence::NativeText),
                            action->iconText().size() > 2 ? action->iconText() : action->text().remove('&')});
    }
}

} // namespace

HelpActions::HelpActions(const Context& context, const QMenuBar& menus)
    : ActionGroup(context)
    , m_menus(menus)
{
}

void HelpActions::fillMenu(QMenu& menu)
{
    menu.addActions({
        addAction({"rules", tr("&Rules and Equivalence"), Needs::Nothing, Qt::Key_F1},
                  [this] { RulesDialog(context().window).exec(); }),
        addAction({"shortcuts", tr("&Keyboard Shortcuts"), Needs::Nothing}, [this] { showShortcuts(); }),
        addAction({"about", tr("&About Bingo Desk"), Needs::Nothing},
                  [this] {
                      context().prompts.tell(
                          context().window, tr("Bingo Desk %1").arg(BINGO_VERSION),
                          {tr("Plays bingo games and checks cards for equivalence."),
                           tr("Free software under the MIT licence, built with Qt %1.").arg(qVersion())});
                  }),
    });
}

void HelpActions::showShortcuts() const
{
    std::vector<QStringList> rows{
        {tr("Enter"), tr("In the call entry: call what is typed")},
        {tr("Enter"), tr("In the empty call entry of a night: the step that is offered")},
        {tr("Enter"), tr("In a claim: judge what is typed, or with nothing typed announce the winners")},
        {tr("Up, Down"), tr("In the empty call entry: the previous or next game")},
        {tr("Left, Right"), tr("In the empty call entry or the list of calls: a call back or on")},
        {tr("Arrows, Space"), tr("On the number board or a pattern: move, and press a cell")},
        {tr("Enter, Delete"), tr("On a card: edit or remove it")},
        {tr("Esc"), tr("Back to the call entry, and from there to the live game")},
    };
    listShortcuts(m_menus, rows);

    QDialog dialog(context().window);
    dialog.setWindowTitle(tr("Keyboard shortcuts"));
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(new TextTable("shortcutTable", {tr("Keys"), tr("Command")}, rows.size(),
                                    [&rows](std::size_t row) { return rows[row]; }));
    layout->addWidget(makeCloseButton(&dialog));
    resizeInLines(&dialog, 32, 30);
    dialog.exec();
}

} // namespace bingo::ui
