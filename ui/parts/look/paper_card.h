#pragma once

#include "core/model/lineup.h"
#include "core/model/match.h"
#include "ui/parts/look/paper_grid.h"

namespace bingo::ui {

/// What differs from one printed card to the next.
struct CardOnPaper {
    Card card;
    /// "Card 17", or "Round 2 · Card 17".
    QString label = {};
    /// Empty to leave a line for one.
    QString name = {};
    /// Its code for a phone, in words.
    QString code = {};

    /// `round` counts from 1, and is 0 where each player has just one card.
    [[nodiscard]] static CardOnPaper of(const Lineup& cards, Place place, std::size_t round = 0);
};

/// A whole card in its design, with its title and its player's name. Lengths are in 300ths of an inch.
class PaperCard {
public:
    PaperCard(const Event& event, const Cage& cage, const QSizeF& size, bool hasCode = false);

    [[nodiscard]] const PaperGrid& grid() const { return m_grid; }
    void paint(QPainter& painter, const QPointF& corner, const CardOnPaper& card) const;

private:
    struct Parts {
        QRectF whole;
        qreal bandHeight;
        QRectF head;
        QRectF grid;
        QRectF foot;
        QRectF code;
    };

    [[nodiscard]] Parts partsOf(const QSizeF& size, bool hasCode) const;
    void paintHead(QPainter& painter) const;
    void paintFoot(QPainter& painter, const CardOnPaper& card) const;

    CardLook m_look;
    QString m_title;
    Picture m_logo;
    Parts m_parts;
    PaperGrid m_grid;
};

} // namespace bingo::ui
