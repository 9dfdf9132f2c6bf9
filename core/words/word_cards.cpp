#include "core/words/word_cards.h"

#include "core/deal/dealer.h"
#include "core/deal/spread.h"
#include "core/io/pattern_text.h"
#include "core/model/limits.h"

#include <algorithm>
#include <array>
#include <set>

namespace bingo {
namespace {

/// Brings the printed cards of a round into line with the list.
class PaperMender {
public:
    PaperMender(const CardFormat& format, const CardKind& kind, const Printed& printed)
        : m_kind(kind)
    {
        for (int ball = 0; const Item& item : format.items())
            m_balls.emplace(itemKey(item.text), ++ball);
        NumberSet known;
        std::vector<std::string> gone;
        for (const std::string& word : printed.words) {
            if (const auto ball = m_balls.find(itemKey(word)); ball != m_balls.end())
                known.insert(Ball(ball->second));
            else
                gone.push_back(itemKey(word));
        }

        // A word that is respelt, or retyped as another, keeps its places on the cards.
        auto predecessor = gone.begin();
        for (int ball = 1; ball <= kind.highestBall && !printed.words.empty(); ++ball) {
            if (known.contains(Ball(ball)))
                continue;
            if (predecessor != gone.end())
                m_heirs.emplace(*predecessor++, ball);
            m_newWords.emplace_back(ball);
        }
    }

    [[nodiscard]] const std::vector<Ball>& newWords() const { return m_newWords; }

    /// With gaps where words have gone. Nothing if so little is left that a new card is fairer.
    [[nodiscard]] std::optional<Card::Numbers> remainsOf(const PrintedCard& card) const
    {
        if (std::ssize(card.words) != m_kind.grid.cells().size())
            return std::nullopt;
        Card::Numbers numbers{};
        int changed = 0;
        for (auto word = card.words.begin(); const Cell cell : m_kind.grid.cells()) {
            const std::string key = itemKey(*word++);
            if (key.empty() != m_kind.free.contains(cell))
                return std::nullopt;
            const bool isKept = m_balls.contains(key);
            const auto& balls = isKept ? m_balls : m_heirs;
            if (const auto ball = balls.find(key);
                ball != balls.end() && std::ranges::count(numbers, ball->second) == 0)
                numbers[cell] = static_cast<std::uint8_t>(ball->second);
            changed += isKept || key.empty() ? 0 : 1;
        }
        return changed * 2 <= m_kind.grid.cells().size() ? std::optional(numbers) : std::nullopt;
    }

private:
    const CardKind& m_kind;
    /// By itemKey().
    std::map<std::string, int> m_balls;
    std::map<std::string, int> m_heirs;
    std::vector<Ball> m_newWords;
};

/// The cards of a round while they are made. Each change keeps the words evenly used, and the lines apart.
class RoundOfCards {
public:
    RoundOfCards(const CardKind& kind, Pattern pattern)
        : m_kind(kind)
        , m_pattern(std::move(pattern))
    {
    }

    std::map<CardIndex, Card::Numbers> faces;
    /// Those that are not as they were printed.
    std::set<CardIndex> changed;

    void fillGaps()
    {
        Dealer others = dealerOfWholeCards();
        Uses uses = usesAmong(IndexSet::range(0, limits::cardsInDeck));
        for (auto& [card, numbers] : faces) {
            const CellSet gaps = gapsIn(numbers);
            for (const Cell cell : gaps) {
                const auto cost = [&](int ball) {
                    Card::Numbers tried = numbers;
                    tried[cell] = static_cast<std::uint8_t>(ball);
                    return std::pair(gapsIn(tried).empty() && others.clashes(Card(tried)), uses[ball]);
                };
                numbers[cell] = static_cast<std::uint8_t>(std::ranges::min(wordsOff(numbers), {}, cost));
                ++uses[numbers[cell]];
            }
            if (!gaps.empty()) {
                others.take(Card(numbers));
                changed.insert(card);
            }
        }
    }

    void dealRest(std::size_t size, const CardFormat& format, Seed seed, std::uint64_t work)
    {
        std::vector<LabelledHand> cards;
        cards.reserve(size);
        for (const auto& [card, numbers] : faces)
            cards.push_back({Label::serial(card + 1), {Card(numbers)}});
        std::size_t next = cards.size();
        if (next < size)
            dealOnSpread(cards, size, m_kind, format, {&m_pattern, 1}, seed, work, {});
        for (CardIndex card = 0; card < size; ++card) {
            if (!faces.contains(card)) {
                faces[card] = cards[next++].hand.card.numbers();
                changed.insert(card);
            }
        }
    }

