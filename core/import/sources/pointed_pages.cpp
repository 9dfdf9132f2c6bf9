#include "core/import/sources/pointed_pages.h"

#include "core/import/labels/label_around.h"
#include "core/import/labels/label_text.h"
#include "core/import/sources/card_likeness.h"
#include "core/import/sources/field.h"
#include "core/import/sources/page_lines.h"
#include "core/io/text_scanning.h"
#include "core/platform/message.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace bingo::importing {
namespace {

using office::Box;
using office::PlacedText;

/// The word nearest to a point, with those that are only a space away. Empty if none is near.
PlacedText phraseAt(std::span<const PlacedText> words, const Box& point)
{
    const auto distance = [&point](const PlacedText& word) {
        return std::hypot(std::max({0.0, word.left - point.x(), point.x() - word.right}) / 4,
                          std::max({0.0, word.top - point.y(), point.y() - word.bottom}));
    };
    const auto nearest = std::ranges::min_element(words, {}, distance);
    if (nearest == words.end() || distance(*nearest) > nearest->height())
        return {};

    const double reach = 100 * nearest->height();
    std::vector<PlacedText> line =
        wordsIn(words, {nearest->left - reach, nearest->top, nearest->right + reach, nearest->bottom});
    std::ranges::sort(line, {}, &Box::left);
    PlacedText phrase;
    for (const PlacedText& word : line) {
        if (word.left - phrase.right > word.height() && !phrase.isEmpty()) {
            if (phrase.holdsMiddleOf(*nearest))
                break;
            phrase = {};
        }
        absorb(phrase, word);
    }
    return phrase;
}

/// The letters above the columns, or a blank to be filled in by hand.
bool isDecoration(const PlacedText& word)
{
    return (word.text.size() == 1 && !isDigit(word.text.front()) && word.text != "#") || word.text == "BINGO" ||
           word.text.find("___") != std::string::npos;
}

/// With tabs between them.
std::string phrasesOf(const PageLine& line)
{
    std::string text = line.front().text;
    for (std::size_t word = 1; word < line.size(); ++word)
        text.append(line[word].left - line[word - 1].right > line[word].height() ? "\t" : " ").append(line[word].text);
    return text;
}

/// What stands round a card, up to its neighbours.
Surroundings surroundingsOf(const PageFrame& card, std::span<const PageFrame> cards, std::span<const PlacedText> words,
                            Grid grid)
{
    const Box& box = card.box;
    Box reach{box.left - box.width() / 2, box.top - box.height(), box.right + box.width() / 2,
              box.bottom + box.height()};
    for (const PageFrame& other : cards) {
        const bool isInColumn = other.box.left < box.x() && other.box.right > box.x();
        const bool isInRow = other.box.top < box.y() && other.box.bottom > box.y();
        if (isInColumn != isInRow && (isInColumn ? other.box.y() < box.y() : other.box.x() < box.x()))
            (isInColumn ? reach.top : reach.left) =
                isInColumn ? std::max(reach.top, other.box.bottom) : std::max(reach.left, other.box.right);
        else if (isInColumn != isInRow)
            (isInColumn ? reach.bottom : reach.right) =
                isInColumn ? std::min(reach.bottom, other.box.top) : std::min(reach.right, other.box.left);
    }

    Surroundings around;
    const auto readLines = [&](Side side, const Box& area) {
        std::vector<PlacedText> found = wordsIn(words, area);
        // A title that runs across several cards belongs to none.
        const auto runsOut = [&](const PlacedText& word) {
            const Box phrase = phraseAt(words, word);
            return phrase.left < area.left || phrase.right > area.right;
        };
        std::erase_if(found, [&](const PlacedText& word) { return isDecoration(word) || runsOut(word); });
        std::vector<PageLine> lines = linesOf(std::move(found), 0.4);
        if (side == Side::Above)
            std::ranges::reverse(lines);
        for (int index = 0; index < std::min<int>(Surroundings::depth, static_cast<int>(lines.size())); ++index)
            around.at({side, index}) = phrasesOf(lines[index]);
        return lines.empty() ? box.height() : std::abs(lines.front().front().y() - box.y());
    };
    const double margin = box.width() / grid.columns / 4;
    const double above = readLines(Side::Above, {box.left - margin, reach.top, box.right + margin, box.top});
    const double below = readLines(Side::Below, {box.left - margin, box.bottom, box.right + margin, reach.bottom});
    around.touchesAbove = above < below;
    around.touchesBelow = below < above;
    around.at({Side::Left}) = joined(wordsIn(words, {reach.left, box.top, box.left, box.bottom})).text;
    around.at({Side::Right}) = joined(wordsIn(words, {box.right, box.top, reach.right, box.bottom})).text;
    if (const std::string& centre = card.cells[card.cells.size() / 2].text; Field(centre).saysFree())
        around.at({Side::Centre}) = LabelText(centre).id;
    return around;
}

/// A title or advertisement in the line of a label is no part of it.
void dropWhatRecurs(std::span<Surroundings> cards)
{
    for (const Side side : {Side::Above, Side::Below}) {
        for (int index = 0; index < Surroundings::depth; ++index) {
            const std::string first = '\t' + cards.front().at({side, index}) + '\t';
            const std::string last = '\t' + cards.back().at({side, index}) + '\t';
            for (Surroundings& card : cards) {
                const std::string line = std::exchange(card.at({side, index}), {});
                for (std::string_view rest = line; !rest.empty();) {
                    const std::string phrase(takeUntil(rest, '\t'));
                    if (cards.size() == 1 || first.find('\t' + phrase + '\t') == std::string::npos ||
                        last.find('\t' + phrase + '\t') == std::string::npos)
                        card.at({side, index}).append(card.at({side, index}).empty() ? "" : " ").append(phrase);
                }
            }
        }
    }
}

struct FoundCard {
    std::size_t page;
    PageFrame frame;
};

void addHeading(Table& table, Grid grid)
{
    table.addCell("card");
    for (int cell = 0; cell < grid.rows * grid.columns; ++cell)
        table.addCell(fmt::format("r{}c{}", cell / grid.columns + 1, cell % grid.columns + 1));
    table.endLine(0);
}

void addCard(Table& table, const FoundCard& card, const std::string& label)
{
    table.addCell(label);
    for (const PlacedText& cell : card.frame.cells)
        table.addCell(cell.text);
    table.endLine(card.page + 1, std::vector(card.frame.cells.size() + 1, card.frame.box));
}

} // namespace

