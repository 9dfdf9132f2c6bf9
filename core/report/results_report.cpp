#include "core/report/results_report.h"

#include "core/model/game_number.h"
#include "core/model/life.h"
#include "core/night/house_options.h"
#include "core/night/prizes.h"
#include "core/night/words.h"
#include "core/platform/message.h"
#include "core/report/history.h"

#include <fmt/format.h>

namespace bingo::report {

namespace {

std::string nameOfRule(ScoringRule rule)
{
    constexpr std::array names{Message::mark("Basic"), Message::mark("Square"), Message::mark("Diagonal")};
    return Message::tr(names.at(static_cast<std::size_t>(rule)));
}

std::string titleOf(const Lineup& lineup, Place place)
{
    return report::titleOf(lineup.deck(), lineup.deckIndex(place));
}

std::string levelWithLeader(const GameState& state)
{
    const std::size_t level = state.levelWithWinner();
    const std::size_t mostNamed = level <= 6 ? level : 5;
    std::vector<std::string> names;
    for (const Place place : std::span(state.ranking()).subspan(1, std::min(level, mostNamed)))
        names.push_back(titleOf(state.lineup(), place));
    const std::string named = fmt::to_string(fmt::join(names, ", "));
    return level > mostNamed ? Message::tr("%1 and %2 more", named, Message::number(level - mostNamed)) : named;
}

bool isPointless(const GameState& state)
{
    return state.pattern() == nullptr && state.points(state.ranking().front()) == 0;
}

std::string remarkOnGame(const GameState& state, Job job)
{
    if (state.sheet().count() == 0)
        return Message::tr("No calls yet");
    if (state.winners().empty())
        return state.prize().finished ? Message::tr("No winner") : Message::tr("No winner yet");

    if (job == Job::Night && state.pattern() != nullptr && !state.isDecidedByClaims())
        return Message::tr("Not claimed");
    if (state.isDecided())
        return isPointless(state) ? Message::tr("Nobody scored") : "";
    return state.isLeading(state.ranking().front()) ? Message::tr("Leads so far") : Message::tr("No points yet");
}

struct GameRow {
    Field game = {};
    Field time = {};
    Field name = {};
    Field pattern = {};
    Field winner = {};
    Field holder = {};
    Field points = {};
    Field rule = {};
    Field tiedWith = {};
    Field onCall = {};
    Field prize = {};
    Field remark = {};

