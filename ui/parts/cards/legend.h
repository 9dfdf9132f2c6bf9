#pragma once

#include "ui/parts/cards/card_painter.h"

#include <QWidget>

namespace bingo::ui {

/// Names the marks on the cards, drawn by the painter that draws them there.
class Legend : public QWidget {
    Q_OBJECT

public:
    explicit Legend(QWidget* parent = nullptr);

    void setMarks(std::vector<Mark> marks);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] static QString nameOf(Mark mark);

    /// Each mark's sample and name, wrapped into lines.
    [[nodiscard]] std::vector<QRectF> entryRects(int width) const;
    [[nodiscard]] QRectF sampleRect(const QRectF& entry) const;

    std::vector<Mark> m_marks;
};

} // namespace bingo::ui
