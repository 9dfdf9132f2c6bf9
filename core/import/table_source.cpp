#include "core/import/row_scanner.h"
#include "core/import/sources.h"
#include "core/io/diagnostics.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>

namespace bingo::importing {
namespace {

// Fewer than a card has, so that a short card is reported as one.
constexpr int numbersInCardLine = 17;

/// "card,1,2,3,…,25" is a heading, though it would make a valid card.
bool isNumberedHeading(const std::vector<Field>& fields)
{
    int expected = 1;
    bool namesLabel = false;
    for (const Field& field : fields) {
        if (field.isNumber() && field.value != expected++)
            return false;
        namesLabel = namesLabel || field.value == Field::gap || labelNameStrength(field.text) > 0;
    }
    return namesLabel;
}

/// The first two names that place a cell tell which way the rest run.
std::optional<Orientation> orientationOf(const std::vector<std::string>& heading)
{
    std::vector<Cell> cells;
    for (const std::string& name : heading) {
        if (const auto parsed = parseCellName(name); parsed && parsed->cell)
            cells.push_back(*parsed->cell);
    }
    if (cells.size() < cellCount - 1)
        return std::nullopt;
    return rowOf(cells[0]) == rowOf(cells[1]) ? Orientation::ByRows : Orientation::ByColumns;
}

} // namespace

SourceNotes scanTable(std::string_view text, char separator, const RecordHandler& handle, const Task& task)
{
    SourceNotes notes;
    Record record;
    bool hasSeenCard = false;
    RowScanner rows(text, separator);
    while (rows.next()) {
        if (rows.line() % 4096 == 0)
            task.report(rows.bytesRead(), text.size());
        const int numbers = rows.numberCount();
        const bool isHeading =
            !hasSeenCard && (numbers < cardSide || (notes.heading.empty() && isNumberedHeading(rows.fields())));
        const bool hasLongDigits = std::ranges::any_of(
            rows.fields(), [](const Field& field) { return field.isNumber() && field.text.size() > cellCount; });
        if (isHeading && !hasLongDigits) {
            if (rows.fields().size() >= cellCount - 1) {
                notes.heading.clear();
                for (const Field& field : rows.fields())
                    notes.heading.emplace_back(field.text);
            }
        } else if (numbers >= 2 || hasLongDigits) {
            record.line = rows.line();
            record.fields = rows.fields();
            record.defect = numbers >= numbersInCardLine
                                ? ""
                                : fmt::format("found {}, expected the 24 or 25 of a card", countOf(numbers, "number"));
            hasSeenCard = hasSeenCard || record.defect.empty();
            handle(record);
        } else if (const bool repeatsHeading = numbers == 0 && rows.fields().size() == notes.heading.size();
                   !repeatsHeading && notes.skippedLines.size() < Diagnostics::mostWarnings) {
            notes.skippedLines.push_back(rows.line());
        }
    }
    notes.orientation = orientationOf(notes.heading);
    notes.isPacked = rows.hasSeenPackedDigits();
    return notes;
}

bool looksLikeTable(std::string_view text, char separator)
{
    constexpr int sampleRows = 2000;
    int cardLines = 0;
    int otherLines = 0;
    int ticketLines = 0;
    int ascendingLines = 0;
    int highest = 0;
    for (RowScanner rows(text, separator); cardLines + otherLines < sampleRows && rows.next();) {
        const int numbers = rows.numberCount();
        if (numbers < cardSide - 1)
            continue;
        std::vector<int> balls;
        for (const Field& field : rows.fields()) {
            if (field.isBall())
                balls.push_back(field.value);
        }
        const bool isTicket = balls.size() == 15 || balls.size() == 16;
        ++(numbers >= numbersInCardLine && !isTicket ? cardLines : otherLines);
        ticketLines += isTicket ? 1 : 0;
        if (balls.size() >= cardSide && balls.size() <= cardSide + 1) {
            ascendingLines += std::ranges::is_sorted(std::span(balls).last(cardSide)) ? 1 : 0;
            highest = std::max(highest, balls.back());
        }
    }
    // A hall card's rows ascend too, but stop at 75.
    const bool allAreTicketRows = ascendingLines == otherLines && otherLines % 3 == 0 && highest > 75 && highest <= 90;
    if (cardLines == 0 && otherLines > 0 && (ticketLines == otherLines || allAreTicketRows))
        refuseNinetyBallTickets();
    return cardLines * cardSide > otherLines;
}

} // namespace bingo::importing
