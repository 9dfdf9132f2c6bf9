#pragma once

#include "core/model/card.h"
#include "core/model/grid.h"
#include "core/model/picture.h"

#include <map>
#include <memory>
#include <span>
#include <vector>

namespace bingo {

/// What takes a ball's place on a word or picture card.
struct Item {
    /// Never empty: it is what is typed and reported, even where only the picture is shown.
    std::string text;
    /// What the caller says or shows while the card holds the answer. Any of them calls it.
    std::vector<std::string> clues = {};
    Picture picture = {};
    /// The card has the picture alone.
    bool hidesText = false;
    /// Only a song has one, though it may be empty. Its text then ends with it, since songs can share a title.
    std::optional<std::string> artist = std::nullopt;

    [[nodiscard]] static Item song(const std::string& title, const std::string& artist);

    /// The text without the artist.
    [[nodiscard]] std::string_view title() const;
    /// The first; empty if it has none.
    [[nodiscard]] std::string_view clue() const { return clues.empty() ? std::string_view() : clues.front(); }

    bool operator==(const Item&) const = default;
};

/// Which of its clues an item was called with, from 0, where that is not the first.
using GivenClues = std::map<Ball, std::size_t>;

/// A deck's kind of card: its grid, which numbers stand in which column, and any items. Cheap to copy.
class CardFormat {
public:
    /// Where a ticket's columns part.
    enum class Tens : std::uint8_t { From10, From11 };

    /// 5×5 cards of numbers.
    CardFormat() = default;
    /// 30-, 80- or 90-ball cards, or with the usual grid the same as above.
    explicit CardFormat(Grid grid, Tens tens = Tens::From10);
    /// Ball n stands for item n. Throws an Error if there are too few or too many, or two have one text.
    CardFormat(Grid grid, std::vector<Item> items);

    [[nodiscard]] Grid grid() const { return m_grid; }
    [[nodiscard]] Tens tens() const { return m_tens; }
    /// Its balls and its letters then follow from the cards.
    [[nodiscard]] bool isClassic() const { return m_grid == Grid() && !hasItems(); }
    [[nodiscard]] bool hasItems() const { return m_items != nullptr; }
    [[nodiscard]] std::span<const Item> items() const { return hasItems() ? *m_items : std::span<const Item>(); }
    /// Null for a number.
    [[nodiscard]] const Item* item(Ball ball) const;
    /// Whatever the outer spaces and the letter case.
    [[nodiscard]] std::optional<Ball> findItem(std::string_view text) const;

    [[nodiscard]] bool hasSongs() const { return hasItems() && m_items->front().artist; }
    /// With the clue that was given as each item's first.
    [[nodiscard]] CardFormat asCalled(const GivenClues& given) const;

    [[nodiscard]] int usualHighestBall() const;
    /// The column in which a number belongs.
    [[nodiscard]] int homeColumn(int number) const;
    /// The column in which each cell is drawn. A row keeps its order, so a number may have to stand beside its own.
    [[nodiscard]] std::array<std::uint8_t, cellCount> placeInColumns(const Card::Numbers& numbers) const;
    /// The cells whose numbers are drawn outside their own column.
    [[nodiscard]] CellSet strays(const Card::Numbers& numbers) const;
    /// "90-ball tickets", "4×4 word cards".
    [[nodiscard]] std::string description() const;

    bool operator==(const CardFormat& other) const;

private:
    Grid m_grid;
    Tens m_tens = Tens::From10;
    std::shared_ptr<const std::vector<Item>> m_items;
};

/// Throws an Error that says how many are needed, unless that many items can fill `cells` cells.
void checkItemCount(std::size_t count, int cells);
/// What tells items apart. Unlike a card's serial, "07" is not "7".
[[nodiscard]] std::string itemKey(std::string_view text);

/// The balls of a deck, and what they are called.
struct Cage {
    int highestBall = highestHallBall;
    bool isLettered = false;
    CardFormat format = {};
    /// Five that a design has in place of B-I-N-G-O, or none.
    std::vector<std::string> letters = {};

    /// Of a column of hall cards.
    [[nodiscard]] std::string letterOf(int column) const;
    /// What is called before its number, if anything is.
    [[nodiscard]] std::string letterOf(Ball ball) const;

    /// "7", "B7" or "otter".
    [[nodiscard]] std::string name(Ball ball) const;
    /// "B7 I20", or "otter, polar bear".
    [[nodiscard]] std::string names(std::span<const Ball> balls) const;

    bool operator==(const Cage&) const = default;
};

} // namespace bingo
