#pragma once

#include <QLabel>

namespace bingo::ui {

/// One line of plain text that gives way when there is no room, and then offers the whole as a tooltip.
class ElidedLabel : public QLabel {
    Q_OBJECT

public:
    explicit ElidedLabel(const QString& name, QWidget* parent = nullptr);

    /// Lets the text shrink to this share of its size before any of it is cut.
    void setLeastScale(qreal scale) { m_leastScale = scale; }

    [[nodiscard]] bool isCut() const { return sizeHint().width() * m_leastScale > width(); }

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    qreal m_leastScale = 0.85;
};

} // namespace bingo::ui
