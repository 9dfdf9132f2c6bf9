#pragma once

#include "core/io/calls_format.h"
#include "core/model/card_format.h"

namespace bingo::desk {

/// The refusal of typed calls, with the place of the fault.
class EntryError : public Error {
public:
    EntryError(const std::string& reason, const EntryProblem& problem)
        : Error(reason)
        , m_problem(problem)
    {
    }

    [[nodiscard]] const EntryProblem& problem() const { return m_problem; }

private:
    EntryProblem m_problem;
};

/// Further calls after `called`. Throws an EntryError.
[[nodiscard]] Calls readTyped(std::string_view typed, const Cage& cage, const Calls& called = {});

/// The same for exactly one. It may throw any Error.
[[nodiscard]] Ball readTypedBall(std::string_view typed, const Cage& cage, const Calls& called = {});

} // namespace bingo::desk
