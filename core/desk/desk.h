#pragma once

#include "core/desk/command.h"
#include "core/desk/question.h"
#include "core/model/log.h"

namespace bingo::desk {

/// One step to store.
struct Deed {
    Edit edit;
    /// For the log and the Undo menu. Empty where no fact changes but only the desk's state: that is stored all the
    /// same, but is no step of either.
    std::string name = {};
    LogKind kind = LogKind::Revision;
    PrizeIndex game = 0;
};

/// What a command does.
struct Outcome {
    /// In order. None while a question is open.
    std::vector<Deed> deeds = {};
    /// For the caller.
    std::string remark = {};
};

/// The rules of calling and of a night: what is allowed, what must be asked, and what comes next. Its state is part of
/// the match, but for an open question, which a restart therefore cancels.
class Desk {
public:
    /// Changes no match: whoever asks stores the deeds. Throws an Error, in the caller's words, for a command that the
    /// state does not allow. While a question is open, that is any but an answer.
    [[nodiscard]] Outcome decide(const Match& match, const Command& command, const Situation& situation);

    [[nodiscard]] const Question* question() const { return m_open ? &m_open->question : nullptr; }

    /// The command that waits for the answer.
    [[nodiscard]] const Command* waiting() const { return m_open ? &m_open->command : nullptr; }

    /// Whether the deed of that command is an undo or a redo. An answer goes the way of the command that it is for.
    [[nodiscard]] Direction directionOf(const Command& command) const;

    /// For when the match changes in some other way, since the question was about the match as it stood.
    void cancel() { m_open.reset(); }

private:
    struct OpenQuestion {
        Command command;
        /// To its earlier questions.
        std::vector<std::string> answers;
        Question question;
    };

    std::optional<OpenQuestion> m_open;
};

} // namespace bingo::desk
