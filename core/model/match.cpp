#include "core/model/match.h"

#include "core/model/limits.h"
#include "core/platform/message.h"

#include <algorithm>

namespace bingo {
namespace {

void checkCalls(const Calls& calls, int highestBall)
{
    NumberSet called;
    for (const Ball ball : calls) {
        if (ball.number() > highestBall)
            throw Error(Message::tr("%1 cannot be called: the balls stop at %2", ball.number(), highestBall));
        if (called.contains(ball))
            throw Error(Message::tr("%1 is called twice in one game", ball.number()));
        called.insert(ball);
    }
}

void checkGame(const Game& game, const Deck& deck)
{
    if (game.cards.inPlay.bound() > deck.size() || game.cards.replacements.bound() > deck.replacements().size())
        throw Error(Message::tr("a game uses a card that its deck does not have"));
    if (game.cards.page >= (deck.binding() != nullptr ? deck.binding()->pages : 1))
        throw Error(Message::tr("a game uses a page that its books do not have"));
    if (game.cards.holders && !game.cards.holders->runs().empty())
        deck.checkIndex(game.cards.holders->runs().back().cards.end - 1);
    if (const Pattern* pattern = game.pattern(); (pattern != nullptr ? pattern->grid() : Grid()) != deck.grid()) {
        const std::string cards = deck.format().description();
        if (pattern == nullptr)
            throw Error(Message::tr("a scored game does not fit %1", cards));
        throw Error(pattern->title().empty()
                        ? Message::tr("that pattern does not fit %1", cards)
                        : Message::tr("\"%1\" does not fit %2", libraryWords(pattern->title()), cards));
    }
    checkShortText(game.details.name);
    checkShortText(game.details.prize);
    checkCalls(game.calls, deck.highestBall());
    for (const Claim& claim : game.claims) {
        if (const auto* card = std::get_if<CardIndex>(&claim.claimant))
            deck.checkIndex(*card);
        if (claim.call < 0 || claim.call > highestPossibleBall)
            throw Error(Message::tr("a claim names a call that no game can have"));
    }
}

} // namespace

const std::shared_ptr<const Deck>& Match::deck(DeckIndex index) const
{
    if (index >= m_decks.size())
        throw Error(Message::tr("the match has no such deck"));
    return m_decks[index];
}

const Game& Match::game(GameIndex index) const
{
    if (index >= m_games.size())
        throw Error(Message::tr("the match has no game %1", index + 1));
    return m_games[index];
}

std::optional<GameIndex> Match::indexOf(GameId id) const
{
    const auto found = std::ranges::find(m_games, id, &Game::id);
    if (found == m_games.end())
        return std::nullopt;
    return found - m_games.begin();
}

std::size_t Match::reportedGameCount() const
{
    const bool lastHasNotBegun = !m_games.empty() && m_games.back().provisional && m_games.back().calls.empty();
    return m_games.size() - (lastHasNotBegun ? 1 : 0);
}

bool Match::continuesPrevious(GameIndex index) const
{
    return game(index).details.continuesPrevious && index > 0 && m_games[index - 1].deck == m_games[index].deck;
}

GameIndex Match::firstOfChain(GameIndex index) const
{
    while (continuesPrevious(index))
        --index;
    return index;
}

Calls Match::callsOf(GameIndex index) const
{
    Calls calls;
    NumberSet called;
    for (GameIndex link = firstOfChain(index); link <= index; ++link) {
        for (const Ball ball : m_games[link].calls) {
            // An earlier game can gain a call that a later one has made already.
            if (!called.contains(ball))
                calls.push_back(ball);
            called.insert(ball);
        }
    }
    return calls;
}

void Match::setAccounts(Accounts accounts)
{
    accounts.check();
    m_accounts = std::move(accounts);
}

DeckIndex Match::appendDeck(std::shared_ptr<const Deck> deck)
{
    if (!deck)
        throw Error(Message::tr("a deck is missing"));
    m_decks.push_back(std::move(deck));
    return m_decks.size() - 1;
}

DeckIndex Match::appendDeck(Deck deck)
{
    return appendDeck(std::make_shared<const Deck>(std::move(deck)));
}

void Match::replaceDeck(DeckIndex index, std::shared_ptr<const Deck> deck)
{
    std::ignore = this->deck(index);
    for (const Game& game : m_games) {
        if (game.deck == index)
            checkGame(game, *deck);
    }
    m_decks[index] = std::move(deck);
}

std::shared_ptr<const Deck> Match::removeLastDeck()
{
    auto last = deck(m_decks.size() - 1);
    if (std::ranges::find(m_games, m_decks.size() - 1, &Game::deck) != m_games.end())
        throw Error(Message::tr("a deck that a game uses cannot be removed"));
    m_decks.pop_back();
    return last;
}

void Match::insertGame(GameIndex index, Game game)
{
    if (index > m_games.size())
        throw Error(Message::tr("a game cannot be put past the end of the match"));
    limits::checkGameCount(m_games.size() + 1);
    checkGame(game, *deck(game.deck));
    if (game.id == GameId::None)
        game.id = GameId{static_cast<std::int64_t>(m_highestId) + 1};
    retireId(game.id);
    m_games.insert(m_games.begin() + static_cast<std::ptrdiff_t>(index), std::move(game));
}

void Match::replaceGame(GameIndex index, Game game)
{
    game.id = this->game(index).id;
    checkGame(game, *deck(game.deck));
    m_games[index] = std::move(game);
}

Game Match::removeGame(GameIndex index)
{
    Game removed = game(index);
    m_games.erase(m_games.begin() + static_cast<std::ptrdiff_t>(index));
    return removed;
}

void Match::retireId(GameId id)
{
    m_highestId = std::max(m_highestId, id);
}

Job Match::job() const
{
    if (m_notes.job)
        return *m_notes.job;
    if (std::ranges::all_of(m_games, [](const Game& game) { return game.pattern() == nullptr; }))
        return Job::Scored;

    const auto hasWhatNoStackHas = [this](const Game& game) {
        const Deck& cards = *deck(game.deck);
        return cards.size() == 0 || !cards.hand(0).card.freeCells().empty() || !cards.holders().empty() ||
               game.cards.holders || !game.claims.empty() || !game.details.prize.empty();
    };
    return std::ranges::any_of(m_games, hasWhatNoStackHas) ? Job::Night : Job::CheckCards;
}

bool Match::operator==(const Match& other) const
{
    const auto holdTheSame = [](const auto& a, const auto& b) { return a == b || (a && b && *a == *b); };
    return m_games == other.m_games && m_houseRules == other.m_houseRules && m_notes == other.m_notes &&
           m_accounts == other.m_accounts && holdTheSame(m_source, other.m_source) &&
           m_sourceFile == other.m_sourceFile && std::ranges::equal(m_decks, other.m_decks, holdTheSame);
}

Match matchOf(Deck deck, Goal goal)
{
    const IndexSet everyCard = IndexSet::range(0, deck.size());
    Match match;
    match.appendGame({.deck = match.appendDeck(std::move(deck)), .cards = {everyCard}, .goal = std::move(goal)});
    return match;
}

} // namespace bingo
