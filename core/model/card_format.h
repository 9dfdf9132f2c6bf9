#pragma once

#include "core/model/card.h"
#include "core/model/grid.h"

#include <memory>
#include <span>
#include <vector>

namespace bingo {

/// What takes a ball's place on a word or picture card.
struct Item {
    /// Never empty: it is what is typed and reported, even where only the picture is shown.
    std::string text;
    /// What the caller says or shows while the card holds the answer.
    std::string clue = {};
    /// A PNG or JPEG picture in Base64; empty for none.
    std::string picture = {};
    /// The card has the picture alone.
    bool hidesText = false;

    bool operator==(const Item&) const = default;
};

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

    /// "7", "B7" or "otter".
    [[nodiscard]] std::string name(Ball ball) const;
    /// "B7 I20", or "otter, polar bear".
    [[nodiscard]] std::string names(std::span<const Ball> balls) const;

    bool operator==(const Cage&) const = default;
};

} // namespace bingo
