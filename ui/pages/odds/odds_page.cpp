#include "ui/pages/odds/odds_page.h"

#include "core/night/house_options.h"
#include "ui/document/document.h"
#include "ui/document/job_progress.h"
#include "ui/document/words.h"
#include "ui/pages/odds/chances_model.h"
#include "ui/pages/odds/odds_chart.h"
#include "ui/parts/cards/card_grid.h"
#include "ui/toolkit/widgets/banner.h"
#include "ui/toolkit/widgets/row_list.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSpinBox>

#include <numeric>

namespace bingo::ui {

namespace {

QString marginNote(const GameOdds& odds)
{
    return OddsPage::tr("From %1 simulated games. The true figure lies within the ± margin 19 times in 20.")
        .arg(Words::number(odds.games));
}

QString sharingSentence(double share)
{
    if (share < 0.001)
        return OddsPage::tr("The prize will hardly ever be shared.");
    if (share > 0.995)
        return OddsPage::tr("The prize will be shared.");
    if (share > 0.4)
        return OddsPage::tr("%1 games in 100 will be shared.").arg(qRound(share * 100));
    return OddsPage::tr("One game in %1 will be shared.").arg(qRound(1 / share));
}

} // namespace

OddsPage::OddsPage(Document& document, QWidget* parent)
    : Page(parent)
    , m_document(document)
    , m_chances(new ChancesModel(this))
    , m_banner(new Banner("oddsSentence"))
    , m_players(new CardGrid(m_chances))
    , m_from(makeComboBox("oddsFrom", {tr("From this call"), tr("From the start")}))
    , m_scoredOptions(new QWidget)
    , m_scoredCalls(makeSpinBox("scoredCalls", 0, highestScoredBall, 0))
    , m_lengthHeading(makeHeading(tr("The call on which the game ends · solid bars are 8 games in 10")))
    , m_lengthChart(new OddsChart("lengthChart"))
    , m_exactHeading(makeHeading({}))
    , m_exactChart(new OddsChart("exactChart"))
    , m_figures(makeLabel("oddsFigures"))
    , m_chanceList(new RowList(m_chances, RowList::RowHeight::OneLine))
    , m_side(new QWidget)
{
    auto* progress = new JobProgress("oddsProgress", m_job);
    m_banner->addWidget(progress);
    m_players->setObjectName("oddsCards");
    m_players->setAccessibleName(tr("The players' cards, likeliest first"));
    m_from->setAccessibleName(tr("Where the simulated games start"));
    m_lengthChart->setAccessibleName(m_lengthHeading->text());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_banner);
    layout->addWidget(m_players, 100);
    layout->addWidget(m_lengthHeading);
    layout->addWidget(m_lengthChart, 100);
    layout->addWidget(m_exactHeading);
    layout->addWidget(m_exactChart, 100);
    layout->addStretch(1);
    buildSidePanel();

    connect(m_from, &QComboBox::currentIndexChanged, this, &OddsPage::start);
    connect(m_scoredCalls, &QSpinBox::valueChanged, this, [this](int calls) {
        m_chosenCalls = calls;
        start();
    });
    connect(m_chanceList, &RowList::rowChosen, m_players, &CardGrid::revealItem);
    connect(m_players, &CardGrid::itemChosen, m_chanceList, &RowList::markRow);
    connect(&document, &Document::gameSwitched, this, [this] { m_chosenCalls.reset(); });
    connect(&document, &Document::stateChanged, this, &OddsPage::start);
    connect(progress, &JobProgress::restartRequested, this, &OddsPage::start);
    connect(progress, &JobProgress::cancelled, this, [this] {
        m_lengthChart->setSeries({});
        m_exactChart->setSeries({});
        m_figures->clear();
        m_banner->setHeadline({tr("The odds were not worked out")});
    });
    connect(&m_job, &LatestJob::failed, this, [this](const QString& reason) {
        m_banner->setHeadline({tr("The odds could not be worked out"), reason, Tone::Alarm});
    });
}

QWidget* OddsPage::firstFocus() const
{
    return m_chanceList;
}

