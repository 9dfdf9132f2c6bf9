#pragma once

#include "core/platform/error.h"

#include <string>
#include <string_view>
#include <vector>

namespace bingo {

/// Something wrong or doubtful in an input.
struct Diagnostic {
    /// From 1; 0 where it concerns the whole input.
    std::size_t line = 0;
    std::string message;
    bool operator==(const Diagnostic&) const = default;
};

/// An input that cannot be read, with every problem that was found in it. what() is the first.
class InputError : public Error {
public:
    explicit InputError(std::vector<Diagnostic> problems);
    InputError(std::size_t line, std::string message);

    [[nodiscard]] const std::vector<Diagnostic>& problems() const { return m_problems; }

private:
    std::vector<Diagnostic> m_problems;
};

/// Collects problems so that a user can mend them all in one go.
class Diagnostics {
public:
    static constexpr std::size_t mostErrors = 20;
    static constexpr std::size_t mostWarnings = 100;

    /// Gives up, by throwing an InputError, once there are too many to be of use.
    void error(std::size_t line, std::string message);
    void warn(std::size_t line, std::string message);

    /// Adds an error after which reading cannot go on, and throws.
    [[noreturn]] void fail(std::size_t line, std::string message);
    void throwIfErrors() const;

    [[nodiscard]] bool hasErrors() const { return !m_errors.empty(); }
    [[nodiscard]] const std::vector<Diagnostic>& warnings() const { return m_warnings; }

private:
    std::vector<Diagnostic> m_errors;
    std::vector<Diagnostic> m_warnings;
};

/// A piece of input in quotation marks, shortened and without control characters, for use in a message.
[[nodiscard]] std::string inQuotes(std::string_view text);

/// "1 card", "9,000 cards".
[[nodiscard]] std::string countOf(std::size_t count, std::string_view noun);

} // namespace bingo
