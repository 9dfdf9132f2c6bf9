#pragma once

#include "ui/pages/play/room/room_screen.h"

namespace bingo::ui {

/// The room's screen at full size. It never takes the keyboard.
class Flashboard : public RoomScreen {
    Q_OBJECT

public:
    explicit Flashboard(RoomControl& room, QWidget* parent = nullptr);

    /// A line for the caller, when the board covers their window. The room can read it too.
    void setPrompt(const QString& prompt);
    [[nodiscard]] const QString& prompt() const { return m_prompt; }

signals:
    void closed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    [[nodiscard]] QRectF viewRect() const override;

private:
    QString m_prompt;
};

} // namespace bingo::ui
