#include "core/import/card_import.h"

#include "core/import/collector.h"
#include "core/import/row_scanner.h"
#include "core/import/sources.h"

#include <fmt/core.h>

#include <utility>

namespace bingo::importing {
namespace {

std::string_view wordsFor(Orientation orientation)
{
    return orientation == Orientation::ByRows ? "by rows" : "by columns";
}

Orientation judgeOrientation(const std::vector<LabelledHand>& cards, std::optional<Orientation> stated,
                             Diagnostics& diagnostics)
{
    std::size_t byRows = 0;
    std::size_t byColumns = 0;
    for (const LabelledHand& card : cards) {
        byRows += fitsHallColumns(card.hand.card.numbers()) ? 1 : 0;
        byColumns += fitsHallColumns(transposed(card.hand.card.numbers())) ? 1 : 0;
    }
    if (std::max(byRows, byColumns) * 2 < cards.size() || byRows == byColumns) {
        if (!stated && !cards.empty())
            diagnostics.warn(0,
                             "nothing shows whether the numbers run by rows or by columns, so they were read by rows");
        return stated.value_or(Orientation::ByRows);
    }
    const Orientation found = byRows > byColumns ? Orientation::ByRows : Orientation::ByColumns;
    if (stated && stated != found)
        diagnostics.warn(
            0,
            fmt::format("the header says {0}, but the numbers fit the B-I-N-G-O ranges only {1}, so they were read {1}",
                        wordsFor(*stated), wordsFor(found)));
    return found;
}

void warnOfStrays(const ImportedCards& result, Diagnostics& diagnostics)
{
    const auto isHallCard = [](const LabelledHand& card) { return fitsHallColumns(card.hand.card.numbers()); };
    if (static_cast<std::size_t>(std::ranges::count_if(result.cards, isHallCard)) * 2 < result.cards.size())
        return;
    for (std::size_t index = 0; index < result.cards.size(); ++index) {
        const auto& [label, hand] = result.cards[index];
        if (hand.card.isHallCard())
            continue;
        const Cell stray = cellsOutOfColumn(hand.card.numbers()).first();
        diagnostics.warn(result.lines[index],
                         fmt::format("card {}: {} stands under {}, which is not its column", inQuotes(label.text()),
                                     hand.card.numbers()[stray], hallLetters[columnOf(stray)]));
    }
}

/// A stray line above a block is taken for its title.
void warnOfOddTitles(const ImportedCards& result, Diagnostics& diagnostics)
{
    const auto hasSerial = [](const LabelledHand& card) { return card.label.isSerial(); };
    if (static_cast<std::size_t>(std::ranges::count_if(result.cards, hasSerial)) * 2 <= result.cards.size())
        return;
    for (std::size_t index = 0; index < result.cards.size(); ++index) {
        if (!hasSerial(result.cards[index]))
            diagnostics.warn(
                result.lines[index],
                fmt::format("this card was labelled {}, though most have a number; check the lines above it",
                            inQuotes(result.cards[index].label.text())));
    }
}

Reading readingOf(std::string_view text, const Overrides& overrides)
{
    Reading reading;
    if (overrides.shape ? overrides.shape == Shape::Json : looksLikeJson(text)) {
        reading.shape = Shape::Json;
        return reading;
    }
    reading.separator = overrides.separator ? *overrides.separator : detectSeparator(text);
    if (overrides.shape)
        reading.shape = *overrides.shape;
    else if (!looksLikeTable(text, reading.separator))
        reading.shape = Shape::Blocks;
    return reading;
}

SourceNotes scan(std::string_view text, const Reading& reading, const RecordHandler& handle, const Task& task)
{
    if (reading.shape == Shape::Json)
        return scanJson(text, handle, task);
    return (reading.shape == Shape::Blocks ? scanBlocks : scanTable)(text, reading.separator, handle, task);
}

SourceNotes takeSample(std::string_view text, const Reading& reading, Sample& sample, const Task& task)
{
    if (reading.shape == Shape::OneARow)
        return sampleTable(text, reading.separator, sample, task);
    return scan(text, reading, [&sample](const Record& record) { sample.offer(record); }, task);
}

} // namespace

void ImportedCards::leaveOut(std::size_t line, std::string reason)
{
    if (++leftOut <= mostProblems)
        problems.push_back({line, std::move(reason)});
}

ImportedCards readCards(std::string_view text, const Overrides& overrides, const Task& task)
{
    ImportedCards result;
    Reading& reading = result.reading = readingOf(text, overrides);
    if (reading.shape == Shape::Json)
        checkJsonLimits(text);
    Sample sample;
    const SourceNotes notes = takeSample(text, reading, sample, task.part(0, 0.35));
    if (sample.offered() == 0)
        throw InputError(0, "found no cards, expected 24 or 25 numbers in a line, or five lines of five");

    const Layout layout = sample.size() > 0 ? inferLayout(sample, reading.shape, notes, overrides) : Layout();
    Collector collector(layout, reading.shape, overrides, sample.offered(), result);
    scan(text, reading, [&collector](const Record& record) { collector.add(record); }, task.part(0.35, 0.95));
    std::ranges::stable_sort(result.problems, {}, &Diagnostic::line);

    Diagnostics diagnostics;
    if (layout.isAmbiguous && !result.cards.empty())
        diagnostics.warn(0, "more than one column could be the serial; compare a printed card with what was read");
    if (overrides.orientation || layout.isCardTable)
        reading.orientation = overrides.orientation.value_or(Orientation::ByRows);
    else
        reading.orientation = judgeOrientation(result.cards, notes.orientation, diagnostics);
    for (LabelledHand& card : result.cards) {
        if (reading.orientation == Orientation::ByColumns)
            card.hand.card = Card(transposed(card.hand.card.numbers()));
        reading.freeCentres += card.hand.card.at(centreCell) ? 0 : 1;
        reading.labelsAreSerials = reading.labelsAreSerials && card.label.isSerial();
    }
    reading.isPacked = notes.isPacked;
    reading.labelPlace = layout.labelPlace();
    reading.cells = layout.columns[centreCell] < 0 ? cellCount - 1 : cellCount;
    result.highestBall = overrides.highestBall.value_or(fittingHighestBall(result.cards));

    if (reading.isPacked && reading.freeCentres == 0)
        diagnostics.warn(0, "the centres hold numbers; if this set is played with a free centre, choose that option");
    for (const std::size_t line : notes.skippedLines)
        diagnostics.warn(line, "this line holds no card, and was passed over");
    if (reading.shape == Shape::Blocks)
        warnOfOddTitles(result, diagnostics);
    warnOfStrays(result, diagnostics);
    result.warnings = diagnostics.warnings();
    return result;
}

void fitOnto(ImportedCards& imported, const Deck& deck)
{
    const CardFormat& format = imported.format;
    if (format.grid() != deck.grid() || format.items().size() != deck.format().items().size())
        throw Error(fmt::format("these are {}, and cannot join a deck of {}", format.description(),
                                deck.format().description()));
    std::vector<LabelledHand> cards = std::exchange(imported.cards, {});
    const std::vector<std::size_t> lines = std::exchange(imported.lines, {});
    std::size_t serial = deck.size();
    for (std::size_t index = 0; index < cards.size(); ++index) {
        Label& label = cards[index].label;
        if (imported.reading.labelPlace == LabelPlace::Absent) {
            do
                label = Label::serial(++serial);
            while (!deck.find(label.text()).empty());
        } else if (!deck.find(label.text()).empty()) {
            imported.leaveOut(lines[index], fmt::format("card {}: the deck has a card with this label already",
                                                        inQuotes(label.text())));
            continue;
        }
        imported.cards.push_back(std::move(cards[index]));
        imported.lines.push_back(lines[index]);
    }
    imported.reading.freeCentres = std::min(imported.reading.freeCentres, imported.cards.size());
    std::ranges::stable_sort(imported.problems, {}, &Diagnostic::line);
}

std::string describe(const ImportedCards& imported)
{
    const Reading& reading = imported.reading;
    constexpr std::array shapes{"one a row", "in blocks of five rows", "JSON"};
    const std::string_view label = reading.labelsAreSerials ? "serial" : "name";
    std::string labels = fmt::format("{} {}", label, reading.labelPlace == LabelPlace::Last ? "last" : "first");
    if (reading.labelPlace == LabelPlace::Absent)
        labels = "numbered in order";
    std::string centre = reading.freeCentres == 0 ? "number in the centre" : "free centre";
    if (reading.freeCentres > 0 && reading.freeCentres < imported.cards.size())
        centre += " on " + withThousands(reading.freeCentres);
    return fmt::format("{}, {}, {}, {}, {}", countOf(imported.cards.size(), "card"),
                       reading.isPacked ? "packed digits" : shapes[static_cast<std::size_t>(reading.shape)],
                       wordsFor(reading.orientation), labels, centre);
}

} // namespace bingo::importing
