#include "core/edit/objections.h"

namespace bingo {
namespace {

bool areStagesOfOneGame(const Match& match, PrizeIndex a, PrizeIndex b)
{
    return match.positionOf(a).game == match.positionOf(b).game;
}

/// Whether it only sets the calls of the game on show, and changes no stage that is finished.
bool isOrdinaryPlay(const Match& match, const Edit& edit, PrizeIndex shown)
{
    const auto* calls = edit.size() == 1 ? std::get_if<change::SetCalls>(&edit.front()) : nullptr;
    if (calls == nullptr || calls->index != shown)
        return false;
    const auto [first, end] = match.positionOf(shown).ofGame;
    const Calls earlier = first == shown ? Calls() : match.callsOf(shown - 1);
    return std::ranges::mismatch(earlier, calls->value).in1 == earlier.end() &&
           std::ranges::none_of(IndexSet::range(shown, end).indices(),
                                [&match](PrizeIndex stage) { return match.prize(stage).finished; });
}

std::optional<Concern> concernOverResult(const GameEffect& effect)
{
    if (!effect.results || effect.results->first.winners.empty())
        return std::nullopt;
    const auto& [before, after] = *effect.results;
    if (!effect.changesPlay())
        return before.winners != after.winners ? std::optional(Concern::WinnerChanges) : std::nullopt;
    const bool gainsWinner = before.isDecidedByClaims && after.winners.size() > before.winners.size();
    return gainsWinner && after.figure > before.figure ? std::optional(Concern::LateWinner) : std::nullopt;
}

std::optional<Concern> concernOver(const GameEffect& effect, const Match& match, Direction direction, PrizeIndex shown)
{
    if (!effect.after) {
        const bool isRecord = effect.before == Life::Finished || hasOwnPlay(match, effect.game);
        return isRecord ? std::optional(Concern::BegunGameIsDeleted) : std::nullopt;
    }
    if (effect.before == Life::Finished) {
        // A game that is reopened with no calls takes the faces of the other waiting games.
        const bool isReopenedOnPurpose = effect.after != Life::Finished && direction == Direction::Do;
        if (effect.changesRecord() && !isReopenedOnPurpose)
            return Concern::FinishedGameChanges;
        return direction == Direction::Do ? std::nullopt : std::optional(Concern::GameReopens);
    }
    if (effect.before == Life::Running && !effect.leaving.empty())
        return Concern::CardsLeaveRunningGame;
    if (direction != Direction::Do && effect.changesPlay() && !areStagesOfOneGame(match, effect.game, shown))
        return Concern::GameOutOfSightChanges;
    if (direction == Direction::Undo && !effect.withdrawn.empty())
        return Concern::AcceptedWinGoes;
    return concernOverResult(effect);
}

} // namespace

std::vector<Objection> objectionsTo(const Match& match, const Edit& edit, Direction direction, PrizeIndex shown)
{
    std::vector<Objection> objections;
    if (isOrdinaryPlay(match, edit, shown))
        return objections;
    for (GameEffect& effect : consequenceOf(match, edit).games) {
        if (const auto concern = concernOver(effect, match, direction, shown))
            objections.push_back({*concern, std::move(effect)});
    }
    return objections;
}

} // namespace bingo
