#pragma once

#include <string_view>

namespace bingo::importing {

/// What a text such as "Spring fair, card no. 17 of 200" says of a card's number.
struct LabelText {
    explicit LabelText(std::string_view text);

    /// "17", or "A-17". Empty if no word has a digit.
    std::string_view id;
    /// What stands before that, or else the whole text.
    std::string_view lead;
    /// Whether a word such as "card" or "no." introduces it.
    bool isWorded = false;
};

[[nodiscard]] bool hasDigit(std::string_view text);
[[nodiscard]] bool introducesLabel(std::string_view word);

} // namespace bingo::importing
