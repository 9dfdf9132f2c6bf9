#pragma once

#include "core/model/accounts.h"
#include "core/model/check.h"
#include "core/model/design.h"
#include "core/model/desk_state.h"
#include "core/model/game.h"
#include "core/model/phones.h"
#include "core/model/source.h"
#include "core/model/word_game.h"

#include <map>
#include <memory>

namespace bingo {

/// What a match is for, which decides what the window puts forward.
enum class Job : std::uint8_t { Scored, Night, CheckCards };

/// What a night is called, and how it looks.
struct Event {
    std::string title = {};
    Picture logo = {};
    /// Nothing until the user has chosen one.
    std::optional<Design> design = std::nullopt;

    bool operator==(const Event&) const = default;
};

struct HouseRules {
    /// A claim is good only if the latest call completed a way.
    bool claimNeedsLastCall = false;
    /// No ball is drawn from a column that the pattern does not use.
    bool skipsUnusedColumns = false;
    /// The balls come from a real cage, so none can be drawn.
    bool usesCage = false;

    bool operator==(const HouseRules&) const = default;
};

/// Where a prize stands in the tree of games and stages.
struct Position {
    std::uint32_t game = 0;
    std::uint32_t stage = 0;
    std::uint32_t prize = 0;
    /// The indices of all the prizes of that game, and of that stage.
    IndexSet::Run ofGame = {};
    IndexSet::Run ofStage = {};
};

/// The document: decks and games. It is always consistent; what would break it throws an Error and changes nothing.
/// A copy shares its decks, which makes it a cheap snapshot for another thread.
class Match {
public:
    [[nodiscard]] std::size_t deckCount() const { return m_decks.size(); }
    [[nodiscard]] const std::shared_ptr<const Deck>& deck(DeckIndex index) const;

    [[nodiscard]] const std::vector<std::shared_ptr<const Deck>>& decks() const { return m_decks; }
    [[nodiscard]] const std::vector<Game>& games() const { return m_games; }
    [[nodiscard]] std::size_t prizeCount() const { return m_positions.size(); }
    /// All but that of a provisional last game that has not begun.
    [[nodiscard]] std::size_t reportedPrizeCount() const;
    [[nodiscard]] std::optional<PrizeIndex> indexOf(PrizeId id) const;

    /// A prize, and what it belongs to. These throw an Error for an index past the end.
    [[nodiscard]] const Position& positionOf(PrizeIndex index) const;
    [[nodiscard]] const Prize& prize(PrizeIndex index) const { return stageOf(index).prizes[positionOf(index).prize]; }
    [[nodiscard]] const Stage& stageOf(PrizeIndex index) const { return gameOf(index).stages[positionOf(index).stage]; }
    [[nodiscard]] const Game& gameOf(PrizeIndex index) const { return m_games[positionOf(index).game]; }
    [[nodiscard]] const Deck& deckOf(PrizeIndex index) const { return *deck(gameOf(index).deck); }
    /// That of its deck, with the letters that are on the paper.
    [[nodiscard]] Cage cageOf(PrizeIndex index) const;
    /// The same, with only the clues that were given.
    [[nodiscard]] Cage cageAsCalled(PrizeIndex index) const;
    /// Whether it is not the first prize of its game.
    [[nodiscard]] bool continuesGame(PrizeIndex index) const { return positionOf(index).ofGame.begin != index; }
    /// The calls that count for it: those of its stage, and of the stages before.
    [[nodiscard]] Calls callsOf(PrizeIndex index) const;

    [[nodiscard]] Job job() const { return m_job; }
    void setJob(Job job) { m_job = job; }

    [[nodiscard]] const Event& event() const { return m_event; }
    void setEvent(Event event);

    [[nodiscard]] const HouseRules& houseRules() const { return m_houseRules; }
    void setHouseRules(HouseRules rules) { m_houseRules = rules; }

    [[nodiscard]] const DeskState& desk() const { return m_desk; }
    void setDesk(DeskState desk) { m_desk = std::move(desk); }

    /// Only those that are not the usual one.
    [[nodiscard]] const std::map<DeckIndex, Check>& checks() const { return m_checks; }
    [[nodiscard]] const Check& checkOf(DeckIndex deck) const;
    void setCheck(DeckIndex deck, Check check);

