#include "core/io/stack_format.h"

#include "core/io/pattern_text.h"
#include "core/io/text_scanning.h"
#include "core/model/limits.h"
#include "core/model/lineup.h"

#include <fmt/format.h>

#include <utility>

namespace bingo {
namespace {

std::optional<std::uint64_t> soleNumber(std::string_view line)
{
    return parseWhole(trimmed(line, isSeparator));
}

bool isEndMark(std::string_view line)
{
    const bool startsWithBall = line.front() >= '1' && line.front() <= '9';
    return !startsWithBall && soleNumber(line) == 0U;
}

using SeenNumbers = std::array<bool, highestHallBall + 1>;

/// Takes a word off the front of a row, with the space after it, and gives its value: 0 unless it is a whole number.
[[gnu::always_inline]] inline std::uint64_t takeNumber(const char*& at, const char* end)
{
    // Nearly every word is one or two digits and then a space, so its end need not be searched for.
    if (isDigit(*at)) [[likely]] {
        const char* next = at + 1;
        unsigned number = *at - '0';
        if (next != end && isDigit(*next))
            number = 10 * number + (*next++ - '0');
        if (next == end || *next == ' ') [[likely]] {
            at = next == end ? end : next + 1;
            return number;
        }
    }
    std::string_view rest(at, end);
    const std::string_view word = takeWord(rest);
    at = end - rest.size();
    return parseWhole(word).value_or(0);
}

class StackReader {
public:
    StackReader(std::string_view text, Diagnostics& diagnostics, const DatasetHandler& handle, const Task& task)
        : m_lines(text)
        , m_diagnostics(diagnostics)
        , m_handle(handle)
        , m_task(task)
    {
    }

    void read()
    {
        while (const auto first = m_lines.peek()) {
            if (isEndMark(first->text)) {
                m_lines.next();
                break;
            }
            if (!readDataset(first->number))
                break;
        }
        if (const auto surplus = m_lines.next())
            m_diagnostics.warn(surplus->number, "the text from here on follows the end mark, and was not read");
        m_diagnostics.throwIfErrors();
    }

private:
    /// False at the end mark.
    bool readDataset(std::size_t firstLine)
    {
        const CellSet shape = readPattern();
        const std::size_t count = readCount();
        if (count == 0)
            return false;
        if (shape.empty())
            m_diagnostics.error(firstLine, "found a pattern with no X, expected at least one");

        const std::size_t countLine = m_lines.lineNumber();
        std::vector<Hand> hands;
        hands.reserve(std::min<std::size_t>(count, m_lines.size() / cellCount));
        for (std::size_t number = 1; number <= count; ++number) {
            if (number % 1024 == 1)
                m_task.report(m_lines.bytesRead(), m_lines.size());
            Card::Numbers numbers{};
            const int rows = readRows(number, numbers);
            if (rows == 0) {
                m_diagnostics.error(countLine, fmt::format("found {}, expected the {} that this line announces",
                                                           countOf(number - 1, "card"), count));
                break;
            }
            if (rows < cardSide)
                m_diagnostics.error(m_lines.lineNumber(),
                                    fmt::format("found {} of card {}, expected five", countOf(rows, "row"), number));
            if (!m_diagnostics.hasErrors())
                hands.push_back({Card(numbers)});
        }
        if (!m_diagnostics.hasErrors())
            m_handle({shape, std::move(hands)});
        return true;
    }

    CellSet readPattern()
    {
        CellSet shape;
        for (int row = 0; row < cardSide; ++row) {
            const Line line = expectLine("five rows of a pattern");
            if (const auto cells = parsePatternRow(line.text, row)) {
                shape |= *cells;
                continue;
            }
            std::string message = fmt::format("found {}, expected row {} of a pattern: five characters, each X or _",
                                              inQuotes(trimmed(line.text)), row + 1);
            if (!looksLikePatternRow(line.text)) {
                const bool afterCards = row == 0 && line.number > cardSide;
                m_diagnostics.fail(line.number,
                                   message + (afterCards ? " (is the count of cards above too low?)" : ""));
            }
            m_diagnostics.error(line.number, std::move(message));
            shape |= CellSet::of(cellAt(row, 0)); // Spares the user a second error about an empty pattern.
        }
        return shape;
    }

    std::size_t readCount()
    {
        const Line line = expectLine("the number of cards");
        const auto count = soleNumber(line.text);
        if (!count)
            m_diagnostics.fail(line.number,
                               fmt::format("found {}, expected the number of cards", inQuotes(trimmed(line.text))));
        try {
            limits::checkCardCount(*count);
            limits::checkGameCount(*count == 0 ? 0 : ++m_datasets);
        } catch (const Error& error) {
            m_diagnostics.fail(line.number, error.what());
        }
        return *count;
    }

    /// Returns how many of the card's rows there were.
    int readRows(std::size_t card, Card::Numbers& numbers)
    {
        SeenNumbers seen{};
        for (int row = 0; row < cardSide; ++row) {
            const LineReader before = m_lines;
            const auto line = m_lines.next();
            if (!line || (!isDigit(line->text.front()) && looksLikePatternRow(line->text)) ||
                (row == 0 && isEndMark(line->text))) {
                m_lines = before;
                return row;
            }
            readRow(*line, card, std::span(numbers).subspan(cellAt(row, 0), cardSide), seen);
        }
        return cardSide;
    }

