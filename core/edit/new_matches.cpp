#include "core/edit/new_matches.h"

#include "core/edit/game_edits.h"
#include "core/edit/scope.h"
#include "core/io/calls_format.h"
#include "core/io/pattern_text.h"

namespace bingo {

Match withJob(Match match, Job job)
{
    match.setJob(job);
    return match;
}

Match suggestedNight(Deck deck)
{
    Match match = matchOf(std::move(deck), parsePattern("any-line"));
    const auto add = [&match](std::string_view pattern, bool continues) {
        Game game = freshGame(match, 0);
        game.firstPrize().goal = parsePattern(pattern);
        applyEdit(match, edits::appendGame(match, std::move(game), continues));
    };
    for (const auto* pattern :
         {"four-corners", "crazy-stamp", "letter-x", "six-pack", "crazy-kite", "crazy-t", "any-line"})
        add(pattern, false);
    for (const auto* pattern : {"two-lines", "coverall"})
        add(pattern, true);
    return match;
}

Match matchForCards(Deck deck)
{
    Goal goal = deck.takesSeeds() ? Goal() : parsePattern("any-line", deck.grid());
    return matchOf(std::move(deck), std::move(goal));
}

Match matchForPatterns(std::shared_ptr<const Deck> deck, std::span<const Pattern> patterns)
{
    const IndexSet everyCard = IndexSet::range(0, deck->size());
    Match match;
    match.appendDeck(std::move(deck));
    for (const Pattern& pattern : patterns)
        match.appendGame(Game::simple(0, {everyCard}, pattern));
    match.setJob(likelyJobOf(match));
    return match;
}

Match matchForCalls(std::span<const Calls> games, int highestBall)
{
    Match match = matchForCards(Deck(highestBall));
    applyEdit(match, edits::appendGames(match, 0, games));
    match.removeGame(0);
    return match;
}

Match matchForCalls(std::string_view text, Diagnostics& diagnostics)
{
    const int highestBall = holdsOnlyGameLines(text) ? highestScoredBall : highestHallBall;
    return matchForCalls(readCalls(text, highestBall, diagnostics), highestBall);
}

} // namespace bingo
