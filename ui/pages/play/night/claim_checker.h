#pragma once

#include "core/night/claimants.h"
#include "core/night/room_view.h"
#include "ui/document/context.h"
#include "ui/pages/play/night/claim_hints.h"
#include "ui/parts/cards/card_picture.h"
#include "ui/toolkit/widgets/banner.h"

#include <set>

namespace bingo::ui {

class Caller;
class RoomControl;

/// Checks the claims on one ball, one after another, before the room. Only Enter judges what is typed, and only the
/// Accept command accepts it, so no typing can decide a claim.
class ClaimChecker : public ActionGroup {
    Q_OBJECT

public:
    ClaimChecker(const Context& context, Caller& caller, RoomControl& room);

    [[nodiscard]] QAction* checkAction() const { return m_check; }
    [[nodiscard]] QAction* acceptAction() const { return m_accept; }
    [[nodiscard]] QAction* rejectAction() const { return m_reject; }

    [[nodiscard]] bool isOpen() const { return m_isOpen; }
    /// The live game, unless a late claim is being checked for another.
    [[nodiscard]] PrizeIndex game() const;
    /// Those that a claim can be for, in order.
    [[nodiscard]] std::vector<PrizeIndex> gamesOnOffer() const;
    [[nodiscard]] bool isPending() const { return m_pending.has_value(); }
    [[nodiscard]] bool isWinPending() const { return m_mayAccept; }
    /// If not, a claim is the numbers read out.
    [[nodiscard]] bool knowsCards() const;
    [[nodiscard]] bool knowsBooks() const;
    [[nodiscard]] const QString& typed() const { return m_typed; }
    [[nodiscard]] const Headline& headline() const { return m_headline; }
    [[nodiscard]] const std::vector<CardPicture>& pictures() const { return m_pictures; }
    /// Names the cards that were found to win and then left, balls that were typed as claims, or a game or card
    /// that this claim may be meant for.
    [[nodiscard]] QString reminder() const;

    /// Starts a new check.
    void type(const QString& text);
    void chooseGame(PrizeIndex game);
    /// Of one who reads numbers out.
    void setClaimantName(const QString& name) { m_claimantName = name; }
    /// Judges what is typed, rejects what has been judged no win, or with nothing typed closes.
    void enter();
    /// The room is then told of those that were accepted.
    void close();

signals:
    void changed();
    /// The entry should have the keyboard.
    void opened();
    void closed(const QString& reminder);

private:
    void open();
    void followRoom();
    void finish();
    void showRoom(std::optional<RoomClaim> claim);
    void judgeAgain();
    [[nodiscard]] std::optional<ClaimedPrize> likeliestPrize() const;
    void judge();
    void noteStrayCall(const GameState& state);
    void noteBuyer(const Deck& deck, CardIndex card);
    void noteLateWin(CardIndex card);
    void judgeCards(const GameState& state);
    void judgeNumbers(const GameState& state);
    void decide(bool accepted);
    void withdraw();
    void forgetVerdict();
    void announce();

    RoomControl& m_room;
    QAction* m_check;
    QAction* m_accept;
    QAction* m_reject;
    bool m_isOpen = false;
    /// A call was corrected for the claim's sake. The room sees that until the check goes on.
    bool m_waitsForRoom = false;
    /// As the room last saw them with a claim.
    Calls m_callsJudged;
    /// As the user has chosen it, and as the claim itself suggests among several prizes.
    PrizeId m_game = PrizeId::None;
    PrizeId m_prize = PrizeId::None;
    QString m_typed;
    QString m_claimantName;
    Headline m_headline;
    std::vector<CardPicture> m_pictures;
    /// What waits for a decision: the claim, and those of its cards that have not been accepted before.
    std::optional<RoomClaim> m_pending;
    std::vector<CardIndex> m_cards;
    bool m_mayAccept = false;
    /// Of a card that was accepted before, its place among the claims.
    std::optional<std::size_t> m_accepted;
    /// Another game or card that the claim may be meant for.
    ClaimHint m_hint;
    std::set<CardIndex> m_undecidedWinners;
    QString m_firstClaim;
    /// Typed after that and left undecided, so probably meant as the next calls.
    QStringList m_strayCalls;
    /// Claimants, as they were typed, whom one call has given several prizes.
    QStringList m_owedAnotherPrize;
};

/// In any game, even a finished one, about which the user is then asked.
bool withdrawDecision(Document& document, PrizeIndex game, std::size_t claim);

} // namespace bingo::ui
