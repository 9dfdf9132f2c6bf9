#pragma once

#include "core/platform/message.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace bingo {

/// Throws an Error unless `text` is one line of UTF-8 within the length limit of a label. It may be empty.
/// The message is about `subject`, such as "a clue".
void checkShortText(std::string_view text, std::string_view subject = Message::mark("a label or name"));

/// What a card is called: a player's name or a serial number. Never empty.
class Label {
public:
    /// Keeps `text` as written. Throws an Error if it cannot be a label.
    explicit Label(std::string text);

    /// The label that a card file or a user means by `text`: a serial number drops its leading zeros.
    [[nodiscard]] static Label normalised(std::string_view text);
    [[nodiscard]] static Label serial(std::size_t number);

    [[nodiscard]] const std::string& text() const { return m_text; }
    [[nodiscard]] bool isSerial() const;

    /// Nothing for a name, or a serial of more than 18 digits.
    [[nodiscard]] std::optional<std::uint64_t> serialNumber() const;

    bool operator==(const Label&) const = default;

private:
    explicit Label(std::size_t serial)
        : m_text(std::to_string(serial))
    {
    }

    std::string m_text;
};

/// `text` as a search for a label or name compares it: without outer spaces or the leading zeros of a serial, and with
/// letter case, width and the ways of writing an accent made alike in every script.
[[nodiscard]] std::string searchKey(std::string_view text);

/// The same with only the letters made small, which serves for keywords.
[[nodiscard]] std::string lookUpKey(std::string_view text);

/// Equal for texts with one searchKey(), and so for those with one lookUpKey().
/// A serial number is its own hash, so a printed deck's come in order.
[[nodiscard]] std::uint64_t lookUpHash(std::string_view text);

} // namespace bingo
