#include "ui/pages/words/words_page.h"

#include "core/model/life.h"
#include "core/model/limits.h"
#include "core/words/paper.h"
#include "ui/document/words.h"
#include "ui/pages/words/card_panel.h"
#include "ui/pages/words/list_panel.h"
#include "ui/pages/words/players_panel.h"
#include "ui/pages/words/word_table.h"
#include "ui/parts/designs/design_panel.h"
#include "ui/toolkit/widgets/controls.h"
#include "ui/toolkit/widgets/view_switch.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDropEvent>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QStackedWidget>
#include <QTimer>

namespace bingo::ui {

WordsPage::WordsPage(const PageContext& context, QWidget* parent)
    : Page(parent)
    , m_context(context)
    , m_editor(new WordEditor(context.document, this))
    , m_title(makeLineEdit("wordTitle", tr("Title")))
    , m_switch(new ViewSwitch)
    , m_sections(new QStackedWidget)
    , m_list(new ListPanel(context, *m_editor))
    , m_players(new PlayersPanel(context, *m_editor))
    , m_design(new DesignPanel(context))
    , m_card(new CardPanel(context, *m_editor))
{
    setObjectName("wordsPage");
    setAcceptDrops(true);
    m_title->setMaxLength(limits::labelCharacters);
    m_title->setAccessibleName(tr("Title"));
    m_switch->addView("listSection", tr("1. List"));
    m_switch->addView("playersSection", tr("2. Players"));
    m_switch->addView("designSection", tr("3. Design"));
    for (QWidget* section : std::initializer_list<QWidget*>{m_list, m_players, m_design})
        m_sections->addWidget(section);
    // A page that is not in use must not widen the window.
    m_sections->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* head = new QHBoxLayout;
    head->addWidget(m_switch);
    head->addWidget(m_title, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(head);
    layout->addWidget(m_sections, 1);

    using Field = WordEditor::Field;
    connect(m_switch, &ViewSwitch::viewChosen, this, &WordsPage::showSection);
    connect(m_list->table(), &WordTable::typed, m_card, &CardPanel::showDraft);
    connect(m_title, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_editor->change(
            tr("Change the title"), [&text](WordGame&, Event& event) { event.title = text.simplified().toStdString(); },
            Field::Title);
    });
    connect(m_design, &DesignPanel::changed, this, [this](const Event& chosen, bool isTyped) {
        m_editor->change(
            tr("Change the design"), [&chosen](WordGame&, Event& event) { event = chosen; },
            isTyped ? Field::Design : Field::None);
    });
    connect(&context.document, &Document::logged, this, &WordsPage::refresh);
    connect(&context.document, &Document::storageChanged, this, &WordsPage::refresh);
    connect(&context.document, &Document::replaced, this, [this] {
        m_switch->setView(List);
        m_sections->setCurrentIndex(List);
    });
}

bool WordsPage::isInUse() const
{
    return hasWordGame(m_context.document.match());
}

bool WordsPage::comesFirst() const
{
    const Match& match = m_context.document.match();
    return match.wordGame() && !hasPlay(match);
}

QWidget* WordsPage::sidePanel() const
{
    return m_card;
}

QWidget* WordsPage::firstFocus() const
{
    return std::array<QWidget*, 3>{m_list->table(), m_players->firstFocus(), m_design->firstFocus()}.at(
        m_sections->currentIndex());
}

void WordsPage::addWords(const QString& text, const QString& path)
{
    m_context.navigator.goToUncovered(PageName::Words);
    m_editor->refresh();
    showSection(List);
    // A file may have pictures beside it.
    if (path.isEmpty())
        m_list->takeText(text);
    else
        m_list->openList(path);
}

void WordsPage::addPlayers(const QString& names)
{
    m_context.navigator.goToUncovered(PageName::Words);
    m_editor->refresh();
    showSection(Players);
    m_players->addNames(names);
}

bool WordsPage::event(QEvent* event)
{
    // Here, what is pasted is for the section on show, and not for the window to open.
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste) || m_sections->currentIndex() == Look)
        return Page::event(event);
    if (event->type() == QEvent::KeyPress && m_sections->currentIndex() == List)
        m_list->paste();
    else if (event->type() == QEvent::KeyPress)
        m_players->addNames(QApplication::clipboard()->text());
    event->accept();
    return true;
}

void WordsPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void WordsPage::dragEnterEvent(QDragEnterEvent* event)
{
    const QMimeData& dragged = *event->mimeData();
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(dragged.hasUrls() ? dragged.urls().value(0).isLocalFile() : dragged.hasText());
}

void WordsPage::dropEvent(QDropEvent* event)
{
    auto dropped = std::make_shared<QMimeData>();
    if (event->mimeData()->hasUrls())
        dropped->setUrls(event->mimeData()->urls());
    else
        dropped->setText(event->mimeData()->text());
    // Later, so that reading them does not hold up the program that the drag came from.
    QTimer::singleShot(0, this, [this, dropped] {
        showSection(List);
        m_list->take(*dropped);
    });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void WordsPage::showSection(int section)
{
    m_switch->setView(section);
    m_sections->setCurrentIndex(section);
    firstFocus()->setFocus();
}

void WordsPage::refresh()
{
    // Calls are made on another page, and must not wait for this one.
    if (!isVisible() || !isInUse())
        return;
    m_editor->refresh();
    const Event& event = m_editor->match().event();
    if (m_title->text().simplified() != toQString(event.title))
        m_title->setText(toQString(event.title));
    m_design->setEvent(event, m_editor->game().grid, true);
    for (QWidget* part : std::initializer_list<QWidget*>{m_title, m_sections})
        part->setEnabled(m_context.document.isEditable());
}

} // namespace bingo::ui
