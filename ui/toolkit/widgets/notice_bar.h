#pragma once

#include "ui/toolkit/widgets/controls.h"

class QHBoxLayout;

namespace bingo::ui {

/// A message across the window that stays until its cause is gone, without stopping the game as a dialog would.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    /// Starts hidden. Its label is called `name`Text.
    explicit NoticeBar(const QString& name, QWidget* parent = nullptr);

    void showNotice(const QString& text, Tone tone);
    void addButton(QAbstractButton* button);

private:
    QFrame* m_frame;
    QHBoxLayout* m_layout;
    QLabel* m_text;
};

} // namespace bingo::ui
