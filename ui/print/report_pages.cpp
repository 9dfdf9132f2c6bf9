#include "ui/print/report_pages.h"

#include "ui/cards/card_painter.h"
#include "ui/document/words.h"
#include "ui/patterns/shape_painter.h"
#include "ui/style/drawing.h"
#include "ui/style/pictures.h"

#include <QPainter>

#include <numeric>

namespace bingo::ui {

namespace {

// In 300ths of an inch.
constexpr qreal margin = 200;
constexpr qreal titleHeight = 150;
constexpr qreal footHeight = 80;
constexpr qreal headingHeight = 95;
constexpr qreal shapeSide = 140;
/// Enough for a long text in two smaller lines.
constexpr qreal rowHeight = 76;
constexpr qreal cellPadding = 18;
constexpr qreal textSize = 40;
constexpr qreal gap = 26;
constexpr std::size_t cardsInRow = 4;

/// Fonts cannot be shared between threads, so each use makes its own.
QFont fontOf(qreal size, bool bold = false)
{
    return withPixelSize({}, size, bold);
}

struct Column {
    qreal width = 0;
    bool holdsNumbers = false;
};

/// Each as wide as it needs. Spare room is shared out, and a lack of it is taken from the widest.
std::vector<Column> columnsOf(const report::Table& table, qreal room)
{
    constexpr std::size_t mostMeasured = 200;
    std::vector<Column> columns;
    columns.reserve(table.columns.size());
    const QFontMetricsF metrics(fontOf(textSize, true));
    for (const std::string& heading : table.columns)
        columns.push_back({metrics.horizontalAdvance(toQString(heading))});
    for (std::size_t index = 0; index < table.rowCount; index += 1 + table.rowCount / mostMeasured) {
        for (std::size_t column = 0; const report::Field& field : table.row(index)) {
            auto& [width, holdsNumbers] = columns[column++];
            width = std::max(width, metrics.horizontalAdvance(toQString(report::textOf(field))));
            holdsNumbers = holdsNumbers || std::holds_alternative<std::int64_t>(field);
        }
    }

    const auto total = [&columns] {
        return std::transform_reduce(columns.begin(), columns.end(), 0.0, std::plus(),
                                     [](const Column& column) { return column.width + 2 * cellPadding; });
    };
    while (total() > room)
        std::ranges::max_element(columns, {}, &Column::width)->width *= 0.95;
    const qreal spare = (room - total()) / static_cast<qreal>(columns.size());
    for (Column& column : columns)
        column.width += 2 * cellPadding + spare;
    return columns;
}

void paintRow(QPainter& painter, QRectF cell, const report::Row& row, const std::vector<Column>& columns, bool isHead)
{
    for (std::size_t index = 0; index < columns.size(); ++index) {
        cell.setWidth(columns[index].width);
        const QRectF room = cell.adjusted(cellPadding, 0, -cellPadding, 0);
        const QString text = toQString(report::textOf(row[index]));
        drawWrapped(painter, room, text, fontOf(textSize, isHead), Qt::black,
                    columns[index].holdsNumbers ? Qt::AlignRight : Qt::AlignLeft);
        cell.moveLeft(cell.right());
    }
}

void paintTitle(QPainter& painter, QRectF room, const QString& title, const std::string& logo)
{
    if (const QImage picture = pictures::decode(logo); !picture.isNull()) {
        const QRectF corner(room.right() - 3 * titleHeight, room.top() - titleHeight / 3, 3 * titleHeight,
                            titleHeight * 1.2);
        QRectF place = fitted(picture.size(), corner);
        place.moveRight(corner.right());
        painter.drawImage(place, picture);
        room.setRight(place.left() - gap);
    }
    drawLine(painter, room, title, squeezed(painter, fontOf(76, true), title, room.width(), 0.5), Qt::black);
}

class Layout {
public:
    using Paint = std::function<void(QPainter&, const QRectF&)>;
    struct Piece {
        int page;
        QRectF rect;
        Paint paint;
    };

    explicit Layout(const QRectF& room)
        : m_room(room)
        , m_top(room.top() + titleHeight)
    {
    }

    /// The section must outlive the pieces.
    void add(const report::Section& section)
    {
        constexpr qreal leastAfterHeading = shapeSide + 5 * rowHeight;
        if (!section.heading.empty()) {
            keepRoomFor(headingHeight + leastAfterHeading);
            place(headingHeight, [&section](QPainter& painter, const QRectF& rect) {
                drawLine(painter, rect, toQString(section.heading), fontOf(54, true), Qt::black);
            });
        }
        addShapes(section.shapes, section.grid);
        for (const std::string& paragraph : section.paragraphs)
            addParagraph(toQString(paragraph));
        addTable(section.table);
        for (std::size_t first = 0; first < section.cards.size(); first += cardsInRow)
            addCards(std::span(section.cards).subspan(first, std::min(cardsInRow, section.cards.size() - first)));
        m_top += 2 * gap;
    }

