#include "ui/shell/card_finder.h"

#include "ui/document/document.h"
#include "ui/toolkit/widgets/controls.h"

#include <QKeyEvent>

namespace bingo::ui {

CardFinder::CardFinder(Document& document, QWidget* parent)
    : QLineEdit(parent)
    , m_document(document)
{
    setObjectName("find");
    setPlaceholderText(tr("Find a card or player"));
    setAccessibleName(placeholderText());
    setClearButtonEnabled(true);
    setAcceptDrops(false);
    setMinimumWidth(lines(this, 4));
    setMaximumWidth(lines(this, 11));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(this, &QLineEdit::textChanged, this, [this] {
        m_isEntered = false;
        search(std::nullopt);
    });
    connect(this, &QLineEdit::returnPressed, this, [this] {
        // A label that is typed in full is the card that is meant, and the Enter only ends it.
        const bool isExact = m_found && !m_document.deck().find(text().toStdString()).empty();
        search(std::exchange(m_isEntered, true) || !isExact ? m_found : std::nullopt);
    });
    connect(&document, &Document::replaced, this, &QLineEdit::clear);
}

QSize CardFinder::sizeHint() const
{
    return {widthForPlaceholder(*this), QLineEdit::sizeHint().height()};
}

void CardFinder::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape) {
        QLineEdit::keyPressEvent(event);
        return;
    }
    clear();
    emit dismissed();
}

void CardFinder::search(std::optional<Place> after)
{
    const QString wanted = text().trimmed();
    m_found = m_document.state()->lineup().search(wanted.toStdString(), after);
    setTone(this, m_found || wanted.isEmpty() ? Tone::None : Tone::Problem);
    emit missed(m_found || wanted.isEmpty() ? QString() : tr("No card or player in this game fits “%1”").arg(wanted));
    if (m_found)
        emit found(*m_found);
}

} // namespace bingo::ui
