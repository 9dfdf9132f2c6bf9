#pragma once

#include "core/model/card.h"
#include "core/model/card_format.h"
#include "ui/parts/look/card_look.h"
#include "ui/toolkit/style/typesetter.h"

#include <QRectF>

#include <vector>

class QPainter;

namespace bingo::ui {

/// The heading and the cells of a deck's cards on paper, laid out once for all of them. Lengths are in 300ths of an
/// inch.
class PaperGrid {
public:
    /// It fills `room`, as far as cells can be stretched.
    PaperGrid(CardLook look, Cage cage, const QSizeF& room);

    [[nodiscard]] QSizeF size() const
    {
        return {m_cell.width() * m_cage.format.grid().columns, m_heading + m_cell.height() * m_cage.format.grid().rows};
    }
    /// The words that are cut short even in the smallest type.
    [[nodiscard]] QStringList wordsCutShort() const;

    /// In the middle of `room`.
    void paint(QPainter& painter, const QRectF& room, const Card& card) const;

private:
    /// Row -1 is the heading.
    [[nodiscard]] QRectF box(int row, int column) const;
    [[nodiscard]] QRectF inside(const QRectF& box) const;
    [[nodiscard]] qreal side() const { return std::min(m_cell.width(), m_cell.height()); }

    void paintBox(QPainter& painter, const QRectF& box, const QColor& fill) const;
    void paintBoxes(QPainter& painter, const Card& card) const;
    void paintRules(QPainter& painter) const;
    void paintHeading(QPainter& painter) const;
    void paintNumbers(QPainter& painter, const Card& card) const;
    void paintItems(QPainter& painter, const Card& card) const;
    void paintFree(QPainter& painter, const QRectF& room) const;

    CardLook m_look;
    Cage m_cage;
    QStringList m_letters;
    QString m_freeText;
    QSizeF m_cell;
    qreal m_heading = 0;
    std::vector<TypeBlock> m_words;
};

} // namespace bingo::ui
