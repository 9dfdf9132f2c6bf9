#include "core/phones/seat_view.h"

#include "core/desk/room_words.h"
#include "core/night/words.h"
#include "core/phones/seats.h"

namespace bingo::phones {
namespace {

SeatView viewOf(const Seat& seat, const Match& match, PrizeIndex live, std::map<PrizeIndex, Lineup>& lineups)
{
    const auto next = nextGameOf(seat, match, live);
    const PrizeIndex game = next.value_or(live);
    SeatView view{holderOf(seat, match, live), match.gameOf(game).firstPrize().id};
    view.isPlaying = next == live;
    view.firstGame = next && !view.isPlaying ? words::title(match, game) : "";
    view.isMuted = seat.standing == Seat::Standing::Muted;

    if (!lineups.contains(game))
        lineups.emplace(game, desk::lineupOf({}, match, game));
    const Deck& deck = match.deckOf(game);
    const IndexSet cards = cardsOf(seat, match, game);
    for (const CardIndex card : (next ? cards & match.stageOf(game).cards.inPlay : cards).indices())
        view.cards.push_back(Face::of(words::card(deck, card), lineups.at(game).handOfCard(card).card, deck.format()));

    if (const auto prize = seat.shout ? match.indexOf(seat.shout->prize) : std::nullopt; seat.shout && prize) {
        const auto fate = desk::fateOfShout(seat, match);
        if (fate == desk::Fate::Waits || match.positionOf(live).ofStage.contains(*prize))
            std::tie(view.shout, view.shoutCall) = std::pair(fate, seat.shout->call);
    }
    return view;
}

} // namespace

Face Face::of(std::string title, const Card& card, const CardFormat& format)
{
    Face face{std::move(title), card, format.grid(), format.placeInColumns(card.numbers())};
    for (const Cell cell : format.hasItems() ? CellSet::all() - card.freeCells() : CellSet()) {
        Item item = *format.item(Ball(card.numbers()[cell]));
        item.clues.clear();
        face.items.emplace(cell, std::move(item));
    }
    return face;
}

std::map<SeatToken, SeatView> seatViewsOf(const Match& match, PrizeIndex live)
{
    std::map<PrizeIndex, Lineup> lineups;
    std::map<SeatToken, SeatView> views;
    for (const auto& [token, seat] : match.seats()) {
        if (isOpen(seat, match, live))
            views.emplace_hint(views.end(), token, viewOf(seat, match, live, lineups));
    }
    return views;
}

} // namespace bingo::phones
