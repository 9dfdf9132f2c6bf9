#include "ui/pages/text/text_page.h"

#include "core/source/text_edits.h"
#include "ui/document/words.h"
#include "ui/pages/text/report_pane.h"
#include "ui/parts/cards/card_view.h"
#include "ui/parts/cards/game_pictures.h"
#include "ui/parts/players/card_actions.h"
#include "ui/toolkit/widgets/controls.h"
#include "ui/toolkit/widgets/numbered_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScopedValueRollback>

namespace bingo::ui {

TextPage::TextPage(const PageContext& context, QAction* compareOutput, QWidget* parent)
    : Page(parent)
    , m_context(context)
    , m_editor(new NumberedText("source"))
    , m_notice(new QFrame)
    , m_noticeText(makeLabel("sourceNotice"))
    , m_toProblem(makeButton("goToProblem", tr("Go there")))
    , m_side(new QWidget)
    , m_report(new ReportPane(context.document))
    , m_card(new CardView("lineCard"))
{
    m_editor->setAccessibleName(tr("The text of the file"));
    // The text must not move as a mistake comes and goes.
    m_notice->setFixedHeight(lines(this, 3.6));
    m_noticeText->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    auto* notice = new QHBoxLayout(m_notice);
    notice->setContentsMargins(12, 2, 8, 2);
    notice->addWidget(m_noticeText, 1);
    notice->addWidget(m_toProblem);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_editor, 1);
    layout->addWidget(m_notice);

    m_card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* side = new QVBoxLayout(m_side);
    side->setContentsMargins(14, 14, 14, 10);
    side->addWidget(m_report, 3);
    side->addWidget(makeButton(compareOutput, tr("Compare with an output…")));
    side->addWidget(m_card, 2);

    const Document* document = &context.document;
    connect(m_editor, &QPlainTextEdit::textChanged, this, &TextPage::takeTyping);
    // By then, a key that moved the cursor has been taken too.
    connect(m_editor, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        if (!m_isUpdating)
            QMetaObject::invokeMethod(this, &TextPage::followCursor, Qt::QueuedConnection);
    });
    connect(m_toProblem, &QPushButton::clicked, this, [this] {
        m_editor->goToLine(static_cast<int>(m_problems.at(0).line));
        m_editor->setFocus();
    });
    connect(document, &Document::logged, this, [this] {
        if (!m_isUpdating)
            refresh();
    });
    connect(document, &Document::replaced, this, [this] {
        m_subjects.clear();
        const QScopedValueRollback updating(m_isUpdating, true);
        m_editor->clear();
        refresh();
    });
    connect(document, &Document::gameSwitched, this, &TextPage::followGame, Qt::QueuedConnection);
    connect(document, &Document::stateChanged, this, &TextPage::showCard);
    connect(&context.cards, &CardActions::selectionChanged, this, &TextPage::showCard);
}

bool TextPage::isInUse() const
{
    return m_context.document.match().source() != nullptr;
}

bool TextPage::comesFirst() const
{
    return isInUse() && m_context.document.match().source()->mistaken;
}

QWidget* TextPage::firstFocus() const
{
    return m_editor;
}

void TextPage::revealCard(Place place)
{
    m_context.cards.select(place);
    goTo({m_context.document.gameIndex(), place});
}

void TextPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
    showCard();
    if (m_hasMistake)
        m_editor->goToLine(static_cast<int>(m_problems.at(0).line));
    else if (const auto card = m_context.cards.selected(); card || m_context.document.gameIndex() > 0)
        goTo({m_context.document.gameIndex(), card});
}

void TextPage::takeTyping()
{
    if (m_isUpdating)
        return;
    const QScopedValueRollback updating(m_isUpdating, true);
    // Enter belongs to the line that it ends.
    const int line = std::min(std::exchange(m_line, m_editor->currentLine()), m_editor->currentLine());
    const std::string typed = m_editor->toPlainText().toStdString();
    const auto setText = [&typed](const Match& match, PrizeIndex) {
        if (typed.size() > longestEditedText)
            throw Error(tr("the text would be too large to edit here").toStdString());
        return edits::setText(match, typed);
    };
    // Most keys need no text to be made, since the match now says what was typed.
    if (m_context.document.perform({.name = tr("Edit line %1").arg(line), .line = line}, setText) &&
        m_context.document.match().source()->latest() == typed) {
        m_report->refresh();
        study(typed);
    } else {
        refresh();
    }
    QMetaObject::invokeMethod(this, &TextPage::followCursor, Qt::QueuedConnection);
}

