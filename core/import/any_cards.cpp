#include "core/import/any_cards.h"

#include "core/audit/deck_check.h"
#include "core/import/grid_sources.h"
#include "core/import/sources.h"
#include "core/io/csv_writing.h"
#include "core/io/text_scanning.h"

#include <fmt/core.h>

#include <map>
#include <ranges>
#include <unordered_set>
#include <utility>

namespace bingo::importing {
namespace {

/// Turns written cards into cards, and keeps the reason for each that is none.
class Builder {
public:
    Builder(const WrittenCards& written, const Overrides& overrides, std::span<const Item> words)
        : m_written(written)
        , m_grid(written.grid)
        , m_overrides(overrides)
        , m_items(words.begin(), words.end())
        , m_hasList(!words.empty())
        , m_hasItems(m_hasList || written.saysWords || isMostlyText())
        , m_highestBall(overrides.highestBall.value_or(CardFormat(m_grid).usualHighestBall()))
    {
        for (const Item& item : m_items)
            m_balls.emplace(itemKey(item.text), m_balls.size() + 1);
    }

    ImportedCards build(const Task& task) &&
    {
        std::unordered_set<std::string> labels;
        for (std::size_t index = 0; const WrittenCard& card : m_written.cards) {
            task.step(index++, m_written.cards.size());
            const std::string name =
                card.label.empty() ? std::to_string(index) : std::string(withoutFormulaGuard(card.label));
            try {
                LabelledHand hand{Label::normalised(name), {cardOf(card)}};
                if (!labels.insert(searchKey(name)).second)
                    throw Error("an earlier card has this label");
                m_result.cards.push_back(std::move(hand));
                m_result.lines.push_back(card.line);
            } catch (const Error& error) {
                m_result.leaveOut(card.line, fmt::format("card {}: {}", inQuotes(name), error.what()));
            }
        }
        settleFormat();
        noteReading();
        return std::move(m_result);
    }

private:
    [[nodiscard]] bool isMostlyText() const
    {
        std::ptrdiff_t balance = 0;
        for (const WrittenCard& card : m_written.cards) {
            for (const std::string& cell : card.rows | std::views::join)
                balance += cell.empty() ? 0 : (parseWhole(cell) ? -1 : 1);
        }
        return balance > 0 && !m_grid.hasBlanks();
    }

    Card cardOf(const WrittenCard& card)
    {
        if (!card.defect.empty())
            throw Error(card.defect);
        Card::Numbers numbers{};
        for (int row = 0; row < m_grid.rows; ++row) {
            std::vector<std::string> cells = card.rows.at(row);
            if (m_grid.hasBlanks()) {
                noteColumns(cells);
                std::erase_if(cells, [](const std::string& cell) {
                    return cell.empty() || cell == "-" || parseWhole(cell) == 0U;
                });
            }
            if (cells.size() != m_grid.cellsInRow)
                throw Error(fmt::format("row {} has {}, expected {}", row + 1,
                                        countOf(cells.size(), m_hasItems ? "cell" : "number"), m_grid.cellsInRow));
            for (int column = 0; column < m_grid.cellsInRow; ++column)
                numbers[cellAt(row, column)] = ballIn(cells[column], cellAt(row, column));
        }
        if (const CellSet repeated = repeatedCells(numbers); !repeated.empty() && m_hasItems)
            throw Error(fmt::format("{} is on the card twice", inQuotes(m_items[numbers[repeated.first()] - 1].text)));
        return Card(numbers);
    }

    std::uint8_t ballIn(std::string_view cell, Cell place)
    {
        const bool saysFree =
            cell.empty() || (m_hasItems ? equalsIgnoringCase(cell, "FREE") || equalsIgnoringCase(cell, "FREE SPACE")
                                        : Field(cell).saysFree());
        if (m_grid.centre().contains(place) && (saysFree || m_overrides.freeCentre))
            return Card::free;
        if (m_hasItems && !cell.empty())
            return ballOfItem(equalsIgnoringCase(cell, "'FREE") ? cell.substr(1) : withoutFormulaGuard(cell));
        const std::uint64_t number = parseWhole(cell).value_or(0);
        if (number < 1 || std::cmp_greater(number, m_highestBall))
            throw Error(fmt::format("found {} in row {}, expected {}", cell.empty() ? "an empty cell" : inQuotes(cell),
                                    rowOf(place) + 1,
                                    m_hasItems ? "an item" : fmt::format("a number from 1 to {}", m_highestBall)));
        return static_cast<std::uint8_t>(number);
    }

    std::uint8_t ballOfItem(std::string_view text)
    {
        checkShortText(text, "an item");
        const std::string key = itemKey(text);
        if (const auto known = m_balls.find(key); known != m_balls.end())
            return static_cast<std::uint8_t>(known->second);
        if (m_hasList)
            throw Error(fmt::format("{} is not in the list of words", inQuotes(text)));
        if (m_items.size() == highestPossibleBall)
            throw Error(fmt::format("{} would be item 101, and a deck has at most 100", inQuotes(text)));
        m_items.push_back({std::string(text)});
        return static_cast<std::uint8_t>(m_balls[key] = m_items.size());
    }

