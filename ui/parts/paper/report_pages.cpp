#include "ui/parts/paper/report_pages.h"

#include "ui/document/words.h"
#include "ui/parts/cards/card_painter.h"
#include "ui/parts/look/card_look.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/style/pictures.h"
#include "ui/toolkit/style/shape_painter.h"

#include <QPainter>

#include <numeric>

namespace bingo::ui {

namespace {

// In 300ths of an inch.
constexpr qreal margin = 200;
constexpr qreal titleHeight = 150;
constexpr qreal reportFootHeight = 80;
constexpr qreal tableHeadingHeight = 95;
constexpr qreal shapeSide = 140;
/// Of a row with one line.
constexpr qreal rowHeight = 76;
constexpr qreal signatureWidth = 560;
constexpr qreal cellPadding = 18;
constexpr qreal textSize = 40;
constexpr qreal cellGap = 26;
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
            holdsNumbers = holdsNumbers || !std::holds_alternative<std::string>(field);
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

void paintRow(QPainter& painter, QRectF cell, const report::Row& row, const std::vector<Column>& columns, bool isBold)
{
    for (std::size_t index = 0; index < columns.size(); ++index) {
        cell.setWidth(columns[index].width);
        const QRectF room = cell.adjusted(cellPadding, 0, -cellPadding, 0);
        const QString text = toQString(report::textOf(row[index]));
        drawWrapped(painter, room, text, fontOf(textSize, isBold), Qt::black,
                    columns[index].holdsNumbers ? Qt::AlignRight : Qt::AlignLeft, CardLook::leastType);
        cell.moveLeft(cell.right());
    }
}

/// A long text gets further lines, and not smaller type.
qreal heightOf(const report::Row& row, const std::vector<Column>& columns)
{
    constexpr qreal tallest = 30 * rowHeight;
    qreal height = rowHeight;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const qreal width = columns[index].width - 2 * cellPadding;
        const auto* text = std::get_if<std::string>(&row[index]);
        // No letter is wider than the type is high, and most texts need no measuring.
        if (text != nullptr && static_cast<qreal>(text->size()) * textSize > width)
            height = std::max(height, cellPadding + Typesetter(toQString(*text), fontOf(textSize, true))
                                                        .set({width, tallest}, CardLook::leastType)
                                                        .height());
    }
    return height;
}

QRectF signatureIn(const QRectF& row)
{
    return row.adjusted(row.width() - signatureWidth + 2 * cellPadding, 0, -cellPadding, 0);
}

void paintHead(QPainter& painter, const QRectF& row, const report::Table& table, const std::vector<Column>& columns)
{
    paintRow(painter, row, {table.columns.begin(), table.columns.end()}, columns, true);
    if (table.isSigned)
        drawLine(painter, signatureIn(row), Words::tr("Received by"), fontOf(textSize, true), Qt::black);
    painter.fillRect(QRectF(row.left(), row.bottom() - 3, row.width(), 3), Qt::black);
}

void paintBodyRow(QPainter& painter, const QRectF& row, const report::Table& table, std::size_t index,
                  const std::vector<Column>& columns)
{
    const bool isTotal = std::ranges::count(table.totals, index) > 0;
    if (index % 2 == 1)
        painter.fillRect(row, Colors::light().window);
    if (isTotal)
        painter.fillRect(QRectF(row.topLeft(), QSizeF(row.width(), 2)), Qt::black);
    if (const QRectF line = signatureIn(row); table.isSigned)
        painter.fillRect(QRectF(line.left(), line.bottom() - 22, line.width(), 2), Qt::black);
    paintRow(painter, row, table.row(index), columns, isTotal);
}

void paintTitle(QPainter& painter, QRectF room, const QString& title, const Picture& logo)
{
    if (const QImage picture = pictures::decode(logo); !picture.isNull()) {
        const QRectF corner(room.right() - 3 * titleHeight, room.top() - titleHeight / 3, 3 * titleHeight,
                            titleHeight * 1.2);
        QRectF place = fitted(picture.size(), corner);
        place.moveRight(corner.right());
        pictures::draw(painter, place, logo);
        room.setRight(place.left() - cellGap);
    }
    drawWrapped(painter, room.adjusted(0, -titleHeight / 4, 0, titleHeight / 4), title, fontOf(76, true), Qt::black,
                Qt::AlignLeft, CardLook::leastType);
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
            keepRoomFor(tableHeadingHeight + leastAfterHeading);
            place(tableHeadingHeight, [&section](QPainter& painter, const QRectF& rect) {
                drawLine(painter, rect, toQString(section.heading), fontOf(54, true), Qt::black);
            });
        }
        addShapes(section.shapes, section.grid);
        for (const std::string& paragraph : section.paragraphs)
            addParagraph(toQString(paragraph));
        addTable(section.table);
        for (std::size_t first = 0; first < section.cards.size(); first += cardsInRow)
            addCards(std::span(section.cards).subspan(first, std::min(cardsInRow, section.cards.size() - first)));
        m_top += 2 * cellGap;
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
        place(shapeSide + cellGap, [&shapes, grid](QPainter& painter, const QRectF& rect) {
            QRectF square(rect.topLeft(), QSizeF(shapeSide, shapeSide));
            for (const CellSet shape : shapes) {
                paintShape(painter, square, shape, Colors::light().pattern, Colors::light().border, grid);
                square.translate(shapeSide + cellGap, 0);
            }
        });
    }

    void addParagraph(const QString& text)
    {
        const qreal height = QFontMetricsF(fontOf(textSize)).boundingRect(m_room, Qt::TextWordWrap, text).height();
        place(height + cellGap, [text](QPainter& painter, const QRectF& rect) {
            painter.setFont(fontOf(textSize));
            painter.setPen(Qt::black);
            painter.drawText(rect, Qt::TextWordWrap | Qt::TextDontClip, text);
        });
    }

    void addTable(const report::Table& table)
    {
        if (table.rowCount == 0)
            return;
        const qreal height = table.isSigned ? 1.7 * rowHeight : rowHeight;
        const auto columns = std::make_shared<const std::vector<Column>>(
            columnsOf(table, m_room.width() - (table.isSigned ? signatureWidth : 0)));
        // The rows of a longer table are not all read before its first page is shown.
        constexpr std::size_t mostFitted = 5'000;
        const qreal heading = heightOf({table.columns.begin(), table.columns.end()}, *columns);
        const auto heightAt = [&table, columns, height](std::size_t index) {
            return table.rowCount > mostFitted ? height : std::max(height, heightOf(table.row(index), *columns));
        };
        for (std::size_t first = 0; first < table.rowCount;) {
            keepRoomFor(heading + heightAt(first) + height);
            qreal taken = heading + heightAt(first);
            std::size_t end = first + 1;
            for (; end < table.rowCount && m_top + taken + heightAt(end) < m_room.bottom(); ++end)
                taken += heightAt(end);
            place(taken, [&table, columns, first, end, heading, heightAt](QPainter& painter, QRectF row) {
                row.setHeight(heading);
                paintHead(painter, row, table, *columns);
                for (std::size_t index = first; index < end; ++index) {
                    row = {row.bottomLeft(), QSizeF(row.width(), heightAt(index))};
                    paintBodyRow(painter, row, table, index, *columns);
                }
            });
            first = end;
        }
        m_top += cellGap;
    }

    void addCards(std::span<const report::CardFigure> cards)
    {
        const QSizeF shape =
            CardGeometry::naturalSize({.lettered = cards.front().cage.isLettered, .format = cards.front().cage.format});
        const qreal width = (m_room.width() + cellGap) / cardsInRow - cellGap;
        const QSizeF size = shape * (width / shape.width());
        place(size.height() + cellGap, [cards, size](QPainter& painter, const QRectF& rect) {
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
                slot.translate(size.width() + cellGap, 0);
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
    Layout layout(room.adjusted(0, 0, 0, -reportFootHeight));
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
            drawLine(painter, foot.adjusted(0, 0, -room.width() / 4, 0), heading, fontOf(CardLook::leastType),
                     Qt::black);
            drawLine(painter, foot, Words::tr("Page %1 of %2").arg(index + 1).arg(pages), fontOf(CardLook::leastType),
                     Qt::black, Qt::AlignRight);
        }};
}

} // namespace bingo::ui
