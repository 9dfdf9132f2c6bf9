#include "ui/pages/equivalence/deal/repair_dialogs.h"

#include "core/deal/fair_deck.h"
#include "core/edit/card_edits.h"
#include "core/edit/check_edits.h"
#include "core/io/label_ranges.h"
#include "ui/document/job_progress.h"
#include "ui/document/words.h"
#include "ui/pages/equivalence/deal/pattern_checklist.h"
#include "ui/toolkit/widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPlainTextEdit>

namespace bingo::ui {

namespace {

/// "3-4", or "184 (Table 3), 190".
QString withHolders(const IndexSet& cards, const Lineup& lineup)
{
    constexpr std::size_t mostWithHolders = 500;
    if (!lineup.hasHolders() || cards.size() > mostWithHolders)
        return toQString(writeLabelRanges(cards, lineup.deck()));
    QStringList entries;
    for (const CardIndex card : cards.indices()) {
        const QString label = toQString(lineup.deck().label(card).text());
        entries << (lineup.holder(card).empty() ? label
                                                : QString("%1 (%2)").arg(label, toQString(lineup.holder(card))));
    }
    return entries.join(", ");
}

} // namespace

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
    m_patterns->offer(isScored ? std::vector<Pattern>() : patternsOf(m_match, m_match.gameOf(m_request.game).deck));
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
                             IndexSet::range(m_match.prizeCount(), m_match.prizeCount() + consequence.addedGames);
    QStringList sentences;
    if (!m_plan.shortfall.empty())
        sentences
            << Words::sentence(toQString(m_plan.shortfall))
            << tr("So only the cards that are equivalent under %1 are replaced.").arg(Words::goal(m_request.goal));
    if (consequence.games.empty() && consequence.addedGames == 1)
        sentences << tr("Applies to a new game %1.").arg(Words::gameNumbers(touched, m_match));
    else if (!touched.empty())
        sentences << (touched.size() == 1 ? tr("Applies to game %1.") : tr("Applies to games %1."))
                         .arg(Words::gameNumbers(touched, m_match));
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

ReprintDialog::ReprintDialog(const Match& match, PrizeIndex shown, std::span<const DeckRepair> repairs, bool isEditable,
                             QWidget* parent)
    : QDialog(parent)
    , m_game(shown)
{
    setWindowTitle(tr("Cards to reprint"));
    const std::map<DeckIndex, PrizeIndex> games = gamesWithNewestCards(match);
    std::map<PrizeIndex, QString> rows;
    std::size_t total = 0;
    for (const auto& [deck, game] : games) {
        const IndexSet cards = cardsToReprint(match, deck);
        if (cards.empty())
            continue;
        if (total == 0 || deck == match.gameOf(shown).deck)
            m_game = game;
        total += cards.size();
        rows[game] = withHolders(cards, Lineup(match, game));
    }
    for (const DeckRepair& repair : repairs) {
        if (!repair.failure.empty())
            rows[repair.game] = tr("not mended, as %1").arg(toQString(repair.failure));
    }

    QStringList lines;
    for (const auto& [game, row] : rows)
        lines << (match.deckCount() == 1 ? row : QString("%1:  %2").arg(Words::game(match, game), row));
    auto* list = new QPlainTextEdit(lines.join('\n'));
    list->setObjectName("reprintList");
    list->setAccessibleName(windowTitle());
    list->setReadOnly(true);
    list->setTabChangesFocus(true);

    QDialogButtonBox* buttons =
        makeDialogButtons(this, rows.size() == 1 ? tr("Print these…")
                                                 : tr("Print those of game %1…").arg(Words::gameNumber(match, m_game)));
    QPushButton* done = makeButton("markPrinted", tr("They are printed"));
    buttons->addButton(done, QDialogButtonBox::ResetRole);
    done->setEnabled(total > 0 && isEditable);
    buttons->button(QDialogButtonBox::Ok)->setEnabled(total > 0);
    buttons->button(QDialogButtonBox::Cancel)->setText(tr("Later"));
    connect(done, &QPushButton::clicked, this, [this] { this->done(printed); });

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeLabel(
        {}, tr("%Ln card(s) have new numbers, so the printed one(s) are out of date:", nullptr, asCount(total))));
    layout->addWidget(list);
    layout->addWidget(makeLabel(
        {}, tr("This list stays under Cards > Cards to Reprint until you say that they are printed."), Tone::Quiet));
    layout->addWidget(buttons);
    resizeInLines(this, 30, 14);
    // A doubled Enter must not strike the list off.
    buttons->button(QDialogButtonBox::Ok)->setFocus();
}

} // namespace bingo::ui
