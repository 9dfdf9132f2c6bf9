#include "core/io/calls_format.h"

#include "core/io/call_lists.h"
#include "core/model/limits.h"
#include "core/platform/message.h"

#include <utility>

namespace bingo {
namespace {

using Kind = EntryProblem::Kind;

/// One call, or a range of them, as it stands in the text.
struct Entry {
    std::string_view text;
    std::optional<Kind> problem = std::nullopt;
    int first = 0;
    int last = 0;
};

bool isHallLetter(char c)
{
    return hallLetters.find(toCapital(c)) != std::string_view::npos;
}

/// Splits a text into entries, and checks each on its own.
class EntryScanner {
public:
    EntryScanner(std::string_view text, Cage cage, Ranges ranges)
        : m_rest(text)
        , m_cage(std::move(cage))
        , m_ranges(ranges)
    {
    }

    std::optional<Entry> next()
    {
        skipWhile(isSeparator);
        if (m_rest.empty())
            return std::nullopt;
        const char* const start = m_rest.data();
        m_entry = {};
        m_entry.first = m_entry.last = takeCall();
        if (m_ranges == Ranges::Allowed && !m_entry.problem && takeDash()) {
            m_entry.last = takeCall();
            if (!m_entry.problem && m_entry.last < m_entry.first)
                m_entry.problem = Kind::BackwardRange;
        }
        if (!m_rest.empty() && !isSeparator(m_rest.front())) {
            m_entry.problem = Kind::NotANumber;
            takeWord(m_rest);
        }
        m_entry.text = trimmed({start, m_rest.begin()});
        return m_entry;
    }

private:
    template <typename Test>
    std::string_view skipWhile(Test test)
    {
        const std::string_view skipped(m_rest.begin(), std::ranges::find_if_not(m_rest, test));
        m_rest.remove_prefix(skipped.size());
        return skipped;
    }

    bool takeDash()
    {
        const std::string_view before = m_rest;
        skipWhile(isBlank);
        for (const std::string_view dash : {"-", "–"}) {
            if (m_rest.starts_with(dash)) {
                m_rest.remove_prefix(dash.size());
                skipWhile(isBlank);
                return true;
            }
        }
        m_rest = before;
        return false;
    }

    [[nodiscard]] std::string_view letterAhead() const
    {
        for (int first = 1; !m_cage.letters.empty() && first <= highestHallBall; first += ballsInHallColumn) {
            const std::string letter = m_cage.letterOf(Ball(first));
            if (!letter.empty() && equalsIgnoringCase(m_rest.substr(0, letter.size()), letter))
                return m_rest.substr(0, letter.size());
        }
        return m_rest.substr(0, !m_rest.empty() && isHallLetter(m_rest.front()) ? 1 : 0);
    }

    /// A real ball keeps its letter of B-I-N-G-O, whatever the cards' heading is.
    [[nodiscard]] bool hasLetter(Ball ball, std::string_view letter) const
    {
        return (letter.size() == 1 && ball.letter() == toCapital(letter.front())) ||
               equalsIgnoringCase(letter, m_cage.letterOf(ball));
    }

    int takeCall()
    {
        const std::string_view letter = letterAhead();
        if (!letter.empty()) {
            m_rest.remove_prefix(letter.size());
            // A sheet may keep letters and numbers in two columns.
            if (!takeDash())
                skipWhile([](char c) { return isSeparator(c) && c != '\n'; });
        }
        const auto number = parseWhole(skipWhile([](char c) { return isDigit(c) || c == '.'; }));
        if (!number) {
            m_entry.problem = Kind::NotANumber;
            return 0;
        }
        if (*number < 1 || std::cmp_greater(*number, m_cage.highestBall)) {
            m_entry.problem = Kind::OutOfRange;
            return 0;
        }
        const Ball ball(static_cast<int>(*number));
        if (!letter.empty() && !hasLetter(ball, letter)) {
            m_entry.problem = Kind::WrongLetter;
            m_entry.first = ball.number();
        }
        return ball.number();
    }

