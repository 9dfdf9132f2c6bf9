#include "ui/shell/typed_calls.h"

#include "ui/document/document.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace bingo::ui {

TypedCalls::TypedCalls(const Document& document, QWidget* area)
    : QObject(area)
    , m_document(document)
{
    connect(qApp, &QApplication::focusChanged, this, [this, area](QWidget* /*old*/, QWidget* focused) {
        if (area->isAncestorOf(focused))
            focused->installEventFilter(this);
    });
}

bool TypedCalls::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || !m_document.isNight() || !m_document.isEditable())
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    const QWidget* focused = QApplication::focusWidget();
    const bool isText = !key->text().isEmpty() && key->text().front().isLetterOrNumber() &&
                        !key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    if (!isText || watched != focused || focused->testAttribute(Qt::WA_InputMethodEnabled))
        return false;
    emit entryWanted();
    return QApplication::focusWidget() != focused && QApplication::sendEvent(QApplication::focusWidget(), event);
}

} // namespace bingo::ui
