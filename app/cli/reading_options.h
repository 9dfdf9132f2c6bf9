#pragma once

#include "core/import/layout/instructions.h"
#include "core/model/card_format.h"

#include <string>
#include <vector>

namespace CLI {
class App;
} // namespace CLI

namespace bingo::cli {

inline constexpr auto cardOptions = "Reading cards (what is left out is inferred)";

/// The arguments that say how the files of a command are read, and the lists that go by them.
class ReadingOptions {
public:
    /// --words, and what any list needs.
    void addForWordsTo(CLI::App& command, const std::string& help);
    void addForCardsTo(CLI::App& command);
    void addForCallsTo(CLI::App& command);

    [[nodiscard]] const std::string& encoding() const { return m_encoding; }
    [[nodiscard]] bool hasWords() const { return !m_words.empty(); }

    /// Throws a UsageError.
    [[nodiscard]] importing::Instructions forCards() const;
    /// Those of --words; none without it. Prints the warnings. Throws a Failure.
    [[nodiscard]] std::vector<Item> words() const;
    /// The calls in a file, for readCallsFor(). Throws an Error.
    [[nodiscard]] std::string callsIn(const std::string& file, bool areItems) const;

private:
    std::string m_encoding;
    std::string m_words;
    std::string m_cardAt;
    std::string m_labelAt;
    importing::Instructions m_told;
    importing::Instructions m_forCalls;
};

} // namespace bingo::cli
