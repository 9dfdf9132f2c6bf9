#include "core/import/label_text.h"
#include "core/import/row_scanner.h"
#include "core/import/sources.h"
#include "core/io/diagnostics.h"
#include "core/model/counts.h"
#include "core/platform/message.h"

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

/// Takes the order of the cells from a heading that names them all, or all but the centre.
void readHeading(SourceNotes& notes)
{
    std::array<int, cellCount> placed{};
    placed.fill(-1);
    std::array<int, cellCount> ranked = placed;
    for (int column = 0; column < std::ssize(notes.heading); ++column) {
        const auto name = parseCellName(notes.heading[column]);
        if (name && name->cell)
            placed[*name->cell] = column;
        if (name && name->rank >= 1 && name->rank <= cellCount)
            ranked[name->rank - 1] = column;
    }
    const auto namesAll = [](const auto& columns) {
        return std::ranges::count(columns, -1) == (columns[centreCell] < 0 ? 1 : 0);
    };
    const auto ascends = [](const auto& columns, bool byColumns) {
        std::vector<int> order;
        order.reserve(cellCount);
        for (Cell cell = 0; cell < cellCount; ++cell)
            order.push_back(columns[byColumns ? cellAt(columnOf(cell), rowOf(cell)) : cell]);
        std::erase(order, -1);
        return std::ranges::is_sorted(order);
    };
    if (namesAll(placed)) {
        notes.orientation = ascends(placed, true) ? Orientation::ByColumns : Orientation::ByRows;
        if (!ascends(placed, true) && !ascends(placed, false))
            notes.shuffledColumns = placed;
    } else if (namesAll(ranked) && !ascends(ranked, false)) {
        notes.shuffledColumns = ranked;
    }
}

void noteLineAboveCards(const RowScanner& rows, SourceNotes& notes)
{
    const std::vector<Field>& fields = rows.fields();
    if (fields.size() >= cellCount - 1) {
        notes.heading.clear();
        for (const Field& field : fields)
            notes.heading.emplace_back(field.text);
        return;
    }
    std::string title;
    for (const Field& field : fields)
        title.append(field.text) += ' ';
    const bool looksLikeCells =
        std::ranges::count_if(fields, &Field::isBall) >= 3 && rows.numberCount() == std::ssize(fields);
    if ((looksLikeCells || LabelText(title).isWorded) && notes.skippedLines.size() < Diagnostics::mostWarnings)
        notes.skippedLines.push_back(rows.line());
}

/// `afterCard` may skip the lines that follow.
template <typename Function>
SourceNotes scanRows(std::string_view text, char separator, const RecordHandler& handle, const Task& task,
                     Function afterCard)
{
    SourceNotes notes;
    Record record;
    bool hasSeenCard = false;
    RowScanner rows(text, separator);
    while (rows.next()) {
        if (rows.line() % 4096 == 0)
            task.report(rows.bytesRead(), text.size());
        if (rows.isCut())
            refuseWideLine(rows.line());
        const int numbers = rows.numberCount();
        const bool isHeading =
            !hasSeenCard && (numbers < cardSide || (notes.heading.empty() && isNumberedHeading(rows.fields())));
        const bool hasLongDigits = std::ranges::any_of(
            rows.fields(), [](const Field& field) { return field.isNumber() && field.text.size() > cellCount; });
        if (isHeading && !hasLongDigits) {
            noteLineAboveCards(rows, notes);
        } else if (numbers >= 2 || hasLongDigits) {
            record.line = rows.line();
            record.fields = rows.fields();
            record.defect = numbers >= numbersInCardLine
                                ? ""
                                : Message::tr("found %1, expected the 24 or 25 of a card", counts::numbers(numbers));
            hasSeenCard = hasSeenCard || record.defect.empty();
            handle(record);
            if (hasSeenCard)
                afterCard(rows);
        } else if (const bool repeatsHeading = numbers == 0 && rows.fields().size() == notes.heading.size();
                   !repeatsHeading && notes.skippedLines.size() < Diagnostics::mostWarnings) {
            notes.skippedLines.push_back(rows.line());
        }
    }
    readHeading(notes);
    notes.isPacked = rows.hasSeenPackedDigits();
    return notes;
}

} // namespace

SourceNotes scanTable(std::string_view text, char separator, const RecordHandler& handle, const Task& task)
{
    return scanRows(text, separator, handle, task, [](RowScanner&) {});
}

SourceNotes sampleTable(std::string_view text, char separator, Sample& sample, const Task& task)
{
    const auto offer = [&sample](const Record& record) { sample.offer(record); };
    return scanRows(text, separator, offer, task, [&](RowScanner& rows) {
        while (!sample.wantsNext() && rows.nextSurelyHolds(numbersInCardLine)) {
            rows.skipLine();
            sample.passOver(rows.line());
        }
        task.report(rows.bytesRead(), text.size());
    });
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
