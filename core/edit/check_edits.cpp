#include "core/edit/check_edits.h"

#include "core/edit/scope.h"
#include "core/platform/message.h"

#include <algorithm>

namespace bingo {

IndexSet cardsToReprint(const Match& match, DeckIndex deck)
{
    return match.checkOf(deck).toReprint & IndexSet::range(0, match.deck(deck)->size());
}

std::map<DeckIndex, PrizeIndex> gamesWithNewestCards(const Match& match)
{
    std::map<DeckIndex, PrizeIndex> games;
    for (PrizeIndex game = 0; game < match.prizeCount(); ++game) {
        PrizeIndex& newest = games.try_emplace(match.gameOf(game).deck, game).first->second;
        if (match.stageOf(game).cards.replacements.bound() > match.stageOf(newest).cards.replacements.bound())
            newest = game;
    }
    return games;
}

Edit edits::setCheck(const Match& match, DeckIndex deck, Check check)
{
    return check == match.checkOf(deck) ? Edit() : Edit{change::SetCheck{deck, std::move(check)}};
}

Edit edits::withReprintsNoted(const Match& match, Edit edit)
{
    std::map<DeckIndex, Check> checks;
    for (const Change& step : edit) {
        if (const auto* added = std::get_if<change::AppendReplacements>(&step)) {
            Check& check = checks.try_emplace(added->deck, match.checkOf(added->deck)).first->second;
            check.toReprint = check.toReprint | cardsOf(added->replacements);
        }
    }
    for (auto& [deck, check] : checks)
        edit += setCheck(match, deck, std::move(check));
    return edit;
}

Edit edits::setTicks(const Match& match, DeckIndex deck, std::span<const Tick> ticks)
{
    Check check = match.checkOf(deck);
    check.added.clear();
    check.unticked.clear();
    for (const Tick& tick : ticks) {
        if (!tick.isOfAGame)
            check.added.push_back(std::get<Pattern>(tick.goal));
        if (!tick.isTicked)
            check.unticked.push_back(tick.goal);
    }
    return setCheck(match, deck, std::move(check));
}

Edit edits::setPullRules(const Match& match, DeckIndex deck, PullRules rules)
{
    Check check = match.checkOf(deck);
    check.rules = rules;
    return setCheck(match, deck, std::move(check));
}

Edit edits::withPulledNoted(const Match& match, Edit edit, DeckIndex deck, const IndexSet& cards)
{
    Check check = edited(match, edit).checkOf(deck);
    check.pulled = check.pulled | cards;
    edit.emplace_back(change::SetCheck{deck, std::move(check)});
    return edit;
}

Edit edits::putPulledBack(const Match& match, PrizeIndex game, const IndexSet& pulled)
{
    const IndexSet shown = match.prize(game).finished ? IndexSet() : IndexSet::of(game);
    Edit edit;
    for (const PrizeIndex other : (waitingScope(match, game).games | shown).indices()) {
        CardSelection cards = match.stageOf(other).cards;
        cards.inPlay = cards.inPlay | (pulled & pulledCards(match, other));
        edit.emplace_back(change::SetCards{other, std::move(cards)});
    }
    if (edit.empty())
        throw Error(Message::tr("every game with these cards is finished; add a new game first"));

    Check check = match.checkOf(match.gameOf(game).deck);
    check.pulled = check.pulled - pulled;
    return edit += setCheck(match, match.gameOf(game).deck, std::move(check));
}

Edit edits::markReprinted(const Match& match, DeckIndex deck, const IndexSet& cards)
{
    Check check = match.checkOf(deck);
    check.toReprint = check.toReprint - cards;
    return setCheck(match, deck, std::move(check));
}

} // namespace bingo
