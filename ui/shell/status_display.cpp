#include "ui/shell/status_display.h"

#include "core/door/sales.h"
#include "core/words/word_edits.h"
#include "ui/document/money_words.h"
#include "ui/document/words.h"
#include "ui/parts/files/file_actions.h"
#include "ui/toolkit/widgets/elided_label.h"
#include "ui/toolkit/widgets/notice_bar.h"

#include <QBoxLayout>
#include <QMainWindow>
#include <QStatusBar>
#include <QStatusTipEvent>

namespace bingo::ui {

StatusDisplay::StatusDisplay(const Context& context, QMainWindow& window, MatchKeeper& keeper, Opener& opener,
                             FileActions& actions)
    : m_context(context)
    , m_keeper(keeper)
    , m_status(new ElidedLabel("status"))
    , m_remark(new ElidedLabel("remark"))
    , m_storage(new NoticeBar("storageNotice"))
    , m_warnings(new NoticeBar("warningNotice"))
{
    QPushButton* retry = makeButton("retrySave", tr("Try again"));
    m_storage->addButton(retry);
    m_storage->addButton(makeButton(actions.saveAsAction(), tr("Save As…")));
    QPushButton* all = makeButton("allWarnings", tr("Show all"));
    QPushButton* dismiss = makeButton("dismissWarnings", tr("Dismiss"));
    m_allWarnings = all;
    m_warnings->addButton(all);
    m_warnings->addButton(dismiss);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_storage);
    layout->addWidget(makeOutsideChangeNotice());
    layout->addWidget(m_warnings);

    // A passing remark stands beside the status and not over it, since the status says whether the match is saved.
    QStatusBar* bar = window.statusBar();
    m_remark->setAlignment(Qt::AlignRight);
    setTone(m_status, Tone::Quiet);
    bar->setSizeGripEnabled(false);
    bar->setContentsMargins(10, 0, 10, 0);
    bar->addPermanentWidget(m_status);
    bar->addPermanentWidget(m_remark, 1);
    window.installEventFilter(this);

    Document& document = context.document;
    connect(retry, &QPushButton::clicked, &keeper, &MatchKeeper::retry);
    connect(all, &QPushButton::clicked, this, [this] {
        m_context.prompts.tell(m_context.window, tr("The file was read, with warnings"), m_warningLines);
    });
    connect(dismiss, &QPushButton::clicked, m_warnings, &QWidget::hide);
    connect(&opener, &Opener::warned, this, &StatusDisplay::showWarnings);
    connect(&opener, &Opener::opened, this, [this](FileKind kind) { m_warnsOfCalls = kind == FileKind::CallList; });
    connect(&document, &Document::gameSwitched, this, [this] {
        if (std::exchange(m_warnsOfCalls, false))
            m_warnings->hide();
    });
    connect(&document, &Document::replaced, m_warnings, &QWidget::hide);
    connect(&document, &Document::stateChanged, this, &StatusDisplay::showStatus);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &StatusDisplay::showStatus);
    connect(&keeper.text(), &TextKeeper::changed, this, &StatusDisplay::showStatus);
    connect(&document, &Document::stateChanged, m_remark, &QLabel::clear);
    connect(&document, &Document::logged, this, [this](const LogEntry& entry) {
        if (entry.kind == LogKind::Undo || entry.kind == LogKind::Redo)
            m_remark->setText(toQString(entry.text));
        // They speak of what was read last, which may be what has just been undone.
        if (entry.kind == LogKind::Undo)
            m_warnings->hide();
    });
    connect(&document, &Document::storageChanged, this, &StatusDisplay::showStorage);
    // A draft may go by its match's title.
    connect(&document, &Document::logged, this, &StatusDisplay::showTitle);
    connect(&keeper, &MatchKeeper::changed, this, &StatusDisplay::showStorage);
    connect(&context.waiter, &Waiter::inputRefused, this, [this] {
        showWarnings(
            {tr("Bingo Desk was busy, so what you typed or clicked meanwhile was not taken. Please do it again.")});
    });
    connect(&document, &Document::finishedGameTouched, this, [this] {
        m_context.remark(tr("Game %1 is finished. Reopen it (Shift+F9) to change it.")
                             .arg(Words::gameNumber(m_context.document.match(), m_context.document.gameIndex())));
    });
    connect(&document, &Document::refused, this, [this](const QString& reason) {
        m_context.prompts.tell(m_context.window, tr("Nothing was changed"), {Words::sentence(reason)});
    });
}

