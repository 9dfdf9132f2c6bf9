#pragma once

#include "core/night/live.h"
#include "ui/pages/page.h"
#include "ui/toolkit/widgets/banner.h"

#include <chrono>

class QMenu;

namespace bingo::ui {

class RoomControl;

/// The commands that take the room through the programme, and the step that comes next.
class LiveActions : public ActionGroup {
    Q_OBJECT

public:
    LiveActions(const PageContext& context, RoomControl& room);

    void fillMenu(QMenu& menu) const;
    [[nodiscard]] QAction* makeLiveAction() const { return m_makeLive; }
    [[nodiscard]] QAction* programmeAction() const { return m_programme; }

    struct Offer {
        enum class Step : std::uint8_t {
            BackToLiveGame,
            ShowGameToRoom,
            GoOn,
            Withdraw,
            DrawForPrize,
            ShowAnswer,
            SeeResults
        };

        Step step;
        Headline headline;
        QString button;
    };
    /// What Enter in the empty call entry would do; nothing while a game is simply being played.
    [[nodiscard]] std::optional<Offer> offer() const;
    void takeOffer();
    /// To the next stage or game, by way of an interval if the programme has one, or to the goodbye screen.
    void goOn();
    /// For a caller who has said so: `goOn` alone would stop at ending the check of a claim.
    void endCheckAndGoOn();

signals:
    void offerChanged();

private:
    /// The last of the prizes that are played for with the live game, or else that game.
    [[nodiscard]] PrizeIndex lastPrize() const;
    /// A thing that several have just won, in a night with prices.
    [[nodiscard]] std::optional<PrizeIndex> prizeToDraw() const;
    [[nodiscard]] Offer offerToGoOn() const;
    [[nodiscard]] Offer offerToWithdraw(ClaimPlace spoiled) const;
    [[nodiscard]] std::chrono::minutes intervalAhead() const;
    [[nodiscard]] bool mayLeaveLiveGame() const;
    [[nodiscard]] bool mayReopenFor(PrizeIndex game) const;
    bool makeLive(PrizeIndex game);
    void makeShownGameLive();
    void editProgramme();
    void withdrawSpoiledClaim();
    void showOpenPrize();
    /// Gives a thing that several have won to one of them.
    void drawForPrize(PrizeIndex game);

    Navigator& m_navigator;
    RandomSource m_random;
    RoomControl& m_room;
    QAction* m_goOn;
    QAction* m_makeLive;
    QAction* m_programme;
};

} // namespace bingo::ui
