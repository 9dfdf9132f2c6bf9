#include "core/import/card_import.h"

#include "core/audit/first_seen_table.h"
#include "core/import/layout.h"
#include "core/import/row_scanner.h"
#include "core/import/sources.h"
#include "core/io/csv_writing.h"
#include "core/io/text_scanning.h"

#include <fmt/core.h>

#include <utility>

namespace bingo::importing {
namespace {

/// Turns records into cards in the file's own order of cells, and keeps the reason for each that is no card.
class Collector {
public:
    Collector(const Layout& layout, Shape shape, const Overrides& overrides, std::size_t records, ImportedCards& result)
        : m_layout(layout)
        , m_shape(shape)
        , m_overrides(overrides)
        , m_result(result)
        , m_labels(records)
    {
        m_result.cards.reserve(records);
        m_result.lines.reserve(records);
    }

    void add(const Record& record)
    {
        ++m_position;
        m_line = record.line;
        try {
            if (!record.defect.empty()) {
                dropSuspects(record.suspectFrom.value_or(SIZE_MAX));
                throw Error(record.defect);
            }
            checkWidth(record);
            const Card card = cardOf(record);
            m_line = record.line;
            Label label = labelOf(record);
            m_result.cards.push_back({std::move(label), {card}});
            m_result.lines.push_back(record.line);
        } catch (const Error& error) {
            const Field label = record.defect.empty() ? record.at(m_layout.labelColumn) : Field();
            m_result.leaveOut(m_line, label.value == Field::gap
                                          ? error.what()
                                          : fmt::format("card {}: {}", inQuotes(label.text), error.what()));
        }
    }

private:
    /// A row is missing or surplus somewhere in a run of cards. Only a free centre shows that a card was still in step.
    void dropSuspects(std::size_t fromLine)
    {
        while (!m_result.lines.empty() && m_result.lines.back() >= fromLine &&
               m_result.cards.back().hand.card.at(centreCell)) {
            m_result.leaveOut(m_result.lines.back(),
                              "a row is missing or surplus near here, and nothing marks where each card starts");
            m_result.lines.pop_back();
            m_result.cards.pop_back();
        }
    }

    /// A cell too few or too many shifts the rest, and could still make a valid card.
    void checkWidth(const Record& record)
    {
        if (m_shape != Shape::Blocks && record.fields.size() == m_layout.usualWidth)
            return;
        for (const int column : m_layout.numberColumns) {
            if (record.at(column).value == Field::gap)
                fail(record, column, "found fewer numbers than the other cards have");
        }
        for (const int column : m_layout.emptyColumns) {
            if (column != m_layout.labelColumn && record.at(column).isNumber())
                fail(record, column, "found more numbers than the other cards have");
        }
    }

    Card cardOf(const Record& record)
    {
        const int highest = m_overrides.highestBall.value_or(highestPossibleBall);
        Card::Numbers numbers{};
        for (Cell cell = 0; cell < cellCount; ++cell) {
            const int column = m_layout.columns[cell];
            const Field field = record.at(column);
            const bool isFree = cell == centreCell ? m_overrides.freeCentre || field.value <= 0 : field.saysFree();
            // A word such as "N38" in the centre is more likely a slip than a word for free.
            const bool isSlip = field.value == Field::word && field.text.size() > 1 && isDigit(field.text.back());
            if (isFree && !isSlip)
                continue;
            if (field.value == Field::gap)
                fail(record, column,
                     "found a short card or an empty cell, expected a number in every cell but the centre");
            if (field.value < 1 || field.value > highest)
                fail(record, column,
                     fmt::format("found {}, expected a number from 1 to {}", inQuotes(field.text), highest));
            numbers[cell] = static_cast<std::uint8_t>(field.value);
        }
        if (const CellSet repeated = repeatedCells(numbers); !repeated.empty())
            fail(record, m_layout.columns[repeated.last()],
                 fmt::format("found {} twice, expected different numbers", numbers[repeated.last()]));
        return Card(numbers);
    }

    Label labelOf(const Record& record)
    {
        if (m_layout.labelColumn < 0)
            return Label::serial(m_position);
        const Field field = record.at(m_layout.labelColumn);
        if (field.value == Field::gap)
            throw Error("found no label, though the other cards have one");
        Label label = Label::normalised(withoutFormulaGuard(field.text));
        const std::string key = lookUpKey(label.text());
        const auto index = static_cast<std::uint32_t>(m_result.cards.size());
        const std::uint32_t first =
            m_labels.findOrAdd(std::hash<std::string>()(key), index, [&](std::uint32_t earlier) {
                return earlier < index && lookUpKey(m_result.cards[earlier].label.text()) == key;
            });
        if (first != index)
            throw Error(fmt::format("found the same label as on line {}, expected each card to have its own",
                                    m_result.lines[first]));
        return label;
    }

    [[noreturn]] void fail(const Record& record, int column, const std::string& reason)
    {
        if (m_shape == Shape::Blocks)
            m_line = record.rowLines[std::clamp((column - titleColumns) / blockStride, 0, cardSide - 1)];
        throw Error(reason);
    }

    const Layout& m_layout;
    Shape m_shape;
    const Overrides& m_overrides;
    ImportedCards& m_result;
    FirstSeenTable m_labels;

    std::size_t m_position = 0;
    std::size_t m_line = 0;
};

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
        if (const CellSet strays = cellsOutOfColumn(hand.card.numbers()); !strays.empty())
            diagnostics.warn(result.lines[index],
                             fmt::format("card {}: {} stands under {}, which is not its column", inQuotes(label.text()),
                                         hand.card.numbers()[strays.first()], hallLetters[columnOf(strays.first())]));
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
    const SourceNotes notes =
        scan(text, reading, [&sample](const Record& record) { sample.offer(record); }, task.part(0, 0.35));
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
