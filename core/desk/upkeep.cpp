#include "core/desk/upkeep.h"

#include "core/model/life.h"
#include "core/night/live.h"
#include "core/night/prizes.h"
#include "core/platform/message.h"

namespace bingo::desk {
namespace {

Calls without(Calls calls, const Calls& others)
{
    std::erase_if(calls, [gone = NumberSet(others)](Ball ball) { return gone.contains(ball); });
    return calls;
}

/// The latest call, if it has a clue.
NumberSet clueAtEnd(const Match& match, PrizeIndex game)
{
    const Calls& calls = match.gameOf(game).calls;
    const Item* latest = calls.empty() ? nullptr : match.deckOf(game).format().item(calls.back());
    return latest != nullptr && !latest->clues.empty() ? NumberSet(std::span(calls).last(1)) : NumberSet();
}

bool canBeShown(const ShownClaim& claim, const Match& match, PrizeIndex otherwise)
{
    const auto game = claim.prize == PrizeId::None ? otherwise : match.indexOf(claim.prize);
    if (!game || claim.cards.bound() > match.deckOf(*game).size())
        return false;
    return claim.decision != ShownClaim::Decision::Accepted ||
           std::ranges::any_of(match.prize(*game).claims, &Claim::accepted);
}

/// `match` has the desk whose phase this is.
Phase mendedPhase(const Match& match, bool keepsDeck)
{
    Phase phase = match.desk().phase;
    const bool hasNews = !prizesToAnnounce(match).empty();
    if (auto* check = std::get_if<phase::Checking>(&phase)) {
        const auto chosen = match.indexOf(check->prize);
        if (check->claim &&
            (!canBeShown(*check->claim, match, chosen.value_or(liveGame(match))) || (!chosen && !keepsDeck)))
            check->claim.reset();
        if (!chosen)
            check->prize = PrizeId::None;
        // The claim that was accepted has been announced before, as when an undo leaves its payout standing.
        const bool isOver = !hasNews && check->claim && check->claim->decision == ShownClaim::Decision::Accepted;
        return isOver ? phaseShowing(check->from, match) : phase;
    }
    if (hasNews)
        return phase::Checking{screenOf(phase)};
    if (auto* won = std::get_if<phase::Won>(&phase)) {
        std::erase_if(won->prizes, [&match](PrizeId id) {
            const auto game = match.indexOf(id);
            return !game || standingWins(match, *game).empty();
        });
        return won->prizes.empty() ? phaseShowing(won->from, match) : phase;
    }
    return phase;
}

} // namespace

Upkeep::Upkeep(const Match& before, const Edit& edit, PrizeIndex game)
    : m_desk(before.desk())
    , m_wasNight(before.job() == Job::Night)
{
    if (before.prizeCount() == 0)
        return;
    m_index = m_wasNight ? liveGame(before) : std::min(game, before.prizeCount() - 1);
    m_deck = before.gameOf(m_index).deck;
    m_calls = before.gameOf(m_index).calls;
    m_prizes.push_back(before.prize(m_index).id);
    for (auto [prize, end] = before.positionOf(m_index).ofGame; prize < end; ++prize)
        m_prizes.push_back(before.prize(prize).id);

    const auto callsOn = [this](const Change& step) {
        const auto* calls = std::get_if<change::SetCalls>(&step);
        return calls != nullptr && calls->value.size() > m_calls.size();
    };
    if (m_wasNight && m_desk.is<phase::Checking>() && !holdsAny<change::SetDesk>(edit) &&
        std::ranges::any_of(edit, callsOn))
        throw Error(Message::tr("first finish checking the claim"));
}

DeskState Upkeep::deskAfter(const Match& match) const
{
    DeskState desk = match.desk();
    if (m_prizes.empty() || match.prizeCount() == 0)
        return desk;
    if (match.job() != Job::Night) {
        DeskState told{.live = m_prizes.front(), .correction = desk.correction, .hidden = desk.hidden};
        if (m_index >= match.prizeCount() || match.prize(m_index).id != told.live || m_wasNight)
            return {};
        if (desk.live != told.live)
            told = {.live = told.live};
        followCalls(told, match, m_index);
        return told.correction || !told.hidden.empty() ? told : DeskState();
    }

    if (m_wasNight)
        findLive(desk, match);
    else if (!match.indexOf(desk.live) || desk.is<phase::Welcome>())
        desk = deskResuming(match);
    const PrizeIndex live = match.indexOf(desk.live).value_or(0);
    followCalls(desk, match, live);
    if (desk.rejected && !canBeShown(*desk.rejected, match, live))
        desk.rejected.reset();

    const bool keepsDeck = match.gameOf(live).deck == m_deck;
    desk.phase = desk == match.desk() ? mendedPhase(match, keepsDeck)
                                      : mendedPhase(edited(match, {change::SetDesk{desk}}), keepsDeck);
    if (desk.is<phase::Checking>())
        desk.rejected.reset();
    return desk;
}

void Upkeep::findLive(DeskState& desk, const Match& match) const
{
    // Before the doors open the first game is live, whichever that is.
    if (desk.live == PrizeId::None && !hasPlay(match))
        return;
    if (desk.live == PrizeId::None)
        desk.live = m_prizes.front();
    if (match.indexOf(desk.live))
        return;

    // It has been deleted. The room waits for what comes next, on the screen that it has.
    const PrizeIndex place = std::min(m_index, match.prizeCount() - 1);
    const auto next = match.prize(place).finished ? gameAfter(match, place) : place;
    desk.live = match.prize(next.value_or(match.prizeCount() - 1)).id;
    if (!next)
        desk.phase = phase::Goodbye();
}

void Upkeep::followCalls(DeskState& desk, const Match& match, PrizeIndex live) const
{
    const Calls& calls = match.gameOf(live).calls;
    const bool hasSongs = match.deckOf(live).format().hasSongs();
    if (std::ranges::count(m_prizes, match.prize(live).id) == 0) {
        desk.correction.reset();
        // An undo brings back what was hidden in that game. Otherwise nobody knows, and all is.
        if (hasSongs)
            desk.hidden = desk.hidden != m_desk.hidden ? desk.hidden & NumberSet(calls) : NumberSet(calls);
        else
            desk.hidden = desk.is<phase::Calling>() && !desk.rejected ? clueAtEnd(match, live) : NumberSet();
        return;
    }

    Correction change{without(m_calls, calls), without(calls, m_calls)};
    if (change.wrong.empty() && change.right.empty())
        return;
    // A call that is the latest again, after a correction, has had its answer shown.
    const bool isNew = !change.right.empty() && change.right.back() == calls.back();
    const bool staysHidden = !calls.empty() && m_desk.hidden.contains(calls.back());
    const bool showsClaim = desk.is<phase::Checking>() && std::get<phase::Checking>(desk.phase).claim;
    if (hasSongs)
        desk.hidden = (m_desk.hidden | NumberSet(change.right)) & NumberSet(calls);
    else
        desk.hidden = (isNew || staysHidden) && !showsClaim ? clueAtEnd(match, live) : NumberSet();
    desk.rejected.reset();
    if (change.wrong.empty()) {
        desk.correction.reset();
        desk.intervalEnd = {};
        if (match.job() == Job::Night && screenOf(desk.phase) != Screen::Game)
            desk.phase = phase::Calling();
        return;
    }
    // Balls that are taken back one after another are all shown.
    if (const auto& earlier = m_desk.correction;
        change.right.empty() && earlier && earlier->right.empty() && m_desk.live == desk.live)
        change.wrong.insert(change.wrong.begin(), earlier->wrong.begin(), earlier->wrong.end());
    desk.correction = std::move(change);
}

DeskState deskResuming(const Match& match)
{
    if (!hasPlay(match))
        return {};
    return {.live = match.prize(lastPlayedGame(match)).id,
            .phase = prizesToAnnounce(match).empty() ? Phase(phase::Calling()) : phase::Checking(),
            .isCalledByHand = true};
}

} // namespace bingo::desk
