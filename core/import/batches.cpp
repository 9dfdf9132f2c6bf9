#include "core/import/batches.h"

#include "core/audit/deck_check.h"
#include "core/import/layout/set_checks.h"
#include "core/import/source_reader.h"
#include "core/model/limits.h"
#include "core/platform/message.h"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace bingo::importing {
namespace {

/// Gives the cards the numbers that `format` has for their items. It takes the items that it lacks.
void shareItems(ImportedCards& batch, CardFormat& format)
{
    std::vector<Item> items(format.items().begin(), format.items().end());
    std::vector<std::uint8_t> numbers{Card::free};
    for (const Item& item : batch.format.items()) {
        const auto known = format.findItem(item.text);
        if (!known)
            items.push_back(item);
        numbers.push_back(static_cast<std::uint8_t>(known ? known->number() : std::ssize(items)));
    }
    format = CardFormat(format.grid(), std::move(items));
    batch.renumber(numbers);
}

/// Finds a face among a deck's.
class KnownFaces {
public:
    explicit KnownFaces(const Lineup& deck)
        : m_deck(deck)
    {
        m_cards.reserve(deck.size());
        for (CardIndex card = 0; card < deck.size(); ++card)
            m_cards.emplace_back(hashOfFace(deck.card(card)), card);
        std::ranges::sort(m_cards);
    }

    /// Null if it has none like that.
    [[nodiscard]] const Label* labelOf(const Card& face) const
    {
        for (const auto& [hash, card] : std::ranges::equal_range(m_cards, hashOfFace(face), {}, &Entry::first)) {
            if (m_deck.card(card) == face)
                return &m_deck.label(card);
        }
        return nullptr;
    }

private:
    using Entry = std::pair<std::size_t, CardIndex>;

    const Lineup& m_deck;
    std::vector<Entry> m_cards;
};

class Joiner {
public:
    Joiner(const Joining& joining, std::size_t batchCount)
        : m_cards(joining.cards.get())
        , m_deck(m_cards != nullptr ? &m_cards->deck() : nullptr)
        , m_updates(m_cards != nullptr && joining.way == Joining::Way::Update)
        , m_hasSeveral(batchCount > 1)
        , m_serial(cardsBefore())
    {
        if (m_cards != nullptr)
            m_faces.emplace(*m_cards);
    }

    void add(ImportedCards batch, const std::string& series, std::shared_ptr<const Table> table)
    {
        ImportedCards& all = m_joined.imported;
        JoinedCards::Remarks& remarks = m_joined.remarks.emplace_back(
            JoinedCards::Remarks{.firstCard = all.cards.size(), .table = std::move(table)});
        if (!batch.cards.empty())
            matchFormat(batch);
        relabel(batch, series);
        if (m_updates)
            batch.dropIf([&](std::size_t index) { return isInDeck(batch.cards[index]); });
        batch.leaveOutIf([&](std::size_t index) -> std::optional<std::string> {
            const auto& [label, hand] = batch.cards[index];
            // One slip must not give a deck that is in use other balls, and take its letters away.
            if (isPastLastBall(hand.card))
                return Message::tr("it has %1, and this deck's balls stop at %2", hand.card.highestNumber(),
                                   highestHallBall);
            const Card* other = m_updates && faceCalled(label, *m_cards) != nullptr ? nullptr : cardCalled(label);
            const Label* twin = m_faces ? m_faces->labelOf(hand.card) : nullptr;
            m_joined.knownFaces += twin != nullptr ? 1 : 0;
            if (twin != nullptr && twin->text().ends_with('-' + label.text()))
                remarks.knownSeries = twin->text().substr(0, twin->text().size() - label.text().size() - 1);
            if (other == nullptr) {
                if (twin != nullptr)
                    noteTwin(label, *twin);
                return std::nullopt;
            }
            if (*other == hand.card || twin != nullptr)
                return twin == nullptr || *other == hand.card
                           ? Message::tr("this very card is there already")
                           : Message::tr("this very card is there already, as %1", inQuotes(twin->text()));
            ++remarks.takenLabels;
            return Message::tr("a card with other numbers has this label already");
        });
        limits::checkCardCount((m_deck != nullptr ? m_deck->size() : 0) + all.cards.size() + batch.cards.size());
        remarks.problems = std::move(batch.problems);
        remarks.warnings = std::move(batch.warnings);
        append(std::move(batch), series.empty());
    }

    JoinedCards finish() &&
    {
        if (m_twins > mostTwinsNamed)
            m_joined.findings.push_back(
                Message::tr("%1 cards in all have a face that the deck has already", Message::number(m_twins)));
        // A few corrected cards are no deck to be judged.
        if (!m_updates)
            std::ranges::move(findingsOn(m_joined.imported), std::back_inserter(m_joined.findings));
        return std::move(m_joined);
    }

private:
    static constexpr std::size_t mostTwinsNamed = 20;

    /// Those after which cards with no labels are numbered on.
    [[nodiscard]] std::size_t cardsBefore() const { return m_deck != nullptr && !m_updates ? m_deck->size() : 0; }

    [[nodiscard]] bool isPastLastBall(const Card& card) const
    {
        return m_deck != nullptr && m_deck->size() > 0 && m_deck->isLettered() &&
               card.highestNumber() > highestHallBall;
    }

    [[nodiscard]] bool isInDeck(const LabelledHand& card) const
    {
        const Card* face = faceCalled(card.label, *m_cards);
        return face != nullptr && *face == card.hand.card;
    }

