#include "core/edit/note_edits.h"

#include <algorithm>

namespace bingo {

namespace {

Edit setNotes(const Match& match, Notes notes)
{
    std::erase_if(notes.toReprint, [](const auto& entry) { return entry.second.empty(); });
    if (notes == match.notes())
        return {};
    return {change::SetHouseRules{match.houseRules(), std::move(notes)}};
}

} // namespace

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

Edit edits::markReprinted(const Match& match, DeckIndex deck, const IndexSet& cards)
{
    Notes notes = match.notes();
    notes.toReprint[deck] = notes.toReprint[deck] - cards;
    return setNotes(match, std::move(notes));
}

} // namespace bingo
