#include "core/night/live.h"

#include "core/edit/call_edits.h"
#include "core/edit/life_edits.h"
#include "core/edit/note_edits.h"
#include "core/model/game_number.h"
#include "core/model/life.h"
#include "core/platform/message.h"
#include "core/play/claims.h"

#include <algorithm>

namespace bingo {

GameIndex liveGame(const Match& match)
{
    if (const auto noted = match.indexOf(match.notes().live))
        return match.game(*noted).details.finished ? *noted : edits::callingStage(match, *noted);

    std::optional<GameIndex> played;
    for (GameIndex game = match.games().size(); game-- > 0;) {
        if (!hasOwnPlay(match.game(game)))
            continue;
        if (!match.game(game).details.finished)
            return prizesWith(match, game).begin;
        played = played.value_or(prizesWith(match, game).begin);
    }
    return played.value_or(0);
}

std::optional<GameIndex> gameAfter(const Match& match, GameIndex game)
{
    const std::size_t count = match.games().size();
    for (std::size_t step = 1; step < count; ++step) {
        if (const GameIndex next = (game + step) % count;
            !match.game(next).details.finished && prizesWith(match, next).begin == next)
            return next;
    }
    return std::nullopt;
}

bool hasAcceptedClaim(const Game& game)
{
    return std::ranges::any_of(game.claims, &Claim::accepted);
}

std::size_t winsFrom(const Match& match, GameIndex first, GameIndex last)
{
    std::size_t wins = 0;
    for (GameIndex game = first; game <= last; ++game)
        wins += std::ranges::count_if(match.game(game).claims, &Claim::accepted);
    return wins;
}

bool isJustWon(const Match& match, GameIndex game)
{
    return std::ranges::any_of(match.game(game).claims, [calls = match.callsOf(game)](const Claim& claim) {
        return claim.accepted && claim.call == std::ssize(calls) &&
               (!claim.ball || (!calls.empty() && calls.back() == claim.ball));
    });
}

std::optional<ClaimPlace> spoiledClaim(const Match& match, GameIndex game)
{
    for (GameIndex stage = match.firstOfChain(game); stage <= game; ++stage) {
        const Game& facts = match.game(stage);
        if (const auto spoiled = spoiledClaims(facts, match.deck(facts.deck), match.callsOf(stage)); !spoiled.empty())
            return ClaimPlace{stage, spoiled.front()};
    }
    return std::nullopt;
}

int minutesOfIntervalBefore(const Match& match, GameIndex game)
{
    const bool isAhead = game > 0 && match.game(game - 1).details.finished && !hasOwnPlay(match.game(game));
    return isAhead ? match.notes().of(match.game(game - 1)).intervalMinutes : 0;
}

Edit edits::evenIfFinished(const Match& match, GameIndex game, const std::function<Edit(const Match&)>& decide)
{
    Match open = match;
    applyEdit(open, reopen(match, game));
    return decide(open);
}

Edit edits::makeLive(const Match& match, GameIndex game)
{
    const IndexSet::Run prizes = prizesWith(match, game);
    game = prizes.begin;
    Edit edit;
    if (const GameIndex later = callingStage(match, game); later != game) {
        // Calls only ever go at the end, so the stage takes over those that were made after it.
        for (GameIndex stage = prizes.end; stage < prizesWith(match, later).end; ++stage) {
            if (hasAcceptedClaim(match.game(stage)))
                throw Error(Message::tr("stage %1 has been won since; a late claim for an earlier stage is checked "
                                        "with F8 and then Page Up",
                                        GameNumber(match, stage).text()));
            edit.emplace_back(change::SetClaims{stage, {}});
            edit.emplace_back(change::SetCalls{stage, {}});
        }
        Calls calls = match.callsOf(later);
        calls.erase(calls.begin(),
                    calls.begin() + (match.continuesPrevious(game) ? std::ssize(match.callsOf(game - 1)) : 0));
        edit.emplace_back(change::SetCalls{game, std::move(calls)});
    }
    Notes notes = match.notes();
    notes.live = match.game(game).id;
    std::ranges::move(setNotes(match, std::move(notes)), std::back_inserter(edit));
    std::ranges::move(finishOthers(match, game), std::back_inserter(edit));
    for (GameIndex prize = prizes.begin; prize < prizes.end; ++prize) {
        if (match.game(prize).details.finished)
            std::ranges::move(reopen(match, prize), std::back_inserter(edit));
    }
    return edit;
}

Edit edits::withLastLoadedLive(const Match& match, Edit edit)
{
    Match after = match;
    applyEdit(after, edit);
    if (match.job() == Job::Night && after.games().size() > match.games().size())
        std::ranges::move(makeLive(after, after.games().size() - 1), std::back_inserter(edit));
    return edit;
}

Edit edits::withLiveGameKept(const Match& match, Edit edit)
{
    const auto setsNotes = [](const Change& change) {
        const auto* step = std::get_if<change::SetHouseRules>(&change);
        return step != nullptr && step->notes;
    };
    // The first game needs no note for as long as only it changes, which keeps its calls ordinary ones.
    const auto changesFirstGame = [](const Change& change) { return gameChangedBy(change) == 0; };
    if (edit.empty() || match.job() != Job::Night || match.indexOf(match.notes().live) ||
        std::ranges::none_of(match.games(), hasOwnPlay) || std::ranges::any_of(edit, setsNotes) ||
        (liveGame(match) == 0 && std::ranges::all_of(edit, changesFirstGame)))
        return edit;

    Notes notes = match.notes();
    notes.live = match.game(liveGame(match)).id;
    edit.insert(edit.begin(), change::SetHouseRules{match.houseRules(), std::move(notes)});
    return edit;
}

} // namespace bingo
