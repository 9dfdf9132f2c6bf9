#include "ui/shell/card_finder.h"

#include "ui/toolkit/widgets/controls.h"

#include <QKeyEvent>

namespace bingo::ui {

CardFinder::CardFinder(const Context& context, Navigator& navigator, QWidget* parent)
    : QLineEdit(parent)
    , m_context(context)
    , m_navigator(navigator)
    , m_find(new QAction(tr("&Find a Card or Player"), this))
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
        const bool isExact = m_found && !m_context.document.deck().find(text().toStdString()).empty();
        search(std::exchange(m_isEntered, true) || !isExact ? m_found : std::nullopt);
    });

    m_find->setShortcut(QKeySequence::Find);
    m_find->setEnabled(false);
    connect(m_find, &QAction::triggered, this, [this] {
        setFocus();
        selectAll();
    });
    connect(&context.document, &Document::replaced, this, [this] {
        clear();
        m_find->setEnabled(m_context.document.isOpen());
    });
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
    m_navigator.goTo(m_navigator.current());
}

void CardFinder::search(std::optional<Place> after)
{
    const QString wanted = text().trimmed();
    m_found = m_context.document.state()->lineup().search(wanted.toStdString(), after);
    setTone(this, m_found || wanted.isEmpty() ? Tone::None : Tone::Problem);
    m_context.remark(m_found || wanted.isEmpty() ? QString()
                                                 : tr("No card or player in this game fits “%1”").arg(wanted));
    if (m_found)
        m_navigator.revealCard(*m_found);
}

} // namespace bingo::ui
