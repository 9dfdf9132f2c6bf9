#pragma once

#include "ui/pages/page.h"

class QComboBox;
class QFrame;
class QPushButton;

namespace bingo::ui {

class BallPanel;
class CallBar;
class Caller;
class CardActions;
class CardGrid;
class ClaimPanel;
class ElidedLabel;
class Legend;
class NightActions;
class NumberBoard;
class PlayedCardsModel;
class ReplayBar;
class RoomPanel;
class RowList;
class Spotlight;

/// The cards with their marks, the result, the calls and the standings. In a night it has a second arrangement, for
/// the caller: the ball and the board in the middle, the closest cards below, and the room at the side.
class PlayPage : public Page {
    Q_OBJECT

public:
    explicit PlayPage(const PageContext& context, QWidget* parent = nullptr);

    void addCommands(const CommandPlaces& places) override;
    bool uncoverWindow() override;
    [[nodiscard]] QWidget* sidePanel() const override { return m_side; }
    [[nodiscard]] QWidget* firstFocus() const override;
    [[nodiscard]] QWidget* tools() const override;
    [[nodiscard]] bool hasNarrowSide() const override { return m_isForCaller; }
    void revealCard(Place place) override;
    void zoom(int steps) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void buildMiddle();
    void buildSidePanel();
    void connectCards();
    [[nodiscard]] bool isChecking() const;
    void switchArrangement();
    void moveCalls();
    void arrange();
    void fitHeights();
    void showState();
    void showSelection();

    Document& m_document;
    CardActions& m_cardActions;
    Caller* m_caller;
    NightActions* m_night;
    PlayedCardsModel* m_cards;
    CallBar* m_callBar;
    NumberBoard* m_board;
    BallPanel* m_balls;
    QFrame* m_boardFrame;
    ClaimPanel* m_claims;
    Spotlight* m_spotlight;
    QWidget* m_closest;
    ElidedLabel* m_closestHeading;
    CardGrid* m_grid;
    Legend* m_legend;
    QComboBox* m_order;
    QPushButton* m_switch;
    QWidget* m_side;
    QWidget* m_sideCalls;
    RoomPanel* m_room;
    ReplayBar* m_replay;
    QWidget* m_standingsHeading;
    RowList* m_standings;
    QWidgetList m_callerButtons;
    QWidget* m_claimButton;
    bool m_showsAllCards;
    bool m_isForCaller = false;
    bool m_wasDecided = false;
};

} // namespace bingo::ui