QWidget* OddsPage::tools() const
{
    return m_from;
}

void OddsPage::revealCard(Place place)
{
    const int row = m_chances->rowOf(place);
    m_chanceList->markRow(row);
    m_players->revealItem(row);
}

void OddsPage::zoom(int steps)
{
    m_players->zoom(steps);
}

void OddsPage::showEvent(QShowEvent* /*event*/)
{
    start();
}

void OddsPage::buildSidePanel()
{
    QLabel* callsLabel = makeLabel({}, tr("Calls in the &whole game"));
    callsLabel->setBuddy(m_scoredCalls);
    auto* options = new QHBoxLayout(m_scoredOptions);
    options->setContentsMargins({});
    options->addWidget(callsLabel, 1);
    options->addWidget(m_scoredCalls);
    auto* layout = new QVBoxLayout(m_side);
    layout->setContentsMargins(14, 14, 14, 6);
    layout->addWidget(makeHeading(tr("Figures")));
    layout->addWidget(m_scoredOptions);
    layout->addWidget(m_figures);
    layout->addSpacing(8);
    QLabel* heading = makeHeading(tr("Each card's chance of winning"));
    m_chanceList->setObjectName("chances");
    m_chanceList->setAccessibleName(heading->text());
    m_chanceList->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    layout->addWidget(heading);
    layout->addWidget(m_chanceList, 1);
}

void OddsPage::start()
{
    m_job.cancel();
    m_chances->setOdds(nullptr);
    if (!isVisible())
        return;
    const GameState& state = *m_document.state();
    const bool scored = state.pattern() == nullptr;
    m_players->setVisible(scored);
    m_scoredOptions->setVisible(scored);
    for (QWidget* part : std::initializer_list<QWidget*>{m_lengthHeading, m_lengthChart})
        part->setVisible(!scored && !state.lineup().empty());
    for (QWidget* part : std::initializer_list<QWidget*>{m_exactHeading, m_exactChart})
        part->setVisible(!scored);

    const bool isOpen = state.isUnderWay();
    const Calls calls = isOpen && m_from->currentIndex() == 0 ? state.sheet().calls() : Calls();
    m_from->setItemText(0, isOpen ? tr("From this call") : tr("From the start"));
    m_from->setEnabled(isOpen);
    const QSignalBlocker blocker(m_scoredCalls);
    const auto made = static_cast<int>(calls.size());
    m_scoredCalls->setRange(made, m_document.deck().highestBall());
    if (const int total = m_chosenCalls.value_or(suggestedScoredCalls(made, m_scoredCalls->maximum()));
        total != m_scoredCalls->value())
        m_scoredCalls->setValue(total);

    m_banner->setHeadline({tr("Working out the odds…")});
    m_job.start(
        LatestJob::Size::Large,
        [lineup = state.sharedLineup(), goal = state.prize().goal, calls, total = m_scoredCalls->value()](
            const Task& task) { return std::make_shared<const GameOdds>(lineup, goal, calls, total, task); },
        [this, calls](const std::shared_ptr<const GameOdds>& odds) { showOdds(odds, calls); });
}

void OddsPage::showOdds(const std::shared_ptr<const GameOdds>& odds, const Calls& calls)
{
    m_figures->clear();
    m_chances->setOdds(odds, calls);
    m_chanceList->setPlaceholder(odds->lineup->empty() ? tr("No cards are in play.") : QString());
    if (const auto& exact = odds->oneCard; exact)
        showExact(*odds, *exact);
    else
        showScored(*odds);
    if (const auto& simulated = odds->simulated; simulated)
        showSimulated(*odds, *simulated);
}

void OddsPage::showExact(const GameOdds& odds, const ExactOdds& exact)
{
    const QString card = odds.oneCardHasFreeCell ? tr("One card with a free cell") : tr("One card");
    m_exactHeading->setText(tr("%1 · its chance of a win by each call").arg(card));
    m_exactChart->setAccessibleName(m_exactHeading->text());
    m_exactChart->setSeries({.chances = exact.byCall, .mean = exact.meanCalls, .wording = tr("By call %1: %2")});
    m_figures->setText(tr("One card alone: %1 calls on average (exact)").arg(Words::decimal(exact.meanCalls, 2)));
    m_banner->setHeadline({tr("One card takes about %1.").arg(Words::calls(qRound(exact.meanCalls))),
                           tr("Put cards in play to see the odds of a whole room."), Tone::Information});
}

