#pragma once

#include "core/desk/shouts.h"

namespace bingo::phones {

/// A card as it is printed, with no item but its own, and none of their clues.
struct Face {
    std::string title;
    Card card;
    Grid grid;
    /// Where each cell is drawn.
    std::array<std::uint8_t, cellCount> columns;
    /// For a card of words or pictures, by cell.
    std::map<Cell, Item> items = {};

    [[nodiscard]] static Face of(std::string title, const Card& card, const CardFormat& format);

    bool operator==(const Face&) const = default;
};

/// All that a link may know besides the RoomPage. It does not say how near its cards are.
struct SeatView {
    std::string holder = {};
    /// The first prize of the game that the cards are for. Marks are kept under it.
    PrizeId game = PrizeId::None;
    std::vector<Face> cards = {};
    /// Whether that game is the live one, with these cards in play.
    bool isPlaying = false;
    /// Otherwise its title, if they are in play there.
    std::string firstGame = {};
    bool isMuted = false;
    /// Of its card in a scored game, which is public.
    std::optional<int> points = std::nullopt;
    /// Of a press of Bingo! in that game, and the call that it arrived on.
    std::optional<desk::Fate> shout = std::nullopt;
    std::size_t shoutCall = 0;

    bool operator==(const SeatView&) const = default;
};

/// Of the seats whose links work.
[[nodiscard]] std::map<SeatToken, SeatView> seatViewsOf(const Match& match, PrizeIndex live);

} // namespace bingo::phones
