#include "core/phones/seats.h"

#include "core/door/sales.h"
#include "core/model/life.h"
#include "core/night/words.h"
#include "core/phones/codes.h"
#include "core/platform/message.h"
#include "core/text/unicode.h"

namespace bingo {
namespace {

/// The members of `cards` that have those places among them.
IndexSet atPlaces(const IndexSet& cards, IndexSet::Run places)
{
    std::vector<IndexSet::Run> runs;
    std::uint32_t passed = 0;
    for (const IndexSet::Run run : cards.runs()) {
        const auto cardAt = [&](std::uint32_t place) {
            return run.begin + std::clamp(place, passed, passed + run.size()) - passed;
        };
        runs.push_back({cardAt(places.begin), cardAt(places.end)});
        passed += run.size();
    }
    return IndexSet(std::move(runs));
}

/// The rounds of a word game have a deck each, in which a player's card has the same place.
bool areOneStock(DeckIndex one, DeckIndex other, const Match& match)
{
    const auto& words = match.wordGame();
    return one == other || (words && words->hasDealt(one) && words->hasDealt(other));
}

std::optional<std::uint32_t> unitIn(DeckIndex deck, const OwnUnit& own, const Match& match)
{
    if (!areOneStock(deck, own.deck, match))
        return std::nullopt;
    const phones::Codes codes(match, deck);
    if (codes.of(own.unit) == own.code)
        return own.unit;
    // Typing in a script moves its players.
    return match.source() ? codes.find(own.code) : std::nullopt;
}

/// Whether it has been refunded since or not.
const Sale* saleOf(const Seat& seat, const Match& match)
{
    const auto* own = std::get_if<OwnUnit>(&seat.holds);
    const std::vector<Sale>& sales = match.accounts().sales;
    return own != nullptr && own->sale && *own->sale < sales.size() ? &sales[*own->sale] : nullptr;
}

bool playsIn(PrizeIndex game, const Seat& seat, const Match& match)
{
    return phones::cardsOf(seat, match, game).meets(match.stageOf(game).cards.inPlay);
}

Edit reviseStages(const Match& match, std::initializer_list<Life> lives,
                  const std::function<void(CardSelection&, PrizeIndex)>& revise)
{
    Edit edit;
    for (PrizeIndex game = 0; game < match.prizeCount(); game = match.positionOf(game).ofStage.end) {
        if (std::ranges::count(lives, lifeOf(match, game)) == 0)
            continue;
        CardSelection cards = match.stageOf(game).cards;
        revise(cards, game);
        if (cards != match.stageOf(game).cards)
            edit.emplace_back(change::SetCards{game, std::move(cards)});
    }
    return edit;
}

const Seat& seatAt(const SeatToken& token, const Match& match)
{
    const auto seat = match.seats().find(token);
    if (seat == match.seats().end())
        throw Error(Message::tr("no phone has that link"));
    return seat->second;
}

} // namespace

bool phones::joinsAsPlayer(const Match& match)
{
    return match.job() != Job::Night || match.prize(match.prizeCount() - 1).pattern() == nullptr;
}

bool phones::canBeName(const std::string& name)
{
    constexpr std::ptrdiff_t longest = 30;
    const auto startsCharacter = [](unsigned char byte) { return (byte & 0xc0) != 0x80; };
    try {
        return !Label(name).isSerial() && !searchKey(name).empty() &&
               std::ranges::count_if(name, startsCharacter) <= longest;
    } catch (const Error&) {
        return false;
    }
}

IndexSet phones::cardsOf(const Seat& seat, const Match& match, PrizeIndex game)
{
    if (const auto* spare = std::get_if<SpareCards>(&seat.holds))
        return atPlaces(match.deckOf(game).forPhones(), spare->places);
    const DeckIndex deck = match.gameOf(game).deck;
    const auto unit = unitIn(deck, std::get<OwnUnit>(seat.holds), match);
    return unit ? Stock(match, deck).cardsOf(IndexSet::of(*unit), match.stageOf(game).cards.page) : IndexSet();
}

std::optional<PrizeIndex> phones::nextGameOf(const Seat& seat, const Match& match, PrizeIndex live)
{
    for (PrizeIndex game = live; game < match.prizeCount(); game = match.positionOf(game).ofStage.end) {
        if (playsIn(game, seat, match))
            return game;
    }
    for (PrizeIndex game = 0; game < live; game = match.positionOf(game).ofStage.end) {
        if (lifeOf(match, game) == Life::Waiting && playsIn(game, seat, match))
            return game;
    }
    return std::nullopt;
}

bool phones::isOpen(const Seat& seat, const Match& match, PrizeIndex live)
{
    if (seat.standing == Seat::Standing::Removed)
        return false;
    if (const auto* own = std::get_if<OwnUnit>(&seat.holds); own != nullptr && own->sale) {
        const Sale* sale = saleOf(seat, match);
        return sale != nullptr && sale->standing != Sale::Standing::Refunded && sale->deck == own->deck &&
               sale->units.contains(own->unit);
    }
    return nextGameOf(seat, match, live).has_value();
}

std::string phones::holderOf(const Seat& seat, const Match& match, PrizeIndex live)
{
    if (const Sale* sale = saleOf(seat, match))
        return sale->buyer;
    // The caller may have corrected the name since.
    const PrizeIndex game = nextGameOf(seat, match, live).value_or(live);
    const IndexSet cards = cardsOf(seat, match, game) & match.stageOf(game).cards.inPlay;
    return cards.empty() ? seat.name : std::string(match.stageOf(game).cards.holders.of(cards.runs().front().begin));
}

std::string phones::nameOf(const Seat& seat, const Match& match, PrizeIndex live)
{
    const auto* own = std::get_if<OwnUnit>(&seat.holds);
    const std::string holder = holderOf(seat, match, live);
    const auto unit = own != nullptr && own->deck < match.deckCount() ? unitIn(own->deck, *own, match) : std::nullopt;
    if (own == nullptr || !unit)
        return unicode::isolated(holder.empty() ? seat.name : holder);
    const Deck& deck = *match.deck(own->deck);
    const std::string paper = deck.binding() != nullptr ? Message::tr("Book %1", *unit + 1) : words::card(deck, *unit);
    return holder.empty() || !seat.name.empty() ? paper : paper + " (" + unicode::isolated(holder) + ')';
}

std::vector<SeatToken> phones::tokensInOrder(const Match& match)
{
    std::multimap<std::uint32_t, SeatToken> byNumber;
    for (const auto& [token, seat] : match.seats())
        byNumber.emplace(seat.number, token);
    std::vector<SeatToken> tokens;
    tokens.reserve(byNumber.size());
    for (auto& [number, token] : byNumber)
        tokens.push_back(std::move(token));
    return tokens;
}

change::SetSeat phones::newSeat(const Match& match, std::string name, std::variant<SpareCards, OwnUnit> holds)
{
    return {newSecret(), Seat{static_cast<std::uint32_t>(match.seats().size()), std::move(name), std::move(holds)}};
}

change::SetSeat phones::seatFor(const Match& match, DeckIndex deck, std::uint32_t unit)
{
    const CardIndex card = Stock(match, deck).cardsOf(IndexSet::of(unit), 0).runs().front().begin;
    const OwnUnit own{deck, unit, Codes(match, deck).of(unit), saleOfCard(match, deck, card)};
    for (const auto& [token, seat] : match.seats()) {
        if (const auto* held = std::get_if<OwnUnit>(&seat.holds);
            held != nullptr && held->code == own.code && held->sale == own.sale)
            return {token, seat};
    }
    return newSeat(match, {}, own);
}

std::optional<SeatToken> phones::seatHolding(const IndexSet& cards, const Match& match, PrizeIndex game)
{
    std::optional<SeatToken> found;
    for (const auto& [token, seat] : match.seats()) {
        if (cardsOf(seat, match, game).meets(cards) && (!found || isOpen(seat, match, game)))
            found = token;
    }
    return found;
}

std::string phones::nameOfStep(Seat::Standing standing, const std::string& who)
{
    if (standing == Seat::Standing::Playing)
        return Message::tr("Let the phone of %1 play again", who);
    return standing == Seat::Standing::Muted ? Message::tr("Mute the phone of %1", who)
                                             : Message::tr("Remove the phone of %1", who);
}

Edit edits::seatJoiners(const Match& match, std::span<const Seat> joiners)
{
    return reviseStages(match, {Life::Waiting}, [&](CardSelection& selection, PrizeIndex game) {
        IndexSet named;
        std::vector<Holders::Run> names;
        for (const Seat& seat : joiners) {
            const IndexSet cards = phones::cardsOf(seat, match, game) - selection.inPlay;
            selection.inPlay = selection.inPlay | cards;
            if (!std::holds_alternative<SpareCards>(seat.holds))
                continue;
            named = named | cards;
            for (const IndexSet::Run run : cards.runs())
                names.push_back({run, seat.name});
        }
        std::ranges::sort(names, {}, &Holders::Run::cards);
        if (!names.empty())
            selection.holders = selection.holders.with(Holders(std::move(names)), named);
    });
}

Edit edits::setStanding(const Match& match, const SeatToken& token, Seat::Standing standing)
{
    Seat seat = seatAt(token, match);
    const bool wasRemoved = std::exchange(seat.standing, standing) == Seat::Standing::Removed;
    const bool isRemoved = standing == Seat::Standing::Removed;
    Edit edit;
    if (!seat.name.empty() && wasRemoved && !isRemoved)
        edit = seatJoiners(match, {&seat, 1});
    if (!seat.name.empty() && isRemoved)
        edit = reviseStages(match, {Life::Waiting, phones::joinsAsPlayer(match) ? Life::Running : Life::Waiting},
                            [&](CardSelection& selection, PrizeIndex game) {
                                const IndexSet cards = phones::cardsOf(seat, match, game);
                                selection.inPlay = selection.inPlay - cards;
                                selection.holders.assign(cards, {});
                            });
    return edit += {change::SetSeat{token, std::move(seat)}};
}

Edit edits::renameJoiner(const Match& match, const SeatToken& token, const std::string& name)
{
    Seat seat = seatAt(token, match);
    if (!phones::canBeName(name))
        throw Error(Message::tr("a name has up to 30 letters, and is not just a number"));
    for (const auto& [other, theirs] : match.seats()) {
        if (other != token && searchKey(theirs.name) == searchKey(name))
            throw Error(Message::tr("another player has that name"));
    }
    seat.name = name;
    Edit edit{change::SetSeat{token, seat}};
    if (const auto* own = std::get_if<OwnUnit>(&seat.holds)) {
        if (const auto card = own->deck < match.deckCount() ? unitIn(own->deck, *own, match) : std::nullopt)
            edit.emplace_back(change::SetLabel{own->deck, *card, Label(name)});
        return edit;
    }
    return edit += reviseStages(
               match, {Life::Waiting, Life::Running, Life::Finished}, [&](CardSelection& selection, PrizeIndex game) {
                   selection.holders.assign(phones::cardsOf(seat, match, game) & selection.inPlay, name);
               });
}

Edit edits::takePaperOut(const Match& match)
{
    return reviseStages(match, {Life::Waiting}, [&match](CardSelection& selection, PrizeIndex game) {
        selection.inPlay = selection.inPlay & match.deckOf(game).forPhones();
    });
}

Edit edits::dismissShout(const Match& match, const SeatToken& token)
{
    Seat seat = seatAt(token, match);
    seat.shout.reset();
    return {change::SetSeat{token, std::move(seat)}};
}

Edit edits::keepingJoiners(const Match& match, Edit edit, const PhoneSeats& known)
{
    std::vector<Seat> later;
    for (const auto& [token, seat] : match.seats()) {
        if (!seat.name.empty() && seat.standing != Seat::Standing::Removed && !known.contains(token))
            later.push_back(seat);
    }
    if (later.empty())
        return edit;
    using namespace change;
    if (holdsAny<AppendDeck, RemoveLastDeck, ReplaceDeck, AppendCards, RemoveLastCards, SetWordGame>(edit))
        throw Error(Message::tr("that step changes the cards, and %1 has joined by phone since", later.front().name));
    Edit seating = seatJoiners(edited(match, edit), later);
    return edit += std::move(seating);
}

} // namespace bingo