void OddsPage::showSimulated(const GameOdds& odds, const SimulatedOdds& simulated)
{
    const Estimate calls = simulated.meanCalls();
    const int shortest = simulated.callReaching(0.1);
    const int longest = simulated.callReaching(0.9);
    std::vector<double> chances = simulated.byCall();
    std::adjacent_difference(chances.begin(), chances.end(), chances.begin());
    m_lengthChart->setSeries({std::move(chances), shortest, longest, calls.value, tr("On call %1: %2 of games")});

    const QString length = odds.callsMade == 0
                               ? tr("Expect about %1.").arg(Words::calls(qRound(calls.value)))
                               : tr("Expect about %Ln more call(s).", nullptr, qRound(calls.value) - odds.callsMade);
    m_banner->setHeadline(
        {length + ' ' + sharingSentence(simulated.shared().value),
         QString("%1 · %2").arg(Words::goal(m_document.prize().goal), Words::cards(odds.lineup->size())),
         Tone::Information});

    const auto withMargin = [](Estimate estimate, double scale, int digits) {
        return QString("%1 ± %2")
            .arg(Words::decimal(estimate.value * scale, digits))
            .arg(Words::decimal(estimate.margin * scale, digits));
    };
    m_figures->setText(QStringList{tr("Mean length: %1 calls").arg(withMargin(calls, 1, 2)),
                                   tr("Usual length: %1 to %2 calls").arg(shortest).arg(longest),
                                   tr("Shared prize: %1 %").arg(withMargin(simulated.shared(), 100, 1)),
                                   tr("Mean winners: %1").arg(withMargin(simulated.meanWinners(), 1, 3)),
                                   m_figures->text(), QString(), marginNote(odds)}
                           .join('\n')
                           .prepend(bonusOdds(simulated)));
    m_lengthChart->setAccessibleDescription(m_figures->text());
}

QString OddsPage::bonusOdds(const SimulatedOdds& simulated) const
{
    const Bonus& bonus = m_document.prize().bonus;
    const std::vector<double> byCall = simulated.byCall();
    if (bonus.calls == 0 || byCall.empty())
        return {};
    // Wild numbers are no calls of the bonus. A game that is simulated from the start has none.
    const std::size_t wild = m_from->isEnabled() && m_from->currentIndex() == 0
                                 ? wildCalls(m_document.match(), m_document.gameIndex()).size()
                                 : 0;
    const double chance = byCall[std::min(bonus.calls + wild, byCall.size()) - 1];
    return (bonus.snowball ? tr("Snowball won within %1: %2") : tr("Bonus won within %1: %2"))
               .arg(Words::calls(bonus.calls), chanceText(chance)) +
           "\n\n";
}

void OddsPage::showScored(const GameOdds& odds)
{
    if (odds.ranking.empty()) {
        m_banner->setHeadline({tr("No players yet"), tr("Add players to see their chances.")});
        return;
    }
    const Place likeliest = odds.ranking.front();
    const int drawn = m_scoredCalls->value() - odds.callsMade;
    m_banner->setHeadline(
        {tr("After %1, %2 is likeliest to win: %3.")
             .arg(Words::calls(m_scoredCalls->value()), Words::cardInSentence(*odds.lineup, likeliest),
                  chanceText(shareOf(odds.wins[likeliest], odds.games).value)),
         odds.callsMade == 0 ? tr("All drawn at random")
                             : tr("The %1 so far, and %2 more drawn at random").arg(odds.callsMade).arg(drawn),
         Tone::Information});
    m_figures->setText(marginNote(odds) + "\n\n" +
                       tr("A tie goes to whoever joined first, so with few calls the first player is well ahead."));
}

} // namespace bingo::ui
