#include "ui/document/typed_work.h"

#include "ui/document/prompts.h"

#include <QApplication>
#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>

namespace bingo::ui {
namespace {

constexpr const char* holdsWork = "holdsWork";

} // namespace

void protectTypedWork(QDialog* dialog)
{
    for (const QLineEdit* field : dialog->findChildren<QLineEdit*>()) {
        // A field with a clear button is for searching.
        if (!field->isClearButtonEnabled())
            QObject::connect(field, &QLineEdit::textEdited, dialog, [dialog] { setHoldsWork(dialog, true); });
    }
}

void setHoldsWork(QDialog* dialog, bool holds)
{
    dialog->setProperty(holdsWork, holds);
}

TypedWorkGuard::TypedWorkGuard(Prompts& prompts, QWidget* window)
    : QObject(window)
    , m_prompts(prompts)
{
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* focused) {
        if (auto* dialog = qobject_cast<QDialog*>(focused != nullptr ? focused->window() : nullptr))
            dialog->installEventFilter(this);
    });
}

bool TypedWorkGuard::eventFilter(QObject* watched, QEvent* event)
{
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    const bool isEscape = key != nullptr && key->matches(QKeySequence::Cancel);
    if ((!isEscape && event->type() != QEvent::Close) || !watched->property(holdsWork).toBool())
        return false;
    auto* dialog = qobject_cast<QDialog*>(watched);
    const Prompts::Question question{tr("Discard what you have entered?"),
                                     tr("It has not been applied yet."),
                                     {tr("&Discard")},
                                     Prompts::Default::Cancel,
                                     tr("&Keep Editing")};
    const bool discards = m_prompts.ask(dialog, question).has_value();
    if (discards)
        setHoldsWork(dialog, false);
    else
        event->ignore();
    return !discards;
}

} // namespace bingo::ui
