#include "ui/shell/games/games_model.h"

#include "core/audit/ticks.h"
#include "core/night/live.h"
#include "core/night/prizes.h"
#include "ui/document/money_words.h"
#include "ui/document/words.h"
#include "ui/toolkit/style/shape_painter.h"
#include "ui/toolkit/widgets/row_list.h"

namespace bingo::ui {
namespace {

QString resultOf(const GameState& state, Job job, const Currency& currency, bool hasOwnCalls)
{
    if (state.pattern() == nullptr) {
        if (state.lineup().empty())
            return GamesModel::tr("No players yet");
        if (state.sheet().count() == 0)
            return GamesModel::tr("No calls yet");
        const Place best = state.ranking().front();
        if (!state.isLeading(best))
            return GamesModel::tr("No points yet");
        const QString won = state.levelWithWinner() > 0 ? GamesModel::tr("%1, %2 (tie)") : GamesModel::tr("%1, %2");
        return (state.isDecided() ? won : GamesModel::tr("%1 leads with %2"))
            .arg(Words::winners(state), Words::number(state.points(best)));
    }
    if (job == Job::Night && !state.winners().empty() && !state.isDecidedByClaims())
        return GamesModel::tr("Not checked: %1").arg(Words::winners(state));

    if (!state.winners().empty())
        return (state.winners().size() == 1 ? GamesModel::tr("%1 wins") : GamesModel::tr("%1 win"))
            .arg(Words::winners(state));
    const QString goal = Words::goal(state.prize().goal);
    if (!hasOwnCalls)
        return state.prize().award.empty()
                   ? goal
                   : QString("%1 · %2").arg(goal, MoneyWords::prize(state.prize().award, currency));
    return QString("%1 · %2").arg(goal, Words::calls(state.sheet().count()));
}

/// A prize that has been won is not, but the first stands for the game when all have been.
bool isPlayedFor(const Match& match, PrizeIndex game)
{
    return openPrizeOf(match, game) ? standingWins(match, game).empty() : match.positionOf(game).prize == 0;
}

GamesModel::Gist equivalentsOf(const Lineup& lineup, std::span<const Goal> goals, const Task& task)
{
    if (goals.empty())
        return {GamesModel::tr("Not ticked")};
    std::size_t groups = 0;
    QStringList names;
    for (const Goal& goal : goals) {
        groups += Equivalence(lineup, goal, task).groups().size();
        names << Words::goal(goal);
    }
    return {QString("%1 · %2").arg(Words::groups(groups), names.join(", ")), groups > 0};
}

} // namespace

GamesModel::GamesModel(Document& document, QObject* parent)
    : LazyListModel(parent)
    , m_document(document)
{
    m_wantedTimer.setSingleShot(true);
    connect(&m_wantedTimer, &QTimer::timeout, this, &GamesModel::summariseWanted);
    connect(&document, &Document::gamesChanged, this, &GamesModel::forget);
    refresh();
}

void GamesModel::setSummary(Summary summary)
{
    if (std::exchange(m_summary, summary) != summary)
        forget(0, sourceSize());
}

std::size_t GamesModel::sourceSize() const
{
    return m_document.match().prizeCount();
}

QVariant GamesModel::rowData(std::size_t row, int role) const
{
    if (!Row::answers(role))
        return {};
    const Match& match = m_document.match();
    const Prize& game = match.prize(row);
    const Gist gist = summaryOf(row);
    const bool isNight = m_document.isNight();
    const std::vector<Goal> checked = checkedGoalsOf(match, row);
    const Pattern* pattern = isNight ? game.pattern() : nullptr;
    if (m_summary == Summary::EquivalentCards)
        pattern = checked.empty() ? game.pattern() : std::get_if<Pattern>(&checked.front());
    const int interval = minutesOfIntervalAfter(match, row);
    const bool isLaterStage = match.continuesGame(row);
    QString title = Words::game(match, row);
    const PrizeIndex lead = match.positionOf(row).ofStage.begin;
    if (isLaterStage && isNight && game.name.empty())
        title = lead == row ? Words::gameNumber(match, row) : Words::goal(game.goal);
    if (isLaterStage)
        title = (lead == row ? tr("then %1") : tr("with %1")).arg(title);
    return Row{.title = title,
               .detail = gist.text,
               .life = isNight && isLaterStage && !hasOwnPlay(match, row) && !game.finished ? Life::Waiting
                                                                                            : lifeOf(match, row),
               .shape = emblemOf(pattern),
               .grid = match.deckOf(row).grid(),
               .isFlagged = gist.hasGroups,
               .isLive = isNight && lead == m_document.liveIndex() && isPlayedFor(match, row),
               .footer = interval > 0 ? tr("Interval, %1 min").arg(interval) : QString()}
        .data(role);
}

GamesModel::Gist GamesModel::summaryOf(PrizeIndex game) const
{
    const Match& match = m_document.match();
    if (game == m_document.gameIndex() && m_summary == Summary::Result)
        return m_summaries[game] = {resultOf(*m_document.latestState(), match.job(), match.accounts().tariff.currency,
                                             !ownCallsOf(match, game).empty())};
    if (const auto known = m_summaries.find(game); known != m_summaries.end())
        return known->second;

    const Prize& facts = match.prize(game);
    const auto isQuick = [&](const Goal& goal) {
        return effortOf(match.stageOf(game).cards.inPlay.size(), goal) == LatestJob::Size::Small;
    };
    if (m_summary == Summary::Result ? isQuick(facts.goal) : std::ranges::all_of(checkedGoalsOf(match, game), isQuick))
        return m_summaries[game] = summariser(game)({});
    std::erase(m_wanted, game);
    m_wanted.push_back(game);
    m_wantedTimer.start(0);
    return {tr("Checking…")};
}

void GamesModel::forget(PrizeIndex first, PrizeIndex last)
{
    m_job.cancel();
    m_wanted.clear();
    std::erase_if(m_summaries, [&](const auto& entry) {
        return (entry.first >= first && entry.first <= last) || entry.first >= sourceSize();
    });
    refresh();
}

void GamesModel::summariseWanted()
{
    std::erase_if(m_wanted, [this](PrizeIndex game) { return m_summaries.contains(game); });
    if (m_job.isRunning() || m_wanted.empty())
        return;
    const PrizeIndex game = m_wanted.back();
    m_job.start(LatestJob::Size::Large, summariser(game), [this, game](const Gist& summary) {
        m_summaries[game] = summary;
        // Views then ask again for the rows that they still show, and for no others.
        m_wanted.clear();
        refresh();
    });
}

std::function<GamesModel::Gist(const Task&)> GamesModel::summariser(PrizeIndex game) const
{
    const Match& match = m_document.match();
    return [summary = m_summary, job = match.job(), currency = match.accounts().tariff.currency,
            facts = match.prize(game), cards = match.stageOf(game).cards,
            hasOwnCalls = !ownCallsOf(match, game).empty(), deck = match.deck(match.gameOf(game).deck),
            calls = match.callsOf(game), goals = checkedGoalsOf(match, game)](const Task& task) {
        const auto lineup = std::make_shared<const Lineup>(deck, cards);
        if (summary == Summary::Result)
            return Gist{resultOf(GameState(lineup, facts, calls), job, currency, hasOwnCalls)};
        return equivalentsOf(*lineup, goals, task);
    };
}

} // namespace bingo::ui
