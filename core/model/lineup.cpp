#include "core/model/lineup.h"

#include "core/model/keywords.h"
#include "core/platform/message.h"

#include <algorithm>
#include <charconv>

namespace bingo {

Lineup::Lineup(std::shared_ptr<const Deck> deck, CardSelection selection, std::vector<std::string> letters)
    : m_deck(std::move(deck))
    , m_selection(std::move(selection))
    , m_cage(m_deck->cage())
{
    m_cage.letters = std::move(letters);
    if (m_selection.inPlay.bound() > m_deck->size() || m_selection.replacements.bound() > m_deck->replacements().size())
        throw Error(Message::tr("the deck has no such card"));

    m_cards = m_selection.inPlay.indices();
    m_hands.reserve(m_cards.size());
    for (const CardIndex card : m_cards)
        m_hands.push_back(&m_deck->hand(card));
    for (const std::uint32_t index : m_selection.replacements.indices()) {
        const Replacement& replacement = m_deck->replacements()[index];
        if (const auto place = placeOf(replacement.card))
            m_hands[*place] = &replacement.hand;
    }
}

Lineup::Lineup(const Match& match, PrizeIndex game)
    : Lineup(match.deck(match.gameOf(game).deck), match.stageOf(game).cards, match.cageOf(game).letters)
{
}

Lineup Lineup::wholeDeck(const Match& match, PrizeIndex game)
{
    CardSelection cards = match.stageOf(game).cards;
    cards.inPlay = IndexSet::range(0, match.deckOf(game).size());
    return {match.deck(match.gameOf(game).deck), std::move(cards), match.cageOf(game).letters};
}

Lineup Lineup::onPaper(const Match& match, PrizeIndex game)
{
    CardSelection cards = match.stageOf(game).cards;
    cards.inPlay = match.deckOf(game).onPaper();
    return {match.deck(match.gameOf(game).deck), std::move(cards), match.cageOf(game).letters};
}

Lineup Lineup::with(const IndexSet& cards) const
{
    CardSelection selection = m_selection;
    selection.inPlay = selection.inPlay | cards;
    return {m_deck, std::move(selection), m_cage.letters};
}

std::vector<LabelledHand> Lineup::labelledHands() const
{
    std::vector<LabelledHand> cards;
    cards.reserve(size());
    for (Place place = 0; place < size(); ++place)
        cards.push_back({label(place), hand(place)});
    return cards;
}

std::optional<Place> Lineup::placeOf(CardIndex card) const
{
    const auto found = std::ranges::lower_bound(m_cards, card);
    if (found == m_cards.end() || *found != card)
        return std::nullopt;
    return static_cast<Place>(found - m_cards.begin());
}

const Hand& Lineup::handOfCard(CardIndex card) const
{
    if (const auto place = placeOf(card))
        return hand(*place);
    m_deck->checkIndex(card);
    const Hand* latest = &m_deck->hand(card);
    for (const std::uint32_t index : m_selection.replacements.indices()) {
        if (const Replacement& replacement = m_deck->replacements()[index]; replacement.card == card)
            latest = &replacement.hand;
    }
    return *latest;
}

bool Lineup::isCurrentFor(const Match& match, PrizeIndex game) const
{
    return m_deck.get() == &match.deckOf(game) && m_selection == match.stageOf(game).cards &&
           m_cage.letters == match.cageOf(game).letters;
}

std::vector<CardIndex> Lineup::findInBook(std::string_view name) const
{
    const Binding* binding = m_deck->binding();
    if (binding == nullptr)
        return {};
    std::string key = searchKey(name);
    std::erase_if(key, [](char sign) { return sign == ' ' || sign == '#'; });
    const std::string_view rest = afterKeyword(Keyword::Book, key);
    std::uint32_t number = 0;
    const std::string_view letter(std::from_chars(rest.data(), rest.data() + rest.size(), number).ptr,
                                  rest.data() + rest.size());
    if (number == 0 || number > m_deck->bookCount())
        return {};

    std::vector<CardIndex> cards = binding->cardsOf(IndexSet::of(number - 1), m_selection.page).indices();
    std::erase_if(cards, [&](CardIndex card) {
        return !letter.empty() && letter != searchKey(std::string(1, binding->placeOf(card).letter()));
    });
    return cards;
}

std::optional<Place> Lineup::search(std::string_view text, std::optional<Place> after) const
{
    const std::string key = searchKey(text);
    if (key.empty())
        return std::nullopt;
    if (!after) {
        const std::vector<CardIndex> inBook = findInBook(text);
        for (const CardIndex card : inBook.empty() ? m_deck->find(text) : inBook) {
            if (const auto place = placeOf(card))
                return place;
        }
    }
    const auto matches = [&key](std::string_view name) {
        return !name.empty() && searchKey(name).find(key) != std::string::npos;
    };
    const Place start = after ? *after + 1 : 0;
    for (Place step = 0; step < size(); ++step) {
        const Place place = (start + step) % size();
        if (matches(label(place).text()) || matches(holder(m_cards[place])))
            return place;
    }
    return std::nullopt;
}

} // namespace bingo
