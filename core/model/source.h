#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace bingo {

enum class TextKind : std::uint8_t { Script, Stack };

/// The text that a match was read from. Later edits of the cards leave it alone: see textOf().
struct SourceText {
    TextKind kind = TextKind::Script;
    std::string lastGood = {};
    /// What has been typed since, for as long as it cannot be read.
    std::optional<std::string> mistaken = std::nullopt;

    [[nodiscard]] const std::string& latest() const { return mistaken ? *mistaken : lastGood; }

    bool operator==(const SourceText&) const = default;
};

/// The file that Save writes the text to.
struct SourceFile {
    std::string path;
    /// As the user named it; empty if they did not have to.
    std::string encoding = {};
    /// Of the bytes that were last read or written, to notice another editor's change.
    std::uint32_t checksum = 0;
    /// How long the log was when the file last held the match.
    std::size_t savedSteps = 0;

    bool operator==(const SourceFile&) const = default;
};

} // namespace bingo
