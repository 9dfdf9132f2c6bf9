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
    , m_offer(new QWidget)
    , m_row(new QHBoxLayout)
    , m_foot(new QHBoxLayout)
{
    m_message->setFont(scaled(font(), 0.95));
    setFocusProxy(m_entry);
    // Its buttons give way to the width that there is, so they must not set it.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    m_row->setSpacing(6);
    m_row->addWidget(m_entry, 1);
    auto* offer = new ReopenOffer("reopen", document);
    auto* offerRow = new QHBoxLayout(m_offer);
    offerRow->setContentsMargins({});
    offerRow->addWidget(offer);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(m_row);
    layout->addLayout(m_foot);
    m_foot->addWidget(m_message, 1);
    m_foot->addWidget(m_offer, 1);
    // The two take turns, and the board below must not move.
    offer->setFixedHeight(std::max(lines(this, 1) + 4, offer->sizeHint().height()));
    m_message->setFixedHeight(offer->height());

    connect(m_entry, &QLineEdit::returnPressed, this, &CallBar::submit);
    connect(m_entry, &QLineEdit::textChanged, this, [this] { showMessage({}, false); });
    connect(m_entry, &QLineEdit::textChanged, this, &CallBar::typed);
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
    connect(m_entry, &CallEntry::escaped, this, [this] { emit keyPressed(desk::Key::Escape); });
    connect(&caller, &Caller::complained, this, [this](const QString& problem) { showMessage(problem, true); });

    connect(&caller, &Caller::reported, this, [this](const QString& outcome) { showMessage(outcome, false); });
    connect(&document, &Document::deskChanged, this, &CallBar::showState);
    connect(&document, &Document::storageChanged, this, &CallBar::showState);
    connect(&document, &Document::replaced, m_entry, [this] { m_entry->setText({}); });
    connect(&document, &Document::gameSwitched, this, [this] { showMessage({}, false); });
    connect(&document, &Document::logged, this, [this](const LogEntry& entry) {
        const QString recalled = Words::balls(entry.recalled, m_document.cage());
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

QPushButton* CallBar::addLink(QAction* action, const QString& label)
{
    QPushButton* link = makeButton(action, label);
    link->setProperty("link", true);
    m_foot->addWidget(link);
    return link;
}

QString CallBar::takeText()
{
    const QString text = m_entry->text();
    m_entry->setText({}); // Unlike clear(), this also forgets the field's own undo history.
    return text;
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
    showMessage({}, false);
    if (m_entry->text().trimmed().isEmpty()) {
        takeText();
        emit keyPressed(desk::Key::Enter);
        return;
    }

    const QString text = takeText();
    const auto [isDone, reason, problem] = m_caller.send(m_document.prompt().commandFor(text.toStdString()));
    if (isDone)
        return;
    const QString complaint = m_message->text();
    // A caller who does not look at the screen types the next ball at once, so in a night nothing stays to spoil it.
    if (m_document.isNight()) {
        const bool isQuoted = problem && std::cmp_equal(problem->length, text.trimmed().toUtf8().size());
        emit m_caller.complained(isQuoted ? complaint
                                          : tr("“%1” was not taken. %2").arg(Words::shortened(text), complaint));
        return;
    }
    m_entry->setText(text);
    if (problem)
        m_entry->selectBytes(problem->offset, problem->length);
    else
        m_entry->selectAll();
    emit m_caller.complained(complaint);
}

void CallBar::showState()
{
    using enum desk::Prompt::Entry;
    // What was begun as a ball must not end as a claim.
    if (std::exchange(m_takes, m_document.prompt().entry) != m_takes && !m_entry->text().isEmpty())
        takeText();
    m_entry->offerItems(m_takes == Claim ? CardFormat() : m_document.match().deckOf(m_document.liveIndex()).format());
    m_entry->setReadOnly(!m_document.isEditable());
    m_entry->setPlaceholderText(m_document.isEditable() ? hint() : tr("Only for viewing"));
    // In a night, the desk says what can be done about a finished game.
    const bool offersReopening = m_document.isFinished() && m_document.isEditable() && !m_document.isNight();
    m_message->setVisible(!offersReopening);
    m_offer->setVisible(offersReopening);
    labelButtons();
}

QString CallBar::hint() const
{
    const Deck& deck = m_document.match().deckOf(m_document.liveIndex());
    switch (m_takes) {
    case desk::Prompt::Entry::Claim:
        return deck.binding() != nullptr ? tr("Book or holder") : tr("Card or holder");
    case desk::Prompt::Entry::Numbers:
        return tr("Such as 4 17 33");
    case desk::Prompt::Entry::Nothing:
        return {};
    case desk::Prompt::Entry::Calls:
        break;
    }
    if (deck.format().hasItems())
        return deck.format().hasSongs() ? tr("A song") : tr("A word");
    return m_document.isNight() ? tr("Ball + Enter") : tr("Numbers + Enter");
}

void CallBar::showMessage(const QString& text, bool isProblem)
{
    m_message->setText(text);
    m_entry->setAccessibleDescription(text);
    setTone(m_message, isProblem ? Tone::Problem : Tone::Quiet);
    setTone(m_entry, isProblem && !m_entry->text().isEmpty() ? Tone::Problem : Tone::None);
}

} // namespace bingo::ui
