#pragma once

#include "core/model/match.h"

#include <functional>
#include <utility>

namespace bingo {

/// The smallest steps by which a match changes. Each has an inverse among them.
namespace change {

struct InsertGame {
    GameIndex index;
    Game game;
};
struct RemoveGame {
    GameIndex index;
};

template <typename Value, Value Game::* Field>
struct SetGameField {
    GameIndex game;
    Value value;
};
using SetCalls = SetGameField<Calls, &Game::calls>;
using SetClaims = SetGameField<std::vector<Claim>, &Game::claims>;
using SetCards = SetGameField<CardSelection, &Game::cards>;
using SetGoal = SetGameField<Goal, &Game::goal>;
using SetDetails = SetGameField<GameDetails, &Game::details>;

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
    /// Nothing leaves it as it is.
    std::optional<CardFormat> format = std::nullopt;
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
struct SetHolders {
    DeckIndex deck;
    /// An empty name removes the holder.
    std::map<CardIndex, std::string> holders;
};
struct SetHouseRules {
    HouseRules rules;
    /// Nothing leaves them as they are.
    std::optional<Notes> notes = std::nullopt;
    std::optional<Accounts> accounts = std::nullopt;
};

struct SetSource {
    std::shared_ptr<const SourceText> source;
};
struct SetSourceFile {
    std::optional<SourceFile> file;
};

} // namespace change

using Change =
    std::variant<change::InsertGame, change::RemoveGame, change::SetCalls, change::SetClaims, change::SetCards,
                 change::SetGoal, change::SetDetails, change::AppendDeck, change::RemoveLastDeck, change::ReplaceDeck,
                 change::SetHighestBall, change::AppendCards, change::RemoveLastCards, change::AppendReplacements,
                 change::RemoveLastReplacements, change::SetLabel, change::SetHolders, change::SetHouseRules,
                 change::SetSource, change::SetSourceFile>;

/// What one action of a user does: changes that apply in order, all or none.
using Edit = std::vector<Change>;

/// Sees each change with the match as that change has just left it.
using ChangeObserver = std::function<void(const Change& change, const Match& after)>;

/// Applies `edit` and returns the edit that undoes it. If a change is refused, the match is as it was.
Edit applyEdit(Match& match, const Edit& edit, const ChangeObserver& observer = {});

/// The game that a change sets a field of, if it is of that kind.
[[nodiscard]] std::optional<GameIndex> gameChangedBy(const Change& change);

} // namespace bingo