Table tableOfCardsLike(const PointedBox& pointed, std::optional<Grid> told, std::optional<LabelPlace> labelPlace,
                       std::span<const office::Page> pages, const Task& task)
{
    if (pointed.page >= pages.size())
        throw InputError(0, Message::tr("the PDF has no page %1", pointed.page + 1));
    const std::vector<PlacedText> ownWords = sortedDownwards(pages[pointed.page].words);
    const auto boxed = cardInBox(ownWords, pointed.card, told);
    if (!boxed)
        throw InputError(0, Message::tr("the box does not hold one whole card; drag it round all the cells of one"));

    const Grid grid = boxed->grid;
    const CardLikeness likeness(ownWords, boxed->box, grid);
    std::vector<FoundCard> found;
    std::vector<Surroundings> around;
    Table table{.kind = Table::Kind::Pdf};
    for (std::size_t page = 0; page < pages.size(); ++page) {
        task.report(page, pages.size());
        const std::vector<PlacedText> words = sortedDownwards(pages[page].words);
        const std::vector<PageFrame> cards = likeness.cardsAmong(words, page == pointed.page);
        if (cards.empty() && !words.empty())
            table.warnings.push_back({0, Message::tr("page %1 has no card like the one that was shown", page + 1)});

        if (page == pointed.page && likeness.leavesCellsOut(words, cards))
            table.warnings.push_back({0, Message::tr("more cells stand right beside the box; it may be too small")});

        for (const PageFrame& card : cards) {
            found.push_back({page, card});
            around.push_back(pointed.label ? Surroundings() : surroundingsOf(card, cards, words, grid));
            if (pointed.label)
                around.back().at({}) = phraseAt(words, pointed.label->moved(card.box.left - likeness.box().left,
                                                                            card.box.top - likeness.box().top))
                                           .text;
        }
    }

    if (!pointed.label)
        dropWhatRecurs(around);
    const auto [rule, certainty] = chooseLabelAround(around, pointed.label ? LabelPlace::First : labelPlace);
    if (pointed.label && (!rule || (found.size() > 1 && around.front().label(*rule) == around.back().label(*rule))))
        throw InputError(
            0, Message::tr("the other cards have no label of their own there; choose the one of the card in the box"));
    if (certainty != Certainty::Sure)
        table.warnings.push_back({0, Message::tr("the labels could as well belong to the cards on their other side "
                                                 "(--label-at says which is the card's)")});

    addHeading(table, grid);
    for (std::size_t card = 0; card < found.size(); ++card)
        addCard(table, found[card], rule ? around[card].label(*rule) : "");
    return table;
}

} // namespace bingo::importing
