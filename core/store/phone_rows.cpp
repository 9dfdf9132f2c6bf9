#include "core/store/phone_rows.h"

#include "core/io/calls_format.h"
#include "core/model/limits.h"

#include <limits>

namespace bingo::rows {
namespace {

/// In the order of Seat::Standing.
constexpr auto seatStandingNames = std::to_array<std::string_view>({"playing", "muted", "removed"});
constexpr std::int64_t largestCount = std::numeric_limits<std::uint32_t>::max();

/// A token stands in SQL and in links, so nothing else may pass for one.
std::string takeSecret(Fields& fields)
{
    constexpr std::size_t digits = 32;
    std::string secret = fields.text();
    Fields::require(secret.empty() ||
                    (secret.size() == digits && secret.find_first_not_of("0123456789abcdef") == std::string::npos));
    return secret;
}

Phones takePhones(Fields& fields)
{
    std::ignore = fields.number();
    Phones phones{fields.number<std::uint16_t>(0, std::numeric_limits<std::uint16_t>::max())};
    phones.codeKey = takeSecret(fields);
    phones.wifi = fields.text();
    phones.isJoiningOpen = fields.flag();
    phones.marksItself = fields.flag();
    phones.cardsEach = fields.number<std::uint32_t>(1, Phones::mostCardsEach);
    phones.places = fields.number<std::uint32_t>(0, Phones::mostPlayers);
    return phones;
}

Seat takeSeat(Fields& fields)
{
    Seat seat{fields.number<std::uint32_t>(0, largestCount)};
    seat.name = fields.text();
    checkShortText(seat.name);
    seat.standing = fields.oneOf<Seat::Standing>(seatStandingNames);
    seat.falseShouts = fields.number<std::uint32_t>(0, largestCount);

    const IndexSet places = fields.indexSet();
    OwnUnit own{fields.number<DeckIndex>(), fields.number<std::uint32_t>(0, limits::cardsInDeck)};
    own.code = fields.text();
    if (!fields.skipNull())
        own.sale = fields.number<std::size_t>();
    if (places.empty())
        seat.holds = std::move(own);
    else
        seat.holds = SpareCards{places.runs().front()};
    return seat;
}

Shout takeShout(Fields& fields)
{
    Shout shout{fields.number<PrizeId>()};
    shout.cards = fields.indexSet();
    shout.calls = fields.calls();
    shout.wasComplete = fields.flag();
    Fields::require(!shout.cards.empty());
    return shout;
}

} // namespace

void writePhones(RowWriter& rows, const Phones& phones)
{
    rows.remove(Table::Phones, "TRUE");
    if (phones != Phones())
        rows.insert(Table::Phones, 1, phones.port, phones.codeKey, phones.wifi, phones.isJoiningOpen,
                    phones.marksItself, phones.cardsEach, phones.places);
}

void writeSeat(RowWriter& rows, const SeatToken& token, const std::optional<Seat>& seat)
{
    for (const Table table : {Table::Seats, Table::Shouts})
        rows.remove(table, "token = '" + token + '\'');
    if (!seat)
        return;
    const auto* spare = std::get_if<SpareCards>(&seat->holds);
    const OwnUnit own = spare != nullptr ? OwnUnit() : std::get<OwnUnit>(seat->holds);
    rows.insert(Table::Seats, token, seat->number, seat->name,
                seatStandingNames.at(static_cast<std::size_t>(seat->standing)), seat->falseShouts,
                spare != nullptr ? IndexSet({spare->places}) : IndexSet(), own.deck, own.unit, own.code, own.sale);
    if (const auto& shout = seat->shout)
        rows.insert(Table::Shouts, token, shout->prize, shout->cards, writeCalls(shout->calls), shout->wasComplete);
}

void readPhones(RowReader& rows, Match& match)
{
    PhoneSeats seats;
    bool isWhole = rows.read(Table::Phones, [&match](Fields& fields) { match.setPhones(takePhones(fields)); });
    isWhole &= rows.read(Table::Seats, [&seats](Fields& fields) {
        const SeatToken token = takeSecret(fields);
        Fields::require(!token.empty());
        seats.emplace(token, takeSeat(fields));
    });
    isWhole &= rows.read(Table::Shouts, [&seats](Fields& fields) {
        const auto seat = seats.find(fields.text());
        Fields::require(seat != seats.end());
        seat->second.shout = takeShout(fields);
    });
    match.setSeats(std::move(seats));
    if (!isWhole)
        rows.noteDamage(Message::tr("the links or codes of phones may be lost"));
}

} // namespace bingo::rows
