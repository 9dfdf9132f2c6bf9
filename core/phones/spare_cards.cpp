#include "core/phones/spare_cards.h"

#include "core/deal/fair_deck.h"
#include "core/deal/random_cards.h"
#include "core/deal/tickets.h"
#include "core/edit/check_edits.h"
#include "core/model/life.h"
#include "core/night/live.h"
#include "core/phones/codes.h"
#include "core/phones/seats.h"
#include "core/platform/message.h"
#include "core/words/paper.h"
#include "core/words/word_edits.h"

#include <set>

namespace bingo {
namespace {

std::size_t joinedCount(const Match& match)
{
    return std::ranges::count_if(match.seats(), [](const auto& entry) { return !entry.second.name.empty(); });
}

std::vector<Label> nextSerials(const Deck& deck, std::size_t count)
{
    std::vector<Label> labels;
    for (std::size_t serial = deck.size() + 1; labels.size() < count; ++serial) {
        if (deck.find(std::to_string(serial)).empty())
            labels.push_back(Label::serial(serial));
    }
    return labels;
}

std::vector<LabelledHand> randomCardsFor(const Deck& deck, std::size_t count, Seed seed)
{
    std::vector<LabelledHand> cards = dealTo(nextSerials(deck, count), ScoringRule::Basic, deck, seededRandom(seed));
    // One who takes six tickets expects each number once.
    SplitMix random(seed);
    for (std::size_t first = 0; deck.grid().hasBlanks() && first < count; first += ticketsInStrip) {
        for (std::size_t place = first; const Card& ticket : randomStrip(deck.format(), random))
            cards[place++].hand.card = ticket;
    }
    return cards;
}

/// Cards that share no way with any other, or if the deck has no room for those, that are at least like no other.
std::vector<LabelledHand> newCardsFor(const Match& match, DeckIndex index, std::size_t count, Seed seed,
                                      const Task& task)
{
    const Deck& deck = *match.deck(index);
    std::vector<LabelledHand> cards = randomCardsFor(deck, count, seed);
    const Lineup all =
        Lineup::wholeDeck(edited(match, {change::AppendCards{index, cards}}), gamesWithNewestCards(match).at(index));
    const std::vector<Pattern> patterns = patternsOf(match, index);
    const std::vector<Goal> goals(patterns.begin(), patterns.end());
    const std::vector<Place> places = IndexSet::range(deck.size(), all.size()).indices();
    for (const bool partsSharedWays : {true, false}) {
        try {
            for (const auto& [card, hand] : replaceJust(places, all, goals, partsSharedWays, seed, task))
                cards[card - deck.size()].hand = hand;
            break;
        } catch (const NoCleanDeck&) {
            continue;
        }
    }
    return cards;
}

Edit topUpDecks(const Match& match, std::size_t wanted, Seed seed, const Task& task)
{
    std::set<DeckIndex> decks;
    for (PrizeIndex game = 0; game < match.prizeCount(); ++game) {
        if (lifeOf(match, game) == Life::Waiting)
            decks.insert(match.gameOf(game).deck);
    }
    const auto& words = match.wordGame();
    Edit edit;
    if (words && std::erase_if(decks, [&words](DeckIndex deck) { return words->hasDealt(deck); }) > 0)
        edit = edits::setWordGame(match, wordGameOf(match).value_or(*words), wanted);
    for (const DeckIndex index : decks) {
        const Deck& deck = *match.deck(index);
        const std::size_t count = wholeStrips(wanted - std::min(wanted, deck.forPhones().size()), deck.grid());
        edit += {change::AppendCards{index, newCardsFor(match, index, count, seed++, task)},
                 change::SetForPhones{index, deck.forPhones() | IndexSet::range(deck.size(), deck.size() + count)}};
    }
    return edit;
}

} // namespace

std::uint32_t phones::spareCardsTaken(const Match& match)
{
    std::uint32_t taken = 0;
    for (const auto& [token, seat] : match.seats()) {
        if (const auto* spare = std::get_if<SpareCards>(&seat.holds))
            taken = std::max(taken, spare->places.end);
    }
    return taken;
}

std::size_t phones::placesLeft(const Match& match)
{
    const std::size_t joined = joinedCount(match);
    const auto less = [](std::size_t all, std::size_t taken) { return all - std::min(all, taken); };
    if (joinsAsPlayer(match))
        return less(match.phones().places, joined);
    const auto game = firstWaitingGame(match);
    const std::size_t cards = game ? less(match.deckOf(*game).forPhones().size(), spareCardsTaken(match)) : 0;
    return std::min(cards / match.phones().cardsEach, less(Phones::mostPlayers, joined));
}

std::optional<PrizeIndex> phones::firstWaitingGame(const Match& match)
{
    // A night comes back to a game that was passed over, and a class does not.
    for (PrizeIndex game = joinsAsPlayer(match) ? lastPlayedGame(match) : 0; game < match.prizeCount(); ++game) {
        if (lifeOf(match, game) == Life::Waiting)
            return game;
    }
    return std::nullopt;
}

bool phones::lacksPlaces(const Match& match)
{
    if (joinsAsPlayer(match))
        return !usesCodes(match) && match.phones().places == 0;
    const auto game = firstWaitingGame(match);
    return !usesCodes(match) && !awaitsWords(match) && game && match.deckOf(*game).forPhones().empty();
}

Edit edits::addPlaces(const Match& match, std::size_t players, Seed seed, const Task& task)
{
    if (phones::usesCodes(match))
        throw Error(Message::tr("in this night a phone opens the cards that were sold, by their code"));
    const std::size_t left = phones::placesLeft(match) + players;
    if (joinedCount(match) + left > Phones::mostPlayers)
        throw Error(Message::tr("no more than 2,000 players can join by phone"));
    if (phones::joinsAsPlayer(match)) {
        Phones phones = match.phones();
        phones.places = static_cast<std::uint32_t>(joinedCount(match) + left);
        return {change::SetPhones{std::move(phones)}};
    }
    const auto first = phones::firstWaitingGame(match);
    if (!first)
        throw Error(Message::tr("the last game has begun; add a game to the programme first"));

    Edit edit = topUpDecks(match, phones::spareCardsTaken(match) + left * match.phones().cardsEach, seed, task);
    // Games that were given other cards after these joined have only now some for them.
    std::vector<Seat> cardless;
    for (const auto& [token, seat] : match.seats()) {
        if (!seat.name.empty() && seat.standing != Seat::Standing::Removed &&
            phones::cardsOf(seat, match, match.prizeCount() - 1).empty())
            cardless.push_back(seat);
    }
    Edit seating = seatJoiners(edited(match, edit), cardless);
    return edit += std::move(seating);
}

} // namespace bingo
