#pragma once

#include <QFrame>

class QGridLayout;
class QHBoxLayout;
class QLabel;
class QPushButton;

namespace bingo::ui {

class DeskActions;
class Document;

/// Shows the desk's prompt: its state, any question, and a button for each step, with its key.
class DeskBar : public QFrame {
    Q_OBJECT

public:
    DeskBar(const Document& document, DeskActions& actions, QWidget* parent);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showPrompt();
    void addButton();
    /// Beside the buttons if it fits there, and else above them, since it may name money.
    void placeDetail();

    const Document& m_document;
    DeskActions& m_actions;
    QLabel* m_state;
    QLabel* m_text;
    QLabel* m_detail;
    QGridLayout* m_layout;
    QHBoxLayout* m_steps;
    /// Those that the prompt has no step for are hidden.
    std::vector<QPushButton*> m_buttons;
};

} // namespace bingo::ui
