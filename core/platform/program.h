#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace bingo::platform {

/// Runs the program that is the first of `arguments`, and hands over its output as it comes. While there is none,
/// `take` gets an empty piece now and then, so that it can end the program by throwing. Returns whether the program
/// succeeded, or nothing if it is not installed.
[[nodiscard]] std::optional<bool> runProgram(std::vector<std::string> arguments,
                                             const std::function<void(std::string)>& take);

} // namespace bingo::platform
