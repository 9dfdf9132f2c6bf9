#pragma once

#include "ui/parts/cards/card_fit.h"
#include "ui/parts/cards/card_painter.h"
#include "ui/toolkit/widgets/bare_table.h"

namespace bingo::ui {

class ReflowModel;

/// Cards in as many columns as fit. Its model is a list that gives a CardPicture for each item.
class CardGrid : public BareTable {
    Q_OBJECT

public:
    static constexpr int usualCardWidth = 190;

    explicit CardGrid(QAbstractItemModel* cards, QWidget* parent = nullptr);

    enum class Look : std::uint8_t {
        /// Cards of the usual size, or a few as large as lets them all be seen.
        Large,
        /// All cards in sight, however small, up to about a hundred.
        Wall,
        /// Small cards to choose from.
        Box,
        /// A few cards side by side on a panel.
        Panel,
    };
    void setLook(Look look);

    /// The width that cards aim for in the large look, with a font of the usual size.
    void setCardWidth(int width);
    /// 0 goes back to the usual size.
    void zoom(int steps);

    /// -1 if none is selected.
    [[nodiscard]] int currentItem() const;

    /// -1 clears the selection.
    void selectItem(int item);
    void revealItem(int item);

    /// In the viewport's coordinates.
    [[nodiscard]] CardGeometry geometryOf(int item) const;

signals:
    /// By the user, with the mouse or the keyboard.
    void itemChosen(int item);
    /// By a click or Space, after itemChosen().
    void itemPressed(int item);
    void sameAsClicked(int item);
    /// The chosen item, by Enter or by a double click, which may be on a cell.
    void opened(std::optional<bingo::Cell> cell);
    /// In the large look.
    void zoomed(int cardWidth);
    /// The number under the pointer.
    void ballPointed(std::optional<bingo::Ball> ball);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void updateGeometries() override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    class Delegate;

    struct Hit {
        int item = -1;
        bool isOnSameAs = false;
    };

    [[nodiscard]] Hit hitAt(const QPointF& position) const;
    [[nodiscard]] QRectF cardRect(const QRect& slot, int column) const;
    [[nodiscard]] CardPicture pictureOf(int item) const;
    [[nodiscard]] CardFitter fitter() const;
    [[nodiscard]] CardFit fit() const;
    void reflow();
    void rememberPosition();
    void restorePosition();

    ReflowModel* m_reflow;
    Look m_look = Look::Large;
    int m_cardWidth = usualCardWidth;
    /// In the other looks, once the user has zoomed.
    std::optional<qreal> m_zoomedWidth;
    /// Of the first card, which all the others are shaped like.
    QSizeF m_shape = CardGeometry::naturalSize({});
    int m_itemCount = 0;
    CardFit m_fit;
    int m_wheelRest = 0;
    int m_keptItem = -1;
    int m_keptTopItem = -1;
};

} // namespace bingo::ui
