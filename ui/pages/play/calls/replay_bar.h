#pragma once

#include <QWidget>

class QLabel;
class QSlider;

namespace bingo::ui {

class Document;
class ElidedLabel;

/// The calls so far, and a slider that shows the game as it stood after any of them.
class ReplayBar : public QWidget {
    Q_OBJECT

public:
    explicit ReplayBar(Document& document, QWidget* parent = nullptr);

    [[nodiscard]] QSlider* slider() const { return m_slider; }

private:
    void showState();

    Document& m_document;
    ElidedLabel* m_recent;
    QSlider* m_slider;
    QLabel* m_position;
};

} // namespace bingo::ui
