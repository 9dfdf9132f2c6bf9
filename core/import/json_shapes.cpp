#include "core/import/json_shapes.h"

#include "core/io/diagnostics.h"
#include "core/io/text_scanning.h"
#include "core/model/ball.h"
#include "core/model/label.h"

#include <fmt/core.h>

namespace bingo::importing {
namespace {

constexpr std::size_t longestRow = 9;
constexpr std::size_t longestCard = 30;

bool isMostlyNumbers(const std::vector<std::string>& cells)
{
    const auto numbers =
        std::ranges::count_if(cells, [](const std::string& cell) { return !cell.empty() && isDigit(cell.front()); });
    return static_cast<std::size_t>(numbers) * 2 > cells.size();
}

std::size_t letterIndex(std::string_view key)
{
    return key.size() == 1 ? hallLetters.find(toCapital(key[0])) : std::string_view::npos;
}

/// Keys that say what a value is, and not which card.
bool isGenericKey(std::string_view key)
{
    const std::string name = lookUpKey(key);
    return std::ranges::any_of(std::array{"card", "cards", "grid", "numbers", "cells", "rows", "columns", "cols",
                                          "board", "face", "data", "matrix", "values", "squares"},
                               [&name](const char* generic) { return name == generic; });
}

} // namespace

JsonShapes::JsonShapes(const RecordHandler& handle, SourceNotes& notes)
    : m_handle(handle)
    , m_notes(notes)
{
    // Several top-level values, as in JSON Lines, then count as one array.
    m_frames.push_back({.line = 1});
}

void JsonShapes::open(Container kind, std::size_t line)
{
    m_frames.push_back({.kind = kind, .line = line});
    if (kind == Container::Array)
        m_frames.back().scalars.reserve(cardSide);
}

void JsonShapes::key(std::string name)
{
    m_frames.back().key = std::move(name);
}

void JsonShapes::scalar(std::string text)
{
    Frame& frame = m_frames.back();
    if (frame.kind == Container::Object) {
        if (const int strength = labelNameStrength(frame.key); strength > frame.idStrength) {
            frame.id = std::move(text);
            frame.idStrength = strength;
        } else if (frame.members.size() < longestCard &&
                   (letterIndex(frame.key) < cardSide || parseCellName(frame.key))) {
            frame.members.push_back({frame.key, {std::move(text)}});
        }
        return;
    }
    frame.scalars.push_back(std::move(text));
    // One long array of numbers is many cards, counted off.
    if (frame.scalars.size() == std::size_t{2} * cellCount) {
        const auto split = frame.scalars.begin() + cellCount;
        if (const Card card{frame.line, {frame.scalars.begin(), split}}; isMostlyNumbers(card.cells))
            handOut(card);
        frame.scalars.erase(frame.scalars.begin(), split);
        frame.hasHandedOut = true;
    }
}

void JsonShapes::close()
{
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
    close();
    if (const auto& card = m_frames.back().card)
        handOut(*card);
}

void JsonShapes::addCard(Card card)
{
    Frame& parent = m_frames.back();
    if (parent.kind == Container::Object && !card.hasId && !isGenericKey(parent.key))
        card.label = parent.key;
    if (parent.card) {
        handOut(*parent.card);
        parent.hasHandedOut = true;
    }
    parent.card = std::move(card);
}

void JsonShapes::addRow(Cells cells)
{
    Frame& parent = m_frames.back();
    if (parent.kind == Container::Array && parent.rows.size() == std::size_t{2} * cardSide - 1) {
        // One long array of rows is many cards, counted off.
        std::vector<Part> later(parent.rows.begin() + cardSide, parent.rows.end());
        parent.rows.resize(cardSide);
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
    if (frame.rows.empty() && !isMostlyNumbers(frame.scalars))
        return;
    if (frame.rows.empty() && frame.scalars.size() <= longestRow) {
        addRow(std::move(frame.scalars));
        return;
    }
    Card card = frame.rows.empty() ? Card{frame.line, std::move(frame.scalars)} : joinRows(frame);
    if (card.defect.empty() &&
        (card.cells.size() < cellCount - 1 || card.cells.size() > (frame.hasHandedOut ? cellCount : longestCard)))
        card.defect = fmt::format("found {}, expected the 24 or 25 of a card", countOf(card.cells.size(), "cell"));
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
    else if (!frame.card && members.size() > longestRow)
        frame.card = Card{frame.line, std::move(members)};
    else if (!frame.card && members.size() >= cardSide - 1)
        addRow(std::move(members));
    else if (!frame.card && frame.idStrength > 0 && frame.rows.empty() && m_frames.back().kind == Container::Array &&
             !frame.id.empty() && isDigit(frame.id.front()) && m_frames.size() > 2)
        scalar(frame.id); // {"number": 7, "marked": false} is one cell.

    if (frame.card) {
        frame.card->line = frame.idStrength > 0 ? frame.line : frame.card->line;
        if (frame.idStrength > 0 && !frame.card->hasId) {
            frame.card->label = std::move(frame.id);
            frame.card->hasId = true;
        }
        addCard(std::move(*frame.card));
    }
}

JsonShapes::Card JsonShapes::joinRows(Frame& frame)
{
    Card card{frame.line, {}};
    card.cells.reserve(cellCount);
    for (std::size_t index = 0; index < frame.rows.size(); ++index) {
        Cells& row = frame.rows[index].cells;
        if (frame.rows.size() == 3 && row.size() == longestRow)
            refuseNinetyBallTickets();
        if (index == 2 && row.size() == cardSide - 1)
            row.insert(row.begin() + 2, std::string());
        if (row.size() != cardSide)
            card.defect = fmt::format("found a row of {}, expected five", countOf(row.size(), "cell"));
        std::ranges::move(row, std::back_inserter(card.cells));
    }
    if (frame.rows.size() != cardSide)
        card.defect = fmt::format("found {} of a card, expected five", countOf(frame.rows.size(), "row"));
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
    } else if (parts.size() > longestRow && all([&](std::string_view key) { return nameOf(key).cell.has_value(); })) {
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
        m_record.fields.emplace_back(cell);
    m_handle(m_record);
}

} // namespace bingo::importing
