#include "core/source/output_check.h"

#include "core/io/text_scanning.h"
#include "core/model/lineup.h"
#include "core/report/results.h"

#include <set>

namespace bingo {

namespace {

using Answer = std::vector<std::string>;

std::string withSingleSpaces(std::string_view line)
{
    std::string text;
    for (auto word = takeWord(line, isBlank); !word.empty(); word = takeWord(line, isBlank))
        text.append(text.empty() ? "" : " ").append(word);
    return text;
}

/// The number of "Game 2".
std::optional<std::uint64_t> headedGame(std::string_view line)
{
    return equalsIgnoringCase(takeWord(line), "Game") ? parseWhole(trimmed(line)) : std::nullopt;
}

struct Answers {
    Answers(std::string_view text, TextKind kind, std::size_t games)
        : ofGame(games)
    {
        std::uint64_t number = 0;
        for (LineReader lines(text); const auto line = lines.next();) {
            const auto heading = kind == TextKind::Stack ? headedGame(line->text) : std::nullopt;
            number = kind == TextKind::Stack ? heading.value_or(number) : number + 1;
            if (number < 1 || number > games) {
                ++surplus;
                continue;
            }
            std::optional<Answer>& answer = ofGame[number - 1];
            if (!answer)
                answer.emplace();
            if (!heading)
                answer->push_back(withSingleSpaces(line->text));
        }
    }

    std::vector<std::optional<Answer>> ofGame;
    std::size_t surplus = 0;
};

Answer onlyIn(Answer answer, const Answer& other)
{
    std::erase_if(answer, [shared = std::set(other.begin(), other.end())](const std::string& line) {
        return shared.contains(line);
    });
    return answer;
}

bool isAnswerOfScript(std::string_view line)
{
    constexpr std::uint64_t highestScore = 21;
    const std::string_view name = takeWord(line, isBlank);
    // "B 7" is a call, and "1 7" a numbered one.
    return name.size() > 1 && !isDigit(name.front()) &&
           parseWhole(trimmed(line)).value_or(highestScore + 1) <= highestScore;
}

bool isAnswerOfStack(std::string_view line)
{
    return headedGame(line) || line.find("equivalent to") != std::string_view::npos;
}

} // namespace

std::optional<TextKind> kindOfReport(const Match& match)
{
    if (match.job() == Job::CheckCards)
        return TextKind::Stack;
    const bool isScored =
        std::ranges::all_of(match.games(), [](const Game& game) { return game.firstPrize().pattern() == nullptr; });
    return isScored && match.job() == Job::Scored ? std::optional(TextKind::Script) : std::nullopt;
}

std::string classicReport(const Match& match, TextKind kind, const Task& task)
{
    if (kind == TextKind::Script)
        return resultsReport(match, Listing::Winners, task);
    Match datasets;
    for (PrizeIndex game = 0; game < match.reportedPrizeCount(); ++game) {
        std::vector<LabelledHand> cards = Lineup(match, game).labelledHands();
        for (std::size_t number = 1; match.source() && number <= cards.size(); ++number)
            cards[number - 1].label = Label::serial(number);
        const Deck& deck = match.deckOf(game);
        const IndexSet all = IndexSet::range(0, cards.size());
        const DeckIndex dataset = datasets.appendDeck(Deck(deck.highestBall(), std::move(cards), deck.format()));
        datasets.appendGame(
            Game::simple(dataset, {IndexSet::range(0, datasets.deck(dataset)->size())}, match.prize(game).goal));
    }
    return equivalenceReport(datasets, task);
}

std::vector<PrizeIndex> gamesOfLines(std::string_view report, TextKind kind)
{
    std::vector<PrizeIndex> games;
    for (std::uint64_t number = 0; !report.empty(); games.push_back(number - 1)) {
        const std::string_view line = takeUntil(report, '\n');
        number = kind == TextKind::Stack ? headedGame(line).value_or(number) : number + 1;
    }
    return games;
}

OutputCheck::OutputCheck(const Match& match, TextKind kind, std::string_view output, const Task& task)
    : games(match.reportedPrizeCount())
{
    const Answers right(classicReport(match, kind, task), kind, games);
    const Answers given(output, kind, games);
    surplus = given.surplus;
    for (PrizeIndex game = 0; game < games; ++game) {
        const Answer wanted = right.ofGame[game].value_or(Answer());
        const std::optional<Answer>& theirs = given.ofGame[game];
        if (!theirs) {
            differences.push_back({game, std::nullopt, wanted});
        } else if (*theirs != wanted) {
            // The same lines in another order are shown whole.
            const bool isReordered = onlyIn(*theirs, wanted).empty() && onlyIn(wanted, *theirs).empty();
            differences.push_back(isReordered ? Difference{game, theirs, wanted}
                                              : Difference{game, onlyIn(*theirs, wanted), onlyIn(wanted, *theirs)});
        }
    }
}

std::optional<TextKind> kindOfOutput(std::string_view text)
{
    constexpr int mostLines = 200;
    int all = 0;
    int ofScript = 0;
    int ofStack = 0;
    for (LineReader lines(text); all < mostLines && lines.peek(); ++all) {
        const std::string_view line = lines.next().value_or(Line{}).text;
        ofScript += isAnswerOfScript(line) ? 1 : 0;
        ofStack += isAnswerOfStack(line) ? 1 : 0;
    }
    // A faulty program prints the odd line of its own.
    const auto isMost = [all](int count) { return count > 0 && count * 5 >= all * 4; };
    if (isMost(ofStack))
        return TextKind::Stack;
    return isMost(ofScript) ? std::optional(TextKind::Script) : std::nullopt;
}

} // namespace bingo
