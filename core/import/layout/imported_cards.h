#pragma once

#include "core/import/layout/instructions.h"
#include "core/import/sources/rows.h"
#include "core/io/diagnostics.h"
#include "core/model/deck.h"

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace bingo::importing {

/// How a file was understood.
struct Reading {
    Splitting splitting;
    Orientation orientation = Orientation::ByRows;
    bool hasLabels = false;
    bool labelsAreSerials = true;
    std::size_t freeCentres = 0;
};

/// Its lines are those of the table that was read.
struct ImportedCards {
    Reading reading;
    CardFormat format;
    int highestBall = highestHallBall;
    /// The good ones, in the file's order.
    std::vector<LabelledHand> cards;
    /// Where each stands.
    std::vector<CellRange> ranges;
    /// Why each of the others was left out, by line; at most mostProblems of them.
    std::vector<Diagnostic> problems;
    std::size_t leftOut = 0;
    /// How many of those have the label of an earlier card.
    std::size_t repeatedLabels = 0;
    std::vector<Diagnostic> warnings;

    static constexpr std::size_t mostProblems = 10'000;

    void leaveOut(std::size_t line, std::string reason);
    /// Leaves out each card for whose index there is a reason.
    void leaveOutIf(const std::function<std::optional<std::string>(std::size_t)>& reasonFor);
    /// The same, but a card that goes is no problem.
    void dropIf(const std::function<bool(std::size_t)>& goes);
    /// Each number on the cards becomes the one at its index.
    void renumber(std::span<const std::uint8_t> numbers);
    void warn(std::size_t line, std::string message);

    /// Takes the cards out.
    [[nodiscard]] Deck takeDeck() { return {highestBall, std::move(cards), format}; }
};

} // namespace bingo::importing
