#pragma once

#include "core/model/card_format.h"

#include <QLineEdit>

namespace bingo::ui {

/// The field for calls. It keeps the keyboard all game, so while it is empty it passes on the keys meant for the match.
class CallEntry : public QLineEdit {
    Q_OBJECT

public:
    explicit CallEntry(QWidget* parent = nullptr);

    /// Completes them as they are typed.
    void offerItems(const CardFormat& format);
    /// Selects the bytes `offset` to `offset + length` of the text as UTF-8.
    void selectBytes(std::size_t offset, std::size_t length);

signals:
    /// Up or Down: -1 or 1.
    void gameStepped(int step);
    /// Left or Right, likewise.
    void callStepped(int step);
    /// Space, likewise.
    void replayToggled();
    /// Esc, with nothing to clear.
    void escaped();

protected:
    bool event(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    CardFormat m_format;
};

} // namespace bingo::ui
