#include "core/model/deck.h"

#include "core/model/limits.h"
#include "core/platform/message.h"

#include <algorithm>

namespace bingo {
namespace {

void checkFits(const Hand& hand, int highestBall, Grid grid)
{
    if (const int highest = hand.card.highestNumber(); highest > highestBall)
        throw Error(Message::tr("a card holds %1, but the balls stop at %2", highest, highestBall));
    if (grid != Grid() && hand.card.freeCells() - grid.centre() != grid.unused())
        throw Error(Message::tr("a card does not fill this deck's %1 grid", grid.name()));
}

void checkWholeBooks(const Binding& binding, std::size_t cards)
{
    binding.check(cards / std::max(1U, binding.cardsInBook()));
    if (cards % binding.cardsInBook() != 0)
        throw Error(Message::tr("these cards are in books, which come only whole"));
}

} // namespace

Deck::Deck(int highestBall, std::vector<LabelledHand> cards)
    : Deck(highestBall, std::move(cards), {})
{
}

Deck::Deck(int highestBall, std::vector<LabelledHand> cards, CardFormat format)
    : m_format(std::move(format))
{
    setHighestBall(highestBall);
    append(std::move(cards));
}

Label Deck::knownAs(CardIndex card) const
{
    if (!m_binding)
        return label(card);
    const BookPlace place = m_binding->placeOf(card);
    return Label(m_binding->cardsOnPage == 1 ? Message::tr("Book %1", place.book + 1)
                                             : Message::tr("Book %1 %2", place.book + 1, place.letter()));
}

bool Deck::isLettered() const
{
    return m_format.isClassic() && m_highestBall == highestHallBall && m_hallCards * 4 >= size() * 3;
}

std::vector<CardIndex> Deck::find(std::string_view label) const
{
    const std::string key = searchKey(label);
    std::vector<CardIndex> cards;
    for (const LabelEntry& entry : entriesWithHash(lookUpHash(label))) {
        if (searchKey(m_labels[entry.card].text()) == key)
            cards.push_back(entry.card);
    }
    return cards;
}

IndexSet Deck::findSerials(std::uint64_t lowest, std::uint64_t highest) const
{
    std::vector<IndexSet::Run> runs;
    auto entry = std::ranges::lower_bound(m_byLabel, lowest, {}, &LabelEntry::hash);
    for (; entry != m_byLabel.end() && entry->hash <= highest; ++entry) {
        if (!m_labels[entry->card].isSerial())
            continue;
        if (!runs.empty() && runs.back().end == entry->card)
            ++runs.back().end;
        else
            runs.push_back({entry->card, entry->card + 1});
    }
    return IndexSet(std::move(runs));
}

std::size_t Deck::namesakeNumber(CardIndex card) const
{
    const LabelEntry entry = entryFor(card);
    const auto namesakes = entriesWithHash(entry.hash);
    if (namesakes.size() < 2)
        return 0;
    return std::ranges::upper_bound(namesakes, entry) - namesakes.begin();
}

void Deck::setHighestBall(int highestBall)
{
    if (m_format.hasItems() && highestBall != m_format.usualHighestBall())
        throw Error(Message::tr("a deck has one ball for each item"));
    if ((highestBall < highestScoredBall && !m_format.hasItems()) || highestBall > highestPossibleBall)
        throw Error(Message::tr("found %1 as the highest ball, expected a number from 25 to 100", highestBall));
    for (const Hand& hand : m_hands)
        checkFits(hand, highestBall, grid());
    for (const Replacement& replacement : m_replacements)
        checkFits(replacement.hand, highestBall, grid());
    m_highestBall = highestBall;
}

void Deck::setFormat(CardFormat format)
{
    if (format.grid() != grid() || format.items().size() != m_format.items().size())
        throw Error(Message::tr("a deck's grid and its number of items cannot change; make a new deck"));
    m_format = std::move(format);
}

void Deck::bind(Binding binding)
{
    checkWholeBooks(binding, size());
    m_binding = std::move(binding);
}

void Deck::append(std::vector<LabelledHand> cards)
{
    if (m_binding)
        checkWholeBooks(*m_binding, size() + cards.size());
    limits::checkCardCount(size() + cards.size());
    for (const LabelledHand& card : cards)
        checkFits(card.hand, m_highestBall, grid());

    const auto oldSize = static_cast<std::ptrdiff_t>(size());
    m_hands.reserve(size() + cards.size());
    m_labels.reserve(m_hands.capacity());
    m_byLabel.reserve(m_hands.capacity());
    for (LabelledHand& card : cards) {
        m_labels.push_back(std::move(card.label));
        m_byLabel.push_back(entryFor(static_cast<CardIndex>(size())));
        m_hands.push_back(card.hand);
        m_hallCards += card.hand.card.isHallCard() ? 1 : 0;
    }
    if (!std::is_sorted(m_byLabel.begin() + oldSize, m_byLabel.end()))
        std::sort(m_byLabel.begin() + oldSize, m_byLabel.end());
    std::ranges::inplace_merge(m_byLabel, m_byLabel.begin() + oldSize);
}

void Deck::append(std::span<const Replacement> replacements)
{
    limits::checkCardCount(m_replacements.size() + replacements.size());
    for (const Replacement& replacement : replacements) {
        checkIndex(replacement.card);
        checkFits(replacement.hand, m_highestBall, grid());
    }
    m_replacements.insert(m_replacements.end(), replacements.begin(), replacements.end());
}

std::vector<LabelledHand> Deck::removeLastCards(std::size_t count)
{
    if (m_binding)
        checkWholeBooks(*m_binding, count);
    if (count > size())
        throw Error(Message::tr("the deck does not have that many cards"));
    const auto kept = static_cast<CardIndex>(size() - count);
    const auto isRemoved = [kept](const auto& entry) { return entry.card >= kept; };
    if (std::ranges::any_of(m_replacements, isRemoved))
        throw Error(Message::tr("a card with a replacement cannot leave the deck"));
    if (m_forPhones.bound() > kept)
        throw Error(Message::tr("a card that is set aside for phones cannot leave the deck"));

    std::vector<LabelledHand> removed;
    for (CardIndex card = kept; card < size(); ++card) {
        removed.push_back({std::move(m_labels[card]), m_hands[card]});
        m_hallCards -= m_hands[card].card.isHallCard() ? 1 : 0;
    }
    m_hands.erase(m_hands.begin() + kept, m_hands.end());
    m_labels.erase(m_labels.begin() + kept, m_labels.end());
    std::erase_if(m_byLabel, isRemoved);
    return removed;
}

std::vector<Replacement> Deck::removeLastReplacements(std::size_t count)
{
    if (count > m_replacements.size())
        throw Error(Message::tr("the deck does not have that many replacements"));
    const auto first = m_replacements.end() - static_cast<std::ptrdiff_t>(count);
    std::vector<Replacement> removed(first, m_replacements.end());
    m_replacements.erase(first, m_replacements.end());
    return removed;
}

void Deck::setLabel(CardIndex card, Label label)
{
    checkIndex(card);
    m_byLabel.erase(std::ranges::lower_bound(m_byLabel, entryFor(card)));
    m_labels[card] = std::move(label);
    const LabelEntry entry = entryFor(card);
    m_byLabel.insert(std::ranges::lower_bound(m_byLabel, entry), entry);
}

void Deck::setForPhones(IndexSet cards)
{
    if (cards.bound() > size())
        throw Error(Message::tr("the deck does not have that many cards"));
    m_forPhones = std::move(cards);
}

void Deck::checkIndex(CardIndex card) const
{
    if (card >= size())
        throw Error(Message::tr("the deck has no such card"));
}

Deck::LabelEntry Deck::entryFor(CardIndex card) const
{
    return {lookUpHash(m_labels[card].text()), card};
}

std::span<const Deck::LabelEntry> Deck::entriesWithHash(std::uint64_t hash) const
{
    return {std::ranges::lower_bound(m_byLabel, hash, {}, &LabelEntry::hash),
            std::ranges::upper_bound(m_byLabel, hash, {}, &LabelEntry::hash)};
}

IndexSet cardsOf(std::span<const Replacement> replacements)
{
    std::vector<IndexSet::Run> runs;
    runs.reserve(replacements.size());
    for (const Replacement& replacement : replacements)
        runs.push_back({replacement.card, replacement.card + 1});
    return IndexSet(std::move(runs));
}

int fittingHighestBall(std::span<const LabelledHand> cards)
{
    int highest = 0;
    for (const LabelledHand& card : cards)
        highest = std::max(highest, card.hand.card.highestNumber());
    if (highest <= highestScoredBall)
        return highestScoredBall;
    return highest <= highestHallBall ? highestHallBall : highestPossibleBall;
}

} // namespace bingo
