#include "core/night/programme.h"

#include "core/edit/game_edits.h"
#include "core/edit/new_matches.h"
#include "core/edit/scope.h"
#include "core/io/pattern_text.h"
#include "core/model/game_number.h"
#include "core/model/life.h"
#include "core/night/prizes.h"
#include "core/platform/message.h"
#include "core/play/shapes.h"

#include <algorithm>
#include <utility>

namespace bingo {

namespace {

[[noreturn]] void refuseToMove(const Match& match, PrizeIndex game)
{
    throw Error(Message::tr("game %1 has been played, and would lose or gain the calls of another game",
                            GameNumber(match, game).text()));
}

void addGame(Programme& programme, Grid grid, std::initializer_list<std::string_view> stages)
{
    for (Link link = Link::NewGame; const std::string_view pattern : stages)
        programme.rows.push_back({.link = std::exchange(link, Link::NextStage), .goal = parsePattern(pattern, grid)});
}

/// A new row takes the newest cards that its pattern fits.
Game freshGameFor(const ProgrammeRow& row, const Match& match)
{
    const auto* pattern = std::get_if<Pattern>(&row.goal);
    PrizeIndex model = match.prizeCount() - 1;
    while (model > 0 && pattern != nullptr && match.deckOf(model).grid() != pattern->grid())
        --model;
    return freshGame(match, model);
}

/// A row that the match has already brings its cards, calls and claims along.
void addRow(std::vector<Game>& games, const ProgrammeRow& row, const Match& match)
{
    const auto known = match.indexOf(row.id);
    const Game fresh = freshGameFor(row, match);
    const bool startsGame = games.empty() || row.link == Link::NewGame;
    if (startsGame)
        games.push_back({.deck = known ? match.gameOf(*known).deck : fresh.deck});
    Game& game = games.back();
    if (startsGame || row.link == Link::NextStage) {
        const Stage& other = startsGame ? fresh.stages.front() : game.stages.back();
        game.stages.push_back({known ? match.stageOf(*known).cards : other.cards});
    }
    if (startsGame || (known && match.stageOf(*known).startsAt))
        game.start(game.stages.size() - 1);

    if (known && hasOwnPlay(match, *known)) {
        Calls calls = match.callsOf(*known);
        if (std::ranges::mismatch(game.calls, calls).in1 != game.calls.end())
            refuseToMove(match, *known);
        game.calls = std::move(calls);
        game.wild = match.gameOf(*known).wild;
        game.clues = match.gameOf(*known).clues;
    }

    Prize prize = known ? match.prize(*known) : Prize();
    std::tie(prize.name, prize.goal, prize.award, prize.bonus) = std::tie(row.name, row.goal, row.award, row.bonus);
    game.stages.back().prizes.push_back(std::move(prize));
    game.stages.back().intervalMinutes = row.intervalMinutes;
}

} // namespace

Programme Programme::of(const Match& match)
{
    Programme programme{match.event(), match.houseRules(), {}, match.accounts().tariff.currency};
    for (PrizeIndex index = 0; index < match.prizeCount(); ++index) {
        const Prize& prize = match.prize(index);
        const Position& position = match.positionOf(index);
        const Link afterOthers = position.prize > 0 ? Link::SameStage : Link::NextStage;
        programme.rows.push_back({prize.id, position.ofGame.begin == index ? Link::NewGame : afterOthers, prize.name,
                                  prize.goal, prize.award, prize.bonus,
                                  index + 1 == position.ofStage.end ? match.stageOf(index).intervalMinutes : 0});
    }
    return programme;
}

Programme Programme::suggested()
{
    Programme programme = of(suggestedNight(Deck(highestHallBall)));
    for (ProgrammeRow& row : programme.rows)
        row.id = PrizeId::None;
    programme.rows.at(3).intervalMinutes = 15;
    return programme;
}

Programme Programme::suggestedFor(Grid grid)
{
    if (grid == Grid())
        return suggested();
    Programme programme;
    if (grid.hasBlanks()) {
        for (int game = 0; game < 4; ++game)
            addGame(programme, grid, {"one-line", "two-lines", "full-house"});
        programme.rows.at(5).intervalMinutes = 15;
        return programme;
    }
    for (const char* pattern : {"any-line", "four-corners"})
        addGame(programme, grid, {pattern});
    addGame(programme, grid, {"any-line", "two-lines", "coverall"});
    return programme;
}

Programme Programme::tambola()
{
    Programme programme;
    for (int game = 0; game < 2; ++game)
        addGame(programme, Grid::ticket(),
                {"early-five", "four-corners", "top-line", "middle-line", "bottom-line", "full-house"});
    for (ProgrammeRow& row : programme.rows)
        row.link = row.link == Link::NewGame ? Link::NewGame : Link::SameStage;
    return programme;
}

Grid Programme::gridOf(std::size_t row) const
{
    const auto* pattern = std::get_if<Pattern>(&rows.at(row).goal);
    return pattern != nullptr ? pattern->grid() : Grid();
}

Pattern Programme::furtherPattern(std::size_t row, bool isAlongside) const
{
    const auto [first, end] = stagesOf(row);
    const Grid grid = gridOf(row);
    if (isAlongside && grid == Grid::ticket()) {
        const auto played = std::span(rows).subspan(first, end - first);
        for (const Pattern& prize : tambola().patterns()) {
            if (std::ranges::count(played, Goal(prize), &ProgrammeRow::goal) == 0)
                return prize;
        }
    }
    const Pattern twoLines = parsePattern("two-lines", grid);
    const auto* only = end - first == 1 ? std::get_if<Pattern>(&rows[first].goal) : nullptr;
    return only != nullptr && !alwaysCompletes(*only, twoLines) ? twoLines : parsePattern("coverall", grid);
}

Programme Programme::convertedTo(Grid grid) const
{
    Programme converted = *this;
    if (rows == suggestedFor(gridOf(0)).rows)
        converted.rows = suggestedFor(grid).rows;
    for (ProgrammeRow& row : converted.rows) {
        if (const auto* pattern = std::get_if<Pattern>(&row.goal))
            row.goal = counterpartOf(*pattern, grid);
    }
    return converted;
}

std::vector<Pattern> Programme::patterns() const
{
    std::vector<Pattern> patterns;
    for (const ProgrammeRow& row : rows) {
        if (const auto* pattern = std::get_if<Pattern>(&row.goal))
            patterns.push_back(*pattern);
    }
    return patterns;
}

bool Programme::hasMoney() const
{
    return std::ranges::any_of(
        rows, [](const ProgrammeRow& row) { return row.award.hasMoney() || row.bonus.award.hasMoney(); });
}

IndexSet::Run Programme::stagesOf(std::size_t row) const
{
    IndexSet::Run stages{static_cast<std::uint32_t>(row), static_cast<std::uint32_t>(row + 1)};
    while (stages.begin > 0 && rows.at(stages.begin).link != Link::NewGame)
        --stages.begin;
    while (stages.end < rows.size() && rows[stages.end].link != Link::NewGame)
        ++stages.end;
    return stages;
}

std::size_t Programme::move(std::size_t row, std::size_t target)
{
    const IndexSet::Run moved = stagesOf(row);
    const IndexSet::Run passed = stagesOf(target);
    rows.front().link = Link::NewGame;
    const auto at = [this](std::uint32_t index) { return rows.begin() + index; };
    if (passed.begin < moved.begin) {
        std::rotate(at(passed.begin), at(moved.begin), at(moved.end));
        return row - (moved.begin - passed.begin);
    }
    std::rotate(at(moved.begin), at(moved.end), at(passed.end));
    return row + (passed.end - moved.end);
}

void Programme::insert(std::size_t row, ProgrammeRow added)
{
    if (added.link != Link::NewGame)
        std::swap(added.intervalMinutes, rows.at(row - 1).intervalMinutes);
    rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(row), std::move(added));
}

void Programme::remove(std::size_t row)
{
    if (row + 1 < rows.size())
        rows[row + 1].link = std::min(rows[row].link, rows[row + 1].link);
    rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(row));
}

Match nightOf(Deck deck, const Programme& programme)
{
    Match match = withJob(matchForCards(std::move(deck)), Job::Night);
    applyEdit(match, edits::setProgramme(match, programme));
    return match;
}

Edit edits::setProgramme(const Match& match, const Programme& programme)
{
    if (programme.rows.empty())
        throw Error(Message::tr("a night needs at least one game"));
    std::vector<Game> games;
    for (const ProgrammeRow& row : programme.rows)
        addRow(games, row, match);

    Edit edit = rearrange(match, match.decks(), std::move(games));
    if (programme.event != match.event())
        edit.emplace_back(change::SetEvent{programme.event});
    if (programme.rules != match.houseRules())
        edit.emplace_back(change::SetHouseRules{programme.rules});
    Accounts accounts = match.accounts();
    accounts.tariff.currency = programme.currency;
    return edit += setAccounts(match, std::move(accounts));
}

} // namespace bingo
