#include "tests/support/random_edits.h"

#include "core/deal/random_cards.h"
#include "core/edit/call_edits.h"
#include "core/edit/card_edits.h"
#include "core/edit/game_edits.h"
#include "core/edit/new_matches.h"
#include "core/io/pattern_library.h"
#include "core/io/pattern_text.h"
#include "tests/support/fixtures.h"

namespace bingo::test {

Edit randomEdit(const Match& match, GameIndex game, const RandomSource& random)
{
    const auto below = [&](std::size_t bound) {
        return randomBelow(static_cast<std::uint32_t>(std::max<std::size_t>(bound, 1)), random);
    };
    const Deck& deck = match.deckOf(game);
    const Ball ball(static_cast<int>(below(deck.highestBall())) + 1);
    const CardIndex card = below(deck.size());
    const std::string text =
        std::array{"Zoë", "'); DROP TABLE games; --", "=1+1", "007", "<b>Tom & Jerry</b>"}[below(5)];
    const Calls calls = match.callsOf(game);
    const Ball called = calls.empty() ? ball : calls[below(calls.size())];

    switch (below(20)) {
    case 0:
        return edits::recall(match, game, called);
    case 1:
        return edits::correct(match, game, called, ball);
    case 2:
        return edits::appendGame(match, edits::nextGame(match, game));
    case 3:
        return edits::deleteGame(match, game);
    case 4:
        return edits::swapWithNext(match, game);
    case 5:
        return edits::reviseGame(match, game, {text, "£5", below(2) == 0},
                                 below(4) == 0 ? Goal() : patternLibrary()[below(patternLibrary().size())].pattern);
    case 6:
        return edits::addCards(
            match, game, {{Label(text), below(9) == 0 ? Hand{randomHallCard(random)} : randomHand(deck, random)}});
    case 7:
        return edits::removeCard(match, game, card);
    case 8:
        return edits::reviseCard(match, game, card, {Label(text), randomHand(deck, random)});
    case 9:
        return edits::setCardsInPlay(match, game, IndexSet::range(0, deck.size()) - IndexSet::of(card));
    case 10:
        return edits::setHolders(match, game, {{card, text}});
    case 11:
        return edits::decideClaim(match, game, below(2) == 0 ? Claimant(card) : Label(text), below(2) == 0);
    case 12:
        return edits::withdrawClaim(match, game, 0);
    case 13:
        return edits::appendMatch(match, matchForCards(dealHallDeck(below(4), random)));
    case 14:
        if (below(2) == 0)
            return {change::SetHouseRules{{below(2) == 0}}};
        return {change::SetHouseRules{
            match.houseRules(),
            Notes{static_cast<Job>(below(3)),
                  {{0, IndexSet::range(0, 1 + below(3))}},
                  {{0, {{parsePattern("any-line"), Pattern({CellSet::of(3)}, "")}, IndexSet::range(0, below(3))}}},
                  {"Quiz & bingo", "iVBOR", below(2) == 0},
                  match.game(0).id,
                  {{match.game(0).id, {15, 50, "A ham", callsOf("1 11")}}}}}};
    case 15: {
        CardSelection cards = match.game(game).cards;
        Holders holders = cards.holders.value_or(Holders());
        holders.assign(IndexSet::range(card, deck.size()), text);
        cards.holders = std::move(holders);
        GameDetails details = match.game(game).details;
        details.finished = !details.finished;
        return {change::SetCards{game, cards}, change::SetDetails{game, details},
                change::SetClaims{game, {{Label(text), 1, false, ball, below(2) == 0}}}};
    }
    default:
        return edits::call(match, game, {ball});
    }
}

bool RandomEditor::step(std::uint32_t seed)
{
    const RandomSource random = seededRandom(seed);
    const std::uint32_t kind = randomBelow(8, random);
    if (kind == 0)
        return flip(m_undos, m_redos, LogKind::Undo);
    if (kind == 1)
        return flip(m_redos, m_undos, LogKind::Redo);

    const GameIndex game = randomBelow(static_cast<std::uint32_t>(m_session.match().games().size()), random);
    try {
        m_undos.push_back(m_session.perform(randomEdit(m_session.match(), game, random),
                                            {LogKind::Revision, game, std::to_string(seed)}));
    } catch (const Error&) {
        return false;
    }
    m_redos.clear();
    return true;
}

void RandomEditor::undoAll()
{
    while (flip(m_undos, m_redos, LogKind::Undo)) {
    }
}

bool RandomEditor::flip(std::vector<Edit>& from, std::vector<Edit>& to, LogKind kind)
{
    if (from.empty())
        return false;
    to.push_back(m_session.perform(from.back(), {kind}));
    from.pop_back();
    return true;
}

} // namespace bingo::test