    /// A row that has its blanks shows where the tens stand.
    void noteColumns(const std::vector<std::string>& cells)
    {
        for (std::size_t column = 0; cells.size() > m_grid.cellsInRow && column < cells.size(); ++column) {
            if (const std::uint64_t number = parseWhole(cells[column]).value_or(0);
                number % 10 == 0 && number > 0 && number < 90)
                m_tensAtColumnEnds += number / 10 == column + 1 ? 1 : -1;
        }
    }

    [[nodiscard]] std::ptrdiff_t cardsWithStrays(const CardFormat& format) const
    {
        return std::ranges::count_if(m_result.cards, [&format](const LabelledHand& card) {
            return !format.strays(card.hand.card.numbers()).empty();
        });
    }

    void settleFormat()
    {
        using enum CardFormat::Tens;
        if (m_hasItems && !m_result.cards.empty()) {
            m_result.format = CardFormat(m_grid, std::move(m_items));
            m_result.highestBall = m_result.format.usualHighestBall();
            return;
        }
        const std::ptrdiff_t evidence = m_tensAtColumnEnds != 0 ? m_tensAtColumnEnds
                                                                : cardsWithStrays(CardFormat(m_grid, From10)) -
                                                                      cardsWithStrays(CardFormat(m_grid, From11));
        m_result.format = CardFormat(m_grid, evidence > 0 ? From11 : From10);
        m_result.highestBall = m_highestBall;

        Diagnostics diagnostics;
        for (std::size_t index = 0; index < m_result.cards.size(); ++index) {
            const auto& [label, hand] = m_result.cards[index];
            if (const CellSet strays = m_result.format.strays(hand.card.numbers()); !strays.empty())
                diagnostics.warn(m_result.lines[index],
                                 fmt::format("card {}: {} does not fit its column in row {}", inQuotes(label.text()),
                                             hand.card.numbers()[strays.first()], rowOf(strays.first()) + 1));
        }
        m_result.warnings = diagnostics.warnings();
    }

    void noteReading()
    {
        Reading& reading = m_result.reading;
        const bool hasLabels =
            std::ranges::any_of(m_written.cards, [](const WrittenCard& card) { return !card.label.empty(); });
        reading.labelPlace = hasLabels ? LabelPlace::First : LabelPlace::Absent;
        for (const auto& [label, hand] : m_result.cards) {
            reading.labelsAreSerials = reading.labelsAreSerials && label.isSerial();
            reading.freeCentres += (hand.card.freeCells() & m_grid.centre()).size();
        }
    }

    const WrittenCards& m_written;
    Grid m_grid;
    const Overrides& m_overrides;
    std::vector<Item> m_items;
    bool m_hasList;
    bool m_hasItems;
    int m_highestBall;
    /// By itemKey().
    std::map<std::string, std::size_t> m_balls;
    std::ptrdiff_t m_tensAtColumnEnds = 0;
    ImportedCards m_result;
};

/// With no heading to say so, cards are of another kind only if most of them are good ones of that kind.
std::optional<ImportedCards> readUnheaded(std::string_view text, const Overrides& overrides,
                                          std::span<const Item> words, const Task& task)
{
    const bool isJson = looksLikeJson(text);
    if (isJson)
        checkJsonLimits(text);
    const auto written = isJson ? readJsonGrids(text) : readBareGrids(text);
    if (!written)
        return std::nullopt;
    ImportedCards imported = Builder(*written, overrides, words).build(task);
    const auto sound = std::ranges::count_if(imported.cards, [&](const LabelledHand& card) {
        return imported.format.strays(card.hand.card.numbers()).size() <= 1;
    });
    // Any three lines of a table could pass for one small card of words.
    const bool isTooLittle = imported.format.hasItems() && words.empty() && imported.cards.size() < 2;
    if (imported.format.isClassic() || isTooLittle ||
        static_cast<std::size_t>(sound) * 2 < imported.cards.size() + imported.leftOut || sound == 0)
        return std::nullopt;
    return imported;
}

} // namespace

ImportedCards readAnyCards(std::string_view text, const Overrides& overrides, std::span<const Item> words,
                           const Task& task)
{
    if (const auto written = readHeadedTable(text, !words.empty())) {
        if (written->cards.empty())
            throw InputError(0, "found a heading, but no cards below it");
        return Builder(*written, overrides, words).build(task);
    }
    if (!words.empty()) {
        if (auto imported = readUnheaded(text, overrides, words, task))
            return std::move(*imported);
        throw InputError(0, "found no 3×3, 4×4 or 5×5 cards made of the list's items");
    }

    try {
        ImportedCards classic = readCards(text, overrides, task);
        if (!classic.cards.empty())
            return classic;
        return readUnheaded(text, overrides, {}, task).value_or(std::move(classic));
    } catch (const InputError&) {
        if (auto imported = readUnheaded(text, overrides, {}, task))
            return std::move(*imported);
        throw;
    }
}

Deck deckOf(ImportedCards& imported)
{
    return {imported.highestBall, std::move(imported.cards), imported.format};
}

std::vector<std::string> findingsOn(const ImportedCards& imported)
{
    DeckCheck check = checkDeck(imported.cards, imported.highestBall);
    // A ticket's first column has fewer numbers than its last, and a list may well have words that no card uses.
    if (imported.format.hasItems() || imported.format.grid().hasBlanks()) {
        check.never = {};
        check.tooOften.clear();
    }
    return bingo::describe(check, imported.cards);
}

} // namespace bingo::importing
