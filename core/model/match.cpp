#include "core/model/match.h"

#include "core/model/limits.h"
#include "core/platform/message.h"

#include <algorithm>

namespace bingo {

const std::shared_ptr<const Deck>& Match::deck(DeckIndex index) const
{
    if (index >= m_decks.size())
        throw Error(Message::tr("the match has no such deck"));
    return m_decks[index];
}

std::size_t Match::reportedPrizeCount() const
{
    const bool lastHasNotBegun = !m_games.empty() && m_games.back().provisional && m_games.back().calls.empty() &&
                                 m_positions.back().ofGame.begin + 1 == prizeCount();
    return prizeCount() - (lastHasNotBegun ? 1 : 0);
}

std::optional<PrizeIndex> Match::indexOf(PrizeId id) const
{
    for (PrizeIndex index = 0; id != PrizeId::None && index < prizeCount(); ++index) {
        if (prize(index).id == id)
            return index;
    }
    return std::nullopt;
}

const Position& Match::positionOf(PrizeIndex index) const
{
    if (index >= prizeCount())
        throw Error(Message::tr("the match has no game %1", index + 1));
    return m_positions[index];
}

Cage Match::cageOf(PrizeIndex index) const
{
    Cage cage = deckOf(index).cage();
    if (m_event.design)
        cage.letters = m_event.design->letters;
    return cage;
}

Cage Match::cageAsCalled(PrizeIndex index) const
{
    Cage cage = cageOf(index);
    cage.format = cage.format.asCalled(gameOf(index).clues);
    return cage;
}

Calls Match::callsOf(PrizeIndex index) const
{
    const auto calls = gameOf(index).callsIn(positionOf(index).stage);
    return {calls.begin(), calls.end()};
}

void Match::setEvent(Event event)
{
    checkShortText(event.title);
    m_event = std::move(event);
}

void Match::setPhones(Phones phones)
{
    checkShortText(phones.wifi);
    m_phones = std::move(phones);
}

void Match::setWordGame(std::shared_ptr<const WordGame> game)
{
    if (game)
        game->check();
    m_wordGame = std::move(game);
}

const Check& Match::checkOf(DeckIndex deck) const
{
    static const Check usual;
    const auto check = m_checks.find(deck);
    return check == m_checks.end() ? usual : check->second;
}

void Match::setCheck(DeckIndex deck, Check check)
{
    if (check == Check())
        m_checks.erase(deck);
    else
        m_checks[deck] = std::move(check);
}

void Match::setPayout(PayoutId id, std::optional<Payout> payout)
{
    if (!payout) {
        m_payouts.erase(id);
        return;
    }
    retireId(payout->prize);
    m_nextPayoutId = std::max(m_nextPayoutId, id + 1);
    m_payouts.insert_or_assign(id, std::move(*payout));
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
            game.check(*deck);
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

void Match::insertGame(PrizeIndex index, Game game)
{
    if (index > prizeCount())
        throw Error(Message::tr("a game cannot be put past the end of the match"));
    limits::checkGameCount(prizeCount() + 1);
    const auto place = index < prizeCount() ? gameStartingAt(index) : static_cast<std::uint32_t>(m_games.size());
    admit(game);
    m_games.insert(m_games.begin() + place, std::move(game));
    locateFrom(place, index);
}

Game Match::replaceGame(PrizeIndex index, Game game)
{
    const std::uint32_t place = gameStartingAt(index);
    admit(game);
    std::swap(m_games[place], game);
    const auto prizesIn = [](const Stage& stage) { return stage.prizes.size(); };
    if (!std::ranges::equal(game.stages, m_games[place].stages, {}, prizesIn, prizesIn))
        locateFrom(place, index);
    return game;
}

Game Match::removeGame(PrizeIndex index)
{
    const std::uint32_t place = gameStartingAt(index);
    Game removed = std::move(m_games[place]);
    m_games.erase(m_games.begin() + place);
    locateFrom(place, index);
    return removed;
}

std::uint32_t Match::gameStartingAt(PrizeIndex index) const
{
    if (positionOf(index).ofGame.begin != index)
        throw Error(Message::tr("the stages of a game do not follow one another"));
    return positionOf(index).game;
}

void Match::admit(Game& game)
{
    game.check(*deck(game.deck));
    for (Stage& stage : game.stages) {
        for (Prize& added : stage.prizes) {
            if (added.id == PrizeId::None)
                added.id = PrizeId{static_cast<std::int64_t>(m_highestId) + 1};
            retireId(added.id);
        }
    }
}

void Match::locateFrom(std::uint32_t game, PrizeIndex index)
{
    m_positions.resize(index);
    const auto count = [this] { return static_cast<std::uint32_t>(m_positions.size()); };
    for (; game < m_games.size(); ++game) {
        const std::uint32_t first = count();
        for (std::uint32_t stage = 0; stage < m_games[game].stages.size(); ++stage) {
            const auto prizes = static_cast<std::uint32_t>(m_games[game].stages[stage].prizes.size());
            const IndexSet::Run ofStage{count(), count() + prizes};
            for (std::uint32_t place = 0; place < prizes; ++place)
                m_positions.push_back({game, stage, place, {}, ofStage});
        }
        for (Position& position : std::span(m_positions).subspan(first))
            position.ofGame = {first, count()};
    }
}

void Match::retireId(PrizeId id)
{
    m_highestId = std::max(m_highestId, id);
}

bool Match::operator==(const Match& other) const
{
    const auto holdTheSame = [](const auto& a, const auto& b) { return a == b || (a && b && *a == *b); };
    return m_job == other.m_job && m_event == other.m_event && m_houseRules == other.m_houseRules &&
           m_checks == other.m_checks && m_games == other.m_games && m_desk == other.m_desk &&
           m_accounts == other.m_accounts && m_payouts == other.m_payouts &&
           holdTheSame(m_wordGame, other.m_wordGame) && holdTheSame(m_printed, other.m_printed) &&
           holdTheSame(m_source, other.m_source) && m_sourceFile == other.m_sourceFile && m_phones == other.m_phones &&
           holdTheSame(m_seats, other.m_seats) && std::ranges::equal(m_decks, other.m_decks, holdTheSame);
}

Job likelyJobOf(const Match& match)
{
    bool hasPattern = false;
    bool hasWhatNoStackHas = false;
    for (PrizeIndex index = 0; index < match.prizeCount(); ++index) {
        const Prize& prize = match.prize(index);
        const Deck& deck = match.deckOf(index);
        hasPattern = hasPattern || prize.pattern() != nullptr;
        hasWhatNoStackHas = hasWhatNoStackHas || deck.size() == 0 || !deck.hand(0).card.freeCells().empty() ||
                            !match.stageOf(index).cards.holders.empty() || !prize.claims.empty() ||
                            !prize.award.empty();
    }
    if (!hasPattern)
        return Job::Scored;
    return hasWhatNoStackHas ? Job::Night : Job::CheckCards;
}

Match matchOf(Deck deck, Goal goal)
{
    const IndexSet everyCard = IndexSet::range(0, deck.size());
    Match match;
    match.appendGame(Game::simple(match.appendDeck(std::move(deck)), {everyCard}, std::move(goal)));
    match.setJob(likelyJobOf(match));
    return match;
}

} // namespace bingo
