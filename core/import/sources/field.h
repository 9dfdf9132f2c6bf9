#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

namespace bingo::importing {

/// One cell of a file. It points into a text that something else keeps.
struct Field {
    static constexpr int word = -1;
    static constexpr int gap = -2;
    static constexpr int hugeNumber = 1'000'000'000;

    Field() = default;
    /// A number loses what a spreadsheet has added, so that the text of ="7.0" is 7.
    explicit Field(std::string_view content);
    /// It keeps its text, even if that is a number.
    [[nodiscard]] static Field verbatim(std::string_view content);

    /// As a person sees it.
    std::string_view text;
    /// A whole number, capped at hugeNumber; or `word`, or `gap`.
    int value = gap;
    int column = 0;

    [[nodiscard]] bool isFilled() const { return value != gap; }
    [[nodiscard]] bool isNumber() const { return value >= 0; }
    [[nodiscard]] bool isBall() const { return value >= 1 && value <= 100; }
    [[nodiscard]] bool saysFree() const;
    /// As "4O" is.
    [[nodiscard]] bool isMistypedNumber() const;
    /// An empty cell, 0 or a mark such as a dash.
    [[nodiscard]] bool isTicketBlank() const;
};

/// What a workbook's cell shows, and the value behind that. For any other cell both are its text.
[[nodiscard]] std::string_view shownIn(std::string_view content);
[[nodiscard]] std::string_view valueIn(std::string_view content);

/// Of "G52" or "g-52". The letter must be the number's own, so that "I7" for 17 stays a slip.
[[nodiscard]] std::optional<int> letteredNumber(std::string_view text);
/// Of "17 - Corner Shop", where no other number stands in the cell.
[[nodiscard]] std::optional<int> sponsoredNumber(std::string_view text);
/// Gives such cells their numbers where three or more stand together, since one alone may be a label or an address.
void findDecoratedNumbers(std::span<Field> row);

/// Whether a sample of cells has more words than numbers.
class TextVote {
public:
    void add(std::string_view text);
    [[nodiscard]] bool isMostlyText() const { return m_balance > 0; }

private:
    std::ptrdiff_t m_balance = 0;
};

} // namespace bingo::importing
