#include "core/night/live.h"

#include "core/edit/life_edits.h"
#include "core/edit/note_edits.h"
#include "core/edit/play_edits.h"
#include "core/model/life.h"

#include <algorithm>

namespace bingo {

GameIndex liveGame(const Match& match)
{
    if (const auto noted = match.indexOf(match.notes().live))
        return match.game(*noted).details.finished ? *noted : edits::playing::callingStage(match, *noted);

    std::optional<GameIndex> played;
    for (GameIndex game = match.games().size(); game-- > 0;) {
        if (!hasOwnPlay(match.game(game)))
            continue;
        if (!match.game(game).details.finished)
            return game;
        played = played.value_or(game);
    }
    return played.value_or(0);
}

std::optional<GameIndex> gameAfter(const Match& match, GameIndex game)
{
    const std::size_t count = match.games().size();
    for (std::size_t step = 1; step < count; ++step) {
        if (const GameIndex next = (game + step) % count; !match.game(next).details.finished)
            return next;
    }
    return std::nullopt;
}

bool hasAcceptedClaim(const Game& game)
{
    return std::ranges::any_of(game.claims, &Claim::accepted);
}

bool isJustWon(const Match& match, GameIndex game)
{
    return std::ranges::any_of(match.game(game).claims, [calls = match.callsOf(game)](const Claim& claim) {
        return claim.accepted && claim.call == std::ssize(calls) &&
               (!claim.ball || (!calls.empty() && calls.back() == claim.ball));
    });
}

Edit edits::makeLive(const Match& match, GameIndex game)
{
    Notes notes = match.notes();
    notes.live = match.game(game).id;
    Edit edit = setNotes(match, std::move(notes));
    std::ranges::move(finishOthers(match, game), std::back_inserter(edit));
    if (match.game(game).details.finished)
        std::ranges::move(reopen(match, game), std::back_inserter(edit));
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