    void placeIfUnused(const std::vector<Ball>& words, const IndexSet& inPlay)
    {
        constexpr std::ptrdiff_t mostCardsForWord = 3;
        std::vector<CardIndex> cards = inPlay.indices();
        std::ranges::reverse(cards);
        const auto printedAnyway =
            std::ranges::stable_partition(cards, [this](CardIndex card) { return changed.contains(card); }).begin() -
            cards.begin();
        const std::ptrdiff_t cardsForWord =
            printedAnyway > 0 ? std::min(printedAnyway, mostCardsForWord) : mostCardsForWord;
        const NumberSet fresh(words);
        const auto hasRoom = [&](CardIndex card) {
            return Card(faces[card]).cellsOf(fresh).size() * 2 < m_kind.grid.cells().size();
        };

        Uses uses = usesAmong(inPlay);
        for (const Ball word : words) {
            std::ptrdiff_t lacking = uses[word.number()] == 0 ? cardsForWord : 0;
            for (auto card = cards.begin(); card != cards.end() && lacking > 0; ++card) {
                if (hasRoom(*card)) {
                    put(word, faces[*card], fresh, uses);
                    --lacking;
                }
            }
        }
    }

private:
    using Uses = std::array<int, highestPossibleBall + 1>;

    [[nodiscard]] CellSet gapsIn(const Card::Numbers& numbers) const { return Card(numbers).freeCells() - m_kind.free; }

    [[nodiscard]] std::vector<int> wordsOff(const Card::Numbers& numbers) const
    {
        std::vector<int> balls;
        for (int ball = 1; ball <= m_kind.highestBall; ++ball) {
            if (std::ranges::count(numbers, ball) == 0)
                balls.push_back(ball);
        }
        return balls;
    }

    [[nodiscard]] Uses usesAmong(const IndexSet& cards) const
    {
        Uses uses{};
        for (const auto& [card, numbers] : faces) {
            for (const std::uint8_t ball : numbers)
                uses[ball] += cards.contains(card) ? 1 : 0;
        }
        return uses;
    }

    [[nodiscard]] Dealer dealerOfWholeCards() const
    {
        Dealer dealer({&m_pattern, 1}, 0);
        for (const auto& [card, numbers] : faces) {
            if (gapsIn(numbers).empty())
                dealer.take(Card(numbers));
        }
        return dealer;
    }

    /// In place of the most common of its older words.
    void put(Ball word, Card::Numbers& numbers, NumberSet fresh, Uses& uses) const
    {
        const CellSet older = CellSet::all() - m_kind.free - Card(numbers).cellsOf(fresh);
        Cell best = older.first();
        for (const Cell cell : older)
            best = uses[numbers[cell]] > uses[numbers[best]] ? cell : best;
        --uses[numbers[best]];
        numbers[best] = static_cast<std::uint8_t>(word.number());
    }

    const CardKind& m_kind;
    Pattern m_pattern;
};

} // namespace

Pattern openingPattern(const CardKind& kind, std::size_t players)
{
    // With half as many cards again as there are winning sets for, most winners have a twin.
    for (const char* name : {"any-line", "any-row"}) {
        if (Pattern pattern = parsePattern(name, kind.grid); 2 * players < 3 * mostCleanCards(pattern, kind))
            return pattern;
    }
    return parsePattern("four-corners", kind.grid);
}

std::vector<Card> dealWordCards(const WordGame& game, const CardFormat& format, const Printed& printed,
                                std::uint32_t round, const Seats& seats, const IndexSet& forPhones)
{
    const IndexSet inPlay = cardsOf(seats) | forPhones;
    const auto kind = CardKind::ofWords(game.grid, format.usualHighestBall(), game.hasFreeCentre);
    const PaperMender mender(format, kind, printed);
    RoundOfCards cards(kind, openingPattern(kind, inPlay.bound() - forPhones.size()));
    for (const auto& [place, card] : printed.cards) {
        const auto numbers =
            place.first == round && place.second < inPlay.bound() ? mender.remainsOf(card) : std::nullopt;
        if (numbers)
            cards.faces[place.second] = *numbers;
        if (const auto seat = seats.find(place.second); numbers && seat != seats.end() && seat->second != card.name)
            cards.changed.insert(place.second);
    }
    cards.fillGaps();

    // In looks at a pair of ways. It keeps an edit of the list from being felt.
    constexpr std::uint64_t workOfGame = 24'000'000;
    cards.dealRest(inPlay.bound(), format, static_cast<Seed>(scramble(game.seed) + round),
                   workOfGame / (game.hasFreshCards ? game.rounds : 1));
    cards.placeIfUnused(mender.newWords(), seats.empty() ? forPhones : cardsOf(seats));

    std::vector<Card> faces;
    faces.reserve(cards.faces.size());
    for (const auto& [card, numbers] : cards.faces)
        faces.emplace_back(numbers);
    return faces;
}

} // namespace bingo
