#pragma once

#include "core/desk/desk.h"

namespace bingo::desk {

/// The few keys that the steps of a night have.
enum class Key : std::uint8_t { None, Enter, Escape, Draw, Claim, Accept, Reject, GoOn, MakeLive };

/// All that the caller is shown of the desk: where it stands, and what can be done. The room may read it too, on a
/// single display, so it names no card that has not been claimed.
struct Prompt {
    enum class Mood : std::uint8_t { Plain, Aside, Win, Alarm };
    /// What the entry takes.
    enum class Entry : std::uint8_t { Calls, Claim, Numbers, Nothing };

    struct Step {
        Key key;
        std::string label;
        Command command;
    };

    /// "Calling", "Checking".
    std::string state = {};
    std::string text = {};
    std::string detail = {};
    Mood mood = Mood::Plain;
    Entry entry = Entry::Calls;
    /// In the order of their buttons.
    std::vector<Step> steps = {};

    /// Null if that key does nothing now.
    [[nodiscard]] const Step* stepFor(Key key) const;

    /// What Enter does with that text in the entry. The desk refuses a call that it has no use for, and says why.
    [[nodiscard]] Command commandFor(std::string typed) const;
};

/// Outside a night it is empty, unless a question is open.
[[nodiscard]] Prompt promptOf(const Match& match, PrizeIndex shown, const Desk& desk);

} // namespace bingo::desk
