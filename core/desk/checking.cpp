#include "core/desk/check_prompt.h"
#include "core/desk/claimants.h"
#include "core/desk/judgement.h"
#include "core/desk/settlement.h"
#include "core/desk/turn.h"
#include "core/desk/typed_calls.h"
#include "core/edit/claim_edits.h"
#include "core/io/cage_calls.h"
#include "core/io/text_scanning.h"
#include "core/model/game_number.h"
#include "core/night/live.h"
#include "core/night/prizes.h"
#include "core/night/words.h"
#include "core/platform/message.h"

namespace bingo::desk {
namespace {

using Decision = ShownClaim::Decision;

void requireClaims(Turn& turn)
{
    if (!turn.isNight() || claimablePrizes(turn.match()).empty())
        throw Error(Message::tr("a scored game has no claims"));
}

/// The check that is open, or else a new one.
phase::Checking checkOf(Turn& turn)
{
    requireClaims(turn);
    const Match& match = turn.match();
    if (const auto* check = std::get_if<phase::Checking>(&match.desk().phase))
        return *check;
    const auto* won = std::get_if<phase::Won>(&match.desk().phase);
    return {won != nullptr ? won->from : screenOf(match.desk().phase)};
}

void show(const std::optional<ShownClaim>& claim, Turn& turn)
{
    phase::Checking check = checkOf(turn);
    // The marks on a claimed card would give the answer away.
    const bool showsAnswer = claim && !turn.match().deckOf(turn.live()).format().hasSongs();
    turn.changeDesk([showsAnswer](DeskState& desk) {
        if (showsAnswer)
            desk.hidden = {};
        desk.correction.reset();
    });
    check.claim = claim;
    turn.enter(std::move(check));
}

/// With nothing to announce, the check is over.
bool closeIfIdle(Turn& turn)
{
    const Screen from = checkOf(turn).from;
    const bool isIdle = prizesToAnnounce(turn.match()).empty();
    if (isIdle)
        turn.enter(phaseShowing(from, turn.match()));
    return isIdle;
}

/// Of what stood in the entry when the check was opened.
bool isMeantAsCall(const std::string& typed, Turn& turn)
{
    const PrizeIndex live = turn.live();
    const Match& match = turn.match();
    const auto balls = parseCallsFor(match.cageOf(live), typed, CallSheet(match.callsOf(live)));
    if (typed.empty() || match.desk().is<phase::Checking>() || match.prize(live).finished ||
        !std::holds_alternative<Calls>(balls))
        return false;
    return turn.ask({Message::tr("“%1” is typed. Is it a call or a claim?", typed),
                     Message::tr("It has not been called, and a claim may need it."),
                     {{"call", Message::tr("Call it first")}, {"claim", Message::tr("It is the claim")}}}) == "call";
}

IndexSet cardsCalled(const std::string& typed, Turn& turn)
{
    constexpr std::size_t mostOffered = 4;
    const PrizeIndex game = prizeOfCheck(turn.match());
    const std::vector<Claimer> claimers = claimersCalled(typed, turn.match(), game, mostOffered);
    if (claimers.empty())
        throw Error(turn.match().deckOf(game).binding() != nullptr
                        ? Message::tr("No book has that number or holder.")
                        : Message::tr("No card has that number, name or holder."));
    if (claimers.size() > mostOffered)
        throw Error(Message::tr("“%1” fits too many. Type more of it.", typed));
    if (claimers.size() == 1)
        return claimers.front().cards;

    Question question{Message::tr("Whose claim is it?"), Message::tr("“%1” fits more than one.", typed), {}};
    for (const Claimer& claimer : claimers)
        question.choices.push_back({std::to_string(question.choices.size() + 1), claimer.name});
    return claimers.at(std::stoul(turn.ask(question)) - 1).cards;
}

ShownClaim pendingClaim(Turn& turn)
{
    const ShownClaim* claim = claimInCheck(turn.match());
    if (claim == nullptr || claim->decision != Decision::Pending)
        throw Error(Message::tr("no claim waits for a decision"));
    return *claim;
}

void nameWinThatIsLeft(Turn& turn)
{
    const ShownClaim* claim = claimInCheck(turn.match());
    if (claim == nullptr || claim->decision != Decision::Pending)
        return;
    if (const Judgement judgement = judge(*claim, turn.match()); judgement.mayAccept && judgement.best().card)
        turn.remark(Message::tr("Complete, but not accepted: %1.",
                                words::cards(judgement.undecided, turn.match(), judgement.prize)));
}

/// Two who give the same name, or none, are still two winners.
Label nameFor(const std::string& given, const Match& match, PrizeIndex game)
{
    const std::string name = trimmed(given).empty() ? Message::tr("A player") : std::string(trimmed(given));
    Label label(name);
    for (int number = 2; match.prize(game).hasAccepted(label) || isAnnounced(label, match, game); ++number)
        label = Label(name + " (" + std::to_string(number) + ')');
    return label;
}

/// Adds the decision, and returns who it is about.
std::string decide(const Judgement& judgement, const ShownClaim& claim, const std::string& name, bool accepted,
                   Turn& turn)
{
    const PrizeIndex game = judgement.prize;
    if (!judgement.best().card) {
        const Label label = nameFor(name, turn.match(), game);
        turn.add(edits::decideNumbers(turn.match(), game, label, claim.readOut, accepted));
        return label.text() + " (" + turn.match().cageOf(game).names(claim.readOut.balls()) + ')';
    }
    for (const CardIndex card : judgement.undecided) {
        // A card that is rejected again on the same call has still made one claim.
        const Edit edit = edits::decideCard(turn.match(), game, card, accepted, judgement.call);
        if (std::ranges::count(turn.match().prize(game).claims,
                               std::get<change::SetClaims>(edit.back()).value.back()) == 0)
            turn.add(edit);
    }
    return words::cards(judgement.undecided, turn.match(), game);
}

ShownClaim decided(ShownClaim claim, Decision decision, const Match& match, PrizeIndex game)
{
    claim.decision = decision;
    claim.prize = match.prize(game).id;
    return claim;
}

} // namespace

void run(const OpenCheck& command, Turn& turn)
{
    requireClaims(turn);
    refuseWhileWinWaits(turn);
    const std::string typed(trimmed(command.typed));
    const bool isCall = isMeantAsCall(typed, turn);
    if (isCall)
        run(Call{typed}, turn);
    show(std::nullopt, turn);
    if (!isCall && !typed.empty())
        run(Check{typed}, turn);
}

void run(const Check& command, Turn& turn)
{
    requireClaims(turn);
    const PrizeIndex game = prizeOfCheck(turn.match());
    if (!turn.match().deckOf(game).onPaper().empty()) {
        nameWinThatIsLeft(turn);
        return show(ShownClaim{cardsCalled(std::string(trimmed(command.claimant)), turn)}, turn);
    }

    // More numbers follow those that have been read out.
    const ShownClaim* earlier = claimInCheck(turn.match());
    const NumberSet before =
        earlier != nullptr && earlier->decision == Decision::Pending ? earlier->readOut : NumberSet();
    show(ShownClaim{.readOut = before | NumberSet(readTyped(command.claimant, turn.match().cageOf(game)))}, turn);
}

void run(const CheckCard& command, Turn& turn)
{
    refuseWhileWinWaits(turn);
    turn.match().deckOf(prizeOfCheck(turn.match())).checkIndex(command.card);
    show(ShownClaim{IndexSet::of(command.card)}, turn);
}

void run(const CheckShout& command, Turn& turn)
{
    refuseWhileWinWaits(turn);
    const std::vector<WaitingShout> queue = waitingShouts(turn.match());
    const auto waiting = std::ranges::find(queue, command.seat, &WaitingShout::seat);
    if (waiting == queue.end())
        throw Error(Message::tr("that phone has no claim waiting"));
    ShownClaim claim{waiting->cards};
    // One that is left open can go on to win another prize of its stage.
    if (judge(claim, turn.match()).prize != waiting->judgement.prize)
        claim.prize = turn.match().prize(waiting->judgement.prize).id;
    show(claim, turn);
}

bool turnsToShout(Turn& turn)
{
    const auto shout = urgentShout(turn.match());
    if (!shout ||
        turn.ask({Message::tr("A phone's claim has not been checked. Check it first?"),
                  newsOf(*shout, turn.match()),
                  {{"check", Message::tr("Check it")}, {"go-on", Message::tr("Go on without it")}}}) != "check")
        return false;
    run(CheckShout{shout->seat}, turn);
    return true;
}

void run(const CheckFor& command, Turn& turn)
{
    phase::Checking check = checkOf(turn);
    const Match& match = turn.match();
    if (std::ranges::count(claimablePrizes(match), command.prize) == 0)
        throw Error(Message::tr("game %1 has not been played", GameNumber(match, command.prize).text()));
    if (check.claim && (check.claim->decision != Decision::Pending ||
                        match.gameOf(command.prize).deck != match.gameOf(prizeOfCheck(match)).deck))
        check.claim.reset();
    check.prize = match.prize(command.prize).id;
    turn.enter(std::move(check));
}

void run(const Accept& command, Turn& turn)
{
    const ShownClaim claim = pendingClaim(turn);
    const Judgement judgement = judge(claim, turn.match());
    if (!judgement.mayAccept)
        throw Error(judgement.isAcceptedAlready() ? Message::tr("this card's claim has been accepted already")
                                                  : Message::tr("that claim is not a win, so it cannot be accepted"));
    const std::string who = decide(judgement, claim, command.name, true, turn);

    // One call can give a ticket two of the prizes that are played for together.
    const Judgement another = judge(claim, turn.match());
    const bool winsAnother = !claim.cards.empty() && another.mayAccept &&
                             turn.match().positionOf(judgement.prize).ofStage.contains(another.prize);
    show(winsAnother ? claim : decided(claim, Decision::Accepted, turn.match(), judgement.prize), turn);
    turn.record(LogKind::Decision, judgement.prize, Message::tr("Accept the claim of %1", who));
    if (winsAnother)
        turn.remark(Message::tr("Accepted. The same card wins another prize too."));
}

void run(const Reject& command, Turn& turn)
{
    const ShownClaim claim = pendingClaim(turn);
    const Judgement judgement = judge(claim, turn.match());
    const PrizeIndex game = judgement.prize;
    if (judgement.isAcceptedAlready()) {
        const std::vector<Claim>& claims = turn.match().prize(game).claims;
        const auto win = std::ranges::find_if(claims, [card = Claimant(judgement.cards().front())](const Claim& one) {
            return one.accepted && one.claimant == card;
        });
        return run(Withdraw{game, static_cast<std::size_t>(win - claims.begin())}, turn);
    }

    const std::string who = decide(judgement, claim, command.name, false, turn);
    const ShownClaim rejected = decided(claim, Decision::Rejected, turn.match(), game);
    show(rejected, turn);
    if (closeIfIdle(turn))
        turn.changeDesk([&rejected](DeskState& desk) { desk.rejected = rejected; });
    turn.record(LogKind::Decision, game, Message::tr("Reject the claim of %1", who));
}

void run(const Withdraw& command, Turn& turn)
{
    Edit edit = edits::withdrawClaim(turn.match(), command.prize, command.claim);
    const Claim claim = turn.match().prize(command.prize).claims[command.claim];
    const std::string decision = words::decision(claim, turn.match(), command.prize);
    show(std::nullopt, turn);
    addCorrection(std::move(edit), turn, Keeping::IsCancelling);
    closeIfIdle(turn);
    turn.record(LogKind::Decision, command.prize, Message::tr("Withdraw a decision (%1)", decision));
    turn.remark(Message::tr("Withdrawn: %1.", decision));
}

void run(const DropClaim& /*command*/, Turn& turn)
{
    if (!turn.match().desk().is<phase::Checking>())
        throw Error(Message::tr("no claim waits for a decision"));
    nameWinThatIsLeft(turn);
    if (closeIfIdle(turn))
        return;

    // The last accepted claim comes back, so that what is typed next is not taken for another.
    const PrizeIndex game = prizesToAnnounce(turn.match()).back();
    const Claimant winner = unannouncedWins(turn.match(), game).back().claimant;
    const auto* card = std::get_if<CardIndex>(&winner);
    show(decided({card != nullptr ? IndexSet::of(*card) : IndexSet()}, Decision::Accepted, turn.match(), game), turn);
}

void run(const Announce& /*command*/, Turn& turn)
{
    refuseWhileWinWaits(turn);
    const std::vector<PrizeIndex> prizes = turn.isNight() ? prizesToAnnounce(turn.match()) : std::vector<PrizeIndex>();
    if (prizes.empty())
        throw Error(Message::tr("no claim has been accepted, so there is nothing to announce"));

    if (turnsToShout(turn))
        return;

    phase::Won won{checkOf(turn).from};
    std::vector<std::string> winners;
    for (const PrizeIndex game : prizes) {
        for (const Claim& win : unannouncedWins(turn.match(), game))
            winners.push_back(words::claimant(win.claimant, turn.match(), game));
        turn.add(paying(turn.match(), game, [&turn](const Question& question) { return turn.ask(question); }));
        won.prizes.push_back(turn.match().prize(game).id);
    }
    turn.changeDesk([](DeskState& desk) { desk.correction.reset(); });
    turn.enter(std::move(won));
    turn.record(LogKind::Decision, prizes.front(),
                Message::tr("Announce the win of %1 in game %2", words::list(winners, 4),
                            GameNumber(turn.match(), prizes.front()).text()));
}

void run(const DrawLots& /*command*/, Turn& turn)
{
    const auto game = prizeToDrawFor(turn.match());
    if (!game)
        throw Error(Message::tr("this game has no prize to draw for"));
    const Match& match = turn.match();
    const bingo::Draw draw = drawAmongWinners(match, *game, turn.situation().random);
    const std::string name = Message::tr("Draw “%1” among %2 winners: %3", match.prize(*game).award.thing, draw.among,
                                         words::card(match.deckOf(*game), draw.card));
    turn.add(edits::recordDraw(match, *game, draw));
    turn.record(LogKind::Decision, *game, name);
}

} // namespace bingo::desk