    void noteTwin(const Label& label, const Label& twin)
    {
        if (++m_twins <= mostTwinsNamed)
            m_joined.findings.push_back(Message::tr("card %1 has the same face as the deck's card %2",
                                                    inQuotes(label.text()), inQuotes(twin.text())));
    }

    void matchFormat(ImportedCards& batch)
    {
        const bool isFirst = !std::exchange(m_hasFormat, true);
        CardFormat& format = m_joined.imported.format;
        if (isFirst)
            format = m_deck != nullptr ? m_deck->format() : batch.format;
        if (batch.format.grid() != format.grid() || batch.format.hasItems() != format.hasItems())
            throw Error(Message::tr("these are %1, and cannot join a deck of %2", batch.format.description(),
                                    format.description()));
        if (format.hasItems() && batch.format != format)
            shareItems(batch, format);
    }

    void relabel(ImportedCards& batch, const std::string& series)
    {
        const bool numbersOn = series.empty() && !batch.reading.hasLabels && (m_deck != nullptr || m_serial > 0);
        // A card that was left out keeps its number, or all after it would be called by another's.
        const std::size_t before = std::max(m_serial, cardsBefore() + m_joined.imported.cards.size());
        std::size_t skipped = 0;
        for (LabelledHand& card : batch.cards) {
            if (!series.empty())
                card.label = Label(series + '-' + card.label.text());
            const std::size_t position = card.label.serialNumber().value_or(0);
            while (numbersOn && cardCalled(card.label = Label::serial(before + position + skipped)) != nullptr &&
                   !m_updates)
                ++skipped;
        }
        m_serial = before + skipped + batch.cards.size() + batch.leftOut;
    }

    [[nodiscard]] const Card* cardCalled(const Label& label) const
    {
        if (const Card* face = m_cards != nullptr ? faceCalled(label, *m_cards) : nullptr)
            return face;
        const auto earlier = m_labels.empty() ? m_labels.end() : m_labels.find(searchKey(label.text()));
        return earlier == m_labels.end() ? nullptr : &m_joined.imported.cards[earlier->second].hand.card;
    }

    void append(ImportedCards batch, bool keepsLabels)
    {
        ImportedCards& all = m_joined.imported;
        for (std::size_t index = 0; index < batch.cards.size() && m_hasSeveral; ++index)
            m_labels.emplace(searchKey(batch.cards[index].label.text()), all.cards.size() + index);
        const bool isFirst = all.cards.empty();
        const Reading before = std::exchange(all.reading, batch.reading);
        all.reading.labelsAreSerials =
            batch.reading.labelsAreSerials && keepsLabels && (isFirst || before.labelsAreSerials);
        all.reading.freeCentres += isFirst ? 0 : before.freeCentres;
        all.highestBall = all.format.hasItems() ? all.format.usualHighestBall()
                                                : std::max(isFirst ? 0 : all.highestBall, batch.highestBall);
        all.leftOut += batch.leftOut;
        const auto extend = [isFirst](auto& list, auto& more) {
            if (isFirst)
                list = std::move(more);
            else
                std::ranges::move(more, std::back_inserter(list));
        };
        extend(all.cards, batch.cards);
        extend(all.ranges, batch.ranges);
    }

    const Lineup* m_cards;
    const Deck* m_deck;
    bool m_updates;
    std::optional<KnownFaces> m_faces;
    std::size_t m_twins = 0;
    bool m_hasSeveral;
    bool m_hasFormat = false;
    /// The highest number that a card with no label could have had so far.
    std::size_t m_serial;
    /// By searchKey(), the cards of earlier batches.
    std::unordered_map<std::string, std::size_t> m_labels;
    JoinedCards m_joined;
};

} // namespace

std::size_t JoinedCards::batchOf(std::size_t card) const
{
    return std::ranges::upper_bound(remarks, card, {}, &Remarks::firstCard) - remarks.begin() - 1;
}

JoinedCards readBatches(std::span<const Batch> batches, std::span<const Item> words, const Joining& joining,
                        const Task& task)
{
    // Word cards whose items are all numbers are known only by their deck's list.
    if (joining.cards && joining.cards->deck().format().hasItems())
        words = joining.cards->deck().format().items();

    Joiner joiner(joining, batches.size());
    for (std::size_t index = 0; index < batches.size(); ++index) {
        SourceReader reader(batches[index].source, batches[index].told, words, task.nthOf(index, batches.size()));
        try {
            ImportedCards cards = reader.read();
            joiner.add(std::move(cards), batches[index].series, reader.table());
        } catch (const InputError& error) {
            throw BatchError(index, reader.table(), error);
        } catch (const Error& error) {
            throw BatchError(index, reader.table(), InputError(0, error.what()));
        }
    }
    return std::move(joiner).finish();
}

const Card* faceCalled(const Label& label, const Lineup& cards)
{
    const std::vector<CardIndex> found = cards.deck().find(label.text());
    return found.empty() ? nullptr : &cards.handOfCard(found.front()).card;
}

std::string freeSeries(std::span<const Batch> batches, const Deck* deck)
{
    std::set<std::string> taken;
    for (const Batch& batch : batches)
        taken.insert(batch.series);
    for (CardIndex card = 0; deck != nullptr && card < deck->size(); ++card) {
        if (const std::string& label = deck->label(card).text(); label.find('-') == 1)
            taken.insert(label.substr(0, 1));
    }
    std::string series = "B";
    while (taken.contains(series) && series != "Z")
        ++series.front();
    return series;
}

} // namespace bingo::importing
