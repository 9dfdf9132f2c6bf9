#include "tests/support/random_night.h"

#include "core/desk/claimants.h"
#include "core/desk/judgement.h"
#include "core/desk/room_events.h"
#include "core/door/balance.h"
#include "core/door/sales.h"
#include "core/edit/game_edits.h"
#include "core/edit/life_edits.h"
#include "core/edit/scope.h"
#include "core/night/live.h"
#include "core/night/programme.h"
#include "core/night/words.h"

#include <set>

namespace bingo::test {
namespace {

template <typename One>
bool is(const std::optional<desk::Command>& command)
{
    return command && std::holds_alternative<One>(*command);
}

/// Every word that the room could read, hear, or find in the page's data.
std::string allWordsOf(const RoomPage& page)
{
    std::string text =
        page.summary() + page.title + page.stakes + page.winners.text + page.notice.text + page.clue + page.upcoming;
    for (const Item& item : page.items)
        text += item.text;
    for (const Item& item : page.cage.format.items())
        text += item.text;
    for (const RoomText& result : page.results)
        text += result.text;
    for (const RoomEvent& event : eventsBetween({}, page))
        text += event.words;
    for (const ClaimedCard& card : page.claim ? page.claim->cards : std::vector<ClaimedCard>())
        text += ' ' + card.title + ' ';
    return text + ' ';
}

} // namespace

RandomNight::RandomNight(const Match& night, std::uint32_t seed, const std::filesystem::path& path)
    : m_random(seededRandom(seed))
{
    Session session(startRecord(night, "New"));
    if (!path.empty())
        session.saveAs(path);
    m_host = std::make_unique<Host>(std::move(session), m_random);
}

std::string RandomNight::step()
{
    if (below(m_host->session().path().empty() ? 400 : 20) == 0)
        return restart();

    const Match before = night();
    const std::size_t entries = m_host->session().log().size();
    const desk::Question* open = m_host->desk().question();
    const auto question = open != nullptr ? std::optional(*open) : std::nullopt;
    Move move;
    try {
        move = chooseMove();
        if (move.command)
            m_host->send(*move.command);
        else
            move.direction == Direction::Undo ? m_host->undo() : m_host->redo();
    } catch (const Error& error) {
        ++seen["refusal"];
        open = m_host->desk().question();
        if (night() != before || m_host->session().log().size() != entries ||
            question != (open != nullptr ? std::optional(*open) : std::nullopt))
            return "a refused command has changed something";
        // The command that waits for an answer may still be at fault.
        return move.isOffered && !is<desk::Answer>(move.command)
                   ? std::string("an offered step was refused: ") + error.what()
                   : "";
    }

    ++seen[std::string(phaseNames.at(night().desk().phase.index()))];
    seen["undo"] += move.direction == Direction::Undo ? 1 : 0;
    if (m_host->desk().question() != nullptr) {
        ++seen["question"];
        return night() == before ? "" : "a step was made before its question was answered";
    }
    if (!prizesToAnnounce(night()).empty() && !night().desk().is<phase::Checking>())
        return "a winner has been left unannounced";
    return faultInMoney(before, move) + faultInCalls(before, move) + faultInRoom();
}

std::uint32_t RandomNight::below(std::size_t bound) const
{
    return randomBelow(static_cast<std::uint32_t>(std::max<std::size_t>(bound, 1)), m_random);
}

RandomNight::Move RandomNight::chooseMove() const
{
    const desk::Prompt offered = prompt();
    const std::uint32_t kind = below(20);
    const bool isBusy = m_host->desk().question() != nullptr || !night().desk().is<phase::Calling>();
    if (kind < (isBusy ? 13 : 1) && !offered.steps.empty())
        return {below(2) == 0 ? offered.steps.back().command : offered.steps[below(offered.steps.size())].command,
                Direction::Do, true};
    if (kind < 5)
        return {desk::Call{ballsToWin()}};
    if (kind < 10 || (kind == 13 && isBusy))
        return {desk::Check{nearestClaim()}};
    if (kind == 14)
        return {std::nullopt, below(3) == 0 ? Direction::Redo : Direction::Undo};
    if (kind == 15)
        return {desk::Apply{anyEdit(), Direction::Do, "An edit"}};
    return {anyCommand()};
}

desk::Command RandomNight::anyCommand() const
{
    using namespace desk;
    const PrizeIndex prize = below(night().prizeCount());
    const CardIndex card = below(night().deckOf(prize).size() + 1);
    const std::vector<Command> commands{Call{anyBall()},
                                        desk::Draw(),
                                        CallWild{{Wild::Kind::EndingIn, 3}},
                                        TakeBack(),
                                        TakeBack{calledBall()},
                                        Correct{calledBall(), anyBall()},
                                        Correct{calledBall(), anyBall()},
                                        ClearCalls(),
                                        ShowAnswer(),
                                        OpenCheck{anyBall()},
                                        desk::Check{"a"},
                                        CheckCard{card},
                                        CheckFor{prize},
                                        Accept(),
                                        Reject(),
                                        Withdraw{prize, below(2)},
                                        DropClaim(),
                                        Announce(),
                                        DrawLots(),
                                        Next(),
                                        CarryOn(),
                                        MakeLive{prize},
                                        ShowScreen{static_cast<Screen>(below(4))},
                                        StartInterval{std::chrono::minutes(5)},
                                        CheckCage(),
                                        Answer{"keep"},
                                        Answer{"take-back"}};
    return commands[below(commands.size())];
}

Edit RandomNight::anyEdit() const
{
    const PrizeIndex game = below(night().prizeCount());
    const Stock stock(night());
    Programme programme = Programme::of(night());
    switch (below(9)) {
    case 0:
        return edits::deleteGame(night(), game);
    case 1:
        return edits::moveGame(night(), game, below(night().prizeCount())).edit;
    case 2:
        return edits::appendGame(night(), freshGame(night(), game));
    case 3:
        return night().prize(game).finished ? edits::reopen(night(), game) : edits::finish(night(), game);
    case 4:
        return edits::sell(
            night(),
            std::array{Sale{
                .buyer = "Ann", .units = nextUnits(night().accounts(), stock, 3), .paid = 999, .deck = stock.deck()}});
    case 5:
        return edits::refund(night(), below(3), 100, Payment::Cash);
    case 6:
        programme.rules.claimNeedsLastCall = !programme.rules.claimNeedsLastCall;
        break;
    default:
        programme.rows[game].award = {below(2) == 0 ? Award{Money{below(2000) + 1}}.money : Share(1, 3),
                                      below(2) == 0 ? "Tea" : ""};
        programme.rows[game].bonus = {static_cast<int>(below(2) * 30), {Money{500}}};
    }
    return edits::setProgramme(night(), programme);
}

std::string RandomNight::anyBall() const
{
    const Cage cage = night().deckOf(m_host->game()).cage();
    return cage.name(Ball(static_cast<int>(below(cage.highestBall)) + 1));
}

std::string RandomNight::calledBall() const
{
    const Calls calls = night().callsOf(m_host->game());
    return calls.empty() ? anyBall() : night().deckOf(m_host->game()).cage().name(calls[below(calls.size())]);
}

std::string RandomNight::ballsToWin() const
{
    const PrizeIndex game = openPrizeOf(night(), m_host->game()).value_or(m_host->game());
    const Lineup lineup(night(), game);
    if (lineup.empty())
        return anyBall();
    const Pattern& pattern = *night().prize(game).pattern();
    const CardIndex card = lineup.deckIndex(below(lineup.size()));
    const NumberSet missing = checkCard(card, lineup, pattern, CallSheet(night().callsOf(game)), {}).missing;
    return lineup.deck().cage().names(missing.balls());
}

std::string RandomNight::nearestClaim() const
{
    const PrizeIndex game = openPrizeOf(night(), m_host->game()).value_or(m_host->game());
    const GameState state(night(), game);
    if (state.lineup().empty())
        return state.lineup().deck().cage().names(state.sheet().calls());
    const Place place = state.ranking()[below(std::min<std::size_t>(2, state.ranking().size()))];
    return state.lineup().deck().knownAs(state.lineup().deckIndex(place)).text();
}

std::string RandomNight::restart()
{
    ++seen["restart"];
    const MatchRecord before = m_host->session().record();
    const std::filesystem::path path = m_host->session().path();
    m_host.reset();
    m_host = std::make_unique<Host>(
        path.empty() ? Session(readMatchBytes(writeMatchBytes(before))) : Session::open(path), m_random);
    return m_host->session().record() == before ? "" : "a restart has resumed in another state";
}

std::string RandomNight::faultInMoney(const Match& before, const Move& move)
{
    for (const Log& log = m_host->session().log(); m_entriesRead < log.size(); ++m_entriesRead) {
        for (const Posting& posting : log[m_entriesRead].postings)
            m_ledger.add(posting);
    }
    const Balance balance(night());
    Money paid = 0;
    for (const auto& [id, payout] : night().payouts())
        paid += payout.amount;
    if (m_ledger != balance.flows || balance.paidOut != paid)
        return "the ledger does not balance";

    const bool keepsAll = std::ranges::all_of(before.payouts(), [this](const auto& old) {
        const auto now = night().payouts().find(old.first);
        return now != night().payouts().end() && now->second.amount == old.second.amount &&
               now->second.thing == old.second.thing;
    });
    const bool hasMore = std::ranges::any_of(night().payouts(), [&before](const auto& one) {
        return !before.payouts().contains(one.first) && (one.second.amount > 0 || !one.second.thing.empty());
    });
    seen["changed payout"] += keepsAll ? 0 : 1;
    seen["payout"] += hasMore ? 1 : 0;
    const bool announces = is<desk::Announce>(move.command) || move.direction == Direction::Redo;
    return is<desk::Answer>(move.command) || (keepsAll && (announces || !hasMore))
               ? ""
               : "a payout has changed with no question";
}

std::string RandomNight::faultInCalls(const Match& before, const Move& move) const
{
    const bool isCall =
        is<desk::Call>(move.command) || is<desk::Draw>(move.command) || is<desk::CallWild>(move.command);
    if (isCall && before.desk().is<phase::Checking>())
        return "a ball was called during a check";
    return is<desk::Draw>(move.command) && before.houseRules().usesCage ? "a ball was drawn for a real cage" : "";
}

std::string RandomNight::faultInRoom()
{
    const PrizeIndex live = liveGame(night());
    const Deck& deck = night().deckOf(live);
    const RoomPage page = roomPageOf(night(), live);
    const std::string told = allWordsOf(page);
    if (!page.clue.empty()) {
        ++seen["hidden answer"];
        const Ball hidden = night().callsOf(live).back();
        if (page.claim || std::ranges::count(page.calls, hidden) > 0 ||
            told.find(deck.format().item(hidden)->text) != std::string::npos)
            return "the room has a hidden answer";
    }

    const ShownClaim* shown = night().desk().rejected ? &*night().desk().rejected : desk::claimInCheck(night());
    IndexSet claimed =
        shown != nullptr ? desk::cardsFor(desk::judge(*shown, night()).prize, shown->cards, night()) : IndexSet();
    for (const auto& [id, payout] : night().payouts()) {
        if (const auto* card = std::get_if<CardIndex>(&payout.claimant))
            claimed = claimed | IndexSet::of(*card);
    }
    // A book's cards have the same names on every page.
    std::set<std::string> names;
    for (const CardIndex card : claimed.indices())
        names.insert(words::card(deck, card));
    for (CardIndex card = 0; card < deck.size(); ++card) {
        if (const std::string name = words::card(deck, card);
            !names.contains(name) && told.find(name) != std::string::npos)
            return "the room has a card that nobody has claimed";
    }
    seen["named card"] += !names.empty() && told.find(*names.begin()) != std::string::npos ? 1 : 0;
    return {};
}

} // namespace bingo::test
