#pragma once

#include "ui/parts/patterns/pattern_preview.h"

#include <QImage>
#include <QTimer>
#include <QWidget>

namespace bingo::ui {

class RoomControl;

/// Shows what the room sees, and holds no rule of its own. The flashboard and its preview are both one.
class RoomScreen : public QWidget {
    Q_OBJECT

public:
    explicit RoomScreen(RoomControl& room, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

    /// The part of the widget that the room's view fills.
    [[nodiscard]] virtual QRectF viewRect() const { return rect(); }
    [[nodiscard]] const RoomControl& room() const { return m_room; }

private:
    void refresh();

    RoomControl& m_room;
    WayCycle m_ways;
    QTimer m_countdown;
    QImage m_logo;
};

} // namespace bingo::ui
