#include "ui/pages/play/calls/call_bar.h"

#include "ui/document/reopen_offer.h"
#include "ui/document/words.h"
#include "ui/pages/play/calls/call_entry.h"
#include "ui/pages/play/calls/caller.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"
#include "ui/toolkit/widgets/elided_label.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>

namespace bingo::ui {

CallBar::CallBar(Document& document, Caller& caller, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_caller(caller)
    , m_entry(new CallEntry)
    , m_message(new ElidedLabel("callMessage"))
    , m_row(new QHBoxLayout)
{
    m_message->setFont(scaled(font(), 0.95));
    setFocusProxy(m_entry);
    // Its buttons give way to the width that there is, so they must not set it.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    m_row->setSpacing(6);
    m_row->addWidget(m_entry, 1);
    auto* offer = new ReopenOffer("reopen", document);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(m_row);
    layout->addWidget(m_message);
    layout->addWidget(offer);
    // The two take turns, and the board below must not move.
    offer->setFixedHeight(std::max(lines(this, 1) + 4, offer->sizeHint().height()));
    m_message->setFixedHeight(offer->height());
    addButton(caller.drawAction(), tr("Draw"))->setProperty("primary", true);

    connect(m_entry, &QLineEdit::returnPressed, this, &CallBar::submit);
    connect(m_entry, &QLineEdit::textChanged, this, [this] { showMessage({}, false); });
    // Typing a text over itself changes nothing, but is a new try.
    for (const auto signal : {&QLineEdit::textChanged, &QLineEdit::textEdited})
        connect(m_entry, signal, this, [this] { m_holdsRefusedText = false; });
    connect(m_entry, &QLineEdit::textChanged, &caller, &Caller::typed);
    connect(m_entry, &CallEntry::gameStepped, this,
            [this](int step) { m_document.showGame(m_document.gameIndex() + step); });
    connect(m_entry, &CallEntry::callStepped, this, [this](int step) {
        // A stray key must not leave a caller's board behind the room's.
        if (!m_document.isNight())
            m_document.replayBy(step);
    });
    connect(m_entry, &CallEntry::replayToggled, this, [this] {
        if (!m_document.isNight() && m_document.isFinished())
            emit replayToggled();
    });
    connect(m_entry, &CallEntry::escaped, this, [this] { m_document.showLiveGame(); });
    connect(&caller, &Caller::complained, this, [this](const QString& problem) { showMessage(problem, true); });
    connect(&caller, &Caller::typedIsSettled, m_entry, [this] { m_entry->setText({}); });
    connect(&caller, &Caller::reported, this, [this](const QString& outcome) { showMessage(outcome, false); });
    connect(&document, &Document::stateChanged, this, &CallBar::showState);
    connect(&document, &Document::storageChanged, this, &CallBar::showState);
    connect(&document, &Document::replaced, m_entry, [this] { m_entry->setText({}); });
    connect(&document, &Document::gameSwitched, this, [this] { showMessage({}, false); });
    connect(&document, &Document::logged, this, [this](const LogEntry& entry) {
        // In a night, what was refused must not be called later, perhaps in another game.
        if (m_document.isNight() && m_holdsRefusedText)
            m_entry->setText({});
        const QString recalled = Words::balls(entry.recalled, m_document.deck());
        const bool isHistory = entry.kind == LogKind::Undo || entry.kind == LogKind::Redo;
        if (recalled.isEmpty())
            showMessage(isHistory ? toQString(entry.text) : QString(), false);
        else
            showMessage(tr("%1 taken back.").arg(recalled), false);
    });
    showState();
}

QPushButton* CallBar::addButton(QAction* action, const QString& label, const QString& checkedLabel)
{
    QPushButton* button = makeButton(action, {});
    button->setProperty("snug", true);
    m_buttons.push_back({button, action, label, checkedLabel});
    m_row->addWidget(button);
    connect(action, &QAction::toggled, this, &CallBar::labelButtons);
    labelButtons();
    return button;
}

void CallBar::resizeEvent(QResizeEvent* event)
{
    labelButtons();
    QWidget::resizeEvent(event);
}

void CallBar::labelButtons()
{
    int needed = std::max(lines(this, 5.5), widthForPlaceholder(*m_entry));
    for (const Button& entry : m_buttons)
        needed += entry.button->isVisibleTo(this) ? fontMetrics().horizontalAdvance(entry.label + "  F0") + 26 : 0;
    for (const auto& [button, action, label, checkedLabel] : m_buttons)
        button->setText((action->isChecked() ? checkedLabel : label) + (width() < needed ? "\n" : "  ") +
                        action->shortcut().toString(QKeySequence::NativeText));
}

void CallBar::submit()
{
    if (!m_document.isEditable())
        return;
    const bool wasRefused = std::exchange(m_holdsRefusedText, false);
    const auto [isTaken, problem] = m_caller.callTyped(m_entry->text());
    m_entry->setModified(false);
    m_holdsRefusedText = !isTaken;
    if (problem && wasRefused && m_document.isNight()) {
        m_entry->setText({});
    } else if (problem && !m_document.isNight()) {
        m_entry->selectBytes(problem->offset, problem->length);
    } else if (!isTaken) {
        m_entry->selectAll();
    } else {
        const QString outcome = m_message->text();
        m_entry->setText({}); // Unlike clear(), this also forgets the field's own undo history.
        showMessage(outcome, false);
    }
}

void CallBar::showState()
{
    const CardFormat& format = m_document.match().deckOf(m_document.liveIndex()).format();
    const QString ballHint = m_document.isNight() ? tr("Ball + Enter") : tr("Numbers + Enter");
    const QString hint = format.hasItems() ? tr("A word") : ballHint;
    m_entry->offerItems(format);
    m_entry->setReadOnly(!m_document.isEditable());
    m_entry->setPlaceholderText(m_document.isEditable() ? hint : tr("Only for viewing"));
    m_message->setVisible(!m_document.isFinished() || !m_document.isEditable() || !m_document.showsLiveGame());
}

void CallBar::showMessage(const QString& text, bool isProblem)
{
    m_message->setText(text);
    m_entry->setAccessibleDescription(text);
    setTone(m_message, isProblem ? Tone::Problem : Tone::Quiet);
    setTone(m_entry, isProblem && !m_entry->text().isEmpty() ? Tone::Problem : Tone::None);
}

} // namespace bingo::ui
