#include "ui/pages/play/calls/call_entry.h"

#include "core/io/diagnostics.h"
#include "core/io/input.h"
#include "core/io/name_list.h"
#include "core/io/text_scanning.h"
#include "ui/document/words.h"

#include <QClipboard>
#include <QCompleter>
#include <QGuiApplication>
#include <QKeyEvent>

namespace bingo::ui {
namespace {

bool clipboardHoldsFile()
{
    const QString text = QGuiApplication::clipboard()->text().trimmed();
    try {
        return text.contains('\n') && (looksLikeNames(text.toStdString()) ||
                                       kindOfText(text.toStdString()) != FileKind::CallList || text.startsWith("G "));
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

CallEntry::CallEntry(QWidget* parent)
    : QLineEdit(parent)
{
    setObjectName("callEntry");
    setAccessibleName(tr("Calls"));
    // A file dropped here is meant for the window.
    setAcceptDrops(false);
}

namespace {

/// Finishes a word only once no other starts like it, since a caller may not be looking.
class SureCompleter : public QCompleter {
public:
    SureCompleter(const QStringList& words, QObject* parent)
        : QCompleter(words, parent)
        , m_words(words)
    {
    }

    [[nodiscard]] QStringList splitPath(const QString& typed) const override
    {
        const auto fitting = std::ranges::count_if(
            m_words, [&typed](const QString& word) { return word.startsWith(typed, Qt::CaseInsensitive); });
        // No word has a line break.
        return {fitting > 1 ? "\n" : typed};
    }

private:
    QStringList m_words;
};

} // namespace

void CallEntry::offerItems(const CardFormat& format)
{
    if (std::exchange(m_format, format) == format)
        return;
    QStringList words;
    for (const Item& item : format.items()) {
        // A "7" must not become "72" unnoticed.
        if (!isDigit(item.text.front()))
            words << toQString(item.text);
    }
    words.sort(Qt::CaseInsensitive);
    delete completer();
    auto* finisher = new SureCompleter(words, this);
    finisher->setCaseSensitivity(Qt::CaseInsensitive);
    finisher->setCompletionMode(QCompleter::InlineCompletion);
    setCompleter(finisher);
}

void CallEntry::selectBytes(std::size_t offset, std::size_t length)
{
    const QByteArray bytes = text().toUtf8();
    const auto characters = [&](std::size_t count) {
        return static_cast<int>(QString::fromUtf8(bytes.left(static_cast<qsizetype>(count))).size());
    };
    setSelection(characters(offset), characters(offset + length) - characters(offset));
}

bool CallEntry::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool isEditing = key->matches(QKeySequence::MoveToEndOfLine) && key->modifiers() != Qt::NoModifier;
        if (isEditing || (key->matches(QKeySequence::Paste) && clipboardHoldsFile()))
            return false;
    }
    return QLineEdit::event(event);
}

void CallEntry::focusInEvent(QFocusEvent* event)
{
    QLineEdit::focusInEvent(event);
    // A ball that is typed now must not be joined to one that was refused a while ago.
    if (!isModified() && event->reason() != Qt::MouseFocusReason)
        selectAll();
}

void CallEntry::keyPressEvent(QKeyEvent* event)
{
    const bool isHistory = event->matches(QKeySequence::Undo) || event->matches(QKeySequence::Redo);
    if (isHistory && text().isEmpty())
        return; // The match has nothing to undo, and old text must not come back.
    if (event->key() == Qt::Key_Escape && text().isEmpty())
        emit escaped();
    else if (event->key() == Qt::Key_Escape)
        clear();
    else if (text().isEmpty() && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down))
        emit gameStepped(event->key() == Qt::Key_Up ? -1 : 1);
    else if (text().isEmpty() && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right))
        emit callStepped(event->key() == Qt::Key_Left ? -1 : 1);
    else if (text().isEmpty() && event->key() == Qt::Key_Space)
        emit replayToggled();
    else
        QLineEdit::keyPressEvent(event);
}

} // namespace bingo::ui
