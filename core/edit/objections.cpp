#include "core/edit/objections.h"

#include "core/play/shapes.h"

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

bool changesWinner(const GameEffect& effect)
{
    return effect.results && !effect.changesPlay() && !effect.results->first.winners.empty() &&
           effect.results->first.winners != effect.results->second.winners;
}

/// The same pattern twice is a second prize, and no mistake.
bool isOutOfOrder(const Prize& earlier, const Prize& later)
{
    const Pattern* first = earlier.pattern();
    const Pattern* second = later.pattern();
    return first != nullptr && second != nullptr && first->ways() != second->ways() && alwaysCompletes(*first, *second);
}

std::vector<std::vector<Goal>> stagesOutOfOrder(const Match& match)
{
    std::vector<std::vector<Goal>> pairs;
    for (PrizeIndex earlier = 0; earlier < match.prizeCount(); ++earlier) {
        const Position& position = match.positionOf(earlier);
        for (PrizeIndex later = position.ofStage.end; later < position.ofGame.end; ++later) {
            if (isOutOfOrder(match.prize(earlier), match.prize(later)))
                pairs.push_back({match.prize(earlier).goal, match.prize(later).goal});
        }
    }
    return pairs;
}

std::optional<Objection> objectionToOrder(const Match& match, const Edit& edit)
{
    if (match.job() != Job::Night || !holdsAny<change::InsertGame, change::ReplaceGame, change::SetGoal>(edit) ||
        holdsAny<change::AppendDeck>(edit))
        return std::nullopt;
    const auto before = stagesOutOfOrder(match);
    const auto after = stagesOutOfOrder(edited(match, edit));
    const auto added = std::ranges::find_if(
        after, [&](const auto& pair) { return std::ranges::count(after, pair) > std::ranges::count(before, pair); });
    return added != after.end() ? std::optional(Objection{Concern::StagesOutOfOrder, {}, *added}) : std::nullopt;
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
    return changesWinner(effect) ? std::optional(Concern::WinnerChanges) : std::nullopt;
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
    if (const auto order = direction == Direction::Do ? objectionToOrder(match, edit) : std::nullopt)
        objections.push_back(*order);
    return objections;
}

} // namespace bingo
