#pragma once

#include "core/desk/desk.h"

/// All that a phone can ask for. None of it calls, accepts or sells.
namespace bingo::phones {

struct Join {
    std::string name;
    /// Any that the phone says it had before.
    std::vector<SeatToken> oldSeats = {};
};
struct EnterCode {
    std::string code;
};
struct PressBingo {
    /// A phone may hold several books.
    std::vector<SeatToken> seats;
};
using Request = std::variant<Join, EnterCode, PressBingo>;

enum class Refusal : std::uint8_t {
    Closed,
    Full,
    TooLate,
    BadName,
    NameTaken,
    WrongCode,
    NotSold,
    Withdrawn,
    Muted,
    NothingCalled,
    NotInGame,
    /// It may be asked again.
    Busy,
};

/// As the pages know them, in the order of Refusal.
inline constexpr auto refusalNames =
    std::to_array<std::string_view>({"closed", "full", "tooLate", "badName", "nameTaken", "wrongCode", "notSold",
                                     "withdrawn", "muted", "nothingCalled", "notInGame", "busy"});

/// The seat that was taken, opened or claimed for.
using Reply = std::variant<SeatToken, Refusal>;

/// How a phone gets cards now.
enum class Admission : std::uint8_t { ByName, ByCode, Closed };
[[nodiscard]] Admission admissionOf(const Match& match);

/// Only a joining changes cards, which whoever has the match may be unable to allow for a moment.
enum class Joins : std::uint8_t { Taken, PutOff };

struct Received {
    /// It is no step of the caller's, to undo. Only with a joining does it have a name, for the log.
    desk::Deed deed;
    /// One for each request, to be sent once the deed is stored.
    std::vector<Reply> replies;
};

/// Takes all the requests that have come at once, so that a whole hall's cost one write to the disk. `live` is the game
/// that the room sees.
[[nodiscard]] Received receive(const Match& match, PrizeIndex live, std::span<const Request> requests,
                               const RandomSource& random, Joins joins = Joins::Taken);

} // namespace bingo::phones
