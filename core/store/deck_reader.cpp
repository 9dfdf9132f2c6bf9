#include "core/store/deck_reader.h"

#include "core/model/limits.h"
#include "core/platform/large_pages.h"
#include "core/platform/message.h"

#include <algorithm>

namespace bingo::rows {
namespace {

struct DeckRows {
    std::optional<int> highestBall;
    CardFormat format;
    std::optional<Binding> binding;
    std::size_t statedCount = 0;
    std::vector<LabelledHand> cards;
    bool namesHolders = false;
    std::vector<Replacement> replacements;
    IndexSet forPhones;
    StoredDeck stored;
};

using RowsByDeck = std::map<DeckIndex, DeckRows>;

std::uint32_t takePosition(Fields& fields)
{
    return fields.number<std::uint32_t>(0, limits::cardsInDeck - 1);
}

Hand takeHand(Fields& fields, const DeckRows& deck)
{
    const Hand hand = fields.hand();
    Fields::require(
        hand.card.highestNumber() <=
        deck.highestBall.value_or(deck.format.hasItems() ? deck.format.usualHighestBall() : highestPossibleBall));
    const Grid grid = deck.format.grid();
    Fields::require(grid == Grid() || hand.card.freeCells() - grid.centre() == grid.unused());
    return hand;
}

void takeDeck(Fields& fields, DeckRows& deck)
{
    const int items = static_cast<int>(deck.format.items().size());
    deck.highestBall =
        items > 0 ? fields.number<int>(items, items) : fields.number<int>(highestScoredBall, highestPossibleBall);
    deck.statedCount = fields.number<std::size_t>(0, limits::cardsInDeck);
}

void takeCard(Fields& fields, DeckRows& deck)
{
    const std::uint32_t position = takePosition(fields);
    Label label(fields.text());
    std::string holder = deck.namesHolders ? fields.text() : std::string();
    checkShortText(holder);
    const Hand hand = takeHand(fields, deck);
    deck.stored.cards.add(position);
    if (deck.cards.empty())
        reserveLarge(deck.cards, deck.statedCount);
    if (const auto card = static_cast<CardIndex>(deck.cards.size()); !holder.empty())
        deck.stored.holders.push_back({{card, card + 1}, std::move(holder)});
    deck.cards.push_back({std::move(label), hand});
}

void takeReplacement(Fields& fields, DeckRows& deck)
{
    const std::uint32_t position = takePosition(fields);
    const auto card = deck.stored.cards.renumbered(takePosition(fields));
    if (!card)
        throw Error(Message::tr("the card is lost"));
    const Hand hand = takeHand(fields, deck);
    deck.stored.replacements.add(position);
    deck.replacements.push_back({*card, hand});
}

void takeBinding(Fields& fields, DeckRows& deck)
{
    Binding binding{fields.number<std::uint32_t>(1, Binding::mostPages),
                    fields.number<std::uint32_t>(1, Binding::mostOnPage), fields.text()};
    // After a lost card, every later one would stand in the wrong book.
    Fields::require(deck.cards.size() == deck.statedCount && deck.statedCount % binding.cardsInBook() == 0);
    binding.check(deck.statedCount / binding.cardsInBook());
    deck.binding = std::move(binding);
}

void takePhoneCards(Fields& fields, DeckRows& deck)
{
    deck.forPhones = deck.stored.cards.renumbered(fields.indexSet());
}

Deck assemble(DeckRows& rows)
{
    int highestBall = rows.highestBall ? *rows.highestBall : fittingHighestBall(rows.cards);
    if (!rows.highestBall && !rows.format.isClassic())
        highestBall = rows.format.hasItems() ? rows.format.usualHighestBall()
                                             : std::max(highestBall, rows.format.usualHighestBall());
    for (const Replacement& replacement : rows.replacements)
        highestBall = std::max(highestBall, replacement.hand.card.highestNumber());
    Deck deck(highestBall, std::move(rows.cards), rows.format);
    deck.append(rows.replacements);
    deck.setForPhones(rows.forPhones);
    if (rows.binding)
        deck.bind(*rows.binding);

    return deck;
}

} // namespace

void Survivors::add(std::uint32_t position)
{
    Fields::require(position >= m_count);
    expect(position);
    ++m_count;
}

void Survivors::expect(std::size_t count)
{
    for (; m_count < count; ++m_count)
        m_lost.push_back(static_cast<std::uint32_t>(m_count));
}

std::optional<std::uint32_t> Survivors::renumbered(std::uint32_t position) const
{
    if (position >= m_count || std::ranges::binary_search(m_lost, position))
        return std::nullopt;
    return survivorsBefore(position);
}

IndexSet::Run Survivors::renumbered(IndexSet::Run run) const
{
    return {survivorsBefore(run.begin), survivorsBefore(run.end)};
}

IndexSet Survivors::renumbered(const IndexSet& positions) const
{
    std::vector<IndexSet::Run> runs;
    for (const IndexSet::Run run : positions.runs())
        runs.push_back(renumbered(run));
    return IndexSet(std::move(runs));
}

std::uint32_t Survivors::survivorsBefore(std::uint32_t position) const
{
    const auto lost = static_cast<std::size_t>(std::ranges::lower_bound(m_lost, position) - m_lost.begin());
    return static_cast<std::uint32_t>(std::min<std::size_t>(position, m_count) - lost);
}

StoredDecks readDecks(RowReader& rows, const std::map<DeckIndex, CardFormat>& formats, const Task& task)
{
    RowsByDeck found;
    for (const auto& [id, format] : formats)
        found[id].format = format;
    const auto readInto = [&](Table table, void (&take)(Fields&, DeckRows&)) {
        return rows.read(table, [&](Fields& fields) {
            DeckRows& deck = found[fields.number<DeckIndex>()];
            deck.namesHolders = rows.version() < 3;
            task.step(deck.cards.size(), deck.statedCount);
            take(fields, deck);
        });
    };
    const bool decksAreWhole = readInto(Table::Decks, takeDeck);
    const bool cardsAreWhole = readInto(Table::Cards, takeCard);
    bool replacementsAreWhole = readInto(Table::Replacements, takeReplacement);
    if (!readInto(Table::Books, takeBinding))
        rows.noteDamage(Message::tr("cards are no longer known by their books, but only by their own numbers"));
    if (!readInto(Table::PhoneCards, takePhoneCards))
        rows.noteDamage(Message::tr("it no longer says which cards are set aside for phones"));

    StoredDecks decks;
    const std::size_t notedBefore = rows.damage().size();
    for (auto& [id, deck] : found) {
        const std::size_t number = decks.size() + 1;
        Survivors& cards = deck.stored.cards;
        cards.expect(deck.statedCount);
        if (!deck.highestBall || id != decks.size() || cards.storedCount() != deck.statedCount)
            rows.noteDamage(Message::tr("the number of cards and balls of deck %1 is lost", number));
        if (cards.lostCount() > 0)
            rows.noteDamage(
                Message::tr("deck %1 has lost %2 of its %3 cards", number, cards.lostCount(), cards.storedCount()));
        replacementsAreWhole = replacementsAreWhole && deck.stored.replacements.lostCount() == 0;
        deck.stored.deck = std::make_shared<const Deck>(assemble(deck));
        decks.emplace(id, std::move(deck.stored));
    }
    if (!(decksAreWhole && cardsAreWhole) && rows.damage().size() == notedBefore)
        rows.noteDamage(Message::tr("cards may be missing"));
    if (!replacementsAreWhole)
        rows.noteDamage(Message::tr("cards that were replaced may have their old numbers"));
    return decks;
}

} // namespace bingo::rows
