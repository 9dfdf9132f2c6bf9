#include "core/host/phone_lines.h"

#include "core/desk/claimants.h"
#include "core/door/stock.h"
#include "core/io/text_scanning.h"
#include "core/phones/codes.h"
#include "core/phones/seats.h"
#include "core/phones/spare_cards.h"

namespace bingo {
namespace {

IndexSet cardsNamed(const std::string& who, const Host& host)
{
    const Match& match = host.session().match();
    // One who has just joined is named only in the games to come.
    for (const PrizeIndex game : {host.game(), phones::firstWaitingGame(match).value_or(host.game())}) {
        const std::vector<desk::Claimer> claimers = desk::claimersCalled(who, match, game, 1);
        if (claimers.size() > 1)
            throw Error('"' + who + "\" fits more than one");
        if (!claimers.empty() && match.gameOf(game).deck == match.gameOf(host.game()).deck)
            return desk::cardsFor(host.game(), claimers.front().cards, match);
    }
    throw Error("no card, book or holder is called \"" + who + '"');
}

PhoneAnswer giveLink(const std::string& who, Host& host, const PhoneLinks& links)
{
    const Match& match = host.session().match();
    const PrizeIndex game = host.game();
    const DeckIndex deck = match.gameOf(game).deck;
    const CardIndex card = cardsNamed(who, host).runs().front().begin;
    const std::uint32_t unit = Stock(match, deck).unitOf(card);
    const auto held = phones::seatHolding(IndexSet::of(card), match, game);
    const bool hasJoined = held && !match.seats().at(*held).name.empty();
    const change::SetSeat seat =
        hasJoined ? change::SetSeat{*held, match.seats().at(*held)} : phones::seatFor(match, deck, unit);
    if (!phones::isOpen(seat.seat.value_or(Seat()), match, game))
        throw Error('"' + who + "\" is not in play, or its phone has been removed");

    PhoneAnswer answer{.facts = {{"link", links.linkOf(seat.token)}}};
    if (phones::usesCodes(match))
        answer.facts["code"] = phones::Codes(match, deck).of(unit);
    if (!match.seats().contains(seat.token))
        host.note({{seat}});
    return answer;
}

PhoneAnswer setStanding(const std::string& who, Seat::Standing standing, Host& host)
{
    const Match& match = host.session().match();
    const auto token = phones::seatHolding(cardsNamed(who, host), match, host.game());
    if (!token)
        throw Error("no phone has \"" + who + '"');
    return {host.send(
        desk::Apply{edits::setStanding(match, *token, standing), Direction::Do, phones::nameOfStep(standing, who)})};
}

PhoneAnswer setAside(const std::string& count, Host& host)
{
    const auto players = parseWhole(count);
    if (!players || *players == 0 || *players > Phones::mostPlayers)
        throw Error("set-aside needs a number of players, from 1 to 2000");
    const Match& match = host.session().match();
    const Edit edit = edits::addPlaces(match, *players, systemRandom()());
    if (phones::joinsAsPlayer(match))
        host.note({edit});
    else
        host.send(desk::Apply{edit, Direction::Do, "Set cards aside for phones"});
    return {std::to_string(phones::placesLeft(match)) + " more can join."};
}

PhoneAnswer setJoining(const std::string& state, Host& host)
{
    if (state != "open" && state != "closed")
        throw Error("joining is open or closed");
    Phones phones = host.session().match().phones();
    phones.isJoiningOpen = state == "open";
    host.note({{change::SetPhones{std::move(phones)}}});
    return {"Joining is " + state + '.'};
}

} // namespace

std::optional<PhoneAnswer> runPhoneLine(std::string_view verb, const std::string& rest, Host& host,
                                        const PhoneLinks* links)
{
    const std::map<std::string_view, std::function<PhoneAnswer()>> lines{
        {"link", [&] { return giveLink(rest, host, *links); }},
        {"mute", [&] { return setStanding(rest, Seat::Standing::Muted, host); }},
        {"remove", [&] { return setStanding(rest, Seat::Standing::Removed, host); }},
        {"restore", [&] { return setStanding(rest, Seat::Standing::Playing, host); }},
        {"set-aside", [&] { return setAside(rest, host); }},
        {"joining", [&] { return setJoining(rest, host); }}};
    const auto line = lines.find(verb);
    if (line == lines.end())
        return std::nullopt;
    if (links == nullptr)
        throw Error(std::string(verb) + " needs --phones");
    if (host.desk().question() != nullptr)
        throw Error("first answer the question");
    return line->second();
}

} // namespace bingo
