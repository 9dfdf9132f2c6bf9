#include "core/words/word_edits.h"

#include "core/edit/game_edits.h"
#include "core/io/pattern_text.h"
#include "core/model/life.h"
#include "core/model/limits.h"
#include "core/night/live.h"
#include "core/platform/error.h"
#include "core/words/list_items.h"
#include "core/words/paper.h"
#include "core/words/rounds.h"
#include "core/words/seating.h"
#include "core/words/word_cards.h"

#include <algorithm>

namespace bingo {
namespace {

using Decks = std::vector<std::shared_ptr<const Deck>>;

/// By the place of each among the games.
std::vector<bool> begunGamesOf(const Match& match)
{
    std::vector<bool> begun(match.games().size());
    for (PrizeIndex index = 0; const Life life : livesOf(match)) {
        if (life != Life::Waiting)
            begun[match.positionOf(index).game] = true;
        ++index;
    }
    return begun;
}

std::optional<CardFormat> formatIfAny(const WordGame& game)
{
    try {
        return formatOf(game);
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::size_t respeltWords(const CardFormat& before, const CardFormat& after)
{
    std::size_t count = 0;
    for (std::size_t index = 0; index < after.items().size(); ++index)
        count += itemKey(before.items()[index].text) != itemKey(after.items()[index].text) ? 1 : 0;
    return count;
}

bool haveOneCage(const CardFormat& before, const CardFormat& after)
{
    return before.grid() == after.grid() && before.items().size() == after.items().size();
}

/// Whether a game that was played with `before` is the same game with `after`.
bool continues(const Deck& before, const Deck& after)
{
    if (!haveOneCage(before.format(), after.format()) || respeltWords(before.format(), after.format()) > 1 ||
        before.size() > after.size() || before.replacements() != after.replacements())
        return false;
    return std::ranges::all_of(IndexSet::range(0, before.size()).indices(),
                               [&](CardIndex card) { return before.hand(card) == after.hand(card); });
}

/// Works out the decks and games that a match has under a word game.
class Arranger {
public:
    Arranger(const Match& match, const WordGame& before, WordGame& game, IndexSet forPhones)
        : m_match(match)
        , m_before(before)
        , m_game(game)
        , m_printed(printedOf(match))
        , m_forPhones(std::move(forPhones))
        , m_seats(seatsOf(game, *m_printed, m_forPhones))
        , m_begun(begunGamesOf(match))
        , m_decks(match.decks())
    {
    }

    Edit arrange()
    {
        if (const auto format = formatIfAny(m_game))
            place(deal(*format));

        std::vector<Game> games = m_match.games();
        const bool isReady = m_game.laterStages != m_before.laterStages || hasReadyRounds();
        const auto ready = readyRound(m_decks[m_game.decks.end - 1], m_game.laterStages);
        games.resize(m_game.rounds, Game::simple(m_before.decks.begin, {}, ready.front()));
        for (std::size_t round = 0; round < games.size(); ++round) {
            const bool isNew = round >= m_begun.size();
            if (!isNew && (m_begun[round] || !m_before.hasDealt(games[round].deck)))
                continue;
            if (isReady || isNew)
                setPatterns(games[round], ready);
            seat(games[round], round, isNew);
        }
        return edits::rearrange(m_match, m_decks, std::move(games));
    }

private:
    /// A programme that the user has changed stays theirs.
    [[nodiscard]] bool hasReadyRounds() const
    {
        const auto isAsReady = [](const Stage& stage, const Pattern& pattern) {
            return stage.prizes.size() == 1 && stage.prizes.front().goal == Goal(pattern) &&
                   stage.prizes.front().award.empty();
        };
        const auto ready = readyRound(m_match.deck(m_before.decks.end - 1), m_before.laterStages);
        for (std::size_t round = 0; round < m_begun.size(); ++round) {
            if (!m_begun[round] && !std::ranges::equal(m_match.games()[round].stages, ready, isAsReady))
                return false;
        }
        return true;
    }

    [[nodiscard]] Decks deal(const CardFormat& format) const
    {
        const IndexSet inPlay = cardsOf(m_seats) | m_forPhones;
        Decks decks;
        for (std::uint32_t round = 0;
             round < (m_game.hasFreshCards ? std::min(m_game.rounds, WordGame::mostFreshRounds) : 1); ++round) {
            const Deck& old = *m_match.deck(std::min(m_before.decks.begin + round, m_before.decks.end - 1));
            if (round < m_before.decks.size() && stillServes(old, format, inPlay.bound())) {
                Deck reworded = old;
                reworded.setFormat(format);
                decks.push_back(std::make_shared<const Deck>(std::move(reworded)));
            } else {
                decks.push_back(
                    deckOf(dealWordCards(m_game, format, *m_printed, round, m_seats, m_forPhones), format, old));
            }
        }
        return decks;
    }

    [[nodiscard]] bool stillServes(const Deck& deck, const CardFormat& format, std::size_t size) const
    {
        const CellSet free = CardKind::ofWords(m_game.grid, 0, m_game.hasFreeCentre).free;
        // A card that gets another name is the first to take a new word.
        const bool hasOtherNames = m_game.names != m_before.names && !m_printed->cards.empty();
        return !hasOtherNames && m_game.seed == m_before.seed && deck.size() == size &&
               deck.forPhones() == m_forPhones && haveOneCage(deck.format(), format) &&
               respeltWords(deck.format(), format) == 0 && (size == 0 || deck.hand(0).card.freeCells() == free);
    }

    /// Cards keep the labels that they have in `old`.
    [[nodiscard]] std::shared_ptr<const Deck> deckOf(const std::vector<Card>& faces, const CardFormat& format,
                                                     const Deck& old) const
    {
        std::vector<LabelledHand> cards;
        for (std::size_t serial = old.size(); const Card& face : faces) {
            const auto card = static_cast<CardIndex>(cards.size());
            while (card >= old.size() && !old.find(std::to_string(++serial)).empty()) {
            }
            cards.push_back({card < old.size() ? old.label(card) : Label::serial(serial), {face}});
        }
        Deck deck(format.usualHighestBall(), std::move(cards), format);
        deck.setForPhones(m_forPhones);
        return std::make_shared<const Deck>(std::move(deck));
    }

    /// Whether a game that has begun, or a sale, rests on it.
    [[nodiscard]] bool isOnRecord(DeckIndex deck) const
    {
        for (std::size_t game = 0; game < m_begun.size(); ++game) {
            if (m_begun[game] && m_match.games()[game].deck == deck)
                return true;
        }
        return std::ranges::count(m_match.accounts().sales, deck, &Sale::deck) > 0;
    }

    /// In place of the game's old decks, unless that would change the record.
    void place(const Decks& dealt)
    {
        const auto [first, end] = m_before.decks;
        bool takesTheirPlace = end == m_decks.size();
        for (DeckIndex deck = first; deck < end; ++deck) {
            const bool isContinued = deck - first < dealt.size() && continues(*m_decks[deck], *dealt[deck - first]);
            takesTheirPlace = takesTheirPlace && (isContinued || !isOnRecord(deck));
        }
        if (takesTheirPlace)
            m_decks.resize(first);
        else
            m_game.earlierDecks = m_game.earlierDecks | IndexSet::range(first, end);
        m_game.decks = {static_cast<std::uint32_t>(m_decks.size()),
                        static_cast<std::uint32_t>(m_decks.size() + dealt.size())};
        m_decks.insert(m_decks.end(), dealt.begin(), dealt.end());
    }

    static void setPatterns(Game& game, const std::vector<Pattern>& patterns)
    {
        const int interval = std::exchange(game.stages.back().intervalMinutes, 0);
        game.stages.resize(patterns.size(), {.cards = game.stages.back().cards, .prizes = {Prize()}});
        for (std::size_t stage = 0; stage < patterns.size(); ++stage)
            game.stages[stage].prizes.front().goal = patterns[stage];
        game.stages.back().intervalMinutes = interval;
    }

    void seat(Game& game, std::size_t round, bool isNew) const
    {
        const Deck& old = *m_match.deck(game.deck);
        const IndexSet seated =
            cardsOf(seatsOf(m_before, *m_printed, old.forPhones())) & IndexSet::range(0, old.size());
        game.deck = std::min<std::size_t>(m_game.decks.begin + round, m_game.decks.end - 1);
        const Deck& deck = *m_decks[game.deck];
        const IndexSet all = IndexSet::range(0, deck.size());

        for (Stage& stage : game.stages) {
            // Whoever was marked as away stays so.
            const IndexSet away = isNew ? IndexSet() : seated - stage.cards.inPlay;
            const CardSelection& joined = isNew ? m_match.games().back().stages.back().cards : stage.cards;
            const IndexSet byPhone = joined.inPlay & deck.forPhones();
            const bool hasNames = !m_game.names.empty() || !m_before.names.empty();
            stage.cards.holders = (hasNames ? holdersOf(m_seats) : stage.cards.holders).with(joined.holders, byPhone);
            stage.cards.inPlay = ((cardsOf(m_seats) & all) - away) | byPhone;
            if (deck.replacements() != old.replacements())
                stage.cards.replacements = {};
            stage.cards.holders.assign(IndexSet::range(deck.size(), limits::cardsInDeck), {});
            for (Prize& prize : stage.prizes) {
                const Pattern* pattern = prize.pattern();
                prize.goal =
                    pattern != nullptr ? counterpartOf(*pattern, deck.grid()) : parsePattern("any-line", deck.grid());
            }
        }
    }

    const Match& m_match;
    const WordGame& m_before;
    WordGame& m_game;
    std::shared_ptr<const Printed> m_printed;
    IndexSet m_forPhones;
    Seats m_seats;
    std::vector<bool> m_begun;
    Decks m_decks;
};

} // namespace

Match newWordMatch(Seed seed)
{
    const WordGame game{.seed = seed, .orderSeed = seed};
    const CardFormat noWords(game.grid);
    Match match;
    match.setJob(Job::Night);
    match.appendDeck(Deck(noWords.usualHighestBall(), {}, noWords));
    for (std::size_t round = 0; round < game.rounds; ++round)
        match.appendGame(Game::simple(0, {}, readyRound(match.deck(0), {}).front()));
    match.setWordGame(std::make_shared<const WordGame>(game));
    return match;
}

bool awaitsWords(const Match& match)
{
    return match.wordGame() && std::ranges::all_of(match.decks(), [](const auto& deck) { return deck->size() == 0; });
}

std::size_t fewestRounds(const Match& match)
{
    const std::vector<bool> begun = begunGamesOf(match);
    return std::max<std::size_t>(1, begun.rend() - std::ranges::find(begun.rbegin(), begun.rend(), true));
}

bool playsOnOldCards(const Match& match)
{
    const auto& game = match.wordGame();
    for (PrizeIndex index = 0; game && index < match.prizeCount(); ++index) {
        const std::size_t latest =
            std::min<std::size_t>(game->decks.begin + match.positionOf(index).game, game->decks.end - 1);
        if (lifeOf(match, index) == Life::Running && !isPlayedOut(match, index) &&
            game->earlierDecks.contains(static_cast<std::uint32_t>(match.gameOf(index).deck)) &&
            !continues(match.deckOf(index), *match.deck(latest)))
            return true;
    }
    return false;
}

Edit edits::setWordGame(const Match& match, WordGame game, std::size_t phoneCards)
{
    const auto before = wordGameOf(match);
    if (!before)
        throw Error(Message::tr("these cards have no words"));
    game.check();
    game.rounds = std::max(game.rounds, fewestRounds(match));
    std::tie(game.decks, game.earlierDecks) = std::tie(before->decks, before->earlierDecks);

    // More of them come after every card that there is, or that has been printed.
    const Deck& latest = *match.deck(before->decks.end - 1);
    std::size_t end = latest.size();
    for (const auto printed = printedOf(match); const auto& [place, card] : printed->cards)
        end = std::max<std::size_t>(end, place.second + 1);
    const std::size_t more = phoneCards - std::min(phoneCards, latest.forPhones().size());

    Edit edit = Arranger(match, *before, game, latest.forPhones() | IndexSet::range(end, end + more)).arrange();
    if (edit.empty() && game == *before)
        return edit;
    if (!match.wordGame())
        edit.emplace_back(change::SetPrinted{printedOf(match)});
    edit.emplace_back(change::SetWordGame{std::make_shared<const WordGame>(std::move(game))});
    return edit;
}

Edit edits::dealAgain(const Match& match, Seed seed)
{
    WordGame game = wordGameOf(match).value_or(WordGame());
    Edit edit{change::SetWordGame{std::make_shared<const WordGame>(game)},
              change::SetPrinted{std::make_shared<const Printed>(Printed{.orders = printedOf(match)->orders})}};
    game.seed = seed;
    return edit += setWordGame(edited(match, edit), std::move(game));
}

} // namespace bingo
