#include "core/host/host.h"

#include "core/model/life.h"
#include "core/night/live.h"
#include "core/night/words.h"
#include "core/phones/seats.h"
#include "core/platform/message.h"

namespace bingo {

Host::Host(Session session, RandomSource random)
    : m_session(std::move(session))
    , m_random(std::move(random))
{
}

PrizeIndex Host::game() const
{
    const Match& match = m_session.match();
    if (match.job() == Job::Night)
        return liveGame(match);
    const PrizeIndex last = lastPlayedGame(match);
    return match.prize(last).finished ? gameAfter(match, last).value_or(last) : last;
}

std::string Host::send(const desk::Command& command)
{
    const Direction direction = m_desk.directionOf(command);
    const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    const desk::Outcome outcome = m_desk.decide(m_session.match(), command, {game(), now, m_random});
    if (direction != Direction::Do && !outcome.deeds.empty())
        return storeFlip(outcome.deeds.front().edit, direction);

    std::vector<std::string> names;
    for (const desk::Deed& deed : outcome.deeds) {
        if (deed.name.empty()) {
            m_session.moveDesk(deed.edit, game());
            continue;
        }
        Edit inverse = m_session.perform(deed.edit, {deed.kind, deed.game, deed.name});
        m_undos.push_back({std::move(inverse), deed.name, deed.game, m_session.match().sharedSeats()});
        m_redos.clear();
        names.push_back(deed.name + '.');
    }
    return outcome.remark.empty() ? words::joined(names, " ") : outcome.remark;
}

void Host::note(const desk::Deed& deed)
{
    if (!deed.name.empty())
        m_session.perform(deed.edit, {deed.kind, deed.game, deed.name});
    else if (!deed.edit.empty())
        m_session.moveDesk(deed.edit, game());
}

std::vector<phones::Reply> Host::receive(std::span<const phones::Request> requests)
{
    phones::Received received = phones::receive(m_session.match(), game(), requests, m_random);
    note(received.deed);
    return std::move(received.replies);
}

RoomPage Host::roomPage() const
{
    const Match& match = m_session.match();
    if (match.prize(game()).pattern() != nullptr)
        return roomPageOf(match, game());
    const GameState state(match, game());
    return roomPageOf(match, game(), &state);
}

std::string Host::flip(Direction direction)
{
    const std::vector<Done>& steps = direction == Direction::Undo ? m_undos : m_redos;
    if (steps.empty())
        throw Error(direction == Direction::Undo ? Message::tr("there is nothing to undo")
                                                 : Message::tr("there is nothing to redo"));
    return send(
        desk::Apply{edits::keepingJoiners(m_session.match(), steps.back().edit, *steps.back().seats), direction});
}

std::string Host::storeFlip(const Edit& edit, Direction direction)
{
    const bool isUndo = direction == Direction::Undo;
    std::vector<Done>& from = isUndo ? m_undos : m_redos;
    Done step = from.back();
    const std::string name = Message::tr(isUndo ? Message::mark("Undo: %1") : Message::mark("Redo: %1"), step.name);
    step.edit = m_session.perform(edit, {isUndo ? LogKind::Undo : LogKind::Redo, step.game, name});
    step.seats = m_session.match().sharedSeats();
    from.pop_back();
    (isUndo ? m_redos : m_undos).push_back(std::move(step));
    return name + '.';
}

} // namespace bingo
