#include "core/desk/room_page.h"

#include "core/desk/judgement.h"
#include "core/desk/room_words.h"
#include "core/model/life.h"
#include "core/night/live.h"
#include "core/night/prizes.h"
#include "core/night/words.h"
#include "core/platform/message.h"
#include "core/text/unicode.h"
#include "core/words/paper.h"

namespace bingo {
namespace {

using Decision = ShownClaim::Decision;

RoomScores scoresOf(const GameState& state)
{
    const Lineup& lineup = state.lineup();
    RoomScores scores{.result = Message::tr("No points yet"), .isDecided = state.isDecided()};
    for (const Place place :
         std::span(state.ranking()).first(std::min<std::size_t>(lineup.size(), RoomScores::mostListed)))
        scores.players.push_back({lineup.label(place).text(), state.positionOf(place), state.points(place),
                                  lineup.hand(place), state.isLeading(place)});
    if (scores.players.empty() || !scores.players.front().isLeading)
        return scores;

    const RoomScores::Player& best = scores.players.front();
    scores.result = Message::tr(scores.isDecided ? Message::mark("%1 wins with %2") : Message::mark("%1 leads with %2"),
                                unicode::isolated(best.name), Message::counted("%Ln point", "%Ln points", best.points));
    if (scores.players.size() > 1 && scores.players[1].points == best.points)
        scores.result = Message::tr("%1.\nA tie goes to the player who joined first.", scores.result);
    return scores;
}

std::string whyRejected(const ClaimCheck& check, const Pattern* pattern, const Cage& cage)
{
    constexpr int mostNamed = 4;
    if (check.verdict == Verdict::NotYet) {
        // Under a quota no particular number is missing.
        const bool isNamed = !check.missing.empty() && check.missing.size() <= mostNamed && pattern->quota() == 0 &&
                             !cage.format.hasSongs();
        return isNamed ? Message::tr("Not yet\nIt needs %1", words::balls(check.missing.balls(), cage))
                       : Message::tr("Not yet");
    }
    if (check.verdict == Verdict::TooLate)
        return Message::tr("Too late");
    return check.verdict == Verdict::NotInPlay ? Message::tr("Not in this game") : Message::tr("Not a win");
}

void showStakes(RoomPage& page, const Match& match, PrizeIndex game)
{
    page.title = words::title(match, game);
    page.stakes = words::joined({words::stakes(match, game), words::pageOf(match, game)}, " · ");
}

void showWinners(RoomPage& page, const phase::Won& won, const Match& match, PrizeIndex live)
{
    std::vector<std::string> lines;
    for (const PrizeId id : won.prizes) {
        const PrizeIndex game = match.indexOf(id).value_or(live);
        const bool isLive = match.positionOf(live).ofStage.contains(game);
        const bool needsNaming = !isLive || !page.prizes.empty() || won.prizes.size() > 1;
        const std::string outcome = words::joined(words::outcome(match, game), "\n");
        lines.push_back(needsNaming ? Message::tr("%1: %2", words::goal(match.prize(game).goal), outcome) : outcome);
        page.winners.heading = words::cheer(match, game);
        if (!isLive && won.prizes.size() == 1)
            showStakes(page, match, game);
    }
    page.winners.text = words::joined(lines, "\n");
}

void showCalls(RoomPage& page, Calls calls, NumberSet hidden, const Match& match, PrizeIndex live)
{
    const Cage cage = match.cageAsCalled(live);
    page.hasItems = cage.format.hasItems();
    page.cage = page.hasItems ? Cage{cage.highestBall} : cage;
    page.wildCount = std::min(calls.size(), wildCalls(match, live).size());
    page.callCount = words::callCount(calls.size(), page.wildCount);
    page.skipped = skippedBalls(match, live);
    if (!calls.empty() && hidden.contains(calls.back()))
        page.clue = cage.format.hasSongs() ? Message::tr("Song %1", calls.size()) : words::cue(calls.back(), cage);
    page.hiddenCount = std::erase_if(calls, [hidden](Ball ball) { return hidden.contains(ball); });
    for (const Ball ball : page.hasItems ? calls : Calls())
        page.items.push_back(*cage.format.item(ball));
    page.calls = std::move(calls);
}

void showNotice(RoomPage& page, const DeskState& desk, const Match& match, PrizeIndex live)
{
    using enum RoomPage::Notice;
    const auto show = [&page](RoomPage::Notice kind, std::string heading, std::string text) {
        page.noticeKind = kind;
        page.notice = {std::move(heading), std::move(text)};
    };
    if (desk.correction) {
        show(Correction, Message::tr("Correction"), words::correction(*desk.correction, match.cageAsCalled(live)));
        page.struckOut = page.hasItems ? NumberSet() : NumberSet(desk.correction->wrong);
    } else if (desk.is<phase::Checking>()) {
        if (!page.claim)
            show(Check, Message::tr("A claim is being checked"), Message::tr("Keep your marks"));
    } else if (match.positionOf(live).stage > 0 && ownCallsOf(match, live).empty() && hasBegun(match, live) &&
               page.winners.empty()) {
        show(KeepMarks, Message::tr("Keep your marks"), Message::tr("Now playing for: %1", words::goal(page.goal)));
    } else if (page.wildCount > 0 && page.wildCount == page.calls.size()) {
        show(WildNumbers, Message::tr("Wild numbers"), words::wild(Wild::of(page.calls)));
    } else if (const auto round = roundOnCardsOf(match, live);
               round && page.screen == Screen::Game && match.gameOf(live).calls.empty()) {
        show(NewCard, Message::tr("Take your card for round %1", *round + 1), {});
    }
}

void showPrizes(RoomPage& page, const Match& match, PrizeIndex live)
{
    const IndexSet::Run prizes = match.positionOf(live).ofStage;
    showStakes(page, match, live);
    for (PrizeIndex game = prizes.begin; game < prizes.end; ++game) {
        if (prizes.size() > 1)
            page.prizes.push_back({words::stakes(match, game), !standingWins(match, game).empty()});
    }
    for (PrizeIndex game = prizes.begin; game < match.positionOf(live).ofGame.end && page.bonus.empty(); ++game) {
        page.bonus = words::bonusInReach(match, game);
        if (game != live && !page.bonus.empty())
            page.bonus = words::goal(match.prize(game).goal) + " · " + page.bonus;
    }
    if (prizes.size() > 1)
        page.stakes = words::pageOf(match, live);
}

void showResults(RoomPage& page, const Match& match)
{
    for (PrizeIndex game = 0; game < match.prizeCount(); ++game) {
        if (std::string outcome = words::joined(words::outcome(match, game), "\n"); !outcome.empty())
            page.results.push_back(
                {words::title(match, game) + " · " + words::goal(match.prize(game).goal), std::move(outcome)});
    }
    if (std::string snowball = words::snowballNextTime(match); !snowball.empty())
        page.results.push_back({Message::tr("Next time"), std::move(snowball)});
}

/// Outside a night the desk is always calling, and what it has stored may be about another game.
DeskState deskFor(const Match& match, PrizeIndex live)
{
    if (match.job() == Job::Night)
        return match.desk();
    const auto told = match.indexOf(match.desk().live);
    DeskState desk = told && match.positionOf(live).ofGame.contains(*told) ? match.desk() : DeskState();
    desk.phase = phase::Calling();
    return desk;
}

} // namespace

std::string RoomPage::summary() const
{
    std::vector<std::string> parts;
    const auto add = [&parts](const RoomText& lines) {
        parts.push_back(words::joined({lines.heading, lines.text}, ": "));
    };
    switch (screen) {
    case Screen::Welcome:
        parts = {Message::tr("Welcome"), upcoming};
        break;
    case Screen::Interval:
        parts = {Message::tr("Interval"), upcoming};
        break;
    case Screen::Goodbye:
        parts = {Message::tr("Thank you for playing")};
        std::ranges::for_each(results, add);
        break;
    case Screen::Game:
        if (!clue.empty() || !items.empty())
            add(clue.empty() ? RoomText{std::string(items.back().clue()), items.back().text} : RoomText{clue});
        else if (calls.size() > wildCount)
            parts = {words::ball(calls.back(), cage)};
        parts.insert(parts.end(), {callCount, bonus, scores ? scores->result : ""});
        for (const RoomText& lines : {notice, claim ? RoomText{claim->claimant, claim->verdict} : RoomText()})
            add(lines);
        parts.push_back(words::joined({winners.heading, winners.text}, " "));
    }
    std::string text = words::joined(parts, ". ");
    std::ranges::replace(text, '\n', ' ');
    return text;
}

RoomClaim roomClaimOf(const ShownClaim& shown, const Match& match)
{
    const desk::Judgement judgement = desk::judge(shown, match);
    const PrizeIndex game = judgement.prize;
    const Deck& deck = match.deckOf(game);
    const Pattern* pattern = match.prize(game).pattern();
    const CallSheet sheet(match.callsOf(game));
    const Lineup lineup = desk::lineupOf({}, match, game);

    const Cage cage = match.cageAsCalled(game);
    RoomClaim claim{.cage = cage, .claimant = words::balls(shown.readOut.balls(), cage), .decision = shown.decision};
    std::vector<std::string> titles;
    for (const ClaimCheck& check : judgement.checks) {
        if (!check.card)
            continue;
        const Card& card = lineup.handOfCard(*check.card).card;
        const CellSet marks = sheet.marks(card);
        claim.cards.push_back({titles.emplace_back(words::card(deck, *check.card)),
                               std::string(lineup.holder(*check.card)), card, marks,
                               pattern->quota() > 0 ? check.way & marks : check.way});
    }
    if (!titles.empty())
        claim.claimant = words::joined({words::list(titles, 4), unicode::isolated(claim.cards.front().holder)}, "\n");
    if (shown.decision == Decision::Rejected)
        claim.verdict = whyRejected(judgement.best(), pattern, cage);
    else
        claim.verdict = shown.decision == Decision::Accepted ? words::cheer(match, game) : Message::tr("Checking…");
    return claim;
}

RoomPage roomPageOf(const Match& match, PrizeIndex shown, const GameState* state)
{
    const PrizeIndex live = match.job() == Job::Night ? liveGame(match) : shown;
    const DeskState desk = deskFor(match, live);
    RoomPage page{screenOf(desk.phase), match.event(), match.gameOf(live).firstPrize().id, match.prize(live).id};
    page.goal = match.prize(live).goal;
    page.winsTold = match.payouts().size() + match.accounts().draws.size();
    showPrizes(page, match, live);
    showCalls(page, state != nullptr ? state->sheet().calls() : match.callsOf(live), desk.hidden, match, live);
    if (state != nullptr)
        page.scores = scoresOf(*state);

    if (const ShownClaim* claim = desk.rejected ? &*desk.rejected : desk::claimInCheck(match)) {
        page.screen = Screen::Game;
        page.claim = roomClaimOf(*claim, match);
        // Its marks would give songs away that the caller has not shown.
        if (claim->decision != Decision::Accepted)
            std::erase_if(page.claim->cards,
                          [&desk](const ClaimedCard& card) { return !card.card.cellsOf(desk.hidden).empty(); });
        showStakes(page, match, desk::judge(*claim, match).prize);
    } else if (const auto* won = std::get_if<phase::Won>(&desk.phase)) {
        showWinners(page, *won, match, live);
    }
    showNotice(page, desk, match, live);

    if (page.screen == Screen::Welcome && !hasBegun(match, live))
        page.upcoming = words::joined({Message::tr("We begin with: %1", page.prizes.empty() ? page.stakes : page.title),
                                       words::snowballTonight(match)},
                                      "\n");
    if (page.screen == Screen::Interval) {
        page.intervalEnd = desk.intervalEnd;
        if (!isPlayedOut(match, live))
            page.upcoming = words::joined({Message::tr("Next: %1", page.title), page.stakes}, "\n");
    }
    if (page.screen == Screen::Goodbye)
        showResults(page, match);
    return page;
}

} // namespace bingo