void TextPage::refresh()
{
    if (!isVisible())
        return;
    const QScopedValueRollback updating(m_isUpdating, true);
    const Match& match = m_context.document.match();
    m_report->setVisible(isInUse());
    if (!isInUse())
        return showObstacle(tr("Only a script or a stack has a text."));
    m_report->refresh();
    if (isTooLargeToEdit(match))
        return showObstacle(tr("This text is too large to edit here. You can change its cards and calls on the other "
                               "pages, and save it."));

    std::string text;
    try {
        text = textOf(match);
    } catch (const Error& error) {
        return showObstacle(Words::sentence(error.what()) + ' ' + tr("Undo that change, and the text comes back."));
    }
    m_editor->setReadOnly(!m_context.document.isEditable());
    m_editor->setEnabled(true);
    const bool wasEmpty = m_editor->document()->isEmpty();
    if (const int changeEnd = m_editor->reviseText(toQString(text)); changeEnd >= 0) {
        QTextCursor cursor = m_editor->textCursor();
        cursor.setPosition(wasEmpty ? 0 : changeEnd);
        m_editor->setTextCursor(cursor);
        m_line = m_editor->currentLine();
    }
    study(text);
}

void TextPage::showObstacle(const QString& reason)
{
    m_subjects.clear();
    m_problems.clear();
    m_hasMistake = false;
    m_editor->clear();
    m_editor->setMarks({});
    m_editor->setEnabled(false);
    m_toProblem->hide();
    m_noticeText->setText(reason);
    setTone(m_notice, Tone::Information);
}

void TextPage::study(const std::string& text)
{
    m_subjects = subjectsOfLines(m_context.document.match(), text);
    const SourceText& source = *m_context.document.match().source();
    m_problems = problemsOfText(source.kind, text);
    m_hasMistake = source.mistaken && !m_problems.empty();

    showProblems();
}

void TextPage::showProblems()
{
    std::map<int, NumberedText::Mark> marks{{m_editor->currentLine(), NumberedText::Mark::Current}};
    for (const Diagnostic& problem : m_problems)
        marks[static_cast<int>(problem.line)] = m_hasMistake ? NumberedText::Mark::Mistake : NumberedText::Mark::Doubt;
    m_editor->setMarks(std::move(marks));

    const Match& match = m_context.document.match();
    const auto here =
        std::ranges::find(m_problems, static_cast<std::size_t>(m_editor->currentLine()), &Diagnostic::line);
    m_toProblem->setVisible(here == m_problems.end() && !m_problems.empty());
    if (!m_problems.empty()) {
        const QString problem = describe({here != m_problems.end() ? here : m_problems.begin(), 1}).front();
        m_noticeText->setText(m_hasMistake ? problem + '\n' + tr("The cards and the report stay as they last were.")
                                           : problem);
        setTone(m_notice, m_hasMistake ? Tone::Alarm : Tone::Winner);
    } else if (const std::vector<std::string> clauses = leftOutOfText(match); !clauses.empty()) {
        m_noticeText->setText(tr("The text leaves out %1.").arg(toQString(clauses.front())));
        setTone(m_notice, Tone::Information);
    } else {
        m_noticeText->setText(match.source()->kind == TextKind::Script
                                  ? tr("A player is a rule (B for Basic, M for Square, D for Diagonal), a name and a "
                                       "seed: B Linda 5. A game is G and its calls: G 1 2 3.")
                                  : tr("A game is a pattern in five lines of X and _, the number of its cards, and "
                                       "five lines for each card."));
        setTone(m_notice, Tone::Plain);
    }
}

void TextPage::followCursor()
{
    if (m_subjects.empty() || !isVisible())
        return;
    m_line = m_editor->currentLine();
    showProblems();
    const auto subject = std::cmp_less_equal(m_line, m_subjects.size()) ? m_subjects[m_line - 1] : std::nullopt;
    if (!subject)
        return;
    Document& document = m_context.document;
    if (!subject->isAbout(document.gameIndex(), document.match()))
        document.showGame(subject->game);
    m_context.cards.select(subject->card);
}

void TextPage::goTo(const LineSubject& subject)
{
    const Match& match = m_context.document.match();
    const auto fits = [&](const std::optional<LineSubject>& line) {
        return line && line->card == subject.card && line->isAbout(subject.game, match);
    };
    if (const auto line = std::ranges::find_if(m_subjects, fits); line != m_subjects.end()) {
        const QScopedValueRollback updating(m_isUpdating, true);
        m_line = static_cast<int>(line - m_subjects.begin()) + 1;
        m_editor->goToLine(m_line);
        showProblems();
    }
}

void TextPage::followGame()
{
    // Only a game that was chosen elsewhere moves the cursor.
    if (isVisible() && !m_editor->hasFocus())
        goTo({m_context.document.gameIndex()});
}

void TextPage::showCard()
{
    if (!isVisible())
        return;
    const GameState& state = *m_context.document.state();
    const std::optional<Place> place = m_context.cards.selected() ? m_context.cards.selected() : state.bestCard();
    m_card->setPicture(place ? std::optional(playedPicture(state, *place)) : std::nullopt);
}

} // namespace bingo::ui
