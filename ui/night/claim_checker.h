#pragma once

#include "core/night/room_view.h"
#include "ui/cards/card_picture.h"
#include "ui/document/context.h"
#include "ui/widgets/banner.h"

#include <set>

namespace bingo::ui {

class RoomControl;

/// Checks the claims on one ball, one after another, before the room. Only Enter judges what is typed, and only the
/// Accept command accepts it, so no typing can decide a claim.
class ClaimChecker : public ActionGroup {
    Q_OBJECT

public:
    ClaimChecker(const Context& context, RoomControl& room);

    [[nodiscard]] QAction* checkAction() const { return m_check; }
    [[nodiscard]] QAction* acceptAction() const { return m_accept; }
    [[nodiscard]] QAction* rejectAction() const { return m_reject; }

    [[nodiscard]] bool isOpen() const { return m_isOpen; }
    /// If not, a claim is the numbers read out.
    [[nodiscard]] bool knowsCards() const;
    [[nodiscard]] const QString& typed() const { return m_typed; }
    [[nodiscard]] const Headline& headline() const { return m_headline; }
    [[nodiscard]] const std::vector<CardPicture>& pictures() const { return m_pictures; }
    /// Names the cards that were found to win and then left; empty if there are none.
    [[nodiscard]] QString reminder() const;

    /// Starts a new check.
    void type(const QString& text);
    /// Of one who reads numbers out.
    void setClaimantName(const QString& name) { m_claimantName = name; }
    /// Judges what is typed, or with nothing typed closes.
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
    void judge();
    void judgeCards(const GameState& state);
    void judgeNumbers(const GameState& state);
    void decide(bool accepted);
    void forgetVerdict();
    void announce();

    RoomControl& m_room;
    QAction* m_check;
    QAction* m_accept;
    QAction* m_reject;
    bool m_isOpen = false;
    QString m_typed;
    QString m_claimantName;
    Headline m_headline;
    std::vector<CardPicture> m_pictures;
    /// What waits for a decision: the claim, and those of its cards that have not been accepted before.
    std::optional<RoomClaim> m_pending;
    std::vector<CardIndex> m_cards;
    bool m_mayAccept = false;
    std::set<CardIndex> m_undecidedWinners;
};

} // namespace bingo::ui
