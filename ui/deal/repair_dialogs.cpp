#include "ui/deal/repair_dialogs.h"

#include "core/deal/fair_deck.h"
#include "core/edit/card_edits.h"
#include "core/io/label_ranges.h"
#include "ui/deal/pattern_checklist.h"
#include "ui/document/job_progress.h"
#include "ui/document/words.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPlainTextEdit>

namespace bingo::ui {

RepairDialog::RepairDialog(Match match, RepairRequest request, QWidget* parent)
    : QDialog(parent)
    , m_match(std::move(match))
    , m_request(std::move(request))
    , m_patterns(new PatternChecklist(m_request.patterns))
    , m_otherDecks(makeCheckBox("otherDecks", tr("&Also mend the other games' cards, under their own patterns")))
    , m_outcome(makeLabel("outcome"))
{
    setWindowTitle(tr("Replace cards that tie"));
    const bool isScored = m_request.patterns.empty();
    m_patterns->offer(isScored ? std::vector<Pattern>() : patternsOf(m_match, m_match.game(m_request.game).deck));
    m_outcome->setMinimumHeight(lines(this, 3));
    m_outcome->setAlignment(Qt::AlignTop);
    auto* progress = new JobProgress("search", m_job);
    QDialogButtonBox* buttons = makeDialogButtons(this, {});
    m_confirm = buttons->button(QDialogButtonBox::Ok);
    // Room for its count, so that the buttons stand still.
    m_confirm->setMinimumWidth(lines(this, 9));

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeLabel({}, isScored
                                        ? tr("A card that always scores the same as an earlier one gets new numbers "
                                             "and keeps its card number or name.")
                                        : tr("A card that wins on the same numbers as an earlier one, under any of the "
                                             "ticked patterns, gets new numbers and keeps its card number or name.")));
    layout->addWidget(m_patterns, 1);
    layout->addWidget(m_otherDecks);
    layout->addWidget(m_outcome);
    layout->addWidget(progress);
    layout->addWidget(buttons);
    m_patterns->setVisible(!isScored);
    m_otherDecks->setVisible(!isScored && m_match.deckCount() > 1 && m_match.deckCount() <= mostDecksMendedAtOnce);
    resizeInLines(this, 28, isScored ? 9 : 22);

    connect(m_patterns, &PatternChecklist::changed, this, &RepairDialog::search);
    connect(m_otherDecks, &QCheckBox::toggled, this, &RepairDialog::search);
    connect(progress, &JobProgress::restartRequested, this, &RepairDialog::search);
    connect(progress, &JobProgress::cancelled, this,
            [this] { showOutcome(tr("The search was cancelled."), Tone::Quiet); });
    connect(&m_job, &LatestJob::failed, this,
            [this](const QString& reason) { showOutcome(Words::sentence(reason), Tone::Problem); });
    search();
}

void RepairDialog::search()
{
    m_request.patterns = m_patterns->ticked();
    m_request.includesOtherDecks = m_otherDecks->isChecked();
    m_confirm->setText(tr("Replace"));
    m_confirm->setEnabled(false);
    showOutcome(tr("Looking for new cards…"), Tone::Quiet);
    m_job.start(
        LatestJob::Size::Large,
        [match = m_match, request = m_request](const Task& task) {
            RepairPlan plan = planRepair(match, request, task);
            Consequence consequence = consequenceOf(match, editFor(match, plan.repairs));
            return std::pair(std::move(plan), std::move(consequence));
        },
        [this](std::pair<RepairPlan, Consequence> found) {
            m_plan = std::move(found.first);
            showPlan(found.second);
        });
}

void RepairDialog::showPlan(const Consequence& consequence)
{
    if (m_plan.repairs.empty()) {
        showOutcome(m_patterns->isHidden()
                        ? tr("No card needs replacing in the games that have not begun.")
                        : tr("Under the ticked patterns, no card needs replacing in the games that have not begun."),
                    Tone::None);
        return;
    }
    std::vector<IndexSet::Run> games;
    games.reserve(consequence.games.size());
    for (const GameEffect& effect : consequence.games)
        games.push_back(IndexSet::of(effect.game).runs().front());
    const IndexSet touched = IndexSet(std::move(games)) |
                             IndexSet::range(m_match.games().size(), m_match.games().size() + consequence.addedGames);
    QStringList sentences;
    if (!m_plan.shortfall.empty())
        sentences
            << Words::sentence(toQString(m_plan.shortfall))
            << tr("So only the cards that are equivalent under %1 are replaced.").arg(Words::goal(m_request.goal));
    if (consequence.games.empty() && consequence.addedGames == 1)
        sentences << tr("Applies to a new game %1.").arg(Words::gameNumbers(touched));
    else if (!touched.empty())
        sentences << (touched.size() == 1 ? tr("Applies to game %1.") : tr("Applies to games %1."))
                         .arg(Words::gameNumbers(touched));
    sentences << tr("A game that has begun keeps its old cards.");
    showOutcome(sentences.join(' '), Tone::None);
    m_confirm->setText(tr("Replace %1").arg(Words::cards(m_plan.cardCount())));
    m_confirm->setEnabled(true);
    // The keyboard fell to Cancel while this button was disabled.
    if (m_confirm->parentWidget()->isAncestorOf(focusWidget()))
        m_confirm->setFocus();
}

void RepairDialog::showOutcome(const QString& text, Tone tone)
{
    m_outcome->setText(text);
    setTone(m_outcome, tone);
}

ReprintDialog::ReprintDialog(const Match& match, std::span<const DeckRepair> repairs, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Cards to reprint"));
    const auto gameOf = [&match](const DeckRepair& repair) {
        return Words::game(match, repair.failure.empty() ? edits::firstUnplayed(match, repair.game) : repair.game);
    };
    QStringList rows;
    std::size_t replaced = 0;
    for (const DeckRepair& repair : repairs) {
        const QString cards = toQString(writeLabelRanges(cardsOf(repair.replacements), match.deckOf(repair.game)));
        const QString outcome = repair.failure.empty() ? cards : tr("not mended, as %1").arg(toQString(repair.failure));
        rows << (repairs.size() == 1 ? outcome : QString("%1:  %2").arg(gameOf(repair), outcome));
        replaced += repair.replacements.size();
    }

    auto* list = new QPlainTextEdit(rows.join('\n'));
    list->setObjectName("reprint");
    list->setAccessibleName(windowTitle());
    list->setReadOnly(true);
    list->setTabChangesFocus(true);
    QDialogButtonBox* buttons = makeDialogButtons(
        this, repairs.size() == 1
                  ? tr("Print these…")
                  : tr("Print those of game %1…").arg(edits::firstUnplayed(match, repairs.front().game) + 1));
    buttons->button(QDialogButtonBox::Ok)->setEnabled(repairs.front().failure.empty());
    buttons->button(QDialogButtonBox::Cancel)->setText(tr("Close"));

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeLabel({}, tr("%1 replaced, from %2 on. The printed ones are out of date:")
                                        .arg(Words::cards(replaced), gameOf(repairs.front()))));
    layout->addWidget(list);
    layout->addWidget(buttons);
    resizeInLines(this, 28, 12);
}

} // namespace bingo::ui
