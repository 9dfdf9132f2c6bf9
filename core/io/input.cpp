#include "core/io/input.h"

#include "core/io/call_lists.h"
#include "core/io/calls_format.h"
#include "core/io/file_signatures.h"
#include "core/io/json_text.h"
#include "core/io/pattern_text.h"
#include "core/io/script_format.h"
#include "core/io/stack_format.h"
#include "core/model/label.h"
#include "core/platform/files.h"
#include "core/platform/message.h"

#include <set>

namespace bingo {
namespace {

constexpr int smallestCard = 9;

/// What the start of a text holds. A few bad lines must not hide its kind, or their errors would make no sense.
struct Survey {
    int playerLines = 0;
    int patternRows = 0;
    int rowsOfFive = 0;
    int cardLines = 0;
    int longLines = 0;
    int numbersInRows = 0;
    std::set<std::string_view> different;
    int tableRows = 0;
    int numbers = 0;
    int otherWords = 0;
    bool hasPackedCard = false;
    bool hasDrawnBox = false;

    explicit Survey(std::string_view text)
    {
        constexpr std::size_t sampleBytes = 16'384;
        for (LineReader lines(text.substr(0, sampleBytes)); const auto line = lines.next();)
            add(line->text);
    }

    void add(std::string_view line)
    {
        playerLines += looksLikePlayerLine(line) ? 1 : 0;
        patternRows += parsePatternRow(line, 0) ? 1 : 0;
        tableRows +=
            std::ranges::count_if(line, [](char c) { return c == ',' || c == ';' || c == '\t' || c == '|'; }) >= 2 ? 1
                                                                                                                   : 0;
        hasDrawnBox =
            hasDrawnBox || line.find("│") != std::string_view::npos || line.find("║") != std::string_view::npos;
        int words = 0;
        int plainNumbers = 0;
        const auto endsCell = [](char c) { return isSeparator(c) || c == '|'; };
        for (auto word = takeWord(line, endsCell); !word.empty(); word = takeWord(line, endsCell), ++words) {
            plainNumbers += parseWhole(word) ? 1 : 0;
            if (isDigit(word.back()))
                different.insert(word);
            (isDigit(word.back()) ? numbers : otherWords) += word.size() > 1 || isDigit(word.back()) ? 1 : 0;
            hasPackedCard = hasPackedCard || std::ranges::count_if(word, isDigit) / 2 >= cellCount - 1;
        }
        rowsOfFive += plainNumbers >= cardSide - 1 && words <= cardSide + 2 ? 1 : 0;
        numbersInRows += plainNumbers >= 3 && plainNumbers + 2 >= words ? plainNumbers : 0;
        longLines += words >= 3 ? 1 : 0;
        cardLines += plainNumbers >= cellCount - 1 && words <= cellCount + 1 ? 1 : 0;
    }

    /// One game has at most 100 calls, so more numbers than that must be cards.
    [[nodiscard]] bool suggestsCards() const
    {
        // Nor does it repeat them, as the rows of a few small cards do.
        const bool repeatsRows =
            longLines >= 3 && numbers >= 3 * smallestCard && std::ssize(different) * 5 <= std::ptrdiff_t{numbers} * 4;
        return hasPackedCard || hasDrawnBox || repeatsRows || cardLines > 0 || rowsOfFive >= cardSide ||
               numbers > highestPossibleBall || (otherWords > 0 && numbers >= cellCount - 1);
    }
};

} // namespace

FileKind kindOfText(std::string_view text)
{
    LineReader lines(text);
    const auto first = lines.next();
    if (!first)
        throw InputError(0, Message::tr("the file is empty"));
    std::string_view rest = first->text;
    const std::string_view word = takeWord(rest);
    if (isSurelyCallList(text))
        return FileKind::CallList;
    if (word.starts_with('[') || word.starts_with('{') || holdsJson(text) ||
        lookUpKey(first->text.substr(0, 100)).find("r1c1") != std::string::npos)
        return FileKind::Cards;

    const Survey survey(text);
    const bool isBareEndMark = parseWhole(word) == 0U && takeWord(rest).empty() && !survey.suggestsCards();
    if (survey.patternRows >= 3 || (looksLikePatternRow(first->text) && survey.numbers == 0) || isBareEndMark)
        return FileKind::Stack;
    if (holdsOnlyGameLines(text))
        return FileKind::CallList;
    if (survey.playerLines > 0)
        return FileKind::Script;
    if (survey.suggestsCards() || (survey.tableRows >= 3 && survey.otherWords > 2 * survey.numbers))
        return FileKind::Cards;
    if (survey.numbers > 0 && (survey.otherWords == 0 || isDigit(word.back())))
        return FileKind::CallList;
    if (survey.tableRows >= 3 || (survey.numbersInRows >= smallestCard && !equalsIgnoringCase(word, "G")))
        return FileKind::Cards;
    if (word.size() == 1)
        return FileKind::Script;
    throw InputError(first->number,
                     Message::tr("found %1, expected a script (\"B Linda 5\"), a stack (\"X___X\"), cards or calls",
                                 inQuotes(trimmed(first->text))));
}

bool isMatchFile(const std::filesystem::path& path)
{
    return hasDatabaseSignature(peekFile(path, 16));
}

} // namespace bingo
