#pragma once

#include "core/model/game.h"

#include <map>

namespace bingo {

/// What the caller has settled about the players' phones. Undo leaves it alone.
struct Phones {
    static constexpr std::uint32_t mostCardsEach = 6;
    static constexpr std::uint32_t mostPlayers = 2'000;

    /// 0 until they have been served. A phone keeps its marks under its link, of which the port is a part.
    std::uint16_t port = 0;
    /// The secret from which the codes on paper follow. Empty until one is needed.
    std::string codeKey = {};
    /// The network's name, for the room to read.
    std::string wifi = {};
    bool isJoiningOpen = true;
    bool marksItself = false;
    /// For one who joins a night.
    std::uint32_t cardsEach = 1;
    /// How many may join a scored match. A night has cards set aside instead: see Deck::forPhones().
    std::uint32_t places = 0;

    bool operator==(const Phones&) const = default;
};

/// Some of the cards that are set aside for phones, by their places among those. They are the same in every deck.
struct SpareCards {
    IndexSet::Run places;
    bool operator==(const SpareCards&) const = default;
};

/// A book or a card that plays with or without the phone.
struct OwnUnit {
    DeckIndex deck = 0;
    /// As Stock counts them.
    std::uint32_t unit = 0;
    /// Shows that the deck still has the same paper there.
    std::string code = {};
    /// The sale that it was opened under. Its refund ends the link, also for when the unit is sold again.
    std::optional<std::size_t> sale = std::nullopt;

    bool operator==(const OwnUnit&) const = default;
};

/// A press of Bingo! on a phone.
struct Shout {
    PrizeId prize = PrizeId::None;
    IndexSet cards = {};
    /// Those that had been made when it arrived. Never none.
    Calls calls = {};
    bool wasComplete = false;

    bool operator==(const Shout&) const = default;
};

/// What one link opens.
struct Seat {
    enum class Standing : std::uint8_t { Playing, Muted, Removed };

    /// Counts up in the order in which they were taken.
    std::uint32_t number = 0;
    /// Of one who joined by name; otherwise empty.
    std::string name = {};
    std::variant<SpareCards, OwnUnit> holds = {};
    Standing standing = Standing::Playing;
    /// The latest.
    std::optional<Shout> shout = std::nullopt;
    std::uint32_t falseShouts = 0;

    bool operator==(const Seat&) const = default;
};

/// The secret part of a link: 128 random bits, in hexadecimal.
using SeatToken = std::string;
using PhoneSeats = std::map<SeatToken, Seat>;

} // namespace bingo
