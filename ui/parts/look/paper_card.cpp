#include "ui/parts/look/paper_card.h"

#include "ui/document/words.h"
#include "ui/parts/look/artwork.h"
#include "ui/parts/look/ready_designs.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/style/pictures.h"

#include <QPainter>

namespace bingo::ui {

CardOnPaper CardOnPaper::of(const Lineup& cards, Place place, std::size_t round)
{
    const QString title = Words::cardTitle(cards, place);
    const QString holder = toQString(cards.holder(cards.deckIndex(place)));
    const bool isPlayersName =
        holder.isEmpty() && cards.deck().binding() == nullptr &&
        std::ranges::none_of(cards.label(place).text(), [](char sign) { return sign >= '0' && sign <= '9'; });
    return {
        cards.card(place),
        joined({round > 0 ? Words::tr("Round %1").arg(round) : QString(), isPlayersName ? QString() : title}, " · "),
        isPlayersName ? title : holder};
}

PaperCard::PaperCard(const Event& event, const Cage& cage, const QSizeF& size, bool hasCode)
    : m_look(designOf(event))
    , m_title(toQString(event.title))
    , m_logo(event.logo)
    , m_parts(partsOf(size, hasCode))
    , m_grid(m_look, cage, m_parts.grid.size())
{
    // The title and the name keep to the grid, where that cannot fill its room.
    const QSizeF spare = (m_parts.grid.size() - m_grid.size()) / 2;
    m_parts.head.adjust(spare.width(), 0, -spare.width(), spare.height());
    m_parts.foot.adjust(spare.width(), -spare.height(), -spare.width(), -spare.height());
    m_parts.code.adjust(spare.width(), -spare.height(), -spare.width(), -spare.height());
}

void PaperCard::paint(QPainter& painter, const QPointF& corner, const CardOnPaper& card) const
{
    painter.save();
    painter.translate(corner);
    paintBackdrop(painter, m_parts.whole, m_parts.bandHeight, m_look);
    paintHead(painter);
    m_grid.paint(painter, m_parts.grid, card.card);
    paintFoot(painter, card);
    if (!card.code.isEmpty()) {
        paintPlateForText(painter, m_parts.code, m_look);
        drawLine(painter, m_parts.code, card.code, m_look.font(CardLook::leastType, false), m_look.onPage,
                 Qt::AlignHCenter);
    }
    painter.restore();
}

PaperCard::Parts PaperCard::partsOf(const QSizeF& size, bool hasCode) const
{
    const qreal unit = std::min(size.width(), size.height() * 0.72);
    Parts parts{{{}, size}, unit / artworkShape, {}, {}, {}, {}};
    const bool hasEdge = m_look.page != Qt::white || !m_look.design.background.empty();
    const qreal edge = unit * (hasEdge ? 0.045 : 0.02);
    const QRectF room = betweenArtwork(parts.whole, parts.bandHeight, m_look).intersected(shrunk(parts.whole, edge));

    const qreal gap = unit * 0.02;
    const qreal head = m_title.isEmpty() && m_logo.empty() ? 0 : unit * 0.13;
    const qreal foot = std::max(unit * 0.075, CardLook::leastType * 1.5);
    parts.head = {room.topLeft(), QSizeF(room.width(), head)};
    const qreal code = hasCode ? CardLook::leastType * 1.4 : 0;
    parts.code = room.adjusted(0, room.height() - code, 0, 0);
    parts.foot = room.adjusted(0, room.height() - foot - code, 0, -code);
    parts.grid = room.adjusted(0, head + gap, 0, -foot - code - gap);
    return parts;
}

void PaperCard::paintHead(QPainter& painter) const
{
    QRectF room = m_parts.head;
    if (m_title.isEmpty()) {
        pictures::draw(painter, room, m_logo);
        return;
    }
    paintPlateForText(painter, room, m_look);
    const qreal side = std::min(room.height(), room.width() * 0.16);
    if (!m_logo.empty()) {
        pictures::draw(painter, shrunk({room.topLeft(), QSizeF(side, room.height())}, side * 0.04), m_logo);
        room.adjust(side, 0, -side / 2, 0);
    }
    drawWrapped(painter, room.adjusted(side * 0.1, 0, -side * 0.1, 0), m_title, m_look.font(side * 0.72), m_look.title,
                Qt::AlignHCenter, CardLook::leastType);
}

void PaperCard::paintFoot(QPainter& painter, const CardOnPaper& card) const
{
    paintPlateForText(painter, m_parts.foot, m_look);
    const qreal height = m_parts.foot.height();
    QRectF room = m_parts.foot.adjusted(height * 0.15, 0, -height * 0.15, 0);
    const qreal size = std::max<qreal>(CardLook::leastType, height * (m_look.design.isLargePrint ? 0.62 : 0.48));

    const qreal labelWidth =
        std::min(QFontMetricsF(m_look.font(size)).horizontalAdvance(card.label) + 4, room.width() * 0.55);
    drawWrapped(painter, room.adjusted(room.width() - labelWidth, 0, 0, 0), card.label, m_look.font(size),
                m_look.onPage, Qt::AlignRight | Qt::AlignAbsolute, CardLook::leastType);
    room.setRight(room.right() - labelWidth - size);
    if (!card.name.isEmpty()) {
        drawWrapped(painter, room, card.name, m_look.font(size * 1.35), m_look.onPage,
                    Qt::AlignLeft | Qt::AlignAbsolute, CardLook::leastType);
        return;
    }
    const QString prompt = Words::tr("Name:") + ' ';
    const QFontMetricsF plain(m_look.font(size, false));
    const qreal line = std::min(room.width() - plain.horizontalAdvance(prompt), size * 14);
    drawLine(painter, room,
             prompt + QString(std::max(0, static_cast<int>(line / plain.horizontalAdvance('_')) - 1), '_'),
             m_look.font(size, false), m_look.onPage);
}

} // namespace bingo::ui
