#include "core/deal/fair_deck.h"

#include "core/audit/equivalence.h"
#include "core/audit/winning_sets.h"
#include "core/deal/dealer.h"
#include "core/deal/random_cards.h"
#include "core/deal/spread.h"
#include "core/deal/tickets.h"
#include "core/model/counts.h"
#include "core/model/limits.h"
#include "core/platform/message.h"

namespace bingo {
namespace {

std::vector<Pattern> withoutRepeats(std::span<const Pattern> patterns)
{
    std::vector<Pattern> distinct;
    for (const Pattern& pattern : patterns) {
        if (std::ranges::none_of(distinct, [&](const Pattern& kept) { return kept.hasSameWays(pattern); }))
            distinct.push_back(pattern);
    }
    return distinct;
}

std::size_t wayCountOf(std::span<const Pattern> patterns)
{
    std::size_t ways = 0;
    for (const Pattern& pattern : patterns)
        ways += pattern.ways().size();
    return ways;
}

void checkSize(std::span<const Pattern> patterns, std::size_t cards)
{
    constexpr std::size_t mostWays = 10'000'000;
    limits::checkCardCount(cards);
    if (wayCountOf(patterns) * cards > mostWays)
        throw Error(Message::tr("cards times ways is past the limit of 10,000,000; choose fewer cards or patterns"));
}

/// Enough to find the one set that is left of some ten thousand, with a wide margin.
std::size_t stepsForCard(std::span<const Pattern> patterns)
{
    return 20'000'000 / (wayCountOf(patterns) + 10);
}

[[noreturn]] void giveUp(std::size_t made, std::size_t wanted)
{
    throw NoCleanDeck(Message::tr("the search gave up after %1 of %2; more may exist, but it found none",
                                  Message::number(made), counts::cards(wanted)));
}

std::vector<LabelledHand> dealCards(const DeckRequest& request, std::span<const Pattern> patterns, const Task& task)
{
    Dealer dealer(patterns, request.seed);
    std::size_t steps = stepsForCard(patterns) / (request.allowsSharedWays ? 4 : 1);
    std::vector<LabelledHand> cards;
    cards.reserve(request.count);
    while (cards.size() < request.count) {
        task.report(cards.size(), request.count);
        const auto [card, isClean] = dealer.deal(request.kind, steps);
        if (!isClean && !request.allowsSharedWays)
            giveUp(cards.size(), request.count);
        // Once the sets have run out, every card would use all its steps, so together they get those of a few.
        if (!isClean)
            steps = std::max(steps / 2, std::min(steps, 10 + 8 * stepsForCard(patterns) / request.count));
        cards.push_back({Label::serial(cards.size() + 1), {card}});
    }
    return cards;
}

std::vector<LabelledHand> dealStrips(const DeckRequest& request, std::span<const Pattern> patterns, const Task& task)
{
    if (request.count % ticketsInStrip != 0)
        throw Error(Message::tr("tickets come in strips of six, so make %1 and not %2",
                                wholeStrips(request.count, Grid::ticket()), request.count));
    Dealer dealer(patterns, request.seed);
    std::size_t steps = stepsForCard(patterns) / 10;
    std::vector<LabelledHand> cards;
    cards.reserve(request.count);
    while (cards.size() < request.count) {
        task.report(cards.size(), request.count);
        const auto [tickets, isClean] = dealer.dealStrip(steps);
        if (!isClean && !request.allowsSharedWays)
            giveUp(cards.size(), request.count);
        steps /= isClean ? 1 : 2;
        for (const Card& ticket : tickets)
            cards.push_back({Label::serial(cards.size() + 1), {ticket}});
    }
    return cards;
}

/// Knows, for each goal, which cards there are.
class TakenHands {
public:
    explicit TakenHands(std::span<const Goal> goals)
        : m_sets(goals.begin(), goals.end())
        , m_hashes(goals.size())
    {
    }

    [[nodiscard]] bool holdsAnEquivalent(const Hand& hand)
    {
        for (std::size_t goal = 0; goal < m_sets.size(); ++goal) {
            if (m_hashes[goal].contains(m_sets[goal].hashOf(hand)))
                return true;
        }
        return false;
    }

