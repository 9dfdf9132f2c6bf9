#pragma once

#include "core/io/diagnostics.h"
#include "core/model/lineup.h"
#include "core/model/task.h"

/// A script or stack as the document. Those of these that take a match need it to have a source().
namespace bingo {

/// A longer text is only read, since it would crowd the cards out of the match's file.
inline constexpr std::size_t longestKeptText = std::size_t{64} << 20;

/// A longer text is kept and saved, but not typed in, since each key has all of it read and stored again.
inline constexpr std::size_t longestEditedText = std::size_t{512} << 10;

/// Only the cards and the calls. Throws an InputError, also if there is no game.
[[nodiscard]] Match readText(TextKind kind, std::string_view text, Diagnostics& diagnostics, const Task& task = {});

/// The same as a document, which has its job and its text, and whose played games are finished.
[[nodiscard]] Match matchForText(TextKind kind, std::string text, Diagnostics& diagnostics, const Task& task = {});

/// A scored game with no players yet.
[[nodiscard]] Match emptyScript();

/// A document with no cards until its text has been mended.
[[nodiscard]] Match matchForMistakenText(TextKind kind, std::string text);

/// The source, brought up to date with the cards and the calls. A line that still says the same keeps its spelling.
/// Throws an Error that names what its kind cannot hold.
[[nodiscard]] std::string textOf(const Match& match);

/// Judged without making the text.
[[nodiscard]] bool isTooLargeToEdit(const Match& match);

/// Its mistakes, or if it has none, its warnings.
[[nodiscard]] std::vector<Diagnostic> problemsOfText(TextKind kind, std::string_view text);

/// The cards and calls that textOf() passes over, each as a clause such as "the calls of game 2".
[[nodiscard]] std::vector<std::string> leftOutOfText(const Match& match);

/// What a line speaks of.
struct LineSubject {
    PrizeIndex game = 0;
    std::optional<Place> card = std::nullopt;

    /// A script's player stands at the same place in every later game too.
    [[nodiscard]] bool isAbout(PrizeIndex other, const Match& match) const
    {
        return other == game || (card && other > game && match.source()->kind == TextKind::Script);
    }

    bool operator==(const LineSubject&) const = default;
};

/// For each line of `text`, which is textOf() the match. Nothing for an empty line, or while there is a mistake.
[[nodiscard]] std::vector<std::optional<LineSubject>> subjectsOfLines(const Match& match, std::string_view text);

} // namespace bingo
