#include "ui/parts/paper/card_sheets.h"

#include "core/deal/tickets.h"
#include "ui/document/words.h"
#include "ui/parts/look/ready_designs.h"
#include "ui/parts/paper/strip_sheets.h"
#include "ui/toolkit/style/drawing.h"

#include <QPainter>
#include <QSet>

namespace bingo::ui {
namespace {

/// How a sheet is shared out.
struct Pieces {
    Pieces(const CardFormat& format, int count, const QPageSize& paper)
        : isLandscape(count == (format.grid().hasBlanks() ? 1 : 2))
        , columns(format.grid().hasBlanks() || count == 1 ? 1 : 2)
    {
        const QSizeF upright = paper.sizePixels(Printout::dotsPerInch);
        const QRectF room = shrunk({{}, isLandscape ? upright.transposed() : upright}, margin);
        const int rows = (count + columns - 1) / columns;
        size = {room.width() / columns, room.height() / rows};
    }

    [[nodiscard]] QRectF at(int slot) const
    {
        const int row = slot / columns;
        return {QPointF(margin + slot % columns * size.width(), margin + row * size.height()), size};
    }
    [[nodiscard]] QRectF cardAt(int slot) const { return shrunk(at(slot), gutter); }

    static constexpr qreal margin = 60;
    /// Leaves room for the scissors, and with the margin for a printer's edge that takes no ink.
    static constexpr qreal gutter = 24;

    bool isLandscape;
    int columns;
    QSizeF size;
};

/// Short strokes along the lines to cut.
void paintCutMarks(QPainter& painter, const QRectF& piece)
{
    constexpr qreal length = 22;
    painter.setPen(QPen(Qt::black, 2));
    for (const QPointF corner : {piece.topLeft(), piece.topRight(), piece.bottomLeft(), piece.bottomRight()}) {
        painter.drawLine(corner - QPointF(length, 0), corner + QPointF(length, 0));
        painter.drawLine(corner - QPointF(0, length), corner + QPointF(0, length));
    }
}

/// Each card's round, and its place there.
using StackOrder = std::vector<std::pair<std::uint32_t, Place>>;

StackOrder orderOf(std::span<const Lineup> rounds)
{
    StackOrder order;
    for (std::uint32_t round = 0; round < rounds.size(); ++round) {
        for (Place place = 0; place < rounds[round].size(); ++place)
            order.emplace_back(round, place);
    }

    return order;
}

QString warningAbout(const PaperCard& card)
{
    const QStringList words = card.grid().wordsCutShort();
    if (words.isEmpty())
        return {};
    return Words::tr("%Ln text(s) would be cut short, such as “%1”. Shorten them, or print fewer cards on a page.",
                     nullptr, asCount(words.size()))
        .arg(Words::shortened(words.front()));
}

} // namespace

int cardsOnPageFor(const Event& event, Grid grid, bool hasItems)
{
    if (const int chosen = designOf(event).cardsOnPage; chosen > 0)
        return chosen;
    if (grid.hasBlanks())
        return ticketsInStrip;
    return hasItems ? 2 : 4;
}

Printout cardSheets(std::vector<Lineup> rounds, const CardSheetOptions& options, const QPageSize& paper)
{
    const Cage cage = rounds.front().deck().cage();
    if (cage.format.grid().hasBlanks() && options.cardsOnPage == ticketsInStrip)
        return stripSheets(std::make_shared<const Lineup>(std::move(rounds.front())), options, paper);

    struct Stack {
        StackOrder order;
        std::vector<Lineup> rounds;
    };
    const auto stack = std::make_shared<const Stack>(Stack{orderOf(rounds), std::move(rounds)});

    const Pieces pieces(cage.format, options.cardsOnPage, paper);
    const auto card =
        std::make_shared<const PaperCard>(options.event, cage, pieces.cardAt(0).size(), options.codes.has_value());
    const auto paintPage = [stack, pieces, card, options](QPainter& painter, const QRectF& /*page*/, int index) {
        const auto onward = std::span(stack->order).subspan(static_cast<std::size_t>(index) * options.cardsOnPage);
        for (int slot = 0; slot < options.cardsOnPage && slot < std::ssize(onward); ++slot) {
            const auto [round, place] = onward[slot];
            CardOnPaper shown = CardOnPaper::of(stack->rounds[round], place, stack->rounds.size() > 1 ? round + 1 : 0);
            if (options.codes)
                shown.code = Words::phoneCode(options.codes->of(stack->rounds[round].deckIndex(place)));
            card->paint(painter, pieces.cardAt(slot).topLeft(), shown);
            if (options.hasCutMarks && options.cardsOnPage > 1)
                paintCutMarks(painter, pieces.at(slot));
        }
    };
    return {paper,
            Printout::pagesFor(std::ssize(stack->order), options.cardsOnPage),
            paintPage,
            true,
            pieces.isLandscape,
            warningAbout(*card)};
}

std::vector<IndexSet> cardsOnPages(std::span<const Lineup> rounds, int cardsOnPage, const QList<int>& pages)
{
    const QSet<int> chosen(pages.begin(), pages.end());
    std::vector<std::vector<IndexSet::Run>> runs(rounds.size());
    for (int slot = 0; const auto& [round, place] : orderOf(rounds)) {
        if (const CardIndex card = rounds[round].deckIndex(place); chosen.contains(slot++ / cardsOnPage))
            runs[round].push_back({card, card + 1});
    }
    return std::vector<IndexSet>(runs.begin(), runs.end());
}

Printout cutCards(std::vector<CardOnPaper> cards, const Cage& cage, const CardSheetOptions& options,
                  const QPageSize& paper)
{
    const QSizeF size = Pieces(cage.format, options.cardsOnPage, paper).cardAt(0).size();
    const auto card = std::make_shared<const PaperCard>(options.event, cage, size);
    const bool isWide = size.width() > size.height();
    const int count = asCount(cards.size());
    return {QPageSize((isWide ? size.transposed() : size) / Printout::dotsPerInch, QPageSize::Inch, {},
                      QPageSize::ExactMatch),
            count,
            [card, cards = std::move(cards)](QPainter& painter, const QRectF& /*page*/, int index) {
                card->paint(painter, {}, cards.at(index));
            },
            true,
            isWide,
            warningAbout(*card)};
}

} // namespace bingo::ui
