#pragma once

#include "core/io/calls_format.h"
#include "core/random/random.h"
#include "ui/document/context.h"

class QMenu;

namespace bingo::ui {

/// Every way of making a call or taking one back.
class Caller : public ActionGroup {
    Q_OBJECT

public:
    Caller(const Context& context, RandomSource random);

    void fillMenu(QMenu& menu) const;
    [[nodiscard]] QAction* drawAction() const { return m_draw; }

    struct Outcome {
        bool isTaken = false;
        /// If the text itself is at fault.
        std::optional<EntryProblem> problem = std::nullopt;
    };

    /// Nothing is called unless all of `text` can be.
    Outcome callTyped(const QString& text);
    void call(Ball ball);
    void callOrTakeBack(Ball ball);

    /// False if no ball was called.
    bool draw();

signals:
    /// What stands in the entry, for the flashboard to repeat when it covers it.
    void typed(const QString& text);
    /// For the line beside the entry.
    void complained(const QString& problem);
    void reported(const QString& outcome);

private:
    /// Shows the stage that the next call belongs to. False if that is finished.
    bool goToCallingStage();
    bool callAll(const Calls& balls, const QString& wording);
    bool takeBack(Ball ball);
    void correct();
    bool correct(Ball miscalled, Ball ball);

    RandomSource m_random;
    QAction* m_draw;
    QAction* m_takeBack;
    QAction* m_correct;
    QAction* m_clear;
};

/// Why `entry`, as typed, cannot be called.
[[nodiscard]] QString explain(const EntryProblem& problem, const QString& entry, const GameState& state);

} // namespace bingo::ui
