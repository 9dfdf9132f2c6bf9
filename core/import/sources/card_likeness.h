#pragma once

#include "core/import/sources/page_frame.h"

#include <optional>

namespace bingo::importing {

/// How the cells of one card lie on its page, by which the others are known.
class CardLikeness {
public:
    using Words = std::span<const office::PlacedText>;

    /// `words` are those of the card's page, sorted downwards.
    CardLikeness(Words words, const office::Box& box, Grid grid);

    /// The drawn one, fitted to its cells.
    [[nodiscard]] const office::Box& box() const { return m_model.box; }

    /// In the order of reading. On its own page, the card itself is among them wherever the others lie.
    [[nodiscard]] std::vector<PageFrame> cardsAmong(Words words, bool isOwnPage) const;

    /// Whether the drawn card would be as full a column or row further on, with words that none of `cards` has.
    [[nodiscard]] bool leavesCellsOut(Words words, std::span<const PageFrame> cards) const;

private:
    /// Along one axis: where each column's or row's text stands, measured at the edge or middle by which it is aligned.
    struct Axis {
        double office::Box::* from = nullptr;
        double office::Box::* to = nullptr;
        bool isAcross = true;
        double pitch = 0;
        double anchor = 0.5;
        std::vector<double> places = {};

        [[nodiscard]] double placeOf(const office::Box& box) const
        {
            return box.*from + anchor * (box.*to - box.*from);
        }
    };

    void measure();
    [[nodiscard]] Axis measured(Axis axis) const;
    /// How far each cell of a frame is from its place, the least first.
    [[nodiscard]] std::vector<double> missesOf(const PageFrame& frame, const Axis& axis) const;
    /// The sum of a frame's misses, in cells.
    [[nodiscard]] double misfitOf(const PageFrame& frame) const;
    [[nodiscard]] std::optional<PageFrame> cardNear(Words words, office::Box box, int mostFaults) const;
    [[nodiscard]] std::optional<PageFrame> cardStartingWith(const office::PlacedText& word, Words words,
                                                            int mostFaults) const;
    [[nodiscard]] PageFrame bestCardAbout(PageFrame card, Words words, int mostFaults) const;
    [[nodiscard]] PageFrame firstCardBeside(PageFrame card, Words words, int mostFaults) const;

    Grid m_grid;
    PageFrame m_model;
    bool m_holdsNumbers;
    Axis m_across;
    Axis m_down;
    /// What stands above its first row, as the heading of word cards may.
    std::vector<office::PlacedText> m_rowAbove;
    /// The columns right before it that look like cells, as row numbers do.
    int m_columnsBefore = 0;
};

} // namespace bingo::importing
