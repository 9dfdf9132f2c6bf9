#include "core/desk/check_prompt.h"

#include "core/desk/room_words.h"
#include "core/door/sales.h"
#include "core/night/live.h"
#include "core/night/prizes.h"
#include "core/night/words.h"
#include "core/platform/message.h"
#include "core/words/paper.h"

namespace bingo::desk {
namespace {

using Mood = Prompt::Mood;
using Decision = ShownClaim::Decision;

struct Finding {
    std::string text;
    std::string detail;
};

std::string whyNotInPlay(CardIndex card, const Match& match, PrizeIndex game)
{
    const auto sale = saleOfCard(match, match.gameOf(game).deck, card);
    if (!sale)
        return Message::tr("It was not sold for this game.");
    return match.accounts().sales[*sale].standing == Sale::Standing::Left
               ? Message::tr("Its buyer is marked as having left. The Door page can let them in.")
               : Message::tr("Its buyer came after this game began. The Door page can let them in.");
}

std::string whatIsMissing(const ClaimCheck& check, const Match& match, PrizeIndex game)
{
    const Deck& deck = match.deckOf(game);
    // The room may be reading this, and sees no song unless it is shown.
    if (check.card && (match.prize(game).pattern()->quota() > 0 || deck.format().hasSongs()))
        return Message::tr("It needs %1 more.", check.missing.size());
    std::string missing = Message::tr("Missing: %1", match.cageAsCalled(game).names(check.missing.balls()));
    if (!check.card || !deck.isLettered())
        return missing;

    // A card that was typed in wrongly would turn a true winner away.
    const Card::Numbers numbers = lineupOf({}, match, game).handOfCard(*check.card).card.numbers();
    const CellSet strays = cellsOutOfColumn(numbers);
    return strays.empty()
               ? missing
               : missing + ". " +
                     Message::tr("This card has %1 under %2, which may be a typing slip. Compare it with the paper.",
                                 static_cast<int>(numbers[strays.first()]),
                                 match.cageOf(game).letterOf(columnOf(strays.first())));
}

Finding findingOf(const Judgement& judgement, const Match& match)
{
    const ClaimCheck& check = judgement.best();
    const PrizeIndex game = judgement.prize;
    const int since = check.completingCall.value_or(0);
    const std::size_t now = judgement.call;
    const bool isPast = match.prize(game).finished || now < match.callsOf(game).size();
    if (judgement.isAcceptedAlready())
        return {Message::tr("Accepted already"), {}};
    const std::string byEye = check.card ? "" : Message::tr("All were called. See that they form the pattern.");
    switch (check.verdict) {
    case Verdict::WinsOnThisCall:
        return {isPast ? Message::tr("A win on call %1", now) : Message::tr("A win on this call"), byEye};
    case Verdict::WinsSinceEarlierCall:
        return {Message::tr("A win since call %1", since),
                check.card ? Message::tr("This is call %1. Late claims are allowed.", now) : byEye};
    case Verdict::TooLate:
        return {Message::tr("Too late: a win since call %1", since),
                Message::tr("This is call %1, and a win must include it.", now)};
    case Verdict::NotYet:
        if (!check.card && check.missing.empty())
            return {Message::tr("All called so far"), Message::tr("This pattern needs at least %1 numbers.",
                                                                  fewestWinningNumbers(*match.prize(game).pattern()))};
        return {Message::tr("Not yet"), whatIsMissing(check, match, game)};
    case Verdict::NotInPlay:
        return {Message::tr("Not in play"), whyNotInPlay(check.card.value_or(0), match, game)};
    case Verdict::NoSuchCard:
        break;
    }
    return {Message::tr("Not a win"), Message::tr("A scored game has no claims.")};
}

void giveVerdict(Prompt& prompt, const ShownClaim& claim, const Match& match)
{
    const Judgement judgement = judge(claim, match);
    const PrizeIndex game = judgement.prize;
    const std::string detail = findingOf(judgement, match).detail;
    prompt.text = verdictOn(judgement, match);
    const bool isPaid = judgement.mayAccept && !standingWins(match, game).empty();
    const std::vector<CardIndex> cards = judgement.undecided.empty() ? judgement.cards() : judgement.undecided;
    const bool isUnlikePaper = !(cardsUnlikePaper(match, game) & claim.cards).empty();
    prompt.detail = words::joined(
        {cards.empty() ? match.cageOf(game).names(claim.readOut.balls()) : words::cards(cards, match, game),
         isUnlikePaper ? Message::tr("It has changed since it was printed. Compare it with the paper.") : "",
         isPaid ? Message::tr("Its prize has been given out already.") : detail},
        " · ");
    prompt.mood = judgement.best().isGood() || judgement.isAcceptedAlready() ? Mood::Win : Mood::Alarm;
    prompt.entry = claim.cards.empty() ? Prompt::Entry::Numbers : Prompt::Entry::Nothing;

    // Only its own key accepts a claim, or turns a winner away.
    prompt.steps = {{Key::Escape, Message::tr("Set aside"), DropClaim()}};
    if (judgement.isAcceptedAlready()) {
        prompt.steps.push_back({Key::Reject, Message::tr("Withdraw"), Reject()});
    } else if (judgement.mayAccept) {
        prompt.steps.push_back({Key::Reject, Message::tr("Reject"), Reject()});
        prompt.steps.push_back({Key::Accept, Message::tr("Accept"), Accept()});
    } else {
        prompt.steps.push_back({Key::Enter, Message::tr("Reject"), Reject()});
    }
}

Withdraw lastAcceptance(const Match& match)
{
    const PrizeIndex game = prizesToAnnounce(match).back();
    const std::vector<Claim>& claims = match.prize(game).claims;
    return {game,
            static_cast<std::size_t>(std::ranges::find(claims, unannouncedWins(match, game).back()) - claims.begin())};
}

std::string acceptedSoFar(const Match& match)
{
    std::vector<std::string> names;
    for (const PrizeIndex game : prizesToAnnounce(match)) {
        for (const Claim& win : unannouncedWins(match, game))
            names.push_back(words::forPrize(words::claimant(win.claimant, match, game), match, game));
    }
    return words::list(std::move(names), 4);
}

} // namespace

std::string verdictOn(const Judgement& judgement, const Match& match)
{
    const PrizeIndex game = judgement.prize;
    const std::string text = findingOf(judgement, match).text;
    return match.positionOf(liveGame(match)).ofStage.contains(game)
               ? words::forPrize(text, match, game)
               : Message::tr("Late claim for “%1”: %2", words::goal(match.prize(game).goal), text);
}

std::string newsOf(const WaitingShout& shout, const Match& match)
{
    return Message::tr("Bingo! from a phone: %1",
                       words::cards(shout.judgement.undecided, match, shout.judgement.prize));
}

Prompt promptChecking(const phase::Checking& check, const Match& match)
{
    Prompt prompt{Message::tr("Checking")};
    if (check.claim && check.claim->decision == Decision::Pending) {
        giveVerdict(prompt, *check.claim, match);
        return prompt;
    }

    const std::string accepted = acceptedSoFar(match);
    if (check.claim && !accepted.empty()) {
        prompt.text = Message::tr("Accepted: %1", accepted);
        prompt.detail = Message::tr("Check any other claim on this call first.");
        prompt.mood = Mood::Win;
        prompt.entry = Prompt::Entry::Nothing;
        prompt.steps = {{Key::Reject, Message::tr("Withdraw"), lastAcceptance(match)},
                        {Key::Claim, Message::tr("Another claim"), OpenCheck()},
                        {Key::Enter, Message::tr("Announce"), Announce()}};
        return prompt;
    }

    const Deck& deck = match.deckOf(prizeOfCheck(match));
    const bool knowsCards = !deck.onPaper().empty();
    prompt.text = knowsCards ? Message::tr("Whose claim is it?") : Message::tr("Which numbers?");
    prompt.detail = knowsCards ? Message::tr("Type a card or its holder, then Enter.")
                               : Message::tr("Type them as they are read out, then Enter.");
    if (const Binding* binding = deck.binding())
        prompt.detail = Message::tr("Type a book of set %1 or its holder, then Enter.", binding->code);
    prompt.entry = knowsCards ? Prompt::Entry::Claim : Prompt::Entry::Numbers;
    prompt.steps = {
        {Key::Escape, accepted.empty() ? Message::tr("Back to calling") : Message::tr("No other claim"), DropClaim()}};
    return prompt;
}

} // namespace bingo::desk
