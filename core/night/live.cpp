#include "core/night/live.h"

#include "core/edit/life_edits.h"
#include "core/edit/note_edits.h"
#include "core/edit/play_edits.h"
#include "core/model/game_number.h"
#include "core/model/life.h"
#include "core/model/lineup.h"
#include "core/play/call_sheet.h"
#include "fmt/core.h"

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

std::optional<ClaimPlace> spoiledClaim(const Match& match, GameIndex game)
{
    for (GameIndex stage = match.firstOfChain(game); stage <= game; ++stage) {
        const Game& facts = match.game(stage);
        for (std::size_t claim = 0; facts.pattern() != nullptr && claim < facts.claims.size(); ++claim) {
            const auto* card = std::get_if<CardIndex>(&facts.claims[claim].claimant);
            if (card == nullptr || !facts.claims[claim].accepted)
                continue;
            const Lineup alone(match.deck(facts.deck), {IndexSet::of(*card), facts.cards.replacements});
            if (!CallSheet(match.callsOf(stage)).completingCall(alone.card(0), *facts.pattern()))
                return ClaimPlace{stage, claim};
        }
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
    if (const GameIndex later = playing::callingStage(match, game); later != game)
        throw Error(fmt::format("stage {} has been played since, and calls can only go there; a late claim for an "
                                "earlier stage is checked with F8 and then Page Up",
                                GameNumber(match, later).text()));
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
