#include "core/desk/claimants.h"

#include "core/io/text_scanning.h"
#include "core/model/keywords.h"
#include "core/model/lineup.h"
#include "core/night/words.h"
#include "core/platform/message.h"
#include "core/text/unicode.h"

namespace bingo::desk {
namespace {

constexpr std::string_view numerals = "0123456789";

/// "Ticket 5", "#5" and "Card #5" are card 5.
std::string_view withoutCardWord(std::string_view name)
{
    name = trimmed(afterKeyword(Keyword::Card, name));
    for (const std::string_view lead : {"no.", "nr.", "n°", "nº", "#"}) {
        if (equalsIgnoringCase(name.substr(0, lead.size()), lead))
            name = trimmed(name.substr(lead.size()));
    }
    return name;
}

/// "b17", "B no. 17" and "17 b" are "B-17".
std::string labelInSeries(std::string_view name)
{
    const bool endsInNumber = !name.empty() && isDigit(name.back());
    const std::size_t split =
        endsInNumber ? name.find_last_not_of(numerals) + 1 : std::min(name.find_first_not_of(numerals), name.size());
    std::string_view series = trimmed(endsInNumber ? name.substr(0, split) : name.substr(split));
    if (const std::size_t space = series.rfind(' ');
        space != std::string_view::npos && withoutCardWord(series.substr(space + 1)).empty())
        series = series.substr(0, space);
    return std::string(series).append("-").append(endsInNumber ? name.substr(split) : name.substr(0, split));
}

std::string plainKey(std::string_view name)
{
    std::string key = searchKey(name);
    if (std::ranges::any_of(key, [](unsigned char byte) { return byte >= 0x80; }))
        key = unicode::withoutAccents(key);
    std::ranges::replace(key, '-', ' ');
    return key;
}

/// A number counts only whole, so "table 1" is not the start of "table 10".
bool hasWordStarting(std::string_view key, std::string_view start)
{
    for (std::size_t at = key.find(start); at != std::string_view::npos; at = key.find(start, at + 1)) {
        const std::string_view rest = key.substr(at + start.size());
        const bool cutsNumber = isDigit(start.back()) && !rest.empty() && isDigit(rest.front());
        if ((at == 0 || key[at - 1] == ' ') && !cutsNumber)
            return true;
    }
    return false;
}

class Search {
public:
    Search(const Match& match, PrizeIndex game, std::size_t most)
        : m_match(match)
        , m_game(game)
        , m_most(most)
    {
    }

    void addBook(std::string_view typed)
    {
        const std::vector<CardIndex> cards =
            Lineup(m_match.deck(m_match.gameOf(m_game).deck), {.page = selection().page}).findInBook(typed);
        if (!cards.empty())
            found.push_back({std::string(typed), IndexSet::range(cards.front(), cards.back() + 1)});
    }

    void addLabelled(std::string_view label)
    {
        for (const CardIndex card : deck().find(label))
            addCard(card);
    }

    /// The paper of such a card may not show its series.
    void addInOtherSeries(std::uint64_t number)
    {
        const std::string end = '-' + std::to_string(number);
        forEachCardInPlay([&](CardIndex card) {
            if (deck().label(card).text().ends_with(end))
                addCard(card);
        });
    }

    void addNamed(const std::string& start)
    {
        std::map<std::string, Claimer> holders;
        for (const auto& [name, cards] : selection().holders.byName()) {
            if (const std::string key = plainKey(name); hasWordStarting(key, start)) {
                Claimer& holder =
                    holders.try_emplace(searchKey(name), Claimer{unicode::isolated(name), {}}).first->second;
                holder.cards = holder.cards | cards;
            }
        }
        for (auto& [key, holder] : holders)
            found.insert(plainKey(key) == start ? found.begin() : found.end(), std::move(holder));
        forEachCardInPlay([&](CardIndex card) {
            if (const Label& label = deck().label(card);
                !label.isSerial() && hasWordStarting(plainKey(label.text()), start))
                addCard(card);
        });
    }

    std::vector<Claimer> found;

private:
    [[nodiscard]] const Deck& deck() const { return m_match.deckOf(m_game); }
    [[nodiscard]] const CardSelection& selection() const { return m_match.stageOf(m_game).cards; }

    void addCard(CardIndex card)
    {
        if (std::ranges::count(found, IndexSet::of(card), &Claimer::cards) == 0)
            found.push_back({words::claimant(card, m_match, m_game), IndexSet::of(card)});
    }

    template <typename Function>
    void forEachCardInPlay(Function look)
    {
        for (const auto [first, end] : selection().inPlay.runs()) {
            for (CardIndex card = first; card < end && found.size() <= m_most; ++card)
                look(card);
        }
    }

    const Match& m_match;
    PrizeIndex m_game;
    std::size_t m_most;
};

} // namespace

std::vector<Claimer> claimersCalled(std::string_view typed, const Match& match, PrizeIndex game, std::size_t most)
{
    typed = trimmed(typed);
    Search search(match, game, most);
    const bool hasBooks = match.deckOf(game).binding() != nullptr;
    const std::string_view bare = withoutCardWord(typed);
    if (hasBooks)
        search.addBook(typed);
    if (!search.found.empty() || typed.empty())
        return search.found;

    // A mistyped number must find neither a table that goes by one, nor some other book's card.
    if (const auto number = parseWhole(bare)) {
        if (!hasBooks || bare != typed) {
            search.addLabelled(typed);
            search.addLabelled(bare);
            search.addInOtherSeries(*number);
        }
        return search.found;
    }
    search.addLabelled(typed);
    search.addLabelled(bare);
    search.addLabelled(labelInSeries(bare));
    if (const std::string start = plainKey(typed); !start.empty())
        search.addNamed(start);
    return search.found;
}

IndexSet cardsFor(PrizeIndex game, const IndexSet& cards, const Match& match)
{
    const Deck& deck = match.deckOf(game);
    IndexSet known = cards & IndexSet::range(0, deck.size());
    const Binding* binding = deck.binding();
    const std::uint32_t page = match.stageOf(game).cards.page;
    if (binding == nullptr || known.empty() || binding->placeOf(known.runs().front().begin).page == page)
        return known;
    return binding->cardsOf(binding->booksOf(known), page);
}

} // namespace bingo::desk
