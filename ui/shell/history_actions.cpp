#include "ui/shell/history_actions.h"

#include "ui/document/words.h"
#include "ui/pages/door/sale_bar.h"
#include "ui/pages/play/calls/call_entry.h"
#include "ui/shell/held_keys.h"
#include "ui/toolkit/widgets/controls.h"

#include <QApplication>
#include <QKeyEvent>

namespace bingo::ui {

HistoryActions::HistoryActions(const Context& context)
    : ActionGroup(context)
    , m_undo(addAction({"undo", {}, Needs::EditableMatch, {}, [this] { return document().history().canUndo(); }},
                       [this] { document().undo(); }))
    , m_redo(addAction({"redo", {}, Needs::EditableMatch, {}, [this] { return document().history().canRedo(); }},
                       [this] { document().redo(); }))
{
    m_undo->setShortcuts(QKeySequence::Undo);
    m_undo->setIconText(tr("Undo"));
    m_redo->setShortcuts({QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Z), QKeySequence(Qt::CTRL | Qt::Key_Y)});
    m_redo->setIconText(tr("Redo"));
    // A key that sticks must not unplay a game.
    for (QAction* action : actions()) {
        action->setAutoRepeat(false);
        action->setProperty(HeldKeys::stepsProperty, true);
    }
    context.window->addActions(actions());

    connect(&document().history(), &QUndoStack::indexChanged, this, &HistoryActions::showSteps);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* focused) {
        if (focused != nullptr && focused->window()->actions().contains(m_undo))
            focused->installEventFilter(this);
    });
    showSteps();
}

bool HistoryActions::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    // A field would keep these keys for its own text. Only a call or a sale that is half typed is worth that.
    const auto* key = static_cast<QKeyEvent*>(event);
    const auto* field = qobject_cast<QLineEdit*>(watched);
    const bool isEntry =
        qobject_cast<CallEntry*>(watched) != nullptr || qobject_cast<SaleBar*>(watched->parent()) != nullptr;
    const bool isHistory = key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
                           m_redo->shortcuts().contains(QKeySequence(key->keyCombination()));
    return isHistory && (field == nullptr || !isEntry || field->text().isEmpty());
}

void HistoryActions::showSteps()
{
    const auto show = [](QAction* action, const QString& step, const QString& inMenu, const QString& inToolTip) {
        // The step's name may be a user's text.
        const QString name = Words::shortened(step, 60);
        action->setText(inMenu.arg(withoutMnemonics(name)).trimmed());
        action->setToolTip(plainToolTip(inToolTip.arg(name).trimmed()));
    };
    show(m_undo, document().history().undoText(), tr("&Undo %1"), tr("Undo %1"));
    show(m_redo, document().history().redoText(), tr("&Redo %1"), tr("Redo %1"));
    updateActions();
}

} // namespace bingo::ui
