#include "core/desk/desk.h"

#include "core/desk/turn.h"
#include "core/platform/message.h"

namespace bingo::desk {
namespace {

void run(const LookAtLive& /*command*/, Turn& /*turn*/) {}

void run(const SeeResults& /*command*/, Turn& /*turn*/) {}

void run(const SeeTakings& /*command*/, Turn& /*turn*/) {}

void run(const Apply& command, Turn& turn)
{
    turn.addSettled(command.edit, command.direction);
    if (!command.name.empty())
        turn.record(LogKind::Revision, turn.situation().shown, command.name);
}

void run(const Answer& /*command*/, Turn& /*turn*/)
{
    throw Error(Message::tr("no question is open"));
}

} // namespace

Outcome Desk::decide(const Match& match, const Command& command, const Situation& situation)
{
    Command asked = command;
    std::vector<std::string> answers;
    if (const auto* answer = std::get_if<Answer>(&command); m_open && answer != nullptr) {
        if (answer->id == Question::cancel) {
            cancel();
            return {};
        }
        if (std::ranges::count(m_open->question.choices, answer->id, &Question::Choice::id) == 0)
            throw Error(Message::tr("that is no answer to this question"));
        std::tie(asked, answers) = std::tie(m_open->command, m_open->answers);
        answers.push_back(answer->id);
    } else if (m_open && !(std::holds_alternative<Check>(command) && std::holds_alternative<Check>(m_open->command))) {
        // More of a name is as good as choosing among those that it fits.
        throw Error(Message::tr("first answer the question"));
    }

    Turn turn(match, situation, answers);
    try {
        std::visit([&turn](const auto& one) { run(one, turn); }, asked);
    } catch (Unanswered& unanswered) {
        m_open = {std::move(asked), std::move(answers), std::move(unanswered.question)};
        return {};
    }
    cancel();
    return turn.finish();
}

Direction Desk::directionOf(const Command& command) const
{
    const auto* apply = std::get_if<Apply>(m_open ? &m_open->command : &command);
    return apply != nullptr ? apply->direction : Direction::Do;
}

} // namespace bingo::desk
