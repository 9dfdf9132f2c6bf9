#include "ui/night/claim_checker.h"

#include "core/edit/play_edits.h"
#include "core/night/claimants.h"
#include "ui/calls/caller.h"
#include "ui/cards/game_pictures.h"
#include "ui/document/words.h"
#include "ui/night/claim_words.h"
#include "ui/room/room_control.h"

#include <QAction>

namespace bingo::ui {

ClaimChecker::ClaimChecker(const Context& context, RoomControl& room)
    : ActionGroup(context)
    , m_room(room)
{
    const auto hasPattern = [this] { return document().match().game(document().liveIndex()).pattern() != nullptr; };
    m_check = addAction({"checkClaim", tr("Check a &Claim"), Needs::EditableMatch, Qt::Key_F8, hasPattern},
                        [this] { open(); });
    // Nothing is decided of a card that is out of sight.
    m_accept = addAction({"acceptClaim", tr("&Accept the Claim"), Needs::EditableMatch, Qt::Key_F3,
                          [this] { return m_mayAccept && document().showsLiveGame(); }},
                         [this] { decide(true); });
    m_reject = addAction({"rejectClaim", tr("Re&ject the Claim"), Needs::EditableMatch, Qt::SHIFT | Qt::Key_F3,
                          [this] { return m_pending && document().showsLiveGame(); }},
                         [this] { decide(false); });
    for (QAction* action : {m_check, m_accept, m_reject})
        action->setAutoRepeat(false);

    connect(&room, &RoomControl::changed, this, &ClaimChecker::followRoom);
    connect(&document(), &Document::logged, this, [this, hasPattern](const LogEntry& entry) {
        // An undo can take the pattern away, and a house rule can change the verdict.
        if (m_isOpen && !hasPattern())
            close();
        else if (m_isOpen && entry.kind != LogKind::Decision)
            m_pending ? judge() : type(m_typed);
    });
}

bool ClaimChecker::knowsCards() const
{
    return document().match().deckOf(document().liveIndex()).size() > 0;
}

QString ClaimChecker::reminder() const
{
    const Match& match = document().match();
    const GameIndex live = document().liveIndex();
    QStringList cards;
    for (const CardIndex card : m_undecidedWinners) {
        if (card < match.deckOf(live).size() && std::ranges::count(m_cards, card) == 0)
            cards << Words::cardInSentence(match.deckOf(live), card);
    }
    return cards.isEmpty() ? QString() : tr("Complete, but not accepted: %1.").arg(Words::list(cards));
}

void ClaimChecker::type(const QString& text)
{
    m_typed = text;
    forgetVerdict();
    m_headline = {knowsCards() ? tr("Whose claim is it?") : tr("Which numbers?"),
                  knowsCards() ? tr("Type a card or its holder, then Enter.")
                               : tr("Type them as they are read out, then Enter.")};
    m_room.check(std::nullopt);
    announce();
}

void ClaimChecker::enter()
{
    if (m_typed.trimmed().isEmpty())
        close();
    else
        judge();
}

void ClaimChecker::close()
{
    m_room.endCheck();
}

void ClaimChecker::open()
{
    document().showGame(document().liveIndex());
    document().replayTo(document().calls().size());
    if (!std::exchange(m_isOpen, true))
        type({});
    emit opened();
}

void ClaimChecker::followRoom()
{
    if (!m_isOpen || m_room.view().isChecking)
        return;
    m_isOpen = false;
    m_typed.clear();
    forgetVerdict();
    const QString left = reminder();
    m_undecidedWinners.clear();
    announce();
    emit closed(left);
}

void ClaimChecker::judge()
{
    const auto state = document().liveState();
    forgetVerdict();
    if (knowsCards())
        judgeCards(*state);
    else
        judgeNumbers(*state);
    m_room.check(m_pending);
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
    for (const ClaimCheck& check : checks) {
        const CardIndex card = check.card.value_or(0);
        CardPicture& picture = m_pictures.emplace_back(cardPicture(state, card));
        picture.ringed = state.lineup().handOfCard(card).card.cellsOf(check.missing);
        // Of a holder's cards, one that is too late has no share in the win of another.
        if (!state.game().hasAccepted(card) && check.isGood() == checks.front().isGood()) {
            undecided.push_back(check);
            m_cards.push_back(card);
        }
    }
    if (undecided.empty()) {
        m_headline = {tr("Accepted already"), tr("Type the next claim, or press Esc."), Tone::Winner};
        return;
    }
    m_headline = ClaimWords::verdict(undecided.front(), state);
    if (m_cards.size() > 1)
        m_headline.detail = ClaimWords::claimant(m_cards, state.lineup());
    m_pending = RoomClaim::of(undecided, state.lineup(), state.sheet());
    m_mayAccept = mayAccept(undecided.front(), state.sheet());
    if (m_mayAccept)
        m_undecidedWinners.insert(m_cards.begin(), m_cards.end());
}

void ClaimChecker::judgeNumbers(const GameState& state)
{
    const auto parsed = parseTypedCalls(m_typed.toStdString(), state.lineup().deck().highestBall(), CallSheet({}));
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
    const QString name = m_claimantName.simplified().isEmpty() ? tr("A player") : m_claimantName.simplified();
    const QString who = knowsCards() ? ClaimWords::claimant(m_cards, document().latestState()->lineup())
                                     : QString("%1 (%2)").arg(name, m_typed.simplified());
    const bool isDecided = document().perform(
        {(accepted ? tr("Accept the claim of %1") : tr("Reject the claim of %1")).arg(who), LogKind::Decision},
        [&](const Match& match, GameIndex game) {
            return knowsCards()
                       ? edits::decideCards(match, game, m_cards, accepted)
                       : edits::playing::decideNumbers(match, game, Label(name.toStdString()), claim.readOut, accepted);
        });
    if (!isDecided)
        return;

    for (const CardIndex card : m_cards)
        m_undecidedWinners.erase(card);
    m_typed.clear();
    // The card stays in sight, with what became of it.
    std::vector<CardPicture> pictures = std::move(m_pictures);
    forgetVerdict();
    m_pictures = std::move(pictures);
    m_headline = accepted ? Headline{tr("Accepted: %1").arg(who),
                                     tr("Type the next claim, or press Enter to announce."), Tone::Winner}
                          : Headline{tr("Rejected: %1").arg(who), tr("Type the next claim, or press Enter to go on.")};
    claim.decision = accepted ? RoomClaim::Decision::Accepted : RoomClaim::Decision::Rejected;
    m_room.check(std::move(claim));
    announce();
}

void ClaimChecker::forgetVerdict()
{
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

} // namespace bingo::ui
