#pragma once

#include "ui/pages/play/room/room_screen.h"

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace bingo::ui {

/// The room's screen at full size. It never takes the keyboard.
class Flashboard : public RoomScreen {
    Q_OBJECT

public:
    explicit Flashboard(RoomControl& room, QWidget* parent = nullptr);

    /// What the caller has beside the way out, when the board covers their window. The room can read it too.
    struct Guide {
        QString text = {};
        QStringList buttons = {};
    };
    /// One with no text hides the strip.
    void setGuide(const Guide& guide);

signals:
    void closed();
    void buttonClicked(int index);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    [[nodiscard]] QRectF viewRect() const override;

private:
    QPushButton* addButton(const QString& name);
    void fitStrip();

    QWidget* m_strip;
    QLabel* m_text;
    QHBoxLayout* m_row;
    std::vector<QPushButton*> m_buttons;
};

} // namespace bingo::ui
