#include "core/desk/settlement.h"
#include "core/phones/seats.h"
#include "ui/document/document.h"

namespace bingo::ui {

/// The stack only keeps the steps in order. The document makes them, since one may be refused, or wait for an answer.
struct Document::UndoStep : QUndoCommand {
    Action action;
    /// Whichever of the edit and its inverse comes next. The stack hands out its steps as constants.
    mutable Edit next;
    /// As they were when that was worked out.
    mutable std::shared_ptr<const PhoneSeats> seats;
    PrizeIndex game = 0;
    PrizeIndex shownBefore = 0;
    PrizeIndex shownAfter = 0;

    [[nodiscard]] int id() const override { return action.line.value_or(-1); }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto& later = dynamic_cast<const UndoStep&>(*other);
        // The earliest text is the one to go back to.
        const auto setsText = [](const Change& step) { return std::holds_alternative<change::SetSource>(step); };
        std::ranges::remove_copy_if(later.next, std::inserter(next, next.begin()), setsText);
        shownAfter = later.shownAfter;
        return true;
    }
};

void Document::undo()
{
    flip(Direction::Undo);
}

void Document::redo()
{
    flip(Direction::Redo);
}

void Document::remember(const Action& action, Edit inverse, PrizeIndex game, PrizeIndex shownBefore)
{
    auto* step = new UndoStep;
    step->setText(action.name);
    step->action = action;
    step->next = std::move(inverse);
    step->seats = match().sharedSeats();
    step->game = game;
    step->shownBefore = shownBefore;
    step->shownAfter = action.thenShow ? m_game : shownBefore;
    m_undoesAtDoor = m_isAtDoor;
    m_undoStack.push(step);
}

const Document::UndoStep& Document::nextStep(Direction direction) const
{
    return dynamic_cast<const UndoStep&>(
        *m_undoStack.command(m_undoStack.index() - (direction == Direction::Undo ? 1 : 0)));
}

void Document::flip(Direction direction)
{
    attempt([&] {
        // The last thing done was to raise the question.
        if (isAsking()) {
            m_desk.cancel();
            return true;
        }
        if (!(direction == Direction::Undo ? m_undoStack.canUndo() : m_undoStack.canRedo()))
            return false;
        const UndoStep& step = nextStep(direction);
        if (const QString warning = warningOf(step.action, direction);
            !warning.isEmpty() && !m_asker.confirm({step.text(), direction, {}, warning}))
            return false;
        const Edit edit = edits::keepingJoiners(match(), step.next, *step.seats);
        if (step.action.isAtDesk)
            carryOut(desk::Apply{edit, direction}, Looking::Follows);
        else if (step.action.line || isAllowed(edit, step.text(), direction, m_game))
            storeFlip(desk::settled(match(), edit, direction, m_asker.ask), direction);
        return true;
    });
}

void Document::storeFlip(const Edit& edit, Direction direction)
{
    const bool isUndo = direction == Direction::Undo;
    const UndoStep& step = nextStep(direction);
    const QString name = (isUndo ? tr("Undo: %1") : tr("Redo: %1")).arg(step.text());
    const auto thenShow =
        step.action.isAtDesk ? std::nullopt : std::optional(isUndo ? step.shownBefore : step.shownAfter);
    step.next = commit(edit, {isUndo ? LogKind::Undo : LogKind::Redo, step.game, name.toStdString()}, thenShow);
    step.seats = match().sharedSeats();
    m_undoesAtDoor = step.action.isAtDoor;
    m_undoStack.setIndex(m_undoStack.index() + (isUndo ? -1 : 1));
}

QString Document::warningOf(const Action& action, Direction direction) const
{
    if (action.isAtDoor && !m_undoesAtDoor)
        return tr("That step was made at the door. It is about sales or money, not about the calls.");
    if (m_isAtDoor && m_undoesAtDoor && action.kind != LogKind::Revision)
        return tr("That step belongs to the game, not to the door. The room would see the change.");
    return direction == Direction::Undo ? action.undoWarning : QString();
}

} // namespace bingo::ui
