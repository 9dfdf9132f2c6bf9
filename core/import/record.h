#pragma once

#include "core/model/cell_set.h"

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Card files are read in stages: a source splits the text into records, a layout is inferred from a sample of them,
/// and then each record is turned into a card and validated.
namespace bingo::importing {

enum class Orientation : std::uint8_t { ByRows, ByColumns };

/// One cell of a file.
struct Field {
    static constexpr int word = -1;
    static constexpr int gap = -2;
    static constexpr int hugeNumber = 1'000'000'000;

    Field() = default;
    explicit Field(std::string_view content);

    std::string_view text;
    /// A whole number, capped at hugeNumber; or `word`, or `gap`.
    int value = gap;

    [[nodiscard]] bool isNumber() const { return value >= 0; }
    [[nodiscard]] bool isBall() const { return value >= 1 && value <= 100; }
    [[nodiscard]] bool saysFree() const;
};

/// What should be one card, with whatever stands around it. Its text is valid only while it is being handed out.
struct Record {
    std::size_t line = 0;
    std::vector<Field> fields;
    /// For a block: the line of each of its rows.
    std::array<std::size_t, cardSide> rowLines{};
    /// Set where the source can see that this is no whole card.
    std::string defect;
    /// With a defect: cards from this line on were counted off with nothing between them, so they may be out of step.
    std::optional<std::size_t> suspectFrom;
    /// For JSON: the bytes of the text that hold it, and the series that it names.
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string series;

    [[nodiscard]] Field at(int column) const
    {
        return column >= 0 && static_cast<std::size_t>(column) < fields.size() ? fields[column] : Field();
    }
};

using RecordHandler = std::function<void(const Record&)>;

/// What a source learns besides its records.
struct SourceNotes {
    /// The heading above a table's columns.
    std::vector<std::string> heading;
    /// What a heading or keys say.
    std::optional<Orientation> orientation;
    /// The field of each cell, row by row, where a heading puts them in an order that is neither by rows nor by
    /// columns.
    std::optional<std::array<int, cellCount>> shuffledColumns;
    bool isPacked = false;
    /// Lines among the cards that were taken for neither cards nor titles.
    std::vector<std::size_t> skippedLines;
    /// The line and key of each list in JSON that holds numbers, but is not a card.
    std::vector<std::pair<std::size_t, std::string>> skippedLists;
};

/// Where a name such as "B3" or "r2c4" puts a cell. A name such as "n7" gives only its rank.
struct CellName {
    int rank;
    std::optional<Cell> cell = std::nullopt;
};
[[nodiscard]] std::optional<CellName> parseCellName(std::string_view name);

/// How surely a heading or key names a card's label: 0 not at all, 2 for an id or serial.
[[nodiscard]] int labelNameStrength(std::string_view name);

/// Thrown for tickets of another game, which would otherwise give only puzzling errors.
[[noreturn]] void refuseNinetyBallTickets();

} // namespace bingo::importing
