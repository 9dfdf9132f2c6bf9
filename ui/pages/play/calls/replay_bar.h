#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QSlider;
class QToolButton;

namespace bingo::ui {

class Document;

/// Shows the game as it stood after any call, and runs through them by itself.
class ReplayBar : public QWidget {
    Q_OBJECT

public:
    explicit ReplayBar(Document& document, QWidget* parent = nullptr);

    [[nodiscard]] QToolButton* runButton() const { return m_run; }

private:
    void setRunning(bool isRunning);
    void showState();

    Document& m_document;
    QToolButton* m_run;
    QSlider* m_slider;
    QLabel* m_position;
    QTimer m_pace;
};

} // namespace bingo::ui
