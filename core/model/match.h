#pragma once

#include "core/model/accounts.h"
#include "core/model/game.h"
#include "core/model/notes.h"
#include "core/model/source.h"

#include <memory>

namespace bingo {

struct HouseRules {
    /// A claim is good only if the latest call completed a way.
    bool claimNeedsLastCall = false;
    bool operator==(const HouseRules&) const = default;
};

/// The document: decks and games. It is always consistent; what would break it throws an Error and changes nothing.
/// A copy shares its decks, which makes it a cheap snapshot for another thread.
class Match {
public:
    [[nodiscard]] std::size_t deckCount() const { return m_decks.size(); }
    [[nodiscard]] const std::shared_ptr<const Deck>& deck(DeckIndex index) const;
    [[nodiscard]] const Deck& deckOf(GameIndex index) const { return *deck(game(index).deck); }

    [[nodiscard]] const std::vector<Game>& games() const { return m_games; }
    [[nodiscard]] const Game& game(GameIndex index) const;
    [[nodiscard]] std::optional<GameIndex> indexOf(GameId id) const;

    /// All games but a provisional last one that has not begun.
    [[nodiscard]] std::size_t reportedGameCount() const;

    /// Whether the game takes over the calls of the one before, which needs that one to use the same deck.
    [[nodiscard]] bool continuesPrevious(GameIndex index) const;

    /// The earliest game whose calls this one takes over; itself if it continues none.
    [[nodiscard]] GameIndex firstOfChain(GameIndex index) const;

    /// The calls that count in a game: those that it takes over, then its own.
    [[nodiscard]] Calls callsOf(GameIndex index) const;

    [[nodiscard]] const HouseRules& houseRules() const { return m_houseRules; }
    void setHouseRules(HouseRules rules) { m_houseRules = rules; }

    [[nodiscard]] const Notes& notes() const { return m_notes; }
    void setNotes(Notes notes) { m_notes = std::move(notes); }
    /// The one in the notes, or else the one that the games suggest. Neither a script nor a stack suggests a night.
    [[nodiscard]] Job job() const;

    [[nodiscard]] const Accounts& accounts() const { return m_accounts; }
    void setAccounts(Accounts accounts);

    /// Null unless the match is a script or a stack.
    [[nodiscard]] const std::shared_ptr<const SourceText>& source() const { return m_source; }
    void setSource(std::shared_ptr<const SourceText> source) { m_source = std::move(source); }
    [[nodiscard]] const std::optional<SourceFile>& sourceFile() const { return m_sourceFile; }
    void setSourceFile(std::optional<SourceFile> file) { m_sourceFile = std::move(file); }

    DeckIndex appendDeck(std::shared_ptr<const Deck> deck);
    DeckIndex appendDeck(Deck deck);
    void replaceDeck(DeckIndex index, std::shared_ptr<const Deck> deck);
    std::shared_ptr<const Deck> removeLastDeck();

    /// A game without an id is given one that no game of this match has ever had.
    void insertGame(GameIndex index, Game game);
    void appendGame(Game game) { insertGame(m_games.size(), std::move(game)); }
    void replaceGame(GameIndex index, Game game);
    Game removeGame(GameIndex index);

    /// Keeps `id` from being given out, as a log may still speak of a deleted game.
    void retireId(GameId id);

    bool operator==(const Match& other) const;

private:
    std::vector<std::shared_ptr<const Deck>> m_decks;
    std::vector<Game> m_games;
    HouseRules m_houseRules;
    Notes m_notes;
    Accounts m_accounts;
    std::shared_ptr<const SourceText> m_source;
    std::optional<SourceFile> m_sourceFile;
    GameId m_highestId = GameId::None;
};

/// One game with every card of `deck` in play.
[[nodiscard]] Match matchOf(Deck deck, Goal goal);

} // namespace bingo
