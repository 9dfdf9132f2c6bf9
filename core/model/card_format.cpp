#include "core/model/card_format.h"

#include "core/model/label.h"
#include "core/platform/message.h"

#include <algorithm>
#include <set>
#include <utility>

namespace bingo {

namespace {

constexpr std::string_view beforeArtist = " – ";

} // namespace

Item Item::song(const std::string& title, const std::string& artist)
{
    return {.text = artist.empty() ? title : title + std::string(beforeArtist) + artist, .artist = artist};
}

std::string_view Item::title() const
{
    const std::string end = std::string(beforeArtist) + artist.value_or("");
    return std::string_view(text).substr(0, text.size() - (artist && text.ends_with(end) ? end.size() : 0));
}

CardFormat::CardFormat(Grid grid, Tens tens)
    : m_grid(grid)
    , m_tens(grid.hasBlanks() ? tens : Tens::From10)
{
    if (std::ranges::find(allGrids, grid) == allGrids.end())
        throw Error(Message::tr("a card is 3×3, 4×4, 5×5 or a 3×9 ticket"));
}

CardFormat::CardFormat(Grid grid, std::vector<Item> items)
    : CardFormat(grid)
{
    if (grid.hasBlanks())
        throw Error(Message::tr("word cards are square"));
    checkItemCount(items.size(), (grid.cells() - grid.centre()).size());
    std::set<std::string> keys;
    for (const Item& item : items) {
        checkShortText(item.text, Message::mark("an item"));
        for (const std::string& clue : item.clues)
            checkShortText(clue, Message::mark("a clue"));
        if (itemKey(item.text).empty())
            throw Error(Message::tr("an item needs a text"));
        if (!keys.insert(itemKey(item.text)).second)
            throw Error(Message::tr("\"%1\" is in the list twice", item.text));
    }
    m_items = std::make_shared<const std::vector<Item>>(std::move(items));
}

const Item* CardFormat::item(Ball ball) const
{
    return ball.number() <= std::ssize(items()) ? &items()[ball.number() - 1] : nullptr;
}

std::optional<Ball> CardFormat::findItem(std::string_view text) const
{
    const auto found = std::ranges::find(items(), itemKey(text), [](const Item& item) { return itemKey(item.text); });
    return found == items().end() ? std::nullopt : std::optional(Ball(static_cast<int>(found - items().begin()) + 1));
}

CardFormat CardFormat::asCalled(const GivenClues& given) const
{
    if (given.empty() || !hasItems())
        return *this;
    std::vector<Item> called = *m_items;
    for (const auto& [ball, clue] : given) {
        // The list may have lost that clue since.
        if (item(ball) != nullptr && clue < item(ball)->clues.size())
            std::swap(called[ball.number() - 1].clues.front(), called[ball.number() - 1].clues[clue]);
    }
    CardFormat format = *this;
    format.m_items = std::make_shared<const std::vector<Item>>(std::move(called));
    return format;
}

int CardFormat::usualHighestBall() const
{
    if (hasItems())
        return static_cast<int>(items().size());
    if (m_grid.hasBlanks())
        return 90;
    return std::array{30, 80, highestHallBall}.at(m_grid.rows - 3);
}

int CardFormat::homeColumn(int number) const
{
    const int first = m_grid.hasBlanks() && m_tens == Tens::From10 ? 0 : 1;
    return std::clamp((number - first) * m_grid.columns / usualHighestBall(), 0, m_grid.columns - 1);
}

std::array<std::uint8_t, cellCount> CardFormat::placeInColumns(const Card::Numbers& numbers) const
{
    std::array<std::uint8_t, cellCount> columns{};
    for (const Cell cell : m_grid.cells()) {
        const int earliest = columnOf(cell) == 0 ? 0 : columns[cell - 1] + 1;
        const int latest = m_grid.columns - m_grid.cellsInRow + columnOf(cell);
        columns[cell] = static_cast<std::uint8_t>(
            earliest == latest ? latest : std::clamp(homeColumn(numbers[cell]), earliest, latest));
    }
    return columns;
}

CellSet CardFormat::strays(const Card::Numbers& numbers) const
{
    const auto columns = placeInColumns(numbers);
    CellSet cells;
    for (const Cell cell : hasItems() ? CellSet() : m_grid.cells()) {
        if (numbers[cell] != Card::free && columns[cell] != homeColumn(numbers[cell]))
            cells |= CellSet::of(cell);
    }
    return cells;
}

std::string CardFormat::description() const
{
    if (hasItems() || isClassic())
        return hasItems() ? Message::tr("%1 word cards", m_grid.name()) : Message::tr("%1 cards", m_grid.name());
    return m_grid.hasBlanks() ? Message::tr("%1-ball tickets", usualHighestBall())
                              : Message::tr("%1-ball cards", usualHighestBall());
}

bool CardFormat::operator==(const CardFormat& other) const
{
    return m_grid == other.m_grid && m_tens == other.m_tens &&
           (m_items == other.m_items || std::ranges::equal(items(), other.items()));
}

void checkItemCount(std::size_t count, int cells)
{
    if (std::cmp_less(count, cells))
        throw Error(Message::counted("the list has %Ln item, and these cards need at least %1",
                                     "the list has %Ln items, and these cards need at least %1", count, cells));
    if (count > highestPossibleBall)
        throw Error(Message::tr("the list has %1 items, and these cards need from %2 to 100", count, cells));
}

std::string itemKey(std::string_view text)
{
    std::string key = searchKey(text);
    if (key.empty() || key.find_first_not_of("0123456789") != std::string::npos)
        return key;
    const std::string marked = searchKey('#' + std::string(text.substr(text.find_first_not_of(" \t"))));
    return marked.substr(1);
}

std::string Cage::letterOf(int column) const
{
    return letters.size() == hallLetters.size() ? letters.at(column) : std::string(1, hallLetters.at(column));
}

std::string Cage::letterOf(Ball ball) const
{
    if (!isLettered || !ball.letter())
        return {};
    std::string letter = letterOf((ball.number() - 1) / ballsInHallColumn);
    // Under the heading 40YRS, ball 7 must not become 47.
    return letter.find_first_of("0123456789") == std::string::npos ? letter : std::string();
}

std::string Cage::name(Ball ball) const
{
    const Item* item = format.item(ball);
    return item != nullptr ? item->text : letterOf(ball) + std::to_string(ball.number());
}

std::string Cage::names(std::span<const Ball> balls) const
{
    const std::string_view gap = format.hasItems() ? ", " : " ";
    std::string text;
    for (const Ball ball : balls)
        text.append(text.empty() ? "" : gap).append(name(ball));
    return text;
}

} // namespace bingo
