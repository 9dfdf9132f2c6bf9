#include "core/words/seating.h"

namespace bingo {

Seats seatsOf(const WordGame& game, const Printed& printed, const IndexSet& forPhones)
{
    std::multimap<std::string, CardIndex> onPaper;
    for (const auto& [place, card] : printed.cards)
        onPaper.emplace(searchKey(card.name), place.second);

    Seats seats;
    std::vector<std::string> standing;
    for (const std::string& name : game.names) {
        auto [own, end] = onPaper.equal_range(searchKey(name));
        while (own != end && !seats.emplace(own->second, name).second)
            ++own;
        if (own == end)
            standing.push_back(name);
    }
    standing.resize(standing.size() + game.unnamedPlayers);
    for (CardIndex card = 0; std::string & name : standing) {
        while (seats.contains(card) || forPhones.contains(card))
            ++card;
        seats.emplace(card, std::move(name));
    }
    return seats;
}

IndexSet cardsOf(const Seats& seats)
{
    std::vector<IndexSet::Run> runs;
    runs.reserve(seats.size());
    for (const auto& [card, name] : seats)
        runs.push_back({card, card + 1});
    return IndexSet(std::move(runs));
}

Holders holdersOf(const Seats& seats)
{
    Holders holders;
    for (const auto& [card, name] : seats) {
        if (!name.empty())
            holders.assign(IndexSet::of(card), name);
    }
    return holders;
}

} // namespace bingo
