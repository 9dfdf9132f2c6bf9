#include "core/import/source_ranges.h"

#include "core/import/row_scanner.h"
#include "core/io/text_scanning.h"

namespace bingo::importing {
namespace {

/// Empty if the line has no such columns.
std::string_view partOfLine(std::string_view line, char separator, Extent extent)
{
    std::vector<std::string_view> cells;
    if (separator == blanks) {
        RowScanner row(line, blanks);
        row.next();
        const auto isInLine = [line](const Field& field) {
            return std::less_equal()(line.begin(), field.text.begin()) &&
                   std::less_equal()(field.text.end(), line.end());
        };
        if (!std::ranges::all_of(row.fields(), isInLine) || row.fields().size() <= cardSide + 1)
            return line;
        std::ranges::transform(row.fields(), std::back_inserter(cells), &Field::text);
    }
    bool isQuoted = false;
    for (std::size_t start = 0, at = 0; separator != blanks && at <= line.size(); ++at) {
        isQuoted = isQuoted != (at < line.size() && line[at] == '"');
        if (at == line.size() || (line[at] == separator && !isQuoted)) {
            cells.push_back(line.substr(start, at - start));
            start = at + 1;
        }
    }
    if (cells.size() <= extent.begin)
        return line.substr(0, 0);
    return {cells[extent.begin].begin(), cells[std::min<std::size_t>(extent.end, cells.size()) - 1].end()};
}

} // namespace

ByteRange rangeOfLine(std::string_view text, std::size_t line)
{
    std::string_view rest = text;
    for (; line > 1 && !rest.empty(); --line)
        takeUntil(rest, '\n');
    const std::size_t begin = text.size() - rest.size();
    return {begin, begin + takeUntil(rest, '\n').size()};
}

std::vector<ByteRange> rangesOfCard(std::string_view text, const Reading& reading, std::size_t line, Extent extent)
{
    const bool isPart = extent.begin < extent.end;
    if (reading.shape == Shape::Json && isPart)
        return {{extent.begin, extent.end}};
    std::vector<ByteRange> ranges;
    std::string_view rest = text.substr(rangeOfLine(text, line).begin);
    do {
        const std::string_view whole = takeUntil(rest, '\n');
        const std::string_view part =
            isPart && reading.shape == Shape::Blocks ? partOfLine(whole, reading.separator, extent) : whole;
        ranges.push_back({static_cast<std::size_t>(part.begin() - text.begin()),
                          static_cast<std::size_t>(part.end() - text.begin())});
    } while (++line <= extent.lastLine);
    return ranges;
}

} // namespace bingo::importing
