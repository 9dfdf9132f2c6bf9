#pragma once

#include "core/model/deck.h"
#include "core/model/index_set.h"
#include "core/model/picture.h"

#include <map>
#include <string>
#include <vector>

namespace bingo {

/// A row of a list. Rows with one answer are one item, with a clue from each.
struct WordRow {
    std::string answer = {};
    /// In music bingo, the artist.
    std::string clue = {};
    Picture picture = {};
    bool isUsed = true;

    bool operator==(const WordRow&) const = default;
};

/// What a round goes on to, once its line has been won.
struct LaterStages {
    bool twoLines = false;
    bool wholeCard = false;

    bool operator==(const LaterStages&) const = default;
};

/// What the user has said of a word or picture bingo. It is kept even while no cards can be dealt from it.
struct WordGame {
    static constexpr std::size_t mostRows = 5'000;
    static constexpr std::size_t mostPlayers = 2'000;
    static constexpr std::size_t mostFreshRounds = 20;

    std::vector<WordRow> list = {};
    bool isMusic = false;
    /// A picture has its word below it.
    bool showsCaptions = true;
    Grid grid = Grid::square(4);
    bool hasFreeCentre = true;
    std::vector<std::string> names = {};
    /// Besides those who are named.
    std::size_t unnamedPlayers = 30;
    std::size_t rounds = 3;
    LaterStages laterStages = {};
    bool hasFreshCards = false;
    Seed seed = 0;
    /// Of the order in which songs are played.
    Seed orderSeed = 0;
    /// Those that were last dealt from it: one, or with fresh cards one for each round.
    IndexSet::Run decks = {0, 1};
    /// Those that were dealt before, and stay for the games that were played with them.
    IndexSet earlierDecks = {};

    [[nodiscard]] std::size_t playerCount() const { return names.size() + unnamedPlayers; }
    [[nodiscard]] bool hasDealt(std::size_t deck) const
    {
        return decks.contains(static_cast<std::uint32_t>(deck)) ||
               earlierDecks.contains(static_cast<std::uint32_t>(deck));
    }
    /// Throws an Error that names the limit which it is past.
    void check() const;

    bool operator==(const WordGame&) const = default;
};

/// A card as it stands on paper.
struct PrintedCard {
    /// Row by row. That of a free cell is empty.
    std::vector<std::string> words;
    std::string name;
    /// A hash of its pictures and captions.
    std::uint64_t look = 0;

    bool operator==(const PrintedCard&) const = default;
};

/// What has been printed of a word game. Dealing starts from this, so that paper stays good for as long as it can.
struct Printed {
    /// By the place of its deck among the game's, and its own in that deck.
    std::map<std::pair<std::uint32_t, CardIndex>, PrintedCard> cards = {};
    /// The list at the time, by which a word is known to be new.
    std::vector<std::string> words = {};
    /// The playing order of each round, with its songs in one line.
    std::vector<std::string> orders = {};

    bool operator==(const Printed&) const = default;
};

} // namespace bingo
