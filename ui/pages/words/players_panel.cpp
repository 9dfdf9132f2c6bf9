#include "ui/pages/words/players_panel.h"

#include "core/io/name_list.h"
#include "core/io/text_decoding.h"
#include "core/night/words.h"
#include "core/words/paper.h"
#include "core/words/word_edits.h"
#include "ui/document/words.h"
#include "ui/toolkit/widgets/controls.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

#include <set>

namespace bingo::ui {
namespace {

std::vector<std::string> namesIn(const QString& text)
{
    std::vector<std::string> names;
    for (const Label& name : readNames(decodeText(text.toStdString())))
        names.push_back(name.text());
    return names;
}

/// How long a room takes over one call.
int secondsForCall(const CardFormat& format)
{
    if (format.hasSongs())
        return 45;
    return std::ranges::all_of(format.items(), [](const Item& item) { return item.clues.empty(); }) ? 20 : 30;
}

} // namespace

PlayersPanel::PlayersPanel(const PageContext& context, WordEditor& editor, QWidget* parent)
    : QWidget(parent)
    , m_context(context)
    , m_editor(editor)
    , m_names(new QPlainTextEdit)
    , m_namesNote(makeLabel("namesNote"))
    , m_players(makeSpinBox("playerCount", 1, WordGame::mostPlayers, 1))
    , m_rounds(makeSpinBox("rounds", 1, WordGame::mostFreshRounds, 1))
    , m_twoLines(makeCheckBox("twoLines", tr("Play on for two lines")))
    , m_wholeCard(makeCheckBox("wholeCard", tr("Play on for the whole card")))
    , m_freshCards(makeCheckBox("freshCards", tr("A fresh card for each round")))
    , m_forecast(new QPlainTextEdit)
    , m_dealAgain(makeButton("dealAgain", tr("Deal all cards again")))
{
    m_names->setObjectName("playerNames");
    m_names->setAccessibleName(tr("Names"));
    m_names->setPlaceholderText(tr("Paste or type the names, one a line. Each is printed on its card."));
    m_names->setTabChangesFocus(true);
    m_forecast->setObjectName("forecast");
    m_forecast->setAccessibleName(tr("How the rounds will go"));
    m_forecast->setReadOnly(true);
    m_forecast->setTabChangesFocus(true);
    m_forecast->setProperty("bare", true);

    auto* left = new QVBoxLayout;
    left->addWidget(makeHeading(tr("Names, if you like")));
    left->addWidget(m_names, 1);
    left->addWidget(m_namesNote);
    auto* form = new QFormLayout;
    form->addRow(tr("Players"), m_players);
    form->addRow(tr("Rounds"), m_rounds);
    for (QCheckBox* box : {m_freshCards, m_twoLines, m_wholeCard})
        form->addRow(box);
    auto* right = new QVBoxLayout;
    right->addLayout(form);
    right->addSpacing(6);
    right->addWidget(makeHeading(tr("How the rounds will go")));
    right->addWidget(m_forecast, 1);
    right->addWidget(m_dealAgain, 0, Qt::AlignLeft);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(14);
    layout->addLayout(left, 2);
    layout->addLayout(right, 3);

    using Field = WordEditor::Field;
    connect(m_names, &QPlainTextEdit::textChanged, this, &PlayersPanel::takeNames);
    connect(m_players, &QSpinBox::valueChanged, this, [this](int count) {
        m_editor.change(
            tr("Change the players"), [count](WordGame& game) { game.unnamedPlayers = count - game.names.size(); },
            Field::Players);
    });
    connect(m_rounds, &QSpinBox::valueChanged, this, [this](int count) {
        m_editor.change(tr("Change the rounds"), [count](WordGame& game) { game.rounds = count; }, Field::Rounds);
    });
    connect(m_freshCards, &QCheckBox::clicked, this, [this](bool isOn) {
        m_editor.change(m_freshCards->text(), [isOn](WordGame& game) { game.hasFreshCards = isOn; });
    });
    for (const QCheckBox* box : {m_twoLines, m_wholeCard}) {
        connect(box, &QCheckBox::clicked, this, [this] {
            m_editor.change(tr("Change the rounds"), [this](WordGame& game) {
                game.laterStages = {m_twoLines->isChecked(), m_wholeCard->isChecked()};
            });
        });
    }
    connect(m_dealAgain, &QPushButton::clicked, this, &PlayersPanel::dealAgain);
    connect(&editor, &WordEditor::changed, this, &PlayersPanel::refresh);
}

QWidget* PlayersPanel::firstFocus() const
{
    return m_names;
}

void PlayersPanel::addNames(const QString& text)
{
    m_names->moveCursor(QTextCursor::End);
    m_names->insertPlainText(m_names->textCursor().atBlockStart() ? text : '\n' + text);
}

void PlayersPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void PlayersPanel::takeNames()
{
    std::vector<std::string> names;
    try {
        names = namesIn(m_names->toPlainText());
        WordGame{.names = names}.check();
    } catch (const Error& error) {
        m_namesNote->setText(Words::sentence(error.what()));
        return setTone(m_namesNote, Tone::Problem);
    }
    m_namesRead = names;
    m_editor.change(
        tr("Change the players"),
        [&names](WordGame& game) {
            // The first names say how many play. Without any, as many go on playing.
            if (names.empty() != game.names.empty())
                game.unnamedPlayers = names.empty() ? game.playerCount() : 0;
            game.names = names;
        },
        WordEditor::Field::Names);
    refresh();
}

void PlayersPanel::dealAgain()
{
    const PrintingLeft left = printingLeftOf(m_editor.match());
    const Prompts::Question question{
        tr("Deal all cards again?"),
        tr("The cards that you have printed or sent will no longer count. Undo brings them back."),
        {tr("&Deal Again")},
        Prompts::Default::Cancel};
    if ((left.total > 0 && left.count == left.total) || m_context.prompts.ask(window(), question))
        m_editor.dealAgain(m_context.random());
}

void PlayersPanel::refresh()
{
    const WordGame& game = m_editor.game();
    const QSignalBlocker quiet(m_names);
    if (m_namesRead != game.names) {
        m_names->setPlainText(toQString(words::joined(game.names, "\n")) + (game.names.empty() ? "" : "\n"));
        m_names->moveCursor(QTextCursor::End);
        m_namesRead = game.names;
    }
    std::set<std::string> seen;
    const auto twice = std::ranges::find_if(
        game.names, [&seen](const std::string& name) { return !seen.insert(searchKey(name)).second; });
    m_namesNote->setText(twice == game.names.end()
                             ? tr("%Ln name(s)", nullptr, asCount(game.names.size()))
                             : tr("%1 is there twice, and gets two cards.").arg(Words::shortened(*twice)));
    setTone(m_namesNote, twice == game.names.end() ? Tone::Quiet : Tone::Problem);

    const auto show = [](QSpinBox* box, std::size_t least, std::size_t value, std::size_t most) {
        const QSignalBlocker unheard(box);
        const auto range = std::pair(asCount(least), asCount(std::max(most, value)));
        if (range != std::pair(box->minimum(), box->maximum()))
            box->setRange(range.first, range.second);
        if (box->value() != asCount(value))
            box->setValue(asCount(value));
    };
    show(m_players, std::max<std::size_t>(1, game.names.size()), game.playerCount(), WordGame::mostPlayers);
    show(m_rounds, fewestRounds(m_editor.match()), game.rounds, WordGame::mostFreshRounds);
    m_twoLines->setChecked(game.laterStages.twoLines);
    m_wholeCard->setChecked(game.laterStages.wholeCard);
    m_freshCards->setChecked(game.hasFreshCards);
    m_dealAgain->setEnabled(m_editor.problem().isEmpty());

    m_job.cancel();
    if (!m_editor.problem().isEmpty())
        m_forecast->setPlainText(tr("This shows once the list is ready."));
    else if (isVisible())
        m_job.start(
            LatestJob::Size::Large, [match = m_editor.match()](const Task& task) { return forecastsOf(match, task); },
            [this](const std::vector<Forecast>& forecasts) { showForecasts(forecasts); });
}

void PlayersPanel::showForecasts(const std::vector<Forecast>& forecasts)
{
    const Match& match = m_editor.match();
    if (forecasts.size() != match.prizeCount())
        return;
    const int seconds = secondsForCall(match.deckOf(match.prizeCount() - 1).format());
    QStringList paragraphs;
    for (PrizeIndex index = 0; const auto& [calls, shared] : forecasts) {
        const QString pattern = Words::goal(match.prize(index).goal);
        const QString round = match.continuesGame(index)
                                  ? tr("Then on to: %1").arg(pattern)
                                  : tr("Round %1: %2").arg(match.positionOf(index).game + 1).arg(pattern);
        const QString time = tr("%Ln minute(s)", nullptr, std::max(1, qRound(calls * seconds / 60)));
        paragraphs << round + '\n' +
                          tr("About %1 and %2. Shared in %3 of 10 games.")
                              .arg(Words::calls(qRound(calls)), time)
                              .arg(qRound(shared * 10));
        ++index;
    }
    if (std::ranges::any_of(forecasts, [](const Forecast& forecast) { return forecast.shared >= mostlyShared; }))
        paragraphs.prepend(
            tr("The list is short for so many players, so prizes will often be shared. More words would help."));
    else if (const LaterStages later = m_editor.game().laterStages;
             std::ssize(readyRound(match.deck(m_editor.game().decks.end - 1), later)) <=
             int{later.twoLines} + int{later.wholeCard})
        paragraphs.prepend(
            tr("The rounds stop earlier, since with this list most games would end in a tie. More words would help."));
    paragraphs << tr("The times allow %1 seconds for a call. To play other patterns, use Programme.").arg(seconds);
    m_forecast->setPlainText(paragraphs.join("\n\n"));
}

} // namespace bingo::ui
