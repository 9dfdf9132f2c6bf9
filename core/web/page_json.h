#pragma once

#include "core/desk/room_page.h"
#include "core/phones/reception.h"
#include "core/phones/seat_view.h"
#include "core/web/shelf.h"

/// What the pages are sent, each as one line. resources/web/types.d.ts has the same shapes.
namespace bingo::web {

/// What any phone is told besides the RoomPage.
struct Welcome {
    std::string url = {};
    /// The path of its picture.
    std::string qrCode = {};
    std::string wifi = {};
    phones::Admission admission = phones::Admission::Closed;
    bool takesClaims = false;
    bool marksItself = false;
    /// That the RoomPage is worded in, such as "de".
    std::string language = {};
};

/// These put the pictures that they name on the shelf.
[[nodiscard]] std::string jsonOf(const RoomPage& page, const Welcome& welcome, Shelf& shelf);
[[nodiscard]] std::string jsonOf(const SeatToken& token, const phones::SeatView& seat, Shelf& shelf);

} // namespace bingo::web