    void readRow(Line line, std::size_t card, std::span<std::uint8_t> row, SeenNumbers& seen)
    {
        std::size_t count = 0;
        const char* const end = line.text.data() + line.text.size();
        for (const char* at = line.text.data(); at != end; ++count) {
            const char* const start = at;
            const std::uint64_t number = takeNumber(at, end);
            if (number < 1 || number > highestHallBall) [[unlikely]] {
                if (!refuseWord(line.number, card, {start, at}))
                    break;
            } else if (count < cardSide) {
                row[count] = static_cast<std::uint8_t>(number);
                if (std::exchange(seen[number], true)) [[unlikely]]
                    refuseRepeat(line.number, card, number);
            }
        }
        if (count != row.size()) [[unlikely]]
            refuseCount(line.number, card, count);
    }

    // The messages stand apart, which keeps the loop above small and quick.

    /// False if the text holds no word, but only separators.
    [[gnu::noinline]] bool refuseWord(std::size_t line, std::size_t card, std::string_view text)
    {
        const std::string_view word = takeWord(text);
        if (!word.empty())
            m_diagnostics.error(
                line, fmt::format("found {} on card {}, expected a number from 1 to 75", inQuotes(word), card));
        return !word.empty();
    }

    [[gnu::noinline]] void refuseRepeat(std::size_t line, std::size_t card, std::uint64_t number)
    {
        m_diagnostics.error(line,
                            fmt::format("found {} twice on card {}, expected 25 different numbers", number, card));
    }

    [[gnu::noinline]] void refuseCount(std::size_t line, std::size_t card, std::size_t count)
    {
        m_diagnostics.error(line,
                            fmt::format("found {} in a row of card {}, expected five", countOf(count, "number"), card));
    }

    Line expectLine(std::string_view expected)
    {
        const auto line = m_lines.next();
        if (!line)
            m_diagnostics.fail(m_lines.lineNumber(), fmt::format("found the end of the file, expected {}", expected));
        return *line;
    }

    LineReader m_lines;
    Diagnostics& m_diagnostics;
    const DatasetHandler& m_handle;
    const Task& m_task;
    std::size_t m_datasets = 0;
};

std::string patternRows(CellSet shape)
{
    std::string rows = writeShape(shape) + '\n';
    std::ranges::replace(rows, '/', '\n');
    return rows;
}

void appendCard(std::string& stack, const Card& card, const Label& label)
{
    if (!card.freeCells().empty() || card.highestNumber() > highestHallBall)
        throw Error(fmt::format("a stack cannot hold card {}, which has a free cell or a number past 75",
                                inQuotes(label.text())));
    for (int row = 0; row < cardSide; ++row)
        fmt::format_to(std::back_inserter(stack), "{}\n",
                       fmt::join(std::span(card.numbers()).subspan(cellAt(row, 0), cardSide), " "));
}

} // namespace

Match readStack(std::string_view text, Diagnostics& diagnostics, const Task& task)
{
    Match match;
    const auto addGame = [&match](const Dataset& dataset) {
        std::vector<LabelledHand> cards;
        cards.reserve(dataset.hands.size());
        for (const Hand& hand : dataset.hands)
            cards.push_back({Label::serial(cards.size() + 1), hand});
        match.appendGame({.deck = match.appendDeck(Deck(highestHallBall, std::move(cards))),
                          .cards = {IndexSet::range(0, dataset.hands.size())},
                          .goal = titled(Pattern(dataset.shape))});
    };
    readDatasets(text, diagnostics, addGame, task);
    return match;
}

void readDatasets(std::string_view text, Diagnostics& diagnostics, const DatasetHandler& handle, const Task& task)
{
    StackReader(text, diagnostics, handle, task).read();
}

std::string writeStack(const Match& match)
{
    std::string stack;
    CellSet shape = CellSet::all();
    for (GameIndex game = 0; game < match.games().size(); ++game) {
        const Pattern* pattern = match.game(game).pattern();
        if (pattern == nullptr || pattern->ways().size() != 1)
            throw Error(fmt::format(
                "a stack holds only games with a pattern of one way, and game {} {}; a card table can hold its cards",
                game + 1, pattern == nullptr ? "is scored" : "has several ways to win"));
        const Lineup lineup(match, game);
        if (lineup.empty())
            throw Error(fmt::format("a stack cannot hold game {}, which has no cards", game + 1));
        shape = pattern->ways().front();
        stack += fmt::format("{}{}\n", patternRows(shape), lineup.size());
        for (Place place = 0; place < lineup.size(); ++place)
            appendCard(stack, lineup.card(place), lineup.label(place));
    }
    return stack + patternRows(shape) + "0\n";
}

bool looksLikePatternRow(std::string_view line)
{
    if (std::ranges::any_of(line, isDigit))
        return false;
    const auto cells = std::ranges::count_if(line, [](char c) { return toCapital(c) == 'X' || c == '_'; });
    const auto written = std::ranges::count_if(line, [](char c) { return !isSeparator(c); });
    return cells > 0 && written <= cardSide + 2 && (cells * 2 > written || written == cardSide);
}

} // namespace bingo
