#include "core/io/stack_format.h"

#include "core/io/pattern_text.h"
#include "core/io/plain_cards.h"
#include "core/io/text_scanning.h"
#include "core/model/counts.h"
#include "core/model/limits.h"
#include "core/model/lineup.h"
#include "core/platform/message.h"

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
            m_diagnostics.warn(surplus->number,
                               Message::tr("the text from here on follows the end mark, and was not read"));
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
            m_diagnostics.error(firstLine, Message::tr("found a pattern with no X, expected at least one"));

        const std::size_t countLine = m_lines.lineNumber();
        std::vector<Hand> hands;
        hands.reserve(std::min<std::size_t>(count, m_lines.size() / cellCount));
        for (std::size_t number = 1; number <= count; ++number) {
            m_task.report(m_lines.bytesRead(), m_lines.size());
            constexpr std::size_t betweenReports = 1024;
            number += takePlainCards(m_lines, std::min(betweenReports, count + 1 - number), hands);
            if (number > count)
                break;
            Card::Numbers numbers{};
            const int rows = readRows(number, numbers);
            if (rows == 0) {
                m_diagnostics.error(countLine, Message::tr("found %1, expected the %2 that this line announces",
                                                           counts::cards(number - 1), count));
                break;
            }
            if (rows < cardSide)
                m_diagnostics.error(m_lines.lineNumber(),
                                    Message::tr("found %1 of card %2, expected five", counts::rows(rows), number));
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
            const Line line = expectLine(Message::mark("found the end of the file, expected five rows of a pattern"));
            if (const auto cells = parsePatternRow(line.text, row)) {
                shape |= *cells;
                continue;
            }
            std::string message = Message::tr("found %1, expected row %2 of a pattern: five characters, each X or _",
                                              inQuotes(trimmed(line.text)), row + 1);
            if (!looksLikePatternRow(line.text)) {
                const bool afterCards = row == 0 && line.number > cardSide;
                m_diagnostics.fail(line.number,
                                   message +
                                       (afterCards ? ' ' + Message::tr("(is the count of cards above too low?)") : ""));
            }
            m_diagnostics.error(line.number, std::move(message));
            shape |= CellSet::of(cellAt(row, 0)); // Spares the user a second error about an empty pattern.
        }
        return shape;
    }

    std::size_t readCount()
    {
        const Line line = expectLine(Message::mark("found the end of the file, expected the number of cards"));
        const auto count = soleNumber(line.text);
        if (!count)
            m_diagnostics.fail(line.number,
                               Message::tr("found %1, expected the number of cards", inQuotes(trimmed(line.text))));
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
        for (auto word = takeWord(line.text); !word.empty(); word = takeWord(line.text), ++count) {
            const std::uint64_t number = parseWhole(word).value_or(0);
            if (number < 1 || number > highestHallBall) {
                m_diagnostics.error(line.number, Message::tr("found %1 on card %2, expected a number from 1 to 75",
                                                             inQuotes(word), card));
            } else if (count < cardSide) {
                row[count] = static_cast<std::uint8_t>(number);
                if (std::exchange(seen[number], true))
                    m_diagnostics.error(
                        line.number,
                        Message::tr("found %1 twice on card %2, expected 25 different numbers", number, card));
            }
        }
        if (count != row.size())
            m_diagnostics.error(
                line.number, Message::tr("found %1 in a row of card %2, expected five", counts::numbers(count), card));
    }

    Line expectLine(std::string_view complaint)
    {
        const auto line = m_lines.next();
        if (!line)
            m_diagnostics.fail(m_lines.lineNumber(), Message::tr(complaint));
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
        throw Error(Message::tr("a stack cannot hold card %1, which has a free cell or a number past 75",
                                inQuotes(label.text())));
    for (const Cell cell : CellSet::all())
        stack.append(fmt::format_int(card.numbers()[cell]).c_str()) += columnOf(cell) == cardSide - 1 ? '\n' : ' ';
}

} // namespace

Match readStack(std::string_view text, Diagnostics& diagnostics, const Task& task)
{
    Match match;
    match.setJob(Job::CheckCards);
    const auto addGame = [&match](const Dataset& dataset) {
        std::vector<LabelledHand> cards;
        cards.reserve(dataset.hands.size());
        for (const Hand& hand : dataset.hands)
            cards.push_back({Label::serial(cards.size() + 1), hand});
        const DeckIndex deck = match.appendDeck(Deck(highestHallBall, std::move(cards)));
        match.appendGame(
            Game::simple(deck, {IndexSet::range(0, dataset.hands.size())}, titled(Pattern(dataset.shape))));
    };
    readDatasets(text, diagnostics, addGame, task);
    return match;
}

void readDatasets(std::string_view text, Diagnostics& diagnostics, const DatasetHandler& handle, const Task& task)
{
    StackReader(text, diagnostics, handle, task).read();
}

std::size_t middleDatasetOf(std::string_view text)
{
    const std::size_t middle = std::min(text.find('\n', text.size() / 2), text.size());
    bool followsCard = false;
    for (LineReader lines(text.substr(middle)); const auto line = lines.next();) {
        if (followsCard && parsePatternRow(line->text, 0))
            return line->text.data() - text.data();
        followsCard = isDigit(line->text.front()) && !soleNumber(line->text);
    }
    return text.size();
}

std::string writeStack(const Match& match)
{
    std::string stack;
    CellSet shape = CellSet::all();
    for (PrizeIndex game = 0; game < match.prizeCount(); ++game) {
        if (const CardFormat& format = match.deckOf(game).format(); !format.isClassic())
            throw Error(Message::tr("a stack holds only 5×5 cards of numbers, and game %1 has %2", game + 1,
                                    format.description()));
        const Pattern* pattern = match.prize(game).pattern();
        if (pattern == nullptr || pattern->ways().size() != 1)
            throw Error(pattern == nullptr ? Message::tr("a stack holds only games with a pattern of one way, and game "
                                                         "%1 is scored; a card table can hold its cards",
                                                         game + 1)
                                           : Message::tr("a stack holds only games with a pattern of one way, and game "
                                                         "%1 has several ways to win; a card table can hold its cards",
                                                         game + 1));
        const Lineup lineup(match, game);
        if (lineup.empty())
            throw Error(Message::tr("a stack cannot hold game %1, which has no cards", game + 1));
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
