#pragma once

#include "core/io/calls_format.h"
#include "core/night/house_options.h"
#include "core/random/random.h"
#include "ui/document/context.h"

class QMenu;

namespace bingo::ui {

class MissedCalls;

/// Every way of making a call or taking one back. All of them work on the live game.
class Caller : public ActionGroup {
    Q_OBJECT

public:
    Caller(const Context& context, RandomSource random);

    void fillMenu(QMenu& menu);
    [[nodiscard]] QAction* drawAction() const { return m_draw; }
    [[nodiscard]] QAction* takeBackAction() const { return m_takeBack; }

    struct Outcome {
        bool isTaken = false;
        /// If the text itself is at fault.
        std::optional<EntryProblem> problem = std::nullopt;
    };
    /// Nothing is called unless all of `text` can be.
    Outcome callTyped(const QString& text);
    /// Asks what is to become of a ball that is typed but not entered. False if the user cancels.
    bool settleTyped();
    /// A click on a ball of the game on show. It calls nothing if that game is only being looked at.
    void call(Ball ball);
    /// The same, but a ball that has been called is taken back, or in a night corrected.
    void callOrMend(Ball ball);
    /// Leaves on show whatever is being looked at. False if no ball was called.
    bool draw();
    /// While `winWaits` holds, no ball is typed, clicked or drawn, since that would leave a winner without the prize.
    void holdCallsWhile(std::function<bool()> winWaits) { m_winWaits = std::move(winWaits); }

signals:
    /// What stands in the entry, for the flashboard to repeat when it covers it.
    void typed(const QString& text);
    /// The entry is to be emptied.
    void typedIsSettled();
    /// Enter was pressed with nothing typed.
    void enteredNothing();
    /// The user would rather go on to the next game than call in one that is won.
    void nextGameWanted();
    /// For the line beside the entry.
    void complained(const QString& problem);
    void reported(const QString& outcome);

private:
    [[nodiscard]] Calls liveCalls() const { return document().match().callsOf(document().liveIndex()); }
    [[nodiscard]] NumberSet undrawable() const;
    /// False if the live game is finished.
    bool goToCallingGame();
    bool admitsClick();
    bool wantsToCallOn();
    bool wantsToCallInStage(PrizeIndex stage);
    /// Outside a night, going on to call in a game is what finishes the others.
    bool performCall(const QString& name, const std::function<Edit(const Match&, PrizeIndex)>& call);
    bool callAll(const Calls& balls, const QString& wording);
    void callWild(Wild wild);
    void takeBackLast();
    bool takeBack(Ball ball);
    void askForCorrection(std::optional<Ball> miscalled);
    bool correct(Ball miscalled, Ball ball);

    RandomSource m_random;
    MissedCalls* m_missed;
    QAction* m_draw;
    QAction* m_takeBack;
    QAction* m_correct;
    QAction* m_clear;
    std::function<bool()> m_winWaits;
    QString m_typed;
};

/// Why `entry`, as typed, cannot be called.
[[nodiscard]] QString explain(const EntryProblem& problem, const QString& entry, const GameState& state);

} // namespace bingo::ui
