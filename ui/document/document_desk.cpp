#include "core/desk/typed_calls.h"
#include "core/edit/life_edits.h"
#include "core/night/live.h"
#include "core/source/text_edits.h"
#include "ui/document/document.h"
#include "ui/document/words.h"

#include <QScopeGuard>
#include <QScopedValueRollback>

namespace bingo::ui {

Document::Reply Document::send(const desk::Command& command, Looking looking)
{
    Reply reply;
    attempt([&] {
        try {
            reply = {true, carryOut(command, looking)};
        } catch (const desk::EntryError& error) {
            reply = {false, Words::sentence(error.what()), error.problem()};
        } catch (const GameIsFinished&) {
            showLiveGame();
            throw;
        } catch (const Error& error) {
            reply = {false, Words::sentence(error.what())};
        }
        return reply.isDone;
    });
    return reply;
}

void Document::keep(const desk::Deed& deed)
{
    if (deed.edit.empty())
        return;
    const auto announce = qScopeGuard([this] { announceDesk(Cause::Look); });
    const QScopedValueRollback stepping(m_isStepping, true);
    if (deed.name.empty())
        return store(deed, Looking::Stays);
    const QScopedValueRollback question(m_desk);
    const auto replay = m_replayCalls;
    note(toQString(deed.name), deed.edit);
    replayTo(replay.value_or(calls().size()));
}

RoomPage Document::currentRoomPage() const
{
    const PrizeIndex live = liveIndex();
    if (match().prize(live).pattern() != nullptr)
        return roomPageOf(match(), live);
    // Outside a night, the room follows a replay.
    const auto state = isNight() ? std::make_shared<const GameState>(match(), live) : m_state;
    return roomPageOf(match(), live, state.get());
}

QString Document::carryOut(const desk::Command& command, Looking looking)
{
    const Direction direction = m_desk.directionOf(command);
    const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    const desk::Outcome outcome = m_desk.decide(match(), command, {m_game, now, m_random});
    for (const desk::Deed& deed : outcome.deeds) {
        if (direction == Direction::Do)
            store(deed, looking);
        else
            storeFlip(deed.edit, direction);
    }
    if (isNight() && looking == Looking::Follows && !isAsking()) {
        showGame(prizeToShow(match(), m_game));
        replayTo(calls().size());
    }
    return toQString(outcome.remark);
}

void Document::store(const desk::Deed& deed, Looking looking)
{
    if (deed.name.empty()) {
        const Storage storage = m_session.storage();
        if (isHeavy(deed.edit))
            withSession(tr("Saving the change…"),
                        [&](Session& session, const Task&) { session.moveDesk(deed.edit, m_game); });
        else
            m_session.moveDesk(deed.edit, m_game);
        if (m_session.storage() != storage)
            emit storageChanged();
        return;
    }

    const Action action{.name = toQString(deed.name), .kind = deed.kind, .isAtDesk = isNight()};
    checkTextAllows(match(), deed.edit);
    if (!action.isAtDesk && !isAllowed(deed.edit, action.name, Direction::Do, deed.game))
        throw Cancelled();
    const auto followed = action.isAtDesk ? std::nullopt : std::optional(deed.game);
    Edit inverse = commit(deed.edit, {deed.kind, deed.game, deed.name}, looking == Looking::Stays ? m_game : followed);
    remember(action, std::move(inverse), deed.game, deed.game);
}

} // namespace bingo::ui
