#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace bingo {

/// Throws an Error unless `text` is one line of UTF-8 within the length limit of a label. It may be empty.
void checkShortText(std::string_view text);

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

    bool operator==(const Label&) const = default;

private:
    std::string m_text;
};

/// `text` as look-ups compare it: without outer spaces, the leading zeros of a serial, or Latin capitals.
[[nodiscard]] std::string lookUpKey(std::string_view text);

} // namespace bingo
