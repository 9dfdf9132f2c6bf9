#include "core/words/list_items.h"

#include "core/deal/card_kind.h"
#include "core/io/diagnostics.h"
#include "core/platform/error.h"
#include "core/random/split_mix.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace bingo {
namespace {

Item itemOf(const WordRow& row, bool isMusic)
{
    return isMusic ? Item::song(row.answer, row.clue) : Item{row.answer};
}

void checkRows(const WordGame& game)
{
    for (std::size_t number = 1; const WordRow& row : game.list) {
        if (row.isUsed && row.answer.empty() && row.picture.empty() && !row.clue.empty())
            throw Error(
                Message::tr("row %1 has nothing to put on the card. Fill in its first column, or remove it", number));
        ++number;
    }
}

void checkCount(std::size_t items, const WordGame& game)
{
    const auto cellsOf = [&game](Grid grid) -> std::size_t {
        return (CellSet::all() - CardKind::ofWords(grid, 0, game.hasFreeCentre).free).size();
    };
    if (items > highestPossibleBall)
        throw Error(Message::tr("%1 are ticked, and a game takes up to 100. Untick some, or let Bingo Desk pick",
                                Message::number(items)));
    if (items >= cellsOf(game.grid))
        return;
    const std::size_t lacking = cellsOf(game.grid) - items;
    if (std::cmp_greater_equal(std::ranges::count(game.list, false, &WordRow::isUsed), lacking))
        throw Error(Message::tr("tick %1 more for %2 cards", lacking, game.grid.name()));
    const Grid smaller = Grid::square(items >= cellsOf(Grid::square(4)) ? 4 : 3);
    throw Error(items >= cellsOf(smaller)
                    ? Message::tr("add %1 more to the list for %2 cards, or choose the size %3", lacking,
                                  game.grid.name(), smaller.name())
                    : Message::tr("add %1 more to the list for %2 cards", lacking, game.grid.name()));
}

/// Players could not tell them apart.
void checkPicturesDiffer(std::span<const Item> items)
{
    std::map<std::uint64_t, const Item*> seen;
    for (const Item& item : items) {
        if (!item.hidesText)
            continue;
        if (const auto [first, isNew] = seen.emplace(item.picture.key(), &item); !isNew)
            throw Error(Message::tr("%1 and %2 are the same picture; delete one of them", inQuotes(first->second->text),
                                    inQuotes(item.text)));
    }
}

} // namespace

std::string keyOf(const WordRow& row, bool isMusic)
{
    return row.answer.empty() ? "" : itemKey(itemOf(row, isMusic).text);
}

std::vector<Item> itemsOf(const WordGame& game)
{
    std::vector<Item> items;
    std::map<std::string, std::size_t> places;
    for (std::size_t number = 0; WordRow row : game.list) {
        ++number;
        const bool isPictureAlone = row.answer.empty() && !row.picture.empty();
        if (isPictureAlone)
            row.answer = Message::tr("Picture %1", number);
        const std::string key = keyOf(row, game.isMusic);
        if (!row.isUsed || key.empty())
            continue;
        const auto [place, isNew] = places.try_emplace(key, items.size());
        Item& item = isNew ? items.emplace_back(itemOf(row, game.isMusic)) : items[place->second];
        if (!game.isMusic && !row.clue.empty() && std::ranges::count(item.clues, row.clue) == 0)
            item.clues.push_back(row.clue);
        if (item.picture.empty() && !row.picture.empty())
            std::tie(item.picture, item.hidesText) = std::pair(row.picture, isPictureAlone || !game.showsCaptions);
    }
    return items;
}

CardFormat formatOf(const WordGame& game)
{
    checkRows(game);
    std::vector<Item> items = itemsOf(game);
    checkCount(items.size(), game);
    checkPicturesDiffer(items);
    return {game.grid, std::move(items)};
}

std::vector<WordRow> withPicked(const WordGame& game, std::size_t count, Seed seed)
{
    std::vector<WordRow> list = game.list;
    std::map<std::string, std::vector<WordRow*>> byKey;
    std::vector<std::vector<WordRow*>> items;
    for (WordRow& row : list) {
        row.isUsed = false;
        if (const std::string key = keyOf(row, game.isMusic); !key.empty())
            byKey[key].push_back(&row);
        else if (!row.picture.empty())
            items.push_back({&row});
    }
    for (auto& [key, rows] : byKey)
        items.push_back(std::move(rows));

    for (SplitMix random(scramble(seed)); count > 0 && !items.empty(); --count, items.pop_back()) {
        std::swap(items[random.below(static_cast<std::uint32_t>(items.size()))], items.back());
        for (WordRow* row : items.back())
            row->isUsed = true;
    }
    return list;
}

void addPictures(std::vector<WordRow>& list, std::span<const WordRow> pictures)
{
    std::multimap<std::string, std::size_t> places;
    // A folder that is added again must not bring back the pictures that were given other names.
    std::set<std::uint64_t> known;
    for (std::size_t place = 0; place < list.size(); ++place) {
        places.emplace(itemKey(list[place].answer), place);
        known.insert(list[place].picture.key());
    }
    for (const WordRow& picture : pictures) {
        const auto [first, end] = places.equal_range(itemKey(picture.answer));
        if (first != end && !picture.answer.empty())
            list[first->second].picture = picture.picture;
        else if (!known.contains(picture.picture.key()))
            list.push_back(picture);
    }
}

} // namespace bingo
