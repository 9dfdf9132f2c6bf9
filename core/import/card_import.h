#pragma once

#include "core/import/record.h"
#include "core/io/diagnostics.h"
#include "core/model/deck.h"
#include "core/model/task.h"

namespace bingo::importing {

enum class Shape : std::uint8_t { OneARow, Blocks, Json };

/// Where a card's label stands in relation to its numbers.
enum class LabelPlace : std::uint8_t { First, Last, Absent };

/// What the user says of a file. Whatever is left out is inferred.
struct Overrides {
    std::optional<Shape> shape = std::nullopt;
    /// A space stands for any run of spaces and tabs.
    std::optional<char> separator = std::nullopt;
    std::optional<Orientation> orientation = std::nullopt;
    std::optional<LabelPlace> labelPlace = std::nullopt;
    /// 24 or 25.
    std::optional<int> cells = std::nullopt;
    /// The columns of the first number and of the label, from 1.
    std::optional<int> firstColumn = std::nullopt;
    std::optional<int> labelColumn = std::nullopt;
    std::optional<int> highestBall = std::nullopt;
    /// Play the centre free, whatever is printed there.
    bool freeCentre = false;
    std::optional<Grid> grid = std::nullopt;
    bool operator==(const Overrides&) const = default;
};

/// How a file was understood.
struct Reading {
    Shape shape = Shape::OneARow;
    char separator = ',';
    Orientation orientation = Orientation::ByRows;
    LabelPlace labelPlace = LabelPlace::Absent;
    bool labelsAreSerials = true;
    int cells = cellCount;
    std::size_t freeCentres = 0;
};

/// Where a card's source ends, and what part of its lines it is.
struct Extent {
    std::uint32_t lastLine = 0;
    /// In blocks, columns from 0; in JSON, bytes of the text. Equal if the card has its lines to itself.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
};

struct ImportedCards {
    Reading reading;
    /// The good ones, in the file's order.
    std::vector<LabelledHand> cards;
    /// The line of each.
    std::vector<std::size_t> lines;
    int highestBall = highestHallBall;
    /// Why each of the others was left out, by line; at most mostProblems of them.
    std::vector<Diagnostic> problems;
    std::size_t leftOut = 0;
    std::vector<Diagnostic> warnings;
    CardFormat format;
    /// One for each card.
    std::vector<Extent> extents;

    static constexpr std::size_t mostProblems = 10'000;

    void leaveOut(std::size_t line, std::string reason);
    /// Leaves out each card for whose index there is a reason.
    void leaveOutIf(const std::function<std::optional<std::string>(std::size_t)>& reasonFor);
    void warn(std::size_t line, std::string message);
};

} // namespace bingo::importing
