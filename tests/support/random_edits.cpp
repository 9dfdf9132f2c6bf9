#include "tests/support/random_edits.h"

#include "core/deal/random_cards.h"
#include "core/edit/call_edits.h"
#include "core/edit/card_edits.h"
#include "core/edit/claim_edits.h"
#include "core/edit/game_edits.h"
#include "core/edit/new_matches.h"
#include "core/io/pattern_library.h"
#include "core/io/pattern_text.h"
#include "core/model/lineup.h"
#include "core/night/programme.h"
#include "tests/support/fixtures.h"

namespace bingo::test {
namespace {

/// Draws the arguments of an edit. Compilers differ in the order in which they draw those of one call, so a seed stands
/// for the same edit only within one program.
struct Dice {
    const Match& match;
    PrizeIndex game;
    const RandomSource& random;

    [[nodiscard]] std::uint32_t below(std::size_t bound) const
    {
        return randomBelow(static_cast<std::uint32_t>(std::max<std::size_t>(bound, 1)), random);
    }
    [[nodiscard]] bool toss() const { return below(2) == 0; }
    [[nodiscard]] const Deck& deck() const { return match.deckOf(game); }
    [[nodiscard]] CardIndex card() const { return below(deck().size()); }
    [[nodiscard]] Ball ball() const { return Ball(static_cast<int>(below(deck().highestBall())) + 1); }

    [[nodiscard]] Ball calledBall() const
    {
        const Calls calls = match.callsOf(game);
        return calls.empty() ? ball() : calls[below(calls.size())];
    }

    [[nodiscard]] std::string text() const
    {
        return std::array{"Zoë", "'); DROP TABLE games; --", "=1+1", "007", "<b>Tom & Jerry</b>"}[below(5)];
    }

    [[nodiscard]] LabelledHand player() const
    {
        return {Label(text()), below(9) == 0 ? Hand{randomHallCard(random)} : randomHand(deck(), random)};
    }

    [[nodiscard]] Goal goal() const
    {
        return below(4) == 0 ? Goal() : patternLibrary()[below(patternLibrary().size())].pattern;
    }