bool StatusDisplay::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::StatusTip)
        return false;
    m_remark->setText(static_cast<QStatusTipEvent*>(event)->tip());
    return true;
}

NoticeBar* StatusDisplay::makeOutsideChangeNotice()
{
    TextKeeper* const text = &m_keeper.text();
    auto* notice = new NoticeBar("changeNotice");
    QPushButton* load = makeButton("loadChange", tr("Load it"));
    QPushButton* ignore = makeButton("ignoreChange", tr("Keep mine"));
    notice->addButton(load);
    notice->addButton(ignore);
    connect(load, &QPushButton::clicked, text, &TextKeeper::loadChange);
    connect(ignore, &QPushButton::clicked, text, &TextKeeper::ignoreChange);
    connect(text, &TextKeeper::changed, notice, [this, text, notice] {
        if (!text->isChangedOutside())
            return notice->hide();
        notice->showNotice((text->isSaved() ? tr("Another program has changed “%1”.")
                                            : tr("Another program has changed “%1”. Loading it replaces your own "
                                                 "changes, which Undo brings back."))
                               .arg(m_keeper.title()),
                           Tone::Information);
    });
    return notice;
}

void StatusDisplay::showStatus()
{
    const Document& document = m_context.document;
    if (!document.isOpen()) {
        m_status->clear();
        return;
    }
    const GameState& state = *document.latestState();
    const Accounts& accounts = document.match().accounts();
    const std::size_t inPlay = state.lineup().size();
    QStringList parts{Words::cards(inPlay),
                      tr("%1 of %2 called").arg(state.sheet().count()).arg(document.deck().highestBall())};
    if (awaitsWords(document.match()))
        parts.removeLast();
    else if (state.pattern() == nullptr)
        parts[0] = tr("%Ln player(s)", nullptr, asCount(inPlay));
    else if (const Stock stock(document.match(), document.deckIndex()); !accounts.sales.empty())
        parts[0] = tr("%1 of %2 sold")
                       .arg(Words::number(soldUnits(accounts, stock).size()),
                            MoneyWords::count(stock.forSale().size(), stock));
    else if (stock.isBooks())
        parts[0] = MoneyWords::count(stock.size(), stock);
    else if (inPlay < document.deck().size())
        parts[0] = tr("%1 of %2 in play").arg(Words::number(inPlay), Words::cards(document.deck().size()));

    if (document.match().job() == Job::CheckCards && state.sheet().count() == 0)
        parts.removeLast();

    switch (document.session().storage()) {
    case Storage::Saved:
        parts << m_keeper.status();
        break;
    case Storage::NotSaved:
        parts << tr("NOT SAVED");
        break;
    case Storage::ViewOnly:
        parts << tr("Only for viewing");
        break;
    }
    m_status->setText(parts.join("  ·  "));
}

void StatusDisplay::showTitle() const
{
    m_context.window->setWindowTitle(m_keeper.fullTitle().replace("[*]", "[*][*]"));
}

void StatusDisplay::showStorage()
{
    const Document& document = m_context.document;
    const Storage storage = document.session().storage();
    // Qt would take "[*]" in a title for its own placeholder.
    showTitle();
    if (!document.isOpen() || storage == Storage::Saved)
        m_storage->hide();
    else if (storage == Storage::ViewOnly)
        m_storage->showNotice(tr("You can view this file, as it was when you opened it, but not change it, because %1.")
                                  .arg(m_keeper.problem()),
                              Tone::Information);
    else
        m_storage->showNotice(
            tr("This file is NOT being saved: %1. You can play on, but save it elsewhere before you close it.")
                .arg(m_keeper.problem()),
            Tone::Alarm);
    showStatus();
}

void StatusDisplay::showWarnings(const QStringList& warnings)
{
    m_warningLines = warnings;
    m_allWarnings->setVisible(warnings.size() > 1);
    if (warnings.isEmpty())
        m_warnings->hide();
    else
        m_warnings->showNotice(warnings.size() == 1
                                   ? warnings.front()
                                   : tr("%1 warnings. %2").arg(QString::number(warnings.size()), warnings.front()),
                               Tone::Winner);
}

} // namespace bingo::ui
