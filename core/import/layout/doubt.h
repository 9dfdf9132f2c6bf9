#pragma once

#include "core/import/layout/instructions.h"
#include "core/io/diagnostics.h"

#include <functional>

namespace bingo::importing {

/// What only the user can settle. what() names the cause, and the option for each answer.
class Doubt : public InputError {
public:
    struct Answer {
        /// "each label stands above its card".
        std::string description;
        /// "--label first".
        std::string option;
        std::function<void(Instructions&)> apply;
    };

    Doubt(std::size_t line, std::string cause, std::vector<Answer> answers);

    [[nodiscard]] const std::string& cause() const { return m_cause; }
    [[nodiscard]] const std::vector<Answer>& answers() const { return m_answers; }

private:
    std::string m_cause;
    std::vector<Answer> m_answers;
};

[[nodiscard]] Doubt twoReadings(Doubt::Answer first, Doubt::Answer second);
[[nodiscard]] Doubt::Answer labelsStand(Side side);
/// For a sheet whose hidden rows or columns change what is read.
[[nodiscard]] Doubt doubtAboutHidden();

} // namespace bingo::importing
