#include "core/import/collector.h"

#include "core/import/sources.h"
#include "core/io/csv_writing.h"
#include "core/io/text_scanning.h"
#include "core/platform/large_pages.h"
#include "core/random/split_mix.h"

#include <fmt/core.h>

namespace bingo::importing {

Collector::Collector(const Layout& layout, Shape shape, const Overrides& overrides, std::size_t records,
                     ImportedCards& result)
    : m_layout(layout)
    , m_shape(shape)
    , m_overrides(overrides)
    , m_result(result)
    , m_labels(records)
{
    reserveLarge(m_result.cards, records);
    m_result.lines.reserve(records);
}

void Collector::add(const Record& record)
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

/// A row is missing or surplus somewhere in a run of cards. Only a free centre shows that a card was still in step.
void Collector::dropSuspects(std::size_t fromLine)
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
void Collector::checkWidth(const Record& record)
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

Card Collector::cardOf(const Record& record)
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
            fail(record, column, "found a short card or an empty cell, expected a number in every cell but the centre");
        if (field.value < 1 || field.value > highest)
            fail(record, column,
                 fmt::format("found {}, expected a number from 1 to {}", inQuotes(field.text), highest));
        numbers[cell] = static_cast<std::uint8_t>(field.value);
    }
    if (const auto card = Card::ifValid(numbers))
        return *card;
    const Cell repeated = repeatedCells(numbers).last();
    fail(record, m_layout.columns[repeated],
         fmt::format("found {} twice, expected different numbers", numbers[repeated]));
}

Label Collector::labelOf(const Record& record)
{
    if (m_layout.labelColumn < 0)
        return Label::serial(m_position);
    const Field field = record.at(m_layout.labelColumn);
    if (field.value == Field::gap)
        throw Error("found no label, though the other cards have one");
    Label label = Label::normalised(withoutFormulaGuard(field.text));
    const auto index = static_cast<std::uint32_t>(m_result.cards.size());
    const std::uint32_t first =
        m_labels.findOrAdd(scramble(lookUpHash(label.text())), index, [&](std::uint32_t earlier) {
            return earlier < index && lookUpKey(m_result.cards[earlier].label.text()) == lookUpKey(label.text());
        });
    if (first != index)
        throw Error(fmt::format("found the same label as on line {}, expected each card to have its own",
                                m_result.lines[first]));
    return label;
}

void Collector::fail(const Record& record, int column, const std::string& reason)
{
    if (m_shape == Shape::Blocks)
        m_line = record.rowLines[std::clamp((column - titleColumns) / blockStride, 0, cardSide - 1)];
    throw Error(reason);
}

} // namespace bingo::importing
