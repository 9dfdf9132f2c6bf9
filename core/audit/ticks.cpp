#include "core/audit/ticks.h"

#include "core/model/lineup.h"

namespace bingo {

namespace {

void listOnce(std::vector<Tick>& ticks, const Goal& goal, const Check& check, bool isOfAGame)
{
    const auto isThatGoal = [&goal](const Goal& other) { return areAlike(other, goal); };
    if (std::ranges::none_of(ticks, isThatGoal, &Tick::goal))
        ticks.push_back({goal, std::ranges::none_of(check.unticked, isThatGoal), isOfAGame});
}

void listAdded(std::vector<Tick>& ticks, const Check& check, Grid grid)
{
    for (const Pattern& pattern : check.added) {
        if (pattern.grid() == grid)
            listOnce(ticks, pattern, check, false);
    }
}

} // namespace

std::vector<Tick> ticksOf(const Match& match, DeckIndex deck)
{
    const Check& check = match.checkOf(deck);
    std::vector<Tick> ticks;
    for (PrizeIndex index = 0; index < match.prizeCount(); ++index) {
        if (const Prize& game = match.prize(index); match.gameOf(index).deck == deck)
            listOnce(ticks, game.goal, check, true);
    }
    listAdded(ticks, check, match.deck(deck)->grid());
    return ticks;
}

std::vector<Goal> tickedGoals(std::span<const Tick> ticks)
{
    std::vector<Goal> goals;
    for (const Tick& tick : ticks) {
        if (tick.isTicked)
            goals.push_back(tick.goal);
    }
    return goals;
}

std::vector<Pattern> tickedPatterns(std::span<const Tick> ticks)
{
    std::vector<Pattern> patterns;
    for (const Goal& goal : tickedGoals(ticks)) {
        if (const auto* pattern = std::get_if<Pattern>(&goal))
            patterns.push_back(*pattern);
    }
    return patterns;
}

std::vector<Goal> checkedGoalsOf(const Match& match, PrizeIndex game)
{
    const Check& check = match.checkOf(match.gameOf(game).deck);
    std::vector<Tick> ticks;
    listOnce(ticks, match.prize(game).goal, check, true);
    listAdded(ticks, check, match.deckOf(game).grid());
    return tickedGoals(ticks);
}

PullRules pullRulesThatMatter(const Match& match, PrizeIndex game)
{
    const auto hasSeveralWays = [](const Pattern& pattern) {
        return pattern.ways().size() > 1 && pattern.quota() == 0;
    };
    const Game& facts = match.gameOf(game);
    return {std::ranges::any_of(tickedPatterns(ticksOf(match, facts.deck)), hasSeveralWays),
            !match.stageOf(game).cards.holders.empty()};
}

PullRules pullRulesFor(const Match& match, PrizeIndex game)
{
    const PullRules chosen = match.checkOf(match.gameOf(game).deck).rules;
    if (chosen == PullRules())
        return chosen;
    const PullRules useful = pullRulesThatMatter(match, game);
    return {chosen.partsSharedWays && useful.partsSharedWays, chosen.isPerHolder && useful.isPerHolder};
}

IndexSet pulledCards(const Match& match, PrizeIndex game)
{
    const IndexSet& pulled = match.checkOf(match.gameOf(game).deck).pulled;
    if (pulled.empty())
        return {};
    const Deck& deck = match.deckOf(game);
    const CardSelection& cards = match.stageOf(game).cards;
    const Binding* binding = deck.binding();
    const IndexSet possible = binding != nullptr ? binding->cardsOf(binding->booksOf(cards.inPlay), cards.page)
                                                 : IndexSet::range(0, deck.size());
    return (pulled & possible) - cards.inPlay;
}

bool areAlike(const Goal& a, const Goal& b)
{
    const auto* first = std::get_if<Pattern>(&a);
    const auto* second = std::get_if<Pattern>(&b);
    return first != nullptr && second != nullptr ? first->hasSameWays(*second) : first == second;
}

} // namespace bingo
