#include "ui/play/calls_panel.h"

#include "ui/document/words.h"
#include "ui/games/reopen_offer.h"
#include "ui/play/call_entry.h"
#include "ui/play/caller.h"
#include "ui/play/number_board.h"
#include "ui/style/drawing.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/elided_label.h"

#include <QBoxLayout>
#include <QSlider>

namespace bingo::ui {

CallsPanel::CallsPanel(Document& document, Caller& caller, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_caller(caller)
    , m_entry(new CallEntry)
    , m_message(new ElidedLabel("callMessage"))
    , m_board(new NumberBoard(document.state()))
    , m_recent(new ElidedLabel("recentCalls"))
    , m_replay(new QSlider(Qt::Horizontal))
    , m_replayPosition(makeLabel("replayPosition", {}, Tone::Quiet))
{
    QPushButton* draw = makeButton(caller.drawAction(), tr("Draw (F5)"));
    draw->setProperty("primary", true);
    setTone(m_recent, Tone::Quiet);
    m_message->setFont(scaled(font(), 0.95));
    m_replay->setObjectName("replay");
    m_replay->setAccessibleName(tr("Replay"));
    m_replay->setPageStep(1);
    m_replay->setFocusPolicy(Qt::TabFocus);
    m_replay->setMinimumHeight(20);
    m_replayPosition->setWordWrap(false);
    // Room for the longest text, or the slider would change its length under the pointer.
    m_replayPosition->setFixedWidth(fontMetrics().horizontalAdvance(tr("Replay: %1 of %2").arg(100).arg(100)));
    m_replayPosition->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setFocusProxy(m_entry);

    auto* entryRow = new QHBoxLayout;
    entryRow->setSpacing(6);
    entryRow->addWidget(m_entry, 1);
    entryRow->addWidget(draw);
    auto* replayRow = new QHBoxLayout;
    replayRow->addWidget(m_replay, 1);
    replayRow->addWidget(m_replayPosition);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(makeHeading(tr("Calls")));
    layout->addLayout(entryRow);
    layout->addWidget(m_message);
    auto* offer = new ReopenOffer("reopen", document);
    layout->addWidget(offer);
    // The two take turns, and the board below must not move.
    offer->setFixedHeight(std::max(lines(this, 1) + 4, offer->sizeHint().height()));
    m_message->setFixedHeight(offer->height());
    layout->addWidget(m_board, 1);
    layout->addWidget(m_recent);
    layout->addLayout(replayRow);

    connect(m_entry, &QLineEdit::returnPressed, this, &CallsPanel::submit);
    connect(m_entry, &QLineEdit::textChanged, this, [this] { showMessage({}, false); });
    connect(m_entry, &QLineEdit::textChanged, &caller, &Caller::typed);
    connect(m_entry, &CallEntry::gameStepped, this,
            [this](int step) { m_document.showGame(m_document.gameIndex() + step); });
    connect(m_board, &CellGrid::cellPressed, this, [this](int cell) { m_caller.callOrTakeBack(Ball(cell + 1)); });
    connect(m_replay, &QSlider::valueChanged, &document, &Document::replayTo);
    connect(&caller, &Caller::complained, this, [this](const QString& problem) { showMessage(problem, true); });
    connect(&caller, &Caller::reported, this, [this](const QString& outcome) { showMessage(outcome, false); });
    connect(&document, &Document::stateChanged, this, &CallsPanel::showState);
    connect(&document, &Document::storageChanged, this, &CallsPanel::showState);
    connect(&document, &Document::replaced, m_entry, [this] { m_entry->setText({}); });
    connect(&document, &Document::gameSwitched, this, [this] { showMessage({}, false); });
    connect(&document, &Document::logged, this, [this](const LogEntry& entry) {
        const QString recalled = Words::balls(entry.recalled, m_document.deck());
        showMessage(recalled.isEmpty() ? QString() : tr("%1 taken back.").arg(recalled), false);
    });
    showState();
}

void CallsPanel::submit()
{
    if (!m_document.isEditable())
        return;
    const auto [isTaken, problem] = m_caller.callTyped(m_entry->text());
    if (problem) {
        m_entry->selectBytes(problem->offset, problem->length);
    } else if (!isTaken) {
        m_entry->selectAll();
    } else {
        const QString outcome = m_message->text();
        m_entry->setText({}); // Unlike clear(), this also forgets the field's own undo history.
        showMessage(outcome, false);
    }
}

void CallsPanel::showState()
{
    const GameState& state = *m_document.state();
    const int total = m_document.latestState()->sheet().count();
    m_entry->setReadOnly(!m_document.isEditable());
    m_entry->setPlaceholderText(m_document.isEditable() ? tr("Numbers, then Enter") : tr("Only for viewing"));
    m_message->setVisible(!m_document.isFinished());
    m_board->setState(m_document.state());

    const Calls newestFirst(state.sheet().calls().rbegin(), state.sheet().calls().rend());
    m_recent->setText(
        newestFirst.empty()
            ? tr("Click a number to call it")
            : tr("Newest first:  %1").arg(Words::balls(newestFirst, m_document.deck()).replace(' ', "  ")));

    const QSignalBlocker blocker(m_replay);
    m_replay->setRange(0, total);
    m_replay->setValue(state.sheet().count());
    m_replay->setEnabled(total > 0);
    m_replayPosition->setText(tr("Replay: %1 of %2").arg(state.sheet().count()).arg(total));
}

void CallsPanel::showMessage(const QString& text, bool isProblem)
{
    m_message->setText(text);
    m_entry->setAccessibleDescription(text);
    setTone(m_message, isProblem ? Tone::Problem : Tone::Quiet);
    setTone(m_entry, isProblem && !m_entry->text().isEmpty() ? Tone::Problem : Tone::None);
}

} // namespace bingo::ui
