#pragma once

#include "ui/parts/import/source_marks.h"

#include <QWidget>

namespace bingo::ui {

/// A source as its owner knows it, with its cards marked, on which one can be pointed at.
class SourceView : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    virtual void setMarks(const SourceMarks& marks) = 0;
    /// Brings some of the table's cells into view.
    virtual void reveal(const importing::CellRange& range) = 0;

    /// Until it is switched off, a click says where the label of the drawn or lit card is.
    void setAwaitingLabel(bool isAwaiting) { m_isAwaitingLabel = isAwaiting; }

signals:
    void cardPointedAt(const bingo::importing::Pointing& pointing);
    void labelPointedAt(const bingo::importing::Pointing& pointing);
    /// One of the marks' cards.
    void cardClicked(std::size_t card);

protected:
    [[nodiscard]] bool isAwaitingLabel() const { return m_isAwaitingLabel; }

    static void paintOutline(QPainter& painter, const QRectF& outline, bool isLit);
    /// Draws what the user has pointed at.
    static void paintPointed(QPainter& painter, const QRectF& box);

private:
    bool m_isAwaitingLabel = false;
};

} // namespace bingo::ui