    [[nodiscard]] int pageCount() const { return m_page + 1; }
    [[nodiscard]] std::vector<Piece> takePieces() { return std::move(m_pieces); }

private:
    void keepRoomFor(qreal height)
    {
        if (m_top + height <= m_room.bottom())
            return;
        ++m_page;
        m_top = m_room.top();
    }

    void place(qreal height, Paint paint)
    {
        keepRoomFor(height);
        m_pieces.push_back({m_page, {m_room.left(), m_top, m_room.width(), height}, std::move(paint)});
        m_top += height;
    }

    void addShapes(const std::vector<CellSet>& shapes, Grid grid)
    {
        if (shapes.empty())
            return;
        place(shapeSide + gap, [&shapes, grid](QPainter& painter, const QRectF& rect) {
            QRectF square(rect.topLeft(), QSizeF(shapeSide, shapeSide));
            for (const CellSet shape : shapes) {
                paintShape(painter, square, shape, Colors::light().pattern, Colors::light().border, grid);
                square.translate(shapeSide + gap, 0);
            }
        });
    }

    void addParagraph(const QString& text)
    {
        const qreal height = QFontMetricsF(fontOf(textSize)).boundingRect(m_room, Qt::TextWordWrap, text).height();
        place(height + gap, [text](QPainter& painter, const QRectF& rect) {
            painter.setFont(fontOf(textSize));
            painter.setPen(Qt::black);
            painter.drawText(rect, Qt::TextWordWrap | Qt::TextDontClip, text);
        });
    }

    void addTable(const report::Table& table)
    {
        if (table.rowCount == 0)
            return;
        const auto columns = std::make_shared<const std::vector<Column>>(columnsOf(table, m_room.width()));
        for (std::size_t first = 0; first < table.rowCount;) {
            keepRoomFor(3 * rowHeight);
            const auto fitting = static_cast<std::size_t>((m_room.bottom() - m_top - 1) / rowHeight) - 1;
            const std::size_t end = std::min(table.rowCount, first + fitting);
            place(static_cast<qreal>(end - first + 1) * rowHeight,
                  [&table, columns, first, end](QPainter& painter, QRectF row) {
                      row.setHeight(rowHeight);
                      paintRow(painter, row, {table.columns.begin(), table.columns.end()}, *columns, true);
                      painter.fillRect(QRectF(row.left(), row.bottom() - 3, row.width(), 3), Qt::black);
                      for (std::size_t index = first; index < end; ++index) {
                          row.translate(0, rowHeight);
                          if (index % 2 == 1)
                              painter.fillRect(row, Colors::light().window);
                          paintRow(painter, row, table.row(index), *columns, false);
                      }
                  });
            first = end;
        }
        m_top += gap;
    }

    void addCards(std::span<const report::CardFigure> cards)
    {
        const QSizeF shape =
            CardGeometry::naturalSize({.lettered = cards.front().cage.isLettered, .format = cards.front().cage.format});
        const qreal width = (m_room.width() + gap) / cardsInRow - gap;
        const QSizeF size = shape * (width / shape.width());
        place(size.height() + gap, [cards, size](QPainter& painter, const QRectF& rect) {
            QRectF slot(rect.topLeft(), size);
            for (const auto& [card, cage, title, caption, lit] : cards) {
                paintCard(painter, slot,
                          {.numbers = card.numbers(),
                           .lettered = cage.isLettered,
                           .format = cage.format,
                           .title = toQString(title),
                           .subtitle = toQString(caption),
                           .lit = lit},
                          Colors::light());
                slot.translate(size.width() + gap, 0);
            }
        });
    }

    QRectF m_room;
    int m_page = 0;
    qreal m_top;
    std::vector<Piece> m_pieces;
};

} // namespace

Printout reportPages(std::shared_ptr<const report::Report> report, const QString& title, const QPageSize& paper)
{
    const QRectF room = shrunk({{}, paper.sizePixels(Printout::dotsPerInch)}, margin);
    Layout layout(room.adjusted(0, 0, 0, -footHeight));
    for (const report::Section& section : report->sections)
        layout.add(section);

    const QString own = toQString(report->title);
    return {
        paper, layout.pageCount(),
        [report = std::move(report), heading = title.isEmpty() ? own : QString("%1 · %2").arg(title, own), room,
         pages = layout.pageCount(), pieces = std::make_shared<const std::vector<Layout::Piece>>(layout.takePieces())](
            QPainter& painter, const QRectF& /*page*/, int index) {
            if (index == 0)
                paintTitle(painter, {room.topLeft(), QSizeF(room.width(), titleHeight * 0.7)}, heading, report->logo);
            for (const Layout::Piece& piece : std::ranges::equal_range(*pieces, index, {}, &Layout::Piece::page))
                piece.paint(painter, piece.rect);

            const QRectF foot(room.left(), room.bottom() - rowHeight, room.width(), rowHeight);
            drawLine(painter, foot.adjusted(0, 0, -room.width() / 4, 0), heading, fontOf(32), Qt::black);
            drawLine(painter, foot, Words::tr("Page %1 of %2").arg(index + 1).arg(pages), fontOf(32), Qt::black,
                     Qt::AlignRight);
        }};
}

} // namespace bingo::ui
