#pragma once

#include "core/model/match.h"

#include <functional>
#include <utility>

namespace bingo {

/// The smallest steps by which a match changes. Each has an inverse among them.
namespace change {

/// In these three, the index is that of the game's first prize.
struct InsertGame {
    PrizeIndex index;
    Game game;
};

struct RemoveGame {
    PrizeIndex index;
};

/// For when a game gains, loses or reorders stages or prizes.
struct ReplaceGame {
    PrizeIndex index;
    Game game;
};

/// `Part` is Game, Stage or Prize. A game or a stage is named by any of its prizes.
template <typename Part, typename Value, Value Part::* Field>
struct SetField {
    PrizeIndex index;
    Value value;
};

using SetCalls = SetField<Game, Calls, &Game::calls>;
using SetWild = SetField<Game, Calls, &Game::wild>;
using SetClues = SetField<Game, GivenClues, &Game::clues>;
using SetCards = SetField<Stage, CardSelection, &Stage::cards>;
using SetStart = SetField<Stage, std::optional<std::size_t>, &Stage::startsAt>;
using SetGoal = SetField<Prize, Goal, &Prize::goal>;
using SetClaims = SetField<Prize, std::vector<Claim>, &Prize::claims>;
using SetFinished = SetField<Prize, bool, &Prize::finished>;

struct AppendDeck {
    std::shared_ptr<const Deck> deck;
};
struct RemoveLastDeck {};
struct ReplaceDeck {
    DeckIndex deck;
    std::shared_ptr<const Deck> replacement;
};
struct SetHighestBall {
    DeckIndex deck;
    int highestBall;
};

struct SetFormat {
    DeckIndex deck;
    CardFormat format;
};
struct AppendCards {
    DeckIndex deck;
    std::vector<LabelledHand> cards;
};
struct RemoveLastCards {
    DeckIndex deck;
    std::size_t count;
};
struct AppendReplacements {
    DeckIndex deck;
    std::vector<Replacement> replacements;
};
struct RemoveLastReplacements {
    DeckIndex deck;
    std::size_t count;
};
struct SetLabel {
    DeckIndex deck;
    CardIndex card;
    Label label;
};
struct SetForPhones {
    DeckIndex deck;
    IndexSet cards;
};
struct SetCheck {
    DeckIndex deck;
    Check check;
};

struct SetJob {
    Job job;
};

struct SetEvent {
    Event event;
};

struct SetHouseRules {
    HouseRules rules;
};

struct SetDesk {
    DeskState desk;
};

struct SetAccounts {
    Accounts accounts;
};

/// One at a time, so that undoing an earlier step cannot wipe out a later payout that was left standing.
struct SetPayout {
    PayoutId id;
    /// Nothing removes it.
    std::optional<Payout> payout;
};

struct SetPhones {
    Phones phones;
};
/// One at a time, so that undoing a step leaves those alone that have been taken since.
struct SetSeat {
    SeatToken token;
    /// Nothing removes it.
    std::optional<Seat> seat;
};

struct SetWordGame {
    std::shared_ptr<const WordGame> game;
};
struct SetPrinted {
    std::shared_ptr<const Printed> printed;
};
struct SetSource {
    std::shared_ptr<const SourceText> source;
};
struct SetSourceFile {
    std::optional<SourceFile> file;
};

} // namespace change

using Change =
    std::variant<change::InsertGame, change::RemoveGame, change::ReplaceGame, change::SetCalls, change::SetWild,
                 change::SetClues, change::SetCards, change::SetStart, change::SetGoal, change::SetClaims,
                 change::SetFinished, change::AppendDeck, change::RemoveLastDeck, change::ReplaceDeck,
                 change::SetHighestBall, change::SetFormat, change::AppendCards, change::RemoveLastCards,
                 change::AppendReplacements, change::RemoveLastReplacements, change::SetLabel, change::SetForPhones,
                 change::SetCheck, change::SetJob, change::SetEvent, change::SetHouseRules, change::SetDesk,
                 change::SetAccounts, change::SetPayout, change::SetPhones, change::SetSeat, change::SetWordGame,
                 change::SetPrinted, change::SetSource, change::SetSourceFile>;

/// What one action of a user does: changes that apply in order, all or none.
using Edit = std::vector<Change>;

/// Sees each change with the match as that change has just left it.
using ChangeObserver = std::function<void(const Change& change, const Match& after)>;

/// Applies `edit` and returns the edit that undoes it. If a change is refused, the match is as it was.
Edit applyEdit(Match& match, const Edit& edit, const ChangeObserver& observer = {});

/// A copy of the match with the edit applied.
[[nodiscard]] Match edited(Match match, const Edit& edit);

/// The one edit, and then the other.
Edit& operator+=(Edit& edit, Edit more);

template <typename... Changes>
[[nodiscard]] bool isAny(const Change& change)
{
    return (std::holds_alternative<Changes>(change) || ...);
}

/// Whether the edit has a change of one of those types.
template <typename... Changes>
[[nodiscard]] bool holdsAny(const Edit& edit)
{
    return std::ranges::any_of(edit, isAny<Changes...>);
}

/// The prize through which a change sets a field, if it is of that kind.
[[nodiscard]] std::optional<PrizeIndex> gameChangedBy(const Change& change);

} // namespace bingo
