#include "core/phones/seat_view.h"

#include "core/desk/room_words.h"
#include "core/desk/stamp.h"
#include "core/night/words.h"
#include "core/phones/seats.h"
#include "core/play/game_state.h"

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

    if (view.isPlaying && match.prize(live).pattern() == nullptr)
        view.points = GameState(std::make_shared<const Lineup>(desk::lineupOf(cards, match, live)), match.prize(live),
                                match.callsOf(live))
                          .points(0);

    // That a claim was no win is news only for the next few calls.
    constexpr std::size_t callsOfNews = 3;
    if (const auto stamp = seat.shout ? desk::stampOf(*seat.shout, match) : std::nullopt) {
        const auto fate = desk::fateOfShout(seat, match);
        const bool isNews =
            fate == desk::Fate::Accepted || match.gameOf(live).calls.size() <= stamp->call + callsOfNews;
        const auto* won = std::get_if<phase::Won>(&match.desk().phase);
        const bool isOnShow = won != nullptr && std::ranges::count(won->prizes, match.prize(stamp->prize).id) > 0;
        if (fate == desk::Fate::Waits || isOnShow || (isNews && match.positionOf(live).ofStage.contains(stamp->prize)))
            std::tie(view.shout, view.shoutCall) = std::pair(fate, stamp->call);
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
