#include "core/host/host.h"

#include "core/model/life.h"
#include "core/night/live.h"
#include "core/night/words.h"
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
        m_undos.push_back({m_session.perform(deed.edit, {deed.kind, deed.game, deed.name}), deed.name, deed.game});
        m_redos.clear();
        names.push_back(deed.name + '.');
    }
    return outcome.remark.empty() ? words::joined(names, " ") : outcome.remark;
}

std::string Host::flip(Direction direction)
{
    const std::vector<Done>& steps = direction == Direction::Undo ? m_undos : m_redos;
    if (steps.empty())
        throw Error(direction == Direction::Undo ? Message::tr("there is nothing to undo")
                                                 : Message::tr("there is nothing to redo"));
    return send(desk::Apply{steps.back().edit, direction});
}

std::string Host::storeFlip(const Edit& edit, Direction direction)
{
    const bool isUndo = direction == Direction::Undo;
    std::vector<Done>& from = isUndo ? m_undos : m_redos;
    Done step = from.back();
    const std::string name = Message::tr(isUndo ? Message::mark("Undo: %1") : Message::mark("Redo: %1"), step.name);
    step.edit = m_session.perform(edit, {isUndo ? LogKind::Undo : LogKind::Redo, step.game, name});
    from.pop_back();
    (isUndo ? m_redos : m_undos).push_back(std::move(step));
    return name + '.';
}

} // namespace bingo