    void take(const Hand& hand)
    {
        for (std::size_t goal = 0; goal < m_sets.size(); ++goal)
            m_hashes[goal].insert(m_sets[goal].hashOf(hand));
    }

private:
    std::vector<WinningSets> m_sets;
    std::vector<std::unordered_set<std::uint64_t>> m_hashes;
};

/// Tries cards like `old` at random. One that came from a seed gives way to another such, which a script can still
/// hold.
std::optional<Hand> findUnlikeHand(const Hand& old, const Deck& deck, TakenHands& taken, Dealer& dealer,
                                   const RandomSource& random)
{
    constexpr int mostTries = 200'000;
    for (int tries = 0; tries < mostTries; ++tries) {
        Hand hand = old.seed ? randomHand(deck, random) : Hand{dealer.dealInPlaceOf(old.card, deck, 0).card};
        hand.rule = old.rule;
        if (!taken.holdsAnEquivalent(hand))
            return hand;
    }
    return std::nullopt;
}

void checkBoundsOfEachKind(std::span<const Pattern> patterns, const Lineup& lineup)
{
    std::map<CardKind, std::size_t> kinds;
    for (Place place = 0; place < lineup.size(); ++place)
        ++kinds[CardKind::of(lineup.card(place), lineup.deck())];
    for (const auto& [kind, count] : kinds)
        checkBounds(patterns, kind, count);
    checkSize(patterns, lineup.size());
}

} // namespace

void checkBounds(std::span<const Pattern> patterns, const CardKind& kind, std::size_t cards)
{
    const auto bound = [&kind](const Pattern& pattern) { return mostCleanCards(pattern, kind); };
    const auto tightest = std::ranges::min_element(patterns, {}, bound);
    if (tightest != patterns.end() && cards > bound(*tightest)) {
        std::string name = tightest->title().empty() ? Message::tr("that pattern") : libraryWords(tightest->title());
        // Only English drops a title's capitals inside a sentence.
        if (name == tightest->title())
            name = lookUpKey(name);
        throw NoCleanDeck(Message::tr("%1 allows at most %2 before two must win on the same numbers", name,
                                      counts::cards(bound(*tightest))));
    }
}

Deck generateDeck(const DeckRequest& request, const Task& task)
{
    const std::vector<Pattern> patterns = withoutRepeats(request.patterns);
    const Grid grid = request.kind.grid;
    if (!request.items.empty())
        checkItemCount(request.items.size(), (CellSet::all() - request.kind.free).size());
    const CardFormat format = request.items.empty() ? CardFormat(grid) : CardFormat(grid, request.items);
    if (std::ranges::any_of(patterns, [grid](const Pattern& pattern) { return pattern.grid() != grid; }))
        throw Error(Message::tr("a pattern does not fit %1", format.description()));
    if (!request.allowsSharedWays)
        checkBounds(patterns, request.kind, request.count);
    checkSize(patterns, request.count);
    if (request.spreads)
        checkCanSpread(patterns, request.count);

    const double dealingShare = request.spreads ? 0.1 : 1;
    std::vector<LabelledHand> cards =
        (grid.hasBlanks() ? dealStrips : dealCards)(request, patterns, task.part(0, dealingShare));
    if (request.spreads)
        spread(cards, request.kind, format, patterns, request.seed, task.part(dealingShare, 1));
    return {request.kind.highestBall, std::move(cards), format};
}

Deck fairestDeck(DeckRequest request, const Task& task)
{
    // Far past a pattern's bound nearly every way is shared whatever is tried, so the search would be time wasted.
    std::erase_if(request.patterns, [&request](const Pattern& pattern) {
        return request.count > 2 * mostCleanCards(pattern, request.kind) ||
               request.count * pattern.ways().size() > 1'000'000;
    });
    request.allowsSharedWays = true;
    request.spreads = request.spreads && !request.patterns.empty();
    return generateDeck(request, task);
}

std::vector<Replacement> repairSharedWays(const Lineup& lineup, std::span<const Pattern> patterns, NewNumbers numbers,
                                          std::uint32_t seed, const Task& task)
{
    const std::vector<Pattern> distinct = withoutRepeats(patterns);
    checkBoundsOfEachKind(distinct, lineup);

    // All the cards that stay are known first, so that no new card can clash with a later one.
    Dealer dealer(distinct, seed);
    std::vector<Place> clashing;
    for (Place place = 0; place < lineup.size(); ++place) {
        task.step(place, 0);
        if (dealer.clashes(lineup.card(place)))
            clashing.push_back(place);
        else
            dealer.take(lineup.card(place));
    }
    if (numbers == NewNumbers::Varied)
        dealer.forgetUses();

    std::vector<Replacement> replacements;
    for (const Place place : clashing) {
        task.report(replacements.size(), clashing.size());
        const auto [card, isClean] = dealer.dealInPlaceOf(lineup.card(place), lineup.deck(), stepsForCard(distinct));
        if (!isClean)
            giveUp(replacements.size(), clashing.size());
        replacements.push_back({lineup.deckIndex(place), {card, lineup.hand(place).rule}});
    }
    return replacements;
}

std::vector<Replacement> repairEquivalents(const Lineup& lineup, const Goal& goal, std::uint32_t seed, const Task& task)
{
    const Equivalence equivalence(lineup, goal, task.part(0, 0.5));
    TakenHands taken({&goal, 1});
    for (Place place = 0; place < lineup.size(); ++place)
        taken.take(lineup.hand(place));

    const RandomSource random = seededRandom(seed);
    Dealer dealer({}, seed);
    std::vector<Replacement> replacements;
    for (Place place = 0; place < lineup.size(); ++place) {
        if (equivalence.firstEquivalent(place) == place)
            continue;
        task.report(equivalence.repeatCount() + replacements.size(), 2 * equivalence.repeatCount());
        const auto hand = findUnlikeHand(lineup.hand(place), lineup.deck(), taken, dealer, random);
        if (!hand)
            giveUp(replacements.size(), equivalence.repeatCount());
        taken.take(*hand);
        replacements.push_back({lineup.deckIndex(place), *hand});
    }
    return replacements;
}

std::vector<Replacement> replaceJust(std::span<const Place> places, const Lineup& lineup, std::span<const Goal> goals,
                                     bool partsSharedWays, std::uint32_t seed, const Task& task)
{
    // Under one way, not to share it is the very thing asked for. Several ways are left to chance unless they must not
    // be.
    std::vector<Pattern> patterns;
    for (const Goal& goal : goals) {
        if (const auto* pattern = std::get_if<Pattern>(&goal);
            pattern != nullptr && (partsSharedWays || pattern->ways().size() == 1))
            patterns.push_back(*pattern);
    }
    checkBoundsOfEachKind(patterns, lineup);

    TakenHands taken(goals);
    Dealer dealer(patterns, seed);
    for (Place place = 0; place < lineup.size(); ++place) {
        task.step(place, 0);
        if (!std::ranges::binary_search(places, place)) {
            taken.take(lineup.hand(place));
            dealer.take(lineup.card(place));
        }
    }
    dealer.forgetUses();

    const RandomSource random = seededRandom(seed);
    std::vector<Replacement> replacements;
    for (const Place place : places) {
        task.report(replacements.size(), places.size());
        const Hand& old = lineup.hand(place);
        std::optional<Hand> hand;
        if (patterns.empty()) {
            hand = findUnlikeHand(old, lineup.deck(), taken, dealer, random);
        } else {
            // A clean card can still be equivalent under a goal that the dealer does not know.
            constexpr int mostTries = 1000;
            for (int tries = 0; tries < mostTries && !hand; ++tries) {
                task.report(replacements.size(), places.size());
                const Dealer::Dealt dealt = dealer.dealInPlaceOf(old.card, lineup.deck(), stepsForCard(patterns));
                if (!dealt.isClean)
                    break;
                if (const Hand candidate{dealt.card, old.rule}; !taken.holdsAnEquivalent(candidate))
                    hand = candidate;
            }
        }
        if (!hand)
            giveUp(replacements.size(), places.size());
        taken.take(*hand);
        replacements.push_back({lineup.deckIndex(place), *hand});
    }
    return replacements;
}

std::vector<Pattern> patternsOf(const Match& match, DeckIndex deck)
{
    std::vector<Pattern> patterns;
    for (PrizeIndex index = 0; index < match.prizeCount(); ++index) {
        if (const Prize& game = match.prize(index); match.gameOf(index).deck == deck && game.pattern() != nullptr)
            patterns.push_back(*game.pattern());
    }
    return withoutRepeats(patterns);
}

} // namespace bingo
