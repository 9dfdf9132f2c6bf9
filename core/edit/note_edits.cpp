#include "core/edit/note_edits.h"

#include "core/edit/scope.h"
#include "core/platform/message.h"

#include <algorithm>

namespace bingo {

Match withJob(Match match, Job job)
{
    applyEdit(match, edits::setJob(match, job));
    return match;
}

IndexSet cardsToReprint(const Match& match, DeckIndex deck)
{
    const auto cards = match.notes().toReprint.find(deck);
    if (cards == match.notes().toReprint.end())
        return {};
    // A program that knows no notes may have removed cards since.
    return cards->second & IndexSet::range(0, match.deck(deck)->size());
}

std::map<DeckIndex, GameIndex> gamesWithNewestCards(const Match& match)
{
    std::map<DeckIndex, GameIndex> games;
    for (GameIndex game = 0; game < match.games().size(); ++game) {
        GameIndex& newest = games.try_emplace(match.game(game).deck, game).first->second;
        if (match.game(game).cards.replacements.bound() > match.game(newest).cards.replacements.bound())
            newest = game;
    }
    return games;
}

Edit edits::setNotes(const Match& match, Notes notes)
{
    std::erase_if(notes.toReprint, [](const auto& entry) { return entry.second.empty(); });
    std::erase_if(notes.checks, [](const auto& entry) { return entry.second == Check(); });
    std::erase_if(notes.games, [](const auto& entry) { return entry.second == GameNotes(); });
    if (notes == match.notes())
        return {};
    return {change::SetHouseRules{match.houseRules(), std::move(notes)}};
}

Edit edits::setJob(const Match& match, Job job)
{
    Notes notes = match.notes();
    notes.job = job;
    return setNotes(match, std::move(notes));
}

Edit edits::withReprintsNoted(const Match& match, Edit edit)
{
    Notes notes = match.notes();
    for (const Change& step : edit) {
        if (const auto* added = std::get_if<change::AppendReplacements>(&step))
            notes.toReprint[added->deck] = notes.toReprint[added->deck] | cardsOf(added->replacements);
    }
    std::ranges::move(setNotes(match, std::move(notes)), std::back_inserter(edit));
    return edit;
}

Edit edits::setTicks(const Match& match, DeckIndex deck, std::span<const Tick> ticks)
{
    Notes notes = match.notes();
    Check& check = notes.checks[deck];
    check.added.clear();
    check.unticked.clear();
    for (const Tick& tick : ticks) {
        if (!tick.isOfAGame)
            check.added.push_back(std::get<Pattern>(tick.goal));
        if (!tick.isTicked)
            check.unticked.push_back(tick.goal);
    }
    return setNotes(match, std::move(notes));
}

Edit edits::setPullRules(const Match& match, DeckIndex deck, PullRules rules)
{
    Notes notes = match.notes();
    notes.checks[deck].rules = rules;
    return setNotes(match, std::move(notes));
}

Edit edits::withPulledNoted(const Match& match, Edit edit, DeckIndex deck, const IndexSet& cards)
{
    Match after = match;
    applyEdit(after, edit);
    Notes notes = after.notes();
    notes.checks[deck].pulled = notes.checks[deck].pulled | cards;
    std::ranges::move(setNotes(after, std::move(notes)), std::back_inserter(edit));
    return edit;
}

Edit edits::putPulledBack(const Match& match, GameIndex game, const IndexSet& pulled)
{
    const IndexSet shown = match.game(game).details.finished ? IndexSet() : IndexSet::of(game);
    Edit edit;
    for (const GameIndex other : (waitingScope(match, game).games | shown).indices()) {
        CardSelection cards = match.game(other).cards;
        cards.inPlay = cards.inPlay | (pulled & pulledCards(match, other));
        edit.emplace_back(change::SetCards{other, std::move(cards)});
    }
    if (edit.empty())
        throw Error(Message::tr("every game with these cards is finished; add a new game first"));

    Notes notes = match.notes();
    IndexSet& noted = notes.checks[match.game(game).deck].pulled;
    noted = noted - pulled;
    std::ranges::move(setNotes(match, std::move(notes)), std::back_inserter(edit));
    return edit;
}

Edit edits::markReprinted(const Match& match, DeckIndex deck, const IndexSet& cards)
{
    Notes notes = match.notes();
    notes.toReprint[deck] = notes.toReprint[deck] - cards;
    return setNotes(match, std::move(notes));
}

} // namespace bingo
