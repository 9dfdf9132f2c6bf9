#include "core/import/json_shapes.h"

#include "core/import/cell_text.h"
#include "core/import/label_text.h"
#include "core/io/call_lists.h"
#include "core/io/diagnostics.h"
#include "core/io/text_scanning.h"
#include "core/model/ball.h"
#include "core/model/counts.h"
#include "core/model/label.h"
#include "core/platform/message.h"

namespace bingo::importing {
namespace {

constexpr std::size_t longestCard = 30;

std::vector<int> sortedBalls(const std::vector<std::string>& cells)
{
    std::vector<int> balls;
    for (const std::string& cell : cells) {
        if (const Field field(cell); field.isBall())
            balls.push_back(field.value);
    }
    std::ranges::sort(balls);
    return balls;
}

/// As the balls of a column or a cage are listed.
bool countsUp(const std::vector<std::string>& cells)
{
    return std::ranges::adjacent_find(cells, [](const std::string& a, const std::string& b) {
               return Field(b).value != Field(a).value + 1;
           }) == cells.end();
}

std::size_t letterIndex(std::string_view key)
{
    return key.size() == 1 ? hallLetters.find(toCapital(key[0])) : std::string_view::npos;
}

/// Keys that say what a value is, and not which card.
bool isGenericKey(std::string_view key)
{
    const std::string name = lookUpKey(key);
    return std::ranges::any_of(std::array{"card", "cards", "grid",   "numbers", "cells",  "rows",   "columns",
                                          "cols", "board", "face",   "data",    "matrix", "values", "squares",
                                          "list", "flat",  "ticket", "tickets", "words",  "deck"},
                               [&name](const char* generic) { return name == generic; });
}

bool namesOtherList(std::string_view key)
{
    constexpr std::array names{"pool", "pools", "ranges", "pattern", "patterns", "winningpatterns", "marked", "daubed"};
    std::string name = lookUpKey(key);
    std::erase(name, '_');
    return namesCalls(name) || std::ranges::count(names, name) > 0;
}

} // namespace

JsonShapes::JsonShapes(Grid grid, bool hasItems, const RecordHandler& handle, SourceNotes& notes)
    : m_grid(grid)
    , m_hasItems(hasItems)
    , m_cellCount(std::size_t{grid.rows} * grid.columns)
    , m_longestRow(grid.hasBlanks() ? grid.columns + 1 : 2 * grid.columns - 1)
    , m_handle(handle)
    , m_notes(notes)
{
    // Several top-level values, as in JSON Lines, then count as one array.
    m_frames.push_back({.line = 1});
}

void JsonShapes::open(Container kind, std::size_t line, std::size_t offset)
{
    if (m_skippedLevels > 0 || (m_frames.back().key.size() > 3 && namesOtherList(m_frames.back().key))) {
        if (m_skippedLevels++ == 0)
            passOver(line);
        return;
    }
    m_frames.push_back({.kind = kind, .line = line, .begin = offset});
    if (kind == Container::Array)
        m_frames.back().scalars.reserve(cardSide);
}

void JsonShapes::key(std::string name)
{
    if (m_skippedLevels == 0)
        m_frames.back().key = std::move(name);
}

void JsonShapes::scalar(std::string text)
{
    if (m_skippedLevels > 0)
        return;
    Frame& frame = m_frames.back();
    if (frame.kind == Container::Object) {
        if (const int strength = labelNameRank(frame.key); strength > frame.idStrength) {
            frame.id = std::move(text);
            frame.idStrength = strength;
        } else if (namesSeries(frame.key)) {
            frame.series = std::move(text);
        } else if (frame.members.size() < longestCard &&
                   (letterIndex(frame.key) < cardSide || parseCellName(frame.key))) {
            frame.members.push_back({frame.key, {std::move(text)}});
        }
        return;
    }
    if (frame.scalars.size() <= highestPossibleBall)
        frame.scalars.push_back(std::move(text));
    // One long array of numbers is many cards, counted off.
    if (frame.scalars.size() == 2 * m_cellCount && !m_hasItems) {
        const auto split = frame.scalars.begin() + static_cast<std::ptrdiff_t>(m_cellCount);
        if (const Card card{frame.line, {frame.scalars.begin(), split}}; mayBeCells(card.cells))
            handOut(card);
        frame.scalars.erase(frame.scalars.begin(), split);
        frame.hasHandedOut = true;
    }
}

void JsonShapes::close(std::size_t offset)
{
    m_offset = offset;
    if (m_skippedLevels > 0) {
        --m_skippedLevels;
        return;
    }
    Frame frame = std::move(m_frames.back());
    m_frames.pop_back();
    if (frame.kind == Container::Array)
        closeArray(frame);
    else
        closeObject(frame);
}

void JsonShapes::finish()
{
    m_frames.insert(m_frames.begin(), Frame());
    close(m_offset);
    if (const auto& card = m_frames.back().card)
        handOut(*card);
}

void JsonShapes::addCard(Card card)
{
    Frame& parent = m_frames.back();
    if (parent.kind == Container::Object && !card.hasId && !isGenericKey(parent.key))
        card.label = parent.key;
    if (parent.card && isSecondWriting(card))
        return;
    if (parent.card) {
        handOut(*parent.card);
        parent.hasHandedOut = true;
    }
    parent.card = std::move(card);
}

/// An object may hold its card twice, as a grid and as a list. Then the one that says more is kept.
bool JsonShapes::isSecondWriting(Card& card)
{
    Frame& parent = m_frames.back();
    if (parent.kind != Container::Object || !parent.card || card.hasId || parent.card->hasId)
        return false;
    Card& first = *parent.card;
    const bool areBothNameless = first.label.empty() && card.label.empty();
    if (!first.label.empty() && !card.label.empty() && parent.idStrength == 0)
        return false;
    const bool areSame = m_hasItems ? std::ranges::is_permutation(first.cells, card.cells)
                                    : sortedBalls(first.cells) == sortedBalls(card.cells);
    if (areSame && card.structure > first.structure)
        first = std::move(card);
    if (!areSame && areBothNameless)
        first.defect = Message::tr("found a card that is written twice, with different cells");
    return areSame || areBothNameless;
}

void JsonShapes::passOver(std::size_t line)
{
    auto& lists = m_notes.skippedLists;
    const std::string& key = m_frames.back().key;
    if (lists.size() < Diagnostics::mostWarnings &&
        std::ranges::count(lists, key, &std::pair<std::size_t, std::string>::second) == 0)
        lists.emplace_back(line, key);
}

bool JsonShapes::mayBeCells(const Cells& cells) const
{
    const auto isNumber = [](const std::string& cell) {
        return !cell.empty() && (isDigit(cell.front()) || letteredNumber(cell));
    };
    return m_hasItems ? !cells.empty()
                      : std::ranges::count_if(cells, isNumber) * 2 > std::ssize(cells) - (m_grid.hasBlanks() ? 2 : 0) &&
                            !cells.empty();
}

void JsonShapes::addRow(Cells cells)
{
    Frame& parent = m_frames.back();
    if (parent.kind == Container::Array && parent.rows.size() == std::size_t{2} * m_grid.rows - 1) {
        // One long array of rows is many cards, counted off.
        std::vector<Part> later(parent.rows.begin() + m_grid.rows, parent.rows.end());
        parent.rows.resize(m_grid.rows);
        handOut(joinRows(parent));
        parent.rows = std::move(later);
        parent.hasHandedOut = true;
    }
    if (parent.rows.size() < longestCard)
        parent.rows.push_back({parent.key, std::move(cells)});
}

void JsonShapes::closeArray(Frame& frame)
{
    if (frame.card) {
        // [501, [[…]]] pairs an id with its card.
        if (frame.scalars.size() == 1 && !frame.hasHandedOut)
            frame.card->label = frame.scalars.front();
        if (frame.hasHandedOut || !frame.rows.empty())
            handOut(*frame.card);
        else
            addCard(std::move(*frame.card));
        if (!frame.rows.empty())
            handOut(joinRows(frame));
        return;
    }
    if (frame.rows.empty() && !mayBeCells(frame.scalars))
        return;
    if (frame.rows.empty() && frame.scalars.size() <= m_longestRow) {
        addRow(std::move(frame.scalars));
        return;
    }
    const bool isList = frame.rows.empty();
    Card card = isList ? Card{frame.line, std::move(frame.scalars)} : joinRows(frame);
    std::tie(card.begin, card.end) = std::pair(frame.begin, m_offset);
    // The columns of a 5×5 card of numbers are inferred, so it may lack its centre or have a label among its cells.
    const bool isClassic = m_grid == Grid() && !m_hasItems;
    const std::size_t size = card.cells.size();
    const bool fits = isClassic ? size >= cellCount - 1 && size <= (frame.hasHandedOut ? cellCount : longestCard)
                                : !isList || size == m_cellCount;
    if (!fits && isList && !frame.hasHandedOut && m_frames.back().kind == Container::Object &&
        (m_hasItems ? size > m_cellCount + 1 : countsUp(card.cells)))
        return passOver(frame.line);
    if (card.defect.empty() && !fits)
        card.defect = Message::tr("found %1, expected the %2 of a card", counts::cells(size),
                                  isClassic ? Message::tr("24 or 25") : std::to_string(m_cellCount));
    if (frame.hasHandedOut)
        handOut(card, frame.line);
    else
        addCard(std::move(card));
}

void JsonShapes::closeObject(Frame& frame)
{
    if (frame.card && frame.hasHandedOut) {
        handOut(*frame.card);
        return;
    }
    sortByKeys(frame.rows);
    sortByKeys(frame.members);
    Cells members;
    for (Part& member : frame.members)
        members.push_back(std::move(member.cells.front()));

    if (!frame.card && frame.rows.size() >= 3)
        frame.card = joinRows(frame);
    else if (!frame.card && members.size() > m_longestRow)
        frame.card = Card{.line = frame.line, .cells = std::move(members), .structure = 2};
    else if (!frame.card && members.size() + 1 >= m_grid.cellsInRow)
        addRow(std::move(members));
    else if (!frame.card && frame.idStrength > 0 && frame.rows.empty() && m_frames.back().kind == Container::Array &&
             !frame.id.empty() && isDigit(frame.id.front()) && m_frames.size() > 2)
        scalar(frame.id); // {"number": 7, "marked": false} is one cell.

    if (frame.card) {
        frame.card->line = frame.idStrength > 0 ? frame.line : frame.card->line;
        if (frame.idStrength > 0 || frame.card->end == 0)
            std::tie(frame.card->begin, frame.card->end) = std::pair(frame.begin, m_offset);
        if (!frame.series.empty())
            frame.card->series = std::move(frame.series);
        if (frame.idStrength > 0 && !frame.card->hasId) {
            frame.card->label = std::move(frame.id);
            frame.card->hasId = true;
        }
        addCard(std::move(*frame.card));
    }
}

JsonShapes::Card JsonShapes::joinRows(Frame& frame)
{
    Card card{.line = frame.line, .cells = {}, .structure = frame.kind == Container::Object ? 2 : 1};
    card.cells.reserve(m_cellCount);
    const bool showsBlanks = m_grid.hasBlanks() && frame.rows.front().cells.size() > m_grid.cellsInRow + 1U;
    const std::size_t width = showsBlanks ? m_grid.columns : m_grid.cellsInRow;
    for (std::size_t index = 0; index < frame.rows.size(); ++index) {
        Cells& row = frame.rows[index].cells;
        if (m_grid == Grid() && frame.rows.size() == 3 && row.size() == Grid::ticket().columns)
            refuseNinetyBallTickets();
        const bool hasCentre = std::ranges::any_of(row, [](const std::string& cell) { return Field(cell).value <= 0; });
        if (m_grid == Grid() && index == 2 && row.size() == cardSide - 1 && !hasCentre)
            row.insert(row.begin() + 2, std::string());
        if (row.size() != width)
            card.defect = Message::tr("found a row of %1, expected %2", counts::cells(row.size()), width);
        std::ranges::move(row, std::back_inserter(card.cells));
    }
    if (frame.rows.size() != m_grid.rows)
        card.defect = Message::tr("found %1 of a card, expected %2", counts::rows(frame.rows.size()), m_grid.rows);
    return card;
}

/// Many writers sort keys, which puts G before I, and 10 before 2.
void JsonShapes::sortByKeys(std::vector<Part>& parts)
{
    if (parts.empty())
        return;
    const auto all = [&parts](auto test) { return std::ranges::all_of(parts, test, &Part::key); };
    const auto nameOf = [](std::string_view key) { return parseCellName(key).value_or(CellName{-1}); };
    if (all([](std::string_view key) { return letterIndex(key) < cardSide; })) {
        std::ranges::stable_sort(parts, {}, [](const Part& part) { return letterIndex(part.key); });
        m_notes.orientation = parts.front().cells.size() > 1 ? Orientation::ByColumns : Orientation::ByRows;
    } else if (parts.size() > m_longestRow && all([&](std::string_view key) { return nameOf(key).cell.has_value(); })) {
        std::ranges::stable_sort(parts, {}, [&](const Part& part) { return nameOf(part.key).cell; });
        m_notes.orientation = Orientation::ByRows;
    } else if (all([&](std::string_view key) { return nameOf(key).rank >= 0; })) {
        std::ranges::stable_sort(parts, {}, [&](const Part& part) { return nameOf(part.key).rank; });
        if (const std::string key = lookUpKey(parts.front().key); key.starts_with("col") || key.starts_with("row"))
            m_notes.orientation = key.front() == 'c' ? Orientation::ByColumns : Orientation::ByRows;
    }
}

void JsonShapes::handOut(const Card& card, std::optional<std::size_t> suspectFrom)
{
    m_record.line = card.line;
    m_record.defect = card.defect;
    m_record.suspectFrom = suspectFrom;
    m_record.fields.assign(1, Field(card.label));
    for (const std::string& cell : card.cells)
        m_record.fields.push_back(m_hasItems ? itemField(cell) : Field(cell));
    if (!m_hasItems)
        findDecoratedNumbers(std::span(m_record.fields).subspan(1));
    std::tie(m_record.begin, m_record.end, m_record.series) = std::tie(card.begin, card.end, card.series);
    m_handle(m_record);
}

} // namespace bingo::importing
