#pragma once

#include <functional>
#include <string>
#include <vector>

namespace bingo::desk {

/// Something that the caller must say before a step is made.
struct Question {
    /// Every question has this answer too, which changes nothing.
    static constexpr std::string_view cancel = "cancel";

    struct Choice {
        std::string id;
        std::string label;

        bool operator==(const Choice&) const = default;
    };

    std::string text;
    std::string detail;
    /// The usual one first.
    std::vector<Choice> choices;

    bool operator==(const Question&) const = default;
};

/// Returns the id of one of the choices. Where there is no answer, it throws.
using Ask = std::function<std::string(const Question&)>;

} // namespace bingo::desk
