#include "core/import/layout/collector.h"

#include "core/import/labels/label_text.h"
#include "core/import/layout/set_checks.h"
#include "core/io/csv_writing.h"
#include "core/io/text_scanning.h"
#include "core/model/keywords.h"
#include "core/model/limits.h"
#include "core/platform/large_pages.h"
#include "core/platform/message.h"
#include "core/random/split_mix.h"

#include <algorithm>

namespace bingo::importing {

Collector::Collector(const Layout& layout, const Request& request, std::size_t mostCards)
    : m_layout(layout)
    , m_table(request.table)
    , m_told(request.told)
    , m_isClassic(layout.grid == Grid() && !layout.hasItems)
    , m_highestBall(
          m_told.highestBall.value_or(m_isClassic ? highestPossibleBall : CardFormat(layout.grid).usualHighestBall()))
    , m_items(request.words.begin(), request.words.end())
    , m_hasList(!m_items.empty())
    , m_labels(std::min(mostCards, limits::cardsInDeck))
{
    for (const Item& item : m_items)
        m_balls.emplace(itemKey(item.text), m_balls.size() + 1);
    reserveLarge(m_result.cards, std::min(mostCards, limits::cardsInDeck));
}

void Collector::add(const WrittenCard& written)
{
    try {
        limits::checkCardCount(++m_position);
    } catch (const Error& error) {
        throw InputError(written.range.firstLine, error.what());
    }
    m_row = 0;
    try {
        if (!written.defect.empty()) {
            dropSuspects(written.suspectFrom.value_or(SIZE_MAX));
            throw Error(written.defect);
        }
        const Card card = cardOf(written);
        m_row = 0;
        Label label = labelOf(written);
        if (!(card.freeCells() & m_layout.grid.centre()).empty())
            noteCentre(written);
        m_result.cards.push_back({std::move(label), {card}});
        m_result.ranges.push_back(written.range);
        m_tensAtColumnEnds += written.tensAtColumnEnds;
    } catch (const Error& error) {
        m_result.leaveOut(std::max<std::size_t>(written.range.firstLine, written.rowLines[m_row]),
                          written.label.empty() ? error.what()
                                                : Message::tr("card %1: %2", inQuotes(written.label), error.what()));
    }
}

ImportedCards Collector::finish() &&
{
    dropLoneFreeCentres();
    if (!m_layout.isOneRow && !m_layout.hasItems)
        dropCallersBoard(m_result);
    std::ranges::stable_sort(m_result.problems, {}, &Diagnostic::line);
    const bool hasItems = m_layout.hasItems && !m_result.cards.empty();
    if (hasItems && !m_hasList && m_result.leftOut > 0)
        dropUnusedItems();
    m_result.format = hasItems ? CardFormat(m_layout.grid, std::move(m_items)) : CardFormat(m_layout.grid);
    if (m_told.orientation || m_layout.isOrientationCertain)
        turn(m_result, m_told.orientation.value_or(m_layout.orientation.value_or(Orientation::ByRows)));
    else
        turn(m_result, judgeOrientation(m_result, m_layout.orientation));
    if (m_layout.grid.hasBlanks())
        settleTens(m_result, m_tensAtColumnEnds);

    m_result.highestBall = hasItems ? m_result.format.usualHighestBall() : m_highestBall;
    if (m_isClassic)
        m_result.highestBall = m_told.highestBall.value_or(fittingHighestBall(m_result.cards));
    m_result.reading.splitting = m_layout.splitting;
    m_result.reading.hasLabels = m_layout.label.has_value();
    for (const auto& [label, hand] : m_result.cards)
        m_result.reading.labelsAreSerials = m_result.reading.labelsAreSerials && label.isSerial();
    warnOfOddCards(m_result);
    return std::move(m_result);
}

/// A row is missing or surplus somewhere in a run of cards. Only a free centre shows that a card was still in step.
void Collector::dropSuspects(std::size_t fromLine)
{
    while (!m_result.ranges.empty() && m_result.ranges.back().firstLine >= fromLine &&
           (m_result.cards.back().hand.card.freeCells() & m_layout.grid.centre()).empty()) {
        m_result.leaveOut(
            m_result.ranges.back().firstLine,
            Message::tr("a row is missing or surplus near here, and nothing marks where each card starts"));
        m_result.ranges.pop_back();
        m_result.cards.pop_back();
    }
}

Card Collector::cardOf(const WrittenCard& written)
{
    Card::Numbers numbers{};
    for (m_row = 0; m_row < m_layout.grid.rows; ++m_row) {
        for (Cell cell = cellAt(m_row, 0); cell < cellAt(m_row, 0) + m_layout.grid.cellsInRow; ++cell) {
            const Field& field = written.cells[cell];
            const bool isPlain = !m_layout.hasItems && field.value >= 1 && field.value <= m_highestBall;
            numbers[cell] = static_cast<std::uint8_t>(
                isPlain ? field.value : (m_layout.hasItems ? itemIn(field, cell) : numberIn(field, cell)));
        }
    }
    if (m_told.freeCentre && !m_layout.grid.centre().empty())
        numbers[m_layout.grid.centre().first()] = Card::free;
    if (const auto card = Card::ifValid(numbers))
        return *card;
    const Cell repeated = repeatedCells(numbers).last();
    m_row = rowOf(repeated);
    throw Error(m_layout.hasItems ? Message::tr("%1 is on the card twice", inQuotes(written.cells[repeated].text))
                                  : Message::tr("found %1 twice, expected different numbers", numbers[repeated]));
}

/// For a cell that is not simply a ball.
int Collector::numberIn(const Field& field, Cell cell) const
{
    if (m_layout.grid.centre().contains(cell)) {
        // "4O" and "N38" are slips, where "libre" and "*" mean free.
        const bool isSlip =
            field.isMistypedNumber() || (field.value == Field::word && !field.saysFree() && isDigit(field.text.back()));
        if ((field.value <= 0 || m_told.freeCentre) && !isSlip)
            return Card::free;
    } else if (m_isClassic && field.saysFree()) {
        return Card::free;
    } else if (const auto number = sponsoredNumber(field.text); number && *number <= m_highestBall) {
        return *number;
    }
    if (field.value == Field::gap && m_isClassic)
        throw Error(Message::tr("found a short card or an empty cell, expected a number in every cell but the centre"));
    throw Error(Message::tr(
        "found %1, expected a number from 1 to %2",
        placed(field.value == Field::gap ? Message::tr("an empty cell") : inQuotes(field.text), cell), m_highestBall));
}

int Collector::itemIn(const Field& field, Cell cell)
{
    const bool saysFree = isKeyword(Keyword::Free, field.text) || equalsIgnoringCase(field.text, "FREE SPACE");
    if (m_layout.grid.centre().contains(cell) && (saysFree || field.text.empty() || m_told.freeCentre))
        return Card::free;
    if (field.text.empty() || (field.text == "FREE" && !m_hasList))
        throw Error(
            Message::tr("found %1, expected an item",
                        placed(field.text.empty() ? Message::tr("an empty cell") : std::string(field.text), cell)));

    const std::string_view text =
        equalsIgnoringCase(field.text, "'FREE") ? field.text.substr(1) : withoutFormulaGuard(field.text);
    checkShortText(text, Message::mark("an item"));
    const std::string key = itemKey(text);
    if (const auto known = m_balls.find(key); known != m_balls.end())
        return known->second;
    if (m_hasList)
        throw Error(Message::tr("%1 is not in the list of words", inQuotes(text)));
    if (m_items.size() == highestPossibleBall)
        throw Error(Message::tr("%1 would be item 101, and a deck has at most 100", inQuotes(text)));
    m_items.push_back({std::string(text)});
    return m_balls[key] = static_cast<int>(m_items.size());
}

/// A classic card's cells may yet be turned, so its rows are not known.
std::string Collector::placed(const std::string& found, Cell cell) const
{
    return m_isClassic ? found : Message::tr("%1 in row %2", found, rowOf(cell) + 1);
}

Label Collector::labelOf(const WrittenCard& written)
{
    if (written.label.empty() && m_layout.label)
        throw Error(Message::tr("found no label, though the other cards have one"));
    if (written.label.empty())
        return Label::serial(m_position);
    Label label = Label::normalised(withoutFormulaGuard(written.label));
    const auto index = static_cast<std::uint32_t>(m_result.cards.size());
    const std::uint32_t first =
        m_labels.findOrAdd(scramble(lookUpHash(label.text())), index, [&](std::uint32_t earlier) {
            return earlier < index && lookUpKey(m_result.cards[earlier].label.text()) == lookUpKey(label.text());
        });
    if (first != index) {
        ++m_result.repeatedLabels;
        throw Error(
            Message::tr(m_table.kind == Table::Kind::Pdf
                            ? Message::mark("found the same label as on page %1, expected each card to have its own")
                            : Message::mark("found the same label as on line %1, expected each card to have its own"),
                        m_table.originOf(m_result.ranges[first].firstLine)));
    }
    return label;
}

void Collector::noteCentre(const WrittenCard& written)
{
    // So many are no slips.
    constexpr std::size_t mostDoubts = 1000;
    ++m_result.reading.freeCentres;
    const Cell centre = m_layout.grid.centre().first();
    const Field& field = written.cells[centre];
    if (m_unsaidCentres.size() == mostDoubts || m_told.freeCentre || field.saysFree())
        return;
    const std::string cell =
        field.text.empty() ? Message::tr("an empty centre") : Message::tr("%1 in the centre", inQuotes(field.text));
    m_unsaidCentres[m_result.cards.size()] = {
        std::max<std::size_t>(written.range.firstLine, written.rowLines[rowOf(centre)]), cell};
}

void Collector::dropLoneFreeCentres()
{
    const std::size_t free = m_result.reading.freeCentres;
    const std::size_t cards = m_result.cards.size();
    if (m_unsaidCentres.empty() || (free > 1 ? free * 10 > cards : cards == 1))
        return;
    for (const auto& [index, doubt] : m_unsaidCentres)
        m_result.ranges[index].firstLine = static_cast<std::uint32_t>(doubt.line);
    m_result.reading.freeCentres -= m_unsaidCentres.size();
    m_result.leaveOutIf([this](std::size_t index) -> std::optional<std::string> {
        const auto doubt = m_unsaidCentres.find(index);
        if (doubt == m_unsaidCentres.end())
            return std::nullopt;
        return Message::tr("found %1, though the other cards have no free centre; write FREE if this one has",
                           doubt->second.found);
    });
}

/// What only a card that was left out holds must not be called.
void Collector::dropUnusedItems()
{
    std::vector<bool> isUsed(m_items.size() + 1);
    for (const LabelledHand& card : m_result.cards) {
        for (const std::uint8_t number : card.hand.card.numbers())
            isUsed[number] = true;
    }

    std::vector<std::uint8_t> numbers{Card::free};
    for (Item& item : std::exchange(m_items, {})) {
        if (isUsed[numbers.size()])
            m_items.push_back(std::move(item));
        numbers.push_back(static_cast<std::uint8_t>(m_items.size()));
    }
    m_result.renumber(numbers);
}

} // namespace bingo::importing