    std::string_view m_rest;
    Cage m_cage;
    Ranges m_ranges;
    Entry m_entry;
};

std::string describe(const Entry& entry, int highestBall)
{
    const std::string found = inQuotes(entry.text);
    if (entry.problem == Kind::WrongLetter)
        return Message::tr("found %1, expected %2: the letter contradicts the number", found,
                           Ball(entry.first).name(true));
    if (entry.problem == Kind::BackwardRange)
        return Message::tr("found %1, expected a range from the lower number to the higher", found);
    return Message::tr("found %1, expected a number from 1 to %2", found, highestBall);
}

void addOnce(Calls& calls, Ball ball, std::size_t line, Diagnostics& diagnostics)
{
    if (std::ranges::find(calls, ball) == calls.end())
        calls.push_back(ball);
    else
        diagnostics.warn(line, Message::tr("%1 is called again in the same game, and counts once", ball.number()));
}

/// What follows the G of a script's game line; nothing if the line is not one. "G 50" is a single call.
std::optional<std::string_view> afterGameLetter(std::string_view line)
{
    if (!equalsIgnoringCase(takeWord(line), "G"))
        return std::nullopt;
    std::string_view rest = line;
    const auto first = parseWhole(takeWord(rest));
    if (first && *first > highestScoredBall)
        return std::nullopt;
    return line;
}

} // namespace

std::variant<Calls, EntryProblem> parseTypedCalls(std::string_view text, const Cage& cage, const CallSheet& sheet)
{
    Calls calls;
    const bool isScoredDeck = cage.highestBall == highestScoredBall;
    EntryScanner scanner(isScoredDeck ? afterGameLetter(text).value_or(text) : text, cage, Ranges::Allowed);
    while (const auto entry = scanner.next()) {
        const auto refuse = [&](Kind kind, int number) {
            return EntryProblem{kind, static_cast<std::size_t>(entry->text.data() - text.data()), entry->text.size(),
                                number > 0 ? std::optional(Ball(number)) : std::nullopt};
        };
        if (entry->problem)
            return refuse(*entry->problem, entry->first);
        for (int number = entry->first; number <= entry->last; ++number) {
            if (sheet.callOf(Ball(number)))
                return refuse(Kind::CalledBefore, number);
            if (NumberSet(calls).contains(Ball(number)))
                return refuse(Kind::TypedTwice, number);
            calls.emplace_back(number);
        }
    }
    return calls;
}

std::vector<Calls> readCalls(std::string_view text, int highestBall, Diagnostics& diagnostics, Ranges ranges)
{
    limits::checkListFileBytes(text.size());
    const std::optional<std::string> bare = bareCalls(text);
    if (bare)
        text = *bare;
    const bool isGameALine = !bare && holdsOnlyGameLines(text);
    if (!isGameALine)
        limits::checkListBytes(text.size());

    std::vector<Calls> games(isGameALine ? 0 : 1);
    for (LineReader lines(text); const auto line = lines.next();) {
        if (isGameALine) {
            limits::checkGameCount(games.size() + 1);
            games.push_back(readScriptCalls({line->number, afterGameLetter(line->text).value_or("")}, diagnostics));
            continue;
        }
        for (EntryScanner scanner(line->text, {highestBall}, ranges); const auto entry = scanner.next();) {
            if (entry->problem) {
                diagnostics.error(line->number, describe(*entry, highestBall));
                continue;
            }
            for (int number = entry->first; number <= entry->last; ++number)
                addOnce(games.front(), Ball(number), line->number, diagnostics);
        }
    }
    diagnostics.throwIfErrors();
    return games;
}

Calls readScriptCalls(const Line& numbers, Diagnostics& diagnostics)
{
    Calls calls;
    std::string_view rest = numbers.text;
    for (auto word = takeWord(rest); !word.empty(); word = takeWord(rest)) {
        const std::uint64_t number = parseWhole(word).value_or(0);
        if (number >= 1 && number <= highestScoredBall)
            addOnce(calls, Ball(static_cast<int>(number)), numbers.number, diagnostics);
        else
            diagnostics.error(numbers.number, describe({word}, highestScoredBall));
    }
    return calls;
}

bool holdsOnlyGameLines(std::string_view text)
{
    LineReader lines(text);
    bool any = false;
    while (const auto line = lines.next()) {
        if (!afterGameLetter(line->text))
            return false;
        any = true;
    }
    return any;
}

std::string writeCalls(std::span<const Ball> calls, bool lettered)
{
    std::string text;
    for (const Ball ball : calls)
        text += (text.empty() ? "" : " ") + ball.name(lettered);
    return text;
}

} // namespace bingo
