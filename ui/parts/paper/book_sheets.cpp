#include "ui/parts/paper/book_sheets.h"

#include "core/deal/books.h"
#include "core/edit/book_edits.h"
#include "core/phones/codes.h"
#include "ui/document/money_words.h"
#include "ui/document/words.h"
#include "ui/parts/look/artwork.h"
#include "ui/parts/look/paper_grid.h"
#include "ui/parts/look/ready_designs.h"
#include "ui/parts/paper/page_head.h"
#include "ui/toolkit/style/contrast.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/style/page_colours.h"
#include "ui/toolkit/style/shape_painter.h"

#include <QPainter>

namespace bingo::ui {
namespace {

constexpr qreal headHeight = 290;
constexpr qreal bookFootHeight = 60;
constexpr qreal captionHeight = 80;
constexpr qreal cardGap = 56;

/// What is the same on that page of every book.
PageHead headOf(const Match& night, std::uint32_t page, std::vector<PrizeIndex> games, const Event& event)
{
    constexpr std::size_t mostShapes = 3;
    // A game that plays the page again came after the page was made.
    const IndexSet again = gamesWithoutOwnPage(night);
    std::erase_if(games, [&](PrizeIndex game) {
        return again.contains(static_cast<std::uint32_t>(night.positionOf(game).ofGame.begin));
    });

    PageHead head{
        .title = toQString(event.title), .logo = event.logo, .unit = Words::tr("BOOK"), .grid = booksOf(night).grid()};
    QStringList stages;
    for (const PrizeIndex index : games) {
        const Prize& game = night.prize(index);
        const QString prize = MoneyWords::prize(game.award, night.accounts().tariff.currency);
        stages << (prize.isEmpty() ? Words::goal(game.goal) : QString("%1: %2").arg(Words::goal(game.goal), prize));
        // Its sum changes from night to night, and the books may be kept.
        if (game.bonus.snowball)
            stages << Words::tr("Snowball");
        if (games.size() <= mostShapes)
            head.shapes.push_back(emblemOf(game.pattern()));
    }
    if (!games.empty() && !night.prize(games.front()).name.empty())
        stages.prepend(toQString(night.prize(games.front()).name));
    stages.prepend(Words::tr("Page %1").arg(page + 1));
    head.subtitle = stages.join("  ·  ");
    return head;
}

/// Whatever the design, the page's own colour is its accent, by which the room tells it from the others.
CardLook lookOf(std::uint32_t page, const BookSheetOptions& options)
{
    Design design = designOf(options.event);
    design.isLargePrint = design.isLargePrint || options.isLargePrint;
    if (options.isInColour) {
        design.accent = readable(PageColour::of(page).ink, design.page).rgb() & RGB_MASK;
        return CardLook(design);
    }
    // No area is filled, to spare toner and suit coloured paper.
    return CardLook({.fonts = design.fonts,
                     .corner = design.corner,
                     .gap = design.gap,
                     .isLargePrint = design.isLargePrint,
                     .letters = design.letters,
                     .freeText = design.freeText,
                     .freePicture = design.freePicture});
}

class BookSheets {
public:
    BookSheets(const Match& night, const BookSheetOptions& options)
        : m_options(options)
        , m_binding(*booksOf(night).binding())
        , m_cage(booksOf(night).cage())
        , m_deck(night.deck(deckInBooks(night).value_or(0)))
        , m_faces(facesOfBooks(night))
        , m_codes(phones::codesOnPaper(night, deckInBooks(night).value_or(0)))
        , m_books(options.books.indices())
        , m_pages(options.pages.indices())
        , m_cardsOnSheet(lookOf(0, options).design.isLargePrint
                             ? std::min(m_binding.cardsOnPage, hasTickets() ? 3U : 1U)
                             : m_binding.cardsOnPage)
    {
        for (const std::vector<PrizeIndex>& games : gamesByPage(night))
            m_heads.push_back(headOf(night, static_cast<std::uint32_t>(m_heads.size()), games, options.event));
    }

    [[nodiscard]] int count() const { return static_cast<int>(m_books.size() * m_pages.size() * sheetsOfPage()); }

