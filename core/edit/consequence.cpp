#include "core/edit/consequence.h"

#include "core/play/claims.h"
#include "core/play/game_state.h"

#include <unordered_map>

namespace bingo {
namespace {

/// A game in a match, with what follows from its place there.
struct Side {
    const std::shared_ptr<const Deck>& deck;
    const Game& game;
    const Calls& calls;
    Life life;
};

class Sides {
public:
    explicit Sides(const Match& match)
        : m_match(match)
        , m_lives(livesOf(match))
    {
        // Match::callsOf() for each would be quadratic in a long run of stages.
        m_calls.reserve(m_lives.size());
        for (const Game& game : match.games()) {
            Calls calls = match.continuesPrevious(m_calls.size()) ? m_calls.back() : Calls();
            std::ranges::copy_if(game.calls, std::back_inserter(calls),
                                 [called = NumberSet(calls)](Ball ball) { return !called.contains(ball); });
            m_calls.push_back(std::move(calls));
        }
    }

    [[nodiscard]] Side operator[](GameIndex index) const
    {
        const Game& game = m_match.game(index);
        return {m_match.deck(game.deck), game, m_calls[index], m_lives[index]};
    }

private:
    const Match& m_match;
    std::vector<Life> m_lives;
    std::vector<Calls> m_calls;
};

Result resultOf(const Side& side)
{
    Result result;
    if (side.calls.empty())
        return result;
    const GameState state(std::make_shared<const Lineup>(side.deck, side.game.cards), side.game, side.calls);
    result.isDecidedByClaims = state.isDecidedByClaims();
    for (const Winner& winner : state.winners()) {
        const Label& label =
            result.labels.emplace_back(winner.place ? side.deck->knownAs(state.lineup().deckIndex(*winner.place))
                                                    : Label(std::string(winner.label)));
        result.winners.push_back(winner.place ? Claimant(state.lineup().deckIndex(*winner.place)) : label);
        const bool isScored = state.pattern() == nullptr && winner.place;
        result.figure = std::max(result.figure, isScored ? state.points(*winner.place) : winner.call);
    }
    return result;
}

IndexSet cardsWithOtherFaces(const Side& before, const Side& after)
{
    if (before.game.cards.replacements == after.game.cards.replacements)
        return {};
    std::map<CardIndex, std::array<const Hand*, 2>> hands;
    for (const auto& [side, column] : {std::pair(&before, 0), std::pair(&after, 1)}) {
        for (const std::uint32_t index : side->game.cards.replacements.indices()) {
            const auto& [card, hand] = side->deck->replacements()[index];
            const Hand* printed = &side->deck->hand(card);
            hands.try_emplace(card, std::array{printed, printed}).first->second[column] = &hand;
        }
    }
    std::vector<IndexSet::Run> cards;
    for (const auto& [card, faces] : hands) {
        if (*faces[0] != *faces[1])
            cards.push_back({card, card + 1});
    }
    return IndexSet(std::move(cards));
}

bool haveSameHolders(const Side& a, const Side& b)
{
    const auto holdersOf = [](const Side& side) {
        return side.game.cards.holders ? *side.game.cards.holders : Holders(*side.deck);
    };
    if (a.game.cards.holders == b.game.cards.holders &&
        (a.game.cards.holders || a.deck == b.deck || a.deck->holders() == b.deck->holders()))
        return true;
    return holdersOf(a) == holdersOf(b);
}

std::vector<Label> newlySpoiled(const Side& before, const Side& after)
{
    const std::vector<std::size_t> already = spoiledClaims(before.game, before.deck, before.calls);
    std::vector<Label> labels;
    for (const std::size_t claim : spoiledClaims(after.game, after.deck, after.calls)) {
        if (!std::ranges::binary_search(already, claim))
            labels.push_back(knownAs(after.game.claims[claim], *after.deck));
    }
    return labels;
}

std::vector<Label> withdrawnWins(const Side& before, const Side& after)
{
    std::vector<Label> labels;
    for (const Claim& claim : before.game.claims) {
        const auto isThatWin = [&claim](const Claim& other) {
            return other.accepted && other.claimant == claim.claimant;
        };
        if (claim.accepted && std::ranges::none_of(after.game.claims, isThatWin))
            labels.push_back(knownAs(claim, *before.deck));
    }
    return labels;
}

GameEffect compare(GameIndex index, const Side& before, const Side& after)
{
    const Game& old = before.game;
    const Game& now = after.game;
    const IndexSet staying = old.deck == now.deck ? old.cards.inPlay & now.cards.inPlay : IndexSet();
    GameEffect effect{
        .game = index,
        .before = before.life,
        .after = after.life,
        .entering = now.cards.inPlay - staying,
        .leaving = old.cards.inPlay - staying,
        .changing = staying.empty() ? IndexSet() : cardsWithOtherFaces(before, after) & staying,
        .changesCalls = before.calls != after.calls,
        .changesClaims = old.claims != now.claims,
        .changesGoal = old.goal != now.goal,
        .changesHolders = !haveSameHolders(before, after),
        .changesNameOrPrize = old.details.name != now.details.name || old.details.prize != now.details.prize,
    };
    if (effect.changesCards() || effect.changesPlay() || effect.changesGoal) {
        std::pair results(resultOf(before), resultOf(after));
        if (results.first.winners != results.second.winners || results.first.figure != results.second.figure)
            effect.results = std::move(results);
        if (effect.changesClaims)
            effect.withdrawn = withdrawnWins(before, after);
        else
            effect.spoiled = newlySpoiled(before, after);
    }
    return effect;
}

} // namespace

Consequence consequenceOf(const Match& match, const Edit& edit)
{
    Match edited = match;
    applyEdit(edited, edit);
    std::unordered_map<GameId, GameIndex> unmatched;
    for (const Game& game : edited.games())
        unmatched.emplace(game.id, unmatched.size());

    const Sides before(match);
    const Sides after(edited);
    Consequence consequence;
    for (GameIndex index = 0; index < match.games().size(); ++index) {
        const auto found = unmatched.extract(match.game(index).id);
        GameEffect effect =
            found ? compare(index, before[index], after[found.mapped()])
                  : GameEffect{.game = index, .before = before[index].life, .leaving = match.game(index).cards.inPlay};
        if (effect.changesRecord() || effect.after != effect.before)
            consequence.games.push_back(std::move(effect));
    }
    consequence.addedGames = unmatched.size();
    return consequence;
}

} // namespace bingo
