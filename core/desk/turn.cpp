#include "core/desk/turn.h"

#include "core/desk/settlement.h"
#include "core/edit/call_edits.h"
#include "core/night/live.h"

namespace bingo::desk {

Turn::Turn(const Match& match, const Situation& situation, std::span<const std::string> answers)
    : m_start(match)
    , m_situation(situation)
    , m_answers(answers)
{
}

const Match& Turn::match()
{
    if (!m_unapplied.empty())
        applyEdit(m_working ? *m_working : m_working.emplace(m_start), std::exchange(m_unapplied, {}));
    return m_working ? *m_working : m_start;
}

PrizeIndex Turn::live()
{
    if (isNight())
        return liveGame(match());
    return match().prize(m_situation.shown).finished ? m_situation.shown
                                                     : edits::callingStage(match(), m_situation.shown);
}

std::string Turn::ask(const Question& question)
{
    if (m_answers.empty())
        throw Unanswered(question);
    return std::exchange(m_answers, m_answers.subspan(1)).front();
}

void Turn::add(Edit edit)
{
    m_unapplied += edit;
    m_unrecorded += std::move(edit);
}

void Turn::addSettled(Edit edit, Direction direction, Keeping keeping)
{
    add(settled(match(), std::move(edit), direction, [this, keeping](Question question) {
        if (keeping == Keeping::IsCancelling)
            std::erase_if(question.choices, [](const Question::Choice& choice) { return choice.id == "keep"; });
        return ask(question);
    }));
}

void Turn::changeDesk(const std::function<void(DeskState&)>& change)
{
    DeskState desk = match().desk();
    change(desk);
    if (desk != match().desk())
        add({change::SetDesk{std::move(desk)}});
}

void Turn::enter(Phase phase)
{
    if (!isNight())
        return;
    changeDesk([&phase](DeskState& desk) {
        desk.phase = std::move(phase);
        desk.rejected.reset();
    });
}

void Turn::record(LogKind kind, PrizeIndex game, std::string name)
{
    // With this, undoing the step brings back the state that the desk was in before it.
    if (isNight() && !holdsAny<change::SetDesk>(m_unrecorded))
        add({change::SetDesk{match().desk()}});
    m_outcome.deeds.push_back({std::exchange(m_unrecorded, {}), std::move(name), kind, game});
}

Outcome Turn::finish()
{
    if (!m_unrecorded.empty())
        m_outcome.deeds.push_back({std::move(m_unrecorded)});
    return std::move(m_outcome);
}

} // namespace bingo::desk
