#include "core/play/totals.h"

#include "core/text/unicode.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace bingo {
namespace {

/// "17", or in a series "B-17".
bool isNumbered(const Label& label)
{
    const std::size_t lead = label.text().find_last_not_of("0123456789");
    return label.isSerial() || (lead + 1 < label.text().size() && label.text()[lead] == '-');
}

} // namespace

void Totals::add(const Match& match, PrizeIndex game, const GameState& state, bool needsClaim)
{
    const DeckIndex deck = match.gameOf(game).deck;
    const bool isWon = state.isDecided() && (!needsClaim || state.pattern() == nullptr || state.isDecidedByClaims());
    m_decidedGames += isWon ? 1 : 0;
    if (state.sheet().count() == 0)
        return;
    ++m_games;
    m_wholeGames += m_games > 1 && state.pattern() != nullptr && match.continuesGame(game) ? 0 : 1;
    const Lineup& lineup = state.lineup();
    m_byCard[deck].resize(lineup.deck().size());
    for (Place place = 0; place < lineup.size(); ++place) {
        auto& [player, isNamed, lastPlayed, lastWon] = entryOf(deck, state, place);
        player.games += std::exchange(lastPlayed, m_wholeGames) != m_wholeGames ? 1 : 0;
        const bool hasWon = isWon && state.isWinner(place);
        player.wins += hasWon && std::exchange(lastWon, m_games) != m_games ? 1 : 0;
        if (hasWon || player.wins == 0)
            std::tie(player.bestGame, player.deck, player.card) =
                std::tuple(state.prize().id, deck, lineup.deckIndex(place));
        if (state.pattern() == nullptr) {
            player.points = player.points.value_or(0) + state.points(place);
            player.pointlessWins += hasWon && state.points(place) == 0 ? 1 : 0;
        }
    }
}

std::vector<PlayerTotal> Totals::ranked() const
{
    std::vector<PlayerTotal> players;
    for (const Entry& entry : m_entries) {
        if (entry.isNamed || entry.total.points || entry.total.wins > 0)
            players.push_back(entry.total);
    }
    const auto holders =
        std::ranges::stable_partition(players, [](const PlayerTotal& player) { return player.holder.empty(); });
    std::ranges::stable_sort(holders, unicode::countsBefore, &PlayerTotal::holder);
    std::ranges::stable_sort(players, std::greater(),
                             [](const PlayerTotal& player) { return std::pair(player.wins, player.points); });
    return players;
}

Totals::Entry& Totals::entryOf(DeckIndex deck, const GameState& state, Place place)
{
    const CardIndex card = state.lineup().deckIndex(place);
    const std::string_view holder = state.pattern() != nullptr ? state.lineup().holder(card) : std::string_view();
    std::uint32_t& position = holder.empty() ? m_byCard[deck][card] : m_byHolder[searchKey(holder)];
    if (position == 0) {
        m_entries.push_back(
            {{deck, card, std::string(holder)}, !holder.empty() || !isNumbered(state.lineup().label(place))});
        position = static_cast<std::uint32_t>(m_entries.size());
    }
    return m_entries[position - 1];
}

} // namespace bingo