    [[nodiscard]] const Accounts& accounts() const { return m_accounts; }
    void setAccounts(Accounts accounts);

    /// In the order in which they were made. They outlast the claim, and even the prize, that they were made for.
    [[nodiscard]] const Payouts& payouts() const { return m_payouts; }
    /// Nothing removes it.
    void setPayout(PayoutId id, std::optional<Payout> payout);
    /// One that no payout has had, nor any after it.
    [[nodiscard]] PayoutId nextPayoutId() const { return m_nextPayoutId; }

    /// Null unless its cards are made from a list of words.
    [[nodiscard]] const std::shared_ptr<const WordGame>& wordGame() const { return m_wordGame; }
    void setWordGame(std::shared_ptr<const WordGame> game);
    /// Null until some of those cards have been.
    [[nodiscard]] const std::shared_ptr<const Printed>& printed() const { return m_printed; }
    void setPrinted(std::shared_ptr<const Printed> printed) { m_printed = std::move(printed); }

    [[nodiscard]] const Phones& phones() const { return m_phones; }
    void setPhones(Phones phones);

    [[nodiscard]] const PhoneSeats& seats() const { return *m_seats; }
    [[nodiscard]] const std::shared_ptr<const PhoneSeats>& sharedSeats() const { return m_seats; }
    void setSeats(PhoneSeats seats) { m_seats = std::make_shared<const PhoneSeats>(std::move(seats)); }

    /// Null unless the match is a script or a stack.
    [[nodiscard]] const std::shared_ptr<const SourceText>& source() const { return m_source; }
    void setSource(std::shared_ptr<const SourceText> source) { m_source = std::move(source); }

    [[nodiscard]] const std::optional<SourceFile>& sourceFile() const { return m_sourceFile; }
    void setSourceFile(std::optional<SourceFile> file) { m_sourceFile = std::move(file); }

    DeckIndex appendDeck(std::shared_ptr<const Deck> deck);
    DeckIndex appendDeck(Deck deck);
    void replaceDeck(DeckIndex index, std::shared_ptr<const Deck> deck);
    std::shared_ptr<const Deck> removeLastDeck();

    /// `index` is that of a game's first prize, or the end. A prize without an id is given one that no prize of this
    /// match has ever had.
    void insertGame(PrizeIndex index, Game game);
    void appendGame(Game game) { insertGame(prizeCount(), std::move(game)); }
    /// These return the game as it was.
    Game replaceGame(PrizeIndex index, Game game);
    Game removeGame(PrizeIndex index);

    /// Keeps `id` from being given out, as a log may still speak of a deleted game.
    void retireId(PrizeId id);

    bool operator==(const Match& other) const;

private:
    /// Throws an Error unless a game starts with that prize.
    [[nodiscard]] std::uint32_t gameStartingAt(PrizeIndex index) const;
    void admit(Game& game);
    /// Works out the positions of that game, whose first prize has that index, and of the later ones.
    void locateFrom(std::uint32_t game, PrizeIndex index);

    Job m_job = Job::Scored;
    Event m_event;
    HouseRules m_houseRules;
    std::vector<std::shared_ptr<const Deck>> m_decks;
    std::map<DeckIndex, Check> m_checks;
    std::vector<Game> m_games;
    DeskState m_desk;
    Accounts m_accounts;
    Payouts m_payouts;
    std::shared_ptr<const WordGame> m_wordGame;
    std::shared_ptr<const Printed> m_printed;
    Phones m_phones;
    std::shared_ptr<const PhoneSeats> m_seats = std::make_shared<const PhoneSeats>();
    std::shared_ptr<const SourceText> m_source;
    std::optional<SourceFile> m_sourceFile;

    std::vector<Position> m_positions;
    PrizeId m_highestId = PrizeId::None;
    PayoutId m_nextPayoutId = 1;
};

/// For a source that names no job. Neither a script nor a stack suggests a night.
[[nodiscard]] Job likelyJobOf(const Match& match);

/// One game with every card of `deck` in play, for its likely job.
[[nodiscard]] Match matchOf(Deck deck, Goal goal);

} // namespace bingo
