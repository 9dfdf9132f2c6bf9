#pragma once

#include "ui/parts/cards/card_painter.h"

#include <QWidget>

namespace bingo::ui {

/// One card, as large as the widget allows.
class CardView : public QWidget {
    Q_OBJECT

public:
    explicit CardView(const QString& name, Finish finish = Finish::Screen, QWidget* parent = nullptr);

    /// With nothing, only a dashed outline is drawn.
    void setPicture(std::optional<CardPicture> picture);
    [[nodiscard]] const std::optional<CardPicture>& picture() const { return m_picture; }

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Finish m_finish;
    std::optional<CardPicture> m_picture;
};

} // namespace bingo::ui
