#pragma once

#include "ui/pages/page.h"

class QComboBox;
class QFrame;
class QPushButton;
class QVBoxLayout;

namespace bingo::ui {

class BallPanel;
class CallBar;
class Caller;
class CallList;
class CardActions;
class CardGrid;
class ClaimPanel;
class ElidedLabel;
class Legend;
class NightActions;
class NumberBoard;
class PlayedCardsModel;
class ReplayBar;
class ResultBar;
class RoomPanel;
class RowList;
class ShoutQueue;
class Spotlight;
class ViewSwitch;

/// The cards with their marks, the result and the calls: as a wall of all the cards, or with a few of them large and
/// the standings. A night has a third arrangement, for the caller: the ball and the board in the middle, the closest
/// cards below, and the room at the side.
class PlayPage : public Page {
    Q_OBJECT

public:
    explicit PlayPage(const PageContext& context, QWidget* parent = nullptr);

    void addCommands(const CommandPlaces& places) override;
    bool uncoverWindow() override;
    [[nodiscard]] bool isInUse() const override;
    [[nodiscard]] QWidget* sidePanel() const override { return m_side; }
    [[nodiscard]] QWidget* firstFocus() const override;
    [[nodiscard]] QWidget* tools() const override;
    [[nodiscard]] bool hasNarrowSide() const override { return m_hasNarrowSide; }
    void revealCard(Place place) override;
    void zoom(int steps) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Arrangement : std::uint8_t { Wall, Large, Caller };

    void buildMiddle();
    void buildSidePanel();
    void connectCards();
    void checkIfComplete(Place place);
    void switchArrangement();
    [[nodiscard]] Arrangement wantedArrangement() const;
    void moveParts();
    void arrange();
    void fitHeights();
    void showState();
    void showSelection();
    void pointAt(std::optional<Ball> ball);

    Document& m_document;
    CardActions& m_cardActions;
    Caller* m_caller;
    CallBar* m_callBar;
    NightActions* m_night;
    PlayedCardsModel* m_cards;
    NumberBoard* m_board;
    BallPanel* m_balls;
    /// The board or a claim, over the desk's bar.
    QWidget* m_desk;
    QFrame* m_boardFrame;
    ClaimPanel* m_claims;
    ResultBar* m_result;
    Spotlight* m_spotlight;
    QWidget* m_closest;
    ElidedLabel* m_closestHeading;
    CardGrid* m_grid;
    Legend* m_legend;
    QComboBox* m_order;
    ViewSwitch* m_views;
    QPushButton* m_switch;
    QVBoxLayout* m_middleLayout;
    QWidget* m_side;
    QVBoxLayout* m_sideLayout;
    QWidget* m_sideCalls;
    ShoutQueue* m_shouts;
    RoomPanel* m_room;
    CallList* m_callList;
    ReplayBar* m_replay;
    QWidget* m_standingsHeading;
    RowList* m_standings;
    QWidget* m_drawButton;
    QWidget* m_timedButton;
    QWidget* m_takeBackButton;
    QWidget* m_correctButton;
    QWidget* m_claimButton;
    bool m_showsAllCards;
    Arrangement m_arrangement = Arrangement::Wall;
    bool m_hasNarrowSide = true;
    bool m_wasDecided = false;
};

} // namespace bingo::ui
