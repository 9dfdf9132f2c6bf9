#include "core/source/text_edits.h"

#include "core/audit/ticks.h"
#include "core/edit/check_edits.h"
#include "core/io/calls_format.h"
#include "core/io/plain_spaces.h"
#include "core/platform/message.h"
#include "core/source/counterparts.h"
#include "core/source/source_text.h"

#include <set>

namespace bingo {

namespace {

std::string facesIn(const Match& match, PrizeIndex game)
{
    std::string faces;
    for (const LabelledHand& card : Lineup(match, game).labelledHands())
        faces.append(card.hand.card.numbers().begin(), card.hand.card.numbers().end());
    return faces;
}

/// What each game is known again by.
std::vector<std::string> keysOfGames(const Match& match, TextKind kind)
{
    std::vector<std::string> keys;
    keys.reserve(match.prizeCount());
    for (PrizeIndex game = 0; game < match.prizeCount(); ++game)
        keys.push_back(kind == TextKind::Stack ? facesIn(match, game) : writeCalls(match.callsOf(game)));
    return keys;
}

/// The decks and games that a match is to have, after its text has been read anew.
class Rereading {
public:
    Rereading(const Match& match, const Match& read)
        : m_match(match)
        , m_games(read.games())
    {
        const TextKind kind = match.source()->kind;
        const std::vector<std::string> before = keysOfGames(match, kind);
        const std::vector<std::string> after = keysOfGames(read, kind);
        const Counterparts former = counterpartsOf(std::vector<std::string_view>(before.begin(), before.end()),
                                                   std::vector<std::string_view>(after.begin(), after.end()));

        // A dataset with the same cards keeps its deck, and so the cards that are out of play.
        std::vector<PrizeIndex> withNewCards;
        for (PrizeIndex game = 0; game < m_games.size(); ++game) {
            const auto old = former[game];
            inherit(m_games[game], old, kind);
            if (kind == TextKind::Stack && old && before[*old] == after[game])
                keepCards(m_games[game], *old);
            else if (kind == TextKind::Stack)
                withNewCards.push_back(game);
        }
        DeckIndex next = match.deckCount();
        for (const PrizeIndex game : withNewCards) {
            const auto old = former[game];
            const bool takesOver = old && m_usedDecks.insert(match.gameOf(*old).deck).second;
            m_games[game].deck = takesOver ? match.gameOf(*old).deck : next++;
            m_newDecks[m_games[game].deck] = read.deck(game);
        }
        if (kind == TextKind::Script && *read.deck(0) != *match.deck(0))
            m_newDecks[0] = read.deck(0);
    }

    [[nodiscard]] Edit edit() const
    {
        // The games that change are out while the decks do, since they may fit only the old or the new.
        const std::vector<Game>& old = m_match.games();
        const auto same = static_cast<std::size_t>(std::ranges::mismatch(old, m_games).in1 - old.begin());
        std::size_t oldEnd = old.size();
        std::size_t newEnd = m_games.size();
        for (; std::min(oldEnd, newEnd) > same && old[oldEnd - 1] == m_games[newEnd - 1]; --newEnd)
            --oldEnd;

        // Those that are the same at either end have one prize each, as all games of a text have.
        Edit edit;
        for (PrizeIndex end = m_match.prizeCount() - (old.size() - oldEnd); end > same;) {
            end = m_match.positionOf(end - 1).ofGame.begin;
            edit.emplace_back(change::RemoveGame{end});
        }
        for (const auto& [index, deck] : m_newDecks) {
            edit.push_back(index < m_match.deckCount() ? Change(change::ReplaceDeck{index, deck})
                                                       : change::AppendDeck{deck});
            Check check = m_match.checkOf(index);
            check.pulled = check.toReprint = {};
            edit += edits::setCheck(m_match, index, std::move(check));
        }
        for (PrizeIndex game = same; game < newEnd; ++game)
            edit.emplace_back(change::InsertGame{game, m_games[game]});
        return edit;
    }

private:
    void inherit(Game& game, std::optional<PrizeIndex> former, TextKind kind) const
    {
        Prize& prize = game.firstPrize();
        prize.id = PrizeId::None;
        prize.finished = !game.calls.empty();
        if (!former)
            return;
        const Prize& old = m_match.prize(*former);
        const Calls oldCalls = m_match.callsOf(*former);
        if (kind == TextKind::Stack &&
            std::ranges::all_of(oldCalls, [](Ball ball) { return ball.letter().has_value(); }))
            game.calls = oldCalls;
        prize = {.id = old.id,
                 .name = old.name,
                 .goal = areAlike(prize.goal, old.goal) ? old.goal : prize.goal,
                 .award = old.award,
                 .finished = !game.calls.empty() && (old.finished || oldCalls.empty())};
    }

    void keepCards(Game& game, PrizeIndex old)
    {
        game.deck = m_match.gameOf(old).deck;
        game.stages.front().cards = m_match.stageOf(old).cards;
        game.firstPrize().claims = m_match.prize(old).claims;
        m_usedDecks.insert(game.deck);
    }

    const Match& m_match;
    std::vector<Game> m_games;
    std::map<DeckIndex, std::shared_ptr<const Deck>> m_newDecks;
    std::set<DeckIndex> m_usedDecks;
};

} // namespace

Edit edits::setText(const Match& match, std::string text)
{
    makeSpacesPlain(text);
    SourceText source{match.source()->kind};
    Edit edit;
    try {
        Diagnostics diagnostics;
        edit = Rereading(match, readText(source.kind, text, diagnostics)).edit();
        source.lastGood = std::move(text);
    } catch (const InputError&) {
        source.lastGood = match.source()->lastGood;
        source.mistaken = std::move(text);
    }
    edit.emplace_back(change::SetSource{std::make_shared<const SourceText>(std::move(source))});
    return edit;
}

void checkTextAllows(const Match& match, const Edit& edit)
{
    const auto leavesTheText = [](const Change& step) {
        return isAny<change::SetCheck, change::SetJob, change::SetDesk, change::SetPhones, change::SetSeat>(step);
    };
    if (match.source() && match.source()->mistaken && !holdsAny<change::SetSource>(edit) &&
        !std::ranges::all_of(edit, leavesTheText))
        throw Error(Message::tr("the text has a mistake; first mend it on the Text page, or undo it"));
}

} // namespace bingo