    static std::vector<std::string> columns()
    {
        return {Message::tr("Game"),      Message::tr("Time"),    Message::tr("Name"),   Message::tr("Pattern"),
                Message::tr("Winner"),    Message::tr("Holder"),  Message::tr("Points"), Message::tr("Rule"),
                Message::tr("Tied with"), Message::tr("On call"), Message::tr("Prize"),  Message::tr("Note")};
    }
    [[nodiscard]] Row fields() const
    {
        return {game, time, name, pattern, winner, holder, points, rule, tiedWith, onCall, prize, remark};
    }
};

std::string timesOf(const std::optional<Period>& period, const Diary& diary)
{
    if (!period)
        return {};
    const std::string start = diary.time(period->start);
    const std::string end = diary.time(period->end);
    return start == end ? start : fmt::format("{}–{}", start, end);
}

/// What one winner gets, and a remark if the prize was shared.
std::pair<std::string, std::string> winningsOf(const Claimant& winner, const Match& match, PrizeIndex game)
{
    const Prize& prize = match.prize(game);
    const std::vector<Claim> wins = standingWins(match, game);

    std::string own;
    std::string bonus = hasBonus(winner, match, game) ? Message::tr("bonus") : "";
    bool sharesSum = false;
    for (const Payout& payout : payoutsOf(match, game)) {
        if (payout.claimant != winner)
            continue;
        const std::string paid = words::payout(payout, match.accounts().tariff.currency);
        if (payout.isBonus)
            bonus =
                Message::tr(prize.bonus.snowball ? Message::mark("snowball: %1") : Message::mark("bonus: %1"), paid);
        else
            std::tie(own, sharesSum) = std::pair(paid, payout.amount > 0 && payout.among > 1);
    }

    std::string remark;
    if (const auto drawn = drawWinnerOf(match, game))
        remark = winner == Claimant(*drawn) ? Message::tr("Won the draw") : Message::tr("Lost the draw");
    else if (wins.size() > 1)
        remark = sharesSum ? Message::tr("Share of %1", words::worth(prize.award, match, game)) : Message::tr("Shared");
    return {own.empty() || bonus.empty() ? own + bonus : Message::tr("%1 and %2", own, bonus), remark};
}

void addRowsOf(const GameState& state, const Match& match, PrizeIndex game, GameRow facts, std::vector<Row>& rows)
{
    const Lineup& lineup = state.lineup();
    facts.name = state.prize().name;
    facts.pattern = state.pattern() != nullptr ? report::titleOf(state.prize().goal) : "";
    facts.remark = remarkOnGame(state, match.job());
    if (!state.isDecided() && !(state.bestCard() && state.isLeading(state.ranking().front()))) {
        rows.push_back(facts.fields());
        return;
    }
    for (const Winner& winner : state.winners()) {
        const auto& [label, place, call] = winner;
        GameRow row = facts;
        row.winner = place ? titleOf(lineup, *place) : std::string(label);
        row.holder = std::string(place ? lineup.holder(lineup.deckIndex(*place)) : "");
        if (state.pattern() != nullptr || !place) {
            row.onCall = call;
            const Claimant claimant = place ? Claimant(lineup.deckIndex(*place)) : Label(std::string(label));
            if (state.isDecidedByClaims())
                std::tie(row.prize, row.remark) = winningsOf(claimant, match, game);
            if (place && state.isIncompleteWinner(*place))
                row.remark = Message::tr("No longer complete");
        } else {
            row.points = state.points(*place);
            row.rule = nameOfRule(lineup.hand(*place).rule);
            row.tiedWith =
                isPointless(state) && state.levelWithWinner() > 1 ? Message::tr("Everyone") : levelWithLeader(state);
        }
        rows.push_back(row.fields());
    }
}

Table tableOfPlayers(const Match& match, const std::vector<PlayerTotal>& totals)
{
    const bool hasPoints =
        std::ranges::any_of(totals, [](const PlayerTotal& total) { return total.points.has_value(); });
    Table table{{Message::tr("Player"), Message::tr("Games"), Message::tr("Wins")}, totals.size()};
    if (hasPoints)
        table.columns.emplace_back(Message::tr("Points"));
    table.row = [hasPoints, data = std::make_shared<const std::pair<Match, std::vector<PlayerTotal>>>(match, totals)](
                    std::size_t index) {
        const PlayerTotal& total = data->second.at(index);
        Row row{total.holder.empty() ? report::titleOf(*data->first.deck(total.deck), total.card) : total.holder,
                number(total.games), number(total.wins)};
        if (hasPoints)
            row.push_back(number(total.points.value_or(0)));
        return row;
    };
    return table;
}

void addResultRecords(const GameState& state, const GameNumber& game, const RowSink& add)
{
    const Lineup& lineup = state.lineup();
    const bool isScored = state.pattern() == nullptr;
    const std::size_t atTheTop = isScored ? state.levelWithWinner() + 1 : state.winners().size();
    const int decided = state.isDecided() ? 1 : 0;
    const auto addRecord = [&](std::string player, std::optional<Place> place, std::optional<int> call) {
        const bool isWinner = !place || state.isWinner(*place);
        const bool isAtTheTop = isScored && place ? state.positionOf(*place) == 1 : isWinner;
        add({number(game.game), state.prize().name, report::titleOf(state.prize().goal), decided, state.sheet().count(),
             std::move(player), std::string(place ? lineup.holder(lineup.deckIndex(*place)) : ""),
             isScored && place ? nameOfRule(lineup.hand(*place).rule) : "",
             isScored && place ? Field(state.points(*place)) : Field(),
             place ? number(state.positionOf(*place)) : Field(), isWinner ? decided : 0,
             isAtTheTop && atTheTop > 1 ? 1 : 0, call ? Field(*call) : Field(), number(game.stage)});
    };
    for (Place place = 0; place < lineup.size(); ++place)
        addRecord(report::nameOf(lineup.deck(), lineup.deckIndex(place)), place,
                  isScored ? std::nullopt : state.completingCall(place));
    for (const Winner& winner : state.winners()) {
        if (!winner.place)
            addRecord(std::string(winner.label), std::nullopt, winner.call);
    }
}

void addResultRecords(const Match& match, const RowSink& add, const Task& task)
{
    constexpr std::size_t rowsOfASpreadsheet = 1'048'575;
    std::vector<PrizeIndex> games;
    std::size_t rows = 0;
    for (PrizeIndex game = 0; const Life life : livesOf(match)) {
        if (life != Life::Waiting) {
            games.push_back(game);
            rows += match.stageOf(game).cards.inPlay.size();
        }
        ++game;
    }
    if (rows > rowsOfASpreadsheet)
        throw Error(Message::tr(
            "a row for each game and player makes %1 rows, and a spreadsheet holds %2; copy the tables instead",
            Message::number(rows), Message::number(rowsOfASpreadsheet)));

    add({"game", "game_name", "goal", "decided", "calls", "player", "holder", "rule", "points", "position", "won",
         "tied", "complete_on_call", "stage"});
    for (const PrizeIndex game : games) {
        task.report(game, match.prizeCount());
        if (const GameState state(match, game); state.sheet().count() > 0)
            addResultRecords(state, GameNumber(match, game), add);
    }
}

Field fieldOf(const GameNumber& game)
{
    return game.stage == 1 ? number(game.game) : game.text();
}

/// Adds what a night's report has besides its winners.
void addDiary(Report& report, const Match& match, const Diary& diary, const std::string& when)
{
    report.logo = match.event().logo;
    report.title = match.event().title.empty() ? Message::tr("Bingo night") : match.event().title;
    if (auto& paragraphs = report.sections.front().paragraphs; !when.empty())
        paragraphs.insert(paragraphs.begin(), when);

    std::vector<Row> steps;
    for (const LogEntry& entry : correctionsAndClaims(diary.log)) {
        const auto game = match.indexOf(entry.game);
        steps.push_back(
            {diary.time(entry.time), game ? GameNumber(match, *game).text() : Message::tr("deleted"), entry.text});
    }
    report.sections.push_back(
        {.heading = Message::tr("Corrections and claims"),
         .paragraphs = steps.empty() ? std::vector<std::string>{Message::tr("None.")} : std::vector<std::string>(),
         .table = steps.empty()
                      ? Table()
                      : tableOf({Message::tr("Time"), Message::tr("Game"), Message::tr("What was done")}, steps)});

    Section calls{Message::tr("Calls in order")};
    for (PrizeIndex game = 0; game < match.prizeCount(); ++game) {
        const std::size_t wild = GameNumber(match, game).stage == 1 ? wildCalls(match, game).size() : 0;
        if (const auto balls = ownCallsOf(match, game); !balls.empty() && match.positionOf(game).prize == 0)
            calls.paragraphs.push_back(Message::tr(
                wild > 0 ? Message::mark("Game %1, with %3 wild numbers first: %2") : Message::mark("Game %1: %2"),
                GameNumber(match, game).text(), match.deckOf(game).cage().names(balls), wild));
    }
    if (!calls.paragraphs.empty())
        report.sections.push_back(std::move(calls));
}

} // namespace

Results::Results(const Match& match, const Task& task, const std::optional<Diary>& diary)
{

    Totals sums;
    std::vector<Row> rows;
    bool hasTies = false;
    for (PrizeIndex game = 0; game < match.reportedPrizeCount(); ++game) {
        task.report(game, match.reportedPrizeCount());
        const GameState state(match, game);
        sums.add(match, game, state, match.job() == Job::Night);
        addRowsOf(state, match, game,
                  {.game = fieldOf(GameNumber(match, game)),
                   .time = diary ? timesOf(periodOfPlay(diary->log, state.prize().id), *diary) : "",
                   .prize = words::worth(match.prize(game).award, match, game)},
                  rows);
        gameOfRow.resize(rows.size(), game);
        hasTies = hasTies || (state.pattern() == nullptr && state.isDecided() && state.levelWithWinner() > 0);
    }
    totals = sums.ranked();
    decidedGames = sums.decidedGames();

    report = {Message::tr("Results"),
              {{.heading = Message::tr("Games"), .table = tableOf(GameRow::columns(), std::move(rows))},
               {.heading = Message::tr("Players"), .table = tableOfPlayers(match, totals)}},
              [match](const RowSink& add, const Task& writing) { addResultRecords(match, add, writing); }};
    if (hasTies)
        report.sections.front().paragraphs = {
            Message::tr("Of players with the same points, the one who joined first wins.")};
    if (!totals.empty() && totals.front().pointlessWins > 0)
        report.sections.back().paragraphs = {Message::tr("Nobody scored in %1 of the games that %2 won.",
                                                         totals.front().pointlessWins,
                                                         textOf(players().row(0).front()))};
    if (!diary)
        return;
    if (const auto period = periodOfPlay(diary->log))
        when = fmt::format("{}, {}", diary->date(period->start), timesOf(period, *diary));
    addDiary(report, match, *diary, when);
}

Report Results::totalsReport() const
{
    return {report.title, {report.sections.at(1)}, recordsOf(players()), report.logo};
}

} // namespace bingo::report
