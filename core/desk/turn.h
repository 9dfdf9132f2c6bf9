#pragma once

#include "core/desk/desk.h"

namespace bingo::desk {

/// Thrown where a command needs an answer that it has not been given yet. It is run again with that answer.
struct Unanswered : std::exception {
    explicit Unanswered(Question asked)
        : question(std::move(asked))
    {
    }

    Question question;
};

/// Whether a payout can stay as it is while the edit is made. An edit whose purpose is to take a win back cannot leave
/// it.
enum class Keeping : std::uint8_t { IsOffered, IsCancelling };

/// One command on its way: the match as it would be by now, and the deeds that lead there.
class Turn {
public:
    Turn(const Match& match, const Situation& situation, std::span<const std::string> answers);

    /// With all that has been added.
    [[nodiscard]] const Match& match();
    [[nodiscard]] const Situation& situation() const { return m_situation; }
    [[nodiscard]] bool isNight() const { return m_start.job() == Job::Night; }

    /// The first prize of the stage that calls go to.
    [[nodiscard]] PrizeIndex live();

    /// The id of the caller's answer.
    std::string ask(const Question& question);

    void add(Edit edit);
    /// The same for an edit that may spoil a win, which the caller is then asked about.
    void addSettled(Edit edit, Direction direction, Keeping keeping = Keeping::IsOffered);

    /// Outside a night, only what the room is told changes.
    void changeDesk(const std::function<void(DeskState&)>& change);
    void enter(Phase phase);

    /// Makes one step of all that has been added since the last.
    void record(LogKind kind, PrizeIndex game, std::string name);
    void remark(std::string text) { m_outcome.remark = std::move(text); }

    [[nodiscard]] Outcome finish();

private:
    const Match& m_start;
    const Situation& m_situation;
    std::span<const std::string> m_answers;
    /// Copied only if it is needed, since a match may have very many games.
    std::optional<Match> m_working;
    Edit m_unapplied;
    Edit m_unrecorded;
    Outcome m_outcome;
};

/// Calling.
void run(const Call& command, Turn& turn);
void run(const Draw& command, Turn& turn);
void run(const CallWild& command, Turn& turn);
void run(const TakeBack& command, Turn& turn);
void run(const Correct& command, Turn& turn);
void run(const ClearCalls& command, Turn& turn);
void run(const ShowAnswer& command, Turn& turn);

/// Claims.
void run(const OpenCheck& command, Turn& turn);
void run(const Check& command, Turn& turn);
void run(const CheckCard& command, Turn& turn);
void run(const CheckShout& command, Turn& turn);
void run(const CheckFor& command, Turn& turn);
void run(const Accept& command, Turn& turn);
void run(const Reject& command, Turn& turn);
void run(const Withdraw& command, Turn& turn);
void run(const DropClaim& command, Turn& turn);
void run(const Announce& command, Turn& turn);
void run(const DrawLots& command, Turn& turn);

/// The course of the night.
void run(const Next& command, Turn& turn);
void run(const CarryOn& command, Turn& turn);
void run(const MakeLive& command, Turn& turn);
void run(const ShowScreen& command, Turn& turn);
void run(const StartInterval& command, Turn& turn);
void run(const CheckCage& command, Turn& turn);

/// Makes that stage live, as a step of its own.
void goTo(PrizeIndex game, Phase phase, Turn& turn);

/// Adds an edit that may cost wins. An earlier stage that is left with no winner is played again, unless a later one
/// has been won.
void addCorrection(Edit edit, Turn& turn, Keeping keeping = Keeping::IsOffered);

/// Where a phone waits with a complete card, asks whether to check that instead of going on. True if it is then
/// checked.
[[nodiscard]] bool turnsToShout(Turn& turn);

/// Throws an Error if a claim is being checked.
void refuseDuringCheck(Turn& turn);
/// The same only for one that could be accepted, and would be forgotten.
void refuseWhileWinWaits(Turn& turn);

} // namespace bingo::desk
