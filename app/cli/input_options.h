#pragma once

#include "app/cli/card_reading.h"
#include "app/cli/reading_options.h"
#include "core/io/input.h"
#include "core/model/lineup.h"
#include "core/store/match_file.h"

namespace CLI {
class App;
} // namespace CLI

namespace bingo::cli {

/// A file whose kind is known, before it is parsed.
struct Source {
    FileKind kind;
    /// Decoded. Empty for a match file, which is read at once, and for a workbook or PDF.
    std::string text = {};
    MatchRecord record = {};
    std::vector<importing::Source> tables = {};
};

struct Input {
    FileKind kind;
    MatchRecord record;
};

/// The arguments that say what to read and how, which most commands share.
class InputOptions {
public:
    /// `name` is FILE for an argument, or an option such as --cards.
    void addTo(CLI::App& command, const std::string& name = "FILE");

    [[nodiscard]] const std::string& file() const { return m_file; }

    [[nodiscard]] ReadingOptions& reading() { return m_reading; }
    [[nodiscard]] const ReadingOptions& reading() const { return m_reading; }

    /// Whether word cards come with the items that are on none of them.
    [[nodiscard]] bool knowsEveryItem() const;

    /// A file of cards becomes a match of one game. Prints the warnings. Throws a Failure.
    [[nodiscard]] Input read() const { return parse(load()); }

    /// The two halves of read(), for a command that has a faster way with some kind of file.
    [[nodiscard]] Source load() const;
    [[nodiscard]] Input parse(Source source) const;

    /// The cards of any file that has a single deck, all in play. In a match they are as its last game has them.
    [[nodiscard]] Lineup readCards() const;
    /// A game on all those cards for each pattern.
    [[nodiscard]] Match readUnder(const std::vector<std::string>& patterns) const;
    /// The cards as a deck of their own.
    [[nodiscard]] std::shared_ptr<const Deck> readDeck() const;

private:
    [[nodiscard]] Match readOneDeck() const;

    std::string m_file = "-";
    ReadingOptions m_reading;
    CardOptions m_cards;
};

} // namespace bingo::cli