    void paint(QPainter& painter, const QRectF& sheet, std::size_t index) const
    {
        const BookPlace first = firstCardOf(index);
        const CardLook look = lookOf(first.page, m_options);
        const QRectF room = insideOfSheet(sheet.size(), look);
        const QFont small = look.font(40, false);
        paintSheetBackdrop(painter, sheet.size(), look);

        PageHead head = m_heads[first.page];
        head.number = QString::number(first.book + 1);
        paintPageHead(painter, {room.topLeft(), QSizeF(room.width(), headHeight)}, head, look);
        const QRectF foot = room.adjusted(0, room.height() - bookFootHeight, 0, 0);
        paintPlateForText(painter, foot, look);
        drawLine(painter, foot, Words::tr("Set %1").arg(toQString(m_binding.code)), small, look.onPage);
        if (m_codes)
            drawLine(painter, foot, Words::phoneCode(m_codes->of(first.book)), look.font(44), look.onPage,
                     Qt::AlignHCenter);
        drawLine(painter, foot, PageColour::of(first.page).title, small, look.onPage, Qt::AlignRight);

        const QRectF body = room.adjusted(-cardGap / 2, headHeight + cardGap / 2, cardGap / 2, -bookFootHeight);
        const std::uint32_t columns = hasTickets() || m_cardsOnSheet <= 2 ? 1 : 2;
        const std::uint32_t rows = (m_cardsOnSheet + columns - 1) / columns;
        const QSizeF size(body.width() / columns, body.height() / rows);
        for (std::uint32_t slot = 0; slot < m_cardsOnSheet && first.slot + slot < m_binding.cardsOnPage; ++slot) {
            const std::uint32_t row = slot / columns;
            const QRectF piece(body.topLeft() + QPointF(slot % columns * size.width(), row * size.height()), size);
            paintPiece(painter, shrunk(piece, cardGap / 2), {first.book, first.page, first.slot + slot}, look);
        }
    }

private:
    [[nodiscard]] bool hasTickets() const { return m_cage.format.grid().hasBlanks(); }
    [[nodiscard]] std::size_t sheetsOfPage() const
    {
        return Printout::pagesFor(m_binding.cardsOnPage, static_cast<int>(m_cardsOnSheet));
    }

    [[nodiscard]] BookPlace firstCardOf(std::size_t sheet) const
    {
        const std::size_t page = sheet / sheetsOfPage();
        const auto slot = static_cast<std::uint32_t>(sheet % sheetsOfPage() * m_cardsOnSheet);
        if (m_options.order == BookSheetOptions::Order::ByBook)
            return {m_books[page / m_pages.size()], m_pages[page % m_pages.size()], slot};
        return {m_books[page % m_books.size()], m_pages[page / m_books.size()], slot};
    }

    /// A card with its name: beside it on a full strip, which has no height to spare.
    void paintPiece(QPainter& painter, const QRectF& room, BookPlace place, const CardLook& look) const
    {
        const CardIndex card = m_binding.cardAt(place);
        const QString letter = m_binding.cardsOnPage > 1 ? QString(place.letter()) : QString();
        const QString name = toQString(m_deck->knownAs(card).text());
        const QFont bold = look.font(look.design.isLargePrint ? 70 : 52);
        const QFont small = look.font(CardLook::leastType, false);

        if (hasTickets() && m_cardsOnSheet > 4) {
            const QRectF side(room.topLeft(), QSizeF(230, room.height()));
            const QRectF face = room.adjusted(side.width() + 20, 0, 0, 0);
            paintPlateForText(painter, side, look);
            drawLine(painter, side.translated(0, -36), letter, look.font(70), look.onPage);
            drawWrapped(painter, side.adjusted(0, 110, 0, 0), name, small, look.onPage, Qt::AlignLeft,
                        CardLook::leastType);
            PaperGrid(look, m_cage, face.size()).paint(painter, face, m_faces[card]);
            return;
        }

        const QRectF above = room.adjusted(0, 0, 0, -captionHeight);
        const PaperGrid grid(look, m_cage, above.size());
        grid.paint(painter, above, m_faces[card]);
        const QRectF caption(above.center() + QPointF(-grid.size().width(), grid.size().height() + 24) / 2,
                             QSizeF(grid.size().width(), captionHeight - 12));
        paintPlateForText(painter, caption, look);
        drawLine(painter, caption, letter, bold, look.onPage);
        drawLine(painter, caption, name, small, look.onPage, Qt::AlignRight);
    }

    BookSheetOptions m_options;
    Binding m_binding;
    Cage m_cage;
    std::shared_ptr<const Deck> m_deck;
    std::vector<Card> m_faces;
    std::optional<phones::Codes> m_codes;
    std::vector<std::uint32_t> m_books;
    std::vector<std::uint32_t> m_pages;
    std::uint32_t m_cardsOnSheet;
    std::vector<PageHead> m_heads;
};

} // namespace

Printout bookSheets(const Match& night, const BookSheetOptions& options, const QPageSize& paper)
{
    const auto sheets = std::make_shared<const BookSheets>(night, options);
    return {paper, sheets->count(),
            [sheets](QPainter& painter, const QRectF& sheet, int index) { sheets->paint(painter, sheet, index); },
            true};
}

} // namespace bingo::ui
