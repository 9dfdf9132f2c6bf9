#pragma once

#include "core/edit/scope.h"
#include "core/io/diagnostics.h"
#include "core/model/match.h"
#include "core/random/random.h"

#include <QString>
#include <QTest>

#include <filesystem>

namespace bingo::test {

#ifdef Q_OS_WIN
inline constexpr bool isWindows = true;
#else
inline constexpr bool isWindows = false;
#endif

/// Of a file in tests/data.
[[nodiscard]] QString dataPath(const QString& name);
[[nodiscard]] std::string dataBytes(const QString& name);

[[nodiscard]] std::string bytesOf(const QString& path);
void writeBytes(const QString& path, std::string_view bytes);

/// As another program reads it.
[[nodiscard]] QString textOfPdf(const QString& path);

/// "1-15 24"
[[nodiscard]] Calls callsOf(std::string_view typed);

/// 25 numbers, with 0 for a free cell.
[[nodiscard]] Card cardOf(std::string_view numbers);

/// Labelled from 1.
[[nodiscard]] Deck deckOf(const std::vector<Hand>& hands, int highestBall);

/// Hall cards drawn independently, as most card makers do.
[[nodiscard]] Deck dealHallDeck(std::size_t count, const RandomSource& random);

/// All balls up to `highestBall`, in a random order.
[[nodiscard]] Calls shuffledBalls(int highestBall, const RandomSource& random);

[[nodiscard]] Match sampleScript();

/// The same as a program opens it, with its games finished.
[[nodiscard]] Match playedScript();

/// The six hall cards of tests/data/pattern, under any line.
[[nodiscard]] Match sampleNight();
/// The same cards, with 1 and 2 at "Table 10" and 3 at "Table 2". Game 1 is any line and then two lines, an interval
/// follows game 2 (four corners), and game 3 is any line.
[[nodiscard]] Match stagedNight();

/// Books of two cards a page at £5, or 3 for £10, with £20 in the tin. Game 1 is any line for £10, game 2 four corners
/// for a hamper, and game 3 any line for 20% of the takings and then two lines for £25.
[[nodiscard]] Match fundraiser(std::size_t books = 40);

/// With those games as later stages of the ones before them.
[[nodiscard]] Match withStages(Match match, std::initializer_list<PrizeIndex> continuing);

/// That game and all after it, whatever their lives.
[[nodiscard]] Scope gamesFrom(PrizeIndex first, const Match& match);

/// What must be called for those books to win the game, with the first card of their page.
[[nodiscard]] Calls ballsToWin(const Match& night, PrizeIndex game, std::initializer_list<std::uint32_t> books);

/// Without the state of its desk, which after an undo tells the room of the correction, and the phones' settings, which
/// no undo touches.
[[nodiscard]] Match factsOf(Match match);

/// Writes down the payouts for a prize's accepted claims, as announcing them does.
void payWinners(Match& night, PrizeIndex game);

/// Of a list in tests/data/words.
[[nodiscard]] std::vector<Item> wordsOf(const QString& name);
/// "90", "80", "30", or "words3" to "words5" with the 30 animals.
[[nodiscard]] Deck deckOfKind(std::string_view kind, std::size_t count);

/// What `work` throws, as "line: message" for each problem; empty if it throws nothing.
[[nodiscard]] QString errorOf(const std::function<void()>& work);

[[nodiscard]] QString textOf(std::span<const Diagnostic> problems);

/// The value of an optional that a test relies on. Throws, which fails the test, if there is none.
template <typename Value>
[[nodiscard]] Value required(const std::optional<Value>& value)
{
    if (!value)
        throw std::logic_error("an expected value is missing");
    return *value;
}

} // namespace bingo::test

#define BINGO_CONTAINS(text, part)                                                                                     \
    do {                                                                                                               \
        const QString shown = "in: " + (text);                                                                         \
        QVERIFY2(shown.mid(4).contains(part), qPrintable(shown));                                                      \
    } while (false)

#define BINGO_SKIP_ON_WINDOWS(reason)                                                                                  \
    do {                                                                                                               \
        if (bingo::test::isWindows)                                                                                    \
            QSKIP(reason);                                                                                             \
    } while (false)
