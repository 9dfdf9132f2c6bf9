#pragma once

#include "core/model/change.h"

namespace bingo {

/// How a row of a programme follows the one above it.
enum class Link : std::uint8_t { NewGame, NextStage, SameStage };

/// One prize, as a row of the table in which a programme is edited.
struct ProgrammeRow {
    /// None for one that is to be added.
    PrizeId id = PrizeId::None;
    Link link = Link::NewGame;
    std::string name = {};
    Goal goal = {};
    Award award = {};
    Bonus bonus = {};
    /// That of the last row of a stage counts.
    int intervalMinutes = 0;

    bool operator==(const ProgrammeRow&) const = default;
};

/// All that is settled before a night.
struct Programme {
    Event event = {};
    HouseRules rules = {};
    std::vector<ProgrammeRow> rows = {};
    /// Of its sums.
    Currency currency = {};

    [[nodiscard]] static Programme of(const Match& match);
    /// Those of suggestedNight(), with an interval halfway.
    [[nodiscard]] static Programme suggested();
    /// One that suits that kind of card. For tickets, each game is one line, two lines and full house.
    [[nodiscard]] static Programme suggestedFor(Grid grid);
    /// For tickets: games whose six prizes are all played for at the same time.
    [[nodiscard]] static Programme tambola();

    /// Of the cards that a row is played with.
    [[nodiscard]] Grid gridOf(std::size_t row) const;
    /// With the patterns of the same names for those cards.
    [[nodiscard]] Programme convertedTo(Grid grid) const;
    [[nodiscard]] std::vector<Pattern> patterns() const;

    [[nodiscard]] bool hasMoney() const;

    /// The rows of the game that `row` is a stage of.
    [[nodiscard]] IndexSet::Run stagesOf(std::size_t row) const;

    /// A pattern that the game of `row` does not play for yet, to come after its others or alongside them.
    [[nodiscard]] Pattern furtherPattern(std::size_t row, bool isAlongside) const;

    /// Moves a game, with its stages, past the one that holds `target`. Returns where `row` is then.
    std::size_t move(std::size_t row, std::size_t target);

    /// A new last stage takes over its game's interval.
    void insert(std::size_t row, ProgrammeRow added);

    /// If it is the first of a game or a stage, the next takes its place.
    void remove(std::size_t row);

    bool operator==(const Programme&) const = default;
};

/// With all the deck's cards in play.
[[nodiscard]] Match nightOf(Deck deck, const Programme& programme);

namespace edits {

/// Empty if nothing differs. Throws an Error for a programme with no game, or one that would give a game that has been
/// played other calls.
[[nodiscard]] Edit setProgramme(const Match& match, const Programme& programme);

} // namespace edits

} // namespace bingo
