#include "core/import/sources/separators.h"

#include "core/io/card_table.h"
#include "core/model/cell_set.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace bingo::importing {

std::string_view startOf(std::string_view text)
{
    constexpr std::size_t sampleBytes = 1 << 14;
    const std::size_t end = text.find('\n', sampleBytes);
    return text.substr(0, end == std::string_view::npos ? end : std::min(end + 1, 4 * sampleBytes));
}

std::vector<char> separatorsOfNumbers(std::string_view text)
{
    if (const auto declared = declaredSeparator(text))
        return {*declared};

    const std::string_view sample = startOf(text);
    const double mostForEach = sample.find('"') == std::string_view::npos ? 1.3 : 1.3 * cellCount;
    std::multimap<double, char, std::greater<>> byScore;
    std::map<char, double> ballsBy;
    for (const char separator : {'\t', ';', ',', '|', blanks}) {
        const auto count = static_cast<double>(std::ranges::count(sample, separator));
        double& balls = ballsBy[separator];
        Rows rows(sample, {separator, Splitting::Cells::Numbers});
        for (Row row; (count > 0 || separator == blanks) && rows.next(row);)
            balls += static_cast<double>(std::ranges::count_if(row.cells, &Field::isBall));

        // Any separator "finds" the numbers of a line that it does not split at all. Blanks also split names.
        if (balls > 0 || separator == blanks)
            byScore.emplace(separator == blanks ? 0.8 * balls : std::min(balls, count * mostForEach), separator);
    }

    std::vector<char> separators;
    for (const auto& [score, separator] : byScore) {
        // One that finds far fewer numbers has swallowed the others in a text.
        if (separators.empty() || (score > 0 && ballsBy[separator] * 2 > ballsBy[separators.front()] &&
                                   std::ranges::count(sample, separator) * 2 >= std::ranges::count(sample, '\n')))
            separators.push_back(separator);
    }
    return separators;
}

char separatorOfWords(std::string_view text)
{
    constexpr std::size_t sampleRows = 40;
    constexpr int cellsOfSmallestCard = 9;

    char best = declaredSeparator(text).value_or(blanks);
    std::size_t mostRows = best == blanks ? 0 : sampleRows;
    for (const char separator : {'\t', ';', ',', '|'}) {
        std::size_t count = 0;
        std::size_t parted = 0;
        bool holdsCard = false;
        Rows rows(startOf(text), {separator});
        for (Row row; count < sampleRows && rows.next(row); ++count) {
            parted += row.size() > 1 ? 1 : 0;
            holdsCard = holdsCard || row.size() >= cellsOfSmallestCard;
        }
        if (parted > mostRows && parted * (holdsCard ? 4 : 2) >= count) {
            best = separator;
            mostRows = parted;
        }
    }
    return best;
}

bool isCardTable(std::string_view text)
{
    static const std::string header = cardTableHeader();
    return text.starts_with(header);
}

} // namespace bingo::importing
