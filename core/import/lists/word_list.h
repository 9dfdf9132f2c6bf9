#pragma once

#include "core/import/lists/list_layout.h"
#include "core/model/card_format.h"
#include "core/model/word_game.h"

namespace bingo::importing {

/// The roles of a word list's columns.
inline constexpr int answerRole = 1;
inline constexpr int clueRole = 2;
inline constexpr int pictureRole = 3;
/// A "0" or "no" there leaves the row unticked.
inline constexpr int tickRole = 4;

/// Only tabs, or a heading that names both, part an answer from its clue unasked: in doubt, lines stay whole. Throws an
/// Error.
[[nodiscard]] ListProposal proposeWordList(const Table& table, const Instructions& told);

/// Whether it names its answers and clues, or its titles and artists, as no file of cards or games does.
[[nodiscard]] bool hasWordHeading(const Table& table);

/// A list as its file has it.
struct WordTable {
    struct Row {
        std::size_t line = 0;
        WordRow words = {};
        /// From the list's own folder.
        std::string pictureFile = {};
    };

    std::vector<Row> rows = {};
    /// Its heading names titles and artists.
    bool isMusic = false;
};

/// One row a line, or all in a single line. Throws an InputError, which may be a Doubt.
[[nodiscard]] WordTable readWordTable(const Table& table, const Instructions& told, Diagnostics& diagnostics);
/// The same as items. A repeat that brings no further clue gets a warning. It takes too few items, or too many.
[[nodiscard]] std::vector<Item> readWordList(const Table& table, const Instructions& told, Diagnostics& diagnostics);

/// CSV that reads back as the same.
[[nodiscard]] std::string writeWordTable(const WordTable& table);

/// A way of parting a list's answers, most of which hold a comma, a semicolon or a dash.
struct SplitOffer {
    /// With the first part of each line on the cards, and with the last. A single line has only the first.
    std::vector<WordRow> list;
    std::vector<WordRow> swapped = {};
};

/// Each answer into itself and its clue; a single one, into several answers. Nothing if there is nothing to part.
[[nodiscard]] std::optional<SplitOffer> splitOfferFor(const std::vector<WordRow>& list);

} // namespace bingo::importing
