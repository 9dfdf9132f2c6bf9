#include "core/source/text_edits.h"

#include "core/audit/ticks.h"
#include "core/edit/note_edits.h"
#include "core/io/calls_format.h"
#include "core/io/plain_spaces.h"
#include "core/platform/message.h"
#include "core/source/counterparts.h"
#include "core/source/source_text.h"

#include <set>

namespace bingo {

namespace {

std::string facesIn(const Match& match, GameIndex game)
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
    keys.reserve(match.games().size());
    for (GameIndex game = 0; game < match.games().size(); ++game)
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
        std::vector<GameIndex> withNewCards;
        for (GameIndex game = 0; game < m_games.size(); ++game) {
            const auto old = former[game];
            inherit(m_games[game], old, kind);
            if (kind == TextKind::Stack && old && before[*old] == after[game])
                keepCards(m_games[game], match.game(*old));
            else if (kind == TextKind::Stack)
                withNewCards.push_back(game);
        }
        DeckIndex next = match.deckCount();
        for (const GameIndex game : withNewCards) {
            const auto old = former[game];
            const bool takesOver = old && m_usedDecks.insert(match.game(*old).deck).second;
            m_games[game].deck = takesOver ? match.game(*old).deck : next++;
            m_newDecks[m_games[game].deck] = read.deck(game);
        }
        if (kind == TextKind::Script && *read.deck(0) != *match.deck(0))
            m_newDecks[0] = read.deck(0);
    }

    [[nodiscard]] Edit edit() const
    {
        // The games that change are out while the decks do, since they may fit only the old or the new.
        const std::vector<Game>& old = m_match.games();
        const auto first = static_cast<GameIndex>(std::ranges::mismatch(old, m_games).in1 - old.begin());
        GameIndex oldEnd = old.size();
        GameIndex newEnd = m_games.size();
        for (; std::min(oldEnd, newEnd) > first && old[oldEnd - 1] == m_games[newEnd - 1]; --newEnd)
            --oldEnd;

        Edit edit;
        while (oldEnd > first)
            edit.emplace_back(change::RemoveGame{--oldEnd});
        Notes notes = m_match.notes();
        for (const auto& [index, deck] : m_newDecks) {
            edit.push_back(index < m_match.deckCount() ? Change(change::ReplaceDeck{index, deck})
                                                       : change::AppendDeck{deck});
            notes.toReprint.erase(index);
            notes.checks[index].pulled = {};
        }
        for (GameIndex game = first; game < newEnd; ++game)
            edit.emplace_back(change::InsertGame{game, m_games[game]});
        std::ranges::move(edits::setNotes(m_match, std::move(notes)), std::back_inserter(edit));
        return edit;
    }

private:
    void inherit(Game& game, std::optional<GameIndex> former, TextKind kind) const
    {
        game.id = GameId::None;
        game.details.finished = !game.calls.empty();
        if (!former)
            return;
        const Game& old = m_match.game(*former);
        const Calls oldCalls = m_match.callsOf(*former);
        if (kind == TextKind::Stack &&
            std::ranges::all_of(oldCalls, [](Ball ball) { return ball.letter().has_value(); }))
            game.calls = oldCalls;
        if (areAlike(game.goal, old.goal))
            game.goal = old.goal;
        game.id = old.id;
        game.details = {.name = old.details.name,
                        .prize = old.details.prize,
                        .finished = !game.calls.empty() && (old.details.finished || oldCalls.empty())};
    }

    void keepCards(Game& game, const Game& old)
    {
        game.deck = old.deck;
        game.cards = old.cards;
        game.claims = old.claims;
        m_usedDecks.insert(old.deck);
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
    const auto setsText = [](const Change& step) { return std::holds_alternative<change::SetSource>(step); };
    const auto onlyNotes = [](const Change& step) { return std::holds_alternative<change::SetHouseRules>(step); };
    if (match.source() && match.source()->mistaken && std::ranges::none_of(edit, setsText) &&
        !std::ranges::all_of(edit, onlyNotes))
        throw Error(Message::tr("the text has a mistake; first mend it on the Text page, or undo it"));
}

} // namespace bingo
