#include "core/night/programme.h"

#include "core/edit/new_matches.h"
#include "core/edit/note_edits.h"
#include "core/edit/scope.h"
#include "core/io/pattern_text.h"
#include "core/model/game_number.h"
#include "core/model/life.h"
#include "core/night/live.h"
#include "core/platform/message.h"

#include <algorithm>
#include <utility>

namespace bingo {

namespace {

[[noreturn]] void refuseToMove(const Match& match, GameIndex game)
{
    throw Error(Message::tr("game %1 has been played, and would lose or gain the calls of another game",
                            GameNumber(match, game).text()));
}

void addGame(Programme& programme, Grid grid, std::initializer_list<std::string_view> stages)
{
    for (bool continues = false; const std::string_view pattern : stages)
        programme.rows.push_back(
            {.goal = parsePattern(pattern, grid), .details = {.continuesPrevious = std::exchange(continues, true)}});
}

Game gameFor(const ProgrammeRow& row, const Match& match, bool isFirst)
{
    const auto known = match.indexOf(row.id);
    // A new game takes the newest cards that its pattern fits.
    const auto* pattern = std::get_if<Pattern>(&row.goal);
    GameIndex model = match.games().size() - 1;
    while (model > 0 && pattern != nullptr && match.deckOf(model).grid() != pattern->grid())
        --model;
    Game game = known ? match.game(*known) : freshGame(match, model);
    game.goal = row.goal;
    game.details.name = row.details.name;
    game.details.prize = row.details.prize;
    game.details.continuesPrevious = row.details.continuesPrevious && !isFirst;
    return game;
}

} // namespace

Programme Programme::of(const Match& match)
{
    Programme programme{match.notes().event, match.houseRules()};
    for (const Game& game : match.games())
        programme.rows.push_back({game.id, game.goal, game.details, match.notes().of(game)});
    return programme;
}

Programme Programme::suggested()
{
    Programme programme = of(suggestedNight(Deck(highestHallBall)));
    for (ProgrammeRow& row : programme.rows)
        row.id = GameId::None;
    programme.rows.at(3).notes.intervalMinutes = 15;
    return programme;
}

Programme Programme::suggestedFor(Grid grid, bool hasItems)
{
    if (grid == Grid() && !hasItems)
        return suggested();
    Programme programme;
    if (grid.hasBlanks()) {
        for (int game = 0; game < 4; ++game)
            addGame(programme, grid, {"one-line", "two-lines", "full-house"});
        programme.rows.at(5).notes.intervalMinutes = 15;
        return programme;
    }
    for (const char* pattern : {"any-line", hasItems ? "any-line" : "four-corners"})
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
        row.notes.isAlongside = row.details.continuesPrevious;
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
    return parsePattern(end - first == 1 ? "two-lines" : "coverall", grid);
}

Programme Programme::convertedTo(Grid grid) const
{
    Programme converted = *this;
    if (rows == suggestedFor(gridOf(0), false).rows)
        converted.rows = suggestedFor(grid, false).rows;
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

IndexSet::Run Programme::stagesOf(std::size_t row) const
{
    IndexSet::Run stages{static_cast<std::uint32_t>(row), static_cast<std::uint32_t>(row + 1)};
    while (stages.begin > 0 && rows.at(stages.begin).details.continuesPrevious)
        --stages.begin;
    while (stages.end < rows.size() && rows[stages.end].details.continuesPrevious)
        ++stages.end;
    return stages;
}

std::size_t Programme::move(std::size_t row, std::size_t target)
{
    const IndexSet::Run moved = stagesOf(row);
    const IndexSet::Run passed = stagesOf(target);
    rows.front().details.continuesPrevious = false;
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
    if (added.details.continuesPrevious)
        std::swap(added.notes.intervalMinutes, rows.at(row - 1).notes.intervalMinutes);
    rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(row), std::move(added));
}

void Programme::remove(std::size_t row)
{
    if (row + 1 < rows.size() && stagesOf(row).begin == row)
        rows[row + 1].details.continuesPrevious = false;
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
    checkShortText(programme.event.title);

    std::vector<Game> games;
    games.reserve(programme.rows.size());
    for (const ProgrammeRow& row : programme.rows)
        games.push_back(gameFor(row, match, games.empty()));

    // All from the first difference on are put in anew, so that no step joins games that do not belong together.
    const auto same = static_cast<GameIndex>(std::ranges::mismatch(games, match.games()).in1 - games.begin());
    Edit edit;
    for (GameIndex game = match.games().size(); game > same; --game)
        edit.emplace_back(change::RemoveGame{game - 1});
    for (GameIndex game = same; game < games.size(); ++game)
        edit.emplace_back(change::InsertGame{game, games[game]});
    Match after = match;
    applyEdit(after, edit);

    Notes notes = match.notes();
    notes.event = programme.event;
    notes.games.clear();
    for (GameIndex game = 0; game < games.size(); ++game) {
        const auto before = match.indexOf(games[game].id);
        if (before && hasOwnPlay(games[game]) && match.callsOf(*before) != after.callsOf(game))
            refuseToMove(match, *before);
        checkShortText(programme.rows[game].notes.bonusPrize);
        notes.games[after.game(game).id] = programme.rows[game].notes;
    }
    if (!edit.empty() && std::ranges::any_of(match.games(), hasOwnPlay))
        notes.live = match.game(liveGame(match)).id;

    if (programme.rules != match.houseRules()) {
        edit.emplace_back(change::SetHouseRules{programme.rules});
        after.setHouseRules(programme.rules);
    }
    std::ranges::move(setNotes(after, std::move(notes)), std::back_inserter(edit));
    return edit;
}

} // namespace bingo
