#pragma once

#include "ui/pages/play/room/room_screen.h"

class QPushButton;

namespace bingo::ui {

/// The room's screen at full size. It never takes the keyboard.
class Flashboard : public RoomScreen {
    Q_OBJECT

public:
    explicit Flashboard(RoomControl& room, QWidget* parent = nullptr);

    /// A line for the caller beside the way out, when the board covers their window. The room can read it too.
    void setPrompt(const QString& prompt);
    [[nodiscard]] const QString& prompt() const { return m_prompt; }

signals:
    void closed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    [[nodiscard]] QRectF viewRect() const override;

private:
    [[nodiscard]] QRect strip() const;

    QString m_prompt;
    QPushButton* m_leave;
};

} // namespace bingo::ui
