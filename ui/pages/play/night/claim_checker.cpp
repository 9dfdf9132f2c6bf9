#include "ui/pages/play/night/claim_checker.h"

#include "core/door/sales.h"
#include "core/edit/claim_edits.h"
#include "core/io/cage_calls.h"
#include "core/model/life.h"
#include "core/night/live.h"
#include "ui/document/words.h"
#include "ui/pages/play/calls/caller.h"
#include "ui/pages/play/night/claim_words.h"
#include "ui/pages/play/room/room_control.h"
#include "ui/parts/cards/game_pictures.h"

#include <QAction>

namespace bingo::ui {

ClaimChecker::ClaimChecker(const Context& context, Caller& caller, RoomControl& room)
    : ActionGroup(context)
    , m_room(room)
{
    const auto hasPattern = [this] { return document().match().prize(game()).pattern() != nullptr; };
    m_check =
        addAction({"checkClaim", tr("Check a &Claim"), Needs::EditableMatch, Qt::Key_F8, hasPattern}, [this, &caller] {
            if (caller.settleTyped())
                open();
        });
    // Nothing is decided of a card that is out of sight.
    m_accept = addAction({"acceptClaim", tr("&Accept the Claim"), Needs::EditableMatch, Qt::Key_F3,
                          [this] { return m_mayAccept && document().showsLiveGame(); }},
                         [this] { decide(true); });
    m_reject = addAction({"rejectClaim", tr("Re&ject the Claim"), Needs::EditableMatch, Qt::SHIFT | Qt::Key_F3,
                          [this] { return (m_pending || m_accepted) && document().showsLiveGame(); }},
                         [this] {
                             if (m_accepted)
                                 withdraw();
                             else
                                 decide(false);
                         });
    for (QAction* action : {m_check, m_accept, m_reject})
        action->setAutoRepeat(false);

    connect(&room, &RoomControl::changed, this, &ClaimChecker::followRoom);
    connect(&document(), &Document::logged, this, [this, hasPattern](const LogEntry& entry) {
        // An undo can take the pattern away, and a house rule can change the verdict.
        if (m_isOpen && !hasPattern())
            close();
        else if (m_isOpen && (entry.kind != LogKind::Decision || m_accepted))
            judgeAgain();
    });
}

PrizeIndex ClaimChecker::game() const
{
    return document()
        .match()
        .indexOf(m_game != PrizeId::None ? m_game : m_prize)
        .value_or(document().showsLiveGame() ? document().gameIndex() : document().liveIndex());
}

std::vector<PrizeIndex> ClaimChecker::gamesOnOffer() const
{
    const Match& match = document().match();
    std::vector<PrizeIndex> games;
    for (PrizeIndex other = 0; other < match.prizeCount(); ++other) {
        const Prize& facts = match.prize(other);
        if (match.positionOf(other).ofStage.begin == document().liveIndex() || other == game() ||
            (document().isNight() && facts.finished && facts.pattern() != nullptr))
            games.push_back(other);
    }
    return games;
}

bool ClaimChecker::knowsCards() const
{
    return document().match().deckOf(game()).size() > 0;
}

QString ClaimChecker::reminder() const
{
    const Deck& deck = document().match().deckOf(game());
    QStringList cards;
    for (const CardIndex card : m_undecidedWinners) {
        if (card < deck.size() && std::ranges::count(m_cards, card) == 0)
            cards << Words::cardInSentence(deck, card);
    }
    if (!cards.isEmpty())
        return tr("Complete, but not accepted: %1.").arg(Words::list(cards));
    if (m_hint.text.isEmpty() && !m_strayCalls.isEmpty())
        return (m_isOpen ? tr("Not called: %1. Esc goes back to calling.")
                         : tr("Checked as a claim, and not called: %1."))
            .arg(Words::list(m_strayCalls));
    return m_hint.text;
}

void ClaimChecker::type(const QString& text)
{
    m_typed = text;
    forgetVerdict();
    m_headline = {knowsCards() ? tr("Whose claim is it?") : tr("Which numbers?"),
                  knowsCards() ? tr("Type a card or its holder, then Enter.")
                               : tr("Type them as they are read out, then Enter.")};
    if (const Binding* binding = document().match().deckOf(game()).binding())
        m_headline.detail = tr("Type a book of set %1 or its holder, then Enter.").arg(toQString(binding->code));
    showRoom(std::nullopt);
    announce();
}

void ClaimChecker::chooseGame(PrizeIndex game)
{
    m_game = document().match().prize(game).id;
    m_undecidedWinners.clear();
    judgeAgain();
}

void ClaimChecker::enter()
{
    m_waitsForRoom = false;
    if (m_typed.trimmed().isEmpty() && !m_owedAnotherPrize.isEmpty())
        m_typed = m_owedAnotherPrize.takeFirst();
    if (m_typed.trimmed().isEmpty())
        close();
    else if (m_pending && !m_mayAccept && !m_hint.mayMeanAnother && knowsCards())
        decide(false);
    else
        judge();
}

void ClaimChecker::close()
{
    m_room.endCheck();
    if (m_isOpen)
        finish();
}

void ClaimChecker::open()
{
    document().showLiveGame();
    document().replayTo(document().calls().size());
    if (!std::exchange(m_isOpen, true))
        type({});
    emit opened();
}

void ClaimChecker::followRoom()
{
    const RoomView& view = m_room.view();
    if (!m_isOpen || view.isChecking)
        return;
    const bool isCorrected = view.correction && !view.correction->right.empty() && view.calls != m_callsJudged &&
                             view.calls.size() == m_callsJudged.size();
    if (m_pending && isCorrected)
        m_waitsForRoom = true;
    else
        finish();
}

void ClaimChecker::showRoom(std::optional<RoomClaim> claim)
{
    m_waitsForRoom = false;
    m_callsJudged = m_room.view().calls;
    m_room.check(std::move(claim));
}

void ClaimChecker::finish()
{
    m_isOpen = false;
    m_waitsForRoom = false;
    m_typed.clear();
    forgetVerdict();
    const QString left = reminder();
    m_undecidedWinners.clear();
    m_firstClaim.clear();
    m_strayCalls.clear();
    m_owedAnotherPrize.clear();
    m_game = m_prize = PrizeId::None;
    announce();
    emit closed(left);
}

void ClaimChecker::judgeAgain()
{
    if (m_pending || m_accepted)
        judge();
    else
        type(m_typed);
}

std::optional<ClaimedPrize> ClaimChecker::likeliestPrize() const
{
    if (m_game != PrizeId::None || m_room.view().prizes.empty())
        return std::nullopt;
    return prizeClaimedBy(m_typed.trimmed().toStdString(), document().match(), document().liveIndex());
}

void ClaimChecker::judge()
{
    const Match& match = document().match();
    const auto prize = likeliestPrize();
    m_prize = prize ? match.prize(prize->game).id : PrizeId::None;
    const auto state = document().stateOf(game());
    forgetVerdict();
    if (knowsCards())
        judgeCards(*state);
    else
        judgeNumbers(*state);
    noteStrayCall(*state);
    if (const ClaimHint hint = ClaimHints(m_typed, m_cards, m_mayAccept, *state).mostUseful();
        !hint.text.isEmpty() && !m_accepted)
        m_hint = hint;
    if (m_pending && (game() != document().liveIndex() || !m_room.view().prizes.empty())) {
        m_pending->game = RoomGame::of(match, game());
        m_headline.text = tr("%1: %2").arg(Words::goal(match.prize(game()).goal), m_headline.text);
    }
    if (!m_waitsForRoom)
        showRoom(m_pending);
    announce();
}

void ClaimChecker::judgeCards(const GameState& state)
{
    const std::vector<ClaimCheck> checks =
        checkClaimant(m_typed.trimmed().toStdString(), state.lineup(), *state.pattern(), state.sheet(),
                      document().match().houseRules());
    m_headline = ClaimWords::verdict(checks.empty() ? ClaimCheck() : checks.front(), state);
    if (checks.empty())
        return;

    std::vector<ClaimCheck> undecided;
    for (ClaimCheck check : checks) {
        // Under a quota no particular number is missing.
        if (state.pattern()->quota() > 0)
            check.way = check.way & state.sheet().marks(state.lineup().handOfCard(check.card.value_or(0)).card);
        const CardIndex card = check.card.value_or(0);
        CardPicture& picture = m_pictures.emplace_back(cardPicture(state, card));
        picture.ringed = check.way - picture.called;
        // Of a holder's cards, one that is too late has no share in the win of another.
        if (!state.prize().hasAccepted(card) && check.isGood() == checks.front().isGood()) {
            undecided.push_back(check);
            m_cards.push_back(card);
        }
    }
    if (undecided.empty()) {
        const std::vector<Claim>& claims = state.prize().claims;
        const auto isThat = [&](const Claim& claim) {
            return claim.accepted && claim.claimant == Claimant(checks.front().card.value_or(0));
        };
        m_accepted = std::ranges::find_if(claims, isThat) - claims.begin();
        const bool isComplete = checks.front().completingCall.has_value();
        m_headline = {isComplete ? tr("Accepted already") : tr("Accepted, but no longer complete"),
                      tr("Shift+F3 withdraws it."), isComplete ? Tone::Winner : Tone::Alarm};
        return;
    }
    m_headline = ClaimWords::verdict(undecided.front(), state);
    if (undecided.front().verdict == Verdict::NotInPlay)
        noteBuyer(state.lineup().deck(), m_cards.front());
    if (m_cards.size() > 1)
        m_headline.detail = ClaimWords::claimant(m_cards, state.lineup());
    m_pending = RoomClaim::of(undecided, state.lineup(), state.sheet());
    if (state.pattern()->quota() > 0)
        m_pending->missing = {};
    m_mayAccept = mayAccept(undecided.front(), state.sheet());
    if (m_mayAccept)
        m_undecidedWinners.insert(m_cards.begin(), m_cards.end());
    else
        noteLateWin(m_cards.front());
}

void ClaimChecker::noteStrayCall(const GameState& state)
{
    const QString typed = m_typed.trimmed();
    const bool followsAClaim = !m_firstClaim.isEmpty() && m_firstClaim != typed;
    if (m_firstClaim.isEmpty())
        m_firstClaim = typed;
    // "b3" is a ball too, but nobody types that for one where there is a card B-3.
    const bool namesSeriesCard = !m_cards.empty() && !typed.front().isDigit();
    // What turns out to be a winner was no ball.
    if (m_mayAccept)
        m_strayCalls.removeAll(typed);
    if (followsAClaim && !namesSeriesCard && !m_mayAccept && !m_accepted && !m_strayCalls.contains(typed) &&
        std::holds_alternative<Calls>(parseCallsFor(state.lineup().deck().cage(), typed.toStdString(), state.sheet())))
        m_strayCalls << typed;
}

bool ClaimChecker::knowsBooks() const
{
    return document().match().deckOf(game()).binding() != nullptr;
}

void ClaimChecker::noteBuyer(const Deck& deck, CardIndex card)
{
    const Accounts& accounts = document().match().accounts();
    const auto sale =
        deck.binding() != nullptr ? saleOfBook(accounts, deck.binding()->placeOf(card).book) : std::nullopt;
    if (!sale)
        return;
    const Sale& sold = accounts.sales[*sale];
    const QString buyer = sold.buyer.empty() ? tr("Its buyer") : Words::shortened(sold.buyer);
    m_headline.detail = (sold.standing == Sale::Standing::Left ? tr("%1 is marked as having left.")
                                                               : tr("%1 came after this game began."))
                            .arg(buyer);
    m_hint.text = tr("To let it in, click its sale at the Door (F4).");
}

void ClaimChecker::noteLateWin(CardIndex card)
{
    const Match& match = document().match();
    const std::vector<PrizeIndex> games = gamesOnOffer();
    const auto current = std::ranges::find(games, game());
    constexpr std::size_t fewCalls = 3;
    if (current == games.begin() || current == games.end() || !m_room.view().prizes.empty() ||
        ownCallsOf(match, game()).size() > fewCalls)
        return;
    const PrizeIndex before = *std::prev(current);
    const Prize& facts = match.prize(before);
    if (match.gameOf(before).deck == match.gameOf(game()).deck && facts.pattern() != nullptr &&
        !facts.hasAccepted(card) &&
        checkCard(card, Lineup(match, before), *facts.pattern(), CallSheet(match.callsOf(before)), match.houseRules())
            .isGood())
        m_hint.text = match.continuesGame(game())
                          ? tr("A win of “%1”. Page Up checks it there.").arg(Words::goal(facts.goal))
                          : tr("A win in game %1. Page Up checks it there.").arg(Words::gameNumber(match, before));
}

void ClaimChecker::judgeNumbers(const GameState& state)
{
    const auto parsed = parseCallsFor(state.lineup().deck().cage(), m_typed.toStdString(), CallSheet({}));
    if (const auto* problem = std::get_if<EntryProblem>(&parsed)) {
        m_headline = {tr("Check what is typed"), explain(*problem, m_typed, state), Tone::Alarm};
        return;
    }
    const NumberSet numbers(std::get<Calls>(parsed));
    const ClaimCheck check =
        checkReadNumbers(numbers, *state.pattern(), state.sheet(), document().match().houseRules());
    m_headline = ClaimWords::verdictOnNumbers(check, state);
    m_pending = RoomClaim{.readOut = numbers, .verdict = check.verdict, .missing = check.missing};
    m_mayAccept = mayAccept(check, state.sheet());
}

void ClaimChecker::decide(bool accepted)
{
    if (!m_pending)
        return;
    RoomClaim claim = *m_pending;
    showRoom(claim);
    const QString name = m_claimantName.simplified().isEmpty() ? tr("A player") : m_claimantName.simplified();
    const QString who = knowsCards() ? ClaimWords::claimant(m_cards, document().stateOf(game())->lineup())
                                     : QString("%1 (%2)").arg(name, m_typed.simplified());
    const auto decideIn = [&](const Match& match) {
        return knowsCards() ? edits::decideCards(match, game(), m_cards, accepted)
                            : edits::decideNumbers(match, game(), Label(name.toStdString()), claim.readOut, accepted);
    };
    const bool isDecided = document().perform(
        {.name = (accepted ? tr("Accept the claim of %1") : tr("Reject the claim of %1")).arg(who),
         .kind = LogKind::Decision,
         .game = game()},
        [&](const Match& match, PrizeIndex game) { return edits::evenIfFinished(match, game, decideIn); });
    if (!isDecided)
        return;

    for (const CardIndex card : m_cards)
        m_undecidedWinners.erase(card);
    m_strayCalls.removeAll(m_typed.trimmed());
    m_owedAnotherPrize.removeAll(m_typed.trimmed());
    if (const auto another = likeliestPrize(); accepted && another && another->isDue)
        m_owedAnotherPrize << m_typed.trimmed();
    m_typed.clear();
    // The card stays in sight, with what became of it.
    std::vector<CardPicture> pictures = std::move(m_pictures);
    forgetVerdict();
    m_pictures = std::move(pictures);
    m_headline =
        accepted ? Headline{tr("Accepted: %1").arg(who), tr("Type the next claim, or Enter to announce."), Tone::Winner}
                 : Headline{tr("Rejected: %1").arg(who), tr("Type the next claim, or press Enter to go on.")};
    if (!m_owedAnotherPrize.isEmpty())
        m_headline.detail = tr("A ticket wins two prizes at once. Enter checks the other.");
    claim.decision = accepted ? RoomClaim::Decision::Accepted : RoomClaim::Decision::Rejected;
    showRoom(std::move(claim));
    announce();
}

void ClaimChecker::withdraw()
{
    if (m_accepted && withdrawDecision(document(), game(), *m_accepted))
        type({});
}

void ClaimChecker::forgetVerdict()
{
    m_accepted.reset();
    m_hint = {};
    m_pending.reset();
    m_cards.clear();
    m_pictures.clear();
    m_mayAccept = false;
}

void ClaimChecker::announce()
{
    updateActions();
    emit changed();
}

bool withdrawDecision(Document& document, PrizeIndex game, std::size_t claim)
{
    const QString decision =
        ClaimWords::decision(document.match().prize(game).claims.at(claim), document.match().deckOf(game));
    return document.perform(
        {.name = ClaimChecker::tr("Withdraw a decision (%1)").arg(decision), .kind = LogKind::Decision, .game = game},
        [&](const Match& match, PrizeIndex) {
            return edits::evenIfFinished(match, game,
                                         [&](const Match& open) { return edits::withdrawClaim(open, game, claim); });
        });
}

} // namespace bingo::ui
