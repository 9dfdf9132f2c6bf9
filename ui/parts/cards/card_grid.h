#pragma once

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

    /// The width that cards aim for, with a font of the usual size.
    /// They shrink a little to fit one more column, and to fit the grid's height. At the usual width, a few cards take
    /// whatever size lets them all fill the grid.
    void setCardWidth(int width);
    [[nodiscard]] int cardWidth() const { return m_cardWidth; }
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
    void sameAsClicked(int item);
    /// By Enter, or a double click.
    void itemOpened(int item);
    void zoomed(int cardWidth);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void updateGeometries() override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    class Delegate;

    struct Hit {
        int item = -1;
        bool isOnSameAs = false;
    };

    [[nodiscard]] Hit hitAt(const QPointF& position) const;
    [[nodiscard]] QRectF cardRect(const QRect& slot, int column) const;
    [[nodiscard]] CardPicture pictureOf(int item) const;
    struct Fit {
        int columns = 0;
        qreal cardWidth = 0;
    };
    /// The largest cards that are all in sight; nothing if those would be too small to read.
    [[nodiscard]] std::optional<Fit> fitAll(const QSizeF& room) const;
    [[nodiscard]] Fit fitRows(const QSizeF& room) const;
    /// For a large font, and for tickets and words.
    [[nodiscard]] qreal widthScale() const;
    void reflow();
    void rememberPosition();
    void restorePosition();

    ReflowModel* m_reflow;
    int m_cardWidth = usualCardWidth;
    /// Of the first card, which all the others are shaped like.
    QSizeF m_shape = CardGeometry::naturalSize({});
    int m_itemCount = 0;
    QSizeF m_cardSize;
    int m_wheelRest = 0;
    int m_keptItem = -1;
    int m_keptTopItem = -1;
};

} // namespace bingo::ui
