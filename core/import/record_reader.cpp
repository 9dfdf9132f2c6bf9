#include "core/import/record_reader.h"

#include "core/import/layout.h"
#include "core/import/sources.h"
#include "core/model/counts.h"
#include "core/platform/message.h"

#include <fmt/format.h>

namespace bingo::importing {
namespace {

using Scan = std::function<SourceNotes(const RecordHandler&, const Task&)>;

WrittenCard frameOf(const Record& record)
{
    const auto end = static_cast<std::uint32_t>(record.end);
    return {.line = record.line,
            .extent = {static_cast<std::uint32_t>(record.line), static_cast<std::uint32_t>(record.begin), end},
            .defect = record.defect,
            .suspectFrom = record.suspectFrom};
}

/// A cell too few or too many shifts the rest, and could still make a valid card.
std::string faultInWidth(const Record& record, const Layout& layout)
{
    if (record.fields.size() == layout.usualWidth)
        return {};
    if (std::ranges::any_of(layout.numberColumns, [&](int column) { return record.at(column).value == Field::gap; }))
        return Message::tr("found fewer numbers than the other cards have");
    const auto isSurplus = [&](int column) { return column != layout.labelColumn && record.at(column).isNumber(); };
    return std::ranges::any_of(layout.emptyColumns, isSurplus)
               ? Message::tr("found more numbers than the other cards have")
               : "";
}

std::string labelWithSeries(std::string_view series, std::string_view number)
{
    return series.empty() || number.empty() ? std::string() : fmt::format("{}-{}", series, number);
}

Collector collect(const Scan& scan, const Layout& layout, std::size_t count, const Request& request, const Task& task)
{
    Collector collector({.hasLabels = layout.labelColumn >= 0}, request, count);
    reserveLarge(collector.result().cards, count);
    collector.result().lines.reserve(count);
    collector.result().extents.reserve(count);
    std::string label;
    scan(
        [&](const Record& record) {
            WrittenCard card = frameOf(record);
            if (card.defect.empty()) {
                card.label = record.at(layout.labelColumn).text;
                if (layout.hasSeries)
                    card.label = label = labelWithSeries(
                        layout.seriesColumn < 0 ? record.series : record.at(layout.seriesColumn).text, card.label);
                card.defect = faultInWidth(record, layout);
                for (Cell cell = 0; cell < cellCount; ++cell)
                    card.cells[cell] = record.at(layout.columns[cell]);
            }
            collector.add(card);
        },
        task);
    return collector;
}

void reportSkipped(const SourceNotes& notes, ImportedCards& imported)
{
    for (const std::size_t line : notes.skippedLines)
        imported.warn(line, Message::tr("this line holds no card, and was passed over"));
    for (const auto& [line, key] : notes.skippedLists)
        imported.warn(line, Message::tr("the list %1 is no card, and was passed over", inQuotes(key)));
}

void reportUnusedColumns(const Layout& layout, const SourceNotes& notes, const Overrides& overrides,
                         ImportedCards& imported)
{
    const int first = imported.reading.shape == Shape::Json ? 0 : 1;
    const auto nameOf = [&](int column) {
        const bool isNamed = column < std::ssize(notes.heading) && !notes.heading[column].empty();
        return isNamed ? inQuotes(notes.heading[column]) : std::to_string(column + first);
    };
    if (layout.isAmbiguous)
        imported.warn(0, Message::tr("more than one column could be the serial; compare a printed card with what was "
                                     "read (--first-column says where the numbers start)"));
    for (const int column :
         overrides.labelColumn || overrides.labelPlace ? std::vector<int>() : layout.unusedLabelColumns)
        imported.warn(0, Message::tr("column %1 was passed over (--label-column %2 makes it the label)", nameOf(column),
                                     column + first));
    if (layout.unusedCellColumns.empty() || overrides.firstColumn)
        return;
    const std::string unused = Message::tr(
        "%1 of numbers, from column %2 on, would be part of no card (--first-column says where the card starts)",
        counts::columns(layout.unusedCellColumns.size()), nameOf(layout.unusedCellColumns.front()));
    if (layout.unusedCellColumns.size() * 2 > cellCount)
        throw InputError(imported.lines.front(), unused);
    imported.warn(0, unused);
}

} // namespace

ImportedCards readRecords(std::string_view text, Shape shape, char separator, const Request& request, const Task& task)
{
    const Scan scan = [&](const RecordHandler& handle, const Task& part) {
        return shape == Shape::Json ? scanJson(text, {}, false, handle, part)
                                    : scanTable(text, separator, handle, part);
    };
    Sample sample;
    const SourceNotes notes = shape == Shape::Json
                                  ? scan([&sample](const Record& record) { sample.offer(record); }, task.part(0, 0.35))
                                  : sampleTable(text, separator, sample, task.part(0, 0.35));
    if (sample.offered() == 0)
        refuseForLackOfCards();

    Layout layout = sample.size() > 0 ? inferLayout(sample, shape, notes, request.overrides) : Layout();
    std::optional collector = collect(scan, layout, sample.offered(), request, task.part(0.35, 0.95));
    // A sample of a long file can miss that its numbers come round again.
    if (collector->repeatedLabels() > 1 && !layout.hasSeries &&
        (layout.seriesColumn >= 0 || !sample[0].series.empty())) {
        layout.hasSeries = true;
        if (Collector again = collect(scan, layout, sample.offered(), request, task.withoutProgress());
            again.repeatedLabels() <= 1)
            collector.emplace(std::move(again));
    }

    ImportedCards imported = std::move(*collector).finish({notes.orientation, layout.isCardTable});
    Reading& reading = imported.reading;
    reading.shape = shape;
    reading.separator = separator;
    reading.labelPlace = layout.labelPlace();
    reading.cells = layout.columns[centreCell] < 0 ? cellCount - 1 : cellCount;
    if (notes.isPacked && reading.freeCentres == 0)
        imported.warn(
            0, Message::tr("the centres hold numbers; if this set is played with a free centre, choose that option"));
    if (!imported.cards.empty())
        reportUnusedColumns(layout, notes, request.overrides, imported);
    reportSkipped(notes, imported);
    return imported;
}

ImportedCards readJsonOf(Grid grid, bool hasItems, std::string_view text, bool isCut, const Request& request,
                         const Task& task)
{
    std::optional<Collector> collector;
    bool hasLabels = false;
    TextVote vote;
    const auto take = [&](const Record& record) {
        WrittenCard card = frameOf(record);
        card.label = request.overrides.labelPlace == LabelPlace::Absent ? std::string_view() : record.at(0).text;
        const std::span cells = std::span(record.fields).subspan(1);
        const std::size_t width = cells.size() / grid.rows;
        for (int row = 0; row < grid.rows && card.defect.empty(); ++row)
            card.setRow(grid, row, cells.subspan(row * width, width));
        std::ranges::for_each(cells, [&vote](const Field& cell) { vote.add(cell); });
        if (!collector) {
            hasLabels = !card.label.empty();
            collector.emplace(Collector::Kind{grid, hasItems, hasLabels}, request, text.size() / 8 + 1);
        }
        collector->add(card);
    };
    SourceNotes notes;
    try {
        notes = scanJson(text, grid, hasItems, take, task);
    } catch (const InputError&) {
        if (!isCut)
            throw;
    }
    if (!collector || (hasItems && request.words.empty() && !vote.isMostlyText()))
        refuseForLackOfCards();
    ImportedCards imported = std::move(*collector).finish({notes.orientation.value_or(Orientation::ByRows)});
    imported.reading.shape = Shape::Json;
    imported.reading.labelPlace = hasLabels ? LabelPlace::First : LabelPlace::Absent;
    reportSkipped(notes, imported);
    return imported;
}

void refuseForLackOfCards()
{
    throw InputError(0, Message::tr("found no cards, expected 24 or 25 numbers in a line, or five lines of five"));
}

} // namespace bingo::importing