    /// One that the window would offer.
    [[nodiscard]] Scope scope(CardAspect aspect) const
    {
        const std::vector<Scope> scopes = scopesFor(match, game, aspect);
        return scopes[below(scopes.size())];
    }
};

/// So many that claims can be accepted.
Edit callMostBalls(const Dice& dice)
{
    Calls balls = shuffledBalls(dice.deck().highestBall(), dice.random);
    balls.pop_back();
    edits::dropCalled(balls, dice.match, dice.game);
    return edits::call(dice.match, dice.game, balls);
}

Edit sellCards(const Dice& dice)
{
    const Scope scope = dice.scope(CardAspect::Holders);
    auto sales = edits::Sales::of(dice.match, scope);
    sales.assign(IndexSet::range(dice.card(), dice.deck().size()), dice.text());
    return edits::setSales(dice.match, scope, sales);
}

Edit setEveryFact(const Dice& dice)
{
    const PrizeId id = dice.match.prize(dice.game).id;
    const ShownClaim claim{IndexSet::of(dice.card()), NumberSet(callsOf("4 9")), ShownClaim::Decision::Rejected, id};
    const std::array<Phase, 3> phases{phase::Welcome{NumberSet(callsOf("1 7"))},
                                      phase::Checking{Screen::Interval, id, claim},
                                      phase::Won{Screen::Goodbye, {id, id}}};
    const Check check{{parsePattern("any-line"), Pattern({CellSet::of(3)}, "")},
                      {HighestScore(), parsePattern("any-line")},
                      {dice.toss(), dice.toss()},
                      IndexSet::range(0, dice.below(3)),
                      IndexSet::range(0, dice.below(3))};
    const Payout payout{id, Label(dice.text()), Label("Bo"), dice.toss(), 2, dice.below(999), dice.text()};
    return {change::SetJob{static_cast<Job>(dice.below(3))},
            change::SetEvent{{"Quiz & bingo", Picture("iVBOR")}},
            change::SetCheck{0, check},
            change::SetClues{dice.game, {{Ball(3), dice.below(4)}}},
            change::SetWild{dice.game, callsOf("1 11")},
            change::SetDesk{{id,
                             phases.at(dice.below(3)),
                             Correction{callsOf("3"), callsOf("8")},
                             {},
                             NumberSet(callsOf(dice.toss() ? "2 5" : "")),
                             dice.toss()}},
            change::SetPayout{1 + dice.below(3), dice.toss() ? std::optional(payout) : std::nullopt}};
}

Edit reviseProgramme(const Dice& dice)
{
    Programme programme = Programme::of(dice.match);
    programme.insert(programme.stagesOf(dice.game).end, {.link = static_cast<Link>(dice.below(3)),
                                                         .goal = dice.match.prize(dice.game).goal,
                                                         .award = {Share(1, 3), dice.text()},
                                                         .bonus = {40, {Money{6000}}, Snowball{5000, 39, 1000, 1}},
                                                         .intervalMinutes = 5});
    return edits::setProgramme(dice.match, programme);
}

struct EditKind {
    std::string_view name;
    Edit (*make)(const Dice&);
};

constexpr auto editKinds = std::to_array<EditKind>({
    {"call", [](const Dice& d) { return edits::call(d.match, d.game, {d.ball()}); }},
    {"call most balls", callMostBalls},
    {"recall", [](const Dice& d) { return edits::recall(d.match, d.game, d.calledBall()); }},
    {"correct", [](const Dice& d) { return edits::correct(d.match, d.game, d.calledBall(), d.ball()); }},
    {"clear calls", [](const Dice& d) { return edits::clearCalls(d.match, d.game); }},
    {"load calls",
     [](const Dice& d) {
         const std::vector<Calls> games(1 + d.below(2), {d.ball()});
         return edits::loadCalls(d.match, d.game, games, static_cast<edits::CallPlacement>(d.below(3)));
     }},
    {"accept a card", [](const Dice& d) { return edits::decideCard(d.match, d.game, d.card(), true); }},
    {"reject a card", [](const Dice& d) { return edits::decideCard(d.match, d.game, d.card(), false); }},
    {"decide on numbers",
     [](const Dice& d) {
         return edits::decideNumbers(d.match, d.game, Label(d.text()), NumberSet(d.match.callsOf(d.game)), d.toss());
     }},
    {"withdraw a claim", [](const Dice& d) { return edits::withdrawClaim(d.match, d.game, 0); }},
    {"finish", [](const Dice& d) { return edits::finish(d.match, d.game); }},
    {"reopen", [](const Dice& d) { return edits::reopen(d.match, d.game); }},
    {"add a game", [](const Dice& d) { return edits::appendGame(d.match, freshGame(d.match, d.game)); }},
    {"delete a game", [](const Dice& d) { return edits::deleteGame(d.match, d.game); }},
    {"move a game",
     [](const Dice& d) { return edits::moveGame(d.match, d.game, d.toss() ? d.game + 1 : d.game - 1).edit; }},
    {"revise a game",
     [](const Dice& d) { return edits::reviseGame(d.match, d.game, {d.text(), d.goal(), {Money{500}}, d.toss()}); }},
    {"add a card", [](const Dice& d) { return edits::addCards(d.match, d.scope(CardAspect::Players), {d.player()}); }},
    {"remove a card",
     [](const Dice& d) { return edits::removeCards(d.match, d.scope(CardAspect::Players), IndexSet::of(d.card())); }},
    {"revise a card",
     [](const Dice& d) { return edits::reviseCard(d.match, d.scope(CardAspect::Faces), d.card(), d.player()); }},
    {"sell cards", sellCards},
    {"switch the deck",
     [](const Dice& d) {
         return edits::switchDeck(d.match, d.game, std::make_shared<const Deck>(dealHallDeck(3, d.random)));
     }},
    {"add a deck",
     [](const Dice& d) { return edits::appendMatch(d.match, matchForCards(dealHallDeck(d.below(4), d.random))); }},
    {"revise the programme", reviseProgramme},
    {"set the house rules", [](const Dice& d) { return Edit{change::SetHouseRules{{d.toss(), d.toss(), d.toss()}}}; }},
    {"set every fact", setEveryFact},
    {"replace a deck",
     [](const Dice& d) {
         Deck deck = d.match.deckOf(d.game);
         deck.append({d.player()});
         return Edit{change::ReplaceDeck{d.match.gameOf(d.game).deck, std::make_shared<const Deck>(std::move(deck))}};
     }},
    {"set the source",
     [](const Dice& d) {
         const SourceText text{
             static_cast<TextKind>(d.below(2)), {}, d.toss() ? std::optional(d.text()) : std::nullopt};
         return Edit{change::SetSource{std::make_shared<const SourceText>(text)},
                     change::SetSourceFile{SourceFile{d.text(), "windows-1250", d.random(), d.below(9)}}};
     }},
});

const EditKind& randomKind(const RandomSource& random)
{
    return editKinds.at(randomBelow(editKinds.size(), random));
}

} // namespace

Edit randomEdit(const Match& match, PrizeIndex game, const RandomSource& random)
{
    return randomKind(random).make({match, game, random});
}

std::set<std::string_view> kindsOfRandomEdit()
{
    std::set<std::string_view> names;
    for (const EditKind& kind : editKinds)
        names.insert(kind.name);
    return names;
}

bool RandomEditor::step(std::uint32_t seed)
{
    const RandomSource random = seededRandom(seed);
    const std::uint32_t direction = randomBelow(8, random);
    if (direction == 0)
        return flip(m_undos, m_redos, LogKind::Undo);
    if (direction == 1)
        return flip(m_redos, m_undos, LogKind::Redo);

    const Match& match = m_session.match();
    const Dice dice{match, randomBelow(static_cast<std::uint32_t>(match.prizeCount()), random), random};
    const EditKind& kind = randomKind(random);
    try {
        const Edit edit = kind.make(dice);
        m_undos.push_back(m_session.perform(edit, {LogKind::Revision, dice.game, std::to_string(seed)}));
        if (!edit.empty())
            m_used.insert(kind.name);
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
