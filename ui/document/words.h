#pragma once

#include "core/edit/scope.h"
#include "core/play/breakdown.h"
#include "core/play/game_state.h"

#include <QCoreApplication>
#include <QStringList>

#include <concepts>
#include <filesystem>

namespace bingo::ui {

[[nodiscard]] inline QString toQString(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// For tr(), which counts in ints. Every count here is far below their limit.
[[nodiscard]] inline int asCount(std::integral auto count)
{
    return static_cast<int>(count);
}

/// Leaves out the empty parts.
[[nodiscard]] QString joined(QStringList parts, const QString& separator);

[[nodiscard]] std::filesystem::path toPath(const QString& path);
[[nodiscard]] QString fromPath(const std::filesystem::path& path);

/// A user's text as the name of a file, on any system.
[[nodiscard]] QString asFileName(QString text);

/// How the window names the things of a match, so that every page says the same.
class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    [[nodiscard]] static QString number(std::size_t value);
    [[nodiscard]] static QString decimal(double value, int digits);

    [[nodiscard]] static QString cards(std::size_t count);
    [[nodiscard]] static QString calls(std::size_t count);
    [[nodiscard]] static QString points(int count);
    /// Of equivalent cards: "3 groups", or "No groups".
    [[nodiscard]] static QString groups(std::size_t count);

    /// A user's text, fit to stand among other words. Only its start, if it is long enough to crowd them out.
    [[nodiscard]] static QString shortened(const QString& text, int mostCharacters = 32);
    [[nodiscard]] static QString shortened(std::string_view text) { return shortened(toQString(text)); }

    /// A message from core as a sentence.
    [[nodiscard]] static QString sentence(QString message);

    [[nodiscard]] static QString rule(ScoringRule rule);
    /// "Phone code: K7M-2QX-9PD".
    [[nodiscard]] static QString phoneCode(const std::string& code);
    /// "8 lines".
    [[nodiscard]] static QString shapes(const ScorePart& part);
    [[nodiscard]] static QString goal(const Goal& goal);

    /// "Game 2" or "2 · Early bird".
    [[nodiscard]] static QString game(const Match& match, PrizeIndex index);

    /// "Game 2", "Games 2, 4 and 6 to 9", or "A new game 4".
    [[nodiscard]] static QString games(const Scope& scope, const Match& match);

    /// "2, 4 and 6 to 9".
    [[nodiscard]] static QString gameNumbers(const IndexSet& games, const Match& match);
    /// "4", or "4b" for a later stage in a night.
    [[nodiscard]] static QString gameNumber(const Match& match, PrizeIndex index);

    /// "Card 17", "Linda", or "Linda (2)" for the second card with that label. A title has all of a long name.
    [[nodiscard]] static QString cardTitle(const Lineup& lineup, Place place);
    [[nodiscard]] static QString cardTitle(const Deck& deck, CardIndex card);
    [[nodiscard]] static QString cardInSentence(const Lineup& lineup, Place place);
    [[nodiscard]] static QString cardInSentence(const Deck& deck, CardIndex card);

    /// A list names that many, and counts the rest.
    static constexpr std::size_t mostNamed = 4;

    /// "Cards 1, 3 and 4", "Linda and May", "Cards 1, 2, 3, 4 and 96 more".
    [[nodiscard]] static QString cardList(const Lineup& lineup, std::span<const Place> places,
                                          std::size_t most = mostNamed);
    [[nodiscard]] static QString winners(const GameState& state) { return winners(state.lineup(), state.winners()); }
    [[nodiscard]] static QString winners(const Lineup& lineup, std::span<const Winner> winners);
    [[nodiscard]] static QString labels(std::span<const Label> labels);

    /// "a", "a and b", "a, b and c"; with `total` above their count, "a, b and 5 more".
    [[nodiscard]] static QString list(QStringList items, std::size_t total = 0);

    [[nodiscard]] static QString ball(Ball ball, const Cage& cage);
    [[nodiscard]] static QString balls(std::span<const Ball> balls, const Cage& cage);
    [[nodiscard]] static QString numbers(NumberSet numbers);
    /// The same, or the items that they stand for.
    [[nodiscard]] static QString numbers(NumberSet numbers, const Deck& deck);
};

} // namespace bingo::ui
