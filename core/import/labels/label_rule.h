#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace bingo::importing {

/// Where a card's label stands in relation to its cells.
enum class LabelPlace : std::uint8_t { First, Last, Absent };

/// In the order in which a label is looked for.
enum class Side : std::uint8_t { Above, Left, Right, Below, Centre, Column };

/// A place for text that every card has.
struct LabelSpot {
    Side side = Side::Above;
    /// How many lines or cells lie between it and the card. For Side::Column, the table's column.
    int index = 0;
    /// Above or below: only the cell so many columns after the card's first, and not all that stands there.
    std::optional<int> offset = std::nullopt;

    bool operator==(const LabelSpot&) const = default;
};

/// How every card of a file gets its label.
struct LabelRule {
    LabelSpot spot;
    /// Where numbers come round again in another series, the label is both: "Red-17".
    std::optional<LabelSpot> series = std::nullopt;
    /// Otherwise the label of "Card 17" is 17.
    bool takesWholeText = false;

    /// From the texts at the two spots. Empty if the card has none.
    [[nodiscard]] std::string labelFrom(std::string_view text, std::string_view seriesText = {}) const;
    [[nodiscard]] bool reads(Side side, int index) const;

    bool operator==(const LabelRule&) const = default;
};

} // namespace bingo::importing
