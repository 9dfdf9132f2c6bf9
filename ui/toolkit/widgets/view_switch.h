#pragma once

#include <QFrame>

class QPushButton;

namespace bingo::ui {

/// A few buttons in one frame, of which one is always down.
class ViewSwitch : public QFrame {
    Q_OBJECT

public:
    explicit ViewSwitch(QWidget* parent = nullptr);

    void addView(const QString& name, const QString& text);
    /// From 0, in the order in which they were added.
    [[nodiscard]] int view() const { return m_view; }
    void setView(int view);

signals:
    /// By the user.
    void viewChosen(int view);

private:
    /// Not a QButtonGroup, in which Tab would reach only the one that is down.
    QList<QPushButton*> m_buttons;
    int m_view = 0;
};

} // namespace bingo::ui
