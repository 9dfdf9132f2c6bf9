#include "core/store/format_rows.h"

#include "core/platform/message.h"

#include <fmt/core.h>

namespace bingo::rows {

void writeFormat(RowWriter& rows, DeckIndex deck, const CardFormat& format)
{
    for (const Table table : {Table::Formats, Table::Items})
        rows.remove(table, fmt::format("deck = {}", deck));
    if (!format.isClassic())
        rows.insert(Table::Formats, deck, format.grid().rows, format.grid().columns,
                    format.tens() == CardFormat::Tens::From10 ? 10 : 11, format.items().size());
    for (int ball = 0; const Item& item : format.items())
        rows.insert(Table::Items, deck, ++ball, item.text, item.clues, item.picture, item.hidesText, item.artist);
}

std::map<DeckIndex, CardFormat> readFormats(RowReader& rows, const Pictures& pictures)
{
    std::map<std::pair<DeckIndex, int>, Item> items;
    bool isWhole = rows.read(Table::Items, [&](Fields& fields) {
        const std::pair<DeckIndex, int> key{fields.number<DeckIndex>(), fields.number<int>(1, highestPossibleBall)};
        Item item{fields.text()};
        item.clues = fields.lines();
        item.picture = rows.version() < 3 ? Picture(fields.text()) : fields.picture(pictures);
        item.hidesText = fields.flag();
        if (!fields.skipNull())
            item.artist = fields.text();
        items[key] = std::move(item);
    });

    std::map<DeckIndex, CardFormat> formats;
    isWhole &= rows.read(Table::Formats, [&](Fields& fields) {
        const auto deck = fields.number<DeckIndex>();
        const auto height = fields.number<std::uint8_t>(1, cardSide);
        const auto width = fields.number<std::uint8_t>(1, Grid::ticket().columns);
        const Grid grid{height, std::min<std::uint8_t>(width, cardSide), width};
        const auto tens = fields.number(10, 11) == 10 ? CardFormat::Tens::From10 : CardFormat::Tens::From11;
        std::vector<Item> own(fields.number<std::size_t>(0, highestPossibleBall));
        for (int ball = 0; Item & item : own) {
            const auto found = items.find({deck, ++ball});
            item = found != items.end() ? std::move(found->second) : Item{Message::tr("Lost item %1", ball)};
        }
        formats[deck] = own.empty() ? CardFormat(grid, tens) : CardFormat(grid, std::move(own));
    });
    if (!isWhole)
        rows.noteDamage(Message::tr("words, pictures or the kind of a deck are lost"));
    return formats;
}

Pictures readPictures(RowReader& rows)
{
    Pictures pictures;
    const bool isWhole = rows.read(Table::Pictures, [&pictures](Fields& fields) {
        const auto key = fields.number<std::uint64_t>();
        pictures[key] = Picture(fields.text());
    });
    if (!isWhole)
        rows.noteDamage(Message::tr("pictures are lost"));
    return pictures;
}

} // namespace bingo::rows
